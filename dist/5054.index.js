export const id=5054;export const ids=[5054,1916,8454,3216,3086];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;
__webpack_unused_export__=true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;
var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^
pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){
var n=a.length;var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<
vsize-1;j++){var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<
n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);
var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){
peq[b.charCodeAt(k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;
for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);
var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&
xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.
length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<
arr.length;i++){var dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),16150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>noteBuildFiles});var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(98629);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
47783);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(28546);var _imports_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
95142);async function noteBuildFiles(checks,tree,paths){await(0,_imports_js__WEBPACK_IMPORTED_MODULE_4__["do"])(checks,tree,paths);const wanted=paths.filter(_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__.
JB);const sides=checks.flatMap(check=>check.sides).filter(({followsImports})=>followsImports);if(wanted.length===0||sides.length===0)return;const{buildFilesOf}=await __webpack_require__.
e(4218).then(__webpack_require__.bind(__webpack_require__,34218));const store=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__.g(tree);for(const side of sides){
try{const consulted=await buildFilesOf(store,await sourcesOf(side,tree));side.buildFiles=wanted.filter(path=>consulted.has(path))}catch(error){if(!(error instanceof
_text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo))throw error;side.buildFiles=wanted}}}async function sourcesOf({reads,exclude,context=[]},tree){return[...await(0,
_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,reads,exclude),...await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,context)]}}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>problemsOf,J:()=>runChecks});var fact_store=__webpack_require__(47783);var map_lock=__webpack_require__(76047);
var model=__webpack_require__(29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(
31785);var digest=__webpack_require__(20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);var rule=__webpack_require__(19648);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
this.name=name;this.keys=keys;this.before=(0,cache.xe)(name)??{}}static async open(tree,checks){if(!(0,cache.El)())return void 0;const keys=new Map;for(const check of checks){
if(check.definition&&!check.listsFiles)keys.set(check,await keyOf(check,tree).catch(()=>void 0))}return new OutcomeCache(`outcomes\0${tree.root}`,keys)}async run(check,context){
const key=this.keys.get(check);if(!key)return check.run(context);const known=this.before[key];const holds=known&&(!known.reads||await context.facts.judge(known.
reads)!=="changed");const stored=holds?known:await runRecorded(check,context);if(stored.outcome.complaints.length===0)this.now[key]=stored;this.grown||=key in this.
now&&!holds;return stored.outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function runRecorded(check,context){if(!check.sides.some(({followsImports,
symbol})=>followsImports||symbol))return{outcome:await check.run(context)};const{value,reads}=await context.facts.recorded(facts=>check.run({...context,facts}));
const isInKey=path=>(0,rule.iq)(check,path);return{outcome:value,reads:{...reads,files:reads.files.filter(({path})=>!isInKey(path))}}}async function keyOf({ref,
definition,sides},tree){let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].entries()){
inputs+="\0\0";for(const path of await(0,expand.T)(tree,entry,index<reads.length?exclude:[])){if(await tree.kind(path)!=="file")return void 0;inputs+=`${path}\0${await tree.
stamp(path)}`}}}return(0,digest.s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){let lock;const context={tree,facts:options.
facts??new fact_store.g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.changed,base:options.base};const cache2=options.
only?void 0:await OutcomeCache.open(tree,plan.checks);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(check,plan,context,cache2)));
cache2?.save();const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);return{plan,tree,results,...problemsOf(results),stale,unverified,filesRead:tree.
pathsRead.size-[model.g2,plan.map.config.lock_file].filter(path=>tree.pathsRead.has(path)).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),
({message})=>message)}}function problemsOf(results){const all=(0,collections.pD)(results.flatMap(({problems})=>problems),({key})=>key);return{problems:all.filter(
({finding})=>!finding),known:all.filter(({finding})=>finding)}}async function runOne(check,{map},context,cache2){const placed=(complaints=[])=>complaints.map(complaint=>({
category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,link:check.link,declared:map.places[check.ref]??map.places.meta??{path:model.g2,line:1}}));
const resultOf=outcome=>{const{complaints,compared,readings=[],notes=[],resolved=[],unwatched=[],partial}=outcome;const found={problems:placed(complaints),doubts:placed(
outcome.doubts),reliances:placed(outcome.reliances),stale:placed(outcome.stale)};const complete=!partial&&!complaints.some(problem.Us);return{check,...found,resolved,
unwatched,readings,notes,compared,complete}};try{return resultOf(await(cache2?cache2.run(check,context):check.run(context)))}catch(error){if(!(error instanceof errors.
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),23490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{u:()=>endpointsOf});var _extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78838);var _extract_contracts_payloads_compare_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
64104);var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(87434);var _files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68279);var _rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
81380);var _rules_calls_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88209);var _rules_payloads_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55593);
async function endpointsOf(guards,facts){const endpoints=new Map;for(const{server,client}of guards){const served=await(0,_rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_5__.
g)({server,payloads:true},await(0,_files_js__WEBPACK_IMPORTED_MODULE_2__.R8)(facts.tree,(0,_rules_calls_js__WEBPACK_IMPORTED_MODULE_3__.J)(server)),facts);const endpointOf=route=>{
const key=`${route.file} ${route.line} ${route.method} ${route.path.slice(server.base?.length)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.kY)(
endpoints,key,()=>({server:server.label??"server",route,callers:[]}))};served.routes.forEach(endpointOf);if(!client)continue;const{calls}=await(0,_rules_calls_sides_js__WEBPACK_IMPORTED_MODULE_5__.
V)({client,payloads:true},await(0,_files_js__WEBPACK_IMPORTED_MODULE_2__.R8)(facts.tree,(0,_rules_calls_js__WEBPACK_IMPORTED_MODULE_3__.J)(client)),facts);const matched=(0,
_extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_0__.f6)(calls,served.routes,{client:client.base,server:server.base},served.unscannable);const exchanges=matched.
map(_rules_payloads_js__WEBPACK_IMPORTED_MODULE_4__.L);const contacts=(0,_extract_contracts_payloads_compare_js__WEBPACK_IMPORTED_MODULE_1__.M)(exchanges.flat());
for(const[index,{call,route}]of matched.entries()){const callers=route?endpointOf(route).callers:[];if(callers.some(({call:known})=>known.file===call.file&&known.
line===call.line))continue;callers.push({client:client.label??"client",call,contacts:contacts.get(exchanges[index][0])??[]})}}return[...endpoints.values()]}}),27836:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I5:()=>lostRoute,II:()=>unresolved,OD:()=>unservedKey,RN:()=>lostRouteKey,Rf:()=>callFact,Tu:()=>itemOf,Us:()=>asItem,
jE:()=>namesCall,pt:()=>unservedCall,wP:()=>routeFact});var _extract_contracts_calls_url_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31534);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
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
.`,sides:[{label,path:file,line}],member}}}),87340:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{EX:()=>diffSince,KJ:()=>possiblyChanged,Od:()=>scopeOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _map_load_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29495);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(53089);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55064);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
16851);var _build_files_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(16150);var _rule_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(19648);async function diffSince(root,rev){
try{return await(0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_3__.q)(root,rev==="HEAD"?rev:await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.wu)(root,rev))}catch(error){
if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.XS)return error;throw error}}async function scopeOf(plan,tree,rev,diff){if(diff instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
XS)return{rev,files:[],fallback:diff.message};const fallback=await reasonForAll(plan.map,tree,diff);if(fallback)return{rev,files:diff.paths,fallback};const paths=await possiblyChanged(
plan,tree,diff);const only=plan.checks.filter(check=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.vR)(check,diff.changes)||paths.some(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_7__.
iq)(check,path)));return{rev,files:diff.paths,only,changed:new Set(paths),base:diff.base}}async function possiblyChanged(plan,tree,diff){const paths=[...diff.paths,
...await unseenByGit(plan,tree)];await(0,_build_files_js__WEBPACK_IMPORTED_MODULE_6__.W)(plan.checks,tree,paths);return paths}async function reasonForAll(map,tree,diff){
const{config}=map;const rule=diff.paths.find(path=>path===_map_model_js__WEBPACK_IMPORTED_MODULE_2__.g2||path===config.lock_file||(0,_map_load_js__WEBPACK_IMPORTED_MODULE_1__.
f4)(config,path));if(rule)return`${rule} changed`;const ignores=[...diff.paths,...diff.outside].find(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(
path)===".gitignore");if(ignores)return`${ignores} changed`;const opaque=diff.changes.find(change=>change.opaque);if(opaque)return`${opaque.path} changed, and i\
t is a link or a submodule`;const files=await tree.candidates();const hidden=new Set([...files.links,...files.unwatched]);for(const path of[_map_model_js__WEBPACK_IMPORTED_MODULE_2__.
g2,config.lock_file,...map.files]){const unseen=files.has(path)?hidden.has(path):await tree.kind(path)!=="absent";if(unseen)return`git does not see changes to ${path}`}
return void 0}async function unseenByGit(plan,tree){const files=await tree.candidates();const unseen=new Set([...files.links,...files.unwatched]);for(const{reads,
context=[]}of plan.checks.flatMap(({sides})=>sides)){for(const entry of[...reads,...context]){if(entry.endsWith("/")||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.
fg)(entry)||files.has(entry))continue;if(files.links.some(link=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_5__.UO)(entry,link))||await tree.kind(entry)==="file")
unseen.add(entry)}}return[...unseen]}}),14595:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{command:()=>command});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _report_page_page_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(66964);var _report_sarif_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
7339);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87496);var _run_links_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(8444);var _run_overview_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
94622);var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(71670);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
28919);var _tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(33972);var _tree_write_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(67599);
var _command_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(3567);const GITHUB="https://github.com";const command={define:report=>report.description("writ\
e one HTML page of the components, endpoints and bugs; needs no map").option("--out <file>","where to write it","crossweft-report.html"),async run({root,options}){
const out=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(options.out);const overview=await(0,_run_overview_js__WEBPACK_IMPORTED_MODULE_6__.overviewOf)((0,_tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_9__.
R)(root));const repository=await(0,_run_links_js__WEBPACK_IMPORTED_MODULE_5__.yv)(root,GITHUB);const ours=await(0,_run_links_js__WEBPACK_IMPORTED_MODULE_5__.Kx)(
root,GITHUB,repository)??linksToDisk(root,out);const others=await(0,_run_links_js__WEBPACK_IMPORTED_MODULE_5__.ki)(root,GITHUB);const permalink=(path,line)=>((0,
_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_8__.MU)(path)?ours:others)(path,line);if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
dirname)(out)))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo(`the folder ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(options.out)} does not\
 exist`);const page=(0,_report_page_page_js__WEBPACK_IMPORTED_MODULE_2__.pageHtml)(overview,repository??(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(root),
permalink);await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_10__.gt)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(out),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
basename)(out),()=>Buffer.from(page));const{endpoints,bugs}=overview;(0,_command_js__WEBPACK_IMPORTED_MODULE_11__.y)((0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
tJ)(`Wrote ${options.out}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.U9)(endpoints.length,"endpoint")}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_12__.
U9)(bugs.length,"likely bug")}.`));return 0}};function linksToDisk(root,out){return path=>`./${(0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_3__.O0)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(out),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,path)).split(node_path__WEBPACK_IMPORTED_MODULE_1__.
sep).join("/"))}`}}),88454:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(
__webpack_exports__,{unreadIn:()=>unreadIn,watchOf:()=>watchOf});var external_node_path_=__webpack_require__(76760);var unread=__webpack_require__(42728);var languages=__webpack_require__(
2914);;const EXTENSIONS={Clojure:"clj cljs cljc",Crystal:"cr",Elixir:"ex exs heex",Elm:"elm",ERB:"erb",Erlang:"erl","F#":"fs",Gleam:"gleam",Groovy:"groovy",Haskell:"\
hs",Julia:"jl",Lua:"lua",Nim:"nim","Objective-C":"m mm",OCaml:"ml",Perl:"pl pm",R:"r",Razor:"razor cshtml",ReScript:"res",Astro:"astro",CoffeeScript:"coffee",Scala:"\
scala","Visual Basic":"vb",Zig:"zig"};const byExtension=new Map(Object.entries(EXTENSIONS).flatMap(([name,all])=>all.split(" ").map(extension=>[extension,name])));
function unreadLanguageOf(path){return(0,languages.cL)(path)?void 0:byExtension.get((0,languages.je)(path))}var collections=__webpack_require__(87434);var globs=__webpack_require__(
16851);var seam=__webpack_require__(27977);;async function watchOf(candidates,survey){const code=(await unreadIn(survey)).map(({what,count,why,example})=>({what,
count,why,example}));const met=[...(0,collections.$z)([...survey.unwatched.values()].flat(),({what,why})=>`${what}\0${why}`).values()].map(same=>({...same[0],count:same.
reduce((sum,{count})=>sum+count,0)})).filter(({count})=>count>0);return{watched:watchedBy(candidates),unwatched:[...code,...met.sort(mostFirst)]}}function watchedBy(candidates){
const links=candidates.filter(({confidence})=>confidence>=seam.fq).flatMap(({kind,parties:[owner,...consumers]})=>consumers.map(({component,members})=>{const count=Math.
max(1,(0,collections.Am)(members.map(({name})=>name)).length);return{owner:owner.component.id,consumer:component.id,kind,count}}));return[...(0,collections.$z)(
links,({owner,consumer})=>`${owner}\0${consumer}`)].sort(([a],[b])=>(0,collections.HH)(a,b)).map(([,same])=>{const counts={};for(const{kind,count}of same)counts[kind]=
(counts[kind]??0)+count;return{owner:same[0].owner,consumer:same[0].consumer,seams:same.length,counts}})}function unreadIn(survey){return survey.once(unreadIn,async()=>{
const languages2=[...(0,collections.$z)(survey.paths,unreadLanguageOf)].flatMap(([name,files])=>{const why="a language that is not read";return name?[{name,what:`${name}\
 files`,count:files.length,why,example:files[0],files}]:[]});return[...await unreadServers(survey),...languages2.sort(mostFirst)]})}async function unreadServers(survey){
const candidates=survey.paths.filter(path=>(0,unread.u)(external_node_path_.posix.basename(path)).length>0);const servers=[];for(const manifest of await survey.
open(candidates)){const text=await survey.tree.source(manifest);for(const{name,dependency,paths}of(0,unread.u)(external_node_path_.posix.basename(manifest))){const files=dependency.
test(text)?builtBy(manifest,survey).filter(path=>paths?.test(path)??true):[];if(files.length>0)servers.push({name,manifest,files})}}return[...(0,collections.$z)(
servers,({name})=>name)].map(([name,same])=>({name,what:`${name} servers`,count:(0,collections.Am)(same.map(({manifest})=>external_node_path_.posix.dirname(manifest))).
length,why:"an unsupported framework, so no route is read",example:same[0].manifest,files:same.flatMap(({files})=>files)}))}function builtBy(manifest,survey){const[
folder,family]=[external_node_path_.posix.dirname(manifest),(0,languages.AY)(external_node_path_.posix.basename(manifest))];const isOwn=path=>family?(0,languages.
Ap)(path)===family&&!survey.componentOf(path)?.isClient:unreadLanguageOf(path)!==void 0;const own=survey.components.find(each=>each.folder===folder&&each.family===
family);return own?.files??survey.paths.filter(path=>(folder==="."||(0,globs.UO)(path,folder))&&isOwn(path))}function mostFirst(a,b){return b.count-a.count||(0,
collections.HH)(a.what,b.what)}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,
t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){
const text=await hasConfig(tree)?await tree.source(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateConfig(text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){
if(!await hasConfig(tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; \
"discover --write" or "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(
path=>/\.json[c5]$/i.test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",
{path:misnamed});const paths=children.filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));
const inputs=["map",JSON.stringify(config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(
9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateMap(config,files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),7339:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Sj:()=>defaultCategory,O0:()=>encodePath,$6:()=>sarifOf,kr:()=>sarifOverflow});var build=__webpack_require__(35619);var digest=__webpack_require__(
20011);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var check_kinds=__webpack_require__(31785);var collections=__webpack_require__(
87434);;const HOME="https://github.com/crossweft/action";function sarifRules(alerts){const kinds=Object.entries(check_kinds.m).map(([id2,kind])=>({id:id2,...kind}));
return(0,collections.pD)([...kinds,...alerts.map(({rule})=>rule)],({id:id2})=>id2).map(descriptor)}function descriptor({id:id2,category,title,advice}){const helpUri=`${HOME}\
/blob/v1/docs/problems.md#${id2}`;return{id:id2,name:`crossweft-${id2}`.replace(/(?:^|-)(\w)/g,(_,letter)=>letter.toUpperCase()),shortDescription:{text:title},fullDescription:{
text:`${title}. ${advice}`},help:{text:`${advice} More: ${helpUri}`,markdown:`**${title}.**

${advice.replace(/"([^"]+)"/g,"`$1`")}

[More about \`${id2}\`](${helpUri})`},helpUri,defaultConfiguration:{level:"error"},properties:{tags:["reliability",category],precision:"very-high","problem.seve\
rity":"error"}}};const MOST_RESULTS=5e3;const MOST_RELATED=10;const MOST_LINKED=3;const MOST_CHARACTERS=1500;function defaultCategory(inRepository){const root=inRepository(
".");return root==="."?"crossweft":`crossweft/${root}`}function sarifOf(alerts,{category,inRepository}){const rules=sarifRules(alerts);const ruleIds=rules.map(({
id:id2})=>id2);const{version}=(0,build.j)();return{$schema:"https://json.schemastore.org/sarif-2.1.0.json",version:"2.1.0",runs:[{tool:{driver:{name:"Crossweft",
version,semanticVersion:version,informationUri:HOME,rules}},automationDetails:{id:category.replace(/\/?$/,"/")},invocations:[{executionSuccessful:true,toolExecutionNotifications:leftOut(
alerts)}],columnKind:"utf16CodeUnits",results:alerts.slice(0,MOST_RESULTS).map(alert=>({ruleId:alert.rule.id,ruleIndex:ruleIds.indexOf(alert.rule.id),...resultOf(
alert,inRepository)}))}]}}function resultOf(alert,inRepository){const others=alert.others.slice(0,MOST_RELATED).map(site=>({...site,path:inRepository(site.path)}));
const links=others.slice(0,MOST_LINKED).map((site,index)=>`[${plain((0,errors._M)(site))}](${index+1})`);const sentences=[plain((0,words.ml)(alert.message,MOST_CHARACTERS)),
links.length>0&&`Re-read ${links.join(", ")}.`,alert.command&&`${links.length>0?"Then run":"Run"}: ${plain(alert.command)}`];return{level:alert.level,message:{text:sentences.
filter(Boolean).join(" ")},locations:[locationOf({...alert.place,path:inRepository(alert.place.path)})],relatedLocations:others.map((site,index)=>({id:index+1,...locationOf(
site),message:{text:plain(site.label?`The ${site.label} side`:"The other side")}})),partialFingerprints:{primaryLocationLineHash:`${(0,digest.s)(alert.key).slice(
0,16)}:1`},properties:{key:(0,words.ml)(alert.key,MOST_CHARACTERS)}}}function locationOf({path,line=1,column,endLine=line,endColumn}){const columns=column&&endLine===
line?{startColumn:column,endColumn}:{};return{physicalLocation:{artifactLocation:{uri:encodePath(path)},region:{startLine:line,endLine:line,...columns}}}}function encodePath(path){
return path.split("/").map(encodeURIComponent).join("/")}function plain(text){return text.replace(/[\\[\]]/g,"\\$&").replace(/[{}]/g,"$&$&")}function leftOut(alerts){
const note=sarifOverflow(alerts);return note?[{level:"warning",message:{text:note}}]:[]}function sarifOverflow(alerts){if(alerts.length<=MOST_RESULTS)return void 0;
const rest=(0,words.U9)(alerts.length-MOST_RESULTS,"problem");return`Code scanning keeps ${MOST_RESULTS} results, so the SARIF leaves out ${rest}. The JSON repo\
rt has them all.`}}),86139:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(
__webpack_exports__,{endpointsIn:()=>endpointsIn,endpointsOfTree:()=>endpointsOfTree});var _check_endpoints_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
23490);var _discover_finders_calls_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(33294);var _discover_finders_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
52432);var _discover_seam_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(27977);var _discover_settings_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
1522);var _discover_survey_globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(1713);var _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
28837);var _discover_trial_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(63443);async function endpointsOfTree(tree){const settings=await(0,_discover_settings_js__WEBPACK_IMPORTED_MODULE_4__.
f5)(tree);return endpointsIn(await _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_6__.BN.of(tree,{exclude:settings.exclude}),settings)}async function endpointsIn(survey,{
ignore,map}){const proposed=(await(0,_discover_finders_index_js__WEBPACK_IMPORTED_MODULE_2__.candidatesOf)(survey)).filter(({candidate})=>candidate.kind==="payl\
oad");const seams=[];for(const{candidate}of await(0,_discover_finders_index_js__WEBPACK_IMPORTED_MODULE_2__.weighed)(proposed,survey)){const isWanted=candidate.
confidence>=_discover_seam_js__WEBPACK_IMPORTED_MODULE_3__.fq&&!(0,_discover_settings_js__WEBPACK_IMPORTED_MODULE_4__.kg)(ignore,candidate);if(isWanted&&candidate.
guard&&(0,_discover_trial_js__WEBPACK_IMPORTED_MODULE_7__.holds)(await(0,_discover_trial_js__WEBPACK_IMPORTED_MODULE_7__.resultOf)(candidate.guard,survey)))seams.
push(candidate)}const alone=(await(0,_discover_finders_calls_js__WEBPACK_IMPORTED_MODULE_1__.U2)(survey)).filter(({component})=>!seams.some(({parties})=>parties[0].
component===component));const servers=await Promise.all(alone.map(async({component:{id:id2,files}})=>({server:{label:id2,...await(0,_discover_survey_globs_js__WEBPACK_IMPORTED_MODULE_5__.
t)(files,survey)}})));const guards=seams.map(({guard})=>guard);return(0,_check_endpoints_js__WEBPACK_IMPORTED_MODULE_0__.u)([...guards,...map?.calls??[],...servers],
survey.facts)}}),8444:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bf:()=>blobLinks,Kx:()=>checkoutLinks,
ki:()=>otherRepositoryLinks,yv:()=>originOf});var _map_load_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96140);var _report_sarif_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
7339);var _tree_git_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(55064);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
28919);var _tree_repository_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(73086);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(35594);
function blobLinks(serverUrl,repository,revision){return(path,line,endLine)=>{const query=line&&/\.(md|markdown|rst|adoc)$/i.test(path)?"?plain=1":"";const lines=[
line,line&&endLine].flatMap(each=>each?`L${each}`:[]).join("-");return`${serverUrl}/${repository}/blob/${(0,_report_sarif_js__WEBPACK_IMPORTED_MODULE_1__.O0)(`${revision}\
/${path}`)}${query}${lines&&`#${lines}`}`}}async function originOf(folder,serverUrl){const url=await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__.$Y)(folder,["co\
nfig","--get","remote.origin.url"]).catch(()=>"");const[,host,repository]=/^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
url.trim())??[];return host===new URL(serverUrl).hostname?repository:void 0}async function checkoutLinks(folder,serverUrl,repository){repository??=await originOf(
folder,serverUrl);const commit=repository&&await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_2__.WL)(folder,"HEAD").catch(()=>void 0);if(!repository||!commit)return void 0;
const[links,fromTop]=[blobLinks(serverUrl,repository,commit),(0,_tree_repository_js__WEBPACK_IMPORTED_MODULE_4__.D)(folder)];return(path,...lines)=>links(fromTop(
path),...lines)}async function otherRepositoryLinks(root,serverUrl){const links=new Map;for(const[name,folder]of(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_3__.
AW)()){const config=await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__.W(root)).catch(()=>void 0);links.set(
name,await checkoutLinks(folder,serverUrl,config?.repositories?.[name]))}return(path,...lines)=>{const other=(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_3__.
q)(path);return other&&links.get(other.name)?.(other.rest,...lines)}}}),94622:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{overviewOf:()=>overviewOf});var _discover_discover_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
26472);var _discover_seam_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(27977);var _discover_settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
1522);var _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(28837);var _discover_trial_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
63443);var _discover_watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88454);var _endpoints_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(86139);
var _run_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(19240);async function overviewOf(tree,checked){const verdict=checked??(await(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.
V$)(tree)?(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.Vj)(await(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.k_)({tree})):void 0);const settings=await(0,_discover_settings_js__WEBPACK_IMPORTED_MODULE_2__.
f5)(tree);const survey=await _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_3__.BN.of(tree,{exclude:settings.exclude});const found=await(0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_0__.
triedCandidates)(survey,{...settings,map:void 0});const seams=found.filter(({confidence})=>confidence>=_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.fq);const open=await(0,
_discover_trial_js__WEBPACK_IMPORTED_MODULE_4__.unguarded)(seams,settings.map,survey);const problems=verdict?[...verdict.problems,...verdict.stale]:[];const known=(verdict?.
plan.map.findings??[]).filter(({status})=>status!=="closed");return{components:survey.components.map(({id:id2,folder,files})=>({id:id2,folder,files})),...await(0,
_discover_watch_js__WEBPACK_IMPORTED_MODULE_5__.watchOf)(seams,survey),endpoints:await(0,_endpoints_js__WEBPACK_IMPORTED_MODULE_6__.endpointsIn)(survey,settings),
bugs:[...problems.map(({message,sides})=>({message,places:sides,between:sides.flatMap(({path})=>survey.componentOf(path)?.id??[])})),...open.flatMap(seam=>{const between=seam.
parties.map(({component})=>component.id);return remarksOn(seam,true).map(remark=>({...remark,between}))})],stale:open.flatMap(seam=>seam.reports?remarksOn(seam,
false):[]),known:known.map(finding=>({finding,problems:verdict.known.filter(each=>each.finding===finding.id).map(({message,sides})=>({message,places:sides}))})),
guards:verdict?.plan.guards.length??0}}function remarksOn(seam,suspect){return seam.differences.filter(each=>each.suspect===suspect).map(each=>({message:(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.
bD)(each,seam),places:each.problems?(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.O6)(each.problems,seam):[each,(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.
$K)(each,seam)]}))}}),19240:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V$:()=>hasMap,Vj:()=>verdictOf,
WG:()=>errorResult,Yq:()=>loadPlan,ai:()=>EXIT_CODES,k_:()=>runCheck,zC:()=>withStatus});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);
var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(94334);var _check_scope_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87340);var _map_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
31875);var _map_load_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
90108);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(28919);const EXIT_CODES={pass:0,unmapped:0,fail:1,error:2};async function runCheck(options){
const{tree,invocation="crossweft",changed,facts}=options;try{tree.candidates().catch(()=>void 0);const diff=changed&&(changed.diff??(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.
EX)(tree.root,changed.rev));const[plan,resolved]=await Promise.all([loadPlan(tree,options.refuseCode),diff]);(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_7__.
It)(plan.map.config.repositories);const scope=changed&&await(0,_check_scope_js__WEBPACK_IMPORTED_MODULE_2__.Od)(plan,tree,changed.rev,resolved);const verdict=await(0,
_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,tree,{only:scope?.only,changed:scope?.changed,base:scope?.base,facts});const failed=verdict.problems.length+
verdict.stale.length>0;const errors=verdict.faults.length===0&&!failed&&comparesNothing(verdict)?[nothing(plan)]:verdict.faults;return withStatus(errors.length>
0?"error":failed?"fail":"pass",{errors,verdict,scope,invocation})}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo))throw error;
return errorResult(error,invocation)}}function errorResult(error,invocation){const badMap=error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.p;return withStatus(
"error",{errors:badMap?error.causes:[error],badMap,invocation})}function verdictOf({verdict,errors:[first,...rest],badMap}){if(first)throw badMap?new _map_errors_js__WEBPACK_IMPORTED_MODULE_3__.
p([first,...rest]):first;return verdict}function withStatus(status,rest){return{...rest,status,exitCode:EXIT_CODES[status]}}async function hasMap(tree){try{return await(0,
_map_load_js__WEBPACK_IMPORTED_MODULE_4__.jx)(tree)&&!(0,_map_model_js__WEBPACK_IMPORTED_MODULE_5__.qm)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree))}catch(error){
if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo)return true;throw error}}async function loadPlan(tree,refuseCode){const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.
X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_4__.LF)(tree));if(plan.map.config.agent.harness){plan.checks.push((await Promise.all([__webpack_require__.e(9547),
__webpack_require__.e(810)]).then(__webpack_require__.bind(__webpack_require__,48429))).harnessCheck(plan.map.config))}if(plan.map.config.check_rendered_docs)plan.
checks.push((await __webpack_require__.e(2447).then(__webpack_require__.bind(__webpack_require__,92447))).renderedCheck(plan));const scripted=plan.checks.find(({
runsCode})=>runsCode);if(refuseCode&&scripted)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo(`${scripted.ref} is the repository's own code: ${refuseCode}`);
return plan}function comparesNothing({plan,results}){const skipped=results.length<plan.checks.length;if(!skipped)return results.every(({compared})=>compared===0);
return!plan.map.meta.coverage&&plan.checks.every(({role})=>role==="structure")}function nothing({map}){const reason='the map compares nothing, so it cannot pass\
. Add a guard, or let "discover --write" find some';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo(reason,{path:map.config.model_dir})}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
55064);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28919);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{
head,renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodule\
s=none",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.
length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(
prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:
void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&
!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(
({path})=>path));for(const path of untracked.filter(each=>!listed.has(each)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_4__.CN)(each.replace(/\/$/,"")))){
changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add",
"--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,n:()=>withOtherRepositories});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){
return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.
P{own;others;listed;constructor(own,others){super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.
stamp(rest))}contentId(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){
return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.
join(tree=>tree.candidates())}fetchFailure(){return this.own.fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){
return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?
question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(
({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,
path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.
$(all,gaps,links,own.unwatched.filter(isOwn))}}}),73086:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{D:()=>repositoryPaths});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
55064);function repositoryPaths(root,fallback=root){const realRoot=real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root));const top=(0,_git_js__WEBPACK_IMPORTED_MODULE_2__.
FG)(realRoot,".git")??real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(fallback));const fromTop=absolute=>{const parts=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
relative)(top,absolute).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);return parts[0]===".."||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(parts.join(
node_path__WEBPACK_IMPORTED_MODULE_1__.sep))?void 0:parts.join("/")||"."};const prefix=fromTop(realRoot)??".";const known=new Map;return path=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(known,path,()=>fromTop(real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realRoot,path)))??node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(prefix,path))}
function real(path){if((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);return(0,
node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)===path?path:(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var atomically__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_4__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
90108);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28919);var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);
const BOM="\uFEFF";const LOCK=".crossweft.lock";const STAGING=".crossweft.staging";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;
async function withWriteLock(root,work,{dryRun=false}={}){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(root);if(heldRoot.getStore()===real)
return work();if(dryRun)return heldRoot.run(real,work);const release=await takeLock(real);try{return await heldRoot.run(real,work)}finally{await release()}}async function takeLock(root){
const options={lockfilePath:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,LOCK),stale:1e4};try{return await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,options).catch(error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)!=="ELOCKED")throw error;return(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,{...options,retries:{retries:600,minTimeout:20,maxTimeout:200}})})}catch(error){const cause=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)===
"ELOCKED"?"another Crossweft is writing":"nothing can be written";throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${cause} under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
bD)(error)})`)}}async function replaceFile(file,content){const staging=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)?node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(file):file),STAGING);const clear=()=>(0,
node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(staging,{recursive:true,force:true});clear();(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(staging,{recursive:true});
try{(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,".gitignore"),"*\n");await(0,atomically__WEBPACK_IMPORTED_MODULE_3__.
_h)(file,content,{tmpCreate:()=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,"next")})}finally{clear()}}function editBytes(root,path,edit){return withWriteLock(
root,async()=>{if(!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.MU)(path))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("this file is in a\
nother repository, so change it there",{path});const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_7__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await replaceFile(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file cannot be w\
ritten (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(root,path,async bytes=>{
const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("the file is not UTF-8, a\
nd editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes("\r\n")&&!/(?<!\r)\n/.
test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:Buffer.from(bom+(crlf?
next.replaceAll("\n","\r\n"):next))})}})};
