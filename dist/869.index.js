export const id=869;export const ids=[869,2534,1789,5588,1916,4576,3216,8500,3086];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;
__webpack_unused_export__=true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;
var lst=1<<n-1;var pv=-1;var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^
pv;mv|=~(eq|pv);pv&=eq;if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){
var n=a.length;var m=b.length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<
vsize-1;j++){var mv_1=0;var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<
n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);
var mh=pv_1&xh;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){
peq[b.charCodeAt(k)]=0}}var mv=0;var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;
for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);
var mh=pv&xh;score+=ph>>>m-1&1;score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&
xv}for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.
length}if(a.length<=32){return myers_32(a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<
arr.length;i++){var dist=distance(str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
yo))throw error;return{...resultOf({complaints:[],compared:0,partial:true}),fault:error}}}}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),49735:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{command:()=>import_command});var esm=__webpack_require__(48179);var external_node_path_=__webpack_require__(76760);var check=__webpack_require__(78068);var check_plan=__webpack_require__(
94334);var formats=__webpack_require__(58018);var fact_store=__webpack_require__(47783);var languages=__webpack_require__(2914);var edit=__webpack_require__(95588);
var load=__webpack_require__(96140);var validate=__webpack_require__(54576);var errors=__webpack_require__(90108);var nearest=__webpack_require__(60613);var words=__webpack_require__(
71670);var discover=__webpack_require__(26472);var names=__webpack_require__(67122);var components=__webpack_require__(76400);var fold=__webpack_require__(97293);
var select_fields=__webpack_require__(13482);var select_members=__webpack_require__(9328);var origin=__webpack_require__(96888);var sources=__webpack_require__(
79010);var collections=__webpack_require__(87434);var limits=__webpack_require__(31455);;async function codeListings(path,{facts:facts2,tree}){const alone=new sources.
j(facts2,[path]);let wide;const withItsLanguage=async()=>{const paths=(await tree.files()).all.filter(each=>(0,languages.cL)(each)===(0,languages.cL)(path));const small=await Promise.
all(paths.map(async each=>await tree.kind(each)==="file"&&await tree.size(each)<=limits.b.discoveryFileBytes));return new sources.j(facts2,[path,...paths.filter(
(_,index)=>small[index])])};const readIn=(sources2,kind,symbol,take)=>(0,origin.CD)(async()=>{const query={resolution:new origin.jg(sources2),paths:[path]};const{
found}=await(kind==="fields"?(0,select_fields.M)(query,symbol):(0,select_members.A)(query,[symbol],take));const context=(0,collections.Z$)(query.resolution.used).
filter(each=>each!==path);const side={paths:[path],[kind]:symbol,take,context:context.length>0?context:void 0};return{side,values:found.map(({value})=>value)}});
const read2=async(kind,symbol,take)=>{const reading=await readIn(alone,kind,symbol,take);const needsMore=reading instanceof origin.UG&&reading.message.includes(
'"context"');return needsMore?readIn(await(wide??=withItsLanguage()),kind,symbol,take):reading};const result={listings:[],unreadable:[]};const{declarations}=await facts2.
get("declarations",path);for(const{symbol,line,kinds}of(0,collections.pD)(declarations.flatMap(candidatesOf),each=>each.symbol)){const failures=[];for(const kind of kinds){
const plain=await read2(kind,symbol);const isNumbered=kind==="members"&&(plain instanceof origin.UG||plain.values.every(value=>/=-?\d+$/.test(value)));const all=isNumbered?
[plain,await read2(kind,symbol,"values"),await read2(kind,symbol,"names")]:[plain];const readings=all.filter(each=>!(each instanceof origin.UG)&&each.values.length>
0);if(readings.length>0)result.listings.push({kind,path,symbol,line,readings});else if(plain instanceof origin.UG)failures.push(plain)}if(failures.length===kinds.
length)result.unreadable.push({path,symbol,reason:failures[0].message})}return result}function candidatesOf(declaration){const{name:symbol,span,type,local}=declaration;
if(local)return[];if(!type)return(0,fold.P3)(declaration)?[{symbol,line:span.line,kinds:["members"]}]:[];const inline=type.kind==="struct"?type.fields.filter(field=>field.
type&&listsLiterals(field.type)):[];return[{symbol,line:span.line,kinds:type.kind==="enum"?["members"]:["fields","members"]},...inline.map(field=>({symbol:`${symbol}\
.${field.name}`,line:field.span.line,kinds:["members"]}))]}function listsLiterals(type){if(type.kind==="array")return listsLiterals(type.of);if(type.kind!=="uni\
on")return false;return type.of.some(part=>part.kind==="literal"?part.value.kind!=="word":listsLiterals(part))}var selectors=__webpack_require__(34494);var facts=__webpack_require__(
86541);var schemas=__webpack_require__(93358);;function schemaListings(format,path,context){return format==="proto"?protoListings(path,context):openApiListings(
path,context)}async function protoListings(path,context){if((0,languages.je)(path)!=="proto")throw new errors.yo("this is no .proto file",{path});const{declarations,
unparsed}=await context.facts.get("declarations",path);if(unparsed?.[0])throw new errors.yo("not a valid .proto file",{path,line:unparsed[0].line});const listings=[];
for(const{name:symbol,span,type}of declarations){const kind=type?.kind==="enum"?"members":"fields";const side={paths:[path],[kind]:symbol};const others=kind==="\
members"?[{take:"names"}]:[{tag:"protojson"},{tag:"proto"}];const readings=await Promise.all([{},...others].map(other=>read({...side,...other},context)));listings.
push({kind,path,symbol,line:span.line,readings:readings.filter(({values})=>values.length>0)})}return{listings:listings.filter(({readings})=>readings.length>0),unreadable:[]}}
async function read(side,context){const{found,misses,declared}=await(0,selectors.fC)(side,"members",side.paths,context);return{side,values:found.map(({value})=>value),
line:declared?.span.line??1,miss:misses[0]?.message}}async function openApiListings(path,context){const{documents,error}=(0,formats.H)(path)?await context.facts.
get("data",path):{documents:[],error:void 0};if(error)throw new errors.yo(error.message,{path,line:error.line});const document=documents.find(each=>(0,facts.GG)(
each,"openapi")??(0,facts.GG)(each,"swagger"));if(!document)throw new errors.yo('this is no JSON or YAML file with an "openapi" or "swagger" key',{path});const referenced=await referencedFiles(
path,context);const result={listings:[],unreadable:[]};const add=async(kind,symbol)=>{let reading=await read({paths:[path],[kind]:symbol},context);if(reading.miss?.
includes('"context"'))reading=await read({...reading.side,context:referenced},context);if(reading.miss?.startsWith("the reference"))result.unreadable.push({path,
symbol,reason:reading.miss});if(reading.miss)return void 0;const takes=reading.values.every(value=>/=-?\d+$/.test(value))?["values","names"]:[];const others=await Promise.
all(takes.map(take=>read({...reading.side,take},context)));result.listings.push({kind,path,symbol,line:reading.line,readings:[reading,...others]});return reading};
for(const{key,value}of(0,schemas.MI)(document)){if(!await add("fields",key))await add("members",key);for(const property of inlineEnums(value))await add("members",
`${key}.${property}`)}return result}function inlineEnums(schema,way=[]){const parts=[(0,facts.GG)(schema,"items")??[],["allOf","oneOf","anyOf"].flatMap(key=>(0,
facts.S3)((0,facts.GG)(schema,key)))];return(0,collections.Am)([...way.length>0&&(0,facts.GG)(schema,"enum")?[way.join(".")]:[],...(0,facts.Mc)((0,facts.GG)(schema,
"properties")).flatMap(({key,value})=>inlineEnums(value,[...way,key])),...parts.flat().flatMap(part=>inlineEnums(part,way))])}async function referencedFiles(start,{
facts:facts2,tree}){const paths=new Set([start]);for(const path of paths){for(const address of new Set((await facts2.get("data",path)).documents.flatMap(addressesIn))){
const target=external_node_path_.posix.join(external_node_path_.posix.dirname(path),address);if(!target.startsWith("../")&&await tree.kind(target)==="file")paths.
add(target)}}return[...paths].slice(1)}function addressesIn(node){const address=(0,facts.b6)((0,facts.GG)(node,"$ref"))?.split("#")[0];const inner=[...(0,facts.
S3)(node),...(0,facts.Mc)(node).map(({value})=>value)].flatMap(addressesIn);return address&&!address.includes(":")?[address,...inner]:inner}var identifiers=__webpack_require__(
12319);var transforms=__webpack_require__(36450);var pairing=__webpack_require__(71962);var text_case=__webpack_require__(42727);;const CASES=[...["camel","snak\
e","kebab","lower","upper"].flatMap(name=>[[[name],[]],[[],[name]]]),[["snake"],["snake"]]];function align(schema,code){const alignments=schema.readings.flatMap(
left=>code.readings.flatMap(right=>{const cases=mayDifferInCase(schema,code,left,right)?CASES:[];const prefixes=[[],...prefixOf(schema,left)];return prefixes.flatMap(
prefix=>[[[],[]],...cases].flatMap(([ofSchema,ofCode])=>[[],...prefixOf(code,right)].map(codePrefix=>aligned(left,[...prefix,...ofSchema],right,[...codePrefix,...ofCode]))))}));
const steps=({left,right})=>(left.transform?.length??0)+(right.transform?.length??0);const numbered=[schema,code].every(({readings})=>readings[0].values.every(isEntry));
const[plain]=alignments;const best=alignments.reduce((a,b)=>b.shared>a.shared||b.shared===a.shared&&steps(b)<steps(a)&&b.left.tag===a.left.tag?b:a);return numbered&&
plain.shared>0?plain:best}const isEntry=value=>/=-?\d+$/.test(value);function mayDifferInCase(schema,code,left,right){if(left.values.some(isEntry)||right.values.
some(isEntry))return false;if(schema.path.endsWith(".proto")||code.path.endsWith(".cs"))return true;const alike=left.values.filter(value=>right.values.includes(
value));if(schema.kind==="members")return alike.length===0;const firstWords=new Set(right.values.map(value=>/^.[^_\-A-Z]*/.exec(value)?.[0]));const unlike=left.
values.filter(value=>!alike.includes(value)&&right.values.some(other=>sameWords(value,other)));return alike.length===0||alike.every(value=>(0,text_case.Z9)(value).
length<2)&&unlike.every(value=>firstWords.has((0,text_case.Z9)(value)[0]))}function sameWords(a,b){return(0,text_case.Z9)(a).join("")===(0,text_case.Z9)(b).join(
"")}function prefixOf({kind},{side,values}){if(kind!=="members"||side.take!=="names"||values.length<2)return[];const first=values[0];const cuts=Array.from(first.
matchAll(/(?<=_)(?=.)|(?<=[a-z])(?=[A-Z])/g),({index})=>first.slice(0,index));const prefix=cuts.findLast(each=>values.every(value=>value.startsWith(each)&&value!==
each));return prefix?[[transforms.Gh+prefix]]:[]}function aligned(left,ofLeft,right,ofRight){const schemaValues=new Set(left.values.map(value=>(0,transforms.pd)(
value,ofLeft)));const codeValues=new Set(right.values.map(value=>(0,transforms.pd)(value,ofRight)));const shared=[...schemaValues].filter(value=>codeValues.has(
value)).length;const[zero=""]=schemaValues;const lacksZero=left.side.members&&left.side.paths[0].endsWith(".proto")&&/unspecified(=0)?$/i.test(zero)&&!codeValues.
has(zero);return{left:{...left.side,transform:ofLeft.length>0?ofLeft:void 0},right:{...right.side,transform:ofRight.length>0?ofRight:void 0},allow:lacksZero?[{item:zero,
side:"left",reason:'the zero value of a Protocol Buffers enum means "not set"'}]:void 0,shared}};const LEAST_SCORE={namesake:.45,other:.65};function findTwins(schemas2,codes){
const offers=(0,pairing.i)(schemas2.flatMap(readsOf),codes.flatMap(readsOf),{mayOwn:()=>true,accepts});const best=(0,collections.pD)(offers.flat().sort((a,b)=>b.
score-a.score),({consumer})=>consumer.listing);return(0,collections.pD)(best,({owner,consumer})=>`${schemas2.indexOf(owner.listing)} ${consumer.listing.path}`).
map(({owner:{listing:schema},consumer:{listing:code}})=>({schema,code,...align(schema,code)})).filter(({shared})=>shared>0).sort((a,b)=>codes.indexOf(a.code)-codes.
indexOf(b.code))}function accepts({score,features:{sameSubject,telling}}){return sameSubject===1?score>=LEAST_SCORE.namesake:telling>0&&score>=LEAST_SCORE.other}
function readsOf(listing){const subject=(0,names.et)(listing.symbol.replace(/^([a-z_][\w-]*\.)+(?=[A-Z])/,""));return listing.readings.flatMap(reading=>[[],...prefixOf(
listing,reading)].map(prefix=>{const keys=new Set(reading.values.map(value=>(0,identifiers.$B)((0,transforms.pd)(value,prefix).replace(/=-?\d+$/,""))));return{kind:listing.
kind,keys,subject,isWordList:listing.kind==="members",listing}}))}var extract_regex=__webpack_require__(53662);;const PROTO_VERSION=String.raw`^\s*package\s+[\w.]*\.(v\d\w*)\s*;`;
const MANIFEST_POINTERS=["/version","/package/version","/project/version","/tool/poetry/version"];const OF_THE_API=/(api|schema|spec|swagger)_?version$/i;async function versionPoints(format,schema,against,context){
const own=format==="proto"?{path:schema,regex:PROTO_VERSION}:{path:schema,pointer:"/info/version"};const version=await valueAt(own,context);if(version===void 0)
return[];const candidates=(await Promise.all(against.map(path=>versionsIn(path,context)))).flat();const values=await Promise.all(candidates.map(point=>valueAt(point,
context)));const points=candidates.flatMap((point,index)=>{const value=values[index];if(value===void 0)return[];if(value===`v${version}`)return[{...point,transform:[
"strip-prefix:v"]}];if(version===`v${value}`)return[{...point,prefix:"v"}];const shapeOf=text=>text.replace(/\d+/g,"0");return value===version||OF_THE_API.test(
point.const??"")&&shapeOf(value)===shapeOf(version)?[point]:[]});return points.length>0?[own,...points]:[]}async function versionsIn(path,{facts:facts2}){if(!(0,
languages.cL)(path))return MANIFEST_POINTERS.map(pointer=>({path,pointer}));const{declarations}=await facts2.get("declarations",path);return declarations.filter(
({name,value,local})=>value&&!local&&/version/i.test(name)).map(({name})=>({path,const:name}))}async function valueAt(point,context){const{path,regex}=point;if(regex)
return(await(0,extract_regex.K)(path,await context.tree.source(path),{regex}))?.[0]?.value;const{found,misses}=await(0,selectors.fC)(point,"values",[path],context);
return misses.length===0?found[0]?.value:void 0};async function offerGuards(tree,request){const{format,schema,against,link}=request;const context={tree,facts:new fact_store.
g(tree),lock:()=>Promise.reject(new Error("no pair is offered"))};const map=await(0,load.jx)(tree)?await(0,load.LF)(tree):void 0;await checkRequest(tree,request,
map);const schemas2=await schemaListings(format,schema,context);const codes=await Promise.all(against.filter(languages.cL).map(path=>codeListings(path,context)));
const twins=findTwins(schemas2.listings,codes.flatMap(({listings})=>listings));const drafts=twins.map(({schema:ours,code,left,right,allow})=>({kind:ours.kind,symbols:[
ours.symbol,code.symbol],guard:{id:"",link,left,right,allow}}));const points=await versionPoints(format,schema,against,context);if(points.length>0){const symbols=points.
map(point=>point.const??point.pointer??"package");drafts.push({kind:"value",symbols,guard:{id:"",link,points}})}const stemOf=symbol=>(0,names.et)(symbol).join("");
const stems=new Set(schemas2.listings.map(({symbol})=>stemOf(symbol)));const skipped=[...schemas2.unreadable,...codes.flatMap(({unreadable})=>unreadable).filter(
({symbol})=>stems.has(stemOf(symbol)))];const existing=[...map?.joins??[],...map?.sets??[]];const ids2=new Set(existing.map(({id:id2})=>id2));const offers=[];const guarded=[];
for(const{kind,symbols,guard:draft}of drafts){const same=existing.find(each=>targetsOf(draft).every(target=>targetsOf(each).includes(target)));if(same){guarded.
push(`${"points"in same?"join":"set"}:${same.id}`);continue}const guard={...draft,id:(0,discover.freeId)((0,components._c)(`${external_node_path_.posix.parse(schema).
name} ${kind==="value"?"version":symbols[0]}`),ids2)};const result=await tryGuard(guard,context);if(result.complete)offers.push({kind,guard,sides:sidesOf(result,
symbols),differences:differencesOf(result)});else skipped.push({path:schema,symbol:symbols[0],reason:(result.fault??result.problems[0]).message})}const unmatched=schemas2.
listings.filter(each=>!twins.some(pair=>pair.schema===each)).map(({symbol})=>symbol);return{offers,guarded,skipped,unmatched}}async function checkRequest(tree,{
schema,against,link},map){for(const path2 of[schema,...against])await tree.source(path2);const path=against.find(each=>!(0,languages.cL)(each)&&!(0,formats.H)(each));
if(path)throw new errors.yo(`selectors read ${(0,words.KE)(languages.G2,languages.G2.length)}; guard this file with "regex"`,{path});if(against.includes(schema))
throw new errors.yo("--against names the schema itself",{path:schema});const links=map?.links.map(({id:id2})=>id2);if(link!==void 0&&links&&!links.includes(link)){
throw new errors.yo(`the map has no link ${(0,words.TL)(link)}.${(0,nearest.a)(link,links)}`)}}function targetsOf(guard){if("points"in guard)return guard.points.
map(point=>JSON.stringify([[point.path],point.const??point.pointer??point.regex]));return[guard.left,guard.right].map(side=>JSON.stringify([side.paths,side.fields??
side.members]))}function asMap(guards){return{joins:guards.filter(guard=>"points"in guard),sets:guards.filter(guard=>!("points"in guard))}}async function tryGuard(guard,{
tree,facts:facts2}){const text=(0,edit.s$)(asMap([{...guard,link:void 0}]));const plan=(0,check_plan.X)((0,validate.validateMap)((0,validate.validateConfig)("{}"),
[{path:"the offered guard",text}]));return(await(0,check.J)(plan,tree,{only:plan.guards,facts:facts2})).results[0]}function sidesOf({readings},symbols){return readings.
map(({declared,facts:facts2},index)=>{const{path,line=1}=declared??facts2[0];return{path,symbol:symbols[index],line}})}function differencesOf({problems}){return problems.
map(({member,sides,message})=>{const holder=member===void 0?sides.at(-1):sides.find(({value})=>value===member);return{member:holder.value,only_in:holder.path,message}})}
var model=__webpack_require__(29495);var overlay_tree=__webpack_require__(12789);var write=__webpack_require__(67599);;const FILE_NAME="imported.json";async function writeGuards(tree,guards){
const path=external_node_path_.posix.join((await(0,load.Z9)(tree)).model_dir,FILE_NAME);const config=await(0,load.jx)(tree)?{}:{[model.g2]:(0,edit.s$)({})};await(0,
write.i1)(tree.root,path,async text=>{const edited=(0,edit.Mk)(text,asMap(guards));await(0,load.LF)(new overlay_tree.F({...config,[path]:edited},tree));return edited});
for(const[name,text]of Object.entries(config))await(0,write.i1)(tree.root,name,current=>current??text);return path}var terminal=__webpack_require__(87496);var work_tree=__webpack_require__(
35594);var command=__webpack_require__(3567);var cli_root=__webpack_require__(99368);;const import_command={define:importer=>importer.description("offer guards \
between an OpenAPI or .proto file and the types that repeat it by hand").addArgument(new esm.ef("<format>").choices(["openapi","proto"])).argument("<schema>","t\
he OpenAPI 3, Swagger 2 or .proto file").requiredOption("--against <file...>","the hand-written files").option("--link <id>","the link of the map that the guard\
s belong to").option("--write","add the guards to the map, starting one if there is none").option("--json","print JSON"),async run({root,args,options,invocation}){
const schema=(0,cli_root.hA)(root,args[1]);const against=(0,collections.Am)(options.against.map(typed=>(0,cli_root.hA)(root,typed)));const request={format:args[0],
schema,against,link:options.link};const work=async()=>{const tree=new work_tree.W(root);const found=await offerGuards(tree,request);const guards=found.offers.map(
({guard})=>guard);return{...found,written:options.write&&guards.length>0?await writeGuards(tree,guards):void 0}};const{offers,skipped,unmatched,guarded,written}=await(options.
write?(0,write.vO)(root,work):work());const reasons=skipped.map(({path,symbol,reason})=>`Skipped ${symbol} of ${path}: ${reason}`);if(offers.length+guarded.length===
0){const has=unmatched.length>0?`, which has ${(0,words.KE)(unmatched)}`:"";throw new errors.yo([`nothing in ${(0,words.KE)(against)} is a twin of anything in ${schema}${has}`,
...reasons].join(". "))}if(options.json){(0,command.Q)({seams:offers,guarded,skipped,unmatched,written:written??null});return 0}const lines=[...offers.flatMap(offerLines),
...reasons,...guarded.length>0?[`Already in the map: ${(0,words.KE)(guarded)}.`]:[],...unmatched.length>0?[`No twin was found for ${(0,words.KE)(unmatched)}.`]:
[]];(0,command.y)(lines.map(terminal.tJ).join("\n"));if(offers.length>0&&!written)(0,command.y)(`
${(0,edit.Mk)(void 0,asMap(offers.map(({guard})=>guard)))}`);if(offers.length>0)(0,command.y)(`
${nextStep(offers,written,invocation)}`);return 0}};function offerLines({guard,sides,differences}){const named=sides.map(side=>`${side.symbol} (${(0,errors._M)(
side)})`).join(" and ");const verdict=differences.length>0?"differs":"agrees ";return[`${verdict}  ${guard.id}: ${named}`,...differences.map(({message})=>`     \
      ${message}`)]}function nextStep(offers,written,invocation){const guards=(0,words.U9)(offers.length,"guard");const done=written?`Wrote ${guards} to ${written}\
.`:`Tried ${guards}. Run again with --write to add the above to the map.`;const differing=offers.filter(({differences})=>differences.length>0).length;if(differing===
0)return done;const baseline=`${invocation} baseline --owner NAME --next-step TEXT`;return`${done}
The check fails on ${differing} of them until you mend the drift, loosen "mode", or record it: ${baseline}`}}),62851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$R:()=>likeness,Ke:()=>relationOf,_5:()=>coverageOf,ag:()=>lastWordOf,g6:()=>differencesOf,w1:()=>onlyIn});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);var _text_case_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);
var _text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(12319);const MOST_PAIRS=1e4;const withoutDigits=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Mw)(name=>name.replace(/\d/g,""));function likeness(a,b){const[short,long]=shorterFirst((0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__.$B)(a),(0,_text_identifiers_js__WEBPACK_IMPORTED_MODULE_2__.
$B)(b));if(short===long)return 3;if(withoutDigits(short)===withoutDigits(long))return 0;if(short.length>=4&&long.length-short.length<=1&&((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.
Io)(short,long)===1||isSwap(short,long))){return short[0]===long[0]?2:0}const[few,many]=shorterFirst((0,_text_case_js__WEBPACK_IMPORTED_MODULE_1__.Z9)(a),(0,_text_case_js__WEBPACK_IMPORTED_MODULE_1__.
Z9)(b));const oneWordMore=many.length===few.length+1&&few.every(word=>many.includes(word));return short.length>=4&&(oneWordMore||few.length===many.length&&long.
startsWith(short))?1:0}function shorterFirst(a,b){return b.length<a.length?[b,a]:[a,b]}function isSwap(a,b){const at=[...a].findIndex((letter,index)=>letter!==b[index]);
return a===b.slice(0,at)+b[at+1]+b[at]+b.slice(at+2)}function onlyIn(these,others){const names=new Set(others.map(({name})=>name));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
pD)(these.filter(({name})=>!names.has(name)),({name})=>name)}function differencesOf(owner,consumer,judge={}){const{excuse,alike=(a,b)=>likeness(a.name,b.name)}=judge;
const[ours,theirs]=[onlyIn(owner,consumer),onlyIn(consumer,owner)];const pairs=(ours.length*theirs.length>MOST_PAIRS?[]:ours).flatMap(a=>theirs.map(b=>({a,b,score:alike(
a,b)})).filter(({score})=>score>0)).filter(({b,score})=>score>1||score===1&&!excuse?.(b)).sort((x,y)=>y.score-x.score);const twins=new Map;for(const{a,b,score}of pairs){
if(twins.has(a)||twins.has(b))continue;twins.set(a,{...placed(b),close:score>1}).set(b,{...placed(a),close:score>1})}return[...theirs.map(member=>{const twin=twins.
get(member);const why=twin?void 0:excuse?.(member);return{...placed(member),holder:"consumer",suspect:!why,twin,excuse:why}}),...ours.map(member=>{return{...placed(
member),holder:"owner",suspect:twins.has(member),twin:twins.get(member)}})]}function placed({name,path,line}){return{name,path,line}}function relationOf(differences,ownerMayGrow=false){
const isSubset=ownerMayGrow||differences.some(({holder,suspect,excuse})=>holder==="owner"&&!suspect&&!excuse);const allow=differences.flatMap(({name,holder,excuse})=>{
if(!excuse||holder==="owner"&&isSubset)return[];return{item:name,side:holder==="owner"?"left":"right",reason:excuse.reason}});return{...isSubset&&{mode:"right-s\
ubset"},...allow.length>0&&{allow}}}function coverageOf(owner,consumer){const total=new Set(consumer.members.map(({name})=>name)).size;return[total-onlyIn(consumer.
members,owner.members).length,total]}function lastWordOf(name){return name.split(/[ /=.*]/).findLast(part=>/\p{L}/u.test(part))??name}}),67122:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{et:()=>subjectOf,mm:()=>weightOf,xr:()=>nameMatch});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const ROLE_WORDS=new Set("i t e api dto vo resource response resp res da\
ta model external dict type info schema entity json payload interface enum item record public read out view base kind value list all raw serializer".split(" "));
const COMMON_MEMBERS=new Set(`id name type url title description created updated createdat updatedat status value key label data message error code
  text path size count total page limit offset user login avatar avatarurl username password email token enabled version content body start end
  width height x y host port date time index items none default unknown other all auto custom true false on off yes no
  asc desc left right top bottom center small medium large debug info warn warning trace fatal success get post put patch
  delete create update add remove http https string number boolean light dark system`.split(/\s+/));function subjectOf(symbol){const words=(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Z9)(symbol).map(word=>word.replace(/(?<=..)ies$/,"y").replace(/(?<=ss|us|x)es$|(?<=..[^su])s$/,""));const subject=words.filter(word=>!ROLE_WORDS.has(word));return(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(subject.length>0?subject:words)}function nameMatch(a,b){const[few,many]=a.length<=b.length?[a,b]:[b,a];const shared=few.
filter(word=>many.includes(word)).length;if(shared===many.length||a.join("")===b.join(""))return 1;return shared===few.length||shared>0&&shared*2>=many.length?.5:
0}function weightOf(key){return COMMON_MEMBERS.has(key)||key.length<2?.4:1}}),71962:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{i:()=>offersAmong});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _score_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
6768);const MOST_HOLDERS=150;function offersAmong(owners,consumers,rules){const holders={fields:new Map,members:new Map};for(const[index,{kind,keys}]of owners.entries())
for(const key of keys)(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.kY)(holders[kind],key,()=>[]).push(index);const nameOf=({kind,subject})=>`${kind} ${subject.
join("")}`;const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(owners.keys(),index=>nameOf(owners[index]));const shared=new Int32Array(owners.
length);return consumers.flatMap(consumer=>{const lists=[...consumer.keys].map(key=>holders[consumer.kind].get(key)??[]);shared.fill(0);for(const list of lists)
for(const index of list)shared[index]++;const proposed=new Set;for(const list of[...lists,namesakes.get(nameOf(consumer))??[]].filter(({length})=>length<=MOST_HOLDERS))
for(const index of list)if(shared[index]>=(rules.leastShared??0))proposed.add(owners[index]);const matches=[...proposed].filter(owner=>rules.mayOwn(owner,consumer)).
map(owner=>(0,_score_js__WEBPACK_IMPORTED_MODULE_0__.H)(owner,consumer)).filter(rules.accepts);return matches.length>0?[matches]:[]})}}),6768:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>matchOf,Y:()=>weighted});var _differences_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(62851);var _names_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
67122);const WEIGHTS={consumerCovered:.4,ownerCovered:.24,telling:.27,sameSubject:.21,chanceWords:-.08};const MOST_LEFT_OVER=8;function matchOf(owner,consumer){
const sharedKeys=[...consumer.keys].filter(key=>owner.keys.has(key));const sameSubject=(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.xr)(owner.subject,consumer.subject);
const isClose=sameSubject===1||sharedKeys.length>3||sharedKeys.length===3&&consumer.keys.size===4;const misspelt=sameSubject>0?misspeltCount(owner,consumer,isClose?
1:2):0;const shared=sharedKeys.length+misspelt;const weight=sharedKeys.reduce((sum,key)=>sum+(0,_names_js__WEBPACK_IMPORTED_MODULE_1__.mm)(key),misspelt/2);const features={
consumerCovered:shared/consumer.keys.size,ownerCovered:shared/owner.keys.size,telling:1-1/Math.max(1,weight),sameSubject,chanceWords:owner.isWordList||consumer.
isWordList?1-sameSubject:0};return{owner,consumer,features,score:weighted(features,WEIGHTS)}}function weighted(features,weights){return Object.keys(weights).reduce(
(sum,name)=>sum+weights[name]*features[name],0)}function misspeltCount(owner,consumer,leastLikeness){const theirs=[...consumer.keys].filter(key=>!owner.keys.has(
key));if(theirs.length===0||theirs.length>MOST_LEFT_OVER)return 0;const ours=[...owner.keys].filter(key=>!consumer.keys.has(key));return Math.min(ours.length,theirs.
filter(key=>ours.some(other=>(0,_differences_js__WEBPACK_IMPORTED_MODULE_0__.$R)(key,other)>=leastLikeness)).length)}}),27977:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$K:()=>otherSideOf,Jh:()=>sideOf,O6:()=>sidesIn,Ob:()=>spreadParty,UX:()=>idsOf,al:()=>seamOf,bD:()=>messageOf,c3:()=>listOf,
fq:()=>CONFIDENT});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_words_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(71670);const CONFIDENT=.8;function listOf(guard){return"points"in guard?"joins":"serv\
er"in guard?"calls":"space"in guard?"names":"sets"}function idsOf({id:id2,aliases=[]}){return[id2,...aliases]}function sideOf({path,symbol,line}){return{path,symbol,
line}}function spreadParty(component,symbol,members){const[busiest]=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(members,({path:path2})=>path2).
values()].sort((a,b)=>b.length-a.length);const{path="",line=1}=busiest?.[0]??{};return{path,symbol,line,component,members}}function sidesIn(problems,{parties}){
return problems.flatMap(({sides})=>sides.map(({path,line=1},index)=>({path,symbol:(index===0?parties[0]:parties.at(-1)).symbol,line})))}function otherSideOf({holder,
twin},{parties:[owner,consumer]}){return twin??(holder==="owner"?consumer:owner)??owner}function messageOf(difference,candidate){const{name,holder,twin,problems}=difference;
if(problems)return problems[0].message;const has=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)} is in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)}`;const{component}=candidate.parties[holder==="owner"?candidate.parties.length-1:0];if(candidate.kind==="value")return`${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(difference)} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(name,80)}.`;if(candidate.kind==="ifchange")return`${has}, and cannot be followed.`;if(candidate.
kind==="calls"){const nearest=twin?` The nearest is ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.TL)(twin.name,80)} at ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
_M)(twin)}.`:"";return`${has}, but ${component.id} does not have it.${nearest}`}const instead=twin?`, which has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__.
TL)(twin.name,80)}`:"";return`${has} but not in ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__._M)(otherSideOf(difference,candidate))}${instead}.`}function seamOf(candidate){
const{id:id2,kind,confidence,why,parties,differences,guard}=candidate;const isSpread=kind==="calls"||kind==="env";const others=parties.flatMap(({path,symbol,members,
spelledIn=[]})=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)([...isSpread?members:[],...spelledIn],each=>each.path).filter(each=>each.path!==path).map(
each=>sideOf({...each,symbol})));const named=differences.flatMap(({problems=[]})=>sidesIn(problems,candidate));const blamed=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(named,({path})=>path).filter(({path})=>!parties.some(each=>each.path===path));const sides=[...parties.map(sideOf),...others,...blamed];return{id:id2,kind,confidence:Math.
round(confidence*100)/100,why,sides,differences:differences.map(difference=>{const{name,path,line,suspect,twin,problems}=difference;const message=suspect||problems?
messageOf(difference,candidate):void 0;const more={...twin&&{nearest:twin.name},...message&&{message}};return{member:name,only_in:path,line,suspect,...more}}),guard:guard??
null,list:guard?listOf(guard):null}}}),1583:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{cT:()=>missed,
p3:()=>DataFile,yX:()=>combined});var _text_positions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60371);class DataFile{path;facts;spanAt;constructor(path,facts,spanAt){
this.path=path;this.facts=facts;this.spanAt=spanAt}static async open(path,store){const[facts,text]=await Promise.all([store.get("data",path),store.tree.source(path)]);
return new DataFile(path,facts,(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_0__.Ly)(text))}span({start,end}){return this.spanAt(start,end)}value(scalar){const{
value,start,end,quote}=scalar;const found={value,path:this.path,span:this.span(scalar)};if(quote===void 0)return found;return{...found,literal:{start:start+quote.
length,end:end-quote.length,quote}}}key(entry){return{value:entry.key,path:this.path,span:this.span(entry)}}miss(message,at){return{message,path:this.path,...at&&
{line:this.span(at).line}}}}function missed(miss){return{found:[],misses:[miss]}}function combined(selections){const declared=selections.find(selection=>selection.
declared)?.declared;return{found:selections.flatMap(({found})=>found),misses:selections.flatMap(({misses})=>misses),...declared&&{declared}}}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),91291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{keysOf:()=>keysOf,pointerTo:()=>pointerTo,selectPointer:()=>selectPointer,
walk:()=>walk});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86541);var _formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58018);async function selectPointer(request,store){const{pointer,nested}=request.selector;const selectIn=async path=>{if(!/^(\/([^~/]|~[01])*)*$/.test(pointer)){
const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is no JSON Pointer: start it with "/", and write "~0" for "~" and "~1" for "/" in \
a key`;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message,path})}if(!(0,_formats_js__WEBPACK_IMPORTED_MODULE_2__.H)(path)){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)({message:'"pointer" reads JSON, YAML, TOML, env files and Dockerfiles; use "regex" here',path})}const file=await _data_file_js__WEBPACK_IMPORTED_MODULE_4__.
p3.open(path,store);if(file.facts.error)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({...file.facts.error,path});const keys=keysOf(pointer);const{reached,
depth}=walk(file.facts.documents,keys);if(depth<keys.length||reached.length===0)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(absence(keys,depth,
reached),reached[0]?.at));const take=request.wants==="values"?valueOf:nested?nestedKeysOf:membersOf;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(reached.
map(each=>({...take(file,each,pointer),declared:{path,span:file.span(each.at)}})))};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(await Promise.all(request.
paths.map(selectIn)))}function keysOf(pointer){return pointer.split("/").slice(1).map(key=>key.replaceAll("~1","/").replaceAll("~0","~"))}function pointerTo(keys){
return keys.map(key=>`/${key.replaceAll("~","~0").replaceAll("/","~1")}`).join("")}function walk(documents,keys){let reached=documents.map(node=>({node,at:{start:node.
start,end:node.start}}));for(const[depth,key]of keys.entries()){const next=reached.flatMap(({node})=>{const item=/^(0|[1-9]\d*)$/.test(key)?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
S3)(node)[Number(key)]:void 0;if(item)return[{node:item,at:item}];return(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.key===key?[{node:entry.
value,at:entry}]:[])});if(next.length===0)return{reached,depth};reached=next}return{reached,depth:keys.length}}function absence(keys,depth,reached){const parent=keys.
slice(0,depth);const lacks=`nothing is at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo(keys))}`;const place=depth===0?"the file":(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
TL)(pointerTo(parent));const present=reached.flatMap(({node:node2})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node2).map(({key})=>key));const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.
p)(keys[depth]??"",present).map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo([...parent,key])));if(near.length>0)return`${lacks}; the neare\
st: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.KE)(near)}`;if(present.length>0)return`${lacks}; ${place} has ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
KE)(present.map(key=>(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(key)),8)}`;const node=reached[0]?.node;if(node?.kind==="list")return`${lacks}; ${place} \
is a list of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.U9)(node.items.length,"item")}, counted from 0`;return`${lacks}; ${place} is ${node?.kind==="scala\
r"?"a single value":"empty"}`}function valueOf(file,{node,at},pointer){if(node.kind==="scalar")return{found:[file.value(node)],misses:[]};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${node.kind}; point at one value in it, or compare it in a set`,at))}function membersOf(file,{
node,at},pointer){if(node.kind==="scalar"){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(
pointer)} is a single value; point at a mapping or a list, or compare it in a join`,at))}if(node.kind==="mapping"||node.entries)return{found:(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)(node).map(entry=>file.key(entry)),misses:[]};const nested=node.items.find(item=>item.kind!=="scalar");if(nested)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)(file.miss(`an item of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is a ${nested.kind}, not a single value`,nested));return{found:node.items.
filter(item=>item.kind==="scalar").map(item=>file.value(item)),misses:[]}}function nestedKeysOf(file,reached,pointer){if(reached.node.kind!=="mapping")return membersOf(
file,reached,pointer);const keysUnder=(node,prefix)=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.value.kind==="mapping"&&entry.value.
entries.length>0?keysUnder(entry.value,`${prefix}${entry.key}.`):{...file.key(entry),value:prefix+entry.key});return{found:keysUnder(reached.node,""),misses:[]}}}),
93358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{MI:()=>namedSchemas,P1:()=>propertiesOf,vX:()=>SchemaReader});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var node_querystring__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(41792);var node_querystring__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);
var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
86541);var _pointer_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(91291);function namedSchemas(document){const holders=[(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"components"),"schemas"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"definitions"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(document,"$defs")];const title=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)(document).find(({key})=>key==="title");const root=title?.value.kind==="scalar"?
[{...title,key:title.value.value,value:document}]:[];return[...holders.flatMap(_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc),...root]}class SchemaReader{request;store;misses=[];constructor(request,store){
this.request=request;this.store=store}async parts(schema){const parts=[];const seen=new Set;const pending=[{...schema,inherited:false}];for(const part of pending){
const{file,node,inherited}=part;if(seen.has(node))continue;seen.add(node);parts.push(part);const add=(each,asBase)=>{if(each)pending.push({file,node:each,at:each,
inherited:asBase})};const target=await this.referenced(part);if(target)pending.push({...target,inherited});for(const base of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"allOf")))add(base,true);if(inherited&&(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"discriminator"))
continue;for(const keyword of["oneOf","anyOf"])for(const each of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,
keyword)))add(each,false);for(const keyword of["then","else"])add((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,keyword),false)}return parts}async itemParts(schema){
const parts=await this.parts(schema);const expanded=parts.map(part=>{const items=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(part.node,"items");return items?this.
parts({file:part.file,node:items,at:items}):[part]});return(await Promise.all(expanded)).flat()}async referenced({file,node}){const reference=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(node,"$ref");const text=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.b6)(reference);if(text===void 0)return void 0;const[address="",fragment=""]=text.split("#").
map(part=>(0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(part));const keys=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.keysOf)(fragment);if(this.request.
ignoreBases.includes(keys.at(-1)??node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(address).name))return void 0;const fail=why=>{this.misses.push(file.miss(`t\
he reference ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(text)} ${why}`,reference))};let home=file;if(address!==""){if(/^[a-z][a-z0-9+.-]*:/i.test(address))
return fail('is a URL, which is never fetched; name it in "ignore_bases"');const path=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(file.path),address);if(![...this.request.paths,...this.request.context].includes(path)){return fail(`leads to a file that this guard does not read\
; add ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(path)} to "context"`)}home=await _data_file_js__WEBPACK_IMPORTED_MODULE_5__.p3.open(path,this.store);
if(home.facts.error)return fail(`leads to a file that is ${home.facts.error.message}`)}const{reached,depth}=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.walk)(home.
facts.documents,keys);const target=reached.at(-1);if(!target||depth<keys.length||/^[^/]/.test(fragment))return fail("leads nowhere");return{...target,file:home}}}
function propertiesOf(parts){return parts.flatMap(({file,node})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,
"properties")).map(entry=>({file,entry})))}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,m2:()=>objectsWithin,
mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function alternativesOf(shape,seen){
if(seen?.has(shape))return[];seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="null"?[]:[shape];const within=seen??new Set([shape]);
return shape.of.flatMap(each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:{kind:"union",of:shapes}}function wireTypesOf(shape){
if(shape.kind==="scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")return void 0;const types=alternativesOf(shape).map(each=>{
if(each.kind==="scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(({value})=>typeof value);return each.kind==="unknown"?[]:
[each.kind==="list"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(
types.flat())}function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];if(!sent||!taken)return void 0;if(sent.some(type=>taken.
includes(type)))return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.takesPosition?["integer"]:[];return each.kind===
"scalar"&&each.accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){return types.map(type=>`${type===
"object"?"an":"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.kind==="enum");if(enums.length===
0)return void 0;const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(({values})=>values),closed}}function hasValue({
values,ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;const spelled=value=>ignoresCase?String(value).
toLowerCase():String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({fields,ignoresCase},name){return fields.find(field=>field.
name===name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(
shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){
const all=alternativesOf(shape);const objects=all.filter(each=>each.kind==="object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{
objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.
fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){
const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(shape,seen)){if(each.kind==="list"||each.kind==="map")pending.
push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(field=>field.shape))}}return objects}function scalarWireType(type){
return type==="integer"?"number":type}}),78088:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>applySchema});
var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71670);var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31875);function applySchema(schema,document,path){const result=schema.safeParse(document.
value,{error:explain,jitless:true});const cause=(at,reason,key)=>new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(at.length>0?`${nameOf(at,document.value)}: ${reason}`:
reason,{path,line:document.lineOf(key===void 0?at:[...at,key])});const causes=(result.error?.issues??[]).flatMap(issue=>{const at=issue.path;if(issue.code!=="un\
recognized_keys")return[cause(at,issue.message)];const known=issue.message.split(" ");return issue.keys.map(key=>cause(at,`unknown key ${JSON.stringify(key)}.${(0,
_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__.a)(key,known)}`,key))});const isUnknownKey=error=>Number(error.reason.includes("unknown key"));(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.
M)(causes.sort((a,b)=>isUnknownKey(b)-isUnknownKey(a)));return result.data}function explain(issue){if(issue.code==="unrecognized_keys")return Object.keys(issue.
inst.shape).join(" ");if(issue.code!=="custom"&&issue.input===void 0)return"is required";const given=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.ml)(JSON.stringify(
issue.input)??"",60);if(issue.code==="invalid_type")return`must be ${TYPE_NAMES[issue.expected]??issue.expected}, not ${given}`;if(issue.code==="invalid_value")
return`must be ${issue.values.join(" or ")}, not ${given}`;if(issue.code==="too_small"&&issue.origin==="array")return`needs at least ${issue.minimum}`;return void 0}
const TYPE_NAMES={string:"a string",array:"a list",object:"an object",record:"an object",boolean:"true or false",number:"a number",int:"a whole number"};function nameOf(at,root){
let value=root;let name="";for(const step of at){value=value?.[step];if(typeof step==="string")name+=name?`.${step}`:step;else name+=`[${typeof value?.id==="str\
ing"?value.id:step}]`}return name}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,
Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,withoutItem:()=>withoutItem,writtenValue:()=>writtenValue});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);function jsonText(value){return`${JSON.
stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withoutItem(text,at){const item=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parseTree)(text,[],{allowTrailingComma:true}),[...at]);const cut=(from,start,end)=>from.slice(0,start)+from.slice(end);const commaAfter=({offset,length})=>{const scanner=(0,
jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.createScanner)(text,true);scanner.setPosition(offset+length);scanner.scan();return text[scanner.getTokenOffset()]===","?
scanner.getTokenOffset():void 0};const[own,siblings]=[commaAfter(item),item.parent.children];const rest=own===void 0?text:cut(text,own,own+1);const lead=/(\n[ \t]*| *)$/.
exec(text.slice(Math.max(0,text.lastIndexOf("\n",item.offset)),item.offset))?.[0]??"";const edited=cut(rest,item.offset-lead.length,item.offset+item.length);const before=own===
void 0&&siblings.length>1?commaAfter(siblings.at(-2)):void 0;return before===void 0?edited:cut(edited,before,before+1)}function withEntities(text,lists){const filled=Object.
entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)
for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.
parse)(text,[],{allowTrailingComma:true})}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){const text=await hasConfig(tree)?await tree.source(
_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateConfig(
text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){if(!await hasConfig(
tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; "discover --write" o\
r "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(path=>/\.json[c5]$/i.
test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",{path:misnamed});const paths=children.
filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(
config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,
files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),54576:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{validateConfig:()=>validateConfig,validateMap:()=>validateMap});var external_node_path_=__webpack_require__(
76760);var errors=__webpack_require__(90108);var json=__webpack_require__(21789);var globs=__webpack_require__(16851);var apply_schema=__webpack_require__(78088);
var config_schema=__webpack_require__(57572);var map_errors=__webpack_require__(31875);var map_model=__webpack_require__(29495);var model_schema=__webpack_require__(
57403);var nearest=__webpack_require__(60613);var pattern=__webpack_require__(79929);var map_blocks=__webpack_require__(4446);;function brokenReferences(map){const check=new ReferenceCheck(
map);check.lanes();check.blocks();for(const link of map.links)check.link(link);check.flowsAndData();check.guardsAndFindings();check.requirements();if(check.causes.
length===0)check.sideLabels();return check.causes}class ReferenceCheck{map;causes=[];constructor(map){this.map=map}lanes(){const{lanes=[],planes}=this.map.meta;
for(const list of[lanes,planes??[]]){const repeated=list.find(({id:id2},index)=>list.findIndex(other=>other.id===id2)<index);if(repeated)this.report("meta",`the\
 lane or plane "${repeated.id}" is defined twice`)}for(const{id:id2,plane}of lanes){if(planes&&!plane)this.report("meta",`lane "${id2}" needs "plane", since the\
re are planes`);if(plane&&!planes?.some(each=>each.id===plane))this.report("meta",`there is no plane "${plane}"`)}}blocks(){const lanes=this.map.meta.lanes?.map(
({id:id2})=>id2)??[];const parents=new Map(this.map.blocks.map(({id:id2,parent})=>[id2,parent]));for(const{id:id2,lane,parent,waits_for=[]}of this.map.blocks){const ref=`\
block:${id2}`;if(lane&&!lanes.includes(lane))this.report(ref,`meta has no lane "${lane}".${(0,nearest.a)(lane,lanes)}`);this.resolve(ref,"block",parent);for(const{
on}of waits_for)this.resolveRef(ref,on);let above=parent;for(let steps=0;above&&above!==id2&&steps<parents.size;steps++)above=parents.get(above);if(above===id2)
this.report(ref,"its parents form a cycle")}}link({id:id2,from,to,carries=[],returns=[],gone,status,to_anchors,identifiers}){const ref=`link:${id2}`;this.resolve(
ref,"block",from,to);this.resolve(ref,"data",...carries,...returns);if(from===to)this.report(ref,'"from" and "to" must be two different blocks');if(!gone)return;
const routes=identifiers?.route??[];if(status!=="legacy"||!to_anchors?.length||routes.length===0){this.report(ref,'"gone" needs the status "legacy", "to_anchors\
" and at least one route')}if(routes.some(route=>/^(ANY|MOUNT) |\*/.test(route))){this.report(ref,"a gone route needs an exact method and path, without *, ANY o\
r MOUNT")}if(gone.replaced_by&&this.map.links.find(each=>each.id===gone.replaced_by)?.status!=="current"){this.report(ref,`"replaced_by" must name a current lin\
k, and "${gone.replaced_by}" is none`)}}flowsAndData(){for(const{id:id2,steps}of this.map.flows)this.resolve(`flow:${id2}`,"link",...steps.map(({link})=>link));
for(const{id:id2,origin,consumers=[],stored_in=[],also_from=[]}of this.map.data){const holders=[...stored_in,...also_from].map(({block})=>block);this.resolve(`d\
ata:${id2}`,"block",origin,...consumers,...holders)}}guardsAndFindings(){for(const list of["joins","sets","pairs","calls","names"]){for(const{id:id2,link}of this.
map[list])this.resolve(`${map_model.m5[list]}:${id2}`,"link",link)}for(const{kind,link}of this.map.config.plugins)this.resolve(`plugin:${kind}`,"link",link);for(const{
id:id2,where=[]}of this.map.findings)for(const ref of where)this.resolveRef(`finding:${id2}`,ref)}requirements(){const{requirements:settings}=this.map.config;for(const list of[
"blocks","links","flows","findings"]){for(const{id:id2,requirements=[]}of this.map[list]){const ref=`${map_model.m5[list]}:${id2}`;for(const cited of requirements){
if(!settings)this.report(ref,`it cites ${cited}, but crossweft.json has no "requirements"`);else if(cited.length>100||!(0,pattern.T1)(settings.id_pattern,false).
search(cited)){this.report(ref,`the requirement "${cited}" does not match ${settings.id_pattern}`)}}}}}sideLabels(){const blocks=new map_blocks.r(this.map.blocks);
for(const{id:id2,points}of this.map.joins){for(const{path,side}of points){const owners=side&&blocks.has(side)?blocks.ownersOf(path):[];if(owners.length===0||owners.
some(owner=>blocks.related(owner,side)))continue;this.report(`join:${id2}`,`a point is labelled "${side}", but ${path} belongs to ${owners.join(", ")}`)}}}resolve(owner,kind,...ids2){
for(const id2 of ids2){if(id2===void 0||this.map.places[`${kind}:${id2}`])continue;const refs=Object.keys(this.map.places).filter(ref=>ref.startsWith(`${kind}:`));
const known=refs.map(ref=>ref.slice(kind.length+1));this.report(owner,`there is no ${kind} "${id2}".${(0,nearest.a)(id2,known)}`)}}resolveRef(owner,ref){if(ref)
this.resolve(owner,ref.slice(0,ref.indexOf(":")),ref.slice(ref.indexOf(":")+1))}report(ref,reason){this.causes.push(new errors.yo(`${ref}: ${reason}`,this.map.places[ref]))}}
;const RESERVED_KINDS=new Set([...Object.keys(model_schema.h.shape),...Object.values(map_model.m5),..."anchor path escape path-case requirement route status pro\
venance seam evidence coverage agents".split(" ")]);RESERVED_KINDS.delete("names");function validateConfig(text){const document=readDocument({path:map_model.g2,
text});const written=(0,apply_schema.g)(config_schema.Q,document,map_model.g2);const config={...written,model_dir:(0,globs.mW)(written.model_dir),output_dir:(0,
globs.mW)(written.output_dir),lock_file:written.lock_file??external_node_path_.posix.join(written.output_dir,"pairs.lock.json")};const causes=[];const report=(reason,...at)=>void causes.
push(new errors.yo(reason,{path:map_model.g2,line:document.lineOf(at)}));if(external_node_path_.posix.dirname(config.lock_file)===config.model_dir){report(`lock\
_file: ${config.lock_file} must not lie directly in model_dir`,"lock_file")}config.plugins.forEach(({kind},index)=>{const taken=RESERVED_KINDS.has(kind)||config.
plugins.findIndex(other=>other.kind===kind)<index;if(taken)report(`plugins[${index}].kind: "${kind}" is taken; choose another word`,"plugins",index,"kind")});(0,
map_errors.M)(causes);return config}function validateMap(config,files){const map={...model_schema.h.parse({}),config,meta:{},pluginEntries:Object.fromEntries(config.
plugins.map(({kind})=>[kind,[]])),files:files.map(({path})=>path),places:{}};const causes=files.flatMap(file=>{try{return addFile(map,file)}catch(error){if(error instanceof
map_errors.p)return error.causes;throw error}});(0,map_errors.M)(causes);(0,map_errors.M)(brokenReferences(map));return map}function readDocument({path,text}){try{
return(0,json.readJson)(text,path,"$comment")}catch(error){throw error instanceof errors.yo?new map_errors.p([error]):error}}function addFile(map,file){const{path}=file;
const document=readDocument(file);takePluginLists(map,document,path);const model=(0,apply_schema.g)(model_schema.h,document,path);const causes=[];const claim=(ref,...at)=>{
const place={path,line:document.lineOf(at)};const first=map.places[ref];if(first)causes.push(new errors.yo(`${ref} is already defined at ${(0,errors._M)(first)}`,
place));else map.places[ref]=place};if(model.meta){claim("meta","meta");map.meta=model.meta}for(const list of map_model.Kv){model[list].forEach((entity,index)=>{
const ref=`${map_model.m5[list]}:${entity.id}`;if(list==="findings"&&map.places[ref]&&mergeCopy(map,entity,path))return;claim(ref,list,index);map[list].push(entity)})}
return causes}function mergeCopy(map,copy,path){const index=map.findings.findIndex(({id:id2})=>id2===copy.id);const first=map.findings[index];const sameKeys=JSON.
stringify(first.detected_by)===JSON.stringify(copy.detected_by);const namesKey=copy.detected_by.some(key=>key!=="manual");if(!sameKeys||!namesKey||map.places[`f\
inding:${copy.id}`].path===path)return false;if(first.status==="closed")map.findings[index]=copy;return true}function takePluginLists(map,{value,lineOf},path){for(const[
kind,entries]of Object.entries(map.pluginEntries)){if(typeof value!=="object"||value===null||!Object.hasOwn(value,kind))continue;const list=value[kind];const place={
path,line:lineOf([kind])};if(!Array.isArray(list))(0,map_errors.M)([new errors.yo(`${kind}: must be a list`,place)]);map.pluginEntries[kind]=entries.concat(list);
map.places[`plugin:${kind}`]??=place;Reflect.deleteProperty(value,kind)}}}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,
_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}}),21789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{hasConflictMarkers:()=>hasConflictMarkers,readJson:()=>readJson});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _positions_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(60371);function readJson(text,path,skippedKey){
const spanOf=(0,_positions_js__WEBPACK_IMPORTED_MODULE_3__.Ly)(text);const fail=(reason,offset)=>{throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(reason,{path,
line:spanOf(offset,offset).line})};const tooDeep=offset=>fail(`JSON is nested over the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.nesting} levels`,offset);
const valueOf=(node,depth)=>{if(!node.children)return node.value;if(depth>_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.nesting)tooDeep(node.offset);if(node.type===
"array")return node.children.map(item=>valueOf(item,depth+1));const entries=new Map;for(const property of node.children){const[{value:key},value]=property.children;
if(entries.has(key))fail(`the key ${JSON.stringify(key)} is repeated`,property.offset);if(key!==skippedKey)entries.set(key,valueOf(value,depth+1))}return Object.
fromEntries(entries)};const errors=[];let root;try{root=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text,errors,{allowTrailingComma:true})}catch(error){
if((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.fF)(error))tooDeep(0);throw error}if(errors[0])fail(describe(errors[0],text),errors[0].offset);const lineOf=at=>{const node=(0,
jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root,[...at]);if(!node)return lineOf(at.slice(0,-1));const{offset}=node.parent?.type==="property"?
node.parent:node;return spanOf(offset,offset).line};return{value:valueOf(root,1),lineOf}}function hasConflictMarkers(text){return/^<{7} /m.test(text)}function describe({
error,offset,length},text){if(text.trim()==="")return"the file is empty; the least it can hold is {}";if(hasConflictMarkers(text))return"the file holds an unres\
olved merge conflict";const cause=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error).replace(/(?<=.)[A-Z]/g," $&");const near=length>0?`at\
 ${JSON.stringify(text.slice(offset,offset+Math.min(length,40)))}`:"at the end";const hint=cause.includes("Escape")?'; in JSON a backslash is written twice, as \
in "\\\\d"':"";return`not valid JSON: ${cause.toLowerCase()} ${near}${hint}`}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}stamp(path){
return this.below&&!this.edits.has(path)?this.below.stamp(path):super.stamp(path)}async listFiles(){const below=await this.below?.files();const kept=below?.all.
filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.
$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(path)??this.below.bytes(path)}}}),73086:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
dirname)(path)),(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path))}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var atomically__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_4__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
90108);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28919);var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);
const BOM="\uFEFF";const LOCK=".crossweft.lock";const STAGING=".crossweft.staging";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;
async function withWriteLock(root,work,{dryRun=false}={}){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(root);if(heldRoot.getStore()===real)
return work();if(dryRun)return heldRoot.run(real,work);const release=await takeLock(real);try{return await heldRoot.run(real,work)}finally{await release()}}async function takeLock(root){
const options={lockfilePath:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,LOCK),stale:1e4};try{return await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,options).catch(error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)!=="ELOCKED")throw error;return(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,{...options,retries:{retries:600,minTimeout:20,maxTimeout:200}})})}catch(error){const cause=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)===
"ELOCKED"?"another Crossweft is writing":"nothing can be written";throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${cause} under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
bD)(error)})`)}}async function replaceFile(file,content){const staging=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)?node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(file):file),STAGING);const clear=()=>(0,
node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(staging,{recursive:true,force:true});clear();(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(staging,{recursive:true});
try{(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,".gitignore"),"*\n");await(0,atomically__WEBPACK_IMPORTED_MODULE_3__.
_h)(file,content,{tmpCreate:()=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,"next")})}finally{clear()}}function editBytes(root,path,edit){return withWriteLock(
root,async()=>{if(!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.MU)(path))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("this file is in a\
nother repository, so change it there",{path});const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_7__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await replaceFile(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file cannot be w\
ritten (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(root,path,async bytes=>{
const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("the file is not UTF-8, a\
nd editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes("\r\n")&&!/(?<!\r)\n/.
test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:Buffer.from(bom+(crlf?
next.replaceAll("\n","\r\n"):next))})}})};
