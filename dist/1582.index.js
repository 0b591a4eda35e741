export const id=1582;export const ids=[1582];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
join(".")}}),11582:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{language:()=>language});var collections=__webpack_require__(87434);var parser=__webpack_require__(48822);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(
43027);var nodes=__webpack_require__(68720);var text_case=__webpack_require__(42727);;function attributesOf(item){const attributes=[];for(let at=item.previousNamedSibling;at&&
(at.isExtra||at.type==="attribute_item");at=at.previousNamedSibling){const attribute=at.isExtra?void 0:(0,nodes.LU)(at)[0];if(attribute)attributes.unshift(readMeta(
attribute.children))}return attributes.flatMap(meta=>meta.name==="cfg_attr"?meta.list.slice(1):[meta])}function tokenGroups(tree){const groups=[[]];for(const token of tree?.
children.slice(1,-1)??[]){if(token.type===",")groups.push([]);else if(!token.isExtra)groups.at(-1).push(token)}return groups.filter(group=>group.length>0)}function readMeta(tokens){
const equals=tokens.findIndex(({type})=>type==="=");const head=equals<0?tokens:tokens.slice(0,equals);const tree=head.find(({type})=>type==="token_tree");const node=head.
findLast(token=>token!==tree&&!token.isExtra)??tokens[0];const value=equals<0?void 0:tokens.at(-1);return{name:node.text.split("::").at(-1),node,value,list:tokenGroups(
tree).map(readMeta)}}function settingsOf(attributes,name){return attributes.filter(meta=>meta.name===name).flatMap(({list:list2})=>list2)}function directionOf(attributes){
const derives=settingsOf(attributes,"derive").map(({name})=>name);return derives.includes("Deserialize")&&!derives.includes("Serialize")?"deserialize":"serializ\
e"}function settingValue(settings,name,direction="serialize"){const all=settings.filter(meta=>meta.name===name);return all.map(meta=>meta.value??meta.list.find(
inner=>inner.name===direction)?.value).find(Boolean)}function has(settings,...names){return settings.some(({name})=>names.includes(name))}function isSkipped(settings,direction){
return has(settings,"skip",direction==="serialize"?"skip_serializing":"skip_deserializing")}function renameField(name,rule){const pascal=name.replace(/(?:^_*|_+)(.?)/g,
(_,first2)=>first2.toUpperCase());if(rule==="PascalCase")return pascal;if(rule==="camelCase")return pascal.slice(0,1).toLowerCase()+pascal.slice(1);const cased=/^(UPPERCASE|SCREAMING)/.
test(rule??"")?name.toUpperCase():name;return/kebab/i.test(rule??"")?cased.replaceAll("_","-"):cased}function renameVariant(name,rule){if(rule===void 0||rule===
"PascalCase")return name;if(rule==="lowercase")return name.toLowerCase();if(rule==="UPPERCASE")return name.toUpperCase();if(rule==="camelCase")return name.slice(
0,1).toLowerCase()+name.slice(1);return renameField(name.replace(/(?<!^)\p{Lu}/gu,"_$&").toLowerCase(),rule)}function strumVariant(name,rule){if(rule===void 0||
/^(lowercase|UPPERCASE)$/.test(rule))return renameVariant(name,rule);return/^kebab/.test(rule)?(0,text_case.kW)(name):renameField((0,text_case.LW)(name),rule)}function macroTokens(invocation){
return tokenGroups((0,nodes.uM)(invocation,"token_tree"))};const first=node=>readValue((0,nodes.LU)(node)[0]);const list=node=>(0,nodes.ZZ)(node,"length")?void 0:
{kind:"list",items:(0,nodes.LU)(node).filter(({type})=>type!=="attribute_item").map(readValue)};const readValue=(0,expressions.XJ)({string_literal:node=>(0,expressions.
Hg)(node,(0,expressions.x4)(node.text.replace(/^\w*"|"$/g,"").replace(/\\\n\s*|(\\[^])/g,"$1"))),raw_string_literal:node=>(0,expressions.Qq)(node.text.replace(/^\w+(#*)"([^]*)"\1$/,
"$2"),node),char_literal(node){const value=(0,expressions.x4)(node.text.replace(/^b?'|'$/g,""));return node.text.startsWith("b")?(0,expressions.nd)(value.charCodeAt(
0),"u8"):(0,expressions.Qq)(value,node)},integer_literal:readNumber,float_literal:readNumber,boolean_literal:expressions.aw,identifier:node=>pathExpr((0,nodes._P)(
node)),scoped_identifier:node=>pathExpr((0,nodes._P)(node)),field_expression:node=>pathExpr((0,nodes._P)(node)),parenthesized_expression:first,reference_expression:node=>readValue(
(0,nodes.ZZ)(node,"value")),unary_expression:node=>node.text.startsWith("*")?first(node):(0,expressions.Jt)(node,readValue,{"!":"~"}),binary_expression:node=>(0,
expressions.x3)(node,readValue),type_cast_expression(node){const to=numberType((0,nodes.ZZ)(node,"type")?.text??"");return to&&{kind:"cast",to,of:readValue((0,nodes.
ZZ)(node,"value"))}},block:node=>(0,nodes.LU)(node).length===1?first(node):void 0,array_expression:list,tuple_expression:list,struct_expression:node=>({kind:"ob\
ject",entries:(0,nodes.LU)((0,nodes.ZZ)(node,"body")).map(entry=>{const key=(0,nodes.ZZ)(entry,"field");return key?{key:(0,expressions.Qq)(key.text,key),value:readValue(
(0,nodes.ZZ)(entry,"value"))}:{value:(0,expressions.L5)(entry)}})}),call_expression:readCall,macro_invocation:readMacro});function numberType(name){if(/^f(32|64)$/.
test(name))return"float";const match=/^([iu])(\d+|size)$/.exec(name);return match?`${match[1]}${match[2]==="size"?64:match[2]}`:void 0}function readNumber(node){
const suffix=(node.text.startsWith("0x")?/[iu](\d+|size)$/:/[iuf](\d+|size)$/).exec(node.text)?.[0]??"";const digits=node.text.slice(0,node.text.length-suffix.length).
replace(/^0+(?=\d)/,"");return(0,expressions.Ty)(node,digits,numberType(suffix))}function pathExpr(name){return name===void 0?void 0:{kind:"name",name:name.replace(
/^Self\./,"")}}function readCall(node){const callee=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments")).map(readValue);if(callee.
type==="field_expression"){const[of,method]=[readValue((0,nodes.ZZ)(callee,"value")),(0,nodes.ZZ)(callee,"field").text];if(/^(to_string|to_owned|into|as_str|as_ref|as_bytes|iter|into_iter|unwrap|expect)$/.
test(method))return of;if(method==="pow"&&args[0])return{kind:"binary",op:"**",left:of,right:args[0]};if(/^to_(ascii_)?(upper|lower)case$/.test(method))return{kind:method.
includes("upper")?"upper":"lower",of};return method==="len"?{kind:"length",of}:void 0}const name=(0,nodes._P)(callee);if(!name||args.length!==1)return void 0;if(/(^|\.)Lazy(Lock|Cell)?\.new$/.
test(name))return readValue((0,nodes.ZZ)((0,nodes.LU)((0,nodes.ZZ)(node,"arguments"))[0],"body"));if(/^(Some|Self|(regex\.)?Regex\.new|String\.from|Cow\.Borrowed|\w+\.from_static|HashSet\.from)$/.
test(name))return args[0];return{kind:"convert",to:name,of:args[0]}}function readTokens(tokens){const written=tokens.map(token=>token.text).join("").replace(/^&/,
"");if(tokens.length===1)return readValue(tokens[0]);return/^\w+(::\w+)*$/.test(written)?pathExpr(written.replaceAll("::",".")):{kind:"unknown",text:written.slice(
0,80)}}function readMacro(node){const name=(0,nodes.ZZ)(node,"macro")?.text.split("::").at(-1);const[format,...rest]=macroTokens(node).map(readTokens);if(!format)
return void 0;if(name==="vec")return{kind:"list",items:[format,...rest]};if(name==="concat"||name==="concatcp")return{kind:"template",parts:[format,...rest]};if(name!==
"format"&&name!=="formatcp"||format.kind!=="string")return void 0;const parts=format.value.split(/(\{\w*\})/).map((piece,index)=>{if(index%2===0)return/[{}]/.test(
piece)?void 0:(0,expressions.Qq)(piece);return piece==="{}"?rest.shift():pathExpr(piece.slice(1,-1))});return parts.every(part=>part!==void 0)?{kind:"template",
parts}:void 0}function builtin(name){const[,type="",limit]=/^(?:(?:std|core)\.)?([iu]\w+)\.(MIN|MAX)$/.exec(name)??[];const known=numberType(type);return known&&
(0,expressions.LF)(known,limit==="MIN"?"min":"max")};const NESTING={functions:["function_item","closure_expression"],containers:["mod_item","impl_item","trait_i\
tem"],nameOf:node=>node.type==="impl_item"?/(\w+)\s*(<[^]*)?$/.exec((0,nodes.ZZ)(node,"type")?.text??"")?.[1]:(0,nodes.ZZ)(node,"name")?.text};const CARGO_VARIABLE=/^(CARGO(_\w+)?|OUT_DIR)$/;
const env={mention:/\b(env|option_env|dotenvy?|var|var_os)\b/,expression:readValue,callTypes:["call_expression"],call(node){const written=(0,nodes.ZZ)(node,"fun\
ction");const callee=written.type==="generic_function"?(0,nodes.ZZ)(written,"function"):written;const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments")).map(each=>({
node:each}));return{callee:(0,nodes._P)(callee)??`_.${(0,nodes.ZZ)(callee,"field")?.text}`,args}},readers:/^((std\.)?env|dotenvy?)\.var(_os)?$/,renamings:[/\b(?<name>env)\s+as\s+(?<local>\w+)/g],
otherReads(root,source){const list2=/\benv::(\{[^}]*\}|var(_os)?(\s+as\s+\w+)?(?=\s*[;,}]))/g;const imported=(source.match(list2)??[]).flatMap(names=>Array.from(
names.matchAll(/\b(var(?:_os)?)\b(?:\s+as\s+(\w+))?/g),([,name,local])=>local??name));return root.descendantsOfType(["token_tree","field_declaration","call_expr\
ession"]).flatMap(node=>{if(node.type==="token_tree")return macroReads(node);if(node.type==="field_declaration")return clapReads(node);const{callee,args}=env.call(
node);const isArgument=callee.endsWith(".env")&&/^Arg::/.test(node.text);return isArgument||imported.includes(callee)?args.slice(0,1):[]})},functionTypes:NESTING.
functions,signature(node){const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"parameters"));const holder=node.parent?.type==="let_declaration"?(0,nodes.ZZ)(node.parent,
"pattern"):void 0;const callee=node.parent?.type==="arguments"?(0,nodes.ZZ)(node.parent.parent,"function"):void 0;const iterates=/^(for_each|map|filter|filter_map|find_map|flat_map|any|all|find)$/.
test((0,nodes.ZZ)(callee,"field")?.text??"");return{name:((0,nodes.ZZ)(node,"name")??holder)?.text,parameters:parameters.filter(({type})=>type!=="self_parameter").
map(each=>bound((0,nodes.ZZ)(each,"pattern")??each)),method:node.parent?.parent?.type==="impl_item",over:iterates?(0,nodes.ZZ)(callee,"value"):void 0}},variables:within=>within.
descendantsOfType(["let_declaration","assignment_expression","for_expression"]).map(readVariable),scope:node=>(0,nesting.uM)(NESTING,node)};function macroReads(tree){
let before="";for(let at=tree.previousSibling,left=3;at&&at.type!=="token_tree"&&left>0;at=at.previousSibling,left--){while(at.isExtra&&at.previousSibling)at=at.
previousSibling;before=(at.isNamed&&/^\w/.test(before)?`${at.text} `:at.text)+before}const tokens=/\b((option_)?env!|env::var(_os)?)$/.test(before)?tokenGroups(
tree)[0]:void 0;const name=tokens&&readTokens(tokens);return!name||name.kind==="string"&&CARGO_VARIABLE.test(name.value)?[]:[{node:tokens.at(-1),name}]}function clapReads(declaration){
const attributes=attributesOf(declaration);const settings=["arg","clap","structopt"].flatMap(name=>settingsOf(attributes,name));return settings.filter(({name})=>name===
"env").map(({node,value,list:list2})=>{const stated=value??list2[0]?.node;return stated?{node:stated}:{node,name:(0,expressions.Qq)((0,nodes.ZZ)(declaration,"na\
me").text.toUpperCase())}})}function bound(pattern){return pattern?.text.replace(/^&/,"")??""}function readVariable(node){const name=bound((0,nodes.ZZ)(node,"pa\
ttern")??(0,nodes.ZZ)(node,"left"));return{name,value:(0,nodes.ZZ)(node,"value")??(0,nodes.ZZ)(node,"right"),loop:node.type==="for_expression"?node:void 0}};const readType=(0,
expressions.cC)({type_identifier:expressions.uD,scoped_type_identifier:expressions.uD,reference_type:node=>readType((0,nodes.ZZ)(node,"type")),array_type:node=>({
kind:"array",of:readType((0,nodes.ZZ)(node,"element"))}),generic_type(node){const name=(0,nodes.ZZ)(node,"type");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"type\
_arguments")).filter(({type})=>type!=="lifetime").map(readType);if(/\b(Option|Box|A?Rc|Arc|Cow)$/.test(name.text))return args[0];return/\b(Vec|\w+Set)$/.test(name.
text)&&args[0]?{kind:"array",of:args[0]}:(0,expressions.uD)(name,args)}});const unquoted=node=>node?.text.slice(1,-1);const nameOf=node=>node.text.replace(/^r#/,
"");function readStruct(node,attributes){const settings=settingsOf(attributes,"serde");const direction=directionOf(attributes);const through=convertedThrough(settings,
direction);if(through)return{kind:"named",name:unquoted(through).replaceAll("::",".")};const body=(0,nodes.ZZ)(node,"body");if(body?.type==="ordered_field_decla\
ration_list"){const types=body.childrenForFieldName("type");return types.length===1?readType(types[0]):{kind:"other",text:"a tuple struct"}}const fields=readFields(
body,unquoted(settingValue(settings,"rename_all",direction)),direction);const only=has(settings,"transparent")?fields.find(({skip})=>!skip):void 0;return only?.
type??{kind:"struct",fields:[...tagField(settings),...fields]}}function convertedThrough(settings,direction){const keys=direction==="serialize"?["into"]:["from",
"try_from"];return keys.map(key=>settingValue(settings,key)).find(Boolean)}function tagField(settings){const tag=has(settings,"content")?void 0:settingValue(settings,
"tag");return tag?[{name:unquoted(tag),span:(0,parser.spanOf)(tag)}]:[]}function readFields(body,rule,direction){return(0,nodes.LU)(body).filter(({type})=>type===
"field_declaration").map(node=>{const settings=settingsOf(attributesOf(node),"serde");const[name,type]=[(0,nodes.ZZ)(node,"name"),(0,nodes.ZZ)(node,"type")];const renamed=settingValue(
settings,"rename",direction);return{name:nameOf(name),span:(0,parser.spanOf)(name),wire:renamed?readValue(renamed):rule===void 0?void 0:(0,expressions.Qq)(renameField(
nameOf(name),rule)),skip:(0,nodes.Jt)(isSkipped(settings,direction)),inline:(0,nodes.Jt)(has(settings,"flatten")),type:readType(type),optional:(0,nodes.Jt)(type?.
text.startsWith("Option<")),callable:(0,nodes.Jt)(type?.type==="function_type")}})}function variantsOf(node){return(0,nodes.LU)((0,nodes.ZZ)(node,"body")).filter(
({type})=>type==="enum_variant")}function readEnum(node,attributes,spelled){const settings=settingsOf(attributes,"serde");const direction=directionOf(attributes);
const derives=settingsOf(attributes,"derive");const bySerde=has(derives,"Serialize","Deserialize")||settings.length>0;const variants=variantsOf(node).map(variant=>({
variant,own:attributesOf(variant),name:(0,nodes.ZZ)(variant,"name")}));const byStrum=!bySerde&&has([...attributes,...variants.flatMap(({own})=>own)],"strum");const through=convertedThrough(
settings,direction);const byHand=bySerde&&!through||byStrum?void 0:spelled();const isSpelled=variants.every(({name})=>byHand?.has(name.text));const wireOf=(name,own)=>{
const strum=settingsOf(own,"strum");const stated=byStrum?settingValue(strum,"to_string")??settingValue(strum,"serialize"):settingValue(settingsOf(own,"serde"),"\
rename",direction);if(stated)return readValue(stated);if(byStrum)return(0,expressions.Qq)(strumVariant(name,unquoted(settingValue(settingsOf(attributes,"strum"),
"serialize_all"))));if(through&&!isSpelled)return{kind:"unknown",text:`serde's conversion through ${unquoted(through)}`};return isSpelled?byHand.get(name):(0,expressions.
Qq)(renameVariant(name,unquoted(settingValue(settings,"rename_all",direction))))};const members=variants.map(({variant,own,name})=>{const value=(0,nodes.ZZ)(variant,
"value");return{name:nameOf(name),span:(0,parser.spanOf)(name),value:value&&readValue(value),wire:wireOf(nameOf(name),own)}});const hasRepr=settingsOf(attributes,
"repr").some(({name})=>/^([iu](\d+|size)|C)$/.test(name));const isRenamed=bySerde&&(has(settings,"rename_all")||variants.some(({own})=>has(settingsOf(own,"serde"),
"rename")));const isNumbered=!isRenamed&&(members.some(({value})=>value)||hasRepr&&!bySerde);const valued=isNumbered?(0,expressions.xG)(members):members.map(member=>({
...member,value:void 0}));const isNamed=own=>!isSkipped(own,direction)&&!has([...settings,...own],"untagged");return{kind:"enum",members:valued.filter((_,index)=>isNamed(
settingsOf(variants[index].own,"serde"))),object:objectOf(node,settings,direction)}}function objectOf(node,settings,direction){const keys=["tag","content"].flatMap(
key=>settingValue(settings,key)??[]);const own={kind:"struct",fields:keys.map(key=>({name:unquoted(key),span:(0,parser.spanOf)(key)}))};if(keys.length===2)return own;
if(keys.length===0&&!has(settings,"untagged"))return void 0;const present=variantsOf(node).filter(variant=>!isSkipped(settingsOf(attributesOf(variant),"serde"),
direction));return{kind:"union",of:[own,...present.flatMap(variant=>contentOf(variant,settings,direction)??[])]}}function contentOf(variant,settings,direction){
const body=(0,nodes.ZZ)(variant,"body");if(body?.type!=="field_declaration_list")return body&&readType((0,nodes.ZZ)(body,"type"));const own=settingValue(settingsOf(
attributesOf(variant),"serde"),"rename_all",direction);const rule=own??settingValue(settings,"rename_all_fields",direction);return{kind:"struct",fields:[...tagField(
settings),...readFields(body,unquoted(rule),direction)]}}function variantTypes(node,attributes){return variantsOf(node).flatMap(variant=>{const type=contentOf(variant,
settingsOf(attributes,"serde"),directionOf(attributes));const name=(0,nodes.ZZ)(variant,"name");return type?.kind==="struct"?[{name:`${(0,nodes.ZZ)(node,"name").
text}.${name.text}`,span:(0,parser.spanOf)(name),type}]:[]})}function spelledVariants(impls){const functions=impls.flatMap(impl=>impl.descendantsOfType("functio\
n_item"));const named=pattern=>functions.find(each=>pattern.test((0,nodes.ZZ)(each,"name")?.text??""));const speller=named(/^(serialize|as_str|as_ref|to_str)$/)??
named(/^(fmt|to_string)$/);const spelled=new Map;for(const arm of speller?.descendantsOfType("match_arm")??[]){const strings=(0,nodes.ZZ)(arm,"value")?.descendantsOfType(
"string_literal")??[];const variant=(0,nodes._P)((0,nodes.ZZ)(arm,"pattern"))?.split(".").at(-1);if(variant&&strings.length===1&&!/[\s{]/.test(strings[0].text))
spelled.set(variant,readValue(strings[0]))}return spelled};const ITEMS=["struct_item","enum_item","type_item","const_item","static_item","use_declaration","impl\
_item"];const language={async declarations(file){const root=await file.syntax();const items=(0,nesting.L8)(root,NESTING,ITEMS);const ofType=type=>items.map(({node})=>node).
filter(node=>node.type===type);const impls=(0,collections.$z)(ofType("impl_item"),impl=>NESTING.nameOf(impl));return{declarations:items.flatMap(found=>(0,nesting.
SB)(readItem(found.node,impls),found)),imports:ofType("use_declaration").flatMap(node=>readUse((0,nodes.ZZ)(node,"argument"),"")),unparsed:(0,nodes.cX)(root,file.
text,["block"])}},statementStart:/#\[|(pub|use|mod|fn|async|unsafe|impl|trait|struct|enum|type|const|static)\b/,env,builtin,emptyBases:/(^|\.)(\w*Map|Mapping|Value|PhantomData)$/};
function readItem(node,impls){const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,nodes.kU)(
node)};if(node.type==="const_item"||node.type==="static_item"){return(0,nodes.ZZ)(node,"value")?[{...common,value:readConstant(node)}]:[]}const parameters=(0,nodes.
LU)((0,nodes.ZZ)(node,"type_parameters")).filter(({type:type2})=>type2==="type_parameter").map(each=>({name:(0,nodes.ZZ)(each,"name").text,default:(0,nodes.ZZ)(
each,"default_type")&&readType((0,nodes.ZZ)(each,"default_type"))}));if(node.type==="type_item")return[{...common,parameters,type:readType((0,nodes.ZZ)(node,"ty\
pe"))}];const attributes=attributesOf(node);const own=impls.get(name.text)??[];const serialised=(0,nodes.Jt)(has(settingsOf(attributes,"derive"),"Serialize","De\
serialize","Serialize_repr","Deserialize_repr"));const broken=common.broken??attributes.map(meta=>(0,nodes.BP)(meta.node.parent)).find(Boolean);if(node.type==="\
enum_item"){const variants=variantTypes(node,attributes).map(variant=>({...variant,serialised,broken}));return[{...common,type:readEnum(node,attributes,()=>spelledVariants(
own)),serialised,broken},...variants]}const byHand=!serialised&&own.some(impl=>/\bSerialize$/.test((0,nodes.ZZ)(impl,"trait")?.text??""));const type=byHand?{kind:"\
other",text:`impl Serialize for ${name.text}`}:readStruct(node,attributes);return[{...common,parameters,type,serialised,broken}]}function readConstant(node){const value=readValue(
(0,nodes.ZZ)(node,"value"));const to=numberType((0,nodes.ZZ)(node,"type")?.text??"");if(!to)return value;const typed=(0,expressions.v8)(value,part=>{if(part.kind===
"cast")return part;return part.kind==="number"&&!part.type?{...part,type:to}:void 0});return{kind:"cast",to,of:typed}}function readUse(node,prefix){if(!node)return[];
const pathOf=part=>(0,nodes.LX)(prefix,part&&part.type!=="self"?(0,nodes._P)(part):void 0);if(node.type==="use_list")return(0,nodes.LU)(node).flatMap(each=>readUse(
each,prefix));if(node.type==="scoped_use_list")return readUse((0,nodes.ZZ)(node,"list"),pathOf((0,nodes.ZZ)(node,"path")));if(node.type==="use_wildcard")return[
{local:"*",from:pathOf((0,nodes.LU)(node)[0])||"self"}];const parts=pathOf(node.type==="use_as_clause"?(0,nodes.ZZ)(node,"path"):node).split(".");const name=parts.
pop();const local=(0,nodes.ZZ)(node,"alias")?.text??name;return[parts.length>0?{local,from:parts.join("."),name}:{local,from:name}]}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
