export const id=4905;export const ids=[4905];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
index,index+1)])}}}),23959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V:()=>enumOf});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _serialisers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(11797);const FOR_PEOPLE=/label|desc|display|title|caption|message|icon|colou?r/i;function enumOf({
entries,parameters,jsonValue,byName}){const argumentOf=({args},index)=>(args.find(({keyword})=>keyword!==void 0&&keyword===parameters[index])??(args[index]?.keyword?
void 0:args[index]))?.value;const members=entries.map(entry=>({name:entry.name,span:entry.span,wire:(0,_serialisers_js__WEBPACK_IMPORTED_MODULE_1__.JQ)(entry.annotations)}));
if(jsonValue!==void 0){const code=jsonValue.replace(/\/\*[^]*?\*\/|\/\/.*|\bthis\s*\.|\s/g,"");const valueOf=entry=>parameters.includes(code)?argumentOf(entry,parameters.
indexOf(code)):fromName(code,entry.name);const values2=entries.map(entry=>valueOf(entry)??{kind:"unknown",text:`@JsonValue ${code}`});return{kind:"enum",members:members.
map((member,index)=>({...member,value:values2[index]}))}}const values=entries.map(entry=>argumentOf(entry,0));const identifies=!byName&&!members.some(({wire})=>wire)&&
!FOR_PEOPLE.test(parameters[0]??"")&&areIds(values);return{kind:"enum",members:members.map((member,index)=>({...member,value:identifies?values[index]:void 0}))}}
function fromName(code,name){const match=/^name(?:\(\))?(\.(?:toLowerCase|lowercase)\([\w.]*\))?$/.exec(code);return match?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)(match[1]?name.toLowerCase():name):void 0}function areIds(values){const mayIdentify=value=>value?.kind==="name"?/(^|\.)[A-Z\d_]+$/.test(value.name):!!value&&
!/^(word|unknown|list|object)$/.test(value.kind);const written=values.map(value=>value?.kind==="name"?value.name:(0,_serialisers_js__WEBPACK_IMPORTED_MODULE_1__.
aG)(value)??value);return values.every(mayIdentify)&&new Set(written).size===values.length}}),85550:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{El:()=>emptyBases,Lr:()=>springReads,S2:()=>builtin,We:()=>numberType,Zn:()=>ENV_READERS,c4:()=>envMapNames,cD:()=>libraryCall,
eW:()=>importFrom,jZ:()=>ENV_MENTION});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);const NUMBER_TYPES=new Map([["byte","i8"],["s\
hort","i16"],["int","i32"],["integer","i32"],["long","i64"],["ubyte","u8"],["ushort","u16"],["uint","u32"],["ulong","u64"],["float","float"],["double","float"]]);
function numberType(name=""){return NUMBER_TYPES.get(name.toLowerCase())}function builtin(name){const[,owner,which]=/^(\w+)\.(MIN|MAX)_VALUE$/.exec(name)??[];const type=numberType(
owner);return type&&type!=="float"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.LF)(type,which==="MIN"?"min":"max"):void 0}const emptyBases=/^(java\.(lang|io)\.)?(Object|Any|Record|Serializable|Cloneable|Comparable|Parcelable)$/;
const LISTS=/(^|\.)((Immutable|Enum)?(List|Set)|Stream)\.of$|(^|\.)(asList|singleton(List)?|new(Array|Hash)(List|Set))$|^\w*([lL]ist|[sS]et|[aA]rray)Of$/;const COPIES=/(^|\.)(unmodifiable(List|Set|Map|Collection)|copyOf)$|^(Linked|Tree)?(Hash|Array)?(List|Set|Map)$|^(Pattern\.compile|Regex|String\.valueOf)$/;
const MILLISECONDS=new Map(Object.entries({MILLISECONDS:1,SECONDS:1e3,MINUTES:6e4,HOURS:36e5,DAYS:864e5}));function timeConversion(callee,[amount]){const[,from="",
to=""]=/\bTimeUnit\.(\w+)\.to(\w+)$/.exec(callee.replace(/Millis$/,"Milliseconds"))??[];const[factor,divisor]=[MILLISECONDS.get(from),MILLISECONDS.get(to.toUpperCase())];
if(!amount||!factor||!divisor)return void 0;const milliseconds={kind:"binary",op:"*",left:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.nd)(factor,"i64"),right:amount};
return{kind:"binary",op:"/",left:milliseconds,right:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.nd)(divisor)}}function libraryCall(callee,args){if(LISTS.test(
callee)||/^((Map\.)?entry|Pair)$/.test(callee))return{kind:"list",items:args};if(COPIES.test(callee))return args.length===1&&args[0].kind!=="number"?args[0]:void 0;
if(/(^|\.)(Immutable)?Map\.of$/.test(callee)&&args.length%2===0){return{kind:"object",entries:args.flatMap((key,at)=>at%2===0?[{key,value:args[at+1]}]:[])}}if(!/(^|\.)ofEntries$|^\w*[mM]apOf$/.
test(callee))return timeConversion(callee,args);const entries=args.map(pair=>pair.kind==="list"&&pair.items.length===2?{key:pair.items[0],value:pair.items[1]}:{
value:pair});return{kind:"object",entries}}function importFrom(path,wildcard,alias){if(wildcard)return{local:"*",from:path};const parts=path.split(".").filter(part=>part!==
"Companion");const cut=parts.findIndex(part=>/^\p{Lu}/u.test(part));return{local:alias??parts.at(-1),from:parts.slice(0,cut).join("."),name:parts.slice(cut).join(
".")}}const ENV_MENTION=/getenv|[dD]otenv|[@:]Value\b/;const ENV_READERS=/(^|\.)getenv(\.(get|getOrDefault|getOrElse|getValue|containsKey))?$|(^|\.)dotenv\.get$/;
function envMapNames(source){const assignments=/\b(\w+)(?:\s*:[^=\n]{1,80})?\s*=\s*System\s*\.\s*getenv\(\s*\)(?!\s*[.[])/g;return Array.from(source.matchAll(assignments),
([,name])=>name)}function springReads(annotations){return annotations.filter(node=>/^@(\w+:)?Value\s*\(/.test(node.text)).flatMap(node=>Array.from(node.text.matchAll(
/\$\{([A-Z][A-Z\d_]*)[:}]/g),([,name])=>({node,name:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(name)})))}}),42993:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ih:()=>beanName,Iu:()=>capitalised,Pj:()=>jacksonName});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);const snake=name=>name.replace(/^_/,"").replace(/(?<=[^\p{Lu}_])\p{Lu}/gu,"_$&").toLowerCase();const separated=(name,separator)=>name.replace(/(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=\P{Lu})/gu,
`${separator}$&`).toLowerCase();const capitalised=name=>name.charAt(0).toUpperCase()+name.slice(1);const STRATEGIES=new Map([["SnakeCaseStrategy",snake],["Upper\
SnakeCaseStrategy",name=>snake(name).toUpperCase()],["KebabCaseStrategy",name=>separated(name,"-")],["LowerDotCaseStrategy",name=>separated(name,".")],["LowerCa\
seStrategy",name=>name.toLowerCase()],["UpperCamelCaseStrategy",capitalised],["LowerCamelCaseStrategy",name=>name]]);function jacksonName(name,strategy){const translate=STRATEGIES.
get(strategy);return translate?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(translate(name)):{kind:"unknown",text:`@JsonNaming(${strategy})`}}function beanName(method,prefix){
const rest=method.startsWith(prefix)?method.slice(prefix.length):"";return rest===""?void 0:rest.replace(/^\p{Lu}+/u,capitals=>capitals.toLowerCase())}}),11797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I6:()=>find,JQ:()=>statedName,KY:()=>isSerialised,Tb:()=>structOf,aG:()=>wordOf,hS:()=>onWire});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68720);var _naming_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
42993);const RENAMES=["JsonProperty","JsonGetter","JsonSetter","SerialName","SerializedName","Json","JsonbProperty"];const SKIPS=["JsonIgnore","JsonBackReferenc\
e","JsonAnyGetter","JsonAnySetter","JsonbTransient"];const SHOWS=/^Json(Property|Getter|Setter|Serialize|Deserialize|View|Format|Unwrapped|RawValue|ManagedReference)$/;
const OF_FIELD_READERS=["SerializedName","Expose","Json","JsonClass"];function find(annotations,...names){return annotations.find(({name})=>names.includes(name))}
function statedName(annotations){return annotations.filter(({name})=>RENAMES.includes(name)).map(({args})=>args.value??args.name).find(value=>value&&wordOf(value)!==
"")}function wordOf(expr){return expr?.kind==="name"?expr.name.split(".").at(-1):expr&&"value"in expr?expr.value:void 0}function isSerialised(annotations,accessors){
const all=[...annotations,...accessors.flatMap(accessor=>accessor.annotations)];return(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Jt)(all.some(({name})=>/^(Json|Serial(izable|Name|izedName)$)/.
test(name)))}function structOf(annotations,accessors){const serialiser=serialiserOf(annotations,accessors);const fields=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
$z)(accessors,({name})=>name).values()].map(group=>propertyOf(group,serialiser));const options={serialiser};const naming=wordOf(find(annotations,"JsonNaming")?.
args.value);if(naming)options.naming=naming;const ignored=find(annotations,"JsonIgnoreProperties")?.args;const allowed=[ignored?.allowGetters,ignored?.allowSetters].
some(each=>wordOf(each)==="true");if(ignored?.value&&!allowed)options.ignored=namesIn(ignored.value);const included=find(annotations,"JsonIncludeProperties")?.args.
value;if(included)options.included=namesIn(included);const detected=find(annotations,"JsonAutoDetect")?.args;if(wordOf(detected?.fieldVisibility)==="ANY")options.
allFields="true";if(wordOf(detected?.getterVisibility)==="NONE")options.noGetters="true";const writtenBy=ownSerialiser(annotations,accessors);return{kind:"struc\
t",fields:[...fields,...typeProperty(annotations,fields)],options,writtenBy}}function ownSerialiser(annotations,accessors){if(accessors.some(each=>find(each.annotations,
"JsonValue")))return"its @JsonValue member";const kotlinx=find(annotations,"Serializable")?.args;const named=find(annotations,"JsonSerialize")?.args.using??kotlinx?.
with??kotlinx?.value;return wordOf(named)}function serialiserOf(annotations,accessors){if(find(annotations,"Serializable"))return"kotlinx";const all=[...annotations,
...accessors.flatMap(accessor=>accessor.annotations)];if(find(all,...OF_FIELD_READERS)&&!find(all,"JsonProperty"))return"fields";const forJackson=isSerialised(annotations,
accessors)??accessors.some(({visible})=>visible);return forJackson||accessors.length===0?"jackson":"fields"}function propertyOf(group,serialiser){const{name,span,
type}=group.find(({stored})=>stored)??group[0];const annotations=group.flatMap(accessor=>accessor.annotations);const hides=each=>SKIPS.includes(each.name)&&(each.
name!=="JsonIgnore"||wordOf(each.args.value)!=="false")||each.name==="Json"&&wordOf(each.args.ignore)==="true";const stated=group.some(each=>find(each.annotations,
"JsonProperty")&&!each.annotations.some(hides));const unwrapped=find(annotations,"JsonUnwrapped")?.args;const affixed=unwrapped?.prefix??unwrapped?.suffix;const tags={
declaredFor:serialiser};if(group.some(({stored,transient})=>stored&&!transient))tags.stored="true";if(group.some(({visible})=>visible))tags.visible="true";if(annotations.
some(each=>SHOWS.test(each.name)))tags.annotated="true";return{name,span,type,tags,wire:affixed?{kind:"unknown",text:"@JsonUnwrapped with a prefix or suffix"}:statedName(
annotations),skip:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Jt)(annotations.some(hides)&&!stated),inline:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Jt)(unwrapped&&
!affixed&&wordOf(unwrapped.enabled)!=="false"),optional:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Jt)(type?.kind==="union"),overrides:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Jt)(serialiser==="jackson"&&group.some(each=>each.overrides)&&!isSerialised(annotations,[]))}}const DEFAULT_TYPE_PROPERTY={CLASS:"@class",MINIMAL_CLASS:"@c"};function typeProperty(annotations,fields){
const info=find(annotations,"JsonTypeInfo");const use=wordOf(info?.args.use)??"";if(!info||/^(NONE|DEDUCTION)$/.test(use)||(wordOf(info.args.include)??"PROPERTY")!==
"PROPERTY")return[];const wire=info.args.property??(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(DEFAULT_TYPE_PROPERTY[use]??"@type");if(fields.some(({name,
skip})=>name===wordOf(wire)&&!skip))return[];return[{name:"@type",span:info.span,wire,tags:{annotated:"true"}}]}function namesIn(list){return JSON.stringify((list.
kind==="list"?list.items:[list]).map(item=>item.kind==="string"?item.value:null))}function onWire(field,options){const{stored,visible,annotated,declaredFor}=field.
tags??{};if(options.serialiser==="kotlinx")return stored&&declaredFor==="kotlinx"?field:{...field,skip:true};if(options.serialiser==="fields"&&!options.allFields&&
declaredFor!=="jackson"){return stored?field:{...field,skip:true}}const seen=annotated??(stored&&options.allFields)??(options.noGetters?void 0:visible);const[ignored,
included]=[options.ignored,options.included].map(list=>list&&JSON.parse(list));if([...ignored||[],...included||[]].includes(null)){return{...field,wire:{kind:"u\
nknown",text:"a name in @JsonIgnoreProperties or @JsonIncludeProperties"}}}const wire=field.wire??(options.naming?(0,_naming_js__WEBPACK_IMPORTED_MODULE_1__.Pj)(
field.name,options.naming):void 0);const name=wordOf(wire)??field.name;const listedOut=ignored&&ignored.includes(name)||included&&!included.includes(name);return seen&&
!listedOut?{...field,wire}:{...field,skip:true}}}),43027:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fp:()=>namedAt,L8:()=>nestedNodes,SB:()=>inScope,r4:()=>nestedDeclarations,uM:()=>scopeIn});var _parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48822);
var _nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68720);function nestedNodes(root,nesting,types){const found=[];const open=[];for(const node of root.
descendantsOfType([...new Set([...types,...nesting.functions,...nesting.containers])])){if(!node.isNamed)continue;while(open.length>0&&open.at(-1).end<=node.startIndex)
open.pop();const{type}=node;const{node:around,local}=open.at(-1)??{};if(types.includes(type)){const names=open.map(each=>each.name??=nameOf(nesting,each.node)??
"");found.push({node,around,scope:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(...names),local})}if(nesting.functions.includes(type))open.push({node,end:node.endIndex,
local:true});else if(nesting.containers.includes(type))open.push({node,end:node.endIndex,local})}return found}function inScope(declarations,{scope,local}){return declarations.
map(each=>({...each,name:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(scope,each.name),local}))}function nestedDeclarations(root,nesting,readers){return nestedNodes(
root,nesting,Object.keys(readers)).flatMap(found=>inScope(readers[found.node.type](found.node,found.around),found))}function scopeIn(nesting,node){const around=(0,
_nodes_js__WEBPACK_IMPORTED_MODULE_1__.Gw)(node).filter(({type})=>nesting.containers.includes(type)||nesting.functions.includes(type));return(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(...around.reverse().map(each=>nameOf(nesting,each)))}function nameOf(nesting,node){const name=nesting.nameOf?nesting.nameOf(node):(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"name")?.text;return name||(nesting.functions.includes(node.type)?"function":void 0)}function namedAt(node){return{name:node.text.replace(/^[@`]|`$/g,""),
span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node)}}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];let current=node.tree.rootNode;
while(current&&current.id!==node.id){ancestors.push(current);current=current.childWithDescendant(node)}return ancestors.reverse()}function dottedName(node){const name=node.
text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.
test(name)?name:void 0}function withoutComments(root,text){const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.
map(comment=>comment.endIndex)];return ends.map((from,index)=>text.slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.
ml)(node.text.slice(0,400).replace(/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+
1}function brokenLine(declaration,ignored=[]){if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.
startPosition;const statements=[declaration,...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.
column;for(const statement of statements){if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.
nextSibling;next&&line===void 0;next=next.nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.
endPosition.row&&column<=indent)break;line=errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.
pop();next;next=pending.pop()){if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.
hasError);if(faulty.length===0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){
const{column}=(body.text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).
test(body.text)}const DEEPEST_MEMBER=8;function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).
map(error=>{const end=text.indexOf("\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.
row+1,text:[...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.
filter(Boolean).join(".")}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,
n:()=>typed});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{octal=true}={}){const suffix=(/^[-+]?0x/i.
test(node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(0,node.text.length-suffix.length));const literal=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)return void 0;const isFloat=literal.type==="float"||
/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,endColumn}=literal.span;const span={...literal.span,
end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.value}`:literal.value;const number={kind:"numbe\
r",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){return to&&value.kind!=="list"?
{kind:"cast",to,of:value}:value}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});
function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(written);if(!match)return void 0;const[,sign,whole="",fraction="",
exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.
slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;
return plain==="0"?plain:sign+plain}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});
const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),
71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,
ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(
value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){
const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.
test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().
slice(0,10)}})};
