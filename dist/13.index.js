export const id=13;export const ids=[13,8939];export const modules={20013:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{matchChannels:()=>matchChannels});var collections=__webpack_require__(87434);var errors=__webpack_require__(
90108);var channels=__webpack_require__(28939);var test_files=__webpack_require__(53109);var merge=__webpack_require__(16847);var shape=__webpack_require__(51242);
var text_case=__webpack_require__(42727);var identifiers=__webpack_require__(12319);var nearest=__webpack_require__(60613);;const LITERAL=/(["'`](?!event:)|\bevent: ?)(\w[\w.:/ -]{0,79})(?=\\?["'`]|\\n|$)/g;
const COMMENT=/^\s*(\/\/|\/?\*|#(?!\[|define))/;const ENUM=/\b(?:enum(?: class)?|class(?=.*Enum\))) (\w+)/;const NAME=/\b(?=[A-Z])(?<!["']\)?\]?\s{0,40})[A-Z]\w*\b(?!\s*(?:\(|(?::[^=\n]{1,20}|\w+ )?=)\s*["'])/g;
const SENDING=/(send|emit|publish|broadcast|dispatch|notify|event|\.name)\w*\(([^()]*,)?\s*["'`]$|\bevent: ?$/i;async function spellingsOf(store,paths,wanted){const literals=new Map;
const namesakes=new Map(wanted.map(({value})=>[(0,identifiers.$B)(value),0]));const files=await store.ofEach(paths,"spellings",async path=>{const text=await store.
tree.source(path);return{literals:[...literalsIn(path,text)],names:(text.match(NAME)??[]).map(identifiers.$B).join(" ")}});const namesake=new RegExp(`\\b(?:${[...namesakes.
keys()].filter(Boolean).join("|")})\\b`,"g");for(const file of files){for(const literal of file.literals)(0,collections.kY)(literals,literal.value,()=>[]).push(
literal);for(const name of file.names.match(namesake)??[])if(name)namesakes.set(name,namesakes.get(name)+1)}const known=new Set(wanted.map(({value})=>value));const all=[
...literals.values()].flat();return wanted.map(({value,field})=>{const listed=field&&(0,text_case.Z9)(field).length>1?all.filter(({within})=>within?.includes((0,
identifiers.$B)(field))):[];const own=(listed.length>0?listed:literals.get(value)??[]).filter(each=>each.value===value);const asTag=own.find(each=>listed.length>
0||(0,text_case.Z9)(value).length>1||isTag(each,field));const siblings=wanted.flatMap(each=>each.field===field&&literals.get(each.value)||[]);const others=own.length>
0?[]:listed.length>0?listed:tagsBeside(siblings,all,field);const spare=others.filter(each=>!known.has(each.value));const alike=standInFor(value,(0,collections.Am)(
spare.map(each=>each.value)));const instead=spare.find(each=>each.value===alike);return{literals:own.map(({at})=>at),asTag:asTag?.at,namesakes:namesakes.get((0,
identifiers.$B)(value)),instead:instead&&{value:instead.value,at:instead.at}}})}function standInFor(name,spare){const words=(0,text_case.Z9)(name);const asLong=spare.
filter(each=>(0,text_case.Z9)(each).length===words.length);const changed=asLong.filter(each=>(0,text_case.Z9)(each).filter((word,index)=>word!==words[index]).length===
1);return(0,nearest.p)(name,asLong,1)[0]??(words.length>1&&changed.length===1?changed[0]:void 0)}function tagsBeside(siblings,all,field){const homes=new Set(siblings.
filter(each=>isTag(each,field)).map(({at})=>at.path));return all.filter(each=>(homes.size===0||homes.has(each.at.path))&&isTag(each,field))}function*literalsIn(path,text){
let within;for(const[index,line]of text.split(/\r?\n/).entries()){if(COMMENT.test(line))continue;const declared=ENUM.exec(line)?.[1];if(declared||/^\S/.test(line))
within=declared&&(0,identifiers.$B)(declared);for(const{1:opening,2:value,index:start}of line.matchAll(LITERAL)){const before=line.slice(Math.max(0,start-80),start)+
opening;yield{value,at:{path,line:index+1},before,within}}}}function isTag({value,before},field){const target=/(\w+)[\\"'\] ]*(?::?==?|=>|:|\(|,|: [&'\w ]+=)[\s\\]*["'`]$/.
exec(before)?.[1]??"";const isNamed=(0,identifiers.$B)(target)===(0,identifiers.$B)(field??"event")||/^[A-Z]/.test(target)&&(0,identifiers.$B)(target).includes(
(0,identifiers.$B)(value));return isNamed||SENDING.test(before)}var types=__webpack_require__(24311);;async function matchChannels(store,server,client){const{ends,
tags}=await store.derived(["client ends",...client].join("\0"),async reading=>(await Promise.all([__webpack_require__.e(6609),__webpack_require__.e(5935),__webpack_require__.
e(5505),__webpack_require__.e(3511)]).then(__webpack_require__.bind(__webpack_require__,23511))).clientEnds(reading,client));const unnamed=ends.filter(({name})=>name===
void 0).map(({at})=>at);const byName=(0,collections.$z)(ends.filter(({name})=>name),({channel,does,name})=>`${channel} ${does} ${name}`);const byTag=(0,collections.
$z)(tags,({does,field,value})=>`${does} ${field}=${value}`);if(byName.size+byTag.size===0)return{relied:[],exchanges:[],unnamed,isServed:false,home:{path:server[0]}};
const ids2=(0,collections.Z$)(ends.map(({channel})=>channel));const served=await store.derived(["server ends",ids2,...server].join("\0"),async reading=>(await Promise.
all([__webpack_require__.e(6609),__webpack_require__.e(5935),__webpack_require__.e(6296),__webpack_require__.e(7312)]).then(__webpack_require__.bind(__webpack_require__,
36319))).serverEnds(reading,server,ids2));const own=new Set([...ends,...tags].map(({at})=>at.path));const paths=(0,test_files.k)(server).filter(path=>!own.has(path));
const wanted=[...[...byName.values()].map(([{name}])=>({value:name})),...[...byTag.values()].map(([{value,field}])=>({value,field}))];const spellings=await store.
derived(["spellings",JSON.stringify(wanted),...paths].join("\0"),reading=>spellingsOf(reading,paths,wanted));const names=[...byName.values()].map((same,index)=>matchName(
same,spellings[index],served,ends));const tagged=[...byTag.values()].map((same,index)=>matchTag(same,spellings[byName.size+index]));const used=channels.CHANNELS.
filter(({id:id2,client:client2})=>ids2.includes(id2)||client2.arrivals&&tags.length>0);const marks=used.map(({server:server2})=>server2.mark);const home=await firstWith(
store,server,marks);return{isServed:home!==void 0,home:{path:home??server[0],line:1},relied:[...names.map(({relied})=>relied),...tagged],exchanges:names.flatMap(
({exchanges})=>exchanges),unnamed}}async function firstWith(store,paths,marks){const marked=new Set((await Promise.all(marks.map(mark=>store.having(paths,mark)))).
flat());return paths.find(path=>marked.has(path))}function matchName(same,{literals,asTag,namesakes,instead},served,asked){const[{does,name:value=""}]=same;const channel=channels.
CHANNELS.find(({id:id2})=>id2===same[0].channel);const isCommand=does==="sends"&&channel.takesCommands;const itemOf=name=>`${isCommand?"COMMAND":"EVENT"} ${name}`;
const item=itemOf(value);const others=served.filter(each=>each.channel===channel.id&&each.does!==does);const ends=others.filter(({name})=>isSame(channel,name,value));
const unknown=others.filter(({name})=>name===void 0).length;const relied={item,value,does,uses:same.map(({at})=>at),hiding:namesakes+unknown};if(ends[0]){const isTangled=!channel.
isInOnePackage&&served.some(({at})=>at.path===same[0].at.path);const spelled=new Set(served.flatMap(({spelledAt})=>spelledAt?(0,errors._M)(spelledAt):[]));const mayHaveMore=literals.
some(at=>!spelled.has((0,errors._M)(at)));return{relied:{...relied,verdict:"found",definition:ends[0].spelledAt},exchanges:isTangled?[]:exchangesOf(item,same,ends,
mayHaveMore)}}if(asTag&&!isCommand)return{relied:{...relied,verdict:"found",definition:asTag},exchanges:[]};const names=(0,collections.Am)(asked.flatMap(each=>each.
channel===channel.id&&each.does===does&&each.name||[]));const spare=others.filter(({name})=>name&&!names.some(each=>isSame(channel,name,each)));const alike=standInFor(
value,spare.map(({name})=>name));const twin=spare.find(({name})=>name===alike);const shared=names.filter(each=>others.some(({name})=>isSame(channel,name,each)));
const isRefused=isCommand&&relied.hiding===0&&shared.length*2>=names.length;const verdict=literals.length>0?"hidden":isRefused?"refused":"missing";const definition=twin?.
spelledAt??instead?.at??(spare[0]??others[0])?.at;return{relied:{...relied,verdict,definition,instead:alike??instead?.value,spare:spare.map(({name})=>itemOf(name))},
exchanges:[]}}function isSame({ignoresCase},name,other){return ignoresCase?name?.toLowerCase()===other.toLowerCase():name===other}function exchangesOf(name,asked,served,mayHaveMore){
const[{at:handler,payloads,does}]=served;const shapes=[...served.map(each=>each.payloads.response),...mayHaveMore&&does==="sends"?[types.y]:[]];const request=served.
length>1&&does==="listens"?types.y:payloads.request;return asked.map(({at,payloads:own})=>{const isRead=own.reads.length>0||own.declares.kind!=="unknown";const all={
...payloads,request,response:isRead?(0,merge.Zu)(shapes):shape.eL};return{name,handler,served:all,call:at,asked:own,parameters:[]}})}function matchTag(same,{literals,
asTag,namesakes,instead}){const[{does,field,value}]=same;return{item:`MESSAGE ${field}=${value}`,value,field,does,uses:same.map(({at})=>at),verdict:asTag?"found":
literals.length>0?"hidden":"missing",definition:asTag??instead?.at,instead:instead?.value,hiding:namesakes}}}),24311:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{y:()=>UNREAD});const UNREAD={kind:"unknown",why:"the message is made or taken by code that is not read"}}),43999:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>takesPayloadAt});function takesPayloadAt(position,isAnswered){return{parameters:[...Array(position).fill(""),"p\
ayload"],holds:{payload:"body"},returns:isAnswered?"body":void 0}}}),28939:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{CHANNELS:()=>CHANNELS});var sketch_parts=__webpack_require__(45640);var sketch=__webpack_require__(13643);;const echo={id:"echo",server:{
mark:/\bIlluminate\\(Contracts\\)?Broadcasting\\/,calls:[],declared:{mark:/\bShouldBroadcast|\bfunction broadcastAs\b/,read:(_world,file)=>broadcastIn(file)}},client:{
mark:/['"](laravel-echo|@laravel\/echo-\w+)['"]/,calls:[{family:"js",does:"listens",methods:"listen",receiver:/echo|channel|\.(private|join)\(/i},{family:"js",does:"\
listens",methods:"useEcho useEchoPublic useEchoPresence",nameAt:1}],sentAs:name=>name.replace(name.startsWith(".")?/^\.(.*\\)?/:/^.*[.\\]/,"")}};function broadcastIn(file){
const found=/\bfunction broadcastAs\b/.test(file.text)?/\bfunction broadcastAs\b[^{;]*\{\s*return\s*['"]([^'"$]+)['"]\s*;/d.exec(file.text):/(?<!abstract )\bclass (\w+)[^{]*\bShouldBroadcast/d.
exec(file.text);if(!found)return[];return[{does:"sends",name:found[1],at:(0,sketch.BW)(file,found.indices[1][0]),payload:sketch_parts.tr}]};const MAIN=/(^|\.)(ipcMain|ipc)$/;
const RENDERER=/(^|\.)ipcRenderer\W?$/;const electron={id:"electron",takesCommands:true,isInOnePackage:true,server:{mark:/\bipcMain\b/,calls:[{family:"js",does:"\
listens",methods:"handle handleOnce",receiver:MAIN,skips:1,isAnswered:true},{family:"js",does:"listens",methods:"on once",receiver:MAIN,within:/\bipcMain\b/,skips:1},
{family:"js",does:"sends",methods:"send",receiver:/(contents|\.sender)\W?$/i},{family:"js",does:"sends",methods:"reply",receiver:/^_?(e|evt?|event)$/}]},client:{
mark:/\bipcRenderer\b/,calls:[{family:"js",does:"sends",methods:"invoke",receiver:RENDERER,isAnswered:true},{family:"js",does:"sends",methods:"send sendSync",receiver:RENDERER},
{family:"js",does:"listens",methods:"on once addListener",receiver:RENDERER,skips:1}]}};var facts=__webpack_require__(22797);var sketch_types=__webpack_require__(
76455);;const CONNECTION=/(connection|conn|hub|signalr)\w*(\W+(current|value))?\W?$/i;const signalR={id:"signalr",takesCommands:true,ignoresCase:true,server:{mark:/\bMicrosoft\.AspNetCore\.SignalR\b|\bAddSignalR\(/,
usage:{naming:"camel",renamesLiterals:true,ignoresCase:true,validates:false},reconfigured:/\bAdd(Json|NewtonsoftJson|MessagePack)Protocol\(/,calls:[{family:"dot\
net",does:"sends",methods:"SendAsync InvokeAsync",within:/\bClients\b/}],declared:{mark:/:\s*[\w.]*Hub\b/,read:hubsIn}},client:{mark:/['"]@(microsoft|aspnet)\/signalr['"]|\bHubConnectionBuilder\b/,
calls:[{family:"js",does:"listens",methods:"on",receiver:CONNECTION},{family:"js",does:"sends",methods:"invoke",receiver:CONNECTION,isAnswered:true},{family:"js",
does:"sends",methods:"send stream",receiver:CONNECTION}]}};function hubsIn(world,file){const hubs=file.text.matchAll(/\bclass\s+(\w+)[^{;]*?:\s*[\w.]*Hub\b(?:<(\w+)>)?/g);
return[...hubs].flatMap(([,hub,client])=>[...methodsOf(file,hub,"members").map(fn=>commandOf(file,fn)),...(client?world.program.mentioning("dotnet","interface",
client):[]).flatMap(each=>methodsOf(each,client,"signatures").map(fn=>({does:"sends",name:fn.name,at:(0,sketch.BW)(each,fn.start),payload:firstParameterOf(each,
fn)??sketch_parts.tr})))])}function methodsOf({flow},owner,list){const functionOf=expr=>expr.kind==="function"?[flow.functions[expr.id]]:[];const declared=flow.
classes.find(({name})=>name===owner);return(declared?.[list]??[]).flatMap(({value})=>functionOf((0,facts.t7)(flow,value)))}function commandOf(file,fn){const renaming=file.
callsNamed("HubMethodName").find(({decorates})=>decorates?.kind==="function"&&file.flow.functions[decorates.id]===fn)?.args[0]?.value;const[type,returned]=[firstParameterOf(
file,fn),fn.returnType];const result=returned?.kind==="named"&&/Task$/.test(returned.name)?returned.args?.[0]:returned;const effects=[type?{does:"binds",part:"b\
ody",type}:{does:"opens",part:"body"},{does:"answers",body:result?(0,sketch_types.F_)(result,file,fn):sketch_parts.tr}];const name=renaming?.kind==="text"?renaming.
text:fn.name;return{does:"listens",name,at:(0,sketch.BW)(file,fn.start),effects}}function firstParameterOf(file,fn){const type=fn.params[0]?.statedType;return type&&
(0,sketch_types.F_)(type,file,fn)}var evaluate=__webpack_require__(95601);var values=__webpack_require__(88442);var channel=__webpack_require__(43999);;const SOCKET=/socket\w*(\(\))?(\W+(current|value|volatile|timeout\(.*\)))?\W*$|(^|\W)io$/i;
const SERVER=/socket|(^|\W)(s?io|server|client|nsp|namespace|broadcast)\b|\.(to|in|of)\(/i;const socketIo={id:"socket.io",builtIn:/^(connect(ion|_error|_timeout)?|disconnect(ing)?|reconnect\w*|error|ping|pong)$/,
server:{mark:/['"](socket\.io|@nestjs\/websockets|fastify-socket\.io)['"]|^\s*(import|from) (flask_)?socketio\b|\/go-socket\.io"/m,calls:[{family:"js",does:"sen\
ds",methods:"emit emitWithAck",receiver:SERVER},{family:"js",does:"listens",methods:"on once",receiver:/(socket|client)\w*$/i,takesCallback:true},{family:"pytho\
n",does:"sends",methods:"emit"},{family:"python",does:"listens",methods:"on",receiver:/sio$/,skips:1,isAnswered:true},{family:"python",does:"listens",methods:"o\
n on_event",receiver:/socket_?io$/i,within:/flask/i},{family:"go",does:"sends",methods:"Emit"},{family:"go",does:"sends",methods:"BroadcastToNamespace",nameAt:1},
{family:"go",does:"sends",methods:"BroadcastToRoom",nameAt:2},{family:"go",does:"listens",methods:"OnEvent",nameAt:1,skips:1}],declared:{mark:/@SubscribeMessage\b|@(sio|socketio)\.event\b/,
read:decorated}},client:{mark:/['"]socket\.io-client['"]|\bsocket\.io(\.min)?\.js\b/,calls:[{family:"js",does:"listens",methods:"on once",receiver:SOCKET},{family:"\
js",does:"sends",methods:"emit",receiver:SOCKET,takesCallback:true},{family:"js",does:"sends",methods:"emitWithAck",receiver:SOCKET,isAnswered:true}]}};function decorated(world,file){
const{calls,functions}=file.flow;return calls.flatMap(({name:decorator,decorates,args,start,nameStart})=>{const isEvent=decorator==="event"&&/\b(sio|socketio)\.$/.
test(file.text.slice(start,nameStart));if(decorates?.kind!=="function"||!(isEvent||decorator==="SubscribeMessage"))return[];const fn=functions[decorates.id];const name=isEvent?
fn.name:args[0]&&(0,values.Je)((0,evaluate._3)(world,args[0].value,{file}));const body=file.callsNamed("MessageBody").find(each=>each.decorates?.kind==="param"&&
each.decorates.fn===decorates.id);const position=body?.decorates?.kind==="param"?body.decorates.index:Number(!/flask/i.test(file.text));const handler=body?.args.
length?void 0:{kind:"function",fn,scope:{file}};const rules=(0,channel.I)(position,true);return name===void 0?[]:{does:"listens",name,at:(0,sketch.BW)(file,start),
handler,rules}})};const streams={id:"stream",builtIn:/^(message|open|error|close)$/,server:{mark:/websocket|\bsse\b|SseEmitter|ServerSentEvent|EventSourceResponse|event[-_]stream|['"](express-)?ws['"]/i,
calls:[]},client:{mark:/[wW]eb[sS]ocket|EventSource|event-stream|\bonmessage\b|\bsocket\b|\b(sse|SSE)\b|Sse[A-Z]|['"]event:/,calls:[{family:"js",does:"listens",
methods:"addEventListener",receiver:/source|\b(es|sse)\b/i,within:/EventSource/,inside:["data"]}],arrivals:file=>[...parsedIn(file),...eventNamesIn(file)],departures:file=>file.
callsNamed("send").flatMap(({args:[first]})=>{const text=first&&callOf(file,first.value);return text?.name==="stringify"?text.args[0]?.value??[]:[]})}};function callOf({
flow},expr){const value=(0,facts.t7)(flow,expr);return value.kind==="call"?flow.calls[value.id]:void 0}function parsedIn(file){const{flow}=file;const isStored=part=>part.
kind==="call"&&flow.calls[part.id].name==="getItem";return flow.calls.flatMap((call,id2)=>{const callee=file.text.slice(call.start,call.nameStart)+call.name;const[
first]=call.args;const parses=/json\.?parse$|parse\w*json$/i.test(callee)&&first&&!(0,facts.hH)(flow,first.value,isStored);return parses?{expr:{kind:"call",id:id2}}:
[]})}function eventNamesIn({flow,text}){const listeners=flow.functions.flatMap(({name},id2)=>name==="onmessage"?{expr:{kind:"function",id:id2},isListener:true}:
[]);const variables=flow.slots.flatMap(({name},id2)=>/^(current)?event_?(name|type)?$/i.test(name)?{expr:{kind:"slot",id:id2},field:"event"}:[]);return[...listeners,
.../['"^]event:/.test(text)?variables:[]]}var text_case=__webpack_require__(42727);;const INJECTED=/^(\w+::)*(State|AppHandle|Window|WebviewWindow|Webview|CommandScope|GlobalScope)$/;
const API=/@tauri-apps\/api|\b__TAURI(_INTERNALS)?__\b/;const tauri={id:"tauri",takesCommands:true,builtIn:/^(plugin|tauri|log|deep-link|store):/,server:{mark:/\btauri::/,
calls:[{family:"rust",does:"sends",methods:"emit emit_all"},{family:"rust",does:"sends",methods:"emit_to",nameAt:1}],declared:{mark:/#\[(tauri::)?command\b/,read:(_world,file)=>commandsIn(
file)}},client:{mark:API,calls:[{family:"js",does:"sends",methods:"invoke",receiver:/^$|tauri|core$/i,within:API,isAnswered:true},{family:"js",does:"listens",methods:"\
listen once",receiver:/^$|event$|window|webview/i,within:API,inside:["payload"]}]}};function commandsIn(file){return file.callsNamed("command").flatMap(({decorates,
args})=>{if(decorates?.kind!=="function")return[];const fn=file.flow.functions[decorates.id];const option=wanted=>{const value=args.find(({name})=>name===wanted)?.
value;return value?.kind==="text"?value.text:void 0};const naming=option("rename_all")==="snake_case"?text_case.LW:text_case.xQ;const body=fn.returnType?(0,sketch_types.
F_)(fn.returnType,file,fn):sketch_parts.tr;const effects=[...argumentsOf(file,fn,naming),{does:"answers",body}];return{does:"listens",name:option("rename")??fn.
name,at:(0,sketch.BW)(file,fn.start),effects}})}function argumentsOf(file,fn,naming){const source=file.text.slice(fn.start);return fn.params.flatMap(({name,statedType:type})=>{
const written=/^\w+$/.test(name)?new RegExp(String.raw`\b${name}\s*:\s*([\w:]*)`).exec(source):null;const[,typeName=""]=written??[];if(INJECTED.test(typeName))return[];
if(!written||!type||/^(tauri::)?(ipc::)?Request$/.test(typeName))return{does:"opens",part:"body"};const isRequired=!/(Option|State|Handle|Window|Context)$/.test(
typeName);const at=(0,sketch.BW)(file,fn.start+written.index);return{does:"reads",part:"body",steps:[naming(name)],at,type:(0,sketch_types.F_)(type,file,fn),isRequired}})}
;const CHANNELS=[socketIo,signalR,electron,tauri,echo,streams]}),88505:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{B:()=>FAMILIES});const FAMILIES={go:{title:"Go",testPaths:/_test\.go$/,declares:/\b(?:json|yaml|toml):\\?"|^const\b|^type \w+ (?:string|u?int\d*)$|^var \w+ += (?:\[\]string|map\[string\]|")/m,
tests:["*_test.go"],marksWireTypes:true},jvm:{title:"Java or Kotlin",declares:/\b(?:data class|enum|record|const val|static final|final static|sealed|@Json\w+|@Serial\w+|@Data|@Value|@Getter)\b|\bget[A-Z]\w*\(\) *\{|@(?:Json|Serial|Data|Getter)|\binterface \w+[^{]*\{[^(]*=/,
mixes:["java","kt"],tests:["*/src/test/*"],workspace:/^(pom\.xml|(settings|build)\.gradle(\.kts)?)$/},dotnet:{title:"C#",testPaths:/(^|\/)(tests?|[^/]*\.\w*Tests?)\//,
declares:/\{\s*get\b|\b(?:enum|record|const|static readonly)\b/,wireCase:"camel-head",workspace:/\.slnx?$/},rust:{title:"Rust",testPaths:/(^|\/)((tests|benches)\/.*|test_\w+|(\w+_)?tests?)\.rs$/,
declares:/\b(?:Serialize|Deserialize|enum \w+|(?:const|static) [A-Z]|pub use)\b|\b(?:const|static) [A-Z]/,workspace:/^Cargo\.toml$/,marksWireTypes:true},php:{title:"\
PHP",testPaths:/(^|\/)[tT]ests\//,declares:/^\s*(?:enum|(?:final |public |private |protected )*const) \w|\bdefine\(|\bfunction jsonSerialize\(|\bpublic (?:readonly )?[?\w|]+ \$/m,
marksWireTypes:true},ruby:{title:"Ruby",testPaths:/(^|\/)(spec|test)\/.*\.rb$/,declares:/^\s*(?:[A-Z]\w* *=|enum\b|attributes? :|def as_json\b)/m,tests:["*_spec\
.rb","*_test.rb"],marksWireTypes:true},python:{title:"Python",testPaths:/_test\.py$|(^|\/)(test_[^/]*|conftest)\.py$/,declares:/^[ \t]*class \w|^[A-Z_]\w*\s*[:=]|^from \S+ import .*\n(?:from|__all__)/m,
tests:["*/test_*","*/tests/*"]},c:{title:"C or C++",declares:/^[ \t]*#[ \t]*define[ \t]+\w+[ \t]+\S|\b(?:enum|constexpr)\b|^(?:static )?const\b/m},dart:{title:"\
Dart",testPaths:/_test\.dart$|(^|\/)(\w+_)?test\//,declares:/^\s*(?:enum|(?:static )?const) \w[^(\n]*[={]|\b(?:from|to)Json\b|@(?:JsonSerializable|[fF]reezed)/m,
tests:["*_test.dart"],marksWireTypes:true,isForClients:true},swift:{title:"Swift",testPaths:/Tests\//,declares:/\b(?:Codable|Decodable|Encodable|static let)\b|^let \w|\benum \w+ *: *(?:String|U?Int)/m,
tests:["*Tests/*"],marksWireTypes:true,isForClients:true},js:{title:"TypeScript or JavaScript",declares:/^[ \t]*(?:export |declare |default )*(?:interface \w|(?:const )?enum \w|type \w+(?:<.*>)? *=)|^export (?:default |abstract )*class |\bas const\b|^(?:export )?const (?:[A-Z][A-Z\d_]+\b|\w+(?:: [^=\n]+)? =\s*(?:[['"`\d]|Object\.freeze))|^export const \w+(?:: [^=\n]+)? = \{|^export (?:type )?[*{][^;]*?\bfrom\b/m,
mixes:["js","jsx","ts","tsx"],tests:["*.spec.*","*.test.*"],isForClients:true}}}),53109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>withoutTests});var _languages_families_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88505);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|\.(test|spec|cy|stories)\.\w+$/;function withoutTests(paths){const others=paths.
filter(path=>!isTest(path));return others.length>0?others:paths}function isTest(path){const family=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.Ap)(path);
return TEST_FILE.test(path)||family!==void 0&&_languages_families_js__WEBPACK_IMPORTED_MODULE_0__.B[family].testPaths?.test(path)===true}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,
iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}}),16847:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C$:()=>NULL_SHAPE,Zu:()=>merged,ll:()=>asField,nY:()=>mergedField,zW:()=>exceeding});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _compare_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(77188);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(51242);const NO_ITEMS=(0,
_shape_js__WEBPACK_IMPORTED_MODULE_0__.Y6)("the list is empty where it is written");const NULL_SHAPE={kind:"scalar",type:"null"};const MOST_DEPTH=4;function merged(shapes,depth=0){
const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(shapes.flatMap(shape=>shape.kind==="union"&&shapes.length>1?shape.of:[shape]));const groups=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.$z)(all.filter(shape=>shape!==NO_ITEMS),shape=>shape.kind==="scalar"?shape.type:shape.kind);const of=[...groups.
values()].flatMap(group=>{const[first]=group;if(group.length===1||first.kind==="scalar"||first.kind==="unknown")return[first];if(first.kind==="enum")return[mergedEnum(
group)];if(depth>=MOST_DEPTH||first.kind==="union")return group;if(first.kind==="object")return[mergedObject(group,depth)];const items=group.map(list=>list.of);
return[{kind:first.kind,of:merged(items,depth+1)}]});return of.length>1?{kind:"union",of}:of[0]??NO_ITEMS}function asField(shape){const all=shape.kind==="union"?
shape.of:[shape];const rest=all.filter(each=>each.kind!=="scalar"||each.type!=="null");const nullable=rest.length<all.length;return{shape:nullable&&rest.length>
0?merged(rest):shape,nullable}}function mergedEnum(enums){const values=enums.flatMap(each=>each.values);return{kind:"enum",values:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
pD)(values,({value})=>value),closed:enums.every(({closed})=>closed)}}function mergedObject(objects,depth){const namesakes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.
$z)(objects.flatMap(({fields:fields2})=>fields2),({name})=>name);const fields=[...namesakes.values()].map(group=>mergedField(group,group.length<objects.length,depth));
const closed=objects.every(each=>each.closed);const unknownParts=(0,_compare_js__WEBPACK_IMPORTED_MODULE_2__.WM)(objects);return{kind:"object",fields,closed,at:objects[0].
at,...unknownParts>0&&{unknownParts},...exceeding(objects)}}function exceeding(objects){return objects.some(({mayExceedType})=>mayExceedType)?{mayExceedType:true}:
{}}function mergedField(fields,isInSome,depth=0){const shapes=fields.map(({shape})=>shape);return{...fields[0],shape:asField(merged(shapes,depth+1)).shape,nullable:fields.
some(({nullable})=>nullable),mayBeAbsent:isInSome||fields.some(({mayBeAbsent})=>mayBeAbsent),required:!isInSome&&fields.every(({required})=>required)}}}),12319:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$B:()=>bare,Jx:()=>isCommonplace,cB:()=>isCompound,w:()=>namesId});var _case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);const bare=(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Mw)(name=>name.toLowerCase().
replace(/[^\p{L}\p{N}]/gu,"")||name);function isCompound(name){return(0,_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>1}function namesId(name){return/(^|_)id$|I[dD]$/.
test(name)}const COMMONPLACE=/^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;
function isCommonplace(name){return COMMONPLACE.test(bare(name))}})};
