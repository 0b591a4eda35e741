export const id=3598;export const ids=[3598];export const modules={11410:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{P1:()=>propertiesOf,ai:()=>readEnum,hH:()=>readClass,hq:()=>readType,zt:()=>BODIES});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
78432);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
5369);var _expressions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(45302);var _nesting_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(43027);var _names_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
38978);var _values_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(6974);const BODIES=["compound_statement"];const PRIMITIVES=new Map(Object.entries({string:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.
An,int:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.vh,float:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.uk,bool:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.
Jx,null:_expressions_js__WEBPACK_IMPORTED_MODULE_2__.Cq}));const named=node=>({kind:"named",name:(0,_names_js__WEBPACK_IMPORTED_MODULE_4__.Bs)(node.text)});const readType=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_2__.cC)({primitive_type:node=>PRIMITIVES.get(node.text),named_type:named,optional_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.
Xd)(readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LU)(node)[0])),union_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.EB)(...(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LU)(node).map(readType))});function readEnum(node){const members=membersOf(node,"enum_case").map(each=>{const value=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(each,"value");return{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_3__.Fp)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
ZZ)(each,"name")),value:value&&(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.wK)(value)}});return[{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_3__.Fp)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
ZZ)(node,"name")),type:{kind:"enum",members},broken:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.BP)(node,BODIES)}]}function readClass(node){const fields=propertiesOf(
node).map(({declaration,name})=>{const type2=readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(declaration,"type"));const isHidden=/^(private|protected)$/.
test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.uM)(declaration,"visibility_modifier")?.text??"");return{name:name.text.replace(/^&?\$/,""),span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.
spanOf)(name),type:type2,skip:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.Jt)(isHidden)}});const abstract=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
Jt)(node.type==="interface_declaration"||(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.uM)(node,"abstract_modifier"));const declared={kind:"struct",fields,bases:(0,
_names_js__WEBPACK_IMPORTED_MODULE_4__.cF)(node).map(named),abstract};const writer=writerOf(node);const type=writer?writtenBy(writer,declared):declared;return[{
...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_3__.Fp)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(node,"name")),type,serialised:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
Jt)(writer),broken:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.BP)(node,BODIES)}]}function propertiesOf(node){const stated=membersOf(node,"property_declara\
tion").filter(declaration=>!(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.uM)(declaration,"static_modifier")).flatMap(declaration=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
LU)(declaration).map(element=>({declaration,element})));const promoted=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
ZZ)(methodNamed(node,"__construct"),"parameters")).map(element=>({declaration:element,element}));return[...stated,...promoted].filter(({element})=>/^property_(element|promotion_parameter)$/.
test(element.type)).map(({declaration,element})=>({declaration,name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(element,"name")}))}function membersOf(node,type){
return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(node,"body")).filter(member=>member.type===type)}
function methodNamed(node,name){return membersOf(node,"method_declaration").find(method=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(method,"name")?.text===
name)}function writerOf(node){const above=["base_clause","class_interface_clause"].map(type=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.uM)(node,type)?.text).
join();const isArrayable=/(Resource|Collection|Arrayable)\b/.test(above);return methodNamed(node,"jsonSerialize")??(isArrayable?methodNamed(node,"toArray"):void 0)}
function writtenBy(method,declared){const body=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(method,"body");const last=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
LU)(body).at(-1);const isOnly=last&&body.descendantsOfType("return_statement")[0]?.id===last.id;const array=isOnly?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
uM)(last,"array_creation_expression"):void 0;const keys=(array?(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.Mc)(array):[]).map(({key})=>(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.
wK)(key));const fields=keys.flatMap(key=>key.kind==="string"?{name:key.value,span:key.span}:[]);if(fields.length===0||fields.length<keys.length)return{...declared,
writtenBy:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(method,"name").text};const others=declared.fields.filter(({name})=>!fields.some(each=>each.name===
name));return{kind:"struct",fields:[...fields,...others.map(each=>({...each,skip:true}))]}}}),83598:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var nodes=__webpack_require__(78432);var parser=__webpack_require__(
55991);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var classes=__webpack_require__(11410);var names=__webpack_require__(38978);
var values=__webpack_require__(6974);;const NESTING={containers:[...names.Nv,"anonymous_class"],functions:["function_definition","method_declaration","anonymous\
_function","arrow_function"],nameOf:node=>node.type==="anonymous_class"?"class":(0,nodes.ZZ)(node,"name")?.text};const env={mention:/\b(get)?env\s*\(|\$_ENV\b|\bEnv::/,
expression:values.wK,callTypes:["function_call_expression","scoped_call_expression","member_call_expression"],call:node=>({callee:(0,values.ow)(node),args:(0,values.
aX)(node)}),readers:/^(get)?env$|(^|\.)Env\.get(OrFail)?$/,otherReads:root=>root.descendantsOfType("subscript_expression").flatMap(node=>{const[of,key]=(0,nodes.
LU)(node);if(!key||of.text!=="$_ENV")return[];const isAssigned=node.parent?.type==="assignment_expression"&&node.parent.startIndex===node.startIndex;return isAssigned?
[]:{node:key}}),functionTypes:NESTING.functions,signature:node=>({name:(0,nodes.ZZ)(node,"name")?.text,parameters:(0,nodes.LU)((0,nodes.ZZ)(node,"parameters")).
map(each=>(0,nodes.ZZ)(each,"name")?.text??""),method:node.type==="method_declaration"&&!/\bstatic\s/.test(node.text.split("(")[0])}),variables:within=>within.descendantsOfType(
["assignment_expression","foreach_statement"]).map(node=>{if(node.type!=="foreach_statement")return{name:(0,nodes.ZZ)(node,"left").text,value:(0,nodes.ZZ)(node,
"right")};const[value,item]=(0,nodes.LU)(node);return{name:item?.text??"",value,loop:node,part:"values"}}),scope:node=>(0,nesting.uM)(NESTING,node)};;const language={
async declarations(file){const root=await file.syntax();const namespace=(0,nodes.ZZ)(root.descendantsOfType("namespace_definition")[0],"name");const calls=/\bdefine\s*\(/.
test(file.text)?root.descendantsOfType("function_call_expression"):[];return{package:namespace&&(0,names.Bs)(namespace.text),imports:root.descendantsOfType("nam\
espace_use_declaration").flatMap(names.c5),declarations:[...(0,nesting.r4)(root,NESTING,{class_declaration:classes.hH,trait_declaration:classes.hH,interface_declaration:classes.
hH,enum_declaration:classes.ai,const_declaration:readConstants}),...calls.flatMap(readDefine)],unparsed:(0,nodes.cX)(root,file.text,classes.zt)}},statementStart:/#\[|(namespace|use|const|function|final|abstract|readonly|class|interface|trait|enum)\b/,
opening:/^[^]*?<\?php\s/,env,arithmetic:"python",builtin:name=>/^PHP_INT_M(AX|IN)$/.test(name)?(0,expressions.LF)("i64",name.endsWith("X")?"max":"min"):void 0,emptyBases:/^stdClass$/};
function readConstants(node){return(0,nodes.LU)(node).filter(({type})=>type==="const_element").map(nodes.LU).map(([name,value])=>({...(0,nesting.Fp)(name),value:(0,
values.wK)(value),broken:(0,nodes.BP)(node)}))}function readDefine(call){const[first,second]=(0,values.ow)(call)==="define"?(0,values.aX)(call):[];const name=(0,
values.wK)(first?.node);if(name.kind!=="string")return[];return[{name:name.value,span:(0,parser.spanOf)(first.node),value:(0,values.wK)(second?.node),broken:(0,
nodes.BP)(call)}]}}),38978:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bs:()=>dotted,Eo:()=>isName,
Nv:()=>CLASSES,W0:()=>splitName,c5:()=>importsOf,cF:()=>basesOf});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);const CLASSES=["c\
lass","interface","trait","enum"].map(kind=>`${kind}_declaration`);function dotted(written){return written.replace(/^\\/,"").replaceAll("\\",".")}function splitName(full){
const cut=full.lastIndexOf(".");return{from:full.slice(0,Math.max(0,cut)),name:full.slice(cut+1)}}function importsOf(declaration){const group=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
ZZ)(declaration,"body");const prefix=group&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.uM)(declaration,"namespace_name")?.text;return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
LU)(group??declaration).filter(({type})=>type==="namespace_use_clause").map(clause=>{const target=splitName((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LX)(
dotted(prefix??""),dotted((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(clause)[0]?.text??"")));return{local:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
ZZ)(clause,"alias")?.text??target.name,...target}})}function basesOf(declaration){const traits=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
ZZ)(declaration,"body")).filter(({type})=>type==="use_declaration");return[...traits,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.uM)(declaration,"base_clau\
se")].flatMap(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU).filter(isName)}function isName({type}){return type==="name"||type==="qualified_name"}}),6974:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Mc:()=>entriesOf,aX:()=>argumentsOf,ow:()=>calleeOf,wK:()=>readValue});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
78432);var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _names_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(38978);const word=node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node,node.text.toLowerCase());const name=node=>({kind:"name",name:(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(
node.text)});const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({integer:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty,float:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Ty,boolean:word,null:word,string:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,node.text.replace(/^b?'|'$/gi,"").replace(/\\(['\\])/g,"$1")),encapsed_string:readInterpolated,
name,qualified_name:name,variable_name:name,class_constant_access_expression:readClassConstant,member_access_expression:node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"name")?.text==="value"?readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"object")):void 0,parenthesized_expression:node=>readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0]),unary_op_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),binary_expression(node){
const operator=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"operator")?.text;if(operator===".")return{kind:"template",parts:["left","right"].map(at=>readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,at)))};return operator==="%"?void 0:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue)},
array_creation_expression:readArray,function_call_expression(node){const[format,...args]=argumentsOf(node).map(({node:each})=>readValue(each));return format&&calleeOf(
node)==="sprintf"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.X0)(format,/%s/,args):void 0}});function argumentsOf(call){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(call,"arguments")).flatMap(each=>{const node=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(each).
at(-1);return node?{node,keyword:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(each,"name")?.text}:[]})}function calleeOf(call){const owner=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(call,"object")?"_":(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(call,"scope")?.text.replace(/^(self|static)$/,"");return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)((0,_names_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(owner??""),(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(
call,"function")??(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(call,"name"))?.text??""))}function entriesOf(array){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(array).map(entry=>{const[first=entry,second]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(entry);return second?{key:first,value:second}:{value:first}})}
function readInterpolated(node){const parts=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).map(part=>{if(part.type==="string_content")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)(part.text);return part.type==="escape_sequence"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(part.
text.replace("\\e","\x1B"))):readValue(part)});const texts=parts.flatMap(part=>part.kind==="string"?part.value:[]);return texts.length===parts.length?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Hg)(node,texts.join("")):{kind:"template",parts}}function readClassConstant(node){const[owner,constant]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).
map(each=>each.text);if(!owner||!constant||constant==="class")return void 0;if(!/^(self|static|parent)$/.test(owner))return{kind:"name",name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)((0,_names_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(owner),constant)};const type=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Gw)(node).find(each=>_names_js__WEBPACK_IMPORTED_MODULE_1__.
Nv.includes(each.type));const isOwn=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(type,"body")).flatMap(
member=>member.type==="const_declaration"?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(member):[member]).some(each=>/^(const_element|enum_case)$/.test(each.
type)&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(each,"name")?.text===constant);const holder=isOwn&&owner!=="parent"?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(type,"name"):(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(type,"base_clause"))[0];return holder&&
{kind:"name",name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LX)((0,_names_js__WEBPACK_IMPORTED_MODULE_1__.Bs)(holder.text),constant)}}function readArray(node){
const entries=entriesOf(node).map(({key,value})=>{const isSpread=value.type==="variadic_unpacking";return{key:key&&readValue(key),value:readValue(isSpread?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(value)[0]:value),isSpread}});if(entries.every(({key})=>!key))return{kind:"list",items:entries.map(({value:of,isSpread})=>isSpread?{kind:"spread",of}:of)};if(!entries.
every(({key,isSpread})=>key??isSpread))return void 0;return{kind:"object",entries:entries.map(({key,value})=>({key,value}))}}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}})};
