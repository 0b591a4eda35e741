export const id=9108;export const ids=[9108,5588,3423,6472];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
id2)){taken.add(id2);return id2}}}}),26472:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{discover:()=>discover,freeId:()=>freeId,triedCandidates:()=>triedCandidates});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29774);var _finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90681);
var _seam_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(27977);var _settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
73582);async function discover(tree,options={}){const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.f5)(tree);const survey=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_3__.
BN.of(tree,{exclude:settings.exclude,progress:options.progress});const marked=await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__.W6)(survey);const key=`d\
iscovery\0${JSON.stringify(settings)}\0${await survey.fingerprint()}`;const known=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_0__.xe)(key);if(known)return known;
const discovery={seams:(await triedCandidates(survey,settings,marked)).map(_seam_js__WEBPACK_IMPORTED_MODULE_4__.al),files:survey.components.reduce((sum,{files})=>sum+
files.length,0),components:survey.components.map(({id:id2})=>id2),skipped:[...survey.skipped].sort(_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)};(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_0__.
aR)(key,discovery);return discovery}async function triedCandidates(survey,settings,marked=[]){const[{candidatesOf},{holds,unguarded}]=await Promise.all([Promise.
all([__webpack_require__.e(5354),__webpack_require__.e(1890),__webpack_require__.e(7968),__webpack_require__.e(6201),__webpack_require__.e(5048),__webpack_require__.
e(7744),__webpack_require__.e(9764)]).then(__webpack_require__.bind(__webpack_require__,47744)),Promise.all([__webpack_require__.e(5354),__webpack_require__.e(2427),
__webpack_require__.e(9712)]).then(__webpack_require__.bind(__webpack_require__,63443))]);const found=[...(await candidatesOf(survey)).map(({candidate})=>candidate),
...marked];const open=await unguarded((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.fq)(found,settings.ignore),settings.map,survey);const tried=[];for(const[done,
candidate]of open.entries()){survey.progress("Trying guards",done,open.length);if(!candidate.guard||await holds(candidate.guard,survey))tried.push(candidate)}const{
joins=[],sets=[],calls=[]}=settings.map??{};const taken=new Set([...joins,...sets,...calls].map(({id:id2})=>id2));return tried.sort(bestFirst).map(candidate=>{const{
guard}=candidate;return guard?{...candidate,guard:{...guard,id:freeId(guard.id,taken)}}:candidate})}function freeId(wanted,taken){let id2=wanted;for(let number=2;taken.
has(id2);number++)id2=`${wanted}-${number}`;taken.add(id2);return id2}function bestFirst(a,b){const urgency=({confidence,differences})=>confidence<_seam_js__WEBPACK_IMPORTED_MODULE_4__.
fq?0:differences.some(({twin,suspect})=>suspect&&twin?.close)?2:Number(differences.some(({suspect})=>suspect));return urgency(b)-urgency(a)||b.confidence-a.confidence||
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)(a.id,b.id)}}),74547:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{writeMap:()=>writeMap});var external_node_path_=__webpack_require__(76760);var check=__webpack_require__(78068);var new_findings=__webpack_require__(
83133);var check_plan=__webpack_require__(33126);var check_problem=__webpack_require__(50599);var edit=__webpack_require__(95588);var load=__webpack_require__(96140);
var model=__webpack_require__(29495);var fact_store=__webpack_require__(93635);var errors=__webpack_require__(90108);var git=__webpack_require__(55064);var overlay_tree=__webpack_require__(
12789);var work_tree=__webpack_require__(35594);var write=__webpack_require__(67599);var discover=__webpack_require__(26472);var discover_seam=__webpack_require__(
27977);var discover_settings=__webpack_require__(1522);var survey_survey=__webpack_require__(73582);var coverage=__webpack_require__(77292);var map_blocks=__webpack_require__(
4446);var collections=__webpack_require__(87434);var file_list=__webpack_require__(68809);var globs=__webpack_require__(16851);;const LANGUAGES={go:"Go",js:"Typ\
eScript or JavaScript",python:"Python",rust:"Rust",jvm:"Java or Kotlin",dotnet:"C#",c:"C or C++",config:"Configuration"};const SUBJECTS={calls:"calls",fields:"f\
ield names",members:"enum members",value:"values",env:"env variables",ifchange:"marked blocks"};async function structureFor(seams,map,survey){const blocks=newBlocks(
seams,map,survey);const owners=new map_blocks.r([...map.blocks,...blocks]);const blockOf=path=>owners.ownersOf(path)[0];const ends=seam=>(0,collections.Am)(seam.
parties.map(({path})=>blockOf(path))).slice(0,2);const takenLinks=new Set(map.links.map(({id:id2})=>id2));const links=[];const linkIds=new Map;const spanning=seams.
filter(seam=>ends(seam).length===2&&!owners.related(...ends(seam)));for(const group of(0,collections.$z)(spanning,seam=>ends(seam).sort().join(" ")).values()){const order=Object.
keys(SUBJECTS);const kinds=(0,collections.Am)(group.map(({kind})=>kind)).sort((a,b)=>order.indexOf(a)-order.indexOf(b));const[to,from]=ends(group.find(({kind})=>kind===
kinds[0]));const existing=map.links.find(link=>link.status==="current"&&[from,to].every(end=>end===link.from||end===link.to)&&!(0,model.mi)(link.contract?.enforcement??
"none"));const id2=existing?.id??(0,discover.freeId)(`${from}-${to}`,takenLinks);const summary=`${from} and ${to} both spell out ${kinds.map(kind=>SUBJECTS[kind]).
join(", ")}.`;if(!existing)links.push({id:id2,from,to,summary,contract:{enforcement:"duplicated"}});for(const seam of group)linkIds.set(seam,id2)}const guards=seams.
map(seam=>placed(seam,linkIds.get(seam),blockOf));return{...!map.places.meta&&{meta:await metaFor([...map.blocks,...blocks],map.config.model_dir,survey)},blocks,
links,guards}}function placed({guard,parties},link,blockOf){const{id:id2,name,...rest}=guard;const[first,second]=parties.map(({path})=>({label:blockOf(path)}));
const head={id:id2,name,link};if("points"in rest)return{...head,points:rest.points.map(point=>({...point,side:blockOf(point.path)}))};if("server"in rest)return{
...head,...rest,server:{...rest.server,...first},client:{...rest.client,...second}};return{...head,...rest,left:{...rest.left,...first},right:{...rest.right,...second}}}
function newBlocks(seams,map,survey){const existing=new map_blocks.r(map.blocks);const isFree=path=>existing.ownersOf(path).length===0;const parties=seams.flatMap(
seam=>seam.parties).filter(({path})=>isFree(path));const taking=new Set(parties.map(({component})=>component.id));const wanted=survey.components.filter(({id:id2})=>taking.
has(id2)||map.blocks.length===0);const claimed=new Set;const taken=new Set(map.blocks.map(({id:id2})=>id2));const blocks=new Map;const blockFor=({id:id2,family,
folder})=>{const summary=`${LANGUAGES[family]}${family==="config"?"":` in ${folder==="."?"the root":folder}`}.`;if(!blocks.has(id2))blocks.set(id2,{id:(0,discover.
freeId)(id2,taken),kind:family==="config"?"artifact":"component",summary,code:[]});return blocks.get(id2)};const byClaim=(a,b)=>Number(taking.has(b.id))-Number(
taking.has(a.id))||b.files.length-a.files.length;for(const component of wanted.toSorted(byClaim)){const folders=foldersOf(component,survey).filter(folder=>!claimed.
has(folder)&&isFree(folder));for(const folder of folders)claimed.add(folder);if(folders.length>0)blockFor(component).code.push(...folders)}const owners=new map_blocks.
r([...blocks.values()]);for(const{path,component}of parties){const block=blockFor(component);if(owners.ownersOf(path)[0]!==block.id&&!claimed.has(path))block.code.
push(path);claimed.add(path)}return[...blocks.values()].filter(({code})=>code.length>0).sort((a,b)=>a.id<b.id?-1:1)}function foldersOf({folder,files},{components}){
if(folder!==".")return[folder];const tops=(0,collections.$z)(files.filter(path=>path.includes("/")),path=>path.split("/")[0]);const isOthers=top=>components.some(
other=>other.folder===top&&other.files.length>tops.get(top).length);return(0,collections.Z$)(tops.keys()).filter(top=>!isOthers(top))}async function metaFor(blocks,mapFolder,survey){
const code=blocks.flatMap(block=>block.code??[]);const parents=(0,collections.$z)(survey.components,({folder})=>external_node_path_.posix.dirname(folder));const shelves=[
...parents].filter(([parent,{length}])=>length>1&&/^[\w-]+$/.test(parent)&&!code.includes(parent));const roots=["*",...shelves.map(([parent])=>`${parent}/*`)];const{
all,gaps}=await survey.tree.files();const files=new file_list.$([...all,`${mapFolder}/`],gaps);const folders=(0,collections.Z$)(roots.flatMap(root=>(0,coverage.
j)(root,files)));if(folders.length===0)return void 0;const isCovered=folder=>code.some(path=>(0,globs.UO)(folder,path)||(0,globs.UO)(path,folder));const ignore=folders.
filter(folder=>!/^\.|^__pycache__$/.test(external_node_path_.posix.basename(folder))&&!isCovered(folder)).map(path=>({path,reason:"No product code."}));return{coverage:{
roots,...ignore.length>0&&{ignore}}}};const MAP_FILE="discovered.json";const NEXT_STEP="Bring the two sides in line; if the difference is meant, allow it in the\
 guard with a reason.";const UNREAD_STEP="Write it so that it can be read from the source, or accept this finding with a reason.";async function writeMap(root,options={}){
const owner=options.owner??await gitUser(root);if(owner.trim()==="")throw new errors.yo("a finding needs an owner");return(0,write.vO)(root,async()=>{const disk=new work_tree.
W(root);const isFirst=!await(0,load.jx)(disk);const tree=isFirst?new overlay_tree.F({[model.g2]:(0,edit.s$)({})},disk):disk;const settings=await(0,discover_settings.
f5)(tree);const survey=await survey_survey.BN.of(disk,{exclude:settings.exclude,progress:options.progress});const tried=await(0,discover.triedCandidates)(survey,
settings);const sure=tried.filter(({confidence})=>confidence>=discover_seam.fq).sort((a,b)=>a.guard.id<b.guard.id?-1:1);const rest={doubtful:tried.length-sure.length,
skipped:[...survey.skipped]};if(sure.length===0)return{files:[],seams:[],blocks:[],links:[],findings:[],...rest};const structure=await structureFor(sure,settings.
map,survey);const file=external_node_path_.posix.join(settings.config.model_dir,MAP_FILE);const draft=new overlay_tree.F({[file]:extended(await textOf(tree,file),
structure,[])},tree);const{map,problems}=await newProblems(draft,structure,survey);const findings=(0,new_findings.I)(problems,map,{owner,nextStep:NEXT_STEP}).map(
(finding,index)=>{return/-drift$|^call-/.test(problems[index].kind)?finding:{...finding,next_step:UNREAD_STEP}});if(isFirst)await(0,write.i1)(root,model.g2,current=>current??
(0,edit.s$)({}));await(0,write.i1)(root,file,current=>extended(current,structure,findings));return{files:[...isFirst?[model.g2]:[],file],seams:sure.map((seam,index)=>(0,
discover_seam.al)({...seam,guard:structure.guards[index]})),blocks:structure.blocks.map(({id:id2})=>id2),links:structure.links.map(({id:id2})=>id2),findings,...rest}})}
async function gitUser(root){return(await(0,git.$Y)(root,["config","user.name"]).catch(()=>"")).trim()||"unassigned"}async function textOf(tree,path){return await tree.
kind(path)==="absent"?void 0:tree.source(path)}function extended(text,{meta,blocks,links,guards},findings){const inList=list=>guards.filter(guard=>(0,discover_seam.
c3)(guard)===list);const lists={blocks,links,joins:inList("joins"),sets:inList("sets"),calls:inList("calls"),findings};if(text!==void 0)return(0,edit.Mk)(meta?(0,
edit.Eu)(text,["meta"],meta):text,lists);return(0,edit.s$)({meta,...Object.fromEntries(Object.entries(lists).filter(([,entities])=>entities.length>0))})}async function newProblems(draft,added,survey){
const plan=(0,check_plan.X)(await(0,load.LF)(draft));const refs=new Set([...added.guards.map(guard=>`${model.m5[(0,discover_seam.c3)(guard)]}:${guard.id}`),...added.
blocks.map(({id:id2})=>`block:${id2}`),...added.links.map(({id:id2})=>`link:${id2}`),...added.meta?["coverage"]:[]]);const only=plan.checks.filter(({ref})=>refs.
has(ref));const{problems,faults}=await(0,check.J)(plan,draft,{only,facts:new fact_store.g(draft,survey.facts.memo)});const obstacle=faults[0]??problems.find(problem=>!(0,
check_problem.ZM)(problem));if(obstacle)throw new errors.yo(`nothing was written, since the new map would not pass: ${obstacle.message}`);return{map:plan.map,problems}}}),
93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
function wordsOf(name){return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();
const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){
return wordsOf(name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&
lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-
1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);
const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);
var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}async listFiles(){
const below=await this.below?.files();const kept=below?.all.filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(
([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(
path)??this.below.bytes(path)}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{gt:()=>editBytes,
i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_2__);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_3__);var atomically__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_5__);var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(90108);var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(35594);const BOM="\
\uFEFF";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;async function withWriteLock(root,work){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.
realpathSync.native(root);if(heldRoot.getStore()===real)return work();const release=await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_5__.lock)(real,{lockfilePath:(0,
node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),`crossweft-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__.s)(real).
slice(0,16)}.lock`),stale:1e4,retries:{retries:600,minTimeout:20,maxTimeout:200}}).catch(error=>{throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo(`anot\
her Crossweft is writing under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.bD)(error)})`)});try{return await heldRoot.run(real,work)}finally{await release()}}
function editBytes(root,path,edit){return withWriteLock(root,async()=>{const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_8__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_3__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_3__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await(0,atomically__WEBPACK_IMPORTED_MODULE_4__._h)(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
yo(`the file cannot be written (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(
root,path,async bytes=>{const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo("\
the file is not UTF-8, and editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes(
"\r\n")&&!/(?<!\r)\n/.test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:
Buffer.from(bom+(crlf?next.replaceAll("\n","\r\n"):next))})}})};
