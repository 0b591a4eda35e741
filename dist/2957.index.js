export const id=2957;export const ids=[2957];export const modules={3567:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Q:()=>printJson,y:()=>print});var _report_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29702);function print(text){process.stdout.
write(text.endsWith("\n")?text:`${text}
`)}function printJson(document){print((0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__.ZH)(document))}}),12957:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{main:()=>main});var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
48179);var _map_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31875);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87496);
var _text_build_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35619);var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
29774);var _command_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(3567);var _root_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(99368);const COMMANDS={
check:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(3230),__webpack_require__.e(8056)]).
then(__webpack_require__.bind(__webpack_require__,92345)),review:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(9541),__webpack_require__.e(
5354),__webpack_require__.e(2427),__webpack_require__.e(3230),__webpack_require__.e(9124),__webpack_require__.e(9441),__webpack_require__.e(8072),__webpack_require__.
e(7696),__webpack_require__.e(1027)]).then(__webpack_require__.bind(__webpack_require__,52325)),discover:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(3230),__webpack_require__.e(7380)]).then(__webpack_require__.bind(__webpack_require__,77380)),import:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(9547),__webpack_require__.e(7160),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(6201),__webpack_require__.
e(4576),__webpack_require__.e(9592)]).then(__webpack_require__.bind(__webpack_require__,49735)),fix:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(7160),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(9124),__webpack_require__.e(9441),__webpack_require__.e(3476)]).then(__webpack_require__.
bind(__webpack_require__,51553)),render:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.
e(2427),__webpack_require__.e(2447),__webpack_require__.e(5918)]).then(__webpack_require__.bind(__webpack_require__,4033)),validators:()=>Promise.all([__webpack_require__.
e(8016),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(1922),__webpack_require__.e(3392)]).then(__webpack_require__.bind(__webpack_require__,
73358)),impact:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(5432)]).then(__webpack_require__.
bind(__webpack_require__,14539)),show:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(
3230),__webpack_require__.e(1925),__webpack_require__.e(4629)]).then(__webpack_require__.bind(__webpack_require__,54240)),attest:()=>Promise.all([__webpack_require__.
e(8016),__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(3418)]).then(__webpack_require__.bind(__webpack_require__,43418)),baseline:()=>Promise.
all([__webpack_require__.e(8016),__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.
e(3230),__webpack_require__.e(2527)]).then(__webpack_require__.bind(__webpack_require__,35342)),findings:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.
e(9547),__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(9563)]).then(__webpack_require__.bind(__webpack_require__,
48688)),schema:()=>Promise.all([__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(311)]).then(__webpack_require__.bind(__webpack_require__,
19777)),routes:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(1890),__webpack_require__.e(7968),__webpack_require__.e(4835)]).then(__webpack_require__.
bind(__webpack_require__,31843)),init:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(
5354),__webpack_require__.e(2427),__webpack_require__.e(7417),__webpack_require__.e(8099)]).then(__webpack_require__.bind(__webpack_require__,14894)),agents:()=>Promise.
all([__webpack_require__.e(8016),__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(7417),__webpack_require__.e(4156)]).then(__webpack_require__.
bind(__webpack_require__,24156)),hook:()=>Promise.all([__webpack_require__.e(8016),__webpack_require__.e(5354),__webpack_require__.e(2427),__webpack_require__.e(
3230),__webpack_require__.e(6556),__webpack_require__.e(6150)]).then(__webpack_require__.bind(__webpack_require__,76150)),mcp:()=>__webpack_require__.e(6613).then(
__webpack_require__.bind(__webpack_require__,66613))};async function main(args){process.stdout.on("error",error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
$N)(error)!=="EPIPE")throw error});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_5__.Er)();try{await(await buildProgram(args)).parseAsync(args,{from:"user"})}catch(error){
if(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__.b7&&error.exitCode===0)process.exitCode=0;else report(error,args)}}async function buildProgram(args){
const program=new commander__WEBPACK_IMPORTED_MODULE_0__.uB("crossweft").description("Keeps the hand-written sides of a seam in agreement. Exit 0: they agree; 1\
: drift; 2: no verdict.").version((0,_text_build_js__WEBPACK_IMPORTED_MODULE_3__.j)().version).option("--root <dir>","the folder that holds crossweft.json (defa\
ult: the nearest one)").configureHelp({showGlobalOptions:true}).exitOverride();const asked=args.find((arg,index)=>!arg.startsWith("-")&&args[index-1]!=="--root")??
"";const wantsOverview=!Object.hasOwn(COMMANDS,asked);for(const name of wantsOverview?Object.keys(COMMANDS):[asked]){const{command}=await COMMANDS[name]();const defined=command.
define(program.command(name));defined.action(async()=>{const{root}=program.opts();const call={root:(0,_root_js__WEBPACK_IMPORTED_MODULE_7__.wg)(root),args:defined.
args,invocation:(0,_root_js__WEBPACK_IMPORTED_MODULE_7__.QC)(root)};process.exitCode=await command.run({...call,options:defined.opts()})})}return program}function report(error,args){
const messages=error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_1__.p?error.causes.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.bD):[(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
bD)(error).replace(/^error: /,"")];if(/(^| )--(json|format[ =]json)( |$)/.test(args.join(" "))){(0,_command_js__WEBPACK_IMPORTED_MODULE_6__.Q)({ok:false,error:messages[0],
schema_errors:error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_1__.p?messages:[]})}else if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
yo){for(const message of messages)console.error(`error: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(message)}`)}if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
yo||error instanceof commander__WEBPACK_IMPORTED_MODULE_0__.b7))console.error(error)}}),99368:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{QC:()=>invocationOf,hA:()=>pathInRoot,wg:()=>findRoot});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71670);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);function findRoot(given){const here=process.cwd();if(given===void 0)return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.FG)(here,_map_model_js__WEBPACK_IMPORTED_MODULE_2__.
g2)??(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.FG)(here,".git")??here;if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(given,{throwIfNoEntry:false})?.isDirectory())
throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`--root ${given} is no folder`);return(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given)}function pathInRoot(root,typed){
const real=node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);const candidates=[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(typed),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(root,typed)].map(withRealFolder).flatMap(absolute=>{const path2=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(real,absolute);return path2===".."||
path2.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`)||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path2)?[]:[path2]});const path=candidates.
find(each=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real,each)))??candidates[0];if(path===void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.
yo(`${typed} is outside the root, ${root}`);return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/")||"."}function withRealFolder(path){const folder=(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)?(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)):path}function invocationOf(givenRoot){
const script=process.argv[1]??"";const parts=script.split(/[/\\]/);const program=parts.includes("_npx")?"npx github:crossweft/action#v1":parts.at(-2)===".bin"?"\
npx crossweft":parts.at(-1)==="crossweft"?"crossweft":`node ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.r7)(script)}`;return givenRoot===void 0?program:`${program}\
 --root ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.r7)(givenRoot)}`}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M:()=>throwIfAny,p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError(
[first,...rest])}})};
