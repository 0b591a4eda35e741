export const id=2447;export const ids=[2447];export const modules={55919:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Yb:()=>MOST_LINKS,bA:()=>flowDiagrams,tn:()=>flowchart,o1:()=>legend,Di:()=>linksDiagram,_u:()=>linksPicture});var model=__webpack_require__(
29495);var collections=__webpack_require__(87434);var markdown=__webpack_require__(54285);var words=__webpack_require__(71670);;const ACTIVE=/[^\p{L}\p{M}\p{N} ,/?'…×-]|^-|(?<=direction) /giu;
function label(text,most=60){const line=(0,words.ml)(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu," ").trim(),most)||"?";return line.replace(ACTIVE,character=>`\
#${character.codePointAt(0)};`)}function wrappedLabel(text,width){const lines=(0,words.ml)(text.replace(/\s+/g," "),4*width).match(new RegExp(`\\S.{0,${width-1}\
}(?= |$)|\\S+`,"gu"));return(lines??[""]).map(line=>label(line)).join("<br/>")}function idsFor(names){return new Map([...new Set(names)].map((name,index)=>[name,
`n${index}`]))}function mermaidBlock(type,lines){return["```mermaid",type,...lines.map(line=>`  ${line}`),"```"].join("\n")};const KEEPING={none:{color:"#e5484d",
legend:"\u{1F7E5} nothing"},convention:{color:"#f08c00",legend:"\u{1F7E7} convention"},duplicated:{color:"#3b82f6",legend:"\u{1F7E6} duplicated"},source:{color:"\
#2da44e",legend:"\u{1F7E9} one source"},undeclared:{color:"#8b949e",legend:"\u2B1C no contract"}};const SHAPES=new Map([["actor",["([","])"]],["store",["[(",")]"]],
["external",["{{","}}"]]]);const MOST_LINKS=14;const MOST_STEPS=40;function linksPicture(map,links,failing){const ordered=links.toSorted((a,b)=>Number(failing.has(
b.id))-Number(failing.has(a.id)));const shown=ordered.slice(0,MOST_LINKS);const rest=links.length>shown.length?` \xB7 ${links.length-shown.length} more not draw\
n`:"";return(0,markdown.qN)(linksDiagram(map,shown,failing),`<sub>${legend(shown)}${rest}</sub>`)}function linksDiagram(map,links,failing=new Set){const ends=new Set(
links.flatMap(({from,to})=>[from,to]));const nodes=map.blocks.filter(({id:id2})=>ends.has(id2)).map(block=>({...block,name:nameOf(block)}));const arrows=links.map(
link=>{const heavy=failing.has(link.id);return{from:link.from,to:link.to,text:heavy?`\xD7 ${link.id}`:link.id,links:[link],heavy}});return flowchart(nodes,arrows)}
function flowchart(nodes,arrows){const ids2=idsFor(nodes.map(({id:id2})=>id2));const nodeLine=({id:id2,name,kind=""})=>{const[open,close]=SHAPES.get(kind)??["[",
"]"];return`${ids2.get(id2)}${open}"${label(name)}"${close}`};const arrowLine=({from,to,text,links})=>{const line=links.some(({status})=>status==="current")?"--\
>":"-.->";return`${ids2.get(from)} ${line}|"${label(text)}"| ${ids2.get(to)}`};const styleOf=({links,heavy})=>`stroke:${KEEPING[keepingsOf(links)[0]].color},str\
oke-width:${heavy?5:2}px`;const styles=(0,collections.$z)(arrows.keys(),index=>styleOf(arrows[index]));return mermaidBlock("flowchart LR",[...nodes.map(nodeLine),
...arrows.map(arrowLine),...[...styles].map(([style,indexes])=>`linkStyle ${indexes.join(",")} ${style}`)])}function legend(links){const colors=keepingsOf(links).
map(keeping=>KEEPING[keeping].legend);const dotted=links.some(({status})=>status!=="current")?["dotted: not current"]:[];return`Kept in agreement by: ${[...colors,
...dotted].join(" \xB7 ")}`}function flowDiagrams(map,{steps}){const messages=steps.map(({link:id2,reply,action},index)=>{const{from,to}=map.links.find(link=>link.
id===id2);return{ends:reply?[to,from]:[from,to],arrow:reply?"-->>":"->>",text:`${index+1}. ${action??id2}`}});return[...(0,collections.$z)(messages.entries(),([
index])=>Math.floor(index/MOST_STEPS)).values()].map(entries=>{const part=entries.map(([,message])=>message);const ids2=idsFor(part.flatMap(({ends})=>ends));const blocks=[
...ids2.keys()].map(id2=>map.blocks.find(block=>block.id===id2));return mermaidBlock("sequenceDiagram",[...blocks.map(block=>`participant ${ids2.get(block.id)} \
as ${wrappedLabel(nameOf(block),16)}`),...part.map(({ends,arrow,text})=>`${ends.map(id2=>ids2.get(id2)).join(arrow)}: ${wrappedLabel(text,22)}`)])})}function nameOf({
id:id2,name,short}){return short??name??id2}function keepingsOf(links){const used=(0,collections.Am)(links.map(({contract})=>{if(!contract)return"undeclared";return(0,
model.mi)(contract.enforcement)?"source":contract.enforcement}));return Object.keys(KEEPING).filter(keeping=>used.includes(keeping))}}),54285:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{CS:()=>prose,DV:()=>codeBlock,TM:()=>folded,Tu:()=>atMost,aY:()=>code,e5:()=>bullets,jm:()=>longList,nf:()=>link,qN:()=>paragraphs,
tp:()=>table,xV:()=>withinBudget});var _text_words_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87496);const WORD_JOINER="\u2060";function code(text,most=200){const shown=text.trim()===""?JSON.stringify((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.ml)(text,
most)):(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.ml)(text,most);const ticks="`".repeat(longestTickRun(shown)+1);const pad=/^[` ]|[` ]$/.test(shown)?" ":"";
return(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(ticks+pad+shown+pad+ticks)}const TOKEN=/\(*"(?:[^"\\]|\\.)*"\S*|\S+/g;const PUNCTUATED=/^(\(*)((?:.*\([^()]*\))?.*?)([).,;:!?]*)$/s;
const PLAIN_WORD=/^(?!-)(?:[A-Za-z0-9'-]|[^\0-\x7f])*$/;const AUTOLINKED=/\bgh-\d|\b[0-9a-f]{7,40}\b/i;function prose(text,most=600,urlOf){const sentence=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.
ml)(text.trim(),most).replace(/[\n\r\t]+/g," ");const safe=sentence.replace(TOKEN,token=>{const[,open,word,close]=PUNCTUATED.exec(token);const isPlain=PLAIN_WORD.
test(word)&&!AUTOLINKED.test(word);return isPlain?token:open+link(code(word,most),urlOf?.(word))+close});return(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)(
safe.replace(/^(\d+)([.)])/,"$1\\$2"))}function codeBlock(lines,language=""){const shown=lines.map(line=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_0__.tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__.
ml)(line.replaceAll("	","    "),300))).join("\n");const fence="`".repeat(Math.max(3,longestTickRun(shown)+1));return`${fence}${language}
${shown}
${fence}`}function link(label,url){const escape=character=>`%${character.charCodeAt(0).toString(16).padStart(2,"0")}`;return url===void 0?label:`[${label}](${url.
replace(/[()<>|`\\ \t\n\r]/g,escape)})`}function table(header,rows){const cell=text=>text.replaceAll("\\|",`\\${WORD_JOINER}|`).replaceAll("|","\\|");const row=cells=>`\
| ${cells.map(cell).join(" | ")} |`;return[row(header),`|${"---|".repeat(header.length)}`,...rows.map(row)].join("\n")}function bullets(items){return items.map(
item=>`- ${item}`).join("\n")}function folded(summary,body){const text=summary.replace(/[&<>]/g,character=>`&#${character.charCodeAt(0)};`);return`<details>
<summary>${text}</summary>

