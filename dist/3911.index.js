export const id=3911;export const ids=[3911];export const modules={9793:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{G:()=>generatedClients});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_frameworks_clients_generators_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(36992);var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);var _survey_hand_written_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15403);const OF_A_SERVER=/\bfrom ['"](express|fastify|koa|msw|@tsoa\/runtime|@nestjs\/\w+)['"]/;
const isOfAnApi=text=>((0,_extract_frameworks_clients_generators_js__WEBPACK_IMPORTED_MODULE_3__.n)(text)||text.includes(".injectEndpoints("))&&!OF_A_SERVER.test(
text);function generatedClients(survey){return survey.once(generatedClients,async()=>{const packages=new Set(survey.all.filter(path=>/(^|\/)package\.json$/.test(
path)).map(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname));const candidates=survey.all.filter(path=>(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Ap)(path)==="js"&&!survey.componentOf(path)&&(0,_survey_hand_written_js__WEBPACK_IMPORTED_MODULE_2__.uf)(path));const named=await survey.having(candidates,isOfAnApi);
const signed=new Set(named.map(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname));const found=new Map;for(const path of await survey.open(candidates.filter(
each=>signed.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(each))))){let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);while(folder!==
"."&&!packages.has(folder))folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);found.set(folder,[...found.get(folder)??[],path])}return found})}}),
37663:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F4:()=>serverFiles,LL:()=>clientFiles,i7:()=>isPassive,
yk:()=>dependentsOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(35059);var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98629);var _extract_languages_typescript_build_files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(18175);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16851);var _survey_hand_written_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(15403);
var _call_generated_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9793);var _call_services_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(32094);async function serverFiles({
server,client},survey){const isLibrary=async each=>each!==client&&!each.isClient&&await servesNothing(each,survey);const found=await withDependencies(server.modules,
isLibrary,survey);for(const each of survey.components)if(!found.includes(each)&&(0,_call_services_js__WEBPACK_IMPORTED_MODULE_6__.n)(each,server.component)&&await isLibrary(
each))found.push(each);return found.flatMap(({files})=>files)}function clientFiles(client,survey){const isLibrary=each=>isPassive(each,survey);return survey.once(
`files of the client ${client.id}`,async()=>{const parts=await withDependencies([client],isLibrary,survey);const generated=await Promise.all(parts.map(part=>generatedFor(
part,survey)));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Am)([...survey.withTemplates(parts.flatMap(({files})=>files)),...generated.flat()])})}
async function generatedFor(component,survey){const byFolder=await manifestsIn(survey);const[own]=component.family==="js"?(0,_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_1__.
zl)(byFolder,component.files[0]):[];if(!own)return[];return[...await(0,_call_generated_js__WEBPACK_IMPORTED_MODULE_5__.G)(survey)].flatMap(([folder,files])=>{const manifest=byFolder.
get(folder);if(manifest===own)return files.filter(path=>component.folder==="."||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_3__.UO)(path,component.folder));const isComponent=survey.
components.some(each=>each.folder===folder&&each.family==="js");return!isComponent&&own.dependencies.has(manifest?.name??"")?files:[]})}async function dependentsOf(library,survey){
const dependencies=await survey.once(dependenciesIn,()=>dependenciesIn(survey));return[...dependencies].flatMap(([each,needed])=>each!==library&&needed.includes(
library)?each:[])}async function isPassive(component,survey){return await servesNothing(component,survey)&&await callsNothing(component,survey)}function servesNothing({
id:id2,files},survey){return survey.once(`${id2} serves nothing`,async()=>{const{routes,unscannable}=await(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_8__.
eV)(survey.facts,files);return routes.length+unscannable.length===0})}function callsNothing(component,survey){return survey.once(`${component.id} calls nothing`,
async()=>{const files=[...survey.withTemplates(component.files),...await generatedFor(component,survey)];return(await(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_8__.
p9)(survey.facts,files)).calls.every(({host})=>host!==void 0)})}async function withDependencies(first,isLibrary,survey){const dependencies=await survey.once(dependenciesIn,
()=>dependenciesIn(survey));const found=new Set(first);for(const component of found)for(const each of dependencies.get(component)??[])if(!found.has(each)&&await isLibrary(
each))found.add(each);return[...found]}const readManifest=text=>(0,_extract_languages_typescript_build_files_js__WEBPACK_IMPORTED_MODULE_2__.L)(text,".");function manifestsIn(survey){
return survey.once(manifestsIn,async()=>{const paths=survey.all.filter(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)==="package.json"&&(0,_survey_hand_written_js__WEBPACK_IMPORTED_MODULE_4__.
uf)(path));const manifests=await survey.scan(paths,readManifest);return new Map([...manifests].map(([path,manifest])=>[node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path),manifest]))})}async function dependenciesIn(survey){const byFolder=await manifestsIn(survey);const packages=survey.components.flatMap(component=>{
const[manifest]=component.family==="js"?(0,_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_1__.zl)(byFolder,component.files[0]):[];return manifest?[{component,
...manifest}]:[]});return new Map(packages.map(({component,dependencies})=>[component,packages.filter(({name})=>name&&dependencies.has(name)).map(each=>each.component)]))}}),
85572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Pq:()=>differenceOf,Ry:()=>behind,U0:()=>pairingOf,
WV:()=>bestFit,Zo:()=>fitOf,jL:()=>shareCode,l$:()=>callMember,uU:()=>routeMember});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);
var _extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(78838);var _extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
13109);var _extract_contracts_calls_route_table_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(82350);var _extract_contracts_routes_paths_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
45188);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);const MOST_BASES=6;const FEWEST_RESOURCES=4;const CLEARLY_BETTER=1.2;const API_START=/^\/(?:api|backend)(?=\/)/;
const bestBases=new WeakMap;const apiStarts=new WeakMap;function shareCode(a,b){return a.file===b.file||a.via.some(each=>b.via.includes(each))}function bestFit(server,made){
const known=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(bestBases,server.routes,()=>new WeakMap);const bases=known.get(made);if(bases)return fitOf(
behind(server,bases.server),made,bases.client);const best=tryBases(server,made);known.set(made,{client:best.base,server:best.server===server?void 0:best.server.
base});return best}function tryBases(server,made){let best=fitOf(server,made);let merit=meritOf(best);const consider=fit=>{if(made.length<=merit*CLEARLY_BETTER)
return;const rival=fit();const own=meritOf(rival);if(own>merit*CLEARLY_BETTER)[best,merit]=[rival,own]};for(const base of commonStarts(server.routes))consider(()=>fitOf(
server,made,base));for(const start of apiStartsOf(made))consider(()=>fitOf(behind(server,start),made));return best}function meritOf({served}){return[...served].
filter(([call,route])=>{const words=(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.OD)(route.path);return(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.
OD)(call.path).some(each=>(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.c$)(each)&&words.includes(each))}).length}function commonStarts(routes){
const starts=routes.flatMap(({path})=>{const segments=(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.OD)(/^[\w./-]*\//.exec(path)?.[0]??"").
slice(0,3);return segments.map((_,index)=>`/${segments.slice(0,index+1).join("/")}`)});const common=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(
starts,start=>start).values()].sort((a,b)=>b.length-a.length);return common.slice(0,MOST_BASES).map(([start])=>start)}function apiStartsOf(made){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(apiStarts,made,()=>[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(made,({path})=>API_START.exec(path)?.[0])].flatMap(([start,calls])=>start&&calls.
length*4>=made.length?start:[]))}function fitOf(server,made,base){const verdicts=new _extract_contracts_calls_route_table_js__WEBPACK_IMPORTED_MODULE_2__.g(server.
routes,{client:base,server:server.base}).served(made);return{server,base,served:new Map(verdicts.map(({call,route})=>[call,route]))}}function pairingOf({server,
base},client,made){const matched=(0,_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_1__.f6)(made,server.routes,{client:base,server:server.base});const served=new Map(
matched.flatMap(({call,route})=>route?[[call,route]]:[]));return{server,base,served,client,made,matched,byLine:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
$z)(matched,({call})=>(0,_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_1__.cA)(call))}}function behind(server,base){if(!base)return server;const moved=route=>`${route.
path}/`.startsWith(`${base}/`)?route:{...route,path:(0,_extract_contracts_routes_paths_js__WEBPACK_IMPORTED_MODULE_3__.HS)([base,route.path])};return{...server,
routes:server.routes.map(moved),base}}function routeMember({method,path,file,line}){return{name:`${method} ${path}`,path:file,line}}function callMember({call,path,
route}){return{name:`${call.method} ${path}`,path:call.file,line:call.line,servedBy:route&&routeMember(route)}}function differenceOf(unserved,pairing,others){const{
path}=unserved;const nearest=unserved.nearest();const edits=nearest?(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(path,nearest.path.replace(/\{[^{}]*\}/g,
"{}")):Infinity;const twin=nearest&&edits<=path.length/3?{...routeMember(nearest),close:edits<=1}:void 0;const excuse=excuseFor(unserved,pairing,others,twin);return{
...callMember(unserved),holder:"consumer",suspect:excuse===void 0,twin,excuse}}function excuseFor({call,path},pairing,others,twin){const{routes,unscannable}=pairing.
server;const other=others.find(each=>each.served.has(call));if(other)return{reason:`Served by ${other.server.component.id}.`,isProvided:true};if(isOfGenericClass(
call,pairing))return{reason:"A generic class has it for every resource, also where nothing calls it."};if(twin?.close)return void 0;const resource=path.replace(
/\/\{\}$/,"");if(pairing.server.handedOver.some(each=>resource.endsWith(each)))return{reason:"The server hands its path to code that is not read."};const{unreadSubmodule}=pairing.
server;if(unreadSubmodule)return{reason:`It may be served by the submodule ${unreadSubmodule}, which is not read.`};const mayFollowId=call.hasUnknownBase&&routes.
some(route=>route.path.endsWith(`}${call.path}`));if(mayFollowId||path.startsWith("/{}"))return{reason:"The start of its path is only known at run time."};if(unscannable.
length*10>routes.length)return{reason:"It may be served by a route that cannot be resolved.",isProvided:true};const first=(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.
OD)(call.path)[0];const alike=routes.filter(({path:path2})=>(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.OD)(path2)[0]===first).length;if(alike===
0&&call.hasUnknownBase&&isServedWithoutStart(call,pairing))return{reason:`Served once a proxy has taken /${first} off.`};if(call.isTemplate&&!twin&&alike*3<routes.
length)return{reason:"No request is made; it may be a page."};const isAmongServed=[...pairing.served.keys()].some(each=>shareCode(each,call));return alike>0||isAmongServed&&
!call.isTemplate?void 0:{reason:"No route starts like it, so it goes to another server."}}function isOfGenericClass(call,{byLine}){const together=byLine.get((0,
_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_1__.cA)(call));const lacking=together.filter(({route,isByParameter})=>!route||isByParameter);const unserved=new Set(
lacking.map(({path})=>path.replace(/\/\{\}$/,"")));return together.length>=FEWEST_RESOURCES&&unserved.size>1}function isServedWithoutStart(call,{server}){const rest={
...call,path:`/${(0,_extract_contracts_calls_pattern_js__WEBPACK_IMPORTED_MODULE_5__.OD)(call.path).slice(1).join("/")}`,ids:[]};return(0,_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_1__.
f6)([rest],server.routes).some(({route})=>route)}}),89028:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{RH:()=>candidateOf,TH:()=>idOf,f1:()=>isPartServed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
71670);var _seam_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27977);var _survey_components_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76400);var _survey_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
1713);var _call_generated_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(9793);var _call_libraries_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37663);
var _call_pairing_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(85572);const GENERATED={reason:"A generated client has every operation, also those that no\
thing calls."};const OWN_PATH={reason:"No request is made, and the client's own router has that path."};const OTHER_METHOD={reason:"A form sends its real method\
 as `_method`."};const ANOTHER_PART={reason:"Many calls are not served here, so a part of the server lies elsewhere."};const MOST=.75;const BEYOND_CHANCE=20;const NAMES_METHOD=/\b_method\b\W{1,6}(put|patch|delete)\b/i;
