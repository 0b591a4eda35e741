export const id=9441;export const ids=[9441];export const modules={78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
errors.yo))throw error;return{check,problems:[],readings:[],notes:[],compared:0,complete:false,fault:error}}}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),50817:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{i:()=>fixJoin,o:()=>withFiles});var problem=__webpack_require__(50599);var fact_store=__webpack_require__(93635);var collections=__webpack_require__(
87434);var decode=__webpack_require__(74261);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var overlay_tree=__webpack_require__(12789);
var comparison=__webpack_require__(536);var counterparts=__webpack_require__(5016);var values=__webpack_require__(41484);;const QUOTES=['"',"'","`"];function spelled(value,{
literal,point},text){const{start,end,quote}=literal;const old=text.slice(start,end);if(/[\n\r]/.test(old+value))return void 0;if(point.regex!==void 0){const lead=text.
slice(text.lastIndexOf("\n",start-1)+1,start);return fitsAsItIs(value,quote?[quote]:QUOTES.filter(each=>isOpen(each,lead)))?value:void 0}if(quote==="")return point.
const!==void 0&&/^-?\d+$/.test(value)?integerLike(old,value):value;if(quote==="`"&&value.includes("${"))return void 0;return value.replaceAll("\\","\\\\").replaceAll(
quote[0],`\\${quote[0]}`)}function integerLike(old,value){if(/^-?[\d_]*\.[\d_]*$/.test(old))return`${value}.0`;const[,prefix,digits]=/^(0[xob]|0(?=\d))([\da-f_]+)$/i.
exec(old)??[];if(!prefix||value.startsWith("-"))return/_\d{3}$/.test(old)?value.replace(/\B(?=(\d{3})+$)/g,"_"):value;const written=BigInt(value).toString({"0x":16,
"0b":2}[prefix.toLowerCase()]??8);return prefix+(/[A-F]/.test(digits)?written.toUpperCase():written)}function isOpen(quote,lead){return withoutEscapes(lead).split(
quote).length%2===0}function fitsAsItIs(value,enclosing){const bare=withoutEscapes(value);return enclosing.every(quote=>!bare.includes(quote)&&!bare.endsWith("\\")&&
!(quote==="`"&&bare.includes("${")))}function withoutEscapes(text){return text.replace(/\\./g,"")};const BOM=Buffer.from("\uFEFF");function spliced(stored,splices){
const bytes=Buffer.from(stored);const text=(0,decode.D4)(bytes);const lineEnds=[...bytes.toString("latin1").matchAll(/\r\n?|\n/g)];const lineStarts=[bytes.subarray(
0,3).equals(BOM)?3:0,...lineEnds.map(end=>end.index+end[0].length)];const byteOffset=offset=>{const lines=text.slice(0,offset).split("\n");const start=lineStarts[lines.
length-1];const lead=Buffer.from(lines.at(-1));return bytes.subarray(start,start+lead.length).equals(lead)?start+lead.length:void 0};const pieces=[];let kept=0;
for(const splice of splices.toSorted((a,b)=>a.start-b.start)){const[start,end]=[byteOffset(splice.start),byteOffset(splice.end)];if(start===void 0||end===void 0)
return void 0;pieces.push(bytes.subarray(kept,start),Buffer.from(splice.text));kept=end}return Buffer.concat([...pieces,bytes.subarray(kept)])}function lineEdits(path,before,after){
const afterLines=after.split("\n");return before.split("\n").map((text,index)=>({path,line:index+1,before:text,after:afterLines[index]})).filter(edit=>edit.before!==
edit.after)};async function fixJoin(head,change){const guard=change.result.check.ref;const move=moveOf((0,counterparts.Hv)(head.plan.map,guard).sides,change);if(typeof move===
"string")return{guard,refused:move};const{value,behind}=move;const files={};const edits=[];for(const[path,facts]of(0,collections.$z)(behind,fact=>fact.path)){const stored=await head.
tree.bytes(path);const text=(0,decode.D4)(stored);const splices=[];for(const fact of(0,collections.pD)(facts,({literal})=>literal.start)){const spelling=spelled(
value,fact,text);if(spelling===void 0){return{guard,refused:`${(0,words.TL)(value)} does not fit the literal at ${(0,errors._M)(fact)} as it is`}}splices.push({
...fact.literal,text:spelling})}const bytes=spliced(stored,splices);if(!bytes)return{guard,refused:`the line at ${(0,errors._M)(facts[0])} is not UTF-8`};files[path]=
bytes;edits.push(...lineEdits(path,text,(0,decode.D4)(bytes)))}const[tried]=await(0,comparison.qS)(withFiles(head,files),[change.result.check]);const holds=tried.
complete&&tried.problems.every(({kind})=>kind!=="join-drift");if(holds&&tried.compared===change.result.compared)return{guard,value,edits,files};return{guard,refused:`\
written at ${places(behind)}, ${(0,words.TL)(value)} would not be read back as that value`}}function withFiles(revision,files){const tree=new overlay_tree.F(files,
revision.tree);return{...revision,tree,facts:new fact_store.g(tree,revision.facts.memo)}}function moveOf(points,{sides,result}){const blocked=result.problems.find(
problem.Us);if(blocked)return`not every side can be read: ${blocked.message.replace(/\.$/,"")}`;const bound=sides.map((side,index)=>({...side,point:points[index]})).
filter(({point})=>!point.lags);const unknown=bound.find(({before})=>!before?.length);if(unknown)return`${unknown.place.path} had no value at the base, so nobody\
 can tell which side moved`;const olds=(0,values.a)(bound.flatMap(({before})=>before));if(olds.length>1)return`the sides already differed at the base (${join_values(
olds)})`;const all=bound.flatMap(({now,point})=>now.map(fact=>({...fact,point})));const moved=all.filter(({value:value2})=>value2!==olds[0]);const behind=all.filter(
({value:value2})=>value2===olds[0]);const[value,...others]=(0,values.a)(moved);if(value===void 0)return"no side has moved since the base";if(others.length>0)return`\
the sides moved to different values (${join_values([value,...others])})`;const transformed=all.filter(({point})=>point.transform?.length||point.prefix||point.suffix);
if(transformed.length>0)return`the value at ${places(transformed)} is transformed before it is compared`;const computed=all.filter(({literal})=>!literal);if(computed.
length>0)return`the value at ${places(computed)} is computed, or is not one plain literal`;return{value,behind}}function places(facts){return(0,words.KE)((0,collections.
Am)(facts.map(errors._M)))}function join_values(all){return(0,words.KE)(all.map(value=>(0,words.TL)(value)))}}),42827:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
5016);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(41484);function guardAsItIs(plan,result){const{check,readings,problems}=result;const blamed=new Set(
problems.flatMap(({sides:sides2,finding})=>finding?[]:sides2.map(({path})=>path)));const sides=readings.map(({label,facts,declared},index)=>{const sites=declared?
[declared,...facts]:facts;const place=sites.find(({path})=>blamed.has(path))??sites[0]??{path:check.sides[index]?.reads[0]??check.ref};return{label:label??blockAt(
plan,check,place.path),place,now:facts,moved:false}});return{result,kind:(0,_counterparts_js__WEBPACK_IMPORTED_MODULE_2__.Hv)(plan.map,check.ref)?.kind,isNew:false,
sides,moved:false}}async function guardChange(comparison,base,result){const{head,renames,counterparts}=comparison;const change=guardAsItIs(head.plan,result);const readings=await readingsBefore(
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
link,path);return end?link[end]:blocks.ownersOf(path)[0]}}),65959:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
"ref":"unref"]()}}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55064);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{head,
renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodules=non\
e",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.
length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(
prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:
void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&
!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(
({path})=>path));for(const path of untracked.filter(each=>!listed.has(each))){changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",
path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){
const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),
"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,
node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,
{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add","--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
rmSync)(folder,{recursive:true})}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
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
target)||next===".."||next.startsWith("../"))return"outside";return this.follow(next,followed+1)}}})};
