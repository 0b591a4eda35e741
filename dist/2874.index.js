export const id=2874;export const ids=[2874];export const modules={19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),27977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$K:()=>otherSideOf,Jh:()=>sideOf,
O6:()=>sidesIn,Ob:()=>spreadParty,UX:()=>idsOf,al:()=>seamOf,bD:()=>messageOf,c3:()=>listOf,fq:()=>CONFIDENT});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);const CONFIDENT=.8;
function listOf(guard){return"points"in guard?"joins":"server"in guard?"calls":"space"in guard?"names":"sets"}function idsOf({id:id2,aliases=[]}){return[id2,...aliases]}
function sideOf({path,symbol,line}){return{path,symbol,line}}function spreadParty(component,symbol,members){const[busiest]=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(members,({path:path2})=>path2).values()].sort((a,b)=>b.length-a.length);const{path="",line=1}=busiest?.[0]??{};return{path,symbol,line,component,members}}function sidesIn(problems,{
parties}){return problems.flatMap(({sides})=>sides.map(({path,line=1},index)=>({path,symbol:(index===0?parties[0]:parties.at(-1)).symbol,line})))}function otherSideOf({
holder,twin},{parties:[owner,consumer]}){return twin??(holder==="owner"?consumer:owner)??owner}function messageOf(difference,candidate){const{name,holder,twin,problems}=difference;
if(problems)return problems[0].message;const has=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)} is in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)}`;const{component}=candidate.parties[holder==="owner"?candidate.parties.length-1:0];if(candidate.kind==="value")return`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)}.`;if(candidate.kind==="ifchange")return`${has}, and cannot be followed.`;if(candidate.
kind==="calls"){const nearest=twin?` The nearest is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(twin.name,80)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(twin)}.`:"";return`${has}, but ${component.id} does not have it.${nearest}`}const instead=twin?`, which has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(twin.name,80)}`:"";return`${has} but not in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(otherSideOf(difference,candidate))}${instead}.`}function seamOf(candidate){
const{id:id2,kind,confidence,why,parties,differences,guard}=candidate;const isSpread=kind==="calls"||kind==="env";const others=parties.flatMap(({path,symbol,members,
spelledIn=[]})=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)([...isSpread?members:[],...spelledIn],each=>each.path).filter(each=>each.path!==path).map(
each=>sideOf({...each,symbol})));const named=differences.flatMap(({problems=[]})=>sidesIn(problems,candidate));const blamed=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(named,({path})=>path).filter(({path})=>!parties.some(each=>each.path===path));const sides=[...parties.map(sideOf),...others,...blamed];return{id:id2,kind,confidence:Math.
round(confidence*100)/100,why,sides,differences:differences.map(difference=>{const{name,path,line,suspect,twin,problems}=difference;const message=suspect||problems?
messageOf(difference,candidate):void 0;const more={...twin&&{nearest:twin.name},...message&&{message}};return{member:name,only_in:path,line,suspect,...more}}),guard:guard??
null,list:guard?listOf(guard):null}}}),25065:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{NX:()=>unwatchedText,
ZN:()=>comparedIn,hH:()=>unreadChanges,hl:()=>watchLines});var _check_rule_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(19648);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87496);const NOUNS={
calls:["call"],payload:["call's payloads","calls' payloads"],fields:["field"],members:["enum member"],value:["shared value"],env:["env variable"],names:["name"],
twins:["item of a list that is kept twice","items of lists that are kept twice"],ifchange:["marked block"]};const MOST_UNWATCHED=5;function watchLines({watched=[],
unwatched=[]}){const[compared,missed]=[comparedIn(watched),unwatched.map(unwatchedText)];return[...compared.length>0?[`Compared: ${compared.join(", ")}.`]:[],...missed.
length>0?[(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__.tJ)(`Not watched: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.KE)(missed,MOST_UNWATCHED)}.`)]:[]]}function comparedIn(watched){
return Object.keys(NOUNS).flatMap(kind=>{const total=watched.reduce((sum,{counts})=>sum+(counts[kind]??0),0);return total>0?(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
U9)(total,...NOUNS[kind]):[]})}function unwatchedText({what,count:n,why}){return`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.U9)(n,singular(what),what)} (${why}\
)`}function singular(plural){return plural.replace(/(ie)?s( of .*)?$/,(_,ie,rest="")=>(ie?"y":"")+rest).replace("s and "," or ")}function unreadChanges({unread={},
verdict}){const isUnguarded=path=>!verdict?.plan.guards.some(guard=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_0__.iq)(guard,path));const names=Object.keys(unread).
filter(name=>unread[name].some(isUnguarded));return{files:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)(Object.values(unread).flat()).filter(isUnguarded).
length,names}}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*
1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),
68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=
unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.
length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),
this.firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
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
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}})};
