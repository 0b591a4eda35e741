export const id=5480;export const ids=[5480];export const modules={46717:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>derivedFrom});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20011);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);async function derivedFrom(tree,name,files,derive){const stamp=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.El)()&&await stampOf(tree,files).catch(()=>void 0);
if(!stamp)return derive();const key=`derived\0${tree.root}\0${name}`;const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored?.stamp===stamp)
return stored.value;const value=await derive();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,{stamp,value});return value}async function stampOf(tree,files){
let stamps="";for(const path of files)stamps+=`${path}\0${await tree.stamp(path)}\0`;return(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.s)(stamps)}}),80454:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{compareCalls:()=>compareCalls});var match=__webpack_require__(81138);var url=__webpack_require__(
23930);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var derived=__webpack_require__(46717);
var check_files=__webpack_require__(68279);var facts=__webpack_require__(22797);var flow_program=__webpack_require__(41418);var marks=__webpack_require__(6705);
var requests=__webpack_require__(65453);;const ONLY_A_BASE=/^(\w+:\/\/[^/]*)?(\/*(api|rest|v\d+))*\/*$/;async function anyServesOthers(store,paths){const program=new flow_program.
BP(store,paths);return(await program.load(program.paths)).some(servesOthers)}function servesOthers(file){const{flow}=file;const holdsUrl=expr=>holdsString(flow,
expr,new Set);return flow.reexports.length>0||flow.exports.some(({name,value})=>holdsUrl(value)||/version$/i.test(name)||file.language==="javascript"&&isPassedOn(
flow,value))||flow.stores.some(({name,value})=>/base|url|prefix|root|path|endpoint|route|version|client|http|api/i.test(name)&&holdsUrl(value))||flow.stores.some(
({name})=>/^base_?url$/i.test(name))||flow.calls.some(call=>call.name==="fetchBaseQuery"||configuresImport(flow,call))||flow.functions.some(fn=>fn.name!==""&&fn.
returns.some(value=>buildsUrl(flow,value,fn.name)))||flow.functions.some(fn=>(0,requests.Sn)({fn,scope:{file}}).some(call=>passesPath(flow,call)))}function configuresImport(flow,{
name,callee,args}){const isPath=expr=>expr.kind==="text"&&expr.text.includes("/");const isClient=expr=>expr.kind==="import"||/^\$?(http|axios|client|api)$|base|url$/i.
test(nameOf(flow,expr));const constructs=/^(super|__init__)$/.test(name)||marks.mI.test(name)||/^[A-Z]/.test(name)&&isPassedOn(flow,callee);return constructs&&args.
some(({value})=>(0,facts.hH)(flow,value,part=>isPath(part)||isClient(part)))}function nameOf(flow,expr){if(expr.kind==="param")return flow.functions[expr.fn].params[expr.
index].name;return"name"in expr?expr.name:""}function isPassedOn(flow,expr){const value=(0,facts.t7)(flow,expr);return value.kind==="import"||value.kind==="memb\
er"&&value.of.kind==="import"}function holdsString(flow,written,seen){const expr=(0,facts.t7)(flow,written);if(seen.has(expr))return false;seen.add(expr);if(expr.
kind==="text"||expr.kind==="join")return true;if(expr.kind!=="call")return(0,facts.CI)(expr).some(part=>holdsString(flow,part,seen));const{name,args}=flow.calls[expr.
id];if(name==="fetch")return false;return/create|extend|client|session|api/i.test(name)||args.some(({value})=>holdsString(flow,value,seen))}function buildsUrl(flow,written,by){
return(0,facts.wf)(flow,written).some(expr=>{if(expr.kind==="text")return expr.text.includes("/")||(0,url.nZ)(by)||/base|prefix|method/i.test(by);if(expr.kind===
"record")return expr.fields.some(({name:name2})=>/^(method|url|base_?url)$/i.test(name2??""));if((expr.kind==="member"||expr.kind==="index")&&isTable(flow,expr.
of))return true;const name=expr.kind==="call"?flow.calls[expr.id].name:expr.kind==="member"?expr.name:"";return/^(create|extend|join|format|Sprintf|toString)$|client$|url$|path$|base$|prefix$|api$/i.
test(name)||expr.kind==="param"&&written.kind==="join"})}function isTable(flow,written){return(0,facts.wf)(flow,written).some(expr=>expr.kind==="record"&&holdsString(
flow,expr,new Set))}function passesPath(flow,call){const seen=new Set;const parts=written=>(0,facts.wf)(flow,written,seen).flatMap(expr=>{if(expr.kind==="call")
return flow.calls[expr.id].args.flatMap(({value})=>parts(value));if(expr.kind!=="record")return[expr];return expr.fields.flatMap(({name="url",value})=>(0,url.nZ)(
name)?parts(value):[])});let before="";for(const part of call.args.slice(0,2).flatMap(({value})=>parts(value))){if(part.kind==="text"&&!/^[A-Z]+$|^(get|post|put|patch|delete)$/.
test(part.text))before+=part.text;const source=part.kind==="member"?(0,facts.t7)(flow,part.of):part;if(source.kind!=="param")continue;const name=part.kind==="me\
mber"?part.name:flow.functions[source.fn].params[source.index].name;if((0,url.nZ)(name)||ONLY_A_BASE.test(before)&&!(0,url._5)(name)&&requests.v0.test(call.name))
return true}return false}var fact_store=__webpack_require__(93635);var git_tree=__webpack_require__(1317);var rule=__webpack_require__(19648);;async function staysInChangedFiles(sides,clientFiles,context){
const{changed,facts:facts2}=context;if(!changed||[...changed].some(path=>(0,rule.ov)(sides.server,path)))return false;const edited=[...changed].filter(path=>(0,
rule.ov)(sides.client,path));if(edited.some(path=>!clientFiles.includes(path)))return false;return!await anyServesOthers(facts2,edited)&&!await anyServedOthers(
edited,context)}async function anyServedOthers(paths,{tree,facts:facts2,base}){if(base===void 0)return false;const before=new git_tree.x(tree.root,base);try{const kinds=await Promise.
all(paths.map(path=>before.kind(path)));const earlier=paths.filter((_,index)=>kinds[index]==="file");return await anyServesOthers(new fact_store.g(before,facts2.
memo),earlier)}catch(error){if(error instanceof errors.yo)return true;throw error}finally{before.close()}};async function compareCalls(guard,sides,context){const ref=`\
calls:${guard.id}`;const complaints=[];const wanted={keyOf:entry=>`anchor:${ref}:${entry}`,subject:`${ref} reads`};const serverFiles=await(0,check_files.cp)(context.
tree,sides.server,wanted,complaints);const clientFiles=await(0,check_files.cp)(context.tree,sides.client,wanted,complaints);if(serverFiles.length===0||clientFiles.
length===0)return{complaints,compared:0};const{routes,unscannable}=await routesIn(serverFiles,guard,context);const bases={client:guard.client.base,server:guard.
server.base};const compare=async only=>{const found=await callsIn(clientFiles,guard,context,only);return{...found,matched:(0,match.f)(found.calls,routes,bases,unscannable)}};
const isConfined=routes.length>0&&await staysInChangedFiles(sides,clientFiles,context);const some=isConfined?await compare(context.changed):void 0;const partial=some!==
void 0&&(0,match.p)(some.calls,some.matched);const{matched,unscannable:lostCalls}=partial?some:await compare();complaints.push(...unscannable.map(each=>unresolved(
ref,each,sides.server.label)),...lostCalls.map(each=>unresolved(ref,each,sides.client.label)));const readings=[{label:sides.server.label,facts:routes.map(route=>routeFact(
route,sides.server.label))},{label:sides.client.label,facts:matched.map(each=>callFact(each,sides.client.label))}];const empty=(key,what,files)=>{const message=`${ref}\
 finds no ${what} in ${(0,words.KE)(files,3)}, and an empty side would agree with anything.`;return{complaints:[...complaints,(0,check_files.o8)(`anchor:${ref}:${key}`,
message,files[0],1)],compared:0,readings}};if(routes.length===0)return empty("routes","route",serverFiles);if(matched.length===0&&!partial)return empty("calls",
"call to this server",clientFiles);const unserved=(0,collections.$z)(matched.filter(({route})=>!route),itemOf);const allowed=new Set(guard.allow?.map(({item})=>asItem(
item)));for(const[item,same]of unserved)if(!allowed.has(item))complaints.push(unservedCall(ref,same,sides,routes));for(const{item}of partial?[]:guard.allow??[]){
if(unserved.has(asItem(item)))continue;const message=`${ref} allows ${(0,words.TL)(item)}, but the client makes no such call that the server lacks.`;complaints.
push({key:`${ref}:stale-allow:${item}`,kind:"stale-allow",category:"calls",message,sides:[],member:item})}return{complaints,compared:routes.length+matched.length,
readings,partial}}function routesIn(files,{id:id2,server},{tree,facts:facts2}){const scan=async()=>(await Promise.all([__webpack_require__.e(7968),__webpack_require__.
e(7894)]).then(__webpack_require__.bind(__webpack_require__,97894))).scanRoutes(facts2,files,server.base);return(0,derived.k)(tree,`routes ${id2} ${JSON.stringify(
server.base)}`,files,scan)}function callsIn(files,{id:id2},{tree,facts:facts2},only){const find=async()=>(await __webpack_require__.e(6973).then(__webpack_require__.
bind(__webpack_require__,36973))).findCalls(facts2,files,only);return only?find():(0,derived.k)(tree,`calls ${id2}`,files,find)}function itemOf({call,path}){return`${call.
method} ${path}`}function asItem(written){return written.replace(/\{[^{}]*\}|(?<=\/):\w+/g,"{}").replace(/(?<=\/.+)\/$/,"")}function routeFact({method,path,file,
line},label){return{label,path:file,line,value:`${method} ${path}`}}function callFact(matched,label){return{label,path:matched.call.file,line:matched.call.line,
value:itemOf(matched)}}function unservedCall(ref,same,{server,client},routes){const item=itemOf(same[0]);const calls=same.map(each=>callFact(each,client.label));
const route=same[0].nearest();const nearest=routeFact(route??routes[0],server.label);const places=(0,words.KE)((0,collections.Am)(calls.map(errors._M)),3);const caller=client.
label?`${client.label} (${places})`:places;return{key:`${ref}:unserved:${item}`,kind:"call-unserved",message:`${caller} calls ${(0,words.TL)(item)}, which ${server.
label??"the server"} does not serve. The nearest route is ${(0,words.TL)(nearest.value)} at ${(0,errors._M)(nearest)}.${baseAdvice(same[0],route)}`,sides:[nearest,
...calls],member:item}}function baseAdvice({call,path},nearest){const served=asItem(nearest?.path??"");const base=served.slice(0,-path.length);if(!call.hasUnknownBase||
!served.endsWith(path)||!url.Sw.test(base))return"";return` If the client's base URL ends in ${(0,words.TL)(base)}, set that as "base" under "client".`}function unresolved(ref,{
file,line,call,expr,isUnparsed},label){const member=`${call} ${expr}`;const place=(0,errors._M)({path:file,line});const what=call==="prefix"?`where the router ${(0,
words.TL)(expr)} is mounted`:`which route ${(0,words.TL)(member)} registers`;return{key:`${ref}:unscannable:${file}:${member}`,kind:isUnparsed?"call-unparsed":"\
route-unscannable",category:"calls",message:isUnparsed?`${ref} cannot read ${(0,words.TL)(member)} at ${place}, which stands in a syntax error.`:`${ref} cannot \
tell ${what} at ${place}.`,sides:[{label,path:file,line}],member}}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,
path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored!==void 0)return stored;const text=await this.
tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.bind(__webpack_require__,15087)))).extractInTurn({name,path,
text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
length,match.index+open.length))+code}return scripts}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
this.root=root}read(id2){return new Promise((resolve,reject)=>{const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(
true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git cat-file ended early: ${complaint.trim()}`))};child.stdout.on("data",chunk=>this.receive(chunk));child.stderr.
on("data",chunk=>complaint=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("close",end);return child}receive(chunk){
this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.concat(this.chunks);for(;;){if(this.
expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];rest=rest.subarray(lineEnd+1);if(size!==
void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.XS(`git does not have the object ${id2}`)))}else if(rest.
length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else
break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=
[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?
"ref":"unref"]()}}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
15942);const MOST_LINKS=40;class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.follow(link)));const notFiles=new Set(
all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){const target=await this.
follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
kY)(this.contents,target.id,()=>this.reader.read(target.id).catch(error=>Promise.reject(new _git_js__WEBPACK_IMPORTED_MODULE_4__.XS(error.reason,{path}))))}load(){
return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];
for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith(
"120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)
links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.
load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){
const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"\
special";const target=(await this.reader.read(blobs.get(link).id)).toString();const next=(0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(
target)||next===".."||next.startsWith("../"))return"outside";return this.follow(next,followed+1)}}})};
