export const id=4414;export const ids=[4414];export const modules={80639:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{replayHistory:()=>replayHistory});var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2914);var _text_collections_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(
87434);var _tree_blob_reader_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14093);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(53089);
var _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(1317);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _settings_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28837);var _watch_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(88454);var _follow_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
49202);var _paired_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(71988);var _marked_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(4423);var _step_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(
12303);const IDLE_COMMITS=15;class Revision extends _tree_git_tree_js__WEBPACK_IMPORTED_MODULE_3__.x{shared;lostCode;constructor(root,commit,reader,shared){super(
root,commit,reader);this.shared=shared}fetchFailure(){return this.lostCode}async readBytes(path){try{return await super.readBytes(path)}catch(error){if(error instanceof
_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.fk&&(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.Ap)(path))this.lostCode??=error;throw error}}async read(path){
if(!(await this.files()).has(path))return super.read(path);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_12__.kY)(this.shared,await this.contentId(path),
()=>super.read(path))}}async function replayHistory(tree,most,progress){const{root}=tree;const{exclude,ignore}=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_5__.
f5)(tree);const commits=await lastCommits(root,most);const[reader,texts,memory]=[new _tree_blob_reader_js__WEBPACK_IMPORTED_MODULE_1__.n(root),new Map,new _survey_survey_js__WEBPACK_IMPORTED_MODULE_6__.
ce];const surveyAt=commit=>_survey_survey_js__WEBPACK_IMPORTED_MODULE_6__.BN.of(new Revision(root,commit,reader,texts),{exclude,memory});const all=[];const skipped=new Set;
let base;let watch;try{for(const[done,{commit,parent,date,message}]of commits.entries()){progress?.("Replaying commits",done,commits.length);base??=await surveyAt(
parent);const[head,{changes}]=await Promise.all([surveyAt(commit),(0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_2__.q)(root,parent,{head:commit,renames:true})]);const messages=()=>(0,
_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(root,["log","--format=%B",`${parent}..${commit}`,"--"]);for(const open of all.filter(({drift:drift2})=>drift2.level===
"warning"&&!drift2.mendedBy)){if(!await stands(open,{base,head,changes}))open.drift.mendedBy=commit}for(const{drift:drift2,trace}of await(0,_step_js__WEBPACK_IMPORTED_MODULE_11__.
driftIn)({base,head,changes,messages},{ignore})){all.push({drift:{...drift2,commit,date,subject:message.split("\n",1)[0]},trace})}for(const path of head.skipped)
skipped.add(path);base=head;if(done%IDLE_COMMITS===0)memory.forgetIdle()}const last=base??await surveyAt(await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.WL)(root,
"HEAD"));watch=await(0,_watch_js__WEBPACK_IMPORTED_MODULE_7__.watchOf)((await(0,_paired_js__WEBPACK_IMPORTED_MODULE_9__.e)(last,ignore)).map(({candidate})=>candidate),
last)}finally{reader.close()}const order=new Map(commits.map(({commit},index)=>[commit,index]));const drift=all.map(each=>each.drift).sort((a,b)=>order.get(b.commit)-
order.get(a.commit));return{commits:commits.length,drift,skipped:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_12__.Z$)(skipped),...watch}}async function lastCommits(root,most){
const head=await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.WL)(root,"HEAD");const format="--format=%H %cs %P%n%B";const log=await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
$Y)(root,["log","-z","--first-parent","--no-show-signature",`--max-count=${most}`,format,head,"--"]);return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(log).
flatMap(record=>{const[commit,date,parent]=record.split("\n",1)[0].split(" ");return parent?[{commit,date,parent,message:record.slice(record.indexOf("\n")+1)}]:
[]}).reverse()}async function stands({drift,trace},revisions){return trace?(0,_follow_js__WEBPACK_IMPORTED_MODULE_8__.Bl)(trace,drift,revisions):(0,_marked_js__WEBPACK_IMPORTED_MODULE_10__.
B)(drift,revisions)}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,
Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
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
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}})};
