export const id=2325;export const ids=[2325];export const modules={52325:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48179);var _report_comment_comment_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
52230);var _report_json_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29702);var _run_change_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(79029);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _command_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3567);const command={define:review=>review.description("print what a change did to the s\
eams, as the Markdown of the pull-request comment").requiredOption("--base <rev>","compare the work tree with the merge base of <rev> and HEAD").addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.
c$("--fail-on <what>","what gives exit 1").choices(["problems","introduced","never"]).default("problems")).addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.
c$("--weakening <mode>","what a weakened map does").choices(["warn","fail"]).default("warn")).addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.c$("--discove\
r <mode>","what drift in seams that no guard reads does").choices(["auto","warn","fail","off"]).default("auto")).option("--link-base <url>","link each file to <\
url>/<path>#L<line>; the URL of the root's folder at HEAD").option("--json",'print the JSON of "check", with "review" added'),async run({root,invocation,options}){
const{failOn,weakening,discover,linkBase}=options;const base=await baseOf(root,options.base);const result=await(0,_run_change_js__WEBPACK_IMPORTED_MODULE_3__.Y)(
{tree:root,base,failOn,weakening,discover,invocation});const permalink=(path,line)=>{const encoded=path.split("/").map(encodeURIComponent).join("/");return linkBase&&
`${linkBase.replace(/\/$/,"")}/${encoded}${line?`#L${line}`:""}`};if(options.json)(0,_command_js__WEBPACK_IMPORTED_MODULE_5__.Q)((0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.
y3)(result));else(0,_command_js__WEBPACK_IMPORTED_MODULE_5__.y)((0,_report_comment_comment_js__WEBPACK_IMPORTED_MODULE_1__.r)(result,{permalink}));return result.
exitCode}};async function baseOf(root,rev){try{return await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.wu)(root,rev)}catch(error){if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
XS)return{reason:error.message,hidesChange:true};throw error}}})};
