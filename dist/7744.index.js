export const id=7744;export const ids=[7744,7894,1291];export const modules={58678:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{DX:()=>readOutsideCode,EH:()=>isEnvList,HQ:()=>isNear,tM:()=>envLists});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);
var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
86541);var _extract_data_formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58018);var _extract_data_pointer_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
91291);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(16851);var _survey_components_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(76400);
var _survey_survey_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(73582);const COMPOSE_FILE=/(^|\/)(docker-)?compose[^/]*\.ya?ml$/;const INTERPOLATES=/\.(sh|properties|ya?ml|conf|template|prisma)$|Dockerfile/;
function isEnvList(path){return COMPOSE_FILE.test(path)||/env|file/i.test(path)&&/^do/.test((0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_2__.H)(path)??"")}
function isNear({home,side},{folder}){return(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.UO)(folder,home)||!side.pointer&&((0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.
UO)(home,folder)||!home.includes("/"))}function envLists(survey){return survey.once(envLists,async()=>{const files=await survey.open(survey.paths.filter(isEnvList));
const lists=await Promise.all(files.map(path=>listsIn(path,survey).catch(_survey_survey_js__WEBPACK_IMPORTED_MODULE_6__.oQ)));return lists.flat().filter(({members})=>members.
length>0)})}async function listsIn(path,{facts}){const{env:variables=[],documents}=await facts.get("data",path);const partyOf=(id2,service)=>{const own=variables.
filter(each=>each.service===service);const members=own.map(({name,span})=>({name,path,line:span.line}));const symbol=service??node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path);return{path,symbol,line:members[0]?.line??1,component:(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_5__.Cv)(id2,path),members}};const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path);if(!COMPOSE_FILE.test(path)){const role=(0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_2__.H)(path)==="dockerfile"?"image":(0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_2__.
t)(path)?"example":"settings";return[{...partyOf("env"),role,home:folder,side:{label:"env",paths:[path],env:true}}]}return(0,_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)((0,_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(documents[0],"services")).map(({key,value})=>{const build=(0,_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(value,"build");const context=(0,_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)(build)??(0,_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)((0,
_extract_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(build,"context"))??".";return{...partyOf("compose",key),role:build?"settings":"image",home:build?(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.
mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,context)):".",side:{label:"compose",paths:[path],pointer:(0,_extract_data_pointer_js__WEBPACK_IMPORTED_MODULE_3__.
pointerTo)(["services",key,"environment"])}}})}async function readOutsideCode(survey,withCompose){const files=survey.paths.filter(path=>INTERPOLATES.test(path)&&
(withCompose||!COMPOSE_FILE.test(path)));return new Set([...(await survey.scan(files,interpolatedNames)).values()].flat())}function interpolatedNames(text){return[
...text.matchAll(/(?:\$\{?|env\(["'])([A-Z][A-Z\d_]+)/g)].map(([,name])=>name)}}),47744:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{candidatesOf:()=>candidatesOf});var find=__webpack_require__(36973);var routes_scan=__webpack_require__(
97894);var collections=__webpack_require__(87434);var seam=__webpack_require__(27977);var components=__webpack_require__(76400);var source_file=__webpack_require__(
63871);var globs=__webpack_require__(16851);var hand_written=__webpack_require__(15403);;const USUAL_TESTS={go:["*_test.go"],ts:["*.test.*","*.spec.*"],tsx:["*.\
test.*","*.spec.*"],js:["*.test.*","*.spec.*"],py:["*/test_*","*/tests/*"]};const MOST_FOLDERS=3;const literal=path=>path.replace(/[*?[\]{}]/g,"[$&]");async function globsFor(files,survey){
const list=await survey.tree.files();const extensions=(0,collections.Z$)(files.map(source_file.je));const name=extensions.length===1?`*.${extensions[0]}`:`*.{${extensions.
join(",")}}`;const submodules=await submodulesOf(survey);const scopes=scopesOf(files,commonFolder(files),submodules);const paths2=scopes.map(({folder,isDeep})=>`${literal(
folder)}${isDeep?"**/":""}${name}`);const wanted=new Set(files);const reached=scopes.flatMap(({folder,isDeep})=>list.under(folder).filter(path=>isDeep||!path.includes(
"/",folder.length)));const isSafe=pattern2=>!files.some(path=>(0,globs.RF)(path,[pattern2]));const exclude=(0,collections.Z$)(extensions.flatMap(each=>USUAL_TESTS[each]??
[])).filter(isSafe);for(const path of reached.filter(each=>extensions.includes((0,source_file.je)(each))&&!wanted.has(each))){if((0,globs.RF)(path,exclude))continue;
const patterns=[(0,hand_written.xc)(path)??[],foldersAbove(path).map(folder=>`${literal(folder)}*`)].flat();exclude.push(patterns.find(pattern2=>(0,globs.RF)(path,
[pattern2])&&isSafe(pattern2))??literal(path))}return exclude.length>0?{paths:paths2,exclude}:{paths:paths2}}function scopesOf(files,folder,submodules){const below=(0,
collections.$z)(files,path=>path.slice(0,path.indexOf("/",folder.length)+1));const hasOwn=below.delete("");const isWhole=folder!==""||below.size>MOST_FOLDERS;if(isWhole&&
!submodules.some(path=>path.startsWith(folder)))return[{folder,isDeep:true}];return[...hasOwn?[{folder,isDeep:false}]:[],...(0,collections.Z$)(below.keys()).flatMap(
each=>scopesOf(below.get(each),each,submodules))]}async function submodulesOf(survey){const{gaps}=await survey.tree.files();const declared=await survey.scan([".\
gitmodules"],submodulePaths);return[...gaps.filter(({cause})=>cause==="submodule").map(({path})=>path),...[...declared.values()].flat()]}function submodulePaths(text){
return[...text.matchAll(/^\s*path *= *(.*\S)/gm)].map(([,path])=>path)}function commonFolder(paths2){return foldersAbove(paths2[0]??"").findLast(folder=>paths2.
every(path=>path.startsWith(folder)))??""}function foldersAbove(path){return[...path.matchAll(/\//g)].map(({index})=>path.slice(0,index+1))}var mod=__webpack_require__(
21916);var match=__webpack_require__(81138);var pattern=__webpack_require__(27825);var paths=__webpack_require__(16848);;const MOST_BASES=6;const API_START=/^\/(?:api|backend)(?=\/)/;
function servedBy({matched}){return matched.filter(({route})=>route).map(({call})=>call)}function bestPairing(server,client,made){const starts=server.routes.flatMap(
({path})=>{const segments=(0,pattern.OD)(/^[\w./-]*\//.exec(path)?.[0]??"").slice(0,3);return segments.map((_,index)=>`/${segments.slice(0,index+1).join("/")}`)});
const common=[...(0,collections.$z)(starts,start=>start).values()].sort((a,b)=>b.length-a.length).slice(0,MOST_BASES);const spelled=({matched})=>matched.filter(
({call,route})=>route&&(0,pattern.OD)(call.path).some(each=>(0,pattern.c$)(each)&&(0,pattern.OD)(route.path).includes(each))).length;const proxied=[...(0,collections.
$z)(made,({path})=>API_START.exec(path)?.[0])].flatMap(([start,calls2])=>start&&calls2.length*4>=made.length?[pairingOf(behind(server,start),client,made)]:[]);return[
void 0,...common.map(([start])=>start)].map(base=>pairingOf(server,client,made,base)).concat(proxied).reduce((best,each)=>spelled(each)>spelled(best)*1.2?each:best)}
function pairingOf(server,client,made,base){return{server,client,base,matched:(0,match.f)(made,server.routes,{client:base,server:server.base})}}function behind(server,base){
if(!base)return server;const routes=server.routes.map(route=>`${route.path}/`.startsWith(`${base}/`)?route:{...route,path:(0,paths.HS)([base,route.path])});return{
...server,routes,base}}function routeMember({method,path,file,line}){return{name:`${method} ${path}`,path:file,line}}function callMember({call,path,route}){return{
name:`${call.method} ${path}`,path:call.file,line:call.line,servedBy:route&&routeMember(route)}}function differenceOf(unserved,pairing,others){const{path}=unserved;
const nearest=unserved.nearest();const edits=nearest?(0,mod.Io)(path,nearest.path.replace(/\{[^{}]*\}/g,"{}")):Infinity;const twin=nearest&&edits<=path.length/3?
{...routeMember(nearest),close:edits<=1}:void 0;const excuse=excuseFor(unserved,pairing,others,twin);return{...callMember(unserved),holder:"consumer",suspect:excuse===
void 0,twin,excuse}}function excuseFor({call,path},pairing,others,twin){const{routes,unscannable}=pairing.server;const other=others.find(each=>servedBy(each).includes(
call));if(other)return{reason:`Served by ${other.server.component.id}.`,isProvided:true};if(twin?.close)return void 0;const mayFollowId=call.hasUnknownBase&&routes.
some(route=>route.path.endsWith(`}${call.path}`));if(mayFollowId||path.startsWith("/{}"))return{reason:"The start of its path is only known at run time."};if(unscannable.
length*10>routes.length)return{reason:"It may be served by a route that cannot be resolved.",isProvided:true};const first=(0,pattern.OD)(call.path)[0];const alike=routes.
filter(({path:path2})=>(0,pattern.OD)(path2)[0]===first).length;if(alike===0&&call.hasUnknownBase&&isServedWithoutStart(call,pairing))return{reason:`Served once\
 a proxy has taken /${first} off.`};if(call.isTemplate&&!twin&&alike*3<routes.length)return{reason:"No request is made; it may be a page."};const isAmongServed=servedBy(
pairing).some(({file,via})=>file===call.file||via.some(each=>call.via.includes(each)));return alike>0||isAmongServed&&!call.isTemplate?void 0:{reason:"No route \
starts like it, so it goes to another server."}}function isServedWithoutStart(call,{server}){const rest={...call,path:`/${(0,pattern.OD)(call.path).slice(1).join(
"/")}`,ids:[]};return(0,match.f)([rest],server.routes).some(({route})=>route)};const ABOUT_ROUTES=/[rR]outer|\bmux\b|Mapping\b|Blueprint|["'`]\/[\w{:*<]|\.(?:GET|POST|PUT|PATCH|DELETE|Group|route)\(/;
const ABOUT_CALLS=/['"`}]\/[\w$%{]|\}\w+\/|fetch\(|axios|\bky\b|\.(?:get|post|put|patch|delete)\s*[(<]/;const MAKES_REQUESTS=/http\.(?:NewRequest|Get|Post)|\bimport (?:requests|httpx|aiohttp)\b|\bfrom (?:requests|httpx) import/;
const calls={find:survey=>survey.once(calls,()=>findAll(survey)),async follow(before,survey){const[owner,consumer]=before.parties;const server=(await serversOf(
survey)).find(({component})=>component.id===owner.component.id);const client=survey.components.find(({id:id2})=>id2===consumer.component.id);if(!server||!client||
server.routes.length*2<owner.members.length)return void 0;const fresh=(await calls.find(survey)).find(({id:id2})=>id2===before.id);if(fresh)return fresh;const guard=before.
guard;const made=await callsOf(client,survey);const pairing=pairingOf(behind(server,guard.server.base),client,made,guard.client.base);return pairing.matched.length>
0?candidateOf(pairing,[],survey):void 0}};async function findAll(survey){const servers=await serversOf(survey);const candidates=[];for(const client of servers.length>
0?survey.components:[]){if(client.family!=="js"&&!await isCaller(client,servers,survey))continue;survey.progress(`Reading the calls of ${client.id}`);const made=await callsOf(
client,survey);const pairings=servers.filter(({component})=>component!==client||client.family==="js").map(server=>bestPairing(server,client,made)).filter(pairing=>servedBy(
pairing).length>0&&(pairing.server.component!==client||callsItself(pairing))).sort((a,b)=>servedBy(b).length-servedBy(a).length);for(const[index,pairing]of pairings.
entries()){const taken=new Set(pairings.slice(0,index).flatMap(servedBy));if(index>0&&servedBy(pairing).filter(call=>!taken.has(call)).length<2)continue;const candidate=await candidateOf(
pairing,pairings.filter(other=>other!==pairing),survey);if(candidate.confidence>0)candidates.push(candidate)}}return candidates}function callsItself(pairing){const requests=pairing.
matched.filter(({call})=>!call.isTemplate);return!pairing.base&&requests.filter(({route})=>route).length*2>requests.length}function serversOf(survey){return survey.
once(serversOf,async()=>{const servers=[];for(const component of survey.components){const from=await survey.having(component.files,ABOUT_ROUTES);if(from.length===
0)continue;survey.progress(`Reading the routes of ${component.id}`);const scan=await survey.derive("routes",from,async()=>({value:await(0,routes_scan.scanRoutes)(
survey.facts,component.files),used:[]}));if(scan.routes.length>0)servers.push({...scan,component})}return servers})}async function isCaller(component,servers,survey){
if(servers.every(server=>server.component===component))return false;return(await survey.having(component.files,MAKES_REQUESTS)).length>0}async function callsOf({
files},survey){return survey.derive("calls",await survey.having(files,ABOUT_CALLS),async()=>{const{calls:value}=await(0,find.findCalls)(survey.facts,files);return{
value,used:(0,collections.Am)(value.flatMap(({file,via})=>[file,...via]))}})}async function candidateOf(pairing,others,survey){const{server,client,base,matched}=pairing;
const items=(0,collections.pD)(matched.toSorted((a,b)=>Number(!b.route)-Number(!a.route)),each=>callMember(each).name);const differences=items.filter(({route})=>!route).
map(each=>differenceOf(each,pairing,others));const served=items.length-differences.length;const share=served/(served+differences.filter(({suspect})=>suspect).length);
const isMain=served*2>=items.length&&(matched.some(({call,route})=>route&&!call.isTemplate)||matched.length*2>=(await callsOf(client,survey)).length);const isConfident=share>=
.75&&isMain&&(served>=2||served===items.length);const allow=differences.flatMap(({name,excuse})=>excuse?[{item:name,reason:excuse.reason}]:[]);return{id:`calls:${server.
component.id}:${client.id}`,kind:"calls",confidence:isConfident?.8+.19*share*Math.min(1,served/5):served>=3&&share>=.4&&served*20>=items.length?.4+.35*share:0,why:`${server.
component.id} serves ${served} of the ${items.length} calls that ${client.id} makes`,parties:[(0,seam.Ob)(server.component,"routes",server.routes.map(routeMember)),
(0,seam.Ob)(client,"calls",matched.map(callMember))],differences,guard:{id:(0,components._c)(`${client.id} ${server.component.id} calls`),name:`The calls of ${client.
id} to ${server.component.id}`,server:{label:server.component.id,...await globsFor(server.component.files,survey),...server.base&&{base:server.base}},client:{label:client.
id,...await globsFor(client.files,survey),...base&&{base}},...allow.length>0&&{allow}}}}var regex=__webpack_require__(53662);var text_case=__webpack_require__(42727);
;const MOST_PAIRS=1e4;function bare(name){return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")||name}function likeness(a,b){const[short,long]=[bare(a),bare(b)].
sort((x,y)=>x.length-y.length);if(short===long)return 3;if(short.replace(/\d/g,"")===long.replace(/\d/g,""))return 0;if(short.length>=4&&long.length-short.length<=
1&&((0,mod.Io)(short,long)===1||isSwap(short,long))){return short[0]===long[0]?2:0}const[few,many]=[(0,text_case.Z9)(a),(0,text_case.Z9)(b)].sort((x,y)=>x.length-
y.length);const oneWordMore=many.length===few.length+1&&few.every(word=>many.includes(word));return short.length>=4&&(oneWordMore||few.length===many.length&&long.
startsWith(short))?1:0}function isSwap(a,b){const at=[...a].findIndex((letter,index)=>letter!==b[index]);return a===b.slice(0,at)+b[at+1]+b[at]+b.slice(at+2)}function onlyIn(these,others){
const names=new Set(others.map(({name})=>name));return(0,collections.pD)(these.filter(({name})=>!names.has(name)),({name})=>name)}function differencesOf(owner,consumer,judge={}){
const{excuse,alike=(a,b)=>likeness(a.name,b.name)}=judge;const[ours,theirs]=[onlyIn(owner,consumer),onlyIn(consumer,owner)];const pairs=(ours.length*theirs.length>
MOST_PAIRS?[]:ours).flatMap(a=>theirs.map(b=>({a,b,score:alike(a,b)}))).filter(({b,score})=>score>1||score===1&&!excuse?.(b)).sort((x,y)=>y.score-x.score);const twins=new Map;
for(const{a,b,score}of pairs){if(twins.has(a)||twins.has(b))continue;twins.set(a,{...placed(b),close:score>1}).set(b,{...placed(a),close:score>1})}return[...theirs.
map(member=>{const twin=twins.get(member);const why=twin?void 0:excuse?.(member);return{...placed(member),holder:"consumer",suspect:!why,twin,excuse:why}}),...ours.
map(member=>{return{...placed(member),holder:"owner",suspect:twins.has(member),twin:twins.get(member)}})]}function placed({name,path,line}){return{name,path,line}}
function relationOf(differences,ownerMayGrow=false){const isSubset=ownerMayGrow||differences.some(({holder,suspect})=>holder==="owner"&&!suspect);const allow=differences.
flatMap(({name,excuse})=>excuse?[{item:name,side:"right",reason:excuse.reason}]:[]);return{...isSubset&&{mode:"right-subset"},...allow.length>0&&{allow}}}function coverageOf(owner,consumer){
const total=new Set(consumer.members.map(({name})=>name)).size;return[total-onlyIn(consumer.members,owner.members).length,total]};const COMMENT=String.raw`(?<![:"'])//.*|(?<![\w*"'/])/\*[\s\S]*?\*/`;
function firstArgumentOf(callee,name=String.raw`[\w:./-]+`){return String.raw`${COMMENT}|${callee}\s*(?:<[^()]*>)?\(\s*["'\x60](${name})["'\x60]`}const PROTOCOLS=[
{noun:"commands",verbs:["registers","sends"],owner:{families:["rust"],symbol:"generate_handler",mark:/\b(?:generate_handler|collect_commands)!/,within:String.raw`(?:generate_handler|collect_commands)!\s*\[((?:[^\[\]]|\[[^\[\]]*\])*)\]`,
regex:String.raw`${COMMENT}|#!?\[.*?\]|::<.*?>|(\w+)\b(?!::\w)`},consumer:{families:["js"],symbol:"invoke",mark:/["'`]\w+["'`]/,regex:firstArgumentOf(String.raw`\binvoke`,
String.raw`\w+`)},callee:"invoke"},{noun:"events",verbs:["emits","listens to"],owner:{families:["rust"],symbol:"emit",mark:/\.emit(?:_all|_to)?\(/,regex:String.
raw`${COMMENT}|\.emit(?:(?:_all)?\(|_to\([^,]+,)\s*"([\w:./-]+)"`},consumer:{families:["js"],symbol:"listen",mark:/\blisten\s*[<(]/,regex:firstArgumentOf(String.
raw`\blisten`,String.raw`(?!(?:tauri|log|deep-link|store):)[\w:./-]+`)}},{noun:"events",verbs:["handles","sends"],owner:{families:["python"],symbol:"on",mark:/^\s*@(?:sio|socketio)\.(?:on|event)\b/m,
regex:String.raw`^\s*@(?:sio|socketio)\.(?:on\(\s*["']|event\s+(?:async )?def )([\w:.-]+)`},consumer:socketEmit()},{noun:"events",verbs:["handles","sends"],owner:{
families:["js"],symbol:"socket.on",mark:/\bsocket\.on\(/,regex:firstArgumentOf(String.raw`\bsocket\.on`)},consumer:socketEmit()}];function socketEmit(){const callee=String.
raw`[sS]ocket(?:\(\))?[?!]?\.emit`;return{families:["js"],symbol:"emit",mark:new RegExp(callee),regex:firstArgumentOf(callee)}};const commands={async find(survey){
const candidates=[];for(const protocol of PROTOCOLS){const all=await Promise.all(componentsAt(protocol.owner,survey).map(at=>read(at,protocol.owner,survey)));for(const component of componentsAt(
protocol.consumer,survey)){const owners=all.filter(each=>each.members.length>0&&serves(each.component,component));if(owners.length===0)continue;const consumer=await read(
component,await withWrappers(protocol,owners,component,survey),survey);const owner=owners.toSorted((a,b)=>coverageOf(b,consumer)[0]-coverageOf(a,consumer)[0])[0];
const[shared,total]=coverageOf(owner,consumer);if(shared>0&&shared*2>=total)candidates.push(await commands_candidateOf(protocol,owner,consumer,survey))}}return candidates},
async follow({parties,guard},survey){const protocol=PROTOCOLS.find(({owner:owner2})=>owner2.symbol===parties[0].symbol);const ends=[protocol.owner,{...protocol.
consumer,regex:guard.right.regex}];const[owner,consumer]=await Promise.all(ends.map(async(end,index)=>{const component=survey.components.find(({id:id2})=>id2===
parties[index].component.id);return component&&read(component,end,survey)}));return owner?.members.length&&consumer?.members.length?commands_candidateOf(protocol,
owner,consumer,survey):void 0}};function componentsAt({families},{components:components2}){return components2.filter(({family})=>families.includes(family))}function serves(owner,consumer){
return owner.family!==consumer.family||(0,components.iR)(owner,consumer)&&(0,components.NQ)(owner,consumer)}async function withWrappers(protocol,owners,{files},survey){
const{callee,consumer}=protocol;if(!callee)return consumer;const known=new Set(owners.flatMap(({members})=>members.map(({name})=>name)));const calls2=[...(await survey.
scan(files,callsWithNames)).values()].flat();const wrappers=[...(0,collections.$z)(calls2,([called])=>called)].flatMap(([called,own])=>{const names=(0,collections.
Am)(own.map(([,name])=>name));const served=names.filter(name=>known.has(name)).length;return served>=(called.toLowerCase().includes(callee)?1:3)&&served>=names.
length*.75?[called]:[]});const callees=(0,collections.Z$)([callee,...wrappers]);if(callees.length===1)return consumer;return{...consumer,regex:firstArgumentOf(String.
raw`\b(?:${callees.join("|")})`,String.raw`\w+`)}}function callsWithNames(text){const calls2=text.matchAll(/\b(\w+)(?:<[^()]{1,200}>)?\(\s*["'`](\w+)["'`]/g);return[
...calls2].map(([,callee,name])=>[callee,name])}async function membersAt(files,end,survey){const members=[];for(const path of await survey.having(files,end.mark)){
const found=await survey.derive(end.regex,[path],async()=>{return{value:await(0,regex.n)(path,await survey.tree.source(path),end)??[],used:[]}});members.push(...found.
map(({value,span})=>({name:value,path,line:span.line})))}return members}async function read(component,end,survey){return{...(0,seam.Ob)(component,end.symbol,await membersAt(
component.files,end,survey)),end}}async function providedNames(owner,consumer,survey){const names=owner.end.within?[]:onlyIn(consumer.members,owner.members).map(
({name})=>name);const provided=new Set;const emits=owner.end.symbol==="emit";for(const party of names.length===0?[]:emits?[owner,consumer]:[owner]){for(const path of party.
component.files){const text=await survey.tree.source(path);const strings=party===owner?/["']([\w:./-]+)["']/g:/\bemit\w*\((?:[^,()]+,)??\s*["']([\w:./-]+)["']/g;
for(const[,name]of text.matchAll(strings))if(names.includes(name))provided.add(name)}}return provided}async function commands_candidateOf(protocol,owner,consumer,survey){
const{noun,verbs}=protocol;const[server,client]=[owner.component.id,consumer.component.id];const[shared,total]=coverageOf(owner,consumer);const provided=await providedNames(
owner,consumer,survey);const differences=differencesOf(owner.members,consumer.members,{excuse:({name})=>provided.has(name)?{reason:"Named elsewhere in the code.",
isProvided:true}:void 0,alike:(a,b)=>likeness(a.name,b.name)>1&&!provided.has(b.name)?2:0}).filter(({holder,suspect})=>holder==="consumer"||suspect);const{within,
regex:regex2}=owner.end;const registering=within?{paths:(0,collections.Am)(owner.members.map(({path})=>path)),within}:await globsFor(owner.component.files,survey);
return{id:`calls:${server}/${owner.symbol}:${client}`,kind:"calls",confidence:provided.size*10>total?.7:.7+.29*shared/total,why:`${server} ${verbs[0]} ${shared}\
 of the ${total} ${noun} that ${client} ${verbs[1]}`,parties:[owner,consumer],differences,guard:{id:(0,components._c)(`${client} ${noun}`),name:`The ${noun} tha\
t ${client} ${verbs[1]}`,left:{label:server,...registering,regex:regex2},right:{label:client,...await globsFor(consumer.component.files,survey),regex:consumer.end.
regex},...relationOf(differences,true)}}}var external_node_path_=__webpack_require__(76760);var words=__webpack_require__(71670);var listings=__webpack_require__(
86987);;const ROLE_WORDS=new Set("i t e api dto vo resource response resp res data model external dict type info schema entity json payload interface enum item \
record public read out view base kind value list all raw serializer".split(" "));const COMMON_MEMBERS=new Set(`id name type url title description created update\
d createdat updatedat status value key label data message error code
  text path size count total page limit offset user login avatar avatarurl username password email token enabled version content body start end
  width height x y host port date time index items none default unknown other all auto custom true false on off yes no
  asc desc left right top bottom center small medium large debug info warn warning trace fatal success get post put patch
  delete create update add remove http https string number boolean light dark system`.split(/\s+/));function subjectOf(symbol){const words2=(0,text_case.Z9)(symbol).
map(word=>word.replace(/(?<=..)ies$/,"y").replace(/(?<=ss|us|x)es$|(?<=..[^su])s$/,""));const subject=words2.filter(word=>!ROLE_WORDS.has(word));return(0,collections.
Am)(subject.length>0?subject:words2)}function nameMatch(a,b){const[few,many]=a.length<=b.length?[a,b]:[b,a];const shared=few.filter(word=>many.includes(word)).length;
if(shared===many.length||a.join("")===b.join(""))return 1;return shared===few.length||shared>0&&shared*2>=many.length?.5:0}function weightOf(key){return COMMON_MEMBERS.
has(key)||key.length<2?.4:1};const NOT_DATA=/(Props|Emits|Slots|Context|ContextType|ContextValue|Store|Service|Controller|Builder|Exception|Component)$|^Window$/;
const FOR_DISPLAY=/(label|icon|colou?r|text|title|description)s?(_?map)?$|names?_?map$/i;const prepared=new WeakMap;function shapesOf(survey){return survey.once(
shapesOf,async()=>(await(0,listings.V)(survey)).flatMap(({component,listings:listings2})=>{if(!prepared.has(listings2))prepared.set(listings2,listings2.flatMap(
each=>prepare(each,component)??[]));return prepared.get(listings2).map(shape=>({...shape,component}))}))}function prepare(listing,{family}){const{selector,symbol,
items,take,serialised,local}=listing;const{kind}=selector;if(kind==="members"&&listing.group!=="inline-union"&&FOR_DISPLAY.test(symbol))return void 0;if(kind===
"const"||local&&!serialised)return void 0;if(kind==="fields"&&(NOT_DATA.test(symbol.split(".")[0])||!serialised&&(family==="go"||family==="rust"))){return void 0}
if(listing.group==="prefix"&&new Set(items.map(({value})=>value.split("=").at(-1))).size===1)return void 0;const names=items.filter(({callable})=>!callable).map(
({value})=>take==="entries"?value.split("=")[0]:value);if(names.length*2<items.length||!names.some(name=>/\p{L}/u.test(name)))return void 0;return{kind,listing,
keys:new Set(names.map(bare)),subject:subjectOf(symbol)}};const PLACEHOLDER=/^(|all|any|none|unknown|unspecified|default|invalid|unset|auto|other|custom)(=-?\d+)?$/i;
const SENTINEL=/(count|max|last|num|size|bits|mask)=\d+$/;const VIEW_STATE=/^(is)?(selected|checked|expanded|collapsed|loading|fetching|saving|deleting|editing|dirty)$/;
const ASSIGNMENT=/(\w+)(?:\.value|\])?!?\.(\w+) *(?:\?\?|\|\|)?=(?![=>])|\.\.\.(\w+),((?:\s*\w+(?::[^\n,{}]*)?,?){1,6})/g;async function excusesFor(owner,consumer,survey){
const own=onlyIn(consumer.members,owner.members).filter(({item})=>!item.callable);const who=consumer.shape.component.id;const shared=consumer.shape.keys.size-own.
length;const isWider=own.length>Math.max(3,shared/2);if(consumer.shape.kind==="members"){return({name})=>{if(PLACEHOLDER.test(name)||SENTINEL.test(name))return{
reason:`A placeholder of ${who}'s own.`};return isWider?{reason:`One of many members that ${who} adds.`}:void 0}}const assigned=own.length>0?await assignedFields(
own,consumer.shape,survey):new Set;const extended=own.length>0?await extensionsOf(owner.shape,survey):[];const attributes=own.length>0?await attributesOf(owner.
shape,survey):new Set;const isSnake=owner.members.some(({name})=>/[a-z]_[a-z]/.test(name));const hasCamel=owner.members.some(({name})=>/[a-z][A-Z]/.test(name));
return({name,item})=>{if(item.callable)return{reason:"A function, which never goes on the wire."};if(assigned.has(name))return{reason:`Set by ${who} itself.`};if(attributes.
has(bare(name)))return{reason:"The owner has it as an attribute that is no field."};if(VIEW_STATE.test(bare(name)))return{reason:`State of ${who}'s view.`};if(/^[_$]/.
test(name)||isSnake&&!hasCamel&&/[a-z][A-Z]/.test(name)){return{reason:`Not spelled like the wire's names, so ${who}'s own.`}}const extension=extended.find(({keys})=>keys.
has(bare(name)));if(extension)return{reason:`Sent with ${extension.listing.symbol}, which extends the type.`,isProvided:true};return isWider?{reason:`One of man\
y fields that ${who} adds.`}:void 0}}async function assignedFields(fields,shape,survey){const{component,subject,listing}=shape;const byFile=await survey.once(`a\
ssignments ${component.id}`,()=>survey.scan(component.files,assignmentsIn));const wanted=new Set(fields.map(({name})=>name));const assigned=new Set;for(const[path,
assignments]of byFile){for(const[receiver,field]of assignments.filter(([,name])=>wanted.has(name))){const isTelling=/[a-z][_A-Z]/.test(field)||receiver.length>0&&
nameMatch(receiver,subject)>0;if(isTelling||(await survey.tree.source(path)).includes(listing.symbol))assigned.add(field)}}for(const path of component.family===
"js"?component.files.filter(each=>each!==listing.path):[]){const text=await survey.tree.source(path);if(!text.includes(`: ${listing.symbol}`))continue;for(const name of wanted)
if(text.includes(` ${name}: `)&&!/^[a-z]+$/.test(name))assigned.add(name)}return assigned}function assignmentsIn(text){return[...text.matchAll(ASSIGNMENT)].flatMap(
([,receiver,field,spread,rest])=>{if(receiver)return(0,text_case.Z9)(receiver)[0]==="this"?[]:[[subjectOf(receiver),field]];return[...rest.matchAll(/(?:^|,)\s*(\w+)/g)].
map(([,name])=>[subjectOf(spread),name])})}async function attributesOf({component,listing},{tree}){const text=component.family==="python"?await tree.source(listing.
path):"";const found=text.matchAll(/^\s+(\w+): ClassVar\b|@property\s+def (\w+)/gm);return new Set([...found].map(([,variable,property])=>bare(variable??property)))}
async function extensionsOf(owner,survey){const last=owner.listing.items.at(-1);return(await shapesOf(survey)).filter(({component,listing})=>component===owner.component&&
listing!==owner.listing&&!listing.local&&listing.items.some(({path,span})=>span.start===last.span.start&&path===last.path))};const TIERS=[{name:1,shared:3,evidence:1.2,
ofConsumer:.7,ofOwner:.4,confidence:.88},{name:1,shared:4,evidence:2.5,ofConsumer:.45,ofOwner:.7,confidence:.84},{name:1,shared:4,evidence:2.5,ofConsumer:.8,ofOwner:.15,
confidence:.82},{name:1,shared:3,evidence:2.8,ofConsumer:1,ofOwner:.25,confidence:.8,notForWords:true},{name:1,shared:2,evidence:.8,ofConsumer:1,ofOwner:1,confidence:.8},
{name:1,shared:2,evidence:1.4,ofConsumer:1,ofOwner:.6,confidence:.74},{name:.5,shared:4,evidence:2.5,ofConsumer:.75,ofOwner:.6,confidence:.82},{name:.5,shared:3,
evidence:1.8,ofConsumer:.75,ofOwner:1,confidence:.8},{name:.5,shared:3,evidence:2.4,ofConsumer:1,ofOwner:.6,confidence:.78,notForWords:true},{name:0,shared:5,evidence:4,
ofConsumer:.8,ofOwner:.75,confidence:.78,notForWords:true},{name:0,shared:5,evidence:4,ofConsumer:1,ofOwner:.75,confidence:.78},{name:0,shared:3,evidence:2.8,ofConsumer:1,
ofOwner:1,confidence:.76,notForWords:true},{name:.5,shared:2,evidence:2,ofConsumer:1,ofOwner:1,confidence:.72,notForWords:true},{name:1,shared:2,evidence:1.4,ofConsumer:.5,
ofOwner:.4,confidence:.6},{name:1,shared:2,evidence:.8,ofConsumer:1,ofOwner:.3,confidence:.6},{name:1,shared:3,evidence:2,ofConsumer:.25,ofOwner:.7,confidence:.6},
{name:.5,shared:2,evidence:.8,ofConsumer:1,ofOwner:1,confidence:.5,notForWords:true},{name:.5,shared:3,evidence:2,ofConsumer:.6,ofOwner:.4,confidence:.55},{name:0,
shared:4,evidence:3,ofConsumer:.6,ofOwner:.6,confidence:.5}];const FIT_BONUS=.1;const MOST_LEFT_OVER=8;function matchOf(owner,consumer,sharedKeys){const name=nameMatch(
owner.subject,consumer.subject);if(name===0&&sharedKeys.length<3)return void 0;const isClose=name===1||sharedKeys.length>3||sharedKeys.length===3&&consumer.keys.
size===4;const twins=name>0?twinCount(owner,consumer,isClose?1:2):0;const shared=sharedKeys.length+twins;const evidence=sharedKeys.reduce((sum,key)=>sum+weightOf(
key),twins/2);const[ofConsumer,ofOwner]=[shared/consumer.keys.size,shared/owner.keys.size];const areWords=owner.kind==="members"&&[owner,consumer].some(({listing})=>listing.
take!=="entries");const tier=TIERS.find(each=>(!areWords||!each.notForWords)&&name>=each.name&&shared>=each.shared&&evidence>=each.evidence-1e-9&&ofConsumer>=each.
ofConsumer&&ofOwner>=each.ofOwner);if(!tier)return void 0;const fit=(2*ofConsumer+ofOwner)/3-twins/(2*consumer.keys.size);return{owner,consumer,name,fit,confidence:tier.
confidence+FIT_BONUS*fit}}function twinCount(owner,consumer,leastLikeness){const theirs=[...consumer.keys].filter(key=>!owner.keys.has(key));if(theirs.length===
0||theirs.length>MOST_LEFT_OVER)return 0;const ours=[...owner.keys].filter(key=>!consumer.keys.has(key));return Math.min(ours.length,theirs.filter(key=>ours.some(
other=>likeness(key,other)>=leastLikeness)).length)}var transforms=__webpack_require__(36450);;const CASES=[[["camel"],[]],[["snake"],[]],[["lower"],[]],[["uppe\
r"],[]],[["kebab"],[]],[["snake"],["snake"]],[["lower"],["lower"]]];function membersOf({listing},view){return listing.items.map(item=>{const written=view.take===
"names"?item.name??item.value:item.value;return{name:(0,transforms.pd)(written,view.transform),path:item.path,line:item.span.line,item}})}function exactShare(pair){
return agreeing(pair,{},{})/pair.consumer.listing.items.length}function spellingsOf(pair){const[isOwnerNumbered,isConsumerNumbered]=[pair.owner,pair.consumer].map(
({listing})=>listing.take==="entries");const byNumber=isOwnerNumbered&&isConsumerNumbered&&exactShare(pair)>=.3;const owner=isOwnerNumbered&&!byNumber?byName(pair.
owner):{};const consumer=isConsumerNumbered&&!byNumber?byName(pair.consumer):{};const plain={owner,consumer,gain:0};const agreed=agreeing(pair,owner,consumer);let best=plain;
for(const[ours,theirs]of byNumber||agreed===pair.consumer.keys.size?[]:CASES){const views={owner:withCase(owner,ours),consumer:withCase(consumer,theirs)};const gain=agreeing(
pair,views.owner,views.consumer)-agreed;if(gain>best.gain*1.25)best={...views,gain}}return{plain,best}}function isConsistent(pair,{plain,best}){const theirs=new Set(
membersOf(pair.consumer,plain.consumer).map(({name})=>name));const converted=membersOf(pair.owner,best.owner);const unconverted=membersOf(pair.owner,plain.owner).
filter(({name})=>theirs.has(name));const isMultiword=name=>/.[A-Z_-]/.test(name);return!unconverted.some(({name,item})=>{return converted.find(each=>each.item===
item).name!==name||best.consumer.transform&&isMultiword(name)})}function byName({listing}){const names=listing.items.map(({name})=>name);const rest=listing.items[0].
value.split("=")[0];const letters=[...names[0].matchAll(/[\p{L}\p{N}]/gu)];const prefix=names[0].slice(0,letters.at(-[...rest].length)?.index??0);return{take:"n\
ames",...prefix&&{transform:[transforms.Gh+prefix]}}}function withCase(view,cases){return cases.length>0?{...view,transform:[...view.transform??[],...cases]}:view}
function agreeing(pair,owner,consumer){const ours=new Set(membersOf(pair.owner,owner).map(({name})=>name));return membersOf(pair.consumer,consumer).filter(({name})=>ours.
has(name)).length};const MOST_HOLDERS=150;const DOUBT=.2;const LEAST_CONFIDENCE=.45;const WIRE_NAME=/(Dto|DTO|Resource|Response|External|Out|Public|Read|VO|Json|JSON)$/;
const WIRE_FOLDER=/[/.](api|dtos?|rest|schemas?|serializers?|contracts?)[/.]/i;function pairShapes(shapes2){const offers=[...(0,collections.$z)(shapes2,({kind})=>kind).
values()].flatMap(offersAmong);const clear=offers.map(rivals=>bestOf(rivals,new Map)).filter(({confidence})=>confidence>=seam.fq);const owning=new Map([...(0,collections.
$z)(clear,folderPair)].map(([key,{length}])=>[key,length]));return withDoubts(offers.map(rivals=>bestOf(rivals,owning))).filter(each=>each.confidence>=LEAST_CONFIDENCE)}
function offersAmong(shapes2){const holders=new Map;for(const shape of shapes2)for(const key of shape.keys)(0,collections.kY)(holders,key,()=>[]).push(shape);const namesakes=(0,
collections.$z)(shapes2,({subject})=>subject.join(""));return shapes2.flatMap(consumer=>{const keys=[...consumer.keys];const lists=[...keys.map(key=>holders.get(
key)),namesakes.get(consumer.subject.join(""))];const owners=new Set;for(const list of lists.filter(({length})=>length<=MOST_HOLDERS)){for(const owner of list)if((0,
components.iR)(owner.component,consumer.component))owners.add(owner)}const matches=[...owners].flatMap(owner=>{const shared=keys.filter(key=>owner.keys.has(key));
const match2=shared.length>1?matchOf(owner,consumer,shared):void 0;return match2&&isPlausible(match2)?[match2]:[]});return matches.length>0?[matches]:[]})}function isPlausible({
owner,consumer,name,fit}){const{family}=owner.component;if((0,components.NQ)(owner.component,consumer.component))return family!==consumer.component.family||name>
0;const sharesBuild=family==="jvm"||family==="dotnet"||family==="rust";return!sharesBuild&&name===1&&fit>=.9&&consumer.keys.size>=3}function folderPair({owner,consumer}){
return`${consumer.component.id} ${external_node_path_.posix.dirname(owner.listing.path)}`}function bestOf(rivals,owning){const merit=match2=>{const{listing,component}=match2.
owner;const isForWire=WIRE_NAME.test(listing.symbol)||WIRE_FOLDER.test(listing.path);return match2.confidence+.4*match2.fit+.1*match2.name+.1*exactShare(match2)+
.04*component.rank+(isForWire?.08:0)+.002*Math.min(Number(/[/._]v(\d+)\//i.exec(listing.path)?.[1]??0),20)+.01*Math.min(owning.get(folderPair(match2))??0,5)-(listing.
local||listing.group==="prefix"||listing.group==="list"?.03:0)};const[best]=rivals.map(match2=>({match:match2,merit:merit(match2)})).sort((a,b)=>b.merit-a.merit);
return{...best.match,rivals:rivals.map(({owner})=>owner)}}function withDoubts(matches){const mirrors=new Set(matches.filter(({confidence})=>confidence>=seam.fq).
map(({consumer})=>consumer));const byOwner=(0,collections.$z)(matches,({owner})=>owner);return matches.map(match2=>{const{owner,consumer,name,fit}=match2;const isSecond=byOwner.
get(owner).some(other=>other.consumer.component===consumer.component&&other.fit>fit&&other.name>=name);const areBothClients=owner.component.isClient&&consumer.component.
isClient;const doubts=[isSecond&&name<1,mirrors.has(owner),areBothClients].filter(Boolean).length;return{...match2,confidence:match2.confidence-DOUBT*doubts}})}
;const shapes={find:survey=>survey.once(shapes,()=>shapes_findAll(survey)),async follow(before,survey){const bySymbol=await survey.once(locate,async()=>(0,collections.
$z)(await shapesOf(survey),({listing})=>listing.symbol));const[owner,consumer]=before.parties.map(party=>locate(party,before.kind,bySymbol.get(party.symbol)));const{
left,right}=before.guard;const isAt=(party,shape)=>party?.path===shape?.listing.path&&party?.symbol===shape?.listing.symbol;const fresh=(await shapes.find(survey)).
filter(({kind})=>kind===before.kind);if(!owner||!consumer){const isHeir=({parties,confidence})=>confidence>=seam.fq&&parties.every((party,index)=>{const shape=[
owner,consumer][index];return shape?isAt(party,shape):party.path===before.parties[index].path});const heirs=owner??consumer?fresh.filter(isHeir):[];return heirs.
length===1?heirs[0]:void 0}const spelling={owner:viewOf(left),consumer:viewOf(right),gain:0};const same=await shapes_candidateOf({owner,consumer,name:1,confidence:before.
confidence},spelling,survey);const other=fresh.find(({parties})=>isAt(parties[1],consumer)&&!isAt(parties[0],owner));return other&&takesOver(other,same,before)?
other:same}};function takesOver(other,same,before){const lacking=({differences})=>differences.filter(({holder})=>holder==="consumer");const mended=onlyIn(lacking(
same),lacking(other));const{component,path,symbol}=other.parties[0];const isNew=!before.rivals?.includes(`${path}#${symbol}`);const counted=isNew?mended:onlyIn(
mended,before.parties[1].members);return counted.length>0&&component.rank>=same.parties[0].component.rank}async function shapes_findAll(survey){const matches=pairShapes(
await shapesOf(survey)).map(match2=>({match:match2,...spellingsOf(match2)}));const styleOf=({match:match2,best})=>[match2.owner.component.id,match2.consumer.component.
id,match2.owner.kind,best.owner.transform?.at(-1)].join();const habits=(0,collections.$z)(matches.filter(each=>each.best.gain>1&&each.match.confidence>=seam.fq),
styleOf);const candidates=[];for(const each of matches){const{match:match2,plain,best}=each;const converts=best.gain>1||best.gain===1&&(habits.has(styleOf(each))||
plain.owner.take==="names");const isConverted=converts&&(match2.owner.component.family==="dotnet"||isConsistent(match2,each));const candidate=await shapes_candidateOf(
match2,isConverted?best:plain,survey);candidates.push(isUnsure(match2,candidate,isConverted,plain)?{...candidate,confidence:candidate.confidence-DOUBT}:candidate)}
const placeOf=({members})=>members.map(({path,line})=>`${path}:${line}`).join();candidates.sort((a,b)=>b.confidence-a.confidence);return(0,collections.pD)(candidates,
({kind,parties})=>kind+parties.map(placeOf).join())}function isUnsure(match2,{differences},isConverted,plain){const{owner,consumer,name}=match2;const{family}=owner.
component;if(owner.kind==="fields"&&[family,consumer.component.family].includes("c"))return true;if(family!=="dotnet"&&(plain.owner.take??plain.consumer.take))return differences.
some(({suspect})=>suspect);return isConverted&&name===0&&(family==="go"||family==="rust")}function locate({path,component},kind,all=[]){const namesakes=all.filter(
shape=>shape.kind===kind);const moved=namesakes.filter(shape=>shape.component.id===component.id);return namesakes.find(({listing})=>listing.path===path)??(moved.
length===1?moved[0]:void 0)}function viewOf({take,transform}){return{...take&&{take},...transform&&{transform}}}async function shapes_candidateOf(pair,spelling,survey){
const{kind}=pair.owner;const owner={shape:pair.owner,members:membersOf(pair.owner,spelling.owner)};const consumer={shape:pair.consumer,members:membersOf(pair.consumer,
spelling.consumer)};const excuse=await excusesFor(owner,consumer,survey);const differences=differencesOf(owner.members,consumer.members,{excuse,alike:kind==="me\
mbers"?alikeMembers:void 0});const parties=[owner,consumer].map(({shape:{listing,component},members})=>{return{path:listing.path,symbol:listing.symbol,line:listing.
span.line,component,members}});const[shared,total]=coverageOf(owner,consumer);const names=["",", and the names are alike",", and so does the name"][pair.name*2];
const converted=spelling.gain>0?` in ${spelling.owner.transform.at(-1)} case`:"";return{id:`${kind}:${parties.map(({component,symbol})=>`${component.id}/${symbol}`).
join(":")}`,kind,confidence:pair.confidence,why:`${shared===total?`all ${total}`:`${shared} of ${total}`} ${kind} agree${converted}${names}`,parties,differences,
rivals:pair.rivals?.map(({listing})=>`${listing.path}#${listing.symbol}`),guard:{id:(0,components._c)(`${pair.consumer.component.id} ${pair.consumer.listing.symbol.
replace(/^I(?=[A-Z][a-z])/,"")} ${kind}`),name:`The ${kind} of ${pair.owner.listing.symbol}`,left:sideFor(pair.owner,spelling.owner),right:sideFor(pair.consumer,
spelling.consumer),...relationOf(differences)}}}function alikeMembers(a,b){const[first,second]=[a,b].map(({name,item})=>bare(/=-?\d+$/.test(name)?name.split("=")[0]:
item.name??""));const isNamesake=first&&second&&(first.endsWith(second)||second.endsWith(first));const like=likeness(a.name,b.name);return Math.max(like,first===
second&&isNamesake?2:0,isNamesake?like+1:0)}function sideFor({listing,component},view){const{selector,symbol,path,context}=listing;return{label:component.id,paths:[
path],[selector.kind]:symbol,...selector.kind==="members"&&selector.take&&{take:selector.take},...view,...context.length>0&&{context}}}var values=__webpack_require__(
54083);var versions=__webpack_require__(86488);;const constants_MOST_HOLDERS=40;const COMMON_VALUE=/^(-?\d{1,2}|[1-9]0*|[1-36]?[05]0+|128|25[56]|512|1024|2048|4096|8192|65536|1048576|86400(000)?|0\.\d|[A-Za-z]*|.{0,3})$/;
const STANDARD_VALUE=/^(true|false|null|(application|text|image|audio|video)\/[\w.+-]+|content-type|authorization|utf-?8|localhost|127\.0\.0\.1|0\.0\.0\.0|\W*|\p{Cc}\[[\d;?]*[a-z])$/iu;
const STANDARD_NAME=/(^|_)(seconds?|minutes?|hours?|days?|ms|millis\w*|bytes?)_(per|in)_|^(one_)?(second|minute|hour|day|week|[kmg]i?b)(_|$)/;const KNOB=/^(timeout|interval|delay|retry|retries|attempts|backoff|buffer|chunk|batch|cache|ttl|poll|debounce|page|concurrency|workers)$/;
const CONTRACT=/^(version|protocol|magic|schema|header|cookie)$/;const constants={async find(survey){const listed=new Set((await shapes.find(survey)).filter(({kind,
confidence})=>kind==="members"&&confidence>=seam.fq).flatMap(({parties})=>parties.flatMap(({members})=>members.map(({path,line})=>`${path}:${line}`))));const all=(await constantsOf(
survey)).filter(({path,line,value,words:words2,symbol})=>{const isStandard=STANDARD_VALUE.test(value)||STANDARD_NAME.test(words2.join("_"));return!isStandard&&!listed.
has(`${path}:${line}`)&&!(0,versions.O9)(symbol,value)});const agreeing2=[...(0,collections.$z)(all,({value})=>value).values()].flatMap(withOneValue);const paired=new Set(
agreeing2.flatMap(({parties})=>parties));const namesakes=[...(0,collections.$z)(all,({words:words2})=>words2.join("_")).values()];return[...agreeing2,...namesakes.
filter(group=>!group.some(each=>paired.has(each))).flatMap(withOneName)]},follow:async(before,survey)=>(0,values.R0)(before,await constantsOf(survey))};function constantsOf(survey){
return survey.once(constantsOf,async()=>(await(0,listings.V)(survey)).flatMap(({component,listings:listings2})=>listings2.flatMap(({selector,symbol,items,context,
local})=>{if(selector.kind!=="const"||local||items.some(({value})=>value!==items[0].value))return[];const point={const:symbol,...context.length>0&&{context}};return[
{...(0,values.uT)(items[0],symbol,component,point),words:(0,text_case.Z9)(symbol.split(".").at(-1))}]})))}function withOneValue(holders){if(holders.length<2)return[];
const groups=holders.length>constants_MOST_HOLDERS?(0,collections.$z)(holders,({words:words2})=>words2.slice(-2).join()).values():[holders];return[...groups].flatMap(
group=>{const links=group.flatMap(owner=>group.map(consumer=>({owner,consumer}))).filter(({owner,consumer})=>(0,components.iR)(owner.component,consumer.component)).
map(link=>({...link,confidence:confidenceOf(link.owner,link.consumer)})).filter(({confidence})=>confidence>0).sort((a,b)=>b.confidence-a.confidence||b.owner.component.
rank-a.owner.component.rank||kinship(b)-kinship(a));const best=(0,collections.pD)(links,({consumer})=>consumer);const followers=new Set(best.map(({consumer})=>consumer));
return[...(0,collections.$z)(best,({owner})=>owner)].filter(([owner])=>!followers.has(owner)).map(([owner,all])=>{const sure=all.filter(({confidence})=>confidence>=
Math.min(seam.fq,all[0].confidence));const parties=[owner,...sure.map(({consumer})=>consumer)];return seamOf(parties,all[0].confidence,`constants of like names \
hold ${(0,words.TL)(owner.value,40)}`)})})}function kinship({owner,consumer}){const[ours,theirs]=[owner,consumer].map(({path,symbol})=>(0,text_case.Z9)(`${external_node_path_.
posix.parse(path).name} ${symbol}`));return(0,collections.Am)(ours).filter(word=>theirs.includes(word)).length}function confidenceOf(owner,consumer){const[few,many]=[
owner.words,consumer.words].sort((a,b)=>a.length-b.length);const shared=few.filter(word=>many.includes(word)).length;const isSame=few.join("")===many.join("")||
shared===many.length;const isPart=shared===few.length;const isRare=!COMMON_VALUE.test(owner.value);const isLongText=isRare&&/\p{L}/u.test(owner.value)&&owner.value.
length>=6;const isLimit=few.some(word=>word==="max"||word==="min")&&!few.some(word=>/^(retr|attempt)/.test(word));const isKnob=!isLimit&&few.some(word=>KNOB.test(
word));let confidence=0;if(isRare&&(isSame||isPart&&shared>=2))confidence=isSame?.95:.9;else if(isRare&&shared*2>=many.length)confidence=isLongText||shared>=2?.82:
.6;else if(isLongText&&shared>0)confidence=.65;else if(isSame&&shared>=2)confidence=shared>=3||few.some(word=>CONTRACT.test(word))||!isKnob?.85:.6;else if(isPart&&
shared>=3)confidence=.82;const isApart=(0,components.NQ)(owner.component,consumer.component)||isSame&&few.some(word=>CONTRACT.test(word));return confidence&&confidence-
(isApart?0:.2)-(isKnob&&confidence<.9?.1:0)}function withOneName(namesakes){const{words:words2,value}=namesakes[0];const isEachOnce=(0,collections.$z)(namesakes,
({component})=>component.family).size===namesakes.length;if(namesakes.length<2||!isEachOnce||words2.length<2||!words2.some(word=>CONTRACT.test(word)))return[];const formOf=text=>text.
replace(/\d+/g,"0").replace(/\p{L}+/gu,"a");if(namesakes.some(each=>formOf(each.value)!==formOf(value)))return[];const parties=namesakes.toSorted((a,b)=>(0,components.
iR)(a.component,b.component)?-1:1);return[seamOf(parties,seam.fq,"constants of one name in different languages")]}function seamOf(parties,confidence,why){const{
component,symbol,words:words2}=parties[0];const guard={id:(0,components._c)(words2.join("-")),name:symbol};return(0,values._S)({id:`value:${component.id}/${symbol}`,
confidence,why},guard,parties)}var extract_select=__webpack_require__(39649);var positions=__webpack_require__(60371);var survey_survey=__webpack_require__(73582);
var env_lists=__webpack_require__(58678);;const MAY_NAME_VARIABLE=/env|Env|ENV|["'`][A-Z][A-Z\d]*_[A-Z\d_]+["'`]/;const COMPLETE=.93;const AMBIENT=/^(PATH|HOME|USER(NAME|PROFILE)?|PWD|SHELL|TERM|LANG|TZ|HOSTNAME|TMPDIR|TE?MP|EDITOR|CI|DEBUG|NO_COLOR|FORCE_COLOR|(LOCAL)?APPDATA|(HTTPS?|NO|ALL)_PROXY|MODE|DEV|PROD|SSR|BASE_URL|NEXT_RUNTIME|OUT_DIR|(NODE|XDG|LC|GITHUB|CARGO|RUST|VERCEL|KUBERNETES|ASPNETCORE|DOTNET|JAVA|PYTEST|OTEL|SPRING|UVICORN|GUNICORN|CHOKIDAR|WATCHPACK|npm)_\w+|PYTHON\w+|GO[A-Z]+)$/i;
const env={async find(survey){const lists=await(0,env_lists.tM)(survey);const candidates=[];for(const component of survey.components){const near=lists.filter(list=>(0,
env_lists.HQ)(list,component)&&(list.role!=="image"||list.members.length>2));if(near.length===0)continue;const reader=await readsOf(component,survey);const fitting=near.
map(list=>({...list,follows:isFollower(list,reader)})).filter(list=>env_confidenceOf(list,reader)>0);const merit=list=>coverageOf(list,reader)[0]+(list.role==="\
example"?.5:0);const[example]=fitting.filter(({follows})=>!follows).sort((a,b)=>merit(b)-merit(a));for(const list of fitting.filter(each=>each===example||each.follows)){
candidates.push(await env_candidateOf(list,reader,survey))}}return candidates},async follow({parties},survey){const[outside,code]=parties[0].component.family===
"config"?parties:parties.toReversed();const list=(await(0,env_lists.tM)(survey)).find(({path,symbol})=>path===outside.path&&symbol===outside.symbol);const component=survey.
components.find(({id:id2})=>id2===code.component.id);const reader=list&&component&&await readsOf(component,survey);return reader?.members.length?env_candidateOf(
{...list,follows:code===parties[0]},reader,survey):void 0}};function isFollower(list,reader){const[leading,following]=[false,true].map(follows=>env_confidenceOf(
{...list,follows},reader));return list.role==="example"?leading<seam.fq&&following>leading:leading<COMPLETE}async function readsOf(component,survey){const from=await survey.
having(component.files,MAY_NAME_VARIABLE);const members=await survey.derive("env",from,async()=>{const request={wants:"members",paths:component.files,context:[],
ignoreBases:[]};const found=await(0,extract_select.select)({...request,selector:{kind:"env"}},survey.facts).then(each=>each.found,survey_survey.oQ);return{value:found.
map(({value,path,span})=>({name:value,path,line:span.line})),used:[]}});const read2=new Set(members.map(({name})=>name));const spelledIn=[...await survey.scan(from,
quotedNames)].flatMap(([path,names])=>names.filter(({name})=>read2.has(name)).map(each=>({...each,path})));return{...(0,seam.Ob)(component,"env",members),spelledIn}}
function quotedNames(text){const spanAt=(0,positions.L)(text);const constants2=[...text.matchAll(/= *["'`]([A-Z][A-Z\d_]+)["'`];?$/gm)];return constants2.map(({
1:name,index})=>({name,line:spanAt(index,index).line}))}function env_excuseFor({name},others){if(AMBIENT.test(name))return{reason:"Set by the system or the tool\
chain.",isProvided:true};const plain=/^(.+?)_+FILE$/.exec(name)?.[1];return plain&&others.some(other=>other.name===plain)?{reason:`Gives ${plain} from a file.`}:
void 0}async function excusesForUnread({role},survey){const outside=await(0,env_lists.DX)(survey,role==="example");const code=survey.components.flatMap(({files})=>files);
const spelled=await survey.once(spelledNames,async()=>{return new Set([...(await survey.scan(code,spelledNames)).values()].flat())});return({name})=>{if(outside.
has(name))return{reason:"Read by a script or a configuration file.",isProvided:true};return spelled.has(name)?{reason:"Named elsewhere in the code.",isProvided:true}:
void 0}}function spelledNames(text){return[...text.matchAll(/["']([A-Z][A-Z\d_]+)["']|\benv\.([A-Z][A-Z\d_]+)/g)].map(([,a,b])=>a??b)}async function excusesForUnlisted({
path},{tree}){const words2=new Set((await tree.source(path)).match(/\w+/g));return({name})=>words2.has(name)?{reason:`Explained in ${path}.`}:void 0}function env_confidenceOf(list,reader){
const[owner,consumer]=list.follows?[reader,list]:[list,reader];const[shared,total]=coverageOf(owner,{members:consumer.members.filter(each=>!env_excuseFor(each,owner.
members))});if(shared===1&&list.members.length>10)return 0;const least={example:list.follows?2:1,settings:2,image:3}[list.role];if(shared<least||shared<3&&shared<
total-1)return 0;if(shared/total>=.75&&list.role!=="image")return seam.fq+.15*shared/total;return shared/total>=.2?.5+.25*shared/total:0}async function env_candidateOf(list,reader,survey){
const{id:id2}=reader.component;const code={label:id2,...await globsFor(reader.component.files,survey),env:true};const[owner,consumer]=list.follows?[reader,list]:
[list,reader];const[shared,total]=coverageOf(owner,consumer);const excuse=await(list.follows?excusesForUnread(list,survey):excusesForUnlisted(list,survey));const differences=differencesOf(
owner.members,consumer.members,{excuse:member=>env_excuseFor(member,owner.members)??excuse(member),alike:(a,b)=>likeness(a.name,b.name)>1?2:0}).filter(({holder,
suspect})=>holder==="consumer"||suspect);return{id:`env:${list.path}${list.side.pointer?`/${list.symbol}`:""}:${id2}`,kind:"env",confidence:env_confidenceOf(list,
reader),why:list.follows?`${id2} reads ${shared} of the ${total} variables that ${list.symbol} sets`:`${list.symbol} lists ${shared} of the ${total} variables t\
hat ${id2} reads`,parties:[owner,consumer],differences,guard:{id:(0,components._c)(`${id2} ${list.role==="example"?"":list.symbol} env`),name:`The env variables\
 of ${id2}`,...list.follows?{left:code,right:list.side}:{left:list.side,right:code},...relationOf(differences,true)}}};const READ=[String.raw`\.(?:Query|DefaultQuery|GetQuery|QueryArray|QueryParam|FormValue)\(`,
String.raw`(?:Query\(\)|\bquery)\.(?:Get|Has)\(`,String.raw`\.(?:args|query_params|GET)(?:\.get(?:list)?\(|\[)`,String.raw`@(?:RequestParam|QueryParam)\((?:(?:name|value) *= *)?`,
String.raw`\bFromQuery\(Name *= *|\b(?:form|query):`].join("|");const SENT=String.raw`(?:[?&\x60](?=[\w-]+=(?!=))|[pP]arams\.(?:(?:set|append)\(["']|(?=\w+ = )))([A-Za-z][\w-]*)`;
const SERVER={families:["go","python","jvm","dotnet"],symbol:"parameters",mark:new RegExp(READ),regex:String.raw`${COMMENT}|(?:${READ})["']([\w-]+)`};const CLIENT={
families:["js"],symbol:"query",mark:new RegExp(SENT),regex:`${COMMENT}|${SENT}`};const READ_BY_PAGE=String.raw`(?:[pP]arams\.get\(["']|\broute\.query\.)([\w-]+)`;
const PAGE={families:["js"],symbol:"page",mark:new RegExp(READ_BY_PAGE),regex:READ_BY_PAGE};const parameters={find:survey=>survey.once(parameters,()=>parameters_findAll(
survey)),follow:async({id:id2},survey)=>(await parameters.find(survey)).find(each=>each.id===id2)};async function parameters_findAll(survey){const readers=await filesAt(
SERVER,survey);const senders=readers.length>0?await filesAt(CLIENT,survey):[];const sent=senders.flatMap(({members})=>members);const read2=readers.flatMap(({members})=>members);
const forPages=senders.length>0?(await filesAt(PAGE,survey)).flatMap(({members})=>members):[];const candidates=[];for(const owner of readers){const unsent=onlyIn(
owner.members,sent);const slipsOf=consumer2=>onlyIn(onlyIn(consumer2.members,owner.members).filter(each=>unsent.some(other=>isSlip(other,each))),forPages);const[
consumer]=senders.filter(each=>(coverageOf(owner,each)[0]>1?slipsOf(each):onlyIn(slipsOf(each),read2)).length>0).sort((a,b)=>fitOf(owner,b)-fitOf(owner,a));if(consumer&&
!await spells(consumer,unsent,survey))candidates.push(parameters_candidateOf(owner,consumer,unsent))}return candidates}async function filesAt(end,survey){const parties=[];
for(const component of survey.components.filter(({family})=>end.families.includes(family))){const byFile=(0,collections.$z)(await membersAt(component.files,end,
survey),({path})=>path);parties.push(...[...byFile.values()].map(members=>(0,seam.Ob)(component,end.symbol,members)))}return parties}function isSlip(a,b){const[
first,second]=[a,b].map(({name})=>bare(name).replace(/s$/,""));return first===second&&[a,b].every(({name})=>(0,text_case.Z9)(name).length>1)}function fitOf(owner,consumer){
const[shared,total]=coverageOf(owner,consumer);return shared/(total+onlyIn(owner.members,consumer.members).length)}async function spells({path,members},unsent,{
tree}){const words2=new Set((await tree.source(path)).match(/["'][\w-]+["']|\w+_\w+/g)?.map(each=>each.replace(/["']/g,"")));return unsent.every(each=>words2.has(
each.name)||!members.some(other=>isSlip(each,other)))}function parameters_candidateOf(owner,consumer,unsent){const differences=differencesOf(owner.members,consumer.
members,{excuse:()=>({reason:"It may be meant for another handler, or for a page."}),alike:(a,b)=>unsent.includes(a)&&isSlip(a,b)?2:0}).filter(({holder,suspect})=>holder===
"consumer"||suspect);const[left,right]=[owner,consumer].map(({component,path})=>({label:component.id,paths:[path]}));return{id:`calls:${owner.path}:${consumer.path}`,
kind:"calls",confidence:seam.fq,why:`${consumer.component.id} sends a query parameter that ${owner.component.id} reads under another spelling`,parties:[owner,consumer],
differences,guard:{id:(0,components._c)(`${consumer.component.id} query parameters`),name:`The query parameters of ${consumer.path}`,left:{...left,regex:SERVER.
regex},right:{...right,regex:CLIENT.regex},...relationOf(differences,true)}}};const FINDERS=[shapes,constants,versions.e4,env,commands,calls,parameters];function candidatesOf(survey){
return survey.once(candidatesOf,async()=>{const found=[];for(const finder of FINDERS)found.push(...(await finder.find(survey)).map(candidate=>({finder,candidate})));
return found})}}),54083:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R0:()=>followValue,_S:()=>valueSeam,
uT:()=>valueParty});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function valueParty(found,symbol,component,point){const{path,
value,span}=found;const members=[{name:value,path,line:span.line}];return{path,symbol,line:span.line,component,members,value,point:{side:component.id,path,...point}}}
function valueSeam(seam,guard,parties){const differ=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(parties.map(({value})=>value)).length>1;const differences=parties.
map(({members},index)=>{return{...members[0],holder:index===0?"owner":"consumer",suspect:true}});return{...seam,kind:"value",parties,differences:differ?differences:
[],guard:{...guard,points:parties.map(({point})=>point)}}}function followValue(before,now){const parties=before.parties.flatMap(({path,symbol,component})=>{const namesakes=now.
filter(each=>each.symbol===symbol);const moved=namesakes.filter(each=>each.component.id===component.id);return namesakes.find(each=>each.path===path)??(moved.length===
1?moved:[])});const{id:id2,name}=before.guard;return parties.length>1?valueSeam(before,{id:id2,name},parties):void 0}}),86488:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O9:()=>isReleaseVersion,TD:()=>isVersionFile,e4:()=>versions});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_regex_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53662);var _extract_select_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(39649);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _text_transforms_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(36450);
var _survey_components_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(76400);var _survey_listings_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(86987);
var _values_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(54083);const at=pointer=>({pointer,symbol:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
pointer)});const by=(symbol,regex)=>({regex:regex.source,symbol});const MANIFESTS=[[/^(package|manifest|composer|deno|jsr)\.json$/,at("/version")],[/^tauri\.conf\.json$/,
at("/version"),at("/package/version")],[/^Cargo\.toml$/,at("/package/version"),at("/workspace/package/version")],[/^pyproject\.toml$/,at("/project/version"),at(
"/tool/poetry/version")],[/^Chart\.yaml$/,at("/appVersion")],[/^(pubspec|snapcraft)\.yaml$|^CITATION\.cff$/,at("/version")],[/^setup\.(py|cfg)$/,by("version",/^\s*version\s*=\s*["']?(\d[^"'\s,]*)/)],
[/^meson\.build$/,by("version",/^project\([^)]*?\bversion\s*:\s*'([^']+)'/)],[/^CMakeLists\.txt$/,by("VERSION",/^project\s*\([^)]*?\bVERSION\s+"?([\d.]+)/)],[/^build\.gradle(\.kts)?$/,
by("versionName",/^\s*versionName\s*=?\s*["']([^"'$]+)["']/),by("version",/^\s*version\s*=?\s*["']([^"'$]+)["']/)],[/^pom\.xml$/,by("version",/^(?: {2}|\t)<version>([^<$]+)</),
by("version",/^ {4}<version>([^<$]+)</)],[/^gradle\.properties$/,by("version",/^version\s*=\s*(\S+)/)],[/\.csproj$|^Directory\.Build\.props$/,by("Version",/^\s*<Version(?:Prefix)?>([^<$]+)</)],
[/^(VERSION|version\.txt)$/,by("VERSION",/^v?(\d\S*)$/)]];const VERSION=/^\d+\.\d+(\.\d+)*([-+.]?[A-Za-z][\w.+-]*)?$/;const PLACEHOLDER=/^(0\.0(\.[01])?|0\.1(\.0)?|1\.0(\.0)*)($|[-+])/;
function isReleaseVersion(symbol,value){return/(^|\.)_*((app|sdk|package|cli)_?)?version_*$/i.test(symbol)&&VERSION.test(value.replace(/^v/,""))}function isVersionFile(path){
return readersOf(path).length>0}function readersOf(path){const name=path.slice(path.lastIndexOf("/")+1);const[,...readers]=MANIFESTS.find(([pattern])=>pattern.test(
name))??[];return readers}const versions={async find(survey){const all=await versionsOf(survey);const released=all.filter(({value})=>!PLACEHOLDER.test(value));const groups=[
...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.$z)(released,({value})=>value).values()];const lone=groups.filter(({length})=>length===1).flat();const shared=[
...groups,...firstReleases(all)].filter(({length})=>length>1);return[...shared.map(seamOf),...lone.flatMap(each=>stray(each,groups))]},follow:async(before,survey)=>(0,
_values_js__WEBPACK_IMPORTED_MODULE_8__.R0)(before,await versionsOf(survey))};function versionsOf(survey){return survey.once(versionsOf,async()=>{const parties=[];
for(const path of await survey.open(survey.paths.filter(isVersionFile))){const read=await survey.derive("version",[path],async()=>{return{value:await firstVersion(
path,readersOf(path),survey),used:[]}});if(read)parties.push((0,_values_js__WEBPACK_IMPORTED_MODULE_8__.uT)(read.found,read.symbol,homeOf(path,survey),read.point))}
for(const{component,listings}of await(0,_survey_listings_js__WEBPACK_IMPORTED_MODULE_6__.V)(survey)){for(const{selector,symbol,items,context}of listings){if(selector.
kind!=="const"||items.length>1||context.length>0)continue;const found=items[0];if(!isReleaseVersion(symbol,found.value))continue;const transform=found.value.startsWith(
"v")?[`${_text_transforms_js__WEBPACK_IMPORTED_MODULE_4__.Gh}v`]:void 0;const point={const:symbol,...transform&&{transform}};parties.push((0,_values_js__WEBPACK_IMPORTED_MODULE_8__.
uT)({...found,value:found.value.replace(/^v/,"")},symbol,component,point))}}return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.pD)(parties,({path})=>path)})}
async function firstVersion(path,readers,{facts,tree}){for(const{symbol,...point}of readers){const{pointer,regex}=point;try{const request={wants:"values",paths:[
path],context:[],ignoreBases:[]};const all=pointer?(await(0,_extract_select_js__WEBPACK_IMPORTED_MODULE_2__.select)({...request,selector:{kind:"pointer",pointer}},
facts)).found:await(0,_extract_regex_js__WEBPACK_IMPORTED_MODULE_1__.K)(path,await tree.source(path),{regex});if(all?.length===1&&VERSION.test(all[0].value))return{
found:all[0],symbol,point}}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo))throw error}}return void 0}function homeOf(path,{
components}){const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);const[home]=components.filter(each=>each.folder===folder).sort((a,b)=>b.files.
length-a.files.length);return home??(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_5__.Cv)(folder==="."?"project":(0,_survey_components_js__WEBPACK_IMPORTED_MODULE_5__.
_c)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder)),path)}function firstReleases(all){const first=all.filter(({value})=>PLACEHOLDER.test(value)&&
!value.startsWith("0.0"));const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.$z)(first,({value,component})=>`${value} ${component.id}`);return[...groups.
values()].filter(group=>group.some(({point})=>point.const))}function stray(party,groups){const kind=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(party.
path);const[lead]=groups.filter(group=>group.every(({path})=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)!==kind)).filter(([first,second])=>isNext(
party.value,first.value)||second&&isNext(first.value,party.value)).sort((a,b)=>b.length-a.length);if(!lead)return[];const why=`the versions ${party.value} and ${lead[0].
value} are one release apart`;const seam={id:`value:version:${party.path}`,confidence:.6,why};return[(0,_values_js__WEBPACK_IMPORTED_MODULE_8__._S)(seam,{id:"ve\
rsion",name:"The version"},[...lead,party])]}function isNext(older,newer){const[major=0,minor=0,patch=0]=older.split(".").map(part=>parseInt(part));return[`${major}\
.${minor}.${patch+1}`,`${major}.${minor+1}.0`].includes(newer)}function seamOf(holders){const depthOf=({path:path2})=>path2.split("/").length;const parties=holders.
toSorted((a,b)=>depthOf(a)-depthOf(b));const{value,path}=parties[0];const isMixed=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Am)(parties.map(each=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(each.path))).length>1;const isRound=/^[01]\.\d(\.0)?$/.test(value);const confidence=(isMixed?.92:.7)-(isRound?.1:0);const why=`${parties.length} \
files state the version ${value}`;return(0,_values_js__WEBPACK_IMPORTED_MODULE_8__._S)({id:`value:version:${path}`,confidence,why},{id:"version",name:"The versi\
on"},parties)}}),86987:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V:()=>listingsOf});var collections=__webpack_require__(
87434);var fold=__webpack_require__(97293);var selectors_members=__webpack_require__(54819);var select_const=__webpack_require__(69364);var select_env=__webpack_require__(
20309);var select_fields=__webpack_require__(13482);var select_members=__webpack_require__(9328);var site=__webpack_require__(39541);var selectors_sources=__webpack_require__(
79010);var selectors_take=__webpack_require__(37725);;class Catalog{sources;constructor(sources){this.sources=sources}static async open(store,paths){const sources=new selectors_sources.
jp(store,paths);await sources.openAll();return new Catalog(sources)}get paths(){return this.sources.paths}async listingsOf(path){const source=await this.sources.
open(path);const candidates=[...source.facts.declarations.flatMap(each=>candidatesOf(each,source)),...prefixGroups(source)];const distinct=(0,collections.pD)(candidates,
({kind,symbol})=>`${kind} ${symbol}`);const listings=await(0,fold.lo)(distinct,candidate=>(0,site.CD)(()=>this.resolve(candidate,path)));return listings.filter(
each=>!(each instanceof site.UG)&&each.items.length>0)}async envOf(paths){const query=this.query(paths);return{...await(0,select_env.A)(query),context:contextOf(
query)}}query(paths){return{resolution:new site.jg(this.sources),paths}}async resolve({kind,symbol,declaration,group},path){const query=this.query([path]);const resolved=await RESOLVERS[kind](
query,symbol);const{span,local=false,serialised=false}=declaration;return{...resolved,symbol,path,span,context:contextOf(query),group,local,serialised}}}function contextOf({
resolution,paths}){return(0,collections.Z$)(resolution.used).filter(path=>!paths.includes(path))}const RESOLVERS={const:async(query,name)=>({selector:{kind:"con\
st",name},items:(await(0,select_const.K)(query,name)).found}),async fields(query,name){const items=(await(0,select_fields.X)(query,name)).fields.map(({wire,field,
site:site2})=>{const{span,optional,callable}=field;return{value:wire,path:site2.source.path,span,name:field.name,optional,callable}});return{selector:{kind:"fie\
lds",name},items}},async members(query,name){const{items,definition}=await(0,select_members.Z)(query,name);const byDefault=await(0,site.CD)(()=>(0,selectors_take.
u)(items));const keysOnly=byDefault instanceof site.UG;if(keysOnly&&definition.declaration.value?.kind!=="object")throw byDefault;const{take,values}=keysOnly?await(0,
selectors_take.u)(items,"names"):byDefault;return{selector:{kind:"members",names:[name],...keysOnly&&{take}},items:items.map((item,index)=>({value:values[index],
path:item.site.source.path,span:item.span,name:item.name})),take}}};function candidatesOf(declaration,source){const{name:symbol,type,value}=declaration;const members=group=>({
kind:"members",symbol,declaration,group});if(value){if(value.kind==="unknown")return[];if((0,fold.P3)(declaration))return[members(value.kind==="object"?"object":
"list")];return[{kind:"const",symbol,declaration},...value.kind==="binary"?[members("list")]:[]]}if(!type||type.kind==="other")return[];if(type.kind==="enum")return[
members("enum")];if((0,selectors_members.SQ)({source,declaration}).length>0)return[members("constants")];const fields={kind:"fields",symbol,declaration};if(type.
kind!=="struct")return[fields,members(source.language.importsFolders?"constants":"union")];const inline=type.fields.flatMap(field=>{const inner={symbol:`${symbol}\
.${field.name}`,declaration:{...declaration,span:field.span}};if(holds(field.type,"struct"))return[{...inner,kind:"fields"}];return holds(field.type,"literal")?
[{...inner,kind:"members",group:"inline-union"}]:[]});return[fields,...inline]}function holds(type,kind){if(type?.kind==="union")return type.of.some(part=>holds(
part,kind));if(type?.kind==="array")return holds(type.of,kind);return type?.kind===kind&&!(type.kind==="literal"&&type.value.kind==="word")}function prefixGroups({
facts}){const loose=facts.declarations.filter(each=>each.value&&each.value.kind!=="unknown"&&!each.local&&!each.memberOf&&!(0,fold.P3)(each));const starts=loose.
flatMap(declaration=>{const name=(0,site.S_)(declaration.name);const owner=(0,site.bf)(declaration.name);return[...name.matchAll(/(?<=[^_]_)(?=[^_])|(?<=[a-z\d])(?=[A-Z][a-z]|[A-Z]{2})(?<![A-Z]\d+)/g)].
map(({index})=>({symbol:`${owner&&`${owner}.`}${name.slice(0,index)}*`,declaration}))});const groups=[...(0,collections.$z)(starts,({symbol})=>symbol).values()].
filter(group=>group.length>1);const longestFirst=groups.sort(([a],[b])=>b.symbol.length-a.symbol.length);return(0,collections.pD)(longestFirst,group=>group.map(
({declaration})=>declaration.name).join()).map(([first])=>({...first,kind:"members",group:"prefix"}))}var survey_survey=__webpack_require__(73582);;const DECLARES={
go:/\b(?:json|yaml|toml):\\?"|^const\b|^type \w+ (?:string|u?int\d*)$|^var \w+ += (?:\[\]string|map\[string\]|")/m,js:/^[ \t]*(?:export |declare |default )*(?:interface \w|(?:const )?enum \w|type \w+(?:<.*>)? *=)|^export (?:default |abstract )*class |\bas const\b|^(?:export )?const (?:[A-Z][A-Z\d_]+\b|\w+(?:: [^=\n]+)? =\s*(?:[['"`\d]|Object\.freeze))|^export const \w+(?:: [^=\n]+)? = \{|^export (?:type )?[*{][^;]*?\bfrom\b/m,
python:/^[ \t]*class \w|^[A-Z_]\w*\s*[:=]|^from \S+ import .*\n(?:from|__all__)/m,rust:/\b(?:Serialize|Deserialize|enum \w+|(?:const|static) [A-Z]|pub use)\b|\b(?:const|static) [A-Z]/,
jvm:/\b(?:data class|enum|record|const val|static final|final static|sealed|@Json\w+|@Serial\w+|@Data|@Value|@Getter)\b|\bget[A-Z]\w*\(\) *\{|@(?:Json|Serial|Data|Getter)|\binterface \w+[^{]*\{[^(]*=/,
dotnet:/\{\s*get\b|\b(?:enum|record|const|static readonly)\b/,c:/^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\S|\b(?:enum|constexpr)\b|^(?:static )?const\b/m};const IN_TEST_MODULE=/^(\w+_)?tests\./;
function listingsOf(survey){return survey.once(listingsOf,async()=>{const work=[];for(const[family,components]of(0,collections.$z)(survey.components,each=>each.
family)){const files=components.flatMap(each=>each.files);const paths=await survey.having(files,DECLARES[family]);const catalog=()=>survey.once(`catalog ${family}`,
()=>listings_open(paths,survey));work.push(...paths.map(path=>({path,catalog})))}const listed=[];for(const{path,catalog}of work){const listings=await survey.derive(
"listings",[path],async()=>{const all=await(await catalog()).listingsOf(path).catch(survey_survey.oQ);const value=all.filter(({symbol})=>!IN_TEST_MODULE.test(symbol));
return{value,used:value.flatMap(({context})=>context)}});listed.push({component:survey.componentOf(path),listings})}return listed})}async function listings_open(paths,survey){
let done=0;const parse=async path=>{const facts=await survey.facts.get("declarations",path).catch(survey_survey.oQ);survey.progress("Reading declarations",++done,
paths.length);if(!Array.isArray(facts))return[path];survey.skipped.add(path);return[]};return Catalog.open(survey.facts,(await Promise.all(paths.map(parse))).flat())}}),
36973:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{findCalls:()=>findCalls});var collections=__webpack_require__(87434);var callers=__webpack_require__(65234);var evaluate=__webpack_require__(95601);var flow_program=__webpack_require__(
41418);var test_files=__webpack_require__(64102);var values=__webpack_require__(88442);var world=__webpack_require__(20002);var place=__webpack_require__(98287);
var clients=__webpack_require__(82679);var marks=__webpack_require__(6705);var requests=__webpack_require__(65453);var facts=__webpack_require__(22797);;const NOT_A_REQUEST=/^(to|link|from|pathname|redirect(To)?|navigate(To)?|goto|push|replace(All)?|(push|replace)State|(starts|ends)[wW]ith|includes|indexOf|match(Path)?|test|split|import|require|glob|route|Route|(has|Has|trim|Trim|remove)(Prefix|Suffix|prefix|suffix)|Contains|log|warn|error|info|debug|print\w*|t)$/;
function templatesOf(flow){const found=[];const visit=expr=>{if(expr.kind==="text"||expr.kind==="join"){if(hasSlash(expr))found.push(expr)}else if(expr.kind==="\
record"){const isPage=expr.fields.some(({name})=>/^(component|element|children|redirect|loadChildren|meta)$/.test(name??""));for(const{name="",value}of isPage?[]:
expr.fields)if(name!=="path"&&!NOT_A_REQUEST.test(name))visit(value)}else if(expr.kind!=="member"&&expr.kind!=="index")(0,facts.CI)(expr).forEach(visit)};for(const{
value}of[...flow.slots,...flow.stores,...flow.attributes,...flow.exports])visit(value);for(const{returns}of flow.functions)returns.forEach(visit);flow.calls.forEach(
({name,args,decorates,callee},id2)=>{if(/^(format|%|Sprintf)$/.test(name)){const template=name==="Sprintf"?args[0]?.value:(0,facts.CI)(callee)[0];if(template&&hasSlash(
template))found.push({kind:"call",id:id2})}else if(!decorates&&!NOT_A_REQUEST.test(name))args.forEach(arg=>visit(arg.value))});return found}function hasSlash(expr){
return expr.kind==="text"?/^\S*\/\S*$/.test(expr.text):expr.kind!=="member"&&(0,facts.CI)(expr).some(hasSlash)}var calls_url=__webpack_require__(23930);;const SEARCH={
followsCallers:(fn,_,name)=>(0,callers.r)(fn)||marks.mI.test(fn.name)&&(0,calls_url.t1)(name),budget:8e3};async function findCalls(store,paths,some){const program=new flow_program.
BP(store,(0,test_files.k)(paths));const wanted=program.paths.filter(path=>some?.has(path)??true);const marked=await program.select(wanted,(text,language)=>language!==
"jvm"&&marks.rO.test(text)&&!marks.yi.test(text));const files=await Promise.all(marked.map(path=>program.loadForCalls(path)));const requests2=[];const templates=[];
for(const file of files)requests2.push(...await requestsIn(program,file));const used=new Set(requests2.flatMap(({literals})=>literals));for(const file of files)
templates.push(...await templatesIn(program,file,used));const wrappers=new Set(requests2.flatMap(found=>found.wrappers.map(keyOf)));const fragments=new Set(templates.
flatMap(({literals})=>literals.slice(1)));const calls=[...requests2,...templates.filter(({literals})=>!fragments.has(literals[0]))].filter(({url})=>!isWrapper(url,
wrappers)).map(({call})=>call);const identify=({method,path,file,line,host})=>`${method} ${path} ${file} ${line} ${host}`;return{calls:(0,collections.pD)(calls.
sort(place.h),identify),unscannable:files.flatMap(lostRequests)}}function lostRequests(file){return file.flow.lost.filter(({name,argument,receiver})=>/^(fetch|axios|ky)$/.
test(name)||clients.C_.test(name)&&/^(axios|ky|requests|httpx)$|(api|http|client)$/i.test(receiver)||/['"`}]\/[\w$]/.test(argument)&&!NOT_A_REQUEST.test(name)).
map(({name,argument,start})=>({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true}))}function keyOf({name,start}){return`${name} ${start}`}
function isWrapper({loose,last},wrappers){if(!last?.parameterOf||(0,calls_url._5)(last.name))return false;return wrappers.has(keyOf(last.parameterOf))||loose.includes(
last)&&(0,calls_url.nZ)(last.name)}async function requestsIn(program,file){const found=[];for(const call of file.flow.calls.filter(each=>(0,requests.Pu)(file,each))){
let isTraced=false;const explored=async trace=>{const{answers}=await(0,world.y)(program,SEARCH,world2=>{const request=trace(world2,{call,scope:{file}});isTraced||=
request!==void 0;return request&&describeRequest(world2,file,request,call.nameStart)});return answers.filter(({call:each})=>!answers.some(other=>spellsOut(other.
call,each)))};found.push(...await explored(requests.nA));if(!isTraced)found.push(...await explored(requests.lB))}return found}function spellsOut(known,{hasUnknownBase,
method,path}){return hasUnknownBase&&known.method===method&&known.path.endsWith(path)&&calls_url.Sw.test(known.path.slice(0,-path.length))}function describeRequest(world2,file,request,offset){
const{url,method,isGuess=false,wrappers}=request;if(isGuess&&!url.find(piece=>piece.text&&piece.from)?.text?.startsWith("/"))return void 0;const found=describe(
world2,file,url,method,offset);return found&&{...found,call:{...found.call,isTemplate:isGuess},wrappers}}async function templatesIn(program,file,used){const found=[];
for(const template of templatesOf(file.flow)){const own=startsOf(file,template);if(own.every(start=>used.has(`${file.path}:${start}`)))continue;const{answers}=await(0,
world.y)(program,SEARCH,world2=>{const each=describe(world2,file,(0,values.Xe)((0,evaluate._3)(world2,template,{file})),"ANY",own[0]);return each&&!each.url.isRelative?
{...each,call:{...each.call,isTemplate:true}}:void 0});found.push(...answers)}return found}function startsOf(file,expr){if(expr.kind==="text")return[expr.start];
if(expr.kind==="join"||expr.kind==="either"){return(expr.kind==="join"?expr.parts:expr.of).flatMap(part=>part.kind==="call"?[]:startsOf(file,part))}const call=expr.
kind==="call"?file.flow.calls[expr.id]:void 0;if(!call)return[];return startsOf(file,call.name==="Sprintf"||call.callee.kind!=="member"?call.args[0].value:call.
callee.of)}function describe(world2,file,pieces,method,offset){const url=(0,calls_url.wo)(pieces);if(!url)return void 0;const{path,hasUnknownBase,hasUnknownEnd,
host,ids:ids2}=url;const via=[...world2.via].filter(each=>each!==file.path).sort();const literals=pieces.flatMap(piece=>piece.text!==void 0&&piece.from?`${piece.
file.path}:${piece.from.start}`:[]);const place2={file:file.path,line:file.lineAt(offset)};const call={method,path,...place2,via,isTemplate:false,hasUnknownBase,
hasUnknownEnd,host,ids:ids2};return{call,url,literals:[...new Set(literals)],wrappers:[]}}}),1583:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{cT:()=>missed,p3:()=>DataFile,yX:()=>combined});var _text_positions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60371);class DataFile{path;facts;spanAt;constructor(path,facts,spanAt){this.path=path;this.facts=facts;this.spanAt=spanAt}static async open(path,store){const[facts,
text]=await Promise.all([store.get("data",path),store.tree.source(path)]);return new DataFile(path,facts,(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_0__.L)(text))}span({
start,end}){return this.spanAt(start,end)}value(scalar){const{value,start,end,quote}=scalar;const found={value,path:this.path,span:this.span(scalar)};if(quote===
void 0)return found;return{...found,literal:{start:start+quote.length,end:end-quote.length,quote}}}key(entry){return{value:entry.key,path:this.path,span:this.span(
entry)}}miss(message,at){return{message,path:this.path,...at&&{line:this.span(at).line}}}}function missed(miss){return{found:[],misses:[miss]}}function combined(selections){
const declared=selections.find(selection=>selection.declared)?.declared;return{found:selections.flatMap(({found})=>found),misses:selections.flatMap(({misses})=>misses),
...declared&&{declared}}}}),86541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AR:()=>DataSyntaxError,
C_:()=>scalarAt,GG:()=>childOf,Mc:()=>entriesOf,S3:()=>itemsOf,b6:()=>textOf,kP:()=>checkDepth});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31455);class DataSyntaxError extends Error{offset;constructor(message,offset){super(
message);this.offset=offset}}function checkDepth(depth,path){if(depth>_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`nested deeper than the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting} levels`,{path})}function scalarAt(text,start,end,value){const written=text.
slice(start,end);const quote=["",'"',"'"].find(each=>written===each+value+each);const rewritable=quote!==void 0&&written!==""&&!written.includes("\n");return{kind:"\
scalar",start,end,value,...rewritable&&{quote}}}function entriesOf(node){return node===void 0||node.kind==="scalar"?[]:node.entries??[]}function itemsOf(node){return node?.
kind==="list"?node.items:[]}function childOf(node,key){return entriesOf(node).findLast(entry=>entry.key===key)?.value}function textOf(node){return node?.kind===
"scalar"?node.value:void 0}}),91291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{keysOf:()=>keysOf,pointerTo:()=>pointerTo,selectPointer:()=>selectPointer,walk:()=>walk});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
86541);var _formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58018);async function selectPointer(request,store){const{pointer}=request.selector;const selectIn=async path=>{
if(!/^(\/([^~/]|~[01])*)*$/.test(pointer)){const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is no JSON Pointer: start it with "/", \
and write "~0" for "~" and "~1" for "/" in a key`;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message,path})}if(!(0,_formats_js__WEBPACK_IMPORTED_MODULE_2__.
H)(path)){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message:'"pointer" reads JSON, YAML, TOML, env files and Dockerfiles; use "regex" here',path})}
const file=await _data_file_js__WEBPACK_IMPORTED_MODULE_4__.p3.open(path,store);if(file.facts.error)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({...file.
facts.error,path});const keys=keysOf(pointer);const{reached,depth}=walk(file.facts.documents,keys);if(depth<keys.length||reached.length===0)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(absence(keys,depth,reached),reached[0]?.at));const take=request.wants==="values"?valueOf:membersOf;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
yX)(reached.map(each=>({...take(file,each,pointer),declared:{path,span:file.span(each.at)}})))};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(await Promise.
all(request.paths.map(selectIn)))}function keysOf(pointer){return pointer.split("/").slice(1).map(key=>key.replaceAll("~1","/").replaceAll("~0","~"))}function pointerTo(keys){
return keys.map(key=>`/${key.replaceAll("~","~0").replaceAll("/","~1")}`).join("")}function walk(documents,keys){let reached=documents.map(node=>({node,at:{start:node.
start,end:node.start}}));for(const[depth,key]of keys.entries()){const next=reached.flatMap(({node})=>{const item=/^(0|[1-9]\d*)$/.test(key)?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
S3)(node)[Number(key)]:void 0;if(item)return[{node:item,at:item}];return(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.key===key?[{node:entry.
value,at:entry}]:[])});if(next.length===0)return{reached,depth};reached=next}return{reached,depth:keys.length}}function absence(keys,depth,reached){const parent=keys.
slice(0,depth);const lacks=`nothing is at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo(keys))}`;const place=depth===0?"the file":(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
TL)(pointerTo(parent));const present=reached.flatMap(({node:node2})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node2).map(({key})=>key));const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.
p)(keys[depth]??"",present).map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo([...parent,key])));if(near.length>0)return`${lacks}; the neare\
st: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.KE)(near)}`;if(present.length>0)return`${lacks}; ${place} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
KE)(present.map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(key)),8)}`;const node=reached[0]?.node;if(node?.kind==="list")return`${lacks}; ${place} \
is a list of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(node.items.length,"item")}, counted from 0`;return`${lacks}; ${place} is ${node?.kind==="scala\
r"?"a single value":"empty"}`}function valueOf(file,{node,at},pointer){if(node.kind==="scalar")return{found:[file.value(node)],misses:[]};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${node.kind}; point at one value in it, or compare it in a set`,at))}function membersOf(file,{
node,at},pointer){if(node.kind==="scalar"){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(
pointer)} is a single value; point at a mapping or a list, or compare it in a join`,at))}if(node.kind==="mapping"||node.entries)return{found:(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)(node).map(entry=>file.key(entry)),misses:[]};const nested=node.items.find(item=>item.kind!=="scalar");if(nested)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`an item of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${nested.kind}, not a single value`,nested));return{found:node.items.
filter(item=>item.kind==="scalar").map(item=>file.value(item)),misses:[]}}}),64102:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>withoutTests});const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|_test\.(go|py)$|(^|\/)(test_[^/]*|conftest)\.py$|\.(test|spec|cy|stories)\.\w+$/;
function withoutTests(paths){const others=paths.filter(path=>!TEST_FILE.test(path));return others.length>0?others:paths}}),97894:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{scanRoutes:()=>scanRoutes});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(
41418);var test_files=__webpack_require__(64102);var frameworks=__webpack_require__(6896);var frameworks_spring=__webpack_require__(91699);;const REGISTERS={go:[
/\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Mount|Route|Static\w*|Handle(Func)?)\(/,/(\.|^\t+)(Get|Post|Put|Patch|Delete|Head|Options|Any|File|Handler(Func)?)\(\s*([\w.]+ ?\+ ?)?["`]\//m,
/\.(Add|Match|Method)\(.{0,80}"\//,/(\.r|[mM]ux|[rR]outer)\.(Get|Post|Put|Patch|Delete|Group)\(/,/go-chi\/chi|gorilla\/mux|labstack\/echo|gin\.(Engine|RouterGroup|IRoute|New\(|Default\()/],
javascript:[/['"]@?(express|fastify)[-/'"]/,/([rR]outer|[aA]pp|[sS]erver|fastify|instance|[rR]outes?)\s*(\[|\.(get|post|put|patch|delete|head|options|all|use|route|register)\s*[(<])/,
/\.(?<!(axios|http|ky|client)\.)(get|post|put|patch|delete|all|use)(<[^()]{0,300}>)?\(\s*['"`]\/[^'"`\n]*['"`],\s*([^\s{]|\{[^;]{0,200}?(=>|handler|schema))/i,/\b(r|api|v\d)\.(get|post|put|patch|delete|all|use)\(|\.route\(\s*(\{|['"`]\/)/],
python:[/@([\w.]+\.)?(get|post|put|patch|delete|head|options|trace|(api_|websocket_)?route|websocket)\(/,/\.(add_\w*(route|rule|resource|namespace)|include_router|register_blueprint|mount)\(/,
/\.(get|post|put|patch|delete|route)\(.{0,200}\)\(/],jvm:[frameworks_spring.ui]};var parts=__webpack_require__(69282);var place=__webpack_require__(98287);var registrations=__webpack_require__(
91673);;async function scanRoutes(store,paths,base){const program=new flow_program.BP(store,(0,test_files.k)(paths));const files=await program.load(program.paths,
(text,language)=>REGISTERS[language].some(mark=>mark.test(text)));const rules={frameworks:frameworks.i,read:new parts.m(false)};const found=await(0,registrations.
E)(program,files,rules,true);const{routes,unscannable}=(0,place.C)(found.registered,{base});const spring=files.filter(({language})=>language==="jvm");return{routes:[
...routes,...(0,collections.pD)(spring.flatMap(frameworks_spring.M0),({path})=>path)],unscannable:[...unscannable,...found.unscannable,...spring.flatMap(file=>[
...(0,frameworks_spring.I8)(file,program.paths),...(0,frameworks_spring.NX)(file)])]}}}),39649:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{select:()=>select});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _languages_language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53127);var _selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
69364);var _selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(20309);var _selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
13482);var _selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9328);var _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
39541);var _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(79010);async function select(request,store){const{selector,context,ignoreBases}=request;
if(selector.kind==="pointer"){return(await __webpack_require__.e(1291).then(__webpack_require__.bind(__webpack_require__,91291))).selectPointer({...request,selector},
store)}const isSchema=path=>(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="json"||(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="yam\
l";if((selector.kind==="fields"||selector.kind==="members")&&request.paths.every(isSchema)){return(await __webpack_require__.e(1594).then(__webpack_require__.bind(
__webpack_require__,81594))).selectSchema(request,store)}const paths=request.paths.filter(path=>(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));
const tag=selector.kind==="fields"?selector.tag:void 0;const query={resolution:new _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.jg(new _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__.
jp(store,[...paths,...context]),ignoreBases,tag),paths};if(selector.kind==="env")return envOfFiles(request.paths,query,store);const unread=request.paths.filter(
path=>!(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));if(unread.length>0)return{found:[],misses:[unsupported(selector.kind,unread[0],paths.length>
0)]};const selection=await(0,_selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>{if(selector.kind==="const")return(0,_selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__.
K)(query,selector.name);if(selector.kind==="fields")return(0,_selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.M)(query,selector.name);return(0,_selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__.
A)(query,selector.names,selector.take)});return selection instanceof _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.UG?{found:[],misses:[selection.miss]}:selection}
async function envOfFiles(paths,query,store){const parts=[await(0,_selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__.A)(query)];for(const path of paths){if((0,
_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path))parts.push(await(await __webpack_require__.e(8173).then(__webpack_require__.bind(__webpack_require__,68173))).
declaredEnv(path,store));else if(!(await(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.rI)(path))?.env)return{found:[],misses:[unsupported("env",path,paths.
length>1)]}}return{found:parts.flatMap(({found})=>found),misses:parts.flatMap(({misses})=>misses)}}function unsupported(selector,path,amongOthers){const reads=`\
it reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.G2,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.
G2.length)}`;const instead=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)?'use "pointer" or "regex"':'use "regex"';const advice=amongOthers?`${instead}\
, or leave the file out of "paths"`:instead;return{message:`"${selector}" does not support the language of this file (${reads}); ${advice}`,path}}}),69364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>selectConst});var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
49984);var _symbols_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56509);async function selectConst(query,name){const meaning=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.
af)(query,name,({value})=>value);if(!meaning)throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.LO)(query,"constant",name,({value})=>value);const{definitions,
rest}=meaning;const found=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(definitions,definition=>constantFound(query,definition,rest));const first=definitions[0];
const namesakes=definitions.some(({declaration})=>declaration.name!==first.declaration.name);if(namesakes&&found.some(({value})=>value!==found[0].value)){throw(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_1__.zs)(name,definitions,"write the name in full")}return{found,misses:[],declared:{path:first.source.path,span:first.declaration.
span}}}async function constantFound({resolution},definition,rest){const{value:expr,site}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.$r)((0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
RP)(definition,resolution),rest);const{value}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.AU)(expr,site);const written=unwrapped(expr);const own="span"in written&&
site.source===definition.source?written:void 0;const found={value,path:definition.source.path,span:own?.span??definition.declaration.span};if(own?.span===void 0||
own.quote===void 0||own.value!==value)return found;const{span,quote}=own;return{...found,literal:{start:span.start+quote.length,end:span.end-quote.length,quote}}}
function unwrapped(expr){return expr.kind==="cast"||expr.kind==="convert"?unwrapped(expr.of):expr}}),20309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>selectEnv});var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);var words=__webpack_require__(
71670);var expressions=__webpack_require__(45302);var languages_language=__webpack_require__(53127);var text_case=__webpack_require__(42727);var selectors_fields=__webpack_require__(
95151);var fold=__webpack_require__(97293);var selectors_site=__webpack_require__(39541);var types=__webpack_require__(71373);;async function settingsVariables(query){
const results=[...await goSettings(query),...await pydanticSettings(query)];return{found:results.flatMap(result=>result instanceof selectors_site.UG?[]:result),
misses:results.flatMap(result=>result instanceof selectors_site.UG?[result.miss]:[])}}async function structsIn({resolution:{sources},paths},language,mention){const matching=await sources.
matching(mention,paths.filter(path=>(0,languages_language.cL)(path)===language));return(await Promise.all(matching.map(path=>sources.open(path)))).flatMap(source=>source.
facts.declarations.filter(({type})=>type?.kind==="struct").map(declaration=>({source,declaration})))}function foundAt(value,{field,site}){return{value,path:site.
source.path,span:field.span}}const GO_PREFIX_TAGS=["envPrefix","env-prefix","env-namespace","envprefix"];async function goSettings(query){const structs=await structsIn(
query,"Go",/\b(env(config|-?[pP]refix)?|split_words):\\?"/);const nested=new Set;const variablesOf=async({type,site},prefix)=>{if(type.kind!=="struct")return[];
const readsUntagged=type.fields.some(({tags})=>tags?.envconfig??tags?.split_words);const groups=await(0,fold.lo)(type.fields,async field=>{const tags=field.tags??
{};const written=tags.env??tags.envconfig??(readsUntagged?envconfigName(field):"");const[name="",...options]=written.split(",").map(part=>part.trim());if(name===
"-"||tags.ignored==="true")return[];const stated=GO_PREFIX_TAGS.map(key=>tags[key]).find(Boolean)??/(?:^|,)prefix=([^,]*)/.exec(options.join())?.[1];const inner=await goStructOf(
(0,selectors_fields.Qp)({field,site}),stated!==void 0);if(inner&&(name===""||!tags.env)){nested.add(inner.type);return variablesOf(inner,prefix+(stated??(name&&
`${name.toUpperCase()}_`)))}return name===""?[]:[foundAt(prefix+(tags.env?name:name.toUpperCase()),{field,site})]});return groups.flat()};const results=await(0,
fold.lo)(structs,each=>(0,selectors_site.CD)(async()=>variablesOf((0,types.QP)(each,query.resolution),"")));return results.filter((_,index)=>!nested.has(structs[index].
declaration.type))}function envconfigName({name,tags,inline}){if(inline||!/^\p{Lu}/u.test(name))return"";return tags?.split_words==="true"?(0,text_case.LW)(name):
name}async function goStructOf({type,site},required){if(type.kind==="struct")return{type,site};if(type.kind!=="named"||(0,types.sO)(type.name))return void 0;const declared=await(0,
selectors_site.CD)(()=>(0,types.fT)(type,site));const inner=declared instanceof selectors_site.UG?void 0:declared?.[0];if(!inner&&required)throw declared instanceof
selectors_site.UG?declared:(0,types.p2)(type.name,site);const hasTags=inner?.type.kind==="struct"&&inner.type.fields.some(({tags})=>/env|split_words/i.test(Object.
keys(tags??{}).join()));return hasTags||required?inner:void 0}async function pydanticSettings(query){const{sources}=query.resolution;const python=sources.paths.
filter(path=>(0,languages_language.cL)(path)==="Python");const names=settingsClasses(await(0,fold.lo)(python,path=>sources.store.tree.source(path)));if(names.size===
0)return[];const declared=await structsIn(query,"Python",new RegExp(`\\bclass\\s+(${[...names].join("|")})\\b`));const classes=declared.filter(({declaration})=>names.
has((0,selectors_site.S_)(declaration.name)));return(0,fold.lo)(classes,async definition=>{const layout=await(0,selectors_site.CD)(async()=>(0,selectors_fields.
aH)((0,types.QP)(definition,query.resolution)));if(layout instanceof selectors_site.UG)return layout;if(!layout.libraryBases.includes("BaseSettings"))return[];return(0,
selectors_site.CD)(()=>pydanticVariables(layout.fields,layout.options,void 0))})}function settingsClasses(texts){const headers=texts.flatMap(text=>[...text.matchAll(
/\bclass\s+(\w+)\s*\(([^)]*)/g)]);const names=new Set(["BaseSettings"]);for(const base of names){for(const[,name,bases]of headers)if(bases.split(/\W+/).includes(
base))names.add(name)}names.delete("BaseSettings");return names}async function pydanticVariables(fields,options,outer){const spelled=name=>options.case_sensitive===
"true"?name:name.toUpperCase();const groups=await(0,fold.lo)(fields,async placed=>{const{field,site}=placed;const onWire=site.source.language.onWire(field,outer?
{}:options,"env");if(onWire.skip)return[];const names=await(0,fold.lo)(onWire.wire.kind==="list"?onWire.wire.items:[onWire.wire],async name=>spelled((outer??"")+
(await(0,fold.AU)(name,{...site,line:field.span.line})).value));const model=await(0,selectors_site.CD)(()=>(0,selectors_fields.aH)((0,selectors_fields.MC)((0,selectors_fields.
Qp)(placed))));const isModel=!(model instanceof selectors_site.UG)&&model.fields.length>0&&field.type?.kind!=="array";if(isModel&&options.env_nested_delimiter)return pydanticVariables(
model.fields,options,names[0]+options.env_nested_delimiter);return isModel&&model.libraryBases.includes("BaseSettings")?[]:names.map(name=>foundAt(name,placed))});
return groups.flat()}var lookup=__webpack_require__(49984);var selectors_sources=__webpack_require__(79010);;const MOST_HELPERS=5;async function selectEnv(query){
const{sources}=query.resolution;const selection=await settingsVariables(query);const selected=new Set(query.paths);for(const path of sources.paths){const syntax=(await(0,
languages_language.rI)(path))?.env;if(!syntax?.mention.test(await sources.store.tree.source(path)))continue;for(const use of await sources.store.get("env",path)){
if(use.helper||selected.has(path))await record({path,use,through:[]},query,selection)}}return{...selection,misses:(0,collections.pD)(selection.misses,miss=>JSON.
stringify(miss))}}async function record(read,query,selection){const{path,use}=read;const calls=use.helper&&read.through.length<MOST_HELPERS?await callsOfHelper(
read,query):[];for(const call of calls)await record(call,query,selection);if(calls.length>0||!query.paths.includes(path))return;const names=await(0,selectors_site.
CD)(()=>namesOf(use.name,path,use,query));if(!(names instanceof selectors_site.UG)){selection.found.push(...names.map(value=>({value,path,span:use.span})));return}
const cause=names.why.undeclared?`is not known: ${names.why.undeclared}`:"is computed at run time: write it as a constant, or record a finding";const message=`t\
he env name ${(0,words.TL)(use.source)} ${cause}`;selection.misses.push({message,path,line:use.span.line,computed:use.source})}async function namesOf(name,path,use,query){
if(name.kind==="string")return[name.value];if(name.kind==="spread")return namesOf({kind:"each",of:name.of},path,use,query);const site=await siteOf(path,use,query);
let loop;(0,expressions.v8)(name,part=>part.kind==="each"?loop??=part:void 0);if(!loop)return[(await(0,fold.AU)(name,site)).value];const turns=await(0,fold.lo)(
await(0,fold.S3)({value:loop.of,site}),async item=>{const property=await(0,fold.$r)(item,loop.property??[]);const value=await(0,fold.AU)(property.value,property.
site);return namesOf((0,expressions.v8)(name,part=>part===loop?value:void 0),path,use,query)});return turns.flat()}async function siteOf(path,use,{resolution}){
return{resolution,source:await resolution.sources.open(path),scope:use.scope,line:use.span.line,trail:[]}}async function callsOfHelper(read,query){const{sources,
used}=query.resolution;const helper=read.use.helper;const name=await withConstantsFolded(read,query);const through=[...read.through,helper.name];const candidates=sources.
paths.filter(path=>(0,languages_language.cL)(path)===(0,languages_language.cL)(read.path));const reads=[];for(const path of await mayCall(read,candidates,query)){
for(const call of await sources.store.get("calls",path)){if(!await isCallOf(read,call,path,query))continue;const use=withArguments(name,call);if(!use.helper||!through.
includes(use.helper.name))reads.push({path,use,through})}}if(reads.length>0)used.add(read.path);return reads}async function mayCall({path:home,use},paths,{resolution:{
sources}}){const{name,method}=use.helper;const mentioning=await sources.matching((0,selectors_sources.SK)(name),paths);if(method||!(await(0,languages_language.rI)(
home)).importsFolders)return mentioning;const folder=external_node_path_.posix.basename(external_node_path_.posix.dirname(home));const importing=await sources.matching(
new RegExp(folder==="."?"":`${(0,selectors_sources.Mk)(folder)}"`),mentioning);return mentioning.filter(path=>importing.includes(path)||sources.beside(home).includes(
path))}async function withConstantsFolded({path,use},query){const constants=[];(0,expressions.v8)(use.name,part=>part.kind==="name"?void constants.push(part):void 0);
const values=await(0,fold.lo)(constants,async constant=>{const value=await(0,selectors_site.CD)(async()=>(0,fold.AU)(constant,await siteOf(path,use,query)));return value instanceof
selectors_site.UG?{kind:"unknown",text:use.source}:value});return(0,expressions.v8)(use.name,part=>values[constants.indexOf(part)])}function withArguments(name,call){
const given=[];const filled=(0,expressions.v8)(name,part=>{if(part.kind!=="parameter")return void 0;if(part.variadic){const rest=call.args.slice(part.index).filter(
({keyword})=>!keyword);given.push(...rest);return{kind:"list",items:rest.map(argument2=>argument2.name)}}const positional=call.args[part.index]?.keyword?void 0:
call.args[part.index];const argument=call.args.find(({keyword})=>keyword===part.name)??positional;if(argument)given.push(argument);return argument?.name??{kind:"\
unknown",text:part.name}});const place=given.find(({helper})=>helper)??given[0]??{...call.args[0],helper:void 0};return{...place,name:filled,scope:given.find(({
scope})=>scope)?.scope??""}}async function isCallOf({path:home,use},call,path,query){const helper=use.helper;const receiver=(0,selectors_site.bf)(call.callee);const{
sources}=query.resolution;if((0,selectors_site.S_)(call.callee)!==helper.name){return receiver===""&&(0,lookup.ZQ)(call.callee,await sources.open(path))?.name===
helper.name}if((await(0,languages_language.rI)(path)).env.readers.test(call.callee))return false;if(path===home&&/^(|this|self|Self|cls)$/.test(receiver))return true;
if(helper.method){const looksLikeName=({name})=>name.kind==="string"&&/^[A-Z][A-Z\d_]+$/.test(name.value);return/env/i.test(call.callee)||call.args.some(looksLikeName)}
const source=await sources.open(path);if(receiver!==""&&/^(crate|super)\b/.test(receiver))return true;const imported=(0,lookup.ZQ)(call.callee,source);if(source.
language.importsFolders&&receiver!==""){const names=[external_node_path_.posix.basename(external_node_path_.posix.dirname(home)),(await sources.open(home)).facts.
package];return imported!==void 0&&names.includes(external_node_path_.posix.basename(imported.from))}const words2=new Set(home.split(/[/.]/));if(receiver!=="")return[
(0,selectors_site.S_)(receiver),imported?.from.split(/[/.]/).at(-1)].some(word=>words2.has(word));const wildcard=source.facts.imports.some(({local})=>local==="*");
return imported!==void 0||wildcard||!!source.language.importsFolders&&sources.beside(home).includes(path)}})};
