export const id=363;export const ids=[363];export const modules={90681:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Ef:()=>MENTIONS_DIRECTIVE,D4:()=>blockId,AP:()=>blocksIn,W6:()=>markedSeams,Tt:()=>mayHoldDirectives,MS:()=>partyOf,QR:()=>targetsOf});var external_node_path_=__webpack_require__(
76760);var words=__webpack_require__(71670);var components=__webpack_require__(76400);var positions=__webpack_require__(60371);;const DIRECTIVE=/^[ \t]*(?:\/\/[/!]?|\/\*+|\*|#+|--|;+|%+|<!--|\{#|\{?\/\*|\(\*|'|\.\.|dnl|[Rr][Ee][Mm]|::)[ \t]*LINT\.(?:IfChange(?:\(([^)\n]*)\)|(?=[ \t]*(?:\*\/\}?|-->|#\}|\*\))?[ \t]*$))|(ThenChange)\(([^)]*)\))/gm;
const FENCE=/^[ \t]*(`{3,}|~{3,})[^]*?^[ \t]*\1/gm;function blocksOf(path,source){const text=/\.(mdx?|markdown)$/i.test(path)?source.replace(FENCE,code=>code.replace(
/[^\n]/g," ")):source;const spanAt=(0,positions.L)(text);const open=[];const blocks=[];for(const match of text.matchAll(DIRECTIVE)){if(!match[2])open.push(match);
const start=match[2]&&open.pop();if(!start)continue;const targets=match[3].replace(/\n[ \t]*(?:\/\/[/!]?(?=\s|$)|[#*;%]+|--)?/g," ").split(",");blocks.push({label:unquoted(
start[1]??"")||void 0,line:spanAt(start.index,start.index).line,endLine:spanAt(match.index,match.index).line,body:text.slice(start.index+start[0].length,match.index).
replace(DIRECTIVE,"").trim(),targets:targets.map(unquoted).filter(Boolean)})}return blocks.sort((a,b)=>a.line-b.line)}function targetOf(written,from){const[,file="",
label]=/^(.*?)(?::([^:/]+))?$/.exec(written);if(file==="")return{written,paths:[from],label};if(/^\/\/depot\/|^\w+:\/\//.test(file))return{written,paths:[]};const tries=file.
startsWith("/")?[file.replace(/^\/+/,"")]:[external_node_path_.posix.join(external_node_path_.posix.dirname(from),file),file];return{written,label,paths:tries.map(
external_node_path_.posix.normalize).filter(path=>!path.startsWith("../"))}}function unquoted(text){return text.trim().replace(/^(["'])(.*)\1$/,"$2")};const MENTIONS_DIRECTIVE=/LINT\.IfChange/;
const NO_COMMENTS=/\.(png|jpe?g|gif|webp|avif|ico|icns|svg|pdf|zip|gz|xz|jar|aar|woff2?|ttf|otf|eot|mp[34]|webm|wasm|so|dll|exe|msi|onnx|bin|db|sqlite|class|pyc|json|lock|sum|snap|map|po|csv|patch|diff)$/i;
const NOT_OURS=/(^|\/)(node_modules|vendor|test[-_]?(data|files)|fixtures)\//;function mayHoldDirectives(path){return!NO_COMMENTS.test(path)&&!NOT_OURS.test(path)}
async function blocksIn(path,survey){const[marked]=await survey.having([path],MENTIONS_DIRECTIVE);if(!marked)return[];return survey.once(`blocks ${path}`,async()=>blocksOf(
path,await survey.tree.source(path)))}async function targetsOf(block,from,survey){const files=await survey.tree.files();return Promise.all(block.targets.map(async written=>{
const target=targetOf(written,from);const path=target.paths.find(each=>files.has(each)||files.under(external_node_path_.posix.join(each,"/")).length>0);const isUnfetched=target.
paths.some(each=>files.gaps.some(gap=>`${each}/`.startsWith(`${gap.path}/`)));if(!path)return{...target,dangles:target.paths.length>0&&!isUnfetched};const named=target.
label&&(await blocksIn(path,survey)).find(({label})=>label===target.label);return{...target,path,block:named||void 0,dangles:named===void 0&&Boolean(target.label)}}))}
function blockId(path,{label}){return`ifchange:${path}${label?`:${label}`:""}`}async function markedSeams(survey){const candidates=[];for(const path of await survey.
having(survey.all.filter(mayHoldDirectives),MENTIONS_DIRECTIVE)){for(const block of await blocksIn(path,survey)){const targets=await targetsOf(block,path,survey);
if(targets.some(target=>target.path??target.dangles))candidates.push(candidateOf(path,block,targets))}}return candidates}function candidateOf(path,block,targets){
const dangling=targets.filter(({dangles})=>dangles);const reached=targets.flatMap(target=>target.path?[partyOf(target.path,target.block)]:[]);const lost=dangling.
length>0?`, and ${dangling.length} cannot be found`:"";return{id:blockId(path,block),kind:"ifchange",confidence:1,why:`a LINT.IfChange block names ${(0,words.U9)(
targets.length,"target")}${lost}`,parties:[partyOf(path,block),...reached],differences:dangling.map(({written})=>({name:written,path,line:block.endLine,holder:"\
owner",suspect:true}))}}function partyOf(path,block){const symbol=block?block.label??"LINT.IfChange":external_node_path_.posix.basename(path);return{path,symbol,
line:block?.line??1,component:(0,components.Cv)("marked",path),members:[]}}}),1522:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{O_:()=>ignoring,f5:()=>settingsOf,fq:()=>withoutIgnored});var _map_load_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(96140);async function settingsOf(tree){
const config=await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(tree);const map=await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.jx)(tree)?await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.
LF)(tree):void 0;return{config,map,exclude:config.discover?.exclude??[],ignore:config.discover?.ignore??[]}}function ignoring(ignore,id2,name){return ignore.find(
({seam,member})=>seam===id2&&(member===void 0||member===name))}function withoutIgnored(candidates,ignore){return candidates.filter(({id:id2})=>!ignoring(ignore,
id2)).map(candidate=>{const{id:id2,differences,guard}=candidate;const rejected=differences.flatMap(difference=>{const entry=ignoring(ignore,id2,difference.name)??
ignoring(ignore,id2,difference.twin?.name);return entry?[{difference,reason:entry.reason}]:[]});if(rejected.length===0)return candidate;const rest=differences.filter(
each=>!rejected.some(({difference})=>difference===each));if(!guard||"points"in guard)return{...candidate,differences:rest};const allow=rejected.flatMap(({difference:{
name:item,holder,excuse},reason})=>{if("server"in guard)return excuse?[]:[{item,reason}];const isReported=holder==="consumer"?!excuse:!guard.mode;return isReported?
[{item,side:holder==="owner"?"left":"right",reason}]:[]});const allowing={...guard,allow:[...guard.allow??[],...allow]};return{...candidate,differences:rest,guard:allow.
length>0?allowing:guard}})}}),76400:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ap:()=>familyOf,
Cv:()=>fileComponent,NQ:()=>areApart,U:()=>isNodeServer,_c:()=>idFrom,ct:()=>componentsOf,iR:()=>mayOwn});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
63871);var _text_case_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);
const FAMILIES={go:"go",typescript:"js",tsx:"js",python:"python",rust:"rust",java:"jvm",kotlin:"jvm","c-sharp":"dotnet",c:"c",cpp:"c"};const SERVER_RANK=4;const FAMILY_ORDER=[
"go","jvm","dotnet","rust","python","c","js","config"];const MANIFESTS=[["go",/^go\.mod$/],["js",/^(package\.json|deno\.jsonc?)$/],["python",/^(pyproject\.toml|setup\.py|requirements\.txt|Pipfile)$/],
["rust",/^Cargo\.toml$/],["jvm",/^(pom\.xml|build\.gradle(\.kts)?)$/],["dotnet",/\.csproj$/]];const named=words=>new RegExp(`(^|[-_./])(${words})s?($|[-_./])`,"\
i");const SDK=new RegExp(`${named("client|sdk|android|mobile|cli").source}|[-_](go|py|rs|java)$`,"i");const LIBRARY_CLIENT=/(^|[-_])(client|sdk)s?($|[-_])|[-_](go|py|rs|java)$/i;
const PAGE=named("web|webui|webapp|ui|frontend|front|www|dashboard|renderer|site");const SERVER=named("server|backend|api|daemon");const NODE_SERVER=/"(express|fastify|koa|hono|elysia|@hapi\/hapi|@nestjs\/core|socket\.io)"/;
const NODE_PAGE=/"(react-dom|vue|svelte|solid-js|preact|@angular\/core|next|nuxt)"/;function familyOf(path){const grammar=(0,_extract_source_file_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(path);return grammar&&FAMILIES[grammar]}function isNodeServer(manifest){const needs=/"dependencies"\s*:\s*\{([^}]*)/.exec(manifest)?.[1]??"";return NODE_SERVER.
test(needs)&&!NODE_PAGE.test(needs)}function componentsOf(sources,paths,servers){const manifests=new Set(paths.flatMap(path=>{const family=MANIFESTS.find(([,name])=>name.
test(path.slice(path.lastIndexOf("/")+1)))?.[0];return family?[`${family}:${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}`]:[]}));const homes=new Map;
const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(sources,path=>{const[family,folder]=[familyOf(path),node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)];return`${family}:${(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(homes,`${family}:${folder}`,()=>homeOf(folder,family,manifests))}`});
const serves=folder=>servers.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,"package.json"))&&!["server","backend"].some(name=>groups.has(`js\
:${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,name)}`));const components=[...groups].map(([key,files])=>{const family=familyOf(files[0]);const folder=key.
slice(family.length+1);return{id:"",folder,family,files,...roleOf(folder,family,serves(folder))}});return withIds(components)}function fileComponent(id2,path){return{
id:id2,folder:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path),family:"config",rank:0,isClient:false,files:[path]}}function idFrom(text){const plain=(0,
_text_case_js__WEBPACK_IMPORTED_MODULE_3__.kW)(text).normalize("NFD").replace(/\p{M}/gu,"");return plain.replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"part"}
function homeOf(folder,family,manifests){const parts=folder==="."?[]:folder.split("/");const upTo=depth2=>parts.slice(0,depth2).join("/")||".";let depth=parts.length;
while(depth>=0&&!manifests.has(`${family}:${upTo(depth)}`))depth--;if(depth<0)return upTo(/^(apps|services|packages)$/.test(parts[0]??"")?2:1);const at=depth+Number(
family==="go"&&parts[depth]==="pkg");const below=parts[at]??"";const isApart=family==="js"?/^(server|backend|client|frontend)$/.test(below):LIBRARY_CLIENT.test(
below);return upTo(isApart?at+1:depth)}function roleOf(folder,family,isNode){const isClient=SDK.test(folder)||family==="js"&&PAGE.test(folder)&&!SERVER.test(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(folder));const isServer=!isClient&&(SERVER.test(folder)||family==="js"&&isNode);if(family==="js")return{rank:isServer?SERVER_RANK:isClient?0:1,isClient};
return{rank:isServer?6:isClient?2:5,isClient}}function withIds(components){const namings=[({folder,family})=>folder==="."?family:node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(folder),({folder,family})=>folder==="."?family:folder,({folder,family})=>folder==="."?family:`${folder}-${family}`];const taken=new Set;const sharing=namings.
map(naming=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(components,each=>idFrom(naming(each))));for(const component of components.toSorted((a,b)=>b.
files.length-a.files.length)){const names=namings.map(naming=>idFrom(naming(component)));const isFree=(name,index)=>!taken.has(name)&&sharing[index].get(name).every(
({folder})=>folder===component.folder);component.id=names.find(isFree)??`${names.at(-1)}-${taken.size}`;taken.add(component.id)}return components}function mayOwn(owner,consumer){
if(owner.rank!==consumer.rank)return owner.rank>consumer.rank;const[ours,theirs]=[FAMILY_ORDER.indexOf(owner.family),FAMILY_ORDER.indexOf(consumer.family)];return ours===
theirs?owner.id<consumer.id:ours<theirs}function areApart(owner,consumer){return owner.family!==consumer.family||consumer.isClient&&owner.rank>=SERVER_RANK||owner.
rank===SERVER_RANK&&consumer.rank<SERVER_RANK}}),15403:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{At:()=>looksGenerated,t8:()=>markedByAttributes,xc:()=>leftOutBy});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);const FOREIGN_FOLDER=/^(node_modules|bower_components|vendor(ed)?|third[-_]?party|3rd[-_]?party|externals?|site-packages|Pods|dist|\.(?!$).*|_*generated_*|gen|autogen|wailsjs|wwwroot)$/i;
const TEST_FOLDER=/^(_*(tests?|mocks?|fixtures?|snapshots?|stories)_*|specs|test[-_]?(data|utils?|ing|helpers?|suite)|e2e.*|cypress|playwright|bench(es|marks?)?)$|[._-](tests?|e2e)($|\.)|^tests?[._-]/i;
const SERVED_LIBRARY=/(^|\/)(static|public|assets|www)\/(.*\/)?(libs?|plugins)\//;const CAMEL_TEST_FOLDER=/[a-z]Tests?$|^testFixtures$/;const FROZEN_FOLDER=/^(migrations?|alembic)$/i;
const SAMPLE_FOLDER=/^_?(examples?|samples?|demos?|docs?|documentation|playground)$|[-_](example|sample)s$/i;const TEST_FILE=/[._-](tests?|spec|stories|story|mocks?|bench|cy)\.\w+$|^(tests?|conftest|mocks?)[._]|[a-z]Tests?\.\w+$/;
const GENERATED_FILE=/[._-](gen|generated|pb|pb2|pb2_grpc|g|[dD]esigner|min|bundle)\.(d\.)?\w+$|^(zz_)?generated[._]/;const GENERATED_HEADER=/^\W*.{0,100}?(@generated|<auto-?generated|\bcode generated\b|\bdo not (edit|modify)\b|\b(auto-?|automatically |machine[- ])generated (by|from|file|code|with|using|via)\b|\b(file|code|class|module) (is|was|has been) (auto-?|automatically |auto )?generated\b|^\W*(auto-?)?generated (by|from|with|using|file)\b)/im;
const COMMENT=/^[ \t]*(?:\/\*[^]*?(?:\*\/|$(?![^]))|"""[^]*?"""|<!--[^]*?-->|(?:\/\/|#).*)/gm;const GRAPHQL_CODEGEN=/^export type Maybe<T> =[^]*^export type Scalars =/m;
const HEADER_LENGTH=2e3;const LONGEST_WRITTEN_LINE=2e3;function leftOutBy(path){const folders=path.split("/");const name=folders.pop();const sourceRoot=folders.
findIndex(folder=>folder==="java"||folder==="kotlin");const index=folders.findIndex((folder,at)=>[FOREIGN_FOLDER,TEST_FOLDER,CAMEL_TEST_FOLDER,FROZEN_FOLDER].some(
kind=>kind.test(folder))||SAMPLE_FOLDER.test(folder)&&(sourceRoot<0||at<sourceRoot));if(index>=0)return index===0?`${folders[0]}/*`:`*/${folders[index]}/*`;const served=SERVED_LIBRARY.
exec(path);if(served)return`${path.slice(0,served.index+served[0].length)}*`;const mark=TEST_FILE.exec(name)??GENERATED_FILE.exec(name);if(!mark)return void 0;return mark.
index===0&&!name.endsWith(mark[0])?`*/${mark[0]}*`:`*${mark[0].replace(/^[a-z](?=Test)/,"")}`}function looksGenerated(text){const header=text.slice(0,HEADER_LENGTH);
const firstCode=header.search(/^\s*(export|type|class|public|pub|func|def|interface|const)\b/m);const above=(firstCode<0?header:header.slice(0,firstCode)).match(
COMMENT)??[];if(GRAPHQL_CODEGEN.test(header))return true;if(GENERATED_HEADER.test(above.join("\n"))||/^\/\*!.{0,12}\n?.{0,80}\bv?\d+\.\d+\.\d/.test(header))return true;
return text.length>5*LONGEST_WRITTEN_LINE&&text.length/text.split("\n").length>LONGEST_WRITTEN_LINE/5}function markedByAttributes(path,text){const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)==="."?"":`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}/`;const rules=[...text.matchAll(/^([^\s#]\S*)[ \t].*?(?<=\s)([-!]?)linguist-(?:generated|vendored)(=false)?/gm)].
map(([,pattern,negated,disabled])=>({matches:(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(folder+(pattern.includes("/")?pattern.replace(/^\//,""):`**/${pattern}`)),
marks:!negated&&!disabled}));return each=>rules.findLast(({matches})=>matches(each))?.marks??false}}),73582:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BN:()=>Survey,ce:()=>Memory,oQ:()=>nothingIfUnreadable});var _extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _extract_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(93635);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
16851);var _components_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(76400);var _hand_written_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15403);class Memory{facts=new Map;ofPaths=new Map;ofBlobs=new Map;derived=new Map}
class Survey{tree;facts;progress;all=[];paths=[];components=[];skipped=new Set;memory;ids=new Map;homes=new Map;results=new Map;constructor(tree,options){this.tree=
tree;this.memory=options.memory??new Memory;this.facts=new _extract_fact_store_js__WEBPACK_IMPORTED_MODULE_1__.g(tree,this.memory.facts);this.progress=options.progress??
(()=>void 0)}static async of(tree,options={}){const survey=new Survey(tree,options);await survey.load(options.exclude??[]);return survey}componentOf(path){return this.
homes.get(path)}async fingerprint(){await this.open(this.paths.filter(path=>(0,_extract_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)));return(await this.
tree.files()).all.map(path=>`${path}\0${this.ids.get(path)??""}`).join("\0")}async open(paths){await Promise.all(paths.filter(path=>!this.ids.has(path)).map(path=>this.
identify(path)));return paths.filter(path=>this.ids.get(path))}async scan(paths,read,key=read){const readable=await this.open(paths);const answersOf=path=>this.
memory.ofBlobs.get(this.ids.get(path));const unread=readable.filter(path=>!answersOf(path).has(key));await Promise.all(unread.map(async path=>answersOf(path).set(
key,read(await this.tree.source(path)))));return new Map(readable.map(path=>[path,answersOf(path).get(key)]))}async having(paths,test){const answers=await this.
scan(paths,test instanceof RegExp?text=>test.test(text):test,test);return[...answers.keys()].filter(path=>answers.get(path))}once(key,make){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.
kY)(this.results,key,make)}async derive(key,from,make){const name=`${key}\0${from.join("\0")}`;const known=this.memory.derived.get(name);if(known)await this.open(
known.inputs.map(([path])=>path));if(known?.inputs.every(([path,id2])=>this.ids.get(path)===id2))return known.value;const{value,used}=await make();const inputs=await this.
open([...from,...used]);this.memory.derived.set(name,{inputs:inputs.map(path=>[path,this.ids.get(path)]),value});return value}async load(exclude){const{all,links}=await this.
tree.files();const linked=new Set(links);const isWanted=path=>!linked.has(path)&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.RF)(path,exclude)&&!exclude.some(
each=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.UO)(path,(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.mW)(each)));this.all=all.filter(isWanted);const isMarked=await this.
marked();this.paths=this.all.filter(path=>!(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.kY)(this.memory.ofPaths,path,()=>(0,_hand_written_js__WEBPACK_IMPORTED_MODULE_6__.
xc)(path))&&!isMarked(path));const code=await this.open(this.paths.filter(_components_js__WEBPACK_IMPORTED_MODULE_5__.Ap));const generated=new Set(await this.having(
code,_hand_written_js__WEBPACK_IMPORTED_MODULE_6__.At));const sources=code.filter(path=>!generated.has(path));const manifests=this.paths.filter(path=>/(^|\/)package\.json$/.
test(path));this.components=(0,_components_js__WEBPACK_IMPORTED_MODULE_5__.ct)(sources,this.paths,await this.having(manifests,_components_js__WEBPACK_IMPORTED_MODULE_5__.
U));for(const component of this.components)for(const path of component.files)this.homes.set(path,component)}async marked(){const attributes=await this.having(this.
all.filter(path=>path.endsWith(".gitattributes")),LINGUIST);const tests=await Promise.all(attributes.map(async path=>(0,_hand_written_js__WEBPACK_IMPORTED_MODULE_6__.
t8)(path,await this.tree.source(path))));const outputs=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.Am)(this.all.flatMap(path=>FOREIGN_MARKER.exec(path)?.[1]??
[]));return path=>tests.some(test=>test(path))||outputs.some(folder=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.UO)(path,folder))}async identify(path){try{const id2=await this.
tree.contentId(path);if(!this.memory.ofBlobs.has(id2)){if(await this.tree.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.discoveryFileBytes)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo("too large");await this.tree.source(path);(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.kY)(this.memory.ofBlobs,id2,()=>new Map)}this.ids.set(path,id2)}catch(error){
if(!(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo))throw error;this.ids.set(path,void 0);if((await this.tree.files()).has(path)&&!(0,_hand_written_js__WEBPACK_IMPORTED_MODULE_6__.
xc)(path))this.skipped.add(path)}}}const LINGUIST=/linguist-/;const FOREIGN_MARKER=/^(.+)\/(?:\.(?:openapi-generator|swagger-codegen)-ignore$|[^/]+\.dist-info\/)/;
function nothingIfUnreadable(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo)return[];throw error}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63871);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Le:()=>grammarOf,je:()=>extensionOf,sC:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GRAMMARS={go:["go"],typescript:["ts","mts","cts","vue","svelte"],tsx:["tsx","js","jsx","mjs","cjs"],python:["py","pyi"],rust:["rs"],java:["java"],kotlin:[
"kt","kts"],"c-sharp":["cs"],c:["c"],cpp:["h","cc","cpp","cxx","hh","hpp","hxx"]};const MENDING_PARSERS={kotlin:()=>__webpack_require__.e(9250).then(__webpack_require__.
bind(__webpack_require__,9250)),"c-sharp":()=>__webpack_require__.e(9790).then(__webpack_require__.bind(__webpack_require__,29790)),c:()=>__webpack_require__.e(
2608).then(__webpack_require__.bind(__webpack_require__,52608)),cpp:()=>__webpack_require__.e(2608).then(__webpack_require__.bind(__webpack_require__,52608))};const grammarByExtension=new Map(
Object.entries(GRAMMARS).flatMap(([grammar,extensions])=>extensions.map(each=>[each,grammar])));function extensionOf(path){return/\.([^./]+)$/.exec(path)?.[1]?.
toLowerCase()??""}function grammarOf(path){return grammarByExtension.get(extensionOf(path))}class SourceFile{path;text;trees=new Map;constructor(path,text){this.
path=path;this.text=text}async syntax(grammar=grammarOf(this.path)){const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.trees,grammar,
async()=>{const{parse}=await(MENDING_PARSERS[grammar]?.()??__webpack_require__.e(8822).then(__webpack_require__.bind(__webpack_require__,48822)));return parse(grammar,
/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}async free(){for(const tree of await Promise.allSettled(this.trees.values())){
if(tree.status==="fulfilled")tree.value.delete()}}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g," ");let scripts="";for(const match of text.
matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==void 0)scripts+=blank(text.slice(scripts.
length,match.index+open.length))+code}return scripts}})};
