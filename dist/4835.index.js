export const id=4835;export const ids=[4835,7894];export const modules={31843:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var _extract_fact_store_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
93635);var _extract_routes_scan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97894);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87496);var _text_collections_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);
var _text_words_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(71670);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28546);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(35594);var _command_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(3567);var _root_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
99368);const command={define:definition=>definition.description("the routes that a server serves, with their full paths; needs no map").argument("<globs...>","t\
he server's files: globs, files or folders").option("--base <path>","what a base path that is set at run time stands for (default: nothing)").option("--exclude \
<patterns...>","files to leave out").option("--json","print JSON"),async run({root,args,options}){const tree=new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_6__.
W(root);const files=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.Z$)((await Promise.all(args.map(entry=>filesOf(tree,entry,options.exclude)))).flat());const{
routes,unscannable}=await(0,_extract_routes_scan_js__WEBPACK_IMPORTED_MODULE_1__.scanRoutes)(new _extract_fact_store_js__WEBPACK_IMPORTED_MODULE_0__.g(tree),files,
options.base);const ok=routes.length+unscannable.length>0;const error=`no route is registered in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__.KE)(files,3)}\
 with a router that Crossweft knows`;if(options.json){const listing=routes.map(({method,path,file,line})=>({method,path,file,line}));(0,_command_js__WEBPACK_IMPORTED_MODULE_7__.
Q)({ok,error:ok?void 0:error,routes:listing,unscannable})}else if(ok)(0,_command_js__WEBPACK_IMPORTED_MODULE_7__.y)(table({routes,unscannable}));else throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.
yo(error);return ok?0:2}};async function filesOf(tree,typed,exclude){const path=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.fg)(typed)?typed.replace(/^\.\//,
""):(0,_root_js__WEBPACK_IMPORTED_MODULE_8__.hA)(tree.root,typed);const isFolder=await tree.kind(path)==="directory";const files=await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_4__.
T)(tree,isFolder?`${path}/**`.replace(/^\.\//,""):path,exclude);if(files.length===0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`${typed} matches \
no file under ${tree.root}`);return files}function table({routes,unscannable}){const width=routes.reduce((widest,{path})=>Math.max(widest,Math.min(path.length,60)),
0);const lines=[...routes.map(({method,path,file,line})=>`${method.padEnd(7)} ${path.padEnd(width)}  ${file}:${line}`),...unscannable.map(({call,expr,file,line})=>`${"\
?".padEnd(7)} ${`${call} ${expr}`.padEnd(width)}  ${file}:${line}`)];const unread=unscannable.length>0?`; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__.U9)(
unscannable.length,"registration")} could not be worked out (?)`:"";return`${lines.map(line=>(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(line)).join(
"\n")}

${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_10__.U9)(routes.length,"route")}${unread}.`}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,
path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored!==void 0)return stored;const text=await this.
tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.bind(__webpack_require__,15087)))).extractInTurn({name,path,
text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),64102:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>withoutTests});const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|_test\.(go|py)$|(^|\/)(test_[^/]*|conftest)\.py$|\.(test|spec|cy|stories)\.\w+$/;
function withoutTests(paths){const others=paths.filter(path=>!TEST_FILE.test(path));return others.length>0?others:paths}}),97894:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{scanRoutes:()=>scanRoutes});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(
41418);var test_files=__webpack_require__(64102);var frameworks=__webpack_require__(6896);var frameworks_spring=__webpack_require__(91699);;const REGISTERS={go:[
/\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Mount|Route|Static\w*|Handle(Func)?)\(/,/(\.|^\t+)(Get|Post|Put|Patch|Delete|Head|Options|Any|File|Handler(Func)?)\(\s*([\w.]+ ?\+ ?)?["`]\//m,
/\.(Add|Match|Method)\(.{0,80}"\//,/(\.r|[mM]ux|[rR]outer)\.(Get|Post|Put|Patch|Delete|Group)\(/,/go-chi\/chi|gorilla\/mux|labstack\/echo|gin\.(Engine|RouterGroup|IRoute|New\(|Default\()/],
javascript:[/['"]@?(express|fastify)[-/'"]/,/([rR]outer|[aA]pp|[sS]erver|fastify|instance|[rR]outes?)\s*(\[|\.(get|post|put|patch|delete|head|options|all|use|route|register)\s*[(<])/,
/\.(?<!(axios|http|ky|client)\.)(get|post|put|patch|delete|all|use)(<[^()]{0,300}>)?\(\s*['"`]\/[^'"`\n]*['"`],\s*([^\s{]|\{[^;]{0,200}?(=>|handler|schema))/i,/\b(r|api|v\d)\.(get|post|put|patch|delete|all|use)\(|\.route\(\s*(\{|['"`]\/)/],
python:[/@([\w.]+\.)?(get|post|put|patch|delete|head|options|trace|(api_|websocket_)?route|websocket)\(/,/\.(add_\w*(route|rule|resource|namespace)|include_router|register_blueprint|mount)\(/,
/\.(get|post|put|patch|delete|route)\(.{0,200}\)\(/],jvm:[frameworks_spring.ui]};var parts=__webpack_require__(69282);var place=__webpack_require__(98287);var registrations=__webpack_require__(
91673);;async function scanRoutes(store,paths,base){const program=new flow_program.BP(store,(0,test_files.k)(paths));const files=await program.load(program.paths,
(text,language)=>REGISTERS[language].some(mark=>mark.test(text)));const rules={frameworks:frameworks.i,read:new parts.m(false)};const found=await(0,registrations.
E)(program,files,rules,true);const{routes,unscannable}=(0,place.C)(found.registered,{base});const spring=files.filter(({language})=>language==="jvm");return{routes:[
...routes,...(0,collections.pD)(spring.flatMap(frameworks_spring.M0),({path})=>path)],unscannable:[...unscannable,...found.unscannable,...spring.flatMap(file=>[
...(0,frameworks_spring.I8)(file,program.paths),...(0,frameworks_spring.NX)(file)])]}}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Le:()=>grammarOf,je:()=>extensionOf,sC:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GRAMMARS={go:["go"],typescript:["ts","mts","cts","vue","svelte"],tsx:["tsx","js","jsx","mjs","cjs"],python:["py","pyi"],rust:["rs"],java:["java"],kotlin:[
"kt","kts"],"c-sharp":["cs"],c:["c"],cpp:["h","cc","cpp","cxx","hh","hpp","hxx"]};const MENDING_PARSERS={kotlin:()=>__webpack_require__.e(9250).then(__webpack_require__.
bind(__webpack_require__,9250)),"c-sharp":()=>__webpack_require__.e(9790).then(__webpack_require__.bind(__webpack_require__,29790)),c:()=>__webpack_require__.e(
2608).then(__webpack_require__.bind(__webpack_require__,52608)),cpp:()=>__webpack_require__.e(2608).then(__webpack_require__.bind(__webpack_require__,52608))};const grammarByExtension=new Map(
Object.entries(GRAMMARS).flatMap(([grammar,extensions])=>extensions.map(each=>[each,grammar])));function extensionOf(path){return/\.([^./]+)$/.exec(path)?.[1]?.
toLowerCase()??""}function grammarOf(path){return grammarByExtension.get(extensionOf(path))}class SourceFile{path;text;trees=new Map;constructor(path,text){this.
path=path;this.text=text}async syntax(grammar=grammarOf(this.path)){const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.trees,grammar,
async()=>{const{parse}=await(MENDING_PARSERS[grammar]?.()??__webpack_require__.e(8822).then(__webpack_require__.bind(__webpack_require__,48822)));return parse(grammar,
/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}async free(){for(const tree of await Promise.allSettled(this.trees.values())){
if(tree.status==="fulfilled")tree.value.delete()}}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g," ");let scripts="";for(const match of text.
matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==void 0)scripts+=blank(text.slice(scripts.
length,match.index+open.length))+code}return scripts}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,pluginSeconds:60,validatorSeconds:120,
discoveryFileBytes:MIB}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});
function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.
at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=
offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);const last=lineOf(end);return{start,end,line:first+1,column:start-
lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){return spansOf(text)(offset,offset).line}}),28546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>expandEntry,f:()=>expand});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);async function expandEntry(tree,entry,exclude=[]){const kind=await tree.kind(entry);if(kind!=="absent"&&kind!=="directory")return(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.
RF)(entry,exclude)?[]:[entry];if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.fg)(entry))return[];const files=[];for(const path of(await tree.candidates()).match(
entry)){if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,exclude)&&await tree.kind(path)!=="absent")files.push(path)}return files}async function expand(tree,entries,exclude){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Z$)((await Promise.all(entries.map(entry=>expandEntry(tree,entry,exclude)))).flat())}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){
this.gaps=gaps;this.links=links;this.unwatched=unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.
all.filter(path=>!isGone(path));return kept.length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?
this.all:this.all.slice(this.firstFrom(prefix),this.firstFrom(`${prefix}\uFFFF`))}match(glob){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.
expanded,glob,()=>{const matches=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const gap=this.gaps.find(({path,cause})=>cause==="sparse"?matches(path):(0,
_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Z$)(this.under(
(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function gapError({path,cause},wanted){const why=cause===
"sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule update --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`the map reads ${wanted}, but ${why}`,{path})}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;const flatMatchers=new Map;function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){
return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){
const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,
path.length-tail.length);return path=>path.length>=head.length+tail.length&&path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes(
"/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(literal,{dot:true,posix:true,noextglob:true,
nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split("/");if(/\{[^}]*\//.test(glob))return`${folder}\
/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.entries()){const part=parts[index];if(part===
"**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}function flatMatcher(pattern){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(flatMatchers,pattern,()=>{const pieces=pattern.split(/\*+/).map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.
pop();const middle=pieces.map((piece,index)=>`(?=([^]*?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}\
$`,"u");return path=>regex.test(path)})}function flatToken(token){if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(
/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=
to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(
16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);
return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.readUtf8(path));if(text.
startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS pointer, not the file; \
fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\uFFFD")&&text.includes(
"\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){
return this.contentId(path)}pathsRead(){return[...this.texts.keys()]}close(){}async readUtf8(path){return Buffer.from(await this.readBytes(path)).toString()}async refuseUnreadable(path){
const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(UNREADABLE[kind],{path});if(await this.
size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"this is a directory, not a file",outside:"this is a link that leaves the root",
special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(55064);;async function listDisk(root){
let listing=emptyListing();if((0,git.FG)(root,".git")){try{await listRepository(root,"",listing)}catch(error){if(!(error instanceof git.XS))throw error;listing=
emptyListing()}}if(listing.files.length===0)await walk(root,listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(
root,link))));const list=new file_list.$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):
list}function emptyListing(){return{files:[],gaps:[],links:[],unwatched:[]}}async function listRepository(root,prefix,listing){const folder=(0,external_node_path_.
resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v","--stage"]).then(output=>addTracked(
output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(0,-1));else if(leadsToFile((0,external_node_path_.
join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path,".git")))await listRepository(
root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){const submodules=[];let previous;for(const record of(0,
git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)continue;previous=path;if(record.startsWith("H 100"))
listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.startsWith("120000",2))listing.links.push(path);if("Ssh".includes(
tag))listing.unwatched.push(path)}}return submodules}async function walk(root,listing){const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.
t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:root,dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**\
/.git/**","**/.git"]});listing.files=entries.filter(({dirent})=>!dirent.isDirectory()).map(({path})=>path);listing.links=entries.filter(({dirent})=>dirent.isSymbolicLink()).
map(({path})=>path)}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{return true}}var tree=__webpack_require__(
15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;inside;openedAt=Date.now();stamped=new Set;listed;constructor(root){
if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);super(external_node_fs_.realpathSync.
native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){const{kind}=this.entry(path);
if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.size??0}async stamp(path){
const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.stamped.add(path);return`${stats.
ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}pathsRead(){return(0,collections.Am)([...super.pathsRead(),...this.stamped])}async children(folder){const kind=await this.
kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves the root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,
external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,folder),{withFileTypes:true});return(0,collections.Z$)(entries.filter(entry=>!entry.isDirectory()).
map(({name})=>external_node_path_.posix.join(folder,name)))}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
candidates();return candidates.without(path=>!(0,external_node_fs_.existsSync)(this.inside+path)&&!candidates.links.includes(path))}async readBytes(path){return this.
reading(path,file=>(0,external_node_fs_.readFileSync)(file))}async readUtf8(path){return this.reading(path,file=>(0,external_node_fs_.readFileSync)(file,"utf8"))}reading(path,read){
try{return read(this.inside+path)}catch(error){throw new errors.yo(`the file cannot be read (${(0,errors.bD)(error)})`,{path})}}entry(path){return(0,collections.
kY)(this.entries,path,()=>{try{return this.inspect((0,globs.mW)(path))}catch(error){const code=(0,errors.$N)(error);if(code==="ELOOP")return{kind:"special"};if(code===
"EACCES"||code==="EPERM")throw new errors.yo("permission denied",{path});return{kind:"absent"}}})}inspect(path){const written=this.inside+path;const own=(0,external_node_fs_.
lstatSync)(written,{throwIfNoEntry:false});const stats=own?.isSymbolicLink()?(0,external_node_fs_.statSync)(written,{throwIfNoEntry:false}):own;if(!stats)return{
kind:"absent"};const kind=stats.isFile()?"file":stats.isDirectory()?"directory":"special";const folder=path.slice(0,Math.max(0,path.lastIndexOf("/")));if(CASE_MATTERS&&
stats===own&&(folder===""||this.entry(folder).kind==="directory")){return{kind,stats}}const real=external_node_fs_.realpathSync.native(written);if(real!==this.root&&
!real.startsWith(this.inside))return{kind:"outside"};const spelled=(0,external_node_path_.join)(written);const miscased=stats===own&&real!==spelled&&real.toLowerCase()===
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}})};
