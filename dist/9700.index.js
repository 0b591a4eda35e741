export const id=9700;export const ids=[9700,8288];export const modules={49700:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var _text_positions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60371);var _readers_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(46897);async function extract(file){const spanAt=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_1__.
Ly)(file.text);const settings=await(0,_readers_js__WEBPACK_IMPORTED_MODULE_0__.T)(file.path,file.text)?.settingsIn(file)??[];return settings.filter(({key})=>/^[\w-]+(\.[\w-]+)*$/.
test(key)).map(({start,...each})=>({...each,line:spanAt(start,start).line}))}}),46897:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{H:()=>READERS,T:()=>readerOf});var strings=__webpack_require__(79243);;const CALL=/[cC]onfig(?:uration)?\s*(?:\[|\.(GetValue<[^()]*>|GetSection|GetRequiredSection|GetConnectionString)\()\s*$/;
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
10384:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R4:()=>WHOLE_TREE,eE:()=>factsOfEach,eu:()=>literal});
const WHOLE_TREE="**";async function factsOfEach(name,paths,store,isWanted){const all=await store.ofEach(paths,`facts ${name}`,async path=>isWanted(await store.
tree.source(path),path)?store.get(name,path):null);return paths.flatMap((path,index)=>all[index]?[[path,all[index]]]:[])}function literal(path){return path.replace(
/[*?[\]{}]/g,"[$&]")}}),38288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{extract:()=>extract});var languages=__webpack_require__(2914);var source_file=__webpack_require__(63835);;const MOST_FAULTY_PIECES=20;async function withRecovery(file,language){
const root=language.statementStart&&await file.syntax();const pieces=root?.hasError?swallowedPieces(root,language.statementStart):[];if(!root||pieces.length===0)
return language.declarations(file);const text=blank(file.text.slice(0,root.startIndex))+root.text;const path=file.path.replace(/\.(vue|svelte)$/i,".ts");const opening=language.
opening?.exec(text)?.[0]??"";const faulty=[];for(const piece of pieces){const code=opening+text.slice(Math.max(piece.start,opening.length),piece.end);if((await new source_file.
s(path,code).syntax()).hasError)faulty.push(piece);if(faulty.length>MOST_FAULTY_PIECES)return language.declarations(file)}const sound=faulty.reduce((rest,{start,
end})=>rest.slice(0,start)+blank(rest.slice(start,end))+rest.slice(end),text);const parts=[];for(const each of[sound,...faulty.map(({start,end})=>blank(text.slice(
0,start))+text.slice(start,end))]){parts.push(await language.declarations(new source_file.s(path,opening+each.slice(opening.length))))}return{package:parts.find(
part=>part.package)?.package,declarations:parts.flatMap(part=>part.declarations).sort((a,b)=>a.span.start-b.span.start),imports:parts.flatMap(part=>part.imports),
unparsed:parts.flatMap(part=>part.unparsed??[])}}function swallowedPieces(root,statementStart){const offset=root.startIndex-root.startPosition.column;const text="\
 ".repeat(root.startPosition.column)+root.text;const indent=" ".repeat(root.children.find(({type})=>!type.includes("comment"))?.startPosition.column??0);const starts=[
root.startIndex];let decorated=false;for(const match of text.matchAll(new RegExp(`(?<=^${indent})(?:${statementStart.source})`,"gm"))){const at=offset+match.index;
if(isText(root.descendantAt(at)))continue;if(!decorated&&at>starts[0])starts.push(at);decorated=/^[@#]/.test(match[0])}const pieces=starts.map((start,index)=>({
start,end:starts[index+1]??root.endIndex}));const faulty=root.isError?[root]:root.children.filter(child=>child.hasError);const overlapping=faulty.map(node=>pieces.
filter(({start,end})=>start<node.endIndex&&node.startIndex<end));return[...new Set(overlapping.filter(each=>each.length>1).flat())]}function isText(token){const holder=token.
type.includes("comment")?token:token.parent;return!!holder&&/comment|string/.test(holder.type)&&!holder.hasError}function blank(text){return text.replace(/[^\n]/g,
" ")};async function extract(file){const language=await(0,languages.rI)(file.path);return language?withRecovery(file,language):{declarations:[],imports:[]}}}),79243:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
