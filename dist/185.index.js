export const id=185;export const ids=[185];export const modules={20185:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{driftSince:()=>driftSince});var _extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29774);
var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(55064);var _settings_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
28837);var _watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88454);var _marked_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(4423);async function driftSince(tree,base,progress){
const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.f5)(tree);const options={exclude:settings.exclude,memory:new _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.
ce(tree.root),progress};if(base.diff.changes.every(isEditOfProse)){const step=await stepFrom(base,tree,{...options,skipsSources:true});if((await(0,_marked_js__WEBPACK_IMPORTED_MODULE_6__.
g)(step)).length===0)return reportOf(step,[],[])}const report=await reportOn(await stepFrom(base,tree,options),settings);options.memory.table.save();return report}
function isEditOfProse({status,path}){return status==="modified"&&/\.(mdx?|rst|adoc)$/.test(path)&&!(0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(
path)}async function stepFrom({tree:earlier,commit,diff,messages},tree,options){const base=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.BN.of(earlier,{...options,
keepsOutcomes:(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.El)()});const head=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.BN.of(tree,options);return{
base,head,changes:diff.changes,messages:()=>head.once(messagesSince,()=>messages?.()??messagesSince(tree.root,commit))}}async function reportOn(step,settings){const{
canMoveASeam,driftIn}=await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(9541),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.
e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.
e(5593),__webpack_require__.e(2895),__webpack_require__.e(1638)]).then(__webpack_require__.bind(__webpack_require__,12303));const{comparedIn}=await Promise.all(
[__webpack_require__.e(9547),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(6609),__webpack_require__.e(6201),__webpack_require__.
e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(2895),__webpack_require__.e(1916)]).then(__webpack_require__.
bind(__webpack_require__,71988));const traced=await driftIn(step,settings);const compared=canMoveASeam(step)?await comparedIn(step,settings.ignore):[];return reportOf(
step,traced.map(({drift})=>drift),compared.map(({candidate})=>candidate))}async function reportOf(step,drift,compared){const{base,head}=step;const failure=base.
tree.fetchFailure();if(failure)throw failure;return{drift,skipped:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Z$)([...base.skipped,...head.skipped]),...await(0,
_watch_js__WEBPACK_IMPORTED_MODULE_5__.watchOf)(compared,head),unread:await unreadChanges(step)}}async function unreadChanges({base,head,changes}){const changed=new Set(
changes.flatMap(({path,from=path})=>[path,from]));const all=[...await(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.unreadIn)(head),...await(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.
unreadIn)(base)];const touched=all.flatMap(({name,files})=>files.filter(path=>changed.has(path)).map(path=>({name,path})));const byName=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
$z)(touched,({name})=>name)];return Object.fromEntries(byName.map(([name,same])=>[name,(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Z$)(same.map(({path})=>path))]))}
function messagesSince(root,commit){return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__.$Y)(root,["log","--no-show-signature","--format=%B",`${commit}..HEAD`,"--"])}})};
