export const id=5601;export const ids=[5601,4218];export const modules={13673:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$s:()=>inEveryWorld,LS:()=>writtenFor,vf:()=>calleesOf,zw:()=>parameterFor});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
37337);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88442);var _world_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(20002);const MOST_WORLDS=8;
const MOST_MEMBERS=20;function inEveryWorld(program,ask){const answers=[];for(let script=[];script&&answers.length<MOST_WORLDS;){const world=new _world_js__WEBPACK_IMPORTED_MODULE_4__.
HK(program,void 0,script);answers.push(ask(world));script=world.next()}return answers}const BUILT_IN=/^(map|flatMap|forEach|filter|some|every|join|split|includes|(starts|ends)With|trim|slice|to\w*(String|Case)|then|catch|push)$/;
const known=new WeakMap;function calleesOf(program,site){const{call,scope}=site;const root=rootOf(scope.file.flow,call.callee);if(/^(import|name)$/.test(root.kind)){
if(!known.has(program))known.set(program,new Map);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(known.get(program),call,()=>lookUp(program,site))}
const isBuiltIn=call.callee.kind==="member"&&root.kind!=="typed"&&BUILT_IN.test(call.name);return isBuiltIn?[{kind:"property",of:(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.
L5)(),key:call.name,name:call.name}]:lookUp(program,site)}function rootOf(flow,expr){let root=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,expr);for(let hops=0;root.
kind==="member"&&hops<MOST_MEMBERS;hops++)root=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,root.of);return root}function lookUp(program,{call,scope}){const callees=inEveryWorld(
program,world=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.p0)(world,byType(world,call.callee,scope),call));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
pD)(callees,callee=>callee.kind==="function"?callee.fn:callee.kind)}function writtenFor({call},index,...names){const positional=call.args.filter(({name})=>!name).
slice(0,index+1);return call.args.find(({name})=>names.includes(name))??positional.find(({value})=>value.kind==="spread")??positional[index]}function parameterFor(fn,{
name},position){const index=name?fn.params.findIndex(each=>each.name===name):position;return fn.params[index]&&!fn.params[index].rest?index:void 0}function byType(world,expr,scope){
if(!world.enter())return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,scope);const value=declaredValue(world,(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
t7)(scope.file.flow,expr),scope)??(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,scope);world.leave();return value}function declaredValue(world,expr,scope){
const{flow}=scope.file;const instance=(type,where)=>{const value=type&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,type,where);return value?.kind==="\
class"?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.hR)(value):void 0};if(expr.kind==="either")return byType(world,world.choose(expr,expr.of),scope);if(expr.kind===
"call"){const{callee:written,name}=flow.calls[expr.id];const callee=byType(world,written,scope);if(callee.kind==="function")return instance(callee.fn.returnClass,
callee.scope);return callee.kind==="property"?{kind:"result",callee,site:{call:flow.calls[expr.id],scope},name}:void 0}if(expr.kind!=="member")return void 0;const of=byType(
world,expr.of,scope);for(const{declared,scope:where}of of.kind==="instance"?(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.OZ)(world,of.of):[]){const signature=(0,
_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.signatures??[],expr.name);const value=signature?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,signature,
where):instance((0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.fields,expr.name),where);if(value)return value}return(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.
C5)(world,of,expr.name)}}),65234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Gt:()=>callersOf,
QK:()=>asExtensionCall,o:()=>isExtension,rI:()=>isConstructor,s0:()=>callersOn});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(87434);var _project_modules_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
34218);var _callees_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(13673);var _evaluate_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
22797);var _lookups_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(50913);var _members_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(37337);var _world_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
20002);const MOST_CALLEES=200;function isConstructor(fn){return fn.name===_members_js__WEBPACK_IMPORTED_MODULE_6__.BB}function isExtension(fn){return fn.modifiers?.
includes("this")??false}function asExtensionCall({call,scope}){const receiver=call.callee.kind==="member"?[{value:call.callee.of,start:call.start,end:call.nameStart}]:
[];return{call:{...call,args:[...receiver,...call.args]},scope}}function callersOf(whole,fn,file){return whole.once(`callers ${file.path} ${file.flow.functions.
indexOf(fn)}`,program=>{const direct=candidates(program,fn,file).flatMap(site=>{const relation=relate(program,site,fn);if(relation==="extends")return[{site:asExtensionCall(
site),guessed:false}];return relation?[{site,guessed:relation==="maybe"}]:[]});const indirect=(file.semantics.indirectCalls?.(program,fn,file)??[]).map(site=>({
site,guessed:false}));return[...direct,...indirect,...asCallback(program,fn,file)]})}function callersOn(whole,fn,file,type){const receivers=whole.once(`receiver\
s ${file.path} ${file.flow.functions.indexOf(fn)}`,program=>callersOf(program,fn,file).map(caller=>{const callees=(0,_callees_js__WEBPACK_IMPORTED_MODULE_2__.$s)(
program,world=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__.ow)(world,caller.site));const selves=callees.flatMap(each=>each.kind==="function"&&each.self||[]);return{
caller,types:selves.flatMap(self=>self.kind==="instance"?self.of.declared:[])}}));return receivers.flatMap(({caller,types})=>types.includes(type)?caller:[])}function filesCalling(program,fn,file,name){
const own=file.semantics.filesCalling?.(program,fn,file,name);const isLocal=fn.outer!==void 0&&!fn.owner&&!isHandedOut(file.flow,fn);return own??(isLocal?[]:program.
mentioning(file.family,name))}function isHandedOut(flow,{name,outer}){return flow.functions[outer].returns.some(each=>{const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.
t7)(flow,each);return value.kind==="record"&&value.fields.some(field=>field.name===name)})}function candidates(program,fn,file){const{flow,path}=file;const owner=isConstructor(
fn)&&fn.owner?.kind==="class"?flow.classes[fn.owner.id]:void 0;const name=owner?.name??fn.name;const isDefault=flow.exports.some(binding=>{const value=binding.name===
"default"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(flow,binding.value):void 0;return value?.kind==="function"?flow.functions[value.id]===fn:value?.kind==="\
class"&&flow.classes[value.id]===owner});const stem=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_project_modules_js__WEBPACK_IMPORTED_MODULE_1__.wj)(
path).replace(/\/index$/,""));const files=[file,...isDefault?program.mentioning(file.family,stem):filesCalling(program,fn,file,name)];return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.
Am)(files).flatMap(each=>{const keys=[name,fn,ANY_FUNCTION,...owner?[BASE]:[]];const modules2=mayCall(each.flow,WHOLE_MODULE).filter(id2=>moduleCalled(each.flow,
id2).includes(stem));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.Am)([...keys.flatMap(key=>mayCall(each.flow,key)),...modules2]).sort((a,b)=>a-b).
map(id2=>({call:each.flow.calls[id2],scope:{file:each}})).filter(({call})=>each.flow.functions[call.fn??-1]!==fn)})}const[ANY_FUNCTION,BASE,WHOLE_MODULE]=[Symbol(),
Symbol(),Symbol()];const mayCall=(0,_lookups_js__WEBPACK_IMPORTED_MODULE_5__.$I)(flow=>[...flow.calls.keys()],(id2,flow)=>{const{name,callee}=flow.calls[id2];const value=(0,
_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(flow,callee);return[name,value.kind==="function"&&flow.functions[value.id],value.kind==="member"&&value.of.kind==="im\
port"&&value.name,moduleCalled(flow,id2)!==void 0&&WHOLE_MODULE,name===_members_js__WEBPACK_IMPORTED_MODULE_6__.NU&&BASE,isFromList(flow,callee)&&ANY_FUNCTION].
filter(key=>key!==false)});function moduleCalled(flow,id2){const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(flow,flow.calls[id2].callee);const module=value.
kind==="member"&&value.name==="default"?value.of:value;return module.kind==="import"?module.from:void 0}function isFromList(flow,callee){const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.
t7)(flow,callee);const source=value.kind==="member"&&callee.kind!=="member"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(flow,value.of):value;return source.kind===
"item"}function relate(program,site,fn){let isOpen=false;let script=[];for(let tried=0;script&&tried<MOST_CALLEES;tried++){const world=new _world_js__WEBPACK_IMPORTED_MODULE_7__.
HK(program,void 0,script);let callee=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__.ow)(world,site);if(callee.kind==="class")callee=(0,_members_js__WEBPACK_IMPORTED_MODULE_6__.
NY)(world,(0,_members_js__WEBPACK_IMPORTED_MODULE_6__.OZ)(world,callee),fn.name);if(callee?.kind==="function"&&callee.fn===fn)return"calls";isOpen||=callee?.kind===
"property"&&callee.key===fn.name;script=world.next()}if(isOpen&&isExtension(fn))return"extends";return isOpen&&fn.owner&&!isConstructor(fn)&&site.call.args.length===
fn.params.length?"maybe":void 0}function asCallback(program,fn,file){return(0,_lookups_js__WEBPACK_IMPORTED_MODULE_5__.Gj)(file.flow,fn).flatMap(call=>{const index=call.
args.findIndex(({value})=>{const given=(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(file.flow,value);return given.kind==="function"&&file.flow.functions[given.
id]===fn});const site={call,scope:{file}};const taker=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__._3)(new _world_js__WEBPACK_IMPORTED_MODULE_7__.HK(program),call.
callee,site.scope);if(taker.kind!=="function")return[];const scope=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__.Ve)({...taker,self:void 0,scope:{file:taker.scope.
file}},site);const{flow}=scope.file;const isCallback=({callee})=>{const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__.t7)(flow,callee);return value.kind==="pa\
ram"&&flow.functions[value.fn]===taker.fn&&value.index===index};return(0,_lookups_js__WEBPACK_IMPORTED_MODULE_5__.Hn)(flow,taker.fn).filter(isCallback).map(inner=>({
site:{call:inner,scope},guessed:false}))})}}),83846:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{BV:()=>mayHold,ZF:()=>answer,xg:()=>isReached});var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
88442);const GIVEN_IF_PASSED=/^(id|\w+(Id|ID|_id)|body|data|payload|json)$/;function isReached(world,{call,scope}){return(call.when??[]).every(condition=>answer(
world,condition.asks,scope)===condition.holds||mayHold(world,condition,scope)&&world.assume(`${scope.file.path} ${condition.test}`,condition.holds?0:1))}function mayHold(world,{
asks,holds},scope){return answer(world,asks,scope)!==!holds}function answer(world,question,scope){if(!question)return void 0;const{name,subject,is,other}=question;
const value=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,subject,scope);if(value.kind==="absent"&&name.includes("."))return void 0;if(other)return compare(
value,is,(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Je)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.b6)(...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Xe)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,other,scope)))));if((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.qp)(value))return isPassed(question,value,scope)&&GIVEN_IF_PASSED.test(name)?true:void 0;
if(value.kind==="absent")return false;if(is==="given")return true;if(value.kind==="flag")return value.on;if(value.kind==="number")return Number(value.digits)!==
0;if(value.kind==="text")return value.pieces.some(({text})=>text)||((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Je)(value)===""?false:void 0);return value.kind===
"list"||value.kind==="record"&&value.expr.fields.length===0?void 0:true}function isPassed({subject,name},value,{frame,file}){if(subject.kind==="param")return frame?.
fn===file.flow.functions[subject.fn];return frame!==void 0&&!(value.kind==="property"&&value.key===name)}function compare(value,is,other){if(other===void 0)return void 0;
if(value.kind==="absent")return false;const pieces=(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Xe)(value).filter(({text})=>text!=="");const whole=(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.
Je)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.b6)(...pieces));if(is==="equal")return whole===void 0?void 0:whole===other;const known=whole??pieces.at(is==="sta\
rt"?0:-1)?.text;if(known===void 0)return void 0;const has=(text,part)=>is==="start"?text.startsWith(part):text.endsWith(part);return has(known,other)||(whole===
void 0&&has(other,known)?void 0:false)}}),95601:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
p0:()=>calledBy,ow:()=>calleeOf,Ve:()=>enter,_3:()=>evaluate,hR:()=>instanceOf,FK:()=>isInside,Tu:()=>itemOf,NW:()=>orElse,pb:()=>returnedBy,il:()=>spread});var parameters=__webpack_require__(
26968);var strings=__webpack_require__(62912);var flow_values=__webpack_require__(88442);;function callBuiltin(world,callee,site){const own=site.scope.file.semantics.
call?.(world,callee,site);return own??(callee.kind==="property"?callMethod(world,callee.of,callee.key,site):void 0)}function callMethod(world,of,name,site){const arg=index=>(0,
parameters.Nf)(world,site,index);if(/^(toString|trim\w*)$/.test(name))return of;if(name==="join"&&of.kind==="list")return(0,strings.D7)(of,arg(0));if(name==="fi\
lter"&&of.kind==="list")return of;if(/^replace(All)?$/.test(name))return(0,strings.$3)(of,(0,flow_values.Je)(arg(0)),()=>arg(1));if(of.kind!=="text")return of.kind===
"unknown"&&/^(slice|substring)$/.test(name)?of:void 0;switch(name){case"slice":case"substring":{const[from,[first,...rest]]=[arg(0),of.pieces];const isTrim=from.
kind==="number"&&from.digits==="1"&&first?.text?.startsWith("/")&&site.call.args.length===1;return isTrim?(0,flow_values.b6)({...first,text:first.text.slice(1)},
...rest):void 0}case"concat":return(0,flow_values.b6)(...of.pieces,...(0,parameters.n8)(world,site).flatMap(lazy=>(0,flow_values.Xe)(lazy())));case"toUpperCase":
return(0,strings.M4)(of,"upper");case"toLowerCase":return(0,strings.M4)(of,"lower");default:return void 0}}var conditions=__webpack_require__(83846);var members=__webpack_require__(
37337);var names=__webpack_require__(2014);;function evaluate(world,expr,scope){if(!world.enter())return(0,flow_values.L5)();const value=evaluate_valueOf(world,
expr,scope);world.leave();return value}function evaluate_valueOf(world,expr,scope){const{file}=scope;switch(expr.kind){case"text":return{kind:"text",pieces:[{text:expr.
text,from:expr,file}]};case"flag":case"number":case"absent":return expr;case"unknown":case"spread":case"mapped":return(0,flow_values.L5)();case"join":return joined(
expr.parts.map(part=>evaluate(world,part,scope)));case"either":{const holds=(0,conditions.ZF)(world,expr.asks,scope);const key=expr.test===void 0?expr:`${file.path}\
 ${expr.test}`;return evaluate(world,holds===void 0?world.choose(key,expr.of):expr.of[holds?0:1],scope)}case"fallback":return orElse(evaluate(world,expr.value,scope),
()=>evaluate(world,expr.otherwise,scope));case"slot":{const slot=file.flow.slots[expr.id];const own=slot.fn===void 0?{file}:scope;const value=world.once(slot,()=>file.
semantics.setElsewhere?.(world,slot,file)??evaluate(world,slot.value,own),own.frame)??(0,flow_values.L5)();return(0,flow_values.qp)(value)&&value.kind!=="librar\
y"?{...value,name:slot.name}:value}case"name":return(0,names.xV)(world,expr.name,file);case"import":return{kind:"module",from:expr.from,importer:file};case"para\
m":return(0,parameters.HJ)(world,file.flow.functions[expr.fn],expr.index,scope);case"typed":return expr.self&&selfOf(scope)||instanceOf(evaluate(world,expr.type,
scope));case"member":return(0,members.C5)(world,evaluate(world,expr.of,scope),expr.name);case"index":{const of=evaluate(world,expr.of,scope);const key=(0,flow_values.
Je)(evaluate(world,expr.key,scope));if(key!==void 0)return(0,members.C5)(world,of,key);return(0,members.C5)(world,itemOf(world,of,`${file.path} ${JSON.stringify(
expr)}`,true),"1")}case"item":return itemOf(world,evaluate(world,expr.of,scope),expr,expr.pair);case"list":return{kind:"list",items:expr.items.flatMap(item=>spread(
world,item,scope))};case"record":{const literal={kind:"record",expr,scope};const type=expr.type&&evaluate(world,expr.type,scope);if(type&&(0,flow_values.b0)(type)===
"net/url.URL")return joined([(0,flow_values.L5)(),(0,members.C5)(world,literal,"Path")]);return type?.kind==="class"?{kind:"instance",of:type,literal}:literal}case"\
function":return{kind:"function",fn:file.flow.functions[expr.id],scope};case"class":return{kind:"class",declared:file.flow.classes[expr.id],scope};case"call":return resultOf(
world,{call:file.flow.calls[expr.id],scope})}}function joined(values){if(values.every(value=>value.kind==="list"))return{kind:"list",items:values.flatMap(list=>list.
items)};return(0,flow_values.b6)(...values.flatMap(flow_values.Xe))}function orElse(value,otherwise){if(value.kind==="absent"||(0,flow_values.Je)(value)==="")return otherwise();
if(!(0,flow_values.qp)(value)||value.kind==="unknown"&&value.parameter)return value;const other=otherwise();const isUrl=other.kind==="text"&&other.pieces.some(piece=>/\/./.
test(piece.text??""));return isUrl||other.kind==="instance"||other.kind==="result"?other:value}function selfOf({frame}){while(frame&&!frame.self)frame=frame.outer;
return frame?.self}function instanceOf(type,name=""){return type.kind==="class"?{kind:"instance",of:type}:{kind:"unknown",name,type}}function spread(world,expr,scope){
if(expr.kind!=="spread")return[()=>evaluate(world,expr,scope)];const list=(0,names.HA)(world,evaluate(world,expr.of,scope));return list.kind==="list"?list.items:
list.kind==="absent"?[]:[()=>(0,flow_values.L5)("...")]}function itemOf(world,of,key,pair=false){of=(0,names.HA)(world,of);if(of.kind==="record"){const[name,value]=world.
choose(key,(0,members.Pf)(world,of))??[];if(name===void 0)return(0,flow_values.L5)();return pair?{kind:"list",items:[name,value]}:name()}const item=of.kind==="l\
ist"&&world.choose(key,of.items)||(()=>({kind:"property",of,key:"[]",name:""}));return pair?{kind:"list",items:[flow_values.L5,item]}:item()}function calleeOf(world,{
call,scope}){return calledBy(world,evaluate(world,call.callee,scope),call)}function calledBy(world,value,call){const callee=(0,names.HA)(world,value);return callee.
kind==="function"&&callee.scope.file.semantics.overloadFor?.(world,callee,call)||callee}function enter({fn,scope,self},site){const frame={fn,site,self,outer:scope.
frame};return{file:scope.file,frame}}function resultOf(world,site){const callee=calleeOf(world,site);if(callee.kind==="class")return{kind:"instance",of:callee,made:site};
if(callee.kind==="function")return returnedBy(world,callee,site);return callBuiltin(world,callee,site)??{kind:"result",callee,site,name:site.call.name}}function returnedBy(world,callee,site){
if(isInside(callee,site))return(0,flow_values.L5)(callee.fn.name);const{returns,returnsWhen}=callee.fn;const scope=enter(callee,site);const reached=returns.filter(
(_,index)=>(returnsWhen?.[index]??[]).every(each=>(0,conditions.BV)(world,each,scope)));const returned=world.choose(reached.length===returns.length?returns:site.
call,reached);const value=returned?evaluate(world,returned,scope):flow_values.K$;return value.kind==="absent"?(0,flow_values.L5)(callee.fn.name):value}function isInside(callee,site){
const frame=(0,parameters.Dm)(site.scope,site.scope.file.flow.functions[site.call.fn??-1]);return frame!==void 0&&(frame.fn===callee.fn||isInside(callee,frame.site))}}),
22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,
HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;
const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={kind:"absent"};const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={
kind:"unknown",type:"number"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){return bindings.findLast(binding=>binding.name===
name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.id].value;return expr}function partsOf(expr){switch(expr.
kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"index":return[expr.of,expr.key];case"member":case"\
item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.value);default:return[]}}function leavesOf(flow,expr,seen=new Set){
if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind==="fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(
flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){
if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.
id].value];if(expr.kind==="call"){const{callee,args}=flow.calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,
seen))}}),50913:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$I:()=>lookup,El:()=>storesNamed,
Gj:()=>callsHanded,Hn:()=>callsWithin,wU:()=>callsOnResult});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);function lookup(items,keysOf){const indexes=new WeakMap;const indexOf=flow=>{const index=new Map;for(const item of items(flow))for(const key of keysOf(item,
flow))(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(index,key,()=>[]).push(item);return index};return(flow,key)=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
kY)(indexes,flow,()=>indexOf(flow)).get(key)??[]}const callsOf=flow=>flow.calls;const storesNamed=lookup(flow=>flow.stores,({name})=>[name]);const callsWithin=lookup(
callsOf,({fn},{functions})=>{const around=[];for(let at=fn;at!==void 0;at=functions[at].outer)around.push(functions[at]);return around});const callsHanded=lookup(
callsOf,({args},flow)=>{const given=args.map(({value})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.t7)(flow,value));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Am)(given.flatMap(each=>each.kind==="function"?flow.functions[each.id]:[]))});const callsOnResult=lookup(callsOf,({callee},flow)=>{const of=callee.kind==="membe\
r"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.t7)(flow,callee.of):void 0;return of?.kind==="call"?[flow.calls[of.id]]:[]})}),37337:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BB:()=>CONSTRUCTOR,C5:()=>memberOf,Mc:()=>entriesOf,NU:()=>BASE_CALL,NY:()=>methodOf,OZ:()=>lineage,Pf:()=>fieldsOf,Wg:()=>construction});
var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _lookups_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
50913);var _names_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2014);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88442);const CONSTRUCTOR="\
constructor";const BASE_CALL="super";function memberOf(world,of,name){const scope=of.kind==="result"?of.site.scope:"scope"in of?of.scope:void 0;const own=scope?.
file.semantics.member?.(world,of,name);if(own)return own;const property={kind:"property",of,key:name,name};switch(of.kind){case"absent":return _values_js__WEBPACK_IMPORTED_MODULE_4__.
K$;case"module":return(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.yN)(world,of,name);case"library":return{kind:"library",from:of.from,path:[...of.path,name],name};case"\
record":{const field=recordField(world,of,name);return field.kind==="absent"&&of.expr.type?property:field}case"list":return/^\d+$/.test(name)?of.items[Number(name)]?.()??
_values_js__WEBPACK_IMPORTED_MODULE_4__.K$:property;case"class":return instanceMember(world,{kind:"instance",of},name)??property;case"instance":return instanceMember(
world,of,name)??(name==="0"?of:property);case"text":return/^(href|pathname|value|current|0)$/.test(name)?of:property;default:return property}}function recordField(world,{
expr,scope},name){let unsure;for(const field of expr.fields.toReversed()){const own=()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope);
if((field.key?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.Je)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.key,scope)):field.name)===name)return unsure?
overridden(unsure,own()):own();if(field.name!==void 0&&field.name!=="**")continue;const spread=()=>memberOf(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(
world,field.value,scope),name);const value=world.once(field,spread,scope.frame)??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name);if((0,_values_js__WEBPACK_IMPORTED_MODULE_4__.
qp)(value))unsure??=value;else if(value.kind!=="absent")return value}return unsure??_values_js__WEBPACK_IMPORTED_MODULE_4__.K$}function overridden(over,value){return value.
kind==="text"?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.NW)(over,()=>value):value}function fieldsOf(world,{expr,scope}){return expr.fields.flatMap(({name,key,
value})=>{if(name!==void 0&&name!=="**")return[[()=>key?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,key,scope):(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.
b6)(name),()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,value,scope)]];const inner=expr.type?void 0:world.once(value,()=>(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.
HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,value,scope)));return inner?.kind==="record"?world.once(inner.expr,()=>fieldsOf(world,inner))??
[]:[]})}function entriesOf(world,record,withKeys){if(record.kind!=="record")return void 0;const entry=([key,value])=>withKeys?()=>({kind:"list",items:[key,value]}):
value;return{kind:"list",items:fieldsOf(world,record).map(entry)}}function lineage(world,type,found=[]){if(found.some(each=>each.declared===type.declared))return found;
found.push(type);for(const base of type.declared.bases){const value=(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,base,type.scope));if(value.kind==="class")lineage(world,value,found)}return found}function methodOf(world,classes,name,self){for(const type of classes){
const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(type.declared.members,name);const{callee}=expr?.kind==="call"&&type.scope.file.flow.calls[expr.id]||{};
if(self&&callee?.kind==="function")return gotten(world,{...(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,callee,type.scope),self});const value=expr?(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,type.scope):type.scope.file.semantics.declaredOutside?.(world,type,name);if(value)return value.kind==="\
function"?{...value,self}:value}return void 0}function instanceMember(world,instance,name){const classes=lineage(world,instance.of);const method=methodOf(world,
classes,name,instance);if(method)return method.kind==="function"&&method.fn.isGetter?gotten(world,method):method;const actual=instance.actual?.();if(actual?.kind===
"instance"||actual?.kind==="record")return memberOf(world,actual,name);const owner=classes.find(({declared:declared2})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
$s)(declared2.fields,name));if(!owner&&instance.of.scope.file.semantics.declaresAllFields)return void 0;const declared=()=>owner&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
hR)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(owner.declared.fields,name),owner.scope),name);const value=literalField(
world,instance,name)??storedField(world,instance,classes,name);if(!value||value.kind==="absent")return declared();return value.kind==="unknown"&&!value.type&&!value.
parameter?declared()??value:value}function gotten(world,getter){const{fn,scope}=getter;const call={callee:_facts_js__WEBPACK_IMPORTED_MODULE_1__.HV,name:fn.name,
args:[],start:fn.start,nameStart:fn.start};return world.once(fn,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.pb)(world,getter,{call,scope:{file:scope.file}}))??
(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(fn.name)}function literalField(world,{of,literal,made},name){const isData=made&&of.scope.file.semantics.takesFields&&
!hasConstructor(of);const[fields,scope]=literal?.kind==="record"?[literal.expr.fields,literal.scope]:[isData?made.call.args:[],made?.scope];const position=of.declared.
fields.findIndex(field2=>field2.name===name);const field=fields.find((each,index)=>each.name?each.name===name:index===position);return field&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,field.value,scope)}function storedField(world,instance,classes,name){for(const type of classes){const{file:home}=type.scope;const stores=(home.semantics.
filesStoring?.(world.program,type,name)??[home]).flatMap(file=>(0,_lookups_js__WEBPACK_IMPORTED_MODULE_2__.El)(file.flow,name).filter(({value:value2})=>value2.kind!==
"absent").filter(({target})=>!(instance.literal&&target.kind==="typed"&&!target.self)).filter(store=>isOfClass(world,store,store.target,file,type)).map(store=>({
store,file})));const chosen=world.choose(`${type.scope.file.path} ${type.declared.name}.${name}`,stores);if(!chosen)continue;world.via.add(chosen.file.path);const scope=construction(
world,instance,classes,type).scope??{file:chosen.file};const value=world.once(chosen.store,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,chosen.store.
value,scope))??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name);const isSetting=home.semantics.hasSettingFields&&value.kind==="text"&&stores.every(({store})=>store.
isConditional);return isSetting?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name):value}return void 0}function isOfClass(world,key,target,file,type){if(target.
kind==="typed"&&target.type.kind==="class")return file.flow.classes[target.type.id]===type.declared;const value=world.once(key,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world.apart(),target,{file}));return value?.kind==="instance"&&value.of.declared===type.declared}function construction(world,instance,classes,type){let site=instance.
made;for(const each of classes){const constructor=hasConstructor(each)&&methodOf(world,[each],CONSTRUCTOR,instance);if(!constructor||constructor.kind!=="functio\
n")continue;const isInherited=each!==classes[0]&&!classes.slice(0,classes.indexOf(each)).some(hasConstructor);if(!site&&isInherited&&world.followsCallers(constructor.
fn,void 0,""))site=madeAt(world,instance.of);const scope=site?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.Ve)(constructor,site):{file:constructor.scope.file};if(each===
type)return{scope};const{functions,calls}=scope.file.flow;const call=calls.find(inner=>inner.name===BASE_CALL&&functions[inner.fn??-1]===constructor.fn);site=call&&
{call,scope}}return{site}}function hasConstructor({declared}){return(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.members,CONSTRUCTOR)!==void 0}function madeAt(world,{
declared,scope}){const sites=world.program.mentioning(scope.file.family,declared.name).flatMap(file=>file.callsNamed(declared.name).map(call=>({call,scope:{file}}))).
filter(({call,scope:own})=>{const callee=(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world.apart(),call.
callee,own));return callee.kind==="class"&&callee.declared===declared});const site=world.choose(declared,sites);if(site)world.via.add(site.scope.file.path);return site}}),
2014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HA:()=>defaultOf,JC:()=>exportOfFiles,bg:()=>reexported,
iK:()=>exportOfFile,xV:()=>globalNamed,xm:()=>valueIn,yN:()=>exportOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);function globalNamed(world,name,file){
const{global=reexported}=file.semantics;return global(world,name,file)??{kind:"library",from:"",path:[name],name}}const misses=new WeakMap;function exportOf(world,module,name){
const[missing,key]=[(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(misses,world.program,()=>new Set),`${name} ${module.from} ${module.importer.path}`];
const found=missing.has(key)?void 0:findExport(world,module,name);if(!found&&!searches.has(world))missing.add(key);return found??{kind:"library",from:module.from,
path:[name],name}}function defaultOf(world,value){return value.kind==="module"?exportOf(world,value,"default"):value}function findExport(world,module,name){const{
exported=exportOfFiles}=module.importer.semantics;return exported(world,module,name)}function exportOfFiles(world,{from,importer},name,inFile=exportOfFile){for(const file of world.
program.get(world.program.filesOf(from,importer))){world.via.add(file.path);const value=inFile(world,name,file);if(value)return value}return void 0}function exportOfFile(world,name,file){
const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(file.flow.exports,name);return expr?valueIn(world,file,expr):reexported(world,name,file)}const searches=new WeakMap;
function reexported(world,name,file){const{reexports}=file.flow;const[outer,key]=[searches.get(world),`${name} ${file.path}`];if(reexports.length===0||outer?.has(
key))return void 0;const searched=(outer??new Set).add(key);searches.set(world,searched);const found=world.once(reexports,()=>{let value;for(const from of reexports)
value??=findExport(world,{kind:"module",from,importer:file},name);return value});if(found)searched.delete(key);if(!outer)searches.delete(world);return found}function valueIn(world,file,expr){
world.via.add(file.path);return world.once(expr,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,{file}))??(0,_values_js__WEBPACK_IMPORTED_MODULE_2__.
L5)()}}),26968:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Dm:()=>frameOf,HJ:()=>parameterValue,
Nf:()=>argumentOf,n8:()=>positional});var _callers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65234);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95601);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88442);function frameOf({
frame},fn){while(frame&&frame.fn!==fn)frame=frame.outer;return frame}function positional(world,{call,scope}){return call.args.flatMap(arg=>arg.name?[]:(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
il)(world,arg.value,scope))}function argumentOf(world,site,index,...names){const{call,scope}=site;const named=call.args.find(arg=>names.includes(arg.name));if(named)
return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,named.value,scope);const given=positional(world,site);if(given[index])return given[index]();const last=call.
args.at(-1);if(last?.value.kind==="spread"&&index>=0){const rest=given.at(-1)?.();if(rest?.kind==="unknown"&&rest.name==="...")return rest}return last?.name==="\
**"&&names[0]?(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,last.value,scope),names[0]):_values_js__WEBPACK_IMPORTED_MODULE_3__.
K$}function parameterValue(world,fn,index,scope){const frame=frameOf(scope,fn);const parameter=fn.params[index];const typeOf=()=>parameter.type&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,parameter.type,{file:scope.file});const orDeclared=value=>{if(!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.qp)(value))return value;const type2=typeOf();
if(type2?.kind==="list")return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.Tu)(world,type2,parameter);if(type2?.kind==="record"&&type2.expr.fields[0]?.value.kind===
"text")return(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.Tu)(world,type2,parameter,true),"1");if(value.kind===
"unknown"&&(value.type||value.parameter))return{...value,type:value.type??type2};if(type2?.kind==="class"&&value.kind!=="result")return{kind:"instance",of:type2};
return value.kind==="unknown"?{...value,name:parameter.name,type:type2}:value};if(frame)return orDeclared(passed(world,fn,index,frame.site,scope));const type=typeOf();
const unbound={kind:"unknown",name:parameter.name,type,parameter:{fn,index}};const fromCaller=()=>{const caller=world.followsCallers(fn,type,parameter.name)&&world.
choose(fn,(0,_callers_js__WEBPACK_IMPORTED_MODULE_0__.Gt)(world.program,fn,scope.file));if(!caller)return unbound;world.callers.set(fn,caller.site.call);world.guessed||=
caller.guessed;world.via.add(caller.site.scope.file.path);return world.once(parameter,()=>passed(world,fn,index,caller.site,scope))??unbound};return type?.kind===
"class"&&!parameter.rest?{kind:"instance",of:type,actual:fromCaller}:orDeclared(fromCaller())}function passed(world,fn,index,site,scope){const{name,initial,rest}=fn.
params[index];if(rest==="list")return{kind:"list",items:positional(world,site).slice(index)};if(rest==="record"){const isExtra=arg=>!!arg.name&&!fn.params.some(
each=>each.name===arg.name);return{kind:"record",expr:{kind:"record",fields:site.call.args.filter(isExtra)},scope:site.scope}}const afterRest=fn.params.slice(0,
index).some(each=>each.rest);const value=argumentOf(world,site,afterRest?-1:index,name);if(value.kind!=="absent")return value;return initial?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,initial,scope):value}}),41418:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>Program,
LU:()=>NotLoaded});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
60371);var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2914);var _project_file_set_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16404);class FlowFile{path;family;text;flow;semantics;spans;byName;byLine;matches=new Map;constructor(path,family,text,flow,semantics){this.path=path;this.family=
family;this.text=text;this.flow=flow;this.semantics=semantics}lineAt(offset){return(this.spans??=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_2__.Ly)(this.text))(
offset,offset).line}has(pattern){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(this.matches,pattern,()=>pattern.test(this.text))}source({start,
end}){return this.text.slice(start,end).trim().replace(/\s+/g," ")}callsNamed(name){return(this.byName??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(
this.flow.calls,call=>call.name)).get(name)??[]}callsAt(line){return(this.byLine??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(this.flow.calls,call=>this.
lineAt(call.nameStart))).get(line)??[]}}class NotLoaded{load;constructor(load){this.load=load}}class Program{store;loaded;files;constructor(store,files,loaded=new Map){
this.store=store;this.loaded=loaded;this.files=files instanceof _project_file_set_js__WEBPACK_IMPORTED_MODULE_1__.D?files:_project_file_set_js__WEBPACK_IMPORTED_MODULE_1__.
D.of(store,files.filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.uG))}get paths(){return this.files.paths}derived(name,compute){return this.files.derived(
name,files=>compute(this.viewOf(files)))}derivedEach(name,items,compute,inputOf){return this.files.derivedEach(name,items,(files,item)=>compute(this.viewOf(files),
item),inputOf)}once(key,compute){return this.files.once(key,files=>compute(this.viewOf(files)))}async select(paths,test){const texts=await this.store.textsOf(paths);
return paths.filter((path,index)=>test(texts[index],(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.uG)(path)))}search(search){return this.files.ask(["searc\
h",search])}async load(paths,test){const wanted=test?await this.select(paths,test):paths;await Promise.all(wanted.filter(path=>!this.loaded.has(path)).map(path=>this.
loadOne(path)));return this.get(wanted)}async fileWith(path,flow){await this.files.prepare(["module","",path]);const[text]=await this.store.textsOf([path]);return new FlowFile(
path,(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.uG)(path),text,flow,await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.ud)(path))}get(paths){if(paths.
some(path=>!this.loaded.has(path)))throw new NotLoaded(()=>this.load(paths));for(const path of paths)this.files.noteRead(path);return paths.map(path=>this.loaded.
get(path))}resolve(from,importer){return this.files.answer(["module",from,importer.path])}filesOf(from,importer){const{kind,paths}=this.resolve(from,importer);return kind===
"one"?paths:[]}matching(search){const loading=this.files.prepare(["search",search]);if(loading)throw new NotLoaded(()=>loading);return this.get(this.files.answer(
["search",search]))}mentioning(family,...words){return this.matching({family,words})}viewOf(files){return new Program(files.store,files,this.loaded)}async loadOne(path){
const file=await this.fileWith(path,await this.store.get("flow",path));(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(this.loaded,path,()=>file)}}}),62912:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$3:()=>replaced,D7:()=>joinList,GP:()=>format,M4:()=>inCase,Mk:()=>escaped,O2:()=>resolveUrl,uJ:()=>joinPath});var _values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
88442);function escaped(value){return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.L5)((0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(value).find(piece=>piece.text===
void 0)?.name)}function joinList(list,separator){if(list.kind!=="list")return void 0;return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.b6)(...list.items.flatMap(
(item,index)=>[...index?(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(separator):[],...(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(item())]))}function inCase({
pieces},wanted){const convert=text=>wanted==="upper"?text.toUpperCase():text.toLowerCase();return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.b6)(...pieces.map(piece=>piece.
text?{...piece,text:convert(piece.text)}:piece))}function replaced(of,search,replacement){if(of.kind!=="text"||!search)return of;return format(of,new RegExp(search.
replace(/\W/g,"\\$&"),"g"),replacement)}function format(template,field,fill){let filled=0;const pieces=(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(template).
flatMap(piece=>{if(piece.text===void 0)return[piece];const fields=piece.text.match(field)??[];return piece.text.split(field).flatMap((text,index)=>{const value=fields[index]===
void 0?[]:(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(fill(fields[index],filled++));return[{...piece,text},...value]})});return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.
b6)(...pieces)}function joinPath(parts){const pieces=parts.filter(part=>(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Je)(part)!=="").map(_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe);return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.b6)(...pieces.flatMap((part,index)=>index>0&&!part[0]?.text?.startsWith("/")?["/",...part]:part))}const SEES_TO_SLASH=/(ends[wW]ith\(|HasSuffix\([\w.]+, )['"]\/['"]|\\\/[?*]\$/;
function resolveUrl(base,path){const start=(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(path)[0]?.text;const hasOwnBase=start===void 0&&path.kind==="text"&&(0,
_values_js__WEBPACK_IMPORTED_MODULE_0__.qp)(base);if(base.kind==="absent"||hasOwnBase||start&&/^\w+:\/\//.test(start))return path;const host=/^\w+:\/\/[^/]+/.exec(
(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(base)[0]?.text??"")?.[0];if(start?.startsWith("/"))return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.b6)(host??"",
...(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(path));return joinPath([start?folderOf(base):base,path])}function folderOf(url){const pieces=(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe)(url).filter(({text})=>text!=="");const last=pieces.at(-1);if(last?.text===void 0||SEES_TO_SLASH.test(last.file?.text??""))return url;return(0,_values_js__WEBPACK_IMPORTED_MODULE_0__.
b6)(...pieces.slice(0,-1),{...last,text:last.text.replace(/(?<![/:])\/[^/]+$/,"/")})}}),88442:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Je:()=>stringOf,K$:()=>NOTHING,L5:()=>unknown,Xe:()=>piecesOf,b0:()=>libraryName,b6:()=>textOf,qp:()=>isOpaque});const NOTHING={
kind:"absent"};function unknown(name=""){return{kind:"unknown",name}}function isOpaque(value){return"name"in value}function textOf(...parts){const pieces=parts.
map((part,index)=>{if(typeof part==="string")return{text:part};const before=parts[index-1];const isVersion=part.text===void 0&&part.digits&&typeof before==="obj\
ect"&&/\bv$/.test(before.text??"");return isVersion?{text:part.digits}:part});return{kind:"text",pieces}}function piecesOf(value){if(value.kind==="text")return value.
pieces;if(value.kind==="number")return[{name:"number",digits:value.digits}];const method=/^net\/http\.Method(\w+)$/.exec(libraryName(value)??"")?.[1];if(method)
return[{text:method.toUpperCase()}];let source=value;while(source.kind==="property"&&source.key!=="[]")source=source.of;const parameterOf=source.kind==="unknown"?
source.parameter?.fn:void 0;const madeBy=value.kind==="result"?value.site:void 0;return[{name:isOpaque(value)?value.name:"",parameterOf,isItem:source.kind==="pr\
operty",madeBy}]}function stringOf(value){if(value.kind!=="text"||value.pieces.some(piece=>piece.text===void 0))return void 0;return value.pieces.map(piece=>piece.
text).join("")}function libraryName(value){if(value.kind!=="library")return void 0;return[value.from,...value.path].filter(part=>part!==""&&part!=="default").join(
".")}}),20002:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HK:()=>World,Id:()=>whenLoaded,ys:()=>explore});
var _program_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41418);const MOST_STEPS=1e4;const MOST_DEPTH=250;class World{program;followsCallers;script;active;via=new Set;guessed=false;steps=0;callers=new Map;decided=new Map;trail=[];depth=0;constructor(program,followsCallers=()=>false,script=[],active=[]){
this.program=program;this.followsCallers=followsCallers;this.script=script;this.active=active}choose(key,options){if(options.length<2)return options[0];let index=this.
decided.get(key);if(index===void 0){index=this.script[this.trail.length]??0;this.trail.push({index,count:options.length});this.decided.set(key,index)}return options[index%
options.length]}assume(key,index){if(!this.decided.has(key))this.decided.set(key,index);return this.decided.get(key)===index}once(key,work,frame){if(this.active.
some(each=>each.key===key&&each.frame===frame))return void 0;this.active.push({key,frame});const result=work();this.active.pop();return result}apart(){return new World(
this.program,void 0,[],this.active)}enter(){if(++this.steps>MOST_STEPS||this.depth>=MOST_DEPTH)return false;this.depth++;return true}leave(){this.depth--}next(){
const last=this.trail.findLastIndex(({index,count})=>index+1<count);if(last<0)return void 0;return this.trail.slice(0,last+1).map(({index},at)=>at===last?index+
1:index)}}async function whenLoaded(program,work){return(await explore(program,{followsCallers:()=>false,budget:1},work)).answers[0]}async function explore(program,{
followsCallers,budget,patience=budget,from=[],gistOf},ask){const answers=[];let script=from;const gists=new Set;for(let spent=0,limit=patience;script&&spent<limit;){
const world=new World(program,followsCallers,script);try{const answer=ask(world);if(answer!==void 0)answers.push(answer);script=world.next();spent+=world.steps+
1;const gist=answer===void 0?void 0:gistOf?.(answer)??answers.length;if(gist===void 0||gists.has(gist))continue;gists.add(gist);limit=Math.min(budget,spent+patience)}catch(error){
if(!(error instanceof _program_js__WEBPACK_IMPORTED_MODULE_0__.LU))throw error;await error.load()}}return{answers,complete:!script}}}),16404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>FileSet});var collections=__webpack_require__(87434);var external_node_path_=__webpack_require__(76760);var globs=__webpack_require__(
16851);var languages=__webpack_require__(2914);var modules2=__webpack_require__(34218);var reads=__webpack_require__(37246);;class Answers{store;paths;results=new Map;folder;known=new Map;imports=new Map;searched=new Map;declaring=new Map;loading=new Map;modules;folders;constructor(store,paths){
this.store=store;this.paths=paths;this.modules=new modules2.KV(store,paths);let folder=external_node_path_.posix.dirname(paths[0]??".");for(const path of paths)
while(!(0,globs.UO)(path,folder))folder=external_node_path_.posix.dirname(folder);this.folder=folder}static parse=(0,collections.Mw)(key=>{if(!/^\["(paths|search|module|declaring)"/.
test(key))return void 0;const question=JSON.parse(key);if(question[0]!=="search"||!question[1].pattern)return question;return["search",{...question[1],pattern:new RegExp(
...question[1].pattern)}]});prepare(question,key){switch(question[0]){case"paths":return void 0;case"search":return this.load(scopeOf(question[1]),()=>this.identify(
question[1]))?.then(()=>this.prepare(question,key))??this.readTexts(question,key);case"module":return this.load(`modules ${(0,languages.Ap)(question[2])??(0,languages.
uG)(question[2])}`,()=>this.modules.open(question[2]));case"declaring":if(!question[2])return this.load("declarations",()=>this.readDeclarations());return this.
load(key??=keyOf(question),()=>this.findDeclaring(question[1],question[2],key))}}answer(question,key){const find=(json=keyOf(question))=>(0,collections.kY)(this.
known,json,()=>this.find(question,json));if(question[0]!=="module")return find(key);const imports=(0,collections.kY)(this.imports,question[2],()=>new Map);return(0,
collections.kY)(imports,question[1],()=>find(key))}find(question,key){const answer=value=>({value,asked:[key,(0,reads.ol)(value)]});switch(question[0]){case"pat\
hs":return answer(this.within({folder:question[1]}));case"search":return this.search(question[1],key,this.earlier(key));case"module":return answer(this.modules.
resolve(question[1],question[2]));case"declaring":return answer(this.declaring.get(question[1])??[])}}within({family,folder}){const paths=folder===void 0?this.paths:
(this.folders??=(0,collections.$z)(this.paths,external_node_path_.posix.dirname)).get(folder);if(!family||!paths)return paths??[];return paths.filter(path=>((0,
languages.Ap)(path)??(0,languages.uG)(path))===family)}load(what,start){return(0,collections.kY)(this.loading,what,()=>start().then(()=>this.loading.set(what,void 0)))}async identify(search){
const paths=this.within(search);this.searched.set(scopeOf(search),await this.store.searchedAmong(paths))}readTexts(question,json){const files=this.searched.get(
scopeOf(question[1]));const key=files.isRead?void 0:json??keyOf(question);if(key===void 0||this.known.has(key))return void 0;const earlier=this.earlier(key);const search=()=>void(0,
collections.kY)(this.known,key,()=>this.search(question[1],key,earlier));return files.read(paths=>this.store.textsOf(paths),earlier)?.then(search)??search()}earlier(key){
return this.store.memo.table.foundIn(this.folder).get(key)}search(search,key,earlier){const files=this.searched.get(scopeOf(search));const found=files.find(search,
earlier);this.store.memo.table.noteFound(this.folder,key,found,files.lookedAt(earlier));return{value:files.pathsOf(found.rows),asked:[key,found.digest]}}async findDeclaring(word,among,key){
const search=["search",{...among,words:[word]}];await this.prepare(search);const paths=this.answer(search).value.filter(languages.cL);const words=await wordsDeclared(
this.store,paths).catch(reads.ss);const value=words?paths.filter((_,index)=>words[index].includes(word)):paths;this.known.set(key,{value,asked:[key,(0,reads.ol)(
value)]})}async readDeclarations(){const paths=this.paths.filter(languages.cL);for(const[index,words]of(await wordsDeclared(this.store,paths)).entries()){for(const word of words)
(0,collections.kY)(this.declaring,word,()=>[]).push(paths[index])}}}function wordsDeclared(store,paths){return store.ofEach(paths,"words declared",async path=>{
const{declarations}=await store.get("declarations",path);const names=declarations.flatMap(each=>[each,...each.type?.kind==="enum"?each.type.members:[]]);return(0,
collections.Am)(names.flatMap(({name})=>name.split(".")))})}function scopeOf({family,folder}){return folder===void 0?family??"":`texts ${family} ${folder}`}function keyOf(question){
if(question[0]!=="search"||!question[1].pattern)return JSON.stringify(question);const{family,folder,words,pattern}=question[1];return JSON.stringify(["search",{
family,folder,words,pattern:[pattern.source,pattern.flags]}])};class FileSet{store;answers;recorders;constructor(store,answers,recorders){this.store=store;this.
answers=answers;this.recorders=recorders}static of(store,paths){return new FileSet(store,new Answers(store,paths),[])}get paths(){return this.answer(["paths"])}async ask(question){
await this.prepare(question);return this.answer(question)}prepare(question){return this.answers.prepare(question)}answer(question){const{asked,value}=this.answers.
answer(question);for(const{answers}of this.recorders)answers.set(asked[0],asked);return value}noteRead(path){for(const{files}of this.recorders)files.add(path)}async derived(name,compute){
return(await this.derivedEach(name,[""],compute))[0]}derivedEach(name,items,compute,inputOf){const digests=new Map;const answerTo=key=>{const question=Answers.parse(
key);if(!question)return this.store.answer(key);const digest=()=>{const{asked}=this.answers.answer(question,key);for(const{answers}of this.recorders)answers.set(
key,asked);digests.set(key,asked[1]);return asked[1]};return this.answers.prepare(question,key)?.then(digest)??digest()};return this.store.derivedEach(`${name}\0${this.
answers.folder}`,items,(store,item,recorder)=>compute(new FileSet(store,this.answers,[...this.recorders,recorder]),item),{answering:key=>(0,collections.kY)(digests,
key,()=>answerTo(key)),inputOf})}once(key,compute){const{value,recorder}=(0,collections.kY)(this.answers.results,key,()=>{const own=new reads.vk;return{value:compute(
new FileSet(this.store,this.answers,[own])),recorder:own}});for(const each of this.recorders)each.include(recorder);return value}}}),34218:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KV:()=>Modules,O_:()=>closeness,SJ:()=>EXTERNAL,buildFilesOf:()=>buildFilesOf,n3:()=>isRelative,qw:()=>nearestOf,wj:()=>withoutExtension});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2914);var _build_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(98629);var _reads_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37246);const EXTERNAL={
kind:"external",paths:[]};const BY_FILE={moduleOf:withoutExtension,open:async modules2=>(from,importer)=>isRelative(from)?modules2.at(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer),from)):modules2.guess(from.split(from.includes("/")?"/":"."),importer,{least:1})};class Modules{store;paths;locators=new Map;constructor(store,paths){
this.store=store;this.paths=paths}async open(importer){const rules=await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.UH)(importer)??BY_FILE;const family=familyKey(
importer);const own=this.paths.filter(path=>familyKey(path)===family);const locate=await this.store.shared(["modules",family,...own].join("\0"),async({tree})=>{
const index=new ModuleIndex((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(own.filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL),rules.moduleOf));
const find=await rules.open(index,new _build_files_js__WEBPACK_IMPORTED_MODULE_3__.kw(tree,own));const byImporter=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Mw)(path=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Mw)(from=>find(from,path)));return(from,path)=>byImporter(path)(from)});this.locators.set(family,
locate)}resolve(from,importer){return this.locators.get(familyKey(importer))(from,importer)}}async function buildFilesOf(store,paths){const{reads}=await store.recorded(
async reading=>{const modules2=new Modules(reading,paths);for(const path of(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(paths,familyKey))await modules2.
open(path)});const families=new Set(paths.flatMap(path=>(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path)??[]));const settings=(await store.tree.files()).
all.filter(path=>families.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.oO)(path)));return new Set([...(0,_reads_js__WEBPACK_IMPORTED_MODULE_4__.Mr)(reads),
...settings])}class ModuleIndex{files;byLastPart;constructor(files){this.files=files}filesOf(name){return this.files.get(name)??[]}at(...names){const found=names.
find(name=>this.files.has(name));return found===void 0?{kind:"missing",paths:[],location:names[0]}:{kind:"one",paths:this.filesOf(found),location:found}}guess(parts,importer,{
least=parts.length,home,isRoot}={}){this.byLastPart??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(this.files.keys(),name=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(name));const candidates=(this.byLastPart.get(parts.at(-1))??[]).flatMap(name=>{const own=name.split("/");const alike=sharedStart(own.toReversed(),
parts.toReversed());const root=own.slice(0,-alike).join("/")||".";const isOwn=this.filesOf(name).includes(importer)&&this.filesOf(name).length===1;return alike>=
least&&!isOwn&&(isRoot?.(root,name)??true)?[{name,alike,depth:own.length}]:[]});const likest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(candidates,
({alike})=>alike);const isAtHome=name=>home!==void 0&&(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(name,home);const nearest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
bE)(likest,({name})=>isAtHome(name)?Infinity:closeness(name,importer));const names=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(nearest,({depth})=>1/
depth).map(({name})=>name);const kind=names.length===0?"external":names.length===1?"one":"ambiguous";return{kind,paths:names.flatMap(name=>this.filesOf(name)),isGuess:true}}}
function nearestOf(answers,importer){const found=answers.filter(({kind})=>kind==="one");const nearest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(found,
({paths})=>closeness(paths[0],importer));if(nearest.length<2)return nearest[0]??answers[0];return{kind:"ambiguous",paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)(nearest.flatMap(({paths})=>paths))}}function isRelative(from){return/^\.\.?(\/|$)/.test(from)}function withoutExtension(path){return path.replace(/(\.d)?\.[^./]+$/,
"")}function closeness(a,b){return sharedStart(a.split("/").slice(0,-1),b.split("/").slice(0,-1))+1}function sharedStart(a,b){const index=a.findIndex((part,at)=>part!==
b[at]);return index<0?a.length:index}function familyKey(path){return(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
uG)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path)}})};
