export const id=7217;export const ids=[7217,4218];export const modules={58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),16404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>FileSet});var collections=__webpack_require__(87434);var external_node_path_=__webpack_require__(76760);var globs=__webpack_require__(
16851);var languages=__webpack_require__(2914);var modules2=__webpack_require__(34218);var reads=__webpack_require__(37246);;class Answers{store;paths;results=new Map;folder;known=new Map;imports=new Map;searched=new Map;declaring=new Map;loading=new Map;modules;folders;constructor(store,paths){
this.store=store;this.paths=paths;this.modules=new modules2.KV(store,paths);let folder=external_node_path_.posix.dirname(paths[0]??".");for(const path of paths)
while(!(0,globs.UO)(path,folder))folder=external_node_path_.posix.dirname(folder);this.folder=folder}static parse=(0,collections.Mw)(key=>{if(!/^\["(paths|search|module|declaring)"/.
test(key))return void 0;const question=JSON.parse(key);if(question[0]!=="search"||!question[1].pattern)return question;return["search",{...question[1],pattern:new RegExp(
...question[1].pattern)}]});prepare(question,key){switch(question[0]){case"paths":return void 0;case"search":return this.load(scopeOf(question[1]),()=>this.identify(
question[1]))?.then(()=>this.prepare(question,key))??this.readTexts(question,key);case"module":return this.load(`modules ${(0,languages.Ap)(question[2])??(0,languages.
uG)(question[2])}`,()=>this.modules.open(question[2]));case"declaring":if(!question[2])return this.load("declarations",()=>this.readDeclarations());return this.
load(key??=keyOf(question),()=>this.findDeclaring(question[1],question[2],key))}}answer(question,key){const find=(json=keyOf(question))=>(0,collections.kY)(this.
known,json,()=>this.find(question,json));if(question[0]!=="module")return find(key);const imports=(0,collections.kY)(this.imports,question[2],()=>new Map);return(0,
collections.kY)(imports,question[1],()=>find(key))}find(question,key){const answer=value=>({value,asked:[key,(0,reads.ol)(value)]});switch(question[0]){case"pat\
hs":return answer(this.within({folder:question[1]}));case"search":return this.search(question[1],key,this.earlier(key));case"module":return answer(this.modules.
resolve(question[1],question[2]));case"declaring":return answer(this.declaring.get(question[1])??[])}}within({family,folder}){const paths=folder===void 0?this.paths:
(this.folders??=(0,collections.$z)(this.paths,external_node_path_.posix.dirname)).get(folder);if(!family||!paths)return paths??[];return paths.filter(path=>((0,
languages.Ap)(path)??(0,languages.uG)(path))===family)}load(what,start){return(0,collections.kY)(this.loading,what,()=>start().then(()=>this.loading.set(what,void 0)))}async identify(search){
const paths=this.within(search);this.searched.set(scopeOf(search),await this.store.searchedAmong(paths))}readTexts(question,json){const files=this.searched.get(
scopeOf(question[1]));const key=files.isRead?void 0:json??keyOf(question);if(key===void 0||this.known.has(key))return void 0;const earlier=this.earlier(key);const search=()=>void(0,
collections.kY)(this.known,key,()=>this.search(question[1],key,earlier));return files.read(paths=>this.store.textsOf(paths),earlier)?.then(search)??search()}earlier(key){
return this.store.memo.table.foundIn(this.folder).get(key)}search(search,key,earlier){const files=this.searched.get(scopeOf(search));const found=files.find(search,
earlier);this.store.memo.table.noteFound(this.folder,key,found,files.lookedAt(earlier));return{value:files.pathsOf(found.rows),asked:[key,found.digest]}}async findDeclaring(word,among,key){
const search=["search",{...among,words:[word]}];await this.prepare(search);const paths=this.answer(search).value.filter(languages.cL);const words=await wordsDeclared(
this.store,paths).catch(reads.ss);const value=words?paths.filter((_,index)=>words[index].includes(word)):paths;this.known.set(key,{value,asked:[key,(0,reads.ol)(
value)]})}async readDeclarations(){const paths=this.paths.filter(languages.cL);for(const[index,words]of(await wordsDeclared(this.store,paths)).entries()){for(const word of words)
(0,collections.kY)(this.declaring,word,()=>[]).push(paths[index])}}}function wordsDeclared(store,paths){return store.ofEach(paths,"words declared",async path=>{
const{declarations}=await store.get("declarations",path);const names=declarations.flatMap(each=>[each,...each.type?.kind==="enum"?each.type.members:[]]);return(0,
collections.Am)(names.flatMap(({name})=>name.split(".")))})}function scopeOf({family,folder}){return folder===void 0?family??"":`texts ${family} ${folder}`}function keyOf(question){
if(question[0]!=="search"||!question[1].pattern)return JSON.stringify(question);const{family,folder,words,pattern}=question[1];return JSON.stringify(["search",{
family,folder,words,pattern:[pattern.source,pattern.flags]}])};class FileSet{store;answers;recorders;constructor(store,answers,recorders){this.store=store;this.
answers=answers;this.recorders=recorders}static of(store,paths){return new FileSet(store,new Answers(store,paths),[])}get paths(){return this.answer(["paths"])}async ask(question){
await this.prepare(question);return this.answer(question)}prepare(question){return this.answers.prepare(question)}answer(question){const{asked,value}=this.answers.
answer(question);for(const{answers}of this.recorders)answers.set(asked[0],asked);return value}noteRead(path){for(const{files}of this.recorders)files.add(path)}async derived(name,compute){
return(await this.derivedEach(name,[""],compute))[0]}derivedEach(name,items,compute,inputOf){const digests=new Map;const answerTo=key=>{const question=Answers.parse(
key);if(!question)return this.store.answer(key);const digest=()=>{const{asked}=this.answers.answer(question,key);for(const{answers}of this.recorders)answers.set(
key,asked);digests.set(key,asked[1]);return asked[1]};return this.answers.prepare(question,key)?.then(digest)??digest()};return this.store.derivedEach(`${name}\0${this.
answers.folder}`,items,(store,item,recorder)=>compute(new FileSet(store,this.answers,[...this.recorders,recorder]),item),{answering:key=>(0,collections.kY)(digests,
key,()=>answerTo(key)),inputOf})}once(key,compute){const{value,recorder}=(0,collections.kY)(this.answers.results,key,()=>{const own=new reads.vk;return{value:compute(
new FileSet(this.store,this.answers,[own])),recorder:own}});for(const each of this.recorders)each.include(recorder);return value}}}),34218:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
uG)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path)}}),39649:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{m:()=>isSchemaFile,select:()=>select});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
69364);var _selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(20309);var _selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
13482);var _selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9328);var _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
96888);var _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(79010);async function select(request,store){const{selector,context,ignoreBases}=request;
if(selector.kind==="pointer"){return(await __webpack_require__.e(1291).then(__webpack_require__.bind(__webpack_require__,91291))).selectPointer({...request,selector},
store)}if((selector.kind==="fields"||selector.kind==="members")&&request.paths.every(isSchemaFile)){return(await __webpack_require__.e(1594).then(__webpack_require__.
bind(__webpack_require__,81594))).selectSchema(request,store)}const paths=request.paths.filter(path=>(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));
const tag=selector.kind==="fields"?selector.tag:void 0;const query={resolution:new _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.jg(new _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__.
j(store,[...paths,...context]),ignoreBases,tag),paths};if(selector.kind==="env")return envOfFiles(request.paths,query,store);const unread=request.paths.filter(path=>!(0,
_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));if(unread.length>0)return{found:[],misses:[unsupported(selector.kind,unread[0],paths.length>0)]};const selection=await(0,
_selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>{if(selector.kind==="const")return(0,_selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__.K)(query,
selector.name);if(selector.kind==="fields")return(0,_selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.M)(query,selector.name);return(0,_selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__.
A)(query,selector.names,selector.take)});if(selection instanceof _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.UG)return{found:[],misses:[selection.miss]};return{
...selection,used:[...query.resolution.used]}}function isSchemaFile(path){return(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="json"||(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.
H)(path)==="yaml"}async function envOfFiles(paths,query,store){const parts=[await(0,_selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__.A)(query)];for(const path of paths){
if((0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path))parts.push(await(await __webpack_require__.e(8173).then(__webpack_require__.bind(__webpack_require__,
68173))).declaredEnv(path,store));else if(!(await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.rI)(path))?.env)return{found:[],misses:[unsupported("env",path,
paths.length>1)]}}return{found:parts.flatMap(({found})=>found),misses:parts.flatMap(({misses})=>misses)}}function unsupported(selector,path,amongOthers){const reads=`\
it reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.G2,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
G2.length)}`;const instead=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)?'use "pointer" or "regex"':'use "regex"';const advice=amongOthers?`${instead}\
, or leave the file out of "paths"`:instead;return{message:`"${selector}" does not support the language of this file (${reads}); ${advice}`,path}}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,
_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.
find(child=>types.includes(child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.
parent;each;each=each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){
const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.
slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(
/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){
if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,
...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){
if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.
nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=
errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){
if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===
0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.
text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;
function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf(
"\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(
lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).
join(".")}})};
