export const id=2469;export const ids=[2469];export const modules={82469:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{serveMcp:()=>serveMcp});var mcp_BsZdsxbD=__webpack_require__(14264);var stdio=__webpack_require__(
71403);var build=__webpack_require__(35619);var errors=__webpack_require__(90108);var schemas=__webpack_require__(88343);var show=__webpack_require__(94595);var report_impact=__webpack_require__(
53950);var json=__webpack_require__(29702);var report_show=__webpack_require__(43709);var run_impact=__webpack_require__(20311);var run=__webpack_require__(65959);
var collections=__webpack_require__(87434);var work_tree=__webpack_require__(35594);;const rootInput=schemas.YjP().optional().describe("In a monorepo, the folde\
r of another crossweft.json.");function tool(description,shape,answer){return{description,input:schemas.rej({...shape,root:rootInput}),run:async(args,{rootFor,pathInRoot})=>{
const{root,invocation}=rootFor(args.root);return answer(args,{tree:new work_tree.W(root),invocation,inRoot:typed=>pathInRoot(root,typed)})}}}const TOOLS={check:tool(
'Compare every guarded seam. "ok" is true when all agree; each problem in "new" names both sides and has advice.',{changed:schemas.YjP().optional().describe("A \
git revision: run only the guards of the files changed since then.")},async({changed},{tree,invocation})=>{const result=await(0,run.k_)({tree,invocation,changed:changed===
void 0?void 0:{rev:changed}});return{document:(0,json.y3)(result),isError:result.status==="error"}}),impact:tool("The links, guards, blocks and findings that so\
me files touch, with the files to re-read. By default, for the uncommitted changes.",{paths:schemas.YOg(schemas.YjP()).optional().describe("Files or folders."),
base:schemas.YjP().optional().describe("A git revision: also the files changed since then.")},async({paths=[],base},{tree,inRoot})=>{const impact=await(0,run_impact.
I)(tree,{paths:paths.map(inRoot),base});return{document:(0,report_impact.t)(impact,impact.compared)}}),other_side:tool("The files that must agree with one file.\
 Call it before you change the file, and re-read them.",{path:schemas.YjP().describe("Absolute, or relative to the root.")},async(args,{tree,inRoot})=>{const path=inRoot(
args.path);const impact=await(0,run_impact.I)(tree,{paths:[path]});if(impact.seams.length===0&&await tree.kind(path)==="absent")throw new errors.yo("no such fil\
e",{path});const seams=impact.seams.map(({id:id2,changed,reread,touchedGuards})=>({seam:id2,side:changed[0]?.side??null,reread,guards:touchedGuards.map(({ref})=>ref)}));
return{document:{path,reread:(0,collections.Z$)(seams.flatMap(({reread})=>reread)),seams}}}),show:tool("One entity of the map, with the values that its guards r\
ead now.",{id:schemas.YjP().describe("An id, a ref such as join:api-version, or a problem key.")},async({id:id2},{tree,invocation})=>{const shown=(await(0,show.
W)(await(0,run.Yq)(tree),tree,id2)).map(each=>(0,report_show.oB)(each,invocation));const ok=shown.every(({errors:errors2})=>errors2.length===0);return{document:{
ok,shown},isError:!ok}}),discover:tool("Seams that no guard reads yet, best first, each with its differences and a guard to add to the map. Needs no map.",{limit:schemas.
Whr().positive().default(25).describe('How many seams to give; "total" counts them all.')},async({limit},{tree})=>{const discovery=await(await Promise.all([__webpack_require__.
e(363),__webpack_require__.e(6472)]).then(__webpack_require__.bind(__webpack_require__,26472))).discover(tree);return{document:{...discovery,seams:discovery.seams.
slice(0,limit),total:discovery.seams.length}}})};;const INSTRUCTIONS="Crossweft keeps a map of seams: values, field lists, routes and rules that are written by \
hand in two places. Call other_side before you change a file, and check before you finish. Never weaken a guard to make check pass.";const READ_ONLY={readOnlyHint:true,
destructiveHint:false,idempotentHint:true,openWorldHint:false};function serveMcp(workplace){(0,stdio.L)(()=>{const server=new mcp_BsZdsxbD.t({name:"crossweft",version:(0,
build.j)().version},{instructions:INSTRUCTIONS});for(const[name,{description,input,run:run2}]of Object.entries(TOOLS)){server.registerTool(name,{description,inputSchema:input,
annotations:READ_ONLY},async args=>toolResult(await run2(args,workplace).catch(noAnswer)))}return server})}function noAnswer(error){if(!(error instanceof errors.
yo))console.error(error);return{document:{ok:false,error:(0,errors.bD)(error)},isError:true}}function toolResult({document,isError=false}){return{content:[{type:"\
text",text:JSON.stringify(document)}],structuredContent:{...document},isError}}}),31863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
path))?.label}}}),53950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Y:()=>impactText,t:()=>impactJson});
var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87496);function impactJson(impact,compared){const{guards}=impact;return{compared,changed:impact.
paths,links:impact.seams.flatMap(seam=>seam.link?[linkJson(impact,seam,seam.link)]:[]),guards:guards.map(({entity:{ref,link=null},files,other})=>({ref,link,files,
other})),blocks:impact.blocks.map(({entity:{id:id2,status},files,links})=>({block:id2,status,files,links})),data:impact.data.map(({entity,files})=>({data:entity,
files})),findings:impact.findings.map(({entity:{id:id2,severity=null,status},files})=>({finding:id2,severity,status,files})),route_scan:guards.filter(({entity})=>entity.
owns("route:no-server-block")).flatMap(({files})=>files),joints:guards.filter(({entity})=>entity.runsCode).map(({entity})=>entity.ref),unmapped:impact.unmapped}}
function linkJson({plan},seam,link){const byEnd=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(seam.changed,({end})=>end)].filter(([end])=>end!==void 0);
return{link:link.id,from:link.from,to:link.to,both_ends_ours:_map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.every(end=>plan.blocks.isOurs(link,end)),transport:link.
transport??null,status:link.status,enforcement:link.contract?.enforcement??null,contract:link.contract?.name??null,touched:Object.fromEntries(byEnd.map(([end,files])=>[
end,files.map(({path})=>path)])),recheck:seam.reread,guards:seam.guards.map(({ref})=>ref)}}function impactText(impact,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_1__.
FH){const{seams,paths,unmapped}=impact;const line=(label,items)=>items.length>0?[`${colors.dim(label.padEnd(10))}${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_1__.
tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.KE)(items,12))}`]:[];const indented=lines=>lines.map(each=>`  ${each}`);const sections=seams.map(({id:id2,link,
changed,reread,touchedGuards})=>[colors.bold(id2)+(link?`  ${link.from} \u2192 ${link.to}, ${link.contract?.enforcement??"no contract"}`:""),...indented([...line(
"changed",changed.map(({path,side})=>side?`${path} (${side})`:path)),...line("re-read",reread.length>0?reread:["nothing else: every known side is among the chan\
ged files"]),...line("guards",touchedGuards.map(({ref})=>ref))])]);const blocks=impact.blocks.map(({entity})=>entity.id);const data=impact.data.map(({entity})=>entity);
const findings=impact.findings.map(({entity})=>`${entity.id} (${entity.status})`);sections.push([...line("blocks",blocks),...line("data",data),...line("findings",
findings),...line("unmapped",unmapped)]);sections.push([`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(paths.length,"file")} on ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
U9)(seams.length,"seam")}.`]);return sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\n")}}),20311:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>runImpact});var map_blocks=__webpack_require__(4446);var check_findings=__webpack_require__(28868);var rule=__webpack_require__(
19648);var check_seams=__webpack_require__(31863);;async function impactOf(plan,tree,paths){const{map}=plan;const readBy=checks=>paths.filter(path=>checks.some(
check=>(0,rule.iq)(check,path)));const anchorChecks=new Map(plan.checks.filter(({role})=>role==="anchor").map(each=>[each.ref,[each]]));const anchoring=ref=>anchorChecks.
get(ref)??[];const touching=(entities,filesOf)=>entities.map(entity=>({entity,files:filesOf(entity)})).filter(({files})=>files.length>0);const seams=await(0,check_seams.
Yt)(plan,tree,paths);const guards=touching(plan.guards,guard=>readBy([guard]));const blocks=touching(map.blocks,({id:id2})=>{const anchored=readBy(anchoring(`bl\
ock:${id2}`));return paths.filter(path=>anchored.includes(path)||plan.blocks.ownersOf(path).includes(id2))});const data=touching(map.data.map(({id:id2})=>id2),id2=>readBy(
anchoring(`data:${id2}`)));const findings=touching(map.findings,finding=>{const excused=guards.filter(({entity})=>(0,check_findings.I)(finding).some(entity.owns));
return readBy([...anchoring(`finding:${finding.id}`),...excused.map(({entity})=>entity)])});const mapped=new Set([...seams.flatMap(({changed})=>changed.map(({path})=>path)),
...[...guards,...blocks,...data,...findings].flatMap(({files})=>files)]);const linksOf=({id:id2})=>map.links.filter(link=>map_blocks.B.some(end=>plan.blocks.lineage(
id2).includes(link[end]))).map(link=>link.id);return{plan,paths,seams,guards:await Promise.all(guards.map(async each=>({...each,other:await(0,check_seams.J7)(tree,
each.entity,each.files)}))),blocks:blocks.map(each=>({...each,links:linksOf(each.entity)})),data,findings,unmapped:paths.filter(path=>!mapped.has(path))}}var check_plan=__webpack_require__(
33126);var load=__webpack_require__(96140);var collections=__webpack_require__(87434);var diff=__webpack_require__(53089);var git=__webpack_require__(55064);;async function runImpact(tree,{
paths=[],base}){const plan=(0,check_plan.X)(await(0,load.LF)(tree));const rev=base??(paths.length===0?"HEAD":void 0);const changed=rev===void 0?[]:(await(0,diff.
q)(tree.root,await(0,git.wu)(tree.root,rev))).paths;const named=await Promise.all(paths.map(async path=>await tree.kind(path)==="directory"?(await tree.files()).
under(path==="."?"":`${path}/`):[path]));return{...await impactOf(plan,tree,(0,collections.Z$)([...named.flat(),...changed])),compared:rev??"paths"}}})};
