export const id=3411;export const ids=[3411];export const modules={57336:(module=>{let p=process||{},argv=p.argv||[],env=p.env||{};let isColorSupported=!(!!env.
NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI);let formatter=(open,close,replace=open)=>input=>{
let string=""+input,index=string.indexOf(close,open.length);return~index?open+replaceClose(string,close,replace,index)+close:open+string+close};let replaceClose=(string,close,replace,index)=>{
let result="",cursor=0;do{result+=string.substring(cursor,index)+replace;cursor=index+close.length;index=string.indexOf(close,cursor)}while(~index);return result+
string.substring(cursor)};let createColors=(enabled=isColorSupported)=>{let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[\
0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),
inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f("\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),
green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m","\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f(
"\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f(
"\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f(
"\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f("\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[\
39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m","\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f(
"\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f(
"\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module.exports=createColors();module.exports.createColors=
createColors}),99368:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{QC:()=>invocationOf,hA:()=>pathInRoot,
wg:()=>findRoot});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
71670);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);function findRoot(given){const here=process.cwd();if(given===void 0)return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
FG)(here,_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2)??(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.FG)(here,".git")??here;if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
statSync)(given,{throwIfNoEntry:false})?.isDirectory())throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`--root ${given} is no folder`);return(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(given)}function pathInRoot(root,typed){const real=node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);const candidates=[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(typed),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,typed)].map(withRealFolder).flatMap(absolute=>{const path2=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)(real,absolute);return path2===".."||path2.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`)||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(
path2)?[]:[path2]});const path=candidates.find(each=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real,each)))??
candidates[0];if(path===void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`${typed} is outside the root, ${root}`);return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.
sep).join("/")||"."}function withRealFolder(path){const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
existsSync)(folder)?(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(folder),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
basename)(path)):path}function invocationOf(givenRoot){const script=process.argv[1]??"";const parts=script.split(/[/\\]/);const program=parts.includes("_npx")?"\
npx github:crossweft/action#v1":parts.at(-2)===".bin"?"npx crossweft":parts.at(-1)==="crossweft"?"crossweft":`node ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
r7)(script)}`;return givenRoot===void 0?program:`${program} --root ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.r7)(givenRoot)}`}})};
