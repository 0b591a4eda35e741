export const id=1948;export const ids=[1948];export const modules={40774:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{C_:()=>VERB,L8:()=>UNKNOWN_BASE,NY:()=>methodOf,Xw:()=>nothingGiven,_z:()=>inFolder,hG:()=>under,pV:()=>urlAndOptions});var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
11890);var _flow_values_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88442);const VERB=/^\$?(get|post|put|patch|delete|head|options)(Form|Json|JSON|_json)?$/i;
const UNKNOWN_BASE=[{name:"base"}];function methodOf(given,usual){return given.isAbsent?usual:given.method()??"ANY"}function nothingGiven(call){return new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_0__.
EU(call,_flow_values_js__WEBPACK_IMPORTED_MODULE_1__.K$,void 0)}function urlAndOptions(call,optionsAt=1){const first=call.arg(0,"url");if(first.value.kind!=="re\
cord")return{url:first,options:call.arg(optionsAt)};return{url:first.option("url").or(()=>first.option("path")),options:first}}function under(base,path){const start=path.
find(piece=>piece.text!=="");if(!start)return base;if(base.length===0||/^\w+:\/\//.test(start.text??""))return path;const isUnknown=base.every(({text})=>text===
void 0||text==="/");return isUnknown&&start.text===void 0?path:[...base,{text:"/"},...path]}function inFolder(base,path){return base?under([...(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_1__.
Xe)(base),{text:"/"}],path):path}}),45711:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{J:()=>describedRequest});
var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);var _client_library_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(40774);var _verb_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
61800);const URLS=["url","path","endpoint","uri"];const QUERIES=["query","params","searchParams","queryParams","qs"];const BODIES=["body","data","json","payload",
"formData"];const OTHER_OPTIONS=["method","headers","signal","timeout","responseType"];const OF_A_ROUTE=["handler","response","responses","schema"];const MOST_ARGUMENTS=3;
function describedRequest(call,known){const args=Array.from({length:Math.min(call.count,MOST_ARGUMENTS+1)},(_,index)=>call.arg(index));const at=args.slice(0,MOST_ARGUMENTS).
findIndex(arg=>urlIn(arg)!==void 0);if(at<0)return void 0;const rest=args.slice(args[at].value.kind==="record"?at:at+1).filter(arg=>!arg.method());const options=rest.
find(arg=>[...QUERIES,...BODIES,...OTHER_OPTIONS,...URLS].some(name=>has(arg,name)));if(options&&OF_A_ROUTE.some(name=>has(options,name)))return void 0;const method=known??
_client_library_js__WEBPACK_IMPORTED_MODULE_1__.C_.exec(call.name.replace(/^del$/,"delete"))?.[1]?.toUpperCase()??args.map(arg=>arg.method()).find(Boolean)??(options&&
methodIn(options));if(!method)return void 0;return{method,url:(0,_client_library_js__WEBPACK_IMPORTED_MODULE_1__.hG)(_client_library_js__WEBPACK_IMPORTED_MODULE_1__.
L8,urlIn(args[at])),payload:()=>payloadOf(call,method,rest)}}function urlIn(arg){const{value}=arg.value.kind==="record"?option(arg,URLS)??arg:arg;return value.kind===
"text"&&!arg.method()&&value.pieces.some(({text})=>text)?(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(value):void 0}function methodIn(options){const written=options.
written?.value.kind==="record"?options.written.value.fields:[];const own=written.find(({name})=>name==="method")?.value;return own?.kind==="text"?own.text.toUpperCase():
options.option("method").method()}function payloadOf(call,method,rest){const[first,second]=rest;const takesBody=method.startsWith("P")||method==="ANY";const isOptions=!!first&&
[...URLS,...QUERIES,...BODIES,...OTHER_OPTIONS].some(name=>has(first,name));const options=isOptions?first:takesBody?second:void 0;const data=isOptions?option(first,
BODIES,true):first;const query=options&&option(options,QUERIES,true);return{body:takesBody||method==="DELETE"?data:(0,_client_library_js__WEBPACK_IMPORTED_MODULE_1__.
Xw)(call),query:takesBody||query&&!query.isAbsent?query:data,answer:!options||(0,_verb_client_js__WEBPACK_IMPORTED_MODULE_2__.aW)(options.option("responseType"))?
[]:void 0,isAssumed:true,callsBack:true}}function option(options,names,orUsual=false){const name=names.find(each=>has(options,each))??(orUsual?names[0]:void 0);
return name===void 0?void 0:options.option(name)}function has(options,name){if(options.value.kind!=="record")return false;const{kind}=options.option(name).value;
return options.value.expr.fields.some(field=>field.name===name)||/^(text|record|function)$/.test(kind)}}),8193:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>generatedRequest,V:()=>generatedForAxios});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
88442);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45640);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(13643);
var _client_library_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(40774);var _described_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(45711);var _generators_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
36992);function generatedRequest(call){const request=/^_*request$/.test(call.name)&&(0,_generators_js__WEBPACK_IMPORTED_MODULE_5__.n)(call.file.text)?(0,_described_js__WEBPACK_IMPORTED_MODULE_4__.
J)(call):void 0;const convertsNames=call.file.callsNamed("JSONApiResponse").length>0;return request&&{...request,payload:()=>({...request.payload(),convertsNames})}}
const generatedForAxios={family:"js",declares:makesUrl,request(call){const{file,site}=call;if(!makesUrl(file,site.call))return void 0;const{slots,functions}=file.
flow;const[options,query]=["localVarRequestOptions","localVarQueryParameter"].map(wanted=>slots.findIndex(({name,fn})=>name===wanted&&fn===site.call.fn));const given=slots[options]?.
value;const method=given?.kind==="record"?given.fields.find(({name})=>name==="method")?.value:void 0;if(method?.kind!=="text"||query<0)return void 0;const body=file.
callsNamed("serializeDataIfNeeded").find(({fn})=>fn===site.call.fn)?.args[0]?.value;const part=expr=>world=>(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_2__.Mn)(
world,expr,site.scope);return{method:method.text,url:(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.hG)(_client_library_js__WEBPACK_IMPORTED_MODULE_3__.L8,(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(call.arg(0).value)),payload:()=>({query:part({kind:"slot",id:query}),body:body?part(body):method.text==="GET"?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_1__.
Ry:void 0,answer:[],givenBy:functions[site.call.fn].name,isAssumed:true})}}};function makesUrl(file,{name,args}){return name==="URL"&&args.length===2&&file.source(
args[1])==="DUMMY_BASE_URL"}}),71948:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{CLIENTS:()=>CLIENTS,
L:()=>WELL_KNOWN});var evaluate=__webpack_require__(95601);var invocation=__webpack_require__(11890);var members=__webpack_require__(37337);var values=__webpack_require__(
88442);var client_library=__webpack_require__(40774);;const SENDS=/^((data|upload|download|webSocket)Task|data|upload|download|bytes|dataTaskPublisher)$/;const urlSession={
family:"swift",mark:/\bURL(Session|Request)\b/,declares:(file,call)=>isSending(file,call)||call.args.some(({end})=>/req(uest)?$/i.test(file.text.slice(end-7,end))),
request(call){if(!isSending(call.file,call.site.call))return void 0;const given=call.arg(-1,call.site.call.args[0].name);const described=()=>decodedByWrapper(call);
if(given.value.kind==="text"&&SENDS.test(call.name))return{method:"GET",url:(0,values.Xe)(given.value),described,payload:()=>payloadOf(call,(0,client_library.Xw)(
call))};if(given.value.kind!=="record")return void 0;const isUpload=/upload/i.test(call.name);const body=isUpload?call.arg(-1,"from"):given.option("httpBody");const isUnknown=body.
isAbsent&&(isUpload||isSetElsewhere(call,"httpBody"));const method=given.option("httpMethod");return{method:method.isAbsent?isSetElsewhere(call,"httpMethod")?"A\
NY":"GET":methodNamedBy(method),url:(0,values.Xe)(given.option("url").value),described,payload:()=>payloadOf(call,isUnknown?void 0:body)}}};function isSending(file,{
name,args:[first],start,nameStart}){if(!/^(for|from|with)$/.test(first?.name??""))return false;if(SENDS.test(name)&&(name.includes("Task")||/session/i.test(file.
source({start,end:nameStart}))))return true;return/session(\(\)|\.shared)?[?!]? ?\.$/i.test(file.source({start,end:nameStart}))}function isSetElsewhere({world,file},name){
const files=world.program.matching({family:file.family,words:[name],pattern:/\b(inout|extension) URLRequest\b/});return files.some(({flow})=>flow.stores.some(store=>store.
name===name))}function methodNamedBy({value}){const named=value.kind==="property"&&value.key==="rawValue"?value.of:value;const path=named.kind==="library"?named.
path.filter(each=>each!=="rawValue"):[];const name=named.kind==="instance"?named.made?.call.name:named.kind==="property"?named.key:path.at(-1)??(0,values.Je)(named);
return/^(get|post|put|patch|delete|head|options)$/i.test(name??"")?name.toUpperCase():"ANY"}function payloadOf(call,body){const decoded=call.chained().find(({name})=>name===
"decode");const declares=decoded?.site.call.typeArguments?.[0];const coded=codingOf(call,body,SENDS.test(call.name)&&!call.name.startsWith("download")?["0"]:void 0);
return{...coded,query:(0,client_library.Xw)(call),...declares&&{declares,answer:["decode()"]}}}function decodedByWrapper(call){const{answer,usage,needsRequired}=codingOf(
call,void 0,[]);return call.site.scope.frame&&answer&&usage?{answer:[],usage,needsRequired}:{}}function codingOf(call,body,steps){const way=wayTo(call.site);const isAnywhere=pattern=>call.
world.program.matching({family:call.file.family,pattern}).length>0;const isOnTheWay=pattern=>way.some(({scope})=>pattern.test(scope.file.text));const[converts,keeps]=[
isOnTheWay(/\.convertToSnakeCase\b/),isOnTheWay(/\bJSONEncoder\(\)\s*\.encode\(/)];const isSure=converts?!keeps:keeps||!isAnywhere(/\.convertToSnakeCase\b/);const isTyped=!way.
some(site=>isCalledBeside(site,"jsonObject"))||way.some(site=>isCalledBeside(site,"decode"));const usage={naming:converts?"snake":"pascal",readsSnakeCase:isAnywhere(
/\.convertFromSnakeCase\b/)};const hasOwnKeys=isAnywhere(/\bkey(De|En)codingStrategy *= *\.custom\b/);return{body:isSure&&!hasOwnKeys||body?.isAbsent?body:void 0,
answer:steps&&!hasOwnKeys?[...steps,isTyped?"coded":"encoded"]:void 0,...isTyped&&{usage,needsRequired:true}}}function wayTo(site){return[site,...site.scope.frame?
wayTo(site.scope.frame.site):[]]}function isCalledBeside({call,scope:{file}},name){const outermost=id2=>{const outer=file.flow.functions[id2??-1]?.outer;return outer===
void 0?id2:outermost(outer)};return file.callsNamed(name).some(({fn})=>outermost(fn)===outermost(call.fn))};const MARK=/^import Alamofire\b/m;const alamofire={family:"\
swift",mark:MARK,declares:({text},{name})=>/^(upload|download)$/.test(name)&&MARK.test(text),request(call){if(!/^(request|streamRequest|upload|download)$/.test(
call.name)||!call.file.has(MARK))return void 0;if(!/^(AF|Alamofire)$|session|manager/i.test(call.receiverSource))return void 0;const isUpload=call.name==="uploa\
d";const target=requestOf(call,(isUpload?call.arg(-1,"to","with"):call.arg(0)).value);const described=()=>decodedByWrapper(call);if(target.kind==="record"){const made=new invocation.
EU(call,target,void 0);const method2=made.option("httpMethod");const payload2=()=>answerOf(call,void 0);return{method:method2.isAbsent?"GET":methodNamedBy(method2),
url:(0,values.Xe)(made.option("url").value),described,payload:payload2}}const given=call.arg(-1,"method");const method=given.isAbsent?isUpload?"POST":"GET":methodNamedBy(
given);return{method,url:(0,values.Xe)(target),described,payload:()=>isUpload?answerOf(call,void 0):alamofire_payloadOf(call,method)}}};function requestOf({world,
site},target){const maker=target.kind==="instance"?(0,members.C5)(world,target,"asURLRequest"):void 0;return maker?.kind==="function"?(0,evaluate.pb)(world,maker,
site):target}function alamofire_payloadOf(call,method){const parameters2=call.arg(-1,"parameters");const{source}=call.arg(-1,"encoding","encoder");const isJson=/^(JSON\w+\.\w+|\.json)$/.
test(source);if(!isJson&&!/^(URLEncod\w+\.\w+)?$/.test(source))return answerOf(call,void 0);const isInQuery=!isJson&&!source.endsWith("httpBody")&&(source.endsWith(
"queryString")||/^(GET|HEAD|DELETE)$/.test(method));if(isInQuery)return{...answerOf(call,(0,client_library.Xw)(call)),query:parameters2};return{...answerOf(call,
parameters2),query:(0,client_library.Xw)(call),isForm:!isJson}}function answerOf(call,body){const chain=call.chained();const decoder=chain.find(({name})=>/^(response|serializing|publish)Decodable$/.
test(name));const declares=decoder?.site.call.typeArguments?.[0];const coded=codingOf(call,body,[]);const steps=chain.slice(0,chain.indexOf(decoder)+1).map(({name})=>`${name}\
()`);return{...coded,declares,answer:decoder&&coded.answer&&[...steps,"value"]}}var router_library=__webpack_require__(66996);var verb_client=__webpack_require__(
61800);;const ANSWERS={body:[],response:["body"]};const angular=(0,verb_client.Fv)({family:"js",module:/^@angular\/common\/http\.Http(Client|Request)(?=\.|$)/,takesBody:true,
hasUnknownBase:true,payload:({call,option,body})=>call.name==="HttpRequest"?{}:{body:body??option("body"),query:option("params"),answer:(0,verb_client.aW)(option(
"responseType"))?(0,router_library.Ms)(ANSWERS,(0,values.Je)(option("observe").value)??"body"):void 0}});var facts=__webpack_require__(22797);var names=__webpack_require__(
2014);;const AXIOS={module:/^(axios|redaxios)(?=\.|$)/,makers:/^create$/};const ASSUMED={answer:[],isAssumed:true};const LIBRARY={family:"js",...AXIOS,takesBody:true,
assigned:(world,client,name)=>name==="baseURL"?assignedBase(world,client):void 0,locate:(0,verb_client.NJ)("baseURL"),payload:({call,action,option,body})=>({body:body??
option("data"),query:option("params"),isForm:action.endsWith("Form"),...(0,verb_client.aW)(option("responseType"))&&axios_answerOf(call.world,(0,verb_client.qj)(
call,call.callee()).client)})};const axios=(0,verb_client.Fv)(LIBRARY);const injectedAxios={family:"js",request(call,callee){const{action,client}=(0,verb_client.
qj)(call,callee);const name=client.kind==="library"?client.path.at(-2):client.kind==="property"&&client.key;if(!client_library.C_.test(action)||name!=="$axios")
return void 0;if(interceptedWays(call.world,()=>true).some(way=>way?.length!==0))return void 0;const payload2=asked=>{const usual=LIBRARY.payload(asked);return usual.
answer&&action.startsWith("$")?{...usual,answer:[]}:usual};return(0,verb_client.fQ)({...LIBRARY,payload:payload2},call,action,(0,values.L5)())}};function interceptedWays(world,isOwn){
return world.program.matching({pattern:/\.interceptors\.response\.use\b|\$axios\.onResponse\b/}).flatMap(file=>[...file.callsNamed("use"),...file.callsNamed("on\
Response")].flatMap(({callee,args:[handler]})=>{const[name,response,interceptors]=membersOf(file.flow,callee).reverse();const isUse=response?.name==="response"&&
interceptors?.name==="interceptors";const client=isUse?interceptors.of:name?.name==="onResponse"&&name.of;if(!client||!handler||!isOwn((0,names.HA)(world,(0,evaluate.
_3)(world.apart(),client,{file}))))return[];const value=(0,evaluate._3)(world.apart(),handler.value,{file});if(value.kind==="function")return value.fn.returns.flatMap(
each=>waysTo(value.scope.file.flow,each));return value.kind==="absent"?[]:[void 0]}))}function axios_answerOf(world,client){const ways=interceptedWays(world,each=>placeOf(
each)===placeOf(client));if(ways.includes(void 0))return ASSUMED;const longest=ways.toSorted((a,b)=>b.length-a.length)[0]??[];if(longest.length===0)return{answer:[
"data"]};return longest[0]==="data"?{answer:[],skips:longest.slice(1)}:ASSUMED}function waysTo(flow,returned){const expr=(0,facts.t7)(flow,returned);if(expr.kind===
"either"||expr.kind==="fallback")return(0,facts.CI)(expr).flatMap(each=>waysTo(flow,each));if(expr.kind==="call"){const{name,args,callee}=flow.calls[expr.id];if(name===
"resolve"&&args[0])return waysTo(flow,args[0].value);return name==="reject"||/^(request|retry\w*)$/.test(name)||(0,facts.t7)(flow,callee).kind==="call"?[]:[void 0]}
const members2=membersOf(flow,expr);return[(0,facts.t7)(flow,members2[0]?.of??expr).kind==="param"?members2.map(({name})=>name):void 0]}function membersOf(flow,written){
const expr=(0,facts.t7)(flow,written);return expr.kind==="member"&&expr.of.kind!=="import"?[...membersOf(flow,expr.of),expr]:[]}function assignedBase(world,client){
for(const file of world.program.matching({pattern:/\.defaults\.baseURL/})){for(const{name,target,value}of file.flow.stores){if(name!=="baseURL"||target.kind!=="\
member")continue;if(placeOf((0,names.HA)(world,(0,evaluate._3)(world.apart(),target.of,{file})))!==placeOf(client))continue;world.via.add(file.path);return(0,evaluate.
_3)(world,value,{file})}}return void 0}function placeOf(client){const isInstance=client.kind==="result"&&(0,verb_client.yW)(AXIOS,client);return isInstance?`${client.
site.scope.file.path}:${client.site.call.start}`:""};const STREAM=/(^|\.)(Reconnecting)?(EventSource|WebSocket)$|^(ws|eventsource|reconnecting-websocket)$/;const browser={
family:"js",request(call,callee){const name=(0,values.b0)(callee)??"";const none=(0,client_library.Xw)(call);if(STREAM.test(name))return{method:"GET",url:(0,values.
Xe)(call.arg(0).value),payload:()=>({body:none,query:none})};if(name.endsWith("navigator.sendBeacon"))return{method:"POST",url:(0,values.Xe)(call.arg(0).value),
payload:()=>({body:call.arg(1),query:none})};if(call.name!=="open"||call.count<2||!call.arg(0).method())return void 0;return{method:(0,client_library.NY)(call.arg(
0),"ANY"),url:(0,values.Xe)(call.arg(1).value),payload:()=>({query:none})}}};;const CLIENT={module:/^(package:http\/\w+\.dart\.)?(IO|Retry|Browser)?Client$/,makers:/Client$/};
const dart_http_MARK=/^import ['"]package:http\//m;const dartHttp={family:"dart",mark:dart_http_MARK,request(call,callee){const own=call.file.has(dart_http_MARK)?
/^(?:package:http\/http\.dart\.)?(\w+)$/.exec((0,values.b0)(callee)??"")?.[1]:void 0;if(own&&/^(Multipart|Streamed)?Request$/.test(own)&&call.count===2)return{method:(0,
client_library.NY)(call.arg(0),"ANY"),url:(0,values.Xe)(call.arg(1).value)};if(!/^(get|post|put|patch|delete|head)$/.test(call.name))return void 0;const isPlain=own!==
void 0||callee.kind==="property"&&(0,verb_client.yW)(CLIENT,callee.of);if(!isPlain&&!(call.file.has(dart_http_MARK)&&/client$/i.test(call.receiverSource)))return void 0;
const url=(0,values.Xe)(call.arg(0).value);const method=call.name.toUpperCase();const payload2=()=>{const body=call.arg(-1,"body");return{body,query:isPlain?(0,
client_library.Xw)(call):void 0,isForm:body.value.kind==="record",answer:["body","encoded"]}};return{method,url:isPlain?url:(0,client_library.hG)(client_library.
L8,url),payload:payload2}}};;const DIO={module:/^(package:dio\/dio\.dart\.)?Dio$/,makers:/^Dio$/};const SETS_BASE=/\.baseUrl\s*=[^=>]|\boptions\.path\s*=[^=]/;const ADDS_TO_REQUESTS=/\boptions\s*\.+(queryParameters|data)\b\s*(=[^=]|\[|\.add)|\bBaseOptions\([^;]*\bqueryParameters:/;
const CHANGES_ANSWERS=/\bonResponse\b[^]*(\.data\s*=[^=]|\bResponse(<.*>)?\()|\.transformer\s*=|\bBaseOptions\([^;]*\bResponseType\.(?!json)/;const dio={family:"\
dart",mark:/^import ['"]package:dio\/|\b_?dio\s*\./m,request(call,callee){const action=/^(get|post|put|patch|delete|head|request|download)(Uri)?$/.exec(call.name)?.[1];
if(!action||callee.kind!=="property")return void 0;if(!(0,verb_client.yW)(DIO,callee.of)&&!/(\b|_)dio$|Dio$/.test(call.receiverSource))return void 0;const isNamed=action===
"request"||action==="download";const options=call.arg(-1,"options");const method=isNamed?(0,client_library.NY)(settingOf(call,options.value,"method")??options,"\
GET"):action.toUpperCase();const url=(0,client_library.hG)(baseOf(call,callee.of),(0,values.Xe)(call.arg(0).value));return{method,url,payload:()=>dio_payloadOf(
call)}}};function baseOf(call,client){if(client.kind!=="result"||isDone(call,SETS_BASE))return client_library.L8;const base=settingOf(call,new invocation.pF(call.
world,client.site).arg(0).value,"baseUrl");return base&&!base.isAbsent?(0,values.Xe)(base.value):client_library.L8}function dio_payloadOf(call){const options=call.
arg(-1,"options");const isJson=call.name!=="download"&&!/\bResponseType\.(?!json)/.test(options.source)&&!isDone(call,CHANGES_ANSWERS);return{...!isDone(call,ADDS_TO_REQUESTS)&&
{body:call.arg(-1,"data"),query:call.arg(-1,"queryParameters")},isForm:/form-?UrlEncoded/i.test(options.source),answer:isJson?["data"]:void 0}}function settingOf({
world},options,name){const isMade=options.kind==="result"&&/^(Base)?Options$/.test(options.site.call.name);return isMade?new invocation.pF(world,options.site).arg(
-1,name):void 0}function isDone({world},pattern){return world.program.matching({family:"dart",pattern}).length>0};const FETCH=/^((window|globalThis|self)\.)?fetch$|^Request$|^(node|cross|isomorphic)-(un)?fetch$|^undici\.fetch$/;
const LIKE_FETCH=/^undici\.request$|(^|\.)(fetchJson|fetchEventSource)$/;const fetch={family:"js",request(call,callee){const name=(0,values.b0)(callee)??"";if(!FETCH.
test(name)&&!LIKE_FETCH.test(name)&&call.name!=="fetch")return void 0;const{url,options}=(0,client_library.pV)(call);const answer=LIKE_FETCH.test(name)||name===
"Request"?void 0:["json()"];return{method:(0,client_library.NY)((name==="Request"?laterMethod(call):(0,client_library.Xw)(call)).or(()=>options.option("method")),
"GET"),url:(0,values.Xe)(url.value),payload:()=>({body:options.option("body"),query:(0,client_library.Xw)(call),answer})}}};function laterMethod(request){const{
world,site,file}=request;const call=file.callsNamed("fetch").find(({args:[first]})=>{const given=first&&(0,facts.t7)(file.flow,first.value);return given?.kind===
"call"&&file.flow.calls[given.id]===site.call});return call?new invocation.pF(world,{call,scope:site.scope}).arg(1).option("method"):(0,client_library.Xw)(request)}
var generated=__webpack_require__(8193);var strings=__webpack_require__(62912);var sketch_parts=__webpack_require__(45640);;const http_client_SENDS=/^(Get|Post|Put|Patch|Delete)(FromJson|AsJson|String|Stream|ByteArray)?Async$/;
const MESSAGE="HttpRequestMessage";const CANCELS=/token|cancel|^(ct|default)$/i;const httpClient={family:"dotnet",mark:/\bHttp(Client|RequestMessage)|(From|As)JsonAsync\b/,
request(call,callee){if((0,values.b0)(callee)===MESSAGE)return message(call);const[,verb,form=""]=http_client_SENDS.exec(call.name)??[];if(!verb||callee.kind!==
"property")return void 0;if(!form.endsWith("Json")&&!isClient(callee.of)&&!/http(client)?$/i.test(call.receiverSource))return void 0;const takesBody=verb.startsWith(
"P");const payload2=()=>{const body=takesBody?call.arg(1,"value","content"):(0,client_library.Xw)(call);if(form.endsWith("Json")&&hasOptions(call,takesBody?2:1))
return{query:(0,client_library.Xw)(call)};const sent=form==="AsJson"?{body}:contentOf(body);const answer=form==="FromJson"?{answer:[]}:http_client_answerOf(call,
call.site.call);return{query:(0,client_library.Xw)(call),usage:usageOf("camel"),...sent,...answer}};return{method:verb.toUpperCase(),url:urlOf(call,call.arg(0,"\
requestUri"),callee.of),payload:payload2}}};function usageOf(naming){return{naming,renamesLiterals:true,validates:false}}function isClient(value){if(value.kind===
"result")return/^(HttpClient|CreateClient)$/.test(value.site.call.name);return value.kind==="unknown"&&!!value.type&&(0,values.b0)(value.type)==="HttpClient"}function hasOptions({
site,file},from){return site.call.args.slice(from).some(arg=>!CANCELS.test(file.source(arg)))}function message(call){const{call:made,scope}=call.site;const{flow}=scope.
file;const isIt=expr=>isResultOf(call,expr,made);const isSet=name=>flow.stores.some(store=>store.name===name&&isIt(store.target));const url=call.arg(1,"requestU\
ri","RequestUri");if(url.isAbsent)return void 0;const payload2=()=>{const sender=flow.calls.find(({name,args})=>name==="SendAsync"&&args[0]&&isIt(args[0].value));
const stored=flow.stores.find(({name,target})=>name==="Content"&&isIt(target));const content=stored?(0,evaluate._3)(call.world,stored.value,scope):call.arg(-1,"\
Content").value;const sent=content.kind==="absent"&&sender?{body:(0,client_library.Xw)(call)}:contentIn(call,content);const{declares}=sender?http_client_answerOf(
call,sender):{};return{query:(0,client_library.Xw)(call),usage:usageOf("camel"),...sent,declares,answer:declares&&["Content","ReadFromJsonAsync()"]}};const method=isSet(
"Method")?"ANY":(0,client_library.NY)(call.arg(0,"method","Method"),"GET");return{method,url:urlOf(call,url),payload:payload2}}function isResultOf({file:{flow}},expr,call){
const value=(0,facts.t7)(flow,expr);return value.kind==="call"&&flow.calls[value.id]===call}function urlOf(call,url,client){const base=client?.kind==="result"?new invocation.
pF(call.world,client.site).arg(-1,"BaseAddress"):void 0;if(base&&!base.isAbsent)return(0,values.Xe)((0,strings.O2)(base.value,url.value));const path=(0,values.Xe)(
url.value);return path[0]?.text?.startsWith("/")?path:(0,client_library.hG)(client_library.L8,path)}function contentOf(content){return content.isAbsent?{body:content}:
contentIn(content.invocation,content.value)}function contentIn(call,content){if(content.kind!=="result")return{body:sketch_parts.tr};const maker=new invocation.
pF(call.world,content.site);const name=(0,values.b0)(content.callee)??"";if(name==="StringContent")return contentIn(call,maker.arg(0).value);const isJson=/^(JsonContent\.Create|JsonSerializer\.Serialize)$/.
test(name)&&maker.site.call.args.length===1;return isJson?{body:maker.arg(0),usage:usageOf(name.endsWith("Create")?"camel":"pascal")}:{body:sketch_parts.tr}}function http_client_answerOf(call,sender){
const{file,world,site}=call;const[reader,...others]=file.callsNamed("ReadFromJsonAsync").filter(({callee})=>callee.kind==="member"&&callee.of.kind==="member"&&isResultOf(
call,callee.of.of,sender));if(!reader||others.length>0||reader.isConditional||hasOptions(new invocation.pF(world,{...site,call:reader}),0))return{};return{answer:[
"Content","ReadFromJsonAsync()"],declares:reader.typeArguments?.[0]}};const jquery=(0,verb_client.Fv)({family:"js",module:/^(\$|jQuery|jquery)(?=\.)/,methodOptions:[
"method","type"],payload({call,action,option}){const hasSettings=action==="ajax"||call.arg(0).value.kind==="record";const second=()=>call.arg(1).value.kind==="f\
unction"?(0,client_library.Xw)(call):call.arg(1);const data=hasSettings?option("data"):second();const named=()=>option("method").or(()=>option("type"));const method=action===
"ajax"?(0,client_library.NY)(named(),"GET"):action==="post"?"POST":"GET";const answered={answer:[],callsBack:true};if(method==="ANY")return answered;if(method===
"GET")return{...answered,query:data,body:(0,client_library.Xw)(call)};return{...answered,query:(0,client_library.Xw)(call),body:data,isForm:data.value.kind==="r\
ecord"}}});var bodies=__webpack_require__(67064);var parameters=__webpack_require__(26968);var conventions=__webpack_require__(36865);var wire_sketch=__webpack_require__(
13643);var stated=__webpack_require__(72103);var sketch_types=__webpack_require__(76455);;const WRAPPER=/^(Call|Response|ResponseEntity|Deferred|Result|Single|Maybe|Observable|Flowable|Mono|CompletableFuture|ListenableFuture)$/;
const ADDS_TO_ALL=/^(?=[^]*(Interceptor|[dD]efaultRequest))[^]*(QueryParameter\(|\.query\(|\bparameters?[.(])/;function addedToAll({program}){return program.matching(
{family:"jvm",pattern:ADDS_TO_ALL}).length>0?[sketch_parts.Vt]:[]}function declaredPayload(world,{fn,scope},roleOf2){const layers={query:addedToAll(world),form:[]};
let body=sketch_parts.Ry;for(const parameter of fn.params){const[role,annotation]=roleOf2(new stated.rB(world,{parameter,scope}),parameter);const{statedType,start=fn.
start}=parameter;const value=statedType?(0,sketch_types.F_)(statedType,scope.file,fn):sketch_parts.tr;if(role==="body")body=value;if(role==="body"||role==="else\
where")continue;const name=role.startsWith("any")?void 0:(0,conventions.RP)(annotation,parameter)?.split('"')[0];const at=(0,wire_sketch.BW)(scope.file,start);layers[/query/i.
test(role)?"query":"form"].push(name===void 0?sketch_parts.Vt:{does:"sets",name,value:sketch_parts.tr,at,isConditional:(0,stated.Gx)(statedType)})}const isForm=layers.
form.length>0;return{query:{kind:"object",layers:layers.query},body:isForm?{kind:"object",layers:layers.form}:body,isForm,answer:[],declares:(0,stated.DE)(fn.returnType,
WRAPPER).type,usage:(0,conventions.Fs)(world)}};const ktor_MARK=/^import io\.ktor\.client\.request\./m;const REQUEST=/^(?:prepare)?(get|post|put|patch|delete|head|options|request)$/i;
const SETS_PATH=/^(path|append(Encoded)?PathSegments)$/;const MOST_DEPTH=6;const HARMLESS=/^(headers?|contentType|accept|bearerAuth|basicAuth|cookie|timeout|userAgent|let|forEach|url|takeFrom|path|append\w*Segments|toString|joinToString)$/;
const ktor={family:"jvm",mark:ktor_MARK,declares:({text},{name,args})=>REQUEST.test(name)&&args[0]?.value.kind==="function"&&ktor_MARK.test(text),request(call,callee){
const verb=REQUEST.exec(call.name)?.[1].toUpperCase();if(!verb||!call.file.has(ktor_MARK)||!ktor_isClient(call,callee))return void 0;const block=blockOf(call);const path=pathOf(
call,block);if(!path)return void 0;return{method:verb==="REQUEST"?"ANY":verb,url:(0,client_library.hG)(client_library.L8,path),payload:()=>ktor_payloadOf(call,block.
calls)}}};function ktor_isClient({file,site,receiverSource},callee){if(callee.kind!=="property")return file.flow.functions[site.call.fn??-1]?.extends==="HttpCli\
ent";const{of}=callee;const type=of.kind==="result"?of.callee:of.kind==="unknown"?of.type:void 0;return!!type&&(0,values.b0)(type)==="HttpClient"||/(client|http|ktor)(\(\))?$/i.
test(receiverSource)}function blockOf(call,depth=0){const{world,site}=call;const last=site.call.args.at(-1)?.value;const callee=depth>0?call.callee():void 0;const isHelper=callee?.
kind==="function"&&/^(HttpRequest|URL)Builder$/.test(callee.fn.extends??"");const fn=isHelper?callee.fn:last?.kind==="function"?call.file.flow.functions[last.id]:
void 0;if(!fn||depth>MOST_DEPTH||/^(headers|setBody)$/.test(call.name))return{calls:depth>0?[call]:[],paths:[]};const scope=isHelper?(0,evaluate.Ve)(callee,site):
site.scope;const{calls,stores}=(0,bodies.E)(scope.file.flow,fn);const inner=calls.map(id2=>blockOf(new invocation.pF(world,{call:scope.file.flow.calls[id2],scope}),
depth+1));const paths=stores.filter(({name})=>name==="encodedPath").map(({value})=>(0,evaluate._3)(world,value,scope));return{calls:[...isHelper||depth===0?[]:[
call],...inner.flatMap(each=>each.calls)],paths:[...paths,...inner.flatMap(each=>each.paths)]}}function pathOf(call,{calls,paths}){const urls=[call,...calls.filter(
({name})=>/^(url|takeFrom)$/.test(name))].map(each=>each.arg(0,"urlString","url").value).filter(({kind})=>kind!=="function"&&kind!=="absent");let url=paths.at(-1)??
urls.at(-1);for(const{name,world,site}of calls.filter(each=>SETS_PATH.test(each.name))){const segments=(0,parameters.n8)(world,site).map(segment=>segment());url=
(0,strings.uJ)(url&&name!=="path"?[url,...segments]:segments)}return url&&(0,values.Xe)(url)}function ktor_payloadOf(call,block){const{world,site}=call;const isParameter=({
name,receiverSource})=>name==="parameter"||name==="append"&&receiverSource.endsWith("parameters");const layers=block.filter(isParameter).map(each=>{const name=(0,
values.Je)(each.arg(0).value);const at=(0,wire_sketch.BW)(each.file,each.site.call.nameStart);return name===void 0?sketch_parts.Vt:{does:"sets",name,value:sketch_parts.
tr,at}});const bodies2=block.filter(({name})=>name==="setBody");const isInside=({site:inner})=>block.some(({site:{call:outer}})=>outer.args.some(({start,end,value})=>value.
kind!=="function"&&start<=inner.call.start&&inner.call.start<end));const isRead=site.call.args.slice(1).every(({value})=>value.kind==="function")&&block.every(each=>isParameter(
each)||bodies2.includes(each)||HARMLESS.test(each.name)||isInside(each));const parsed=call.onResult().find(({name})=>name==="body");const sent=bodies2.map(each=>(0,
wire_sketch.sG)(world,each.site,0));return{query:{kind:"object",layers:[...layers,...addedToAll(world),...isRead?[]:[sketch_parts.Vt]]},body:sent.length>0?(0,sketch_parts.
BU)(sent):isRead?sketch_parts.Ry:sketch_parts.tr,answer:["body()"],declares:parsed&&(0,conventions.Sv)(parsed.site),usage:(0,conventions.Fs)(world)}};const payload=({
option})=>({body:option("json").or(()=>option("form").or(()=>option("body"))),query:option("searchParams"),isForm:option("form").value.kind==="record",answer:["\
json()"]});const ky=(0,verb_client.Fv)({family:"js",module:/^ky(-universal)?(?=\.|$)/,makers:/^(create|extend)$/,locate(path,setting){const prefixed=(0,client_library.
_z)(setting("prefixUrl")??setting("prefix"),path);const base=setting("baseUrl");return base?(0,values.Xe)((0,strings.O2)(base,(0,values.b6)(...prefixed))):prefixed},
payload});const got=(0,verb_client.Fv)({family:"js",module:/^got(?=\.|$)/,makers:/^extend$/,locate:(path,setting)=>(0,client_library._z)(setting("prefixUrl"),path),
payload});;const netHttp={family:"go",mark:/\bhttp\.(NewRequest|Get|Post)/,request(call,callee){const name=(0,values.b0)(callee)??"";const at=["net/http.NewRequ\
est","net/http.NewRequestWithContext"].indexOf(name);if(at>=0){const url=(0,values.Xe)(call.arg(at+1).value);return{method:(0,client_library.NY)(call.arg(at),"A\
NY"),url,payload:()=>({body:call.arg(at+2)})}}const verb=/^(Get|Head|Post)(Form)?$/.exec(call.name)?.[1];const isClient2=name.startsWith("net/http.")||/client$/i.
test(call.receiverSource);if(!verb||!isClient2)return void 0;return{method:verb.toUpperCase(),url:(0,values.Xe)(call.arg(0).value),isGuess:!name}}};;const ofetch=(0,
verb_client.Fv)({family:"js",module:/^ofetch(\.(ofetch|\$fetch))?(?=\.|$)|^(.*\.)?(\$fetch|use(Lazy)?Fetch)(?=\.|$)/,makers:/^create$/,locate(path,setting){const base=setting(
"baseURL");const start=base&&(0,values.Je)(base)?.replace(/\/$/,"");const written=path.map(({text})=>text??"\0").join("");return!base||start&&written.startsWith(
start)?path:(0,client_library.hG)((0,values.Xe)(base),path)},payload:({call,option})=>({body:option("body"),query:option("query").or(()=>option("params")),answer:(0,
verb_client.aW)(option("responseType"))&&!call.name.startsWith("use")?[]:void 0})});;const okhttp={family:"jvm",mark:/^import okhttp3\.(Request\b|\*)/m,request(call){
if(call.name!=="url"||!okhttp.mark.test(call.file.text))return void 0;const{flow}=call.file;const before=({callee})=>{const of=callee.kind==="member"?(0,facts.t7)(
flow,callee.of):void 0;return of?.kind==="call"?[...before(flow.calls[of.id]),flow.calls[of.id]]:[]};const names2=[...before(call.site.call),...call.chained()].
map(({name})=>name);if(names2[0]!=="Builder")return void 0;const verb=names2.findLast(name=>/^(get|post|put|patch|delete|head)$/.test(name));const isPlain=names2.
every(name=>/^(Builder|(add)?[hH]eaders?|tag|cacheControl|build)$/.test(name));const isGet=isPlain&&names2.includes("build")&&!/\b\w*[bB]uilder\.(post|put|patch|delete|method)\(/.
test(call.file.text);return{method:verb?.toUpperCase()??(isGet?"GET":"ANY"),url:(0,values.Xe)(call.arg(0).value)}}};;const openapiFetch=(0,verb_client.Fv)({family:"\
js",module:/^openapi-fetch(?=\.|$)/,makers:/^create\w*Client$/,locate:(0,verb_client.NJ)("baseUrl"),payload:({option})=>({body:option("body"),query:option("para\
ms").option("query"),answer:["data"]})});const openapiReactQuery={family:"js",request(call,callee){const maker=callee.kind==="property"&&callee.of.kind==="resul\
t"?callee.of.callee:void 0;if(!maker||(0,values.b0)(maker)!=="openapi-react-query")return void 0;const options=call.arg(2);const sent={body:options.option("body"),
query:options.option("params").option("query")};return{method:(0,client_library.NY)(call.arg(0),"ANY"),url:(0,client_library.hG)(client_library.L8,(0,values.Xe)(
call.arg(1).value)),payload:()=>({...call.name!=="useMutation"&&sent,answer:["data"]})}}};;const requests_payload=({call,action,option})=>{const second=(name,verbs)=>call.
arg(verbs.test(action)?1:-1,name);const json=option("json");return{body:json.or(()=>second("data",/^p/).or(()=>option("content"))),query:second("params",/^get$/),
isForm:json.isAbsent&&second("data",/^p/).value.kind==="record",answer:["json()"]}};const requests=(0,verb_client.Fv)({family:"python",mark:/\b(import|from) (requests|httpx)\b/,
module:/^(requests|httpx)(?=\.)/,makers:/^(Session|session|Client|AsyncClient)$/,hasKeywords:true,locate:(path,setting)=>(0,client_library._z)(setting("base_url"),
path),payload:requests_payload});const aiohttp=(0,verb_client.Fv)({family:"python",mark:/\b(import|from) aiohttp\b/,module:/^aiohttp(?=\.)/,makers:/^ClientSession$/,
hasKeywords:true,locate(path,setting){const base=setting("base_url");return base?(0,values.Xe)((0,strings.O2)(base,(0,values.b6)(...path))):path},payload:requests_payload});
;const retrofit_MARK=/^import (retrofit2|de\.jensklingenberg\.ktorfit)\.http\./m;const retrofit_REQUEST=/^(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|HTTP)$/;const ROLES={
Query:"query",QueryMap:"anyQuery",QueryName:"anyQuery",Field:"form",FieldMap:"anyForm",Part:"form",PartMap:"anyForm",Body:"body"};const retrofit={family:"jvm",mark:retrofit_MARK,
declares:({text},{name,decorates})=>decorates?.kind==="function"&&retrofit_REQUEST.test(name)&&retrofit_MARK.test(text),request(call){const method=retrofit.declares(
call.file,call.site.call)&&(0,stated.a5)(call)?.method;if(!method)return void 0;const isCustom=call.name==="HTTP";const path=(0,values.Xe)((isCustom?call.arg(1,
"path"):call.arg(0,"value")).value);return{method:isCustom?(0,client_library.NY)(call.arg(0,"method"),"ANY"):call.name,url:(0,client_library.hG)(client_library.
L8,path),payload:()=>declaredPayload(call.world,method,roleOf)}}};function roleOf(annotations){const mark=annotations.all.find(({name})=>Object.hasOwn(ROLES,name));
if(mark?.name==="Part"&&mark.arg(0,"value").isAbsent)return["anyForm"];return mark?[ROLES[mark.name],mark]:["elsewhere"]};const VERB=/^(get|post|put|patch|delete|head)$/;
const reqwest_CLIENT=/(client|http)(\(\))?$|Client::new\(\)$/i;const reqwest_HARMLESS=/^(headers?|(bearer|basic)_auth|timeout|version|send)$/;const reqwest={family:"\
rust",mark:/\breqwest::/,request(call,callee){const at=call.name==="request"?1:0;if(at===0&&!VERB.test(call.name)||call.count!==at+1)return void 0;const isShortcut=/^reqwest\.(blocking\.)?get$/.
test((0,values.b0)(callee)??"");if(!isShortcut&&callee.kind!=="property"&&!reqwest_CLIENT.test(call.receiverSource))return void 0;const later=callsAfter(call.file,
call.site.call);const sent=isShortcut?call.site.call:later.find(({name,args})=>name==="send"&&args.length===0);if(!sent&&!reqwest_CLIENT.test(call.receiverSource))
return void 0;return{method:at===0?call.name.toUpperCase():(0,client_library.NY)(call.arg(0),"ANY"),url:(0,values.Xe)(call.arg(at).value),payload:()=>sent?reqwest_payloadOf(
call,later,sent):{}}}};function callsAfter(file,first){const chain=new Set([first]);for(const call of file.flow.calls){const isNext=call.fn===first.fn&&call.callee.
kind==="member"&&holds(file,call.callee.of,chain);if(isNext)chain.add(call)}return[...chain].slice(1)}function holds({flow},expr,calls){return(0,facts.wf)(flow,
expr).some(leaf=>leaf.kind==="call"&&calls.has(flow.calls[leaf.id]))}function reqwest_payloadOf({world,file,site:{scope}},later,sent){const answered=callsAfter(
file,sent);const building=later.filter(call=>!answered.includes(call)&&!reqwest_HARMLESS.test(call.name));const named=names2=>building.filter(({name})=>names2.test(
name)).map(call=>({call,scope}));const isRead=named(/^(query|json|form|body|multipart)$/).length===building.length;const queries=named(/^query$/).map(site=>{return{
does:"spreads",value:encoded(world,site),isConditional:site.call.isConditional}});const bodies2=named(/^(json|form|body|multipart)$/).map(site=>{if(site.call.name===
"json")return(0,wire_sketch.sG)(world,site,0);return site.call.name==="form"?encoded(world,site):sketch_parts.tr});const parsed=answered.find(({name})=>name==="\
json");return{query:{kind:"object",layers:isRead?queries:[...queries,sketch_parts.Vt]},body:bodies2.length>0?(0,sketch_parts.BU)(bodies2):isRead?sketch_parts.Ry:
sketch_parts.tr,isForm:named(/^(form|multipart)$/).length>0,answer:parsed&&["send()","json()"],declares:parsed&&typeAskedFor({call:parsed,scope})}}function encoded(world,site){
const{call,scope}=site;const{flow}=scope.file;const given=call.args[0]&&(0,facts.t7)(flow,call.args[0].value);if(given?.kind!=="list"){const sketch=(0,wire_sketch.
sG)(world,site,0);return sketch.kind==="object"||sketch.kind==="declared"?sketch:sketch_parts.tr}const layers=given.items.map(pair=>{const name=pair.kind==="lis\
t"?pair.items[0]:void 0;if(name?.kind!=="text")return sketch_parts.Vt;return{does:"sets",name:name.text,value:sketch_parts.tr,at:(0,wire_sketch.BW)(scope.file,name.
start)}});return{kind:"object",layers}}function typeAskedFor({call,scope}){const{file}=scope;const fn=file.flow.functions[call.fn??-1];const isResult=expr=>holds(
file,expr,new Set([call]));const type=call.typeArguments?.[0]??file.flow.slots.find(slot=>slot.statedType&&isResult(slot.value))?.statedType??(fn?.returns.some(
isResult)?fn.returnType:void 0);if(type?.kind!=="named"||type.name.length>1)return type;const caller=(0,parameters.Dm)(scope,fn)?.site;return caller?.scope.file===
file?typeAskedFor(caller):void 0};const rtkQuery={family:"js",declares:isEndpoint,request(call){if(!isEndpoint(call.file,call.site.call))return void 0;const{value:query,
written}=call.arg(0).option("query");if(query.kind!=="function")return void 0;const returned=call.world.choose(query.fn.returns,query.fn.returns);if(!returned)return void 0;
const given=new invocation.EU(call,(0,evaluate._3)(call.world,returned,query.scope),written);const hasOptions2=given.value.kind==="record";const option=name=>hasOptions2?
given.option(name):(0,client_library.Xw)(call);const part=name=>hasOptions2?world=>(0,sketch_parts.Uf)((0,wire_sketch.Mn)(world,returned,query.scope),[name]):(0,
client_library.Xw)(call);const bases=baseQueries(call.world);return{method:(0,client_library.NY)(option("method"),"GET"),url:(0,client_library.hG)(rtk_query_baseOf(
call.world,bases),(0,values.Xe)((hasOptions2?option("url"):given).value)),payload:()=>({body:part(option("body").isAbsent?"data":"body"),query:part("params"),answer:[],
isAssumed:bases.length===0||!call.arg(0).option("transformResponse").isAbsent})}}};function isEndpoint(file,{name,callee,start,nameStart}){if(!/^(query|mutation|infiniteQuery)$/.
test(name)||callee.kind!=="member")return false;const builder=(0,facts.t7)(file.flow,callee.of);const isGiven=builder.kind==="param"&&file.flow.functions[builder.
fn].name==="endpoints";return isGiven||/^build(er)?\.$/.test(file.source({start,end:nameStart}))}function baseQueries({program}){return program.mentioning("js",
"fetchBaseQuery").flatMap(file=>file.callsNamed("fetchBaseQuery").map(call=>({call,scope:{file}})))}function rtk_query_baseOf(world,[site,...others]){if(!site||
others.length>0)return client_library.L8;world.via.add(site.scope.file.path);const base=new invocation.pF(world,site).arg(0).option("baseUrl");return base.isAbsent?
[]:(0,values.Xe)(base.value)}var spring_parameters=__webpack_require__(62705);var spring=__webpack_require__(53964);;const spring_interfaces_MARK=/@(FeignClient|RequestLine|(Get|Post|Put|Patch|Delete|Http)Exchange)\b/;
const EXCHANGE=/^(Http|Get|Post|Put|Patch|Delete)Exchange$/;const springInterfaces={family:"jvm",mark:spring_interfaces_MARK,declares:({text},{name,decorates})=>decorates?.
kind==="function"&&(EXCHANGE.test(name)||name==="RequestLine"||spring.x.test(name)&&text.includes("@FeignClient")),request(call){const found=springInterfaces.declares(
call.file,call.site.call)&&(0,stated.a5)(call);if(!found)return void 0;if(call.name==="RequestLine")return requestLine((0,values.Xe)(call.arg(0,"value").value));
const ofClass=new stated.rB(call.world,found.owner);const client=ofClass.find(/^FeignClient$/);if(spring.x.test(call.name)&&!client)return void 0;const paths=[client?.
arg(-1,"url"),client?.arg(-1,"path"),...[ofClass.find(/^(HttpExchange|RequestMapping)$/),call].map(each=>each?.arg(0,"value","path","url"))].map(given=>given?.one());
const verb=call.name.replace(/Mapping|Exchange/,"").toUpperCase();return{method:/^(REQUEST|HTTP)$/.test(verb)?(0,client_library.NY)(call.arg(-1,"method").one(),
"ANY"):verb,url:paths.reduce((base,path)=>path&&!path.isAbsent?(0,client_library.hG)(base,withHoles((0,values.Xe)(path.value))):base,client_library.L8),payload:()=>declaredPayload(
call.world,found.method,spring_interfaces_roleOf)}}};function requestLine([first,...rest]){const[,method,path]=/^([A-Z]+) +(\S*)/.exec(first?.text??"")??[];return method?
{method,url:(0,client_library.hG)(client_library.L8,[{...first,text:path},...rest])}:void 0}function withHoles(pieces){return pieces.flatMap(piece=>piece.text?.
split(/(\$\{[^}]*\})/).map((text,index)=>index%2?{name:"base"}:{...piece,text})??[piece])}function spring_interfaces_roleOf(annotations,{statedType}){const[mark,
type]=[annotations.find(/^Request(Param|Part)$/),(0,stated.ct)(statedType)];if(annotations.find(spring_parameters.Q)??/^(URI|Options|HttpMethod|UriBuilderFactory)$/.
test(type))return["elsewhere"];if(annotations.find(/QueryMap$/)??/^(Pageable|Sort)$/.test(type))return["anyQuery"];if(mark?.name==="RequestPart"||type==="Multip\
artFile")return["form",mark];return mark?[type.endsWith("Map")?"anyQuery":"query",mark]:["body"]};const superagent=(0,verb_client.Fv)({family:"js",module:/^superagent(?=\.|$)/,
makers:/^agent$/,payload({call}){const only=name=>{const[first,...more]=call.chained().filter(each=>each.name===name);return more.length===0?first?.arg(0):void 0};
return{body:only("send"),query:only("query"),answer:["body"]}}});;const swr={family:"js",request(call,callee){if(!/^swr(\/immutable)?$/.test((0,values.b0)(callee)??
""))return void 0;const none=(0,client_library.Xw)(call);const payload2={body:none,query:none,answer:["data"]};return{method:"GET",url:(0,values.Xe)(call.arg(0).
value),payload:()=>payload2}}};var unread=__webpack_require__(79313);;const urllib={family:"python",mark:/\burllib\.request\b/,request(call,callee){const name=/^urllib\.request\.(urlopen|Request)$/.
exec((0,values.b0)(callee)??"")?.[1];if(!name)return void 0;const usual=call.arg(1,"data").isAbsent?"GET":"ANY";const method=name==="Request"?(0,client_library.
NY)(call.arg(5,"method"),usual):usual;return{method,url:(0,values.Xe)(call.arg(0,"url").value)}}};;const CLIENTS=[fetch,browser,axios,injectedAxios,ky,got,ofetch,
superagent,jquery,openapiFetch,openapiReactQuery,angular,swr,rtkQuery,generated.V,(0,unread.bR)("js"),requests,aiohttp,urllib,(0,unread.bR)("python"),netHttp,retrofit,
springInterfaces,ktor,okhttp,httpClient,reqwest,dartHttp,dio,urlSession,alamofire];const WELL_KNOWN={functions:/^(fetch|axios|ky)$/,receivers:/^(axios|ky|requests|httpx)$/i}}),
79313:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{bR:()=>unreadClient,kp:()=>requestByWords});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);var _client_library_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
40774);var _verb_client_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(61800);var _described_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(45711);const NO_CLIENT=/((redis|valkey|memcached?)(\W?client)?|cache|map|store|storage|params|headers|cookies?|router|routes|app|server|config|settings|mock|nock|fs|files|environ|middleware)$/i;
const CLIENT_NAME=/http|axios|api|(client|requests?|fetcher)\)?$|\bky\b/i;const HELPER_NAME=/^\$?(request|http|ajax|(api|http|auth\w*)?(fetch|fetcher|request))$/i;
const SENDS=/^(?!mock|build|create|make|expect|on).*(request|fetch|http|api|ajax|client|instance)|^(call|send|del)/i;const SERVER=/^(express|fastify|fastapi|flask|msw|nock)/;
function unreadClient(family){return{family,request(call,callee){const{action,client}=(0,_verb_client_js__WEBPACK_IMPORTED_MODULE_2__.qj)(call,callee);if(action===
""||action==="request"&&call.receiverSource==="")return helperRequest(call,callee);const isServer=client.kind==="result"&&SERVER.test((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
b0)(client.callee)??"");return action==="[]"||isServer?void 0:requestByShape(call,action)}}}function requestByShape(call,action){if(NO_CLIENT.test(call.receiverSource)||
call.arg(call.count-1).value.kind==="function")return void 0;const{family}=call.file;const library={family,module:/^$/,hasKeywords:family==="python"||void 0,payload:()=>({})};
const{method,url}=(0,_verb_client_js__WEBPACK_IMPORTED_MODULE_2__.fQ)(library,call,action,(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.L5)());const isNamed=CLIENT_NAME.
test(call.receiverSource)&&(!/requests?$/i.test(call.receiverSource)||hasSlash(url));return{method,url,isGuess:!isNamed&&!isUsedAsClient(call)}}function requestByWords(call){
if(_client_library_js__WEBPACK_IMPORTED_MODULE_1__.C_.test(call.name)){const request2=requestByShape(call,call.name);return request2&&{...request2,isGuess:true}}
const request=call.file.family==="js"&&SENDS.test(call.name)?(0,_described_js__WEBPACK_IMPORTED_MODULE_3__.J)(call):void 0;return request&&{...request,isGuess:!isAwaited(
call.file,call.site.call)}}function helperRequest(call,callee){if(callee.kind==="function"||callee.kind==="class")return void 0;const isNamed=HELPER_NAME.test(call.
name);if(!isNamed&&(!isAwaited(call.file,call.site.call)||!CLIENT_NAME.test(call.name)))return void 0;const{url,options}=(0,_client_library_js__WEBPACK_IMPORTED_MODULE_1__.
pV)(call);const path=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(url.value);if(!hasSlash(path))return void 0;const named=call.arg(-1,"method").or(()=>options.
option("method"));const isPlain=isNamed&&named.isAbsent&&call.site.call.args.length===1&&options.option("data").isAbsent;const method=named.method()??(isPlain?"\
GET":void 0);return method||isNamed?{method:method??"ANY",url:(0,_client_library_js__WEBPACK_IMPORTED_MODULE_1__.hG)(_client_library_js__WEBPACK_IMPORTED_MODULE_1__.
L8,path)}:void 0}const posters=new WeakMap;function isUsedAsClient({file,receiverSource}){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(posters,
file,()=>{const posts=file.flow.calls.filter(call=>/^(post|patch)$/i.test(_client_library_js__WEBPACK_IMPORTED_MODULE_1__.C_.exec(call.name)?.[1]??"")&&isAwaited(
file,call));return new Set(posts.map(({start,nameStart})=>file.source({start,end:nameStart}).replace(/^await |\s*[?!]?\.$/g,"")))}).has(receiverSource)}function isAwaited({
text},{start}){return/(\b(await|return|yield)|=>)\s*$/.test(text.slice(Math.max(0,start-20),start))||text.startsWith("await ",start)}function hasSlash(url){return url.
some(piece=>piece.text?.includes("/")&&piece.from)}}),61800:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fv:()=>verbClient,NJ:()=>underSetting,aW:()=>asksForJson,fQ:()=>requestOn,qj:()=>actionOf,yW:()=>isOf});var _flow_invocation_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
11890);var _flow_names_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2014);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);var _client_library_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
40774);function verbClient(library){return{family:library.family,mark:library.mark,request(call,callee){const{action,client}=actionOf(call,callee);const isCalled=action===
""&&callee.kind==="library";if(isCalled&&(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.b0)(callee).replace(library.module,"")!=="")return void 0;if(isCalled&&
library.makers?.test(call.name))return void 0;return isOf(library,client)?requestOn(library,call,action,client):void 0}}}function actionOf(call,callee){const name=callee.
kind==="property"?callee.key:callee.kind==="library"?callee.path.at(-1):"";if(!_client_library_js__WEBPACK_IMPORTED_MODULE_3__.C_.test(name)&&!/^(request|stream|ajax|\[])$/.
test(name))return{action:"",client:callee};return{action:name,client:callee.kind==="property"?(0,_flow_names_js__WEBPACK_IMPORTED_MODULE_1__.HA)(call.world,callee.
of):callee}}function isOf(library,client){if(client.kind==="library")return library.module.test((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.b0)(client));if(client.
kind==="unknown")return!!client.type&&isOf(library,client.type);return client.kind==="result"&&!!library.makers?.test(client.site.call.name)&&isOf(library,madeFrom(
client))}function requestOn(library,call,action,client){const verb=action==="[]"?"ANY":_client_library_js__WEBPACK_IMPORTED_MODULE_3__.C_.exec(action)?.[1]?.toUpperCase();
const isMethodFirst=!verb&&(library.hasKeywords||call.arg(0).method()!==void 0);const hasBody=!!library.takesBody&&!!verb?.startsWith("P");const{url,options}=isMethodFirst?
{url:call.arg(1,"url"),options:call.arg(2)}:(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.pV)(call,hasBody?2:1);const option=name=>library.hasKeywords?call.
arg(-1,name):options.option(name);const setting=name=>{const own=library.hasKeywords||options.value.kind!=="record"?void 0:option(name).value;return own?.kind===
"text"?own:settingOf(library,call.world,client,name)};const named=()=>{const usual=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.Je)(settingOf(library,call.world,
client,"method")??(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.b6)())?.toUpperCase()||"GET";const given=(library.methodOptions??["method"]).map(option).find(
({isAbsent})=>!isAbsent);return given?(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.NY)(given,usual):usual};const path=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.
Xe)(url.value);return{method:verb??(isMethodFirst?(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.NY)(call.arg(0,"method"),"ANY"):named()),url:client.kind===
"unknown"||library.hasUnknownBase?(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.hG)(_client_library_js__WEBPACK_IMPORTED_MODULE_3__.L8,path):library.locate?.(
path,setting)??path,payload:()=>library.payload({call,action,option,body:hasBody?call.arg(1):void 0})}}function underSetting(name){return(path,setting)=>{const base=setting(
name);return base?(0,_client_library_js__WEBPACK_IMPORTED_MODULE_3__.hG)((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.Xe)(base),path):path}}function asksForJson(responseType){
return responseType.value.kind!=="text"||(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.Je)(responseType.value)==="json"}function settingOf(library,world,client,name){
if(client.kind!=="result")return library.assigned?.(world,client,name);const maker=new _flow_invocation_js__WEBPACK_IMPORTED_MODULE_0__.pF(world,client.site);const given=library.
hasKeywords?maker.arg(name==="base_url"?0:-1,name):maker.arg(0).option(name);if(!given.isAbsent)return given.value;return library.assigned?.(world,client,name)??
settingOf(library,world,madeFrom(client),name)}function madeFrom({callee}){return callee.kind==="property"?callee.of:callee}})};
