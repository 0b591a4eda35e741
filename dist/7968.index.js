export const id=7968;export const ids=[7968];export const modules={94323:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{t:()=>JvmLowering,x:()=>MAPPING});var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22797);const TOKEN=/\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|\$\{(?:"[^"\n]*"|\{[^{}\n]*\}|[^{}"\n])*\}|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}\p{N}_$]+|`[^`\n]*`|\S/gu;
const NAME=/^[\p{L}_$]/u;const CLOSERS={"(":")","[":"]","{":"}"};const MOST_DEPTH=50;const MAPPING=/^(Request|Get|Post|Put|Patch|Delete)Mapping$/;class JvmLowering{builder;isKotlin;tokens;at=0;pending=[];constructor(builder,text,isKotlin){
this.builder=builder;this.isKotlin=isKotlin;this.tokens=[...text.matchAll(TOKEN)].filter(([token])=>!/^\/[/*]/.test(token))}file(){const owners=[{name:""}];while(this.
peek()!==""){const owner=owners.at(-1);const isMember=/^[.:]$/.test(this.peek(-1));const token=this.take();if(token==="@")this.annotation();else if(/^(class|interface|object|enum)$/.
test(token)&&!isMember&&this.peek()!=="class"){const declared=this.peek(-2)==="companion"?owner:this.class(owner);if(this.opensBody())owners.push(declared)}else if(token===
"}"&&owners.length>1)owners.pop();else if(token==="("&&this.pending.length>0){this.annotate(this.builder.function({name:this.peek(-2),start:this.tokens[this.at-
1].index,owner:owner.type},()=>{}));this.skipTo(")")}else if(Object.hasOwn(CLOSERS,token)&&token!=="[")this.skipTo(CLOSERS[token]);else if(token==="=")this.constant(
owner);else if(/^(;|val|var)$/.test(token))this.pending=[]}this.noteLostMappings()}noteLostMappings(){const{calls,functions,lost}=this.builder.flow;const placed=new Set(
calls.filter(({decorates})=>decorates?.kind!=="function"||functions[decorates.id].owner).map(({start})=>start));this.tokens.forEach(({0:token,index:start},at)=>{
const name=token==="@"?this.tokens[at+1]?.[0]??"":"";if(!MAPPING.test(name)||placed.has(start))return;const argument=this.tokens.slice(at+2,at+7).find(([each])=>each.
startsWith('"'))?.[0]??"";lost.push({name,argument,receiver:"",start})})}annotation(){const start=this.tokens[this.at-1].index;if(this.peek()==="interface")return;
let name=this.take();while(this.accept(".")||this.accept(":"))name=this.take();this.pending.push({name,start,args:this.accept("(")?this.list(")",0):[]})}annotate(decorates){
for(const{name,args,start}of this.pending.splice(0)){this.builder.call({callee:{kind:"name",name},name,args,start,nameStart:start,decorates})}}class(outer){const name=NAME.
test(this.peek())?this.take():"";const[type,{bases}]=this.builder.class(name,[]);this.builder.flow.exports.push({name,value:type},{name:`${outer.name}.${name}`,
value:type});this.annotate(type);while(!/^(\{|\}|class|interface|object|fun|val|var|)$/.test(this.peek())){if(this.peek()==="@"&&!/^(Autowired|Inject)$/.test(this.
peek(1)))break;const isBase=/^(:|,|\.|extends|implements)$/.test(this.peek(-1));const token=this.take();if(token==="(")this.skipTo(")");else if(isBase&&/^\p{Lu}/u.
test(token))bases.push({kind:"name",name:token})}return{type,name}}opensBody(){if(this.peek(1)==="{"&&NAME.test(this.peek()))this.at++;return this.accept("{")}constant(owner){
const name=this.peek(-3)===":"?this.peek(-4):this.peek(-2);const value=NAME.test(name)?this.expression(0):_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;this.pending=
[];if(value!==_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV)this.builder.flow.exports.push({name,value},{name:`${owner.name}.${name}`,value})}list(closer,depth){const args=[];
while(this.peek()!==""&&!this.accept(closer)){const name=this.peek(1)==="="?this.take():void 0;if(name)this.at++;const start=this.tokens[this.at]?.index??0;let value=this.
expression(depth+1);for(;![",",closer,""].includes(this.peek());value=_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV){const token=this.take();if(Object.hasOwn(CLOSERS,
token))this.skipTo(CLOSERS[token])}args.push({name,value,start,end:(this.tokens[this.at-1]?.index??0)+this.peek(-1).length});this.accept(",")}return args}expression(depth){
const parts=[this.operand(depth)];while(this.accept("+"))parts.push(this.operand(depth));return parts.length===1?parts[0]:{kind:"join",parts}}operand(depth){const token=this.
peek();if(depth>MOST_DEPTH)return _facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;if(token.startsWith('"'))return this.string(this.tokens[this.at++]);if(this.accept("\
("))return this.list(")",depth)[0]?.value??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;if(token==="["||token==="{"&&!this.isKotlin||token==="arrayOf"&&this.accept(
token)){return{kind:"list",items:this.list(CLOSERS[this.take()]??")",depth).map(({value:value2})=>value2)}}if(!NAME.test(token)||token==="object")return _facts_js__WEBPACK_IMPORTED_MODULE_0__.
HV;let value={kind:"name",name:this.take()};while(this.accept("."))value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc)(value,this.take());return this.peek()==="\
("?_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV:value}string({0:token,index}){const content=token.replace(/^"+|"+$/g,"");const pieces=this.isKotlin?content.split(/(?<!\\)\$(\{[^}]*\}|[A-Za-z_]\w*)/):
[content];const parts=pieces.map((piece,at)=>{if(at%2===0)return{kind:"text",text:piece.replace(/\\([\\$"])/g,"$1"),start:index+1};const[first="",...rest]=piece.
replace(/[{}]/g,"").split(".");return rest.reduce(_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc,{kind:"name",name:first})});return parts.length===1?parts[0]:{kind:"\
join",parts}}skipTo(closer){const opener=Object.keys(CLOSERS).find(each=>CLOSERS[each]===closer);for(let open=1;open>0&&this.peek()!=="";this.at++){if(this.peek()===
opener)open++;else if(this.peek()===closer)open--}}peek(ahead=0){return this.tokens[this.at+ahead]?.[0]??""}take(){return this.tokens[this.at++]?.[0]??""}accept(token){
const isNext=this.peek()===token;if(isNext)this.at++;return isNext}}}),67280:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{FB:()=>same,Ms:()=>entryOf,Os:()=>group,__:()=>each,w3:()=>verb});function each(names,entry){return Object.fromEntries(names.split(" ").map(
name=>[name,entry]))}function entryOf(table,name){return name!==void 0&&Object.hasOwn(table,name)?table[name]:void 0}function verb(call){return{method:call.name.
toUpperCase(),path:call.arg(0,"path","rule")}}function same(){return{}}function group(call){return{prefix:call.arg(0)}}}),40138:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
get post put patch delete";const flask={language:"python",imported:/\b(from|import) (flask|quart)/,module:/^(flask(_restx|_restful|_restplus|_smorest)?|quart)\.(blueprints\.)?/,
creates:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_2__.__)("Flask Quart",()=>({role:"app"})),Blueprint:call=>({role:"part",prefix:call.arg(-1,"url_prefix")}),
Api:call=>({role:"either",prefix:call.arg(-1,"prefix"),on:appOf(call)}),Namespace:call=>({role:"part",prefix:call.arg(-1,"path").or(()=>call.arg(0,"name"))})},types:{
Flask:"app",Blueprint:"part"},derives:{namespace:call=>({prefix:call.arg(-1,"path").or(()=>call.arg(0,"name"))})},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_2__.
__)(VERBS,_framework_js__WEBPACK_IMPORTED_MODULE_2__.w3),route:call=>{const{call:written,scope}=call.site;const view=written.decorates&&(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(call.world,written.decorates,scope);return{method:methodsOf(call,view),path:view?.kind==="class"?call.anyArg():call.arg(0,"rule")}},add_url_rule:call=>{const view=call.
arg(2,"view_func").value;const viewClass=view.kind==="result"&&view.callee.kind==="property"?view.callee.of:void 0;return{method:methodsOf(call,viewClass),path:call.
arg(0,"rule")}},add_resource:call=>({method:methodsOf(call,call.arg(0).value,"ANY"),path:call.anyArg(1)}),register_blueprint:call=>mount(call.arg(0,"blueprint"),
call.arg(-1,"url_prefix")),add_namespace:call=>mount(call.arg(0,"ns"),call.arg(1,"path"))}};function appOf(call){const later=call.onResult().find(({name})=>name===
"init_app");return call.arg(0,"app").or(()=>(later??call).arg(0,"app")).value}function mount(child,path){const children=[child.value];return path.isAbsent?{children}:
{method:"MOUNT",path,children,prefixRule:"replace"}}function methodsOf(call,view,otherwise="GET"){const listed=call.arg(-1,"methods");if(!listed.isAbsent)return listed;
const classes=view?.kind==="class"?(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(call.world,view):[];const defined=VERBS.split(" ").filter(name=>classes.
some(({declared})=>declared.members.some(each=>each.name===name)));return call.world.choose(call.site.call,defined)?.toUpperCase()??otherwise}}),34890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>gin});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const VERBS="GET POST PUT PATCH\
 DELETE HEAD OPTIONS";const gin={language:"go",imported:/"github\.com\/gin-gonic\/gin"/,module:/^github\.com\/gin-gonic\/gin\./,creates:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("New Default",()=>({role:"app"})),types:{Engine:"app",...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("RouterGroup IRouter IRoutes","part")},derives:{...(0,
_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)(`${VERBS} Any Use With`,_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB),Group:_framework_js__WEBPACK_IMPORTED_MODULE_0__.
Os},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)(`${VERBS} Any`,_framework_js__WEBPACK_IMPORTED_MODULE_0__.w3),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("Handle Match",call=>({method:call.arg(0),path:call.arg(1)})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("StaticFile StaticFileFS",call=>({method:"\
GET",path:call.arg(0)})),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Static StaticFS",call=>({method:"MOUNT",path:call.arg(0)}))}}}),50714:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{f:()=>gorilla});var _framework_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67280);const gorilla={language:"go",
imported:/"github\.com\/gorilla\/mux"/,module:/^github\.com\/gorilla\/mux\./,creates:{NewRouter:()=>({role:"either"})},types:(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.
__)("Router Route","part"),derives:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("NewRoute Name Host Schemes Headers HeadersRegexp Queries MatcherFunc",
_framework_js__WEBPACK_IMPORTED_MODULE_0__.FB),...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("StrictSlash SkipClean UseEncodedPath",_framework_js__WEBPACK_IMPORTED_MODULE_0__.
FB),Subrouter:()=>({isOpen:false}),PathPrefix:call=>({prefix:call.arg(0),isOpen:true}),Path:call=>({prefix:call.arg(0),isOpen:false}),Methods:call=>({method:call.
anyArg()})},registers:{...(0,_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handle HandleFunc",(call,on)=>call.count===2?route(call,on,call.arg(0)):void 0),...(0,
_framework_js__WEBPACK_IMPORTED_MODULE_0__.__)("Handler HandlerFunc",(call,on)=>call.count===1?route(call,on):void 0)}};function route(call,on,path){const after=name=>call.
chained().find(each=>each.name===name);const methods=after("Methods");const isOpen=!path&&(on.isOpen||after("PathPrefix")!==void 0);return{method:methods?methods.
anyArg():on.method??"ANY",path:path??(after("Path")??after("PathPrefix"))?.arg(0),isOpen,children:isOpen?[call.arg(0).value]:[],prefixRule:"ignore"}}}),6896:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{i:()=>FRAMEWORKS});var _chi_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(40138);var _echo_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
14611);var _express_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78292);var _fastapi_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(97622);var _fastify_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
63971);var _flask_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(68247);var _gin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(34890);var _gorilla_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
50714);var _net_http_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(46344);const FRAMEWORKS=[_chi_js__WEBPACK_IMPORTED_MODULE_0__.z,_gin_js__WEBPACK_IMPORTED_MODULE_6__.
$,_echo_js__WEBPACK_IMPORTED_MODULE_1__.W,_gorilla_js__WEBPACK_IMPORTED_MODULE_7__.f,_net_http_js__WEBPACK_IMPORTED_MODULE_8__._,_express_js__WEBPACK_IMPORTED_MODULE_2__.
xH,_fastify_js__WEBPACK_IMPORTED_MODULE_4__.D,_fastapi_js__WEBPACK_IMPORTED_MODULE_3__.B,_flask_js__WEBPACK_IMPORTED_MODULE_5__.q]}),46344:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{_:()=>netHttp});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);var _framework_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
67280);const netHttp={language:"go",imported:/"net\/http"/,module:/^net\/http\./,creates:{NewServeMux:()=>({role:"either"})},types:{ServeMux:"either"},derives:{},
registers:(0,_framework_js__WEBPACK_IMPORTED_MODULE_1__.__)("Handle HandleFunc",call=>{if(call.count!==2)return void 0;const path=call.arg(0);const isOpen=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe)(path.value).findLast(piece=>piece.text!=="")?.text?.endsWith("/");return{method:"ANY",path,isOpen,children:isOpen?[call.arg(1).value]:[],prefixRule:"ignore"}})}}),
91699:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I8:()=>unreadInterfaces,M0:()=>builtInRoutes,
NX:()=>unreadFunctions,Vg:()=>springRoute,q1:()=>isSpringMapping,ui:()=>SPRING_MARK});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
11890);var _flow_lower_jvm_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(94323);var _flow_members_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37337);
const BUILT_IN=String.raw`import org\.springframework\.boot\.actuate\.|\b(?:logoutUrl|loginProcessingUrl)\s*[(=]\s*"(/[^"$]*)"`;const FUNCTIONAL=String.raw`^import (?:static )?org\.springframework\.web\.[\w.]*function[\w.]*\.(?:RouterFunctions?|coRouter|router)\b|\bRouterFunction<(?<=^[^/*\n]*)`;
const SPRING_MARK=new RegExp(String.raw`@(?:\w+\.)*(?:Request|Get|Post|Put|Patch|Delete)Mapping\b|@(?:Rest)?Controller\b|${BUILT_IN}|${FUNCTIONAL}`,"m");function isSpringMapping(call){
return _flow_lower_jvm_js__WEBPACK_IMPORTED_MODULE_3__.x.test(call.name)&&call.decorates?.kind==="function"}function springRoute(call,read){const{world,file}=call;
const{decorates}=call.site.call;const owner=decorates?.kind==="function"?file.flow.functions[decorates.id].owner:void 0;const type=owner&&classOf(world,owner,file);
if(!type||annotationOf(world,type,/^(Feign|Reactive\w+)Client$/))return void 0;const controller=world.choose(type.declared,controllersOf(world,type))??type;const above=(0,
_flow_members_js__WEBPACK_IMPORTED_MODULE_4__.OZ)(world,controller).flatMap(each=>mappingOf(world,each)??[])[0];const listed=call.arg(-1,"method").or(()=>above?.
arg(-1,"method")??call.arg(-1));const named=call.name.replace("Mapping","").toUpperCase();const method=named!=="REQUEST"?named:listed.isAbsent?"ANY":listed;const paths=[
above,call].flatMap(each=>each?pathOf(each):[]);return{method,parts:paths.map(path=>read.part(path).flatMap(piece=>withPlaceholders(piece,read,path)))}}function pathOf(call){
const named=call.arg(-1,"value","path");return named.isAbsent&&call.count>0?call.anyArg():named}function withPlaceholders(piece,read,path){if(typeof piece!=="st\
ring")return[piece];return piece.split(/(\$\{[^}]*\})/).map((text,index)=>index%2?/:(.*)\}/.exec(text)?.[1]??read.hole(path):text)}function controllersOf(world,type){
if(annotationOf(world,type,/Controller$/))return[];return world.program.mentioning("jvm",type.declared.name).flatMap(file=>file.flow.classes.map(declared=>({kind:"\
class",declared,scope:{file}})).filter(each=>annotationOf(world,each,/Controller$/)).filter(each=>(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_4__.OZ)(world,each).
some(base=>base.declared===type.declared)))}function classOf(world,expr,file){const value=(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__._3)(world,expr,{file});
return value.kind==="class"?value:void 0}function mappingOf(world,type){const own=annotationOf(world,type,_flow_lower_jvm_js__WEBPACK_IMPORTED_MODULE_3__.x);if(own)
return own;const{file}=type.scope;return annotationsOf(type).flatMap(({callee})=>{const annotation=classOf(world,callee,file);return(annotation&&annotationOf(world,
annotation,_flow_lower_jvm_js__WEBPACK_IMPORTED_MODULE_3__.x))??[]})[0]}function annotationsOf({declared,scope}){const{calls,classes}=scope.file.flow;return calls.
filter(({decorates})=>decorates?.kind==="class"&&classes[decorates.id]===declared)}function annotationOf(world,type,name){const call=annotationsOf(type).find(each=>name.
test(each.name));return call&&new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__.pF(world,{call,scope:type.scope})}function builtInRoutes(file){return[...file.
text.matchAll(new RegExp(BUILT_IN,"g"))].map(({1:path,index})=>({method:path?"ANY":"MOUNT",path:path??"/actuator",file:file.path,line:file.lineAt(index)}))}function unreadFunctions(file){
const at=file.text.search(new RegExp(FUNCTIONAL,"m"));return at<0?[]:[{file:file.path,line:file.lineAt(at),call:"builds",expr:"RouterFunction"}]}function unreadInterfaces(file,paths){
const{calls,classes}=file.flow;const isRead=name=>classes.some(each=>each.name===name)||paths.some(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(path).
name===name);return calls.flatMap(({name,decorates,start})=>{const bases=name.endsWith("Controller")&&decorates?.kind==="class"?classes[decorates.id].bases:[];return bases.
flatMap(base=>base.kind==="name"&&base.name.endsWith("Api")&&!isRead(base.name)?base.name:[]).map(expr=>({file:file.path,line:file.lineAt(start),call:"implement\
s",expr}))})}}),69282:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{S:()=>blame,m:()=>Reader});
var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);class Reader{literalsOnly;constructor(literalsOnly){this.literalsOnly=literalsOnly}part(path){
const given=path?.one();if(!given||given.isAbsent||given.value.kind==="list"&&given.value.items.length===0)return[];if(this.literalsOnly&&!isLiteral(given))return[
this.hole(given,false)];return(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(given.value).map(piece=>piece.text??this.hole(given,!piece.parameterOf&&!piece.
isItem))}method(method){if(typeof method==="string")return method;const given=method.one();const isReadable=!this.literalsOnly||given.value.kind==="library"||isLiteral(
given);return(isReadable?given.method():void 0)??this.hole(given,false)}hole({invocation,source},isSetting=true){return{...blame(invocation,invocation.name,source),
isSetting}}}function blame({file,line},call,expr){return{file:file.path,line,call,expr}}function isLiteral({value,written,invocation}){const[piece,...more]=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe)(value);if(!written||more.length>0||piece?.text===void 0||piece.file!==invocation.file)return false;return piece.from!==void 0&&piece.from.start>=written.start&&
piece.from.start<=written.end}}),16848:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{HS:()=>joinPaths,
rE:()=>withoutOptions,zv:()=>withParameters});function joinPaths(parts,slashIsPrefix=false){const filled=parts.filter((part,index)=>part!==""&&!(slashIsPrefix&&
index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp([String.raw`\{(?<star>\*)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,
String.raw`<(?:(?<converter>[^<>]+):)?(?<angled>\w+)>`,String.raw`(?<=[/.-]):(?<colon>[A-Za-z_]\w*)(?<rule>\((?:[^()]|\([^()]*\))*\))?(?<modifier>[?*+])?`,String.
raw`(?<=/)\*(?<rest>[A-Za-z_]\w*)`].join("|"),"g");function withParameters(written){const wildcards=[];const path=written.replace(/\{\$\}$/,"").replace(PARAMETER,
(...match)=>{const{star,braced,form,converter,angled,colon,rule,modifier,rest}=match.at(-1);const name=braced??angled??colon??rest;const spans=/^\.\.\.$|^:path$|\.[*+]|^\(\*\)$/.
test(form??rule??"")||converter==="path"||/[*+]/.test(modifier??"");if(spans||star||rest)wildcards.push(name);return`{${name}}`});return wildcards.length>0?{path,
wildcards}:{path}}function withoutOptions(written){const optional=/\/:\w+(?:\([^()]*\))?\?|\{([/.][^{}]*|\*\w+(?=\}.))\}/.exec(written);if(!optional)return[written];
const[before,after]=[written.slice(0,optional.index),written.slice(optional.index+optional[0].length)];const present=optional[1]??optional[0].slice(0,-1);return withoutOptions(
after).flatMap(tail=>[before+present+tail,before+tail||"/"])}}),98287:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{C:()=>placeRoutes,h:()=>byPlace});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _paths_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16848);const MOST_POSITIONS=1e3;function placeRoutes(registered,{alone,base=""}){const mounts=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(registered.
flatMap(by=>by.children.map(child=>({by,child}))),({child})=>child.root.id[0]);const hasApp=new Set(registered.filter(({router})=>router.root.isMade&&router.root.
role==="app").map(({router})=>router.framework));const positionsOf=({router},below)=>{const{root,groups,framework}=router;const own=[root.prefix,...groups];const above=(root.
id.length>0?mounts.get(root.id[0])??[]:[]).filter(({by,child})=>isSameRoot(child.root,root)&&!below.includes(by));if(above.length===0){const isLoose=root.role===
"part"&&(!root.isMade||!alone&&hasApp.has(framework));return root.role==="unknown"||isLoose?[root]:[own]}const positions=above.filter(({by})=>hasSameCallers(by,
below)).flatMap(({by,child})=>positionsOf(by,[...below,by]).map(outer=>Array.isArray(outer)?[...mountedAt(outer,by,child,root),...groups]:outer));const isLost=position=>!Array.
isArray(position)||gapIn(withoutBase(position.slice(0,-own.length),[]).parts)!==void 0;return[...positions.slice(0,MOST_POSITIONS),...root.role==="app"&&positions.
every(isLost)?[own]:[]]};const placed=[];const unscannable=[];for(const each of registered){if(each.children.length>0||!each.method)continue;const{file,line}=each;
for(const position of positionsOf(each,[each])){if(!Array.isArray(position)){const isOwn=position===each.router.root;const asGroup={file,line,call:"prefix",expr:position.
name};const problem=position.role==="unknown"&&isOwn?each.asUnknown:asGroup;if(problem)unscannable.push(problem);continue}const{parts,isBased}=alone?{parts:[...position,
each.path],isBased:false}:withoutBase(position,each.path);const gap=gapIn([...parts,[each.method]]);if(gap)unscannable.push({file:gap.file,line:gap.line,call:gap.
call,expr:gap.expr,...knownStart(parts)});else placed.push(...routesOf(each,parts.map(part=>part.join("")),alone).map(route=>({...route,isBased})))}}const hasPlace=placed.
some(({isBased})=>isBased);const routes=placed.map(({isBased,...route})=>{const needsBase=base!==""&&(hasPlace?isBased:!`${route.path}/`.startsWith((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.
HS)([base,"/"])));return needsBase?{...route,path:(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)([base,route.path])}:route});return{routes:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(routes.sort(byPlace),({method,path,file,line})=>`${method} ${path} ${file} ${line}`),unscannable:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(unscannable.
sort(byPlace),({file,call,expr})=>`${file} ${call} ${expr}`)}}function byPlace(a,b){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.file,b.file)||
a.line-b.line}function knownStart(parts){const known=parts.slice(0,Math.max(0,parts.findIndex(part=>gapIn([part]))));const{path}=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.
zv)((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)(known.map(part=>part.join(""))));return path==="/"?{}:{under:path}}function gapIn(parts){return parts.flat().find(
piece=>typeof piece!=="string")}function hasSameCallers(by,below){const inside=below.slice(Math.max(0,below.findLastIndex(({callsBack})=>!callsBack)));return!by.
callsBack||inside.every(({callers})=>[...callers].every(([fn,call])=>(by.callers.get(fn)??call)===call))}function isSameRoot(a,b){return a.id.every((step,index)=>index>=
b.id.length||step===b.id[index])}function mountedAt(outer,by,{stripped},root){if(by.prefixRule==="ignore"){return stripped?[stripped,root.prefix]:by.slashIsPrefix?
[...outer,root.prefix]:[root.prefix]}return[...outer,by.path,by.prefixRule==="replace"?[]:root.prefix]}function withoutBase(position,path){const parts=[...position,
path].map(part=>part.filter(piece=>piece!==""));const at=parts.findIndex(part=>part.some(piece=>piece!=="/"));const[first,...rest]=parts[at]?.slice(parts[at][0]===
"/"?1:0)??[];const isFollowed=typeof rest[0]==="string"&&(rest[0].startsWith("/")||parts[at][0]===first);const isWhole=rest.length===0?at<position.length:isFollowed;
const isBased=typeof first==="object"&&first.isSetting&&isWhole&&(at<position.length||parts[at][0]===first);return{parts:isBased?parts.with(at,rest):parts,isBased}}
function routesOf(registered,parts,alone=false){const{file,line,isOpen,slashIsPrefix}=registered;const takesPattern=registered.method==="ANY"&&file.endsWith(".g\
o");const[,named,own=parts.at(-1)]=takesPattern&&/^(?:([A-Z]+)\s+)?(?:[\w-]+\.[\w.:-]+(?=\/))?(.*)$/.exec(parts.at(-1))||[];const method=named??registered.method;
const joined=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)(parts.with(-1,own),slashIsPrefix);const written=method==="MOUNT"?joined.replace(/(?<=.)\/$/,""):joined;
return(alone?[written]:(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.rE)(written)).map(variant=>{const{path,wildcards}=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.zv)(
variant);return{method,path,file,line,...wildcards&&{wildcards},...isOpen&&{subtree:true}}})}}),91673:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{E:()=>findRegistered});var evaluate=__webpack_require__(95601);var facts=__webpack_require__(22797);var invocation=__webpack_require__(
11890);var callers=__webpack_require__(65234);var conditions=__webpack_require__(83846);var values=__webpack_require__(88442);var world=__webpack_require__(20002);
var routes_framework=__webpack_require__(67280);var spring=__webpack_require__(91699);var parts=__webpack_require__(69282);var members=__webpack_require__(37337);
var names=__webpack_require__(2014);var parameters=__webpack_require__(26968);;const ROUTER_FIELD=/^(Handler|Mux|ServeMux|Router|Engine|Echo|RouterGroup|Group)$/;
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
from);return{...from,...group,groups:[...from.groups,this.rules.read.part(prefix)]}}held(instance){const classes=(0,members.OZ)(this.world,instance.of);for(const{
declared,scope}of classes){const isGo=scope.file.language==="go";for(const base of instance.made&&!isGo?declared.bases:[]){const constructor=(0,evaluate._3)(this.
world,base,scope);if(!this.lookUp(constructor,framework=>framework.creates))continue;const{site=instance.made}=(0,members.Wg)(this.world,instance,classes);return this.
made(constructor,site,declared.name)}for(const{name,value:type}of isGo?declared.fields:[]){if(type.kind!=="member"||!ROUTER_FIELD.test(type.name))continue;const field=(0,
members.C5)(this.world,instance,name);const router=this.of(field);const root=router?.framework?void 0:this.mounted(field)?.root;if(router?.framework||root)return root?
{root,groups:[]}:router}}const actual=instance.actual?.();return actual&&actual.kind!=="unknown"?this.of(actual):null}lookUp(value,table){const name=(0,values.b0)(
value)??"";const framework=this.rules.frameworks.find(({module})=>module.test(name));const entry=framework&&(0,routes_framework.Ms)(table(framework),name.replace(
framework.module,""));return entry?{framework,entry}:void 0}}function frameworkFor({frameworks},router,{name,file},table){const fitting=(router.framework?[router.
framework]:frameworks).filter(framework=>framework.language===file.language&&(0,routes_framework.Ms)(framework[table],name));return fitting.length>1?fitting.find(
({imported})=>imported.test(file.text))??fitting[0]:fitting[0]}function parameterRoot(fn,role){return{id:[fn],role,name:fn.params[0]?.name??"",prefix:[]}}function stranger(name,role){
return{id:[],role,name,prefix:[]}}function chainOf({call,scope}){const frame=(0,parameters.Dm)(scope,scope.file.flow.functions[call.fn??-1]);return[call,...frame?
chainOf(frame.site):[]]};const COMMON_NAME=/^(get|post|put|patch|delete|head|options|all|trace|connect|add|match|file|group|use|register|route|mount|method|handler?(func)?)$/i;
const ROUTER_NAME=/(^|\.)(r|e|g|mux|v\d|bp|ns)$|router|app$|server$|api$|fastify|instance$|group$|routes?$|blueprint$/i;const BUDGET=5e5;const PATH_NAME=/path|url|route|pattern|prefix|endpoint/i;
async function findRegistered(program,files,rules,followsCallers){const registered=[];const unscannable=[];const follows=(fn,type)=>followsCallers&&((0,callers.
r)(fn)||mayCarryRoutes(type,rules));for(const file of files){const frameworks=rules.frameworks.filter(({language})=>language===file.language);const used=frameworks.
filter(({imported})=>imported.test(file.text));for(const{name,argument,receiver,start}of file.flow.lost){const isKnown=frameworks.some(({registers})=>(0,routes_framework.
Ms)(registers,name));const isLikely=argument.includes("/")||ROUTER_NAME.test(receiver)||/^[A-Z]+$|^HandleFunc$/.test(name);if(file.language!=="jvm"&&!(isKnown&&
isLikely))continue;unscannable.push({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true})}for(const call of file.flow.calls){const callee=(0,
facts.t7)(file.flow,call.callee);const name=callee.kind==="member"?callee.name:call.name;const knows=list=>list.some(({registers})=>(0,routes_framework.Ms)(registers,
name));const isComputed=callee.kind==="index"&&file.language==="javascript"&&call.args.length>1;const isMapping=file.language==="jvm"&&(0,spring.q1)(call);if(!isMapping&&
!isComputed&&!(knows(frameworks)&&(knows(used)||mayRegister(file,call))))continue;const site={call,scope:{file}};const{answers,complete}=await(0,world.y)(program,
{followsCallers:follows,budget:BUDGET},world2=>isMapping?readMapping(new invocation.pF(world2,site),rules):readCall(world2,site,rules));const isSound=({guessed,
router,path})=>!guessed||router.root.id.length>0&&router.framework!==void 0&&path.every(piece=>typeof piece==="string");registered.push(...answers.some(isSound)?
answers.filter(isSound):answers);if(!complete&&answers[0]){const expr=call.args[0]?file.source(call.args[0]):"";unscannable.push({file:file.path,line:answers[0].
line,call:call.name,expr})}}}return{registered,unscannable}}function mayCarryRoutes(type,{frameworks}){if(type?.kind!=="library"||type.from==="")return true;const name=(0,
values.b0)(type);const framework=frameworks.find(({module})=>module.test(name));return!!(framework&&(0,routes_framework.Ms)(framework.types,name.replace(framework.
module,"")))||/Handler$|^typing\./.test(name)}function mayRegister(file,call){if((0,facts.t7)(file.flow,call.callee).kind!=="member")return false;if(!COMMON_NAME.
test(call.name)||/^[A-Z]+$/.test(call.name)||call.decorates)return true;const receiver=file.source({start:call.start,end:call.nameStart-1}).replace(/\s*\.\w+\([^]*/,
"");const isPath=expr=>expr.kind==="text"&&expr.text.startsWith("/");const paths=call.args.slice(0,2);if(ROUTER_NAME.test(receiver)||paths.some(({value})=>(0,facts.
hH)(file.flow,value,isPath)))return true;return paths.length===2&&PATH_NAME.test(file.source(paths[0]).slice(0,60))}function readCall(world2,site,rules){const routers=new Routers(
world2,rules);const callee=(0,evaluate.ow)(world2,site);const call=new invocation.pF(world2,site,callee.kind==="property"?callee.key:void 0);const router=routers.
receiverOf(call,callee);if(router?.framework&&call.name==="[]"){const method2={...(0,parts.S)(call,"[]",call.arg(0).source),isSetting:false};return{router,path:[],
method:method2,children:[],...placeOf(call)}}const framework=router&&frameworkFor(rules,router,call,"registers");if(!framework)return void 0;const isUnknown=router.
root.role==="unknown";const resembles=isUnknown&&resemblesRegistration(call,router);if(isUnknown&&!resembles&&router.root.id.length===0)return void 0;const registration=framework.
registers[call.name](call,router);if(!registration||!(0,conditions.xg)(world2,call.site))return void 0;const{method,path,children=[],callsBack,prefixRule,isOpen}=registration;
const mounted=children.flatMap(child=>routers.mounted(child,callsBack)??[]);if(!method&&mounted.length===0)return void 0;return{router:{...router,framework,root:registration.
isOnApp?{...router.root,role:"app"}:router.root},path:rules.read.part(path),method:method&&rules.read.method(method),children:mounted,callsBack,prefixRule,isOpen,
slashIsPrefix:framework.slashIsPrefix,...placeOf(call),asUnknown:resembles?(0,parts.S)(call,`${call.receiverSource}.${call.name}`,call.arg(0).source):void 0}}function readMapping(call,{
read}){const route=(0,spring.Vg)(call,read);if(!route)return void 0;return{router:{root:{id:[],role:"app",name:"",prefix:[]},groups:route.parts.slice(0,-1)},path:route.
parts.at(-1),method:read.method(route.method),children:[],...placeOf(call)}}function placeOf({file,line,world:world2}){return{callers:world2.callers,file:file.path,
line,guessed:world2.guessed}}function resemblesRegistration(call,router){const{file,name,site}=call;const isNamed=ROUTER_NAME.test(call.receiverSource)||router.
groups.length>0;const hasPath=site.call.args.slice(0,2).some(arg=>/^[rf]?["'`](\w+ )?\/|^\[\s*["'`]\//.test(file.source(arg)));if(file.language==="python"){return site.
call.decorates?hasPath||isNamed:/^(add_\w*(route|rule)|include_router|register_blueprint)$/.test(name)}if(file.language==="go")return call.count>1&&(hasPath||/^[A-Z]+$/.
test(name)||isNamed&&/^Handle/.test(name));if(name==="route")return call.arg(0).value.kind==="record"&&isNamed;if(call.count<2&&!router.hasPath)return false;const handler=call.
arg(call.count-1).value;if(handler.kind==="function")return hasPath||isNamed;return hasPath&&/router|app$|server$|fastify/i.test(call.receiverSource)&&handler.kind!==
"record"}})};
