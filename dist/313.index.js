export const id=313;export const ids=[313,8288];export const modules={70313:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{space:()=>space});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(78432);var _keys_key_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(34057);var _nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
49004);var _space_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(10384);var _readers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(46897);const MOST_MISSING=.1;
class Settings{exact=new _keys_key_index_js__WEBPACK_IMPORTED_MODULE_2__.u;relaxed=new _keys_key_index_js__WEBPACK_IMPORTED_MODULE_2__.u;add(definition,isOpen){
this.exact.add(definition,[definition.name],{isOpen});this.relaxed.add(definition,[relax(definition.name)],{isOpen})}of({key,isRelaxed}){return isRelaxed?[this.
relaxed,relax(key)]:[this.exact,key]}find(read){const[index,key]=this.of(read);return index.find(key)}}const space={noun:"setting",async lookUp({defined,used},facts){
const files=await(0,_space_js__WEBPACK_IMPORTED_MODULE_3__.eE)("settingUses",used,facts,(text,path)=>(0,_readers_js__WEBPACK_IMPORTED_MODULE_1__.T)(path,text)!==
void 0);const all=files.flatMap(([path,own])=>own.map(each=>({...each,path})));const settings=new Settings;const explained=new Set;for(const path of defined){const section=Object.
values(_readers_js__WEBPACK_IMPORTED_MODULE_1__.H).find(({setters})=>setters.test(path))?.sectionOf?.(path);for(const{name,line,isOpen}of await facts.get("keys",
path))settings.add({name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LX)(section,name),path,line},isOpen);for(const[,name]of(await facts.tree.source(path)).
matchAll(/^\s*(?:#|\/\/)\s*["']?(?:[\w-]+\.)*([\w-]+)["']?\s*[:=]/gm))explained.add(relax(name))}for(const{key,path,line}of all.filter(({role})=>role==="sets"))
settings.add({name:key,path,line},true);const reads=all.filter(({role})=>role!=="sets");const needed=reads.filter(each=>settings.find(each)||!explained.has(relax(
each.key.split(".").at(-1))));return{definitions:settings.exact.definitions,uses:usesOf(needed,settings)}},async pairings(repository){const pairings=[];for(const[
id2,reader]of Object.entries(_readers_js__WEBPACK_IMPORTED_MODULE_1__.H)){const entries=repository.paths.filter(path=>reader.setters.test(path));if(entries.length===
0)continue;const files=repository.paths.filter(path=>reader.users.test(path)&&!entries.includes(path));if((await repository.having(files,reader.mark)).length===
0)continue;const own=reader.pairings?.(repository)??[{id:"",defined:{entries},used:{files}}];pairings.push(...own.map(each=>({...each,id:`${id2} ${each.id}`.trim()})))}
return pairings}};function relax(key){return key.replace(/[-_]|\[\d+\]/g,"").toLowerCase()}function usesOf(reads,settings){const reached=new Set(reads.map(each=>settings.
find(each)));const countOf=some=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(some.map(({key})=>key)).length;const plain=reads.filter(({role})=>role!==
"optional");const isComplete=countOf(plain.filter(each=>!settings.find(each)))<=Math.max(1,MOST_MISSING*countOf(plain));return reads.flatMap(read=>{const{key:name,
path,line,role}=read;const reaches=settings.find(read);if(reaches)return[{name,path,line,state:"defined",reaches}];const[index,key]=settings.of(read);const among=index.
around(key);const unread=among.filter(each=>!reached.has(each));if(role==="optional"&&unread.length===0)return[];const hasTwin=unread.some(each=>each.name.split(
".").length===key.split(".").length&&(0,_nearest_js__WEBPACK_IMPORTED_MODULE_0__.BX)(lastOf(each.name),lastOf(name)));const isClosed=!index.mayHold(key)&&(index.
hasSectionOf(key)||!key.includes("."));const isMissing=isClosed&&(hasTwin||role!=="optional"&&isComplete||role==="required"&&key.includes("."));return[{name,path,
line,state:isMissing?"undefined":"unsure",fault:"which no file sets",among}]})}function lastOf(key){return key.slice(key.lastIndexOf(".")+1)}}),46897:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>READERS,T:()=>readerOf});var strings=__webpack_require__(79243);;const CALL=/[cC]onfig(?:uration)?\s*(?:\[|\.(GetValue<[^()]*>|GetSection|GetRequiredSection|GetConnectionString)\()\s*$/;
const dotnet={users:/\.cs$/,mark:/[cC]onfig(uration)?\s*(\[\s*"|\.Get(Value|Section|RequiredSection|ConnectionString)\b)/,setters:/(^|\/)appsettings[\w.-]*\.json$/,
async settingsIn(file){return(await(0,strings.Q)(file)).flatMap(({text,before,after,start})=>{const[call,method=""]=CALL.exec(before)??[];if(!call||/^[A-Z\d_]+$/.
test(text))return[];const key=(method==="GetConnectionString"?`ConnectionStrings:${text}`:text).replaceAll(":",".");const isOptional=/^\s*(,|[\])]\s*\?\?(?!\s*throw))/.
test(after)||/^GetSection|<bool|\?>/.test(method);const role=/^\]\s*=[^=]/.test(after)?"sets":method==="GetRequiredSection"?"required":isOptional?"optional":"re\
ads";return[{key,start,role,isRelaxed:true}]})}};var external_node_path_=__webpack_require__(76760);var space=__webpack_require__(10384);;const ACTION=/\{\{-?\s*(?:\/\*[^]*?\*\/\s*-?\}\}|([^]*?)\}\})/g;
const VALUE=/(?<![\w)])\$?\.Values\.(\w+(?:\.\w+)*)/g;const PRINTS=/^\$?\.Values[\w.]+\s*(\|\s*(quote|squote|b64enc|int|toString|lower|upper)\s*)*-?$/;const helm={
users:/(^|\/)templates\/.*\.(ya?ml|tpl|txt)$/,mark:/\.Values\./,setters:/(^|\/)values\.ya?ml$/,async settingsIn({text}){const uses=[...text.matchAll(ACTION)].flatMap(
({1:action="",index})=>[...action.matchAll(VALUE)].map(each=>({key:each[1],start:index+each.index,isPrinted:PRINTS.test(action)})));const tested=uses.filter(({isPrinted})=>!isPrinted).
map(({key})=>`${key}.`);return uses.map(({key,start})=>{const isOptional=["global.",...tested].some(each=>`${key}.`.startsWith(each));return{key,start,role:isOptional?
"optional":"required"}})},pairings:({paths})=>paths.filter(path=>helm.setters.test(path)&&paths.includes(external_node_path_.posix.join(path,"../Chart.yaml"))).
map(path=>({id:external_node_path_.posix.basename(external_node_path_.posix.dirname(path)).replace(/^\.$/,""),defined:{entries:[path]},used:{entries:[external_node_path_.
posix.join((0,space.eu)(external_node_path_.posix.dirname(path)),"templates/**")]}}))};;const laravel_CALL=/(?:(?<![\w>:$])config\(\s*(\[)?|(?:\bConfig::|\bconfig\(\)->)(\w+)\()\s*$/;
const HAS_DEFAULTS=/^(app|auth|broadcasting|cache|cors|database|filesystems|hashing|logging|mail|queue|services|session|view)\./;const laravel={users:/\.php$/,mark:/\bconfig\(|\bConfig::/,
setters:/(^|\/)config\/[\w-]+\.php$/,sectionOf:path=>/([\w-]+)\.php$/.exec(path)[1],async settingsIn(file){return(await(0,strings.Q)(file)).flatMap(({text:key,before,
after,start})=>{const[call,list,method]=laravel_CALL.exec(before)??[];if(!call)return[];const isOptional=method==="has"||/^\s*(,|\)\s*\?[?:])/.test(after)||HAS_DEFAULTS.
test(key);return[{key,start,role:list||method==="set"?"sets":isOptional?"optional":"reads"}]})}};var extract=__webpack_require__(38288);;const IN_ANNOTATION=/@(?:\w+:)?\w+\([^()]*$/;
const PLACEHOLDER=/(?<!:)\$\{([\w.-]+)(:)?/g;const BINDS_CLASS=/@ConfigurationProperties\(\s*((prefix|value)\s*=\s*)?$/;const PROVIDED=/^(spring|server|management|local|info|git|build|java|user|os|random)\.|^[A-Z\d_]+$/;
const spring={users:/\.(java|kt)$/,mark:/@(\w+:)?(Value|ConfigurationProperties)\(|@\w+\([^()]*"\\?\$\{|\bgetRequiredProperty\(/,setters:/(^|\/)(application|bootstrap)(-[\w-]+)?\.(ya?ml|properties)$/,
async settingsIn(file){const settings=[];const needed=file.text.includes("@PropertySource")?"optional":"required";for(const{text,before,start}of await(0,strings.
Q)(file)){if(BINDS_CLASS.test(before))settings.push(...await boundFields(file,text,start));else if(/\bgetRequiredProperty\($/.test(before))settings.push({key:text,
start,role:needed});else if(IN_ANNOTATION.test(before)){for(const[,key,fallback]of text.matchAll(PLACEHOLDER))settings.push({key,start,role:fallback?"optional":
needed})}}return settings.map(each=>({...each,isRelaxed:true,...PROVIDED.test(each.key)&&{role:"optional"}}))}};async function boundFields(file,prefix,start){const{
declarations}=await(0,extract.extract)(file);const{type,span}=declarations.find(each=>each.type&&each.span.start>start)??{};const fields=type?.kind==="struct"&&
!/[{;]\s*$/m.test(file.text.slice(start,span.start))?type.fields:[];return[{key:prefix,start,role:"optional"},...fields.map(({name,span:at})=>({key:`${prefix}.${name}`,
start:at.start,role:"optional"}))]};const viper_CALL=/\b(?:viper|v|vp|[vV]iper\(\))\.(Get\w*|Sub|UnmarshalKey|IsSet|SetDefault|Set|BindEnv|BindPFlag|RegisterAlias)\(\s*$/;
const viper={users:/\.go$/,mark:/spf13\/viper"/,setters:/(^|\/)((configs?|conf)\/[^/]+|\.?(config|settings|app|application)([._-][\w.-]+)?)\.(ya?ml|toml|json)(\.(example|sample|dist))?$/,
async settingsIn(file){const hasSections=file.text.includes(".Sub(");return(await(0,strings.Q)(file)).flatMap(({text:key,before,start})=>{const[call,method=""]=viper_CALL.
exec(before)??[];if(!call)return/Flags\(\)\.\w+\((&[\w.]+, *)?$/.test(before)?[{key,start,role:"sets",isRelaxed:true}]:[];if(hasSections&&!call.startsWith("vipe\
r"))return[];const role=method==="IsSet"||method==="GetBool"?"optional":/^(Get|Sub|Unm)/.test(method)?"reads":"sets";return[{key,start,role,isRelaxed:true}]})}};
;const READERS={spring,dotnet,viper,laravel,helm};function readerOf(path,text){return Object.values(READERS).find(({users,mark})=>users.test(path)&&mark.test(text))}}),
34057:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>KeyIndex});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);class KeyIndex{definitions=[];leaves=new Map;branches=new Set;open=new Set;sections=new Map;add(definition,spellings,{isOpen,dots}){if(definition.name!==
"")this.definitions.push(definition);for(const spelling of spellings){if(isOpen)this.open.add(spelling);if(spelling==="")continue;(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(this.leaves,spelling,()=>definition);const sections=sectionsAbove(spelling);for(const section of sections.slice(dots))this.branches.add(section);for(const section of sections){
const below=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.sections,section,()=>[]);if(below.at(-1)!==definition)below.push(definition)}}}find(name){
return this.leaves.get(name)??(this.branches.has(name)?this.sections.get(name)[0]:void 0)}findStartingWith(prefix){for(const[name,definition]of this.leaves)if(name.
startsWith(prefix))return definition;return void 0}mayHold(name){return sectionsAbove(name).some(section=>this.open.has(section))}hasSectionOf(name){const[section=""]=sectionsAbove(
name);return section!==""&&this.sections.has(section)}around(name){return this.sections.get(sectionsAbove(name).find(section=>this.sections.has(section))??"")??
[]}}function sectionsAbove(name){const sections=[];for(let dot=name.lastIndexOf(".");dot>0;dot=name.lastIndexOf(".",dot-1))sections.push(name.slice(0,dot));return[
...sections,""]}}),49004:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BX:()=>isSlip,P$:()=>nearestFinder,
rh:()=>mayStandFor,rs:()=>leastBy,yx:()=>editsBetween});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);const SLIP=2;const NAMESPACE=/^[\w-]+[.:](?=[\w-]{5})/;
function nearestFinder(uses){const reached=new Set(uses.map(({reaches})=>reaches));return({name,among=[]})=>{const cost=each=>{const edits=Math.min(editsBetween(
name,each.name),editsBetween(name.replace(NAMESPACE,""),each.name));return reached.has(each)?edits>SLIP?edits*2:edits+.5:edits};return leastBy(among,cost)}}function mayStandFor(defined,used){
const[a,b]=[defined,used].map(name=>name.split(/[.:/]/).at(-1).toLowerCase());return isSlip(defined,used)||a.includes(b)||b.includes(a)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.
Io)(a,b)<=Math.max(a.length,b.length)/2}function editsBetween(a,b){return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a.toLowerCase(),b.toLowerCase())}
function isSlip(a,b){return editsBetween(a,b)<=Math.min(SLIP,Math.floor(Math.max(a.length,b.length)/4))}function leastBy(items,cost){let[best,least]=[void 0,Infinity];
for(const item of items){const each=cost(item);if(best===void 0||each<least)[best,least]=[item,each]}return best}}),38288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var languages=__webpack_require__(2914);var source_file=__webpack_require__(
63835);;const MOST_FAULTY_PIECES=20;async function withRecovery(file,language){const root=language.statementStart&&await file.syntax();const pieces=root?.hasError?
swallowedPieces(root,language.statementStart):[];if(!root||pieces.length===0)return language.declarations(file);const text=blank(file.text.slice(0,root.startIndex))+
root.text;const path=file.path.replace(/\.(vue|svelte)$/i,".ts");const opening=language.opening?.exec(text)?.[0]??"";const faulty=[];for(const piece of pieces){
const code=opening+text.slice(Math.max(piece.start,opening.length),piece.end);if((await new source_file.s(path,code).syntax()).hasError)faulty.push(piece);if(faulty.
length>MOST_FAULTY_PIECES)return language.declarations(file)}const sound=faulty.reduce((rest,{start,end})=>rest.slice(0,start)+blank(rest.slice(start,end))+rest.
slice(end),text);const parts=[];for(const each of[sound,...faulty.map(({start,end})=>blank(text.slice(0,start))+text.slice(start,end))]){parts.push(await language.
declarations(new source_file.s(path,opening+each.slice(opening.length))))}return{package:parts.find(part=>part.package)?.package,declarations:parts.flatMap(part=>part.
declarations).sort((a,b)=>a.span.start-b.span.start),imports:parts.flatMap(part=>part.imports),unparsed:parts.flatMap(part=>part.unparsed??[])}}function swallowedPieces(root,statementStart){
const offset=root.startIndex-root.startPosition.column;const text=" ".repeat(root.startPosition.column)+root.text;const indent=" ".repeat(root.children.find(({type})=>!type.
includes("comment"))?.startPosition.column??0);const starts=[root.startIndex];let decorated=false;for(const match of text.matchAll(new RegExp(`(?<=^${indent})(?\
:${statementStart.source})`,"gm"))){const at=offset+match.index;if(isText(root.descendantAt(at)))continue;if(!decorated&&at>starts[0])starts.push(at);decorated=
/^[@#]/.test(match[0])}const pieces=starts.map((start,index)=>({start,end:starts[index+1]??root.endIndex}));const faulty=root.isError?[root]:root.children.filter(
child=>child.hasError);const overlapping=faulty.map(node=>pieces.filter(({start,end})=>start<node.endIndex&&node.startIndex<end));return[...new Set(overlapping.
filter(each=>each.length>1).flat())]}function isText(token){const holder=token.type.includes("comment")?token:token.parent;return!!holder&&/comment|string/.test(
holder.type)&&!holder.hasError}function blank(text){return text.replace(/[^\n]/g," ")};async function extract(file){const language=await(0,languages.rI)(file.path);
return language?withRecovery(file,language):{declarations:[],imports:[]}}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){
const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.
slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(
/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){
if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,
...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){
if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.
nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=
errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){
if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===
0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.
text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;
function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf(
"\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(
lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).
join(".")}}),63835:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{s:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _text_loading_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96175);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);
var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2914);const plainParser=()=>__webpack_require__.
e(5991).then(__webpack_require__.bind(__webpack_require__,55991));class SourceFile{path;text;trees=new Map;constructor(path,text){this.path=path;this.text=text}async syntax(grammar=(0,
_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.Le)(this.path)){if(this.text.length>_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes){const reason=`t\
he file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes>>20} MiB for parsed source`;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`${reason}; exclude it, or use "regex"`,{path:this.path})}const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.trees,grammar,async()=>{
const{parse}=await((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.qd)(this.path)??(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_0__.K)(plainParser));return parse(
grammar,/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g,
" ");let scripts="";for(const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==
void 0)scripts+=blank(text.slice(scripts.length,match.index+open.length))+code}return scripts}}),79243:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>stringsIn});var _text_positions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(60371);var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
2914);const STRINGS=[..."string string_literal template_string raw_string_literal interpreted_string_literal".split(" "),..."multiline_string_literal verbatim_s\
tring_literal interpolated_string_expression".split(" "),..."encapsed_string heredoc nowdoc heredoc_body".split(" ")];const IN_QUOTES=/'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g;
const QUOTED=/^([A-Za-z@$]*)(#*)("{3,}|'''|["'`])([^]*)\3\2$/;const HERE_DOCUMENT=/^(?:<<.*)?(\n[^]*\n)\s*\w+$/;const OPERAND=String.raw`[\w$](?:[\w$:]|\.(?=\w)|->|\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])*`;
const SPACE=String.raw`(?:\s|\\\n|(?:\/\/|#).*\n)*`;const JOINT=new RegExp(String.raw`^${SPACE}(?:[+.]${SPACE}(?:(${OPERAND})\s*[+.]${SPACE})?)?(?=\w{0,2}["'\x60])`);
const GOES_ON=new RegExp(String.raw`^\s*(?:\+\s*|\.\s+)(?:${OPERAND}|\()`);const CONTEXT=120;async function stringsIn(file){const{text:source}=file;const spanAt=(0,
_text_positions_js__WEBPACK_IMPORTED_MODULE_1__.Ly)(source);const strings=[];let reached=0;let joint=null;for(const[start,end]of await rangesIn(file)){if(start<
reached)continue;const[last,text]=[strings.at(-1),contentOf(source.slice(start,end))];const after=source.slice(end,end+CONTEXT);if(last&&joint&&start===reached){
const isApart=/[\s,(]$/.test(last.text)||/^\s/.test(text);last.text+=(isApart?joint[0].replace(/[^\n]/g,""):"")+(joint[1]?`\${${joint[1].replace(/[{}\n]/g,"")}}`:
"")+text;last.after=after}else{const before=source.slice(Math.max(0,start-CONTEXT),start);strings.push({text,line:spanAt(start,start).line,start,before,after})}
joint=JOINT.exec(source.slice(end,end+3*CONTEXT));reached=end+(joint?.[0].length??0)}return strings.map(each=>({...each,text:(/(\+|\s\.)\s*$/.test(each.before)?
"${}":"")+each.text+(GOES_ON.test(each.after)?"${}":"")}))}async function rangesIn(file){if(!(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.Le)(file.path))
return[...file.text.matchAll(IN_QUOTES)].map(({0:all,index})=>[index,index+all.length]);const nodes=(await file.syntax()).descendantsOfType(STRINGS);return nodes.
filter(node=>node.isNamed).map(node=>[node.startIndex,node.endIndex])}function contentOf(written){const[,prefix,,,content]=QUOTED.exec(written)??[];if(content===
void 0)return HERE_DOCUMENT.exec(written)?.[1]??written;if(prefix.includes("@"))return content.replaceAll('""','"');if(/r/i.test(prefix))return content;return content.
replace(/\\([nrt"'`\\\n])/g,(_,escaped)=>/[nrt]/.test(escaped)?" ":escaped)}})};
