export const id=9592;export const ids=[9592,5588,1291];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;
if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.
length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){
phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;
score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(
a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance(
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),78068:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{J:()=>runChecks});var fact_store=__webpack_require__(93635);var map_lock=__webpack_require__(76047);var model=__webpack_require__(
29495);var collections=__webpack_require__(87434);var errors=__webpack_require__(90108);var findings=__webpack_require__(28868);var kinds=__webpack_require__(31785);
var digest=__webpack_require__(20011);var cache=__webpack_require__(29774);var expand=__webpack_require__(28546);;class OutcomeCache{name;keys;before;now={};grown=false;constructor(name,keys){
this.name=name;this.keys=keys;this.before=(0,cache.xe)(name)??{}}static async open(tree,checks){if(!(0,cache.El)())return void 0;const keys=new Map;for(const check of checks){
if(check.definition)keys.set(check,await keyOf(check,tree).catch(()=>void 0))}return new OutcomeCache(`outcomes\0${tree.root}`,keys)}async run(check,context){const key=this.
keys.get(check);if(!key)return check.run(context);const outcome=this.before[key]??await check.run(context);if(outcome.complaints.length===0)this.now[key]=outcome;
this.grown||=key in this.now&&!(key in this.before);return outcome}save(){if(this.grown)(0,cache.aR)(this.name,this.now)}}async function keyOf({ref,definition,sides},tree){
let inputs=ref+JSON.stringify(definition);for(const{reads,exclude,context=[]}of sides){for(const[index,entry]of[...reads,...context].entries()){inputs+="\0\0";for(const path of await(0,
expand.T)(tree,entry,index<reads.length?exclude:[])){if(await tree.kind(path)!=="file")return void 0;inputs+=`${path}\0${await tree.stamp(path)}`}}}return(0,digest.
s)(inputs)}var problem=__webpack_require__(50599);;async function runChecks(plan,tree,options={}){let lock;const context={tree,facts:options.facts??new fact_store.
g(tree),lock:()=>lock??=options.lock?.()??(0,map_lock.Gt)(tree,plan.map.config.lock_file),changed:options.changed,base:options.base};const cache2=options.only?void 0:
await OutcomeCache.open(tree,plan.checks);const results=await Promise.all((options.only??plan.checks).map(check=>runOne(check,plan,context,cache2)));cache2?.save();
const{stale,unverified}=(0,findings.f)(plan.map,results,options.only!==void 0);const all=(0,collections.pD)(results.flatMap(({problems})=>problems),({key})=>key);
return{plan,tree,results,problems:all.filter(({finding})=>!finding),known:all.filter(({finding})=>finding),stale,unverified,filesRead:tree.pathsRead().filter(path=>path!==
model.g2&&path!==plan.map.config.lock_file).length,faults:(0,collections.pD)(results.flatMap(({fault})=>fault??[]),({message})=>message)}}async function runOne(check,{
map},context,cache2){try{const outcome=await(cache2?cache2.run(check,context):check.run(context));const{complaints,compared,readings=[],notes=[],partial}=outcome;
const problems=complaints.map(complaint=>({category:kinds.m[complaint.kind].category,...complaint,guard:check.ref,link:check.link,declared:map.places[check.ref]??
map.places.meta??{path:model.g2,line:1}}));return{check,problems,readings,notes,compared,complete:!partial&&!complaints.some(problem.Us)}}catch(error){if(!(error instanceof
errors.yo))throw error;return{check,problems:[],readings:[],notes:[],compared:0,complete:false,fault:error}}}}),49735:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>import_command});var esm=__webpack_require__(48179);var external_node_path_=__webpack_require__(
76760);var check=__webpack_require__(78068);var check_plan=__webpack_require__(33126);var formats=__webpack_require__(58018);var fact_store=__webpack_require__(
93635);var language=__webpack_require__(53127);var edit=__webpack_require__(95588);var load=__webpack_require__(96140);var validate=__webpack_require__(54576);var text_case=__webpack_require__(
42727);var errors=__webpack_require__(90108);var nearest=__webpack_require__(60613);var words=__webpack_require__(71670);var fold=__webpack_require__(97293);var select_fields=__webpack_require__(
13482);var select_members=__webpack_require__(9328);var site=__webpack_require__(39541);var sources=__webpack_require__(79010);var collections=__webpack_require__(
87434);var limits=__webpack_require__(31455);;async function codeListings(path,{facts:facts2,tree}){const alone=new sources.jp(facts2,[path]);let wide;const withItsLanguage=async()=>{
const paths=(await tree.files()).all.filter(each=>(0,language.cL)(each)===(0,language.cL)(path));const small=await Promise.all(paths.map(async each=>await tree.
kind(each)==="file"&&await tree.size(each)<=limits.b.discoveryFileBytes));return new sources.jp(facts2,[path,...paths.filter((_,index)=>small[index])])};const readIn=(sources2,kind,symbol,take)=>(0,
site.CD)(async()=>{const query={resolution:new site.jg(sources2),paths:[path]};const{found}=await(kind==="fields"?(0,select_fields.M)(query,symbol):(0,select_members.
A)(query,[symbol],take));const context=(0,collections.Z$)(query.resolution.used).filter(each=>each!==path);const side={paths:[path],[kind]:symbol,take,context:context.
length>0?context:void 0};return{side,values:found.map(({value})=>value)}});const read2=async(kind,symbol,take)=>{const reading=await readIn(alone,kind,symbol,take);
const needsMore=reading instanceof site.UG&&reading.message.includes('"context"');return needsMore?readIn(await(wide??=withItsLanguage()),kind,symbol,take):reading};
const result={listings:[],unreadable:[]};const{declarations}=await facts2.get("declarations",path);for(const{symbol,line,kinds}of(0,collections.pD)(declarations.
flatMap(candidatesOf),each=>each.symbol)){const failures=[];for(const kind of kinds){const plain=await read2(kind,symbol);const isNumbered=kind==="members"&&(plain instanceof
site.UG||plain.values.every(value=>/=-?\d+$/.test(value)));const all=isNumbered?[plain,await read2(kind,symbol,"values"),await read2(kind,symbol,"names")]:[plain];
const readings=all.filter(each=>!(each instanceof site.UG)&&each.values.length>0);if(readings.length>0)result.listings.push({kind,path,symbol,line,readings});else if(plain instanceof
site.UG)failures.push(plain)}if(failures.length===kinds.length)result.unreadable.push({path,symbol,reason:failures[0].message})}return result}function candidatesOf(declaration){
const{name:symbol,span,type,local}=declaration;if(local)return[];if(!type)return(0,fold.P3)(declaration)?[{symbol,line:span.line,kinds:["members"]}]:[];const inline=type.
kind==="struct"?type.fields.filter(field=>field.type&&listsLiterals(field.type)):[];return[{symbol,line:span.line,kinds:type.kind==="enum"?["members"]:["fields",
"members"]},...inline.map(field=>({symbol:`${symbol}.${field.name}`,line:field.span.line,kinds:["members"]}))]}function listsLiterals(type){if(type.kind==="arra\
y")return listsLiterals(type.of);if(type.kind!=="union")return false;return type.of.some(part=>part.kind==="literal"?part.value.kind!=="word":listsLiterals(part))}
var selectors=__webpack_require__(34494);var facts=__webpack_require__(86541);var schemas=__webpack_require__(93358);var source_file=__webpack_require__(63871);
;function schemaListings(format,path,context){return format==="proto"?protoListings(path,context):openApiListings(path,context)}async function protoListings(path,context){
if((0,source_file.je)(path)!=="proto")throw new errors.yo("this is no .proto file",{path});const{declarations,unparsed}=await context.facts.get("declarations",path);
if(unparsed?.[0])throw new errors.yo("not a valid .proto file",{path,line:unparsed[0].line});const listings=[];for(const{name:symbol,span,type}of declarations){
const kind=type?.kind==="enum"?"members":"fields";const side={paths:[path],[kind]:symbol};const others=kind==="members"?[{take:"names"}]:[{tag:"protojson"},{tag:"\
proto"}];const readings=await Promise.all([{},...others].map(other=>read({...side,...other},context)));listings.push({kind,path,symbol,line:span.line,readings:readings.
filter(({values})=>values.length>0)})}return{listings:listings.filter(({readings})=>readings.length>0),unreadable:[]}}async function read(side,context){const{found,
misses,declared}=await(0,selectors.f)(side,"members",side.paths,context);return{side,values:found.map(({value})=>value),line:declared?.span.line??1,miss:misses[0]?.
message}}async function openApiListings(path,context){const{documents,error}=(0,formats.H)(path)?await context.facts.get("data",path):{documents:[],error:void 0};
if(error)throw new errors.yo(error.message,{path,line:error.line});const document=documents.find(each=>(0,facts.GG)(each,"openapi")??(0,facts.GG)(each,"swagger"));
if(!document)throw new errors.yo('this is no JSON or YAML file with an "openapi" or "swagger" key',{path});const referenced=await referencedFiles(path,context);
const result={listings:[],unreadable:[]};const add=async(kind,symbol)=>{let reading=await read({paths:[path],[kind]:symbol},context);if(reading.miss?.includes('\
"context"'))reading=await read({...reading.side,context:referenced},context);if(reading.miss?.startsWith("the reference"))result.unreadable.push({path,symbol,reason:reading.
miss});if(reading.miss)return void 0;const takes=reading.values.every(value=>/=-?\d+$/.test(value))?["values","names"]:[];const others=await Promise.all(takes.map(
take=>read({...reading.side,take},context)));result.listings.push({kind,path,symbol,line:reading.line,readings:[reading,...others]});return reading};for(const{key,
value}of(0,schemas.MI)(document)){if(!await add("fields",key))await add("members",key);for(const property of inlineEnums(value))await add("members",`${key}.${property}`)}
return result}function inlineEnums(schema){const own=(0,facts.Mc)((0,facts.GG)(schema,"properties")).filter(({value})=>(0,facts.GG)((0,facts.GG)(value,"items")??
value,"enum"));return[...own.map(({key})=>key),...(0,facts.S3)((0,facts.GG)(schema,"allOf")).flatMap(inlineEnums)]}async function referencedFiles(start,{facts:facts2,
tree}){const paths=new Set([start]);for(const path of paths){for(const address of new Set((await facts2.get("data",path)).documents.flatMap(addressesIn))){const target=external_node_path_.
posix.join(external_node_path_.posix.dirname(path),address);if(!target.startsWith("../")&&await tree.kind(target)==="file")paths.add(target)}}return[...paths].slice(
1)}function addressesIn(node){const address=(0,facts.b6)((0,facts.GG)(node,"$ref"))?.split("#")[0];const inner=[...(0,facts.S3)(node),...(0,facts.Mc)(node).map(
({value})=>value)].flatMap(addressesIn);return address&&!address.includes(":")?[address,...inner]:inner}var transforms=__webpack_require__(36450);;const CASES=[
...["camel","snake","kebab","lower","upper"].flatMap(name=>[[[name],[]],[[],[name]]]),[["snake"],["snake"]]];function align(schema,code){const alignments=schema.
readings.flatMap(left=>code.readings.flatMap(right=>{const cases=mayDifferInCase(schema,code,left,right)?CASES:[];const prefixes=[[],...prefixOf(schema,left)];return prefixes.
flatMap(prefix=>[[[],[]],...cases].flatMap(([ofSchema,ofCode])=>[[],...prefixOf(code,right)].map(codePrefix=>aligned(left,[...prefix,...ofSchema],right,[...codePrefix,
...ofCode]))))}));const steps=({left,right})=>(left.transform?.length??0)+(right.transform?.length??0);const numbered=[schema,code].every(({readings})=>readings[0].
values.every(isEntry));const[plain]=alignments;const best=alignments.reduce((a,b)=>b.shared>a.shared||b.shared===a.shared&&steps(b)<steps(a)&&b.left.tag===a.left.
tag?b:a);return numbered&&plain.shared>0?plain:best}const isEntry=value=>/=-?\d+$/.test(value);function mayDifferInCase(schema,code,left,right){if(left.values.some(
isEntry)||right.values.some(isEntry))return false;if(schema.path.endsWith(".proto")||code.path.endsWith(".cs"))return true;const alike=left.values.filter(value=>right.
values.includes(value));if(schema.kind==="members")return alike.length===0;const firstWords=new Set(right.values.map(value=>/^.[^_\-A-Z]*/.exec(value)?.[0]));const unlike=left.
values.filter(value=>!alike.includes(value)&&right.values.some(other=>sameWords(value,other)));return alike.length===0||alike.every(value=>(0,text_case.Z9)(value).
length<2)&&unlike.every(value=>firstWords.has((0,text_case.Z9)(value)[0]))}function sameWords(a,b){return(0,text_case.Z9)(a).join("")===(0,text_case.Z9)(b).join(
"")}function prefixOf({kind},{side,values}){if(kind!=="members"||side.take!=="names"||values.length<2)return[];const first=values[0];const cuts=Array.from(first.
matchAll(/(?<=_)(?=.)|(?<=[a-z])(?=[A-Z])/g),({index})=>first.slice(0,index));const prefix=cuts.findLast(each=>values.every(value=>value.startsWith(each)&&value!==
each));return prefix?[[transforms.Gh+prefix]]:[]}function aligned(left,ofLeft,right,ofRight){const schemaValues=new Set(left.values.map(value=>(0,transforms.pd)(
value,ofLeft)));const codeValues=new Set(right.values.map(value=>(0,transforms.pd)(value,ofRight)));const shared=[...schemaValues].filter(value=>codeValues.has(
value)).length;const[zero=""]=schemaValues;const lacksZero=left.side.members&&left.side.paths[0].endsWith(".proto")&&/unspecified(=0)?$/i.test(zero)&&!codeValues.
has(zero);return{left:{...left.side,transform:ofLeft.length>0?ofLeft:void 0},right:{...right.side,transform:ofRight.length>0?ofRight:void 0},allow:lacksZero?[{item:zero,
side:"left",reason:'the zero value of a Protocol Buffers enum means "not set"'}]:void 0,shared,all:schemaValues.size+codeValues.size-shared-(lacksZero?1:0)}};const DECORATION=/^(i|api|dto|model|type|data|resource|schema|json|enum|msg|message)$/;
function stemOf(symbol){const words2=(0,text_case.Z9)(symbol.replace(/^([a-z_][\w-]*\.)+(?=[A-Z])/,""));const kept=words2.filter((word,index)=>!DECORATION.test(
word)||index>0&&index<words2.length-1);return(kept.length>0?kept:words2).join("").replace(/(?<=[^su])s$|(?<=s)es$/,"")}function findTwins(schemas2,codes){const keys=new Map(
[...schemas2,...codes].map(listing=>[listing,keysOf(listing)]));const candidates=codes.flatMap(code=>schemas2.filter(schema=>schema.kind===code.kind&&[...keys.get(
code)].some(key=>keys.get(schema).has(key))).map(schema=>({schema,code,sameName:stemOf(schema.symbol)===stemOf(code.symbol),...align(schema,code)})));const chosen=[];
for(const twins of candidates.filter(isLikely).sort((a,b)=>score(b)-score(a))){const isWeak=!twins.sameName&&twins.shared<twins.all;const isTaken=({schema,code})=>code===
twins.code||schema===twins.schema&&(isWeak||code.path===twins.code.path);if(!chosen.some(isTaken))chosen.push(twins)}return chosen.sort((a,b)=>codes.indexOf(a.code)-
codes.indexOf(b.code))}function keysOf({readings}){return new Set(readings.flatMap(({values})=>values.flatMap(value=>[(0,text_case.Z9)(value).at(-1)??value,(0,text_case.
Z9)(value).join("")])))}function isLikely({schema,sameName,shared,all}){if(sameName)return shared>0&&shared/all>=.2;return shared>=(schema.kind==="members"?2:3)&&
shared/all>=.7}function score({schema,code,sameName,shared,all}){const words2=(0,text_case.Z9)(schema.symbol);const commonWords=(0,text_case.Z9)(code.symbol).filter(
word=>words2.includes(word)).length/words2.length;const isWireForm=commonWords>=1&&shared===all;return shared/all+(sameName?1:isWireForm?.9:0)+commonWords/10}var extract_regex=__webpack_require__(
53662);;const PROTO_VERSION=String.raw`^\s*package\s+[\w.]*\.(v\d\w*)\s*;`;const MANIFEST_POINTERS=["/version","/package/version","/project/version","/tool/poet\
ry/version"];const OF_THE_API=/(api|schema|spec|swagger)_?version$/i;async function versionPoints(format,schema,against,context){const own=format==="proto"?{path:schema,
regex:PROTO_VERSION}:{path:schema,pointer:"/info/version"};const version=await valueAt(own,context);if(version===void 0)return[];const candidates=(await Promise.
all(against.map(path=>versionsIn(path,context)))).flat();const values=await Promise.all(candidates.map(point=>valueAt(point,context)));const points=candidates.flatMap(
(point,index)=>{const value=values[index];if(value===void 0)return[];if(value===`v${version}`)return[{...point,transform:["strip-prefix:v"]}];if(version===`v${value}`)
return[{...point,prefix:"v"}];const shapeOf=text=>text.replace(/\d+/g,"0");return value===version||OF_THE_API.test(point.const??"")&&shapeOf(value)===shapeOf(version)?
[point]:[]});return points.length>0?[own,...points]:[]}async function versionsIn(path,{facts:facts2}){if(!(0,language.cL)(path))return MANIFEST_POINTERS.map(pointer=>({
path,pointer}));const{declarations}=await facts2.get("declarations",path);return declarations.filter(({name,value,local})=>value&&!local&&/version/i.test(name)).
map(({name})=>({path,const:name}))}async function valueAt(point,context){const{path,regex}=point;if(regex)return(await(0,extract_regex.K)(path,await context.tree.
source(path),{regex}))?.[0]?.value;const{found,misses}=await(0,selectors.f)(point,"values",[path],context);return misses.length===0?found[0]?.value:void 0};async function offerGuards(tree,request){
const{format,schema,against,link}=request;const context={tree,facts:new fact_store.g(tree),lock:()=>Promise.reject(new Error("no pair is offered"))};const map=await(0,
load.jx)(tree)?await(0,load.LF)(tree):void 0;await checkRequest(tree,request,map);const schemas2=await schemaListings(format,schema,context);const codes=await Promise.
all(against.filter(language.cL).map(path=>codeListings(path,context)));const twins=findTwins(schemas2.listings,codes.flatMap(({listings})=>listings));const drafts=twins.
map(({schema:ours,code,left,right,allow})=>({kind:ours.kind,symbols:[ours.symbol,code.symbol],guard:{id:"",link,left,right,allow}}));const points=await versionPoints(
format,schema,against,context);if(points.length>0){const symbols=points.map(point=>point.const??point.pointer??"package");drafts.push({kind:"value",symbols,guard:{
id:"",link,points}})}const stems=new Set(schemas2.listings.map(({symbol})=>stemOf(symbol)));const skipped=[...schemas2.unreadable,...codes.flatMap(({unreadable})=>unreadable).
filter(({symbol})=>stems.has(stemOf(symbol)))];const existing=[...map?.joins??[],...map?.sets??[]];const ids2=new Set(existing.map(({id:id2})=>id2));const offers=[];
const guarded=[];for(const{kind,symbols,guard:draft}of drafts){const same=existing.find(each=>targetsOf(draft).every(target=>targetsOf(each).includes(target)));
if(same){guarded.push(`${"points"in same?"join":"set"}:${same.id}`);continue}const guard={...draft,id:freeId(`${external_node_path_.posix.parse(schema).name} ${kind===
"value"?"version":symbols[0]}`,ids2)};const result=await tryGuard(guard,context);if(result.complete)offers.push({kind,guard,sides:sidesOf(result,symbols),differences:differencesOf(
result)});else skipped.push({path:schema,symbol:symbols[0],reason:(result.fault??result.problems[0]).message})}const unmatched=schemas2.listings.filter(each=>!twins.
some(pair=>pair.schema===each)).map(({symbol})=>symbol);return{offers,guarded,skipped,unmatched}}async function checkRequest(tree,{schema,against,link},map){for(const path2 of[
schema,...against])await tree.source(path2);const path=against.find(each=>!(0,language.cL)(each)&&!(0,formats.H)(each));if(path)throw new errors.yo(`selectors r\
ead ${(0,words.KE)(language.G2,language.G2.length)}; guard this file with "regex"`,{path});if(against.includes(schema))throw new errors.yo("--against names the \
schema itself",{path:schema});const links=map?.links.map(({id:id2})=>id2);if(link!==void 0&&links&&!links.includes(link)){throw new errors.yo(`the map has no li\
nk ${(0,words.TL)(link)}.${(0,nearest.a)(link,links)}`)}}function targetsOf(guard){if("points"in guard)return guard.points.map(point=>JSON.stringify([[point.path],
point.const??point.pointer??point.regex]));return[guard.left,guard.right].map(side=>JSON.stringify([side.paths,side.fields??side.members]))}function freeId(words2,taken){
const base=(0,text_case.kW)(words2).replace(/[^a-z0-9]+/g,"-").replace(/^-|-$/g,"")||"schema";let id2=base;for(let number=2;taken.has(id2);number++)id2=`${base}\
-${number}`;taken.add(id2);return id2}function asMap(guards){return{joins:guards.filter(guard=>"points"in guard),sets:guards.filter(guard=>!("points"in guard))}}
async function tryGuard(guard,{tree,facts:facts2}){const text=(0,edit.s$)(asMap([{...guard,link:void 0}]));const plan=(0,check_plan.X)((0,validate.validateMap)(
(0,validate.validateConfig)("{}"),[{path:"the offered guard",text}]));return(await(0,check.J)(plan,tree,{only:plan.guards,facts:facts2})).results[0]}function sidesOf({
readings},symbols){return readings.map(({declared,facts:facts2},index)=>{const{path,line=1}=declared??facts2[0];return{path,symbol:symbols[index],line}})}function differencesOf({
problems}){return problems.map(({member,sides,message})=>{const holder=member===void 0?sides.at(-1):sides.find(({value})=>value===member);return{member:holder.value,
only_in:holder.path,message}})}var model=__webpack_require__(29495);var overlay_tree=__webpack_require__(12789);var write=__webpack_require__(67599);;const FILE_NAME="\
imported.json";async function writeGuards(tree,guards){const path=external_node_path_.posix.join((await(0,load.Z9)(tree)).model_dir,FILE_NAME);const config=await(0,
load.jx)(tree)?{}:{[model.g2]:(0,edit.s$)({})};await(0,write.i1)(tree.root,path,async text=>{const edited=(0,edit.Mk)(text,asMap(guards));await(0,load.LF)(new overlay_tree.
F({...config,[path]:edited},tree));return edited});for(const[name,text]of Object.entries(config))await(0,write.i1)(tree.root,name,current=>current??text);return path}
var terminal=__webpack_require__(87496);var work_tree=__webpack_require__(35594);var command=__webpack_require__(3567);var cli_root=__webpack_require__(99368);;
const import_command={define:importer=>importer.description("offer guards between an OpenAPI or .proto file and the types that repeat it by hand").addArgument(new esm.
ef("<format>").choices(["openapi","proto"])).argument("<schema>","the OpenAPI 3, Swagger 2 or .proto file").requiredOption("--against <file...>","the hand-writt\
en files").option("--link <id>","the link of the map that the guards belong to").option("--write","add the guards to the map, starting one if there is none").option(
"--json","print JSON"),async run({root,args,options,invocation}){const schema=(0,cli_root.hA)(root,args[1]);const against=(0,collections.Am)(options.against.map(
typed=>(0,cli_root.hA)(root,typed)));const request={format:args[0],schema,against,link:options.link};const work=async()=>{const tree=new work_tree.W(root);const found=await offerGuards(
tree,request);const guards=found.offers.map(({guard})=>guard);return{...found,written:options.write&&guards.length>0?await writeGuards(tree,guards):void 0}};const{
offers,skipped,unmatched,guarded,written}=await(options.write?(0,write.vO)(root,work):work());const reasons=skipped.map(({path,symbol,reason})=>`Skipped ${symbol}\
 of ${path}: ${reason}`);if(offers.length+guarded.length===0){const has=unmatched.length>0?`, which has ${(0,words.KE)(unmatched)}`:"";throw new errors.yo([`not\
hing in ${(0,words.KE)(against)} is a twin of anything in ${schema}${has}`,...reasons].join(". "))}if(options.json){(0,command.Q)({seams:offers,guarded,skipped,
unmatched,written:written??null});return 0}const lines=[...offers.flatMap(offerLines),...reasons,...guarded.length>0?[`Already in the map: ${(0,words.KE)(guarded)}\
.`]:[],...unmatched.length>0?[`No twin was found for ${(0,words.KE)(unmatched)}.`]:[]];(0,command.y)(lines.map(terminal.tJ).join("\n"));if(offers.length>0&&!written)
(0,command.y)(`
${(0,edit.Mk)(void 0,asMap(offers.map(({guard})=>guard)))}`);if(offers.length>0)(0,command.y)(`
${nextStep(offers,written,invocation)}`);return 0}};function offerLines({guard,sides,differences}){const named=sides.map(side=>`${side.symbol} (${(0,errors._M)(
side)})`).join(" and ");const verdict=differences.length>0?"differs":"agrees ";return[`${verdict}  ${guard.id}: ${named}`,...differences.map(({message})=>`     \
      ${message}`)]}function nextStep(offers,written,invocation){const guards=(0,words.U9)(offers.length,"guard");const done=written?`Wrote ${guards} to ${written}\
.`:`Tried ${guards}. Run again with --write to add the above to the map.`;const differing=offers.filter(({differences})=>differences.length>0).length;if(differing===
0)return done;const baseline=`${invocation} baseline --owner NAME --next-step TEXT`;return`${done}
The check fails on ${differing} of them until you mend the drift, loosen "mode", or record it: ${baseline}`}}),1583:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{cT:()=>missed,p3:()=>DataFile,yX:()=>combined});var _text_positions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60371);class DataFile{path;facts;spanAt;constructor(path,facts,spanAt){this.path=path;this.facts=facts;this.spanAt=spanAt}static async open(path,store){const[facts,
text]=await Promise.all([store.get("data",path),store.tree.source(path)]);return new DataFile(path,facts,(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_0__.L)(text))}span({
start,end}){return this.spanAt(start,end)}value(scalar){const{value,start,end,quote}=scalar;const found={value,path:this.path,span:this.span(scalar)};if(quote===
void 0)return found;return{...found,literal:{start:start+quote.length,end:end-quote.length,quote}}}key(entry){return{value:entry.key,path:this.path,span:this.span(
entry)}}miss(message,at){return{message,path:this.path,...at&&{line:this.span(at).line}}}}function missed(miss){return{found:[],misses:[miss]}}function combined(selections){
const declared=selections.find(selection=>selection.declared)?.declared;return{found:selections.flatMap(({found})=>found),misses:selections.flatMap(({misses})=>misses),
...declared&&{declared}}}}),86541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{AR:()=>DataSyntaxError,
C_:()=>scalarAt,GG:()=>childOf,Mc:()=>entriesOf,S3:()=>itemsOf,b6:()=>textOf,kP:()=>checkDepth});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31455);class DataSyntaxError extends Error{offset;constructor(message,offset){super(
message);this.offset=offset}}function checkDepth(depth,path){if(depth>_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`nested deeper than the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting} levels`,{path})}function scalarAt(text,start,end,value){const written=text.
slice(start,end);const quote=["",'"',"'"].find(each=>written===each+value+each);const rewritable=quote!==void 0&&written!==""&&!written.includes("\n");return{kind:"\
scalar",start,end,value,...rewritable&&{quote}}}function entriesOf(node){return node===void 0||node.kind==="scalar"?[]:node.entries??[]}function itemsOf(node){return node?.
kind==="list"?node.items:[]}function childOf(node,key){return entriesOf(node).findLast(entry=>entry.key===key)?.value}function textOf(node){return node?.kind===
"scalar"?node.value:void 0}}),58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>dataFormatOf,
t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_path__WEBPACK_IMPORTED_MODULE_0__);var _source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63871);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),91291:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{keysOf:()=>keysOf,pointerTo:()=>pointerTo,selectPointer:()=>selectPointer,
walk:()=>walk});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86541);var _formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
58018);async function selectPointer(request,store){const{pointer}=request.selector;const selectIn=async path=>{if(!/^(\/([^~/]|~[01])*)*$/.test(pointer)){const message=`${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointer)} is no JSON Pointer: start it with "/", and write "~0" for "~" and "~1" for "/" in a key`;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.
cT)({message,path})}if(!(0,_formats_js__WEBPACK_IMPORTED_MODULE_2__.H)(path)){return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({message:'"pointer" reads \
JSON, YAML, TOML, env files and Dockerfiles; use "regex" here',path})}const file=await _data_file_js__WEBPACK_IMPORTED_MODULE_4__.p3.open(path,store);if(file.facts.
error)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)({...file.facts.error,path});const keys=keysOf(pointer);const{reached,depth}=walk(file.facts.documents,
keys);if(depth<keys.length||reached.length===0)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.cT)(file.miss(absence(keys,depth,reached),reached[0]?.at));const take=request.
wants==="values"?valueOf:membersOf;return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(reached.map(each=>({...take(file,each,pointer),declared:{path,span:file.
span(each.at)}})))};return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_4__.yX)(await Promise.all(request.paths.map(selectIn)))}function keysOf(pointer){return pointer.
split("/").slice(1).map(key=>key.replaceAll("~1","/").replaceAll("~0","~"))}function pointerTo(keys){return keys.map(key=>`/${key.replaceAll("~","~0").replaceAll(
"/","~1")}`).join("")}function walk(documents,keys){let reached=documents.map(node=>({node,at:{start:node.start,end:node.start}}));for(const[depth,key]of keys.entries()){
const next=reached.flatMap(({node})=>{const item=/^(0|[1-9]\d*)$/.test(key)?(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.S3)(node)[Number(key)]:void 0;if(item)return[
{node:item,at:item}];return(0,_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)(node).flatMap(entry=>entry.key===key?[{node:entry.value,at:entry}]:[])});if(next.length===
0)return{reached,depth};reached=next}return{reached,depth:keys.length}}function absence(keys,depth,reached){const parent=keys.slice(0,depth);const lacks=`nothin\
g is at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(pointerTo(keys))}`;const place=depth===0?"the file":(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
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
filter(item=>item.kind==="scalar").map(item=>file.value(item)),misses:[]}}}),93358:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{MI:()=>namedSchemas,P1:()=>propertiesOf,vX:()=>SchemaReader});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var node_querystring__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(41792);var node_querystring__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_querystring__WEBPACK_IMPORTED_MODULE_1__);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(71670);var _data_file_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
1583);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86541);var _pointer_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(91291);function namedSchemas(document){
const holders=[(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"components"),"schemas"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(document,"definitions"),(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(document,"$defs")];const title=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)(document).
find(({key})=>key==="title");const root=title?.value.kind==="scalar"?[{...title,key:title.value.value,value:document}]:[];return[...holders.flatMap(_facts_js__WEBPACK_IMPORTED_MODULE_2__.
Mc),...root]}class SchemaReader{request;store;misses=[];constructor(request,store){this.request=request;this.store=store}async parts(schema){const parts=[];const seen=new Set;
const pending=[{...schema,inherited:false}];for(const part of pending){const{file,node,inherited}=part;if(seen.has(node))continue;seen.add(node);parts.push(part);
const add=(each,asBase)=>{if(each)pending.push({file,node:each,at:each,inherited:asBase})};const target=await this.referenced(part);if(target)pending.push({...target,
inherited});for(const base of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"allOf")))add(base,true);if(inherited&&
(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"discriminator"))continue;for(const keyword of["oneOf","anyOf"])for(const each of(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,keyword)))add(each,false);for(const keyword of["then","else"])add((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(node,keyword),false)}return parts}async itemParts(schema){const parts=await this.parts(schema);const expanded=parts.map(part=>{const items=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(part.node,"items");return items?this.parts({file:part.file,node:items,at:items}):[part]});return(await Promise.all(expanded)).flat()}async referenced({file,
node}){const reference=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"$ref");const text=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.b6)(reference);if(text===
void 0)return void 0;const[address="",fragment=""]=text.split("#").map(part=>(0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(part));const keys=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.
keysOf)(fragment);if(this.request.ignoreBases.includes(keys.at(-1)??node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(address).name))return void 0;const fail=why=>{
this.misses.push(file.miss(`the reference ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(text)} ${why}`,reference))};let home=file;if(address!==""){if(/^[a-z][a-z0-9+.-]*:/i.
test(address))return fail('is a URL, which is never fetched; name it in "ignore_bases"');const path=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(file.path),address);if(![...this.request.paths,...this.request.context].includes(path)){return fail(`leads to a file that this guard does not read\
; add ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(path)} to "context"`)}home=await _data_file_js__WEBPACK_IMPORTED_MODULE_5__.p3.open(path,this.store);
if(home.facts.error)return fail(`leads to a file that is ${home.facts.error.message}`)}const{reached,depth}=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.walk)(home.
facts.documents,keys);const target=reached.at(-1);if(!target||depth<keys.length||/^[^/]/.test(fragment))return fail("leads nowhere");return{...target,file:home}}}
function propertiesOf(parts){return parts.flatMap(({file,node})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.Mc)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,
"properties")).map(entry=>({file,entry})))}}),93635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{g:()=>FactStore});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
29774);let pool;class FactStore{tree;memo;constructor(tree,memo=new Map){this.tree=tree;this.memo=memo}async get(name,path){const key=`${name}\0${node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.basename(path)}\0${await this.tree.contentId(path)}`;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.memo,key,()=>this.extract(key,name,
path))}async extract(key,name,path){const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.xe)(key);if(stored!==void 0)return stored;const text=await this.
tree.source(path);const facts=await(await(pool??=__webpack_require__.e(5087).then(__webpack_require__.bind(__webpack_require__,15087)))).extractInTurn({name,path,
text});(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_1__.aR)(key,facts);return facts}}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
length,match.index+open.length))+code}return scripts}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Eu:()=>setInJson,Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,writtenValue:()=>writtenValue});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);function jsonText(value){return`${JSON.
stringify(value,null,2).replace(/\[\n +("[^\n]*")\n +\]/g,"[$1]")}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withEntities(text,lists){const filled=Object.entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(
Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}
function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text,[],{allowTrailingComma:true})}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){
const text=await hasConfig(tree)?await tree.source(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.
e(9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4576),__webpack_require__.e(9946)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateConfig(text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){
if(!await hasConfig(tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; \
"discover --write" or "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(
path=>/\.json[c5]$/.test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",
{path:misnamed});const paths=children.filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));
const inputs=["map",JSON.stringify(config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(
9547),__webpack_require__.e(4377),__webpack_require__.e(5354),__webpack_require__.e(4576),__webpack_require__.e(9946)]).then(__webpack_require__.bind(__webpack_require__,
54576))).validateMap(config,files))}function isMapFile(config,path){return path.endsWith(".json")&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;
function wordsOf(name){return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();
const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){
return wordsOf(name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{L:()=>spansOf,m:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{while(!scanned&&lineStarts.
at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.length-1;while(low<
high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(start);const last=lineOf(
end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){return spansOf(
text)(offset,offset).line}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$:()=>FileList});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=
unwatched;this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.
length===this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),
this.firstFrom(`${prefix}\uFFFF`))}match(glob){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.kY)(this.expanded,glob,()=>{const matches=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
fU)(glob);const gap=this.gaps.find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(
gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){
const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)
throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=
middle}return low}}function gapError({path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was n\
ot fetched; fetch it (git submodule update --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, \
but ${why}`,{path})}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cv:()=>reachesInto,
EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;const flatMatchers=new Map;function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){
return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){
const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,
path.length-tail.length);return path=>path.length>=head.length+tail.length&&path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes(
"/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(literal,{dot:true,posix:true,noextglob:true,
nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split("/");if(/\{[^}]*\//.test(glob))return`${folder}\
/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.entries()){const part=parts[index];if(part===
"**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}function flatMatcher(pattern){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
kY)(flatMatchers,pattern,()=>{const pieces=pattern.split(/\*+/).map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.
pop();const middle=pieces.map((piece,index)=>`(?=([^]*?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}\
$`,"u");return path=>regex.test(path)})}function flatToken(token){if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(
/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=
to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(
16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);
return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){return path.endsWith("/")?path.slice(0,-1):path}}),12789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{F:()=>OverlayTree});var _file_list_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(68809);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);var _tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class OverlayTree extends _tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;edits;constructor(files,below){
super(below?.root??process.cwd());this.below=below;const encode=content=>typeof content==="string"?Buffer.from(content):content;this.edits=new Map(Object.entries(
files).map(([path,content])=>[path,encode(content)]))}async kind(path){const bare=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path);if(this.edits.has(bare))return this.
edits.get(bare)?"file":"absent";const kind=await this.below?.kind(bare)??"absent";if(kind!=="absent")return kind;return bare==="."||(await this.files()).under(`${bare}\
/`).length>0?"directory":"absent"}async size(path){return this.edits.get(path)?.length??this.below?.size(path)??0}read(path){return this.below&&!this.edits.has(
path)?this.below.read(path):super.read(path)}contentId(path){return this.below&&!this.edits.has(path)?this.below.contentId(path):super.contentId(path)}async listFiles(){
const below=await this.below?.files();const kept=below?.all.filter(path=>!this.edits.has(path))??[];const added=[...this.edits].filter(([,content])=>content).map(
([path])=>path);return new _file_list_js__WEBPACK_IMPORTED_MODULE_0__.$([...kept,...added],below?.gaps,below?.links)}async readBytes(path){return this.edits.get(
path)??this.below.bytes(path)}}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>Tree});
var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;texts=new Map;ids=new Map;listing;constructor(root){this.root=
root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder==="."?"*":
`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.readUtf8(path));if(text.
startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS pointer, not the file; \
fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\uFFFD")&&text.includes(
"\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){
return this.contentId(path)}pathsRead(){return[...this.texts.keys()]}close(){}async readUtf8(path){return Buffer.from(await this.readBytes(path)).toString()}async refuseUnreadable(path){
const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(UNREADABLE[kind],{path});if(await this.
size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"this is a directory, not a file",outside:"this is a link that leaves the root",
special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(55064);;async function listDisk(root){
let listing=emptyListing();if((0,git.FG)(root,".git")){try{await listRepository(root,"",listing)}catch(error){if(!(error instanceof git.XS))throw error;listing=
emptyListing()}}if(listing.files.length===0)await walk(root,listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(
root,link))));const list=new file_list.$(listing.files,listing.gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):
list}function emptyListing(){return{files:[],gaps:[],links:[],unwatched:[]}}async function listRepository(root,prefix,listing){const folder=(0,external_node_path_.
resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v","--stage"]).then(output=>addTracked(
output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(0,-1));else if(leadsToFile((0,external_node_path_.
join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path,".git")))await listRepository(
root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){const submodules=[];let previous;for(const record of(0,
git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)continue;previous=path;if(record.startsWith("H 100"))
listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.startsWith("120000",2))listing.links.push(path);if("Ssh".includes(
tag))listing.unwatched.push(path)}}return submodules}async function walk(root,listing){const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.
t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:root,dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**\
/.git/**","**/.git"]});listing.files=entries.filter(({dirent})=>!dirent.isDirectory()).map(({path})=>path);listing.links=entries.filter(({dirent})=>dirent.isSymbolicLink()).
map(({path})=>path)}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{return true}}var tree=__webpack_require__(
15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;inside;openedAt=Date.now();stamped=new Set;listed;constructor(root){
if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);super(external_node_fs_.realpathSync.
native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){const{kind}=this.entry(path);
if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.size??0}async stamp(path){
const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.stamped.add(path);return`${stats.
ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}pathsRead(){return(0,collections.Am)([...super.pathsRead(),...this.stamped])}async children(folder){const kind=await this.
kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves the root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,
external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,folder),{withFileTypes:true});return(0,collections.Z$)(entries.filter(entry=>!entry.isDirectory()).
map(({name})=>external_node_path_.posix.join(folder,name)))}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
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
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_os__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(48161);var node_os__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_os__WEBPACK_IMPORTED_MODULE_2__);var node_path__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_3___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_3__);var atomically__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_5___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_5__);var _text_digest_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(90108);var _work_tree_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(35594);const BOM="\
\uFEFF";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;async function withWriteLock(root,work){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.
realpathSync.native(root);if(heldRoot.getStore()===real)return work();const release=await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_5__.lock)(real,{lockfilePath:(0,
node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(),`crossweft-${(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_6__.s)(real).
slice(0,16)}.lock`),stale:1e4,retries:{retries:600,minTimeout:20,maxTimeout:200}}).catch(error=>{throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo(`anot\
her Crossweft is writing under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.bD)(error)})`)});try{return await heldRoot.run(real,work)}finally{await release()}}
function editBytes(root,path,edit){return withWriteLock(root,async()=>{const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_8__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_3__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_3__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await(0,atomically__WEBPACK_IMPORTED_MODULE_4__._h)(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.
yo(`the file cannot be written (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_7__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(
root,path,async bytes=>{const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__.yo("\
the file is not UTF-8, and editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes(
"\r\n")&&!/(?<!\r)\n/.test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:
Buffer.from(bom+(crlf?next.replaceAll("\n","\r\n"):next))})}})};
