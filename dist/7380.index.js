export const id=7380;export const ids=[7380];export const modules={77380:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>discover_command});var esm=__webpack_require__(48179);var drift=__webpack_require__(
5676);var seam=__webpack_require__(27977);var model=__webpack_require__(29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);
var words=__webpack_require__(71670);var report_drift=__webpack_require__(18101);var result=__webpack_require__(65781);var terminal=__webpack_require__(87496);var watch=__webpack_require__(
25065);;const MOST_BUGS=20;const MOST_SIDES=3;function discoveryText(discovery,invocation,colors=terminal.FH){const{seams,files,components,skipped}=discovery;const sure=seams.
filter(({confidence})=>confidence>=seam.fq);const broken=sure.filter(({differences})=>differences.some(each=>each.suspect));const scope=`${(0,words.U9)(files,"s\
ource file")} of ${(0,words.U9)(components.length,"component")}`;const total=`${(0,words.U9)(seams.length,"unguarded seam")} in ${scope}`;const closing=seams.length===
0?[`No unguarded seam was found in ${scope}.`]:[`${total}: ${sure.length} confident, of which ${broken.length} may be broken today.`];if(sure.some(({guard})=>guard))
closing.push(`To guard the confident ones: ${(0,result.ay)(invocation,["discover","--write"])}`);if(seams.length>0)closing.push(`To reject one, add {"seam": "<i\
ts id>", "reason": "<why>"} to "discover.ignore" in ${model.g2}.`);return(0,report_drift.V0)([...broken.map(seam2=>bugLines(seam2,colors)),sure.filter(seam2=>!broken.
includes(seam2)).flatMap(seam2=>soundLines(seam2,colors)),seams.filter(seam2=>!sure.includes(seam2)).map(({id:id2,why})=>colors.dim((0,terminal.tJ)(`? ${id2}: ${why}`))),
[...(0,report_drift.kY)(skipped),...(0,watch.hl)(discovery),...closing]])}function bugLines(seam2,colors){const suspects=seam2.differences.filter(({suspect})=>suspect);
const told=suspects.filter(({nearest},index)=>!suspects.slice(0,index).some(({member})=>member===nearest));const more=told.length-MOST_BUGS;return[`${colors.yellow(
"!")} ${colors.bold((0,terminal.tJ)(seam2.id))}${colors.dim((0,terminal.tJ)(`: ${seam2.why}`))}`,...told.slice(0,MOST_BUGS).map(({message})=>`  ${colors.yellow(
(0,terminal.tJ)(message))}`),...more>0?[`  \u2026 and ${more} more, which --json lists`]:[],...harmlessLines(seam2,colors)]}function soundLines(seam2,colors){const sides=seam2.
kind==="value"||seam2.kind==="ifchange"?seam2.sides:seam2.sides.slice(0,2);return[`${colors.green("\u2713")} ${(0,terminal.tJ)(seam2.id)} ${colors.dim((0,terminal.
tJ)((0,words.KE)(sides.map(errors._M),MOST_SIDES)))}`,...harmlessLines(seam2,colors)]}function harmlessLines({differences},colors){const harmless=differences.filter(
({suspect})=>!suspect);if(harmless.length===0)return[];const what=harmless[0].message?"declared, but neither sent nor used":"on one side only";return[colors.dim(
(0,terminal.tJ)(`  ${what}: ${(0,words.KE)((0,collections.Am)(harmless.map(({member})=>member)))}`))]}function writtenText(written,invocation){const{files,seams,
blocks,links,findings,replaced,covered,doubtful,skipped}=written;const shorten=(0,result.ay)(invocation,["discover","--write","--shorten"]);const left=[...doubtful>
0?[`Left out ${(0,words.U9)(doubtful,"less certain seam")}; ${(0,result.ay)(invocation,["discover"])} lists them.`]:[],...covered.length>0?[`Comparing payloads \
would replace ${(0,words.U9)(covered.length,"guard")}: ${shorten}`]:[]];if(files.length===0)return(0,report_drift.V0)([[...(0,report_drift.kY)(skipped),...(0,watch.
hl)(written),"There is no new confident seam, so nothing was written.",...left]]);const parts=[(0,words.U9)(seams.length,"guard"),(0,words.U9)(blocks.length,"bl\
ock"),(0,words.U9)(links.length,"link")];return(0,report_drift.V0)([seams.map(({guard,sides})=>(0,terminal.tJ)(`+ ${guard.id}: ${(0,words.KE)((0,collections.Am)(
sides.map(({path})=>path)),2)}`)),replaced.map(ref=>(0,terminal.tJ)(`- ${ref}`)),seams.flatMap(allowLines),findings.map(({id:id2,summary})=>(0,terminal.tJ)(`fin\
ding ${id2}: ${summary}`)),[...(0,report_drift.kY)(skipped),...(0,watch.hl)(written),(0,terminal.tJ)(`Wrote ${parts.join(", ")} and ${(0,words.U9)(findings.length,
"finding")} to ${files.at(-1)}.`),...left,(0,terminal.tJ)(`Read it, commit ${files.join(" and ")}, and run: ${(0,result.ay)(invocation,["check"])}`)]])}function allowLines({
guard}){const allow=guard&&"allow"in guard&&guard.allow||[];return allow.map(({item,reason})=>(0,terminal.tJ)(`allow ${(0,words.TL)(item)} in ${guard.id}: ${reason}`))}
var base_tree=__webpack_require__(69924);var tree_diff=__webpack_require__(53089);var git=__webpack_require__(55064);var joined_tree=__webpack_require__(33972);
var command=__webpack_require__(3567);;const CLEAR_LINE="\r\x1B[2K";const PROGRESS_MS=80;const discover_command={define:discover=>discover.description("find the\
 seams that no guard reads; needs no map").addOption(new esm.c$("--write","add the confident ones to the map").conflicts(["since","history"])).option("--owner <\
name>","with --write, who owns today's disagreements (default: git's user)").option("--coverage","with --write, also require that every folder belongs to a bloc\
k").option("--shorten","with --write, replace the written guards that a payload guard covers").addOption(new esm.c$("--since <rev>","report what was broken sinc\
e the merge base with <rev>").conflicts("history")).option("--history <n>","replay the last <n> first-parent commits",wholeNumber).option("--json","print JSON"),
async run(call){const stray=["owner","coverage","shorten"].find(flag=>call.options[flag]!==void 0);if(stray&&!call.options.write)throw new errors.yo(`--${stray}\
 goes with --write`);const{isTTY}=process.stderr;const outcome=await outcomeOf(call,isTTY?terminalProgress():void 0).finally(()=>{if(isTTY)process.stderr.write(
CLEAR_LINE)});if(call.options.json)(0,command.Q)(outcome.json);else(0,command.y)(outcome.text());return outcome.exitCode??0}};async function outcomeOf({root,invocation,
options},progress){const colors=(0,terminal.u0)(process.stdout);const tree=(0,joined_tree.R)(root);if(options.write){const{writeMap}=await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(7160),__webpack_require__.e(5601),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.
e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(6267),__webpack_require__.
e(3911),__webpack_require__.e(6472),__webpack_require__.e(3862)]).then(__webpack_require__.bind(__webpack_require__,99955));const written=await writeMap(root,{...options,
progress});return{json:written,text:()=>writtenText(written,invocation)}}if(options.history!==void 0){const{replayHistory}=await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(9541),__webpack_require__.e(5601),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.
e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(6609),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.
e(6201),__webpack_require__.e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(5593),__webpack_require__.
e(96),__webpack_require__.e(2895),__webpack_require__.e(1638),__webpack_require__.e(4414)]).then(__webpack_require__.bind(__webpack_require__,80639));const history=await replayHistory(
tree,options.history,progress);return{json:(0,report_drift.dU)(history),text:()=>(0,report_drift.u_)(history,colors)}}if(options.since!==void 0){const[diff,{driftSince}]=await Promise.
all([(0,git.wu)(root,options.since).then(commit=>(0,tree_diff.q)(root,commit,{renames:true})),Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9815),
__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(
96),__webpack_require__.e(9892)]).then(__webpack_require__.bind(__webpack_require__,20185)),tree.candidates().catch(()=>void 0)]);const base={commit:diff.base,diff,
tree:(0,base_tree.K)(tree,diff.base,diff)};const report=await driftSince(tree,base,progress).finally(()=>base.tree.close());return{json:report,text:()=>(0,report_drift.
LU)(report,colors),exitCode:Number((0,drift.nZ)(report.drift).length>0)}}const{discover}=await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9815),
__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(
6472),__webpack_require__.e(8500)]).then(__webpack_require__.bind(__webpack_require__,26472));const discovery=await discover(tree,{progress});return{json:discovery,
text:()=>discoveryText(discovery,invocation,colors)}}function wholeNumber(text){if(!/^[1-9]\d{0,8}$/.test(text))throw new esm.Di("It must be a whole number abov\
e 0.");return Number(text)}function terminalProgress(){let shownAt=0;return(step,done,total)=>{if(Date.now()-shownAt<PROGRESS_MS&&done!==void 0)return;shownAt=Date.
now();const line=(0,terminal.tJ)(done===void 0?`${step}\u2026`:`${step}: ${done} of ${total}`);process.stderr.write(CLEAR_LINE+line.slice(0,(process.stderr.columns||
80)-1))}}}),18101:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LU:()=>driftText,M3:()=>driftSections,
V0:()=>sections,dU:()=>historyJson,kY:()=>skippedLines,u_:()=>historyText});var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(5676);
var _discover_seam_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27977);var _map_model_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87496);var _watch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(25065);function driftText(report,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.FH){const{
drift,skipped}=report;const warnings=(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__.nZ)(drift).length;const closing=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
U9)(warnings,"warning")} and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(drift.length-warnings,"note")} in seams that no guard reads.`;return sections(
[...driftSections(drift,colors),[...skippedLines(skipped),...(0,_watch_js__WEBPACK_IMPORTED_MODULE_4__.hl)(report),closing]])}function driftSections(drift,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
FH){return drift.map(({level,message,guard,ignore})=>{if(level==="note")return[`${colors.cyan("note")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`];
return[`${colors.yellow("warning")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`,...guard?[colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`  To pin it, add to the map's "${(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_0__.c3)(guard)}": ${JSON.stringify(guard)}`))]:[],colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`  If it is meant, add to "discover.ignore" in ${_map_model_js__WEBPACK_IMPORTED_MODULE_1__.g2}: ${JSON.stringify(ignore)}`))]})}function historyText(history,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
FH){const{commits,drift,skipped}=history;const warnings=(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__.nZ)(drift);const byCommit=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
$z)(warnings,({commit})=>commit).values()];const entries=byCommit.map(own=>[`${colors.bold(own[0].commit.slice(0,9))} ${own[0].date} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(own[0].subject)}`,...own.flatMap(({message,mendedBy,ignore})=>mendedBy?[`  ${colors.green(`mended in ${mendedBy.slice(0,9)}`)} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(message)}`]:[`  ${colors.yellow("still stands")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`,colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`    If it is meant, add to "discover.ignore": ${JSON.stringify(ignore)}`))])]);const standing=warnings.filter(({mendedBy})=>!mendedBy).length;const outcome=warnings.
length>0?`: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(warnings.length,"warning")}, ${standing} still standing`:"";const closing=`${byCommit.length} o\
f ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(commits,"commit")} would have had a warning${outcome}.`;return sections([...entries,[...skippedLines(skipped),
...(0,_watch_js__WEBPACK_IMPORTED_MODULE_4__.hl)(history),closing]])}function historyJson({commits,drift,...rest}){const entries=drift.map(({mendedBy,...entry})=>{
return entry.level==="warning"?{...entry,stands:!mendedBy,mended_by:mendedBy??null}:entry});return{commits,drift:entries,...rest}}function skippedLines(skipped){
if(skipped.length===0)return[];const why=`over ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.discoveryFileBytes>>20} MiB or unreadable`;return[(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`Skipped ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(skipped.length,"file")} (${why}): ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.KE)(skipped,
3)}.`)]}function sections(all){return`${all.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\n")}
`}}),69924:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{K:()=>baseTree});var _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
68809);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1317);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);var _tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
33972);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(15942);function baseTree(head,commit,diff){const stored=(0,_tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_3__.
n)(new _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__.x(head.root,commit));return diff.changes.some(({opaque})=>opaque)?stored:new UndoneTree(head,stored,diff)}
class UndoneTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__.P{head;stored;changed;constructor(head,stored,diff){super(head.root);this.head=head;this.stored=
stored;this.changed=new Set(diff.paths)}async kind(path){const kind=await(await this.holder(path)).kind(path);if(kind!=="absent"&&kind!=="directory")return kind;
const bare=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path);return[...this.changed].some(each=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(each,bare))?
this.stored.kind(path):kind}async size(path){return(await this.holder(path)).size(path)}async read(path){return(await this.holder(path)).read(path)}async contentId(path){
return(await this.holder(path)).contentId(path)}async stamp(path){return(await this.holder(path)).stamp(path)}fetchFailure(){return this.stored.fetchFailure()}close(){
this.stored.close()}async listFiles(){const[now,then]=await Promise.all([this.head.files(),this.stored.files()]);const kept=now.all.filter(path=>!this.changed.has(
path));return new _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...[...this.changed].filter(path=>then.has(path))],now.gaps,now.links)}async readBytes(path){
return(await this.holder(path)).bytes(path)}async holder(path){if(this.changed.has(path))return this.stored;const{links,unwatched}=await this.head.files();return links.
some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(path,link))||unwatched.includes(path)?this.stored:this.head}}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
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
stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?"ref":"unref"]()}}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
55064);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28919);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{
head,renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodule\
s=none",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.
length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(
prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:
void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&
!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(
({path})=>path));for(const path of untracked.filter(each=>!listed.has(each)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_4__.CN)(each.replace(/\/$/,"")))){
changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add",
"--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
isOwn))}}})};
