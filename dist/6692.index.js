export const id=6692;export const ids=[6692];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cq:()=>NULL,Hg:()=>stringLiteral,Jt:()=>unaryExpr,L5:()=>unknown,LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,
aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,
x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31455);var _parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48822);var _nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68720);let depth=0;
function exprReader(readers){return node=>node?readNested(readers,node)??unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&
readNested(readers,node))??{kind:"other",text:node?(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.nesting)return void 0;depth++;try{return readers[node.type]?.(node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node)}}function nameExpr(node){const name=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){
const name=node&&(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function text(value,node){
return{kind:"string",value,span:node&&(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node)}}function integer(value,type){return{kind:"number",value:String(value),
type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(node.text)?.[1];return{kind:"string",value,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node),quote}}function wordLiteral(node,value=node.text){return{kind:"word",value,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===
node.text?"":void 0}}function numberLiteral(node,digits=node.text,type){const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node),quote:digits===node.text?"":void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,
"0o"))),type,...place}}const value=(0,_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}
const ESCAPES={a:"\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
(all,code)=>{const escape=code;const octal=/^[0-7]/.test(escape);if(!octal&&escape.length===1)return ESCAPES[escape]??escape;const point=octal?parseInt(escape,8):
parseInt(escape.slice(1).replace(/[{}_]/g,""),16);return point<=1114111?String.fromCodePoint(point):all})}function binaryExpr(node,read){const op=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"operator")?.text??"";if(!/^([-+%|^]|\*\*?|\/\/?|<<|>>>?|&\^?)$/.test(op))return void 0;return{kind:"binary",op,left:read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"left")),right:read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"right"))}}function unaryExpr(node,read,ops={}){const written=node.firstChild?.text??
"";const op=ops[written]??written;if(!/^[-+~!]$/.test(op))return void 0;const of=read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).at(-1));const plain=of.
kind==="number"&&of.value!=="0"&&of.span?.start===node.startIndex+1;if(op==="-"&&plain&&!of.type?.startsWith("u"))return{...of,value:`-${of.value}`,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)};return{kind:"unary",op,of}}function withImpliedValues(members,first=0){let stated=integer(first);let steps=0;return members.map(member=>{if(member.
value)[stated,steps]=[member.value,0];const implied={kind:"binary",op:"+",left:stated,right:integer(steps++)};return{...member,value:member.value??implied}})}function limitOf(type,which){
const signed=type.startsWith("i");const size=1n<<BigInt(Number(type.slice(1))-(signed?1:0));return integer(which==="max"?size-1n:signed?-size:0n)}function rewrite(expr,replace){
const replaced=replace(expr);if(replaced)return replaced;const inner=part=>rewrite(part,replace);if("of"in expr)return{...expr,of:inner(expr.of)};if(expr.kind===
"binary")return{...expr,left:inner(expr.left),right:inner(expr.right)};if(expr.kind==="template")return{...expr,parts:expr.parts.map(inner)};if(expr.kind==="lis\
t")return{...expr,items:expr.items.map(inner)};return expr}function objectOfPairs(pairs){if(pairs.kind!=="list")return void 0;const entries=pairs.items.flatMap(
pair=>pair.kind==="list"&&pair.items.length===2?[{key:pair.items[0],value:pair.items[1]}]:[]);return entries.length===pairs.items.length?{kind:"object",entries}:
void 0}function operandsOf(node){const operands=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(next.type===node.type)pending.push(
...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(next).reverse());else operands.push(next)}return operands}function isNullable(type){if(type?.kind==="union")return type.
of.some(isNullable);return type?.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}const NULL={kind:"literal",value:{kind:"word",value:"null"}};
function formatted(format,placeholder,args){const pieces=format.kind==="string"?format.value.split(placeholder):[];if(pieces.length!==args.length+1||pieces.some(
piece=>piece.includes(placeholder.source.replace("\\","")[0])))return void 0;return{kind:"template",parts:pieces.flatMap((piece,index)=>[text(piece),...args.slice(
index,index+1)])}}}),43027:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fp:()=>namedAt,L8:()=>nestedNodes,
SB:()=>inScope,r4:()=>nestedDeclarations,uM:()=>scopeIn});var _parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48822);var _nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
68720);function nestedNodes(root,nesting,types){const found=[];const open=[];for(const node of root.descendantsOfType([...new Set([...types,...nesting.functions,
...nesting.containers])])){if(!node.isNamed)continue;while(open.length>0&&open.at(-1).end<=node.startIndex)open.pop();const{type}=node;const{node:around,local}=open.
at(-1)??{};if(types.includes(type)){const names=open.map(each=>each.name??=nameOf(nesting,each.node)??"");found.push({node,around,scope:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(...names),local})}if(nesting.functions.includes(type))open.push({node,end:node.endIndex,local:true});else if(nesting.containers.includes(type))open.push({node,
end:node.endIndex,local})}return found}function inScope(declarations,{scope,local}){return declarations.map(each=>({...each,name:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(scope,each.name),local}))}function nestedDeclarations(root,nesting,readers){return nestedNodes(root,nesting,Object.keys(readers)).flatMap(found=>inScope(readers[found.
node.type](found.node,found.around),found))}function scopeIn(nesting,node){const around=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.Gw)(node).filter(({type})=>nesting.
containers.includes(type)||nesting.functions.includes(type));return(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(...around.reverse().map(each=>nameOf(nesting,each)))}
function nameOf(nesting,node){const name=nesting.nameOf?nesting.nameOf(node):(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"name")?.text;return name||(nesting.
functions.includes(node.type)?"function":void 0)}function namedAt(node){return{name:node.text.replace(/^[@`]|`$/g,""),span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__.
spanOf)(node)}}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,
Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,
uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.
isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){return node?.
childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];let current=node.tree.rootNode;while(current&&current.id!==node.id){ancestors.push(
current);current=current.childWithDescendant(node)}return ancestors.reverse()}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){
const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.
slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(
/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){
if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,
...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){
if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.
nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=
errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){
if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===
0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.
text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;
function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf(
"\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(
lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).
join(".")}}),56692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{language:()=>language});var external_node_path_=__webpack_require__(76760);var parser=__webpack_require__(48822);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(
43027);var nodes=__webpack_require__(68720);var collections=__webpack_require__(87434);;const first=node=>readValue((0,nodes.LU)(node)[0]);const readValue=(0,expressions.
XJ)({string:node=>(0,expressions.Hg)(node,cooked(node.text.slice(1,-1))),template_string:readTemplate,regex:node=>(0,expressions.Qq)((0,nodes.ZZ)(node,"pattern")?.
text??"",node),number:node=>node.text.endsWith("n")?(0,expressions.Ty)(node,node.text.slice(0,-1),"big"):(0,expressions.Ty)(node),true:expressions.aw,false:expressions.
aw,null:expressions.aw,undefined:node=>(0,expressions.aw)(node,"null"),identifier:expressions.rd,shorthand_property_identifier:expressions.rd,member_expression:expressions.
rd,subscript_expression(node){const[object,index]=[(0,nodes._P)((0,nodes.ZZ)(node,"object")),readValue((0,nodes.ZZ)(node,"index"))];return object&&index.kind===
"string"?{kind:"name",name:`${object}.${index.value}`}:void 0},parenthesized_expression:first,as_expression:first,satisfies_expression:first,non_null_expression:first,
type_assertion:node=>readValue((0,nodes.LU)(node).at(-1)),unary_expression:node=>(0,expressions.Jt)(node,readValue),binary_expression:node=>(0,expressions.x3)(node,
readValue),array:node=>({kind:"list",items:(0,nodes.LU)(node).map(readValue)}),spread_element:node=>({kind:"spread",of:first(node)}),object:node=>({kind:"object",
entries:(0,nodes.LU)(node).map(readEntry)}),call_expression:node=>readCall(node,(0,nodes.ZZ)(node,"function")),new_expression:node=>readCall(node,(0,nodes.ZZ)(node,
"constructor"))});function cooked(body){return(0,expressions.x4)(body.replace(/\\[^]/g,escape=>escape==="\\a"?"a":escape))}function readTemplate(node){const children=(0,
nodes.LU)(node);if(!children.some(({type})=>type==="template_substitution"))return(0,expressions.Hg)(node,cooked(node.text.slice(1,-1)));const parts=children.map(
child=>child.type==="template_substitution"?first(child):(0,expressions.Qq)(cooked(child.text)));return{kind:"template",parts}}function readKey(node){if(node.type===
"computed_property_name")return first(node);return node.type==="string"||node.type==="number"?readValue(node):(0,expressions.Qq)(node.text,node)}function readEntry(node){
if(node.type==="spread_element")return{value:first(node)};if(node.type==="pair")return{key:readKey((0,nodes.ZZ)(node,"key")),value:readValue((0,nodes.ZZ)(node,"\
value"))};const name=(0,nodes.ZZ)(node,"name");return name?{key:readKey(name),value:(0,expressions.L5)(node)}:{key:(0,expressions.Qq)(node.text,node),value:readValue(
node)}}function readCall(node,calleeNode){const callee=(calleeNode&&(0,nodes._P)(calleeNode))??"";const args=(0,nodes.ZZ)(node,"arguments");if(callee==="String.\
raw"&&args&&!args.text.includes("${"))return(0,expressions.Qq)(args.text.slice(1,-1),args);const method=(0,nodes.ZZ)(calleeNode,"property")?.text;if(method==="m\
ap")return plucked((0,nodes.ZZ)(calleeNode,"object"),(0,nodes.LU)(args)[0]);if(method==="concat"){const parts=[(0,nodes.ZZ)(calleeNode,"object"),...(0,nodes.LU)(
args)].map(readValue);return parts.reduce((left,right)=>({kind:"binary",op:"+",left,right}))}if(method==="toUpperCase"||method==="toLowerCase"){return{kind:method===
"toUpperCase"?"upper":"lower",of:readValue((0,nodes.ZZ)(calleeNode,"object"))}}if(!/^(Object\.(freeze|seal|keys|values)|Array\.from|Set|Map|RegExp|BigInt|String|Math\.pow)$/.
test(callee))return void 0;const[of,second]=(0,nodes.LU)(args).map(readValue);if(!of)return void 0;if(callee==="Math.pow")return second&&{kind:"binary",op:"**",
left:of,right:second};if(second&&callee!=="RegExp")return void 0;if(callee==="Object.keys")return{kind:"keys",of};if(callee==="Object.values")return{kind:"value\
s",of};if(callee==="BigInt")return{kind:"cast",to:"big",of:of.kind==="string"&&/^-?\d+$/.test(of.value)?(0,expressions.nd)(BigInt(of.value)):of};if(callee==="St\
ring")return{kind:"template",parts:[of]};return callee==="Map"?(0,expressions.op)(of):of}function plucked(list,callback){const parameter=(0,nodes.ZZ)(callback,"\
parameter")??(0,nodes.ZZ)((0,nodes.LU)((0,nodes.ZZ)(callback,"parameters"))[0],"pattern");const body=(0,nodes.ZZ)(callback,"body");if(body?.type!=="member_expre\
ssion"||(0,nodes.ZZ)(body,"object").text!==parameter?.text)return void 0;return{kind:"pluck",of:readValue(list),key:(0,nodes.ZZ)(body,"property").text}}function builtin(name){
if(name==="Number.MAX_SAFE_INTEGER")return(0,expressions.nd)(Number.MAX_SAFE_INTEGER);return name==="Number.MIN_SAFE_INTEGER"?(0,expressions.nd)(Number.MIN_SAFE_INTEGER):
void 0};const OPEN_END=/^(string|number)\s*&\s*\{\s*\}$/;const types_first=node=>readType((0,nodes.LU)(node)[0]);const readType=(0,expressions.cC)({type_identifier:expressions.
uD,nested_type_identifier:expressions.uD,identifier:expressions.uD,member_expression:expressions.uD,generic_type:node=>readGeneric((0,nodes.ZZ)(node,"name"),(0,
nodes.ZZ)(node,"type_arguments")),type_annotation:types_first,default_type:types_first,parenthesized_type:types_first,readonly_type:types_first,template_type:types_first,
literal_type:node=>({kind:"literal",value:readValue((0,nodes.LU)(node)[0])}),union_type:node=>({kind:"union",of:(0,expressions.ep)(node).map(readType)}),intersection_type:node=>OPEN_END.
test(node.text)?{kind:"union",of:[]}:{kind:"intersection",of:(0,expressions.ep)(node).map(readType)},array_type:node=>({kind:"array",of:types_first(node)}),tuple_type:node=>({
kind:"array",of:{kind:"union",of:(0,nodes.LU)(node).map(readType)}}),index_type_query:node=>({kind:"keyof",of:types_first(node)}),lookup_type:node=>({kind:"inde\
x",of:types_first(node),keys:readType((0,nodes.LU)(node)[1])}),type_query(node){const value=(0,expressions.rd)((0,nodes.LU)(node)[0]??node);return value&&{kind:"\
typeof",value}},template_literal_type:node=>({kind:"template",of:(0,nodes.LU)(node).map(readType)}),string_fragment:node=>({kind:"literal",value:(0,expressions.
Qq)(node.text)}),object_type:readObjectType,interface_body:readObjectType});const SAME_NAMES=/^(Partial|Required|Readonly|NonNullable|Awaited|Promise|Deep(Partial|Readonly|Required)|Prettify|Simplify)$/;
const FILTERS={Pick:"pick",Omit:"omit",Extract:"extract",Exclude:"exclude"};function readGeneric(nameNode,argumentsNode){const name=(nameNode&&(0,nodes._P)(nameNode))??
"";const args=(0,nodes.LU)(argumentsNode).map(readType);const[of,keys]=args;if(!of)return(0,expressions.uD)(nameNode);if(SAME_NAMES.test(name))return of;if(/^(Readonly)?(Array|Set)$/.
test(name))return{kind:"array",of};if(name==="Record")return recordOf(of);if(keys&&Object.hasOwn(FILTERS,name))return{kind:FILTERS[name],of,keys};const isInferred=/(^|\.)(infer|input|output|TypeOf|Static|Infer\w*)$/.
test(name);if(isInferred&&of.kind==="typeof"&&of.value.kind==="name")return{kind:"named",name:of.value.name};return(0,expressions.uD)(nameNode,args)}function recordOf(keys){
return keys.kind==="other"&&/^(string|number)$/.test(keys.text)?{kind:"struct",fields:[]}:{kind:"record",keys}}function readObjectType(node){const members=(0,nodes.
LU)(node);const mapped=members[0]?.type==="index_signature"?(0,nodes.uM)(members[0],"mapped_type_clause"):void 0;if(mapped)return(0,nodes.ZZ)(mapped,"alias")?void 0:
recordOf(readType((0,nodes.ZZ)(mapped,"type")));const properties=members.filter(member=>member.type==="property_signature"||member.type==="method_signature"&&(0,
nodes.uM)(member,"get"));return{kind:"struct",fields:properties.map(member=>readProperty(member,(0,nodes.ZZ)(member,"name")))}}function readProperty(node,nameNode){
const key=readKey(nameNode);const annotation=(0,nodes.ZZ)(node,"type");return{name:"value"in key?key.value:nameNode.text,span:(0,parser.spanOf)(nameNode),wire:"\
value"in key?void 0:key,type:annotation&&readType(annotation),optional:(0,nodes.Jt)((0,nodes.uM)(node,"?")),callable:(0,nodes.Jt)((0,nodes.LU)(annotation)[0]?.type===
"function_type")}};const FUNCTION_VALUES=["arrow_function","function_expression","generator_function"];function readClass(node){const base=(0,nodes.uM)((0,nodes.
uM)(node,"class_heritage"),"extends_clause");const members=(0,nodes.LU)((0,nodes.ZZ)(node,"body"));const fields=members.flatMap(readMember);const hasToJson=members.
some(each=>(0,nodes.ZZ)(each,"name")?.text==="toJSON"&&!(0,nodes.uM)(each,"static"));return{kind:"struct",fields:(0,collections.pD)(fields,({name})=>name),bases:base&&
[readBase((0,nodes.ZZ)(base,"value"),(0,nodes.ZZ)(base,"type_arguments"))],writtenBy:hasToJson?"its toJSON method":void 0}}function readBase(node,typeArguments){
const other={kind:"other",text:(0,nodes.Kb)(node)};if(node.type!=="call_expression")return readGeneric(node,typeArguments)??other;const callee=(0,nodes.ZZ)(node,
"function")?.text;const[first2,...rest]=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments"));if(!first2)return other;if(callee==="PartialType"||callee==="createZodDto")
return readBase(first2);if(callee==="IntersectionType")return{kind:"intersection",of:[first2,...rest].map(each=>readBase(each))};if(callee!=="PickType"&&callee!==
"OmitType")return other;const keys={kind:"typeof",value:readValue(rest[0])};return{kind:callee==="PickType"?"pick":"omit",of:readBase(first2),keys}}function readMember(node){
const name=(0,nodes.ZZ)(node,"name");if(!name||name.type==="private_property_identifier"||(0,nodes.uM)(node,"static"))return[];if(node.type==="public_field_defi\
nition"){return FUNCTION_VALUES.includes((0,nodes.ZZ)(node,"value")?.type??"")?[]:[decorated(readProperty(node,name),(0,nodes.LU)(node))]}if(node.type!=="method\
_definition")return[];if(name.text==="constructor")return constructorFields(node);const decorators=[];for(let at=node.previousNamedSibling;at&&(at.type==="decor\
ator"||at.isExtra);at=at.previousNamedSibling)decorators.push(at);return decorators.some(({text})=>text.startsWith("@Expose"))?[decorated(readProperty(node,name),
decorators)]:[]}function decorated(declared,siblings){const call=name=>siblings.map(each=>each.type==="decorator"?(0,nodes.LU)(each)[0]:void 0).find(each=>(0,nodes.
ZZ)(each,"function")?.text===name);const[expose,exclude]=[call("Expose"),call("Exclude")];const options=expose&&(0,nodes.LU)((0,nodes.ZZ)(expose,"arguments"))[0];
const value=options&&readValue(options);const named=value?.kind==="object"?value.entries.find(({key})=>key?.kind==="string"&&key.value==="name")?.value:options&&
(0,expressions.L5)(options);return{...declared,wire:named??declared.wire,skip:(0,nodes.Jt)(exclude&&!exclude.text.includes("toClassOnly"))}}function constructorFields(node){
const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"parameters")).filter(each=>(0,nodes.uM)(each,"accessibility_modifier","readonly")).map(each=>decorated(readProperty(
each,(0,nodes.ZZ)(each,"pattern")),(0,nodes.LU)(each)));const assigned=node.descendantsOfType("assignment_expression").flatMap(assignment=>{const target=(0,nodes.
ZZ)(assignment,"left");const property=(0,nodes.ZZ)(target,"object")?.type==="this"?(0,nodes.ZZ)(target,"property"):void 0;const isFunction=/^(async\b|function\b|\([^()]*\)\s*=>)|\.bind\(/.
test((0,nodes.ZZ)(assignment,"right")?.text??"");return property?.type==="property_identifier"&&!isFunction?[readProperty(property,property)]:[]});return[...parameters,
...assigned]}function readInterface(node){const body=readType((0,nodes.ZZ)(node,"body"));const bases=(0,nodes.LU)((0,nodes.uM)(node,"extends_type_clause")).map(
readType);return body.kind==="struct"&&bases.length>0?{...body,bases}:body};function readImports(statement,self){if(statement.type==="import_statement"){const from=(0,
nodes.ZZ)(statement,"source")?.text.slice(1,-1)??"";return(0,nodes.LU)((0,nodes.uM)(statement,"import_clause")).flatMap(clause=>readClause(clause,from))}if(statement.
type==="export_statement")return readExports(statement,self);return/^(lexical|variable)_declaration$/.test(statement.type)?(0,nodes.LU)(statement).flatMap(readRequire):
[]}function readClause(clause,from){if(clause.type==="identifier")return[{local:clause.text,from,name:"default"}];if(clause.type.startsWith("namespace_"))return[
{local:(0,nodes.LU)(clause)[0]?.text??"",from}];return(0,nodes.LU)(clause).flatMap(specifier=>{const name=(0,nodes.ZZ)(specifier,"name")?.text;return name===void 0?
[]:[{local:(0,nodes.ZZ)(specifier,"alias")?.text??name,from,name}]})}function readExports(statement,self){const from=(0,nodes.ZZ)(statement,"source")?.text.slice(
1,-1);const clause=(0,nodes.uM)(statement,"export_clause","namespace_export");if(clause)return readClause(clause,from??self).filter(({local,name:name2})=>from??
local!==name2);if(from)return[{local:"*",from}];if(!(0,nodes.uM)(statement,"default"))return[];const value=(0,nodes.ZZ)(statement,"value");const name=value?.type===
"identifier"?value:(0,nodes.ZZ)((0,nodes.ZZ)(statement,"declaration"),"name");return name?[{local:"default",from:self,name:name.text}]:[]}function readRequire(declarator){
const from=/^require\(\s*['"`]([^'"`]+)['"`]\s*\)$/.exec((0,nodes.ZZ)(declarator,"value")?.text??"")?.[1];const target=(0,nodes.ZZ)(declarator,"name");if(!from||
!target)return[];if(target.type==="identifier")return[{local:target.text,from}];return(0,nodes.LU)(target).map(each=>({local:((0,nodes.ZZ)(each,"value")??each).
text,from,name:((0,nodes.ZZ)(each,"key")??each).text}))};const NESTING={functions:["function_declaration","generator_function_declaration","method_definition",...FUNCTION_VALUES],
containers:["class_declaration","abstract_class_declaration","class","internal_module","module"],nameOf(node){const name=FUNCTION_VALUES.includes(node.type)?(0,
nodes.ZZ)(node.parent,"name")??(0,nodes.ZZ)(node.parent,"key"):(0,nodes.ZZ)(node,"name");return(name&&(0,nodes._P)(name))??""}};;const zod_SAME_NAMES=/^(optional|nullable|nullish|default|prefault|catch|describe|meta|openapi|brand|readonly|refine|superRefine|check|strict|strip|passthrough|loose|catchall|partial|deepPartial|required|array|min|max|nonempty)$/;
function isSchema(node){if(node.type!=="call_expression")return false;const code=node.text.replace(/\/\*[^]*?\*\/|\/\/.*|\s+/g,"");return/^z\.(\w*[oO]bject|enum|nativeEnum|\w*[uU]nion|intersection|lazy)\(|^[\w.]+\.(extend|pick|omit)\(\{|^\w+[sS]chema\.\w+\(/.
test(code)}const readSchema=(0,expressions.cC)({identifier:expressions.uD,shorthand_property_identifier:expressions.uD,member_expression:node=>(0,nodes.ZZ)(node,
"property")?.text==="shape"?readSchema((0,nodes.ZZ)(node,"object")):(0,expressions.uD)(node),object:readShape,call_expression(node){const callee=(0,nodes.ZZ)(node,
"function");const[receiver,method]=[(0,nodes.ZZ)(callee,"object"),(0,nodes.ZZ)(callee,"property")?.text??""];const args=(0,nodes.LU)((0,nodes.ZZ)(node,"argument\
s"));return receiver?.text==="z"?readFactory(method,args):readMethod(readSchema(receiver),method,args[0])}});function readFactory(name,args){if(/^(object|strictObject|looseObject|optional|nullable)$/.
test(name))return readSchema(args[0]);if(name==="lazy")return readSchema((0,nodes.ZZ)(args[0],"body"));if(name==="array")return{kind:"array",of:readSchema(args[0])};
if(name==="literal")return{kind:"literal",value:readValue(args[0])};if(name==="intersection")return{kind:"intersection",of:args.map(readSchema)};if(name==="enum"||
name==="nativeEnum")return{kind:"typeof",value:{kind:"values",of:readValue(args[0])}};const options=args.find(({type})=>type==="array");return/^(union|discriminatedUnion)$/.
test(name)&&options?{kind:"union",of:(0,nodes.LU)(options).map(readSchema)}:void 0}function readMethod(of,name,argument){if(zod_SAME_NAMES.test(name))return of;
if(/^(extend|safeExtend|merge|and)$/.test(name))return{kind:"intersection",of:[readSchema(argument),of]};if(name==="or")return{kind:"union",of:[of,readSchema(argument)]};
const value=readValue(argument);if(name==="pick"||name==="omit")return{kind:name,of,keys:{kind:"typeof",value:{kind:"keys",of:value}}};return name==="extract"||
name==="exclude"?{kind:name,of,keys:{kind:"typeof",value}}:void 0}function readShape(node){const entries=(0,nodes.LU)(node);const spreads=entries.filter(({type})=>type===
"spread_element");const fields=entries.filter(entry=>!spreads.includes(entry)).map(entry=>{const nameNode=(0,nodes.ZZ)(entry,"key")??(0,nodes.ZZ)(entry,"name")??
entry;const key=readKey(nameNode);const value=(0,nodes.ZZ)(entry,"value")??entry;const optional=(0,nodes.Jt)(/\.(optional|nullish)\(\)$/.test(value.text));const named="\
value"in key?{name:key.value}:{name:nameNode.text,wire:key};return{...named,span:(0,parser.spanOf)(nameNode),type:readSchema(value),optional}});return{kind:"str\
uct",fields,bases:spreads.map(spread=>readSchema((0,nodes.LU)(spread)[0]))}};const ENV_OBJECT=/^((globalThis\.)?process|import\.meta|Bun)\.env$/;const VITE_BUILT_INS=/^(MODE|BASE_URL|PROD|DEV|SSR)$/;
const WRAPPERS=["parenthesized_expression","as_expression","non_null_expression","satisfies_expression"];const env={mention:/^(?=[^]*\benv\b)(?=[^]*\b(process|meta|[bB]un|Deno|Netlify)\b)|\$env\/|@nestjs\/config/,
expression:readValue,callTypes:["call_expression"],call(node){const target=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments"));
if(args[0]?.type==="identifier"&&/^(forEach|map)$/.test((0,nodes.ZZ)(target,"property")?.text??""))return{callee:args[0].text,args:[{node:(0,nodes.ZZ)(target,"o\
bject"),isList:true}]};const callee=(0,nodes._P)(target);return callee?{callee,args:args.map(each=>({node:each}))}:void 0},readers:/^(Deno|Netlify)\.env\.(get|has)$/,
otherReads:(root,source)=>[...envObjects(root).flatMap(readsOf),...source.includes("$env/static")?svelteKitReads(root):[],...source.includes("@nestjs/config")?nestReads(
root):[]],functionTypes:NESTING.functions,signature,variables:within=>within.descendantsOfType(["variable_declarator","assignment_expression","augmented_assignm\
ent_expression","for_in_statement"]).flatMap(readVariables),scope:node=>(0,nesting.uM)(NESTING,node)};function envObjects(root){const objects=root.descendantsOfType(
"member_expression").filter(node=>node.text.endsWith("env")&&ENV_OBJECT.test(((0,nodes._P)(node)??node.text).replace(/^\((import\.meta) as \w+\)/,"$1")));const imported=(0,
nodes.LU)(root).flatMap(statement=>readImports(statement,"")).filter(({from,name})=>name==="env"&&/^((node:)?process|bun|\$env\/dynamic\/\w+)$/.test(from)).map(
({local})=>({name:local,within:root}));const destructured=root.descendantsOfType("variable_declarator").filter(node=>/^\{[^}]*\benv\s*[,}][^=]*=\s*process$/.test(
node.text)&&readRequire(node).length===0).map(node=>({name:"env",within:root,node}));const assigned=objects.map(unwrapped).flatMap(({parent:holder})=>{const parent=holder?.
type==="spread_element"?unwrapped(holder.parent).parent:holder;const isAlias=parent&&/^(variable_declarator|(required|optional)_parameter)$/.test(parent.type);const name=isAlias?
(0,nodes.ZZ)(parent,"name")??(0,nodes.ZZ)(parent,"pattern"):void 0;const block=parent?.parent?.parent;return name?.type==="identifier"?[{name:name.text,within:block?.
type==="export_statement"?root:block}]:[]});const aliases=[...imported,...destructured,...assigned].flatMap(({name,within})=>within.descendantsOfType("identifie\
r").filter(node=>node.text===name));return[...objects,...aliases]}function unwrapped(node){return node.parent&&WRAPPERS.includes(node.parent.type)?unwrapped(node.
parent):node}function readsOf(object){const node=unwrapped(object);const use=node.parent;const is=role=>(0,nodes.ZZ)(use,role)?.id===node.id;if(is("object")){const outer=use.
parent;const isWrite=outer.type==="assignment_expression"&&(0,nodes.ZZ)(outer,"left")?.id===use.id||(0,nodes.ZZ)(outer,"operator")?.text==="delete";if(isWrite||
(0,nodes.ZZ)(outer,"function")?.id===use.id)return[];const property=(0,nodes.ZZ)(use,"property");if(!property)return[{node:(0,nodes.ZZ)(use,"index")}];return object.
text.includes("meta")&&VITE_BUILT_INS.test(property.text)?[]:[{node:property,name:(0,expressions.Qq)(property.text)}]}if(is("right")&&(0,nodes.ZZ)(use,"operator")?.
text==="in"&&use.type==="binary_expression")return[{node:(0,nodes.ZZ)(use,"left")}];if(use.type==="pair")return(0,nodes.ZZ)(use,"key")?.text.endsWith("runtimeEn\
v")?t3Reads(use.parent):[];if(is("value")||is("right"))return keysOf((0,nodes.ZZ)(use,"name")??(0,nodes.ZZ)(use,"pattern")??(0,nodes.ZZ)(use,"left"));return use.
type==="arguments"?validatedBy(use.parent):[]}function keysOf(node){if(node?.type!=="object_pattern"&&node?.type!=="object")return[];return(0,nodes.LU)(node).filter(
({type})=>type!=="rest_pattern").map(entry=>(0,nodes.ZZ)(entry,"key")??(0,nodes.ZZ)(entry,"left")??entry).map(key=>({node:key,name:key.type==="spread_element"?void 0:
readKey(key)}))}function validatedBy(call){const callee=(0,nodes.ZZ)(call,"function");if(callee?.text.endsWith("cleanEnv"))return keysOf((0,nodes.LU)((0,nodes.ZZ)(
call,"arguments"))[1]);const receiver=/^(safeParse|parse)$/.test((0,nodes.ZZ)(callee,"property")?.text??"")?(0,nodes.ZZ)(callee,"object"):void 0;if(!receiver)return[];
const declarator=call.tree.rootNode.descendantsOfType("variable_declarator").find(each=>(0,nodes.ZZ)(each,"name")?.text===receiver.text);const schema=(0,nodes.ZZ)(
declarator,"value")??receiver;const shape=readSchema(schema).kind==="struct"?schema.descendantsOfType("object")[0]:void 0;return shape?keysOf(shape):[{node:call}]}
function t3Reads(options){return(0,nodes.LU)(options).filter(pair=>/^(server|client|shared)$/.test((0,nodes.ZZ)(pair,"key")?.text??"")).map(pair=>(0,nodes.ZZ)(pair,
"value")).flatMap(schemas=>schemas.type==="object"?keysOf(schemas):[{node:schemas}])}function svelteKitReads(root){return(0,nodes.LU)(root).filter(statement=>(0,
nodes.ZZ)(statement,"source")?.text.includes("$env/static/")).flatMap(statement=>statement.descendantsOfType("import_specifier")).map(specifier=>({node:specifier,
name:(0,expressions.Qq)((0,nodes.ZZ)(specifier,"name").text)}))}function nestReads(root){return root.descendantsOfType("call_expression").flatMap(node=>{const call=env.
call(node);const key=call&&/config\w*\.(get|getOrThrow)$/i.test(call.callee)?call.args[0]?.node:void 0;return key&&/^['"`][A-Z][A-Z\d_]*['"`]$/.test(key.text)?[
{node:key}]:[]})}function signature(node){const single=(0,nodes.ZZ)(node,"parameter");const parameters=single?[single]:(0,nodes.LU)((0,nodes.ZZ)(node,"parameter\
s")).map(each=>(0,nodes.ZZ)(each,"pattern")??each);const callee=node.parent?.type==="arguments"?(0,nodes.ZZ)(node.parent.parent,"function"):void 0;const iterates=/^(forEach|map|flatMap|filter|some|every|find)$/.
test((0,nodes.ZZ)(callee,"property")?.text??"");return{name:(0,nodes.ZZ)(node,"name")?.text??(NESTING.nameOf(node)||void 0),parameters:parameters.map(({text:name})=>name.
replace(/^\.+/,"")),variadic:parameters.find(({type})=>type==="rest_pattern")?.text.slice("...".length),method:node.type==="method_definition"||/^(pair|public_field_definition)$/.
test(node.parent?.type??""),over:iterates?(0,nodes.ZZ)(callee,"object"):void 0}}function readVariables(node){const target=(0,nodes.ZZ)(node,"name")??(0,nodes.ZZ)(
node,"left");const loop=node.type==="for_in_statement"?node:void 0;if(target?.type==="identifier"){const value=node.type==="augmented_assignment_expression"?void 0:
(0,nodes.ZZ)(node,"value")??(0,nodes.ZZ)(node,"right");return[{name:target.text,value,loop,part:loop&&(0,nodes.uM)(node,"in")?"keys":void 0}]}const names=target?.
type.endsWith("_pattern")?target.descendantsOfType(["identifier","shorthand_property_identifier_pattern"]):[];return names.map(name=>({name:name.text,loop}))};const BODIES=[
"statement_block"];const READERS={interface_declaration:({node})=>declareType(node,readInterface(node),{merges:"file"}),enum_declaration:({node})=>declareType(node,
readEnum(node),{merges:"file"}),class_declaration:({node})=>declareType(node,readClass(node),{merges:"file"}),abstract_class_declaration:({node})=>declareType(node,
readClass(node),{merges:"file"}),type_alias_declaration:readAlias,variable_declarator:readVariable,public_field_definition:found=>(0,nodes.uM)(found.node,"stati\
c","readonly")?readVariable(found):[]};const language={async declarations(file){const root=await file.syntax();const statements=(0,nodes.LU)(root);const imports=statements.
flatMap(statement=>readImports(statement,`./${external_node_path_.posix.basename(file.path)}`));const declared=(0,nesting.L8)(root,NESTING,Object.keys(READERS)).
flatMap(found=>(0,nesting.SB)(READERS[found.node.type](found),found));const declarations=[...declared,...statements.flatMap(readExported)];for(const statement of statements)
markChanged(statement,declarations);if(/\.d\.[cm]?ts$/.test(file.path)&&!statements.some(({type})=>/^(im|ex)port_statement$/.test(type))){for(const each of declarations)
each.merges&&="everywhere"}return{declarations,imports,unparsed:(0,nodes.cX)(root,file.text,BODIES)}},statementStart:/@\w|(import|export|declare|const|let|var|type|interface|enum|class|abstract|function|async|namespace)\s/,
env,builtin,arithmetic:"javascript",emptyBases:/^(Object|object)$/};function declareType(node,type,more={}){const name=(0,nodes.ZZ)(node,"name");if(!name)return[];
const parameters=(0,nodes.ZZ)(node,"type_parameters")&&(0,nodes.LU)((0,nodes.ZZ)(node,"type_parameters")).map(each=>({name:(0,nodes.ZZ)(each,"name")?.text??"",default:(0,
nodes.ZZ)(each,"value")&&readType((0,nodes.ZZ)(each,"value"))}));return[{name:name.text,span:(0,parser.spanOf)(name),type,parameters,broken:(0,nodes.kU)(node,BODIES),
...more}]}function readAlias({node}){const type=readType((0,nodes.ZZ)(node,"value"));if(type.kind==="named"&&type.name===(0,nodes.ZZ)(node,"name")?.text)return[];
return declareType(node,type)}function readEnum(node){const members=(0,nodes.LU)((0,nodes.ZZ)(node,"body")).map(member=>{const name=(0,nodes.ZZ)(member,"name")??
member;const key=readKey(name);const value=(0,nodes.ZZ)(member,"value");return{name:"value"in key?key.value:name.text,span:(0,parser.spanOf)(name),value:value&&
readValue(value)}});return{kind:"enum",members:(0,expressions.xG)(members)}}const LITERALS=/^(string|number|template_string|array|as_expression|satisfies_expression)$/;
function readVariable({node,local}){const[name,valueNode]=[(0,nodes.ZZ)(node,"name"),(0,nodes.ZZ)(node,"value")];if(!name?.type.endsWith("identifier"))return[];
if(!valueNode){const type=local?void 0:readType((0,nodes.ZZ)(node,"type"));return type?.kind==="literal"?[{name:name.text,span:(0,parser.spanOf)(name),value:type.
value}]:[]}if(FUNCTION_VALUES.includes(valueNode.type)||local&&!LITERALS.test(valueNode.type)&&!/^[A-Z]/.test(name.text))return[];if(readRequire(node).length>0)
return[];const statement=node.type==="variable_declarator"?node.parent:node;const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,nodes.kU)(statement,
BODIES)};return[isSchema(valueNode)?{...common,type:readSchema(valueNode),serialised:true}:{...common,value:readValue(valueNode)}]}function readExported(statement){
const declare=(name,at,value2)=>!value2||value2.type==="identifier"||FUNCTION_VALUES.includes(value2.type)?[]:[{name,span:(0,parser.spanOf)(at),value:readValue(
value2),broken:(0,nodes.kU)(statement,BODIES)}];if(statement.type==="export_statement")return declare("default",statement.firstChild,(0,nodes.ZZ)(statement,"val\
ue"));const assignment=statement.type==="expression_statement"?(0,nodes.uM)(statement,"assignment_expression"):void 0;const[target,value]=[(0,nodes.ZZ)(assignment,
"left"),(0,nodes.ZZ)(assignment,"right")];const match=/^(?:module\.)?exports(?:\.(\w+))?$/.exec(target?.text??"");if(!match)return[];if(match[1])return declare(
match[1],target,value);const object=value?.type==="call_expression"?(0,nodes.LU)((0,nodes.ZZ)(value,"arguments"))[0]:value;return(0,nodes.LU)(object).flatMap(pair=>{
const key=(0,nodes.ZZ)(pair,"key");return key?declare(key.text.replace(/^['"]|['"]$/g,""),key,(0,nodes.ZZ)(pair,"value")):[]})}function markChanged(statement,declarations){
if(statement.type!=="expression_statement")return;const name=/^([\w$]+)\s*(\.(push|unshift|splice|add|set|delete)\(|(\.\w+|\[[^\]]*\])?\s*[-+*|]?=(?!=))/.exec(statement.
text)?.[1];const changed=name??/^Object\.assign\(\s*([\w$]+)\s*,/.exec(statement.text)?.[1];if(changed===void 0)return;for(const each of declarations)if(each.name===
changed&&each.value)each.value=(0,expressions.L5)(statement)}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(written);if(!match)
return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(0,-point))+(whole+
fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).replace(/(?<!0)0+$/,
"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===
1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(
0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and\
 ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){
const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}})};
