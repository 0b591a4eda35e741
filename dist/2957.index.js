export const id=2957;export const ids=[2957];export const modules={3567:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Q:()=>printJson,y:()=>print});var _report_json_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(29702);function print(text){process.stdout.
write(text.endsWith("\n")?text:`${text}
`)}function printJson(document){print((0,_report_json_js__WEBPACK_IMPORTED_MODULE_0__.ZH)(document))}}),12957:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{main:()=>main});var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
48179);var _map_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31875);var _report_terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87496);
var _text_build_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(35619);var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
29774);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28919);var _command_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
3567);var _root_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(99368);const COMMANDS={check:()=>Promise.all([__webpack_require__.e(5354),__webpack_require__.
e(4334),__webpack_require__.e(9815),__webpack_require__.e(2874),__webpack_require__.e(2038)]).then(__webpack_require__.bind(__webpack_require__,92345)),review:()=>Promise.
all([__webpack_require__.e(9541),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(2874),__webpack_require__.
e(7528),__webpack_require__.e(6307),__webpack_require__.e(8662),__webpack_require__.e(7696),__webpack_require__.e(1027)]).then(__webpack_require__.bind(__webpack_require__,
52325)),discover:()=>Promise.all([__webpack_require__.e(2874),__webpack_require__.e(7380)]).then(__webpack_require__.bind(__webpack_require__,77380)),import:()=>Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(4377),__webpack_require__.e(5601),__webpack_require__.e(5354),__webpack_require__.
e(4334),__webpack_require__.e(9815),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.e(6609),__webpack_require__.
e(279),__webpack_require__.e(7210),__webpack_require__.e(6201),__webpack_require__.e(6472),__webpack_require__.e(4322),__webpack_require__.e(869)]).then(__webpack_require__.
bind(__webpack_require__,49735)),fix:()=>Promise.all([__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(
9815),__webpack_require__.e(7528),__webpack_require__.e(8662),__webpack_require__.e(3912)]).then(__webpack_require__.bind(__webpack_require__,1866)),render:()=>Promise.
all([__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(2447),__webpack_require__.
e(8215)]).then(__webpack_require__.bind(__webpack_require__,4033)),report:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.
e(2440),__webpack_require__.e(5601),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(9857),__webpack_require__.
e(764),__webpack_require__.e(5797),__webpack_require__.e(6609),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(6201),__webpack_require__.
e(2874),__webpack_require__.e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(6472),__webpack_require__.
e(5593),__webpack_require__.e(6964),__webpack_require__.e(5054)]).then(__webpack_require__.bind(__webpack_require__,14595)),validators:()=>Promise.all([__webpack_require__.
e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(1922),__webpack_require__.e(334)]).then(__webpack_require__.bind(__webpack_require__,
73358)),impact:()=>Promise.all([__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(6584),__webpack_require__.
e(1857)]).then(__webpack_require__.bind(__webpack_require__,14539)),show:()=>Promise.all([__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.
e(9815),__webpack_require__.e(2874),__webpack_require__.e(4629)]).then(__webpack_require__.bind(__webpack_require__,54240)),attest:()=>Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(7160),__webpack_require__.e(3418)]).then(__webpack_require__.bind(__webpack_require__,43418)),baseline:()=>Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(2874),__webpack_require__.
e(8435)]).then(__webpack_require__.bind(__webpack_require__,35342)),findings:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.
e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(7359)]).then(__webpack_require__.bind(__webpack_require__,48688)),schema:()=>Promise.
all([__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7585)]).then(__webpack_require__.bind(__webpack_require__,
19777)),routes:()=>Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9815),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.
e(5797),__webpack_require__.e(279),__webpack_require__.e(3966),__webpack_require__.e(9829)]).then(__webpack_require__.bind(__webpack_require__,99829)),init:()=>Promise.
all([__webpack_require__.e(9547),__webpack_require__.e(7160),__webpack_require__.e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.
e(8507),__webpack_require__.e(9101)]).then(__webpack_require__.bind(__webpack_require__,14894)),agents:()=>Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(7160),__webpack_require__.e(8507),__webpack_require__.e(4156)]).then(__webpack_require__.bind(__webpack_require__,24156)),hook:()=>Promise.all([__webpack_require__.
e(5354),__webpack_require__.e(4334),__webpack_require__.e(9815),__webpack_require__.e(2874),__webpack_require__.e(3802),__webpack_require__.e(6150)]).then(__webpack_require__.
bind(__webpack_require__,76150)),mcp:()=>__webpack_require__.e(6613).then(__webpack_require__.bind(__webpack_require__,66613))};async function main(args){process.
stdout.on("error",error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.$N)(error)!=="EPIPE")throw error});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_5__.Er)();
try{await(await buildProgram(args)).parseAsync(args,{from:"user"})}catch(error){if(error instanceof commander__WEBPACK_IMPORTED_MODULE_0__.b7&&error.exitCode===
0)process.exitCode=0;else report(error,args)}}async function buildProgram(args){const program=new commander__WEBPACK_IMPORTED_MODULE_0__.uB("crossweft").description(
"Keeps the hand-written sides of a seam in agreement. Exit 0: they agree; 1: drift; 2: no verdict.").version((0,_text_build_js__WEBPACK_IMPORTED_MODULE_3__.j)().
version).option("--root <dir>","the folder that holds crossweft.json (default: the nearest one)").option("--repository <name=dir>","also read the checkout in <d\
ir>, as @<name>/\u2026; repeatable",collect).configureHelp({showGlobalOptions:true}).exitOverride();const asked=args.find((arg,index)=>!arg.startsWith("-")&&!/^--(root|repository)$/.
test(args[index-1]??""))??"";const wantsOverview=!Object.hasOwn(COMMANDS,asked);for(const name of wantsOverview?Object.keys(COMMANDS):[asked]){const{command}=await COMMANDS[name]();
const defined=command.define(program.command(name));defined.action(async()=>{const{root,repository=[]}=program.opts();const call={root:(0,_root_js__WEBPACK_IMPORTED_MODULE_8__.
wg)(root),args:defined.args,invocation:(0,_root_js__WEBPACK_IMPORTED_MODULE_8__.QC)(root,repository)};(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.
yU)(repository,call.root,".");process.exitCode=await command.run({...call,options:defined.opts()})})}return program}function collect(value,earlier=[]){return[...earlier,
value]}function report(error,args){const messages=error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_1__.p?error.causes.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
bD):[(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__.bD)(error).replace(/^error: /,"")];if(/(^| )--(json|format[ =]json)( |$)/.test(args.join(" "))){(0,_command_js__WEBPACK_IMPORTED_MODULE_7__.
Q)({ok:false,error:messages[0],schema_errors:error instanceof _map_errors_js__WEBPACK_IMPORTED_MODULE_1__.p?messages:[]})}else if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
yo){for(const message of messages)console.error(`error: ${(0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(message)}`)}if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.
yo||error instanceof commander__WEBPACK_IMPORTED_MODULE_0__.b7))console.error(error)}}),99368:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{QC:()=>invocationOf,hA:()=>pathInRoot,wg:()=>findRoot});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _map_model_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(90108);var _text_npm_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(19130);var _text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
71670);var _tree_git_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55064);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
28919);function findRoot(given){const here=process.cwd();if(given===void 0)return(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_5__.FG)(here,_map_model_js__WEBPACK_IMPORTED_MODULE_2__.
g2)??(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_5__.FG)(here,".git")??here;if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(given,{throwIfNoEntry:false})?.isDirectory())
throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`--root ${given} is no folder`);return(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(given)}function pathInRoot(root,typed){
if(!(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.MU)(typed))return typed;const real=node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root);
const candidates=[(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(typed),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root,typed)].map(withRealFolder).
flatMap(absolute=>{const path2=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(real,absolute);return path2===".."||path2.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.
sep}`)||(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path2)?[]:[path2]});const path=candidates.find(each=>(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(
(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(real,each)))??candidates[0];if(path===void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__.yo(`${typed}\
 is outside the root, ${root}`);return path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join("/")||"."}function withRealFolder(path){const folder=(0,node_path__WEBPACK_IMPORTED_MODULE_1__.
dirname)(path);return(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder)?(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(node_fs__WEBPACK_IMPORTED_MODULE_0__.
realpathSync.native(folder),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path)):path}function invocationOf(givenRoot,repositories=[]){const script=process.
argv[1]??"";const parts=script.split(/[/\\]/);const program=parts.includes("_npx")?(0,_text_npm_js__WEBPACK_IMPORTED_MODULE_4__.W)():parts.at(-2)===".bin"?"npx \
crossweft":parts.at(-1)==="crossweft"?"crossweft":`node ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.r7)(script)}`;const options=[...givenRoot===void 0?[]:[
"--root",givenRoot],...repositories.flatMap(each=>["--repository",each])];return[program,...options.map(_text_words_js__WEBPACK_IMPORTED_MODULE_7__.r7)].join(" ")}}),
31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>throwIfAny,p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}
function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError([first,...rest])}}),29702:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{QL:()=>changedOnlyOf,ZH:()=>documentText,Mz:()=>errorOf,qw:()=>newProblemsOf,ok:()=>problemJson,y3:()=>resultJson,s4:()=>scannedOf,
yq:()=>siteJson});var check_problem=__webpack_require__(50599);var model=__webpack_require__(29495);var collections=__webpack_require__(87434);var words=__webpack_require__(
71670);var result=__webpack_require__(65781);var values=__webpack_require__(41484);;function reviewJson(review,problemJson2){return{base:review.base??null,no_base:review.
noBase??null,seams:review.seams.map(seamJson),introduced:review.introduced.map(problemJson2),existing:review.existing.map(problemJson2),fixed:review.fixed.map(problemJson2),
weakenings:review.weakenings.map(({guard,kind,message,place})=>({guard,kind,message,...place})),fixes:review.fixes.map(fix=>"refused"in fix?fix:{guard:fix.guard,
edits:fix.edits})}}function seamJson({id:id2,moved,changed,reread,changes}){return{id:id2,moved,changed:changed.map(({path})=>path),reread,guards:changes.map(guardJson)}}
function guardJson(change){const sides=change.sides.map(({label,place:{path,line},before,now,moved})=>({...{label,path,line,moved},before:before?(0,values.a)(before):
null,now:(0,values.a)(now)}));return{ref:change.result.check.ref,moved:change.moved,sides,attested:change.attestation?.reason}}var validators=__webpack_require__(
6767);var waiver=__webpack_require__(80808);;function documentText(document){const escape=character=>`\\u${character.charCodeAt(0).toString(16).padStart(4,"0")}`;
return`${JSON.stringify(document,null,2).replace(/[\u007f-\uffff]|#(?=#(?:vso)?\[)/g,escape)}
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
valuesIn(a))===JSON.stringify(valuesIn(b))}}),19130:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{W:()=>npxCommand,g:()=>INSTALL});var _words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);const ALLOW_GIT="--allow-git=root";const RELEASE={repository:"\
crossweft/action",ref:"v1"};const INSTALL=`npm install --global ${ALLOW_GIT} github:${RELEASE.repository}#${RELEASE.ref}`;function npxCommand(repository=RELEASE.
repository,ref=RELEASE.ref){return`npx ${ALLOW_GIT} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__.r7)(`github:${repository}#${ref}`)}`}})};
