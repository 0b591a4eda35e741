export const id=2527;export const ids=[2527,5588];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;
if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.
length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){
phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;
score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(
a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance(
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>runChecks});var fact_store=__webpack_require__(93635);var map_lock=__webpack_require__(76047);var model=__webpack_require__(
29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(31785);
var digest=__webpack_require__(20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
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
errors.yo))throw error;return{check,problems:[],readings:[],notes:[],compared:0,complete:false,fault:error}}}}),83133:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>findingsFor});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20011);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
71670);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31785);const FINDING_KINDS={joins:"contract-mismatch",sets:"contract-mismatch",pairs:"hand\
-duplicated",routes:"unmapped-route",calls:"unserved-route"};function findingsFor(problems,map,ownership){const taken=new Set(map.findings.map(({id:id2})=>id2));
return problems.map(({key,kind,category,message,guard,member})=>({id:freeId(key,taken),title:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.ml)(`${_kinds_js__WEBPACK_IMPORTED_MODULE_1__.
m[kind].title}: ${guard}${member?` (${member})`:""}`,160),severity:"minor",status:ownership.acceptedBecause?"accepted":"open",kind:FINDING_KINDS[category]??"oth\
er",summary:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.ml)(message,1e3),detected_by:[key],owner:ownership.owner,next_step:ownership.nextStep,defer_reason:ownership.
acceptedBecause,since:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.Ec)(),due:ownership.due}))}function freeId(key,taken){for(let hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(key);;hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.s)(hash)){const id2=`SM-${String(parseInt(hash.slice(0,12),16)%1e9).padStart(9,"0")}`;if(!taken.has(
id2)){taken.add(id2);return id2}}}}),35342:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>command});var _report_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29702);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87496);var _report_text_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(65655);var _run_baseline_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(59234);
var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _command_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
3567);const command={define:baseline=>baseline.description("record today's drift as findings, so that only new drift fails").requiredOption("--owner <name>","wh\
o will mend it").option("--next-step <text>","what they will do").option("--key <key...>","record only this problem").option("--accept","the drift may stay: the\
 findings are accepted, not open").option("--reason <text>","why it is accepted").option("--due <date>","the day after which the audit fails, as YYYY-MM-DD").option(
"--file <name>","the new file's name in the map's folder").option("--json","print JSON"),async run({root,invocation,options}){const{owner,accept=false,reason,due,
file}=options;if(accept!==(reason!==void 0))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.yo("--accept and --reason go together");const nextStep=options.
nextStep??(accept?"Look again when the reason no longer holds.":void 0);if(nextStep===void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.yo("say with\
 --next-step what the owner will do");const request={owner,nextStep,acceptedBecause:reason,due,file,keys:options.key,invocation};const baseline=await(0,_run_baseline_js__WEBPACK_IMPORTED_MODULE_3__.
B)(root,request);if(options.json){const inexcusable=baseline.inexcusable.map(problem=>(0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__.ok)(problem,invocation));(0,
_command_js__WEBPACK_IMPORTED_MODULE_5__.Q)({ok:baseline.exitCode===0,file:baseline.file??null,findings:baseline.findings,inexcusable})}else(0,_command_js__WEBPACK_IMPORTED_MODULE_5__.
y)(describe(baseline,invocation));return baseline.exitCode}};function describe({file,findings,inexcusable},invocation){if(inexcusable.length>0){const sections=(0,
_report_text_js__WEBPACK_IMPORTED_MODULE_2__.g)(inexcusable,invocation,(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__.u0)(process.stdout)).map(each=>each.join(
"\n"));const verdict=`Nothing was written: no finding can excuse ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(inexcusable.length,"problem")} above.`;return[
...sections,verdict].join("\n\n")}if(!file)return"There is no new problem to record.";const lines=findings.map(({id:id2,detected_by})=>`${id2} ${detected_by}`);
return[...lines,`Wrote ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(findings.length,"finding")} to ${file}.`].map(_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__.
tJ).join("\n")}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;
this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.
xe)(key);if(stored!==void 0)return stored;const text=await this.tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.
bind(__webpack_require__,15087)))).extractInTurn({name,path,text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,writtenValue:()=>writtenValue});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
function jsonText(value){return`${JSON.stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withEntities(text,lists){const filled=Object.entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(
Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}
function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text,[],{allowTrailingComma:true})}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),65655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
`SCANNED: files=${files} items=${items}`]}}),59234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>writeBaseline});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _check_new_findings_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(83133);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
50599);var _map_edit_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95588);var _report_result_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(65781);var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(60613);
var _text_words_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(71670);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);var _tree_write_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
67599);var _run_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(65959);async function writeBaseline(root,options){const{invocation="crossweft",refuseCode,keys}=options;
refuseBadOptions(options);return(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_8__.vO)(root,async()=>{const verdict=(0,_run_js__WEBPACK_IMPORTED_MODULE_9__.Vj)(await(0,
_run_js__WEBPACK_IMPORTED_MODULE_9__.k_)({tree:new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_7__.W(root),invocation,refuseCode}));if(!keys&&verdict.stale.length>
0){const close=(0,_report_result_js__WEBPACK_IMPORTED_MODULE_10__.ay)(invocation,verdict.stale[0].command);throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo(`first close the stale findings (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.KE)(verdict.stale.map(({key})=>key))}): ${close}`)}const page=keys?void 0:
verdict.problems.find(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.H9);if(page)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${page.message} Firs\
t run: ${(0,_report_result_js__WEBPACK_IMPORTED_MODULE_10__.ay)(invocation,page.command)}`);const problems=keys?named(verdict,keys):verdict.problems;const inexcusable=problems.
filter(problem=>!(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.ZM)(problem));if(inexcusable.length>0)return{exitCode:1,findings:[],inexcusable};if(problems.
length===0)return{exitCode:0,findings:[],inexcusable};const findings=(0,_check_new_findings_js__WEBPACK_IMPORTED_MODULE_1__.I)(problems,verdict.plan.map,options);
const text=(0,_map_edit_js__WEBPACK_IMPORTED_MODULE_3__.s$)({findings});const name=options.file??`90-baseline-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.
s)(text).slice(0,8)}.json`;const file=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(verdict.plan.map.config.model_dir,name);await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_8__.
i1)(root,file,current=>{if(current!==void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`it exists; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.
U9)(findings.length,"finding")} not written`,{path:file});return text});return{exitCode:0,file,findings,inexcusable}})}function refuseBadOptions({owner,nextStep,
acceptedBecause,due,file}){if(!owner.trim()||!nextStep.trim())throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("a finding needs an owner and a next ste\
p");if(acceptedBecause?.trim()==="")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("an accepted finding needs a reason");if(due!==void 0&&new Date(due).
toJSON()?.slice(0,10)!==due){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the due date must be YYYY-MM-DD, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.
TL)(due)}`)}if(file!==void 0&&!/^[^/\\:]+\.json$/.test(file)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file must be a plain name that ends\
 in .json, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.TL)(file)}`)}}function named({problems,known},keys){const current=[...problems,...known].map(({
key})=>key);const missing=keys.find(key=>!current.includes(key));if(missing)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`no problem has the key ${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_11__.TL)(missing)}.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_6__.a)(missing,current)}`);return problems.filter(({key})=>keys.
includes(key))}}),65959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ai:()=>EXIT_CODES,WG:()=>errorResult,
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
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
48161);var node_os__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);var atomically__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5___default=__webpack_require__.
n(proper_lockfile__WEBPACK_IMPORTED_MODULE_5__);var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
90108);var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(35594);const BOM="\uFEFF";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.
AsyncLocalStorage;async function withWriteLock(root,work){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(root);if(heldRoot.getStore()===real)
return work();const release=await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_5__.lock)(real,{lockfilePath:(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.
tmpdir)(),`crossweft-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__.s)(real).slice(0,16)}.lock`),stale:1e4,retries:{retries:600,minTimeout:20,maxTimeout:200}}).
catch(error=>{throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo(`another Crossweft is writing under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
bD)(error)})`)});try{return await heldRoot.run(real,work)}finally{await release()}}function editBytes(root,path,edit){return withWriteLock(root,async()=>{const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_8__.
W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(
(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.root,existing)))existing=node_path__WEBPACK_IMPORTED_MODULE_3__.posix.dirname(existing);if(await tree.kind(
existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo("refusing to write outside the root",{path});const current=existing===path?Buffer.
from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||current?.equals(next))return false;try{await(0,atomically__WEBPACK_IMPORTED_MODULE_4__.
_h)(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo(`the file cannot be written (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(root,path,async bytes=>{const stored=bytes?.toString();if(bytes&&!bytes.equals(
Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo("the file is not UTF-8, and editing it would damage it; save it as UTF-8",{path})}
const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes("\r\n")&&!/(?<!\r)\n/.test(stored);const plain=stored?.slice(bom.length);const next=await edit(
crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:Buffer.from(bom+(crlf?next.replaceAll("\n","\r\n"):next))})}})};
