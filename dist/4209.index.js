export const id=4209;export const ids=[4209];export const modules={23490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
.`,sides:[{label,path:file,line}],member}}}),49281:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{J:()=>withOwnIds});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function withOwnIds(candidates){const byId=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
$z)(candidates,({id:id2})=>id2);return candidates.map(candidate=>{const{id:id2,aliases=[]}=candidate;const same=byId.get(id2);if(same.length===1)return candidate;
const paths=[-1,0].map(side=>same.map(({parties})=>parties.at(side).path)).find(all=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(all).length===same.
length);const index=same.indexOf(candidate);return{...candidate,id:`${id2}@${paths?.[index]??index+1}`,aliases:[id2,...aliases]}})}}),27977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$K:()=>otherSideOf,Jh:()=>sideOf,O6:()=>sidesIn,Ob:()=>spreadParty,UX:()=>idsOf,al:()=>seamOf,bD:()=>messageOf,c3:()=>listOf,
fq:()=>CONFIDENT});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);const CONFIDENT=.8;function listOf(guard){return"points"in guard?"joins":"serv\
er"in guard?"calls":"space"in guard?"names":"sets"}function idsOf({id:id2,aliases=[]}){return[id2,...aliases]}function sideOf({path,symbol,line}){return{path,symbol,
line}}function spreadParty(component,symbol,members){const[busiest]=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(members,({path:path2})=>path2).
values()].sort((a,b)=>b.length-a.length);const{path="",line=1}=busiest?.[0]??{};return{path,symbol,line,component,members}}function sidesIn(problems,{parties}){
return problems.flatMap(({sides})=>sides.map(({path,line=1},index)=>({path,symbol:(index===0?parties[0]:parties.at(-1)).symbol,line})))}function otherSideOf({holder,
twin},{parties:[owner,consumer]}){return twin??(holder==="owner"?consumer:owner)??owner}function messageOf(difference,candidate){const{name,holder,twin,problems}=difference;
if(problems)return problems[0].message;const has=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)} is in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)}`;const{component}=candidate.parties[holder==="owner"?candidate.parties.length-1:0];if(candidate.kind==="value")return`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)}.`;if(candidate.kind==="ifchange")return`${has}, and cannot be followed.`;if(candidate.
kind==="calls"){const nearest=twin?` The nearest is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(twin.name,80)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(twin)}.`:"";return`${has}, but ${component.id} does not have it.${nearest}`}const instead=twin?`, which has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(twin.name,80)}`:"";return`${has} but not in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(otherSideOf(difference,candidate))}${instead}.`}function seamOf(candidate){
const{id:id2,kind,confidence,why,parties,differences,guard}=candidate;const isSpread=kind==="calls"||kind==="env";const others=parties.flatMap(({path,symbol,members,
spelledIn=[]})=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)([...isSpread?members:[],...spelledIn],each=>each.path).filter(each=>each.path!==path).map(
each=>sideOf({...each,symbol})));const named=differences.flatMap(({problems=[]})=>sidesIn(problems,candidate));const blamed=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(named,({path})=>path).filter(({path})=>!parties.some(each=>each.path===path));const sides=[...parties.map(sideOf),...others,...blamed];return{id:id2,kind,confidence:Math.
round(confidence*100)/100,why,sides,differences:differences.map(difference=>{const{name,path,line,suspect,twin,problems}=difference;const message=suspect||problems?
messageOf(difference,candidate):void 0;const more={...twin&&{nearest:twin.name},...message&&{message}};return{member:name,only_in:path,line,suspect,...more}}),guard:guard??
null,list:guard?listOf(guard):null}}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,
t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),86139:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
survey.facts)}})};
