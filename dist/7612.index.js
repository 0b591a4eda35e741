export const id=7612;export const ids=[7612];export const modules={17612:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _text_positions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60371);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(58018);const NOT_IN_TREE=/[$%~]|\{\{|^\w+:|^git@|^<</;async function extract(file){
const format=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(file.path);const{pathsIn}=await(format==="dockerfile"?Promise.all([__webpack_require__.e(5279),
__webpack_require__.e(1455)]).then(__webpack_require__.bind(__webpack_require__,53836)):format==="yaml"?__webpack_require__.e(3290).then(__webpack_require__.bind(
__webpack_require__,53290)):__webpack_require__.e(8776).then(__webpack_require__.bind(__webpack_require__,88776)));const spanAt=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_1__.
Ly)(file.text);return(await pathsIn(file)).filter(({written,within="",from})=>written!==""&&![written,within].some(each=>NOT_IN_TREE.test(each)||each.startsWith(
"/")&&/^(root|project|folder)$/.test(from))).map(({start,...use})=>({...use,line:spanAt(start,start).line}))}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}})};
