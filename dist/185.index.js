export const id=185;export const ids=[185];export const modules={20185:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{driftSince:()=>driftSince});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _tree_git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55064);var _settings_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(73582);var _step_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
97439);async function driftSince(tree,base,progress){const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_1__.f5)(tree);const options={exclude:settings.
exclude,memory:new _survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.ce,progress};const[before,head]=[await _survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.BN.of(base.
tree,options),await _survey_survey_js__WEBPACK_IMPORTED_MODULE_2__.BN.of(tree,options)];const messages=()=>head.once(messagesSince,()=>messagesSince(tree.root,base.
commit));const traced=await(0,_step_js__WEBPACK_IMPORTED_MODULE_3__.r)({base:before,head,changes:base.diff.changes,messages},settings);return{drift:traced.map(({
drift})=>drift),skipped:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)([...before.skipped,...head.skipped])}}function messagesSince(root,commit){return(0,
_tree_git_js__WEBPACK_IMPORTED_MODULE_0__.$Y)(root,["log","--no-show-signature","--format=%B",`${commit}..HEAD`,"--"])}}),97439:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{r:()=>driftIn});var collections=__webpack_require__(87434);var env_lists=__webpack_require__(58678);var finders=__webpack_require__(
47744);var versions=__webpack_require__(86488);var discover_seam=__webpack_require__(27977);var discover_settings=__webpack_require__(1522);var trial=__webpack_require__(
63443);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var drift_drift=__webpack_require__(5676);;const LEVELS={dropped:"warning",unmatched:"\
warning",misspelt:"warning",grew:"warning",gained:"note"};function judge(before,after){if(after.kind==="value")return movedValue(before,after);const known=new Set(
before.differences.map(({holder,name})=>`${holder} ${name}`));const fresh=after.differences.filter(({holder,name})=>!known.has(`${holder} ${name}`));const judged=withRenames(
fresh,before,after);return describe({...after,differences:judged},each=>causeOf(each,before,judged),before)}function withRenames(fresh,before,after){const twins=new Map;
for(const side of after.kind==="fields"||after.kind==="members"?[0,1]:[]){const[then,now]=[before,after].map(({parties})=>parties[side].members);for(const[index,
member]of then.length===now.length?now.entries():[]){const[added,lost]=[member,then[index]].map(({name})=>fresh.find(each=>each.name===name));if(!added||!lost||
added.holder===lost.holder||added.twin||lost.twin)continue;if(!added.excuse?.isProvided)twins.set(added,lost).set(lost,added)}}return fresh.map(each=>{const twin=twins.
get(each);return twin?{...each,suspect:true,twin:{...twin,close:false}}:each})}function judgeNew(after,isNew){return describe(after,each=>each.holder==="consume\
r"&&each.twin?.close&&isNew(each)?"misspelt":void 0)}function causeOf(difference,before,fresh){const{name,holder,suspect,twin,excuse}=difference;const wasUsed=before.
parties[1].members.some(member=>member.name===name);if(holder==="consumer"){if(wasUsed)return excuse?.isProvided?void 0:"dropped";return suspect?"unmatched":void 0}
if(twin&&fresh.some(other=>other.name===twin.name))return void 0;if(wasUsed||before.kind==="calls"||before.kind==="env")return void 0;const wasEqual=!before.differences.
some(other=>other.holder==="owner"&&!other.twin);if(before.kind==="members")return wasEqual?"grew":void 0;return"gained"}function describe(seam,causeFor,before){
const[owner,consumer]=seam.parties;return Object.keys(LEVELS).flatMap(cause=>{const differences=seam.differences.filter(each=>causeFor(each)===cause);const[first]=differences;
if(!first)return[];const[holder,other]=first.holder==="owner"?[owner,consumer]:[consumer,owner];const has=at(holder,first);const lacks=at(other,(cause==="droppe\
d"?gapLeftBy(first,before,other):first.twin)??other);const more=differences.filter(({path})=>path!==has.path).map(each=>at(holder,each));const names=differences.
map(({name})=>name);const twins=seam.kind==="calls"?[]:differences.flatMap(({twin})=>twin?.name??[]);return{seam:seam.id,kind:seam.kind,level:LEVELS[cause],message:sentence(
cause,seam,differences,`${title(seam,holder)} (${(0,errors._M)(has)})`,`${title(seam,other)} (${(0,errors._M)(lacks)})`),sides:[...cause==="dropped"?[lacks,has]:
[has,lacks],...more],members:(0,collections.Am)([...names,...twins]),guard:seam.guard&&pinning(seam.guard,names),ignore:(0,drift_drift.d)(seam.id,names)}})}function pinning(guard,names){
if("points"in guard)return guard;const{allow=[],...rest}=guard;const kept=allow.filter(({item})=>!names.includes(item));return{...rest,...kept.length>0&&{allow:kept}}}
function gapLeftBy({name,twin},before,owner){const[then,used]=before.parties.map(({members})=>members.find(member=>member.name===name));const was=then??used?.servedBy;
if(!was||twin?.path===was.path)return twin;const beside=owner.members.filter(({path})=>path===was.path);return beside.toSorted((a,b)=>Math.abs(a.line-was.line)-
Math.abs(b.line-was.line))[0]??twin}function sentence(cause,seam,differences,holder,other){const names=(0,words.KE)(differences.map(({name})=>(0,words.TL)(name,
80)));const twins=(0,words.KE)(differences.flatMap(({twin})=>twin?(0,words.TL)(twin.name,80):[]));const instead=twins&&(seam.kind==="calls"?` The nearest is ${twins}\
.`:` It has ${twins}.`);const[uses,has,have]=verbsFor(seam);if(cause==="dropped")return`${holder} still ${uses} ${names}, which ${other} no longer ${has}.${instead}`;
return`${holder} now ${uses} ${names}, which ${other} does not ${have}.${instead}`}function verbsFor({kind,parties}){const{component,symbol}=parties[1];if(kind===
"env")return component.family==="config"?["sets","reads","read"]:["reads","lists","list"];if(kind!=="calls")return["has","has","have"];if(symbol==="listen")return[
"listens to","emits","emit"];return symbol==="query"?["sends","reads","read"]:["calls","serves","serve"]}function title({kind},{component,symbol}){return kind===
"calls"||kind==="env"&&component.family!=="config"?component.id:symbol}function at({symbol},{path,line}){return{path,symbol,line}}function movedValue(before,after){
if(before.differences.length>0||after.differences.length===0)return[];const valueOf=({members})=>members[0].name;const old=valueOf(before.parties[0]);const moved=after.
parties.filter(party=>valueOf(party)!==old);const left=after.parties.filter(party=>valueOf(party)===old);const place=party=>`${party.symbol} (${(0,errors._M)(party)}\
)`;const changes=(0,words.KE)(moved.map(party=>`${place(party)} to ${(0,words.TL)(valueOf(party),80)}`));const rest=left.length>0?`, but not ${(0,words.KE)(left.
map(place))}`:"";const drift={seam:after.id,kind:"value",level:"warning",message:`The shared value ${(0,words.TL)(old,80)} was changed in ${changes}${rest}.`,sides:[
...moved,...left].map(discover_seam.Jh),members:(0,collections.Am)([...moved,...left].map(valueOf)),guard:after.guard,ignore:(0,drift_drift.d)(after.id)};return[
drift]}var ifchange=__webpack_require__(90681);;const WAIVER=/^[ \t]*NO_IFTTT[ \t]*=[ \t]*\S/m;async function markedDrift(step){const{base,head,changes}=step;const oldPaths=changes.
filter(({status})=>status!=="added").map(({from,path})=>from??path);const mayOrphan=changes.some(({status})=>status==="deleted"||status==="renamed")||(await base.
having(oldPaths.filter(ifchange.Tt),ifchange.Ef)).length>0;const changed=new Map(changes.map(change=>[change.path,change]));const paths=head.all.filter(path=>(mayOrphan||
changed.has(path))&&(0,ifchange.Tt)(path));const drift=[];for(const path of await head.having(paths,ifchange.Ef)){const oldPath=changed.get(path)?.from??path;const[
blocks,oldBlocks]=[await(0,ifchange.AP)(path,head),await(0,ifchange.AP)(oldPath,base)];const oldTargets=(await Promise.all(oldBlocks.map(block=>(0,ifchange.QR)(
block,oldPath,base)))).flat();for(const block of blocks){const targets=await(0,ifchange.QR)(block,path,head);const lost=targets.filter(({dangles,written})=>dangles&&
!oldTargets.some(old=>old.dangles&&old.written===written));if(lost.length>0)drift.push(dangling(path,block,lost));const earlier=earlierSelf(block,blocks,oldBlocks);
if(!earlier||earlier.body===block.body)continue;const owed=targets.filter(target=>target.path&&!target.dangles&&earlier.targets.includes(target.written));const kept=await Promise.
all(owed.map(target=>isUntouched(target,step)));const behind=owed.filter((_,index)=>kept[index]);if(behind.length>0&&!WAIVER.test(await step.messages()))drift.push(
unfollowed(path,block,behind))}}return drift}function earlierSelf(block,blocks,oldBlocks){if(block.label)return oldBlocks.find(({label})=>label===block.label);const unlabelled=oldBlocks.
filter(({label})=>!label);const unchanged=unlabelled.find(({body})=>body===block.body);if(unchanged)return unchanged;const isAlike=({targets,label})=>!label&&targets.
some(each=>block.targets.includes(each));const changedAmong=(these,others)=>these.filter(each=>isAlike(each)&&!others.some(({body})=>body===each.body));return changedAmong(
unlabelled,blocks)[changedAmong(blocks,oldBlocks).indexOf(block)]}async function isUntouched({path,block},{base,changes}){const change=changes.find(each=>each.path===
path||each.path.startsWith(`${path.replace(/\/$/,"")}/`));if(!change||!block)return!change;const earlier=(await(0,ifchange.AP)(change.from??change.path,base)).find(
({label})=>label===block.label);return earlier?.body===block.body}function dangling(path,block,lost){const names=(0,words.KE)(lost.map(({written})=>(0,words.TL)(
written)));const message=`LINT.ThenChange at ${(0,errors._M)({path,line:block.endLine})} names ${names}, which cannot be found.`;return warning(path,{...block,line:block.
endLine},lost,message)}function unfollowed(path,block,behind){const places=(0,words.KE)(behind.map(target=>(0,errors._M)({path:target.path,line:target.block?.line})));
const message=`The LINT.IfChange block at ${(0,errors._M)({path,line:block.line})} was changed, but not ${places}. A line NO_IFTTT=<reason> in a commit message \
waives this.`;return warning(path,block,behind,message)}function warning(path,block,targets,message){const seam=(0,ifchange.D4)(path,block);const members=targets.
map(({written})=>written);const others=targets.flatMap(target=>target.path?[(0,ifchange.MS)(target.path,target.block)]:[]);const sides=[(0,ifchange.MS)(path,block),
...others].map(discover_seam.Jh);return{seam,kind:"ifchange",level:"warning",message,sides,members,ignore:(0,drift_drift.d)(seam,members)}};async function driftIn(step,settings){
const marked=(await markedDrift(step)).filter(({seam,members})=>!members.every(member=>(0,discover_settings.O_)(settings.ignore,seam,member))).map(drift=>({drift}));
const all=[...canMoveASeam(step)?await pairedDrift(step,settings):[],...marked];const distinct=(0,collections.pD)(all,({drift:{level,members,sides}})=>[level,members,
sides.map(({path})=>path)].join());return distinct.sort((a,b)=>Number(a.drift.level==="note")-Number(b.drift.level==="note"))}function canMoveASeam({base,head,changes}){
const isRead=(path,survey)=>survey.componentOf(path)!==void 0||(0,versions.TD)(path)||(0,env_lists.EH)(path);return changes.some(({path,from=path})=>isRead(path,
head)||isRead(from,base))}async function pairedDrift(step,{ignore,map}){const{base,head}=step;const watched=all=>all.filter(({candidate})=>candidate.confidence>=
discover_seam.fq&&!(0,discover_settings.O_)(ignore,candidate.id));const found=[];const earlier=new Set((await(0,finders.candidatesOf)(base)).map(({candidate})=>candidate.
id));const followed=[];const renames=new Map(step.changes.flatMap(({from,path})=>from?[[from,path]]:[]));for(const{finder,candidate:before}of watched(await(0,finders.
candidatesOf)(base))){const now=await finder.follow(relocated(before,renames,head),head);const[after]=now?(0,discover_settings.fq)([now],ignore):[];if(!after||after.
id!==before.id&&earlier.has(after.id))continue;followed.push(after);for(const drift of judge(before,after))found.push({drift,after,trace:{finder,candidate:after}})}
const known=new Set(followed.map(({id:id2})=>id2));for(const{finder,candidate}of watched(await(0,finders.candidatesOf)(head))){const[after]=known.has(candidate.
id)?[]:(0,discover_settings.fq)([candidate],ignore);if(!after?.differences.some(({twin})=>twin?.close))continue;const written=await newlyWritten(after.differences,
step);for(const drift of judgeNew(after,each=>written.has(each))){found.push({drift,after,trace:{finder,candidate:after}})}}const open=new Set(await(0,trial.unguarded)(
found.map(({after})=>after),map,head));const kept=[];for(const{drift,after,trace}of found){if(open.has(after)&&await head.once(after,()=>(0,trial.holds)(after.guard,
head)))kept.push({drift,trace})}return kept}function relocated(seam,renames,head){const parties=seam.parties.map(party=>{const path=renames.get(party.path);if(!path)
return party;const stays=head.components.some(({id:id2})=>id2===party.component.id);return{...party,path,component:!stays&&head.componentOf(path)||party.component}});
return{...seam,parties}}async function newlyWritten(differences,{base,changes}){const isNew=async({path,name})=>{const change=changes.find(each=>each.path===path);
if(!change)return false;const[old]=await base.open([change.from??path]);const word=name.split(/[ /=]/).findLast(part=>/\p{L}/u.test(part))??name;return old===void 0||
!(await base.tree.source(old)).toLowerCase().includes(word.toLowerCase())};const answers=await Promise.all(differences.map(async each=>each.twin&&(await isNew(each)||
isNew(each.twin))));return new Set(differences.filter((_,index)=>answers[index]))}}),63443:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{holds:()=>holds,unguarded:()=>unguarded});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33126);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(50599);
var _check_rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19648);var _map_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(31875);var _seam_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
27977);async function holds(guard,{tree,facts}){const{validateConfig,validateMap}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),__webpack_require__.
e(4576)]).then(__webpack_require__.bind(__webpack_require__,54576));try{const text=JSON.stringify({[(0,_seam_js__WEBPACK_IMPORTED_MODULE_5__.c3)(guard)]:[guard]});
const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(validateMap(validateConfig("{}"),[{path:"trial.json",text}]));const[result]=(await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.
J)(plan,tree,{only:plan.guards,facts})).results;return result!==void 0&&!result.fault&&result.compared>0&&result.problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.
ZM)}catch(error){if(error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_4__.p)return false;throw error}}async function unguarded(candidates,map,survey){if(!map)
return candidates;const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(map);const reads=(check,{path,members})=>check.sides.some(side=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.
ov)(side,path)||members.some(member=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_3__.ov)(side,member.path)));const spans=(check,{parties})=>parties.filter(party=>reads(
check,party)).length>1;const relevant=plan.checks.filter(check=>check.role!=="structure"&&!check.runsCode&&candidates.some(each=>spans(check,each)));const{results}=await(0,
_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,survey.tree,{only:relevant,facts:survey.facts});return candidates.filter(each=>!results.some(result=>spans(
result.check,each)&&compares(result,each)))}function compares({check,readings,problems},{kind,parties,guard}){if(kind==="ifchange")return check.ref.startsWith("\
pair:");if(guard&&(0,_seam_js__WEBPACK_IMPORTED_MODULE_5__.c3)(guard)==="calls")return/^(calls:|route)/.test(check.ref);const needed=problems.every(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.
ZM)?2:1;const facts=readings.flatMap(reading=>reading.facts);const isRead=({members})=>members.some(({path,line})=>facts.some(fact=>fact.path===path&&fact.line===
line));return parties.filter(isRead).length>=needed}})};
