export const id=2432;export const ids=[2432];export const modules={62851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$R:()=>likeness,Ke:()=>relationOf,_5:()=>coverageOf,ag:()=>lastWordOf,g6:()=>differencesOf,w1:()=>onlyIn});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);var _text_case_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);
var _text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(12319);const MOST_PAIRS=1e4;const withoutDigits=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Mw)(name=>name.replace(/\d/g,""));function likeness(a,b){const[short,long]=shorterFirst((0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__.$B)(a),(0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__.
$B)(b));if(short===long)return 3;if(withoutDigits(short)===withoutDigits(long))return 0;if(short.length>=4&&long.length-short.length<=1&&((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.
Io)(short,long)===1||isSwap(short,long))){return short[0]===long[0]?2:0}const[few,many]=shorterFirst((0,_text_case_js__WEBPACK_IMPORTED_MODULE_1__.Z9)(a),(0,_text_case_js__WEBPACK_IMPORTED_MODULE_1__.
Z9)(b));const oneWordMore=many.length===few.length+1&&few.every(word=>many.includes(word));return short.length>=4&&(oneWordMore||few.length===many.length&&long.
startsWith(short))?1:0}function shorterFirst(a,b){return b.length<a.length?[b,a]:[a,b]}function isSwap(a,b){const at=[...a].findIndex((letter,index)=>letter!==b[index]);
return a===b.slice(0,at)+b[at+1]+b[at]+b.slice(at+2)}function onlyIn(these,others){const names=new Set(others.map(({name})=>name));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
pD)(these.filter(({name})=>!names.has(name)),({name})=>name)}function differencesOf(owner,consumer,judge={}){const{excuse,alike=(a,b)=>likeness(a.name,b.name)}=judge;
const[ours,theirs]=[onlyIn(owner,consumer),onlyIn(consumer,owner)];const pairs=(ours.length*theirs.length>MOST_PAIRS?[]:ours).flatMap(a=>theirs.map(b=>({a,b,score:alike(
a,b)})).filter(({score})=>score>0)).filter(({b,score})=>score>1||score===1&&!excuse?.(b)).sort((x,y)=>y.score-x.score);const twins=new Map;for(const{a,b,score}of pairs){
if(twins.has(a)||twins.has(b))continue;twins.set(a,{...placed(b),close:score>1}).set(b,{...placed(a),close:score>1})}return[...theirs.map(member=>{const twin=twins.
get(member);const why=twin?void 0:excuse?.(member);return{...placed(member),holder:"consumer",suspect:!why,twin,excuse:why}}),...ours.map(member=>{return{...placed(
member),holder:"owner",suspect:twins.has(member),twin:twins.get(member)}})]}function placed({name,path,line}){return{name,path,line}}function relationOf(differences,ownerMayGrow=false){
const isSubset=ownerMayGrow||differences.some(({holder,suspect,excuse})=>holder==="owner"&&!suspect&&!excuse);const allow=differences.flatMap(({name,holder,excuse})=>{
if(!excuse||holder==="owner"&&isSubset)return[];return{item:name,side:holder==="owner"?"left":"right",reason:excuse.reason}});return{...isSubset&&{mode:"right-s\
ubset"},...allow.length>0&&{allow}}}function coverageOf(owner,consumer){const total=new Set(consumer.members.map(({name})=>name)).size;return[total-onlyIn(consumer.
members,owner.members).length,total]}function lastWordOf(name){return name.split(/[ /=.*]/).findLast(part=>/\p{L}/u.test(part))??name}}),36650:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{tM:()=>envLists,HQ:()=>isNear,fx:()=>mayListEnv,DX:()=>readOutsideCode});var external_node_path_=__webpack_require__(
76760);var marks=__webpack_require__(8211);var data_facts=__webpack_require__(86541);var formats=__webpack_require__(58018);var data_pointer=__webpack_require__(
91291);var globs=__webpack_require__(16851);var components=__webpack_require__(76400);var survey_survey=__webpack_require__(28837);var data_file=__webpack_require__(
1583);var kubernetes=__webpack_require__(17372);var collections=__webpack_require__(87434);;function isManifest(text){return/^kind: *(Deployment|StatefulSet|DaemonSet|Job|CronJob|Pod|ConfigMap)\b/m.
test(text)&&!text.includes("{{")}const SERVICE_IMAGE=/(^|\/)(postgres\w*|postgis|pgvector|timescale\w*|pgbouncer|pgadmin\d?|mysql|mariadb|mssql|mongo(db)?|redis|valkey|memcached|minio|rabbitmq|(cp-)?kafka|nats|zookeeper|elasticsearch|opensearch|meilisearch|typesense|qdrant|clickhouse|influxdb|couchdb|neo4j|keycloak|grafana|prometheus|nginx|traefik|caddy|localstack|mailhog|mailpit|ollama)([-:@/]|$)/;
function isService(image=""){return SERVICE_IMAGE.test(image.replace(/-(?!server|ha\b|stack|alpine)/g,"_"))}async function listsInManifest(path,{facts}){const file=await data_file.
p3.open(path,facts);const{documents}=file.facts;const places=documents.flatMap(document=>{const symbol=(0,data_facts.b6)((0,data_facts.GG)((0,data_facts.GG)(document,
"metadata"),"name"))??"env";if((0,data_facts.b6)((0,data_facts.GG)(document,"kind"))==="ConfigMap")return[{keys:["data"],symbol,image:""}];return(0,kubernetes.M)(
document).map(({keys,container})=>({keys:[...keys,"env"],symbol:(0,data_facts.b6)((0,data_facts.GG)(container,"name"))??symbol,image:(0,data_facts.b6)((0,data_facts.
GG)(container,"image"))}))});return[...(0,collections.$z)(places,({keys})=>(0,data_pointer.pointerTo)(keys))].flatMap(([pointer,same])=>{const{reached,depth}=(0,
data_pointer.walk)(documents,same[0].keys);const entries=depth===same[0].keys.length?reached.flatMap(({node})=>(0,data_facts.Mc)(node)):[];const members=entries.
map(entry=>({name:entry.key,path,line:file.span(entry).line}));if(members.length===0||members.some(({name})=>name.includes(".")))return[];const role=same.some(({
image})=>isService(image))?"service":"image";const party={path,symbol:same[0].symbol,line:members[0].line,component:(0,components.Cv)("kubernetes",path),members};
return[{...party,role,home:".",side:{label:"kubernetes",paths:[path],pointer}}]})};const INTERPOLATES=/\.(sh|properties|ya?ml|conf|template|prisma)$|Dockerfile/;
function mayListEnv(path){return isEnvList(path)||(0,formats.H)(path)==="yaml"}function isEnvList(path){return marks.Uu.test(path)||/env|file/i.test(path)&&/^do/.
test((0,formats.H)(path)??"")}function isNear({home,side},{folder}){return(0,globs.UO)(folder,home)||!side.pointer&&((0,globs.UO)(home,folder)||!home.includes("\
/"))}function envLists(survey){return survey.once(envLists,async()=>{const files=await survey.open(survey.paths.filter(isEnvList));const manifests=await survey.
having(survey.paths.filter(path=>(0,formats.H)(path)==="yaml"),isManifest);const reading=[...files.map(path=>listsIn(path,survey)),...manifests.map(path=>listsInManifest(
path,survey))];const lists=await Promise.all(reading.map(each=>each.catch(survey_survey.oQ)));return lists.flat().filter(({members})=>members.length>0)})}async function listsIn(path,{
facts}){const{env:variables=[],documents}=await facts.get("data",path);const partyOf=(id2,service)=>{const own=variables.filter(each=>each.service===service);const members=own.
map(({name,span})=>({name,path,line:span.line}));const symbol=service??external_node_path_.posix.basename(path);return{path,symbol,line:members[0]?.line??1,component:(0,
components.Cv)(id2,path),members}};const folder=external_node_path_.posix.dirname(path);if(!marks.Uu.test(path)){const role=(0,formats.H)(path)==="dockerfile"?"\
dockerfile":(0,formats.t)(path)?"example":"settings";return[{...partyOf("env"),role,home:folder,side:{label:"env",paths:[path],env:true}}]}return(0,data_facts.Mc)(
(0,data_facts.GG)(documents[0],"services")).map(({key,value})=>{const build=(0,data_facts.GG)(value,"build");const context=(0,data_facts.b6)(build)??(0,data_facts.
b6)((0,data_facts.GG)(build,"context"))??".";return{...partyOf("compose",key),role:build?"settings":isService((0,data_facts.b6)((0,data_facts.GG)(value,"image")))?
"service":"image",home:build?(0,globs.mW)(external_node_path_.posix.join(folder,context)):".",side:{label:"compose",paths:[path],pointer:(0,data_pointer.pointerTo)(
["services",key,"environment"])}}})}async function readOutsideCode(survey,withCompose){const files=survey.paths.filter(path=>INTERPOLATES.test(path)&&(withCompose||
!marks.Uu.test(path)));return new Set([...(await survey.scan(files,interpolatedNames)).values()].flat())}function interpolatedNames(text){return[...text.matchAll(
/(?:\$\{?|env\(["'])([A-Z][A-Z\d_]+)/g)].map(([,name])=>name)}}),52432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{atRest:()=>atRest,candidatesIn:()=>candidatesIn,candidatesOf:()=>candidatesOf,isReadByAFinder:()=>isReadByAFinder,
restingIn:()=>restingIn,weighed:()=>weighed});var other_repositories=__webpack_require__(28919);var ids2=__webpack_require__(49281);var families=__webpack_require__(
88505);var build_files=__webpack_require__(98629);var catalog=__webpack_require__(5291);var collections=__webpack_require__(87434);var survey_survey=__webpack_require__(
28837);;const IN_TEST_MODULE=/^(\w+_)?tests\./;function listingsOf(survey){return survey.once(listingsOf,async()=>{const listed=[];for(const[family,components]of(0,
collections.$z)(survey.components,each=>each.family)){const files=components.flatMap(each=>each.files);const catalog2=await listings_open(await declaring(files,
family,survey),survey);const listings=await catalog2.derivedEach(`listings ${family}`,listingsIn);listed.push(...catalog2.paths.map((path,index)=>({component:survey.
componentOf(path),listings:listings[index]})))}return listed})}async function declaresTheSame({base,head,changes}){if(base.components!==head.components||changes.
some(({path})=>(0,build_files.JB)(path)))return false;const holders=changes.flatMap(({path})=>{const family=head.componentOf(path)?.family;return family?[base,head].
map(survey=>declaring([path],family,survey)):[]});if((await Promise.all(holders)).flat().length===0)return true;const[then,now]=[await listingsOf(base),await listingsOf(
head)];const contentOf=({listings})=>JSON.stringify(listings,(key,value)=>key==="span"?void 0:value);const isSame=(each,at2)=>each.listings===now[at2].listings||
contentOf(each)===contentOf(now[at2]);return then.length===now.length&&then.every(isSame)}function declaring(paths,family,survey){return survey.having(paths,family!==
"config"&&families.B[family].declares||/\S/)}async function listingsIn(catalog2,path){const all=await catalog2.listingsOf(path).catch(survey_survey.oQ);return all.
filter(({symbol})=>!IN_TEST_MODULE.test(symbol))}async function listings_open(paths,survey){let done=0;const isParsed=await survey.facts.ofEach(paths,"can be pa\
rsed",async path=>{const facts=await survey.facts.get("declarations",path).catch(survey_survey.oQ);survey.progress("Reading declarations",++done,paths.length);if(!Array.
isArray(facts))return true;survey.skipped.add(path);return void 0});return catalog.Catalog.open(survey.facts,paths.filter((_,index)=>isParsed[index]))}var calls=__webpack_require__(
33294);var seam=__webpack_require__(27977);var survey_components=__webpack_require__(76400);var survey_globs=__webpack_require__(1713);var trial=__webpack_require__(
63443);;const COMMENT=String.raw`(?<![:"'])//.*|(?<![\w*"'/])/\*[\s\S]*?\*/`;function firstArgumentOf(callee,name=String.raw`[\w:./-]+`){return String.raw`${COMMENT}|${callee}\s*(?:<[^()]*>)?\(\s*["'\x60](${name})["'\x60]`}
const LATER_HANDLER=String.raw`(?:(?!Builder::|\n\}|#\[cfg|\b(?:if|else)\b|//[^\n]*invoke_handler)[\s\S]){0,20000}?\.invoke_handler\(\s*(?:tauri::)?generate_handler`;
const PROTOCOLS=[{noun:"commands",verbs:["registers","sends"],owner:{families:["rust"],symbol:"generate_handler",mark:/\b(?:generate_handler|collect_commands)!/,
within:String.raw`(?:generate_handler(?!${LATER_HANDLER})|collect_commands)!\s*\[((?:[^\[\]]|\[[^\[\]]*\])*)\]`,regex:String.raw`${COMMENT}|#!?\[.*?\]|::<.*?>|(\w+)\b(?!::\w)`},
consumer:{families:["js"],symbol:"invoke",mark:/["'`]\w+["'`]/,regex:firstArgumentOf(String.raw`\binvoke`,String.raw`\w+`)},declared:{families:["rust"],symbol:"\
command",mark:/#\[(?:tauri::)?command\b/,regex:String.raw`#\[(?:tauri::)?command\b[^{;]*?\bfn\s+(\w+)`},callee:"invoke"},{noun:"events",verbs:["emits","listens \
to"],owner:{families:["rust"],symbol:"emit",mark:/\.emit(?:_all|_to)?\(/,regex:String.raw`${COMMENT}|\.emit(?:(?:_all)?\(|_to\([^,]+,)\s*"([\w:./-]+)"`},consumer:{
families:["js"],symbol:"listen",mark:/\blisten\s*[<(]/,regex:firstArgumentOf(String.raw`\blisten`,String.raw`(?!(?:tauri|log|deep-link|store):)[\w:./-]+`)}},{noun:"\
events",verbs:["handles","sends"],owner:{families:["python"],symbol:"on",mark:/^\s*@(?:sio|socketio)\.(?:on|event)\b/m,regex:String.raw`^\s*@(?:sio|socketio)\.(?:on\(\s*["']|event\s+(?:async )?def )([\w:.-]+)`},
consumer:socketEmit()},{noun:"events",verbs:["handles","sends"],owner:{families:["js"],symbol:"socket.on",mark:/\bsocket\.on\(/,regex:firstArgumentOf(String.raw`\bsocket\.on`)},
consumer:socketEmit()}];function socketEmit(){const callee=String.raw`[sS]ocket(?:\(\))?[?!]?\.emit`;return{families:["js"],symbol:"emit",mark:new RegExp(callee),
regex:firstArgumentOf(callee)}};const channels={async find(survey){const{CHANNELS}=await __webpack_require__.e(8939).then(__webpack_require__.bind(__webpack_require__,
28939));const seams=(await calls.Kr.find(survey)).filter(({confidence})=>confidence>=seam.fq);const candidates=[];for(const client of survey.components.filter(each=>(0,
survey_components.$I)(each).isForClients)){const paired=seams.flatMap(({parties})=>parties[1].component===client?parties[0].component:[]);const servers=[];for(const channel of CHANNELS)
servers.push(...await serversFor(client,channel,survey));for(const[build,[server]]of(0,collections.$z)((0,collections.Am)(servers),buildOf)){if(!paired.some(each=>buildOf(
each)===build))candidates.push(await candidateOf(server,client,survey))}}return candidates},async weigh(candidate,survey){const result=await(0,trial.resultOf)(candidate.
guard,survey);if(!(0,trial.holds)(result))return void 0;const[served,asked]=result.readings.map(({facts})=>facts.map(({value,path,line=1})=>({name:value,path,line})));
const[found=0,total=0]=[served,asked].map(members=>(0,collections.Am)(members.map(({name})=>name)).length);if(found===0||found*3<total)return void 0;const[server,
client]=candidate.parties.map(({component})=>component);return{...candidate,confidence:seam.fq+.19*(found/total)*Math.min(1,found/5),why:`${server.id} has ${found}\
 of the ${total} events, commands and messages of ${client.id}`,parties:[(0,seam.Ob)(server,"messages",served),(0,seam.Ob)(client,"messages",asked)]}}};async function serversFor(client,channel,survey){
if((await survey.having(client.files,channel.client.mark)).length===0)return[];const servers=[];for(const each of survey.components){const mayServe=channel.isInOnePackage??
((0,survey_components.iR)(each,client)&&(0,survey_components.NQ)(each,client));const marked=mayServe?await survey.having(each.files,channel.server.mark):[];if(marked.
length>0)servers.push([each,marked.length])}return servers.sort((a,b)=>b[1]-a[1]).map(([each])=>each)}function buildOf({id:id2,family,workspace}){return workspace===
void 0?id2:`${family} ${workspace}`}async function candidateOf(server,client,survey){const files=survey.components.flatMap(each=>buildOf(each)===buildOf(server)?
each.files:[]);const guard={id:(0,survey_components._c)(`${client.id} ${server.id} messages`),name:`The events and commands of ${client.id} and ${server.id}`,server:{
label:server.id,...await(0,survey_globs.t)(files,survey)},client:{label:client.id,...await(0,survey_globs.t)(client.files,survey)},routes:false,payloads:true};return{
id:`payload:${server.id}/messages:${client.id}`,aliases:(0,collections.Am)(PROTOCOLS.map(({owner})=>`calls:${server.id}/${owner.symbol}:${client.id}`)),kind:"pa\
yload",confidence:seam.fq,why:"",parties:[(0,seam.Ob)(server,"messages",[]),(0,seam.Ob)(client,"messages",[])],differences:[],guard,reports:["payload-mismatch"]}}
var extract_regex=__webpack_require__(53662);var discover_differences=__webpack_require__(62851);;const commands={async find(survey){const candidates=[];for(const protocol of PROTOCOLS){
const all=await Promise.all(componentsAt(protocol.owner,survey).map(at2=>read(at2,protocol.owner,survey)));for(const component of componentsAt(protocol.consumer,
survey)){const owners=all.filter(each=>each.members.length>0&&serves(each.component,component));if(owners.length===0)continue;const consumer=await read(component,
await withWrappers(protocol,owners,component,survey),survey);const owner=owners.toSorted((a,b)=>(0,discover_differences._5)(b,consumer)[0]-(0,discover_differences.
_5)(a,consumer)[0])[0];const[known,total]=(0,discover_differences._5)(await withDeclared(protocol,owner,survey),consumer);if(known>0&&known*2>=total)candidates.
push(await commands_candidateOf(protocol,owner,consumer,survey))}}return candidates},async follow(before,{head}){const[owner,consumer]=await endsNow(before,head);
return owner&&consumer&&commands_candidateOf(protocolOf(before),owner,consumer,head)},remains:async(before,{head})=>(await endsNow(before,head))[1]};function protocolOf({
parties}){return PROTOCOLS.find(({owner})=>owner.symbol===parties[0].symbol)}function endsNow(before,survey){const{owner,consumer}=protocolOf(before);const ends=[
owner,{...consumer,regex:before.guard.right.regex}];return Promise.all(ends.map(async(end,index)=>{const component=survey.components.find(({id:id2})=>id2===before.
parties[index].component.id);const reading=component&&await read(component,end,survey);return reading?.members.length?reading:void 0}))}function componentsAt({families:families2},{
components}){return components.filter(({family})=>families2.some(each=>each===family))}function serves(owner,consumer){return owner.family!==consumer.family||(0,
survey_components.iR)(owner,consumer)&&(0,survey_components.NQ)(owner,consumer)}async function withWrappers(protocol,owners,{files},survey){const{callee,consumer}=protocol;
if(!callee)return consumer;const known=new Set(owners.flatMap(({members})=>members.map(({name})=>name)));const calls2=[...(await survey.scan(files,callsWithNames)).
values()].flat();const wrappers=[...(0,collections.$z)(calls2,([called])=>called)].flatMap(([called,own])=>{const names2=(0,collections.Am)(own.map(([,name])=>name));
const served=names2.filter(name=>known.has(name)).length;return served>=(called.toLowerCase().includes(callee)?1:3)&&served>=names2.length*.75?[called]:[]});const callees=(0,
collections.Z$)([callee,...wrappers]);if(callees.length===1)return consumer;return{...consumer,regex:firstArgumentOf(String.raw`\b(?:${callees.join("|")})`,String.
raw`\w+`)}}function callsWithNames(text){const calls2=text.matchAll(/\b(\w+)(?:<[^()]{1,200}>)?\(\s*["'`](\w+)["'`]/g);return[...calls2].map(([,callee,name])=>[
callee,name])}async function membersAt(files,end,survey){const paths=await survey.having(files,end.mark);const members=await survey.facts.ofEach(paths,`members ${end.
regex}`,async path=>{const found=await(0,extract_regex.n)(path,await survey.tree.source(path),end)??[];return found.map(({value,span})=>({name:value,path,line:span.
line}))});return members.flat()}async function read(component,end,survey){return{...(0,seam.Ob)(component,end.symbol,await membersAt(component.files,end,survey)),
end}}async function withDeclared({declared},owner,survey){const more=declared?await membersAt(owner.component.files,declared,survey):[];return{...owner,members:[
...owner.members,...more]}}async function providedNames(owner,consumer,survey){const names2=owner.end.within?[]:(0,discover_differences.w1)(consumer.members,owner.
members).map(({name})=>name);const provided=new Set;const emits=owner.end.symbol==="emit";for(const party of names2.length===0?[]:emits?[owner,consumer]:[owner]){
for(const path of party.component.files){const text=await survey.tree.source(path);const strings=party===owner?/["']([\w:./-]+)["']/g:/\bemit\w*\((?:[^,()]+,)??\s*["']([\w:./-]+)["']/g;
for(const[,name]of text.matchAll(strings))if(names2.includes(name))provided.add(name)}}return provided}async function commands_candidateOf(protocol,owner,consumer,survey){
const{noun,verbs}=protocol;const[server,client]=[owner.component.id,consumer.component.id];const[shared,total]=(0,discover_differences._5)(owner,consumer);const[
known]=(0,discover_differences._5)(await withDeclared(protocol,owner,survey),consumer);const provided=await providedNames(owner,consumer,survey);const differences=(0,
discover_differences.g6)(owner.members,consumer.members,{excuse:({name})=>provided.has(name)?{reason:"Named elsewhere in the code.",isProvided:true}:void 0,alike:(a,b)=>(0,
discover_differences.$R)(a.name,b.name)>1&&!provided.has(b.name)?2:0}).filter(({holder,suspect})=>holder==="consumer"||suspect);const{within,regex}=owner.end;const registering=within?
{paths:(0,collections.Am)(owner.members.map(({path})=>path)),within}:await(0,survey_globs.t)(owner.component.files,survey);return{id:`calls:${server}/${owner.symbol}\
:${client}`,kind:"calls",confidence:provided.size*10>total?.7:.7+.29*known/total,why:`${server} ${verbs[0]} ${shared} of the ${total} ${noun} that ${client} ${verbs[1]}`,
parties:[owner,consumer],differences,guard:{id:(0,survey_components._c)(`${client} ${noun}`),name:`The ${noun} that ${client} ${verbs[1]}`,left:{label:server,...registering,
regex},right:{label:client,...await(0,survey_globs.t)(consumer.component.files,survey),regex:consumer.end.regex},...(0,discover_differences.Ke)(differences,true)}}}
var external_node_path_=__webpack_require__(76760);var text_case=__webpack_require__(42727);var words=__webpack_require__(71670);var set_numbers=__webpack_require__(
57163);var identifiers=__webpack_require__(12319);var connected=__webpack_require__(36125);var lookalikes_names=__webpack_require__(67122);;const NOT_DATA=/(Props|Emits|Slots|Context|ContextType|ContextValue|Store|Service|Controller|Builder|Exception|Component)$|^Window$/;
const FOR_DISPLAY=/(label|icon|colou?r|text|title|description)s?(_?map)?$|names?_?map$/i;const prepared=new WeakMap;function outlinesOf(survey){return survey.once(
outlinesOf,async()=>{const outlines=[];for(const{component,listings}of await listingsOf(survey)){if(!prepared.has(listings)){const read2=await Promise.all(listings.
map(each=>asUsed(each,survey)));prepared.set(listings,read2.flatMap(each=>prepare(each,component)??[]))}outlines.push(...prepared.get(listings).map(outline=>({...outline,
component})))}return outlines})}async function asUsed(listing,{tree}){const{group,selector,symbol,items,path}=listing;if(group!=="object"||selector.kind!=="memb\
ers"||!items.every(({name:name2})=>/^[a-z]/.test(name2??""))){return listing}const name=symbol.split(".").at(-1).replace(/\W/g,"");const lookup=new RegExp(`\\b${name}\
(?:\\[|\\.get\\()(?![\\]"']|keyof\\b)|\\bin ${name}\\b`);if(!lookup.test(await tree.source(path)))return listing;const keys=items.map(item=>({...item,value:item.
name}));return{...listing,selector:{...selector,take:"names"},take:"names",items:keys}}function prepare(listing,component){const{selector,symbol,items,take,serialised,
local}=listing;const{kind}=selector;if(kind==="members"&&listing.group!=="inline-union"&&FOR_DISPLAY.test(symbol))return void 0;if(kind==="const"||local&&!serialised)
return void 0;if(kind==="fields"&&(NOT_DATA.test(symbol.split(".")[0])||!serialised&&(0,survey_components.$I)(component).marksWireTypes)){return void 0}if(listing.
group==="prefix"&&new Set(items.map(({value})=>value.split("=").at(-1))).size===1)return void 0;const names2=items.filter(({callable})=>!callable).map(({value})=>take===
"entries"?value.split("=")[0]:value);if(names2.length*2<items.length||!names2.some(name=>/\p{L}/u.test(name)))return void 0;return{kind,listing,keys:new Set(names2.
map(identifiers.$B)),subject:(0,lookalikes_names.et)(symbol),isWordList:kind==="members"&&take!=="entries"}};const PLACEHOLDER=/^(|all|any|none|unknown|unspecified|default|invalid|unset|auto|other|custom)(=-?\d+)?$/i;
const FALLBACK=/^(|unknown|unspecified|unrecogni[sz]ed|undefined|invalid|unset)(=-?\d+)?$/i;const SENTINEL=/(count|max|last|num|size|bits|mask)=\d+$/;const VIEW_STATE=/^(is)?(selected|checked|expanded|collapsed|loading|fetching|saving|deleting|editing|dirty)$/;
const ASSIGNMENT=/\b(\w+)(?:\.value|\])?!?\.(\w+) *(?:\?\?|\|\|)?=(?![=>])|\.\.\.(\w+),((?:\s*\w+(?::[^\n,{}]*)?,?){1,6})/g;async function excusesFor(owner,consumer,survey){
const own=(0,discover_differences.w1)(consumer.members,owner.members).filter(({item})=>!item.callable);const who=consumer.outline.component.id;const shared=consumer.
outline.keys.size-own.length;const isWider=own.length>Math.max(3,shared/2);if(consumer.outline.kind==="members"){return({name})=>{if(PLACEHOLDER.test(name)||SENTINEL.
test(name))return{reason:`A placeholder of ${who}'s own.`};return isWider?{reason:`One of many members that ${who} adds.`}:void 0}}const assigned=own.length>0?await assignedFields(
own,consumer.outline,survey):new Set;const extended=own.length>0?await extensionsOf(owner.outline,survey):[];const attributes=own.length>0?await attributesOf(owner.
outline,survey):new Set;const isSnake=owner.members.some(({name})=>/[a-z]_[a-z]/.test(name));const hasCamel=owner.members.some(({name})=>/[a-z][A-Z]/.test(name));
return({name,item})=>{if(item.callable)return{reason:"A function, which never goes on the wire."};if(assigned.has(name))return{reason:`Set by ${who} itself.`};if(attributes.
has((0,identifiers.$B)(name)))return{reason:"The owner has it as an attribute that is no field."};if(VIEW_STATE.test((0,identifiers.$B)(name)))return{reason:`St\
ate of ${who}'s view.`};if(/^[_$]/.test(name)||isSnake&&!hasCamel&&/[a-z][A-Z]/.test(name)){return{reason:`Not spelled like the wire's names, so ${who}'s own.`}}
const extension=extended.find(({keys})=>keys.has((0,identifiers.$B)(name)));if(extension)return{reason:`Sent with ${extension.listing.symbol}, which extends the\
 type.`,isProvided:true};return isWider?{reason:`One of many fields that ${who} adds.`}:void 0}}function withFallbackExcused(difference,{component}){const{holder,
suspect,name}=difference;const isFallback=holder==="owner"&&!suspect&&(FALLBACK.test(name)||SENTINEL.test(name));return isFallback?{...difference,excuse:{reason:`\
A placeholder of ${component.id}'s own.`}}:difference}async function assignedFields(fields,outline,survey){const{component,subject,listing}=outline;const code=await survey.
once(`settings in ${component.id}`,()=>settingsIn(component,survey));const wanted=new Set(fields.map(({name})=>name));const others=(await outlinesOf(survey)).filter(
each=>each.component===component&&each!==outline);const alone=new Set(fields.filter(({name,item})=>item.optional&&!others.some(({keys})=>keys.has((0,identifiers.
$B)(name)))).map(({name})=>name));const assigned=new Set;const holds=async(path,text)=>(await survey.tree.source(path)).includes(text);for(const name of wanted){
for(const{path,receiver}of code.assignments.get(name)??[]){const isTelling=/[a-z][_A-Z]/.test(name)||receiver.length>0&&(0,lookalikes_names.xr)(receiver,subject)>
0;if(assigned.has(name)||isTelling||alone.has(name)||await holds(path,listing.symbol))assigned.add(name)}for(const{path,keys}of code.literals.get(name)??[]){const isMost=keys.
filter(key=>outline.keys.has((0,identifiers.$B)(key))).length*2>outline.keys.size;if(isMost&&path!==listing.path&&await holds(path,listing.symbol))assigned.add(
name)}}for(const[path,types]of code.statedTypes){if(path===listing.path||!types.includes(`: ${listing.symbol}`))continue;for(const name of wanted)if(!/^[a-z]+$/.
test(name)&&await holds(path,` ${name}: `))assigned.add(name)}return assigned}async function settingsIn({files,family},survey){const scripts=family==="js"?files:
[];const assignments=[...await survey.scan(files,assignmentsIn)].flatMap(([path,own])=>own.map(([receiver,name])=>({path,receiver,name})));const literals=[...await survey.
scan(scripts,literalsIn)].flatMap(([path,own])=>own.flatMap(keys=>keys.map(name=>({path,keys,name}))));return{assignments:(0,collections.$z)(assignments,({name})=>name),
literals:(0,collections.$z)(literals,({name})=>name),statedTypes:await survey.scan(scripts,statedTypesIn)}}function statedTypesIn(text){return(0,collections.Am)(
text.match(/: [\p{L}\p{N}_$.]+/gu)??[]).join("")}function literalsIn(text){return[...text.matchAll(/\{(?<=(?:\breturn|[=:]|=> *\()\s{0,20}\{)([^{};]*)\}(?!\s*[=:])/g)].
map(([,body])=>[...body.matchAll(/(?:^|,)\s*(\w+)\s*(?=[:,]|$)/g)].map(([,key])=>key))}function assignmentsIn(text){return[...text.matchAll(ASSIGNMENT)].flatMap(
([,receiver,field,spread,rest])=>{if(receiver)return(0,text_case.Z9)(receiver)[0]==="this"?[]:[[(0,lookalikes_names.et)(receiver),field]];return[...rest.matchAll(
/(?:^|,)\s*(\w+)/g)].map(([,name])=>[(0,lookalikes_names.et)(spread),name])})}async function attributesOf({component,listing},{tree}){const text=component.family===
"python"?await tree.source(listing.path):"";const found=text.matchAll(/^\s+(\w+): ClassVar\b|@property\s+def (\w+)/gm);return new Set([...found].map(([,variable,
property])=>(0,identifiers.$B)(variable??property)))}async function extensionsOf(owner,survey){const holders=await survey.once(extensionsOf,async()=>{const outlines=(await outlinesOf(
survey)).filter(({listing})=>!listing.local);const items=outlines.flatMap(outline=>outline.listing.items.map(item=>({outline,item})));return(0,collections.$z)(items,
({item})=>item.span.start)});const last=owner.listing.items.at(-1);return(holders.get(last.span.start)??[]).flatMap(({outline,item})=>item.path===last.path?outline:
[]).filter(({component,listing})=>component===owner.component&&listing!==owner.listing)}var pairing=__webpack_require__(71962);var score=__webpack_require__(6768);
var transforms=__webpack_require__(36450);;const CASES=[[["camel"],[]],[["snake"],[]],[["lower"],[]],[["upper"],[]],[["kebab"],[]],[["snake"],["snake"]],[["lowe\
r"],["lower"]]];function membersOf({listing},view){return listing.items.map(item=>{const written=view.take==="names"?item.name??item.value:item.value;return{name:(0,
transforms.pd)(written,view.transform),path:item.path,line:item.span.line,item}})}function exactShare(pair){return agreeing(pair,{},{})/pair.consumer.listing.items.
length}function spellingsOf(pair){const[isOwnerNumbered,isConsumerNumbered]=[pair.owner,pair.consumer].map(({listing})=>listing.take==="entries");const byNumber=isOwnerNumbered&&
isConsumerNumbered&&exactShare(pair)>=.3;const owner=isOwnerNumbered&&!byNumber?byName(pair.owner):{};const consumer=isConsumerNumbered&&!byNumber?byName(pair.consumer):
{};const plain={owner,consumer,gain:0};const agreed=agreeing(pair,owner,consumer);let best=plain;const{wireCase}=(0,survey_components.$I)(pair.owner.component);
const cases=wireCase?[[[wireCase],[]],...CASES]:CASES;for(const[ours,theirs]of byNumber||agreed===pair.consumer.keys.size?[]:cases){const views={owner:withCase(
owner,ours),consumer:withCase(consumer,theirs)};const gain=agreeing(pair,views.owner,views.consumer)-agreed;if(gain>best.gain*1.25)best={...views,gain}}return{plain,
best}}function isConsistent(pair,{plain,best}){const theirs=new Set(membersOf(pair.consumer,plain.consumer).map(({name})=>name));const converted=membersOf(pair.
owner,best.owner);const unconverted=membersOf(pair.owner,plain.owner).filter(({name})=>theirs.has(name));const isMultiword=name=>/.[A-Z_-]/.test(name);return!unconverted.
some(({name,item})=>{return converted.find(each=>each.item===item).name!==name||best.consumer.transform&&isMultiword(name)})}function byName({listing}){const names2=listing.
items.map(({name})=>name);const rest=listing.items[0].value.split("=")[0];const letters=[...names2[0].matchAll(/[\p{L}\p{N}]/gu)];const prefix=names2[0].slice(0,
letters.at(-[...rest].length)?.index??0);return{take:"names",...prefix&&{transform:[transforms.Gh+prefix]}}}function withCase(view,cases){return cases.length>0?
{...view,transform:[...view.transform??[],...cases]}:view}function agreeing(pair,owner,consumer){const ours=new Set(membersOf(pair.owner,owner).map(({name})=>name));
return membersOf(pair.consumer,consumer).filter(({name})=>ours.has(name)).length};const SPELLED_OUT=.75;async function isNamed(symbol,files,survey){const name=symbol.
split(".")[0].replace(/\W/g,"");const mention=new RegExp(`\\b${name}${symbol.endsWith("*")?"":"\\b"}`,"g");let mentions=0;for(const path of files){mentions+=(await survey.
tree.source(path)).match(mention)?.length??0;if(mentions>1)return true}return false}async function isFieldRead(field,{component,symbol},survey){const name=field.
name??field.value;const isTelling=(0,text_case.Z9)(name).length>1;const word=name.replace(/\W/g,".");const read2=new RegExp(String.raw`\.${word}\b|\[["']${word}["']\]|[{,] *${word} *(,[\w ,]*)?\} *[=:)]`);
const[start=""]=word.split(".");for(const text of await survey.facts.textsOf(component.files)){if(text.includes(start)&&(isTelling||text.includes(symbol))&&read2.
test(text))return true}return false}async function isBypassed({kind,listing,component},survey){if(kind!=="fields"||(await namedTypes(component.family,survey)).has(
listing.symbol.split(".")[0]))return false;const keys=await survey.scan(component.files,literalKeysIn);const wanted=listing.items.map(({value})=>value);return[...keys.
values()].some(own=>wanted.filter(key=>own.has(key)).length>=wanted.length*SPELLED_OUT)}function namedTypes(family,survey){return survey.once(`named types ${family}`,
async()=>{const files=survey.components.flatMap(each=>each.family===family?each.files:[]);const[seen,named]=[new Set,new Set];for(const words2 of(await survey.scan(
files,capitalisedWords)).values()){for(const word of words2)(seen.has(word)?named:seen).add(word)}return named})}function capitalisedWords(text){const[once,twice]=[
new Set,new Set];for(const word of text.match(/\b[a-z]*[A-Z]\w*/g)??[])(once.has(word)?twice:once).add(word);return[...once,...twice]}function literalKeysIn(text){
return new Set([...text.matchAll(/[{,]\s*["'](\w+)["']\s*(?::|=>)/g)].map(([,key])=>key))}function versionsCalledBy({id:id2,files},survey){return survey.once(`v\
ersions ${id2}`,async()=>new Set([...(await survey.scan(files,versionsIn)).values()].flat()))}function versionsIn(text){return[...text.matchAll(/(?:["'`]|\})(?:[\w-]+)?(?:\/[\w-]+)*\/v(\d+)\b(?!\.)/g)].
map(([,number])=>Number(number))};const DOUBT=.2;const LEAST_SCORE=.7;const LEAST_CONFIDENCE=.45;const PREFERENCES={sameSpelling:.1,madeForWire:.1,nearServer:.3,
besideOthers:.05};const WIRE_NAME=/(Dto|DTO|Resource|Response|External|Out|Public|Read|VO|Json|JSON)$/;const WIRE_FOLDER=/[/.](api|dtos?|rest|schemas?|serializers?|contracts?)[/.]/i;
async function mirrorsIn(survey){const outlines=await outlinesOf(survey);const rules={mayOwn:(a,b)=>(0,survey_components.iR)(a.component,b.component)&&shareEnough(
a,b),leastShared:2,accepts:isPlausible};const offers=[];const rivals=new Map;for(const all of(0,pairing.i)(outlines,outlines,rules)){const live=await ofCalledVersion(
await inUse(all,survey),survey);if(live.length>0)offers.push(live);rivals.set(all[0].consumer,all.map(({owner})=>owner))}const bestOf=(all,owning2)=>{const merits=all.
map(match2=>({match:match2,merit:meritOf(match2,owning2)}));const{match}=merits.reduce((best,each)=>each.merit>best.merit?each:best);return{...match,confidence:confidenceOf(
match),rivals:rivals.get(match.consumer)}};const clear=offers.map(all=>bestOf(all,new Map)).filter(({confidence})=>confidence>=seam.fq);const owning=new Map([...(0,
collections.$z)(clear,folderPair)].map(([key,{length}])=>[key,length]));return withDoubts(offers.map(all=>bestOf(all,owning))).filter(each=>each.confidence>=LEAST_CONFIDENCE)}
function confidenceOf({score:score2}){return Math.min(score2,.98)}function shareEnough(owner,consumer){let shared=0;for(const key of consumer.keys)if(owner.keys.
has(key))shared++;return shared>=3||shared===2&&(0,lookalikes_names.xr)(owner.subject,consumer.subject)>0}function isPlausible({owner,consumer,features,score:score2}){
const{sameSubject,consumerCovered,ownerCovered}=features;if(score2<LEAST_SCORE)return false;const{family}=owner.component;if((0,survey_components.NQ)(owner.component,
consumer.component))return family!==consumer.component.family||sameSubject>0;const sharesBuild=(0,survey_components.$I)(owner.component).workspace!==void 0;return!sharesBuild&&
sameSubject===1&&consumerCovered+ownerCovered>=1.75&&consumer.keys.size>=3}async function inUse(all,survey){const bypassed=await Promise.all(all.map(({owner})=>survey.
once(owner,()=>isBypassed(owner,survey))));return all.filter((_,index)=>!bypassed[index])}async function ofCalledVersion(all,survey){if(!all.some(({owner})=>versionOf(
owner)>0))return all;const called=await versionsCalledBy(all[0].consumer.component,survey);const isCalled=({owner})=>called.has(versionOf(owner));return all.some(
isCalled)?all.filter(each=>isCalled(each)||versionOf(each.owner)===0):all}function versionOf({listing}){return Number(/(?:^|[/._-])v(\d+)[/.]/i.exec(listing.path)?.[1]??
0)}function folderPair({owner,consumer}){return`${consumer.component.id} ${external_node_path_.posix.dirname(owner.listing.path)}`}function meritOf(match,owning){
const{listing,component}=match.owner;const preferences={sameSpelling:exactShare(match),madeForWire:Number(WIRE_NAME.test(listing.symbol)||WIRE_FOLDER.test(listing.
path)),nearServer:component.rank/6,besideOthers:Math.min(owning.get(folderPair(match))??0,5)/5};const isLoose=listing.local||listing.group==="prefix"||listing.group===
"list";return match.score+(0,score.Y)(preferences,PREFERENCES)-(isLoose?.02:0)+versionOf(match.owner)/1e4}function withDoubts(mirrors){const copies=new Set(mirrors.
filter(({confidence})=>confidence>=seam.fq).map(({consumer})=>consumer));const byOwner=(0,collections.$z)(mirrors,({owner})=>owner);return mirrors.map(mirror=>{
const{owner,consumer,features}=mirror;const coverOf=({features:{consumerCovered,ownerCovered}})=>consumerCovered+ownerCovered;const isBetter=other=>other.consumer.
component===consumer.component&&other.features.sameSubject>=features.sameSubject&&coverOf(other)>coverOf(mirror);const isSecond=features.sameSubject<1&&byOwner.
get(owner).some(isBetter);const areBothClients=owner.component.isClient&&consumer.component.isClient;const doubts=[isSecond,copies.has(owner),areBothClients].filter(
Boolean).length;return{...mirror,confidence:mirror.confidence-DOUBT*doubts}})};const RENAMED=.6;async function successorOf({kind,parties},side,{base,head}){const{
path,symbol,component,members}=parties[side];const isBeside=outline=>outline.kind===kind&&outline.component.id===component.id;const namesakes=((await bySymbol(head)).
get(symbol)??[]).filter(outline=>outline.kind===kind);const same=namesakes.find(({listing})=>listing.path===path);if(same)return same;const earlier=await bySymbol(
base);const isNew=({listing})=>!earlier.get(listing.symbol)?.some(old=>old.listing.path===listing.path);const moved=namesakes.filter(outline=>isBeside(outline)&&
isNew(outline));if(moved.length===1)return moved[0];const keys=new Set(members.map(({name})=>(0,identifiers.$B)(name.split("=")[0])));const overlap=outline=>[...keys].
filter(key=>outline.keys.has(key)).length/Math.max(keys.size,outline.keys.size);const added=(await outlinesOf(head)).filter(outline=>isBeside(outline)&&isNew(outline));
const[best,next]=added.filter(outline=>overlap(outline)>=RENAMED).sort((a,b)=>overlap(b)-overlap(a));return best&&next&&overlap(best)===overlap(next)?void 0:best}
async function hasLostItsUses(now,then,{base,head}){const files=base.components.find(({id:id2})=>id2===then.component.id)?.files??[];return await isNamed(then.symbol,
files,base)&&!await isNamed(now.listing.symbol,now.component.files,head)}function bySymbol(survey){return survey.once(bySymbol,async()=>(0,collections.$z)(await outlinesOf(
survey),({listing})=>listing.symbol))};const MOST_FORGOTTEN=3;const lookalikes={isOfDeclarations:true,find:survey=>survey.once(lookalikes,()=>findAll(survey)),async isSuperseded({
parties},survey,ignore){return(0,connected.U)(parties.map(({members})=>members),survey,ignore)},async showsBug({name},{kind,parties,differences},survey){const consumer=parties[1];
const{item}=consumer.members.find(member=>member.name===name);const unmatched=differences.filter(({suspect,twin})=>suspect&&!twin);if(kind==="members"||item.optional)
return false;return unmatched.length<=MOST_FORGOTTEN&&isFieldRead(item,consumer,survey)},async follow(before,revisions){const{head}=revisions;const[owner,consumer]=await Promise.
all([0,1].map(side=>successorOf(before,side,revisions)));if(!owner||!consumer)return void 0;const{left,right}=before.guard;const spelling={owner:viewOf(left),consumer:viewOf(
right),gain:0};const pair={owner,consumer,confidence:before.confidence};const same={...await lookalikes_candidateOf(pair,spelling,head),rivals:before.rivals};const other=(await lookalikes.
find(head)).find(({kind,parties})=>kind===before.kind&&isAt(parties[1],consumer)&&!isAt(parties[0],owner));return other&&takesOver(other,same,before)?other:same},
async remains(before,revisions){const consumer=await successorOf(before,1,revisions);if(!consumer||await hasLostItsUses(consumer,before.parties[1],revisions))return void 0;
const isReplaced=(await lookalikes.find(revisions.head)).some(({parties,confidence,differences})=>isAt(parties[1],consumer)&&confidence>=seam.fq&&(0,discover_differences.
w1)(differences,before.differences).every(({holder})=>holder==="owner"));return isReplaced?void 0:partyOf(consumer,membersOf(consumer,viewOf(before.guard.right)))}};
function isAt({path,symbol},{listing}){return path===listing.path&&symbol===listing.symbol}function partyOf({listing,component},members){return{path:listing.path,
symbol:listing.symbol,line:listing.span.line,component,members}}function takesOver(other,same,before){const lacking=({differences})=>differences.filter(({holder})=>holder===
"consumer");const mended=(0,discover_differences.w1)(lacking(same),lacking(other));const{component,path,symbol}=other.parties[0];const isNew=!before.rivals?.includes(
`${path}#${symbol}`);const counted=isNew?mended:(0,discover_differences.w1)(mended,before.parties[1].members);return counted.length>0&&component.rank>=same.parties[0].
component.rank}async function findAll(survey){const matches=(await mirrorsIn(survey)).map(match=>({match,...spellingsOf(match)}));const styleOf=({match,best})=>[
match.owner.component.id,match.consumer.component.id,match.owner.kind,best.owner.transform?.at(-1)].join();const habits=(0,collections.$z)(matches.filter(each=>each.
best.gain>1&&each.match.confidence>=seam.fq),styleOf);const candidates=[];for(const each of matches){const{match,plain,best}=each;const converts=best.gain>1||best.
gain===1&&(habits.has(styleOf(each))||plain.owner.take==="names");const isConverted=converts&&(match.owner.component.family==="dotnet"||isConsistent(match,each));
const candidate=await lookalikes_candidateOf(match,isConverted?best:plain,survey);candidates.push(isUnsure(match,candidate,isConverted,plain)?{...candidate,confidence:candidate.
confidence-DOUBT}:candidate)}const placeOf=({members})=>members.map(({path,line})=>`${path}:${line}`).join();candidates.sort((a,b)=>b.confidence-a.confidence);return(0,
collections.pD)(candidates,({kind,parties})=>kind+parties.map(placeOf).join())}function isUnsure(match,{differences},isConverted,plain){const{owner,consumer,features}=match;
const{family}=owner.component;if(owner.kind==="fields"&&[family,consumer.component.family].includes("c"))return true;if(family!=="dotnet"&&(plain.owner.take??plain.
consumer.take))return differences.some(({suspect})=>suspect);return isConverted&&features.sameSubject===0&&(0,survey_components.$I)(owner.component).marksWireTypes===
true}function viewOf({take,transform}){return{...take&&{take},...transform&&{transform}}}async function lookalikes_candidateOf(pair,spelling,survey){const{kind}=pair.
owner;const owner={outline:pair.owner,members:membersOf(pair.owner,spelling.owner)};const consumer={outline:pair.consumer,members:membersOf(pair.consumer,spelling.
consumer)};const excuse=await excusesFor(owner,consumer,survey);const namesOf=({members})=>members.map(({name})=>name);const renamed2=kind==="members"?(0,set_numbers.
l)(namesOf(owner),namesOf(consumer)):new Set;const differences=(0,discover_differences.g6)(owner.members,consumer.members,{excuse,alike:kind==="members"?alikeMembers:
void 0}).filter(({name})=>!renamed2.has(name)).map(each=>kind==="members"?withFallbackExcused(each,pair.owner):each);const parties=[partyOf(pair.owner,owner.members),
partyOf(pair.consumer,consumer.members)];const[shared,total]=(0,discover_differences._5)(owner,consumer);const names2=["",", and the names are alike",", and so \
does the name"][(pair.features?.sameSubject??1)*2];const converted=spelling.gain>0?` in ${spelling.owner.transform.at(-1)} case`:"";return{id:`${kind}:${parties.
map(({component,symbol})=>`${component.id}/${symbol}`).join(":")}`,kind,confidence:pair.confidence,why:`${shared===total?`all ${total}`:`${shared} of ${total}`}\
 ${kind} agree${converted}${names2}`,parties,differences,rivals:pair.rivals?.map(({listing})=>`${listing.path}#${listing.symbol}`),guard:{id:(0,survey_components.
_c)(`${pair.consumer.component.id} ${pair.consumer.listing.symbol.replace(/^I(?=[A-Z][a-z])/,"")} ${kind}`),name:`The ${kind} of ${pair.owner.listing.symbol}`,left:sideFor(
pair.owner,spelling.owner),right:sideFor(pair.consumer,spelling.consumer),...(0,discover_differences.Ke)(differences)}}}function alikeMembers(a,b){const[first,second]=[
a,b].map(({name,item})=>(0,identifiers.$B)(/=-?\d+$/.test(name)?name.split("=")[0]:item.name??""));const isNamesake=first&&second&&(first.endsWith(second)||second.
endsWith(first));const like=(0,discover_differences.$R)(a.name,b.name);return Math.max(like,first===second&&isNamesake?2:0,isNamesake?like+1:0)}function sideFor({
listing,component},view){const{selector,symbol,path,context}=listing;return{label:component.id,paths:[path],[selector.kind]:symbol,...selector.kind==="members"&&
selector.take&&{take:selector.take},...view,...context.length>0&&{context}}};function valueParty(found,symbol,component,point){const{path,value,span}=found;const members=[
{name:value,path,line:span.line}];return{path,symbol,line:span.line,component,members,value,point:{side:component.id,path,...point}}}function valueSeam(seam2,guard,parties){
const differ=(0,collections.Am)(parties.map(({value})=>value)).length>1;const differences=parties.map(({members},index)=>{return{...members[0],holder:index===0?
"owner":"consumer",suspect:true}});return{...seam2,kind:"value",parties,differences:differ?differences:[],guard:{...guard,points:parties.map(({point})=>point)}}}
function followValue(before,then,now){const parties=partiesNow(before.parties,then,now);const{id:id2,name}=before.guard;return parties.length>1?valueSeam(before,
{id:id2,name},parties):void 0}function partiesNow(parties,then,now){return parties.flatMap(party=>{const{path,symbol,component}=party;const namesakes=now.filter(
each=>each.symbol===symbol);const moved=namesakes.filter(each=>each.component.id===component.id);return namesakes.find(each=>each.path===path)??(moved.length===
1?moved:renamed(party,then,now))})}function renamed(party,then,now){const isBeside=({component})=>component.id===party.component.id;const old=new Set(then.filter(
isBeside).map(({symbol})=>symbol));const added=now.filter(each=>isBeside(each)&&!old.has(each.symbol));const words2=(0,text_case.Z9)(party.symbol.split(".").at(
-1));const isNamedAlike=({path,symbol})=>path===party.path&&(0,text_case.Z9)(symbol).filter(word=>words2.includes(word)).length*2>words2.length;const sameValue=added.
filter(({value})=>value===party.members[0].name);const heirs=sameValue.length>0?sameValue:added.filter(isNamedAlike);return heirs.length===1?heirs:[]}var extract_select=__webpack_require__(
39649);var errors=__webpack_require__(90108);;const at=pointer=>({pointer,symbol:external_node_path_.posix.basename(pointer)});const by=(symbol,regex)=>({regex:regex.
source,symbol});const MANIFESTS=[[/^(package|manifest|composer|deno|jsr)\.json$/,at("/version")],[/^tauri\.conf\.json$/,at("/version"),at("/package/version")],[
/^Cargo\.toml$/,at("/package/version"),at("/workspace/package/version")],[/^pyproject\.toml$/,at("/project/version"),at("/tool/poetry/version")],[/^Chart\.yaml$/,
at("/appVersion")],[/^pubspec\.yaml$/,at("/version"),by("version",/^version:\s*["']?([\d.]+)\+\d/)],[/^snapcraft\.yaml$|^CITATION\.cff$/,at("/version")],[/\.(gem|pod)spec$/,
by("version",/^\s*\w+\.version\s*=\s*["']([^"']+)["']/)],[/^mix\.exs$/,by("version",/^\s*(?:@version|version:) "([^"]+)"/)],[/^Info\.plist$/,by("CFBundleShortVe\
rsionString",/<key>CFBundleShortVersionString<\/key>\s*<string>([^<$]+)</)],[/\.iss$/,by("AppVersion",/^(?:#define\s+\w*AppVersion\s+"|AppVersion=)(\d[^"\s]*)/)],
[/\.nsi$/,by("VERSION",/^!define\s+(?:PRODUCT_|APP_?)?VERSION\s+"?(\d[^"\s]*)/)],[/\.spec$/,by("Version",/^Version:\s*(\d\S*)/)],[/^setup\.(py|cfg)$/,by("versio\
n",/^\s*version\s*=\s*["']?(\d[^"'\s,]*)/)],[/^meson\.build$/,by("version",/^project\([^)]*?\bversion\s*:\s*'([^']+)'/)],[/^CMakeLists\.txt$/,by("VERSION",/^project\s*\([^)]*?\bVERSION\s+"?([\d.]+)/)],
[/^build\.gradle(\.kts)?$/,by("versionName",/^\s*versionName\s*=?\s*["']([^"'$]+)["']/),by("version",/^\s*version\s*=?\s*["']([^"'$]+)["']/)],[/^pom\.xml$/,by("\
version",/^(?: {2}|\t)<version>([^<$]+)</),by("version",/^ {4}<version>([^<$]+)</)],[/^gradle\.properties$/,by("version",/^version\s*=\s*(\S+)/)],[/\.csproj$|^Directory\.Build\.props$/,
by("Version",/^\s*<Version(?:Prefix)?>([^<$]+)</)],[/^(VERSION|version\.txt)$/,by("VERSION",/^v?(\d\S*)$/)]];const VERSION=/^\d+\.\d+(\.\d+)*([-+.]?[A-Za-z][\w.+-]*)?$/;
const versions_PLACEHOLDER=/^(0\.0(\.[01])?|0\.1(\.0)?|1\.0(\.0)*)($|[-+])/;function isReleaseVersion(symbol,value){return/(^|\.)_*((app|sdk|package|cli)_?)?version_*$/i.
test(symbol)&&VERSION.test(value.replace(/^v/,""))}function isVersionFile(path){return readersOf(path).length>0}function readersOf(path){const name=path.slice(path.
lastIndexOf("/")+1);const[,...readers]=MANIFESTS.find(([pattern])=>pattern.test(name))??[];return readers}const versions={isOfDeclarations:true,async find(survey){
const all=await versionsOf(survey);const released=all.filter(({value})=>!versions_PLACEHOLDER.test(value));const groups=[...(0,collections.$z)(released,({value})=>value).
values()];const lone=groups.filter(({length})=>length===1).flat();const shared=[...groups,...firstReleases(all)].filter(({length})=>length>1);return[...shared.map(
seamOf),...lone.flatMap(each=>stray(each,groups))]},follow:async(before,{base,head})=>followValue(before,await versionsOf(base),await versionsOf(head)),reads:isVersionFile};
function versionsOf(survey){return survey.once(versionsOf,async()=>{const parties=[];const paths=await survey.open(survey.paths.filter(isVersionFile));const versions2=await survey.
facts.derivedEach("versions",paths,(facts,path)=>firstVersion(path,readersOf(path),facts));for(const[index,path]of paths.entries()){const read2=versions2[index];
if(read2)parties.push(valueParty(read2.found,read2.symbol,homeOf(path,survey),read2.point))}for(const{component,listings}of await listingsOf(survey)){for(const{
selector,symbol,items,context}of listings){if(selector.kind!=="const"||items.length>1||context.length>0)continue;const found=items[0];if(!isReleaseVersion(symbol,
found.value))continue;const transform=found.value.startsWith("v")?[`${transforms.Gh}v`]:void 0;const point={const:symbol,...transform&&{transform}};parties.push(
valueParty({...found,value:found.value.replace(/^v/,"")},symbol,component,point))}}return(0,collections.pD)(parties,({path})=>path)})}async function firstVersion(path,readers,facts){
for(const{symbol,...point}of readers){const{pointer,regex}=point;try{const request={wants:"values",paths:[path],context:[],ignoreBases:[]};const all=pointer?(await(0,
extract_select.select)({...request,selector:{kind:"pointer",pointer}},facts)).found:await(0,extract_regex.K)(path,await facts.tree.source(path),{regex});if(all?.
length===1&&VERSION.test(all[0].value))return{found:all[0],symbol,point}}catch(error){if(!(error instanceof errors.yo))throw error}}return void 0}function homeOf(path,{
components}){const folder=external_node_path_.posix.dirname(path);const[home]=components.filter(each=>each.folder===folder).sort((a,b)=>b.files.length-a.files.length);
return home??(0,survey_components.Cv)(folder==="."?"project":(0,survey_components._c)(external_node_path_.posix.basename(folder)),path)}function firstReleases(all){
const first=all.filter(({value})=>versions_PLACEHOLDER.test(value)&&!value.startsWith("0.0"));const groups=(0,collections.$z)(first,({value,component})=>`${value}\
 ${component.id}`);return[...groups.values()].filter(group=>group.some(({point})=>point.const))}function stray(party,groups){const kind=external_node_path_.posix.
basename(party.path);const[lead]=groups.filter(group=>group.every(({path})=>external_node_path_.posix.basename(path)!==kind)).filter(([first,second])=>isNext(party.
value,first.value)||second&&isNext(first.value,party.value)).sort((a,b)=>b.length-a.length);if(!lead)return[];const why=`the versions ${party.value} and ${lead[0].
value} are one release apart`;const seam2={id:`value:version:${party.path}`,confidence:.6,why};return[valueSeam(seam2,{id:"version",name:"The version"},[...lead,
party])]}function isNext(older,newer){const[major=0,minor=0,patch=0]=older.split(".").map(part=>parseInt(part));return[`${major}.${minor}.${patch+1}`,`${major}.${minor+
1}.0`].includes(newer)}function seamOf(holders){const depthOf=({path:path2})=>path2.split("/").length;const parties=holders.toSorted((a,b)=>depthOf(a)-depthOf(b));
const{value,path}=parties[0];const isMixed=(0,collections.Am)(parties.map(each=>external_node_path_.posix.basename(each.path))).length>1;const isRound=/^[01]\.\d(\.0)?$/.
test(value);const confidence=(isMixed?.92:.7)-(isRound?.1:0);const why=`${parties.length} files state the version ${value}`;return valueSeam({id:`value:version:${path}`,
confidence,why},{id:"version",name:"The version"},parties)};const MOST_HOLDERS=40;const COMMON_VALUE=/^(-?\d{1,2}|[1-9]0*|[1-36]?[05]0+|128|25[56]|512|1024|2048|4096|8192|65536|1048576|86400(000)?|0\.\d|[A-Za-z]*|.{0,3})$/;
const STANDARD_VALUE=/^(true|false|null|(application|text|image|audio|video)\/[\w.+-]+|content-type|authorization|utf-?8|localhost|127\.0\.0\.1|0\.0\.0\.0|\W*|\p{Cc}\[[\d;?]*[a-z])$/iu;
const STANDARD_NAME=/(^|_)(seconds?|minutes?|hours?|days?|ms|millis\w*|bytes?)_(per|in)_|^(one_)?(second|minute|hour|day|week|[kmg]i?b)(_|$)/;const KNOB=/^(timeout|interval|delay|retry|retries|attempts|backoff|buffer|chunk|batch|cache|ttl|poll|debounce|page|concurrency|workers)$/;
const CONTRACT=/^(version|protocol|magic|schema|header|cookie)$/;const constants={isOfDeclarations:true,async find(survey){const listed=new Set((await lookalikes.
find(survey)).filter(({kind,confidence})=>kind==="members"&&confidence>=seam.fq).flatMap(({parties})=>parties.flatMap(({members})=>members.map(({path,line})=>`${path}\
:${line}`))));const all=(await constantsOf(survey)).filter(({path,line,value,words:words2,symbol})=>{const isStandard=STANDARD_VALUE.test(value)||STANDARD_NAME.
test(words2.join("_"));return!isStandard&&!listed.has(`${path}:${line}`)&&!isReleaseVersion(symbol,value)});const agreeing2=[...(0,collections.$z)(all,({value})=>value).
values()].flatMap(withOneValue);const paired=new Set(agreeing2.flatMap(({parties})=>parties));const namesakes=[...(0,collections.$z)(all,({words:words2})=>words2.
join("_")).values()];return[...agreeing2,...namesakes.filter(group=>!group.some(each=>paired.has(each))).flatMap(withOneName)]},follow:async(before,{base,head})=>followValue(
before,await constantsOf(base),await constantsOf(head)),remains:async({parties},{base,head})=>partiesNow(parties.slice(1),await constantsOf(base),await constantsOf(
head))[0]};function constantsOf(survey){return survey.once(constantsOf,async()=>(await listingsOf(survey)).flatMap(({component,listings})=>listings.flatMap(({selector,
symbol,items,context,local})=>{if(selector.kind!=="const"||local||items.some(({value})=>value!==items[0].value))return[];const point={const:symbol,...context.length>
0&&{context}};return[{...valueParty(items[0],symbol,component,point),words:(0,text_case.Z9)(symbol.split(".").at(-1))}]})))}function withOneValue(holders){if(holders.
length<2)return[];const groups=holders.length>MOST_HOLDERS?(0,collections.$z)(holders,({words:words2})=>words2.slice(-2).join()).values():[holders];return[...groups].
flatMap(group=>{const links=group.flatMap(owner=>group.map(consumer=>({owner,consumer}))).filter(({owner,consumer})=>(0,survey_components.iR)(owner.component,consumer.
component)).map(link=>({...link,confidence:constants_confidenceOf(link.owner,link.consumer)})).filter(({confidence})=>confidence>0).sort((a,b)=>b.confidence-a.confidence||
b.owner.component.rank-a.owner.component.rank||kinship(b)-kinship(a));const best=(0,collections.pD)(links,({consumer})=>consumer);const followers=new Set(best.map(
({consumer})=>consumer));return[...(0,collections.$z)(best,({owner})=>owner)].filter(([owner])=>!followers.has(owner)).map(([owner,all])=>{const sure=all.filter(
({confidence})=>confidence>=Math.min(seam.fq,all[0].confidence));const parties=[owner,...sure.map(({consumer})=>consumer)];return constants_seamOf(parties,all[0].
confidence,`constants of like names hold ${(0,words.TL)(owner.value,40)}`)})})}function kinship({owner,consumer}){const[ours,theirs]=[owner,consumer].map(({path,
symbol})=>(0,text_case.Z9)(`${external_node_path_.posix.parse(path).name} ${symbol}`));return(0,collections.Am)(ours).filter(word=>theirs.includes(word)).length}
function constants_confidenceOf(owner,consumer){const[few,many]=[owner.words,consumer.words].sort((a,b)=>a.length-b.length);const shared=few.filter(word=>many.includes(
word)).length;const isSame=few.join("")===many.join("")||shared===many.length;const isPart=shared===few.length;const isRare=!COMMON_VALUE.test(owner.value);const isLongText=isRare&&
/\p{L}/u.test(owner.value)&&owner.value.length>=6;const isLimit=few.some(word=>word==="max"||word==="min")&&!few.some(word=>/^(retr|attempt)/.test(word));const isKnob=!isLimit&&
few.some(word=>KNOB.test(word));let confidence=0;if(isRare&&(isSame||isPart&&shared>=2))confidence=isSame?.95:.9;else if(isRare&&shared*2>=many.length)confidence=
isLongText||shared>=2?.82:.6;else if(isLongText&&shared>0)confidence=.65;else if(isSame&&shared>=2)confidence=shared>=3||few.some(word=>CONTRACT.test(word))||!isKnob?
.85:.6;else if(isPart&&shared>=3)confidence=.82;const isApart=(0,survey_components.NQ)(owner.component,consumer.component)||isSame&&few.some(word=>CONTRACT.test(
word));return confidence&&confidence-(isApart?0:.2)-(isKnob&&confidence<.9?.1:0)}function withOneName(namesakes){const{words:words2,value}=namesakes[0];const isEachOnce=(0,
collections.$z)(namesakes,({component})=>component.family).size===namesakes.length;if(namesakes.length<2||!isEachOnce||words2.length<2||!words2.some(word=>CONTRACT.
test(word)))return[];const formOf=text=>text.replace(/\d+/g,"0").replace(/\p{L}+/gu,"a");if(namesakes.some(each=>formOf(each.value)!==formOf(value)))return[];const parties=namesakes.
toSorted((a,b)=>(0,survey_components.iR)(a.component,b.component)?-1:1);return[constants_seamOf(parties,seam.fq,"constants of one name in different languages")]}
function constants_seamOf(parties,confidence,why){const{component,symbol,words:words2}=parties[0];const guard={id:(0,survey_components._c)(words2.join("-")),name:symbol};
return valueSeam({id:`value:${component.id}/${symbol}`,confidence,why},guard,parties)}var documents=__webpack_require__(10923);var positions=__webpack_require__(
60371);var env_lists=__webpack_require__(36650);;const MAY_NAME_VARIABLE=/env|Env|ENV|["'`][A-Z][A-Z\d]*_[A-Z\d_]+["'`]/;const COMPLETE=.93;const env_MOST_FORGOTTEN=3;
const LEAST_SHARED={example:1,settings:2,dockerfile:1,image:2,service:3};const AMBIENT=/^(PATH|HOME|USER(NAME|PROFILE)?|PWD|SHELL|TERM|LANG|TZ|HOSTNAME|TMPDIR|TE?MP|EDITOR|CI|DEBUG|NO_COLOR|FORCE_COLOR|(LOCAL)?APPDATA|(HTTPS?|NO|ALL)_PROXY|MODE|DEV|PROD|SSR|BASE_URL|NEXT_RUNTIME|OUT_DIR|DEBIAN_FRONTEND|(PIP|UV|NODE|XDG|LC|GITHUB|CARGO|RUST|VERCEL|KUBERNETES|ASPNETCORE|DOTNET|JAVA|PYTEST|OTEL|SPRING|UVICORN|GUNICORN|CHOKIDAR|WATCHPACK|npm)_\w+|PYTHON\w+|GO[A-Z]+)$/i;
const env={async find(survey){const lists=await(0,env_lists.tM)(survey);const candidates=[];for(const component of survey.components){const near=lists.filter(list=>(0,
env_lists.HQ)(list,component)&&list.members.length>=LEAST_SHARED[list.role]);if(near.length===0)continue;const reader=await readsOf(component,survey);const fitting=near.
map(list=>({...list,follows:isFollower(list,reader)})).filter(list=>env_confidenceOf(list,reader)>0);const merit=list=>(0,discover_differences._5)(list,reader)[0]+
(list.role==="example"?.5:0);const[example]=fitting.filter(({follows})=>!follows).sort((a,b)=>merit(b)-merit(a));for(const list of fitting.filter(each=>each===example||
each.follows)){candidates.push(await env_candidateOf(list,reader,survey))}}return candidates},async follow({parties},{head:survey}){const[outside,code]=parties[0].
component.family==="config"?parties:parties.toReversed();const list=(await(0,env_lists.tM)(survey)).find(({path,symbol})=>path===outside.path&&symbol===outside.
symbol);const component=survey.components.find(({id:id2})=>id2===code.component.id);const reader=list&&component&&await readsOf(component,survey);return reader?.
members.length?env_candidateOf({...list,follows:code===parties[0]},reader,survey):void 0},showsBug:(_,{parties,differences})=>parties[0].component.family==="con\
fig"&&differences.filter(({suspect})=>suspect).length<=env_MOST_FORGOTTEN,reads:env_lists.fx};function isImage({role}){return role==="dockerfile"||role==="image"}
function isFollower(list,reader){const[leading,following]=[false,true].map(follows=>env_confidenceOf({...list,follows},reader));return list.role==="example"?leading<
seam.fq&&following>leading:leading<COMPLETE}function readsOf(component,survey){return survey.once(`env of ${component.id}`,()=>findReads(component,survey))}async function findReads(component,survey){
const from=await survey.having(component.files,MAY_NAME_VARIABLE);const members=await survey.facts.derived(["env",...component.files].join("\0"),async facts=>{const request={
wants:"members",paths:component.files,context:[],ignoreBases:[]};const found=await(0,extract_select.select)({...request,selector:{kind:"env"}},facts).then(each=>each.
found,survey_survey.oQ);return found.map(({value,path,span})=>({name:value,path,line:span.line}))});const read2=new Set(members.map(({name})=>name));const spelledIn=[
...await survey.scan(from,quotedNames)].flatMap(([path,names2])=>names2.filter(({name})=>read2.has(name)).map(each=>({...each,path})));return{...(0,seam.Ob)(component,
"env",members),spelledIn}}function quotedNames(text){const spanAt=(0,positions.Ly)(text);const constants2=[...text.matchAll(/= *["'`]([A-Z][A-Z\d_]+)["'`];?$/gm)];
return constants2.map(({1:name,index})=>({name,line:spanAt(index,index).line}))}function excuseFor({name},others){if(AMBIENT.test(name))return{reason:"Set by th\
e system or the toolchain.",isProvided:true};const plain=/^(.+?)_+FILE$/.exec(name)?.[1];return plain&&others.some(other=>other.name===plain)?{reason:`Gives ${plain}\
 from a file.`}:void 0}async function excusesForUnread(list,survey){const outside=await(0,env_lists.DX)(survey,list.role==="example");const code=survey.components.
flatMap(({files})=>files);const spelled=await survey.once(spelledNames,async()=>{return new Set([...(await survey.scan(code,spelledNames)).values()].flat())});return({
name})=>{if(outside.has(name))return{reason:"Read by a script or a configuration file.",isProvided:true};if(spelled.has(name))return{reason:"Named elsewhere in \
the code.",isProvided:true};return isImage(list)?{reason:"May be meant for another program in the image."}:void 0}}function spelledNames(text){return[...text.matchAll(
/["']([A-Z][A-Z\d_]+)["']|\benv\.([A-Z][A-Z\d_]+)/g)].map(([,a,b])=>a??b)}async function excusesForUnlisted({path},{tree}){const words2=new Set((await tree.source(
path)).match(/\w+/g));return({name})=>words2.has(name)?{reason:`Explained in ${path}.`}:void 0}function env_confidenceOf(list,reader){const[owner,consumer]=list.
follows?[reader,list]:[list,reader];const[shared,total]=(0,discover_differences._5)(owner,{members:consumer.members.filter(each=>!excuseFor(each,owner.members))});
if(shared===1&&list.members.length>10)return 0;const least=list.role==="example"&&list.follows?2:LEAST_SHARED[list.role];if(shared<least||shared<3&&shared<total-
1)return 0;const isOurs=isImage(list)?list.follows:list.role!=="service";if(shared/total>=(list.role==="dockerfile"?.5:.75)&&isOurs)return seam.fq+.15*shared/total;
return shared/total>=.2?.5+.25*shared/total:0}async function env_candidateOf(list,reader,survey){const{id:id2}=reader.component;const code={label:id2,...await(0,
survey_globs.t)(reader.component.files,survey),env:true};const[owner,consumer]=list.follows?[reader,list]:[list,reader];const[shared,total]=(0,discover_differences.
_5)(owner,consumer);const excuse=await(list.follows?excusesForUnread(list,survey):excusesForUnlisted(list,survey));const differences=(0,discover_differences.g6)(
owner.members,consumer.members,{excuse:member=>excuseFor(member,owner.members)??excuse(member),alike:(a,b)=>Math.abs((0,identifiers.$B)(a.name).length-(0,identifiers.
$B)(b.name).length)<2&&(0,discover_differences.$R)(a.name,b.name)>1?2:0}).filter(({holder,suspect})=>holder==="consumer"||suspect);return{id:`env:${list.path}${list.
side.pointer?`/${list.symbol}`:""}:${id2}`,kind:"env",confidence:env_confidenceOf(list,reader),why:list.follows?`${id2} reads ${shared} of the ${total} variable\
s that ${list.symbol} sets`:`${list.symbol} lists ${shared} of the ${total} variables that ${id2} reads`,parties:[owner,consumer],differences,guard:{id:(0,survey_components.
_c)(`${id2} ${list.role==="example"?"":list.symbol} env`),name:`The env variables of ${id2}`,...list.follows?{left:code,right:list.side}:{left:list.side,right:code},
...(0,discover_differences.Ke)(differences,true)}}}var names=__webpack_require__(16358);var formats=__webpack_require__(58018);;const MOST_UNDEFINED=.25;const OTHER_FILE=/\.(sql|prisma|html|php|erb|haml|slim|twig|properties|tpl)$/;
const names_names={reads:path=>(0,formats.H)(path)!==void 0||OTHER_FILE.test(path),async find(survey){const candidates=[];for(const space of Object.keys(names.m)){
for(const pairing2 of await(await names.m[space]()).space.pairings(survey)){candidates.push(await names_candidateOf(space,pairing2,survey))}}return candidates},
async weigh(candidate,survey){const guard=candidate.guard;const result=await(0,trial.resultOf)(guard,survey);const unread=result?.fault?.place?.path;if(unread){
const why=`${unread} cannot be read: ${result.fault.reason}`;survey.unwatched.set(unread,[{what:"files of names",count:1,why,example:unread}])}const found=result?.
resolved.filter(key=>key.startsWith(`names:${guard.id}:undefined:`)).length??0;if(!(0,trial.holds)(result)||found===0)return void 0;const share=found/(found+result.
problems.length);const isConfident=result.problems.length<=1||1-share<=MOST_UNDEFINED;if(!isConfident&&share<.5)return void 0;const[definitions,uses]=result.readings.
map(({facts})=>facts.map(({value,path,line=1})=>({name:value,path,line})));return{...candidate,confidence:isConfident?seam.fq+.19*share*Math.min(1,found/10):.5+
.25*share,why:`${found} of the ${(0,collections.Am)(uses.map(({name})=>name)).length} names in use are defined`,parties:partiesOf(guard,guard.space==="paths"?uses:
definitions,uses,survey)}},async remains({parties,guard},{base,head}){const{id:id2,space}=guard;if(space==="paths")return void 0;const resolved=new Set((await(0,
trial.resultOf)(guard,base))?.resolved);const{component,members}=parties[1];const readable=new Set(await head.open((0,collections.Am)(members.map(({path})=>path))));
const kept=[];for(const use of members.filter(({name})=>resolved.has(`names:${id2}:undefined:${name}`))){const isSpelled=readable.has(use.path)&&(await head.tree.
source(use.path)).includes((0,discover_differences.ag)(use.name));if(isSpelled)kept.push(use)}return kept.length>0?(0,seam.Ob)(component,"uses",kept):void 0}};async function names_candidateOf(space,pairing2,survey){
const guard={id:(0,survey_components._c)(`${pairing2.id} ${space}`),space,defined:await sideOf(pairing2.defined,survey),used:await sideOf(pairing2.used,survey)};
return{id:["names",space,...pairing2.id?[(0,survey_components._c)(pairing2.id)]:[]].join(":"),kind:"names",confidence:seam.fq,why:"",parties:partiesOf(guard,[],
[],survey),differences:[],guard,reports:["name-undefined"]}}function partiesOf({id:id2,space},definitions,uses,survey){const partyOf2=(symbol,members)=>{const party=(0,
seam.Ob)((0,survey_components.Cv)(id2,""),symbol,members);const inCode=space==="translations"?members.find(({path})=>survey.componentOf(path)):void 0;const component=survey.
componentOf(party.path)??(inCode&&survey.componentOf(inCode.path));return{...party,component:component??(0,survey_components.Cv)(id2,party.path)}};return[partyOf2(
space,definitions),partyOf2("uses",uses)]}async function sideOf({entries=[],files=[],exclude},survey){const globs=files.length>0?await(0,survey_globs.t)(files,survey):
{paths:[]};return{paths:[...entries,...globs.paths],exclude:exclude??globs.exclude}};const READ=[String.raw`\.(?:Query|DefaultQuery|GetQuery|QueryArray|QueryParam|FormValue)\(`,
String.raw`(?:Query\(\)|\bquery)\.(?:Get|Has)\(`,String.raw`\.(?:args|query_params|GET)(?:\.get(?:list)?\(|\[)`,String.raw`@(?:RequestParam|QueryParam)\((?:(?:name|value) *= *)?`,
String.raw`\bFromQuery\(Name *= *|\b(?:form|query):`].join("|");const SENT=String.raw`(?:[?&\x60](?=[\w-]+=(?!=))|[pP]arams\.(?:(?:set|append)\(["']|(?=\w+ = )))([A-Za-z][\w-]*)`;
const SERVER={families:["go","python","jvm","dotnet"],symbol:"parameters",mark:new RegExp(READ),regex:String.raw`${COMMENT}|(?:${READ})["']([\w-]+)`};const CLIENT={
families:["js"],symbol:"query",mark:new RegExp(SENT),regex:`${COMMENT}|${SENT}`};const READ_BY_PAGE=String.raw`(?:[pP]arams\.get\(["']|\broute\.query\.|\bquery\[["'])([\w-]+)`;
const PAGE={families:["js"],symbol:"page",mark:new RegExp(READ_BY_PAGE),regex:READ_BY_PAGE};const parameters={find:survey=>survey.once(parameters,()=>parameters_findAll(
survey)),follow:async({id:id2},{head})=>(await parameters.find(head)).find(each=>each.id===id2)};async function parameters_findAll(survey){const readers=await filesAt(
SERVER,survey);const senders=readers.length>0?await filesAt(CLIENT,survey):[];const sent=senders.flatMap(({members})=>members);const read2=readers.flatMap(({members})=>members);
const forPages=senders.length>0?(await filesAt(PAGE,survey)).flatMap(({members})=>members):[];const candidates=[];for(const owner of readers){const unsent=(0,discover_differences.
w1)(owner.members,sent);const slipsOf=consumer2=>(0,discover_differences.w1)((0,discover_differences.w1)(consumer2.members,owner.members).filter(each=>unsent.some(
other=>isSlip(other,each))),forPages);const[consumer]=senders.filter(each=>((0,discover_differences._5)(owner,each)[0]>1?slipsOf(each):(0,discover_differences.w1)(
slipsOf(each),read2)).length>0).sort((a,b)=>fitOf(owner,b)-fitOf(owner,a));if(consumer&&!await spells(consumer,unsent,survey))candidates.push(parameters_candidateOf(
owner,consumer,unsent))}return candidates}async function filesAt(end,survey){const parties=[];for(const component of survey.components.filter(({family})=>end.families.
some(each=>each===family))){const byFile=(0,collections.$z)(await membersAt(component.files,end,survey),({path})=>path);parties.push(...[...byFile.values()].map(
members=>(0,seam.Ob)(component,end.symbol,members)))}return parties}function isSlip(a,b){const[first,second]=[a,b].map(({name})=>(0,identifiers.$B)(name).replace(
/s$/,""));return first===second&&[a,b].every(({name})=>(0,text_case.Z9)(name).length>1)}function fitOf(owner,consumer){const[shared,total]=(0,discover_differences.
_5)(owner,consumer);return shared/(total+(0,discover_differences.w1)(owner.members,consumer.members).length)}async function spells({path,members},unsent,{tree}){
const words2=new Set((await tree.source(path)).match(/["'][\w-]+["']|\w+_\w+/g)?.map(each=>each.replace(/["']/g,"")));return unsent.every(each=>words2.has(each.
name)||!members.some(other=>isSlip(each,other)))}function parameters_candidateOf(owner,consumer,unsent){const differences=(0,discover_differences.g6)(owner.members,
consumer.members,{excuse:()=>({reason:"It may be meant for another handler, or for a page."}),alike:(a,b)=>unsent.includes(a)&&isSlip(a,b)?2:0}).filter(({holder,
suspect})=>holder==="consumer"||suspect);const[left,right]=[owner,consumer].map(({component,path})=>({label:component.id,paths:[path]}));return{id:`calls:${owner.
path}:${consumer.path}`,kind:"calls",confidence:seam.fq,why:`${consumer.component.id} sends a query parameter that ${owner.component.id} reads under another spe\
lling`,parties:[owner,consumer],differences,guard:{id:(0,survey_components._c)(`${consumer.component.id} query parameters`),name:`The query parameters of ${consumer.
path}`,left:{...left,regex:SERVER.regex},right:{...right,regex:CLIENT.regex},...(0,discover_differences.Ke)(differences,true)}}}var payloads=__webpack_require__(
5114);;const FINDERS=[lookalikes,constants,versions,env,commands,calls.Kr,documents.D,payloads.e,channels,parameters,names_names];function isReadByAFinder(path,survey){
return survey.componentOf(path)!==void 0||FINDERS.some(finder=>finder.reads?.(path))}async function weighed(all,survey){const kept=[];for(const{finder,candidate:proposed}of all){
const candidate=finder.weigh?await finder.weigh(proposed,survey):proposed;if(candidate)kept.push({finder,candidate})}return kept}async function atRest({finder,candidate},survey){
if(!finder.showsBug)return candidate;const differences=[];for(const each of candidate.differences){const suspect=each.suspect&&(each.twin!==void 0||await finder.
showsBug(each,candidate,survey));differences.push({...each,suspect})}return{...candidate,differences}}function candidatesOf(survey){return survey.once(candidatesOf,
async()=>{const found=await survey.kept("candidates",async reading=>(await foundBy(FINDERS,reading)).map(({finder,candidate})=>({at:FINDERS.indexOf(finder),candidate})));
return found.map(({at:at2,candidate})=>({finder:FINDERS[at2],candidate}))})}async function candidatesIn(survey,change){const resting=await restingIn(change);if(resting.
length===0||survey.keepsOutcomes)return(await candidatesOf(survey)).filter(({finder})=>!resting.includes(finder));const moved=FINDERS.filter(finder=>!resting.includes(
finder));return survey.once(candidatesIn,()=>foundBy(moved,survey))}function restingIn(change){return change.head.once(restingIn,async()=>{const finders=FINDERS.
filter(({isOfDeclarations})=>isOfDeclarations);const isRead=change.changes.some(({path})=>finders.some(finder=>finder.reads?.(path)));return!isRead&&await declaresTheSame(
change)?finders:[]})}async function foundBy(finders,survey){await calls.Kr.find(survey);const found=[];for(const finder of finders)found.push(...(await finder.find(
survey)).filter(concernsUs).map(candidate=>({finder,candidate})));const distinct=(0,ids2.J)(found.map(({candidate})=>candidate));return found.map(({finder},index)=>({
finder,candidate:distinct[index]}))}function concernsUs({parties}){return parties.some(({path})=>(0,other_repositories.MU)(path))}}),67122:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{et:()=>subjectOf,mm:()=>weightOf,xr:()=>nameMatch});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const ROLE_WORDS=new Set("i t e api dto vo resource response resp res da\
ta model external dict type info schema entity json payload interface enum item record public read out view base kind value list all raw serializer".split(" "));
const COMMON_MEMBERS=new Set(`id name type url title description created updated createdat updatedat status value key label data message error code
  text path size count total page limit offset user login avatar avatarurl username password email token enabled version content body start end
  width height x y host port date time index items none default unknown other all auto custom true false on off yes no
  asc desc left right top bottom center small medium large debug info warn warning trace fatal success get post put patch
  delete create update add remove http https string number boolean light dark system`.split(/\s+/));function subjectOf(symbol){const words=(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Z9)(symbol).map(word=>word.replace(/(?<=..)ies$/,"y").replace(/(?<=ss|us|x)es$|(?<=..[^su])s$/,""));const subject=words.filter(word=>!ROLE_WORDS.has(word));return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(subject.length>0?subject:words)}function nameMatch(a,b){const[few,many]=a.length<=b.length?[a,b]:[b,a];const shared=few.
filter(word=>many.includes(word)).length;if(shared===many.length||a.join("")===b.join(""))return 1;return shared===few.length||shared>0&&shared*2>=many.length?.5:
0}function weightOf(key){return COMMON_MEMBERS.has(key)||key.length<2?.4:1}}),71962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{i:()=>offersAmong});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _score_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
6768);const MOST_HOLDERS=150;function offersAmong(owners,consumers,rules){const holders={fields:new Map,members:new Map};for(const[index,{kind,keys}]of owners.entries())
for(const key of keys)(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(holders[kind],key,()=>[]).push(index);const nameOf=({kind,subject})=>`${kind} ${subject.
join("")}`;const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(owners.keys(),index=>nameOf(owners[index]));const shared=new Int32Array(owners.
length);return consumers.flatMap(consumer=>{const lists=[...consumer.keys].map(key=>holders[consumer.kind].get(key)??[]);shared.fill(0);for(const list of lists)
for(const index of list)shared[index]++;const proposed=new Set;for(const list of[...lists,namesakes.get(nameOf(consumer))??[]].filter(({length})=>length<=MOST_HOLDERS))
for(const index of list)if(shared[index]>=(rules.leastShared??0))proposed.add(owners[index]);const matches=[...proposed].filter(owner=>rules.mayOwn(owner,consumer)).
map(owner=>(0,_score_js__WEBPACK_IMPORTED_MODULE_0__.H)(owner,consumer)).filter(rules.accepts);return matches.length>0?[matches]:[]})}}),6768:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>matchOf,Y:()=>weighted});var _differences_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(62851);var _names_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
67122);const WEIGHTS={consumerCovered:.4,ownerCovered:.24,telling:.27,sameSubject:.21,chanceWords:-.08};const MOST_LEFT_OVER=8;function matchOf(owner,consumer){
const sharedKeys=[...consumer.keys].filter(key=>owner.keys.has(key));const sameSubject=(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.xr)(owner.subject,consumer.subject);
const isClose=sameSubject===1||sharedKeys.length>3||sharedKeys.length===3&&consumer.keys.size===4;const misspelt=sameSubject>0?misspeltCount(owner,consumer,isClose?
1:2):0;const shared=sharedKeys.length+misspelt;const weight=sharedKeys.reduce((sum,key)=>sum+(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.mm)(key),misspelt/2);const features={
consumerCovered:shared/consumer.keys.size,ownerCovered:shared/owner.keys.size,telling:1-1/Math.max(1,weight),sameSubject,chanceWords:owner.isWordList||consumer.
isWordList?1-sameSubject:0};return{owner,consumer,features,score:weighted(features,WEIGHTS)}}function weighted(features,weights){return Object.keys(weights).reduce(
(sum,name)=>sum+weights[name]*features[name],0)}function misspeltCount(owner,consumer,leastLikeness){const theirs=[...consumer.keys].filter(key=>!owner.keys.has(
key));if(theirs.length===0||theirs.length>MOST_LEFT_OVER)return 0;const ours=[...owner.keys].filter(key=>!consumer.keys.has(key));return Math.min(ours.length,theirs.
filter(key=>ours.some(other=>(0,_differences_js__WEBPACK_IMPORTED_MODULE_0__.$R)(key,other)>=leastLikeness)).length)}}),16358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>SPACES});const SPACES={translations:()=>__webpack_require__.e(3399).then(__webpack_require__.bind(__webpack_require__,
3399)),sql:()=>__webpack_require__.e(1274).then(__webpack_require__.bind(__webpack_require__,61274)),paths:()=>Promise.all([__webpack_require__.e(298),__webpack_require__.
e(4363)]).then(__webpack_require__.bind(__webpack_require__,64363)),config:()=>__webpack_require__.e(313).then(__webpack_require__.bind(__webpack_require__,70313))}}),
8211:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ep:()=>WORKFLOW,Ft:()=>CODE_NAMES_PATH,Uu:()=>COMPOSE_FILE,
_v:()=>PROBES,i:()=>probedPath});const CODE_NAMES_PATH=/^\/\/go:embed |\binclude_(str|bytes)!|"classpath:|\bClassPathResource\(|\bgetResource(AsStream)?\(\s*"/m;
const WORKFLOW=/^\.github\/workflows\/[^/]+\.ya?ml$/;const COMPOSE_FILE=/(^|\/)(docker-)?compose[^/]*\.ya?ml$/;const PROBES=/\bhttpGet:|\bhealthcheck:|^HEALTHCHECK /m;
function probedPath(command){return/\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(?:\d+|\$+\w+|\$+\{[^}]*\}))?(\/[\w./-]+)(?![\w$./-])/.exec(command)?.[1]}}),1583:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{cT:()=>missed,p3:()=>DataFile,yX:()=>combined});var _text_positions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60371);class DataFile{path;facts;spanAt;constructor(path,facts,spanAt){this.path=path;this.facts=facts;this.spanAt=spanAt}static async open(path,store){const[facts,
text]=await Promise.all([store.get("data",path),store.tree.source(path)]);return new DataFile(path,facts,(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_0__.Ly)(
text))}span({start,end}){return this.spanAt(start,end)}value(scalar){const{value,start,end,quote}=scalar;const found={value,path:this.path,span:this.span(scalar)};
if(quote===void 0)return found;return{...found,literal:{start:start+quote.length,end:end-quote.length,quote}}}key(entry){return{value:entry.key,path:this.path,span:this.
span(entry)}}miss(message,at){return{message,path:this.path,...at&&{line:this.span(at).line}}}}function missed(miss){return{found:[],misses:[miss]}}function combined(selections){
const declared=selections.find(selection=>selection.declared)?.declared;return{found:selections.flatMap(({found})=>found),misses:selections.flatMap(({misses})=>misses),
...declared&&{declared}}}}),17372:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C:()=>nameContainerEnv,
M:()=>containersOf});var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86541);const CONTAINERS=["spec","spec/template/spec","spec/jobTemplate/spec/\
template/spec"].map(each=>[...each.split("/"),"containers"]);function containersOf(document){if(!(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(document,"apiVers\
ion"))return[];return CONTAINERS.flatMap(keys=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.S3)(keys.reduce(_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG,document)).map(
(container,index)=>{return{keys:[...keys,String(index)],container}}))}function nameContainerEnv(documents){for(const{container}of documents.flatMap(containersOf)){
const env=(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(container,"env");if(env?.kind!=="list")continue;env.entries=env.items.flatMap(item=>{const name=(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.
GG)(item,"name");if(name?.kind!=="scalar")return[];return{key:name.value,start:name.start,end:name.end,value:(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(item,
"value")??item}})}}}),91291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{keysOf:()=>keysOf,pointerTo:()=>pointerTo,selectPointer:()=>selectPointer,walk:()=>walk});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
86541);var _formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58018);async function selectPointer(request,store){const{pointer,nested}=request.selector;
const selectIn=async path=>{if(!/^(\/([^~/]|~[01])*)*$/.test(pointer)){const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is no JSON \
Pointer: start it with "/", and write "~0" for "~" and "~1" for "/" in a key`;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message,path})}if(!(0,_formats_js__WEBPACK_IMPORTED_MODULE_2__.
H)(path)){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message:'"pointer" reads JSON, YAML, TOML, env files and Dockerfiles; use "regex" here',path})}
const file=await _data_file_js__WEBPACK_IMPORTED_MODULE_4__.p3.open(path,store);if(file.facts.error)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({...file.
facts.error,path});const keys=keysOf(pointer);const{reached,depth}=walk(file.facts.documents,keys);if(depth<keys.length||reached.length===0)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(absence(keys,depth,reached),reached[0]?.at));const take=request.wants==="values"?valueOf:nested?nestedKeysOf:membersOf;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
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
filter(item=>item.kind==="scalar").map(item=>file.value(item)),misses:[]}}function nestedKeysOf(file,reached,pointer){if(reached.node.kind!=="mapping")return membersOf(
file,reached,pointer);const keysUnder=(node,prefix)=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.value.kind==="mapping"&&entry.value.
entries.length>0?keysUnder(entry.value,`${prefix}${entry.key}.`):{...file.key(entry),value:prefix+entry.key});return{found:keysUnder(reached.node,""),misses:[]}}}),
39649:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{m:()=>isSchemaFile,select:()=>select});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
71670);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58018);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);
var _selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69364);var _selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
20309);var _selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(13482);var _selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
9328);var _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(96888);var _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
79010);async function select(request,store){const{selector,context,ignoreBases}=request;if(selector.kind==="pointer"){return(await __webpack_require__.e(1291).then(
__webpack_require__.bind(__webpack_require__,91291))).selectPointer({...request,selector},store)}if((selector.kind==="fields"||selector.kind==="members")&&request.
paths.every(isSchemaFile)){return(await __webpack_require__.e(1594).then(__webpack_require__.bind(__webpack_require__,81594))).selectSchema(request,store)}const paths=request.
paths.filter(path=>(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));const tag=selector.kind==="fields"?selector.tag:void 0;const query={resolution:new _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.
jg(new _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__.j(store,[...paths,...context]),ignoreBases,tag),paths};if(selector.kind==="env")return envOfFiles(request.
paths,query,store);const unread=request.paths.filter(path=>!(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));if(unread.length>0)return{found:[],misses:[
unsupported(selector.kind,unread[0],paths.length>0)]};const selection=await(0,_selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>{if(selector.kind==="con\
st")return(0,_selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__.K)(query,selector.name);if(selector.kind==="fields")return(0,_selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.
M)(query,selector.name);return(0,_selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__.A)(query,selector.names,selector.take)});if(selection instanceof _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.
UG)return{found:[],misses:[selection.miss]};return{...selection,used:[...query.resolution.used]}}function isSchemaFile(path){return(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.
H)(path)==="json"||(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="yaml"}async function envOfFiles(paths,query,store){const parts=[await(0,_selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__.
A)(query)];for(const path of paths){if((0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path))parts.push(await(await __webpack_require__.e(8173).then(__webpack_require__.
bind(__webpack_require__,68173))).declaredEnv(path,store));else if(!(await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.rI)(path))?.env)return{found:[],misses:[
unsupported("env",path,paths.length>1)]}}return{found:parts.flatMap(({found})=>found),misses:parts.flatMap(({misses})=>misses)}}function unsupported(selector,path,amongOthers){
const reads=`it reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.G2,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
G2.length)}`;const instead=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)?'use "pointer" or "regex"':'use "regex"';const advice=amongOthers?`${instead}\
, or leave the file out of "paths"`:instead;return{message:`"${selector}" does not support the language of this file (${reads}); ${advice}`,path}}}),5291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Catalog:()=>Catalog});var _text_collections_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(87434);var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
97293);var _members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(54819);var _select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69364);var _select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
20309);var _select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(13482);var _select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9328);
var _origin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(96888);var _sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(79010);var _take_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
37725);class Catalog{sources;constructor(sources){this.sources=sources}static async open(store,paths){return new Catalog(new _sources_js__WEBPACK_IMPORTED_MODULE_7__.
j(store,paths,true))}static async around(store,paths,others){return new Catalog(new _sources_js__WEBPACK_IMPORTED_MODULE_7__.j(store,[...paths,...others]))}derivedEach(name,read){
return this.sources.files.derivedEach(name,this.paths,(files,path)=>read(new Catalog(new _sources_js__WEBPACK_IMPORTED_MODULE_7__.j(files.store,files,true)),path))}get paths(){
return this.sources.paths}async listingsOf(path){const source=await this.sources.open(path);const candidates=[...source.facts.declarations.flatMap(each=>candidatesOf(
each,source)),...prefixGroups(source)];const distinct=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.pD)(candidates,({kind,symbol})=>`${kind} ${symbol}`);
const listings=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(distinct,candidate=>(0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>this.resolve(candidate,path)));
return listings.filter(each=>!(each instanceof _origin_js__WEBPACK_IMPORTED_MODULE_6__.UG)&&each.items.length>0)}async envOf(paths){const query=this.query(paths);
return{...await(0,_select_env_js__WEBPACK_IMPORTED_MODULE_3__.A)(query),context:contextOf(query)}}query(paths){return{resolution:new _origin_js__WEBPACK_IMPORTED_MODULE_6__.
jg(this.sources),paths}}async resolve({kind,symbol,declaration,group},path){const query=this.query([path]);const resolved=await RESOLVERS[kind](query,symbol);const{
span,local=false,serialised=false}=declaration;return{...resolved,symbol,path,span,context:contextOf(query),group,local,serialised}}}function contextOf({resolution,
paths}){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.Z$)(resolution.used).filter(path=>!paths.includes(path))}const RESOLVERS={const:async(query,name)=>({
selector:{kind:"const",name},items:(await(0,_select_const_js__WEBPACK_IMPORTED_MODULE_2__.K)(query,name)).found}),async fields(query,name){const items=(await(0,
_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.X)(query,name)).fields.map(({wire,field,site})=>{const{span,optional,callable}=field;return{value:wire,path:site.
source.path,span,name:field.name,optional,callable}});return{selector:{kind:"fields",name},items}},async members(query,name){const{items,definition}=await(0,_select_members_js__WEBPACK_IMPORTED_MODULE_5__.
Z)(query,name);const byDefault=await(0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>(0,_take_js__WEBPACK_IMPORTED_MODULE_8__.u)(items));const keysOnly=byDefault instanceof
_origin_js__WEBPACK_IMPORTED_MODULE_6__.UG;if(keysOnly&&definition.declaration.value?.kind!=="object")throw byDefault;const{take,values}=keysOnly?await(0,_take_js__WEBPACK_IMPORTED_MODULE_8__.
u)(items,"names"):byDefault;return{selector:{kind:"members",names:[name],...keysOnly&&{take}},items:items.map((item,index)=>({value:values[index],path:item.site.
source.path,span:item.span,name:item.name})),take}}};function candidatesOf(declaration,source){const{name:symbol,type,value}=declaration;const members=group=>({
kind:"members",symbol,declaration,group});if(value){if(value.kind==="unknown")return[];if((0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(declaration))return[members(
value.kind==="object"?"object":"list")];return[{kind:"const",symbol,declaration},...value.kind==="binary"?[members("list")]:[]]}if(!type||type.kind==="other")return[];
if(type.kind==="enum")return[members("enum"),{kind:"fields",symbol,declaration}];if((0,_members_js__WEBPACK_IMPORTED_MODULE_1__.SQ)({source,declaration}).length>
0)return[members("constants")];const fields={kind:"fields",symbol,declaration};if(type.kind!=="struct")return[fields,members(source.language.importsFolders?"con\
stants":"union")];const inline=type.fields.flatMap(field=>{const inner={symbol:`${symbol}.${field.name}`,declaration:{...declaration,span:field.span}};if(holds(
field.type,"struct"))return[{...inner,kind:"fields"}];return holds(field.type,"literal")?[{...inner,kind:"members",group:"inline-union"}]:[]});return[fields,...inline]}
function holds(type,kind){if(type?.kind==="union")return type.of.some(part=>holds(part,kind));if(type?.kind==="array")return holds(type.of,kind);return type?.kind===
kind&&!(type.kind==="literal"&&type.value.kind==="word")}function prefixGroups({facts}){const loose=facts.declarations.filter(each=>each.value&&each.value.kind!==
"unknown"&&!each.local&&!each.memberOf&&!(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(each));const starts=loose.flatMap(declaration=>{const name=(0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.
S_)(declaration.name);const owner=(0,_origin_js__WEBPACK_IMPORTED_MODULE_6__.bf)(declaration.name);return[...name.matchAll(/(?<=[^_]_)(?=[^_])|(?<=[a-z\d])(?=[A-Z][a-z]|[A-Z]{2})(?<![A-Z]\d+)/g)].
map(({index})=>({symbol:`${owner&&`${owner}.`}${name.slice(0,index)}*`,declaration}))});const groups=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.$z)(
starts,({symbol})=>symbol).values()].filter(group=>group.length>1);const longestFirst=groups.sort(([a],[b])=>b.symbol.length-a.symbol.length);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.
pD)(longestFirst,group=>group.map(({declaration})=>declaration.name).join()).map(([first])=>({...first,kind:"members",group:"prefix"}))}})};
