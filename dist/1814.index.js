export const id=1814;export const ids=[1814];export const modules={79430:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{findCalls:()=>findCalls});var collections=__webpack_require__(87434);var evaluate=__webpack_require__(
95601);var flow_program=__webpack_require__(41418);var test_files=__webpack_require__(53109);var values=__webpack_require__(88442);var world=__webpack_require__(
20002);var client_library=__webpack_require__(40774);var frameworks_clients=__webpack_require__(71948);var parts=__webpack_require__(14961);var place=__webpack_require__(
33084);var inherited=__webpack_require__(4613);var marks=__webpack_require__(70941);var requests=__webpack_require__(62713);var facts=__webpack_require__(22797);
;const NOT_A_REQUEST=/^(to|link|from|pathname|redirect(To)?|navigate(To|ByUrl)?|go(to)?|pushNamed|GoRoute|(open|close)\w*(Page|Tab)|push|replace(All)?|(push|replace)State|(starts|ends)[wW]ith|includes|indexOf|match(Path)?|test|split|import|require|glob|route|Route|(has|Has|trim|Trim|remove)(Prefix|Suffix|prefix|suffix)|Contains|log|warn|error|info|debug|print\w*|t)$/;
function templatesOf(flow){const found=[];const visit=expr=>{if(expr.kind==="text"||expr.kind==="join"){if(hasSlash(expr))found.push(expr)}else if(expr.kind==="\
record"){const isPage=expr.fields.some(({name})=>/^(component|element|children|redirect|loadChildren|meta)$/.test(name??""));for(const{name="",value}of isPage?[]:
expr.fields)if(name!=="path"&&!NOT_A_REQUEST.test(name))visit(value)}else if(expr.kind!=="member"&&expr.kind!=="index")(0,facts.CI)(expr).forEach(visit)};for(const{
value}of[...flow.slots,...flow.stores,...flow.attributes,...flow.exports])visit(value);for(const{returns}of flow.functions)returns.forEach(visit);flow.calls.forEach(
({name,args,decorates,callee},id2)=>{if(/^(format|%|Sprintf)$/.test(name)){const template=name==="Sprintf"?args[0]?.value:(0,facts.CI)(callee)[0];if(template&&hasSlash(
template))found.push({kind:"call",id:id2})}else if(!decorates&&!NOT_A_REQUEST.test(name))args.forEach(arg=>visit(arg.value))});return found}function hasSlash(expr){
return expr.kind==="text"?/^\S*\/\S*$/.test(expr.text):expr.kind!=="member"&&(0,facts.CI)(expr).some(hasSlash)}var calls_url=__webpack_require__(31534);;const USUAL_METHODS=[
"GET","POST","PUT","DELETE"];async function findCalls(store,paths,options={}){const program=new flow_program.BP(store,(0,test_files.k)(paths));const mayShorten=!options.
payloads&&!store.memo.alongside.flow;const files=await program.derivedEach("calls",program.paths,(reading,path)=>callsIn(reading,path,mayShorten));const requests2=files.
flatMap(file=>file.requests);const used=new Set(requests2.flatMap(({literals})=>literals));const templates=files.flatMap(file=>file.templates).flatMap(({written,
found})=>written.every(literal=>used.has(literal))?[]:found);const wrappers=new Set(requests2.flatMap(found=>found.wrappers));const fragments=new Set(templates.
flatMap(({literals})=>literals.slice(1)));const calls=[...requests2,...templates.filter(({literals})=>!fragments.has(literals[0]))].filter(({completedBy})=>!completedBy||
!(completedBy.isPath||wrappers.has(completedBy.fn))).map(({call})=>call);const identify=({method,path,file,line,host})=>`${method} ${path} ${file} ${line} ${host}`;
const distinct=(0,collections.pD)((0,inherited.j)(calls).sort(place.h),identify);return{calls:options.payloads?await(await Promise.all([__webpack_require__.e(6609),
__webpack_require__.e(5935),__webpack_require__.e(5505),__webpack_require__.e(6665)]).then(__webpack_require__.bind(__webpack_require__,49483))).withPayloads(program,
distinct):distinct,unscannable:files.flatMap(file=>file.unscannable)}}async function callsIn(program,path,mayShorten){if((await program.select([path],mayCall)).
length===0)return{requests:[],templates:[],unscannable:[]};const shortened=mayShorten?await program.store.get("requests",path):null;const file=shortened?await program.
fileWith(path,shortened):(await program.load([path]))[0];const requests2=await requestsIn(program,file);const used=new Set(requests2.flatMap(({literals})=>literals));
return{requests:requests2,templates:await templatesIn(program,file,used),unscannable:lostRequests(file)}}function mayCall(text,family){const clients=frameworks_clients.
CLIENTS.filter(client=>client.family===family);return clients.some(({mark})=>mark?.test(text))||clients.length>0&&marks.rO.test(text)&&!marks.yi.test(text)}function lostRequests(file){
return file.flow.lost.filter(({name,argument,receiver})=>frameworks_clients.L.functions.test(name)||client_library.C_.test(name)&&(frameworks_clients.L.receivers.
test(receiver)||/(api|http|client)$/i.test(receiver))||/['"`}]\/[\w$]/.test(argument)&&!NOT_A_REQUEST.test(name)).map(lost=>(0,parts.Jn)(file,lost))}function keyOf({
name,start}){return`${name} ${start}`}function completionOf({loose,last}){if(!last?.parameterOf||(0,calls_url._5)(last.name))return void 0;return{fn:keyOf(last.
parameterOf),isPath:loose.includes(last)&&(0,calls_url.nZ)(last.name)}}async function requestsIn(program,file){const found=[];for(const call of file.flow.calls.
filter(each=>(0,requests.Pu)(file,each))){found.push(...await requestsAt(program,file,{call,scope:{file}},()=>call.nameStart))}for(const site of await(0,inherited.
J)(program,file,requests.Dn)){const inBase=site.scope.file===file?await requestsAt(program,file,{...site,scope:{file}},()=>0):[];const isOwn=start=>!inBase.some(
({literals})=>literals.includes(`${file.path}:${start}`));const ownPart=({url})=>url.flatMap(piece=>piece.text&&piece.file===file?piece.from?.start??[]:[]).find(
isOwn);for(const each of await requestsAt(program,file,site,ownPart)){found.push({...each,call:{...each.call,isInherited:true}})}}return found}async function requestsAt(program,file,site,offsetOf){
let isTraced=false;const explored=async trace=>{const{answers}=await(0,world.ys)(program,requests.Dn,world2=>{const request=trace(world2,site);isTraced||=request!==
void 0;const offset=request&&offsetOf(request);return request&&offset!==void 0?describeRequest(world2,file,request,offset):void 0});const kept=withVariants(withOpenMethods(
answers).filter(({call})=>!answers.some(other=>spellsOut(other.call,call))));const varies=({path,endsInSlash})=>kept.some(({call})=>call.path===path&&call.endsInSlash!==
endsInSlash);return kept.map(each=>varies(each.call)?{...each,call:{...each.call,endsInSlash:void 0}}:each)};const traced=await explored(requests.nA);return isTraced?
traced:explored(requests.lB)}function withOpenMethods(answers){const byPath=(0,collections.$z)(answers,({call})=>call.path);const isOpen=path=>USUAL_METHODS.every(
method=>byPath.get(path).some(({call})=>call.method===method));return answers.map(each=>isOpen(each.call.path)?{...each,call:{...each.call,method:"ANY"}}:each)}
function withVariants(answers){const lacksPiece=(short,long)=>short.pieces.length<long.pieces.length&&short.pieces.every(piece=>long.pieces.includes(piece));return answers.
map(each=>{const others=answers.filter(other=>lacksPiece(each,other)||lacksPiece(other,each));return others.length>0?{...each,call:{...each.call,variants:others.
map(({call})=>call.path)}}:each})}function spellsOut(known,{hasUnknownBase,method,path}){return hasUnknownBase&&known.method===method&&known.path.endsWith(path)&&
calls_url.Sw.test(known.path.slice(0,-path.length))}function describeRequest(world2,file,request,offset){const{url,method,isGuess=false,wrappers}=request;if(isGuess&&
!url.find(piece=>piece.text&&piece.from)?.text?.startsWith("/"))return void 0;const found=describe(world2,file,url,method,offset);const mayTrim=[file,request.site.
scope.file].some(each=>each.has(marks.Km));const endsInSlash=mayTrim&&found?.call.endsInSlash?void 0:found?.call.endsInSlash;return found&&{...found,call:{...found.
call,isTemplate:isGuess,endsInSlash},wrappers:wrappers.map(keyOf)}}async function templatesIn(program,file,used){const templates=[];for(const template of templatesOf(
file.flow)){const own=startsOf(file,template);const written=own.map(start=>`${file.path}:${start}`);if(written.every(literal=>used.has(literal)))continue;const{
answers}=await(0,world.ys)(program,requests.Dn,world2=>{const each=describe(world2,file,(0,values.Xe)((0,evaluate._3)(world2,template,{file})),"ANY",own[0]);return each&&
!each.isRelative?{...each,call:{...each.call,isTemplate:true,endsInSlash:void 0}}:void 0});if(answers.length>0)templates.push({written,found:answers})}return templates}
function startsOf(file,expr){if(expr.kind==="text")return[expr.start];if(expr.kind==="join"||expr.kind==="either"){return(expr.kind==="join"?expr.parts:expr.of).
flatMap(part=>part.kind==="call"?[]:startsOf(file,part))}const call=expr.kind==="call"?file.flow.calls[expr.id]:void 0;if(!call)return[];return startsOf(file,call.
name==="Sprintf"||call.callee.kind!=="member"?call.args[0].value:call.callee.of)}function describe(world2,file,pieces,method,offset){const url=(0,calls_url.wo)(
pieces);if(!url)return void 0;const{path,hasUnknownBase,hasUnknownEnd,endsInSlash,host,ids:ids2}=url;const via=[...world2.via].filter(each=>each!==file.path).sort();
const literalsOf=some=>(0,collections.Am)(some.flatMap(piece=>piece.text!==void 0&&piece.from?`${piece.file.path}:${piece.from.start}`:[]));const place2={file:file.
path,line:file.lineAt(offset)};const call={method,path,...place2,via,isTemplate:false,hasUnknownBase,hasUnknownEnd,endsInSlash,host,ids:ids2};return{call,literals:literalsOf(
pieces),pieces:literalsOf(pieces.filter(({text})=>text)),wrappers:[],completedBy:completionOf(url),isRelative:url.isRelative}}}),4613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>inheritedSites,j:()=>withoutRepeats});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22797);var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37337);var _flow_world_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
20002);var _requests_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(62713);const NO_FUNCTION={name:"",start:0,params:[],returns:[]};async function inheritedSites(program,file,search){
const sites=[];for(const declared of file.flow.classes.filter(({bases})=>bases.length>0)){const of={kind:"class",declared,scope:{file}};const[classes=[]]=(await(0,
_flow_world_js__WEBPACK_IMPORTED_MODULE_2__.ys)(program,search,world=>(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(world,of))).answers;for(const base of classes.
slice(1)){const{scope}=base;for(const call of scope.file.flow.calls){const name=methodAround(call,base)?.name;const isInherited=name&&classes.find(each=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.
$s)(each.declared.members,name))===base;if(!isInherited||!(0,_requests_js__WEBPACK_IMPORTED_MODULE_3__.Pu)(scope.file,call))continue;const frame={fn:NO_FUNCTION,
site:{call,scope},self:{kind:"instance",of}};sites.push({call,scope:{file:scope.file,frame}})}}}return sites}function withoutRepeats(calls){const inBase=calls.filter(
({isInherited,isTemplate})=>!isInherited&&!isTemplate);const byRequest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(inBase,({method,path})=>`${method}\
 ${path}`);const byLine=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(inBase,({method,file,line})=>`${method} ${file}:${line}`);const repeats=calls.flatMap(
call=>{const same=call.isInherited&&byRequest.get(`${call.method} ${call.path}`);const other=same&&same.find(({via})=>via.includes(call.file));if(!other)return[];
const isShared=byLine.get(`${other.method} ${other.file}:${other.line}`).some(({path})=>path!==call.path);return isShared?same.filter(({file,line})=>file===other.
file&&line===other.line):call});const dropped=new Set(repeats);return calls.filter(call=>!dropped.has(call))}function methodAround(call,{declared,scope}){const{
functions,classes}=scope.file.flow;let fn=functions[call.fn??-1];while(fn&&!(fn.owner?.kind==="class"&&classes[fn.owner.id]===declared))fn=functions[fn.outer??-1];
return fn}}),70941:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Km:()=>TRIMS_SLASH,mI:()=>SETS_UP,
rO:()=>MAY_CALL,yi:()=>MOCKS});const MAY_CALL=/['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|\w\.(?:query|mutation)[(<]|['"](?:GET|POST|PUT|PATCH|DELETE)['"]|(?:extends|class|extension \w+ on) \w*(?:Service|Api|Client|Resource)\b|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;
const MOCKS=/from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;const SETS_UP=/^_?(init(iali[sz]e)?|setup|configure|set_?base_?url|(create|make|build|new|init)\w*(api|client|http|fetcher|instance|service))$/i;
const TRIMS_SLASH=/\\\/[+*?]?\$|(strip|removesuffix)\(['"]\/|\bTrim(Suffix|Right)?\(|\bpath\.(Join|Clean)\(/}),62713:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Dn:()=>SEARCH,Pu:()=>mayRequest,lB:()=>guessRequest,nA:()=>traceRequest});var _text_collections_js__WEBPACK_IMPORTED_MODULE_16__=__webpack_require__(
87434);var _flow_callers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(65234);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(95601);
var _flow_facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(22797);var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(11890);var _flow_lookups_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
50913);var _flow_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(37337);var _flow_conditions_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(83846);
var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(26968);var _flow_values_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(88442);var _frameworks_client_library_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
40774);var _frameworks_clients_generated_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(8193);var _frameworks_clients_index_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(
71948);var _frameworks_clients_described_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(45711);var _frameworks_clients_unread_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(
79313);var _marks_js__WEBPACK_IMPORTED_MODULE_15__=__webpack_require__(70941);var _url_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(31534);const SEARCH={
followsCallers:(fn,_,name)=>(0,_flow_callers_js__WEBPACK_IMPORTED_MODULE_0__.rI)(fn)&&!fn.makesValues||_marks_js__WEBPACK_IMPORTED_MODULE_15__.mI.test(fn.name)&&
(0,_url_js__WEBPACK_IMPORTED_MODULE_14__.t1)(name),budget:8e3,patience:2e3};const CLIENT_WORD=/^\W*_*(get|post|put|patch|del|head|options|open|stream|use[A-Z]?swr|call|send|load|query)|fetch|request|api|http|axios|ajax|client|socket|source$|beacon|^ky$|^got$|url|uri$|path|endpoint|route/i;
const URL_WORD=/url|uri$|path|endpoint|route$/i;const MOST_WRAPPERS=6;const forwarding=new WeakMap;function mayRequest(file,call){if(isDeclaring(file,call))return true;
if(call.decorates||call.args.length===0)return false;const{flow}=file;const isText=expr=>!/^(function|flag|number|absent|unknown|list)$/.test((0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.
t7)(flow,expr).kind);const holdsPath=written=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.wf)(flow,written).some(expr=>{if(expr.kind==="text")return expr.text.
includes("/");if(expr.kind==="record")return expr.fields.some(({name:name2,value})=>URL_WORD.test(name2??"")&&isText(value));if(expr.kind==="member"||expr.kind===
"name")return URL_WORD.test(expr.name)||/^API/.test(expr.name);const name=expr.kind==="call"?flow.calls[expr.id].name:"";return URL_WORD.test(name)||/^(join|format|%|Sprintf)$/.
test(name)});const args=call.args.slice(0,4).map(arg=>arg.value);const isWord=args[0]?.kind==="text"&&/^[\w-]*$/.test(args[0].text);if(isWord&&mayBeWrapper(file,
call))return true;return args.some(holdsPath)||CLIENT_WORD.test(call.name)&&args.some(isText)}function isDeclaring(file,call){return _frameworks_clients_index_js__WEBPACK_IMPORTED_MODULE_11__.
CLIENTS.some(client=>client.family===file.family&&client.declares?.(file,call))}function mayBeWrapper(file,{callee,start,nameStart}){const value=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.
t7)(file.flow,callee);if(value.kind!=="member")return value.kind==="function"||value.kind==="call"&&/^(create|extend)$/.test(file.flow.calls[value.id].name);const receiver=file.
source({start,end:nameStart});return value.of.kind==="import"||/^(this|self)\.$|(api|client|http|service)\.$/i.test(receiver)}function traceRequest(world,site){
const call=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_3__.pF(world,site);const generated=(0,_frameworks_clients_generated_js__WEBPACK_IMPORTED_MODULE_10__.
P)(call);if(generated)return{...generated,payload:void 0,described:generated.payload,wrappers:[],site};const callee=call.callee();if(callee.kind!=="function"){const request=requestOf(
call,callee);return request&&(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_6__.xg)(world,site)?withDescription(call,{...request,wrappers:[],site}):void 0}const given=pathLiterals(
world,callee,site);const traced=given.size>0&&(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_6__.xg)(world,site)?descend(world,callee,site,[]):void 0;const isGiven=traced?.
url.some(piece=>piece.text!==void 0&&given.has(piece.from));return isGiven?withDescription(call,traced):void 0}function withDescription(call,traced){if(call.file.
family!=="js")return traced;const method=traced.method==="ANY"&&(0,_frameworks_clients_described_js__WEBPACK_IMPORTED_MODULE_12__.J)(call)?.method||traced.method;
const isKnownLibrary=traced.wrappers.length===0&&traced.payload!==void 0;return{...traced,method,...!isKnownLibrary&&{described:()=>(0,_frameworks_clients_described_js__WEBPACK_IMPORTED_MODULE_12__.
J)(call,method)?.payload?.()??{}}}}function guessRequest(world,site){const call=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_3__.pF(world,site);const request=call.
callee().kind==="function"?(0,_frameworks_clients_unread_js__WEBPACK_IMPORTED_MODULE_13__.kp)(call):void 0;return request&&withDescription(call,{...request,wrappers:[],
site})}function requestOf(call,callee){for(const client of _frameworks_clients_index_js__WEBPACK_IMPORTED_MODULE_11__.CLIENTS){const request=client.family===call.
file.family?client.request(call,callee):void 0;if(request)return request}return void 0}function descend(world,wrapper,site,above){if(above.length>=MOST_WRAPPERS||
(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.FK)(wrapper,site))return void 0;const call=world.choose(wrapper.fn,forwardsOf(wrapper));const inner=call&&{call,
scope:(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_1__.Ve)(wrapper,site)};if(!inner||!(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_6__.xg)(world,inner))return void 0;
const wrappers=[...above,wrapper.fn];const invocation=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_3__.pF(world,inner);const callee=invocation.callee();if(callee.
kind==="function")return descend(world,callee,inner,wrappers);const request=requestOf(invocation,callee);return request&&{...request,wrappers,site:inner}}function forwardsOf({
fn,scope}){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_16__.kY)(forwarding,fn,()=>{const{flow}=scope.file;const id2=flow.functions.indexOf(fn);const isParameter=expr=>expr.
kind==="param"&&expr.fn===id2;const mayBeClient=({name,callee,args})=>CLIENT_WORD.test(name)||callee.kind!=="member"||(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.
t7)(flow,callee.of).kind==="typed"||args.some(({value})=>value.kind==="member"&&_frameworks_client_library_js__WEBPACK_IMPORTED_MODULE_9__.C_.test(value.name));
return(0,_flow_lookups_js__WEBPACK_IMPORTED_MODULE_4__.Hn)(flow,fn).filter(call=>(mayBeClient(call)||isDeclaring(scope.file,call))&&call.args.some(({value})=>(0,
_flow_facts_js__WEBPACK_IMPORTED_MODULE_2__.hH)(flow,value,isParameter)))})}function pathLiterals(world,wrapper,site){if(forwardsOf(wrapper).length===0)return new Set;
const piecesIn=value=>{if(value.kind==="list")return value.items.flatMap(item=>piecesIn(item()));if(value.kind==="instance"&&value.made&&site.scope.file.semantics.
takesFields)return["path","url","rawValue"].map(name=>(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_5__.C5)(world,value,name)).flatMap(each=>each.kind==="text"?each.
pieces:[]);if(value.kind!=="record")return value.kind==="text"?value.pieces:[];return(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_5__.Pf)(world,value).flatMap(([
name,field])=>URL_WORD.test((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_8__.Je)(name())??"")?piecesIn(field()):[])};const pieces=wrapper.fn.params.flatMap(({name},index)=>(0,
_url_js__WEBPACK_IMPORTED_MODULE_14__._5)(name)||/^(body|data|payload|json|params|headers)$/.test(name)?[]:piecesIn((0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_7__.
Nf)(world,site,index,name)));return new Set(pieces.flatMap(piece=>piece.text!==void 0&&piece.from||[]))}}),45188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HS:()=>joinPaths,rE:()=>withoutOptions,zv:()=>withParameters});function joinPaths(parts,slashIsPrefix=false){const filled=parts.
filter((part,index)=>part!==""&&!(slashIsPrefix&&index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp([String.raw`\{(?<star>\*\*?)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,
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
rest):parts,isBased}}}),67064:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>bodyOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const known=new WeakMap;function bodyOf(flow,fn){if(!known.has(flow)){const calls=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.calls.keys(),
id2=>flow.calls[id2].decorates?void 0:flow.calls[id2].fn);const[reads,stores]=[(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.reads,each=>each.fn),
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.stores,each=>each.fn)];const bodyAt=id2=>({calls:calls.get(id2)??[],reads:reads.get(id2)??[],stores:stores.
get(id2)??[]});known.set(flow,new Map(flow.functions.map((each,id2)=>[each,bodyAt(id2)])))}return known.get(flow).get(fn)}}),36992:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>isByGenerator});const GENERATOR=/\bgenerated\b.{0,40}(open-?api|swagger|\b(orval|nswag|kubb|oazapfts|tygo|ts-rs|typeshare|typescript-generator)\b)/i;
const HEADER_LENGTH=2e3;function isByGenerator(text){return GENERATOR.test(text.slice(0,HEADER_LENGTH))}}),88505:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>FAMILIES});const FAMILIES={go:{title:"Go",testPaths:/_test\.go$/,declares:/\b(?:json|yaml|toml):\\?"|^const\b|^type \w+ (?:string|u?int\d*)$|^var \w+ += (?:\[\]string|map\[string\]|")/m,
tests:["*_test.go"],marksWireTypes:true},jvm:{title:"Java or Kotlin",declares:/\b(?:data class|enum|record|const val|static final|final static|sealed|@Json\w+|@Serial\w+|@Data|@Value|@Getter)\b|\bget[A-Z]\w*\(\) *\{|@(?:Json|Serial|Data|Getter)|\binterface \w+[^{]*\{[^(]*=/,
mixes:["java","kt"],tests:["*/src/test/*"],workspace:/^(pom\.xml|(settings|build)\.gradle(\.kts)?)$/},dotnet:{title:"C#",testPaths:/(^|\/)(tests?|[^/]*\.\w*Tests?)\//,
declares:/\{\s*get\b|\b(?:enum|record|const|static readonly)\b/,wireCase:"camel-head",workspace:/\.slnx?$/},rust:{title:"Rust",testPaths:/(^|\/)((tests|benches)\/.*|test_\w+|(\w+_)?tests?)\.rs$/,
declares:/\b(?:Serialize|Deserialize|enum \w+|(?:const|static) [A-Z]|pub use)\b|\b(?:const|static) [A-Z]/,workspace:/^Cargo\.toml$/,marksWireTypes:true},php:{title:"\
PHP",testPaths:/(^|\/)[tT]ests\//,declares:/^\s*(?:enum|(?:final |public |private |protected )*const) \w|\bdefine\(|\bfunction jsonSerialize\(|\bpublic (?:readonly )?[?\w|]+ \$/m,
marksWireTypes:true},ruby:{title:"Ruby",testPaths:/(^|\/)(spec|test)\/.*\.rb$/,declares:/^\s*(?:[A-Z]\w* *=|enum\b|attributes? :|def as_json\b)/m,tests:["*_spec\
.rb","*_test.rb"],marksWireTypes:true},python:{title:"Python",testPaths:/_test\.py$|(^|\/)(test_[^/]*|conftest)\.py$/,declares:/^[ \t]*class \w|^[A-Z_]\w*\s*[:=]|^from \S+ import .*\n(?:from|__all__)/m,
tests:["*/test_*","*/tests/*"]},c:{title:"C or C++",declares:/^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\S|\b(?:enum|constexpr)\b|^(?:static )?const\b/m},dart:{title:"\
Dart",testPaths:/_test\.dart$|(^|\/)(\w+_)?test\//,declares:/^\s*(?:enum|(?:static )?const) \w[^(\n]*[={]|\b(?:from|to)Json\b|@(?:JsonSerializable|[fF]reezed)/m,
tests:["*_test.dart"],marksWireTypes:true,isForClients:true},swift:{title:"Swift",testPaths:/Tests\//,declares:/\b(?:Codable|Decodable|Encodable|static let)\b|^let \w|\benum \w+ *: *(?:String|U?Int)/m,
tests:["*Tests/*"],marksWireTypes:true,isForClients:true},js:{title:"TypeScript or JavaScript",declares:/^[ \t]*(?:export |declare |default )*(?:interface \w|(?:const )?enum \w|type \w+(?:<.*>)? *=)|^export (?:default |abstract )*class |\bas const\b|^(?:export )?const (?:[A-Z][A-Z\d_]+\b|\w+(?:: [^=\n]+)? =\s*(?:[['"`\d]|Object\.freeze))|^export const \w+(?:: [^=\n]+)? = \{|^export (?:type )?[*{][^;]*?\bfrom\b/m,
mixes:["js","jsx","ts","tsx"],tests:["*.spec.*","*.test.*"],isForClients:true}}}),53109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>withoutTests});var _languages_families_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88505);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|\.(test|spec|cy|stories)\.\w+$/;function withoutTests(paths){const others=paths.
filter(path=>!isTest(path));return others.length>0?others:paths}function isTest(path){const family=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.Ap)(path);
return TEST_FILE.test(path)||family!==void 0&&_languages_families_js__WEBPACK_IMPORTED_MODULE_0__.B[family].testPaths?.test(path)===true}})};
