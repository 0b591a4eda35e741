export const id=3511;export const ids=[3511];export const modules={23511:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{clientEnds:()=>clientEnds});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(
41418);var world=__webpack_require__(20002);var channels=__webpack_require__(28939);var test_files=__webpack_require__(53109);var compare=__webpack_require__(77188);
var declared=__webpack_require__(95935);var merge=__webpack_require__(16847);var shape=__webpack_require__(51242);var sketch_parts=__webpack_require__(45640);var sketch_shape=__webpack_require__(
49099);var sketch=__webpack_require__(13643);var reads=__webpack_require__(89767);var client_code=__webpack_require__(34872);var reads_declared=__webpack_require__(
48833);var handler_functions=__webpack_require__(89549);var reads_held=__webpack_require__(76112);var reads_walk=__webpack_require__(19543);;function followReceived(code,{
expr,isListener,field},scope,{skips=0,inside=[]}={}){const walk=new reads_walk.q(code);const held={steps:field?[field]:[],inside,merges:[],replaced:[],readIn:scope.
file};if(!isListener)walk.reach(scope.file,expr,held);const given=isListener?code.valuesOf(expr,scope):[];for(const{fn,scope:own}of given.flatMap(each=>(0,handler_functions.
vn)(new world.HK(code.program),each,""))){const parameter=fn.params[skips];if(!parameter||parameter.rest)continue;const isInline=fn.name==="";if(isInline)walk.findings.
stated(own.file,parameter.statedType,held,fn);const id2=own.file.flow.functions.indexOf(fn);walk.reach(own.file,{kind:"param",fn:id2,index:skips},isInline?held:
(0,reads_held.gl)(held))}return walk.finish()}var sites=__webpack_require__(58690);var types=__webpack_require__(24311);;const SORT=/^(\w*[tT]ype|event|kind|op|operation|action|command|cmd)$/;
async function clientEnds(store,paths){const program=new flow_program.BP(store,(0,test_files.k)(paths));const reader=new ClientReader(program,new declared.$(store,
program.files));const scan={ends:[],tags:[]};for(const{id:id2,client,builtIn}of channels.CHANNELS){for(const message of await(0,sites.MX)(program,client)){const{
does,at,spelledAt}=message;const name=message.name&&(client.sentAs?.(message.name)??message.name);if(name&&builtIn?.test(name))continue;const payloads=await reader.
payloadsOf(message);scan.ends.push({channel:id2,does,name,at,spelledAt,payloads});if(does==="listens")scan.tags.push(...testedIn(payloads.reads))}scan.tags.push(
...await reader.unnamed(client))}return{...scan,tags:(0,collections.pD)(scan.tags,tag=>JSON.stringify(tag))}}class ClientReader{program;shapes;code;constructor(program,shapes){
this.program=program;this.shapes=shapes}async payloadsOf(message){const{rule,site,name}=message;const given=(0,sites.M4)(message);const nothing={query:shape.eL,
sends:shape.eL,declares:shape.uM,reads:[]};if(name===void 0)return nothing;if(rule.does==="listens")return{...nothing,...given&&await this.receivedBy(given,message)};
const sends=given?await this.shapeOf(world2=>(0,sites.Md)(world2,message)):shape.eL;const last=site.call.args.at(-1).value;if(rule.takesCallback&&last.kind==="f\
unction")return{...nothing,sends:last===given?shape.eL:sends,...await this.receivedBy(last,message)};const answer=rule.isAnswered&&await(0,reads.J)(await this.allCode(),
this.shapes,site,{answer:[]});return{...nothing,sends,...answer}}async unnamed({mark,arrivals,departures}){const paths=arrivals?await this.program.search({family:"\
js",pattern:mark}):[];const tags=[];for(const file of await this.program.load(paths)){for(const arrival of arrivals(file)){const code=await this.allCode();tags.
push(...testedIn(await(0,world.Id)(this.program,()=>followReceived(code,arrival,{file}).uses())))}for(const expr of departures?.(file)??[])tags.push(...sentIn(await this.
shapeOf(world2=>(0,sketch.Mn)(world2,expr,{file}))))}return tags}async receivedBy(listener,{rule,site}){const{call,scope}=site;const code=await this.allCode();const{
reads:reads2,types:types2}=await(0,world.Id)(this.program,()=>{const findings=followReceived(code,{expr:listener,isListener:true},scope,rule);return{reads:findings.
uses(),types:findings.types}});const type=rule.inside&&call.typeArguments?.[0];const stated=type?[{type,scope,start:call.nameStart,steps:[],inside:[]}]:[];return{
reads:reads2,declares:await(0,reads_declared.Q)([...stated,...types2],this.shapes)}}async shapeOf(sketched){const sketch2=await(0,world.Id)(this.program,sketched);
return(0,merge.ll)(await(0,sketch_shape.P)(sketch2,this.shapes,{direction:"writes"})).shape}allCode(){return this.code??=client_code.v.of(this.program,"js")}}function testedIn(reads2){
return reads2.flatMap(({steps,testedFor=[],at})=>{const field=steps.findLast(step=>step!==sketch_parts.Uo)??"";return testedFor.flatMap(value=>typeof value==="s\
tring"&&value?{does:"listens",field,value,at}:[])})}function sentIn(message){const fields=(0,compare.iZ)(message).objects.flatMap(each=>each.fields.filter(({name})=>SORT.
test(name)));return fields.flatMap(({name:field,shape:shape2,at,isWrittenOut})=>(isWrittenOut&&(0,compare.sm)(shape2)?.values||[]).map(({value})=>({does:"sends",
field,value:String(value),at})))}}),58690:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M4:()=>afterName,
MX:()=>messageSites,Md:()=>payloadOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
13673);var _flow_callers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(65234);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95601);
var _flow_values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88442);var _flow_world_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(20002);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
45640);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(13643);const MOST_WRAPPERS=3;async function messageSites(program,{mark,calls}){if((await program.
search({pattern:mark})).length===0)return[];const found=[];for(const rule of calls){const{family,receiver,within}=rule;const methods=rule.methods.split(" ");const paths=await program.
search({family,pattern:new RegExp(String.raw`\b(${methods.join("|")})\s*[(<]`)});for(const file of await program.load(paths,within&&(text=>within.test(text)))){
for(const call of methods.flatMap(name=>file.callsNamed(name))){const before=file.source({start:call.start,end:call.nameStart}).replace(/^(@|await\b\s*)|\s*[?!]?\.$/g,
"");if(receiver&&!receiver.test(before))continue;found.push(...await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_4__.Id)(program,()=>named(program,rule,{call,scope:{
file}},0)))}}}return found}function afterName({rule,site}){return(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.LS)(site,(rule.nameAt??0)+1,"data","handler")?.
value}function payloadOf(world,message){const given=afterName(message);const sketch=given?(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_6__.Mn)(world,given,message.
site.scope):_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_5__.tr;return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_5__.cz)(sketch).some(({kind})=>kind===
"encoded")?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_5__.tr:sketch}function named(program,rule,site,depth){const written=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.
LS)(site,rule.nameAt??0,"event");if(!written)return[];const{call,scope}=outermost(site);const end={rule,site,does:rule.does,at:(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_6__.
BW)(scope.file,call.nameStart)};const values=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.$s)(program,world=>(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__.
_3)(world,written.value,site.scope));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.pD)(values,_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.Je).flatMap(
value=>{const name=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.Je)(value);if(name!==void 0)return{...end,name,spelledAt:literalOf(value)};const fn=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.
Xe)(value).flatMap(piece=>piece.text===void 0&&piece.parameterOf||[])[0];const isWrapper=fn&&depth<MOST_WRAPPERS&&scope.file.flow.functions.includes(fn);const callers=isWrapper?
callsOfWrapper(program,fn,scope.file,rule):[];if(callers.length===0)return end;return callers.flatMap(caller=>named(program,rule,calledFrom(site,fn,caller),depth+
1))})}function callsOfWrapper(program,fn,file,{does}){const callers=(0,_flow_callers_js__WEBPACK_IMPORTED_MODULE_1__.Gt)(program,fn,file).map(({site})=>site);if(callers.
length>0||does==="sends")return callers;const{slots,calls,functions}=file.flow;const name=slots.find(({value})=>{const given=value.kind==="call"?calls[value.id].
args[0]?.value:void 0;return given?.kind==="function"&&functions[given.id]===fn})?.name;return(name?program.mentioning(file.family,name):[]).flatMap(each=>each.
callsNamed(name).flatMap(call=>call.callee.kind==="member"?[]:{call,scope:{file:each}}))}function outermost(site){return site.scope.frame?outermost(site.scope.frame.
site):site}function calledFrom({call,scope},fn,caller){const{file,frame}=scope;if(!frame)return{call,scope:(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__.Ve)(
{kind:"function",fn,scope},caller)};return{call,scope:{file,frame:{...frame,site:calledFrom(frame.site,fn,caller)}}}}function literalOf(value){const[piece]=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.
Xe)(value);return piece?.text!==void 0&&piece.from&&piece.file?(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_6__.BW)(piece.file,piece.from.start):void 0}}),89549:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Vz:()=>wrappedBy,eV:()=>decoratorsOf,pE:()=>doesMore,pX:()=>standsAlone,vn:()=>functionsIn});var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
13673);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22797);
var _flow_members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _flow_names_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(2014);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
26968);const MOST_WRAPPERS=5;function functionsIn(world,given,method,depth=0){const value=(0,_flow_names_js__WEBPACK_IMPORTED_MODULE_4__.HA)(world,given);const inner=part=>depth<
MOST_WRAPPERS?functionsIn(world,part,method,depth+1):[];if(value.kind==="list")return value.items.flatMap(item=>inner(item()));if(value.kind==="result")return(0,
_flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__.n8)(world,value.site).flatMap(arg=>inner(arg()));if(value.kind==="class"||value.kind==="instance")return inner(
(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_3__.C5)(world,value,method));if(value.kind!=="function")return[];const[returned]=value.fn.returns;return returned?.
kind==="function"?inner((0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,returned,value.scope)):[value]}function standsAlone(value){if(value.kind!=="\
function"||value.self)return false;const{frame}=value.scope;return!frame||frame.fn.params.length===0&&!frame.self&&!frame.outer}function doesMore(value){return value.
kind==="result"&&(value.site.call.args.length!==1||value.callee.kind==="property")}function wrappedBy(world,func,method,depth=0){const site=func.scope.frame?.site;
const inner=site&&(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__.n8)(world,site).flatMap(arg=>arg().kind==="instance"?[]:functionsIn(world,arg(),method)).at(
-1);return inner&&depth<MOST_WRAPPERS?wrappedBy(world,inner,method,depth+1):func}function decoratorsOf(world,{fn,scope}){const{calls,functions}=scope.file.flow;
const applied=calls.filter(({decorates})=>decorates?.kind==="function"&&functions[decorates.id]===fn);return applied.flatMap(call=>(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.
vf)(world.program,{call,scope}).flatMap(decorator=>{if(decorator.kind!=="function")return[];return wrappersIn(call.args.length>0?{...decorator,scope:(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
Ve)(decorator,{call,scope})}:decorator)}))}function wrappersIn({fn:decorator,scope}){const{flow}=scope.file;const isInside=fn=>!!fn&&(fn===decorator||isInside(flow.
functions[fn.outer??-1]));const callsGiven=expr=>expr.kind==="call"&&(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(flow,flow.calls[expr.id].callee).kind===
"param";return flow.functions.flatMap((fn,id2)=>{const isWrapper=fn!==decorator&&isInside(fn)&&flow.calls.some((call,at)=>call.fn===id2&&callsGiven({kind:"call",
id:at}));const keepsResult=fn.returns.some(each=>callsGiven((0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(flow,each)));return isWrapper?{func:{kind:"functi\
on",fn,scope},keepsResult}:[]})}})};
