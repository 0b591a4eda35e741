export const id=6665;export const ids=[6665];export const modules={49483:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{withPayloads:()=>withPayloads});var collections=__webpack_require__(87434);var world=__webpack_require__(
20002);var languages=__webpack_require__(2914);var declared=__webpack_require__(95935);var shape=__webpack_require__(51242);var calls_inherited=__webpack_require__(
4613);var calls_requests=__webpack_require__(62713);var calls_url=__webpack_require__(31534);var facts=__webpack_require__(22797);var generators=__webpack_require__(
36992);var compare=__webpack_require__(77188);var sketch_parts=__webpack_require__(45640);var graph=__webpack_require__(35939);var held=__webpack_require__(76112);
var libraries=__webpack_require__(71382);;const MOST_OBJECTS=40;const MOST_PLACES=3;function usesByName(code,declares,followed){const known=new Set(followed.map(
({steps})=>(0,held.XM)(steps)));return objectsIn(declares).flatMap(({object,steps})=>object.fields.flatMap(({name,declaredAs=name,shape:shape2})=>{if(object.name===
void 0||shape2.kind==="unknown"||known.has((0,held.XM)([...steps,name])))return[];const uses=code.once(`by name ${object.name}.${declaredAs}`,()=>readsOf(code,object.
name,declaredAs));return uses.map(use=>({...use,steps:[...steps,name]}))}))}function objectsIn(shape2){const found=[];const queue=[{shape:shape2,steps:[]}];const seen=new Set;
for(const{shape:next,steps}of queue){for(const each of(0,compare.c3)(next)){if(seen.has(each)||found.length>=MOST_OBJECTS)continue;seen.add(each);if(each.kind===
"list"||each.kind==="map")queue.push({shape:each.of,steps:[...steps,sketch_parts.Uo]});if(each.kind!=="object")continue;found.push({object:each,steps});queue.push(
...each.fields.map(field=>({shape:field.shape,steps:[...steps,field.name]})))}}return found}function readsOf(code,qualified,name){const type=qualified.replace(/<.*/,
"").split(".").at(-1);const typeName=new RegExp(`\\b${type.replace(/\W/g,".")}\\b`);const naming=code.once(`files naming ${type}`,()=>new Map);const namesType=file=>(0,
collections.kY)(naming,file,()=>typeName.test(file.text)||typeName.test(componentText(code,file)));const isDistinct=/[a-z\d][A-Z]|\w_\w/.test(name)&&(fieldsDeclared(
code).get(name)?.length??0)<2;const spots=code.membersNamed(name).filter(spot=>{if(spot.start===void 0||isGenerated(code,spot.file))return false;const isFollowed=()=>code.
followed.has((0,graph.c)(spot.file.flow).node(spot.expr));if(!isDistinct&&!namesType(spot.file))return false;return isOfType(code,spot,type)??!isFollowed()});const mayBeOwn=spots.
length>0&&namesSet(code).has(name);const isInForm=spots.length>0&&!mayBeOwn&&isEdited(code,type,name);return(0,collections.pD)(spots,({file})=>file).slice(0,MOST_PLACES).
map(({file,start})=>({at:{path:file.path,line:file.lineAt(start)},isByName:true,...isInForm&&{isInForm},isGuarded:true,...mayBeOwn&&{mayBeOwn}}))}function isGenerated(code,file){
return code.once("generated",()=>new Set(code.files.filter(({text})=>(0,generators.n)(text)))).has(file)}function isEdited(code,type,name){const edits=code.once(
"form edits",()=>(0,collections.$z)(code.files.flatMap(file=>file.flow.stores.filter(store=>(0,libraries.z0)(file,store)).map(store=>({file,store}))),({store})=>store.
name));return(edits.get(name)??[]).some(({file,store})=>isOfType(code,{file,expr:{kind:"member",of:store.target,name}},type))}function isOfType(code,{file,expr:{
of}},type){const stated=statedTypeOf(code,file,of);if(stated?.kind==="named"&&stated.name.split(".").at(-1)===type)return true;const classes=code.classesOf({file,
expr:of});if(classes.length>0)return classes.some(({declared:declared2})=>declared2.name===type);if(stated?.kind==="struct")return false;if(stated?.kind==="name\
d")return extendsType(code,stated.name,type)||JSON.stringify(stated).includes(`"${type}"`)?void 0:false;return/^(record|list|text|import|name|class|function)$/.
test((0,facts.t7)(file.flow,of).kind)?false:void 0}function statedTypeOf(code,file,expr){const{slots,functions}=file.flow;for(let hops=0;expr.kind==="slot"&&hops<
20;hops++){const{statedType,value}=slots[expr.id];if(statedType)return statedType;expr=value}if(expr.kind==="param")return functions[expr.fn].params[expr.index].
statedType;if(expr.kind==="item"){const list=statedTypeOf(code,file,expr.of);return list?.kind==="array"?list.of:void 0}if(expr.kind!=="member")return void 0;const{
name}=expr;const fields=code.classesOf({file,expr:expr.of}).flatMap(({declared:declared2})=>declared2.statedTypes??[]);return fields.find(field=>field.name===name)?.
type}function extendsType(code,name,type){const heads=code.once("type heads",()=>{const found=code.files.flatMap(({text})=>[...text.matchAll(/\b(?:interface|type) ([\w$]+)([^{;]*)/g)]);
return(0,collections.$z)(found,match=>match[1])});return heads.get(name)?.some(match=>match[2].split(/[^\w$]+/).includes(type))??false}function namesSet(code){return code.
once("names set",()=>{const names=code.files.flatMap(file=>{if(isGenerated(code,file))return[];const{stores,slots,functions,calls}=file.flow;const values2=[...slots,
...stores,...calls.flatMap(({args})=>args)].map(({value})=>value);const literals=[...values2,...functions.flatMap(({returns})=>returns)];return[...stores.filter(
store=>store.target.kind!=="typed"&&!(0,libraries.z0)(file,store)),...literals.flatMap(value=>value.kind==="record"?value.fields:[])].map(({name})=>name)});return new Set(
names)})}function componentText(code,file){return code.once(file,()=>code.classesOf({file,expr:facts.YD})[0]?.scope.file.text??"")}function fieldsDeclared(code){
return code.once("fields declared",()=>{const lines=code.files.flatMap(({text})=>[...text.matchAll(/^[ \t]+(?:readonly )?([\w$]+)[?!]?: [^,\n]*$/gm)]);return(0,
collections.$z)(lines,match=>match[1])})}var client_code=__webpack_require__(34872);var reads=__webpack_require__(89767);var merge=__webpack_require__(16847);var sketch_shape=__webpack_require__(
49099);var wire_sketch=__webpack_require__(13643);var evaluate=__webpack_require__(95601);var lookups=__webpack_require__(50913);var values=__webpack_require__(
88442);;const HOLE="\0";function queryInUrl(world2,url,site){const whole=url.map(({text})=>text??HOLE).join("");const start=whole.indexOf("?");const last=url.findLast(
({text})=>text!=="");const added=searchParamsOf(world2,site);if(start<0)return(0,calls_url.wo)(url)?.hasUnknownEnd?[spreadOf(world2,last),...added]:added;const pieceAt=offset=>url.
find(({text=HOLE})=>(offset-=text.length)<0);const pairs=[...whole.slice(start).replace(/#[^]*/,"").matchAll(/[^?&]+/g)];const written=pairs.flatMap(({0:pair,index})=>{
const[name,value=""]=pair.split("=");const piece=pieceAt(start+index);if(name===HOLE&&!pair.includes("="))return[spreadOf(world2,piece)];const isPicked=pair.includes(
"=")&&pieceAt(start+index+name.length)!==piece;if(name.includes(HOLE)||piece.text===void 0||isPicked)return[sketch_parts.Vt];const at=(0,wire_sketch.BW)(piece.file??
site.scope.file,piece.from?.start??site.call.nameStart);const shape2={kind:"enum",values:[{value,at}],closed:true};const sets={does:"sets",name:name.replace(/(\[|%5B).*/i,
""),value:/[\0%+,]/.test(value)?sketch_parts.tr:{kind:"shape",shape:{...shape2,values:[...shape2.values]}},at};return/.\0$/.test(value)?[sets,sketch_parts.Vt]:[
sets]});return[...written,...added]}function spreadOf(world2,piece){const site=piece?.madeBy;if(!site||!/^URLSearchParams$|Params$|\.stringify$/.test((0,values.
b0)((0,evaluate.ow)(world2,site))??""))return sketch_parts.Vt;const{flow}=site.scope.file;const result=(0,graph.c)(flow).resultOf(site.call);const id2=flow.slots.
findIndex(({value})=>value.kind==="call"&&flow.calls[value.id]===site.call);const sketch=new wire_sketch.AA(world2).of(id2<0?result:{kind:"slot",id:id2},site.scope);
const options=(0,sketch_parts.cz)(sketch).map(each=>each.kind==="encoded"?each.of:each);return{does:"spreads",value:(0,sketch_parts.BU)(options)}}const TOUCHES_QUERY=/\.search(Params)?\b/;
function searchParamsOf(world2,site){const{call,scope}=site;const{file}=scope;const outer=scope.frame?searchParamsOf(world2,scope.frame.site):[];if(!file.has(TOUCHES_QUERY))
return outer;const isSet=(0,lookups.El)(file.flow,"search").some(({target})=>isGiven(file,call,target));const layers=file.callsNamed("set").concat(file.callsNamed(
"append")).flatMap(each=>{const params=each.callee.kind==="member"?(0,facts.t7)(file.flow,each.callee.of):void 0;if(params?.kind!=="member"||!/^search(Params)?$/.
test(params.name))return[];if(!each.args[0]||!isGiven(file,call,params.of))return[];const name=new wire_sketch.AA(world2).text(each.args[0].value,scope);const at=(0,
wire_sketch.BW)(file,each.nameStart);return[name===void 0?sketch_parts.Vt:{does:"sets",name,value:sketch_parts.tr,at,isConditional:each.isConditional}]});return[
...outer,...layers,...isSet?[sketch_parts.Vt]:[]]}function isGiven({flow},{args},url){const made=(0,facts.t7)(flow,url);return made.kind==="call"&&args.some(({value})=>(0,
facts.hH)(flow,value,part=>part.kind==="call"&&part.id===made.id))};const CALLERS_BUDGET=30;const MOST_DEPTH=4;const NO_JSON=(0,shape.Y6)("the body is text or a\
 file");const ADDS_TO_ALL=/\bsetParams\b|\.defaults\.params\b|interceptors\.request[^]*\b\w+\.(params|data)(\.\w+|\[[^\]]*\])?\s*=[^=]|\.create\(\{[^)]*\b(searchP|p)arams\b/;
async function readSent(program,shapes,ways,followsCallers){const sent=await sentAs(program,shapes,ways,followsCallers);const mayLack=shape2=>shape2!==NO_JSON&&
!(0,compare.iZ)(shape2).closed;const asDescribed=ways.flatMap(way=>way.described?{...way,payload:way.described}:[]);if(asDescribed.length===0||![sent.query,sent.
sends].some(mayLack))return sent;const said=await sentAs(program,shapes,asDescribed,followsCallers);const filled=part=>mayLack(sent[part])?withSaid(sent[part],said[part]):
sent[part];const written=part=>mayLack(sent[part])&&!hasFields(sent[part])&&hasFields(said[part])?said[part]:filled(part);return{query:filled("query"),sends:filled(
"sends"),isForm:sent.isForm??said.isForm,asWritten:{helper:helperAt(ways[0].site),query:written("query"),sends:written("sends")}}}function helperAt({call,scope}){
return scope.file.source({start:call.start,end:call.nameStart}).trim()||call.name}function hasFields(shape2){return(0,compare.iZ)(shape2).objects.some(({fields})=>fields.
length>0)}function withSaid(known,said){const own=(0,compare.iZ)(known).objects.flatMap(({fields})=>fields);const{objects}=(0,compare.iZ)(said);const added=objects.
flatMap(({fields})=>fields).filter(({name})=>!own.some(each=>each.name===name));if(added.length===0)return known;return{kind:"object",fields:[...own,...added.map(
field=>loosened(field))],closed:false,at:objects[0].at}}function loosened({isWrittenOut,...field}){const inner=(shape2,depth=0)=>{if(depth>MOST_DEPTH)return shape2;
if(shape2.kind==="union")return{...shape2,of:shape2.of.map(each=>inner(each,depth+1))};if(shape2.kind==="list")return{...shape2,of:inner(shape2.of,depth+1)};return shape2.
kind==="object"?{...shape2,closed:false,fields:shape2.fields.map(loosened)}:shape2};return isWrittenOut?{...field,shape:inner(field.shape)}:field}async function sentAs(program,shapes,ways,followsCallers){
const{family}=ways[0].request.site.scope.file;const isAddedTo=(await(0,world.Id)(program,()=>program.matching({family,pattern:ADDS_TO_ALL}))).length>0;const sketched=followsCallers?
forEveryCaller:world.Id;const queries=[];const bodies=[];let forms=0;for(const{request,payload}of ways){const query=await sketched(program,world2=>({kind:"objec\
t",layers:[...queryInUrl(world2,request.url,request.site),{does:"spreads",value:decoded(sketchOfGiven(world2,payload.query))},...isAddedTo?[sketch_parts.Vt]:[]]}));
queries.push(query)}for(const{payload}of(0,collections.pD)(ways,({request})=>request.site.call)){const body=await sketched(program,world2=>{const sketch=sketchOfGiven(
world2,payload.body);if(payload.isForm||isFormData(sketch))forms++;return sketch});bodies.push(body)}const shapeOf=async sketches=>(0,merge.ll)(await(0,sketch_shape.
P)((0,sketch_parts.BU)(sketches),shapes,{...ways[0].payload.usage,direction:"writes"})).shape;const sent=bodies.flatMap(sketch_parts.cz).filter(({kind})=>kind!==
"absent");const sends=sent.length>0?await shapeOf(sent):shape.eL;const isText=(0,compare.c3)(sends).some(({kind})=>kind==="scalar"||kind==="enum");return{query:await shapeOf(
queries),sends:isText?NO_JSON:sends,isForm:forms>0||void 0}}async function forEveryCaller(program,sketch){const{answers,complete}=await(0,world.ys)(program,{followsCallers:()=>true,
budget:CALLERS_BUDGET},sketch);return complete?(0,sketch_parts.BU)(answers):(0,world.Id)(program,sketch)}function sketchOfGiven(world2,given){if(typeof given===
"function")return given(world2);if(!given||"kind"in given)return given??sketch_parts.tr;const{invocation,origins,value,written}=given;const options=written&&(0,
facts.t7)(invocation.file.flow,written.value);if(given.isAbsent&&options?.kind==="member"&&options.of.kind==="import")return sketch_parts.Ry;if(origins.length>0)
return(0,sketch_parts.BU)(origins.map(({index,names,steps})=>(0,sketch_parts.Uf)((0,wire_sketch.sG)(world2,invocation.site,index,...names),steps)));if(value.kind===
"record")return(0,wire_sketch.Mn)(world2,value.expr,value.scope);return given.isAbsent?sketch_parts.Ry:sketch_parts.tr}function decoded(sketch){const options=(0,
sketch_parts.cz)(sketch).map(each=>{if(each.kind==="shape"&&each.shape.kind!=="object")return sketch_parts.tr;return each.kind==="encoded"?each.of:each});return(0,
sketch_parts.BU)(options)}function isFormData(sketch){return(0,sketch_parts.cz)(sketch).some(each=>each.kind==="object"&&each.isForm)};async function withPayloads(program,calls){
const shapes=new declared.$(program.store,program.files);const codes=new Map;const found=new Map;const codeOfCall=({file})=>(0,collections.kY)(codes,(0,languages.
uG)(file),()=>client_code.v.of(program,(0,languages.uG)(file)));const requests=calls.filter(({isTemplate,method})=>!isTemplate||method!=="ANY");for(const together of(0,
collections.$z)(requests,({file,line})=>`${file}:${line}`).values()){const[file]=await program.load([together[0].file]);const code=await codeOfCall(together[0]);
const written=file.callsAt(together[0].line).filter(call=>(0,calls_requests.Pu)(file,call));const inherited=together.some(({isInherited})=>isInherited)?await(0,
calls_inherited.J)(program,file,calls_requests.Dn):[];const all=await waysOf(program,[...written.map(call=>({call,scope:{file}})),...inherited]);for(const call of together){
const ways=all.filter(way=>way.request.method===call.method&&pathOf(way)===call.path);const isShared=all.some(other=>ways.some(way=>way.site===other.site)&&(pathOf(
other)??call.path)!==call.path);if(ways.length>0)found.set(call,await payloadsOf(code,shapes,ways,isShared))}}for(const[call,payloads]of found){const code=await codeOfCall(
call);for(const{declares,reads:reads2}of[payloads,...payloads.unaligned?[payloads.unaligned]:[]])reads2.push(...await(0,world.Id)(program,()=>usesByName(code,declares,
reads2)))}return calls.map(call=>found.has(call)?{...call,payloads:found.get(call)}:call)}function pathOf({request}){return(0,calls_url.wo)(request.url)?.path}async function waysOf(program,sites){
const ways=[];for(const site of sites){for(const trace of[calls_requests.nA,calls_requests.lB]){const{answers}=await(0,world.ys)(program,calls_requests.Dn,world2=>{
const request=trace(world2,site);return request&&{site,request,payload:request.payload?.()??{},described:request.described?.()}});ways.push(...answers);if(answers.
length>0)break}}return ways}async function payloadsOf(code,shapes,ways,isShared){const spelt=({request:{url,site:site2}})=>`${site2.call.nameStart} ${url.map(({
text})=>text).join("\0")}`;const distinct=(0,collections.pD)(ways,spelt);const sent=await readSent(code.program,shapes,distinct,!isShared);const[followed,unaligned]=[
[],[]];const byCall=(0,collections.pD)(ways,({request})=>request.site.call);let isDelivered=false;for(const{site:site2,request,payload}of byCall){const answer=await(0,
reads.J)(code,shapes,request.site,payload,site2);(payload.isAssumed?unaligned:followed).push(answer);isDelivered||=answer.isDelivered}const{site,described}=byCall[0];
if(!isDelivered&&described?.answer)unaligned.push(await(0,reads.J)(code,shapes,site,described));return{...sent,...joined(followed,isShared),...unaligned[0]&&{unaligned:{
...joined(unaligned,true),convertsNames:described?.convertsNames}}}}function joined(answers,mayBeOwn){const reads2=answers.flatMap(answer=>answer.reads);return{
declares:answers.find(({declares})=>declares.kind!=="unknown")?.declares??shape.uM,reads:mayBeOwn?reads2.map(use=>({...use,mayBeOwn})):reads2,parsedAt:mayBeOwn?
void 0:answers[0]?.parsedAt}}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,
S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,
nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);function alternativesOf(shape,seen){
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
return type==="integer"?"number":type}}),16847:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C$:()=>NULL_SHAPE,
Zu:()=>merged,ll:()=>asField,nY:()=>mergedField,zW:()=>exceeding});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
77188);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51242);const NO_ITEMS=(0,_shape_js__WEBPACK_IMPORTED_MODULE_0__.Y6)("the list is empty whe\
re it is written");const NULL_SHAPE={kind:"scalar",type:"null"};const MOST_DEPTH=4;function merged(shapes,depth=0){const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
Am)(shapes.flatMap(shape=>shape.kind==="union"&&shapes.length>1?shape.of:[shape]));const groups=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(all.filter(
shape=>shape!==NO_ITEMS),shape=>shape.kind==="scalar"?shape.type:shape.kind);const of=[...groups.values()].flatMap(group=>{const[first]=group;if(group.length===
1||first.kind==="scalar"||first.kind==="unknown")return[first];if(first.kind==="enum")return[mergedEnum(group)];if(depth>=MOST_DEPTH||first.kind==="union")return group;
if(first.kind==="object")return[mergedObject(group,depth)];const items=group.map(list=>list.of);return[{kind:first.kind,of:merged(items,depth+1)}]});return of.length>
1?{kind:"union",of}:of[0]??NO_ITEMS}function asField(shape){const all=shape.kind==="union"?shape.of:[shape];const rest=all.filter(each=>each.kind!=="scalar"||each.
type!=="null");const nullable=rest.length<all.length;return{shape:nullable&&rest.length>0?merged(rest):shape,nullable}}function mergedEnum(enums){const values=enums.
flatMap(each=>each.values);return{kind:"enum",values:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.pD)(values,({value})=>value),closed:enums.every(({closed})=>closed)}}
function mergedObject(objects,depth){const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(objects.flatMap(({fields:fields2})=>fields2),({name})=>name);
const fields=[...namesakes.values()].map(group=>mergedField(group,group.length<objects.length,depth));const closed=objects.every(each=>each.closed);const unknownParts=(0,
_compare_js__WEBPACK_IMPORTED_MODULE_2__.WM)(objects);return{kind:"object",fields,closed,at:objects[0].at,...unknownParts>0&&{unknownParts},...exceeding(objects)}}
function exceeding(objects){return objects.some(({mayExceedType})=>mayExceedType)?{mayExceedType:true}:{}}function mergedField(fields,isInSome,depth=0){const shapes=fields.
map(({shape})=>shape);return{...fields[0],shape:asField(merged(shapes,depth+1)).shape,nullable:fields.some(({nullable})=>nullable),mayBeAbsent:isInSome||fields.
some(({mayBeAbsent})=>mayBeAbsent),required:!isInSome&&fields.every(({required})=>required)}}}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().
replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.
test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}})};
