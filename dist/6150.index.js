export const id=6150;export const ids=[6150];export const modules={76150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var _hook_door_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(7005);
const command={define:hook=>hook.description(`answer a coding agent's hook, given its JSON on stdin; "agents" installs the hooks`).usage(_hook_door_js__WEBPACK_IMPORTED_MODULE_0__.
HOOK_USAGE).argument("<agent>").argument("<event>"),run:({args})=>(0,_hook_door_js__WEBPACK_IMPORTED_MODULE_0__.runHook)(["hook",...args])}})};
