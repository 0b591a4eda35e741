export const id=4585;export const ids=[4585];export const modules={71044:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{H$:()=>converted,LG:()=>ANY_VALUE,WQ:()=>whole,aC:()=>valuesIn,pR:()=>unionIn,sV:()=>inPlaceOf,uQ:()=>extended});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
78432);var _values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(3063);const ANY_VALUE={kind:"other",text:"any",optional:true};function valuesIn(node){return{
kind:"typeof",value:{kind:"values",of:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.wK)(node)}}}function unionIn({args,read}){const list=args.find(({type})=>type===
"array");return list&&{kind:"union",of:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(list).map(read)}}function converted(type,accepts,format){return{kind:"\
scalar",type,accepts,format}}function inPlaceOf({nullable,optional,defaulted},next){return{...next,nullable:next.nullable??nullable,optional,defaulted}}function extended(of,more){
return of.kind==="map"?more:{kind:"intersection",of:[more,of]}}function whole(of){return of.kind==="scalar"&&of.type==="number"?{...of,type:"integer"}:of}}),85234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>isSchema,G:()=>readSchema});var parser=__webpack_require__(55991);var expressions=__webpack_require__(45302);var nodes=__webpack_require__(
78432);var limits=__webpack_require__(31455);var types=__webpack_require__(5369);var schema_library=__webpack_require__(71044);var typescript_values=__webpack_require__(
3063);;const SCALARS=new Map([["string",types.An],["number",(0,schema_library.H$)("number",["string"])],["boolean",(0,schema_library.H$)("boolean",["string"])],
["bool",(0,schema_library.H$)("boolean",["string"])],["date",{...(0,schema_library.H$)("string",["number","integer"],"date-time"),writtenAs:types.lv}]]);const joi={
namespace:/^[Jj]oi$/,start:/^[Jj]oi\.(object|array|string|number|bool(ean)?|date|alternatives|any)\(/,make(call){const{name,args,read:read2}=call;if(name==="obj\
ect")return{...args[0]?read2(args[0]):ANY_OBJECT,optional:true};if(name==="array")return{kind:"array",of:types.n0,optional:true};if(name==="valid"||name==="requ\
ired")return joi.refine(schema_library.LG,call);const type=SCALARS.get(name)??(name==="alternatives"?(0,schema_library.pR)(call):void 0);return type&&{...type,optional:true}},
refine(of,call){const{name,args,read:read2}=call;if(name==="required"||name==="exist")return{...of,optional:false};if(name==="optional"||name==="forbidden")return{
...of,optional:true};if(name==="default")return{...of,defaulted:true};if(name==="integer")return(0,schema_library.WQ)(of);if(name==="unknown")return args[0]?.type===
"false"?of:{...of,others:"kept"};if(name==="pattern"&&args.length>1&&of.kind!=="scalar")return{...of,others:"kept"};if(name==="items")return(0,schema_library.sV)(
of,{kind:"array",of:{kind:"union",of:args.map(read2)}});if(name==="try")return(0,schema_library.sV)(of,(0,schema_library.pR)(call)??{kind:"union",of:args.map(read2)});
if(/^(keys|append|concat)$/.test(name))return(0,schema_library.sV)(of,(0,schema_library.uQ)(of,read2(args[0])));if(/^(valid|equal)$/.test(name))return(0,schema_library.
sV)(of,choices(call));if(name==="allow")return(0,schema_library.sV)(of,{kind:"union",of:[of,choices(call)]});const isUnknown=/^(when|conditional|fork|alter|rename|single|insensitive|truthy|falsy|empty|prefs|options|failover)$/;
return isUnknown.test(name)?void 0:of}};const ANY_OBJECT={kind:"map",of:types.n0};function choices({args}){const values=args.map(typescript_values.wK);return{kind:"\
union",of:values.map(value=>value.kind==="spread"||value.kind==="list"?{kind:"typeof",value:{kind:"values",of:value.kind==="spread"?value.of:value}}:{kind:"lite\
ral",value})}};const valibot_SCALARS=new Map(Object.entries({string:types.An,number:types.uk,boolean:types.Jx,file:types.PW,null:expressions.Cq}));const MARKS=new Map(
[["object",{}],["lazy",{}],["strictObject",{others:"refused"}],["looseObject",{others:"kept"}],["optional",{optional:true}],["exactOptional",{optional:true}],["\
nullable",{nullable:true}],["nullish",{optional:true,nullable:true}],["partial",{allFields:"optional"}]]);const valibot={namespace:/^(v|valibot)$/,start:/^(v|valibot)\.((strictO|looseO|o)bject\(\{|(picklist|union)\(\[|(pipe|variant|partial|array)\()/,
make(call){const{name,args,read:read2}=call;if(MARKS.has(name))return{...read2(args[0]),...MARKS.get(name)};if(name==="array")return{kind:"array",of:read2(args[0])};
if(name==="record")return{kind:"map",of:read2(args[1])};if(name==="literal")return{kind:"literal",value:(0,typescript_values.wK)(args[0])};if(name==="picklist"||
name==="enum")return(0,schema_library.aC)(args[0]);if(name==="union"||name==="variant")return(0,schema_library.pR)(call);if(name==="pick"||name==="omit")return{
kind:name,of:read2(args[0]),keys:(0,schema_library.aC)(args[1])};if(name!=="pipe")return valibot_SCALARS.get(name);const has=action=>args.slice(1).some(({text})=>action.
test(text));const input=has(/^\w+\.integer\(/)?(0,schema_library.WQ)(read2(args[0])):read2(args[0]);return has(/^\w+\.(\w*[tT]ransform|to[A-Z]|parseJson)/)?{kind:"\
other",text:"pipe(\u2026)",readAs:input}:input},refine:()=>void 0};;const yup_SCALARS=new Map([["string",(0,schema_library.H$)("string",["number","integer","boo\
lean"])],["number",(0,schema_library.H$)("number",["string"])],["boolean",(0,schema_library.H$)("boolean",["string","number","integer"])],["bool",(0,schema_library.
H$)("boolean",["string","number","integer"])],["date",(0,schema_library.H$)("string",["number","integer"],"date-time")]]);const yup={namespace:/^[Yy]up$/,start:/^[Yy]up\.(object|array|string|number|bool(ean)?|date|mixed)\(/,
make({name,args:[first],read:read2}){if(name==="object")return{...first?read2(first):{kind:"map",of:types.n0},optional:true};if(name==="array")return{kind:"arra\
y",of:first?read2(first):types.n0,optional:true};const type=yup_SCALARS.get(name);return type&&{...type,optional:true}},refine(of,{name,args:[first],read:read2}){
if(name==="required"||name==="defined")return{...of,optional:false};if(name==="optional")return{...of,optional:true};if(name==="notRequired")return{...of,optional:true,
nullable:true};if(name==="nullable")return{...of,nullable:true};if(name==="default"||name==="ensure")return{...of,defaulted:true};if(name==="integer")return(0,schema_library.
WQ)(of);if(name==="partial"||name==="deepPartial")return{...of,allFields:"optional"};if(name==="of")return(0,schema_library.sV)(of,{kind:"array",of:read2(first)});
if(name==="oneOf")return(0,schema_library.sV)(of,(0,schema_library.aC)(first));if(name==="shape"||name==="concat")return(0,schema_library.sV)(of,(0,schema_library.
uQ)(of,read2(first)));return/^(when|transform|from|json|pick|omit|\w+Case)$/.test(name)?void 0:of}};;const zod_SCALARS=[[/^(uuid|guid|uuidv\d)$/,types.kk],[/^datetime$/,
types.lv],[/^(string|email|url|httpUrl|hostname|cuid2?|ulid|nanoid|jwt|base64(url)?|ipv[46]|time|duration|stringbool)$/,types.An],[/^(number|float(32|64))$/,types.
uk],[/^u?int(32)?$/,types.vh],[/^boolean$/,types.Jx],[/^date$/,types.lv],[/^file$/,types.PW],[/^null$/,expressions.Cq],[/^(undefined|void)$/,{...expressions.Cq,
optional:true}]];const COERCED=new Map([["number",(0,schema_library.H$)("number",["string","boolean"])],["string",{...(0,schema_library.H$)("string",["number","\
integer","boolean"]),optional:true}],["boolean",{...(0,schema_library.H$)("boolean",["string","number","integer"]),optional:true}],["date",(0,schema_library.H$)(
"string",["number","integer"],"date-time")]]);const zod_MARKS=new Map([["optional",{optional:true}],["nullable",{nullable:true}],["nullish",{optional:true,nullable:true}],
["nonoptional",{optional:false}],["default",{defaulted:true}],["prefault",{defaulted:true}],["catch",{defaulted:true,readAs:schema_library.LG}],["object",{}],["\
lazy",{}],["strictObject",{others:"refused"}],["looseObject",{others:"kept"}],["strict",{others:"refused"}],["strip",{others:"dropped"}],["passthrough",{others:"\
kept"}],["loose",{others:"kept"}],["catchall",{others:"kept"}],["partial",{allFields:"optional"}],["deepPartial",{allFields:"optional"}]]);const SAME_TYPE=/^(describe|meta|openapi|brand|readonly|refine|superRefine|check|min|max|length|nonempty|trim|to(Lower|Upper)Case|regex|includes|(starts|ends)With|email|url|uuid|cuid2?|ulid|ip|date(time)?|time|base64|gte?|lte?|(non)?(positive|negative)|multipleOf|finite|safe)$/;
const zod={namespace:/^(z|zod)(\.(coerce|iso))?$/,start:/^(z|zod)\.(?!toJSONSchema|\w+Error|config|setErrorMap)[\w.]+\(/,make(call,namespace){const{name,args,read:read2}=call;
if(namespace.endsWith("coerce"))return COERCED.get(name);if(zod_MARKS.has(name))return{...read2(args[0]),...zod_MARKS.get(name)};if(name==="array")return{kind:"\
array",of:read2(args[0])};if(name==="tuple")return{kind:"array",of:types.n0};if(name==="record")return{kind:"map",of:read2(args.at(-1))};if(name==="literal")return args[0]?.
type==="array"?(0,schema_library.aC)(args[0]):{kind:"literal",value:(0,typescript_values.wK)(args[0])};if(name==="intersection")return{kind:"intersection",of:args.
map(read2)};if(name==="enum"||name==="nativeEnum")return(0,schema_library.aC)(args[0]);if(name==="preprocess")return{...schema_library.LG,writtenAs:read2(args[1])};
if(name==="union"||name==="discriminatedUnion")return(0,schema_library.pR)(call);return zod_SCALARS.find(([pattern])=>pattern.test(name))?.[1]},refine(of,call){
const{name,args,read:read2}=call;if(SAME_TYPE.test(name))return of;if(name==="int")return(0,schema_library.WQ)(of);if(name==="required")return args.length>0?of:
{...of,allFields:"required"};if(zod_MARKS.has(name))return{...of,...zod_MARKS.get(name)};if(name==="array")return(0,expressions.FE)({kind:"union",of:[of]},{kind:"\
array",of});if(/^(transform|pipe)$/.test(name))return{kind:"other",text:`.${name}(\u2026)`,readAs:of};if(/^(extend|safeExtend|merge|and)$/.test(name))return{kind:"\
intersection",of:[read2(args[0]),of]};return name==="or"?{kind:"union",of:[of,read2(args[0])]}:filtered(of,call)}};function filtered(of,{name,args:[keys]}){const value=(0,
typescript_values.wK)(keys);if(name==="extract"||name==="exclude")return{kind:name,of,keys:{kind:"typeof",value}};if(name!=="pick"&&name!=="omit")return void 0;
const isList=keys?.type==="array"&&(0,nodes.LU)(keys).length>0;return{kind:name,of,keys:{kind:"typeof",value:isList?value:{kind:"keys",of:value}}}};const LIBRARIES=[
zod,joi,yup,valibot];function isSchema(node){if(node.type!=="call_expression")return false;const code=node.text.slice(0,400).replace(/\/\*[^]*?\*\/|\/\/.*|\s+/g,
"");if(/\.(safeParse|parse|validate|cast)(Async|Sync)?$/.test((0,nodes.ZZ)(node,"function")?.text.slice(-20)??""))return false;return LIBRARIES.some(({start})=>start.
test(code))||DERIVED.test(code)}const DERIVED=/^[\w.]+\.(extend|pick|omit)\(\{|^\w+[sS]chema\.\w+\(|^[A-Z]\w*\.(partial|merge)\(/;function readSchema(node){return read(
node,void 0,0).type}function read(node,around,depth){const unread={kind:"other",text:node?(0,nodes.Kb)(node):"",optional:true};if(!node||depth>limits.b.nesting)
return{type:unread};const inner=(part,library2=around)=>read(part,library2,depth+1).type;if(node.type==="object")return{type:readFields(node,inner)};if(node.type===
"arrow_function")return read((0,nodes.ZZ)(node,"body"),around,depth+1);if(node.type==="member_expression"&&/^(shape|entries)$/.test((0,nodes.ZZ)(node,"property")?.
text??""))return{type:inner((0,nodes.ZZ)(node,"object"))};if(node.type!=="call_expression")return{type:(0,expressions.uD)(node)??unread};const callee=(0,nodes.ZZ)(
node,"function");const[receiver,name]=[(0,nodes.ZZ)(callee,"object"),(0,nodes.ZZ)(callee,"property")?.text??""];const callIn=library2=>({name,args:(0,nodes.LU)(
(0,nodes.ZZ)(node,"arguments")),read:part=>inner(part,library2)});const namespace=receiver?.type==="call_expression"?"":receiver?.text??"";const maker=LIBRARIES.
find(library2=>library2.namespace.test(namespace));if(maker)return{type:maker.make(callIn(maker),namespace)??unread,library:maker};const{type,library=around??zod}=read(
receiver,around,depth+1);return{type:library.refine(type,callIn(library))??unread,library}}function readFields(node,read2){const entries=(0,nodes.LU)(node);const spreads=entries.
filter(({type})=>type==="spread_element");const fields=entries.filter(({type})=>type!=="spread_element").map(entry=>{const nameNode=(0,nodes.ZZ)(entry,"key")??(0,
nodes.ZZ)(entry,"name")??entry;const key=(0,typescript_values.YZ)(nameNode);const type=read2((0,nodes.ZZ)(entry,"value")??entry);const named="value"in key?{name:key.
value}:{name:nameNode.text,wire:key};return{...named,span:(0,parser.spanOf)(nameNode),type,optional:(0,nodes.Jt)(type.optional),checked:true}});return{kind:"str\
uct",fields,bases:spreads.map(spread=>read2((0,nodes.LU)(spread)[0]))}}}),65200:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{hq:()=>readType,i:()=>readProperty,mR:()=>readGeneric});var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78432);var _values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3063);const OPEN_END=/^(string|number)\s*&\s*\{\s*\}$/;
const first=node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0]);const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.cC)({predefined_type:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
KO,type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,nested_type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD,member_expression:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,generic_type:node=>readGeneric((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"n\
ame"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"type_arguments")),type_annotation:first,default_type:first,parenthesized_type:first,readonly_type:first,
template_type:first,literal_type:node=>({kind:"literal",value:(0,_values_js__WEBPACK_IMPORTED_MODULE_2__.wK)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(
node)[0]),optional:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.Jt)(node.text==="undefined")}),union_type:node=>({kind:"union",of:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
ep)(node).map(readType)}),intersection_type:node=>OPEN_END.test(node.text)?{kind:"union",of:[]}:{kind:"intersection",of:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
ep)(node).map(readType)},array_type:node=>({kind:"array",of:first(node)}),tuple_type:node=>({kind:"array",of:{kind:"union",of:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node).map(readType)}}),index_type_query:node=>({kind:"keyof",of:first(node)}),lookup_type:node=>({kind:"index",of:first(node),keys:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node)[1])}),type_query(node){const value=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.rd)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0]??
node);return value&&{kind:"typeof",value}},template_literal_type:node=>({kind:"template",of:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node).map(readType)}),
string_fragment:node=>({kind:"literal",value:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(node.text)}),object_type:readObjectType,interface_body:readObjectType});
const SAME_NAMES=[[/^(Deep)?Partial$/,{allFields:"optional"}],[/^(Deep)?Required$/,{allFields:"required"}],[/^NonNullable$/,{nullable:false,optional:false}],[/^((Deep)?Readonly|Awaited|Promise|Prettify|Simplify)$/,
{}]];const FILTERS={Pick:"pick",Omit:"omit",Extract:"extract",Exclude:"exclude"};function readGeneric(nameNode,argumentsNode){const name=(nameNode&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
_P)(nameNode))??"";const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(argumentsNode).map(readType);const[of,keys]=args;if(!of)return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD)(nameNode);const[,marks]=SAME_NAMES.find(([pattern])=>pattern.test(name))??[];if(marks)return{...of,...marks};if(/^(Readonly)?(Array|Set)$/.test(name))return{
kind:"array",of};if(name==="Record")return recordOf(of,keys);if(keys&&Object.hasOwn(FILTERS,name))return{kind:FILTERS[name],of,keys};const isInferred=/(^|\.)(infer|input|output|TypeOf|Static|Infer\w*)$/.
test(name);if(isInferred&&of.kind==="typeof"&&of.value.kind==="name")return{kind:"named",name:of.value.name};return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD)(nameNode,args)}function recordOf(keys,of){return keys.kind==="other"&&/^(string|number)$/.test(keys.text)?{kind:"struct",fields:[],rest:of}:{kind:"record",keys,
of}}function readObjectType(node){const members=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node);const mapped=members[0]?.type==="index_signature"?(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(members[0],"mapped_type_clause"):void 0;const valuesOf=signature=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(signature,"type"))[0]);if(mapped&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(mapped,"alias"))
return void 0;if(mapped){return{...recordOf(readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(mapped,"type")),valuesOf(members[0])),allFields:"optio\
nal"}}const index=members.find(({type})=>type==="index_signature");const properties=members.filter(member=>member.type==="property_signature"||member.type==="me\
thod_signature"&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(member,"get"));return{kind:"struct",fields:properties.map(member=>readProperty(member,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
ZZ)(member,"name"))),rest:index&&valuesOf(index)}}function readProperty(node,nameNode){const key=(0,_values_js__WEBPACK_IMPORTED_MODULE_2__.YZ)(nameNode);const annotation=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"type");return{name:"value"in key?key.value:nameNode.text,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.
spanOf)(nameNode),wire:"value"in key?void 0:key,type:annotation&&readType(annotation),optional:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.Jt)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
uM)(node,"?")),callable:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.Jt)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(annotation)[0]?.type==="functi\
on_type")}}}),3063:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S2:()=>builtin,YZ:()=>readKey,
wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
78432);const first=node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node)[0]);const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
XJ)({string:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,cooked(node.text.slice(1,-1))),template_string:readTemplate,regex:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"pattern")?.text??"",node),number:node=>node.text.endsWith("n")?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Ty)(node,node.text.slice(0,-1),"big"):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node),true:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,false:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
aw,null:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,undefined:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node,"null"),identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
rd,shorthand_property_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,member_expression:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,subscript_expression(node){
const[object,index]=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__._P)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"object")),readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"index"))];return object&&index.kind==="string"?{kind:"name",name:`${object}.${index.value}`}:void 0},parenthesized_expression:first,as_expression:first,
satisfies_expression:first,non_null_expression:first,type_assertion:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node).at(-1)),unary_expression:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue),array:node=>({
kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node).map(readValue)}),spread_element:node=>({kind:"spread",of:first(node)}),object:node=>({
kind:"object",entries:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node).map(readEntry)}),call_expression:node=>readCall(node,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"function")),new_expression:node=>readCall(node,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"constructor"))});function cooked(body){return(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(body.replace(/\\[^]/g,escape=>escape==="\\a"?"a":escape))}function readTemplate(node){const children=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(node);if(!children.some(({type})=>type==="template_substitution"))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,cooked(node.text.slice(1,-1)));
const parts=children.map(child=>child.type==="template_substitution"?first(child):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(cooked(child.text)));return{
kind:"template",parts}}function readKey(node){if(node.type==="computed_property_name")return first(node);return node.type==="string"||node.type==="number"?readValue(
node):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(node.text,node)}function readEntry(node){if(node.type==="spread_element")return{value:first(node)};if(node.
type==="pair")return{key:readKey((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"key")),value:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"value"))};const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"name");return name?{key:readKey(name),value:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
L5)(node)}:{key:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(node.text,node),value:readValue(node)}}function readCall(node,calleeNode){const callee=(calleeNode&&
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__._P)(calleeNode))??"";const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"arguments");if(callee===
"String.raw"&&args&&!args.text.includes("${"))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(args.text.slice(1,-1),args);const method=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(calleeNode,"property")?.text;if(method==="map")return plucked((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(calleeNode,"object"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(args)[0]);if(method==="concat"){const parts=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(calleeNode,"object"),...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(args)].map(readValue);return parts.reduce((left,right)=>({kind:"binary",op:"+",left,right}))}if(method==="toUpperCase"||method==="toLowerCase"){return{kind:method===
"toUpperCase"?"upper":"lower",of:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(calleeNode,"object"))}}if(!/^(Object\.(freeze|seal|keys|values)|Array\.from|Set|Map|RegExp|BigInt|String|Math\.pow)$/.
test(callee))return void 0;const[of,second]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(args).map(readValue);if(!of)return void 0;if(callee==="Math.pow")
return second&&{kind:"binary",op:"**",left:of,right:second};if(second&&callee!=="RegExp")return void 0;if(callee==="Object.keys")return{kind:"keys",of};if(callee===
"Object.values")return{kind:"values",of};if(callee==="BigInt")return{kind:"cast",to:"big",of:of.kind==="string"&&/^-?\d+$/.test(of.value)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
nd)(BigInt(of.value)):of};if(callee==="String")return{kind:"template",parts:[of]};return callee==="Map"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.op)(of):
of}function plucked(list,callback){const parameter=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(callback,"parameter")??(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(callback,"parameters"))[0],"pattern");const body=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(callback,"body");if(body?.type!=="member_expression"||(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(body,
"object").text!==parameter?.text)return void 0;return{kind:"pluck",of:readValue(list),key:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(body,"property").
text}}function builtin(name){if(name==="Number.MAX_SAFE_INTEGER")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.nd)(Number.MAX_SAFE_INTEGER);return name===
"Number.MIN_SAFE_INTEGER"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.nd)(Number.MIN_SAFE_INTEGER):void 0}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}})};
