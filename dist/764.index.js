export const id=764;export const ids=[764];export const modules={86541:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{AR:()=>DataSyntaxError,C_:()=>scalarAt,GG:()=>childOf,Mc:()=>entriesOf,S3:()=>itemsOf,b6:()=>textOf,kP:()=>checkDepth});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(31455);class DataSyntaxError extends Error{offset;constructor(message,offset){super(
message);this.offset=offset}}function checkDepth(depth,path){if(depth>_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`nested deeper than the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_1__.b.nesting} levels`,{path})}function scalarAt(text,start,end,value){const written=text.
slice(start,end);const quote=["",'"',"'"].find(each=>written===each+value+each);const rewritable=quote!==void 0&&written!==""&&!written.includes("\n");return{kind:"\
scalar",start,end,value,...rewritable&&{quote}}}function entriesOf(node){return node===void 0||node.kind==="scalar"?[]:node.entries??[]}function itemsOf(node){return node?.
kind==="list"?node.items:[]}function childOf(node,key){return entriesOf(node).findLast(entry=>entry.key===key)?.value}function textOf(node){return node?.kind===
"scalar"?node.value:void 0}}),11681:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$Z:()=>gives,
D8:()=>readsNamed,GA:()=>answers,Jw:()=>NOT_JSON,UI:()=>opens,c6:()=>fails,fO:()=>binds});var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45640);const NOT_JSON=(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_0__.vt)("the answer is a file, a page, a stream or a redirect");function readsNamed(part,details){
return call=>{const name=call.text(0);return[name===void 0?{does:"opens",part}:{does:"reads",part,steps:[name],at:call.at,...details}]}}function gives(part){return({
at})=>[{does:"reads",part,steps:[],at}]}function opens(part){return()=>[{does:"opens",part}]}function binds(part,usage,also){return call=>[{does:"binds",part,type:call.
sketch(0),target:call.written(0)?.value,usage,also}]}function answers({body,status,isMade}){const spelt=where=>typeof where==="number"?[where]:where;return call=>{
const given=typeof body==="number"||Array.isArray(body)?call.sketch(...spelt(body)):body;const outcome=status===void 0?void 0:call.outcome(...spelt(status));return[
{does:"answers",body:given?.kind==="absent"?void 0:given,outcome,isMade}]}}const fails=()=>[{does:"answers",outcome:"failure"}]}),62705:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Q:()=>FROM_ELSEWHERE,y:()=>parameterEffects});var _flow_stated_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(72103);
var _languages_jvm_conventions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(36865);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
45640);var _wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(76455);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(13643);
const FROM_ELSEWHERE=/^(PathVariable|MatrixVariable|RequestHeader|CookieValue|(Request|Session)Attribute|Value|AuthenticationPrincipal|CurrentSecurityContext|RegisteredOAuth2AuthorizedClient)$/;
const PROVIDED=/(Request|Response|Exchange|Session|Principal|Authentication(Token)?)$|^(Model(Map|AndView)?|BindingResult|Errors|Locale|TimeZone|ZoneId|HttpMethod|HttpHeaders|OutputStream|Writer|RedirectAttributes|SessionStatus|UriComponentsBuilder|PagedResourcesAssembler|CsrfToken)$/;
const SIMPLE=/^(String|CharSequence|Char(acter)?|U?(Byte|Short|Int|Long)|Integer|Float|Double|Boolean|Big(Decimal|Integer)|Number|UUID|UR[IL]|Date|Instant|Duration|YearMonth|(Local|Zoned|Offset)\w*(Date|Time))$/i;
const FILE=/^(MultipartFile|(File)?Part)$/;const READS_REQUEST=/\bgetParameter(Values)?\(|[pP]arameter(Map|Names)|[qQ]ueryParams|[iI]nputStream|getReader/;const FORM={
tag:"form"};function parameterEffects(route,parameter,annotations){const{world,method,settings}=route;const name=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.
ct)(parameter.statedType);if(annotations.find(FROM_ELSEWHERE))return[];const validates=annotations.find(/^Valid(ated)?$/)?.site.call.args.length===0;const body=annotations.
find(/^RequestBody$/);if(body||/^(Http|Request)Entity$/.test(name))return bodyEffects(route,parameter,body,validates);const named=annotations.find(/^Request(Param|Part)$/);
if(named||FILE.test(name))return fieldEffects(route,parameter,annotations,named);if(/^(Pageable|Sort)$/.test(name)){if(annotations.find(/^Qualifier$/))return[{does:"\
opens",part:"query"}];return settings.paging.slice(name==="Sort"?-1:0).map(each=>{const type2=each===settings.paging.at(-1)?listOf((0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.
VE)("string")):(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.VE)("integer");return{does:"reads",part:"query",steps:[each],type:type2,at:placeOf(method,parameter)}})}
const type=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.Ep)(world,parameter.statedType,method.scope.file);if(!type&&PROVIDED.test(name))return[];const isSimple=SIMPLE.
test(name);const own=[...isSimple?[]:[name],...annotations.all.map(each=>each.name)];const resolvers=world.program.matching({family:"jvm",pattern:/(implements|:)[^{(]*\bHandlerMethodArgumentResolver\b/}).
filter(({text})=>own.some(word=>new RegExp(`\\b${word.replace(/\W/g,".")}(\\.|::)class\\b`).test(text)));if(resolvers.length>0)return resolvers.some(({text})=>READS_REQUEST.
test(text))?[{does:"opens",part:"both"}]:[];if(isSimple||isEnum(route,parameter.statedType))return fieldEffects(route,parameter,annotations);if(!type)return[{does:"\
opens",part:"both"}];const binds={does:"binds",type:sketchOf(route,parameter.statedType),usage:{...FORM,validates},withPath:true};return[{...binds,part:"query"},
...route.takesForm?[{...binds,part:"body"}]:[]]}function bodyEffects(route,parameter,mark,validates){const{type,wrappers}=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.
DE)(parameter.statedType,/^((Http|Request)Entity|Mono|Flux|Flow)$/);const{usage}=route.settings;const isRaw=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.Ms)(
type)?.kind==="array"?(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.ct)(type)==="byte":/^(String|ByteArray)$/.test((0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.
ct)(type));if(!type||!usage||isRaw)return[{does:"opens",part:"body"}];const sketch=sketchOf(route,type);return[{does:"binds",part:"body",type:wrappers.some(each=>each.
startsWith("Fl"))?listOf(sketch):sketch,usage:{...usage,validates},isOptional:isOptional(parameter,mark)}]}function fieldEffects(route,parameter,annotations,mark){
const statedType=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.DE)(parameter.statedType,/^(Mono|Flux)$/).type;const[name,typeName]=[(0,_languages_jvm_conventions_js__WEBPACK_IMPORTED_MODULE_1__.
RP)(mark,parameter),(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.ct)(statedType)];if(name===void 0||typeName.endsWith("Map")&&mark?.arg(0,"value","name").isAbsent)
return[{does:"opens",part:route.takesForm?"both":"query"}];const isFile=FILE.test(typeName);const isKnown=isFile||SIMPLE.test(typeName)||isEnum(route,statedType);
const read={does:"reads",part:isFile||mark?.name==="RequestPart"?"body":"query",steps:[name],at:placeOf(route.method,parameter),type:isKnown?sketchOf(route,statedType):
void 0,usage:FORM,isRequired:!!mark&&!isOptional(parameter,mark)&&!annotations.find(/^Nullable$/)};return read.part==="query"&&route.takesForm?[read,{...read,part:"\
body",isRequired:false}]:[read]}function isOptional({statedType,initial},mark){const required=mark?.arg(-1,"required");const isWaived=!!required&&!required.isAbsent&&
required.source!=="true";return isWaived||mark?.arg(-1,"defaultValue").isAbsent===false||(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.Gx)(statedType)||initial!==
void 0}function isEnum({world,method},stated){const type=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.Ms)(stated);const found=(0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_0__.
Ep)(world,type?.kind==="array"?type.of:type,method.scope.file);return!!found&&new RegExp(`\\benum\\s+(class\\s+)?${found.declared.name}\\b`).test(found.scope.file.
text)}function sketchOf({method},type){return(0,_wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_3__.F_)(type,method.scope.file,method.fn)}function listOf(item){return{
kind:"list",items:[item]}}function placeOf({fn,scope},{start=fn.start}){return(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__.BW)(scope.file,start)}}),14961:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Jn:()=>lostCall,Sy:()=>blame,mP:()=>Reader});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88442);
class Reader{literalsOnly;constructor(literalsOnly){this.literalsOnly=literalsOnly}part(path){const given=path?.one();if(!given||given.isAbsent||given.value.kind===
"list"&&given.value.items.length===0)return[];if(this.literalsOnly&&!isLiteral(given))return[this.hole(given,false)];return(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
Xe)(given.value).map(piece=>piece.text??this.hole(given,!piece.parameterOf&&!piece.isItem))}method(method){if(typeof method==="string")return method;const given=method.
one();const isReadable=!this.literalsOnly||given.value.kind==="library"||isLiteral(given);return(isReadable?given.method():void 0)??this.hole(given,false)}hole({
invocation,source},isSetting=true){return{...blame(invocation,invocation.name,source),isSetting}}}function blame({file,line},call,expr){return{file:file.path,line,
call,expr}}function lostCall(file,{name,argument,start}){return{file:file.path,line:file.lineAt(start),call:name,expr:argument,isUnparsed:true}}function isLiteral({
value,written,invocation}){const[piece,...more]=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Xe)(value);if(!written||more.length>0||piece?.text===void 0||piece.
file!==invocation.file)return false;return piece.from!==void 0&&piece.from.start>=written.start&&piece.from.start<=written.end}}),66996:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Aj:()=>handlersFrom,FB:()=>same,Ms:()=>entryOf,Os:()=>group,__:()=>each,rY:()=>isRouterLibrary,w3:()=>verb});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(26968);function isRouterLibrary(framework){return"registers"in framework}function each(names,entry){
return Object.fromEntries(names.split(" ").map(name=>[name,entry]))}function entryOf(table,name){return name!==void 0&&Object.hasOwn(table,name)?table[name]:void 0}
function verb(call){return{method:call.name.toUpperCase(),path:call.arg(0,"path","rule"),handlers:handlersFrom(call,1)}}function handlersFrom({world,site},from){
const flat=value=>value.kind==="list"?value.items.flatMap(item=>flat(item())):[value];return()=>{if(site.call.decorates)return[(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,site.call.decorates,site.scope)];const given=(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_1__.n8)(world,site).slice(from);const functions=given.flatMap(
arg=>flat(arg()));if(functions.length>0)return functions;const{calls}=site.scope.file.flow;const applied=calls.find(({callee})=>callee.kind==="call"&&calls[callee.
id]===site.call);return applied?.args[0]?[(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,applied.args[0].value,site.scope)]:[]}}function same(){return{}}
function group(call){return{prefix:call.arg(0)}}}),63538:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{T:()=>RuleCall,s:()=>outcomeOf});var _text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(30641);var _flow_callees_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
13673);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95601);var _flow_values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(88442);
var _wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(76455);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(13643);class RuleCall{world;site;method;constructor(world,site,method){
this.world=world;this.site=site;this.method=method}get at(){return(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(this.site.scope.file,this.site.call.nameStart)}written(index,...names){
return(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_1__.LS)(this.site,index,...names)}source(index,...names){const written=this.written(index,...names);return written?
this.site.scope.file.source(written):""}text(index,...names){const written=this.written(index,...names);return written&&new _wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.
AA(this.world).text(written.value,this.site.scope)}sketch(index,...names){return(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.sG)(this.world,this.site,index,...names)}schema(index,...names){
const written=this.written(index,...names);return written&&(0,_wire_sketch_types_js__WEBPACK_IMPORTED_MODULE_4__.Wd)(written,this.site.scope)}outcome(index,...names){
const written=this.written(index,...names);return written&&outcomeOf(this.world,written.value,this.site.scope,this.source(index,...names))}}const STATUS_BY_PHRASE=new Map(
Object.entries(_text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__.h).map(([name,status])=>[phraseOf(name),status]));function outcomeOf({program},status,scope,source=""){
const statuses=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_1__.$s)(program,world=>statusOf((0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__._3)(world,status,scope)));
if(statuses.some(each=>each!==void 0&&each<400))return"success";const isAboutError=/err|exc|^e\./i.test(source)||/err|fail|abort/i.test(scope.frame?.fn.name??"");
return isAboutError||statuses.every(each=>each!==void 0)?"failure":"success"}function statusOf(value){if(value.kind==="number")return Number(value.digits);if(!(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_3__.qp)(value)||value.kind==="result")return void 0;const digits=/(?<!\d)[1-5]\d\d(?!\d)/.exec(value.name)?.[0];return digits?
Number(digits):STATUS_BY_PHRASE.get(phraseOf(value.name))}function phraseOf(name){return name.replace(/^Status|^HTTP_|_/g,"").toLowerCase()}}),53964:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{x:()=>MAPPING,o:()=>spring});var external_node_path_=__webpack_require__(76760);var evaluate=__webpack_require__(95601);
var facts=__webpack_require__(22797);var invocation=__webpack_require__(11890);var members=__webpack_require__(37337);var flow_stated=__webpack_require__(72103);
var values=__webpack_require__(88442);var sketch_parts=__webpack_require__(45640);var handler_rules=__webpack_require__(11681);var router_library=__webpack_require__(
66996);var callees=__webpack_require__(13673);var sketch_types=__webpack_require__(76455);var sketch=__webpack_require__(13643);var rule_call=__webpack_require__(
63538);;const WRAPPER=/^((Response|Http)Entity|Mono|Flux|Flow|Callable|DeferredResult|WebAsyncTask|(Completable|Listenable)Future|CompletionStage)$/;const ADVICE=/(implements|extends|:)[^{(]*\b(ResponseBodyAdvice|ResponseBodyResultHandler|HandlerMethodReturnValueHandler)\b/;
const REWRITTEN=(0,sketch_parts.vt)("an advice or a setting that is not read shapes the answer");const FAILS=/^(badRequest|notFound|unprocessable\w+|internalServerError)$/;
const MOST_HELPERS=3;function answersOf(world,mapping,methods,usage){const[method]=methods;const{fn,scope}=method;const only=body=>[{does:"answers",body,usage}];
const{type,wrappers}=(0,flow_stated.DE)(fn.returnType,WRAPPER);const owners=methods.map(({fn:each,scope:where})=>(0,evaluate._3)(world,each.owner,where));const annotations=new flow_stated.
rB(world,...methods,...owners.filter(each=>each.kind==="class"));const formats=[mapping,annotations.find(/^RequestMapping$/)].map(each=>each?.arg(-1,"produces").
source);const isJson=/(?<!nd|stream.)json|\ball_value|\*\/\*/i.test(formats.find(Boolean)??"json");if(!isJson||isView(annotations,wrappers))return only(handler_rules.
Jw);if(!usage||world.program.matching({family:"jvm",pattern:ADVICE}).length>0)return only(REWRITTEN);if(fn.returnType?/^([vV]oid|Unit)$/.test((0,flow_stated.ct)(
type)):fn.returns.length===0)return only(fn.params.some(({statedType})=>/(Servlet|Http)Response$|Exchange$|^OutputStream$|^Writer$/.test((0,flow_stated.ct)(statedType)))?
handler_rules.Jw:void 0);if(wrappers.some(each=>each.startsWith("Fl")))return only({kind:"list",items:[type?(0,sketch_types.F_)(type,scope.file,fn):sketch_parts.
tr]});const stated=type&&!(0,flow_stated.ct)(type).endsWith("Map")?(0,sketch_types.Gi)(type,scope.file,fn):void 0;if(stated||fn.isBodiless)return only(stated??(type?
(0,sketch_types.F_)(type,scope.file,fn):sketch_parts.tr));const returned=fn.returns.flatMap(each=>returnedAs(world,each,scope,0));if(type&&(0,flow_stated.Ep)(world,
type,scope.file))return only(envelope(world,method,type,returned));return returned.map(({body,scope:where,outcome})=>({does:"answers",body:body&&(0,sketch.Mn)(world,
body,where),outcome,usage}))}function isView(annotations,wrappers){const hasBody=annotations.find(/^ResponseBody$/)??wrappers.some(each=>each.endsWith("Entity"));
return!hasBody&&annotations.find(/^Controller$/)!==void 0}function returnedAs(world,expr,scope,depth){const{flow}=scope.file;const value=(0,facts.t7)(flow,expr);
if(value.kind==="either")return value.of.flatMap(each=>returnedAs(world,each,scope,depth));const chain=[];let root=value;while(root.kind==="call"){const{callee:callee2}=flow.
calls[root.id];chain.push(flow.calls[root.id]);root=(0,facts.t7)(flow,callee2.kind==="member"?callee2.of:callee2)}const[last,first]=[chain[0],chain.at(-1)];if(!last||
!first)return[{body:expr,scope}];if(/^(just|completedFuture)$/.test(last.name)&&last.args[0])return returnedAs(world,last.args[0].value,scope,depth);if(root.kind===
"name"&&/^(ResponseEntity|ok|status|created|accepted|noContent|badRequest|notFound)$/.test(root.name)){const isNew=first.name==="ResponseEntity";const status=isNew||
first.name==="status"?first.args.at(-1):void 0;const hasBody=isNew?first.args.length>1:/^(ok|body|of(Nullable)?)$/.test(last.name);const outcome=FAILS.test(first.
name)?"failure":status&&(0,rule_call.s)(world,status.value,scope,scope.file.source(status));return[{body:hasBody?last.args[0]?.value:void 0,scope,outcome}]}const[
callee,...others]=(0,callees.vf)(world.program,{call:last,scope});const wraps=callee?.kind==="function"&&(0,flow_stated.DE)(callee.fn.returnType,WRAPPER).wrappers.
length>0;if(!wraps||others.length>0||callee.fn.isBodiless||depth>=MOST_HELPERS)return[{body:expr,scope}];const inner=(0,evaluate.Ve)(callee,{call:last,scope});return callee.
fn.returns.flatMap(each=>returnedAs(world,each,inner,depth+1))}function envelope(world,{fn,scope},type,returned){const base=(0,sketch_types.F_)(type,scope.file,
fn);const isParameter=stated=>(0,flow_stated.Ms)(stated)?.kind==="named"&&/^[A-Z]$/.test((0,flow_stated.ct)(stated));const owner=(0,flow_stated.Ep)(world,type,scope.
file);const holders=owner.declared.statedTypes?.filter(field=>isParameter(field.type))??[];const given=returned.map(({body,scope:where,outcome})=>{if(!body||outcome===
"failure")return sketch_parts.Ry;const call=body.kind==="call"?where.file.flow.calls[body.id]:void 0;const makers=(call?(0,callees.vf)(world.program,{call,scope:where}):
[]).flatMap(each=>each.kind==="function"&&each.scope.file===owner.scope.file&&each.fn.params.length===call.args.length?each.fn:[]);if(makers.length===0)return sketch_parts.
tr;const index=Math.max(...makers.map(({params})=>params.findIndex(({statedType})=>isParameter(statedType))));return index<0?sketch_parts.Ry:(0,sketch.Mn)(world,
call.args[index].value,where)});if(holders.length!==1||given.every(each=>each===sketch_parts.Ry||each===sketch_parts.tr))return base;const at=(0,sketch.BW)(scope.
file,fn.start);return{kind:"object",base,layers:[{does:"fills",name:holders[0].name,value:(0,sketch_parts.BU)(given),at}]}}var spring_parameters=__webpack_require__(
62705);;const REQUESTS="HttpServletRequest ServletRequest WebRequest NativeWebRequest ServerHttpRequest ServerWebExchange";function springHandlers(settingsFor){
return{types:(0,router_library.__)(REQUESTS,"request"),aliases:(0,router_library.__)("request.request request.getRequest()","request"),holds:{body:"body",query:"\
query",...(0,router_library.__)("request.queryParams request.getQueryParams()","query"),...(0,router_library.__)("request.parameterMap request.getParameterMap()",
"both")},calls:{"request.getParameter":(0,handler_rules.D8)("both",{type:(0,sketch_parts.VE)("string")}),"request.getParameterValues":(0,handler_rules.D8)("both"),
...(0,router_library.__)("request.getParameterNames request.getQueryString request.getURI",(0,handler_rules.UI)("both"))},ofRoute:(world,_,last)=>({parameters:last.
fn.params.map(parameter=>partIn(world,parameter,last))}),declares:(world,handler,last)=>declares(world,handler,last,settingsFor(last.scope.file.path)),readOnTheWay}}
function partIn(world,parameter,{scope}){if(!/^(\w*Map|JsonNode|ObjectNode|JSONObject)$/.test((0,flow_stated.ct)(parameter.statedType)))return"";const annotations=new flow_stated.
rB(world,{parameter,scope});return annotations.find(/^RequestBody$/)?"body":annotations.find(/^RequestParam$/)?"query":""}function declares(world,handler,last,settings){
const mapping=handler.call;const methods=[last,(0,flow_stated.a5)(mapping).method];const parameters=last.fn.params.map((parameter,index)=>({parameter,annotations:new flow_stated.
rB(world,...methods.map(({fn,scope})=>({parameter:fn.params[index],scope})))}));const hasBody=parameters.some(({annotations})=>annotations.find(/^RequestBody$/));
const route={world,method:last,settings,takesForm:/^(P|ANY)/.test(handler.method)&&!hasBody};const effects=[...parameters.flatMap(({parameter,annotations})=>(0,
spring_parameters.y)(route,parameter,annotations)),...answersOf(world,mapping,methods,settings.usage)];const hasRequest=last.fn.params.some(({statedType})=>REQUESTS.
split(" ").includes((0,flow_stated.ct)(statedType)));if(hasRequest&&!hasBody)effects.push({does:"opens",part:"body"});if(hasRequest&&last.fn.isBodiless||!mapping.
arg(-1,"params").isAbsent)effects.push({does:"opens",part:"query"});return effects}function readOnTheWay(world){const files=world.program.matching({family:"jvm",
pattern:/^(?![^]*Controller\s)[^]*\b(getParameter|setParamName)/});const names=files.flatMap(file=>file.flow.calls.filter(({name,args})=>/^(getParameter|setParamName)/.
test(name)&&args.length>0).flatMap(({args})=>(0,values.Je)((0,evaluate._3)(world.apart(),args[0].value,{file}))??[]));return[...names,"remember-me"]}var collections=__webpack_require__(
87434);var data_facts=__webpack_require__(86541);var languages=__webpack_require__(2914);;const MOST_LEVELS=2;const MAPPER_BEAN=/Jackson2ObjectMapperBuilder\b|MapperBuilderCustomizer\b|@Bean[^{;]*\b(Object|Json)Mapper(\s+\w+\(|\s*[{=])|@JsonComponent/;
const ONLY_IF=/^\.?spring\.(config\.activate\.|profiles$)/;const NAMINGS=Object.entries({snake:/SNAKE_?CASE/i,kebab:/KEBAB_?CASE/i,pascal:/UPPER_?CAMEL_?CASE/i});
function moduleOf(path){return/^(.*?)\/?(?<![^/])src\/main\//.exec(path)?.[1]??""}async function settingsOf(program,paths){const search=async pattern=>program.search(
{family:"jvm",pattern});const applications=(await search(/@SpringBootApplication\b/)).map(moduleOf);const beans=await program.load(await search(MAPPER_BEAN));const properties=await propertiesOf(
program);const found=new Map;for(const module of new Set(paths.map(moduleOf))){const isApplication=properties.has(module)||applications.includes(module);const beside=isApplication?
[]:applicationsBeside(module,[...properties.keys()]);const code=beans.filter(({path})=>moduleOf(path)===module||!isApplication||!applications.includes(moduleOf(
path)));const all=(beside.length>0?beside:[module]).map(each=>settingsIn(properties.get(each),code));const agreeOn=part=>(0,collections.pD)(all,part).length===1;
found.set(module,{paging:all[0].paging,management:all[0].management,prefix:agreeOn(({prefix})=>prefix)?all[0].prefix:"",usage:agreeOn(({usage})=>usage.naming)?all[0].
usage:void 0})}return found}function settingsIn(properties,beans){const get=name=>properties?.get(relaxed(name))?.replace(/\$\{[^:}]*:?([^}]*)\}/g,"$1").replace(
/@.*@/,"");const code=beans.map(({text})=>text.replace(/^\s*(import |\/\/|\/?\*).*/gm,"")).join("\n");const strategy=get("spring.jackson.property-naming-strateg\
y")??/NamingStrategy\b.*/.exec(code)?.[0]??"";const prefixes=["server.servlet.context-path","spring.mvc.servlet.path","spring.webflux.base-path"];const isOn=name=>get(
`spring.jackson.${name}`)==="true"||void 0;return{prefix:prefixes.map(name=>get(name)?.replace(/^\/?(.*?)\/?$/,"/$1").replace(/^\/$/,"")??"").join(""),management:get(
"management.endpoints.web.base-path"),paging:["pageable.page","pageable.size","sort.sort"].map(name=>get(`spring.data.web.${name}-parameter`)??name.split(".")[1]),
usage:{naming:NAMINGS.find(([,name])=>name.test(strategy))?.[0],omitsNulls:/^non/i.test(get("spring.jackson.default-property-inclusion")??"")||/\bNON_(NULL|EMPTY|ABSENT)\b/.
test(code),refusesOthers:isOn("deserialization.fail-on-unknown-properties"),ignoresCase:isOn("mapper.accept-case-insensitive-properties")??isOn("mapper.accept-c\
ase-insensitive-enums")??code.includes("ACCEPT_CASE_INSENSITIVE"),hasOwnScalars:isOn("serialization.write-dates-as-timestamps")??isOn("generator.write-numbers-a\
s-strings")??/\b(addSerializer|serializerByType|serializers)\(|@JsonComponent/.test(code)}}}function applicationsBeside(module,configured){let parent=module;for(let level=0;level<
MOST_LEVELS&&parent!=="";level++){parent=external_node_path_.posix.dirname(parent).replace(/^\.$/,"");const found=configured.filter(each=>parent===""||each.startsWith(
`${parent}/`));if(found.length>0)return found}return[]}async function propertiesOf({store}){const found=new Map;for(const path of(await store.tree.files()).all.
filter(each=>(0,languages.oO)(each)==="jvm").sort().reverse()){const documents=path.endsWith(".properties")?(await store.tree.source(path)).split(/^[#!]---/m).map(
linesOf):(await store.get("data",path)).documents.map(each=>flattened(each,""));const entries=documents.filter(each=>!each.some(([name])=>ONLY_IF.test(name))).flat();
const properties=(0,collections.kY)(found,moduleOf(path),()=>new Map);for(const[name,value]of entries)properties.set(relaxed(name),value)}return found}function linesOf(text){
const lines=text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)/gm);return Array.from(lines,([,name,value])=>[name,value.trim()])}function flattened(node,name){if(node?.
kind==="scalar")return[[name,node.value]];return(0,data_facts.Mc)(node).flatMap(({key,value})=>flattened(value,`${name}.${key}`))}function relaxed(name){return name.
replace(/[-_.]/g,"").toLowerCase()};const MAPPING=/^(Request|Get|Post|Put|Patch|Delete)Mapping$/;const EXCHANGE=/^(Http|Get|Post|Put|Patch|Delete)Exchange$/;const BUILT_IN=String.
raw`import org\.springframework\.boot\.actuate\.|\b(?:logoutUrl|loginProcessingUrl)\s*[(=]\s*"(/[^"$]*)"`;const FUNCTIONAL=String.raw`^import (?:static )?org\.springframework\.web\.[\w.]*function[\w.]*\.(?:RouterFunctions?|coRouter|router)\b|\bRouterFunction<(?<=^[^/*\n]*)`;
const spring={name:"Spring",family:"jvm",dependency:/\bspring-(boot-starter-web|webmvc|webflux)/,marks:[/@(?:\w+\.)*(?:Request|Get|Post|Put|Patch|Delete)Mapping\b|@(?:Rest)?Controller\b|@\w+Exchange\b/,
new RegExp(`${BUILT_IN}|${FUNCTIONAL}`,"m")],matching:{},settings:[[/^import jakarta\.servlet\./m,{slash:"exact"}],[/TrailingSlash|TrailingSeparator|\bUrlHandlerFilter\b/,
{slash:void 0}],[/\.setCaseSensitive\(false/,{ignoresCase:true}]],declarations:file=>mappingsIn(file,()=>""),mayDeclare:({name})=>MAPPING.test(name),readSetup:async(program,paths)=>[
...await settingsOf(program,paths)],configured(setup){const settings=new Map(setup);const settingsFor=path=>settings.get(moduleOf(path))??[...settings.values()][0];
const prefixFor=path=>settingsFor(path).prefix;return{declarations:file=>mappingsIn(file,prefixFor),handlers:springHandlers(settingsFor),besides:(file,reading)=>({
routes:builtInRoutes(file,settingsFor(file.path)),unscannable:[...unreadInterfaces(file,reading),...unreadFunctions(file)]})}}};function mappingsIn(file,prefixFor){
return file.flow.calls.filter(({name,decorates})=>(MAPPING.test(name)||EXCHANGE.test(name))&&decorates?.kind==="function").map(call=>(world,read)=>mappedRoute(new invocation.
pF(world,{call,scope:{file}}),read,prefixFor))}function mappedRoute(call,read,prefixFor){const{world,file}=call;const{method:mapped,owner:type}=(0,flow_stated.a5)(
call)??{};if(!type||annotationOf(world,type,/^(Feign|Reactive\w+)Client$/))return void 0;const controller=world.choose(type.declared,controllersOf(world,type))??
type;if(EXCHANGE.test(call.name)&&!annotationOf(world,controller,/Controller$/))return void 0;const above=(0,members.OZ)(world,controller).flatMap(each=>mappingOf(
world,each)??[])[0];const listed=call.arg(-1,"method").or(()=>above?.arg(-1,"method")??call.arg(-1));const named=call.name.replace(/Mapping|Exchange/,"").toUpperCase();
const method=!/^(REQUEST|HTTP)$/.test(named)?named:listed.isAbsent?"ANY":listed;const paths=[above,call].flatMap(each=>each?pathOf(each):[]);const parts=paths.map(
path=>read.part(path).flatMap(piece=>withPlaceholders(piece,read,path)));const prefix=prefixFor(controller.scope.file.path);return{method,parts:prefix===""?parts:
[[prefix],...parts],at:{path:file.path,line:call.line},call,handlers:()=>[controller!==type&&overrideOf(world,controller,mapped)||{...mapped,self:{kind:"instanc\
e",of:controller}}]}}function overrideOf(world,{declared,scope},{fn}){const named=(0,facts.$s)(declared.members,fn.name);const overloads=named?.kind==="either"?
(0,facts.CI)(named):named?[named]:[];return overloads.map(each=>(0,evaluate._3)(world,each,scope)).find(each=>each.kind==="function"&&each.fn.params.length===fn.
params.length)}function pathOf(call){const named=call.arg(-1,"value","path","url");return named.isAbsent&&call.count>0?call.anyArg():named}function withPlaceholders(piece,read,path){
if(typeof piece!=="string")return[piece];return piece.split(/(\$\{[^}]*\})/).map((text,index)=>index%2?/:(.*)\}/.exec(text)?.[1]??read.hole(path):text)}function controllersOf(world,type){
if(annotationOf(world,type,/Controller$/))return[];return world.program.mentioning("jvm",type.declared.name).flatMap(file=>file.flow.classes.map(declared=>({kind:"\
class",declared,scope:{file}})).filter(each=>annotationOf(world,each,/Controller$/)).filter(each=>(0,members.OZ)(world,each).some(base=>base.declared===type.declared)))}
function mappingOf(world,type){const own=annotationOf(world,type,MAPPING)??annotationOf(world,type,EXCHANGE);if(own)return own;return new flow_stated.rB(world,type).
all.flatMap(each=>{const annotation=each.callee();return annotation.kind==="class"&&annotationOf(world,annotation,MAPPING)||[]})[0]}function annotationOf(world,type,name){
return new flow_stated.rB(world,type).find(name)}function builtInRoutes(file,{prefix,management}){const named=[...file.text.matchAll(new RegExp(BUILT_IN,"g"))].
map(({1:path,index})=>({path,index}));return[...named,...management?[{path:void 0,index:0}]:[]].map(({path,index})=>({method:path?"ANY":"MOUNT",path:prefix+(path??
management??"/actuator"),file:file.path,line:file.lineAt(index)}))}function unreadFunctions(file){const at=file.text.search(new RegExp(FUNCTIONAL,"m"));return at<
0?[]:[{file:file.path,line:file.lineAt(at),call:"builds",expr:"RouterFunction"}]}function unreadInterfaces(file,program){const{calls,classes}=file.flow;const isRead=name=>classes.
some(each=>each.name===name)||program.paths.some(path=>external_node_path_.posix.parse(path).name===name);return calls.flatMap(({name,decorates,start})=>{const bases=name.
endsWith("Controller")&&decorates?.kind==="class"?classes[decorates.id].bases:[];return bases.flatMap(base=>base.kind==="name"&&base.name.endsWith("Api")&&!isRead(
base.name)?base.name:[]).map(expr=>({file:file.path,line:file.lineAt(start),call:"implements",expr}))})}}),36865:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Fs:()=>usageOf,RP:()=>nameGiven,Sv:()=>typeAskedFor});var _flow_values_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
88442);const SNAKE_CASE=/JsonNamingStrategy\.SnakeCase|NamingStrateg\w+\.SNAKE_CASE|LOWER_CASE_WITH_UNDERSCORES/;function nameGiven(annotation,{name}){const given=annotation?.
arg(0,"value","name");return!given||given.isAbsent||(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.Je)(given.value)===""?name:(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_0__.
Je)(given.value)}function typeAskedFor({call,scope}){const{calls,slots,functions}=scope.file.flow;const isResult=expr=>expr.kind==="call"&&calls[expr.id]===call;
const around=functions[call.fn??-1];return call.typeArguments?.[0]??slots.find(({value})=>isResult(value))?.statedType??(around?.returns.some(isResult)?around.returnType:
void 0)}function usageOf({program}){return program.matching({family:"jvm",pattern:SNAKE_CASE}).length>0?{naming:"snake"}:{}}})};
