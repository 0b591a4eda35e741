export const id=6472;export const ids=[6472];export const modules={26472:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{discover:()=>discover,freeId:()=>freeId,triedCandidates:()=>triedCandidates});var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
47783);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
59404);var _ids_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(49281);var _seam_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(27977);var _settings_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
1522);var _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28837);async function discover(tree,options={}){const settings=await(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.
f5)(tree);const memory=new _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.ce(tree.root);const discovery=await new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_0__.
g(tree,memory).derived(`discovery ${JSON.stringify(settings)}`,async facts=>{const survey=await _survey_survey_js__WEBPACK_IMPORTED_MODULE_4__.BN.of(facts.tree,
{exclude:settings.exclude,progress:options.progress,memory,facts});return discoverIn(survey,settings)});memory.table.save();return discovery}async function discoverIn(survey,settings){
const marked=await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_1__.W6)(survey);const tried=await triedCandidates(survey,settings,marked);return{seams:withoutRepeats(
tried).map(_seam_js__WEBPACK_IMPORTED_MODULE_2__.al),files:survey.components.reduce((sum,{files})=>sum+files.length,0),components:survey.components.map(({id:id2})=>id2),
skipped:[...survey.skipped].sort(_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH),...await(await __webpack_require__.e(8454).then(__webpack_require__.bind(
__webpack_require__,88454))).watchOf(tried,survey)}}function withoutRepeats(tried){const keyOf=({name,path})=>`${name} ${path}`;const unserved=tried.flatMap(({kind,
differences})=>kind==="calls"?differences:[]);const listed=new Set(unserved.filter(({suspect})=>suspect).map(keyOf));return tried.map(each=>each.kind==="payload"?
{...each,differences:each.differences.filter(one=>!listed.has(keyOf(one)))}:each)}async function triedCandidates(survey,settings,marked=[]){const[{atRest,candidatesOf,
weighed},{holds,resultOf,unguarded,withFindings}]=await Promise.all([Promise.all([__webpack_require__.e(9547),__webpack_require__.e(5354),__webpack_require__.e(
4334),__webpack_require__.e(6609),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.e(6267),__webpack_require__.e(3911),__webpack_require__.
e(2432),__webpack_require__.e(3216)]).then(__webpack_require__.bind(__webpack_require__,52432)),Promise.all([__webpack_require__.e(5354),__webpack_require__.e(4334),
__webpack_require__.e(9712)]).then(__webpack_require__.bind(__webpack_require__,63443))]);const found=[];for(const{finder,candidate}of await weighed(await candidatesOf(
survey),survey)){if(!await finder.isSuperseded?.(candidate,survey,settings.ignore))found.push(await atRest({finder,candidate},survey))}found.push(...(0,_ids_js__WEBPACK_IMPORTED_MODULE_6__.
J)(marked));const open=await unguarded(found.filter(each=>!(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.kg)(settings.ignore,each)),settings.map,survey);const tried=[];
for(const[done,proposed]of open.entries()){survey.progress("Trying guards",done,open.length);const candidate=(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__.fq)([await withFindings(
proposed,survey)],settings.ignore)[0];if(!candidate.guard||holds(await resultOf(candidate.guard,survey)))tried.push(candidate)}const{joins=[],sets=[],calls=[],names=[]}=settings.
map??{};const taken=new Set([...joins,...sets,...calls,...names].map(({id:id2})=>id2));const ids2=new Map;return tried.sort(bestFirst).map(candidate=>{const{guard}=candidate;
const id2=guard&&(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(ids2,candidate.replaces??candidate.id,()=>freeId(guard.id,taken));return guard?{...candidate,
guard:{...guard,id:id2}}:candidate})}function freeId(wanted,taken){let id2=wanted;for(let number=2;taken.has(id2);number++)id2=`${wanted}-${number}`;taken.add(id2);
return id2}function bestFirst(a,b){const urgency=({confidence,differences,reports})=>{const suspects=confidence<_seam_js__WEBPACK_IMPORTED_MODULE_2__.fq?[]:differences.
filter(({suspect})=>suspect);if(suspects.length===0)return 0;return reports?3:suspects.some(({twin})=>twin?.close)?2:1};return urgency(b)-urgency(a)||b.confidence-
a.confidence||(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.HH)(a.id,b.id)}}),59404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ef:()=>MENTIONS_DIRECTIVE,D4:()=>blockId,_l:()=>faultId,W6:()=>markedSeams,MC:()=>marksIn,Tt:()=>mayHoldDirectives,MS:()=>partyOf,
QR:()=>targetsOf});var external_node_path_=__webpack_require__(76760);var positions=__webpack_require__(60371);var words=__webpack_require__(71670);var source_file=__webpack_require__(
63835);var languages=__webpack_require__(2914);;const MARKDOWN=/\.(mdx?|markdown)$/i;const QUOTINGS=[[MARKDOWN,/^[ \t>]*(`{3,}|~{3,})[^]*?^[ \t>]*\1/gm],[/(\.(bzl|bazel|star|toml|swift|dart|exs?|groovy|gradle|scala|jl|graphql|gql|nim|gd|mojo)|(^|\/)(BUILD|WORKSPACE))$/i,
/("""|''')[^]*?\1/g],[/\.((ba|z|k)?sh|bats|rb|rake|p[lm]|php|tf|hcl)$/i,/(?<!<)<<<?[-~]? ?(['"]?)([A-Za-z_]\w*)\1.*\n[^]*?^[ \t]*\2[;,)]*$/gm],[/\.lua$/i,/(?<!--)\[(=*)\[[^]*?\]\1\]/g],
[/\.ps[dm]?1$/i,/@(["'])$[^]*?^\1@/gm]];async function quotedIn(file){if((0,languages.Le)(file.path)){const root=await file.syntax();return offset=>{const node=root.
descendantAt(offset);return/string|template_(literal_)?type/.test((node.isNamed?node:node.parent).type)}}const pattern=QUOTINGS.find(([files])=>files.test(file.
path))?.[1];const parts=pattern?[...file.text.matchAll(pattern)]:[];return offset=>parts.some(({index,0:text})=>index<=offset&&offset<index+text.length)};const NAMES=[
"IfChange","ThenChange","Label","EndLabel"];const KEYWORD=new RegExp(String.raw`\bLINT\.(${NAMES.join("|")})\b`,"gi");const LINE_OPENER=/\/\/[/!]?|#+|--|;+|%+|'|"|!|\.\.|::|dnl|@?rem/.
source;const BLOCK_OPENER=/(?:\{\{-? ?|\{)?\/\*[*!]*|<!--|\{#-?|\{\{!(?:--)?|\(\*|\{-|<%(?:#|--)|<#|@\*|--\[\[|\[\/\/\]: # \(/.source;const CLOSER=/\*+\/(?: ?-?\}\}|\})?|-->|-?#\}|(?:--)?\}\}|\*\)|-\}|(?:--)?%>|#>|\*@|(?:--)?\]\]/.
source;const OWN_LINE=new RegExp(`^\\s*(?:(?:${BLOCK_OPENER}|\\*+)|(${LINE_OPENER}))\\s*$`,"i");const AFTER_CODE=new RegExp(`\\s(?:(?:${BLOCK_OPENER})|(//|#|--)\
)\\s*$`);const IS_COMMENT=new RegExp(`(?:^\\s*(?:${LINE_OPENER}|\\*)|\\s(?://|#|--))(?:\\s|$)|${BLOCK_OPENER}`,"i");const NOTHING_MORE=new RegExp(`^[\\s.:)]*(?:${CLOSER}\
)?\\s*$`);const BLOCK_EDGES=new RegExp(`^\\s*(?:${BLOCK_OPENER}|\\*+(?!/))|(?:${CLOSER})\\s*$`,"g");const BLOCK_COMMENTS=[["/*","*/"],["<!--","-->"],["{#","#}"],
["{{!","}}"],["(*","*)"],["{-","-}"],["<%#","%>"],["<%--","--%>"],["<#","#>"],["@*","*@"],["--[[","]]"],["=begin","=end"]];async function directivesIn(file){const{
text}=file;const isQuoted=await quotedIn(file);return[...text.matchAll(KEYWORD)].flatMap(({index,0:keyword,1:written})=>{const comment=isQuoted(index)?void 0:commentBefore(
file,index);if(!comment)return[];const name=NAMES.find(each=>each.toLowerCase()===written.toLowerCase());const after=index+keyword.length;const rest=text.slice(
after,(0,positions.kd)(text,after));const{start}=comment;if(!/^\s*\(/.test(rest))return NOTHING_MORE.test(rest)?[{name,start,end:after+rest.length}]:[];return[{
name,start,...listAt(text,after+rest.indexOf("(")+1,comment)}]})}function commentBefore({path,text},index){const start=text.lastIndexOf("\n",index)+1;const before=text.
slice(start,index);const own=OWN_LINE.exec(before);const isOtherText=MARKDOWN.test(path)?!/<!--|\/\*|\]:/.test(before):/['"]/.test(before)&&!/\.(vb[as]?|bas|cls|vim|puml)$|vimrc$/i.
test(path);if(own&&!isOtherText)return{start,lineOpener:own[1]};if(/^[\s*]*$/.test(before))return isInBlockComment(text,index)?{start}:void 0;const trailing=AFTER_CODE.
exec(before);if(!trailing||MARKDOWN.test(path)&&isOtherText)return void 0;const code=before.slice(0,trailing.index).replace(/(["'`])(?:\\.|(?!\1)[^\\])*\1/g,"");
if(/["'`]/.test(code)||code.trim()===""||IS_COMMENT.test(code))return void 0;return{start:start+trailing.index,lineOpener:trailing[1]}}function isInBlockComment(text,index){
return BLOCK_COMMENTS.some(([opener,closer])=>{const opened=text.lastIndexOf(opener,index);return opened>=0&&!/[\w*.]/.test(text[opened-1]??"")&&text.indexOf(closer,
opened+opener.length)>index})}function listAt(text,from,{lineOpener}){let list="";let depth=1;for(let start=from;start<text.length;start=(0,positions.kd)(text,start)+
1){const end=(0,positions.kd)(text,start);let line=text.slice(start,end).trim();if(start>from&&(line.search(KEYWORD)>=0||!line.startsWith(lineOpener??"")))break;
line=(lineOpener?line.slice(start>from?lineOpener.length:0):line.replace(BLOCK_EDGES,"")).trim();for(const{index,0:parenthesis}of line.matchAll(/[()]/g)){depth+=
parenthesis==="("?1:-1;if(depth===0)return{items:itemsOf(list+line.slice(0,index)),end}}list+=line.endsWith("\\")?line.slice(0,-1):`${line}
`}return{isCut:true,end:(0,positions.kd)(text,from)}}function itemsOf(list){return list.trim().replace(/^\[([^]*)\]$/,"$1").split(/[,\n]/).map(item=>item.trim().
replace(/^(["'])(.*)\1$/,"$2")).filter(Boolean)};const CLOSERS={IfChange:"ThenChange",Label:"EndLabel"};async function marksOf(path,text){const file=new source_file.
s(path,text);const directives=await directivesIn(file);const spanAt=(0,positions.Ly)(text);const lineOf=({start})=>spanAt(start,start).line;const blocks=[];const faults=[];
const fault=(at,reason)=>{const list=at.items?.length?`(${at.items.join(", ")})`:"";faults.push({directive:`LINT.${at.name}${list}`,reason,line:lineOf(at)})};const open={
IfChange:[],Label:[]};for(const[index,directive]of directives.entries()){const{name,items,isCut}=directive;if(isCut)fault(directive,"lacks its closing parenthes\
is");else if(!items&&(name==="ThenChange"||name==="Label"))fault(directive,"lacks its parentheses");if(name==="IfChange"||name==="Label"){open[name].push(directive);
continue}const opener=name==="ThenChange"?"IfChange":"Label";const first=open[opener].pop();const targets=name==="ThenChange"?items??[]:[];if(first){const label=first.
items?.[0];if(label&&blocks.some(block=>block.label===label))fault(first,`repeats the label ${(0,words.TL)(label)}`);const body=textBetween(first,directive,directives,
text);blocks.push({label,line:lineOf(first),endLine:lineOf(directive),body,targets})}else if(blocks.length>0&&continues(directives[index-1],directive,text)){blocks.
at(-1).targets.push(...targets)}else fault(directive,`follows no LINT.${opener}`)}for(const name of["IfChange","Label"]){for(const unclosed of open[name])fault(
unclosed,`is not closed by a LINT.${CLOSERS[name]}`)}return{blocks:blocks.sort((a,b)=>a.line-b.line),faults}}function continues(previous,next,text){const lines=text.
slice(previous.end,next.start).split("\n");const areBoth=previous.name==="ThenChange"&&next.name==="ThenChange";return areBoth&&lines.every(line=>/^\W*$|^\s*(\/\/|#|--|\*)\s/.
test(line))}function textBetween(first,last,all,text){const edges=all.slice(all.indexOf(first),all.indexOf(last)+1);return edges.slice(1).map(({start},index)=>text.
slice(edges[index].end,start).trim()).filter(Boolean).join("\n")}var repository=__webpack_require__(73086);var components=__webpack_require__(76400);;const MENTIONS_DIRECTIVE=/LINT\.(?:IfChange|ThenChange|Label)/i;
const NO_COMMENTS=/\.(png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|gz|xz|jar|aar|woff2?|ttf|otf|eot|mp[34]|webm|wasm|so|dll|exe|msi|onnx|bin|db|sqlite|class|pyc|json|lock|sum|snap|map|po|csv|patch|diff)$/i;
const NOT_OURS=/(^|\/)(node_modules|vendor|test[-_]?(data|files)|fixtures)\//;function mayHoldDirectives(path){return!NO_COMMENTS.test(path)&&!NOT_OURS.test(path)}
async function marksIn(path,survey){const[marked]=await survey.having([path],MENTIONS_DIRECTIVE);if(!marked)return{blocks:[],faults:[]};return survey.facts.derived(
`marks ${path}`,async({tree})=>marksOf(path,await tree.source(path)))}async function targetsOf(block,from,survey){const files=await survey.tree.files();const root=survey.
once(repository.D,()=>(0,repository.D)(survey.tree.root)("."));return Promise.all(block.targets.map(async written=>{const[,file="",label]=/^(.*?)(?:[:#]([^:#/]+))?$/.
exec(written);const{paths,mayBeOutside}=placesOf(file,from,root);const path=paths.find(each=>files.has(each)||files.under(external_node_path_.posix.join(each,"/")).
length>0);const isUnfetched=paths.some(each=>files.gaps.some(gap=>`${each}/`.startsWith(`${gap.path}/`)));if(!path)return{written,dangles:!mayBeOutside&&!isUnfetched};
if(!label)return{written,path,dangles:false};const named=(await marksIn(path,survey)).blocks.find(each=>each.label===label);return{written,path,block:named,dangles:!named}}))}
function placesOf(file,from,root){if(file==="")return{paths:[from],mayBeOutside:false};if(/^\/\/depot\/|^\w+:\/\//.test(file))return{paths:[],mayBeOutside:true};
const bare=file.replace(/^\/+/,"");const fromTop=external_node_path_.posix.relative(`/${root}`,`/${bare}`);const likeliest=bare===file?external_node_path_.posix.
join(external_node_path_.posix.dirname(from),file):fromTop;const paths=[likeliest,external_node_path_.posix.normalize(bare),fromTop].filter(path=>!path.startsWith(
"../"));return{paths:likeliest.startsWith("../")&&bare.startsWith("../")?[]:paths,mayBeOutside:likeliest.startsWith("../")}}function blockId(path,{label}){return`\
ifchange:${path}${label?`:${label}`:""}`}function faultId(path){return`ifchange:${path}:(malformed)`}async function markedSeams(survey){const candidates=[];for(const path of await survey.
having(survey.all.filter(mayHoldDirectives),MENTIONS_DIRECTIVE)){const{blocks,faults}=await marksIn(path,survey);if(faults.length>0)candidates.push(malformed(path,
faults));for(const block of blocks){const targets=await targetsOf(block,path,survey);if(targets.some(target=>target.path??target.dangles))candidates.push(candidateOf(
path,block,targets))}}return candidates}function candidateOf(path,block,targets){const dangling=targets.filter(({dangles})=>dangles);const reached=targets.flatMap(
target=>target.path?[partyOf(target.path,target.block)]:[]);const lost=dangling.length>0?`, and ${dangling.length} cannot be found`:"";return{id:blockId(path,block),
kind:"ifchange",confidence:1,why:`a LINT.IfChange block names ${(0,words.U9)(targets.length,"target")}${lost}`,parties:[partyOf(path,block),...reached],differences:dangling.
map(({written})=>({name:written,path,line:block.endLine,holder:"owner",suspect:true}))}}function malformed(path,faults){return{id:faultId(path),kind:"ifchange",
confidence:1,why:faults.map(({directive,reason})=>`${directive} ${reason}`).join("; "),parties:[partyOf(path,faults[0])],differences:faults.map(({directive:name,
line})=>({name,path,line,holder:"owner",suspect:true}))}}function partyOf(path,block){const symbol=block?block.label??"LINT.IfChange":external_node_path_.posix.
basename(path);return{path,symbol,line:block?.line??1,component:(0,components.Cv)("marked",path),members:[]}}}),49281:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>withOwnIds});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function withOwnIds(candidates){
const byId=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(candidates,({id:id2})=>id2);return candidates.map(candidate=>{const{id:id2,aliases=[]}=candidate;
const same=byId.get(id2);if(same.length===1)return candidate;const paths=[-1,0].map(side=>same.map(({parties})=>parties.at(side).path)).find(all=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
Am)(all).length===same.length);const index=same.indexOf(candidate);return{...candidate,id:`${id2}@${paths?.[index]??index+1}`,aliases:[id2,...aliases]}})}}),63835:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_loading_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96175);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2914);const plainParser=()=>__webpack_require__.e(5991).then(__webpack_require__.bind(__webpack_require__,55991));class SourceFile{path;text;trees=new Map;constructor(path,text){
this.path=path;this.text=text}async syntax(grammar=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.Le)(this.path)){if(this.text.length>_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.parsedBytes){const reason=`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes>>20} MiB for parsed source`;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`${reason}; exclude it, or use "regex"`,{path:this.path})}const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.trees,grammar,async()=>{
const{parse}=await((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.qd)(this.path)??(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_0__.K)(plainParser));return parse(
grammar,/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g,
" ");let scripts="";for(const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==
void 0)scripts+=blank(text.slice(scripts.length,match.index+open.length))+code}return scripts}})};
