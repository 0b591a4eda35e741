export const id=6438;export const ids=[6438];export const modules={6438:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _flow_extract_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73926);
var _source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63871);var _marks_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(6705);const DECLARATION=/^(?:export )?(?:async )?(?:function\*?|const|let|interface|type|class|enum) ([\w$]+).*(?:\n(?:[ \t)\]}].*)?$)*/gm;
const WORD=/[A-Za-z_$][\w$]*/g;const KEYWORD=/^(import|export|from|type|as|default|const|function|async)$/;async function extract({path,text}){const idle=/\bconstructor\(|\bextends \w+ \{/.
test(text)?[]:idleDeclarations(text);if(idle.reduce((sum,{source})=>sum+source.length,0)<text.length/3)return null;const file=new _source_file_js__WEBPACK_IMPORTED_MODULE_1__.
sC(path,commentedOut(text,idle));try{return await(0,_flow_extract_js__WEBPACK_IMPORTED_MODULE_0__.extract)(file)}finally{await file.free()}}function idleDeclarations(text){
let idle=[...text.matchAll(DECLARATION)].map(match=>({name:match[1],start:match.index,source:match[0].trimEnd()})).filter(({source})=>isWhole(source)&&!_marks_js__WEBPACK_IMPORTED_MODULE_2__.
rO.test(source));for(let before=Infinity;idle.length>0&&idle.length<before;){before=idle.length;const kept=commentedOut(text,idle);const used=new Set(kept.match(
WORD));const heads=kept.match(/^import [^'"]*|^(?:export )?(?:async )?\w+\*? (?:[\w$]+|\{[^}]*\})/gm)?.join(" ");const offered=new Set(heads?.match(WORD)?.filter(
word=>!KEYWORD.test(word)));idle=idle.filter(({name,source})=>!used.has(name)&&!source.match(WORD).some(word=>offered.has(word)))}return idle}function isWhole(source){
const times=part=>source.split(part).length-1;return times("`")%2===0&&times("{")===times("}")&&times("(")===times(")")&&times("/*")===times("*/")&&/[;})]$/.test(
source)}function commentedOut(text,declarations){let result="";for(const{start,source}of declarations)result+=text.slice(result.length,start)+"//".padEnd(source.
length);return result+text.slice(result.length)}}),6705:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{mI:()=>SETS_UP,rO:()=>MAY_CALL,yi:()=>MOCKS});const MAY_CALL=/['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|build(?:er)?\.(?:query|mutation)|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;
const MOCKS=/from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;const SETS_UP=/^_?(init(iali[sz]e)?|setup|configure|set_?base_?url|(create|make|build|new|init)\w*(api|client|http|fetcher|instance|service))$/i})};
