export const id=4514;export const ids=[4514];export const modules={31785:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
here. If the difference is meant, list it under "allow" with a reason.',excusable:true},"set-collision":{category:"sets",title:"Two files give the same member",
advice:"Rename one of the files, or exclude it from the set.",excusable:true},"computed-name":{category:"sets",title:"The name of an environment variable is com\
puted",advice:"Write the name as a literal or a constant. If it has to be computed, record that with a finding.",excusable:true},"stale-allow":{category:"sets",
title:"An allowed difference no longer exists",advice:'Remove the entry from "allow", or it would hide the same drift later.'},"pair-unattested":{category:"pair\
s",title:"A pair has never been attested",advice:"Read every region, make sure that they do the same, then attest.",excusable:true},"pair-changed":{category:"pa\
irs",title:"A rule that is written twice has changed",advice:"Re-read every region, carry the change over, then attest.",excusable:true},"pair-stale-lock":{category:"\
pairs",title:"The lock holds a pair that the map lacks",advice:"Restore the pair, or prune its entry from the lock."},"pair-lock":{category:"pairs",title:"The l\
ock cannot be read",advice:'Restore the lock from git. After a merge conflict, "attest --base <branch>" mends it.',blocking:true},...ROUTE_SCAN_KINDS,"plugin-pr\
oblem":{category:"plugins",title:"One of the repository's own rules is broken",advice:"Change the code so that the rule holds again. The plugin of this kind in \
crossweft.json states the rule.",excusable:true},"call-unserved":{category:"calls",title:"The client calls a route that the server lacks",advice:'Correct the ca\
ll or add the route. If something else serves it, list it under "allow" with a reason.',excusable:true},"call-unparsed":{category:"calls",title:"A syntax error \
hides a call or a route",advice:"Mend the syntax. If the code is valid and has to stay so, record that with a finding.",excusable:true},"route-unscannable":{category:"\
routes",title:"A route registration cannot be worked out",advice:"Write its path and method as literals, or let the scan reach the code that sets them. If it ha\
s to stay so, record that with a finding.",excusable:true},"lost-anchor":{category:"anchors",title:"The map points at something that is not there",advice:RESTORE,
blocking:true},"path-escape":{category:"anchors",title:"A path leads outside the root",advice:"Point the map at a file inside the root, or move crossweft.json u\
p so that the root holds both sides.",blocking:true},"path-case":{category:"anchors",title:"A path is spelled in another case on disk",advice:"Spell the path in\
 the map as it is on disk, or the check will fail on Linux."},"missing-requirement":{category:"anchors",title:"A cited requirement is not in the requirements do\
cument",advice:"Add a row with the id as its first cell to the document's table, or correct the id."},"seam-undeclared":{category:"seams",title:"A link does not\
 say how it is kept in agreement",advice:'Give the link a "contract" with an honest "enforcement".'},"seam-no-source":{category:"seams",title:"A single-source l\
ink does not name its source",advice:'List the one file that both ends derive from under "contract.defined_in".'},"seam-unguarded":{category:"seams",title:"A li\
nk kept by hand has no guard",advice:"Add a join, set, pair or calls guard that names the link and reads a file of each end.",excusable:true},"missing-evidence":{
category:"evidence",title:"An end of a link has no evidence in the code",advice:"Add an anchor for that end, or a guard that names the link and reads one of its\
 files."},"status-mismatch":{category:"status",title:"Something current rests on something that is not",advice:"Correct the status that is out of date, or end t\
he dependency.",excusable:true},provenance:{category:"provenance",title:"Data is used where it never arrives",advice:'Add the link that carries the data there, \
or list the block under "also_from" with a reason.',excusable:true},"coverage-gap":{category:"coverage",title:"A folder belongs to no block",advice:'Add it to t\
he "code" of a block, or to "meta.coverage.ignore" with a reason.',excusable:true},"coverage-stale":{category:"coverage",title:"A coverage setting matches nothi\
ng",advice:'Correct the path in "meta.coverage", or remove it.'},"agent-harness":{category:"agents",title:"The coding agents' hooks were removed or disabled",advice:"\
Install them again, and remove any setting that turns them off."},"stale-page":{category:"generated",title:"A rendered page no longer shows the map",advice:"Ren\
der the map again and commit the pages."},"stale-finding":{category:"findings",title:"A finding excuses a problem that is gone",advice:"Close the finding, or it\
 would hide the same drift later."}};const PROBLEM_KINDS=KINDS}),50599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$t:()=>placeOf,H9:()=>isStalePage,LA:()=>siteAt,Us:()=>isBlocking,ZM:()=>isExcusable,cp:()=>adviceFor});var _kinds_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31785);function isExcusable({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_0__.m[kind].excusable===true}function isBlocking({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_0__.
m[kind].blocking===true}function isStalePage({kind}){return kind==="stale-page"}function adviceFor({kind}){return _kinds_js__WEBPACK_IMPORTED_MODULE_0__.m[kind].
advice}function placeOf(problem,changed){const present=problem.sides.filter(({line})=>line!==void 0);return present.find(({path})=>changed?.has(path))??present[0]??
problem.declared}function siteAt(path,{line,column,endLine,endColumn},label){return{label,path,line,column,endLine,endColumn}}}),5676:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>ignoreEntry,n:()=>warningsOf});function ignoreEntry(seam,members=[]){const reason="<why>";return members.length===
1?{seam,member:members[0],reason}:{seam,reason}}function warningsOf(drift=[]){return drift.filter(({level})=>level==="warning")}}),29495:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J8:()=>METHODS,Kv:()=>LIST_NAMES,g2:()=>CONFIG_FILE,m5:()=>LISTS,mi:()=>isSingleSource,qm:()=>isEmptyMap,tW:()=>entityCount});
const CONFIG_FILE="crossweft.json";const METHODS=["GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","ANY","MOUNT"];const LISTS={blocks:"block",links:"link",flows:"\
flow",data:"data",joins:"join",sets:"set",pairs:"pair",calls:"calls",findings:"finding"};const LIST_NAMES=Object.keys(LISTS);function isSingleSource(enforcement){
return enforcement==="shared-code"||enforcement==="generated"||enforcement==="schema-tests"}function entityCount(map){return LIST_NAMES.reduce((sum,list)=>sum+map[list].
length,0)}function isEmptyMap(map){return entityCount(map)===0&&map.config.plugins.length===0&&!map.meta.route_scan&&!map.meta.coverage}}),29702:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{QL:()=>changedOnlyOf,ZH:()=>documentText,Mz:()=>errorOf,qw:()=>newProblemsOf,ok:()=>problemJson,y3:()=>resultJson,s4:()=>scannedOf,
yq:()=>siteJson});var check_problem=__webpack_require__(50599);var model=__webpack_require__(29495);var words=__webpack_require__(71670);var result=__webpack_require__(
65781);var values=__webpack_require__(41484);;function reviewJson(review,problemJson2){return{base:review.base??null,no_base:review.noBase??null,seams:review.seams.
map(seamJson),introduced:review.introduced.map(problemJson2),existing:review.existing.map(problemJson2),fixed:review.fixed.map(problemJson2),weakenings:review.weakenings.
map(({guard,kind,message,place})=>({guard,kind,message,...place})),fixes:review.fixes.map(fix=>"refused"in fix?fix:{guard:fix.guard,edits:fix.edits})}}function seamJson({
id:id2,moved,changed,reread,changes}){return{id:id2,moved,changed:changed.map(({path})=>path),reread,guards:changes.map(guardJson)}}function guardJson(change){const sides=change.
sides.map(({label,place:{path,line},before,now,moved})=>({...{label,path,line,moved},before:before?(0,values.a)(before):null,now:(0,values.a)(now)}));return{ref:change.
result.check.ref,moved:change.moved,sides,attested:change.attestation?.reason}}var validators=__webpack_require__(6767);;function documentText(document){const escape=character=>`\
\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${JSON.stringify(document,null,2).replace(/[\u007f-\uffff]|#(?=#(?:vso)?\[)/g,escape)}
`}function resultJson(result2){const{verdict,invocation}=result2;const errors=result2.errors.map(({message})=>message);const changed=result2.review?.changed??result2.
scope?.changed;const counts=model.Kv.map(list=>[list,verdict?.plan.map[list].length??0]);return{ok:result2.exitCode===0,result:result2.status,error:errors[0]??null,
schema_errors:result2.badMap?errors:[],errors,new:newProblemsOf(result2).map(problem=>problemJson(problem,invocation,changed)),known:verdict?.known.map(problem=>problemJson(
problem,invocation,changed))??[],stale_findings:verdict?.stale.map(({key})=>key)??[],stale_generated:verdict?.problems.filter(check_problem.H9).map(({member})=>member)??
[],info:verdict?.results.flatMap(({notes})=>notes)??[],counts:{...Object.fromEntries(counts),ui_actions:0},scanned:scannedOf(verdict),changed_only:changedOnlyOf(
result2),validators:result2.validators&&(0,validators.uk)(result2.validators),review:result2.review&&reviewJson(result2.review,problem=>problemJson(problem,invocation,
changed)),audit:result2.audit&&auditJson(result2.audit),drift:result2.drift}}function newProblemsOf({verdict}){return verdict?.problems.filter(problem=>!(0,check_problem.
H9)(problem))??[]}function auditJson({owed,open,overdue,accepted}){const ids2=findings=>findings.map(({id:id2})=>id2);return{owed,open:ids2(open),overdue:ids2(overdue),
accepted:ids2(accepted)}}function problemJson(problem,invocation,changed){const{key,category,message,finding,kind,guard,link,member,command}=problem;const{path,
line}=(0,check_problem.$t)(problem,changed);return{...{key,category,message,finding,path,line,kind,guard,link,member},excusable:(0,check_problem.ZM)(problem),sides:problem.
sides.map(siteJson),advice:(0,check_problem.cp)(problem),command:command&&(0,result.ay)(invocation,command)}}function siteJson({label,path,line,column,value}){return{
label,path,line,column,value}}function errorOf({errors,badMap}){if(errors.length<=1)return errors[0]?.message;return`${(0,words.U9)(errors.length,"error")}${badMap?
" in the map":""}`}function scannedOf(verdict){if(!verdict)return{files:0,items:0};const compared=verdict.results.reduce((sum,result2)=>sum+result2.compared,0);
return{files:verdict.filesRead,items:(0,model.tW)(verdict.plan.map)+compared}}function changedOnlyOf({scope,verdict}){if(!scope||!verdict)return null;return{rev:scope.
rev,files:scope.files,guards_run:verdict.results.filter(({check})=>check.role==="guard").length,guards_total:verdict.plan.guards.length,unverified:verdict.unverified,
fallback:scope.fallback??null}}}),65781:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ay:()=>commandLine,
bS:()=>problemCount,dJ:()=>failuresOf,ph:()=>failedValidators});var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(5676);var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
71670);function failuresOf({verdict}){return verdict?[...verdict.problems,...verdict.stale]:[]}function failedValidators({validators}){return validators?.results.
filter(({status})=>status==="fail")??[]}function problemCount(result){const drift=result.policy?.discover==="fail"?(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__.
n)(result.drift):[];return failuresOf(result).length+failedValidators(result).length+drift.length}function commandLine(invocation,args){return[invocation,...args.
map(_text_words_js__WEBPACK_IMPORTED_MODULE_1__.r7)].join(" ")}}),87496:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{FH:()=>NO_COLORS,tJ:()=>inert,u0:()=>colorsFor});var picocolors__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57336);var picocolors__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(picocolors__WEBPACK_IMPORTED_MODULE_0__);const NO_COLORS=picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(false);function colorsFor(stream){const{
NO_COLOR,FORCE_COLOR,TERM}=process.env;const forced=FORCE_COLOR!==void 0&&FORCE_COLOR!=="0";return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(
!NO_COLOR&&(forced||Boolean(stream.isTTY)&&TERM!=="dumb"))}function inert(text){return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,escaped).
replace(/^(\s*):(?=:)/,"$1\\u003a").replace(/##(vso)?\[/g,"##$1\\[")}function escaped(character){return character==="\n"?"\\n":`\\u${character.charCodeAt(0).toString(
16).padStart(4,"0")}`}}),6767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MJ:()=>validatorLines,
RE:()=>validatorsText,Rw:()=>detailOf,uk:()=>validatorsJson});var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87496);function validatorsJson({status,results,excluded,errors}){const messages=errors.map(({message})=>message);return{ok:status==="pass",result:status,error:messages[0]??
null,errors:messages,validators:results,excluded}}function validatorsText(run,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_0__.FH){const{status,results,errors}=run;
const counts=["pass","fail","skip"].map(wanted=>`${wanted}=${results.filter(each=>each.status===wanted).length}`);const paint=status==="pass"?colors.green:colors.
red;const total=what=>results.reduce((sum,{scanned})=>sum+(scanned?.[what]??0),0);const sections=[validatorLines(run,colors),errors.map(({message})=>`${colors.red(
"error")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(message)}`),[`${paint(`RESULT: ${status.toUpperCase()}`)} (${counts.join(" ")})`,`SCANNED: files=${total(
"files")} items=${total("items")}`]];const text=sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n"));return`${text.join("\n\n")}
`}function validatorLines({results,excluded},colors){const paints={pass:colors.green,fail:colors.red,skip:colors.yellow};return[...results.flatMap(result=>[`${paints[result.
status](result.status.toUpperCase())} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(`${result.name}: ${detailOf(result)}`)}`,...result.output.map(line=>`  \
| ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(line.replaceAll("	","  "))}`)]),...excluded.map(({name,reason})=>colors.dim(`EXCLUDED ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.
tJ)(`${name}: ${reason}`)}`))]}function detailOf({reason,scanned,checks}){if(reason!==void 0)return reason;return`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.
U9)(scanned.files,"file")}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.U9)(scanned.items,"item")}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.U9)(checks,
"self-test check")}`}}),41484:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{a:()=>valuesIn,q:()=>holdSameValues});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function valuesIn(facts){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
Z$)(facts.map(({value})=>value))}function holdSameValues(a,b){return JSON.stringify(valuesIn(a))===JSON.stringify(valuesIn(b))}}),35619:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>build});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var _bundle_files_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39057);let known;function build(){return known??=JSON.
parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,_bundle_files_js__WEBPACK_IMPORTED_MODULE_1__.p)("build.json"),"utf8"))}}),39057:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{p:()=>bundleFile});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var node_url__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73136);var node_url__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_url__WEBPACK_IMPORTED_MODULE_1__);function bundleFile(name){return(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.
dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(import.meta.url)),name)}}),87434:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$z:()=>groupBy,Am:()=>unique,HH:()=>byCodePoint,Z$:()=>sortedUnique,kY:()=>remember,pD:()=>uniqueBy});function byCodePoint(a,b){
const shared=Math.min(a.length,b.length);for(let index=0;index<shared;index++){if(a.charCodeAt(index)!==b.charCodeAt(index))return a.codePointAt(index)-b.codePointAt(
index)}return a.length-b.length}function unique(items){return[...new Set(items)]}function sortedUnique(items){const distinct=unique(items);return distinct.some(
item=>/[\ud800-\udfff]/.test(item))?distinct.sort(byCodePoint):distinct.sort()}function uniqueBy(items,keyOf){return[...groupBy(items,keyOf).values()].map(group=>group[0])}
function groupBy(items,keyOf){const groups=new Map;for(const item of items){const key=keyOf(item);const group=groups.get(key);if(group)group.push(item);else groups.
set(key,[item])}return groups}function remember(memo,key,make){if(!memo.has(key))memo.set(key,make());return memo.get(key)}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){
return withLf(text.startsWith("\uFEFF")?text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\
\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){
let end=text.length;while(end>0&&isWhitespace.test(text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.
test(text[start]))start++;return stripEnd(text.slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){
return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){
return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.
getTimezoneOffset()*6e4).toISOString().slice(0,10)}}),29774:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{El:()=>isCacheOn,Er:()=>enableCache,aR:()=>writeCache,iR:()=>cacheHome,xe:()=>readCache});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_build_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35619);var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
20011);const SEAL_LENGTH=64;const DAY_MS=24*60*60*1e3;let folder;let prepared=false;function cacheHome(){const{CROSSWEFT_CACHE_DIR,XDG_CACHE_HOME,LOCALAPPDATA}=process.
env;return CROSSWEFT_CACHE_DIR||(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME||LOCALAPPDATA||(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,
node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(),".cache"),"crossweft")}function enableCache(){if(!process.env.CROSSWEFT_NO_CACHE)folder=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(cacheHome(),"builds",(0,_text_build_js__WEBPACK_IMPORTED_MODULE_3__.j)().id)}function isCacheOn(){return folder!==void 0}function readCache(key){if(!folder)
return void 0;try{const name=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.s)(key);const stored=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,name),"utf8");const json=stored.slice(SEAL_LENGTH);return stored.startsWith((0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.s)(name+json))?JSON.parse(
json):void 0}catch{return void 0}}function writeCache(key,value){if(!folder)return;try{if(!prepared)prepare(folder);const json=JSON.stringify(value);const name=(0,
_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.s)(key);(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder,
name),(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.s)(name+json)+json)}catch{folder=void 0}}function prepare(current){prepared=true;(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdirSync)(current,{recursive:true,mode:448});const builds=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(current);const marker=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(builds,"swept");const daysOld=path=>(Date.now()-((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path,{throwIfNoEntry:false})?.mtimeMs??0))/DAY_MS;if(daysOld(
marker)<7)return;(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(marker,"");for(const id2 of(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(builds).
filter(name=>/^[0-9a-f]{16}$/.test(name))){const entries=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,
id2)).map(name=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,id2,name));for(const path of[...entries,(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(builds,
id2)].filter(each=>each!==current&&daysOld(each)>30)){(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(path,{recursive:true,force:true})}}}}),55064:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$Y:()=>git,BE:()=>startGit,FG:()=>findUpward,V0:()=>records,Vk:()=>repositoryPrefix,WL:()=>resolveCommit,XS:()=>GitError,
kN:()=>untrackedPaths,wu:()=>mergeBase});var node_child_process__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31421);var node_child_process__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
90108);class GitError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo{}const DEFAULTS=["diff.autoRefreshIndex=true","diff.interHunkContext=0","i18n.logO\
utputEncoding=UTF-8","log.showSignature=false"];function findUpward(folder,name){if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,name)))return folder;const parent=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(folder);return parent===folder?void 0:findUpward(parent,name)}
function startGit(cwd,args,env={}){const trusted=process.env.CI?findUpward(cwd,".git"):void 0;const options=trusted?["-c",`safe.directory=${trusted.replaceAll("\
\\","/")}`]:[];return(0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)("git",[...DEFAULTS.flatMap(setting=>["-c",setting]),...options,...args],{cwd,env:{
...inheritedEnv(),GIT_OPTIONAL_LOCKS:"0",GIT_TERMINAL_PROMPT:"0",...env},windowsHide:true})}function inheritedEnv(){return process.env.GIT_WORK_TREE?process.env:
{...process.env,GIT_DIR:void 0}}function git(cwd,args,env){return new Promise((resolve,reject)=>{const child=startGit(cwd,args,env);const output=[];let complaint="";
child.stdin.end();child.stdout.on("data",chunk=>output.push(chunk));child.stderr.on("data",chunk=>complaint+=chunk.toString());child.on("error",error=>reject(new GitError(
`git could not be started (${error.message})`)));child.on("close",code=>{if(code===0)return resolve(Buffer.concat(output).toString());const reason=/^(?:fatal|error): (.*)/m.
exec(complaint)?.[1]??complaint.trim().split("\n")[0];reject(new GitError(`git ${args[0]} failed: ${reason||`exit code ${code}`}`))})})}function records(output){
return output.split("\0").slice(0,-1)}const listing=new Map;function untrackedPaths(folder){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(listing,
folder,()=>git(folder,["ls-files","-z","--others","--exclude-standard"]).then(records).finally(()=>listing.delete(folder)))}async function resolveCommit(root,revision){
if(revision.startsWith("-")||revision.trim()===""){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`${JSON.stringify(revision)} is no revision`)}try{return(await git(
root,["rev-parse","--verify","--end-of-options",`${revision}^{commit}`])).trim()}catch(error){if(!/single revision/.test(error.message))throw error;throw new GitError(
`git does not know the revision ${JSON.stringify(revision)}`)}}async function mergeBase(root,revision){if(revision==="HEAD")return resolveCommit(root,revision);
const commit=await resolveCommit(root,revision);try{return(await git(root,["merge-base",commit,"HEAD"])).trim()}catch{throw new GitError(`${revision} and HEAD s\
hare no commit here; in a shallow clone, fetch more history`)}}async function repositoryPrefix(root){if((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(root,".git")))return"";return(await git(root,["rev-parse","--show-prefix"])).replace(/\n$/,"")}})};