const PAGE=/\bpath(?:=|: *)["'](\/[^"']*)["'],?\s+(?:element|component|name|lazy)\b/g;const ROUTE=/\b(?:app|router)\.(?:get|post|put|patch|delete|all)\(\s*["'](\/[^"']*)["'],/g;
function ownPathsIn(text){return[...text.matchAll(PAGE),...text.matchAll(ROUTE)].map(([,path])=>path.replace(/:\w+/g,"{}"))}function idOf(server,client){return`\
calls:${server.id}:${client.id}`}function isPartServed({differences}){return differences.some(({excuse})=>excuse?.reason===ANOTHER_PART.reason)}async function candidateOf(pairing,others,survey){
const{server,client,base,made,matched}=pairing;const items=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.pD)(matched.toSorted((a,b)=>Number(!b.route)-Number(
!a.route)),each=>(0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_5__.l$)(each).name);const generated=new Set([...(await(0,_call_generated_js__WEBPACK_IMPORTED_MODULE_3__.
G)(survey)).values()].flat());const unserved=items.filter(({route})=>!route);const hasTemplates=unserved.some(({call})=>call.isTemplate);const ownPaths=hasTemplates?
[...(await survey.scan(client.files,ownPathsIn)).values()].flat():[];const overriding=await survey.having((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.Am)(
unserved.map(({call})=>call.file)),NAMES_METHOD);const found=unserved.map(each=>{const difference=(0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_5__.Pq)(each,pairing,
others);const isOwn=each.call.isTemplate&&ownPaths.includes(each.call.path);const isOverridden=each.call.method==="POST"&&difference.twin?.close&&overriding.includes(
difference.path);const excuse=isOwn?OWN_PATH:isOverridden?OTHER_METHOD:generated.has(difference.path)&&GENERATED;return difference.suspect&&excuse?{...difference,
suspect:false,excuse}:difference});const served=items.length-found.length;const shareAmong=all=>served/(served+all.filter(({suspect})=>suspect).length);const sureOnes=items.
filter(({call,route,isByParameter})=>route&&!call.isTemplate&&!isByParameter);const isInPart=client.family!=="config"&&sureOnes.length>=BEYOND_CHANCE&&served*5>=
items.length*2&&shareAmong(found)<MOST;const differences=found.map(each=>isInPart&&each.suspect?{...each,suspect:false,excuse:ANOTHER_PART}:each);const share=shareAmong(
differences);const elsewhere=items.filter(({call,route})=>!route&&(server.unreadSubmodule??others.some(other=>other.served.has(call)))).length;const isMain=(isInPart||
served*2>=items.length-elsewhere)&&(matched.some(({call,route})=>route&&!call.isTemplate)||matched.length*2>=made.length);const isConfident=share>=MOST&&isMain&&
(served>=2||served===items.length&&!(base&&matched.some(({isByParameter})=>isByParameter)));const allow=differences.flatMap(({name,excuse})=>excuse?[{item:name,
reason:excuse.reason}]:[]);return{id:idOf(server.component,client),aliases:server.modules.slice(1).map(module=>idOf(module,client)),kind:"calls",confidence:isConfident?
.8+.19*share*Math.min(1,served/5):served>=3&&share>=.4&&served*20>=items.length?.4+.35*share:0,why:`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.KE)(server.
modules.map(({id:id2})=>id2),3)} ${server.modules.length>1?"serve":"serves"} ${served} of the ${items.length} calls that ${client.id} makes`,parties:[(0,_seam_js__WEBPACK_IMPORTED_MODULE_0__.
Ob)(server.component,"routes",server.routes.map(_call_pairing_js__WEBPACK_IMPORTED_MODULE_5__.uU)),(0,_seam_js__WEBPACK_IMPORTED_MODULE_0__.Ob)(client,"calls",matched.
map(_call_pairing_js__WEBPACK_IMPORTED_MODULE_5__.l$))],differences,guard:{id:(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_1__._c)(`${client.id} ${server.component.
id} calls`),name:`The calls of ${client.id} to ${server.component.id}`,server:{label:server.component.id,...await(0,_survey_globs_js__WEBPACK_IMPORTED_MODULE_2__.
t)(await(0,_call_libraries_js__WEBPACK_IMPORTED_MODULE_4__.F4)(pairing,survey),survey),...server.base&&{base:server.base}},client:{label:client.id,...await(0,_survey_globs_js__WEBPACK_IMPORTED_MODULE_2__.
t)(await(0,_call_libraries_js__WEBPACK_IMPORTED_MODULE_4__.LL)(client,survey),survey),...base&&{base}},...allow.length>0&&{allow}}}}}),32094:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X:()=>pairingsOf,n:()=>sharesBuild});var _survey_components_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76400);
var _call_pairing_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(85572);const LEAST_CALLS=2;async function pairingsOf(client,made,servers,join){const possible=servers.
filter(({component})=>component!==client||(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_0__.$I)(client).isForClients).map(server=>(server.component===client?
_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.Zo:_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.WV)(server,made)).filter(({served})=>served.size>0);const outside=new Set(
possible.filter(({server})=>server.component!==client).flatMap(servedBy));const alone=possible.filter(each=>each.server.component!==client||callsItself((0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.
U0)(each,client,made),outside)).sort((a,b)=>b.served.size-a.served.size);const pairings=[];const taken=new Set;const paired=new Set;const isFree=({component})=>!paired.
has(component);for(const main of alone){const own=servedBy(main);const untaken=own.filter(call=>!taken.has(call));if(!isFree(main.server)||pairings.length>0&&untaken.
length<LEAST_CALLS)continue;for(const call of untaken)taken.add(call);const modules2=[main.server.component];for(const server of servers.filter(each=>isFree(each)&&
![client,...modules2].includes(each.component))){const served=servedBy((0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.Zo)((0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.
Ry)(server,main.server.base),made,main.base));const added=served.filter(call=>!taken.has(call));const isModule=sharesBuild(server.component,modules2[0])&&(added.
length>0||served.length===0);const isBeside=call=>client.rank<_survey_components_js__WEBPACK_IMPORTED_MODULE_0__.dA||own.some(each=>(0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.
jL)(each,call));if(!isModule&&added.filter(isBeside).length<LEAST_CALLS)continue;modules2.push(server.component);for(const call of added)taken.add(call)}for(const module of modules2)
paired.add(module);pairings.push((0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.U0)(modules2.length>1?(0,_call_pairing_js__WEBPACK_IMPORTED_MODULE_1__.WV)(await join(
modules2),made):main,client,made))}return pairings}function servedBy({served}){return[...served.keys()]}function sharesBuild(a,b){return a.workspace!==void 0&&a.
workspace===b.workspace&&a.family===b.family}function callsItself({matched},outside){const isProxy=matched.some(({call,route})=>route?.wildcards&&outside.has(call));
const requests=matched.filter(({call,route})=>!call.isTemplate&&(route??!outside.has(call)));return!isProxy&&requests.filter(({route})=>route).length*2>requests.
length}}),33294:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Kr:()=>calls,FN:()=>serverOf,U2:()=>serversOf});
var external_node_path_=__webpack_require__(76760);var scans=__webpack_require__(35059);var collections=__webpack_require__(87434);var errors=__webpack_require__(
90108);var seam=__webpack_require__(27977);var components=__webpack_require__(76400);var frameworks=__webpack_require__(52547);var router_library=__webpack_require__(
66996);var languages=__webpack_require__(2914);;const CALL_WITH_PATH=/(?<![@\w])(\w+)(?:\[[\w.]+\]|<[\w.]+>)?\(\s*["'](\/[\w-][\w/-]*)["']/g;const KNOWN=new Set(
frameworks.i.filter(router_library.rY).flatMap(({family,creates,derives,registers})=>Object.keys({...creates,...derives,...registers}).map(name=>`${family} ${name}`)));
const RESOURCE=/\.(?:Api|Resource|Crud|CRUD|Rest)\w*\[[\w.]+\]\(\s*"\/?([\w-][\w/-]*)"/g;async function pathsHandedOver({routes},files,survey){const byFile=await survey.
scan((0,collections.Am)(routes.map(({file})=>file)),callsWithPaths);const resources=routes.length>0?[...(await survey.scan(files,resourcesIn)).values()].flat():
[];return(0,collections.Am)([...[...byFile].flatMap(([file,calls2])=>calls2.flatMap(([name,path])=>KNOWN.has(`${(0,languages.Ap)(file)} ${name}`)?[]:path)),...resources])}
function resourcesIn(text){return[...text.matchAll(RESOURCE)].map(([,path])=>`/${path}`)}function callsWithPaths(text){return[...text.matchAll(CALL_WITH_PATH)].
map(([,name,path])=>[name,path])}var call_libraries=__webpack_require__(37663);var call_pairing=__webpack_require__(85572);var call_seam=__webpack_require__(89028);
var call_services=__webpack_require__(32094);;const FILE_NAME=/\.\w{2,5}$/;const calls={find:survey=>survey.once(calls,()=>findAll(survey)),async follow(before,revisions){
const now=await seamNow(before,revisions);if(!now||now.parties[0].members.length*2<before.parties[0].members.length)return void 0;return{...now,id:before.id,aliases:(0,
collections.Am)([...(0,seam.UX)(before),...(0,seam.UX)(now)]).slice(1)}},async remains({parties},{head}){const{component,members}=parties[1];const client=head.components.
find(({id:id2})=>id2===component.id);const made=client?await callsMadeBy(client,head):[];const kept=made.flatMap(({method,path,file,line})=>{const same=members.
find(({name})=>name.startsWith(`${method} `)&&name.endsWith(path));return same?.servedBy?[{...same,path:file,line}]:[]});return kept.length>0?(0,seam.Ob)(client,
"calls",kept):void 0}};async function seamNow(before,{head,changes}){const client=head.components.find(({id:id2})=>id2===before.parties[1].component.id);if(!client)
return void 0;const fresh=(await calls.find(head)).find(each=>(0,seam.UX)(each).some(id2=>(0,seam.UX)(before).includes(id2)));const ids2=(0,collections.Am)([...(0,
seam.UX)(before),...fresh?(0,seam.UX)(fresh):[]]);const modules2=ids2.flatMap(id2=>head.components.filter(each=>(0,call_seam.TH)(each,client)===id2));const isServersAlone=!modules2.
includes(client)&&changes.every(({path})=>modules2.some(({files})=>files.includes(path)));const guard=(fresh&&!isServersAlone?fresh:before).guard;if(fresh&&(0,seam.
UX)(fresh).length===modules2.length&&basesOf(fresh.guard)===basesOf(guard))return fresh;if(modules2.length===0)return void 0;const server=(0,call_pairing.Ry)(await serverOf(
modules2,head),guard.server.base);const pairing=(0,call_pairing.U0)({server,base:guard.client.base},client,await callsMadeBy(client,head));return pairing.matched.
length>0?(0,call_seam.RH)(pairing,[],head):void 0}function basesOf({server,client}){return JSON.stringify([server.base,client.base])}function serversOf(survey){
return survey.once(serversOf,async()=>{const servers=[];for(const component of survey.components){survey.progress(`Reading the routes of ${component.id}`);const server=await serverOf(
[component],survey);if(server.routes.length>0)servers.push(server);const unread=server.unscannable.map(({file,line})=>({path:file,line}));survey.unwatched.set(`\
routes of ${component.id}`,counted(unread,"routes","the path cannot be worked out"))}return servers})}async function findAll(survey){const servers=await serversOf(
survey);const candidates=[];for(const client of survey.components){if(!await isCaller(client,servers,survey))continue;survey.progress(`Reading the calls of ${client.
id}`);const made=await callsMadeBy(client,survey);const pairings=await(0,call_services.X)(client,made,servers,modules2=>serverOf(modules2,survey));const own=[];
for(const pairing of pairings){own.push(await(0,call_seam.RH)(pairing,pairings.filter(other=>other!==pairing),survey))}candidates.push(...own.filter(({confidence})=>confidence>
0));if(callsItsOwn(client))survey.unwatched.set(`calls of ${client.id}`,unreached(made,own))}return candidates}async function serverOf(modules2,survey){const files=modules2.
flatMap(module=>module.files);const scan=await(0,scans.eV)(survey.facts,files);const unreadSubmodule=survey.submodules.find(path=>isAmongSources(path,modules2));
return{...scan,component:modules2[0],modules:modules2,handedOver:await pathsHandedOver(scan,files,survey),unreadSubmodule}}function isAmongSources(submodule,modules2){
const parent=external_node_path_.posix.dirname(submodule);return modules2.some(({folder,files})=>parent!==folder&&files.some(path=>external_node_path_.posix.dirname(
path)===parent))}async function isCaller(component,servers,survey){if((0,components.$I)(component).isForClients)return servers.length>0||callsItsOwn(component);
if(servers.every(server=>server.component===component))return false;const{CLIENTS}=await __webpack_require__.e(1948).then(__webpack_require__.bind(__webpack_require__,
71948));const marks=CLIENTS.flatMap(({family,mark})=>family===component.family&&mark||[]);const marked=await Promise.all(marks.map(mark=>survey.having(component.
files,mark)));return marked.some(({length})=>length>0)}function callsItsOwn(component){return(0,components.$I)(component).isForClients===true&&component.rank<components.
dA}function unreached(made,seams){const compared=seams.filter(({confidence})=>confidence>=seam.fq).flatMap(({parties,differences})=>{const excused=new Set(differences.
flatMap(({name,excuse})=>excuse?name:[]));return parties[1].members.filter(({name})=>!excused.has(name))});const places=new Set(compared.map(errors._M));const rest=made.
filter(({isTemplate,host,path})=>!isTemplate&&host===void 0&&!FILE_NAME.test(path)).map(({method,path,file,line})=>({name:`${method} ${path}`,path:file,line})).
filter(call=>!places.has((0,errors._M)(call)));return counted((0,collections.pD)(rest,({name})=>name),"calls","served by no server that is read")}function counted(places,what,why){
return places.length>0?[{what,count:places.length,why,example:(0,errors._M)(places[0])}]:[]}function callsMadeBy(client,survey){return survey.once(`calls of ${client.
id}`,async()=>(await(0,scans.p9)(survey.facts,await(0,call_libraries.LL)(client,survey))).calls)}}),10923:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>documents});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_contracts_calls_documented_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(23923);var _extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
35059);var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _survey_components_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76400);var _survey_hand_written_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15403);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28837);var _call_seam_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(89028);var _call_services_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(32094);var _calls_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
33294);const DOCUMENT=/(^|\/)([^/]*(openapi|swagger)[^/]*|([^/]*[-_.])?api)\.ya?ml$/i;const NOT_OURS=/(^|\/)(node_modules|vendor|third[-_]?party|tests?|testdata|fixtures|examples?)\//;
const VERSION_KEY=/^["']?(openapi|swagger)["']?\s*:/m;const GENERATOR=/swaggo|go-swagger|huma|springdoc|springfox|spectacular|drf-yasg|fastapi|ninja|Swashbuckle|NSwag|AspNetCore\.OpenApi|utoipa|@(nestjs|fastify)\/swagger|swagger-(autogen|jsdoc)|tsoa|zod-(to-)?openapi|scramble|l5-swagger|rswag/i;
const documents={find:survey=>survey.once(documents,()=>findAll(survey)),reads:isDocument};function isDocument(path){return DOCUMENT.test(path)&&!NOT_OURS.test(
path)}async function findAll(survey){const named=await survey.having(survey.all.filter(isDocument),VERSION_KEY);if(named.length===0)return[];const manifests=survey.
paths.filter(path=>(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)));if((await survey.
having(manifests,GENERATOR)).length>0)return[];const generated=await survey.having(named,_survey_hand_written_js__WEBPACK_IMPORTED_MODULE_3__.At);const candidates=[];
for(const path of named.filter(each=>!generated.includes(each))){const scan=await(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_8__.lM)(survey.facts,path).
catch(_survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.oQ);if(!("routes"in scan))continue;const document=(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_2__.Cv)(
(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_2__._c)(path.replace(/\.\w+$/,"")),path);const{calls}=(0,_extract_contracts_calls_documented_js__WEBPACK_IMPORTED_MODULE_9__.
documentedCalls)(scan);const[pairing]=await(0,_call_services_js__WEBPACK_IMPORTED_MODULE_6__.X)(document,calls,await(0,_calls_js__WEBPACK_IMPORTED_MODULE_7__.U2)(
survey),all=>(0,_calls_js__WEBPACK_IMPORTED_MODULE_7__.FN)(all,survey));const seam=pairing&&await(0,_call_seam_js__WEBPACK_IMPORTED_MODULE_5__.RH)(pairing,[],survey);
if(!seam||seam.confidence===0)continue;const guard=seam.guard;const{label,base}=guard.client;candidates.push({...seam,guard:{...guard,client:{label,openapi:path,
...base&&{base}}}})}return candidates}}),5114:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{e:()=>payloads});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87434);var _seam_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27977);var _survey_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
1713);var _call_libraries_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37663);var _call_seam_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(89028);var _calls_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
33294);var _documents_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(10923);const payloads={async find(survey){const isConfident=({confidence})=>confidence>=
_seam_js__WEBPACK_IMPORTED_MODULE_0__.fq;const ofCalls=await withDependents((await _calls_js__WEBPACK_IMPORTED_MODULE_4__.Kr.find(survey)).filter(each=>isConfident(
each)&&!(0,_call_seam_js__WEBPACK_IMPORTED_MODULE_3__.f1)(each)),survey);return[...ofCalls,...(await _documents_js__WEBPACK_IMPORTED_MODULE_5__.D.find(survey)).
filter(isConfident).map(withPayloads)]}};async function withDependents(seams,survey){const left=new Set(seams);const joined=new Map;for(const seam of left){const[
members,others]=[[],[]];for(const dependent of await(0,_call_libraries_js__WEBPACK_IMPORTED_MODULE_2__.yk)(clientOf(seam),survey)){const own=[...left].find(each=>clientOf(
each)===dependent&&!joined.has(each)&&isAlike(each,seam));if(own)others.push(own);if(own??await(0,_call_libraries_js__WEBPACK_IMPORTED_MODULE_2__.i7)(dependent,
survey))members.push(dependent)}if(members.length===0)continue;for(const other of others)left.delete(other);const files=await Promise.all([clientOf(seam),...members].
map(each=>(0,_call_libraries_js__WEBPACK_IMPORTED_MODULE_2__.LL)(each,survey)));joined.set(seam,await joinedSeam(seam,others,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.
Am)(files.flat()),survey))}return[...left].map(seam=>joined.get(seam)??withPayloads(seam))}function clientOf({parties}){return parties[1].component}function isAlike(a,b){
const keyOf=({parties,aliases=[],guard})=>{const{server,client}=guard;return JSON.stringify([parties[0].component.id,aliases.length,server.base,client.base])};return keyOf(
a)===keyOf(b)}async function joinedSeam(seam,others,files,survey){const own=withPayloads(seam);const guard=own.guard;const{label,base}=guard.client;const allowed=[
seam,...others].flatMap(each=>each.guard.allow??[]);return{...own,aliases:[...own.aliases,...others.map(withPayloads).flatMap(_seam_js__WEBPACK_IMPORTED_MODULE_0__.
UX)],guard:{...guard,client:{label,...await(0,_survey_globs_js__WEBPACK_IMPORTED_MODULE_1__.t)(files,survey),...base&&{base}},...allowed.length>0&&{allow:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.
pD)(allowed,({item})=>item)}}}}function withPayloads(seam){const{id:id2,aliases,confidence,parties,guard}=seam;const renamed=each=>each.replace(/^calls:/,"paylo\
ad:");const[server,client]=parties.map(({component})=>component.id);return{id:renamed(id2),aliases:[...(aliases??[]).map(renamed),...(0,_seam_js__WEBPACK_IMPORTED_MODULE_0__.
UX)(seam)],kind:"payload",confidence,why:`the calls of ${client} reach handlers of ${server}`,parties,differences:[],guard:{...guard,payloads:true},reports:["pa\
yload-mismatch"],replaces:id2}}}),36125:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U:()=>isConnected});
var _check_rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(81380);var _extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78838);var _extract_contracts_payloads_alignment_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1160);var _extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
77188);var _text_collections_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);
var _text_identifiers_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12319);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28546);var _finders_payloads_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
5114);var _settings_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(28837);const MOST_STEPS=8;
async function isConnected([owner,consumer],survey,ignore){for(const seam of await _finders_payloads_js__WEBPACK_IMPORTED_MODULE_5__.e.find(survey)){const{files}=seam.
parties[1].component;if((0,_settings_js__WEBPACK_IMPORTED_MODULE_6__.kg)(ignore,seam)||!consumer.some(({path})=>files.includes(path)))continue;const compared=await survey.
once(`compared by ${seam.id}`,()=>comparedBy(seam.guard,survey));const isCompared=member=>compared.has(keyOf(member.name,member));if(consumer.every(isCompared)||
owner.every(isCompared))return true}return false}function keyOf(name,place){return`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(place)} ${(0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_3__.
$B)(name)}`}async function comparedBy(guard,survey){const meeting=new Meeting;for(const{call,route}of await callsWithRoutes(guard,survey).catch(_survey_survey_js__WEBPACK_IMPORTED_MODULE_7__.
oQ)){if(!route?.payloads||!call.payloads||call.method==="ANY")continue;meeting.visit(call.payloads.query,route.payloads.query);meeting.visit(call.payloads.sends,
route.payloads.request);const{declares,unaligned}=call.payloads;const{response}=route.payloads;meeting.visit(declares,response);for(const way of unaligned?(0,_extract_contracts_payloads_alignment_js__WEBPACK_IMPORTED_MODULE_1__.
b)(unaligned,response):[])meeting.visit(way.declares,response)}return meeting.compared}async function callsWithRoutes(guard,{tree,facts}){const{server,client}=guard;
const{routes}=await(0,_check_rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_8__.g)(guard,await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_4__.f)(tree,server.paths??
[],server.exclude),facts);const{calls}=await(0,_check_rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_8__.V)(guard,await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_4__.
f)(tree,client.paths??[],client.exclude),facts);return(0,_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_0__.f6)(calls,routes,{client:client.base,server:server.
base})}class Meeting{compared=new Set;seen=new Map;visit(client,server,depth=0){const met=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.kY)(this.seen,client,
()=>new Set);if(met.has(server)||depth>MOST_STEPS)return;met.add(server);for(const{value,at}of(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.sm)(server)?.
closed?(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.sm)(client)?.values??[]:[]){if(typeof value==="string")this.compared.add(keyOf(value,at))}this.
visitFields(client,server,depth);const[ours,theirs]=[(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.S3)(client),(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.
S3)(server)];if(ours&&theirs)this.visit(ours,theirs,depth+1)}visitFields(client,server,depth){const{objects,closed}=(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.
iZ)(server);const counterparts=({name})=>objects.flatMap(({fields})=>fields.filter(each=>(0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_3__.$B)(each.name)===(0,
_text_identifiers_js__WEBPACK_IMPORTED_MODULE_3__.$B)(name)).map(({shape})=>shape));for(const{fields}of(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.
iZ)(client).objects){const shared=fields.filter(field=>counterparts(field).length>0);const met=closed&&shared.length>0?[...fields,...objects.flatMap(object=>object.
fields)]:[];for(const{name,at}of met)this.compared.add(keyOf(name,at));for(const field of shared)this.visit(field.shape,(0,_extract_wire_compare_js__WEBPACK_IMPORTED_MODULE_10__.
EB)(counterparts(field)),depth+1)}}}}),1713:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{t:()=>globsFor});
var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2914);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _components_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76400);var _hand_written_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
15403);const literal=path=>path.replace(/[*?[\]{}]/g,"[$&]");function globsFor(files,survey){return survey.ofLayout(`globs ${files.join("\0")}`,()=>findGlobs(files,
survey))}async function findGlobs(files,survey){const wanted=new Set(files);const homes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Am)(files.flatMap(path=>survey.
componentOf(path)??[]));const whole=homes.filter(component=>component.files.every(path=>wanted.has(path)));const extensions=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
Z$)([...files.map(_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.je),...whole.flatMap(each=>(0,_components_js__WEBPACK_IMPORTED_MODULE_2__.$I)(each).mixes??
[])]);const name=extensions.length===1?`*.${extensions[0]}`:`*.{${extensions.join(",")}}`;const folders=foldersOf(files,whole);const isSafe=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
Mw)(pattern=>!files.some((0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.We)(pattern)));const isReached=path=>folders.some(folder=>path.startsWith(folder));const exclude=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)([...homes.flatMap(each=>(0,_components_js__WEBPACK_IMPORTED_MODULE_2__.$I)(each).tests??[]).filter(isSafe),
...survey.submodules.filter(isReached).map(path=>`${literal(path)}/*`)]);const list=await survey.tree.files();for(const path of folders.flatMap(folder=>list.under(
folder))){if(wanted.has(path)||!extensions.includes((0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.je)(path))||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.
RF)(path,exclude))continue;const patterns=[(0,_hand_written_js__WEBPACK_IMPORTED_MODULE_3__.xc)(path)??[],foldersAbove(path).map(folder=>`${literal(folder)}*`)].
flat();exclude.push(patterns.find(pattern=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.RF)(path,[pattern])&&isSafe(pattern))??literal(path))}const paths=folders.
map(folder=>`${literal(folder)}**/${name}`);return exclude.length>0?{paths,exclude}:{paths}}function foldersOf(files,whole){const own=whole.map(({folder})=>folder===
"."?"":`${folder}/`);const rest=files.filter(path=>!own.some(folder=>path.startsWith(folder)));const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(
[...own,...rest.length>0?[commonFolder(rest)]:[]]);return all.filter(folder=>!all.some(other=>other!==folder&&folder.startsWith(other)))}function commonFolder(paths){
return foldersAbove(paths[0]??"").findLast(folder=>paths.every(path=>path.startsWith(folder)))??""}function foldersAbove(path){return[...path.matchAll(/\//g)].map(
({index})=>path.slice(0,index+1))}}),63443:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{byRootCause:()=>byRootCause,holds:()=>holds,planFor:()=>planFor,resultOf:()=>resultOf,unguarded:()=>unguarded,wireNamesOf:()=>wireNamesOf,
withFindings:()=>withFindings});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
94334);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19648);
var _map_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(87434);var _seam_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(27977);async function planFor(guard){
const map=await mapOf(JSON.stringify({[(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)]:[guard]}));return map&&(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.
X)(map)}const mapOf=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.Mw)(async text=>{const validate=async()=>{const{validateConfig,validateMap}=await Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(4377),__webpack_require__.e(4322),__webpack_require__.e(4576)]).then(__webpack_require__.bind(__webpack_require__,
54576));return validateMap(validateConfig("{}"),[{path:"trial.json",text}])};try{return await(/^\{"(calls|names)"/.test(text)?(0,_map_load_js__WEBPACK_IMPORTED_MODULE_5__.
PO)(["trial",text],validate):validate())}catch(error){if(error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_4__.p)return void 0;throw error}});function resultOf(guard,survey){
return survey.once(JSON.stringify(guard),async()=>{const plan=await planFor(guard);if(!plan)return void 0;const isCostly=(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.
c3)(guard)==="calls"||(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)==="names";const only=survey.keepsOutcomes&&isCostly?plan.guards.map(withKeptOutcome):plan.
guards;return(await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,survey.tree,{only,facts:survey.facts})).results[0]})}function withKeptOutcome(check){
const name=`outcome ${JSON.stringify(check.definition)}`;return{...check,run:context=>context.facts.derived(name,facts=>check.run({...context,facts,tree:facts.tree}))}}
function holds(result){return result!==void 0&&!result.fault&&result.compared>0&&result.problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.ZM)}function byRootCause(problems){
return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.$z)(problems,({rootCause,key})=>rootCause??key).values()]}function wireNamesOf({wireNames,member}){
return wireNames??(member===void 0?[]:[member])}async function withFindings(candidate,survey){const{id:id2,guard,reports}=candidate;const result=guard&&reports&&
await resultOf(guard,survey);if(!holds(result))return candidate;survey.unwatched.set(id2,result.unwatched);const differencesIn=(problems,suspect)=>byRootCause(problems).
map(same=>{const[{key,sides}]=same;const{path="",line=1}=sides[1]??sides[0]??{};return{name:wireNamesOf(same[0])[0]??key,path,line,holder:"consumer",suspect,problems:same}});
const bugs=result.problems.filter(({kind})=>reports.includes(kind));return{...candidate,differences:[...differencesIn(bugs,true),...differencesIn(result.stale,false)]}}
async function unguarded(candidates,map,survey){if(!map)return candidates;const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(map);const reads=(check,{
path,members})=>check.sides.some(side=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.ov)(side,path)||members.some(member=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.
ov)(side,member.path)));const spans=(check,{parties})=>parties.filter(party=>reads(check,party)).length>1;const relevant=plan.checks.filter(check=>check.role!==
"structure"&&!check.runsCode&&candidates.some(each=>spans(check,each)));const{results}=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,survey.tree,
{only:relevant,facts:survey.facts});return candidates.filter(each=>!results.some(result=>spans(result.check,each)&&compares(result,each)))}function compares({check,
readings,problems},{kind,parties,guard,reports}){if(kind==="ifchange")return check.ref.startsWith("pair:");if(guard&&reports)return isAsDeep(check,guard);if(guard&&
(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)==="calls")return/^(calls:|route)/.test(check.ref);const needed=problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.
ZM)?2:1;const facts=readings.flatMap(reading=>reading.facts);const isRead=({members})=>members.some(({path,line})=>facts.some(fact=>fact.path===path&&fact.line===
line));return parties.filter(isRead).length>=needed}function isAsDeep({ref,definition},guard){const written={...definition};const asked=Object.entries(guard).filter(
([key,value])=>key==="space"||value===true);return ref.startsWith(`${_map_model_js__WEBPACK_IMPORTED_MODULE_6__.m5[(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(
guard)]}:`)&&asked.every(([key,value])=>written[key]===value)}}),23923:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{documentedCalls:()=>documentedCalls});var _wire_compare_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77188);const MOST_STEPS=4;function documentedCalls({
routes,unscannable}){const calls=routes.map(({method,path:written,file,line,payloads})=>{const path=written.replace(/\{[^{}]*\}/g,"{}").replace(/(?<=.)\/$/,"");
const ids2=path.split("/").flatMap((segment,index)=>segment==="{}"?index-1:[]);const{query,request,response}=payloads;const asked={query,sends:request,declares:response,
reads:fieldsIn(response,[])};return{method,path,file,line,via:[],isTemplate:false,hasUnknownBase:false,hasUnknownEnd:false,ids:ids2,payloads:asked}});return{calls,
unscannable}}function fieldsIn(shape,steps){if(steps.length>=MOST_STEPS)return[];return(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_0__.c3)(shape).flatMap(each=>{
if(each.kind==="list"||each.kind==="map")return fieldsIn(each.of,[...steps,"[]"]);return(each.kind==="object"?each.fields:[]).flatMap(({name,at,shape:inner})=>[
{steps:[...steps,name],at,mayBeOwn:true,isGuarded:true},...fieldsIn(inner,[...steps,name])])})}}),1160:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>aligned});var _wire_compare_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(77188);var _wire_shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
51242);const BODY_IN_RESPONSE=["data","body","json"];const CONTENT_IN_ENVELOPE=/^(data|results?|payload)$/i;function aligned(taken,body){const contents=(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
iZ)(body).objects.flatMap(({fields})=>fields.filter(({name})=>CONTENT_IN_ENVELOPE.test(name)));const ways=[taken,...BODY_IN_RESPONSE.map(step=>without(taken,step)).
filter(({reads})=>reads.length>0),...contents.slice(0,1).map(({name,at})=>{const field={name,shape:taken.declares,nullable:true,mayBeAbsent:true,required:false,
at};return{declares:taken.declares.kind==="unknown"?_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM:{kind:"object",fields:[field],closed:false},reads:taken.reads.
map(use=>({...use,steps:[name,...use.steps]}))}})];const scores=ways.map(way=>fitOf(way,body));const best=ways.filter((_,index)=>scores[index]===Math.max(...scores));
return best.length===1?best:best.map(({reads})=>({declares:_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM,reads}))}function without({declares,reads},step){return{
declares:partOf(declares,[step])??_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM,reads:reads.filter(({steps})=>steps[0]===step).map(use=>({...use,steps:use.steps.
slice(1)}))}}function fitOf({declares,reads},body){const paths=[...reads.map(({steps})=>steps),...topOf(declares,[])];const ways=paths.flatMap(steps=>steps.map(
(_,index)=>steps.slice(0,index+1)));return ways.filter(steps=>!CONTENT_IN_ENVELOPE.test(steps.at(-1))&&partOf(body,steps)).length}function topOf(shape,steps){const items=steps.
at(-1)==="[]"?void 0:(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.S3)(shape);if(items&&items.kind!=="unknown")return topOf(items,[...steps,"[]"]);return(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
iZ)(shape).objects.flatMap(({fields})=>fields).flatMap(({name,shape:inner})=>steps.length===0&&CONTENT_IN_ENVELOPE.test(name)?topOf(inner,[name]):[[...steps,name]])}
function partOf(shape,[step,...rest]){if(step===void 0)return shape;const fields=(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.iZ)(shape).objects.flatMap(object=>object.
fields.filter(({name})=>name===step));const part=step==="[]"?(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.S3)(shape):fields[0]&&(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
EB)(fields.map(field=>field.shape));return part&&partOf(part,rest)}}),45188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
after).flatMap(tail=>[before+present+tail,before+tail||"/"])}}),36992:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{n:()=>isByGenerator});const GENERATOR=/\bgenerated\b.{0,40}(open-?api|swagger|\b(orval|nswag|kubb|oazapfts|tygo|ts-rs|typeshare|typescript-generator)\b)/i;
const HEADER_LENGTH=2e3;function isByGenerator(text){return GENERATOR.test(text.slice(0,HEADER_LENGTH))}}),18175:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>readPackage,X:()=>readConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);function readPackage(text,folder){const json=objectOf(
(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(text));const inFolder=value=>stringsIn(value).map(target=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(
folder,target));const aliasesOf=table=>Object.entries(objectOf(table)).map(([key,value])=>[key,inFolder(value)]);const subpaths=aliasesOf(json.exports).filter(([
key])=>key.startsWith("."));const entries=[subpaths.length===0&&json.exports,json.source,json.module,json.main,json.types];const lists=[json.dependencies,json.devDependencies,
json.peerDependencies];return{name:typeof json.name==="string"?json.name:void 0,folder,exports:[...subpaths,[".",inFolder(entries)]],imports:aliasesOf(json.imports),
dependencies:new Set(lists.flatMap(list=>Object.keys(objectOf(list))))}}async function readConfig(path,builds,packages){const home=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path);const jsonAt=async file=>objectOf((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(await builds.text(file)??"{}"));const placed=(folder,written)=>written.
startsWith("${configDir}")?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(home,written.replace("${configDir}",".")):node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
join(folder,written);const inherited=async(file,trail)=>{const[json,folder]=[await jsonAt(file),node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)];const options={};
for(const written of stringsIn(json.extends)){const base=extended(written,folder,packages);if(base&&!trail.includes(base))Object.assign(options,await inherited(
base,[...trail,base]))}const{paths,baseUrl}=objectOf(json.compilerOptions);if(paths)options.paths={patterns:objectOf(paths),folder};if(typeof baseUrl==="string")
options.baseUrl=placed(folder,baseUrl);return options};const referred=stringsIn((await jsonAt(path)).references).map(each=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(home,each));const beside=referred.filter(file=>file.endsWith(".json")&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)===home);const all=await Promise.
all([path,...beside].map(file=>inherited(file,[file])));return all.map(({paths,baseUrl})=>({baseUrl,aliases:Object.entries(paths?.patterns??{}).map(([pattern,targets])=>[
pattern,stringsIn(targets).map(target=>placed(baseUrl??paths.folder,target))])}))}function extended(written,folder,packages){const withSuffix=path=>path.endsWith(
".json")?path:`${path}.json`;if(written.startsWith("."))return withSuffix(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,written));const holder=packages.
find(({name})=>name&&(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(written,name));return holder&&withSuffix(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(
holder.folder,written.slice(holder.name.length)||"tsconfig"))}function objectOf(value){return typeof value==="object"&&value!==null?value:{}}function stringsIn(value){
return typeof value==="string"?[value]:Object.values(objectOf(value)).flatMap(stringsIn)}}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().
replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.
test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}})};
