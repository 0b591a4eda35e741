export const id=5691;export const ids=[5691];export const modules={65691:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{compareCalls:()=>compareCalls});var match=__webpack_require__(78838);var server_code=__webpack_require__(
96840);var collections=__webpack_require__(87434);var digest=__webpack_require__(20011);var words=__webpack_require__(71670);var check_files=__webpack_require__(
68279);var external_node_util_=__webpack_require__(57975);var fact_store=__webpack_require__(47783);var errors=__webpack_require__(90108);var git_tree=__webpack_require__(
1317);var rule=__webpack_require__(19648);;async function compareChanged(compare,sides,context){const{changed,base,tree,facts}=context;if(!changed||[...changed].
some(path=>(0,rule.Po)(sides.server,path)))return compare(sides,context);let now;try{now=await compare(sides,context)}catch(error){const path=error instanceof errors.
yo?error.place?.path:void 0;if(!path||changed.has(path)||!(0,rule.ov)(sides.client,path))throw error;const client={...sides.client,exclude:[...sides.client.exclude??
[],path]};if((0,rule.ov)(client,path))throw error;return{...await compareChanged(compare,{...sides,client},context),partial:true}}const isOwn=complaint=>complaint.
sides.some(({path})=>changed.has(path));if(base===void 0||now.complaints.every(isOwn))return now;const earlier=new git_tree.x(tree.root,base);try{const before=await compare(
sides,{...context,tree:earlier,facts:new fact_store.g(earlier,facts.memo)});const callsElsewhere=({readings})=>readings?.[1]?.facts.filter(({path})=>!changed.has(
path));if(!(0,external_node_util_.isDeepStrictEqual)(callsElsewhere(before),callsElsewhere(now)))return now;const old=new Set(before.complaints.map(({key})=>key));
return{...now,complaints:now.complaints.filter(each=>isOwn(each)||!old.has(each.key)),partial:true}}catch(error){if(error instanceof errors.yo)return now;throw error}finally{
earlier.close()}}var calls_complaints=__webpack_require__(27836);var calls_sides=__webpack_require__(81380);;const NO_SCAN={routes:[],calls:[],unscannable:[]};function compareCalls(guard,sides,context){
return compareChanged((...given)=>compareAll(guard,...given),sides,context)}async function compareAll(guard,sides,context){const ref=`calls:${guard.id}`;const complaints=[];
const wanted={keyOf:entry=>`anchor:${ref}:${entry}`,subject:`${ref} reads`};const serverFiles=await(0,check_files.cp)(context.tree,sides.server,wanted,complaints);
const clientFiles=await(0,check_files.cp)(context.tree,sides.client,wanted,complaints);if(serverFiles.length===0||clientFiles.length===0)return{complaints,compared:0};
const isOverHttp=guard.routes!==false;const{routes,unscannable}=isOverHttp?await(0,calls_sides.g)(guard,serverFiles,context.facts):NO_SCAN;const{calls,unscannable:lostCalls}=isOverHttp?
await(0,calls_sides.V)(guard,clientFiles,context.facts):NO_SCAN;const judged=(0,match.dk)(calls,routes,{client:guard.client.base,server:guard.server.base},unscannable);
const matched=judged.filter(({isDoubtful})=>!isDoubtful);complaints.push(...unscannable.map(each=>(0,calls_complaints.II)(ref,each,sides.server.label)),...lostCalls.
map(each=>(0,calls_complaints.II)(ref,each,sides.client.label)));const readings=[{label:sides.server.label,facts:routes.map(route=>(0,calls_complaints.wP)(route,
sides.server.label))},{label:sides.client.label,facts:matched.map(each=>(0,calls_complaints.Rf)(each,sides.client.label))}];const empty=(key,what,files)=>{const message=`${ref}\
 finds no ${what} in ${(0,words.KE)(files,3)}, and an empty side would agree with anything.`;return{complaints:[...complaints,(0,check_files.o8)(`anchor:${ref}:${key}`,
message,files[0],1)],compared:0,readings}};const messages=guard.payloads&&guard.server.paths&&guard.client.paths?await(await Promise.all([__webpack_require__.e(
5601),__webpack_require__.e(9857),__webpack_require__.e(13)]).then(__webpack_require__.bind(__webpack_require__,20013))).matchChannels(context.facts,serverFiles,
clientFiles):void 0;const hasMessagesAlone=!!messages?.isServed&&matched.length===0&&(routes.length===0||calls.length===0);if(!hasMessagesAlone){if(!isOverHttp)
return empty("messages","event or command of this server",clientFiles);if(routes.length===0)return empty("routes","route",serverFiles);if(matched.length===0)return empty(
"calls","call to this server",clientFiles)}const unserved=(0,collections.$z)(matched.filter(({route})=>!route),calls_complaints.Tu);const allowed=new Set(guard.
allow?.map(({item})=>(0,calls_complaints.Us)(item)));for(const[item,same]of unserved)if(![...allowed].some(entry=>(0,calls_complaints.jE)(entry,item)))complaints.
push((0,calls_complaints.pt)(ref,same,sides,routes));const lacking=judged.flatMap(each=>each.route?[]:(0,calls_complaints.Tu)(each));const payloads=guard.payloads?
await(await Promise.all([__webpack_require__.e(5593),__webpack_require__.e(7934)]).then(__webpack_require__.bind(__webpack_require__,67893))).judgeWithMessages(
matched,messages,{ref,sides,allowed,clientFiles,facts:context.facts,clientVersion:await versionOf(withoutHandlers(clientFiles,serverFiles,calls),context)}):void 0;
complaints.push(...payloads?.complaints??[]);for(const[side,facts]of payloads?.facts.entries()??[])readings[side].facts.push(...facts);for(const{item}of guard.allow??
[]){if(lacking.some(call=>(0,calls_complaints.jE)(item,call))||payloads?.usedAllows.has((0,calls_complaints.Us)(item)))continue;const gone=/(^|:)(query|body|response|name)\b/.
test(item)?"the two ends no longer differ there":"the client makes no such call that the server lacks";const message=`${ref} allows ${(0,words.TL)(item)}, but ${gone}\
.`;complaints.push({key:`${ref}:stale-allow:${item}`,kind:"stale-allow",category:"calls",message,sides:[],member:item})}const unallowed=judged.filter(each=>!allowed.
has((0,calls_complaints.Us)((0,calls_complaints.Tu)(each))));const{doubts,resolved}=evidenceOf(ref,unallowed,sides,routes);return{complaints,compared:routes.length+
matched.length+(messages?.relied.length??0),readings,doubts:[...doubts,...payloads?.doubts??[]],resolved:[...resolved,...payloads?.resolved??[]],reliances:payloads?.
reliances,stale:payloads?.stale,unwatched:payloads?.unwatched}}function withoutHandlers(clientFiles,serverFiles,calls){const[served,calling]=[new Set(serverFiles),
new Set(calls.map(({file})=>file))];return clientFiles.filter(path=>!served.has(path)||!(0,server_code.B)(path)||calling.has(path))}async function versionOf(files,{
facts}){return(0,digest.s)((await facts.idsOf(files)).join()).slice(0,16)}function evidenceOf(ref,judged,sides,routes){const keyOf=each=>(0,calls_complaints.OD)(
ref,{...each,path:(each.call.host??"")+each.path});const served=judged.filter(({route})=>route);const resolved=new Set([...served.map(keyOf),...served.flatMap(each=>each.
fallbacks.map(route=>(0,calls_complaints.RN)(ref,each,route)))]);const doubtful=(0,collections.$z)(judged.filter(({isDoubtful})=>isDoubtful),keyOf);const byParameter=(0,
collections.$z)(served.filter(({call,isByParameter})=>isByParameter&&(!call.isTemplate||call.method!=="ANY")),calls_complaints.Tu);const doubts=[...[...doubtful].
map(([key,same])=>({...(0,calls_complaints.pt)(ref,same,sides,routes),key})),...[...byParameter.values()].map(same=>(0,calls_complaints.I5)(ref,same,sides))];return{
doubts:doubts.filter(({key})=>!resolved.has(key)),resolved:[...resolved]}}}),27836:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{I5:()=>lostRoute,II:()=>unresolved,OD:()=>unservedKey,RN:()=>lostRouteKey,Rf:()=>callFact,Tu:()=>itemOf,Us:()=>asItem,jE:()=>namesCall,pt:()=>unservedCall,
wP:()=>routeFact});var _extract_contracts_calls_url_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31534);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);function itemOf({
call,path}){return`${call.method} ${path}`}function asItem(written){return written.replace(/\{[^{}]*\}|(?<=\/):\w+/g,"{}").replace(/(?<=\/.+)\/$/,"")}function namesCall(written,item){
const[allowed,call]=[asItem(written),asItem(item)];const start=/^\* (\/.*)\*$/.exec(allowed)?.[1];return start?.endsWith("/")?`${call.slice(call.indexOf(" ")+1)}\
/`.startsWith(start):allowed===call}function routeFact({method,path,file,line},label){return{label,path:file,line,value:`${method} ${path}`}}function callFact(matched,label){
return{label,path:matched.call.file,line:matched.call.line,value:itemOf(matched)}}function unservedKey(ref,call){return`${ref}:unserved:${itemOf(call)}`}function lostRouteKey(ref,call,fallback){
return`${ref}:lost-route:${itemOf(call)}:${asItem(fallback.path)}`}function unservedCall(ref,same,{server,client},routes){const[first]=same;const route=first.nearest();
const nearest=routeFact(route??routes[0],server.label);const why=first.refusal?`, but ${first.refusal.why}.`:`.${baseAdvice(first,route)}`;return{key:unservedKey(
ref,first),kind:"call-unserved",message:`${whoCalls(same,client)}, which ${server.label??"the server"} does not serve. The nearest route is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(nearest.value)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(nearest)}${why}`,sides:[nearest,...same.map(each=>callFact(each,client.label))],member:itemOf(
first)}}function lostRoute(ref,same,{server,client}){const[first]=same;const fallback=routeFact(first.route,server.label);return{key:lostRouteKey(ref,first,first.
route),kind:"call-lost-route",message:`${whoCalls(same,client)}, which no longer has a route of its own. It matches only a parameter of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(fallback.value)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(fallback)}.`,sides:[fallback,...same.map(each=>callFact(each,client.label))],member:itemOf(
first)}}function whoCalls(same,{label}){const places=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.KE)((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)(
same.map(each=>(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(callFact(each)))),3);return`${label?`${label} (${places})`:places} calls ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(itemOf(same[0]))}`}function baseAdvice({call,path},nearest){const served=asItem(nearest?.path??"");const base=served.slice(0,-path.length);if(!call.hasUnknownBase||
!served.endsWith(path)||!_extract_contracts_calls_url_js__WEBPACK_IMPORTED_MODULE_0__.Sw.test(base))return"";return` If the client's base URL ends in ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(base)}, set that as "base" under "client".`}function unresolved(ref,{file,line,call,expr,isUnparsed},label){const member=`${call} ${expr}`;const place=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
_M)({path:file,line});const what=call==="prefix"?`where the router ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(expr)} is mounted`:`which route ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(member)} registers`;return{key:`${ref}:unscannable:${file}:${member}`,kind:isUnparsed?"call-unparsed":"route-unscannable",category:"calls",message:isUnparsed?
`${ref} cannot read ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(member)} at ${place}, which stands in a syntax error.`:`${ref} cannot tell ${what} at ${place}\
.`,sides:[{label,path:file,line}],member}}}),96840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>isServerCode});function isServerCode(path){return/(^|\/)(api|server)\/.*\.[cm]?[jt]s$|[+.]server\.[jt]s$|\/route\.[jt]s$/.test(path)}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
this.root=root}read(id2){return new Promise((resolve,reject)=>{const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(
true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk((0,_git_js__WEBPACK_IMPORTED_MODULE_0__.g5)("cat-file",complaint).reason))};child.stdout.on("data",chunk=>this.
receive(chunk));child.stderr.on("data",chunk=>complaint+=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("cl\
ose",end);return child}receive(chunk){this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.
concat(this.chunks);for(;;){if(this.expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];
rest=rest.subarray(lineEnd+1);if(size!==void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk(
`git does not have the object ${id2}, and could not fetch it`)))}else if(rest.length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(
this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.
requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,
stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?"ref":"unref"]()}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;
class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;failure;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}fetchFailure(){return this.failure}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.
follow(link)));const notFiles=new Set(all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){
const target=await this.follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return this.blob(
target.id,path)}blob(id2,path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.kY)(this.contents,id2,()=>this.reader.read(id2).catch(({reason})=>{const error=new _git_js__WEBPACK_IMPORTED_MODULE_4__.
fk(reason,{path});this.failure??=error;throw error}))}load(){return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.
commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.
indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith("120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.
set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.
keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.
links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===
path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"special";const target=(await this.blob(blobs.get(link).id,link)).toString();const next=(0,
_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.
slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target)||next===".."||next.startsWith("../"))return"outside";return this.follow(
next,followed+1)}}})};
