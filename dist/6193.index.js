export const id=6193;export const ids=[6193,4218];export const modules={56193:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{modules:()=>modules2});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _project_build_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98629);var _project_modules_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
34218);const CRATE_ROOT=/(^|\/)(lib|main)\.rs$/;const modules2={moduleOf,async open(index,builds){const crates=await builds.named("Cargo.toml",readCargo);return(from,importer)=>{
const parts=from.split(".");const[first,...rest]=parts;const below=(root,path)=>{const found=index.at(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(root,...path.
map(part=>part==="super"?"..":part)));return found.kind==="one"?found:{...found,location:root}};if(first==="crate"){const root=crateRootOf(importer,index)??(0,_project_build_files_js__WEBPACK_IMPORTED_MODULE_1__.
zl)(crates,importer)[0]?.root;if(root!==void 0)return below(root,rest);const guessed=index.guess(rest,importer);return guessed.kind==="external"?OURS:guessed}const own=below(
moduleOf(importer),first==="self"?rest:parts);if(own.kind==="one")return own;if(first==="self"||first==="super")return OURS;const[named,...others]=[...crates.values()].
filter(({name})=>name===first).map(({root})=>below(root,rest));return named?(0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__.qw)([named,...others],importer):
index.guess(parts,importer)}}};const OURS={kind:"missing",paths:[]};function moduleOf(path){return CRATE_ROOT.test(path)||node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)==="mod.rs"?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path):(0,_project_modules_js__WEBPACK_IMPORTED_MODULE_2__.wj)(path)}function crateRootOf(importer,index){
for(let folder=importer;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
folder)==="src"||index.filesOf(folder).some(path=>CRATE_ROOT.test(path)))return folder}return void 0}async function readCargo(text,folder){const{getStaticTOMLValue,
parseTOML,ParseError}=await __webpack_require__.e(9605).then(__webpack_require__.bind(__webpack_require__,9605));try{const manifest=getStaticTOMLValue(parseTOML(
text));const{name=manifest.package?.name,path="src/lib.rs"}=manifest.lib??{};return{name:typeof name==="string"?name.replaceAll("-","_"):void 0,root:node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(String(path)))}}catch(error){if(error instanceof ParseError)return{root:node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,"src")};throw error}}}),98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){this.tree=tree;for(const path of sources){for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))this.folders.add(folder)}}async named(name,read){
const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,name));if(text!==void 0)
found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.yy)(this.tree,path))return void 0;return await this.
tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.oO)(path))!==void 0}function buildsAbove(builds,path){
const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);if(builds.has(folder))found.push(builds.get(
folder))}return found}}),34218:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{KV:()=>Modules,O_:()=>closeness,
SJ:()=>EXTERNAL,buildFilesOf:()=>buildFilesOf,n3:()=>isRelative,qw:()=>nearestOf,wj:()=>withoutExtension});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(2914);
var _build_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(98629);var _reads_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37246);const EXTERNAL={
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
uG)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path)}}),37246:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Mr:()=>pathsIn,ol:()=>digestOf,q_:()=>RecordingTree,ss:()=>emptyIfUnreadable,ut:()=>answerOf,vk:()=>Recorder,yy:()=>isListed});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class Recorder{files=new Set;answers=new Map;included=new Set;include(other){
if(this.included.has(other))return;this.included.add(other);for(const path of other.files)this.files.add(path);for(const[question,answer]of other.answers)this.answers.
set(question,answer)}}class RecordingTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;recorder;constructor(below,recorder){super(below.root);this.
below=below;this.recorder=recorder}async kind(path){await this.note(["kind",path]);return this.below.kind(path)}async children(folder){await this.note(["childre\
n",folder]);return this.below.children(folder)}size(path){return this.reading(path).size(path)}read(path){return this.reading(path).read(path)}contentId(path){return this.
reading(path).contentId(path)}stamp(path){return this.reading(path).stamp(path)}fetchFailure(){return this.below.fetchFailure()}async note(question){const answer=await answerOf(
this.below,question);const key=JSON.stringify(question);this.recorder.answers.set(key,[key,answer]);return answer}async listFiles(){await this.note(["listing"]);
return this.below.files()}readBytes(path){return this.reading(path).bytes(path)}reading(path){this.recorder.files.add(path);return this.below}}async function answerOf(tree,question){
if(tree instanceof RecordingTree)return tree.note(question);switch(question[0]){case"kind":return tree.kind(question[1]);case"listed":return String((await tree.
candidates()).has(question[1]));case"children":return digestOf(await tree.children(question[1]));case"listing":return digestOf((await tree.files()).all)}}async function isListed(tree,path){
return await answerOf(tree,["listed",path])==="true"}function pathsIn({files,answers}){const asked=answers.flatMap(([question])=>JSON.parse(question)[1]??[]);return new Set(
[...files.map(({path})=>path),...asked])}function digestOf(answer){const json=JSON.stringify(answer);return json.length>200?(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(json):json}function emptyIfUnreadable(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo)return"";throw error}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){
return withLf(text.startsWith("\uFEFF")?text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\
\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){
let end=text.length;while(end>0&&isWhitespace.test(text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.
test(text[start]))start++;return stripEnd(text.slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest,s:()=>sha256});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);function sha256(data){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha256",data)}function digest(rows){const written=row=>`[${row.map(field=>JSON.
stringify(field)).join(", ")}]`;const distinct=(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(rows.map(row=>row.map(_decode_js__WEBPACK_IMPORTED_MODULE_1__.
$A)),written);return sha256(`[${distinct.sort(byFields).map(written).join(", ")}]`).slice(0,8)}function byFields(a,b){const index=a.findIndex((field,at)=>field!==
b[at]);return index<0?a.length-b.length:(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.HH)(a[index],b[index]??"")}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,
mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;
function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){
if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;
return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.
exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,path.length-tail.length);return path=>path.length>=head.length+tail.length&&
path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes("/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(
literal,{dot:true,posix:true,noextglob:true,nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split(
"/");if(/\{[^}]*\//.test(glob))return`${folder}/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.
entries()){const part=parts[index];if(part==="**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}const flatMatcher=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(pattern=>{const[,before,plain,after]=/^(\*?)([^*?[]*)(\*?)$/.exec(pattern)??[];if(plain!==void 0){if(before)
return after?path=>path.includes(plain):path=>path.endsWith(plain);return after?path=>path.startsWith(plain):path=>path===plain}const pieces=pattern.split(/\*+/).
map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.pop();const middle=pieces.map((piece,index)=>`(?=([^]*\
?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}$`,"u");return path=>regex.test(path)});function flatToken(token){
if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,
(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}\
]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(
pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){
return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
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
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}})};
