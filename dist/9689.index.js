export const id=9689;export const ids=[9689];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
map(({value})=>value)}})}}),39689:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(53657);var nodes=__webpack_require__(78432);var types=__webpack_require__(
5369);var classes=__webpack_require__(92895);var lower_classes=__webpack_require__(23052);;class DartDerived extends lower_classes.g{derive(name,start,fields){const{
builder:builder2}=this;const parameters=()=>[{name:"json",annotations:[]}];const reader=this.function("",start,parameters,()=>{for(const each of fields)this.readField(
builder2.lookup("json"),each)});const writer=this.function("",start,()=>[],fn=>fn.returnType={kind:"named",name});builder2.declare(`_$${name}FromJson`,reader);builder2.
declare(`_$${name}ToJson`,writer);if(!this.owner.names.has("toJson"))this.method("toJson",writer,true)}readField(json,{name,wire,type,skip,optional,tags,span:{start}}){
if(skip||tags?.isUnread||wire&&wire.kind!=="string")return;const value=(0,facts.Dc)(json,wire?.value??name);this.builder.read({value,start});if(optional)this.builder.
read({value,start,as:"tested"});this.readValue(value,type,start)}readValue(value,type,start){if(type?.kind==="array")this.builder.read({value,start,as:"list"});
if(type?.kind==="array"||type?.kind==="map")this.readValue({kind:"item",of:value},type.of,start);if(type?.kind!=="named")return;const callee=(0,facts.Dc)(this.classOf(
type)??facts.HV,"fromJson");this.builder.call({callee,name:"fromJson",args:[{value,start,end:start}],start,nameStart:start})}}var syntax=__webpack_require__(84880);
;class DartDeclarations extends DartDerived{file(root){const{flow}=this.builder;flow.visible=[];for(const{kind,from,prefix}of(0,syntax.mD)(root)){if(prefix)this.
builder.declare(prefix,{kind:"import",from});else(kind==="export"||kind==="part"?flow.reexports:flow.visible).push(from)}for(const node of this.items(root)){if(syntax.
Nv.includes(node.type))this.declaredClass(node);else if(node.type==="function_declaration")this.declaredFunction(node);else if(node.isError)this.children(node);else
this.properties(node,true)}}annotation(){return void 0}arguments(call){return(0,syntax.aX)(call).map(({node,keyword})=>this.argument(node,keyword))}declaredClass(node){
const parent=(0,nodes.ZZ)(node,"superclass");const extended=/^(extension|mixin)_/.test(node.type)?(0,syntax.XT)(node):[];const bases=[...(0,syntax.XT)((0,nodes.
uM)(parent,"mixins")),...(0,syntax.XT)(parent),...extended];const members=(0,syntax.lS)(node).map(each=>each.node);const isStatic=member=>/^static\b/.test(this.
source(member));this.class(this.source((0,syntax.ZC)(node)),bases,[],()=>{for(const member of members){const names=isConstructor(member)?[]:[(0,syntax.AQ)(member),
...(0,syntax.ht)(member).map(syntax.ZC)];for(const name of names)if(name)this.announce(this.source(name),isStatic(member))}for(const member of members){if((0,syntax.
yK)(member))this.declaredFunction(member);else this.properties(member,isStatic(member))}const fields=(0,classes.RL)(node);if(fields)this.derive(this.source((0,syntax.
ZC)(node)),node.startIndex,fields)})}properties(node,isStatic){const type=required((0,syntax.ih)(node));const isFinal=node.type.startsWith("static_final")||(0,nodes.
uM)(node,"final_builtin","const_builtin");for(const each of(0,syntax.ht)(node)){const[name,value]=[this.source((0,syntax.ZC)(each)),this.value((0,syntax.k0)(each))];
const keepsValue=value!==facts.sj&&(isFinal||value.kind==="call");const named=type?.kind==="named"?type:void 0;const isSetting=isStatic&&!(named&&this.owner);this.
property(name,named,keepsValue?value:isSetting?facts.HV:void 0,isStatic)}}declaredFunction(node){const[signature,written]=[(0,syntax.yK)(node),(0,syntax.AQ)(node)];
if(!signature||!written)return;const isUnnamed=isConstructor(node)&&this.source(written)===this.owner?.declared.name;const name=isUnnamed?"constructor":this.source(
written);const value=this.functionOf(name,written.startIndex,signature,node);const hasBody=(0,nodes.ZZ)(node,"body")!==void 0||isConstructor(node);if(signature.
type==="getter_signature"&&hasBody){const place={start:written.startIndex,nameStart:written.startIndex};this.property(name,void 0,this.builder.call({callee:value,
name,args:[],...place}),!this.owner)}else if(!/^[gs]etter_/.test(signature.type))this.method(name,value,hasBody)}functionOf(name,start,signature,node){const written=(0,
syntax.mC)(signature);const parameters=()=>written.map(each=>({name:this.source(each.name),statedType:required((0,syntax.ih)(each.node))??(each.setsField?this.typeOfField(
each.name):void 0),initial:each.initial&&this.value(each.initial),annotations:[]}));return this.function(name,start,parameters,fn=>{fn.returnClass=this.classOf(
(0,syntax.ih)(signature));for(const each of written.filter(({setsField})=>setsField))this.setField(each.name,this.builder.lookup(this.source(each.name)));this.initialisers(
(0,nodes.uM)((0,nodes.ZZ)(node,"signature")??node,"initializers"));const body=(0,nodes.ZZ)(node,"body");const value=this.value(this.items(body).at(-1));if((0,nodes.
uM)(body,"=>"))this.builder.returns(value);else if(/^(constant_)?constructor_/.test(signature.type))this.builder.returns(this.self??facts.HV);else if(!body||body.
hasError)fn.isBodiless=true})}initialisers(list){for(const entry of this.items(list)){const[set,start]=[(0,nodes.uM)(entry,"field_initializer"),entry.startIndex];
if(set)this.setField((0,syntax.ZC)(set),this.value((0,syntax.k0)(set)));else if((0,nodes.uM)(entry,"super"))this.builder.call({callee:facts.HV,name:"super",args:this.
arguments(entry),start,nameStart:start})}}typeOfField(name){return this.owner?.declared.statedTypes?.find(each=>each.name===this.source(name))?.type}setField(name,value){
this.builder.store(this.self??facts.HV,this.source(name),value,{start:name?.startIndex})}}function isConstructor(member){return!!(0,syntax.yK)(member)?.type.includes(
"constructor")}function required(type){return type&&{...type,nullable:void 0}}var values=__webpack_require__(74901);;class DartStatements extends DartDeclarations{tests=[];statement(node){
const{builder:builder2}=this;switch(node.type){case"block":return builder2.block(()=>this.children(node));case"initialized_variable_definition":case"initialized\
_identifier":builder2.declare(this.source((0,syntax.ZC)(node)),this.value((0,syntax.k0)(node)));return this.items(node).forEach(each=>each.type==="initialized_i\
dentifier"&&this.value(each));case"lambda_expression":return this.declaredFunction(node);case"return_statement":return builder2.returns(this.value(this.items(node)[0]));case"\
if_statement":return this.under(this.items(node)[0],()=>this.ifElse(this.items(node)[0],(0,nodes.ZZ)(node,"consequence")??null,()=>this.field(node,"alternative")));case"\
for_statement":case"for_element":return builder2.block(()=>{const parts=(0,nodes.uM)(node,"for_loop_parts");const[name,list]=[(0,nodes.ZZ)(parts,"name"),(0,nodes.
ZZ)(parts,"value")];if(name&&list)builder2.declare(this.source(name),{kind:"item",of:this.value(list)});else this.value(parts);this.maybe(()=>this.field(node,"b\
ody"))});case"try_statement":this.field(node,"body");return this.items(node).slice(1).forEach(each=>this.maybe(()=>this.value(each)));case"while_statement":case"\
switch_statement_case":case"switch_statement_default":return this.maybe(()=>this.children(node));default:return this.children(node)}}collection(node){const elements=(0,
values.Z)(node);const isMap=node.type!=="list_literal"&&elements.every(({type})=>/^pair$|_element$/.test(type));if(!isMap)return{kind:"list",items:elements.map(
each=>this.value(each))};return{kind:"record",fields:elements.flatMap(each=>this.entries(each)),start:node.startIndex}}entries(node){const conditional=fields=>({
...this.argument(node,void 0,{kind:"record",fields}),isConditional:true});const parts=this.items(node);if(node.type==="pair"){const[value,isChecked]=[parts.at(-1),
(0,nodes.uM)(node,"?")!==void 0];const entry=this.keyed(parts[0],this.argument(value,void 0,this.entryValue(value,isChecked)));return[isChecked?conditional([entry]):
entry]}if(node.type!=="if_element")return[this.argument(node.type==="spread_element"?parts[0]:node)];this.taken(parts[0],"tested");const arms=[(0,nodes.ZZ)(node,
"consequence"),(0,nodes.ZZ)(node,"alternative")];return this.under(parts[0],()=>arms.flatMap(arm=>arm?conditional(this.entries(arm)):[]))}entryValue(node,isChecked=false){
const[value,source]=[this.value(node),this.source(node)];const isTested=/^[a-z_][\w.]*$/.test(source)&&this.tests.some(test=>test.includes(source));if(!isChecked&&
!isTested)return value;const type=this.current?.params.find(({name})=>name===source)?.statedType;return{kind:"fallback",value,otherwise:this.builder.slot("",facts.
HV,type)}}under(test,lower2){this.tests.push(this.source(test));const result=lower2();this.tests.pop();return result}};function uriMadeBy(builder2,call){const{callee,
name,args,start,nameStart}=call;const receiver=callee.kind==="member"?callee.of:callee;const isOfClass=receiver.kind==="name"&&receiver.name==="Uri";const text=written=>({
kind:"text",text:written,start});const named=wanted=>args.find(each=>each.name===wanted)?.value;const query=wanted=>{if(!wanted)return[];const maker={callee:{kind:"\
name",name:"URLSearchParams"},name:""};return[text("?"),builder2.call({...maker,args:[{...wanted,name:void 0}],start,nameStart})]};if(isOfClass&&/^(parse|tryParse|encodeFull)$/.
test(name))return args[0]?.value;if(isOfClass&&/^https?$/.test(name)&&args[0]){const path2=args[1]?[text("/"),args[1].value]:[];return{kind:"join",parts:[text(`${name}\
://`),args[0].value,...path2,...query(args[2])]}}const isMade=isOfClass&&name==="Uri";if(!isMade&&(name!=="replace"||args.some(each=>!each.name)))return void 0;
if(named("pathSegments")??named("query"))return facts.HV;const path=named("path");const base=path?[facts.HV,text("/"),path]:[isMade?facts.HV:receiver];return{kind:"\
join",parts:[...base,...query(args.find(each=>each.name==="queryParameters"))]}};const ABOUT_COLLECTION=/^(length|is(Not)?Empty|keys|values|entries|indexed|reversed|nonNulls|runtimeType)$/;
const CHANGES_MAP=/^(putIfAbsent|addEntries|removeWhere|clear)$/;async function lower(file){return new DartLowering(new builder.q(false),file.text).flowOf(await file.
syntax())}class DartLowering extends DartStatements{cascaded=facts.HV;value(node){const value=super.value(node);const{reads}=this.builder.flow;if(node&&reads.at(
-1)?.value===value&&!this.source(node).endsWith("]")){if(!reads.at(-1).as&&reads.at(-1).start===node.endIndex-1)reads.pop()}return value}lower(node){switch(node.
type){case"identifier":case"identifier_dollar_escaped":return this.named(this.source(node));case"this":return this.self;case"null_literal":return facts.sj;case"\
true":case"false":return{kind:"flag",on:node.type==="true"};case"decimal_integer_literal":return{kind:"number",digits:this.source(node)};case"decimal_floating_p\
oint_literal":return facts.pb;case"string_literal":return this.template(node);case"list_literal":case"set_or_map_literal":return this.collection(node);case"spre\
ad_element":return{kind:"spread",of:this.value(this.items(node)[0])};case"unconditional_assignable_selector":case"conditional_assignable_selector":case"cascade_\
selector":return this.selector(node);case"method_invocation":case"const_object_expression":case"new_expression":return this.invocation(node);case"cascade_expres\
sion":return this.cascade(node);case"parenthesized_expression":case"assignable_expression":case"await_expression":return this.value(this.items(node)[0]);case"po\
stfix_expression":case"unary_expression":{const[first,second]=this.items(node);if(first?.type!=="prefix_operator")return this.value(first);this.value(second);return this.
operated(this.source(first))}case"type_cast_expression":return this.cast(node);case"type_test_expression":this.taken(this.items(node)[0],"classified");return facts.
S3;case"equality_expression":return this.comparison(node);case"additive_expression":{const values2=this.items(node).filter(({type})=>type!=="additive_operator").
map(each=>this.value(each));const isSum=!this.items(node).some(each=>this.source(each)==="-");return isSum?values2.reduce((left,right)=>this.plus(left,right)):facts.
pb}case"if_null_expression":return this.items(node).map(each=>this.taken(each,"tested")).reduceRight((otherwise,value)=>({kind:"fallback",value,otherwise}));case"\
conditional_expression":return this.anyOf([(0,nodes.ZZ)(node,"consequence"),(0,nodes.ZZ)(node,"alternative")],this.items(node)[0]);case"switch_expression":this.
field(node,"condition");return this.anyOf(this.items(node).slice(1).map(each=>each.lastNamedChild));case"function_expression":return this.functionOf("",node.startIndex,
node,node);case"assignment_expression":case"assignment_expression_without_cascade":return this.assign(node);default:return this.statement(node)}}selector(node){
const{of:written,name,index}=(0,syntax.Bk)(node);const of=written?this.taken(written,node.type.startsWith("conditional")?"tested":void 0):this.cascaded;if(index)
return this.indexed(of,index);const key=this.source(name);if(ABOUT_COLLECTION.test(key))return facts.HV;if(key==="bodyBytes")return(0,facts.Dc)(of,"body");return/^(first|last|single)(OrNull)?$/.
test(key)?{kind:"item",of}:(0,facts.Dc)(of,key)}invocation(node){const target=(0,nodes.ZZ)(node,"function");const[first="",...rest]=target?[]:(0,syntax.ow)(node).
split(".");const callee=target?this.callee(target):rest.reduce(facts.Dc,this.named(first));const named=target&&(target.type==="identifier"?target:(0,syntax.Bk)(
target).name);const args=this.arguments(node);let name=target?this.source(named):rest.at(-1)??first;const callback=(0,nodes.uM)(node,"argument_part")?.text;if(/^(map|forEach)$/.
test(name)&&/^(<.*>)?\(\s*\([^()]*,[^()]*\w\s*\)/.test(callback??""))name+="Entry";if(name==="addAll")name="putAll";if(callee.kind==="member"&&CHANGES_MAP.test(
name)&&(0,facts.t7)(this.builder.flow,callee.of).kind==="record")this.builder.store(callee.of,"[]",facts.HV,{key:facts.HV});const call={callee,name,args,start:node.
startIndex,nameStart:(named??node).startIndex};return uriMadeBy(this.builder,call)??this.builder.call(call)}cascade(node){const[outer,target]=[this.cascaded,this.
builder.slot("",this.field(node,"target"))];this.cascaded=target;for(const section of this.items(node).slice(1))this.value(section);this.cascaded=outer;return target}assign(node){
const left=(0,nodes.ZZ)(node,"left");const target=left?.type==="assignable_expression"?this.items(left)[0]:left;if(!target||![...syntax.ZM,"cascade_selector"].includes(
target.type)){if(this.nameOf(node,"operator")!=="??=")return this.assignment(node,()=>void 0);return this.builder.assign(this.source(target),{kind:"fallback",value:this.
value(target),otherwise:this.field(node,"right")})}const{of,name,index}=(0,syntax.Bk)(target);const[value,key]=[this.entryValue((0,nodes.ZZ)(node,"right")),index&&
this.value(index)];const stored=key?key.kind==="text"?key.text:"[]":this.source(name);this.builder.store(of?this.value(of):this.cascaded,stored,value,{key,start:target.
endIndex})}cast(node){const[written,cast]=this.items(node);const type=(0,syntax.ih)(cast);const value=this.taken(written,this.source(cast).endsWith("?")?"tested":
void 0);const{flow}=this.builder;const isClassified=flow.reads.some(({as,fn})=>as==="classified"&&flow.functions[fn??-1]===this.current);return type?.kind==="sc\
alar"&&!isClassified?this.builder.slot("",value,(0,types.Xd)(type)):value}comparison(node){const[left,,right]=this.items(node);const other=this.value(right);const value=this.
taken(left,other===facts.sj||other.kind==="flag"?"tested":void 0);if(other.kind==="text")this.builder.read({value,other,as:"compared",start:node.startIndex});return facts.
S3}template(node){const parts=(0,syntax.sQ)(node).map(({start,end,isRaw,holes})=>this.string(start,end,isRaw,holes.map(hole=>[hole,this.value(this.items(hole)[0])])));
return parts.length===1?parts[0]:{kind:"join",parts}}}})};
