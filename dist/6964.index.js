export const id=6964;export const ids=[6964];export const modules={43825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{X$:()=>fieldsNamed,de:()=>whereOf,us:()=>standIn});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60613);var _wire_compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77188);function whereOf({part,steps,value}){const way=steps.map(step=>step==="[]"?step:
`.${step}`).join("");return`${part}${way}${value===void 0?"":`=${value}`}`}function fieldsNamed(objects,name,{convertsNames}){return objects.flatMap(object=>(0,
_wire_compare_js__WEBPACK_IMPORTED_MODULE_2__.wx)(object,name)??(convertsNames?object.fields.filter(field=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(field.
name)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(name)):[]))}function standIn(name,spare){const names=spare.map(field=>field.name);const found=names.find(
each=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(each)===(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(name))??(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__.
p)(name,names,1)[0];return spare.find(field=>field.name===found)}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,
m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="nul\
l"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:
{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind==="scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")
return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind==="scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(
({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="list"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];
if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.
takesPosition?["integer"]:[];return each.kind==="scalar"&&each.accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){
return types.map(type=>`${type==="object"?"an":"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.
kind==="enum");if(enums.length===0)return void 0;const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(
({values})=>values),closed}}function hasValue({values,ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;
const spelled=value=>ignoresCase?String(value).toLowerCase():String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({
fields,ignoresCase},name){return fields.find(field=>field.name===name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===
name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="\
unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){const all=alternativesOf(shape);const objects=all.filter(each=>each.kind===
"object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){
return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{
unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(
shape,seen)){if(each.kind==="list"||each.kind==="map")pending.push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),66964:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{pageHtml:()=>pageHtml});var external_node_crypto_=__webpack_require__(77598);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var words=__webpack_require__(71670);var watch=__webpack_require__(25065);;const STYLE=`\

:root { color-scheme: light dark; --ink: #1f2328; --quiet: #59636e; --paper: #fff; --box: #f6f8fa; --line: #d1d9e0;
  --link: #0969da; --bad: #cf222e; --bad-paper: #ffebe9; --stale-paper: #fff8c5; }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e6edf3; --quiet: #9198a1; --paper: #0d1117; --box: #161b22; --line: #3d444d; --link: #4493f8;
    --bad: #ff7b72; --bad-paper: #3a1d1f; --stale-paper: #332b12; }
}
body { max-width: 72rem; margin: 0 auto; padding: 1rem 1.5rem 4rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); overflow-wrap: anywhere; }
h1 { margin-bottom: 0; }
h2 { margin: 2rem 0 .25rem; font-size: 1.2rem; }
h2 + p, h1 + p { margin-top: 0; }
a { color: var(--link); }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, tbody th, .method { font: 13px ui-monospace, monospace; }
.quiet, dt { color: var(--quiet); }
.bad, .breaks td:last-child { color: var(--bad); font-weight: 600; }
nav { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0; }
nav a { flex: 1; padding: .5rem 1rem; border: 1px solid var(--line); border-radius: 6px; background: var(--box);
  color: inherit; text-decoration: none; white-space: nowrap; }
nav b { display: block; font-size: 1.6rem; }
search { display: block; position: sticky; top: 0; padding: .5rem 0; background: var(--paper); }
input { box-sizing: border-box; width: 100%; padding: .5rem .75rem; font: inherit; color: inherit;
  border: 1px solid var(--line); border-radius: 6px; background: var(--box); }
html { scroll-padding-top: 5rem; }
ul { padding: 0; margin: 0; list-style: none; }
.item { padding: .35rem 0; border-top: 1px solid var(--line); }
summary { cursor: pointer; }
.method { display: inline-block; min-width: 4rem; font-weight: 700; }
dl { display: grid; grid-template-columns: 5rem 1fr; margin: .5rem 1rem; }
dd { grid-column: 2; margin: 0; }
table { width: calc(100% - 1rem); margin: .5rem 0 1rem 1rem; border-collapse: collapse; }
th, td { padding: .15rem .5rem; border: 1px solid var(--line); text-align: left; }
thead { background: var(--box); }
.breaks { background: var(--bad-paper); }
.stale { background: var(--stale-paper); }
.picture { overflow: auto; }
svg { display: block; margin: auto; }
text { font: 12px system-ui, sans-serif; fill: var(--quiet); text-anchor: middle; dominant-baseline: central; }
.node rect { fill: var(--box); stroke: var(--quiet); }
.node text:first-of-type { font-size: 13px; font-weight: 700; fill: var(--ink); }
.label rect { fill: var(--paper); }
.label.bad text:last-child { font-weight: 600; fill: var(--bad); }
polyline { fill: none; stroke: var(--quiet); stroke-width: 1.5; }
polyline.bad { stroke: var(--bad); }
marker path { fill: var(--quiet); }
`;const SCRIPT=`
const box = document.querySelector('input');
const items = [...document.querySelectorAll('.item')].map((item) => [item, item.textContent.toLowerCase()]);
box.addEventListener('input', () => {
  const words = box.value.toLowerCase().split(/\\s+/);
  for (const [item, text] of items) item.hidden = !words.every((word) => text.includes(word));
  const shown = items.filter(([item]) => !item.hidden).length;
  document.querySelector('output').value = box.value.trim() && shown + ' of ' + items.length + ' match';
});
addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === box) return;
  event.preventDefault();
  box.focus();
});
`;var payloads_contact=__webpack_require__(43825);var compare=__webpack_require__(77188);;class Html{markup;constructor(markup){this.markup=markup}}function html(parts,...contents){
const tight=parts.map(part=>part.replace(/\s*\n\s*/g," "));return new Html(tight.reduce((markup,part,index)=>markup+markupOf(contents[index-1])+part))}function markupOf(content){
if(content instanceof Html)return content.markup;if(typeof content==="object")return content.map(markupOf).join("");if(content===void 0||content===false)return"";
return String(content).replace(/[&<>"']/g,character=>`&#${character.charCodeAt(0)};`)}function html_link(place,permalink,label=shortName(place)){const url=permalink(
place.path,place.line);return url?html`<a href="${url}" title="${(0,errors._M)(place)}">${label}</a>`:html`${label}`}function shortName(place){const[,above,rest]=/^(.+\/)([^/]+\/[^/]+)$/.
exec((0,errors._M)(place))??[];return above?html`…/<span hidden>${above}</span>${rest}`:html`${(0,errors._M)(place)}`}function linked(message,places,permalink){
const byName=new Map(places.map(place=>[(0,errors._M)(place),place]));const words2=message.split(/([^\s(]\S*:\d+)/);return html`${words2.map(word=>byName.has(word)?
html_link(byName.get(word),permalink):word)}`};const[MOST_ROWS,MOST_STEPS,MOST_CALLERS]=[60,3,8];const CAUSES={"not-sent":"not sent","not-read":"not read",required:"\
required, and not sent",type:"types differ",value:"values differ",nullable:"may be null"};function differs({callers}){return callers.some(({contacts})=>contacts.
some(({verdict})=>verdict==="breaks"))}function endpointHtml(endpoint,permalink){const{server,route,callers}=endpoint;const calls=(0,collections.pD)(callers.map(
({call})=>({path:call.file,line:call.line})),errors._M);return html`<details class="item">
    <summary>
      <b class="method">${route.method}</b> <code>${route.path}</code>
      <span class="quiet">${server}, ${calls.length>0?(0,words.U9)(calls.length,"caller"):"no caller here"}</span>
      ${differs(endpoint)&&html`<span class="bad">differs</span>`}
    </summary>
    <dl>
      <dt>Handler</dt>
      <dd>${html_link(route.handler??{path:route.file,line:route.line},permalink)}</dd>
      ${calls.length>0&&html`<dt>Callers</dt>`}
      ${calls.slice(0,MOST_CALLERS).map(call=>html`<dd>${html_link(call,permalink)}</dd>`)}
      ${calls.length>MOST_CALLERS&&html`<dd>and ${calls.length-MOST_CALLERS} more</dd>`}
    </dl>
    ${shapesHtml(endpoint,permalink)}
  </details>`}function shapesHtml({route,callers},permalink){if(!route.payloads)return void 0;const served={query:route.payloads.query,body:route.payloads.request,
response:route.payloads.response};const[ours,theirs]=[new Map,new Map];for(const[part,shape]of Object.entries(served))addFields(ours,shape,part,part!=="response");
for(const{payloads}of callers.map(({call})=>call)){if(!payloads)continue;addFields(theirs,payloads.query,"query");addFields(theirs,payloads.sends,"body");addFields(
theirs,payloads.declares,"response")}const contacts=(0,collections.$z)(callers.flatMap(each=>each.contacts).filter(({steps})=>steps.length>0&&steps.at(-1)!=="[]"),
contact=>(0,payloads_contact.de)({...contact,value:void 0}));const worstOf=name=>["breaks","stale"].map(wanted=>contacts.get(name)?.find(({verdict})=>verdict===
wanted)).find(Boolean);for(const[name,same]of contacts){const use=same.find(({verdict,part})=>part==="response"&&(verdict==="fits"||verdict==="breaks"));if(use&&
!theirs.has(name))theirs.set(name,{text:"read",at:use.uses[0]})}const all=[...new Set([...ours.keys(),...theirs.keys()])];const urgency=name=>worstOf(name)?0:theirs.
has(name)?1:2;const kept=new Set(all.toSorted((a,b)=>urgency(a)-urgency(b)).slice(0,MOST_ROWS));const cell=own=>html`<td>${own?html_link(own.at,permalink,own.text):
"\u2013"}</td>`;const rows=Object.entries(served).flatMap(([part,shape])=>[shape.kind==="unknown"&&html`<tr class="quiet">
        <th>${part}</th>
        <td colspan="3">not known: ${shape.why}</td>
      </tr>`,...all.filter(name=>name.startsWith(part)&&kept.has(name)).map(name=>{const worst=worstOf(name);const remark=worst&&`${CAUSES[worst.cause]}${worst.
verdict==="stale"?", but unused":""}`;return html`<tr class="${worst?.verdict}">
          <th>${name}</th>
          ${cell(ours.get(name))}${cell(theirs.get(name))}
          <td>${remark}</td>
        </tr>`})]);if(!rows.some(Boolean))return void 0;return html`<table>
    <thead>
      <tr>
        <th>Field</th>
        <th>Server</th>
        <th>Callers</th>
        <th>Difference</th>
      </tr>
    </thead>
    ${rows}
    ${all.length>MOST_ROWS&&html`<tr class="quiet">
        <td colspan="4">and ${(0,words.U9)(all.length-MOST_ROWS,"more field")}</td>
      </tr>`}
  </table>`}function addFields(cells,shape,prefix,isRead=false,above=[]){for(const each of(0,compare.c3)(shape)){if(above.includes(each)||above.length>MOST_STEPS)
continue;if(each.kind==="list"||each.kind==="map")addFields(cells,each.of,`${prefix}[]`,isRead,[...above,each]);for(const{name,shape:inner,nullable,required,at}of each.
kind==="object"?each.fields:[]){const values=(0,compare.sm)(inner);const type=values?.closed?(0,words.KE)(values.values.map(({value})=>JSON.stringify(value)),4):
(0,compare.mm)(inner)?.join(" or ")??"any";const text=[type,nullable&&" or null",isRead&&required&&", required"].filter(Boolean).join("");if(!cells.has(`${prefix}\
.${name}`))cells.set(`${prefix}.${name}`,{text,at});addFields(cells,inner,`${prefix}.${name}`,isRead,[...above,each])}}}var dagre_esm=__webpack_require__(42440);
;const[LETTER,LINE,PADDING]=[7.2,16,14];const LONGEST_NAME=40;function picture({components,watched,endpoints,bugs}){const links=watched.filter(({owner,consumer})=>owner!==
consumer);const ids2=new Set([...watched.flatMap(({owner,consumer})=>[owner,consumer]),...endpoints.map(({server})=>server)]);if(ids2.size===0)return html`<p>No seam was found between the parts of this repository.</p>`;
const graph=new dagre_esm.TS().setGraph({rankdir:"LR",nodesep:24,ranksep:48,marginx:4,marginy:4});const sized=(lines,padding)=>({lines,width:Math.max(...lines.map(
({length})=>length))*LETTER+2*padding,height:lines.length*LINE+padding});const keys=new Map([...ids2].map((id2,index)=>[id2,`n${index}`]));for(const[id2,key]of keys){
const{files,folder}=components.find(each=>each.id===id2)??{};const served=endpoints.filter(({server})=>server===id2).length;const within=watched.filter(({owner,
consumer})=>owner===id2&&consumer===id2);const lines=[id2,files&&`${folder==="."||folder===id2?"":`${folder}, `}${(0,words.U9)(files.length,"file")}`,served&&(0,
words.U9)(served,"endpoint"),...passing(within)];graph.setNode(key,sized(lines.flatMap(line=>line?(0,words.ml)(line,LONGEST_NAME):[]),PADDING))}for(const each of links){
const own=bugs.filter(({between})=>[each.owner,each.consumer].every(id2=>between.includes(id2)));const lines=[...passing([each]),...own.length>0?[(0,words.U9)(own.
length,"likely bug")]:[]];graph.setEdge(keys.get(each.consumer),keys.get(each.owner),{...sized(lines,4),labelpos:"c",hasBugs:own.length>0})}(0,dagre_esm.Zp)(graph);
const text=({x,y,lines})=>lines.map((line,index)=>html`<text x="${x}" y="${y+(index-(lines.length-1)/2)*LINE}">${line}</text>`);const box=({x,y,width:width2,height:height2})=>html`<rect x="${x-
width2/2}" y="${y-height2/2}" width="${width2}" height="${height2}" rx="6" />`;const edges=graph.edges().map(edge=>graph.edge(edge));const arrows=edges.map(({points,
hasBugs})=>{const through=points.map(({x,y})=>`${x},${y}`).join(" ");return html`<polyline class="${hasBugs?"bad":""}" points="${through}" marker-end="url(#head)" />`});
const{width,height}=graph.graph();const said=links.map(({owner,consumer})=>`${consumer} relies on ${owner}`).join("; ");return html`<div class="picture" tabindex="0" role="img" aria-label="${said||
"The components"}">
    <svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">
      <marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
        <path d="M0 0 8 4 0 8z" />
      </marker>
      ${arrows} ${edges.map(edge=>html`<g class="label ${edge.hasBugs&&"bad"}">${box(edge)}${text(edge)}</g>`)}
      ${graph.nodes().map(key=>html`<g class="node">${box(graph.node(key))}${text(graph.node(key))}</g>`)}
    </svg>
  </div>`}function passing(links){return(0,watch.ZN)(links.map(each=>({...each,counts:{...each.counts,payload:each.counts.calls?0:each.counts.payload}})))};const MOST_PLACES=6;
function pageHtml(overview,title,permalink){const{bugs,known,stale,unwatched,watched,guards}=overview;const endpoints=overview.endpoints.toSorted((a,b)=>Number(
differs(b))-Number(differs(a))||(0,collections.HH)(a.route.path,b.route.path));const remarks=all=>all.map(each=>html`<li class="item">${remarkHtml(each,permalink)}</li>`);
const sections=[{name:"Likely bugs",about:"One side relies on something that the other does not have.",items:remarks(bugs)},{name:"Known drift",about:"Recorded \
in the map, so it does not fail the check.",items:known.map(each=>findingHtml(each,permalink))},{name:"Not watched",about:"A break here would go unseen.",items:unwatched.
map(each=>html`<li class="item">${(0,watch.NX)(each)}, such as ${each.example}</li>`)},{name:"Endpoints",about:"Open one for its handler, its callers and what t\
hey exchange.",items:endpoints.map(each=>html`<li>${endpointHtml(each,permalink)}</li>`)},{name:"Stale declarations",about:"They differ from the other side, but\
 nothing uses them.",items:remarks(stale)}].map((section,index)=>({...section,id:`part-${index}`}));const policy=`default-src 'none'; style-src '${digest(STYLE)}\
'; script-src '${digest(SCRIPT)}'`;const compared=(0,watch.ZN)(watched).join(", ")||"nothing";const page=html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <meta http-equiv="Content-Security-Policy" content="${policy}" />
      <title>The seams of ${title}</title>
      ${new Html(`<style>${STYLE}</style>`)}
      <header>
        <h1>The seams of ${title}</h1>
        <p class="quiet">
          Crossweft compared ${compared}. ${guards>0?`The map has ${(0,words.U9)(guards,"guard")}.`:"There is no map."}
        </p>
        <nav>
          ${sections.map(({id:id2,name,items})=>html`<a ${items.length>0&&html`href="#${id2}"`}><b class="${items===sections[0].items&&items.length>0&&"bad"}">${items.
length}</b> ${name}</a>`)}
        </nav>
      </header>
      <main>
        <h2>Components</h2>
        <p class="quiet">An arrow leads from a component to one that it relies on.</p>
        ${picture(overview)}
        <search>
          <input
            type="search"
            aria-label="Search"
            placeholder="Search routes, fields, files and owners (press /)"
          /><output class="quiet"></output>
        </search>
        ${sections.map(({id:id2,name,about,items})=>items.length>0&&html`<h2 id="${id2}">${name}</h2>
              <p class="quiet">${about}</p>
              <ul>
                ${items}
              </ul>`)}
      </main>
      ${new Html(`<script>${SCRIPT}<\/script>`)}
    </html>`;return`${page.markup}
`}function remarkHtml({message,places},permalink){const unnamed=(0,collections.pD)(places,errors._M).filter(place=>!message.includes((0,errors._M)(place)));const more=unnamed.
slice(0,MOST_PLACES).map(place=>html` ${html_link(place,permalink)}`);return html`${linked(message,places,permalink)}${more.length>0&&html` <span class="quiet">Also:${more}</span>`}`}
function findingHtml({finding,problems},permalink){const{id:id2,title,owner,status,due,next_step:next}=finding;return html`<li>
    <details class="item">
      <summary>
        <b>${id2}</b> ${title} <span class="quiet">${status}, owned by ${owner}${due&&`, due ${due}`}</span>
      </summary>
      <p>Next: ${next}</p>
      ${problems.map(each=>html`<p>${remarkHtml(each,permalink)}</p>`)}
    </details>
  </li>`}function digest(text){return`sha256-${(0,external_node_crypto_.hash)("sha256",text,"base64")}`}})};
