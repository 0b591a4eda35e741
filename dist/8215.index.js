export const id=8215;export const ids=[8215,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
modified")}}),4033:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{command:()=>command});var _report_result_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(65781);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87496);var _run_render_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31173);var _run_rendered_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(92447);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
71670);var _command_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3567);const command={define:render=>render.description("write the map as Markdown with M\
ermaid diagrams").option("--check","write nothing, and exit 1 when a page is stale").option("--json","print one JSON document"),async run({root,invocation,options:{
check,json}}){const pages=await(check?(0,_run_render_js__WEBPACK_IMPORTED_MODULE_1__.E)(root):(0,_run_render_js__WEBPACK_IMPORTED_MODULE_1__.C)(root));const paths=(...states)=>pages.
filter(({state})=>states.includes(state)).map(({path})=>path);const stale=check?paths("missing","outdated","obsolete","foreign"):[];const[written,removed]=check?
[[],[]]:[paths("missing","outdated"),paths("obsolete")];const wanted=paths("current","missing","outdated","foreign");if(json)(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.
Q)({ok:stale.length===0,pages:wanted,written,removed,stale});else if(stale.length>0){for(const{path,state}of pages)if(state!=="current")(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.
y)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(`${path} ${_run_rendered_js__WEBPACK_IMPORTED_MODULE_2__.STALE_BECAUSE[state]}.`));(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.
y)(`Run: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)((0,_report_result_js__WEBPACK_IMPORTED_MODULE_4__.ay)(invocation,["render"]))}`)}else{for(const path of written)
(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.y)(`wrote ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(path)}`);for(const path of removed)(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.
y)(`removed ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(path)}`);(0,_command_js__WEBPACK_IMPORTED_MODULE_3__.y)(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
U9)(wanted.length,"page is","pages are")} up to date; start at ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(wanted[0])}.`)}return stale.length>0?1:
0}}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,
f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),31173:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>writePages,E:()=>pagesOf});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _check_plan_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(94334);var _map_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96140);var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90108);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(35594);
var _tree_write_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(67599);var _rendered_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(92447);async function pagesOf(root){
const tree=new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__.W(root);return(0,_rendered_js__WEBPACK_IMPORTED_MODULE_7__.comparePages)((0,_check_plan_js__WEBPACK_IMPORTED_MODULE_2__.
X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.LF)(tree)),tree)}function writePages(root){return(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_6__.vO)(root,async()=>{
const pages=await pagesOf(root);const foreign=pages.find(({state})=>state==="foreign");if(foreign)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.yo(`thi\
s file ${_rendered_js__WEBPACK_IMPORTED_MODULE_7__.STALE_BECAUSE.foreign}`,{path:foreign.path});for(const{path,state,text}of pages){if(state==="obsolete")(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,path));else if(state!=="current")await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_6__.i1)(root,path,
()=>text)}return pages})}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});
const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,
discoveryFileBytes:MIB}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>FileList});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){
this.gaps=gaps;this.links=links;this.unwatched=unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.
all.filter(path=>!isGone(path));return kept.length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?
this.all:this.all.slice(this.firstFrom(prefix),this.firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,
exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(this.expanded,gaps.length<this.gaps.length?[glob,...exclude].join("\0"):glob,()=>{const fits=(0,
_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const matches=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(glob)?path=>fits(path)&&(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
MU)(path):fits;const gap=gaps.find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(
gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){
const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)
throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=
middle}return low}}function isWhollyExcluded({path,cause},exclude){const open=exclude.filter(pattern=>pattern.endsWith("*"));return cause==="submodule"&&(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
RF)(`${path}/`,open)}function gapError({path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was\
 not fetched; fetch it (git submodule update --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}\
, but ${why}`,{path})}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){this.root=root}files(){return this.listing??=this.listFiles()}candidates(){
return this.files()}async children(folder){return[...(await this.files()).match(folder==="."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){
await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.texts,path,async()=>{
this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.readUtf8(path));if(text.startsWith(
"version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS pointer, not the file; fetch it (g\
it lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\uFFFD")&&text.includes("\0")){
throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){
return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.from(await this.readBytes(path)).toString()}async refuseUnreadable(path){
const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(UNREADABLE[kind],{path});if(await this.
size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"this is a directory, not a file",outside:"this is a link that leaves the root",
special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(55064);;async function listDisk(root){
const listing={files:[],gaps:[],links:[],unwatched:[]};if((0,git.FG)(root,".git"))await listRepository(root,"",listing);if(listing.files.length===0)await walk(root,
"",listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(root,link))));const list=new file_list.$(listing.files,listing.
gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):list}async function listRepository(root,prefix,listing){try{
await askGit(root,prefix,listing)}catch(error){if(!(error instanceof git.qf))throw error;await walk(root,prefix,listing)}}async function askGit(root,prefix,listing){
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
