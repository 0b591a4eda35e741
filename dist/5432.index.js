export const id=5432;export const ids=[5432];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),31863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J7:()=>otherSides,Yt:()=>touchedSeams,jN:()=>seamsOf});var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);
var _files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68279);var _rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19648);function seamsOf({map,
guards}){const byLink=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(guards,({link})=>link);return[...map.links.map(link=>({id:link.id,link,guards:byLink.
get(link.id)??[]})),...(byLink.get(void 0)??[]).map(guard=>({id:guard.ref,guards:[guard]}))]}async function touchedSeams(plan,tree,paths,{results=[],counts=()=>true}={}){
const resultOf=new Map(results.map(result=>[result.check,result]));const changedPaths=new Set(paths);const touched=[];for(const seam of seamsOf(plan)){const hitsOf=(guards,among)=>guards.
map(guard=>({guard,files:among.filter(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.iq)(guard,path)&&counts(guard,path))})).filter(({files:files2})=>files2.length>
0);const isOnAnEnd=path=>plan.blocks.endOf(seam.link,path)!==void 0;const concerning=plan.guards.filter(({concerns:concerns2})=>concerns2?.includes(seam.id));const hits=hitsOf(
seam.guards,paths);const concerns=concerning.length>0?hitsOf(concerning,paths.filter(isOnAnEnd)):[];const anchors=anchorsOf(seam.link);const anchored=paths.filter(
path=>anchors.some(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path)));const files=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(
[...[...hits,...concerns].flatMap(hit=>hit.files),...anchored]);if(files.length===0)continue;const changed=files.map(path=>locate(plan,seam,path));const facing=hit=>otherSides(
tree,hit.guard,hit.files,resultOf.get(hit.guard));const others=await Promise.all([...hits.map(facing),...concerns.map(async hit=>(await facing(hit)).filter(isOnAnEnd))]);
const unguarded=changed.filter(({path})=>!hits.some(hit=>hit.files.includes(path)));const farAnchors=anchors.filter(anchor=>unguarded.some(({end})=>end!==anchor.
end));const reread=[...others.flat(),...farAnchors.map(({path})=>path)].filter(path=>!changedPaths.has(path));touched.push({...seam,changed,touchedGuards:hits.map(
({guard})=>guard),reread:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(reread)})}return touched}async function otherSides(tree,guard,paths,result){const isOwn=side=>paths.
every(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,path));const facing=guard.sides.map(async(side,index)=>{if(isOwn(side)&&guard.sides.length>1)return[];
const found=result?.readings[index]?.facts??[];return side.reads.some(_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fg)&&found.length>0?found.map(({path})=>path):
(0,_files_js__WEBPACK_IMPORTED_MODULE_2__.R8)(tree,side)});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)((await Promise.all(facing)).flat()).filter(
path=>!paths.includes(path))}function anchorsOf(link){return[..._map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.flatMap(end=>(link?.[`${end}_anchors`]??[]).map(({
path})=>({path,end}))),...(link?.contract?.defined_in??[]).map(({path})=>({path,end:"contract"}))]}function locate({blocks},{link,guards},path){const anchored=anchorsOf(
link).find(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path))?.end;const end=(link&&blocks.endOf(link,path))??anchored;if(link&&end)return{
path,end,side:end==="contract"?void 0:link[end]};return{path,side:guards.flatMap(({sides})=>sides).find(side=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,
path))?.label}}}),14539:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{command:()=>command});var _report_impact_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(53950);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87496);var _run_impact_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(20311);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35594);
var _command_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(3567);var _root_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(99368);const command={define:impact=>impact.
description("name the other side of some files (by default, of the uncommitted changes)").argument("[paths...]","files or folders").option("--base <rev>","the f\
iles changed since the merge base with <rev>").option("--json","print JSON"),async run({root,args,options:{base,json}}){const impact=await(0,_run_impact_js__WEBPACK_IMPORTED_MODULE_2__.
I)(new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__.W(root),{paths:args.map(path=>(0,_root_js__WEBPACK_IMPORTED_MODULE_5__.hA)(root,path)),base});if(json)(0,
_command_js__WEBPACK_IMPORTED_MODULE_4__.Q)((0,_report_impact_js__WEBPACK_IMPORTED_MODULE_0__.t)(impact,impact.compared));else(0,_command_js__WEBPACK_IMPORTED_MODULE_4__.
y)((0,_report_impact_js__WEBPACK_IMPORTED_MODULE_0__.Y)(impact,(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_1__.u0)(process.stdout)));return 0}}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),53950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>impactText,t:()=>impactJson});var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87496);function impactJson(impact,compared){
const{guards}=impact;return{compared,changed:impact.paths,links:impact.seams.flatMap(seam=>seam.link?[linkJson(impact,seam,seam.link)]:[]),guards:guards.map(({entity:{
ref,link=null},files,other})=>({ref,link,files,other})),blocks:impact.blocks.map(({entity:{id:id2,status},files,links})=>({block:id2,status,files,links})),data:impact.
data.map(({entity,files})=>({data:entity,files})),findings:impact.findings.map(({entity:{id:id2,severity=null,status},files})=>({finding:id2,severity,status,files})),
route_scan:guards.filter(({entity})=>entity.owns("route:no-server-block")).flatMap(({files})=>files),joints:guards.filter(({entity})=>entity.runsCode).map(({entity})=>entity.
ref),unmapped:impact.unmapped}}function linkJson({plan},seam,link){const byEnd=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(seam.changed,({end})=>end)].
filter(([end])=>end!==void 0);return{link:link.id,from:link.from,to:link.to,both_ends_ours:_map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.every(end=>plan.blocks.
isOurs(link,end)),transport:link.transport??null,status:link.status,enforcement:link.contract?.enforcement??null,contract:link.contract?.name??null,touched:Object.
fromEntries(byEnd.map(([end,files])=>[end,files.map(({path})=>path)])),recheck:seam.reread,guards:seam.guards.map(({ref})=>ref)}}function impactText(impact,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_1__.
FH){const{seams,paths,unmapped}=impact;const line=(label,items)=>items.length>0?[`${colors.dim(label.padEnd(10))}${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__.
tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.KE)(items,12))}`]:[];const indented=lines=>lines.map(each=>`  ${each}`);const sections=seams.map(({id:id2,link,
changed,reread,touchedGuards})=>[colors.bold(id2)+(link?`  ${link.from} \u2192 ${link.to}, ${link.contract?.enforcement??"no contract"}`:""),...indented([...line(
"changed",changed.map(({path,side})=>side?`${path} (${side})`:path)),...line("re-read",reread.length>0?reread:["nothing else: every known side is among the chan\
ged files"]),...line("guards",touchedGuards.map(({ref})=>ref))])]);const blocks=impact.blocks.map(({entity})=>entity.id);const data=impact.data.map(({entity})=>entity);
const findings=impact.findings.map(({entity})=>`${entity.id} (${entity.status})`);sections.push([...line("blocks",blocks),...line("data",data),...line("findings",
findings),...line("unmapped",unmapped)]);sections.push([`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(paths.length,"file")} on ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
U9)(seams.length,"seam")}.`]);return sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\n")}}),20311:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>runImpact});var map_blocks=__webpack_require__(4446);var check_findings=__webpack_require__(28868);var rule=__webpack_require__(
19648);var check_seams=__webpack_require__(31863);;async function impactOf(plan,tree,paths){const{map}=plan;const readBy=checks=>paths.filter(path=>checks.some(
check=>(0,rule.iq)(check,path)));const anchorChecks=new Map(plan.checks.filter(({role})=>role==="anchor").map(each=>[each.ref,[each]]));const anchoring=ref=>anchorChecks.
get(ref)??[];const touching=(entities,filesOf)=>entities.map(entity=>({entity,files:filesOf(entity)})).filter(({files})=>files.length>0);const seams=await(0,check_seams.
Yt)(plan,tree,paths);const guards=touching(plan.guards,guard=>readBy([guard]));const blocks=touching(map.blocks,({id:id2})=>{const anchored=readBy(anchoring(`bl\
ock:${id2}`));return paths.filter(path=>anchored.includes(path)||plan.blocks.ownersOf(path).includes(id2))});const data=touching(map.data.map(({id:id2})=>id2),id2=>readBy(
anchoring(`data:${id2}`)));const findings=touching(map.findings,finding=>{const excused=guards.filter(({entity})=>(0,check_findings.I)(finding).some(entity.owns));
return readBy([...anchoring(`finding:${finding.id}`),...excused.map(({entity})=>entity)])});const mapped=new Set([...seams.flatMap(({changed})=>changed.map(({path})=>path)),
...[...guards,...blocks,...data,...findings].flatMap(({files})=>files)]);const linksOf=({id:id2})=>map.links.filter(link=>map_blocks.B.some(end=>plan.blocks.lineage(
id2).includes(link[end]))).map(link=>link.id);return{plan,paths,seams,guards:await Promise.all(guards.map(async each=>({...each,other:await(0,check_seams.J7)(tree,
each.entity,each.files)}))),blocks:blocks.map(each=>({...each,links:linksOf(each.entity)})),data,findings,unmapped:paths.filter(path=>!mapped.has(path))}}var check_plan=__webpack_require__(
33126);var load=__webpack_require__(96140);var collections=__webpack_require__(87434);var diff=__webpack_require__(53089);var git=__webpack_require__(55064);;async function runImpact(tree,{
paths=[],base}){const plan=(0,check_plan.X)(await(0,load.LF)(tree));const rev=base??(paths.length===0?"HEAD":void 0);const changed=rev===void 0?[]:(await(0,diff.
q)(tree.root,await(0,git.wu)(tree.root,rev))).paths;const named=await Promise.all(paths.map(async path=>await tree.kind(path)==="directory"?(await tree.files()).
under(path==="."?"":`${path}/`):[path]));return{...await impactOf(plan,tree,(0,collections.Z$)([...named.flat(),...changed])),compared:rev??"paths"}}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
function wordsOf(name){return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();
const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){
return wordsOf(name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&lineStarts.
at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-1;while(low<
high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);const last=lineOf(
end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){return spansOf(
text)(offset,offset).line}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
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
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){
this.gaps=gaps;this.links=links;this.unwatched=unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.
all.filter(path=>!isGone(path));return kept.length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?
this.all:this.all.slice(this.firstFrom(prefix),this.firstFrom(`${prefix}\uFFFF`))}match(glob){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.
expanded,glob,()=>{const matches=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const gap=this.gaps.find(({path,cause})=>cause==="sparse"?matches(path):(0,
_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Z$)(this.under(
(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function gapError({path,cause},wanted){const why=cause===
"sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule update --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`the map reads ${wanted}, but ${why}`,{path})}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;const flatMatchers=new Map;function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){
return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){
const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,
path.length-tail.length);return path=>path.length>=head.length+tail.length&&path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes(
"/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(literal,{dot:true,posix:true,noextglob:true,
nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split("/");if(/\{[^}]*\//.test(glob))return`${folder}\
/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.entries()){const part=parts[index];if(part===
"**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}function flatMatcher(pattern){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(flatMatchers,pattern,()=>{const pieces=pattern.split(/\*+/).map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.
pop();const middle=pieces.map((piece,index)=>`(?=([^]*?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}\
$`,"u");return path=>regex.test(path)})}function flatToken(token){if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(
/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=
to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(
16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);
return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.readUtf8(path));if(text.
startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS pointer, not the file; \
fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\uFFFD")&&text.includes(
"\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){
return this.contentId(path)}pathsRead(){return[...this.texts.keys()]}close(){}async readUtf8(path){return Buffer.from(await this.readBytes(path)).toString()}async refuseUnreadable(path){
const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(UNREADABLE[kind],{path});if(await this.
size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"this is a directory, not a file",outside:"this is a link that leaves the root",
special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(55064);;async function listDisk(root){
let listing=emptyListing();if((0,git.FG)(root,".git")){try{await listRepository(root,"",listing)}catch(error){if(!(error instanceof git.XS))throw error;listing=
emptyListing()}}if(listing.files.length===0)await walk(root,listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(
root,link))));const list=new file_list.$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):
list}function emptyListing(){return{files:[],gaps:[],links:[],unwatched:[]}}async function listRepository(root,prefix,listing){const folder=(0,external_node_path_.
resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v","--stage"]).then(output=>addTracked(
output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(0,-1));else if(leadsToFile((0,external_node_path_.
join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path,".git")))await listRepository(
root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){const submodules=[];let previous;for(const record of(0,
git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)continue;previous=path;if(record.startsWith("H 100"))
listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.startsWith("120000",2))listing.links.push(path);if("Ssh".includes(
tag))listing.unwatched.push(path)}}return submodules}async function walk(root,listing){const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.
t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:root,dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**\
/.git/**","**/.git"]});listing.files=entries.filter(({dirent})=>!dirent.isDirectory()).map(({path})=>path);listing.links=entries.filter(({dirent})=>dirent.isSymbolicLink()).
map(({path})=>path)}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{return true}}var tree=__webpack_require__(
15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;inside;openedAt=Date.now();stamped=new Set;listed;constructor(root){
if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);super(external_node_fs_.realpathSync.
native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){const{kind}=this.entry(path);
if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.size??0}async stamp(path){
const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.stamped.add(path);return`${stats.
ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}pathsRead(){return(0,collections.Am)([...super.pathsRead(),...this.stamped])}async children(folder){const kind=await this.
kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves the root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,
external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,folder),{withFileTypes:true});return(0,collections.Z$)(entries.filter(entry=>!entry.isDirectory()).
map(({name})=>external_node_path_.posix.join(folder,name)))}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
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
