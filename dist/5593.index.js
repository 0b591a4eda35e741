export const id=5593;export const ids=[5593];export const modules={55593:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{L:()=>exchangeOf,B:()=>judgePayloads});var compare=__webpack_require__(64104);var payloads_contact=__webpack_require__(43825);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var calls_complaints=__webpack_require__(27836);var words=__webpack_require__(71670);;function payloadMessages(contact,exchange){
const[message,sinceMessage]=[false,true].map(isSince=>sentence(contact,exchange,isSince));return{message,sinceMessage}}function sentence(contact,exchange,isSince){
const{cause,part,steps,value,uses,instead}=contact;const server=(0,errors._M)(contact.definition);const client=(0,errors._M)(uses[0])+(uses.length>1?` (and ${(0,
words.U9)(uses.length-1,"more place")})`:"");const field=steps.length>0?(0,words.TL)(steps.join(".").replaceAll(".[]","[]")):`the ${part}`;const named=part==="q\
uery"?`the query parameter ${field}`:field;const now=isSince?"now ":"";const lacks=verb=>isSince?`no longer ${verb}s`:`does not ${verb}`;const otherwise=(who,verb)=>instead?
` ${who} ${verb} ${(0,words.TL)(instead)}.`:"";const takes=contact.verdict==="stale"?"declares":"reads";switch(cause){case"not-sent":return`${client} ${takes} ${field}\
 from ${exchange}, which ${server} ${lacks("send")}.${otherwise("It",`${now}sends`)}`;case"not-read":return`${client} sends ${named} to ${exchange}, which ${server}\
 ${lacks("read")}.${otherwise("It",`${now}reads`)}`;case"required":return`${client} calls ${exchange} without ${named}, which ${server} requires.${otherwise("Th\
e call","sends")}`;case"nullable":return`${client} reads ${field} from ${exchange} unguarded, and ${server} may ${now}send null for it.`;case"type":if(contact.state&&
part!=="response")return`${client} sends ${named} to ${exchange}, whose type has changed: ${server} now reads ${contact.server}.`;if(contact.state)return`${client}\
 reads ${field} from ${exchange}, whose type has changed: ${server} now sends ${contact.server}.`;return part==="response"?`${client} takes ${field} of ${exchange}\
 for ${contact.client}, but ${server} sends ${contact.server}.`:`${client} sends ${named} to ${exchange} as ${contact.client}, but ${server} reads ${contact.server}\
.`;case"value":if(part!=="response")return`${client} sends ${(0,words.TL)(value)} as ${named} to ${exchange}, which ${server} ${lacks("accept")}.`;return contact.
server?`${server} may send ${(0,words.TL)(value)} as ${field} of ${exchange}, a value that ${client} does not list.`:`${client} tests ${field} of ${exchange} fo\
r ${(0,words.TL)(value)}, which ${server} ${lacks("send")}.`}};function judgePayloads(exchanges,guard){const all=[...(0,compare.M)(exchanges)].flatMap(([exchange,
contacts])=>contacts.map(contact=>({exchange,contact})));const outcome={complaints:[],doubts:[],stale:[],resolved:[],unwatched:unknownsIn(exchanges)};const usedAllows=new Set;
for(const[key,same]of(0,collections.$z)(all,each=>`${guard.ref}:${each.contact.cause}:${memberOf(each)}`)){const byVerdict=(0,collections.$z)(same,({contact:contact2})=>contact2.
verdict);const worst=byVerdict.get("breaks")??byVerdict.get("doubt")??byVerdict.get("stale");outcome.resolved.push(...proofsGiven(key,same,guard));if(!worst)continue;
const{contact}=worst[0];const allow=[memberOf(worst[0]),...contact.state?[]:[(0,payloads_contact.de)(contact)]].find(item=>guard.allowed.has(item));if(allow!==void 0){
usedAllows.add(allow);continue}const complaint=complaintOf(key,worst,guard);if(contact.verdict==="breaks")outcome.complaints.push(complaint);if(contact.verdict===
"stale")outcome.stale.push(complaint);if(contact.verdict==="doubt"||contact.verdict==="stale"&&contact.isOffered)outcome.doubts.push({...complaint,provedBy:worst.
flatMap(each=>proofsNeeded(key,each,guard))})}return{...outcome,usedAllows}}function exchangeOf(matched){const{call,route}=matched;if(!route?.payloads||!call.payloads||
call.method==="ANY"||matched.isOneOfSeveral)return[];if(call.method==="OPTIONS"&&route.method!=="OPTIONS")return[];return[{name:(0,calls_complaints.Us)((0,calls_complaints.
Tu)(matched)),handler:route.handler??{path:route.file,line:route.line},served:route.payloads,call:{path:call.file,line:call.line},asked:call.payloads,parameters:route.
path.match(/(?<=\{)[^{}]+/g)??[]}]}function memberOf({exchange,contact}){return`${exchange.name}:${(0,payloads_contact.de)(contact)}`}function proofsGiven(key,same,guard){
const states=same.flatMap(each=>each.contact.state?inState(each.contact.state,each,guard):[]);const checked=same.map(({contact})=>contact).filter(({state})=>!state);
const fits=checked.some(({verdict})=>verdict==="fits")&&checked.every(({verdict})=>verdict==="fits"||verdict==="stale");return fits?[...states,key,...checked.flatMap(
each=>each.isOpen?whileOpen(key,each):[])]:states}function proofsNeeded(key,met,guard){const{state,provedByStates=[],isOpen}=met.contact;const states=provedByStates.
map(each=>inState(each,met,guard));return state?states:[...states,isOpen?whileOpen(key,met.contact):key]}function inState(state,{exchange,contact},{ref,clientVersion}){
return`${ref}:${exchange.name}:${state} for ${contact.isForAnyClient?"any client":`the client ${clientVersion}`}`}function whileOpen(key,{unknownParts=0}){return`${key}\
 in an open shape with ${unknownParts} unknown parts`}function complaintOf(key,same,{sides}){const{exchange,contact}=same[0];const definition=contact.definition??
exchange.handler;const uses=(0,collections.pD)(same.flatMap(each=>each.contact.uses.length>0?each.contact.uses:each.exchange.call),errors._M);const name=contact.
value??contact.steps.findLast(step=>step!=="[]")??contact.part;return{key,kind:"payload-mismatch",...payloadMessages({...contact,definition,uses},exchange.name),
sides:[{...definition,label:sides.server.label},...uses.map(place=>({...place,label:sides.client.label,value:name}))],member:memberOf(same[0]),wireNames:contact.
instead===void 0?[name]:[name,contact.instead],rootCause:rootCauseOf({...contact,definition,uses},name)}}function rootCauseOf({cause,server,definition,uses,instead},name){
if(cause==="value")return`${(0,errors._M)(server===void 0?definition:uses[0])} values`;return`${(0,errors._M)(definition)} ${cause==="required"?instead??name:name}`}
function unknownsIn(exchanges){const unknowns=exchanges.flatMap(({served,asked,handler,call})=>{const parts=[["query strings",asked.query,call],["request payloa\
ds",asked.sends,call],["query strings",served.query,handler],["request payloads",served.request,handler],["responses",served.response,handler]];const found=parts.
flatMap(([what,shape,at])=>shape.kind==="unknown"?{what,why:shape.why,at}:[]);return(0,collections.pD)(found,({what})=>what)});return[...(0,collections.$z)(unknowns,
({what,why})=>`${what} ${why}`).values()].map(same=>{const{what,why,at}=same[0];return{what,count:same.length,why,example:(0,errors._M)(at)}})}}),64104:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M:()=>compareExchanges});var text_case=__webpack_require__(42727);var collections=__webpack_require__(87434);var errors=__webpack_require__(
90108);var wire_compare=__webpack_require__(77188);var identifiers=__webpack_require__(12319);var shape=__webpack_require__(51242);var contact=__webpack_require__(
43825);;const NOT_FOR_HANDLER=/^(_\w*|t|ts|v|timestamp|cache_?bust(er)?|nonce|(access_?|auth_?|csrf_?)?token|api_?key|csrfmiddlewaretoken)$/i;const SAMPLES=[...[
"string","number","boolean"].map(type=>({kind:"scalar",type})),{kind:"list",of:shape.eL},shape.eL];const MOST_STEPS=8;function compareRequest({served,asked,call,
parameters},habits){const ends={query:[asked.query,served.query],body:[asked.sends,served.request]};return["query","body"].flatMap(part=>{const[sent,read]=ends[part];
const[otherSent,otherRead]=ends[part==="query"?"body":"query"].map(wire_compare.iZ);const mayComeOtherwise=name=>(asked.isForm||(0,contact.X$)(otherRead.objects,
name,habits).length>0)&&(!otherSent.closed||(0,contact.X$)(otherSent.objects,name,habits).length>0);const isReadOtherwise=name=>NOT_FOR_HANDLER.test(name)||(part===
"query"||!!asked.isForm)&&/^\w+\./.test(name)&&(0,contact.X$)((0,wire_compare.iZ)(read).objects,name.split(".").at(-1),habits).length>0||parameters.includes(name)||
!!served.readOnTheWay?.includes(name)||!!asked.isForm&&(0,contact.X$)(otherRead.objects,name,habits).length>0;const rules={isText:part==="query"||!!asked.isForm,
mayComeOtherwise,isReadOtherwise};const comparison=new RequestComparison(part,call,rules,habits);comparison.visit({steps:[],sent,read,isWrittenOut:false});return comparison.
contacts})}class RequestComparison{part;call;rules;habits;contacts=[];compared=new Map;constructor(part,call,rules,habits){this.part=part;this.call=call;this.rules=
rules;this.habits=habits}visit(spot){if(!this.hasRightType(spot))return;this.compareValues(spot);const seen=(0,collections.kY)(this.compared,spot.sent,()=>new Set);
if(seen.has(spot.read)||spot.steps.length>MOST_STEPS)return;seen.add(spot.read);this.compareFields(spot);const[sent,read]=[(0,wire_compare.S3)(spot.sent),(0,wire_compare.
S3)(spot.read)];if(sent&&read)this.visit({...spot,steps:[...spot.steps,"[]"],sent,read})}hasRightType(spot){const fits=this.rules.isText?void 0:(0,wire_compare.
Zm)(spot.sent,spot.read);if(fits===void 0){if(!this.rules.isText)this.trustType(spot);return true}const[client,server]=[spot.sent,spot.read].map(shape2=>(0,wire_compare.
nL)((0,wire_compare.mm)(shape2)));const isProved=spot.isWrittenOut&&spot.steps.length>0;this.add(spot,"type",fits?"fits":isProved?"breaks":"doubt",{client,server});
return fits}trustType(spot){const taken=(0,wire_compare.mm)(spot.read);if(!taken||spot.steps.length===0||(0,identifiers.w)(spot.steps.at(-1)))return;const refused=SAMPLES.
filter(sample=>!(0,wire_compare.Zm)(sample,spot.read));const stateOf=samples=>`body.${spot.steps.join(".")} takes ${samples.flatMap(sample=>(0,wire_compare.mm)(
sample))}`;this.add(spot,"type","doubt",{server:(0,wire_compare.nL)(taken),state:stateOf(SAMPLES.filter(sample=>!refused.includes(sample))),provedByStates:refused.
map(sample=>stateOf([sample]))})}compareValues(spot){const[sent,read]=[(0,wire_compare.sm)(spot.sent),(0,wire_compare.sm)(spot.read)];if(!sent||!read)return;for(const{
value,at,isOnlyAllowed}of sent.values){if(value===""||typeof value==="boolean")continue;const isProved=read.closed&&spot.isWrittenOut&&sent.name===void 0&&!isOnlyAllowed;
const verdict=(0,wire_compare.a4)(read,value)?"fits":isProved?"breaks":"doubt";const details={value:String(value),definition:read.values[0]?.at,isOpen:!read.closed};
this.add(spot,"value",verdict,details,at)}}compareFields(spot){const[sent,read]=[(0,wire_compare.iZ)(spot.sent),(0,wire_compare.iZ)(spot.read)];if(read.objects.
length===0)return;const given=sent.objects.flatMap(object=>object.fields.map(field=>({object,field,takers:(0,contact.X$)(read.objects,field.name,this.habits)})));
const taken=new Set(given.flatMap(({takers})=>takers));const unsent=read.objects.flatMap(({fields:fields2})=>fields2.filter(field=>!taken.has(field)));const unread=given.
filter(({takers})=>takers.length===0).map(({field})=>field);const isTop=spot.steps.length===0;const inner=name=>({...spot,steps:[...spot.steps,name]});const pairing=names=>`${this.
part}.${spot.steps.join(".")} gives ${names.sort()} for ${[...taken,...unsent].map(({name})=>name).sort()}`;const written=given.flatMap(({field})=>field.isWrittenOut?
field.name:[]);const beforeRename=({name})=>unsent.map(old=>pairing(written.map(each=>each===name?old.name:each)));if(!read.closed&&written.length>0)this.add(spot,
"not-read","fits",{state:pairing([...written]),isForAnyClient:true});for(const{object,field,takers}of given){const here={...inner(field.name),sent:field.shape,sentAt:field.
at,isWrittenOut:!!field.isWrittenOut};if(takers.length>0){const fitting={...here,read:(0,wire_compare.EB)(takers.map(({shape:shape2})=>shape2)),readAt:takers[0].
at};this.add(fitting,"not-read","fits",{isOpen:!read.closed});this.visit(fitting)}else if(!isTop||!this.rules.isReadOtherwise(field.name)){const instead=(0,contact.
us)(field.name,unsent);const verdict=this.verdictOnUnread(field,object,read,instead);const definition=instead?.at??read.objects[0].at??read.objects[0].fields[0]?.
at;const renamed=!read.closed&&field.isWrittenOut&&{provedByStates:beforeRename(field),isForAnyClient:true};if(verdict)this.add(here,"not-read",verdict,{isOpen:!read.
closed,instead:instead?.name,definition,...renamed})}}if((0,wire_compare.c3)(spot.read).length>1||sent.objects.length===0&&sent.closed)return;const{fields}=read.
objects[0];const stateOf=known=>`${this.part}.${spot.steps.join(".")} has ${known.map(({name})=>name).sort()}`;const isWhole=sent.closed&&!sent.objects.some(each=>each.
name&&this.habits.receives(each));const isForAnyClient=isWhole&&sent.objects.some(({mayExceedType})=>mayExceedType)||void 0;const isProved=isWhole&&!isForAnyClient;
if(!isProved)this.add(spot,"required","fits",{state:stateOf(fields),isForAnyClient});for(const field of fields){if(!field.required||isTop&&this.rules.mayComeOtherwise(
field.name))continue;const verdict=taken.has(field)?"fits":isProved?"breaks":"doubt";const here={...inner(field.name),readAt:field.at,sentAt:sent.objects[0]?.at};
const instead=verdict==="fits"?void 0:(0,contact.us)(field.name,unread)?.name;const provedByStates=verdict==="doubt"?[stateOf(fields.filter(each=>each!==field))]:
void 0;this.add(here,"required",verdict,{isOpen:!sent.closed,instead,provedByStates,isForAnyClient})}}verdictOnUnread(field,sent,read,instead){const isRefused=read.
objects.every(({refusesOthers})=>refusesOthers)&&!field.mayBeAbsent;if(read.closed&&(field.isWrittenOut||isRefused))return"breaks";const isPostedBack=!field.isWrittenOut&&
this.habits.receives(sent);return isPostedBack&&!instead?void 0:"doubt"}add({steps,sentAt,readAt},cause,verdict,details,...more){const uses=[...more,...sentAt?[
sentAt]:[],this.call];this.contacts.push({cause,verdict,part:this.part,steps,definition:readAt,uses,...details})}}var alignment=__webpack_require__(1160);;const ABOUT_FAILURE=/^(errors?|err|error_?(message|code|description)|message|msg|details?|code|status|success|ok)$/i;
const JSON_TYPES=["string","number","boolean","list","object"];const NOT_PARSED={cause:"type",verdict:"breaks",part:"response",steps:[],client:"JSON",server:"on\
ly a status"};function compareResponse({name,call,served,asked},habits){const compare=({declares,reads},own)=>{const comparison=new ResponseComparison(served.failure,
own);const isWanted=name.startsWith("GET ")||(0,wire_compare.mm)(declares)!==void 0;const takers=isWanted?[{at:call,steps:[],mayBeOwn:true}]:[];comparison.visit(
{steps:[],sent:served.response,declared:declares,uses:reads,takers});return comparison.contacts};const{unaligned,parsedAt}=asked;if(parsedAt&&served.isEmpty)return[
{...NOT_PARSED,uses:[parsedAt]}];const theirs=unaligned?.convertsNames?{...habits,convertsNames:true}:habits;const ways=unaligned?(0,alignment.b)(unaligned,served.
response):[];return[...compare(asked,habits),...ways.flatMap(way=>compare(way,theirs))]}const compare_response_MOST_STEPS=8;class ResponseComparison{failure;habits;contacts=[];compared=new Map;constructor(failure,habits){
this.failure=failure;this.habits=habits}visit(spot){const seen=(0,collections.kY)(this.compared,spot.sent,()=>new Set);if(usersOf(spot).length===0&&(spot.declared.
kind==="unknown"||seen.has(spot.declared)))return;seen.add(spot.declared);if(spot.uses.length===0&&spot.steps.length>compare_response_MOST_STEPS)return;if(!this.
hasRightType(spot))return;this.compareValues(spot);this.compareFields(spot);const sent=(0,wire_compare.S3)(spot.sent);const uses=spot.uses.filter(({steps:steps2})=>steps2[spot.
steps.length]==="[]");const declared=(0,wire_compare.S3)(spot.declared)??shape.uM;if(!sent)return;const steps=[...spot.steps,"[]"];const whole=(spot.steps.length===
0?usersOf(spot):spot.uses).filter(use=>use.steps.length===spot.steps.length&&(use.as==="list"||spot.sent.kind==="list"));const takers=whole.map(({at,isByName})=>({
at,steps,isByName,mayBeOwn:true}));this.visit({...spot,steps,sent,declared,uses,takers})}hasRightType(spot){const{steps,sent,declared}=spot;const uses=usersOf(spot);
const types=(0,wire_compare.mm)(sent);const wasUnknown=`response.${steps.join(".")} is of no known type`;if(!types){if(uses.length>0&&steps.length>0)this.add(spot,
"type","fits",uses,{state:wasUnknown});return true}const differ=(verdict,client,blamed)=>{const ends={server:(0,wire_compare.nL)(types),client:(0,wire_compare.nL)(
client),provedByStates:[wasUnknown]};this.add(spot,"type",steps.length===0&&verdict==="breaks"?"doubt":verdict,blamed,{...ends,isOffered:uses.length>0});return false};
if((0,wire_compare.Zm)(sent,declared)===false){const verdict=spot.uses.length===0?"stale":uses.every(({mayBeOwn})=>mayBeOwn)?"doubt":"breaks";return differ(verdict,
(0,wire_compare.mm)(declared),uses)}const misuses=uses.filter(use=>!use.isClassified&&takenFor(use,steps)?.every(type=>!types.includes(type)));if(misuses.length>
0){const throws=use=>isSure(use)&&use.steps.length===steps.length&&(use.as==="list"||use.as==="string");const fields=(0,wire_compare.iZ)(sent).objects.flatMap(each=>each.
fields.map(({name})=>name));const isKnown=uses.some(use=>isSure(use)&&fields.includes(use.steps[steps.length]));return differ(misuses.some(throws)&&!isKnown?"br\
eaks":"doubt",takenFor(misuses[0],steps),misuses)}if(uses.length>0)this.add(spot,"type","fits",uses);if(types.length===1&&!(0,wire_compare.mm)(declared))this.trustType(
spot,types[0],wasUnknown);return true}trustType(spot,type,wasUnknown){const{steps,sent}=spot;const uses=usersOf(spot).filter(use=>!use.isByName&&use.steps.length===
steps.length);const isEmpty=sent.kind==="object"&&sent.fields.length===0&&steps.length===0;if(uses.length===0||isEmpty||(0,identifiers.w)(steps.at(-1)??""))return;
const stateOf=each=>`response.${steps.join(".")} is ${each}`;const others=JSON_TYPES.filter(each=>each!==type&&[each,type].sort().join()!=="boolean,number");const isWrapped=(0,
wire_compare.Yx)(sent)&&spot.uses.every(use=>use.steps.length===steps.length);this.add(spot,"type","doubt",uses,{server:(0,wire_compare.nL)([type]),state:stateOf(
type),provedByStates:[...others.map(stateOf),...isWrapped?[wasUnknown]:[]]})}compareValues(spot){const sent=(0,wire_compare.sm)(spot.sent);if(!sent)return;const tests=spot.
uses.flatMap(use=>use.steps.length===spot.steps.length?(use.testedFor??[]).map(value=>({value,use})):[]);const isClosed=sent.closed&&(sent.values.length>1||sent.
name!==void 0);for(const[value,same]of(0,collections.$z)(tests,test=>test.value)){if(value===""||typeof value==="boolean")continue;const uses=same.map(({use})=>use);
const verdict=(0,wire_compare.a4)(sent,value)?"fits":isClosed&&uses.some(isSure)?"breaks":"doubt";this.add(spot,"value",verdict,uses,{value:String(value),definition:sent.
values[0]?.at})}const declared=(0,wire_compare.sm)(spot.declared);if(!declared?.closed)return;for(const{value,at}of sent.values){if(typeof value==="boolean"||value===
""||(0,wire_compare.a4)(declared,value))continue;const verdict=spot.uses.length>0?"breaks":"stale";const list={...spot,declaredAt:declared.values[0]?.at};this.add(
list,"value",verdict,spot.uses,{value:String(value),definition:at,server:String(value)},true)}}compareFields(spot){const{objects,closed}=(0,wire_compare.iZ)(spot.
sent);const openness={isOpen:!closed,unknownParts:(0,wire_compare.WM)(objects)};const declared=(0,wire_compare.iZ)(spot.declared).objects;const used=(0,collections.
$z)(spot.uses,({steps})=>steps[spot.steps.length]);const declaredNames=declared.flatMap(({fields})=>fields.map(({name})=>name));const names=(0,collections.Am)([
...used.keys(),...declaredNames]).filter(name=>name!==void 0&&name!=="[]");const inMap=(0,wire_compare.c3)(spot.sent).find(each=>each.kind==="map");const ignoresCase=declared.
find(each=>each.ignoresCase)?.ignoresCase;const asRead=ignoresCase?objects.map(each=>({...each,ignoresCase})):objects;const sentAs=name=>{const aliases=declared.
flatMap(({fields})=>fields.find(field=>field.name===name)?.aliases??[]);return[name,...aliases].map(each=>(0,contact.X$)(asRead,each,this.habits)).find(({length})=>length>
0)??[]};const found=new Map(names.map(name=>[name,sentAs(name)]));const taken=new Set([...found.values()].flat());const spare=objects.flatMap(({fields})=>fields.
filter(field=>!taken.has(field)));for(const[name,fields]of found){const own=declared.flatMap(object=>object.fields.filter(field=>field.name===name));const inner={
steps:[...spot.steps,name],sent:fields.length>0?(0,wire_compare.EB)(fields.map(({shape:shape2})=>shape2)):(0,wire_compare.S3)(inMap??shape.uM),declared:own.length>
0?(0,wire_compare.EB)(own.map(({shape:shape2})=>shape2)):shape.uM,uses:used.get(name)??[],sentAt:fields[0]?.at??objects[0]?.at??spot.sentAt,declaredAt:own[0]?.at};
if(fields.length>0&&(inner.uses.length>0||this.habits.isLibrary)){const isOverwritten=!closed&&fields.every(({isWrittenOut,mayBeAbsent})=>isWrittenOut&&mayBeAbsent);
if(!isOverwritten)this.add(inner,"not-sent","fits",inner.uses,openness);this.compareNullability(inner,fields,own)}if(fields.length>0||inMap)this.visit(inner);else if(objects.
length>0)this.miss(inner,openness,(0,contact.us)(name,spare),taken.size>0)}}miss(spot,openness,instead,isKindred){const{steps,uses}=spot;const name=steps.at(-1);
const failures=this.failure?(0,wire_compare.iZ)(this.failure).objects:[];const isOfFailure=steps.length===1&&(ABOUT_FAILURE.test(name)||(0,contact.X$)(failures,
name,this.habits).length>0);const isProved=!openness.isOpen&&!isOfFailure&&(isKindred||instead!==void 0);if(uses.length===0&&!isProved)return;const isNeeded=use=>isSure(
use)||!!use.isInForm&&use.steps.length===steps.length;const isDefensive=!instead&&uses.some(use=>use.isGuarded&&isSure(use)&&use.steps.length===steps.length)&&uses.
some(use=>!use.isGuarded)&&!uses.some(({isInForm})=>isInForm);const verdict=uses.length===0?"stale":isProved&&!isDefensive&&uses.some(isNeeded)?"breaks":"doubt";
const details={...openness,instead:instead?.name,definition:instead?.at??spot.sentAt};this.add(spot,"not-sent",verdict,uses,{...details,isOffered:this.habits.isLibrary})}compareNullability(spot,sent,declared){
const unguarded=spot.uses.filter(use=>!use.isGuarded);if(unguarded.length===0||declared.some(({nullable,mayBeAbsent})=>nullable||mayBeAbsent))return;const isChecked=spot.
uses.some(use=>use.isGuarded&&!use.isByName&&use.steps.length===spot.steps.length);if(isChecked||!(0,wire_compare.mm)(spot.sent))return;this.add(spot,"nullable",
sent.some(({nullable})=>nullable)?"doubt":"fits",unguarded)}add({steps,sentAt,declaredAt},cause,verdict,uses,details={},isDeclarationFirst=false){const places=uses.
toSorted((a,b)=>Number(isSure(b))-Number(isSure(a))).map(({at})=>at);const declaration=declaredAt?[declaredAt]:[];const all=isDeclarationFirst?[...declaration,...places]:
[...places,...declaration];this.contacts.push({cause,verdict,part:"response",steps,definition:sentAt,uses:all,...details})}}function usersOf({uses,takers=[]}){return uses.
length>0?uses:takers}function isSure({mayBeOwn,isByName}){return!mayBeOwn&&!isByName}function takenFor(use,steps){const next=use.steps[steps.length];if(next===void 0)
return use.as&&[use.as];return next==="[]"?["list","object"]:["object"]};const FITS_FOR_A_BREAK=8;function compareExchanges(exchanges){const received=new Set((0,
wire_compare.m2)(exchanges.map(({asked})=>asked.declares)).map(({at})=>at&&(0,errors._M)(at)));const receives=({at})=>at!==void 0&&received.has((0,errors._M)(at));
const isLibrary=exchanges.flatMap(({asked})=>[...asked.reads,...asked.unaligned?.reads??[]]).every(({steps})=>steps.length===0);const compare=convertsNames=>{const habits={
convertsNames,receives,isLibrary};const plain=throughPlainHelpers(exchanges,habits);const contactsOf=each=>[...plain.get(each)??compareRequest(each,habits),...compareResponse(
each,habits)];return new Map(exchanges.map(each=>[each,contactsOf(each)]))};const exact=compare(false);return excuseSharedFields(namesAreConverted([...exact.values()].
flat())?compare(true):exact)}function throughPlainHelpers(exchanges,habits){const fits=({cause,verdict,state})=>cause==="not-read"&&verdict==="fits"&&!state;const assumed=exchanges.
filter(({asked})=>asked.asWritten);const plain=[...(0,collections.$z)(assumed,({asked})=>asked.asWritten.helper).values()].flatMap(same=>{const compared=same.map(
each=>[each,compareRequest({...each,asked:{...each.asked,...each.asked.asWritten}},habits)]);const endpointsWith=test=>new Set(compared.flatMap(([{name},contacts])=>contacts.
some(test)?name:[])).size;const broken=endpointsWith(({verdict})=>verdict==="breaks");if(endpointsWith(fits)<FITS_FOR_A_BREAK*Math.max(1,broken))return[];return compared.
filter(([,contacts])=>contacts.some(each=>fits(each)||each.instead!==void 0))});return new Map(plain)}function excuseSharedFields(compared){const origin=({uses,
steps})=>`${(0,errors._M)(uses[0])} ${steps.at(-1)}`;const read=new Set([...compared.values()].flat().flatMap(each=>each.cause==="not-read"&&each.verdict==="fit\
s"?origin(each):[]));for(const[{served},contacts]of compared){const spare=contacts.filter(each=>each.cause==="not-read"&&each.verdict==="breaks"&&!each.instead&&
read.has(origin(each)));if(spare.length===0||(0,wire_compare.m2)([served.query,served.request]).some(each=>each.refusesOthers))continue;for(const contact2 of spare)
contact2.verdict="doubt"}return compared}function namesAreConverted(contacts){const[agreeing,converted]=[new Set,new Set];for(const{cause,verdict,steps,instead}of contacts){
const name=steps.at(-1);if(!name||cause!=="not-sent"&&cause!=="not-read")continue;if(verdict==="fits"&&(0,text_case.Z9)(name).length>1)agreeing.add(name);else if(instead!==
void 0&&(0,text_case.LW)(instead)===(0,text_case.LW)(name))converted.add(name)}return converted.size>Math.max(2,agreeing.size)}})};
