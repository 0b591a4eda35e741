export const id=6296;export const ids=[6296];export const modules={65117:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>payloadsOf});var collections=__webpack_require__(87434);var identifiers=__webpack_require__(12319);var compare=__webpack_require__(
77188);var merge=__webpack_require__(16847);;function renamed(whole,rename,direction){if(!rename)return whole;const copies=new Map;const field=old=>{const[name,
shape]=[rename(old.name),copyOf(old.shape)];if(name===old.name)return{...old,shape};const aliases=direction==="reads"?[...old.aliases??[],old.name]:old.aliases;
return{...old,name,shape,aliases,declaredAs:old.declaredAs??old.name}};const copyOf=shape=>{if(copies.has(shape))return copies.get(shape);const copy={...shape};
copies.set(shape,copy);if(copy.kind==="object")copy.fields=copy.fields.map(field);else if(copy.kind==="union")copy.of=copy.of.map(copyOf);else if(copy.kind==="l\
ist"||copy.kind==="map")copy.of=copyOf(copy.of);return copy};return copyOf(whole)}var wire_shape=__webpack_require__(51242);var sketch_parts=__webpack_require__(
45640);var sketch_shape=__webpack_require__(49099);;const UNTYPED=(0,wire_shape.Y6)("the handler states no type");async function payloadsOf(effects,declared,rules,path){
const validates=effects.some(({does})=>does==="validates")?{validates:true}:{};const reading=(sketch,usage)=>(0,sketch_shape.P)(sketch,declared,{...rules.usage,
...usage,...validates,direction:"reads"});const writing=(sketch,usage)=>(0,sketch_shape.P)(sketch,declared,{...rules.usage,...usage,direction:"writes"});const supplied=effects.
filter(each=>each.does==="supplies");const isSupplied=field=>supplied.some(({name=field})=>name===field);const reads=await Promise.all(effects.filter(each=>each.
does==="reads").map(each=>typed(each.steps.some(isSupplied)?{...each,isRequired:false}:each,reading)));const inPath=[...path.matchAll(/\{(\w+)/g)].map(([,name])=>name);
const partNamed=async part=>{const isHere=each=>each.part===part||each.part==="both";const binds=effects.filter(each=>each.does==="binds").filter(isHere);const shapes=await Promise.
all(binds.map(each=>boundShape(each,reading)));const isOptional=effects.some(({does})=>does==="asksMethod")||binds.some(each=>each.isOptional);const bound=shapes.
map(shape2=>withOptional(shape2,name=>isOptional||isSupplied(name)));const isOpen=effects.some(each=>each.does==="opens"&&isHere(each))||reads.some(each=>each.part===
"byType");const hasPath=part==="query"&&rules.hasPathInQuery;const own=reads.filter(each=>isHere(each)&&!(hasPath&&inPath.includes(each.steps[0])));const shape=partShape(
bound,own,isOpen,hasPath||binds.some(each=>each.withPath)?inPath:[]);return rules.usage?.ignoresCase&&shape.kind==="object"&&!shape.ignoresCase?{...shape,ignoresCase:true}:
shape};const answers=effects.filter(each=>each.does==="answers");const failures=answers.filter(({outcome,body})=>outcome==="failure"&&body);const successes=answers.
filter(({outcome})=>outcome!=="failure");const{renames={}}=rules;return{query:renamed(await partNamed("query"),renames.query,"reads"),request:renamed(await partNamed(
"body"),renames.request,"reads"),response:renamed(await successShape(successes,writing),renames.response,"writes"),...successes.length>0&&successes.every(({body})=>!body)&&
{isEmpty:true},failure:failures.length>0?renamed(await answerShape(failures,writing),renames.response,"writes"):void 0}}async function typed(read,complete){const{
shape,nullable}=read.type?(0,merge.ll)(await complete(read.type,read.usage)):{shape:UNTYPED,nullable:true};const kinds=(0,compare.c3)(shape).map(each=>each.kind===
"scalar"&&each.type==="file"?"object":each.kind);if(read.part!=="byType"||kinds.includes("unknown"))return{...read,shape,nullable};const isScalar=kinds.every(kind=>kind===
"scalar"||kind==="enum");return{...read,shape,nullable,part:isScalar?"query":"body"}}async function boundShape({type,usage,also},complete){const{shape}=(0,merge.
ll)(await complete(type,usage));const other=also&&(0,merge.ll)(await complete(type,{...usage,...also})).shape;if(shape.kind!=="object"||other?.kind!=="object")return shape;
const twins=new Map(other.fields.map(field=>[inCode(field),field]));const fields=shape.fields.map(field=>{const twin=twins.get(inCode(field));twins.delete(inCode(
field));if(!twin||twin.name===field.name)return field;return field.declaredAs?{...field,aliases:[twin.name]}:{...twin,aliases:[field.name]}});return{...shape,fields:[
...fields,...[...twins.values()].filter(({declaredAs})=>declaredAs).map(optional)]}}function partShape(bound,all,isOpen,inPath){const isAlone=(0,collections.Am)(
all.map(({steps})=>steps[0])).length===1;const isWhole=({isWhole:when,shape,part})=>when==="ifObject"?shape.kind==="object":when==="ifAlone"&&isAlone&&part==="b\
ody"&&!isFile(shape);const reads=all.filter(each=>!isWhole(each));const wholes=(0,collections.Am)([...bound,...all.filter(isWhole).map(({shape})=>shape)]);const objects=wholes.
filter(each=>each.kind==="object");const[only]=wholes;if(only&&wholes.length===1&&only.kind!=="object"&&reads.length===0)return only;const declared=objects.flatMap(
({fields:fields2})=>(0,collections.Am)(bound).length>1?fields2.map(optional):fields2);const isFromPath=field=>inPath.some(name=>(0,identifiers.$B)(name)===(0,identifiers.
$B)(inCode(field)));const fields=withReads(declared.map(field=>isFromPath(field)?optional(field):field),reads,0);const closed=!isOpen&&objects.length===wholes.length&&
objects.every(each=>each.closed);const base=objects.length===1?objects[0]:{ignoresCase:objects[0]?.ignoresCase};const isSame=objects.length===1&&fields.every((field,index)=>field===
objects[0].fields[index]);if(isSame&&closed===base.closed)return objects[0];return{...base,kind:"object",name:void 0,fields,closed}}function withReads(declared,reads,depth){
const fields=new Map(declared.toReversed().map(field=>[field.name,field]));const names=(0,collections.Am)(declared.map(({name})=>name));const nameOf=({steps,isOfBound})=>isOfBound?
declared.find(field=>inCode(field)===steps[depth]&&steps.length===1)?.name:steps[depth];for(const[name,group]of(0,collections.$z)(reads,nameOf)){if(name===void 0||
name===sketch_parts.Uo)continue;const own=group.filter(({steps})=>steps.length===depth+1);const required=own.some(({isRequired,part})=>isRequired&&part!=="both");
const known=fields.get(name);if(known){if(required&&!known.required)fields.set(name,{...known,required,mayBeAbsent:false});continue}const stated=own.findLast(({
shape:shape2})=>shape2.kind!=="unknown");const shape=stated?.shape??innerShape(group,depth+1);names.push(name);fields.set(name,{name,shape,nullable:stated?.nullable??
true,mayBeAbsent:!required,required,at:group[0].at})}return names.map(name=>fields.get(name))}function innerShape(reads,depth){const items=reads.filter(({steps})=>steps[depth]===
sketch_parts.Uo);const item=items.length>0?innerShape(items,depth+1):UNTYPED;if(item!==UNTYPED)return{kind:"union",of:[{kind:"list",of:item},UNTYPED]};const fields=withReads(
[],reads,depth);return fields.length>0?{kind:"union",of:[{kind:"object",fields,closed:false},UNTYPED]}:UNTYPED}async function successShape(answers,complete){const stated=answers.
filter(({isDeclared})=>isDeclared);const declared=stated.length>0?await answerShape(stated,complete):void 0;if(declared)return declared;const withBody=answers.filter(
({body})=>body);if(withBody.length>0)return answerShape(withBody,complete);return answers.length>0?wire_shape.eL:(0,wire_shape.Y6)("the handler was not seen to \
answer")}async function answerShape(answers,complete){const shapes=await Promise.all(answers.map(({body,usage})=>complete(body,usage)));const{shape}=(0,merge.ll)(
(0,merge.Zu)(shapes));const isText=each=>each.kind==="enum"||each.kind==="scalar"&&each.type==="string";const all=(0,compare.c3)(shape).map(each=>isText(each)?(0,
wire_shape.Y6)("the answer is text"):each);return all.length>0?(0,merge.Zu)(all):wire_shape.eL}function isFile(shape){return shape.kind==="list"?isFile(shape.of):
shape.kind==="scalar"&&shape.type==="file"}function withOptional(shape,isOptional){if(shape.kind!=="object"||!shape.fields.some(({name})=>isOptional(name)))return shape;
return{...shape,fields:shape.fields.map(field=>isOptional(field.name)?optional(field):field)}}function optional(field){return field.required?{...field,required:false,
mayBeAbsent:true}:field}function inCode({declaredAs,name}){return declaredAs??name}}),89549:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
on",fn,scope},keepsResult}:[]})}}),76464:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{w:()=>HandlerWalk});
var collections=__webpack_require__(87434);var bodies=__webpack_require__(67064);var flow_callees=__webpack_require__(13673);var evaluate=__webpack_require__(95601);
var facts=__webpack_require__(22797);var router_library=__webpack_require__(66996);var sketch=__webpack_require__(13643);var members=__webpack_require__(37337);
var values=__webpack_require__(88442);var sketch_parts=__webpack_require__(45640);;const UNREAD_ANSWER=(0,sketch_parts.vt)("the response is handed to code that \
is not read");const MOST_DEPTH=100;class Carrier{world;rules;effects=[];depth=0;constructor(world,rules){this.world=world;this.rules=rules}carriedBy(expr,visit){
if(this.depth>=MOST_DEPTH)return[];this.depth++;const carried=this.carried(expr,visit);this.depth--;return carried}escape(carried){for(const each of carried){if(each.
kind==="data"&&each.steps.length===0&&!each.isOfBound)this.effects.push({does:"opens",part:each.part});if(each.kind!=="trail")continue;if(each.trail==="url")this.
effects.push({does:"opens",part:"query"});if(/^(request|context)$/.test(each.trail))this.effects.push({does:"opens",part:"both"});if(/^(response|context)$/.test(
each.trail))this.effects.push({does:"answers",body:UNREAD_ANSWER,outcome:"success"})}}at(written){const trail=(0,router_library.Ms)(this.rules.aliases??{},written)??
written;const part=(0,router_library.Ms)(this.rules.holds??{},trail);return part?{kind:"data",part,steps:[]}:{kind:"trail",trail}}putInto(type,parts,{scope}){const root=parts.
length>0&&type&&this.rootOf(type,scope);this.escape(parts.filter(each=>each.kind!=="trail"||each.trail!==root));return root?[this.at(root)]:[]}rootOf(written,scope){
const{types,rootOf}=this.rules;if(!types&&!rootOf)return void 0;const world=this.world.apart();const type=(0,evaluate._3)(world,written,scope);const classes=types&&
type.kind==="class"?(0,members.OZ)(world,type):[];const bases=classes.flatMap(each=>each.declared.bases.map(base=>(0,evaluate._3)(world,base,each.scope)));const roots=[
type,...bases].map(each=>(0,router_library.Ms)(types??{},unversioned(each)));return roots.find(Boolean)??rootOf?.(this.world,type)}visitOf(id2,visit){const fn=visit.
scope.file.flow.functions[id2??-1];let owner=visit;while(owner&&owner.fn!==fn)owner=owner.caller;return owner}carried(expr,visit){const{flow}=visit.scope.file;const inner=part=>this.
carriedBy(part,visit);switch(expr.kind){case"param":return this.visitOf(expr.fn,visit)?.params[expr.index]??[];case"slot":{const slot=flow.slots[expr.id];const owner=this.
visitOf(slot.fn,visit)??visit;if(!owner.known.has(slot))owner.known.set(slot,[]).set(slot,this.carriedBy(slot.value,owner));return owner.known.get(slot)}case"ca\
ll":{const call=flow.calls[expr.id];const owner=this.visitOf(call.fn,visit);return owner?(0,collections.kY)(owner.known,call,()=>distinct(this.resultOf(call,owner))):
[]}case"typed":{const root=expr.self&&(this.rules.self??this.rootOf(expr.type,visit.scope));return root?[this.at(root)]:[]}case"name":return this.global(expr.name);case"\
member":{const module=(0,facts.t7)(flow,expr.of);if(module.kind==="import")return this.global(`${module.from}.${expr.name}`);const own=module.kind==="typed"&&module.
self&&(0,router_library.Ms)(this.rules.selfMembers??{},expr.name);return own?[this.at(own)]:inner(expr.of).flatMap(each=>this.step(each,expr.name))}case"index":{
const of=inner(expr.of);const name=of.length>0?new sketch.AA(this.world).text(expr.key,visit.scope):void 0;if(name===void 0)this.escape(of);return name===void 0?
[]:of.flatMap(each=>this.step(each,name))}case"item":{const of=inner(expr.of);this.escape(of);return expr.pair?[]:of.flatMap(each=>each.kind==="data"?this.step(
each,sketch_parts.Uo):[])}case"either":return distinct(expr.of.flatMap(inner));case"fallback":return distinct((0,facts.CI)(expr).flatMap(inner)).map(each=>each.
kind==="data"&&each.steps.length>0?{...each,hasDefault:true}:each);default:return this.putInto(expr.kind==="record"?expr.type:void 0,(0,facts.CI)(expr).flatMap(
inner),visit)}}global(name){const trail=(0,router_library.Ms)(this.rules.globals??{},name);return trail?[this.at(trail)]:[]}step(of,name){if(name==="0")return[of];
if(of.kind==="trail"){const[next,part]=[this.at(`${of.trail}.${name}`),(0,router_library.Ms)(this.rules.hasFields??{},of.trail)];return[part&&next.kind==="trail"?
{kind:"data",part,steps:[name]}:next]}if(of.kind==="answer"&&name===this.rules.bodyMember)this.escape([this.at("response")]);if(of.kind!=="data"||/^(\d+|length)$/.
test(name)||of.steps.length>4)return[];const field={...of,steps:[...of.steps,name],hasDefault:false};return of.steps.length===0&&name===this.rules.wrapper?[field,
of]:[field]}}function unversioned(value){return(0,values.b0)(value)?.replace(/\/v\d+(?=\.)/,"")}function distinct(carried){return carried.length<2?carried:(0,collections.
pD)(carried,each=>each.kind==="answer"?each:JSON.stringify(each))}var conditions=__webpack_require__(83846);var rule_call=__webpack_require__(63538);;const FAILURE=/(error|not_?found|forbidden|bad_?request|unauthori[sz]ed)_?response$/i;
class Recorder extends Carrier{method;constructor(world,rules,method){super(world,rules);this.method=method}ruleCall(call,{scope}){return new rule_call.T(this.world,
{call,scope},this.method)}mayTake(condition,visit){const{subject,is,other}=condition.asks??{};if(is==="equal"&&other?.kind==="text"&&this.method!=="ANY"){const[
asked]=this.carriedBy(subject,visit);if(asked?.kind==="trail"&&/^request\.method$/i.test(asked.trail))return other.text===this.method===condition.holds}return(0,
conditions.BV)(this.world.apart(),condition,visit.scope)}contextOf(call,visit){const partIn=arg=>{const[data,...others]=this.carriedBy(arg,visit).filter(each=>each.
kind==="data");if(data?.steps.length===0&&others.length===0)return data.part;this.escape(data?[data,...others]:[]);return void 0};const fieldsIn=value=>this.carriedBy(
value,visit).flatMap(each=>each.kind==="data"?[each.steps]:[]);return{isCertain:visit.isCertain&&!call.isConditional,partIn,fieldsIn}}apply(rule,call,visit){return rule(
this.ruleCall(call,visit)).flatMap(effect=>{if(effect.does==="answers")return[this.answer(effect,call,visit)];if(effect.does!=="reads"||effect.steps.length>0)this.
effects.push(effect);if(effect.does==="binds"&&effect.target)this.bind(effect.target,effect.part,visit);if(effect.does!=="reads"||effect.part==="byType"||effect.
isOnlyListed)return[];return[{kind:"data",part:effect.part,steps:effect.steps,hasDefault:effect.hasDefault}]})}store({target,name,value,start=0,fn,isConditional},visit){
const[of]=this.carriedBy(target,visit);const rule=of?.kind==="trail"?(0,router_library.Ms)(this.rules.stores??{},`${of.trail}.${name}`):void 0;const args=[{value,
start,end:start}];if(of?.kind==="data")this.effects.push({does:"supplies",name:name===sketch_parts.Uo?void 0:name});if(of?.kind==="answer"&&name===this.rules.bodyMember)
this.escape([this.at("response")]);if(rule)this.apply(rule,{callee:target,name,args,start,nameStart:start,fn,isConditional},visit);else if(of?.kind!=="trail"||this.
at(`${of.trail}.${name}`).kind!=="data")this.putInto(target.kind==="typed"?target.type:void 0,this.carriedBy(value,visit),visit)}returned(expr,visit,isAnswer){const{
scope}=visit;const[first=expr,status]=expr.kind==="list"?expr.items:[];const hasStatus=this.rules.returns==="withStatus"&&/^(number|member|slot|param)$/.test(status?.
kind??"");const body=hasStatus||visit.fn.resultTypes?first:expr;const carried=this.carriedBy(body,visit);const made=body.kind==="call"?scope.file.flow.calls[body.
id].name:"";const outcome=hasStatus?(0,rule_call.s)(this.world,status,scope):FAILURE.test(made)?"failure":void 0;if((isAnswer||hasStatus)&&carried.every(isBare)){
this.escape(carried);const result=(0,sketch.Mn)(this.world,body,scope);return[{kind:"answer",answer:{does:"answers",body:this.rules.sends?.(result)??result,outcome}}]}
return carried.map(each=>each.kind==="answer"&&outcome?{...each,answer:{...each.answer,outcome}}:each)}answer(given,call,visit){const answer={...given,outcome:given.
outcome??statusFor(call,visit)?.outcome};if(answer.isMade)return{kind:"answer",answer};this.effects.push(answer);visit.status=answer.body||!given.outcome?void 0:
{answer,call};return this.at(visit.status?"response":"sent")}bind(target,part,visit){const slot=target.kind==="slot"?visit.scope.file.flow.slots[target.id]:void 0;
if(slot)this.visitOf(slot.fn,visit)?.known.set(slot,[{kind:"data",part,steps:[],isOfBound:true}])}}function isBare(carried){return carried.kind==="data"||carried.
kind==="trail"&&/^(request|context)\./.test(carried.trail)}function statusFor(call,{status}){const branchOf=({isConditional,when=[]})=>`${isConditional} ${when.
map(({test,holds})=>`${test} ${holds}`).join()}`;return status?.call?.isConditional&&branchOf(status.call)!==branchOf(call)?void 0:status?.answer};function demandedBy(carrier,visit,answered){
const exits=visit.isCertain?visit.fn.exits??[]:[];return exits.filter(exit=>isRefusal(exit,answered)).flatMap(({demands})=>demands.flatMap(demand=>fieldOf(demand,
carrier,visit)??[]))}function isRefusal({calls,returns,throws},answered){const among=(ids2,positions)=>[...[...answered.calls].flatMap(([id2,answers])=>id2>=ids2[0]&&
id2<ids2[1]?answers:[]),...answered.returns.slice(...positions).flat()];const isFailure=answer=>answer.outcome==="failure";const own=among(calls,returns);return(throws||
own.length>0)&&own.every(isFailure)&&among([0,calls[0]],[0,returns[0]]).every(isFailure)}function fieldOf({value,among},carrier,visit){const{scope,fn}=visit;const[
data,...others]=carrier.carriedBy(value,visit);if(data?.kind!=="data"||data.steps.length===0||others.length>0)return void 0;const{part,steps,isOfBound,hasDefault}=data;
const type=among&&(0,sketch_parts.Uf)((0,sketch.Mn)(carrier.world,among,scope),[sketch_parts.Uo]);const isRequired=!hasDefault&&(0,facts.t7)(scope.file.flow,value).
kind!=="either";return{does:"reads",part,steps,isOfBound,type,isRequired,at:(0,sketch.BW)(scope.file,fn.start)}}var handler_functions=__webpack_require__(89549);
var handler_rules=__webpack_require__(11681);var sketch_types=__webpack_require__(76455);;const PASSES=/^(JSON\.parse|Object\.fromEntries|\w*json\.loads|URL(SearchParams)?|dict|string|typing\.cast)$|\.(New(De|En)coder|ReadAll|(Limit|MaxBytes|New)Reader|NopCloser|NewBuffer|ParseQuery)$/;
const KEEPS_DATA=/^(to_dict|dict|copy|decode|toString|Bytes|entries|catch)$/;const VALIDATES=/^((safeP|p)arse(Async)?|validate(Async|Sync)?|model_validate(_json)?|parse_(obj|raw)|loads?)$/;
const FILLS=/bind|decode|unmarshal|parse|read|valid/i;const WRITES_JSON=/^(Write|Send|Respond(With)?)?JSON$/i;const FAILS=/err|abort|fail|forbid|unauthori|not_?found|bad_?request/i;
const LOOKS_ELSEWHERE=/^(log|debug|info|warn\w*|print\w*|len|isinstance|isArray|bool|Boolean|next|resolve|Vars|URLParam\w*)$|context|ctx|cookie|header|session|^With(Timeout|Cancel|Deadline|Value)$/i;
function unreadCall(call,callee,handed,carrier){const{name}=call.site.call;const trails=handed.flatMap(each=>each.kind==="trail"?each.trail:[]);const wholes=handed.
filter(each=>each.kind==="data"&&!each.steps.length&&!each.isOfBound);const data=wholes.find(({part})=>part===(call.method==="GET"?"query":"body"))??wholes[0];if(PASSES.
test((0,values.b0)(callee)??""))return{passes:data?[data]:handed.filter(({kind})=>kind==="trail")};const bound=data?boundData(call,callee,data):boundRequest(call,
trails);if(bound)return{rule:()=>[bound],passes:[]};if(trails.some(trail=>/^(response|context)$/.test(trail))&&FAILS.test(name))return{rule:handler_rules.c6,passes:[]};
if(/^Fprint/.test(name)&&trails.includes("response"))return{rule:(0,handler_rules.GA)({body:1}),passes:[]};if(WRITES_JSON.test(name)&&trails.includes("response")&&
call.written(2)&&/^\d|status|code|^ok$/i.test(call.source(1)))return{rule:(0,handler_rules.GA)({status:1,body:2}),passes:[]};if(!LOOKS_ELSEWHERE.test(name)&&!FAILS.
test(name))carrier.escape(handed);return{passes:[]}}function boundData(call,callee,{part}){const{call:written,scope}=call.site;if(part==="both")return void 0;if(callee.
kind==="class")return(0,sketch_types.Yy)(callee.scope.file)&&written.args[0]?.name==="**"?{does:"binds",part,type:(0,sketch_types.Xg)(callee)}:void 0;const receiver=written.
callee.kind==="member"?written.callee.of:void 0;if(receiver&&VALIDATES.test(written.name)){const schema={value:receiver,asType:written.typeArguments?.[0]};const made=callee.
kind==="property"&&callee.of.kind==="instance"&&/^loads?$/.test(written.name)&&callee.of;if(made)return written.args.length+(made.made?.call.args.length??1)===1?
{does:"binds",part,type:(0,sketch_types.Xg)(made.of)}:void 0;const type=written.args.length>1&&/parse/i.test(written.name)?call.schema(0):(0,sketch_types.Wd)(schema,
scope);return type&&{does:"binds",part,type}}return part==="body"?filled(call,part):void 0}function boundTogether({site:{call,scope}},partIn){const given=VALIDATES.
test(call.name)&&call.args[0]?(0,facts.t7)(scope.file.flow,call.args[0].value):void 0;if(given?.kind!=="record"||call.callee.kind!=="member")return[];const schema=(0,
sketch_types.Wd)({value:call.callee.of,asType:call.typeArguments?.[0]},scope);return given.fields.flatMap(({name,value})=>{const part=schema&&name!==void 0&&partIn(
value);return part&&part!=="both"?{does:"binds",part,type:(0,sketch_parts.Uf)(schema,[name])}:[]})}function boundRequest(call,trails){const isBody=call.method!==
"GET"&&!/query|uri|path|param|header|form/i.test(call.site.call.name);return isBody&&trails.some(trail=>/^(request|context)$/.test(trail))?filled(call,"body"):void 0}
function filled(call,part){const{name,args}=call.site.call;const last=args.length-1;if(!FILLS.test(name)||last<1)return void 0;const type=call.sketch(last);if(!(0,
sketch_parts.cz)(type).every(isDeclared))return void 0;return{does:"binds",part,type,target:args[last].value,usage:{validates:/valid/i.test(name)}}}function isDeclared(sketch2){
return sketch2.kind==="declared"||sketch2.kind==="object"&&sketch2.base?.kind==="declared"}function dataMethod({part,steps},call){const{name,args}=call.site.call;
if(/^([gG]et(list|All|First|OrFail|OrDefault|String)?|contains(Key)?|path|[hH]as(OwnProperty)?|pop)$/.test(name)&&args.length>0){const field=call.text(0);const hasDefault=call.
written(1,"default")!==void 0;if(field!==void 0)return[{does:"reads",part,steps:[...steps,field],at:call.at,hasDefault}]}if(/^(setdefault|setlist|update)$/.test(
name)){const field=name==="update"?void 0:call.text(0);const read=field?{does:"reads",part,steps:[...steps,field],at:call.at}:{does:"opens",part};return[{does:"\
supplies",name:field},read]}if(steps.length>0||/^(Close|DisallowUnknownFields|UseNumber)$/.test(name))return[];if(name!=="Decode"||part!=="body")return[{does:"o\
pens",part}];return[{does:"binds",part,type:call.sketch(0),target:args[0]?.value,usage:{validates:false}}]};const MOST_VISITS=400;const handler_walk_MOST_DEPTH=8;
const NEAR=2;class HandlerWalk extends Recorder{visits=0;start({fn,scope},isLast,hook){const params=fn.params.map((_,index)=>{const root=(hook??this.rules.parameters)?.[index];
return root?[this.at(root)]:[]});const answersByReturn=isLast&&this.rules.returns!==void 0;const results=this.run({fn,scope,params,known:new Map,branches:new Map,
depth:hook?1:0,isCertain:!hook},answersByReturn);if(answersByReturn)this.effects.push(...answersIn(results))}run(visit,answersByReturn=false){const{fn,scope,isCertain}=visit;
const body=(0,bodies.E)(scope.file.flow,fn);this.visits++;for(const[index,{type}]of fn.params.entries()){const root=type&&this.rootOf(type,scope);if(root)visit.
params[index]=[this.at(root)]}const calls=new Map;const binding=[];for(const id2 of body.calls){const before=this.effects.length;this.carriedBy({kind:"call",id:id2},
visit);if(this.effects.slice(before).some(({does})=>does==="binds"))binding.push(scope.file.flow.calls[id2]);calls.set(id2,this.effects.slice(before).filter(each=>each.
does==="answers"));if(scope.file.flow.calls[id2].isConditional&&calls.get(id2).some(isSuccess))visit.isCertain=false}visit.isCertain=isCertain;const bindsByMethod=()=>binding.
length>0&&binding.every(call=>this.isForMethod(call,visit));for(const{value,start,as,other}of body.reads){const read=as==="classified"&&other?{kind:"index",of:value,
key:other}:as?void 0:value;for(const each of read?this.carriedBy(read,visit):[]){if(each.kind==="trail"&&/^request\.method$/i.test(each.trail)&&visit.depth===0&&
!bindsByMethod())this.effects.push({does:"asksMethod"});if(each.kind==="data"&&each.steps.length>0&&!each.isOfBound)this.effects.push({does:"reads",part:each.part,
steps:each.steps,at:(0,sketch.BW)(scope.file,start)})}}for(const store of body.stores)this.store(store,visit);const results=fn.returns.map(each=>this.returned(each,
visit,answersByReturn));this.effects.push(...demandedBy(this,visit,{calls,returns:results.map(answersIn)}));return results.flat()}isForMethod({when=[]},visit){return when.
some(condition=>{const[asked]=condition.asks?this.carriedBy(condition.asks.subject,visit):[];const isOfMethod=asked?.kind==="trail"&&/^request\.method$/i.test(asked.
trail);return isOfMethod&&!this.mayTake({...condition,holds:!condition.holds},visit)})}resultOf(call,visit){const{scope}=visit;const{flow}=scope.file;const callee=(0,
facts.t7)(flow,call.callee);const args=call.args.map(({value})=>this.carriedBy(value,visit));const[receiver]=this.carriedBy(callee.kind==="member"?callee.of:callee,
visit);const isReached=()=>(call.when??[]).every(each=>(0,collections.kY)(visit.branches,`${each.test} ${each.holds}`,()=>this.mayTake(each,visit)));if(/^(Struct|Validate)(Ctx|Struct)?$/.
test(call.name)||/^validat\w*\./.test(scope.file.source({start:call.start,end:call.nameStart})))this.effects.push({does:"validates"});if(visit.isCertain)this.effects.
push(...boundTogether(this.ruleCall(call,visit),this.contextOf(call,visit).partIn));let result=[];const resolved=this.rules.resolves?.(this.ruleCall(call,visit),
this.contextOf(call,visit));if(resolved){if(isReached())result=Array.isArray(resolved)?this.apply(()=>resolved,call,visit):this.callOf(resolved,call,args,visit)}else if(receiver?.
kind==="trail"){const trail=callee.kind==="member"?`${receiver.trail}.${callee.name}`:receiver.trail;if(isReached())result=this.trailCall(trail,call,args.flat(),
visit)}else if(receiver?.kind==="data"&&!receiver.isOfBound){const isSame=receiver.steps.length===0&&KEEPS_DATA.test(call.name);result=isSame?[receiver]:this.apply(
each=>dataMethod(receiver,each),call,visit)}else if(receiver?.kind==="answer")result=[receiver];else if(this.mayMatter(call,args.flat(),visit)&&isReached()){const callees=(0,
flow_callees.vf)(this.world.program,{call,scope}).flatMap(each=>this.behind(each));const{isCertain}=visit;visit.isCertain&&=callees.length===1;result=callees.flatMap(
each=>this.callOf(each,call,args,visit));visit.isCertain=isCertain}for(const{value}of call.args){const given=(0,facts.t7)(flow,value);const fn=given.kind==="fun\
ction"?flow.functions[given.id]:void 0;if(fn&&this.visitOf(fn.outer,visit))this.follow({fn,scope,params:[]},call,visit)}return result}trailCall(trail,call,handed,visit){
const rule=(0,router_library.Ms)(this.rules.calls??{},trail);const mayBeOwn=!rule&&this.rules.types&&/^\w+\.\w+$/.test(trail);const[own]=mayBeOwn?(0,flow_callees.
vf)(this.world.program,{call,scope:visit.scope}):[];if(own?.kind==="function"&&!own.fn.isBodiless){const params=call.args.map(({value})=>this.carriedBy(value,visit));
return this.follow({fn:own.fn,scope:(0,evaluate.Ve)(own,{call,scope:visit.scope}),params},call,visit)}const result=rule?this.apply(rule,call,visit):[];this.escape(
handed.filter(({kind})=>kind==="data"));return result.length>0?result:[this.at(/^response\.\w+$/.test(trail)?"response":`${trail}()`)]}mayMatter(call,handed,visit){
const{flow}=visit.scope.file;const{globals,returns,calls={}}=this.rules;const isNear=visit.depth<NEAR;if(handed.some(each=>each.kind!=="data"||!each.isOfBound&&
(visit.depth===0||each.steps.length===0)))return true;const callee=(0,facts.t7)(flow,call.callee);if(callee.kind==="param"||globals&&isNear)return true;if(callee.
kind==="function"&&flow.functions[callee.id].outer!==void 0)return true;if(!returns)return false;const isResult=expr=>expr.kind==="call"&&flow.calls[expr.id]===
call;return isNear&&visit.fn.returns.some(each=>isResult((0,facts.t7)(flow,each)))||Object.keys(calls).some(name=>name.endsWith(`.${call.name}`)||name===call.name)}behind(callee){
const isServing=callee.kind==="property"&&callee.key===this.rules.method;const functions=isServing?(0,handler_functions.vn)(this.world.apart(),callee.of,callee.
key):[];return functions.length>0?functions:[callee]}callOf(callee,call,args,visit){const rule=(0,router_library.Ms)(this.rules.calls??{},unversioned(callee));if(rule)
return this.libraryCall(rule,call,args.flat(),visit);const params=[];const loose=call.args.flatMap((arg,position)=>{const index=callee.kind==="function"?(0,flow_callees.
zw)(callee.fn,arg,position):void 0;if(callee.kind!=="function"||index===void 0)return args[position];const type=callee.fn.params[index].statedType;if(type?.kind!==
"named"||!this.rules.blindTypes?.includes(type.name))params[index]=args[position];return[]});if(callee.kind!=="function"||callee.fn.isBodiless){const guess=unreadCall(
this.ruleCall(call,visit),callee,[...loose,...params.flat()],this);return guess.rule?this.apply(guess.rule,call,visit):guess.passes}this.escape(loose);const isClosure=callee.
scope.file===visit.scope.file&&this.visitOf(callee.fn.outer,visit);if(params.flat().length===0&&!isClosure&&!this.rules.returns&&!this.rules.globals)return[];return this.
follow({fn:callee.fn,scope:(0,evaluate.Ve)(callee,{call,scope:visit.scope}),params},call,visit)}libraryCall(rule,call,handed,visit){const[inner]=answersIn(handed);
return this.apply(rule,call,visit).map(each=>{if(each.kind!=="answer"||!inner)return each;return{...each,answer:{...inner,outcome:each.answer.outcome??inner.outcome}}})}follow(next,call,caller){
for(let each=caller;each;each=each.caller)if(each.fn===next.fn)return[];if(this.visits>=MOST_VISITS||caller.depth>=handler_walk_MOST_DEPTH){this.escape([this.at(
"context")]);return[]}const answer=statusFor(call,caller);const results=this.run({...next,known:new Map,branches:new Map,caller,depth:caller.depth+(next.scope===
caller.scope?0:1),isCertain:caller.isCertain&&!call.isConditional,status:answer&&{answer}});if(answersIn(results).length===0||results.length>=next.fn.returns.length)
return results;const body=(0,sketch.Mn)(this.world,{kind:"call",id:caller.scope.file.flow.calls.indexOf(call)},caller.scope);return[...results,{kind:"answer",answer:{
does:"answers",body:this.rules.sends?.(body)??body}}]}}function isSuccess({body,outcome}){return body!==void 0&&outcome!=="failure"}function answersIn(carried){
return carried.flatMap(each=>each.kind==="answer"?each.answer:[])}}),92709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M:()=>wireLayout});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
