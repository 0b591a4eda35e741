export const id=3912;export const ids=[3912,4218,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),1866:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{command:()=>fix_command});var result=__webpack_require__(65781);var terminal=__webpack_require__(87496);var check=__webpack_require__(78068);var load=__webpack_require__(
96140);var base_tree=__webpack_require__(69924);var review_comparison=__webpack_require__(42983);var check_problem=__webpack_require__(50599);var fact_store=__webpack_require__(
47783);var collections=__webpack_require__(87434);var overlay_tree=__webpack_require__(12789);var guard_changes=__webpack_require__(90093);var matching=__webpack_require__(
73574);var map_model=__webpack_require__(29495);;async function followAllows({head}){const{replaceInJson,withoutItem,writtenValue}=await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(5588)]).then(__webpack_require__.bind(__webpack_require__,95588));const edits={texts:{},followed:[],dropped:[]};for(const path of head.
plan.map.files){const text=await head.tree.source(path);const model=writtenValue(text);const plugins=Object.keys(head.plan.map.pluginEntries);for(const list of[
"sets","calls","names"].filter(each=>!plugins.includes(each))){for(const[entity,{id:id2,allow=[]}]of(model[list]??[]).entries()){const guard=`${map_model.m5[list]}\
:${id2}`;const[result2]=await(0,review_comparison.qS)(head,allow.length>0?head.plan.guards.filter(({ref})=>ref===guard):[]);const problems=result2?.complete?result2.
problems.filter(({finding})=>!finding):[];for(const[index,entry]of[...allow.entries()].reverse()){if(!problems.some(problem=>callsStale(problem,entry)))continue;
const[at,to]=[[list,entity,"allow",index],renamed(entry.item,problems)];const current=edits.texts[path]??text;edits.texts[path]=to?replaceInJson(current,[...at,
"item"],to):withoutItem(current,at);if(to)edits.followed.push({path,from:entry.item,to});else edits.dropped.push({path,guard,item:entry.item})}}}}return edits}function callsStale({
kind,member,key},{item,side}){return kind==="stale-allow"&&member===item&&(!side||item.startsWith("type:")||key.endsWith(`:${side}:${item}`))}function renamed(item,problems){
const place=(0,matching.GJ)(item);const[same,other]=problems.filter(({kind,member})=>kind==="payload-mismatch"&&(0,matching.GJ)(member)===place);return place&&!other?
same?.member:void 0}var imports=__webpack_require__(95142);var selectors=__webpack_require__(34494);var space=__webpack_require__(10384);var languages=__webpack_require__(
2914);var expand=__webpack_require__(28546);var globs=__webpack_require__(16851);;const SIDES={joins:[],sets:["left","right"],calls:["server","client"],names:["\
defined","used"]};async function dropDeleted(comparison,changes){const{withoutItem,writtenValue}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(5588)]).then(__webpack_require__.bind(__webpack_require__,95588));const{head}=comparison;const edits={texts:{},followed:[],dropped:[]};for(const path of head.
plan.map.files){const text=await head.tree.source(path);const model=writtenValue(text);for(const[index,{id:id2,code=[]}]of(model.blocks??[]).entries()){const gone=await deletedAmong(
code,async(tree,entry)=>(await tree.files()).all.filter(each=>(0,globs.UO)(each,entry)),comparison,changes);for(const at of gone){edits.texts[path]=withoutItem(
edits.texts[path]??text,["blocks",index,"code",at]);edits.dropped.push({path,guard:`block:${id2}`,item:code[at]})}}for(const list of Object.keys(SIDES)){const entities=Object.
hasOwn(head.plan.map.pluginEntries,list)?[]:model[list]??[];for(const[index,entity]of[...entities.entries()].reverse()){const guard=`${map_model.m5[list]}:${entity.
id}`;const drop=(at,item)=>{edits.texts[path]=withoutItem(edits.texts[path]??text,[list,index,...at]);edits.dropped.push({path,guard,item})};if(await hasLostEverySymbol(
head.plan.guards.find(({ref})=>ref===guard),comparison,changes)){drop([],guard);continue}for(const side of SIDES[list]){const{paths=[],exclude}=entity[side];const gone=await deletedAmong(
paths,(tree,entry)=>(0,expand.T)(tree,entry,exclude),comparison,changes);for(const at of gone)drop([side,"paths",at],paths[at])}}}}return edits}async function deletedAmong(entries,filesOf,{
base,head},changes){const deleted=new Set(changes.flatMap(({status,path})=>status==="deleted"?path:[]));const gone=[];for(const[index,entry]of deleted.size>0?entries.
entries():[]){if(entry===space.R4||(await filesOf(head.tree,entry)).length>0)continue;const files=await filesOf(base.tree,entry);if(files.length>0&&files.every(
path=>deleted.has(path)))gone.push(index)}return gone.length<entries.length?gone.reverse():[]}async function hasLostEverySymbol({sides},{base,head},changes){for(const{
symbol:written}of sides){if(!written)return false;const word=(0,selectors.wX)(written).split(".").at(-1).replace("*","");const isIn=async(tree,paths)=>(await Promise.
all(paths.map(path=>(0,review_comparison.b6)(tree,path)))).some(text=>text?.includes(word));const files=await(0,imports.hm)(written,base.tree);const changed=changes.
map(({path})=>path).filter(path=>(0,languages.Ap)(path));if(!await isIn(base.tree,files)||await isIn(head.tree,[...files,...changed]))return false}return true}var join=__webpack_require__(
50817);var renames=__webpack_require__(42827);var whereabouts=__webpack_require__(60637);var modules2=__webpack_require__(34218);;async function followSymbols(comparison,changes){
const{replaceInJson,writtenValue}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(5588)]).then(__webpack_require__.bind(__webpack_require__,
95588));const{head}=comparison;const edits={texts:{},followed:[]};for(const path of head.plan.map.files){const text=await head.tree.source(path);for(const{ref,index,
side,at}of sidesIn(writtenValue(text))){const next=await successorOf(ref,index,comparison,changes);if(!next)continue;const key=["const","fields","members"].find(
each=>side[each]!==void 0);const isReached=(await(0,imports.hm)(side,head.tree)).includes(next.path);const moves=[[[key],(0,selectors.wX)(side),next.symbol]];if(!isReached)
moves.push([side.path?["path"]:["paths",0],side.path??side.paths[0],next.path]);for(const[steps,from,to]of moves.filter(([,from2,to2])=>from2!==to2)){edits.texts[path]=
replaceInJson(edits.texts[path]??text,[...at,...steps],to);edits.followed.push({path,from,to})}}}return edits}function sidesIn({joins=[],sets=[]}){const all=[...joins.
flatMap(({id:id2,points},entity)=>points.map((side,index)=>({ref:`join:${id2}`,index,side,at:["joins",entity,"points",index]}))),...sets.flatMap((set,entity)=>[
"left","right"].map((hand,index)=>{return{ref:`set:${set.id}`,index,side:set[hand],at:["sets",entity,hand]}}))];return all.filter(({side})=>(0,selectors.wX)(side)&&
!Array.isArray(side.members))}async function successorOf(ref,index,{base,head,renames:renames2,counterparts},changes){const guard=head.plan.guards.find(each=>each.
ref===ref);const[now]=await(0,review_comparison.qS)(head,[guard]);if(now.readings[index]?.facts.length!==0)return void 0;const old=base.plan.guards.find(each=>each.
ref===counterparts.oldRef(ref));const then=old?.sides[counterparts.oldSides(guard)[index]??-1]?.symbol;if(!then)return void 0;const[symbol,files]=[(0,selectors.
wX)(then),await(0,imports.hm)(then,base.tree)];const was=(await(0,whereabouts.n2)(files,then,base.facts)).find(each=>each.symbol===symbol);if(!was)return void 0;
const akin=changes.filter(({path,status})=>status!=="deleted"&&(0,languages.Ap)(path)===(0,languages.Ap)(was.path));const earlier=akin.flatMap(({status,path,from=path})=>status===
"added"?[]:from);const nameOf=(path,name)=>`${path}#${name}`;const known=(await(0,whereabouts.n2)(earlier,then,base.facts)).map(each=>nameOf(renames2.file(each.
path),each.symbol));const written=await(0,whereabouts.n2)(akin.map(({path})=>path),then,head.facts);const isOthers=({path})=>guard.sides.some(({reads},at)=>at!==
index&&reads.includes(path));const added=written.filter(each=>!known.includes(nameOf(each.path,each.symbol))&&!isOthers(each));const nearest=(0,collections.bE)(
added,({path})=>(0,modules2.O_)(path,was.path));return(0,whereabouts.zq)(nearest,symbol,was.items)??(0,whereabouts.zq)(added,symbol,was.items)};async function planFix(base,head,changes){
const options={changes,memo:new fact_store.T};const texts={};const followed=[];const dropped=[];let comparison=await(0,review_comparison.UD)(base,head,await(0,review_comparison.
rP)(head),options);for(const follow of[renames.gv,followSymbols,dropDeleted,renames.wr,followAllows]){const edits=await follow(comparison,changes);if(Object.keys(
edits.texts).length===0)continue;dropped.push(...edits.dropped??[]);Object.assign(texts,edits.texts);followed.push(...edits.followed);const tree=new overlay_tree.
F(texts,head);comparison=await(0,review_comparison.UD)(base,tree,await(0,review_comparison.rP)(tree),options)}return{...await carryValues(comparison),texts,dropped,
followed:(0,collections.pD)(followed,each=>JSON.stringify(each))}}async function carryValues(comparison){const joinsOf=guards=>guards.filter(({ref})=>ref.startsWith(
"join:"));const{base}=comparison;const before={results:await(0,review_comparison.qS)(base,joinsOf(base.plan.guards)),same:new Set};const carried=[];const files={};
let head=comparison.head;for(;;){const refused=[];const done=carried.length;for(const{check:check2}of(await(0,review_comparison.qS)(head,joinsOf(head.plan.guards))).
filter(needsMending)){const[result2]=await(0,review_comparison.qS)(head,[check2]);if(!needsMending(result2))continue;const fix2=await(0,join.i)(head,await(0,guard_changes.
E)({...comparison,head},before,result2));if("refused"in fix2)refused.push(fix2);else{carried.push(fix2);head=(0,join.o)(comparison.head,Object.assign(files,fix2.
files))}}if(carried.length===done)return{carried,refused,files,tree:head.tree}}}function needsMending({problems}){return problems.some(problem=>!problem.finding&&
(problem.kind==="join-drift"||(0,check_problem.Us)(problem)))}var errors=__webpack_require__(90108);var tree_diff=__webpack_require__(53089);var git=__webpack_require__(
55064);var joined_tree=__webpack_require__(33972);var write=__webpack_require__(67599);var run=__webpack_require__(19240);;function fix(root,rev,dryRun=false){return(0,
write.vO)(root,async()=>{const head=(0,joined_tree.R)(root);await(0,load.LF)(head);const commit=await(0,git.wu)(root,rev);const diff=await(0,tree_diff.q)(root,commit,
{renames:true});const base=(0,base_tree.K)(head,commit,diff);try{await(0,review_comparison.rP)(base).catch(error=>{throw error instanceof errors.yo?new errors.yo(
`the map at ${rev} cannot be read: ${error.message}`):error});const{followed,dropped,carried,refused,texts,files,tree}=await planFix(base,head,diff.changes);const remaining=await problemsIn(
tree);for(const[path,text]of dryRun?[]:Object.entries(texts))await(0,write.i1)(root,path,()=>text);for(const[path,bytes]of dryRun?[]:Object.entries(files))await(0,
write.gt)(root,path,()=>bytes);return{base:commit,followed,dropped,carried,refused,remaining,hasChanges:diff.paths.length>0,exitCode:refused.length>0?1:0}}finally{
base.close()}},{dryRun})}async function problemsIn(tree){const plan=await(0,run.Yq)(tree);const{problems,stale,faults}=await(0,check.J)(plan,tree,{only:plan.checks.
filter(({runsCode})=>!runsCode)});if(faults[0])throw faults[0];return problems.length+stale.length}var words=__webpack_require__(71670);var command=__webpack_require__(
3567);;const fix_command={define:definition=>definition.description("carry a join's changed value to the sides left behind, and follow renames and moves in the \
map").option("--base <rev>","what moved is told from the merge base of <rev> and HEAD","HEAD").option("--dry-run","show the edits and write nothing").option("--\
json","print JSON"),async run({root,options,invocation}){const fixed=await fix(root,options.base,options.dryRun);if(options.json)(0,command.Q)(fixJson(fixed,options));else
(0,command.y)([...editLines(fixed),...closingLines(fixed,options,invocation)].map(terminal.tJ).join("\n"));return fixed.exitCode}};function fixJson({base,carried,
followed,dropped,refused,remaining,exitCode},{dryRun}){return{ok:exitCode===0,base,dry_run:Boolean(dryRun),fixed:carried.map(({guard,value,edits})=>({guard,value,
edits})),followed,dropped,refused:refused.map(({guard,refused:reason})=>({guard,reason})),remaining}}function editLines({followed,dropped,carried,refused}){const shown=line=>(0,
words.ml)(line.trim().replaceAll("	"," "),200);return[...followed.map(({path,from,to})=>`${path}: ${from} \u2192 ${to}`),...dropped.map(({path,guard,item})=>`${path}\
: - ${guard}${item===guard?"":` ${(0,words.TL)(item)}`}`),...carried.flatMap(({guard,value,edits})=>[`${guard}: ${(0,words.TL)(value)}`,...edits.flatMap(edit=>[
`  ${(0,errors._M)(edit)}`,`  - ${shown(edit.before)}`,`  + ${shown(edit.after)}`])]),...refused.map(({guard,refused:reason})=>`refused ${guard}: ${reason}.`)]}
function closingLines(fixed,{base,dryRun},invocation){const{followed,dropped,carried,refused,remaining}=fixed;const done=[carried.length>0&&`${dryRun?"fix":"fix\
ed"} ${(0,words.U9)(carried.length,"join")}`,followed.length>0&&`${dryRun?"update":"updated"} ${(0,words.U9)(followed.length,"name")} in the map`,dropped.length>
0&&`${dryRun?"remove":"removed"} ${(0,words.U9)(dropped.length,"stale entry","stale entries")}`].filter(Boolean);const summary=dryRun?`This would ${done.join(" \
and ")}; nothing was written.`:`Done: ${done.join(" and ")}.`;const nothing=refused.length>0?"Nothing was written.":"Nothing to fix.";const left=`${(0,words.U9)(
remaining,"problem is","problems are")} left. See: ${(0,result.ay)(invocation,["check"])}`;const committed=base==="HEAD"&&done.length===0&&remaining>0&&!fixed.hasChanges;
return[done.length>0?summary:nothing,...remaining>0?[left]:[],...committed?["If the change is committed already, add --base <the target branch>."]:[]]}}),34218:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{KV:()=>Modules,O_:()=>closeness,SJ:()=>EXTERNAL,buildFilesOf:()=>buildFilesOf,n3:()=>isRelative,qw:()=>nearestOf,wj:()=>withoutExtension});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2914);var _build_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(98629);var _reads_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37246);const EXTERNAL={
kind:"external",paths:[]};const BY_FILE={moduleOf:withoutExtension,open:async modules2=>(from,importer)=>isRelative(from)?modules2.at(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(importer),from)):modules2.guess(from.split(from.includes("/")?"/":"."),importer,{least:1})};class Modules{store;paths;locators=new Map;constructor(store,paths){
this.store=store;this.paths=paths}async open(importer){const rules=await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.UH)(importer)??BY_FILE;const family=familyKey(
importer);const own=this.paths.filter(path=>familyKey(path)===family);const locate=await this.store.shared(["modules",family,...own].join("\0"),async({tree})=>{
const index=new ModuleIndex((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(own.filter(_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL),rules.moduleOf));
const find=await rules.open(index,new _build_files_js__WEBPACK_IMPORTED_MODULE_3__.kw(tree,own));const byImporter=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Mw)(path=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Mw)(from=>find(from,path)));return(from,path)=>byImporter(path)(from)});this.locators.set(family,
locate)}resolve(from,importer){return this.locators.get(familyKey(importer))(from,importer)}}async function buildFilesOf(store,paths){const{reads}=await store.recorded(
async reading=>{const modules2=new Modules(reading,paths);for(const path of(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(paths,familyKey))await modules2.
open(path)});const families=new Set(paths.flatMap(path=>(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path)??[]));const settings=(await store.tree.files()).
all.filter(path=>families.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.oO)(path)));return new Set([...(0,_reads_js__WEBPACK_IMPORTED_MODULE_4__.Mr)(reads),
...settings])}class ModuleIndex{files;byLastPart;constructor(files){this.files=files}filesOf(name){return this.files.get(name)??[]}at(...names){const found=names.
find(name=>this.files.has(name));return found===void 0?{kind:"missing",paths:[],location:names[0]}:{kind:"one",paths:this.filesOf(found),location:found}}guess(parts,importer,{
least=parts.length,home,isRoot}={}){this.byLastPart??=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(this.files.keys(),name=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(name));const candidates=(this.byLastPart.get(parts.at(-1))??[]).flatMap(name=>{const own=name.split("/");const alike=sharedStart(own.toReversed(),
parts.toReversed());const root=own.slice(0,-alike).join("/")||".";const isOwn=this.filesOf(name).includes(importer)&&this.filesOf(name).length===1;return alike>=
least&&!isOwn&&(isRoot?.(root,name)??true)?[{name,alike,depth:own.length}]:[]});const likest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(candidates,
({alike})=>alike);const isAtHome=name=>home!==void 0&&(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(name,home);const nearest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
bE)(likest,({name})=>isAtHome(name)?Infinity:closeness(name,importer));const names=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(nearest,({depth})=>1/
depth).map(({name})=>name);const kind=names.length===0?"external":names.length===1?"one":"ambiguous";return{kind,paths:names.flatMap(name=>this.filesOf(name)),isGuess:true}}}
function nearestOf(answers,importer){const found=answers.filter(({kind})=>kind==="one");const nearest=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(found,
({paths})=>closeness(paths[0],importer));if(nearest.length<2)return nearest[0]??answers[0];return{kind:"ambiguous",paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)(nearest.flatMap(({paths})=>paths))}}function isRelative(from){return/^\.\.?(\/|$)/.test(from)}function withoutExtension(path){return path.replace(/(\.d)?\.[^./]+$/,
"")}function closeness(a,b){return sharedStart(a.split("/").slice(0,-1),b.split("/").slice(0,-1))+1}function sharedStart(a,b){const index=a.findIndex((part,at)=>part!==
b[at]);return index<0?a.length:index}function familyKey(path){return(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
uG)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path)}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);
class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=unwatched;
this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.length===
this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),this.
firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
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
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var atomically__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_4__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
90108);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28919);var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);
const BOM="\uFEFF";const LOCK=".crossweft.lock";const STAGING=".crossweft.staging";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;
async function withWriteLock(root,work,{dryRun=false}={}){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(root);if(heldRoot.getStore()===real)
return work();if(dryRun)return heldRoot.run(real,work);const release=await takeLock(real);try{return await heldRoot.run(real,work)}finally{await release()}}async function takeLock(root){
const options={lockfilePath:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,LOCK),stale:1e4};try{return await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,options).catch(error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)!=="ELOCKED")throw error;return(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,{...options,retries:{retries:600,minTimeout:20,maxTimeout:200}})})}catch(error){const cause=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)===
"ELOCKED"?"another Crossweft is writing":"nothing can be written";throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${cause} under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
bD)(error)})`)}}async function replaceFile(file,content){const staging=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)?node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(file):file),STAGING);const clear=()=>(0,
node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(staging,{recursive:true,force:true});clear();(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(staging,{recursive:true});
try{(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,".gitignore"),"*\n");await(0,atomically__WEBPACK_IMPORTED_MODULE_3__.
_h)(file,content,{tmpCreate:()=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,"next")})}finally{clear()}}function editBytes(root,path,edit){return withWriteLock(
root,async()=>{if(!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.MU)(path))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("this file is in a\
nother repository, so change it there",{path});const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_7__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await replaceFile(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file cannot be w\
ritten (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(root,path,async bytes=>{
const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("the file is not UTF-8, a\
nd editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes("\r\n")&&!/(?<!\r)\n/.
test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:Buffer.from(bom+(crlf?
next.replaceAll("\n","\r\n"):next))})}})};
