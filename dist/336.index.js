export const id=336;export const ids=[336,4218];export const modules={18175:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{L:()=>readPackage,X:()=>readConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);function readPackage(text,folder){const json=objectOf(
(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(text));const inFolder=value=>stringsIn(value).map(target=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(
folder,target));const aliasesOf=table=>Object.entries(objectOf(table)).map(([key,value])=>[key,inFolder(value)]);const subpaths=aliasesOf(json.exports).filter(([
key])=>key.startsWith("."));const entries=[subpaths.length===0&&json.exports,json.source,json.module,json.main,json.types];const lists=[json.dependencies,json.devDependencies,
json.peerDependencies];return{name:typeof json.name==="string"?json.name:void 0,folder,exports:[...subpaths,[".",inFolder(entries)]],imports:aliasesOf(json.imports),
dependencies:new Set(lists.flatMap(list=>Object.keys(objectOf(list))))}}async function readConfig(path,builds,packages){const home=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path);const jsonAt=async file=>objectOf((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse)(await builds.text(file)??"{}"));const placed=(folder,written)=>written.
startsWith("${configDir}")?node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(home,written.replace("${configDir}",".")):node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
join(folder,written);const inherited=async(file,trail)=>{const[json,folder]=[await jsonAt(file),node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)];const options={};
for(const written of stringsIn(json.extends)){const base=extended(written,folder,packages);if(base&&!trail.includes(base))Object.assign(options,await inherited(
base,[...trail,base]))}const{paths,baseUrl}=objectOf(json.compilerOptions);if(paths)options.paths={patterns:objectOf(paths),folder};if(typeof baseUrl==="string")
options.baseUrl=placed(folder,baseUrl);return options};const referred=stringsIn((await jsonAt(path)).references).map(each=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(home,each));const beside=referred.filter(file=>file.endsWith(".json")&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(file)===home);const all=await Promise.
all([path,...beside].map(file=>inherited(file,[file])));return all.map(({paths,baseUrl})=>({baseUrl,aliases:Object.entries(paths?.patterns??{}).map(([pattern,targets])=>[
pattern,stringsIn(targets).map(target=>placed(baseUrl??paths.folder,target))])}))}function extended(written,folder,packages){const withSuffix=path=>path.endsWith(
".json")?path:`${path}.json`;if(written.startsWith("."))return withSuffix(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,written));const holder=packages.
find(({name})=>name&&(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.UO)(written,name));return holder&&withSuffix(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(
holder.folder,written.slice(holder.name.length)||"tsconfig"))}function objectOf(value){return typeof value==="object"&&value!==null?value:{}}function stringsIn(value){
return typeof value==="string"?[value]:Object.values(objectOf(value)).flatMap(stringsIn)}}),20336:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{modules:()=>modules2});var node_module__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
98995);var node_module__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_module__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _project_build_files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(98629);var _project_modules_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
34218);var _build_files_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(18175);const EXTENSION=/(\.d)?\.([cm]?[jt]sx?|vue|svelte)$/;const OUTPUT_FOLDER=/(?<=^|\/)(dist|build|lib|out)(\/(esm?|cjs|types(?=\/)|src))?(?=\/|$)/;
const modules2={moduleOf:_project_modules_js__WEBPACK_IMPORTED_MODULE_3__.wj,async open(index,builds){const packages=await builds.named("package.json",_build_files_js__WEBPACK_IMPORTED_MODULE_4__.
L);const byName=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(packages.values(),({name})=>name);const configsNamed=name=>builds.named(name,(_,folder)=>(0,
_build_files_js__WEBPACK_IMPORTED_MODULE_4__.X)(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,name),builds,[...packages.values()]));const configs=new Map(
[...await configsNamed("jsconfig.json"),...await configsNamed("tsconfig.json")]);return(from,importer)=>{if((0,_project_modules_js__WEBPACK_IMPORTED_MODULE_3__.
n3)(from))return firstOf(index,[node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(importer),from)]);const above=(0,
_project_build_files_js__WEBPACK_IMPORTED_MODULE_2__.zl)(packages,importer);const configured=byConfig(from,(0,_project_build_files_js__WEBPACK_IMPORTED_MODULE_2__.
zl)(configs,importer)[0]??[],above[0],index);if(configured)return configured;const name=/^(@[^/]+\/)?[^/]*/.exec(from)[0];const[first,...others]=(byName.get(name)??
[]).map(each=>inPackage(each,`.${from.slice(name.length)}`,index));if(first)return(0,_project_modules_js__WEBPACK_IMPORTED_MODULE_3__.qw)([first,...others],importer);
if((0,node_module__WEBPACK_IMPORTED_MODULE_0__.isBuiltin)(from)||above.some(({dependencies})=>dependencies.has(name)))return _project_modules_js__WEBPACK_IMPORTED_MODULE_3__.
SJ;return byAlias(from,importer,above[0]?.folder,index)}}};function byConfig(from,configs,own,index){const aliases=[...configs.flatMap(each=>each.aliases),...own?.
imports??[]];const mapped=targetsOf(from,aliases);const fromBase=configs.flatMap(({baseUrl})=>baseUrl===void 0?[]:node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(
baseUrl,from));if(mapped.length+fromBase.length===0)return void 0;const found=firstOf(index,[...mapped,...fromBase,...mapped.map(sourceOf)]);const isOurs=targetsOf(
from,aliases.filter(([pattern])=>pattern!=="*")).some(path=>!path.includes("node_modules/"));return found.kind==="one"||isOurs?found:void 0}function inPackage({
folder,exports},subpath,index){const stated=targetsOf(subpath,exports);const inSources=path=>node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,sourceOf(node_path__WEBPACK_IMPORTED_MODULE_1__.
posix.relative(folder,path)));const usual=[node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder,"src",subpath),node_path__WEBPACK_IMPORTED_MODULE_1__.posix.
join(folder,subpath)];const found=firstOf(index,[...stated,...[...stated,usual[1]].map(inSources),...usual]);return found.kind==="one"?found:{...found,location:folder}}
function byAlias(from,importer,home,index){const[first="",...rest]=from.replace(EXTENSION,"").split("/");const word=first.replace(/^[@~#$]+/,"");const isAlias=word!==
first;if(!isAlias&&rest.length===0)return{..._project_modules_js__WEBPACK_IMPORTED_MODULE_3__.SJ,isGuess:true};for(const parts of[word?[word,...rest]:[],isAlias?
rest:[]].filter(({length})=>length>0)){const guesses=[parts,[...parts,"index"]].map(each=>index.guess(each,importer,{home}));const[found,...others]=guesses.filter(
({kind})=>kind!=="external");if(found)return others.length>0?likelier(found,others[0],importer):found}return{kind:word?"external":"missing",paths:[],isGuess:true}}
function likelier(file,folder,importer){const[a,b]=[file.paths[0],node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(folder.paths[0])];const lead=(0,_project_modules_js__WEBPACK_IMPORTED_MODULE_3__.
O_)(a,importer)-(0,_project_modules_js__WEBPACK_IMPORTED_MODULE_3__.O_)(b,importer)||b.split("/").length-a.split("/").length;return lead>=0?file:folder}function firstOf(index,paths){
const names=paths.map(path=>node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(path.replace(EXTENSION,""),"."));const[first,...rest]=names.flatMap(name=>[name,node_path__WEBPACK_IMPORTED_MODULE_1__.
posix.join(name,"index")]);const found=index.at(first,...rest);return{...found,location:found.location.replace(/(^|\/)index$/,"")||"."}}function targetsOf(from,aliases){
const matches=aliases.flatMap(([pattern,targets])=>{const[before="",after]=pattern.split("*");if(after===void 0)return pattern===from?[{score:Infinity,targets}]:
[];if(!from.startsWith(before)||!from.slice(before.length).endsWith(after))return[];const rest=from.slice(before.length,from.length-after.length);return[{score:before.
length+1,targets:targets.map(target=>target.replace("*",()=>rest))}]});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(matches,({score})=>score).
flatMap(({targets})=>targets)}function sourceOf(path){return path.replace(OUTPUT_FOLDER,"src")}}),98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){this.tree=tree;for(const path of sources){
for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder))this.folders.add(folder)}}async named(name,read){const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,name));if(text!==void 0)found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.
yy)(this.tree,path))return void 0;return await this.tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.
endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
oO)(path))!==void 0}function buildsAbove(builds,path){const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder);if(builds.has(folder))found.push(builds.get(folder))}return found}}),34218:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{KV:()=>Modules,O_:()=>closeness,SJ:()=>EXTERNAL,buildFilesOf:()=>buildFilesOf,n3:()=>isRelative,qw:()=>nearestOf,wj:()=>withoutExtension});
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
