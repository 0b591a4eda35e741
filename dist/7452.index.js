export const id=7452;export const ids=[7452,185,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),96569:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{serveSearch:()=>serveSearch});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var node_worker_threads__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
75919);var node_worker_threads__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__);var _check_build_files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
16150);var _check_check_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78068);var _check_rule_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(19648);var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_17__=__webpack_require__(
5676);var _discover_drift_since_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(20185);var _discover_trial_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
63443);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(47783);var _map_model_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
29495);var _review_base_tree_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(69924);var _review_comparison_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(
42983);var _review_problems_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(88594);var _text_errors_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(90108);
var _tree_cache_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(29774);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(16851);var _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_15__=__webpack_require__(
12789);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_16__=__webpack_require__(35594);async function serveSearch(){(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_13__.
Er)();node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.parentPort.postMessage(await search(node_worker_threads__WEBPACK_IMPORTED_MODULE_1__.workerData))}async function search({
root,fromCommit,saved,diff}){const tree=new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_16__.W(root);const committed=(0,_review_base_tree_js__WEBPACK_IMPORTED_MODULE_9__.
K)(tree,diff.base,fromCommit);const base={commit:diff.base,diff,tree:new _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_15__.F(saved,committed)};try{const leftovers=[
...await provedByChange(tree,base),...await discovered(tree,base)];return{leftovers,failure:committed.fetchFailure()?.message}}catch(error){if(!(error instanceof
_text_errors_js__WEBPACK_IMPORTED_MODULE_12__.yo))throw error;return{leftovers:[],failure:error.message}}finally{committed.close()}}async function discovered(tree,base){
const{drift}=await(0,_discover_drift_since_js__WEBPACK_IMPORTED_MODULE_5__.driftSince)(tree,base);const inner=(await tree.files()).all.filter(path=>path.endsWith(
`/${_map_model_js__WEBPACK_IMPORTED_MODULE_8__.g2}`)).map(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname);return(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_17__.
nZ)(drift).filter(({sides})=>!inner.some(root=>sides.every(({path})=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_14__.UO)(path,root)))).map(each=>({key:(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_17__.
LM)(each),message:each.message,sides:each.sides}))}async function provedByChange(tree,{tree:earlier,diff}){const[plan,facts]=[await(0,_review_comparison_js__WEBPACK_IMPORTED_MODULE_10__.
rP)(tree),new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_7__.g(tree)];await(0,_check_build_files_js__WEBPACK_IMPORTED_MODULE_2__.W)(plan.guards,tree,
diff.paths);const only=plan.guards.filter(guard=>!guard.runsCode&&diff.paths.some(path=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_4__.iq)(guard,path)));const checked=await(0,
_check_check_js__WEBPACK_IMPORTED_MODULE_3__.J)(plan,tree,{only,facts});const doubting=checked.results.filter(({doubts})=>doubts.length>0);if(doubting.length===
0)return[];const comparison=await(0,_review_comparison_js__WEBPACK_IMPORTED_MODULE_10__.UD)(earlier,tree,plan,{changes:diff.changes,memo:facts.memo});const refs=doubting.
map(({check})=>comparison.counterparts.oldRef(check.ref));const guards=comparison.base.plan.guards.filter(({ref})=>refs.includes(ref));const results=await(0,_review_comparison_js__WEBPACK_IMPORTED_MODULE_10__.
qS)(comparison.base,guards);const known=new Set(checked.problems.map(({key})=>key));const{problems}=(0,_review_problems_js__WEBPACK_IMPORTED_MODULE_11__.g9)(checked,
comparison,{results,same:new Set});return(0,_discover_trial_js__WEBPACK_IMPORTED_MODULE_6__.byRootCause)(problems.filter(({key})=>!known.has(key))).map(same=>{const[
{key,message}]=same;return{key,message,sides:same.flatMap(({sides})=>sides)}})}}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),20185:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{driftSince:()=>driftSince});var _extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58018);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29774);var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(55064);var _settings_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28837);var _watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88454);var _marked_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
4423);async function driftSince(tree,base,progress){const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.f5)(tree);const options={exclude:settings.exclude,
memory:new _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.ce(tree.root),progress};if(base.diff.changes.every(isEditOfProse)){const step=await stepFrom(base,tree,
{...options,skipsSources:true});if((await(0,_marked_js__WEBPACK_IMPORTED_MODULE_6__.g)(step)).length===0)return reportOf(step,[],[])}const report=await reportOn(
await stepFrom(base,tree,options),settings);options.memory.table.save();return report}function isEditOfProse({status,path}){return status==="modified"&&/\.(mdx?|rst|adoc)$/.
test(path)&&!(0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)}async function stepFrom({tree:earlier,commit,diff,messages},tree,options){const base=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.
BN.of(earlier,{...options,keepsOutcomes:(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.El)()});const head=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.BN.
of(tree,options);return{base,head,changes:diff.changes,messages:()=>head.once(messagesSince,()=>messages?.()??messagesSince(tree.root,commit))}}async function reportOn(step,settings){
const{canMoveASeam,driftIn}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9541),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.
e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.
e(5593),__webpack_require__.e(2895),__webpack_require__.e(1638)]).then(__webpack_require__.bind(__webpack_require__,12303));const{comparedIn}=await Promise.all(
[__webpack_require__.e(9547),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(6609),__webpack_require__.e(6201),__webpack_require__.
e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(2895),__webpack_require__.e(1916)]).then(__webpack_require__.
bind(__webpack_require__,71988));const traced=await driftIn(step,settings);const compared=canMoveASeam(step)?await comparedIn(step,settings.ignore):[];return reportOf(
step,traced.map(({drift})=>drift),compared.map(({candidate})=>candidate))}async function reportOf(step,drift,compared){const{base,head}=step;const failure=base.
tree.fetchFailure();if(failure)throw failure;return{drift,skipped:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Z$)([...base.skipped,...head.skipped]),...await(0,
_watch_js__WEBPACK_IMPORTED_MODULE_5__.watchOf)(compared,head),unread:await unreadChanges(step)}}async function unreadChanges({base,head,changes}){const changed=new Set(
changes.flatMap(({path,from=path})=>[path,from]));const all=[...await(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.unreadIn)(head),...await(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.
unreadIn)(base)];const touched=all.flatMap(({name,files})=>files.filter(path=>changed.has(path)).map(path=>({name,path})));const byName=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
$z)(touched,({name})=>name)];return Object.fromEntries(byName.map(([name,same])=>[name,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Z$)(same.map(({path})=>path))]))}
function messagesSince(root,commit){return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__.$Y)(root,["log","--no-show-signature","--format=%B",`${commit}..HEAD`,"--"])}}),
27977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$K:()=>otherSideOf,Jh:()=>sideOf,O6:()=>sidesIn,
Ob:()=>spreadParty,UX:()=>idsOf,al:()=>seamOf,bD:()=>messageOf,c3:()=>listOf,fq:()=>CONFIDENT});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);const CONFIDENT=.8;
function listOf(guard){return"points"in guard?"joins":"server"in guard?"calls":"space"in guard?"names":"sets"}function idsOf({id:id2,aliases=[]}){return[id2,...aliases]}
function sideOf({path,symbol,line}){return{path,symbol,line}}function spreadParty(component,symbol,members){const[busiest]=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(members,({path:path2})=>path2).values()].sort((a,b)=>b.length-a.length);const{path="",line=1}=busiest?.[0]??{};return{path,symbol,line,component,members}}function sidesIn(problems,{
parties}){return problems.flatMap(({sides})=>sides.map(({path,line=1},index)=>({path,symbol:(index===0?parties[0]:parties.at(-1)).symbol,line})))}function otherSideOf({
holder,twin},{parties:[owner,consumer]}){return twin??(holder==="owner"?consumer:owner)??owner}function messageOf(difference,candidate){const{name,holder,twin,problems}=difference;
if(problems)return problems[0].message;const has=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)} is in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)}`;const{component}=candidate.parties[holder==="owner"?candidate.parties.length-1:0];if(candidate.kind==="value")return`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)}.`;if(candidate.kind==="ifchange")return`${has}, and cannot be followed.`;if(candidate.
kind==="calls"){const nearest=twin?` The nearest is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(twin.name,80)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(twin)}.`:"";return`${has}, but ${component.id} does not have it.${nearest}`}const instead=twin?`, which has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(twin.name,80)}`:"";return`${has} but not in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(otherSideOf(difference,candidate))}${instead}.`}function seamOf(candidate){
const{id:id2,kind,confidence,why,parties,differences,guard}=candidate;const isSpread=kind==="calls"||kind==="env";const others=parties.flatMap(({path,symbol,members,
spelledIn=[]})=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)([...isSpread?members:[],...spelledIn],each=>each.path).filter(each=>each.path!==path).map(
each=>sideOf({...each,symbol})));const named=differences.flatMap(({problems=[]})=>sidesIn(problems,candidate));const blamed=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(named,({path})=>path).filter(({path})=>!parties.some(each=>each.path===path));const sides=[...parties.map(sideOf),...others,...blamed];return{id:id2,kind,confidence:Math.
round(confidence*100)/100,why,sides,differences:differences.map(difference=>{const{name,path,line,suspect,twin,problems}=difference;const message=suspect||problems?
messageOf(difference,candidate):void 0;const more={...twin&&{nearest:twin.name},...message&&{message}};return{member:name,only_in:path,line,suspect,...more}}),guard:guard??
null,list:guard?listOf(guard):null}}}),63443:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{byRootCause:()=>byRootCause,holds:()=>holds,planFor:()=>planFor,resultOf:()=>resultOf,unguarded:()=>unguarded,wireNamesOf:()=>wireNamesOf,
withFindings:()=>withFindings});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
94334);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19648);
var _map_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(87434);var _seam_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(27977);async function planFor(guard){
const map=await mapOf(JSON.stringify({[(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)]:[guard]}));return map&&(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.
X)(map)}const mapOf=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.Mw)(async text=>{const validate=async()=>{const{validateConfig,validateMap}=await Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(4377),__webpack_require__.e(4322),__webpack_require__.e(4576)]).then(__webpack_require__.bind(__webpack_require__,
54576));return validateMap(validateConfig("{}"),[{path:"trial.json",text}])};try{return await(/^\{"(calls|names)"/.test(text)?(0,_map_load_js__WEBPACK_IMPORTED_MODULE_5__.
PO)(["trial",text],validate):validate())}catch(error){if(error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_4__.p)return void 0;throw error}});function resultOf(guard,survey){
return survey.once(JSON.stringify(guard),async()=>{const plan=await planFor(guard);if(!plan)return void 0;const isCostly=(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.
c3)(guard)==="calls"||(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)==="names";const only=survey.keepsOutcomes&&isCostly?plan.guards.map(withKeptOutcome):plan.
guards;return(await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,survey.tree,{only,facts:survey.facts})).results[0]})}function withKeptOutcome(check){
const name=`outcome ${JSON.stringify(check.definition)}`;return{...check,run:context=>context.facts.derived(name,facts=>check.run({...context,facts,tree:facts.tree}))}}
function holds(result){return result!==void 0&&!result.fault&&result.compared>0&&result.problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.ZM)}function byRootCause(problems){
return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.$z)(problems,({rootCause,key})=>rootCause??key).values()]}function wireNamesOf({wireNames,member}){
return wireNames??(member===void 0?[]:[member])}async function withFindings(candidate,survey){const{id:id2,guard,reports}=candidate;const result=guard&&reports&&
await resultOf(guard,survey);if(!holds(result))return candidate;survey.unwatched.set(id2,result.unwatched);const differencesIn=(problems,suspect)=>byRootCause(problems).
map(same=>{const[{key,sides}]=same;const{path="",line=1}=sides[1]??sides[0]??{};return{name:wireNamesOf(same[0])[0]??key,path,line,holder:"consumer",suspect,problems:same}});
const bugs=result.problems.filter(({kind})=>reports.includes(kind));return{...candidate,differences:[...differencesIn(bugs,true),...differencesIn(result.stale,false)]}}
async function unguarded(candidates,map,survey){if(!map)return candidates;const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(map);const reads=(check,{
path,members})=>check.sides.some(side=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.ov)(side,path)||members.some(member=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.
ov)(side,member.path)));const spans=(check,{parties})=>parties.filter(party=>reads(check,party)).length>1;const relevant=plan.checks.filter(check=>check.role!==
"structure"&&!check.runsCode&&candidates.some(each=>spans(check,each)));const{results}=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,survey.tree,
{only:relevant,facts:survey.facts});return candidates.filter(each=>!results.some(result=>spans(result.check,each)&&compares(result,each)))}function compares({check,
readings,problems},{kind,parties,guard,reports}){if(kind==="ifchange")return check.ref.startsWith("pair:");if(guard&&reports)return isAsDeep(check,guard);if(guard&&
(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(guard)==="calls")return/^(calls:|route)/.test(check.ref);const needed=problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.
ZM)?2:1;const facts=readings.flatMap(reading=>reading.facts);const isRead=({members})=>members.some(({path,line})=>facts.some(fact=>fact.path===path&&fact.line===
line));return parties.filter(isRead).length>=needed}function isAsDeep({ref,definition},guard){const written={...definition};const asked=Object.entries(guard).filter(
([key,value])=>key==="space"||value===true);return ref.startsWith(`${_map_model_js__WEBPACK_IMPORTED_MODULE_6__.m5[(0,_seam_js__WEBPACK_IMPORTED_MODULE_7__.c3)(
guard)]}:`)&&asked.every(([key,value])=>written[key]===value)}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M:()=>throwIfAny,p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError(
[first,...rest])}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*
1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),
68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=
unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.
length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),
this.firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.expanded,gaps.length<this.gaps.length?[glob,...exclude].join("\0"):glob,()=>{const fits=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const matches=(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(glob)?path=>fits(path)&&(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(path):fits;const gap=gaps.
find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function isWhollyExcluded({path,cause},exclude){
const open=exclude.filter(pattern=>pattern.endsWith("*"));return cause==="submodule"&&(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.RF)(`${path}/`,open)}function gapError({
path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule up\
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.
readUtf8(path));if(text.startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS\
 pointer, not the file; fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\
\uFFFD")&&text.includes("\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.
from(await this.readBytes(path)).toString()}async refuseUnreadable(path){const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(UNREADABLE[kind],{path});if(await this.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"\
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(
55064);;async function listDisk(root){const listing={files:[],gaps:[],links:[],unwatched:[]};if((0,git.FG)(root,".git"))await listRepository(root,"",listing);if(listing.
files.length===0)await walk(root,"",listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(root,link))));const list=new file_list.
$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):list}async function listRepository(root,prefix,listing){
try{await askGit(root,prefix,listing)}catch(error){if(!(error instanceof git.qf))throw error;await walk(root,prefix,listing)}}async function askGit(root,prefix,listing){
const folder=(0,external_node_path_.resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v",
"--stage"]).then(output=>addTracked(output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(
0,-1));else if(leadsToFile((0,external_node_path_.join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path,".git")))await listRepository(root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){
const submodules=[];let previous;for(const record of(0,git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)
continue;previous=path;if(record.startsWith("H 100"))listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(
tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.
startsWith("120000",2))listing.links.push(path);if("Ssh".includes(tag))listing.unwatched.push(path)}}return submodules}async function walk(root,prefix,listing){
const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:(0,
external_node_path_.join)(root,prefix),dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**/.git/**","**/.git"]});for(const{dirent,path}of entries){
if(!dirent.isDirectory())listing.files.push(prefix+path);if(dirent.isSymbolicLink())listing.links.push(prefix+path)}}function mayBeSparse(root){const top=(0,git.
FG)(root,".git");return top!==void 0&&((0,external_node_fs_.statSync)((0,external_node_path_.join)(top,".git")).isFile()||(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(top,".git/info/sparse-checkout")))}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{
return true}}var tree=__webpack_require__(15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;folders=new Map;inside;openedAt=Date.
now();listed;constructor(root){if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);
super(external_node_fs_.realpathSync.native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){
const{kind}=this.entry(path);if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.
size??0}async stamp(path){const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.
pathsRead.add(path);return`${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}async children(folder){return[...await(0,collections.kY)(this.folders,folder,
()=>this.listFolder(folder))]}async listFolder(folder){const kind=await this.kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves th\
e root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,
folder),{withFileTypes:true});const present=entries.filter(entry=>!entry.isDirectory()).map(({name})=>external_node_path_.posix.join(folder,name));const gaps=mayBeSparse(
this.root)?(await this.candidates()).gaps:[];const leftOut=gaps.filter(({path,cause})=>cause==="sparse"&&external_node_path_.posix.dirname(path)===(0,globs.mW)(
folder));return(0,collections.Z$)([...present,...leftOut.map(({path})=>path)])}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
candidates();return candidates.without(path=>!(0,external_node_fs_.existsSync)(this.inside+path)&&!candidates.links.includes(path))}async readBytes(path){return this.
reading(path,file=>(0,external_node_fs_.readFileSync)(file))}async readUtf8(path){return this.reading(path,file=>(0,external_node_fs_.readFileSync)(file,"utf8"))}reading(path,read){
try{return read(this.inside+path)}catch(error){throw new errors.yo(`the file cannot be read (${(0,errors.bD)(error)})`,{path})}}entry(path){return(0,collections.
kY)(this.entries,path,()=>{try{return this.inspect((0,globs.mW)(path))}catch(error){const code=(0,errors.$N)(error);if(code==="ELOOP")return{kind:"special"};if(code===
"EACCES"||code==="EPERM")throw new errors.yo("permission denied",{path});return{kind:"absent"}}})}inspect(path){const written=this.inside+path;const own=(0,external_node_fs_.
lstatSync)(written,{throwIfNoEntry:false});const stats=own?.isSymbolicLink()?(0,external_node_fs_.statSync)(written,{throwIfNoEntry:false}):own;if(!stats)return{
kind:"absent"};const kind=stats.isFile()?"file":stats.isDirectory()?"directory":"special";const folder=path.slice(0,Math.max(0,path.lastIndexOf("/")));if(CASE_MATTERS&&
stats===own&&(folder===""||this.entry(folder).kind==="directory")){return{kind,stats}}const real=external_node_fs_.realpathSync.native(written);if(real!==this.root&&
!real.startsWith(this.inside))return{kind:"outside"};const spelled=(0,external_node_path_.join)(written);const miscased=stats===own&&real!==spelled&&real.toLowerCase()===
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}})};
