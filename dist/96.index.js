export const id=96;export const ids=[96,8454,3086];export const modules={4423:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{B:()=>markStands,g:()=>markedDrift});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
71670);var _finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(59404);var _seam_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(27977);var _drift_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
5676);const WAIVER=/^[ \t]*NO_IFTTT[ \t]*=[ \t]*\S/m;async function markedDrift(step){const{base,head,changes}=step;const oldPaths=changes.filter(({status})=>status!==
"added").map(({from,path})=>from??path);const mayOrphan=changes.some(({status})=>status==="deleted"||status==="renamed")||(await base.having(oldPaths.filter(_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
Tt),_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.Ef)).length>0;const changed=new Map(changes.map(change=>[change.path,change]));const paths=head.all.filter(
path=>(mayOrphan||changed.has(path))&&(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.Tt)(path));const drift=[];for(const path of await head.having(paths,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
Ef)){drift.push(...await driftOfFile(path,changed.get(path)?.from??path,step))}return drift}async function markStands({sides:[own,...targets],members},{head,changes}){
const changed=new Set(changes.flatMap(({path,from=path})=>[path,from]));if(targets.length>0)return!targets.some(({path})=>changed.has(path));const{blocks,faults}=await(0,
_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.MC)(own.path,head);const resolved=(await Promise.all(blocks.map(block=>(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
QR)(block,own.path,head)))).flat();const wrong=[...resolved.filter(({dangles})=>dangles).map(({written})=>written),...faults.map(({directive})=>directive)];return wrong.
some(name=>members.includes(name))}async function driftOfFile(path,oldPath,step){const{base,head}=step;const[now,then]=[await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
MC)(path,head),await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.MC)(oldPath,base)];const drift=newFaults(now.faults,then.faults).map(fault=>malformed(path,
fault));const oldTargets=(await Promise.all(then.blocks.map(block=>(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.QR)(block,oldPath,base)))).flat();const dangledBefore=({
written})=>oldTargets.some(old=>old.dangles&&old.written===written);for(const block of now.blocks){const targets=await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
QR)(block,path,head);const earlier=earlierSelf(block,now.blocks,then.blocks);const owed=earlier&&earlier.body!==block.body?await notFollowing(targets,step):[];const unmet=owed.
length>0&&!WAIVER.test(await step.messages())?owed:[];const lost=targets.filter(target=>target.dangles&&(unmet.includes(target)||!dangledBefore(target)));const behind=unmet.
filter(({dangles})=>!dangles);if(lost.length>0)drift.push(dangling(path,block,lost));if(behind.length>0)drift.push(unfollowed(path,block,behind))}return drift}async function notFollowing(targets,step){
const kept=await Promise.all(targets.map(async target=>target.dangles||target.path&&isUntouched(target,step)));return targets.filter((_,index)=>kept[index])}function newFaults(faults,olds){
const alike=(among,{directive,reason})=>among.filter(each=>each.directive===directive&&each.reason===reason);return faults.filter(fault=>alike(faults,fault).indexOf(
fault)>=alike(olds,fault).length)}function earlierSelf(block,blocks,oldBlocks){const namesake=block.label&&oldBlocks.find(({label})=>label===block.label);if(namesake)
return namesake;const unmatched=(these,others)=>these.filter(({label})=>!label||!others.some(other=>other.label===label));const[olds,news]=[unmatched(oldBlocks,
blocks),unmatched(blocks,oldBlocks)];const unchanged=olds.find(({body})=>body===block.body);if(unchanged)return unchanged;const fileOf=target=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(target.replace(/[:#][^:#/]+$/,""));const isAlike=({targets,line})=>line===block.line||targets.some(each=>block.targets.map(fileOf).includes(fileOf(
each)));const changedAmong=(these,others)=>these.filter(each=>isAlike(each)&&!others.some(({body})=>body===each.body));return changedAmong(olds,news)[changedAmong(
news,olds).indexOf(block)]}async function isUntouched({path,block},{base,changes}){const change=changes.find(each=>each.path===path||each.path.startsWith(`${path.
replace(/\/$/,"")}/`));if(!change||!block)return!change;const earlier=(await(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.MC)(change.from??change.path,base)).
blocks.find(({label})=>label===block.label);return earlier?.body===block.body}function malformed(path,fault){const{directive,reason,line}=fault;const[seam,members]=[
(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__._l)(path),[directive]];const message=`${directive} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(
{path,line})} ${reason}.`;const sides=[(0,_seam_js__WEBPACK_IMPORTED_MODULE_3__.Jh)((0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.MS)(path,fault))];return{
seam,kind:"ifchange",level:"warning",message,sides,members,ignore:(0,_drift_js__WEBPACK_IMPORTED_MODULE_4__["do"])(seam,members)}}function dangling(path,block,lost){
const names=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.KE)(lost.map(({written})=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.TL)(written)));const message=`\
LINT.ThenChange at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)({path,line:block.endLine})} names ${names}, which cannot be found.`;return warning(path,
{...block,line:block.endLine},lost,message)}function unfollowed(path,block,behind){const places=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__.KE)(behind.map(target=>(0,
_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)({path:target.path,line:target.block?.line})));const message=`The LINT.IfChange block at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
_M)({path,line:block.line})} was changed, but not ${places}. A line NO_IFTTT=<reason> in a commit message waives this.`;return warning(path,block,behind,message)}
function warning(path,block,targets,message){const seam=(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.D4)(path,block);const members=targets.map(({written})=>written);
const others=targets.flatMap(target=>target.path?[(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.MS)(target.path,target.block)]:[]);const sides=[(0,_finders_ifchange_js__WEBPACK_IMPORTED_MODULE_2__.
MS)(path,block),...others].map(_seam_js__WEBPACK_IMPORTED_MODULE_3__.Jh);return{seam,kind:"ifchange",level:"warning",message,sides,members,ignore:(0,_drift_js__WEBPACK_IMPORTED_MODULE_4__["\
do"])(seam,members)}}}),59404:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ef:()=>MENTIONS_DIRECTIVE,
D4:()=>blockId,_l:()=>faultId,W6:()=>markedSeams,MC:()=>marksIn,Tt:()=>mayHoldDirectives,MS:()=>partyOf,QR:()=>targetsOf});var external_node_path_=__webpack_require__(
76760);var positions=__webpack_require__(60371);var words=__webpack_require__(71670);var source_file=__webpack_require__(63835);var languages=__webpack_require__(
2914);;const MARKDOWN=/\.(mdx?|markdown)$/i;const QUOTINGS=[[MARKDOWN,/^[ \t>]*(`{3,}|~{3,})[^]*?^[ \t>]*\1/gm],[/(\.(bzl|bazel|star|toml|swift|dart|exs?|groovy|gradle|scala|jl|graphql|gql|nim|gd|mojo)|(^|\/)(BUILD|WORKSPACE))$/i,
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
basename(path);return{path,symbol,line:block?.line??1,component:(0,components.Cv)("marked",path),members:[]}}}),88454:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{unreadIn:()=>unreadIn,watchOf:()=>watchOf});var external_node_path_=__webpack_require__(
76760);var unread=__webpack_require__(42728);var languages=__webpack_require__(2914);;const EXTENSIONS={Clojure:"clj cljs cljc",Crystal:"cr",Elixir:"ex exs heex",
Elm:"elm",ERB:"erb",Erlang:"erl","F#":"fs",Gleam:"gleam",Groovy:"groovy",Haskell:"hs",Julia:"jl",Lua:"lua",Nim:"nim","Objective-C":"m mm",OCaml:"ml",Perl:"pl pm",
R:"r",Razor:"razor cshtml",ReScript:"res",Astro:"astro",CoffeeScript:"coffee",Scala:"scala","Visual Basic":"vb",Zig:"zig"};const byExtension=new Map(Object.entries(
EXTENSIONS).flatMap(([name,all])=>all.split(" ").map(extension=>[extension,name])));function unreadLanguageOf(path){return(0,languages.cL)(path)?void 0:byExtension.
get((0,languages.je)(path))}var collections=__webpack_require__(87434);var globs=__webpack_require__(16851);var seam=__webpack_require__(27977);;async function watchOf(candidates,survey){
const code=(await unreadIn(survey)).map(({what,count,why,example})=>({what,count,why,example}));const met=[...(0,collections.$z)([...survey.unwatched.values()].
flat(),({what,why})=>`${what}\0${why}`).values()].map(same=>({...same[0],count:same.reduce((sum,{count})=>sum+count,0)})).filter(({count})=>count>0);return{watched:watchedBy(
candidates),unwatched:[...code,...met.sort(mostFirst)]}}function watchedBy(candidates){const links=candidates.filter(({confidence})=>confidence>=seam.fq).flatMap(
({kind,parties:[owner,...consumers]})=>consumers.map(({component,members})=>{const count=Math.max(1,(0,collections.Am)(members.map(({name})=>name)).length);return{
owner:owner.component.id,consumer:component.id,kind,count}}));return[...(0,collections.$z)(links,({owner,consumer})=>`${owner}\0${consumer}`)].sort(([a],[b])=>(0,
collections.HH)(a,b)).map(([,same])=>{const counts={};for(const{kind,count}of same)counts[kind]=(counts[kind]??0)+count;return{owner:same[0].owner,consumer:same[0].
consumer,seams:same.length,counts}})}function unreadIn(survey){return survey.once(unreadIn,async()=>{const languages2=[...(0,collections.$z)(survey.paths,unreadLanguageOf)].
flatMap(([name,files])=>{const why="a language that is not read";return name?[{name,what:`${name} files`,count:files.length,why,example:files[0],files}]:[]});return[
...await unreadServers(survey),...languages2.sort(mostFirst)]})}async function unreadServers(survey){const candidates=survey.paths.filter(path=>(0,unread.u)(external_node_path_.
posix.basename(path)).length>0);const servers=[];for(const manifest of await survey.open(candidates)){const text=await survey.tree.source(manifest);for(const{name,
dependency,paths}of(0,unread.u)(external_node_path_.posix.basename(manifest))){const files=dependency.test(text)?builtBy(manifest,survey).filter(path=>paths?.test(
path)??true):[];if(files.length>0)servers.push({name,manifest,files})}}return[...(0,collections.$z)(servers,({name})=>name)].map(([name,same])=>({name,what:`${name}\
 servers`,count:(0,collections.Am)(same.map(({manifest})=>external_node_path_.posix.dirname(manifest))).length,why:"an unsupported framework, so no route is rea\
d",example:same[0].manifest,files:same.flatMap(({files})=>files)}))}function builtBy(manifest,survey){const[folder,family]=[external_node_path_.posix.dirname(manifest),
(0,languages.AY)(external_node_path_.posix.basename(manifest))];const isOwn=path=>family?(0,languages.Ap)(path)===family&&!survey.componentOf(path)?.isClient:unreadLanguageOf(
path)!==void 0;const own=survey.components.find(each=>each.folder===folder&&each.family===family);return own?.files??survey.paths.filter(path=>(folder==="."||(0,
globs.UO)(path,folder))&&isOwn(path))}function mostFirst(a,b){return b.count-a.count||(0,collections.HH)(a.what,b.what)}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),63835:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_loading_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96175);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2914);const plainParser=()=>__webpack_require__.e(5991).then(__webpack_require__.bind(__webpack_require__,55991));class SourceFile{path;text;trees=new Map;constructor(path,text){
this.path=path;this.text=text}async syntax(grammar=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.Le)(this.path)){if(this.text.length>_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.parsedBytes){const reason=`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes>>20} MiB for parsed source`;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`${reason}; exclude it, or use "regex"`,{path:this.path})}const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.trees,grammar,async()=>{
const{parse}=await((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.qd)(this.path)??(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_0__.K)(plainParser));return parse(
grammar,/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g,
" ");let scripts="";for(const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==
void 0)scripts+=blank(text.slice(scripts.length,match.index+open.length))+code}return scripts}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,
iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),73086:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))}})};
