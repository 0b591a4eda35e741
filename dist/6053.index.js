export const id=6053;export const ids=[6053];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),11410:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P1:()=>propertiesOf,ai:()=>readEnum,hH:()=>readClass,hq:()=>readType,zt:()=>BODIES});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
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
name));return{kind:"struct",fields:[...fields,...others.map(each=>({...each,skip:true}))]}}}),46053:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(
53657);var nodes=__webpack_require__(78432);var lowering=__webpack_require__(39545);var classes=__webpack_require__(11410);var names=__webpack_require__(38978);
;class PhpDeclarations extends lowering.C{names={namespace:"",imports:[]};namespace(node){this.names={namespace:(0,names.Bs)(this.nameOf(node)),imports:[]};this.
builder.flow.visible=[(0,nodes.LX)(this.names.namespace,"*")];this.field(node,"body")}use(node){this.names.imports.push(...(0,names.c5)(node))}export(name,value){
this.builder.flow.exports.push({name:(0,nodes.LX)(this.names.namespace,name),value})}classNamed(written){if(/^(self|static|parent)$/.test(written))return this.builder.
lookup(written==="static"?"self":written);const[first,...rest]=(0,names.Bs)(written).split(".");const imported=this.names.imports.find(({local})=>local===first);
const start=imported?(0,nodes.LX)(imported.from,imported.name):(0,nodes.LX)(this.names.namespace,first);const{from,name}=(0,names.W0)(written.startsWith("\\")?(0,
names.Bs)(written):(0,nodes.LX)(start,...rest));return(0,facts.Dc)({kind:"import",from},name)}globalNamed(written){const isPlaced=/.\\/.test(written)||this.names.
imports.some(({local})=>local===written);return isPlaced?this.classNamed(written):{kind:"name",name:(0,names.Bs)(written)}}class(node){const{builder:builder2}=this;
const bases=(0,names.cF)(node).map(base=>this.classNamed(this.source(base)));const[type,declared]=builder2.class(this.nameOf(node),bases);if(declared.name)this.
export(declared.name,type);for(const{declaration,name}of(0,classes.P1)(node)){const held=this.classIn((0,nodes.ZZ)(declaration,"type"));if(held)declared.fields.
push({name:this.source(name).slice(1),value:held})}builder2.block(()=>{builder2.declare("self",type);builder2.declare("parent",((0,nodes.uM)(node,"base_clause")&&
bases.at(-1))??facts.HV);for(const each of this.items((0,nodes.ZZ)(node,"body")))this.classMember(each,type,declared)});return type}classMember(node,type,{members}){
if(node.type==="method_declaration"){const name=this.nameOf(node).replace(/^__construct$/,"constructor");members.push({name,value:this.function(node,name,type)})}else if(node.
type==="enum_case"){const value=(0,nodes.ZZ)(node,"value")?this.field(node,"value"):facts.HV;members.push({name:this.nameOf(node),value});const cases=members.find(
({name})=>name==="cases")?.value;if(cases?.kind==="list")cases.items.push(value);else members.push({name:"cases",value:{kind:"list",items:[value]}})}const isOfClass=node.
type==="const_declaration"||(0,nodes.uM)(node,"static_modifier");for(const element of this.items(node).filter(each=>each.type.endsWith("_element"))){const[written,
initial]=this.items(element);if(!initial)continue;const[name,value]=[this.source(written).replace("$",""),this.value(initial)];if(isOfClass)members.unshift({name,
value});else this.builder.store({kind:"typed",type,self:true},name,value)}}function(node,name="",owner){const{builder:builder2,names:names2}=this;return builder2.
function({name,start:((0,nodes.ZZ)(node,"name")??node).startIndex,owner},(fn,id2)=>{this.names=names2;if(owner)builder2.declare("$this",{kind:"typed",type:owner,
self:true});for(const each of this.items((0,nodes.ZZ)(node,"parameters")))this.declareParameter(each,fn,id2);fn.returnType=scalarIn((0,nodes.ZZ)(node,"return_ty\
pe"));fn.returnClass=this.classIn((0,nodes.ZZ)(node,"return_type"));if(!(0,nodes.ZZ)(node,"body"))fn.isBodiless=true;const body=this.field(node,"body");if(node.
type==="arrow_function")this.returns(body)})}returns(value){for(const each of value.kind==="either"?value.of:[value])this.builder.returns(each)}declareParameter(node,fn,id2){
const name=this.nameOf(node).replace(/^&?\$/,"");const[type,initial]=[(0,nodes.ZZ)(node,"type"),(0,nodes.ZZ)(node,"default_value")];const value=this.parameter(fn,
id2,{name,type:this.classIn(type),statedType:scalarIn(type),initial:initial&&this.value(initial),rest:node.type==="variadic_parameter"?"list":void 0});this.builder.
declare(`$${name}`,value);if(node.type==="property_promotion_parameter")this.builder.store(this.builder.lookup("$this"),name,value)}classIn(type){const named=type?.
type==="optional_type"?type.firstNamedChild:type;return named?.type==="named_type"?this.classNamed(this.source(named)):void 0}}function scalarIn(node){const type=(0,
classes.hq)(node);return type.kind==="scalar"?type:void 0};class PhpAssignments extends PhpDeclarations{variable(name){const value=this.builder.lookup(name);return value.
kind==="name"?facts.HV:value}concatenated(left,right){return{kind:"join",parts:[this.plus(left,right)]}}assignment(node){const target=(0,nodes.ZZ)(node,"left");
const operator=this.nameOf(node,"operator");let value=this.field(node,"right");if(operator===".=")value=this.concatenated(this.value(target),value);else if(operator===
"??=")value={kind:"fallback",value:this.value(target),otherwise:value};else if(node.type!=="assignment_expression")value=facts.HV;else if(value.kind==="list"&&value.
items.length===0)value=this.emptyArray(node,target)??value;this.bind(target,value);return value}emptyArray(assignment,target){const code=this.source(assignment.
parent?.parent);const keys=code.split(`${this.source(target)}[`).slice(1);if(keys.some(key=>/^['"]/.test(key)))return{kind:"record",fields:[],start:assignment.startIndex};
return keys.every(key=>key.startsWith("]"))?void 0:facts.HV}foreach(node){const[over,target]=this.items(node);const pair=this.builder.slot("",{kind:"item",of:this.
value(over),pair:true});const[key,item]=target?.type==="pair"?this.items(target):[void 0,target];this.bind(key,(0,facts.Dc)(pair,"0"));this.bind(item,(0,facts.Dc)(
pair,"1"));this.maybe(()=>this.field(node,"body"))}bind(target,value){const[first=null,second=null]=this.items(target);if(target?.type==="subscript_expression")
return this.storeAt(first,second,value);if(!target||!value)return;if(target.type==="variable_name")this.set(this.source(target),value,target);else if(target.type===
"member_access_expression")this.store(first,this.source(second),value);else if(target.type==="by_ref")this.bind(first,value);else if(target.type==="list_literal"){
const isByPosition=!/=>|[[(,]\s*,/.test(this.source(target));const whole=this.builder.slot("",value);this.items(target).forEach((item,index)=>this.bind(item,isByPosition?
(0,facts.Dc)(whole,`${index}`):facts.HV))}}set(name,value,target){const{builder:builder2}=this;const isShared=()=>builder2.lookup(name).kind!=="name"&&this.source(
target.tree.rootNode).includes(`&${name}`);if(builder2.isLocal(name)||isShared())builder2.assign(name,value);else builder2.declare(name,value)}}var values=__webpack_require__(
6974);;async function lower(file){return new PhpLowering(new builder.q(false),file.text).flowOf(await file.syntax())}class PhpLowering extends PhpAssignments{lower(node){
const{builder:builder2}=this;switch(node.type.replace(/^nullsafe_/,"")){case"comment":case"attribute_list":return;case"integer":return{kind:"number",digits:this.
source(node)};case"float":return facts.pb;case"boolean":return{kind:"flag",on:/^t/i.test(this.source(node))};case"null":return facts.sj;case"string":case"encaps\
ed_string":return this.literal(node);case"variable_name":return this.variable(this.source(node));case"name":case"qualified_name":return this.globalNamed(this.source(
node));case"parenthesized_expression":case"error_suppression_expression":case"clone_expression":return this.value(this.items(node)[0]);case"variadic_unpacking":
return{kind:"spread",of:this.value(this.items(node)[0])};case"member_access_expression":return this.memberOf(this.field(node,"object"),(0,nodes.ZZ)(node,"name"));case"\
class_constant_access_expression":case"scoped_property_access_expression":{const[owner,last]=this.items(node);const name=this.source(last).replace("$","");return name===
"class"?this.owner(owner):(0,facts.Dc)(this.owner(owner),name)}case"subscript_expression":{const[of,key]=this.items(node);return this.indexed(this.value(of),key??
null)}case"array_creation_expression":return this.array(node);case"binary_expression":return this.binary(node);case"unary_op_expression":this.children(node);return this.
operated(this.source(node.firstChild));case"cast_expression":return this.cast(this.nameOf(node,"type"),this.field(node,"value"));case"conditional_expression":{const[
test,then,otherwise]=["condition","body","alternative"].map(each=>this.field(node,each));if(!(0,nodes.ZZ)(node,"body"))return{kind:"fallback",value:test,otherwise};
return builder2.either([then,otherwise],this.nameOf(node,"condition"))}case"match_expression":this.field(node,"condition");return builder2.either(this.items((0,
nodes.ZZ)(node,"body")).map(arm=>this.matchArm(arm)));case"function_call_expression":case"member_call_expression":case"scoped_call_expression":case"object_creat\
ion_expression":return this.call(node);case"require_expression":case"require_once_expression":case"include_expression":case"include_once_expression":return this.
builtIn("require",node,this.items(node).map(each=>this.argument(each)));case"anonymous_function":case"arrow_function":return this.function(node);case"function_d\
efinition":return this.export(this.nameOf(node),this.function(node,this.nameOf(node)));case"class_declaration":case"interface_declaration":case"trait_declaratio\
n":case"enum_declaration":case"anonymous_class":return this.class(node);case"const_element":return this.export(this.source(node.firstNamedChild),this.value(this.
items(node)[1]));case"namespace_definition":return this.namespace(node);case"namespace_use_declaration":return this.use(node);case"assignment_expression":case"a\
ugmented_assignment_expression":return this.assignment(node);case"unset_statement":return this.items(node).forEach(each=>this.bind(each));case"return_statement":{
const value=this.value(this.items(node)[0]);return builder2.isInFunction?this.returns(value):void builder2.flow.exports.push({name:"default",value})}case"if_sta\
tement":return this.ifChain([node,...node.childrenForFieldName("alternative")]);case"foreach_statement":return this.foreach(node);case"for_statement":case"while\
_statement":case"catch_clause":case"case_statement":case"default_statement":return this.maybe(()=>this.children(node));default:return this.children(node)}}literal(node){
const parts=this.items(node);const isText=({type})=>type==="string_content"||type==="escape_sequence";if(parts.every(isText))return this.string(node.startIndex+
1,node.endIndex-1);const values2=parts.map(part=>isText(part)?this.string(part.startIndex,part.endIndex):this.value(part));return{kind:"join",parts:values2}}memberOf(of,name){
return name?.type==="name"?(0,facts.Dc)(of,this.source(name)):this.indexed(of,name??null)}owner(node){return(0,names.Eo)(node)||node.type==="relative_scope"?this.
classNamed(this.source(node)):this.value(node)}array(node){const entries=(0,values.Mc)(node);if(entries.every(({key})=>!key)){const items=entries.map(({value})=>this.
argument(value));const spread=items.flatMap(item=>item.value.kind==="spread"?{...item,value:item.value.of}:[]);if(items.length>0&&spread.length===items.length)return this.
builtIn("array_merge",node,spread);return{kind:"list",items:items.map(({value})=>value)}}let position=0;const fields=entries.map(({key,value})=>{const entry=this.
argument(value);if(key)return this.keyed(key,entry);return entry.value.kind==="spread"?{...entry,value:entry.value.of}:{...entry,name:`${position++}`}});return{
kind:"record",fields,start:node.startIndex}}binary(node){const[left,right]=[this.field(node,"left"),this.field(node,"right")];const operator=this.nameOf(node,"o\
perator");if(operator===".")return this.concatenated(left,right);if(operator==="??")return{kind:"fallback",value:left,otherwise:right};return/^(&&|\|\||and|or|xor)$/.
test(operator)?facts.S3:this.operated(operator)}cast(type,value){if(type==="string")return{kind:"join",parts:[value]};if(type.startsWith("bool"))return facts.S3;
return/^(int|float|double)/.test(type)?facts.pb:value.kind==="record"?value:facts.HV}matchArm(arm){let value=facts.HV;this.field(arm,"conditional_expressions");
this.maybe(()=>value=this.field(arm,"return_expression"));return value}ifChain([clause,...rest]){if(!clause)return;if(clause.type==="else_clause")return this.children(
clause);this.ifElse(clause.childForFieldName("condition"),clause.childForFieldName("body"),()=>this.ifChain(rest))}call(node){const receiver=(0,nodes.ZZ)(node,"\
object")??(0,nodes.ZZ)(node,"scope");const last=(0,nodes.ZZ)(node,"function")??(0,nodes.ZZ)(node,"name")??this.items(node)[0];let callee;if(receiver)callee=this.
memberOf((0,nodes.ZZ)(node,"scope")?this.owner(receiver):this.value(receiver),last);else callee=node.type==="object_creation_expression"?this.owner(last):this.callee(
last);if((0,nodes.uM)((0,nodes.ZZ)(node,"arguments"),"variadic_placeholder"))return callee;const written=last.type==="anonymous_class"?"":this.source(last).replace(
/^.*\\/,"");const name=written==="__construct"?"super":written;const args=(0,values.aX)(node).map(({node:each,keyword})=>this.argument(each,keyword));if(!receiver&&
name==="compact")return this.compact(args,node.startIndex);return this.builder.call({callee,name,args,start:node.startIndex,nameStart:last.startIndex})}builtIn(name,{
startIndex:start},args){return this.builder.call({callee:{kind:"name",name},name,args,start,nameStart:start})}compact(args,start){const fields=args.map(({value,
...place})=>value.kind==="text"?{...place,name:value.text,value:this.variable(`$${value.text}`)}:{...place,value:facts.HV});return{kind:"record",fields,start}}}}),
38978:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bs:()=>dotted,Eo:()=>isName,Nv:()=>CLASSES,
W0:()=>splitName,c5:()=>importsOf,cF:()=>basesOf});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);const CLASSES=["class","interfac\
e","trait","enum"].map(kind=>`${kind}_declaration`);function dotted(written){return written.replace(/^\\/,"").replaceAll("\\",".")}function splitName(full){const cut=full.
lastIndexOf(".");return{from:full.slice(0,Math.max(0,cut)),name:full.slice(cut+1)}}function importsOf(declaration){const group=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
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
