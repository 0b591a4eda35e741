export const id=7528;export const ids=[7528];export const modules={16150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>noteBuildFiles});var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(98629);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
47783);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(28546);var _imports_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
95142);async function noteBuildFiles(checks,tree,paths){await(0,_imports_js__WEBPACK_IMPORTED_MODULE_4__["do"])(checks,tree,paths);const wanted=paths.filter(_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__.
JB);const sides=checks.flatMap(check=>check.sides).filter(({followsImports})=>followsImports);if(wanted.length===0||sides.length===0)return;const{buildFilesOf}=await __webpack_require__.
e(4218).then(__webpack_require__.bind(__webpack_require__,34218));const store=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__.g(tree);for(const side of sides){
try{const consulted=await buildFilesOf(store,await sourcesOf(side,tree));side.buildFiles=wanted.filter(path=>consulted.has(path))}catch(error){if(!(error instanceof
_text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo))throw error;side.buildFiles=wanted}}}async function sourcesOf({reads,exclude,context=[]},tree){return[...await(0,
_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,reads,exclude),...await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,context)]}}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>problemsOf,J:()=>runChecks});var fact_store=__webpack_require__(47783);var map_lock=__webpack_require__(76047);
var model=__webpack_require__(29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(
31785);var digest=__webpack_require__(20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);var rule=__webpack_require__(19648);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
this.name=name;this.keys=keys;this.before=(0,cache.xe)(name)??{}}static async open(tree,checks){if(!(0,cache.El)())return void 0;const keys=new Map;for(const check of checks){
if(check.definition&&!check.listsFiles)keys.set(check,await keyOf(check,tree).catch(()=>void 0))}return new OutcomeCache(`outcomes\0${tree.root}`,keys)}async run(check,context){
const key=this.keys.get(check);if(!key)return check.run(context);const known=this.before[key];const holds=known&&(!known.reads||await context.facts.judge(known.
reads)!=="changed");const stored=holds?known:await runRecorded(check,context);if(stored.outcome.complaints.length===0)this.now[key]=stored;this.grown||=key in this.
now&&!holds;return stored.outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function runRecorded(check,context){if(!check.sides.some(({followsImports,
symbol})=>followsImports||symbol))return{outcome:await check.run(context)};const{value,reads}=await context.facts.recorded(facts=>check.run({...context,facts}));
const isInKey=path=>(0,rule.iq)(check,path);return{outcome:value,reads:{...reads,files:reads.files.filter(({path})=>!isInKey(path))}}}async function keyOf({ref,
definition,sides},tree){let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].entries()){
inputs+="\0\0";for(const path of await(0,expand.T)(tree,entry,index<reads.length?exclude:[])){if(await tree.kind(path)!=="file")return void 0;inputs+=`${path}\0${await tree.
stamp(path)}`}}}return(0,digest.s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){let lock;const context={tree,facts:options.
facts??new fact_store.g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.changed,base:options.base};const cache2=options.
only?void 0:await OutcomeCache.open(tree,plan.checks);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(check,plan,context,cache2)));
cache2?.save();const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);return{plan,tree,results,...problemsOf(results),stale,unverified,filesRead:tree.
pathsRead.size-[model.g2,plan.map.config.lock_file].filter(path=>tree.pathsRead.has(path)).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),
({message})=>message)}}function problemsOf(results){const all=(0,collections.pD)(results.flatMap(({problems})=>problems),({key})=>key);return{problems:all.filter(
({finding})=>!finding),known:all.filter(({finding})=>finding)}}async function runOne(check,{map},context,cache2){const placed=(complaints=[])=>complaints.map(complaint=>({
category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,link:check.link,declared:map.places[check.ref]??map.places.meta??{path:model.g2,line:1}}));
const resultOf=outcome=>{const{complaints,compared,readings=[],notes=[],resolved=[],unwatched=[],partial}=outcome;const found={problems:placed(complaints),doubts:placed(
outcome.doubts),reliances:placed(outcome.reliances),stale:placed(outcome.stale)};const complete=!partial&&!complaints.some(problem.Us);return{check,...found,resolved,
unwatched,readings,notes,compared,complete}};try{return resultOf(await(cache2?cache2.run(check,context):check.run(context)))}catch(error){if(!(error instanceof errors.
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),73574:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{GJ:()=>withoutEndpoint,cI:()=>matchProblems,et:()=>subjectOf,l9:()=>carriedOver,rX:()=>withProof,zZ:()=>carriedProblems});
var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);function carriedOver(problem,{
renames,counterparts}){return{...problem,guard:counterparts?.newRef(problem.guard)??problem.guard,member:problem.member&&renames.entry(problem.member),sides:problem.
sides.map(side=>({...side,path:renames.file(side.path)}))}}function carriedProblems(moves,results){const problems=results.flatMap(result=>result.problems);return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(problems,({key})=>key).map(problem=>carriedOver(problem,moves))}function subjectOf({guard,kind,member,sides,
key}){return JSON.stringify([guard,kind,member??(sides.some(({value})=>value!==void 0)?null:key)])}function matchProblems(moves,baseResults,problems){const bySubject=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(carriedProblems(moves,baseResults),subjectOf);const oldOf=new Map;for(const problem of problems){const old=bySubject.
get(subjectOf(problem))?.find(each=>haveSameValues(each,problem));if(old)oldOf.set(problem,old)}const matched=new Set(oldOf.values());const gone=[...bySubject.values()].
flat().filter(old=>!matched.has(old));const fresh=problems.filter(problem=>!oldOf.has(problem));return new Map([...oldOf,...underNewEndpoints(gone,fresh)])}function withoutEndpoint(member){
return/^\S+ .*?:((?:query|body|response)\b.*)$/.exec(member)?.[1]}function underNewEndpoints(gone,fresh){const traitsOf=({guard,kind,key,member="",sides})=>{const place=kind===
"payload-mismatch"&&withoutEndpoint(member);const cause=key.slice(0,-member.length).split(":").at(-2);return place?JSON.stringify([guard,cause,place,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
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
posix.basename(move[1])?folderMoves(...move):[]]}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){const text=await hasConfig(tree)?await tree.source(
_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateConfig(
text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){if(!await hasConfig(
tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; "discover --write" o\
r "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(path=>/\.json[c5]$/i.
test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",{path:misnamed});const paths=children.
filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(
config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,
files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),69924:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>baseTree});var _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
map(side=>oldOf.get(side)?.index)})}}}),88594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{lC:()=>newKeys,
g9:()=>provedVerdict,dS:()=>sortProblems});var check=__webpack_require__(78068);var findings=__webpack_require__(28868);var problem=__webpack_require__(50599);var errors=__webpack_require__(
90108);;function pointingAtChange(result,past){const pointed=problem2=>{const lacks=problem2.kind==="set-drift"?problem2.sides.find(({value})=>value===void 0):void 0;
const side=lacks===problem2.sides[0]?0:1;const now=result.readings[side];if(!lacks||!now?.declared||(0,errors._M)(lacks)!==(0,errors._M)(now.declared))return problem2;
const gap=gapLeftBy(problem2.member,past.readings[side]?.facts??[],now.facts);if(!gap)return problem2;const at=problem2.message.lastIndexOf((0,errors._M)(lacks));
return{...problem2,message:problem2.message.slice(0,at)+(0,errors._M)(gap)+problem2.message.slice(at+(0,errors._M)(lacks).length),sides:problem2.sides.map(each=>each===
lacks?{...lacks,path:gap.path,line:gap.line}:each)}};return{...result,problems:result.problems.map(pointed)}}function gapLeftBy(member,then,now){const was=then.
findIndex(({value})=>value===member);if(was<0)return void 0;const beside=now.filter(({path})=>path===then[was].path);const before=new Set(then.slice(0,was).map(
({value})=>value));return beside[beside.findLastIndex(({value})=>before.has(value))+1]??beside.at(-1)}var matching=__webpack_require__(73574);var rule=__webpack_require__(
19648);var collections=__webpack_require__(87434);;function provedVerdict(head,{counterparts},base){const results=head.results.map(result=>{const ref=result.check.
role==="guard"?counterparts.oldRef(result.check.ref):void 0;const past=base.results.find(({check:check2})=>check2.role==="guard"&&check2.ref===ref);return past?
pointingAtChange((0,matching.rX)(result,past),past):result});return{...head,results,...(0,check.G)(results)}}function newKeys(oldOf){return new Map([...oldOf].flatMap(
([now,old])=>now.key===old.key?[]:[[old.key,now.key]]))}function sortProblems(comparison,{results,same,unknown},head,changed){const olds=(0,matching.zZ)(comparison,
results);const oldOf=(0,matching.cI)(comparison,results,[...head.problems,...head.known]);const rekeyed=newKeys(oldOf);const blinded=new Set(head.results.filter(
({check:check2})=>check2.role!=="structure").filter(({check:check2,problems})=>problems.some(problem.Us)&&changed.some(path=>(0,rule.iq)(check2,path))).flatMap(
({problems})=>problems.filter(problem.Us)));const claimed=new Set(comparison.base.plan.map.findings.flatMap(findings.I));const fired=new Set(olds.map(({key})=>key));
const wasThere=problem2=>{if(problem2.kind!=="stale-finding")return!blinded.has(problem2)&&!unknown?.has(problem2.guard)&&(oldOf.has(problem2)||same.has(problem2.
guard));const key=problem2.member;return claimed.has(key)&&(!fired.has(key)||rekeyed.has(key))};const failures=[...head.problems,...head.stale];return{introduced:failures.
filter(problem2=>!wasThere(problem2)),existing:failures.filter(wasThere),fixed:fixedOf(olds,head),hasOutdatedKeys:head.stale.some(({member})=>rekeyed.has(member))}}
function fixedOf(olds,head){const remaining=new Set([...head.problems,...head.known].map(matching.et));const byRef=(0,collections.$z)(head.results,({check:check2})=>check2.
ref);const wasJudged=({guard,key})=>(byRef.get(guard)??[]).some(({check:check2,complete})=>complete&&(check2.role==="guard"||check2.owns(key)));return olds.filter(
old=>!remaining.has((0,matching.et)(old))&&wasJudged(old))}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
this.root=root}read(id2){return new Promise((resolve,reject)=>{const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(
true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk((0,_git_js__WEBPACK_IMPORTED_MODULE_0__.g5)("cat-file",complaint).reason))};child.stdout.on("data",chunk=>this.
receive(chunk));child.stderr.on("data",chunk=>complaint+=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("cl\
ose",end);return child}receive(chunk){this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.
concat(this.chunks);for(;;){if(this.expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];
rest=rest.subarray(lineEnd+1);if(size!==void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk(
`git does not have the object ${id2}, and could not fetch it`)))}else if(rest.length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(
this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.
requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,
stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?"ref":"unref"]()}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;
class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;failure;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}fetchFailure(){return this.failure}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.
follow(link)));const notFiles=new Set(all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){
const target=await this.follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return this.blob(
target.id,path)}blob(id2,path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.kY)(this.contents,id2,()=>this.reader.read(id2).catch(({reason})=>{const error=new _git_js__WEBPACK_IMPORTED_MODULE_4__.
fk(reason,{path});this.failure??=error;throw error}))}load(){return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.
commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.
indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith("120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.
set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.
keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.
links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===
path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"special";const target=(await this.blob(blobs.get(link).id,link)).toString();const next=(0,
_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.
slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target)||next===".."||next.startsWith("../"))return"outside";return this.follow(
next,followed+1)}}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,n:()=>withOtherRepositories});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.
W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.
W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.P{own;others;listed;constructor(own,others){
super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.
kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.stamp(rest))}contentId(path){return(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.join(tree=>tree.candidates())}fetchFailure(){return this.own.
fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){
const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){
const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(
tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(
named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.$(all,gaps,links,own.unwatched.filter(
isOwn))}}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.
P{below;edits;constructor(files,below){super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;
this.edits=new Map(Object.entries(files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(
path);if(this.edits.has(bare))return this.edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare===
"."||(await this.files()).under(`${bare}/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){
return this.below&&!this.edits.has(path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):
super.contentId(path)}stamp(path){return this.below&&!this.edits.has(path)?this.below.stamp(path):super.stamp(path)}async listFiles(){const below=await this.below?.
files();const kept=below?.all.filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.
$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(path)??this.below.bytes(path)}}})};
