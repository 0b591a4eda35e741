export const id=4091;export const ids=[4091,6472];export const modules={26472:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)(a.id,b.id)}}),27977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Jh:()=>sideOf,Ob:()=>spreadParty,al:()=>seamOf,c3:()=>listOf,fq:()=>CONFIDENT});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const CONFIDENT=.8;function listOf(guard){return"points"in guard?"joins":"server"in guard?"calls":"sets"}function sideOf({path,symbol,line}){return{path,
symbol,line}}function spreadParty(component,symbol,members){const[busiest]=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(members,({path:path2})=>path2).
values()].sort((a,b)=>b.length-a.length);const{path="",line=1}=busiest?.[0]??{};return{path,symbol,line,component,members}}function seamOf({id:id2,kind,confidence,
why,parties,differences,guard}){const isSpread=kind==="calls"||kind==="env";const others=parties.flatMap(({path,symbol,members,spelledIn=[]})=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
pD)([...isSpread?members:[],...spelledIn],each=>each.path).filter(each=>each.path!==path).map(each=>sideOf({...each,symbol})));const sides=[...parties.map(sideOf),
...others];return{id:id2,kind,confidence:Math.round(confidence*100)/100,why,sides,differences:differences.map(({name,path,line,suspect,twin})=>{return{member:name,
only_in:path,line,suspect,...twin&&{nearest:twin.name}}}),guard:guard??null,list:guard?listOf(guard):null}}})};
