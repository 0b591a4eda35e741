export const id=2628;export const ids=[2628,8454];export const modules={23490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{u:()=>endpointsOf});var _extract_contracts_calls_match_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78838);var _extract_contracts_payloads_compare_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
path))}function mostFirst(a,b){return b.count-a.count||(0,collections.HH)(a.what,b.what)}}),43825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X$:()=>fieldsNamed,de:()=>whereOf,us:()=>standIn});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(60613);var _wire_compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77188);
function whereOf({part,steps,value}){const way=steps.map(step=>step==="[]"?step:`.${step}`).join("");return`${part}${way}${value===void 0?"":`=${value}`}`}function fieldsNamed(objects,name,{
convertsNames}){return objects.flatMap(object=>(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_2__.wx)(object,name)??(convertsNames?object.fields.filter(field=>(0,
_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(field.name)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(name)):[]))}function standIn(name,spare){const names=spare.
map(field=>field.name);const found=names.find(each=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(each)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(
name))??(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__.p)(name,names,1)[0];return spare.find(field=>field.name===found)}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,
iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="nul\
l"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:
{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind==="scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")
return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind==="scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(
({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="list"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];
if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.
takesPosition?["integer"]:[];return each.kind==="scalar"&&each.accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){
return types.map(type=>`${type==="object"?"an":"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.
kind==="enum");if(enums.length===0)return void 0;const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(
({values})=>values),closed}}function hasValue({values,ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;
const spelled=value=>ignoresCase?String(value).toLowerCase():String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({
fields,ignoresCase},name){return fields.find(field=>field.name===name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===
name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="\
unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){const all=alternativesOf(shape);const objects=all.filter(each=>each.kind===
"object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){
return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{
unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(
shape,seen)){if(each.kind==="list"||each.kind==="map")pending.push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),86139:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{endpointsIn:()=>endpointsIn,endpointsOfTree:()=>endpointsOfTree});var _check_endpoints_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
survey.facts)}}),94622:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{overviewOf:()=>overviewOf});var _discover_discover_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(26472);var _discover_seam_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
27977);var _discover_settings_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(1522);var _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
28837);var _discover_trial_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(63443);var _discover_watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88454);
var _endpoints_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(86139);var _run_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(19240);async function overviewOf(tree,checked){
const verdict=checked??(await(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.V$)(tree)?(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.Vj)(await(0,_run_js__WEBPACK_IMPORTED_MODULE_7__.
k_)({tree})):void 0);const settings=await(0,_discover_settings_js__WEBPACK_IMPORTED_MODULE_2__.f5)(tree);const survey=await _discover_survey_survey_js__WEBPACK_IMPORTED_MODULE_3__.
BN.of(tree,{exclude:settings.exclude});const found=await(0,_discover_discover_js__WEBPACK_IMPORTED_MODULE_0__.triedCandidates)(survey,{...settings,map:void 0});
const seams=found.filter(({confidence})=>confidence>=_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.fq);const open=await(0,_discover_trial_js__WEBPACK_IMPORTED_MODULE_4__.
unguarded)(seams,settings.map,survey);const problems=verdict?[...verdict.problems,...verdict.stale]:[];const known=(verdict?.plan.map.findings??[]).filter(({status})=>status!==
"closed");return{components:survey.components.map(({id:id2,folder,files})=>({id:id2,folder,files})),...await(0,_discover_watch_js__WEBPACK_IMPORTED_MODULE_5__.watchOf)(
seams,survey),endpoints:await(0,_endpoints_js__WEBPACK_IMPORTED_MODULE_6__.endpointsIn)(survey,settings),bugs:[...problems.map(({message,sides})=>({message,places:sides,
between:sides.flatMap(({path})=>survey.componentOf(path)?.id??[])})),...open.flatMap(seam=>{const between=seam.parties.map(({component})=>component.id);return remarksOn(
seam,true).map(remark=>({...remark,between}))})],stale:open.flatMap(seam=>seam.reports?remarksOn(seam,false):[]),known:known.map(finding=>({finding,problems:verdict.
known.filter(each=>each.finding===finding.id).map(({message,sides})=>({message,places:sides}))})),guards:verdict?.plan.guards.length??0}}function remarksOn(seam,suspect){
return seam.differences.filter(each=>each.suspect===suspect).map(each=>({message:(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.bD)(each,seam),places:each.problems?
(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.O6)(each.problems,seam):[each,(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_1__.$K)(each,seam)]}))}})};
