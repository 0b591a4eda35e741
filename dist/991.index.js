export const id=991;export const ids=[991];export const modules={53010:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Kz:()=>unlessGitFails,V0:()=>mapFilesOf,Ys:()=>takeOpening,tG:()=>isInherited});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78068);var _check_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68279);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29495);var _run_run_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
65959);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(20011);
var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(90108);var _tree_git_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(55064);async function takeOpening(tree,commit){
const opening={commit,mapFiles:{},drift:{},unrun:{}};try{const plan=await(0,_run_run_js__WEBPACK_IMPORTED_MODULE_3__.Yq)(tree);opening.mapFiles=await mapFilesOf(
tree,plan.map);const scripted=plan.checks.filter(({runsCode})=>runsCode);const only=scripted.length>0?plan.checks.filter(({runsCode})=>!runsCode):void 0;const{problems,
stale}=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,tree,{only});for(const problem of[...problems,...stale])opening.drift[problem.key]=await problemState(
tree,problem);for(const check of scripted)opening.unrun[check.ref]=await checkState(tree,plan,check)}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo))throw error}return opening}async function mapFilesOf(tree,{config,files}){const entries=[_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2,config.lock_file,...files,
...config.plugins.map(({path})=>path)].map(async path=>[path,await tree.kind(path)==="file"?await tree.read(path).catch(()=>null):null]);return Object.fromEntries(
await Promise.all(entries))}async function isInherited(problem,opening,{tree,plan}){if(Object.hasOwn(opening.drift,problem.key))return opening.drift[problem.key]===
await problemState(tree,problem);const scripted=plan.checks.find(({ref,runsCode})=>runsCode&&ref===problem.guard);return scripted!==void 0&&opening.unrun[scripted.
ref]===await checkState(tree,plan,scripted)}function problemState(tree,{sides}){return stateOf(tree,sides.map(({path})=>path))}async function checkState(tree,{map},{
sides}){const read=sides.map(side=>(0,_check_files_js__WEBPACK_IMPORTED_MODULE_1__.R8)(tree,{...side,reads:[...side.reads,...side.context??[]]}));return stateOf(
tree,[_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2,...map.files,...(await Promise.all(read)).flat()])}async function stateOf(tree,paths){const states=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
Z$)(paths).map(async path=>[path,await tree.read(path).then(_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.s,()=>"unreadable")]);return(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.
s)(JSON.stringify(await Promise.all(states)))}function unlessGitFails(asked){return asked.catch(error=>error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_6__.
XS?void 0:Promise.reject(error))}}),30991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$r:()=>rootsToCheck,
E4:()=>openingOf,qN:()=>begin});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
87434);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53089);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
1317);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(16851);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);
var _call_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(32100);var _opening_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(53010);async function begin(call){
const{cwd,pinned,conversation}=call;const above=(0,_call_js__WEBPACK_IMPORTED_MODULE_8__.bC)(cwd,pinned);const nested=pinned?void 0:await nestedIn(cwd);const resumed=conversation.
has("nested",cwd);if(nested&&!resumed)conversation.set("nested",cwd,nested);for(const root of resumed?above:[...above,...nested?await changedIn(nested):[]]){if(conversation.
has("opening",root))continue;conversation.set("opening",root,{at:Date.now(),...await(0,_opening_js__WEBPACK_IMPORTED_MODULE_9__.Ys)(new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_7__.
W(root),await headOf(root))});conversation.set("opened",root,root)}return{above,below:nested?.roots??[]}}async function rootsToCheck({cwd,pinned,conversation}){
const changed=await Promise.all(conversation.list("nested").map(changedIn));const known=[...conversation.list("opened"),...conversation.list("edited"),...changed.
flat()];const roots=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_10__.Z$)([...(0,_call_js__WEBPACK_IMPORTED_MODULE_8__.bC)(cwd,pinned),...known]);return roots.
filter(root=>(!pinned||root===pinned)&&(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(root))}async function openingOf({conversation},root){const stored=conversation.
get("opening",root);if(stored&&Object.keys(stored.mapFiles).length>0)return stored;const nested=conversation.list("nested");const start=nested.find(({folder,roots})=>roots.
some(each=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,each)===root))?.commit;const commit=stored?stored.commit:start??await headOf(root);if(!commit)
return{mapFiles:{},drift:{},unrun:{}};const tree=new _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_5__.x(root,commit);const committed=await(0,_opening_js__WEBPACK_IMPORTED_MODULE_9__.
Ys)(tree,commit).finally(()=>tree.close());const opening=start?committed:{...committed,drift:{},unrun:{}};conversation.set("opening",root,opening);return opening}
async function nestedIn(folder){if(!(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.FG)(folder,".git"))return void 0;const configs=await(0,_opening_js__WEBPACK_IMPORTED_MODULE_9__.
Kz)((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(folder,["ls-files","-z","--",`*/${_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2}`]));const commit=configs&&
await headOf(folder);return commit?{folder,commit,roots:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_10__.Z$)((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(
configs).map(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname))}:void 0}async function changedIn({folder,commit,roots}){const paths=(await(0,_opening_js__WEBPACK_IMPORTED_MODULE_9__.
Kz)((0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_3__.q)(folder,commit)))?.paths??[];return roots.filter(root=>paths.some(path=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_6__.
UO)(path,root))).map(root=>(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder,root))}function headOf(folder){return(0,_opening_js__WEBPACK_IMPORTED_MODULE_9__.
Kz)((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.WL)(folder,"HEAD"))}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M:()=>throwIfAny,p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError(
[first,...rest])}}),65959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ai:()=>EXIT_CODES,WG:()=>errorResult,
V$:()=>hasMap,Yq:()=>loadPlan,k_:()=>runCheck,Vj:()=>verdictOf,zC:()=>withStatus});var check=__webpack_require__(78068);var check_plan=__webpack_require__(33126);
var external_node_path_=__webpack_require__(76760);var load=__webpack_require__(96140);var model=__webpack_require__(29495);var diff=__webpack_require__(53089);
var git=__webpack_require__(55064);var globs=__webpack_require__(16851);var rule=__webpack_require__(19648);;async function diffSince(root,rev){try{return await(0,
diff.q)(root,rev==="HEAD"?rev:await(0,git.wu)(root,rev))}catch(error){if(error instanceof git.XS)return error;throw error}}async function scopeOf(plan,tree,rev,diff2){
if(diff2 instanceof git.XS)return{rev,files:[],fallback:diff2.message};const fallback=await reasonForAll(plan.map,tree,diff2);if(fallback)return{rev,files:diff2.
paths,fallback};const paths=[...diff2.paths,...await unseenByGit(plan,tree)];const only=plan.checks.filter(check2=>paths.some(path=>(0,rule.iq)(check2,path)));return{
rev,files:diff2.paths,only,changed:new Set(paths),base:diff2.base}}async function reasonForAll(map,tree,diff2){const{config}=map;const rule2=diff2.paths.find(path=>path===
model.g2||path===config.lock_file||(0,load.f4)(config,path));if(rule2)return`${rule2} changed`;const ignores=[...diff2.paths,...diff2.outside].find(path=>external_node_path_.
posix.basename(path)===".gitignore");if(ignores)return`${ignores} changed`;const opaque=diff2.changes.find(change=>change.opaque);if(opaque)return`${opaque.path}\
 changed, and it is a link or a submodule`;const files=await tree.candidates();const hidden=new Set([...files.links,...files.unwatched]);for(const path of[model.
g2,config.lock_file,...map.files]){const unseen=files.has(path)?hidden.has(path):await tree.kind(path)!=="absent";if(unseen)return`git does not see changes to ${path}`}
return void 0}async function unseenByGit(plan,tree){const files=await tree.candidates();const unseen=new Set([...files.links,...files.unwatched]);for(const{reads,
context=[]}of plan.checks.flatMap(({sides})=>sides)){for(const entry of[...reads,...context]){if(entry.endsWith("/")||(0,globs.fg)(entry)||files.has(entry))continue;
if(await tree.kind(entry)==="file")unseen.add(entry)}}return[...unseen]}var errors=__webpack_require__(31875);var text_errors=__webpack_require__(90108);;const EXIT_CODES={
pass:0,unmapped:0,fail:1,error:2};async function runCheck(options){const{tree,invocation="crossweft",changed,facts}=options;try{tree.candidates().catch(()=>void 0);
const diff2=changed&&(changed.diff??diffSince(tree.root,changed.rev));const[plan,resolved]=await Promise.all([loadPlan(tree,options.refuseCode),diff2]);const scope=changed&&
await scopeOf(plan,tree,changed.rev,resolved);const verdict=await(0,check.J)(plan,tree,{only:scope?.only,changed:scope?.changed,base:scope?.base,facts});const failed=verdict.
problems.length+verdict.stale.length>0;const errors2=verdict.faults.length===0&&!failed&&comparesNothing(verdict)?[nothing(plan)]:verdict.faults;return withStatus(
errors2.length>0?"error":failed?"fail":"pass",{errors:errors2,verdict,scope,invocation})}catch(error){if(!(error instanceof text_errors.yo))throw error;return errorResult(
error,invocation)}}function errorResult(error,invocation){const badMap=error instanceof errors.p;return withStatus("error",{errors:badMap?error.causes:[error],badMap,
invocation})}function verdictOf({verdict,errors:[first,...rest],badMap}){if(first)throw badMap?new errors.p([first,...rest]):first;return verdict}function withStatus(status,rest){
return{...rest,status,exitCode:EXIT_CODES[status]}}async function hasMap(tree){try{return await(0,load.jx)(tree)&&!(0,model.qm)(await(0,load.LF)(tree))}catch(error){
if(error instanceof text_errors.yo)return true;throw error}}async function loadPlan(tree,refuseCode){const plan=(0,check_plan.X)(await(0,load.LF)(tree));if(plan.
map.config.agent.harness){plan.checks.push((await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(810)]).then(__webpack_require__.bind(__webpack_require__,
48429))).harnessCheck(plan.map.config))}if(plan.map.config.check_rendered_docs)plan.checks.push((await __webpack_require__.e(2447).then(__webpack_require__.bind(
__webpack_require__,92447))).renderedCheck(plan));const scripted=plan.checks.find(({runsCode})=>runsCode);if(refuseCode&&scripted)throw new text_errors.yo(`${scripted.
ref} is the repository's own code: ${refuseCode}`);return plan}function comparesNothing({plan,results}){const skipped=results.length<plan.checks.length;if(!skipped)
return results.every(({compared})=>compared===0);return!plan.map.meta.coverage&&plan.checks.every(({role})=>role==="structure")}function nothing({map}){const reason='\
the map compares nothing, so it cannot pass. Add a guard, or let "discover --write" find some';return new text_errors.yo(reason,{path:map.config.model_dir})}}),
14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){this.root=root}read(id2){return new Promise((resolve,reject)=>{
const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git cat-file ended early: ${complaint.trim()}`))};child.stdout.on("data",chunk=>this.receive(chunk));child.stderr.
on("data",chunk=>complaint=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("close",end);return child}receive(chunk){
this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.concat(this.chunks);for(;;){if(this.
expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];rest=rest.subarray(lineEnd+1);if(size!==
void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git does not have the object ${id2}`)))}else if(rest.
length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else
break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=
[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?
"ref":"unref"]()}}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55064);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{head,
renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodules=non\
e",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.
length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(
prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:
void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&
!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(
({path})=>path));for(const path of untracked.filter(each=>!listed.has(each))){changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",
path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){
const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,
node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,
{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add","--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
rmSync)(folder,{recursive:true})}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.follow(link)));const notFiles=new Set(
all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){const target=await this.
follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
kY)(this.contents,target.id,()=>this.reader.read(target.id).catch(error=>Promise.reject(new _git_js__WEBPACK_IMPORTED_MODULE_4__.XS(error.reason,{path}))))}load(){
return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];
for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith(
"120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)
links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.
load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){
const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"\
special";const target=(await this.reader.read(blobs.get(link).id)).toString();const next=(0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(
target)||next===".."||next.startsWith("../"))return"outside";return this.follow(next,followed+1)}}})};
