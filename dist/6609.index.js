export const id=6609;export const ids=[6609,5991];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cq:()=>NULL,FE:()=>travellingAs,HX:()=>withStandIns,Hg:()=>stringLiteral,Jt:()=>unaryExpr,KO:()=>keywordType,L5:()=>unknown,LF:()=>limitOf,
Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,
uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31455);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55991);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);let depth=0;function exprReader(readers){return node=>node?readNested(readers,node)??
unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&readNested(readers,node))??{kind:"other",text:node?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.nesting)return void 0;depth++;try{return readers[node.type]?.(
node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node)}}function nameExpr(node){const name=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){const name=node&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
_P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function travellingAs(type,onWire){return{...type,readAs:onWire,writtenAs:onWire}}
function withStandIns(type,{readAs,writtenAs}){return{...type,readAs:readAs??type.readAs,writtenAs:writtenAs??type.writtenAs}}function keywordType(node){return{
kind:"other",text:node.text,keyword:true}}function text(value,node){return{kind:"string",value,span:node&&(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(
node)}}function integer(value,type){return{kind:"number",value:String(value),type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(node.text)?.[1];
return{kind:"string",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote}}function wordLiteral(node,value=node.text){return{kind:"w\
ord",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===node.text?"":void 0}}function numberLiteral(node,digits=node.text,type){
const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:digits===node.text?"":
void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,"0o"))),type,...place}}const value=(0,
_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}const ESCAPES={a:"\x07",b:"\b",f:"\
\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
(all,code)=>{const escape=code;const octal=/^[0-7]/.test(escape);if(!octal&&escape.length===1)return ESCAPES[escape]??escape;const point=octal?parseInt(escape,8):
parseInt(escape.slice(1).replace(/[{}_]/g,""),16);return point<=1114111?String.fromCodePoint(point):all})}function binaryExpr(node,read){const op=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"operator")?.text??"";if(!/^([-+%|^]|\*\*?|\/\/?|<<|>>>?|&\^?)$/.test(op))return void 0;return{kind:"binary",op,left:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"left")),right:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"right"))}}function unaryExpr(node,read,ops={}){const written=node.firstChild?.
text??"";const op=ops[written]??written;if(!/^[-+~!]$/.test(op))return void 0;const of=read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).at(-1));const plain=of.
kind==="number"&&of.value!=="0"&&of.span?.start===node.startIndex+1;if(op==="-"&&plain&&!of.type?.startsWith("u"))return{...of,value:`-${of.value}`,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)};return{kind:"unary",op,of}}function withImpliedValues(members,first=0){let stated=integer(first);let steps=0;return members.map(member=>{if(member.
value)[stated,steps]=[member.value,0];const implied={kind:"binary",op:"+",left:stated,right:integer(steps++)};return{...member,value:member.value??implied}})}function limitOf(type,which){
const signed=type.startsWith("i");const size=1n<<BigInt(Number(type.slice(1))-(signed?1:0));return integer(which==="max"?size-1n:signed?-size:0n)}function rewrite(expr,replace){
const replaced=replace(expr);if(replaced)return replaced;const inner=part=>rewrite(part,replace);if("of"in expr)return{...expr,of:inner(expr.of)};if(expr.kind===
"binary")return{...expr,left:inner(expr.left),right:inner(expr.right)};if(expr.kind==="template")return{...expr,parts:expr.parts.map(inner)};if(expr.kind==="lis\
t")return{...expr,items:expr.items.map(inner)};return expr}function objectOfPairs(pairs){if(pairs.kind!=="list")return void 0;const entries=pairs.items.flatMap(
pair=>pair.kind==="list"&&pair.items.length===2?[{key:pair.items[0],value:pair.items[1]}]:[]);return entries.length===pairs.items.length?{kind:"object",entries}:
void 0}function operandsOf(node){const operands=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(next.type===node.type)pending.push(
...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(next).reverse());else operands.push(next)}return operands}function isNullable(type){if(type?.kind==="uni\
on")return type.of.some(isNullable);return type?.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}const NULL={kind:"literal",value:{kind:"w\
ord",value:"null"}};function formatted(format,placeholder,args){const pieces=format.kind==="string"?format.value.split(placeholder):[];if(pieces.length!==args.length+
1||pieces.some(piece=>piece.includes(placeholder.source.replace("\\","")[0])))return void 0;return{kind:"template",parts:pieces.flatMap((piece,index)=>[text(piece),
...args.slice(index,index+1)])}}}),42282:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fq:()=>isInteger,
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
loat")return"float";if(widthOf(a)===widthOf(b))return b?.startsWith("u")?b:a??b;return widthOf(a)>widthOf(b)?a:b}}),14513:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Io:()=>methodBeside,cz:()=>writtenByHand,tC:()=>numbersByHand});var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
71670);var _origin_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96888);async function writtenByHand(struct,site){const{tag,usage}=site.resolution;if(tag!==
void 0&&!(usage&&tag==="json"))return void 0;const stated=usage?.direction==="reads"?struct.readBy:struct.writtenBy;const code=stated??(await methodBeside(struct,
site))?.described??(usage&&await converterApart(struct,site));if(!code)return void 0;const cause=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.TL)(site.scope)}\
 is serialised by ${code}, so the wire may have other fields than it declares`;const advice='set "tag": "json" to compare the declared ones, or use "regex"';return new _origin_js__WEBPACK_IMPORTED_MODULE_0__.
UG(`${cause}; ${advice}`,site,{byHand:true})}async function converterApart(struct,{source,resolution,trail}){const declaration=trail.at(-1);const search=declaration?.
type===struct&&source.language.converterOf?.((0,_origin_js__WEBPACK_IMPORTED_MODULE_0__.S_)(declaration.name));const[path]=search?await resolution.sources.files.
ask(["search",search]):[];return path&&`a converter in ${path}`}async function numbersByHand({type,site}){const method=await methodBeside(type,site);if(!method)
return void 0;const cause=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.TL)(site.scope)} is serialised by ${method.described}, so the wire may have other va\
lues than its numbers`;return new _origin_js__WEBPACK_IMPORTED_MODULE_0__.UG(`${cause}; set "take" to "names" or "entries", or use "regex"`,site)}async function methodBeside(type,{
source,resolution,trail}){const own=source.language.ownSerialisers;const declaration=trail.at(-1);if(!own||declaration?.type!==type)return void 0;for(const{name,
givesText}of own.methods[resolution.usage?.direction??"writes"]){const texts=await resolution.sources.textsBeside(source.path,name);const[path]=texts.find(([,text])=>own.
isDeclared(text,declaration.name,name))??[];if(!path)continue;resolution.used.add(path);return{described:`its ${name} method${path===source.path?"":` in ${path}`}`,
givesText}}return void 0}}),95151:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MC:()=>elementOf,
Qp:()=>typeOfField,Zu:()=>merged,aH:()=>layoutOf,pi:()=>isIgnored,qO:()=>withFields,s$:()=>fieldTypes,wt:()=>withPresence});var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _by_hand_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(14513);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3394);var _members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(54819);var _origin_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
96888);var _types_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71373);async function layoutOf(typed,isBase=false){const{type,site}=typed;const standIn=(0,
_types_js__WEBPACK_IMPORTED_MODULE_5__.Dn)(typed);const found=await(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.CD)(()=>standIn?layoutOf({type:standIn,site},isBase):
unmarkedLayout(typed,isBase));if(found instanceof _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG){if(isBase&&site.resolution.usage)return{...withFields([]),open:true};
throw found}const layout=type.others?{...found,others:type.others}:found;return type.allFields?withPresence(layout,type.allFields):layout}function withPresence(layout,presence){
return{...layout,fields:layout.fields.map(placed=>({...placed,presence}))}}async function unmarkedLayout({type,site},isBase){const inner=part=>layoutOf({type:part,
site},true);if(type.kind==="enum"&&type.object)return inner(type.object);switch(type.kind){case"struct":return structLayout(type,site);case"named":return namedLayout(
type,site,isBase);case"intersection":return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(type.of,inner));case"union":{const layouts=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.
lo)(type.of.filter(part=>!(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.qv)(part)),inner);const all={...merged(layouts),fields:layouts.flatMap(({fields})=>fields)};
return site.resolution.usage&&layouts.length>1?eitherOf(all):all}case"pick":case"omit":{const keys=new Set((await(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.Tv)(
{type:type.keys,site})).map(({value})=>value));const layout=await inner(type.of);return{...layout,fields:layout.fields.filter(({field})=>keys.has(field.name)===
(type.kind==="pick"))}}case"record":{const keys=await(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.Tv)({type:type.keys,site});const typeArguments=new Map([[VALUES.
name,{type:type.of??UNTYPED,site}]]);return withFields(keys.map(({value,item})=>({field:{name:value,span:item.span,type:VALUES},site:{...item.site,typeArguments}})))}case"\
index":if((0,_types_js__WEBPACK_IMPORTED_MODULE_5__.XO)(type.keys))return layoutOf(elementOf(await(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.qZ)({type:type.of,site})));
return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(await fieldTypes({type:type.of,site},type.keys),each=>layoutOf(elementOf(each))));case"typeof":return objectLayout(
{value:type.value,site});default:{if(isBase&&site.resolution.usage&&(type.kind==="array"||type.kind==="scalar"))return{...withFields([]),doubt:new _origin_js__WEBPACK_IMPORTED_MODULE_4__.
UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(site.scope)} travels as its base does`,site)};const advice=type.kind==="enum"||type.kind==="literal"?'u\
se "members"':'use "regex"';throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`the fields of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(site.scope)}\
 cannot be listed from ${(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.q0)(type)}; ${advice}`,site)}}}const VALUES={kind:"named",name:"the values"};const UNTYPED={kind:"\
other",text:"a value of any type"};function eitherOf(layout){const fields=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.$z)(layout.fields,({field})=>field.
name).values()].map(([first,...others])=>others.every(({field})=>field===first.field)?first:{...first,field:{...first.field,type:UNTYPED}});return withPresence(
{...layout,fields},"optional")}async function structLayout(struct,site){const interfaces=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(struct.interfaces??[],
async type=>type.kind==="named"&&await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(type.name,"type",site)?[type]:[]);const bases=[...struct.bases??[],...interfaces.
flat()];const inherited=merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(bases,type=>layoutOf({type,site},true)));const settled=new Set(inherited.fields.
flatMap(({field})=>field.wire||field.skip?[field.name]:[]));const fields=struct.fields.filter(({name,overrides})=>!(overrides&&settled.has(name)));const own=new Set(
fields.map(({name})=>name));return{...inherited,fields:[...inherited.fields.filter(({field})=>!own.has(field.name)),...fields.map(field=>({field,site}))],options:{
...inherited.options,...struct.options},rest:struct.rest?{type:struct.rest,site}:inherited.rest,doubt:await(0,_by_hand_js__WEBPACK_IMPORTED_MODULE_0__.cz)(struct,
site)??inherited.doubt}}async function namedLayout(type,site,isBase){const original=(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.ZQ)(type.name,site.source)?.name;
const skipped=withFields([]);skipped.libraryBases.push((0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.S_)(original&&!type.name.includes(".")?original:type.name));if(isIgnored(
type.name,site))return skipped;const parts=await(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.fT)(type,site);if(parts)return merged(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.
lo)(parts,part=>layoutOf(part,isBase)));if([type.name,original].some(name=>name&&site.source.language.emptyBases?.test(name)))return skipped;if((0,_types_js__WEBPACK_IMPORTED_MODULE_5__.
sO)(type.name))throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(site.scope)} is a kind of ${type.name}\
, which has no fields; use "members"`,site);if(!isBase)throw(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.p2)(type.name,site);const{message}=(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.
p2)(type.name,site);throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${message}, or name it in "ignore_bases" if it adds no field`,site)}function isIgnored(name,{
resolution}){return resolution.ignoreBases.some(base=>[name,(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name)].includes(base.replaceAll("::","."))||(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.
S_)(base)===name)}async function objectLayout(object){const items=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.S3)(object);if(items.some(({name})=>name===void 0)){
throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(object.site.scope)} is a list, which has no fields; u\
se "members"`,object.site)}return withFields(items.map(({name,span,value,site})=>({field:{name,span,type:{kind:"typeof",value}},site})))}async function fieldTypes(owner,keys){
const{fields}=await layoutOf(owner);const names=await(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.Tv)({type:keys,site:owner.site});return names.flatMap(({value:name})=>{
const named=fields.filter(({field})=>field.name===name);if(named.length===0)throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.
q0)(owner.type)} has no field ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)}`,owner.site);return named.map(typeOfField)})}function typeOfField({field,
site}){return{type:field.type??{kind:"other",text:field.name},site:{...site,line:field.span.line||site.line}}}function elementOf({type,site}){const present=type.
kind==="union"?type.of.filter(part=>!(0,_types_js__WEBPACK_IMPORTED_MODULE_5__.qv)(part)):[];if(present.length===1)return elementOf({type:present[0],site});return type.
kind==="array"?elementOf({type:type.of,site}):{type,site}}function withFields(fields){return{fields,options:{},libraryBases:[],doubt:void 0,open:void 0,rest:void 0,
others:void 0}}function merged(layouts){if(layouts.length===1)return layouts[0];const all=withFields([]);for(const layout of layouts){for(const placed of layout.
fields)all.fields.push(placed);all.options={...layout.options,...all.options};all.libraryBases.push(...layout.libraryBases);all.doubt??=layout.doubt;all.open??=
layout.open;all.rest??=layout.rest;all.others??=layout.others}all.fields=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.pD)(all.fields,({field})=>field.name);
return all}}),97293:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$r:()=>propertyOf,AU:()=>fold,
P3:()=>isCollection,RP:()=>valueOf,S3:()=>itemsOf,SW:()=>enumItems,e6:()=>follow,lo:()=>inTurn});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _arithmetic_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(42282);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3394);var _origin_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96888);function isCollection({value}){return["list","object","keys","values","iterate","pluck"].includes(value?.kind??"")}async function fold(expr,site){const scalar=await scalarOf(
expr,site);if(scalar)return scalar;if(isCollection({value:expr}))throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(site.scope)} holds several values, not one; use "members" in a set`,site);throw notConstant(expr,site)}async function scalarOf(expr,site){const dialect=site.
source.language.arithmetic;switch(expr.kind){case"string":case"number":case"word":return expr;case"name":return foldName(expr.name,site);case"unary":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.
gh)(expr.op,await fold(expr.of,site),dialect);case"binary":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.aw)(expr.op,await fold(expr.left,site),await fold(
expr.right,site),dialect);case"template":return(0,_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.oR)(await inTurn(expr.parts,part=>fold(part,site)));case"cast":return(0,
_arithmetic_js__WEBPACK_IMPORTED_MODULE_5__.wg)(await fold(expr.of,site),expr.to);case"convert":return converted(expr.to,expr.of,site);case"upper":return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)((await fold(expr.of,site)).value.toUpperCase());case"lower":return(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)((await fold(expr.of,site)).value.
toLowerCase());case"length":return lengthOf(await follow({value:expr.of,site}));default:return void 0}}async function converted(to,of,site){const definition=(await(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(to,"type",site))?.definitions[0];if(!definition)return void 0;(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,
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
mX)("the constant",name,site);throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} cannot be \
folded: ${undeclared}`,site,{undeclared})}function differing(name,{definitions}){return(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.zs)(name,definitions,'leave al\
l but one out of "paths" and "context", or use "regex"')}function valueOf(definition,from){return{value:definition.declaration.value,site:(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.
Ve)(definition,from)}}async function follow({value,site}){if(value.kind!=="name")return{value,site};const meaning=await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.
$I)(value.name,"value",site);if(!meaning)return{value:builtinOf(value.name,site),site};if(meaning.definitions.length>1)throw differing(value.name,meaning);return follow(
await propertyOf(valueOf(meaning.definitions[0],site),meaning.rest))}async function propertyOf(owner,[key,...rest]){if(key===void 0)return owner;const{value,site}=await follow(
owner);if(value.kind!=="object"){if(key==="length")return{value:{kind:"length",of:value},site};if(key==="value"&&!isCollection({value}))return propertyOf({value,
site},rest);if(!isCollection({value}))throw notConstant(value,site);return propertyOf({value:{kind:"pluck",of:value,key},site},rest)}const items=await itemsOf({
value,site});const item=items.find(({name})=>name===key);if(item)return propertyOf(item,rest);const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(key,
items.map(({name})=>name),3);throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} has no prop\
erty ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(key)}${near&&`.${near}`}`,site)}async function itemsOf(of){const members=await enumNamed(of.value,of.site);
if(members)return members;const{value,site}=await follow(of);const here=site.trail.at(-1)?.span??NOWHERE;const spanOf=expr=>"span"in expr&&expr.span||("of"in expr?
spanOf(expr.of):here);const inner=expr=>itemsOf({value:expr,site});switch(value.kind){case"list":return limited(site,await inTurn(value.items,async item=>{if(item.
kind==="spread")return inner(item.of);const name=item.kind==="name"?(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(item.name.replace(/\.value$/,"")):void 0;return[
{name,value:item,site,span:spanOf(item)}]}));case"object":{const entries=await inTurn(value.entries,async({key,value:item})=>key?[{name:(await fold(key,site)).value,
value:item,site,span:spanOf(key)}]:inner(item));return[...new Map(entries.flat().map(entry=>[entry.name,entry])).values()]}case"keys":return(await inner(value.of)).
map((item,index)=>({...item,name:void 0,value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(item.name??String(index))}));case"pluck":return inTurn(
await inner(value.of),async item=>{const property=await propertyOf(item,[value.key]);return{value:property.value,site:property.site,span:spanOf(property.value)}});case"\
iterate":{const isObject=!await enumNamed(value.of,site)&&(await follow({value:value.of,site})).value.kind==="object";return inner(isObject?{kind:"keys",of:value.
of}:value.of)}case"values":case"convert":if(value.kind==="convert"&&!await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(value.to,"type",site))break;return inner(
value.of);case"binary":if(value.op==="+"||value.op==="|")return limited(site,[await inner(value.left),await inner(value.right)]);break;case"string":case"number":case"\
word":throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} is one value, not a list; use "con\
st" in a join`,site)}throw notConstant(value,site)}const NOWHERE={start:0,end:0,line:1,column:1,endLine:1,endColumn:1};const MOST_ITEMS=1e5;function limited(site,groups){
const items=groups.flat();if(items.length>MOST_ITEMS)throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(
site.scope)} has over ${MOST_ITEMS} items`,site);return items}async function enumNamed(expr,site){if(expr.kind!=="name")return void 0;const[definition,...others]=(await(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(expr.name,"type",site))?.definitions??[];const type=definition?.declaration.type;if(!definition||others.length>0)return void 0;
if(type?.kind==="enum")return enumItems(type,(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,site));const literals=type?.kind==="union"?type.of.filter(
part=>part.kind==="literal"):[];if(type?.kind!=="union"||literals.length<type.of.length||site.source.language.arithmetic!=="python")return void 0;return itemsOf(
{value:{kind:"list",items:literals.map(({value})=>value)},site:(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,site)})}function enumItems({members,byName},site){
return members.map(({name,span,value,wire},position)=>({name,span,value:value??wire??(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(name),position:value?
void 0:position,written:byName&&wire,site:{...site,line:span.line}}))}function notConstant(expr,site){const part=expr.kind==="unknown"?expr.text:expr.kind==="co\
nvert"?`${expr.to}(\u2026)`:void 0;const cause=part?`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(part)} is not a constant`:"its operands have no consta\
nt result";return new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} cannot be folded: ${cause}; \
use "regex"`,site)}async function inTurn(items,map){const results=[];for(const item of items)results.push(await map(item));return results}}),3394:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{zs:()=>ambiguous,U3:()=>endsWithName,ZQ:()=>importOf,$I:()=>lookup,mX:()=>notFound});var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var languages=__webpack_require__(2914);var modules2=__webpack_require__(34218);
var nodes=__webpack_require__(78432);var globs=__webpack_require__(16851);;function likeness(from,{kind,location},path){const name=(0,modules2.wj)(path);if(location!==
void 0&&(0,globs.UO)(name,location))return Number.MAX_SAFE_INTEGER;if((0,modules2.n3)(from))return 0;const spelled=part=>part.replace(/^[@~#$]/,"").replaceAll("\
-","_");const own=name.replace(/\/index$/,"").split("/").map(spelled);const written=from.includes("/")?from.replace(/\.[cm]?[jt]sx?$/,"").split("/"):from.split(
".");const parts=written.filter(part=>part!=="index").map(spelled);const last=parts.at(-1)??"";if(location!==void 0&&own.at(-1)===last)return 0;const isOurs=kind===
"missing"||location!==void 0||/^([$#~]|@\/|crate\b)/.test(from);const isInPackage=own.includes("src")&&`_${parts[0]}`.endsWith(`_${own[own.lastIndexOf("src")-1]}`);
const isLike=isOurs||own.includes(last)||isInPackage;return isLike?parts.filter(part=>own.includes(part)).length+1:0}var origin=__webpack_require__(96888);var selectors_sources=__webpack_require__(
79010);;async function lookup(name,wanted,site){const{source}=site;const parts=name.split(".");const search={wanted,site,seen:new Set};for(let scope=site.scope;;scope=
(0,origin.bf)(scope)){const own=declaredIn([source],parts,search,scope);if(own)return own;if(scope==="")break}const imported=await throughImports(source,parts,search);
if(imported||importOf(name,source))return imported;const beside=declaredIn(await site.resolution.sources.mayDeclareBeside(parts[0],source.path),parts,search);return beside??
await byModulePath(parts,search)??anywhere(parts,search,()=>1)}function importOf(name,source){const dot=name.indexOf(".");const first=dot<0?name:name.slice(0,dot);
return source.facts.imports.findLast(({local})=>local===first)}function notFound(what,name,site){const from=importOf(name,site.source)?.from;const origin2=from?
` (imported from ${(0,words.TL)(from)})`:"";return`${what} ${(0,words.TL)(name)}${origin2} is not declared in "paths" or "context"; add its file to "context"`}function ambiguous(name,definitions,advice){
const places=definitions.map(({source:source2,declaration:declaration2})=>{const place=(0,errors._M)({path:source2.path,line:declaration2.span.line});return declaration2.
name===name?place:`${declaration2.name} at ${place}`});const{source,declaration}=definitions[0];const message=`${(0,words.TL)(name)} is ambiguous: it is declare\
d ${definitions.length} times (${(0,words.KE)(places)}); ${advice}`;return new origin.UG(message,{source,line:declaration.span.line})}function endsWithName(name,end){
return name===end||name.endsWith(`.${end}`)}function splits(parts,wanted){const all=parts.map((_,cut)=>({name:parts.slice(0,cut+1).join("."),rest:parts.slice(cut+
1)}));return wanted==="type"?all.slice(-1):all.reverse()}function matching(sources,name,search,test){const within=search.site.trail.at(-1);const definitions=[];
for(const source of sources){for(const declaration of source.named.get((0,origin.S_)(name))??[]){if(declaration[search.wanted]&&declaration!==within&&test(declaration))
definitions.push({source,declaration})}}return definitions}function declaredIn(sources,parts,search,scope=""){for(const{name,rest}of splits(parts,search.wanted)){
const definitions=matching(sources,name,search,each=>each.name===(0,nodes.LX)(scope,name));if(definitions.length>0)return{definitions,rest}}return void 0}async function throughImports(source,parts,search){
const bound=importOf(parts[0],source);if(bound)return inModule(bound.from,source,[...bound.name?.split(".")??[],...parts.slice(1)],search);for(const{local,from}of source.
facts.imports){const found=local==="*"?await inModule(from,source,parts,search):void 0;if(found)return found}return void 0}async function inModule(from,importer,parts,search){
const key=`${importer.path}\0${from}\0${parts.join(".")}`;if(parts.length===0||search.seen.has(key))return void 0;search.seen.add(key);const{sources,used}=search.
site.resolution;const module=await sources.files.ask(["module",from,importer.path]);const files=module.paths;const declared=declaredIn(await sources.mayDeclare(
parts[0],files),parts,search);if(declared)return declared;if(importer.language.importsFolders){const isNamed=({facts})=>`/${from}`.endsWith(`/${facts.package}`);
const mayBeOurs=module.isGuess&&module.kind==="external";const isLikely=path=>from.includes("/")||path.split("/").length<=2;return mayBeOurs?anywhere(parts,search,
(path,source)=>Number(isNamed(source)&&isLikely(path))):void 0}for(const file of await sources.mentioning(new RegExp(`\\*|${(0,selectors_sources.S)(parts[0]).source}`),
files)){const passedOn=await throughImports(file,parts,search);if(!passedOn)continue;used.add(file.path);return passedOn}const inner=await inModule(`${from}${/^\.|\//.
test(from)?"/":"."}${parts[0]}`,importer,parts.slice(1),search);if(inner||parts[0]==="default")return inner;return anywhere(parts,search,(path,{facts})=>facts.package===
from?Infinity:likeness(from,module,path))}async function byModulePath(parts,search){return parts.length>1?inModule(parts[0],search.site.source,parts.slice(1),search):
void 0}async function anywhere(parts,search,score){const{resolution,source:from}=search.site;const candidates=(await resolution.sources.mayDeclare(parts[0])).filter(
({path})=>sameLanguage(path,from.path));for(const{name,rest}of splits(parts,search.wanted)){const all=matching(candidates,name,search,each=>!each.local&&endsWithName(
each.name,name));const likely=all.filter(({source})=>score(source.path,source)>0);const outermost=(0,collections.bE)(likely,({declaration})=>declaration.name===
name?2:1);const likeliest=(0,collections.bE)(outermost,({source})=>score(source.path,source));const definitions=(0,collections.bE)(likeliest,({source})=>(0,modules2.
O_)(source.path,from.path));if(definitions.length>0)return{definitions,rest}}return void 0}function sameLanguage(a,b){return(0,languages.cL)(a)===(0,languages.cL)(
b)}}),54819:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M6:()=>declaredMembers,SQ:()=>classConstants,
Tv:()=>memberValues,XW:()=>constantsOfType,gk:()=>constantItem,lS:()=>membersOf});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _by_hand_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14513);var _fields_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95151);var _fold_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(3394);var _origin_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96888);var _sources_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
79010);var _types_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(71373);const MOST_COMBINATIONS=1e4;async function membersOf({type,site}){const inner=part=>membersOf(
{type:part,site});const here=site.trail.at(-1).span;switch(type.kind){case"enum":return(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.SW)(type,site);case"literal":return(0,
_types_js__WEBPACK_IMPORTED_MODULE_7__.qv)(type)?[]:[{value:type.value,site,span:"span"in type.value&&type.value.span||here}];case"union":return(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.
lo)(type.of,inner)).flat();case"array":return inner(type.of);case"named":return namedMembers(type,site);case"keyof":return(await(0,_fields_js__WEBPACK_IMPORTED_MODULE_2__.
aH)({type:type.of,site})).fields.map(({field,site:at})=>({value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(field.name),site:at,span:field.span}));case"\
index":return indexed(type.of,type.keys,site);case"extract":case"exclude":{const listed=new Set((await memberValues({type:type.keys,site})).map(({value})=>value));
const all=await memberValues({type:type.of,site});return all.filter(({value})=>listed.has(value)===(type.kind==="extract")).map(({item})=>item)}case"typeof":{const{
value}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.e6)({value:type.value,site});return(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.P3)({value})&&value.kind!=="obj\
ect"?(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.S3)({value:type.value,site}):[{value:type.value,site,span:here}]}case"template":return(await combinations(type.of,
site)).map(value=>({value:(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(value),site,span:here}));default:{const advice=type.kind==="struct"?'use\
 "fields", or name one field as "Type.field"':'use "regex"';const message=`the members of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(site.scope)} cann\
ot be listed from ${(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.q0)(type)}; ${advice}`;throw new _origin_js__WEBPACK_IMPORTED_MODULE_5__.UG(message,site,{notEnumerable:true})}}}
async function memberValues(of){return(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.lo)(await membersOf(of),async item=>({value:(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.
AU)(item.value,item.site)).value,item}))}async function namedMembers(type,site){const argument=site.typeArguments?.get(type.name);if(argument)return membersOf(argument);
const definitions=await(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.mu)(type.name,site);const args=(type.args??[]).map(each=>({type:each,site}));if(definitions)return(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_3__.lo)(definitions,each=>declaredMembers(each,site,args))).flat();const member=(await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_4__.
$I)(type.name,"value",site))?.definitions[0];if(member&&type.name.includes("."))return[constantItem(member,site)];if((0,_types_js__WEBPACK_IMPORTED_MODULE_7__.sO)(
type.name))return membersOf({type:{kind:"other",text:type.name},site});throw(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.p2)(type.name,site)}async function declaredMembers(definition,from,args){
const typed=(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.QP)(definition,from,args);const{type,site}=typed;if(type.kind==="named"&&site.source.language.importsFolders){
const constants2=await constantsOfType((0,_origin_js__WEBPACK_IMPORTED_MODULE_5__.S_)(definition.declaration.name),definition.source.path,site.resolution);if(constants2.
length>0){const written=await(0,_by_hand_js__WEBPACK_IMPORTED_MODULE_1__.tC)(typed);return constants2.map(constant=>({...constantItem(constant,site.resolution),
written}))}if((0,_types_js__WEBPACK_IMPORTED_MODULE_7__.sO)(type.name)){const advice=`add their files to "context", or pick untyped constants by name, as in ${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(`${site.scope}*`)}`;throw new _origin_js__WEBPACK_IMPORTED_MODULE_5__.UG(`no constant has the type ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.
TL)(site.scope)}; ${advice}`,site)}}const constants=classConstants(definition);if(constants.length>0)return constants.map(constant=>constantItem(constant,site));
return membersOf(typed)}function classConstants({source,declaration}){const{type,name,serialised}=declaration;if(type?.kind==="enum"||type?.kind==="struct"&&serialised)
return[];const constants=source.facts.declarations.filter(each=>each.value&&each.name.startsWith(name)&&each.local===declaration.local&&(0,_origin_js__WEBPACK_IMPORTED_MODULE_5__.
bf)(each.name)===name);const names=new Set(constants.map(each=>(0,_origin_js__WEBPACK_IMPORTED_MODULE_5__.S_)(each.name)));const hasState=type?.kind==="struct"&&
type.fields.some(field=>!names.has(field.name));return hasState?[]:constants.map(each=>({source,declaration:each}))}async function constantsOfType(type,path,{sources}){
const files=await sources.mentioning((0,_sources_js__WEBPACK_IMPORTED_MODULE_6__.S)(type),sources.beside(path));const all=files.flatMap(source=>{const unparsed=source.
facts.unparsed?.find(({text:words})=>(0,_sources_js__WEBPACK_IMPORTED_MODULE_6__.S)(type).test(words));if(unparsed)throw(0,_origin_js__WEBPACK_IMPORTED_MODULE_5__.
V)(type,source,unparsed.line);const constants=source.facts.declarations.filter(({memberOf,local})=>memberOf===type&&!local);return constants.map(declaration=>({
source,declaration}))});const names=new Set(all.map(({declaration})=>declaration.name));return all.filter(({declaration:{value}})=>!(value?.kind==="name"&&names.
has(value.name)))}function constantItem(definition,from){const{name,span}=definition.declaration;return{...(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.RP)(definition,
from),name:(0,_origin_js__WEBPACK_IMPORTED_MODULE_5__.S_)(name),span}}async function indexed(of,keys,site){const everyItem=(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.
XO)(keys);if(of.kind==="typeof"&&(everyItem||keys.kind==="keyof"))return(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.S3)({value:of.value,site});if(everyItem)return membersOf(
{type:of,site});const{type:item,site:at}=await(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.qZ)({type:of,site});const key=keys.kind==="literal"&&keys.value.kind==="\
string"?keys.value.value:void 0;if(key!==void 0&&item.kind==="index"&&item.of.kind==="typeof"&&(0,_types_js__WEBPACK_IMPORTED_MODULE_7__.XO)(item.keys)){return(0,
_fold_js__WEBPACK_IMPORTED_MODULE_3__.S3)({value:{kind:"pluck",of:item.of.value,key},site:at})}return(await(0,_fold_js__WEBPACK_IMPORTED_MODULE_3__.lo)(await(0,
_fields_js__WEBPACK_IMPORTED_MODULE_2__.s$)({type:of,site},keys),membersOf)).flat()}async function combinations(parts,site){let all=[""];for(const type of parts){
const values=await memberValues({type,site});if(all.length*values.length>MOST_COMBINATIONS){throw new _origin_js__WEBPACK_IMPORTED_MODULE_5__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.
TL)(site.scope)} has over ${MOST_COMBINATIONS} members`,site)}all=all.flatMap(start=>values.map(({value})=>start+value))}return all}}),96888:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CD:()=>attempt,SY:()=>afresh,S_:()=>lastPart,UG:()=>Unresolved,V:()=>brokenAt,Ve:()=>enter,bf:()=>ownerOf,jg:()=>Resolution});
var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);class Resolution{sources;ignoreBases;tag;usage;used=new Set;folded=new Map;typesNamed=new Map;steps=0;constructor(sources,ignoreBases=[],tag,usage){
this.sources=sources;this.ignoreBases=ignoreBases;this.tag=tag;this.usage=usage}}class Unresolved extends Error{why;miss;constructor(message,{source,line},why={}){
super(message);this.why=why;this.miss={message,path:source.path,line,...why.isMissing&&{isUndeclared:true}}}}const LONGEST_TRAIL=2e3;const MOST_STEPS=1e5;function enter({
source,declaration},from){const{resolution,trail}=from instanceof Resolution?{resolution:from,trail:[]}:from;const{name,span,broken}=declaration;const site={resolution,
source,scope:name,line:span.line,trail:[...trail,declaration]};resolution.used.add(source.path);if(broken)throw brokenAt(name,source,broken);if(trail.includes(declaration))
throw new Unresolved(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(name)} is defined in terms of itself`,site);if(trail.length>LONGEST_TRAIL||++resolution.
steps>MOST_STEPS){throw new Unresolved(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)((trail[0]??declaration).name)} depends on too many declarations; us\
e "regex"`,site)}return site}function afresh(site,span){const{scope:name,line}=site;return{...site,trail:[{name,span:span??{start:0,end:0,line,column:1,endLine:line,
endColumn:1}}]}}function brokenAt(name,source,line){const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(name)} cannot be read because of a parse\
 error at line ${line}; mend it, or use "regex"`;return new Unresolved(message,{source,line})}async function attempt(resolve){try{return await resolve()}catch(error){
if(error instanceof Unresolved)return error;throw error}}function lastPart(name){return name.slice(name.lastIndexOf(".")+1)}function ownerOf(name){return name.slice(
0,Math.max(0,name.lastIndexOf(".")))}}),79010:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>wholeWord,
j:()=>Sources});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _text_regex_escape_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(57664);
var _project_file_set_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16404);var _languages_expressions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
45302);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2914);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(78432);
var _origin_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96888);const indexes=new WeakMap;class Sources{store;parsesAll;files;opened=new Map;all;constructor(store,files,parsesAll=false){
this.store=store;this.parsesAll=parsesAll;this.files=files instanceof _project_file_set_js__WEBPACK_IMPORTED_MODULE_1__.D?files:_project_file_set_js__WEBPACK_IMPORTED_MODULE_1__.
D.of(store,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(files).filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.cL))}get paths(){return this.
all??=this.files.paths.filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.cL)}open(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(this.
opened,path,async()=>{const facts=await this.store.get("declarations",path);const named=indexes.get(facts.declarations)??(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
$z)(facts.declarations.flatMap(withMembers),({name})=>(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.S_)(name));indexes.set(facts.declarations,named);return{path,language:await(0,
_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.rI)(path),facts,named}})}async mayDeclare(word,among){if(!this.parsesAll&&among)return this.mentioning(wholeWord(
word),among);const paths=await this.files.ask(this.parsesAll?["declaring",word]:["declaring",word,{}]);return this.openEach(paths.filter(path=>among?.includes(path)??
true))}async mayDeclareBeside(word,path){const among={folder:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)};const paths=await this.files.ask(this.parsesAll?
["declaring",word]:["declaring",word,among]);return this.openEach(paths.filter(each=>isBeside(each,path)))}async mentioning(pattern,among){const paths=among?await this.
store.having(among,pattern):await this.files.ask(["search",{pattern}]);return this.openEach(paths.filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.cL))}beside(path){
return this.files.answer(["paths",node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)]).filter(each=>isBeside(each,path))}async textsBeside(path,word){const found=await this.
files.ask(["search",{folder:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path),words:[word]}]);const holding=found.filter(each=>isBeside(each,path));return Promise.
all(holding.map(async each=>[each,await this.store.tree.source(each)]))}openEach(paths){return Promise.all(paths.map(path=>this.open(path)))}}function isBeside(a,b){
return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(a)===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(b)&&(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.
cL)(a)===(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.cL)(b)}const wholeWord=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Mw)(word=>new RegExp(`(\
?<!\\w)${(0,_text_regex_escape_js__WEBPACK_IMPORTED_MODULE_6__.$)(word)}(?!\\w)`));function withMembers(declaration){const{type,name,local,broken}=declaration;if(type?.
kind!=="enum")return[declaration];const owner=type.unscoped?(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.bf)(name):name;const constants=type.members.map(member=>({
name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__.LX)(owner,member.name),span:member.span,value:member.value??member.wire??(0,_languages_expressions_js__WEBPACK_IMPORTED_MODULE_2__.
Qq)(member.name),local,broken}));return[declaration,...constants]}}),71373:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$4:()=>oneType,Dn:()=>travelling,QP:()=>typeOf,XO:()=>isEveryItem,fT:()=>expand,fz:()=>withOtherParts,mu:()=>definitionsOf,p2:()=>unknownType,
q0:()=>describe,qZ:()=>aliased,qv:()=>isNothing,sO:()=>isPrimitive});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
71670);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3394);var _origin_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96888);function definitionsOf(name,site,arity){const known=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(site.resolution.typesNamed,site.trail.at(-1),
()=>new Map);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(known,`${name} ${arity} ${site.scope} ${site.source.path}`,()=>findDefinitions(name,
site,arity))}async function findDefinitions(name,site,arity){const meaning=await(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.$I)(name,"type",site);const fitting=meaning?.
definitions.filter(({declaration})=>declaration.parameters?.length===arity)??[];if(!meaning)return void 0;const candidates=arity!==void 0&&fitting.length>0?fitting:
meaning.definitions;return withOtherParts(oneType(name,candidates,'leave all but one out of "paths" and "context"'),site.resolution)}async function withOtherParts(parts,{
sources}){const{source:home,declaration:first}=parts[0];const name=(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(first.name);const pattern=first.merges==="ever\
ywhere"&&home.language.partOfType?.(name);if(!pattern)return parts;const known=new Set(sources.beside(home.path));const beside=await sources.store.tree.children(
node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(home.path));const unread=beside.filter(path=>!known.has(path)&&(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
cL)(path)===(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(home.path));const[hidden]=await sources.store.having(unread,pattern);if(hidden){const message=`${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(name)} has another part in ${hidden}; add that file to "context"`;throw new _origin_js__WEBPACK_IMPORTED_MODULE_3__.
UG(message,{source:home,line:first.span.line})}const isPart=({name:full,merges,parameters})=>full===first.name&&merges==="everywhere"&&parameters?.length===first.
parameters?.length;const others=(await sources.mayDeclare(name)).filter(({facts})=>facts.package===home.facts.package).flatMap(source=>(source.named.get(name)??
[]).filter(isPart).map(declaration=>({source,declaration})));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.pD)([...parts,...others],({declaration})=>declaration)}
function oneType(name,definitions,advice){const first=definitions[0];const isPart=({source,declaration})=>declaration.name===first.declaration.name&&(declaration.
merges==="everywhere"||declaration.merges==="file"&&source===first.source);if(definitions.length>1&&!definitions.every(isPart))throw(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.
zs)(name,definitions,advice);return definitions}function typeOf(definition,from,args=[]){const site=(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.Ve)(definition,from);
const{type,parameters}=definition.declaration;if(!parameters?.length)return{type,site};const typeArguments=new Map;parameters.forEach(({name,default:fallback},index)=>{
const open={kind:"other",text:`the type parameter ${name}`};typeArguments.set(name,args[index]??{type:fallback??open,site})});return{type,site:{...site,typeArguments}}}
async function expand(named,site){const argument=site.typeArguments?.get(named.name);if(argument)return[argument];const isOwn=site.source.named.has(named.name)||
(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.ZQ)(named.name,site.source)?.from.startsWith(".");const builtin=isOwn?void 0:wellKnown(named,site,"builtinTypes");if(builtin)
return builtin;const args=(named.args??[]).map(type=>({type,site}));const definitions=await definitionsOf(named.name,site,args.length);return definitions?.map(definition=>typeOf(
definition,site,args))??wellKnown(named,site,"libraryTypes")}function wellKnown({name,args=[]},site,table){const{usage}=site.resolution;if(!usage)return void 0;
const imported=(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.ZQ)(name,site.source);const original=name.includes(".")?name:imported?.name??name;const rows=site.source.
language.serialisers?.flatMap(serialiser=>serialiser[table]??[]);const[,found]=rows?.find(([pattern])=>pattern.test(original))??[];const type=typeof found==="fu\
nction"?found(args,usage,imported?.from??""):found;return type&&[{type,site}]}function travelling({type,site}){const direction=site.resolution.usage?.direction;
return direction&&(direction==="reads"?type.readAs:type.writtenAs)}function unknownType(name,site){return new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
TL)(site.scope)} is only partly resolved: ${(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.mX)("the type",name,site)}`,site)}function describe(type){if(type.kind===
"other")return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(type.text);if(type.kind==="named")return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(type.
name);const words={struct:"a type with fields",enum:"an enum",union:"a union",array:"a list",map:"a map",scalar:"a single value",literal:"a literal"};return words[type.
kind]??`a computed type (${type.kind})`}function isPrimitive(name){return/^(str|string|bool|bytes?|rune|any|error|u?int\d*|float\d*)$/.test(name)}function isEveryItem(keys){
return keys.kind==="other"&&keys.text==="number"}async function aliased({type,site}){const[only,...others]=type.kind==="named"&&await expand(type,site)||[];return only&&
others.length===0?aliased(only):{type,site}}function isNothing(type){return type.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}}),38144:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>optimise,e:()=>forbidOptimising});var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_v8__WEBPACK_IMPORTED_MODULE_0__);let isForbidden=false;function optimise(isOn){const prefix=isOn&&!isForbidden?"--":"--no-";for(const flag of["wasm-tier-\
up","wasm-dynamic-tiering"])(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(prefix+flag)}function forbidOptimising(){isForbidden=true;optimise(false)}}),
55991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{expectBulk:()=>expectBulk,parse:()=>parse,parserOf:()=>parserOf,spanOf:()=>spanOf});var node_table_namespaceObject={};__webpack_require__.r(node_table_namespaceObject);
__webpack_require__.d(node_table_namespaceObject,{vz:()=>AFTER,Kp:()=>END,Sl:()=>ERROR_SYMBOL,b_:()=>FIELD,_P:()=>FIRST_FIELD,Wg:()=>FLAGS,C3:()=>HAS_ERROR,E1:()=>IS_EXTRA,
cE:()=>IS_MISSING,nw:()=>IS_NAMED,f7:()=>PARENT,d3:()=>START,PF:()=>SYMBOL,lR:()=>WIDTH,EL:()=>copyTree});var external_node_fs_=__webpack_require__(73024);var external_node_url_=__webpack_require__(
73136);var external_node_zlib_=__webpack_require__(38522);var bundle_files=__webpack_require__(39057);var collections=__webpack_require__(87434);;const SYMBOL=0;
const FLAGS=1;const START=2;const END=3;const PARENT=4;const AFTER=5;const FIELD=6;const FIRST_FIELD=7;const WIDTH=8;const IS_NAMED=1;const IS_EXTRA=2;const IS_MISSING=4;
const HAS_ERROR=8;const ERROR_SYMBOL=65535;const ALIASES_PER_RULE=36;const FIELD_SLICES=64;const FIELD_ENTRIES=68;const SYMBOL_METADATA=72;const ALIASES=84;const SUBTREE=8;
const TOKEN_SYMBOL=1;const TOKEN_PADDING=6;const TOKEN_SIZE=7;const TOKEN_IS_MISSING=1<<5;const PADDING=4;const SIZE=16;const ERROR_COST=32;const CHILD_COUNT=36;
const HEAP_SYMBOL=40;const BITS=44;const DESCENDANT_COUNT=56;const RULE=66;const HEAP_IS_MISSING=1<<9;const VISIBLE=1;const NAMED=2;const EXTRA=4;function copyTree(memory,language,root,offset){
return new Copier(new DataView(memory),language).copy(root,offset)}class Copier{memory;language;rows=new Int32Array(0);fields=[];constructor(memory,language){this.
memory=memory;this.language=language}copy(root,offset){const count=1+this.descendantsOf(root);const rows=this.rows=new Int32Array((count+1)*WIDTH);this.add(0,root,
0,offset+this.paddingOf(root),-1,0);for(let row=0;row<count;row++){const subtree=rows[row*WIDTH+FIRST_FIELD];rows[row*WIDTH+FIRST_FIELD]=this.fields.length;if(rows[row*
WIDTH+AFTER]>row+1)this.addChildren(subtree,row,row+1,rows[row*WIDTH+START],0)}rows[count*WIDTH+FIRST_FIELD]=this.fields.length;return{rows,fields:this.fields}}addChildren(subtree,parent,row,position,outerField){
const{language}=this;const data=this.word(subtree);const count=this.word(data+CHILD_COUNT);const rule=this.short(data+RULE);const aliases=this.word(language+ALIASES)+
2*rule*this.short(language+ALIASES_PER_RULE);const slice=this.word(language+FIELD_SLICES)+4*rule;const firstEntry=this.word(language+FIELD_ENTRIES)+4*this.short(
slice);const endOfEntries=firstEntry+4*this.short(slice+2);for(let index=0,step=0;index<count;index++){const child=data-(count-index)*SUBTREE;const bits=this.bitsOf(
child);const isStep=(bits&EXTRA)===0;const alias=isStep&&rule!==0?this.short(aliases+2*step):0;const isVisible=alias!==0||(bits&VISIBLE)!==0;const taken=Number(
isVisible)+this.descendantsOf(child);if(index>0)position+=this.paddingOf(child);let field=0;for(let entry=firstEntry;isStep&&taken>0&&entry<endOfEntries;entry+=
4){if(this.memory.getUint8(entry+2)!==step)continue;const isInherited=this.memory.getUint8(entry+3)!==0;if(!isInherited)field||=this.short(entry);if(isVisible||
!isInherited)this.fields.push(this.short(entry),isInherited?~row:row)}if(isStep)field||=outerField;if(isVisible)this.add(row,child,alias,position,parent,field);else if(taken>
0){const first=this.fields.length;this.addChildren(child,parent,row,position,field);this.keepInherited(first,firstEntry,isStep?endOfEntries:firstEntry,step)}row+=
taken;position+=this.sizeOf(child);if(isStep)step++}}keepInherited(first,firstEntry,endOfEntries,step){const{fields}=this;for(let at=first;at<fields.length;at+=
2){const wanted=fields[at]|step<<16|1<<24;let entry=firstEntry;while(entry<endOfEntries&&this.word(entry)!==wanted)entry+=4;if(entry===endOfEntries)fields[at]=0}}add(row,subtree,alias,start,parent,field){
const{rows,memory}=this;const data=this.word(subtree);const bits=this.bitsOf(subtree);const at=row*WIDTH;const isToken=(data&1)!==0;const isNamed=alias?memory.getUint8(
this.word(this.language+SYMBOL_METADATA)+3*alias+1):bits&NAMED;const isMissing=isToken?data&TOKEN_IS_MISSING:bits&HEAP_IS_MISSING;const symbol=isToken?memory.getUint8(
subtree+TOKEN_SYMBOL):this.short(data+HEAP_SYMBOL);const hasError=isMissing||symbol===ERROR_SYMBOL||!isToken&&this.word(data+ERROR_COST)>0;rows[at+SYMBOL]=alias||
symbol;rows[at+FLAGS]=(isNamed?IS_NAMED:0)|(bits&EXTRA?IS_EXTRA:0)|(isMissing?IS_MISSING:0)|(hasError?HAS_ERROR:0);rows[at+START]=start;rows[at+END]=start+this.
sizeOf(subtree);rows[at+PARENT]=parent;rows[at+AFTER]=row+1+this.descendantsOf(subtree);rows[at+FIELD]=field;rows[at+FIRST_FIELD]=subtree}bitsOf(subtree){const data=this.
word(subtree);return data&1?data>>1:this.short(data+BITS)}descendantsOf(subtree){const data=this.word(subtree);return data&1||this.word(data+CHILD_COUNT)===0?0:
this.word(data+DESCENDANT_COUNT)}paddingOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_PADDING):this.word(data+PADDING))>>
1}sizeOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_SIZE):this.word(data+SIZE))>>1}word(address){return this.memory.
getInt32(address,true)}short(address){return this.memory.getUint16(address,true)}}var optimising=__webpack_require__(38144);var positions=__webpack_require__(60371);
;const{"vz":tree_AFTER,"Kp":tree_END,"b_":tree_FIELD,"_P":tree_FIRST_FIELD,"Wg":tree_FLAGS,"f7":tree_PARENT,"d3":tree_START,"PF":tree_SYMBOL,"lR":tree_WIDTH}=node_table_namespaceObject;
class Vocabulary{fields;types;symbols=new Map([["ERROR",[ERROR_SYMBOL]]]);fieldIds;constructor(types,fields){this.fields=fields;this.types=types.map(type=>Object.
keys({[type]:0})[0]);this.types.forEach((type,symbol)=>this.symbols.set(type,[...this.symbolsOf(type),symbol]));this.fieldIds=new Map(fields.map((name,id2)=>[name,
id2]))}typeOf(symbol){return symbol===ERROR_SYMBOL?"ERROR":this.types[symbol]??"ERROR"}symbolsOf(type){return this.symbols.get(type)??[]}fieldId(name){return this.
fieldIds.get(name)??-1}}class SyntaxTree{text;vocabulary;table;rootNode;nodes;spans;constructor(text,vocabulary,table){this.text=text;this.vocabulary=vocabulary;
this.table=table;this.nodes=new Array(table.rows[tree_AFTER]);this.rootNode=this.nodeAt(0)}nodeAt(row){return this.nodes[row]??=new SyntaxNode(this,row)}cell(row,column){
return this.table.rows[row*tree_WIDTH+column]}span(start,end){return(this.spans??=(0,positions.Ly)(this.text))(start,end)}}class SyntaxNode{tree;id;type;startIndex;endIndex;all=void 0;named=void 0;constructor(tree,id2){
this.tree=tree;this.id=id2;this.type=tree.vocabulary.typeOf(tree.cell(id2,tree_SYMBOL));this.startIndex=tree.cell(id2,tree_START);this.endIndex=tree.cell(id2,tree_END)}get text(){
return this.tree.text.slice(this.startIndex,this.endIndex)}get startPosition(){return this.pointAt(this.startIndex)}get endPosition(){return this.pointAt(this.endIndex)}get isNamed(){
return this.has(IS_NAMED)}get isExtra(){return this.has(IS_EXTRA)}get isMissing(){return this.has(IS_MISSING)}get isError(){return this.type==="ERROR"}get hasError(){
return this.has(HAS_ERROR)}get parent(){return this.id===0?null:this.tree.nodeAt(this.tree.cell(this.id,tree_PARENT))}get children(){return this.all??=this.childrenWith(
0)}get namedChildren(){return this.named??=this.childrenWith(IS_NAMED)}get firstChild(){return this.children[0]??null}get lastChild(){return this.children.at(-1)??
null}get firstNamedChild(){return this.namedChildren[0]??null}get lastNamedChild(){return this.namedChildren.at(-1)??null}get nextSibling(){const{tree,id:id2}=this;
const next=tree.cell(id2,tree_AFTER);return id2>0&&next<tree.cell(tree.cell(id2,tree_PARENT),tree_AFTER)?tree.nodeAt(next):null}get previousSibling(){const{tree,
id:id2}=this;const parent=tree.cell(id2,tree_PARENT);let row=id2-1;if(row===parent)return null;while(tree.cell(row,tree_PARENT)!==parent)row=tree.cell(row,tree_PARENT);
return tree.nodeAt(row)}get nextNamedSibling(){let next=this.nextSibling;while(next&&!next.isNamed)next=next.nextSibling;return next}get previousNamedSibling(){
let previous=this.previousSibling;while(previous&&!previous.isNamed)previous=previous.previousSibling;return previous}childForFieldName(name){const{tree,id:id2}=this;
const{fields}=tree.table;const wanted=tree.vocabulary.fieldId(name);for(let at=tree.cell(id2,tree_FIRST_FIELD),end=tree.cell(id2+1,tree_FIRST_FIELD);at<end;at+=
2){if(fields[at]!==wanted)continue;const row=fields[at+1];const found=row>=0?tree.nodeAt(row):tree.nodeAt(~row).childForFieldName(name);if(found)return found}return null}childrenForFieldName(name){
const wanted=this.tree.vocabulary.fieldId(name);return this.children.filter(child=>this.tree.cell(child.id,tree_FIELD)===wanted)}fieldNameForChild(index){const child=this.
children[index];return(child&&this.tree.vocabulary.fields[this.tree.cell(child.id,tree_FIELD)])??null}descendantsOfType(types){const{tree,id:id2}=this;const symbols=[
types].flat().flatMap(type=>tree.vocabulary.symbolsOf(type));const found=[];for(let row=id2,end=tree.cell(id2,tree_AFTER);row<end;row++){if(symbols.includes(tree.
cell(row,tree_SYMBOL)))found.push(tree.nodeAt(row))}return found}descendantAt(offset){const{tree,id:id2}=this;let row=id2;for(let high=tree.cell(id2,tree_AFTER)-
1;row<high;){const middle=row+high+1>>1;if(tree.cell(middle,tree_START)<=offset)row=middle;else high=middle-1}while(row>id2&&tree.cell(row,tree_END)<=offset)row=
tree.cell(row,tree_PARENT);return tree.nodeAt(row)}childrenWith(flags){const{tree,id:id2}=this;const children=[];for(let row=id2+1,end=tree.cell(id2,tree_AFTER);row<
end;row=tree.cell(row,tree_AFTER)){if((tree.cell(row,tree_FLAGS)&flags)===flags)children.push(tree.nodeAt(row))}return children}has(flag){return(this.tree.cell(
this.id,tree_FLAGS)&flag)!==0}pointAt(offset){const{line,column}=this.tree.span(offset,offset);return{row:line-1,column:column-1}}};const PIECE=1024;let isBulk=false;
let runtime;const parsers=new Map;function expectBulk(){if(isBulk)return;isBulk=true;if(runtime)(0,optimising.d)(true);runtime=void 0;parsers.clear()}async function parse(grammar,text,options){
return(await parserOf(grammar))(text,options)}function parserOf(grammar){return(0,collections.kY)(parsers,grammar,async()=>{const{treeSitter,memory}=await(runtime??=
loadRuntime());const language=await treeSitter.Language.load(marked((0,external_node_zlib_.gunzipSync)((0,external_node_fs_.readFileSync)((0,bundle_files.p)(`pa\
rser/${grammar}.wasm.gz`)))));const{0:address}=language;const parser=new treeSitter.Parser().setLanguage(language);const vocabulary=new Vocabulary(language.types,
language.fields);return(text,{shown=text,offset=0,edits=[]}={})=>{const tree=parser.parse(index=>shown.slice(index,index+PIECE));try{for(const edit of edits)tree.
edit(edit);return new SyntaxTree(text,vocabulary,copyTree(memory.buffer,address,tree.rootNode.id,offset))}finally{tree.delete()}}})}async function loadRuntime(){
if(!isBulk)(0,optimising.d)(false);const wasmBinary=marked((0,external_node_fs_.readFileSync)((0,bundle_files.p)("parser/web-tree-sitter.wasm")));const url=(0,external_node_url_.
pathToFileURL)((0,bundle_files.p)("parser/web-tree-sitter.js")).href+(isBulk?"?bulk":"");const treeSitter=await import(url);const memory=new WebAssembly.Memory(
{initial:512,maximum:32768});await treeSitter.Parser.init({wasmBinary,wasmMemory:memory});return{treeSitter,memory}}function marked(wasm){return isBulk?Buffer.concat(
[wasm,Buffer.of(0,1,0)]):wasm}function spanOf(node){return node.tree.span(node.startIndex,node.endIndex)}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}})};
