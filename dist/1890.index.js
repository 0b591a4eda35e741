export const id=1890;export const ids=[1890];export const modules={65234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{G:()=>callersOf,r:()=>isConstructor});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95601);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22797);var _members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _modules_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
23291);var _program_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(41418);var _world_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(20002);const MOST_CALLEES=200;
const known=new WeakMap;function isConstructor(fn){return fn.name==="constructor"||fn.name==="__init__"}function callersOf(program,fn,file){if(!known.has(program))
known.set(program,new Map);const memo=known.get(program);if(!memo.has(fn)){const direct=candidates(program,fn,file).flatMap(site=>{const relation=relate(program,
site,fn);return relation?[{site,guessed:relation==="maybe"}]:[]});memo.set(fn,[...direct,...asCallback(program,fn,file)])}return memo.get(fn)}function filesCalling(program,fn,file,name,isDefault){
const{language,path}=file;const stem=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_modules_js__WEBPACK_IMPORTED_MODULE_4__.A)(path));if(isDefault)return program.
mentioning(language,stem);if(language!=="go")return fn.outer===void 0||fn.owner?program.mentioning(language,name):[];const beside=program.matching(`${path} uses\
 ${name}`,()=>program.modules.packageOf(path),text=>(0,_program_js__WEBPACK_IMPORTED_MODULE_5__.Vf)(text,name));if(!/^\p{Lu}/u.test(name))return beside;return[...beside,
...program.mentioning(language,name,...fn.owner||stem==="."?[]:[stem])]}function candidates(program,fn,file){const{flow,path}=file;const owner=isConstructor(fn)&&
fn.owner?.kind==="class"?flow.classes[fn.owner.id]:void 0;const name=owner?.name??fn.name;const isDefault=flow.exports.some(binding=>{const value=binding.name===
"default"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(flow,binding.value):void 0;return value?.kind==="function"?flow.functions[value.id]===fn:value?.kind==="\
class"&&flow.classes[value.id]===owner});const stem=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename((0,_modules_js__WEBPACK_IMPORTED_MODULE_4__.A)(path));
const files=[file,...filesCalling(program,fn,file,name,isDefault)];return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Am)(files).flatMap(each=>{const isImported=({
callee})=>{const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(each.flow,callee);if(value.kind==="function")return each.flow.functions[value.id]===fn;if(value.
kind==="import")return value.from.includes(stem);if(value.kind!=="member"||value.of.kind!=="import")return false;return value.name===name||value.name==="default"&&
value.of.from.includes(stem)};const isNamed=call=>call.name===name||!!owner&&/^(super|__init__)$/.test(call.name);return each.flow.calls.filter(call=>(isNamed(call)||
isImported(call)||isFromList(each.flow,call.callee))&&each.flow.functions[call.fn??-1]!==fn).map(call=>({call,scope:{file:each}}))})}function isFromList(flow,callee){
const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(flow,callee);const source=value.kind==="member"&&callee.kind!=="member"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
t7)(flow,value.of):value;return source.kind==="item"}function relate(program,site,fn){let isOpen=false;let script=[];for(let tried=0;script&&tried<MOST_CALLEES;tried++){
const world=new _world_js__WEBPACK_IMPORTED_MODULE_6__.H(program,void 0,script);let callee=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.ow)(world,site);if(callee.
kind==="class")callee=(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.NY)(world,(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.OZ)(world,callee),fn.name);if(callee?.kind===
"function"&&callee.fn===fn)return"calls";isOpen||=callee?.kind==="property"&&callee.key===fn.name;script=world.next()}return isOpen&&fn.owner&&!isConstructor(fn)&&
site.call.args.length===fn.params.length?"maybe":void 0}function asCallback(program,fn,file){return file.flow.calls.flatMap(call=>{const index=call.args.findIndex(
({value})=>{const given=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,value);return given.kind==="function"&&file.flow.functions[given.id]===fn});if(index<
0)return[];const site={call,scope:{file}};const taker=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(new _world_js__WEBPACK_IMPORTED_MODULE_6__.H(program),call.
callee,site.scope);if(taker.kind!=="function")return[];const scope=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.Ve)({...taker,self:void 0,scope:{file:taker.scope.
file}},site);const{flow}=scope.file;const isCallback=({callee})=>{const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(flow,callee);return value.kind==="pa\
ram"&&flow.functions[value.fn]===taker.fn&&value.index===index};return flow.calls.filter(isCallback).map(inner=>({site:{call:inner,scope},guessed:false}))})}}),
83846:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BV:()=>mayHold,ZF:()=>answer,xg:()=>isReached});
var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88442);const GIVEN_IF_PASSED=/^(id|\w+(Id|ID|_id)|body|data|payload|json)$/;
function isReached(world,{call,scope}){return(call.when??[]).every(condition=>answer(world,condition.asks,scope)===condition.holds||mayHold(world,condition,scope)&&
world.assume(`${scope.file.path} ${condition.test}`,condition.holds?0:1))}function mayHold(world,{asks,holds},scope){return answer(world,asks,scope)!==!holds}function answer(world,question,scope){
if(!question)return void 0;const{name,subject,is,other}=question;const value=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,subject,scope);if(value.kind===
"absent"&&name.includes("."))return void 0;if(other)return compare(value,is,(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Je)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.
b6)(...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Xe)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,other,scope)))));if((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.
qp)(value))return isPassed(question,value,scope)&&GIVEN_IF_PASSED.test(name)?true:void 0;if(value.kind==="absent")return false;if(is==="given")return true;if(value.
kind==="flag")return value.on;if(value.kind==="number")return Number(value.digits)!==0;if(value.kind==="text")return value.pieces.some(({text})=>text)||((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.
Je)(value)===""?false:void 0);return value.kind==="list"||value.kind==="record"&&value.expr.fields.length===0?void 0:true}function isPassed({subject,name},value,{
frame,file}){if(subject.kind==="param")return frame?.fn===file.flow.functions[subject.fn];return frame!==void 0&&!(value.kind==="property"&&value.key===name)}function compare(value,is,other){
if(other===void 0)return void 0;if(value.kind==="absent")return false;const pieces=(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Xe)(value).filter(({text})=>text!==
"");const whole=(0,_values_js__WEBPACK_IMPORTED_MODULE_1__.Je)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__.b6)(...pieces));if(is==="equal")return whole===void 0?
void 0:whole===other;const known=whole??pieces.at(is==="start"?0:-1)?.text;if(known===void 0)return void 0;const has=(text,part)=>is==="start"?text.startsWith(part):
text.endsWith(part);return has(known,other)||(whole===void 0&&has(other,known)?void 0:false)}}),95601:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{ow:()=>calleeOf,Ve:()=>enter,_3:()=>evaluate,hR:()=>instanceOf,FK:()=>isInside,Tu:()=>itemOf,NW:()=>orElse,pb:()=>returnedBy,
il:()=>spread});var members=__webpack_require__(37337);var names=__webpack_require__(2014);var parameters=__webpack_require__(26968);var flow_values=__webpack_require__(
88442);;const SAME=/^(String|str|string|list|tuple|sorted|encodeURI|Object\.freeze|Promise\.resolve|strings\.Trim\w*|path\.Clean|net\/url\.Parse|(vue\.)?(ref|unref|reactive|readonly)|(react\.|React\.)?useCallback)$/;
const SAME_METHODS=/^(toString|String|trim\w*|[lr]?strip|remove(pre|suf)fix|bind)$/;const ESCAPES=/^(encodeURIComponent|net\/url\.(Path|Query)Escape|urllib\.parse\.quote(_plus)?|strconv\.\w+)$/;
const JOINS=/^((node:)?path\.(posix\.)?[jJ]oin|net\/url\.JoinPath|(os\.path|posixpath)\.join|url-join|ufo\.joinURL)$/;const COMPUTES=/^((vue\.)?computed|(react\.|React\.)?useMemo)$/;
function callBuiltin(world,callee,site){const arg=index=>(0,parameters.Nf)(world,site,index);const all=()=>(0,parameters.n8)(world,site).map(lazy=>lazy());if(callee.
kind==="property")return callMethod(world,callee.of,callee.key,site);const name=(0,flow_values.b0)(callee);if(name===void 0)return void 0;if(SAME.test(name))return arg(
0);if(ESCAPES.test(name))return(0,flow_values.L5)((0,flow_values.Xe)(arg(0)).find(piece=>piece.text===void 0)?.name);if(JOINS.test(name))return joinPath(all());
if(COMPUTES.test(name)){const compute=arg(0);return compute.kind==="function"?returnedBy(world,compute,site):void 0}switch(name){case"fmt.Sprintf":return format(
arg(0),/%[-+# \d.]*[a-z]/g,(_,index)=>arg(index+1));case"strings.Join":return callMethod(world,arg(0),"join",site,arg(1));case"URL":return resolveUrl(arg(1),arg(
0));case"urllib.parse.urljoin":return resolveUrl(arg(0),arg(1));case"os.getenv":case"os.environ.get":return orElse((0,flow_values.L5)((0,flow_values.Je)(arg(0))),
()=>arg(1));case"Object.entries":case"Object.values":return callMethod(world,(0,names.HA)(world,arg(0)),name==="Object.values"?"values":"items",site);case"Objec\
t.assign":case"dict":return{kind:"record",expr:{kind:"record",fields:site.call.args},scope:site.scope};case"getattr":return(0,members.C5)(world,arg(0),(0,flow_values.
Je)(arg(1))??"[]");case"pydantic.Field":return(0,parameters.Nf)(world,site,0,"default");case"@angular/core.inject":return instanceOf(arg(0));default:return void 0}}
function callMethod(world,of,name,site,first){const arg=(index,...names2)=>(0,parameters.Nf)(world,site,index,...names2);if(SAME_METHODS.test(name))return of;if(of.
kind==="record"&&(name==="items"||name==="values")){const entry=([key,value])=>name==="values"?value:()=>({kind:"list",items:[key,value]});return{kind:"list",items:(0,
members.Pf)(world,of).map(entry)}}if(name==="join"&&(of.kind==="list"||of.kind==="text")){const[list,separator]=of.kind==="list"?[of,first??arg(0)]:[arg(0),of];
if(list.kind!=="list")return void 0;return(0,flow_values.b6)(...list.items.flatMap((item,index)=>[...index?(0,flow_values.Xe)(separator):[],...(0,flow_values.Xe)(
item())]))}if(name==="filter"&&of.kind==="list")return of;if(name==="ResolveReference")return resolveUrl(of,arg(0));if(name==="Parse"&&(0,flow_values.qp)(of)&&/url$/i.
test(of.name)&&of.kind!=="library")return resolveUrl(of,arg(0));if(name==="JoinPath")return joinPath([of,...(0,parameters.n8)(world,site).map(lazy=>lazy())]);if(/^replace(All)?$/.
test(name))return replaced(of,(0,flow_values.Je)(arg(0)),()=>arg(1));if(of.kind!=="text")return of.kind==="unknown"&&/^(slice|substring)$/.test(name)?of:void 0;
switch(name){case"%":return format(of,/%(?:\(\w+\))?[sdr]/g,(_,index)=>arg(index));case"format":return format(of,/\{\w*\}/g,(field,index)=>{const key=field.slice(
1,-1);return/^\d*$/.test(key)?arg(key?Number(key):index):arg(-1,key)});case"slice":case"substring":{const[from,[first2,...rest]]=[arg(0),of.pieces];const isTrim=from.
kind==="number"&&from.digits==="1"&&first2?.text?.startsWith("/")&&site.call.args.length===1;return isTrim?(0,flow_values.b6)({...first2,text:first2.text.slice(
1)},...rest):void 0}case"concat":return(0,flow_values.b6)(...of.pieces,...(0,parameters.n8)(world,site).flatMap(lazy=>(0,flow_values.Xe)(lazy())));case"toUpperC\
ase":case"toLowerCase":case"upper":case"lower":{const convert=text=>/upper/i.test(name)?text.toUpperCase():text.toLowerCase();return(0,flow_values.b6)(...of.pieces.
map(piece=>piece.text?{...piece,text:convert(piece.text)}:piece))}default:return void 0}}function replaced(of,search,replacement){if(of.kind!=="text"||!search)return of;
return format(of,new RegExp(search.replace(/\W/g,"\\$&"),"g"),replacement)}function format(template,field,fill){let filled=0;const pieces=(0,flow_values.Xe)(template).
flatMap(piece=>{if(piece.text===void 0)return[piece];const fields=piece.text.match(field)??[];return piece.text.split(field).flatMap((text,index)=>{const value=fields[index]===
void 0?[]:(0,flow_values.Xe)(fill(fields[index],filled++));return[{...piece,text},...value]})});return(0,flow_values.b6)(...pieces)}function joinPath(parts){const pieces=parts.
filter(part=>(0,flow_values.Je)(part)!=="").map(flow_values.Xe);return(0,flow_values.b6)(...pieces.flatMap((part,index)=>index>0&&!part[0]?.text?.startsWith("/")?
["/",...part]:part))}function resolveUrl(base,path){const start=(0,flow_values.Xe)(path)[0]?.text;const hasOwnBase=start===void 0&&path.kind==="text"&&(0,flow_values.
qp)(base);if(base.kind==="absent"||hasOwnBase||start&&/^\w+:\/\//.test(start))return path;const host=/^\w+:\/\/[^/]+/.exec((0,flow_values.Xe)(base)[0]?.text??"")?.[0];
return start?.startsWith("/")?(0,flow_values.b6)(host??"",...(0,flow_values.Xe)(path)):joinPath([base,path])}var conditions=__webpack_require__(83846);;function evaluate(world,expr,scope){
if(!world.enter())return(0,flow_values.L5)();const value=evaluate_valueOf(world,expr,scope);world.leave();return value}function evaluate_valueOf(world,expr,scope){
const{file}=scope;switch(expr.kind){case"text":return{kind:"text",pieces:[{text:expr.text,from:expr,file}]};case"flag":case"number":case"absent":return expr;case"\
unknown":case"spread":return(0,flow_values.L5)();case"join":return joined(expr.parts.map(part=>evaluate(world,part,scope)));case"either":{const holds=(0,conditions.
ZF)(world,expr.asks,scope);const key=expr.test===void 0?expr:`${file.path} ${expr.test}`;return evaluate(world,holds===void 0?world.choose(key,expr.of):expr.of[holds?
0:1],scope)}case"fallback":return orElse(evaluate(world,expr.value,scope),()=>evaluate(world,expr.otherwise,scope));case"slot":{const slot=file.flow.slots[expr.
id];const own=slot.fn===void 0?{file}:scope;const value=world.once(slot,()=>(0,names.lS)(world,slot,file)??evaluate(world,slot.value,own),own.frame)??(0,flow_values.
L5)();return(0,flow_values.qp)(value)&&value.kind!=="library"?{...value,name:slot.name}:value}case"name":return(0,names.xV)(world,expr.name,file);case"import":return{
kind:"module",from:expr.from,importer:file};case"param":return(0,parameters.HJ)(world,file.flow.functions[expr.fn],expr.index,scope);case"typed":return expr.self&&
selfOf(scope)||instanceOf(evaluate(world,expr.type,scope));case"member":return(0,members.C5)(world,evaluate(world,expr.of,scope),expr.name);case"index":{const of=evaluate(
world,expr.of,scope);const key=(0,flow_values.Je)(evaluate(world,expr.key,scope));if(key!==void 0)return(0,members.C5)(world,of,key);return(0,members.C5)(world,
itemOf(world,of,`${file.path} ${JSON.stringify(expr)}`,true),"1")}case"item":return itemOf(world,evaluate(world,expr.of,scope),expr,expr.pair);case"list":return{
kind:"list",items:expr.items.flatMap(item=>spread(world,item,scope))};case"record":{const literal={kind:"record",expr,scope};const type=expr.type&&evaluate(world,
expr.type,scope);if(type&&(0,flow_values.b0)(type)==="net/url.URL")return joined([(0,flow_values.L5)(),(0,members.C5)(world,literal,"Path")]);return type?.kind===
"class"?{kind:"instance",of:type,literal}:literal}case"function":return{kind:"function",fn:file.flow.functions[expr.id],scope};case"class":return{kind:"class",declared:file.
flow.classes[expr.id],scope};case"call":return resultOf(world,{call:file.flow.calls[expr.id],scope})}}function joined(values){if(values.every(value=>value.kind===
"list"))return{kind:"list",items:values.flatMap(list=>list.items)};return(0,flow_values.b6)(...values.flatMap(flow_values.Xe))}function orElse(value,otherwise){
if(value.kind==="absent"||(0,flow_values.Je)(value)==="")return otherwise();if(!(0,flow_values.qp)(value)||value.kind==="unknown"&&value.parameter)return value;
const other=otherwise();const isUrl=other.kind==="text"&&other.pieces.some(piece=>/\/./.test(piece.text??""));return isUrl||other.kind==="instance"||other.kind===
"result"?other:value}function selfOf({frame}){while(frame&&!frame.self)frame=frame.outer;return frame?.self}function instanceOf(type,name=""){return type.kind===
"class"?{kind:"instance",of:type}:{kind:"unknown",name,type}}function spread(world,expr,scope){if(expr.kind!=="spread")return[()=>evaluate(world,expr,scope)];const list=(0,
names.HA)(world,evaluate(world,expr.of,scope));return list.kind==="list"?list.items:list.kind==="absent"?[]:[()=>(0,flow_values.L5)("...")]}function itemOf(world,of,key,pair=false){
of=(0,names.HA)(world,of);if(of.kind==="record"){const[name,value]=world.choose(key,(0,members.Pf)(world,of))??[];if(name===void 0)return(0,flow_values.L5)();return pair?
{kind:"list",items:[name,value]}:name()}const item=of.kind==="list"&&world.choose(key,of.items)||(()=>({kind:"property",of,key:"[]",name:""}));return pair?{kind:"\
list",items:[flow_values.L5,item]}:item()}function calleeOf(world,{call,scope}){return(0,names.HA)(world,evaluate(world,call.callee,scope))}function enter({fn,scope,
self},site){const frame={fn,site,self,outer:scope.frame};return{file:scope.file,frame}}function resultOf(world,site){const callee=calleeOf(world,site);if(callee.
kind==="class")return{kind:"instance",of:callee,made:site};if(callee.kind==="function")return returnedBy(world,callee,site);return callBuiltin(world,callee,site)??
{kind:"result",callee,site,name:site.call.name}}function returnedBy(world,callee,site){if(isInside(callee,site))return(0,flow_values.L5)(callee.fn.name);const{returns,
returnsWhen}=callee.fn;const scope=enter(callee,site);const reached=returns.filter((_,index)=>(returnsWhen?.[index]??[]).every(each=>(0,conditions.BV)(world,each,
scope)));const returned=world.choose(reached.length===returns.length?returns:site.call,reached);const value=returned?evaluate(world,returned,scope):flow_values.
K$;return value.kind==="absent"?(0,flow_values.L5)(callee.fn.name):value}function isInside(callee,site){const frame=(0,parameters.Dm)(site.scope,site.scope.file.
flow.functions[site.call.fn??-1]);return frame!==void 0&&(frame.fn===callee.fn||isInside(callee,frame.site))}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,hH:()=>involves,sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});
const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const ABSENT={kind:"absent"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){
return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.
id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"\
index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.
value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind===
"fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)
return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.
add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];if(expr.kind==="call"){const{callee,args}=flow.
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),11890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EU:()=>Given,pF:()=>Invocation,y8:()=>HTTP_METHODS});var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _names_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2014);var _parameters_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(26968);var _values_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88442);const HTTP_METHODS=[
"GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","CONNECT","TRACE"];class Given{invocation;value;written;constructor(invocation,value,written){this.invocation=
invocation;this.value=value;this.written=written}get isAbsent(){return this.value.kind==="absent"}get source(){return this.written?this.invocation.file.source(this.
written):""}option(name){const{invocation,value,written}=this;const field=written?.value.kind==="record"?written.value.fields.find(each=>each.name===name):void 0;
return new Given(invocation,(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(invocation.world,value,name),field??written)}one(){const{invocation,value,written}=this;
if(value.kind!=="list"||value.items.length===0)return this;return new Given(invocation,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.Tu)(invocation.world,value,written),
written).one()}or(other){return this.isAbsent?other():this}method(){const written=(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.Je)(this.value)??(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.
b0)(this.value)?.replace(/^.*\.(Method)?/,"");if(written===void 0)return void 0;if(HTTP_METHODS.includes(written.toUpperCase()))return written.toUpperCase();return this.
value.kind==="text"&&/^[A-Z-]+$/.test(written)?written:void 0}}class Invocation{world;site;name;constructor(world,site,name=site.call.name){this.world=world;this.
site=site;this.name=name}get file(){return this.site.scope.file}get line(){return this.file.lineAt(this.site.call.nameStart)}get count(){return this.site.call.args.
filter(arg=>!arg.name).length}get receiverSource(){const{start,nameStart}=this.site.call;return this.file.source({start,end:nameStart}).replace(/^(await|new) |\s*[?!]?\.$/g,
"")}callee(){return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.ow)(this.world,this.site)}arg(index,...names){const{args}=this.site.call;const written=args.find(
arg=>names.includes(arg.name))??args.filter(arg=>!arg.name)[index]??args.find(arg=>arg.name==="**"||arg.value.kind==="spread");return new Given(this,(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.
HA)(this.world,(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.Nf)(this.world,this.site,index,...names)),written)}anyArg(from=0){const items=(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.
n8)(this.world,this.site).slice(from);const{args}=this.site.call;const written=args[from]&&{...args[from],end:args.at(-1).end};return new Given(this,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
Tu)(this.world,{kind:"list",items},args),written)}onResult(){const{call,scope}=this.site;const{flow}=scope.file;const calls=flow.calls.filter(({callee})=>{const of=callee.
kind==="member"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,callee.of):void 0;return of?.kind==="call"&&flow.calls[of.id]===call});return calls.map(each=>new Invocation(
this.world,{call:each,scope}))}chained(){const[next]=this.onResult();return next?[next,...next.chained()]:[]}}}),51914:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>languageOf});var _source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63871);const BY_GRAMMAR={go:"\
go",typescript:"javascript",tsx:"javascript",python:"python",java:"jvm",kotlin:"jvm"};function languageOf(path){return/^html?$/.test((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.
je)(path))?"javascript":BY_GRAMMAR[(0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.Le)(path)??""]}}),37337:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C5:()=>memberOf,NY:()=>methodOf,OZ:()=>lineage,Pf:()=>fieldsOf,Wg:()=>construction});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _names_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2014);var _program_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(41418);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88442);function memberOf(world,of,name){
const property={kind:"property",of,key:name,name};switch(of.kind){case"absent":return _values_js__WEBPACK_IMPORTED_MODULE_4__.K$;case"module":return(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.
yN)(world,of,name);case"library":return{kind:"library",from:of.from,path:[...of.path,name],name};case"record":{const field=recordField(world,of,name);const mayBeMethod=of.
scope.file.language==="python"?/^(items|values)$/.test(name):!!of.expr.type;return field.kind==="absent"&&mayBeMethod?property:field}case"list":return/^\d+$/.test(
name)?of.items[Number(name)]?.()??_values_js__WEBPACK_IMPORTED_MODULE_4__.K$:property;case"class":if(of.scope.file.language==="jvm")return(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.
rF)(world,`${of.declared.name}.${name}`,of.scope.file)??property;return instanceMember(world,{kind:"instance",of},name)??property;case"instance":return instanceMember(
world,of,name)??(name==="0"?of:property);case"text":return/^(href|pathname|value|current|0)$/.test(name)?of:property;default:return name==="0"&&of.kind==="resul\
t"&&of.site.scope.file.language==="go"?of:property}}function recordField(world,{expr,scope},name){let unsure;for(const field of expr.fields.toReversed()){const own=()=>(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope);if((field.key?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.Je)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,field.key,scope)):field.name)===name)return unsure?overridden(unsure,own()):own();if(field.name!==void 0&&field.name!=="**")continue;const value=memberOf(
world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope),name);if((0,_values_js__WEBPACK_IMPORTED_MODULE_4__.qp)(value))unsure??=value;else if(value.
kind!=="absent")return value}return unsure??_values_js__WEBPACK_IMPORTED_MODULE_4__.K$}function overridden(over,value){return value.kind==="text"?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
NW)(over,()=>value):value}function fieldsOf(world,{expr,scope}){return expr.fields.flatMap(({name,key,value})=>{if(name!==void 0&&name!=="**")return[[()=>key?(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,key,scope):(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.b6)(name),()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,value,scope)]];const inner=expr.type?void 0:world.once(value,()=>(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,value,scope)));return inner?.kind==="record"?world.once(inner.expr,()=>fieldsOf(world,inner))??[]:[]})}function lineage(world,type,found=[]){if(found.
some(each=>each.declared===type.declared))return found;found.push(type);for(const base of type.declared.bases){const value=(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.
HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,base,type.scope));if(value.kind==="class")lineage(world,value,found)}return found}function methodOf(world,classes,name,self){
for(const{declared,scope}of classes){const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.members,name);const isGo=scope.file.language==="go"&&!(0,
_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.fields,name);const value=isGo?(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.s0)(world,world.program.modules.packageOf(
scope.file.path),`${declared.name}.${name}`):expr&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,scope);if(value)return value.kind==="function"?{...value,
self}:value}return void 0}function instanceMember(world,instance,name){const classes=lineage(world,instance.of);const method=methodOf(world,classes,name,instance);
if(method)return method;const actual=instance.actual?.();if(actual?.kind==="instance"||actual?.kind==="record")return memberOf(world,actual,name);const owner=classes.
find(({declared:declared2})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared2.fields,name));if(!owner&&instance.of.scope.file.language==="go")return void 0;
const declared=()=>owner&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.hR)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
$s)(owner.declared.fields,name),owner.scope),name);const value=literalField(world,instance,name)??storedField(world,instance,classes,name);if(!value||value.kind===
"absent")return declared();return value.kind==="unknown"&&!value.type&&!value.parameter?declared()??value:value}function literalField(world,{of,literal,made},name){
const isData=made&&!(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(of.declared.members,"__init__")&&made.scope.file.language==="python";const[fields,scope]=literal?.
kind==="record"?[literal.expr.fields,literal.scope]:[isData?made.call.args:[],made?.scope];const position=of.declared.fields.findIndex(field2=>field2.name===name);
const field=fields.find((each,index)=>each.name?each.name===name:index===position);return field&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,
scope)}function storedField(world,instance,classes,name){for(const type of classes){const stores=filesStoring(world,type,name).flatMap(file=>file.flow.stores.filter(
store=>store.name===name&&store.value.kind!=="absent").filter(({target})=>!(instance.literal&&target.kind==="typed"&&!target.self)).filter(store=>isOfClass(world,
store,store.target,file,type)).map(store=>({store,file})));const chosen=world.choose(`${type.scope.file.path} ${type.declared.name}.${name}`,stores);if(!chosen)
continue;world.via.add(chosen.file.path);const scope=construction(world,instance,classes,type).scope??{file:chosen.file};const value=world.once(chosen.store,()=>(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,chosen.store.value,scope))??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name);const isSetting=chosen.file.
language==="go"&&value.kind==="text"&&stores.every(({store})=>store.isConditional);return isSetting?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name):value}return void 0}
function filesStoring(world,{declared,scope:{file}},name){if(file.language!=="go")return[file];const{program}=world;const isExported=/^\p{Lu}/u.test(name);const sets=new RegExp(
`\\.${name}(?:, \\w+)? = |\\b${name}:`);const beside=program.matching(`${file.path} .${name}`,()=>program.modules.packageOf(file.path),text=>sets.test(text));if(!isExported)
return beside;const test=text=>text.includes(`.${declared.name}{`)&&(0,_program_js__WEBPACK_IMPORTED_MODULE_3__.Vf)(text,name)&&sets.test(text);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)([...beside,...program.matching(`${declared.name}.${name}`,()=>program.paths,test)])}function isOfClass(world,key,target,file,type){const value=world.once(key,
()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world.apart(),target,{file}));return value?.kind==="instance"&&value.of.declared===type.declared}function construction(world,instance,classes,type){
let site=instance.made;for(const each of classes){const constructor=methodOf(world,[each],"constructor",instance)??methodOf(world,[each],"__init__",instance);if(constructor?.
kind!=="function")continue;const scope=site?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.Ve)(constructor,site):{file:constructor.scope.file};if(each===type)return{
scope};const{functions,calls}=scope.file.flow;const call=calls.find(({name,fn})=>/^(super|__init__)$/.test(name)&&functions[fn??-1]===constructor.fn);site=call&&
{call,scope}}return{site}}}),23291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A:()=>moduleName,
K:()=>Modules});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(51914);class Modules{byName=new Map;byLastName;resolved=new Map;constructor(paths){
for(const path of paths){const name=moduleName(path);(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.byName,`${(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.
e)(path)} ${name}`,()=>({name,paths:[]})).paths.push(path)}const lastName=({name,paths:paths2})=>`${(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.e)(paths2[0])} ${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(name)}`;this.byLastName=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(this.byName.values(),lastName)}packageOf(path){return this.byName.
get(`go ${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}`)?.paths??[]}resolve(from,importer){const language=(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.
e)(importer);const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.resolved,
`${language} ${folder} ${from}`,()=>{const wanted=language==="python"?pythonPath(from):from;if(!/^\.\.?(\/|$)/.test(wanted))return this.search(language,wanted,folder);
const name=withoutIndex(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,wanted).replace(/\.([cm]?[jt]sx?|vue|svelte)$|\/$/,""));return this.byName.get(
`${language} ${name}`)?.paths??[]})}search(language,wanted,folder){if(language==="javascript"){if(!wanted.includes("/")&&!/^[~#$]|^@\w/.test(wanted))return[];const aliased=wanted.
replace(/^[@~#$][^/]*\/|^[@~#$]/,"");wanted=withoutIndex(aliased.replace(/\.([cm]?[jt]sx?|vue|svelte)$/,""))}const parts=wanted.split("/").reverse();const least=language===
"go"?1:parts.length;const ranked=(this.byLastName.get(`${language} ${parts[0]}`)??[]).filter(({name})=>language!=="go"||name!==folder&&parts.length>1).map(({name,
paths})=>({paths,alike:sharedStart(name.split("/").reverse(),parts),near:sharedStart(name.split("/"),folder.split("/")),depth:name.split("/").length})).filter(({
alike})=>alike>=least).sort((a,b)=>b.alike-a.alike||b.near-a.near||a.depth-b.depth);return ranked[0]?.paths??[]}}function moduleName(path){return(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.
e)(path)==="go"?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path):withoutIndex(path.replace(/(\.d)?\.\w+$/,""))}function withoutIndex(name){return/(^|\/)(index|__init__)$/.
test(name)?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(name):name}function pythonPath(from){const dots=/^\.*/.exec(from)[0].length;return(dots>0?`./${"\
../".repeat(dots-1)}`:"")+from.slice(dots).replaceAll(".","/")}function sharedStart(a,b){const index=a.findIndex((part,at)=>part!==b[at]);return index<0?a.length:
index}}),2014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HA:()=>defaultOf,lS:()=>setElsewhere,
rF:()=>inJvm,s0:()=>inPackage,xV:()=>globalNamed,yN:()=>exportOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
22797);var _members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88442);function globalNamed(world,name,file){
let value;if(file.language==="go")value=inPackage(world,world.program.modules.packageOf(file.path),name);else if(file.language==="jvm")value=inJvm(world,name,file);
if(file.language!=="javascript")value??=passedOn(world,file,name);return value??{kind:"library",from:"",path:[name],name}}function exportOf(world,module,name){return findExport(
world,module,name)??{kind:"library",from:module.from,path:[name],name}}function defaultOf(world,value){return value.kind==="module"?exportOf(world,value,"defaul\
t"):value}function findExport(world,{from,importer},name){const{modules:modules2}=world.program;const paths=modules2.resolve(from,importer.path);if(importer.language===
"go")return inPackage(world,paths.length>0?paths:rootPackage(world,from),name);for(const file of world.program.get(paths.filter(path=>path!==importer.path||from.
startsWith(".")))){world.via.add(file.path);const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.exports,name);const value=expr?isImportOf(file,expr,
name)?void 0:exported(world,file,expr):passedOn(world,file,name);if(value)return value;const whole=importer.language==="javascript"&&(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
$s)(file.flow.exports,"default");if(whole)return(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.C5)(world,exported(world,file,whole),name);if(name==="default"&&file.
flow.exports.length>0)return recordOfExports(file)}if(importer.language!=="python")return void 0;const inner=from.endsWith(".")?from+name:`${from}.${name}`;return modules2.
resolve(inner,importer.path).length>0?{kind:"module",from:inner,importer}:void 0}function rootPackage({program},from){const paths=program.modules.packageOf(".");
const declares=text=>/^package (\w+)/m.exec(text)?.[1]===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(from);return from.includes("/")&&program.matching(
`package ${from}`,()=>paths.slice(0,1),declares).length>0?paths:[]}function isImportOf(file,expr,name){const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(
file.flow,expr);if(file.language!=="python"||value.kind!=="member"||value.name!==name)return false;const own=[".",node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path))];return value.of.kind==="import"&&own.includes(value.of.from.replace(/^.*\.(?=\w)/,""))}function recordOfExports(file){
const fields=file.flow.exports.map(binding=>({...binding,start:0,end:0}));return{kind:"record",expr:{kind:"record",fields},scope:{file}}}function passedOn(world,file,name){
const{reexports}=file.flow;return world.once(reexports,()=>{let value;for(const from of reexports)value??=findExport(world,{kind:"module",from,importer:file},name);
return value})}function exported(world,file,expr){world.via.add(file.path);return world.once(expr,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,expr,
{file}))??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)()}function inPackage(world,paths,name){const found=bindingsIn(world,paths,name);const best=found.find(({
kind})=>!isUnset(kind))??found[0];return best&&(best.kind==="absent"?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name):exported(world,best.file,best.expr))}function setElsewhere(world,slot,file){
if(file.language!=="go"||slot.fn!==void 0||!isUnset((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,slot.value).kind))return void 0;const set=bindingsIn(
world,world.program.modules.packageOf(file.path),slot.name).find(({kind})=>!isUnset(kind));return set&&set.file!==file?exported(world,set.file,set.expr):void 0}
function isUnset(kind){return kind==="typed"||kind==="absent"}function bindingsIn(world,paths,name){if(paths.length===0||!/^[\p{L}\p{N}_.]+$/u.test(name))return[];
const[type,method]=name.split(".");const pattern=method?`^func \\([^)]*\\b${type}\\b[^)]*\\) ?${method}\\b`:`^(?:(?:func|type|var|const) |\\t)(?:\\w+, )*${name}\
(?:(?<=^[ftvc].*)\\b|[ ,].*=| +[\\w*[])`;let declares;const test=text=>text.includes(method??name)&&(declares??=new RegExp(pattern,"m")).test(text);return world.
program.matching(`${paths[0]} ${name}`,()=>paths,test).flatMap(file=>{const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.exports,name);const kind=expr&&
(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,expr).kind;return expr&&kind!=="import"?[{file,expr,kind}]:[]})}function inJvm(world,name,file){const own=(0,
_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.exports,name);if(own)return exported(world,file,own);const last=name.split(".").at(-1);const declares=new RegExp(
`(?:class|interface|object)\\s+${last}\\b|(?:val|String(?:\\[])?)\\s+${last}\\b[^=\\n;(),]*=`);const{program}=world;const holders=program.matching(`jvm ${last}`,
()=>program.paths,text=>text.includes(last)&&declares.test(text)).filter(other=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(other.flow.exports,name));const isImported=other=>file.
text.includes(`.${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(other.path).name}.${name}`);const isBeside=other=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(other.path)===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path);const holder=holders.find(isImported)??holders.find(isBeside)??holders[0];
return holder&&exported(world,holder,(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(holder.flow.exports,name))}}),26968:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Dm:()=>frameOf,HJ:()=>parameterValue,Nf:()=>argumentOf,n8:()=>positional});var _callers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
65234);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
88442);function frameOf({frame},fn){while(frame&&frame.fn!==fn)frame=frame.outer;return frame}function positional(world,{call,scope}){return call.args.flatMap(arg=>arg.
name?[]:(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.il)(world,arg.value,scope))}function argumentOf(world,site,index,...names){const{call,scope}=site;const named=call.
args.find(arg=>names.includes(arg.name));if(named)return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,named.value,scope);const given=positional(world,site);
if(given[index])return given[index]();const last=call.args.at(-1);if(last?.value.kind==="spread"&&index>=0){const rest=given.at(-1)?.();if(rest?.kind==="unknown"&&
rest.name==="...")return rest}return last?.name==="**"&&names[0]?(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,last.value,scope),names[0]):_values_js__WEBPACK_IMPORTED_MODULE_3__.K$}function parameterValue(world,fn,index,scope){const frame=frameOf(scope,fn);const parameter=fn.
params[index];const typeOf=()=>parameter.type&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,parameter.type,{file:scope.file});const orDeclared=value=>{
if(!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.qp)(value))return value;const type2=typeOf();if(type2?.kind==="list")return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
Tu)(world,type2,parameter);if(type2?.kind==="record"&&type2.expr.fields[0]?.value.kind==="text")return(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
Tu)(world,type2,parameter,true),"1");if(value.kind==="unknown"&&(value.type||value.parameter))return{...value,type:value.type??type2};if(type2?.kind==="class"&&
value.kind!=="result")return{kind:"instance",of:type2};return value.kind==="unknown"?{...value,name:parameter.name,type:type2}:value};if(frame)return orDeclared(
passed(world,fn,index,frame.site,scope));const type=typeOf();const unbound={kind:"unknown",name:parameter.name,type,parameter:{fn,index}};const fromCaller=()=>{
const caller=world.followsCallers(fn,type,parameter.name)&&world.choose(fn,(0,_callers_js__WEBPACK_IMPORTED_MODULE_0__.G)(world.program,fn,scope.file));if(!caller)
return unbound;world.callers.set(fn,caller.site.call);world.guessed||=caller.guessed;world.via.add(caller.site.scope.file.path);return world.once(parameter,()=>passed(
world,fn,index,caller.site,scope))??unbound};return type?.kind==="class"&&!parameter.rest?{kind:"instance",of:type,actual:fromCaller}:orDeclared(fromCaller())}function passed(world,fn,index,site,scope){
const{name,initial,rest}=fn.params[index];if(rest==="list")return{kind:"list",items:positional(world,site).slice(index)};if(rest==="record"){const isExtra=arg=>!!arg.
name&&!fn.params.some(each=>each.name===arg.name);return{kind:"record",expr:{kind:"record",fields:site.call.args.filter(isExtra)},scope:site.scope}}const afterRest=fn.
params.slice(0,index).some(each=>each.rest);const value=argumentOf(world,site,afterRest?-1:index,name);if(value.kind!=="absent")return value;return initial?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,initial,scope):value}}),41418:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>Program,
LU:()=>NotLoaded,Vf:()=>hasWord});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
60371);var _language_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51914);var _modules_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(23291);class FlowFile{path;language;text;flow;spans;byName;constructor(path,language,text,flow){
this.path=path;this.language=language;this.text=text;this.flow=flow}lineAt(offset){return(this.spans??=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_2__.L)(this.
text))(offset,offset).line}source({start,end}){return this.text.slice(start,end).trim().replace(/\s+/g," ")}callsNamed(name){return(this.byName??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
$z)(this.flow.calls,call=>call.name)).get(name)??[]}}class NotLoaded{load;constructor(load){this.load=load}}class Program{store;paths;modules;texts=new Map;files=new Map;searches=new Map;constructor(store,paths){
this.store=store;this.paths=paths.filter(path=>(0,_language_js__WEBPACK_IMPORTED_MODULE_0__.e)(path));this.modules=new _modules_js__WEBPACK_IMPORTED_MODULE_1__.
K(this.paths)}async select(paths,test){await this.read(paths);return paths.filter(path=>test(this.texts.get(path),(0,_language_js__WEBPACK_IMPORTED_MODULE_0__.e)(
path)))}async loadForCalls(path){const canThin=!this.files.has(path)&&/\.[cm]?[jt]sx?$/.test(path);const flow=canThin?await this.store.get("requests",path):null;
if(flow)return new FlowFile(path,"javascript",this.texts.get(path),flow);return(await this.load([path]))[0]}async load(paths,test=()=>true){const wanted=await this.
select(paths,test);const flows=await Promise.all(wanted.map(path=>this.store.get("flow",path)));wanted.forEach((path,index)=>{(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.files,path,()=>new FlowFile(path,(0,_language_js__WEBPACK_IMPORTED_MODULE_0__.e)(path),this.texts.get(path),flows[index]))});return this.get(wanted)}get(paths){
if(paths.some(path=>!this.files.has(path)))throw new NotLoaded(()=>this.load(paths));return paths.map(path=>this.files.get(path))}matching(key,within,test){const found=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(this.searches,key,()=>{const paths=within();if(paths.some(path=>!this.texts.has(path)))throw new NotLoaded(
()=>this.read(paths));return paths.filter(path=>test(this.texts.get(path)))});return this.get(found)}mentioning(language,...words){const within=()=>this.paths.filter(
path=>(0,_language_js__WEBPACK_IMPORTED_MODULE_0__.e)(path)===language);return this.matching(`${language} ${words}`,within,text=>words.every(word=>hasWord(text,
word)))}async read(paths){const unread=paths.filter(path=>!this.texts.has(path));const texts=await Promise.all(unread.map(path=>this.store.tree.source(path)));unread.
forEach((path,index)=>this.texts.set(path,texts[index]))}}function hasWord(text,word){for(let at=text.indexOf(word);at>=0&&word!=="";at=text.indexOf(word,at+1)){
if(!/\w/.test((text[at-1]??"")+(text[at+word.length]??"")))return true}return false}}),88442:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Je:()=>stringOf,K$:()=>NOTHING,L5:()=>unknown,Xe:()=>piecesOf,b0:()=>libraryName,b6:()=>textOf,qp:()=>isOpaque});const NOTHING={
kind:"absent"};function unknown(name=""){return{kind:"unknown",name}}function isOpaque(value){return"name"in value}function textOf(...parts){const pieces=parts.
map((part,index)=>{if(typeof part==="string")return{text:part};const before=parts[index-1];const isVersion=part.text===void 0&&part.digits&&typeof before==="obj\
ect"&&/\bv$/.test(before.text??"");return isVersion?{text:part.digits}:part});return{kind:"text",pieces}}function piecesOf(value){if(value.kind==="text")return value.
pieces;if(value.kind==="number")return[{name:"number",digits:value.digits}];const method=/^net\/http\.Method(\w+)$/.exec(libraryName(value)??"")?.[1];if(method)
return[{text:method.toUpperCase()}];let source=value;while(source.kind==="property"&&source.key!=="[]")source=source.of;const parameterOf=source.kind==="unknown"?
source.parameter?.fn:void 0;return[{name:isOpaque(value)?value.name:"",parameterOf,isItem:source.kind==="property"}]}function stringOf(value){if(value.kind!=="t\
ext"||value.pieces.some(piece=>piece.text===void 0))return void 0;return value.pieces.map(piece=>piece.text).join("")}function libraryName(value){if(value.kind!==
"library")return void 0;return[value.from,...value.path].filter(part=>part!==""&&part!=="default").join(".")}}),20002:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>World,y:()=>explore});var _program_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(41418);const MOST_STEPS=1e4;
const MOST_DEPTH=250;class World{program;followsCallers;script;active;via=new Set;guessed=false;steps=0;callers=new Map;decided=new Map;trail=[];depth=0;constructor(program,followsCallers=()=>false,script=[],active=[]){
this.program=program;this.followsCallers=followsCallers;this.script=script;this.active=active}choose(key,options){if(options.length<2)return options[0];let index=this.
decided.get(key);if(index===void 0){index=this.script[this.trail.length]??0;this.trail.push({index,count:options.length});this.decided.set(key,index)}return options[index%
options.length]}assume(key,index){if(!this.decided.has(key))this.decided.set(key,index);return this.decided.get(key)===index}once(key,work,frame){if(this.active.
some(each=>each.key===key&&each.frame===frame))return void 0;this.active.push({key,frame});const result=work();this.active.pop();return result}apart(){return new World(
this.program,void 0,[],this.active)}enter(){if(++this.steps>MOST_STEPS||this.depth>=MOST_DEPTH)return false;this.depth++;return true}leave(){this.depth--}next(){
const last=this.trail.findLastIndex(({index,count})=>index+1<count);if(last<0)return void 0;return this.trail.slice(0,last+1).map(({index},at)=>at===last?index+
1:index)}}async function explore(program,{followsCallers,budget},ask){const answers=[];let script=[];for(let spent=0;script&&spent<budget;){const world=new World(
program,followsCallers,script);try{const answer=ask(world);if(answer!==void 0)answers.push(answer);script=world.next();spent+=world.steps+1}catch(error){if(!(error instanceof
_program_js__WEBPACK_IMPORTED_MODULE_0__.LU))throw error;await error.load()}}return{answers,complete:!script}}})};
