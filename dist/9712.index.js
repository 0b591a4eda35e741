export const id=9712;export const ids=[9712,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),63443:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{byRootCause:()=>byRootCause,holds:()=>holds,planFor:()=>planFor,resultOf:()=>resultOf,
unguarded:()=>unguarded,wireNamesOf:()=>wireNamesOf,withFindings:()=>withFindings});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);
var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(94334);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
19648);var _map_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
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
guard)]}:`)&&asked.every(([key,value])=>written[key]===value)}})};
