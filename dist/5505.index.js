export const id=5505;export const ids=[5505];export const modules={89767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{J:()=>readAnswer});var world=__webpack_require__(20002);var compare=__webpack_require__(77188);var wire_shape=__webpack_require__(51242);
var sketch_parts=__webpack_require__(45640);var facts=__webpack_require__(22797);var calls=__webpack_require__(42982);var reads_held=__webpack_require__(76112);
var state=__webpack_require__(96814);var reads_walk=__webpack_require__(19543);;function followAnswer(code,site,payload){const{answer=[],skips:steps=[],callsBack,
givenBy}=payload;const walk=new reads_walk.q(code);const inside=answer.flatMap(step=>step.endsWith(reads_held.Mr)?[step.slice(0,-reads_held.Mr.length),reads_held.
Mr]:step);const entered=wrapperOf(walk,site.scope);const held={steps,inside,merges:[],replaced:[],readIn:site.scope.file,entered};if(givenBy===void 0)(0,calls.X5)(
walk,site,held);else for(const{file,expr}of code.membersNamed(givenBy))walk.reach(file,expr,(0,reads_held.ky)(held,reads_held.Mr));const callback=callsBack?callbackOf(
code,site):void 0;if(callback)(0,calls.Zh)(walk,site,callback,0,held,()=>void 0);return walk.finish()}function callbackOf(code,{call,scope}){return call.args.flatMap(
({value})=>[value,(0,facts.Dc)(value,"success"),(0,facts.Dc)(value,"onSuccess")]).find(each=>code.valuesOf(each,scope).some(({kind})=>kind==="function"))}function wrapperOf(walk,scope){
if(!scope.frame)return void 0;const{fn,site,self}=scope.frame;const{functions}=scope.file.flow;if(self?.kind==="instance"&&!functions.includes(fn)){let method=functions[site.
call.fn];while(!method.owner)method=functions[method.outer];const leave=held=>(0,state.Qf)(walk,self.of.declared,(0,reads_held.ky)(held,method.name,reads_held.Mr));
return{fn:method,scope,key:"inherited",depth:0,isWrapper:true,leave}}const outer=wrapperOf(walk,site.scope);const key=`${outer?.key} wrapper`;return{fn,scope,outer,
key,depth:0,isWrapper:true,leave:held=>(0,calls.X5)(walk,site,held)}}var reads_declared=__webpack_require__(48833);;const MOST_REQUIRED_DEPTH=5;const LOOKS_FIRST=/\b(if|switch|try|function)\b| \? |&&/;
async function readAnswer(code,shapes,site,payload,first=site){const{answer,skips,isAssumed,usage,needsRequired,declares:parsedAs}=payload;let isDelivered=false;
let parsedAt;if(!answer)return{declares:wire_shape.uM,reads:[],isDelivered};const follow=inside=>(0,world.Id)(code.program,()=>{const findings=followAnswer(code,
site,{...payload,answer:inside});isDelivered=findings.isInResultOf(first);if(site===first&&!isAssumed&&inside[0]==="json()")parsedAt=parsedAtOnce(site,findings);
return{reads:findings.uses(),types:findings.types}});let{reads,types}=await follow(answer);const{call,scope}=site;const type=parsedAs??call.typeArguments?.at(call.
typeArguments.length===2&&skips?1:0);let stated=type&&{type,scope,start:call.nameStart,steps:skips??[],inside:[]};let shape=stated?await(0,reads_declared.W)(stated,
shapes,usage):wire_shape.uM;const status=(0,compare.iZ)(shape).objects[0]?.fields.find(({name})=>/^20\d$/.test(name));if(stated&&status)[stated,shape]=[{...stated,
inside:[status.name]},status.shape];const readsData=reads.some(({steps})=>steps[skips?.length??0]==="data");const isAround=readsData&&shape.kind!=="unknown"&&!(0,
compare.iZ)(shape).objects.some(({fields})=>fields.some(({name})=>name==="data"));if(isAround&&isAssumed)({reads,types}=await follow(["data"]));if(stated)types.
unshift(isAround&&skips?{...stated,steps:[...skips,"data"]}:stated);const declared=await(0,reads_declared.Q)(types,shapes,usage);if(usage?.naming)reads=reads.flatMap(
use=>onWire(declared,use.steps).map(steps=>({...use,steps})));const isBelied=reads.some(({mayBeOwn,steps})=>!mayBeOwn&&!mayHave(declared,steps,true));const declares=isBelied?
wire_shape.uM:declared;reads=reads.filter(({mayBeOwn,steps})=>!mayBeOwn||mayHave(declares,steps));return{declares,reads:needsRequired?[...reads,...requiredIn(declares)]:
reads,parsedAt,isDelivered}}function parsedAtOnce({call,scope:{file}},{parses}){const start=parses.find(each=>each.file===file&&each.call.nameStart>call.nameStart)?.
call.nameStart;if(start===void 0||LOOKS_FIRST.test(file.source({start:call.nameStart,end:start})))return void 0;const hasFallback=/^json\(\) ?\.catch\b/.test(file.
source({start,end:start+80}));return hasFallback?void 0:{path:file.path,line:file.lineAt(start)}}function requiredIn(shape,steps=[],mayBeOwn,around=[]){if(around.
includes(shape)||steps.length>MOST_REQUIRED_DEPTH)return[];const within=[...around,shape];const item=(0,compare.c3)(shape).find(each=>each.kind==="list"||each.kind===
"map");if(item&&"of"in item)return requiredIn(item.of,[...steps,sketch_parts.Uo],mayBeOwn,within);return((0,compare.iZ)(shape).objects[0]?.fields??[]).flatMap(({
name,required,at,shape:inner})=>[...required?[{steps:[...steps,name],at,...mayBeOwn&&{mayBeOwn}}]:[],...requiredIn(inner,[...steps,name],required?mayBeOwn:true,
within)])}function onWire(shape,[step,...rest]){if(step===void 0)return[[]];const field=(0,compare.iZ)(shape).objects[0]?.fields.find(({name,declaredAs=name})=>declaredAs===
step);const inner=step===sketch_parts.Uo?(0,compare.S3)(shape):field?.shape;return inner?onWire(inner,rest).map(steps=>[field?.name??step,...steps]):[]}function mayHave(shape,[
step,...rest],isOpen=false){if(step===void 0)return true;return(0,compare.c3)(shape).some(each=>{if(each.kind==="list"||each.kind==="map")return(each.kind==="ma\
p"||step===sketch_parts.Uo)&&mayHave(each.of,rest,isOpen);if(each.kind!=="object")return each.kind==="unknown";const field=each.fields.find(({name})=>name===step);
return field?mayHave(field.shape,rest,isOpen):isOpen||!each.closed||step===sketch_parts.Uo})}}),42982:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Wx:()=>throughCall,X5:()=>toResult,Zh:()=>toCallback,z9:()=>throughLibrary});var _text_collections_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(
87434);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13673);var _flow_callers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(65234);
var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(22797);var _flow_members_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
37337);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(26968);var _flow_world_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(20002);
var _graph_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35939);var _held_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(76112);var _libraries_index_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
71382);var _passages_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(32394);var _state_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(96814);const MOST_CALLS=8;
function throughCall(walk,file,edge,held){const site={call:edge.call,scope:(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.Od)(held,file)};if(edge.kind==="callee")return called(
walk,site,held);if(edge.kind==="argument")return passed(walk,site,edge.index,held);walk.findings.calledOn(file,edge.call,held);throughLibrary(walk,site,"this",held)}
function toResult(walk,{call,scope:{file}},held){walk.reach(file,(0,_graph_js__WEBPACK_IMPORTED_MODULE_7__.c)(file.flow).resultOf(call),held)}function called(walk,site,held){
const{call,scope}=site;const result=(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.Ip)(held,_held_js__WEBPACK_IMPORTED_MODULE_8__.Mr);if(result){walk.findings.statedByCall(
scope.file,call,result);toResult(walk,site,result)}else if(held.inside[0]===_held_js__WEBPACK_IMPORTED_MODULE_8__._){const[,position,option,...inside]=held.inside;
const options=call.args[Number(position)]?.value;if(options)toCallback(walk,site,(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.Dc)(options,option),0,{...held,inside},
()=>void 0)}else if(held.inside[0]===_held_js__WEBPACK_IMPORTED_MODULE_8__["in"]&&call.args.length===0)toResult(walk,site,(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.
q7)(held));else if(held.inside[0]===_held_js__WEBPACK_IMPORTED_MODULE_8__["in"])toCallback(walk,site,call.args[0].value,0,(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.
q7)(held),selected=>toResult(walk,site,selected))}function passed(walk,site,position,held){if(_libraries_index_js__WEBPACK_IMPORTED_MODULE_9__.Ad.some(({inProject})=>inProject?.
test(site.call.name)))return throughLibrary(walk,site,position,held);for(const callee of calleesAt(walk,site)){if(callee.kind!=="function"){if(!_libraries_index_js__WEBPACK_IMPORTED_MODULE_9__.
Ad.some(library=>library.given?.(walk,callee,site,held)))throughLibrary(walk,site,position,held);continue}const index=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.
zw)(callee.fn,site.call.args[position],position);if(index===void 0)continue;const entered=entering(callee,site,held.entered,result=>toResult(walk,site,{...result,
isAdopted:held.isAdopted}));const rivals=()=>(0,_flow_callers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(walk.code.program,callee.fn,callee.scope.file).map(({site:other})=>({
file:other.scope.file,expr:(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.LS)(other,index,callee.fn.params[index].name)?.value??_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.
sj}));toParameter(walk,entered,index,{...(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.Zu)(held,rivals,entered),isAdopted:true})}}function calleesAt({code},{call,scope}){
const callee=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.t7)(scope.file.flow,call.callee);const fn=callee.kind==="param"?scope.file.flow.functions[callee.fn]:
void 0;if(fn&&(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__.Dm)(scope,fn))return code.valuesOf(callee,scope);const known=code.once("callees",()=>new Map);
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_12__.kY)(known,call,()=>{const values=code.valuesOf(call.callee,{file:scope.file});const given=(callee.kind===
"param"&&fn.name?(0,_flow_callers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(code.program,fn,scope.file):[]).flatMap(({site})=>{const written=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.
LS)(site,callee.index);return written?code.valuesOf(written.value,site.scope):[]});const world=new _flow_world_js__WEBPACK_IMPORTED_MODULE_6__.HK(code.program);
return[...values,...given].map(value=>value.kind==="class"&&(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_4__.NY)(world,(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_4__.
OZ)(world,value),"constructor")||value)})}function entering(callee,site,outer,leave){const key=`${outer?.key} ${site.scope.file.path} ${site.call.nameStart}`;const depth=(outer?.
depth??0)+1;return{fn:callee.fn,scope:(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__.Ve)(callee,site),outer,key,depth,isWrapper:outer?.isWrapper,leave}}function toParameter(walk,entered,index,held){
const{fn,scope,depth,outer}=entered;const id2=scope.file.flow.functions.indexOf(fn);const within=outer?.fn===fn?outer:entered;if(depth<=MOST_CALLS)walk.reach(scope.
file,{kind:"param",fn:id2,index},{...held,entered:within})}function toCallback(walk,site,callback,index,held,leave){for(const callee of walk.code.valuesOf(callback,
site.scope)){if(callee.kind!=="function"){if(index===0)_libraries_index_js__WEBPACK_IMPORTED_MODULE_9__.Ad.some(library=>library.given?.(walk,callee,site,held))}else if(callee.
fn.params[index]){const entered=entering(callee,site,held.entered,leave);const isInline=callback.kind==="function"||callback.kind==="member"&&callback.of.kind===
"record";if(isInline)walk.findings.stated(site.scope.file,callee.fn.params[index].statedType,held,callee.fn);const rivals=()=>(0,_flow_callers_js__WEBPACK_IMPORTED_MODULE_1__.
Gt)(walk.code.program,callee.fn,callee.scope.file).map(({site:other})=>({file:other.scope.file,expr:(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.LS)(other,index)?.
value??_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.sj}));toParameter(walk,entered,index,isInline?held:{...(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.Zu)(held,rivals,
entered),isAdopted:true})}}}function throughLibrary(walk,site,from,held){if(_libraries_index_js__WEBPACK_IMPORTED_MODULE_9__.Ad.some(library=>library.passes?.(walk,
site,from,held)))return;const{call,scope}=site;for(const passage of(0,_libraries_index_js__WEBPACK_IMPORTED_MODULE_9__.T5)(scope.file,call)){const inner=(0,_passages_js__WEBPACK_IMPORTED_MODULE_10__.
u)(passage,call,from,held);if(inner)give(walk,site,inner.to,passage.rivals?withRivals(site,passage.rivals,inner.held):inner.held)}}function withRivals({call,scope:{
file}},as,held){const rivals=call.args.flatMap(({value})=>{const given=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.t7)(file.flow,value);return as==="results"&&
given.kind==="function"?file.flow.functions[given.id].returns:value});const receiver=call.callee.kind==="member"?[call.callee.of]:[];return(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.
Zu)(held,()=>[...receiver,...rivals].map(expr=>({file,expr})))}function give(walk,site,{root,steps,parameter},held){const{call,scope}=site;if(root==="result")return toResult(
walk,site,(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.ky)(held,...steps));const target=root==="this"?call.callee.kind==="member"&&call.callee.of:call.args[Number(root)]?.
value;if(!target)return;if(parameter===void 0)return(0,_state_js__WEBPACK_IMPORTED_MODULE_11__.M9)(walk,{file:scope.file,expr:target},(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.
ky)(alike(site,held),...steps));toCallback(walk,site,steps.reduce(_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.Dc,target),parameter,held,result=>throughLibrary(walk,
site,Number(root),(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.ky)(result,...steps,_held_js__WEBPACK_IMPORTED_MODULE_8__.Mr)))}function alike({call,scope:{file}},held){
const receiver=({start,nameStart})=>file.source({start,end:nameStart});return(0,_held_js__WEBPACK_IMPORTED_MODULE_8__.Zu)(held,()=>file.callsNamed(call.name).filter(
other=>receiver(other)===receiver(call)).flatMap(({args})=>args.map(({value})=>({file,expr:value.kind==="spread"?value.of:value}))))}}),34872:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>plainTag,v:()=>ClientCode});var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87434);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
13673);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22797);
var _flow_members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _flow_names_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(2014);var _flow_world_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
20002);const HAS_CODE=/=>|\bfunction\b|\bclass\b|\bimport\b|\brequire\(|\bfrom ['"]|\b(def|func|fun) |<\w|\{\{/;class ClientCode{program;files;followed=new Set;memos=new Map;classes=new Map;constructor(program,files){
this.program=program;this.files=files}static async of(program,family){return new ClientCode(program,await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_5__.Id)(program,
()=>program.matching({family,pattern:HAS_CODE})))}once(key,make){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.kY)(this.memos,key,make)}valuesOf(expr,scope){
return(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.$s)(this.program,world=>(0,_flow_names_js__WEBPACK_IMPORTED_MODULE_4__.HA)(world,(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,expr,scope)))}classesOf({file,expr}){const value=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,expr);if(value.kind==="item"||value.kind===
"index")return[];return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.kY)(this.classes,expr.kind==="slot"?file.flow.slots[expr.id]:expr.kind==="name"?`${file.
path} ${expr.name}`:expr,()=>this.valuesOf(expr,{file}).flatMap(each=>{const type=each.kind==="instance"?each.of:each;return type.kind==="class"?(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_3__.
OZ)(new _flow_world_js__WEBPACK_IMPORTED_MODULE_5__.HK(this.program),type):[]}))}membersNamed(name){const all=()=>this.files.flatMap(file=>{const{reads,calls}=file.
flow;const read=reads.flatMap(({value,start,as})=>as?[]:{file,expr:value,start});const called=calls.map(({callee})=>({file,expr:callee}));return[...read,...called].
filter(each=>each.expr.kind==="member")});return this.once("members",()=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.$z)(all(),({expr})=>expr.name)).get(
name)??[]}readersOf(declared,name){const byClass=this.once(`readers ${name}`,()=>{const pairs=this.membersNamed(name).flatMap(spot=>this.classesOf({file:spot.file,
expr:spot.expr.of}).map(type=>({spot,type})));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.$z)(pairs,({type})=>type.declared)});return byClass.get(
declared)?.map(({spot})=>spot)??[]}importsOf({path}){const all=()=>this.files.flatMap(file=>modulesIn(file.flow).flatMap(from=>this.program.filesOf(from,file).map(
path2=>({file,from,path:path2}))));return this.once("imports",()=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.$z)(all(),each=>each.path)).get(path)??[]}elementsTagged(tag){
const all=()=>this.files.flatMap(file=>file.flow.elements.map(element=>({file,element})));return this.once("elements",()=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.
$z)(all(),({element})=>plainTag(element.tag))).get(plainTag(tag))??[]}}function plainTag(tag){return tag.replaceAll("-","").toLowerCase()}function modulesIn({slots,
exports,reexports}){const imported=[...slots,...exports].flatMap(({value})=>{const module=value.kind==="member"?value.of:value;return module.kind==="import"?module.
from:[]});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.Am)([...imported,...reexports])}}),48833:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>declaredFor,W:()=>shapeOfStated});var _wire_compare_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(77188);
var _wire_merge_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16847);var _wire_shape_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51242);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
45640);var _held_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76112);var _libraries_index_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71382);const MOST_TYPES=12;
const MOST_DEPTH=4;const MARK="\0";async function declaredFor(types,shapes,usage){let whole=_wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.uM;for(const stated of types.
slice(0,MOST_TYPES)){const at=placeOf(stated);whole=grafted(whole,stated.steps,await shapeOfStated(stated,shapes,usage),at)}return whole}async function shapeOfStated(stated,shapes,usage){
const{type,inside}=unwrapped(stated.type,stated.inside);if(inside.includes(_held_js__WEBPACK_IMPORTED_MODULE_3__.Mr)||inside.includes(_held_js__WEBPACK_IMPORTED_MODULE_3__["\
in"]))return _wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.uM;const at=placeOf(stated);const given=typeArgumentsIn(stated.scope);const shapeWith=marked=>shapes.shapeOf(
withParameters(type,[...given.keys()],marked),at,{...usage,direction:"reads"},inside);if(type.kind==="named"&&given.has(type.name)){const argument=given.get(type.
name);return argument?shapeOfStated({...argument,inside},shapes,usage):_wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.uM}let shape=await shapeWith();for(const[name,
argument]of given){if(!argument)continue;for(const steps of marksIn(await shapeWith(name),[]))shape=grafted(shape,steps,await shapeOfStated(argument,shapes,usage),
at)}return(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_5__.mm)(shape)?shape:_wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.uM}function placeOf({scope:{file},start}){
return{path:file.path,line:file.lineAt(start)}}function unwrapped(type,inside){const[of]=type.kind==="named"?type.args??[]:[];const wrappers=_libraries_index_js__WEBPACK_IMPORTED_MODULE_4__.
Ad.flatMap(({wrapperTypes=[]})=>wrapperTypes);const steps=of&&"name"in type?wrappers.find(([names])=>names.test(type.name))?.[1]:void 0;if(!steps?.every((step,index)=>inside[index]===
step))return{type,inside};const rest=inside.slice(steps.length);return unwrapped(of,rest[0]===_held_js__WEBPACK_IMPORTED_MODULE_3__["in"]?rest.slice(1):rest)}function typeArgumentsIn({
frame}){const given=new Map;for(let each=frame;each;each=each.outer){const{call,scope}=each.site;for(const[index,name]of(each.fn.typeParameters??[]).entries()){
const type=call.typeArguments?.[index];if(!given.has(name))given.set(name,type&&{type,scope,start:call.nameStart,steps:[],inside:[]})}}return given}function withParameters(type,names,marked){
if(names.length===0)return type;return JSON.parse(JSON.stringify(type),(_,part)=>{if(part?.kind!=="named"||!names.includes(part.name))return part;return part.name===
marked?{kind:"literal",value:{kind:"string",value:MARK}}:{kind:"other",text:part.name}})}function marksIn(shape,steps){if(steps.length>MOST_DEPTH)return[];return(0,
_wire_compare_js__WEBPACK_IMPORTED_MODULE_5__.c3)(shape).flatMap(each=>{if(each.kind==="enum")return each.values.some(({value})=>value===MARK)?[steps]:[];if(each.
kind==="object")return each.fields.flatMap(field=>marksIn(field.shape,[...steps,field.name]));return each.kind==="list"||each.kind==="map"?marksIn(each.of,[...steps,
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.Uo]):[]})}function grafted(shape,[step,...rest],part,at){if(part.kind==="unknown")return shape;if(shape.kind===
"union"){const of=shape.of.map(each=>grafted(each,step===void 0?[]:[step,...rest],part,at));return of.every((each,index)=>each===shape.of[index])?shape:{...shape,
of}}if(step===void 0)return shape.kind==="unknown"?part:shape;if(shape.kind==="list"||shape.kind==="map"){const of=step===_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.
Uo?grafted(shape.of,rest,part,at):shape.of;return of===shape.of?shape:{...shape,of}}if(step===_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.Uo||shape.kind!==
"object"&&shape.kind!=="unknown")return shape;const object=shape.kind==="object"?shape:{kind:"object",fields:[],closed:false,at};const old=object.fields.find(({
name})=>name===step);const inner=grafted(old?.shape??_wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.uM,rest,part,at);if(inner===(old?.shape??_wire_shape_js__WEBPACK_IMPORTED_MODULE_1__.
uM)||!old&&object.closed)return shape;const field={name:step,mayBeAbsent:false,required:false,at,...old,...(0,_wire_merge_js__WEBPACK_IMPORTED_MODULE_0__.ll)(inner)};
field.nullable||=old?.nullable??false;return{...object,fields:old?object.fields.map(each=>each===old?field:each):[...object.fields,field]}}}),35939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>graphOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45640);const graphs=new WeakMap;function graphOf(flow){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(graphs,flow,()=>new Graph(flow))}class Graph{nodes=new Map;results=new Map;constructor({
slots,calls,functions,classes,exports,stores,elements,reads}){slots.forEach(({value},id2)=>this.link(value,{kind:"becomes",to:this.node({kind:"slot",id:id2})}));
calls.forEach((call,id2)=>{this.results.set(call,{kind:"call",id:id2});this.link(call.callee,{kind:"callee",call});if(call.callee.kind==="member")this.link(call.
callee.of,{kind:"receiver",call});call.args.forEach(({value},index)=>this.link(value,{kind:"argument",call,index}))});functions.forEach(({returns},fn)=>returns.
forEach(value=>this.link(value,{kind:"returned",fn})));classes.forEach(({members},of)=>{for(const{name,value}of members)this.link(value,{kind:"method",of,name})});
for(const{name,value}of exports)this.link(value,{kind:"exported",name});for(const store of stores){this.link(store.value,{kind:"stored",store});this.link(store.
target,{kind:"target",store})}for(const element of elements){for(const{name,value}of element.props)this.link(value,{kind:"prop",element,name})}for(const read of reads)
this.node(read.value).reads.push(read)}resultOf(call){return this.results.get(call)}find(expr){if(expr.kind==="member")return this.find(expr.of)?.parts.get(expr.
name);const isItem=expr.kind==="index"||expr.kind==="item"&&!expr.pair;return isItem?this.find(expr.of)?.parts.get(_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.
Uo):this.nodes.get(keyOf(expr))}node(expr){if(expr.kind==="member")return this.part(expr,expr.name);if(expr.kind==="item"&&!expr.pair)return this.part(expr,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.
Uo);if(expr.kind==="index"){if(!this.nodes.has(expr))this.link(expr.key,{kind:"key",table:expr.of});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(
this.nodes,expr,()=>this.part(expr,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.Uo))}const key=keyOf(expr);let node=this.nodes.get(key);if(!node){this.nodes.
set(key,node=newNode(expr));this.linkParts(node)}return node}part(expr,name){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.node(expr.of).parts,
name,()=>newNode(expr))}linkParts(to){const{expr}=to;if(expr.kind==="either"||expr.kind==="fallback"){const rivals=expr.kind==="either"?expr.of:[expr.value,expr.
otherwise];for(const each of rivals)this.link(each,{kind:"becomes",to,rivals})}else if(expr.kind==="item")this.link(expr.of,{kind:"paired",to});else if(expr.kind===
"list"){const{items}=expr;items.forEach((item,index)=>this.link(item.kind==="spread"?item.of:item,{kind:"listed",to,items,index}))}else if(expr.kind==="record"){
const{fields}=expr;fields.forEach(({value},index)=>this.link(value,{kind:"field",to,fields,index}))}}link(from,edge){if(!/^(text|join|flag|number|absent|unknown)$/.
test(from.kind))this.node(from).edges.push(edge)}}function newNode(expr){return{expr,edges:[],parts:new Map,reads:[]}}function keyOf(expr){if("id"in expr)return`${expr.
kind} ${expr.id}`;if(expr.kind==="param")return`param ${expr.fn} ${expr.index}`;if(expr.kind==="import")return`import ${expr.from}`;if(expr.kind==="name")return`\
name ${expr.name}`;if(expr.kind==="typed"&&expr.self&&expr.type.kind==="class")return`self ${expr.type.id}`;return expr.kind==="record"&&expr.start!==void 0?expr.
start:expr}}),76112:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>isPosition,Ip:()=>stepped,
JE:()=>isBare,Mr:()=>RESULT,Od:()=>scopeOf,XM:()=>pathOf,Zu:()=>merged,_:()=>CALLS_BACK,gl:()=>mixed,"in":()=>BOX,jQ:()=>MOST_INSIDE,ky:()=>wrapped,no:()=>among,
q7:()=>unboxed});var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22797);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45640);const RESULT="()";const CALLS_BACK="callsBack";const BOX="<>";const MOST_STEPS=10;const MOST_INSIDE=8;function pathOf(steps){return steps.map(step=>`/${step}`).
join("")}function isPosition(step){return/^\d+$/.test(step)}function isBare({inside}){return inside.every(step=>step===BOX)}function wrapped(held,...steps){const isBoxed=steps.
at(-1)===BOX&&held.inside[0]===BOX;return{...held,inside:[...steps,...held.inside.slice(isBoxed?1:0)]}}function unboxed(held){return held.inside[0]===BOX?{...held,
inside:held.inside.slice(1)}:held}function stepped(held,step){const[first,...inside]=held.inside;if(first===step||first===BOX&&step==="value")return{...held,inside};
if(first===BOX)return stepped({...held,inside},step);if(first===void 0)return intoAnswer(held,isPosition(step)?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.
Uo:step);if(first===_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.Uo&&isPosition(step))return{...held,inside};return step===_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.
Uo&&isPosition(first)?mixed({...held,inside}):void 0}function intoAnswer(held,step){if(step===RESULT||step===BOX||step==="length"||held.steps.length>=MOST_STEPS)
return void 0;if(step!==_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.Uo&&held.steps.indexOf(step)!==held.steps.lastIndexOf(step))return void 0;const steps=[
...held.steps,step];return held.replaced.includes(pathOf(steps))?void 0:{...held,steps}}function merged(held,rivals,until){return{...held,merges:[...held.merges,
{steps:held.steps,inside:held.inside,rivals,until}]}}function among(held,file,rivals){return rivals.length<2?held:merged(held,()=>rivals.map(expr=>({file,expr})))}
function mixed(held){return merged(held,()=>[{file:held.readIn,expr:_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV}])}function scopeOf({entered},file){return entered?.
scope.file===file?entered.scope:{file}}}),71382:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Ad:()=>LIBRARIES,z0:()=>isFormEdit,F6:()=>madeOf,T5:()=>passagesOf,RN:()=>takenFor});var facts=__webpack_require__(22797);var lookups=__webpack_require__(50913);
var reads_passages=__webpack_require__(32394);var collections=__webpack_require__(87434);var reads_held=__webpack_require__(76112);var state=__webpack_require__(
96814);;const angular={methods:{set:"0 -> this<>",update:"this<> -> 0(0); 0() -> this<>",asReadonly:"this -> result"},functions:{"signal toSignal":"0 -> result<\
>",linkedSignal:"0() -> result<>","toObservable async":"0 -> result","resource rxResource":"0.loader() -> result.value<>; 0.stream() -> result.value<>",slice:"0\
[] -> result[]",keyvalue:"0[] -> result[].value"},containers:/^(signal|model)$/,wrapperTypes:[[/^(Writable)?Signal$/,[reads_held["in"]]],[/^HttpResponse$/,["bod\
y"]]],shown(walk,_file,{tag},props){const[name]=props.inside;const[component,...others]=bySelector(walk.code).get(tag)??[];if(!component||!name||others.length>0)
return;const{file,declared}=component;const isSignal=file.flow.stores.some(store=>store.name===name&&store.value.kind==="call");(0,state.Qf)(walk,declared,isSignal?
(0,reads_held.ky)((0,reads_held.Ip)(props,name),name,reads_held["in"]):props)},watchesForm:(file,{name,start,nameStart})=>name==="subscribe"&&/\bvalueChanges\b/.
test(file.source({start,end:nameStart}))};function bySelector(code){return code.once("selectors",()=>{const components=code.files.flatMap(file=>file.callsNamed(
"Component").flatMap(({decorates,args:[options]})=>{const fields=options?.value.kind==="record"?options.value.fields:[];const selector=fields.find(({name})=>name===
"selector")?.value;if(decorates?.kind!=="class"||selector?.kind!=="text")return[];return selector.text.split(",").map(tag=>({tag:tag.trim(),file,declared:file.flow.
classes[decorates.id]}))}));return(0,collections.$z)(components,({tag})=>tag)})};const axios={wrapperTypes:[[/^Axios(Response|Promise)$/,["data"]]]};;const dart={
methods:{"timeout whenComplete cast":"this -> result","toList toSet whereType":"this[] -> result[]",where:"this[] -> 0(0); this[] -> result[]",firstWhere:"this[\
] -> 0(0); this[] -> result"},functions:{"jsonDecode json.decode":"0.encoded -> result",compute:"1 -> 0(0); 0() -> result","utf8.decode Map.from Map.of List.fro\
m List.of":"0 -> result"}};;const electron={passes(walk,{call},from,held){const key=call.name==="exposeInMainWorld"&&from===1?call.args[0].value:void 0;if(key?.
kind!=="text")return false;for(const{file,expr}of walk.code.membersNamed(key.text)){if(expr.of.kind==="name"&&/^(window|globalThis)$/.test(expr.of.name))walk.reach(
file,expr,held)}return true}};;const generated={functions:{JSONApiResponse:"0 -> result.value()"},inProject:/^JSONApiResponse$/};var calls=__webpack_require__(42982);
var reads_graph=__webpack_require__(35939);;const javascript={methods:{then:"this -> 0(0); *() -> result",catch:"this -> result with results; 0() -> result with\
 results",done:"this -> 0(0); this -> result","finally clone fail always":"this -> result",map:"this[] -> 0(0); 0() -> result[]",flatMap:"this[] -> 0(0); 0()[] \
-> result[]",filter:"this[] -> 0(0); this[] -> result[]","find findLast":"this[] -> 0(0); this[] -> result","forEach some every findIndex findLastIndex":"this[]\
 -> 0(0)","reduce reduceRight":"this[] -> 0(1)","sort toSorted":"this[] -> 0(0); this[] -> 0(1); this[] -> result[]","slice splice reverse toReversed values":"t\
his[] -> result[]",concat:"this[] -> result[] with arguments; *[] -> result[] with arguments","at pop shift":"this[] -> result",entries:"this[] -> result[].1","\
push unshift":"* -> this[]"},functions:{"Promise.resolve Promise.all Object.freeze structuredClone":"0 -> result","Promise.allSettled":"0.* -> result.*.value","\
Object.values Array.from Set":"0[] -> result[]","Object.entries":"0[] -> result[].1","Object.assign":"* -> result with arguments; 1 -> 0"},typedMethods:{list:/^(map|flatMap|filter|find(Last)?(Index)?|forEach|some|every|reduce|sort|toSorted|reverse|join|push|unshift)$/,
string:/^(split|trim\w*|to(Locale)?(Lower|Upper)Case|(starts|ends)With|replace(All)?|substring|charAt|localeCompare)$/,number:/^(toFixed|toPrecision)$/},containers:/^(resolve|reject|Error|text|blob)$/,
wrapperTypes:[[/^(Promise|PromiseLike|Awaited)$/,[]]],passes(walk,site,from,held){const extending=from!=="this"&&held.inside[1]===reads_held.Mr&&/^(extend|merge|mixin)/.
test(site.call.name);if(extending)(0,calls.X5)(walk,site,held);return extending},given(walk,callee,{scope},held){const parameter=callee.kind==="unknown"?callee.
parameter:void 0;if(parameter?.index!==0)return false;const{flow}=scope.file;const call=scope.file.callsNamed("Promise").find(({args:[first]})=>{const executor=first&&
(0,facts.t7)(flow,first.value);return executor?.kind==="function"&&flow.functions[executor.id]===parameter.fn});if(call)walk.reach(scope.file,(0,reads_graph.c)(
flow).resultOf(call),held);return call!==void 0}};const lodash={functions:{"cloneDeep clone":"0 -> result","sortBy orderBy uniqBy uniq take shuffle compact":"0[\
] -> result[]; 0[] -> 1(0)",keyBy:"0[] -> result[]",groupBy:"0[] -> result[][]; 0[] -> 1(0)","first last head":"0[] -> result","debounce throttle memoize":"0() \
-> result()"}};;const OUTCOMES=["result.data","result.mutateAsync()",...["mutate","mutateAsync"].flatMap(run=>["onSuccess","onSettled"].map(on=>`result.${run}.c\
allsBack.1.${on}`))];const queries={methods:{"fetchQuery ensureQueryData":"0.queryFn() -> result"},functions:{"useQuery useSuspenseQuery createQuery":["0.queryF\
n() -> result.data unless select; 0.queryFn() -> 0.onSuccess(0) unless select","0.queryFn() -> 0.select(0); 0.select() -> result.data","1() -> result.data unles\
s select; 1() -> 2.select(0); 2.select() -> result.data"].join("; "),"useInfiniteQuery useSuspenseInfiniteQuery":"0.queryFn() -> result.data.pages[] unless sele\
ct; 0.queryFn() -> 0.getNextPageParam(0)","useMutation createMutation":[...[...OUTCOMES,"0.onSuccess(0)","0.onSettled(0)"].map(to=>`0.mutationFn() -> ${to}`),...[
...OUTCOMES,"1.onSuccess(0)","1.onSettled(0)"].map(to=>`0() -> ${to}`)].join("; "),useRequest:"0() -> result.data; 0() -> 1.onSuccess(0)",useAsyncState:"0() -> \
result.state<>",queryOptions:"0 -> result","useSWR useSWRImmutable useSWRMutation":"1() -> result.data; 1() -> 2.onSuccess(0)",useSWRInfinite:"1() -> result.dat\
a[]"},wrapperTypes:[[/^(Use(Suspense)?QueryResult|UseMutationResult|SWRResponse)$/,["data"]]]};;const react={functions:{useState:"0 -> result.0",useMemo:"0() ->\
 result","useCallback useDeferredValue":"0 -> result",useRef:"0 -> result.current","useContext use":"0<> -> result"},given(walk,callee,_site,held){const hook=callee.
kind==="property"&&callee.key==="1"?callee.of:void 0;if(hook?.kind!=="result"||hook.site.call.name!=="useState")return false;const{file}=hook.site.scope;const graph=(0,
reads_graph.c)(file.flow);const expr=graph.resultOf(hook.site.call);const rivals=()=>settersOf(graph.node(expr)).flatMap(setter=>valuesGiven(file,setter));(0,state.
bl)(walk,{file,expr},(0,reads_held.ky)((0,reads_held.Zu)((0,reads_held.Ip)(held,reads_held.Mr)??held,rivals),"0"));return true},shown(walk,file,{component,tag},props){
if(!component||!/\.[cm]?[jt]sx?$/.test(file.path))return;const value=props.inside[0]==="value"&&(0,reads_held.Ip)(props,"value");const context=component.kind===
"member"&&component.name==="Provider"?component.of:component;if(value&&/(Context|\.Provider)$/.test(tag))(0,state.M9)(walk,{file,expr:context},(0,reads_held.ky)(
value,reads_held["in"]));else for(const each of walk.code.valuesOf(component,{file}))toComponent(walk,each,props)},passes(walk,{call,scope:{file}},from,held){if(call.
name!=="setState"||from!==0||call.callee.kind!=="member")return false;(0,state.M9)(walk,{file,expr:(0,facts.Dc)(call.callee.of,"state")},(0,reads_held.gl)(held));
return true}};function toComponent(walk,component,props){if(component.kind==="class")(0,state.Qf)(walk,component.declared,(0,reads_held.ky)(props,"props"));else if(component.
kind==="function"){const{file}=component.scope;walk.reach(file,{kind:"param",fn:file.flow.functions.indexOf(component.fn),index:0},props)}else if(component.kind===
"result"&&/^(memo|forwardRef|observer)$/.test(component.site.call.name)){const{call,scope}=component.site;const inner=call.args[0]?.value??facts.HV;for(const each of walk.
code.valuesOf(inner,scope))toComponent(walk,each,props)}}function aliasesOf(node,found=new Set){if(found.has(node))return found;found.add(node);for(const edge of node.
edges)if(edge.kind==="becomes")aliasesOf(edge.to,found);return found}function settersOf(state2){return[...aliasesOf(state2)].flatMap(({parts})=>parts.has("1")?[
...aliasesOf(parts.get("1"))]:[])}function valuesGiven(file,setter){return setter.edges.flatMap(edge=>{if(edge.kind==="becomes"||edge.kind==="listed")return[];if(edge.
kind==="argument"&&edge.call.name==="then"&&edge.call.callee.kind==="member")return[{file,expr:edge.call.callee.of}];return edge.kind==="callee"?edge.call.args.
map(({value})=>({file,expr:value})):[{file,expr:facts.HV}]})}var text_case=__webpack_require__(42727);;const redux={functions:{"useSelector useAppSelector":"0()\
 -> result"},passes:(walk,site,from,held)=>toHooks(walk,site,from,held)||toCases(walk,site,from,held),given(walk,callee,_site,held){const slice=callee.kind==="p\
roperty"&&callee.of.kind==="property"?callee.of.of:void 0;if(slice?.kind!=="result"||slice.site.call.name!=="createSlice"||!("key"in callee))return false;const[
options]=slice.site.call.args;if(options)toReducer(walk,slice.site,(0,facts.Dc)((0,facts.Dc)(options.value,"reducers"),callee.key),held);return true}};function toCases(walk,{
call,scope},from,held){if(call.name!=="createAsyncThunk"||from!==1||held.inside[0]!==reads_held.Mr)return false;const{slots,calls:calls2}=scope.file.flow;const name=slots.
find(({value})=>value.kind==="call"&&calls2[value.id]===call)?.name;for(const file of walk.code.files){for(const each of file.callsNamed("addCase")){const[action,
reducer]=each.args;if(reducer&&file.source(action)===`${name}.fulfilled`)toReducer(walk,{call:each,scope:{file}},reducer.value,(0,reads_held.Ip)(held,reads_held.
Mr))}}return true}function toReducer(walk,site,reducer,held){(0,calls.Zh)(walk,site,reducer,1,(0,reads_held.ky)({...(0,reads_held.gl)(held),entered:void 0},"pay\
load"),()=>void 0)}function toHooks(walk,site,from,held){const[option,result,endpoint,...inside]=held.inside;const isApi=/^(createApi|injectEndpoints)$/.test(site.
call.name)&&from===0;if(!isApi||option!=="endpoints"||result!==reads_held.Mr||endpoint===void 0)return false;const name=(0,text_case.Iu)(endpoint);const answer={
...held,inside};for(const data of["data","currentData"])(0,calls.X5)(walk,site,(0,reads_held.ky)(answer,`use${name}Query`,reads_held.Mr,data));for(const hook of[
`useLazy${name}Query`,`use${name}Mutation`]){for(const steps of[["1","data"],["0",reads_held.Mr,"data"],["0",reads_held.Mr,"unwrap",reads_held.Mr]])(0,calls.X5)(
walk,site,(0,reads_held.ky)(answer,hook,reads_held.Mr,...steps))}return true};const rxjs={methods:{subscribe:"this -> 0(0); this -> 0.next(0)","toPromise asObse\
rvable":"this -> result",next:"0 -> this<>",getValue:"this<> -> result"},functions:{"map switchMap mergeMap concatMap exhaustMap":"this -> 0(0); 0() -> result",
"tap filter takeWhile skipWhile first":"this -> 0(0); this -> 0.next(0); this -> result","take takeUntil takeUntilDestroyed skip last share shareReplay finalize\
 retry timeout delay":"this -> result","debounceTime throttleTime distinctUntilChanged":"this -> result",catchError:"this -> result with results","startWith def\
aultIfEmpty":"this -> result with arguments","of from firstValueFrom lastValueFrom forkJoin combineLatest":"0 -> result",defer:"0() -> result"},containers:/^(of|throwError|(Behavior|Replay)?Subject)$/,
wrapperTypes:[[/^(Observable|(Behavior|Replay)?Subject)$/,[]]],passes(walk,site,from,held){const{call,scope}=site;if(call.name!=="pipe")return false;const value=from===
"this"?(0,reads_held.q7)(held):held;const next=call.args[from==="this"?0:from+1]?.value;if(!next)(0,calls.X5)(walk,site,value);else if(next.kind==="call")(0,calls.
z9)(walk,{call:scope.file.flow.calls[next.id],scope},"this",value);return true}};;const schemas={passes(walk,site,from,held){const{call,scope}=site;if(from!==0||
!/^(safeP|p)arse(Async)?$/.test(call.name))return false;const name=/([\w$]*schema)\.$/i.exec(scope.file.source({start:call.start,end:call.nameStart}))?.[1];const type=call.
typeArguments?.[0]??(name===void 0?void 0:{kind:"named",name});if(!type)return false;walk.findings.stated(scope.file,type,held,scope.file.flow.functions[call.fn??
-1]);const parsed={...(0,reads_held.gl)(held),isAdopted:true};(0,calls.X5)(walk,site,call.name.startsWith("safe")?(0,reads_held.ky)(parsed,"data"):parsed);return true}};
;const stores={methods:{getState:"this<> -> result"},functions:{"create createStore":"0() -> result<>","persist devtools immer subscribeWithSelector flow action":"\
0() -> result()",useAtom:"0<> -> result.0",useAtomValue:"0<> -> result",defineStore:"1() -> result(); 1.state() -> result(); 1.actions -> result(); 1.getters.*(\
) -> result().*",storeToRefs:"0.* -> result.*<>","observable toJS":"0 -> result"},given(walk,callee,{scope:{file}},held){if(callee.kind==="unknown"&&callee.name===
"set"&&callee.parameter?.index===0){const id2=file.flow.functions.indexOf(callee.parameter.fn);const state2=(0,reads_held.Ip)(held,reads_held.Mr)??held;if(id2>=
0)walk.reach(file,{kind:"function",id:id2},(0,reads_held.ky)((0,reads_held.gl)(state2),reads_held.Mr));return true}const hook=callee.kind==="property"&&callee.key===
"1"?callee.of:callee;if(hook.kind!=="result"||hook.site.call.name!==(hook===callee?"useSetAtom":"useAtom"))return false;const[atom]=hook.site.call.args;if(atom)
(0,state.M9)(walk,{file:hook.site.scope.file,expr:atom.value},(0,reads_held.ky)((0,reads_held.gl)(held),reads_held["in"]));return true}};var external_node_path_=__webpack_require__(
76760);var client_code=__webpack_require__(34872);;const MOST_HOPS=4;function fileShown(code,file,element,extension){if(!file.path.endsWith(extension))return void 0;
const imported=element.component&&(0,facts.t7)(file.flow,element.component);if(imported?.kind==="member")return fileImported(code,file,imported,extension,0);const byName2=code.
once(extension,()=>(0,collections.$z)(code.files.filter(({path})=>path.endsWith(extension)),({path})=>(0,client_code.P)(external_node_path_.posix.basename(path,
extension))));const named=byName2.get((0,client_code.P)(element.tag));return named?.length===1?named[0]:void 0}function fileImported(code,file,expr,extension,hops){
const value=(0,facts.t7)(file.flow,expr);if(value.kind!=="member"||value.of.kind!=="import"||hops>MOST_HOPS)return void 0;const[module]=code.program.get(code.program.
filesOf(value.of.from,file));if(!module||module.path.endsWith(extension))return module;const exported=(0,facts.$s)(module.flow.exports,value.name);return exported&&
fileImported(code,module,exported,extension,hops+1)};const svelte={functions:{"$state $derived $state.raw $state.snapshot":"0 -> result","$derived.by":"0() -> r\
esult","writable readable":"0 -> result<>",get:"0<> -> result"},containers:/^(\$state|writable)$/,wrapperTypes:[[/^(Writable|Readable)$/,[reads_held["in"]]]],shown(walk,file,element,props){
const child=fileShown(walk.code,file,element,".svelte");if(child)toProps(walk,child,props)},exported(walk,file,module){const page=/\/\+(page|layout)(\.server)?\.[jt]s$/.
exec(`/${file.path}`);const data=page&&module.inside[0]==="load"&&(0,reads_held.Ip)((0,reads_held.Ip)(module,"load"),reads_held.Mr);const path=file.path.replace(
/(\.server)?\.[jt]s$/,".svelte");const child=data&&walk.code.files.find(each=>each.path===path);if(child)toProps(walk,child,(0,reads_held.ky)(data,"data"))}};function toProps(walk,child,props){
for(const call of child.callsNamed("$props"))walk.reach(child,(0,reads_graph.c)(child.flow).resultOf(call),props);const[name]=props.inside;const variable=name&&
(0,facts.$s)(child.flow.exports,name);if(variable)walk.reach(child,variable,(0,reads_held.Ip)(props,name))};const swift={methods:{compactMap:"this[] -> 0(0); 0(\
) -> result[]",sorted:"this[] -> 0(0); this[] -> 0(1); this[] -> result[]"},functions:{"JSONSerialization.jsonObject":"0.encoded -> result"},passes(walk,site,from,held){
const{call,scope}=site;if(call.name!=="decode"||from!==1||held.inside.join()!=="coded")return false;if(isAttempt(scope.file,call))return true;const decoded={...held,
inside:[],isAdopted:false};walk.findings.stated(scope.file,call.typeArguments?.[0],decoded,scope.file.flow.functions[call.fn??-1]);(0,calls.X5)(walk,site,decoded);
return true}};function isAttempt(file,call){if(/Error|Failure|Problem/.test(file.source(call.args[0])))return true;const hasRival=file.callsNamed("decode").some(
other=>other!==call&&other.fn===call.fn&&!/Error/.test(file.source(other.args[0]??call.args[0])));const isTried=/\btry\? +$/.test(file.text.slice(Math.max(0,call.
start-10),call.start));return hasRival&&(isTried||call.isConditional===true)||isTried&&call.isConditional===true}var sketch_parts=__webpack_require__(45640);;const ROWS=/^(data|dataSource|items|rows|rowData|value)$/;
const COLUMN_IN_CODE=/\b(?:dataIndex|accessorKey|field): *['"](\w+)['"]/g;const dataTables={shown(walk,file,{tag},props){const[name=""]=props.inside;const rows=/table|grid/i.
test(tag)&&ROWS.test(name)?(0,reads_held.Ip)(props,name):void 0;const row=rows&&(0,reads_held.Ip)(rows,sketch_parts.Uo);if(row?.inside.length!==0)return;for(const{
text,start}of columnsIn(file)){const field=(0,reads_held.Ip)((0,reads_held.gl)(row),text);if(field)walk.findings.named(file,start,field)}}};function columnsIn({
flow,text}){const isName=({name=""})=>/^(prop|field|data-?[iI]ndex)$/.test(name);const inMarkup=flow.elements.flatMap(({tag,props})=>/column/i.test(tag)?props.filter(
isName):[]).map(({value})=>value).filter(value=>value.kind==="text");const inCode=[...text.matchAll(COLUMN_IN_CODE)].map(({1:name,index})=>({text:name,start:index}));
return[...inMarkup,...inCode]};const isComponent=({path})=>path.endsWith(".vue");const vue={functions:{"ref shallowRef":"0 -> result<>",computed:"0() -> result<\
>; 0.get() -> result<>","reactive shallowReactive readonly toRaw markRaw withDefaults defineComponent":"0 -> result","unref toValue":"0<> -> result",toRefs:"0.*\
 -> result.*<>",watch:"0<> -> 1(0); 0() -> 1(0)","computedAsync asyncComputed":"0() -> result<>","useAsyncData useLazyAsyncData":"*() -> result.data<>"},containers:/^(ref|shallowRef|reactive)$/,
wrapperTypes:[[/^(Ref|ShallowRef|ComputedRef)$/,[reads_held["in"]]]],storedAt:(file,{name})=>name==="value"&&(isComponent(file)||/\b(ref|shallowRef)[(<]|['"]vue['"]/.
test(file.text))?reads_held["in"]:void 0,written(walk,{file,expr},held){const isSelf=isComponent(file)&&nameOf(file,expr)==="this";if(isSelf)vue_toComponent(walk,
file,(0,reads_held.gl)(held));return isSelf},exported(walk,file,module){const[exported,option,name]=module.inside;if(!isComponent(file)||exported!=="default"||!/^(methods|data|setup|computed)$/.
test(option??""))return;const content={...module,inside:module.inside.slice(2)};if(option==="methods")return vue_toComponent(walk,file,content);const result=(0,
reads_held.Ip)(option==="computed"&&name?(0,reads_held.Ip)(content,name):content,reads_held.Mr);if(result)vue_toComponent(walk,file,option==="computed"?(0,reads_held.
ky)(result,name):result)},shown(walk,file,element,props){const child=fileShown(walk.code,file,element,".vue");if(!child)return;const graph=(0,reads_graph.c)(child.
flow);vue_toComponent(walk,child,props);for(const call of child.callsNamed("defineProps"))walk.reach(child,graph.resultOf(call),props);for(const call of child.callsNamed(
"defineModel")){const name=call.args[0]?.value.kind==="text"?call.args[0].value.text:"modelValue";if(props.inside[0]===name)walk.reach(child,graph.resultOf(call),
(0,reads_held.ky)((0,reads_held.Ip)(props,name),reads_held["in"]))}}};function nameOf({flow},expr){return expr.kind==="slot"?flow.slots[expr.id].name:expr.kind===
"name"?expr.name:void 0}function vue_toComponent(walk,file,held){if(held.inside.length===0)return;walk.reach(file,facts.YD,held);file.flow.slots.forEach(({name},id2)=>name===
"this"&&walk.reach(file,{kind:"slot",id:id2},held))}var values=__webpack_require__(88442);;const vuex={passes(walk,{call,scope},from,held){if(call.name!=="commi\
t"||from!==1)return false;const[key]=walk.code.valuesOf(call.args[0].value,scope);const name=key&&(0,values.Je)(key)?.split("/").at(-1);for(const file of walk.code.
files.filter(({text})=>name&&text.includes(name))){const fn=file.flow.functions.findIndex(each=>each.name.replace(/^\[(\w+\.)?|\]$/g,"")===name&&each.params[0]?.
name==="state");if(fn>=0)walk.reach(file,{kind:"param",fn,index:1},{...(0,reads_held.gl)(held),entered:void 0})}return true},written(walk,{file,expr},held){const[
name]=held.inside;if(name===void 0||expr.kind!=="param"||!isState(file,expr))return false;toReaders(walk,name,(0,reads_held.Ip)(held,name),"mapState",isState);return true},
exported(walk,_file,module){const at=module.inside.indexOf("getters");const[name,result,...inside]=module.inside.slice(at+1);if(at>=0&&at<2&&result===reads_held.
Mr)toReaders(walk,name,{...module,inside},"mapGetters",isGetters)}};function toReaders(walk,name,held,mapper,isHolder){const shared={...(0,reads_held.gl)(held),
entered:void 0,isAdopted:true};for(const{file,expr}of walk.code.membersNamed(name))if(isHolder(file,expr.of))walk.reach(file,expr,shared);for(const file of walk.
code.files){const listed=file.callsNamed(mapper).flatMap(({args})=>args.map(({value})=>value));const names=listed.flatMap(value=>value.kind==="list"?value.items:
[]);if(names.some(each=>each.kind==="text"&&each.text===name))(0,state.M9)(walk,{file,expr:facts.YD},(0,reads_held.ky)(shared,name))}}function isState({flow},written){
const isWhole=expr2=>{if(expr2.kind==="member")return expr2.name==="state"&&(0,facts.t7)(flow,expr2.of).kind!=="typed";return expr2.kind==="param"&&expr2.index===
0&&/^(state|s)$/.test(flow.functions[expr2.fn].params[0].name)};const expr=(0,facts.t7)(flow,written);return isWhole(expr)||expr.kind==="member"&&isWhole((0,facts.
t7)(flow,expr.of))}function isGetters({flow},written){const expr=(0,facts.t7)(flow,written);return expr.kind==="member"&&expr.name==="getters"};const LIBRARIES=[
javascript,lodash,axios,generated,rxjs,queries,schemas,stores,redux,react,vue,vuex,dataTables,svelte,angular,electron,dart,swift];function byName(kind){const all=new Map;
for(const[name,passages]of LIBRARIES.flatMap(library=>(0,reads_passages.x)(library[kind]??{})))all.set(name,[...all.get(name)??[],...passages]);return all}let tables;
function passagesOf({flow},{callee,name}){const{methods,functions}=tables??={methods:byName("methods"),functions:byName("functions")};if(callee.kind==="call")return functions.
get(flow.calls[callee.id].name)??[];if(callee.kind!=="member")return functions.get(name)??[];const receiver=(0,facts.t7)(flow,callee.of);const isModule=receiver.
kind==="import"||receiver.kind==="member"&&receiver.of.kind==="import";const owned="name"in receiver?functions.get(`${receiver.name}.${name}`):void 0;return owned??
[...methods.get(name)??[],...isModule&&functions.get(name)||[]]}function takenFor(method){const found=LIBRARIES.flatMap(({typedMethods={}})=>Object.entries(typedMethods));
return found.find(([,names])=>names.test(method))?.[0]}function madeOf({name,args}){return LIBRARIES.some(({containers})=>containers?.test(name))?args.map(({value})=>value):
void 0}function isFormEdit(file,{fn}){const takers=fn===void 0?[]:(0,lookups.Gj)(file.flow,file.flow.functions[fn]);return takers.some(call=>LIBRARIES.some(library=>library.
watchesForm?.(file,call)))}}),32394:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>taken,
x:()=>readTable});var _held_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76112);function readTable(table){return Object.entries(table).flatMap(([names,written])=>{
const passages=written.split("; ").map(each=>{const[from,,to,word,value]=each.split(" ");const rivals=word==="with"?value:void 0;return{from:readEnd(from),to:readEnd(
to),rivals,unless:word==="unless"?value:void 0}});return names.split(" ").map(name=>[name,passages])})}function readEnd(written){const[root,...steps]=written.match(
/\(\d?\)|\[\]|<>|[\w*]+/g);const parameter=/\((\d)\)$/.exec(written)?.[1];return parameter?{root,steps:steps.slice(0,-1),parameter:Number(parameter)}:{root,steps}}
function taken({from,to,unless},call,root,held){if(from.root!==String(root)&&(from.root!=="*"||root==="this"))return void 0;if(unless&&call.args.some(({value})=>value.
kind==="record"&&value.fields.some(({name})=>name===unless)))return void 0;let rest=held;let any;for(const step of from.steps){if(step==="*")any=(0,_held_js__WEBPACK_IMPORTED_MODULE_0__.
q7)(rest).inside[0];if(step!=="[]"&&rest.inside.length===0)return void 0;rest=(0,_held_js__WEBPACK_IMPORTED_MODULE_0__.Ip)(rest,step==="*"?any??"":step);if(!rest||
step!=="[]"&&rest.steps!==held.steps&&!from.steps.includes("[]"))return void 0}return{held:rest,to:{...to,steps:to.steps.map(step=>step==="*"?any:step)}}}}),96814:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M9:()=>write,PX:()=>toStore,Qf:()=>toField,Wr:()=>toExport,bl:()=>toMade,xq:()=>toProp});var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);var _flow_lookups_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50913);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(45640);
var _graph_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35939);var _held_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76112);var _libraries_index_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
71382);const MOST_HOPS=12;function toStore(walk,file,store,held){const step=_libraries_index_js__WEBPACK_IMPORTED_MODULE_5__.Ad.map(library=>library.storedAt?.(
file,store)).find(Boolean);const holder=expr=>holderOf(file,expr);const rivals=(0,_flow_lookups_js__WEBPACK_IMPORTED_MODULE_1__.El)(file.flow,store.name).filter(
({target})=>holder(target)===holder(store.target));const values=rivals.map(({value})=>value);write(walk,{file,expr:store.target},(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.
ky)((0,_held_js__WEBPACK_IMPORTED_MODULE_4__.no)(held,file,values),step??(store.key?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.Uo:store.name)))}function holderOf({
flow},target){if(target.kind==="slot")return flow.slots[target.id].name;return target.kind==="member"?`.${target.name}`:target.kind}function write(walk,{file,expr},held,hops=0){
if(hops>MOST_HOPS)return;const into=(inner,...steps)=>write(walk,{file,expr:inner},(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.ky)(held,...steps),hops+1);if(_libraries_index_js__WEBPACK_IMPORTED_MODULE_5__.
Ad.some(library=>library.written?.(walk,{file,expr},held)))return;const isRoot=expr.kind==="typed"||expr.kind==="name";const[type]=isRoot||isShared(file,expr)?walk.
code.classesOf({file,expr}):[];if(type&&(isRoot||type.declared.members.length>0))return toField(walk,type.declared,isRoot?withInitial(type.scope.file,held):(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.
gl)(held));if(expr.kind==="slot"&&file.flow.slots[expr.id].value.kind!=="absent")into(file.flow.slots[expr.id].value);else if(expr.kind==="either")expr.of.forEach(
each=>into(each));else if(expr.kind==="fallback")into(expr.value);else if(expr.kind==="item"||expr.kind==="index")into(expr.of,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.
Uo);else if(expr.kind==="member"&&expr.of.kind==="import")toImported(walk,{file,expr},held);else if(expr.kind==="member")into(expr.of,expr.name);else if(expr.kind===
"record"&&expr.start===void 0&&expr.fields[1])into(expr.fields[1].value);else toMade(walk,{file,expr},held)}function isShared({flow},expr){return expr.kind==="m\
ember"||expr.kind==="call"&&/^(inject|use[A-Z]\w*)$/.test(flow.calls[expr.id].name)}function withInitial(file,held){if(held.inside.length<2)return held;return(0,
_held_js__WEBPACK_IMPORTED_MODULE_4__.Zu)(held,()=>(0,_flow_lookups_js__WEBPACK_IMPORTED_MODULE_1__.El)(file.flow,held.inside[0]).map(({name,value,start})=>{const fields=[
{name,value,start:start??0,end:0}];return{file,expr:{kind:"record",fields}}}))}function toImported(walk,{file,expr},held){for(const value of walk.code.valuesOf(
expr,{file})){if(value.kind==="record")toMade(walk,{file:value.scope.file,expr:value.expr},(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.gl)(held));if(value.kind!=="\
result")continue;const{call,scope}=value.site;toMade(walk,{file:scope.file,expr:(0,_graph_js__WEBPACK_IMPORTED_MODULE_3__.c)(scope.file.flow).resultOf(call)},(0,
_held_js__WEBPACK_IMPORTED_MODULE_4__.gl)(held))}}function toMade(walk,{file,expr},held){const call=expr.kind==="call"?file.flow.calls[expr.id]:void 0;const content=call&&
held.inside[0]!==void 0&&/^(0|<>)$/.test(held.inside[0]);if(!content)return walk.reach(file,expr,(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.Zu)(held,()=>[{file,expr:call?
_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV:expr}]));const inner={...held,inside:held.inside.slice(1)};walk.findings.stated(file,call.typeArguments?.[0],inner,
file.flow.functions[call.fn??-1]);const initial=call.args.slice(0,1).map(({value})=>({file,expr:value}));walk.reach(file,expr,{...(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.
Zu)(inner,()=>initial),inside:held.inside})}function toField(walk,declared,held){const[name]=held.inside;if(name===void 0||held.entered?.isWrapper)return;const inner={
...(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.Ip)(held,name),entered:void 0};walk.findings.statedField(declared,name,inner);for(const{file,expr}of walk.code.readersOf(
declared,name))walk.reach(file,expr,inner)}function toExport(walk,file,held,hops=0){if(hops>MOST_HOPS||held.entered?.isWrapper)return;const module={...held,entered:void 0};
const whole=held.inside[0]==="default"?(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.Ip)(module,"default"):void 0;for(const library of _libraries_index_js__WEBPACK_IMPORTED_MODULE_5__.
Ad)library.exported?.(walk,file,module);for(const{file:importer,from}of walk.code.importsOf(file)){walk.reach(importer,{kind:"import",from},module);if(whole&&whole.
inside.length>0)walk.reach(importer,{kind:"import",from},whole);if(!whole&&importer.flow.reexports.includes(from))toExport(walk,importer,module,hops+1)}}function toProp(walk,file,element,name,held){
const rivals=()=>walk.code.elementsTagged(element.tag).flatMap(other=>other.element.props.flatMap(prop=>{if(prop.name===name)return{file:other.file,expr:prop.value};
return prop.name===void 0?{file:other.file,expr:(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc)(prop.value,name)}:[]}));const value={...(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.
q7)(held),entered:void 0,isAdopted:true};const props=name===void 0?value.inside.length>0?(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.Zu)(value,rivals):(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.
gl)(value):(0,_held_js__WEBPACK_IMPORTED_MODULE_4__.ky)((0,_held_js__WEBPACK_IMPORTED_MODULE_4__.Zu)(value,rivals),name);for(const library of _libraries_index_js__WEBPACK_IMPORTED_MODULE_5__.
Ad)library.shown?.(walk,file,element,props)}}),19543:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{q:()=>Walk});var collections=__webpack_require__(87434);var identifiers=__webpack_require__(12319);var sketch_parts=__webpack_require__(45640);var calls=__webpack_require__(
42982);var facts=__webpack_require__(22797);var members=__webpack_require__(37337);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var reads_graph=__webpack_require__(
35939);var reads_held=__webpack_require__(76112);var libraries=__webpack_require__(71382);var lookups=__webpack_require__(50913);;const MOST_HOPS=12;class Ownership{holders=new Map;own=new Set;verdicts=new Map;reached(node,held){
(0,collections.kY)(this.holders,node,()=>[]).push(held)}isReached(node){return this.holders.has(node)}add(steps,...names){for(const name of names)this.own.add((0,
reads_held.XM)([...steps,name]))}mayBeOwn(file,held,testedFor=[]){if(this.isMixed(held))return true;const{steps}=held;const isSet=(step,index)=>[step,sketch_parts.
Uo].some(each=>this.own.has((0,reads_held.XM)([...steps.slice(0,index),each])));const isSetNearby=(0,lookups.El)(file.flow,steps.at(-1)??"").some(store=>store.target.
kind!=="typed"&&!(0,libraries.z0)(file,store));return steps.some(isSet)||isSetNearby||testedFor.some(value=>this.own.has((0,reads_held.XM)([...steps,`=${value}`])))}isMixed({
merges}){return merges.some(merge=>{if(!this.verdicts.has(merge)){this.verdicts.set(merge,false);const isForeign=merge.rivals().some(({file,expr})=>this.isForeign(
file,expr,merge,merge.inside,0));this.verdicts.set(merge,isForeign)}return this.verdicts.get(merge)})}isForeign(file,expr,merge,inside,hops){const node=(0,reads_graph.
c)(file.flow).find(expr);const same=(node&&this.holders.get(node))?.filter(({steps})=>isAlike(steps,merge.steps));if(same?.length)return same.some(held=>this.isMixed(
held));const[step,...rest]=inside;const any=(exprs,within=inside)=>hops>MOST_HOPS||exprs.some(each=>this.isForeign(file,each,merge,within,hops+1));switch(expr.kind){case"\
absent":return false;case"flag":case"text":case"number":this.add(merge.steps,`=${expr.kind==="flag"?expr.on:expr.kind==="text"?expr.text:expr.digits}`);return false;case"\
slot":return any([file.flow.slots[expr.id].value]);case"either":return any(expr.of);case"fallback":return any([expr.value,expr.otherwise]);case"function":return step!==
reads_held.Mr||any(file.flow.functions[expr.id].returns,rest);case"list":if(step===void 0)return expr.items.length>0;return any((0,reads_held.E)(step)?expr.items.
slice(Number(step),Number(step)+1):expr.items,rest);case"record":{const spreads=expr.fields.filter(({name})=>name===void 0).map(({value})=>value);if(step===void 0||
step===reads_held["in"])this.add(merge.steps,...expr.fields.flatMap(({name})=>name??[]));const named=expr.fields.filter(({name,key})=>step!==void 0&&(key??name===
step));return any(spreads)||any(named.map(({value})=>value),rest)}case"call":{const parts=(0,libraries.F6)(file.flow.calls[expr.id]);return!parts||any(parts,step===
reads_held["in"]?rest:inside)}default:return true}}}function isAlike(a,b){const trimmed=steps=>(0,reads_held.XM)(steps.at(-1)===sketch_parts.Uo?steps.slice(0,-1):
steps);return trimmed(a)===trimmed(b)};class Findings{code;types=[];parses=[];found=[];ownership=new Ownership;tested=new Map;classified=new Map;constructor(code){
this.code=code}reached(file,node,held){this.ownership.reached(node,held);const slot=node.expr.kind==="slot"?file.flow.slots[node.expr.id]:void 0;if(slot)this.stated(
file,slot.statedType,held,file.flow.functions[slot.fn??-1]);if((0,reads_held.JE)(held))for(const read of node.reads)this.taken(file,read,held)}read(file,node,held){
if(held.steps.at(-1)===sketch_parts.Uo)return;this.code.followed.add(node);for(const{start,as}of node.reads)if(!as)this.found.push({file,start,held})}named(file,start,held){
this.found.push({file,start,held})}calledOn(file,call,held){const as=(0,reads_held.JE)(held)&&(0,libraries.RN)(call.name);if(as)this.found.push({file,start:call.
nameStart,held,as})}picks(file,table,held){if(!(0,reads_held.JE)(held)||held.steps.length===0)return;const[value,...others]=this.code.valuesOf(table,{file});if(value?.
kind!=="record"||value.expr.start===void 0||others.length>0)return;const testedFor=(0,members.Pf)(new world.HK(this.code.program),value).flatMap(([name])=>wireValueOf(
name())??[]);this.ownership.add(held.steps,...testedFor.map(each=>`=${each}`));if(testedFor.length>0)this.found.push({file:value.scope.file,start:value.expr.start,
held,testedFor})}assigned(file,store,held){if(held.inside.length===0&&!(0,libraries.z0)(file,store))this.added(held,store.key?sketch_parts.Uo:store.name)}added({
steps},...names){this.ownership.add(steps,...names)}stated(file,type,held,within){const{steps,inside,isAdopted}=held;if(type&&!isAdopted)this.types.push({type,steps,
inside,scope:(0,reads_held.Od)(held,file),start:within?.start??0})}statedByCall(file,call,held){if(call.name!=="json")return;this.stated(file,call.typeArguments?.[0],
held,file.flow.functions[call.fn??-1]);this.parses.push({file,call})}statedField(declared,name,held){const type=declared.statedTypes?.find(each=>each.name===name)?.
type;const file=type&&this.code.files.find(({flow})=>flow.classes.includes(declared));if(file)this.stated(file,type,held)}isInResultOf({call,scope:{file}}){const graph=(0,
reads_graph.c)(file.flow);return this.ownership.isReached(graph.node(graph.resultOf(call)))}uses(){const uses=this.found.map(({file,start,held,as,testedFor})=>{
const path=(0,reads_held.XM)(held.steps);const isAskedHere=[...this.classified.get(file)??[]].some(each=>`${path}/`.startsWith(`${each}/`));const isClassified=isAskedHere||
[...this.classified.values()].some(paths=>paths.has(path));const mayBeOwn=isAskedHere||this.ownership.mayBeOwn(file,held,testedFor);return{steps:[...held.steps],
at:{path:file.path,line:file.lineAt(start)},...as&&{as},...testedFor&&{testedFor},...this.tested.get(file)?.has(path)&&{isGuarded:true},...isClassified&&{isClassified},
...mayBeOwn&&{mayBeOwn}}});return(0,collections.pD)(uses,use=>JSON.stringify(use))}taken(file,{as,start,other},held){if(as==="tested"||as==="classified"){for(const each of[
file,held.readIn])(0,collections.kY)(this.tested,each,()=>new Set).add((0,reads_held.XM)(held.steps));if(as==="classified")(0,collections.kY)(this.classified,file,
()=>new Set).add((0,reads_held.XM)(held.steps))}else if(as==="compared"){const value=this.constantOf(file,other);if(value!==void 0)this.found.push({file,start,held,
testedFor:[value]})}else if(as)this.found.push({file,start,held,as})}constantOf(file,expr){const names=[];for(let part=expr;;part=part.of){if(part.kind==="slot")
names.push(file.flow.slots[part.id].name);if(part.kind!=="member")break;names.push(part.name)}if(names.length>0&&!names.some(name=>/^\p{Lu}/u.test(name)))return void 0;
const[first,...rest]=this.code.valuesOf((0,facts.t7)(file.flow,expr),{file}).map(wireValueOf);return rest.every(each=>each===first)?first:void 0}}function wireValueOf(value){
if(value.kind==="flag")return value.on;return value.kind==="number"?Number(value.digits.replaceAll("_","")):(0,values.Je)(value)}var state=__webpack_require__(96814);
;const MOST_VISITS=1e4;class Walk{code;findings;queue=[];seen=new Map;constructor(code){this.code=code;this.findings=new Findings(code)}reach(file,expr,held){this.
enqueue(file,(0,reads_graph.c)(file.flow).node(expr),held)}finish(){for(const each of this.queue)this.visit(...each);return this.findings}enqueue(file,node,held){
if(!held||held.inside.length>reads_held.jQ||this.queue.length>=MOST_VISITS)return;const seen=(0,collections.kY)(this.seen,node,()=>new Set);const key=`${held.steps}\
 ${held.inside} ${held.entered?.key}`;if(!seen.has(key))this.queue.push([file,node,held]);seen.add(key)}visit(file,node,held){this.findings.reached(file,node,held);
if((0,reads_held.JE)(held)&&(0,identifiers.w)(held.steps.at(-1)??""))return;for(const[step,part]of node.parts){const inner=(0,reads_held.Ip)(held,step);const isRead=inner&&
inner.steps!==held.steps;if(isRead)this.findings.read(file,part,inner);this.enqueue(file,part,isRead?{...inner,readIn:file}:inner)}for(const edge of node.edges)
this.follow(file,edge,held)}follow(file,edge,held){switch(edge.kind){case"becomes":return this.enqueue(file,edge.to,(0,reads_held.no)(held,file,edge.rivals??[]));case"\
paired":{const item=(0,reads_held.Ip)(held,sketch_parts.Uo);return this.enqueue(file,edge.to,item&&(0,reads_held.ky)(item,"1"))}case"listed":return this.enqueue(
file,edge.to,listed(file,edge.items,edge.index,held));case"field":return this.enqueue(file,edge.to,this.inRecord(file,edge.fields,edge.index,held));case"key":return this.
findings.picks(file,edge.table,held);case"callee":case"receiver":case"argument":return(0,calls.Wx)(this,file,edge,held);case"returned":return this.returned(file,
edge.fn,held);case"stored":return(0,state.PX)(this,file,edge.store,held);case"target":return this.findings.assigned(file,edge.store,held);case"exported":return(0,
state.Wr)(this,file,(0,reads_held.ky)(held,edge.name));case"method":return(0,state.Qf)(this,file.flow.classes[edge.of],(0,reads_held.ky)(held,edge.name));case"p\
rop":return(0,state.xq)(this,file,edge.element,edge.name,held)}}inRecord(file,fields,index,held){const{name,key}=fields[index];if(name!==void 0&&name!=="**")return(0,
reads_held.ky)(held,key?sketch_parts.Uo:name);const later=fields.slice(index+1).flatMap(field=>field.name??[]);if(!(0,reads_held.JE)(held))return later.includes(
held.inside[0])?void 0:held;this.findings.added(held,...fields.flatMap(field=>field.name??[]));const replaced=[...held.replaced,...later.map(each=>(0,reads_held.
XM)([...held.steps,each]))];const spreads=fields.filter(field=>field.name===void 0).map(({value})=>value);return{...(0,reads_held.no)(held,file,spreads),inside:[],
replaced,isAdopted:true}}returned(file,id2,held){const fn=file.flow.functions[id2];const result=(0,reads_held.no)(held,file,fn.returns);let{entered}=held;while(entered&&
entered.fn!==fn)entered=entered.outer;this.findings.stated(file,fn.returnType,held,fn);if(entered){const merges=result.merges.filter(({until})=>until!==entered);
entered.leave({...result,merges,entered:entered.outer})}else if(fn.outer!==void 0||!held.entered?.isWrapper){this.reach(file,{kind:"function",id:id2},(0,reads_held.
ky)(result,reads_held.Mr))}}}function listed(file,items,index,held){if(items.every(({kind})=>kind!=="spread"))return(0,reads_held.ky)(held,String(index));const item=items[index].
kind==="spread"?(0,reads_held.Ip)(held,sketch_parts.Uo):held;const rivals=items.map(each=>each.kind==="spread"?each.of:each);return item&&(0,reads_held.ky)((0,reads_held.
no)(item,file,rivals),sketch_parts.Uo)}}),92709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
M:()=>wireLayout});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95151);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97293);var _origin_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96888);var _types_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71373);async function wireLayout(parts){const{type,site}=parts[0];const{language}=site.source;const layout=(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.Zu)(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(parts,part=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.aH)(part)));const isWrapped=layout.doubt&&type.kind==="struct"&&
site.resolution.usage?.direction!=="reads";const wrapper=isWrapped?type.wrapper?.map(field=>({field,site})):void 0;const own=await flattened(wrapper?{...layout,
doubt:void 0}:layout,wrapper?1:0);const all=wrapper?[...(await flattened((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.qO)(wrapper),0)).fields,...own.fields]:own.fields;
const fields=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(all,({wire})=>wire).values()].flatMap(rivals=>{const winner=language.dominant?language.
dominant(rivals):rivals.toSorted((a,b)=>a.depth-b.depth)[0];return winner?[winner]:[]});return{...own,fields}}async function flattened(layout,depth){if(layout.doubt)
throw layout.doubt;const{options}=layout;let{open}=layout;const groups=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(layout.fields,async placed=>{const{site}=placed;
const{usage,tag}=site.resolution;const field=site.source.language.onWire?.(placed.field,options,usage??{tag})??placed.field;if(field.skip||usage&&field.callable)
return[];const here={...site,line:field.span.line||site.line};if(field.inline&&field.type){const embedded=await embeddedLayout(field.type,here);if(embedded){const inner=await flattened(
field.type.nullable?(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.wt)(embedded,"optional"):embedded,depth+1);if(inner.open||inner.rest)open=true;return inner.fields}
if(!/^\p{Lu}/u.test(field.name))return[]}const name=field.wire&&await(0,_origin_js__WEBPACK_IMPORTED_MODULE_2__.CD)(()=>(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.
AU)(field.wire,here));if(!(name instanceof _origin_js__WEBPACK_IMPORTED_MODULE_2__.UG))return[{...placed,field,wire:name?.value??field.name,depth,renamed:name!==
void 0,options}];if(!usage)throw name;open=true;return[]});return{...layout,fields:groups.flat(),open}}async function embeddedLayout(type,site){if(type.kind==="\
named"&&site.source.language.dominant&&!(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.pi)(type.name,site)){const declaration=(await(0,_types_js__WEBPACK_IMPORTED_MODULE_3__.
mu)(type.name,{...site,trail:[]}))?.[0];if(declaration&&site.trail.includes(declaration.declaration))return(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.Zu)([]);if(declaration&&
!await isStruct({type,site}))return void 0}return(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.aH)({type,site},true)}async function isStruct(typed){const{type}=await(0,
_types_js__WEBPACK_IMPORTED_MODULE_3__.qZ)(typed);if(type.kind==="scalar")return type.format!==void 0;return type.kind==="named"?!(0,_types_js__WEBPACK_IMPORTED_MODULE_3__.
sO)(type.name):type.kind==="struct"}}),49099:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>shapeOfSketch});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _compare_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(77188);var _merge_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16847);var _sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45640);var _usage_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56504);function shapeOfSketch(sketch,declared,usage){
const of=(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.cz)(sketch).map(each=>each.kind==="encoded"?each.of:each);return new Completion(declared,usage).of({kind:"\
either",of})}class Completion{declared;usage;done=new Map;constructor(declared,usage){this.declared=declared;this.usage=usage}of(sketch){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.done,sketch,()=>this.complete(sketch))}async complete(sketch){switch(sketch.kind){case"shape":return sketch.shape;case"absent":return _merge_js__WEBPACK_IMPORTED_MODULE_0__.
C$;case"encoded":return{kind:"scalar",type:"string"};case"either":return this.anyOf(sketch.of);case"list":return{kind:"list",of:await this.anyOf(sketch.items)};case"\
object":return this.object(sketch);case"declared":{const shape=await this.declared.shapeOf(sketch.type,sketch.at,this.usage,sketch.steps);const value=sketch.isPresent?
(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.ll)(shape).shape:shape;return sketch.mayExceedType&&value.kind==="object"?{...value,mayExceedType:true}:value}}}async anyOf(sketches){
return(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.Zu)(await Promise.all(sketches.map(each=>this.of(each))))}async object({base,layers,at}){const before=base&&await this.
of(base);let object={kind:"object",fields:[],closed:true,at};if(before){const{shape}=(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.ll)(before);if(shape.kind==="obje\
ct")object=shape;else if(shape.kind==="list"||!layers.some(({does})=>does==="sets"))return before;else object.closed=false}for(const layer of layers)object=await this.
laid(layer,object);return object}async laid(layer,object){const{isConditional=false}=layer;if(layer.does==="removes"){const kept=object.fields.filter(({name:name2})=>isConditional||
name2!==layer.name);const fields=kept.map(field=>field.name===layer.name?{...field,mayBeAbsent:true}:field);return{...object,name:void 0,fields}}if(layer.does===
"spreads"){const shape=await this.of(layer.value);const all=(0,_compare_js__WEBPACK_IMPORTED_MODULE_4__.c3)(shape);const objects=all.filter(each=>each.kind==="o\
bject");const isSure=!isConditional&&!(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.ll)(shape).nullable&&all.length===1;const fields=objects.flatMap(each=>each.fields);
const closed=object.closed&&all.every(each=>each.kind==="object"?each.closed:each.kind==="scalar");const unknownParts=(0,_compare_js__WEBPACK_IMPORTED_MODULE_4__.
WM)([object,...objects])+all.filter(({kind})=>kind==="unknown").length;return fields.reduce((sofar,field)=>withField(sofar,isSure?field:{...field,mayBeAbsent:true}),
{...object,closed,...unknownParts>0&&{unknownParts},...(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.zW)(objects)})}const{name,at}=layer;const hole=object.fields.find(
field=>(field.declaredAs??field.name)===name&&holdsAnything(field.shape));if(layer.does==="fills"&&!hole)return object;const value=(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.
ll)(await this.of(layer.value));if(layer.does==="fills")return withField(object,{...hole,...value},false);const wire=this.usage.renamesLiterals?(0,_usage_js__WEBPACK_IMPORTED_MODULE_2__.
j)(name,this.usage.naming):name;return withField(object,{name:wire,...value,mayBeAbsent:isConditional,required:false,at,isWrittenOut:true})}}function holdsAnything(shape){
return(shape.kind==="list"||shape.kind==="map"?shape.of:shape).kind==="unknown"}function withField(object,field,mayKeepOld=field.mayBeAbsent){const index=object.
fields.findIndex(({name})=>name===field.name);const old=object.fields[index];const laid=old&&mayKeepOld?{...(0,_merge_js__WEBPACK_IMPORTED_MODULE_0__.nY)([old,field],
false),mayBeAbsent:old.mayBeAbsent}:field;return{...object,name:void 0,fields:old?object.fields.with(index,laid):[...object.fields,laid]}}}),56504:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>underPolicy});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);const POLICIES={camel:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Lg,snake:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW,kebab:_text_case_js__WEBPACK_IMPORTED_MODULE_0__.kW,pascal:name=>name};function underPolicy(name,naming="\
pascal"){return POLICIES[naming](name)}})};
