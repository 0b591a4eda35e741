export const id=4969;export const ids=[4969];export const modules={2914:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
path);return found?.isPage?void 0:found?.listed}}),24739:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{serveExtractions:()=>serveExtractions});var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(75919);
var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);var _project_extractors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53122);var _parser_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(55991);function serveExtractions(){(0,_parser_js__WEBPACK_IMPORTED_MODULE_2__.expectBulk)();
let answered=Promise.resolve();node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort.on("message",batch=>{answered=answered.then(async()=>{const answers=[];
for(const task of batch){const facts=await(0,_project_extractors_js__WEBPACK_IMPORTED_MODULE_1__.T)(task).catch(()=>void 0);answers.push(facts?.map(each=>JSON.stringify(
each)))}node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort.postMessage(answers)})});node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort.postMessage(
"ready")}}),39057:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{p:()=>bundleFile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
73136);var node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);function bundleFile(name){return(0,node_path__WEBPACK_IMPORTED_MODULE_0__.
join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)),name)}}),87434:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,Am:()=>unique,HH:()=>byCodePoint,Mw:()=>remembering,Z$:()=>sortedUnique,bE:()=>best,kY:()=>remember,pD:()=>uniqueBy});
function byCodePoint(a,b){const shared=Math.min(a.length,b.length);for(let index=0;index<shared;index++){if(a.charCodeAt(index)!==b.charCodeAt(index))return a.codePointAt(
index)-b.codePointAt(index)}return a.length-b.length}function unique(items){return[...new Set(items)]}function sortedUnique(items){const distinct=unique(items);
return distinct.some(item=>/[\ud800-\udfff]/.test(item))?distinct.sort(byCodePoint):distinct.sort()}function uniqueBy(items,keyOf){const first=new Map;for(const item of items){
const key=keyOf(item);if(!first.has(key))first.set(key,item)}return[...first.values()]}function groupBy(items,keyOf){const groups=new Map;for(const item of items){
const key=keyOf(item);const group=groups.get(key);if(group)group.push(item);else groups.set(key,[item])}return groups}function remember(memo,key,make){const known=memo.
get(key);if(known!==void 0||memo.has(key))return known;const made=make();memo.set(key,made);return made}function remembering(work){const memo=new Map;return text=>memo.
get(text)??remember(memo,text,()=>work(text))}function best(items,score){const scores=items.map(score);const top=scores.reduce((a,b)=>Math.max(a,b),0);return top>
0?items.filter((_,index)=>scores[index]===top):[]}}),90108:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$N:()=>codeOf,_M:()=>where,bD:()=>messageOf,fF:()=>isStackOverflow,yo:()=>UserError});class UserError extends Error{reason;place;constructor(reason,place){super(
place?`${where(place)}: ${reason}`:reason);this.reason=reason;this.place=place}}function where({path,line}){return line?`${path}:${line}`:path}function messageOf(error){
return error?.message??String(error)}function codeOf(error){return error?.code}function isStackOverflow(error){return messageOf(error).endsWith("Maximum call st\
ack size exceeded")}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*
1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),
96175:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{K:()=>loaded});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const modules2=new Map;function loaded(load){return load&&(0,_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(modules2,load,load)}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ly:()=>spansOf,kd:()=>lineEnd,mh:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{
while(!scanned&&lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.
length-1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(
start);const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}function lineEnd(text,offset){const end=text.indexOf("\n",offset);return end<0?text.length:end}}),57664:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>escapeRegex,E:()=>anyOf});function escapeRegex(text){return text.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")}function anyOf(patterns,flags){
return new RegExp(patterns.map(({source})=>source).join("|"),flags)}})};
