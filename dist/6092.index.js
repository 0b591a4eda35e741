export const id=6092;export const ids=[6092,4218,1291];export const modules={1583:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{cT:()=>missed,p3:()=>DataFile,yX:()=>combined});var _text_positions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60371);class DataFile{path;facts;spanAt;constructor(path,facts,spanAt){
this.path=path;this.facts=facts;this.spanAt=spanAt}static async open(path,store){const[facts,text]=await Promise.all([store.get("data",path),store.tree.source(path)]);
return new DataFile(path,facts,(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_0__.Ly)(text))}span({start,end}){return this.spanAt(start,end)}value(scalar){const{
value,start,end,quote}=scalar;const found={value,path:this.path,span:this.span(scalar)};if(quote===void 0)return found;return{...found,literal:{start:start+quote.
length,end:end-quote.length,quote}}}key(entry){return{value:entry.key,path:this.path,span:this.span(entry)}}miss(message,at){return{message,path:this.path,...at&&
{line:this.span(at).line}}}}function missed(miss){return{found:[],misses:[miss]}}function combined(selections){const declared=selections.find(selection=>selection.
declared)?.declared;return{found:selections.flatMap(({found})=>found),misses:selections.flatMap(({misses})=>misses),...declared&&{declared}}}}),86541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AR:()=>DataSyntaxError,C_:()=>scalarAt,GG:()=>childOf,Mc:()=>entriesOf,S3:()=>itemsOf,b6:()=>textOf,kP:()=>checkDepth});
var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31455);class DataSyntaxError extends Error{offset;constructor(message,offset){
super(message);this.offset=offset}}function checkDepth(depth,path){if(depth>_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`nested deeper than the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting} levels`,{path})}function scalarAt(text,start,end,value){const written=text.
slice(start,end);const quote=["",'"',"'"].find(each=>written===each+value+each);const rewritable=quote!==void 0&&written!==""&&!written.includes("\n");return{kind:"\
scalar",start,end,value,...rewritable&&{quote}}}function entriesOf(node){return node===void 0||node.kind==="scalar"?[]:node.entries??[]}function itemsOf(node){return node?.
kind==="list"?node.items:[]}function childOf(node,key){return entriesOf(node).findLast(entry=>entry.key===key)?.value}function textOf(node){return node?.kind===
"scalar"?node.value:void 0}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,
t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),91291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{keysOf:()=>keysOf,pointerTo:()=>pointerTo,selectPointer:()=>selectPointer,
walk:()=>walk});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86541);var _formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58018);async function selectPointer(request,store){const{pointer,nested}=request.selector;const selectIn=async path=>{if(!/^(\/([^~/]|~[01])*)*$/.test(pointer)){
const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is no JSON Pointer: start it with "/", and write "~0" for "~" and "~1" for "/" in \
a key`;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message,path})}if(!(0,_formats_js__WEBPACK_IMPORTED_MODULE_2__.H)(path)){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)({message:'"pointer" reads JSON, YAML, TOML, env files and Dockerfiles; use "regex" here',path})}const file=await _data_file_js__WEBPACK_IMPORTED_MODULE_4__.
p3.open(path,store);if(file.facts.error)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({...file.facts.error,path});const keys=keysOf(pointer);const{reached,
depth}=walk(file.facts.documents,keys);if(depth<keys.length||reached.length===0)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(absence(keys,depth,
reached),reached[0]?.at));const take=request.wants==="values"?valueOf:nested?nestedKeysOf:membersOf;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(reached.
map(each=>({...take(file,each,pointer),declared:{path,span:file.span(each.at)}})))};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(await Promise.all(request.
paths.map(selectIn)))}function keysOf(pointer){return pointer.split("/").slice(1).map(key=>key.replaceAll("~1","/").replaceAll("~0","~"))}function pointerTo(keys){
return keys.map(key=>`/${key.replaceAll("~","~0").replaceAll("/","~1")}`).join("")}function walk(documents,keys){let reached=documents.map(node=>({node,at:{start:node.
start,end:node.start}}));for(const[depth,key]of keys.entries()){const next=reached.flatMap(({node})=>{const item=/^(0|[1-9]\d*)$/.test(key)?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
S3)(node)[Number(key)]:void 0;if(item)return[{node:item,at:item}];return(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.key===key?[{node:entry.
value,at:entry}]:[])});if(next.length===0)return{reached,depth};reached=next}return{reached,depth:keys.length}}function absence(keys,depth,reached){const parent=keys.
slice(0,depth);const lacks=`nothing is at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo(keys))}`;const place=depth===0?"the file":(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
TL)(pointerTo(parent));const present=reached.flatMap(({node:node2})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node2).map(({key})=>key));const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.
p)(keys[depth]??"",present).map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo([...parent,key])));if(near.length>0)return`${lacks}; the neare\
st: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.KE)(near)}`;if(present.length>0)return`${lacks}; ${place} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
KE)(present.map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(key)),8)}`;const node=reached[0]?.node;if(node?.kind==="list")return`${lacks}; ${place} \
is a list of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(node.items.length,"item")}, counted from 0`;return`${lacks}; ${place} is ${node?.kind==="scala\
r"?"a single value":"empty"}`}function valueOf(file,{node,at},pointer){if(node.kind==="scalar")return{found:[file.value(node)],misses:[]};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${node.kind}; point at one value in it, or compare it in a set`,at))}function membersOf(file,{
node,at},pointer){if(node.kind==="scalar"){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(
pointer)} is a single value; point at a mapping or a list, or compare it in a join`,at))}if(node.kind==="mapping"||node.entries)return{found:(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)(node).map(entry=>file.key(entry)),misses:[]};const nested=node.items.find(item=>item.kind!=="scalar");if(nested)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`an item of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${nested.kind}, not a single value`,nested));return{found:node.items.
filter(item=>item.kind==="scalar").map(item=>file.value(item)),misses:[]}}function nestedKeysOf(file,reached,pointer){if(reached.node.kind!=="mapping")return membersOf(
file,reached,pointer);const keysUnder=(node,prefix)=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.value.kind==="mapping"&&entry.value.
entries.length>0?keysUnder(entry.value,`${prefix}${entry.key}.`):{...file.key(entry),value:prefix+entry.key});return{found:keysUnder(reached.node,""),misses:[]}}}),
93358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MI:()=>namedSchemas,P1:()=>propertiesOf,vX:()=>SchemaReader});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var node_querystring__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(41792);var node_querystring__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
86541);var _pointer_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(91291);function namedSchemas(document){const holders=[(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"components"),"schemas"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"definitions"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(document,"$defs")];const title=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)(document).find(({key})=>key==="title");const root=title?.value.kind==="scalar"?
[{...title,key:title.value.value,value:document}]:[];return[...holders.flatMap(_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc),...root]}class SchemaReader{request;store;misses=[];constructor(request,store){
this.request=request;this.store=store}async parts(schema){const parts=[];const seen=new Set;const pending=[{...schema,inherited:false}];for(const part of pending){
const{file,node,inherited}=part;if(seen.has(node))continue;seen.add(node);parts.push(part);const add=(each,asBase)=>{if(each)pending.push({file,node:each,at:each,
inherited:asBase})};const target=await this.referenced(part);if(target)pending.push({...target,inherited});for(const base of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"allOf")))add(base,true);if(inherited&&(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"discriminator"))
continue;for(const keyword of["oneOf","anyOf"])for(const each of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,
keyword)))add(each,false);for(const keyword of["then","else"])add((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,keyword),false)}return parts}async itemParts(schema){
const parts=await this.parts(schema);const expanded=parts.map(part=>{const items=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(part.node,"items");return items?this.
parts({file:part.file,node:items,at:items}):[part]});return(await Promise.all(expanded)).flat()}async referenced({file,node}){const reference=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(node,"$ref");const text=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.b6)(reference);if(text===void 0)return void 0;const[address="",fragment=""]=text.split("#").
map(part=>(0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(part));const keys=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.keysOf)(fragment);if(this.request.
ignoreBases.includes(keys.at(-1)??node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(address).name))return void 0;const fail=why=>{this.misses.push(file.miss(`t\
he reference ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(text)} ${why}`,reference))};let home=file;if(address!==""){if(/^[a-z][a-z0-9+.-]*:/i.test(address))
return fail('is a URL, which is never fetched; name it in "ignore_bases"');const path=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(file.path),address);if(![...this.request.paths,...this.request.context].includes(path)){return fail(`leads to a file that this guard does not read\
; add ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(path)} to "context"`)}home=await _data_file_js__WEBPACK_IMPORTED_MODULE_5__.p3.open(path,this.store);
if(home.facts.error)return fail(`leads to a file that is ${home.facts.error.message}`)}const{reached,depth}=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.walk)(home.
facts.documents,keys);const target=reached.at(-1);if(!target||depth<keys.length||/^[^/]/.test(fragment))return fail("leads nowhere");return{...target,file:home}}}
function propertiesOf(parts){return parts.flatMap(({file,node})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,
"properties")).map(entry=>({file,entry})))}}),16404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>FileSet});var collections=__webpack_require__(87434);var external_node_path_=__webpack_require__(76760);var globs=__webpack_require__(16851);var languages=__webpack_require__(
2914);var modules2=__webpack_require__(34218);var reads=__webpack_require__(37246);;class Answers{store;paths;results=new Map;folder;known=new Map;imports=new Map;searched=new Map;declaring=new Map;loading=new Map;modules;folders;constructor(store,paths){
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
uG)(path)??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.cL)(path)}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,
Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,
wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];
seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="null"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(
each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind===
"scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind===
"scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="l\
ist"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}
function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))
return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.takesPosition?["integer"]:[];return each.kind==="scalar"&&each.
accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){return types.map(type=>`${type==="object"?"an":
"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.kind==="enum");if(enums.length===0)return void 0;
const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(({values})=>values),closed}}function hasValue({values,
ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;const spelled=value=>ignoresCase?String(value).toLowerCase():
String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({fields,ignoresCase},name){return fields.find(field=>field.name===
name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(
shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){
const all=alternativesOf(shape);const objects=all.filter(each=>each.kind==="object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{
objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.
fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){
const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(shape,seen)){if(each.kind==="list"||each.kind==="map")pending.
push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(field=>field.shape))}}return objects}function scalarWireType(type){
return type==="integer"?"number":type}}),16847:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C$:()=>NULL_SHAPE,
Zu:()=>merged,ll:()=>asField,nY:()=>mergedField,zW:()=>exceeding});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
77188);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51242);const NO_ITEMS=(0,_shape_js__WEBPACK_IMPORTED_MODULE_0__.Y6)("the list is empty whe\
re it is written");const NULL_SHAPE={kind:"scalar",type:"null"};const MOST_DEPTH=4;function merged(shapes,depth=0){const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Am)(shapes.flatMap(shape=>shape.kind==="union"&&shapes.length>1?shape.of:[shape]));const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(all.filter(
shape=>shape!==NO_ITEMS),shape=>shape.kind==="scalar"?shape.type:shape.kind);const of=[...groups.values()].flatMap(group=>{const[first]=group;if(group.length===
1||first.kind==="scalar"||first.kind==="unknown")return[first];if(first.kind==="enum")return[mergedEnum(group)];if(depth>=MOST_DEPTH||first.kind==="union")return group;
if(first.kind==="object")return[mergedObject(group,depth)];const items=group.map(list=>list.of);return[{kind:first.kind,of:merged(items,depth+1)}]});return of.length>
1?{kind:"union",of}:of[0]??NO_ITEMS}function asField(shape){const all=shape.kind==="union"?shape.of:[shape];const rest=all.filter(each=>each.kind!=="scalar"||each.
type!=="null");const nullable=rest.length<all.length;return{shape:nullable&&rest.length>0?merged(rest):shape,nullable}}function mergedEnum(enums){const values=enums.
flatMap(each=>each.values);return{kind:"enum",values:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(values,({value})=>value),closed:enums.every(({closed})=>closed)}}
function mergedObject(objects,depth){const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(objects.flatMap(({fields:fields2})=>fields2),({name})=>name);
const fields=[...namesakes.values()].map(group=>mergedField(group,group.length<objects.length,depth));const closed=objects.every(each=>each.closed);const unknownParts=(0,
_compare_js__WEBPACK_IMPORTED_MODULE_2__.WM)(objects);return{kind:"object",fields,closed,at:objects[0].at,...unknownParts>0&&{unknownParts},...exceeding(objects)}}
function exceeding(objects){return objects.some(({mayExceedType})=>mayExceedType)?{mayExceedType:true}:{}}function mergedField(fields,isInSome,depth=0){const shapes=fields.
map(({shape})=>shape);return{...fields[0],shape:asField(merged(shapes,depth+1)).shape,nullable:fields.some(({nullable})=>nullable),mayBeAbsent:isInSome||fields.
some(({mayBeAbsent})=>mayBeAbsent),required:!isInSome&&fields.every(({required})=>required)}}}),679:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>SchemaShapes});var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87434);var _data_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
86541);var _data_schemas_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(93358);var _selectors_fold_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(97293);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(78432);var _declared_enums_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95842);var _merge_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
16847);var _shape_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(51242);const UNTYPED=(0,_shape_js__WEBPACK_IMPORTED_MODULE_5__.Y6)("a schema that states n\
o type");const SCALARS=["string","integer","number","boolean","null"];class SchemaShapes{reader;direction;known=new Map;constructor(reader,direction){this.reader=
reader;this.direction=direction}async shapeOf(schema){const{node}=schema;const known=this.known.get(node);if(known)return known;this.known.set(node,(0,_shape_js__WEBPACK_IMPORTED_MODULE_5__.
Y6)("a type that is defined in terms of itself"));const shape=await this.build(schema);const isNullable=isSet(node,"nullable")||isSet(node,"x-nullable");const whole=isNullable&&
shape.kind!=="unknown"?(0,_declared_enums_js__WEBPACK_IMPORTED_MODULE_3__.qs)([shape,_merge_js__WEBPACK_IMPORTED_MODULE_4__.C$]):shape;this.known.set(node,whole);
return whole}async build(schema){const{node}=schema;const bases=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
GG)(node,"allOf"));const hasProperties=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"properties")!==void 0;if(hasProperties||bases.length>1)return this.
object(schema);if((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"$ref")){const target=await this.reader.referenced(schema);return target?this.shapeOf(
target):(0,_shape_js__WEBPACK_IMPORTED_MODULE_5__.Y6)("a reference that leads nowhere")}const alternatives=[...bases,...(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"oneOf")??(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"anyOf"))];if(alternatives.length>
0)return(0,_declared_enums_js__WEBPACK_IMPORTED_MODULE_3__.qs)(await(0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(alternatives,each=>this.inner(schema,
each)));const listed=enumOf(schema);if(listed)return listed;const types=typesOf(node);return types.length>0?(0,_declared_enums_js__WEBPACK_IMPORTED_MODULE_3__.qs)(
await(0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(types,type=>this.ofType(type,schema))):UNTYPED}async ofType(type,schema){const{node}=schema;if(type===
"array")return{kind:"list",of:await this.inner(schema,(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"items"))};if(type==="object")return{kind:"map",of:await this.
inner(schema,(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"additionalProperties"))};const format=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.b6)((0,
_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"format"));if(type==="file"||format==="binary")return{kind:"scalar",type:"file"};const scalar=SCALARS.find(
each=>each===type);return scalar?{kind:"scalar",type:scalar,format}:UNTYPED}async inner({file},node){return node?this.shapeOf({file,node,at:node}):UNTYPED}async object(schema){
const{file,node,at}=schema;const missesBefore=this.reader.misses.length;const parts=await this.reader.parts(schema);const properties=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.
pD)((0,_data_schemas_js__WEBPACK_IMPORTED_MODULE_1__.P1)(parts),({entry})=>entry.key);if(properties.length===0&&!parts.some(part=>typesOf(part.node).includes("o\
bject")))return UNTYPED;const others=parts.flatMap(part=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(part.node,"additionalProperties")??(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
GG)(part.node,"patternProperties")??[]);const takesOthers=others.some(each=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.b6)(each)!=="false");const hasBranches=parts.
some(part=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.Mc)(part.node).some(({key})=>/^(oneOf|anyOf|then|else)$/.test(key)));const closed=properties.length>0&&
!takesOthers&&this.reader.misses.length===missesBefore;const shape={kind:"object",fields:[],closed,at:{path:file.path,line:file.span(at).line},name:(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
b6)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"title"))??("key"in at?String(at.key):void 0),refusesOthers:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_7__.
Jt)(closed&&others.length>0&&this.direction==="reads")};this.known.set(node,shape);const required=(hasBranches?[schema]:parts).flatMap(part=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(part.node,"required")).map(_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.b6));const leftOutBy=this.direction===
"reads"?"readOnly":"writeOnly";const kept=properties.filter(({entry})=>!isSet(entry.value,leftOutBy));shape.fields=await(0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_2__.
lo)(kept,async({file:home,entry})=>{const whole=await this.shapeOf({file:home,node:entry.value,at:entry.value});const all=whole.kind==="union"?whole.of:[whole];
const present=all.filter(each=>each.kind!=="scalar"||each.type!=="null");const isRequired=required.includes(entry.key);return{name:entry.key,shape:present.length>
0?(0,_declared_enums_js__WEBPACK_IMPORTED_MODULE_3__.qs)(present):whole,nullable:present.length<all.length,mayBeAbsent:!isRequired,required:isRequired&&this.direction===
"reads",at:{path:home.path,line:home.span(entry).line}}});return shape}}function isSet(node,keyword){return(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.b6)((0,
_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,keyword))==="true"}function typesOf(node){const type=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,
"type");return(type?.kind==="list"?type.items:[type]).flatMap(each=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.b6)(each)??[])}function enumOf({file,node}){const constant=(0,
_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.GG)(node,"const");const items=constant?[constant]:(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_0__.
GG)(node,"enum"));const scalars=items.filter(item=>item.kind==="scalar");if(scalars.length===0||scalars.length<items.length)return void 0;const isText=typesOf(node).
includes("string");const present=scalars.filter(({value,quote})=>!(quote===""&&/^(null|~)$/.test(value)));const values=present.map(item=>({value:isText||item.quote!==
""?item.value:bareValue(item.value),at:{path:file.path,line:file.span(item).line}}));const listed=values.length>0?[{kind:"enum",values,closed:true}]:[];return(0,
_declared_enums_js__WEBPACK_IMPORTED_MODULE_3__.qs)(present.length<scalars.length?[...listed,_merge_js__WEBPACK_IMPORTED_MODULE_4__.C$]:listed)}function bareValue(text){
if(text==="true"||text==="false")return text==="true";return/^-?\d+(\.\d+)?$/.test(text)?Number(text):text}}),51242:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y6:()=>unknownShape,eL:()=>NO_FIELDS,uM:()=>UNDECLARED});function unknownShape(why){return{kind:"unknown",why}}const NO_FIELDS={
kind:"object",fields:[],closed:true};const UNDECLARED=unknownShape("the client declares no type")})};
