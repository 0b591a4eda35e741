export const id=1638;export const ids=[1638];export const modules={23490:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
.`,sides:[{label,path:file,line}],member}}}),12303:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{canMoveASeam:()=>canMoveASeam,driftIn:()=>driftIn});var build_files=__webpack_require__(98629);var collections=__webpack_require__(87434);var errors=__webpack_require__(
90108);var finders=__webpack_require__(52432);var settings=__webpack_require__(1522);var trial=__webpack_require__(63443);var search=__webpack_require__(39919);
var compare=__webpack_require__(77188);var identifiers=__webpack_require__(12319);var words=__webpack_require__(71670);var drift_drift=__webpack_require__(5676);
var payloads=__webpack_require__(5114);var endpoints=__webpack_require__(23490);var regex_escape=__webpack_require__(57664);var survey_survey=__webpack_require__(
28837);;function endpointsIn(survey){return survey.once(endpointsIn,async()=>{const guards=(await payloads.e.find(survey)).map(({guard})=>guard);return(0,endpoints.
u)(guards,survey.facts).catch(survey_survey.oQ)})}async function isOfUncalledEndpoints(place,survey){const endpoints2=await endpointsIn(survey);const carriers=endpoints2.
filter(({route:{payloads:shapes}})=>(0,compare.m2)(shapes?[shapes.query,shapes.request,shapes.response]:[]).some(({fields})=>fields.some(({at})=>(0,errors._M)(at)===
(0,errors._M)(place))));if(carriers.length===0||carriers.some(({callers})=>callers.length>0))return false;const paths=carriers.map(({route})=>route.path.replace(
/^\/(api\/)?(v\d+\/)?|\/?\{.*|\/$/g,"")).filter(Boolean);const spelled=new RegExp(`(url|path|endpoint|api)\\W+(api/)?(v\\d+/)?(${paths.map(regex_escape.$).join(
"|")})/?["'\`]`,"i");const clients=survey.components.flatMap(({files,isClient})=>isClient?files:[]);return paths.length===0||(await survey.having(clients,spelled)).
length===0};const VALUE=String.raw`(?:[\w$@()]+(?:\??\.|->))*?(?:\w*[[(]['":]|get(?=[A-Z]))?\$?(\w+)['"]?(?:\]|\(?\))?`;const ABSENCES=[String.raw`(?:[ (]!|\bnot |(?<!!)\b(?:empty|IsNullOr\w+|isBlank|isEmpty|TrimSpace)\()${VALUE}(?=\s*(?:[)|{:]|or\b|$))`,
String.raw`[ (]${VALUE}(?:\.(?:blank|nil|empty)\?|\.(?:is_empty|is_none|is(?:NullOr)?(?:Blank|Empty))\(| ===? (?:""|nil\b|null\b)| is None\b)`].map(form=>new RegExp(
form,"g"));const REFUSAL=/bad_?request|unprocessable|\b4(00|22)\b|\brequired\b|\bmissing\b/i;const RULE=/\bvalidates :(\w+), presence: true\s*$|\bparams\.require\(:(\w+)\)|=> \w+\.(\w+)\)\.NotEmpty\(\);/;
const BRANCH=/^\W*(if|els(e|if)|elif|unless|switch|case|when|match|for(each)?|while)\b/i;async function demandDrift(revisions,told){const{head}=revisions;const isTold=({
name})=>told.some(({members})=>members.map(identifiers.$B).includes((0,identifiers.$B)(name)));const drift=[];for(const demand of(await newDemands(revisions)).filter(
each=>!isTold(each))){const endpoints2=await endpointsIn(head);for(const endpoint of endpoints2){const{method,path,payloads:shapes}=endpoint.route;const field=shapes&&
method!=="PATCH"&&fieldIn([shapes.query,shapes.request],demand.name);if(!field||!await isNewIn(field.at.path,field.name,revisions))continue;const isAlone=endpoints2.
every(other=>other===endpoint||other.route.path!==path);const made=endpoint.callers.map(({call})=>call).filter(call=>isAlone||call.method!=="ANY");const calls=await callsWithout(
field,made,revisions);if(calls.length>0)drift.push(driftOf(demand,field,endpoint,calls))}}return(0,collections.pD)(drift,({members})=>members[0])}async function newDemands({
base,head,changes}){const demands=[];for(const{path,status}of changes){if(status!=="modified"||!head.componentOf(path)||!base.componentOf(path))continue;const earlier=await base.
tree.source(path);const found=demandsIn(await head.tree.source(path),new Set(earlier.split("\n")));demands.push(...found.filter(({name})=>!(0,search.V)(earlier,
name)).map(each=>({...each,path})))}const servers=demands.length>0?(await payloads.e.find(head)).map(({parties})=>parties[0].component):[];return demands.filter(
({path})=>servers.some(({family})=>family===head.componentOf(path).family))}function demandsIn(text,known){const lines=text.split("\n");return lines.flatMap((code,index)=>{
if(known.has(code)||code.length>300||/&&|\band\b|\belse\b|^\s*(\/\/|#|\*)/.test(code))return[];const outcome=lines.slice(index,/([{:]|\))\s*$|^\s*if\b[^;]*$/.test(
code)?index+3:index+1).join("\n");const isRefusal=/\bif\b/.test(code)&&REFUSAL.test(outcome)&&/return|throw|raise|abort|render/.test(outcome);const rule2=/\b(if|unless)\b/.
test(code)?void 0:RULE.exec(code)?.slice(1).find(Boolean);const tested=isRefusal?ABSENCES.flatMap(form=>[...code.matchAll(form)].map(([,name])=>name)):[];const names=rule2?
[rule2]:tested;return names.length===0||isInBranch(lines,index)?[]:names.map(name=>({name,line:index+1}))})}function isInBranch(lines,index){let depth=lines[index].
search(/\S/);for(let above=index-1;above>=0&&depth>0;above--){const indent=lines[above].search(/[^\s{]/);if(indent<0||indent>=depth||lines[above].trim()==="{")continue;
if(BRANCH.test(lines[above]))return true;depth=indent}return false}function fieldIn(shapes,name){const fields=(0,compare.m2)(shapes).flatMap(object=>object.fields);
return fields.find(field=>[field.name,field.declaredAs??""].map(identifiers.$B).includes((0,identifiers.$B)(name)))}async function isNewIn(path,name,{base,changes}){
const isEdited=changes.some(each=>each.path===path&&each.status==="modified");return isEdited&&!spells(await base.tree.source(path),name)}async function callsWithout({
name},made,{head,changes}){const calls=[];for(const{file,line,payloads:sent}of made){const edited=changes.map(({path})=>path).filter(path=>head.componentOf(file)?.
files.includes(path));const texts=await Promise.all(edited.map(path=>head.tree.source(path)));const isThoughtOf=edited.includes(file)||texts.some(text=>spells(text,
name));if(!isThoughtOf&&!(sent&&fieldIn([sent.query,sent.sends],name)))calls.push({path:file,line,name})}return calls}function spells(text,name){return(0,search.
V)(text.replaceAll("_","").toLowerCase(),(0,identifiers.$B)(name))}function driftOf(demand,{name},{route},calls){const seam=`twins:${[demand.path,calls[0].path].
sort().join(":")}`;return{seam,kind:"twins",level:"warning",message:`${(0,errors._M)(calls[0])} calls ${route.method} ${route.path} without ${(0,words.TL)(name)}\
, which ${(0,errors._M)(demand)} now requires.`,sides:[demand,...calls].map(({path,line})=>({path,symbol:"name",line})),members:[name],ignore:(0,drift_drift["do"])(
seam,[name])}}var external_node_path_=__webpack_require__(76760);;const FEWEST_MEMBERS=3;const LONGEST_LINE=1e3;const WIDEST_GAP=40;const WORD=String.raw`[\p{L}\p{N}_.][\p{L}\p{N}_.:/+-]{0,60}`;
const MEMBER=new RegExp(String.raw`(["'\x60])(${WORD})\1|(?<=>)(${WORD})(?=</)|(?<=^\s*)([\p{L}_][\w-]*)(?=:(?:\s|$))|(?<=^\s*- )(${WORD})$`,"gu");const COMMENT=/^\s*(\/\/|\/?\*|#(?![[\w])|<!--|--\s)/;
const BETWEEN_ITEMS=/^[\s{},]*$|^\s*<\/?[\w-]+>\s*$/;const NO_LIST=/^\s*(import|from|export .* from|use|using|#include)\b|^\s*[@[][A-Z][\w.]*\(|\brequire\(|\x60\w+:"|^\s*(readonly )?[\w'"-]+\??: *(string|number|boolean|any|str|int|bool|[A-Z]\w*(<.*>)?)(\[\])?( *\|.*)?[;,]?$/;
function listsIn(path,text){const lists=[];const open=new Map;const lines=text.split("\n");for(const[index,line]of lines.entries()){const indent=line.search(/\S/);
if(indent<0||line.length>LONGEST_LINE||COMMENT.test(line))continue;for(const[layout,{list,indent:own}]of open){const isOutside=indent<own&&!BETWEEN_ITEMS.test(line);
if(isOutside||index-list.members.at(-1).line>=WIDEST_GAP)open.delete(layout)}if(NO_LIST.test(line)||isRefusedCase(lines,index))continue;const words2=wordsOn(line).
map(({name,...rest})=>({...rest,member:{name,path,line:index+1}}));for(const run of runsOf(words2)){const{before,isKey,member}=run[0];const isInline=run.length>
1;const layout=isInline&&/\w/.test(before)?`${index}`:`${indent} ${isInline?"":before} ${isKey}`;const list=open.get(layout)?.list??{path,layout:`${before} ${isKey}`,
areKeys:isKey,members:[]};if(list.members.length===0)lists.push(list);list.members.push(member,...run.slice(1).map(each=>each.member));open.set(layout,{list,indent})}}
return sizeable(lists)}function isRefusedCase(lines,index){if(!/^\s*case\b.*:\s*$/.test(lines[index]))return false;const body=lines.slice(index+1,index+WIDEST_GAP).
find(line=>!COMMENT.test(line));return/^\s*(throw|raise|panic)\b/.test(body??"")}function wordsOn(line){let end=0;return[...line.matchAll(MEMBER)].map(match=>{const between=line.
slice(end,match.index).trim();const isAfterKey=end>0&&/^(:|=>)$/.test(between);const key=isAfterKey?/\w*(?=\W*$)/.exec(line.slice(0,end))[0]:"";end=match.index+
match[0].length;const isKey=/^\s*(:|=>)/.test(line.slice(end))&&!/\b(case|when)$|\?$/.test(between);const before=/^(value|id|key|code|type|name)$/.test(key)?`${key}\
:`:between.replace(/\b[A-Z]\w*|\d+/g,"X");return{name:match[2]??match[3]??match[4]??match[5],before,isKey}})}function runsOf(words2){const runs=[];for(const word of words2){
const last=runs.at(-1);if(last&&!word.isKey&&!last[0].isKey&&/^[,|]$/.test(word.before))last.push(word);else runs.push([word])}return runs}function listsOfFolder(folder,paths){
const prefix=folder==="."?"":`${folder}/`;const entries=paths.filter(path=>path.startsWith(prefix)).flatMap(path=>{const[first,...below]=path.slice(prefix.length).
split("/");const entry=(layout,name)=>({layout,member:{name,path,line:1}});if(below.length>0)return[entry("/",first)];const[,stem="",extension]=/^([^.]*)(.*)$/.
exec(first);const[,start,rest]=/^([a-z]{3,}[_-])(.+)$/i.exec(stem)??[];return[entry(`*${extension}`,stem),...rest?[entry(`${start}*${extension}`,rest)]:[]]});return sizeable(
[...(0,collections.$z)(entries,({layout})=>layout)].map(([layout,same])=>{return{path:folder,layout,areKeys:false,members:same.map(({member})=>member)}}))}function sizeable(lists){
return lists.map(list=>({...list,members:(0,collections.pD)(list.members,({name})=>name)})).filter(({members})=>members.filter(({name})=>/\p{L}/u.test(name)).length>=
FEWEST_MEMBERS)};const SERVICES=/(^|\/)META-INF\/services\/[\w.$]+$/;const SOURCE=/\.(java|kt)$/;const SHARED=.9;const classOf=path=>external_node_path_.posix.basename(
path).replace(SOURCE,"");async function providerDrift({head,changes}){const added=changes.flatMap(({path,status})=>status!=="deleted"&&status!=="modified"?path:
[]);if(!added.some(path=>SOURCE.test(path)))return[];const lists=await head.open(head.paths.filter(path=>SERVICES.test(path)));const sources=head.paths.filter(path=>SOURCE.
test(path));const drift=[];for(const namesakes of(0,collections.$z)(lists,path=>external_node_path_.posix.basename(path)).values()){const[list]=namesakes;const type=external_node_path_.
posix.basename(list).split(/[.$]/).at(-1);const declares=`^(public |final |open )*class [^{]*(extends|implements|[:,]) +${(0,regex_escape.$)(type)}\\b`;const all=await head.
having(sources,new RegExp(declares,"m"));const processed=await head.having(all,/@AutoService\b/);const classes=all.filter(path=>!processed.includes(path));const text=(await Promise.
all(namesakes.map(each=>head.tree.source(each)))).join("\n");const others=classes.filter(path=>!added.includes(path));const listed=others.filter(path=>(0,search.
V)(text,classOf(path))).length;if(listed<Math.max(FEWEST_MEMBERS,SHARED*others.length))continue;for(const path of classes.filter(each=>added.includes(each)&&!(0,
search.V)(text,classOf(each)))){const[seam,members]=[`twins:${list}`,[classOf(path)]];drift.push({seam,kind:"twins",level:"warning",message:`${path} adds ${(0,words.
TL)(classOf(path))} to the classes of ${type}. ${list} lists ${(0,words.U9)(listed,"other")}, but not this one.`,sides:[path,list].map(each=>({path:each,symbol:"\
list",line:1})),members,ignore:(0,drift_drift["do"])(seam,members)})}}return drift}var plan=__webpack_require__(94334);var rule=__webpack_require__(19648);var languages=__webpack_require__(
2914);var text_case=__webpack_require__(42727);var globs=__webpack_require__(16851);var differences=__webpack_require__(62851);var components=__webpack_require__(
76400);;const NO_LISTS=/\.(mdx?|rst|txt|st|prompt|adoc|po|pot|xlf|csv|svg|s?css|less|map|snap|lock|sum|png|jpe?g|gif|webp|ico|icns|woff2?|ttf|otf|eot|mp[34]|wav|ogg|webm|pdf|zip|gz|jar|wasm|so|dll|bin|db|mo|ipynb)$|(^|\/)(.*-lock\.\w+|(openapi|swagger)\.\w+|LICENSE.*)$/i;
const CATALOGUE=/(^|\/)(i18n|l10n|locales?|lang(uage)?s?|translations?|messages)\/.*\b[a-z]{2}([-_]\w+)?[./]/;function mayHoldLists(path){return!NO_LISTS.test(path)&&
!CATALOGUE.test(path)}async function listsOfFile(path,survey){const[readable]=await survey.open([path]);if(readable===void 0)return[];return(await survey.facts.
ofEach([path],listsIn,async()=>listsIn(path,await survey.tree.source(path))))[0]}async function listEdits({base,head,changes}){const own=new Set(head.paths);const edits=[];
for(const{path,from=path,status}of changes){if(status==="added"||!own.has(path)||!mayHoldLists(path))continue;edits.push(...editsBetween(await listsOfFile(from,
base),await listsOfFile(path,head)))}const moved=changes.filter(({status})=>status!=="modified").flatMap(({path,from=path})=>[path,from]);const folders=(0,collections.
Am)(moved.flatMap(path=>[external_node_path_.posix.dirname(path),external_node_path_.posix.dirname(external_node_path_.posix.dirname(path))]));for(const folder of folders){
edits.push(...editsBetween(listsOfFolder(folder,base.paths),listsOfFolder(folder,head.paths)))}return edits}function editsBetween(earlier,later){const spelled=({
members})=>members.map(({name})=>name).join("\n");const[then,now]=[new Set(earlier.map(spelled)),new Set(later.map(spelled))];const gone=earlier.filter(list=>!now.
has(spelled(list)));return later.filter(list=>!then.has(spelled(list))).flatMap(after=>{const[closest]=gone.filter(({layout})=>layout===after.layout).map(before=>{
const[added,dropped]=[(0,differences.w1)(after.members,before.members),(0,differences.w1)(before.members,after.members)];return{before,after,added,dropped}}).sort(
(a,b)=>sizeOf(a)-sizeOf(b));const kept=after.members.length-(closest?.added.length??0);return closest&&sizeOf(closest)>0&&kept>=2&&kept>=sizeOf(closest)?closest:
[]})}function sizeOf({added,dropped}){return added.length+dropped.length};const twins_SHARED=.9;const RECORD_FIELD=/^(_?id|uuid|name|title|description|(created|updated)(_?at)?)$/i;
const LOCALE=/^[a-z]{2,3}([-_][A-Z]\w+)*$/;const COMMONPLACE=/^(get|post|put|patch|delete|head|options|trace|debug|info|warn|warning|error|fatal|success|true|false|yes|no|on|off|null|none|all|default|auto|string|number|boolean|object|array|left|right|top|bottom|center|small|medium|large|xs|sm|md|lg|xl|create|read|update|write|\.?(png|jpe?g|gif|svg|webp|bmp)|image\/.*|\d+)$/i;
async function twinDrift(revisions,told,map){const sets2=map?(0,plan.X)(map).guards.filter(({ref})=>/^(set|pair):/.test(ref)):[];const drift=[];for(const edit of await listEdits(
revisions)){const names=edit.before.members.map(({name})=>name);if(names.some(name=>RECORD_FIELD.test(name))&&!names.every(name=>LOCALE.test(name)))continue;if(names.
filter(name=>!COMMONPLACE.test(name)).length<2)continue;const edited=[...edit.added,...edit.dropped];const isTold=({members,sides})=>edited.some(({name,path})=>members.
includes(name)&&sides.some(side=>side.path===path));if(told.some(isTold))continue;const behind=(await twinsLeftBehind(edit,revisions.head)).filter(({list})=>!sets2.
some(guard=>(0,rule.iq)(guard,list.path)&&(0,rule.iq)(guard,edited[0].path)));const forgotten=[];for(const twin of behind)if(!await isKnownBeside(twin,revisions.
head))forgotten.push(twin);if(forgotten.length>0)drift.push(twins_driftOf(edit,forgotten));else if(behind.length>0)drift.push({...twins_driftOf(edit,behind),level:"\
note"})}return(0,collections.pD)(drift,({members,sides})=>`${members} ${sides[1].path}`)}async function twinsLeftBehind(edit,head){const{before,after,added}=edit;
const dropped=await withoutMoved(edit,head);if(added.length+dropped.length===0)return[];const others=await head.open(head.paths.filter(path=>mayHoldLists(path)&&
mayBeTwins(after.path,path,head)));const telling=before.members.toSorted((a,b)=>b.name.length-a.name.length).slice(0,3);const twins=[];for(const path of others){
const text=await head.tree.source(path);if(telling.filter(({name})=>text.includes(name)).length<2)continue;const lacks=added.filter(({name})=>!(0,search.V)(text,
name));for(const list of await listsOfFile(path,head)){const areOfOneKind=isCode(path)?isCode(after.path):external_node_path_.posix.basename(path)===external_node_path_.
posix.basename(after.path);if(list.areKeys&&after.areKeys&&areOfOneKind)continue;const keeps=list.members.filter(({name})=>dropped.some(each=>each.name===name));
if(wasTwin(edit,list,keeps.length>0&&lacks.length>0)&&lacks.length+keeps.length>0)twins.push({list,lacks,keeps})}}return(0,collections.pD)(twins,({list})=>list.
path)}async function isKnownBeside({list,lacks,keeps},head){const home=head.componentOf(list.path);return!!home&&keeps.length===0&&(await unspelled(lacks,home.files,
head)).length===0}function wasTwin({before,added},list,isRename){const theirs=(0,differences.w1)(list.members,added);const shared=theirs.length-(0,differences.w1)(
theirs,before.members).length;const[fewer,more]=[theirs.length,before.members.length].sort((a,b)=>a-b);const wanted=isRename?fewer:more;if(!isRename&&shared===FEWEST_MEMBERS&&
theirs.filter(({name})=>(0,text_case.Z9)(name).length>1).length<2)return false;return shared>=FEWEST_MEMBERS&&(shared>=twins_SHARED*wanted||shared>=5&&shared===
wanted-1)}async function withoutMoved({after,added,dropped},head){if(dropped.length===0||after.path!==after.members[0].path)return dropped;const paths=added.length===
0&&head.componentOf(after.path)?.files||[after.path];return unspelled(dropped,paths,head)}async function unspelled(members,paths,head){const texts=await Promise.
all(paths.map(path=>head.tree.source(path)));const isSpelled=name=>texts.some(text=>[..."\"'`"].some(quote=>text.includes(quote+name+quote)));return members.filter(
({name})=>!isSpelled(name))}function mayBeTwins(a,b,survey){if((0,globs.UO)(b,a)||[a,b].every(path=>(0,languages.AY)(external_node_path_.posix.basename(path))))
return false;const[ours,theirs]=[homeOf(a,survey),homeOf(b,survey)];if(!isCode(a)||!isCode(b))return(0,languages.je)(a)!==(0,languages.je)(b)||ours!==theirs;return!ours||
!theirs||(0,components.NQ)(ours,theirs)||(0,components.NQ)(theirs,ours)}function isCode(path){return((0,languages.Ap)(path)??(0,languages.uG)(path))!==void 0}function homeOf(path,survey){
const above=()=>survey.components.filter(({folder})=>folder==="."||(0,globs.UO)(path,folder));return survey.componentOf(path)??above().sort((a,b)=>b.folder.length-
a.folder.length)[0]}function twins_driftOf({after,before},twins){const[{list,lacks,keeps}]=twins;const names=members2=>(0,words.KE)(members2.map(({name})=>(0,words.
TL)(name,80)));const edited=lacks[0]??after.members[0];const what=[lacks.length>0&&`gained ${names(lacks)}`,keeps.length>0&&`lost ${names(keeps)}`];const places=twins.
map(twin=>twin.keeps[0]??twin.list.members.at(-1));const shared=list.members.length-(0,differences.w1)(list.members,before.members).length;const subject=after.path===
edited.path?`The list at ${(0,errors._M)(edited)}`:`The folder ${after.path}`;const[seam,members]=[`twins:${[after.path,list.path].sort().join(":")}`,[...keeps,
...lacks].map(({name})=>name)];return{seam,kind:"twins",level:"warning",message:`${subject} ${what.filter(Boolean).join(" and ")}. Its twin with ${(0,words.U9)(
shared,"member")} of it was left behind: ${(0,words.KE)(places.map(errors._M),3)}.`,sides:[edited,...places].map(({path,line})=>({path,symbol:"list",line})),members,
ignore:(0,drift_drift["do"])(seam,members)}}var server_code=__webpack_require__(96840);var frameworks=__webpack_require__(52547);;function programsAround(path,survey){
const home=survey.componentOf(path);if(!home)return void 0;const isRoute=file=>(0,server_code.B)(file)&&frameworks.i.some(({paths})=>paths?.test(file));const isInServer=(0,
server_code.B)(path)&&home.files.some(isRoute);return survey.once(`programs around ${home.id} ${isInServer}`,()=>{const filesOf=({files})=>survey.withTemplates(
files);const others=survey.components.filter(each=>each!==home&&((0,components.NQ)(home,each)||(0,components.NQ)(each,home))).map(each=>({files:filesOf(each),isClient:(0,
components.iR)(home,each)}));if(!isInServer)return{own:filesOf(home),others};const pages=survey.components.filter(({family})=>family===home.family).flatMap(filesOf);
return{own:home.files.filter(server_code.B),others:[...others,{files:pages.filter(each=>!(0,server_code.B)(each)),isClient:true}]}})}var create=__webpack_require__(
76563);var positions=__webpack_require__(60371);;const NAME=/(?<=["'`])\/?[A-Za-z][\w./:-]*(?=\\?["'`]|,\w)|[A-Za-z_]\w*/g;const NOT_CODE=/^\s*(\/\/|\/?\*|#(?!\[)|<!--|(import|from|use|using|package)\s)|^\t((?!return )[\w.]+ )?"[\w./-]+"$/;
const STORED=/(column\w*\s*[=(]\s*(name\s*=\s*)?|[@[](Index|Table)\(.*|\b(db|bson|xorm):)["']$/i;const KEY=/\b(\w+)['"\])]* *(?:[=!]==?|=>|[=:]) *["'`]$/;const STATEMENT=/\b(const|let|var|val|mut|return|await|new|class|struct|enum|interface|type|in|of|case|as|else) $/;
function spellingsIn(text,isWanted=()=>true){const spanAt=(0,positions.Ly)(text);return[...text.matchAll(NAME)].flatMap(({0:name,index})=>{if(!isWanted(name))return[];
const before=text.slice(text.lastIndexOf("\n",index)+1,index);const after=/.*/.exec(text.slice(index+name.length,index+name.length+80))[0];const role=NOT_CODE.test(
before+name+after)?void 0:roleOf(before.slice(-120),name,after);const key=role==="string"?keyOf(before,text.slice(Math.max(0,index-2e3),index)):void 0;return role?
{name,role,line:spanAt(index,index).line,...key&&{key:(0,identifiers.$B)(key)}}:[]})}function keyOf(before,above){if(!/\bcase ["']$/.test(before))return KEY.exec(
before.slice(-80))?.[1];return/^switch\b.*?(\w+)\W*\{/.exec(above.slice(above.lastIndexOf("switch")))?.[1]}function roleOf(before,name,after){if(STORED.test(before))
return void 0;if(/["'`]$/.test(before)&&/^(\\?["'`]|,\w)/.test(after))return"string";if(/\S[?&]$/.test(before)&&after.startsWith("="))return"string";if(/^\s*(<[^=]*>)?\(/.
test(after)||/^\s*[:=]\s*(async\b|function\b|\([^()]*\)\s*=>)/.test(after))return void 0;if(/([^.]\.|->|::)$/.test(before))return/\b(this|self)(\.|->)$/.test(before)?
void 0:"member";if(STATEMENT.test(before)||before.endsWith("$"))return void 0;const isKey=/^[?!]?:(?![:=])/.test(after)||/[\s([]:$/.test(before);const isListed=/(^|[{,])\s*$/.
test(before)&&/^\s*(,|\}|$)/.test(after)&&!/\([^{]*$/.test(before);const isTyped=/[\w>\]?] $/.test(before)&&/^\s*(;|,|\)|\{ get)/.test(after);const hasDefault=/(?:[(,]|\b(?:public|private|protected)\b.*) ?[\w.<>[\]?]+ $/.
test(before)&&/^ = /.test(after);const isAssigned=/^\s+$/.test(before)&&/^ = (\w+\.)?\w*Field\(/.test(after);const isInSchema=/^\s+$/.test(before)&&/^ +(String|Int|BigInt|Float|Decimal|Boolean|DateTime|Json)\b/.
test(after);if(!(isInSchema||isKey||isListed||isTyped||hasDefault||isAssigned)||name.startsWith("_"))return void 0;return/^[^{}]*[(,][^{}]*$/.test(before)&&!isListed?
"parameter":"field"};const MOST_LINES=12;const MOST_EDITS=400;function renamesBetween(before,after){const patch=(0,create.YB)("","",before,after,"","",{context:0,
maxEditLength:MOST_EDITS});const renames=(patch?.hunks??[]).flatMap(({lines,newStart})=>{const marked=sign=>lines.flatMap(line=>line.startsWith(sign)?line.slice(
1):[]);const[removed,added]=[marked("-"),marked("+")];if(removed.length!==added.length||removed.length>MOST_LINES)return[];return removed.flatMap((old,index)=>renamesIn(
old,added[index],newStart+index))});return(0,collections.pD)(renames,({name,role})=>`${name} ${role}`)}function renamesIn(old,now,line){const frameOf=text=>text.
replace(NAME,"x").replace(/\s/g,"");if(frameOf(old)!==frameOf(now))return[];const[names,next]=[old.match(NAME)??[],now.match(NAME)??[]];const changed=names.flatMap(
(name,index)=>name===next[index]?[]:{name,to:next[index]});if(changed.length>3)return[];const kept=spellingsIn(now);return spellingsIn(old).flatMap(({name,role,
key})=>{const to=changed.find(each=>each.name===name)?.to;return to&&!kept.some(each=>each.name===name&&each.role===role)?{name,role,key,to,line}:[]})}var env_lists=__webpack_require__(
36650);;const VARIABLE=/^[A-Z][A-Z\d_]{3,}$/;async function variablesLeftBehind(inCode,revisions){const{head}=revisions;const found=[];for(const edit of inCode.
filter(({name,to})=>VARIABLE.test(name)&&VARIABLE.test(to))){const home=head.componentOf(edit.path);const lists=(await listsOf(head)).filter(list=>home&&(0,env_lists.
HQ)(list,home));const keeping=lists.flatMap(({members})=>members.filter(({name})=>name===edit.name));if(keeping.length===0||lists.some(list=>sets(list,edit.to)))
continue;if((await inCodeOf(edit.name,head)).length===0)found.push([edit,(0,collections.pD)(keeping,({path})=>path)])}for(const edit of await renamedInLists(revisions)){
const readers=await inCodeOf(edit.name,head);if(readers.length===0||(await inCodeOf(edit.to,head)).length>0)continue;if(!(await(0,env_lists.DX)(head,false)).has(
edit.to))found.push([edit,readers])}return found}async function listsOf(survey){return(await(0,env_lists.tM)(survey)).filter(({role})=>role!=="service")}function sets({
members},variable){return members.some(({name})=>name===variable)}async function renamedInLists({base,head,changes}){const edited=changes.filter(({path,status})=>status===
"modified"&&(0,env_lists.fx)(path));if(edited.length===0)return[];const earlier=await listsOf(base);return(await listsOf(head)).flatMap(now=>{const then=earlier.
find(({path,symbol})=>path===now.path&&symbol===now.symbol);if(then?.members.length!==now.members.length)return[];return now.members.flatMap(({name:to,path,line},index)=>{
const{name}=then.members[index];return VARIABLE.test(name)&&!sets(now,name)&&!sets(then,to)?{name,to,path,line}:[]})})}async function inCodeOf(name,survey){const found=[];
for(const path of await survey.open(survey.components.flatMap(({files})=>files))){const text=await survey.tree.source(path);if(!(0,search.V)(text,name))continue;
const offset=text.indexOf(name);found.push({name,path,line:(0,positions.Ly)(text)(offset,offset).line})}return found};const MOST_RENAMES=40;const NEAR=15;const MOST_PLACES=5;
const ENOUGH=4;async function wordDrift(revisions,told){const members=told.flatMap(each=>each.members.map(identifiers.$B));const isTold=name=>members.some(member=>member===
(0,identifiers.$B)(name)||(0,identifiers.cB)(name)&&member.includes((0,identifiers.$B)(name)));const isUntold=({name,to})=>!isTold(name)&&!isTold(to);const all=(await editsOf(
revisions)).filter(isUntold);const edits=all.length>MOST_RENAMES?[]:all;const variables=(await variablesLeftBehind(edits,revisions)).filter(([edit])=>isUntold(edit));
const drift=variables.map(([edit,behind])=>words_driftOf(edit,behind.slice(0,MOST_PLACES),"warning"));for(const edit of edits.filter(({programs})=>programs.others.
length>0)){const left=await spelledIn(edit.programs.own,edit.name,revisions.head);const isAllGone=isGone(edit,left);if(!isAllGone&&!await isGoneAsValue(edit,left,
revisions))continue;const kept=left.filter(({role})=>role==="string");const isOwed=use=>isAllGone?!kept.some(({name})=>name===use.name):isSameValue(use,edit);const behind=await leftBehind(
edit,isOwed,revisions);if(behind.length===0)continue;drift.push(words_driftOf(edit,behind,await isOfUncalledEndpoints(edit,revisions.head)?"note":"warning"))}return(0,
collections.pD)(drift,({members:members2})=>(0,identifiers.$B)(members2[0]))}async function editsOf({base,head,changes}){const edits=[];for(const{path,status,from=path}of changes){
const user=status==="modified"?await userOfSchema(path,head):void 0;const programs=programsAround(user??path,head);if(!programs||!(user??base.componentOf(from)))
continue;const renames=renamesBetween(await base.tree.source(from),await head.tree.source(path));const real=renames.filter(({name,to,role})=>role==="string"||(0,
identifiers.$B)(name)!==(0,identifiers.$B)(to));edits.push(...real.filter(({name})=>name.length>2).map(each=>({...each,path,programs})))}return(0,collections.pD)(
edits,({name,role,programs})=>`${name} ${role} ${programs.own[0]}`)}async function userOfSchema(path,survey){if(!path.endsWith(".prisma"))return void 0;const users=await survey.
having(survey.components.flatMap(({files})=>files),/\.find(Many|Unique|First)\(/);return users.find(server_code.B)??users[0]}function isGone({name,role},left){if(role===
"string")return!left.some(each=>each.name===name&&each.role==="string");return!left.some(each=>each.role===role||each.role==="string"||each.role==="field")}async function isGoneAsValue(edit,left,{
base}){if(!edit.key||left.some(each=>isSameValue(each,edit)))return false;const earlier=edit.programs.own.filter(path=>base.componentOf(path));return!(await spelledIn(
earlier,edit.to,base)).some(({role})=>role==="string")}function isSameValue(use,{name,key}){return key!==void 0&&use.key===key&&use.name===name}async function leftBehind(edit,isOwed,revisions){
const{head}=revisions;const found=[];for(const{files,isClient}of edit.programs.others){const isKey=edit.role==="field"&&/[a-z]_[a-z]/.test(edit.name);if(edit.role!==
"string"&&!isClient&&!isKey)continue;const isQuoted=({name,role})=>role==="string"&&name===edit.name;const uses=(await spelledIn(files,edit.name,head)).filter(use=>isOwed(
use)&&(edit.role==="string"||isClient||isQuoted(use)));if(uses.length===0||await wasThoughtOf(edit,files,revisions))continue;const isNew=({name})=>name===edit.to||
(0,identifiers.$B)(name)!==(0,identifiers.$B)(edit.name);const mayBeSame=({role})=>(0,identifiers.cB)(edit.to)||!edit.key||role==="string";const knowing=(await spelledIn(
files,edit.to,head)).filter(each=>isNew(each)&&mayBeSame(each));if((0,identifiers.cB)(edit.to)&&await someAreKindred(edit,knowing,head))continue;const open=uses.
filter(use=>!knowing.some(({path})=>path===use.path));found.push(...await byEvidence(edit,open,head))}return found.slice(0,MOST_PLACES)}async function someAreKindred(edit,places,head){
for(const place of places)if(await kinship(edit,place,head)>0)return true;return false}async function wasThoughtOf({name,to},files,{base,head,changes}){const mentionsIn=async(path,survey)=>{
const text=(await survey.open([path])).length>0?await survey.tree.source(path):"";return[name,to].flatMap(word=>text.match(mentionOf(word))??[]).join()};for(const{
path,from=path}of changes.filter(each=>files.includes(each.path))){if(await mentionsIn(from,base)!==await mentionsIn(path,head))return true}return false}function mentionOf(name){
return new RegExp((0,text_case.Z9)(name).join("[\\W_]?"),"gi")}async function byEvidence(edit,uses,head){const scored=[];for(const use of uses){const isAlike=use.
name===edit.name&&use.role==="string"===(edit.role==="string");if(!isAlike&&(!(0,identifiers.cB)(edit.name)||/[/.:]/.test(edit.name)))continue;const isSame=use.
name===edit.name&&edit.role==="string";const own=((0,identifiers.cB)(edit.name)?3:0)+(isSame?2:0)+(isSameValue(use,edit)?1:0);scored.push({use,score:own+await kinship(
edit,use,head)})}if(!scored.some(({score})=>score>=ENOUGH))return[];const kept=scored.filter(({score})=>(0,identifiers.cB)(edit.name)||score>=ENOUGH).sort((a,b)=>b.
score-a.score);return(0,collections.pD)(kept.map(({use})=>use),({path})=>path)}async function kinship(edit,place,head){const[ours,theirs]=[await neighboursOf(edit,
head),await neighboursOf(place,head)];const shared=[...theirs].filter(([name])=>ours.has(name)&&name!==(0,identifiers.$B)(edit.name)&&name!==(0,identifiers.$B)(
place.name));return shared.reduce((sum,[name,weight])=>sum+Math.min(weight,ours.get(name)),0)}async function neighboursOf({path,line},survey){const lines=(await survey.
tree.source(path)).split("\n");const names=spellingsIn(lines.slice(Math.max(0,line-1-NEAR),line+NEAR).join("\n")).map(({name})=>name);const weighed=[...(0,collections.
$z)(names,identifiers.$B)].filter(([name])=>!(0,identifiers.Jx)(name));return new Map(weighed.map(([name,[first]])=>[name,(0,identifiers.cB)(first)?2:1]))}async function spelledIn(paths,name,survey){
const mention=mentionOf(name);const found=[];for(const path of await survey.open(paths)){const text=await survey.tree.source(path);if(text.search(mention)<0)continue;
found.push(...spellingsIn(text,each=>(0,identifiers.$B)(each)===(0,identifiers.$B)(name)).map(each=>({...each,path})))}return found}function words_driftOf(edit,behind,level){
const seam=`twins:${[edit.path,behind[0].path].sort().join(":")}`;const members=(0,collections.Am)([behind[0].name,edit.name,edit.to]);return{seam,kind:"twins",
level,message:`${(0,errors._M)(edit)} renamed ${(0,words.TL)(edit.name,80)} to ${(0,words.TL)(edit.to,80)}, and ${(0,words.TL)(behind[0].name,80)} was left behi\
nd in ${(0,words.KE)(behind.map(errors._M),3)}.`,sides:[edit,...behind].map(({path,line})=>({path,symbol:"name",line})),members,ignore:(0,drift_drift["do"])(seam)}}
var drift_marked=__webpack_require__(4423);var drift_paired=__webpack_require__(71988);;async function driftIn(step,{ignore,map}){const unignored=all2=>all2.filter(
({seam,members})=>!members.every(member=>(0,settings.O_)(ignore,seam,member))).map(drift=>({drift}));const marked=unignored(await(0,drift_marked.g)(step));const paired=canMoveASeam(
step)?await(0,drift_paired.F)(step,ignore):[];const open=await(0,trial.unguarded)([...new Set(paired.map(({trace})=>trace.candidate))],map,step.head);const told=[
...paired,...marked].map(({drift})=>drift);const twins=unignored([...await twinDrift(step,told,map),...await providerDrift(step)]);const words2=unignored(await wordDrift(
step,[...told,...twins.map(({drift})=>drift)]));const demands=unignored(await demandDrift(step,told));const all=[...paired.filter(({trace})=>open.includes(trace.
candidate)),...marked,...twins,...words2,...demands];const distinct=(0,collections.pD)(all,({drift:{level,members,sides}})=>[level,members,sides.map(({path})=>path)].
join());const order=each=>(each.drift.level==="note"?2:0)+(isProved(each)?0:1);return withoutEchoes(distinct).sort((a,b)=>order(a)-order(b))}function canMoveASeam({
base,head,changes}){if(changes.some(({status})=>status==="deleted"||status==="renamed"))return true;return changes.some(({path,from=path})=>[path,from].some(build_files.
JB)||(0,finders.isReadByAFinder)(path,head)||(0,finders.isReadByAFinder)(from,base))}function isProved({trace}){return trace?.candidate.reports!==void 0}function withoutEchoes(all){
const proved=all.filter(isProved).sort((a,b)=>Number(a.drift.level==="note")-Number(b.drift.level==="note"));return all.filter(echo=>{const{members,sides}=echo.
drift;if(isProved(echo)||members.length===0)return true;const beside=proved.filter(({drift})=>sides[drift.level==="note"?"every":"some"](({path})=>drift.sides.some(
side=>side.path===path)));const tellers=members.map(member=>beside.find(({drift})=>drift.members.includes(member))?.drift);if(tellers.includes(void 0))return true;
for(const drift of tellers)drift.sides=(0,collections.pD)([...drift.sides,...sides],errors._M);return false})}}),43825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{X$:()=>fieldsNamed,de:()=>whereOf,us:()=>standIn});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(60613);var _wire_compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77188);
function whereOf({part,steps,value}){const way=steps.map(step=>step==="[]"?step:`.${step}`).join("");return`${part}${way}${value===void 0?"":`=${value}`}`}function fieldsNamed(objects,name,{
convertsNames}){return objects.flatMap(object=>(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_2__.wx)(object,name)??(convertsNames?object.fields.filter(field=>(0,
_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(field.name)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(name)):[]))}function standIn(name,spare){const names=spare.
map(field=>field.name);const found=names.find(each=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(each)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(
name))??(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__.p)(name,names,1)[0];return spare.find(field=>field.name===found)}}),96840:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>isServerCode});function isServerCode(path){return/(^|\/)(api|server)\/.*\.[cm]?[jt]s$|[+.]server\.[jt]s$|\/route\.[jt]s$/.
test(path)}})};
