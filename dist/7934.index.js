export const id=7934;export const ids=[7934];export const modules={67893:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{judgeWithMessages:()=>judgeWithMessages});var errors=__webpack_require__(90108);var words=__webpack_require__(
71670);var compare=__webpack_require__(77188);var text_case=__webpack_require__(42727);var collections=__webpack_require__(87434);var identifiers=__webpack_require__(
12319);var reads=__webpack_require__(37246);var positions=__webpack_require__(60371);;const COMPOUND=String.raw`[a-z][a-z\d]*(?:_[a-z\d]|[A-Z])[A-Za-z\d]*(?:_[a-z\d][A-Za-z\d]*)*`;
const READ=/(?:[\w)\]?!]\.|\[['"])(?=([a-z]\w*)\b(?!(?:['"]\])?\s*(?:\(|=[^=])))/g;const SET=new RegExp(String.raw`(?=[a-z])(?<=(?:^|[{,])\s*['"]?)(${COMPOUND})(?=['"]?\??\s*:)|(?<=\w\.)(${COMPOUND})(?=\s*=[^=])`,
"gm");const LISTED=new RegExp(String.raw`[{,]\s*(${COMPOUND})(?=\s*[,}])`,"g");const HELD=/(?<![\w$])([\w$]+)(?:\.value|\(\))?(?=[?!]?\.(?!(?:value|length)\b)(\w+)\b(?!\s*(?:\(|=[^=>])))/g;
const NO_HOLDER=/^(this|props|\$?props|state|window|document|styles?|classes|config|options|env|e|event|[A-Z]\w*)$/;async function spellingsOf(paths,facts){const files=await facts.
ofEach(paths,"fields spelled",async path=>spelledIn(await facts.tree.source(path).catch(reads.ss)));const all={read:new Map,set:new Map,listed:new Map,holders:[]};
for(const[index,file]of files.entries()){const path=paths[index];for(const how of["read","set","listed"])for(const[name,line]of file[how])(0,collections.kY)(all[how],
name,()=>[]).push({path,line});all.holders.push(...file.holders.map(names=>new Map(names.map(([name,line])=>[name,{path,line}]))))}return all}function spelledIn(text){
const spanAt=(0,positions.Ly)(text);const linesOf=matches=>{const first=new Map(matches.reverse().map(each=>[each[2]??each[1],each.index+each[0].length]));return[
...first].map(([name,offset])=>[name,spanAt(offset,offset).line])};const held=[...text.matchAll(HELD)].filter(({1:holder})=>!NO_HOLDER.test(holder));return{read:linesOf(
[...text.matchAll(READ)]),set:linesOf([...text.matchAll(SET)]),listed:linesOf([...text.matchAll(LISTED)]),holders:[...(0,collections.$z)(held,match=>match[1]).values()].
map(linesOf).filter(({length})=>length>1)}};const KINDS=[["string"],["number","boolean"],["list"],["object"]];const MOST_PLACES=4;const LEAST_SHARE=.6;async function reliancesOf(exchanges,guard){
return new Reliances(exchanges,guard,await spellingsOf(guard.clientFiles,guard.facts)).all()}class Reliances{exchanges;guard;spelled;reliances=new Map;resolved=new Set;places=new Map;fields;constructor(exchanges,guard,spelled){
this.exchanges=exchanges;this.guard=guard;this.spelled=spelled;this.fields={response:fieldsIn(exchanges,({served})=>[served.response]),body:fieldsIn(exchanges,({
served})=>[served.query,served.request])}}all(){const held=this.heldFields();this.types(held);this.names("response");this.names("body");const usedAllows=[...this.
guard.allowed].filter(item=>{const[,part,name]=/^(response|body)\.(\w+)$/.exec(item)??[];return name&&!this.fields[part].has(name)&&this.placesOf(name,"read","s\
et").length>0});return{reliances:[...this.reliances.values()],resolved:[...this.resolved],usedAllows}}heldFields(){const{response}=this.fields;const{read,holders}=this.
spelled;const spelled=new Set([...read.keys(),...holders.flatMap(holder=>[...holder.keys()])]);for(const each of[...response].flatMap(([name,same])=>spelled.has(
name)?same:[]))this.resolved.add(this.keyOf("not-sent",each)).add(this.stateOf(each,each.object.closed));const held=new Map;const byNames=new Map;for(const holder of holders){
const fields=(0,collections.kY)(byNames,[...holder.keys()].join(),()=>fieldsHeld(holder,response));for(const each of fields){const use=holder.get(each.field.name);
(0,collections.kY)(held,each,()=>[]).push(use);const key=this.keyOf("not-sent",each);if(this.reliances.has(key))continue;const siblings=fields.filter(other=>other!==
each&&other.object.closed);const proofs=(0,collections.Am)(siblings.map(other=>this.stateOf(other,true)));if(proofs.length>0)this.rely(key,"response",each,[use],
"sends",proofs)}}return held}types(held){const declared=fieldsIn(this.exchanges,({asked})=>[asked.declares]);for(const[name,namesakes]of this.fields.response){const spelled=this.
placesOf(name,"read","listed");for(const each of spelled.length>0?namesakes:[]){const uses=[...held.get(each)??[],...this.readersOf(each,namesakes,spelled)];const stated=declared.
get(name)?.map(({field})=>field.shape)??[];const{shape}=each.field;this.type(each,uses,shape,stated,false);const items=stated.flatMap(list=>list.kind==="list"?list.
of:[]);if(shape.kind==="list")this.type(each,uses,shape.of,items,true)}}}type(each,uses,shape,stated,isItem){const types=(0,compare.mm)(shape);const kind=KINDS.
findIndex(alike=>types?.every(type=>alike.includes(type)));const key=`${this.keyOf("type",each)}${isItem?"[]":""} ${kind}`;const stateOf=state=>this.stateOf(each,
`${isItem?"a list of ":""}${state}`);this.resolved.add(key);if(!stated.some(type=>(0,compare.Zm)(shape,type))){this.resolved.add(stateOf(kind));if((0,compare.Yx)(
shape))this.resolved.add(stateOf("wrapped"))}if(uses.length===0||(0,identifiers.w)(each.field.name)||types&&kind<0)return;const proofs=types?[...KINDS.keys()].filter(
other=>other!==kind):["wrapped"];const was=types?`${isItem?"a list with ":""}${(0,compare.nL)(types)}${isItem?" for each item":""}`:"it did";this.rely(key,"resp\
onse",each,uses,`sends as ${was}`,proofs.map(stateOf))}readersOf({field,object,exchange},namesakes,spelled){if((0,identifiers.Jx)(field.name)||namesakes.some(other=>(0,
errors._M)(other.field.at)!==(0,errors._M)(field.at)))return[];const inCaller=spelled.filter(({path})=>path===exchange.call.path);const siblings=object.fields.filter(
other=>other!==field&&!(0,identifiers.Jx)(other.name));const beside=(0,collections.$z)(siblings.flatMap(({name})=>(0,collections.pD)(this.placesOf(name,"read","\
listed"),({path})=>path)),({path})=>path);const kinship=({path})=>beside.get(path)?.length??0;const kindred=spelled.filter(place=>kinship(place)>=((0,identifiers.
cB)(field.name)?1:2));const found=[...kindred.sort((a,b)=>kinship(b)-kinship(a)),...inCaller];return found.length>0||!(0,identifiers.cB)(field.name)||this.placesOf(
field.name,"set").length>0?found:spelled}names(part){const{ref,clientVersion}=this.guard;const{read,set}=this.spelled;const[cause,verb]=part==="response"?["not-\
sent","sends"]:["not-read","reads"];const states=new Map;for(const exchange of this.exchanges){const{response,query,request}=exchange.served;const unknowns=unknownsIn(
part==="response"?[response]:[query,request]);states.set(exchange,`${ref}:${cause}:${exchange.name} has ${unknowns} unknowns for the client ${clientVersion}`);this.
resolved.add(states.get(exchange))}for(const[name,[first]]of this.fields[part]){if(!(0,identifiers.cB)(name))continue;const key=`${ref}:${cause}:*:${part}.${name}`;
this.resolved.add(key);const uses=part==="response"?[name,(0,text_case.xQ)(name)].map(each=>!set.has(each)&&read.get(each)).find(Boolean):!this.fields.response.
has(name)&&set.get(name);if(uses)this.rely(key,part,first,uses,verb,[states.get(first.exchange)],", nor any other handler")}}rely(key,part,{field,exchange},places,does,provedBy,more=""){
const{sides,allowed}=this.guard;const member=`${part}.${field.name}`;if(allowed.has(member)||this.reliances.has(key))return;const uses=(0,collections.pD)(places,
({path})=>path).slice(0,MOST_PLACES);const use=`${(0,errors._M)(uses[0])} ${part==="response"?"reads":"sets"} ${(0,words.TL)(field.name)}`;this.reliances.set(key,
{key,kind:"payload-mismatch",message:`${use}, which ${(0,errors._M)(field.at)} no longer ${does} for ${exchange.name}${more}.`,sides:[{...field.at,label:sides.server.
label},...uses.map(place=>({...place,label:sides.client.label,value:field.name}))],member,wireNames:[field.name],provedBy})}placesOf(name,...ways){return(0,collections.
kY)(this.places,`${ways} ${name}`,()=>{const spellings=(0,identifiers.cB)(name)?(0,collections.Am)([name,(0,text_case.xQ)(name)]):[name];return ways.flatMap(way=>spellings.
flatMap(each=>this.spelled[way].get(each)??[]))})}keyOf(cause,{owner,field}){return`${this.guard.ref}:${cause}:${owner}:response.${field.name}`}stateOf(served,state){
return`${this.keyOf("state",served)} is ${state} for ${this.guard.clientVersion}`}}function fieldsIn(exchanges,partsOf){const seen=new Set;const objects=exchanges.
flatMap(exchange=>(0,compare.m2)(partsOf(exchange),seen).map(object=>({object,exchange})));const distinct=(0,collections.pD)(objects,({object})=>object.name===void 0?
object:outlineOf(object));const all=distinct.flatMap(({object,exchange})=>{const owner=`${object.at?.path} ${object.name??exchange.name}`;return object.fields.map(
field=>({field,object,owner,exchange}))});return(0,collections.$z)(all,({field})=>field.name)}function outlineOf({at,name,closed,fields}){return`${at?.path} ${name}\
 ${closed} ${fields.map(field=>`${field.name} ${typeNameOf(field.shape)}`)}`}function typeNameOf(shape){if(shape.kind==="list"||shape.kind==="map")return`${shape.
kind} of ${typeNameOf(shape.of)}`;if(shape.kind==="union")return String((0,compare.mm)(shape));return shape.kind==="scalar"?shape.type:`${shape.kind} ${"name"in
shape&&shape.name}`}function fieldsHeld(holder,sent){const names=[...holder.keys()].filter(name=>sent.has(name));if(names.length<Math.max(2,LEAST_SHARE*holder.size))
return[];const named=names.flatMap(name=>sent.get(name));const candidates=[...(0,collections.$z)(named,({owner})=>owner).values()].filter(({length})=>length>1);
const sizeOf=fields=>new Set(fields.map(({field})=>field.name)).size;const most=Math.max(0,...candidates.map(sizeOf));const[best=[],...rivals]=candidates.filter(
fields=>sizeOf(fields)===most);const telling=best.filter(({field})=>!(0,identifiers.Jx)(field.name));if(most<2||most<LEAST_SHARE*holder.size||sizeOf(telling)<(most>
2?1:2))return[];return best.filter(({field})=>rivals.every(fields=>fields.some(each=>(0,errors._M)(each.field.at)===(0,errors._M)(field.at))))}function unknownsIn(shapes){
const seen=new Set;const open=(0,compare.m2)(shapes,seen).filter(({closed})=>!closed);return open.length+[...seen].filter(({kind})=>kind==="unknown").length}var payloads=__webpack_require__(
55593);;const MOST_HIDING=30;async function judgeWithMessages(matched,messages,guard){const exchanges=[...matched.flatMap(payloads.L),...messages?.exchanges??[]];
const outcome={...(0,payloads.B)(exchanges,guard),facts:[[],[]]};if(messages)addNames(outcome,messages,guard);const{reliances,resolved,usedAllows}=await reliancesOf(
exchanges,guard);for(const item of usedAllows)outcome.usedAllows.add(item);return{...outcome,reliances,resolved:[...outcome.resolved,...resolved]}}function addNames(outcome,{
relied,unnamed,home},guard){const{ref,sides,allowed}=guard;const told=[...outcome.complaints,...outcome.doubts].filter(({key})=>key.startsWith(`${ref}:value:`));
const isTold=({value,uses})=>told.some(({sides:sides2})=>sides2.some(side=>side.value===value&&(0,errors._M)(side)===(0,errors._M)(uses[0])));const items=relied.
map(({item})=>item);const stateOf=all=>`${ref}:relies on ${all.map(item=>item.toLowerCase()).sort()}`;outcome.resolved.push(stateOf(items));for(const each of relied){
const{item,does,verdict,definition,uses,field}=each;const key=`${ref}:${does==="sends"?"not-read":"not-sent"}:${item}:name`;const hiding=Math.min(each.hiding,MOST_HIDING);
const allow=[item,`${item}:name`].find(entry=>allowed.has(entry));if(verdict==="found"){outcome.resolved.push(withHiding(key,hiding));outcome.facts[0].push({...definition,
label:sides.server.label,value:item})}else if(allow!==void 0)outcome.usedAllows.add(allow);else if(verdict!=="hidden"&&!isTold(each)){const sibling=relied.find(
other=>other.verdict==="found"&&other.field===field&&other.does===does);const complaint=complaintOf(key,each,definition??sibling?.definition??home,guard);if(verdict===
"refused")outcome.complaints.push(complaint);else outcome.doubts.push({...complaint,provedBy:[...range(hiding,MOST_HIDING).map(most=>withHiding(key,most)),...(each.
spare??[]).map(old=>stateOf(items.map(other=>other===item?old:other)))]})}outcome.facts[1].push(...uses.map(place=>({...place,label:sides.client.label,value:item})))}
const unfound=relied.filter(({verdict,field})=>field===void 0&&/^(hidden|missing)$/.test(verdict));const unknowns=[{why:"the name cannot be worked out",places:unnamed},
{why:"the server was not seen to have the name",places:unfound.map(({uses})=>uses[0])}];for(const{why,places}of unknowns){if(places[0])outcome.unwatched.push({what:"\
events and commands",count:places.length,why,example:(0,errors._M)(places[0])})}}function range(first,last){return Array.from({length:last-first+1},(_,index)=>first+
index)}function withHiding(key,places){return`${key} with ${places} places to hide in`}function complaintOf(key,relied,definition,{sides}){const{item,value,uses,
instead,verdict}=relied;return{key,kind:"payload-mismatch",message:sentence(relied,definition,verdict!=="refused"),sides:[{...definition,label:sides.server.label},
...uses.map(place=>({...place,label:sides.client.label,value}))],member:`${item}:name`,wireNames:instead===void 0?[value]:[value,instead],rootCause:`${(0,errors.
_M)(definition)} ${value}`}}function sentence({item,value,field,does,uses,instead},definition,isSince){const client=(0,errors._M)(uses[0])+(uses.length>1?` (and\
 ${(0,words.U9)(uses.length-1,"more place")})`:"");const tag=`a message with ${(0,words.TL)(value)}${field?` as its ${(0,words.TL)(field)}`:""}`;const[own,other]=does===
"sends"?["sends","handle"]:["listens for","send"];const lacks=isSince?`no longer ${other}s`:`does not ${other}`;const has=instead===void 0?"":` The nearest that\
 it has is ${(0,words.TL)(instead)}.`;return`${client} ${own} ${field===void 0?item:tag}, which the server (${(0,errors._M)(definition)}) ${lacks}.${has}`}}),1160:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>aligned});var _wire_compare_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(77188);var _wire_shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
