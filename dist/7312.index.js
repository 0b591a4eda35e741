export const id=7312;export const ids=[7312];export const modules={36319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{serverEnds:()=>serverEnds});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _flow_program_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(41418);var _flow_world_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
20002);var _frameworks_channels_channel_js__WEBPACK_IMPORTED_MODULE_16__=__webpack_require__(43999);var _frameworks_channels_index_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28939);var _frameworks_handler_rules_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(11681);var _project_test_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
53109);var _wire_declared_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(95935);var _wire_merge_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(16847);
var _wire_shape_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(51242);var _wire_sketch_shape_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(49099);var _payloads_endpoint_shapes_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(
65117);var _payloads_handler_functions_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(89549);var _payloads_handler_walk_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(
76464);var _sites_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(58690);var _types_js__WEBPACK_IMPORTED_MODULE_15__=__webpack_require__(24311);const UNKNOWN={
query:_wire_shape_js__WEBPACK_IMPORTED_MODULE_9__.eL,request:_types_js__WEBPACK_IMPORTED_MODULE_15__.y,response:_types_js__WEBPACK_IMPORTED_MODULE_15__.y};function serverEnds(store,paths,wanted){
return new _flow_program_js__WEBPACK_IMPORTED_MODULE_2__.BP(store,(0,_project_test_files_js__WEBPACK_IMPORTED_MODULE_6__.k)(paths)).derived(`ends on ${wanted}`,
program=>endsIn(program,wanted))}async function endsIn(program,wanted){const shapes=new _wire_declared_js__WEBPACK_IMPORTED_MODULE_7__.$(program.store,program.files);
const ends=[];for(const channel of _frameworks_channels_index_js__WEBPACK_IMPORTED_MODULE_4__.CHANNELS.filter(({id:id2})=>wanted.includes(id2))){const{declared,
reconfigured}=channel.server;const isKnown=!reconfigured||(await program.search({pattern:reconfigured})).length===0;const add=async(end,spelledAt=end.at)=>{const{
does,name,at}=end;const payloads=isKnown?await describe(program,shapes,channel,end):UNKNOWN;return ends.push({channel:channel.id,does,name,at,spelledAt,payloads})};
for(const each of await(0,_sites_js__WEBPACK_IMPORTED_MODULE_14__.MX)(program,channel.server)){const{does,name,at,spelledAt}=each;if(name===void 0)ends.push({channel:channel.
id,does,at,payloads:UNKNOWN});else await add(await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_3__.Id)(program,world=>declaredBy(world,each,name)),spelledAt)}for(const file of declared?
await program.load(await program.search({pattern:declared.mark})):[]){for(const each of await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_3__.Id)(program,world=>declared.
read(world,file)))await add(each)}}return ends}function declaredBy(world,message,name){const{rule,site,at}=message;if(rule.does==="sends")return{does:"sends",name,
at,payload:(0,_sites_js__WEBPACK_IMPORTED_MODULE_14__.Md)(world,message)};const given=site.call.decorates??(0,_sites_js__WEBPACK_IMPORTED_MODULE_14__.M4)(message);
const handler=given&&(0,_payloads_handler_functions_js__WEBPACK_IMPORTED_MODULE_12__.vn)(world,(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,given,
site.scope),"").at(-1);const rules=(0,_frameworks_channels_channel_js__WEBPACK_IMPORTED_MODULE_16__.I)(rule.skips??0,rule.isAnswered);return{does:"listens",name,
at,handler,rules:handler&&rule.takesCallback?withCallback(rules,handler):rules}}function withCallback(rules,{fn,scope}){const{flow}=scope.file;const last=fn.params.
length-1;const isCalled=flow.calls.some(({callee})=>{const value=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,callee);return value.kind==="param"&&flow.
functions[value.fn]===fn&&value.index===last});if(!isCalled)return rules;const parameters=fn.params.map((_,index)=>index===last?"response":rules.parameters[index]??
"");return{...rules,parameters,calls:{response:(0,_frameworks_handler_rules_js__WEBPACK_IMPORTED_MODULE_5__.GA)({body:0})}}}async function describe(program,shapes,{
server:{usage}},declared){if(declared.does==="sends"){const sent=await(0,_wire_sketch_shape_js__WEBPACK_IMPORTED_MODULE_10__.P)(declared.payload,shapes,{...usage,
direction:"writes"});return{query:_wire_shape_js__WEBPACK_IMPORTED_MODULE_9__.eL,request:_wire_shape_js__WEBPACK_IMPORTED_MODULE_9__.eL,response:(0,_wire_merge_js__WEBPACK_IMPORTED_MODULE_8__.
ll)(sent).shape}}const{handler,rules={}}=declared;const effects=declared.effects??await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_3__.Id)(program,world=>{if(!handler||
(0,_payloads_handler_functions_js__WEBPACK_IMPORTED_MODULE_12__.eV)(world,handler).length>0)return void 0;if(handler.fn.params.some(({rest})=>rest))return void 0;
const walk=new _payloads_handler_walk_js__WEBPACK_IMPORTED_MODULE_13__.w(world,rules,"");walk.start(handler,true);return walk.effects});return effects?(0,_payloads_endpoint_shapes_js__WEBPACK_IMPORTED_MODULE_11__.
b)(effects,shapes,{...rules,usage},""):UNKNOWN}}),58690:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{M4:()=>afterName,MX:()=>messageSites,Md:()=>payloadOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
Xe)(value);return piece?.text!==void 0&&piece.from&&piece.file?(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_6__.BW)(piece.file,piece.from.start):void 0}}),67064:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>bodyOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const known=new WeakMap;
function bodyOf(flow,fn){if(!known.has(flow)){const calls=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.calls.keys(),id2=>flow.calls[id2].decorates?
void 0:flow.calls[id2].fn);const[reads,stores]=[(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.reads,each=>each.fn),(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
$z)(flow.stores,each=>each.fn)];const bodyAt=id2=>({calls:calls.get(id2)??[],reads:reads.get(id2)??[],stores:stores.get(id2)??[]});known.set(flow,new Map(flow.functions.
map((each,id2)=>[each,bodyAt(id2)])))}return known.get(flow).get(fn)}}),11681:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$Z:()=>gives,D8:()=>readsNamed,GA:()=>answers,Jw:()=>NOT_JSON,UI:()=>opens,c6:()=>fails,fO:()=>binds});var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45640);const NOT_JSON=(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.vt)("the answer is a file, a page, a stream or a redirect");function readsNamed(part,details){
return call=>{const name=call.text(0);return[name===void 0?{does:"opens",part}:{does:"reads",part,steps:[name],at:call.at,...details}]}}function gives(part){return({
at})=>[{does:"reads",part,steps:[],at}]}function opens(part){return()=>[{does:"opens",part}]}function binds(part,usage,also){return call=>[{does:"binds",part,type:call.
sketch(0),target:call.written(0)?.value,usage,also}]}function answers({body,status,isMade}){const spelt=where=>typeof where==="number"?[where]:where;return call=>{
const given=typeof body==="number"||Array.isArray(body)?call.sketch(...spelt(body)):body;const outcome=status===void 0?void 0:call.outcome(...spelt(status));return[
{does:"answers",body:given?.kind==="absent"?void 0:given,outcome,isMade}]}}const fails=()=>[{does:"answers",outcome:"failure"}]}),66996:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Aj:()=>handlersFrom,FB:()=>same,Ms:()=>entryOf,Os:()=>group,__:()=>each,rY:()=>isRouterLibrary,w3:()=>verb});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(26968);function isRouterLibrary(framework){return"registers"in framework}function each(names,entry){
return Object.fromEntries(names.split(" ").map(name=>[name,entry]))}function entryOf(table,name){return name!==void 0&&Object.hasOwn(table,name)?table[name]:void 0}
function verb(call){return{method:call.name.toUpperCase(),path:call.arg(0,"path","rule"),handlers:handlersFrom(call,1)}}function handlersFrom({world,site},from){
const flat=value=>value.kind==="list"?value.items.flatMap(item=>flat(item())):[value];return()=>{if(site.call.decorates)return[(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,site.call.decorates,site.scope)];const given=(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__.n8)(world,site).slice(from);const functions=given.flatMap(
arg=>flat(arg()));if(functions.length>0)return functions;const{calls}=site.scope.file.flow;const applied=calls.find(({callee})=>callee.kind==="call"&&calls[callee.
id]===site.call);return applied?.args[0]?[(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,applied.args[0].value,site.scope)]:[]}}function same(){return{}}
function group(call){return{prefix:call.arg(0)}}}),63538:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{T:()=>RuleCall,s:()=>outcomeOf});var _text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(30641);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
13673);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95601);var _flow_values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88442);
var _wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76455);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(13643);class RuleCall{world;site;method;constructor(world,site,method){
this.world=world;this.site=site;this.method=method}get at(){return(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(this.site.scope.file,this.site.call.nameStart)}written(index,...names){
return(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_1__.LS)(this.site,index,...names)}source(index,...names){const written=this.written(index,...names);return written?
this.site.scope.file.source(written):""}text(index,...names){const written=this.written(index,...names);return written&&new _wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.
AA(this.world).text(written.value,this.site.scope)}sketch(index,...names){return(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.sG)(this.world,this.site,index,...names)}schema(index,...names){
const written=this.written(index,...names);return written&&(0,_wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_4__.Wd)(written,this.site.scope)}outcome(index,...names){
const written=this.written(index,...names);return written&&outcomeOf(this.world,written.value,this.site.scope,this.source(index,...names))}}const STATUS_BY_PHRASE=new Map(
Object.entries(_text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__.h).map(([name,status])=>[phraseOf(name),status]));function outcomeOf({program},status,scope,source=""){
const statuses=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_1__.$s)(program,world=>statusOf((0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__._3)(world,status,scope)));
if(statuses.some(each=>each!==void 0&&each<400))return"success";const isAboutError=/err|exc|^e\./i.test(source)||/err|fail|abort/i.test(scope.frame?.fn.name??"");
return isAboutError||statuses.every(each=>each!==void 0)?"failure":"success"}function statusOf(value){if(value.kind==="number")return Number(value.digits);if(!(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.qp)(value)||value.kind==="result")return void 0;const digits=/(?<!\d)[1-5]\d\d(?!\d)/.exec(value.name)?.[0];return digits?
Number(digits):STATUS_BY_PHRASE.get(phraseOf(value.name))}function phraseOf(name){return name.replace(/^Status|^HTTP_|_/g,"").toLowerCase()}})};
