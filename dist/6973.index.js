export const id=6973;export const ids=[6973];export const modules={36973:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{findCalls:()=>findCalls});var collections=__webpack_require__(87434);var callers=__webpack_require__(
65234);var evaluate=__webpack_require__(95601);var flow_program=__webpack_require__(41418);var test_files=__webpack_require__(64102);var values=__webpack_require__(
88442);var world=__webpack_require__(20002);var place=__webpack_require__(98287);var clients=__webpack_require__(82679);var marks=__webpack_require__(6705);var requests=__webpack_require__(
65453);var facts=__webpack_require__(22797);;const NOT_A_REQUEST=/^(to|link|from|pathname|redirect(To)?|navigate(To)?|goto|push|replace(All)?|(push|replace)State|(starts|ends)[wW]ith|includes|indexOf|match(Path)?|test|split|import|require|glob|route|Route|(has|Has|trim|Trim|remove)(Prefix|Suffix|prefix|suffix)|Contains|log|warn|error|info|debug|print\w*|t)$/;
function templatesOf(flow){const found=[];const visit=expr=>{if(expr.kind==="text"||expr.kind==="join"){if(hasSlash(expr))found.push(expr)}else if(expr.kind==="\
record"){const isPage=expr.fields.some(({name})=>/^(component|element|children|redirect|loadChildren|meta)$/.test(name??""));for(const{name="",value}of isPage?[]:
expr.fields)if(name!=="path"&&!NOT_A_REQUEST.test(name))visit(value)}else if(expr.kind!=="member"&&expr.kind!=="index")(0,facts.CI)(expr).forEach(visit)};for(const{
value}of[...flow.slots,...flow.stores,...flow.attributes,...flow.exports])visit(value);for(const{returns}of flow.functions)returns.forEach(visit);flow.calls.forEach(
({name,args,decorates,callee},id2)=>{if(/^(format|%|Sprintf)$/.test(name)){const template=name==="Sprintf"?args[0]?.value:(0,facts.CI)(callee)[0];if(template&&hasSlash(
template))found.push({kind:"call",id:id2})}else if(!decorates&&!NOT_A_REQUEST.test(name))args.forEach(arg=>visit(arg.value))});return found}function hasSlash(expr){
return expr.kind==="text"?/^\S*\/\S*$/.test(expr.text):expr.kind!=="member"&&(0,facts.CI)(expr).some(hasSlash)}var calls_url=__webpack_require__(23930);;const SEARCH={
followsCallers:(fn,_,name)=>(0,callers.r)(fn)||marks.mI.test(fn.name)&&(0,calls_url.t1)(name),budget:8e3};async function findCalls(store,paths,some){const program=new flow_program.
BP(store,(0,test_files.k)(paths));const wanted=program.paths.filter(path=>some?.has(path)??true);const marked=await program.select(wanted,(text,language)=>language!==
"jvm"&&marks.rO.test(text)&&!marks.yi.test(text));const files=await Promise.all(marked.map(path=>program.loadForCalls(path)));const requests2=[];const templates=[];
for(const file of files)requests2.push(...await requestsIn(program,file));const used=new Set(requests2.flatMap(({literals})=>literals));for(const file of files)
templates.push(...await templatesIn(program,file,used));const wrappers=new Set(requests2.flatMap(found=>found.wrappers.map(keyOf)));const fragments=new Set(templates.
flatMap(({literals})=>literals.slice(1)));const calls=[...requests2,...templates.filter(({literals})=>!fragments.has(literals[0]))].filter(({url})=>!isWrapper(url,
wrappers)).map(({call})=>call);const identify=({method,path,file,line,host})=>`${method} ${path} ${file} ${line} ${host}`;return{calls:(0,collections.pD)(calls.
sort(place.h),identify),unscannable:files.flatMap(lostRequests)}}function lostRequests(file){return file.flow.lost.filter(({name,argument,receiver})=>/^(fetch|axios|ky)$/.
test(name)||clients.C_.test(name)&&/^(axios|ky|requests|httpx)$|(api|http|client)$/i.test(receiver)||/['"`}]\/[\w$]/.test(argument)&&!NOT_A_REQUEST.test(name)).
map(({name,argument,start})=>({file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true}))}function keyOf({name,start}){return`${name} ${start}`}
function isWrapper({loose,last},wrappers){if(!last?.parameterOf||(0,calls_url._5)(last.name))return false;return wrappers.has(keyOf(last.parameterOf))||loose.includes(
last)&&(0,calls_url.nZ)(last.name)}async function requestsIn(program,file){const found=[];for(const call of file.flow.calls.filter(each=>(0,requests.Pu)(file,each))){
let isTraced=false;const explored=async trace=>{const{answers}=await(0,world.y)(program,SEARCH,world2=>{const request=trace(world2,{call,scope:{file}});isTraced||=
request!==void 0;return request&&describeRequest(world2,file,request,call.nameStart)});return answers.filter(({call:each})=>!answers.some(other=>spellsOut(other.
call,each)))};found.push(...await explored(requests.nA));if(!isTraced)found.push(...await explored(requests.lB))}return found}function spellsOut(known,{hasUnknownBase,
method,path}){return hasUnknownBase&&known.method===method&&known.path.endsWith(path)&&calls_url.Sw.test(known.path.slice(0,-path.length))}function describeRequest(world2,file,request,offset){
const{url,method,isGuess=false,wrappers}=request;if(isGuess&&!url.find(piece=>piece.text&&piece.from)?.text?.startsWith("/"))return void 0;const found=describe(
world2,file,url,method,offset);return found&&{...found,call:{...found.call,isTemplate:isGuess},wrappers}}async function templatesIn(program,file,used){const found=[];
for(const template of templatesOf(file.flow)){const own=startsOf(file,template);if(own.every(start=>used.has(`${file.path}:${start}`)))continue;const{answers}=await(0,
world.y)(program,SEARCH,world2=>{const each=describe(world2,file,(0,values.Xe)((0,evaluate._3)(world2,template,{file})),"ANY",own[0]);return each&&!each.url.isRelative?
{...each,call:{...each.call,isTemplate:true}}:void 0});found.push(...answers)}return found}function startsOf(file,expr){if(expr.kind==="text")return[expr.start];
if(expr.kind==="join"||expr.kind==="either"){return(expr.kind==="join"?expr.parts:expr.of).flatMap(part=>part.kind==="call"?[]:startsOf(file,part))}const call=expr.
kind==="call"?file.flow.calls[expr.id]:void 0;if(!call)return[];return startsOf(file,call.name==="Sprintf"||call.callee.kind!=="member"?call.args[0].value:call.
callee.of)}function describe(world2,file,pieces,method,offset){const url=(0,calls_url.wo)(pieces);if(!url)return void 0;const{path,hasUnknownBase,hasUnknownEnd,
host,ids:ids2}=url;const via=[...world2.via].filter(each=>each!==file.path).sort();const literals=pieces.flatMap(piece=>piece.text!==void 0&&piece.from?`${piece.
file.path}:${piece.from.start}`:[]);const place2={file:file.path,line:file.lineAt(offset)};const call={method,path,...place2,via,isTemplate:false,hasUnknownBase,
hasUnknownEnd,host,ids:ids2};return{call,url,literals:[...new Set(literals)],wrappers:[]}}}),64102:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>withoutTests});const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|_test\.(go|py)$|(^|\/)(test_[^/]*|conftest)\.py$|\.(test|spec|cy|stories)\.\w+$/;
function withoutTests(paths){const others=paths.filter(path=>!TEST_FILE.test(path));return others.length>0?others:paths}}),16848:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HS:()=>joinPaths,rE:()=>withoutOptions,zv:()=>withParameters});function joinPaths(parts,slashIsPrefix=false){const filled=parts.
filter((part,index)=>part!==""&&!(slashIsPrefix&&index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp([String.raw`\{(?<star>\*)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,
String.raw`<(?:(?<converter>[^<>]+):)?(?<angled>\w+)>`,String.raw`(?<=[/.-]):(?<colon>[A-Za-z_]\w*)(?<rule>\((?:[^()]|\([^()]*\))*\))?(?<modifier>[?*+])?`,String.
raw`(?<=/)\*(?<rest>[A-Za-z_]\w*)`].join("|"),"g");function withParameters(written){const wildcards=[];const path=written.replace(/\{\$\}$/,"").replace(PARAMETER,
(...match)=>{const{star,braced,form,converter,angled,colon,rule,modifier,rest}=match.at(-1);const name=braced??angled??colon??rest;const spans=/^\.\.\.$|^:path$|\.[*+]|^\(\*\)$/.
test(form??rule??"")||converter==="path"||/[*+]/.test(modifier??"");if(spans||star||rest)wildcards.push(name);return`{${name}}`});return wildcards.length>0?{path,
wildcards}:{path}}function withoutOptions(written){const optional=/\/:\w+(?:\([^()]*\))?\?|\{([/.][^{}]*|\*\w+(?=\}.))\}/.exec(written);if(!optional)return[written];
const[before,after]=[written.slice(0,optional.index),written.slice(optional.index+optional[0].length)];const present=optional[1]??optional[0].slice(0,-1);return withoutOptions(
after).flatMap(tail=>[before+present+tail,before+tail||"/"])}}),98287:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{C:()=>placeRoutes,h:()=>byPlace});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _paths_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16848);const MOST_POSITIONS=1e3;function placeRoutes(registered,{alone,base=""}){const mounts=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(registered.
flatMap(by=>by.children.map(child=>({by,child}))),({child})=>child.root.id[0]);const hasApp=new Set(registered.filter(({router})=>router.root.isMade&&router.root.
role==="app").map(({router})=>router.framework));const positionsOf=({router},below)=>{const{root,groups,framework}=router;const own=[root.prefix,...groups];const above=(root.
id.length>0?mounts.get(root.id[0])??[]:[]).filter(({by,child})=>isSameRoot(child.root,root)&&!below.includes(by));if(above.length===0){const isLoose=root.role===
"part"&&(!root.isMade||!alone&&hasApp.has(framework));return root.role==="unknown"||isLoose?[root]:[own]}const positions=above.filter(({by})=>hasSameCallers(by,
below)).flatMap(({by,child})=>positionsOf(by,[...below,by]).map(outer=>Array.isArray(outer)?[...mountedAt(outer,by,child,root),...groups]:outer));const isLost=position=>!Array.
isArray(position)||gapIn(withoutBase(position.slice(0,-own.length),[]).parts)!==void 0;return[...positions.slice(0,MOST_POSITIONS),...root.role==="app"&&positions.
every(isLost)?[own]:[]]};const placed=[];const unscannable=[];for(const each of registered){if(each.children.length>0||!each.method)continue;const{file,line}=each;
for(const position of positionsOf(each,[each])){if(!Array.isArray(position)){const isOwn=position===each.router.root;const asGroup={file,line,call:"prefix",expr:position.
name};const problem=position.role==="unknown"&&isOwn?each.asUnknown:asGroup;if(problem)unscannable.push(problem);continue}const{parts,isBased}=alone?{parts:[...position,
each.path],isBased:false}:withoutBase(position,each.path);const gap=gapIn([...parts,[each.method]]);if(gap)unscannable.push({file:gap.file,line:gap.line,call:gap.
call,expr:gap.expr,...knownStart(parts)});else placed.push(...routesOf(each,parts.map(part=>part.join("")),alone).map(route=>({...route,isBased})))}}const hasPlace=placed.
some(({isBased})=>isBased);const routes=placed.map(({isBased,...route})=>{const needsBase=base!==""&&(hasPlace?isBased:!`${route.path}/`.startsWith((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.
HS)([base,"/"])));return needsBase?{...route,path:(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)([base,route.path])}:route});return{routes:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(routes.sort(byPlace),({method,path,file,line})=>`${method} ${path} ${file} ${line}`),unscannable:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(unscannable.
sort(byPlace),({file,call,expr})=>`${file} ${call} ${expr}`)}}function byPlace(a,b){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.file,b.file)||
a.line-b.line}function knownStart(parts){const known=parts.slice(0,Math.max(0,parts.findIndex(part=>gapIn([part]))));const{path}=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.
zv)((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)(known.map(part=>part.join(""))));return path==="/"?{}:{under:path}}function gapIn(parts){return parts.flat().find(
piece=>typeof piece!=="string")}function hasSameCallers(by,below){const inside=below.slice(Math.max(0,below.findLastIndex(({callsBack})=>!callsBack)));return!by.
callsBack||inside.every(({callers})=>[...callers].every(([fn,call])=>(by.callers.get(fn)??call)===call))}function isSameRoot(a,b){return a.id.every((step,index)=>index>=
b.id.length||step===b.id[index])}function mountedAt(outer,by,{stripped},root){if(by.prefixRule==="ignore"){return stripped?[stripped,root.prefix]:by.slashIsPrefix?
[...outer,root.prefix]:[root.prefix]}return[...outer,by.path,by.prefixRule==="replace"?[]:root.prefix]}function withoutBase(position,path){const parts=[...position,
path].map(part=>part.filter(piece=>piece!==""));const at=parts.findIndex(part=>part.some(piece=>piece!=="/"));const[first,...rest]=parts[at]?.slice(parts[at][0]===
"/"?1:0)??[];const isFollowed=typeof rest[0]==="string"&&(rest[0].startsWith("/")||parts[at][0]===first);const isWhole=rest.length===0?at<position.length:isFollowed;
const isBased=typeof first==="object"&&first.isSetting&&isWhole&&(at<position.length||parts[at][0]===first);return{parts:isBased?parts.with(at,rest):parts,isBased}}
function routesOf(registered,parts,alone=false){const{file,line,isOpen,slashIsPrefix}=registered;const takesPattern=registered.method==="ANY"&&file.endsWith(".g\
o");const[,named,own=parts.at(-1)]=takesPattern&&/^(?:([A-Z]+)\s+)?(?:[\w-]+\.[\w.:-]+(?=\/))?(.*)$/.exec(parts.at(-1))||[];const method=named??registered.method;
const joined=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.HS)(parts.with(-1,own),slashIsPrefix);const written=method==="MOUNT"?joined.replace(/(?<=.)\/$/,""):joined;
return(alone?[written]:(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.rE)(written)).map(variant=>{const{path,wildcards}=(0,_paths_js__WEBPACK_IMPORTED_MODULE_0__.zv)(
variant);return{method,path,file,line,...wildcards&&{wildcards},...isOpen&&{subtree:true}}})}})};
