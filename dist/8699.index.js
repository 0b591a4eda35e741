export const id=8699;export const ids=[8699];export const modules={8699:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{stop:()=>stop});var external_node_util_=__webpack_require__(57975);var load=__webpack_require__(
96140);var model=__webpack_require__(29495);var report_result=__webpack_require__(65781);var run=__webpack_require__(65959);var bundle_files=__webpack_require__(
39057);var work_tree=__webpack_require__(35594);var authors=__webpack_require__(28890);var agents_call=__webpack_require__(32100);var agents_opening=__webpack_require__(
53010);var roots=__webpack_require__(30991);var stop_loop=__webpack_require__(8827);var terminal=__webpack_require__(87496);var words=__webpack_require__(71670);
var wording=__webpack_require__(41294);;const ORDERS_BUDGET=6e3;const LIST_BUDGET=1200;function standingOf(outcomes){const toMend=outcomes.filter(({blocks,own,errors})=>blocks&&
own.length+errors.length>0);const keysOf=({root,own,errors})=>[...own.map(({key})=>key),...errors].map(key=>`${root} ${key}`);return{keys:toMend.flatMap(keysOf),
orders:[...toMend.flatMap(outcome=>ordersFor(outcome,ORDERS_BUDGET/toMend.length)),"Do not weaken a guard, add a finding or attest without re-reading to get gre\
en: the user is told of each.","If the difference is meant, is someone else's unfinished work, or you cannot mend it, say so to the user and stop."].join("\n"),
news:outcomes.flatMap(outcome=>[...redNews(outcome),...mapNews(outcome)]).join("\n"),urgent:outcomes.flatMap(mapNews).join("\n")}}function ordersFor({speaker,invocation,
own,errors},budget){const noVerdict=`${speaker}: the check has no verdict, so the seams were not checked. Mend this before you stop:`;const failing=`${speaker}:\
 the check fails with ${(0,words.U9)(own.length,"problem")}. Mend this before you stop:`;return[...errors.length>0?[noVerdict,...bullets(errors)]:[],...own.length>
0?[failing,...(0,wording.p)(own,invocation,budget)]:[],`To check again: ${invocation} check`]}function redNews({speaker,invocation,own,inherited,others,errors}){
const described=problems=>problems.map(({key,message})=>`${key}: ${message}`);const older=`${(0,words.U9)(inherited.length,"problem")} from before this conversa\
tion, in files that it did not change`;const foreign=`${(0,words.U9)(others.length,"problem")} from the edits of another conversation`;const lines=[...section(`${speaker}\
: the check is still red: it has no verdict, so the seams were not checked.`,errors),...section(`${speaker}: the check is still red, with ${(0,words.U9)(own.length,
"problem")}.`,described(own)),...section(`${speaker}: the check is still red, with ${older}.`,described(inherited)),...section(`${speaker}: the check is still r\
ed, with ${foreign}.`,described(others))];return lines.length>0?[...lines,`For the details: ${invocation} check`]:[]}function mapNews({speaker,weakenings,signatures}){
return[...section(`${speaker}: the map was weakened since this conversation began. Please review:`,weakenings),...section(`${speaker}: these were signed off dur\
ing this conversation. Please review:`,signatures)]}function section(heading,items){return items.length>0?[heading,...bullets(items)]:[]}function bullets(items){
const shown=(0,wording._)(items.map(item=>`- ${(0,terminal.tJ)((0,words.ml)(item,400))}`),LIST_BUDGET);return shown.length<items.length?[...shown,`- and ${items.
length-shown.length} more`]:shown};async function stop(call,turn){const outcomes=[];for(const root of await(0,roots.$r)(call))outcomes.push(await outcomeIn(call,
root));if(outcomes.length===0)return{};const standing=standingOf(outcomes);const copy=(0,bundle_files.p)("cli.js");const{reply,loop}=(0,stop_loop.s)(standing,call.
conversation.get("loop",copy)??{sentBack:0},turn);if(call.conversation.set("loop",copy,loop))return reply;if(turn.continued)return{person:standing.news};if(turn.
reachesPerson||standing.keys.length===0)return reply;return{agent:`${standing.orders}
If the check stays red, tell the user so.`}}async function outcomeIn(call,root){const tree=new work_tree.W(root);const invocation=(0,agents_call.sW)(call,root);
const[opening,result]=await Promise.all([(0,roots.E4)(call,root),(0,run.k_)({tree,invocation})]);const{verdict}=result;const own=[];const inherited=[];const others=[];
for(const problem of(0,report_result.dJ)(result)){if(await(0,agents_opening.tG)(problem,opening,verdict))inherited.push(problem);else((0,authors.P)(problem,call.
conversation,root,opening)?others:own).push(problem)}const edits=await editsOf(opening,verdict);const config=verdict?.plan.map.config??await(0,load.Z9)(tree).catch(
()=>void 0);const isBlank=verdict!==void 0&&(0,model.qm)(verdict.plan.map)&&edits.weakenings.length===0;return{...{root,speaker:(0,agents_call.aH)(call,root),invocation,
own,inherited,others,...edits},errors:result.errors.map(({message})=>message),blocks:config?.agent.stop!=="warn"&&!(isBlank&&own.length===0)}}async function editsOf(opening,verdict){
const comparable=verdict!==void 0&&Object.keys(opening.mapFiles).length>0;if(!comparable||(0,external_node_util_.isDeepStrictEqual)(opening.mapFiles,await(0,agents_opening.
V0)(verdict.tree,verdict.plan.map))){return{weakenings:[],signatures:[]}}return(await Promise.all([__webpack_require__.e(9124),__webpack_require__.e(8072),__webpack_require__.
e(820)]).then(__webpack_require__.bind(__webpack_require__,50820))).mapEditsSince(opening,verdict)}})};