${body}

</details>`}function paragraphs(...blocks){return blocks.filter(Boolean).join("\n\n")}function atMost(items,most,render){const shown=items.slice(0,most);const rest=items.
length-shown.length;return paragraphs(shown.length>0&&render(shown),rest>0&&`_\u2026 and ${rest} more, left out for length._`)}function longList(items,most,open,render){
if(Math.min(items.length,most)<=open+1)return atMost(items,most,render);const rest=items.slice(open);return paragraphs(render(items.slice(0,open)),folded(`${rest.
length} more`,atMost(rest,most-open,render)))}function withinBudget(bytes,render,longest=500){for(let most=longest;;most=Math.floor(most*.6)){const text=render(
most);if(Buffer.byteLength(text)<=bytes)return text;if(most===0)return text.split("\n",1)[0]}}function longestTickRun(text){return(text.match(/`+/g)??[]).reduce(
(longest,run)=>Math.max(longest,run.length),0)}}),92447:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{STALE_BECAUSE:()=>STALE_BECAUSE,comparePages:()=>comparePages,renderedCheck:()=>renderedCheck});var external_node_path_=__webpack_require__(
76760);var rule=__webpack_require__(19648);var collections=__webpack_require__(87434);var words=__webpack_require__(71670);var diagram=__webpack_require__(55919);
var markdown=__webpack_require__(54285);;function partsOf({map,blocks}){const lanes=map.meta.lanes??[];const parents=new Set(map.blocks.map(({parent})=>parent));
const partOf=block=>{const lineage=blocks.lineage(block.id).map(id2=>blocks.get(id2));const lane=lanes.find(({id:id2})=>id2===lineage.find(each=>each.lane)?.lane);
const top=lineage.at(-1);if(lane)return{id:`lane-${lane.id}`,name:lane.name??lane.id};return parents.has(top.id)?{id:`block-${top.id}`,name:top.name??top.id}:{id:"\
blocks",name:"Other blocks"}};const grouped=(0,collections.$z)(map.blocks,block=>partOf(block).id);const parts=[...grouped.values()].map(own=>({...partOf(own[0]),
blocks:own}));const rank=({id:id2})=>lanes.findIndex(lane=>`lane-${lane.id}`===id2)+1||lanes.length+1;return parts.sort((a,b)=>rank(a)-rank(b))}function clustersOf(links,hubs){
const clusters=[];for(let rest=links;rest.length>0;){const ends=rest.flatMap(link=>[link.from,link.to].map(end=>({end,link})));const byEnd=(0,collections.$z)(ends,
({end})=>end);const degree=id2=>byEnd.get(id2)?.length??0;const hub=hubs.reduce((busiest,id2)=>degree(id2)>degree(busiest)?id2:busiest);const star=byEnd.get(hub).
slice(0,diagram.Yb).map(({link})=>link);const last=clusters.at(-1);if(last&&last.links.length+star.length<=diagram.Yb){last.hubs.push(hub);last.links.push(...star)}else
clusters.push({hubs:[hub],links:star});rest=rest.filter(link=>!star.includes(link))}return clusters}var check_findings=__webpack_require__(28868);;function linksSection(plan,links,blocks){
const hubs=blocks.map(({id:id2})=>id2);const clusters=clustersOf(links,hubs);const guards=(0,collections.$z)(plan.guards,({link})=>link);const row=link=>[withStatus(
link),`${(0,markdown.aY)(link.from)} \u2192 ${(0,markdown.aY)(link.to)}`,link.contract?.enforcement??"",codes(guards.get(link.id)?.map(({ref})=>ref)),lines([sections_text(
link.summary??link.label),codes(link.identifiers?.route)])];const pictures=clusters.map(cluster=>{const own=links.filter(link=>cluster.links.includes(link));return(0,
markdown.qN)(clusters.length>1&&`### Around ${cluster.hubs.map(id2=>(0,markdown.aY)(id2)).join(", ")}`,(0,diagram.Di)(plan.map,own),(0,diagram.o1)(own),filledTable(
["Link","Ends","Enforcement","Guards","What"],own.map(row)))});return section("Links",(0,markdown.qN)(...pictures))}function blocksSection(blocks){const rows=blocks.
map(block=>[withStatus(block),sections_text(block.name),sections_text(block.kind),block.parent?(0,markdown.aY)(block.parent):"",codes(block.code),sections_text(
block.owner),sections_text(block.summary)]);return section("Blocks",filledTable(["Block","Name","Kind","Part of","Code","Owner","What"],rows))}function guardsSection(guards){
const rows=guards.map(({ref,name,link,sides})=>[(0,markdown.aY)(ref),sections_text(name),link?(0,markdown.aY)(link):"",codes((0,collections.Am)(sides.flatMap(({
reads})=>reads)))]);return section("Guards",filledTable(["Guard","What","Link","Reads"],rows))}function flowsSection(map){const flowText=flow=>{const rows=flow.
steps.map(({link,action,waits,then,note},index)=>[String(index+1),(0,markdown.aY)(link),...[action,waits,then,note].map(sections_text)]);return(0,markdown.qN)(`\
### ${lines([sections_text(flow.name),withStatus(flow)]," \xB7 ")}`,sections_text(flow.summary),flow.trigger&&`**Starts when:** ${sections_text(flow.trigger)}`,
...(0,diagram.bA)(map,flow),filledTable(["Step","Link","Action","Waits","Then","Note"],rows),flow.result&&`**Result:** ${sections_text(flow.result)}`)};return section(
"Flows",(0,markdown.qN)(...map.flows.map(flowText)))}function dataSection({data}){const rows=data.map(each=>[(0,markdown.aY)(each.id),sections_text(each.name),(0,
markdown.aY)(each.origin),codes(each.consumers),each.sensitivity??"",sections_text(each.summary)]);return section("Data",filledTable(["Data","Name","Origin","Co\
nsumers","Sensitivity","What"],rows))}function findingsSection({findings}){const ordered=["open","accepted","closed"].flatMap(status=>findings.filter(each=>each.
status===status));const rows=ordered.map(finding=>[(0,markdown.aY)(finding.id),lines([finding.status,finding.severity],", "),sections_text(finding.title??finding.
summary),codes([...finding.where??[],...(0,check_findings.I)(finding)]),sections_text(finding.owner),sections_text(finding.due),sections_text(finding.status==="\
closed"?void 0:finding.next_step)]);return section("Findings",filledTable(["Finding","Status","What","Where","Owner","Due","Next step"],rows))}function section(title,body){
return body&&`## ${title}

${body}`}function sections_text(written){return written===void 0?"":(0,markdown.CS)(written,2e3)}function filledTable(header,rows){const filled=cells=>cells.filter(
(_,column)=>rows.some(row=>row[column]));return rows.length===0?"":(0,markdown.tp)(filled(header),rows.map(filled))}function withStatus({id:id2,status}){return status===
"current"?(0,markdown.aY)(id2):`${(0,markdown.aY)(id2)} (${status})`}function codes(items=[]){return lines(items.map(item=>(0,markdown.aY)(item)))}function lines(items,separator="\
<br>"){return items.filter(Boolean).join(separator)};const INDEX="map.md";const FOLDER="map/";const MARK='<!-- Written by "crossweft render". Edit the map, not \
this page. -->';const ONE_PAGE=2*diagram.Yb;const MOST_IN_OVERVIEW=20;function renderPages(plan){const{map}=plan;const lists={Guards:guardsSection(plan.guards),
Flows:flowsSection(map),Data:dataSection(map),Findings:findingsSection(map)};if(map.blocks.length<=ONE_PAGE&&map.links.length<=ONE_PAGE){const links=linksSection(
plan,map.links,map.blocks);return new Map([[INDEX,page(heading(plan),links,blocksSection(map.blocks),...Object.values(lists))]])}const parts=partsOf(plan);const others=Object.
entries(lists).filter(([,body])=>body).map(([name,body])=>({name,body,path:`${FOLDER}${name.toLowerCase()}.md`}));const contents=(0,markdown.e5)(others.map(({name,
path})=>(0,markdown.nf)(name,path)));const back=(0,markdown.nf)(`\u2190 ${titleOf(map)}`,`../${INDEX}`);const partPage=part=>page(back,`# ${sections_text(part.name)}`,
linksSection(plan,linksOf(map,part),part.blocks),blocksSection(part.blocks));return new Map([[INDEX,page(heading(plan),section("Overview",overview(map,parts)),section(
"More",contents))],...parts.map(part=>[pathOf(part),partPage(part)]),...others.map(({path,body})=>[path,page(back,body)])])}function page(...blocks){return`${(0,
markdown.qN)(MARK,...blocks)}
`}function titleOf({meta}){return sections_text(meta.title??"Seam map")}function heading({map,guards}){const counts=[(0,words.U9)(map.blocks.length,"block"),(0,
words.U9)(map.links.length,"link"),(0,words.U9)(guards.length,"guard"),(0,words.U9)(map.findings.filter(({status})=>status==="open").length,"open finding")];return(0,
markdown.qN)(`# ${titleOf(map)}`,sections_text(map.meta.notes),`${counts.join(", ")}.`)}function overview(map,parts){const partOf=new Map(parts.flatMap(part=>part.
blocks.map(({id:id2})=>[id2,part.id])));const crossing=map.links.filter(({from,to})=>partOf.get(from)!==partOf.get(to));const arrows=[...(0,collections.$z)(crossing,
({from,to})=>`${partOf.get(from)} ${partOf.get(to)}`).values()].map(links=>{const[{from,to}]=links;return{from:partOf.get(from),to:partOf.get(to),text:(0,words.
U9)(links.length,"link"),links}});const shown=arrows.sort((a,b)=>b.links.length-a.links.length).slice(0,MOST_IN_OVERVIEW);const drawn=parts.filter(({id:id2})=>shown.
some(({from,to})=>from===id2||to===id2));const cut=arrows.length>shown.length?` Only the ${shown.length} busiest of ${arrows.length} are drawn.`:"";const rows=parts.
map(part=>[(0,markdown.nf)(sections_text(part.name),pathOf(part)),String(part.blocks.length),String(linksOf(map,part).length)]);const picture=()=>[(0,diagram.tn)(
drawn,shown),`${(0,diagram.o1)(crossing)}. An arrow has the colour of its weakest link.${cut}`];return(0,markdown.qN)(...shown.length>0?picture():[],(0,markdown.
tp)(["Part","Blocks","Links"],rows))}function linksOf({links},{blocks}){const own=new Set(blocks.map(({id:id2})=>id2));return links.filter(({from,to})=>own.has(
from)||own.has(to))}function pathOf({id:id2}){return`${FOLDER}${id2}.md`};const STALE_BECAUSE={missing:"has not been rendered",outdated:"is not what the map giv\
es now",obsolete:"is left over from an earlier map",foreign:'was not written by "render", which will not overwrite it; move it, or change "output_dir"'};function isOurs(text){
return text.startsWith(MARK)}async function comparePages(plan,tree){const inOutput=path=>external_node_path_.posix.join(plan.map.config.output_dir,path);const wanted=new Map(
[...renderPages(plan)].map(([path,text])=>[inOutput(path),text]));const pages=await Promise.all([...wanted].map(async([path,text])=>({path,text,state:await stateOf(
tree,path,text)})));for(const path of await tree.children(inOutput(external_node_path_.posix.basename(FOLDER)))){if(wanted.has(path)||!path.endsWith(".md"))continue;
if(await stateOf(tree,path)==="outdated")pages.push({path,state:"obsolete"})}return pages}async function stateOf(tree,path,text){const kind=await tree.kind(path);
if(kind==="absent")return"missing";const current=kind==="file"?await tree.read(path):"";if(!isOurs(current))return"foreign";return current.trimEnd()===text?.trimEnd()?
"current":"outdated"}function renderedCheck(plan){const reads=[INDEX,FOLDER].map(path=>external_node_path_.posix.join(plan.map.config.output_dir,path));return{ref:"\
render",role:"structure",sides:[{reads}],owns:(0,rule.JM)("render:"),run:async({tree})=>({compared:0,complaints:(await comparePages(plan,tree)).flatMap(({path,state})=>state===
"current"?[]:{key:`render:${path}`,kind:"stale-page",message:`${path} ${STALE_BECAUSE[state]}.`,sides:[{path,line:state==="missing"?void 0:1}],member:path,command:[
"render"]})})}}})};
