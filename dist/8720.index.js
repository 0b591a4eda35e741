export const id=8720;export const ids=[8720];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
join(".")}}),28720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{language:()=>language});var parser=__webpack_require__(48822);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var languages_nodes=__webpack_require__(
68720);var collections=__webpack_require__(87434);;function assignmentsIn(body){return(0,languages_nodes.LU)(body).flatMap(statement=>{if(/^(if_statement|elif_clause|else_clause|block)$/.
test(statement.type))return assignmentsIn(statement);const assignment=statement.type==="expression_statement"?(0,languages_nodes.uM)(statement,"assignment"):void 0;
return(0,languages_nodes.ZZ)(assignment,"left")?.type==="identifier"?[assignment]:[]})}function decoratorsOf(definition){const outer=definition.parent?.type==="\
decorated_definition"?definition.parent:void 0;return(0,languages_nodes.LU)(outer).flatMap(each=>each.type==="decorator"?(0,languages_nodes.LU)(each):[])}const topLevels=new WeakMap;
function topLevel(name){const{tree}=name;if(!topLevels.has(tree)){const functions=(0,languages_nodes.LU)(tree.rootNode).filter(({type})=>type==="function_defini\
tion");const values=assignmentsIn(tree.rootNode).map(each=>[(0,languages_nodes.ZZ)(each,"left").text,(0,languages_nodes.ZZ)(each,"right")]);topLevels.set(tree,new Map(
[...values,...functions.map(each=>[(0,languages_nodes.ZZ)(each,"name").text,each])]))}return topLevels.get(tree).get(name.text)};const first=node=>readValue((0,
languages_nodes.LU)(node)[0]);const list=node=>({kind:"list",items:(0,languages_nodes.LU)(node).map(readValue)});const readValue=(0,expressions.XJ)({string:readString,
concatenated_string:node=>({kind:"template",parts:(0,languages_nodes.LU)(node).map(readValue)}),integer:expressions.Ty,float:expressions.Ty,true:node=>(0,expressions.
aw)(node,"true"),false:node=>(0,expressions.aw)(node,"false"),none:node=>(0,expressions.aw)(node,"null"),identifier:expressions.rd,attribute:expressions.rd,subscript(node){
const[object,key]=[(0,languages_nodes._P)((0,languages_nodes.ZZ)(node,"value")),readValue((0,languages_nodes.ZZ)(node,"subscript"))];return object&&key.kind==="\
string"&&!/\benviron$/.test(object)?{kind:"name",name:`${object}.${key.value}`}:void 0},parenthesized_expression:first,unary_operator:node=>(0,expressions.Jt)(node,
readValue),binary_operator(node){const isFormat=(0,languages_nodes.ZZ)(node,"operator")?.text==="%"&&(0,languages_nodes.ZZ)(node,"left")?.type==="string";if(!isFormat)
return(0,expressions.x3)(node,readValue);const args=readValue((0,languages_nodes.ZZ)(node,"right"));return(0,expressions.X0)(readValue((0,languages_nodes.ZZ)(node,
"left")),/%[sd]/,args.kind==="list"?args.items:[args])},list,tuple:list,set:list,expression_list:list,list_splat:node=>({kind:"spread",of:first(node)}),dictionary:node=>({
kind:"object",entries:(0,languages_nodes.LU)(node).map(entry=>entry.type==="pair"?{key:readValue((0,languages_nodes.ZZ)(entry,"key")),value:readValue((0,languages_nodes.
ZZ)(entry,"value"))}:{value:first(entry)})}),list_comprehension:readComprehension,set_comprehension:readComprehension,generator_expression:readComprehension,call:readCall});
function readString(node){const children=node.namedChildren;const prefix=/^\w*/.exec(node.text)[0].toLowerCase();const cooked=raw=>prefix.includes("r")?raw:(0,expressions.
x4)(raw.replace(/\\([^])/g,(all,next)=>/[\n\\'"abfnrtv0-7xuU]/.test(next)?all:`\\${all}`));if(!prefix.includes("f"))return(0,expressions.Hg)(node,cooked(children.
find(({type})=>type==="string_content")?.text??""));const parts=children.slice(1,-1).map(child=>{if(child.type!=="interpolation")return(0,expressions.Qq)(cooked(
child.text.replace(/\{\{|\}\}/g,pair=>pair[0])));return child.childCount>3?(0,expressions.L5)(child):readValue((0,languages_nodes.ZZ)(child,"expression"))});return{
kind:"template",parts}}function readComprehension(node){const[body,loop,...more]=(0,languages_nodes.LU)(node);const variable=(0,languages_nodes.ZZ)(loop,"left")?.
text;if(more.length>0||!variable)return void 0;const of=readValue((0,languages_nodes.ZZ)(loop,"right"));if(body.text===`${variable}.name`)return{kind:"keys",of};
return body.text===`${variable}.value`?{kind:"values",of}:void 0}function callOf(node){if(node?.type!=="call")return void 0;const callee=(0,languages_nodes.ZZ)(
node,"function");const name=((0,languages_nodes.ZZ)(callee,"attribute")??callee).text;return{callee:(0,languages_nodes._P)(callee)??`_.${name}`,name,...argumentsOf(
(0,languages_nodes.ZZ)(node,"arguments"))}}function argumentsOf(list2){const all=list2?.type==="generator_expression"?[list2]:(0,languages_nodes.LU)(list2);const named=all.
filter(({type})=>type==="keyword_argument");return{args:all.filter(each=>!named.includes(each)),keywords:new Map(named.map(each=>[(0,languages_nodes.ZZ)(each,"n\
ame").text,(0,languages_nodes.ZZ)(each,"value")]))}}function readCall(node){const{callee,name,args,keywords}=callOf(node);if(callee==="dict"&&args.length===0){return{
kind:"object",entries:[...keywords].map(([key,value])=>({key:(0,expressions.Qq)(key,value),value:readValue(value)}))}}const receiver=()=>readValue((0,languages_nodes.
ZZ)((0,languages_nodes.ZZ)(node,"function"),"object"));if(name==="format")return(0,expressions.X0)(receiver(),/\{\}/,args.map(readValue));if(args.length===0&&(name===
"upper"||name==="lower"||name==="keys"||name==="values")){return callee===name?void 0:{kind:name,of:receiver()}}if(callee==="re.compile")return readValue(args[0]);
if(args.length!==1||keywords.size>0)return void 0;const of=readValue(args[0]);if(/^(frozenset|set|list|tuple|sorted)$/.test(callee))return{kind:"iterate",of};if(/^(dict|OrderedDict|MappingProxyType)$/.
test(name))return(0,expressions.op)(of)??of;if(name==="get_args")return{kind:"values",of};if(callee==="str")return{kind:"template",parts:[of]};if(callee==="len")
return{kind:"length",of};if(callee==="int"||callee==="float")return{kind:"cast",to:callee==="int"?"big":"float",of};return void 0};const OPTIONS=["alias_generat\
or","rename","letter_case","env_prefix","env_nested_delimiter","case_sensitive"];function readOptions(node,assignments,definitions){const settingOf=each=>[(0,languages_nodes.
ZZ)(each,"left").text,(0,languages_nodes.ZZ)(each,"right")];const config=new Map(assignments.map(settingOf)).get("model_config");const inner=definitions.find(each=>(0,
languages_nodes.ZZ)(each,"name")?.text==="Config");const stated=new Map([...assignmentsIn((0,languages_nodes.ZZ)(inner,"body")).map(settingOf),...decoratorsOf(node).
flatMap(each=>[...callOf(each)?.keywords??[]]),...config?settingsIn(config,0):[],...argumentsOf((0,languages_nodes.ZZ)(node,"superclasses")).keywords]);const options={};
const unread=stated.get("unread")??(stated.get("fields")?.type==="dictionary"?stated.get("fields"):void 0);if(unread)options.unread=`the settings in ${(0,languages_nodes.
Kb)(unread)}`;for(const key of OPTIONS){const setting=stated.get(key);const call=callOf(setting);if(call?.name==="AliasGenerator"){const shared=call.keywords.get(
"alias")??call.args[0];options[key]=optionText(key,call.keywords.get("serialization_alias")??shared);options.input_generator=optionText(key,call.keywords.get("v\
alidation_alias")??shared)}else if(setting){options[key]=optionText(key,setting)}}return options}const MOST_STEPS=5;function settingsIn(config,steps){const named=config.
type==="identifier"&&steps<MOST_STEPS?topLevel(config):void 0;if(named)return settingsIn(named,steps+1);if(config.text.endsWith(".model_config"))return[];if(config.
type==="dictionary_splat"||config.type==="binary_operator"){return(0,languages_nodes.LU)(config).flatMap(part=>settingsIn(part,steps))}if(config.type==="pair")return[
[(0,languages_nodes.ZZ)(config,"key").text.slice(1,-1),(0,languages_nodes.ZZ)(config,"value")]];if(config.type==="dictionary")return(0,languages_nodes.LU)(config).
flatMap(entry=>settingsIn(entry,steps));const call=callOf(config);if(!call||!/ConfigDict$|^dict$/.test(call.name))return[["unread",config]];return[...call.args.
flatMap(argument=>settingsIn(argument,steps)),...call.keywords]}function optionText(key,setting){if(!setting)return"null";const value=readValue(setting);if("val\
ue"in value)return value.value;if(key.startsWith("env_"))return`=${setting.text}`;const body=(0,languages_nodes.ZZ)(topLevel(setting),"body");const capitalisesAll=body&&
/\.(capitalize|title)\(\)/.test(body.text)&&!/\[\s*[\d:]|\*\w|lower|enumerate|\bsub\(/.test(body.text);return capitalisesAll?"to_pascal":(0,languages_nodes.Kb)(
setting)};const types_first=node=>readType((0,languages_nodes.LU)(node)[0]);const union=node=>({kind:"union",of:(0,expressions.ep)(node).map(readType)});const readType=(0,
expressions.cC)({identifier:expressions.uD,attribute:expressions.uD,member_type:expressions.uD,none:()=>expressions.Cq,type:types_first,parenthesized_expression:types_first,
union_type:union,binary_operator:union,generic_type:readGeneric,subscript:readGeneric,string(node){const name=/^["']([\w.]+)["']$/.exec(node.text)?.[1];return name===
void 0?void 0:{kind:"named",name}}});function genericOf(node){if(node?.type==="type")return genericOf((0,languages_nodes.LU)(node)[0]);if(node?.type!=="generic_\
type"&&node?.type!=="subscript")return void 0;const[head,...rest]=(0,languages_nodes.LU)(node);const args=node.type==="subscript"?rest:(0,languages_nodes.LU)(rest[0]).
map(each=>(0,languages_nodes.LU)(each)[0]??each);return{head,name:(0,languages_nodes._P)(head)?.split(".").at(-1)??"",args}}function readGeneric(node){const{head,
name,args}=genericOf(node);if(name==="Literal")return{kind:"union",of:args.map(readLiteral)};if(name==="Union")return{kind:"union",of:args.map(readType)};if(name===
"Optional")return{kind:"union",of:[readType(args[0]),expressions.Cq]};if(/^(Annotated|Final|ClassVar|Required|NotRequired|ReadOnly|Mapped)$/.test(name))return readType(
args[0]);if(/^(list|set|frozenset|tuple|sequence|iterable)$/i.test(name))return{kind:"array",of:readType(args[0])};return(0,expressions.uD)(head)}function readLiteral(node){
const isType=/^(identifier|attribute|subscript|generic_type)$/.test(node.type);return isType?readType(node):{kind:"literal",value:readValue(node)}}function isTypeValue(node){
if(node.type==="parenthesized_expression")return isTypeValue((0,languages_nodes.LU)(node)[0]);if(node.type==="binary_operator")return(0,languages_nodes.ZZ)(node,
"operator")?.text==="|"&&(0,expressions.ep)(node).some(isTypeValue);const name=genericOf(node)?.name??(node.type==="identifier"?node.text:"");return/^[A-Z]\w*[a-z]/.
test(name)||node.type==="subscript"&&/^(list|set|tuple|dict)$/.test(name)};const PYDANTIC_BASE=/\b(BaseModel|BaseSettings|GenericModel|SQLModel)\b/;const FIELD_CALL=/Field$|^(\w+\.)?(fields\.\w+|Column|mapped_column|ForeignKey|ib|attrib|field)$/;
const DEFAULT_VALUE=/^(string|integer|float|true|false|list|dictionary)$/;function readClass(node){const body=(0,languages_nodes.ZZ)(node,"body");const{args:bases}=argumentsOf(
(0,languages_nodes.ZZ)(node,"superclasses"));const assignments=assignmentsIn(body);const definitions=(0,languages_nodes.LU)(body).map(each=>(0,languages_nodes.ZZ)(
each,"definition")??each);const derivesFrom=pattern=>bases.some(({text})=>pattern.test(text));const listed=derivesFrom(/Schema$/)?void 0:listedInMeta(definitions);
if(listed)return{kind:"struct",fields:[],bases:[listed],options:{underscores:"kept"}};const isField=value=>{if(derivesFrom(PYDANTIC_BASE)&&DEFAULT_VALUE.test(value?.
type??""))return true;const call=callOf(value);return call!==void 0&&(FIELD_CALL.test(call.callee)||derivesFrom(/(Schema|Serializer)$/))};const declared=assignments.
flatMap(each=>readField(each,isField));const initialiser=definitions.find(each=>(0,languages_nodes.ZZ)(each,"name")?.text==="__init__");const decoratedWith=pattern=>definitions.
filter(each=>decoratorsOf(each).some(({text})=>pattern.test(text)));const computed=decoratedWith(/^(\w+\.)?computed_field\b/);const options=readOptions(node,assignments,
definitions);const isDataclass=decoratorsOf(node).some(({text})=>/dataclass|define|attr|frozen/.test(text));if(isDataclass||derivesFrom(/\b(TypedDict|Struct|Schema|Serializer)\b/))
options.underscores="kept";const isPlain=!isDataclass&&!derivesFrom(PYDANTIC_BASE);const fields=[...declared,...initialiser&&isPlain?attributesSetBy(initialiser):
[],...computed.map(each=>fieldAt((0,languages_nodes.ZZ)(each,"name"),decoratorsOf(each).map(callOf)))];const writtenBy=decoratedWith(/^(\w+\.)?model_serializer\b/).
length>0?"its @model_serializer":void 0;return{kind:"struct",fields:(0,collections.pD)(fields,({name})=>name),bases:bases.map(readType),options,writtenBy}}function listedInMeta(definitions){
const meta=definitions.find(each=>(0,languages_nodes.ZZ)(each,"name")?.text==="Meta");const setting=assignmentsIn((0,languages_nodes.ZZ)(meta,"body")).find(each=>/^(fields|exclude)$/.
test((0,languages_nodes.ZZ)(each,"left").text));if(!setting)return void 0;const value=readValue((0,languages_nodes.ZZ)(setting,"right"));if((0,languages_nodes.ZZ)(
setting,"left").text==="exclude"||value.kind==="string")return{kind:"other",text:(0,languages_nodes.Kb)(setting)};return{kind:"record",keys:{kind:"typeof",value:{
kind:"values",of:value}}}}function readField(assignment,isField){const[name,annotation,right]=[(0,languages_nodes.ZZ)(assignment,"left"),(0,languages_nodes.ZZ)(
assignment,"type"),(0,languages_nodes.ZZ)(assignment,"right")];const call=callOf(right);if(name.text==="model_config"||/^__.*__$/.test(name.text))return[];if(call?.
name==="Relationship")return[];if(!annotation)return isField(right)?[fieldAt(name,[call])]:[];if(/^["']?(\w+\.)?(ClassVar|InitVar|KW_ONLY)\b/.test(annotation.text))
return[];const generic=genericOf(annotation)??(/^[A-Z]\w*$/.test(annotation.text)?genericOf(topLevel(annotation)):void 0);const calls=[call,...generic?.name==="\
Annotated"?generic.args.slice(1).map(callOf):[]];const type=readType(annotation);const optional=(0,languages_nodes.Jt)((0,expressions.wD)(type)||generic?.name===
"NotRequired");return[{...fieldAt(name,calls),type,optional,callable:(0,languages_nodes.Jt)(/^(\w+\.)?Callable\b/.test(annotation.text))}]}function fieldAt(name,calls){
const own=calls.filter(call=>call&&/field|^fields\./i.test(call.callee));const settings=[...own,...own.map(call=>callOf(call.keywords.get("metadata")))];const setting=(...keys)=>keys.
flatMap(key=>settings.map(call=>call?.keywords.get(key))).find(value=>value&&value.type!=="none");const isMsgspec=own.some(call=>call.name==="field");const output=setting(
"serialization_alias","alias","data_key","field_name",...isMsgspec?["name"]:[]);const input=setting("validation_alias","env","alias");return{name:name.text,span:(0,
parser.spanOf)(name),wire:output&&readValue(output),inputWire:input&&readInputAlias(input),tags:setting("exclude","load_only")?.type==="true"?{exclude:"true"}:void 0}}
function readInputAlias(node){const call=callOf(node);if(call?.name==="AliasChoices")return{kind:"list",items:call.args.map(readInputAlias)};if(call?.name==="Al\
iasPath")return call.args[0]?readValue(call.args[0]):(0,expressions.L5)(node);return readValue(node)}function attributesSetBy(initialiser){return initialiser.descendantsOfType(
"assignment").flatMap(assignment=>{const target=(0,languages_nodes.ZZ)(assignment,"left");const name=(0,languages_nodes.ZZ)(target,"object")?.text==="self"?(0,languages_nodes.
ZZ)(target,"attribute"):void 0;return name&&!name.text.startsWith("_")?[{name:name.text,span:(0,parser.spanOf)(name)}]:[]})}function readStructCall({args}){if(!args[1]||
!/^(dictionary|list|tuple)$/.test(args[1].type))return void 0;const fields=(0,languages_nodes.LU)(args[1]).map(entry=>{const[key=entry,type]=entry.type==="strin\
g"?[]:(0,languages_nodes.LU)(entry);const wire=readValue(key);return{name:wire.kind==="string"?wire.value:key.text,span:(0,parser.spanOf)(key),wire,type:readType(
type)}});return{kind:"struct",fields,options:{underscores:"kept"}}};const ENUM_BASE=/(Enum|^(Int)?Flag|^(Text|Integer)?Choices)$/;const LIBRARY_BASE=/^((Int|Str)?Enum|(Int)?Flag|(Text|Integer)?Choices)$/;
function ownRuleOf(body){const generator=body.descendantsOfType("function_definition").find(each=>(0,languages_nodes.ZZ)(each,"name")?.text==="_generate_next_va\
lue_");const returned=generator?.descendantsOfType("return_statement")??[];return(returned.length===1?(0,languages_nodes.LU)(returned[0])[0]:generator)?.text}function readEnum(assignments,{
base,ownRule}){const members=[];for(const assignment of assignments){const[name,right]=[(0,languages_nodes.ZZ)(assignment,"left"),(0,languages_nodes.ZZ)(assignment,
"right")];const call=callOf(right);if(!right||/^_.*_$|^__/.test(name.text)||right.type==="lambda"||call?.name==="nonmember")continue;let value=readValue(right);
if(call?.name==="auto")value=ownRule?byOwnRule(ownRule,name.text,right):automatic(base,name.text,members.at(-1));if(base.endsWith("Choices")&&value.kind==="list")
value=value.items[0]??value;members.push({name:name.text,span:(0,parser.spanOf)(name),value})}return{kind:"enum",members}}function automatic(base,name,previous){
if(!LIBRARY_BASE.test(base))return{kind:"unknown",text:`auto() under ${base}`};if(base==="StrEnum")return(0,expressions.Qq)(name.toLowerCase());if(base==="TextC\
hoices")return(0,expressions.Qq)(name);if(!previous)return(0,expressions.nd)(1);const last=previous.value.kind==="number"?previous.value:{kind:"name",name:previous.
name};if(!base.endsWith("Flag")){return last.kind==="number"&&/^-?\d+$/.test(last.value)?(0,expressions.nd)(BigInt(last.value)+1n):{kind:"binary",op:"+",left:last,
right:(0,expressions.nd)(1)}}if(last.kind!=="number"||!/^\d+$/.test(last.value))return{kind:"unknown",text:"auto() after a computed flag"};return(0,expressions.
nd)(last.value==="0"?1:1n<<BigInt(BigInt(last.value).toString(2).length))}function byOwnRule(returned,name,auto){const results={name,"name.lower()":name.toLowerCase(),
"name.upper()":name.toUpperCase()};return Object.hasOwn(results,returned)?(0,expressions.Qq)(results[returned]):(0,expressions.L5)(auto)}function readEnumCall({
name:base,args}){const source=args[1];const value=readValue(source);if(!source)return void 0;const members=[];const add=(name,at,stated)=>members.push({name,span:(0,
parser.spanOf)(at),value:stated??automatic(base,name,members.at(-1))});if(value.kind==="string"){for(const name of value.value.split(/[\s,]+/).filter(Boolean))add(
name,source);return{kind:"enum",members}}if(value.kind!=="list"&&value.kind!=="object")return void 0;for(const item of(0,languages_nodes.LU)(source)){const[key,
stated]=item.type==="string"?[readValue(item)]:(0,languages_nodes.LU)(item).map(readValue);if(key?.kind!=="string")return void 0;add(key.value,item,stated)}return{
kind:"enum",members}};const NESTING={functions:["function_definition","lambda"],containers:["class_definition"]};const ALIAS=/\b(\w+)(?:: [^=\n()]+)?\s*=\s*(?:dict\()?os\.environ(?:\.copy\(\))?\s*(?:$|[,)])|\benviron as (\w+)/gm;
const env={mention:/environ|getenv|envvar|decouple|starlette\.config/,expression:readValue,callTypes:["call"],call(node){const{callee,args,keywords}=callOf(node);
const named=[...keywords].map(([keyword,value])=>({keyword,node:value}));return{callee,args:[...args.map(each=>({node:each})),...named]}},readers:/^(os\.)?getenv$|^os\.environ\.(get|setdefault|pop)$/,
renamings:[/\b(?<name>os|getenv)\s+as\s+(?<local>\w+)/g,/^\s*(?<local>\w+) = (?<name>os\.(getenv|environ\.get))$/gm],otherReads(root,text){const aliases=[...text.
matchAll(ALIAS)].map(match=>match[1]??match[2]);if(/^\s*from os import[^\n(]*(\([^)]*)?(\benviron\b|\*)/m.test(text))aliases.push("environ");const modules2=["os",
...Array.from(text.matchAll(/\bos\s+as\s+(\w+)/g),([,local])=>local)];const objects=[...aliases,...modules2.map(module=>`${module}.environ`)];const isEnviron=node=>objects.
includes((node&&(0,languages_nodes._P)(node))??"");const nodes=root.descendantsOfType(["subscript","comparison_operator","call"]);return nodes.flatMap(node=>node.
type==="call"?libraryReads(node,text,aliases):keyReads(node,isEnviron)).map(node=>({node}))},functionTypes:NESTING.functions,signature(node){const names=(0,languages_nodes.
LU)((0,languages_nodes.ZZ)(node,"parameters")).filter(({type})=>!type.endsWith("_separator")).map(each=>/\w*/.exec(each.text.replace(/^\*+/,""))[0]);const method=/^(self|cls)$/.
test(names[0]??"");const name=(0,languages_nodes.ZZ)(node,"name")??(node.parent?.type==="assignment"?(0,languages_nodes.ZZ)(node.parent,"left"):void 0);const variadic=/(?<!\*)\*(\w+)/.
exec((0,languages_nodes.ZZ)(node,"parameters")?.text??"")?.[1];return{name:name?.text,parameters:method?names.slice(1):names,variadic,method}},variables:within=>within.
descendantsOfType(["assignment","augmented_assignment","for_statement","for_in_clause"]).flatMap(readVariables),scope:node=>(0,nesting.uM)(NESTING,node)};function keyReads(node,isEnviron){
const[first2,second]=(0,languages_nodes.LU)(node);if(node.type==="comparison_operator")return isEnviron(second)&&/\bin$/.test((0,languages_nodes.ZZ)(node,"opera\
tors")?.type??"")?[first2]:[];if(!isEnviron(first2))return[];const{parent}=node;const isWrite=parent?.type==="delete_statement"||parent?.type==="assignment"&&(0,
languages_nodes.ZZ)(parent,"left")?.id===node.id;return isWrite||!second?[]:[second]}function libraryReads(node,text,aliases){const{callee,name,args,keywords}=callOf(
node);const option=keywords.get("envvar");if(option)return/^(list|tuple)$/.test(option.type)?(0,languages_nodes.LU)(option):[option];const isReader=/^env(\.(?!read_env|prefixed|seal|dump|update|items|copy)[a-z_]+)?$/.
test(callee)&&/\bEnv\(/.test(text)||callee==="config"&&/\b(decouple|starlette\.config) import\b/.test(text)||/^(get|setdefault|pop)$/.test(name)&&aliases.some(alias=>callee===
`${alias}.${name}`);return isReader?args.slice(0,1):[]}function readVariables(node){const[target,right]=[(0,languages_nodes.ZZ)(node,"left"),(0,languages_nodes.
ZZ)(node,"right")];const loop=node.type==="for_statement"?node:node.type==="for_in_clause"?node.parent:void 0;if(target?.type==="identifier")return[{name:target.
text,value:node.type==="augmented_assignment"?void 0:right,loop}];const names=target?.type.includes("pattern")?target.descendantsOfType("identifier"):[];const overItems=loop&&
callOf(right)?.name==="items"&&names.length===2;const object=overItems?(0,languages_nodes.ZZ)((0,languages_nodes.ZZ)(right,"function"),"object"):void 0;return names.
map((name,index)=>({name:name.text,loop,value:object,part:index===0?"keys":"values"}))}var text_case=__webpack_require__(42727);;function onWire(field,options,tag){
const isInput=tag==="validation"||tag==="env";const skip=(0,languages_nodes.Jt)(!options.underscores&&field.name.startsWith("_")||field.tags?.exclude&&!isInput);
const generator=(isInput?options.input_generator:void 0)??options.alias_generator;if(options.unread)return{...field,skip,wire:{kind:"unknown",text:options.unread}};
const alias=(isInput?field.inputWire:field.wire)??generated(field.name,generator??options.rename??options.letter_case);if(tag!=="env")return{...field,skip,wire:alias?.
kind==="list"?alias.items[0]:alias};const written=options.env_prefix??"";const prefix=written.startsWith("=")?{kind:"name",name:written.slice(1)}:(0,expressions.
Qq)(written);return{...field,skip,wire:alias??{kind:"template",parts:[prefix,(0,expressions.Qq)(field.name)]}}}function generated(name,generator){if(generator===
void 0||generator==="null")return void 0;const last=/^[\w.]+$/.test(generator)?generator.split(".").at(-1):"";if(last==="to_camel")return(0,expressions.Qq)(toCamel(
name));if(/pascal|upper_?camel/i.test(last))return(0,expressions.Qq)(toPascal(name));const style=/(camel|snake|kebab|upper|lower)(?!.*(camel|snake|kebab))/i.exec(
last)?.[1]?.toLowerCase();const styles={camel:(0,text_case.xQ)(name),snake:(0,text_case.LW)(name),kebab:(0,text_case.kW)(name),upper:name.toUpperCase(),lower:name.
toLowerCase()};if(style&&last!=="decamelize")return(0,expressions.Qq)(styles[style]);return{kind:"unknown",text:`the alias generator ${generator}`}}function toPascal(name){
const titled=name.replace(/\p{L}+/gu,word=>word[0].toUpperCase()+word.slice(1).toLowerCase());return titled.replace(/([0-9A-Za-z])_(?=[0-9A-Z])/g,"$1")}function toCamel(name){
if(/^[a-z]+[A-Za-z0-9]*$/.test(name)&&!/\d[a-z]/.test(name))return name;return toPascal(name).replace(/^_*[A-Z]/,start=>start.toLowerCase())};const BODIES=["fun\
ction_definition"];const STATEMENTS=["class_definition","assignment","type_alias_statement","augmented_assignment"];const IMPORTS=["import_statement","import_fr\
om_statement"];const language={async declarations(file){const root=await file.syntax();const declarations=[];const enums=new Map;const mayChange=/^\s*\w+\.(append|extend|add|update|insert|remove)\(/m.
test(file.text);for(const found of(0,nesting.L8)(root,NESTING,[...STATEMENTS,...mayChange?["expression_statement"]:[]])){const{node}=found;if(node.type==="class\
_definition")declarations.push(...(0,nesting.SB)([readDefinition(found,enums)],found));else if(node.type==="type_alias_statement")declarations.push(...(0,nesting.
SB)([readAlias(node)],found));else if(!found.local&&applyChange(found,declarations))continue;else if(node.type==="assignment"&&!enums.has(found.scope))declarations.
push(...(0,nesting.SB)(readAssignment(found),found))}const imports=root.descendantsOfType(IMPORTS).flatMap(readImports);return{declarations,imports,unparsed:(0,
languages_nodes.cX)(root,file.text,BODIES)}},statementStart:/@\w|(class|def|async|import|from|type)\s|(?!else|try|except|finally)\w+\s*[:=]/,env,arithmetic:"pyt\
hon",emptyBases:/(^|\.)(BaseModel|BaseSettings|GenericModel|SQLModel|TypedDict|NamedTuple|Generic|Protocol|ABC|object|Struct|Schema|Serializer|DataClassJsonMixin|DataClass\w+Mixin|DeclarativeBase)$/,
onWire};function readDefinition({node,scope},enums){const[name,body]=[(0,languages_nodes.ZZ)(node,"name"),(0,languages_nodes.ZZ)(node,"body")];const bases=argumentsOf(
(0,languages_nodes.ZZ)(node,"superclasses")).args.map(base=>(0,languages_nodes._P)(base)?.split(".").at(-1)??"");const inherited=bases.map(base=>enums.get(base)??
{base}).find(({base})=>ENUM_BASE.test(base));const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,languages_nodes.kU)(node,BODIES)};if(inherited){
const enumBase={...inherited,ownRule:ownRuleOf(body)??inherited.ownRule};enums.set((0,languages_nodes.LX)(scope,name.text),enumBase);return{...common,type:readEnum(
assignmentsIn(body),enumBase)}}const marks=[...bases,...decoratorsOf(node).map(({text})=>text)];const serialised=(0,languages_nodes.Jt)(marks.some(mark=>/Model|TypedDict|Schema|Struct|Serializer|dataclass|define/.
test(mark)));return{...common,type:readClass(node),serialised}}function readAlias(node){const left=(0,languages_nodes.ZZ)(node,"left");return{name:left.text.replace(
/\s*\[[^]*/,""),span:(0,parser.spanOf)(left),type:readType((0,languages_nodes.ZZ)(node,"right")),broken:(0,languages_nodes.kU)(node)}}const LITERALS=/^(string|integer|float|list|tuple|set)$/;
function readAssignment({node,local}){const left=(0,languages_nodes.ZZ)(node,"left");let right=(0,languages_nodes.ZZ)(node,"right");while(right?.type==="assignm\
ent")right=(0,languages_nodes.ZZ)(right,"right");if(!right||local&&!LITERALS.test(right.type)&&!/^[A-Z]/.test(left.text))return[];const broken=(0,languages_nodes.
kU)(node);if(left.type!=="identifier"){const[names,values]=[left.type.includes("pattern")?(0,languages_nodes.LU)(left):[],readValue(right)];const items=values.kind===
"list"&&values.items.length===names.length?values.items:[];return names.map((name,index)=>({name:name.text,span:(0,parser.spanOf)(name),value:items[index]??(0,expressions.
L5)(right),broken}))}const type=assignedType(right,(0,languages_nodes.ZZ)(node,"type"));const common={name:left.text,span:(0,parser.spanOf)(left),broken};const constant=!type||
right.type==="identifier"?[{...common,value:readValue(right)}]:[];return type?[{...common,type},...constant]:constant}function assignedType(right,annotation){const call=callOf(
right);if(call&&ENUM_BASE.test(call.name))return readEnumCall(call);if(call&&/^(TypedDict|NamedTuple|namedtuple)$/.test(call.name))return readStructCall(call);if(call?.
name==="NewType")return readType(call.args[1]);return annotation?.text.endsWith("TypeAlias")||isTypeValue(right)?readType(right):void 0}function applyChange({node,
scope},declarations){const match=/^(\w+)\s*(?:([-+|*])=|\.(append|extend|add|update|insert|remove)\(|\[)/.exec(node.text);if(!match||node.type==="expression_sta\
tement"!==(match[3]!==void 0))return false;const declaration=declarations.findLast(({name})=>name===(0,languages_nodes.LX)(scope,match[1]));if(!declaration?.value)
return true;const statement=node.type==="expression_statement"?node:node.parent;const operand=readValue((0,languages_nodes.ZZ)(node,"right")??callOf((0,languages_nodes.
LU)(node)[0])?.args[0]);const right=match[3]==="append"||match[3]==="add"?{kind:"list",items:[operand]}:operand;const op=match[2]??(/^(append|extend|add|update)$/.
test(match[3]??"")?"+":void 0);const always=statement.parent?.type==="module";declaration.value=op&&always?{kind:"binary",op,left:declaration.value,right}:(0,expressions.
L5)(node);return true}function readImports(node){const module=(0,languages_nodes.ZZ)(node,"module_name");const from=module&&modulePath(module.text);if(from&&(0,
languages_nodes.uM)(node,"wildcard_import"))return[{local:"*",from}];return node.childrenForFieldName("name").map(each=>{const name=((0,languages_nodes.ZZ)(each,
"name")??each).text;const alias=(0,languages_nodes.ZZ)(each,"alias")?.text;if(from)return{local:alias??name,from,name};const top=name.split(".")[0];return alias?
{local:alias,from:name}:{local:top,from:top}})}function modulePath(module){const dots=/^\.*/.exec(module)[0].length;if(dots===0)return module;const start=dots===
1?["."]:Array(dots-1).fill("..");return[...start,...module.split(".").filter(Boolean)].join("/")}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
function wordsOf(name){return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();
const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){
return wordsOf(name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===
1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(
0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and\
 ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){
const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}})};
