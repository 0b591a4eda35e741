export const id=8287;export const ids=[8287];export const modules={48287:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
60371);var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(86541);var _formats_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(58018);const READERS={
json:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.e(5410)]).then(__webpack_require__.bind(__webpack_require__,55410)),yaml:()=>Promise.all([
__webpack_require__.e(8815),__webpack_require__.e(1812)]).then(__webpack_require__.bind(__webpack_require__,51812)),toml:()=>Promise.all([__webpack_require__.e(
9605),__webpack_require__.e(9140)]).then(__webpack_require__.bind(__webpack_require__,39140)),dotenv:()=>__webpack_require__.e(4862).then(__webpack_require__.bind(
__webpack_require__,74862)),dockerfile:()=>Promise.all([__webpack_require__.e(5279),__webpack_require__.e(7706)]).then(__webpack_require__.bind(__webpack_require__,
47706))};async function extract(file){const format=(0,_formats_js__WEBPACK_IMPORTED_MODULE_1__.H)(file.path);if(!format)return{documents:[]};try{return(await READERS[format]()).
read(file)}catch(error){if(!(error instanceof _facts_js__WEBPACK_IMPORTED_MODULE_0__.AR))throw error;return{documents:[],error:{message:error.message,line:(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_2__.
mh)(file.text,error.offset)}}}}}),86541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AR:()=>DataSyntaxError,
C_:()=>scalarAt,GG:()=>childOf,Mc:()=>entriesOf,S3:()=>itemsOf,b6:()=>textOf,kP:()=>checkDepth});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31455);class DataSyntaxError extends Error{offset;constructor(message,offset){super(
message);this.offset=offset}}function checkDepth(depth,path){if(depth>_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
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
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}})};
