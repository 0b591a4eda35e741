export const id=6584;export const ids=[6584];export const modules={16150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>noteBuildFiles});var _extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(98629);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
47783);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(28546);var _imports_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
95142);async function noteBuildFiles(checks,tree,paths){await(0,_imports_js__WEBPACK_IMPORTED_MODULE_4__["do"])(checks,tree,paths);const wanted=paths.filter(_extract_project_build_files_js__WEBPACK_IMPORTED_MODULE_0__.
JB);const sides=checks.flatMap(check=>check.sides).filter(({followsImports})=>followsImports);if(wanted.length===0||sides.length===0)return;const{buildFilesOf}=await __webpack_require__.
e(4218).then(__webpack_require__.bind(__webpack_require__,34218));const store=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_1__.g(tree);for(const side of sides){
try{const consulted=await buildFilesOf(store,await sourcesOf(side,tree));side.buildFiles=wanted.filter(path=>consulted.has(path))}catch(error){if(!(error instanceof
_text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo))throw error;side.buildFiles=wanted}}}async function sourcesOf({reads,exclude,context=[]},tree){return[...await(0,
_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,reads,exclude),...await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_3__.f)(tree,context)]}}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G:()=>problemsOf,J:()=>runChecks});var fact_store=__webpack_require__(47783);var map_lock=__webpack_require__(76047);
var model=__webpack_require__(29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(
31785);var digest=__webpack_require__(20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);var rule=__webpack_require__(19648);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
this.name=name;this.keys=keys;this.before=(0,cache.xe)(name)??{}}static async open(tree,checks){if(!(0,cache.El)())return void 0;const keys=new Map;for(const check of checks){
if(check.definition&&!check.listsFiles)keys.set(check,await keyOf(check,tree).catch(()=>void 0))}return new OutcomeCache(`outcomes\0${tree.root}`,keys)}async run(check,context){
const key=this.keys.get(check);if(!key)return check.run(context);const known=this.before[key];const holds=known&&(!known.reads||await context.facts.judge(known.
reads)!=="changed");const stored=holds?known:await runRecorded(check,context);if(stored.outcome.complaints.length===0)this.now[key]=stored;this.grown||=key in this.
now&&!holds;return stored.outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function runRecorded(check,context){if(!check.sides.some(({followsImports,
symbol})=>followsImports||symbol))return{outcome:await check.run(context)};const{value,reads}=await context.facts.recorded(facts=>check.run({...context,facts}));
const isInKey=path=>(0,rule.iq)(check,path);return{outcome:value,reads:{...reads,files:reads.files.filter(({path})=>!isInKey(path))}}}async function keyOf({ref,
definition,sides},tree){let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].entries()){
inputs+="\0\0";for(const path of await(0,expand.T)(tree,entry,index<reads.length?exclude:[])){if(await tree.kind(path)!=="file")return void 0;inputs+=`${path}\0${await tree.
stamp(path)}`}}}return(0,digest.s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){let lock;const context={tree,facts:options.
facts??new fact_store.g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.changed,base:options.base};const cache2=options.
only?void 0:await OutcomeCache.open(tree,plan.checks);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(check,plan,context,cache2)));
cache2?.save();const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);return{plan,tree,results,...problemsOf(results),stale,unverified,filesRead:tree.
pathsRead.size-[model.g2,plan.map.config.lock_file].filter(path=>tree.pathsRead.has(path)).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),
({message})=>message)}}function problemsOf(results){const all=(0,collections.pD)(results.flatMap(({problems})=>problems),({key})=>key);return{problems:all.filter(
({finding})=>!finding),known:all.filter(({finding})=>finding)}}async function runOne(check,{map},context,cache2){const placed=(complaints=[])=>complaints.map(complaint=>({
category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,link:check.link,declared:map.places[check.ref]??map.places.meta??{path:model.g2,line:1}}));
const resultOf=outcome=>{const{complaints,compared,readings=[],notes=[],resolved=[],unwatched=[],partial}=outcome;const found={problems:placed(complaints),doubts:placed(
outcome.doubts),reliances:placed(outcome.reliances),stale:placed(outcome.stale)};const complete=!partial&&!complaints.some(problem.Us);return{check,...found,resolved,
unwatched,readings,notes,compared,complete}};try{return resultOf(await(cache2?cache2.run(check,context):check.run(context)))}catch(error){if(!(error instanceof errors.
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),74572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M:()=>usesOf,n:()=>filesIn});var _extract_contracts_payloads_contact_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
43825);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);
function usesOf(endpoints,query){const paths=query.paths&&new Set(query.paths);const isAsked=path=>!paths||path!==void 0&&paths.has(path);return endpoints.flatMap(
({server,route,callers})=>{if(query.endpoint!==void 0&&!isNamed(route,query.endpoint))return[];const handler=placeOf(route.handler??{path:route.file,line:route.
line});const isServedHere=isAsked(route.file)||isAsked(handler.path);const concerned=callers.flatMap(caller=>{const isWhole=isServedHere||isAsked(caller.call.file);
const contacts=caller.contacts.filter(contact=>isUse(contact,query.field)).filter(({definition,uses})=>isWhole||[definition,...uses].some(place=>isAsked(place?.
path)));return contacts.length>0||isWhole&&query.field===void 0?[{...caller,contacts}]:[]});if(concerned.length===0&&!(isServedHere&&query.field===void 0))return[];
const byField=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(concerned.flatMap(({contacts})=>contacts),fieldOf);return{method:route.method,path:route.
path,server,handler,callers:concerned.map(({client,call})=>({client,path:call.file,line:call.line})),fields:[...byField].map(([field,same])=>({field,defined:placeOf(
same.find(({definition})=>definition)?.definition??handler),uses:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(same.flatMap(({uses})=>uses.map(placeOf)),
_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)}))}})}function filesIn(endpoints){const places=endpoints.flatMap(({handler,callers,fields})=>[handler,...callers,
...fields.flatMap(({defined,uses})=>[defined,...uses])]);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Z$)(places.map(({path})=>path))}function isNamed({
method,path},asked){const[,verb,part]=/^(?:([a-z]+)\s+)?(.*)$/is.exec(asked.trim());const plain=text=>text.replace(/\{[^{}]*\}|(?<=\/):\w+/g,"{}").toLowerCase();
return(!verb||[verb.toUpperCase(),"ANY"].includes(method))&&plain(path).includes(plain(part))}function isUse(contact,asked){const{verdict,steps,uses}=contact;if(verdict===
"stale"||steps.length===0||uses.length===0)return false;return asked===void 0||`.${fieldOf(contact)}`.endsWith(`.${asked}`)}function fieldOf(contact){return(0,_extract_contracts_payloads_contact_js__WEBPACK_IMPORTED_MODULE_0__.
de)({...contact,value:void 0})}function placeOf({path,line}){return{path,line}}}),3850:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{E:()=>Renames});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const PATH_KEYS=new Set("path paths o\
penapi files context exclude code docs doc roots reads router_search client_globs client_exclude".split(" "));class Renames{files;folders;constructor(files,folders){
this.files=files;this.folders=folders}static of(changes,head){const files=new Map(changes.flatMap(({from,path})=>from&&!head.has(from)?[[from,path]]:[]));const moves=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)([...files].flatMap(([from,to])=>folderMoves(from,to)),([from])=>from);const folders=[...moves].flatMap(([from,
all])=>{const agree=all.every(([,to])=>to===all[0][1]);return agree&&head.under(`${from}/`).length===0?[all[0]]:[]});return new Renames(files,new Map(folders))}get size(){
return this.files.size}reversed(){const flip=moves=>new Map([...moves].map(([from,to])=>[to,from]));return new Renames(flip(this.files),flip(this.folders))}file(path){
return this.files.get(path)??path}entry(entry){if(this.files.has(entry))return this.file(entry);for(let end=entry.length;end>0;end=entry.lastIndexOf("/",end-1)){
const folder=this.folders.get(entry.slice(0,end));if(folder)return folder+entry.slice(end)}return entry}follow(value,onMove,at=[]){if(typeof value==="string"){const key=at.
findLast(step=>typeof step==="string")??"";const moved=PATH_KEYS.has(key)?this.entry(value):key==="item"?this.file(value):value;if(moved!==value)onMove?.(at,value,
moved);return moved}if(typeof value!=="object"||value===null||this.size===0)return value;if(Array.isArray(value))return value.map((item,index)=>this.follow(item,
onMove,[...at,index]));const entries=Object.entries(value).map(([key,item])=>[key,this.follow(item,onMove,[...at,key])]);return Object.fromEntries(entries)}followLock(lock){
const pairs=Object.entries(lock.pairs).map(([id2,attestation])=>{const regions=Object.entries(attestation.regions).map(([path,signed])=>[this.file(path),signed]);
return[id2,{...attestation,regions:Object.fromEntries(regions)}]});return{...lock,pairs:Object.fromEntries(pairs)}}}function folderMoves(from,to){const move=[node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(from),node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(to)];if(move.includes(".")||move[0]===move[1])return[];return[move,...node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(move[0])===node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(move[1])?folderMoves(...move):[]]}}),31863:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J7:()=>otherSides,Yt:()=>touchedSeams,jN:()=>seamsOf});var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);
var _files_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68279);var _rule_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(19648);function seamsOf({map,
guards}){const byLink=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(guards,({link})=>link);return[...map.links.map(link=>({id:link.id,link,guards:byLink.
get(link.id)??[]})),...(byLink.get(void 0)??[]).map(guard=>({id:guard.ref,guards:[guard]}))]}async function touchedSeams(plan,tree,paths,{results=[],counts=()=>true}={}){
const resultOf=new Map(results.map(result=>[result.check,result]));const changedPaths=new Set(paths);const touched=[];for(const seam of seamsOf(plan)){const hitsOf=(guards,among)=>guards.
map(guard=>({guard,files:among.filter(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.iq)(guard,path)&&counts(guard,path))})).filter(({files:files2})=>files2.length>
0);const isOnAnEnd=path=>plan.blocks.endOf(seam.link,path)!==void 0;const concerning=plan.guards.filter(({concerns:concerns2})=>concerns2?.includes(seam.id));const hits=hitsOf(
seam.guards,paths);const concerns=concerning.length>0?hitsOf(concerning,paths.filter(isOnAnEnd)):[];const anchors=anchorsOf(seam.link);const anchored=paths.filter(
path=>anchors.some(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path)));const files=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(
[...[...hits,...concerns].flatMap(hit=>hit.files),...anchored]);if(files.length===0)continue;const changed=files.map(path=>locate(plan,seam,path));const facing=hit=>otherSides(
tree,hit.guard,hit.files,resultOf.get(hit.guard));const others=await Promise.all([...hits.map(facing),...concerns.map(async hit=>(await facing(hit)).filter(isOnAnEnd))]);
const unguarded=changed.filter(({path})=>!hits.some(hit=>hit.files.includes(path)));const farAnchors=anchors.filter(anchor=>unguarded.some(({end})=>end!==anchor.
end));const reread=[...others.flat(),...farAnchors.map(({path})=>path)].filter(path=>!changedPaths.has(path));touched.push({...seam,changed,touchedGuards:hits.map(
({guard})=>guard),reread:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)(reread)})}return touched}async function otherSides(tree,guard,paths,result){const isOwn=side=>paths.
every(path=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,path));const facing=guard.sides.map(async(side,index)=>{if(isOwn(side)&&guard.sides.length>1)return[];
const found=result?.readings[index]?.facts??[];return side.reads.some(_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.fg)&&found.length>0?found.map(({path})=>path):
(0,_files_js__WEBPACK_IMPORTED_MODULE_2__.R8)(tree,side)});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)((await Promise.all(facing)).flat()).filter(
path=>!paths.includes(path))}function anchorsOf(link){return[..._map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.flatMap(end=>(link?.[`${end}_anchors`]??[]).map(({
path})=>({path,end}))),...(link?.contract?.defined_in??[]).map(({path})=>({path,end:"contract"}))]}function locate({blocks},{link,guards},path){const anchored=anchorsOf(
link).find(anchor=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Yn)(anchor.path,path))?.end;const end=(link&&blocks.endOf(link,path))??anchored;if(link&&end)return{
path,end,side:end==="contract"?void 0:link[end]};return{path,side:guards.flatMap(({sides})=>sides).find(side=>(0,_rule_js__WEBPACK_IMPORTED_MODULE_3__.Po)(side,
path))?.label}}}),43825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{X$:()=>fieldsNamed,de:()=>whereOf,
us:()=>standIn});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){
const text=await hasConfig(tree)?await tree.source(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateConfig(text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){
if(!await hasConfig(tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; \
"discover --write" or "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(
path=>/\.json[c5]$/i.test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",
{path:misnamed});const paths=children.filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));
const inputs=["map",JSON.stringify(config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(
9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateMap(config,files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),53950:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y:()=>impactText,t:()=>impactJson});var _map_blocks_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(4446);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _terminal_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
87496);const MOST_ENDPOINTS=25;const MOST_FIELDS=12;function impactJson(impact){const{guards,compared}=impact;return{compared,changed:impact.paths,links:impact.
seams.flatMap(seam=>seam.link?[linkJson(impact,seam,seam.link)]:[]),guards:guards.map(({entity:{ref,link=null},files,other})=>({ref,link,files,other})),blocks:impact.
blocks.map(({entity:{id:id2,status},files,links})=>({block:id2,status,files,links})),data:impact.data.map(({entity,files})=>({data:entity,files})),findings:impact.
findings.map(({entity:{id:id2,severity=null,status},files})=>({finding:id2,severity,status,files})),route_scan:guards.filter(({entity})=>entity.owns("route:no-s\
erver-block")).flatMap(({files})=>files),joints:guards.filter(({entity})=>entity.runsCode).map(({entity})=>entity.ref),unmapped:impact.unmapped,endpoints:impact.
endpoints,endpoints_error:impact.endpointsError}}function linkJson({plan},seam,link){const byEnd=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(seam.
changed,({end})=>end)].filter(([end])=>end!==void 0);return{link:link.id,from:link.from,to:link.to,both_ends_ours:_map_blocks_js__WEBPACK_IMPORTED_MODULE_0__.B.
every(end=>plan.blocks.isOurs(link,end)),transport:link.transport??null,status:link.status,enforcement:link.contract?.enforcement??null,contract:link.contract?.
name??null,touched:Object.fromEntries(byEnd.map(([end,files])=>[end,files.map(({path})=>path)])),recheck:seam.reread,guards:seam.guards.map(({ref})=>ref)}}function impactText(impact,colors=_terminal_js__WEBPACK_IMPORTED_MODULE_2__.
FH){const{seams,unmapped,endpoints,isSearch,endpointsError}=impact;const line=(label,items)=>items.length>0?[`${colors.dim(label.padEnd(10))}${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.
tJ)((0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.KE)(items,12))}`]:[];const indented=lines=>lines.map(each=>`  ${each}`);const sections=seams.map(({id:id2,link,
changed,reread,touchedGuards})=>[colors.bold(id2)+(link?`  ${link.from} \u2192 ${link.to}, ${link.contract?.enforcement??"no contract"}`:""),...indented([...line(
"changed",changed.map(({path,side})=>side?`${path} (${side})`:path)),...line("re-read",reread.length>0?reread:["nothing else: every known side is among the chan\
ged files"]),...line("guards",touchedGuards.map(({ref})=>ref))])]);const shown=endpoints.filter(({callers})=>isSearch||callers.length>0).slice(0,MOST_ENDPOINTS);
for(const{method,path,handler,callers,fields}of shown){const uses=fields.slice(0,MOST_FIELDS).map(each=>(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(`${each.
field}: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.KE)(each.uses.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M),isSearch?30:5)}`));const rest=fields.
length>uses.length?[`and ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(fields.length-uses.length,"more field")}`]:[];sections.push([`${colors.bold((0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.
tJ)(`${method} ${path}`))}  ${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M)(handler))}`,...indented([...line(
"called at",callers.length>0?callers.map(_text_errors_js__WEBPACK_IMPORTED_MODULE_1__._M):["no place that was found"]),...uses,...rest])])}if(endpointsError)sections.
push([(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__.tJ)(`The endpoints were not read: ${endpointsError}`)]);const blocks=impact.blocks.map(({entity})=>entity.id);
const data=impact.data.map(({entity})=>entity);const findings=impact.findings.map(({entity})=>`${entity.id} (${entity.status})`);sections.push([...line("blocks",
blocks),...line("data",data),...line("findings",findings),...line("unmapped",impact.plan.map.files.length>0?unmapped:[])]);sections.push([closingLine(impact,shown.
length)]);return sections.filter(lines=>lines.length>0).map(lines=>lines.join("\n")).join("\n\n")}function closingLine({plan,paths,seams,endpoints,isSearch},shown){
const found=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(endpoints.length,"endpoint");const rest=shown<endpoints.length?` --json lists them all.`:"";if(isSearch&&
paths.length===0)return`${found} found.${rest}`;const mapped=plan.map.files.length>0?[(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(seams.length,"seam")]:[];
const all=endpoints.length>0||mapped.length===0?[...mapped,found]:mapped;return`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.U9)(paths.length,"file")} on ${all.
join(" and ")}.${rest}`}}),42983:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{UD:()=>compare,
Vi:()=>sameFile,b6:()=>textOf,kS:()=>tryAtBase,qS:()=>resultsOf,rP:()=>planIn});var _check_check_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78068);var _check_plan_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
94334);var _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(47783);var _map_load_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96140);var _map_lock_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76047);var _map_model_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(29495);var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
90108);var _counterparts_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(5016);var _check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
3850);async function compare(baseTree,headTree,headPlan,{changes=[],memo=new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__.T}){const[base,head]=await Promise.
all([revisionOf(baseTree,await planIn(baseTree),memo),revisionOf(headTree,headPlan,memo)]);const renames=_check_revisions_renames_js__WEBPACK_IMPORTED_MODULE_8__.
E.of(changes,await headTree.files());const trusted=new Set;for(const{kind,path}of base.plan.map.config.plugins){const inUse=headPlan.map.config.plugins.some(plugin=>plugin.
path===path);if(inUse&&await sameFile(baseTree,path,headTree,path))trusted.add(`plugin:${kind}`)}const mayRun=({runsCode,ref})=>!runsCode||trusted.has(ref);return{
base,head,renames,counterparts:new _counterparts_js__WEBPACK_IMPORTED_MODULE_7__.ND(base.plan,headPlan,renames),mayRun}}async function planIn(tree){if(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.
jx)(tree))return(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.LF)(tree));const lists=Object.fromEntries(_map_model_js__WEBPACK_IMPORTED_MODULE_5__.
Kv.map(list=>[list,[]]));return(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)({...lists,config:await(0,_map_load_js__WEBPACK_IMPORTED_MODULE_3__.Z9)(tree),meta:{},
pluginEntries:{},files:[],places:{}})}async function resultsOf({plan,tree,facts},checks,known=[]){const done=new Map(known.map(result=>[result.check,result]));const{
results}=await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,tree,{only:checks.filter(check=>!done.has(check)),facts});return[...checks.flatMap(check=>done.
get(check)??[]),...results]}async function tryAtBase({base,head,renames},ref){const plan=(0,_check_plan_js__WEBPACK_IMPORTED_MODULE_1__.X)(renames.reversed().follow(
head.plan.map));const only=plan.guards.filter(guard=>guard.ref===ref);return(await(0,_check_check_js__WEBPACK_IMPORTED_MODULE_0__.J)(plan,base.tree,{only,facts:base.
facts})).results[0]}async function sameFile(base,basePath,head,headPath){const[then,now]=await Promise.all([textOf(base,basePath),textOf(head,headPath)]);return then!==
void 0&&then===now}function textOf(tree,path){return orElse(tree.read(path),void 0)}async function orElse(attempt,fallback){try{return await attempt}catch(error){
if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_6__.yo)return fallback;throw error}}async function revisionOf(tree,plan,memo){const path=plan.map.config.
lock_file;const lock=await orElse((0,_map_lock_js__WEBPACK_IMPORTED_MODULE_4__.Gt)(tree,path),await(0,_map_lock_js__WEBPACK_IMPORTED_MODULE_4__.PG)(void 0,path));
return{tree,plan,facts:new _extract_project_fact_store_js__WEBPACK_IMPORTED_MODULE_2__.g(tree,memo),lock}}}),5016:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Hv:()=>writtenGuard,ND:()=>Counterparts,OM:()=>pairUp,tU:()=>isDeclaredAlike,xQ:()=>mayHaveMore});var node_util__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
57975);var node_util__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);const indexes=new WeakMap;function writtenGuard(map,ref){if(!indexes.has(map)){const all=[...map.joins.map(guard=>({kind:"join",guard,sides:guard.points})),
...map.sets.map(guard=>({kind:"set",guard,sides:[guard.left,guard.right]})),...map.pairs.map(guard=>({kind:"pair",guard,sides:guard.regions})),...map.calls.map(
guard=>({kind:"calls",guard,sides:[guard.server,guard.client]})),...map.names.map(guard=>({kind:"names",guard,sides:[guard.defined,guard.used]}))];indexes.set(map,
new Map(all.map(each=>[`${each.kind}:${each.guard.id}`,each])))}return indexes.get(map).get(ref)}function mayHaveMore(written,index){if(written.kind==="calls"||
written.kind==="names")return index===0;return written.kind==="set"&&written.guard.mode===(index===0?"right-subset":"left-subset")}function isDeclaredAlike(a,b,ref){
const declaration=map=>{const plugin=map.config.plugins.find(({kind})=>ref===`plugin:${kind}`);if(plugin)return[plugin,map.pluginEntries[plugin.kind]];return writtenGuard(
map,ref)??[map.meta,map.links,map.blocks]};return(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(declaration(a),declaration(b))}function pairUp(olds,news,keys){
const oldOf=new Map;for(const keyOf of keys){const taken=new Set(oldOf.values());const free=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(olds.filter(
old=>!taken.has(old)),old=>JSON.stringify(keyOf(old)));for(const item of news.filter(each=>!oldOf.has(each)&&keyOf(each)!==void 0)){const old=free.get(JSON.stringify(
keyOf(item)))?.shift();if(old!==void 0)oldOf.set(item,old)}}return oldOf}class Counterparts{base;head;renames;oldRefs=new Map;newRefs=new Map;sideOrders=new Map;constructor(base,head,renames){
this.base=base;this.head=head;this.renames=renames;const describe=({map,guards},follow)=>guards.map(({ref,sides})=>{const written=writtenGuard(map,ref);const reads=sides.
map(side=>side.reads.map(entry=>follow?renames.entry(entry):entry));const followed=follow?renames.follow(written?.sides):written?.sides;const symbols=written?.sides.
map(side=>side.const??side.fields??side.members);return{ref,written:followed,reads:written&&[written.kind,reads],symbols:symbols?.every(Boolean)?[written.kind,symbols]:
void 0}});const keys=["ref","written","reads","symbols"].map(key=>guard=>guard[key]);for(const[now,old]of pairUp(describe(base,true),describe(head,false),keys)){
this.oldRefs.set(now.ref,old.ref);this.newRefs.set(old.ref,now.ref)}}oldRef(ref){return this.oldRefs.get(ref)}newRef(ref){return this.newRefs.get(ref)}oldSides(guard){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(this.sideOrders,guard.ref,()=>{const old=this.base.guards.find(({ref})=>ref===this.oldRef(guard.ref));
const describe=({map},{ref,sides})=>sides.map(({label,reads},index)=>({index,label,reads,written:writtenGuard(map,ref)?.sides[index]}));const news=describe(this.
head,guard);const oldOf=pairUp(old?this.renames.follow(describe(this.base,old)):[],news,[({written})=>written,({reads})=>reads,({label})=>label,()=>"any"]);return news.
map(side=>oldOf.get(side)?.index)})}}}),20311:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>runImpact});
var endpoint_uses=__webpack_require__(74572);var map_blocks=__webpack_require__(4446);var build_files=__webpack_require__(16150);var check_findings=__webpack_require__(
28868);var rule=__webpack_require__(19648);var check_seams=__webpack_require__(31863);;async function impactOf(plan,tree,paths){const{map}=plan;await(0,build_files.
W)(plan.checks,tree,paths);const readBy=checks=>paths.filter(path=>checks.some(check=>(0,rule.iq)(check,path)));const anchorChecks=new Map(plan.checks.filter(({
role})=>role==="anchor").map(each=>[each.ref,[each]]));const anchoring=ref=>anchorChecks.get(ref)??[];const touching=(entities,filesOf)=>entities.map(entity=>({
entity,files:filesOf(entity)})).filter(({files})=>files.length>0);const seams=await(0,check_seams.Yt)(plan,tree,paths);const guards=touching(plan.guards,guard=>readBy(
[guard]));const blocks=touching(map.blocks,({id:id2})=>{const anchored=readBy(anchoring(`block:${id2}`));return paths.filter(path=>anchored.includes(path)||plan.
blocks.ownersOf(path).includes(id2))});const data=touching(map.data.map(({id:id2})=>id2),id2=>readBy(anchoring(`data:${id2}`)));const findings=touching(map.findings,
finding=>{const excused=guards.filter(({entity})=>(0,check_findings.I)(finding).some(entity.owns));return readBy([...anchoring(`finding:${finding.id}`),...excused.
map(({entity})=>entity)])});const mapped=new Set([...seams.flatMap(({changed})=>changed.map(({path})=>path)),...[...guards,...blocks,...data,...findings].flatMap(
({files})=>files)]);const linksOf=({id:id2})=>map.links.filter(link=>map_blocks.B.some(end=>plan.blocks.lineage(id2).includes(link[end]))).map(link=>link.id);return{
plan,paths,seams,guards:await Promise.all(guards.map(async each=>({...each,other:await(0,check_seams.J7)(tree,each.entity,each.files)}))),blocks:blocks.map(each=>({
...each,links:linksOf(each.entity)})),data,findings,unmapped:paths.filter(path=>!mapped.has(path))}}var languages=__webpack_require__(2914);var load=__webpack_require__(
96140);var comparison=__webpack_require__(42983);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var diff=__webpack_require__(53089);
var git=__webpack_require__(55064);;async function runImpact(tree,request){const{paths=[],base,endpoint,field}=request;const[plan,isMapped]=[await(0,comparison.
rP)(tree),await(0,load.jx)(tree)];const isSearch=endpoint!==void 0||field!==void 0;const rev=base??(paths.length===0&&!isSearch?"HEAD":void 0);const changed=rev===
void 0?[]:(await(0,diff.q)(tree.root,await(0,git.wu)(tree.root,rev))).paths;const named=await Promise.all(paths.map(async path=>{const kind=await tree.kind(path);
if(kind==="absent"&&!isMapped)throw new errors.yo("no such file",{path});return kind==="directory"?(await tree.files()).under(path==="."?"":`${path}/`):[path]}));
const impact=await impactOf(plan,tree,(0,collections.Z$)([...named.flat(),...changed]));const answer={...impact,compared:rev??"paths",isSearch,endpoints:[]};if(!isSearch&&
!mayHoldEndpoints(impact))return answer;const query={paths:rev===void 0&&paths.length===0?void 0:impact.paths,endpoint,field};try{return{...answer,endpoints:(0,
endpoint_uses.M)(await(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.
e(5797),__webpack_require__.e(6609),__webpack_require__.e(279),__webpack_require__.e(7210),__webpack_require__.e(6201),__webpack_require__.e(2760),__webpack_require__.
e(6267),__webpack_require__.e(3911),__webpack_require__.e(2432),__webpack_require__.e(5593),__webpack_require__.e(4209)]).then(__webpack_require__.bind(__webpack_require__,
86139))).endpointsOfTree(tree),query)}}catch(error){if(!(error instanceof errors.yo)||isSearch||!isMapped)throw error;return{...answer,endpointsError:error.message}}}
function mayHoldEndpoints({paths,guards}){return paths.some(languages.uG)||guards.some(({entity})=>entity.ref.startsWith("calls:"))}}),53089:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{q:()=>diffFrom});var node_fs__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_0__);var node_os__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);var _git_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
55064);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(28919);const STATUS={A:"added",D:"deleted",R:"renamed"};async function diffFrom(root,base,{
head,renames}={}){const detection=renames?["--find-renames","-l0"]:["--no-renames"];const options=["--raw","-z","--no-relative","--no-color","--ignore-submodule\
s=none",...detection];const command=["diff",...options,base,...head?[head]:[],"--"];const[prefix,tracked,untracked]=await Promise.all([(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
Vk)(root),(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command).catch(error=>renames?(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command.with(command.indexOf(
"--find-renames"),"--find-renames=100%")):Promise.reject(error)),head?[]:(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.kN)(root)]);const mayHaveMoved=renames&&untracked.
length>0&&tracked.includes(" D\0");const raw=mayHaveMoved&&await withUntrackedFiles(root,command)||tracked;const outside=[];const inRoot=path=>{if(path?.startsWith(
prefix))return path.slice(prefix.length);if(path!==void 0)outside.push(path);return void 0};const changes=[];const fields=(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
V0)(raw).values();for(const header of fields){const status=STATUS[header.split(" ")[4][0]]??"modified";const from=inRoot(status==="renamed"?fields.next().value:
void 0);const path=inRoot(fields.next().value);const opaque=/^:(\d+ )?1[26]0000/.test(header)||void 0;if(path!==void 0)changes.push({status:status==="renamed"&&
!from?"added":status,path,from,opaque});else if(from!==void 0)changes.push({status:"deleted",path:from,opaque})}const listed=new Set(raw===tracked?[]:changes.map(
({path})=>path));for(const path of untracked.filter(each=>!listed.has(each)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_4__.CN)(each.replace(/\/$/,"")))){
changes.push(path.endsWith("/")?{status:"added",path,opaque:true}:{status:"added",path})}return{base,changes,paths:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Z$)(changes.flatMap(({path,from})=>from?[from,path]:[path])),outside}}async function withUntrackedFiles(root,command){const folder=(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.
mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(),"crossweft-"));const env={GIT_INDEX_FILE:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(folder,"index")};try{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root,(await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.
$Y)(root,["rev-parse","--git-path","index"])).trim()),env.GIT_INDEX_FILE,{preserveTimestamps:true});await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,["add",
"--intent-to-add","--ignore-removal","--","."],env);return await(0,_git_js__WEBPACK_IMPORTED_MODULE_3__.$Y)(root,command,env)}catch(error){if(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__.
XS)return void 0;throw error}finally{(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder,{recursive:true})}}})};
