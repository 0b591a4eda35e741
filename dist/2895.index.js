export const id=2895;export const ids=[2895];export const modules={16150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
posix.basename(move[1])?folderMoves(...move):[]]}}),28588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{O:()=>strict,d:()=>broughtBy});var _check_revisions_matching_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73574);var _trial_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
63443);async function broughtBy(guards,{base,head},renames){const now=await(0,_trial_js__WEBPACK_IMPORTED_MODULE_1__.resultOf)(guards.after,head);if(!(0,_trial_js__WEBPACK_IMPORTED_MODULE_1__.
holds)(now))return void 0;if(now.problems.length+now.doubts.length+now.stale.length+now.resolved.length===0)return{head:now,problems:[],stale:[]};const past=await(0,
_trial_js__WEBPACK_IMPORTED_MODULE_1__.resultOf)({...guards.before,id:guards.after.id},base);const judged=past?(0,_check_revisions_matching_js__WEBPACK_IMPORTED_MODULE_0__.
rX)(now,past):now;const known=[{problems:past?.problems??[]},{problems:past?.stale??[]}];const introduced=(problems,among)=>{const oldOf=(0,_check_revisions_matching_js__WEBPACK_IMPORTED_MODULE_0__.
cI)({renames},among,problems);return problems.filter(problem=>!oldOf.has(problem))};return{head:judged,problems:introduced(judged.problems,known.slice(0,1)),stale:introduced(
judged.stale,known)}}function strict(guard){return Object.fromEntries(Object.entries(guard).filter(([key])=>key!=="allow"&&key!=="mode"))}}),49202:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Bl:()=>standsIn,Dn:()=>isTouched,e6:()=>follow});var _check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
3850);var _check_build_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16150);var _check_rule_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(19648);
var _finders_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(52432);var _trial_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63443);var _compare_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
28588);async function follow({finder,candidate},revisions){const moved=relocated(candidate,revisions);if(finder.follow){const now=await finder.follow(moved,revisions);
const{id:id2,aliases=[]}=candidate;return now&&aliases.includes(now.id)?{...now,id:id2,aliases}:now}const{head,changes}=revisions;const same=(await(0,_finders_index_js__WEBPACK_IMPORTED_MODULE_3__.
candidatesIn)(head,revisions)).find(each=>each.candidate.id===candidate.id);if(same&&finder.weigh)return{...moved,guard:same.candidate.guard};return same?.candidate??
{...moved,guard:_check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_0__.E.of(changes,await head.tree.files()).follow(moved.guard)}}async function standsIn(trace,{
kind,members},revisions){const before=trace.candidate;const now=await follow(trace,revisions);if(!now){const left=await trace.finder.remains?.(before,revisions);
return left?.members.some(({name})=>members.includes(name))??false}trace.candidate=now;if(!await isTouched(before,now,revisions))return true;const result=await(0,
_trial_js__WEBPACK_IMPORTED_MODULE_4__.resultOf)((0,_compare_js__WEBPACK_IMPORTED_MODULE_5__.O)(now.guard),revisions.head);if(!(0,_trial_js__WEBPACK_IMPORTED_MODULE_4__.
holds)(result))return true;const open=[...result.problems,...result.doubts];return open.some(problem=>kind==="value"||(0,_trial_js__WEBPACK_IMPORTED_MODULE_4__.
wireNamesOf)(problem).some(name=>members.includes(name)))}function relocated(seam,{head,changes}){const parties=seam.parties.map(party=>{const path=changes.find(
({from})=>from===party.path)?.path;if(!path)return party;const stays=head.components.some(({id:id2})=>id2===party.component.id);return{...party,path,component:!stays&&
head.componentOf(path)||party.component}});return{...seam,parties}}async function isTouched(before,after,{head,changes}){if(!after.reports)return membersOf(before)!==
membersOf(after);const plans=await Promise.all([before,after].map(({guard})=>(0,_trial_js__WEBPACK_IMPORTED_MODULE_4__.planFor)(guard)));const checks=plans.flatMap(
plan=>plan?.guards??[]);if(checks.some(each=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_2__.vR)(each,changes)))return true;await(0,_check_build_files_js__WEBPACK_IMPORTED_MODULE_1__.
W)(checks,head.tree,changes.map(({path})=>path));return changes.some(({path,from=path})=>checks.some(each=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_2__.iq)(each,
path)||(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_2__.iq)(each,from)))}function membersOf({parties}){return JSON.stringify(parties.map(({members})=>members.map(
({name,servedBy})=>[name,servedBy?.name])))}}),71988:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{comparedIn:()=>comparedIn,F:()=>pairedDrift,e:()=>watchedIn});var renames=__webpack_require__(3850);var discover_differences=__webpack_require__(62851);var finders=__webpack_require__(
52432);var discover_seam=__webpack_require__(27977);var settings=__webpack_require__(1522);var trial=__webpack_require__(63443);var compare=__webpack_require__(
28588);var follow=__webpack_require__(49202);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);
var drift_drift=__webpack_require__(5676);;const LEVELS={dropped:"warning",unmatched:"warning",misspelt:"warning",grew:"warning",gained:"note"};function isJudgedByName({
kind}){return kind==="set-drift"||kind==="call-unserved"||kind==="join-drift"}function judge(before,after,brought){const problems=brought.filter(isJudgedByName);
if(after.kind==="value")return problems.length>0?movedValue(before,after):[];const members=new Set(problems.map(({member})=>member));const fresh=after.differences.
filter(({name})=>members.has(name));const judged=withRenames(fresh,before,after);return describe({...after,differences:judged},each=>causeOf(each,before,judged),
before)}function withRenames(fresh,before,after){const twins=new Map;for(const side of after.kind==="fields"||after.kind==="members"?[0,1]:[]){const[then,now]=[
before,after].map(({parties})=>parties[side].members);for(const[index,member]of then.length===now.length?now.entries():[]){const[added,lost]=[member,then[index]].
map(({name})=>fresh.find(each=>each.name===name));if(!added||!lost||added.holder===lost.holder||added.twin||lost.twin)continue;if(!added.excuse?.isProvided)twins.
set(added,lost).set(lost,added)}}return fresh.map(each=>{const twin=twins.get(each);return twin?{...each,suspect:true,twin:{...twin,close:false}}:each})}function judgeNew(after,isNew){
return describe(after,each=>each.holder==="consumer"&&each.twin?.close&&isNew(each)?"misspelt":void 0)}function causeOf(difference,before,fresh){const{name,holder,
suspect,twin,excuse}=difference;const wasUsed=before.parties[1].members.some(member=>member.name===name);if(holder==="consumer"){if(wasUsed)return excuse?.isProvided?
void 0:"dropped";return suspect?"unmatched":void 0}if(twin&&fresh.some(other=>other.name===twin.name))return void 0;if(wasUsed||before.kind==="calls"||before.kind===
"env")return void 0;const wasEqual=!before.differences.some(other=>other.holder==="owner"&&!other.twin&&!other.excuse);if(before.kind==="members")return wasEqual&&
!excuse?"grew":void 0;return"gained"}function describe(seam,causeFor,before){const[owner,consumer]=seam.parties;const groups=Object.keys(LEVELS).flatMap(cause=>{
const all=seam.differences.filter(each=>causeFor(each)===cause);return[...(0,collections.$z)(all,({path})=>seam.kind==="calls"&&path).values()].map(same=>[cause,
same])});return groups.map(([cause,differences])=>{const[first]=differences;const[holder,other]=first.holder==="owner"?[owner,consumer]:[consumer,owner];const has=at(
holder,first);const lacks=at(other,(cause==="dropped"?gapLeftBy(first,before,other):first.twin)??other);const more=differences.filter(({path})=>path!==has.path).
map(each=>at(holder,each));const names=differences.map(({name})=>name);const twins=seam.kind==="calls"?[]:differences.flatMap(({twin})=>twin?.name??[]);return{seam:seam.
id,kind:seam.kind,level:LEVELS[cause],message:sentence(cause,seam,differences,`${title(seam,holder)} (${(0,errors._M)(has)})`,`${title(seam,other)} (${(0,errors.
_M)(lacks)})`),sides:[...cause==="dropped"?[lacks,has]:[has,lacks],...more],members:(0,collections.Am)([...names,...twins]),guard:seam.guard&&pinning(seam.guard,
names),ignore:(0,drift_drift["do"])(seam.id,names)}})}function pinning(guard,names){if("points"in guard)return guard;const{allow=[],...rest}=guard;const kept=allow.
filter(({item})=>!names.includes(item));return{...rest,...kept.length>0&&{allow:kept}}}function gapLeftBy({name,twin},before,owner){const[then,used]=before.parties.
map(({members})=>members.find(member=>member.name===name));const was=then??used?.servedBy;if(!was||twin?.path===was.path)return twin;const beside=owner.members.
filter(({path})=>path===was.path);return beside.toSorted((a,b)=>Math.abs(a.line-was.line)-Math.abs(b.line-was.line))[0]??twin}function sentence(cause,seam,differences,holder,other){
const names=(0,words.KE)(differences.map(({name})=>(0,words.TL)(name,80)));const twins=(0,words.KE)(differences.flatMap(({twin})=>twin?(0,words.TL)(twin.name,80):
[]));const instead=twins&&(seam.kind==="calls"?` The nearest is ${twins}.`:` It has ${twins}.`);const[uses,has,have]=verbsFor(seam);if(cause==="dropped")return`${holder}\
 still ${uses} ${names}, which ${other} no longer ${has}.${instead}`;return`${holder} now ${uses} ${names}, which ${other} does not ${have}.${instead}`}function verbsFor({
kind,parties}){const{component,symbol}=parties[1];if(kind==="env")return component.family==="config"?["sets","reads","read"]:["reads","lists","list"];if(kind!==
"calls")return["has","has","have"];if(symbol==="listen")return["listens to","emits","emit"];return symbol==="query"?["sends","reads","read"]:["calls","serves","\
serve"]}function title({kind},{component,symbol}){return kind==="calls"||kind==="env"&&component.family!=="config"?component.id:symbol}function at({symbol},{path,
line}){return{path,symbol,line}}function movedValue(before,after){if(before.differences.length>0||after.differences.length===0)return[];const valueOf=({members})=>members[0].
name;const old=valueOf(before.parties[0]);const moved=after.parties.filter(party=>valueOf(party)!==old);const left=after.parties.filter(party=>valueOf(party)===
old);const place=party=>`${party.symbol} (${(0,errors._M)(party)})`;const changes=(0,words.KE)(moved.map(party=>`${place(party)} to ${(0,words.TL)(valueOf(party),
80)}`));const rest=left.length>0?`, but not ${(0,words.KE)(left.map(place))}`:"";const drift={seam:after.id,kind:"value",level:"warning",message:`The shared val\
ue ${(0,words.TL)(old,80)} was changed in ${changes}${rest}.`,sides:[...moved,...left].map(discover_seam.Jh),members:(0,collections.Am)([...moved,...left].map(valueOf)),
guard:after.guard,ignore:(0,drift_drift["do"])(after.id)};return[drift]}var identifiers=__webpack_require__(12319);;async function lostDrift(before,left,revisions,isWanted){
const[gone,consumer]=before.parties;const shared=(0,discover_differences.w1)(consumer.members,before.differences).filter(isWanted);const kept=left.members.filter(
({name})=>shared.some(each=>each.name===name));const missing=before.kind==="value"?[]:await unwritten(kept,gone,left,revisions);const members=(0,collections.Am)(
missing.map(({name})=>name));const uses=missing.length>0?(0,collections.pD)(missing,({path})=>path):[left];const[remaining,lost]=[`${title(before,left)} (${(0,errors.
_M)(uses[0])})`,`${title(before,gone)} (${(0,errors._M)(gone)})`];return{seam:before.id,kind:before.kind,level:members.length>0?"warning":"note",message:members.
length>0?`${remaining} still relies on ${(0,words.KE)(members.map(name=>(0,words.TL)(name,80)))}, which the change took out of ${lost}. The two can no longer be\
 compared.`:`${remaining} is no longer compared with ${lost}, which is gone or cannot be read.`,sides:[(0,discover_seam.Jh)(gone),...uses.map(use=>(0,discover_seam.
Jh)({...use,symbol:left.symbol}))],members,ignore:(0,drift_drift["do"])(before.id,members)}}function faultDrift(before,left,{place,message}){return{seam:before.
id,kind:before.kind,level:"warning",message:`${(0,errors._M)(left)} is no longer compared, since the change left a file unreadable: ${message.replace(/\.$/,"")}\
.`,sides:[(0,discover_seam.Jh)({...before.parties[0],...place}),(0,discover_seam.Jh)(left)],members:[],ignore:(0,drift_drift["do"])(before.id,[])}}async function unwritten(members,gone,left,{
base,head,changes}){const files=(0,collections.Am)([gone.path,...gone.members.map(({path})=>path)]);const theirs=new Set(gone.component.id===left.component.id?members.
map(({path})=>path):left.component.files);const places=[...files,...changes.map(({path})=>path)].filter(path=>!theirs.has(path));const[then,now]=[await textOf(files,
base),await textOf((0,collections.Am)(places),head)];const bareNow=(0,identifiers.$B)(now);return members.filter(({name})=>{const word=(0,discover_differences.ag)(
name);return then.includes(word)?!now.includes(word):!bareNow.includes((0,identifiers.$B)(word))})}async function textOf(paths,survey){const readable=await survey.
open(paths);return(await Promise.all(readable.map(path=>survey.tree.source(path)))).join("\n")};function driftFrom(problems,level,seam,ignore){const open=problems.
filter(problem=>!(0,settings.kg)(ignore,seam,[problem.member,(0,trial.wireNamesOf)(problem)[0]]));return(0,trial.byRootCause)(open).map(same=>{const[first]=same;
const members=(0,collections.Am)(same.flatMap(trial.wireNamesOf));const sides=(0,collections.pD)((0,discover_seam.O6)(same,seam),errors._M);const named=new Set(
first.sides.map(errors._M));const others=sides.map(errors._M).filter(place=>!named.has(place));const moreNames=(0,collections.Am)(same.flatMap(each=>(0,trial.wireNamesOf)(
each).slice(0,1))).filter(name=>!(0,trial.wireNamesOf)(first).includes(name)).map(name=>(0,words.TL)(name));const sentences=[first.message,moreNames.length>0&&`\
The same goes for ${(0,words.KE)(moreNames,5)}.`,others.length>0&&`It also concerns ${(0,words.KE)(others,3)}.`];return{seam:seam.id,kind:seam.kind,level,message:sentences.
filter(Boolean).join(" "),sides,members,guard:seam.guard,ignore:(0,drift_drift["do"])(seam.id,same.length===1&&first.member?[first.member]:members.slice(0,1))}})}
;async function watchedIn(survey,ignore,change){const wanted=[];for(const each of await(change?(0,finders.candidatesIn)(survey,change):(0,finders.candidatesOf)(
survey))){if(!change||!each.finder.weigh||await(0,follow.Dn)(each.candidate,each.candidate,change))wanted.push(each)}return(await(0,finders.weighed)(wanted,survey)).
filter(each=>isWatched(each,ignore))}async function comparedIn(change,ignore){const resting=await(0,finders.restingIn)(change);const earlier=resting.length>0?await(0,
finders.candidatesOf)(change.base):[];const left=earlier.filter(each=>resting.includes(each.finder)&&isWatched(each,ignore));return[...left,...await watchedIn(change.
head,ignore,change)]}function isWatched({candidate},ignore){return candidate.confidence>=discover_seam.fq&&!(0,settings.kg)(ignore,candidate)}async function pairedDrift(revisions,ignore){
const{base,head,changes}=revisions;const judging={...revisions,ignore,renames:renames.E.of(changes,await head.tree.files())};const found=[];const keep=(all,trace)=>found.
push(...all.map(drift=>({drift,trace:{...trace}})));const earlier=new Set((await(0,finders.candidatesIn)(base,revisions)).map(({candidate})=>candidate.id));const followed=new Set;
for(const paired of await watchedIn(base,ignore,revisions)){const{finder,candidate:before}=paired;const now=await(0,follow.e6)(paired,revisions);if(now&&now.id!==
before.id&&earlier.has(now.id))continue;const[after]=now?(0,settings.fq)([now],ignore):[];if(now&&!after)continue;if(after)followed.add(after.id);const drift=after&&
await changedIn(before,after,judging);const all=drift??await lossOf(paired,judging);const isLeftToUses=async()=>await finder.isSuperseded?.(before,base,ignore)&&
after&&finder.isSuperseded(after,head,ignore);if(all.length>0&&!await isLeftToUses())keep(all,drift?{finder,candidate:after}:paired)}for(const{finder,candidate}of await watchedIn(
head,ignore,revisions)){const[after]=followed.has(candidate.id)?[]:(0,settings.fq)([candidate],ignore);if(!after)continue;const drift=await bornWrong(after,judging);
if(drift.length>0&&!await finder.isSuperseded?.(after,head,ignore))keep(drift,{finder,candidate:after})}return found}async function changedIn(before,after,judging){
const[inOwner,inConsumer]=after.parties.map(party=>judging.changes.some(({path})=>path===party.path));const typed=after.kind==="fields"&&inOwner&&!inConsumer?{types:true}:
{};if(!typed.types&&!await(0,follow.Dn)(before,after,judging))return[];const guards={before:{...(0,compare.O)(before.guard),...typed},after:{...(0,compare.O)(after.
guard),...typed}};const brought=await(0,compare.d)(guards,judging,judging.renames);if(!brought)return void 0;const{head,problems,stale}=brought;if(after.reports){
judging.head.unwatched.set(after.id,head.unwatched);return told(problems,stale,after,judging)}const isProvided=({member})=>after.differences.some(({name,excuse})=>name===
member&&excuse?.isProvided);const isProvedByChange=({kind,member})=>kind==="call-unserved"&&!after.differences.some(({name})=>name===member)&&before.parties[1].
members.some(({name,servedBy})=>name===member&&servedBy);const others=problems.filter(each=>(!isJudgedByName(each)||isProvedByChange(each))&&each.sides.length>1&&
!isProvided(each));const pinned=others.some(({kind})=>kind==="set-type")?{...after,guard:{...after.guard,...typed}}:after;return[...judge(before,after,problems),
...driftFrom(others,"warning",pinned,judging.ignore)]}function told(problems,stale,seam,{ignore}){const bugs=problems.filter(({kind})=>seam.reports.includes(kind));
return[...driftFrom(bugs,"warning",seam,ignore),...driftFrom(stale,"note",seam,ignore)]}async function lossOf({finder,candidate},judging){const left=await finder.
remains?.(candidate,judging);if(!left||!(0,trial.holds)(await(0,trial.resultOf)((0,compare.O)(candidate.guard),judging.base)))return[];const fault=candidate.reports&&
(await(0,trial.resultOf)((0,compare.O)(candidate.guard),judging.head))?.fault;if(fault&&judging.changes.some(({path})=>path===fault.place?.path))return[faultDrift(
candidate,left,fault)];return[await lostDrift(candidate,left,judging,({name})=>!(0,settings.kg)(judging.ignore,candidate,[name]))]}async function bornWrong(seam,judging){
const{head,renames:renames2,changes}=judging;if(seam.reports){if(!await(0,follow.Dn)(seam,seam,judging))return[];const brought=await(0,compare.d)({before:renames2.
reversed().follow(seam.guard),after:seam.guard},judging,renames2);const isWritten=({sides})=>sides.some(side=>changes.some(({path})=>path===side.path));return told(
brought?.problems.filter(isWritten)??[],[],seam,judging)}if(!seam.differences.some(({twin})=>twin?.close))return[];const written=await newlyWritten(seam.differences,
judging);const drift=judgeNew(seam,each=>written.has(each));return drift.length>0&&(0,trial.holds)(await(0,trial.resultOf)(seam.guard,head))?drift:[]}async function newlyWritten(differences,{
base,changes}){const isNew=async({path,name})=>{const change=changes.find(each=>each.path===path);if(!change)return false;const[old]=await base.open([change.from??
path]);return old===void 0||!(await base.tree.source(old)).toLowerCase().includes((0,discover_differences.ag)(name).toLowerCase())};const answers=await Promise.
all(differences.map(async each=>each.twin&&(await isNew(each)||isNew(each.twin))));return new Set(differences.filter((_,index)=>answers[index]))}}),49281:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>withOwnIds});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function withOwnIds(candidates){
const byId=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(candidates,({id:id2})=>id2);return candidates.map(candidate=>{const{id:id2,aliases=[]}=candidate;
const same=byId.get(id2);if(same.length===1)return candidate;const paths=[-1,0].map(side=>same.map(({parties})=>parties.at(side).path)).find(all=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
Am)(all).length===same.length);const index=same.indexOf(candidate);return{...candidate,id:`${id2}@${paths?.[index]??index+1}`,aliases:[id2,...aliases]}})}})};
