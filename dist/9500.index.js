export const id=9500;export const ids=[9500,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;
if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.
length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){
phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;
score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(
a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance(
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),57336:(module=>{let p=process||{},argv=p.
argv||[],env=p.env||{};let isColorSupported=!(!!env.NO_COLOR||argv.includes("--no-color"))&&(!!env.FORCE_COLOR||argv.includes("--color")||p.platform==="win32"||
(p.stdout||{}).isTTY&&env.TERM!=="dumb"||!!env.CI);let formatter=(open,close,replace=open)=>input=>{let string=""+input,index=string.indexOf(close,open.length);
return~index?open+replaceClose(string,close,replace,index)+close:open+string+close};let replaceClose=(string,close,replace,index)=>{let result="",cursor=0;do{result+=
string.substring(cursor,index)+replace;cursor=index+close.length;index=string.indexOf(close,cursor)}while(~index);return result+string.substring(cursor)};let createColors=(enabled=isColorSupported)=>{
let f=enabled?formatter:()=>String;return{isColorSupported:enabled,reset:f("\x1B[0m","\x1B[0m"),bold:f("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:f("\x1B[2m","\
\x1B[22m","\x1B[22m\x1B[2m"),italic:f("\x1B[3m","\x1B[23m"),underline:f("\x1B[4m","\x1B[24m"),inverse:f("\x1B[7m","\x1B[27m"),hidden:f("\x1B[8m","\x1B[28m"),strikethrough:f(
"\x1B[9m","\x1B[29m"),black:f("\x1B[30m","\x1B[39m"),red:f("\x1B[31m","\x1B[39m"),green:f("\x1B[32m","\x1B[39m"),yellow:f("\x1B[33m","\x1B[39m"),blue:f("\x1B[34m",
"\x1B[39m"),magenta:f("\x1B[35m","\x1B[39m"),cyan:f("\x1B[36m","\x1B[39m"),white:f("\x1B[37m","\x1B[39m"),gray:f("\x1B[90m","\x1B[39m"),bgBlack:f("\x1B[40m","\x1B[\
49m"),bgRed:f("\x1B[41m","\x1B[49m"),bgGreen:f("\x1B[42m","\x1B[49m"),bgYellow:f("\x1B[43m","\x1B[49m"),bgBlue:f("\x1B[44m","\x1B[49m"),bgMagenta:f("\x1B[45m","\
\x1B[49m"),bgCyan:f("\x1B[46m","\x1B[49m"),bgWhite:f("\x1B[47m","\x1B[49m"),blackBright:f("\x1B[90m","\x1B[39m"),redBright:f("\x1B[91m","\x1B[39m"),greenBright:f(
"\x1B[92m","\x1B[39m"),yellowBright:f("\x1B[93m","\x1B[39m"),blueBright:f("\x1B[94m","\x1B[39m"),magentaBright:f("\x1B[95m","\x1B[39m"),cyanBright:f("\x1B[96m",
"\x1B[39m"),whiteBright:f("\x1B[97m","\x1B[39m"),bgBlackBright:f("\x1B[100m","\x1B[49m"),bgRedBright:f("\x1B[101m","\x1B[49m"),bgGreenBright:f("\x1B[102m","\x1B[49\
m"),bgYellowBright:f("\x1B[103m","\x1B[49m"),bgBlueBright:f("\x1B[104m","\x1B[49m"),bgMagentaBright:f("\x1B[105m","\x1B[49m"),bgCyanBright:f("\x1B[106m","\x1B[49m"),
bgWhiteBright:f("\x1B[107m","\x1B[49m")}};module.exports=createColors();module.exports.createColors=createColors}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),87340:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EX:()=>diffSince,KJ:()=>possiblyChanged,
Od:()=>scopeOf});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _map_load_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
unseen.add(entry)}}return[...unseen]}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>throwIfAny,
p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError(
[first,...rest])}}),29702:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{QL:()=>changedOnlyOf,ZH:()=>documentText,
Mz:()=>errorOf,qw:()=>newProblemsOf,ok:()=>problemJson,y3:()=>resultJson,s4:()=>scannedOf,yq:()=>siteJson});var check_problem=__webpack_require__(50599);var model=__webpack_require__(
29495);var collections=__webpack_require__(87434);var words=__webpack_require__(71670);var result=__webpack_require__(65781);var values=__webpack_require__(41484);
;function reviewJson(review,problemJson2){return{base:review.base??null,no_base:review.noBase??null,seams:review.seams.map(seamJson),introduced:review.introduced.
map(problemJson2),existing:review.existing.map(problemJson2),fixed:review.fixed.map(problemJson2),weakenings:review.weakenings.map(({guard,kind,message,place})=>({
guard,kind,message,...place})),fixes:review.fixes.map(fix=>"refused"in fix?fix:{guard:fix.guard,edits:fix.edits})}}function seamJson({id:id2,moved,changed,reread,
changes}){return{id:id2,moved,changed:changed.map(({path})=>path),reread,guards:changes.map(guardJson)}}function guardJson(change){const sides=change.sides.map(
({label,place:{path,line},before,now,moved})=>({...{label,path,line,moved},before:before?(0,values.a)(before):null,now:(0,values.a)(now)}));return{ref:change.result.
check.ref,moved:change.moved,sides,attested:change.attestation?.reason}}var validators=__webpack_require__(6767);var waiver=__webpack_require__(80808);;function documentText(document){
const escape=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`;return`${JSON.stringify(document,null,2).replace(/[\u007f-\uffff]|#(?=#(?:vso)?\[)/g,
escape)}
`}function resultJson(result2){const{verdict,invocation}=result2;const errors=result2.errors.map(({message})=>message);const changed=result2.review?.changed??result2.
scope?.changed;const waived=(0,collections.Am)([...(0,waiver.AN)(result2)].map(each=>"key"in each?each.key:each.seam));const counts=model.Kv.map(list=>[list,verdict?.
plan.map[list].length??0]);return{ok:result2.exitCode===0,result:result2.status,error:errors[0]??null,schema_errors:result2.badMap?errors:[],errors,new:newProblemsOf(
result2).map(problem=>problemJson(problem,invocation,changed)),known:verdict?.known.map(problem=>problemJson(problem,invocation,changed))??[],stale_findings:verdict?.
stale.map(({key})=>key)??[],stale_generated:verdict?.problems.filter(check_problem.H9).map(({member})=>member)??[],info:verdict?.results.flatMap(({notes})=>notes)??
[],counts:{...Object.fromEntries(counts),ui_actions:0},scanned:scannedOf(verdict),changed_only:changedOnlyOf(result2),validators:result2.validators&&(0,validators.
uk)(result2.validators),review:result2.review&&reviewJson(result2.review,problem=>problemJson(problem,invocation,changed)),audit:result2.audit&&auditJson(result2.
audit),waived:waived.length>0?waived:void 0,drift:result2.drift,watched:result2.watched,unwatched:result2.unwatched}}function newProblemsOf({verdict}){return verdict?.
problems.filter(problem=>!(0,check_problem.H9)(problem))??[]}function auditJson({owed,open,overdue,accepted}){const ids2=findings=>findings.map(({id:id2})=>id2);
return{owed,open:ids2(open),overdue:ids2(overdue),accepted:ids2(accepted)}}function problemJson(problem,invocation,changed){const{key,category,message,finding,kind,
guard,link,member,command}=problem;const{path,line}=(0,check_problem.$t)(problem,changed);return{...{key,category,message,finding,path,line,kind,guard,link,member},
excusable:(0,check_problem.ZM)(problem),sides:problem.sides.map(siteJson),advice:(0,check_problem.cp)(problem),command:command&&(0,result.ay)(invocation,command)}}
function siteJson({label,path,line,column,value}){return{label,path,line,column,value}}function errorOf({errors,badMap}){if(errors.length<=1)return errors[0]?.message;
return`${(0,words.U9)(errors.length,"error")}${badMap?" in the map":""}`}function scannedOf(verdict){if(!verdict)return{files:0,items:0};const compared=verdict.
results.reduce((sum,result2)=>sum+result2.compared,0);return{files:verdict.filesRead,items:(0,model.tW)(verdict.plan.map)+compared}}function changedOnlyOf({scope,
verdict}){if(!scope||!verdict)return null;return{rev:scope.rev,files:scope.files,guards_run:verdict.results.filter(({check})=>check.role==="guard").length,guards_total:verdict.
plan.guards.length,unverified:verdict.unverified,fallback:scope.fallback??null}}}),65781:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Wd:()=>failingDrift,ay:()=>commandLine,bS:()=>problemCount,dJ:()=>failuresOf,ph:()=>failedValidators});var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5676);var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71670);function failuresOf({verdict}){return verdict?[...verdict.problems,...verdict.stale]:
[]}function failedValidators({validators}){return validators?.results.filter(({status})=>status==="fail")??[]}function failingDrift({policy,drift}){return policy?.
discover==="fail"?(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_0__.nZ)(drift):[]}function problemCount(result){return failuresOf(result).length+failedValidators(
result).length+failingDrift(result).length}function commandLine(invocation,args){return[invocation,...args.map(_text_words_js__WEBPACK_IMPORTED_MODULE_1__.r7)].
join(" ")}}),87496:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FH:()=>NO_COLORS,tJ:()=>inert,
u0:()=>colorsFor});var picocolors__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57336);var picocolors__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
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
"self-test check")}`}}),80808:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AN:()=>waivedIn,V4:()=>waivableIn,
hi:()=>waiverNotice});var _check_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50599);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
71670);var _result_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(65781);function waivableIn(result){const{status,review}=result;if(status==="error"||!review||
review.noBase!==void 0)return[];return[...review.introduced.filter(_check_problem_js__WEBPACK_IMPORTED_MODULE_0__.ZM),...(0,_result_js__WEBPACK_IMPORTED_MODULE_1__.
Wd)(result)]}function waivedIn(result){return new Set(result.policy?.approved?waivableIn(result):[])}function waiverNotice(result){const waived=waivedIn(result);
if(waived.size===0)return void 0;const{failOn,weakeningLabel=""}=result.policy;const failsLater=failOn==="problems"&&result.review.introduced.some(problem=>waived.
has(problem));const later=failsLater?" Once merged, what a guard finds fails other runs until it is mended or recorded.":"";return`The label ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(weakeningLabel)} waives ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.U9)(waived.size,"problem")}, for this change alone.${later}`}}),41484:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>valuesIn,q:()=>holdSameValues});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);
function valuesIn(facts){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Z$)(facts.map(({value})=>value))}function holdSameValues(a,b){return JSON.stringify(
valuesIn(a))===JSON.stringify(valuesIn(b))}}),50989:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{check:()=>check,discover:()=>discover,impact:()=>impact});var _report_impact_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
53950);var _report_json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29702);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
35594);var _impact_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(20311);var _run_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(19240);async function check(root,rev){
try{return(0,_report_json_js__WEBPACK_IMPORTED_MODULE_1__.y3)(await(0,_run_js__WEBPACK_IMPORTED_MODULE_5__.k_)({tree:new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__.
W(root),changed:rev===void 0?void 0:{rev}}))}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo))throw error;return(0,_report_json_js__WEBPACK_IMPORTED_MODULE_1__.
y3)((0,_run_js__WEBPACK_IMPORTED_MODULE_5__.WG)(error,"crossweft"))}}async function impact(root,request){return(0,_report_impact_js__WEBPACK_IMPORTED_MODULE_0__.
t)(await(0,_impact_js__WEBPACK_IMPORTED_MODULE_4__.I)(new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__.W(root),request))}async function discover(root){return(await Promise.
all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(279),__webpack_require__.
e(7210),__webpack_require__.e(6472),__webpack_require__.e(2534)]).then(__webpack_require__.bind(__webpack_require__,26472))).discover(new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_3__.
W(root))}}),19240:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{V$:()=>hasMap,Vj:()=>verdictOf,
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
. Add a guard, or let "discover --write" find some';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo(reason,{path:map.config.model_dir})}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,
starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);
class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=unwatched;
this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.length===
this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),this.
firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.expanded,gaps.length<this.gaps.length?[glob,...exclude].join("\0"):glob,()=>{const fits=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const matches=(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(glob)?path=>fits(path)&&(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(path):fits;const gap=gaps.
find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function isWhollyExcluded({path,cause},exclude){
const open=exclude.filter(pattern=>pattern.endsWith("*"));return cause==="submodule"&&(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.RF)(`${path}/`,open)}function gapError({
path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule up\
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.
readUtf8(path));if(text.startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS\
 pointer, not the file; fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\
\uFFFD")&&text.includes("\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.
from(await this.readBytes(path)).toString()}async refuseUnreadable(path){const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(UNREADABLE[kind],{path});if(await this.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"\
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(
55064);;async function listDisk(root){const listing={files:[],gaps:[],links:[],unwatched:[]};if((0,git.FG)(root,".git"))await listRepository(root,"",listing);if(listing.
files.length===0)await walk(root,"",listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(root,link))));const list=new file_list.
$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):list}async function listRepository(root,prefix,listing){
try{await askGit(root,prefix,listing)}catch(error){if(!(error instanceof git.qf))throw error;await walk(root,prefix,listing)}}async function askGit(root,prefix,listing){
const folder=(0,external_node_path_.resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v",
"--stage"]).then(output=>addTracked(output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(
0,-1));else if(leadsToFile((0,external_node_path_.join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path,".git")))await listRepository(root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){
const submodules=[];let previous;for(const record of(0,git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)
continue;previous=path;if(record.startsWith("H 100"))listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(
tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.
startsWith("120000",2))listing.links.push(path);if("Ssh".includes(tag))listing.unwatched.push(path)}}return submodules}async function walk(root,prefix,listing){
const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:(0,
external_node_path_.join)(root,prefix),dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**/.git/**","**/.git"]});for(const{dirent,path}of entries){
if(!dirent.isDirectory())listing.files.push(prefix+path);if(dirent.isSymbolicLink())listing.links.push(prefix+path)}}function mayBeSparse(root){const top=(0,git.
FG)(root,".git");return top!==void 0&&((0,external_node_fs_.statSync)((0,external_node_path_.join)(top,".git")).isFile()||(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(top,".git/info/sparse-checkout")))}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{
return true}}var tree=__webpack_require__(15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;folders=new Map;inside;openedAt=Date.
now();listed;constructor(root){if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);
super(external_node_fs_.realpathSync.native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){
const{kind}=this.entry(path);if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.
size??0}async stamp(path){const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.
pathsRead.add(path);return`${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}async children(folder){return[...await(0,collections.kY)(this.folders,folder,
()=>this.listFolder(folder))]}async listFolder(folder){const kind=await this.kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves th\
e root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,
folder),{withFileTypes:true});const present=entries.filter(entry=>!entry.isDirectory()).map(({name})=>external_node_path_.posix.join(folder,name));const gaps=mayBeSparse(
this.root)?(await this.candidates()).gaps:[];const leftOut=gaps.filter(({path,cause})=>cause==="sparse"&&external_node_path_.posix.dirname(path)===(0,globs.mW)(
folder));return(0,collections.Z$)([...present,...leftOut.map(({path})=>path)])}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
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
