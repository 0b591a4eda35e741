export const id=178;export const ids=[178];export const modules={69708:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>withChanges,I:()=>namesChangedIn});const CHANGES=[/(?<![\w$])([\w$]+)\s*(?:\??\.\s*(?:add|put|push|unshift|splice|insert|remove|clear|tryAdd|unionWith)(?:All|Range|IfAbsent)?\s*\()/gi,
/(?<![\w$])([\w$]+)\s*(?:\[[^\]\n]*\]\s*)?(?:[-+*|]?=(?![=>])|\+\+)/g,/\b(?:addAll|delete|Copy)\(\s*([\w$]+)\s*,/g];function namesChangedIn(blocks){const code=blocks.
map(({text})=>text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g," ")).join("\n");return[...new Set(CHANGES.flatMap(pattern=>Array.from(code.matchAll(pattern),
([,name])=>name)))]}function withChanges(declarations,changed){if(changed.length===0)return declarations;const names=new Set(changed);return declarations.map(each=>{
const name=each.name.split(".").at(-1);const isChanged=each.value&&!each.local&&names.has(name);return isChanged?{...each,value:{kind:"unknown",text:`${name}, w\
hich is changed at start-up,`}}:each})}}),20727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
I:()=>find,a:()=>wordOf});function find(annotations,...names){return annotations.find(({name})=>names.includes(name))}function wordOf(expr){return expr?.kind===
"name"?expr.name.split(".").at(-1):expr&&"value"in expr?expr.value:void 0}}),23959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{V:()=>enumOf});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _annotations_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
20727);var _serialisers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(85096);const FOR_PEOPLE=/label|desc|display|title|caption|message|icon|colou?r/i;function enumOf(declared){
const{entries,parameters,jsonValue,annotations,hasInterface}=declared;const{with:converter,value=converter}=(0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__.I)(annotations,
"Serializable")?.args??{};const options={};if(jsonValue!==void 0)options.byValue="true";else if(hasInterface&&parameters.length>0)options.byHand="true";if(value??
(0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__.I)(annotations,"JsonSerialize","JsonFormat","JsonAdapter"))options.byHand="true";if((0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__.
I)(annotations,"JsonCreator","JsonDeserialize"))options.hasCreator="true";if(entries.some(entry=>(0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__.I)(entry.annotations,
"JsonAlias","JsonNames","JsonEnumDefaultValue")))options.readsMore="true";return{...valued(declared),options}}function valued({entries,parameters,jsonValue,byName}){
const argumentOf=({args},index)=>(args.find(({keyword})=>keyword!==void 0&&keyword===parameters[index])??(args[index]?.keyword?void 0:args[index]))?.value;const members=entries.
map(entry=>({name:entry.name,span:entry.span,wire:(0,_serialisers_js__WEBPACK_IMPORTED_MODULE_1__.JQ)(entry.annotations)}));if(jsonValue!==void 0){const code=jsonValue.
replace(/\/\*[^]*?\*\/|\/\/.*|\bthis\s*\.|\s/g,"");const valueOf=entry=>parameters.includes(code)?argumentOf(entry,parameters.indexOf(code)):fromName(code,entry.
name);const values2=entries.map(entry=>valueOf(entry)??{kind:"unknown",text:`@JsonValue ${code}`});return{kind:"enum",members:members.map((member,index)=>({...member,
value:values2[index]}))}}const values=entries.map(entry=>argumentOf(entry,0));const identifies=!byName&&!members.some(({wire})=>wire)&&!FOR_PEOPLE.test(parameters[0]??
"")&&areIds(values);return{kind:"enum",members:members.map((member,index)=>({...member,value:identifies?values[index]:void 0}))}}function fromName(code,name){const match=/^name(?:\(\))?(\.(?:toLowerCase|lowercase)\([\w.]*\))?$/.
exec(code);return match?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(match[1]?name.toLowerCase():name):void 0}function areIds(values){const mayIdentify=value=>value?.
kind==="name"?/(^|\.)[A-Z\d_]+$/.test(value.name):!!value&&!/^(word|unknown|list|object)$/.test(value.kind);const written=values.map(value=>value?.kind==="name"?
value.name:(0,_annotations_js__WEBPACK_IMPORTED_MODULE_2__.a)(value)??value);return values.every(mayIdentify)&&new Set(written).size===values.length}}),728:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{jZ:()=>ENV_MENTION,Zn:()=>ENV_READERS,$H:()=>asCollection,S2:()=>builtin,El:()=>emptyBases,c4:()=>envMapNames,eW:()=>importFrom,
cD:()=>libraryCall,We:()=>numberType,hB:()=>serialisers,Lr:()=>springReads});;const beanValidation={field(field,{declared:{tags={}},held,usage}){const applies=usage.
direction==="reads"&&usage.validates!==false&&tags.notNull&&tags.visible;if(!applies||held.defaulted||tags.primitive&&!held.nullable)return field;return{...field,
required:true,nullable:false,mayBeAbsent:false}}};var expressions=__webpack_require__(45302);var types=__webpack_require__(5369);;function page(fields){return{...(0,
types.N_)(fields,{visible:"true",primitive:"true"}),others:"kept"}}function springSlice(args){const counts={number:types.vh,size:types.vh,numberOfElements:types.
vh};return{content:(0,types.c3)(args),...counts,first:types.Jx,last:types.Jx,empty:types.Jx,pageable:types.n0,sort:types.n0}}const jackson={builtinTypes:[[/^(String|CharSequence|char|Char|Character)$/,
types.An],[/^(byte|short|int|U?(Byte|Short|Int)|Integer)$/,types.vh],[/^(long|U?Long|BigInteger)$/,(0,types.Js)(types.vh)],[/^(float|double|Float|Double|Number)$/,
types.uk],[/^BigDecimal$/,(0,types.Js)(types.uk)],[/^[bB]oolean$/,types.Jx],[/^(Object|Any|void|Void|Unit)$/,types.n0],[/^(java\.util\.)?(Mutable|Hash|LinkedHash|Tree|Sorted|Concurrent(Hash)?|Enum)?Map$/,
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
/\$\{([A-Z][A-Z\d_]*)[:}]/g),([,name])=>({node,name:(0,expressions.Qq)(name)})))}}),42993:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{I:()=>beanName,P:()=>jacksonName});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);const snake=name=>name.replace(/^_/,"").replace(/(?<=[^\p{Lu}_])\p{Lu}/gu,"_$&").toLowerCase();const separated=(name,separator)=>name.replace(/(?<=\P{Lu})\p{Lu}|(?<=\p{Lu})\p{Lu}(?=\P{Lu})/gu,
`${separator}$&`).toLowerCase();const STRATEGIES=new Map([["SnakeCaseStrategy",snake],["UpperSnakeCaseStrategy",name=>snake(name).toUpperCase()],["KebabCaseStra\
tegy",name=>separated(name,"-")],["LowerDotCaseStrategy",name=>separated(name,".")],["LowerCaseStrategy",name=>name.toLowerCase()],["UpperCamelCaseStrategy",_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Iu],["LowerCamelCaseStrategy",name=>name]]);function jacksonName(name,strategy){const translate=STRATEGIES.get(strategy);return translate?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)(translate(name)):{kind:"unknown",text:`@JsonNaming(${strategy})`}}function beanName(method,prefix){const rest=method.startsWith(prefix)?method.slice(prefix.
length):"";return rest===""?void 0:rest.replace(/^\p{Lu}+/u,capitals=>capitals.toLowerCase())}}),85096:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KY:()=>isSerialised,hS:()=>onWire,JQ:()=>statedName,Tb:()=>structOf});var collections=__webpack_require__(87434);var expressions=__webpack_require__(
45302);var nodes=__webpack_require__(78432);var jvm_annotations=__webpack_require__(20727);var jvm_naming=__webpack_require__(42993);var types=__webpack_require__(
5369);;const PRIMITIVE=/^(byte|short|int|long|float|double|boolean|char)$/;const KOTLIN_PRIMITIVE=/^(Byte|Short|Int|Long|Float|Double|Boolean|Char)$/;function valueFacts(group,type){
const annotations=group.flatMap(accessor=>accessor.annotations);const kotlin=group.some(accessor=>accessor.kotlin);const name=type?.kind==="other"?type.text:type?.
kind==="named"?type.name:"";const constraints=group.flatMap(({annotations:own,kotlin:inKotlin,parameter})=>own.filter(({target})=>!(inKotlin&&parameter&&!target)));
const notNull=(0,jvm_annotations.I)(constraints,"NotNull","NotBlank","NotEmpty");const property=(0,jvm_annotations.I)(annotations,"JsonProperty")?.args;const tags={
kotlin,primitive:(kotlin?KOTLIN_PRIMITIVE:PRIMITIVE).test(name),parameter:group.some(({parameter})=>parameter),notNull:notNull&&!notNull.args.groups,demanded:(0,
jvm_annotations.a)(property?.required)==="true",access:(0,jvm_annotations.a)(property?.access),include:(0,jvm_annotations.a)((0,jvm_annotations.I)(annotations,"\
JsonInclude")?.args.value)};const alias=(0,jvm_annotations.I)(annotations,"JsonAlias","JsonNames")?.args.value??(0,jvm_annotations.I)(annotations,"SerializedNam\
e")?.args.alternate;const defaulted=(0,nodes.Jt)(group.some(({initialised})=>initialised));return{type:{...(0,expressions.HX)(type??types.n0,convertedBy(annotations)),
defaulted},tags:Object.fromEntries(Object.entries(tags).flatMap(([key,value])=>value?[[key,String(value)]]:[])),aliases:alias&&(alias.kind==="list"?alias.items:
[alias]),unvalidated:(0,nodes.Jt)(!(0,jvm_annotations.I)(annotations,"Valid"))}}function convertedBy(annotations){if((0,jvm_annotations.I)(annotations,"Serializ\
able","Contextual","JsonRawValue","JsonIdentityReference","JsonAdapter"))return{readAs:types.n0,writtenAs:types.n0};const shape=(0,jvm_annotations.a)((0,jvm_annotations.
I)(annotations,"JsonFormat")?.args.shape)??"ANY";const formatted=shape==="ANY"?void 0:shape==="STRING"?types.An:shape.startsWith("NUMBER")?types.uk:types.n0;const writer=(0,
jvm_annotations.I)(annotations,"JsonSerialize");const written=(0,jvm_annotations.a)(writer?.args.using)==="ToStringSerializer"?types.An:writer&&types.n0;return{
readAs:(0,jvm_annotations.I)(annotations,"JsonDeserialize")||formatted?types.n0:void 0,writtenAs:written??formatted}};const RENAMES=["JsonProperty","JsonGetter",
"JsonSetter","SerialName","SerializedName","Json","JsonbProperty"];const SKIPS=["JsonIgnore","JsonBackReference","JsonAnyGetter","JsonAnySetter","JsonbTransient"];
const SHOWS=/^Json(Property|Getter|Setter|Serialize|Deserialize|View|Format|Unwrapped|RawValue|ManagedReference)$/;const OF_FIELD_READERS=["SerializedName","Exp\
ose","Json","JsonClass"];function statedName(annotations){return annotations.filter(({name})=>RENAMES.includes(name)).map(({args})=>args.value??args.name).find(
value=>value&&(0,jvm_annotations.a)(value)!=="")}function isSerialised(annotations,accessors){const all=[...annotations,...accessors.flatMap(accessor=>accessor.
annotations)];return(0,nodes.Jt)(all.some(({name})=>/^(Json|Serial(izable|Name|izedName)$)/.test(name)))}function structOf(annotations,accessors){const serialiser=serialiserOf(
annotations,accessors);const fields=[...(0,collections.$z)(accessors,({name})=>name).values()].map(group=>propertyOf(group,serialiser));const options={serialiser};
const naming=(0,jvm_annotations.a)((0,jvm_annotations.I)(annotations,"JsonNaming")?.args.value);if(naming)options.naming=naming;const ignored=(0,jvm_annotations.
I)(annotations,"JsonIgnoreProperties")?.args;const allowed=[ignored?.allowGetters,ignored?.allowSetters].some(each=>(0,jvm_annotations.a)(each)==="true");if(ignored?.
value&&!allowed)options.ignored=namesIn(ignored.value);const included=(0,jvm_annotations.I)(annotations,"JsonIncludeProperties")?.args.value;if(included)options.
included=namesIn(included);const detected=(0,jvm_annotations.I)(annotations,"JsonAutoDetect")?.args;if((0,jvm_annotations.a)(detected?.fieldVisibility)==="ANY")
options.allFields="true";if((0,jvm_annotations.a)(detected?.getterVisibility)==="NONE")options.noGetters="true";const include=(0,jvm_annotations.a)((0,jvm_annotations.
I)(annotations,"JsonInclude")?.args.value);if(include)options.include=include;const ofMembers=accessors.flatMap(accessor=>accessor.annotations);if((0,jvm_annotations.
I)(ofMembers,"JsonAnyGetter")??(0,jvm_annotations.I)(annotations,"JsonAppend"))options.writesMore="true";const writtenBy=ownSerialiser(annotations,accessors);const readBy=writtenBy??
(0,jvm_annotations.a)((0,jvm_annotations.I)(annotations,"JsonDeserialize")?.args.using);return{kind:"struct",fields:[...fields,...typeProperty(annotations,fields)],
options,writtenBy,readBy}}function ownSerialiser(annotations,accessors){if(accessors.some(each=>(0,jvm_annotations.I)(each.annotations,"JsonValue")))return"its \
@JsonValue member";const kotlinx=(0,jvm_annotations.I)(annotations,"Serializable")?.args;const named=(0,jvm_annotations.I)(annotations,"JsonSerialize")?.args.using??
kotlinx?.with??kotlinx?.value;return(0,jvm_annotations.a)(named)}function serialiserOf(annotations,accessors){if((0,jvm_annotations.I)(annotations,"Serializable"))
return"kotlinx";const all=[...annotations,...accessors.flatMap(accessor=>accessor.annotations)];if((0,jvm_annotations.I)(all,...OF_FIELD_READERS)&&!(0,jvm_annotations.
I)(all,"JsonProperty"))return"fields";const forJackson=isSerialised(annotations,accessors)??accessors.some(({visible})=>visible);return forJackson||accessors.length===
0?"jackson":"fields"}function propertyOf(group,serialiser){const{name,span,type}=group.find(({stored})=>stored)??group[0];const annotations=group.flatMap(accessor=>accessor.
annotations);const hides=each=>SKIPS.includes(each.name)&&(each.name!=="JsonIgnore"||(0,jvm_annotations.a)(each.args.value)!=="false")||each.name==="Json"&&(0,jvm_annotations.
a)(each.args.ignore)==="true";const stated=group.some(each=>(0,jvm_annotations.I)(each.annotations,"JsonProperty")&&!each.annotations.some(hides));const unwrapped=(0,
jvm_annotations.I)(annotations,"JsonUnwrapped")?.args;const affixed=unwrapped?.prefix??unwrapped?.suffix;const value=valueFacts(group,type);const tags={...value.
tags,declaredFor:serialiser};if(group.some(({stored,transient})=>stored&&!transient))tags.stored="true";if(group.some(({visible})=>visible))tags.visible="true";
if(annotations.some(each=>SHOWS.test(each.name)))tags.annotated="true";return{...value,name,span,tags,wire:affixed?{kind:"unknown",text:"@JsonUnwrapped with a p\
refix or suffix"}:statedName(annotations),skip:(0,nodes.Jt)(annotations.some(hides)&&!stated),inline:(0,nodes.Jt)(unwrapped&&!affixed&&(0,jvm_annotations.a)(unwrapped.
enabled)!=="false"),optional:(0,nodes.Jt)(type?.kind==="union"),overrides:(0,nodes.Jt)(serialiser==="jackson"&&group.some(each=>each.overrides)&&!isSerialised(annotations,
[]))}}const DEFAULT_TYPE_PROPERTY={CLASS:"@class",MINIMAL_CLASS:"@c"};function typeProperty(annotations,fields){const info=(0,jvm_annotations.I)(annotations,"Js\
onTypeInfo");const use=(0,jvm_annotations.a)(info?.args.use)??"";if(!info||/^(NONE|DEDUCTION)$/.test(use)||((0,jvm_annotations.a)(info.args.include)??"PROPERTY")!==
"PROPERTY")return[];const wire=info.args.property??(0,expressions.Qq)(DEFAULT_TYPE_PROPERTY[use]??"@type");if(fields.some(({name,skip})=>name===(0,jvm_annotations.
a)(wire)&&!skip))return[];return[{name:"@type",span:info.span,wire,tags:{annotated:"true"}}]}function namesIn(list){return JSON.stringify((list.kind==="list"?list.
items:[list]).map(item=>item.kind==="string"?item.value:null))}const STRATEGIES={camel:"LowerCamelCaseStrategy",snake:"SnakeCaseStrategy",kebab:"KebabCaseStrate\
gy",pascal:"UpperCamelCaseStrategy"};function onWire(field,options,usage){const{stored,visible,annotated,declaredFor,access}=field.tags??{};const{direction,tag="\
json"}=usage;if(direction&&tag!=="json")return{...field,wire:void 0,inline:void 0,skip:(0,nodes.Jt)(!stored)};const isInput=direction==="reads"||tag==="validati\
on";if(access===(isInput?"READ_ONLY":"WRITE_ONLY"))return{...field,skip:true};const naming=options.naming??(usage.naming&&STRATEGIES[usage.naming]);const wire=field.
wire??(naming?(0,jvm_naming.P)(field.name,naming):void 0);if(options.serialiser==="kotlinx")return stored&&declaredFor==="kotlinx"?{...field,wire}:{...field,skip:true};
if(options.serialiser==="fields"&&!options.allFields&&declaredFor!=="jackson"){return stored?{...field,wire}:{...field,skip:true}}const seen=annotated??(stored&&
(direction==="reads"?stored:options.allFields))??(options.noGetters?void 0:visible);const[ignored,included]=[options.ignored,options.included].map(list=>list&&JSON.
parse(list));if([...ignored||[],...included||[]].includes(null)){return{...field,wire:{kind:"unknown",text:"a name in @JsonIgnoreProperties or @JsonIncludePrope\
rties"}}}const name=(0,jvm_annotations.a)(wire)??field.name;const listedOut=ignored&&ignored.includes(name)||included&&!included.includes(name);return seen&&!listedOut?
{...field,wire}:{...field,skip:true}}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,
n:()=>typed});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{octal=true}={}){const suffix=(/^[-+]?0x/i.
test(node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(0,node.text.length-suffix.length));const literal=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)return void 0;const isFloat=literal.type==="float"||
/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,endColumn}=literal.span;const span={...literal.span,
end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.value}`:literal.value;const number={kind:"numbe\
r",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){return to&&value.kind!=="list"?
{kind:"cast",to,of:value}:value}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,
An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,
kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){return{kind:"scalar",type,format}}const STRING=scalar("\
string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar("file");const DATE_TIME=scalar("string",
"date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"any"};function listOf([of=ANYTHING]){return{
kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?
ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};
return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.
type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind===
"list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}})};
