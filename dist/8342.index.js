export const id=8342;export const ids=[8342,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;
if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.
length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){
phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;
score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(
a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance(
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),78456:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{describeRoutes:()=>describeRoutes});var collections=__webpack_require__(87434);var wire_declared=__webpack_require__(
95935);var wire_shape=__webpack_require__(51242);var pattern=__webpack_require__(13109);var routes_configured=__webpack_require__(45594);var declarations=__webpack_require__(
95827);var registrations=__webpack_require__(74452);var evaluate=__webpack_require__(95601);var world=__webpack_require__(20002);var sketch_parts=__webpack_require__(
45640);var sketch=__webpack_require__(13643);var endpoint_shapes=__webpack_require__(65117);var handler_functions=__webpack_require__(89549);var handler_walk=__webpack_require__(
76464);var stated=__webpack_require__(72103);;function argumentsOfBases(world2,type,found=new Map){const{file}=type.scope;const at={path:file.path,line:1,typeArguments:found.
get(file.path)};for(const written of type.declared.baseTypes??[]){const base=(0,stated.Ep)(world2,written,file);if(!base||found.has(base.scope.file.path))continue;
const given=written.kind==="named"?written.args??[]:[];const names=(base.declared.typeParameters??[]).slice(0,given.length);found.set(base.scope.file.path,new Map(
names.map((name,index)=>[name,{type:given[index],at}])));argumentsOfBases(world2,base,found)}return found};const REPLACED=(0,sketch_parts.vt)("a decorator makes\
 the answer");async function readOnTheWay(program,{handlers}){return await inOneWorld(program,world2=>handlers?.readOnTheWay?.(world2))??[]}async function readByMiddleware(program,framework,file){
const rules=framework.handlers??{};const names=[];for(const call of(rules.middleware??[]).flatMap(name=>file.callsNamed(name))){const effects=await inOneWorld(program,
world2=>{const given=[...call.args.map(({value})=>value),...call.decorates?[call.decorates]:[]];return given.flatMap(expr=>{const handler={framework,method:"ANY",
path:"",functions:[(0,evaluate._3)(world2,expr,{file})]};return readChain(world2,handler,rules)?.effects??[]})});names.push(...(effects??[]).flatMap(each=>each.
does==="reads"?each.steps.slice(0,1):[]))}return names}async function inOneWorld(program,ask){return(await(0,world.ys)(program,{followsCallers:()=>false,budget:1},
ask)).answers[0]}async function describeEndpoint(program,declared,handler){const rules=handler.framework.handlers;const found=await inOneWorld(program,world2=>readChain(
world2,handler,rules??{}));const place=found?.last&&(0,sketch.BW)(found.last.scope.file,found.last.fn.start);const shapes={shapeOf:(type,at,...rest)=>declared.shapeOf(
type,{...at,typeArguments:found?.given?.get(at.path)},...rest)};if(found&&rules)return{handler:place,payloads:await(0,endpoint_shapes.b)(found.effects,shapes,found.
rules,handler.path)};const shape=(0,wire_shape.Y6)(found?"the framework's handlers are not read":"the handler is code that is not read");return{handler:place,payloads:{
query:shape,request:shape,response:shape}}}function readChain(world2,handler,shared){const{rules,effects:given}=handler.reading?.(world2)??{rules:shared,effects:[]};
const method=rules.method??handler.method.toLowerCase();const chain=handler.functions.map(value=>(0,handler_functions.vn)(world2,value,method));const last=chain.
at(-1)?.at(-1);if(!last&&!given.some(({does})=>does==="answers"))return void 0;const walk=new handler_walk.w(world2,{...rules,...last&&rules.ofRoute?.(world2,handler,
last)},handler.method);const effects=[...given,...(last&&rules.declares?.(world2,handler,last))??[]];const decorators=last?(0,handler_functions.eV)(world2,last):
[];for(const{func}of decorators)walk.start(func,false);const before=(func,hook)=>{if(hook??(rules!==shared||rules.ofRoute||!(0,handler_functions.pX)(func)))walk.
start(func,false,hook);else walk.effects.push(...effectsBefore(world2.program,func,handler,rules))};for(const{func,hook}of effects.filter(each=>each.does==="fol\
lows"))before(func,hook);for(const func of chain.flat()){if(func===last)walk.start(func,true);else before(func)}for(const{func,hook}of walk.effects.filter(each=>each.
does==="follows"))walk.start(func,false,hook);const isUnread=chain.some(({length})=>length===0)||handler.functions.some(handler_functions.pE);const opened=isUnread?
[{does:"opens",part:"both"}]:[];const replaced=decorators.every(({keepsResult})=>keepsResult)?[]:[{does:"answers",body:REPLACED}];return{rules,given:last?.self?.
kind==="instance"?argumentsOfBases(world2,last.self.of):void 0,last:last&&(0,handler_functions.Vz)(world2,last,method),effects:[...effects,...walk.effects,...opened,
...replaced]}}function effectsBefore(whole,func,{framework,method},rules){const key=`before ${framework.name} ${rules.parameters} ${method} ${func.scope.file.path}\
 ${func.fn.start}`;return whole.once(key,program=>{const walk=new handler_walk.w(new world.HK(program),rules,method);walk.start(func,false);return walk.effects})}
;const MOST_IN_GROUP=30;const FEWEST_IN_GROUP=4;async function describeRoutes(whole,origins){const configured=await(0,routes_configured.O)(whole);const found=await endpointsByRoute(
whole,origins,configured);const described=new Map;for(const[index,routes]of(0,collections.$z)(origins.keys(),route=>origins.get(route).framework)){const framework=configured.
frameworks[index];const onTheWay=await namesReadOnTheWay(whole,framework,configured);for(const route of routes){const{handler,payloads}=found.get(route);described.
set(route,{...route,handler,payloads:{...payloads,readOnTheWay:onTheWay}})}if(!framework.matching.isOrdered)forgetRivals(routes.map(route=>described.get(route)))}
return described}async function endpointsByRoute(whole,origins,configured){const byFile=(0,collections.$z)(origins.keys(),route=>origins.get(route).file);const groups=new Map(
[...byFile].flatMap(([file,routes])=>groupsOf(file,routes)));const wantedIn=name=>groups.get(name).map(route=>({...origins.get(route),method:route.method,path:route.
path}));const names=[...groups.keys()];const read=await whole.derivedEach("handlers",names,(program,name)=>handlersOf(program,wantedIn(name),configured),name=>[
configured.version,wantedIn(name)]);const plain=new Map(names.map((name,at)=>[name,read[at].filter(each=>"functions"in each)]));const rest=await whole.derivedEach(
"plain handlers",names,(program,name)=>plainEndpoints(program,plain.get(name),configured),name=>[configured.version,plain.get(name)]);const found=new Map;for(const[
group,name]of names.entries()){for(const[at,each]of read[group].entries())found.set(groups.get(name)[at],"functions"in each?rest[group][plain.get(name).indexOf(
each)]:each)}return found}function groupsOf(name,routes,depth=0){if(routes.length<=MOST_IN_GROUP)return[[name,routes]];const[groups,rest]=[[],[]];for(const[segment,
same]of(0,collections.$z)(routes,({path})=>(0,pattern.OD)(path)[depth])){if(segment===void 0||same.length<FEWEST_IN_GROUP)rest.push(...same);else groups.push(...groupsOf(
`${name}\0${segment}`,same,depth+1))}return rest.length>0?[...groups,[name,rest]]:groups}async function handlersOf(program,wanted,{frameworks,rules}){const declared=new wire_declared.
$(program.store,program.files);const found=[];for(const{framework:index,method,path,...origin}of wanted){const framework=frameworks[index];const registered=await(origin.
isDeclared?(0,declarations.f)(program,origin,framework,rules.read):(0,registrations.r)(program,origin,rules));const handler={framework,method,path,functions:[],
...registered};const functions=plainFunctionsOf(handler);found.push(functions?{framework:index,method,path,functions}:await describeEndpoint(program,declared,handler))}
return found}function plainFunctionsOf({framework,functions,reading}){if(reading??framework.handlers?.declares??framework.handlers?.ofRoute)return void 0;if(!functions.
every(handler_functions.pX))return void 0;return functions.map(({fn,scope:{file}})=>({file:file.path,id:file.flow.functions.indexOf(fn)}))}async function plainEndpoints(program,plain,{
frameworks}){const declared=new wire_declared.$(program.store,program.files);const endpoints=[];for(const each of plain){const files=await program.load(each.functions.
map(({file})=>file));const functions=files.map((file,at)=>{return{kind:"function",fn:file.flow.functions[each.functions[at].id],scope:{file}}});const handler={...each,
framework:frameworks[each.framework],functions};endpoints.push(await describeEndpoint(program,declared,handler))}return endpoints}async function namesReadOnTheWay(whole,framework,configured){
const routers=configured.rules.frameworks.filter(({family})=>family===framework.family);const byFile=await whole.derivedEach(`middleware of framework ${configured.
frameworks.indexOf(framework)}`,framework.handlers?.middleware?await(0,routes_configured.q)(whole,routers):[],async(program,path)=>readByMiddleware(program,framework,
(await program.load([path]))[0]),()=>configured.version);return(0,collections.Z$)([...await readOnTheWay(whole,framework),...byFile.flat()])}function forgetRivals(routes){
for(const same of(0,collections.$z)(routes,({method,path,accepts})=>JSON.stringify([method,path,accepts])).values()){if(same.every(({handler})=>handler?.path===
same[0].handler?.path&&handler?.line===same[0].handler?.line))continue;const shape=(0,wire_shape.Y6)("several handlers serve the route");for(const route of same)
route.payloads={query:shape,request:shape,response:shape}}}}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,
_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}}),60613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{a:()=>didYouMean,p:()=>nearest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);function nearest(name,candidates,most=3){const wanted=name.toLowerCase();return(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(candidates).map(candidate=>{
const lower=candidate.toLowerCase();const overlaps=Math.min(lower.length,wanted.length)>2&&(lower.includes(wanted)||wanted.includes(lower));return{candidate,edits:(0,
fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(wanted,lower),overlaps}}).filter(({edits,overlaps})=>overlaps||edits<=Math.max(2,wanted.length/3)).sort((a,b)=>a.
edits-b.edits||(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.candidate,b.candidate)).slice(0,most).map(({candidate})=>candidate)}function didYouMean(name,candidates,most=1){
const near=nearest(name,candidates,most);return near.length>0?` Did you mean ${near.map(each=>JSON.stringify(each)).join(" or ")}?`:""}})};
