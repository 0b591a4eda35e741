export const id=5797;export const ids=[5797];export const modules={97143:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{SC:()=>DECIMAL,kk:()=>UUID,x5:()=>DIGITS});const DIGITS=String.raw`\d+`;const DECIMAL=String.raw`[\d.]+`;const UUID="[0-9a-f-]{32,36}"}),
83145:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F$:()=>GO_HABITS,Km:()=>TRIMS_SLASH,Yo:()=>GO_MARKS});
const GO_MARKS=[/\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Mount|Route|Static\w*|Handle(Func)?)\(/,/(\.|^\t+)(Get|Post|Put|Patch|Delete|Head|Options|Any|File|Handler(Func)?)\(\s*([\w.]+ ?\+ ?)?["`]\//m,
/\.(Add|Match|Method)\(.{0,80}"\//,/(\.r|[mM]ux|[rR]outer)\.(Get|Post|Put|Patch|Delete|Group)\(/];const GO_HABITS={resembles:({count,name},{hasPath,isNamed})=>count>
1&&(hasPath||/^[A-Z]+$/.test(name)||isNamed&&/^Handle/.test(name)),noRouters:/^net\/http\b/,innerRouter:/^RouterGroup$/,heldTypes:/^(Handler|Mux|ServeMux|Router|Engine|Echo|RouterGroup|Group)$/,
stripped:wrapper=>wrapper.name==="StripPrefix"?wrapper.arg(0):void 0,pattern:/^(?:(?<method>[A-Z]+)\s+)?(?:[\w-]+\.[\w.:-]+(?=\/))?(?<path>.*)$/};const TRIMS_SLASH=/\bTrim(Suffix|Right)\([\w.]*[pP]ath, "\/"\)/}),
5320:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{c:()=>JAVASCRIPT_HABITS,z:()=>JAVASCRIPT_MARKS});
const JAVASCRIPT_MARKS=[/([rR]outer|[aA]pp|[sS]erver|fastify|instance|[rR]outes?)\s*(\[|\.(get|post|put|patch|delete|head|options|all|use|route|register|ws)\s*[(<])/,
/\.(?<!(axios|http|ky|client)\.)(get|post|put|patch|delete|all|use)(<[^()]{0,300}>)?\(\s*['"`]\/[^'"`\n]*['"`],\s*([^\s{]|\{[^;]{0,200}?(=>|handler|schema))/i,/\b(r|api|v\d)\.(get|post|put|patch|delete|all|use)\(|\.route\(\s*(\{|['"`]\/)/];
const JAVASCRIPT_HABITS={resembles(call,{hasPath,isNamed},on){if(call.name==="route")return call.arg(0).value.kind==="record"&&isNamed;if(call.count<2&&!on.hasPath)
return false;const handler=call.arg(call.count-1).value;if(handler.kind==="function")return hasPath||isNamed;return hasPath&&/router|app$|server$|fastify/i.test(
call.receiverSource)&&handler.kind!=="record"},noRouters:/^(axios|ky|got|superagent|supertest|msw|nock)\b/,innerRouter:/^router$/,indexesMethods:true}}),65517:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M:()=>PYTHON_MARKS,V:()=>PYTHON_HABITS});const PYTHON_MARKS=[/@([\w.]+\.)?(get|post|put|patch|delete|head|options|trace|(api_|websocket_)?route|websocket)\(/,
/@[\w.]+\(\s*\w+\.(get|post|put|patch|delete|head|websocket),/,/\.(add_\w*(route|rule|resource|namespace)|include_router|register_blueprint|mount)\(/,/\.(get|post|put|patch|delete|route)\(.{0,200}\)\(/];
const PYTHON_HABITS={resembles:({site,name},{hasPath,isNamed})=>site.call.decorates?hasPath||isNamed:/^(add_\w*(route|rule)|include_router|register_blueprint)$/.
test(name),noRouters:/^(requests|httpx|unittest|mock|ninja\w*)\b/,innerRouter:/^router$/,looseTypes:/^typing\./}}),39527:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>expressHandlers});var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(66996);var invocation=__webpack_require__(
11890);var values=__webpack_require__(88442);var sketch=__webpack_require__(13643);;const PARTS={body:"body",query:"query",check:"both"};const DEMANDS=/^(exists|notEmpty|is(?!Empty|Length|ByteLength|Lowercase|Uppercase|In$|Whitelisted)[A-Z]\w*)$/;
const WAIVES=/^(optional|if|default|not|customSanitizer)$/;function validatedIn(world,middleware){if(middleware.kind==="list")return middleware.items.flatMap(item=>validatedIn(
world,item()));const names=[];let link=middleware;for(;link.kind==="result"&&link.callee.kind==="property";link=link.callee.of)names.push(link.callee.key);if(link.
kind!=="result")return[];const part=PARTS[/^express-validator(?:\/check)?\.(\w+)$/.exec((0,values.b0)(link.callee)??"")?.[1]??""];const field=part&&(0,values.Je)(
new invocation.pF(world,link.site).arg(0).value);if(!part||!field||!/^\w+$/.test(field))return[];const isRequired=names.some(name=>DEMANDS.test(name))&&!names.some(
name=>WAIVES.test(name));return[{does:"reads",part,steps:[field],isRequired,at:(0,sketch.BW)(link.site.scope.file,link.site.call.start)}]};const expressHandlers={
parameters:["request","response","next"],middleware:["use","all"],aliases:{...(0,router_library.__)("request.url request.originalUrl","url"),"request.res":"resp\
onse","response.req":"request"},holds:{...(0,router_library.__)("request.query url.searchParams","query"),...(0,router_library.__)("request.body request.files",
"body")},calls:{"request.param":(0,handler_rules.D8)("both"),...(0,router_library.__)("request.on request.pipe",()=>[{does:"opens",part:"body"}]),...(0,router_library.
__)("response.status response.sendStatus response.writeHead",(0,handler_rules.GA)({status:0})),...(0,router_library.__)("response.json response.jsonp response.s\
end response.end",(0,handler_rules.GA)({body:0})),...(0,router_library.__)("response.write response.sendFile response.download response.render response.redirect",
(0,handler_rules.GA)({body:handler_rules.Jw})),next:call=>call.written(0)&&call.text(0)===void 0?(0,handler_rules.c6)(call):[]},declares:(world,{functions})=>functions.
flatMap(each=>validatedIn(world,each))}}),88136:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
Y:()=>fastifyHandlers});var evaluate=__webpack_require__(95601);var members=__webpack_require__(37337);var flow_values=__webpack_require__(88442);var sketch_parts=__webpack_require__(
45640);var merge=__webpack_require__(16847);var shape=__webpack_require__(51242);var sketch=__webpack_require__(13643);;const UNREAD=(0,shape.Y6)("the schema re\
fers to another, or is built by code");const SCALARS=["string","integer","number","boolean","null"];const MOST_DEPTH=12;function literalSchema(world,schema,coerces,depth=0){
if(schema.kind!=="record"||depth>MOST_DEPTH)return UNREAD;const at=(0,sketch.BW)(schema.scope.file,schema.expr.start??0);const get=name=>(0,members.C5)(world,schema,
name);const all=name=>{const value=get(name);return value.kind==="list"?value.items.map(item=>item()):value.kind==="absent"?[]:[value]};const inner=part=>literalSchema(
world,part,coerces,depth+1);const isOn=value=>value.kind!=="absent"&&(value.kind!=="flag"||value.on);const values=[...all("enum"),...all("const")].map(flow_values.
Je);if(values.length>0&&values.every(value=>value!==void 0))return{kind:"enum",values:values.map(value=>({value,at})),closed:true};const options=[...all("anyOf"),
...all("oneOf")];if(options.length>0)return(0,merge.Zu)(options.map(inner));const properties=get("properties");const object=()=>{const required=all("required").
map(flow_values.Je);const entries=properties.kind==="record"?(0,members.Pf)(world,properties):[];const fields=entries.map(([key,lazy])=>{const[name,value]=[(0,flow_values.
Je)(key())??"",lazy()];const isRequired=required.includes(name)&&(0,members.C5)(world,value,"default").kind==="absent";const place=value.kind==="record"?(0,sketch.
BW)(value.scope.file,value.expr.start??0):at;return{name,...(0,merge.ll)(inner(value)),required:isRequired,mayBeAbsent:!required.includes(name),at:place}});const isListed=properties.
kind==="record"&&properties.expr.fields.every(({name,key})=>name&&!key);const closed=isListed&&!["additionalProperties","patternProperties","allOf","$ref"].map(
get).some(isOn);return{kind:"object",fields,closed,at}};const types=[...all("type").map(flow_values.Je),...isOn(get("nullable"))?["null"]:[]];const shapes=(properties.
kind==="record"&&!types.includes("object")?["object"]:types).map(name=>{if(name==="object")return object();if(name==="array")return{kind:"list",of:inner(get("it\
ems"))};const type=SCALARS.find(each=>each===name);return type?{kind:"scalar",type,accepts:coerces&&type!=="null"?SCALARS.slice(0,-1):void 0}:UNREAD});return shapes.
length>0?(0,merge.Zu)(shapes):UNREAD}var sketch_types=__webpack_require__(76455);var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(
66996);;const fastifyHandlers={parameters:["request","response"],returns:"body",middleware:["addHook"],aliases:{"request.url":"url","request.raw":"request","res\
ponse.raw":"response"},holds:{"request.query":"query","request.body":"body"},calls:{...(0,router_library.__)("request.file request.files request.parts request.s\
aveRequestFiles",(0,handler_rules.UI)("body")),...(0,router_library.__)("response.code response.status response.writeHead",(0,handler_rules.GA)({status:0})),...(0,
router_library.__)("response.send response.end",(0,handler_rules.GA)({body:0})),...(0,router_library.__)("response.write response.sendFile response.view respons\
e.redirect",(0,handler_rules.GA)({body:handler_rules.Jw})),...(0,router_library.__)("response.callNotFound response.notFound response.badRequest response.unauth\
orized response.forbidden",handler_rules.c6)},declares};function declares(world,{call}){const options=call?.arg(call.name==="route"?0:1).value;if(options?.kind!==
"record")return[];const schema=(0,members.C5)(world,options,"schema");const effects=[];for(const[name,part]of[["querystring","query"],["query","query"],["body",
"body"]]){const type=schemaAt(world,schema,name,true);if(type)effects.push({does:"binds",part,type})}const responses=(0,members.C5)(world,schema,"response");for(const status of responses.
kind==="record"?(0,members.Pf)(world,responses).map(([key])=>(0,flow_values.Je)(key())??""):[]){const body=schemaAt(world,responses,status,false);effects.push({
does:"answers",body,outcome:status.startsWith("2")?"success":"failure",isDeclared:!!body})}const hooks=["onRequest","preValidation","preHandler"].map(name=>(0,members.
C5)(world,options,name));const funcs=hooks.flatMap(hook=>hook.kind==="list"?hook.items.map(item=>item()):hook);return[...effects,...funcs.filter(func=>func.kind===
"function").map(func=>({does:"follows",func}))]}function schemaAt(world,holder,name,isRead){if(holder.kind!=="record")return holder.kind==="absent"?void 0:sketch_parts.
tr;const written=holder.expr.fields.findLast(field=>field.name===name);const value=written?(0,evaluate._3)(world,written.value,holder.scope):(0,members.C5)(world,
holder,name);if(value.kind==="record")return{kind:"shape",shape:literalSchema(world,value,isRead)};return value.kind==="absent"?void 0:(written&&(0,sketch_types.
Wd)(written,holder.scope))??sketch_parts.tr}}),42767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DI:()=>onContext,PW:()=>FILE,WU:()=>formValue,a$:()=>TEXT,pO:()=>netHttpHandlers});var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45640);
var _handler_rules_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(11681);var _router_library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(66996);const TEXT={
type:(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.VE)("string")};const FILE={type:(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.VE)("file")};const formValue=call=>(0,
_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.D8)(call.method==="GET"?"query":"both",TEXT)(call);function onContext(names,rule){return(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)(names.replace(/\w+/g,"context.$&"),rule)}const netHttpHandlers={types:{"net/http.Request":"request","net/http.ResponseWriter":"response"},blindTypes:["conte\
xt.Context"],middleware:["Use","With"],method:"ServeHTTP",aliases:{"context.Context":"context","request.URL":"url","request.RequestURI":"url","url.String()":"ur\
l","url.RawQuery":"url","request.WithContext()":"request","request.Clone()":"request"},holds:{"url.Query()":"query",...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)("request.Body request.PostForm request.MultipartForm.Value request.MultipartForm.File","body"),"request.MultipartReader()":"body","request.Form":"both"},calls:{
"request.FormValue":formValue,"request.PostFormValue":(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.D8)("body",TEXT),"request.FormFile":(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.
D8)("body",FILE),"response.WriteHeader":(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.GA)({status:0}),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)("response.Write response.Encode",(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.GA)({body:0})),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)(
"net/http.Error net/http.NotFound",_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.c6),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("net/http.Redire\
ct net/http.ServeFile net/http.ServeContent",(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.GA)({body:_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.Jw})),"g\
ithub.com/go-chi/render.Status":(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.GA)({status:1}),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("git\
hub.com/go-chi/render.JSON github.com/go-chi/render.Respond",(0,_handler_rules_js__WEBPACK_IMPORTED_MODULE_1__.GA)({body:2})),"github.com/go-chi/render.DecodeJS\
ON":call=>[{does:"binds",part:"body",type:call.sketch(1),usage:{validates:false}}]}}}),46790:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>CHI_VERBS,z:()=>chi});var _habits_go_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(83145);var _handlers_net_http_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
42767);var _router_library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(66996);const CHI_VERBS="Get Post Put Patch Delete Head Options Connect Trace";const chi={
name:"chi",family:"go",dependency:/github\.com\/go-chi\/chi\b/,marks:[/go-chi\/chi/,..._habits_go_js__WEBPACK_IMPORTED_MODULE_0__.Yo],matching:{slash:"exact",refusesHead:true},
settings:[[/\.(StripSlashes|RedirectSlashes|CleanPath)\b/,{slash:void 0}],[_habits_go_js__WEBPACK_IMPORTED_MODULE_0__.Km,{slash:void 0}],[/\.GetHead\b/,{refusesHead:false}]],
habits:_habits_go_js__WEBPACK_IMPORTED_MODULE_0__.F$,handlers:_handlers_net_http_js__WEBPACK_IMPORTED_MODULE_1__.pO,imported:/"github\.com\/go-chi\/chi[/"]/,module:/^github\.com\/go-chi\/chi(\/v\d+)?\./,
creates:(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("NewRouter NewMux",()=>({role:"either"})),types:{Mux:"either",Router:"part"},derives:{With:_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
FB,Group:_router_library_js__WEBPACK_IMPORTED_MODULE_2__.FB,Route:_router_library_js__WEBPACK_IMPORTED_MODULE_2__.Os},registers:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)(CHI_VERBS,call=>call.count===2?(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.w3)(call):void 0),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)(
"Handle HandleFunc",call=>({method:"ANY",path:call.arg(0),children:[call.arg(1).value],prefixRule:"ignore"})),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)("Method MethodFunc",call=>({method:call.arg(0),path:call.arg(1)})),Mount:call=>({method:"MOUNT",path:call.arg(0),children:[call.arg(1).value]}),Route:call=>({
method:"MOUNT",path:call.arg(0),children:[call.arg(1).value],callsBack:true}),Group:call=>({children:[call.arg(0).value],callsBack:true})},slashIsPrefix:true}}),
48880:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>echo});var go=__webpack_require__(83145);
var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(66996);var net_http=__webpack_require__(42767);;const UNCHECKED={validates:false};
const bind=call=>{const query=/^(GET|HEAD|DELETE)$/.test(call.method)?(0,handler_rules.fO)("query",{...UNCHECKED,tag:"query"})(call):[];const body=call.method===
"GET"?[]:(0,handler_rules.fO)("body",UNCHECKED,{tag:"form"})(call);return[...query,...body].map(effect=>({...effect,withPath:true}))};const echoHandlers={...net_http.
pO,middleware:["Use","Pre","Group"],types:{...net_http.pO.types,"github.com/labstack/echo.Context":"context"},aliases:{...net_http.pO.aliases,"context.Request()":"\
request",...(0,router_library.__)("context.Response() response.Writer","response"),"context.QueryString()":"url"},holds:{...net_http.pO.holds,"context.QueryPara\
ms()":"query","context.FormParams()":"both"},calls:{...net_http.pO.calls,...(0,net_http.DI)("QueryParam",(0,handler_rules.D8)("query",net_http.a$)),...(0,net_http.
DI)("FormValue",net_http.WU),...(0,net_http.DI)("FormFile",(0,handler_rules.D8)("body",net_http.PW)),...(0,net_http.DI)("MultipartForm",(0,handler_rules.UI)("bo\
dy")),...(0,net_http.DI)("Bind",bind),...(0,net_http.DI)("Validate",()=>[{does:"validates"}]),...(0,net_http.DI)("JSON JSONPretty JSONBlob",(0,handler_rules.GA)(
{status:0,body:1})),...(0,net_http.DI)("NoContent",(0,handler_rules.GA)({status:0})),...(0,net_http.DI)("String HTML HTMLBlob XML Blob Stream Render Redirect",(0,
handler_rules.GA)({status:0,body:handler_rules.Jw})),...(0,net_http.DI)("File Attachment Inline",(0,handler_rules.GA)({body:handler_rules.Jw})),...(0,router_library.
__)("context.Error github.com/labstack/echo.NewHTTPError",handler_rules.c6)}};;const echo={name:"Echo",family:"go",dependency:/github\.com\/labstack\/echo\b/,marks:[
/labstack\/echo/,...go.Yo],matching:{slash:"exact",refusesHead:true},settings:[[/\.((Add|Remove)TrailingSlash|Rewrite)/,{slash:void 0}],[go.Km,{slash:void 0}],[
/\bAutoHandleHEAD\b/,{refusesHead:false}]],glues:"all",habits:go.F$,handlers:echoHandlers,imported:/"github\.com\/labstack\/echo[/"]/,module:/^github\.com\/labstack\/echo(\/v\d+)?\./,
creates:(0,router_library.__)("New NewWithConfig",()=>({role:"app"})),givesApp:/Echo$/,types:{Echo:"app",Group:"part"},derives:{Group:router_library.Os,Host:router_library.
FB},registers:{...(0,router_library.__)("GET POST PUT PATCH DELETE HEAD OPTIONS CONNECT TRACE Any",call=>({...(0,router_library.w3)(call),...handlerAt(call,1)})),
...(0,router_library.__)("Add Match",call=>call.count>2?{method:call.arg(0),path:call.arg(1),...handlerAt(call,2)}:void 0),...(0,router_library.__)("File FileFS",
call=>call.count>1?{method:"GET",path:call.arg(0),handlers:()=>[]}:void 0),...(0,router_library.__)("Static StaticFS",call=>({method:"MOUNT",path:call.arg(0)}))}};
function handlerAt(call,index){return{handlers:()=>[...(0,router_library.Aj)(call,index+1)(),call.arg(index).value]}}}),12160:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ly:()=>JAVASCRIPT_VERBS,wE:()=>route,xH:()=>express});var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(26968);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);
var _habits_javascript_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(5320);var _handlers_express_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(39527);
var _router_library_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(66996);const JAVASCRIPT_VERBS="get post put patch delete head options all";const express={
name:"Express",family:"js",dependency:/"express"/,marks:[/['"]@?express[-/'"]/,..._habits_javascript_js__WEBPACK_IMPORTED_MODULE_3__.z],matching:{ignoresCase:true,
isOrdered:true,needsSlash:true},habits:_habits_javascript_js__WEBPACK_IMPORTED_MODULE_3__.c,handlers:_handlers_express_js__WEBPACK_IMPORTED_MODULE_4__.a,imported:/['"]express(-promise-router)?['"]/,
module:/^express(-serve-static-core)?(\.|$|-(?=promise-router))/,creates:{"":()=>({role:"app"}),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.__)("Route\
r promise-router",()=>({role:"part"}))},types:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.__)("Express Application","app"),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.
__)("Router IRouter","part")},derives:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.__)(`${JAVASCRIPT_VERBS} use set enable disable`,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.
FB),route:call=>({prefix:call.arg(0),hasPath:true})},registers:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.__)(JAVASCRIPT_VERBS,route),use,ws:call=>call.
count>1?{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.w3)(call),method:"GET"}:void 0},mayPassOn,slashIsPrefix:true};function route(call,on){const method=call.
name==="all"?"ANY":call.name.toUpperCase();const last=on.hasPath&&method==="ANY"&&call.count>0?call.arg(call.count-1).one().value:void 0;if(last&&(last.kind==="\
function"?callsNext(last):last.kind==="result"&&isChained(call)))return void 0;if(on.hasPath)return{method,handlers:(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.
Aj)(call,0)};const hasHandler=call.count>1||call.site.call.args[0]?.value.kind==="spread";return hasHandler?{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_5__.
w3)(call),method}:void 0}function isChained({file,site}){const{calls}=file.flow;return calls.some(({callee})=>callee.kind==="member"&&callee.of.kind==="call"&&calls[callee.
of.id]===site.call)}function use(call){const values=Array.from({length:call.count},(_,index)=>call.arg(index).one().value);const first=values[0];const isSetting=!!first&&
call.count>1&&(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.qp)(first)&&/path|prefix|base|url|route$/i.test(first.name);if(first?.kind!=="text"&&!isSetting)return{
children:values};const last=values.at(-1);return{method:mayServe(last)?"MOUNT":void 0,path:call.arg(0),children:values.slice(1)}}function mayServe(value){const name=(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.b0)(value.kind==="result"?value.callee:value)??"";return(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.qp)(value)&&
!/^(cors|helmet|morgan|compression|express\.(json|raw|text|urlencoded)|body-parser|cookie-|passport|express-(rate|session))/.test(name)}function mayPassOn(call){
const last=call.arg(call.count-1).one().value;const wrapped=last.kind==="result"?(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__.n8)(call.world,last.site).map(
arg=>arg()):[last];const functions=wrapped.filter(value=>value.kind==="function");if(functions.length>0)return call.name==="all"||functions.some(callsNext);return last.
kind==="result"||call.name==="all"||call.arg(0).source.includes("*")}function callsNext({fn,scope:{file}}){const{flow}=file;const isNext=expr=>{const value=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.
t7)(flow,expr);return value.kind==="param"&&flow.functions[value.fn]===fn&&value.index===2};return flow.calls.some(({name,callee,args})=>isNext(callee)&&(args[0]?.
value.kind??"text")==="text"||name!=="catch"&&args.some(({value})=>isNext(value)))}}),8582:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>fastapi});var facts=__webpack_require__(22797);var framework=__webpack_require__(97143);var python=__webpack_require__(
65517);var evaluate=__webpack_require__(95601);var members=__webpack_require__(37337);var values=__webpack_require__(88442);var sketch_parts=__webpack_require__(
45640);var sketch_types=__webpack_require__(76455);var wire_sketch=__webpack_require__(13643);var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(
66996);var rule_call=__webpack_require__(63538);;const MARK=/^fastapi\.(?:\w+\.)?(Query|Body|Form|File|Path|Header|Cookie|Depends|Security)$/;const PROVIDED=/\b(Request|Response|WebSocket|HTTPConnection|BackgroundTasks|SecurityScopes)$/;
const MOST_DEPENDENCIES=6;const responses=(names,entry)=>(0,router_library.__)(names.replace(/\w+/g,"fastapi.$& fastapi.responses.$& starlette.responses.$&"),entry);
const fastapiHandlers={types:(0,router_library.__)("fastapi.Request fastapi.requests.Request starlette.requests.Request","request"),returns:"body",middleware:["\
FastAPI","APIRouter","include_router","middleware"],aliases:{"url.query":"url","request.url":"url"},holds:{"request.query_params":"query",...(0,router_library.__)(
"request.json() request.form() request.body() request.stream()","body")},calls:{...responses("Response JSONResponse ORJSONResponse UJSONResponse",(0,handler_rules.
GA)({body:[0,"content"],status:[1,"status_code"],isMade:true})),...responses("HTMLResponse PlainTextResponse FileResponse StreamingResponse RedirectResponse",(0,
handler_rules.GA)({body:handler_rules.Jw,status:[1,"status_code"],isMade:true})),...(0,router_library.__)("fastapi.HTTPException fastapi.exceptions.HTTPExceptio\
n starlette.exceptions.HTTPException",handler_rules.c6)},declares};function declares(world,handler,last){const route=handler.call&&new rule_call.T(world,handler.
call.site,handler.method);const signatures=new Signatures(world,handler);const listed=handler.call?.arg(-1,"dependencies").value;const marks=listed?.kind==="lis\
t"?listed.items.map(item=>item()):[];const before=marks.flatMap(mark=>signatures.dependency(signatures.markIn(mark),void 0,0));return[...before,...signatures.of(
last,0),...route?responseModel(route,last):[]]}function responseModel(route,{fn,scope}){const returned=fn.returnType?.kind==="named"&&isLibraryResponse(fn.returnType.
name)?void 0:fn.returnType;const body=route.written(-1,"response_model")?route.schema(-1,"response_model"):returned&&(0,sketch_types.Qm)(returned,scope.file);const usage=route.
source(-1,"response_model_exclude_none")==="True"?{omitsNulls:true}:{};const isRenamed=route.source(-1,"response_model_by_alias")==="False";return body?[{does:"\
answers",body:isRenamed?handler_rules.Jw:body,usage,isDeclared:true}]:[]}function isLibraryResponse(name){return`fastapi.${name.replace(/^.*\./,"")}`in fastapiHandlers.
calls}class Signatures{world;handler;seen=new Set;constructor(world,handler){this.world=world;this.handler=handler}of(func,depth){if(this.seen.has(func.fn)||depth>
MOST_DEPENDENCIES)return[];this.seen.add(func.fn);return func.fn.params.flatMap(parameter=>parameter.rest?[]:this.parameter(parameter,func,depth))}markIn(value){
const kind=value?.kind==="result"?MARK.exec((0,values.b0)(value.callee)??"")?.[1]:void 0;return kind&&value?.kind==="result"?{kind,call:new rule_call.T(this.world,
value.site,this.handler.method)}:void 0}dependency(mark,type,depth){const written=mark?.call.written(0,"dependency");const value=written?(0,evaluate._3)(this.world,
written.value,mark.call.site.scope):type;const method=value?.kind==="class"?"constructor":"__call__";const func=value?.kind==="class"||value?.kind==="instance"?
(0,members.C5)(this.world,value,method):value;if(func?.kind==="function")return[...this.of(func,depth+1),{does:"follows",func}];if(value?.kind==="class")return[
{does:"binds",part:"query",type:(0,sketch_types.Xg)(value)}];const name=(0,values.b0)(value?.kind==="result"?value.callee:value??{kind:"absent"})??"";const isScheme=/^fastapi\.security\./.
test(name)&&!/Form|Query/.test(name);return isScheme?[]:[{does:"opens",part:"both"}]}parameter({name,type,statedType,initial},{fn,scope},depth){const valueOf=(expr,where=scope)=>expr&&
(0,evaluate._3)(this.world,expr,where);const stated=valueOf(type);const annotated=stated?.kind==="result"&&stated.site.call.name==="Annotated"?stated.site:void 0;
const[bare=stated,...notes]=annotated?.call.args.map(({value})=>valueOf(value,annotated.scope))??[];const given=this.markIn(valueOf(initial));const mark=given??
notes.map(each=>this.markIn(each)).findLast(each=>each);if(mark&&/^(Depends|Security)$/.test(mark.kind))return this.dependency(mark,bare,depth);const isElsewhere=mark?
/^(Path|Header|Cookie)$/.test(mark.kind):this.handler.path.includes(`{${name}}`);if(isElsewhere||bare?.kind==="library"&&PROVIDED.test((0,values.b0)(bare)))return[];
const hasDefault=given?!/^(\.\.\.|Required|)$/.test(given.call.source(0,"default","default_factory")):initial!==void 0;const isFile=mark?.kind==="File"||bare?.kind===
"library"&&bare.name==="UploadFile";const sketch=statedType&&(0,sketch_types.F_)(statedType,scope.file);const at=(0,wire_sketch.BW)(scope.file,Math.max(fn.start,
scope.file.text.indexOf(`${name}:`,fn.start)));const read={does:"reads",part:"query",steps:[mark?.call.text(-1,"alias")??name],at,type:sketch,isRequired:!hasDefault};
if(isFile)return[{...read,part:"body",type:statedType?.kind==="array"?{kind:"list",items:[(0,sketch_parts.VE)("file")]}:(0,sketch_parts.VE)("file")}];if(mark?.kind===
"Query")return[{...read,isWhole:"ifObject"}];if(mark?.kind==="Form")return[{...read,part:"body",isWhole:"ifObject"}];const isWhole=mark?.call.source(-1,"embed")===
"True"?void 0:"ifAlone";return[{...read,part:mark?"body":sketch?"byType":"query",isWhole}]}};const ANNOTATED={int:String.raw`[-+]?[\d_.]+`,UUID:framework.kk};const fastapi={
name:"FastAPI",family:"python",dependency:/\bfastapi\b/i,marks:python.M,matching:{refusesHead:true,isOrdered:true},settings:[[/\bredirect_slashes ?= ?False/,{slash:"\
exact"}],[/\bscope\[["']path["']] = /,{slash:void 0}],[/\.add_route\(|== ["']HEAD["']/,{refusesHead:false}]],glues:"path",parameterTypes:{int:framework.x5,float:framework.
SC,uuid:framework.kk},habits:python.V,handlers:fastapiHandlers,imported:/\b(from|import) fastapi\b/,module:/^fastapi\.(routing\.|applications\.)?/,creates:{FastAPI:()=>({
role:"app"}),APIRouter:call=>({role:"part",prefix:call.arg(-1,"prefix")})},types:{FastAPI:"app",APIRouter:"part"},derives:{},registers:{...(0,router_library.__)(
"get post put patch delete head options trace",call=>({...(0,router_library.w3)(call),validates:annotatedParameters(call)})),...(0,router_library.__)("websocket\
 websocket_route add_websocket_route add_api_websocket_route",call=>({method:"GET",path:call.arg(0,"path")})),...(0,router_library.__)("api_route add_api_route \
add_route",call=>{const methods=call.arg(-1,"methods");const handlers=call.name==="api_route"?void 0:()=>[call.arg(1,"endpoint","route").value];return{method:methods.
isAbsent?"GET":methods,path:call.arg(0,"path"),handlers}}),mount:call=>({method:"MOUNT",path:call.arg(0,"path"),children:[call.arg(1,"app").value]}),include_router:call=>{
const path=call.arg(-1,"prefix");return{method:path.isAbsent?void 0:"MOUNT",path,children:[call.arg(0,"router").value]}}}};function annotatedParameters({site,file:{
flow}}){const{decorates}=site.call;const params=decorates?.kind==="function"?flow.functions[decorates.id].params:[];return Object.fromEntries(params.flatMap(({name,
type})=>{const named=type&&(0,facts.t7)(flow,type);const values2=(0,router_library.Ms)(ANNOTATED,named&&"name"in named?named.name:void 0);return values2?[[name,
values2]]:[]}))}}),50615:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>fastify_fastify});
var members=__webpack_require__(37337);var values=__webpack_require__(88442);var javascript=__webpack_require__(5320);var fastify=__webpack_require__(88136);var router_library=__webpack_require__(
66996);var express=__webpack_require__(12160);var external_node_path_=__webpack_require__(76760);var invocation=__webpack_require__(11890);var names=__webpack_require__(
2014);;function autoloaded(call){const{world,file}=call;const options=call.arg(1);const dir=options.option("dir");const written=(0,values.Xe)(dir.value).map(piece=>piece.
text??"");const folder=external_node_path_.posix.join(external_node_path_.posix.dirname(file.path),written.join(""),"/");const isIndex=path2=>external_node_path_.
posix.parse(path2).name==="index";const inside=world.program.paths.filter(path2=>path2.startsWith(folder)&&!/\/(\.|_?auto_?hooks\.)/i.test(path2));const indexed=new Set(
inside.filter(isIndex).map(path2=>external_node_path_.posix.dirname(path2)));const path=world.choose(call.site.call,inside.filter(each=>isIndex(each)||!indexed.
has(external_node_path_.posix.dirname(each))));if(!path)return void 0;const module={kind:"module",from:`./${external_node_path_.posix.relative(external_node_path_.
posix.dirname(file.path),path)}`,importer:file};const own=name=>(0,values.Je)((0,names.yN)(world,module,name));const isOn=(name,usual)=>{const{value}=options.option(
name);return value.kind==="flag"?value.on:usual};let place=isOn("dirNameRoutePrefix",true)?external_node_path_.posix.dirname(`/${path.slice(folder.length)}`):"";
if(isOn("routeParams",false))place=place.replace(/\/_/g,"/:");const above=(0,values.Je)(options.option("options").option("prefix").value)??"";const prefix=own("\
prefixOverride")??`${above}/${own("autoPrefix")??place}`;return{plugin:(0,names.yN)(world,module,"default"),prefix:new invocation.EU(call,(0,values.b6)(prefix.replace(
/\/+$/,"")),dir.written)}};const fastify_fastify={name:"Fastify",family:"js",dependency:/"fastify"/,marks:[/['"]@?fastify[-/'"]/,...javascript.z],matching:{slash:"\
exact"},settings:[[/\b(ignoreTrailingSlash|rewriteUrl)\b(?!: false)/,{slash:void 0}],[/\bcaseSensitive: false/,{ignoresCase:true}],[/\bexposeHeadRoutes: false/,
{refusesHead:true}]],glues:"path",habits:javascript.c,handlers:fastify.Y,imported:/['"]@?fastify[-/'"]/,module:/^fastify(\.|$)/,creates:{"":()=>({role:"app"}),fastify:()=>({
role:"app"})},types:{FastifyInstance:"part"},derives:(0,router_library.__)(`${express.Ly} route register withTypeProvider addHook decorate`,router_library.FB),registers:{
...(0,router_library.__)(express.Ly,(call,on)=>{const found=(0,express.wE)(call,on);return found&&{...found,handlers:()=>withHandler(found.handlers(),call)}}),route:call=>{
const options=call.arg(0);if(options.value.kind==="text"||options.isAbsent)return void 0;const path=options.option("url").or(()=>options.option("path"));return{
method:options.option("method"),path,handlers:()=>withHandler([options.value],call)}},register},slashIsPrefix:true};function withHandler(given,{world}){const last=given.
at(-1);return last?.kind==="record"?[(0,members.C5)(world,last,"handler")]:given.slice(-1)}function register(call){const plugin=call.arg(0).value;if(/^(@fastify\/|fastify-)autoload/.
test((0,values.b0)(plugin)??"")){const loaded=autoloaded(call);return loaded&&{...mount(loaded.plugin,loaded.prefix),method:void 0,isOnApp:true}}const options=call.
arg(1);const prefix=options.option("prefix");const hasPrefix=!prefix.isAbsent&&(prefix.value.kind==="text"||/\bprefix\b/.test(options.source));return mount(plugin,
hasPrefix?prefix:void 0)}function mount(plugin,prefix){const isShared=plugin.kind==="result"&&/^fastify-plugin/.test((0,values.b0)(plugin.callee)??"");const path=isShared?
void 0:prefix;return{method:path&&"MOUNT",path,children:[plugin],callsBack:true}}}),43886:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{q:()=>flask});var evaluate=__webpack_require__(95601);var members=__webpack_require__(37337);var framework=__webpack_require__(97143);var python=__webpack_require__(
65517);var sketch_parts=__webpack_require__(45640);var sketch=__webpack_require__(13643);var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(
66996);;const jsonify=({world,site})=>{const{args}=site.call;const isNamed=args.every(({name})=>name);const body=isNamed?new sketch.AA(world).object(args,site.scope):
(0,sketch.sG)(world,site,0);return[{does:"answers",body,isMade:true}]};const inModule=(names,entry)=>(0,router_library.__)(names.replace(/\w+/g,"flask.$& quart.\
$&"),entry);const flaskHandlers={globals:inModule("request","request"),returns:"withStatus",middleware:["before_request","before_app_request"],aliases:(0,router_library.
__)("request.url request.full_path request.query_string","url"),holds:{"request.args":"query",...(0,router_library.__)("request.json request.get_json() request.\
form request.files","body"),...(0,router_library.__)("request.data request.get_data() request.stream","body"),"request.values":"both"},calls:{...inModule("jsoni\
fy",jsonify),...inModule("make_response Response",(0,handler_rules.GA)({body:[0,"response"],status:[1,"status"],isMade:true})),...inModule("render_template redi\
rect send_file send_from_directory",(0,handler_rules.GA)({body:handler_rules.Jw,isMade:true})),...inModule("abort",handler_rules.c6)},declares:(_world,{call},{fn,
scope:{file}})=>{const above=call?.file===file&&call.site.call.decorates?file.text.slice(call.site.call.start,fn.start):"";const isRead=/^\s*@.*(pars|arg|expect|valid|input|body|schema|form|pagina)/im.
test(above);const isMarshalled=/^\s*@.*(marshal|response|output)/im.test(above);const usesExtension=/\b(reqparse|flask_wtf|wtforms|webargs|parse_args|validate_on_submit|paginate|payload)\b/.
test(file.text);return[...isRead||usesExtension?[{does:"opens",part:"both"}]:[],...isMarshalled?[{does:"answers",body:sketch_parts.tr,isDeclared:true}]:[]]}};;const VERBS="\
get post put patch delete";const flask={name:"Flask",family:"python",dependency:/\b(flask|quart)\b/i,marks:python.M,matching:{slash:"added"},settings:[[/\bstrict_slashes\b/,
{slash:void 0}]],parameterTypes:{int:framework.x5,float:framework.SC,uuid:framework.kk},habits:python.V,handlers:flaskHandlers,imported:/\b(from|import) (flask|quart)/,
module:/^(flask(_restx|_restful|_restplus|_smorest)?|quart)\.(blueprints\.)?/,creates:{...(0,router_library.__)("Flask Quart",()=>({role:"app"})),Blueprint:call=>({
role:"part",prefix:call.arg(-1,"url_prefix")}),Api:call=>({role:"either",prefix:call.arg(-1,"prefix"),on:appOf(call)}),Namespace:call=>({role:"part",prefix:call.
arg(-1,"path").or(()=>call.arg(0,"name"))})},types:{Flask:"app",Blueprint:"part"},derives:{namespace:call=>({prefix:call.arg(-1,"path").or(()=>call.arg(0,"name"))})},
registers:{...(0,router_library.__)(VERBS,router_library.w3),route:call=>{const{call:written,scope}=call.site;const view=written.decorates&&(0,evaluate._3)(call.
world,written.decorates,scope);return{method:methodsOf(call,view),path:view?.kind==="class"?call.anyArg():call.arg(0,"rule")}},add_url_rule:call=>{const view=call.
arg(2,"view_func").value;const viewClass=view.kind==="result"&&view.callee.kind==="property"?view.callee.of:void 0;return{method:methodsOf(call,viewClass),path:call.
arg(0,"rule"),handlers:()=>[viewClass?.kind==="class"?viewClass:view]}},add_resource:call=>({method:methodsOf(call,call.arg(0).value,"ANY"),path:call.anyArg(1),
handlers:()=>[call.arg(0).value]}),register_blueprint:call=>mount(call.arg(0,"blueprint"),call.arg(-1,"url_prefix")),add_namespace:call=>mount(call.arg(0,"ns"),
call.arg(1,"path"))}};function appOf(call){const later=call.onResult().find(({name})=>name==="init_app");return call.arg(0,"app").or(()=>(later??call).arg(0,"ap\
p")).value}function mount(child,path){const children=[child.value];return path.isAbsent?{children}:{method:"MOUNT",path,children,prefixRule:"replace"}}function methodsOf(call,view,otherwise="\
GET"){const listed=call.arg(-1,"methods");if(!listed.isAbsent)return listed;const classes=view?.kind==="class"?(0,members.OZ)(call.world,view):[];const defined=VERBS.
split(" ").filter(name=>classes.some(({declared})=>declared.members.some(each=>each.name===name)));return call.world.choose(call.site.call,defined)?.toUpperCase()??
otherwise}}),46565:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>gin});var go=__webpack_require__(
83145);var sketch_parts=__webpack_require__(45640);var handler_rules=__webpack_require__(11681);var net_http=__webpack_require__(42767);;const TEXTS={type:{kind:"\
list",items:[(0,sketch_parts.VE)("string")]}};const bindsQuery=(0,handler_rules.fO)("query",{tag:"form"});const bindsAny=call=>{if(call.method==="GET")return bindsQuery(
call);return[...(0,handler_rules.fO)("body",void 0,{tag:"form"})(call),...(0,handler_rules.UI)("query")(call)]};const bindsWith=call=>{const format=/\w*$/.exec(
call.source(1))[0];if(/^(Header|Uri)$/.test(format))return[];return(format==="Query"?bindsQuery:format==="JSON"?(0,handler_rules.fO)("body"):bindsAny)(call)};const ginHandlers={
...net_http.pO,middleware:["Use","Group"],types:{...net_http.pO.types,"github.com/gin-gonic/gin.Context":"context"},aliases:{...net_http.pO.aliases,"context.Req\
uest":"request","context.Writer":"response","context.Copy()":"context"},holds:{...net_http.pO.holds,"context.GetRawData()":"body"},calls:{...net_http.pO.calls,...(0,
net_http.DI)("Query GetQuery",(0,handler_rules.D8)("query",net_http.a$)),...(0,net_http.DI)("DefaultQuery",(0,handler_rules.D8)("query",{...net_http.a$,hasDefault:true})),
...(0,net_http.DI)("QueryArray GetQueryArray",(0,handler_rules.D8)("query",TEXTS)),...(0,net_http.DI)("QueryMap GetQueryMap",(0,handler_rules.UI)("query")),...(0,
net_http.DI)("PostForm GetPostForm",(0,handler_rules.D8)("body",net_http.a$)),...(0,net_http.DI)("DefaultPostForm",(0,handler_rules.D8)("body",{...net_http.a$,hasDefault:true})),
...(0,net_http.DI)("PostFormArray GetPostFormArray",(0,handler_rules.D8)("body",TEXTS)),...(0,net_http.DI)("FormFile",(0,handler_rules.D8)("body",net_http.PW)),
...(0,net_http.DI)("PostFormMap GetPostFormMap MultipartForm BindXML ShouldBindXML BindYAML ShouldBindYAML",(0,handler_rules.UI)("body")),...(0,net_http.DI)("Bi\
ndJSON ShouldBindJSON ShouldBindBodyWithJSON",(0,handler_rules.fO)("body")),...(0,net_http.DI)("BindQuery ShouldBindQuery",bindsQuery),...(0,net_http.DI)("Bind \
ShouldBind",bindsAny),...(0,net_http.DI)("BindWith MustBindWith ShouldBindWith ShouldBindBodyWith",bindsWith),...(0,net_http.DI)("JSON IndentedJSON PureJSON Sec\
ureJSON AsciiJSON JSONP AbortWithStatusJSON",(0,handler_rules.GA)({status:0,body:1})),...(0,net_http.DI)("Status AbortWithStatus",(0,handler_rules.GA)({status:0})),
...(0,net_http.DI)("AbortWithError Error",handler_rules.c6),...(0,net_http.DI)("Data",(0,handler_rules.GA)({status:0,body:2})),...(0,net_http.DI)("String HTML X\
ML YAML ProtoBuf Render Redirect DataFromReader",(0,handler_rules.GA)({status:0,body:handler_rules.Jw})),...(0,net_http.DI)("File FileAttachment FileFromFS Stre\
am SSEvent",(0,handler_rules.GA)({body:handler_rules.Jw})),"response.WriteString":(0,handler_rules.GA)({body:handler_rules.Jw})}};var router_library=__webpack_require__(
66996);;const VERBS="GET POST PUT PATCH DELETE HEAD OPTIONS";const gin={name:"Gin",family:"go",dependency:/github\.com\/gin-gonic\/gin\s/,marks:[/gin\.(Engine|RouterGroup|IRoute|New\(|Default\()/,
...go.Yo],matching:{refusesHead:true},settings:[[/\.RedirectTrailingSlash = false/,{slash:"exact"}],[/\.RedirectFixedPath = true/,{ignoresCase:true,slash:void 0}]],
habits:go.F$,handlers:ginHandlers,imported:/"github\.com\/gin-gonic\/gin"/,module:/^github\.com\/gin-gonic\/gin\./,creates:(0,router_library.__)("New Default",()=>({
role:"app"})),givesApp:/Engine$/,types:{Engine:"app",...(0,router_library.__)("RouterGroup IRouter IRoutes","part")},derives:{...(0,router_library.__)(`${VERBS}\
 Any Use With`,router_library.FB),Group:router_library.Os},registers:{...(0,router_library.__)(`${VERBS} Any`,router_library.w3),...(0,router_library.__)("Handl\
e Match",call=>({method:call.arg(0),path:call.arg(1),handlers:(0,router_library.Aj)(call,2)})),...(0,router_library.__)("StaticFile StaticFileFS",call=>({method:"\
GET",path:call.arg(0),handlers:()=>[]})),...(0,router_library.__)("Static StaticFS",call=>({method:"MOUNT",path:call.arg(0)}))}}}),32790:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{f:()=>gorilla});var _habits_go_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(83145);var _handlers_net_http_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
42767);var _router_library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(66996);const gorilla={name:"gorilla/mux",family:"go",dependency:/github\.com\/gorilla\/mux\b/,
marks:[/gorilla\/mux/,..._habits_go_js__WEBPACK_IMPORTED_MODULE_0__.Yo],matching:{slash:"exact",refusesHead:true,isOrdered:true},settings:[[/\.StrictSlash\((?!false)/,
{slash:void 0}],[_habits_go_js__WEBPACK_IMPORTED_MODULE_0__.Km,{slash:void 0}]],habits:_habits_go_js__WEBPACK_IMPORTED_MODULE_0__.F$,handlers:_handlers_net_http_js__WEBPACK_IMPORTED_MODULE_1__.
pO,imported:/"github\.com\/gorilla\/mux"/,module:/^github\.com\/gorilla\/mux\./,creates:{NewRouter:()=>({role:"either"})},types:(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
__)("Router Route","part"),derives:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("NewRoute Name Host Schemes Headers HeadersRegexp Queries MatcherF\
unc",_router_library_js__WEBPACK_IMPORTED_MODULE_2__.FB),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("StrictSlash SkipClean UseEncodedPath",_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
FB),Subrouter:()=>({isOpen:false}),PathPrefix:call=>({prefix:call.arg(0),isOpen:true}),Path:call=>({prefix:call.arg(0),isOpen:false}),Methods:call=>({method:call.
anyArg()})},mayPassOn,registers:{...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("Handle HandleFunc",(call,on)=>call.count===2?route(call,on,call.arg(
0)):void 0),...(0,_router_library_js__WEBPACK_IMPORTED_MODULE_2__.__)("Handler HandlerFunc",(call,on)=>call.count===1?route(call,on):void 0)}};function route(call,on,path){
const after=name=>call.chained().find(each=>each.name===name);const methods=after("Methods");const isOpen=!path&&(on.isOpen||after("PathPrefix")!==void 0);return{
method:methods?methods.anyArg():on.method??"ANY",path:path??(after("Path")??after("PathPrefix"))?.arg(0),handlers:()=>[call.arg(call.count-1).value],isOpen,children:isOpen?
[call.arg(0).value]:[],prefixRule:"ignore"}}function mayPassOn(call){const names=[call.receiverSource,...call.chained().map(({name})=>name)];return/\b(Host|Schemes|Headers|HeadersRegexp|Queries|MatcherFunc)\b/.
test(names.join(" "))}}),40300:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{_:()=>netHttp});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
88442);var _habits_go_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(83145);var _handlers_net_http_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(42767);
var _router_library_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(66996);const netHttp={name:"net/http",family:"go",marks:_habits_go_js__WEBPACK_IMPORTED_MODULE_1__.
Yo,matching:{slash:"added"},settings:[[_habits_go_js__WEBPACK_IMPORTED_MODULE_1__.Km,{slash:void 0}]],habits:_habits_go_js__WEBPACK_IMPORTED_MODULE_1__.F$,handlers:_handlers_net_http_js__WEBPACK_IMPORTED_MODULE_2__.
pO,imported:/"net\/http"/,module:/^net\/http\./,creates:{NewServeMux:()=>({role:"either"})},types:{ServeMux:"either"},builtIn:{router:"net/http.DefaultServeMux",
functions:/^net\/http\.Handle(Func)?$/},derives:{},registers:(0,_router_library_js__WEBPACK_IMPORTED_MODULE_3__.__)("Handle HandleFunc",call=>{if(call.count!==2)
return void 0;const path=call.arg(0);const isOpen=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(path.value).findLast(piece=>piece.text!=="")?.text?.endsWith(
"/");return{method:"ANY",path,isOpen,children:isOpen?[call.arg(1).value]:[],prefixRule:"ignore"}})}}),16847:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C$:()=>NULL_SHAPE,Zu:()=>merged,ll:()=>asField,nY:()=>mergedField,zW:()=>exceeding});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77188);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51242);const NO_ITEMS=(0,
_shape_js__WEBPACK_IMPORTED_MODULE_0__.Y6)("the list is empty where it is written");const NULL_SHAPE={kind:"scalar",type:"null"};const MOST_DEPTH=4;function merged(shapes,depth=0){
const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(shapes.flatMap(shape=>shape.kind==="union"&&shapes.length>1?shape.of:[shape]));const groups=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(all.filter(shape=>shape!==NO_ITEMS),shape=>shape.kind==="scalar"?shape.type:shape.kind);const of=[...groups.
values()].flatMap(group=>{const[first]=group;if(group.length===1||first.kind==="scalar"||first.kind==="unknown")return[first];if(first.kind==="enum")return[mergedEnum(
group)];if(depth>=MOST_DEPTH||first.kind==="union")return group;if(first.kind==="object")return[mergedObject(group,depth)];const items=group.map(list=>list.of);
return[{kind:first.kind,of:merged(items,depth+1)}]});return of.length>1?{kind:"union",of}:of[0]??NO_ITEMS}function asField(shape){const all=shape.kind==="union"?
shape.of:[shape];const rest=all.filter(each=>each.kind!=="scalar"||each.type!=="null");const nullable=rest.length<all.length;return{shape:nullable&&rest.length>
0?merged(rest):shape,nullable}}function mergedEnum(enums){const values=enums.flatMap(each=>each.values);return{kind:"enum",values:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(values,({value})=>value),closed:enums.every(({closed})=>closed)}}function mergedObject(objects,depth){const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(objects.flatMap(({fields:fields2})=>fields2),({name})=>name);const fields=[...namesakes.values()].map(group=>mergedField(group,group.length<objects.length,depth));
const closed=objects.every(each=>each.closed);const unknownParts=(0,_compare_js__WEBPACK_IMPORTED_MODULE_2__.WM)(objects);return{kind:"object",fields,closed,at:objects[0].
at,...unknownParts>0&&{unknownParts},...exceeding(objects)}}function exceeding(objects){return objects.some(({mayExceedType})=>mayExceedType)?{mayExceedType:true}:
{}}function mergedField(fields,isInSome,depth=0){const shapes=fields.map(({shape})=>shape);return{...fields[0],shape:asField(merged(shapes,depth+1)).shape,nullable:fields.
some(({nullable})=>nullable),mayBeAbsent:isInSome||fields.some(({mayBeAbsent})=>mayBeAbsent),required:!isInSome&&fields.every(({required})=>required)}}})};
