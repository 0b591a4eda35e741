export const id=5634;export const ids=[5634,4015];export const modules={95634:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _flow_extract_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(54015);
var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63835);var _marks_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(70941);const DECLARATION=/^(?:export )?(?:async )?(?:function\*?|const|let|interface|type|class|enum) ([\w$]+).*(?:\n(?:[ \t)\]}].*)?$)*/gm;
const WORD=/[A-Za-z_$][\w$]*/g;const KEYWORD=/^(import|export|from|type|as|default|const|function|async)$/;async function extract({path,text}){if(!/\.[cm]?[jt]sx?$/.
test(path))return null;const idle=/\bconstructor\(|\bextends\b/.test(text)?[]:idleDeclarations(text);if(idle.reduce((sum,{source})=>sum+source.length,0)<text.length/
3)return null;return(0,_flow_extract_js__WEBPACK_IMPORTED_MODULE_0__.extract)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_1__.s(path,commentedOut(text,idle)))}
function idleDeclarations(text){let idle=[...text.matchAll(DECLARATION)].map(match=>({name:match[1],start:match.index,source:match[0].trimEnd()})).filter(({source})=>isWhole(
source)&&!_marks_js__WEBPACK_IMPORTED_MODULE_2__.rO.test(source));for(let before=Infinity;idle.length>0&&idle.length<before;){before=idle.length;const kept=commentedOut(
text,idle);const used=new Set(kept.match(WORD));const heads=kept.match(/^import [^'"]*|^(?:export )?(?:async )?\w+\*? (?:[\w$]+|\{[^}]*\})/gm)?.join(" ");const offered=new Set(
heads?.match(WORD)?.filter(word=>!KEYWORD.test(word)));idle=idle.filter(({name,source})=>!used.has(name)&&!source.match(WORD).some(word=>offered.has(word)))}return idle}
function isWhole(source){const times=part=>source.split(part).length-1;return times("`")%2===0&&times("{")===times("}")&&times("(")===times(")")&&times("/*")===
times("*/")&&/[;})]$/.test(source)}function commentedOut(text,declarations){let result="";for(const{start,source}of declarations)result+=text.slice(result.length,
start)+"//".padEnd(source.length);return result+text.slice(result.length)}}),70941:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Km:()=>TRIMS_SLASH,mI:()=>SETS_UP,rO:()=>MAY_CALL,yi:()=>MOCKS});const MAY_CALL=/['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|\w\.(?:query|mutation)[(<]|['"](?:GET|POST|PUT|PATCH|DELETE)['"]|(?:extends|class|extension \w+ on) \w*(?:Service|Api|Client|Resource)\b|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;
const MOCKS=/from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;const SETS_UP=/^_?(init(iali[sz]e)?|setup|configure|set_?base_?url|(create|make|build|new|init)\w*(api|client|http|fetcher|instance|service))$/i;
const TRIMS_SLASH=/\\\/[+*?]?\$|(strip|removesuffix)\(['"]\/|\bTrim(Suffix|Right)?\(|\bpath\.(Join|Clean)\(/}),54015:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
2914);var _lower_builder_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53657);async function extract(file){return(await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.
j7)(file.path))?.lower(file)??new _lower_builder_js__WEBPACK_IMPORTED_MODULE_1__.q(false).finish()}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,
sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={
kind:"absent"};const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={kind:"unknown",type:"number"};function member(of,name){return{kind:"member",
of,name}}function bound(bindings,name){return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="s\
lot"&&hops<20;hops++)expr=flow.slots[expr.id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"\
fallback":return[expr.value,expr.otherwise];case"index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"\
record":return expr.fields.map(field=>field.value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind===
"join"||expr.kind==="either"||expr.kind==="fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.
id];if(seen.has(value)||seen.size>MOST_VARIABLES)return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(
expr)||seen.size>MOST_VARIABLES)return false;seen.add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];
if(expr.kind==="call"){const{callee,args}=flow.calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),
53657:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>FlowBuilder});var collections=__webpack_require__(
87434);var facts=__webpack_require__(22797);;const NAME=String.raw`(?<name>[\w$.]+)`;const OTHER=String.raw`(?<other>'[^'\\]*'|"[^"\\]*"|[A-Za-z_][\w.]*)`;const FORMS=[
[NAME,"truthy"],[`${NAME} (?:!==?|is not) (?:null|undefined|None|nil)`,"given"],[`${NAME} (?:===?|is) (?:null|undefined|None|nil)`,"given",true],[`${NAME} ===? ${OTHER}`,
"equal"],[`${NAME} !==? ${OTHER}`,"equal",true],[String.raw`${NAME}\.starts[wW]ith\(${OTHER}\)`,"start"],[String.raw`${NAME}\.ends[wW]ith\(${OTHER}\)`,"end"],[String.
raw`strings\.HasPrefix\(${NAME}, ${OTHER}\)`,"start"],[String.raw`/\^\(?(?<word>http)[^ |]*/i?\.test\(${NAME}\)`,"start"]].map(([form,is,isNegated])=>[new RegExp(
`^${form}$`),is,isNegated]);function questionIn(source,names){for(const[form,is,isNegated=false]of FORMS){const{name,other,word}=form.exec(source)?.groups??{};if(name===
void 0)continue;const[variable,...fields]=name.split(".");const given=names.givenValue(variable)??(fields.join()==="method"?names.lookup(variable):void 0);if(!given||
fields.length>0&&is!=="equal")return void 0;const subject=fields.reduce(facts.Dc,given);const compared=word?`"${word}"`:other;return{asks:{name,subject,is,other:compared?
operand(compared,names):void 0},isNegated}}return void 0}const OF_SELF=/^self\.(?<name>[\w.]+) (?<operator>[=!]=|(?:not )?in) [[({]?(?<words>(?:\s*['"]\w+['"],?)+)\s*[\])}]?$/;
function testOfSelf(source){const{name,operator="",words=""}=OF_SELF.exec(source)?.groups??{};return name?{ofSelf:{name,among:words.match(/\w+/g)},isNegated:/^(!|not)/.
test(operator)}:void 0}function operand(source,names){if(/^['"]/.test(source))return{kind:"text",text:source.slice(1,-1),start:0};const[first,...rest]=source.split(
".");return rest.reduce(facts.Dc,names.lookup(first))};class FlowBuilder{exportsAll;flow={calls:[],functions:[],classes:[],slots:[],exports:[],reexports:[],stores:[],
attributes:[],reads:[],elements:[],lost:[]};top={variables:new Map};scope=this.top;fn;conditions=[];before;untried;tests=new Map;shared=[];bodies=[];constructor(exportsAll){
this.exportsAll=exportsAll}lookup(name){const variable=this.find(name);if(!variable)return{kind:"name",name};return variable.fn===this.fn&&variable.value!==facts.
sj?variable.value:this.share(variable)}isLocal(name){const variable=this.find(name);return variable!==void 0&&variable.fn===this.fn}givenValue(name){const whole=this.
find(name)?.value;let part=whole;while(part?.kind==="slot"||part?.kind==="member"||part?.kind==="fallback"){if(part.kind==="member"&&part.of.kind==="param"&&this.
flow.functions[part.of.fn].params[part.of.index].name)return void 0;part=part.kind==="slot"?this.flow.slots[part.id].value:part.kind==="member"?part.of:part.value}
return part?.kind==="param"||part?.kind==="item"?whole:void 0}declare(name,value,statedType){const slot=this.slot(name,value,statedType);this.scope.variables.set(
name,{name,fn:this.fn,value:slot,statedType,elsewhere:[]})}assign(name,value){const variable=this.find(name)??{name,fn:void 0,value:facts.sj,elsewhere:[]};if(!this.
find(name))this.top.variables.set(name,variable);if(variable.fn===this.fn)this.set(variable,this.slot(name,value,variable.statedType));else variable.elsewhere.push(
this.slot(name,value,variable.statedType))}export(name,as=name){const variable=this.top.variables.get(name);if(variable)this.flow.exports.push({name:as,value:this.
share(variable)})}block(lower){const close=this.openBlock();lower();close()}openBlock(){const outer=this.scope;this.scope={variables:new Map,outer};return()=>this.
scope=outer}branches(arms,source){const condition=source===void 0?void 0:this.condition(source);const{before:outer,conditions}=this;const outcomes=arms.map((lower,index)=>{
const before=this.before=new Map;if(condition)this.conditions=[...conditions,{...condition,holds:condition.holds===(index===0)}];lower();const after=new Map([...before.
keys()].map(variable=>[variable,variable.value]));for(const[variable,value]of before)variable.value=value;return after});this.before=outer;this.conditions=conditions;
const joined=[...new Set(outcomes.flatMap(after=>[...after.keys()]))].map(variable=>{const values=outcomes.map(after=>after.get(variable)??variable.value);return{
variable,value:this.either(values,source)}});for(const{variable,value}of joined)this.set(variable,this.slot(variable.name,value))}attempt(lower){const outer=this.
untried;const untried=this.untried=new Map;lower();this.untried=outer;for(const[variable,old]of untried){if(outer&&!outer.has(variable))outer.set(variable,old);
if(old!==facts.sj)this.set(variable,this.slot(variable.name,this.either([variable.value,old])))}}unless(source){const condition=this.condition(source);if(condition.
asks??condition.ofSelf)this.conditions=[...this.conditions,{...condition,holds:!condition.holds}]}either(values,source){const of=[...new Set(values)].filter(value=>value.
kind!=="absent");if(of.length<2)return of[0]??facts.sj;if(source===void 0)return{kind:"either",of};const{test,holds,asks}=this.condition(source);return{kind:"ei\
ther",of:holds?of:of.reverse(),test,asks}}function(head,lower){const fn={...head,params:[],returns:[],outer:this.fn};const id2=this.flow.functions.push(fn)-1;const{
scope,conditions}=this;this.bodies.push(()=>{this.scope={variables:new Map,outer:scope};this.fn=id2;this.conditions=conditions;lower(fn,id2)});return{kind:"func\
tion",id:id2}}class(name,bases){const declared={name,bases,members:[],fields:[]};return[{kind:"class",id:this.flow.classes.push(declared)-1},declared]}store(target,name,value,details){
this.flow.stores.push({target,name,value,...details,fn:this.fn,isConditional:this.isConditional})}exit(demands,throws,lower){const fn=this.flow.functions[this.fn??
-1];if(!fn||this.isConditional||demands.length===0)return lower();const[calls,returns]=[this.flow.calls.length,fn.returns.length];lower();(fn.exits??=[]).push({
demands,throws,calls:[calls,this.flow.calls.length],returns:[returns,fn.returns.length]})}get isInFunction(){return this.fn!==void 0}get isConditional(){return this.
before?true:void 0}read(read){if(/^(slot|param|member|index|item|call|fallback|either)$/.test(read.value.kind))this.flow.reads.push({...read,fn:this.fn})}returns(value){
if(this.fn===void 0||value.kind==="absent")return;const fn=this.flow.functions[this.fn];const when=this.conditions.filter(({asks,ofSelf})=>asks??ofSelf);if(when.
length>0)(fn.returnsWhen??={})[fn.returns.length]=when;fn.returns.push(value)}call(call){const when=this.conditions.length>0?this.conditions:void 0;const{fn,isConditional}=this;
return{kind:"call",id:this.flow.calls.push({...call,fn,when,isConditional})-1}}finish(){for(const lower of this.bodies)lower();if(this.exportsAll)for(const name of this.
top.variables.keys())this.export(name);for(const{shared,value,elsewhere}of this.shared){const values=elsewhere.length>0&&this.isOnlyTyped(value)?elsewhere:[value,
...elsewhere];if(shared?.kind==="slot")this.flow.slots[shared.id].value=this.either(values)}return this.flow}isOnlyTyped(value){return value.kind==="slot"&&this.
flow.slots[value.id].value.kind==="typed"}condition(source){const bare=source.startsWith("(")&&source.endsWith(")")?source.slice(1,-1).trim():source;const negation=/&&|\|\||\s(and|or)\s/.
test(bare)?"":/^(!|not\s+)/.exec(bare)?.[0]??"";const tested=bare.slice(negation.length);const own=testOfSelf(tested);const{asks,isNegated=own?.isNegated??false}=questionIn(
tested,this)??{};const test=(0,collections.kY)(this.tests,`${this.fn} ${tested}`,()=>this.tests.size);return{test,holds:negation!==""===isNegated,asks,ofSelf:own?.
ofSelf}}set(variable,value){if(this.before&&!this.before.has(variable))this.before.set(variable,variable.value);if(this.untried&&!this.untried.has(variable))this.
untried.set(variable,variable.value);variable.value=value}slot(name,value,statedType){if(value.kind==="absent"||value.kind==="param"&&!statedType)return value;return{
kind:"slot",id:this.flow.slots.push({name,value,fn:this.fn,statedType})-1}}share(variable){if(!variable.shared){variable.shared={kind:"slot",id:this.flow.slots.
push({name:variable.name,value:facts.sj,fn:variable.fn})-1};this.shared.push(variable)}return variable.shared}find(name){for(let scope=this.scope;scope;scope=scope.
outer){const variable=scope.variables.get(name);if(variable)return variable}return void 0}}})};
