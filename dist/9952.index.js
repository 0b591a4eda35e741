export const id=9952;export const ids=[9952];export const modules={49896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Fk:()=>valueFacts,JQ:()=>statedName,Td:()=>attributesOf,hS:()=>onWire,m8:()=>modifiersOf});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
78432);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(5369);var _wire_usage_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
56504);var _expressions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(45302);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(79239);function modifiersOf(node){
return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node).flatMap(({type,text})=>type==="modifier"?[text]:[])}function attributesOf(node){const argumentOf=argument=>{
const value=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(argument).at(-1);if(value?.type==="assignment_expression")return[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(value,"left").text,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(value,"right")];return[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.uM)(argument,
"=")?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(argument)[0].text:"",value]};const lists=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node).filter(
({type})=>type==="attribute_list");return new Map(lists.flatMap(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU).map(attribute=>[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(attribute,"name")?.text.replace(/^[\w.]*\.|Attribute$/g,"")??"",Object.fromEntries((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
uM)(attribute,"attribute_argument_list")).map(argumentOf).reverse())]))}function statedName(attributes,isContract=false){const name=attributes.get("JsonProperty\
Name")?.[""]??attributes.get("JsonProperty")?.[""]??attributes.get("JsonProperty")?.PropertyName??(isContract?attributes.get("DataMember")?.Name:void 0);return name&&
(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.wK)(name)}function valueFacts(member,attributes,typeNode,oblivious){const initial=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
uM)(member,"=")&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(member).at(-1)?.text;const{Condition:condition}=attributes.get("JsonIgnore")??{};const{Required:required,
NullValueHandling:nulls,DefaultValueHandling:defaults}=attributes.get("JsonProperty")??{};const omitsDefaults=/WhenWritingDefault|\.Ignore/.test((condition??defaults)?.
text??"");const omitsNulls=/WhenWritingNull|\.Ignore/.test((condition??nulls)?.text??"");const accessors=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)((0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(member,"accessors"));const tags={omits:omitsDefaults?"defaults":omitsNulls&&"nulls",demanded:modifiersOf(member).
includes("required")||attributes.has("JsonRequired")||/Always|AllowNull/.test(required?.text??""),annotatedRequired:attributes.has("Required"),isString:typeNode?.
text==="string",startsEmpty:/^(""|[sS]tring\.Empty)$/.test(initial??"")&&!attributes.get("Required")?.AllowEmptyStrings,oblivious:oblivious||attributes.has("Val\
idateNever"),settable:member.type==="parameter"||accessors.some(({text:code})=>/^(set|init)\s*;/.test(code))};const bound=["FromQuery","FromForm","BindProperty",
"ModelBinder"].map(name=>attributes.get(name)?.Name).find(Boolean);return{type:{...(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.HX)((0,_values_js__WEBPACK_IMPORTED_MODULE_3__.
hq)(typeNode),convertedBy(attributes)),defaulted:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(initial&&!/^(null|default)!$/.test(initial))},tags:Object.
fromEntries(Object.entries(tags).flatMap(([key,value])=>value?[[key,String(value)]]:[])),inputWire:bound&&(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.wK)(bound)}}
function convertedBy(attributes){const converter=attributes.get("JsonConverter")?.[""]?.text;if(converter)return{readAs:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
n0,writtenAs:/StringEnum/.test(converter)?_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.An:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.n0};
return attributes.get("JsonNumberHandling")?.[""]?.text.includes("WriteAsString")?{writtenAs:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.n0}:{}}function onWire(declared,_options,usage){
const{direction,tag="json",naming}=usage;if(!direction)return declared;const skip=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(declared.skip&&!(tag!=="j\
son"&&declared.tags?.settable));if(tag!=="json")return{...declared,skip,wire:declared.inputWire};return{...declared,wire:declared.wire??(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.
Qq)((0,_wire_usage_js__WEBPACK_IMPORTED_MODULE_1__.j)(declared.name,naming))}}}),29952:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{ai:()=>readEnum,hH:()=>readClass,lS:()=>membersOf,zt:()=>BODIES});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);
var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _nesting_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(43027);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
78432);var _attributes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(49896);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(79239);const BODIES=[
"block","arrow_expression_clause"];function membersOf(body){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)(body).flatMap(member=>/^preproc_(if|elif|else)/.
test(member.type)?membersOf(member):[member])}const STRATEGIES={CamelCase:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.Lg,SnakeCase:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
LW,KebabCase:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.kW};function readClass(node,settings){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,
"name");if(!name)return[];const attributes=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.Td)(node);const positional=node.type==="record_declaration"?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.uM)(node,"parameter_list")):[];const members=[...positional,...membersOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(node,"body"))];const isInterface=node.type==="interface_declaration";const mentions=pattern=>members.some(member=>[...(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
Td)(member).keys()].some(key=>pattern.test(key)));const isContract=attributes.has("DataContract")&&!mentions(/^JsonPropertyName$/);const rules={...settings,oblivious:settings.
oblivious||members.some(({type})=>type==="constructor_declaration"),fields:settings.usesJsonNet||!members.some(({type})=>type==="property_declaration"||type==="\
parameter"),optIn:isContract||Object.values(attributes.get("JsonObject")??{}).some(value=>value?.text.endsWith("OptIn")),isInterface,naming:Object.entries(STRATEGIES).
find(([style])=>attributes.get("JsonObject")?.NamingStrategyType?.text.includes(style))?.[1]};const fields=[...new Map(members.flatMap(member=>readFields(member,
rules)).map(each=>[each.name,each])).values()];const bases=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
uM)(node,"base_list")).filter(({type})=>type!=="argument_list").map(_values_js__WEBPACK_IMPORTED_MODULE_4__.hq).filter((base,index)=>isInterface||index===0&&!(base.
kind==="named"&&/(^|\.)I\p{Lu}(?!\p{Lu})[^.]*$/u.test(base.name)));const converter=attributes.has("JsonConverter")?"its [JsonConverter]":void 0;const list=converter?
void 0:bases.find(({kind})=>kind==="array");const options=settings.usesJsonNet?{jsonNet:"true"}:{};if(mentions(/^JsonExtensionData$/)||attributes.has("JsonDeriv\
edType"))options.keepsOthers="true";return[{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)(name),type:{kind:"struct",fields,bases,options,abstract:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
Jt)(isInterface||(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.m8)(node).includes("abstract")||attributes.has("JsonDerivedType")),readAs:list,writtenAs:list,writtenBy:converter,
readBy:converter},parameters:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.uM)(node,"type_parameter_list")).
map(each=>({name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(each,"name")?.text??""})),merges:(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.m8)(node).
includes("partial")?"everywhere":void 0,serialised:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)(isContract||mentions(/^Json/)),broken:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
BP)(node,BODIES)}]}function readFields(member,rules){if(!["parameter","property_declaration","field_declaration"].includes(member.type))return[];const modifiers=(0,
_attributes_js__WEBPACK_IMPORTED_MODULE_3__.m8)(member);if(modifiers.includes("static")||modifiers.includes("const")||(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
uM)(member,"explicit_interface_specifier"))return[];const attributes=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.Td)(member);const variables=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
uM)(member,"variable_declaration");const isPublic=member.type==="parameter"||rules.isInterface||modifiers.includes("public");const asked=attributes.has("JsonInc\
lude")||attributes.has("JsonProperty")||rules.optIn&&attributes.has("DataMember");const ignored=attributes.has("JsonIgnore")&&/(^|\.)Always$/.test(attributes.get(
"JsonIgnore").Condition?.text??"Always");const hidden=ignored||["JsonExtensionData","NonSerialized"].some(key=>attributes.has(key))||rules.usesJsonNet&&attributes.
has("IgnoreDataMember");const getter=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(member,"accessors")).
find(each=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(each,"name")?.text==="get");const isReadable=!getter||(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
m8)(getter).length===0;const shown=asked||isPublic&&isReadable&&!rules.optIn&&(!variables||rules.fields);const typeNode=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(variables??member,"type");const declarators=variables?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)(variables).filter(({type})=>type==="variable_decl\
arator"):[member];return declarators.map(declarator=>(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(declarator,
"name")??declarator)).map(({name,span})=>({name,span,...(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.Fk)(member,attributes,typeNode,rules.oblivious),wire:(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
JQ)(attributes,rules.optIn)??(rules.naming&&(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(rules.naming(name))),skip:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
Jt)(hidden||!shown),optional:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)(typeNode?.type==="nullable_type")}))}function readEnum(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(node,"name");if(!name)return[];const body=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"body");const attributes=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
Td)(node);const converter=attributes.get("JsonConverter")?.[""]?.text;const heedsEnumMember=!/\bJsonStringEnumConverter\b/.test(converter??"");const firstCondition=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.uM)(body,"preproc_if")?.startIndex??Infinity;const members=membersOf(body).filter(({type:type2})=>type2==="enum_me\
mber_declaration").map(member=>{const value=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(member,"value");const implied=firstCondition<member.startIndex?
{kind:"unknown",text:"a position after #if"}:void 0;const own=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.Td)(member);const stated=own.get("JsonStringEnumMem\
berName")?.[""]??(heedsEnumMember?own.get("EnumMember")?.Value:void 0);return{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(member,"name")),value:value?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.wK)(value):implied,wire:stated?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.wK)(stated):
(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.JQ)(own)}});const asText=members.some(({wire})=>wire)||/String/.test(converter??"");const valued=asText?members.map(
member=>({...member,value:void 0})):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.xG)(members);const options=attributes.has("Flags")?{flags:"true"}:{};if(converter)
options.converter=/\b(Json)?StringEnum(Member)?Converter\b/.test(converter)?"text":"other";const type={kind:"enum",members:valued,options};return[{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.
Fp)(name),type,serialised:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)(asText),broken:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.BP)(node)}]}}),79239:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S2:()=>builtin,We:()=>numberType,hq:()=>readType,wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(5369);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
78432);var _typed_numbers_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69998);const NUMBER_TYPES=new Map([["sbyte","i8"],["short","i16"],["int","i32"],["\
long","i64"],["byte","u8"],["ushort","u16"],["uint","u32"],["ulong","u64"],["float","float"],["double","float"],["decimal","float"]]);function numberType(name=""){
const[,unsigned,bits]=/^(U?)Int(16|32|64)$/.exec(name)??[];return bits?`${unsigned?"u":"i"}${Number(bits)}`:NUMBER_TYPES.get(name)}function builtin(name){if(/^[sS]tring\.Empty$/.
test(name))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)("");const[,owner,which]=/^(\w+)\.(Min|Max)Value$/.exec(name)??[];const type=numberType(owner);
return type&&type!=="float"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.LF)(type,which==="Min"?"min":"max"):void 0}function integerType(suffix,value){const unsigned=suffix.
includes("u");if(suffix.includes("l")||value>=1n<<32n)return unsigned||value>=1n<<63n?"u64":"i64";return unsigned||value>=1n<<31n?"u32":"i32"}const readNumber=node=>(0,
_typed_numbers_js__WEBPACK_IMPORTED_MODULE_2__.I)(node,integerType,{octal:false});const readInner=node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node).at(-1));const readCreation=node=>{const initializer=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(node,"initializer_expression");return initializer&&
readValue(initializer)};const readList=node=>({kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node).map(readValue)});const readValue=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
x4)(node.text.replace(/u8$/i,"").slice(1,-1))),character_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
x4)(node.text.slice(1,-1))),verbatim_string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(node.text.slice(2,-1).replaceAll('""','"'),node),raw_string_literal:node=>node.
text.includes("\n")?void 0:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(node.text.replace(/^"+|"+$/g,""),node),interpolated_string_expression:readInterpolated,
integer_literal:readNumber,real_literal:readNumber,boolean_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node),null_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
aw)(node),identifier:node=>node.text==="[]"?readList(node):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd)(node),member_access_expression:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
rd,parenthesized_expression:readInner,checked_expression:readInner,argument:readInner,collection_element:readInner,expression_element:readInner,spread_element:node=>({
kind:"spread",of:readInner(node)}),range_expression:node=>node.text.startsWith("..")?{kind:"spread",of:readInner(node)}:void 0,prefix_unary_expression:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue),cast_expression:node=>(0,
_typed_numbers_js__WEBPACK_IMPORTED_MODULE_2__.n)(readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"value")),numberType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
ZZ)(node,"type")?.text)),invocation_expression:readCall,collection_expression:readList,element_binding_expression:readList,initializer_expression:readInitializer,
array_creation_expression:readCreation,implicit_array_creation_expression:readCreation,object_creation_expression:readCreation,implicit_object_creation_expression:readCreation});
const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.cC)({identifier:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.uD)(node),predefined_type:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
KO,nullable_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.Xd)(readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"type"))),
primary_constructor_base_type:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"type")),array_type(node){const list={kind:"array",of:readType(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"type"))};return node.text==="byte[]"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.FE)(list,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.
E9):list},qualified_name(node){const last=readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"name"));const qualifier=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
_P)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"qualifier"));return last.kind==="named"&&qualifier?{...last,name:`${qualifier}.${last.name}`}:last},
generic_name(node){const[name,list]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node);const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(list).
map(readType);const isList=/^(I|IReadOnly|Hash|Immutable)?(List|Set|Collection|Enumerable|Array)$/.test(name?.text??"");return isList&&args[0]?{kind:"array",of:args[0]}:
(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.uD)(name,args)}});function readInterpolated(node){if(!/^\$"(?!"")/.test(node.text))return void 0;const parts=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node).slice(1).map(part=>{if(part.type!=="interpolation")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(part.text).replace(/([{}])\1/g,"$1"));const inside=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(
part).filter(({type})=>type!=="interpolation_brace");return readValue(inside.length===1?inside[0]:part)});return{kind:"template",parts}}function readCall(node){
const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"function");const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
ZZ)(node,"arguments"));if(callee.text==="nameof")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(args[0]?.text.split(".").at(-1).trim()??"",node);if(/^(Immutable|Frozen)\w+\.Create$/.
test(callee.text))return{kind:"list",items:args.map(readValue)};const copies=/^(To(Frozen|Immutable)?(List|Array|(Hash)?Set)|AsReadOnly)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
ZZ)(callee,"name")?.text??"");return copies?readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(callee,"expression")):void 0}function readInitializer(node){
const items=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node);const entries=items.flatMap(item=>{const[first,second,third]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(item);if(item.type==="initializer_expression"&&second&&!third)return[{key:readValue(first),value:readValue(second)}];if(item.type!=="assignment_expression")
return[];const key=first.type==="identifier"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(first.text,first):readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(first)[0]);return[{key,value:readValue(second)}]});return entries.length>0&&entries.length===items.length?{kind:"object",entries}:readList(node)}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,n:()=>typed});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{
octal=true}={}){const suffix=(/^[-+]?0x/i.test(node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(
0,node.text.length-suffix.length));const literal=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)
return void 0;const isFloat=literal.type==="float"||/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,
endColumn}=literal.span;const span={...literal.span,end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.
value}`:literal.value;const number={kind:"number",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){
return to&&value.kind!=="list"?{kind:"cast",to,of:value}:value}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,Xd:()=>orNull,_I:()=>converting,
c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){return{kind:"scalar",type,format}}
const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar("file");const DATE_TIME=scalar(
"string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"any"};function listOf([of=ANYTHING]){
return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}function unlessOwn(type){return(_,{
hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){const span={start:0,end:0,line:0,
column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}function converting(shape,converts){
if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{...shape,of:shape.of.map(each=>converting(
each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),56504:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>underPolicy});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);const POLICIES={camel:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Lg,snake:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW,kebab:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.kW,pascal:name=>name};function underPolicy(name,naming="\
pascal"){return POLICIES[naming](name)}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}})};
