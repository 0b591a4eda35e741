export const id=7696;export const ids=[7696];export const modules={31863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{J7:()=>otherSides,Yt:()=>touchedSeams,jN:()=>seamsOf});var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68279);var _rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
19648);function seamsOf({map,guards}){const byLink=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(guards,({link})=>link);return[...map.links.map(link=>({
id:link.id,link,guards:byLink.get(link.id)??[]})),...(byLink.get(void 0)??[]).map(guard=>({id:guard.ref,guards:[guard]}))]}async function touchedSeams(plan,tree,paths,{
results=[],counts=()=>true}={}){const resultOf=new Map(results.map(result=>[result.check,result]));const changedPaths=new Set(paths);const touched=[];for(const seam of seamsOf(
plan)){const hitsOf=(guards,among)=>guards.map(guard=>({guard,files:among.filter(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.iq)(guard,path)&&counts(guard,path))})).
filter(({files:files2})=>files2.length>0);const isOnAnEnd=path=>plan.blocks.endOf(seam.link,path)!==void 0;const concerning=plan.guards.filter(({concerns:concerns2})=>concerns2?.
includes(seam.id));const hits=hitsOf(seam.guards,paths);const concerns=concerning.length>0?hitsOf(concerning,paths.filter(isOnAnEnd)):[];const anchors=anchorsOf(
seam.link);const anchored=paths.filter(path=>anchors.some(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path)));const files=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
Z$)([...[...hits,...concerns].flatMap(hit=>hit.files),...anchored]);if(files.length===0)continue;const changed=files.map(path=>locate(plan,seam,path));const facing=hit=>otherSides(
tree,hit.guard,hit.files,resultOf.get(hit.guard));const others=await Promise.all([...hits.map(facing),...concerns.map(async hit=>(await facing(hit)).filter(isOnAnEnd))]);
const unguarded=changed.filter(({path})=>!hits.some(hit=>hit.files.includes(path)));const farAnchors=anchors.filter(anchor=>unguarded.some(({end})=>end!==anchor.
end));const reread=[...others.flat(),...farAnchors.map(({path})=>path)].filter(path=>!changedPaths.has(path));touched.push({...seam,changed,touchedGuards:hits.map(
({guard})=>guard),reread:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(reread)})}return touched}async function otherSides(tree,guard,paths,result){const isOwn=side=>paths.
every(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,path));const facing=guard.sides.map(async(side,index)=>{if(isOwn(side)&&guard.sides.length>1)return[];
const found=result?.readings[index]?.facts??[];return side.reads.some(_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fg)&&found.length>0?found.map(({path})=>path):
(0,_files_js__WEBPACK_IMPORTED_MODULE_2__.R8)(tree,side)});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)((await Promise.all(facing)).flat()).filter(
path=>!paths.includes(path))}function anchorsOf(link){return[..._map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.flatMap(end=>(link?.[`${end}_anchors`]??[]).map(({
path})=>({path,end}))),...(link?.contract?.defined_in??[]).map(({path})=>({path,end:"contract"}))]}function locate({blocks},{link,guards},path){const anchored=anchorsOf(
link).find(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path))?.end;const end=(link&&blocks.endOf(link,path))??anchored;if(link&&end)return{
path,end,side:end==="contract"?void 0:link[end]};return{path,side:guards.flatMap(({sides})=>sides).find(side=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,
path))?.label}}}),80361:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{SZ:()=>missingBase,eM:()=>uncheckedMaps,
oW:()=>caveats});var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(71670);var _drift_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(18101);
var _json_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29702);var _markdown_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(54285);var _waiver_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
80808);var _watch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(25065);function caveats(result){const{failOn,weakeningLabel,approved}=result.policy??{};const partial=(0,
_json_js__WEBPACK_IMPORTED_MODULE_1__.QL)(result);const noBase=missingBase(result);const notes=[...[...(0,_drift_js__WEBPACK_IMPORTED_MODULE_0__.kY)(result.skipped??
[]),...(0,_watch_js__WEBPACK_IMPORTED_MODULE_4__.hl)(result)].map(line=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.CS)(line)),noBase&&(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.
CS)(noBase),partial?.fallback===null&&`Partial check: ${partial.guards_run} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.U9)(partial.guards_total,"guard")}\
 ran.`,result.status==="fail"&&result.exitCode===0&&failOn!=="problems"&&((0,_waiver_js__WEBPACK_IMPORTED_MODULE_3__.AN)(result).size===0||result.review.existing.
length>0)&&`With ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.aY)(`fail-on: ${failOn}`)}, this does not fail the run.`,result.exitCode===1&&weakeningLabel&&!approved&&
(0,_waiver_js__WEBPACK_IMPORTED_MODULE_3__.V4)(result).length>0&&`If the other side lands separately, the label ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.aY)(
weakeningLabel)} waives the new drift.`];return(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__.qN)(...notes.map(note=>note&&`<sub>${note}</sub>`))}function missingBase({
status,review}){if(review?.noBase===void 0||status==="error")return void 0;const effect=status==="unmapped"?"No drift was looked for.":"This is the plain verdic\
t: every problem counts, and a weakened map would not show.";return`No base to compare with: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.ml)(review.noBase.
replace(/\.$/,""),450)}. ${effect}`}function uncheckedMaps({otherRoots=[]}){if(otherRoots.length===0)return void 0;const folders=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.
KE)(otherRoots.map(root=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(root)));return`The root has no seam map, and those below it were not checked. Set "r\
oot" to check one of: ${folders}.`}}),52230:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{dI:()=>BODY_BYTES,
r:()=>commentMarkdown,c0:()=>touchedSeamCount,TH:()=>wantsComment});var drift=__webpack_require__(5676);var review_review=__webpack_require__(61149);var markdown=__webpack_require__(
54285);var report_result=__webpack_require__(65781);var caveats=__webpack_require__(80361);var model=__webpack_require__(29495);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var kinds=__webpack_require__(31785);var check_problem=__webpack_require__(50599);
var globs=__webpack_require__(16851);;function placeLink(view,site){return(0,markdown.nf)((0,markdown.aY)((0,errors._M)(site)),urlOf(view,site))}function otherPlaces(view,sites,named){
const known=new Set(named.map(errors._M));const others=(0,collections.pD)(sites,errors._M).filter(site=>!known.has((0,errors._M)(site)));return few(others.map(site=>placeLink(
view,site)),4)}function linkedProse(view,message,sites){return(0,markdown.CS)(message,void 0,word=>{const site=sites.find(each=>each.line!==void 0&&(0,errors._M)(
each)===word);return site&&urlOf(view,site)})}function urlOf({review,permalink},{path,line,endLine}){const isFile=line!==void 0||!(0,globs.fg)(path)||review.changed.
has(path);return isFile&&!review.gone.has(path)?permalink?.(path,line,endLine===line?void 0:endLine):void 0}function few(items,most,separator=", "){const shown=items.
slice(0,Math.max(1,most));return[...shown,...items.length>shown.length?[`and ${items.length-shown.length} more`]:[]].join(separator)}function commandSpan({result},args){
return(0,markdown.aY)((0,report_result.ay)(result.invocation,args),1e3)}function fixCommand(view){return commandSpan(view,["fix",...baseOption(view)])}function baseOption({
review}){return["--base",review.base.slice(0,12)]};function isDrift(problem){return(0,check_problem.ZM)(problem)&&problem.sides.length>0}function otherProblems(view){
const others=view.review.introduced.filter(problem=>!isDrift(problem));const section=problems=>(0,markdown.qN)(`\u274C **${kinds.m[problems[0].kind].title}**`,problemList(
view,problems,itemWithGuard),adviceOf(view,problems[0]));const groups=[...(0,collections.$z)(others,({kind})=>kind).values()];return(0,markdown.Tu)(groups,view.
most,shown=>(0,markdown.qN)(...shown.map(section)))}function problemList(view,problems,item=problemItem){const causes=[...(0,collections.$z)(problems,({guard,rootCause,
key})=>`${guard} ${rootCause??key}`).values()];return(0,markdown.jm)(causes,view.most,5,shown=>(0,markdown.e5)(shown.map(([first,...rest])=>item(view,first)+sameCause(
view,first,rest))))}function sameCause(view,first,rest){if(rest.length===0)return"";const places=otherPlaces(view,rest.flatMap(({sides})=>sides),first.sides);return`\
 The same cause gives ${(0,words.U9)(rest.length,"more problem")}${places&&`, at ${places}`}.`}function problemItem(view,problem){const place=(0,check_problem.$t)(
problem,view.review.changed);const message=linkedProse(view,problem.message,problem.sides);return problem.message.includes((0,errors._M)(place))?message:`${message}\
 (${placeLink(view,place)})`}function itemWithGuard(view,problem){const item=problemItem(view,problem);return problem.message.includes(problem.guard)?item:`${(0,
markdown.aY)(problem.guard)}: ${item}`}function adviceOf(view,problem){const{command}=problem;if(!command)return(0,check_problem.cp)(problem);return`${(0,check_problem.
cp)(problem)} Run ${command[0]==="fix"?fixCommand(view):commandSpan(view,command)}.`};function driftSection(view){const{drift:drift2=[]}=view.result;const causes=[
...(0,collections.$z)(ownDrift(view),({sides,members})=>`${(0,errors._M)(sides[0])} ${members[0]}`).values()];const notes=drift2.filter(({level})=>level==="note");
const noteList=(0,markdown.Tu)(notes,view.most,shown=>(0,markdown.e5)(shown.map(({message})=>(0,markdown.CS)(message))));return(0,markdown.qN)((0,markdown.jm)(causes,
view.most,5,shown=>(0,markdown.qN)(...shown.map(same=>entry(view,same)))),noteList&&(0,markdown.TM)((0,words.U9)(notes.length,"note"),noteList))}function ownDrift({
result,review}){const reported=review.introduced.filter(isDrift);return(0,drift.nZ)(result.drift).filter(drift2=>!reported.some(problem=>sharesCause(drift2,problem)))}
function alsoLeftBehind(view,problems){const same=(0,drift.nZ)(view.result.drift).filter(drift2=>problems.some(each=>sharesCause(drift2,each)));const places=otherPlaces(
view,same.flatMap(({sides})=>sides.slice(1)),problems.flatMap(({sides})=>sides));return places&&`No guard reads these, which it also concerns: ${places}.`}function sharesCause({
members,sides:[changed]},{member,wireNames=[],sides}){const isNamed=members.some(name=>name===member||wireNames.includes(name));return isNamed&&sides.some(({path})=>path===
changed.path)}function entry(view,same){const[{message,sides}]=same;const all=same.flatMap(drift2=>drift2.sides);const named=all.filter(side=>(0,words.a$)(message,
(0,errors._M)(side)));const others=otherPlaces(view,all,named);const ignore=(0,collections.Am)(same.map(drift2=>(0,markdown.aY)(JSON.stringify(drift2.ignore),1e3)));
const reject=`If it is meant, add ${few(ignore,3)} to ${(0,markdown.aY)("discover.ignore")} in ${(0,markdown.aY)(model.g2)}.`;const pin=same.some(({guard})=>guard)?
` To guard it, run ${commandSpan(view,["discover","--write"])}.`:"";return(0,markdown.qN)(`\u26A0\uFE0F ${linkedProse(view,message,sides)}${others&&` Also re-re\
ad ${others}.`}`,`<sub>${reject}${pin}</sub>`)}var seams=__webpack_require__(34943);var create=__webpack_require__(76563);var review_values=__webpack_require__(
41484);;const MOST_LINES=40;function sidesOf(view,change){if(change.sides.length===0)return"";if(change.kind==="pair")return regions(view,change.sides);const hasBefore=change.
sides.some(({before})=>before);const rows=change.sides.map(side=>{const[place,before,now]=cellsOf(view,change,side);return[side.label?(0,markdown.CS)(side.label,
60):"",place,...hasBefore?[before]:[],now]});const header=["Side","Where",...hasBefore?["Before"]:[],"Now"];const from=change.sides.some(({label})=>label)?0:1;return(0,
markdown.Tu)(rows,Math.max(view.most,2),shown=>(0,markdown.tp)(header.slice(from),shown.map(row=>row.slice(from))))}function sidesOfAll(view,changes){const rows=changes.
flatMap(change=>change.sides.map((side,index)=>[index===0?(0,markdown.aY)(change.result.check.ref):"",...cellsOf(view,change,side)]));return(0,markdown.tp)(["Gu\
ard","Where","Before","Now"],rows)}function cellsOf(view,{kind},side){if(kind==="pair")return regionCells(view,side);return kind==="join"?valueCells(view,side):
memberCells(view,side,kind==="calls"?"route":kind==="names"?"name":"member")}function regionCells(view,{place,lines,now,moved}){const state=now.length===0?"**no\
t found**":moved?"**changed**":"the same";return[placeLink(view,place),lines?(0,words.U9)(lines.before.length,"line"):"unknown",state]}function valueCells(view,{
place,before,now}){const old=before&&(0,review_values.a)(before);const isNew=value=>old!==void 0&&!old.includes(value);const shown=(0,review_values.a)(now).map(
value=>isNew(value)?`**${(0,markdown.aY)(value)}**`:(0,markdown.aY)(value));const sites=now.length>0?(0,collections.pD)(now,({line})=>line):[place];const links=sites.
map(site=>placeLink(view,site));const earlier=old?.map(value=>(0,markdown.aY)(value))??["unknown"];return[few(links,3,"<br>"),few(earlier,3,"<br>")||"\u2014",few(
shown,3,"<br>")||"**not found**"]}function memberCells(view,{place,before,now},noun){const size=facts=>(0,words.U9)((0,review_values.a)(facts).length,noun);const lacking=(facts,others)=>{
const values=new Set((0,review_values.a)(others));return(0,collections.pD)(facts,({value})=>value).filter(({value})=>!values.has(value))};if(now.length===0)return[
placeLink(view,place),before?size(before):"unknown","**not found**"];if(!before)return[placeLink(view,place),"unknown",size(now)];const[added,removed]=[lacking(
now,before),lacking(before,now)];const signed=(sign,facts)=>{const members=facts.map(({value})=>(0,markdown.aY)(value,80));return members.length>0?[`**${sign} ${few(
members,Math.min(view.most,4))}**`]:[]};const delta=[...signed("added",added),...signed("removed",removed)].join(", ");return[placeLink(view,added[0]??place),size(
before),delta?`${size(now)}: ${delta}`:"the same"]}function regions(view,sides){const columns=sides.slice(0,4).map(side=>{const state=side.now.length===0?"not f\
ound":side.moved?"**changed**":side.before&&"not changed";const title=[side.label&&`${(0,markdown.CS)(side.label,60)}:`,placeLink(view,side.place),state].filter(
Boolean);return(0,markdown.qN)(title.join(" "),regionBlock(side,Math.min(view.most,MOST_LINES)))});const cells=columns.map(column=>`<td valign="top">

${column}

</td>`);const rows=[cells.slice(0,2),cells.slice(2)].filter(row=>row.length>0);const rest=sides.slice(4).map(({place})=>placeLink(view,place));return(0,markdown.
qN)(`<table>
${rows.map(row=>`<tr>
${row.join("\n")}
</tr>`).join("\n")}
</table>`,rest.length>0&&`It is also written at ${few(rest,view.most)}.`)}function regionBlock({lines,moved,place},most){if(!lines||lines.now.length===0)return"";
const language=/\.(\w+)$/.exec(place.path)?.[1];const indents=[...lines.before,...lines.now].filter(line=>line.trim()).map(line=>line.search(/\S/));const margin=indents.
reduce((least,indent)=>Math.min(least,indent),Infinity);const[before,now]=[lines.before,lines.now].map(all=>all.map(line=>line.slice(margin)));const diff=moved?
diffLines(before,now):void 0;return(0,markdown.Tu)(diff??now,most,shown=>(0,markdown.DV)(shown,diff?"diff":language))}function diffLines(before,now){const options={
context:6,maxEditLength:1e3};const patch=(0,create.YB)("","",`${before.join("\n")}
`,`${now.join("\n")}
`,"","",options);return patch?.hunks.flatMap(({lines},index)=>index>0?["@@",...lines]:lines)};const TOLD_BY_SIDES=new Set(["join-drift","pair-changed"]);function driftingGuards(view){
const changes=new Map((0,seams.f)(view.review.seams).map(change=>[change.result.check.ref,change]));const groups=[...(0,collections.$z)(view.review.introduced.filter(
isDrift),({guard})=>guard)];return(0,markdown.jm)(groups,mostGuards(view),5,shown=>(0,markdown.qN)(...shown.map(([ref,problems])=>driftingGuard(view,problems,changes.
get(ref)))))}function movedGuards(view){return(0,markdown.jm)(withoutNewDrift(view).filter(hasNews),mostGuards(view),3,shown=>(0,markdown.qN)(...shown.map(change=>movedGuard(
view,change))))}function otherGuards(view){const others=withoutNewDrift(view).filter(change=>!hasNews(change)&&change.sides.some(({before})=>before));if(others.
length===0||view.most===0)return"";return(0,markdown.TM)(`Before and now, for ${(0,words.U9)(others.length,"touched guard")}`,(0,markdown.Tu)(others,mostGuards(
view),shown=>sidesOfAll(view,shown)))}function withoutNewDrift({review}){const drifting=new Set(review.introduced.filter(isDrift).map(({guard})=>guard));return(0,
seams.f)(review.seams).filter(({result})=>!drifting.has(result.check.ref))}function hasNews({moved,attestation,result}){return(moved||attestation!==void 0)&&result.
complete}function mostGuards({most}){return Math.ceil(most/8)}function driftingGuard(view,problems,change){const compared=problems.every(({kind})=>kind==="paylo\
ad-mismatch")?void 0:change;const sides=compared?sidesOf(view,compared):"";const{title}=kinds.m[problems[0].kind];const story=(compared&&whoMoved(view,compared))??
title[0].toLowerCase()+title.slice(1);return(0,markdown.qN)(`\u274C **${(0,markdown.aY)(problems[0].guard)}**: ${story}.`,sides,problemList(view,problems.filter(
({kind})=>!sides||!TOLD_BY_SIDES.has(kind))),alsoLeftBehind(view,problems),change&&attestationLine(change),...(0,collections.pD)(problems,({kind})=>kind).map(problem=>nextStep(
view,problem,change)))}function whoMoved({subject},{sides,isNew,kind}){const[moved,behind]=[sides.filter(side=>side.moved),sides.filter(side=>!side.moved)];if(isNew&&
sides.every(({before})=>!before?.length))return"the guard is new, and its sides disagree";if(moved.length===0)return isNew?"the guard is new, and finds sides th\
at differed already":void 0;const state=kind==="pair"?"nobody has attested them as they are now":"they disagree";if(behind.length===0)return`${subject} moved ev\
ery side, and ${state}`;if(behind.every(({unsigned})=>unsigned)){return`${subject} moved ${names(moved,behind)}; ${names(behind,moved)} had moved before, and no\
body has attested`}return`${subject} moved ${names(moved,behind)} and left ${names(behind,moved)} behind`}function movedGuard(view,change){const{sides,result}=change;
const[moved,still]=[sides.filter(side=>side.moved),sides.filter(side=>!side.moved)];const what=moved.length===0?"no side changed":`${still.length>0?names(moved,
still):"every side"} changed`;const[icon,state]=stateOf(view,change);return(0,markdown.qN)(`${icon} **${(0,markdown.aY)(result.check.ref)}**: ${what}, and ${state}\
.`,moved.length>0&&sidesOf(view,change),attestationLine(change),...result.notes.slice(0,3).map(note=>(0,markdown.CS)(note)))}function stateOf({review},{result,kind}){
if(review.weakenings.some(({guard})=>guard===result.check.ref))return["\u26A0\uFE0F","the guard was weakened"];if(result.problems.some(({finding})=>!finding))return[
"\u26A0\uFE0F","there is no new drift"];if(result.problems.length>0)return["\u{1F4DD}","findings record the drift that remains"];return["\u2705",kind==="pair"?"\
the pair is attested":"the guard holds"]}function names(sides,others){const nameOf=({label,place})=>label&&!others.some(other=>other.label===label)?(0,markdown.
CS)(label,60):(0,markdown.aY)(place.path);return few((0,collections.Am)(sides.map(nameOf)),3)}function attestationLine({attestation}){return attestation&&`> Att\
ested on ${attestation.attested_on}: ${(0,markdown.CS)(attestation.reason)}`}function nextStep(view,problem,change){const behind=change?.moved?change.sides.filter(
({moved})=>!moved):[];const places=behind.map(({place})=>placeLink(view,place));if(problem.kind==="pair-changed"&&change?.attestation){return adviceOf(view,{...problem,
command:[...problem.command,...baseOption(view)]})}if(problem.kind!=="join-drift")return adviceOf(view,problem);const fix=view.review.fixes.find(({guard})=>guard===
problem.guard);if(fix&&"edits"in fix){const edited=fix.edits.map(edit=>placeLink(view,edit));const diff=(0,markdown.Tu)(fix.edits,Math.min(view.most,10),shown=>(0,
markdown.DV)(shown.flatMap(diffOf),"diff"));return(0,markdown.qN)(`Bring ${few(edited,5)} in line, or run ${fixCommand(view)}.`,diff)}const advice=places.length>
0?`Bring ${few(places,5)} in line.`:adviceOf(view,problem);return fix?`${advice} ${(0,markdown.aY)("fix")} cannot: ${(0,markdown.CS)(fix.refused)}.`:advice}function diffOf({
path,line,before,after}){return[`@@ ${path}:${line} @@`,`-${before}`,`+${after}`]}var waiver=__webpack_require__(80808);var watch=__webpack_require__(25065);var validators=__webpack_require__(
87949);;function headline(view,rows){const{result,review}=view;if(result.status==="error")return"### \u{1F6D1} Crossweft: no verdict";const{introduced,existing,
fixed,weakenings}=review;const weakened=weakenings.length>0&&!result.policy?.approved;const drifted=new Set(ownDrift(view).map(({seam})=>seam)).size;const waived=(0,
waiver.AN)(result);const unread=(0,watch.hH)(result);const news=[(0,validators.U)(result),mainNews(view,rows),drifted>0&&`${(0,words.U9)(drifted,"unguarded seam")}\
 drifted`,waived.size>0&&"waived by label",unread.files>0&&`${(0,words.U9)(unread.files,"changed file is","changed files are")} not read (${unread.names.join(",\
 ")})`,weakenings.length>0&&`the map was weakened${weakened?"":", with approval"}`,existing.length>0&&`${(0,words.U9)(existing.length,"problem was","problems we\
re")} already there`,fixed.length>0&&`${(0,words.U9)(fixed.length,"problem")} fixed`,result.lostBase&&"no base to compare with"];const warns=weakened||drifted>0||
result.lostBase||result.otherRoots?.length||result.status==="fail";const fails=result.exitCode!==0||introduced.some(problem=>!waived.has(problem));const icon=fails?
"\u274C":warns?"\u26A0\uFE0F":unread.files>0?"\u2754":"\u2705";return`### ${icon} Crossweft: ${news.filter(Boolean).join("; ")}`}function mainNews({result,review},rows){
const{introduced,existing,weakenings,noBase}=review;if((0,drift.nZ)(result.drift).length>0&&rows.length+introduced.length===0)return void 0;if(result.status==="\
unmapped")return result.otherRoots?.length?"no map was checked":"nothing is guarded yet";const failing=rows.filter(({state})=>state==="failing").length;const touched=(0,
words.U9)(rows.length,"touched seam");const onlyStale=introduced.length>0&&introduced.every(({kind})=>kind==="stale-finding");if(onlyStale)return`${(0,words.U9)(
introduced.length,"finding")} to close`;const verb=introduced.some(isDrift)?"disagree":"fail";if(failing>0)return`${failing} of ${touched} ${verb}${failing===1?
"s":""}`;if(introduced.length>0)return(0,words.U9)(introduced.length,noBase===void 0?"new problem":"problem");if(weakenings.length>0)return void 0;if(existing.length>
0)return"nothing new disagrees";if(rows.length===0&&review.base!==void 0)return"no seam is touched";if(rows.length===0)return(0,validators.U)(result)?"no guard \
fails":"the check passes";const allAgree=rows.every(({state})=>state==="agreeing");return allAgree?`${touched} ${rows.length===1?"agrees":"agree"}`:`${touched},\
 no new drift`}var diagram=__webpack_require__(55919);;const ICONS={failing:"\u274C",stale:"\u274C",unchecked:"\u{1F6D1}",weakened:"\u26A0\uFE0F",old:"\u26A0\uFE0F",
known:"\u{1F4DD}",unguarded:"\u{1F440}",agreeing:"\u2705"};const STATES=Object.keys(ICONS);const MOST_FILES=4;function seamRows({result,review}){const refsOf=problems=>new Set(
problems.map(({guard})=>guard));const[brought,old]=[refsOf(review.introduced),refsOf(review.existing)];const failing=refsOf(review.introduced.filter(({kind})=>kind!==
"stale-finding"));const weakened=new Set(review.weakenings.map(({guard})=>guard));const results=(0,collections.$z)(result.verdict?.results??[],({check})=>check.
ref);const stateOf2=ref=>{const own=results.get(ref)??[];if(failing.has(ref))return"failing";if(brought.has(ref))return"stale";if(own.some(({fault})=>fault))return"\
unchecked";if(weakened.has(ref))return"weakened";if(old.has(ref))return"old";return own.some(({problems})=>problems.length>0)?"known":"agreeing"};const rows=review.
seams.map(seam=>{const guards=seam.guards.map(({ref})=>ref).filter(ref=>results.has(ref));const link=seam.link&&stateOf2(`link:${seam.id}`)!=="agreeing"?[`link:${seam.
id}`]:[];const refs=(0,collections.$z)([...guards,...link],stateOf2);return{seam,refs,state:STATES.find(state=>refs.has(state))??"unguarded"}});return rows.sort(
(a,b)=>STATES.indexOf(a.state)-STATES.indexOf(b.state))}function isProminent({seam,state}){return seam.moved||["failing","stale","unchecked","weakened"].includes(
state)}function seamTable(view,rows){const header=["","Seam","Changed here","Re-read","Guards"];const files=paths=>few(paths.map(path=>placeLink(view,{path})),Math.
min(view.most,MOST_FILES),"<br>");const reread=(seam,state)=>{const isLong=seam.reread.length>MOST_FILES;if(isLong&&seam.behind.length>0)return files(seam.behind);
if(isLong&&seam.moved&&(state==="agreeing"||state==="known"))return"no side was left behind";return files(seam.reread)||(seam.changed.length>1?"every side chang\
ed":"\u2014")};const cells=({seam,state,refs})=>[ICONS[state],seamName(seam),files((0,collections.Am)(seam.changed.map(({path})=>path))),reread(seam,state),guardStates(
refs)];return(0,markdown.jm)(rows,view.most,12,shown=>(0,markdown.tp)(header,shown.map(cells)))}function quietSeams(view,rows,afterOthers){if(rows.length===0)return"";
const seams2=(0,words.U9)(rows.length,afterOthers?"more seam":"seam");const what=view.review.noBase?"a file was touched":"a file was touched, but no guarded val\
ue changed";return(0,markdown.TM)(`${seams2} where ${what}`,seamTable(view,rows))}function picture({result,most},rows){const links=rows.flatMap(({seam})=>seam.link??
[]);if(links.length<2||most<diagram.Yb)return"";const failing=new Set(rows.filter(({state})=>state==="failing").map(({seam})=>seam.id));return(0,markdown.TM)("T\
he touched links as a picture",(0,diagram._u)(result.verdict.plan.map,links,failing))}function seamName({id:id2,link}){if(!link)return`**${(0,markdown.aY)(id2)}\
**`;const enforcement=link.contract?`, ${link.contract.enforcement}`:"";return`**${(0,markdown.CS)(id2)}**<br>${(0,markdown.CS)(link.from)} \u2192 ${(0,markdown.
CS)(link.to)}${enforcement}`}function guardStates(refs){const named=(state,one,many)=>{const all=refs.get(state)?.map(ref=>(0,markdown.aY)(ref));return all?[`${few(
all,3,",<br>")} ${all.length===1?one:many}`]:[]};const counted=(state,one,many)=>refs.has(state)?[(0,words.U9)(refs.get(state).length,one,many)]:[];const parts=[
...named("failing","fails","fail"),...named("stale","has a finding to close","have findings to close"),...named("unchecked","could not run","could not run"),...named(
"weakened","was weakened","were weakened"),...named("old","failed already","failed already"),...counted("known","has known drift","have known drift"),...counted(
"agreeing","agrees","agree")];return parts.join(", ")||"none"};function errorSection({result,most}){if(result.errors.length===0)return"";const causes=(0,markdown.
Tu)(result.errors,Math.max(most,1),shown=>(0,markdown.e5)(shown.map(({message})=>(0,markdown.CS)(message))));return(0,markdown.qN)("The check could not be compl\
eted, so the seams may disagree unseen.",causes)}function waiverSection({result}){const notice=(0,waiver.hi)(result);return notice?`> ${(0,markdown.CS)(notice)}`:
""}function unmappedSection(view){if(view.result.verdict||view.result.status==="error")return"";const unchecked=(0,caveats.eM)(view.result);if(unchecked)return(0,
markdown.CS)(unchecked);const{watched,unwatched}=view.result;if((0,drift.nZ)(view.result.drift).some(({guard})=>guard))return"";if((0,watch.hH)(view.result).files>
0||watched?.length===0&&unwatched?.length)return"";return`There is no seam map here, so nothing is guarded yet. ${commandSpan(view,["discover","--write"])} writ\
es one from the code.`}function renamesSection(view){if(!view.review.followsRenames)return"";return`**The map still has the old names of renamed files.** Run ${fixCommand(
view)} to follow them.`}function weakeningSection(view){const{weakenings}=view.review;if(weakenings.length===0)return"";const groups=[...(0,collections.$z)(weakenings,
({guard})=>guard)];const item=([guard,own])=>{const place=own.find(each=>each.place)?.place;const head=`**${(0,markdown.aY)(guard)}**${place?` (${placeLink(view,
place)})`:""}`;const lines=own.slice(0,Math.max(view.most,1)).map(({message,silenced})=>linkedProse(view,message,silenced?.sides??[]));if(own.length>lines.length)
lines.push(`_\u2026 and ${own.length-lines.length} more, left out for length._`);return lines.length===1?`${head}: ${lines[0]}`:[head,...lines].join("\n  - ")};
return(0,markdown.qN)("#### \u26A0\uFE0F How the map was weakened",(0,markdown.jm)(groups,view.most,15,shown=>(0,markdown.e5)(shown.map(item))),weakeningVerdict(
view))}function weakeningVerdict({result:{policy}}){const label=policy?.weakeningLabel&&(0,markdown.aY)(policy.weakeningLabel);if(policy?.weakening!=="fail")return"\
Make sure that each of these is meant: the check no longer asks for it.";if(policy.approved)return label?`Approved by the label ${label}.`:"Approved.";return label?
`Undo this, or have a maintainer approve it with the label ${label}.`:"Undo this to pass."}function oldFailures(view){if(!failsOnOldAlone(view))return"";const list=problemList(
view,view.review.existing,itemWithGuard);return(0,markdown.qN)(`This was there before ${view.subject}, and fails the run until it is mended or recorded:`,list)}
function failsOnOldAlone({result,review:{introduced,existing}}){const waived=(0,waiver.AN)(result);const isOldAlone=existing.length>0&&introduced.every(problem=>waived.
has(problem));return(result.policy?.failOn??"problems")==="problems"&&isOldAlone}function existingSection(view){if(failsOnOldAlone(view))return"";const{existing}=view.
review;const list=(0,markdown.Tu)(existing,view.most,shown=>(0,markdown.e5)(shown.map(problem=>itemWithGuard(view,problem))));return list&&(0,markdown.TM)(`${(0,
words.U9)(existing.length,"problem was","problems were")} already there`,list)}function fixedSection({review:{fixed},most}){const item=({guard,message})=>`${(0,
markdown.aY)(guard)} was: ${(0,markdown.CS)(message)}`;const list=(0,markdown.Tu)(fixed,most,shown=>(0,markdown.e5)(shown.map(item)));return list&&(0,markdown.TM)(
`${(0,words.U9)(fixed.length,"problem")} fixed`,list)};const BODY_BYTES=6e4;function commentMarkdown(result,options={}){const{permalink,budget=BODY_BYTES,subject="\
this change"}=options;const review=result.review??(0,review_review.j)(result.verdict,"none was given");const rows=seamRows({result,review});const prominent=rows.
filter(isProminent);const quiet=rows.filter(row=>!isProminent(row));return(0,markdown.xV)(budget,most=>{const view={result,review,subject,permalink,most};const sections=(0,
markdown.qN)(headline(view,rows),errorSection(view),waiverSection(view),seamTable(view,prominent),renamesSection(view),driftingGuards(view),otherProblems(view),
oldFailures(view),(0,validators.Z)(result,most),weakeningSection(view),movedGuards(view),driftSection(view),quietSeams(view,quiet,prominent.length>0),otherGuards(
view),picture(view,rows),existingSection(view),fixedSection(view),(0,caveats.oW)(result),unmappedSection(view));return`${sections}
`})}function wantsComment(result){const{review}=result;if(!review)return false;return[review.seams,review.introduced,review.weakenings,(0,report_result.ph)(result),
(0,drift.nZ)(result.drift)].some(items=>items.length>0)}function touchedSeamCount({review}){return review?.seams.length??0}}),87949:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>validatorNews,Z:()=>validatorsSection});var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);
var _markdown_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(54285);var _result_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(65781);var _validators_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
6767);function validatorNews(result){const failed=(0,_result_js__WEBPACK_IMPORTED_MODULE_2__.ph)(result).length;return failed>0&&(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
U9)(failed,"validator fails","validators fail")}function validatorsSection(result,most){const failure=({path,reason,output})=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.
qN)(`\u274C **${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.aY)(path)}**: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.CS)(reason)}.`,output.length>0&&(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.
DV)(output.slice(-most)));const others=result.validators?.results.filter(({status})=>status!=="fail")??[];const item=each=>`${each.status.toUpperCase()} ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.
aY)(each.name)}: ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.CS)((0,_validators_js__WEBPACK_IMPORTED_MODULE_1__.Rw)(each))}`;const skipped=others.filter(({status})=>status===
"skip").length;const summary=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(others.length-skipped,"validator")} passed${skipped>0?`, ${skipped} skipped`:
""}`;const list=(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.Tu)(others,most,shown=>(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.e5)(shown.map(item)));return(0,
_markdown_js__WEBPACK_IMPORTED_MODULE_0__.qN)((0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.Tu)((0,_result_js__WEBPACK_IMPORTED_MODULE_2__.ph)(result),most,shown=>(0,
_markdown_js__WEBPACK_IMPORTED_MODULE_0__.qN)(...shown.map(failure))),list&&(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__.TM)(summary,list))}}),18101:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LU:()=>driftText,M3:()=>driftSections,V0:()=>sections,dU:()=>historyJson,kY:()=>skippedLines,u_:()=>historyText});var _discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
5676);var _discover_seam_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(27977);var _map_model_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(29495);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87496);var _watch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(25065);function driftText(report,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.FH){const{
drift,skipped}=report;const warnings=(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__.nZ)(drift).length;const closing=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
U9)(warnings,"warning")} and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(drift.length-warnings,"note")} in seams that no guard reads.`;return sections(
[...driftSections(drift,colors),[...skippedLines(skipped),...(0,_watch_js__WEBPACK_IMPORTED_MODULE_4__.hl)(report),closing]])}function driftSections(drift,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
FH){return drift.map(({level,message,guard,ignore})=>{if(level==="note")return[`${colors.cyan("note")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`];
return[`${colors.yellow("warning")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`,...guard?[colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`  To pin it, add to the map's "${(0,_discover_seam_js__WEBPACK_IMPORTED_MODULE_0__.c3)(guard)}": ${JSON.stringify(guard)}`))]:[],colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`  If it is meant, add to "discover.ignore" in ${_map_model_js__WEBPACK_IMPORTED_MODULE_1__.g2}: ${JSON.stringify(ignore)}`))]})}function historyText(history,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
FH){const{commits,drift,skipped}=history;const warnings=(0,_discover_drift_drift_js__WEBPACK_IMPORTED_MODULE_5__.nZ)(drift);const byCommit=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
$z)(warnings,({commit})=>commit).values()];const entries=byCommit.map(own=>[`${colors.bold(own[0].commit.slice(0,9))} ${own[0].date} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(own[0].subject)}`,...own.flatMap(({message,mendedBy,ignore})=>mendedBy?[`  ${colors.green(`mended in ${mendedBy.slice(0,9)}`)} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(message)}`]:[`  ${colors.yellow("still stands")} ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.tJ)(message)}`,colors.dim((0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`    If it is meant, add to "discover.ignore": ${JSON.stringify(ignore)}`))])]);const standing=warnings.filter(({mendedBy})=>!mendedBy).length;const outcome=warnings.
length>0?`: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(warnings.length,"warning")}, ${standing} still standing`:"";const closing=`${byCommit.length} o\
f ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(commits,"commit")} would have had a warning${outcome}.`;return sections([...entries,[...skippedLines(skipped),
...(0,_watch_js__WEBPACK_IMPORTED_MODULE_4__.hl)(history),closing]])}function historyJson({commits,drift,...rest}){const entries=drift.map(({mendedBy,...entry})=>{
return entry.level==="warning"?{...entry,stands:!mendedBy,mended_by:mendedBy??null}:entry});return{commits,drift:entries,...rest}}function skippedLines(skipped){
if(skipped.length===0)return[];const why=`over ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.discoveryFileBytes>>20} MiB or unreadable`;return[(0,_terminal_js__WEBPACK_IMPORTED_MODULE_3__.
tJ)(`Skipped ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.U9)(skipped.length,"file")} (${why}): ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.KE)(skipped,
3)}.`)]}function sections(all){return`${all.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\n")}
`}}),61149:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{j:()=>plainReview,r:()=>reviewChange});
var build_files=__webpack_require__(16150);var errors=__webpack_require__(90108);var external_node_util_=__webpack_require__(57975);var rule=__webpack_require__(
19648);var scope=__webpack_require__(87340);var globs=__webpack_require__(16851);var review_comparison=__webpack_require__(42983);var counterparts=__webpack_require__(
5016);;async function checkBase({base,head,mayRun},diff){const paths=await(0,scope.KJ)(base.plan,head.tree,diff);const opaque=diff.changes.some(change=>change.opaque);
const sameLock=(0,external_node_util_.isDeepStrictEqual)(base.lock,head.lock);const isSame=guard=>!opaque&&!(0,rule.vR)(guard,diff.changes)&&!paths.some(path=>(0,
rule.iq)(guard,path))&&(sameLock||!guard.ref.startsWith("pair:"))&&(0,counterparts.tU)(base.plan.map,head.plan.map,guard.ref);const same=new Set(base.plan.guards.
filter(isSame).map(({ref})=>ref));const only=base.plan.checks.filter(check=>!same.has(check.ref)&&mayRun(check));const files=await head.tree.files();const isIgnored=path=>!files.
has(path)&&!files.links.some(link=>(0,globs.UO)(path,link));const ignored=diff.paths.length>0?paths.filter(path=>isIgnored(path)&&!diff.paths.includes(path)):[];
const unknown=base.plan.guards.filter(guard=>ignored.some(path=>(0,rule.iq)(guard,path)));return{results:await(0,review_comparison.qS)(base,only),same,unknown:new Set(
unknown.map(({ref})=>ref))}}var join=__webpack_require__(50817);var renames=__webpack_require__(42827);var guard_changes=__webpack_require__(90093);var problems=__webpack_require__(
88594);var review_seams=__webpack_require__(34943);var weakening_weakenings=__webpack_require__(56307);;function plainReview(verdict,base){const introduced=verdict?
[...verdict.problems,...verdict.stale]:[];const empty={seams:[],introduced,existing:[],fixed:[],weakenings:[],fixes:[]};if(typeof base==="string")return{...empty,
noBase:base,changed:new Set,gone:new Set};const gone=base.diff.changes.flatMap(({status,path,from})=>status==="deleted"?path:from??[]);return{...empty,base:base.
commit,changed:new Set(base.diff.paths),gone:new Set(gone)}}async function reviewChange(checked,base,memo){const{diff}=base;const plain=plainReview(checked,base);
await(0,build_files.W)(checked.plan.checks,checked.tree,diff.paths);const comparison=await(0,review_comparison.UD)(base.tree,checked.tree,checked.plan,{changes:diff.
changes,memo}).catch(error=>error instanceof errors.yo?error:Promise.reject(error));if(comparison instanceof errors.yo){const seams2=await(0,review_seams.W)(checked,
diff,[],result=>(0,guard_changes.d)(checked.plan,result));return{...plain,seams:seams2,noBase:`the map at the base cannot be read (${comparison.message})`}}const before=await checkBase(
comparison,diff);const head=(0,problems.g9)(checked,comparison,before);const{introduced,existing,fixed,hasOutdatedKeys}=(0,problems.dS)(comparison,before,head,diff.
paths);const seams=await(0,review_seams.W)(head,diff,introduced,result=>(0,guard_changes.E)(comparison,before,result));const weakenings=await(0,weakening_weakenings.
u)(comparison,head.results);const weakened=new Set(weakenings.filter(({kind})=>kind!=="finding").map(({guard})=>comparison.counterparts.newRef(guard)??guard));return{
...plain,verdict:head,...{seams,introduced,existing,weakenings},fixed:fixed.filter(({guard})=>!weakened.has(guard)),fixes:await suggestedFixes(comparison,seams,
introduced),followsRenames:hasOutdatedKeys||(0,renames.rA)(comparison)}}const MOST_FIXES=50;function suggestedFixes({head},seams,introduced){const drifting=new Set(
introduced.filter(({kind})=>kind==="join-drift").map(({guard})=>guard));const changes=(0,review_seams.f)(seams).filter(({result})=>drifting.has(result.check.ref));
return Promise.all(changes.slice(0,MOST_FIXES).map(change=>(0,join.i)(head,change)))}}),34943:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>reviewSeams,f:()=>changesOf});var _check_problem_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(50599);var _check_rule_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
19648);var _check_seams_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31863);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);
var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(41484);async function reviewSeams({plan,tree,results},diff,introduced,changeOf){const newPathOf=new Map(
diff.changes.map(({from,path})=>[from??path,path]));const byGuard=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(introduced,({guard})=>guard);const problemsOf=({
check})=>byGuard.get(check.ref)??[];const changes=new Map;const touching=new Map;for(const result of results.filter(({check})=>check.role==="guard")){const read=diff.
paths.filter(path=>(0,_check_rule_js__WEBPACK_IMPORTED_MODULE_1__.iq)(result.check,path));if(read.length===0)continue;const change=await changeOf(result);changes.
set(result.check,change);touching.set(result.check,new Set(filesThatCount(change,read,problemsOf(result),newPathOf)))}const counts=(guard,path)=>touching.get(guard)?.
has(path)??true;const seams=(await(0,_check_seams_js__WEBPACK_IMPORTED_MODULE_2__.Yt)(plan,tree,diff.paths,{results,counts})).map(seam=>{const own=seam.touchedGuards.
flatMap(guard=>changes.get(guard)??[]);const behind=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(own.flatMap(change=>leftBehind(change,problemsOf(change.
result))));const reread=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Am)([...behind,...seam.reread]);return{...seam,behind,reread,changes:own,moved:own.
some(({moved,attestation})=>moved||attestation)}});return[...seams.filter(({moved})=>moved),...seams.filter(({moved})=>!moved)]}function leftBehind({sides,moved},introduced){
if(!moved||!introduced.some(_check_problem_js__WEBPACK_IMPORTED_MODULE_0__.ZM))return[];const still=sides.filter(side=>!side.moved);const blamed=new Set(introduced.
flatMap(problem=>problem.sides.map(({path})=>path)));const places=(still.length>0?still:sides).flatMap(({place,now})=>{const named=now.filter(({path})=>blamed.has(
path));return named.length>0?named:[place]});return places.filter(({line})=>line!==void 0).map(({path})=>path)}function changesOf(seams){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Am)(seams.flatMap(({changes})=>changes))}function filesThatCount({result,sides,moved},read,introduced,newPathOf){if(sides.length===0||sides.some(({before})=>!before))
return read;const named=new Set(result.check.sides.flatMap(({reads})=>reads));const blamed=new Set(introduced.flatMap(problem=>problem.sides.map(({path})=>path)));
const hasOtherFacts=path=>{const here=facts=>facts.filter(fact=>fact.path===(newPathOf.get(path)??path));return sides.some(({before,now})=>!(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.
q)(here(before),here(now)))};const causes=read.filter(path=>blamed.has(path)||hasOtherFacts(path));if(causes.length===0&&(moved||introduced.length>0))return read;
return read.filter(path=>named.has(path)||causes.includes(path))}}),79029:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Y:()=>runChange});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_path__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_1__);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(47783);var _map_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96140);var _map_model_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(29495);var _report_result_js__WEBPACK_IMPORTED_MODULE_14__=__webpack_require__(65781);
var _report_waiver_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(80808);var _review_base_tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(69924);var _review_review_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
61149);var _review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(56307);var _text_errors_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(
90108);var _tree_diff_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(53089);var _tree_git_js__WEBPACK_IMPORTED_MODULE_11__=__webpack_require__(55064);var _tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_12__=__webpack_require__(
33972);var _run_js__WEBPACK_IMPORTED_MODULE_13__=__webpack_require__(19240);async function runChange(options){const{failOn="problems",weakening="warn",weakeningLabel,
invocation="crossweft"}=options;const policy={failOn,weakening,weakeningLabel};let base;try{const tree=openTree(options.tree);base=typeof options.base==="string"?
await openBase(tree,options.base):options.base;const judged=await judgeWhole(tree,base,options,policy);const validated=options.validators?await withValidators(judged,
tree,options):judged;return withoutBlindGate(decide(await withApproval(validated,options)),options)}catch(error){if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_9__.
yo))throw error;return{...(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.WG)(error,invocation),policy}}finally{if(base&&"tree"in base)base.tree.close()}}async function judgeWhole(tree,base,options,policy){
const judge=async against=>{const result=await(await(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.V$)(tree)?checkAndReview:unmapped)(tree,against,options);return withDrift(
{...result,policy},tree,against,options)};const first=judge(base);await Promise.allSettled([first]);const failure="tree"in base&&base.tree.fetchFailure();return failure?
judge({reason:failure.message,hidesChange:true}):first}function withoutBlindGate(result,{discover}){const{failOn,weakening,weakeningLabel,approved}=result.policy;
const gate=discover==="fail"?"discover":weakening==="fail"&&!approved?"weakening":void 0;if(!gate||!result.lostBase||result.exitCode!==0||failOn==="never")return result;
const label=gate==="weakening"&&weakeningLabel?`. The label "${weakeningLabel}" lets it pass unseen`:"";const reason=`"${gate}" is set to fail, but there is no \
base to compare with: ${result.review.noBase}${label}`;return(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.zC)("error",{...result,errors:[new _text_errors_js__WEBPACK_IMPORTED_MODULE_9__.
yo(reason)]})}function openTree(tree){if(typeof tree!=="string")return tree;if(!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(tree,{throwIfNoEntry:false})?.
isDirectory())throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_9__.yo(`the root ${tree} is no folder`);return(0,_tree_joined_tree_js__WEBPACK_IMPORTED_MODULE_12__.
R)(tree)}async function openBase(tree,commit){try{const diff=await(0,_tree_diff_js__WEBPACK_IMPORTED_MODULE_10__.q)(tree.root,commit,{renames:true});const oldConfig=configMovedFrom(
tree.root,diff);if(oldConfig)return{reason:`the root has moved, and ${oldConfig} with it`,hidesChange:true};return{commit,diff,tree:(0,_review_base_tree_js__WEBPACK_IMPORTED_MODULE_6__.
K)(tree,commit,diff)}}catch(error){if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_11__.XS)return{reason:error.message,hidesChange:true};throw error}}
function configMovedFrom(root,{changes,outside}){const config=changes.find(({path})=>path===_map_model_js__WEBPACK_IMPORTED_MODULE_4__.g2);if(config?.status!=="\
added")return config?.from;const top=(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_11__.FG)(root,".git")??root;return outside.find(path=>node_path__WEBPACK_IMPORTED_MODULE_1__.
posix.basename(path)===_map_model_js__WEBPACK_IMPORTED_MODULE_4__.g2&&!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.
join)(top,path)))}async function checkAndReview(tree,base,options){const{invocation,refuseCode}=options;const facts=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__.
g(tree);const since="tree"in base?{rev:base.commit,diff:base.diff}:{rev:"the base",diff:new _tree_git_js__WEBPACK_IMPORTED_MODULE_11__.XS(base.reason)};const result=await(0,
_run_js__WEBPACK_IMPORTED_MODULE_13__.k_)({tree,invocation,refuseCode,facts,changed:options.changed?since:void 0});const{verdict}=result;const review=verdict&&"\
tree"in base?await(0,_review_review_js__WEBPACK_IMPORTED_MODULE_7__.r)(verdict,base,facts.memo):(0,_review_review_js__WEBPACK_IMPORTED_MODULE_7__.j)(verdict,orReason(
base));if(verdict?.plan.map.config.agent.harness&&"tree"in base){review.weakenings.push(...await(await Promise.all([__webpack_require__.e(9547),__webpack_require__.
e(8429)]).then(__webpack_require__.bind(__webpack_require__,48429))).droppedAgents(base.tree,tree))}const lostBase="tree"in base?review.noBase!==void 0:base.hidesChange;
return{...result,verdict:review.verdict??verdict,review,lostBase}}async function unmapped(tree,base,{discover,invocation="crossweft"}){const review=(0,_review_review_js__WEBPACK_IMPORTED_MODULE_7__.
j)(void 0,orReason(base));const refusal=reason=>({...(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.WG)(new _text_errors_js__WEBPACK_IMPORTED_MODULE_9__.yo(reason),invocation),
review});if("tree"in base&&await(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.V$)(base.tree)){return refusal(`this change deletes or empties the map, so nothing is c\
hecked. Restore ${_map_model_js__WEBPACK_IMPORTED_MODULE_4__.g2} and the map`)}if("reason"in base&&base.hidesChange){return refusal(`there is no map, and no bas\
e to tell whether this change deleted it: ${base.reason}`)}if(discover==="off")return refusal('there is no map and "discover" is off, so nothing would be checke\
d');const weakenings="tree"in base&&await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.jx)(tree)?await(0,_review_weakening_weakenings_js__WEBPACK_IMPORTED_MODULE_8__.
J)(base.tree,tree):[];const otherRoots=(await tree.files()).all.filter(path=>path.endsWith(`/${_map_model_js__WEBPACK_IMPORTED_MODULE_4__.g2}`)).map(node_path__WEBPACK_IMPORTED_MODULE_1__.
posix.dirname);return(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.zC)("unmapped",{errors:[],invocation,review:{...review,weakenings},otherRoots})}async function withDrift(result,tree,base,options){
const{discover:asked="auto"}=options;const discover=asked==="auto"?"warn":asked;if(discover==="off"||result.status==="error"||!("tree"in base))return result;const{
driftSince}=await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(5797),__webpack_require__.
e(279),__webpack_require__.e(7210),__webpack_require__.e(96),__webpack_require__.e(185)]).then(__webpack_require__.bind(__webpack_require__,20185));return{...result,
...await driftSince(tree,{...base,messages:options.messages}),policy:{...result.policy,discover}}}async function withValidators(result,tree,{refuseCode}){if(result.
status==="error")return result;if(refuseCode)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_9__.yo(`validators are the repository's own code: ${refuseCode}`);
const{runValidators}=await __webpack_require__.e(1922).then(__webpack_require__.bind(__webpack_require__,91922));const validators=await runValidators(tree,await(0,
_map_load_js__WEBPACK_IMPORTED_MODULE_3__.Z9)(tree));if(validators.status==="pass")return{...result,validators};return(0,_run_js__WEBPACK_IMPORTED_MODULE_13__.zC)(
validators.status,{...result,validators,errors:validators.errors})}async function withApproval(result,{isApproved}){if(result.status==="error")return result;const{
review,policy,lostBase}=result;const isGated=policy.weakening==="fail"&&lostBase;if(!isGated&&review.weakenings.length+(0,_report_waiver_js__WEBPACK_IMPORTED_MODULE_5__.
V4)(result).length===0)return result;return{...result,policy:{...policy,approved:await isApproved?.()}}}function orReason(base){return"tree"in base?base:base.reason}
function decide(result){if(result.status==="error")return result;const{failOn,weakening,approved}=result.policy;const{introduced,existing,weakenings}=result.review;
const waived=(0,_report_waiver_js__WEBPACK_IMPORTED_MODULE_5__.AN)(result);const brought=[[...introduced,...(0,_report_result_js__WEBPACK_IMPORTED_MODULE_14__.Wd)(
result)].some(each=>!waived.has(each)),(0,_report_result_js__WEBPACK_IMPORTED_MODULE_14__.ph)(result).length>0,weakening==="fail"&&!approved&&weakenings.length>
0].includes(true);const found=brought||waived.size+existing.length>0||result.status==="fail";const fails={problems:brought||existing.length>0,introduced:brought,
never:false}[failOn];return{...result,status:found?"fail":result.status,exitCode:fails?1:0}}})};
