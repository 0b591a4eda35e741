export const id=745;export const ids=[745];export const modules={50820:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{mapEditsSince:()=>mapEditsSince});var _check_findings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
28868);var _map_lock_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76047);var _review_base_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69924);
var _review_comparison_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(42983);var _review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
56307);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(71670);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
53089);var _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(12789);var _opening_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(53010);
async function mapEditsSince({commit,mapFiles},head){const diff=commit?await(0,_opening_js__WEBPACK_IMPORTED_MODULE_8__.Kz)((0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_6__.
q)(head.tree.root,commit,{renames:true})):void 0;const code=commit&&diff?(0,_review_base_tree_js__WEBPACK_IMPORTED_MODULE_2__.K)(head.tree,commit,diff):head.tree;
try{const strays=[...head.plan.map.files,...await code.children(head.plan.map.config.model_dir)];const removed=strays.filter(path=>path.endsWith(".json")).map(path=>[
path,null]);const base=new _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_7__.F({...Object.fromEntries(removed),...mapFiles},code);const comparison=await(0,_review_comparison_js__WEBPACK_IMPORTED_MODULE_3__.
UD)(base,head.tree,head.plan,{changes:diff?.changes});const weakenings=await(0,_review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_4__.u)(comparison,head.results);
return{weakenings:weakenings.map(({guard,message})=>`${guard}: ${message}`),signatures:[...attestations(comparison,weakenings),...findings(comparison,weakenings)]}}catch(error){
if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo))throw error;return{weakenings:[`It changed, and could not be compared with what it was: ${error.
message}`],signatures:[]}}finally{if(code!==head.tree)code.close()}}function attestations({base,head},told){return Object.entries(head.lock.pairs).flatMap(([id2,
{reason,regions}])=>{const signed=Object.values((0,_map_lock_js__WEBPACK_IMPORTED_MODULE_1__.kV)(base.lock,id2)?.regions??{});const isNew=Object.values(regions).
some(fingerprint=>!signed.includes(fingerprint));const isTold=told.some(({guard,kind})=>kind==="one-sided-attestation"&&guard===`pair:${id2}`);return isNew&&!isTold?
[`pair:${id2} was attested: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.TL)(reason)}.`]:[]})}function findings({base,head},told){const claimed=new Set(base.
plan.map.findings.flatMap(_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I));const sizes=new Map(base.plan.map.findings.map(finding=>[finding.id,(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.
I)(finding).length]));const grown=head.plan.map.findings.filter(finding=>(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I)(finding).length>(sizes.get(finding.
id)??0));return grown.flatMap(finding=>{const keys=(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I)(finding).filter(key=>!claimed.has(key));const isTold=told.
some(({kind,message})=>kind==="finding"&&message.includes(finding.id));return keys.length>0&&!isTold?[`Finding ${finding.id} now excuses ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.
KE)(keys,3)}.`]:[]})}}),73574:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{GJ:()=>withoutEndpoint,
cI:()=>matchProblems,et:()=>subjectOf,l9:()=>carriedOver,rX:()=>withProof,zZ:()=>carriedProblems});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);function carriedOver(problem,{renames,counterparts}){return{...problem,guard:counterparts?.
newRef(problem.guard)??problem.guard,member:problem.member&&renames.entry(problem.member),sides:problem.sides.map(side=>({...side,path:renames.file(side.path)}))}}
function carriedProblems(moves,results){const problems=results.flatMap(result=>result.problems);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(problems,
({key})=>key).map(problem=>carriedOver(problem,moves))}function subjectOf({guard,kind,member,sides,key}){return JSON.stringify([guard,kind,member??(sides.some(({
value})=>value!==void 0)?null:key)])}function matchProblems(moves,baseResults,problems){const bySubject=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(
carriedProblems(moves,baseResults),subjectOf);const oldOf=new Map;for(const problem of problems){const old=bySubject.get(subjectOf(problem))?.find(each=>haveSameValues(
each,problem));if(old)oldOf.set(problem,old)}const matched=new Set(oldOf.values());const gone=[...bySubject.values()].flat().filter(old=>!matched.has(old));const fresh=problems.
filter(problem=>!oldOf.has(problem));return new Map([...oldOf,...underNewEndpoints(gone,fresh)])}function withoutEndpoint(member){return/^\S+ .*?:((?:query|body|response)\b.*)$/.
exec(member)?.[1]}function underNewEndpoints(gone,fresh){const traitsOf=({guard,kind,key,member="",sides})=>{const place=kind==="payload-mismatch"&&withoutEndpoint(
member);const cause=key.slice(0,-member.length).split(":").at(-2);return place?JSON.stringify([guard,cause,place,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Z$)(sides.map(({path})=>path))]):void 0};const olds=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(gone,traitsOf);return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(fresh,traitsOf)].flatMap(([traits,same])=>traits&&olds.get(traits)?.length===same.length?same.map((problem,index)=>[problem,olds.get(traits)[index]]):[])}function withProof(result,past){
if(past.resolved.length===0)return result;const resolved=new Set(past.resolved.map(key=>key.replace(past.check.ref,result.check.ref)));const wasResolved=({key,provedBy=[
key]})=>provedBy.some(each=>resolved.has(each));const told=problem=>problem.sinceMessage&&wasResolved(problem)?{...problem,message:problem.sinceMessage}:problem;
const problems=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)([...result.problems,...result.doubts.filter(wasResolved)],({key})=>key).map(told);const keys=new Set(
problems.map(({key})=>key));const lost=lostReliances(result,past,problems);const isLost=problem=>lost.some(each=>nameOf(each)===nameOf(problem));return{...result,
problems:[...problems,...lost],doubts:result.doubts.filter(doubt=>!wasResolved(doubt)),stale:result.stale.filter(each=>!keys.has(each.key)&&!isLost(each)).map(told)}}
function lostReliances(result,past,problems){const resolved=new Set(result.resolved);const told=new Set(problems.map(nameOf));const gone=new Set(past.resolved.filter(
key=>!resolved.has(key)));const lost=past.reliances.filter(each=>gone.has(each.key)&&each.provedBy.some(proof=>resolved.has(proof))&&!told.has(nameOf(each)));return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(lost,nameOf)}function nameOf({wireNames}){return(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(wireNames?.[0]??
"")}function haveSameValues(a,b){return JSON.stringify(valuesOf(a,b))===JSON.stringify(valuesOf(b,a))}function valuesOf({member,sides},other){if(member!==void 0){
const values=sides.map(({value})=>value);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(values.includes(member)?values.map(value=>value===member):
values)}const shared=new Set(other.sides.map(({path})=>path));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Z$)(sides.map(({path,value})=>JSON.stringify(
[shared.has(path)?path:null,value])))}}),3850:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>Renames});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const PATH_KEYS=new Set("path paths openapi files context exclude code docs doc\
 roots reads router_search client_globs client_exclude".split(" "));class Renames{files;folders;constructor(files,folders){this.files=files;this.folders=folders}static of(changes,head){
const files=new Map(changes.flatMap(({from,path})=>from&&!head.has(from)?[[from,path]]:[]));const moves=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(
[...files].flatMap(([from,to])=>folderMoves(from,to)),([from])=>from);const folders=[...moves].flatMap(([from,all])=>{const agree=all.every(([,to])=>to===all[0][1]);
return agree&&head.under(`${from}/`).length===0?[all[0]]:[]});return new Renames(files,new Map(folders))}get size(){return this.files.size}reversed(){const flip=moves=>new Map(
[...moves].map(([from,to])=>[to,from]));return new Renames(flip(this.files),flip(this.folders))}file(path){return this.files.get(path)??path}entry(entry){if(this.
files.has(entry))return this.file(entry);for(let end=entry.length;end>0;end=entry.lastIndexOf("/",end-1)){const folder=this.folders.get(entry.slice(0,end));if(folder)
return folder+entry.slice(end)}return entry}follow(value,onMove,at=[]){if(typeof value==="string"){const key=at.findLast(step=>typeof step==="string")??"";const moved=PATH_KEYS.
has(key)?this.entry(value):key==="item"?this.file(value):value;if(moved!==value)onMove?.(at,value,moved);return moved}if(typeof value!=="object"||value===null||
this.size===0)return value;if(Array.isArray(value))return value.map((item,index)=>this.follow(item,onMove,[...at,index]));const entries=Object.entries(value).map(
([key,item])=>[key,this.follow(item,onMove,[...at,key])]);return Object.fromEntries(entries)}followLock(lock){const pairs=Object.entries(lock.pairs).map(([id2,attestation])=>{
const regions=Object.entries(attestation.regions).map(([path,signed])=>[this.file(path),signed]);return[id2,{...attestation,regions:Object.fromEntries(regions)}]});
return{...lock,pairs:Object.fromEntries(pairs)}}}function folderMoves(from,to){const move=[node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(from),node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(to)];if(move.includes(".")||move[0]===move[1])return[];return[move,...node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(move[0])===node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(move[1])?folderMoves(...move):[]]}}),69924:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{K:()=>baseTree});var _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
1317);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);var _tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(33972);
var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(15942);function baseTree(head,commit,diff){const stored=(0,_tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_3__.
n)(new _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__.x(head.root,commit));return diff.changes.some(({opaque})=>opaque)?stored:new UndoneTree(head,stored,diff)}
class UndoneTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__.P{head;stored;changed;constructor(head,stored,diff){super(head.root);this.head=head;this.stored=
stored;this.changed=new Set(diff.paths)}async kind(path){const kind=await(await this.holder(path)).kind(path);if(kind!=="absent"&&kind!=="directory")return kind;
const bare=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path);return[...this.changed].some(each=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(each,bare))?
this.stored.kind(path):kind}async size(path){return(await this.holder(path)).size(path)}async read(path){return(await this.holder(path)).read(path)}async contentId(path){
return(await this.holder(path)).contentId(path)}async stamp(path){return(await this.holder(path)).stamp(path)}fetchFailure(){return this.stored.fetchFailure()}close(){
this.stored.close()}async listFiles(){const[now,then]=await Promise.all([this.head.files(),this.stored.files()]);const kept=now.all.filter(path=>!this.changed.has(
path));return new _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...[...this.changed].filter(path=>then.has(path))],now.gaps,now.links)}async readBytes(path){
return(await this.holder(path)).bytes(path)}async holder(path){if(this.changed.has(path))return this.stored;const{links,unwatched}=await this.head.files();return links.
some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(path,link))||unwatched.includes(path)?this.stored:this.head}}}),42983:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{UD:()=>compare,Vi:()=>sameFile,b6:()=>textOf,kS:()=>tryAtBase,qS:()=>resultsOf,rP:()=>planIn});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(94334);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
47783);var _map_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(96140);var _map_lock_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76047);var _map_model_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(90108);var _counterparts_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(5016);var _check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
3850);async function compare(baseTree,headTree,headPlan,{changes=[],memo=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__.T}){const[base,head]=await Promise.
all([revisionOf(baseTree,await planIn(baseTree),memo),revisionOf(headTree,headPlan,memo)]);const renames=_check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_8__.
E.of(changes,await headTree.files());const trusted=new Set;for(const{kind,path}of base.plan.map.config.plugins){const inUse=headPlan.map.config.plugins.some(plugin=>plugin.
path===path);if(inUse&&await sameFile(baseTree,path,headTree,path))trusted.add(`plugin:${kind}`)}const mayRun=({runsCode,ref})=>!runsCode||trusted.has(ref);return{
base,head,renames,counterparts:new _counterparts_js__WEBPACK_IMPORTED_MODULE_7__.ND(base.plan,headPlan,renames),mayRun}}async function planIn(tree){if(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.
jx)(tree))return(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.LF)(tree));const lists=Object.fromEntries(_map_model_js__WEBPACK_IMPORTED_MODULE_5__.
Kv.map(list=>[list,[]]));return(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)({...lists,config:await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.Z9)(tree),meta:{},
pluginEntries:{},files:[],places:{}})}async function resultsOf({plan,tree,facts},checks,known=[]){const done=new Map(known.map(result=>[result.check,result]));const{
results}=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,tree,{only:checks.filter(check=>!done.has(check)),facts});return[...checks.flatMap(check=>done.
get(check)??[]),...results]}async function tryAtBase({base,head,renames},ref){const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(renames.reversed().follow(
head.plan.map));const only=plan.guards.filter(guard=>guard.ref===ref);return(await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,base.tree,{only,facts:base.
facts})).results[0]}async function sameFile(base,basePath,head,headPath){const[then,now]=await Promise.all([textOf(base,basePath),textOf(head,headPath)]);return then!==
void 0&&then===now}function textOf(tree,path){return orElse(tree.read(path),void 0)}async function orElse(attempt,fallback){try{return await attempt}catch(error){
if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo)return fallback;throw error}}async function revisionOf(tree,plan,memo){const path=plan.map.config.
lock_file;const lock=await orElse((0,_map_lock_js__WEBPACK_IMPORTED_MODULE_4__.Gt)(tree,path),await(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_4__.PG)(void 0,path));
return{tree,plan,facts:new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__.g(tree,memo),lock}}}),5016:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hv:()=>writtenGuard,ND:()=>Counterparts,OM:()=>pairUp,tU:()=>isDeclaredAlike,xQ:()=>mayHaveMore});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);const indexes=new WeakMap;function writtenGuard(map,ref){if(!indexes.has(map)){const all=[...map.joins.map(guard=>({kind:"join",guard,sides:guard.points})),
...map.sets.map(guard=>({kind:"set",guard,sides:[guard.left,guard.right]})),...map.pairs.map(guard=>({kind:"pair",guard,sides:guard.regions})),...map.calls.map(
guard=>({kind:"calls",guard,sides:[guard.server,guard.client]})),...map.names.map(guard=>({kind:"names",guard,sides:[guard.defined,guard.used]}))];indexes.set(map,
new Map(all.map(each=>[`${each.kind}:${each.guard.id}`,each])))}return indexes.get(map).get(ref)}function mayHaveMore(written,index){if(written.kind==="calls"||
written.kind==="names")return index===0;return written.kind==="set"&&written.guard.mode===(index===0?"right-subset":"left-subset")}function isDeclaredAlike(a,b,ref){
const declaration=map=>{const plugin=map.config.plugins.find(({kind})=>ref===`plugin:${kind}`);if(plugin)return[plugin,map.pluginEntries[plugin.kind]];return writtenGuard(
map,ref)??[map.meta,map.links,map.blocks]};return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(declaration(a),declaration(b))}function pairUp(olds,news,keys){
const oldOf=new Map;for(const keyOf of keys){const taken=new Set(oldOf.values());const free=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(olds.filter(
old=>!taken.has(old)),old=>JSON.stringify(keyOf(old)));for(const item of news.filter(each=>!oldOf.has(each)&&keyOf(each)!==void 0)){const old=free.get(JSON.stringify(
keyOf(item)))?.shift();if(old!==void 0)oldOf.set(item,old)}}return oldOf}class Counterparts{base;head;renames;oldRefs=new Map;newRefs=new Map;sideOrders=new Map;constructor(base,head,renames){
this.base=base;this.head=head;this.renames=renames;const describe=({map,guards},follow)=>guards.map(({ref,sides})=>{const written=writtenGuard(map,ref);const reads=sides.
map(side=>side.reads.map(entry=>follow?renames.entry(entry):entry));const followed=follow?renames.follow(written?.sides):written?.sides;const symbols=written?.sides.
map(side=>side.const??side.fields??side.members);return{ref,written:followed,reads:written&&[written.kind,reads],symbols:symbols?.every(Boolean)?[written.kind,symbols]:
void 0}});const keys=["ref","written","reads","symbols"].map(key=>guard=>guard[key]);for(const[now,old]of pairUp(describe(base,true),describe(head,false),keys)){
this.oldRefs.set(now.ref,old.ref);this.newRefs.set(old.ref,now.ref)}}oldRef(ref){return this.oldRefs.get(ref)}newRef(ref){return this.newRefs.get(ref)}oldSides(guard){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.sideOrders,guard.ref,()=>{const old=this.base.guards.find(({ref})=>ref===this.oldRef(guard.ref));
const describe=({map},{ref,sides})=>sides.map(({label,reads},index)=>({index,label,reads,written:writtenGuard(map,ref)?.sides[index]}));const news=describe(this.
head,guard);const oldOf=pairUp(old?this.renames.follow(describe(this.base,old)):[],news,[({written})=>written,({reads})=>reads,({label})=>label,()=>"any"]);return news.
map(side=>oldOf.get(side)?.index)})}}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,
n:()=>withOtherRepositories});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){
return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.
P{own;others;listed;constructor(own,others){super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.
stamp(rest))}contentId(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){
return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.
join(tree=>tree.candidates())}fetchFailure(){return this.own.fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){
return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?
question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(
({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,
path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.
$(all,gaps,links,own.unwatched.filter(isOwn))}}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);
var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}stamp(path){
return this.below&&!this.edits.has(path)?this.below.stamp(path):super.stamp(path)}async listFiles(){const below=await this.below?.files();const kept=below?.all.
filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.
$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(path)??this.below.bytes(path)}}})};