51242);const BODY_IN_RESPONSE=["data","body","json"];const CONTENT_IN_ENVELOPE=/^(data|results?|payload)$/i;function aligned(taken,body){const contents=(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
iZ)(body).objects.flatMap(({fields})=>fields.filter(({name})=>CONTENT_IN_ENVELOPE.test(name)));const ways=[taken,...BODY_IN_RESPONSE.map(step=>without(taken,step)).
filter(({reads})=>reads.length>0),...contents.slice(0,1).map(({name,at})=>{const field={name,shape:taken.declares,nullable:true,mayBeAbsent:true,required:false,
at};return{declares:taken.declares.kind==="unknown"?_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM:{kind:"object",fields:[field],closed:false},reads:taken.reads.
map(use=>({...use,steps:[name,...use.steps]}))}})];const scores=ways.map(way=>fitOf(way,body));const best=ways.filter((_,index)=>scores[index]===Math.max(...scores));
return best.length===1?best:best.map(({reads})=>({declares:_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM,reads}))}function without({declares,reads},step){return{
declares:partOf(declares,[step])??_wire_shape_js__WEBPACK_IMPORTED_MODULE_0__.uM,reads:reads.filter(({steps})=>steps[0]===step).map(use=>({...use,steps:use.steps.
slice(1)}))}}function fitOf({declares,reads},body){const paths=[...reads.map(({steps})=>steps),...topOf(declares,[])];const ways=paths.flatMap(steps=>steps.map(
(_,index)=>steps.slice(0,index+1)));return ways.filter(steps=>!CONTENT_IN_ENVELOPE.test(steps.at(-1))&&partOf(body,steps)).length}function topOf(shape,steps){const items=steps.
at(-1)==="[]"?void 0:(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.S3)(shape);if(items&&items.kind!=="unknown")return topOf(items,[...steps,"[]"]);return(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
iZ)(shape).objects.flatMap(({fields})=>fields).flatMap(({name,shape:inner})=>steps.length===0&&CONTENT_IN_ENVELOPE.test(name)?topOf(inner,[name]):[[...steps,name]])}
function partOf(shape,[step,...rest]){if(step===void 0)return shape;const fields=(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.iZ)(shape).objects.flatMap(object=>object.
fields.filter(({name})=>name===step));const part=step==="[]"?(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.S3)(shape):fields[0]&&(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_1__.
EB)(fields.map(field=>field.shape));return part&&partOf(part,rest)}}),43825:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{X$:()=>fieldsNamed,de:()=>whereOf,us:()=>standIn});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),51242:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Y6:()=>unknownShape,eL:()=>NO_FIELDS,uM:()=>UNDECLARED});function unknownShape(why){return{kind:"unknown",why}}const NO_FIELDS={
kind:"object",fields:[],closed:true};const UNDECLARED=unknownShape("the client declares no type")}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().
replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.
test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}})};
