export const id=7417;export const ids=[7417];export const modules={96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),70950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{c:()=>applyEdits});var _tree_write_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(67599);function applyEdits(root,edits,dryRun=false){
return(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_0__.vO)(root,async()=>{const changes=[];for(const{path,edit}of edits){await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_0__.
i1)(root,path,current=>{const same=edit(current)===current;changes.push({path,status:same?"unchanged":current===void 0?"created":"updated"});return void 0})}for(const{
path,edit}of dryRun?[]:edits)await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_0__.i1)(root,path,edit);return changes})}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&lineStarts.
at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-1;while(low<
high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);const last=lineOf(
end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){return spansOf(
text)(offset,offset).line}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>FileList});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=
unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.
length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),
this.firstFrom(`${prefix}\uFFFF`))}match(glob){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.expanded,glob,()=>{const matches=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
fU)(glob);const gap=this.gaps.find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(
gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){
const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)
throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=
middle}return low}}function gapError({path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was n\
ot fetched; fetch it (git submodule update --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, \
but ${why}`,{path})}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cv:()=>reachesInto,
EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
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
