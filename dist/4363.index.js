export const id=4363;export const ids=[4363];export const modules={49004:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BX:()=>isSlip,P$:()=>nearestFinder,rh:()=>mayStandFor,rs:()=>leastBy,yx:()=>editsBetween});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);const SLIP=2;const NAMESPACE=/^[\w-]+[.:](?=[\w-]{5})/;function nearestFinder(uses){const reached=new Set(uses.map(({reaches})=>reaches));return({name,among=[]})=>{
const cost=each=>{const edits=Math.min(editsBetween(name,each.name),editsBetween(name.replace(NAMESPACE,""),each.name));return reached.has(each)?edits>SLIP?edits*
2:edits+.5:edits};return leastBy(among,cost)}}function mayStandFor(defined,used){const[a,b]=[defined,used].map(name=>name.split(/[.:/]/).at(-1).toLowerCase());return isSlip(
defined,used)||a.includes(b)||b.includes(a)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a,b)<=Math.max(a.length,b.length)/2}function editsBetween(a,b){
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a.toLowerCase(),b.toLowerCase())}function isSlip(a,b){return editsBetween(a,b)<=Math.min(SLIP,Math.
floor(Math.max(a.length,b.length)/4))}function leastBy(items,cost){let[best,least]=[void 0,Infinity];for(const item of items){const each=cost(item);if(best===void 0||
each<least)[best,least]=[item,each]}return best}}),64363:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{space:()=>paths_space});var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);
var formats=__webpack_require__(58018);var languages=__webpack_require__(2914);var space=__webpack_require__(10384);var globs=__webpack_require__(16851);var nearest=__webpack_require__(
49004);var ignore=__webpack_require__(70298);var ignore_default=__webpack_require__.n(ignore);;const OUTPUT=/(^|\/)(dist|build|target|out|output|bin|obj|publish|release|artifacts?|generated|node_modules|vendor|tmp|\.next|\.output)(\/|$)|\.([jw]ar|whl|t?gz|zip|tar|deb|rpm|apk|so|exe|wasm)$/;
const EXAMPLES=["example","sample","template","dist"];const DEPLOYERS=/(^|\/)stack\.env$/;const BUILD_SCRIPT=/(^|\/)((gnu)?makefile|justfile|taskfile\.ya?ml|package\.json|build\.rs|pom\.xml|\.goreleaser[\w.-]*|\.gitlab-ci\.yml|jenkinsfile)$|\.(sh|mk|ps1|gradle|kts)$|^\.(github|circleci|woodpecker)\/.*\.ya?ml$/i;
async function isOutput(path,tree){const files=await tree.files();const unlisted=[...files.gaps.map(gap=>gap.path),...files.links];if(path.startsWith("..")||OUTPUT.
test(path)||unlisted.some(each=>(0,globs.UO)(path,each)))return true;if(DEPLOYERS.test(path)||EXAMPLES.some(each=>files.has(`${path}.${each}`)))return true;for(let folder=path;folder!==
".";){folder=external_node_path_.posix.dirname(folder);const list=external_node_path_.posix.join(folder,".gitignore");if(!files.has(list))continue;const[rules,below]=[
ignore_default()({allowRelativePaths:true}).add(await tree.read(list)),external_node_path_.posix.relative(folder,path)];if([below,`${below}/`,`${below}/x`].some(
each=>rules.ignores(each)))return true}return false}async function mayBeWritten(path,uses,tree){const{all}=await tree.files();const name=external_node_path_.posix.
basename(path).replace(/[*?[].*/,"");if(!/[./]/.test(path)&&all.some(each=>/^(go\.mod|Cargo\.toml)$/.test(each)))return true;const word=new RegExp(`(?<![\\w.-])${name.
replace(/\W/g,"\\$&")}(?![\\w-])`,"g");for(const script of all.filter(each=>BUILD_SCRIPT.test(each))){if(await tree.kind(script)==="file"&&((await tree.read(script)).
match(word)?.length??0)>uses(script))return true}return false};async function fileUses(all,tree){const files=await tree.files();const uses=await Promise.all(all.
map(each=>useOf(each,all,files,tree)));return uses.flatMap(use=>use??[])}async function useOf(named,all,files,tree){const{written,path,line,from}=named;const use={
name:(0,globs.mW)(external_node_path_.posix.normalize(written)),path,line};const starts=startsOf(named,all,files);const found=starts.map(start2=>firstAt(targetOf(
start2,named),files)).find(Boolean);if(found)return{...use,state:"defined",reaches:nameOf(found)};const beside=all.filter(each=>each.path===path&&each.from===from&&
!/^[./*]*$/.test(each.written));const foundFrom=start2=>beside.filter(each=>firstAt(targetOf(start2,each),files)).length;const start=(0,nearest.rs)(starts,each=>-foundFrom(
each))??".";const target=targetOf(start,named);if(await isOutput(from==="classpath"?use.name:target,tree))return void 0;const base=external_node_path_.posix.basename(
target);const namesakes=files.all.filter(each=>external_node_path_.posix.basename(each)===base);const siblings=siblingsOf(target,files);const hasTwin=siblings.some(
each=>(0,nearest.BX)(external_node_path_.posix.basename(each),base));const usesIn=script=>new Set(all.filter(each=>each.path===script&&each.written.includes(base)).
map(each=>each.line)).size;const isOpen=from==="classpath"?!hasTwin&&!namesakes.some(each=>starts.some(root=>each.startsWith(`${root}/`))&&(0,nearest.BX)(external_node_path_.
posix.relative(start,each),use.name)):from==="context"&&((0,globs.fg)(written)||foundFrom(start)===0&&path.includes("/"))||!hasTwin&&await mayBeWritten(target,usesIn,
tree);const among=(0,collections.Am)([...namesakes,...siblings]).map(each=>({...nameOf(firstAt(each,files)),name:external_node_path_.posix.relative(external_node_path_.
posix.join(start,named.within??""),each)}));return{...use,state:isOpen?"unsure":"undefined",fault:`but ${from==="classpath"?"no resource has that name":`${target}\
 does not exist`}`,among}}function startsOf({path,from},all,files){const folder=external_node_path_.posix.dirname(path);if(from==="folder")return[folder];if(from===
"root")return["."];if(from==="classpath"){const roots=(0,collections.Am)(files.all.flatMap(each=>/^(?:.*?\/)?(?:resources|src\/main\/(?:java|kotlin))(?=\/)/.exec(
each)?.[0]??[]));const own=/^(.*\/)?src\/main\//.exec(path)?.[0]??"";const inPackage=folder.replace(/\/main\/(java|kotlin)\//,"/main/resources/");return(0,collections.
Am)([`${own}resources`,...roots,inPackage])}const above=folder.split("/").map((_,index,parts)=>parts.slice(0,parts.length-index).join("/"));const stated=all.flatMap(
each=>{const context=external_node_path_.posix.join(each.from==="root"?".":external_node_path_.posix.dirname(each.path),each.within??"");return from==="context"&&
each.from==="project"&&external_node_path_.posix.join(context,each.written)===path?context:[]});return(0,collections.Am)([...stated,...above,"."])}function targetOf(start,{
within="",written}){return(0,globs.mW)(external_node_path_.posix.join(start,within,written))}function firstAt(target,files){if(target===".")return files.all[0];
if(files.has(target))return target;const inFolder=files.under(`${target}/`)[0];if(inFolder||!(0,globs.fg)(target))return inFolder;return files.under((0,globs.EI)(
target)).find(each=>(0,globs.fU)(target)(each)||(0,globs.fU)(`${target}/**`)(each))}function siblingsOf(target,files){const folder=external_node_path_.posix.dirname(
target);const prefix=folder==="."?"":`${folder}/`;const inside=(0,collections.Am)(files.under(prefix).map(each=>prefix+each.slice(prefix.length).split("/")[0]));
return inside.length>0||folder==="."?inside:siblingsOf(folder,files)}function nameOf(path){return{name:path,path,line:1}}var marks=__webpack_require__(8211);;async function probeUses(probes,sources,facts){
const scan=probes.length>0&&sources.length>0&&await(await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.
e(5797),__webpack_require__.e(279),__webpack_require__.e(3966),__webpack_require__.e(1001)]).then(__webpack_require__.bind(__webpack_require__,61001))).scanRoutes(
facts,[...sources]);const routes=(scan?scan.routes:[]).filter(({method,path})=>/^(GET|HEAD|ANY)$/.test(method)&&!/[{*]/.test(path)).map(({path,file,line,matching})=>({
name:matching?.ignoresCase?asProbed(trimmed(path),probes):trimmed(path),path:file,line}));return probes.map(({written,path,line})=>{const name=trimmed(written);
const reaches=routes.find(route=>route.name===name);if(reaches)return{name,path,line,state:"defined",reaches};const meant=routes.filter(route=>route.name.endsWith(
name)||(0,nearest.BX)(route.name,name));const isOurs=meant.length>0&&!probes.some(other=>meant.some(route=>route.name===trimmed(other.written)));return{name,path,
line,state:isOurs?"undefined":"unsure",fault:"which no route serves",among:meant.length>0?meant:routes}})}function asProbed(path,probes){return probes.map(({written})=>trimmed(
written)).find(each=>each.toLowerCase()===path.toLowerCase())??path}function trimmed(path){return path.replace(/(?<=.)\/$/,"")};const HEALTH_ROUTE=/["'`]\^?[\w/]*\b(health|ping|ready|readiness|live|liveness)\w*[\w/-]*\$?["'`]/;
const paths_space={noun:"path",async lookUp({defined,used},facts){const isWanted=(text,path)=>(0,formats.H)(path)==="yaml"?/^(jobs|services):|\bhttpGet:/m.test(
text):isDockerfile(path)||marks.Ft.test(text);const files=await(0,space.eE)("pathUses",used,facts,isWanted);const named=files.flatMap(([path,own])=>own.map(each=>({
...each,path})));const uses=[...await fileUses(named.filter(({from})=>from!=="probe"),facts.tree),...await probeUses(named.filter(({from})=>from==="probe"),defined.
filter(languages.uG),facts)];return{definitions:(0,collections.pD)(uses.flatMap(({reaches})=>reaches??[]),({name})=>name),uses}},async pairings(repository){const{
all,paths,components}=repository;const builds=paths.filter(path=>isDockerfile(path)||marks.Uu.test(path));const probing=await repository.having(paths.filter(path=>builds.
includes(path)||(0,formats.H)(path)==="yaml"),marks._v);const embedding=await repository.having(components.flatMap(({files})=>files),marks.Ft);const entries=(0,
collections.Z$)([...all.filter(path=>marks.Ep.test(path)).map(path=>`.github/workflows/*.${(0,languages.je)(path)}`),...[...builds,...probing,...embedding].map(
globOf)]);const servers=[];for(const{files,isClient}of probing.length>0?components:[]){if(!isClient&&(0,languages.uG)(files[0])&&(await repository.having(files,
HEALTH_ROUTE)).length>0)servers.push(...files)}return entries.length>0?[{id:"",defined:{entries:[space.R4],files:servers},used:{entries}}]:[]}};function isDockerfile(path){
return(0,formats.H)(path)==="dockerfile"}function globOf(path){const word=/dockerfile|containerfile/i.exec(external_node_path_.posix.basename(path))?.[0];const name=word?
`*${word}*`:marks.Uu.test(path)?`*compose*.${(0,languages.je)(path)}`:`*.${(0,languages.je)(path)}`;return external_node_path_.posix.join((0,space.eu)(external_node_path_.
posix.dirname(path)),name)}}),8211:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ep:()=>WORKFLOW,
Ft:()=>CODE_NAMES_PATH,Uu:()=>COMPOSE_FILE,_v:()=>PROBES,i:()=>probedPath});const CODE_NAMES_PATH=/^\/\/go:embed |\binclude_(str|bytes)!|"classpath:|\bClassPathResource\(|\bgetResource(AsStream)?\(\s*"/m;
const WORKFLOW=/^\.github\/workflows\/[^/]+\.ya?ml$/;const COMPOSE_FILE=/(^|\/)(docker-)?compose[^/]*\.ya?ml$/;const PROBES=/\bhttpGet:|\bhealthcheck:|^HEALTHCHECK /m;
function probedPath(command){return/\b(?:localhost|127\.0\.0\.1|0\.0\.0\.0)(?::(?:\d+|\$+\w+|\$+\{[^}]*\}))?(\/[\w./-]+)(?![\w$./-])/.exec(command)?.[1]}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}})};
