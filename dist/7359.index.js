export const id=7359;export const ids=[7359,5588,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),16150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>noteBuildFiles});var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(98629);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),87340:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EX:()=>diffSince,KJ:()=>possiblyChanged,
Od:()=>scopeOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _map_load_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29495);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53089);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _build_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(16150);var _rule_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(19648);async function diffSince(root,rev){
try{return await(0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_3__.q)(root,rev==="HEAD"?rev:await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.wu)(root,rev))}catch(error){
if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.XS)return error;throw error}}async function scopeOf(plan,tree,rev,diff){if(diff instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
XS)return{rev,files:[],fallback:diff.message};const fallback=await reasonForAll(plan.map,tree,diff);if(fallback)return{rev,files:diff.paths,fallback};const paths=await possiblyChanged(
plan,tree,diff);const only=plan.checks.filter(check=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.vR)(check,diff.changes)||paths.some(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.
iq)(check,path)));return{rev,files:diff.paths,only,changed:new Set(paths),base:diff.base}}async function possiblyChanged(plan,tree,diff){const paths=[...diff.paths,
...await unseenByGit(plan,tree)];await(0,_build_files_js__WEBPACK_IMPORTED_MODULE_6__.W)(plan.checks,tree,paths);return paths}async function reasonForAll(map,tree,diff){
const{config}=map;const rule=diff.paths.find(path=>path===_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2||path===config.lock_file||(0,_map_load_js__WEBPACK_IMPORTED_MODULE_1__.
f4)(config,path));if(rule)return`${rule} changed`;const ignores=[...diff.paths,...diff.outside].find(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
path)===".gitignore");if(ignores)return`${ignores} changed`;const opaque=diff.changes.find(change=>change.opaque);if(opaque)return`${opaque.path} changed, and i\
t is a link or a submodule`;const files=await tree.candidates();const hidden=new Set([...files.links,...files.unwatched]);for(const path of[_map_model_js__WEBPACK_IMPORTED_MODULE_2__.
g2,config.lock_file,...map.files]){const unseen=files.has(path)?hidden.has(path):await tree.kind(path)!=="absent";if(unseen)return`git does not see changes to ${path}`}
return void 0}async function unseenByGit(plan,tree){const files=await tree.candidates();const unseen=new Set([...files.links,...files.unwatched]);for(const{reads,
context=[]}of plan.checks.flatMap(({sides})=>sides)){for(const entry of[...reads,...context]){if(entry.endsWith("/")||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.
fg)(entry)||files.has(entry))continue;if(files.links.some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.UO)(entry,link))||await tree.kind(entry)==="file")
unseen.add(entry)}}return[...unseen]}}),48688:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>findings_command});var result=__webpack_require__(65781);var terminal=__webpack_require__(87496);var edit=__webpack_require__(
95588);var collections=__webpack_require__(87434);var joined_tree=__webpack_require__(33972);var write=__webpack_require__(67599);var run=__webpack_require__(19240);
;function closeStaleFindings(root,closedBy){return(0,write.vO)(root,async()=>{const{plan,stale}=(0,run.Vj)(await(0,run.k_)({tree:(0,joined_tree.R)(root)}));const staleOf=(0,
collections.$z)(stale,({finding})=>finding);const closed=new Set;const trimmed=new Set;for(const path of stale.length>0?plan.map.files:[]){await(0,write.i1)(root,
path,current=>{let text=current;(0,edit.writtenValue)(text).findings?.forEach(({id:id2,status,detected_by=[]},index)=>{const gone=staleOf.get(id2)?.map(({member})=>member);
if(!gone||status==="closed")return;const left=detected_by.filter(key=>!gone.includes(key));const fields=left.length>0?{detected_by:left}:{status:"closed",closed_by:closedBy};
for(const[key,value]of Object.entries(fields))text=(0,edit.Eu)(text,["findings",index,key],value);(left.length>0?trimmed:closed).add(id2)});return text})}return{
closed:[...closed],trimmed:[...trimmed]}})}var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var command=__webpack_require__(3567);;const findings_command={
define:findings=>findings.description("list the known drift, or close the findings whose drift is gone").option("--all","list the closed ones too").option("--cl\
ose-stale","close the findings whose problem no longer occurs").option("--by <text>","what closed them, such as a pull request").option("--json","print JSON"),async run(call){
await(call.options.closeStale?findings_close(call):list(call));return 0}};async function findings_close({root,options:{by,json}}){if(by?.trim()==="")throw new errors.
yo("--by must say what closed the findings");const{closed,trimmed}=await closeStaleFindings(root,by?.trim()??"The problem no longer occurs.");if(json)return(0,command.
Q)({ok:true,closed,trimmed});const lines=[...closed.map(id2=>`closed ${id2}`),...trimmed.map(id2=>`removed the stale keys of ${id2}`)];(0,command.y)(lines.join(
"\n")||"No finding is stale.")}async function list({root,invocation,options}){const{plan,stale}=(0,run.Vj)(await(0,run.k_)({tree:(0,joined_tree.R)(root)}));const staleIds=new Set(
stale.map(({finding})=>finding));const findings=plan.map.findings.filter(({status})=>options.all||status!=="closed").map(finding=>({...finding,stale:staleIds.has(
finding.id),...plan.map.places[`finding:${finding.id}`]}));if(options.json)return(0,command.Q)({ok:true,findings});const closing=stale[0]?`; close the stale wit\
h: ${(0,result.ay)(invocation,stale[0].command)}`:".";(0,command.y)([...findings.flatMap(findingLines),(0,words.U9)(findings.length,"finding")+closing].map(terminal.
tJ).join("\n"))}function findingLines(finding){const{id:id2,status,stale,owner,since,due,title,detected_by,next_step,closed_by}=finding;const facts=[stale?`${status}\
, STALE`:status,owner,since&&`since ${since}`,due&&`due ${due}`];const details=[title,...detected_by,status==="closed"?`closed by: ${closed_by}`:`next: ${next_step}`];
return[`${id2} (${facts.filter(Boolean).join(", ")})`,...details.filter(Boolean).map(line=>`  ${line}`)]}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,withoutItem:()=>withoutItem,writtenValue:()=>writtenValue});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
function jsonText(value){return`${JSON.stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withoutItem(text,at){const item=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parseTree)(text,[],{allowTrailingComma:true}),[...at]);const cut=(from,start,end)=>from.slice(0,start)+from.slice(end);const commaAfter=({offset,length})=>{const scanner=(0,
jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.createScanner)(text,true);scanner.setPosition(offset+length);scanner.scan();return text[scanner.getTokenOffset()]===","?
scanner.getTokenOffset():void 0};const[own,siblings]=[commaAfter(item),item.parent.children];const rest=own===void 0?text:cut(text,own,own+1);const lead=/(\n[ \t]*| *)$/.
exec(text.slice(Math.max(0,text.lastIndexOf("\n",item.offset)),item.offset))?.[0]??"";const edited=cut(rest,item.offset-lead.length,item.offset+item.length);const before=own===
void 0&&siblings.length>1?commaAfter(siblings.at(-2)):void 0;return before===void 0?edited:cut(edited,before,before+1)}function withEntities(text,lists){const filled=Object.
entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)
for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parse)(text,[],{allowTrailingComma:true})}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){const text=await hasConfig(tree)?await tree.source(
_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateConfig(
text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){if(!await hasConfig(
tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; "discover --write" o\
r "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(path=>/\.json[c5]$/i.
test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",{path:misnamed});const paths=children.
filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(
config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,
files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),19240:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{V$:()=>hasMap,Vj:()=>verdictOf,WG:()=>errorResult,Yq:()=>loadPlan,ai:()=>EXIT_CODES,k_:()=>runCheck,zC:()=>withStatus});
var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(94334);var _check_scope_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87340);var _map_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(90108);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
28919);const EXIT_CODES={pass:0,unmapped:0,fail:1,error:2};async function runCheck(options){const{tree,invocation="crossweft",changed,facts}=options;try{tree.candidates().
catch(()=>void 0);const diff=changed&&(changed.diff??(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.EX)(tree.root,changed.rev));const[plan,resolved]=await Promise.
all([loadPlan(tree,options.refuseCode),diff]);(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__.It)(plan.map.config.repositories);const scope=changed&&
await(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.Od)(plan,tree,changed.rev,resolved);const verdict=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,
tree,{only:scope?.only,changed:scope?.changed,base:scope?.base,facts});const failed=verdict.problems.length+verdict.stale.length>0;const errors=verdict.faults.length===
0&&!failed&&comparesNothing(verdict)?[nothing(plan)]:verdict.faults;return withStatus(errors.length>0?"error":failed?"fail":"pass",{errors,verdict,scope,invocation})}catch(error){
if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo))throw error;return errorResult(error,invocation)}}function errorResult(error,invocation){
const badMap=error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.p;return withStatus("error",{errors:badMap?error.causes:[error],badMap,invocation})}function verdictOf({
verdict,errors:[first,...rest],badMap}){if(first)throw badMap?new _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.p([first,...rest]):first;return verdict}function withStatus(status,rest){
return{...rest,status,exitCode:EXIT_CODES[status]}}async function hasMap(tree){try{return await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.jx)(tree)&&!(0,_map_model_js__WEBPACK_IMPORTED_MODULE_5__.
qm)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree))}catch(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo)return true;throw error}}
async function loadPlan(tree,refuseCode){const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree));
if(plan.map.config.agent.harness){plan.checks.push((await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(810)]).then(__webpack_require__.bind(__webpack_require__,
48429))).harnessCheck(plan.map.config))}if(plan.map.config.check_rendered_docs)plan.checks.push((await __webpack_require__.e(2447).then(__webpack_require__.bind(
__webpack_require__,92447))).renderedCheck(plan));const scripted=plan.checks.find(({runsCode})=>runsCode);if(refuseCode&&scripted)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.
yo(`${scripted.ref} is the repository's own code: ${refuseCode}`);return plan}function comparesNothing({plan,results}){const skipped=results.length<plan.checks.
length;if(!skipped)return results.every(({compared})=>compared===0);return!plan.map.meta.coverage&&plan.checks.every(({role})=>role==="structure")}function nothing({
map}){const reason='the map compares nothing, so it cannot pass. Add a guard, or let "discover --write" find some';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.
yo(reason,{path:map.config.model_dir})}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,
discoveryFileBytes:MIB}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55064);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28919);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{head,renames}={}){const detection=renames?["--find-renames","-l0"]:["\
--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodules=none",...detection];const command=["diff",...options,base,...head?[
head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(
root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf("--find-renames"),"--find-renames=100%")):Promise.
reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&
await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(prefix))return path.slice(prefix.length);if(path!==void 0)
outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.V0)(raw).values();for(const header of fields){const status=STATUS[header.
split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.
test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"\
deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(({path})=>path));for(const path of untracked.filter(each=>!listed.has(each)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_4__.
CN)(each.replace(/\/$/,"")))){changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add",
"--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,n:()=>withOtherRepositories});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){
return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.
P{own;others;listed;constructor(own,others){super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.
stamp(rest))}contentId(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){
return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.
join(tree=>tree.candidates())}fetchFailure(){return this.own.fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){
return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?
question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(
({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,
path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.
$(all,gaps,links,own.unwatched.filter(isOwn))}}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
