export const id=820;export const ids=[820];export const modules={50820:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{mapEditsSince:()=>mapEditsSince});var _check_findings_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
28868);var _map_lock_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76047);var _review_base_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(69924);
var _review_comparison_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(536);var _review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
68072);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(71670);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
53089);var _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(12789);var _opening_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(53010);
async function mapEditsSince({commit,mapFiles},head){const diff=commit?await(0,_opening_js__WEBPACK_IMPORTED_MODULE_8__.Kz)((0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_6__.
q)(head.tree.root,commit,{renames:true})):void 0;const code=commit&&diff?(0,_review_base_tree_js__WEBPACK_IMPORTED_MODULE_2__.K)(head.tree,commit,diff):head.tree;
try{const strays=[...head.plan.map.files,...await code.children(head.plan.map.config.model_dir)];const removed=strays.filter(path=>path.endsWith(".json")).map(path=>[
path,null]);const base=new _tree_overlay_tree_js__WEBPACK_IMPORTED_MODULE_7__.F({...Object.fromEntries(removed),...mapFiles},code);const comparison=await(0,_review_comparison_js__WEBPACK_IMPORTED_MODULE_3__.
UD)(base,head.tree,head.plan,{changes:diff?.changes});const weakenings=await(0,_review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_4__.u)(comparison,head.results);
return{weakenings:weakenings.map(({guard,message})=>`${guard}: ${message}`),signatures:[...attestations(comparison,weakenings),...findings(comparison,weakenings)]}}catch(error){
if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo))throw error;return{weakenings:[`It changed, and could not be compared with what it was: ${error.
message}`],signatures:[]}}finally{if(code!==head.tree)code.close()}}function attestations({base,head},told){return Object.entries(head.lock.pairs).flatMap(([id2,
{reason,regions}])=>{const signed=Object.values((0,_map_lock_js__WEBPACK_IMPORTED_MODULE_1__.kV)(base.lock,id2)?.regions??{});const isNew=Object.values(regions).
some(fingerprint=>!signed.includes(fingerprint));const isTold=told.some(({guard,kind})=>kind==="one-sided-attestation"&&guard===`pair:${id2}`);return isNew&&!isTold?
[`pair:${id2} was attested: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.TL)(reason)}.`]:[]})}function findings({base,head},told){const claimed=new Set(base.
plan.map.findings.flatMap(_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I));const sizes=new Map(base.plan.map.findings.map(finding=>[finding.id,(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.
I)(finding).length]));const grown=head.plan.map.findings.filter(finding=>(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I)(finding).length>(sizes.get(finding.
id)??0));return grown.flatMap(finding=>{const keys=(0,_check_findings_js__WEBPACK_IMPORTED_MODULE_0__.I)(finding).filter(key=>!claimed.has(key));const isTold=told.
some(({kind,message})=>kind==="finding"&&message.includes(finding.id));return keys.length>0&&!isTold?[`Finding ${finding.id} now excuses ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.
KE)(keys,3)}.`]:[]})}})};
