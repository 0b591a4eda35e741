export const id=3966;export const ids=[3966];export const modules={95827:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{_:()=>findDeclared,f:()=>declaredHandler});var _flow_world_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20002);var _frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
14961);var _registered_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78998);const SEARCH={followsCallers:()=>false,budget:_registered_js__WEBPACK_IMPORTED_MODULE_2__.
o};async function findDeclared(program,file,framework,read){const lost=file.flow.lost.filter(each=>framework.mayDeclare?.(each));const found={registered:[],unscannable:lost.
map(each=>(0,_frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__.Jn)(file,each))};for(const[index,declaration]of framework.declarations?.(file).entries()??[]){const{
answers,complete}=await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_0__.ys)(program,SEARCH,world=>{const declared=declaration(world,read);const origin={file:file.
path,isDeclared:true,index,script:world.script};return declared&&{call:declared.call,registered:asRegistered(declared,origin,read)}});found.registered.push(...answers.
map(({registered:registered2})=>registered2));if(complete||!answers[0])continue;const{call,registered}=answers[0];const expr=call?.arg(0).source??"";found.unscannable.
push({file:registered.file,line:registered.line,call:call?.name??"declares",expr})}return found}async function declaredHandler(program,origin,framework,read){const[
file]=await program.load([origin.file]);const declaration=framework.declarations(file)[origin.index];const{answers}=await(0,_flow_world_js__WEBPACK_IMPORTED_MODULE_0__.
ys)(program,{...SEARCH,budget:1,from:origin.script},world=>{const declared=declaration(world,read);if(!declared)return void 0;read.method(declared.method);return{
call:declared.call,functions:declared.handlers?.()??[],reading:declared.reading}});return answers[0]}function asRegistered(declared,origin,read){const{parts,method,
at,isOpen}=declared;return{router:{root:{id:[],role:"app",name:"",prefix:[]},groups:parts.slice(0,-1)},path:parts.at(-1),method:read.method(method),children:[],
isOpen,callers:new Map,file:at.path,line:at.line??1,guessed:false,origin}}}),45188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{HS:()=>joinPaths,rE:()=>withoutOptions,zv:()=>withParameters});function joinPaths(parts,slashIsPrefix=false){const filled=parts.filter((part,index)=>part!==
""&&!(slashIsPrefix&&index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp([String.raw`\{(?<star>\*\*?)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,
String.raw`<(?:(?<converter>[^<>]+):)?(?<angled>\w+)>`,String.raw`(?<=[/.-]):(?<colon>[A-Za-z_]\w*)(?<rule>\((?:[^()]|\([^()]*\))*\))?(?<modifier>[?*+])?`,String.
raw`(?<=/)\*(?<rest>[A-Za-z_]\w*)`].join("|"),"g");function withParameters(written){const wildcards=[];const forms=new Map;const path=written.replace(/\{\$\}$/,
"").replace(PARAMETER,(...match)=>{const{star,braced,form,converter,angled,colon,rule,modifier,rest}=match.at(-1);const name=braced??angled??colon??rest;const spans=/^\.\.\.$|^:path$|\.[*+]|^\(\*\)$/.
test(form??rule??"")||converter==="path"||/[*+]/.test(modifier??"");if(spans||star||rest)wildcards.push(name);const isPlain=spans&&/^(\.\.\.|:path|path|[:(]\.?[*+]\)?)$/.
test(form??converter??rule??"");if(!isPlain&&(form??converter??rule))forms.set(name,form?.replace(/^\s*:\s*/,"")??converter??rule);return`{${name}}`});return wildcards.
length>0?{path,wildcards,forms}:{path,forms}}function withoutOptions(written){written=written.replace(/\/(\{\w+(?::(?:\w+(?:\([^()]*\))?:?)+)?)(?:\?|=[^{}]*)\}/g,
(_,start)=>`/${start}}?`);const optional=/\/\{[^{}]*\}\?|\/:\w+(?:\([^()]*\))?\?|\{([/.][^{}]*|\*\w+(?=\}.))\}/.exec(written);if(!optional)return[written];const[
before,after]=[written.slice(0,optional.index),written.slice(optional.index+optional[0].length)];const present=optional[1]??optional[0].slice(0,-1);return withoutOptions(
after).flatMap(tail=>[before+present+tail,before+tail||"/"])}}),33084:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{h:()=>byPlace,C:()=>placeRoutes});var collections=__webpack_require__(87434);var paths=__webpack_require__(45188);;function placementsOf(chain,parts,alone=false){
const registered=chain.at(-1);const{file,line,isOpen,router}=registered;const{habits,slashIsPrefix}=router.framework??{};const framework=alone?void 0:chain.findLast(
({isAssumed})=>!isAssumed)?.framework;const pattern=registered.method==="ANY"?habits?.pattern?.exec(parts.at(-1)):void 0;const{method:named,path:own=parts.at(-1)}=pattern?.
groups??{};const method=named??registered.method;const joined=(0,paths.HS)(glued(parts.with(-1,own),framework?.glues),slashIsPrefix);const spelt=framework?.respells?.(
joined)??joined;const written=method==="MOUNT"?spelt.replace(/(?<=.)\/$/,""):spelt;return(alone?[written]:(0,paths.rE)(written)).map(variant=>{const{forms,...path}=(0,
paths.zv)(variant);return{route:{method,...path,file,line,...isOpen&&{subtree:true}},chain,framework,forms,own}})}function glued(parts,glues){const from=glues===
"all"?0:glues==="path"?parts.length-1:Infinity;const joined=[];for(const[index,part]of parts.entries()){if(part!=="")joined.push(index>=from&&!part.startsWith("\
/")?(joined.pop()??"")+part:part)}return joined};const MOST_POSITIONS=1e3;const MOST_DEPTH=8;function placeRoutes(registered,{alone,base=""}){const mounts=(0,collections.
$z)(registered.flatMap(by=>by.children.map(child=>({by,child}))),({child})=>child.root.id[0]);const hasApp=new Set(registered.filter(({router})=>router.root.isMade&&
router.root.role==="app").map(({router})=>router.framework));const losing=alone?[]:registered.filter(({losesChild})=>losesChild);const isUnder=({router},root,depth=0)=>router.
root.id[0]===root.id[0]||depth<MOST_DEPTH&&(mounts.get(router.root.id[0])??[]).some(({by})=>isUnder(by,root,depth+1));const mayBeLost=({router:{root,framework},
site,file})=>{const near=losing.filter(each=>each.file.replace(/(^|\/)src\/.*/,"")===file.replace(/(^|\/)src\/.*/,""));return near.length>0&&!near.some(each=>isUnder(
each,root))&&framework?.serves?.test(site.scope.file.text)===false};const positionsOf=(registration,below)=>{const{router}=registration;const{root,groups,framework}=router;
const own={prefixes:[root.prefix,...groups],mounts:[]};const above=(root.id.length>0?mounts.get(root.id[0])??[]:[]).filter(({by,child})=>isSameRoot(child.root,root)&&
!below.includes(by));if(above.length===0){const isLoose=root.role==="part"&&(!root.isMade||!alone&&hasApp.has(framework));return root.role==="unknown"||isLoose||
mayBeLost(registration)?[root]:[own]}const positions=above.filter(({by})=>hasSameCallers(by,below)).flatMap(({by,child})=>positionsOf(by,[...below,by]).map(outer=>"\
prefixes"in outer?{prefixes:[...mountedAt(outer.prefixes,by,child,root),...groups],mounts:[...outer.mounts,by]}:outer));const isLost=position=>!("prefixes"in position)||
gapIn(withoutBase(position.prefixes.slice(0,-own.prefixes.length),[]).parts)!==void 0;const distinct=(0,collections.pD)(positions,each=>"prefixes"in each?JSON.stringify(
each.prefixes):each);return[...distinct.slice(0,MOST_POSITIONS),...root.role==="app"&&positions.every(isLost)?[own]:[]]};const placed=[];const unscannable=[];for(const each of registered){
if(each.children.length>0||!each.method)continue;const{file,line}=each;for(const position of positionsOf(each,[each])){if(!("prefixes"in position)){const isOwn=position===
each.router.root;const asGroup={file,line,call:"prefix",expr:position.name};const problem=position.role==="unknown"&&isOwn?each.asUnknown:asGroup;if(problem)unscannable.
push(problem);continue}const{parts,isBased}=alone?{parts:[...position.prefixes,each.path],isBased:false}:withoutBase(position.prefixes,each.path);const gap=gapIn(
[...parts,[each.method]]);if(gap)unscannable.push({file:gap.file,line:gap.line,call:gap.call,expr:gap.expr,...knownStart(parts)});else placed.push(...placementsOf(
[...position.mounts,each],parts.map(part=>part.join("")),alone).map(placement=>({...placement,isBased})))}}const hasPlace=placed.some(({isBased})=>isBased);for(const{
route,isBased}of base===""?[]:placed){const needsBase=hasPlace?isBased:!`${route.path}/`.startsWith((0,paths.HS)([base,"/"]));if(needsBase)route.path=(0,paths.HS)(
[base,route.path])}const placements=(0,collections.pD)(placed.sort((a,b)=>byPlace(a.route,b.route)),({route:{method,path,file,line}})=>`${method} ${path} ${file}\
 ${line}`);return{routes:placements.map(({route})=>route),placements,unscannable:(0,collections.pD)(unscannable.sort(byPlace),({file,call,expr})=>`${file} ${call}\
 ${expr}`)}}function byPlace(a,b){return(0,collections.HH)(a.file,b.file)||a.line-b.line}function knownStart(parts){const known=parts.slice(0,Math.max(0,parts.findIndex(
part=>gapIn([part]))));const{path}=(0,paths.zv)((0,paths.HS)(known.map(part=>part.join(""))));return path==="/"?{}:{under:path}}function gapIn(parts){return parts.
flat().find(piece=>typeof piece!=="string")}function hasSameCallers(by,below){const inside=below.slice(Math.max(0,below.findLastIndex(({callsBack})=>!callsBack)));
return!by.callsBack||inside.every(({callers})=>[...callers].every(([fn,call])=>(by.callers.get(fn)??call)===call))}function isSameRoot(a,b){return a.id.every((step,index)=>index>=
b.id.length||step===b.id[index])}function mountedAt(outer,by,{stripped},root){if(by.prefixRule==="ignore"){return stripped?[stripped,root.prefix]:by.router.framework?.
slashIsPrefix?[...outer,root.prefix]:[root.prefix]}return[...outer,by.path,by.prefixRule==="replace"?[]:root.prefix]}function withoutBase(position,path){const parts=[
...position,path].map(part=>part.filter(piece=>piece!==""));const at=parts.findIndex(part=>part.some(piece=>piece!=="/"));const[first,...rest]=parts[at]?.slice(
parts[at][0]==="/"?1:0)??[];const isFollowed=typeof rest[0]==="string"&&(rest[0].startsWith("/")||parts[at][0]===first);const isWhole=rest.length===0?at<position.
length:isFollowed;const isBased=typeof first==="object"&&first.isSetting&&isWhole&&(at<position.length||parts[at][0]===first);return{parts:isBased?parts.with(at,
rest):parts,isBased}}}),78998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{o:()=>BUDGET});const BUDGET=5e5}),
74452:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>findRegistered,r:()=>registeredHandler});
var evaluate=__webpack_require__(95601);var facts=__webpack_require__(22797);var invocation=__webpack_require__(11890);var callers=__webpack_require__(65234);var conditions=__webpack_require__(
83846);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var parts=__webpack_require__(14961);var router_library=__webpack_require__(66996);
var routes_registered=__webpack_require__(78998);var members=__webpack_require__(37337);var names=__webpack_require__(2014);var parameters=__webpack_require__(26968);
;const MOST_WRAPPERS=6;class Routers{world;rules;constructor(world2,rules){this.world=world2;this.rules=rules}receiverOf(call,callee){const name=call.receiverSource;
const told=(0,router_library.Ms)(this.rules.receivers??{},name);if(told===null)return null;if(told!==void 0)return{root:{id:[name],role:"app",name,prefix:[]},groups:[
[told]]};if(callee.kind==="property")return this.of(callee.of);if(callee.kind!=="library")return null;const keeper=this.rules.frameworks.find(({builtIn})=>builtIn?.
functions.test((0,values.b0)(callee)));if(keeper)return builtInRouter(keeper);return callee.path.length>1?this.of({...callee,path:callee.path.slice(0,-1),name}):
null}mounted(value,callsBack=false,depth=0){value=(0,names.HA)(this.world,value);if(value.kind==="function"&&callsBack)return{root:parameterRoot(value.fn,"part")};
const router=this.of(value);if(router&&(router.root.role!=="unknown"||router.root.id[0]!==void 0)){return value.kind==="unknown"&&!router.framework?void 0:{root:router.
root}}const target=value.kind==="function"&&depth<=MOST_WRAPPERS?forwardedTo(this.world,value):void 0;const behind=target&&this.mounted(target,callsBack,depth+1);
if(behind)return behind;const site=value.kind==="result"?value.site:value.kind==="function"?value.scope.frame?.site:void 0;if(!site||depth>MOST_WRAPPERS)return void 0;
for(const arg of(0,parameters.n8)(this.world,site).toReversed()){const inner=this.mounted(arg(),callsBack,depth+1);if(!inner)continue;const stripped=habitsOf(this.
rules,site.scope.file)?.stripped?.(new invocation.pF(this.world,site));return stripped?{...inner,stripped:this.rules.read.part(stripped)}:inner}return void 0}of(value){
if(!this.world.enter())return null;const router=this.recognise((0,names.HA)(this.world,value));this.world.leave();return router}recognise(value){switch(value.kind){case"\
result":return this.made(value.callee,value.site,value.name)??this.handedOut(value)??this.derived(value);case"instance":return this.held(value);case"record":{const type=value.
expr.type&&(0,evaluate._3)(this.world,value.expr.type,value.scope);const typed=type&&this.lookUp(type,framework=>framework.types);const root={id:[value.expr],role:"\
either",isMade:true,name:"",prefix:[]};return typed?{framework:typed.framework,root,groups:[]}:null}case"unknown":{const typed=value.type&&this.lookUp(value.type,
framework=>framework.types);if(!typed&&value.type&&!/^(any|unknown|Any)$/.test((0,values.b0)(value.type)??""))return null;const role=typed?.entry??"unknown";const root=value.
parameter?.index===0?parameterRoot(value.parameter.fn,role):untracedRoot(value.name,role);return{framework:typed?.framework,root,groups:[]}}case"property":{const isInner=this.
rules.frameworks.some(({habits})=>habits.innerRouter?.test(value.key));const outer=isInner?this.of(value.of):null;return outer?.framework?outer:{root:untracedRoot(
value.name,"unknown"),groups:[]}}case"library":{const keeper=this.rules.frameworks.find(({builtIn})=>builtIn?.router===(0,values.b0)(value));if(keeper)return builtInRouter(
keeper);return this.mayBeUnread(value.from)?{root:untracedRoot(value.name,"unknown"),groups:[]}:null}default:return null}}mayBeUnread(from){return!this.rules.frameworks.
some(({habits})=>habits.noRouters.test(from))}made(constructor,site,name){const found=this.lookUp(constructor,framework=>framework.creates);if(!found)return void 0;
const creation=found.entry(new invocation.pF(this.world,site));const prefix=this.rules.read.part(creation.prefix);const outer=creation.on&&this.of(creation.on);
if(outer?.framework)return{...outer,groups:[...outer.groups,prefix]};return{framework:found.framework,root:{id:chainOf(site),role:creation.role,isMade:true,name,
prefix},groups:[]}}handedOut({callee,site,name}){const giver=(0,values.b0)(callee);const framework=this.rules.frameworks.find(({givesApp,imported})=>giver&&givesApp?.
test(giver)&&imported.test(site.scope.file.text));return framework&&{framework,root:{id:[giver],role:"app",name,prefix:[]},groups:[]}}derived({callee,site,name}){
const call=new invocation.pF(this.world,site);const from=callee.kind==="property"||callee.kind==="library"?this.receiverOf(call,callee):null;const framework=from&&
frameworkFor(this.rules,from,call,"derives");if(!framework&&from?.framework?.habits.chainsAll)return from;if(!from||!framework){const isUnread=callee.kind==="li\
brary"?this.mayBeUnread(callee.from):from?.root.role==="unknown";return isUnread?{root:untracedRoot(name,"unknown"),groups:[]}:null}const{prefix,...group}=framework.
derives[call.name](call,from);return{...from,...group,groups:[...from.groups,this.rules.read.part(prefix)]}}held(instance){const classes=(0,members.OZ)(this.world,
instance.of);for(const{declared,scope}of classes){const heldTypes=habitsOf(this.rules,scope.file)?.heldTypes;for(const base of instance.made&&!heldTypes?declared.
bases:[]){const constructor=(0,evaluate._3)(this.world,base,scope);if(!this.lookUp(constructor,framework=>framework.creates))continue;const{site=instance.made}=(0,
members.Wg)(this.world,instance,classes);return this.made(constructor,site,declared.name)}for(const{name,value:type}of declared.fields){if(type.kind!=="member"||
!heldTypes?.test(type.name))continue;const field=(0,members.C5)(this.world,instance,name);const router=this.of(field);const root=router?.framework?void 0:this.mounted(
field)?.root;if(router?.framework||root)return root?{root,groups:[]}:router}}const actual=instance.actual?.();return actual&&actual.kind!=="unknown"?this.of(actual):
null}lookUp(value,table){const name=(0,values.b0)(value)??"";const framework=this.rules.frameworks.find(({module})=>module.test(name));const entry=framework&&(0,
router_library.Ms)(table(framework),name.replace(framework.module,""));return entry?{framework,entry}:void 0}}function frameworkFor({frameworks},router,{name,file},table){
const fitting=(router.framework?[router.framework]:frameworks).filter(framework=>framework.family===file.family&&(0,router_library.Ms)(framework[table],name));return fitting.
length>1?fitting.find(({imported})=>imported.test(file.text))??fitting[0]:fitting[0]}function habitsOf({frameworks},{family}){return frameworks.find(framework=>framework.
family===family)?.habits}function builtInRouter(framework){return{framework,root:{id:[framework],role:"app",name:framework.name,prefix:[]},groups:[]}}function parameterRoot(fn,role){
return{id:[fn],role,name:fn.params[0]?.name??"",prefix:[]}}function untracedRoot(name,role){return{id:[],role,name,prefix:[]}}function chainOf({call,scope}){const frame=(0,
parameters.Dm)(scope,scope.file.flow.functions[call.fn??-1]);return[call,...frame?chainOf(frame.site):[]]}function forwardedTo(world2,{fn,scope}){const[only,...others]=fn.
returns;const call=only?.kind==="call"&&others.length===0?scope.file.flow.calls[only.id]:void 0;const handsOn=call?.args.every(({value},index)=>value.kind==="pa\
ram"&&value.index===index);return handsOn&&fn.params.length>1&&call.args.length===fn.params.length?(0,evaluate._3)(world2,call.callee,scope):void 0};const COMMON_NAME=/^(get|post|put|patch|delete|head|options|all|trace|connect|del|on|add|match|file|group|use|register|route|mount|method|handler?(func)?)$/i;
const ROUTER_NAME=/(^|\.)(r|e|g|mux|v\d|bp|ns)$|router|app$|server$|api$|fastify|instance$|group$|routes?$|blueprint$/i;const PATH_NAME=/path|url|route|pattern|prefix|endpoint/i;
async function findRegistered(program,file,rules,followsCallers){const registered=[];const unscannable=[];const search={followsCallers:following(rules,followsCallers),
budget:routes_registered.o,patience:routes_registered.o/10,gistOf};const frameworks=rules.frameworks.filter(({family})=>family===file.family);const used=frameworks.
filter(({imported})=>imported.test(file.text));for(const lost of file.flow.lost){const{name,argument,receiver}=lost;const isKnown=frameworks.some(({registers})=>(0,
router_library.Ms)(registers,name));const isLikely=argument.includes("/")||ROUTER_NAME.test(receiver)||/^[A-Z]+$|^HandleFunc$/.test(name);if(isKnown&&isLikely)unscannable.
push((0,parts.Jn)(file,lost))}for(const[index,call]of file.flow.calls.map(unwrapped).entries()){const callee=(0,facts.t7)(file.flow,call.callee);const name=callee.
kind==="member"?callee.name:call.name;const knows=list=>list.some(({registers})=>(0,router_library.Ms)(registers,name));const isComputed=callee.kind==="index"&&
habitsOf(rules,file)?.indexesMethods&&call.args.length>1;if(!isComputed&&!(knows(frameworks)&&(knows(used)||mayRegister(file,call))))continue;const site={call,scope:{
file}};const{answers,complete}=await(0,world.ys)(program,search,world2=>{const read=readCall(world2,site,rules);if(!read)return void 0;const{handler,...rest}=read;
return{...rest,origin:handler&&{file:file.path,index,script:world2.script}}});const isSound=({guessed,router,path})=>!guessed||router.root.id.length>0&&router.framework!==
void 0&&path.every(piece=>typeof piece==="string");registered.push(...answers.some(isSound)?answers.filter(isSound):answers);if(!complete&&answers[0]){const expr=call.
args[0]?file.source(call.args[0]):"";unscannable.push({file:file.path,line:answers[0].line,call:call.name,expr})}}return{registered,unscannable}}async function registeredHandler(program,origin,rules){
const[file]=await program.load([origin.file]);const site={call:unwrapped(file.flow.calls[origin.index]),scope:{file}};const search={followsCallers:following(rules,
true),budget:1,from:origin.script};return(await(0,world.ys)(program,search,world2=>readCall(world2,site,rules)?.handler?.())).answers[0]}function following(rules,isOn){
return(fn,type)=>isOn&&((0,callers.rI)(fn)||mayCarryRoutes(type,rules))}function unwrapped(call){const[method,path]=call.args;if(!call.decorates||method?.value.
kind!=="member"||path?.value.kind!=="text")return call;const args=call.args.filter(each=>each===path||each.name);return{...call,callee:method.value,name:method.
value.name,args}}function gistOf({method,path,router,children}){const words=[method,...path].filter(each=>typeof each==="string");return`${words} ${router.root.
name} ${router.groups.length} ${children.length}`}function mayCarryRoutes(type,{frameworks}){if(type?.kind!=="library"||type.from==="")return true;const name=(0,
values.b0)(type);const framework=frameworks.find(({module})=>module.test(name));if(framework&&(0,router_library.Ms)(framework.types,name.replace(framework.module,
"")))return true;return name.endsWith("Handler")||frameworks.some(({habits})=>habits.looseTypes?.test(name))}function mayRegister(file,call){if((0,facts.t7)(file.
flow,call.callee).kind!=="member")return false;if(!COMMON_NAME.test(call.name)||/^[A-Z]+$/.test(call.name)||call.decorates)return true;const receiver=file.source(
{start:call.start,end:call.nameStart-1}).replace(/\s*\.\w+\([^]*/,"");const isPath=expr=>expr.kind==="text"&&expr.text.startsWith("/");const paths=call.args.slice(
0,2);if(ROUTER_NAME.test(receiver)||paths.some(({value})=>(0,facts.hH)(file.flow,value,isPath)))return true;return paths.length===2&&PATH_NAME.test(file.source(
paths[0]).slice(0,60))}function readCall(world2,site,rules){const routers=new Routers(world2,rules);const callee=(0,evaluate.ow)(world2,site);const call=new invocation.
pF(world2,site,callee.kind==="property"?callee.key:void 0);const router=routers.receiverOf(call,callee);if(router?.framework&&call.name==="[]"){const method2={...(0,
parts.Sy)(call,"[]",call.arg(0).source),isSetting:false};return{framework:router.framework,router,path:[],method:method2,children:[],...placeOf(call)}}const framework=router&&
frameworkFor(rules,router,call,"registers");if(!framework)return void 0;const isUnknown=router.root.role==="unknown";const resembles=isUnknown&&resemblesRegistration(
call,router,framework.habits);if(isUnknown&&!resembles&&router.root.id.length===0)return void 0;const registration=framework.registers[call.name](call,router);if(!registration||
!(0,conditions.xg)(world2,call.site))return void 0;const{method,path,children=[],callsBack,prefixRule,isOpen}=registration;const mounted=children.flatMap(child=>routers.
mounted(child,callsBack)??[]);if(!method&&mounted.length===0)return void 0;const handlers=registration.handlers??(0,router_library.Aj)(call,Math.max(1,call.count-
1));return{framework,isAssumed:!router.framework,site,validates:registration.validates,router:{...router,framework,root:registration.isOnApp?{...router.root,role:"\
app"}:router.root},path:rules.read.part(path),method:method&&rules.read.method(method),children:mounted,losesChild:registration.isOwn&&mounted.length===0,callsBack,
prefixRule,isOpen,...placeOf(registration.at??call),asUnknown:resembles?(0,parts.Sy)(call,`${call.receiverSource}.${call.name}`,call.arg(0).source):void 0,handler:mounted.
length===0&&method!=="MOUNT"?()=>({call,functions:handlers()}):void 0}}function placeOf({file,line,world:world2}){return{callers:world2.callers,file:file.path,line,
guessed:world2.guessed}}function resemblesRegistration(call,router,habits){const{file,site}=call;const isNamed=ROUTER_NAME.test(call.receiverSource)||router.groups.
length>0;const hasPath=site.call.args.slice(0,2).some(arg=>/^[rf]?["'`](\w+ )?\/|^\[\s*["'`]\//.test(file.source(arg)));return habits.resembles(call,{hasPath,isNamed},
router)}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,
Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,
wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];
seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="null"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(
each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind===
"scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind===
"scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="l\
ist"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}
function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))
return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.takesPosition?["integer"]:[];return each.kind==="scalar"&&each.
accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){return types.map(type=>`${type==="object"?"an":
"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.kind==="enum");if(enums.length===0)return void 0;
const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(({values})=>values),closed}}function hasValue({values,
ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;const spelled=value=>ignoresCase?String(value).toLowerCase():
String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({fields,ignoresCase},name){return fields.find(field=>field.name===
name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(
shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){
const all=alternativesOf(shape);const objects=all.filter(each=>each.kind==="object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{
objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.
fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){
const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(shape,seen)){if(each.kind==="list"||each.kind==="map")pending.
push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(field=>field.shape))}}return objects}function scalarWireType(type){
return type==="integer"?"number":type}})};
