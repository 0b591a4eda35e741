export const id=2346;export const ids=[2346];export const modules={32346:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{l:()=>routerConstruction,scanRouterFile:()=>scanRouterFile});var evaluate=__webpack_require__(95601);var flow_program=__webpack_require__(
41418);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var invocation=__webpack_require__(11890);var router_library=__webpack_require__(
66996);var chi=__webpack_require__(46790);var place=__webpack_require__(33084);;const METHODS={...Object.fromEntries(chi.C.split(" ").map(name=>[name,name.toUpperCase()])),
Handle:"ANY",HandleFunc:"ANY",Mount:"MOUNT"};function scanChiFile(file,functionPrefixes){const{functions,calls}=file.flow;const routeCalls=new Map(file.callsNamed(
"Route").flatMap(call=>call.args[1]?.value.kind==="function"?[[call.args[1].value.id,call]]:[]));const prefixOf=id2=>{if(id2===void 0)return"";const{name,outer}=functions[id2];
return prefixOf(outer)+((0,router_library.Ms)(functionPrefixes,name)??literalOf(routeCalls.get(id2)?.args[0])??"")};const scan={routes:[],unscannable:[]};for(const call of calls.
filter(each=>isRegistration(file,each))){const place2={file:file.path,line:file.lineAt(call.nameStart)};const[methodArg,pathArg]=call.name.startsWith("Method")?
call.args:[void 0,call.args[0]];const method=methodArg?methodOf(file,methodArg):METHODS[call.name];const path=literalOf(pathArg);const unread=methodArg&&!method?
methodArg:path===void 0?pathArg:void 0;if(unread)scan.unscannable.push({...place2,call:call.name,expr:file.source(unread)});else if(method&&path.startsWith("/"))
scan.routes.push({method,path:prefixOf(call.fn)+path,...place2})}for(const{name,argument,start}of file.flow.lost){if(!(0,router_library.Ms)(METHODS,name)&&!/^(Route|Method(Func)?)$/.
test(name))continue;scan.unscannable.push({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true})}return{routes:scan.routes.sort(place.
h),unscannable:scan.unscannable.sort(place.h)}}function isRegistration(file,{callee,name,args}){if(callee.kind!=="member"||!args[0])return false;if(name==="Meth\
od"||name==="MethodFunc")return args.length===3;if(name!=="Route"&&!(0,router_library.Ms)(METHODS,name))return false;return args.length===2&&!/^ctx$|[cC]ontext(\(\)|\.\w+\(\))$/.
test(file.source(args[0]))}function literalOf(arg){return arg?.value.kind==="text"?arg.value.text:void 0}function methodOf(file,arg){const method=(literalOf(arg)??
/^http\.Method(\w+)$/.exec(file.source(arg))?.[1])?.toUpperCase();return invocation.y8.includes(method)?method:void 0}var echo=__webpack_require__(48880);var express=__webpack_require__(
12160);var fastapi=__webpack_require__(8582);var fastify=__webpack_require__(50615);var flask=__webpack_require__(43886);var gin=__webpack_require__(46565);var gorilla=__webpack_require__(
32790);var net_http=__webpack_require__(40300);var spring=__webpack_require__(53964);var parts=__webpack_require__(14961);var declarations=__webpack_require__(95827);
var registrations=__webpack_require__(74452);;const SCANNERS={express:[express.xH,fastify.D],fastify:[fastify.D,express.xH],fastapi:[fastapi.B],flask:[flask.q],
gin:[gin.$],echo:[echo.W],"net-http":[net_http._],"gorilla-mux":[gorilla.f],spring:[]};const LIBRARIES=[chi.z,...Object.values(SCANNERS).flat()];async function scanRouterFile(store,router){
const program=new flow_program.BP(store,[router.path]);const[file]=await program.load(program.paths);if(!file)return{routes:[],unscannable:[]};let scan;if(router.
scanner!=="go-chi"){const rules={frameworks:SCANNERS[router.scanner].map(frozen),read:new parts.mP(true),receivers:router.receivers};const found=await(file.family===
spring.o.family?(0,declarations._)(program,file,spring.o,rules.read):(0,registrations.E)(program,file,rules,false));const registered=found.registered.map(each=>({
framework:spring.o,...each}));const{routes,unscannable}=(0,place.C)(registered,{alone:true});scan={routes,unscannable:[...unscannable,...found.unscannable]}}else
scan=scanChiFile(file,router.function_prefixes??{});return{...scan,routes:scan.routes.map(route=>({...route,path:(router.prefix??"")+route.path}))}}function frozen(library){
const registers=Object.entries(library.registers).filter(([name])=>name!=="ws");return{...library,givesApp:void 0,registers:Object.fromEntries(registers)}}async function routerConstruction(store,path){
const program=new flow_program.BP(store,[path]);const[file]=await program.load(program.paths,(text,family)=>family==="jvm"?text.includes("Controller"):LIBRARIES.
some(({imported})=>imported.test(text)));if(!file)return void 0;const constructs=(world2,each)=>{if(file.family==="jvm")return/^(Rest)?Controller$/.test(each.name);
const name=(0,values.b0)((0,evaluate.ow)(world2,{call:each,scope:{file}}))??"";return LIBRARIES.some(({module,creates})=>module.test(name)&&(0,router_library.Ms)(
creates,name.replace(module,"")))};const search={followsCallers:()=>false,budget:1};for(const call of file.flow.calls){const{answers}=await(0,world.ys)(program,
search,world2=>constructs(world2,call));if(answers[0])return file.lineAt(call.start)}return void 0}})};
