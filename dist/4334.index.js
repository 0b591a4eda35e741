export const id=4334;export const ids=[4334];export const modules={68279:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ng:()=>isUsable,R8:()=>filesOf,cp:()=>usableFiles,o8:()=>lostAnchor});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28546);
var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);function lostAnchor(key,message,path,line){return{key,kind:"lost-anchor",message,sides:path===
void 0?[]:[{path,line}],member:path}}async function isUsable(tree,path,wanted,complaints){const{key,subject,kind:wantedKind="file"}=wanted;const kind=await tree.
kind(path);if(kind==="outside"){const message=`${path} is a link that leaves the root, so it was not read.`;complaints.push({key:`escape:${path}`,kind:"path-esc\
ape",message,sides:[{path}],member:path});return false}if(kind==="miscased"){const message=`${path} opens here only because this disk ignores case.${await sameButForCase(
tree,path)}`;complaints.push({key:`path-case:${path}`,kind:"path-case",message,sides:[{path}],member:path});return true}if(kind==="absent"){const hint=await sameButForCase(
tree,path);complaints.push(lostAnchor(key,`${subject} ${path}, which does not exist.${hint}`,path));return false}if(wantedKind==="any"||kind==="directory"===(wantedKind===
"directory"))return true;complaints.push(lostAnchor(key,`${subject} ${path}, which is not a ${wantedKind}.`,path));return false}async function sameButForCase(tree,path){
const lower=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path).toLowerCase();const alike=(await tree.files()).all.filter(each=>each.length===lower.length&&
each.toLowerCase()===lower);return(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(path,alike)}async function usableFiles(tree,{reads,exclude},wanted,complaints){
const usable=[];for(const entry of reads){const key=wanted.keyOf(entry);const files=await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_1__.T)(tree,entry,exclude);
if(files.length===0){const why=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.fg)(entry)?"matches no file":await tree.kind(entry)==="absent"?"does not exist":"";
const message=`${wanted.subject} ${entry}, which ${why||"is excluded or is no file"}.`;complaints.push(lostAnchor(key,message,entry))}for(const path of files){if(await isUsable(
tree,path,{key,subject:wanted.subject},complaints))usable.push(path)}}return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(usable)}async function filesOf(tree,{
reads,exclude}){const files=reads.map(entry=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.fg)(entry)?(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_1__.T)(tree,entry,
exclude):[entry]);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)((await Promise.all(files)).flat())}}),28868:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>excusedKeys,f:()=>applyFindings});var _kinds_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31785);var _problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50599);function excusedKeys({status,detected_by}){return status==="closed"?[]:detected_by.filter(key=>key!=="manual")}function applyFindings(map,results,partial){
const claims=map.findings.flatMap(finding=>excusedKeys(finding).map(key=>[key,finding.id]));const credited=new Map(claims);const fired=new Set;for(const problem of results.
flatMap(({problems,doubts})=>[...problems,...doubts])){fired.add(problem.key);if((0,_problem_js__WEBPACK_IMPORTED_MODULE_1__.ZM)(problem))problem.finding=credited.
get(problem.key)}const stale=[];const unverified=[];for(const[key,id2]of claims.filter(([each])=>!fired.has(each))){const owners=results.filter(({check})=>check.
owns(key));const judged=owners.length>0?owners.every(({complete})=>complete):!partial;if(judged)stale.push(staleFinding(map,id2,key,owners[0]));else unverified.
push(`${id2}:${key}`)}return{stale,unverified}}function staleFinding(map,id2,key,owner){return{key:`${id2}:${key}`,kind:"stale-finding",category:_kinds_js__WEBPACK_IMPORTED_MODULE_0__.
m["stale-finding"].category,message:`Finding ${id2} excuses ${key}, which no longer occurs.`,sides:[],member:key,command:["findings","--close-stale","--by","<wh\
at fixed it>"],guard:owner?.check.ref??`finding:${id2}`,link:owner?.check.link,declared:map.places[`finding:${id2}`],finding:id2}}}),95142:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Zl:()=>sourcesAkinTo,"do":()=>noteImports,hm:()=>filesOfSymbol,kx:()=>throughImports});var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
98629);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(47783);var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2914);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28546);var _selectors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
34494);async function throughImports(written,read,{facts}){const reading=await read(written);const imported=reading.facts.length===0&&!reading.isUndeclared&&(0,
_selectors_js__WEBPACK_IMPORTED_MODULE_5__.wX)(written)?await importsOf(written,facts):void 0;if(!imported?.length)return[reading,written];const wider={...written,
context:[...written.context??[],...imported]};return[await read(wider),wider]}async function noteImports(checks,tree,paths){const sides=checks.flatMap(check=>check.
sides).filter(({symbol})=>symbol);const wanted=paths.filter(path=>(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path)??(0,_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__.
JB)(path));if(wanted.length===0||sides.length===0)return;const imports=await new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__.g(tree).derivedEach(
"imports of symbols",sides.map(({symbol})=>JSON.stringify(symbol)),(store,item)=>importsOf(JSON.parse(item),store));const files=await tree.files();sides.forEach(
(side,index)=>{const imported=imports[index];const isAkin=path=>side.reads.some(entry=>(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(entry)===
(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path));const mayMatter=path=>imported?.includes(path)||(0,_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__.
JB)(path)||isAkin(path)&&!(imported&&files.has(path));side.imported=imported?.length===0?[]:wanted.filter(mayMatter)})}async function importsOf(written,facts){const{
tree}=facts;try{const paths=await filesOfSymbol(written,tree);const request=await(0,_selectors_js__WEBPACK_IMPORTED_MODULE_5__.fo)(written,written.const===void 0?
"members":"values",paths,{tree});const{select}=await Promise.all([__webpack_require__.e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.
e(7217)]).then(__webpack_require__.bind(__webpack_require__,39649));if(paths.length===0||(await select(request,facts)).misses.length===0)return[];const context=[
...request.context,...await sourcesAkinTo(paths,tree)];const{used}=await select({...request,context},facts);return used?.filter(path=>!paths.includes(path))}catch(error){
if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo)return void 0;throw error}}function filesOfSymbol({path,paths=[path],exclude},tree){return(0,
_tree_expand_js__WEBPACK_IMPORTED_MODULE_4__.f)(tree,paths,exclude)}async function sourcesAkinTo(paths,tree){const families=new Set(paths.flatMap(path=>(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
Ap)(path)??[]));const{all,links}=await tree.files();return all.filter(path=>families.has((0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path))&&
!paths.includes(path)&&!links.includes(path))}}),94334:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{X:()=>planOf});var map_blocks=__webpack_require__(4446);var pattern=__webpack_require__(79929);var timed=__webpack_require__(91032);var decode=__webpack_require__(
74261);var words=__webpack_require__(71670);var globs=__webpack_require__(16851);var check_files=__webpack_require__(68279);var rule=__webpack_require__(19648);
;const anchorChecks=map=>[...anchoredEntities(map).flatMap(([ref,fields,link])=>anchorCheck(ref,fields,link)),...map.blocks.flatMap(pathCheck)];function anchoredEntities({
blocks,links,data,findings}){return[...blocks.map(({id:id2,anchors,waits_for=[]})=>[`block:${id2}`,{"":anchors,...Object.fromEntries(waits_for.map((wait,index)=>[
`.waits_for[${index}]`,wait.anchors]))}]),...links.map(({id:id2,from_anchors,to_anchors,contract:contract2})=>[`link:${id2}`,{".from_anchors":from_anchors,".to_\
anchors":to_anchors,".contract":contract2?.defined_in},id2]),...data.map(({id:id2,defined_in,anchors})=>[`data:${id2}`,{".defined_in":defined_in,".anchors":anchors}]),
...findings.filter(({status})=>status!=="closed").map(({id:id2,evidence:evidence2})=>[`finding:${id2}`,{"":evidence2}])]}function anchorCheck(ref,fields,link){const all=Object.
entries(fields).flatMap(([field,anchors=[]])=>anchors.map(anchor=>({field,anchor})));if(all.length===0)return[];const run=async({tree})=>{const complaints=await Promise.
all(all.map(({field,anchor})=>checkAnchor(tree,ref+field,anchor)));return{complaints:complaints.flat(),compared:all.length}};const sides=[{reads:all.map(({anchor})=>anchor.
path)}];const definition=all.some(({anchor})=>anchor.path.endsWith("/"))?void 0:fields;return[{ref,role:"anchor",link,definition,sides,owns:(0,rule.JM)(`anchor:${ref}\
:`,`anchor:${ref}.`),run}]}async function checkAnchor(tree,owner,{path,find,regex}){const complaints=[];const key=`anchor:${owner}:${path}`;const kind=path.endsWith(
"/")?"directory":"file";const usable=await(0,check_files.Ng)(tree,path,{key,subject:`${owner} is anchored in`,kind},complaints);const sought=find??regex;if(!usable||
kind==="directory"||sought===void 0)return complaints;const text=await tree.source(path);const there=find?text.includes((0,decode.$A)(find)):await(0,timed.a)(path,
sought,()=>(0,pattern.T1)(sought).search(text));const message=`${owner} is anchored in ${path}, which no longer ${find?"holds":"matches"} ${(0,words.TL)(sought)}\
.`;return there?complaints:[...complaints,(0,check_files.o8)(key,message,path,1)]}function pathCheck({id:id2,code=[],docs=[]}){const ref=`block:${id2}`;const paths=[
...code,...docs];if(paths.length===0)return[];const run=async({tree})=>{const complaints=[];for(const path of paths){await(0,check_files.Ng)(tree,path,{key:`pat\
h:${ref}:${path}`,subject:`${ref} lists`,kind:"any"},complaints)}return{complaints,compared:0}};const sides=[{reads:paths.map(path=>`${(0,globs.mW)(path)}/`)}];
return[{ref,role:"structure",sides,owns:(0,rule.JM)(`path:${ref}:`),run}]}var calls=__webpack_require__(88209);var coverage=__webpack_require__(77292);var model=__webpack_require__(
29495);var collections=__webpack_require__(87434);;const enforcementChecks=(map,blocks,guards)=>{const byLink=(0,collections.$z)(guards,({link})=>link);return map.
links.filter(({status})=>status==="current").map(link=>{const own=byLink.get(link.id)??[];return{ref:`link:${link.id}`,role:"structure",link:link.id,sides:own.flatMap(
({sides})=>sides),owns:key=>key.startsWith("seam:")&&key.endsWith(`:${link.id}`)||key.startsWith(`evidence:${link.id}:`),run:async({tree})=>{const reached=[];for(const guard of own){
reached.push(await endsReadBy(guard,link,blocks,tree));if(reached.at(-1).length===map_blocks.B.length)break}return{complaints:[...contract(link,blocks,reached),
...evidence(link,blocks,reached)],compared:0}}}})};async function endsReadBy(guard,link,blocks,tree){const files=(await Promise.all(guard.sides.map(side=>(0,check_files.
R8)(tree,side)))).flat();return map_blocks.B.filter(end=>files.some(path=>blocks.endOf(link,path)===end))}function contract(link,blocks,reached){const subject=`\
link:${link.id} (${link.from} \u2192 ${link.to})`;const bothOurs=map_blocks.B.every(end=>blocks.isOurs(link,end));if(!link.contract){if(!bothOurs||link.transport===
"in-process")return[];const message2=`${subject} joins two of our blocks and has no contract.`;return[{key:`seam:undeclared:${link.id}`,kind:"seam-undeclared",message:message2,
sides:[]}]}const{enforcement,defined_in}=link.contract;if((0,model.mi)(enforcement)){if(defined_in?.length)return[];const message2=`${subject} is "${enforcement}\
", but does not say where its one source is.`;return[{key:`seam:owner-unanchored:${link.id}`,kind:"seam-no-source",message:message2,sides:[]}]}if(reached.some(ends=>ends.
length===2)||enforcement==="none"&&!bothOurs)return[];const unread=map_blocks.B.filter(end=>!reached.flat().includes(end)).map(end=>link[end]);const why=reached.
length===0?"no guard names it":unread.length>0?`none of its guards reads a file of ${unread.join(" or ")} (by the blocks' "code" and the link's anchors)`:"no si\
ngle guard reads both ends";const message=`${subject} is kept by hand ("${enforcement}"), but ${why}.`;return[{key:`seam:unguarded:${link.id}`,kind:"seam-unguar\
ded",message,sides:[]}]}function evidence(link,blocks,reached){const isShown=end=>Boolean(link[`${end}_anchors`]?.length)||reached.flat().includes(end);return map_blocks.
B.filter(end=>blocks.codeHolder(link[end])&&!isShown(end)).map(end=>({key:`evidence:${link.id}:${end}_anchors`,kind:"missing-evidence",message:`link:${link.id} \
has no "${end}_anchors" in ${link[end]}, and no guard of the link reads that end.`,sides:[],member:end}))}var joins=__webpack_require__(30145);var space=__webpack_require__(
10384);;const namesGuards=map=>map.names.map(guard=>{const ref=`names:${guard.id}`;const[defined,used]=[sideOf(guard.defined),sideOf(guard.used)];const isAboutFiles=guard.
space==="paths";if(isAboutFiles)defined.reads=defined.reads.filter(entry=>entry!==space.R4);return{ref,role:"guard",name:guard.name,link:guard.link,definition:guard,
listsFiles:isAboutFiles,sides:[defined,used],owns:(0,rule.JM)(`${ref}:`,`anchor:${ref}:`),run:async context=>(await __webpack_require__.e(5930).then(__webpack_require__.
bind(__webpack_require__,35930))).compareNames(guard,{defined,used},context)}});function sideOf({label,paths,exclude}){return{label,reads:paths,exclude}}var pairs=__webpack_require__(
81347);;const pluginGuards=map=>map.config.plugins.map(plugin=>{const{kind,link}=plugin;const sides=declaredSides(plugin);return{ref:`plugin:${kind}`,role:"guar\
d",link,sides,runsCode:true,owns:(0,rule.JM)(`${kind}:`,`anchor:plugin:${kind}:`),run:async context=>{const{checkWithPlugin}=await __webpack_require__.e(173).then(
__webpack_require__.bind(__webpack_require__,20173));return checkWithPlugin(plugin,map.pluginEntries[kind],sides,context)}}});function declaredSides({reads,path}){
return reads.map(entry=>({reads:[entry.endsWith("/")?`${entry}**`:entry],context:[path]}))};const provenanceChecks=(map,blocks)=>map.data.map(data=>({ref:`data:${data.
id}`,role:"structure",sides:[],owns:key=>key.startsWith(`provenance:consumer:${data.id}:`)||key.startsWith("provenance:")&&key.endsWith(`:${data.id}`),run:async()=>({
complaints:trace(data,movesOf(data,map.links),blocks),compared:0})}));function movesOf(data,links){return links.flatMap(({id:link,from,to,carries,returns})=>[...carries?.
includes(data.id)?[{link,sender:from,receiver:to}]:[],...returns?.includes(data.id)?[{link,sender:to,receiver:from}]:[]])}function trace({id:id2,origin,also_from=[],
consumers=[]},moves,blocks){const holders=new Set([origin,...also_from.map(({block})=>block)]);for(const holder of holders){for(const{sender,receiver}of moves)if(blocks.
related(sender,holder))holders.add(receiver)}const lacks=block=>![...holders].some(holder=>blocks.related(block,holder));const complaint=(key,member,use)=>{const message=`${use}\
, but it only reaches ${(0,words.KE)([...holders])}.`;return{key:`provenance:${key}`,kind:"provenance",message,sides:[],member}};return[...moves.filter(({sender})=>lacks(
sender)).map(({link,sender})=>complaint(`${link}:${id2}`,link,`${sender} sends data:${id2} over link:${link}`)),...consumers.filter(lacks).map(block=>complaint(
`consumer:${id2}:${block}`,block,`${block} consumes data:${id2}`))]}var nearest=__webpack_require__(60613);;const KEY="anchor:requirements";const requirementChecks=map=>{
const doc=map.config.requirements?.doc;if(doc===void 0)return[];return[{ref:"requirements",role:"structure",sides:[{reads:[doc]}],owns:(0,rule.JM)(KEY,"requirem\
ent:"),run:({tree})=>checkCitations(map,doc,tree)}]};async function checkCitations(map,doc,tree){const complaints=[];if(!await(0,check_files.Ng)(tree,doc,{key:KEY,
subject:"The requirements are in"},complaints)){return{complaints,compared:0}}const firstCells=(await tree.source(doc)).matchAll(/^[ \t]*\|([^|\n]*)\|/gm);const rows=new Set(
[...firstCells].map(([,cell])=>cell.replace(/[*`]/g,"").trim()));const citations=["blocks","links","flows","findings"].flatMap(list=>map[list].flatMap(({id:id2,
requirements=[]})=>requirements.map(cited=>({cited,by:`${model.m5[list]}:${id2}`}))));for(const[id2,citing]of(0,collections.$z)(citations,({cited})=>cited)){if(rows.
has(id2))continue;complaints.push({key:`requirement:${id2}`,kind:"missing-requirement",message:`${id2} is cited by ${(0,words.KE)(citing.map(({by})=>by))}, but ${doc}\
 has no row for it.${(0,nearest.a)(id2,rows)}`,sides:[map.places[citing[0].by],{path:doc,line:1}],member:id2})}return{complaints,compared:citations.length}};const ownedBySearch=(0,
rule.JM)("route:unscanned-router:","route:stale-ignore:","anchor:route-scan:search:");const ownedByEither=(0,rule.JM)("route:","anchor:route-scan:");const routeScanGuards=map=>{
const scan=map.meta.route_scan;if(!scan)return[];const{server,client}=sidesOf(scan);return[{ref:"route-scan",role:"guard",name:"The routes in the code are those\
 on the map",concerns:linksWithRoutes(map),sides:[server,client],owns:key=>ownedByEither(key)&&!ownedBySearch(key),run:async context=>(await __webpack_require__.
e(4559).then(__webpack_require__.bind(__webpack_require__,24559))).scanRoutes(map,scan,client,context)}]};const routerSearchChecks=({meta:{route_scan:scan}})=>{
const reads=[...scan?.router_search??[],...(scan?.ignore_routers??[]).map(({path})=>path)];if(reads.length===0)return[];return[{ref:"router-search",role:"struct\
ure",sides:[{reads}],owns:ownedBySearch,run:async context=>(await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),
__webpack_require__.e(5797),__webpack_require__.e(3966),__webpack_require__.e(6402)]).then(__webpack_require__.bind(__webpack_require__,26402))).searchRouters(scan,
context)}]};function sidesOf({routers=[],client_globs=[],client_exclude}){return{server:{label:"server",reads:routers.map(({path})=>path)},client:{label:"client",
reads:client_globs,exclude:client_exclude}}}function linksWithRoutes({links}){return links.filter(({status,identifiers})=>status==="current"&&identifiers?.route?.
length).map(({id:id2})=>id2)}var errors=__webpack_require__(90108);var imports=__webpack_require__(95142);var whereabouts=__webpack_require__(60637);var set_numbers=__webpack_require__(
57163);var set_side=__webpack_require__(54406);;const REPORTED={equal:["left","right"],"left-subset":["left"],"right-subset":["right"]};const MOST_FOR_HINTS=50;
const setGuards=map=>map.sets.map(set=>{const ref=`set:${set.id}`;return{ref,role:"guard",name:set.name,link:set.link,definition:set.left.files??set.right.files?
void 0:set,sides:[(0,set_side.e)(set.left),(0,set_side.e)(set.right)],owns:(0,rule.JM)(`${ref}:`,`anchor:${ref}:`),run:async context=>{const read=side=>(0,imports.
kx)(side,written=>(0,set_side.w)(ref,written,context),context);const[[left,leftSide],[right,rightSide]]=await Promise.all([read(set.left),read(set.right)]);if(left.
comparable&&right.comparable){const wide={...set,left:leftSide,right:rightSide};return withTypes(wide,{left,right},compare(set,{left,right}),context)}return compare(
set,{left:await(0,whereabouts.U2)(left,set.left,right.facts,context),right:await(0,whereabouts.U2)(right,set.right,left.facts,context)})}}});function compare(set,sides){
const{left,right}=sides;const readings=[left,right].map(({label,facts,declared})=>({label,facts,declared}));const broken=[...left.complaints,...right.complaints];
if(!left.comparable||!right.comparable)return{complaints:broken,compared:0,readings};const members={left:byValue(left.facts),right:byValue(right.facts)};const only={
left:[...members.left.keys()].filter(member=>!members.right.has(member)).sort(collections.HH),right:[...members.right.keys()].filter(member=>!members.left.has(member)).
sort(collections.HH)};const allowed=new Set(set.allow?.map(({side,item})=>`${side}:${item}`));const names=(item,hand,member)=>set[hand].env&&/^\*./.test(item)?member.
endsWith(item.slice(1))&&members[hand].has(member.slice(0,1-item.length)):item===member;const differing=REPORTED[set.mode].flatMap(hand=>{const other=hand==="le\
ft"?"right":"left";const twins=only[hand].length+only[other].length<=MOST_FOR_HINTS?only[other]:[];return only[hand].filter(member=>!set.allow?.some(({side,item})=>side===
hand&&names(item,hand,member))).map(member=>{const twin=members[other].get((0,nearest.p)(member,twins,1)[0]??"")?.[0];return oneSided(set,hand,members[hand].get(
member),sides[other].declared,twin)})});const isByNumber=[set.left,set.right].every(side=>side.members!==void 0&&side.take===void 0);const renamed=isByNumber?(0,
set_numbers.l)([...members.left.keys()],[...members.right.keys()]):new Set;const doubts=differing.filter(({member})=>renamed.has(member));const drift=differing.
filter(({member})=>!renamed.has(member));const gaps=REPORTED[set.mode].flatMap(hand=>gapsIn(set,hand,members,sides));drift.push(...gaps.filter(({hand,member})=>!allowed.
has(`${hand}:${member}`)).map(({complaint})=>complaint));const stale=(set.allow??[]).filter(entry=>!isOfType(set,entry)).filter(({side,item})=>!gaps.some(({hand,
member})=>hand===side&&member===item)).filter(({side,item})=>!REPORTED[set.mode].includes(side)||!only[side].some(member=>names(item,side,member))).map(({side,item})=>({
key:`set:${set.id}:stale-allow:${side}:${item}`,kind:"stale-allow",message:`set:${set.id} allows ${(0,words.TL)(item)} on the ${side} side alone, but that suppr\
esses nothing.`,sides:[],member:item}));const harmless=["left","right"].filter(hand=>!REPORTED[set.mode].includes(hand)).flatMap(hand=>sides[hand].complaints.filter(
({kind})=>kind==="computed-name"));return{complaints:[...broken.filter(each=>!harmless.includes(each)),...drift,...stale],compared:members.left.size+members.right.
size,readings,doubts:[...doubts,...harmless]}}function gapsIn(set,hand,members,sides){const other=hand==="left"?"right":"left";if(!set[other].each_file)return[];
const{label,files}=sides[other];return[...members[hand]].flatMap(([member,has])=>{const holders=members[other].get(member)?.map(({path})=>path)??files;return files.
filter(path=>!holders.includes(path)).map(path=>{const complaint=oneSided(set,hand,has,{label,path,line:1});return{hand,member,complaint:{...complaint,key:`${complaint.
key}:${path}`,member:`${member} in ${path}`}}})})}function isOfType({types},{item,side}){return item.startsWith("type:")&&(types===true||side===void 0)}async function withTypes(set,sides,outcome,context){
const right=byValue(sides.right.facts);const shared=[...byValue(sides.left.facts)].flatMap(([member,[fact]])=>right.has(member)?[[fact,right.get(member)[0]]]:[]);
const compared=set.types?await(await Promise.all([__webpack_require__.e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(5935),
__webpack_require__.e(6092),__webpack_require__.e(393)]).then(__webpack_require__.bind(__webpack_require__,70393))).compareTypes(set,shared,context):void 0;const differences=new Map(
compared?.differences.map(each=>[`type:${each.member}`,each]));const allowed=(set.allow??[]).filter(entry=>isOfType(set,entry)).map(({item})=>item);const drift=[
...differences].flatMap(([item,complaint])=>allowed.includes(item)?[]:[complaint]);const stale=allowed.filter(item=>!differences.has(item)).map(item=>({key:`set\
:${set.id}:stale-allow:${item}`,kind:"stale-allow",message:`set:${set.id} allows ${(0,words.TL)(item)}, but that suppresses nothing.`,sides:[],member:item}));return{
...outcome,complaints:[...outcome.complaints,...drift,...stale],notes:compared?.notes}}function byValue(facts){return(0,collections.$z)(facts,({value})=>value)}
function oneSided(set,hand,has,declared,twin){const member=has[0].value;const lacks=twin?{label:twin.label,path:twin.path,line:twin.line}:declared;const named=(label,places)=>label?
`${label} (${places})`:places;const here=named(has[0].label,(0,words.KE)((0,collections.Am)(has.map(errors._M)),3));const hint=twin?`, which has ${(0,words.TL)(
twin.value)}`:"";return{key:`set:${set.id}:${hand}-only:${member}`,kind:"set-drift",message:`${(0,words.TL)(member)} is in ${here} but not in ${named(lacks.label,
(0,errors._M)(lacks))}${hint}.`,sides:hand==="left"?[...has,lacks]:[lacks,...has],member}};const statusChecks=({links,flows},blocks)=>[...links.map(link=>({ref:`\
link:${link.id}`,role:"structure",link:link.id,sides:[],owns:key=>key===`status:${link.id}`,run:async()=>({complaints:checkLink(link,blocks),compared:0})})),...flows.
map(flow=>({ref:`flow:${flow.id}`,role:"structure",sides:[],owns:(0,rule.JM)(`status:flow:${flow.id}:`),run:async()=>({complaints:checkFlow(flow,links),compared:0})}))];
function rank({status}){return status==="current"?0:status==="legacy"?2:1}function checkLink(link,blocks){const behind=map_blocks.B.map(end=>blocks.get(link[end])).
filter(block=>rank(link)<rank(block));if(behind.length===0)return[];const ends=behind.map(({id:id2,status})=>`block:${id2} is ${status}`).join(" and ");const message=`\
link:${link.id} is ${link.status}, but ${ends}.`;return[{key:`status:${link.id}`,kind:"status-mismatch",message,sides:[]}]}function checkFlow(flow,links){if(flow.
status!=="current")return[];return flow.steps.flatMap((step,index)=>{const{id:id2,status}=links.find(link=>link.id===step.link);if(status==="current")return[];const member=String(
index+1);const message=`flow:${flow.id} is current, but its step ${member} uses link:${id2}, which is ${status}.`;return[{key:`status:flow:${flow.id}:${member}`,
kind:"status-mismatch",message,sides:[],member}]})};const GUARD_RULES=[joins.L,setGuards,pairs.DU,routeScanGuards,pluginGuards,calls.a,namesGuards];const RULES=[
anchorChecks,pairs.ZX,enforcementChecks,requirementChecks,statusChecks,provenanceChecks,coverage.S,routerSearchChecks];function planOf(map){const blocks=new map_blocks.
r(map.blocks);const guards=GUARD_RULES.flatMap(rule2=>rule2(map));return{map,blocks,guards,checks:[...guards,...RULES.flatMap(rule2=>rule2(map,blocks,guards))]}}}),
88209:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J:()=>sideOf,a:()=>callsGuards});var _rule_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
19648);const callsGuards=map=>map.calls.map(guard=>{const ref=`calls:${guard.id}`;const[server,client]=[sideOf(guard.server),sideOf(guard.client)];return{ref,role:"\
guard",name:guard.name,link:guard.link,definition:guard,sides:[server,client],owns:(0,_rule_js__WEBPACK_IMPORTED_MODULE_0__.JM)(`${ref}:`,`anchor:${ref}:`),run:async context=>(await Promise.
all([__webpack_require__.e(6267),__webpack_require__.e(5691)]).then(__webpack_require__.bind(__webpack_require__,65691))).compareCalls(guard,{server,client},context)}});
function sideOf({label,paths,openapi,exclude}){return{label,reads:paths??[openapi],exclude,followsImports:true}}}),77292:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S:()=>coverageChecks,j:()=>foldersMatching});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _rule_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(19648);const coverageChecks=map=>{const{coverage}=map.meta;if(!coverage)return[];const reads=[
...coverage.roots.map(_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW).map(root=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fg)(root)?`${root}/**`:`${root}/`),
...(coverage.ignore??[]).map(({path})=>`${(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path)}/`)];return[{ref:"coverage",role:"structure",sides:[{reads}],
owns:(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__.JM)("coverage:"),run:({tree})=>checkCoverage(map,coverage,tree)}]};async function checkCoverage({blocks},{roots,ignore=[]},tree){
const files=await tree.candidates();const complaints=[];const stale=(what,member,message)=>complaints.push({key:`coverage:${what}:${member}`,kind:"coverage-stal\
e",message,sides:[],member});const matched=[];for(const root of roots){const before=matched.length;for(const folder of foldersMatching((0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.
mW)(root),files)){if(await holdsFile(folder,files,tree))matched.push(folder)}if(matched.length===before)stale("empty-root",root,`The coverage root ${root} match\
es no folder.`)}for(const{path}of ignore){if(await tree.kind(path)==="absent")stale("stale-ignore",path,`Coverage ignores ${path}, which is gone.`)}const ignored=new Set(
ignore.map(({path})=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path)));const code=blocks.flatMap(block=>block.code??[]).map(_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.
mW);const folders=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(matched).filter(folder=>!/^\.|^__pycache__$/.test(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(folder)));for(const folder of folders){if(ignored.has(folder)||code.some(path=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(folder,path)||(0,
_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(path,folder)))continue;const message=`${folder}/ is under a coverage root, but no block lists it as its code.`;complaints.
push({key:`coverage:${folder}`,kind:"coverage-gap",message,sides:[],member:folder})}return{complaints,compared:folders.length}}async function holdsFile(folder,files,tree){
if(folder==="."||files.gaps.some(({path})=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(path,folder)))return true;for(const path of files.under(`${folder}\
/`))if(await tree.kind(path)!=="absent")return true;return false}function foldersMatching(root,files){if(root===".")return[root];const unfetched=files.gaps.flatMap(
({path,cause})=>foldersAbove(cause==="submodule"?`${path}/`:path));const paths=files.under((0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fg)(root)?(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.
EI)(root):`${root}/`);const deepest=root.includes("**")?Infinity:root.split("/").length;const folders=new Set(unfetched);let known;for(const path of paths){if(known!==
void 0&&path.startsWith(known))continue;const above=foldersAbove(path).slice(0,deepest);for(const folder of above)folders.add(folder);if(above.length===deepest)
known=`${above.at(-1)}/`}return[...folders].filter((0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(root))}function foldersAbove(path){return[...path.matchAll(
/\//g)].map(({index})=>path.slice(0,index))}}),30145:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>readPoint,L:()=>joinGuards});var _extract_regex_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53662);var _extract_undecodable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95655);var _text_collections_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(87434);var _text_digest_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20011);
var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(79929);var _text_transforms_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
36450);var _text_words_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(71670);var _files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(68279);var _imports_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
95142);var _problem_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(50599);var _rule_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(19648);var _selectors_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
34494);var _whereabouts_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(60637);const joinGuards=map=>map.joins.map(join=>({ref:`join:${join.id}`,role:"guar\
d",name:join.name,link:join.link,definition:join,sides:join.points.map(point=>({label:point.side,reads:[point.path],context:point.context,followsImports:Boolean(
point.context?.length),symbol:(0,_selectors_js__WEBPACK_IMPORTED_MODULE_10__.wX)(point)?point:void 0})),owns:(0,_rule_js__WEBPACK_IMPORTED_MODULE_9__.JM)(`join:${join.
id}:`,`anchor:join:${join.id}:`),run:async context=>compare(join,await readPoints(join,context))}));async function readPoints({id:id2,points},context){const read=point=>readPoint(
`join:${id2}`,point,context);const readings=await Promise.all(points.map(async point=>(await(0,_imports_js__WEBPACK_IMPORTED_MODULE_7__.kx)(point,read,context))[0]));
const facts=readings.flatMap(reading=>reading.facts);return Promise.all(readings.map(reading=>(0,_whereabouts_js__WEBPACK_IMPORTED_MODULE_11__.U2)(reading,reading.
point,facts,context)))}async function readPoint(ref,point,context){const reading={point,label:point.side,facts:[],complaints:[]};const found=await extract(ref,reading,
context);const{side:label,prefix="",suffix=""}=point;const isPlain=!point.transform?.length&&!prefix&&!suffix;const facts=found.map(({path,span,value,literal})=>({
...(0,_problem_js__WEBPACK_IMPORTED_MODULE_8__.LA)(path,span,label),value:prefix+(0,_text_transforms_js__WEBPACK_IMPORTED_MODULE_5__.pd)(value,point.transform)+
suffix,literal:isPlain?literal:void 0}));return{...reading,facts}}async function extract(ref,reading,context){const{point,complaints}=reading;const{path,regex,within}=point;
const key=`anchor:${ref}:${path}`;if(!await(0,_files_js__WEBPACK_IMPORTED_MODULE_6__.Ng)(context.tree,path,{key,subject:`${ref} reads`},complaints))return[];const noValue=(message,sides=[
{path,line:1}])=>{complaints.push({key,kind:"join-no-value",message,sides,member:path});return[]};if(regex===void 0){const{found:found2,misses}=await(0,_selectors_js__WEBPACK_IMPORTED_MODULE_10__.
fC)(point,"values",[path],context);if(misses.length===0&&found2.length>0)return found2;reading.isUndeclared=misses.some(miss2=>miss2.isUndeclared);const causes=misses.
map(miss2=>`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_3__._M)(miss2)}: ${miss2.message.replace(/[^.?]$/,"$&.")}`);const sides=misses.map(miss2=>({path:miss2.
path,line:miss2.line??1}));return noValue(`${ref} has no value from ${causes.join(" ")||`${path}.`}`,sides)}const found=await(0,_extract_regex_js__WEBPACK_IMPORTED_MODULE_0__.
K)(path,await context.tree.source(path),{regex,within});if(!found){const message=`${ref} finds no region in ${path}: "within" ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.
TL)(within)} matches nothing.`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_6__.o8)(`anchor:${ref}:within:${path}`,message,path,1));return[]}const[miss]=await(0,
_extract_undecodable_js__WEBPACK_IMPORTED_MODULE_1__.z)(found,context.tree);if(miss)return noValue(`${ref} has no value from ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_3__.
_M)(miss)}: ${miss.message}.`,[{path,line:miss.line}]);return found.length>0?found:noValue(`${ref} has no value from ${path}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.
TL)(regex)} matches nothing.`)}function compare(join,points){const ref=`join:${join.id}`;const readings=points.map(({label,facts})=>({label,facts}));const complaints=points.
flatMap(each=>each.complaints);if(complaints.some(_problem_js__WEBPACK_IMPORTED_MODULE_8__.Us))return{complaints:complaints.map(withOtherSides(points)),compared:0,
readings};const binding=points.filter(({point})=>!point.lags);const sides=binding.flatMap(({facts})=>facts);const values=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_13__.
Am)(sides.map(({value})=>value));if(binding.every(isEmpty)){const message=`${ref} compares only empty values, at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.
KE)(sides.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_3__._M))}.`;complaints.push({key:`anchor:${ref}:empty`,kind:"join-no-value",message,sides})}else if(values.
length>1){const rows=binding.flatMap(({point,facts})=>facts.map(({value})=>[point.path,sourceOf(point),value]));const message=`${join.name??join.id} differs: ${describe(
sides)}.`;complaints.push({key:`${ref}:${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_2__.b)(rows)}`,kind:"join-drift",message,sides})}const notes=points.flatMap(
({point,facts})=>{const behind=facts.filter(({value})=>!values.includes(value));return point.lags&&behind.length>0?[`${ref} lags (${point.lags}): ${describe([...behind,
...sides])}.`]:[]});return{complaints,compared:points.flatMap(({facts})=>facts).length,readings,notes}}function withOtherSides(points){const others=points.flatMap(
({facts})=>facts);return complaint=>others.length===0?complaint:{...complaint,message:`${complaint.message} Elsewhere it is ${describe(others)}.`,sides:[...complaint.
sides,...others]}}function isEmpty({point:{regex,prefix="",suffix=""},facts}){const empty=regex===void 0?"":",".repeat((0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_4__.
T1)(regex).groupCount-1);return facts.every(({value})=>value===prefix+empty+suffix||value===prefix+suffix)}function sourceOf(point){return point.regex??(point.const===
void 0?`pointer:${point.pointer}`:`const:${point.const}`)}function describe(facts){const groups=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_13__.$z)(facts,
({value})=>value)];const parts=groups.map(([value,same])=>`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.TL)(value)} at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.
KE)((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_13__.Am)(same.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_3__._M)))}`);return parts.length===2?parts.join(
", but "):(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.KE)(parts,8)}}),81347:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{eI:()=>changedRegions,ZX:()=>lockChecks,Ws:()=>matchesAttestation,DU:()=>pairGuards,eV:()=>readRegions,z3:()=>unlike});var decode=__webpack_require__(
74261);var digest=__webpack_require__(20011);var words=__webpack_require__(71670);;const SPACE_RUN=new RegExp(`[${decode.cv}]+`,"g");const IS_SPACE=new RegExp(`\
^[${decode.cv}]+`);const LINE_END=/[\n\v\f\x1c-\x1e\x85\u2028\u2029]/;const WORD="[\\p{L}\\p{N}_$]";const OPERATOR="[-+*/%=<>!&|^~?:.]";const JOINED=new RegExp(
`^(?:${WORD}{2}|${OPERATOR}{2})$`,"u");function findRegion(text,id2,wholeFile=false){const lines=text.split("\n");if(wholeFile)return trimmed(lines,0,lines.length)??
{fault:"the file is empty",line:1};const markers={begin:markerLines(lines,"begin",id2),end:markerLines(lines,"end",id2)};for(const[word,found]of Object.entries(
markers)){if(found.length===1)continue;const fault=`"crossweft:${word} ${id2}" must occur once, not ${(0,words.U9)(found.length,"time")}`;return{fault,line:(found[1]??
0)+1}}const[begin,end]=[markers.begin[0],markers.end[0]];if(end<begin)return{fault:"the end marker stands before the begin marker",line:end+1};return trimmed(lines,
begin+1,end)??{fault:"there is nothing between the markers",line:begin+1}}function markerLines(lines,word,id2){const isOurs=rest=>{const name=rest.replace(IS_SPACE,
"");return name!==rest&&name.startsWith(id2)&&!/^[\p{L}\p{N}_-]/u.test(name.slice(id2.length))};return lines.flatMap((line,index)=>line.split(`crossweft:${word}`).
slice(1).filter(isOurs).map(()=>index))}function trimmed(lines,from,to){const inside=lines.slice(from,to).map(decode.Gl);const first=inside.findIndex(line=>line!==
"");const last=inside.findLastIndex(line=>line!=="");if(first<0)return void 0;return{text:inside.slice(first,last+1).join("\n"),line:from+first+1,endLine:from+last+
1}}function fingerprint(region,compare="text"){return compare==="text"?(0,digest.s)(region):`tokens:${(0,digest.s)(withoutLayout(region))}`}function withoutLayout(region){
const lines=region.split(LINE_END).map(line=>line+(/\/\/|#/.test(line)?"\n":" "));const text=lines.join("");return text.replace(SPACE_RUN,(run,offset)=>{if(run.
includes("\n"))return"\n";const before=[...text.slice(Math.max(0,offset-2),offset)].at(-1)??"";const after=[...text.slice(offset+run.length,offset+run.length+2)][0]??
"";return JOINED.test(before+after)?" ":""})}var map_lock=__webpack_require__(76047);var errors=__webpack_require__(90108);var files=__webpack_require__(68279);
var check_findings=__webpack_require__(28868);var problem=__webpack_require__(50599);var rule=__webpack_require__(19648);;const pairGuards=map=>map.pairs.map(pair=>({
ref:`pair:${pair.id}`,role:"guard",name:pair.name,link:pair.link,sides:pair.regions.map(({side,path})=>({label:side,reads:[path]})),owns:key=>key===`pair:unatte\
sted:${pair.id}`||(0,rule.JM)(`pair:changed:${pair.id}:`,`anchor:pair:${pair.id}:`)(key),run:context=>checkPair(pair,map.findings,context)}));const lockChecks=({
pairs,config:{lock_file:path}})=>[{ref:"lock",role:"structure",sides:[],owns:key=>key==="pair:lock"||key.startsWith("pair:stale-lock:"),run:async context=>{const complaints=[];
const locked=Object.keys((await readLock(context,complaints))?.pairs??{});for(const id2 of locked.filter(each=>!pairs.some(pair=>pair.id===each))){complaints.push(
{key:`pair:stale-lock:${id2}`,kind:"pair-stale-lock",message:`${path} has an entry for "${id2}", but the map has no such pair.`,sides:[{path,line:1}],member:id2,
command:["attest","--prune"]})}return{complaints,compared:0}}}];async function readLock({lock},complaints){try{return await lock()}catch(error){if(!(error instanceof
errors.yo)||!error.place?.line)throw error;const message=`No pair was checked, because of ${error.message}.`;complaints.push({key:"pair:lock",kind:"pair-lock",message,
sides:[error.place]});return void 0}}async function readRegions(pair,tree,complaints){const facts=[];for(const{path,side:label,whole_file}of pair.regions){const key=`\
anchor:pair:${pair.id}:${path}`;const usable=await(0,files.Ng)(tree,path,{key,subject:`pair:${pair.id} reads`},complaints);const region=usable&&findRegion(await(whole_file?
tree.read(path):tree.source(path)),pair.id,whole_file);if(region&&"text"in region){facts.push({label,path,line:region.line,endLine:region.endLine,value:fingerprint(
region.text,pair.compare)});continue}if(region){complaints.push((0,files.o8)(key,`pair:${pair.id} has no region in ${path}: ${region.fault}.`,path,region.line))}
facts.push(void 0)}return facts}function changedRegions(regions,attested){return regions.filter(({path,value})=>attested.regions[path]!==value)}function matchesAttestation(regions,attested){
return changedRegions(regions,attested).length===0&&Object.keys(attested.regions).length===regions.length}async function checkPair(pair,findings,context){const complaints=[];
const found=await readRegions(pair,context.tree,complaints);const readings=found.map((fact,index)=>({label:pair.regions[index].side,facts:fact?[fact]:[]}));const lock=await readLock(
context,complaints);if(!lock||complaints.some(problem.Us))return{complaints,compared:0,readings};const regions=found;const attested=(0,map_lock.kV)(lock,pair.id);
const command=["attest",pair.id,"--reason","<why they agree>"];const changed=how=>{const key=`pair:changed:${pair.id}:${(0,digest.b)(regions.map(({path,value})=>[
path,value]))}`;complaints.push({key,kind:"pair-changed",message:`${pair.name??pair.id} ${how}.`,sides:regions,command})};if(!attested){const key=`pair:unattest\
ed:${pair.id}`;const message=`${pair.name??pair.id} has never been attested: ${(0,words.KE)(regions.map(errors._M))}.`;complaints.push({key,kind:"pair-unatteste\
d",message,sides:regions,command});const finding=findings.find(each=>each.fingerprints&&(0,check_findings.I)(each).includes(key));const edited=finding?unlike(regions,
finding.fingerprints):[];if(edited.length>0)changed(describeChange(regions,edited,`since finding ${finding.id} recorded it`))}else if(!matchesAttestation(regions,
attested)){changed(describeChange(regions,changedRegions(regions,attested),`since it was attested on ${attested.attested_on}`))}return{complaints,compared:regions.
length,readings}}function unlike(regions,fingerprints){const left=[...fingerprints];return regions.filter(({value})=>{const index=left.indexOf(value);if(index>=
0)left.splice(index,1);return index<0})}function describeChange(regions,changed,since){const same=regions.filter(region=>!changed.includes(region));if(changed.length===
0)return`has lost a region ${since}; what remains is ${(0,words.KE)(same.map(errors._M))}`;const rest=same.length>0?`, but not at ${(0,words.KE)(same.map(errors.
_M))}`:"";return`has changed at ${(0,words.KE)(changed.map(errors._M))} ${since}${rest}`}}),57163:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{l:()=>agreeingInNumber});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const ENTRY=/^([^=]+)=(-?\d+)$/;
function agreeingInNumber(left,right){const[ours,theirs]=[entriesOf(left),entriesOf(right)];const[ourOwn,theirOwn]=[namedAlone(ours,theirs),namedAlone(theirs,ours)];
if(!left.some(text=>right.includes(text)))return new Set;return new Set([...ourOwn].flatMap(([number,same])=>theirOwn.has(number)?[...same,...theirOwn.get(number)].
map(({text})=>text):[]))}function entriesOf(members){return members.flatMap(text=>{const[,name,number]=ENTRY.exec(text)??[];return name&&number?[{text,name,number}]:
[]})}function namedAlone(entries,others){const names=new Set(others.map(({name})=>name));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(entries.
filter(({name})=>!names.has(name)),({number})=>number)}}),54406:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{e:()=>declaredSide,w:()=>readSide});var _extract_regex_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53662);var _extract_undecodable_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95655);var _text_collections_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);
var _text_transforms_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(36450);var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
16851);var _files_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(68279);var _problem_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(50599);var _selectors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
34494);const FILE_START={start:0,end:0,line:1,column:1,endLine:1,endColumn:1};function declaredSide(written){const{label,files,paths,exclude,context,regex}=written;
const hasSeveral=paths!==void 0&&(paths.length+(context?.length??0)>1||paths.some(_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.fg));return{label,reads:files??paths??
[],exclude,context,followsImports:hasSeveral&&regex===void 0,symbol:(0,_selectors_js__WEBPACK_IMPORTED_MODULE_7__.wX)(written)?written:void 0}}async function readSide(ref,written,context){
const side=declaredSide(written);const{label}=side;const complaints=[];if(side.reads.length===0)complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_5__.o8)(`a\
nchor:${ref}:files`,`A side of ${ref} names no file.`));const keyOf=entry=>`anchor:${ref}:${entry}`;const files=await(0,_files_js__WEBPACK_IMPORTED_MODULE_5__.cp)(
context.tree,side,{keyOf,subject:`${ref} reads`},complaints);if(files.length===0)return{label,facts:[],complaints,comparable:false,files};const{found,declared,incomplete,
isUndeclared}=written.files?{found:files.map(path=>({value:path,path,span:FILE_START}))}:await(written.regex===void 0?bySelector:byRegex)(ref,written,files,context,
complaints);const facts=found.map(({path,span,value})=>({...(0,_problem_js__WEBPACK_IMPORTED_MODULE_6__.LA)(path,span,label),value:(0,_text_transforms_js__WEBPACK_IMPORTED_MODULE_3__.
pd)(value,written.transform)}));if(written.files)complaints.push(...collisions(ref,facts));if(facts.length===0&&!incomplete){const message=`${ref} finds no memb\
er in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(files)}, and an empty side would agree with anything.`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_5__.
o8)(`anchor:${ref}:items`,message,files[0],1))}const first=facts[0]&&{label,path:facts[0].path,line:facts[0].line};return{label,facts,declared:declared??first,complaints,
comparable:facts.length>0&&!incomplete,files,isUndeclared}}async function byRegex(ref,{regex,within},files,{tree},complaints){const perFile=await Promise.all(files.
map(async path=>(0,_extract_regex_js__WEBPACK_IMPORTED_MODULE_0__.n)(path,await tree.source(path),{regex,within})));for(const path of files.filter((_,index)=>!perFile[index])){
const message=`${ref} finds no region in ${path}: "within" ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(within)} matches nothing.`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_5__.
o8)(`anchor:${ref}:within:${path}`,message,path,1))}const found=perFile.flatMap(each=>each??[]);const misses=await(0,_extract_undecodable_js__WEBPACK_IMPORTED_MODULE_1__.
z)(found,tree);for(const miss of misses){const message=`${ref} cannot list the members at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(miss)}: ${miss.message}\
.`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_5__.o8)(`anchor:${ref}:${miss.path}`,message,miss.path,miss.line))}return{found,incomplete:misses.length>
0}}async function bySelector(ref,written,files,context,complaints){const{found,misses,declared}=await(0,_selectors_js__WEBPACK_IMPORTED_MODULE_7__.fC)(written,"\
members",files,context);const sentence=miss=>`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(miss)}: ${miss.message.replace(/[^.?]$/,"$&.")}`;const broken=misses.
filter(({computed})=>computed===void 0);for(const[path,here]of(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.$z)(broken,miss=>miss.path)){const message=`${ref}\
 cannot list the members at ${here.map(sentence).join(" ")}`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_5__.o8)(`anchor:${ref}:${path}`,message,path,
here[0].line??1))}for(const miss of misses.filter(({computed})=>computed!==void 0)){complaints.push({key:`${ref}:computed:${miss.path}:${miss.computed}`,kind:"c\
omputed-name",message:`${ref} cannot tell which variable is read at ${sentence(miss)}`,sides:[{label:written.label,path:miss.path,line:miss.line??1}],member:miss.
computed})}return{found,declared:declared&&{label:written.label,path:declared.path,line:declared.span.line},incomplete:broken.length>0,isUndeclared:broken.some(
miss=>miss.isUndeclared)}}function collisions(ref,facts){return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.$z)(facts,({value})=>value)].filter(([,same])=>same.
length>1).map(([member,sides])=>({key:`${ref}:collision:${member}`,kind:"set-collision",message:`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(sides.map(
({path})=>path))} all give the member ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(member)} of ${ref}.`,sides,member}))}}),34494:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{fC:()=>runSelector,fo:()=>requestOf,wX:()=>symbolOf});var _extract_undecodable_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95655);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28546);function selectorOf(written){const{pointer,fields,members,tag,take}=written;if(written.
const!==void 0)return{kind:"const",name:written.const};if(pointer!==void 0)return{kind:"pointer",pointer,nested:written.nested};if(fields!==void 0)return{kind:"\
fields",name:fields,tag};if(members!==void 0)return{kind:"members",names:[members].flat(),take};return written.env?{kind:"env"}:void 0}function symbolOf({const:constant,
fields,members}){return constant??fields??[members].flat()[0]}async function runSelector(written,wants,paths,context){const{select}=await Promise.all([__webpack_require__.
e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(7217)]).then(__webpack_require__.bind(__webpack_require__,39649));const selection=await select(
await requestOf(written,wants,paths,context),context.facts);return{...selection,misses:[...selection.misses,...await(0,_extract_undecodable_js__WEBPACK_IMPORTED_MODULE_0__.
z)(selection.found,context.tree)]}}async function requestOf(written,wants,paths,{tree}){const context=(await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_1__.f)(tree,
written.context??[])).filter(path=>!paths.includes(path));const ignoreBases=written.ignore_bases??[];return{selector:selectorOf(written),wants,paths,context,ignoreBases}}}),
60637:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{U2:()=>withWhereabouts,n2:()=>listingsIn,zq:()=>successorAmong});
var _extract_project_reads_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(37246);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _imports_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
95142);var _selectors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(34494);const RENAMED=.6;const MOST_FILES=40;async function withWhereabouts(reading,written,others,{
tree,facts}){const[complaint,...rest]=reading.complaints;const symbol=(0,_selectors_js__WEBPACK_IMPORTED_MODULE_3__.wX)(written);if(!symbol||!complaint||reading.
facts.length>0)return reading;const own=await(0,_imports_js__WEBPACK_IMPORTED_MODULE_2__.hm)(written,tree);if(own.length>0&&!reading.isUndeclared)return reading;
const word=symbol.split(".")[0].replace("*","");const mentioning=[];for(const path of await(0,_imports_js__WEBPACK_IMPORTED_MODULE_2__.Zl)(written.paths??[written.
path],tree)){if((await tree.source(path).catch(_extract_project_reads_js__WEBPACK_IMPORTED_MODULE_0__.ss)).includes(word))mentioning.push(path)}const listings=await listingsIn(
[...own,...mentioning.slice(0,MOST_FILES)],written,facts);const isFree=({path})=>!others.some(fact=>fact.path===path);const near=listings.filter(each=>isFree(each)&&
each.symbol===symbol!==own.includes(each.path));const found=successorAmong(near,symbol,others);if(!found)return reading;const place=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
_M)({path:found.path,line:found.span.line});const hint=found.symbol===symbol?`moved to ${place}`:`been renamed to ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(found.symbol)} (${place})`;const message=`${complaint.message} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(symbol)} seems to have ${hint}.`;return{
...reading,complaints:[{...complaint,message,command:["fix"]},...rest]}}async function listingsIn(paths,written,facts){const{Catalog}=await Promise.all([__webpack_require__.
e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(7945)]).then(__webpack_require__.bind(__webpack_require__,5291));const catalog=await Catalog.
around(facts,paths,await(0,_imports_js__WEBPACK_IMPORTED_MODULE_2__.Zl)(paths,facts.tree));const kind=written.const?"const":written.fields?"fields":"members";const listings=[];
for(const path of paths)listings.push(...await catalog.listingsOf(path).catch(_extract_project_reads_js__WEBPACK_IMPORTED_MODULE_0__.ss)||[]);return listings.filter(
({selector})=>selector.kind===kind)}function successorAmong(listings,symbol,members){const keysOf=items=>new Set(items.map(({value})=>value.replace(/=-?\d+$/,"").
replace(/[-_]/g,"").toLowerCase()));const wanted=keysOf(members);const overlap=({items})=>{const keys=keysOf(items);return[...wanted].filter(key=>keys.has(key)).
length/Math.max(wanted.size,keys.size)};const namesakes=listings.filter(each=>each.symbol===symbol);const likely=namesakes.length>0?namesakes:listings.filter(each=>overlap(
each)>=RENAMED);const[first,second]=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(likely,each=>1+overlap(each));return second?void 0:first}}),10384:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R4:()=>WHOLE_TREE,eE:()=>factsOfEach,eu:()=>literal});const WHOLE_TREE="**";async function factsOfEach(name,paths,store,isWanted){
const all=await store.ofEach(paths,`facts ${name}`,async path=>isWanted(await store.tree.source(path),path)?store.get(name,path):null);return paths.flatMap((path,index)=>all[index]?
[[path,all[index]]]:[])}function literal(path){return path.replace(/[*?[\]{}]/g,"[$&]")}}),53662:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>regexValues,n:()=>regexMembers});var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60371);
var _text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(79929);var _text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91032);
async function regexValues(path,text,query){const regions=await regionsOf(path,text,query.within);if(regions?.length===0)return void 0;const matches=await(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.
a)(path,query.regex,()=>regions?matchesIn(regions,text,query.regex):(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(query.regex).all(text));const locate=locator(
path,text);return matches.map(match=>{const[only,...more]=match.groups;if(only&&more.length===0)return locate(only);const value=match.groups.map(group=>group?.text??
"").join(",");return{...locate(match),value,literal:void 0}})}async function regexMembers(path,text,query){const regions=await regionsOf(path,text,query.within)??
[{text,start:0,end:text.length}];if(regions.length===0)return void 0;const members=await(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.a)(path,query.regex,
()=>regions.flatMap(region=>firstGroups(query.regex,region)));return members.map(locator(path,text))}async function regionsOf(path,text,within){if(within===void 0)
return void 0;return(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.a)(path,within,()=>firstGroups(within,{text,start:0,end:text.length}))}function firstGroups(regex,slice){
return(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(regex).all(slice.text).flatMap(({groups:[group]})=>group?[{text:group.text,start:slice.start+group.
start,end:slice.start+group.end}]:[])}function matchesIn(regions,text,regex){const alphabet=(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.h3)(text);const matches=[];
for(const region of regions){for(let position=region.start;position<region.end;){const match=(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(regex).search(
text,position,alphabet);if(!match)break;const inside=match.end<=region.end;if(inside)matches.push(match);position=inside&&match.end>match.start?match.end:(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.
R$)(text,match.start)}}return matches}function locator(path,text){const spanOf=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_2__.Ly)(text);return({text:value,start,
end})=>{const before=text[start-1]??"";const quote=before===text[end]&&"\"'`".includes(before)?before:"";return{value,path,span:spanOf(start,end),literal:{start,
end,quote}}}}}),95655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{z:()=>undecodable});var node_buffer__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
4573);var node_buffer__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);async function undecodable(found,tree){const misses=[];const suspects=found.filter(
({value})=>value.includes("\uFFFD"));for(const{value,path,span}of(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(suspects,each=>each.path)){if((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.
isUtf8)(await tree.bytes(path)))continue;misses.push({message:`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(value)} holds bytes that are not UTF-8; save\
 the file as UTF-8`,path,line:span.line})}return misses}}),4446:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>ENDS,r:()=>Blocks});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);const ENDS=["from","to"];class Blocks{byId;byCode;owners=new Map;constructor(blocks){this.byId=new Map(blocks.map(block=>[block.id,block]));const claims=blocks.
flatMap(({id:id2,code=[]})=>code.map(path=>({id:id2,path:(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path)})));this.byCode=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
$z)(claims,({path})=>path)}has(id2){return this.byId.has(id2)}get(id2){return this.byId.get(id2)}lineage(id2){const{parent}=this.get(id2);return parent?[id2,...this.
lineage(parent)]:[id2]}related(a,b){return this.lineage(a).includes(b)||this.lineage(b).includes(a)}codeHolder(id2){return this.lineage(id2).find(each=>this.get(
each).code?.length)}isOurs(link,end){return Boolean(this.codeHolder(link[end])??link[`${end}_anchors`]?.length)}ownersOf(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
kY)(this.owners,path,()=>{const claims=this.byCode.get(path);if(claims)return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Am)(claims.map(({id:id2})=>id2));
const parent=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);return parent===path?[]:this.ownersOf(parent)})}endOf(link,path){const anchored=ENDS.filter(
end=>link[`${end}_anchors`]?.some(anchor=>anchor.path===path));if(anchored.length===1)return anchored[0];const votes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
Am)(this.ownersOf(path).map(owner=>this.vote(link,owner)));return votes.length===1?votes[0]:void 0}vote(link,owner){const deepest=this.lineage(owner).find(id2=>id2===
link.from||id2===link.to);if(deepest)return deepest===link.from?"from":"to";const holders=ENDS.filter(end=>this.codeHolder(link[end])===owner);return holders.length===
1?holders[0]:void 0}}}),76047:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Gt:()=>loadLock,PG:()=>parseLock,
kV:()=>attestationOf,li:()=>lockText});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);const LOCK_SCHEMA="crossweft.lock.v1";async function loadLock(tree,path){return parseLock(await tree.kind(path)==="absent"?void 0:await tree.source(path),
path)}async function parseLock(text,path){if(text===void 0)return{pairs:{},schema:LOCK_SCHEMA};const{value,lineOf}=(await Promise.all([__webpack_require__.e(9547),
__webpack_require__.e(1789)]).then(__webpack_require__.bind(__webpack_require__,21789))).readJson(text,path);const fail=(reason,...at)=>{throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(reason,{path,line:lineOf(at)})};if(!isObject(value)||value.schema!==LOCK_SCHEMA)return fail(`"schema" must be "${LOCK_SCHEMA}"`,"schema");if(!isObject(value.
pairs))return fail('"pairs" must be an object',"pairs");for(const[id2,entry]of Object.entries(value.pairs)){if(isAttestation(entry))continue;fail(`the entry "${id2}\
" needs "attested_on" (YYYY-MM-DD), a "reason" and "regions"`,"pairs",id2)}return value}function attestationOf(lock,id2){return Object.hasOwn(lock.pairs,id2)?lock.
pairs[id2]:void 0}function lockText(lock){return`${sortedJson(lock,"")}
`}function sortedJson(value,indent){if(typeof value!=="object"||value===null)return JSON.stringify(value);const inner=`${indent}  `;const items=Array.isArray(value)?
value.map(item=>sortedJson(item,inner)):Object.entries(value).sort(([a],[b])=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a,b)).map(([key,item])=>`${JSON.
stringify(key)}: ${sortedJson(item,inner)}`);const[open,close]=Array.isArray(value)?"[]":"{}";return items.length===0?`${open}${close}`:`${open}
${inner}${items.join(`,
${inner}`)}
${indent}${close}`}function isObject(value){return typeof value==="object"&&value!==null&&!Array.isArray(value)}function isAttestation(entry){if(!isObject(entry))
return false;const{attested_on:date,reason,regions}=entry;const isText=value=>typeof value==="string"&&value.trim()!=="";const isDate=isText(date)&&/^\d{4}-\d\d-\d\d$/.
test(date);return isDate&&isText(reason)&&isObject(regions)&&Object.values(regions).every(isText)}}),60613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>didYouMean,p:()=>nearest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);function nearest(name,candidates,most=3){const wanted=name.toLowerCase();return(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(candidates).map(candidate=>{
const lower=candidate.toLowerCase();const overlaps=Math.min(lower.length,wanted.length)>2&&(lower.includes(wanted)||wanted.includes(lower));return{candidate,edits:(0,
fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(wanted,lower),overlaps}}).filter(({edits,overlaps})=>overlaps||edits<=Math.max(2,wanted.length/3)).sort((a,b)=>a.
edits-b.edits||(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.candidate,b.candidate)).slice(0,most).map(({candidate})=>candidate)}function didYouMean(name,candidates,most=1){
const near=nearest(name,candidates,most);return near.length>0?` Did you mean ${near.map(each=>JSON.stringify(each)).join(" or ")}?`:""}}),91032:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>timed});var node_vm__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(30714);var node_vm__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_vm__WEBPACK_IMPORTED_MODULE_0__);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
31455);var _words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);const ROUND_MS=100;let waiting=[];let sandbox;function timed(path,source,work){return new Promise(
(resolve,reject)=>{if(waiting.push({path,source,work,resolve,reject})===1)setImmediate(runWaiting)})}function runWaiting(){const jobs=waiting;waiting=[];const{script,
context}=sandbox??={script:new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("drain()"),context:(0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({})};let next=0;
context.drain=()=>{const lastStart=Date.now()+ROUND_MS;for(;next<jobs.length&&Date.now()<lastStart;next++)settle(jobs[next])};try{while(next<jobs.length)script.
runInContext(context,{timeout:ROUND_MS+_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.regexMs})}catch(error){if((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.$N)(error)!==
"ERR_SCRIPT_EXECUTION_TIMEOUT")throw error;if(next<jobs.length)giveUp(jobs.slice(next))}}function settle({path,source,work,resolve,reject}){try{resolve(work())}catch(error){
reject(new _errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`the regex ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(source)} could not run here (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.
bD)(error)})`,{path}))}}function giveUp(jobs){const{path,source}=jobs[0];const limit=`${_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.regexMs/1e3} s`;const error=new _errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`the regex ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(source)} ran over the limit of ${limit}; simplify it`,{path});for(const{reject}of jobs)reject(error)}}),
28546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>expandEntry,f:()=>expand});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16851);async function expandEntry(tree,entry,exclude=[]){const kind=await tree.kind(entry);
if(kind!=="absent"&&kind!=="directory")return(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(entry,exclude)?[]:[entry];if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.
fg)(entry))return[];const files=[];for(const path of(await tree.candidates()).match(entry,exclude)){if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,exclude)&&
await tree.kind(path)!=="absent")files.push(path)}return files}async function expand(tree,entries,exclude){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Z$)((await Promise.all(entries.map(entry=>expandEntry(tree,entry,exclude)))).flat())}})};
