export const id=2469;export const ids=[2469];export const modules={82469:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{serveMcp:()=>serveMcp});var mcp_BsZdsxbD=__webpack_require__(14264);var stdio=__webpack_require__(
71403);var build=__webpack_require__(35619);var errors=__webpack_require__(90108);var schemas=__webpack_require__(88343);var endpoint_uses=__webpack_require__(74572);
var show=__webpack_require__(94595);var impact=__webpack_require__(53950);var json=__webpack_require__(29702);var report_show=__webpack_require__(43709);var run_impact=__webpack_require__(
20311);var run=__webpack_require__(19240);var collections=__webpack_require__(87434);var work_tree=__webpack_require__(35594);;const rootInput=schemas.YjP().optional().
describe("In a monorepo, the folder of another crossweft.json.");function tool(description,shape,answer){return{description,input:schemas.rej({...shape,root:rootInput}),
run:async(args,{rootFor,pathInRoot})=>{const{root,invocation}=rootFor(args.root);return answer(args,{tree:new work_tree.W(root),invocation,inRoot:typed=>pathInRoot(
root,typed)})}}}const TOOLS={check:tool('Compare every guarded seam. "ok" is true when all agree; each problem in "new" names both sides and has advice.',{changed:schemas.
YjP().optional().describe("A git revision: run only the guards of the files changed since then.")},async({changed},{tree,invocation})=>{const result=await(0,run.
k_)({tree,invocation,changed:changed===void 0?void 0:{rev:changed}});return{document:(0,json.y3)(result),isError:result.status==="error"}}),impact:tool("The lin\
ks, guards, blocks and findings that some files touch, with the files to re-read; and their endpoints, with who calls each and who reads each field. By default,\
 for the uncommitted changes. Needs no map.",{paths:schemas.YOg(schemas.YjP()).optional().describe("Files or folders."),base:schemas.YjP().optional().describe("\
A git revision: also the files changed since then."),endpoint:schemas.YjP().optional().describe('Who calls this? Part of a path, as in "GET /orders/{id}".'),field:schemas.
YjP().optional().describe('Who reads or sends this? A name on the wire, as in "total".')},async({paths=[],base,endpoint,field},{tree,inRoot})=>{return{document:(0,
impact.t)(await(0,run_impact.I)(tree,{paths:paths.map(inRoot),base,endpoint,field}))}}),other_side:tool("The files that must agree with one file. Call it before\
 you change the file, and re-read them. Needs no map.",{path:schemas.YjP().describe("Absolute, or relative to the root.")},async(args,{tree,inRoot})=>{const path=inRoot(
args.path);const impact2=await(0,run_impact.I)(tree,{paths:[path]});if(impact2.seams.length===0&&await tree.kind(path)==="absent")throw new errors.yo("no such f\
ile",{path});const seams=impact2.seams.map(({id:id2,changed,reread,touchedGuards})=>({seam:id2,side:changed[0]?.side??null,reread,guards:touchedGuards.map(({ref})=>ref)}));
const called=impact2.endpoints.filter(({callers})=>callers.length>0);const others=[...seams.flatMap(({reread})=>reread),...(0,endpoint_uses.n)(called).filter(each=>each!==
path)];const endpoints=called.length>0?called:void 0;return{document:{path,reread:(0,collections.Z$)(others),seams,endpoints,endpoints_error:impact2.endpointsError}}}),
show:tool("One entity of the map, with the values that its guards read now.",{id:schemas.YjP().describe("An id, a ref such as join:api-version, or a problem key\
.")},async({id:id2},{tree,invocation})=>{const shown=(await(0,show.W)(await(0,run.Yq)(tree),tree,id2)).map(each=>(0,report_show.oB)(each,invocation));const ok=shown.
every(({errors:errors2})=>errors2.length===0);return{document:{ok,shown},isError:!ok}}),discover:tool("Seams that no guard reads yet, best first, each with its \
differences and a guard to add to the map. Needs no map.",{limit:schemas.Whr().positive().default(25).describe('How many seams to give; "total" counts them all.')},
async({limit},{tree})=>{const discovery=await(await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.
e(5797),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(6472),__webpack_require__.e(3086)]).then(__webpack_require__.bind(__webpack_require__,
26472))).discover(tree);return{document:{...discovery,seams:discovery.seams.slice(0,limit),total:discovery.seams.length}}})};;const INSTRUCTIONS="Crossweft keep\
s a map of seams: values, field lists, routes and rules that are written by hand in two places. With or without one, impact tells who calls an endpoint and who \
reads a field. Call other_side before you change a file, and, with a map, check before you finish. Never weaken a guard to make check pass.";const READ_ONLY={readOnlyHint:true,
destructiveHint:false,idempotentHint:true,openWorldHint:false};function serveMcp(workplace){(0,stdio.L)(()=>{const server=new mcp_BsZdsxbD.t({name:"crossweft",version:(0,
build.j)().version},{instructions:INSTRUCTIONS});for(const[name,{description,input,run:run2}]of Object.entries(TOOLS)){server.registerTool(name,{description,inputSchema:input,
annotations:READ_ONLY},async args=>toolResult(await run2(args,workplace).catch(noAnswer)))}return server})}function noAnswer(error){if(!(error instanceof errors.
yo))console.error(error);return{document:{ok:false,error:(0,errors.bD)(error)},isError:true}}function toolResult({document,isError=false}){return{content:[{type:"\
text",text:JSON.stringify(document)}],structuredContent:{...document},isError}}}),87340:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{EX:()=>diffSince,KJ:()=>possiblyChanged,Od:()=>scopeOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _map_load_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29495);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53089);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _build_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(16150);var _rule_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(19648);async function diffSince(root,rev){
try{return await(0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_3__.q)(root,rev==="HEAD"?rev:await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.wu)(root,rev))}catch(error){
if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.XS)return error;throw error}}async function scopeOf(plan,tree,rev,diff){if(diff instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
XS)return{rev,files:[],fallback:diff.message};const fallback=await reasonForAll(plan.map,tree,diff);if(fallback)return{rev,files:diff.paths,fallback};const paths=await possiblyChanged(
plan,tree,diff);const only=plan.checks.filter(check=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.vR)(check,diff.changes)||paths.some(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.
iq)(check,path)));return{rev,files:diff.paths,only,changed:new Set(paths),base:diff.base}}async function possiblyChanged(plan,tree,diff){const paths=[...diff.paths,
...await unseenByGit(plan,tree)];await(0,_build_files_js__WEBPACK_IMPORTED_MODULE_6__.W)(plan.checks,tree,paths);return paths}async function reasonForAll(map,tree,diff){
const{config}=map;const rule=diff.paths.find(path=>path===_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2||path===config.lock_file||(0,_map_load_js__WEBPACK_IMPORTED_MODULE_1__.
f4)(config,path));if(rule)return`${rule} changed`;const ignores=[...diff.paths,...diff.outside].find(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
path)===".gitignore");if(ignores)return`${ignores} changed`;const opaque=diff.changes.find(change=>change.opaque);if(opaque)return`${opaque.path} changed, and i\
t is a link or a submodule`;const files=await tree.candidates();const hidden=new Set([...files.links,...files.unwatched]);for(const path of[_map_model_js__WEBPACK_IMPORTED_MODULE_2__.
g2,config.lock_file,...map.files]){const unseen=files.has(path)?hidden.has(path):await tree.kind(path)!=="absent";if(unseen)return`git does not see changes to ${path}`}
return void 0}async function unseenByGit(plan,tree){const files=await tree.candidates();const unseen=new Set([...files.links,...files.unwatched]);for(const{reads,
context=[]}of plan.checks.flatMap(({sides})=>sides)){for(const entry of[...reads,...context]){if(entry.endsWith("/")||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.
fg)(entry)||files.has(entry))continue;if(files.links.some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.UO)(entry,link))||await tree.kind(entry)==="file")
unseen.add(entry)}}return[...unseen]}}),94595:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>show});
var _map_model_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _check_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
78068);var _findings_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28868);async function show(plan,tree,name){const{map}=plan;const entities=new Map(_map_model_js__WEBPACK_IMPORTED_MODULE_0__.
Kv.flatMap(list=>map[list].map(entity=>[`${_map_model_js__WEBPACK_IMPORTED_MODULE_0__.m5[list]}:${entity.id}`,entity])));const refs=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)([...entities.keys(),...plan.guards.map(({ref})=>ref)]);const idOf=ref=>ref.slice(ref.indexOf(":")+1);const named=refs.filter(ref=>ref===name||idOf(ref)===name);
const matches=named.length>0?named:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(plan.checks.filter(({owns})=>owns(name)).map(({ref})=>ref));if(matches.
length===0){const hint=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__.a)(name,name.includes(":")?refs:refs.map(idOf),3);throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`the map has no id or key ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)}.${hint}`)}return Promise.all(matches.map(async ref=>{const entity=entities.
get(ref);const keys=ref.startsWith("finding:")?(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__.I)(entity):[];const belongs=check=>check.ref===ref||`link:${check.link}`===
ref||keys.some(check.owns);const{results}=await(0,_check_js__WEBPACK_IMPORTED_MODULE_3__.J)(plan,tree,{only:plan.checks.filter(belongs)});const links=map.links.
filter(({from,to})=>`block:${from}`===ref||`block:${to}`===ref);return{ref,place:map.places[ref],entity,links:links.map(({id:id2})=>id2),results}}))}}),18101:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LU:()=>driftText,M3:()=>driftSections,V0:()=>sections,dU:()=>historyJson,kY:()=>skippedLines,u_:()=>historyText});var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
5676);var _discover_seam_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27977);var _map_model_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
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
`}}),43709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{L4:()=>stateOf,f$:()=>shownText,oB:()=>shownJson});
var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29702);var _terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87496);var _text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(65655);function stateOf({
fault,problems}){if(fault)return"error";if(problems.length===0)return"agrees";return problems.every(({finding})=>finding)?"known":"fails"}function shownJson({ref,
place,entity,links,results},invocation){const guards=results.filter(({check})=>check.role==="guard");return{ref,...place,entity,links,guards:guards.map(result=>({
ref:result.check.ref,state:stateOf(result),sides:result.check.sides.map(({label,reads},index)=>({label,reads:[...reads],values:result.readings[index]?.facts.map(
_json_js__WEBPACK_IMPORTED_MODULE_1__.yq)??[]}))})),problems:results.flatMap(({problems})=>problems).map(problem=>(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.ok)(problem,
invocation)),errors:results.flatMap(({fault})=>fault?.message??[])}}function shownText(shown,invocation,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_2__.FH){const{
ref,place,entity={},links,results}=shown;const{guards,errors}=shownJson(shown,invocation);const problems=results.flatMap(result=>result.problems);const known=problems.
filter(({finding})=>finding);const sections=[[colors.bold(ref)+(place?colors.dim(`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(place))}`):""),...fieldLines({...entity,id:void 0,links:links.length>0?links:void 0})],...guards.map(({ref:guard,state,sides})=>[`${colors.bold(guard)} ${(state===
"agrees"?colors.green:colors.red)(state)}`,...sides.flatMap(({label,reads,values})=>[`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(label?`${label}: ${reads.
join(", ")}`:reads.join(", "))}`,...values.map(site=>`    ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(
site.value,2e3))}  ${colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(site)))}`)])]),...(0,_text_js__WEBPACK_IMPORTED_MODULE_3__.
g)(problems.filter(({finding})=>!finding),invocation,colors),known.map(({key,finding,message})=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(`known (${finding}\
) ${key}: ${message}`)),errors.map(message=>`${colors.red("error")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(message)}`)];return sections.filter(lines=>lines.
length>0).map(lines=>lines.join("\n")).join("\n\n")}function fieldLines(entity){const written=value=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(typeof value===
"string"?value:JSON.stringify(value));return Object.entries(entity).flatMap(([key,value])=>{if(value===void 0)return[];if(!Array.isArray(value))return[`  ${key}\
: ${written(value)}`];if(typeof value[0]!=="object")return[`  ${key}: ${value.map(written).join(", ")}`];return[`  ${key}:`,...value.map(item=>`    ${written(item)}`)]})}}),
65655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>resultText,g:()=>problemSections});var _check_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
50599);var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);
var _text_words_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(71670);var _drift_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(18101);var _json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
29702);var _result_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(65781);var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87496);var _watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
25065);var _validators_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(6767);function resultText(result,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.FH){
const{verdict,errors}=result;const notes=verdict?.results.flatMap(each=>each.notes)??[];const sections=[errors.map(({message})=>`${colors.red("error")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
tJ)(message)}`),...problemSections((0,_result_js__WEBPACK_IMPORTED_MODULE_7__.dJ)(result),result.invocation,colors),result.validators?(0,_validators_js__WEBPACK_IMPORTED_MODULE_6__.
MJ)(result.validators,colors):[],...(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.M3)(result.drift??[],colors),[...(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.kY)(result.
skipped??[]),...(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.hl)(result)],knownLines(verdict?.known??[],colors),notes.map(note=>`${colors.cyan("note")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
tJ)(note)}`),scopeLines(result,colors),closingLines(result,colors)];const text=sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n"));return`${text.
join("\n\n")}
`}function problemSections(problems,invocation,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.FH){return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.
$z)(problems,({guard,kind})=>`${guard} ${kind}`).values()].map(group=>{const[{command,sides,declared}]=group;return[...group.flatMap(({key,message})=>[`${colors.
red("\u2717")} ${colors.bold((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key))}`,`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(message)}`]),...sides.
some(({line})=>line)?[]:[`  In the map: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(declared))}`],colors.
dim(`  \u2192 ${(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_0__.cp)(group[0])}`),...command?[`    ${colors.cyan((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
(0,_result_js__WEBPACK_IMPORTED_MODULE_7__.ay)(invocation,command)))}`]:[]]})}const MOST_KNOWN=20;function knownLines(known,colors){const lines=known.slice(0,MOST_KNOWN).
map(({key,finding})=>`known (${finding}) ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key)}`);if(known.length>MOST_KNOWN)lines.push(`and ${known.length-MOST_KNOWN}\
 more; "findings" lists them all`);return lines.map(line=>colors.dim(line))}function scopeLines({scope,verdict},colors){if(!scope||!verdict)return[];if(scope.fallback)
return[colors.yellow(`--changed fell back to the full check: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(scope.fallback)}.`)];const unverified=verdict.unverified.
length>0?`; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.U9)(verdict.unverified.length,"finding")} not verified`:"";const files=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.
U9)(scope.files.length,"file");return[colors.yellow(`Partial check: only what reads the ${files} changed since ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
scope.rev)}${unverified}.`)]}function closingLines(result,colors){const{verdict,status}=result;const counts=`new=${(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.qw)(
result).length} known=${verdict?.known.length??0} stale_findings=${verdict?.stale.length??0}`;const partial=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.QL)(result);
const scope=!partial?"":partial.fallback?"  (full check; --changed fell back)":`  (changed-only: ${partial.guards_run} of ${partial.guards_total} guards)`;const paint=result.
exitCode===0?colors.green:colors.red;const detail=status==="error"?(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_3__.Mz)(
result)):counts;const{files,items}=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.s4)(verdict);return[`${paint(`RESULT: ${status.toUpperCase()}`)} (${detail})${scope}`,
`SCANNED: files=${files} items=${items}`]}}),19240:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{V$:()=>hasMap,Vj:()=>verdictOf,WG:()=>errorResult,Yq:()=>loadPlan,ai:()=>EXIT_CODES,k_:()=>runCheck,zC:()=>withStatus});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(94334);var _check_scope_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87340);var _map_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
90108);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(28919);const EXIT_CODES={pass:0,unmapped:0,fail:1,error:2};async function runCheck(options){
const{tree,invocation="crossweft",changed,facts}=options;try{tree.candidates().catch(()=>void 0);const diff=changed&&(changed.diff??(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.
EX)(tree.root,changed.rev));const[plan,resolved]=await Promise.all([loadPlan(tree,options.refuseCode),diff]);(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__.
It)(plan.map.config.repositories);const scope=changed&&await(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.Od)(plan,tree,changed.rev,resolved);const verdict=await(0,
_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,tree,{only:scope?.only,changed:scope?.changed,base:scope?.base,facts});const failed=verdict.problems.length+
verdict.stale.length>0;const errors=verdict.faults.length===0&&!failed&&comparesNothing(verdict)?[nothing(plan)]:verdict.faults;return withStatus(errors.length>
0?"error":failed?"fail":"pass",{errors,verdict,scope,invocation})}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo))throw error;
return errorResult(error,invocation)}}function errorResult(error,invocation){const badMap=error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.p;return withStatus(
"error",{errors:badMap?error.causes:[error],badMap,invocation})}function verdictOf({verdict,errors:[first,...rest],badMap}){if(first)throw badMap?new _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.
p([first,...rest]):first;return verdict}function withStatus(status,rest){return{...rest,status,exitCode:EXIT_CODES[status]}}async function hasMap(tree){try{return await(0,
_map_load_js__WEBPACK_IMPORTED_MODULE_4__.jx)(tree)&&!(0,_map_model_js__WEBPACK_IMPORTED_MODULE_5__.qm)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree))}catch(error){
if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo)return true;throw error}}async function loadPlan(tree,refuseCode){const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.
X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree));if(plan.map.config.agent.harness){plan.checks.push((await Promise.all([__webpack_require__.e(9547),
__webpack_require__.e(810)]).then(__webpack_require__.bind(__webpack_require__,48429))).harnessCheck(plan.map.config))}if(plan.map.config.check_rendered_docs)plan.
checks.push((await __webpack_require__.e(2447).then(__webpack_require__.bind(__webpack_require__,92447))).renderedCheck(plan));const scripted=plan.checks.find(({
runsCode})=>runsCode);if(refuseCode&&scripted)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo(`${scripted.ref} is the repository's own code: ${refuseCode}`);
return plan}function comparesNothing({plan,results}){const skipped=results.length<plan.checks.length;if(!skipped)return results.every(({compared})=>compared===0);
return!plan.map.meta.coverage&&plan.checks.every(({role})=>role==="structure")}function nothing({map}){const reason='the map compares nothing, so it cannot pass\
. Add a guard, or let "discover --write" find some';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo(reason,{path:map.config.model_dir})}})};
