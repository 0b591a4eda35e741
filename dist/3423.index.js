export const id=3423;export const ids=[3423,6472];export const modules={26472:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{discover:()=>discover,freeId:()=>freeId,triedCandidates:()=>triedCandidates});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29774);var _finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90681);
var _seam_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(27977);var _settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
73582);async function discover(tree,options={}){const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.f5)(tree);const survey=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_3__.
BN.of(tree,{exclude:settings.exclude,progress:options.progress});const marked=await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__.W6)(survey);const key=`d\
iscovery\0${JSON.stringify(settings)}\0${await survey.fingerprint()}`;const known=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_0__.xe)(key);if(known)return known;
const discovery={seams:(await triedCandidates(survey,settings,marked)).map(_seam_js__WEBPACK_IMPORTED_MODULE_4__.al),files:survey.components.reduce((sum,{files})=>sum+
files.length,0),components:survey.components.map(({id:id2})=>id2),skipped:[...survey.skipped].sort(_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)};(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_0__.
aR)(key,discovery);return discovery}async function triedCandidates(survey,settings,marked=[]){const[{candidatesOf},{holds,unguarded}]=await Promise.all([Promise.
all([__webpack_require__.e(5354),__webpack_require__.e(1890),__webpack_require__.e(7968),__webpack_require__.e(6201),__webpack_require__.e(5048),__webpack_require__.
e(7744),__webpack_require__.e(9764)]).then(__webpack_require__.bind(__webpack_require__,47744)),Promise.all([__webpack_require__.e(5354),__webpack_require__.e(2427),
__webpack_require__.e(9712)]).then(__webpack_require__.bind(__webpack_require__,63443))]);const found=[...(await candidatesOf(survey)).map(({candidate})=>candidate),
...marked];const open=await unguarded((0,_settings_js__WEBPACK_IMPORTED_MODULE_2__.fq)(found,settings.ignore),settings.map,survey);const tried=[];for(const[done,
candidate]of open.entries()){survey.progress("Trying guards",done,open.length);if(!candidate.guard||await holds(candidate.guard,survey))tried.push(candidate)}const{
joins=[],sets=[],calls=[]}=settings.map??{};const taken=new Set([...joins,...sets,...calls].map(({id:id2})=>id2));return tried.sort(bestFirst).map(candidate=>{const{
guard}=candidate;return guard?{...candidate,guard:{...guard,id:freeId(guard.id,taken)}}:candidate})}function freeId(wanted,taken){let id2=wanted;for(let number=2;taken.
has(id2);number++)id2=`${wanted}-${number}`;taken.add(id2);return id2}function bestFirst(a,b){const urgency=({confidence,differences})=>confidence<_seam_js__WEBPACK_IMPORTED_MODULE_4__.
fq?0:differences.some(({twin,suspect})=>suspect&&twin?.close)?2:Number(differences.some(({suspect})=>suspect));return urgency(b)-urgency(a)||b.confidence-a.confidence||
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)(a.id,b.id)}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,
path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored!==void 0)return stored;const text=await this.
tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.bind(__webpack_require__,15087)))).extractInTurn({name,path,
text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
function wordsOf(name){return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();
const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){
return wordsOf(name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&
lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-
1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);
const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}})};
