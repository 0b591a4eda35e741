export const id=1027;export const ids=[1027];export const modules={52325:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>command});var commander__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48179);var _report_comment_comment_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
52230);var _report_json_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29702);var _run_change_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(79029);var _tree_git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _command_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(3567);const command={define:review=>review.description("print what a change did to the s\
eams, as the Markdown of the pull-request comment").requiredOption("--base <rev>","compare the work tree with the merge base of <rev> and HEAD").addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.
c$("--fail-on <what>","what gives exit 1").choices(["problems","introduced","never"]).default("problems")).addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.
c$("--weakening <mode>","what a weakened map does").choices(["warn","fail"]).default("warn")).addOption(new commander__WEBPACK_IMPORTED_MODULE_0__.c$("--discove\
r <mode>","what drift in seams that no guard reads does").choices(["auto","warn","fail","off"]).default("auto")).option("--link-base <url>","link each file to <\
url>/<path>#L<line>; the URL of the root's folder at HEAD").option("--json",'print the JSON of "check", with "review" added'),async run({root,invocation,options}){
const{failOn,weakening,discover,linkBase}=options;const base=await baseOf(root,options.base);const result=await(0,_run_change_js__WEBPACK_IMPORTED_MODULE_3__.Y)(
{tree:root,base,failOn,weakening,discover,invocation});const permalink=(path,line)=>{const encoded=path.split("/").map(encodeURIComponent).join("/");return linkBase&&
`${linkBase.replace(/\/$/,"")}/${encoded}${line?`#L${line}`:""}`};if(options.json)(0,_command_js__WEBPACK_IMPORTED_MODULE_5__.Q)((0,_report_json_js__WEBPACK_IMPORTED_MODULE_2__.
y3)(result));else(0,_command_js__WEBPACK_IMPORTED_MODULE_5__.y)((0,_report_comment_comment_js__WEBPACK_IMPORTED_MODULE_1__.r)(result,{permalink}));return result.
exitCode}};async function baseOf(root,rev){try{return await(0,_tree_git_js__WEBPACK_IMPORTED_MODULE_4__.wu)(root,rev)}catch(error){if(error instanceof _tree_git_js__WEBPACK_IMPORTED_MODULE_4__.
XS)return{reason:error.message,hidesChange:true};throw error}}}),55919:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
(longest,run)=>Math.max(longest,run.length),0)}})};
