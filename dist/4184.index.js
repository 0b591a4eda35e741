export const id=4184;export const ids=[4184];export const modules={34184:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _env_syntax_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89036);
var _language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53127);async function extract(file){const syntax=(await(0,_language_js__WEBPACK_IMPORTED_MODULE_1__.
rI)(file.path))?.env;return syntax?(0,_env_syntax_js__WEBPACK_IMPORTED_MODULE_0__.T)(syntax,await file.syntax()):[]}})};
