export const id=9034;export const ids=[9034];export const modules={78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{J:()=>runChecks});var fact_store=__webpack_require__(93635);var map_lock=__webpack_require__(76047);var model=__webpack_require__(29495);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(31785);var digest=__webpack_require__(
20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);;class OutcomeCache{name;before;now={};grown=false;constructor(name){this.name=
name;this.before=(0,cache.xe)(name)??{}}static open(tree){return(0,cache.El)()?new OutcomeCache(`outcomes\0${tree.root}`):void 0}async run(check,context){const key=check.
definition&&await keyOf(check,context.tree);if(!key)return check.run(context);const outcome=this.before[key]??await check.run(context);if(outcome.complaints.length===
0)this.now[key]=outcome;this.grown||=key in this.now&&!(key in this.before);return outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function keyOf({
ref,definition,sides},tree){let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].
entries()){inputs+="\0\0";for(const path of await(0,expand.T)(tree,entry,index<reads.length?exclude:[])){const id2=await tree.kind(path)==="file"&&await tree.stamp(
path).catch(()=>void 0);if(!id2)return void 0;inputs+=`${path}\0${id2}`}}}return(0,digest.s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){
let lock;const context={tree,facts:options.facts??new fact_store.g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.
changed,base:options.base};const cache2=options.only?void 0:OutcomeCache.open(tree);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(
check,plan,context,cache2)));cache2?.save();const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);const all=(0,collections.pD)(results.
flatMap(({problems})=>problems),({key})=>key);return{plan,tree,results,problems:all.filter(({finding})=>!finding),known:all.filter(({finding})=>finding),stale,unverified,
filesRead:tree.pathsRead().filter(path=>path!==model.g2&&path!==plan.map.config.lock_file).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),
({message})=>message)}}async function runOne(check,{map},context,cache2){try{const outcome=await(cache2?cache2.run(check,context):check.run(context));const{complaints,
compared,readings=[],notes=[],partial}=outcome;const problems=complaints.map(complaint=>({category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,
link:check.link,declared:map.places[check.ref]??map.places.meta??{path:model.g2,line:1}}));return{check,problems,readings,notes,compared,complete:!partial&&!complaints.
some(problem.Us)}}catch(error){if(!(error instanceof errors.yo))throw error;return{check,problems:[],readings:[],notes:[],compared:0,complete:false,fault:error}}}}),
93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;
this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.
xe)(key);if(stored!==void 0)return stored;const text=await this.tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.
bind(__webpack_require__,15087)))).extractInTurn({name,path,text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){
const text=await hasConfig(tree)?await tree.source(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4576),__webpack_require__.e(5282)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateConfig(text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){
if(!await hasConfig(tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; \
"discover --write" or "init" starts a map`)}const config=await loadConfig(tree);const paths=(await tree.children(config.model_dir)).filter(path=>isMapFile(config,
path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(config),...files.flatMap(({
path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),
__webpack_require__.e(4576),__webpack_require__.e(5282)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,files))}function isMapFile(config,path){
return path.endsWith(".json")&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)===config.model_dir}async function cached(inputs,validate){
const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.xe)(key);if(stored)return stored;const value=await validate();
(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),69924:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>baseTree});var _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
1317);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);function baseTree(head,commit,diff){
const stored=new _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_1__.x(head.root,commit);return diff.changes.some(({opaque})=>opaque)?stored:new UndoneTree(head,stored,
diff)}class UndoneTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__.P{head;stored;changed;constructor(head,stored,diff){super(head.root);this.head=head;this.
stored=stored;this.changed=new Set(diff.paths)}async kind(path){const kind=await(await this.holder(path)).kind(path);if(kind!=="absent"&&kind!=="directory")return kind;
const bare=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path);return[...this.changed].some(each=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(each,bare))?
this.stored.kind(path):kind}async size(path){return(await this.holder(path)).size(path)}async read(path){return(await this.holder(path)).read(path)}async contentId(path){
return(await this.holder(path)).contentId(path)}close(){this.stored.close()}async listFiles(){const[now,then]=await Promise.all([this.head.files(),this.stored.files()]);
const kept=now.all.filter(path=>!this.changed.has(path));return new _tree_file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...[...this.changed].filter(path=>then.
has(path))],now.gaps,now.links)}async readBytes(path){return(await this.holder(path)).bytes(path)}async holder(path){if(this.changed.has(path))return this.stored;
const{links,unwatched}=await this.head.files();return links.some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(path,link))||unwatched.includes(path)?
this.stored:this.head}}}),536:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{UD:()=>compare,rP:()=>planIn,
qS:()=>resultsOf,Vi:()=>sameFile,b6:()=>textOf,kS:()=>tryAtBase});var check=__webpack_require__(78068);var check_plan=__webpack_require__(33126);var fact_store=__webpack_require__(
93635);var load=__webpack_require__(96140);var map_lock=__webpack_require__(76047);var model=__webpack_require__(29495);var errors=__webpack_require__(90108);var counterparts=__webpack_require__(
5016);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);;const PATH_KEYS=new Set("path paths files context exclude c\
ode docs doc roots reads router_search client_globs client_exclude".split(" "));class Renames{files;folders;constructor(files,folders){this.files=files;this.folders=
folders}static of(changes,head){const files=new Map(changes.flatMap(({from,path})=>from&&!head.has(from)?[[from,path]]:[]));const moves=(0,collections.$z)([...files].
flatMap(([from,to])=>folderMoves(from,to)),([from])=>from);const folders=[...moves].flatMap(([from,all])=>{const agree=all.every(([,to])=>to===all[0][1]);return agree&&
head.under(`${from}/`).length===0?[all[0]]:[]});return new Renames(files,new Map(folders))}get size(){return this.files.size}reversed(){const flip=moves=>new Map(
[...moves].map(([from,to])=>[to,from]));return new Renames(flip(this.files),flip(this.folders))}file(path){return this.files.get(path)??path}entry(entry){if(this.
files.has(entry))return this.file(entry);for(let end=entry.length;end>0;end=entry.lastIndexOf("/",end-1)){const folder=this.folders.get(entry.slice(0,end));if(folder)
return folder+entry.slice(end)}return entry}follow(value,onMove,at=[]){if(typeof value==="string"){const key=at.findLast(step=>typeof step==="string")??"";const moved=PATH_KEYS.
has(key)?this.entry(value):key==="item"?this.file(value):value;if(moved!==value)onMove?.(at,value,moved);return moved}if(typeof value!=="object"||value===null||
this.size===0)return value;if(Array.isArray(value))return value.map((item,index)=>this.follow(item,onMove,[...at,index]));const entries=Object.entries(value).map(
([key,item])=>[key,this.follow(item,onMove,[...at,key])]);return Object.fromEntries(entries)}followLock(lock){const pairs=Object.entries(lock.pairs).map(([id2,attestation])=>{
const regions=Object.entries(attestation.regions).map(([path,signed])=>[this.file(path),signed]);return[id2,{...attestation,regions:Object.fromEntries(regions)}]});
return{...lock,pairs:Object.fromEntries(pairs)}}}function folderMoves(from,to){const move=[external_node_path_.posix.dirname(from),external_node_path_.posix.dirname(
to)];if(move.includes(".")||move[0]===move[1])return[];return[move,...external_node_path_.posix.basename(move[0])===external_node_path_.posix.basename(move[1])?
folderMoves(...move):[]]};async function compare(baseTree,headTree,headPlan,{changes=[],memo=new Map}){const[base,head]=await Promise.all([revisionOf(baseTree,await planIn(
baseTree),memo),revisionOf(headTree,headPlan,memo)]);const renames=Renames.of(changes,await headTree.files());const trusted=new Set;for(const{kind,path}of base.
plan.map.config.plugins){const inUse=headPlan.map.config.plugins.some(plugin=>plugin.path===path);if(inUse&&await sameFile(baseTree,path,headTree,path))trusted.
add(`plugin:${kind}`)}const mayRun=({runsCode,ref})=>!runsCode||trusted.has(ref);return{base,head,renames,counterparts:new counterparts.ND(base.plan,headPlan,renames),
mayRun}}async function planIn(tree){if(await(0,load.jx)(tree))return(0,check_plan.X)(await(0,load.LF)(tree));const lists=Object.fromEntries(model.Kv.map(list=>[
list,[]]));return(0,check_plan.X)({...lists,config:await(0,load.Z9)(tree),meta:{},pluginEntries:{},files:[],places:{}})}async function resultsOf({plan,tree,facts},checks,known=[]){
const done=new Map(known.map(result=>[result.check,result]));const{results}=await(0,check.J)(plan,tree,{only:checks.filter(check2=>!done.has(check2)),facts});return[
...checks.flatMap(check2=>done.get(check2)??[]),...results]}async function tryAtBase({base,head,renames},ref){const plan=(0,check_plan.X)(renames.reversed().follow(
head.plan.map));const only=plan.guards.filter(guard=>guard.ref===ref);return(await(0,check.J)(plan,base.tree,{only,facts:base.facts})).results[0]}async function sameFile(base,basePath,head,headPath){
const[then,now]=await Promise.all([textOf(base,basePath),textOf(head,headPath)]);return then!==void 0&&then===now}function textOf(tree,path){return orElse(tree.
read(path),void 0)}async function orElse(attempt,fallback){try{return await attempt}catch(error){if(error instanceof errors.yo)return fallback;throw error}}async function revisionOf(tree,plan,memo){
const path=plan.map.config.lock_file;const lock=await orElse((0,map_lock.Gt)(tree,path),await(0,map_lock.PG)(void 0,path));return{tree,plan,facts:new fact_store.
g(tree,memo),lock}}}),5016:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Hv:()=>writtenGuard,ND:()=>Counterparts,
OM:()=>pairUp,tU:()=>isDeclaredAlike});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const indexes=new WeakMap;function writtenGuard(map,ref){
if(!indexes.has(map)){const all=[...map.joins.map(guard=>({kind:"join",guard,sides:guard.points})),...map.sets.map(guard=>({kind:"set",guard,sides:[guard.left,guard.
right]})),...map.pairs.map(guard=>({kind:"pair",guard,sides:guard.regions})),...map.calls.map(guard=>({kind:"calls",guard,sides:[guard.server,guard.client]}))];
indexes.set(map,new Map(all.map(each=>[`${each.kind}:${each.guard.id}`,each])))}return indexes.get(map).get(ref)}function isDeclaredAlike(a,b,ref){const declaration=map=>{
const plugin=map.config.plugins.find(({kind})=>ref===`plugin:${kind}`);if(plugin)return[plugin,map.pluginEntries[plugin.kind]];return writtenGuard(map,ref)??[map.
meta,map.links,map.blocks]};return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(declaration(a),declaration(b))}function pairUp(olds,news,keys){const oldOf=new Map;
for(const keyOf of keys){const taken=new Set(oldOf.values());const free=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(olds.filter(old=>!taken.has(old)),
old=>JSON.stringify(keyOf(old)));for(const item of news.filter(each=>!oldOf.has(each)&&keyOf(each)!==void 0)){const old=free.get(JSON.stringify(keyOf(item)))?.shift();
if(old!==void 0)oldOf.set(item,old)}}return oldOf}class Counterparts{base;head;renames;oldRefs=new Map;newRefs=new Map;sideOrders=new Map;constructor(base,head,renames){
this.base=base;this.head=head;this.renames=renames;const describe=({map,guards},follow)=>guards.map(({ref,sides})=>{const written=writtenGuard(map,ref);const reads=sides.
map(side=>side.reads.map(entry=>follow?renames.entry(entry):entry));const followed=follow?renames.follow(written?.sides):written?.sides;return{ref,written:followed,
reads:written&&[written.kind,reads]}});const keys=["ref","written","reads"].map(key=>guard=>guard[key]);for(const[now,old]of pairUp(describe(base,true),describe(
head,false),keys)){this.oldRefs.set(now.ref,old.ref);this.newRefs.set(old.ref,now.ref)}}oldRef(ref){return this.oldRefs.get(ref)}newRef(ref){return this.newRefs.
get(ref)}oldSides(guard){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.sideOrders,guard.ref,()=>{const old=this.base.guards.find(({ref})=>ref===
this.oldRef(guard.ref));const describe=({map},{ref,sides})=>sides.map(({label,reads},index)=>({index,label,reads,written:writtenGuard(map,ref)?.sides[index]}));
const news=describe(this.head,guard);const oldOf=pairUp(old?this.renames.follow(describe(this.base,old)):[],news,[({written})=>written,({reads})=>reads,({label})=>label,
()=>"any"]);return news.map(side=>oldOf.get(side)?.index)})}}}),50817:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{i:()=>fixJoin,o:()=>withFiles});var problem=__webpack_require__(50599);var fact_store=__webpack_require__(93635);var collections=__webpack_require__(
87434);var decode=__webpack_require__(74261);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var overlay_tree=__webpack_require__(12789);
var comparison=__webpack_require__(536);var counterparts=__webpack_require__(5016);var values=__webpack_require__(41484);;const QUOTES=['"',"'","`"];function spelled(value,{
literal,point},text){const{start,end,quote}=literal;const old=text.slice(start,end);if(/[\n\r]/.test(old+value))return void 0;if(point.regex!==void 0){const lead=text.
slice(text.lastIndexOf("\n",start-1)+1,start);return fitsAsItIs(value,quote?[quote]:QUOTES.filter(each=>isOpen(each,lead)))?value:void 0}if(quote===""){const losesPoint=point.
const!==void 0&&/^-?[\d_]*\.[\d_]*$/.test(old)&&/^-?\d+$/.test(value);return losesPoint?`${value}.0`:value}if(quote==="`"&&value.includes("${"))return void 0;return value.
replaceAll("\\","\\\\").replaceAll(quote[0],`\\${quote[0]}`)}function isOpen(quote,lead){return withoutEscapes(lead).split(quote).length%2===0}function fitsAsItIs(value,enclosing){
const bare=withoutEscapes(value);return enclosing.every(quote=>!bare.includes(quote)&&!bare.endsWith("\\")&&!(quote==="`"&&bare.includes("${")))}function withoutEscapes(text){
return text.replace(/\\./g,"")};const BOM=Buffer.from("\uFEFF");function spliced(stored,splices){const bytes=Buffer.from(stored);const text=(0,decode.D4)(bytes);
const lineEnds=[...bytes.toString("latin1").matchAll(/\r\n?|\n/g)];const lineStarts=[bytes.subarray(0,3).equals(BOM)?3:0,...lineEnds.map(end=>end.index+end[0].length)];
const byteOffset=offset=>{const lines=text.slice(0,offset).split("\n");const start=lineStarts[lines.length-1];const lead=Buffer.from(lines.at(-1));return bytes.
subarray(start,start+lead.length).equals(lead)?start+lead.length:void 0};const pieces=[];let kept=0;for(const splice of splices.toSorted((a,b)=>a.start-b.start)){
const[start,end]=[byteOffset(splice.start),byteOffset(splice.end)];if(start===void 0||end===void 0)return void 0;pieces.push(bytes.subarray(kept,start),Buffer.from(
splice.text));kept=end}return Buffer.concat([...pieces,bytes.subarray(kept)])}function lineEdits(path,before,after){const afterLines=after.split("\n");return before.
split("\n").map((text,index)=>({path,line:index+1,before:text,after:afterLines[index]})).filter(edit=>edit.before!==edit.after)};async function fixJoin(head,change){
const guard=change.result.check.ref;const move=moveOf((0,counterparts.Hv)(head.plan.map,guard).sides,change);if(typeof move==="string")return{guard,refused:move};
const{value,behind}=move;const files={};const edits=[];for(const[path,facts]of(0,collections.$z)(behind,fact=>fact.path)){const stored=await head.tree.bytes(path);
const text=(0,decode.D4)(stored);const splices=[];for(const fact of(0,collections.pD)(facts,({literal})=>literal.start)){const spelling=spelled(value,fact,text);
if(spelling===void 0){return{guard,refused:`${(0,words.TL)(value)} does not fit the literal at ${(0,errors._M)(fact)} as it is`}}splices.push({...fact.literal,text:spelling})}
const bytes=spliced(stored,splices);if(!bytes)return{guard,refused:`the line at ${(0,errors._M)(facts[0])} is not UTF-8`};files[path]=bytes;edits.push(...lineEdits(
path,text,(0,decode.D4)(bytes)))}const[tried]=await(0,comparison.qS)(withFiles(head,files),[change.result.check]);const holds=tried.complete&&tried.problems.every(
({kind})=>kind!=="join-drift");if(holds&&tried.compared===change.result.compared)return{guard,value,edits,files};return{guard,refused:`written at ${places(behind)}\
, ${(0,words.TL)(value)} would not be read back as that value`}}function withFiles(revision,files){const tree=new overlay_tree.F(files,revision.tree);return{...revision,
tree,facts:new fact_store.g(tree,revision.facts.memo)}}function moveOf(points,{sides,result}){const blocked=result.problems.find(problem.Us);if(blocked)return`n\
ot every side can be read: ${blocked.message.replace(/\.$/,"")}`;const bound=sides.map((side,index)=>({...side,point:points[index]})).filter(({point})=>!point.lags);
const unknown=bound.find(({before})=>!before?.length);if(unknown)return`${unknown.place.path} had no value at the base, so nobody can tell which side moved`;const olds=(0,
values.a)(bound.flatMap(({before})=>before));if(olds.length>1)return`the sides already differed at the base (${join_values(olds)})`;const all=bound.flatMap(({now,
point})=>now.map(fact=>({...fact,point})));const moved=all.filter(({value:value2})=>value2!==olds[0]);const behind=all.filter(({value:value2})=>value2===olds[0]);
const[value,...others]=(0,values.a)(moved);if(value===void 0)return"no side has moved since the base";if(others.length>0)return`the sides moved to different val\
ues (${join_values([value,...others])})`;const transformed=all.filter(({point})=>point.transform?.length||point.prefix||point.suffix);if(transformed.length>0)return`\
the value at ${places(transformed)} is transformed before it is compared`;const computed=all.filter(({literal})=>!literal);if(computed.length>0)return`the value\
 at ${places(computed)} is computed, not one plain literal`;return{value,behind}}function places(facts){return(0,words.KE)((0,collections.Am)(facts.map(errors._M)))}
function join_values(all){return(0,words.KE)(all.map(value=>(0,words.TL)(value)))}}),42827:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{gv:()=>followPaths,rA:()=>lagsBehindRenames,wr:()=>followKeys});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _check_findings_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
28868);var _map_lock_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76047);var _map_model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);var _comparison_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
536);var _problems_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(45414);function lagsBehindRenames({head:{plan,lock},renames}){if(renames.size===0)return false;
let lags=!(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(renames.followLock(lock),lock);renames.follow({...plan.map,files:[],places:{}},()=>lags=true);
return lags}async function followPaths({head,renames}){const{replaceInJson,writtenValue}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(5588)]).
then(__webpack_require__.bind(__webpack_require__,95588));const{config,files}=head.plan.map;const edits={texts:{},followed:[]};for(const path of[_map_model_js__WEBPACK_IMPORTED_MODULE_3__.
g2,...files]){const text=await head.tree.source(path);renames.follow(writtenValue(text),(at,from,to)=>{edits.texts[path]=replaceInJson(edits.texts[path]??text,at,
to);edits.followed.push({path,from,to})})}const signed=Object.values(head.lock.pairs).flatMap(({regions})=>Object.keys(regions));for(const from of signed.filter(
path=>renames.file(path)!==path)){edits.texts[config.lock_file]??=(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_2__.li)(renames.followLock(head.lock));edits.followed.
push({path:config.lock_file,from,to:renames.file(from)})}return edits}async function followKeys(comparison){const{replaceInJson,writtenValue}=await Promise.all(
[__webpack_require__.e(9547),__webpack_require__.e(5588)]).then(__webpack_require__.bind(__webpack_require__,95588));const{base,head,counterparts}=comparison;const keys=head.
plan.map.findings.flatMap(_check_findings_js__WEBPACK_IMPORTED_MODULE_1__.I);const olds=base.plan.checks.filter(check=>!check.runsCode&&keys.some(key=>check.owns(
key)));const refs=new Set(olds.map(({ref})=>counterparts.newRef(ref)??ref));const news=head.plan.checks.filter(({ref})=>refs.has(ref));const[then,now]=await Promise.
all([(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__.qS)(base,olds),(0,_comparison_js__WEBPACK_IMPORTED_MODULE_4__.qS)(head,news)]);const unexcused=now.flatMap(({
problems})=>problems).filter(({finding})=>!finding);const rekeyed=(0,_problems_js__WEBPACK_IMPORTED_MODULE_5__.lC)((0,_problems_js__WEBPACK_IMPORTED_MODULE_5__.
cI)(comparison,then,unexcused));const edits={texts:{},followed:[]};for(const path of rekeyed.size>0?head.plan.map.files:[]){const text=await head.tree.source(path);
for(const[index,{status,detected_by=[]}]of(writtenValue(text).findings??[]).entries()){for(const[at,from]of detected_by.entries()){const to=rekeyed.get(from);if(to===
void 0||status==="closed")continue;edits.texts[path]=replaceInJson(edits.texts[path]??text,["findings",index,"detected_by",at],to);edits.followed.push({path,from,
to})}}}return edits}}),90093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{E:()=>guardChange,d:()=>guardAsItIs});
var _map_lock_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76047);var _comparison_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(536);var _counterparts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
5016);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(41484);function guardAsItIs(plan,result){const{check,readings}=result;const sides=readings.
map(({label,facts,declared},index)=>{const place=declared??facts[0]??{path:check.sides[index]?.reads[0]??check.ref};return{label:label??blockAt(plan,check,place.
path),place,now:facts,moved:false}});return{result,kind:(0,_counterparts_js__WEBPACK_IMPORTED_MODULE_2__.Hv)(plan.map,check.ref)?.kind,isNew:false,sides,moved:false}}
async function guardChange(comparison,base,result){const{head,renames,counterparts}=comparison;const change=guardAsItIs(head.plan,result);const readings=await readingsBefore(
comparison,base,result);const sides=await Promise.all(change.sides.map(async(side,index)=>{const facts=readings[index]?.facts;if(!facts)return side;const before=facts.
map(fact=>({...fact,path:renames.file(fact.path)}));const moved=!(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.q)(before,side.now);if(change.kind!=="pair")return{...side,
before,moved};const lines={before:await linesOf(comparison.base,facts[0]),now:await linesOf(head,side.now[0])};const signed=(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_0__.
kV)(head.lock,idOf(result.check.ref))?.regions[side.place.path];return{...side,before,moved,lines,unsigned:signed!==void 0&&signed!==side.now[0]?.value}}));return{
...change,isNew:counterparts.oldRef(result.check.ref)===void 0,sides,moved:sides.some(({moved})=>moved),attestation:change.kind==="pair"?newAttestation(comparison,
result.check.ref):void 0}}async function readingsBefore(comparison,{results,same},{check,readings}){const{counterparts}=comparison;if(same.has(check.ref))return readings;
const old=results.find(each=>each.check.role==="guard"&&each.check.ref===counterparts.oldRef(check.ref));const known=counterparts.oldSides(check).map(index=>index===
void 0?void 0:old?.readings[index]);if(known.every(Boolean)||check.runsCode)return known;const tried=await(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__.kS)(comparison,
check.ref);return known.map((reading,index)=>reading??tried?.readings[index])}async function linesOf({tree},region){const text=region&&await(0,_comparison_js__WEBPACK_IMPORTED_MODULE_1__.
b6)(tree,region.path);return text?.split("\n").slice(region.line-1,region.endLine)??[]}function idOf(pairRef){return pairRef.slice("pair:".length)}function newAttestation({
base,head,counterparts},ref){const now=(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_0__.kV)(head.lock,idOf(ref));const then=(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_0__.
kV)(base.lock,idOf(counterparts.oldRef(ref)??ref));const signed=each=>JSON.stringify(Object.values(each?.regions??{}).sort());return signed(now)===signed(then)&&
now?.reason===then?.reason?void 0:now}function blockAt({map,blocks},guard,path){const link=map.links.find(({id:id2})=>id2===guard.link);const end=link&&blocks.endOf(
link,path);return end?link[end]:blocks.ownersOf(path)[0]}}),45414:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{cI:()=>matchProblems,dS:()=>sortProblems,et:()=>subjectOf,l9:()=>carriedOver,lC:()=>newKeys});var _check_findings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
28868);var _check_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(19648);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);function carriedOver(problem,{renames,counterparts}){return{...problem,guard:counterparts.
newRef(problem.guard)??problem.guard,member:problem.member&&renames.entry(problem.member),sides:problem.sides.map(side=>({...side,path:renames.file(side.path)}))}}
function subjectOf({guard,kind,member,sides,key}){return JSON.stringify([guard,kind,member??(sides.some(({value})=>value!==void 0)?null:key)])}function haveSameValues(a,b){
return JSON.stringify(valuesOf(a,b))===JSON.stringify(valuesOf(b,a))}function valuesOf({member,sides},other){if(member!==void 0)return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Am)(sides.map(({value})=>value));const shared=new Set(other.sides.map(({path})=>path));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(sides.map(
({path,value})=>JSON.stringify([shared.has(path)?path:null,value])))}function carriedProblems(comparison,results){const problems=results.flatMap(result=>result.
problems);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.pD)(problems,({key})=>key).map(problem=>carriedOver(problem,comparison))}function matchProblems(comparison,baseResults,problems){
const bySubject=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(carriedProblems(comparison,baseResults),subjectOf);const oldOf=new Map;for(const problem of problems){
const old=bySubject.get(subjectOf(problem))?.find(each=>haveSameValues(each,problem));if(old)oldOf.set(problem,old)}return oldOf}function newKeys(oldOf){return new Map(
[...oldOf].flatMap(([now,old])=>now.key===old.key?[]:[[old.key,now.key]]))}function sortProblems(comparison,{results,same},head,changed){const olds=carriedProblems(
comparison,results);const oldOf=matchProblems(comparison,results,[...head.problems,...head.known]);const rekeyed=newKeys(oldOf);const blinded=new Set(head.results.
filter(({check,problems})=>problems.some(_check_problem_js__WEBPACK_IMPORTED_MODULE_1__.Us)&&changed.some(path=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_2__.iq)(
check,path))).flatMap(({problems})=>problems.filter(_check_problem_js__WEBPACK_IMPORTED_MODULE_1__.Us)));const claimed=new Set(comparison.base.plan.map.findings.
flatMap(_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I));const fired=new Set(olds.map(({key})=>key));const wasThere=problem=>{if(problem.kind!=="stale-findin\
g")return!blinded.has(problem)&&(oldOf.has(problem)||same.has(problem.guard));const key=problem.member;return claimed.has(key)&&(!fired.has(key)||rekeyed.has(key))};
const failures=[...head.problems,...head.stale];return{introduced:failures.filter(problem=>!wasThere(problem)),existing:failures.filter(wasThere),fixed:fixedOf(
olds,head),hasOutdatedKeys:head.stale.some(({member})=>rekeyed.has(member))}}function fixedOf(olds,head){const remaining=new Set([...head.problems,...head.known].
map(subjectOf));const byRef=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(head.results,({check})=>check.ref);const wasJudged=({guard,key})=>(byRef.get(
guard)??[]).some(({check,complete})=>complete&&(check.role==="guard"||check.owns(key)));return olds.filter(old=>!remaining.has(subjectOf(old))&&wasJudged(old))}}),
42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,
xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return name.
split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:
part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(
name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&
lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-
1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);
const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
this.root=root}read(id2){return new Promise((resolve,reject)=>{const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(
true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git cat-file ended early: ${complaint.trim()}`))};child.stdout.on("data",chunk=>this.receive(chunk));child.stderr.
on("data",chunk=>complaint=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("close",end);return child}receive(chunk){
this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.concat(this.chunks);for(;;){if(this.
expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];rest=rest.subarray(lineEnd+1);if(size!==
void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git does not have the object ${id2}`)))}else if(rest.
length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else
break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=
[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?
"ref":"unref"]()}}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
51455);var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55064);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{head,
renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodules=non\
e",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?"":(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["ls-files","-z","--others","--exclude\
-standard"])]);const mayHaveMoved=renames&&untracked!==""&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];
const inRoot=path=>{if(path?.startsWith(prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,
_git_js__WEBPACK_IMPORTED_MODULE_3__.V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status===
"renamed"?fields.next().value:void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push(
{status:status==="renamed"&&!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(
raw===tracked?[]:changes.map(({path})=>path));for(const path of(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.V0)(untracked).filter(each=>!listed.has(each))){changes.push(
path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(changes.
flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.
mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,"index")};try{await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.cp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add",
"--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{await(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(folder,{recursive:true})}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;
class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.follow(link)));const notFiles=new Set(
all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){const target=await this.
follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
kY)(this.contents,target.id,()=>this.reader.read(target.id).catch(error=>Promise.reject(new _git_js__WEBPACK_IMPORTED_MODULE_4__.XS(error.reason,{path}))))}load(){
return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];
for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith(
"120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)
links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.
load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){
const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"\
special";const target=(await this.reader.read(blobs.get(link).id)).toString();const next=(0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(
target)||next===".."||next.startsWith("../"))return"outside";return this.follow(next,followed+1)}}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}async listFiles(){
const below=await this.below?.files();const kept=below?.all.filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(
([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(
path)??this.below.bytes(path)}}})};
