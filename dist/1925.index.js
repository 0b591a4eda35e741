export const id=1925;export const ids=[1925];export const modules={78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{J:()=>runChecks});var fact_store=__webpack_require__(93635);var map_lock=__webpack_require__(76047);var model=__webpack_require__(29495);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(31785);var digest=__webpack_require__(
20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
this.name=name;this.keys=keys;this.before=(0,cache.xe)(name)??{}}static async open(tree,checks){if(!(0,cache.El)())return void 0;const keys=new Map;for(const check of checks){
if(check.definition)keys.set(check,await keyOf(check,tree).catch(()=>void 0))}return new OutcomeCache(`outcomes\0${tree.root}`,keys)}async run(check,context){const key=this.
keys.get(check);if(!key)return check.run(context);const outcome=this.before[key]??await check.run(context);if(outcome.complaints.length===0)this.now[key]=outcome;
this.grown||=key in this.now&&!(key in this.before);return outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function keyOf({ref,definition,sides},tree){
let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].entries()){inputs+="\0\0";for(const path of await(0,
expand.T)(tree,entry,index<reads.length?exclude:[])){if(await tree.kind(path)!=="file")return void 0;inputs+=`${path}\0${await tree.stamp(path)}`}}}return(0,digest.
s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){let lock;const context={tree,facts:options.facts??new fact_store.
g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.changed,base:options.base};const cache2=options.only?void 0:
await OutcomeCache.open(tree,plan.checks);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(check,plan,context,cache2)));cache2?.save();
const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);const all=(0,collections.pD)(results.flatMap(({problems})=>problems),({key})=>key);
return{plan,tree,results,problems:all.filter(({finding})=>!finding),known:all.filter(({finding})=>finding),stale,unverified,filesRead:tree.pathsRead().filter(path=>path!==
model.g2&&path!==plan.map.config.lock_file).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),({message})=>message)}}async function runOne(check,{
map},context,cache2){try{const outcome=await(cache2?cache2.run(check,context):check.run(context));const{complaints,compared,readings=[],notes=[],partial}=outcome;
const problems=complaints.map(complaint=>({category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,link:check.link,declared:map.places[check.ref]??
map.places.meta??{path:model.g2,line:1}}));return{check,problems,readings,notes,compared,complete:!partial&&!complaints.some(problem.Us)}}catch(error){if(!(error instanceof
errors.yo))throw error;return{check,problems:[],readings:[],notes:[],compared:0,complete:false,fault:error}}}}),94595:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>show});var _map_model_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60613);
var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _check_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78068);var _findings_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28868);async function show(plan,tree,name){const{map}=plan;const entities=new Map(_map_model_js__WEBPACK_IMPORTED_MODULE_0__.Kv.flatMap(list=>map[list].map(entity=>[
`${_map_model_js__WEBPACK_IMPORTED_MODULE_0__.m5[list]}:${entity.id}`,entity])));const refs=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)([...entities.
keys(),...plan.guards.map(({ref})=>ref)]);const idOf=ref=>ref.slice(ref.indexOf(":")+1);const named=refs.filter(ref=>ref===name||idOf(ref)===name);const matches=named.
length>0?named:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(plan.checks.filter(({owns})=>owns(name)).map(({ref})=>ref));if(matches.length===0){const hint=(0,
_text_nearest_js__WEBPACK_IMPORTED_MODULE_2__.a)(name,name.includes(":")?refs:refs.map(idOf),3);throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`the m\
ap has no id or key ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)}.${hint}`)}return Promise.all(matches.map(async ref=>{const entity=entities.get(ref);
const keys=ref.startsWith("finding:")?(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__.I)(entity):[];const belongs=check=>check.ref===ref||`link:${check.link}`===ref||
keys.some(check.owns);const{results}=await(0,_check_js__WEBPACK_IMPORTED_MODULE_3__.J)(plan,tree,{only:plan.checks.filter(belongs)});const links=map.links.filter(
({from,to})=>`block:${from}`===ref||`block:${to}`===ref);return{ref,place:map.places[ref],entity,links:links.map(({id:id2})=>id2),results}}))}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,
path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored!==void 0)return stored;const text=await this.
tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.bind(__webpack_require__,15087)))).extractInTurn({name,path,
text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){
const text=await hasConfig(tree)?await tree.source(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4576),__webpack_require__.e(9946)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateConfig(text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){
if(!await hasConfig(tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; \
"discover --write" or "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(
path=>/\.json[c5]$/.test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",
{path:misnamed});const paths=children.filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));
const inputs=["map",JSON.stringify(config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(
9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4576),__webpack_require__.e(9946)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateMap(config,files))}function isMapFile(config,path){return path.endsWith(".json")&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),43709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L4:()=>stateOf,f$:()=>shownText,oB:()=>shownJson});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29702);var _terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87496);var _text_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(65655);function stateOf({fault,problems}){if(fault)return"error";if(problems.length===0)return"\
agrees";return problems.every(({finding})=>finding)?"known":"fails"}function shownJson({ref,place,entity,links,results},invocation){const guards=results.filter(
({check})=>check.role==="guard");return{ref,...place,entity,links,guards:guards.map(result=>({ref:result.check.ref,state:stateOf(result),sides:result.check.sides.
map(({label,reads},index)=>({label,reads:[...reads],values:result.readings[index]?.facts.map(_json_js__WEBPACK_IMPORTED_MODULE_1__.yq)??[]}))})),problems:results.
flatMap(({problems})=>problems).map(problem=>(0,_json_js__WEBPACK_IMPORTED_MODULE_1__.ok)(problem,invocation)),errors:results.flatMap(({fault})=>fault?.message??
[])}}function shownText(shown,invocation,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_2__.FH){const{ref,place,entity={},links,results}=shown;const{guards,errors}=shownJson(
shown,invocation);const problems=results.flatMap(result=>result.problems);const known=problems.filter(({finding})=>finding);const sections=[[colors.bold(ref)+(place?
colors.dim(`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(place))}`):""),...fieldLines({...entity,id:void 0,
links:links.length>0?links:void 0})],...guards.map(({ref:guard,state,sides})=>[`${colors.bold(guard)} ${(state==="agrees"?colors.green:colors.red)(state)}`,...sides.
flatMap(({label,reads,values})=>[`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(label?`${label}: ${reads.join(", ")}`:reads.join(", "))}`,...values.map(site=>`\
    ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.value,2e3))}  ${colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.
tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(site)))}`)])]),...(0,_text_js__WEBPACK_IMPORTED_MODULE_3__.g)(problems.filter(({finding})=>!finding),invocation,
colors),known.map(({key,finding,message})=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(`known (${finding}) ${key}: ${message}`)),errors.map(message=>`${colors.
red("error")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(message)}`)];return sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\
\n")}function fieldLines(entity){const written=value=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(typeof value==="string"?value:JSON.stringify(value));return Object.
entries(entity).flatMap(([key,value])=>{if(value===void 0)return[];if(!Array.isArray(value))return[`  ${key}: ${written(value)}`];if(typeof value[0]!=="object")
return[`  ${key}: ${value.map(written).join(", ")}`];return[`  ${key}:`,...value.map(item=>`    ${written(item)}`)]})}}),65655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>resultText,g:()=>problemSections});var _check_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50599);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
71670);var _drift_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(18101);var _json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29702);var _result_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
65781);var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87496);var _validators_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(6767);function resultText(result,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
FH){const{verdict,errors}=result;const notes=verdict?.results.flatMap(each=>each.notes)??[];const sections=[errors.map(({message})=>`${colors.red("error")} ${(0,
_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(message)}`),...problemSections((0,_result_js__WEBPACK_IMPORTED_MODULE_6__.dJ)(result),result.invocation,colors),result.
validators?(0,_validators_js__WEBPACK_IMPORTED_MODULE_5__.MJ)(result.validators,colors):[],...(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.M3)(result.drift??[],colors),
(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.kY)(result.skipped??[]),knownLines(verdict?.known??[],colors),notes.map(note=>`${colors.cyan("note")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
tJ)(note)}`),scopeLines(result,colors),closingLines(result,colors)];const text=sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n"));return`${text.
join("\n\n")}
`}function problemSections(problems,invocation,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.FH){return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
$z)(problems,({guard,kind})=>`${guard} ${kind}`).values()].map(group=>{const[{command,sides,declared}]=group;return[...group.flatMap(({key,message})=>[`${colors.
red("\u2717")} ${colors.bold((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key))}`,`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(message)}`]),...sides.
some(({line})=>line)?[]:[`  In the map: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(declared))}`],colors.
dim(`  \u2192 ${(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_0__.cp)(group[0])}`),...command?[`    ${colors.cyan((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
(0,_result_js__WEBPACK_IMPORTED_MODULE_6__.ay)(invocation,command)))}`]:[]]})}const MOST_KNOWN=20;function knownLines(known,colors){const lines=known.slice(0,MOST_KNOWN).
map(({key,finding})=>`known (${finding}) ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key)}`);if(known.length>MOST_KNOWN)lines.push(`and ${known.length-MOST_KNOWN}\
 more; "findings" lists them all`);return lines.map(line=>colors.dim(line))}function scopeLines({scope,verdict},colors){if(!scope||!verdict)return[];if(scope.fallback)
return[colors.yellow(`--changed fell back to the full check: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(scope.fallback)}.`)];const unverified=verdict.unverified.
length>0?`; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.U9)(verdict.unverified.length,"finding")} not verified`:"";const files=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.
U9)(scope.files.length,"file");return[colors.yellow(`Partial check: only what reads the ${files} changed since ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
scope.rev)}${unverified}.`)]}function closingLines(result,colors){const{verdict,status}=result;const counts=`new=${(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.qw)(
result).length} known=${verdict?.known.length??0} stale_findings=${verdict?.stale.length??0}`;const partial=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.QL)(result);
const scope=!partial?"":partial.fallback?"  (full check; --changed fell back)":`  (changed-only: ${partial.guards_run} of ${partial.guards_total} guards)`;const paint=result.
exitCode===0?colors.green:colors.red;const detail=status==="error"?(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_3__.Mz)(
result)):counts;const{files,items}=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.s4)(verdict);return[`${paint(`RESULT: ${status.toUpperCase()}`)} (${detail})${scope}`,
`SCANNED: files=${files} items=${items}`]}}),65959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{ai:()=>EXIT_CODES,WG:()=>errorResult,V$:()=>hasMap,Yq:()=>loadPlan,k_:()=>runCheck,Vj:()=>verdictOf,zC:()=>withStatus});var check=__webpack_require__(78068);var check_plan=__webpack_require__(
33126);var external_node_path_=__webpack_require__(76760);var load=__webpack_require__(96140);var model=__webpack_require__(29495);var diff=__webpack_require__(
53089);var git=__webpack_require__(55064);var globs=__webpack_require__(16851);var rule=__webpack_require__(19648);;async function diffSince(root,rev){try{return await(0,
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
42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,
xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return name.
split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:
part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(
name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&
lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-
1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);
const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55064);const STATUS={
A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{head,renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=[
"--raw","-z","--no-relative","--no-color","--ignore-submodules=none",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,
untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,
_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf("--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
kN)(root)]);const mayHaveMoved=renames&&untracked.length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];
const inRoot=path=>{if(path?.startsWith(prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,
_git_js__WEBPACK_IMPORTED_MODULE_3__.V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status===
"renamed"?fields.next().value:void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push(
{status:status==="renamed"&&!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(
raw===tracked?[]:changes.map(({path})=>path));for(const path of untracked.filter(each=>!listed.has(each))){changes.push(path.endsWith("/")?{status:"added",path,
opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(changes.flatMap(({path,from})=>from?[from,
path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,"index")};
try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,
["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add","--inten\
t-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}})};
