export const id=9815;export const ids=[9815];export const modules={2914:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{G2:()=>LANGUAGE_NAMES,je:()=>extensionOf,AY:()=>familyBuiltBy,Ap:()=>familyOf,oO:()=>familySetBy,uG:()=>flowFamilyOf,Le:()=>grammarOf,cL:()=>languageName,
j7:()=>loadFlow,rI:()=>loadLanguage,UH:()=>loadModuleRules,qd:()=>loadParser,ud:()=>loadSemantics});var collections=__webpack_require__(87434);var loading=__webpack_require__(
96175);var regex_escape=__webpack_require__(57664);;const LANGUAGES=[{name:"Go",family:"go",extensions:{go:"go"},manifest:/^go\.mod$/,load:()=>Promise.all([__webpack_require__.
e(2196),__webpack_require__.e(6659)]).then(__webpack_require__.bind(__webpack_require__,56659)),modules:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(6337)]).then(__webpack_require__.bind(__webpack_require__,36337)),flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(6996)]).then(__webpack_require__.
bind(__webpack_require__,46996)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(4129)]).then(__webpack_require__.
bind(__webpack_require__,70899))},{name:"TypeScript/JavaScript",family:"js",extensions:{typescript:"ts mts cts vue svelte",tsx:"tsx js jsx mjs cjs"},pages:"html\
 htm",manifest:/^(package\.json|deno\.jsonc?)$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(4585),__webpack_require__.e(5532)]).then(
__webpack_require__.bind(__webpack_require__,45532)),modules:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.e(8016),__webpack_require__.e(336)]).
then(__webpack_require__.bind(__webpack_require__,20336)),flow:()=>Promise.all([__webpack_require__.e(1600),__webpack_require__.e(9441),__webpack_require__.e(4585),
__webpack_require__.e(6502)]).then(__webpack_require__.bind(__webpack_require__,25849)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(5601),__webpack_require__.e(9857),__webpack_require__.e(8656)]).then(__webpack_require__.bind(__webpack_require__,59635))},{name:"Python",family:"python",extensions:{
python:"py pyi"},manifest:/^(pyproject\.toml|setup\.py|requirements\.txt|Pipfile)$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(5488)]).
then(__webpack_require__.bind(__webpack_require__,55488)),modules:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(3373)]).then(__webpack_require__.
bind(__webpack_require__,83373)),flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(6376)]).then(__webpack_require__.bind(__webpack_require__,
6376)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(6966)]).then(__webpack_require__.bind(__webpack_require__,
42846))},{name:"Rust",family:"rust",extensions:{rust:"rs"},manifest:/^Cargo\.toml$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(9663),
__webpack_require__.e(8775)]).then(__webpack_require__.bind(__webpack_require__,18775)),modules:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(6193)]).then(__webpack_require__.bind(__webpack_require__,56193)),flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(9663),__webpack_require__.
e(2083)]).then(__webpack_require__.bind(__webpack_require__,56342)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.
e(908)]).then(__webpack_require__.bind(__webpack_require__,68476))},{name:"Java",family:"jvm",extensions:{java:"java"},manifest:/^(pom\.xml|build\.gradle)$/,settings:/(^|\/)src\/main\/resources\/(config\/)?application\.(ya?ml|properties)$/,
load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(178),__webpack_require__.e(7362)]).then(__webpack_require__.bind(__webpack_require__,77362)),
flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(9656),__webpack_require__.e(5086)]).then(__webpack_require__.bind(__webpack_require__,65086)),
semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(5739),__webpack_require__.e(7503)]).then(__webpack_require__.
bind(__webpack_require__,10640))},{name:"Kotlin",family:"jvm",extensions:{kotlin:"kt kts"},manifest:/^build\.gradle\.kts$/,load:()=>Promise.all([__webpack_require__.
e(2196),__webpack_require__.e(178),__webpack_require__.e(5150)]).then(__webpack_require__.bind(__webpack_require__,45150)),flow:()=>Promise.all([__webpack_require__.
e(9441),__webpack_require__.e(9656),__webpack_require__.e(4442)]).then(__webpack_require__.bind(__webpack_require__,94442)),semantics:()=>Promise.all([__webpack_require__.
e(8016),__webpack_require__.e(5601),__webpack_require__.e(5739),__webpack_require__.e(7503)]).then(__webpack_require__.bind(__webpack_require__,10640)),parser:()=>__webpack_require__.
e(9250).then(__webpack_require__.bind(__webpack_require__,9250))},{name:"C#",family:"dotnet",extensions:{"c-sharp":"cs"},manifest:/\.csproj$/,load:()=>Promise.all(
[__webpack_require__.e(2196),__webpack_require__.e(9952),__webpack_require__.e(7903)]).then(__webpack_require__.bind(__webpack_require__,7903)),flow:()=>Promise.
all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(2196),__webpack_require__.e(9441),__webpack_require__.e(9952),__webpack_require__.
e(6607)]).then(__webpack_require__.bind(__webpack_require__,65665)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.
e(5739),__webpack_require__.e(4735)]).then(__webpack_require__.bind(__webpack_require__,14735)),parser:()=>__webpack_require__.e(9790).then(__webpack_require__.
bind(__webpack_require__,29790))},{name:"C/C++",family:"c",extensions:{c:"c",cpp:"h cc cpp cxx hh hpp hxx"},load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.
e(2721)]).then(__webpack_require__.bind(__webpack_require__,92721)),parser:()=>__webpack_require__.e(2608).then(__webpack_require__.bind(__webpack_require__,52608))},
{name:"PHP",family:"php",extensions:{php:"php"},except:/\.blade\.php$/i,manifest:/^composer\.json$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.
e(3598)]).then(__webpack_require__.bind(__webpack_require__,83598)),flow:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(9441),__webpack_require__.
e(6053)]).then(__webpack_require__.bind(__webpack_require__,46053)),semantics:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.
e(9857),__webpack_require__.e(5739),__webpack_require__.e(7091)]).then(__webpack_require__.bind(__webpack_require__,27091))},{name:"Ruby",family:"ruby",extensions:{
ruby:"rb rake jbuilder"},manifest:/^Gemfile$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(3076)]).then(__webpack_require__.bind(__webpack_require__,
23076)),flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(6330)]).then(__webpack_require__.bind(__webpack_require__,96330)),semantics:()=>Promise.
all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(5739),__webpack_require__.e(9587)]).then(__webpack_require__.
bind(__webpack_require__,89587))},{name:"Dart",family:"dart",extensions:{dart_orchard:"dart"},manifest:/^pubspec\.yaml$/,load:()=>Promise.all([__webpack_require__.
e(2196),__webpack_require__.e(5276),__webpack_require__.e(2229)]).then(__webpack_require__.bind(__webpack_require__,92229)),modules:()=>Promise.all([__webpack_require__.
e(8016),__webpack_require__.e(1538)]).then(__webpack_require__.bind(__webpack_require__,51538)),flow:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.
e(9441),__webpack_require__.e(5276),__webpack_require__.e(9689)]).then(__webpack_require__.bind(__webpack_require__,39689)),semantics:()=>Promise.all([__webpack_require__.
e(8016),__webpack_require__.e(5601),__webpack_require__.e(4102)]).then(__webpack_require__.bind(__webpack_require__,75294))},{name:"Swift",family:"swift",extensions:{
swift:"swift"},manifest:/^Package\.swift$/,load:()=>Promise.all([__webpack_require__.e(2196),__webpack_require__.e(4980)]).then(__webpack_require__.bind(__webpack_require__,
84980)),flow:()=>Promise.all([__webpack_require__.e(9441),__webpack_require__.e(9843)]).then(__webpack_require__.bind(__webpack_require__,59843)),semantics:()=>Promise.
all([__webpack_require__.e(8016),__webpack_require__.e(5601),__webpack_require__.e(5739),__webpack_require__.e(9091)]).then(__webpack_require__.bind(__webpack_require__,
68524)),parser:()=>__webpack_require__.e(4502).then(__webpack_require__.bind(__webpack_require__,74502))},{name:"Protocol Buffers",extensions:{none:"proto"},load:()=>Promise.
all([__webpack_require__.e(1853),__webpack_require__.e(3200)]).then(__webpack_require__.bind(__webpack_require__,53200))}];;const byExtension=new Map;for(const listed of LANGUAGES){
for(const[grammar,extensions]of Object.entries(listed.extensions)){for(const each of extensions.split(" "))byExtension.set(each,{listed,grammar:grammar==="none"?
void 0:grammar})}for(const each of listed.pages?.split(" ")??[])byExtension.set(each,{listed,isPage:true})}const ANY_MANIFEST=(0,regex_escape.E)(LANGUAGES.flatMap(
({manifest})=>manifest??[]));const LANGUAGE_NAMES=LANGUAGES.map(({name})=>name);function extensionOf(path){const dot=path.lastIndexOf(".");return dot<0||path.includes(
"/",dot)?"":path.slice(dot+1).toLowerCase()}function grammarOf(path){return entryFor(path)?.grammar}function languageName(path){return sourceLanguage(path)?.name}
function familyOf(path){return sourceLanguage(path)?.family}function flowFamilyOf(path){const listed=entryFor(path)?.listed;return listed?.flow&&listed.family}function familyBuiltBy(fileName){
return ANY_MANIFEST.test(fileName)?LANGUAGES.find(({manifest})=>manifest?.test(fileName))?.family:void 0}function familySetBy(path){return LANGUAGES.find(({settings})=>settings?.
test(path))?.family}async function loadLanguage(path){return(await(0,loading.K)(sourceLanguage(path)?.load))?.language}function loadFlow(path){return(0,loading.
K)(entryFor(path)?.listed.flow)}async function loadSemantics(path){return(await(0,loading.K)(entryFor(path)?.listed.semantics))?.semantics??{}}async function loadModuleRules(path){
return(await(0,loading.K)(entryFor(path)?.listed.modules))?.modules}function loadParser(path){return(0,loading.K)(sourceLanguage(path)?.parser)}const entryFor=(0,
collections.Mw)(path=>{const found=byExtension.get(extensionOf(path));return found?.listed.except?.test(path)?void 0:found});function sourceLanguage(path){const found=entryFor(
path);return found?.isPage?void 0:found?.listed}}),98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){this.tree=tree;for(const path of sources){for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder))this.folders.add(folder)}}async named(name,read){
const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,name));if(text!==void 0)
found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.yy)(this.tree,path))return void 0;return await this.
tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.oO)(path))!==void 0}function buildsAbove(builds,path){
const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(folder);if(builds.has(folder))found.push(builds.get(
folder))}return found}}),47783:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{T:()=>FactMemo,g:()=>FactStore});
var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);var digest=__webpack_require__(20011);var cache=__webpack_require__(
29774);var work_tree=__webpack_require__(35594);var file_table=__webpack_require__(40208);var reads=__webpack_require__(37246);var search=__webpack_require__(39919);
var external_node_v8_=__webpack_require__(78877);;const KEPT=3;const WORTH_STORING=.005;class Shelf{results=new Map;stored=new Map;turns=new Map;hasSeenBase=false;take(items,how){
if(items.length===0)return Promise.resolve([]);const earlier=(0,collections.Am)(items.map(item=>this.turns.get(item)));const values=Promise.all(earlier).then(()=>this.
takeNow(items,how));const turn=values.catch(()=>void 0);for(const item of items)this.turns.set(item,turn);return values}async takeNow(items,{key,isOnDisk,compute,
judge}){const[ofBase,ofDisk]=[`${key}\0revision`,`${key}\0disk`];let news=0;const resultOf=async item=>{const holds=async result=>{const verdict=await judge(result.
reads,item);if(verdict==="touched")news++;return verdict!=="changed"};const recent=this.results.get(item)??[];for(const result of recent)if(await holds(result))
return result;for(const place of key===void 0?[]:[ofBase,ofDisk]){const result=this.storedAt(place).get(item);if(result&&!recent.includes(result)&&await holds(result))
return result}news++;return compute(item)};const results=await Promise.all(items.map(resultOf));items.forEach((item,index)=>{const[result,recent=[]]=[results[index],
this.results.get(item)];if(recent[0]!==result)this.results.set(item,[result,...recent.filter(each=>each!==result)].slice(0,KEPT))});if(key===void 0)return results.
map(({value})=>value);const hasNews=news>=items.length*WORTH_STORING;const own=results.map((each,index)=>this.storedAt(ofBase).get(items[index])===each?void 0:each);
if(isOnDisk&&hasNews)this.store(ofDisk,items,own);if(!isOnDisk&&!this.hasSeenBase&&(hasNews||own.some(Boolean)))this.store(ofBase,items,results);this.hasSeenBase||=
!isOnDisk;return results.map(({value})=>value)}storedAt(place){return(0,collections.kY)(this.stored,place,()=>{const packed=(0,cache.Tb)(place);let values;const derived=(reads2,index)=>({
reads:reads2,get value(){return(values??=(0,external_node_v8_.deserialize)(packed.values))[index]}});return new Map([...packed?.reads??[]].map(([item,reads2],index)=>[
item,derived(reads2,index)]))})}store(place,items,results){const stored=this.storedAt(place);results.forEach((result,index)=>result?stored.set(items[index],result):
stored.delete(items[index]));(0,cache.Yu)(place,()=>{const reads2=new Map([...stored].map(([item,each])=>[item,each.reads]));return{reads:reads2,values:(0,external_node_v8_.
serialize)([...stored.values()].map(({value})=>value))}})}};class Recent{asked=new Map;idle=new Map;has(key){return this.asked.has(key)||this.idle.has(key)}get(key,make){
return(0,collections.kY)(this.asked,key,()=>this.idle.get(key)??make())}forgetIdle(){[this.idle,this.asked]=[this.asked,new Map]}}class FactMemo{alongside;table;facts=new Recent;searched=new Map;shelves=new Recent;constructor(alongside={},table=new file_table.
P){this.alongside=alongside;this.table=table}shelf(id2){return this.shelves.get(id2,()=>new Shelf)}forgetIdle(){this.facts.forgetIdle();this.shelves.forgetIdle()}}
const SOURCE=Symbol("source");let pool;class FactStore{tree;memo;recorders;versions=new Map;root;constructor(tree,memo=new FactMemo,root,recorders=[]){this.tree=
tree;this.memo=memo;this.recorders=recorders;this.root=root??this}async get(name,path){const id2=await this.idOf(path);const keyOf=each=>`${each}\0${external_node_path_.
posix.basename(path)}\0${id2}`;return this.memo.facts.get(keyOf(name),()=>this.extract(name,path,keyOf))}async ofEach(paths,key,read){const{table}=this.memo;const[
files,column]=[await this.identify(paths),table.column(key)];const unread=files.filter(({row})=>column[row]===void 0);await Promise.all(unread.map(async({path,row})=>table.
fill(key,row,await read(path))));return files.map(({row})=>column[row])}async having(paths,pattern){const matches=await this.ofEach(paths,String(pattern),async path=>pattern.
test(await this.tree.source(path)));return paths.filter((_,index)=>matches[index])}textsOf(paths){return this.ofEach(paths,SOURCE,path=>this.root.tree.source(path))}async searchedAmong(paths){
const[{searched},key]=[this.memo,`${paths[0]}\0${paths.at(-1)}`];const rows=(await this.identify(paths)).map(({row})=>row);if(!searched.get(key)?.are(rows))searched.
set(key,new search.F(paths,rows));return searched.get(key)}async idsOf(paths){return(await this.identify(paths)).map(({id:id2})=>id2)}async derived(name,compute){
return(await this.derivedEach(name,[""],compute))[0]}async shared(name,compute){const how={compute:()=>this.recorded(compute),judge:reads2=>this.judge(reads2)};
return(await this.memo.shelf((0,digest.s)(name)).take([""],{...how,isOnDisk:false}))[0]}derivedEach(name,items,compute,{answering,inputOf}={}){const id2=(0,digest.
s)(name);const givenTo=item=>inputOf&&(0,reads.ol)(inputOf(item));return this.memo.shelf(id2).take(items,{key:`derived\0${this.tree.root}\0${id2}`,isOnDisk:this.
root.tree instanceof work_tree.W,compute:async item=>{const{value,reads:reads2}=await this.recorded((store,recorder)=>compute(store,item,recorder));return{value,
reads:{...reads2,given:givenTo(item)}}},judge:async(reads2,item)=>reads2.given===givenTo(item)?this.judge(reads2,answering):"changed"})}async recorded(work){const recorder=new reads.
vk;const tree=new reads.q_(this.tree,recorder);const value=await work(new FactStore(tree,this.memo,this.root,[...this.recorders,recorder]),recorder);const failure=tree.
fetchFailure();if(failure)throw failure;return{value,reads:{files:await this.identify([...recorder.files]),answers:[...recorder.answers.values()]}}}async judge(reads2,answering){
let isTouched=false;for(const[index,known]of reads2.files.entries()){const now=this.versionOf(known.path)??await this.lookAt(known.path,known);if(now.id!==known.
id)return"changed";if(now.stamp===known.stamp)continue;isTouched=true;reads2.files[index]=now}for(const[question,answer]of reads2.answers){const now=answering?.(
question)??this.answer(question);if((typeof now==="string"?now:await now)!==answer)return"changed"}return isTouched?"touched":"same"}answer(question){return(0,reads.
ut)(this.tree,JSON.parse(question))}async idOf(path){return(this.versionOf(path)??await this.lookAt(path)).id||this.tree.contentId(path)}async identify(paths){const unseen=paths.
filter(path=>!this.versionOf(path));if(unseen.length>0)await Promise.all(unseen.map(path=>this.lookAt(path)));return paths.map(path=>this.root.versions.get(path))}versionOf(path){
for(const{files}of this.recorders)files.add(path);return this.root.versions.get(path)}async lookAt(path,known){const[{tree,versions},{table}]=[this.root,this.memo];
const stamp=await tree.stamp(path).catch(reads.ss);const same=[known,table.lastSeen(path)].find(each=>each?.stamp===stamp);const version={path,stamp,id:same?same.
id:await tree.contentId(path).catch(reads.ss)};table.see(version);return(0,collections.kY)(versions,path,()=>({...version,row:table.rowOf(version)}))}async extract(name,path,keyOf){
const stored=(0,cache.xe)(keyOf(name));if(stored!==void 0)return stored;const text=await this.tree.source(path);const others=(this.memo.alongside[name]??[]).filter(
other=>!this.memo.facts.has(keyOf(other)));const{extractInTurn}=await(pool??=Promise.all([__webpack_require__.e(3122),__webpack_require__.e(7107)]).then(__webpack_require__.
bind(__webpack_require__,57107)));const{facts:all,json}=await extractInTurn({names:[name,...others],path,text});for(const[index,each]of[name,...others].entries()){
if(all[index]===void 0)continue;void this.memo.facts.get(keyOf(each),async()=>all[index]);(0,cache.aR)(keyOf(each),all[index],json?.[index])}return all[0]}}}),40208:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>FileTable});var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_v8__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);const WORTH_STORING=300;const LOOKS_FOR_A_CELL=100;const MOST_ROWS=3;class FileTable{root;stored;columns=new Map;filled=0;constructor(root){this.root=root;
this.stored=root!==void 0&&(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.Tb)(`files\0${root}`)||emptyTable()}rowOf({path,id:id2}){const{rows}=this.stored;return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(rows,`${path}\0${id2}`,()=>rows.size)}lastSeen(path){return this.stored.versions.get(path)}see(version){const{
path,stamp,id:id2}=version;if(stamp===id2||stamp===this.lastSeen(path)?.stamp)return;this.stored.versions.set(path,version);this.filled++}column(key){return this.
unpacked(key,()=>[])}fill(key,row,value){const column=this.column(key);while(column.length<row)column.push(void 0);column[row]=value;if(typeof key==="string"&&value!==
void 0)this.filled++}foundIn(folder){return this.unpacked(`found in ${folder}`,()=>new Map)}noteFound(folder,question,found,looks){this.foundIn(folder).set(question,
found);this.filled+=looks/LOOKS_FOR_A_CELL}save(){const{rows,versions,columns}=this.stored;if(this.root===void 0||this.filled<Math.min(WORTH_STORING,rows.size))
return;(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.Yu)(`files\0${this.root}`,()=>{if(versions.size>0&&rows.size>MOST_ROWS*versions.size)return emptyTable();for(const[
key,column]of this.columns)if(typeof key==="string")columns.set(key,(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.serialize)(column));return this.stored})}unpacked(key,empty){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.columns,key,()=>{const packed=typeof key==="string"&&this.stored.columns.get(key);return packed?
(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.deserialize)(packed):empty()})}}function emptyTable(){return{rows:new Map,versions:new Map,columns:new Map}}}),37246:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Mr:()=>pathsIn,ol:()=>digestOf,q_:()=>RecordingTree,ss:()=>emptyIfUnreadable,ut:()=>answerOf,vk:()=>Recorder,yy:()=>isListed});
var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
15942);class Recorder{files=new Set;answers=new Map;included=new Set;include(other){if(this.included.has(other))return;this.included.add(other);for(const path of other.
files)this.files.add(path);for(const[question,answer]of other.answers)this.answers.set(question,answer)}}class RecordingTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__.
P{below;recorder;constructor(below,recorder){super(below.root);this.below=below;this.recorder=recorder}async kind(path){await this.note(["kind",path]);return this.
below.kind(path)}async children(folder){await this.note(["children",folder]);return this.below.children(folder)}size(path){return this.reading(path).size(path)}read(path){
return this.reading(path).read(path)}contentId(path){return this.reading(path).contentId(path)}stamp(path){return this.reading(path).stamp(path)}fetchFailure(){
return this.below.fetchFailure()}async note(question){const answer=await answerOf(this.below,question);const key=JSON.stringify(question);this.recorder.answers.
set(key,[key,answer]);return answer}async listFiles(){await this.note(["listing"]);return this.below.files()}readBytes(path){return this.reading(path).bytes(path)}reading(path){
this.recorder.files.add(path);return this.below}}async function answerOf(tree,question){if(tree instanceof RecordingTree)return tree.note(question);switch(question[0]){case"\
kind":return tree.kind(question[1]);case"listed":return String((await tree.candidates()).has(question[1]));case"children":return digestOf(await tree.children(question[1]));case"\
listing":return digestOf((await tree.files()).all)}}async function isListed(tree,path){return await answerOf(tree,["listed",path])==="true"}function pathsIn({files,
answers}){const asked=answers.flatMap(([question])=>JSON.parse(question)[1]??[]);return new Set([...files.map(({path})=>path),...asked])}function digestOf(answer){
const json=JSON.stringify(answer);return json.length>200?(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.s)(json):json}function emptyIfUnreadable(error){if(error instanceof
_text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo)return"";throw error}}),39919:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{F:()=>SearchedFiles,V:()=>hasWord});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _reads_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37246);const WORTH_AN_INDEX=15;const HASHES=1<<16;class SearchedFiles{paths;rows;isRead=false;indexes;texts=[];changes=new Map;readings=new Map;holders;looks=0;constructor(paths,rows){
this.paths=paths;this.rows=rows;this.indexes=new Map(rows.map((row,index)=>[row,index]))}are(rows){return isSame(rows,this.rows)}read(textsOf,earlier){return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.readings,earlier?.among,async()=>{const wanted=[...earlier?this.changedSince(earlier):this.paths.keys()];
const texts=await textsOf(wanted.map(at=>this.paths[at]));for(const[nth,at]of wanted.entries())this.texts[at]=texts[nth];this.isRead||=wanted.length===this.paths.
length;this.readings.set(earlier?.among,void 0)})}find({words=[],pattern},earlier){const isFound=index=>words.every(word=>hasWord(this.texts[index],word))&&(!pattern||
pattern.test(this.texts[index]));const added=this.mayHold(words,earlier&&this.changedSince(earlier)).filter(isFound);const kept=earlier?.rows.map(row=>this.indexes.
get(row)).filter(index=>index!==void 0)??[];const rows=[...kept,...added].sort((a,b)=>a-b).map(index=>this.rows[index]);const digest=earlier&&isSame(rows,earlier.
rows)?earlier.digest:(0,_reads_js__WEBPACK_IMPORTED_MODULE_0__.ol)(this.pathsOf(rows));return{among:this.rows,rows,digest}}pathsOf(rows){return rows.map(row=>this.
paths[this.indexes.get(row)])}lookedAt(earlier){return earlier?this.changedSince(earlier).size:this.rows.length}mayHold(words,among){if(words.length>0)this.looks+=
among?.size??this.paths.length;let fewest;for(const word of this.isRead&&this.looks>WORTH_AN_INDEX*this.paths.length?words:[]){eachHash(word,hash=>{const holders=(this.
holders??=holdersOf(this.texts))[hash]??[];if(!fewest||holders.length<fewest.length)fewest=holders})}return fewest?.filter(index=>among?.has(index)??true)??[...among??
this.paths.keys()]}changedSince({among}){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.changes,among,()=>{const known=new Set(among);return new Set(
[...this.rows.keys()].filter(at=>!known.has(this.rows[at])))})}}function isSame(a,b){return a.length===b.length&&a.every((row,at)=>row===b[at])}function hasWord(text,word){
for(let at=text.indexOf(word);at>=0&&word!=="";at=text.indexOf(word,at+1)){if(!isInWord(text.charCodeAt(at-1))&&!isInWord(text.charCodeAt(at+word.length)))return true}
return false}function holdersOf(texts){const holders=new Array(HASHES).fill(void 0);const lastHolder=new Int32Array(HASHES).fill(-1);texts.forEach((text,index)=>eachHash(
text,hash=>{if(lastHolder[hash]===index)return;lastHolder[hash]=index;(holders[hash]??=[]).push(index)}));return holders}function eachHash(text,take){for(let at=0;at<
text.length;at++){const start=at;let hash=0;for(;at<text.length&&isInWord(text.charCodeAt(at));at++)hash=Math.imul(hash,31)+text.charCodeAt(at)|0;if(at>start)take(
(hash^hash>>>16)&HASHES-1)}}function isInWord(code){return code>=97&&code<=122||code>=65&&code<=90||code>=48&&code<=57||code===95}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}}),30641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{h:()=>GO_HTTP_STATUS});const GO_HTTP_STATUS={StatusContinue:100,StatusSwitchingProtocols:101,StatusProcessing:102,StatusEarlyHints:103,StatusOK:200,StatusCreated:201,
StatusAccepted:202,StatusNonAuthoritativeInfo:203,StatusNoContent:204,StatusResetContent:205,StatusPartialContent:206,StatusMultiStatus:207,StatusAlreadyReported:208,
StatusIMUsed:226,StatusMultipleChoices:300,StatusMovedPermanently:301,StatusFound:302,StatusSeeOther:303,StatusNotModified:304,StatusUseProxy:305,StatusTemporaryRedirect:307,
StatusPermanentRedirect:308,StatusBadRequest:400,StatusUnauthorized:401,StatusPaymentRequired:402,StatusForbidden:403,StatusNotFound:404,StatusMethodNotAllowed:405,
StatusNotAcceptable:406,StatusProxyAuthRequired:407,StatusRequestTimeout:408,StatusConflict:409,StatusGone:410,StatusLengthRequired:411,StatusPreconditionFailed:412,
StatusRequestEntityTooLarge:413,StatusRequestURITooLong:414,StatusUnsupportedMediaType:415,StatusRequestedRangeNotSatisfiable:416,StatusExpectationFailed:417,StatusTeapot:418,
StatusMisdirectedRequest:421,StatusUnprocessableEntity:422,StatusLocked:423,StatusFailedDependency:424,StatusTooEarly:425,StatusUpgradeRequired:426,StatusPreconditionRequired:428,
StatusTooManyRequests:429,StatusRequestHeaderFieldsTooLarge:431,StatusUnavailableForLegalReasons:451,StatusInternalServerError:500,StatusNotImplemented:501,StatusBadGateway:502,
StatusServiceUnavailable:503,StatusGatewayTimeout:504,StatusHTTPVersionNotSupported:505,StatusVariantAlsoNegotiates:506,StatusInsufficientStorage:507,StatusLoopDetected:508,
StatusNotExtended:510,StatusNetworkAuthenticationRequired:511}}),96175:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>loaded});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const modules2=new Map;function loaded(load){return load&&
(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(modules2,load,load)}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ly:()=>spansOf,kd:()=>lineEnd,mh:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&
lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-
1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);
const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}function lineEnd(text,offset){const end=text.indexOf("\n",offset);return end<0?text.length:end}}),57664:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>escapeRegex,E:()=>anyOf});function escapeRegex(text){return text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function anyOf(patterns,flags){
return new RegExp(patterns.map(({source})=>source).join("|"),flags)}})};
