export const id=9656;export const ids=[9656,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,sj:()=>ABSENT,
t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={kind:"absent"};
const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={kind:"unknown",type:"number"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){
return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.
id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"\
index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.
value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind===
"fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)
return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.
add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];if(expr.kind==="call"){const{callee,args}=flow.
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),23052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>ClassLowering});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);var _lowering_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39545);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);class ClassLowering extends _lowering_js__WEBPACK_IMPORTED_MODULE_1__.
C{owner;current;packageName="";named(name){const found=this.builder.lookup(name);for(let owner=this.owner;owner&&found.kind==="name";owner=owner.outer)if(owner.
names.has(name))return owner.names.get(name);return found}get self(){return this.owner&&{kind:"typed",type:this.owner.type,self:true}}classOf(type){if(type?.kind===
"union")return this.classOf(type.of[0]);if(type?.kind!=="named")return void 0;const[first="",...rest]=type.name.replace(/^(\p{Ll}\w*\.)+/u,"").split(".");return rest.
reduce(_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc,this.named(first))}class(name,bases,annotations,lowerBody){const outer=this.owner;const classes=bases.flatMap(base=>this.
classOf(base)??[]);const[type,declared]=this.builder.class(name,classes);if(bases.length>0)declared.baseTypes=bases;this.publish(name,type);const fullName=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)(outer?.fullName??this.packageName,name);this.owner={type,declared,fullName,names:new Map,outer};lowerBody();this.annotate(annotations,type);this.owner=outer;
declared.members=withOverloads(declared.members);declared.signatures&&=withOverloads(declared.signatures)}announce(name,isStatic){this.owner?.names.set(name,(0,
_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc)(isStatic?this.owner.type:this.self,name))}publish(name,value){const{exports}=this.builder.flow;const fullName=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)(this.owner?.fullName??this.packageName,name);const overload=value.kind==="function"?exports.find(each=>each.name===fullName):void 0;if(overload)overload.value=
{kind:"either",of:[overload.value,value]};else exports.push({name:fullName,value});this.owner?.declared.members.push({name,value})}property(name,type,value,isStatic){
const declared=this.owner?.declared;if(declared&&(type||!value))declared.fields.push({name,value:this.classOf(type)??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV});
if(declared&&type)(declared.statedTypes??=[]).push({name,type});if(!value)return;const held=this.builder.slot(name,value);if(isStatic)this.publish(name,held);else
declared?.members.push({name,value:held})}function(name,start,parameters,lowerRest){const{owner}=this;const isMethod=name!==""&&!this.builder.isInFunction;return this.
builder.function({name,start,owner:isMethod?owner?.type:void 0},(fn,id2)=>{this.owner=owner;this.current=fn;const values=parameters().map(({annotations,...parameter})=>{
const value=this.parameter(fn,id2,{...parameter,type:this.classOf(parameter.statedType)});this.annotate(annotations,value);return value});fn.params.forEach((each,index)=>this.
builder.declare(each.name,values[index]));lowerRest(fn)})}method(name,value,hasBody){const declared=this.owner?.declared;if(this.builder.isInFunction)this.builder.
declare(name,value);else if(!declared)this.publish(name,value);else(hasBody?declared.members:declared.signatures??=[]).push({name,value})}signature(fn,returnType,body){
fn.returnType=returnType;fn.returnClass=this.classOf(returnType);if(!body||body.hasError||/^\{\s*\}$/.test(this.source(body)))fn.isBodiless=true}annotate(annotations,decorates){
for(const node of annotations){const found=this.annotation(node);if(!found)continue;const name=this.source(found.name).split(".").at(-1);const place={start:node.
startIndex,nameStart:found.name.endIndex-name.length};this.builder.call({callee:{kind:"name",name},name,args:found.args,...place,decorates})}}variable(name,value,type){
this.builder.declare(name,value,value.kind==="record"?void 0:type)}assignment(node,parts){const[target,operator]=[node.childForFieldName("left"),this.nameOf(node,
"operator")];const given=this.field(node,"right");const value=operator==="="?given:operator==="+="?this.plus(this.value(target),given):_facts_js__WEBPACK_IMPORTED_MODULE_0__.
HV;const[of,key]=parts(target)??[];if(of&&this.source(target).endsWith("]"))return this.storeAt(of,key,value);if(of)return this.builder.store(this.value(of),this.
source(key),value,{start:target.endIndex});const name=this.source(target);if(this.builder.lookup(name).kind!=="name")this.builder.assign(name,value);else this.builder.
store(this.self??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV,name,value,{start:target.endIndex})}anyOf(arms,test){const values=[];const source=test?this.source(test):
void 0;this.taken(test,"tested");this.builder.branches(arms.map(arm=>()=>values.push(this.value(arm))),source);return this.builder.either(values,source)}}function withOverloads(members){
return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(members,({name})=>name)].map(([name,all])=>all.length===1?all[0]:{name,value:{kind:"either",of:all.
map(({value})=>value)}})}}),45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cq:()=>NULL,FE:()=>travellingAs,
HX:()=>withStandIns,Hg:()=>stringLiteral,Jt:()=>unaryExpr,KO:()=>keywordType,L5:()=>unknown,LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,
aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,
x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31455);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55991);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);
let depth=0;function exprReader(readers){return node=>node?readNested(readers,node)??unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&
readNested(readers,node))??{kind:"other",text:node?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.nesting)return void 0;depth++;try{return readers[node.type]?.(node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node)}}function nameExpr(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){
const name=node&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function travellingAs(type,onWire){
return{...type,readAs:onWire,writtenAs:onWire}}function withStandIns(type,{readAs,writtenAs}){return{...type,readAs:readAs??type.readAs,writtenAs:writtenAs??type.
writtenAs}}function keywordType(node){return{kind:"other",text:node.text,keyword:true}}function text(value,node){return{kind:"string",value,span:node&&(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)}}function integer(value,type){return{kind:"number",value:String(value),type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(
node.text)?.[1];return{kind:"string",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote}}function wordLiteral(node,value=node.text){
return{kind:"word",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===node.text?"":void 0}}function numberLiteral(node,digits=node.
text,type){const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:digits===
node.text?"":void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,"0o"))),type,...place}}
const value=(0,_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}const ESCAPES={a:"\
\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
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
...args.slice(index,index+1)])}}}),728:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{jZ:()=>ENV_MENTION,
Zn:()=>ENV_READERS,$H:()=>asCollection,S2:()=>builtin,El:()=>emptyBases,c4:()=>envMapNames,eW:()=>importFrom,cD:()=>libraryCall,We:()=>numberType,hB:()=>serialisers,
Lr:()=>springReads});;const beanValidation={field(field,{declared:{tags={}},held,usage}){const applies=usage.direction==="reads"&&usage.validates!==false&&tags.
notNull&&tags.visible;if(!applies||held.defaulted||tags.primitive&&!held.nullable)return field;return{...field,required:true,nullable:false,mayBeAbsent:false}}};
var expressions=__webpack_require__(45302);var types=__webpack_require__(5369);;function page(fields){return{...(0,types.N_)(fields,{visible:"true",primitive:"t\
rue"}),others:"kept"}}function springSlice(args){const counts={number:types.vh,size:types.vh,numberOfElements:types.vh};return{content:(0,types.c3)(args),...counts,
first:types.Jx,last:types.Jx,empty:types.Jx,pageable:types.n0,sort:types.n0}}const jackson={builtinTypes:[[/^(String|CharSequence|char|Char|Character)$/,types.An],
[/^(byte|short|int|U?(Byte|Short|Int)|Integer)$/,types.vh],[/^(long|U?Long|BigInteger)$/,(0,types.Js)(types.vh)],[/^(float|double|Float|Double|Number)$/,types.uk],
[/^BigDecimal$/,(0,types.Js)(types.uk)],[/^[bB]oolean$/,types.Jx],[/^(Object|Any|void|Void|Unit)$/,types.n0],[/^(java\.util\.)?(Mutable|Hash|LinkedHash|Tree|Sorted|Concurrent(Hash)?|Enum)?Map$/,
types.A7],[/^(java\.util\.)?(List|Set|Collection|Iterable|ArrayList)$/,types.c3],[/^ByteArray$/,types.E9]],libraryTypes:[[/(^|\.)(UUID|Uuid)$/,types.kk],[/(^|\.)(URI|URL|Locale|Currency|ZoneId|TimeZone|LocalTime|YearMonth)$/,
types.An],[/(^|\.)(Local|Zoned|Offset)DateTime$/,(0,types.Js)(types.lv)],[/(^|\.)LocalDate$/,(0,types.Js)((0,types.d_)("string","date"))],[/(^|\.)(Instant|Date|Timestamp|Calendar)$/,
(0,types.EB)(types.lv,types.uk)],[/(^|\.)Duration$/,(0,types.EB)(types.An,types.uk)],[/(^|\.)(MultipartFile|FilePart)$/,types.PW],[/^(ObjectNode|JSONObject|JsonObject|Properties)$/,
(0,types.A7)([])],[/^(ArrayNode|JSONArray|JsonArray)$/,(0,types.c3)([])],[/^Slice$/,args=>page(springSlice(args))],[/^(I?Page|PageImpl)$/,(args,_usage,from)=>{if(from.
startsWith("com.baomidou"))return page({records:(0,types.c3)(args),total:types.vh,size:types.vh,current:types.vh,pages:types.vh});if(!/^(org\.springframework|$)/.
test(from))return void 0;return page({...springSlice(args),totalElements:types.vh,totalPages:types.vh})}]],field(field,{declared:{tags={}},held,options,usage}){
if(options.serialiser==="kotlinx")return field;const nullable=field.nullable||!(tags.primitive||tags.kotlin);if(usage.direction==="writes"){const include=tags.include??
options.include??"ALWAYS";const omitsMore=/^NON_(EMPTY|DEFAULT)$/.test(include);const omits=include.startsWith("NON_");return{...field,nullable:nullable&&!omits,
mayBeAbsent:omitsMore||omits&&nullable}}const shape=(0,types._I)(field.shape,{string:["number","boolean"],integer:["string"],number:["string"],boolean:["string",
"integer"]});const isNeeded=tags.kotlin&&tags.parameter&&!nullable&&!held.defaulted&&!tags.primitive;const required=options.serialiser==="jackson"&&Boolean(isNeeded||
tags.demanded&&tags.parameter);return{...field,shape,nullable,required,mayBeAbsent:!required}},object({closed},{options,usage}){return{closed:closed&&!(usage.direction===
"reads"?options.readsMore:options.writesMore)}},enumType(type,{direction,tag="json"}){const{byValue,byHand,hasCreator}=type.options??{};if(byHand||direction==="\
reads"&&hasCreator&&!byValue)return types.n0;if(tag!=="json"&&(byValue||type.members.some(({wire})=>wire)))return types.n0;if(byValue)return type;return{...type,
members:type.members.map(member=>({...member,value:member.wire??(0,expressions.Qq)(member.name)}))}},enumShape(listed,{options},{direction,ignoresCase,tag="json"}){
if(direction==="writes")return listed;const takesPosition=tag==="json"&&listed.values.every(({value})=>typeof value==="string");const shape=takesPosition?{...listed,
takesPosition}:listed;if(options?.hasCreator||options?.readsMore)return{...shape,closed:false};return ignoresCase?{...shape,ignoresCase}:shape}};;const kotlinx={
field(field,{held,options,usage}){if(options.serialiser!=="kotlinx")return field;if(usage.direction==="writes")return{...field,mayBeAbsent:held.defaulted===true};
const mayBeAbsent=held.defaulted===true||field.nullable;return{...field,mayBeAbsent,required:!mayBeAbsent}}};;const NUMBER_TYPES=new Map([["byte","i8"],["short",
"i16"],["int","i32"],["integer","i32"],["long","i64"],["ubyte","u8"],["ushort","u16"],["uint","u32"],["ulong","u64"],["float","float"],["double","float"]]);function numberType(name=""){
return NUMBER_TYPES.get(name.toLowerCase())}function builtin(name){const[,owner,which]=/^(\w+)\.(MIN|MAX)_VALUE$/.exec(name)??[];const type=numberType(owner);return type&&
type!=="float"?(0,expressions.LF)(type,which==="MIN"?"min":"max"):void 0}const emptyBases=/^(java\.(lang|io)\.)?(Object|Any|Record|Serializable|Cloneable|Comparable|Parcelable)$/;
const STANDARD_COLLECTION=/^(Mutable|Immutable|Array|Linked|(Linked)?Hash|Tree|Sorted|Enum)?(List|Set|Collection|Array)$/;function asCollection(type){if(type.kind!==
"named"||!type.args?.[0]||!/^\w*(List|Set|Collection|Array)$/.test(type.name))return type;const list={kind:"array",of:type.args[0]};return STANDARD_COLLECTION.test(
type.name)?list:(0,expressions.FE)(list,type)}const serialisers=[jackson,kotlinx,beanValidation];const LISTS=/(^|\.)((Immutable|Enum)?(List|Set)|Stream)\.of$|(^|\.)(asList|singleton(List)?|new(Array|Hash)(List|Set))$|^\w*([lL]ist|[sS]et|[aA]rray)Of$/;
const COPIES=/(^|\.)(unmodifiable(List|Set|Map|Collection)|copyOf)$|^(Linked|Tree)?(Hash|Array)?(List|Set|Map)$|^(Pattern\.compile|Regex|String\.valueOf)$/;const MILLISECONDS=new Map(
Object.entries({MILLISECONDS:1,SECONDS:1e3,MINUTES:6e4,HOURS:36e5,DAYS:864e5}));function timeConversion(callee,[amount]){const[,from="",to=""]=/\bTimeUnit\.(\w+)\.to(\w+)$/.
exec(callee.replace(/Millis$/,"Milliseconds"))??[];const[factor,divisor]=[MILLISECONDS.get(from),MILLISECONDS.get(to.toUpperCase())];if(!amount||!factor||!divisor)
return void 0;const milliseconds={kind:"binary",op:"*",left:(0,expressions.nd)(factor,"i64"),right:amount};return{kind:"binary",op:"/",left:milliseconds,right:(0,
expressions.nd)(divisor)}}function libraryCall(callee,args){if(LISTS.test(callee)||/^((Map\.)?entry|Pair)$/.test(callee))return{kind:"list",items:args};if(COPIES.
test(callee))return args.length===1&&args[0].kind!=="number"?args[0]:void 0;if(/(^|\.)(Immutable)?Map\.of$/.test(callee)&&args.length%2===0){return{kind:"object",
entries:args.flatMap((key,at)=>at%2===0?[{key,value:args[at+1]}]:[])}}if(!/(^|\.)ofEntries$|^\w*[mM]apOf$/.test(callee))return timeConversion(callee,args);const entries=args.
map(pair=>pair.kind==="list"&&pair.items.length===2?{key:pair.items[0],value:pair.items[1]}:{value:pair});return{kind:"object",entries}}function importFrom(path,wildcard,alias){
if(wildcard)return{local:"*",from:path};const parts=path.split(".").filter(part=>part!=="Companion");const cut=parts.findIndex(part=>/^\p{Lu}/u.test(part));return{
local:alias??parts.at(-1),from:parts.slice(0,cut).join("."),name:parts.slice(cut).join(".")}}const ENV_MENTION=/getenv|[dD]otenv|[@:]Value\b/;const ENV_READERS=/(^|\.)getenv(\.(get|getOrDefault|getOrElse|getValue|containsKey))?$|(^|\.)dotenv\.get$/;
function envMapNames(source){const assignments=/\b(\w+)(?:\s*:[^=\n]{1,80})?\s*=\s*System\s*\.\s*getenv\(\s*\)(?!\s*[.[])/g;return Array.from(source.matchAll(assignments),
([,name])=>name)}function springReads(annotations){return annotations.filter(node=>/^@(\w+:)?Value\s*\(/.test(node.text)).flatMap(node=>Array.from(node.text.matchAll(
/\$\{([A-Z][A-Z\d_]*)[:}]/g),([,name])=>({node,name:(0,expressions.Qq)(name)})))}}),56112:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{t:()=>JvmLowering});var facts=__webpack_require__(22797);var classes=__webpack_require__(23052);var nodes=__webpack_require__(78432);;const LIST=/^((Immutable)?(List|Set)\.of|Arrays\.asList|Collections\.(singleton|empty)List|emptyList)$/;
const KOTLIN_LIST=/^(list|set|array|mutableList|mutableSet|arrayList)Of$/;const OF_KEYS_AND_VALUES=/^((Immutable)?Map\.of|Collections\.(singleton|empty)Map)$/;const OF_PAIRS=/^(Map\.ofEntries|emptyMap|(map|mutableMap|hashMap|linkedMap|sortedMap)Of)$/;
const NEW_MAP=/^((Linked|Concurrent)?HashMap|TreeMap|Maps\.new(Linked)?HashMap)$/;function collectionMadeBy(callee,args,start){if(LIST.test(callee)||KOTLIN_LIST.
test(callee)||/^(Map\.entry|Pair)$/.test(callee))return{kind:"list",items:args.map(({value})=>value)};const fields=fieldsOf(callee,args);return fields&&{kind:"r\
ecord",fields,start}}function fieldsOf(callee,args){if(NEW_MAP.test(callee))return args.filter(({value})=>value.kind!=="number");if(OF_KEYS_AND_VALUES.test(callee))
return args.flatMap((arg,at)=>at%2===1?entry(args[at-1].value,arg.value,arg):[]);if(!OF_PAIRS.test(callee))return void 0;return args.map(arg=>{const[key,value]=arg.
value.kind==="list"?arg.value.items:[];return key&&value?entry(key,value,arg):{...arg,value:facts.HV}})}function entry(key,value,{start,end}){return key.kind===
"text"?{name:key.text,value,start,end}:{name:"[]",key,value,start,end}};const CHANGES_MAP=/^(putIfAbsent|compute\w*|merge|getOrPut|fluentPut\w*|apply|also|let|run)$/;
class JvmLowering extends classes.g{header(packageName,imports){this.packageName=packageName;const single=imports.filter(name=>!name.endsWith("*")).map(name=>name.
replace(".Companion.","."));const wildcards=imports.filter(name=>name.endsWith("*"));this.builder.flow.visible=[...single,(0,nodes.LX)(packageName,"*"),...wildcards]}call(call){
const{callee,name,args,start,nameStart}=call;const receiver=callee.kind==="member"&&callee.of.kind!=="typed"?callee.of:void 0;const owner=receiver?"name"in receiver?
receiver.name:"?":"";const collection=collectionMadeBy((0,nodes.LX)(owner,name),args,start);if(collection)return collection;if(receiver&&CHANGES_MAP.test(name))
this.mayChange(receiver);const field=args.length===0?/^(?:get|is)(\p{Lu})(.*)/u.exec(name):null;if(receiver&&field)this.builder.read({value:(0,facts.Dc)(receiver,
field[1].toLowerCase()+field[2]),start:nameStart});return this.builder.call(call)}mayChange(value){if((0,facts.t7)(this.builder.flow,value).kind==="record")this.
builder.store(value,"[]",facts.HV,{key:facts.HV})}}}),54691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{m:()=>flowDespiteErrors});var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63835);const TOKEN=/\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|\$\{(?:"[^"\n]*"|\{[^{}\n]*\}|[^{}"\n])*\}|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:@|::|\.)?[\p{L}\p{N}_$]+|`[^`\n]*`|\S/gu;
async function flowDespiteErrors(file,method,lower){const root=await file.syntax();if(!root.hasError)return withoutOwnReads(lower(root,file.text));const tokens=[
...file.text.matchAll(TOKEN)].filter(([token])=>!/^\/[/*]/.test(token));const{bodies,clauses}=partsOf(tokens);const faulty=[];for(const[start,end]of bodies){const alone=`${method}\
{${file.text.slice(start,end)}}
}`;if((await new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_0__.s(file.path,alone).syntax()).hasError)faulty.push([start,end])}const text=[...faulty,...clauses].
reduce(blanked,file.text);const flow=lower(await new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_0__.s(file.path,text).syntax(),text);const others=flow.lost.
filter(({start})=>file.text[start-1]!=="@");return withoutOwnReads({...flow,lost:[...others,...lostIn(tokens,flow,faulty)]})}function withoutOwnReads(flow){return{
...flow,reads:flow.reads.filter(({value})=>value.kind!=="member"||value.of.kind!=="typed")}}function blanked(text,[start,end]){return text.slice(0,start)+text.slice(
start,end).replace(/[^\n]/g," ")+text.slice(end)}function partsOf(tokens){const[bodies,clauses]=[[],[]];const offset=at=>tokens[at]?.index??tokens.at(-1).index+
1;let isInHead=false;for(let at=0;at<tokens.length;at++){const[token,start]=[tokens[at][0],at];if(/^(class|@?interface|object|enum|record)$/.test(token))isInHead=
true;else if(token==="("||token==="{"&&!isInHead){at=closerOf(tokens,at);if(token==="{")bodies.push([offset(start)+1,offset(at)]);else if(tokens[start-1]?.[0]===
"context"&&/^(@|fun$|suspend$|class$)/.test(tokens[at+1]?.[0]??""))clauses.push([offset(start-1),offset(at)+1])}else if(token==="by"&&isInHead&&/^[{,]$/.test(tokens[at+
2]?.[0]??""))clauses.push([offset(at),offset(at+2)]);else if(/^([{};=]|fun|val|var)$/.test(token))isInHead=false}return{bodies,clauses}}function closerOf(tokens,at){
const[opener]=tokens[at];for(let open=1;open>0&&++at<tokens.length;){if(tokens[at][0]===opener)open++;else if(tokens[at][0]===(opener==="("?")":"}"))open--}return at}
function lostIn(tokens,{calls,functions},faulty){const placed=new Set(calls.flatMap(({decorates,start})=>decorates?.kind!=="function"||functions[decorates.id].owner?
start:[]));return tokens.flatMap(({0:token,index:start},at)=>{const isLost=token.startsWith("@")?!placed.has(start):/\w/.test(token)&&/^[({<]$/.test(tokens[at+1]?.[0]??
"")&&faulty.some(([from,to])=>from<=start&&start<to);if(!isLost)return[];const argument=tokens.slice(at+1,at+(token.startsWith("@")?6:3)).find(([each])=>each.startsWith(
'"'));const receiver=token.startsWith(".")?tokens[at-1][0]:"";return{name:token.replace(/^\W+/,""),argument:argument?.[0]??"",receiver,start}})}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,n:()=>typed});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{
octal=true}={}){const suffix=(/^[-+]?0x/i.test(node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(
0,node.text.length-suffix.length));const literal=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)
return void 0;const isFloat=literal.type==="float"||/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,
endColumn}=literal.span;const span={...literal.span,end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.
value}`:literal.value;const number={kind:"number",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){
return to&&value.kind!=="list"?{kind:"cast",to,of:value}:value}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),38144:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{d:()=>optimise,e:()=>forbidOptimising});
var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
let isForbidden=false;function optimise(isOn){const prefix=isOn&&!isForbidden?"--":"--no-";for(const flag of["wasm-tier-up","wasm-dynamic-tiering"])(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.
setFlagsFromString)(prefix+flag)}function forbidOptimising(){isForbidden=true;optimise(false)}}),55991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{expectBulk:()=>expectBulk,parse:()=>parse,parserOf:()=>parserOf,spanOf:()=>spanOf});
var node_table_namespaceObject={};__webpack_require__.r(node_table_namespaceObject);__webpack_require__.d(node_table_namespaceObject,{vz:()=>AFTER,Kp:()=>END,Sl:()=>ERROR_SYMBOL,
b_:()=>FIELD,_P:()=>FIRST_FIELD,Wg:()=>FLAGS,C3:()=>HAS_ERROR,E1:()=>IS_EXTRA,cE:()=>IS_MISSING,nw:()=>IS_NAMED,f7:()=>PARENT,d3:()=>START,PF:()=>SYMBOL,lR:()=>WIDTH,
EL:()=>copyTree});var external_node_fs_=__webpack_require__(73024);var external_node_url_=__webpack_require__(73136);var external_node_zlib_=__webpack_require__(
38522);var bundle_files=__webpack_require__(39057);var collections=__webpack_require__(87434);;const SYMBOL=0;const FLAGS=1;const START=2;const END=3;const PARENT=4;
const AFTER=5;const FIELD=6;const FIRST_FIELD=7;const WIDTH=8;const IS_NAMED=1;const IS_EXTRA=2;const IS_MISSING=4;const HAS_ERROR=8;const ERROR_SYMBOL=65535;const ALIASES_PER_RULE=36;
const FIELD_SLICES=64;const FIELD_ENTRIES=68;const SYMBOL_METADATA=72;const ALIASES=84;const SUBTREE=8;const TOKEN_SYMBOL=1;const TOKEN_PADDING=6;const TOKEN_SIZE=7;
const TOKEN_IS_MISSING=1<<5;const PADDING=4;const SIZE=16;const ERROR_COST=32;const CHILD_COUNT=36;const HEAP_SYMBOL=40;const BITS=44;const DESCENDANT_COUNT=56;
const RULE=66;const HEAP_IS_MISSING=1<<9;const VISIBLE=1;const NAMED=2;const EXTRA=4;function copyTree(memory,language,root,offset){return new Copier(new DataView(
memory),language).copy(root,offset)}class Copier{memory;language;rows=new Int32Array(0);fields=[];constructor(memory,language){this.memory=memory;this.language=
language}copy(root,offset){const count=1+this.descendantsOf(root);const rows=this.rows=new Int32Array((count+1)*WIDTH);this.add(0,root,0,offset+this.paddingOf(root),
-1,0);for(let row=0;row<count;row++){const subtree=rows[row*WIDTH+FIRST_FIELD];rows[row*WIDTH+FIRST_FIELD]=this.fields.length;if(rows[row*WIDTH+AFTER]>row+1)this.
addChildren(subtree,row,row+1,rows[row*WIDTH+START],0)}rows[count*WIDTH+FIRST_FIELD]=this.fields.length;return{rows,fields:this.fields}}addChildren(subtree,parent,row,position,outerField){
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
[wasm,Buffer.of(0,1,0)]):wasm}function spanOf(node){return node.tree.span(node.startIndex,node.endIndex)}}),63835:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_loading_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96175);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2914);const plainParser=()=>__webpack_require__.e(5991).then(__webpack_require__.bind(__webpack_require__,55991));class SourceFile{path;text;trees=new Map;constructor(path,text){
this.path=path;this.text=text}async syntax(grammar=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.Le)(this.path)){if(this.text.length>_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.parsedBytes){const reason=`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes>>20} MiB for parsed source`;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`${reason}; exclude it, or use "regex"`,{path:this.path})}const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.trees,grammar,async()=>{
const{parse}=await((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.qd)(this.path)??(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_0__.K)(plainParser));return parse(
grammar,/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g,
" ");let scripts="";for(const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==
void 0)scripts+=blank(text.slice(scripts.length,match.index+open.length))+code}return scripts}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
