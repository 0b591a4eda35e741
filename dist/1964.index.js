export const id=1964;export const ids=[1964];export const modules={31785:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{m:()=>PROBLEM_KINDS});;const ROUTE_SCAN_KINDS={"route-unmapped":{category:"routes",title:"A served route is on no link",advice:'Add it to\
 "identifiers.route" of the link that uses it, or remove the registration.',excusable:true},"route-unserved":{category:"routes",title:"A route of a link is not \
served",advice:"Register the route again, or take it off the link and out of its clients.",excusable:true},"route-gone-unserved":{category:"routes",title:"A gon\
e route is not answered",advice:"Keep a handler that gives old clients the status, or remove the link.",excusable:true},"route-client-unexplained":{category:"ro\
utes",title:"A client calls a path that is on no link",advice:'Correct the path, or serve it and add it to "identifiers.route" of the link.',excusable:true},"ro\
ute-gone-called":{category:"routes",title:"A client calls a gone route",advice:"Call the route that replaces it.",excusable:true},"route-bad-method":{category:"\
routes",title:"A router pattern captures no HTTP method",advice:'Narrow the group "method" of the pattern to HTTP methods.',blocking:true},"route-scan-empty":{category:"\
routes",title:"A listed router registers nothing",advice:'Correct the scanner or its "receivers", or take the file off "routers".',blocking:true},"route-unscann\
ed-router":{category:"routes",title:"A router is not scanned",advice:'Add the file to "routers" of "meta.route_scan", or to "ignore_routers" with a reason.'},"r\
oute-stale-ignore":{category:"routes",title:"An ignored router is gone",advice:'Remove the entry from "ignore_routers".'},"route-no-server-block":{category:"rou\
tes",title:"No block is marked as the server of the routes",advice:'Set "route_server": true on the block whose routers are scanned.'}};;const RESTORE="If the c\
ode moved or was renamed, point the map at its new place; otherwise restore the code.";const KINDS={"join-drift":{category:"joins",title:"A shared value differs\
 between its copies",advice:"Decide which value is right and bring the other side in line.",excusable:true},"join-no-value":{category:"joins",title:"A join poin\
t gives no value",advice:RESTORE,blocking:true},"set-drift":{category:"sets",title:"A member is on one side only",advice:'Add it to the other side or remove it \
here. If the difference is meant, list it under "allow" with a reason.',excusable:true},"set-type":{category:"sets",title:"A field has another type on the other\
 side",advice:'Give it the same type on both sides. If the difference is meant, list it under "allow" with a reason.',excusable:true},"set-collision":{category:"\
sets",title:"Two files give the same member",advice:"Rename one of the files, or exclude it from the set.",excusable:true},"computed-name":{category:"sets",title:"\
The name of an environment variable is computed",advice:"Write the name as a literal or a constant. If it has to be computed, record that with a finding.",excusable:true},
"stale-allow":{category:"sets",title:"An allowed difference no longer exists",advice:'Remove the entry from "allow", or it would hide the same drift later.'},"p\
air-unattested":{category:"pairs",title:"A pair has never been attested",advice:"Read every region, make sure that they do the same, then attest.",excusable:true},
"pair-changed":{category:"pairs",title:"A rule that is written twice has changed",advice:"Re-read every region, carry the change over, then attest.",excusable:true},
"pair-stale-lock":{category:"pairs",title:"The lock holds a pair that the map lacks",advice:"Restore the pair, or prune its entry from the lock."},"pair-lock":{
category:"pairs",title:"The lock cannot be read",advice:'Restore the lock from git. After a merge conflict, "attest --base <branch>" mends it.',blocking:true},...ROUTE_SCAN_KINDS,
"plugin-problem":{category:"plugins",title:"One of the repository's own rules is broken",advice:"Change the code so that the rule holds again. The plugin of thi\
s kind in crossweft.json states the rule.",excusable:true},"call-unserved":{category:"calls",title:"The client calls a route that the server lacks",advice:'Corr\
ect the call or add the route. If something else serves it, list it under "allow" with a reason.',excusable:true},"call-lost-route":{category:"calls",title:"A c\
all has lost its own route, and matches only a parameter of another",advice:"Correct the call or restore its route. If the other route is meant to serve it, rec\
ord that with a finding.",excusable:true},"payload-mismatch":{category:"calls",title:"A call and its handler disagree on what they exchange",advice:'Bring the o\
ther side in line. If the difference is meant, list it under "allow" with a reason.',excusable:true},"call-unparsed":{category:"calls",title:"A syntax error hid\
es a call or a route",advice:"Mend the syntax. If the code is valid and has to stay so, record that with a finding.",excusable:true},"route-unscannable":{category:"\
routes",title:"A route registration cannot be worked out",advice:"Write its path and method as literals, or let the scan reach the code that sets them. If it ha\
s to stay so, record that with a finding.",excusable:true},"name-undefined":{category:"names",title:"A name is used and not defined",advice:'Correct the name or\
 define it. If something else defines it, list it under "allow" with a reason.',excusable:true},"lost-anchor":{category:"anchors",title:"The map points at somet\
hing that is not there",advice:RESTORE,blocking:true},"path-escape":{category:"anchors",title:"A path leads outside the root",advice:"Point the map at a file in\
side the root, or move crossweft.json up so that the root holds both sides.",blocking:true},"path-case":{category:"anchors",title:"A path is spelled in another \
case on disk",advice:"Spell the path in the map as it is on disk, or the check will fail on Linux."},"missing-requirement":{category:"anchors",title:"A cited re\
quirement is not in the requirements document",advice:"Add a row with the id as its first cell to the document's table, or correct the id."},"seam-undeclared":{
category:"seams",title:"A link does not say how it is kept in agreement",advice:'Give the link a "contract" with an honest "enforcement".'},"seam-no-source":{category:"\
seams",title:"A single-source link does not name its source",advice:'List the one file that both ends derive from under "contract.defined_in".'},"seam-unguarded":{
category:"seams",title:"A link kept by hand has no guard",advice:"Add a join, set, pair or calls guard that names the link and reads a file of each end.",excusable:true},
"missing-evidence":{category:"evidence",title:"An end of a link has no evidence in the code",advice:"Add an anchor for that end, or a guard that names the link \
and reads one of its files."},"status-mismatch":{category:"status",title:"Something current rests on something that is not",advice:"Correct the status that is o\
ut of date, or end the dependency.",excusable:true},provenance:{category:"provenance",title:"Data is used where it never arrives",advice:'Add the link that carr\
ies the data there, or list the block under "also_from" with a reason.',excusable:true},"coverage-gap":{category:"coverage",title:"A folder belongs to no block",
advice:'Add it to the "code" of a block, or to "meta.coverage.ignore" with a reason.',excusable:true},"coverage-stale":{category:"coverage",title:"A coverage se\
tting matches nothing",advice:'Correct the path in "meta.coverage", or remove it.'},"agent-harness":{category:"agents",title:"The coding agents' hooks were remo\
ved or disabled",advice:"Install them again, and remove any setting that turns them off."},"stale-page":{category:"generated",title:"A rendered page no longer s\
hows the map",advice:"Render the map again and commit the pages."},"stale-finding":{category:"findings",title:"A finding excuses a problem that is gone",advice:"\
Close the finding, or it would hide the same drift later."}};const PROBLEM_KINDS=KINDS}),50599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,H9:()=>isStalePage,LA:()=>siteAt,Us:()=>isBlocking,ZM:()=>isExcusable,cp:()=>adviceFor});var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
28919);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31785);function isExcusable({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_1__.m[kind].
excusable===true}function isBlocking({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_1__.m[kind].blocking===true}function isStalePage({kind}){return kind==="s\
tale-page"}function adviceFor({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_1__.m[kind].advice}function placeOf(problem,changed){const present=problem.sides.
filter(({path,line})=>line!==void 0&&(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_0__.MU)(path));return present.find(({path})=>changed?.has(path))??present[0]??
problem.declared}function siteAt(path,{line,column,endLine,endColumn},label){return{label,path,line,column,endLine,endColumn}}}),5676:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LM:()=>driftKey,"do":()=>ignoreEntry,nZ:()=>warningsOf});function ignoreEntry(seam,members=[]){const reason="<why>";return members.
length===1?{seam,member:members[0],reason}:{seam,reason}}function driftKey({seam,members}){return`discover:${seam}:${members.join(",")}`}function warningsOf(drift=[]){
return drift.filter(({level})=>level==="warning")}}),29495:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J8:()=>METHODS,Kv:()=>LIST_NAMES,g2:()=>CONFIG_FILE,m5:()=>LISTS,mi:()=>isSingleSource,qm:()=>isEmptyMap,tW:()=>entityCount});const CONFIG_FILE="crossweft.json";
const METHODS=["GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","ANY","MOUNT"];const LISTS={blocks:"block",links:"link",flows:"flow",data:"data",joins:"join",
sets:"set",pairs:"pair",calls:"calls",names:"names",findings:"finding"};const LIST_NAMES=Object.keys(LISTS);function isSingleSource(enforcement){return enforcement===
"shared-code"||enforcement==="generated"||enforcement==="schema-tests"}function entityCount(map){return LIST_NAMES.reduce((sum,list)=>sum+map[list].length,0)}function isEmptyMap(map){
return entityCount(map)===0&&map.config.plugins.length===0&&!map.meta.route_scan&&!map.meta.coverage}}),35619:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>build});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var _bundle_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39057);let known;function build(){return known??=JSON.
parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_bundle_files_js__WEBPACK_IMPORTED_MODULE_1__.p)("build.json"),"utf8"))}}),39057:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p:()=>bundleFile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_url__WEBPACK_IMPORTED_MODULE_1__);function bundleFile(name){return(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.
dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)),name)}}),87434:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,Am:()=>unique,HH:()=>byCodePoint,Mw:()=>remembering,Z$:()=>sortedUnique,bE:()=>best,kY:()=>remember,pD:()=>uniqueBy});
function byCodePoint(a,b){const shared=Math.min(a.length,b.length);for(let index=0;index<shared;index++){if(a.charCodeAt(index)!==b.charCodeAt(index))return a.codePointAt(
index)-b.codePointAt(index)}return a.length-b.length}function unique(items){return[...new Set(items)]}function sortedUnique(items){const distinct=unique(items);
return distinct.some(item=>/[\ud800-\udfff]/.test(item))?distinct.sort(byCodePoint):distinct.sort()}function uniqueBy(items,keyOf){const first=new Map;for(const item of items){
const key=keyOf(item);if(!first.has(key))first.set(key,item)}return[...first.values()]}function groupBy(items,keyOf){const groups=new Map;for(const item of items){
const key=keyOf(item);const group=groups.get(key);if(group)group.push(item);else groups.set(key,[item])}return groups}function remember(memo,key,make){const known=memo.
get(key);if(known!==void 0||memo.has(key))return known;const made=make();memo.set(key,made);return made}function remembering(work){const memo=new Map;return text=>memo.
get(text)??remember(memo,text,()=>work(text))}function best(items,score){const scores=items.map(score);const top=scores.reduce((a,b)=>Math.max(a,b),0);return top>
0?items.filter((_,index)=>scores[index]===top):[]}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){return withLf(text.startsWith("\uFEFF")?
text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200\
a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){let end=text.length;while(end>0&&isWhitespace.test(
text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.test(text[start]))start++;return stripEnd(text.
slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest,s:()=>sha256});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);function sha256(data){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha256",data)}function digest(rows){const written=row=>`[${row.map(field=>JSON.
stringify(field)).join(", ")}]`;const distinct=(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(rows.map(row=>row.map(_decode_js__WEBPACK_IMPORTED_MODULE_1__.
$A)),written);return sha256(`[${distinct.sort(byFields).map(written).join(", ")}]`).slice(0,8)}function byFields(a,b){const index=a.findIndex((field,at)=>field!==
b[at]);return index<0?a.length-b.length:(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.HH)(a[index],b[index]??"")}}),90108:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$N:()=>codeOf,_M:()=>where,bD:()=>messageOf,fF:()=>isStackOverflow,yo:()=>UserError});class UserError extends Error{reason;place;constructor(reason,place){
super(place?`${where(place)}: ${reason}`:reason);this.reason=reason;this.place=place}}function where({path,line}){return line?`${path}:${line}`:path}function messageOf(error){
return error?.message??String(error)}function codeOf(error){return error?.code}function isStackOverflow(error){return messageOf(error).endsWith("Maximum call st\
ack size exceeded")}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,
TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){
return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){
return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.
getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){return message.split(place).slice(1).some(after=>!/^\d/.test(after))}}),29774:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{El:()=>isCacheOn,Er:()=>enableCache,Tb:()=>readCachedGraph,Yu:()=>writeCachedGraph,aR:()=>writeCache,iR:()=>cacheHome,
xe:()=>readCache});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
var node_v8__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_3__);
var node_zlib__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(38522);var node_zlib__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_4__);
var _text_build_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(35619);var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(20011);const SEAL_LENGTH=16;
const DAY_MS=24*60*60*1e3;let folder;let prepared=false;const pending=new Map;function cacheHome(){const{CROSSWEFT_CACHE_DIR,XDG_CACHE_HOME,LOCALAPPDATA}=process.
env;return CROSSWEFT_CACHE_DIR||(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME||LOCALAPPDATA||(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,
node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(),".cache"),"crossweft")}function enableCache(){if(!process.env.CROSSWEFT_NO_CACHE)folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(cacheHome(),"builds",(0,_text_build_js__WEBPACK_IMPORTED_MODULE_5__.j)().id)}function disableCache(){writePending();[folder,prepared]=[void 0,false]}function isCacheOn(){
return folder!==void 0}function readCache(key){return read(key,bytes=>JSON.parse(bytes.toString()))}function writeCache(key,value,json){write(key,()=>Buffer.from(
json??JSON.stringify(value)))}function readCachedGraph(key){if(pending.has(key))writePending();return read(key,bytes=>(0,node_v8__WEBPACK_IMPORTED_MODULE_3__.deserialize)(
bytes))}function writeCachedGraph(key,make){if(!folder)return;if(pending.size===0)process.once("exit",writePending);pending.set(key,make)}function writePending(){
for(const[key,make]of pending)write(key,()=>(0,node_v8__WEBPACK_IMPORTED_MODULE_3__.serialize)(make()));pending.clear();process.off("exit",writePending)}function read(key,decode){
if(!folder)return void 0;try{const name=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__.s)(key);const stored=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(
(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,name));const bytes=stored.subarray(SEAL_LENGTH);return stored.toString("latin1",0,SEAL_LENGTH)===sealOf(name,
bytes)?decode(bytes):void 0}catch{return void 0}}function write(key,encode){if(!folder)return;try{if(!prepared)prepare(folder);const[name,bytes]=[(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__.
s)(key),encode()];(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,name),Buffer.concat([Buffer.from(
sealOf(name,bytes)),bytes]))}catch{folder=void 0}}function sealOf(name,bytes){return`${(0,node_zlib__WEBPACK_IMPORTED_MODULE_4__.crc32)(bytes,(0,node_zlib__WEBPACK_IMPORTED_MODULE_4__.
crc32)(name)).toString(36)} ${bytes.length.toString(36)}`.padEnd(SEAL_LENGTH)}function prepare(current){prepared=true;(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(
current,{recursive:true,mode:448});const builds=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(current);const marker=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(builds,"swept");const daysOld=path=>(Date.now()-((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path,{throwIfNoEntry:false})?.mtimeMs??0))/DAY_MS;if(daysOld(
marker)<7)return;(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(marker,"");for(const id2 of(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(builds).
filter(name=>/^[0-9a-f]{16}$/.test(name))){const entries=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,
id2)).map(name=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,id2,name));for(const path of[...entries,(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,
id2)].filter(each=>each!==current&&daysOld(each)>30)){(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path,{recursive:true,force:true})}}}}),55064:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Y:()=>git,BE:()=>startGit,BV:()=>setRemoteAccess,FG:()=>findUpward,V0:()=>records,Vk:()=>repositoryPrefix,WL:()=>resolveCommit,
XS:()=>GitError,fk:()=>FetchError,g5:()=>failureOf,kN:()=>untrackedPaths,qf:()=>NoRepository,wu:()=>mergeBase});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31421);var node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);class GitError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo{}class NoRepository extends GitError{}
class FetchError extends GitError{}const DEFAULTS=["diff.autoRefreshIndex=true","diff.interHunkContext=0","i18n.logOutputEncoding=UTF-8","log.showSignature=fals\
e"];function findUpward(folder,name){if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,name)))return folder;
const parent=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);return parent===folder?void 0:findUpward(parent,name)}const LOCAL_VARIABLES=["GIT_DIR","\
GIT_WORK_TREE","GIT_COMMON_DIR","GIT_INDEX_FILE","GIT_OBJECT_DIRECTORY","GIT_ALTERNATE_OBJECT_DIRECTORIES"];const remoteAccess=new Map;let program;function setRemoteAccess(folder,env){
remoteAccess.set(findUpward(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(folder),".git"),env)}function startGit(cwd,args,env={}){const top=(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.
existsSync)(cwd)?findUpward(node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(cwd),".git"):void 0;const trusted=process.env.CI&&top?{GIT_DIR:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(top,".git"),GIT_WORK_TREE:top}:{};const own={GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0",LC_ALL:"C"};return(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.
spawn)(program??=findGit(),[...DEFAULTS.flatMap(setting=>["-c",setting]),...args],{cwd,env:{...inheritedEnv(top),...trusted,...own,...remoteAccess.get(top),...env},
windowsHide:true})}function findGit(){const name=process.platform==="win32"?"git.exe":"git";const folders=(process.env.PATH??"").split(node_path__WEBPACK_IMPORTED_MODULE_2__.
delimiter).map(folder=>folder.replaceAll('"',""));const found=folders.filter(node_path__WEBPACK_IMPORTED_MODULE_2__.isAbsolute).map(folder=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,name)).find(file=>(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)&&(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(file).isFile());if(!found)
throw new NoRepository("git could not be started (it is not on the PATH)");return found}function inheritedEnv(top){const{GIT_DIR,GIT_WORK_TREE}=process.env;if(top&&
top!==findUpward((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(GIT_WORK_TREE??"."),".git")){return{...process.env,...Object.fromEntries(LOCAL_VARIABLES.map(
name=>[name,void 0]))}}if(!GIT_WORK_TREE)return{...process.env,GIT_DIR:void 0};return{...process.env,GIT_DIR:GIT_DIR&&(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
resolve)(GIT_DIR),GIT_WORK_TREE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(GIT_WORK_TREE)}}function failureOf(command,complaint){const reason=/^(?:fatal|error): (.*)/m.
exec(complaint)?.[1]??complaint.trim().split("\n")[0];const message=`git ${command} failed: ${reason||"it gave no reason"}`;if(/promisor remote/.test(complaint))
return new FetchError(`this partial clone could not fetch from its remote (${reason})`);if(/not a git repository/i.test(complaint))return new NoRepository(message);
const remedy=/git config --global --add safe\.directory .*/.exec(complaint);return new GitError(remedy?`${message}. If you trust it, run: ${remedy[0]}`:message)}
function git(cwd,args,env){return new Promise((succeed,reject)=>{const child=startGit(cwd,args,env);const output=[];let complaint="";child.stdin.end();child.stdout.
on("data",chunk=>output.push(chunk));child.stderr.on("data",chunk=>complaint+=chunk.toString());child.on("error",error=>reject(new GitError(`git could not be st\
arted (${error.message})`)));child.on("close",code=>{if(code===0)return succeed(Buffer.concat(output).toString());reject(failureOf(args[0],complaint))})})}function records(output){
return output.split("\0").slice(0,-1)}const listing=new Map;function untrackedPaths(folder){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(listing,
folder,()=>git(folder,["ls-files","-z","--others","--exclude-standard"]).then(records).finally(()=>listing.delete(folder)))}async function resolveCommit(root,revision){
if(revision.startsWith("-")||revision.trim()===""){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`${JSON.stringify(revision)} is no revision`)}try{return(await git(
root,["rev-parse","--verify","--end-of-options",`${revision}^{commit}`])).trim()}catch(error){if(!/single revision/.test(error.message))throw error;throw new GitError(
`git does not know the revision ${JSON.stringify(revision)}`)}}async function mergeBase(root,revision){if(revision==="HEAD")return resolveCommit(root,revision);
const commit=await resolveCommit(root,revision);try{return(await git(root,["merge-base",commit,"HEAD"])).trim()}catch{throw new GitError(`${revision} and HEAD s\
hare no commit here; in a shallow clone, fetch more history`)}}async function repositoryPrefix(root){if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(root,".git")))return"";return(await git(root,["rev-parse","--show-prefix"])).replace(/\n$/,"")}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,
mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;
function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){
if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;
return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.
exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,path.length-tail.length);return path=>path.length>=head.length+tail.length&&
path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes("/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(
literal,{dot:true,posix:true,noextglob:true,nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split(
"/");if(/\{[^}]*\//.test(glob))return`${folder}/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.
entries()){const part=parts[index];if(part==="**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}const flatMatcher=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(pattern=>{const[,before,plain,after]=/^(\*?)([^*?[]*)(\*?)$/.exec(pattern)??[];if(plain!==void 0){if(before)
return after?path=>path.includes(plain):path=>path.endsWith(plain);return after?path=>path.startsWith(plain):path=>path===plain}const pieces=pattern.split(/\*+/).
map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.pop();const middle=pieces.map((piece,index)=>`(?=([^]*\
?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}$`,"u");return path=>regex.test(path)});function flatToken(token){
if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,
(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}\
]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(
pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){
return path.endsWith("/")?path.slice(0,-1):path}}),28919:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{AW:()=>givenRepositories,CN:()=>isInCheckout,It:()=>requireRepositories,MU:()=>isOurs,Ni:()=>REPOSITORY_NAME,q:()=>inOtherRepository,yU:()=>giveRepositories});
var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _globs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
16851);const REPOSITORY_NAME=/^[A-Za-z0-9][\w.-]*$/;const folders=new Map;let nested=[];function giveRepositories(entries,root,from){folders.clear();nested=[];for(const entry of entries){
const[,name="",written=""]=/^\s*(.*?)\s*=\s*(.+?)\s*$/.exec(entry)??[];if(!REPOSITORY_NAME.test(name))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(
`the repository ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(entry)} is not given as NAME=DIR`);if(folders.has(name))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the repository ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(name)} is given twice`);if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(from,written),{throwIfNoEntry:false})?.isDirectory())throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the repository ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(name)} is given as ${written}, which is no folder; check it out there`);const[folder,ours]=[node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
resolve)(from,written)),node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root)];if(pathWithin(ours,folder)!==void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the repository ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(name)} is given as ${written}, which holds the root itself`);folders.set(name,folder);const inside=pathWithin(
folder,ours);if(inside!==void 0)nested.push(inside)}}function givenRepositories(){return folders}function inOtherRepository(path){const[,name,rest]=folders.size>
0&&/^@([^/]+)\/?(.*)$/s.exec(path)||[];return name!==void 0&&folders.has(name)?{name,rest:rest||"."}:void 0}function isOurs(path){return inOtherRepository(path)===
void 0}function isInCheckout(path){return nested.some(folder=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_3__.UO)(path,folder))}function requireRepositories(declared={}){
const name=Object.keys(declared).find(each=>!folders.has(each));if(name===void 0)return;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the repositor\
y ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(name)} (${declared[name]}) is declared, but was not given. Check it out, and pass --repository ${name}=DI\
R, or the Action's input "repositories"`)}function pathWithin(path,folder){const parts=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder,path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.
sep);return parts[0]===".."||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(parts.join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep))?void 0:parts.join("/")}})};
