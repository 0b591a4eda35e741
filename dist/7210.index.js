export const id=7210;export const ids=[7210];export const modules={1522:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{O_:()=>ignoring,f5:()=>settingsOf,fq:()=>withoutIgnored,kg:()=>rejecting});var _map_load_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96140);var _tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28919);var _seam_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(27977);
async function settingsOf(tree){const config=await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(tree);(0,_tree_other_repositories_js__WEBPACK_IMPORTED_MODULE_1__.
It)(config.repositories);const map=await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.jx)(tree)?await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_0__.LF)(tree):void 0;
return{config,map,exclude:config.discover?.exclude??[],ignore:config.discover?.ignore??[]}}function ignoring(ignore,id2,name){return ignore.find(({seam,member})=>seam===
id2&&(member===void 0||member===name))}function rejecting(ignore,candidate,names=[void 0]){return(0,_seam_js__WEBPACK_IMPORTED_MODULE_2__.UX)(candidate).flatMap(
each=>names.flatMap(name=>ignoring(ignore,each,name)??[]))[0]}function withoutIgnored(candidates,ignore){return candidates.filter(candidate=>!rejecting(ignore,candidate)).
map(candidate=>{const{differences,guard}=candidate;const rejected=differences.flatMap(difference=>{const{name,twin,problems=[]}=difference;const entry=rejecting(
ignore,candidate,[name,twin?.name,...problems.map(({member})=>member)]);return entry?[{difference,reason:entry.reason}]:[]});if(rejected.length===0)return candidate;
const rest=differences.filter(each=>!rejected.some(({difference})=>difference===each));if(!guard||"points"in guard)return{...candidate,differences:rest};const allow=rejected.
flatMap(({difference:{name:item,holder,excuse,suspect,problems},reason})=>{if(problems)return suspect?problems.map(({member})=>({item:member,reason})):[];if(!("\
left"in guard))return excuse?[]:[{item,reason}];const isReported=!excuse&&(holder==="consumer"||!guard.mode);return isReported?[{item,side:holder==="owner"?"lef\
t":"right",reason}]:[]});const allowing={...guard,allow:[...guard.allow??[],...allow]};return{...candidate,differences:rest,guard:allow.length>0?allowing:guard}})}}),
76400:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$I:()=>habitsOf,Cv:()=>fileComponent,NQ:()=>areApart,
_c:()=>idFrom,ct:()=>componentsOf,dA:()=>SERVER_RANK,iR:()=>mayOwn});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88505);var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
2914);var _text_case_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);
var _tree_globs_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(16851);const SERVER_RANK=4;const FAMILY_ORDER=[...Object.keys(_extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__.
B),"config"];const named=words=>new RegExp(`(^|[-_./@])(${words})s?($|[-_./])`,"i");const SDK=new RegExp(`${named("client|sdk|android|mobile|cli").source}|[-_](\
go|py|rs|java)$`,"i");const LIBRARY_CLIENT=/(^|[-_])(client|sdk)s?($|[-_])|[-_](go|py|rs|java)$/i;const PAGE=named("web|webui|webapp|ui|frontend|front|www|dashb\
oard|renderer|site");const SERVER=named("server|backend|api|daemon");function componentsOf(sources,paths,servers){const manifests=new Set(paths.flatMap(path=>{const family=(0,
_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.AY)(path.slice(path.lastIndexOf("/")+1));return family?[`${family}:${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)}`]:[]}));const homes=new Map;const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.$z)(sources,path=>{const[family,folder]=[(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
Ap)(path),node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)];return`${family}:${(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(homes,`${family}\
:${folder}`,()=>homeOf(folder,family,manifests))}`});const serves=folder=>servers.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,"package.jso\
n"))&&!["server","backend"].some(name=>groups.has(`js:${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder,name)}`));const workspaces=new Map;const components=[
...groups].map(([key,files])=>{const family=(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.Ap)(files[0]);const folder=key.slice(family.length+1);const workspace=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.kY)(workspaces,family,()=>workspacesOf(family,paths)).find(top=>top==="."||(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_4__.
UO)(folder,top));return{id:"",folder,family,workspace,files,...roleOf(folder,family,serves(folder))}});return withIds(components)}function fileComponent(id2,path){
return{id:id2,folder:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path),family:"config",rank:0,isClient:false,files:[path]}}function idFrom(text){const plain=(0,
_text_case_js__WEBPACK_IMPORTED_MODULE_3__.kW)(text).normalize("NFD").replace(/\p{M}/gu,"");return plain.replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"part"}
function workspacesOf(family,paths){const{workspace}=_extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__.B[family];const tops=workspace?paths.filter(path=>workspace.
test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))):[];return tops.sort((a,b)=>a.split("/").length-b.split("/").length).map(path=>node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path))}function habitsOf({family}){return family==="config"?{}:_extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__.B[family]}function homeOf(folder,family,manifests){
const parts=folder==="."?[]:folder.split("/");const upTo=depth2=>parts.slice(0,depth2).join("/")||".";let depth=parts.length;while(depth>=0&&!manifests.has(`${family}\
:${upTo(depth)}`))depth--;if(depth<0)return upTo(/^(apps|services|packages)$/.test(parts[0]??"")?2:1);const at=depth+Number(family==="go"&&parts[depth]==="pkg");
const below=parts[at]??"";const isApart=_extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__.B[family].isForClients?/^(server|backend|client|frontend)$/.
test(below):LIBRARY_CLIENT.test(below);return upTo(isApart?at+1:depth)}function roleOf(folder,family,isNode){const{isForClients=false}=_extract_languages_families_js__WEBPACK_IMPORTED_MODULE_1__.
B[family];const isClient=SDK.test(folder)||isForClients&&PAGE.test(folder)&&!SERVER.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder));const isServer=!isClient&&
(SERVER.test(folder)||isForClients&&isNode);if(isForClients)return{rank:isServer?SERVER_RANK:isClient?0:1,isClient};return{rank:isServer?6:isClient?2:5,isClient}}
function withIds(components){const namings=[({folder,family})=>folder==="."?family:node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(folder),({folder,family})=>folder===
"."?family:folder,({folder,family})=>folder==="."?family:`${folder}-${family}`];const taken=new Set;const sharing=namings.map(naming=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
$z)(components,each=>idFrom(naming(each))));for(const component of components.toSorted((a,b)=>b.files.length-a.files.length)){const names=namings.map(naming=>idFrom(
naming(component)));const isFree=(name,index)=>!taken.has(name)&&sharing[index].get(name).every(({folder})=>folder===component.folder);component.id=names.find(isFree)??
`${names.at(-1)}-${taken.size}`;taken.add(component.id)}return components}function mayOwn(owner,consumer){if(owner.rank!==consumer.rank)return owner.rank>consumer.
rank;const[ours,theirs]=[FAMILY_ORDER.indexOf(owner.family),FAMILY_ORDER.indexOf(consumer.family)];return ours===theirs?owner.id<consumer.id:ours<theirs}function areApart(owner,consumer){
return owner.family!==consumer.family||consumer.isClient&&owner.rank>=SERVER_RANK||owner.rank===SERVER_RANK&&consumer.rank<SERVER_RANK}}),15403:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{At:()=>looksGenerated,t8:()=>markedByAttributes,uf:()=>isProductIfWritten,xc:()=>leftOutBy});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _extract_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
52547);var _extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(2914);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(16851);const FOREIGN_FOLDER=/^(node_modules|bower_components|vendor(ed)?|third[-_]?party|3rd[-_]?party|externals?|site-packages|Pods|dist|\.(?!$).*|wailsjs|wwwroot)$/i;
const GENERATED_FOLDER=/^(_*generated_*|gen|autogen)$/i;const TEST_FOLDER=/^(_*(tests?|mocks?|fixtures?|snapshots?|stories)_*|specs|test[-_]?(data|utils?|ing|helpers?|suite)|e2e.*|cypress|playwright|bench(es|marks?)?)$|[._-](tests?|e2e)($|\.)|^tests?[._-]/i;
const SERVED_LIBRARY=/(^|\/)(static|public|assets|www)\/(.*\/)?(libs?|plugins)\//;const SERVED_CATALOGUE=/(^|\/)wwwroot\/(assets\/)?(translations|i18n|locales|lang)\/.*\.json$/i;
const LAYER_FOLDER=/^(controllers|routes|routers|handlers|endpoints|services)$/i;const CAMEL_TEST_FOLDER=/[a-z]Tests?$|^testFixtures$/;const FROZEN_FOLDER=/^(migrations?|alembic)$/i;
const SAMPLE_FOLDER=/^_?(examples?|samples?|demos?|docs?|documentation|playground)$|[-_](example|sample)s$/i;const APP_MODULE=/^((apps|models|urls|views|serializers|filters|permissions|managers)\.py|(urls|views|serializers)\/\w+\.py)$/;
const TEST_FILE=/[._-](tests?|spec|stories|story|mocks?|bench|cy)\.\w+$|^(tests?|conftest|mocks?)[._]|[a-z]Tests?\.\w+$/;const GENERATED_FILE=/[._-](gen|generated|pb|pb2|pb2_grpc|g|[dD]esigner|min|bundle)\.(d\.)?\w+$|^(zz_)?generated[._]/;
const WIRING={name:"wire_gen.go",header:"// Code generated by Wire."};const GENERATED_HEADER=/^\W*.{0,100}?(@generated|<auto-?generated|\bcode generated\b|\bdo not (edit|modify)\b|\b(auto-?|automatically |machine[- ])generated (by|from|file|code|with|using|via)\b|\b(file|code|class|module) (is|was|has been) (auto-?|automatically |auto )?generated\b|^\W*(auto-?)?generated (by|from|with|using|file)\b)/im;
const SCAFFOLD=/generated by \W?[\w-]+ (startproject|init|new)\b/i;const COMMENT=/^[ \t]*(?:\/\*[^]*?(?:\*\/|$(?![^]))|"""[^]*?"""|<!--[^]*?-->|(?:\/\/|#).*)/gm;
const GRAPHQL_CODEGEN=/^export type Maybe<T> =[^]*^export type Scalars =/m;const WEBPACK_RUNTIME=/^\/\*{6}\/ /m;const SOURCE_MAP=/^\/\/# sourceMappingURL=\S+\s*$(?![^])/m;
const HEADER_LENGTH=2e3;const LONGEST_WRITTEN_LINE=2e3;const isNotProduct=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Mw)(folder=>[FOREIGN_FOLDER,GENERATED_FOLDER,
TEST_FOLDER,CAMEL_TEST_FOLDER,FROZEN_FOLDER].some(kind=>kind.test(folder)));const leftOutBy=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Mw)(path=>{const folders=path.
split("/");const name=folders.pop();const sourceRoot=folders.findIndex(folder=>folder==="java"||folder==="kotlin");const index=folders.findIndex((folder,at)=>(isNotProduct(
folder)||SAMPLE_FOLDER.test(folder)&&(sourceRoot<0||at<sourceRoot))&&!namesFeature(path,folders,at));if(index>=0)return index===0?`${folders[0]}/*`:`*/${folders[index]}\
/*`;const served=SERVED_LIBRARY.exec(path);if(served)return`${path.slice(0,served.index+served[0].length)}*`;const mark=TEST_FILE.exec(name)??GENERATED_FILE.exec(
name);if(!mark||name===WIRING.name)return void 0;return mark.index===0&&!name.endsWith(mark[0])?`*/${mark[0]}*`:`*${mark[0].replace(/^[a-z](?=Test)/,"")}`});function isProductIfWritten(path){
const folders=path.split("/").filter(folder=>!GENERATED_FOLDER.test(folder));return!leftOutBy(folders.join("/").replace(/[._-](gen|generated)(?=\.)|(?<=\/)generated(?=\.)/,
"_"))}function namesFeature(path,folders,at){const folder=folders[at];if(/^(externals?|third[-_]?party)$/i.test(folder)&&folders.slice(0,at).some(each=>LAYER_FOLDER.
test(each)))return true;if(folder==="wwwroot"&&SERVED_CATALOGUE.test(path))return true;if(/^benchmarks?$/.test(folder)&&folders.slice(0,Math.max(0,at-1)).includes(
"src"))return true;if(SAMPLE_FOLDER.test(folder)&&APP_MODULE.test(path.split("/").slice(at+1).join("/")))return true;const start=folders.slice(0,at).join("/").length;
const isUnderRoutes=_extract_frameworks_index_js__WEBPACK_IMPORTED_MODULE_1__.i.some(({family,paths})=>family===(0,_extract_languages_index_js__WEBPACK_IMPORTED_MODULE_2__.
Ap)(path)&&(paths?.exec(path)?.index??Infinity)<start);return isUnderRoutes&&!/^(_.*|node_modules|tests|mocks|fixtures)$/.test(folder)}function looksGenerated(text){
const header=text.slice(0,HEADER_LENGTH);if(header.includes(WIRING.header))return false;const firstCode=header.search(/^\s*(export|type|class|public|pub|func|def|interface|const)\b/m);
const above=(firstCode<0?header:header.slice(0,firstCode)).match(COMMENT)??[];if(GRAPHQL_CODEGEN.test(header)||WEBPACK_RUNTIME.test(header)||SOURCE_MAP.test(text.
slice(-300)))return true;if(GENERATED_HEADER.test(above.join("\n").replace(SCAFFOLD,""))||/^\/\*!.{0,12}\n?.{0,80}\bv?\d+\.\d+\.\d/.test(header))return true;return text.
length>5*LONGEST_WRITTEN_LINE&&text.length/text.split("\n").length>LONGEST_WRITTEN_LINE/5}function markedByAttributes(path,text){const folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)==="."?"":`${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path)}/`;const lines=[...text.matchAll(/^([^\s#]\S*)[ \t].*?(?<=\s)([-!]?)linguist-(?:generated|vendored)(=false)?/gm)];
const rules=lines.filter(([line])=>folder!==""||!/^\*\.\w+\s(.*\s)?linguist-vendored$/.test(line)).map(([,pattern,negated,disabled])=>({matches:(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_3__.
fU)(folder+(pattern.includes("/")?pattern.replace(/^\//,""):`**/${pattern}`)),marks:!negated&&!disabled}));return each=>rules.findLast(({matches})=>matches(each))?.
marks??false}}),28837:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{ce:()=>Memory,BN:()=>Survey,
oQ:()=>nothingIfUnreadable});var languages=__webpack_require__(2914);var extract_frameworks=__webpack_require__(52547);var unread=__webpack_require__(42728);;const OTHER_SERVER=/"socket\.io"/;
const PAGE=/"(react-dom|vue|svelte|solid-js|preact|@angular\/core|next|nuxt|@sveltejs\/kit)"/;function isNodeServer(manifest){const needs=/"dependencies"\s*:\s*\{([^}]*)/.
exec(manifest)?.[1]??"";const frameworks=[...extract_frameworks.i.filter(({family})=>family===(0,languages.AY)("package.json")),...(0,unread.u)("package.json")];
return!PAGE.test(needs)&&(OTHER_SERVER.test(needs)||frameworks.some(each=>each.dependency?.test(needs)))}var fact_store=__webpack_require__(47783);var file_table=__webpack_require__(
40208);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var limits=__webpack_require__(31455);var globs=__webpack_require__(16851);
var components=__webpack_require__(76400);var modules2=__webpack_require__(34218);var hand_written=__webpack_require__(15403);;class Memory extends fact_store.T{layout={
key:"",results:new Map};constructor(root){super({flow:["declarations","env"],declarations:["env"]},new file_table.P(root))}}class Survey{tree;options;facts;progress;keepsOutcomes;all=[];paths=[];components=[];submodules=[];skipped=new Set;unwatched=new Map;memory;homes=new Map;layout=new Map;results=new Map;constructor(tree,options){
this.tree=tree;this.options=options;this.memory=options.memory??new Memory;this.facts=options.facts??new fact_store.g(tree,this.memory);this.keepsOutcomes=options.
keepsOutcomes??false;this.progress=options.progress??(()=>void 0)}static async of(tree,options={}){const survey=new Survey(tree,options);await survey.load(options);
return survey}componentOf(path){return this.homes.get(path)}withTemplates(files){const pages=this.ofLayout("pages",()=>(0,collections.$z)(this.paths.filter(path=>(0,
languages.uG)(path)&&!(0,languages.Ap)(path)),modules2.wj));return files.flatMap(path=>[path,...(pages.get((0,modules2.wj)(path))??[]).filter(page=>(0,languages.
uG)(page)===(0,languages.Ap)(path))])}async open(paths){const readable=await this.facts.ofEach(paths,"is small text",path=>this.isReadable(path));return paths.filter(
(_,index)=>readable[index])}async scan(paths,read){const readable=await this.open(paths);const key=String(read).startsWith("function ")?String(read):read;const found=await this.
facts.ofEach(readable,key,async path=>read(await this.tree.source(path),path));return new Map(readable.map((path,index)=>[path,found[index]]))}async having(paths,test){
if(test instanceof RegExp)return this.facts.having(await this.open(paths),test);return[...await this.scan(paths,test)].filter(([,passes])=>passes).map(([path])=>path)}once(key,make){
return(0,collections.kY)(this.results,key,make)}async kept(name,work){if(!this.keepsOutcomes)return work(this);const{value,skipped}=await this.facts.derived(`${name}\
 ${JSON.stringify(this.options.exclude)}`,async facts=>{const survey=await Survey.of(facts.tree,{...this.options,memory:this.memory,facts});return{value:await work(
survey),skipped:survey.skipped}});for(const path of skipped)this.skipped.add(path);return value}ofLayout(key,make){return(0,collections.kY)(this.layout,key,make)}async load({
exclude=[],skipsSources}){const{all,links,gaps}=await this.tree.files();const linked=new Set(links);const isWanted=path=>!linked.has(path)&&!(0,globs.RF)(path,exclude)&&
!exclude.some(each=>(0,globs.UO)(path,(0,globs.mW)(each)));this.all=all.filter(isWanted);const isMarked=await this.marked();this.paths=this.all.filter(path=>!(0,
hand_written.xc)(path)&&!isMarked(path));const code=this.paths.filter(languages.Ap);const sources=skipsSources?code:await this.handWritten(code);const manifests=this.
paths.filter(path=>/(^|\/)package\.json$/.test(path));const servers=await this.having(manifests,isNodeServer);this.submodules=[...gaps.filter(({cause})=>cause===
"submodule").map(({path})=>path),...[...(await this.scan([".gitmodules"],submodulePaths)).values()].flat()];const key=[all,this.paths,sources,servers,this.submodules].
map(paths=>paths.join("\0")).join("\0\0");if(this.memory.layout.key!==key)this.memory.layout={key,results:new Map};this.layout=this.memory.layout.results;this.components=
this.ofLayout(components.ct,()=>(0,components.ct)(sources,this.paths,servers));this.homes=this.ofLayout("homes",()=>new Map(this.components.flatMap(each=>each.files.
map(path=>[path,each]))))}async handWritten(code){return[...await this.scan(code,hand_written.At)].filter(([,isGenerated])=>!isGenerated).map(([path])=>path)}async marked(){
const attributes=await this.having(this.all.filter(path=>path.endsWith(".gitattributes")),LINGUIST);const tests=await Promise.all(attributes.map(async path=>(0,
hand_written.t8)(path,await this.tree.source(path))));const outputs=(0,collections.Am)(this.all.flatMap(path=>FOREIGN_MARKER.exec(path)?.[1]??[]));return path=>tests.
some(test=>test(path))||outputs.some(folder=>(0,globs.UO)(path,folder))}async isReadable(path){try{if(await this.tree.size(path)>limits.b.discoveryFileBytes)throw new errors.
yo("too large");await this.tree.source(path);return true}catch(error){if(!(error instanceof errors.yo))throw error;if((await this.tree.files()).has(path)&&!(0,hand_written.
xc)(path))this.skipped.add(path);return void 0}}}function submodulePaths(text){return[...text.matchAll(/^\s*path *= *(.*\S)/gm)].map(([,path])=>path)}const LINGUIST=/linguist-/;
const FOREIGN_MARKER=/^(.+)\/(?:\.(?:openapi-generator|swagger-codegen)-ignore$|[^/]+\.dist-info\/)/;function nothingIfUnreadable(error){if(error instanceof errors.
yo)return[];throw error}}),42728:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{u:()=>unreadFrameworksFor});
var _text_regex_escape_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(57664);var _index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(52547);const KNOWN=[
[/^package\.json$/,[["hapi",/"@hapi\/hapi"/],["Elysia",/"elysia"/],["AdonisJS",/"@adonisjs\/core"/],["tRPC",/"@trpc\/server"/,/[rR]outers?\b/]]],[/^(pyproject\.toml|setup\.py|requirements\.txt|Pipfile)$/,
[["Tornado",/(?<=^|["'])tornado(?![\w-])/im,/(handlers?|server|web)\b/],["Sanic",/(?<=^|["'])sanic(?![\w-])/im],["Litestar",/(?<=^|["'])litestar(?![\w-])/im],["\
Falcon",/(?<=^|["'])falcon(?![\w-])/im]]],[/^go\.mod$/,[["httprouter",/github\.com\/julienschmidt\/httprouter \S+$/m],["Beego",/github\.com\/\w+\/beego\S* \S+$/m],
["Huma",/github\.com\/danielgtaylor\/huma\S* \S+$/m]]],[/^Cargo\.toml$/,[["Rocket",/^rocket\b.*/m],["warp",/^warp\b.*/m]]],[/^(pom\.xml|build\.gradle(\.kts)?)$/,
[["Ktor",/\bktor[-.]server/],["JAX-RS",/\b(jakarta|javax)\.ws\.rs|\bquarkus-rest|\bdropwizard-core|\bjersey-server/],["Micronaut",/\bmicronaut-http-server/],["J\
avalin",/\bio\.javalin/]]],[/\.[cf]sproj$/,[["ASP.NET Core",/Microsoft\.NET\.Sdk\.Web|Microsoft\.AspNetCore\.App/]]],[/^composer\.json$/,[["Laravel",/"laravel\/framework"/],
["Symfony",/"symfony\/framework-bundle"/]]],[/^Gemfile$/,[["Grape",/gem ["']grape["']/],["Sinatra",/gem ["']sinatra["']/]]],[/^Package\.swift$/,[["Vapor",/\/vapor\/vapor\b/],
["Hummingbird",/\/hummingbird-project\/hummingbird\b/]]],[/^pubspec\.yaml$/,[["Serverpod",/^ +serverpod:/m],["Dart Frog",/^ +dart_frog:/m],["shelf",/^ +shelf_router:/m]]],
[/^mix\.exs$/,[["Phoenix",/\{:phoenix,/]]]];const ANY_MANIFEST=(0,_text_regex_escape_js__WEBPACK_IMPORTED_MODULE_1__.E)(KNOWN.map(([manifest])=>manifest));function unreadFrameworksFor(fileName){
if(!ANY_MANIFEST.test(fileName))return[];const[,rows]=KNOWN.find(([manifest])=>manifest.test(fileName));const keyOf=name=>name.split(" ")[0].toLowerCase();return rows.
filter(([name])=>!_index_js__WEBPACK_IMPORTED_MODULE_0__.i.some(each=>keyOf(each.name)===keyOf(name))).map(([name,dependency,paths])=>({name,dependency,paths}))}})};
