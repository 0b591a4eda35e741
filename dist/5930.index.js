export const id=5930;export const ids=[5930];export const modules={35930:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{compareNames:()=>compareNames});var _extract_contracts_names_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16358);var _extract_contracts_names_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(49004);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
68279);async function compareNames(guard,sides,context){const ref=`names:${guard.id}`;const complaints=[];const wanted={keyOf:entry=>`anchor:${ref}:${entry}`,subject:`${ref}\
 reads`};const defined=await(0,_files_js__WEBPACK_IMPORTED_MODULE_3__.cp)(context.tree,sides.defined,wanted,complaints);const used=await(0,_files_js__WEBPACK_IMPORTED_MODULE_3__.
cp)(context.tree,sides.used,wanted,complaints);if(used.length===0||defined.length===0&&sides.defined.reads.length>0)return{complaints,compared:0};const{space}=await _extract_contracts_names_index_js__WEBPACK_IMPORTED_MODULE_0__.
m[guard.space]();const lookup=await space.lookUp({defined,used},context.facts);const{definitions,uses}=lookup;const readings=[{label:sides.defined.label,facts:definitions.
map(each=>factOf(each,sides.defined))},{label:sides.used.label,facts:uses.map(each=>factOf(each,sides.used))}];const lacksDefinitions=definitions.length===0&&guard.
space!=="paths";if(lacksDefinitions||uses.length===0){const[what,files]=lacksDefinitions?["definition",defined]:["use",used];const message=`${ref} finds no ${what}\
 of a ${space.noun} in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.KE)(files,3)}, so it would compare nothing.`;complaints.push((0,_files_js__WEBPACK_IMPORTED_MODULE_3__.
o8)(`anchor:${ref}:${what}s`,message,files[0],1));return{complaints,compared:0,readings}}const judged=judge(guard,space,sides,lookup);return{...judged,complaints:[
...complaints,...judged.complaints],compared:uses.length,readings}}function judge(guard,space,sides,lookup){const ref=`names:${guard.id}`;const{noun}=space;const[
complaints,doubts,resolved,notes]=[[],[],[],[]];const allowed=new Set(guard.allow?.map(({item})=>item));const byName=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
$z)(lookup.uses,({name})=>name);const nearestTo=(0,_extract_contracts_names_nearest_js__WEBPACK_IMPORTED_MODULE_1__.P$)(lookup.uses);const fallingBack=[];const inStep=group=>`${ref}\
:in-step:${group}`;for(const[group,same]of(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(lookup.uses,use=>use.group)){if(group!==void 0&&same.every(({
state})=>state==="defined"))resolved.push(inStep(group))}for(const[name,same]of byName){if(allowed.has(name))continue;const key=`${ref}:undefined:${name}`;const missing=same.
filter(({state})=>state==="undefined");const complaintOf=uses=>undefinedName(key,space,uses,nearestTo(uses[0]),sides);if(missing.length>0)complaints.push(complaintOf(
missing));else if(same.some(({state})=>state==="defined"))resolved.push(key);else{const groups=same.flatMap(({group})=>group===void 0?[]:inStep(group));doubts.push(
{...complaintOf(same),provedBy:[key,...groups]});if(same[0].hasFallback)fallingBack.push(same[0])}}for(const item of allowed){if(byName.get(item)?.some(({state})=>state!==
"defined"))continue;const message=`${ref} allows ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(item)}, but no use of that name lacks a definition.`;complaints.
push({key:`${ref}:stale-allow:${item}`,kind:"stale-allow",category:"names",message,sides:[],member:item})}const{followers=[],unread=[]}=lookup;const behind=followers.
filter(({lacks})=>lacks.length>0);if(behind.length>0)doubts.push(lagging(`${ref}:lags`,noun,behind,sides));else if(followers.length>0)resolved.push(`${ref}:lags`);
if(behind.length>0)notes.push(`${ref}: ${doubts.at(-1).message}`);if(fallingBack.length>0){const some=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.KE)(fallingBack.
map(use=>`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(use.name,60)} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(use)})`),3);notes.push(`${ref}\
: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(fallingBack.length,noun)} without a definition can fall back on a default: ${some}.`)}const unwatched=unread.
slice(0,1).map(first=>{return{what:"SQL statements",count:unread.length,why:"cannot be parsed",example:(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(first)}});
return{complaints,doubts,resolved,notes,unwatched}}function factOf({name,path,line},{label}){return{label,path,line,value:name}}function undefinedName(key,space,uses,nearest,sides){
const{name,fault="which is not defined"}=uses[0];const places=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(uses.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
_M));const advice=nearest?` ${pointerTo(nearest,name)}`:"";return{key,kind:"name-undefined",message:`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.KE)(places,
3)} ${places.length>1?"use":"uses"} the ${space.noun} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(name)}, ${fault}.${advice}`,sides:[...nearest?[factOf(
nearest,sides.defined)]:[],...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(uses,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M).map(use=>factOf(use,
sides.used))],member:name,wireNames:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)([space.spelling?.(name)??name,name])}}function pointerTo(nearest,name){
if(nearest.name===name)return`It is declared at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(nearest)}.`;return(0,_extract_contracts_names_nearest_js__WEBPACK_IMPORTED_MODULE_1__.
rh)(nearest.name,name)?`The nearest is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(nearest.name)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
_M)(nearest)}.`:`Nothing in ${nearest.path} is like it.`}function lagging(key,noun,behind,{defined}){const lacking=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)(behind.flatMap(({lacks})=>lacks));const first=lacking[0];const paths=behind.map(({path})=>path);return{key,kind:"name-undefined",message:`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
KE)(paths,3)} ${paths.length>1?"lack":"lacks"} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(lacking.length,noun)} in use, such as ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(first.name)} of ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(first)}.`,sides:[factOf(first,defined),...paths.map(path=>({label:defined.label,path,line:1}))],
member:first.name}}}),16358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{m:()=>SPACES});const SPACES={
translations:()=>__webpack_require__.e(3399).then(__webpack_require__.bind(__webpack_require__,3399)),sql:()=>__webpack_require__.e(1274).then(__webpack_require__.
bind(__webpack_require__,61274)),paths:()=>Promise.all([__webpack_require__.e(298),__webpack_require__.e(4363)]).then(__webpack_require__.bind(__webpack_require__,
64363)),config:()=>__webpack_require__.e(313).then(__webpack_require__.bind(__webpack_require__,70313))}}),49004:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BX:()=>isSlip,P$:()=>nearestFinder,rh:()=>mayStandFor,rs:()=>leastBy,yx:()=>editsBetween});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);const SLIP=2;const NAMESPACE=/^[\w-]+[.:](?=[\w-]{5})/;function nearestFinder(uses){const reached=new Set(uses.map(({reaches})=>reaches));return({name,among=[]})=>{
const cost=each=>{const edits=Math.min(editsBetween(name,each.name),editsBetween(name.replace(NAMESPACE,""),each.name));return reached.has(each)?edits>SLIP?edits*
2:edits+.5:edits};return leastBy(among,cost)}}function mayStandFor(defined,used){const[a,b]=[defined,used].map(name=>name.split(/[.:/]/).at(-1).toLowerCase());return isSlip(
defined,used)||a.includes(b)||b.includes(a)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a,b)<=Math.max(a.length,b.length)/2}function editsBetween(a,b){
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a.toLowerCase(),b.toLowerCase())}function isSlip(a,b){return editsBetween(a,b)<=Math.min(SLIP,Math.
floor(Math.max(a.length,b.length)/4))}function leastBy(items,cost){let[best,least]=[void 0,Infinity];for(const item of items){const each=cost(item);if(best===void 0||
each<least)[best,least]=[item,each]}return best}})};
