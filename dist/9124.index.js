export const id=9124;export const ids=[9124];export const modules={69924:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>baseTree});var _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
1317);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);function baseTree(head,commit,diff){
const stored=new _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__.x(head.root,commit);return diff.changes.some(({opaque})=>opaque)?stored:new UndoneTree(head,stored,
diff)}class UndoneTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__.P{head;stored;changed;constructor(head,stored,diff){super(head.root);this.head=head;this.
stored=stored;this.changed=new Set(diff.paths)}async kind(path){const kind=await(await this.holder(path)).kind(path);if(kind!=="absent"&&kind!=="directory")return kind;
const bare=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path);return[...this.changed].some(each=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(each,bare))?
this.stored.kind(path):kind}async size(path){return(await this.holder(path)).size(path)}async read(path){return(await this.holder(path)).read(path)}async contentId(path){
return(await this.holder(path)).contentId(path)}close(){this.stored.close()}async listFiles(){const[now,then]=await Promise.all([this.head.files(),this.stored.files()]);
const kept=now.all.filter(path=>!this.changed.has(path));return new _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...[...this.changed].filter(path=>then.
has(path))],now.gaps,now.links)}async readBytes(path){return(await this.holder(path)).bytes(path)}async holder(path){if(this.changed.has(path))return this.stored;
const{links,unwatched}=await this.head.files();return links.some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(path,link))||unwatched.includes(path)?
this.stored:this.head}}}),536:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{UD:()=>compare,rP:()=>planIn,
qS:()=>resultsOf,Vi:()=>sameFile,b6:()=>textOf,kS:()=>tryAtBase});var check=__webpack_require__(78068);var check_plan=__webpack_require__(33126);var fact_store=__webpack_require__(
93635);var load=__webpack_require__(96140);var map_lock=__webpack_require__(76047);var model=__webpack_require__(29495);var errors=__webpack_require__(90108);var counterparts=__webpack_require__(
5016);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);;const PATH_KEYS=new Set("path paths files context exclude c\
ode docs doc roots reads router_search client_globs client_exclude".split(" "));class Renames{files;folders;constructor(files,folders){this.files=files;this.folders=
folders}static of(changes,head){const files=new Map(changes.flatMap(({from,path})=>from&&!head.has(from)?[[from,path]]:[]));const moves=(0,collections.$z)([...files].
flatMap(([from,to])=>folderMoves(from,to)),([from])=>from);const folders=[...moves].flatMap(([from,all])=>{const agree=all.every(([,to])=>to===all[0][1]);return agree&&
head.under(`${from}/`).length===0?[all[0]]:[]});return new Renames(files,new Map(folders))}get size(){return this.files.size}reversed(){const flip=moves=>new Map(
[...moves].map(([from,to])=>[to,from]));return new Renames(flip(this.files),flip(this.folders))}file(path){return this.files.get(path)??path}entry(entry){if(this.
files.has(entry))return this.file(entry);for(let end=entry.length;end>0;end=entry.lastIndexOf("/",end-1)){const folder=this.folders.get(entry.slice(0,end));if(folder)
return folder+entry.slice(end)}return entry}follow(value,onMove,at=[]){if(typeof value==="string"){const key=at.findLast(step=>typeof step==="string")??"";const moved=PATH_KEYS.
has(key)?this.entry(value):key==="item"?this.file(value):value;if(moved!==value)onMove?.(at,value,moved);return moved}if(typeof value!=="object"||value===null||
this.size===0)return value;if(Array.isArray(value))return value.map((item,index)=>this.follow(item,onMove,[...at,index]));const entries=Object.entries(value).map(
([key,item])=>[key,this.follow(item,onMove,[...at,key])]);return Object.fromEntries(entries)}followLock(lock){const pairs=Object.entries(lock.pairs).map(([id2,attestation])=>{
const regions=Object.entries(attestation.regions).map(([path,signed])=>[this.file(path),signed]);return[id2,{...attestation,regions:Object.fromEntries(regions)}]});
return{...lock,pairs:Object.fromEntries(pairs)}}}function folderMoves(from,to){const move=[external_node_path_.posix.dirname(from),external_node_path_.posix.dirname(
to)];if(move.includes(".")||move[0]===move[1])return[];return[move,...external_node_path_.posix.basename(move[0])===external_node_path_.posix.basename(move[1])?
folderMoves(...move):[]]};async function compare(baseTree,headTree,headPlan,{changes=[],memo=new Map}){const[base,head]=await Promise.all([revisionOf(baseTree,await planIn(
baseTree),memo),revisionOf(headTree,headPlan,memo)]);const renames=Renames.of(changes,await headTree.files());const trusted=new Set;for(const{kind,path}of base.
plan.map.config.plugins){const inUse=headPlan.map.config.plugins.some(plugin=>plugin.path===path);if(inUse&&await sameFile(baseTree,path,headTree,path))trusted.
add(`plugin:${kind}`)}const mayRun=({runsCode,ref})=>!runsCode||trusted.has(ref);return{base,head,renames,counterparts:new counterparts.ND(base.plan,headPlan,renames),
mayRun}}async function planIn(tree){if(await(0,load.jx)(tree))return(0,check_plan.X)(await(0,load.LF)(tree));const lists=Object.fromEntries(model.Kv.map(list=>[
list,[]]));return(0,check_plan.X)({...lists,config:await(0,load.Z9)(tree),meta:{},pluginEntries:{},files:[],places:{}})}async function resultsOf({plan,tree,facts},checks,known=[]){
const done=new Map(known.map(result=>[result.check,result]));const{results}=await(0,check.J)(plan,tree,{only:checks.filter(check2=>!done.has(check2)),facts});return[
...checks.flatMap(check2=>done.get(check2)??[]),...results]}async function tryAtBase({base,head,renames},ref){const plan=(0,check_plan.X)(renames.reversed().follow(
head.plan.map));const only=plan.guards.filter(guard=>guard.ref===ref);return(await(0,check.J)(plan,base.tree,{only,facts:base.facts})).results[0]}async function sameFile(base,basePath,head,headPath){
const[then,now]=await Promise.all([textOf(base,basePath),textOf(head,headPath)]);return then!==void 0&&then===now}function textOf(tree,path){return orElse(tree.
read(path),void 0)}async function orElse(attempt,fallback){try{return await attempt}catch(error){if(error instanceof errors.yo)return fallback;throw error}}async function revisionOf(tree,plan,memo){
const path=plan.map.config.lock_file;const lock=await orElse((0,map_lock.Gt)(tree,path),await(0,map_lock.PG)(void 0,path));return{tree,plan,facts:new fact_store.
g(tree,memo),lock}}}),5016:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Hv:()=>writtenGuard,ND:()=>Counterparts,
OM:()=>pairUp,tU:()=>isDeclaredAlike,xQ:()=>mayHaveMore});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const indexes=new WeakMap;function writtenGuard(map,ref){
if(!indexes.has(map)){const all=[...map.joins.map(guard=>({kind:"join",guard,sides:guard.points})),...map.sets.map(guard=>({kind:"set",guard,sides:[guard.left,guard.
right]})),...map.pairs.map(guard=>({kind:"pair",guard,sides:guard.regions})),...map.calls.map(guard=>({kind:"calls",guard,sides:[guard.server,guard.client]}))];
indexes.set(map,new Map(all.map(each=>[`${each.kind}:${each.guard.id}`,each])))}return indexes.get(map).get(ref)}function mayHaveMore(written,index){if(written.
kind==="calls")return index===0;return written.kind==="set"&&written.guard.mode===(index===0?"right-subset":"left-subset")}function isDeclaredAlike(a,b,ref){const declaration=map=>{
const plugin=map.config.plugins.find(({kind})=>ref===`plugin:${kind}`);if(plugin)return[plugin,map.pluginEntries[plugin.kind]];return writtenGuard(map,ref)??[map.
meta,map.links,map.blocks]};return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(declaration(a),declaration(b))}function pairUp(olds,news,keys){const oldOf=new Map;
for(const keyOf of keys){const taken=new Set(oldOf.values());const free=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(olds.filter(old=>!taken.has(old)),
old=>JSON.stringify(keyOf(old)));for(const item of news.filter(each=>!oldOf.has(each)&&keyOf(each)!==void 0)){const old=free.get(JSON.stringify(keyOf(item)))?.shift();
if(old!==void 0)oldOf.set(item,old)}}return oldOf}class Counterparts{base;head;renames;oldRefs=new Map;newRefs=new Map;sideOrders=new Map;constructor(base,head,renames){
this.base=base;this.head=head;this.renames=renames;const describe=({map,guards},follow)=>guards.map(({ref,sides})=>{const written=writtenGuard(map,ref);const reads=sides.
map(side=>side.reads.map(entry=>follow?renames.entry(entry):entry));const followed=follow?renames.follow(written?.sides):written?.sides;const symbols=written?.sides.
map(side=>side.const??side.fields??side.members);return{ref,written:followed,reads:written&&[written.kind,reads],symbols:symbols?.every(Boolean)?[written.kind,symbols]:
void 0}});const keys=["ref","written","reads","symbols"].map(key=>guard=>guard[key]);for(const[now,old]of pairUp(describe(base,true),describe(head,false),keys)){
this.oldRefs.set(now.ref,old.ref);this.newRefs.set(old.ref,now.ref)}}oldRef(ref){return this.oldRefs.get(ref)}newRef(ref){return this.newRefs.get(ref)}oldSides(guard){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.sideOrders,guard.ref,()=>{const old=this.base.guards.find(({ref})=>ref===this.oldRef(guard.ref));
const describe=({map},{ref,sides})=>sides.map(({label,reads},index)=>({index,label,reads,written:writtenGuard(map,ref)?.sides[index]}));const news=describe(this.
head,guard);const oldOf=pairUp(old?this.renames.follow(describe(this.base,old)):[],news,[({written})=>written,({reads})=>reads,({label})=>label,()=>"any"]);return news.
map(side=>oldOf.get(side)?.index)})}}}),45414:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{cI:()=>matchProblems,
dS:()=>sortProblems,et:()=>subjectOf,l9:()=>carriedOver,lC:()=>newKeys});var _check_findings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(28868);var _check_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(19648);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);
function carriedOver(problem,{renames,counterparts}){return{...problem,guard:counterparts.newRef(problem.guard)??problem.guard,member:problem.member&&renames.entry(
problem.member),sides:problem.sides.map(side=>({...side,path:renames.file(side.path)}))}}function subjectOf({guard,kind,member,sides,key}){return JSON.stringify(
[guard,kind,member??(sides.some(({value})=>value!==void 0)?null:key)])}function haveSameValues(a,b){return JSON.stringify(valuesOf(a,b))===JSON.stringify(valuesOf(
b,a))}function valuesOf({member,sides},other){if(member!==void 0)return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)(sides.map(({value})=>value));const shared=new Set(
other.sides.map(({path})=>path));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(sides.map(({path,value})=>JSON.stringify([shared.has(path)?path:
null,value])))}function carriedProblems(comparison,results){const problems=results.flatMap(result=>result.problems);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
pD)(problems,({key})=>key).map(problem=>carriedOver(problem,comparison))}function matchProblems(comparison,baseResults,problems){const bySubject=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
$z)(carriedProblems(comparison,baseResults),subjectOf);const oldOf=new Map;for(const problem of problems){const old=bySubject.get(subjectOf(problem))?.find(each=>haveSameValues(
each,problem));if(old)oldOf.set(problem,old)}return oldOf}function newKeys(oldOf){return new Map([...oldOf].flatMap(([now,old])=>now.key===old.key?[]:[[old.key,
now.key]]))}function sortProblems(comparison,{results,same},head,changed){const olds=carriedProblems(comparison,results);const oldOf=matchProblems(comparison,results,
[...head.problems,...head.known]);const rekeyed=newKeys(oldOf);const blinded=new Set(head.results.filter(({check})=>check.role!=="structure").filter(({check,problems})=>problems.
some(_check_problem_js__WEBPACK_IMPORTED_MODULE_1__.Us)&&changed.some(path=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_2__.iq)(check,path))).flatMap(({problems})=>problems.
filter(_check_problem_js__WEBPACK_IMPORTED_MODULE_1__.Us)));const claimed=new Set(comparison.base.plan.map.findings.flatMap(_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.
I));const fired=new Set(olds.map(({key})=>key));const wasThere=problem=>{if(problem.kind!=="stale-finding")return!blinded.has(problem)&&(oldOf.has(problem)||same.
has(problem.guard));const key=problem.member;return claimed.has(key)&&(!fired.has(key)||rekeyed.has(key))};const failures=[...head.problems,...head.stale];return{
introduced:failures.filter(problem=>!wasThere(problem)),existing:failures.filter(wasThere),fixed:fixedOf(olds,head),hasOutdatedKeys:head.stale.some(({member})=>rekeyed.
has(member))}}function fixedOf(olds,head){const remaining=new Set([...head.problems,...head.known].map(subjectOf));const byRef=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
$z)(head.results,({check})=>check.ref);const wasJudged=({guard,key})=>(byRef.get(guard)??[]).some(({check,complete})=>complete&&(check.role==="guard"||check.owns(
key)));return olds.filter(old=>!remaining.has(subjectOf(old))&&wasJudged(old))}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}async listFiles(){
const below=await this.below?.files();const kept=below?.all.filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(
([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(
path)??this.below.bytes(path)}}})};
