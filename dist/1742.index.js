export const id=1742;export const ids=[1742];export const modules={65234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
95601:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ow:()=>calleeOf,Ve:()=>enter,_3:()=>evaluate,
hR:()=>instanceOf,FK:()=>isInside,Tu:()=>itemOf,NW:()=>orElse,pb:()=>returnedBy,il:()=>spread});var members=__webpack_require__(37337);var parameters=__webpack_require__(
26968);var flow_values=__webpack_require__(88442);;const SAME=/^(String|str|string|list|tuple|sorted|encodeURI|Object\.freeze|Promise\.resolve|strings\.Trim\w*|path\.Clean|net\/url\.Parse|(vue\.)?(ref|unref|reactive|readonly)|(react\.|React\.)?useCallback)$/;
const SAME_METHODS=/^(toString|String|trim\w*|[lr]?strip|remove(pre|suf)fix|bind)$/;const ESCAPES=/^(encodeURIComponent|net\/url\.(Path|Query)Escape|urllib\.parse\.quote(_plus)?|strconv\.\w+)$/;
const JOINS=/^((node:)?path\.(posix\.)?[jJ]oin|net\/url\.JoinPath|(os\.path|posixpath)\.join|url-join|ufo\.joinURL)$/;const COMPUTES=/^((vue\.)?computed|(react\.|React\.)?useMemo)$/;
function callBuiltin(world,callee,site){const arg=index=>(0,parameters.Nf)(world,site,index);const all=()=>(0,parameters.n8)(world,site).map(lazy=>lazy());if(callee.
kind==="property")return callMethod(world,callee.of,callee.key,site);const name=(0,flow_values.b0)(callee);if(name===void 0)return void 0;if(SAME.test(name))return arg(
0);if(ESCAPES.test(name))return(0,flow_values.L5)((0,flow_values.Xe)(arg(0)).find(piece=>piece.text===void 0)?.name);if(JOINS.test(name))return joinPath(all());
if(COMPUTES.test(name)){const compute=arg(0);return compute.kind==="function"?returnedBy(world,compute,site):void 0}switch(name){case"fmt.Sprintf":return format(
arg(0),/%[-+# \d.]*[a-z]/g,(_,index)=>arg(index+1));case"strings.Join":return callMethod(world,arg(0),"join",site,arg(1));case"URL":return resolveUrl(arg(1),arg(
0));case"urllib.parse.urljoin":return resolveUrl(arg(0),arg(1));case"os.getenv":case"os.environ.get":return orElse((0,flow_values.L5)((0,flow_values.Je)(arg(0))),
()=>arg(1));case"Object.entries":case"Object.values":return callMethod(world,arg(0),name==="Object.values"?"values":"items",site);default:return void 0}}function callMethod(world,of,name,site,first){
const arg=(index,...names2)=>(0,parameters.Nf)(world,site,index,...names2);if(SAME_METHODS.test(name))return of;if(of.kind==="record"&&(name==="items"||name==="\
values")){const entry=([key,value])=>name==="values"?value:()=>({kind:"list",items:[()=>(0,flow_values.b6)(key),value]});return{kind:"list",items:(0,members.Pf)(
world,of).map(entry)}}if(name==="join"&&(of.kind==="list"||of.kind==="text")){const[list,separator]=of.kind==="list"?[of,first??arg(0)]:[arg(0),of];if(list.kind!==
"list")return void 0;return(0,flow_values.b6)(...list.items.flatMap((item,index)=>[...index?(0,flow_values.Xe)(separator):[],...(0,flow_values.Xe)(item())]))}if(name===
"JoinPath")return joinPath([of,...(0,parameters.n8)(world,site).map(lazy=>lazy())]);if(/^replace(All)?$/.test(name))return replaced(of,(0,flow_values.Je)(arg(0)),
()=>arg(1));if(of.kind!=="text")return void 0;switch(name){case"%":return format(of,/%(?:\(\w+\))?[sdr]/g,(_,index)=>arg(index));case"format":return format(of,/\{\w*\}/g,
(field,index)=>{const key=field.slice(1,-1);return/^\d*$/.test(key)?arg(key?Number(key):index):arg(-1,key)});case"concat":return(0,flow_values.b6)(...of.pieces,
...(0,parameters.n8)(world,site).flatMap(lazy=>(0,flow_values.Xe)(lazy())));case"toUpperCase":case"toLowerCase":case"upper":case"lower":{const convert=text=>/upper/i.
test(name)?text.toUpperCase():text.toLowerCase();return(0,flow_values.b6)(...of.pieces.map(piece=>piece.text?{...piece,text:convert(piece.text)}:piece))}default:
return void 0}}function replaced(of,search,replacement){if(of.kind!=="text"||!search)return of;return format(of,new RegExp(search.replace(/\W/g,"\\$&"),"g"),replacement)}
function format(template,field,fill){let filled=0;const pieces=(0,flow_values.Xe)(template).flatMap(piece=>{if(piece.text===void 0)return[piece];const fields=piece.
text.match(field)??[];return piece.text.split(field).flatMap((text,index)=>{const value=fields[index]===void 0?[]:(0,flow_values.Xe)(fill(fields[index],filled++));
return[{...piece,text},...value]})});return(0,flow_values.b6)(...pieces)}function joinPath(parts){const pieces=parts.filter(part=>(0,flow_values.Je)(part)!=="").
map(flow_values.Xe);return(0,flow_values.b6)(...pieces.flatMap((part,index)=>index>0&&!part[0]?.text?.startsWith("/")?["/",...part]:part))}function resolveUrl(base,path){
const start=(0,flow_values.Xe)(path)[0]?.text;if(base.kind==="absent"||start&&/^\w+:\/\//.test(start))return path;const host=/^\w+:\/\/[^/]+/.exec((0,flow_values.
Xe)(base)[0]?.text??"")?.[0];return start?.startsWith("/")?(0,flow_values.b6)(host??"",...(0,flow_values.Xe)(path)):joinPath([base,path])}var names=__webpack_require__(
2014);;function evaluate(world,expr,scope){if(!world.enter())return(0,flow_values.L5)();const value=evaluate_valueOf(world,expr,scope);world.leave();return value}
function evaluate_valueOf(world,expr,scope){const{file}=scope;switch(expr.kind){case"text":return{kind:"text",pieces:[{text:expr.text,from:expr,file}]};case"fla\
g":case"number":case"absent":return expr;case"unknown":case"spread":return(0,flow_values.L5)();case"join":return joined(expr.parts.map(part=>evaluate(world,part,
scope)));case"either":return evaluate(world,world.choose(expr.test===void 0?expr:`${file.path} ${expr.test}`,expr.of),scope);case"fallback":return orElse(evaluate(
world,expr.value,scope),()=>evaluate(world,expr.otherwise,scope));case"slot":{const slot=file.flow.slots[expr.id];const own=slot.fn===void 0?{file}:scope;const value=world.
once(slot,()=>evaluate(world,slot.value,own),own.frame)??(0,flow_values.L5)();return(0,flow_values.qp)(value)&&value.kind!=="library"?{...value,name:slot.name}:
value}case"name":return(0,names.xV)(world,expr.name,file);case"import":return{kind:"module",from:expr.from,importer:file};case"param":return(0,parameters.HJ)(world,
file.flow.functions[expr.fn],expr.index,scope);case"typed":return expr.self&&selfOf(scope)||instanceOf(evaluate(world,expr.type,scope));case"member":return(0,members.
C5)(world,evaluate(world,expr.of,scope),expr.name);case"index":{const of=evaluate(world,expr.of,scope);const key=(0,flow_values.Je)(evaluate(world,expr.key,scope));
return key===void 0?(0,members.C5)(world,itemOf(world,of,expr,true),"1"):(0,members.C5)(world,of,key)}case"item":return itemOf(world,evaluate(world,expr.of,scope),
expr,expr.pair);case"list":return{kind:"list",items:expr.items.flatMap(item=>spread(world,item,scope))};case"record":{const literal={kind:"record",expr,scope};const type=expr.
type&&evaluate(world,expr.type,scope);return type?.kind==="class"?{kind:"instance",of:type,literal}:literal}case"function":return{kind:"function",fn:file.flow.functions[expr.
id],scope};case"class":return{kind:"class",declared:file.flow.classes[expr.id],scope};case"call":return resultOf(world,{call:file.flow.calls[expr.id],scope})}}function joined(values){
if(values.every(value=>value.kind==="list"))return{kind:"list",items:values.flatMap(list=>list.items)};return(0,flow_values.b6)(...values.flatMap(flow_values.Xe))}
function orElse(value,otherwise){if(value.kind==="absent"||(0,flow_values.Je)(value)==="")return otherwise();if(!(0,flow_values.qp)(value)||value.kind==="unknow\
n"&&value.parameter)return value;const other=otherwise();const isUrl=other.kind==="text"&&other.pieces.some(piece=>/\/./.test(piece.text??""));return isUrl||other.
kind==="instance"||other.kind==="result"?other:value}function selfOf({frame}){while(frame&&!frame.self)frame=frame.outer;return frame?.self}function instanceOf(type,name=""){
return type.kind==="class"?{kind:"instance",of:type}:{kind:"unknown",name,type}}function spread(world,expr,scope){if(expr.kind!=="spread")return[()=>evaluate(world,
expr,scope)];const list=evaluate(world,expr.of,scope);return list.kind==="list"?list.items:list.kind==="absent"?[]:[()=>(0,flow_values.L5)("...")]}function itemOf(world,of,key,pair=false){
if(of.kind==="record"){const[name,value]=world.choose(key,(0,members.Pf)(world,of))??[];if(name===void 0)return(0,flow_values.L5)();return pair?{kind:"list",items:[
()=>(0,flow_values.b6)(name),value]}:(0,flow_values.b6)(name)}const item=of.kind==="list"&&world.choose(key,of.items)||(()=>({kind:"property",of,key:"[]",name:""}));
return pair?{kind:"list",items:[flow_values.L5,item]}:item()}function calleeOf(world,{call,scope}){return(0,names.HA)(world,evaluate(world,call.callee,scope))}function enter({
fn,scope,self},site){const frame={fn,site,self,outer:scope.frame};return{file:scope.file,frame}}function resultOf(world,site){const callee=calleeOf(world,site);
if(callee.kind==="class")return{kind:"instance",of:callee,made:site};if(callee.kind==="function")return returnedBy(world,callee,site);return callBuiltin(world,callee,
site)??{kind:"result",callee,site,name:site.call.name}}function returnedBy(world,callee,site){if(isInside(callee,site))return(0,flow_values.L5)(callee.fn.name);
const returned=world.choose(callee.fn.returns,callee.fn.returns);const value=returned?evaluate(world,returned,enter(callee,site)):flow_values.K$;return value.kind===
"absent"?(0,flow_values.L5)(callee.fn.name):value}function isInside(callee,site){const frame=(0,parameters.Dm)(site.scope,site.scope.file.flow.functions[site.call.
fn??-1]);return frame!==void 0&&(frame.fn===callee.fn||isInside(callee,frame.site))}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
Tu)(this.world,{kind:"list",items},args),written)}chained(){const{call,scope}=this.site;const{flow}=scope.file;const next=flow.calls.find(({callee})=>{const of=callee.
kind==="member"?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,callee.of):void 0;return of?.kind==="call"&&flow.calls[of.id]===call});const invocation=next&&
new Invocation(this.world,{call:next,scope});return invocation?[invocation,...invocation.chained()]:[]}}}),51914:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>languageOf});var _source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63871);const BY_GRAMMAR={go:"\
go",typescript:"javascript",tsx:"javascript",python:"python",java:"jvm",kotlin:"jvm"};function languageOf(path){return/^html?$/.test((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.
je)(path))?"javascript":BY_GRAMMAR[(0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.Le)(path)??""]}}),37337:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C5:()=>memberOf,NY:()=>methodOf,OZ:()=>lineage,Pf:()=>fieldsOf});var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _names_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(2014);var _program_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
41418);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88442);function memberOf(world,of,name){const property={kind:"property",of,key:name,name};
switch(of.kind){case"absent":return _values_js__WEBPACK_IMPORTED_MODULE_4__.K$;case"module":return(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.yN)(world,of,name);case"\
library":return{kind:"library",from:of.from,path:[...of.path,name],name};case"record":{const field=recordField(world,of,name);const mayBeMethod=of.scope.file.language===
"python"?/^(items|values)$/.test(name):!!of.expr.type;return field.kind==="absent"&&mayBeMethod?property:field}case"list":return/^\d+$/.test(name)?of.items[Number(
name)]?.()??_values_js__WEBPACK_IMPORTED_MODULE_4__.K$:property;case"class":if(of.scope.file.language==="jvm")return(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.rF)(
world,`${of.declared.name}.${name}`,of.scope.file)??property;return instanceMember(world,{kind:"instance",of},name)??property;case"instance":return instanceMember(
world,of,name)??(name==="0"?of:property);case"text":return/^(href|pathname|value|current|0)$/.test(name)?of:property;default:return name==="0"&&of.kind==="resul\
t"&&of.site.scope.file.language==="go"?of:property}}function recordField(world,{expr,scope},name){let unsure;for(const field of expr.fields.toReversed()){const own=()=>(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope);if(field.name===name)return unsure?overridden(unsure,own()):own();if(field.name!==void 0&&
field.name!=="**")continue;const value=memberOf(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope),name);if((0,_values_js__WEBPACK_IMPORTED_MODULE_4__.
qp)(value))unsure??=value;else if(value.kind!=="absent")return value}return unsure??_values_js__WEBPACK_IMPORTED_MODULE_4__.K$}function overridden(over,value){return value.
kind==="text"?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.NW)(over,()=>value):value}function fieldsOf(world,{expr,scope}){return expr.fields.flatMap(({name,value})=>name?
[[name,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,value,scope)]]:[])}function lineage(world,type,found=[]){if(found.some(each=>each.declared===type.
declared))return found;found.push(type);for(const base of type.declared.bases){const value=(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.HA)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,base,type.scope));if(value.kind==="class")lineage(world,value,found)}return found}function methodOf(world,classes,name,self){for(const{declared,scope}of classes){
const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared.members,name);const isGo=scope.file.language==="go"&&!(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
$s)(declared.fields,name);const value=isGo?(0,_names_js__WEBPACK_IMPORTED_MODULE_2__.s0)(world,world.program.modules.packageOf(scope.file.path),`${declared.name}\
.${name}`):expr&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,expr,scope);if(value)return value.kind==="function"?{...value,self}:value}return void 0}
function instanceMember(world,instance,name){const classes=lineage(world,instance.of);const method=methodOf(world,classes,name,instance);if(method)return method;
const actual=instance.actual?.();if(actual?.kind==="instance"||actual?.kind==="record")return memberOf(world,actual,name);const owner=classes.find(({declared:declared2})=>(0,
_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(declared2.fields,name));if(!owner&&instance.of.scope.file.language==="go")return void 0;const declared=()=>owner&&(0,
_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.hR)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(owner.declared.
fields,name),owner.scope),name);const value=literalField(world,instance,name)??storedField(world,instance,classes,name);if(!value||value.kind==="absent")return declared();
return value.kind==="unknown"&&!value.type&&!value.parameter?declared()??value:value}function literalField(world,{of,literal,made},name){const isData=made&&!(0,
_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(of.declared.members,"__init__")&&made.scope.file.language==="python";const[fields,scope]=literal?.kind==="record"?[literal.
expr.fields,literal.scope]:[isData?made.call.args:[],made?.scope];const position=of.declared.fields.findIndex(field2=>field2.name===name);const field=fields.find(
(each,index)=>each.name?each.name===name:index===position);return field&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field.value,scope)}function storedField(world,instance,classes,name){
for(const type of classes){const stores=filesStoring(world,type,name).flatMap(file=>file.flow.stores.filter(store=>store.name===name&&store.value.kind!=="absent").
filter(({target})=>!(instance.literal&&target.kind==="typed"&&!target.self)).filter(store=>isOfClass(world,store,store.target,file,type)).map(store=>({store,file})));
const chosen=world.choose(`${type.scope.file.path} ${type.declared.name}.${name}`,stores);if(!chosen)continue;world.via.add(chosen.file.path);const scope=constructorScope(
world,instance,classes,type)??{file:chosen.file};const value=world.once(chosen.store,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,chosen.store.value,
scope))??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name);const isSetting=chosen.file.language==="go"&&value.kind==="text"&&stores.every(({store})=>store.isConditional);
return isSetting?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name):value}return void 0}function filesStoring(world,{declared,scope:{file}},name){if(file.language!==
"go")return[file];const{program}=world;const isExported=/^\p{Lu}/u.test(name);const sets=new RegExp(`\\.${name}(?:, \\w+)? = |\\b${name}:`);const beside=program.
matching(`${file.path} .${name}`,()=>program.modules.packageOf(file.path),text=>sets.test(text));if(!isExported||beside.length>0)return beside;const test=text=>text.
includes(`.${declared.name}{`)&&(0,_program_js__WEBPACK_IMPORTED_MODULE_3__.Vf)(text,name)&&sets.test(text);return program.matching(`${declared.name}.${name}`,()=>program.
paths,test)}function isOfClass(world,key,target,file,type){const value=world.once(key,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world.apart(),target,
{file}));return value?.kind==="instance"&&value.of.declared===type.declared}function constructorScope(world,instance,classes,type){let site=instance.made;for(const each of classes){
const constructor=methodOf(world,[each],"constructor",instance)??methodOf(world,[each],"__init__",instance);if(constructor?.kind!=="function")continue;const scope=site?
(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.Ve)(constructor,site):{file:constructor.scope.file};if(each===type)return scope;const{functions,calls}=scope.file.flow;
const call=calls.find(({name,fn})=>/^(super|__init__)$/.test(name)&&functions[fn??-1]===constructor.fn);site=call&&{call,scope}}return void 0}}),23291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>moduleName,K:()=>Modules});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
51914);class Modules{byName=new Map;byLastName;resolved=new Map;constructor(paths){for(const path of paths){const name=moduleName(path);(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
kY)(this.byName,`${(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.e)(path)} ${name}`,()=>({name,paths:[]})).paths.push(path)}const lastName=({name,paths:paths2})=>`${(0,
_language_js__WEBPACK_IMPORTED_MODULE_1__.e)(paths2[0])} ${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(name)}`;this.byLastName=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
$z)(this.byName.values(),lastName)}packageOf(path){return this.byName.get(`go ${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}`)?.paths??[]}resolve(from,importer){
const language=(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.e)(importer);const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
kY)(this.resolved,`${language} ${folder} ${from}`,()=>{const wanted=language==="python"?pythonPath(from):from;if(!/^\.\.?(\/|$)/.test(wanted))return this.search(
language,wanted,folder);const name=withoutIndex(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,wanted).replace(/\.([cm]?[jt]sx?|vue|svelte)$|\/$/,""));
return this.byName.get(`${language} ${name}`)?.paths??[]})}search(language,wanted,folder){if(language==="javascript"){if(!wanted.includes("/")&&!/^[~#$]|^@\w/.test(
wanted))return[];const aliased=wanted.replace(/^[@~#$][^/]*\/|^[@~#$]/,"");wanted=withoutIndex(aliased.replace(/\.([cm]?[jt]sx?|vue|svelte)$/,""))}const parts=wanted.
split("/").reverse();const least=language==="go"?1:parts.length;const ranked=(this.byLastName.get(`${language} ${parts[0]}`)??[]).filter(({name})=>language!=="g\
o"||name!==folder&&parts.length>1).map(({name,paths})=>({paths,alike:sharedStart(name.split("/").reverse(),parts),near:sharedStart(name.split("/"),folder.split(
"/")),depth:name.split("/").length})).filter(({alike})=>alike>=least).sort((a,b)=>b.alike-a.alike||b.near-a.near||a.depth-b.depth);return ranked[0]?.paths??[]}}
function moduleName(path){return(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.e)(path)==="go"?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path):withoutIndex(
path.replace(/(\.d)?\.\w+$/,""))}function withoutIndex(name){return/(^|\/)(index|__init__)$/.test(name)?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(name):
name}function pythonPath(from){const dots=/^\.*/.exec(from)[0].length;return(dots>0?`./${"../".repeat(dots-1)}`:"")+from.slice(dots).replaceAll(".","/")}function sharedStart(a,b){
const index=a.findIndex((part,at)=>part!==b[at]);return index<0?a.length:index}}),2014:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{HA:()=>defaultOf,rF:()=>inJvm,s0:()=>inPackage,xV:()=>globalNamed,yN:()=>exportOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95601);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22797);var _members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
88442);function globalNamed(world,name,file){let value;if(file.language==="go")value=inPackage(world,world.program.modules.packageOf(file.path),name);else if(file.
language==="jvm")value=inJvm(world,name,file);if(file.language!=="javascript")value??=passedOn(world,file,name);return value??{kind:"library",from:"",path:[name],
name}}function exportOf(world,module,name){return findExport(world,module,name)??{kind:"library",from:module.from,path:[name],name}}function defaultOf(world,value){
return value.kind==="module"?exportOf(world,value,"default"):value}function findExport(world,{from,importer},name){const{modules:modules2}=world.program;const paths=modules2.
resolve(from,importer.path);if(importer.language==="go")return inPackage(world,paths.length>0?paths:rootPackage(world,from),name);for(const file of world.program.
get(paths.filter(path=>path!==importer.path||from.startsWith(".")))){world.via.add(file.path);const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.
exports,name);const value=expr?isImportOf(file,expr,name)?void 0:exported(world,file,expr):passedOn(world,file,name);if(value)return value;const whole=importer.
language==="javascript"&&(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.exports,"default");if(whole)return(0,_members_js__WEBPACK_IMPORTED_MODULE_3__.C5)(
world,exported(world,file,whole),name);if(name==="default"&&file.flow.exports.length>0)return recordOfExports(file)}if(importer.language!=="python")return void 0;
const inner=from.endsWith(".")?from+name:`${from}.${name}`;return modules2.resolve(inner,importer.path).length>0?{kind:"module",from:inner,importer}:void 0}function rootPackage({
program},from){const paths=program.modules.packageOf(".");const declares=text=>/^package (\w+)/m.exec(text)?.[1]===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
basename(from);return from.includes("/")&&program.matching(`package ${from}`,()=>paths.slice(0,1),declares).length>0?paths:[]}function isImportOf(file,expr,name){
const value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,expr);if(file.language!=="python"||value.kind!=="member"||value.name!==name)return false;const own=[
".",node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path))];return value.of.kind==="import"&&own.
includes(value.of.from.replace(/^.*\.(?=\w)/,""))}function recordOfExports(file){const fields=file.flow.exports.map(binding=>({...binding,start:0,end:0}));return{
kind:"record",expr:{kind:"record",fields},scope:{file}}}function passedOn(world,file,name){const{reexports}=file.flow;return world.once(reexports,()=>{let value;
for(const from of reexports)value??=findExport(world,{kind:"module",from,importer:file},name);return value})}function exported(world,file,expr){world.via.add(file.
path);return world.once(expr,()=>(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,expr,{file}))??(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)()}function inPackage(world,paths,name){
if(paths.length===0||!/^[\p{L}\p{N}_.]+$/u.test(name))return void 0;const[type,method]=name.split(".");const pattern=method?`^func \\([^)]*\\b${type}\\b[^)]*\\) ?${method}\
\\b`:`^(?:(?:func|type|var|const) |\\t)(?:\\w+, )*${name}(?:(?<=^[ftvc].*)\\b|[ ,].*=| +[\\w*[])`;let declares;const test=text=>text.includes(method??name)&&(declares??=
new RegExp(pattern,"m")).test(text);const found=world.program.matching(`${paths[0]} ${name}`,()=>paths,test).flatMap(file=>{const expr=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
$s)(file.flow.exports,name);const kind=expr&&(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(file.flow,expr).kind;return expr&&kind!=="import"?[{file,expr,isSet:kind!==
"typed"&&kind!=="absent"}]:[]});const best=found.find(({isSet})=>isSet)??found[0];return best&&(best.isSet||(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.t7)(best.file.
flow,best.expr).kind==="typed"?exported(world,best.file,best.expr):(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.L5)(name))}function inJvm(world,name,file){const own=(0,
_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(file.flow.exports,name);if(own)return exported(world,file,own);const last=name.split(".").at(-1);const declares=new RegExp(
`(?:class|interface|object)\\s+${last}\\b|(?:val|String(?:\\[])?)\\s+${last}\\b[^=\\n;(),]*=`);const{program}=world;const holders=program.matching(`jvm ${last}`,
()=>program.paths,text=>text.includes(last)&&declares.test(text)).filter(other=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(other.flow.exports,name));const isImported=other=>file.
text.includes(`.${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(other.path).name}.${name}`);const isBeside=other=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(other.path)===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file.path);const holder=holders.find(isImported)??holders.find(isBeside)??holders[0];
return holder&&exported(world,holder,(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.$s)(holder.flow.exports,name))}}),26968:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Dm:()=>frameOf,HJ:()=>parameterValue,Nf:()=>argumentOf,n8:()=>positional,xg:()=>isReached});var _callers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
65234);var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
88442);function frameOf({frame},fn){while(frame&&frame.fn!==fn)frame=frame.outer;return frame}function positional(world,{call,scope}){return call.args.flatMap(arg=>arg.
name?[]:(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.il)(world,arg.value,scope))}function argumentOf(world,site,index,...names){const{call,scope}=site;const named=call.
args.find(arg=>names.includes(arg.name));if(named)return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,named.value,scope);const given=positional(world,site);
if(given[index])return given[index]();const last=call.args.at(-1);if(last?.value.kind==="spread"&&index>=0){const rest=given.at(-1)?.();if(rest?.kind==="unknown"&&
rest.name==="...")return rest}return last?.name==="**"&&names[0]?(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,last.value,scope),names[0]):_values_js__WEBPACK_IMPORTED_MODULE_3__.K$}function parameterValue(world,fn,index,scope){const frame=frameOf(scope,fn);const parameter=fn.
params[index];const typeOf=()=>parameter.type&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,parameter.type,{file:scope.file});const orDeclared=value=>{
if(!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.qp)(value))return value;const type2=typeOf();if(type2?.kind==="list")return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
Tu)(world,type2,parameter);if(value.kind==="unknown"&&(value.type||value.parameter))return{...value,type:value.type??type2};if(type2?.kind==="class"&&value.kind!==
"result")return{kind:"instance",of:type2};return value.kind==="unknown"?{...value,name:parameter.name,type:type2}:value};if(frame)return orDeclared(passed(world,
fn,index,frame.site,scope));const type=typeOf();const unbound={kind:"unknown",name:parameter.name,type,parameter:{fn,index}};const fromCaller=()=>{const caller=world.
followsCallers(fn,type)&&world.choose(fn,(0,_callers_js__WEBPACK_IMPORTED_MODULE_0__.G)(world.program,fn,scope.file));if(!caller)return unbound;world.callers.set(
fn,caller.site.call);world.guessed||=caller.guessed;world.via.add(caller.site.scope.file.path);return world.once(parameter,()=>passed(world,fn,index,caller.site,
scope))??unbound};return type?.kind==="class"&&!parameter.rest?{kind:"instance",of:type,actual:fromCaller}:orDeclared(fromCaller())}function passed(world,fn,index,site,scope){
const{name,initial,rest}=fn.params[index];if(rest==="list")return{kind:"list",items:positional(world,site).slice(index)};if(rest==="record"){const isExtra=arg=>!!arg.
name&&!fn.params.some(each=>each.name===arg.name);return{kind:"record",expr:{kind:"record",fields:site.call.args.filter(isExtra)},scope:site.scope}}const afterRest=fn.
params.slice(0,index).some(each=>each.rest);const value=argumentOf(world,site,afterRest?-1:index,name);if(value.kind!=="absent")return value;return initial?(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.
_3)(world,initial,scope):site.scope.file.language==="go"?(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.L5)(name):value}function isReached(world,{call,scope}){return(call.
when??[]).every(({test,holds,param})=>{const value=param&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,param,scope);if(value?.kind==="flag"&&value.on!==
holds)return false;return world.assume(`${scope.file.path} ${test}`,holds?0:1)})}}),41418:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>Program,LU:()=>NotLoaded,Vf:()=>hasWord});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
_program_js__WEBPACK_IMPORTED_MODULE_0__.LU))throw error;await error.load()}}return{answers,complete:!script}}}),67280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{FB:()=>same,Ms:()=>entryOf,Os:()=>group,__:()=>each,w3:()=>verb});function each(names,entry){return Object.fromEntries(
names.split(" ").map(name=>[name,entry]))}function entryOf(table,name){return name!==void 0&&Object.hasOwn(table,name)?table[name]:void 0}function verb(call){return{
method:call.name.toUpperCase(),path:call.arg(0,"path","rule")}}function same(){return{}}function group(call){return{prefix:call.arg(0)}}}),40138:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>CHI_VERBS,z:()=>chi});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const CHI_VERBS="\
Get Post Put Patch Delete Head Options Connect Trace";const chi={language:"go",imported:/"github\.com\/go-chi\/chi[/"]/,module:/^github\.com\/go-chi\/chi(\/v\d+)?\./,
creates:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("NewRouter NewMux",()=>({role:"either"})),types:{Mux:"either",Router:"part"},derives:{With:_framework_js__WEBPACK_IMPORTED_MODULE_0__.
FB,Group:_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB,Route:_framework_js__WEBPACK_IMPORTED_MODULE_0__.Os},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)(CHI_VERBS,call=>call.count===2?(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.w3)(call):void 0),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handle \
HandleFunc",call=>({method:"ANY",path:call.arg(0),children:[call.arg(1).value],prefixRule:"ignore"})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Meth\
od MethodFunc",call=>({method:call.arg(0),path:call.arg(1)})),Mount:call=>({method:"MOUNT",path:call.arg(0),children:[call.arg(1).value]}),Route:call=>({method:"\
MOUNT",path:call.arg(0),children:[call.arg(1).value],callsBack:true}),Group:call=>({children:[call.arg(0).value],callsBack:true})},slashIsPrefix:true}}),14611:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>echo});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const echo={language:"go",imported:/"github\.com\/labstack\/echo[/"]/,
module:/^github\.com\/labstack\/echo(\/v\d+)?\./,creates:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("New NewWithConfig",()=>({role:"app"})),types:{Echo:"\
app",Group:"part"},derives:{Group:_framework_js__WEBPACK_IMPORTED_MODULE_0__.Os,Host:_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("GET POST PUT PATCH DELETE HEAD OPTIONS CONNECT TRACE Any",_framework_js__WEBPACK_IMPORTED_MODULE_0__.w3),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)(
"Add Match",call=>call.count>2?{method:call.arg(0),path:call.arg(1)}:void 0),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("File FileFS",call=>call.count>
1?{method:"GET",path:call.arg(0)}:void 0),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Static StaticFS",call=>({method:"MOUNT",path:call.arg(0)}))}}}),
78292:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ly:()=>JAVASCRIPT_VERBS,wE:()=>route,xH:()=>express});
var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);var _framework_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(67280);const JAVASCRIPT_VERBS="\
get post put patch delete head options all";const express={language:"javascript",imported:/['"]express(-promise-router)?['"]/,module:/^express(-serve-static-core)?(\.|$|-(?=promise-router))/,
creates:{"":()=>({role:"app"}),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.__)("Router promise-router",()=>({role:"part"}))},types:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.
__)("Express Application","app"),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.__)("Router IRouter","part")},derives:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.
__)(`${JAVASCRIPT_VERBS} use set enable disable`,_framework_js__WEBPACK_IMPORTED_MODULE_1__.FB),route:call=>({prefix:call.arg(0),hasPath:true})},registers:{...(0,
_framework_js__WEBPACK_IMPORTED_MODULE_1__.__)(JAVASCRIPT_VERBS,route),use},slashIsPrefix:true};function route(call,on){const method=call.name==="all"?"ANY":call.
name.toUpperCase();if(on.hasPath)return{method};const hasHandler=call.count>1||call.site.call.args[0]?.value.kind==="spread";return hasHandler?{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.
w3)(call),method}:void 0}function use(call){const values=Array.from({length:call.count},(_,index)=>call.arg(index).one().value);const first=values[0];const isSetting=!!first&&
call.count>1&&(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.qp)(first)&&/path|prefix|base|url|route$/i.test(first.name);if(first?.kind!=="text"&&!isSetting)return{
children:values};const last=values.at(-1);return{method:mayServe(last)?"MOUNT":void 0,path:call.arg(0),children:values.slice(1)}}function mayServe(value){const name=(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.b0)(value.kind==="result"?value.callee:value)??"";return(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.qp)(value)&&
!/^(cors|helmet|morgan|compression|express\.(json|raw|text|urlencoded)|body-parser|cookie-|passport|express-(rate|session))/.test(name)}}),97622:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>fastapi});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const fastapi={language:"py\
thon",imported:/\b(from|import) fastapi\b/,module:/^fastapi\.(routing\.|applications\.)?/,creates:{FastAPI:()=>({role:"app"}),APIRouter:call=>({role:"part",prefix:call.
arg(-1,"prefix")})},types:{FastAPI:"app",APIRouter:"part"},derives:{},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("get post put patch delete\
 head options trace",_framework_js__WEBPACK_IMPORTED_MODULE_0__.w3),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("websocket websocket_route add_websocke\
t_route add_api_websocket_route",call=>({method:"GET",path:call.arg(0,"path")})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("api_route add_api_route a\
dd_route",call=>{const methods=call.arg(-1,"methods");return{method:methods.isAbsent?"GET":methods,path:call.arg(0,"path")}}),mount:call=>({method:"MOUNT",path:call.
arg(0,"path"),children:[call.arg(1,"app").value]}),include_router:call=>{const path=call.arg(-1,"prefix");return{method:path.isAbsent?void 0:"MOUNT",path,children:[
call.arg(0,"router").value]}}}}}),63971:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>fastify});
var values=__webpack_require__(88442);var framework=__webpack_require__(67280);var express=__webpack_require__(78292);var external_node_path_=__webpack_require__(
76760);var invocation=__webpack_require__(11890);var names=__webpack_require__(2014);;function autoloaded(call){const{world,file}=call;const options=call.arg(1);
const dir=options.option("dir");const written=(0,values.Xe)(dir.value).map(piece=>piece.text??"");const folder=external_node_path_.posix.join(external_node_path_.
posix.dirname(file.path),written.join(""),"/");const isIndex=path2=>external_node_path_.posix.parse(path2).name==="index";const inside=world.program.paths.filter(
path2=>path2.startsWith(folder)&&!/\/(\.|_?auto_?hooks\.)/i.test(path2));const indexed=new Set(inside.filter(isIndex).map(path2=>external_node_path_.posix.dirname(
path2)));const path=world.choose(call.site.call,inside.filter(each=>isIndex(each)||!indexed.has(external_node_path_.posix.dirname(each))));if(!path)return void 0;
const module={kind:"module",from:`./${external_node_path_.posix.relative(external_node_path_.posix.dirname(file.path),path)}`,importer:file};const own=name=>(0,
values.Je)((0,names.yN)(world,module,name));const isOn=(name,usual)=>{const{value}=options.option(name);return value.kind==="flag"?value.on:usual};let place=isOn(
"dirNameRoutePrefix",true)?external_node_path_.posix.dirname(`/${path.slice(folder.length)}`):"";if(isOn("routeParams",false))place=place.replace(/\/_/g,"/:");const above=(0,
values.Je)(options.option("options").option("prefix").value)??"";const prefix=own("prefixOverride")??`${above}/${own("autoPrefix")??place}`;return{plugin:(0,names.
yN)(world,module,"default"),prefix:new invocation.EU(call,(0,values.b6)(prefix.replace(/\/+$/,"")),dir.written)}};const fastify={language:"javascript",imported:/['"]@?fastify[-/'"]/,
module:/^fastify(\.|$)/,creates:{"":()=>({role:"app"}),fastify:()=>({role:"app"})},types:{FastifyInstance:"part"},derives:(0,framework.__)(`${express.Ly} route \
register withTypeProvider addHook decorate`,framework.FB),registers:{...(0,framework.__)(express.Ly,express.wE),route:call=>{const options=call.arg(0);if(options.
value.kind==="text"||options.isAbsent)return void 0;return{method:options.option("method"),path:options.option("url").or(()=>options.option("path"))}},register},
slashIsPrefix:true};function register(call){const plugin=call.arg(0).value;if(/^(@fastify\/|fastify-)autoload/.test((0,values.b0)(plugin)??"")){const loaded=autoloaded(
call);return loaded&&{...mount(loaded.plugin,loaded.prefix),method:void 0,isOnApp:true}}const options=call.arg(1);const prefix=options.option("prefix");const hasPrefix=!prefix.
isAbsent&&(prefix.value.kind==="text"||/\bprefix\b/.test(options.source));return mount(plugin,hasPrefix?prefix:void 0)}function mount(plugin,prefix){const isShared=plugin.
kind==="result"&&/^fastify-plugin/.test((0,values.b0)(plugin.callee)??"");const path=isShared?void 0:prefix;return{method:path&&"MOUNT",path,children:[plugin],callsBack:true}}}),
68247:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>flask});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37337);var _framework_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(67280);const VERBS="\
get post put patch delete";const flask={language:"python",imported:/\b(from|import) (flask|quart)/,module:/^(flask(_restx|_restful|_restplus)?|quart)\.(blueprints\.)?/,
creates:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_2__.__)("Flask Quart",()=>({role:"app"})),Blueprint:call=>({role:"part",prefix:call.arg(-1,"url_prefix")}),
Api:call=>({role:"either",prefix:call.arg(-1,"prefix"),on:call.arg(0,"app").value}),Namespace:call=>({role:"part",prefix:call.arg(-1,"path").or(()=>call.arg(0,"\
name"))})},types:{Flask:"app",Blueprint:"part"},derives:{namespace:call=>({prefix:call.arg(-1,"path").or(()=>call.arg(0,"name"))})},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_2__.
__)(VERBS,_framework_js__WEBPACK_IMPORTED_MODULE_2__.w3),route:call=>{const{call:written,scope}=call.site;const view=written.decorates&&(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(call.world,written.decorates,scope);return{method:methodsOf(call,view),path:view?.kind==="class"?call.anyArg():call.arg(0,"rule")}},add_url_rule:call=>{const view=call.
arg(2,"view_func").value;const viewClass=view.kind==="result"&&view.callee.kind==="property"?view.callee.of:void 0;return{method:methodsOf(call,viewClass),path:call.
arg(0,"rule")}},add_resource:call=>({method:methodsOf(call,call.arg(0).value,"ANY"),path:call.anyArg(1)}),register_blueprint:call=>mount(call.arg(0,"blueprint"),
call.arg(-1,"url_prefix")),add_namespace:call=>mount(call.arg(0,"ns"),call.arg(1,"path"))}};function mount(child,path){const children=[child.value];return path.
isAbsent?{children}:{method:"MOUNT",path,children,prefixRule:"replace"}}function methodsOf(call,view,otherwise="GET"){const listed=call.arg(-1,"methods");if(!listed.
isAbsent)return listed;const classes=view?.kind==="class"?(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(call.world,view):[];const defined=VERBS.split(" ").
filter(name=>classes.some(({declared})=>declared.members.some(each=>each.name===name)));return call.world.choose(call.site.call,defined)?.toUpperCase()??otherwise}}),
34890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>gin});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
67280);const VERBS="GET POST PUT PATCH DELETE HEAD OPTIONS";const gin={language:"go",imported:/"github\.com\/gin-gonic\/gin"/,module:/^github\.com\/gin-gonic\/gin\./,
creates:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("New Default",()=>({role:"app"})),types:{Engine:"app",...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("RouterGroup IRouter IRoutes","part")},derives:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)(`${VERBS} Any Use With`,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
FB),Group:_framework_js__WEBPACK_IMPORTED_MODULE_0__.Os},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)(`${VERBS} Any`,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
w3),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handle Match",call=>({method:call.arg(0),path:call.arg(1)})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("StaticFile StaticFileFS",call=>({method:"GET",path:call.arg(0)})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Static StaticFS",call=>({method:"MO\
UNT",path:call.arg(0)}))}}}),50714:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{f:()=>gorilla});
var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const gorilla={language:"go",imported:/"github\.com\/gorilla\/mux"/,module:/^github\.com\/gorilla\/mux\./,
creates:{NewRouter:()=>({role:"either"})},types:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Router Route","part"),derives:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("NewRoute Name Host Schemes Headers HeadersRegexp Queries MatcherFunc",_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("StrictSlash SkipClean UseEncodedPath",_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB),Subrouter:()=>({isOpen:false}),PathPrefix:call=>({prefix:call.arg(0),isOpen:true}),
Path:call=>({prefix:call.arg(0),isOpen:false}),Methods:call=>({method:call.anyArg()})},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handle H\
andleFunc",(call,on)=>call.count===2?route(call,on,call.arg(0)):void 0),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handler HandlerFunc",(call,on)=>call.
count===1?route(call,on):void 0)}};function route(call,on,path){const after=name=>call.chained().find(each=>each.name===name);const methods=after("Methods");const isOpen=!path&&
(on.isOpen||after("PathPrefix")!==void 0);return{method:methods?methods.anyArg():on.method??"ANY",path:path??(after("Path")??after("PathPrefix"))?.arg(0),isOpen,
children:isOpen?[call.arg(0).value]:[],prefixRule:"ignore"}}}),6896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{i:()=>FRAMEWORKS});var _chi_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40138);var _echo_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14611);var _express_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
78292);var _fastapi_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(97622);var _fastify_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63971);var _flask_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
68247);var _gin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(34890);var _gorilla_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(50714);var _net_http_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
46344);const FRAMEWORKS=[_chi_js__WEBPACK_IMPORTED_MODULE_0__.z,_gin_js__WEBPACK_IMPORTED_MODULE_6__.$,_echo_js__WEBPACK_IMPORTED_MODULE_1__.W,_gorilla_js__WEBPACK_IMPORTED_MODULE_7__.
f,_net_http_js__WEBPACK_IMPORTED_MODULE_8__._,_express_js__WEBPACK_IMPORTED_MODULE_2__.xH,_fastify_js__WEBPACK_IMPORTED_MODULE_4__.D,_fastapi_js__WEBPACK_IMPORTED_MODULE_3__.
B,_flask_js__WEBPACK_IMPORTED_MODULE_5__.q]}),46344:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{_:()=>netHttp});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);var _framework_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
67280);const netHttp={language:"go",imported:/"net\/http"/,module:/^net\/http\./,creates:{NewServeMux:()=>({role:"either"})},types:{ServeMux:"either"},derives:{},
registers:(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.__)("Handle HandleFunc",call=>{if(call.count!==2)return void 0;const path=call.arg(0);const isOpen=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe)(path.value).findLast(piece=>piece.text!=="")?.text?.endsWith("/");return{method:"ANY",path,isOpen,children:isOpen?[call.arg(1).value]:[],prefixRule:"ignore"}})}}),
91699:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I8:()=>unreadInterfaces,M0:()=>builtInRoutes,
NX:()=>unreadFunctions,Vg:()=>springRoute,q1:()=>isSpringMapping,ui:()=>SPRING_MARK});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
11890);var _flow_members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);const BUILT_IN=String.raw`import org\.springframework\.boot\.actuate\.|\b(?:logoutUrl|loginProcessingUrl)\s*[(=]\s*"(/[^"$]*)"`;
const FUNCTIONAL=String.raw`^import (?:static )?org\.springframework\.web\.[\w.]*function[\w.]*\.(?:RouterFunctions?|coRouter|router)\b|\bRouterFunction<(?<=^[^/*\n]*)`;
const SPRING_MARK=new RegExp(String.raw`@(?:\w+\.)*(?:Request|Get|Post|Put|Patch|Delete)Mapping\b|@(?:Rest)?Controller\b|${BUILT_IN}|${FUNCTIONAL}`,"m");const MAPPING=/^(Request|Get|Post|Put|Patch|Delete)Mapping$/;
function isSpringMapping(call){return MAPPING.test(call.name)&&call.decorates?.kind==="function"}function springRoute(call,read){const{world,file}=call;const{decorates}=call.
site.call;const owner=decorates?.kind==="function"?file.flow.functions[decorates.id].owner:void 0;const type=owner&&classOf(world,owner,file);if(type&&annotationOf(
world,type,/^(Feign|Reactive\w+)Client$/))return void 0;const controller=type&&(world.choose(type.declared,controllersOf(world,type))??type);const above=controller&&
(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_3__.OZ)(world,controller).flatMap(each=>annotationOf(world,each,MAPPING)??[])[0];const listed=call.arg(-1,"method").
or(()=>above?.arg(-1,"method")??call.arg(-1));const named=call.name.replace("Mapping","").toUpperCase();const method=named!=="REQUEST"?named:listed.isAbsent?"AN\
Y":listed;const paths=[above,call].flatMap(each=>each?pathOf(each):[]);return{method,parts:paths.map(path=>read.part(path).flatMap(piece=>withPlaceholders(piece,
read,path)))}}function pathOf(call){const named=call.arg(-1,"value","path");return named.isAbsent&&call.count>0?call.anyArg():named}function withPlaceholders(piece,read,path){
if(typeof piece!=="string")return[piece];return piece.split(/(\$\{[^}]*\})/).map((text,index)=>index%2?/:(.*)\}/.exec(text)?.[1]??read.hole(path):text)}function controllersOf(world,type){
if(annotationOf(world,type,/Controller$/))return[];return world.program.mentioning("jvm",type.declared.name).flatMap(file=>file.flow.classes.map(declared=>({kind:"\
class",declared,scope:{file}})).filter(each=>annotationOf(world,each,/Controller$/)).filter(each=>(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_3__.OZ)(world,each).
some(base=>base.declared===type.declared)))}function classOf(world,expr,file){const value=(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,expr,{file});
return value.kind==="class"?value:void 0}function annotationOf(world,{declared,scope},name){const{calls,classes}=scope.file.flow;const call=calls.find(each=>name.
test(each.name)&&each.decorates?.kind==="class"&&classes[each.decorates.id]===declared);return call&&new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__.pF(world,
{call,scope})}function builtInRoutes(file){return[...file.text.matchAll(new RegExp(BUILT_IN,"g"))].map(({1:path,index})=>({method:path?"ANY":"MOUNT",path:path??
"/actuator",file:file.path,line:file.lineAt(index)}))}function unreadFunctions(file){const at=file.text.search(new RegExp(FUNCTIONAL,"m"));return at<0?[]:[{file:file.
path,line:file.lineAt(at),call:"builds",expr:"RouterFunction"}]}function unreadInterfaces(file,paths){const{calls,classes}=file.flow;const isRead=name=>classes.
some(each=>each.name===name)||paths.some(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).name===name);return calls.flatMap(({name,decorates,start})=>{
const bases=name.endsWith("Controller")&&decorates?.kind==="class"?classes[decorates.id].bases:[];return bases.flatMap(base=>base.kind==="name"&&base.name.endsWith(
"Api")&&!isRead(base.name)?base.name:[]).map(expr=>({file:file.path,line:file.lineAt(start),call:"implements",expr}))})}}),69282:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S:()=>blame,m:()=>Reader});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);class Reader{literalsOnly;constructor(literalsOnly){
this.literalsOnly=literalsOnly}part(path){const given=path?.one();if(!given||given.isAbsent||given.value.kind==="list"&&given.value.items.length===0)return[];if(this.
literalsOnly&&!isLiteral(given))return[this.hole(given,false)];return(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(given.value).map(piece=>piece.text??this.
hole(given,!piece.parameterOf&&!piece.isItem))}method(method){if(typeof method==="string")return method;const given=method.one();const isReadable=!this.literalsOnly||
given.value.kind==="library"||isLiteral(given);return(isReadable?given.method():void 0)??this.hole(given,false)}hole({invocation,source},isSetting=true){return{
...blame(invocation,invocation.name,source),isSetting}}}function blame({file,line},call,expr){return{file:file.path,line,call,expr}}function isLiteral({value,written,
invocation}){const[piece,...more]=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(value);if(!written||more.length>0||piece?.text===void 0||piece.file!==invocation.
file)return false;return piece.from!==void 0&&piece.from.start>=written.start&&piece.from.start<=written.end}}),17267:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>byPlace,C:()=>placeRoutes});var collections=__webpack_require__(87434);;function joinPaths(parts,slashIsPrefix=false){
const filled=parts.filter((part,index)=>part!==""&&!(slashIsPrefix&&index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp(
[String.raw`\{(?<star>\*)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,String.raw`<(?:(?<converter>[^<>]+):)?(?<angled>\w+)>`,String.raw`(?<=[/.-]):(?<colon>[A-Za-z_]\w*)(?<rule>\((?:[^()]|\([^()]*\))*\))?(?<modifier>[?*+])?`,
String.raw`(?<=/)\*(?<rest>[A-Za-z_]\w*)`].join("|"),"g");function withParameters(written){const wildcards=[];const path=written.replace(/\{\$\}$/,"").replace(PARAMETER,
(...match)=>{const{star,braced,form,converter,angled,colon,rule,modifier,rest}=match.at(-1);const name=braced??angled??colon??rest;const spans=/^\.\.\.$|^:path$|\.[*+]|^\(\*\)$/.
test(form??rule??"")||converter==="path"||/[*+]/.test(modifier??"");if(spans||star||rest)wildcards.push(name);return`{${name}}`});return wildcards.length>0?{path,
wildcards}:{path}}function withoutOptions(written){const optional=/\/:\w+(?:\([^()]*\))?\?|\{([/.][^{}]*|\*\w+(?=\}.))\}/.exec(written);if(!optional)return[written];
const[before,after]=[written.slice(0,optional.index),written.slice(optional.index+optional[0].length)];const present=optional[1]??optional[0].slice(0,-1);return withoutOptions(
after).flatMap(tail=>[before+present+tail,before+tail||"/"])};const MOST_POSITIONS=1e3;function placeRoutes(registered,{alone,base=""}){const mounts=(0,collections.
$z)(registered.flatMap(by=>by.children.map(child=>({by,child}))),({child})=>child.root.id[0]);const hasApp=new Set(registered.filter(({router})=>router.root.isMade&&
router.root.role==="app").map(({router})=>router.framework));const positionsOf=({router},below)=>{const{root,groups,framework}=router;const own=[root.prefix,...groups];
const above=(root.id.length>0?mounts.get(root.id[0])??[]:[]).filter(({by,child})=>isSameRoot(child.root,root)&&!below.includes(by));if(above.length===0){const isLoose=root.
role==="part"&&(!root.isMade||!alone&&hasApp.has(framework));return root.role==="unknown"||isLoose?[root]:[own]}const positions=above.filter(({by})=>hasSameCallers(
by,below)).flatMap(({by,child})=>positionsOf(by,[...below,by]).map(outer=>Array.isArray(outer)?[...mountedAt(outer,by,child,root),...groups]:outer));const isLost=position=>!Array.
isArray(position)||gapIn(withoutBase(position.slice(0,-own.length),[]).parts)!==void 0;return[...positions.slice(0,MOST_POSITIONS),...root.role==="app"&&positions.
every(isLost)?[own]:[]]};const placed=[];const unscannable=[];for(const each of registered){if(each.children.length>0||!each.method)continue;const{file,line}=each;
for(const position of positionsOf(each,[each])){if(!Array.isArray(position)){const isOwn=position===each.router.root;const asGroup={file,line,call:"prefix",expr:position.
name};const problem=position.role==="unknown"&&isOwn?each.asUnknown:asGroup;if(problem)unscannable.push(problem);continue}const{parts,isBased}=alone?{parts:[...position,
each.path],isBased:false}:withoutBase(position,each.path);const gap=gapIn([...parts,[each.method]]);if(gap)unscannable.push({file:gap.file,line:gap.line,call:gap.
call,expr:gap.expr,...knownStart(parts)});else placed.push(...routesOf(each,parts.map(part=>part.join("")),alone).map(route=>({...route,isBased})))}}const hasPlace=placed.
some(({isBased})=>isBased);const routes=placed.map(({isBased,...route})=>{const needsBase=base!==""&&(hasPlace?isBased:!`${route.path}/`.startsWith(joinPaths([base,
"/"])));return needsBase?{...route,path:joinPaths([base,route.path])}:route});return{routes:(0,collections.pD)(routes.sort(byPlace),({method,path,file,line})=>`${method}\
 ${path} ${file} ${line}`),unscannable:(0,collections.pD)(unscannable.sort(byPlace),({file,call,expr})=>`${file} ${call} ${expr}`)}}function byPlace(a,b){return(0,
collections.HH)(a.file,b.file)||a.line-b.line}function knownStart(parts){const known=parts.slice(0,Math.max(0,parts.findIndex(part=>gapIn([part]))));const{path}=withParameters(
joinPaths(known.map(part=>part.join(""))));return path==="/"?{}:{under:path}}function gapIn(parts){return parts.flat().find(piece=>typeof piece!=="string")}function hasSameCallers(by,below){
const inside=below.slice(Math.max(0,below.findLastIndex(({callsBack})=>!callsBack)));return!by.callsBack||inside.every(({callers})=>[...callers].every(([fn,call])=>(by.
callers.get(fn)??call)===call))}function isSameRoot(a,b){return a.id.every((step,index)=>index>=b.id.length||step===b.id[index])}function mountedAt(outer,by,{stripped},root){
if(by.prefixRule==="ignore"){return stripped?[stripped,root.prefix]:by.slashIsPrefix?[...outer,root.prefix]:[root.prefix]}return[...outer,by.path,by.prefixRule===
"replace"?[]:root.prefix]}function withoutBase(position,path){const parts=[...position,path].map(part=>part.filter(piece=>piece!==""));const at=parts.findIndex(
part=>part.some(piece=>piece!=="/"));const[first,...rest]=parts[at]?.slice(parts[at][0]==="/"?1:0)??[];const isWhole=rest.length===0?at<position.length:typeof rest[0]===
"string"&&rest[0].startsWith("/");const isBased=typeof first==="object"&&first.isSetting&&isWhole&&(at<position.length||parts[at][0]===first);return{parts:isBased?
parts.with(at,rest):parts,isBased}}function routesOf(registered,parts,alone=false){const{file,line,isOpen,slashIsPrefix}=registered;const takesPattern=registered.
method==="ANY"&&file.endsWith(".go");const[,named,own=parts.at(-1)]=takesPattern&&/^(?:([A-Z]+)\s+)?(?:[\w-]+\.[\w.:-]+(?=\/))?(.*)$/.exec(parts.at(-1))||[];const method=named??
registered.method;const joined=joinPaths(parts.with(-1,own),slashIsPrefix);const written=method==="MOUNT"?joined.replace(/(?<=.)\/$/,""):joined;return(alone?[written]:
withoutOptions(written)).map(variant=>{const{path,wildcards}=withParameters(variant);return{method,path,file,line,...wildcards&&{wildcards},...isOpen&&{subtree:true}}})}}),
91673:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>findRegistered});var evaluate=__webpack_require__(
95601);var facts=__webpack_require__(22797);var invocation=__webpack_require__(11890);var callers=__webpack_require__(65234);var parameters=__webpack_require__(
26968);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var routes_framework=__webpack_require__(67280);var spring=__webpack_require__(
91699);var parts=__webpack_require__(69282);var members=__webpack_require__(37337);var names=__webpack_require__(2014);;const ROUTER_FIELD=/^(Handler|Mux|ServeMux|Router|Engine|Echo|RouterGroup|Group)$/;
const MOST_WRAPPERS=6;class Routers{world;rules;constructor(world2,rules){this.world=world2;this.rules=rules}receiverOf(call,callee){const name=call.receiverSource;
const told=(0,routes_framework.Ms)(this.rules.receivers??{},name);if(told===null)return null;if(told!==void 0)return{root:{id:[name],role:"app",name,prefix:[]},
groups:[[told]]};if(callee.kind==="property")return this.of(callee.of);if(callee.kind!=="library")return null;if(/^net\/http\.Handle(Func)?$/.test((0,values.b0)(
callee)))return this.defaultMux();return callee.path.length>1?this.of({...callee,path:callee.path.slice(0,-1),name}):null}mounted(value,callsBack=false,depth=0){
value=(0,names.HA)(this.world,value);if(value.kind==="function"&&callsBack)return{root:parameterRoot(value.fn,"part")};const router=this.of(value);if(router&&(router.
root.role!=="unknown"||router.root.id[0]!==void 0)){return value.kind==="unknown"&&!router.framework?void 0:{root:router.root}}const site=value.kind==="result"?
value.site:value.kind==="function"?value.scope.frame?.site:void 0;if(!site||depth>MOST_WRAPPERS)return void 0;for(const arg of(0,parameters.n8)(this.world,site).
toReversed()){const inner=this.mounted(arg(),callsBack,depth+1);if(inner&&site.call.name!=="StripPrefix")return inner;if(inner)return{...inner,stripped:this.rules.
read.part(new invocation.pF(this.world,site).arg(0))}}return void 0}of(value){if(!this.world.enter())return null;const router=this.recognise((0,names.HA)(this.world,
value));this.world.leave();return router}recognise(value){switch(value.kind){case"result":return this.made(value.callee,value.site,value.name)??this.derived(value);case"\
instance":return this.held(value);case"record":{const type=value.expr.type&&(0,evaluate._3)(this.world,value.expr.type,value.scope);const typed=type&&this.lookUp(
type,framework=>framework.types);const root={id:[value.expr],role:"either",isMade:true,name:"",prefix:[]};return typed?{framework:typed.framework,root,groups:[]}:
null}case"unknown":{const typed=value.type&&this.lookUp(value.type,framework=>framework.types);if(!typed&&value.type&&!/^(any|unknown|Any)$/.test((0,values.b0)(
value.type)??""))return null;const role=typed?.entry??"unknown";const root=value.parameter?.index===0?parameterRoot(value.parameter.fn,role):stranger(value.name,
role);return{framework:typed?.framework,root,groups:[]}}case"property":{const outer=/^(RouterGroup|router)$/.test(value.key)?this.of(value.of):null;return outer?.
framework?outer:{root:stranger(value.name,"unknown"),groups:[]}}case"library":if((0,values.b0)(value)==="net/http.DefaultServeMux")return this.defaultMux();return this.
isForeign(value.from)?{root:stranger(value.name,"unknown"),groups:[]}:null;default:return null}}isForeign(from){return!/^(axios|ky|got|superagent|supertest|msw|nock|requests|httpx|unittest|mock|net\/http)\b/.
test(from)}defaultMux(){const framework=this.rules.frameworks.find(({module})=>module.test("net/http."));return framework?{framework,root:{id:[framework],role:"\
app",name:"http",prefix:[]},groups:[]}:null}made(constructor,site,name){const found=this.lookUp(constructor,framework=>framework.creates);if(!found)return void 0;
const creation=found.entry(new invocation.pF(this.world,site));const prefix=this.rules.read.part(creation.prefix);const outer=creation.on&&this.of(creation.on);
if(outer?.framework)return{...outer,groups:[...outer.groups,prefix]};return{framework:found.framework,root:{id:chainOf(site),role:creation.role,isMade:true,name,
prefix},groups:[]}}derived({callee,site,name}){const call=new invocation.pF(this.world,site);const from=callee.kind==="property"||callee.kind==="library"?this.receiverOf(
call,callee):null;const framework=from&&frameworkFor(this.rules,from,call,"derives");if(!from||!framework){const isUnread=callee.kind==="library"?this.isForeign(
callee.from):from?.root.role==="unknown";return isUnread?{root:stranger(name,"unknown"),groups:[]}:null}const{prefix,...group}=framework.derives[call.name](call,
from);return{...from,...group,groups:[...from.groups,this.rules.read.part(prefix)]}}held(instance){for(const{declared,scope}of(0,members.OZ)(this.world,instance.
of)){const isGo=scope.file.language==="go";for(const base of instance.made&&!isGo?declared.bases:[]){const router=this.made((0,evaluate._3)(this.world,base,scope),
instance.made,declared.name);if(router)return router}for(const{name,value:type}of isGo?declared.fields:[]){if(type.kind!=="member"||!ROUTER_FIELD.test(type.name))
continue;const field=(0,members.C5)(this.world,instance,name);const router=this.of(field);const root=router?.framework?void 0:this.mounted(field)?.root;if(router?.
framework||root)return root?{root,groups:[]}:router}}const actual=instance.actual?.();return actual&&actual.kind!=="unknown"?this.of(actual):null}lookUp(value,table){
const name=(0,values.b0)(value)??"";const framework=this.rules.frameworks.find(({module})=>module.test(name));const entry=framework&&(0,routes_framework.Ms)(table(
framework),name.replace(framework.module,""));return entry?{framework,entry}:void 0}}function frameworkFor({frameworks},router,{name,file},table){const fitting=(router.
framework?[router.framework]:frameworks).filter(framework=>framework.language===file.language&&(0,routes_framework.Ms)(framework[table],name));return fitting.length>
1?fitting.find(({imported})=>imported.test(file.text))??fitting[0]:fitting[0]}function parameterRoot(fn,role){return{id:[fn],role,name:fn.params[0]?.name??"",prefix:[]}}
function stranger(name,role){return{id:[],role,name,prefix:[]}}function chainOf({call,scope}){const frame=(0,parameters.Dm)(scope,scope.file.flow.functions[call.
fn??-1]);return[call,...frame?chainOf(frame.site):[]]};const COMMON_NAME=/^(get|post|put|patch|delete|head|options|all|trace|connect|add|match|file|group|use|register|route|mount|method|handler?(func)?)$/i;
const ROUTER_NAME=/(^|\.)(r|e|g|mux|v\d|bp|ns)$|router|app$|server$|api$|fastify|instance$|group$|routes?$|blueprint$/i;const BUDGET=5e5;const PATH_NAME=/path|url|route|pattern|prefix|endpoint/i;
async function findRegistered(program,files,rules,followsCallers){const registered=[];const unscannable=[];const follows=(fn,type)=>followsCallers&&((0,callers.
r)(fn)||mayCarryRoutes(type,rules));for(const file of files){const frameworks=rules.frameworks.filter(({language})=>language===file.language);const used=frameworks.
filter(({imported})=>imported.test(file.text));for(const{name,argument,start}of file.flow.lost){if(!frameworks.some(({registers})=>(0,routes_framework.Ms)(registers,
name))||!argument.includes("/"))continue;unscannable.push({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true})}for(const call of file.
flow.calls){const callee=(0,facts.t7)(file.flow,call.callee);const name=callee.kind==="member"?callee.name:call.name;const knows=list=>list.some(({registers})=>(0,
routes_framework.Ms)(registers,name));const isComputed=callee.kind==="index"&&file.language==="javascript"&&call.args.length>1;const isMapping=file.language==="\
jvm"&&(0,spring.q1)(call);if(!isMapping&&!isComputed&&!(knows(frameworks)&&(knows(used)||mayRegister(file,call))))continue;const site={call,scope:{file}};const{
answers,complete}=await(0,world.y)(program,{followsCallers:follows,budget:BUDGET},world2=>isMapping?readMapping(new invocation.pF(world2,site),rules):readCall(world2,
site,rules));const isSound=({guessed,router,path})=>!guessed||router.root.id.length>0&&router.framework!==void 0&&path.every(piece=>typeof piece==="string");registered.
push(...answers.some(isSound)?answers.filter(isSound):answers);if(!complete&&answers[0]){const expr=call.args[0]?file.source(call.args[0]):"";unscannable.push({
file:file.path,line:answers[0].line,call:call.name,expr})}}}return{registered,unscannable}}function mayCarryRoutes(type,{frameworks}){if(type?.kind!=="library"||
type.from==="")return true;const name=(0,values.b0)(type);const framework=frameworks.find(({module})=>module.test(name));return!!(framework&&(0,routes_framework.
Ms)(framework.types,name.replace(framework.module,"")))||/Handler$|^typing\./.test(name)}function mayRegister(file,call){if((0,facts.t7)(file.flow,call.callee).
kind!=="member")return false;if(!COMMON_NAME.test(call.name)||/^[A-Z]+$/.test(call.name)||call.decorates)return true;const receiver=file.source({start:call.start,
end:call.nameStart-1}).replace(/\s*\.\w+\([^]*/,"");const isPath=expr=>expr.kind==="text"&&expr.text.startsWith("/");const paths=call.args.slice(0,2);if(ROUTER_NAME.
test(receiver)||paths.some(({value})=>(0,facts.hH)(file.flow,value,isPath)))return true;return paths.length===2&&PATH_NAME.test(file.source(paths[0]).slice(0,60))}
function readCall(world2,site,rules){const routers=new Routers(world2,rules);const callee=(0,evaluate.ow)(world2,site);const call=new invocation.pF(world2,site,
callee.kind==="property"?callee.key:void 0);const router=routers.receiverOf(call,callee);if(router?.framework&&call.name==="[]"){const method2={...(0,parts.S)(call,
"[]",call.arg(0).source),isSetting:false};return{router,path:[],method:method2,children:[],...placeOf(call)}}const framework=router&&frameworkFor(rules,router,call,
"registers");if(!framework)return void 0;const isUnknown=router.root.role==="unknown";const resembles=isUnknown&&resemblesRegistration(call,router);if(isUnknown&&
!resembles&&router.root.id.length===0)return void 0;const registration=framework.registers[call.name](call,router);if(!registration||!(0,parameters.xg)(world2,call.
site))return void 0;const{method,path,children=[],callsBack,prefixRule,isOpen}=registration;const mounted=children.flatMap(child=>routers.mounted(child,callsBack)??
[]);if(!method&&mounted.length===0)return void 0;return{router:{...router,framework,root:registration.isOnApp?{...router.root,role:"app"}:router.root},path:rules.
read.part(path),method:method&&rules.read.method(method),children:mounted,callsBack,prefixRule,isOpen,slashIsPrefix:framework.slashIsPrefix,...placeOf(call),asUnknown:resembles?
(0,parts.S)(call,`${call.receiverSource}.${call.name}`,call.arg(0).source):void 0}}function readMapping(call,{read}){const route=(0,spring.Vg)(call,read);if(!route)
return void 0;return{router:{root:{id:[],role:"app",name:"",prefix:[]},groups:route.parts.slice(0,-1)},path:route.parts.at(-1),method:read.method(route.method),
children:[],...placeOf(call)}}function placeOf({file,line,world:world2}){return{callers:world2.callers,file:file.path,line,guessed:world2.guessed}}function resemblesRegistration(call,router){
const{file,name,site}=call;const isNamed=ROUTER_NAME.test(call.receiverSource)||router.groups.length>0;const hasPath=site.call.args.slice(0,2).some(arg=>/^[rf]?["'`](\w+ )?\/|^\[\s*["'`]\//.
test(file.source(arg)));if(file.language==="python"){return site.call.decorates?hasPath||isNamed:/^(add_\w*(route|rule)|include_router|register_blueprint)$/.test(
name)}if(file.language==="go")return call.count>1&&(hasPath||/^[A-Z]+$/.test(name)||isNamed&&/^Handle/.test(name));if(name==="route")return call.arg(0).value.kind===
"record"&&isNamed;if(call.count<2&&!router.hasPath)return false;const handler=call.arg(call.count-1).value;if(handler.kind==="function")return hasPath||isNamed;
return hasPath&&/router|app$|server$|fastify/i.test(call.receiverSource)&&handler.kind!=="record"}})};
