export const id=6201;export const ids=[6201,8822];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
index,index+1)])}}}),53127:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{G2:()=>LANGUAGE_NAMES,
cL:()=>languageName,rI:()=>loadLanguage});var _source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63871);const LANGUAGES=[{name:"Go",extensions:"go",
load:()=>__webpack_require__.e(5945).then(__webpack_require__.bind(__webpack_require__,65945))},{name:"TypeScript/JavaScript",extensions:"ts mts cts tsx js mjs \
cjs jsx vue svelte",load:()=>__webpack_require__.e(6692).then(__webpack_require__.bind(__webpack_require__,56692))},{name:"Python",extensions:"py pyi",load:()=>__webpack_require__.
e(8720).then(__webpack_require__.bind(__webpack_require__,28720))},{name:"Rust",extensions:"rs",load:()=>__webpack_require__.e(1582).then(__webpack_require__.bind(
__webpack_require__,11582))},{name:"Java",extensions:"java",load:()=>Promise.all([__webpack_require__.e(4905),__webpack_require__.e(6641)]).then(__webpack_require__.
bind(__webpack_require__,36641))},{name:"Kotlin",extensions:"kt kts",load:()=>Promise.all([__webpack_require__.e(4905),__webpack_require__.e(47)]).then(__webpack_require__.
bind(__webpack_require__,20047))},{name:"C#",extensions:"cs",load:()=>__webpack_require__.e(9849).then(__webpack_require__.bind(__webpack_require__,59849))},{name:"\
C/C++",extensions:"c h cc cpp cxx hh hpp hxx",load:()=>__webpack_require__.e(9048).then(__webpack_require__.bind(__webpack_require__,29048))},{name:"Protocol Bu\
ffers",extensions:"proto",load:()=>Promise.all([__webpack_require__.e(1853),__webpack_require__.e(9443)]).then(__webpack_require__.bind(__webpack_require__,49443))}];
const byExtension=new Map(LANGUAGES.flatMap(entry=>entry.extensions.split(" ").map(each=>[each,entry])));const LANGUAGE_NAMES=LANGUAGES.map(({name})=>name);function languageName(path){
return byExtension.get((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.je)(path))?.name}async function loadLanguage(path){return(await byExtension.get((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.
je)(path))?.load())?.language}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,
Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,
kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.
filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){
return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];let current=node.tree.rootNode;while(current&&current.id!==node.id){ancestors.
push(current);current=current.childWithDescendant(node)}return ancestors.reverse()}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),48822:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{expectBulk:()=>expectBulk,parse:()=>parse,spanOf:()=>spanOf});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_url__WEBPACK_IMPORTED_MODULE_1__);var node_v8__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_v8__WEBPACK_IMPORTED_MODULE_2__);var node_zlib__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(38522);var node_zlib__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(node_zlib__WEBPACK_IMPORTED_MODULE_3__);var _text_bundle_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39057);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);let isBulk=false;let runtime;const parsers=new Map;function expectBulk(){isBulk=true}async function parse(grammar,text){const parser=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
kY)(parsers,grammar,async()=>{const{Language,Parser}=await(runtime??=loadRuntime());const language=await Language.load((0,node_zlib__WEBPACK_IMPORTED_MODULE_3__.
gunzipSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_text_bundle_files_js__WEBPACK_IMPORTED_MODULE_4__.p)(`parser/${grammar}.wasm.gz`))));return new Parser().
setLanguage(language)});return parser.parse(text)}async function loadRuntime(){if(!isBulk){(0,node_v8__WEBPACK_IMPORTED_MODULE_2__.setFlagsFromString)("--no-was\
m-tier-up");(0,node_v8__WEBPACK_IMPORTED_MODULE_2__.setFlagsFromString)("--no-wasm-dynamic-tiering")}const url=(0,node_url__WEBPACK_IMPORTED_MODULE_1__.pathToFileURL)(
(0,_text_bundle_files_js__WEBPACK_IMPORTED_MODULE_4__.p)("parser/web-tree-sitter.js")).href;const treeSitter=await import(url);await treeSitter.Parser.init();return treeSitter}
function spanOf(node){const{startPosition:start,endPosition:end}=node;return{start:node.startIndex,end:node.endIndex,line:start.row+1,column:start.column+1,endLine:end.
row+1,endColumn:end.column+1}}}),42282:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fq:()=>isInteger,
aw:()=>binary,gh:()=>unary,oR:()=>joined,wg:()=>cast});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(26176);const MOST_BITS=4096n;const LONGEST_TEXT=1<<
20;function isInteger({kind,value}){return kind==="number"&&!value.includes(".")}function joined(parts){const value=parts.map(part=>part.value).join("");return value.
length>LONGEST_TEXT?void 0:{kind:"string",value}}function cast(of,to){if(of.kind!=="number")return void 0;return to==="float"?{...of,type:to}:whole(BigInt(of.value.
split(".")[0]),to)}function unary(op,of,dialect){if(of.kind==="word"&&of.value!=="null"&&(op==="!"||op==="~")){return{kind:"word",value:String(of.value==="false")}}
if(of.kind!=="number"||op==="!")return void 0;const[operator,left]=op==="~"?["^","-1"]:[op,"0"];return binary(operator,{kind:"number",value:left,type:of.type},of,
dialect)}function binary(op,left,right,dialect){if(op==="+"&&(left.kind==="string"||right.kind==="string"))return joined([left,right]);if(left.kind!=="number"||
right.kind!=="number")return void 0;const isBitwise=/[<>&|^]/.test(op);const isDouble=dialect==="javascript"&&left.type!=="big";if(isBitwise&&isDouble){const bits=integers(
op,cast(left,"i32"),cast(right,"i32"),dialect);const result=bits&&cast(bits,op===">>>"?"u32":"i32");return result&&{...result,type:void 0}}if(!isInteger(left)||
!isInteger(right))return isBitwise?void 0:floats(op,left,right,dialect);const isFloat=left.type==="float"||right.type==="float";const inexact=op==="/"?isFloat||
isDouble||dialect==="python":op==="**"&&right.value.startsWith("-");return inexact?floats(op,left,right,dialect):integers(op,left,right,dialect)}function integers(op,left,right,dialect){
const isShift=/^[<>]/.test(op);const type=isShift?left.type:wider(left.type,right.type);const a=BigInt(left.value);const b=isShift&&widthOf(type)>=32?BigInt(right.
value)&BigInt(widthOf(type)-1):BigInt(right.value);if((isShift||op==="**")&&(b<0n||b>MOST_BITS))return void 0;if(/^[/%]/.test(op)&&b===0n)return void 0;const modulo=()=>(a%
b+b)%b;const results={"+":()=>a+b,"-":()=>a-b,"*":()=>a*b,"/":()=>a/b,"//":()=>(a-modulo())/b,"%":()=>dialect==="python"?modulo():a%b,"**":()=>a**b,"<<":()=>a<<
b,">>":()=>a>>b,">>>":()=>BigInt.asUintN(widthOf(type)||32,a)>>b,"&":()=>a&b,"|":()=>a|b,"^":()=>a^b,"&^":()=>a&~b};const result=results[op]?.();return result===
void 0||BigInt.asIntN(Number(MOST_BITS),result)!==result?void 0:whole(result,type)}function floats(op,left,right,dialect){if(dialect==="go"&&/^[-+*]$/.test(op))
return decimals(op,left,right);const[a,b]=[Number(left.value),Number(right.value)];const remainder=dialect==="python"?a-b*Math.floor(a/b):a%b;const results={"+":a+
b,"-":a-b,"*":a*b,"/":a/b,"//":Math.floor(a/b),"%":remainder,"**":a**b};const value=(0,_text_decimal_js__WEBPACK_IMPORTED_MODULE_0__.m)(String(results[op]));return value===
void 0?void 0:{kind:"number",value,type:"float"}}function decimals(op,left,right){const parts=[left,right].map(({value:value2})=>value2.split("."));const places=Math.
max(...parts.map(([,fraction=""])=>fraction.length));const[a,b]=parts.map(([units,fraction=""])=>({kind:"number",value:units+fraction.padEnd(places,"0")}));const value=(0,
_text_decimal_js__WEBPACK_IMPORTED_MODULE_0__.m)(`${integers(op,a,b,void 0)?.value}e-${op==="*"?2*places:places}`);return value===void 0?void 0:{kind:"number",value,
type:"float"}}function whole(value,type){const width=widthOf(type);const wrapped=width===0?value:type.startsWith("u")?BigInt.asUintN(width,value):BigInt.asIntN(
width,value);return{kind:"number",value:String(wrapped),type}}function widthOf(type){return Number(type?.slice(1))||0}function wider(a,b){if(a==="float"||b==="f\
loat")return"float";if(widthOf(a)===widthOf(b))return b?.startsWith("u")?b:a??b;return widthOf(a)>widthOf(b)?a:b}}),95151:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{MC:()=>elementOf,Qp:()=>typeOfField,aH:()=>layoutOf,jP:()=>wireFields,s$:()=>fieldTypes});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
49984);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(54819);var _site_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(39541);var _types_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
71373);async function wireFields(parts){const{type,site}=parts[0];const{language}=site.source;const layout=merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
lo)(parts,part=>layoutOf(part)));const wrapper=layout.doubt&&type.kind==="struct"?type.wrapper?.map(field=>({field,site})):void 0;const all=wrapper?[...await flattened(
withFields(wrapper),0),...await flattened({...layout,doubt:void 0},1)]:await flattened(layout,0);return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
$z)(all,({wire})=>wire).values()].flatMap(rivals=>{const winner=language.dominant?language.dominant(rivals):rivals.toSorted((a,b)=>a.depth-b.depth)[0];return winner?
[winner]:[]})}async function flattened({fields,options,doubt},depth){if(doubt)throw doubt;const groups=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(fields,
async({field:declared,site})=>{const field=site.source.language.onWire?.(declared,options,site.resolution.tag)??declared;if(field.skip)return[];const here={...site,
line:field.span.line};if(field.inline&&field.type){const inner=await embeddedLayout(field.type,here);if(inner)return flattened(inner,depth+1);if(!/^\p{Lu}/u.test(
field.name))return[]}const wire=field.wire?(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.AU)(field.wire,here)).value:field.name;return[{field,site,wire,depth,renamed:field.
wire!==void 0}]});return groups.flat()}async function embeddedLayout(type,site){if(type.kind==="named"&&site.source.language.dominant&&!isIgnored(type.name,site)){
const declaration=(await(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.mu)(type.name,{...site,trail:[]}))?.[0];if(declaration&&site.trail.includes(declaration.declaration))
return merged([]);if(declaration&&!await isStruct({type,site}))return void 0}return layoutOf({type,site},true)}async function isStruct(typed){const{type}=await(0,
_types_js__WEBPACK_IMPORTED_MODULE_4__.qZ)(typed);return type.kind==="named"?!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.sO)(type.name):type.kind==="struct"}async function layoutOf({
type,site},isBase=false){const inner=part=>layoutOf({type:part,site},true);if(type.kind==="enum"&&type.object)return inner(type.object);switch(type.kind){case"s\
truct":return structLayout(type,site);case"named":return namedLayout(type,site,isBase);case"intersection":return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
lo)(type.of,inner));case"union":{const layouts=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(type.of.filter(part=>!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
qv)(part)),inner);return{...merged(layouts),fields:layouts.flatMap(({fields})=>fields)}}case"pick":case"omit":{const keys=new Set((await(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.
Tv)({type:type.keys,site})).map(({value})=>value));const layout=await inner(type.of);return{...layout,fields:layout.fields.filter(({field})=>keys.has(field.name)===
(type.kind==="pick"))}}case"record":{const keys=await(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.Tv)({type:type.keys,site});return withFields(keys.map(({value,item})=>({
field:{name:value,span:item.span},site:item.site})))}case"index":if((0,_types_js__WEBPACK_IMPORTED_MODULE_4__.XO)(type.keys))return layoutOf(elementOf(await(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
qZ)({type:type.of,site})));return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(await fieldTypes({type:type.of,site},type.keys),each=>layoutOf(elementOf(
each))));case"typeof":return objectLayout({value:type.value,site});default:{const advice=type.kind==="enum"||type.kind==="literal"?'use "members"':'use "regex"';
throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`the fields of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(site.scope)} cannot be listed from ${(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
q0)(type)}; ${advice}`,site)}}}async function structLayout(struct,site){const interfaces=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(struct.interfaces??[],
async type=>type.kind==="named"&&await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_1__.$I)(type.name,"type",site)?[type]:[]);const bases=[...struct.bases??[],...interfaces.
flat()];const inherited=merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(bases,type=>layoutOf({type,site},true)));const settled=new Set(inherited.fields.
flatMap(({field})=>field.wire||field.skip?[field.name]:[]));const fields=struct.fields.filter(({name,overrides})=>!(overrides&&settled.has(name)));const own=new Set(
fields.map(({name})=>name));return{fields:[...inherited.fields.filter(({field})=>!own.has(field.name)),...fields.map(field=>({field,site}))],options:{...inherited.
options,...struct.options},libraryBases:inherited.libraryBases,doubt:await writtenByHand(struct,site)??inherited.doubt}}async function writtenByHand(struct,site){
const writtenBy=site.resolution.tag===void 0&&(struct.writtenBy??await methodBeside(struct,site));if(!writtenBy)return void 0;const cause=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
TL)(site.scope)} is serialised by ${writtenBy}, so the wire may have other fields than it declares`;return new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${cause}\
; set "tag": "json" to compare the declared ones, or use "regex"`,site)}async function methodBeside(struct,{source,resolution,trail}){const method=source.language.
ownSerialiser;const declaration=trail.at(-1);if(!method||declaration?.type!==struct)return void 0;const texts=await resolution.sources.textsBeside(source.path,method.
name);const[path]=texts.find(([,text])=>method.isDeclared(text,declaration.name))??[];if(path)resolution.used.add(path);return path&&`its ${method.name} method${path===
source.path?"":` in ${path}`}`}async function namedLayout(type,site,isBase){const original=(0,_lookup_js__WEBPACK_IMPORTED_MODULE_1__.ZQ)(type.name,site.source)?.
name;const skipped={...merged([]),libraryBases:[(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.S_)(original&&!type.name.includes(".")?original:type.name)]};if(isIgnored(
type.name,site))return skipped;const parts=await(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.fT)(type,site);if(parts)return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
lo)(parts,part=>layoutOf(part,isBase)));if([type.name,original].some(name=>name&&site.source.language.emptyBases?.test(name)))return skipped;if((0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
sO)(type.name))throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(site.scope)} is a kind of ${type.name}, \
which has no fields; use "members"`,site);if(!isBase)throw(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.p2)(type.name,site);const{message}=(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
p2)(type.name,site);throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${message}, or name it in "ignore_bases" if it adds no field`,site)}function isIgnored(name,{
resolution}){return resolution.ignoreBases.some(base=>[name,(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.S_)(name)].includes(base.replaceAll("::","."))||(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.
S_)(base)===name)}async function objectLayout(object){const items=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.S3)(object);if(items.some(({name})=>name===void 0)){
throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(object.site.scope)} is a list, which has no fields; use\
 "members"`,object.site)}return withFields(items.map(({name,span,value,site})=>({field:{name,span,type:{kind:"typeof",value}},site})))}async function fieldTypes(owner,keys){
const{fields}=await layoutOf(owner);const names=await(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.Tv)({type:keys,site:owner.site});return names.flatMap(({value:name})=>{
const named=fields.filter(({field})=>field.name===name);if(named.length===0)throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.
q0)(owner.type)} has no field ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)}`,owner.site);return named.map(typeOfField)})}function typeOfField({field,
site}){return{type:field.type??{kind:"other",text:field.name},site:{...site,line:field.span.line}}}function elementOf({type,site}){const present=type.kind==="un\
ion"?type.of.filter(part=>!(0,_types_js__WEBPACK_IMPORTED_MODULE_4__.qv)(part)):[];if(present.length===1)return elementOf({type:present[0],site});return type.kind===
"array"?elementOf({type:type.of,site}):{type,site}}function withFields(fields){return{fields,options:{},libraryBases:[]}}function merged(layouts){if(layouts.length===
1)return layouts[0];return{fields:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(layouts.flatMap(({fields})=>fields),({field})=>field.name),options:Object.
assign({},...layouts.map(({options})=>options).reverse()),libraryBases:layouts.flatMap(({libraryBases})=>libraryBases),doubt:layouts.find(({doubt})=>doubt)?.doubt}}}),
97293:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$r:()=>propertyOf,AU:()=>fold,P3:()=>isCollection,
RP:()=>valueOf,S3:()=>itemsOf,SW:()=>enumItems,e6:()=>follow,lo:()=>inTurn});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
71670);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _arithmetic_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
42282);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(49984);var _site_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(39541);function isCollection({
value}){return["list","object","keys","values","iterate","pluck"].includes(value?.kind??"")}async function fold(expr,site){const scalar=await scalarOf(expr,site);
if(scalar)return scalar;if(isCollection({value:expr}))throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.
scope)} holds several values, not one; use "members" in a set`,site);throw notConstant(expr,site)}async function scalarOf(expr,site){const dialect=site.source.language.
arithmetic;switch(expr.kind){case"string":case"number":case"word":return expr;case"name":return foldName(expr.name,site);case"unary":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.
gh)(expr.op,await fold(expr.of,site),dialect);case"binary":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.aw)(expr.op,await fold(expr.left,site),await fold(
expr.right,site),dialect);case"template":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.oR)(await inTurn(expr.parts,part=>fold(part,site)));case"cast":return(0,
_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.wg)(await fold(expr.of,site),expr.to);case"convert":return converted(expr.to,expr.of,site);case"upper":return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)((await fold(expr.of,site)).value.toUpperCase());case"lower":return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)((await fold(expr.of,site)).value.
toLowerCase());case"length":return lengthOf(await follow({value:expr.of,site}));default:return void 0}}async function converted(to,of,site){const definition=(await(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(to,"type",site))?.definitions[0];if(!definition)return void 0;(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,
site.resolution);const{type}=definition.declaration;const width=type?.kind==="named"?site.source.language.numberType?.(type.name):void 0;const scalar=await fold(
of,site);return width?(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.wg)(scalar,width):scalar}async function lengthOf({value,site}){if(value.kind==="list"||value.
kind==="object")return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)((await itemsOf({value,site})).length);const{value:string}=await fold(value,site);
const{arithmetic}=site.source.language;if(arithmetic==="javascript")return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)(string.length);return(0,
_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)(arithmetic==="python"?[...string].length:Buffer.byteLength(string))}async function foldName(name,site){
const meaning=await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(name,"value",site);if(!meaning)return fold(builtinOf(name,site),site);const{folded}=site.resolution;
const values=await inTurn(meaning.definitions,async definition=>{const known=meaning.rest.length===0?folded.get(definition.declaration):void 0;if(known)return known;
const{value,site:inside}=await propertyOf(valueOf(definition,site),meaning.rest);const scalar=await fold(value,inside);if(meaning.rest.length===0)folded.set(definition.
declaration,scalar);return scalar});if(values.some(({value})=>value!==values[0].value))throw differing(name,meaning);return values[0]}function builtinOf(name,site){
const imported=(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.ZQ)(name,site.source);const inFull=imported?.name?[imported.from,imported.name,...name.split(".").slice(
1)].join("."):name;const value=site.source.language.builtin?.(name)??site.source.language.builtin?.(inFull);if(value)return value;const undeclared=(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.
mX)("the constant",name,site);throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} cannot be fo\
lded: ${undeclared}`,site,{undeclared})}function differing(name,{definitions}){return(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.zs)(name,definitions,'leave all \
but one out of "paths" and "context", or use "regex"')}function valueOf(definition,from){return{value:definition.declaration.value,site:(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.
Ve)(definition,from)}}async function follow({value,site}){if(value.kind!=="name")return{value,site};const meaning=await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.
$I)(value.name,"value",site);if(!meaning)return{value:builtinOf(value.name,site),site};if(meaning.definitions.length>1)throw differing(value.name,meaning);return follow(
await propertyOf(valueOf(meaning.definitions[0],site),meaning.rest))}async function propertyOf(owner,[key,...rest]){if(key===void 0)return owner;const{value,site}=await follow(
owner);if(value.kind!=="object"){if(key==="length")return{value:{kind:"length",of:value},site};if(key==="value"&&!isCollection({value}))return propertyOf({value,
site},rest);if(!isCollection({value}))throw notConstant(value,site);return propertyOf({value:{kind:"pluck",of:value,key},site},rest)}const items=await itemsOf({
value,site});const item=items.find(({name})=>name===key);if(item)return propertyOf(item,rest);const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(key,
items.map(({name})=>name),3);throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} has no proper\
ty ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(key)}${near&&`.${near}`}`,site)}async function itemsOf(of){const members=await enumNamed(of.value,of.site);
if(members)return members;const{value,site}=await follow(of);const here=site.trail.at(-1)?.span??NOWHERE;const spanOf=expr=>"span"in expr&&expr.span||("of"in expr?
spanOf(expr.of):here);const inner=expr=>itemsOf({value:expr,site});switch(value.kind){case"list":return limited(site,await inTurn(value.items,async item=>{if(item.
kind==="spread")return inner(item.of);const name=item.kind==="name"?(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.S_)(item.name.replace(/\.value$/,"")):void 0;return[
{name,value:item,site,span:spanOf(item)}]}));case"object":{const entries=await inTurn(value.entries,async({key,value:item})=>key?[{name:(await fold(key,site)).value,
value:item,site,span:spanOf(key)}]:inner(item));return[...new Map(entries.flat().map(entry=>[entry.name,entry])).values()]}case"keys":return(await inner(value.of)).
map((item,index)=>({...item,name:void 0,value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(item.name??String(index))}));case"pluck":return inTurn(
await inner(value.of),async item=>{const property=await propertyOf(item,[value.key]);return{value:property.value,site:property.site,span:spanOf(property.value)}});case"\
iterate":{const isObject=!await enumNamed(value.of,site)&&(await follow({value:value.of,site})).value.kind==="object";return inner(isObject?{kind:"keys",of:value.
of}:value.of)}case"values":case"convert":if(value.kind==="convert"&&!await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(value.to,"type",site))break;return inner(
value.of);case"binary":if(value.op==="+"||value.op==="|")return limited(site,[await inner(value.left),await inner(value.right)]);break;case"string":case"number":case"\
word":throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} is one value, not a list; use "const\
" in a join`,site)}throw notConstant(value,site)}const NOWHERE={start:0,end:0,line:1,column:1,endLine:1,endColumn:1};const MOST_ITEMS=1e5;function limited(site,groups){
const items=groups.flat();if(items.length>MOST_ITEMS)throw new _site_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.
scope)} has over ${MOST_ITEMS} items`,site);return items}async function enumNamed(expr,site){if(expr.kind!=="name")return void 0;const[definition,...others]=(await(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(expr.name,"type",site))?.definitions??[];const type=definition?.declaration.type;if(!definition||others.length>0)return void 0;
if(type?.kind==="enum")return enumItems(type.members,(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,site));const literals=type?.kind==="union"?type.of.
filter(part=>part.kind==="literal"):[];if(type?.kind!=="union"||literals.length<type.of.length||site.source.language.arithmetic!=="python")return void 0;return itemsOf(
{value:{kind:"list",items:literals.map(({value})=>value)},site:(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,site)})}function enumItems(members,site){
return members.map(({name,span,value,wire},position)=>({name,span,value:value??wire??(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(name),position:value?
void 0:position,site:{...site,line:span.line}}))}function notConstant(expr,site){const part=expr.kind==="unknown"?expr.text:expr.kind==="convert"?`${expr.to}(\u2026)`:
void 0;const cause=part?`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(part)} is not a constant`:"its operands have no constant result";return new _site_js__WEBPACK_IMPORTED_MODULE_3__.
UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} cannot be folded: ${cause}; use "regex"`,site)}async function inTurn(items,map){const results=[];
for(const item of items)results.push(await map(item));return results}}),49984:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$I:()=>lookup,U3:()=>endsWithName,ZQ:()=>importOf,mX:()=>notFound,zs:()=>ambiguous});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71670);var _languages_language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53127);
var _languages_nodes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(68720);var _modules_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(97465);var _site_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
39541);var _sources_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(79010);async function lookup(name,wanted,site){const{source}=site;const parts=name.split(
".");const search={wanted,site,seen:new Set};for(let scope=site.scope;;scope=(0,_site_js__WEBPACK_IMPORTED_MODULE_3__.bf)(scope)){const own=declaredIn([source],
parts,search,scope);if(own)return own;if(scope==="")break}const imported=await throughImports(source,parts,search);if(imported||importOf(name,source))return imported;
const beside=await declaredAmong(site.resolution.sources.beside(source.path),parts,search);return beside??await byModulePath(parts,search)??anywhere(parts,search,
()=>1)}function importOf(name,source){return source.facts.imports.findLast(({local})=>local===name.split(".")[0])}function notFound(what,name,site){const from=importOf(
name,site.source)?.from;const origin=from?` (imported from ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(from)})`:"";return`${what} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TL)(name)}${origin} is not declared in "paths" or "context"; add its file to "context"`}function ambiguous(name,definitions,advice){const places=definitions.map(
({source:source2,declaration:declaration2})=>{const place=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)({path:source2.path,line:declaration2.span.line});return declaration2.
name===name?place:`${declaration2.name} at ${place}`});const{source,declaration}=definitions[0];const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TL)(name)} is ambiguous: it is declared ${definitions.length} times (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.KE)(places)}); ${advice}`;return new _site_js__WEBPACK_IMPORTED_MODULE_3__.
UG(message,{source,line:declaration.span.line})}function endsWithName(name,end){return name===end||name.endsWith(`.${end}`)}function splits(parts,wanted){const all=parts.
map((_,cut)=>({name:parts.slice(0,cut+1).join("."),rest:parts.slice(cut+1)}));return wanted==="type"?all.slice(-1):all.reverse()}function matching(sources,name,search,test){
const within=search.site.trail.at(-1);return sources.flatMap(source=>(source.named.get((0,_site_js__WEBPACK_IMPORTED_MODULE_3__.S_)(name))??[]).filter(declaration=>declaration[search.
wanted]&&declaration!==within&&test(declaration)).map(declaration=>({source,declaration})))}function declaredIn(sources,parts,search,scope=""){for(const{name,rest}of splits(
parts,search.wanted)){const definitions=matching(sources,name,search,each=>each.name===(0,_languages_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LX)(scope,name));if(definitions.
length>0)return{definitions,rest}}return void 0}async function declaredAmong(paths,parts,search){return declaredIn(await search.site.resolution.sources.mayDeclare(
parts[0],paths),parts,search)}async function throughImports(source,parts,search){const bound=importOf(parts[0],source);if(bound)return inModule(bound.from,source,
[...bound.name?.split(".")??[],...parts.slice(1)],search);for(const{local,from}of source.facts.imports){const found=local==="*"?await inModule(from,source,parts,
search):void 0;if(found)return found}return void 0}async function inModule(from,importer,parts,search){const key=`${importer.path}\0${from}\0${parts.join(".")}`;
if(parts.length===0||search.seen.has(key))return void 0;search.seen.add(key);const{sources,used}=search.site.resolution;const module=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.
AO)(from,importer.path);if(importer.language.importsFolders){return anywhere(parts,search,(path,{facts})=>{const folder=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.
FQ)(module,path.split("/").slice(0,-1));if(folder===1&&module.parts.length===1&&path.split("/").length>2)return 0;return 2*folder+Number(facts.package===from||folder===
0&&facts.package===module.parts.at(-1))})}const named=sources.modulesNamed(module.parts.at(-1)??"").filter(path=>sameLanguage(path,importer.path));const matches=(0,
_modules_js__WEBPACK_IMPORTED_MODULE_2__.bE)(named,path=>(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.FQ)(module,(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.Pn)(
path)));const files=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.bE)(matches,path=>(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.O_)(path,importer.path));const declared=await declaredAmong(
files,parts,search);if(declared)return declared;for(const file of await sources.mentioning(new RegExp(`\\*|${(0,_sources_js__WEBPACK_IMPORTED_MODULE_4__.SK)(parts[0]).
source}`),files)){const passedOn=await throughImports(file,parts,search);if(!passedOn)continue;used.add(file.path);return passedOn}const inner=await inModule(`${from}${/^\.|\//.
test(from)?"/":"."}${parts[0]}`,importer,parts.slice(1),search);if(inner||parts[0]==="default")return inner;return anywhere(parts,search,(path,{facts})=>facts.package===
from?Infinity:(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.FI)(module,path))}async function byModulePath(parts,search){return parts.length>1?inModule(parts[0],search.
site.source,parts.slice(1),search):void 0}async function anywhere(parts,search,score){const{resolution,source:from}=search.site;const candidates=(await resolution.
sources.mayDeclare(parts[0])).filter(({path})=>sameLanguage(path,from.path));for(const{name,rest}of splits(parts,search.wanted)){const all=matching(candidates,name,
search,each=>!each.local&&endsWithName(each.name,name));const likely=all.filter(({source})=>score(source.path,source)>0);const outermost=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.
bE)(likely,({declaration})=>declaration.name===name?2:1);const likeliest=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.bE)(outermost,({source})=>score(source.path,
source));const definitions=(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.bE)(likeliest,({source})=>(0,_modules_js__WEBPACK_IMPORTED_MODULE_2__.O_)(source.path,from.
path));if(definitions.length>0)return{definitions,rest}}return void 0}function sameLanguage(a,b){return(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(
a)===(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(b)}}),54819:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M6:()=>declaredMembers,SQ:()=>classConstants,Tv:()=>memberValues,XW:()=>constantsOfType,gk:()=>constantItem,lS:()=>membersOf});var _text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
71670);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _fields_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95151);
var _fold_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(49984);var _site_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
39541);var _sources_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(79010);var _types_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71373);const MOST_COMBINATIONS=1e4;
async function membersOf({type,site}){const inner=part=>membersOf({type:part,site});const here=site.trail.at(-1).span;switch(type.kind){case"enum":return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
SW)(type.members,site);case"literal":return(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.qv)(type)?[]:[{value:type.value,site,span:"span"in type.value&&type.value.span||
here}];case"union":return(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(type.of,inner)).flat();case"array":return inner(type.of);case"named":return namedMembers(
type,site);case"keyof":return(await(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.aH)({type:type.of,site})).fields.map(({field,site:at})=>({value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)(field.name),site:at,span:field.span}));case"index":return indexed(type.of,type.keys,site);case"extract":case"exclude":{const listed=new Set((await memberValues(
{type:type.keys,site})).map(({value})=>value));const all=await memberValues({type:type.of,site});return all.filter(({value})=>listed.has(value)===(type.kind==="\
extract")).map(({item})=>item)}case"typeof":{const{value}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.e6)({value:type.value,site});return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
P3)({value})&&value.kind!=="object"?(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.S3)({value:type.value,site}):[{value:type.value,site,span:here}]}case"template":return(await combinations(
type.of,site)).map(value=>({value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(value),site,span:here}));default:{const advice=type.kind==="stru\
ct"?'use "fields", or name one field as "Type.field"':'use "regex"';const message=`the members of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(site.scope)}\
 cannot be listed from ${(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.q0)(type)}; ${advice}`;throw new _site_js__WEBPACK_IMPORTED_MODULE_4__.UG(message,site,{notEnumerable:true})}}}
async function memberValues(of){return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(await membersOf(of),async item=>({value:(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
AU)(item.value,item.site)).value,item}))}async function namedMembers(type,site){const argument=site.typeArguments?.get(type.name);if(argument)return membersOf(argument);
const definitions=await(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.mu)(type.name,site);const args=(type.args??[]).map(each=>({type:each,site}));if(definitions)return(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(definitions,each=>declaredMembers(each,site,args))).flat();const member=(await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__.
$I)(type.name,"value",site))?.definitions[0];if(member&&type.name.includes("."))return[constantItem(member,site)];if((0,_types_js__WEBPACK_IMPORTED_MODULE_6__.sO)(
type.name))return membersOf({type:{kind:"other",text:type.name},site});throw(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.p2)(type.name,site)}async function declaredMembers(definition,from,args){
const typed=(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.QP)(definition,from,args);const{type,site}=typed;if(type.kind==="named"&&site.source.language.importsFolders){
const constants2=await constantsOfType((0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(definition.declaration.name),definition.source.path,site.resolution);if(constants2.
length>0)return constants2.map(constant=>constantItem(constant,site.resolution));if((0,_types_js__WEBPACK_IMPORTED_MODULE_6__.sO)(type.name)){const advice=`add \
their files to "context", or pick untyped constants by name, as in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(`${site.scope}*`)}`;throw new _site_js__WEBPACK_IMPORTED_MODULE_4__.
UG(`no constant has the type ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(site.scope)}; ${advice}`,site)}}const constants=classConstants(definition);if(constants.
length>0)return constants.map(constant=>constantItem(constant,site));return membersOf(typed)}function classConstants({source,declaration}){const{type,name,serialised}=declaration;
if(type?.kind==="enum"||type?.kind==="struct"&&serialised)return[];const constants=source.facts.declarations.filter(each=>each.value&&each.name.startsWith(name)&&
each.local===declaration.local&&(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.bf)(each.name)===name);const names=new Set(constants.map(each=>(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.
S_)(each.name)));const hasState=type?.kind==="struct"&&type.fields.some(field=>!names.has(field.name));return hasState?[]:constants.map(each=>({source,declaration:each}))}
async function constantsOfType(type,path,{sources}){const files=await sources.mentioning((0,_sources_js__WEBPACK_IMPORTED_MODULE_5__.SK)(type),sources.beside(path));
const all=files.flatMap(source=>{const unparsed=source.facts.unparsed?.find(({text:words})=>(0,_sources_js__WEBPACK_IMPORTED_MODULE_5__.SK)(type).test(words));if(unparsed)
throw(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.V)(type,source,unparsed.line);const constants=source.facts.declarations.filter(({memberOf,local})=>memberOf===type&&
!local);return constants.map(declaration=>({source,declaration}))});const names=new Set(all.map(({declaration})=>declaration.name));return all.filter(({declaration:{
value}})=>!(value?.kind==="name"&&names.has(value.name)))}function constantItem(definition,from){const{name,span}=definition.declaration;return{...(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
RP)(definition,from),name:(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name),span}}async function indexed(of,keys,site){const everyItem=(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.
XO)(keys);if(of.kind==="typeof"&&(everyItem||keys.kind==="keyof"))return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.S3)({value:of.value,site});if(everyItem)return membersOf(
{type:of,site});const{type:item,site:at}=await(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.qZ)({type:of,site});const key=keys.kind==="literal"&&keys.value.kind==="\
string"?keys.value.value:void 0;if(key!==void 0&&item.kind==="index"&&item.of.kind==="typeof"&&(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.XO)(item.keys)){return(0,
_fold_js__WEBPACK_IMPORTED_MODULE_2__.S3)({value:{kind:"pluck",of:item.of.value,key},site:at})}return(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(await(0,
_fields_js__WEBPACK_IMPORTED_MODULE_1__.s$)({type:of,site},keys),membersOf)).flat()}async function combinations(parts,site){let all=[""];for(const type of parts){
const values=await memberValues({type,site});if(all.length*values.length>MOST_COMBINATIONS){throw new _site_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.
TL)(site.scope)} has over ${MOST_COMBINATIONS} members`,site)}all=all.flatMap(start=>values.map(({value})=>start+value))}return all}}),97465:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AO:()=>moduleName,FI:()=>affinity,FQ:()=>sharedEnd,O_:()=>closeness,Pn:()=>moduleParts,bE:()=>best});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);function moduleParts(path){const parts=path.
replace(/(\.d)?\.[^./]+$/,"").split("/");return/(^|\/)(index\.[^/]+|__init__\.pyi?|(mod|lib|main)\.rs)$/.test(path)?parts.slice(0,-1):parts}function moduleName(from,importer){
if(/^\.\.?(\/|$)/.test(from)){const path=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer),from).
replace(/\.([cm]?[jt]sx?|vue|svelte)$|\/$/,"");return{parts:moduleParts(`${path}.x`).filter(part=>part!=="."),exact:true,ours:true}}const parts=from.replace(/(?<=\/.*)\.[cm]?[jt]sx?$/,
"").split(from.includes("/")?"/":".");const ours=/^([@~#]|[$#~]\w+|crate|super|self)$/.test(parts[0]);return{parts:parts.filter(part=>part!=="index").map(part=>part.
replace(/^[@~#$]/,"")),exact:false,ours}}function sharedEnd({parts,exact},path){let shared=0;while(shared<Math.min(parts.length,path.length)&&parts.at(-1-shared)===
path.at(-1-shared))shared++;if(!exact)return shared;return shared===parts.length&&shared===path.length?shared+1:0}function affinity(module,path){const parts=moduleParts(
path);if(module.exact)return module.parts.every((part,index)=>part===parts[index])?1:0;const spelled=part=>part.replaceAll("-","_");const inPath=new Set(parts.map(
spelled));const shared=module.parts.map(spelled).filter(part=>inPath.has(part));if(module.ours||inPath.has(spelled(module.parts.at(-1))))return shared.length+1;
const crate=/([^/]+)\/src\/.*\.rs$/.exec(path)?.[1];return crate&&`_${module.parts[0]}`.endsWith(`_${spelled(crate)}`)?shared.length+1:0}function best(items,score){
const scores=items.map(score);const top=scores.reduce((a,b)=>Math.max(a,b),0);return top>0?items.filter((_,index)=>scores[index]===top):[]}function closeness(a,b){
const[first,second]=[a.split("/").slice(0,-1),b.split("/").slice(0,-1)];const differing=first.findIndex((folder,index)=>folder!==second[index]);return(differing<
0?first.length:differing)+1}}),13482:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>selectFields,
X:()=>fieldsNamed});var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95151);var _symbols_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(56509);
var _targets_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(9130);async function selectFields(query,name){const{fields,definition}=await fieldsNamed(query,
name);if(fields.length===0)throw(0,_targets_js__WEBPACK_IMPORTED_MODULE_2__.Ie)(name,"fields on the wire",definition);const found=fields.map(({wire,field,site})=>({
value:wire,path:site.source.path,span:field.span}));return{found,misses:[],declared:(0,_targets_js__WEBPACK_IMPORTED_MODULE_2__.$t)(definition)}}async function fieldsNamed(query,name){
const[meaning]=await(0,_targets_js__WEBPACK_IMPORTED_MODULE_2__.k1)(query,name);if(!meaning)throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_1__.LO)(query,"ty\
pe",name,({type})=>type);const definition=meaning.definitions[0];if(definition.declaration.type)return{fields:await(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.jP)(
await(0,_targets_js__WEBPACK_IMPORTED_MODULE_2__.rA)(query,name,meaning)),definition};const{value,site}=await(0,_targets_js__WEBPACK_IMPORTED_MODULE_2__.fK)(query,
name,meaning);return{fields:await(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.jP)([{type:{kind:"typeof",value},site}]),definition}}}),9328:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>selectMembers,Z:()=>groupNamed});var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
54819);var _site_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(39541);var _sources_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(79010);var _symbols_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
56509);var _take_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(37725);var _targets_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(9130);async function selectMembers(query,names,take){
const found=[];let declared;for(const name of names){const{items,definition}=await groupNamed(query,name);if(items.length===0)throw(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.
Ie)(name,"members",definition);const{values}=await(0,_take_js__WEBPACK_IMPORTED_MODULE_5__.u)(items,take);found.push(items.map(({site,span},index)=>({value:values[index],
path:site.source.path,span})));declared??=(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.$t)(definition)}return{found:found.flat(),misses:[],declared}}async function groupNamed(query,name){
if(name.includes("*")){const group2=groupOf(await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.bq)(query,name),query);if(group2)return group2;throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.
LO)(query,"constant like",name,({value})=>value)}const[meaning,otherwise]=await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.k1)(query,name);if(!meaning){const group2=groupOf(
await constantsUnder(query,name),query);if(group2)return group2;throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.LO)(query,"enum, union or list",name,each=>each.
type??(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(each))}const group=await(0,_site_js__WEBPACK_IMPORTED_MODULE_2__.CD)(()=>groupMeant(query,name,meaning));if(!(group instanceof
_site_js__WEBPACK_IMPORTED_MODULE_2__.UG))return group;if(otherwise&&group.why.notEnumerable&&(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(otherwise.definitions[0].
declaration))return groupMeant(query,name,otherwise);throw group}async function groupMeant(query,name,meaning){const definition=meaning.definitions[0];if(!definition.
declaration.type)return{items:await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.S3)(await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.fK)(query,name,meaning)),definition};
const parts=meaning.rest.length>0?await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.rA)(query,name,meaning),_members_js__WEBPACK_IMPORTED_MODULE_1__.
lS):await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)((0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.CI)(name,meaning),part=>(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.
M6)(part,query.resolution));return{items:parts.flat(),definition}}function groupOf(constants,{resolution}){return constants[0]&&{items:constants.map(each=>(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.
gk)(each,resolution)),definition:constants[0]}}async function constantsUnder(query,name){const{resolution,paths}=query;const sources=await resolution.sources.mentioning(
(0,_sources_js__WEBPACK_IMPORTED_MODULE_3__.SK)(name),paths);const holder=sources.find(({facts})=>facts.declarations.some(({memberOf})=>memberOf===name));return holder?
(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.XW)(name,holder.path,resolution):(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.bq)(query,`${name}.*`)}}),39541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CD:()=>attempt,S_:()=>lastPart,UG:()=>Unresolved,V:()=>brokenAt,Ve:()=>enter,bf:()=>ownerOf,jg:()=>Resolution});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
71670);class Resolution{sources;ignoreBases;tag;used=new Set;folded=new Map;steps=0;constructor(sources,ignoreBases=[],tag){this.sources=sources;this.ignoreBases=
ignoreBases;this.tag=tag}}class Unresolved extends Error{why;miss;constructor(message,{source,line},why={}){super(message);this.why=why;this.miss={message,path:source.
path,line}}}const LONGEST_TRAIL=2e3;const MOST_STEPS=1e5;function enter({source,declaration},from){const{resolution,trail}=from instanceof Resolution?{resolution:from,
trail:[]}:from;const{name,span,broken}=declaration;const site={resolution,source,scope:name,line:span.line,trail:[...trail,declaration]};resolution.used.add(source.
path);if(broken)throw brokenAt(name,source,broken);if(trail.includes(declaration))throw new Unresolved(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(name)}\
 is defined in terms of itself`,site);if(trail.length>LONGEST_TRAIL||++resolution.steps>MOST_STEPS){throw new Unresolved(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.
TL)((trail[0]??declaration).name)} depends on too many declarations; use "regex"`,site)}return site}function brokenAt(name,source,line){const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.
TL)(name)} cannot be read because of a parse error at line ${line}; mend it, or use "regex"`;return new Unresolved(message,{source,line})}async function attempt(resolve){
try{return await resolve()}catch(error){if(error instanceof Unresolved)return error;throw error}}function lastPart(name){return name.slice(name.lastIndexOf(".")+
1)}function ownerOf(name){return name.slice(0,Math.max(0,name.lastIndexOf(".")))}}),79010:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Mk:()=>escaped,SK:()=>wholeWord,jp:()=>Sources});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _languages_language_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(53127);var _languages_nodes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
68720);var _modules_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(97465);var _site_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39541);const indexes=new WeakMap;
class Sources{store;paths;opened=new Map;texts=new Map;folders;modules;declaring;constructor(store,paths){this.store=store;this.paths=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)(paths).filter(path=>(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path))}open(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
kY)(this.opened,path,async()=>{const facts=await this.store.get("declarations",path);const named=indexes.get(facts.declarations)??(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
$z)(facts.declarations.flatMap(withMembers),({name})=>(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name));indexes.set(facts.declarations,named);return{path,language:await(0,
_languages_language_js__WEBPACK_IMPORTED_MODULE_2__.rI)(path),facts,named}})}async openAll(){const declaring=new Map;for(const path of this.paths){for(const name of(await this.
open(path)).named.keys())(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(declaring,name,()=>[]).push(path)}this.declaring=declaring}async mayDeclare(word,among){
if(!this.declaring)return this.mentioning(wholeWord(word),among);const paths=this.declaring.get(word)??[];const wanted=among&&paths.length>0?new Set(among):void 0;
return Promise.all(paths.filter(path=>wanted?.has(path)??true).map(path=>this.open(path)))}async mentioning(pattern,among=this.paths){const paths=this.declaring?
among:await this.matching(pattern,among);return Promise.all(paths.map(path=>this.open(path)))}async matching(pattern,among){const texts=await Promise.all(among.
map(path=>this.store.tree.source(path)));return among.filter((_,index)=>pattern.test(texts[index]))}beside(path){const keyOf=each=>`${(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_2__.
cL)(each)}:${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each)}`;return(this.folders??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(this.paths,
keyOf)).get(keyOf(path))??[]}async textsBeside(path,word){const beside=this.beside(path);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(this.texts,
`${beside[0]} ${word}`,async()=>{const holding=await this.matching(wholeWord(word),beside);return Promise.all(holding.map(async each=>[each,await this.store.tree.
source(each)]))})}modulesNamed(part){return(this.modules??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(this.paths,path=>(0,_modules_js__WEBPACK_IMPORTED_MODULE_3__.
Pn)(path).at(-1)??"")).get(part)??[]}}function wholeWord(word){return new RegExp(`(?<!\\w)${escaped(word)}(?!\\w)`)}function escaped(literal){return literal.replace(
/[\\^$.*+?()[\]{}|]/g,"\\$&")}function withMembers(declaration){const{type,name,local,broken}=declaration;if(type?.kind!=="enum")return[declaration];const owner=type.
unscoped?(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.bf)(name):name;const constants=type.members.map(member=>({name:(0,_languages_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
LX)(owner,member.name),span:member.span,value:member.value??member.wire??(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(member.name),local,broken}));
return[declaration,...constants]}}),56509:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LO:()=>missing,
af:()=>findSymbol,bq:()=>findByPattern});var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
49984);var _modules_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(97465);var _site_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39541);var _sources_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
79010);async function findSymbol({resolution,paths},written,test){const parts=written.split(/\.|::/);for(let length=parts.length;length>0;length--){const name=parts.
slice(0,length).join(".");const sources=await resolution.sources.mayDeclare((0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name),paths);const all=sources.flatMap(
source=>(source.named.get((0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name))??[]).filter(test).map(declaration=>({source,declaration})));const definitions=(0,_modules_js__WEBPACK_IMPORTED_MODULE_3__.
bE)(all,({source,declaration})=>{if(declaration.name===name)return 3;const inFull=`${source.facts.package}.${declaration.name}`;return(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.
U3)(inFull,name)?declaration.local?1:2:0});if(definitions.length>0)return{definitions,rest:parts.slice(length)}}return void 0}async function findByPattern({resolution,
paths},written){const pattern=written.replaceAll("::",".");const last=new RegExp(`^${(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(pattern).split("*").map(_sources_js__WEBPACK_IMPORTED_MODULE_5__.
Mk).join(".*")}$`);const longestPiece=pattern.split(/[*.]/).reduce((a,b)=>b.length>a.length?b:a);const sources=await resolution.sources.mentioning(new RegExp((0,
_sources_js__WEBPACK_IMPORTED_MODULE_5__.Mk)(longestPiece)),paths);const owner=(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.bf)(pattern);const all=sources.flatMap(source=>{
const unparsed=source.facts.unparsed?.find(({text})=>text.split(" ").some(word=>(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(pattern)==="*"?word===(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.
S_)(owner):last.test(word)));if(unparsed)throw(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.V)(written,source,unparsed.line);return[...source.named].flatMap(([name,declarations])=>last.
test(name)?declarations:[]).filter(({name,value})=>value&&(owner===""||(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.U3)((0,_site_js__WEBPACK_IMPORTED_MODULE_4__.bf)(
name),owner))).sort((a,b)=>a.span.start-b.span.start).map(declaration=>({source,declaration}))});return(0,_modules_js__WEBPACK_IMPORTED_MODULE_3__.bE)(all,({declaration})=>(declaration.
local?1:2)+((0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.P3)(declaration)?0:2))}const MOST_FILES_FOR_SUGGESTIONS=200;async function missing({resolution,paths},what,name,test){
const sources=await Promise.all(paths.slice(0,MOST_FILES_FOR_SUGGESTIONS).map(path=>resolution.sources.open(path)));for(const source of sources){const unparsed=source.
facts.unparsed?.find(({text})=>(0,_sources_js__WEBPACK_IMPORTED_MODULE_5__.SK)((0,_site_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name)).test(text));if(unparsed)return(0,
_site_js__WEBPACK_IMPORTED_MODULE_4__.V)(name,source,unparsed.line)}const declarations=sources.flatMap(source=>[...source.named.values()].flat());const namesake=declarations.
find(each=>(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.U3)(each.name,name));const names=declarations.filter(test).map(each=>name.includes(".")?each.name:(0,_site_js__WEBPACK_IMPORTED_MODULE_4__.
S_)(each.name));const within=paths.length>1?` in any of the ${paths.length} files`:"";const otherKind=namesake?` It is a ${namesake.type?'type: use "fields" or \
"members"':'constant: use "const"'}.`:"";const hint=otherKind||(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(name.replaceAll("*",""),names,3)||(names.length>
0?` Declared: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.KE)((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Am)(names))}.`:"");return new _site_js__WEBPACK_IMPORTED_MODULE_4__.
UG(`no ${what} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)} is declared${within}${hint&&`.${hint.replace(/\.$/,"")}`}`,{source:{path:paths[0]}})}}),
37725:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>bareNames,u:()=>taken});var _text_case_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
42727);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);var _arithmetic_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(42282);var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
97293);var _site_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39541);async function taken(items,take){if(take==="names"){return{take,values:await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
lo)(items,async item=>item.name??(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.AU)(item.value,item.site)).value)}}const scalars=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
lo)(items,valueOfItem);const named=items.every(({name})=>name!==void 0);if(!take&&named&&scalars.every(({kind,value})=>kind==="word"&&value==="true"))return taken(
items,"names");if(take==="values"||!take&&!(named&&scalars.every(_arithmetic_js__WEBPACK_IMPORTED_MODULE_2__.Fq))){return{take:"values",values:scalars.map(({value})=>value)}}
if(!named){const{site}=items[0];throw new _site_js__WEBPACK_IMPORTED_MODULE_1__.UG(`the members of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(site.scope)}\
 have no names, so no entries; take "values"`,site)}const names=bareNames(items.map(({name})=>name));const numbered=items.every(({position,name},index)=>position!==
void 0&&scalars[index].value===name);const valueAt=index=>numbered?String(items[index].position):scalars[index].value;return{take:"entries",values:names.map((name,index)=>`${name}\
=${valueAt(index)}`)}}async function valueOfItem({name,value,site}){const scalar=await(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.CD)(()=>(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
AU)(name===void 0?withoutLabel(value):value,site));if(!(scalar instanceof _site_js__WEBPACK_IMPORTED_MODULE_1__.UG))return scalar;if(value.kind==="object"&&name===
void 0){const example=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(`${site.scope}.id`);throw new _site_js__WEBPACK_IMPORTED_MODULE_1__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
TL)(site.scope)} is a list of objects; name one property of them, as in ${example}`,site)}if(name===void 0)throw scalar;const cause=(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
P3)({value})?`the member ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(name)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(site.scope)} holds \
several values`:scalar.message.replace(/; use "regex"$/,"");const{path,line}=scalar.miss;throw new _site_js__WEBPACK_IMPORTED_MODULE_1__.UG(`${cause}; to compar\
e names alone, set "take": "names"`,{source:{path},line})}function withoutLabel(value){const[first,label,...rest]=value.kind==="list"?value.items:[];const isLabel=label?.
kind==="string"||label?.kind==="unknown";return first&&isLabel&&rest.length===0?first:value}function bareNames(names){const words=names.map(name=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_4__.
Z9)(name).length>0?(0,_text_case_js__WEBPACK_IMPORTED_MODULE_4__.Z9)(name):[name]);let common=0;while(words.length>0&&words.every(each=>each.length>common+1&&each[common]===
words[0][common]))common++;return words.map(each=>each.slice(common).join(""))}}),9130:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$t:()=>placeOf,CI:()=>partsOf,Ie:()=>empty,fK:()=>valueAt,k1:()=>meaningsOf,rA:()=>typesAt});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(71670);var _fields_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95151);var _fold_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(49984);var _site_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39541);var _symbols_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
56509);var _types_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71373);const NARROW='narrow "paths" to one file, or write the name in full';async function meaningsOf(query,name){
const type=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_5__.af)(query,name,each=>each.type);if(type?.rest.length===0)return[type];const value=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_5__.
af)(query,name,each=>each.value);if(!type||!value)return[type,value].filter(meaning=>meaning!==void 0);const owner=type.definitions[0].declaration.type;const isField=owner?.
kind==="struct"&&owner.fields.some(field=>field.name===type.rest[0]);if(isField)return[type,value];return[value.rest.length<=type.rest.length?value:type]}function partsOf(name,{
definitions}){return(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.$4)(name,definitions,NARROW)}async function typesAt({resolution},name,meaning){let types=partsOf(name,
meaning).map(definition=>(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.QP)(definition,resolution));for(const key of meaning.rest){const fields=(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
lo)(types,type=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.aH)(type))).flatMap(layout=>layout.fields);const declared=fields.filter(({field})=>field.name===key);
const named=declared.length>0?declared:(await(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.jP)(types)).filter(({wire})=>wire===key);if(named.length===0){const{site}=types[0];
const names=fields.map(({field})=>field.name);const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(key,names,3);throw new _site_js__WEBPACK_IMPORTED_MODULE_4__.
UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(site.scope)} has no field ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(key)}${near&&`.${near}`}`,
site)}types=named.map(({field,site})=>{const trail=[{name:`${site.scope}.${field.name}`,span:field.span}];return(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.MC)((0,
_fields_js__WEBPACK_IMPORTED_MODULE_1__.Qp)({field,site:{...site,trail}}))})}return types}function valueAt({resolution},name,{definitions,rest}){if(definitions.
length>1)throw(0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__.zs)(name,definitions,NARROW);return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.$r)((0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
RP)(definitions[0],resolution),rest)}function empty(name,what,{source,declaration}){const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(name)} h\
as no ${what}, so there is nothing to compare`;return new _site_js__WEBPACK_IMPORTED_MODULE_4__.UG(message,{source,line:declaration.span.line})}function placeOf({
source,declaration}){return{path:source.path,span:declaration.span}}}),71373:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$4:()=>oneType,QP:()=>typeOf,XO:()=>isEveryItem,fT:()=>expand,mu:()=>definitionsOf,p2:()=>unknownType,q0:()=>describe,qZ:()=>aliased,qv:()=>isNothing,
sO:()=>isPrimitive});var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);var _lookup_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
49984);var _site_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39541);async function definitionsOf(name,site,arity){const meaning=await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__.
$I)(name,"type",site);const fitting=meaning?.definitions.filter(({declaration})=>declaration.parameters?.length===arity)??[];return meaning&&oneType(name,arity!==
void 0&&fitting.length>0?fitting:meaning.definitions,'leave all but one out of "paths" and "context"')}function oneType(name,definitions,advice){const first=definitions[0];
const isPart=({source,declaration})=>declaration.name===first.declaration.name&&(declaration.merges==="everywhere"||declaration.merges==="file"&&source===first.
source);if(definitions.length>1&&!definitions.every(isPart))throw(0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__.zs)(name,definitions,advice);return definitions}function typeOf(definition,from,args=[]){
const site=(0,_site_js__WEBPACK_IMPORTED_MODULE_1__.Ve)(definition,from);const typeArguments=new Map;definition.declaration.parameters?.forEach(({name,default:fallback},index)=>{
const open={kind:"other",text:`the type parameter ${name}`};typeArguments.set(name,args[index]??{type:fallback??open,site})});return{type:definition.declaration.
type,site:{...site,typeArguments}}}async function expand(named,site){const argument=site.typeArguments?.get(named.name);if(argument)return[argument];const args=(named.
args??[]).map(type=>({type,site}));return(await definitionsOf(named.name,site,args.length))?.map(definition=>typeOf(definition,site,args))}function unknownType(name,site){
return new _site_js__WEBPACK_IMPORTED_MODULE_1__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(site.scope)} is only partly resolved: ${(0,_lookup_js__WEBPACK_IMPORTED_MODULE_0__.
mX)("the type",name,site)}`,site)}function describe(type){if(type.kind==="other")return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(type.text);if(type.kind===
"named")return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(type.name);const words={struct:"a type with fields",enum:"an enum",union:"a union",array:"a lis\
t",literal:"a literal"};return words[type.kind]??`a computed type (${type.kind})`}function isPrimitive(name){return/^(str|string|bool|bytes?|rune|any|error|u?int\d*|float\d*)$/.
test(name)}function isEveryItem(keys){return keys.kind==="other"&&keys.text==="number"}async function aliased({type,site}){const[only,...others]=type.kind==="na\
med"&&await expand(type,site)||[];return only&&others.length===0?aliased(only):{type,site}}function isNothing(type){return type.kind==="literal"&&type.value.kind===
"word"&&type.value.value==="null"}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});
function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(written);if(!match)return void 0;const[,sign,whole="",fraction="",
exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.
slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;
return plain==="0"?plain:sign+plain}})};
