export const id=6607;export const ids=[6607];export const modules={11890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{EU:()=>Given,pF:()=>Invocation,y8:()=>HTTP_METHODS});var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _lookups_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50913);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _names_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2014);var _parameters_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
26968);var _values_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88442);const HTTP_METHODS=["GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","CONNECT",
"TRACE"];class Given{invocation;value;written;origins;constructor(invocation,value,written,origins=[]){this.invocation=invocation;this.value=value;this.written=
written;this.origins=origins}get isAbsent(){return this.value.kind==="absent"}get source(){return this.written?this.invocation.file.source(this.written):""}option(name){
const{invocation,value,written}=this;const field=written?.value.kind==="record"?written.value.fields.find(each=>each.name===name):void 0;const origins=this.origins.
map(origin=>({...origin,steps:[...origin.steps,name]}));return new Given(invocation,(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(invocation.world,value,name),
field??written,origins)}one(){const{invocation,value,written}=this;if(value.kind!=="list"||value.items.length===0)return this;return new Given(invocation,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
Tu)(invocation.world,value,written),written).one()}or(other){if(!this.isAbsent)return this;const{invocation,value,written,origins}=other();return new Given(invocation,
value,written,[...this.origins,...origins])}method(){const written=(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.Je)(this.value)??(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.
b0)(this.value)?.replace(/^.*\.(Method)?/,"");if(written===void 0||/^(?!.*[mM]ethod)(.*\.)?options$/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_5__.b0)(this.value)??
""))return void 0;if(HTTP_METHODS.includes(written.toUpperCase()))return written.toUpperCase();return this.value.kind==="text"&&/^[A-Z-]+$/.test(written)?written:
void 0}}class Invocation{world;site;name;constructor(world,site,name=site.call.name){this.world=world;this.site=site;this.name=name}get file(){return this.site.
scope.file}get line(){return this.file.lineAt(this.site.call.nameStart)}get count(){return this.site.call.args.filter(arg=>!arg.name).length}get receiverSource(){
const{start,nameStart}=this.site.call;return this.file.source({start,end:nameStart}).replace(/^(await|new) |\s*[?!]?\.$/g,"")}callee(){return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
ow)(this.world,this.site)}arg(index,...names){const{args}=this.site.call;const written=args.find(arg=>names.includes(arg.name))??args.filter(arg=>!arg.name)[index]??
args.find(arg=>arg.name==="**"||arg.value.kind==="spread");const value=(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.HA)(this.world,(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.
Nf)(this.world,this.site,index,...names));return new Given(this,value,written,[{index,names,steps:[]}])}anyArg(from=0){const items=(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.
n8)(this.world,this.site).slice(from);const{args}=this.site.call;const written=args[from]&&{...args[from],end:args.at(-1).end};return new Given(this,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
Tu)(this.world,{kind:"list",items},args),written)}onResult(){const{call,scope}=this.site;return(0,_lookups_js__WEBPACK_IMPORTED_MODULE_1__.wU)(scope.file.flow,call).
map(each=>new Invocation(this.world,{call:each,scope}))}chained(){const[next]=this.onResult();return next?[next,...next.chained()]:[]}}}),23052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
map(({value})=>value)}})}}),72103:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DE:()=>unwrapped,
Ep:()=>classNamed,Gx:()=>mayBeNull,Ms:()=>withoutNull,a5:()=>annotatedBy,ct:()=>simpleName,rB:()=>Annotations});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _invocation_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
11890);const known=new WeakMap;class Annotations{all;constructor(world,...targets){this.all=targets.flatMap(target=>{const{scope}=target;const key="parameter"in
target?target.parameter:target.kind==="class"?target.declared:target.fn;return(byTarget(scope.file.flow).get(key)??[]).map(call=>new _invocation_js__WEBPACK_IMPORTED_MODULE_2__.
pF(world,{call,scope}))})}find(name){return this.all.find(each=>name.test(each.name))}}function byTarget(flow){const targetOf=({decorates:of})=>{if(of?.kind==="\
param")return flow.functions[of.fn].params[of.index];return of?.kind==="function"?flow.functions[of.id]:of?.kind==="class"&&flow.classes[of.id]};return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(known,flow,()=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(flow.calls,targetOf))}function annotatedBy({world,site}){const method=site.call.decorates&&
(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,site.call.decorates,site.scope);if(method?.kind!=="function"||!method.fn.owner)return void 0;const owner=(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,method.fn.owner,site.scope);return owner.kind==="class"?{method,owner}:void 0}function withoutNull(type){return type?.
kind==="union"?type.of[0]:type}function mayBeNull(type){return type?.kind==="union"||type?.nullable===true}function simpleName(stated){const type=withoutNull(stated);
if(type?.kind==="array")return simpleName(type.of);return type?.kind==="named"?type.name.replace(/^.*\./,""):type?.kind==="other"?type.text:""}function unwrapped(stated,wrapper){
const type=withoutNull(stated);if(type?.kind!=="named"||!wrapper.test(simpleName(type)))return{type:stated,wrappers:[]};const inner=unwrapped(type.args?.[0],wrapper);
return{...inner,wrappers:[simpleName(type),...inner.wrappers]}}function classNamed(world,stated,file){const type=withoutNull(stated);if(type?.kind!=="named")return void 0;
const[first="",...rest]=type.name.replace(/^(\p{Ll}\w*\.)+/u,"").split(".");const value=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,rest.reduce(_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Dc,{kind:"name",name:first}),{file});return value.kind==="class"?value:void 0}}),65665:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(53657);
var nodes=__webpack_require__(78432);var classes=__webpack_require__(23052);var stated=__webpack_require__(72103);var attributes=__webpack_require__(49896);var types=__webpack_require__(
29952);var values=__webpack_require__(79239);;class CSharpDeclarations extends classes.g{usings=[];namespace=[];using(node){const path=(0,nodes._P)(this.items(node).
at(-1)??node)?.split(".")??[];if((0,nodes.uM)(node,"=")){const from=path.slice(0,-1).join(".");this.builder.declare(this.nameOf(node),(0,facts.Dc)({kind:"import",
from},path.at(-1)??""))}else this.usings.push(`${path.join(".")}.*`);this.enter(this.namespace)}namespaced(node){const[outer,body]=[this.namespace,(0,nodes.ZZ)(
node,"body")];this.enter([...outer,...this.nameOf(node).split(".")]);this.children(body??node);if(body)this.namespace=outer}enter(namespace){this.namespace=namespace;
const around=namespace.map((_,index)=>`${namespace.slice(0,namespace.length-index).join(".")}.*`);this.packageName=namespace.join(".");this.builder.flow.visible=
[...around,...this.usings]}annotation(node){const args=this.items((0,nodes.uM)(node,"attribute_argument_list")).map(arg=>{const[first,second]=this.items(arg);if(first?.
type!=="assignment_expression")return second?this.argument(second,this.source(first)):this.argument(first??arg);return this.argument((0,nodes.ZZ)(first,"right")??
first,this.nameOf(first,"left"))});const name=(0,nodes.ZZ)(node,"name");return name&&{name:name.type==="generic_name"?name.firstNamedChild:name,args}}declaration(node){
const bases=this.items((0,nodes.uM)(node,"base_list")).filter(({type})=>type!=="argument_list");const members=(0,types.lS)((0,nodes.ZZ)(node,"body"));const kind=node.
type.replace("_declaration","");this.class(this.nameOf(node),bases.map(values.hq),attributesOn(node),()=>{this.owner.declared.modifiers=[...(0,attributes.m8)(node),
kind];const generic=(0,nodes.uM)(node,"type_parameter_list");this.owner.declared.typeParameters=generic?.namedChildren.map(each=>this.nameOf(each));this.primaryConstructor(
node);for(const each of members.filter(({type})=>type!=="constructor_declaration")){const isStatic=isStaticMember(each)||!/^(method|field|property)_declaration$/.
test(each.type);for(const named of[each,...declaratorsOf(each)])if((0,nodes.ZZ)(named,"name"))this.announce(this.nameOf(named),isStatic)}for(const each of members)
this.value(each)})}primaryConstructor(node){const parameters=this.parameters((0,nodes.uM)(node,"parameter_list"));if(parameters.length===0)return;const{builder:builder2,
self}=this;for(const{name,statedType}of parameters){this.announce(name,false);this.property(name,statedType,void 0,false)}const keep=()=>parameters.forEach(({name})=>builder2.
store(self,name,builder2.lookup(name)));this.method("constructor",this.function("constructor",node.startIndex,()=>parameters,keep),true)}callable(node,name){const[
body,list]=[(0,nodes.ZZ)(node,"body"),(0,nodes.ZZ)(node,"parameters")];const result=(0,nodes.ZZ)(node,"returns")??(0,nodes.ZZ)(node,"type");const start=((0,nodes.
ZZ)(node,"name")??node).startIndex;const value=this.function(name,start,()=>this.parameters(list),fn=>{fn.modifiers=[node,...this.items(list).slice(0,1)].flatMap(
attributes.m8);fn.typeParameters=(0,nodes.ZZ)(node,"type_parameters")?.namedChildren.map(each=>this.nameOf(each));this.signature(fn,(0,stated.DE)(statedIn(result),
/^(Value)?Task$/).type,body);const base=(0,nodes.uM)(node,"constructor_initializer");if(base&&(0,nodes.uM)(base,"base")){const place={start:base.startIndex,nameStart:base.
startIndex};this.builder.call({callee:facts.HV,name:"super",args:this.arguments(base),...place})}if(body?.type==="block")this.value(body);else this.builder.returns(
this.valueAs(body,result))});this.annotate(attributesOn(node),value);return value}parameters(list){if(list?.type==="implicit_parameter")return[{name:this.source(
list),annotations:[]}];const plain=this.items(list).filter(({type})=>type==="parameter");const written=plain.map(each=>({name:this.nameOf(each).replace("@",""),
start:(0,nodes.ZZ)(each,"name")?.startIndex,statedType:statedIn((0,nodes.ZZ)(each,"type")),initial:initialOf(each)&&this.value(initialOf(each)),annotations:attributesOn(
each)}));const rest=(0,nodes.ZZ)(list,"name");return rest?[...written,{name:this.source(rest),rest:"list",annotations:[]}]:written}held(node){const isStatic=isStaticMember(
node);const type=(0,nodes.ZZ)((0,nodes.uM)(node,"variable_declaration")??node,"type");for(const each of node.type==="field_declaration"?declaratorsOf(node):[node]){
const[name,written]=[this.nameOf(each),(0,nodes.ZZ)(each,"value")??initialOf(each)];const keepsValue=isStatic||(0,attributes.m8)(node).includes("readonly")||written?.
type==="arrow_expression_clause";const value=written&&keepsValue?this.valueAs(written,type):void 0;this.property(name,statedIn(type),value?.kind==="absent"?void 0:
value,isStatic);this.annotate(attributesOn(node),(0,facts.Dc)(this.owner?.type??facts.HV,name))}}}function attributesOn(node){const lists=node.namedChildren.filter(
({type})=>type==="attribute_list");return lists.flatMap(({namedChildren})=>namedChildren).filter(({type})=>type==="attribute")}function isStaticMember(node){return(0,
attributes.m8)(node).some(each=>each==="static"||each==="const")}function declaratorsOf(node){const all=(0,nodes.uM)(node,"variable_declaration")?.namedChildren??
[];return all.filter(({type})=>type==="variable_declarator")}function initialOf(node){return(0,nodes.uM)(node,"=")&&(node.lastNamedChild??void 0)}function statedIn(type){
return type&&type.type!=="implicit_type"?(0,values.hq)(type):void 0};const KEEPS=/^((To(List|Array)|As(Enumerable|Queryable))(Async)?|Where|(Order|Then)By\w*|Skip|Take|ConfigureAwait)$/;
async function lower(file){return new CSharpLowering(new builder.q(false),file.text).flowOf(await file.syntax())}class CSharpLowering extends CSharpDeclarations{lower(node){
const{builder:builder2}=this;switch(node.type){case"identifier":return this.named(this.source(node).replace("@",""));case"predefined_type":return{kind:"name",name:this.
source(node)};case"generic_name":case"parenthesized_expression":case"await_expression":case"postfix_unary_expression":case"with_expression":case"collection_elem\
ent":case"expression_element":return this.value(this.items(node)[0]);case"argument":case"arrow_expression_clause":case"array_creation_expression":case"implicit_\
array_creation_expression":return this.value(this.items(node).at(-1));case"string_literal":case"verbatim_string_literal":case"raw_string_literal":case"interpola\
ted_string_expression":return this.quoted(node);case"integer_literal":return{kind:"number",digits:this.source(node).replace(/[ul]+$/i,"")};case"real_literal":return facts.
pb;case"boolean_literal":return{kind:"flag",on:this.source(node)==="true"};case"null_literal":return facts.sj;case"member_access_expression":case"conditional_ac\
cess_expression":{const[of,name]=accessed(node);const value=/^(this|base)$/.test(this.source(of))?this.self??facts.HV:this.value(of);return name?(0,facts.Dc)(value,
this.source(name)):facts.HV}case"element_access_expression":return this.indexed(this.field(node,"expression"),(0,nodes.ZZ)(node,"subscript")?.firstNamedChild??null);case"\
initializer_expression":case"collection_expression":case"element_binding_expression":return{kind:"list",items:this.items(node).map(item=>this.value(item))};case"\
cast_expression":return builder2.slot("",this.field(node,"value"),(0,values.hq)((0,nodes.ZZ)(node,"type")));case"binary_expression":{const[left,right]=[this.field(
node,"left"),this.field(node,"right")];const operator=this.nameOf(node,"operator");if(operator==="??")return{kind:"fallback",value:left,otherwise:right};return operator===
"+"?this.plus(left,right):this.operated(operator.replace(/^(&&|\|\|)$/,"!"))}case"conditional_expression":return this.anyOf([(0,nodes.ZZ)(node,"consequence"),(0,
nodes.ZZ)(node,"alternative")],(0,nodes.ZZ)(node,"condition"));case"switch_expression":{const[subject,...arms]=this.items(node);this.value(subject);return this.
anyOf(arms.map(arm=>this.items(arm).at(-1)))}case"throw_expression":return facts.sj;case"invocation_expression":return this.invocation(node);case"object_creatio\
n_expression":return this.creation(node,(0,nodes.ZZ)(node,"type"));case"anonymous_object_creation_expression":return this.anonymous(node);case"lambda_expression":
return this.callable(node,"");case"assignment_expression":return this.assignment(node,target=>{if(target.type==="identifier")return void 0;const key=(0,nodes.ZZ)(
target,"subscript")?.firstNamedChild??target.lastNamedChild;return target.firstChild&&key?[target.firstChild,key]:void 0});case"this":return this.self;case"vari\
able_declaration":for(const each of this.items(node).filter(({type})=>type==="variable_declarator")){const type=(0,nodes.ZZ)(node,"type");this.variable(this.nameOf(
each),this.valueAs(initialOf(each),type),statedIn(type))}return;case"declaration_expression":case"declaration_pattern":return builder2.declare(this.nameOf(node),
facts.HV,statedIn((0,nodes.ZZ)(node,"type")));case"return_statement":return builder2.returns(this.value(this.items(node)[0]));case"block":return builder2.block(
()=>{const isFunction=({type})=>Number(type==="local_function_statement");for(const each of this.items(node).sort((a,b)=>isFunction(b)-isFunction(a)))this.value(
each)});case"if_statement":return this.ifElse(node.childForFieldName("condition"),node.childForFieldName("consequence"),()=>this.field(node,"alternative"));case"\
foreach_statement":return builder2.block(()=>{const item={kind:"item",of:this.field(node,"right")};this.variable(this.nameOf(node,"left"),item,statedIn((0,nodes.
ZZ)(node,"type")));this.maybe(()=>this.field(node,"body"))});case"for_statement":case"while_statement":case"catch_clause":case"switch_section":return this.maybe(
()=>builder2.block(()=>this.children(node)));case"using_directive":return this.using(node);case"namespace_declaration":case"file_scoped_namespace_declaration":return this.
namespaced(node);case"class_declaration":case"record_declaration":case"struct_declaration":case"interface_declaration":case"enum_declaration":return this.declaration(
node);case"method_declaration":case"constructor_declaration":case"local_function_statement":{const name=node.type==="constructor_declaration"?"constructor":this.
nameOf(node);return this.method(name,this.callable(node,name),(0,nodes.ZZ)(node,"body")!==void 0)}case"field_declaration":case"property_declaration":return this.
held(node);case"operator_declaration":case"conversion_operator_declaration":case"indexer_declaration":return;default:return this.children(node)}}valueAs(node,type){
return type&&node?.type==="implicit_object_creation_expression"?this.creation(node,type):this.value(node)}quoted(node){const source=this.source(node);const[,marks="",
quotes=""]=/^([$@]*)("{3,}|")/.exec(source)??[];const holes=this.items(node).filter(({type})=>type==="interpolation").map(hole=>[hole,this.value(this.items(hole)[1])]);
const[start,end]=[marks.length+quotes.length,source.lastIndexOf(quotes)];const value=this.string(node.startIndex+start,node.startIndex+end,marks.includes("@"),holes);
const withBraces=part=>part.kind==="text"?{...part,text:part.text.replace(/([{}])\1/g,"$1")}:part;if(marks.replace("@","")!=="$")return value;return value.kind===
"join"?{...value,parts:value.parts.map(withBraces)}:withBraces(value)}arguments(node){return this.items((0,nodes.uM)(node,"argument_list")).map(arg=>this.argument(
this.items(arg).at(-1)??arg,this.nameOf(arg)||void 0))}invocation(node){const target=(0,nodes.ZZ)(node,"function");const[receiver,written=target]=target.type.endsWith(
"access_expression")?accessed(target):[];const plain=written.type==="generic_name"?written.firstNamedChild:written;const name=this.source(plain);const first=(0,
nodes.ZZ)(node,"arguments")?.firstNamedChild?.lastNamedChild;if(name==="nameof")return{kind:"text",text:this.source(first).replace(/^.*\./,""),start:node.startIndex};
const found=this.callee(target);const callee=found.kind==="name"&&this.owner?.declared.bases.length?(0,facts.Dc)(this.self,name):found;const args=this.arguments(
node);if(found.kind==="member"&&receiver&&KEEPS.test(name))return found.of;const place={start:node.startIndex,nameStart:plain.startIndex};if(found.kind==="membe\
r"&&name==="Select"&&args[0]){const item={...args[0],value:{kind:"item",of:found.of}};return{kind:"mapped",each:this.builder.call({callee:args[0].value,name:"",
args:[item],...place})}}const generic=plain.parent;const typeArguments=generic?.type==="generic_name"?this.items(generic.lastNamedChild).map(values.hq):void 0;return this.
builder.call({callee,name,args,typeArguments,...place})}creation(node,written){const type=(0,values.hq)(written);const entries=this.items((0,nodes.uM)(node,"ini\
tializer_expression")).map(entry=>{const isSet=entry.type==="assignment_expression";return this.argument(isSet&&(0,nodes.ZZ)(entry,"right")||entry,isSet?this.nameOf(
entry,"left"):"[]")});if(type.kind==="array")return this.builder.slot("",{kind:"list",items:entries.map(({value})=>value)},type);const name=/(\w*)\??\s*(<[^]*)?$/.
exec(this.source(written))[1];const place={start:node.startIndex,nameStart:Math.max(node.startIndex,written.startIndex)};const args=[...this.arguments(node),...entries];
return this.builder.slot(name,this.builder.call({callee:this.classOf(type)??facts.HV,name,args,...place}),type)}anonymous(node){const fields=this.items(node).filter(
each=>each.nextSibling?.type!=="=").map(each=>{const named=each.previousSibling?.type==="="?each.previousNamedSibling:each;return this.argument(each,/([\p{L}\p{N}_]*)!?$/u.
exec(this.source(named))[1])});return{kind:"record",fields,start:node.startIndex}}}function accessed(node){const name=(0,nodes.ZZ)((0,nodes.uM)(node,"member_bin\
ding_expression")??node,"name");return[node.firstChild??void 0,name?.type==="generic_name"?name.firstNamedChild:name]}}),98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){this.tree=tree;for(const path of sources){
for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder))this.folders.add(folder)}}async named(name,read){const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,name));if(text!==void 0)found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.
yy)(this.tree,path))return void 0;return await this.tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.
endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
oO)(path))!==void 0}function buildsAbove(builds,path){const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder);if(builds.has(folder))found.push(builds.get(folder))}return found}}),37246:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Mr:()=>pathsIn,ol:()=>digestOf,q_:()=>RecordingTree,ss:()=>emptyIfUnreadable,ut:()=>answerOf,vk:()=>Recorder,yy:()=>isListed});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class Recorder{files=new Set;answers=new Map;included=new Set;include(other){
if(this.included.has(other))return;this.included.add(other);for(const path of other.files)this.files.add(path);for(const[question,answer]of other.answers)this.answers.
set(question,answer)}}class RecordingTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;recorder;constructor(below,recorder){super(below.root);this.
below=below;this.recorder=recorder}async kind(path){await this.note(["kind",path]);return this.below.kind(path)}async children(folder){await this.note(["childre\
n",folder]);return this.below.children(folder)}size(path){return this.reading(path).size(path)}read(path){return this.reading(path).read(path)}contentId(path){return this.
reading(path).contentId(path)}stamp(path){return this.reading(path).stamp(path)}fetchFailure(){return this.below.fetchFailure()}async note(question){const answer=await answerOf(
this.below,question);const key=JSON.stringify(question);this.recorder.answers.set(key,[key,answer]);return answer}async listFiles(){await this.note(["listing"]);
return this.below.files()}readBytes(path){return this.reading(path).bytes(path)}reading(path){this.recorder.files.add(path);return this.below}}async function answerOf(tree,question){
if(tree instanceof RecordingTree)return tree.note(question);switch(question[0]){case"kind":return tree.kind(question[1]);case"listed":return String((await tree.
candidates()).has(question[1]));case"children":return digestOf(await tree.children(question[1]));case"listing":return digestOf((await tree.files()).all)}}async function isListed(tree,path){
return await answerOf(tree,["listed",path])==="true"}function pathsIn({files,answers}){const asked=answers.flatMap(([question])=>JSON.parse(question)[1]??[]);return new Set(
[...files.map(({path})=>path),...asked])}function digestOf(answer){const json=JSON.stringify(answer);return json.length>200?(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(json):json}function emptyIfUnreadable(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo)return"";throw error}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){
return withLf(text.startsWith("\uFEFF")?text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\
\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){
let end=text.length;while(end>0&&isWhitespace.test(text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.
test(text[start]))start++;return stripEnd(text.slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest,s:()=>sha256});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);function sha256(data){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha256",data)}function digest(rows){const written=row=>`[${row.map(field=>JSON.
stringify(field)).join(", ")}]`;const distinct=(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(rows.map(row=>row.map(_decode_js__WEBPACK_IMPORTED_MODULE_1__.
$A)),written);return sha256(`[${distinct.sort(byFields).map(written).join(", ")}]`).slice(0,8)}function byFields(a,b){const index=a.findIndex((field,at)=>field!==
b[at]);return index<0?a.length-b.length:(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.HH)(a[index],b[index]??"")}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,
mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;
function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){
if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;
return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.
exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,path.length-tail.length);return path=>path.length>=head.length+tail.length&&
path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes("/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(
literal,{dot:true,posix:true,noextglob:true,nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split(
"/");if(/\{[^}]*\//.test(glob))return`${folder}/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.
entries()){const part=parts[index];if(part==="**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}const flatMatcher=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(pattern=>{const[,before,plain,after]=/^(\*?)([^*?[]*)(\*?)$/.exec(pattern)??[];if(plain!==void 0){if(before)
return after?path=>path.includes(plain):path=>path.endsWith(plain);return after?path=>path.startsWith(plain):path=>path===plain}const pieces=pattern.split(/\*+/).
map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.pop();const middle=pieces.map((piece,index)=>`(?=([^]*\
?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}$`,"u");return path=>regex.test(path)});function flatToken(token){
if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,
(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}\
]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(
pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){
return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.
readUtf8(path));if(text.startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS\
 pointer, not the file; fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\
\uFFFD")&&text.includes("\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.
from(await this.readBytes(path)).toString()}async refuseUnreadable(path){const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(UNREADABLE[kind],{path});if(await this.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"\
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}})};
