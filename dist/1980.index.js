export const id=1980;export const ids=[1980,5588,3086];export const modules={75444:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{main:()=>main});var core=__webpack_require__(96421);var report_result=__webpack_require__(65781);
var terminal=__webpack_require__(87496);var waiver=__webpack_require__(80808);var findings=__webpack_require__(28868);var words=__webpack_require__(71670);var change=__webpack_require__(
79029);;async function runAudit(options){const result=await(0,change.Y)({...options,base:{reason:"an audit has none"}});if(result.status==="error"||!result.verdict)
return result;const standing=standingFindings(result.verdict);const open=standing.filter(({status})=>status==="open");const audit={open,accepted:standing.filter(
({status})=>status==="accepted"),overdue:open.filter(({due})=>due!==void 0&&due<(0,words.Ec)()),owed:(0,report_result.bS)(result)+open.length};if(audit.overdue.
length===0)return{...result,audit};return{...result,audit,status:"fail",exitCode:options.failOn==="never"?0:1}}function standingFindings({plan,stale}){const staleKeys=new Set(
stale.map(({member})=>member));return plan.map.findings.filter(finding=>{const keys=(0,findings.I)(finding);return keys.length===0||keys.some(key=>!staleKeys.has(
key))})}var run=__webpack_require__(19240);var text_errors=__webpack_require__(90108);;async function isApproved(job){const{event,inputs,github:github2}=job;const asks=github2&&
event.before;const labels=event.pull?.labels??(asks?await github2.retrying(()=>labelsOf(github2,job)).catch(unknown):[]);return labels.some(label=>label.toLowerCase()===
inputs.weakeningLabel.toLowerCase())}async function labelsOf({rest,repo},{event}){const queued=/^refs\/heads\/gh-readonly-queue\/.+\/pr-(\d+)-\w+$/.exec(event.ref)?.[1];
const pulls=queued?[(await rest.pulls.get({...repo,pull_number:Number(queued)})).data]:(await rest.repos.listPullRequestsAssociatedWithCommit({...repo,commit_sha:event.
sha})).data;return pulls.flatMap(({labels})=>labels.map(({name})=>name))}function unknown(error){(0,core.pq)((0,terminal.tJ)(`The pull request's labels could no\
t be read, so nothing is approved (${(0,text_errors.bD)(error)}).`));return[]}var git=__webpack_require__(55064);;const GIVE_UP={GIT_HTTP_LOW_SPEED_LIMIT:"1",GIT_HTTP_LOW_SPEED_TIME:"\
120"};async function openRemote(job){if(!job.checkout.noGit)(0,git.BV)(job.root,{...GIVE_UP,...await credentials(job)})}async function fetchIfAbsent(commit,root){
if(await succeeds((0,git.$Y)(root,["cat-file","-e","--end-of-options",`${commit}^{commit}`])))return;const depth=await isShallow(root)?["--depth=1"]:[];const options=[
"--quiet","--no-tags","--no-recurse-submodules",...depth,"--end-of-options"];await(0,git.$Y)(root,["fetch",...options,"origin",commit])}async function credentials({
root,event,inputs:{token}}){const server=`${new URL(event.serverUrl).origin}/`;if(!token||await succeeds((0,git.$Y)(root,["config","--get-urlmatch","http.extrah\
eader",server])))return{};const basic=Buffer.from(`x-access-token:${token}`).toString("base64");(0,core.Pq)(basic);const index=Number(process.env.GIT_CONFIG_COUNT??
0);return{GIT_CONFIG_COUNT:String(index+1),[`GIT_CONFIG_KEY_${index}`]:`http.${server}.extraheader`,[`GIT_CONFIG_VALUE_${index}`]:`AUTHORIZATION: basic ${basic}`}}
async function isShallow(root){return(await(0,git.$Y)(root,["rev-parse","--is-shallow-repository"])).trim()==="true"}function succeeds(attempt){return attempt.then(
()=>true,()=>false)};const PAGE=100;async function findBase(job){const{event,checkout}=job;if(!event.pull&&!event.before){return{reason:event.name==="push"?"the\
 push starts a new branch or tag":`the event is ${event.name}`}}const lost=reason=>({reason,hidesChange:true});if(checkout.noGit)return lost(checkout.noGit);if(!checkout.
ref)return lost(`the checkout, ${checkout.commit.slice(0,7)}, is not the commit of this event`);try{const commit=event.pull?checkout.mergedInto??await forkPoint(
event.pull,job):event.before;await fetchIfAbsent(commit,job.root);return commit}catch(error){return lost((0,text_errors.bD)(error))}}async function forkPoint({baseRef,
baseSha,headSha},{root,github:github2,checkout}){if(checkout.parents.join()===baseSha)return baseSha;if(!github2||!await isShallow(root)){return(0,git.wu)(root,
`origin/${baseRef}`).catch(()=>(0,git.wu)(root,baseSha))}const{data}=await github2.retrying(()=>github2.rest.repos.compareCommitsWithBasehead({...github2.repo,basehead:`${baseSha}\
...${headSha}`,per_page:1}));return data.merge_base_commit.sha}async function messagesFromGitHub(base,{root,github:github2,event,checkout}){if(typeof base!=="st\
ring"||!github2||!await isShallow(root))return void 0;const basehead=`${base}...${event.pull?.headSha??checkout.commit}`;const messagesFrom=async page=>{const{data}=await github2.
retrying(()=>github2.rest.repos.compareCommitsWithBasehead({...github2.repo,basehead,per_page:PAGE,page}));const messages=data.commits.map(({commit})=>commit.message);
return messages.length<PAGE?messages:[...messages,...await messagesFrom(page+1)]};return async()=>{try{return(await messagesFrom(1)).join("\n")}catch(error){(0,
core.$e)((0,terminal.tJ)(`The commit messages could not be read, so no NO_IFTTT line counts (${(0,text_errors.bD)(error)}).`));return""}}}var markdown=__webpack_require__(
54285);var baseline=__webpack_require__(59234);var render=__webpack_require__(31173);var external_node_fs_=__webpack_require__(73024);var external_node_os_=__webpack_require__(
48161);var external_node_path_=__webpack_require__(76760);var comment_comment=__webpack_require__(52230);var json=__webpack_require__(29702);var digest=__webpack_require__(
20011);var joined_tree=__webpack_require__(33972);var sarif=__webpack_require__(7339);var run_links=__webpack_require__(8444);var npm=__webpack_require__(19130);
var other_repositories=__webpack_require__(28919);var repository=__webpack_require__(73086);;async function inspectCheckout(root,event){try{const[id2,object]=await Promise.
all([(0,git.$Y)(root,["rev-parse","HEAD"]),(0,git.$Y)(root,["cat-file","commit","HEAD"])]);const parents=[...object.split("\n\n")[0].matchAll(/^parent (\w+)$/gm)].
map(([,parent])=>parent);return{...identify(id2.trim(),parents,event),parents}}catch(error){if(!(error instanceof git.XS))throw error;return{...identify(event.sha,
[],event),parents:[],noGit:error.message}}}function identify(commit,parents,{name,pull,ref,sha}){if(!pull)return{commit,ref:commit===sha?ref:void 0};if(commit===
pull.headSha)return{commit,ref:`refs/pull/${pull.number}/head`};if(commit===sha&&name!=="pull_request_target")return{commit,ref,mergedInto:parents[0]};const isMerge=parents[1]===
pull.headSha;return isMerge?{commit,ref:`refs/pull/${pull.number}/merge`,mergedInto:parents[0]}:{commit}}var github=__webpack_require__(92413);;function readEvent(){
const{eventName:name,ref,sha,payload,serverUrl}=github._;const repository2=process.env.GITHUB_REPOSITORY;const before=name==="push"?payload.before:payload.merge_group?.
base_sha;return{name,ref,sha,serverUrl,repository:repository2,onDefaultBranch:name==="schedule"||ref===`refs/heads/${payload.repository?.default_branch}`,privileged:name===
"pull_request_target"||name==="workflow_run",pull:payload.pull_request&&pullOf(payload.pull_request,repository2),before:before&&/[^0]/.test(before)?before:void 0}}
function pullOf({number,labels=[],head,base},repository2){const fromFork=head.repo!==void 0&&head.repo?.full_name!==repository2;return{number,headSha:head.sha,baseSha:base.
sha,baseRef:base.ref,labels:labels.map(({name})=>name),fromFork}}var promises_=__webpack_require__(58500);;const RETRIES=3;function isRateLimit({status,message,
response}){if(status!==403)return status===429;const headers=response?.headers??{};return"retry-after"in headers||headers["x-ratelimit-remaining"]==="0"||/rate limit/i.
test(message)}function isTemporary(error){return isRateLimit(error)||(error.status??0)>=500||error.name==="TimeoutError"}function secondsToWait(error,earlierTries){
if(earlierTries>=RETRIES||!isTemporary(error))return void 0;const headers=error.response?.headers??{};if(headers["retry-after"])return Number(headers["retry-aft\
er"])||1;if(!isRateLimit(error))return 2**earlierTries;if(headers["x-ratelimit-remaining"]!=="0")return 60*2**earlierTries;return Math.max(Number(headers["x-rat\
elimit-reset"])-Date.now()/1e3,1)};const GRAPHQL_URL=process.env.GITHUB_GRAPHQL_URL||`${github._.apiUrl.replace(/(\/v3)?\/?$/,"")}/graphql`;const WORKFLOW_LOGIN="\
github-actions[bot]";const REQUEST_TIMEOUT_MS=3e4;const BETWEEN_WRITES_MS=1e3;const MOST_SECONDS_WAITED=130;class GitHub{repo=github._.repo;rest;paginate;octokit;logins;lastWrite=0;waited=0;constructor(token){
const silent=()=>{};this.octokit=(0,github.Q)(token,{log:{debug:silent,info:silent,warn:silent,error:silent}});this.rest=this.octokit.rest;this.paginate=this.octokit.
paginate;this.octokit.hook.wrap("request",async(send,options)=>{const writes=options.method!=="GET"&&options.url!==GRAPHQL_URL;if(writes)await(0,promises_.setTimeout)(
Math.max(this.lastWrite+BETWEEN_WRITES_MS-Date.now(),0));options.request={...options.request,signal:AbortSignal.timeout(REQUEST_TIMEOUT_MS)};try{return await send(
options)}finally{if(writes)this.lastWrite=Date.now()}})}async retrying(work){for(let tries=0;;tries++){try{return await work()}catch(error){const seconds=secondsToWait(
error,tries);if(!seconds||this.waited+seconds>MOST_SECONDS_WAITED)throw error;this.waited+=seconds;await(0,promises_.setTimeout)(seconds*1e3)}}}async ownLogins(){
if(this.logins)return this.logins;const answer=await this.octokit.request(`POST ${GRAPHQL_URL}`,{query:"query { viewer { login } }"}).catch(error=>isTemporary(error)?
Promise.reject(error):void 0);const{data,errors}=answer?.data??{};if(errors?.[0]?.type==="RATE_LIMITED")throw new Error(errors[0].message);const login=data?.viewer?.
login??WORKFLOW_LOGIN;return this.logins=login.endsWith("[bot]")?[login]:[login,`${login}[bot]`]}};function readInputs(eventName){const errors=[];const choice=(name,choices)=>{
const given=(0,core.V4)(name)||choices[0];const chosen=choices.find(each=>each===given.toLowerCase());if(!chosen)errors.push(new text_errors.yo(`the input "${name}\
" is ${(0,words.TL)(given)}, not one of ${choices.join(", ")}`));return chosen??choices[0]};const command=choice("command",["auto","check","audit","baseline"]);
const inputs={root:(0,core.V4)("root")||".",command:command!=="auto"?command:eventName==="schedule"?"audit":"check",changed:choice("changed",["false","true"])===
"true",failOn:choice("fail-on",["problems","introduced","never"]),comment:choice("comment",["auto","always","never"]),sarifFile:(0,core.V4)("sarif-file"),uploadSarif:choice(
"upload-sarif",["true","false"])==="true",category:(0,core.V4)("category"),discover:choice("discover",["auto","warn","fail","off"]),weakening:choice("weakening",
["warn","fail"]),weakeningLabel:(0,core.V4)("weakening-label")||"crossweft-approved",validators:choice("validators",["false","true"])==="true",html:choice("html",
["true","false"])==="true",repositories:(0,core.V4)("repositories").split("\n").filter(line=>line.trim()!==""),owner:(0,core.V4)("owner"),nextStep:(0,core.V4)("\
next-step"),token:takeToken(),errors};if(inputs.command==="baseline"&&!(inputs.owner&&inputs.nextStep)){errors.push(new text_errors.yo('"command: baseline" need\
s the inputs "owner" and "next-step"'))}return inputs}function takeToken(){const token=(0,core.V4)("token");delete process.env.INPUT_TOKEN;if(token)(0,core.Pq)(
token);return token};async function readJob(){const{GITHUB_WORKSPACE:workspace=".",GITHUB_ACTION_REPOSITORY,GITHUB_ACTION_REF}=process.env;const event=readEvent();
const inputs=readInputs(event.name);const root=(0,external_node_path_.resolve)(workspace,inputs.root);const inRepository=(0,repository.D)(root,workspace);const program=(0,
npm.W)(GITHUB_ACTION_REPOSITORY||void 0,GITHUB_ACTION_REF||void 0);const rootOption=inRepository(".")==="."?[]:["--root",inRepository(".")];const repositoryOptions=inputs.
repositories.flatMap(each=>["--repository",each.trim()]);try{if(inputs.repositories.length>0&&(0,external_node_fs_.existsSync)(root))(0,other_repositories.yU)(inputs.
repositories,root,workspace)}catch(error){if(!(error instanceof text_errors.yo))throw error;inputs.errors.push(error)}return{inputs,event,checkout:await inspectCheckout(
root,event),root,inRepository,otherLinks:await(0,run_links.ki)(root,event.serverUrl),category:inputs.category||(0,sarif.Sj)(inRepository),invocation:[program,...[
...rootOption,...repositoryOptions].map(words.r7)].join(" "),github:inputs.token&&event.repository?new GitHub(inputs.token):void 0}}function linksAt(revision,{event,
inRepository,otherLinks}){const links=event.repository?(0,run_links.Bf)(event.serverUrl,event.repository,revision):void 0;return(path,...lines)=>(0,other_repositories.
MU)(path)?links?.(inRepository(path),...lines):otherLinks(path,...lines)};function setOutputs({inputs,category},result,sarif2){const folder=folderFor(category);
const sarifFile=inputs.sarifFile?(0,external_node_path_.resolve)(process.env.GITHUB_WORKSPACE??".",inputs.sarifFile):(0,external_node_path_.join)(folder,"crossw\
eft.sarif");(0,core.uH)("result",result.status);(0,core.uH)("problems",(0,report_result.bS)(result));(0,core.uH)("touched-seams",(0,comment_comment.c0)(result));
(0,core.uH)("sarif-file",sarif2===void 0?"":save("sarif-file",sarifFile,sarif2));(0,core.uH)("report-file",save("report-file",(0,external_node_path_.join)(folder,
"report.json"),(0,json.ZH)((0,json.y3)(result))))}async function writePage(job,result){const{inputs,event,checkout,root,category}=job;let path="";try{if(inputs.
html&&result.status!=="error"){const[{overviewOf},{pageHtml}]=await Promise.all([Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.
e(764),__webpack_require__.e(5797),__webpack_require__.e(6609),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(6201),__webpack_require__.
e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(6472),__webpack_require__.e(5593),__webpack_require__.
e(2628)]).then(__webpack_require__.bind(__webpack_require__,94622)),Promise.all([__webpack_require__.e(2440),__webpack_require__.e(6964)]).then(__webpack_require__.
bind(__webpack_require__,66964))]);const overview=await overviewOf(result.verdict?.tree??(0,joined_tree.R)(root),result.verdict);const page=pageHtml(overview,event.
repository||(0,external_node_path_.basename)(root),linksAt(checkout.commit,job));path=save("html-file",(0,external_node_path_.join)(folderFor(category),"crosswe\
ft-report.html"),page)}}catch(error){(0,core.$e)((0,terminal.tJ)(`The "html-file" was not written (${(0,text_errors.bD)(error)}).`))}(0,core.uH)("html-file",path)}
function folderFor(category){return(0,external_node_path_.join)(process.env.RUNNER_TEMP||(0,external_node_os_.tmpdir)(),`crossweft-${(0,digest.s)(category).slice(
0,8)}`)}async function writeSummary(markdown2){try{await core.z.addRaw(markdown2).write()}catch(error){(0,core.$e)((0,terminal.tJ)(`The job summary was not writ\
ten (${(0,text_errors.bD)(error)}).`))}}function save(name,path,text){try{(0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path),{recursive:true});
(0,external_node_fs_.writeFileSync)(path,text);return path}catch(error){(0,core.$e)((0,terminal.tJ)(`The "${name}" was not written (${(0,text_errors.bD)(error)}\
).`));return""}};async function recordBaseline(job,options){const{root,inputs,invocation,inRepository}=job;const{refuseCode}=options;const check=()=>(0,change.Y)(
{tree:root,base:{reason:"a baseline has none"},discover:"off",invocation,refuseCode});const before=await check();if(before.status==="error")return before;const{
owner,nextStep}=inputs;const{file,findings:findings2,inexcusable}=await(0,baseline.B)(root,{owner,nextStep,invocation,refuseCode});const news=file?`Wrote ${(0,words.
U9)(findings2.length,"finding")} to ${(0,markdown.aY)(inRepository(file))}. Commit that file to keep them.`:inexcusable.length>0?`Nothing was written: no findin\
g can excuse ${(0,words.U9)(inexcusable.length,"problem")}.`:"There is no new problem to record.";(0,core.pq)((0,terminal.tJ)(news));await writeSummary(`${(0,markdown.
qN)("### Crossweft baseline",news)}

`);if(!file)return before;(0,core.uH)("baseline-file",inRepository(file));if(before.verdict.plan.map.config.check_rendered_docs)await(0,render.C)(root);return check()}
var report_alerts=__webpack_require__(72343);var annotations=__webpack_require__(856);var collections=__webpack_require__(87434);var check_seams=__webpack_require__(
31863);var model=__webpack_require__(29495);;const KEPT_BY={"shared-code":"both ends use the same code",generated:"both ends are generated from one source","sch\
ema-tests":"tests hold both ends to a schema",duplicated:"by hand: written twice",convention:"by hand: an understanding",none:"nothing",undeclared:"the map does\
 not say"};function enforcementSection(plan,most,linked){const seams=(0,check_seams.jN)(plan).filter(seam=>seam.link?.status==="current");if(seams.length===0)return"";
const groups=(0,collections.$z)(seams,({link})=>link.contract?.enforcement??"undeclared");const rows=Object.entries(KEPT_BY).flatMap(([enforcement,keptBy])=>{const own=groups.
get(enforcement);return own?[[(0,markdown.aY)(enforcement),keptBy,String(own.length),String(own.filter(isGuarded).length)]]:[]});const remembered=seams.filter(seam=>isByHand(
seam)&&!isGuarded(seam));const item=({link})=>`${linked(link.id,plan.map.places[`link:${link.id}`])}: ${(0,markdown.aY)(link.from)} \u2192 ${(0,markdown.aY)(link.
to)}`;return(0,markdown.qN)("#### How the links are kept in agreement",(0,markdown.tp)(["Enforcement","Kept by","Links","With a guard"],rows),remembered.length===
0?"No link rests on someone's memory alone.":`${(0,words.U9)(remembered.length,"link rests","links rest")} on someone's memory alone:`,(0,markdown.Tu)(remembered,
most,shown=>(0,markdown.e5)(shown.map(item))))}function isGuarded({guards}){return guards.length>0}function isByHand({link:{contract,transport}}){return contract?
!(0,model.mi)(contract.enforcement):transport!=="in-process"}var validators=__webpack_require__(87949);var diagram=__webpack_require__(55919);;const LONGEST_LIST=5e3;
function auditMarkdown(result,audit,options){const{invocation}=result;const verdict=result.verdict;const linked=(label,{path,line})=>(0,markdown.nf)((0,markdown.
aY)(label),options.permalink(path,line));const render2=most=>{const view={verdict,audit,invocation,most,linked};const sections=[headline(result,view),driftSection(
view),validatorSection(result,view),staleSection(view),openSection(view),acceptedSection(view),most>0&&picture(view),enforcementSection(verdict.plan,most,linked)];
return`${(0,markdown.qN)(...sections)}
`};return(0,markdown.xV)(options.budget,render2,LONGEST_LIST)}function headline(result,{verdict,audit}){const{open,overdue,owed}=audit;const debts=[verdict.problems.
length>0&&(0,words.U9)(verdict.problems.length,"new problem"),(0,validators.U)(result),verdict.stale.length>0&&(0,words.U9)(verdict.stale.length,"stale finding"),
open.length>0&&(0,words.U9)(open.length,"open finding")+(overdue.length>0?` (${overdue.length} overdue)`:"")];const icon=result.status==="fail"?"\u274C":owed>0?
"\u26A0\uFE0F":"\u2705";return`### ${icon} Crossweft audit: ${debts.filter(Boolean).join(", ")||"nothing is owed"}`}function driftSection(view){const{verdict,invocation,
most}=view;if(verdict.problems.length===0)return"";const row=problem=>[(0,markdown.aY)(problem.guard),(0,markdown.CS)(problem.message),placesOf(view,[problem])];
const baseline2=(0,report_result.ay)(invocation,["baseline","--owner","<who>","--next-step","<what>"]);return(0,markdown.qN)("#### New drift",(0,markdown.Tu)(verdict.
problems,most,shown=>(0,markdown.tp)(["Guard","Problem","Where"],shown.map(row))),`Nobody owns this yet. Mend it, or record it with ${(0,markdown.aY)(baseline2,
1e3)}.`)}function validatorSection(result,{most,linked}){const items=(0,report_result.ph)(result).map(({path,reason})=>`${linked(path,{path})}: ${(0,markdown.CS)(
reason)}.`);return items.length===0?"":(0,markdown.qN)("#### Failed validators",(0,markdown.Tu)(items,most,markdown.e5))}function staleSection({verdict:{stale},
invocation,most,linked}){if(stale.length===0)return"";const item=({finding,declared,member})=>`${linked(finding,declared)} excuses ${(0,markdown.aY)(member)}, w\
hich no longer occurs.`;return(0,markdown.qN)("#### Stale findings",(0,markdown.Tu)(stale,most,shown=>(0,markdown.e5)(shown.map(item))),`Close them with ${(0,markdown.
aY)((0,report_result.ay)(invocation,stale[0].command),1e3)}.`)}function openSection(view){const{open}=view.audit;if(open.length===0)return"";const overdue=new Set(
view.audit.overdue);const known=(0,collections.$z)(view.verdict.known,({finding})=>finding);const row=finding=>[findingLink(view,finding),titleOf(finding),placesOf(
view,known.get(finding.id)??[]),finding.since?(0,markdown.aY)(finding.since):"",finding.due?(0,markdown.aY)(finding.due)+(overdue.has(finding)?" \u23F0 **overdue**":
""):"",(0,markdown.CS)(finding.next_step,200)];const ownerTable=([owner,own])=>(0,markdown.qN)(`**${(0,markdown.aY)(owner)}**`,(0,markdown.tp)(["Finding","What",
"Where","Since","Due","Next step"],own.map(row)));const urgency=({due="~",since="~",id:id2})=>`${due} ${since} ${id2}`;const sorted=open.toSorted((a,b)=>(0,collections.
HH)(urgency(a),urgency(b)));const byOwner=shown=>(0,markdown.qN)(...[...(0,collections.$z)(shown,({owner})=>owner)].map(ownerTable));return(0,markdown.qN)("####\
 Open findings, by owner",(0,markdown.Tu)(sorted,view.most,byOwner))}function acceptedSection(view){const{accepted}=view.audit;const row=finding=>[findingLink(view,
finding),titleOf(finding),(0,markdown.aY)(finding.owner),(0,markdown.CS)(finding.defer_reason,200)];const list=(0,markdown.Tu)(accepted,view.most,shown=>(0,markdown.
tp)(["Finding","What","Owner","Why it may stay"],shown.map(row)));return list&&(0,markdown.TM)(`${(0,words.U9)(accepted.length,"accepted finding")}, not owed`,list)}
function picture({verdict:{plan,problems,known},audit}){const open=new Set(audit.open.map(({id:id2})=>id2));const failing=new Set(problems.flatMap(({link:id2})=>id2??
[]));const owing=new Set([...known.filter(({finding})=>open.has(finding)).map(({link:id2})=>`link:${id2}`),...audit.open.flatMap(finding=>finding.where??[])]);const links=plan.
map.links.filter(({id:id2})=>failing.has(id2)||owing.has(`link:${id2}`));return links.length===0?"":(0,markdown.qN)("#### Where it is owed",(0,diagram._u)(plan.
map,links,failing))}function findingLink({verdict,linked},{id:id2}){return linked(id2,verdict.plan.map.places[`finding:${id2}`])}function titleOf(finding){return(0,
markdown.CS)(finding.title??finding.summary??(0,findings.I)(finding).join(", "),200)}function placesOf({linked},problems){const places=problems.flatMap(({sides,
declared})=>{const present=sides.filter(({line})=>line!==void 0);return present.length>0?present:[declared]});const shown=(0,collections.pD)(places,({path})=>path).
slice(0,3);return shown.map(place=>linked((0,text_errors._M)(place),place)).join("<br>")}var caveats=__webpack_require__(80361);var drift_drift=__webpack_require__(
5676);;const RULE={id:"unguarded-drift",category:"discover",title:"A change broke a seam that no guard reads",advice:'Bring the other side in line. If the diffe\
rence is meant, add the entry shown to "discover.ignore" in crossweft.json.'};function driftAlerts({drift,policy,exitCode}){const fails=policy?.discover==="fail"&&
!policy.approved&&exitCode!==0;return(0,drift_drift.nZ)(drift).map(warning=>{const{members,message,sides,ignore}=warning;const[place={path:model.g2,line:1},...others]=sides.
filter(({path})=>(0,other_repositories.MU)(path)).map(({path,line})=>({path,line}));return{rule:RULE,key:(0,drift_drift.LM)(warning),level:fails?"error":"warnin\
g",fails,message:`${message} To silence it: ${JSON.stringify(ignore)}`,place,others,brought:{sides:[place],member:members[0]}}})};function remarksOf(result){return[
...remarks_validators(result),...weakenings(result),...overdueFindings(result)]}function remarks_validators(result){return(0,report_result.ph)(result).map(({name,
path,reason})=>({rule:{id:"validator",advice:"The log has what it printed. To run it again:"},key:`validator:${name}`,level:"error",fails:result.exitCode!==0,message:`${name}\
 fails: ${reason}.`,command:(0,report_result.ay)(result.invocation,["validators"]),place:{path}}))}function weakenings({review,policy,exitCode}){const enforced=policy?.
weakening==="fail"&&!policy.approved;const advice=enforced?`Undo this, or have a maintainer approve it with the label "${policy.weakeningLabel}".`:"Make sure th\
at this is meant: the check no longer asks for it.";return(review?.weakenings??[]).map(({guard,message,place})=>({rule:{id:"weakening",advice},key:`The map was \
weakened: ${guard}`,level:policy?.approved?"note":"warning",fails:enforced&&exitCode!==0,message,place:place??{path:model.g2}}))}function overdueFindings({audit,
verdict,exitCode}){return(audit?.overdue??[]).map(({id:id2,owner,due,next_step})=>({rule:{id:"overdue",advice:'Mend it and close the finding, or agree on a new \
"due" date.'},key:`${id2} is overdue`,level:"warning",fails:exitCode!==0,message:`${id2}, owned by ${owner}, was due on ${due}. Its next step: ${next_step}`,place:verdict.
plan.map.places[`finding:${id2}`]}))}var report_text=__webpack_require__(65655);;function markerOf(kind,category){return`<!-- crossweft:${kind} ${encodeURIComponent(
category)} -->`}function isSameBody(stored,body){return stored?.replaceAll("\r\n","\n").trim()===body.trim()};function keepComment(github2,{pull,marker,markdown:markdown2,
create}){const body=`${marker}
${markdown2}`;return github2.retrying(async()=>{const own=await findOwn(github2,pull,marker);if(!own&&create)await github2.rest.issues.createComment({...github2.
repo,issue_number:pull,body});if(own&&!isSameBody(own.body,body)){await github2.rest.issues.updateComment({...github2.repo,comment_id:own.id,body})}})}async function findOwn(github2,pull,marker){
const query={...github2.repo,issue_number:pull,per_page:100};for await(const{data}of github2.paginate.iterator(github2.rest.issues.listComments,query)){for(const comment of data.
filter(({body})=>body?.startsWith(marker))){if((await github2.ownLogins()).includes(comment.user?.login??""))return comment}}return void 0}var diff=__webpack_require__(
53089);;async function hunksOf(root,base,{path,from=path}){const options=["--unified=0","--find-renames","--text","--no-color","--no-ext-diff","--no-textconv"];
const patch=await(0,git.$Y)(root,["diff",...options,base,"--",from,path],{GIT_LITERAL_PATHSPECS:"1"});return patch.split("\n@@ ").slice(1).map(hunk=>{const[header,
...lines]=hunk.split("\n");const[,oldLine,deleted=1,line,added=1]=/^-(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/.exec(header);const next={then:Number(oldLine)+(Number(
deleted)||1),now:Number(line)+(Number(added)||1)};const removed=lines.filter(each=>each.startsWith("-")).join("\n");return{line:Math.max(Number(line),1),added:Number(
added),removed,next}})}function lineInCommit(hunks,line){const around=hunks.find(hunk=>hunk.added>0&&hunk.line<=line&&line<hunk.next.now);if(around)return Math.
max(around.next.then-1,1);const above=hunks.findLast(({next})=>next.now<=line);return above?line+above.next.then-above.next.now:line};async function placesInHead(places,{
root,event,checkout}){const paths=new Set(places.map(({path})=>path));const moved=new Map;if(event.pull&&checkout.mergedInto&&paths.size>0){const{headSha}=event.
pull;try{await fetchIfAbsent(headSha,root);const{changes}=await(0,diff.q)(root,headSha,{renames:true});for(const change2 of changes.filter(({path,status})=>paths.
has(path)&&status!=="added")){moved.set(change2.path,{path:change2.from??change2.path,hunks:await hunksOf(root,headSha,change2)})}}catch(error){if(!(error instanceof
git.XS))throw error;(0,core.pq)((0,terminal.tJ)(`The annotations have the lines of the merge commit: ${error.message}`))}}return place=>{const file=moved.get(place.
path);if(!file)return place;const[line,endLine]=[place.line,place.endLine].map(each=>each&&lineInCommit(file.hunks,each));return{...place,path:file.path,line,endLine}}}
;function keepIssue(github2,{marker,title,markdown:markdown2,open}){const body=`${marker}
${markdown2}`;const state=open?"open":"closed";return github2.retrying(async()=>{const own=await issue_findOwn(github2,marker);if(!own){if(!open)return(0,core.pq)(
"Nothing is owed, so no audit issue is opened.");const{data}=await github2.rest.issues.create({...github2.repo,title:(0,words.ml)(title,200),body});return(0,core.
pq)(`Opened the audit issue, #${data.number}.`)}if(own.state===state&&isSameBody(own.body,body))return(0,core.pq)(`The audit issue, #${own.number}, is up to dat\
e.`);await github2.rest.issues.update({...github2.repo,issue_number:own.number,body,state});(0,core.pq)(`Updated the audit issue, #${own.number}, which is ${state}\
.`)})}async function issue_findOwn(github2,marker){const[login,asBot]=await github2.ownLogins();const own=await findBy(github2,login,marker);if(own||!asBot)return own;
return findBy(github2,asBot,marker).catch(error=>error.status===422?void 0:Promise.reject(error))}async function findBy(github2,creator,marker){const query={...github2.
repo,creator,state:"all",per_page:100};for await(const{data}of github2.paginate.iterator(github2.rest.issues.listForRepo,query)){const own=data.find(({pull_request,
user,body})=>!pull_request&&user?.login===creator&&body?.startsWith(marker));if(own)return own}return void 0};async function placeOnChangedLines(alerts,root,base){
const paths=new Set(alerts.flatMap(({brought})=>brought?.sides??[]).map(({path})=>path));if(base===void 0||paths.size===0)return alerts;const{changes}=await(0,diff.
q)(root,base,{renames:true});const hunks=new Map;for(const change2 of changes.filter(({path,status})=>paths.has(path)&&status!=="deleted")){hunks.set(change2.path,
await hunksOf(root,base,change2).catch(()=>[]))}return alerts.map(alert=>{const placement=alert.brought&&placementOf(alert.brought,hunks);if(!placement)return alert;
return{...alert,place:placement.place,others:(0,report_alerts.T)(placement.side,[alert.place,...alert.others])}})}function placementOf({sides,member},hunks){const changed=sides.
filter(({path,line})=>line!==void 0&&hunks.has(path));const having=changed.filter(({value})=>value!==void 0);const lacking=changed.filter(({value})=>value===void 0);
const first=(among,fits)=>{for(const side of among){const hunk=nearest(hunks.get(side.path).filter(each=>fits(each,side)),side);if(hunk)return{side,place:placeIn(
hunk,side)}}return void 0};return first(having,overlaps)??first(lacking,({removed})=>member!==void 0&&letters(removed).includes(letters(member)))??first(lacking,
overlaps)??first(lacking,({removed})=>removed!=="")??(changed[0]&&{side:changed[0],place:changed[0]})}function overlaps(hunk,{line=1,endLine=line}){if(hunk.added===
0&&line===endLine)return false;return hunk.line<=endLine&&line<hunk.line+Math.max(hunk.added,1)}function nearest(hunks,{line=1}){return hunks.find(hunk=>hunk.line+
hunk.added>=line)??hunks.at(-1)}function placeIn(hunk,side){const holdsSide=hunk.line<=side.line&&side.line<hunk.line+hunk.added;return holdsSide?side:{path:side.
path,line:hunk.line}}function letters(text){return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")};const POSTINGS={comment:{failed:"The comment was not posted",
permission:"pull-requests",without:'"comment: never"'},upload:{failed:"The SARIF did not reach code scanning",permission:"security-events",without:'"upload-sari\
f: false"'},issue:{failed:"The audit issue was not updated",permission:"issues",without:'"command: check"'}};class Trouble{event;toldOfFork=false;constructor(event){
this.event=event}async tolerate(posting,work,{optional=false}={}){try{return await work()}catch(error){if(!optional||error.status!==403)this.tell(posting,error);
return void 0}}tell(posting,error){if(this.event.pull?.fromFork&&!this.event.privileged&&error.status===403&&!isRateLimit(error)){if(!this.toldOfFork)(0,core.lm)(
READ_ONLY);this.toldOfFork=true;return}const said=(0,terminal.tJ)((0,words.ml)(error.message.replace(/\.?( - https?:\S+)?$/,""),500));const cause=error.status?`${error.
status}: ${said}`:said;(0,core.$e)(`${POSTINGS[posting].failed} (${cause}). ${remedy(posting,error)}`)}}const READ_ONLY="The token of a pull request from a fork\
 is read-only, so Crossweft cannot post. The job summary holds the whole comment.";function remedy(posting,error){const{permission,without}=POSTINGS[posting];if(isRateLimit(
error))return"The token is over a rate limit; run the job again later.";if(error.status===401)return'Check the "token" input.';if(error.status===410)return"Turn\
 on Issues for the repository. The job summary holds the whole audit.";if(error.status===403&&/must be enabled|not enabled/i.test(error.message)){return`Turn on\
 code scanning for the repository, or set ${without}.`}if(error.status===403||error.status===404){return`Give the job the permission "${permission}: write", or \
set ${without}.`}return`The job summary holds the result. Run the job again, or set ${without}.`}var external_node_zlib_=__webpack_require__(38522);;const SECONDS_BEFORE_EACH_POLL=[
0,1,2,4,8];async function uploadSarif(github2,sarif2,{ref,commit}){if(!ref||ref.startsWith("refs/heads/gh-readonly-queue/")){const reason=ref?"a merge queue's r\
ef is gone before GitHub reads it":"the checkout is not this event's commit";(0,core.pq)(`The SARIF is not uploaded: ${reason}.`);return void 0}const upload={...github2.
repo,ref,commit_sha:commit,sarif:(0,external_node_zlib_.gzipSync)(sarif2).toString("base64")};const{data}=await github2.retrying(()=>github2.rest.codeScanning.uploadSarif(
upload));return data.id}async function awaitProcessing(github2,id2){for(const seconds of SECONDS_BEFORE_EACH_POLL){await(0,promises_.setTimeout)(seconds*1e3);const answer=await github2.
rest.codeScanning.getSarif({...github2.repo,sarif_id:id2}).catch(()=>void 0);if(!answer)return(0,core.pq)("Code scanning has accepted the SARIF, and does not sa\
y how far it is.");const{processing_status:status,errors}=answer.data;if(status==="failed")throw new Error(errors?.join("; ")||"it was rejected");if(status!=="p\
ending")return(0,core.pq)("Code scanning has processed the SARIF.")}(0,core.pq)("Code scanning is still processing the SARIF.")};const SUMMARY_BYTES=1e6;async function publish(job,result){
const{event,checkout,root,inRepository,github:github2}=job;const alerts=(0,report_alerts.H)(result);const seated=await placeOnChangedLines([...alerts,...driftAlerts(
result)],root,result.review?.base);const sarif2=sarifText(job,result,event.pull?seated:alerts);(0,core.pq)((0,report_text.D)(result).trimEnd());logCaveats(job,result);
const remarks=[...seated,...remarksOf(result)];const places=result.lostBase?[]:[...result.errors,...remarks].flatMap(({place})=>place??[]);const inHead=await placesInHead(
places,job);const errors=result.errors.map(({message,place})=>({message,place:place&&inHead(place)}));const placed=remarks.map(remark=>({...remark,place:inHead(
remark.place)}));for(const line of(0,annotations.b)(errors,placed,inRepository))(0,core.pq)(line);await writeSummary(markdownOf(job,result,checkout.commit,SUMMARY_BYTES));
setOutputs(job,result,sarif2);if(github2)await post(job,github2,result,sarif2);else(0,core.pq)("There is no token, so nothing is posted or uploaded.");await writePage(
job,result)}function logCaveats({inputs},result){const[noBase,unchecked]=[(0,caveats.SZ)(result),(0,caveats.eM)(result)];if(noBase&&inputs.command==="check")(result.
lostBase?core.$e:core.pq)((0,terminal.tJ)(noBase));for(const notice of[unchecked,(0,waiver.hi)(result)])if(notice)(0,core.$e)((0,terminal.tJ)(notice))}function sarifText(job,result,alerts){
const{command,changed}=job.inputs;if(result.status==="error"||command==="baseline"||command==="check"&&changed)return void 0;if(result.status==="unmapped"&&result.
review?.base===void 0)return void 0;const overflow=(0,sarif.kr)(alerts);if(overflow)(0,core.$e)(overflow);return JSON.stringify((0,sarif.$6)(alerts,job))}function markdownOf(job,result,revision,budget){
const permalink=linksAt(revision,job);if(result.audit)return auditMarkdown(result,result.audit,{permalink,budget});return(0,comment_comment.r)(result,{permalink,
budget,subject:job.event.pull?"this pull request":"this change"})}async function post(job,github2,result,sarif2){const{inputs,event,checkout,category}=job;const trouble=new Trouble(
event);const optional=result.status==="unmapped"&&!(0,comment_comment.TH)(result);const upload=sarif2&&inputs.uploadSarif&&await trouble.tolerate("upload",()=>uploadSarif(
github2,sarif2,checkout),{optional});if(event.pull&&inputs.command==="check"&&inputs.comment!=="never"){const comment={pull:event.pull.number,marker:markerOf("c\
omment",category),markdown:markdownOf(job,result,checkout.commit,comment_comment.dI),create:inputs.comment==="always"||(0,comment_comment.TH)(result)};await trouble.
tolerate("comment",()=>keepComment(github2,comment))}if(result.audit&&event.onDefaultBranch&&checkout.ref===event.ref){const issue={marker:markerOf("audit",category),
title:category==="crossweft"?"Crossweft audit":`Crossweft audit: ${category.replace(/^crossweft\//,"")}`,markdown:markdownOf(job,result,event.ref.replace("refs/\
heads/",""),comment_comment.dI),open:result.audit.owed>0};await trouble.tolerate("issue",()=>keepIssue(github2,issue))}else if(result.audit)(0,core.pq)("The aud\
it issue follows the default branch alone, so it is left as it is.");if(upload)await trouble.tolerate("upload",()=>awaitProcessing(github2,upload))};async function main(){
const job=await readJob();const result=await judge(job).catch(error=>noVerdict(job,[asUserError(error)]));await publish(job,result);if(result.exitCode!==0)(0,core.
z3)(failureLine(result));process.exitCode=result.exitCode}async function judge(job){const{inputs,event,checkout,root,invocation}=job;if(inputs.errors.length>0)return noVerdict(
job,inputs.errors);if(event.name==="pull_request_target"&&!checkout.ref)throw new text_errors.yo(NOT_THE_PULL_REQUEST);await openRemote(job);const options={tree:root,
invocation,failOn:inputs.failOn,validators:inputs.validators,refuseCode:event.privileged?`on ${event.name} it could be a stranger's, so run this on pull_request`:
void 0};if(inputs.command==="audit")return runAudit(options);if(inputs.command==="baseline")return recordBaseline(job,options);const base=await findBase(job);return(0,
change.Y)({...options,base,messages:await messagesFromGitHub(base,job),changed:inputs.changed,discover:inputs.discover,weakening:inputs.weakening,weakeningLabel:inputs.
weakeningLabel,isApproved:()=>isApproved(job)})}const NOT_THE_PULL_REQUEST="on pull_request_target the checkout is the default branch, whose verdict says nothin\
g of the pull request. Run this workflow on pull_request";function noVerdict({invocation},errors){return(0,run.zC)("error",{errors,invocation})}function asUserError(error){
if(error instanceof text_errors.yo)return error;for(const line of String(error.stack).split("\n"))(0,core.pq)((0,terminal.tJ)(line));return new text_errors.yo(`\
Crossweft crashed; please report this with the log (${(0,text_errors.bD)(error)})`)}function failureLine(result){if(result.status==="error")return"Crossweft has\
 no verdict.";const{audit,review,policy}=result;const problems=(0,report_result.bS)(result)-(0,waiver.AN)(result).size;const findings2=[problems>0&&(0,words.U9)(
problems,"problem"),audit?.overdue.length&&(0,words.U9)(audit.overdue.length,"overdue finding"),policy?.weakening==="fail"&&!policy.approved&&review?.weakenings.
length&&"a weakened map"];return`Crossweft found ${findings2.filter(Boolean).join(" and ")}. The job summary has the details.`}}),83133:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>findingsFor});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(20011);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
71670);var _kinds_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31785);const FINDING_KINDS={joins:"contract-mismatch",sets:"contract-mismatch",names:"cont\
ract-mismatch",pairs:"hand-duplicated",routes:"unmapped-route",calls:"unserved-route"};function findingsFor(problems,map,ownership){const taken=new Set(map.findings.
map(({id:id2})=>id2));return problems.map(({key,kind,category,message,guard,member,sides})=>({id:freeId(key,taken),title:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
ml)(`${_kinds_js__WEBPACK_IMPORTED_MODULE_1__.m[kind].title}: ${guard}${member?` (${member})`:""}`,160),severity:"minor",status:ownership.acceptedBecause?"accep\
ted":"open",kind:FINDING_KINDS[category]??"other",summary:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.ml)(message,1e3),detected_by:[key],fingerprints:kind===
"pair-unattested"?sides.map(({value})=>value):void 0,owner:ownership.owner,next_step:ownership.nextStep,defer_reason:ownership.acceptedBecause,since:(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
Ec)(),due:ownership.due}))}function freeId(key,taken){for(let hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.s)(key);;hash=(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(hash)){const id2=`SM-${String(parseInt(hash.slice(0,12),16)%1e9).padStart(9,"0")}`;if(!taken.has(id2)){taken.add(id2);return id2}}}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,withoutItem:()=>withoutItem,writtenValue:()=>writtenValue});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
function jsonText(value){return`${JSON.stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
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
parse)(text,[],{allowTrailingComma:true})}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{M:()=>throwIfAny,p:()=>MapError});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo{causes;constructor(causes){super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError(
[first,...rest])}}),72343:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>alertsOf,T:()=>othersThan});
var _check_kinds_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31785);var _check_problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(50599);var _text_collections_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
28919);var _result_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(65781);var _waiver_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(80808);function alertsOf(result){
const{review,policy}=result;const older=new Set(review?.existing);const waived=(0,_waiver_js__WEBPACK_IMPORTED_MODULE_4__.AN)(result);const problems=(0,_result_js__WEBPACK_IMPORTED_MODULE_5__.
dJ)(result).sort((a,b)=>Number(older.has(a))-Number(older.has(b)));return problems.map(problem=>{const place=(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_1__.$t)(
problem,review?void 0:result.scope?.changed);const passes=waived.has(problem)||policy?.failOn==="introduced"&&older.has(problem);const fails=result.exitCode!==0&&
!passes;return{rule:{id:problem.kind,..._check_kinds_js__WEBPACK_IMPORTED_MODULE_0__.m[problem.kind]},key:problem.key,level:fails?"error":"warning",fails,message:problem.
message,command:problem.command&&(0,_result_js__WEBPACK_IMPORTED_MODULE_5__.ay)(result.invocation,problem.command),place,others:othersThan(place,problem.sides),
brought:older.has(problem)?void 0:problem}})}function othersThan(side,sides){const present=sides.filter(each=>each.line!==void 0&&(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_3__.
MU)(each.path)&&(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(each)!==(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)(side));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_6__.
pD)([...present.filter(({path})=>path!==side.path),...present],_text_errors_js__WEBPACK_IMPORTED_MODULE_2__._M)}}),856:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>annotationLines});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87496);const ROOM={error:9,warning:6,notice:6};const MOST_CHARACTERS=3e3;function annotationLines(errors,alerts,inRepository){
const all=[...errors.map(fromError),...inTurn(alerts).map(fromAlert)];const byLevel=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(all,({level})=>level);
const shown=[...byLevel].flatMap(([level,annotations])=>annotations.slice(0,ROOM[level]));if(shown.length<all.length){const rest=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
U9)(all.length-shown.length,"more annotation");shown.push({level:"notice",message:`GitHub has no room for ${rest}. See the log and the job summary.`})}return shown.
map(({place,...rest})=>commandOf({...rest,place:place&&{...place,path:inRepository(place.path)}}))}function fromError({message,place}){return{level:"error",title:"\
Crossweft has no verdict",message:line(message),place}}function fromAlert({level,fails,key,rule,message,command,place}){const lines=[line(message),rule.advice,...command?
[(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(command)]:[]];return{level:fails?"error":level==="note"?"notice":"warning",title:(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.
tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.ml)(key,200)),message:lines.join("\n"),place}}function line(text){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
ml)((0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(text),MOST_CHARACTERS)}function inTurn(alerts){const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(alerts,({rule,place})=>`${rule.id} ${place.path}`);const turns=[...groups.values()].flatMap(group=>group.map((alert,turn)=>({alert,turn})));return turns.sort(
(a,b)=>a.turn-b.turn).map(({alert})=>alert)}function commandOf({level,message,title,place}){const columns=place?.endLine===place?.line?{col:place?.column,endColumn:place?.
endColumn}:{};const properties=Object.entries({file:place?.path,line:place?.line,...columns,title}).filter(([,value])=>value!==void 0).map(([name,value])=>`${name}\
=${String(value).replace(/[%\r\n:,]/g,encodeURIComponent)}`);return`::${[level,properties.join(",")].join(" ").trim()}::${message.replace(/[%\r\n]/g,encodeURIComponent)}`}}),
29702:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{QL:()=>changedOnlyOf,ZH:()=>documentText,Mz:()=>errorOf,
qw:()=>newProblemsOf,ok:()=>problemJson,y3:()=>resultJson,s4:()=>scannedOf,yq:()=>siteJson});var check_problem=__webpack_require__(50599);var model=__webpack_require__(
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
join(" ")}}),7339:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Sj:()=>defaultCategory,O0:()=>encodePath,
$6:()=>sarifOf,kr:()=>sarifOverflow});var build=__webpack_require__(35619);var digest=__webpack_require__(20011);var errors=__webpack_require__(90108);var words=__webpack_require__(
71670);var check_kinds=__webpack_require__(31785);var collections=__webpack_require__(87434);;const HOME="https://github.com/crossweft/action";function sarifRules(alerts){
const kinds=Object.entries(check_kinds.m).map(([id2,kind])=>({id:id2,...kind}));return(0,collections.pD)([...kinds,...alerts.map(({rule})=>rule)],({id:id2})=>id2).
map(descriptor)}function descriptor({id:id2,category,title,advice}){const helpUri=`${HOME}/blob/v1/docs/problems.md#${id2}`;return{id:id2,name:`crossweft-${id2}`.
replace(/(?:^|-)(\w)/g,(_,letter)=>letter.toUpperCase()),shortDescription:{text:title},fullDescription:{text:`${title}. ${advice}`},help:{text:`${advice} More: ${helpUri}`,
markdown:`**${title}.**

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
rt has them all.`}}),87496:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{FH:()=>NO_COLORS,tJ:()=>inert,
u0:()=>colorsFor});var picocolors__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(57336);var picocolors__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(picocolors__WEBPACK_IMPORTED_MODULE_0__);const NO_COLORS=picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(false);function colorsFor(stream){const{
NO_COLOR,FORCE_COLOR,TERM}=process.env;const forced=FORCE_COLOR!==void 0&&FORCE_COLOR!=="0";return picocolors__WEBPACK_IMPORTED_MODULE_0___default().createColors(
!NO_COLOR&&(forced||Boolean(stream.isTTY)&&TERM!=="dumb"))}function inert(text){return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,escaped).
replace(/^(\s*):(?=:)/,"$1\\u003a").replace(/##(vso)?\[/g,"##$1\\[")}function escaped(character){return character==="\n"?"\\n":`\\u${character.charCodeAt(0).toString(
16).padStart(4,"0")}`}}),65655:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{D:()=>resultText,
g:()=>problemSections});var _check_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50599);var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(71670);var _drift_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
18101);var _json_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29702);var _result_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(65781);var _terminal_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87496);var _watch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(25065);var _validators_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(6767);function resultText(result,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.
FH){const{verdict,errors}=result;const notes=verdict?.results.flatMap(each=>each.notes)??[];const sections=[errors.map(({message})=>`${colors.red("error")} ${(0,
_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(message)}`),...problemSections((0,_result_js__WEBPACK_IMPORTED_MODULE_7__.dJ)(result),result.invocation,colors),result.
validators?(0,_validators_js__WEBPACK_IMPORTED_MODULE_6__.MJ)(result.validators,colors):[],...(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.M3)(result.drift??[],colors),
[...(0,_drift_js__WEBPACK_IMPORTED_MODULE_2__.kY)(result.skipped??[]),...(0,_watch_js__WEBPACK_IMPORTED_MODULE_5__.hl)(result)],knownLines(verdict?.known??[],colors),
notes.map(note=>`${colors.cyan("note")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(note)}`),scopeLines(result,colors),closingLines(result,colors)];const text=sections.
filter(lines=>lines.length>0).map(lines=>lines.join("\n"));return`${text.join("\n\n")}
`}function problemSections(problems,invocation,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_4__.FH){return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.
$z)(problems,({guard,kind})=>`${guard} ${kind}`).values()].map(group=>{const[{command,sides,declared}]=group;return[...group.flatMap(({key,message})=>[`${colors.
red("\u2717")} ${colors.bold((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key))}`,`  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(message)}`]),...sides.
some(({line})=>line)?[]:[`  In the map: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(declared))}`],colors.
dim(`  \u2192 ${(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_0__.cp)(group[0])}`),...command?[`    ${colors.cyan((0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
(0,_result_js__WEBPACK_IMPORTED_MODULE_7__.ay)(invocation,command)))}`]:[]]})}const MOST_KNOWN=20;function knownLines(known,colors){const lines=known.slice(0,MOST_KNOWN).
map(({key,finding})=>`known (${finding}) ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(key)}`);if(known.length>MOST_KNOWN)lines.push(`and ${known.length-MOST_KNOWN}\
 more; "findings" lists them all`);return lines.map(line=>colors.dim(line))}function scopeLines({scope,verdict},colors){if(!scope||!verdict)return[];if(scope.fallback)
return[colors.yellow(`--changed fell back to the full check: ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(scope.fallback)}.`)];const unverified=verdict.unverified.
length>0?`; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.U9)(verdict.unverified.length,"finding")} not verified`:"";const files=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_9__.
U9)(scope.files.length,"file");return[colors.yellow(`Partial check: only what reads the ${files} changed since ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)(
scope.rev)}${unverified}.`)]}function closingLines(result,colors){const{verdict,status}=result;const counts=`new=${(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.qw)(
result).length} known=${verdict?.known.length??0} stale_findings=${verdict?.stale.length??0}`;const partial=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.QL)(result);
const scope=!partial?"":partial.fallback?"  (full check; --changed fell back)":`  (changed-only: ${partial.guards_run} of ${partial.guards_total} guards)`;const paint=result.
exitCode===0?colors.green:colors.red;const detail=status==="error"?(0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__.tJ)((0,_json_js__WEBPACK_IMPORTED_MODULE_3__.Mz)(
result)):counts;const{files,items}=(0,_json_js__WEBPACK_IMPORTED_MODULE_3__.s4)(verdict);return[`${paint(`RESULT: ${status.toUpperCase()}`)} (${detail})${scope}`,
`SCANNED: files=${files} items=${items}`]}}),6767:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{MJ:()=>validatorLines,RE:()=>validatorsText,Rw:()=>detailOf,uk:()=>validatorsJson});var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71670);
var _terminal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87496);function validatorsJson({status,results,excluded,errors}){const messages=errors.map(({message})=>message);
return{ok:status==="pass",result:status,error:messages[0]??null,errors:messages,validators:results,excluded}}function validatorsText(run,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_0__.
FH){const{status,results,errors}=run;const counts=["pass","fail","skip"].map(wanted=>`${wanted}=${results.filter(each=>each.status===wanted).length}`);const paint=status===
"pass"?colors.green:colors.red;const total=what=>results.reduce((sum,{scanned})=>sum+(scanned?.[what]??0),0);const sections=[validatorLines(run,colors),errors.map(
({message})=>`${colors.red("error")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(message)}`),[`${paint(`RESULT: ${status.toUpperCase()}`)} (${counts.join(
" ")})`,`SCANNED: files=${total("files")} items=${total("items")}`]];const text=sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n"));return`${text.
join("\n\n")}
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
valuesIn(a))===JSON.stringify(valuesIn(b))}}),59234:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{B:()=>writeBaseline});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _check_new_findings_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(83133);var _check_problem_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
50599);var _map_edit_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(95588);var _report_result_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(65781);var _text_digest_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(60613);
var _text_words_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(71670);var _tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(33972);var _tree_write_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
67599);var _run_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(19240);async function writeBaseline(root,options){const{invocation="crossweft",refuseCode,keys}=options;
refuseBadOptions(options);return(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_8__.vO)(root,async()=>{const verdict=(0,_run_js__WEBPACK_IMPORTED_MODULE_9__.Vj)(await(0,
_run_js__WEBPACK_IMPORTED_MODULE_9__.k_)({tree:(0,_tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_7__.R)(root),invocation,refuseCode}));if(!keys&&verdict.stale.length>
0){const close=(0,_report_result_js__WEBPACK_IMPORTED_MODULE_10__.ay)(invocation,verdict.stale[0].command);throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo(`first close the stale findings (${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.KE)(verdict.stale.map(({key})=>key))}): ${close}`)}const page=keys?void 0:
verdict.problems.find(_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.H9);if(page)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${page.message} Firs\
t run: ${(0,_report_result_js__WEBPACK_IMPORTED_MODULE_10__.ay)(invocation,page.command)}`);const problems=keys?named(verdict,keys):verdict.problems;const inexcusable=problems.
filter(problem=>!(0,_check_problem_js__WEBPACK_IMPORTED_MODULE_2__.ZM)(problem));if(inexcusable.length>0)return{exitCode:1,findings:[],inexcusable};if(problems.
length===0)return{exitCode:0,findings:[],inexcusable};const findings=(0,_check_new_findings_js__WEBPACK_IMPORTED_MODULE_1__.I)(problems,verdict.plan.map,options);
const text=(0,_map_edit_js__WEBPACK_IMPORTED_MODULE_3__.s$)({findings});const name=options.file??`90-baseline-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_4__.
s)(text).slice(0,8)}.json`;const file=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(verdict.plan.map.config.model_dir,name);await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_8__.
i1)(root,file,current=>{if(current!==void 0)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`it exists; ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.
U9)(findings.length,"finding")} not written`,{path:file});return text});return{exitCode:0,file,findings,inexcusable}})}function refuseBadOptions({owner,nextStep,
acceptedBecause,due,file}){if(!owner.trim()||!nextStep.trim())throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("a finding needs an owner and a next ste\
p");if(acceptedBecause?.trim()==="")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("an accepted finding needs a reason");if(due!==void 0&&new Date(due).
toJSON()?.slice(0,10)!==due){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the due date must be YYYY-MM-DD, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.
TL)(due)}`)}if(file!==void 0&&!/^[^/\\:]+\.json$/.test(file)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file must be a plain name that ends\
 in .json, not ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_11__.TL)(file)}`)}}function named({problems,known},keys){const current=[...problems,...known].map(({
key})=>key);const missing=keys.find(key=>!current.includes(key));if(missing)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`no problem has the key ${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_11__.TL)(missing)}.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_6__.a)(missing,current)}`);return problems.filter(({key})=>keys.
includes(key))}}),8444:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Bf:()=>blobLinks,Kx:()=>checkoutLinks,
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
q)(path);return other&&links.get(other.name)?.(other.rest,...lines)}}}),31173:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C:()=>writePages,E:()=>pagesOf});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _check_plan_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(94334);var _map_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96140);var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(90108);var _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(35594);
var _tree_write_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(67599);var _rendered_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(92447);async function pagesOf(root){
const tree=new _tree_work_tree_js__WEBPACK_IMPORTED_MODULE_5__.W(root);return(0,_rendered_js__WEBPACK_IMPORTED_MODULE_7__.comparePages)((0,_check_plan_js__WEBPACK_IMPORTED_MODULE_2__.
X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.LF)(tree)),tree)}function writePages(root){return(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_6__.vO)(root,async()=>{
const pages=await pagesOf(root);const foreign=pages.find(({state})=>state==="foreign");if(foreign)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__.yo(`thi\
s file ${_rendered_js__WEBPACK_IMPORTED_MODULE_7__.STALE_BECAUSE.foreign}`,{path:foreign.path});for(const{path,state,text}of pages){if(state==="obsolete")(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root,path));else if(state!=="current")await(0,_tree_write_js__WEBPACK_IMPORTED_MODULE_6__.i1)(root,path,
()=>text)}return pages})}}),19130:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{W:()=>npxCommand,
g:()=>INSTALL});var _words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);const ALLOW_GIT="--allow-git=root";const RELEASE={repository:"crossweft/ac\
tion",ref:"v1"};const INSTALL=`npm install --global ${ALLOW_GIT} github:${RELEASE.repository}#${RELEASE.ref}`;function npxCommand(repository=RELEASE.repository,ref=RELEASE.
ref){return`npx ${ALLOW_GIT} ${(0,_words_js__WEBPACK_IMPORTED_MODULE_0__.r7)(`github:${repository}#${ref}`)}`}}),73086:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
