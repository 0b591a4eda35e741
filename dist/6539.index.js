export const id=6539;export const ids=[6539];export const modules={87037:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{l:()=>routerConstruction,scanRouterFile:()=>scanRouterFile});var evaluate=__webpack_require__(95601);var flow_program=__webpack_require__(
41418);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var invocation=__webpack_require__(11890);var framework=__webpack_require__(67280);
var chi=__webpack_require__(40138);var place=__webpack_require__(98287);;const METHODS={...Object.fromEntries(chi.C.split(" ").map(name=>[name,name.toUpperCase()])),
Handle:"ANY",HandleFunc:"ANY",Mount:"MOUNT"};function scanChiFile(file,functionPrefixes){const{functions,calls}=file.flow;const routeCalls=new Map(file.callsNamed(
"Route").flatMap(call=>call.args[1]?.value.kind==="function"?[[call.args[1].value.id,call]]:[]));const prefixOf=id2=>{if(id2===void 0)return"";const{name,outer}=functions[id2];
return prefixOf(outer)+((0,framework.Ms)(functionPrefixes,name)??literalOf(routeCalls.get(id2)?.args[0])??"")};const scan={routes:[],unscannable:[]};for(const call of calls.
filter(each=>isRegistration(file,each))){const place2={file:file.path,line:file.lineAt(call.nameStart)};const[methodArg,pathArg]=call.name.startsWith("Method")?
call.args:[void 0,call.args[0]];const method=methodArg?methodOf(file,methodArg):METHODS[call.name];const path=literalOf(pathArg);const unread=methodArg&&!method?
methodArg:path===void 0?pathArg:void 0;if(unread)scan.unscannable.push({...place2,call:call.name,expr:file.source(unread)});else if(method&&path.startsWith("/"))
scan.routes.push({method,path:prefixOf(call.fn)+path,...place2})}for(const{name,argument,start}of file.flow.lost){if(!(0,framework.Ms)(METHODS,name)&&!/^(Route|Method(Func)?)$/.
test(name))continue;scan.unscannable.push({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true})}return{routes:scan.routes.sort(place.
h),unscannable:scan.unscannable.sort(place.h)}}function isRegistration(file,{callee,name,args}){if(callee.kind!=="member"||!args[0])return false;if(name==="Meth\
od"||name==="MethodFunc")return args.length===3;if(name!=="Route"&&!(0,framework.Ms)(METHODS,name))return false;return args.length===2&&!/^ctx$|[cC]ontext(\(\)|\.\w+\(\))$/.
test(file.source(args[0]))}function literalOf(arg){return arg?.value.kind==="text"?arg.value.text:void 0}function methodOf(file,arg){const method=(literalOf(arg)??
/^http\.Method(\w+)$/.exec(file.source(arg))?.[1])?.toUpperCase();return invocation.y8.includes(method)?method:void 0}var echo=__webpack_require__(14611);var express=__webpack_require__(
78292);var fastapi=__webpack_require__(97622);var fastify=__webpack_require__(63971);var flask=__webpack_require__(68247);var gin=__webpack_require__(34890);var gorilla=__webpack_require__(
50714);var frameworks=__webpack_require__(6896);var net_http=__webpack_require__(46344);var parts=__webpack_require__(69282);var registrations=__webpack_require__(
91673);;const SCANNERS={express:[express.xH,fastify.D],fastify:[fastify.D,express.xH],fastapi:[fastapi.B],flask:[flask.q],gin:[gin.$],echo:[echo.W],"net-http":[
net_http._],"gorilla-mux":[gorilla.f],spring:[]};async function scanRouterFile(store,router){const program=new flow_program.BP(store,[router.path]);const files=await program.
load(program.paths);let scan={routes:[],unscannable:[]};if(router.scanner!=="go-chi"){const rules={frameworks:SCANNERS[router.scanner],read:new parts.m(true),receivers:router.
receivers};const found=await(0,registrations.E)(program,files,rules,false);scan=(0,place.C)(found.registered,{alone:true});scan.unscannable.push(...found.unscannable)}else if(files[0])
scan=scanChiFile(files[0],router.function_prefixes??{});return{...scan,routes:scan.routes.map(route=>({...route,path:(router.prefix??"")+route.path}))}}async function routerConstruction(store,path){
const program=new flow_program.BP(store,[path]);const[file]=await program.load(program.paths,(text,language)=>language==="jvm"?text.includes("Controller"):frameworks.
i.some(({imported})=>imported.test(text)));const call=file?.flow.calls.find(each=>{if(file.language==="jvm")return/^(Rest)?Controller$/.test(each.name);const name=(0,
values.b0)((0,evaluate.ow)(new world.H(program),{call:each,scope:{file}}))??"";return frameworks.i.some(({module,creates})=>module.test(name)&&(0,framework.Ms)(
creates,name.replace(module,"")))});return call&&file.lineAt(call.start)}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Le:()=>grammarOf,je:()=>extensionOf,sC:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);
const GRAMMARS={go:["go"],typescript:["ts","mts","cts","vue","svelte"],tsx:["tsx","js","jsx","mjs","cjs"],python:["py","pyi"],rust:["rs"],java:["java"],kotlin:[
"kt","kts"],"c-sharp":["cs"],c:["c"],cpp:["h","cc","cpp","cxx","hh","hpp","hxx"]};const MENDING_PARSERS={kotlin:()=>__webpack_require__.e(9250).then(__webpack_require__.
bind(__webpack_require__,9250)),"c-sharp":()=>__webpack_require__.e(9790).then(__webpack_require__.bind(__webpack_require__,29790)),c:()=>__webpack_require__.e(
2608).then(__webpack_require__.bind(__webpack_require__,52608)),cpp:()=>__webpack_require__.e(2608).then(__webpack_require__.bind(__webpack_require__,52608))};const grammarByExtension=new Map(
Object.entries(GRAMMARS).flatMap(([grammar,extensions])=>extensions.map(each=>[each,grammar])));function extensionOf(path){return/\.([^./]+)$/.exec(path)?.[1]?.
toLowerCase()??""}function grammarOf(path){return grammarByExtension.get(extensionOf(path))}class SourceFile{path;text;trees=new Map;constructor(path,text){this.
path=path;this.text=text}async syntax(grammar=grammarOf(this.path)){const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.trees,grammar,
async()=>{const{parse}=await(MENDING_PARSERS[grammar]?.()??__webpack_require__.e(8822).then(__webpack_require__.bind(__webpack_require__,48822)));return parse(grammar,
/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}async free(){for(const tree of await Promise.allSettled(this.trees.values())){
if(tree.status==="fulfilled")tree.value.delete()}}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g," ");let scripts="";for(const match of text.
matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==void 0)scripts+=blank(text.slice(scripts.
length,match.index+open.length))+code}return scripts}})};
