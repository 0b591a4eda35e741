export const id=5048;export const ids=[5048];export const modules={82679:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C_:()=>VERB,cl:()=>isEndpoint,Ip:()=>requestByShape,fo:()=>requestOf});var evaluate=__webpack_require__(95601);var invocation=__webpack_require__(
11890);var names=__webpack_require__(2014);var values=__webpack_require__(88442);;const UNKNOWN_BASE=[{name:"base"}];const LIBRARIES=/^(axios|redaxios|ky|ky-universal|got|ofetch(\.ofetch)?|superagent|requests|httpx|aiohttp|\$|jQuery|jquery|openapi-fetch|@angular\/common\/http\.HttpClient)(?=\.|$)/;
const MAKES_INSTANCE=/^(create|extend|Session|session|Client|AsyncClient|ClientSession|createClient)$/;const BASE_OPTIONS=["baseURL","baseUrl","prefixUrl","pref\
ix"];function libraryOf(client){if(client.kind==="library")return LIBRARIES.exec((0,values.b0)(client))?.[0];if(client.kind==="unknown")return client.type&&libraryOf(
client.type);const isInstance=client.kind==="result"&&MAKES_INSTANCE.test(client.site.call.name);return isInstance?libraryOf(madeFrom(client)):void 0}function baseOf(world,client){
if(client.kind==="unknown")return UNKNOWN_BASE;if(client.kind!=="result")return assignedBase(world,client)??[];const maker=new invocation.pF(world,client.site);
const options=maker.file.language==="python"?[maker.arg(0,"base_url")]:BASE_OPTIONS.map(key=>maker.arg(0).option(key));const given=options.find(each=>!each.isAbsent);
return given?(0,values.Xe)(given.value):assignedBase(world,client)??baseOf(world,madeFrom(client))}function baseQueryOf(world){const[site,...others]=world.program.
mentioning("javascript","fetchBaseQuery").flatMap(file=>file.callsNamed("fetchBaseQuery").map(call=>({call,scope:{file}})));if(!site||others.length>0)return UNKNOWN_BASE;
world.via.add(site.scope.file.path);const base=new invocation.pF(world,site).arg(0).option("baseUrl");return base.isAbsent?[]:(0,values.Xe)(base.value)}function madeFrom({
callee}){return callee.kind==="property"?callee.of:callee}function assignedBase(world,client){if(libraryOf(client)!=="axios")return void 0;const{program}=world;
const assigns=text=>text.includes(".defaults.baseURL");for(const file of program.matching("baseURL",()=>program.paths,assigns)){for(const{name,target,value}of file.
flow.stores){if(name!=="baseURL"||target.kind!=="member")continue;if(!isSameClient((0,names.HA)(world,(0,evaluate._3)(world.apart(),target.of,{file})),client))continue;
world.via.add(file.path);return(0,values.Xe)((0,evaluate._3)(world,value,{file}))}}return void 0}function isSameClient(a,b){const placeOf=client=>client.kind===
"result"&&libraryOf(client)?`${client.site.scope.file.path}:${client.site.call.start}`:"";return placeOf(a)===placeOf(b)};const VERB=/^\$?(get|post|put|patch|delete|head|options)(Form|Json|JSON|_json)?$/i;
const FETCHES=/^((window|globalThis|self)\.)?fetch$|^Request$|^(node|cross|isomorphic)-(un)?fetch$|^undici\.(fetch|request)$|(^|\.)(\$fetch|use(Lazy)?Fetch|fetchJson|fetchEventSource)$|^(\$|jQuery|jquery)\.ajax$/;
const FIXED=[[/(^|\.)(Reconnecting)?(EventSource|WebSocket)$|^(ws|eventsource|reconnecting-websocket)$/,"GET"],[/^swr(\/immutable)?$|^urllib\.request\.urlopen$|\.getJSON$/,
"GET"],[/navigator\.sendBeacon$/,"POST"]];const NO_CLIENT=/(cache|map|store|storage|params|headers|cookies?|router|routes|app|server|config|settings|mock|nock|fs|files|environ)$/i;
function requestOf(call,callee){const name=(0,values.b0)(callee)??"";if(FETCHES.test(name)||callee.kind!=="function"&&call.name==="fetch")return configured(call,
[],"GET");const fixed=FIXED.find(([pattern])=>pattern.test(name));if(fixed)return{method:fixed[1],url:(0,values.Xe)(call.arg(0,"url").value)};if(call.file.language===
"go")return goRequest(call,name);if(isEndpoint(call.file,call.site.call))return endpoint(call);if(name==="urllib.request.Request"){const usual=call.arg(1,"data").
isAbsent?"GET":"ANY";return{method:methodOf(call.arg(5,"method"),usual),url:(0,values.Xe)(call.arg(0,"url").value)}}const action=callee.kind==="property"?callee.
key:callee.kind==="library"?callee.path.at(-1):"";const isMethod=VERB.test(action)||/^(request|stream|\[])$/.test(action);const receiver=callee.kind==="property"?
(0,names.HA)(call.world,callee.of):callee;const client=isMethod?receiver:callee;const isCallable=callee.kind==="result"||!/\.(?!ofetch)/.test(name);if(libraryOf(
client))return isMethod||isCallable?onClient(call,action,baseOf(call.world,client)):void 0;if(action==="open"&&call.count>1&&call.arg(0).method()){return{method:methodOf(
call.arg(0),"ANY"),url:(0,values.Xe)(call.arg(1).value)}}return isMethod&&action!=="[]"&&!isServer(receiver)?requestByShape(call,action):void 0}function requestByShape(call,action){
if(NO_CLIENT.test(call.receiverSource)||call.arg(call.count-1).value.kind==="function")return void 0;return{...onClient(call,action,UNKNOWN_BASE),isGuess:!/http|axios|api|client$|\bky\b/i.
test(call.receiverSource)}}function isServer(value){return value.kind==="result"&&/^(express|fastify|fastapi|flask|msw|nock)/.test((0,values.b0)(value.callee)??
"")}function onClient(call,action,base){const verb=action==="[]"?"any":VERB.exec(action)?.[1];if(verb){const first=call.arg(0,"url");const options=call.arg(/^p/i.
test(verb)?2:1);const url=first.value.kind==="record"?first.option("url"):first;return{method:verb.toUpperCase(),url:under(baseIn(options)??base,url)}}if(call.file.
language!=="python"&&!call.arg(0).method())return configured(call,base,"GET");return{method:methodOf(call.arg(0,"method"),"ANY"),url:under(base,call.arg(1,"url"))}}
function configured(call,base,usual){const first=call.arg(0);const isConfig=first.value.kind==="record";const options=isConfig?first:call.arg(1);const method=options.
option("method").or(()=>options.option("type"));return{method:methodOf(method,usual),url:under(baseIn(options)??base,isConfig?first.option("url").or(()=>first.option(
"path")):first)}}function isEndpoint(file,{name,start,nameStart}){return/^(query|mutation|infiniteQuery)$/.test(name)&&/^build(er)?\.$/.test(file.source({start,
end:nameStart}))}function endpoint(call){const{value:query,written}=call.arg(0).option("query");if(query.kind!=="function")return void 0;const returned=call.world.
choose(query.fn.returns,query.fn.returns);const given=returned&&new invocation.EU(call,(0,evaluate._3)(call.world,returned,query.scope),written);if(!given)return void 0;
const hasOptions=given.value.kind==="record";const url=under(baseQueryOf(call.world),hasOptions?given.option("url"):given);return{method:hasOptions?methodOf(given.
option("method"),"GET"):"GET",url}}function baseIn(options){const base=options.value.kind==="record"?options.option("baseURL").value:void 0;return base?.kind===
"text"?base.pieces:void 0}function goRequest(call,name){const at=["net/http.NewRequest","net/http.NewRequestWithContext"].indexOf(name);if(at>=0)return{method:methodOf(
call.arg(at),"ANY"),url:(0,values.Xe)(call.arg(at+1).value)};const verb=/^(Get|Head|Post)(Form)?$/.exec(call.name)?.[1];const isClient=name.startsWith("net/http\
.")||/client$/i.test(call.receiverSource);return verb&&isClient?{method:verb.toUpperCase(),url:(0,values.Xe)(call.arg(0).value),isGuess:!name}:void 0}function methodOf(given,usual){
return given.isAbsent?usual:given.method()??"ANY"}function under(base,url){const pieces=(0,values.Xe)(url.value);const start=pieces.find(piece=>piece.text!=="");
if(base.length===0||/^\w+:\/\//.test(start?.text??""))return pieces;const isUnknown=base.every(({text})=>text===void 0||text==="/");return isUnknown&&start?.text===
void 0?pieces:[...base,{text:"/"},...pieces]}}),6705:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{mI:()=>SETS_UP,rO:()=>MAY_CALL,yi:()=>MOCKS});const MAY_CALL=/['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|build(?:er)?\.(?:query|mutation)|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;
const MOCKS=/from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;const SETS_UP=/^_?(init(iali[sz]e)?|setup|configure|set_?base_?url|(create|make|build|new|init)\w*(api|client|http|fetcher|instance|service))$/i}),
81138:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{f:()=>matchCalls,p:()=>standsAlone});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _pattern_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27825);
var _url_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(23930);const LOCAL_HOST=/^(localhost|127\.|0\.0\.0\.0|\[::1])|^[^.]*$|\.(local|internal|svc)\b/;const MOST_EDITS=3;
const STATIC_FILE=/\.(png|jpe?g|gif|svg|webp|ico|css|m?js|wasm|woff2?|ttf|html|md|txt|json|webmanifest|mp[34])$/;function matchCalls(calls,routes,bases={},unscannable=[]){
const table=new RouteTable(routes,bases);const unread=unscannable.map(({under=""})=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(under.replace(/\{\w+\}/g,"{}"))).
filter(({length})=>length>2);const matched=calls.flatMap(call=>table.match(call)??[]).filter(({call,path,route})=>route||!call.isTemplate||!unread.some(start=>startsWith(
(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(path),start)));const ownHosts=new Set(matched.filter(({route})=>route).map(({call})=>call.host));const isOwn=({call:{
host,path}})=>host===void 0||ownHosts.has(host)||LOCAL_HOST.test(host)&&(ownHosts.size===0||table.startsLike((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(path).
slice(0,1)));return matched.filter(isOwn).map(each=>({...each,nearest:()=>table.nearest(each.call.method,each.path)}))}function standsAlone(calls,matched){const served=new Set(
matched.filter(({route})=>route).map(({call})=>call.host));return calls.every(({host})=>host===void 0||LOCAL_HOST.test(host)&&served.has(host))}class RouteTable{patterns;byFirst;byPath;base;serverBase;constructor(routes,bases){
this.base=(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(bases.client??"");this.serverBase=(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(bases.server??"");const hasRoutesUnder=path=>routes.
some(other=>other.method!=="MOUNT"&&other.path.startsWith(`${path}/`)&&!isRest(other,path));const isCatchAll=({route,segments})=>{if(this.afterBase(segments).every(
segment=>/^(\{\}|\*)*$/.test(segment)))return true;if(route.method==="MOUNT")return hasRoutesUnder(route.path);const start=`/${segments.slice(0,-1).join("/")}`;
return _url_js__WEBPACK_IMPORTED_MODULE_2__.Sw.test(start)&&isRest(route,start)&&hasRoutesUnder(start)};this.patterns=routes.map(_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
Id).filter(pattern=>!isCatchAll(pattern));this.byPath=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(this.patterns,({segments})=>segments.join("/"));this.
byFirst=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(this.patterns,({segments})=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.c$)(segments[0])?segments[0]:
"")}match(call){const written=(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(call.path);const forms=this.formsOf(call,written);if(this.afterBase(forms[0]).every(
segment=>segment==="{}"))return void 0;for(const form of forms){const route=this.serving(call,form,form.length-written.length);if(route)return{call,path:`/${form.
join("/")}`,route}}const accused=call.isTemplate?forms.find(form=>this.isMeant(call,form,written)):forms[0];if(!accused||call.isTemplate&&forms.some(form=>this.
isStart(form)))return void 0;const isApi=call.isTemplate?_url_js__WEBPACK_IMPORTED_MODULE_2__.Sw.test(`/${written[0]}`):this.startsLike(written.slice(0,1));return STATIC_FILE.
test(call.path)&&!isApi?void 0:{call,path:`/${accused.join("/")}`}}nearest(method,path){let best;for(const{route,segments}of this.patterns){const other=`/${segments.
join("/")}`;const edits=other!==path&&other.endsWith(path)?1:(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(path,other);const cost=edits+(allows(route,
method)?0:.5);if(!best||cost<best.cost)best={route,cost}}return best?.route}startsLike(start){return this.byFirst.get(start[0])?.some(({segments})=>startsWith(segments,
start))??false}formsOf(call,written){const under=base=>startsWith(written,base)?written:[...base,...written];const based=under(this.base);const forms=[based,written];
if(call.hasUnknownBase&&!startsWith(based,this.serverBase)){forms.splice(this.base.length>0?1:0,0,[...this.serverBase,...based])}return[...new Set(forms)]}serving(call,form,shift){
const exact=this.byPath.get(form.join("/"))?.find(({route})=>allows(route,call.method));if(exact)return exact.route;const candidates=(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
c$)(form[0])?[...this.byFirst.get(form[0])??[],...this.byFirst.get("")??[]]:this.patterns;const asked={segments:form,ids:call.ids.map(index=>index+shift),isOpen:call.
hasUnknownEnd};return candidates.find(pattern=>allows(pattern.route,call.method)&&(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.lA)(asked,pattern))?.route}isMeant(call,form,written){
if(form!==written&&!call.hasUnknownBase)return false;const start=form.slice(0,form.length-written.length+1);if(form===written||call.method!=="ANY")return this.startsLike(
start);return this.patterns.some(({segments})=>(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(segments.join("/"),form.join("/"))<=MOST_EDITS)}isStart(form){
return this.patterns.some(pattern=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.lA)({segments:form,ids:[],isOpen:true},pattern))}afterBase(segments){for(const base of[
this.serverBase,this.base])if(startsWith(segments,base))segments=segments.slice(base.length);return segments}}function isRest(route,path){return`/${(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
Id)(route).segments.join("/")}`.replace(/\*+$/,"*")===`${path}/*`}function allows(route,method){if(method==="ANY"||route.method==="ANY"||route.method==="MOUNT")
return true;return route.method===method||method==="HEAD"&&route.method==="GET"}function startsWith(segments,start){return start.every((segment,index)=>segments[index]===
segment)}}),27825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Id:()=>patternOf,OD:()=>segmentsOf,
c$:()=>isLiteral,lA:()=>fits});function segmentsOf(path){return path.split("/").filter(segment=>segment!=="")}function isLiteral(segment){return!segment.includes(
"{}")&&!segment.includes("*")}function patternOf(route){const path=route.path.replace(/\{([^{}]*)\}/g,(_,name)=>route.wildcards?.includes(name)?"*":"{}");return{
route,segments:segmentsOf(route.method==="MOUNT"||route.subtree?`${path}/*`:path)}}function fits(asked,pattern,at=0,from=0){const{segments}=pattern;const wanted=segments[at];
const given=asked.segments[from];if(wanted===void 0)return given===void 0;if(given===void 0)return asked.isOpen||/^\*+$/.test(wanted)&&at===segments.length-1;if(!segmentFits(
given,wanted,asked.ids.includes(from)))return false;const most=wanted.includes("*")?asked.segments.length:from+1;for(let next=from+1;next<=most;next++)if(fits(asked,
pattern,at+1,next))return true;return false}function segmentFits(given,wanted,isId){if(given===wanted||wanted==="{}")return true;if(isLiteral(wanted))return!isId&&
!isLiteral(given)&&matches(wanted,given);return matches(given,wanted)||!isLiteral(given)&&matches(wanted,given)}function matches(text,segment){const[first="",...rest]=segment.
split(/\{\}|\*+/);const last=rest.pop()??"";let at=first.length;for(const middle of rest){at=text.indexOf(middle,at);if(at<0)return false;at+=middle.length}return text.
startsWith(first)&&text.endsWith(last)&&at<=text.length-last.length}}),65453:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Pu:()=>mayRequest,Sn:()=>forwardsOf,lB:()=>guessRequest,nA:()=>traceRequest,v0:()=>CLIENT_WORD});var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
87434);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);
var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(11890);var _flow_members_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37337);var _flow_conditions_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83846);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(26968);var _flow_values_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(88442);
var _clients_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(82679);var _url_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(23930);const CLIENT_WORD=/^\W*_*(get|post|put|patch|del|head|options|open|stream|use[A-Z]?swr|call|send|load|query)|fetch|request|api|http|axios|ajax|client|socket|source$|beacon|^ky$|^got$|url|uri$|path|endpoint|route/i;
const URL_WORD=/url|uri$|path|endpoint|route$/i;const MOST_WRAPPERS=6;const forwarding=new WeakMap;function mayRequest(file,call){if(call.decorates||call.args.length===
0)return false;if((0,_clients_js__WEBPACK_IMPORTED_MODULE_7__.cl)(file,call))return true;const{flow}=file;const isText=expr=>!/^(function|flag|number|absent|unknown|list)$/.
test((0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(flow,expr).kind);const holdsPath=written=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.wf)(flow,written).
some(expr=>{if(expr.kind==="text")return expr.text.includes("/");if(expr.kind==="record")return expr.fields.some(({name:name2,value})=>URL_WORD.test(name2??"")&&
isText(value));if(expr.kind==="member"||expr.kind==="name")return URL_WORD.test(expr.name)||/^API/.test(expr.name);const name=expr.kind==="call"?flow.calls[expr.
id].name:"";return URL_WORD.test(name)||/^(join|format|%|Sprintf)$/.test(name)});const args=call.args.slice(0,4).map(arg=>arg.value);const isWord=args[0]?.kind===
"text"&&/^[\w-]*$/.test(args[0].text);if(isWord&&mayBeWrapper(file,call))return true;return args.some(holdsPath)||CLIENT_WORD.test(call.name)&&args.some(isText)}
function mayBeWrapper(file,{callee,start,nameStart}){const value=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.t7)(file.flow,callee);if(value.kind!=="member")return value.
kind==="function"||value.kind==="call"&&/^(create|extend)$/.test(file.flow.calls[value.id].name);const receiver=file.source({start,end:nameStart});return value.
of.kind==="import"||/^(this|self)\.$|(api|client|http|service)\.$/i.test(receiver)}function traceRequest(world,site){const call=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__.
pF(world,site);const callee=call.callee();if(callee.kind!=="function"){const request=(0,_clients_js__WEBPACK_IMPORTED_MODULE_7__.fo)(call,callee);return request&&
(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_4__.xg)(world,site)?{...request,wrappers:[]}:void 0}const given=pathLiterals(world,callee,site);const traced=given.
size>0&&(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_4__.xg)(world,site)?descend(world,callee,site,[]):void 0;return traced?.url.some(piece=>piece.text!==void 0&&
given.has(piece.from))?traced:void 0}function guessRequest(world,site){const call=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__.pF(world,site);const request=_clients_js__WEBPACK_IMPORTED_MODULE_7__.
C_.test(call.name)&&call.callee().kind==="function"?(0,_clients_js__WEBPACK_IMPORTED_MODULE_7__.Ip)(call,call.name):void 0;return request&&{...request,isGuess:true,
wrappers:[]}}function descend(world,wrapper,site,above){if(above.length>=MOST_WRAPPERS||(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.FK)(wrapper,site))return void 0;
const call=world.choose(wrapper.fn,forwardsOf(wrapper));const inner=call&&{call,scope:(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.Ve)(wrapper,site)};if(!inner||
!(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_4__.xg)(world,inner))return void 0;const wrappers=[...above,wrapper.fn];const invocation=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_2__.
pF(world,inner);const callee=invocation.callee();if(callee.kind==="function")return descend(world,callee,inner,wrappers);const request=(0,_clients_js__WEBPACK_IMPORTED_MODULE_7__.
fo)(invocation,callee);return request&&{...request,wrappers}}function forwardsOf({fn,scope}){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.kY)(forwarding,
fn,()=>{const{flow}=scope.file;const id2=flow.functions.indexOf(fn);const isWithin=at=>at!==void 0&&(at===id2||isWithin(flow.functions[at].outer));const isParameter=expr=>expr.
kind==="param"&&expr.fn===id2;const mayBeClient=({name,callee})=>CLIENT_WORD.test(name)||callee.kind!=="member"||(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.
t7)(flow,callee.of).kind==="typed";return flow.calls.filter(call=>isWithin(call.fn)&&mayBeClient(call)&&call.args.some(({value})=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.
hH)(flow,value,isParameter)))})}function pathLiterals(world,wrapper,site){if(forwardsOf(wrapper).length===0)return new Set;const piecesIn=value=>{if(value.kind===
"list")return value.items.flatMap(item=>piecesIn(item()));if(value.kind!=="record")return value.kind==="text"?value.pieces:[];return(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_3__.
Pf)(world,value).flatMap(([name,field])=>URL_WORD.test((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_6__.Je)(name())??"")?piecesIn(field()):[])};const pieces=wrapper.
fn.params.flatMap(({name},index)=>(0,_url_js__WEBPACK_IMPORTED_MODULE_9__._5)(name)||/^(body|data|payload|json|params|headers)$/.test(name)?[]:piecesIn((0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__.
Nf)(world,site,index,name)));return new Set(pieces.flatMap(piece=>piece.text!==void 0&&piece.from||[]))}}),23930:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Sw:()=>API_ROOT,_5:()=>isIdentifier,nZ:()=>isPathName,t1:()=>isBaseName,wo:()=>readUrl});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);const API_ROOT=/^(\/(api|rest|v\d+))+$/;const HOLE="\0";function isIdentifier(name){return/^(id|uuid|uid|guid|pk|number|hash|token|login|username)$/.test(
(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).at(-1)??"")}function isPathName(name){return/^(path|pathname|subpath|url|uri|endpoint|route|href|suffix|rest)$/.
test((0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).at(-1)??"")}function isBaseName(name){return/base|prefix|root|^(api_?)?url$/i.test(name)}function readUrl(pieces){
const holes=pieces.filter(piece=>piece.text===void 0);const whole=pieces.map(piece=>piece.text??HOLE).join("").trim().replace(/[?#&][^]*/,"").replace(/^(ws|http)s?(?=\0)/,
"");const[,origin="",host]=/^((?:https?:|wss?:|\0+:?)?\/\/(?=[\w\0[])([^/]*))?/.exec(whole);const hasOrigin=origin!==""&&!/^\0*\/\/[\w-]+$/.test(origin);const rest=hasOrigin?
whole.slice(origin.length):whole;const[,base="",written=""]=/^(\0+(?:\/+\0+(?=[^/]))?)?([^]*)$/.exec(rest);if(/[\s<>"'\\|^]|^[\w+-]+:|(^|\/)\.\.\//.test(written))
return void 0;let taken=countHoles(whole.slice(0,whole.length-written.length));const loose=holes.slice(0,taken);const parts=written.split("/").filter(part=>part!==
""&&part!==".");const ids2=[];let last;let hasUnknownEnd=false;const segments=parts.map((part,index)=>{const own=holes.slice(taken,taken+=countHoles(part));if(index===
parts.length-1&&part.endsWith(HOLE)&&!written.endsWith("/")){last=own.at(-1);const isGlued=/[\w\0]\0+$/.test(part)&&part!==`v${HOLE}`&&!isIdentifier(last.name);
hasUnknownEnd=isGlued||isPathName(last.name);if(hasUnknownEnd)loose.push(last);if(isGlued)part=part.replace(/(?<=.)\0+$/,"")}if(part===HOLE&&isIdentifier(own[0].
name))ids2.push(index);return part.replace(/\0+|\{[\w.-]*\}|^:\w+|%[sdv](?![0-9a-f])/g,"{}")});if(!segments.some(segment=>/[\p{L}\p{N}]/u.test(segment)))return void 0;
return{path:`/${segments.join("/")}`,hasUnknownBase:base!==""||hasOrigin&&host.endsWith(HOLE),hasUnknownEnd,host:hasOrigin&&/[^\0:]/.test(host)?host.replaceAll(
HOLE,"{}"):void 0,ids:ids2,isRelative:!hasOrigin&&!rest.startsWith("/")&&base==="",loose,last}}function countHoles(text){return text.split(HOLE).length-1}})};
