export const id=3862;export const ids=[3862,5588,1916,8454,8500,3086];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;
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
arr.length;i++){var dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),83133:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>findingsFor});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20011);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
71670);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31785);const FINDING_KINDS={joins:"contract-mismatch",sets:"contract-mismatch",names:"cont\
ract-mismatch",pairs:"hand-duplicated",routes:"unmapped-route",calls:"unserved-route"};function findingsFor(problems,map,ownership){const taken=new Set(map.findings.
map(({id:id2})=>id2));return problems.map(({key,kind,category,message,guard,member,sides})=>({id:freeId(key,taken),title:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
ml)(`${_kinds_js__WEBPACK_IMPORTED_MODULE_1__.m[kind].title}: ${guard}${member?` (${member})`:""}`,160),severity:"minor",status:ownership.acceptedBecause?"accep\
ted":"open",kind:FINDING_KINDS[category]??"other",summary:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.ml)(message,1e3),detected_by:[key],fingerprints:kind===
"pair-unattested"?sides.map(({value})=>value):void 0,owner:ownership.owner,next_step:ownership.nextStep,defer_reason:ownership.acceptedBecause,since:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
Ec)(),due:ownership.due}))}function freeId(key,taken){for(let hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.s)(key);;hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(hash)){const id2=`SM-${String(parseInt(hash.slice(0,12),16)%1e9).padStart(9,"0")}`;if(!taken.has(id2)){taken.add(id2);return id2}}}}),27836:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
.`,sides:[{label,path:file,line}],member}}}),88454:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{unreadIn:()=>unreadIn,watchOf:()=>watchOf});var external_node_path_=__webpack_require__(76760);var unread=__webpack_require__(
42728);var languages=__webpack_require__(2914);;const EXTENSIONS={Clojure:"clj cljs cljc",Crystal:"cr",Elixir:"ex exs heex",Elm:"elm",ERB:"erb",Erlang:"erl","F#":"\
fs",Gleam:"gleam",Groovy:"groovy",Haskell:"hs",Julia:"jl",Lua:"lua",Nim:"nim","Objective-C":"m mm",OCaml:"ml",Perl:"pl pm",R:"r",Razor:"razor cshtml",ReScript:"\
res",Astro:"astro",CoffeeScript:"coffee",Scala:"scala","Visual Basic":"vb",Zig:"zig"};const byExtension=new Map(Object.entries(EXTENSIONS).flatMap(([name,all])=>all.
split(" ").map(extension=>[extension,name])));function unreadLanguageOf(path){return(0,languages.cL)(path)?void 0:byExtension.get((0,languages.je)(path))}var collections=__webpack_require__(
87434);var globs=__webpack_require__(16851);var seam=__webpack_require__(27977);;async function watchOf(candidates,survey){const code=(await unreadIn(survey)).map(
({what,count,why,example})=>({what,count,why,example}));const met=[...(0,collections.$z)([...survey.unwatched.values()].flat(),({what,why})=>`${what}\0${why}`).
values()].map(same=>({...same[0],count:same.reduce((sum,{count})=>sum+count,0)})).filter(({count})=>count>0);return{watched:watchedBy(candidates),unwatched:[...code,
...met.sort(mostFirst)]}}function watchedBy(candidates){const links=candidates.filter(({confidence})=>confidence>=seam.fq).flatMap(({kind,parties:[owner,...consumers]})=>consumers.
map(({component,members})=>{const count=Math.max(1,(0,collections.Am)(members.map(({name})=>name)).length);return{owner:owner.component.id,consumer:component.id,
kind,count}}));return[...(0,collections.$z)(links,({owner,consumer})=>`${owner}\0${consumer}`)].sort(([a],[b])=>(0,collections.HH)(a,b)).map(([,same])=>{const counts={};
for(const{kind,count}of same)counts[kind]=(counts[kind]??0)+count;return{owner:same[0].owner,consumer:same[0].consumer,seams:same.length,counts}})}function unreadIn(survey){
return survey.once(unreadIn,async()=>{const languages2=[...(0,collections.$z)(survey.paths,unreadLanguageOf)].flatMap(([name,files])=>{const why="a language tha\
t is not read";return name?[{name,what:`${name} files`,count:files.length,why,example:files[0],files}]:[]});return[...await unreadServers(survey),...languages2.
sort(mostFirst)]})}async function unreadServers(survey){const candidates=survey.paths.filter(path=>(0,unread.u)(external_node_path_.posix.basename(path)).length>
0);const servers=[];for(const manifest of await survey.open(candidates)){const text=await survey.tree.source(manifest);for(const{name,dependency,paths}of(0,unread.
u)(external_node_path_.posix.basename(manifest))){const files=dependency.test(text)?builtBy(manifest,survey).filter(path=>paths?.test(path)??true):[];if(files.length>
0)servers.push({name,manifest,files})}}return[...(0,collections.$z)(servers,({name})=>name)].map(([name,same])=>({name,what:`${name} servers`,count:(0,collections.
Am)(same.map(({manifest})=>external_node_path_.posix.dirname(manifest))).length,why:"an unsupported framework, so no route is read",example:same[0].manifest,files:same.
flatMap(({files})=>files)}))}function builtBy(manifest,survey){const[folder,family]=[external_node_path_.posix.dirname(manifest),(0,languages.AY)(external_node_path_.
posix.basename(manifest))];const isOwn=path=>family?(0,languages.Ap)(path)===family&&!survey.componentOf(path)?.isClient:unreadLanguageOf(path)!==void 0;const own=survey.
components.find(each=>each.folder===folder&&each.family===family);return own?.files??survey.paths.filter(path=>(folder==="."||(0,globs.UO)(path,folder))&&isOwn(
path))}function mostFirst(a,b){return b.count-a.count||(0,collections.HH)(a.what,b.what)}}),99955:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{writeMap:()=>writeMap});var external_node_path_=__webpack_require__(76760);var check=__webpack_require__(78068);var check_plan=__webpack_require__(
94334);var check_problem=__webpack_require__(50599);var edit=__webpack_require__(95588);var load=__webpack_require__(96140);var model=__webpack_require__(29495);
var fact_store=__webpack_require__(47783);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var git=__webpack_require__(55064);var overlay_tree=__webpack_require__(
12789);var joined_tree=__webpack_require__(33972);var write=__webpack_require__(67599);var discover=__webpack_require__(26472);var discover_seam=__webpack_require__(
27977);var discover_settings=__webpack_require__(1522);var survey_survey=__webpack_require__(28837);var watch=__webpack_require__(88454);var findings=__webpack_require__(
28868);var trial=__webpack_require__(63443);var rule=__webpack_require__(19648);var connected=__webpack_require__(36125);;const ONE_LINE_LISTS=["blocks","links"];
const PLACEHOLDER="\0";function withAdditions(text,meta,lists){if(text===void 0)return laidOut({meta,...lists});let edited=meta?(0,edit.Eu)(text,["meta"],meta):
text;for(const[list,entities]of Object.entries(lists)){for(const entity of entities){edited=(0,edit.Eu)(edited,[list,-1],PLACEHOLDER).replace(/([ \t]*)"\\u0000"/,
(_,indent)=>indented(entityText(list,entity),indent))}}return edited}function laidOut(model2){const parts=entriesOf(model2).flatMap(([key,value])=>{if(!Array.isArray(
value))return`"${key}": ${JSON.stringify(value,null,2)}`;const entities=value.map(entity=>entityText(key,entity));return entities.length>0?`"${key}": ${bracketed(
"[",entities,"]")}`:[]});return`${bracketed("{",parts,"}")}
`}function entityText(list,entity){if(ONE_LINE_LISTS.includes(list)||typeof entity!=="object")return inline(entity);const entries=entriesOf(entity);if(list==="f\
indings")return bracketed("{",entries.map(entryText),"}");const plain=entries.filter(([,value])=>typeof value!=="object");const parts=entries.filter(entry=>!plain.
includes(entry)).map(([key,value])=>Array.isArray(value)&&value.length>1?`"${key}": ${bracketed("[",value.map(inline),"]")}`:entryText([key,value]));return`{ ${[
plain.map(entryText).join(", "),...parts.map(part=>indented(part,"  "))].join(",\n")} }`}function inline(value){if(Array.isArray(value))return`[${value.map(inline).
join(", ")}]`;if(typeof value!=="object"||value===null)return JSON.stringify(value);return`{ ${entriesOf(value).map(entryText).join(", ")} }`}function entryText([
key,value]){return`${JSON.stringify(key)}: ${inline(value)}`}function entriesOf(object){return Object.entries(object).filter(([,value])=>value!==void 0)}function bracketed(open,parts,close){
return`${open}
${indented(parts.join(",\n"),"  ")}
${close}`}function indented(text,indent){return text.replace(/^|(?<=\n)/g,indent)}var coverage=__webpack_require__(77292);var families=__webpack_require__(88505);
var map_blocks=__webpack_require__(4446);var file_list=__webpack_require__(68809);var globs=__webpack_require__(16851);;const SUBJECTS={calls:"calls",payload:"c\
alls and their payloads",names:"names",fields:"field names",members:"enum members",value:"values",env:"env variables",twins:"lists",ifchange:"marked blocks"};const NO_PRODUCT_CODE="\
No product code.";async function structureFor(all,map,survey,coverage2=false){const seams=all.filter(({kind})=>kind!=="names");const covers=coverage2&&!map.places.
meta;const blocks=newBlocks(seams,map,survey,covers);const owners=new map_blocks.r([...map.blocks,...blocks]);const blockOf=path=>owners.ownersOf(path)[0];const ends=seam=>(0,
collections.Am)(seam.parties.map(({path})=>blockOf(path))).slice(0,2);const takenLinks=new Set(map.links.map(({id:id2})=>id2));const links=[];const linkIds=new Map;
const spanning=seams.filter(seam=>ends(seam).length===2&&!owners.related(...ends(seam)));for(const group of(0,collections.$z)(spanning,seam=>ends(seam).sort().join(
" ")).values()){const order=Object.keys(SUBJECTS);const kinds=(0,collections.Am)(group.map(({kind})=>kind)).sort((a,b)=>order.indexOf(a)-order.indexOf(b));const[
to,from]=ends(group.find(({kind})=>kind===kinds[0]));const existing=map.links.find(link=>link.status==="current"&&[from,to].every(end=>end===link.from||end===link.
to)&&!(0,model.mi)(link.contract?.enforcement??"none"));const id2=existing?.id??(0,discover.freeId)(`${from}-${to}`,takenLinks);const summary=`${from} and ${to}\
 both spell out ${kinds.map(kind=>SUBJECTS[kind]).join(", ")}.`;if(!existing)links.push({id:id2,from,to,summary,contract:{enforcement:"duplicated"}});for(const seam of group)
linkIds.set(seam,id2)}const guards=all.map(seam=>placed(seam,linkIds.get(seam),blockOf));return{...covers&&{meta:await metaFor([...map.blocks,...blocks],map.config.
model_dir,survey)},blocks,links,guards}}function placed({guard,parties},link,blockOf){const{id:id2,name,...rest}=guard;const[first,second]=parties.map(({path})=>({
label:blockOf(path)}));const head={id:id2,name,link};if("points"in rest)return{...head,points:rest.points.map(point=>({...point,side:blockOf(point.path)}))};if("\
server"in rest)return{...head,...rest,server:{...rest.server,...first},client:{...rest.client,...second}};if("space"in rest)return guard;return{...head,...rest,
left:{...rest.left,...first},right:{...rest.right,...second}}}function newBlocks(seams,map,survey,isForCoverage){const existing=new map_blocks.r(map.blocks);const isFree=path=>existing.
ownersOf(path).length===0;const parties=seams.flatMap(seam=>seam.parties).filter(({path})=>isFree(path));const taking=new Set(parties.map(({component})=>component.
id));const wanted=survey.components.filter(({id:id2})=>taking.has(id2)||isForCoverage);const claimed=new Set;const taken=new Set(map.blocks.map(({id:id2})=>id2));
const blocks=new Map;const blockFor=({id:id2,family,folder})=>{const summary=family==="config"?"Configuration.":`${families.B[family].title} in ${folder==="."?"\
the root":folder}.`;if(!blocks.has(id2))blocks.set(id2,{id:(0,discover.freeId)(id2,taken),kind:family==="config"?"artifact":"component",summary,code:[]});return blocks.
get(id2)};const byClaim=(a,b)=>Number(taking.has(b.id))-Number(taking.has(a.id))||b.files.length-a.files.length;for(const component of wanted.toSorted(byClaim)){
const folders=foldersOf(component,survey).filter(folder=>!claimed.has(folder)&&isFree(folder));for(const folder of folders)claimed.add(folder);if(folders.length>
0)blockFor(component).code.push(...folders)}const owners=new map_blocks.r([...blocks.values()]);for(const{path,component}of parties){const block=blockFor(component);
if(owners.ownersOf(path)[0]!==block.id&&!claimed.has(path))block.code.push(path);claimed.add(path)}return[...blocks.values()].filter(({code})=>code.length>0).sort(
(a,b)=>a.id<b.id?-1:1)}function foldersOf({folder,files},{components}){if(folder!==".")return[folder];const tops=(0,collections.$z)(files.filter(path=>path.includes(
"/")),path=>path.split("/")[0]);const isOthers=top=>components.some(other=>other.folder===top&&other.files.length>tops.get(top).length);return(0,collections.Z$)(
tops.keys()).filter(top=>!isOthers(top))}async function metaFor(blocks,mapFolder,survey){const code=blocks.flatMap(block=>block.code??[]);const parents=(0,collections.
$z)(survey.components,({folder})=>external_node_path_.posix.dirname(folder));const shelves=[...parents].filter(([parent,{length}])=>length>1&&/^[\w-]+$/.test(parent)&&
!code.includes(parent));const roots=["*",...shelves.map(([parent])=>`${parent}/*`)];const{all,gaps}=await survey.tree.files();const files=new file_list.$([...all,
`${mapFolder}/`],gaps);const folders=(0,collections.Z$)(roots.flatMap(root=>(0,coverage.j)(root,files)));if(folders.length===0)return void 0;const isCovered=folder=>code.
some(path=>(0,globs.UO)(folder,path)||(0,globs.UO)(path,folder));const ignore=folders.filter(folder=>!/^\.|^__pycache__$/.test(external_node_path_.posix.basename(
folder))&&!isCovered(folder)).map(path=>({path,reason:NO_PRODUCT_CODE}));return{coverage:{roots,...ignore.length>0&&{ignore}}}};const NOTHING_COVERED={sets:[],calls:new Map,
coverage:false};async function coveredIn(text,seams,settings,survey){const{sets=[],calls=[],meta}=(0,edit.writtenValue)(text);const covered={sets:[],calls:new Map,
coverage:isAsWritten(meta)};for(const set of sets.filter(({right})=>right.fields??right.members)){const result=await(0,trial.resultOf)({...set,link:void 0,allow:void 0},
survey);if(!(0,trial.holds)(result))continue;const sides=result.readings.map(({facts})=>facts.map(({value,path,line=1})=>({name:value,path,line})));if(await(0,connected.
U)(sides,survey,settings.ignore))covered.sets.push(set)}const{guards}=(0,check_plan.X)(settings.map);for(const guard of calls.filter(({payloads})=>!payloads)){const{
sides}=guards.find(({ref})=>ref===`calls:${guard.id}`);const seam=seams.find(({replaces,parties})=>replaces!==void 0&&sides.every((side,index)=>(0,rule.ov)(side,
parties[index].path)));if(seam)covered.calls.set(seam.id,guard)}return covered}function isAsWritten(meta){const{coverage:coverage2,...rest}=meta??{};if(!coverage2||
Object.keys(rest).length>0)return false;return coverage2.roots?.[0]==="*"&&(coverage2.ignore??[]).every(({reason})=>reason===NO_PRODUCT_CODE)}function refsOf({sets,
calls,coverage:coverage2}){return[...[...calls.values()].map(({id:id2})=>`calls:${id2}`),...sets.map(({id:id2})=>`set:${id2}`),...coverage2?["coverage"]:[]]}function inheriting(seam,old){
if(!old)return seam;const guard=seam.guard;const sideOf=end=>{const exclude=(0,collections.Am)([...guard[end].exclude??[],...old[end].exclude??[]]);return{...guard[end],
base:old[end].base??guard[end].base,...exclude.length>0&&{exclude}}};const allow=(0,collections.pD)([...old.allow??[],...guard.allow??[]],({item})=>item);const ends={
server:sideOf("server"),client:sideOf("client")};return{...seam,guard:{...guard,...old,...ends,...allow.length>0&&{allow},payloads:true}}}function withoutCovered(text,covered){
const without=withoutEntities(text,"sets",covered.sets);const rest=withoutEntities(without,"calls",[...covered.calls.values()]);return covered.coverage?(0,edit.
Eu)(rest,["meta"],void 0):rest}function tidied(text,{sets,calls},map){const guarded=new Set((0,check_plan.X)(map).guards.map(({link})=>link));const idle=[...sets,
...calls.values()].flatMap(({link})=>link&&!guarded.has(link)?{id:link}:[]);const tidy=withoutEntities(text,"links",idle);return isPlainJson(tidy)?laidOut((0,edit.
writtenValue)(tidy)):tidy}function withoutEntities(text,list,gone){const ids2=((0,edit.writtenValue)(text)[list]??[]).map(({id:id2})=>id2);return ids2.reduceRight(
(edited,id2,index)=>gone.some(each=>each.id===id2)?(0,edit.withoutItem)(edited,[list,index]):edited,text)}function isPlainJson(text){try{JSON.parse(text);return true}catch{
return false}};class Estate{covered;unclaimed;constructor(covered,problems,map){this.covered=covered;const standing=map.findings.flatMap(findings.I).filter(key=>!this.
isReplaced(key));this.unclaimed=problems.filter(({key})=>!standing.includes(key))}withHeirs(text){const{findings:findings2=[]}=(0,edit.writtenValue)(text);return findings2.
reduceRight((edited,{status,detected_by=[]},index)=>{if(status==="closed"||!detected_by.some(key=>this.isReplaced(key)))return edited;const keys=detected_by.flatMap(
key=>this.isReplaced(key)?this.claim(key):key);return keys.length>0?(0,edit.Eu)(edited,["findings",index,"detected_by"],keys):(0,edit.withoutItem)(edited,["find\
ings",index])},text)}reasonFor(problem){const entries=this.covered.sets.flatMap(set=>set.allow?.filter(({item})=>isAbout(problem,set,item))??[]);return entries[0]?.
reason}isReplaced(key){return refsOf(this.covered).some(ref=>key.startsWith(`${ref}:`))}claim(key){const set=this.covered.sets.find(({id:id2})=>key.startsWith(`\
set:${id2}:`));const member=key.split(":").slice(3).join(":");const heirs=this.unclaimed.filter(problem=>set?isAbout(problem,set,member):problem.key===key);this.
unclaimed=this.unclaimed.filter(problem=>!heirs.includes(problem));return heirs.map(heir=>heir.key)}}function isAbout(problem,{left,right},member){const paths=[
left,right].flatMap(side=>[...side.paths??[],...side.context??[]]);return(0,trial.wireNamesOf)(problem).includes(member)&&problem.sides.some(({path})=>paths.includes(
path))}var new_findings=__webpack_require__(83133);;const NEXT_STEP="Bring the two sides in line; if the difference is meant, allow it in the guard with a reaso\
n.";const UNREAD_STEP="Write it so that it can be read from the source, or accept this finding with a reason.";function findingsOf(estate,map,owner){const bugs=[
...(0,collections.$z)(estate.unclaimed,({guard})=>guard).values()].flatMap(trial.byRootCause);const firsts=bugs.map(([first])=>first);return(0,new_findings.I)(firsts,
map,{owner,nextStep:NEXT_STEP}).map((finding,index)=>{const reason=estate.reasonFor(firsts[index]);return{...finding,detected_by:bugs[index].map(({key})=>key),...!/-drift$|-mismatch$|-undefined$|^call-/.
test(firsts[index].kind)&&{next_step:UNREAD_STEP},...reason&&{status:"accepted",defer_reason:reason}}})}var calls_complaints=__webpack_require__(27836);;async function refined(seam,survey){
if("server"in seam.guard)return{...seam,guard:await withFewerAllows(seam.guard,survey)};if("points"in seam.guard)return{...seam,guard:await withFewerPoints(seam.
guard,survey)};if(seam.kind==="env")return{...seam,guard:await withEndings(seam.guard,survey)};if(seam.kind!=="fields"&&seam.kind!=="members")return seam;let guard={
...seam.guard,name:void 0};const wanted=summaryOf(await(0,trial.resultOf)(seam.guard,survey));const adopt=async other=>{if(summaryOf(await(0,trial.resultOf)(other,
survey))===wanted)guard=other};const{left,right}=guard;if(left.context??right.context){await adopt({...guard,left:{...left,context:void 0},right:{...right,context:void 0}})}
if(seam.kind==="fields")await adopt({...guard,types:true});return{...seam,guard}}async function withFewerAllows(guard,survey){const result=guard.allow&&await(0,
trial.resultOf)({...guard,link:void 0},survey);if(!result)return guard;const membersOf=wanted=>result.problems.flatMap(({kind,member})=>kind===wanted?member:[]);
const taken=[...(result.readings[0]?.facts??[]).map(({value})=>value),...membersOf("call-unserved")];const widest=item=>{const segments=/^[A-Z]+ (\/[^:]*)$/.exec(
item)?.[1].split("/")??[];const entries=segments.slice(1).map((_,index)=>`* ${segments.slice(0,index+2).join("/")}/*`);return entries.find(entry=>!entry.includes(
"{")&&!taken.some(each=>(0,calls_complaints.jE)(entry,each)))};const needed=guard.allow.filter(({item})=>!membersOf("stale-allow").includes(item));const allow=[
...(0,collections.$z)(needed,({item})=>widest(item)??item)].flatMap(([item,same])=>same.length>1&&same.every(({reason})=>reason===same[0].reason)?[{item,reason:same[0].
reason}]:same);return{...guard,allow:allow.length>0?allow:void 0}}async function withEndings(guard,survey){const readings=(await(0,trial.resultOf)(guard,survey))?.
readings??[];const general=entry=>{const[,stem,ending]=/^(.+)(_[A-Z]+)$/.exec(entry.item)??[];const side=entry.side==="left"?0:1;const isCompanion=guard[entry.side].
env&&readings[side]?.facts.some(({value})=>value===stem);return isCompanion?{...entry,item:`*${ending}`,reason:entry.reason.replace(stem,"a variable")}:entry};const groups=(0,
collections.$z)(guard.allow??[],entry=>JSON.stringify(general(entry)));const allow=[...groups.values()].flatMap(same=>same.length>2?general(same[0]):same);return allow.
length>0?{...guard,allow}:guard}async function withFewerPoints(guard,survey){const paths=guard.points.map(({path})=>path);const own=guard.points.filter(({context})=>!context?.
some(path=>paths.includes(path)));const fewer=own.length>1?{...guard,points:own}:guard;const bare={...fewer,points:fewer.points.map(point=>({...point,context:void 0}))};
return(0,trial.holds)(await(0,trial.resultOf)(bare,survey))?bare:fewer}function summaryOf(result){if(!(0,trial.holds)(result))return void 0;return JSON.stringify(
[result.readings,result.problems.map(({key})=>key),result.notes])};const MAP_FILE="discovered.json";async function writeMap(root,options={}){const owner=options.
owner??await gitUser(root);if(owner.trim()==="")throw new errors.yo("a finding needs an owner");return(0,write.vO)(root,async()=>{const{texts,written}=await planMap(
(0,joined_tree.R)(root),{...options,owner});for(const path of written.files)await(0,write.i1)(root,path,()=>texts[path]);return written})}async function planMap(disk,options){
const texts=await(0,load.jx)(disk)?{}:{[model.g2]:(0,edit.s$)({})};const draft=()=>new overlay_tree.F({...texts},disk);const settings=await(0,discover_settings.
f5)(draft());const survey=await survey_survey.BN.of(disk,{exclude:settings.exclude,progress:options.progress});const tried=await(0,discover.triedCandidates)(survey,
settings);const confident=tried.filter(({confidence})=>confidence>=discover_seam.fq);const file=external_node_path_.posix.join(settings.config.model_dir,MAP_FILE);
const stored=await textOf(disk,file);const found=stored===void 0?NOTHING_COVERED:await coveredIn(stored,confident,settings,survey);const covered=options.shorten?
{...found,coverage:found.coverage&&!options.coverage}:NOTHING_COVERED;const replaced=refsOf(covered);const seams=[];for(const seam of toWrite(confident,settings.
map)){if(found.calls.has(seam.id)&&!options.shorten)continue;seams.push(await refined(inheriting(seam,covered.calls.get(seam.id)),survey))}const structure=await structureFor(
seams,settings.map,survey,options.coverage);const written={files:[],seams:seams.map((seam,index)=>(0,discover_seam.al)({...seam,guard:structure.guards[index]})),
blocks:structure.blocks.map(({id:id2})=>id2),links:structure.links.map(({id:id2})=>id2),findings:[],replaced,covered:options.shorten?[]:refsOf({...found,coverage:false}),
doubtful:tried.length-confident.length,skipped:[...survey.skipped],...await(0,watch.watchOf)(tried,survey)};if(seams.length+replaced.length===0&&!structure.meta)
return{texts:{},written};const kept=stored&&withoutCovered(stored,covered);texts[file]=extended(kept,structure,[]);const{map,problems}=await newProblems(draft(),
structure,survey);const estate=new Estate(covered,problems,map);for(const path of map.files.filter(each=>each!==file)){const text=await disk.source(path);const edited=estate.
withHeirs(text);if(edited!==text)texts[path]=edited}const inherited=kept&&estate.withHeirs(kept);written.findings=findingsOf(estate,map,options.owner);texts[file]=
extended(inherited,structure,written.findings);if(replaced.length>0)texts[file]=tidied(texts[file],covered,map);await(0,load.LF)(draft());written.files=[...Object.
keys(texts).filter(path=>path!==file),file];return{texts,written}}function toWrite(confident,map){return confident.filter(({id:id2})=>!confident.some(({replaces})=>replaces===
id2)).filter(({guard})=>!Object.hasOwn(map.pluginEntries,(0,discover_seam.c3)(guard))).map(seam=>withAllowsOf(seam,confident.find(({id:id2})=>id2===seam.replaces))).
sort((a,b)=>a.guard.id<b.guard.id?-1:1)}function withAllowsOf(seam,replaced){const guards=[replaced?.guard,seam.guard];const allow=(0,collections.pD)(guards.flatMap(
guard=>guard?.allow??[]),({item})=>item);return replaced&&allow.length>0?{...seam,guard:{...guards[1],allow}}:seam}async function gitUser(root){return(await(0,git.
$Y)(root,["config","user.name"]).catch(()=>"")).trim()||"unassigned"}async function textOf(tree,path){return await tree.kind(path)==="absent"?void 0:tree.source(
path)}function extended(text,{meta,blocks,links,guards},findings2){const inList=list=>guards.filter(guard=>(0,discover_seam.c3)(guard)===list);const lists={blocks,
links,joins:inList("joins"),sets:inList("sets"),calls:inList("calls"),names:inList("names"),findings:findings2};return withAdditions(text,meta,lists)}async function newProblems(draft,added,survey){
const plan=(0,check_plan.X)(await(0,load.LF)(draft));const refs=new Set([...added.guards.map(guard=>`${model.m5[(0,discover_seam.c3)(guard)]}:${guard.id}`),...added.
blocks.map(({id:id2})=>`block:${id2}`),...added.links.map(({id:id2})=>`link:${id2}`),...added.meta?["coverage"]:[]]);const only=plan.checks.filter(({ref})=>refs.
has(ref));const{problems,faults}=await(0,check.J)(plan,draft,{only,facts:new fact_store.g(draft,survey.facts.memo)});const obstacle=faults[0]??problems.find(problem=>!(0,
check_problem.ZM)(problem));if(obstacle)throw new errors.yo(`nothing was written, since the new map would not pass: ${obstacle.message}`);return{map:plan.map,problems}}}),
77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,
Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,
wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];
seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="null"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(
each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind===
"scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind===
"scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="l\
ist"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}
function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))
return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.takesPosition?["integer"]:[];return each.kind==="scalar"&&each.
accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){return types.map(type=>`${type==="object"?"an":
"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.kind==="enum");if(enums.length===0)return void 0;
const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(({values})=>values),closed}}function hasValue({values,
ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;const spelled=value=>ignoresCase?String(value).toLowerCase():
String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({fields,ignoresCase},name){return fields.find(field=>field.name===
name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(
shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){
const all=alternativesOf(shape);const objects=all.filter(each=>each.kind==="object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{
objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.
fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){
const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(shape,seen)){if(each.kind==="list"||each.kind==="map")pending.
push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(field=>field.shape))}}return objects}function scalarWireType(type){
return type==="integer"?"number":type}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,
Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,withoutItem:()=>withoutItem,writtenValue:()=>writtenValue});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);function jsonText(value){return`${JSON.
stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withoutItem(text,at){const item=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parseTree)(text,[],{allowTrailingComma:true}),[...at]);const cut=(from,start,end)=>from.slice(0,start)+from.slice(end);const commaAfter=({offset,length})=>{const scanner=(0,
jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.createScanner)(text,true);scanner.setPosition(offset+length);scanner.scan();return text[scanner.getTokenOffset()]===","?
scanner.getTokenOffset():void 0};const[own,siblings]=[commaAfter(item),item.parent.children];const rest=own===void 0?text:cut(text,own,own+1);const lead=/(\n[ \t]*| *)$/.
exec(text.slice(Math.max(0,text.lastIndexOf("\n",item.offset)),item.offset))?.[0]??"";const edited=cut(rest,item.offset-lead.length,item.offset+item.length);const before=own===
void 0&&siblings.length>1?commaAfter(siblings.at(-2)):void 0;return before===void 0?edited:cut(edited,before,before+1)}function withEntities(text,lists){const filled=Object.
entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)
for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parse)(text,[],{allowTrailingComma:true})}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){const text=await hasConfig(tree)?await tree.source(
_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateConfig(
text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){if(!await hasConfig(
tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; "discover --write" o\
r "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(path=>/\.json[c5]$/i.
test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",{path:misnamed});const paths=children.
filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(
config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,
files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}stamp(path){
return this.below&&!this.edits.has(path)?this.below.stamp(path):super.stamp(path)}async listFiles(){const below=await this.below?.files();const kept=below?.all.
filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.
$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(path)??this.below.bytes(path)}}}),73086:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{D:()=>repositoryPaths});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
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
