export const id=9829;export const ids=[9829,3382,1001];export const modules={99829:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>routes_command});var external_node_path_=__webpack_require__(76760);var fact_store=__webpack_require__(
47783);var scan=__webpack_require__(61001);var compare=__webpack_require__(77188);var collections=__webpack_require__(87434);;class Definitions{prefix;schemas=Object.
create(null);names={reads:new Map,writes:new Map};constructor(prefix){this.prefix=prefix}referTo(shape,direction,write){let name=this.names[direction].get(shape);
if(name===void 0){const stem=shape.name?.replace(/[^\w.-]/g,"_")||"Object";name=stem;for(let count=2;name in this.schemas;count++)name=`${stem}${count}`;this.names[direction].
set(shape,name);Object.assign(this.schemas[name]={},write())}return{$ref:this.prefix+name}}}function toJsonSchema(shape,direction,shared){const definitions=shared??
new Definitions("#/$defs/");const repeated=repeatedIn(shape);const write=part=>part.kind==="object"&&(repeated.has(part)||shared&&part.name)?definitions.referTo(
part,direction,()=>inPlace(part)):inPlace(part);const property=({name,shape:type,nullable})=>[name,nullable?orNull(write(type)):write(type)];function inPlace(part){
switch(part.kind){case"scalar":if(part.type==="file")return{type:"string",format:"binary"};return{type:part.type,...part.format&&{format:part.format}};case"enum":
return enumSchema(part);case"list":return{type:"array",items:write(part.of)};case"map":return{type:"object",additionalProperties:write(part.of)};case"union":return{
anyOf:part.of.map(write)};case"unknown":return{};case"object":{const always=part.fields.filter(field=>direction==="reads"?field.required:!field.mayBeAbsent);return{
type:"object",...part.name&&{title:part.name},properties:Object.fromEntries(part.fields.map(property)),...always.length>0&&{required:always.map(({name})=>name)},
...(part.refusesOthers??!part.closed)&&{additionalProperties:!part.refusesOthers}}}}}const schema=inPlace(shape);return shared||Object.keys(definitions.schemas).
length===0?schema:{...schema,$defs:definitions.schemas}}function enumSchema({values,closed}){const listed=values.map(({value})=>value);const types=(0,collections.
Am)(listed.map(value=>Number.isInteger(value)?"integer":typeof value));return{type:types.length===1?types[0]:types,[closed?"enum":"examples"]:listed}}function orNull(schema){
if(Object.keys(schema).length===0||schema.type==="null")return schema;if(typeof schema.type==="string"&&!schema.enum)return{...schema,type:[schema.type,"null"]};
return{anyOf:[...schema.anyOf??[schema],{type:"null"}]}}function repeatedIn(root2){const[seen,repeated]=[new Set,new Set];const pending=[root2];for(const shape of pending){
if(seen.has(shape)){if(!repeated.has(shape)&&shape.kind!=="object")pending.push(...partsOf(shape));repeated.add(shape)}else{seen.add(shape);pending.push(...partsOf(
shape))}}return repeated}function partsOf(shape){if(shape.kind==="object")return shape.fields.map(field=>field.shape);return"of"in shape?[shape.of].flat():[]};const OPERATIONS=[
"GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","TRACE"];const USUAL_OPERATIONS=OPERATIONS.slice(0,5);function routeEntry({method,path,file,line,handler,payloads}){
const type=({shape})=>toJsonSchema(shape,"reads").type;return{method,path,file,line,handler:handler&&{file:handler.path,line:handler.line},query:fieldsOf(payloads?.
query)?.map(field=>({name:field.name,required:field.required,type:type(field)})),request:standalone(payloads?.request,"reads"),response:standalone(payloads?.response,
"writes")}}function openApiDocument(title,routes){const shared=new Definitions("#/components/schemas/");const paths=new Map;for(const route of routes){const methods=route.
method==="ANY"?USUAL_OPERATIONS:OPERATIONS.filter(each=>each===route.method);const path=route.path.replace(/\*$/,"{path}");for(const method of methods){if(!paths.
has(path))paths.set(path,{});paths.get(path)[method.toLowerCase()]??=operation({...route,method,path},shared)}}return{openapi:"3.1.0",info:{title,version:"0"},paths:Object.
fromEntries(paths),components:{schemas:shared.schemas}}}function operation({method,path,file,line,handler,payloads},shared){const inPath=[...path.matchAll(/\{([^}]+)\}/g)].
map(([,name])=>({name,in:"path",required:true,schema:{type:"string"}}));const inQuery=(fieldsOf(payloads?.query)??[]).map(({name,required,shape})=>({name,in:"qu\
ery",required,schema:toJsonSchema(shape,"reads",shared)}));const{request,response}=payloads??{};const content=(shape,direction)=>({[fieldsOf(shape)?.some(holdsFile)?
"multipart/form-data":"application/json"]:{schema:toJsonSchema(shape,direction,shared)}});const takesBody=!/^(GET|HEAD)$/.test(method)&&saysSomething(request);return{
parameters:[...(0,collections.pD)(inPath,({name})=>name),...inQuery],requestBody:takesBody?{required:!!fieldsOf(request)?.some(({required})=>required),content:content(
request,"reads")}:void 0,responses:{"2XX":{description:"Success",content:saysSomething(response)?content(response,"writes"):void 0}},"x-handler":handler?`${handler.
path}:${handler.line}`:`${file}:${line}`}}function standalone(shape,direction){return saysSomething(shape)?toJsonSchema(shape,direction):void 0}function saysSomething(shape){
return!!shape&&shape.kind!=="unknown"&&(shape.kind!=="object"||shape.fields.length>0)}function fieldsOf(shape){const objects=shape?(0,compare.iZ)(shape).objects:
[];const fields=objects.flatMap(object=>object.fields);return objects.length>0?(0,collections.pD)(fields,({name})=>name):void 0}function holdsFile({shape}){const item=shape.
kind==="list"?shape.of:shape;return item.kind==="scalar"&&item.type==="file"}var terminal=__webpack_require__(87496);var errors=__webpack_require__(90108);var words=__webpack_require__(
71670);var expand=__webpack_require__(28546);var globs=__webpack_require__(16851);var joined_tree=__webpack_require__(33972);var command=__webpack_require__(3567);
var root=__webpack_require__(99368);;const routes_command={define:definition=>definition.description("the routes that a server serves, with their full paths; ne\
eds no map").argument("<globs...>","the server's files: globs, files or folders").option("--base <path>","what a base path that is set at run time stands for (d\
efault: nothing)").option("--exclude <patterns...>","files to leave out").option("--json","print JSON, with each route's handler, query, request and response").
option("--openapi","print the same as an OpenAPI 3.1 document"),async run({root:root2,args,options}){if(options.json&&options.openapi)throw new errors.yo("give \
either --json or --openapi");const tree=(0,joined_tree.R)(root2);const files=(0,collections.Z$)((await Promise.all(args.map(entry=>filesOf(tree,entry,options.exclude)))).
flat());const{routes,unscannable}=await(0,scan.scanRoutes)(new fact_store.g(tree),files,{base:options.base,payloads:options.json??options.openapi});const ok=routes.
length+unscannable.length>0;const error=`no route is registered in ${(0,words.KE)(files,3)} with a router that Crossweft knows`;if(options.json)(0,command.Q)({ok,
error:ok?void 0:error,routes:routes.map(routeEntry),unscannable});else if(!ok)throw new errors.yo(error);else if(options.openapi)(0,command.Q)({...openApiDocument(
(0,external_node_path_.basename)(root2),routes),"x-unscannable":unscannable});else(0,command.y)(table({routes,unscannable}));return ok?0:2}};async function filesOf(tree,typed,exclude){
const path=(0,globs.fg)(typed)?typed.replace(/^\.\//,""):(0,root.hA)(tree.root,typed);const isFolder=await tree.kind(path)==="directory";const files=await(0,expand.
T)(tree,isFolder?`${path}/**`.replace(/^\.\//,""):path,exclude);if(files.length===0)throw new errors.yo(`${typed} matches no file under ${tree.root}`);return files}
function table({routes,unscannable}){const width=routes.reduce((widest,{path})=>Math.max(widest,Math.min(path.length,60)),0);const lines=[...routes.map(({method,
path,file,line})=>`${method.padEnd(7)} ${path.padEnd(width)}  ${file}:${line}`),...unscannable.map(({call,expr,file,line})=>`${"?".padEnd(7)} ${`${call} ${expr}`.
padEnd(width)}  ${file}:${line}`)];const unread=unscannable.length>0?`; ${(0,words.U9)(unscannable.length,"registration")} could not be worked out (?)`:"";return`${lines.
map(line=>(0,terminal.tJ)(line)).join("\n")}

${(0,words.U9)(routes.length,"route")}${unread}.`}}),13109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{C4:()=>objection,Id:()=>patternOf,OD:()=>segmentsOf,c$:()=>isLiteral,cK:()=>hiddenWords,lA:()=>fits,w1:()=>startsWith});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
71670);function segmentsOf(path){return path.split("/").filter(segment=>segment!=="")}function isLiteral(segment){return!segment.includes("{}")&&!segment.includes(
"*")}function patternOf(route){const path=route.path.replace(/\{([^{}]*)\}/g,(_,name)=>route.wildcards?.includes(name)?"*":"{}");const limits=new Map;for(const[
name,values]of Object.entries(route.wildcards?{}:route.accepts??{})){limits.set(segmentsOf(route.path).indexOf(`{${name}}`),{name,values:new RegExp(`^(?:${values}\
)$`,"i")})}return{route,segments:segmentsOf(route.method==="MOUNT"||route.subtree?`${path}/*`:path),limits}}function hiddenWords(general,{segments,route}){const isOpen=general.
segments.at(-1)==="*";const isAsLong=isOpen?segments.length>=general.segments.length:segments.length===general.segments.length;if(!isAsLong||!isOpen&&general.route.
path.endsWith("/")!==route.path.endsWith("/"))return[];const words=[];for(const[index,segment]of segments.entries()){const over=general.segments[Math.min(index,
general.segments.length-1)];const limit=general.limits.get(index);if(over===segment&&!limit)continue;const isTaken=over==="*"?isOpen:over==="{}"&&!segment.includes(
"*");if(!isTaken||limit&&!limit.values.test(segment))return[];if(isLiteral(segment))words.push(segment)}return words}function objection({route,limits},call,segments){
const{slash,refusesHead}=route.matching??{};if(route.unreachable)return route.unreachable;if(refusesHead&&call.method==="HEAD"&&route.method==="GET")return"it d\
oes not serve HEAD";for(const[index,{name,values}]of limits){const given=segments[index];if(given&&isLiteral(given)&&!values.test(withoutFormat(given,route)))return`\
its ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(name)} does not take ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(given)}`}if(slash&&call.endsInSlash===
true&&!route.path.endsWith("/"))return"it has no trailing slash";if(slash==="exact"&&call.endsInSlash===false&&route.path.endsWith("/"))return"it has a trailing\
 slash";return void 0}function fits(asked,pattern,at=0,from=0){const{segments}=pattern;const wanted=segments[at];const given=asked.segments[from];if(wanted===void 0)
return given===void 0;if(given===void 0)return asked.isOpen||/^\*+$/.test(wanted)&&at===segments.length-1;const cased=text=>pattern.route.matching?.ignoresCase?
text.toLowerCase():text;const spellings=at===segments.length-1?[given,withoutFormat(given,pattern.route)]:[given];if(!spellings.some(each=>segmentFits(cased(each),
cased(wanted),asked.ids.includes(from))))return false;const most=wanted.includes("*")?asked.segments.length:from+1;for(let next=from+1;next<=most;next++)if(fits(
asked,pattern,at+1,next))return true;return false}function withoutFormat(segment,{matching}){return matching?.takesFormat?segment.replace(/(?<=.)\.(\w+|\{\})$/,
""):segment}function segmentFits(given,wanted,isId){if(given===wanted||wanted==="{}")return true;if(isLiteral(wanted))return!isId&&!isLiteral(given)&&matches(wanted,
given);return matches(given,wanted)||!isLiteral(given)&&matches(wanted,given)}function matches(text,segment){const[first="",...rest]=segment.split(/\{\}|\*+/);const last=rest.
pop()??"";let at=first.length;for(const middle of rest){at=text.indexOf(middle,at);if(at<0)return false;at+=middle.length}return text.startsWith(first)&&text.endsWith(
last)&&at<=text.length-last.length}function startsWith(segments,start){return start.every((segment,index)=>segments[index]===segment)}}),45594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{O:()=>configuredIn,q:()=>markedFiles});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);
var _frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(52547);var _frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14961);
var _frameworks_router_library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(66996);var _project_reads_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
37246);async function configuredIn(whole){const setups=await whole.derived("setups",program=>Promise.all(_frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__.i.map(
each=>setupOf(program,each))));const frameworks=_frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__.i.map((each,at)=>setups[at]?{...each,...each.configured(setups[at].
of)}:each);const rules={frameworks:frameworks.filter(_frameworks_router_library_js__WEBPACK_IMPORTED_MODULE_2__.rY),read:new _frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__.
mP(false)};return{frameworks,rules,version:(0,_project_reads_js__WEBPACK_IMPORTED_MODULE_3__.ol)(setups)}}async function setupOf(program,framework){const paths=framework.
readSetup?await markedFiles(program,[framework]):[];return paths.length>0?{of:await framework.readSetup(program,paths)}:void 0}async function markedFiles(program,frameworks){
const searches=frameworks.flatMap(({family,marks,paths})=>marks.map(async pattern=>(await program.search({family,pattern})).filter(path=>paths?.test(path)??true)));
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)((await Promise.all(searches)).flat())}}),61001:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{scanRoutes:()=>scanRoutes});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(
41418);var test_files=__webpack_require__(53109);var routes_configured=__webpack_require__(45594);var declarations=__webpack_require__(95827);var router_library=__webpack_require__(
66996);var errors=__webpack_require__(90108);var text_words=__webpack_require__(71670);var invocation=__webpack_require__(11890);var world=__webpack_require__(20002);
var pattern=__webpack_require__(13109);var registered=__webpack_require__(78998);;async function markShadowed(program,placements){const all=placements.filter(({
route})=>route.method!=="MOUNT"&&!route.subtree&&!route.unreachable).map(placement=>({...placement,pattern:(0,pattern.Id)(placement.route)}));const general=all.
filter(({route,forms})=>/[{*]/.test(route.path)&&forms.size===Object.keys(route.accepts??{}).length&&!(route.wildcards&&forms.size>0));for(const later of all){for(const earlier of general){
const{method,path,file,line}=earlier.route;if(method!==later.route.method&&method!=="ANY")continue;const words=(0,pattern.cK)(earlier.pattern,later.pattern);if(words.
length===0||!comesBefore(earlier.chain,later.chain))continue;if(await mayLeave(program,earlier,words))continue;later.route.unreachable=`${(0,text_words.TL)(`${method}\
 ${path}`)} at ${(0,errors._M)({path:file,line})} comes first and takes its requests`;break}}}function comesBefore(first,second){const at=first.findIndex((step,index)=>step.
site?.call!==second[index]?.site?.call);const[a,b]=[first[at],second[at]];if(!a?.site||!b?.site||a.site.scope.file!==b.site.scope.file||a.site.call.fn!==b.site.
call.fn)return false;const{file}=a.site.scope;const[one,other]=[a.site.call,b.site.call].map(({start,nameStart,decorates})=>({receiver:file.source({start,end:nameStart}).
replace(/\s*\.\s*(\w+\(.*)?$/,""),offset:decorates?.kind==="function"?file.flow.functions[decorates.id].start:nameStart}));return a.router.root.id[0]===b.router.
root.id[0]&&one.receiver===other.receiver&&one.offset<other.offset}async function mayLeave(program,{chain,framework},words){const site=chain.at(-1).site;const comparisons=site.
scope.file.text.matchAll(/[=!]= ?["']([\w-]+)["']/g);if([...comparisons].some(([,word])=>words.includes(word)))return true;const{answers}=await(0,world.ys)(program,
{followsCallers:()=>false,budget:registered.o},world2=>framework&&(0,router_library.rY)(framework)?framework.mayPassOn?.(new invocation.pF(world2,site)):void 0);
return answers.includes(true)};const PLAIN_REGEX=/^(?:(?:\\[dw.-]|\[\^?(?:\\[dw.-]|[\w.-])+\]|[\w-])(?:[+*?]|\{\d+,?\d*\})?|\|)+$/;const MOST_REPEATS=5;async function addMatching(program,placements){
for(const[framework,own]of(0,collections.$z)(placements,each=>each.framework)){if(!framework)continue;const{isOrdered,needsSlash,...matching}=await matchingOf(program,
framework);for(const placement of own){const{route,forms,chain}=placement;route.matching=takesEitherSlash(placement)?{...matching,slash:void 0}:matching;const accepts=[
...forms].flatMap(([name,form])=>valuesOf(form,framework).map(values=>[name,values]));if(accepts.length>0)route.accepts=Object.fromEntries(accepts);if(needsSlash&&
lacksSlash(chain))route.unreachable="its path is written without a leading slash"}if(isOrdered)await markShadowed(program,own);for(const{route,chain}of own){const validated=Object.
entries(chain.at(-1).validates??{}).filter(([name])=>route.path.includes(`{${name}}`));if(validated.length>0)route.accepts={...Object.fromEntries(validated),...route.
accepts}}}}async function matchingOf(program,{family,matching,settings=[]}){for(const[pattern2,change]of settings){if((await program.search({family,pattern:pattern2})).
length>0)matching={...matching,...change}}return matching}function takesEitherSlash({route,chain,own}){const isRoot=/^\/?$/.test(own)&&!!chain.at(-1).router.framework?.
slashIsPrefix;return isRoot||route.method==="MOUNT"||!!route.subtree||!!route.wildcards||route.path.endsWith("*")}function lacksSlash(chain){return chain.some(({
path})=>path.every(piece=>typeof piece==="string")&&/^[\w:]/.test(path.join("")))}function valuesOf(form,{parameterTypes={}}){if(/^\w+$/.test(form))return[(0,router_library.
Ms)(parameterTypes,form)??[]].flat();const regex=form.replace(/^\((?:\?:)?(.*)\)$/,"$1").replace(/^\^|\$$/g,"");if(!PLAIN_REGEX.test(regex)||regex.split(/[+*?{]/).
length>MOST_REPEATS+1)return[];try{return[new RegExp(regex).source]}catch{return[]}}var place=__webpack_require__(33084);var registrations=__webpack_require__(74452);
;async function scanRoutes(store,paths,{base,payloads}={}){const program=new flow_program.BP(store,(0,collections.Z$)((0,test_files.k)(paths)));const{origins,...scan}=await program.
derived(`routes ${base}`,reading=>routesIn(reading,base));if(!payloads||origins.size===0)return scan;const{describeRoutes}=await Promise.all([__webpack_require__.
e(6609),__webpack_require__.e(5935),__webpack_require__.e(6296),__webpack_require__.e(8342)]).then(__webpack_require__.bind(__webpack_require__,78456));const described=await describeRoutes(
program,origins);return{...scan,routes:scan.routes.map(route=>described.get(route)??route)}}async function routesIn(program,base){const configured=await(0,routes_configured.
O)(program);const found=await registeredIn(program,configured);for(const framework of configured.frameworks.filter(each=>each.declarations??each.besides))found.
push(...await declaredIn(program,framework,configured));const placed=(0,place.C)(found.flatMap(({registered:registered2})=>registered2),{base});await addMatching(
program,placed.placements);const origins=new Map;for(const{route,chain,framework:known}of placed.placements){const{origin,framework}=chain.at(-1);if(origin)origins.
set(route,{...origin,framework:configured.frameworks.indexOf(known??framework)})}const besides=found.flatMap(each=>each.besides??[]);const builtIn=(0,collections.
pD)(besides.flatMap(({routes})=>routes),({method,path})=>`${method} ${path}`);return{routes:[...placed.routes,...builtIn],unscannable:[placed,...found,...besides].
flatMap(({unscannable})=>unscannable),origins}}async function registeredIn(whole,{rules,version}){const found=new Map;const hasAny=async(program,path)=>{const own=await(0,
registrations.E)(program,(await program.load([path]))[0],rules,true);found.set(path,own);return own.registered.length+own.unscannable.length>0};const marked=await(0,
routes_configured.q)(whole,rules.frameworks);const answers=await whole.derivedEach("registers",marked,hasAny,()=>version);const paths=marked.filter((_,index)=>answers[index]);
await whole.load(paths);for(const path of paths)if(!found.has(path))await hasAny(whole,path);return paths.map(path=>found.get(path))}async function declaredIn(whole,framework,{
frameworks,rules,version}){const files=await whole.derivedEach(`declared for framework ${frameworks.indexOf(framework)}`,await(0,routes_configured.q)(whole,[framework]),
async(program,path)=>{const[file]=await program.load([path]);const besides=framework.besides?.(file,program);return{...await(0,declarations._)(program,file,framework,
rules.read),besides}},()=>version);return files.map(file=>({...file,registered:file.registered.map(each=>({...each,framework}))}))}}),53109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>withoutTests});var _languages_families_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88505);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|\.(test|spec|cy|stories)\.\w+$/;function withoutTests(paths){const others=paths.
filter(path=>!isTest(path));return others.length>0?others:paths}function isTest(path){const family=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.Ap)(path);
return TEST_FILE.test(path)||family!==void 0&&_languages_families_js__WEBPACK_IMPORTED_MODULE_0__.B[family].testPaths?.test(path)===true}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,
starsInName:4,pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),28546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{T:()=>expandEntry,f:()=>expand});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);async function expandEntry(tree,entry,exclude=[]){const kind=await tree.kind(entry);if(kind!=="absent"&&kind!=="directory")return(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.
RF)(entry,exclude)?[]:[entry];if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.fg)(entry))return[];const files=[];for(const path of(await tree.candidates()).match(
entry,exclude)){if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,exclude)&&await tree.kind(path)!=="absent")files.push(path)}return files}async function expand(tree,entries,exclude){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Z$)((await Promise.all(entries.map(entry=>expandEntry(tree,entry,exclude)))).flat())}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);
class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=unwatched;
this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.length===
this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),this.
firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.expanded,gaps.length<this.gaps.length?[glob,...exclude].join("\0"):glob,()=>{const fits=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const matches=(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(glob)?path=>fits(path)&&(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(path):fits;const gap=gaps.
find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function isWhollyExcluded({path,cause},exclude){
const open=exclude.filter(pattern=>pattern.endsWith("*"));return cause==="submodule"&&(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.RF)(`${path}/`,open)}function gapError({
path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule up\
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,n:()=>withOtherRepositories});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){
return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.
P{own;others;listed;constructor(own,others){super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.
stamp(rest))}contentId(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){
return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.
join(tree=>tree.candidates())}fetchFailure(){return this.own.fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){
return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?
question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(
({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,
path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.
$(all,gaps,links,own.unwatched.filter(isOwn))}}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.
readUtf8(path));if(text.startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS\
 pointer, not the file; fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\
\uFFFD")&&text.includes("\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.
from(await this.readBytes(path)).toString()}async refuseUnreadable(path){const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(UNREADABLE[kind],{path});if(await this.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"\
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);
var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(
55064);;async function listDisk(root){const listing={files:[],gaps:[],links:[],unwatched:[]};if((0,git.FG)(root,".git"))await listRepository(root,"",listing);if(listing.
files.length===0)await walk(root,"",listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(root,link))));const list=new file_list.
$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):list}async function listRepository(root,prefix,listing){
try{await askGit(root,prefix,listing)}catch(error){if(!(error instanceof git.qf))throw error;await walk(root,prefix,listing)}}async function askGit(root,prefix,listing){
const folder=(0,external_node_path_.resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v",
"--stage"]).then(output=>addTracked(output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(
0,-1));else if(leadsToFile((0,external_node_path_.join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path,".git")))await listRepository(root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){
const submodules=[];let previous;for(const record of(0,git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)
continue;previous=path;if(record.startsWith("H 100"))listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(
tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.
startsWith("120000",2))listing.links.push(path);if("Ssh".includes(tag))listing.unwatched.push(path)}}return submodules}async function walk(root,prefix,listing){
const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:(0,
external_node_path_.join)(root,prefix),dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**/.git/**","**/.git"]});for(const{dirent,path}of entries){
if(!dirent.isDirectory())listing.files.push(prefix+path);if(dirent.isSymbolicLink())listing.links.push(prefix+path)}}function mayBeSparse(root){const top=(0,git.
FG)(root,".git");return top!==void 0&&((0,external_node_fs_.statSync)((0,external_node_path_.join)(top,".git")).isFile()||(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(top,".git/info/sparse-checkout")))}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{
return true}}var tree=__webpack_require__(15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;folders=new Map;inside;openedAt=Date.
now();listed;constructor(root){if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);
super(external_node_fs_.realpathSync.native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){
const{kind}=this.entry(path);if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.
size??0}async stamp(path){const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.
pathsRead.add(path);return`${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}async children(folder){return[...await(0,collections.kY)(this.folders,folder,
()=>this.listFolder(folder))]}async listFolder(folder){const kind=await this.kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves th\
e root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,
folder),{withFileTypes:true});const present=entries.filter(entry=>!entry.isDirectory()).map(({name})=>external_node_path_.posix.join(folder,name));const gaps=mayBeSparse(
this.root)?(await this.candidates()).gaps:[];const leftOut=gaps.filter(({path,cause})=>cause==="sparse"&&external_node_path_.posix.dirname(path)===(0,globs.mW)(
folder));return(0,collections.Z$)([...present,...leftOut.map(({path})=>path)])}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
candidates();return candidates.without(path=>!(0,external_node_fs_.existsSync)(this.inside+path)&&!candidates.links.includes(path))}async readBytes(path){return this.
reading(path,file=>(0,external_node_fs_.readFileSync)(file))}async readUtf8(path){return this.reading(path,file=>(0,external_node_fs_.readFileSync)(file,"utf8"))}reading(path,read){
try{return read(this.inside+path)}catch(error){throw new errors.yo(`the file cannot be read (${(0,errors.bD)(error)})`,{path})}}entry(path){return(0,collections.
kY)(this.entries,path,()=>{try{return this.inspect((0,globs.mW)(path))}catch(error){const code=(0,errors.$N)(error);if(code==="ELOOP")return{kind:"special"};if(code===
"EACCES"||code==="EPERM")throw new errors.yo("permission denied",{path});return{kind:"absent"}}})}inspect(path){const written=this.inside+path;const own=(0,external_node_fs_.
lstatSync)(written,{throwIfNoEntry:false});const stats=own?.isSymbolicLink()?(0,external_node_fs_.statSync)(written,{throwIfNoEntry:false}):own;if(!stats)return{
kind:"absent"};const kind=stats.isFile()?"file":stats.isDirectory()?"directory":"special";const folder=path.slice(0,Math.max(0,path.lastIndexOf("/")));if(CASE_MATTERS&&
stats===own&&(folder===""||this.entry(folder).kind==="directory")){return{kind,stats}}const real=external_node_fs_.realpathSync.native(written);if(real!==this.root&&
!real.startsWith(this.inside))return{kind:"outside"};const spelled=(0,external_node_path_.join)(written);const miscased=stats===own&&real!==spelled&&real.toLowerCase()===
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}})};
