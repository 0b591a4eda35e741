export const id=279;export const ids=[279];export const modules={67064:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{E:()=>bodyOf});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const known=new WeakMap;function bodyOf(flow,fn){
if(!known.has(flow)){const calls=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.calls.keys(),id2=>flow.calls[id2].decorates?void 0:flow.calls[id2].
fn);const[reads,stores]=[(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.$z)(flow.reads,each=>each.fn),(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.
$z)(flow.stores,each=>each.fn)];const bodyAt=id2=>({calls:calls.get(id2)??[],reads:reads.get(id2)??[],stores:stores.get(id2)??[]});known.set(flow,new Map(flow.functions.
map((each,id2)=>[each,bodyAt(id2)])))}return known.get(flow).get(fn)}}),5211:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>isRequest,u:()=>librariesBehind});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
37337);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);function librariesBehind(world,type){if(type.kind!=="class")return[(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.
b0)(type)??[]].flat();return(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(world,type).flatMap(({declared,scope})=>declared.bases.flatMap(base=>(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.
b0)((0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,base,scope))??[]))}function isRequest(world,type){const names=/^(Illuminate\.Http|Symfony\.Component\.HttpFoundation)\.Request$|^Illuminate\.[\w.]+\.FormRequest$/;
return librariesBehind(world,type).some(name=>names.test(name))}}),60754:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>resourceSketch,v:()=>asAnswer});var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22797);var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
37337);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);var _wire_sketch_calls_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(13659);
var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(45640);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(13643);var _classes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
5211);const RESOURCE=/^Illuminate\.Http\.Resources\.Json\.(JsonResource|ResourceCollection)$/;const CONDITIONAL=/^(when|unless|when(Has|Loaded|Counted|Appended|PivotLoaded|ExistsLoaded)|merge(When|Unless))$/;
function asAnswer(result){return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)((0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.cz)(result).map(
each=>each.whole??each))}function resourceSketch(sketcher,callee,site){const{call,scope}=site;const world=sketcher.world.apart();const owner=callee.kind==="prop\
erty"?callee.of:callee;if(owner.kind==="class"&&kindOf(world,owner)){const isMade=callee.kind==="class"||call.name==="make";return isMade||call.name==="collecti\
on"?made(sketcher,owner,site,!isMade):_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr}if(owner.kind==="instance"&&kindOf(world,owner.of)&&/^(when|unless|merge)/.
test(call.name))return conditional(sketcher,site);const of=call.callee.kind==="member"?call.callee.of:void 0;const maker=of&&(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.
t7)(scope.file.flow,of);const receiver=maker?.kind==="call"?sketcher.of(of,scope):void 0;if(!receiver?.whole)return void 0;if(/^(resolve|toArray|jsonSerialize)$/.
test(call.name))return marked(receiver,{whole:void 0});if(call.name==="additional")return marked(receiver,{whole:beside(receiver.whole,sketcher.argument(site,0),
site)});return/^(getData|getContent|toJson|count)$/.test(call.name)?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr:receiver}function kindOf(world,type){return(0,
_classes_js__WEBPACK_IMPORTED_MODULE_6__.u)(world,type).flatMap(name=>RESOURCE.exec(name)?.[1]??[])[0]}function made(sketcher,type,site,isList){const world=sketcher.
world.apart();const classes=(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(world,type);const has=name=>classes.some(({declared})=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.
$s)(declared.members,name));const resultOf=name=>{const method=(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.NY)(world,classes,name,{kind:"instance",of:type});
const bare={...site,call:{...site.call,args:[]}};return method?.kind==="function"?(0,_wire_sketch_calls_js__WEBPACK_IMPORTED_MODULE_3__.p)(sketcher,method,bare):
void 0};if(["toResponse","withResponse","resolve","jsonSerialize","newCollection"].some(has))return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr;const own=(0,
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)((0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.cz)(resultOf("toArray")??_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.
tr).map(withConditions));const isCollection=isList||kindOf(world,type)==="ResourceCollection";const keepsKeys=classes.some(({scope})=>scope.file.text.includes("\
$preserveKeys"));const data=isList?keepsKeys?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr:{kind:"list",items:[own]}:own;const stated=!isList&&has("wrap")?
(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.C5)(world,type,"wrap"):void 0;const wrapper=stated?(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.Je)(stated):
usualWrapper(world,site);const extra=isList?void 0:resultOf("with");const plain=wrapper===void 0?data:wrapped(data,wrapper,site);const whole=extra?beside(wrapper===
void 0?wrapped(data,"data",site):plain,extra,site):plain;if(!isCollection)return marked(data,{whole});const given=site.call.args[0];const isPage=!!given&&/^[^]*(?:->|::)(simple|cursor)?[pP]aginate\([^()]*\)$/.
test(site.scope.file.source(given));const at=(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(site.scope.file,site.call.start);const links=["links","meta"].map(
name=>({does:"sets",name,value:_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr,at}));const envelope=extra?whole:wrapped(data,wrapper??"data",site);const page=(0,
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.V$)(envelope,...links,...has("paginationInformation")?[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.Vt]:
[]);return marked(data,{whole:isPage?page:(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)([whole,page])})}function usualWrapper({program},{scope}){const[
file]=program.matching({family:scope.file.family,pattern:/^\s*\S*Resource\w*::(withoutWrapping|wrap)\(/m});return file?/Resource\w*::wrap\(\s*['"](\w+)/.exec(file.
text)?.[1]:"data"}function wrapped(data,name,{scope,call}){const at=(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(scope.file,call.start);const options=(0,
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.cz)(data).map(value=>{if(value.kind==="object"&&value.layers.some(layer=>"name"in layer&&layer.name===name))return value;
const isKnown=value.kind==="object"||value.kind==="list";return{kind:"object",layers:[...isKnown?[]:[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.Vt],{does:"\
sets",name,value,at}],at}});return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)(options)}function beside(whole,extra,site){if(extra.kind==="list"&&extra.
items.length===0)return whole;const isEnvelope=each=>each.kind==="object"&&each.at?.line===(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(site.scope.file,site.
call.start).line;const options=(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.cz)(whole).map(each=>isEnvelope(each)?each:wrapped(each,"data",site));const first={
does:"spreads",value:extra};return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)(options.map(each=>each.kind==="object"?{...each,layers:[first,...each.
layers]}:each))}function conditional(sketcher,site){const{call,scope}=site;const valueAt=index=>{const given=call.args[index]?.value;if(given?.kind!=="function")
return given?sketcher.of(given,scope):_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr;return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.BU)(scope.
file.flow.functions[given.id].returns.map(each=>sketcher.of(each,scope)))};if(call.name==="merge")return marked(valueAt(0),{merges:true});if(!CONDITIONAL.test(call.
name))return marked(_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.tr,{mayBeMissing:true});const value=call.args.length>2?(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.
BU)([valueAt(1),valueAt(2)]):valueAt(1);const mayBeMissing=call.args.length>2?void 0:true;return marked(value,{mayBeMissing,merges:call.name.startsWith("merge")||
void 0})}function withConditions(sketch){if(sketch.kind==="list")return sketch.items.some(item=>item.merges)?_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_4__.
tr:sketch;if(sketch.kind!=="object")return sketch;const layers=sketch.layers.map(layer=>{if(layer.does==="removes")return layer;const{mayBeMissing,merges}=layer.
value;const isConditional=layer.isConditional??mayBeMissing;const value=withConditions(layer.value);const isSpread=merges??(layer.does!=="spreads"&&/^\d+$/.test(
layer.name));return isSpread?{does:"spreads",value,isConditional}:{...layer,value,isConditional}});return{...sketch,layers}}function marked(sketch,marks){if(sketch.
kind!=="either")return{...sketch,...marks};return{kind:"either",of:sketch.of.map(each=>marked(each,marks)),...marks}}}),52547:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{i:()=>FRAMEWORKS});var flow_values=__webpack_require__(88442);var framework=__webpack_require__(97143);var flow_stated=__webpack_require__(
72103);var router_library=__webpack_require__(66996);var collections=__webpack_require__(87434);var evaluate=__webpack_require__(95601);var facts=__webpack_require__(
22797);var flow_members=__webpack_require__(37337);var wire_sketch=__webpack_require__(13643);var frameworks_parts=__webpack_require__(14961);var invocation=__webpack_require__(
11890);;function ownRouteOf(attribute,{ownRouteAttributes}){if(ownRouteAttributes.length===0)return void 0;const{world,name,file,site}=attribute;const isOwn=each=>ownRouteAttributes.
includes(each.replace(/Attribute$/,""));const[type]=[`${name}Attribute`,name].flatMap(each=>(0,flow_stated.Ep)(world,{kind:"named",name:each},file)??[]);if(!type)
return isOwn(name)?{attribute}:void 0;const classes2=(0,flow_members.OZ)(world,type);if(!classes2.some(({declared:declared2})=>isOwn(declared2.name)))return void 0;
const instance={kind:"instance",of:type,made:site};const base=(0,flow_members.Wg)(world,instance,classes2).site;const value=base&&base!==site?new invocation.pF(
world,base).arg(0).value:(0,flow_members.C5)(world,instance,"Template");return{attribute,template:(0,flow_values.Je)(value)===void 0?void 0:new invocation.EU(attribute,
value,void 0)}};const CONVENTION=/^Map(Default|Area)?ControllerRoute$/;const DEFAULT_PATTERN="{controller=Home}/{action=Index}/{id?}";const NAMED=/^\{(controller|action|area)(?::[^=}]*)?(?:=(\w+))?\}$/;
const NAMES=["controller","action","area"];function withTokens(template,tokens,slugifies){return template.replace(/^~\//,"/").replace(/\{\w+:apiVersion\}/i,parameter2=>tokens.
version??parameter2).replace(/\[(controller|action|area)\]/gi,(_,name)=>{const value=tokens[name.toLowerCase()]??"";return slugifies?value.replace(/([a-z])([A-Z])/g,
"$1-$2").toLowerCase():value})}function conventionalPaths(world,tokens){const files=world.program.matching({family:"dotnet",pattern:/\.Map(Default|Area)?ControllerRoute\(/});
const calls=files.flatMap(file=>file.flow.calls.filter(({name})=>CONVENTION.test(name)).map(call=>new invocation.pF(world,{call,scope:{file}})));return calls.flatMap(
call=>{const at2=call.name.includes("Area")?2:1;const pattern=call.name.includes("Default")?DEFAULT_PATTERN:(0,flow_values.Je)(call.arg(at2,"pattern").value);const defaultOf=name=>(0,
flow_values.Je)((name==="area"&&at2===2?call.arg(1,"areaName"):call.arg(at2+1,"defaults").option(name)).value);return pattern===void 0?[]:pathsUnder(pattern.split(
"/"),defaultOf,tokens)})}function pathsUnder(segments,defaultOf,tokens){const named=segments.map(segment=>NAMED.exec(segment));const isOwn=(name,value)=>tokens[name]?.
toLowerCase()===value?.toLowerCase();const fits2=NAMES.every(name=>named.some(match=>match?.[1]===name)?tokens[name]!==void 0:isOwn(name,defaultOf(name)));if(!fits2)
return[];const filled=segments.map((segment,index)=>named[index]?tokens[named[index][1]]:segment);const paths=[filled.join("/")];for(let end=segments.length-1;end>=
0;end--){const match=named[end];if(!(match?isOwn(match[1],match[2]??defaultOf(match[1])):/[?=].*\}$/.test(segments[end])))break;if(match)paths.push(filled.slice(
0,end).join("/"))}return paths};const VERB=/^Http(Get|Post|Put|Patch|Delete|Head|Options)(Attribute)?$/;const ROUTE=/^Route(Attribute)?$/;const NO_ACTION=/^(constructor|Dispose|OnActionExecut\w+)$/;
function actionsIn(file,settings){if(/^using System\.Web\.(Http|Mvc);/m.test(file.text))return[];return file.flow.classes.filter(({modifiers=[]})=>modifiers.includes(
"class")&&!modifiers.includes("abstract")).map(declared2=>(world,read)=>routeOf(world,{kind:"class",declared:declared2,scope:{file}},read,settings))}function classesOf(world,type){
const{name,modifiers}=type.declared;const pattern=new RegExp(String.raw`\bpartial\s+class\s+${name}\b`);const files=modifiers?.includes("partial")?world.program.
matching({family:"dotnet",words:[name],pattern}):[];const fullName=({flow})=>flow.exports.find(each=>`.${each.name}`.endsWith(`.${name}`))?.name;const parts=files.
filter(file=>fullName(file)===fullName(type.scope.file)).flatMap(file=>file.flow.classes.filter(each=>each.name===name).map(declared2=>({kind:"class",declared:declared2,
scope:{file}})));const all=[type,...parts,...[type,...parts].flatMap(each=>(0,flow_members.OZ)(world,each))];return(0,collections.pD)(all,({declared:declared2})=>declared2).
filter(({declared:declared2})=>declared2.modifiers?.includes("class"))}function routeOf(world,type,read,settings){const classes2=classesOf(world,type);const inherited2=new flow_stated.
rB(world,...classes2);const isController=classes2.some(({declared:declared2})=>declared2.name.endsWith("Controller"))||inherited2.find(/^(Api)?Controller$/);if(inherited2.
find(/^NonController$/))return void 0;const action=world.choose(type.declared,actionsOf(world,classes2,type));if(!action||!(isController||action.attributes.find(
VERB)))return void 0;const{func,attributes}=action;const{method,call,template}=world.choose(func.fn,selectorsOf(attributes));const templateOf=each=>ROUTE.test(each.
name)?each.arg(0,"template"):ownRouteOf(each,settings)?.template;const routes=classes2.map(each=>new flow_stated.rB(world,each).all.flatMap(one=>templateOf(one)??
[]));const above=world.choose("route of the class",routes.find(({length})=>length>0)??[]);const own=read.part(template);const isAbsolute=typeof own[0]==="string"&&
/^~?\//.test(own[0]);const at2=(0,wire_sketch.BW)(func.scope.file,call?.file===func.scope.file?call.site.call.nameStart:func.fn.start);const tokens={controller:type.
declared.name.replace(/Controller$/,""),action:textOf(attributes.find(/^ActionName$/))??func.fn.name.replace(/Async$/,""),area:textOf(attributes.find(/^Area$/)??
inherited2.find(/^Area$/))};const unread=attributes.all.find(each=>ownRouteOf(each,settings))??inherited2.all.find(each=>ownRouteOf(each,settings)&&!templateOf(
each));const gap=unread?(0,frameworks_parts.Sy)(unread,unread.name,unread.arg(0).source):settings.rewritesRoutes;let parts=[isAbsolute?[]:read.part(above),own];
if(!above&&!template&&!unread){const path=world.choose("convention",conventionalPaths(world,tokens));if(path===void 0)return void 0;parts=[[path]]}const version=parts.
flat().some(piece=>typeof piece==="string"&&/:apiVersion\}/i.test(piece))?world.choose("version",versionsOf(attributes,inherited2)):void 0;const filled=parts.map(
part=>part.map(piece=>typeof piece==="string"?withTokens(piece,{...tokens,version},settings.slugifies):piece));return{method,parts:gap?[[{...gap,isSetting:false}]]:
filled,at:at2,call,handlers:()=>[{...func,self:{kind:"instance",of:type}}]}}function actionsOf(world,classes2,part){const methods=classes2.filter(each=>each===part||
each.declared.name!==part.declared.name||each.declared.modifiers?.includes("abstract")).flatMap(({declared:declared2,scope})=>declared2.members.flatMap(({value})=>value.
kind==="either"?(0,facts.CI)(value):value).filter(({kind})=>kind==="function").map(value=>(0,evaluate._3)(world,value,scope)));const signature=({fn})=>JSON.stringify(
[fn.name,fn.params.length]);const overridden=new Set;return methods.flatMap(func=>{const{name,modifiers=[]}=func.fn;const bases=modifiers.some(each=>each==="ove\
rride"||each==="new")?methods.filter(other=>other.fn.owner!==func.fn.owner&&signature(other)===signature(func)):[];if(overridden.has(func)||!modifiers.includes(
"public")||modifiers.includes("static")||NO_ACTION.test(name))return[];for(const base of bases)overridden.add(base);const hasRoute=new flow_stated.rB(world,func).
all.some(each=>VERB.test(each.name)||ROUTE.test(each.name));const attributes=new flow_stated.rB(world,func,...hasRoute?[]:bases);return attributes.find(/^NonAction$/)?
[]:{func,attributes}})}function selectorsOf({all}){const verbs=all.flatMap(call=>{const verb=VERB.exec(call.name)?.[1]?.toUpperCase();if(!verb&&call.name!=="Acc\
eptVerbs")return[];const template=verb?call.arg(0,"template"):call.arg(-1,"Route");return[{method:verb??call.anyArg(),call,template:template.isAbsent?void 0:template}]});
const routes=all.filter(({name})=>ROUTE.test(name));if(routes.length===0)return verbs.length>0?verbs:[{method:"ANY"}];const bare=verbs.filter(({template})=>!template).
map(({method})=>method);const methods=bare.length>0?bare:["ANY"];return[...routes.flatMap(call=>methods.map(method=>({method,call,template:call.arg(0,"template")}))),
...verbs.filter(({template})=>template)]}function versionsOf(own,inherited2){const mapped=own.all.filter(({name})=>/^(MapTo)?ApiVersion$/.test(name));const stated=mapped.
length>0?mapped:inherited2.all.filter(({name})=>name==="ApiVersion");const versions=stated.map(each=>textOf(each)??(each.count===1?/^[\d.]+$/.exec(each.arg(0).source)?.[0]:
void 0));if(!versions.every(each=>each!==void 0))return[];return[...new Set(versions.flatMap(each=>[each.replace(/\.0$/,""),each]))]}function textOf(attribute){
return attribute&&(0,flow_values.Je)(attribute.arg(0).value)}var flow_callees=__webpack_require__(13673);var sketch_parts=__webpack_require__(45640);var sketch_types=__webpack_require__(
76455);var handler_rules=__webpack_require__(11681);var rule_call=__webpack_require__(63538);;const RESULT_TYPE=/^(I?(Action)?Result|Results|\w*(Object|Json|Ok|File\w*|Content|View|Redirect\w*)Result|Ok|Created\w*|Accepted\w*|JsonHttpResult|NoContent|NotFound)$/;
const MAKER=/^(|this|base|(Typed)?Results)$/;const FAILS=/^(BadRequest|NotFound|Unauthorized|Forbid|Challenge|Conflict|UnprocessableEntity|(Validation)?Problem|InternalServerError)/;
const NO_JSON=/^((Physical|Virtual)?File\w*|Content|Text|Bytes|Stream|(Partial)?View\w*|(Local)?Redirect\w*|Sign(In|Out))$/;const WRAPS=/\bUseApiResponseAndExceptionWrapper\b|\bOn(ResultExecut|ActionExecuted)[^]*\bObjectResult\b[^]*\.Value\b/;
const REWRITTEN=(0,sketch_parts.vt)("a filter or a setting that is not read shapes the answer");const MOST_HELPERS=3;function answersOf(world,{fn,scope},usage){
const only=body=>[{does:"answers",body,usage}];if(!usage||world.program.matching({family:"dotnet",pattern:WRAPS}).length>0)return only(REWRITTEN);const type=fn.
returnType;const inner=bodyTypeOf(type);const isVoid=(0,flow_stated.ct)(type)==="void";const stated=inner&&!isVoid?(0,sketch_types.Gi)(inner,scope.file,fn):void 0;
if(stated&&(inner===type||fn.returns.length===0))return only(stated);if(isVoid||fn.returns.length===0)return only(fn.isBodiless||/\bResponse\.(Body|Write|Send)/.
test(scope.file.text)?handler_rules.Jw:void 0);return fn.returns.flatMap(each=>returnedAs(world,each,scope,0)).map(answer2=>{const isLost=answer2.outcome!=="fai\
lure"&&answer2.body&&answer2.body!==handler_rules.Jw&&isVague(answer2.body);return{...answer2,body:isLost?stated??answer2.body:answer2.body,usage}})}function bodyTypeOf(type){
if(type?.kind!=="named"||type.name!=="Results")return(0,flow_stated.DE)(type,RESULT_TYPE).type;const bodies2=(type.args??[]).flatMap(each=>FAILS.test((0,flow_stated.
ct)(each))?[]:bodyTypeOf(each)??[]);return bodies2.length===1?bodies2[0]:void 0}function isVague(sketch){return(0,sketch_parts.cz)(sketch).some(each=>{if(each.kind===
"object")return each.base!==void 0&&isVague(each.base);return each.kind==="list"?each.items.every(isVague):(0,sketch_parts.t8)(each)})}function returnedAs(world,expr,scope,depth){
const{file}=scope;const value=(0,facts.t7)(file.flow,expr);const answer2=(body,outcome)=>[{does:"answers",body,outcome}];if(value.kind==="either")return value.of.
flatMap(each=>returnedAs(world,each,scope,depth));const call=value.kind==="call"?file.flow.calls[value.id]:void 0;if(!call)return answer2((0,wire_sketch.Mn)(world,
expr,scope));if(call.name==="FromResult"&&call.args[0])return returnedAs(world,call.args[0].value,scope,depth);const[callee,...others]=(0,flow_callees.vf)(world.
program,{call,scope});if(callee?.kind==="function"&&RESULT_TYPE.test((0,flow_stated.ct)(callee.fn.returnType))&&!isOwnType(callee)){if(others.length>0||callee.fn.
isBodiless||depth>=MOST_HELPERS)return answer2(sketch_parts.tr);const inner=(0,evaluate.Ve)(callee,{call,scope});return callee.fn.returns.flatMap(each=>returnedAs(
world,each,inner,depth+1))}const receiver=file.source({start:call.start,end:call.nameStart}).replace(/^new\b|\s*\.$/g,"");const isMade=callee?.kind!=="function"&&
callee?.kind!=="class"&&MAKER.test(receiver);const made=isMade?madeBy(new rule_call.T(world,{call,scope},"")):void 0;return made?answer2(made.body,made.outcome):
answer2((0,wire_sketch.Mn)(world,expr,scope))}function isOwnType({fn}){return(0,flow_stated.ct)(fn.returnType)==="Result"}function madeBy(call){const{args}=call.
site.call;const name=call.site.call.name.replace(/(?<=.)(Object)?Result$/,"");const bodyAt=index=>call.written(index,"value","data")&&call.sketch(index,"value",
"data");if(FAILS.test(name))return{body:name.includes("Problem")?void 0:bodyAt(0),outcome:"failure"};if(NO_JSON.test(name))return{body:handler_rules.Jw};if(name===
"StatusCode")return{body:bodyAt(1),outcome:call.outcome(0,"statusCode")};if(/^(NoContent|Empty)$/.test(name))return{};if(/^(Created|Accepted)/.test(name)){const last=args.
filter(arg=>!arg.name).length-1;const isValueLast=!/^(Typed)?Results/.test(call.site.scope.file.text.slice(call.site.call.start))||!name.includes("At");return{body:last>
0||call.written(-1,"value")?bodyAt(isValueLast?last:2):void 0}}if(!/^(Ok|Json|Object)$/.test(name))return void 0;const hasOptions=name==="Json"&&call.written(1,
"options")!==void 0;return{body:hasOptions?REWRITTEN:bodyAt(0),outcome:call.outcome(-1,"statusCode","StatusCode")}};const VALUE_TYPE=/^(s?byte|u?short|u?int|u?long|U?Int\d+|float|double|decimal|bool(ean)?|char|Guid|Date(Time(Offset)?|Only)|Time(Span|Only))$/i;
const TEXT=/^(string|Uri|Version|StringValues)$/i;const FILE=/^IFormFile(Collection)?$/;const ELSEWHERE=/^(From(Route|Header|Services|KeyedServices)|BindNever)$/;
const PROVIDED=/^(CancellationToken|ClaimsPrincipal|Http(Context|Request|Response))$/;const FORM={tag:"form"};function parameterEffects(binder,{fn,scope}){return fn.
params.flatMap(parameter2=>{const attributes=new flow_stated.rB(binder.world,{parameter:parameter2,scope}).all;return effectsOf(binder,{start:fn.start,...parameter2,
attributes,scope,within:fn})})}function effectsOf(binder,input){const{world,handler,style,usage}=binder;const{statedType:type,attributes,scope,within}=input;const marked=name2=>attributes.
find(each=>name2.test(each.name));const typeName=(0,flow_stated.ct)(type);if(!type||marked(ELSEWHERE)||PROVIDED.test(typeName))return[];const own=VALUE_TYPE.test(
typeName)||TEXT.test(typeName)?void 0:(0,flow_stated.Ep)(world,type.kind==="array"?type.of:type,scope.file);if(marked(/^AsParameters$/))return own?inputsOf(world,
own).flatMap(each=>effectsOf(binder,each)):[{does:"opens",part:"both"}];const source=marked(/^From(Body|Query|Form)$/);const bindsItself=own&&((0,facts.$s)(own.
declared.members,"BindAsync")??new flow_stated.rB(world,own).find(/^ModelBinder$/));if(bindsItself??marked(/^(ModelBinder|From(?!(Body|Query|Form)$)\w+)$/))return[
{does:"opens",part:"both"}];const isEnum=own?.declared.modifiers?.includes("enum");const isParsed=own&&((0,facts.$s)(own.declared.members,"TryParse")??new flow_stated.
rB(world,own).find(/^TypeConverter$/));const isSimple=VALUE_TYPE.test(typeName)||TEXT.test(typeName)||!!isEnum||!!isParsed;const part=source?sourceOf(source):inferredPart(
binder,type,isSimple,own);const sketch=(0,sketch_types.F_)(type,scope.file,within);if(part==="json")return[usage?{does:"binds",part:"body",type:sketch,usage}:{does:"\
opens",part:"body"}];if(!part)return[];const given=source?.arg(-1,"Name");const name=given&&!given.isAbsent?(0,flow_values.Je)(given.value):input.name;if(name===
void 0||!(isSimple||own||FILE.test(typeName)))return[{does:"opens",part}];if(!source&&handler.path.toLowerCase().includes(`{${name.toLowerCase()}}`))return[];const read={
does:"reads",part,steps:[name],at:(0,wire_sketch.BW)(scope.file,input.start??0),type:isParsed?void 0:sketch,usage:{...FORM,validates:usage?.validates??false,requiresNonNullable:usage?.
requiresNonNullable}};if(own&&!isSimple)return[{...read,isWhole:"ifObject"}];const mayLack=type.nullable===true||input.initial!==void 0||type.kind==="array";const isReference=!VALUE_TYPE.
test(typeName)&&!isEnum&&!isParsed;const isImplied=isReference?binder.hasNullables:style==="minimal";const isStated=!!marked(/^(Bind)?Required$/)&&type.kind!=="\
array";const isChecked=style==="minimal"||!!usage?.validates;return[{...read,isRequired:isChecked&&(isImplied&&!mayLack||isStated&&style==="api")}]}function sourceOf({
name}){return name==="FromBody"?"json":name==="FromQuery"?"query":"body"}function inferredPart(binder,type,isSimple,own){const{world,handler,style}=binder;const name=(0,
flow_stated.ct)(type);const takesBody=!/^(GET|DELETE|HEAD|OPTIONS)$/.test(handler.method);if(/^IForm(File|FileCollection|Collection)$|^(Stream|PipeReader)$/.test(
name))return"body";if(style==="mvc")return takesBody?"both":"query";if(isSimple)return type.kind!=="array"||style==="minimal"&&!takesBody?"query":"json";if(type.
kind==="array"||/Dictionary$|^(Json\w+|J(Object|Token)|object|dynamic)$/.test(name))return"json";if(/^I\p{Lu}\p{Ll}/u.test(name)||style==="minimal"&&!(own&&takesBody))
return void 0;const pattern=new RegExp(String.raw`\b(Try)?Add(Scoped|Singleton|Transient|HttpClient|\w*DbContext\w*)(<|\((typeof\(|new ))${name}\b`);return world.
program.matching({family:"dotnet",words:[name],pattern}).length>0?void 0:"json"}function inputsOf(world,type){const written=(0,facts.$s)(type.declared.members,"\
constructor");const constructor=written&&(0,evaluate._3)(world,written,type.scope);if(constructor?.kind==="function"&&constructor.fn.params.length>0){const{fn,scope}=constructor;
return fn.params.map(parameter2=>({...parameter2,scope,attributes:new flow_stated.rB(world,{parameter:parameter2,scope}).all}))}return(0,flow_members.OZ)(world,
type).flatMap(({declared:declared2,scope})=>{const{flow,text}=scope.file;return(declared2.statedTypes??[]).flatMap(({name,type:statedType})=>{const calls=flow.calls.
filter(({decorates:of})=>of?.kind==="member"&&of.name===name&&of.of.kind==="class"&&flow.classes[of.of.id]===declared2);const start=text.search(new RegExp(String.
raw`\b${name}\s*\{[^}]*\b(set|init)\b`));return start<0?[]:{name,statedType,scope,start,attributes:calls.map(call=>new invocation.pF(world,{call,scope}))}})})};
const RULE=/^\s*RuleFor\(\s*\(?(\w+)\)?\s*=>\s*\1\.(\w+)\s*\)([^;]*);/gm;const ONLY_SOMETIMES=/\.(When|Unless)(Async)?\(|\bSeverity\.(Warning|Info)\b/;function demandedByValidators(world,effects){
return effects.flatMap(effect=>{if(effect.does!=="binds"||effect.type.kind!=="declared"||effect.type.type.kind!=="named")return[];const type=(0,flow_stated.ct)(
effect.type.type);const head=new RegExp(String.raw`:\s*AbstractValidator<${type}>`);const files=world.program.matching({family:"dotnet",pattern:/:\s*AbstractValidator</});
const[file,...rivals]=files.filter(({text})=>head.test(text));if(!file||rivals.length>0)return[];const owner=(0,flow_stated.Ep)(world,effect.type.type,file);if(!owner)
return[];const start=file.text.search(head);const[body=""]=file.text.slice(start).split(/\bclass\s/);const depthAt=offset=>body.slice(0,offset).split("{").length-
body.slice(0,offset).split("}").length;return[...body.matchAll(RULE)].flatMap(({0:all,2:name,3:rules="",index})=>{if(ONLY_SOMETIMES.test(rules)||depthAt(index)!==
2||!refusesAbsence(rules,name,owner.scope.file.text))return[];const at2=(0,wire_sketch.BW)(file,start+index+all.indexOf("RuleFor"));return[{does:"reads",part:effect.
part,steps:[name],isOfBound:true,isRequired:true,at:at2}]})})}function refusesAbsence(rules,property,source){const declaration=new RegExp(String.raw`(\S+)\s+${property}\s*(?:\{[^}]*\}|(?=[,)=]))\s*(?:=\s*([^;,)]+))?`);
const[,type="",first="null"]=declaration.exec(source)??[];const isNull=/^(null|default)!?$/.test(first.trim());if(rules.includes(".NotEmpty("))return isNull||/^(""|string\.Empty)$/i.
test(first.trim());return rules.includes(".NotNull(")&&isNull&&/\bstring$|[?>\]]$/.test(type)};const READ_BY_NAME=/\.(?:Query|Form)(?:\[|\.(?:TryGetValue|ContainsKey)\()"([^"]+)"/;
const READS_QUERY=/\bRequest\.Query(?:String)?\b(?!\["|\.(?:TryGetValue|ContainsKey)\(")/;const READS_BODY=/\bRequest\.(?:Body(?:Reader)?|Read(?:Form|FromJson)Async|Form(?!\["))\b/;
function aspnetHandlers(settings){return{types:{HttpRequest:"request",HttpContext:"context"},aliases:{"context.Request":"request"},holds:{...(0,router_library.__)(
"request.Query request.QueryString","query"),...(0,router_library.__)("request.Form request.Body request.BodyReader request.ReadFormAsync() request.ReadFromJson\
Async()","body")},usage:{ignoresCase:true},declares:(world,handler,last)=>declares(world,handler,last,settings),readOnTheWay:({program})=>["api-version",...program.
matching({family:"dotnet",pattern:READ_BY_NAME}).flatMap(({text})=>Array.from(text.matchAll(new RegExp(READ_BY_NAME,"g")),([,name])=>name))]}}function declares(world,handler,last,settings){
const{fn,scope,self}=last;const{path,text}=scope.file;const controller=self?.kind==="instance"&&!handler.call?.name.startsWith("Map")?self.of:void 0;const isApi=controller&&
new flow_stated.rB(world,...classesOf(world,controller)).find(/^ApiController$/);const style=isApi?"api":controller?"mvc":"minimal";const usage=settings.usageFor(
handler.call?.file.path??path,controller!==void 0);const directive=[...text.slice(0,fn.start).matchAll(/^\s*#nullable\s+(\w+)/gm)].at(-1)?.[1]??"restore";const hasNullables=directive===
"restore"?settings.hasNullables(path):directive==="enable";const binder={world,handler,style,hasNullables,usage:usage&&{...usage,validates:!!isApi&&usage.validates}};
const taken=parameterEffects(binder,last);const effects=[...taken,...demandedByValidators(world,taken),...answersOf(world,last,usage)];if(controller&&READS_QUERY.
test(text))effects.push({does:"opens",part:"query"});const takesRequest=fn.params.some(({type})=>type?.kind==="name"&&/^Http(Request|Context)$/.test(type.name));
const isBound=effects.some(effect=>effect.does==="binds");if(!isBound&&(takesRequest||READS_BODY.test(text)))effects.push({does:"opens",part:"body"});if(fn.params.
some(({statedType})=>!statedType))effects.push({does:"opens",part:"both"});return effects}var external_node_path_=__webpack_require__(76760);var globs=__webpack_require__(
16851);var flow_world=__webpack_require__(20002);var languages=__webpack_require__(2914);var reads=__webpack_require__(37246);;const SETS_JSON=/\b(AddJsonOptions|AddNewtonsoftJson|ConfigureHttpJsonOptions|Configure(?=<[\w.]*JsonOptions>))/;
const OWN_ROUTE=/\bclass\s+(\w+?)(?:Attribute)?\b(?:\([^)]*\))?\s*:[^{]*\b(?:RouteAttribute|Http\w+Attribute|IRouteTemplateProvider)\b/;const REWRITES=/\.AttributeRouteModel\s*=[^=]|\.AttributeRouteModel[!?]?\.Template\s*=[^=]/;
const NAMINGS=[[/^null$|^new DefaultContractResolver(\(\))?$|DefaultNamingStrategy/,"pascal"],[/CamelCase/,"camel"],[/SnakeCase(?!Upper)/,"snake"],[/KebabCase(?!Upper)/,
"kebab"]];async function readSetup(program){const load=async pattern=>program.load(await program.search({family:"dotnet",pattern}));const has=async pattern=>(await load(
pattern)).length>0;const sources=await program.search({family:"dotnet"});const folders=new Map;const projects=(0,collections.Am)(await Promise.all((0,collections.
Am)(sources.map(external_node_path_.posix.dirname)).map(folder=>projectOf(program,folder,folders))));const setupFiles=await load(SETS_JSON);const json2=await(0,
flow_world.Id)(program,()=>setupFiles.flatMap(file=>setupsIn(program,file)));const[rewriter]=await load(REWRITES);const validation={validates:!await has(/SuppressModelStateInvalidFilter\s*=\s*true/),
requiresNonNullable:projects.every(each=>each?.hasNullables)&&!await has(/SuppressImplicitRequired\w+\s*=\s*true/)};return{ownRouteAttributes:(await load(OWN_ROUTE)).
flatMap(({text})=>Array.from(text.matchAll(new RegExp(OWN_ROUTE,"g")),([,name])=>name)),rewritesRoutes:rewriter&&{file:rewriter.path,line:rewriter.lineAt(rewriter.
text.search(REWRITES)),call:"sets",expr:"AttributeRouteModel"},slugifies:await has(/\bRouteTokenTransformerConvention\b/),projects:projects.filter(each=>each!==
void 0).sort((a,b)=>depthOf(b)-depthOf(a)),json:json2,validation}}function depthOf({folder}){return folder==="."?0:folder.split("/").length}function settingsOf(setup){
const projectWith=path=>setup.projects.find(({folder})=>(0,globs.UO)(path,folder));return{...setup,hasNullables:path=>projectWith(path)?.hasNullables??false,usageFor(path,isController){
const project=projectWith(path);const own=setup.json.filter(each=>each.isForControllers===isController&&(projectWith(each.path)===project||!project?.isApplication||
!projectWith(each.path)?.isApplication));const usage=usageIn(own.map(({code})=>code).join("\n"));return usage&&{...usage,...isController?setup.validation:{validates:false}}}}}
function projectOf(program,folder,known2){return(0,collections.kY)(known2,folder,async()=>{const{tree}=program.store;const name=(await tree.children(folder)).map(
each=>external_node_path_.posix.basename(each)).find(each=>(0,languages.AY)(each)==="dotnet");if(!name)return folder==="."?void 0:projectOf(program,external_node_path_.
posix.dirname(folder),known2);const paths=[external_node_path_.posix.join(folder,name)];for(let above=folder;paths.length===1;above=external_node_path_.posix.dirname(
above)){const path=external_node_path_.posix.join(above,"Directory.Build.props");if(await(0,reads.yy)(tree,path))paths.push(path);if(above===".")break}const texts=await Promise.
all(paths.map(path=>tree.source(path).catch(reads.ss)));const text=texts.join("\n").replace(/<!--[^]*?-->/g,"");const nullable=/<Nullable>\s*(\w+)/i.exec(text)?.[1]??
"";return{folder,isApplication:text.includes("Microsoft.NET.Sdk.Web"),hasNullables:/^(enable|annotations)$/i.test(nullable)}})}function setupsIn(program,file){const setups=file.
flow.calls.filter(({nameStart})=>file.text.slice(nameStart,nameStart+100).search(SETS_JSON)===0);return setups.flatMap(setup=>{const[given]=setup.args;if(!given)
return[];const inner=file.flow.calls.filter(({start})=>start>=given.start&&start<given.end);const callees=[{...setup,callee:given.value},...inner].flatMap(call=>(0,
flow_callees.vf)(program,{call,scope:{file}}));const helpers2=callees.flatMap(each=>each.kind==="function"&&each.fn.name!==""?each.scope.file.text:[]);const code=[
file.text.slice(given.start,given.end),...(0,collections.Am)(helpers2)].join("\n").replace(/^\s*\/\/.*/gm,"");return{path:file.path,code,isForControllers:setup.
name.startsWith("Add")||code.includes(".JsonSerializerOptions")}})}function usageIn(code){const namingOf=written=>NAMINGS.find(([form])=>form.test(written.trim()))?.[1];
const policies=[...code.matchAll(/\b(?:PropertyNamingPolicy|ContractResolver)\s*=\s*((?:[^;,(){}]|\([^;()]*\)|\{[^{}]*\})+)/g)];const namings=(0,collections.Am)(
policies.map(([,written])=>namingOf(written)));if(code.includes("UseMemberCasing"))namings.push("pascal");if(namings.length>1||namings.includes(void 0)||/ReferenceHandler\.Preserve|\bModifiers\b/.
test(code))return void 0;const enums=/StringEnum\w*Converter\b(?!<)(.*)/.exec(code)?.[1];const converters=[...code.matchAll(/Converters\.(?:Add|Insert)\((.*)/g)].
filter(([,given])=>!/StringEnum\w*Converter\b(?!<)/.test(given));return{naming:namings[0]??"camel",renamesLiterals:true,enumsAsText:enums!==void 0,enumNaming:enums===
void 0?void 0:namingOf(enums),omitsNulls:/WhenWriting(Null|Default)|NullValueHandling\.Ignore|IgnoreNullValues\s*=\s*true/.test(code),refusesOthers:/UnmappedMemberHandling\.Disallow|MissingMemberHandling\.Error/.
test(code),hasOwnScalars:converters.length>0||code.includes("WriteAsString")}};const VERBS="MapGet MapPost MapPut MapPatch MapDelete";const CONVENTIONS="WithTag\
s WithName WithGroupName WithSummary WithDescription WithDisplayName WithMetadata WithOpenApi WithOrder RequireAuthorization AllowAnonymous RequireCors RequireH\
ost RequireRateLimiting DisableRateLimiting CacheOutput DisableAntiforgery AddEndpointFilter AddEndpointFilterFactory ExcludeFromDescription ProducesProblem Pro\
duces ProducesValidationProblem WithRequestTimeout WithHttpLogging WithParameterValidation AddFluentValidationAutoValidation NewVersionedApi WithApiVersionSet H\
asApiVersion HasDeprecatedApiVersion MapToApiVersion ReportApiVersions IsApiVersionNeutral";const INTEGER=String.raw`-?\d+`;const aspnet={name:"ASP.NET Core",family:"\
dotnet",dependency:/Microsoft\.NET\.Sdk\.Web|Microsoft\.AspNetCore\.App/,marks:[/\.Map(Get|Post|Put|Patch|Delete|Methods|Hub|HealthChecks)?\s*[(<]|\.UseEndpoints\(/,
/[[,]\s*(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route|AcceptVerbs|ApiController)(Attribute)?\s*[(,\]]|\bclass\s+\w+Controller\b/],matching:{ignoresCase:true,
refusesHead:true},parameterTypes:{int:INTEGER,long:INTEGER,guid:framework.kk,bool:"true|false",alpha:"[a-z]+"},mayDeclare:({name})=>/^(Http(Get|Post|Put|Patch|Delete)|Route)$/.
test(name),readSetup,configured(setup){const settings=settingsOf(setup);return{declarations:file=>actionsIn(file,settings),handlers:aspnetHandlers(settings)}},habits:{
resembles:({name,count})=>name!=="Map"&&name.startsWith("Map")&&count>1,noRouters:/^$/,looseTypes:/^I?(RouteGroup|EndpointRoute)Builder$/},imported:/\.Map\w*\s*[(<]|\.UseEndpoints\(/,
module:/^(?=WebApplication\b|I(EndpointRoute|Application)Builder$|RouteGroupBuilder$)/,creates:(0,router_library.__)("WebApplication.Create WebApplication.Creat\
eBuilder WebApplication.CreateSlimBuilder",()=>({role:"app"})),types:{...(0,router_library.__)("WebApplication WebApplicationBuilder IApplicationBuilder","app"),
IEndpointRouteBuilder:"either",RouteGroupBuilder:"part"},derives:{...(0,router_library.__)(`Build ${CONVENTIONS}`,router_library.FB),MapGroup:router_library.Os},
slashIsPrefix:true,registers:{...(0,router_library.__)(VERBS,call=>({method:call.name.slice(3).toUpperCase(),path:call.arg(0,"pattern"),handlers:(0,router_library.
Aj)(call,1)})),MapMethods:call=>({method:call.arg(1),path:call.arg(0,"pattern"),handlers:(0,router_library.Aj)(call,2)}),Map:call=>{const taker=call.arg(1).value;
if(call.arg(0).value.kind!=="text")return void 0;const first=taker.kind==="function"?taker.fn.params[0]:void 0;const isBranch=first&&/^(IApplicationBuilder|)$/.
test(first.type?.kind==="name"?first.type.name:"");return{method:isBranch||(0,flow_values.b0)(taker)?"MOUNT":"ANY",path:call.arg(0)}},MapHealthChecks:call=>({method:"\
ANY",path:call.arg(0),handlers:()=>[]}),MapHub:call=>({method:"MOUNT",path:call.arg(0)}),UseEndpoints:call=>({children:[call.arg(0).value],callsBack:true,isOnApp:true})}};
;const RUST_VERB=/^(get|post|put|patch|delete|head|options|trace|connect)$/;const RUST_HABITS={resembles:({name,count},{hasPath})=>hasPath&&count>1&&/^(route|nest)/.
test(name),noRouters:/^(std|reqwest)\b/,innerRouter:/^0$/,chainsAll:true};function chainOf(world,value){if(value.kind!=="result")return[];const before=value.callee.
kind==="property"?chainOf(world,value.callee.of):[];return[...before,new invocation.pF(world,value.site)]}function libraryMaker({invocation:invocation2,value}){
const[first]=chainOf(invocation2.world,value);const name=first&&(0,flow_values.b0)(first.callee());return name&&!/^(crate|self|super)\./.test(name)?first:void 0}
function serviceAt(path){return path.isAbsent||/^\/?$/.test((0,flow_values.Je)(path.value)??"/")?void 0:{method:"MOUNT",path}}function merged(child){return{children:[
child.value],method:libraryMaker(child)?void 0:child}}var bodies=__webpack_require__(67064);;const UNREAD=answer((0,sketch_parts.vt)("the answer is made by code\
 that is not read"));const KEEPS_BODY=/^(into(_response)?|respond_to|customize|with_status|(insert|append)_header|map_into_\w+_body)$/;const IS_ERROR=/^(e|err|error)$|^\w*Error::/;
const WHOLE="";const MOST_STEPS=500;function answers_answersOf(world,handler){return new Responses(world).returnedBy(handler,handler.scope)}function answer(body,outcome){
return{does:"answers",body,outcome}}class Responses{world;steps=0;constructor(world){this.world=world}returnedBy({fn},scope){const{type}=(0,flow_stated.DE)(fn.resultTypes?.
at(-1)??fn.returnType,/Result$/);const inner=type?.kind==="named"&&(0,flow_stated.ct)(type).endsWith("Json")?type.args?.[0]:void 0;const isOwn=fn.returnClass&&this.
sentPart((0,evaluate._3)(this.world.apart(),fn.returnClass,scope))===WHOLE;const sent2=inner??(isOwn?type:void 0);const stated=sent2&&(0,sketch_types.Qm)(sent2,
scope.file,fn);if(stated)return[answer(stated)];if(isOwn)return fn.returns.map(each=>answer((0,wire_sketch.Mn)(this.world,each,scope)));return fn.returns.flatMap(
each=>this.of(each,scope))}of(written,scope){if(++this.steps>MOST_STEPS)return[UNREAD];const{flow}=scope.file;const expr=(0,facts.t7)(flow,written);switch(expr.
kind){case"absent":return[];case"item":return expr.of.kind==="list"?expr.of.items.flatMap(each=>this.of(each,scope)):[UNREAD];case"either":case"fallback":return(0,
facts.CI)(expr).flatMap(each=>this.of(each,scope));case"text":case"join":return[answer(handler_rules.Jw)];case"list":{const[first,last]=[expr.items[0],expr.items.
at(-1)];if(!first||!last)return[UNREAD];const outcome=(0,rule_call.s)(this.world,first,scope);return this.of(last,scope).map(each=>({...each,outcome}))}case"cal\
l":return this.madeBy(new invocation.pF(this.world.apart(),{call:flow.calls[expr.id],scope}),written);default:return[this.value(written,scope)]}}madeBy(call,written){
const{site,name}=call;const{callee,args}=site.call;const{scope}=site;const[called]=(0,flow_callees.vf)(this.world.program,site);if(name.endsWith("Json")&&args.length===
1&&called?.kind!=="function")return[answer((0,wire_sketch.sG)(this.world,site,0))];if(callee.kind==="member"&&KEEPS_BODY.test(name))return IS_ERROR.test(call.receiverSource)?
[answer(void 0,"failure")]:this.of(callee.of,scope);if(called?.kind==="function")return(0,evaluate.FK)(called,site)?[]:this.returnedBy(called,(0,evaluate.Ve)(called,
site));if(callee.kind==="member"&&name==="map"){const given=call.arg(0).value;if(given.kind==="function"&&given.fn.name==="")return this.returnedBy(given,given.
scope);return[(0,flow_values.b0)(given)?.endsWith("Json")?answer((0,wire_sketch.Mn)(this.world,callee.of,scope)):UNREAD]}return[this.built(chainOf(call.world,(0,
evaluate._3)(call.world,written,scope)))??this.value(written,scope)]}built(chain){const[first,last]=[chain[0],chain.at(-1)];if(!first||!/\b(HttpResponse(Builder)?|Response)\.\w+$/.
test((0,flow_values.b0)(first.callee())??""))return void 0;const{call,scope}=(chain.findLast(({name})=>/^(status|build|new)$/.test(name))??first).site;const[given]=call.
args;const outcome=(0,rule_call.s)(this.world,given?.value??call.callee,scope,given&&scope.file.source(given));if(last.name==="json")return answer((0,wire_sketch.
sG)(this.world,last.site,0),outcome);const isEmpty=last.name==="finish"||chain.length===1&&last.count===0;return answer(isEmpty?void 0:handler_rules.Jw,outcome)}value(expr,scope){
const value=(0,evaluate._3)(this.world.apart(),expr,scope);if(/\bStatusCode\.\w+$/.test((0,flow_values.b0)(value)??""))return answer(void 0,(0,rule_call.s)(this.
world,expr,scope));const sent2=value.kind==="instance"?this.sentPart(value.of):void 0;if(value.kind!=="instance"||sent2===void 0)return UNREAD;if(sent2===WHOLE)
return answer((0,wire_sketch.Mn)(this.world,expr,scope));const{literal,made}=value;if(made&&sent2==="0")return answer((0,wire_sketch.sG)(this.world,made,0));if(literal?.
kind!=="record"||(0,facts.t7)(scope.file.flow,expr)!==expr)return UNREAD;const{fields}=literal.expr;const body=fields.find(({name})=>name===sent2);const status=fields.
find(({name})=>/^(status(_code)?|code)$/.test(name));const outcome=status&&(0,rule_call.s)(this.world,status.value,literal.scope);return body?answer((0,wire_sketch.
Mn)(this.world,body.value,literal.scope),outcome):UNREAD}sentPart(type){const method=["into_response","respond_to"].map(name=>type.kind==="class"?(0,flow_members.
C5)(this.world.apart(),type,name):type).find(each=>each.kind==="function");if(!method)return void 0;const{flow}=method.scope.file;const isSelf=expr=>(0,facts.t7)(
flow,expr).kind==="typed";const[first,...others]=(0,bodies.E)(flow,method.fn).calls.map(id2=>flow.calls[id2]).filter(({name,args})=>/^json$/i.test(name)&&args.length===
1).map(({args})=>(0,facts.t7)(flow,args[0].value)).map(sent2=>isSelf(sent2)?WHOLE:sent2.kind==="member"&&isSelf(sent2.of)?sent2.name:void 0);return others.every(
each=>each===first)?first:void 0}};const WRAPPER=/^(Result|Valid(ated)?|Garde|WithRejection|Cached)$/;const TYPED=[[/Query$/,"query"],[/(Json|(?<!Multipart)Form)$/,
"body"]];const UNTYPED=[[/^(RawQuery|(Original)?Uri|Parts)$/,"query"],[/^(Bytes|String|Body|Payload|RawForm|(Typed)?Multipart(Form)?)$/,"body"]];const extractors_ELSEWHERE=/^(State|Extension|(Req|Thin)?Data|(Matched)?Path|Header(Map)?|TypedHeader|Method|Host|Connect(ion)?Info|\w*Cookie(s|Jar)|\w*Session|Identity|WebSocketUpgrade|\w*ClientIp|(Bearer|Basic)Auth)$/;
const extractors_READS_QUERY=/^(query(_string)?|from_query|try_from_uri)$/;function extractorsOf(world,{fn,scope}){const isBlock=fn.name===""&&fn.params.length===
0&&scope.file.text.startsWith("async",fn.start);if(isBlock)return[opened("both")];return fn.params.map(parameter2=>extractor(world,parameter2,{fn,scope}))}function extractor(world,parameter2,{
fn,scope}){const{type,wrappers}=(0,flow_stated.DE)(parameter2.statedType,WRAPPER);const name=(0,flow_stated.ct)(type);const inner=type?.kind==="named"?type.args?.[0]:
void 0;const part=TYPED.find(([names])=>names.test(name))?.[1];if(inner&&part){const isByUse=!name.endsWith("Json")&&(0,flow_stated.ct)(inner).endsWith("Map");const stated=isByUse?
void 0:(0,sketch_types.Qm)(inner,scope.file);const mayFail=type.nullable===true||wrappers.includes("Result");const isOptional=type.nullable===true||mayFail&&!refuses(
{fn,scope},parameter2.name);if(stated)return{effect:{does:"binds",part,type:stated,isOptional}};return mayFail||wrappers.length>0?opened(part):{root:part==="que\
ry"?"untypedQuery":"untypedBody"}}if(name==="HttpRequest")return{root:"url"};if(extractors_ELSEWHERE.test(name))return{};const own=parameter2.type&&(0,evaluate.
_3)(world,parameter2.type,scope);if(own?.kind==="class"&&!inner)return ownExtractor(world,own);return opened(UNTYPED.find(([names])=>names.test(name))?.[1]??"bo\
th")}function refuses({fn,scope},name){const end=scope.file.text.indexOf("\n}",fn.start);const body=scope.file.text.slice(fn.start,end<0?void 0:end);const ending=String.
raw`\?|\s*\.map_err\(| else\b| \{[^]{0,200}Err\(\w+\) => (\{[^]{0,300})?return\b`;return/^\w+$/.test(name)&&new RegExp(String.raw`\b${name}(${ending})`).test(body)}
function ownExtractor(world,type){const method=["from_request_parts","from_request"].map(name=>(0,flow_members.C5)(world,type,name)).find(each=>each.kind==="fun\
ction");if(!method)return opened("both");const{fn,scope}=method;const{flow,text}=scope.file;if(fn.name==="from_request"&&!fn.params[1]?.name.startsWith("_")&&fn.
params[1]?.name!=="")return opened("both");const readsQuery=text.includes("Query")||flow.calls.some(({name})=>extractors_READS_QUERY.test(name));return readsQuery?
opened("query"):{}}function opened(part){return{effect:{does:"opens",part}}};const rustHandlers={holds:{untypedQuery:"query",untypedBody:"body"},calls:(0,router_library.
__)("url.query_string url.uri url.full_url url.head",(0,handler_rules.UI)("query")),ofRoute:(world,_,last)=>({parameters:extractorsOf(world,last).map(({root=""})=>root)}),
declares:(world,_,last)=>[...extractorsOf(world,last).flatMap(({effect})=>effect??[]),...answers_answersOf(world,last)]};;const registers={route,service,configure:call=>({
...merged(call.arg(0)),callsBack:true}),...(0,router_library.__)("to get post put patch delete head",call=>{const{value}=call.arg(0);const method=call.name==="t\
o"?"ANY":call.name.toUpperCase();return value.kind==="function"?{method,handlers:()=>[value]}:void 0})};const actix={name:"Actix Web",family:"rust",dependency:/^actix-web\b(?!-)/m,
marks:[/\.(service|configure|route)\(|\bresource\(/],matching:{slash:"exact",refusesHead:true,isOrdered:true},settings:[[/\bNormalizePath\b/,{slash:void 0}]],habits:RUST_HABITS,
handlers:rustHandlers,imported:/\bactix_web::/,module:/^(actix_web\.(web\.)?|web\.(?=scope$|resource$|ServiceConfig$)|(?=App\.new$))/,creates:{"App.new":()=>({role:"\
app"}),...(0,router_library.__)("scope resource Scope.new Resource.new",call=>({role:"part",prefix:call.arg(0)}))},types:{App:"app",...(0,router_library.__)("Se\
rviceConfig Scope Resource","part")},derives:(0,router_library.__)(Object.keys(registers).join(" "),router_library.FB),registers,mayPassOn:({file})=>/\bguard\b/.
test(file.text)};function route(call){const given=call.arg(call.count-1);const path=call.count>1?call.arg(0):void 0;const chain=chainOf(call.world,given.value);
const to=chain.find(({name})=>name==="to"||name==="service");if(!to)return{method:given,path};const methods=chain.map(link=>{if(link.name==="method")return link.
arg(0).method();const name=link.name==="guard"?chainOf(call.world,link.arg(0).value)[0]?.name.toLowerCase():link.name;return RUST_VERB.test(name??"")?name.toUpperCase():
void 0});return{method:methods.find(Boolean)??"ANY",path,handlers:()=>[to.arg(0).value]}}function service(call){const given=call.arg(0).one();const maker=libraryMaker(
given);const child=maker?.name==="services"?maker.anyArg():given;if(child.value.kind==="function")return attributed(call,child.value)??{method:child};if(maker?.
name==="redirect")return{method:"ANY",path:maker.arg(0),handlers:()=>[]};return maker&&/Files::$/.test(maker.receiverSource)?serviceAt(maker.arg(0)):merged(child)}
function attributed({world},handler){const annotations=new flow_stated.rB(world,handler);const prefix=annotations.find(/^scope$/)?.arg(0);const pathOf2=own=>prefix?
new invocation.EU(own.invocation,(0,flow_values.b6)(...(0,flow_values.Xe)(prefix.value),...(0,flow_values.Xe)(own.value)),own.written):own;const routes=annotations.
all.flatMap(at2=>{const{call,scope}=at2.site;const listed=call.args.filter(({name})=>name==="method").map(arg=>new invocation.EU(at2,(0,evaluate._3)(world,arg.value,
scope),arg));const methods=RUST_VERB.test(at2.name)?[at2.name.toUpperCase()]:at2.name==="route"?listed:[];return methods.map(method=>({method,path:pathOf2(at2.arg(
0)),handlers:()=>[handler],at:at2}))});return world.choose(handler.fn,routes)};const axum_registers={...(0,router_library.__)("route route_with_tsr api_route",axum_route),
routes:documented,route_service:call=>({method:"ANY",path:ownPath(call.arg(0)),handlers:()=>[]}),nest:call=>({method:"MOUNT",path:call.arg(0),children:[call.arg(
1).value],isOwn:!libraryMaker(call.arg(1))}),nest_service:call=>({...serviceAt(call.arg(0)),children:[call.arg(1).value]}),merge:call=>merged(call.arg(0)),fallback_service:call=>({
children:[call.arg(0).value]})};const axum={name:"axum",family:"rust",dependency:/^axum\b(?!-)/m,marks:[/Router(::|<|\s*[{,)])/,/\.(route|nest)\(/],matching:{slash:"\
exact"},settings:[[/\bNormalizePath|\broute_with_tsr\(/,{slash:void 0}]],habits:RUST_HABITS,handlers:rustHandlers,imported:/\b(utoipa_)?axum::/,module:/^(axum\.(routing\.)?|utoipa_axum\.router\.OpenApi|aide\.axum\.Api|(?=Router\.new$))/,
creates:(0,router_library.__)("Router.new Router.default Router.with_openapi",()=>({role:"either"})),types:{Router:"either"},serves:/\bserve(\(|_with)|\bServer::bind|\binto_make_service/,
derives:(0,router_library.__)(Object.keys(axum_registers).join(" "),router_library.FB),registers:axum_registers};function ownPath(path){return(0,flow_values.Je)(
path.value)==="/"?void 0:path}function axum_route(call){if(call.count!==2)return void 0;const given=call.arg(1);const served=call.world.choose(call.site.call,methodsIn(
given));return{path:ownPath(call.arg(0)),...served??{method:given}}}function methodsIn({invocation:invocation2,value}){return chainOf(invocation2.world,value).flatMap(
link=>{const name=link.name.replace(/_(service|with)$/,"");const handlers=()=>[withoutLayers(link.arg(name==="on"?1:0).value)];if(name==="merge")return methodsIn(
link.arg(0));if(name==="on")return[{method:link.arg(0).method()??"ANY",handlers}];if(name==="any")return[{method:"ANY",handlers}];return RUST_VERB.test(name)?[{
method:name.toUpperCase(),handlers}]:[]})}function withoutLayers(handler){return handler.kind==="result"&&handler.callee.kind==="property"?withoutLayers(handler.
callee.of):handler}function documented(call){const{world}=call;if(call.count!==1)return void 0;const handler=chainOf(world,call.arg(0).value)[0]?.anyArg().value;
const at2=handler?.kind==="function"?new flow_stated.rB(world,handler).find(/^path$/):void 0;const method=at2?.site.call.args.map(arg=>at2.file.source(arg)).find(
word=>RUST_VERB.test(word));if(!at2||!method)return{method:call.arg(0)};const[context,own]=[at2.arg(-1,"context_path"),at2.arg(-1,"path")];const whole=new invocation.
EU(at2,(0,flow_values.b6)(...(0,flow_values.Xe)(context.value),...(0,flow_values.Xe)(own.value)),own.written);return{method:method.toUpperCase(),path:ownPath(context.
isAbsent?own:whole),handlers:()=>[handler],at:at2}}var chi=__webpack_require__(46790);var flow_names=__webpack_require__(2014);;function rowsOf(world,table,keepsInner=false,seen=new Set){
const{expr,scope}=table;const{flow}=scope.file;if(seen.has(expr)||expr.kind==="absent")return[];seen.add(expr);const inner=(part,where=scope,met=seen)=>rowsOf(world,
{expr:part,scope:where},keepsInner,met);switch(expr.kind){case"slot":return inner(flow.slots[expr.id].value);case"list":return expr.items.flatMap(item=>keepsInner&&
item.kind!=="spread"?{expr:item,scope}:inner(item));case"join":case"either":case"spread":return(0,facts.CI)(expr).flatMap(part=>inner(part));case"mapped":return[
{expr:expr.each,scope}];case"member":{const of=(0,evaluate._3)(world.apart(),expr.of,scope);const exported=of.kind==="module"?variableIn(world,of.from,of.importer,
expr.name):void 0;return exported?inner(exported.expr,exported.scope):[table]}case"call":{const site={call:flow.calls[expr.id],scope};const callee=(0,evaluate.ow)(
world.apart(),site);if(callee.kind!=="function"||(0,evaluate.FK)(callee,site))return[table];const[within,met]=[(0,evaluate.Ve)(callee,site),new Set];return callee.
fn.returns.flatMap(each=>inner(each,within,met))}default:return[table]}}function variableIn(world,module,importer,name){for(const file of world.program.get(world.
program.filesOf(module,importer))){const expr=(0,facts.$s)(file.flow.exports,name);const passedOn=()=>file.flow.reexports.map(from=>variableIn(world,from,file,name)).
findLast(each=>each);const found=expr?{expr,scope:{file}}:world.once(file.flow.reexports,passedOn);if(found)return found}return void 0}function imported(world,value,importer){
const[,from,name]=/^([\w.]+)\.(\w+)$/.exec((0,flow_values.Je)(value)??"")??[];return from&&name?(0,flow_names.yN)(world,{kind:"module",from,importer},name):value}
function stringsIn(value){const strings=value.kind==="list"?value.items.map(item=>(0,flow_values.Je)(item())):[void 0];return strings.every(each=>each!==void 0)?
strings:void 0}function makerOf(value){return value.kind==="result"?value.site:value.kind==="instance"?value.made:void 0}const knownDecorators=new WeakMap;function decoratorsOn(world,{
fn,scope}){const{calls,functions}=scope.file.flow;if(!knownDecorators.has(fn)){const own=calls.filter(({decorates})=>decorates?.kind==="function"&&functions[decorates.
id]===fn);knownDecorators.set(fn,own)}return knownDecorators.get(fn).map(call=>new invocation.pF(world,{call,scope}))}const knownCalls=new WeakMap;function anyCallOn(world,object,names,pattern){
const made=makerOf(object);if(!knownCalls.has(world.program))knownCalls.set(world.program,new Map);const sites=(0,collections.kY)(knownCalls.get(world.program),
made.call,()=>callsOn(world,made,names,pattern));const site=world.choose(made.call,sites);return site&&new invocation.pF(world,site)}function callsOn(world,made,names,pattern){
const files=new Set([made.scope.file,...world.program.matching({family:made.scope.file.family,pattern})]);const sites=[...files].flatMap(file=>names.flatMap(name=>file.
callsNamed(name)).map(call=>({call,scope:file===made.scope.file?made.scope:{file}})).filter(({call})=>call.decorates??call.args.length>0));const isOnObject=({call:{
callee},scope})=>{let of=callee.kind==="member"?callee.of:callee;while(of.kind==="member"&&of.name==="registry")of=of.of;return makerOf((0,evaluate._3)(world.apart(),
of,scope))?.call===made.call};return sites.filter(isOnObject)};const NOT_MADE_HERE=(0,sketch_parts.vt)("the response is made by code that is not read");const inHttp=(names,entry)=>(0,
router_library.__)(names.replace(/\w+/g,"django.http.$& django.http.response.$&"),entry);const rules_refuses=()=>[{does:"answers",outcome:"failure",isMade:true}];
const writable=call=>(0,handler_rules.GA)({body:call.written(0,"content")?[0,"content"]:handler_rules.Jw,status:[2,"status"],isMade:true})(call);const IN_FRONT=/^(class \w*(Middleware|Authentication)\b|def \w+\(get_response\b)/m;
const NAMED_READ=/\.(?:GET|POST|query_params|data)(?:\.get\(|\[)\s*["']([\w-]+)["']/g;function readInFront({program}){const files=program.matching({family:"pyth\
on",pattern:IN_FRONT});return files.flatMap(({text})=>[...text.matchAll(NAMED_READ)].map(([,name])=>name))}const djangoHandlers={parameters:["request"],selfMembers:{
request:"request"},returns:"body",sends:()=>NOT_MADE_HERE,bodyMember:"data",readOnTheWay:world=>["format","version",...readInFront(world)],aliases:{...(0,router_library.
__)("view.request request._request","request"),...(0,router_library.__)("request.get_full_path() request.META.QUERY_STRING","url")},holds:{...(0,router_library.
__)("request.GET request.query_params","query"),...(0,router_library.__)("request.POST request.FILES request.body request.data request.read()","body")},calls:{...inHttp(
"JsonResponse",(0,handler_rules.GA)({body:[0,"data"],status:[-1,"status"],isMade:true})),...inHttp("HttpResponse",writable),...inHttp("FileResponse StreamingHtt\
pResponse HttpResponseRedirect HttpResponsePermanentRedirect",(0,handler_rules.GA)({body:handler_rules.Jw,status:[-1,"status"],isMade:true})),...inHttp("HttpRes\
ponseBadRequest HttpResponseForbidden HttpResponseNotFound HttpResponseNotAllowed HttpResponseGone HttpResponseServerError",rules_refuses),...(0,router_library.
__)("django.shortcuts.render django.shortcuts.redirect",(0,handler_rules.GA)({body:handler_rules.Jw,isMade:true})),"rest_framework.response.Response":(0,handler_rules.
GA)({body:[0,"data"],status:[1,"status"],isMade:true})}};;const PLAIN=/^(object|abc\.ABC|typing\.\w+)$/;class Hierarchy{world;order;constructor(world,type){this.
world=world;this.order=orderOf(world,type,[])}get classes(){return this.order.filter(each=>typeof each!=="string")}get libraryBases(){return this.order.filter(each=>typeof each===
"string")}derivesFrom(name){return this.libraryBases.some(each=>name.test(each))}attributes(classes2=this.classes){return[...new Map(classes2.toReversed().flatMap(
attributesOf).map(each=>[each.name,each])).values()]}attribute(name){return this.attributes().find(each=>each.name===name)}value(name){for(const type of this.classes){
const expr=ownMember(type,name);if(expr)return(0,evaluate._3)(this.world,expr,type.scope)}return flow_values.K$}method(name){const value=this.value(name);return value.
kind==="function"?value:void 0}methods(){return this.classes.flatMap(({declared:declared2,scope})=>declared2.members.flatMap(({value})=>{const{calls,functions}=scope.
file.flow;const own=value.kind==="call"?calls[value.id].callee:value;return own.kind==="function"?[{kind:"function",fn:functions[own.id],scope}]:[]}))}positionOf(fn,{
file:{flow}}){while(fn&&!fn.owner)fn=flow.functions[fn.outer??-1];const owner=fn?.owner?.kind==="class"?flow.classes[fn.owner.id]:void 0;return this.order.findIndex(
each=>typeof each!=="string"&&each.declared===owner)}}function ownMember(type,name){return(0,facts.$s)(type.declared.members,name)??attributesOf(type).findLast(
each=>each.name===name)?.expr}const knownAttributes=new WeakMap;function attributesOf(owner){const{declared:declared2,scope}=owner;const{stores,classes:classes2}=scope.
file.flow;if(!knownAttributes.has(declared2)){const own=stores.filter(({target})=>target.kind==="typed"&&!target.self&&target.type.kind==="class"&&classes2[target.
type.id]===declared2);knownAttributes.set(declared2,own.map(({name,value,start=0})=>({name,expr:value,start})))}return knownAttributes.get(declared2).map(each=>({
...each,scope,owner}))}function orderOf(world,type,below){if(type.kind!=="class")return[(0,flow_values.b0)(type)??""].filter(name=>!PLAIN.test(name));if(below.some(
({declared:declared2})=>declared2===type.declared))return[];const bases=type.declared.bases.flatMap(base=>orderOf(world,(0,evaluate._3)(world.apart(),base,type.
scope),[...below,type]));return[type,...(0,collections.pD)(bases.reverse(),each=>typeof each==="string"?each:each.declared).reverse()]}function isOnSuper(file,{
start,nameStart}){return/^super\([^()]*\)\s*\.$/.test(file.source({start,end:nameStart}))}function shortName(dotted){return dotted.slice(dotted.lastIndexOf(".")+
1)};const views_VERBS=["get","post","put","patch","delete","head","options","trace"];const REST_METHODS={...(0,router_library.__)("APIView GenericAPIView ViewSe\
t ViewSetMixin GenericViewSet",""),ListModelMixin:"list",CreateModelMixin:"create",RetrieveModelMixin:"retrieve",UpdateModelMixin:"update partial_update:update",
DestroyModelMixin:"destroy",ReadOnlyModelViewSet:"list retrieve",ModelViewSet:"list create retrieve update partial_update:update destroy",ListAPIView:"get:list \
list",CreateAPIView:"post:create create",RetrieveAPIView:"get:retrieve retrieve",DestroyAPIView:"delete:destroy destroy",UpdateAPIView:"put:update patch:partial\
_update update partial_update:update",ObtainAuthToken:"post"};const COMBINED={ListCreateAPIView:["List","Create"],RetrieveUpdateAPIView:["Retrieve","Update"],RetrieveDestroyAPIView:[
"Retrieve","Destroy"],RetrieveUpdateDestroyAPIView:["Retrieve","Update","Destroy"]};const DJANGO_METHODS={View:"",...(0,router_library.__)("TemplateView ListVie\
w DetailView","get"),...(0,router_library.__)("FormView CreateView UpdateView","get post put"),DeleteView:"get post delete"};function methodsOf(base){const name=shortName(
base);let listed;if(base.startsWith("django."))listed=name.endsWith("Mixin")?"":(0,router_library.Ms)(DJANGO_METHODS,name);else if(/^(rest_framework|adrf)\./.test(
base))listed=(0,router_library.Ms)(COMBINED,name)?.map(part=>REST_METHODS[`${part}APIView`]).join(" ")??(0,router_library.Ms)(REST_METHODS,name);return listed?.
split(" ")}function hasUnknownBase(view){return view.libraryBases.some(base=>!methodsOf(base))}function implementationOf(view,name,from=0){for(const ancestor of view.
order.slice(from)){if(typeof ancestor!=="string"){const own=ownMember(ancestor,name);if(own)return(0,evaluate._3)(view.world,own,ancestor.scope);continue}const[
found,next]=methodsOf(ancestor)?.map(entry=>entry.split(":")).find(([own])=>own===name)??[];if(found)return next?implementationOf(view,next):found}return void 0}
function allowed(view,verbs){const names=stringsIn(view.value("http_method_names"));return names?verbs.filter(verb=>names.includes(verb)):verbs}function servedBy(world,view){
if(view.kind==="function")return verbsOf(world,view).map(verb=>({verb,func:view}));if(view.kind!=="result")return[{verb:"any"}];const call=new invocation.pF(world,
view.site);const{callee}=view.site.call;if(call.name==="as_view"&&callee.kind==="member")return servedByClass((0,evaluate._3)(world,callee.of,view.site.scope),call);
const wrapper=(0,flow_values.b0)(view.callee.kind==="result"?view.callee.callee:view.callee);return wrapper?.startsWith("django.")&&call.count>0?servedBy(world,
call.arg(0).value):[{verb:"any"}]}function verbsOf(world,view){for(const decorator of decoratorsOn(world,view)){const[,only]=/^require_(GET|POST|safe)$/.exec(decorator.
name)??[];if(only)return[only==="POST"?"post":"get"];if(!/^(api_view|require_http_methods)$/.test(decorator.name))continue;const listed=decorator.arg(0,"http_me\
thod_names","request_method_list");return listed.isAbsent?["get"]:verbsIn(listed.value)}return["any"]}function verbsIn(list){const items=list.kind==="list"?list.
items.map(item=>item()):[list];const verbs=items.map(item=>shortName((0,flow_values.Je)(item)??(0,flow_values.b0)(item)??"").toLowerCase());return verbs.every(verb=>views_VERBS.
includes(verb))?verbs:["any"]}function servedByClass(type,options){const view=new Hierarchy(options.world,type);const actions=options.arg(0,"actions").value;if(actions.
kind==="record"){return(0,flow_members.Pf)(options.world,actions).map(([verb,action])=>({verb:(0,flow_values.Je)(verb())??"any",action:(0,flow_values.Je)(action()),
type,options}))}const own=views_VERBS.filter(verb=>implementationOf(view,verb));const served=allowed(view,own).map(verb=>({verb,action:verb,type,options}));if(hasUnknownBase(
view)||actions.kind!=="absent"||own.length===0)return[...served,{verb:"any"}];return served}var merge=__webpack_require__(16847);var shape=__webpack_require__(51242);
;const ANY_VALUE=(0,shape.Y6)("the field may hold any value");const scalar=(type,format)=>({kind:"scalar",type,format});const KEY={kind:"union",of:[scalar("inte\
ger"),scalar("string")]};const TYPES=[[/^(Char|Text|Email|Slug|URL|Regex|FilePath|(Generic)?IPAddress|Duration|StringRelated|Hyperlinked\w+)Field$/,scalar("stri\
ng")],[/^UUIDField$/,scalar("string","uuid")],[/^DateTimeField$/,scalar("string","date-time")],[/^DateField$/,scalar("string","date")],[/^TimeField$/,scalar("st\
ring","time")],[/^(Positive)?(Big|Small)?(Integer|Auto)Field$/,scalar("integer")],[/^FloatField$/,scalar("number")],[/^DecimalField$/,{kind:"union",of:[scalar("\
string"),scalar("number")]}],[/^(Null)?BooleanField$/,scalar("boolean")],[/^(File|Image)Field$/,scalar("file")],[/^(ForeignKey|OneToOneField|PrimaryKeyRelatedField|SlugRelatedField)$/,
KEY],[/^ManyToManyField$/,{kind:"list",of:KEY}]];function kindOf(type){const converts=type.methods().some(({fn})=>/^(to_(representation|internal_value|python)|from_db_value)$/.
test(fn.name));const[base=""]=type.libraryBases;return!converts&&/^(django|rest_framework)\./.test(base)?shortName(base):void 0}function shapeOfKind(kind=""){return TYPES.
find(([names])=>names.test(kind))?.[1]??ANY_VALUE}function choicesIn(world,choices,at2,mayBeBlank){const type=choices.kind==="property"&&/^(choices|values)$/.test(
choices.key)?choices.of:choices;const members=type.kind==="class"?new Hierarchy(world,type).attributes().filter(({name})=>!name.startsWith("_")):[];const items=choices.
kind==="list"?choices.items.map(item=>item()):members.map(({expr,scope})=>(0,evaluate._3)(world,expr,scope));const values=items.flatMap(item=>valuesOf(item,at2));
if(values.length===0||!values.every(each=>each!==void 0))return void 0;const blank=mayBeBlank&&typeof values[0].value==="string"?[{value:"",at:at2}]:[];return{kind:"\
enum",values:[...values,...blank],closed:true,name:type.kind==="class"?type.declared.name:void 0}}function valuesOf(item,at2){if(item.kind==="list"){const[value2,
label]=item.items.map(each=>each());if(label?.kind==="list")return label.items.flatMap(each=>valuesOf(each(),at2));return value2&&!(0,flow_values.qp)(value2)?valuesOf(
value2,at2):[void 0]}if(item.kind==="number")return[{value:Number(item.digits),at:at2}];const[value,piece]=[(0,flow_values.Je)(item),item.kind==="text"?item.pieces[0]:
void 0];if(value===void 0||piece?.text===void 0)return[void 0];return[{value,at:piece.from&&piece.file?(0,wire_sketch.BW)(piece.file,piece.from.start):at2}]};class FieldCall{call;type;made;constructor(call,type,made){
this.call=call;this.type=type;this.made=made}static of(world,value){const site=makerOf(value);const made=value.kind==="instance"?value.of:value.kind==="result"?
value.callee:value;return site&&new FieldCall(new invocation.pF(world,site),new Hierarchy(world,made),made)}option(name){return this.call.arg(-1,name).value}has(name){
return this.call.site.call.args.some(arg=>arg.name===name)||this.option(name).kind!=="absent"}mayBe(name,on2){return mayBe(this.option(name),on2)}is(name,on2){return this.
mayBe(name,on2)&&!this.mayBe(name,!on2)}}function mayBe(value,on2){return value.kind==="flag"?value.on===on2:value.kind!=="absent"}function placeOf({scope,start}){
return(0,wire_sketch.BW)(scope.file,start)}function pickedBy(meta,declared2,prefix=""){const{world}=meta;const model=membersOfModel(world,meta.value("model"));const listing=meta.
attribute(`${prefix}fields`);const all=new Map([...model.members,...declared2].map(each=>[each.name,each]));const listed=listing&&(0,evaluate._3)(world,listing.
expr,listing.scope);if(listed&&listed.kind!=="absent"&&(0,flow_values.Je)(listed)!=="__all__"){const items=listed.kind==="list"?listed.items.map(item=>item()):[
listed];const members=items.flatMap(item=>{const[name,piece]=[(0,flow_values.Je)(item),item.kind==="text"?item.pieces[0]:void 0];if(name===void 0)return[];const at2=piece?.
text!==void 0&&piece.from&&piece.file?(0,wire_sketch.BW)(piece.file,piece.from.start):placeOf(listing);return[all.get(name)??{name,at:at2,held:ANY_VALUE,required:false,
nullable:false}]});return{members,closed:members.length===items.length}}const exclude=meta.value(`${prefix}exclude`);const excluded=exclude.kind==="absent"?[]:stringsIn(
exclude);if(!excluded)return{members:declared2,closed:false};return{members:[...all.values()].filter(({name})=>!excluded.includes(name)),closed:model.closed}}function membersOfModel(world,model){
if(model.kind!=="class")return{members:[],closed:false};const type=new Hierarchy(world,model);let closed=type.libraryBases.every(base=>/^django\.[\w.]*\.Model$/.
test(base));let hasKey=!closed;const members=type.attributes().flatMap(attribute=>{const field=FieldCall.of(world,(0,evaluate._3)(world,attribute.expr,attribute.
scope));const names=field?.type.libraryBases.map(shortName)??[];if(!field||names.some(name=>/Manager|^Generic(ForeignKey|Relation)$|^as_manager$/.test(name)))return[];
if(!names.some(name=>/Field$|ForeignKey$/.test(name))){closed&&=field.type.libraryBases.every(base=>!base.includes(".")||base.startsWith("django."));return[]}hasKey||=
field.has("primary_key");return[modelMember(attribute,field)]});const at2=(0,wire_sketch.BW)(model.scope.file,type.attributes([model])[0]?.start??0);const id2={
name:"id",at:at2,held:shapeOfKind("AutoField"),required:false,nullable:false,isReadOnly:true};return{members:hasKey?members:[id2,...members],closed}}function modelMember(attribute,field){
const[at2,kind]=[placeOf(attribute),kindOf(field.type)];const plain=shapeOfKind(kind);const isAutomatic=/AutoField$/.test(kind??"")||["auto_now","auto_now_add",
"through"].some(name=>field.mayBe(name,true));const isOptional=["blank","null"].some(name=>field.mayBe(name,true))||field.has("default")||field.has("db_default");
const isReadOnly=isAutomatic||field.is("editable",false);return{name:attribute.name,at:at2,held:plain!==ANY_VALUE&&choicesIn(field.call.world,field.option("choi\
ces"),at2,field.mayBe("blank",true))||plain,required:!!kind&&field.made.kind!=="class"&&!isOptional&&!isReadOnly,nullable:field.is("null",true)&&kind!=="ManyToM\
anyField",isReadOnly}};const ANY_PARAMETER={does:"opens",part:"query"};const PARAMETERS={PageNumberPagination:{page_query_param:"page",page_size_query_param:void 0},
LimitOffsetPagination:{limit_query_param:"limit",offset_query_param:"offset"},CursorPagination:{cursor_query_param:"cursor",page_size_query_param:void 0},SearchFilter:{
search_param:"search"},OrderingFilter:{ordering_param:"ordering"},BaseFilterBackend:{},BasePagination:{}};class Lists{settings;serialisers;at;constructor(settings,serialisers2,at2){
this.settings=settings;this.serialisers=serialisers2;this.at=at2}get paginators(){return this.settings.classes("pagination_class","DEFAULT_PAGINATION_CLASS")}listed(items){
const{paginators,settings}=this;const mayBeBare=type=>{const size=type.attribute("page_size")??type.attribute("default_limit");return!!type.method("paginate_que\
ryset")||!!type.method("get_page_size")||(size?size.expr.kind==="absent":settings.global("PAGE_SIZE").length===0)};if(paginators.length===0)return items;const isSure=!paginators.
some(mayBeBare)&&!settings.view.method("paginate_queryset");return isSure?this.paged(items):(0,sketch_parts.BU)([this.paged(items),items])}paged(items){const{paginators}=this;
const isOwn=this.settings.view.value("paginator").kind!=="absent"||this.settings.view.method("get_paginated_response");return paginators.length===0||isOwn?sketch_parts.
tr:(0,sketch_parts.BU)(paginators.map(type=>this.envelope(type,items)))}pageParameters(){return this.paginators.flatMap(type=>this.parametersOf(type))}filterParameters(){
return this.settings.classes("filter_backends","DEFAULT_FILTER_BACKENDS").flatMap(type=>{if(!type.derivesFrom(/^django_filters\..*DjangoFilterBackend$/))return this.
parametersOf(type);return[...this.filterSetParameters(),...type.methods().length>0?[ANY_PARAMETER]:[]]})}envelope(type,items){const own=type.method("get_paginat\
ed_response");if(own)return this.ownEnvelope(own,items);const kind=lists_kindOf(type);if(!kind||kind==="BasePagination")return sketch_parts.tr;const link=(0,sketch_parts.
BU)([(0,sketch_parts.VE)("string"),sketch_parts.Ry]);const fields={...kind!=="CursorPagination"&&{count:(0,sketch_parts.VE)("integer")},next:link,previous:link,
results:items};const{at:at2}=this;return{kind:"object",at:at2,layers:Object.entries(fields).map(([name,value])=>({does:"sets",name,value,at:at2}))}}ownEnvelope({
fn,scope},items){const{flow}=scope.file;const sketcher=this.serialisers.sketcher((expr,where)=>expr.kind==="param"&&expr.index===0&&where.file.flow.functions[expr.
fn]===fn?items:void 0);const bodies2=fn.returns.map(each=>{const call=each.kind==="call"?flow.calls[each.id]:void 0;return call?.name==="Response"?sketcher.argument(
{call,scope},0,"data"):sketch_parts.tr});return bodies2.length>0?(0,sketch_parts.BU)(bodies2):sketch_parts.tr}parametersOf(type){const named=Object.entries((0,router_library.
Ms)(PARAMETERS,lists_kindOf(type))??{}).flatMap(([key,standard])=>{const own=type.attribute(key);const[value]=own?[type.value(key)]:/^(search|ordering)_/.test(key)?
this.settings.global(key.toUpperCase()):[];const name=value?(0,flow_values.Je)(value):standard;return name?[this.reads(name,own&&placeOf(own))]:value&&value.kind!==
"absent"?[ANY_PARAMETER]:[]});const hooks=type.methods().map(func=>({does:"follows",func,hook:rootsByName(func)}));const isKnown=type.libraryBases.length===0||lists_kindOf(
type)!==void 0;return[...named,...hooks,...isKnown?[]:[ANY_PARAMETER]]}filterSetParameters(){const{settings}=this;const named=settings.own("filterset_class")??settings.
own("filter_class");if(!named||named.kind==="absent")return this.generated(settings.own("filterset_fields")??settings.own("filter_fields"));const type=new Hierarchy(
settings.world,named);const declared2=type.attributes().flatMap(attribute=>{const filter=FieldCall.of(settings.world,(0,evaluate._3)(settings.world,attribute.expr,
attribute.scope));const hasSuffixes=filter?.type.derivesFrom(/Range/)||filter?.has("widget");return filter?[this.reads(attribute.name,placeOf(attribute)),...hasSuffixes?
[ANY_PARAMETER]:[]]:[]});const meta=new Hierarchy(settings.world,type.value("Meta"));const listing=meta.attribute("fields");const isDynamic=type.methods().some(
({fn})=>/^(constructor|get_\w+|filter_queryset)$/.test(fn.name));const isFixed=!isDynamic&&!meta.attribute("exclude")&&type.libraryBases.every(base=>/^django_filters\..*FilterSet$/.
test(base));const isOpen=!isFixed||this.serialisers.looksAround(named);return[...declared2,...this.generated(meta.value("fields"),listing&&placeOf(listing)),...isOpen?
[ANY_PARAMETER]:[]]}generated(fields,at2){if(!fields||fields.kind==="absent")return[];const isListed=fields.kind==="record"&&fields.expr.fields.every(({name})=>name);
const names=isListed?(0,flow_members.Pf)(this.settings.world,fields).flatMap(([key,lookups])=>(stringsIn(lookups())??[void 0]).map(lookup=>lookup&&`${(0,flow_values.
Je)(key())}__${lookup}`.replace(/__exact$/,""))):stringsIn(fields)??[void 0];return names.map(name=>name?this.reads(name,at2):ANY_PARAMETER)}reads(name,at2=this.
at){return{does:"reads",part:"query",steps:[name],at:at2}}}function lists_kindOf({libraryBases:[base,...others]}){return base?.startsWith("rest_framework.")&&others.
length===0&&(0,router_library.Ms)(PARAMETERS,shortName(base))?shortName(base):void 0}function rootsByName({fn}){return fn.params.map(({name})=>/^(request|view)$/.
test(name)?name:"")}var types=__webpack_require__(5369);;const SERIALISER=/^rest_framework\.serializers\.(Hyperlinked)?(Model)?Serializer$/;const MAKES_FIELDS=/^(get_(fields|field_names|extra_kwargs|default_field_names)|build_\w*field|_(read|writ)able_fields|__new__)$/;
function isSerialiser(type){return type.classes.length>0&&type.derivesFrom(/Serializer$/)}function membersOf(type){const{world}=type;const owners=type.classes.filter(
each=>new Hierarchy(world,each).derivesFrom(/Serializer|Mixin$/));const found=type.attributes(owners).map(attribute=>declaredMember(type,attribute));const declared2=found.
filter(each=>typeof each==="object");const{members,closed}=type.derivesFrom(/ModelSerializer$/)?withModel(type,declared2):{members:declared2,closed:true};const changers=type.
methods().filter(changesFields);const isFixed=changers.length===0&&type.libraryBases.every(base=>SERIALISER.test(base));if(isFixed)return{members,closed:closed&&
!found.includes("unknown")};const replaced=changers.flatMap(({fn,scope})=>(0,bodies.E)(scope.file.flow,fn).stores.map(({name})=>name));const loosened=members.map(
each=>({...each,required:false,held:replaced.includes(each.name)||replaced.includes("[]")?ANY_VALUE:each.held}));return{members:loosened,closed:false}}function changesFields({
fn,scope}){const isFields=expr=>expr.kind==="member"&&expr.name==="fields";const{reads:reads2,stores}=(0,bodies.E)(scope.file.flow,fn);return MAKES_FIELDS.test(
fn.name)||reads2.some(({value})=>isFields(value))||stores.some(({name})=>name==="fields")}function withModel(type,declared2){const{world}=type;const meta=new Hierarchy(
world,type.value("Meta"));const isLinked=type.derivesFrom(/Hyperlinked/);const{members,closed}=pickedBy(meta,declared2);const listed=meta.value("read_only_field\
s");const readOnly=listed.kind==="absent"?[]:stringsIn(listed);const isExpanded=isLinked||meta.value("depth").kind!=="absent";const completed=members.map(member=>{
if(declared2.includes(member))return member;const extra=name=>(0,flow_members.C5)(world,(0,flow_members.C5)(world,meta.value("extra_kwargs"),member.name),name);
const flag=name=>{const value=extra(name);return value.kind==="flag"?value.on:void 0};const isReadOnly=readOnly?.includes(member.name)||(flag("read_only")??member.
isReadOnly);const isLoose=!readOnly||mayBe(extra("required"),false)||mayBe(extra("read_only"),true)||extra("default").kind!=="absent";const isRelation=member.held===
KEY||member.held.kind==="list"&&member.held.of===KEY;const isOther=isExpanded&&isRelation||extra("source").kind!=="absent";return{...member,held:isOther?ANY_VALUE:
member.held,required:!isReadOnly&&!isLoose&&!isOther&&(flag("required")??member.required),nullable:flag("allow_null")??member.nullable,isReadOnly,isWriteOnly:flag(
"write_only")}});return{members:completed,closed:closed&&!(isLinked&&meta.value("fields").kind!=="list")}}function declaredMember(owner,attribute){const value=(0,
evaluate._3)(owner.world,attribute.expr,attribute.scope);const field=FieldCall.of(owner.world,value);if(!field)return(0,flow_values.qp)(value)&&value.kind!=="li\
brary"?"unknown":void 0;if(!field.type.derivesFrom(/(Field|Serializer)$/))return field.type.libraryBases.length>0?"unknown":void 0;const kind=shortName(field.type.
libraryBases[0]);if(kind==="HiddenField")return void 0;const isReadOnly=field.is("read_only",true)||/^(SerializerMethod|ReadOnly|StringRelated|HyperlinkedIdentity)Field$/.
test(kind);const isPlain=isSerialiser(field.type)||field.type.derivesFrom(/^rest_framework\./)&&!field.type.method("constructor");const isOptional=field.mayBe("\
required",false)||field.has("default")||field.mayBe("read_only",true);const method=kind==="SerializerMethodField"&&owner.method((0,flow_values.Je)(field.call.arg(
0,"method_name").value)??`get_${attribute.name}`);return{name:attribute.name,at:placeOf(attribute),held:method?{kind:"method",func:method}:heldBy(field,attribute),
required:isPlain&&!isReadOnly&&!isOptional,nullable:field.is("allow_null",true),isReadOnly,isWriteOnly:field.is("write_only",true),isSkippable:field.is("require\
d",false)&&!field.has("default")&&!field.is("allow_null",true)}}function heldBy(field,attribute){const{world}=field.call;const kind=kindOf(field.type);const choices=()=>choicesIn(
world,field.call.arg(0,"choices").value,placeOf(attribute),field.mayBe("allow_blank",true))??ANY_VALUE;let one=shapeOfKind(kind);if(field.made.kind==="class"&&isSerialiser(
field.type)&&kind!=="ListSerializer")one={kind:"nested",type:field.made};else if(kind==="ChoiceField")one=choices();else if(kind==="MultipleChoiceField")one={kind:"\
many",of:choices()};else if(kind==="DictField")one={kind:"map",of:ANY_VALUE};else if(kind==="ListField"||kind==="ListSerializer"){const child=FieldCall.of(world,
field.option("child"));one={kind:"many",of:child?heldBy(child,attribute):ANY_VALUE}}if(!field.mayBe("many",true))return one;return field.is("many",true)?{kind:"\
many",of:one}:ANY_VALUE};const NOT_READ=(0,shape.Y6)("the serialiser is not read");const LOOKS_AROUND=/^(initial_data|query_params|GET|POST|FILES)$/;const known=new WeakMap;
class Serialisers{world;makesOther;known;constructor(world,makesOther2){this.world=world;this.makesOther=makesOther2;if(!known.has(world.program))known.set(world.
program,{members:new Map,written:new Map});this.known=known.get(world.program)}madeBy(site){const others=this.makesOther?.(site);if(others)return others;const{callee}=site.
call;if(callee.kind==="member"&&!/^[A-Z]/.test(callee.name))return void 0;const callees=(0,flow_callees.vf)(this.world.program,site);return callees.some(each=>each.
kind==="class"&&isSerialiser(new Hierarchy(this.world,each)))?callees:void 0}sketcher(first){const sketcher=new wire_sketch.AA(this.world,(expr,scope)=>{const called=expr.
kind==="call"?scope.file.flow.calls[expr.id].callee:void 0;const member=called??expr;const isData=member.kind==="member"&&member.name===(called?"to_representati\
on":"data");return first?.(expr,scope)??(isData?this.dataOf(member.of,scope):fromPairs(sketcher,expr,scope))});return sketcher}read(type,isPartial){if(type.kind!==
"class")return NOT_READ;const shape2=this.world.once(type.declared,()=>{const hierarchy=new Hierarchy(this.world,type);const{members,closed}=this.members(type);
const isPrepared=["to_internal_value","run_validation","is_valid"].some(name=>hierarchy.method(name));const taken=members.filter(({isReadOnly})=>!isReadOnly);const fields=taken.
map(({name,at:at2,held,nullable,required:isRequired})=>{const shape3=isPrepared?ANY_VALUE:this.taken(held,isPartial);const required=isRequired&&!isPartial&&!isPrepared&&
!isFilledInForms(held);return{name,at:at2,shape:shape3,nullable,required,mayBeAbsent:!required}});const isClosed=closed&&!isPrepared&&taken.length===members.length&&
!this.looksAround(type);return{kind:"object",fields,closed:isClosed,name:type.declared.name,at:members[0]?.at}});return shape2??NOT_READ}looksAround(type){const isRequest=expr=>expr.
kind==="member"&&(LOOKS_AROUND.test(expr.name)||expr.name==="data"&&expr.of.kind!=="call");const methods=new Hierarchy(this.world,type).methods();return methods.
some(({fn,scope})=>(0,bodies.E)(scope.file.flow,fn).reads.some(({value})=>isRequest(value)))}written(type){if(type.kind!=="class")return sketch_parts.tr;const make=()=>(0,
collections.kY)(this.known.written,type.declared,()=>this.represented(type,0));return this.world.once(type.declared.members,make)??sketch_parts.tr}members(type){
return(0,collections.kY)(this.known.members,type.declared,()=>membersOf(new Hierarchy(this.world,type)))}taken(held,isPartial){if(held.kind==="many")return{kind:"\
list",of:this.taken(held.of,isPartial)};if(held.kind==="nested")return this.read(held.type,isPartial);if(held.kind==="method")return ANY_VALUE;return(0,types._I)(
held,{integer:["string","number"],number:["string"],boolean:["string","integer"],string:["number"]})}represented(type,position){const hierarchy=new Hierarchy(this.
world,type);if(hierarchy.methods().some(({fn})=>fn.name==="data"))return sketch_parts.tr;const override=hierarchy.methods().filter(({fn})=>fn.name==="to_represe\
ntation")[position];if(override){const isBase=(expr,{file})=>expr.kind==="call"&&file.flow.calls[expr.id].name==="to_representation"&&isOnSuper(file,file.flow.calls[expr.
id]);const sketcher=this.sketcher((expr,scope)=>isBase(expr,scope)?this.represented(type,position+1):void 0);return override.fn.returns.length>0?(0,sketch_parts.
BU)(override.fn.returns.map(each=>sketcher.of(each,override.scope))):sketch_parts.tr}const{members,closed}=this.members(type);const layers=members.filter(({isWriteOnly})=>!isWriteOnly).
map(member=>this.layerOf(member));return{kind:"object",layers:closed?layers:[sketch_parts.Vt,...layers],at:members[0]?.at}}layerOf({name,at:at2,held,nullable,isSkippable}){
const value=this.given(held);return{does:"sets",name,at:at2,value:nullable?(0,sketch_parts.BU)([value,sketch_parts.Ry]):value,isConditional:isSkippable}}given(held){
if(held.kind==="many")return{kind:"list",items:[this.given(held.of)]};if(held.kind==="nested")return this.written(held.type);if(held.kind==="method")return this.
returnedBy(held.func);return{kind:"shape",shape:held.kind==="scalar"&&held.type==="file"?{kind:"scalar",type:"string"}:held}}returnedBy({fn,scope}){const stated=fn.
returnType&&(0,sketch_types.Qm)(fn.returnType,scope.file,fn);return stated??(fn.returns.length>0?(0,sketch_parts.BU)(fn.returns.map(each=>this.sketcher().of(each,
scope))):sketch_parts.tr)}dataOf(serialiser,scope){const{flow}=scope.file;const expr=(0,facts.t7)(flow,serialiser);if(expr.kind==="either")return this.world.once(
expr,()=>(0,sketch_parts.BU)(expr.of.map(each=>this.dataOf(each,scope)??sketch_parts.tr)));const site=expr.kind==="call"?{call:flow.calls[expr.id],scope}:void 0;
const types2=site&&this.madeBy(site);if(!types2)return void 0;const one=(0,sketch_parts.BU)(types2.map(type=>this.written(type)));const isMany=hasOption(site,"m\
any");const hasOwnList=types2.some(type=>new Hierarchy(this.world,new Hierarchy(this.world,type).value("Meta")).attribute("list_serializer_class"));return isMany===
false?one:isMany&&!hasOwnList?{kind:"list",items:[one]}:sketch_parts.tr}}function hasOption({call},name){const written=call.args.find(arg=>arg.name===name);if(!written)
return call.args.some(arg=>arg.name==="**")?void 0:false;return written.value.kind==="flag"?written.value.on:void 0}function isFilledInForms(held){return held.kind===
"list"||held.kind==="scalar"&&held.type==="boolean"}function fromPairs(sketcher,expr,scope){const call=expr.kind==="call"?scope.file.flow.calls[expr.id]:void 0;
if(call?.name!=="OrderedDict"||call.args.length!==1||call.args[0].name)return void 0;const layers=rowsOf(sketcher.world,{expr:call.args[0].value,scope},true).flatMap(
row=>{const[key,value]=row.expr.kind==="list"?row.expr.items:[];if(key?.kind!=="text"||!value)return[{does:"spreads",value:sketcher.of(row.expr,row.scope)}];return sketcher.
object([{name:key.text,value,start:key.start,end:key.start}],row.scope).layers});return{kind:"object",layers}};const ACTIONS=[...views_VERBS,"list","create","re\
trieve","update","partial_update","destroy"];class GenericView{settings;serialisers;lists;constructor(settings,at2){this.settings=settings;this.serialisers=new Serialisers(
settings.world,site=>this.makesSerialiser(site)?this.candidates():void 0);this.lists=new Lists(settings,this.serialisers,at2)}effectsOf(action,isCertain){const answer2=body=>({
does:"answers",body,isMade:true});if(action==="destroy")return[answer2()];if(!/^(list|retrieve|create|update)$/.test(action))return void 0;const types2=this.candidates();
const one=(0,sketch_parts.BU)(types2.map(type=>this.serialisers.written(type)));if(action==="retrieve")return[...this.asides(types2),answer2(one)];if(action==="\
list"){const{lists:lists2}=this;const body=lists2.listed({kind:"list",items:[one]});return[...this.asides(types2),...lists2.filterParameters(),...lists2.pageParameters(),
answer2(body)]}const isPartial=!isCertain||this.settings.served.verb==="patch"||this.passes(/^partial$/);return[...this.asides(types2),this.binding(types2,"body",
isPartial),answer2(one)]}binding(types2,part,isPartial){const shape2=(0,merge.Zu)(types2.map(type=>this.serialisers.read(type,isPartial)));return{does:"binds",part,
type:{kind:"shape",shape:shape2}}}asides(types2){const mayRead2=types2.some(type=>type.kind!=="class"||this.serialisers.looksAround(type));return mayRead2?[{does:"\
opens",part:"query"}]:[]}makesSerialiser({call,scope:{file}}){const callee=(0,facts.t7)(file.flow,call.callee);const named=callee.kind==="call"?file.flow.calls[callee.
id].callee:callee;const names=callee.kind==="call"?/^get_serializer_class$/:/^(get_serializer|serializer_class)$/;return named.kind==="member"&&names.test(named.
name)&&(0,facts.t7)(file.flow,named.of).kind==="typed"}candidates(){const{view,served}=this.settings;const overrides=name=>view.methods().filter(({fn})=>fn.name===
name);const isRebuilt=overrides("get_serializer").some(({fn,scope})=>fn.returns.some(expr=>!this.isOrdinary(expr,scope)));if(isRebuilt||this.passes(/^(many|data)$/,
overrides("get_serializer")))return[flow_values.K$];const assigned=view.methods().filter(({fn})=>fn.name===served.action||!ACTIONS.includes(fn.name)).flatMap(({
fn,scope})=>(0,bodies.E)(scope.file.flow,fn).stores.map(store=>({store,scope}))).filter(({store})=>store.name==="serializer_class").flatMap(({store,scope})=>this.
valuesOf(store.value,scope));const own=this.settings.own("serializer_class");const stated=own||assigned.length>0?[...own?[own]:[],...assigned]:[flow_values.K$];
const pick=([first,...rest])=>first?.fn.returns.flatMap((each,index)=>{if(first.fn.returnsWhen?.[index]?.some(condition=>this.rulesOut(condition)))return[];const{
flow}=first.scope.file;const expr=(0,facts.t7)(flow,each);if(expr.kind==="call"&&flow.calls[expr.id].name==="get_serializer_class")return pick(rest);return expr.
kind==="member"&&expr.name==="serializer_class"?stated:this.valuesOf(each,first.scope)})??stated;const found=pick(overrides("get_serializer_class"));return found.
length>0?found:[flow_values.K$]}rulesOut({ofSelf,holds}){const{action,verb}=this.settings.served;const word=ofSelf&&(0,router_library.Ms)({action,"request.metho\
d":verb.toUpperCase()},ofSelf.name);return word!==void 0&&verb!=="any"&&ofSelf.among.includes(word)!==holds}isOrdinary(expr,scope){const{flow}=scope.file;const made=(0,
facts.t7)(flow,expr);const call=made.kind==="call"?flow.calls[made.id]:void 0;return!!call&&(call.name==="get_serializer"||this.makesSerialiser({call,scope}))}valuesOf(expr,scope){
return(0,flow_callees.$s)(this.settings.world.program,world=>(0,evaluate._3)(world,expr,scope))}passes(option,methods=this.settings.view.methods().filter(({fn})=>/^(put|update|get_serializer)$/.
test(fn.name))){return methods.some(({fn,scope:{file}})=>{const{calls,stores}=(0,bodies.E)(file.flow,fn);const args=calls.flatMap(id2=>file.flow.calls[id2].args);
const names=args.map(({name,value})=>name??(value.kind==="text"?value.text:""));return[...names,...stores.map(({name})=>name)].some(name=>option.test(name))})}}
;const SETTINGS=/^\s*(REST_FRAMEWORK|ROOT_URLCONF)\b/m;class ViewSettings{world;served;view;constructor(world,served){this.world=world;this.served=served;this.view=
new Hierarchy(world,served.type??flow_values.K$)}own(name){const{options,func}=this.served;if(options?.site.call.args.some(arg=>arg.name===name))return new invocation.
pF(this.world,options.site).arg(-1,name).value;if(func)return decoratorNamed(this.world,func,name)?.arg(0).value;const value=this.view.value(name);return value.
kind!=="absent"||this.view.attribute(name)?value:void 0}classes(name,key){const own=this.own(name);const values=own?itemsOf(own):this.global(key);return values.
filter(({kind})=>kind!=="absent").map(value=>new Hierarchy(this.world,value))}global(key){const{world}=this;const files=world.program.matching({family:"python",
pattern:SETTINGS});if(files.length===0)return[(0,flow_values.L5)()];const values=files.flatMap(file=>writtenFor(file,key).flatMap(expr=>(0,flow_callees.$s)(world.
program,each=>(0,evaluate._3)(each,expr,{file}))).flatMap(itemsOf).map(value=>imported(world,value,file)));return(0,collections.pD)(values,value=>value.kind==="\
class"?value.declared:(0,flow_values.b0)(value)??(0,flow_values.Je)(value)??value)}}function writtenFor({flow},key){const tables=flow.slots.filter(({name})=>name===
"REST_FRAMEWORK").map(({value})=>(0,facts.t7)(flow,value));const updates=flow.calls.filter(({name})=>name==="update"||name==="dict").flatMap(({args})=>args);const fields=[
...tables,...updates.map(({value})=>value)].flatMap(each=>each.kind==="record"?each.fields:[]);return[...fields,...updates,...flow.stores].filter(({name})=>name===
key).map(({value})=>value)}function itemsOf(value){return value.kind==="list"?value.items.map(item=>item()):[value]}function decoratorNamed(world,func,name){return decoratorsOn(
world,func).find(each=>each.name===name)};const HOOKS=/^(dispatch|setup|initial|check_\w*permissions|(get|filter|paginate)_queryset|get_(object|permissions|context_data|serializer(_class|_context)?)|perform_\w+)$/;
const ANY_FIELD={does:"opens",part:"both"};const django_REWRITTEN={does:"answers",body:(0,sketch_parts.vt)("a renderer or a hook rewrites the answer"),isDeclared:true};
function viewReading(world,served,at2){const settings=new ViewSettings(world,served);const{view}=settings;const generic=new GenericView(settings,at2);const isRest=served.
func?decoratorsOn(world,served.func).some(({name})=>name==="api_view"):view.derivesFrom(/^(rest_framework|adrf)\./);const responds2=call=>{const body=generic.serialisers.
sketcher().argument(call.site,0,"data");return[{does:"answers",body:body.kind==="absent"?void 0:body,outcome:call.outcome(1,"status"),isMade:true}]};const calls=Object.
entries(djangoHandlers.calls).map(([name,rule])=>[name,/\.(Json)?Response$/.test(name)?responds2:rule]);const format=isRest?formatOf(settings):{effects:[]};const rules={
...djangoHandlers,calls:Object.fromEntries(calls),renames:format.renames,resolves:(call,context)=>serialiserCall(generic,call,context)??viewCall(view,generic,call,
context)};const code=served.action&&implementationOf(view,served.action);const inherited2=typeof code==="string"?generic.effectsOf(code,true):[];const isRead=served.
func??(typeof code==="object"?code.kind==="function":code&&inherited2);if(!isRead)return{rules,effects:[]};const isHook=func=>HOOKS.test(func.fn.name)||decoratorsOn(
world,func).some(({name})=>name.endsWith("property"));const guards=isRest?settings.classes("permission_classes","DEFAULT_PERMISSION_CLASSES"):[];const hooks=[...view.
methods().filter(isHook),...guards.flatMap(each=>each.methods())];const effects=[...inherited2??[],...format.effects,...hooks.map(func=>({does:"follows",func,hook:rootsByName(
func)})),...served.type&&hasUnknownBase(view)?[ANY_FIELD,{does:"supplies"}]:[],...view.method("finalize_response")?[django_REWRITTEN]:[]];return{rules,effects}}
function serialiserCall(generic,call,context){const types2=generic.serialisers.madeBy(call.site);if(!types2)return void 0;const data=call.written(1,"data");const part=data&&
context.partIn(data.value);const others=call.site.call.args.filter(arg=>arg!==data).flatMap(({value})=>context.partIn(value)??[]);const asides=[...generic.asides(
types2),...others.map(other=>({does:"opens",part:other}))];if(!part||part==="both")return asides;if(hasOption(call.site,"many")!==false)return[...asides,{does:"\
opens",part}];const{call:written,scope}=call.site;const isChecked=scope.file.callsNamed("is_valid").some(({fn})=>fn===written.fn)&&(part==="query"||call.method!==
"GET");const isPartial=!isChecked||!context.isCertain||hasOption(call.site,"partial")!==false;return[...asides,generic.binding(types2,part,isPartial)]}function viewCall(view,generic,call,{
isCertain}){const{call:written,scope}=call.site;const{callee,name,fn}=written;const{flow}=scope.file;const position=callee.kind==="member"?view.positionOf(flow.
functions[fn??-1],scope):-1;if(callee.kind!=="member"||position<0)return void 0;const isSuper=isOnSuper(scope.file,written);if(!isSuper&&(0,facts.t7)(flow,callee.
of).kind!=="typed")return void 0;const code=implementationOf(view,name,isSuper?position+1:0);if(typeof code==="object")return code.kind==="function"?code:void 0;
if(code)return generic.effectsOf(code,isCertain)??[ANY_FIELD,{does:"answers",body:sketch_parts.tr,isMade:true}];if(name==="filter_queryset")return generic.lists.
filterParameters();if(name==="paginate_queryset")return generic.lists.pageParameters();if(name!=="get_paginated_response")return HOOKS.test(name)?[]:void 0;const items=generic.
serialisers.sketcher().argument(call.site,0,"data");return[{does:"answers",body:generic.lists.paged(items),isMade:true}]}function formatOf(settings){const[renderers,
parsers]=["renderer","parser"].map(kind=>settings.classes(`${kind}_classes`,`DEFAULT_${kind.toUpperCase()}_CLASSES`));const isCamel=type=>type.derivesFrom(/CamelCase/);
const isOther=type=>!!(type.method("render")??type.method("parse"))||!type.libraryBases.every(base=>/^rest_framework\.|CamelCase|orjson|ujson/i.test(base));const rewrites=renderers.
some((type,index)=>isOther(type)&&(index===0||type.derivesFrom(/json/i)));const effects=[...rewrites?[django_REWRITTEN]:[],...parsers.some(isOther)?[ANY_FIELD,{
does:"supplies"}]:[]];const reads2=parsers.some(isCamel)?camelised:void 0;return{renames:{response:renderers.some(isCamel)?camelised:void 0,request:reads2,query:reads2},
effects}}function camelised(name){return name.replace(/(?<=[a-z0-9])_([a-z0-9])/g,(_,next)=>next.toUpperCase())};const MARK=/^(Query|Body|Form|File|Path|Header|Cookie)(Ex)?$/;
function ninjaReading(route2,router){const declares2=(world,{path},last)=>[...last.fn.params.slice(1).flatMap(parameter2=>parameter2.rest?[]:parameterOf(world,parameter2,
last,path)),...responseOf(route2,router,last)];return{rules:{...djangoHandlers,returns:"withStatus",sends:void 0,declares:declares2,ofRoute:ownResult},effects:[]};
function ownResult(_world,_handler,{fn}){const hasPair=fn.returns.some(each=>each.kind==="list"&&each.items.length===2);return{returns:"body",sends:hasPair?()=>sketch_parts.
tr:void 0}}}function parameterOf(world,{name,type,statedType,initial},{fn,scope},path){const wrapper=statedType?.kind==="named"&&MARK.test(shortName(statedType.
name))?statedType:void 0;const given=initial&&(0,evaluate._3)(world,initial,scope);const call=given?.kind==="result"&&MARK.test(given.site.call.name)?new rule_call.
T(world,given.site,""):void 0;const mark=shortName(wrapper?.name??call?.site.call.name??"").replace(/Ex$/,"");const stated=wrapper?wrapper.args?.[0]:statedType;
const value=type&&(0,evaluate._3)(world,type,scope);if(value?.kind==="result")return[{does:"opens",part:"both"}];if(/^(Path|Header|Cookie)$/.test(mark)||!mark&&
path.includes(`{${name}}`))return[];if(value&&/HttpResponse$/.test((0,flow_values.b0)(value)??""))return[];const hasDefault=call?!/^(\.\.\.|)$/.test(call.source(
0,"default","default_factory")):initial!==void 0;const read={does:"reads",part:"query",steps:[call?.text(-1,"alias")??name],at:(0,wire_sketch.BW)(scope.file,Math.
max(fn.start,scope.file.text.indexOf(`${name}:`,fn.start))),type:value?.kind==="class"&&modelSchema(world,value,"reads")||stated&&(0,sketch_types.F_)(stated,scope.
file),isRequired:!hasDefault};if(mark==="File"||value&&/UploadedFile$/.test((0,flow_values.b0)(value)??""))return[{...read,part:"body",type:(0,sketch_parts.VE)(
"file")}];if(mark==="Query"||mark==="Form")return[{...read,part:mark==="Form"?"body":"query",isWhole:"ifObject"}];return[{...read,part:mark?"body":stated?"byTyp\
e":"query",isWhole:"ifAlone"}]}function responseOf(route2,router,last){const{world,site}=route2;const declared2=body=>({does:"answers",body,isDeclared:true});const isPaged=decoratorsOn(
world,last).some(({name})=>/paginate|ordering|searching/.test(name))||/Paginated/.test(makerOf(router).call.name);if(isPaged)return[{does:"opens",part:"query"},
declared2(sketch_parts.tr)];const written=site.call.args.find(({name})=>name==="response");if(!written)return[];const table=(0,facts.t7)(site.scope.file.flow,written.
value);const successes=table.kind==="record"?table.fields.filter(({name=""})=>!/^[45]\d\d$|[45]xx/.test(name)):[written];const bodies2=successes.filter(({value})=>value.
kind!=="absent").map(({value})=>schemaOf(world,value,site.scope));const usesAliases=route2.arg(-1,"by_alias").value.kind==="flag";return bodies2.length>0?[{does:"\
answers",body:(0,sketch_parts.BU)(bodies2),isDeclared:true,usage:usesAliases?{}:{tag:"own"}}]:[]}function schemaOf(world,expr,scope){const isList=expr.kind==="i\
ndex"&&/^(typing\.)?[lL]ist$/.test((0,flow_values.b0)((0,evaluate._3)(world,expr.of,scope))??"");if(isList)return{kind:"list",items:[schemaOf(world,expr.key,scope)]};
const value=(0,evaluate._3)(world,expr,scope);return value.kind==="class"?modelSchema(world,value,"writes")??(0,sketch_types.Xg)(value):sketch_parts.tr}function modelSchema(world,schema,direction){
const type=new Hierarchy(world,schema);if(!type.derivesFrom(/^ninja\.(.*\.)?ModelSchema$/))return void 0;const isOld=type.value("Meta").kind==="absent";const meta=new Hierarchy(
world,type.value(isOld?"Config":"Meta"));const prefix=isOld?"model_":"";const{members,closed}=pickedBy(meta,[],prefix);const listed=meta.value(`${prefix}fields_\
optional`);const optional=listed.kind==="absent"?[]:stringsIn(listed);const own=type.attributes().map(each=>({name:each.name,at:placeOf(each)}));const fields=members.
filter(({name})=>!own.some(each=>each.name===name)).map(({name,at:at2,held,nullable,required:isRequired})=>{const required=direction==="reads"&&isRequired&&optional?.
includes(name)===false;const aliases=direction==="reads"&&held.kind==="union"?[`${name}_id`]:void 0;const shape2=direction==="writes"&&held.kind==="scalar"&&held.
type!=="file"?held:ANY_VALUE;return{name,at:at2,shape:shape2,aliases,nullable,required,mayBeAbsent:direction==="reads"&&!required}});const declared2=own.map(each=>({
...each,shape:ANY_VALUE,nullable:false,required:false,mayBeAbsent:direction==="reads"}));const hasAliases=!!(type.attribute("model_config")??new Hierarchy(world,
type.value("Config")).attribute("alias_generator"))||own.some(({name})=>FieldCall.of(world,type.value(name))?.has("alias"));return{kind:"shape",shape:{kind:"obj\
ect",fields:[...fields,...declared2],closed:closed&&!hasAliases,name:schema.declared.name}}};const METHODS="get post put patch delete api_operation add_api_oper\
ation add_router register_controllers auto_discover_controllers";const USES=/@[\w.]+\.(get|post|put|patch|delete|api_operation)\(|\.add_(router|api_operation)\(/;
function isNinjaRouter(world,value){const type=value.kind==="instance"?value.of:value.kind==="result"?value.callee:value;return makerOf(value)!==void 0&&new Hierarchy(
world,type).derivesFrom(/^ninja(_extra)?\.(.*\.)?\w*(API|Router(Paginated)?)$/)}function ninjaRoute(world,read,router,parts){const call=anyCallOn(world,router,METHODS.
split(" "),USES);if(!call)return void 0;if(call.name.endsWith("_controllers"))return{method:"MOUNT",parts,call};const path=read.part(call.arg(call.name==="api_o\
peration"?1:0,"path","prefix"));const all=[...parts,slashed(parts,path.map(respelt))];if(call.name==="add_router"){const inner=imported(world,call.arg(1,"router").
value,call.file);if(!isNinjaRouter(world,inner))return{method:"MOUNT",parts:all,call};return world.once(call.site.call,()=>ninjaRoute(world,read,inner,all))}const listed=call.
name.endsWith("api_operation")&&call.arg(call.name==="api_operation"?0:1,"methods").value;const verb=listed?world.choose(call.site.call,verbsIn(listed)):call.name;
const{decorates}=call.site.call;const handler=()=>decorates?(0,evaluate._3)(world,decorates,call.site.scope):call.arg(2,"view_func").value;return{method:(verb??
"any").toUpperCase(),parts:all,call,handlers:()=>[handler()],reading:within=>ninjaReading(new invocation.pF(within,call.site),router)}}function respelt(piece){return typeof piece===
"string"?piece.replace(/\{(\w+:\w+)\}/g,"<$1>"):piece}function slashed(before,path){const isEmpty=part=>part.every(piece=>piece==="");return isEmpty(path)||before.
every(isEmpty)?path:["/",...path]};const MOST_PATHS=16;const TOKEN=/\\.|\[\^?\]?(?:\\.|[^\]])*\]|\((?:\?P?<\w+>|\?<?[=!:]|\?\w+)?|(?:[?*+]|\{\d*,?\d*\})\??|[^]/gy;
const COUNT=/^([?*+]|\{\d*,?\d*\})/;const LITERAL=/^(\\\W|[^\\[])$/;function pathsOf(regex){const tokens=regex.match(TOKEN)??[];let[at2,unnamed]=[0,0];const alternatives=()=>{
const all=[];let paths=[""];while(at2<tokens.length&&tokens[at2]!==")"){if(tokens[at2]==="|"){all.push(...paths);[paths,at2]=[[""],at2+1];continue}const next=atom();
paths=paths.flatMap(path=>next.map(each=>path+each)).slice(0,MOST_PATHS)}return[...all,...paths]};const atom=()=>{const from=at2;const token=tokens[at2++];const inner=token.
startsWith("(")?alternatives():void 0;if(inner)at2++;const source=tokens.slice(inner?from+1:from,inner?at2-1:at2).join("");const count=COUNT.test(tokens[at2]??"")?
tokens[at2++]:"";if(/^([$^]|\\[AZb]|\(\?(<?[=!]|[a-z]+))$/.test(token))return[""];const name=/<(\w+)>/.exec(token)?.[1];const isRepeated=count!==""&&!count.startsWith(
"?");let paths=inner??[token.slice(-1)];if(name)paths=[parameter(name,source)];else if(isRepeated||!inner&&!LITERAL.test(token))paths=[parameter(`arg${++unnamed}`,
source+count)];return count.startsWith("?")?[...paths,""]:paths};return alternatives().map(path=>path.replace(/(\{arg\d+)(?::[^{}]*)?\}(\{arg\d+(?::[^{}]*)?\})+/g,
"$1}"))}function parameter(name,regex){const outsideClasses=regex.replace(/\\.|\[\^[^\]]*\/[^\]]*\]/g,"");if(/\/|\.[*+](?![^[]*\])/.test(outsideClasses))return`\
{${name}:path}`;if(/^\w+$/.test(regex))return`{${name}:(${regex})}`;return/[/{}<>:]|\.[*+]/.test(regex)?`{${name}}`:`{${name}:${regex}}`}function isOpenEnded(regex){
return!/(\$|\\Z)\)?$|\.[*+]\)?$/.test(regex)};const REGISTERS=/\.register\(\s*(prefix\s*=\s*)?[rf]{0,2}["']|\w*[rR]outer\.register\(/;const KNOWN_ROUTER=/^rest_framework(_nested)?\.routers\.\w+Router$/;
const STANDARD=[["get","list",false],["post","create",false],["get","retrieve",true],["put","update",true],["patch","partial_update",true],["delete","destroy",true]];
function classOf(world,object){return new Hierarchy(world,object.kind==="instance"?object.of:object.kind==="result"?object.callee:object)}function isRestRouter(world,value){
return makerOf(value)!==void 0&&classOf(world,value).derivesFrom(KNOWN_ROUTER)}function routerRow(world,read,router,source=router){const type=classOf(world,router);
const hasRoot=source===router&&type.derivesFrom(/\.DefaultRouter$/);const made=new invocation.pF(world,makerOf(router));if(hasRoot&&world.choose(made.site.call.
args,[false,true]))return{parts:[],served:{verb:"get"},call:made};const call=anyCallOn(world,source,["register","extend"],REGISTERS);if(!call)return void 0;if(call.
name==="extend"){const given=call.arg(0).value;const other=given.kind==="property"?given.of:given;if(!isRestRouter(world,other))return{parts:[[read.hole(call.arg(
0),false)]],call};return world.once(call.site.call,()=>routerRow(world,read,router,other))}const viewset=call.arg(1,"viewset").value;const view=new Hierarchy(world,
viewset);const prefix=[...parentsOf(world,read,source),read.part(call.arg(0,"prefix"))];const hasOwnRoutes=type.value("routes").kind!=="absent"||type.methods().
some(({fn})=>fn.name==="get_routes");const isPartlyKnown=hasOwnRoutes||hasUnknownBase(view);const action=world.choose(call.site.call,[...routers_actionsOf(view,
viewset,read),...isPartlyKnown?[void 0]:[]]);if(!action)return isPartlyKnown?{parts:separated(prefix),call}:void 0;const lookup=action.isDetail?[[lookupOf(view)]]:
[];const parts=separated([...prefix,...lookup,action.path??[]]);return{parts:[...parts,[parts.length>0?slashOf(world,router,type):""]],served:action,call:action.
options??call}}function separated(parts){return parts.filter(part=>part.some(piece=>piece!=="")).map((part,index)=>index>0?["/",...part]:part)}function parentsOf(world,read,router){
if(!classOf(world,router).derivesFrom(/\.Nested\w+$/))return[];const made=new invocation.pF(world,makerOf(router));const above=world.once(made.site.call,()=>parentsOf(
world,read,made.arg(0,"parent_router").value))??[];const name=(0,flow_values.Je)(made.arg(-1,"lookup").value)??`nested_${above.length/2+1}`;return[...above,read.
part(made.arg(1,"parent_prefix")),[`(?P<${name}_pk>[^/.]+)`]]}function slashOf(world,router,type){const{stores}=makerOf(router).scope.file.flow;const isSet=[stores,
...type.classes.map(({scope})=>scope.file.flow.stores)].flat().some(({name})=>name==="trailing_slash");const site=router.kind==="instance"?(0,flow_members.Wg)(world,
router,(0,flow_members.OZ)(world,router.of)).site:makerOf(router);if(isSet||!site)return"/?";const{value}=new invocation.pF(world,site).arg(type.derivesFrom(/\.Nested\w+$/)?
2:0,"trailing_slash");if(value.kind==="absent"||value.kind==="text")return"/";return value.kind==="flag"?value.on?"/":"":"/?"}function lookupOf(view){const text=name=>(0,
flow_values.Je)(view.value(name));const isLoose=view.value("lookup_value_regex").kind!=="absent";return`(?P<${text("lookup_url_kwarg")??text("lookup_field")??"p\
k"}>${text("lookup_value_regex")??(isLoose?".+":"[^/.]+")})`}function routers_actionsOf(view,type,read){const standard=STANDARD.filter(([,action])=>implementationOf(
view,action)).map(([verb,action,isDetail])=>({verb,action,isDetail,type}));const methods=view.methods();const extra=methods.filter((func,index)=>methods.findIndex(
({fn})=>fn.name===func.fn.name)===index);const all=[...standard,...extra.flatMap(func=>extraActions(view.world,func,type,read))];const verbs=allowed(view,views_VERBS);
return all.filter(({verb})=>verb==="any"||verbs.includes(verb))}function extraActions(world,func,type,read){return decoratorsOn(world,func).flatMap(decorator=>{
const{callee}=decorator.site.call;const mapped=callee.kind==="member"&&callee.of.kind==="member"&&callee.of.name==="mapping"&&callee.of.of;if(mapped){const first=mapped.
kind==="name"?(0,flow_members.C5)(world,type,mapped.name):(0,evaluate._3)(world,mapped,func.scope);const[route2]=first.kind==="function"&&first.fn!==func.fn?extraActions(
world,first,type,read):[];return route2?[{...route2,verb:decorator.name,action:func.fn.name}]:[]}const given=decorator.callee();if((given.kind==="library"?given.
name:decorator.name)!=="action")return[];const[methods,detail,path]=["methods","detail","url_path"].map((name,index)=>decorator.arg(index,name));return(methods.
isAbsent?["get"]:verbsIn(methods.value)).map(verb=>({verb,type,action:func.fn.name,options:decorator,isDetail:detail.value.kind==="flag"&&detail.value.on,path:path.
isAbsent||(0,flow_values.Je)(path.value)===""?[func.fn.name]:read.part(path)}))})};const NO_API=/^(static|staticfiles_urlpatterns|debug_toolbar_urls)$/;class UrlTables{world;read;constructor(world,read){
this.world=world;this.read=read}routeIn(table,parts,by){const{world}=this;return world.once(table.expr,()=>{const row=world.choose(table.expr,rowsOf(world,table));
if(!row)return void 0;const value=(0,evaluate._3)(world,row.expr,row.scope);return value.kind==="text"?void 0:this.routeOf(value,row,parts,by)})}routeOf(value,row,parts,by){
const{world,read}=this;if(value.kind==="list"){const item=world.choose(`${row.scope.file.path} ${parts.length} ${value.items.length}`,value.items)?.();return item&&
item.kind!=="text"?this.routeOf(item,row,parts,by):void 0}if(value.kind==="module")return this.routeInModule(value.from,value.importer,parts,by);const owner=ownerOfUrls(
value);if(owner&&isRestRouter(world,owner))return this.routeOfRouter(owner,parts);if(owner&&isNinjaRouter(world,owner)){const route2=ninjaRoute(world,read,owner,
parts);return route2&&{...route2,at:urls_placeOf(route2.call)}}const called=value.kind==="result"?(0,flow_values.b0)(value.callee):void 0;if(value.kind!=="resul\
t"||called===void 0)return this.unread(value,row,parts,by);const[call,name]=[new invocation.pF(world,value.site),shortName(called)];if(/^(path|re_path|url)$/.test(
name))return this.routeOfPattern(call,name!=="path",parts);if(name==="format_suffix_patterns")return this.routeIn(argumentOf(call,0),parts,call);if(name!=="i18n\
_patterns")return NO_API.test(name)?void 0:this.unread(value,row,parts,call);const language=world.choose(call.site.call,[[],["{language:[a-z][a-z]-?[a-z]*}/"]]);
const items=call.site.call.args.filter(arg=>!arg.name).map(arg=>arg.value);const index=world.choose(call.site.call.args,[...items.keys()]);return index===void 0?
void 0:this.routeIn({expr:items[index],scope:call.site.scope},[...parts,language],call)}unread(value,{scope:{file}},parts,by){const at2=by?urls_placeOf(by):{path:file.
path,line:1};if(isLibrarys(value))return{method:"MOUNT",parts:[...parts,[]],at:at2};const expr="name"in value?value.name:"";const gap=by?(0,frameworks_parts.Sy)(
by,by.name,by.arg(0).source):{file:file.path,line:1,call:"urlpatterns",expr};return{method:"ANY",parts:[...parts,[{...gap,isSetting:false}]],at:at2}}routeOfPattern(call,isRegex,outer){
const given=call.arg(0,"route","regex");const text=translated(this.world,given.value);const written=text===void 0?this.read.part(given):[text];const parts=[...outer,
isRegex?this.spelled(written):written];const view=call.arg(1,"view").value;const called=view.kind==="result"?shortName((0,flow_values.b0)(view.callee)??""):"";if(view.
kind==="result"&&/^(include|URLRouter)$/.test(called))return this.included(new invocation.pF(this.world,view.site),parts);const table=argumentOf(call,1,"view");
const isTable=view.kind==="list"||ownerOfUrls(view)||view.kind==="library"&&view.name==="urls";if(isTable&&table)return this.routeIn(table,parts,call);const served=this.
world.choose(call.site.call,servedBy(this.world,view));const end=written.at(-1);const isOpen=isRegex&&typeof end==="string"&&isOpenEnded(end);return served&&{...this.
serving(served,parts,call),isOpen}}included(call,parts){const table=argumentOf(call,0,"arg");if(!table)return void 0;const pair=(0,facts.t7)(call.file.flow,table.
expr);const isPair=pair.kind==="list"&&pair.items.length===2&&pair.items[1].kind==="text";const first=isPair?{...table,expr:pair.items[0]}:table;const value=(0,
evaluate._3)(this.world.apart(),first.expr,first.scope);if(value.kind!=="text"||!value.pieces.some(({text})=>text))return this.routeIn(first,parts,call);const module=(0,
flow_values.Je)((0,evaluate._3)(this.world,first.expr,first.scope));return module?this.routeInModule(module,call.file,parts,call):this.unread(value,first,parts,
call)}routeInModule(from,importer,parts,by){const table=variableIn(this.world,from,importer,"urlpatterns");if(table)return this.routeIn(table,parts,by);return{method:"\
MOUNT",parts:[...parts,[]],at:by?urls_placeOf(by):{path:importer.path}}}routeOfRouter(router,outer){const row=routerRow(this.world,this.read,router);if(!row)return void 0;
const parts=[...outer,this.spelled(row.parts.flat())];return row.served?this.serving(row.served,parts,row.call):{method:"MOUNT",parts,at:urls_placeOf(row.call)}}spelled(regex){
const runs=[];for(const piece of regex)runs.push(typeof piece==="string"&&typeof runs.at(-1)==="string"?`${runs.pop()}${piece}`:piece);return runs.map(run=>typeof run===
"string"?this.world.choose(`regex ${run}`,pathsOf(run)):run)}serving(served,parts,call){const{verb,func,type,action}=served;const code=()=>type&&action?implementationOf(
new Hierarchy(this.world,type),action):func;return{method:verb.toUpperCase(),parts,at:urls_placeOf(call),call,handlers:()=>[code()].filter(each=>typeof each==="\
object"),reading:world=>viewReading(world,served,urls_placeOf(call))}}}function argumentOf({site:{call,scope}},index,name){const written=name&&call.args.find(arg=>arg.
name===name)||call.args.filter(arg=>!arg.name)[index];return written&&{expr:written.value,scope}}function ownerOfUrls(value){const member=value.kind==="result"?
value.callee:value;return member.kind==="property"&&/^(get_)?urls$/.test(member.key)?member.of:void 0}function isLibrarys(value){if(value.kind==="property")return value.
key!=="[]"&&isLibrarys(value.of);if(value.kind==="instance")return value.of.declared.bases.length>0;return value.kind==="result"?isLibrarys(value.callee):value.
kind==="library"&&!/^(django\.conf|importlib|)$/.test(value.from)}function translated(world,value){const isMarked=value.kind==="result"&&/gettext/.test((0,flow_values.
b0)(value.callee)??"");return isMarked?(0,flow_values.Je)(new invocation.pF(world,value.site).arg(0).value):void 0}function urls_placeOf({file,line}){return{path:file.
path,line}};const HAS_TABLE=/^\s*urlpatterns\b|\bimport urlpatterns\b/m;const django={name:"Django",family:"python",dependency:/(?<=^|["'])django(?![\w-])/im,marks:[
HAS_TABLE,/\bURLRouter\(/],matching:{slash:"added",servesOptions:true},settings:[[/^APPEND_SLASH ?= ?False/m,{slash:"exact"}]],glues:"all",parameterTypes:{int:framework.
x5,uuid:framework.kk,slug:String.raw`[\w-]+`},handlers:djangoHandlers,mayDeclare:({name})=>/^(path|re_path|register)$/.test(name),declarations:file=>[...rootTable(
file),...socketTables(file)]};function rootTable(file){const expr=(0,facts.$s)(file.flow.exports,"urlpatterns");if(!expr)return[];const table={expr,scope:{file}};
return[(world,read)=>rootsOf(world.program).includes(file.path)?new UrlTables(world,read).routeIn(table,[]):void 0]}function socketTables(file){const tables=file.
callsNamed("URLRouter").flatMap(({args})=>args.slice(0,1));return tables.map(({value:expr})=>(world,read)=>new UrlTables(world,read).routeIn({expr,scope:{file}},
[]))}function rootsOf(outer){return outer.once(rootsOf,program=>{const world=new flow_world.HK(program);const named=program.matching({family:"python",pattern:/^\s*\w+_URLCONF\b/m}).
flatMap(file=>file.flow.slots.filter(({name})=>name.endsWith("_URLCONF")).flatMap(({value})=>(0,flow_values.Je)((0,evaluate._3)(world.apart(),value,{file}))??[]).
flatMap(module=>variableIn(world,module,file,"urlpatterns")?.scope.file.path??[]));if(named.length>0)return named;const tables=program.matching({family:"python",
pattern:HAS_TABLE});const taken=tables.flatMap(file=>modulesNamedIn(file).flatMap(module=>program.filesOf(module,file)));return tables.map(({path})=>path).filter(
path=>!taken.includes(path))})}function modulesNamedIn(file){const{flow}=file;const included=file.callsNamed("include").flatMap(({args:[first]})=>first?.value.kind===
"list"?first.value.items.slice(0,1):first?.value??[]).flatMap(expr=>(0,facts.wf)(flow,expr)).flatMap(expr=>expr.kind==="text"?expr.text:[]);const imports=flow.slots.
flatMap(({value})=>{if(value.kind!=="member"||value.of.kind!=="import")return[];const{from}=value.of;return value.name==="urlpatterns"?from:`${from}${from.endsWith(
".")?"":"."}${value.name}`});return[...included,...imports]}var echo=__webpack_require__(48880);var express=__webpack_require__(12160);var fastapi=__webpack_require__(
8582);var fastify=__webpack_require__(50615);var go=__webpack_require__(83145);var net_http=__webpack_require__(42767);;const MODULE="github.com/gofiber/fiber";
const UNCHECKED={validates:false};const onContext=(names,rule)=>(0,router_library.__)(names.replace(/\S+/g,"context.$&"),rule);const query=type=>call=>(0,handler_rules.
D8)("query",{type:(0,sketch_parts.VE)(type),hasDefault:!!call.written(1)})(call);const fiberHandlers={types:{[`${MODULE}.Ctx`]:"context"},blindTypes:["context.C\
ontext"],middleware:["Use","Group"],aliases:{"context.Request()":"request",...(0,router_library.__)("context.OriginalURL() request.URI()","url"),"context.Respon\
se()":"response"},holds:(0,router_library.__)("context.Body() context.BodyRaw() request.Body()","body"),calls:{...onContext("Query",query("string")),...onContext(
"QueryInt",query("integer")),...onContext("QueryFloat",query("number")),...onContext("QueryBool",query("boolean")),...onContext("Queries",(0,handler_rules.$Z)("\
query")),...onContext("FormValue",net_http.WU),...onContext("FormFile",(0,handler_rules.D8)("body",net_http.PW)),...onContext("MultipartForm Bind().XML",(0,handler_rules.
UI)("body")),...(0,router_library.__)("context.Bind().All context.Context().QueryArgs url.QueryArgs",(0,handler_rules.UI)("both")),...onContext("BodyParser Bind\
().Body",(0,handler_rules.fO)("body",UNCHECKED,{tag:"form"})),...onContext("Bind().JSON",(0,handler_rules.fO)("body",UNCHECKED)),...onContext("Bind().Form",(0,handler_rules.
fO)("body",{...UNCHECKED,tag:"form"})),...onContext("QueryParser Bind().Query",(0,handler_rules.fO)("query",{...UNCHECKED,tag:"query",ignoresCase:true})),...(0,
router_library.__)("context.Status context.SendStatus response.SendStatus",(0,handler_rules.GA)({status:0})),...(0,router_library.__)("context.JSON context.JSON\
P context.Send response.JSON response.Send",(0,handler_rules.GA)({body:0})),...(0,router_library.__)("context.SendString response.SendString response.Render",(0,
handler_rules.GA)({body:handler_rules.Jw})),...onContext("SendFile SendStream Download Render Redirect XML Write WriteString",(0,handler_rules.GA)({body:handler_rules.
Jw})),[`${MODULE}.NewError`]:handler_rules.c6}};;const fiber_VERBS="Get Post Put Patch Delete Head Options Connect Trace All";const fiber={name:"Fiber",family:"\
go",dependency:/github\.com\/gofiber\/fiber\b/,marks:[/fiber\.(App|Router|Group|New\()/,...go.Yo],matching:{ignoresCase:true},settings:[[/\bStrictRouting:\s+true/,
{slash:"exact"}],[/\bCaseSensitive:\s+true/,{ignoresCase:false}]],respells:path=>path.replace(/:(\w+)<(\w+)>(?!\?)/g,"{$1:$2}").replace(/(?<=:\w+)<[^/]*>/g,"").
replace(/(?<![/.\\-]|\{\w+):([A-Za-z_]\w*)/g,"{$1}").replaceAll("\\:",":").replace(/\/\+$/,"/*"),parameterTypes:{int:String.raw`[+-]?\d+`,float:framework.SC,guid:framework.
kk},habits:go.F$,handlers:fiberHandlers,imported:/"github\.com\/gofiber\/fiber[/"]/,module:/^github\.com\/gofiber\/fiber(\/v\d+)?\./,creates:{New:()=>({role:"ap\
p"})},types:{App:"app",...(0,router_library.__)("Router Group","part")},derives:{...(0,router_library.__)(`${fiber_VERBS} Add Use Name Static Domain`,router_library.
FB),Group:router_library.Os,...(0,router_library.__)("Route RouteChain",call=>({prefix:call.arg(0),hasPath:call.count===1}))},registers:{...(0,router_library.__)(
fiber_VERBS,fiber_route),Add(call,on2){if(on2.hasPath)return{method:call.arg(0),handlers:(0,router_library.Aj)(call,1)};return call.count>2?{method:call.arg(0),
path:call.arg(1),handlers:(0,router_library.Aj)(call,2)}:void 0},Route:call=>call.count>1?{method:"MOUNT",path:call.arg(0),children:[call.arg(1).value],callsBack:true}:
void 0,Mount:call=>({method:"MOUNT",path:call.arg(0),children:[call.arg(1).value]}),Static:call=>({method:"MOUNT",path:call.arg(0)}),Use:call=>({path:call.count>
1?call.arg(0):void 0,children:[call.arg(call.count-1).value]})},slashIsPrefix:true};function fiber_route(call,on2){const method=call.name==="All"?"ANY":call.name.
toUpperCase();if(on2.hasPath)return{method,handlers:(0,router_library.Aj)(call,0)};return call.count>1?{...(0,router_library.w3)(call),method}:void 0}var flask=__webpack_require__(
43886);var gin=__webpack_require__(46565);var gorilla=__webpack_require__(32790);var javascript=__webpack_require__(5320);var parameters=__webpack_require__(26968);
;function outcomeAfterBody(call){const{scope}=call.site;const written=call.written(1);const options=written&&(0,facts.t7)(scope.file.flow,written.value);if(options?.
kind!=="record")return call.outcome(1);const status=options.fields.find(({name})=>name==="status");return status&&(0,rule_call.s)(call.world,status.value,scope,
scope.file.source(status))}function makes(bodyOf){return call=>{const given=call.sketch(0);const body=given.kind==="absent"?void 0:bodyOf(given);return[{does:"a\
nswers",body,outcome:outcomeAfterBody(call),isMade:true}]}}const makesJson=makes(given=>given);const makesText=makes(given=>(0,sketch_parts.cz)(given).every(({kind})=>kind===
"encoded")?given:sketch_parts.tr);const makesOther=()=>[{does:"answers",body:handler_rules.Jw,isMade:true}];const webHandlers={parameters:["request"],returns:"b\
ody",aliases:{...(0,router_library.__)("request.url url.search url.href url.toString() url.clone()","url"),"request.clone()":"request"},holds:{"url.searchParams":"\
query",...(0,router_library.__)("request.json() request.formData() request.text() request.body","body"),...(0,router_library.__)("request.arrayBuffer() request.\
blob()","body")},calls:{Response:makesText,"Response.json":makesJson,"Response.redirect":makesOther}};;const VALIDATOR=/^@hono\/(zod|valibot|standard)-validator\.|^hono-openapi\b.*\.validator$/;
const PARTS={query:"query",json:"body",form:"body"};function validatorIn(value){return value.kind==="result"&&VALIDATOR.test((0,flow_values.b0)(value.callee)??"")?
value.site:void 0}const hono_query=call=>(call.written(0)?(0,handler_rules.D8)("query"):(0,handler_rules.$Z)("query"))(call);const honoHandlers={...webHandlers,
parameters:["context"],middleware:["use"],aliases:{...webHandlers.aliases,...(0,router_library.__)("context.req request.raw","request")},holds:{...webHandlers.holds,
"request.parseBody()":"body"},calls:{...webHandlers.calls,...(0,router_library.__)("request.query request.queries",hono_query),"context.json":call=>[{does:"answ\
ers",body:call.sketch(0),outcome:outcomeAfterBody(call)}],...(0,router_library.__)("context.text context.html context.body",(0,handler_rules.GA)({body:handler_rules.
Jw,status:1})),...(0,router_library.__)("context.redirect context.render",(0,handler_rules.GA)({body:handler_rules.Jw})),"context.status":(0,handler_rules.GA)({
status:0}),"context.notFound":handler_rules.c6},declares(world,{call}){const validators=call?(0,parameters.n8)(world,call.site).flatMap(arg=>validatorIn(arg())??
[]):[];const effects=validators.flatMap(site=>{const validator=new invocation.pF(world,site);const[part,{written}]=[PARTS[(0,flow_values.Je)(validator.arg(0).value)??
""],validator.arg(1)];return part?[{does:"binds",part,type:(written&&(0,sketch_types.Wd)(written,site.scope))??sketch_parts.tr}]:[]});return call?.name==="opena\
pi"?[{does:"opens",part:"both"}]:effects}};;const hono_VERBS="get post put patch delete options all";const IMPORTED=/['"](hono(\/[\w-]+)?|@hono\/zod-openapi)['"]/;
const hono={name:"Hono",family:"js",dependency:/"hono"/,marks:[IMPORTED,/\.openapi\(\s*(\w+,|createRoute\()/,...javascript.z],matching:{slash:"exact"},settings:[
[/\bstrict: false|\b(trim|append)TrailingSlash\(/,{slash:void 0}]],respells:path=>path.replace(/(?<=\/:\w+)\{((?:[^{}]|\{[^{}]*\})*)\}/g,"($1)"),habits:javascript.
c,handlers:honoHandlers,imported:IMPORTED,module:/^(hono(\/(tiny|quick))?|@hono\/zod-openapi)\./,creates:(0,router_library.__)("Hono OpenAPIHono",()=>({role:"ei\
ther"})),givesApp:/\.createApp$/,types:(0,router_library.__)("Hono OpenAPIHono","either"),derives:{...(0,router_library.__)(`${hono_VERBS} on use route openapi \
onError notFound`,router_library.FB),basePath:router_library.Os},registers:{...(0,router_library.__)(hono_VERBS,call=>{const path=pathOf(call);const method=call.
name==="all"?"ANY":call.name.toUpperCase();return path&&{method,path,handlers:chainFrom(call,path.invocation===call?1:0)}}),on:call=>call.count>2?{method:call.arg(
0),path:call.arg(1),handlers:chainFrom(call,2)}:void 0,route:call=>call.count>1?{method:"MOUNT",path:call.arg(0),children:[call.arg(1).value]}:void 0,mount:call=>call.
count>1?{method:"MOUNT",path:call.arg(0)}:void 0,openapi:described},slashIsPrefix:true};function pathOf(call){const first=call.arg(0);const isHandler2=first.value.
kind==="function"||validatorIn(first.value)!==void 0;if(!isHandler2)return call.count>1?first:void 0;const callee=call.callee();const before=callee.kind==="prop\
erty"&&callee.of.kind==="result"?callee.of.site:void 0;return before&&pathOf(new invocation.pF(call.world,before))}function chainFrom(call,from){return()=>(0,router_library.
Aj)(call,from)().filter(value=>!validatorIn(value))}function described(call){if(call.count<2)return void 0;const given=call.arg(0);const made=given.value.kind===
"result"?new invocation.pF(call.world,given.value.site).arg(0).value:given.value;const route2=new invocation.EU(call,made,given.written);return{method:route2.option(
"method"),path:route2.option("path"),handlers:()=>[call.arg(1).value]}};const CHANGED=(0,sketch_parts.vt)("the answer is changed after it is set");const koa_WRAPS=/\bawait next\(\)[^]{0,500}?\b(\w+)\.body = [^;]{0,300}?\b\1\.body\b/;
const ADDS=/(?<!request)\.body(\.\w+|\[[^\]]*\]) = |\bassign\(\w+\.body\b/;const koaHandlers={parameters:["context"],middleware:["use"],aliases:{...(0,router_library.
__)("context.request context.req","request"),...(0,router_library.__)("context.response context.res","response"),...(0,router_library.__)("context.url context.U\
RL context.querystring request.url request.URL request.querystring","url")},holds:{...(0,router_library.__)("context.query request.query url.searchParams","quer\
y"),...(0,router_library.__)("request.body request.files","body")},stores:{...(0,router_library.__)("context.body response.body",(0,handler_rules.GA)({body:0})),
...(0,router_library.__)("context.status response.status",(0,handler_rules.GA)({status:0}))},calls:{"context.throw":handler_rules.c6,...(0,router_library.__)("c\
ontext.redirect response.redirect context.render response.end",(0,handler_rules.GA)({body:handler_rules.Jw}))},declares({program},_handler,{scope}){const isWrapped=program.
matching({family:"js",pattern:koa_WRAPS}).length>0;return isWrapped||ADDS.test(scope.file.text)?[{does:"answers",body:CHANGED,isDeclared:isWrapped}]:[]}};;const koa_VERBS="\
get post put patch delete del head options all";const ROUTERS="koa-router koa-router.Router @koa/router @koa/router.Router";const koa_METHODS={all:"ANY",del:"DE\
LETE"};const koa_IMPORTED=/['"](koa|koa-router|koa-mount|@koa\/router)['"]/;const koa={name:"Koa",family:"js",dependency:/"koa"/,marks:[koa_IMPORTED,...javascript.
z],matching:{ignoresCase:true},habits:javascript.c,handlers:koaHandlers,imported:koa_IMPORTED,module:/^(?=(koa|koa-router|@koa\/router)(\.|$))/,creates:{koa:()=>({
role:"app"}),...(0,router_library.__)(ROUTERS,call=>{const later=call.onResult().findLast(({name})=>name==="prefix");return{role:"part",prefix:later?.arg(0)??call.
arg(0).option("prefix")}})},types:{koa:"app",...(0,router_library.__)(ROUTERS,"part")},derives:(0,router_library.__)(`${koa_VERBS} use prefix param routes middl\
eware`,router_library.FB),registers:{...(0,router_library.__)(koa_VERBS,koa_route),use},slashIsPrefix:true};function koa_route(call){if(call.count<2)return void 0;
const at2=call.count>2&&(0,flow_values.Je)(call.arg(1).value)!==void 0?1:0;const method=koa_METHODS[call.name]??call.name.toUpperCase();return{method,path:call.
arg(at2),handlers:(0,router_library.Aj)(call,at2+1)}}function use(call){const first=call.arg(0).value;const isMount=first.kind==="result"&&(0,flow_values.b0)(first.
callee)==="koa-mount";const given=isMount?new invocation.pF(call.world,first.site):call;const values=(0,router_library.Aj)(given,0)().flatMap(value=>composed(given,
value));const hasPath=given.count>1&&(isMount||values[0]?.kind==="text");if(!hasPath)return{children:values};return{method:isMount?"MOUNT":void 0,path:given.arg(
0),children:values.slice(1)}}function composed({world},value){const isList=value.kind==="result"&&(0,flow_values.b0)(value.callee)==="koa-compose";return isList?
(0,router_library.Aj)(new invocation.pF(world,value.site),0)():[value]};const STARTS=/\bNestFactory\s*\.\s*create\s*[<(]/;function filesAround({program},file,pattern){
const starts=program.matching({family:"js",pattern:STARTS});const nearest=({path})=>{const folders=path.split("/");const nearness=starts.map(start=>{const above=start.
path.split("/").slice(0,-1);const shared=above.findIndex((name,at2)=>name!==folders[at2]);return shared<0?above.length+.5:shared});return starts.filter((_,index)=>nearness[index]===
Math.max(...nearness))};const own=nearest(file);return program.matching({family:"js",pattern}).filter(each=>own.length===0||nearest(each).some(start=>own.includes(
start)))}function settingsNamed(world,file,name,receiver=""){return filesAround(world,file,new RegExp(String.raw`${receiver}\.${name}\(`)).flatMap(each=>each.callsNamed(
name).map(call=>new invocation.pF(world,{call,scope:{file:each}}))).filter(({receiverSource})=>receiverSource.endsWith(receiver))}function application_decoratorsOn(world,target){
const{file}=target.scope;const{calls,classes:classes2,functions}=file.flow;const isOn=({decorates})=>target.kind==="class"?decorates?.kind==="class"&&classes2[decorates.
id]===target.declared:decorates?.kind==="function"&&functions[decorates.id]===target.fn;return calls.filter(isOn).map(call=>new invocation.pF(world,{call,scope:{
file}}))}function inheritedDecorators(world,type){return(0,flow_members.OZ)(world,type).flatMap(each=>application_decoratorsOn(world,each))}function ownerOf(world,{
fn,scope}){const owner=fn.owner&&(0,evaluate._3)(world,fn.owner,scope);return owner?.kind==="class"?owner:void 0}function nestName(call){return/^@nestjs\/common\b.*\.(\w+)$/.
exec((0,flow_values.b0)(call.callee())??"")?.[1]}function itemsIn(value){return value.kind==="list"?value.items.flatMap(item=>itemsIn(item())):value.kind==="abs\
ent"?[]:[value]}var handlers_express=__webpack_require__(39527);var handlers_fastify=__webpack_require__(88136);;const RESHAPED=(0,sketch_parts.vt)("an intercep\
tor makes the answer");function decoratorsAround(world,func){const owner=ownerOf(world,func);return[...owner?inheritedDecorators(world,owner):[],...application_decoratorsOn(
world,func)]}function enhancersOf(world,func,kind){const{file}=func.scope;const token=`APP_${kind.toUpperCase()}`;const given=({site})=>(0,parameters.n8)(world,
site).map(arg=>arg());const global=[...filesAround(world,file,new RegExp(`provide: ${token}`)).flatMap(each=>provided(world,each,token)),...settingsNamed(world,
file,`useGlobal${kind}s`).flatMap(given)];const own=decoratorsAround(world,func).filter(({name})=>name===`Use${kind}s`);return[...(0,collections.pD)(global,each=>enhancers_classOf(
each)?.declared??each),...own.flatMap(given)]}function provided(world,file,token){return file.callsNamed("Module").flatMap(call=>itemsIn(new invocation.pF(world,
{call,scope:{file}}).arg(0).option("providers").value)).filter(each=>each.kind==="record"&&(0,flow_values.b0)((0,flow_members.C5)(world,each,"provide"))?.endsWith(
token)).flatMap(each=>["useClass","useValue","useExisting","useFactory"].flatMap(key=>itemsIn((0,flow_members.C5)(world,each,key)))).map(each=>each.kind==="func\
tion"&&each.fn.returns[0]?(0,evaluate._3)(world,each.fn.returns[0],each.scope):each)}function enhancers_classOf(enhancer){return enhancer.kind==="instance"?enhancer.
of:enhancer.kind==="class"?enhancer:void 0}function nameOf(enhancer){return(0,flow_values.b0)(enhancer.kind==="result"?enhancer.callee:enhancer)?.replace(/^.*\./,
"")??""}function validationBy(world,pipes){const pipe=pipes.findLast(each=>{const text=enhancers_classOf(each)?.scope.file.text??"";return/^(I18n)?ValidationPipe$/.
test(nameOf(each))||/\bextends ValidationPipe\b|['"]class-validator['"]/.test(text)});const options=pipe?.kind==="result"?new invocation.pF(world,pipe.site).arg(
0):void 0;const isOn=(...names)=>{const value=options&&names.reduce((given,name)=>given.option(name),options).value;return value?.kind==="flag"&&value.on};const own=(pipe&&
enhancers_classOf(pipe)?.scope.file.text)??"";const skips=["skipMissingProperties","skipUndefinedProperties"].some(name=>isOn(name)||own.includes(name));const usage={
validates:!!pipe&&!skips,refusesOthers:isOn("whitelist")&&isOn("forbidNonWhitelisted"),convertsScalars:isOn("transformOptions","enableImplicitConversion")||own.
includes("enableImplicitConversion")};return{usage,strips:isOn("whitelist")}}function intercepted(world,interceptor,handler,result){const type=enhancers_classOf(
interceptor);const method=type&&(0,flow_members.C5)(world,type,"intercept");if(method?.kind!=="function")return result;const{scope}=method;const{flow,text}=scope.
file;const maps=flow.calls.filter(({name,fn,callee})=>{const isOperator=/^(map|(switch|merge|concat)Map)$/.test(name)&&(0,flow_values.b0)((0,evaluate._3)(world,
callee,scope));return isOperator&&flow.functions[fn??-1]===method.fn});const[only]=maps;if(!only)return result;const mapper=only.args[0]&&(0,evaluate._3)(world,
only.args[0].value,scope);if(maps.length>1||only.name!=="map"||mapper?.kind!=="function")return RESHAPED;const made=mapper.fn.returns.map(each=>withResult(world,
each,mapper,result));const asksMark=/\breflector\b|\bReflect\.getMetadata\b/i.test(text);const mayPass=method.fn.returns.length>1&&(!asksMark||decoratorsAround(
world,handler).some(setsMark));return(0,sketch_parts.BU)(mayPass?[...made,result]:made)}function setsMark(decorator){const callee=decorator.callee();return callee.
kind!=="library"||callee.name==="SetMetadata"}function withResult(world,returned,mapper,result){const{scope,fn}=mapper;const{flow}=scope.file;const expr=(0,facts.
t7)(flow,returned);if(expr.kind==="param"&&flow.functions[expr.fn]===fn&&expr.index===0)return result;if(expr.kind==="either")return(0,sketch_parts.BU)(expr.of.
map(each=>withResult(world,each,mapper,result)));const sketcher=new wire_sketch.AA(world);if(returned.kind!=="record")return sketcher.of(returned,scope);const object=sketcher.
object(returned.fields,scope);const layers=object.layers.map((layer,at2)=>layer.does==="removes"||returned.fields[at2].key?layer:{...layer,value:withResult(world,
returned.fields[at2].value,mapper,result)});return{...object,layers}}function mayRead(world,enhancer){const type=enhancers_classOf(enhancer);const texts=type?(0,
flow_members.OZ)(world,type).map(({scope})=>scope.file.text):enhancer.kind==="result"?[`${nameOf(enhancer)}(${new invocation.pF(world,enhancer.site).arg(0).source}\
)`]:[];return texts.some(text=>/(req\w*|\(\))\??\.(body|query)\b|\b(body|query)\b[^=\n]*\} =|\bAuthGuard\((?!.*(jwt|bearer))/i.test(text))};const nestjs_PARTS={
Query:"query",Body:"body"};const ROOTS={Req:"request",Request:"request",Res:"response",Response:"response"};const nestHandlers={aliases:{...handlers_express.a.aliases,
...handlers_fastify.Y.aliases},holds:{...handlers_express.a.holds,"request.rawBody":"body"},calls:{...handlers_express.a.calls,...handlers_fastify.Y.calls},ofRoute(world,_handler,last){
const parameters2=[];let answersItself=false;for(const fed of parametersOf(world,last)){const{index,by,name=""}=fed;const part=nestjs_PARTS[name];const passesThrough=/\bpassthrough: true/.
test(by.arg(0).source);if(part&&keyOf(by)===void 0&&!(typeOf(fed,last)&&validationOf(fed,last).strips))parameters2[index]=`request.${part}`;else if(ROOTS[name]&&
!passesThrough)parameters2[index]=ROOTS[name];answersItself||=parameters2[index]==="response"}return{parameters:parameters2,returns:answersItself?void 0:"body",
sends:result=>sent(world,last,result)}},declares(world,_handler,last){const isPage=decoratorsAround(world,last).some(({name})=>/^(Render|Redirect|Sse)$/.test(name));
const before=[...enhancersOf(world,last,"Guard"),...enhancersOf(world,last,"Interceptor")];const all=parametersOf(world,last);const effects=[...all.flatMap(fed=>readBy(
fed,last)),...bound(all,"query",last),...bound(all,"body",last)];if(isPage)effects.push({does:"answers",body:handler_rules.Jw,isDeclared:true});if(before.some(each=>mayRead(
world,each)))effects.push({does:"opens",part:"both"});return effects}};function parametersOf(world,{fn,scope:{file}}){return file.flow.calls.flatMap(call=>{const{
decorates}=call;if(decorates?.kind!=="param"||file.flow.functions[decorates.fn]!==fn)return[];const by=new invocation.pF(world,{call,scope:{file}});return{parameter:fn.
params[decorates.index],index:decorates.index,by,name:nestName(by)}})}function keyOf(decorator){return(0,flow_values.Je)(decorator.arg(0).value)}function pipesOf({
by}){return Array.from({length:by.count},(_,index)=>by.arg(index)).filter(({value})=>value.kind!=="text")}function validationOf(fed,last){const{world}=fed.by;return validationBy(
world,[...enhancersOf(world,last,"Pipe"),...pipesOf(fed).map(({value})=>value)])}function typeOf(fed,{scope}){for(const{value,source}of pipesOf(fed)){const made=value.
kind==="instance"?value.made:value.kind==="result"?value.site:void 0;if(made?.call.args[0]&&/zod|joi|yup|schema/i.test(source))return(0,sketch_types.Wd)(made.call.
args[0],made.scope)}const{statedType}=fed.parameter;return statedType&&(0,sketch_types.Qm)(statedType,scope.file)}function bound(all,part,last){const wholes=all.
filter(fed=>nestjs_PARTS[fed.name??""]===part&&keyOf(fed.by)===void 0);const types2=wholes.flatMap(fed=>typeOf(fed,last)??[]);const[first]=types2;if(!first)return[];
const layers=types2.map(value=>({does:"spreads",value}));const type=types2.length>1?{kind:"object",layers}:first;return[{does:"binds",part,type,usage:validationOf(
wholes[0],last).usage}]}function readBy(fed,last){const{by,name,parameter:parameter2}=fed;if(!name)return mayTake(by)?[{does:"opens",part:"both"}]:[];if(/^(UploadedFiles?|RawBody)$/.
test(name))return[{does:"opens",part:"body"}];const[part,key]=[nestjs_PARTS[name],keyOf(by)];if(!part||key===void 0)return[];const pipes=pipesOf(fed);const isRequired=pipes.
every(({value,source})=>/^Parse\w+Pipe$/.test(nameOf(value))&&!source.includes("optional"))&&pipes.length>0;const type=pipes.length===0&&parameter2.statedType?typeOf(
fed,last):void 0;const at2=(0,wire_sketch.BW)(by.file,by.site.call.start);return[{does:"reads",part,steps:[key],at:at2,type,usage:validationOf(fed,last).usage,isRequired}]}
function mayTake(decorator){const callee=decorator.callee();const made=callee.kind==="result"?callee.site.scope.file:void 0;if(made&&(0,flow_values.b0)(callee.kind===
"result"?callee.callee:callee)?.endsWith("createParamDecorator"))return/\b(body|query|url)\b/.test(made.text);return!/user|session|auth|cookie|ip$|lang|i18n/i.test(
decorator.name)}function sent(world,last,result){const stated=last.fn.returnType&&(0,sketch_types.Qm)(last.fn.returnType,last.scope.file);const known2=stated?(0,
sketch_parts.BU)((0,sketch_parts.cz)(result).map(each=>(0,sketch_parts.t8)(each)?stated:each)):result;return enhancersOf(world,last,"Interceptor").reduceRight((body,each)=>intercepted(
world,each,last,body),known2)};function globalPrefix(world,file,method,path,read){const call=world.choose("global prefix",settingsNamed(world,file,"setGlobalPre\
fix"));if(!call)return[];const isExcluded=itemsIn(call.arg(1).option("exclude").value).some(entry=>{const[written,only]=entry.kind==="record"?["path","method"].
map(key=>(0,flow_members.C5)(world,entry,key)):[entry];const named=only&&(0,flow_values.b0)(only)?.replace(/^.*\./,"");return(!named||named==="ALL"||named===method)&&
covers((0,flow_values.Je)(written),path)});return isExcluded?[]:read.part(call.arg(0))}function covers(pattern,path){if(pattern===void 0)return false;const[wanted,
given]=[pattern,path].map(each=>each.split("/").filter(segment=>segment!==""));const open=wanted.findIndex(segment=>segment.includes("*"));const fixed=open<0?wanted:
wanted.slice(0,open);const fits2=fixed.every((segment,at2)=>segment.startsWith(":")||segment.replace(/\{$/,"")===given[at2]);if(open<0)return fits2&&given.length===
fixed.length;const mayBeEmpty=fixed.at(-1)?.endsWith("{")??false;return fits2&&given.length>=fixed.length+(mayBeEmpty?0:1)}function versionPrefix(world,file,own,read){
const options=settingsNamed(world,file,"enableVersioning")[0]?.arg(0);if(!options||/\.(HEADER|MEDIA_TYPE|CUSTOM)$/.test((0,flow_values.b0)(options.option("type").
value)??""))return[];const version=own.or(()=>options.option("defaultVersion")).one();if(version.isAbsent||(0,flow_values.b0)(version.value)?.endsWith("VERSION_\
NEUTRAL"))return[];const prefix=options.option("prefix");const start=prefix.isAbsent?["v"]:prefix.value.kind==="flag"?[]:read.part(prefix);return[...start,...read.
part(version)]}function modulePrefix(world,controller,read){const tables=settingsNamed(world,controller.scope.file,"register","RouterModule");const pathsIn=(call,rows,above)=>itemsIn(
rows).flatMap(row=>{if(row.kind!=="record")return lists(world,row,controller)?[above]:[];const given=new invocation.EU(call,row,call.arg(0).written);const path=[
...above,"/",...read.part(given.option("path"))];return["module","children"].flatMap(key=>pathsIn(call,given.option(key).value,path))});const paths=tables.flatMap(
call=>pathsIn(call,call.arg(0).value,[]));return world.choose("module path",paths)??[]}function lists(world,module,{declared:declared2}){const settings=module.kind===
"class"?application_decoratorsOn(world,module).find(({name})=>name==="Module"):void 0;const controllers=settings?itemsIn(settings.arg(0).option("controllers").value):
[];return controllers.some(each=>each.kind==="class"&&each.declared===declared2)};const nestjs_VERB=/^(Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)$/;
const nestjs_METHODS={All:"ANY",Sse:"GET"};const nestjs={name:"NestJS",family:"js",dependency:/"@nestjs\/core"/,marks:[/['"]@nestjs\/common[^]*@(Get|Post|Put|Patch|Delete|Head|Options|All|Search|Sse)\(/],
matching:{ignoresCase:true},settings:[[/\bnew FastifyAdapter\(/,{ignoresCase:false}]],handlers:nestHandlers,declarations:file=>file.flow.calls.filter(({name,decorates})=>nestjs_VERB.
test(name)&&decorates?.kind==="function").map(call=>(world,read)=>nestjs_routeOf(new invocation.pF(world,{call,scope:{file}}),read)),mayDeclare:({name})=>nestjs_VERB.
test(name)};function nestjs_routeOf(call,read){const{world,file,name}=call;const handlers=(0,router_library.Aj)(call,0);const[func]=handlers();const owner=nestName(
call)&&ownerOf(world,func);const found=owner&&world.choose(owner.declared,controllersOf(world,owner));if(!found)return void 0;const{type,options}=found;const method=nestjs_METHODS[name]??
name.toUpperCase();const hasOptions=options.arg(0).value.kind==="record";const above=hasOptions?options.arg(0).option("path"):options.arg(0);const own=[modulePrefix(
world,type,read),read.part(above),read.part(call.arg(0))];const written=own.map(part=>part.filter(piece=>typeof piece==="string").join("")).join("/");const version=application_decoratorsOn(
world,func).find(each=>each.name==="Version")?.arg(0)??(hasOptions?options.arg(0).option("version"):options.arg(-1));const home=type.scope.file;const parts=[globalPrefix(
world,home,method,written,read),versionPrefix(world,home,version,read),...own].map(part=>part.map((piece,at2)=>typeof piece==="string"&&at2===part.length-1?piece.
replace(/\/$/,""):piece));return{method,parts,at:{path:file.path,line:call.line},call,handlers}}function controllersOf(world,base){const{name}=base.declared;const pattern=new RegExp(
String.raw`\bextends ${name.replaceAll("$","\\$&")}\b`);const isController=type=>application_decoratorsOn(world,type).find(each=>each.name==="Controller");const heirs=(isController(
base)?[]:world.program.matching({family:"js",pattern})).flatMap(file=>file.flow.classes.map(declared2=>({kind:"class",declared:declared2,scope:{file}}))).filter(
each=>each.declared!==base.declared).filter(each=>(0,flow_members.OZ)(world,each).some(({declared:declared2})=>declared2===base.declared));return[base,...heirs].
flatMap(type=>{const options=isController(type);return options?{type,options}:[]})}var conventions=__webpack_require__(36865);;const CALL_TYPE=/(ApplicationCall|RoutingCall|RoutingContext|PipelineContext|(Application|Routing)Request)\b/;
const EXTENSION=new RegExp(String.raw`\b(?:fun|val) [^(=\n]*${CALL_TYPE.source}[^(=\n]*\.\w`);const OTHER_ANSWERS="Text Bytes File Path Redirect Html HtmlTempla\
te Template OutputStream TextWriter BytesWriter Source";const MOST_PARENTS=8;const onCall=(names,entry)=>(0,router_library.__)(names.replace(/\S+/g,"context.$&"),
entry);const receives=call=>{const{file}=call.site.scope;const type=(0,conventions.Sv)(call.site);if(!type||/^(String|ByteArray|Parameters|MultiPartData)$/.test(
(0,flow_stated.ct)(type)))return(0,handler_rules.UI)("body")(call);return[{does:"binds",part:"body",type:(0,sketch_types.F_)(type,file,file.flow.functions[call.
site.call.fn??-1])}]};const responds=call=>{const hasStatus=call.site.call.args.length>1||call.source(0,"status").startsWith("HttpStatusCode.");return(0,handler_rules.
GA)(hasStatus?{status:[0,"status"],body:[1,"message"]}:{body:[0,"message"]})(call)};const ktorHandlers={globals:{...(0,router_library.__)("call context this","c\
ontext"),...Object.fromEntries("parameters queryParameters request response receive receiveNullable receiveParameters respond respondText".split(" ").map(name=>[
name,`context.${name}`]))},types:(0,router_library.__)("ApplicationCall RoutingCall RoutingContext","context"),aliases:{"context.call":"context","context.reques\
t":"request","request.call":"context"},holds:{...(0,router_library.__)("request.queryParameters request.rawQueryParameters","query"),...onCall("parameters query\
Parameters","query"),"context.receiveParameters()":"body"},hasPathInQuery:true,calls:{...onCall("receive receiveNullable receiveOrNull",receives),...onCall("rec\
eiveText receiveMultipart receiveChannel receiveStream",(0,handler_rules.UI)("body")),"request.queryString":(0,handler_rules.UI)("query"),...onCall("respond res\
pondNullable",responds),...onCall(OTHER_ANSWERS.replace(/\w+/g,"respond$&"),(0,handler_rules.GA)({body:handler_rules.Jw,status:[-1,"status"]})),"context.respons\
e.status":(0,handler_rules.GA)({status:0})},declares:ktor_declares};function resourcesOf({world,site}){const resourceOf=(stated,{file})=>{const type=(0,flow_stated.
Ep)(world,stated,file);const annotation=type&&new flow_stated.rB(world,type).find(/^(Resource|Location)$/);return annotation?[{type,annotation}]:[]};const chain=resourceOf(
site.call.typeArguments?.[0],site.scope);while(chain[0]&&chain.length<MOST_PARENTS){const{declared:declared2,scope}=chain[0].type;const[parent]=(declared2.statedTypes??
[]).flatMap(({type})=>resourceOf(type,scope));if(!parent)break;chain.unshift(parent)}return chain}function ktor_declares(world,{call},last){const resources2=resourcesOf(
call);const parents=resources2.map(({type})=>type.declared.name);const inQuery=resources2.flatMap(({type:{declared:declared2,scope},annotation})=>(declared2.statedTypes??
[]).filter(({type})=>!parents.includes((0,flow_stated.ct)(type))).map(({name,type})=>{const at2=(0,wire_sketch.BW)(scope.file,annotation.site.call.start);return{
does:"reads",part:"query",steps:[name],type:(0,sketch_types.F_)(type,scope.file),at:at2}}));const isOpen=resources2.some(({type})=>type.scope.file.text.includes(
"@SerialName"))||/\bresource</.test(call.file.text);const body=call.site.call.typeArguments?.[Math.min(resources2.length,1)];return[...inQuery,...isOpen?[{does:"\
opens",part:"query"}]:[],...body?[{does:"binds",part:"body",type:(0,sketch_types.F_)(body,call.file)}]:[],...extensionsUsedBy(world,last).map(func=>({does:"foll\
ows",func}))]}function extensionsUsedBy(world,handler){const extensions=world.program.matching({family:"jvm",pattern:EXTENSION}).flatMap(file=>file.flow.functions.
filter(fn=>CALL_TYPE.test(fn.extends??"")).map(fn=>({kind:"function",fn,scope:{file}})));const used=new Set;const visit=({fn,scope})=>{const{flow}=scope.file;const{
calls,reads:reads2}=(0,bodies.E)(flow,fn);const names=[...calls.map(id2=>flow.calls[id2].name),...reads2.map(({value})=>"name"in value&&value.name)];for(const inner of flow.
functions)if(flow.functions[inner.outer??-1]===fn)visit({kind:"function",fn:inner,scope});for(const extension of extensions){if(used.has(extension)||!names.includes(
extension.fn.name))continue;used.add(extension);visit(extension)}};visit(handler);return[...used]};const ktor_VERB=/^(get|post|put|patch|delete|head|options)$/;
const OPENS_STREAM=/^(webSocket(Raw)?|sse)$/;const MOUNTS=/^(static(Resources|Files|Zip)|swaggerUI|openAPI)$/;const ROUTE_TYPE=/^(Route|Routing|RoutingNode)$/;const MOST_DEPTH=30;
const ktor={name:"Ktor",family:"jvm",dependency:/\bktor[-.]server/,marks:[/^import io\.ktor\.(server\.)?(routing|resources|locations)\./m],matching:{slash:"exac\
t",refusesHead:true},settings:[[/\(\s*IgnoreTrailingSlash\b/,{slash:void 0}],[/\(\s*AutoHeadResponse\b/,{refusesHead:false}]],respells,declarations:file=>file.flow.
calls.filter(call=>MOUNTS.test(call.name)||isHandler(call.name)&&call.args.at(-1)?.value.kind==="function").map(call=>(world,read)=>declared(new Routing(world,read),
{call,scope:{file}})),mayDeclare:({name,receiver})=>receiver===""&&(isHandler(name)||name==="route"),readSetup:program=>(0,flow_world.Id)(program,conventions.Fs),
configured:usage=>({handlers:{...ktorHandlers,usage}})};function isHandler(name){return ktor_VERB.test(name)||OPENS_STREAM.test(name)||name==="handle"}function declared(routing,site){
const position=routing.inside(site,0);if(!position)return void 0;const{call,parts}=position;const isMount=MOUNTS.test(call.name);if(isMount&&parts.flat().every(
piece=>piece===""||piece==="/"))return void 0;const own=isMount?"MOUNT":OPENS_STREAM.test(call.name)?"GET":call.name.toUpperCase();return{method:call.name==="ha\
ndle"?position.method??"ANY":own,parts:parts.length>0?parts:[[]],at:{path:call.file.path,line:call.line},call,handlers:()=>isMount?[]:[(0,evaluate._3)(call.world,
site.call.args.at(-1).value,call.site.scope)]}}class Routing{world;read;entered=new Map;constructor(world,read){this.world=world;this.read=read}inside(site,depth){
const{name,args}=site.call;const isRoot=name==="routing"||name==="install"&&!!args[0]&&/^Routing/.test(site.scope.file.source(args[0]));const around=isRoot?{parts:[],
scope:site.scope}:this.around(site,depth+1);if(!around)return void 0;const call=new invocation.pF(this.world,{call:site.call,scope:around.scope});const position={
...around,call};if(call.name==="method")return{...position,method:call.arg(0,"method")};if(!isHandler(call.name)&&!MOUNTS.test(call.name)&&!/^(route|resource|location)$/.
test(call.name))return position;const resources2=resourcesOf(call).map(({annotation})=>annotation.arg(0,"path"));const path=call.arg(0,"path","remotePath");const paths=resources2.
length>0||path.value.kind==="function"?resources2:[path];const parts=paths.map(each=>this.read.part(each));const mayBeBody=call.name.startsWith("p")&&!/^import io\.ktor\.\S*(resources|locations)\./m.
test(call.file.text);if(paths.length===0&&site.call.typeArguments&&!mayBeBody)parts.push([{...(0,frameworks_parts.Sy)(call,call.name,(0,flow_stated.ct)(site.call.
typeArguments[0])),isSetting:false}]);const method=call.name==="route"&&call.site.call.args.length>2?call.arg(1,"method"):around.method;return{...position,parts:[
...around.parts,...parts],method}}around(site,depth){const{call,scope}=site;const{file}=scope;const fn=file.flow.functions[call.fn??-1];if(!fn||depth>MOST_DEPTH)
return void 0;const receiver=call.callee.kind==="member"?(0,facts.t7)(file.flow,call.callee.of):void 0;if(receiver?.kind==="call"){const made=file.flow.calls[receiver.
id];return/^(route|routing|authenticate)$/.test(made.name)?this.inside({call:made,scope},depth):void 0}if(receiver?.kind==="param"){const owner=file.flow.functions[receiver.
fn];if(ROUTE_TYPE.test((0,flow_stated.ct)(owner.params[receiver.index].statedType)))return this.called(owner,file,depth)}const isThis=!receiver||receiver.kind===
"typed"||receiver.kind==="name"&&receiver.name==="this";return isThis||!(isHandler(call.name)||call.name==="route")?this.body(fn,file,depth):void 0}body(fn,file,depth){
const takesRoute=fn.params.some(({statedType})=>ROUTE_TYPE.test((0,flow_stated.ct)(statedType)));const{calls,functions}=file.flow;if(ROUTE_TYPE.test(fn.extends??
"")||takesRoute)return this.called(fn,file,depth);if(fn.name!=="")return fn.outer===void 0?void 0:this.body(functions[fn.outer],file,depth);const isGiven=({value})=>value.
kind==="function"&&functions[value.id]===fn;const taker=calls.find(({args})=>args.some(isGiven));if(!taker||isHandler(taker.name))return void 0;const site={call:taker,
scope:{file}};const callee=(0,evaluate._3)(this.world.apart(),taker.callee,site.scope);const isHelper=callee.kind==="function"&&ROUTE_TYPE.test(callee.fn.extends??
"");return isHelper?this.throughHelper(callee,site,depth):this.inside(site,depth)}throughHelper(helper,site,depth){const{flow}=helper.scope.file;const isBlock=expr=>{
const value=(0,facts.t7)(flow,expr);return value.kind==="param"&&flow.functions[value.fn]===helper.fn&&value.index===helper.fn.params.length-1};const use2=flow.
calls.find(({callee,args})=>isBlock(callee)||args.some(({value})=>isBlock(value)));const outer=this.around(site,depth+1);if(!use2||!outer)return outer;this.entered.
set(helper.fn,{...outer,scope:(0,evaluate.Ve)(helper,{call:site.call,scope:outer.scope})});const inner=this.inside({call:use2,scope:{file:helper.scope.file}},depth+
1);return inner?{...inner,scope:outer.scope}:outer}called(fn,file,depth){if(this.entered.has(fn))return this.entered.get(fn);const{world}=this;const sites=world.
program.mentioning(file.family,fn.name).flatMap(each=>each.callsNamed(fn.name).map(call=>({call,scope:{file:each}}))).filter(({call,scope})=>scope.file.flow.functions[call.
fn??-1]!==fn).filter(site2=>(0,flow_callees.vf)(world.program,site2).some(each=>each.kind!=="function"||each.fn===fn||each.fn.isBodiless));const isOnRoute=each=>new Routing(
world.apart(),this.read).around(each,depth+1)!==void 0;const site=world.choose(fn,sites.length>1?world.once(fn,()=>sites.filter(isOnRoute))??[]:sites);const outer=site&&
this.around(site,depth+1);if(outer)return{...outer,scope:(0,evaluate.Ve)({kind:"function",fn,scope:{file}},{call:site.call,scope:outer.scope})};const gap={file:file.
path,line:file.lineAt(fn.start),call:"prefix",expr:fn.name,isSetting:false};return{parts:[[gap]],scope:{file}}}}function respells(path){return path.replace(/\{(\w+)\?\}/g,
":$1?").replace("{...}","{rest...}").replace(/(?<![^/])\*(?![^/])/g,"{segment}")}var sketch_calls=__webpack_require__(13659);var classes=__webpack_require__(5211);
var resources=__webpack_require__(60754);;const validation_UNTYPED=(0,shape.Y6)("the handler states no type");const converted=(type,...accepts)=>({kind:"scalar",
type,accepts});const validation_TYPES={string:{kind:"scalar",type:"string"},integer:converted("integer","string","boolean"),int:converted("integer","string","bo\
olean"),numeric:converted("number","string"),boolean:converted("boolean","integer","string"),bool:converted("boolean","integer","string"),file:{kind:"scalar",type:"\
file"},image:{kind:"scalar",type:"file"}};const NAMES_FIELD=/^(?:(?:required|exclude|prohibited|accepted)_(?:if|unless|with\w*)|same|different):(\w+)/;function validated(rules,part,isCertain){
const all=entriesIn(rules,isCertain);const entries=all.filter(each=>each!==void 0);const named=entries.filter(({steps})=>steps[0]!=="*");const others=named.flatMap(
({steps:[name],rules:own,at:at2})=>[name,own.includes("confirmed")&&`${name}_confirmation`,...own.map(rule=>NAMES_FIELD.exec(rule)?.[1])].filter(each=>typeof each===
"string").map(each=>({does:"reads",part:"both",steps:[each],at:at2})));const fields=fieldsOf(named,0).map(({name,shape:shape2,nullable,required,at:at2})=>{const of=[
{kind:"shape",shape:shape2},...nullable?[{kind:"absent"}]:[]];const type=isCertain?{kind:"either",of}:void 0;return{does:"reads",part,steps:[name],type,isRequired:required,
at:at2}});return[...fields,...others,...named.length<all.length?[{does:"opens",part:"both"}]:[]]}function entriesIn(sketch,isCertain){if(sketch.kind==="either")
return sketch.of.flatMap(each=>entriesIn(each,false));if(sketch.kind==="list"&&sketch.items.length===0)return[];if(sketch.kind!=="object"||sketch.base)return[void 0];
const removed=sketch.layers.flatMap(layer=>layer.does==="removes"?layer.name:[]);return sketch.layers.flatMap(layer=>{if(layer.does==="removes")return[];const isSure=isCertain&&
!layer.isConditional;if(layer.does==="spreads")return entriesIn(layer.value,isSure&&removed.length===0);const steps=layer.name.split(/(?<!\\)\./).map(step=>step.
replaceAll("\\.","."));return(0,sketch_parts.cz)(layer.value).map(each=>({...rulesIn(each),steps,isCertain:isSure&&!removed.includes(layer.name),at:layer.at}))})}
function rulesIn(sketch){const items=sketch.kind==="list"?sketch.items:[sketch];const shapes=items.flatMap(item=>item.kind==="shape"&&item.shape.kind==="enum"?item.
shape:[]);const textsOf=item=>item.kind==="shape"&&item.shape.kind==="enum"&&!item.shape.name?item.shape.values.flatMap(({value})=>String(value).split("|")):[];
const loosening=items.flatMap(sketch_parts.cz).flatMap(textsOf).filter(isLoosening);return{rules:[...items.flatMap(textsOf),...loosening],allowed:shapes.find(({
name})=>name)}}function isLoosening(rule){return/^(sometimes$|exclude)/.test(rule)}function isDemanded({rules}){return rules.some(rule=>/^(required|present|accepted)$/.
test(rule))&&!rules.some(isLoosening)}function fieldsOf(entries,depth){return[...(0,collections.$z)(entries,({steps})=>steps[depth])].map(([name,group])=>{const own=group.
filter(({steps})=>steps.length===depth+1);const required=[...(0,collections.$z)(group,({steps})=>steps.slice(depth+1).join("."))].some(([rest,each])=>!rest.includes(
"*")&&each.some(({isCertain})=>isCertain)&&each.every(isDemanded));const inner=group.filter(each=>!own.includes(each));const shapes=own.length>0?own.map(each=>shapeOf(
each,inner,depth)):[containerOf(inner,depth)];const shape2=shapes.length>1?{kind:"union",of:shapes}:shapes[0];const nullable=own.length===0||own.some(({rules})=>rules.
includes("nullable"));return{name,shape:shape2,nullable,required,mayBeAbsent:!required,at:group[0].at}})}function shapeOf({rules,allowed:allowed2,at:at2},inner,depth){
if(rules.some(rule=>rule.startsWith("exclude")))return validation_UNTYPED;if(inner.length>0||rules.some(rule=>/^(array|list)\b/.test(rule)))return containerOf(inner,
depth);const listed=rules.find(rule=>/^in:[^"]+$/.test(rule))?.slice(3);if(!listed)return allowed2??rules.map(rule=>(0,router_library.Ms)(validation_TYPES,rule)).
find(Boolean)??validation_UNTYPED;const values=listed.split(",").map(value=>({value,at:at2}));const numbers=values.flatMap(({value})=>/^-?\d+$/.test(value)?{value:Number(
value),at:at2}:[]);return/^(0,1|1,0)$/.test(listed)?validation_TYPES.boolean:{kind:"enum",values:[...values,...numbers],closed:true}}function containerOf(inner,depth){
const fields=fieldsOf(inner,depth+1);const item=fields.find(({name})=>name==="*")?.shape??validation_UNTYPED;const named=fields.filter(({name})=>!/^(\*|\d+)$/.test(
name));if(named.length>0)return{kind:"object",fields:named,closed:false};return{kind:"union",of:[{kind:"list",of:item},{kind:"map",of:item}]}};const on=(trail,names,entry)=>(0,
router_library.__)(names.replace(/\w+/g,`${trail}.$&`),entry);const facade=(name,root)=>(0,router_library.__)(`Illuminate.Support.Facades.${name} .${name}`,root);
const readsAll=({world,site,at:at2})=>{const given=site.call.args.flatMap(({value})=>value.kind==="list"?value.items:[value]);const names=given.filter(({kind})=>kind!==
"function").map(name=>new wire_sketch.AA(world).text(name,site.scope));return names.map(name=>name?{does:"reads",part:"both",steps:[name.split(".")[0]],at:at2}:
OPENS)};const readsPath=call=>(0,handler_rules.D8)("both")(call).map(read=>read.does==="reads"?{...read,steps:read.steps[0].split(".").map(step=>step.replace("*",
"[]"))}:read);const WHOLE_REQUEST=/^(\$r(eq(uest)?)?|request\(\))(->(all|input|post)\(\))?$/;const OPENS={does:"opens",part:"both"};const partFor=method=>method===
"GET"?"query":"body";const validates=(position,isOnRequest=position===0)=>call=>{if(!isOnRequest&&!WHOLE_REQUEST.test(call.source(0)))return[OPENS];return validated(
call.sketch(position,"rules"),partFor(call.method),isAlwaysRun(call.site))};const json=(0,handler_rules.GA)({body:[0,"data","content"],status:[1,"status"],isMade:true});
const laravelHandlers={globals:{request:"request",response:"context.response",...facade("Request","request"),...facade("Response","context.response()")},aliases:{
"request()":"request","request.instance()":"request","request.json()":"request.request"},holds:{"request.query":"query",...on("request","request files","body")},
hasFields:{request:"both"},rootOf:(world,type)=>(0,classes.k)(world,type)?"request":void 0,hasPathInQuery:true,returns:"body",sends:resources.v,calls:{request:call=>call.
written(0)?readsPath(call):[],...on("request","input get post query string str boolean integer float date enum enums array collect",readsPath),...on("request","\
file hasFile fluent clamp whenHas whenFilled whenMissing",readsPath),"request.json":call=>call.written(0)?readsPath(call):[],...on("request","only has hasAny ex\
ists filled anyFilled isNotFilled missing",readsAll),...on("request","all except toArray keys allFiles getContent getPayload getQueryString fullUrl",(0,handler_rules.
UI)("both")),"request.validate":validates(0),"request.validateWithBag":validates(1,true),...(0,router_library.__)("validator Validator.make Illuminate.Support.F\
acades.Validator.make",validates(1)),"Spatie.QueryBuilder.QueryBuilder.for":(0,handler_rules.UI)("both"),"context.response":call=>call.site.call.args.length>0?json(
call):[],...on("context.response()","json make",json),...(0,router_library.__)("Illuminate.Http.JsonResponse Illuminate.Http.Response",json),"context.response()\
.noContent":(0,handler_rules.GA)({isMade:true}),...on("context.response()","download file stream streamDownload view",(0,handler_rules.GA)({body:handler_rules.Jw,
isMade:true})),...(0,router_library.__)("view redirect back",(0,handler_rules.GA)({body:handler_rules.Jw,isMade:true})),abort:handler_rules.c6},resolves:call=>call.
site.call.name==="validate"&&WHOLE_REQUEST.test(call.source(0))?validates(1)(call):void 0,declares(world,handler,{fn,scope}){const types2=fn.params.flatMap(({type})=>type?
(0,evaluate._3)(world,type,scope):[]);const forms=types2.filter(type=>type.kind==="class"&&(0,classes.k)(world,type));const isKept=/\$this->request\b/.test(scope.
file.text);return[...forms.flatMap(form=>formRequest(world,form,handler)),...isKept?[OPENS]:[]]},readOnTheWay};function isAlwaysRun({call,scope:{file,frame}}){const before=file.
text.slice(file.flow.functions[call.fn??-1]?.start,call.start).replace(/\breturn\s*$/,"");if(call.isConditional||/\breturn\b|->(merge\w*|replace|add)\(/.test(before))
return false;return!frame||isAlwaysRun(frame.site)}function formRequest(world,form,{method,call}){const classes2=(0,flow_members.OZ)(world,form);const methods=classes2.
flatMap(({declared:declared2,scope})=>declared2.members.map(({value})=>(0,evaluate._3)(world,value,scope))).filter(value=>value.kind==="function");const rules=(0,
flow_members.NY)(world,classes2,"rules",{kind:"instance",of:form});const isChanged=methods.some(({fn})=>/^(prepareForValidation|validationData|all|validator)$/.
test(fn.name));const sketch=rules?.kind==="function"&&call&&(0,sketch_calls.p)(new wire_sketch.AA(world),rules,call.site);return[...sketch?validated(sketch,partFor(
method),!isChanged):[],...methods.map(func=>({does:"follows",func}))]}const READS_ANYWHERE=/\brequest\(|\bRequest::|\bClosure \$next\b|\bfunction toArray\([^)]*\$request\b[^]*\$request->/;
const NAME_READ=/(?:\brequest\(\)?|\$request|\bRequest::)(?:->)?(?:\w*\(?\s*['"]([\w-]+)|(\w+)\b(?!\())/g;function readOnTheWay({program}){const names=program.matching(
{family:"php",pattern:READS_ANYWHERE}).flatMap(({text})=>{const isHanded=/\bClosure \$next\b|\bfunction toArray\(/.test(text);const found=[...text.matchAll(NAME_READ)].
filter(([all])=>isHanded||!all.startsWith("$"));return found.map(([,quoted,property])=>quoted??property)});return[...names,"page","cursor","signature","expires"]}
;const SETS_ATTRIBUTE=/^(prefix|controller|namespace|(without)?[mM]iddleware|name|as|domain|where\w*|(withoutScoped|scope)Bindings|can|missing)$/;function callsBefore(flow,{
callee}){const of=callee.kind==="member"?(0,facts.t7)(flow,callee.of):void 0;if(of?.kind==="call"){const call=flow.calls[of.id];const before=SETS_ATTRIBUTE.test(
call.name)?callsBefore(flow,call):void 0;return before&&[...before,call]}if(of?.kind==="param")return flow.functions[of.fn].params[of.index].name==="router"?[]:
void 0;if(of?.kind!=="member"||of.name!=="Route"||of.of.kind!=="import")return void 0;return/^(Illuminate\.Support\.Facades)?$/.test(of.of.from)?[]:void 0}function chains_attributesOf(call){
const{world,site,file}=call;const before=callsBefore(file.flow,site.call)??[];const array=call.name==="group"&&before.length===0?call.arg(0,"attributes"):void 0;
const attribute=name=>{const setter=before.findLast(each=>each.name===name);if(setter)return new invocation.pF(world,{...site,call:setter}).arg(0);const given=array?.
value.kind==="list"?void 0:array?.option(name);return given?.isAbsent?void 0:given};return{prefix:attribute("prefix"),controller:attribute("controller"),namespace:attribute(
"namespace")}}function contentOf(group){return group.arg(group.site.call.args.length-1,"routes","callback")}var php_names=__webpack_require__(38978);;function handlerOf(world,action,position){
if(action.kind==="record")return handlerOf(world,(0,flow_members.C5)(world,action,"uses"),position);if(action.kind==="list"){const[type,name]=action.items.map(item=>item());
return type?methodIn(world,type,(name&&(0,flow_values.Je)(name))??"__invoke",position):action}if(action.kind==="function")return action;const text=(0,flow_values.
Je)(action);const controller=position.groups.findLast(group=>group.controller)?.controller;if(controller&&text!==void 0&&!/[@\\]/.test(text))return methodIn(world,
controller.value,text,position);return methodIn(world,action,text?.split("@")[1]??"__invoke",position)}function methodIn(world,controller,name,position){const written=(0,
flow_values.Je)(controller)?.split("@")[0];return(0,flow_members.C5)(world,written===void 0?controller:classNamed(world,written,position),name)}function classNamed(world,written,{
groups,scope:{file}}){const names=[...groups.map(({namespace})=>(namespace&&(0,flow_values.Je)(namespace.value))??""),written];const fromRoot=names.slice(Math.max(
0,names.findLastIndex(each=>/^(\\|App\\)/.test(each))));const{from,name}=(0,php_names.W0)(fromRoot.filter(Boolean).map(php_names.Bs).join("."));const found=[from,
`App.Http.Controllers${from&&"."}${from}`].map(each=>(0,flow_names.yN)(world,{kind:"module",from:each,importer:file},name)).find(({kind})=>kind==="class");return found??
(0,flow_names.xV)(world,name,file)}var callers=__webpack_require__(65234);var modules2=__webpack_require__(34218);;const MAY_LOAD=/\b(withRouting|loadRoutesFrom|group)\s*\(|^\s*(require|include)(_once)?\b/m;
const HOLE="\0";function loadersOf(whole,file){const all=whole.once("laravel loaders",program=>program.matching({family:file.family,pattern:MAY_LOAD}).flatMap(loadersIn).
map(loader=>({loader,paths:(0,flow_callees.$s)(program,world=>pathLoaded(world,loader))})));const fitting=all.filter(({paths})=>paths.some(path=>fits(path,file)));
const exact=(0,collections.bE)(fitting,({paths})=>paths.some(path=>path.slice(1).includes(HOLE))?1:2);const home=path=>path.replace(/(^|\/)(routes|app|bootstrap)\/.*/,
"$1_");const nearest=(0,collections.bE)(exact,({loader})=>(0,modules2.O_)(home(loader.site.scope.file.path),home(file.path)));return nearest.map(({loader})=>loader)}
function loads(world,loader,file){return fits(pathLoaded(world,loader),file)}function loadersIn(file){return file.flow.calls.flatMap(call=>{const site={call,scope:{
file}};if(call.name==="withRouting")return["web","api"].map(kind=>({site,kind}));const isGroup=call.name==="group"&&call.args.at(-1)?.value.kind!=="function"&&callsBefore(
file.flow,call);return isGroup||/^(require|loadRoutesFrom)$/.test(call.name)?[{site}]:[]})}function pathLoaded(world,{site,kind}){const call=new invocation.pF(world,
site);const given=kind?call.arg(kind==="web"?1:2,kind):contentOf(call);const spelt=({text,...hole})=>{const helper="madeBy"in hole&&hole.madeBy?.call.name.endsWith(
"_path")?hole.madeBy:void 0;const inner=helper&&(0,parameters.n8)(world,helper).at(-1)?.();return text??(inner?`${HOLE}/${(0,flow_values.Xe)(inner).map(spelt).join(
"")}`:HOLE)};const path=(0,flow_values.Xe)(given.one().value).map(spelt).join("");return/^[/\0]/.test(path)?external_node_path_.posix.normalize(path):external_node_path_.
posix.join("/",external_node_path_.posix.dirname(call.file.path),path)}function fits(path,file){if(!/\w/.test(path.replace(/\.php$/,"")))return false;const pattern=path.
replace(/[^\w\0]/g,"\\$&").replace(/^\0/,".*").replaceAll(HOLE,"[^/]*");return new RegExp(`^${pattern}$`).test(`/${file.path}`)};const groups_MOST_DEPTH=16;const groups_STARTS=/^(boot|map|register|packageBooted)$/;
function positionOf(world,site,read,depth=0){if(depth>groups_MOST_DEPTH)return void 0;const outer=call=>positionOf(world,call,read,depth+1);const fn=site.scope.
file.flow.functions[site.call.fn??-1];const position=fn?inFunction(world,site,fn,outer):inFile(world,site,read,outer);if(!position||!callsBefore(site.scope.file.
flow,site.call))return position;const{prefix,...others}=chains_attributesOf(new invocation.pF(world,{...site,scope:position.scope}));return{...position,groups:[
...position.groups,{...others,prefix:read.part(prefix)}]}}function inFunction(world,site,fn,outer){const{file}=site.scope;if(groups_STARTS.test(fn.name))return{
groups:[],scope:{file}};if(fn.name!==""){const caller=world.choose(fn,(0,callers.Gt)(world.program,fn,file))?.site;if(!caller)return unplaced(site,fn.name);const position=outer(
caller);const func={kind:"function",fn,scope:{file}};return position&&{...position,scope:(0,evaluate.Ve)(func,{...caller,scope:position.scope})}}const takers=file.
flow.calls.filter(({args})=>args.some(({value})=>{const given=(0,facts.t7)(file.flow,value);return given.kind==="function"&&file.flow.functions[given.id]===fn}));
const call=world.choose(fn,takers);if(!call)return unplaced(site,"function");return call.name==="macro"?void 0:outer({call,scope:{file}})}function inFile(world,site,read,outer){
const{file}=site.scope;const scope={file};if(file.callsNamed("withRouting").length>0)return{groups:[],scope};const loader=world.choose(file,loadersOf(world.program,
file));if(!loader){const usual=/(?:^|\/)routes\/(?:web|(api))\.php$/.exec(file.path);return usual?{groups:[{prefix:[usual[1]??""]}],scope}:unplaced(site,external_node_path_.
posix.basename(file.path))}const position=outer(loader.site);const bound2=position&&{...loader.site,scope:position.scope};if(!bound2||!loads(world,{...loader,site:bound2},
file))return void 0;if(loader.kind!=="api")return{...position,scope};const prefix=new invocation.pF(world,bound2).arg(-1,"apiPrefix");return{groups:[{prefix:prefix.
isAbsent?["api"]:read.part(prefix)}],scope}}function unplaced({call,scope},expr){const gap={file:scope.file.path,line:scope.file.lineAt(call.nameStart),call:"pr\
efix",expr,isSetting:false};return{groups:[{prefix:[gap]}],scope}}var regex_escape=__webpack_require__(57664);;const SIGN_IN="GET /login,POST /login,POST /logou\
t,GET /register,POST /register";const SERVED=[[/['"]auth:sanctum\b|\bstatefulApi\(|\bLaravel\\Sanctum\\Http\b/,"GET /sanctum/csrf-cookie"],[/\bBroadcast::routes\(|^\s*channels:|->withBroadcasting\(/,
"ANY /broadcasting/auth"],[/\bPassport::/,"MOUNT /oauth"],[/\bAuth::routes\(/,`${SIGN_IN},MOUNT /password,MOUNT /email`],[/\bFortify::/,`${SIGN_IN},POST /forgot\
-password,POST /reset-password,POST /two-factor-challenge,MOUNT /user,MOUNT /email`]];const USES_PACKAGE=(0,regex_escape.E)(SERVED.map(([mark])=>mark),"m");function builtInRoutes(file){
const health=file.callsNamed("withRouting")[0]?.args.find(({name})=>name==="health");const served=SERVED.map(([mark,list])=>({start:file.text.search(new RegExp(
mark,"m")),list}));if(health?.value.kind==="text")served.push({start:health.start,list:`GET ${health.value.text.replace(/^\/?/,"/")}`});return served.filter(({start})=>start>=
0).flatMap(({start,list})=>list.split(",").map(route2=>{const[method="",path=""]=route2.split(" ");return{method,path,file:file.path,line:file.lineAt(start)}}))}
;const NAMED_CONSTRAINTS={whereNumber:framework.x5,whereUuid:framework.kk,whereAlpha:"[a-zA-Z]+"};function paths_pathOf(call,parts){const all=parts.flat();if(!all.
every(piece=>typeof piece==="string"))return parts;const path=parts.map(part=>part.join("")).join("/").replace(/\{(\w+):\w+/g,"{$1").replace(/\/+$/,"");const variants=[
path];for(let last;last=/[/.]?\{\w+\?\}$/.exec(variants.at(-1));)variants.push(last.input.slice(0,last.index));const constraints=call.chained().filter(({name})=>name.
startsWith("where"));const spelt=call.world.choose(variants.join(),variants).replace(/\{(\w+)\??\}/g,(_,name)=>{const regex=constraints.map(each=>constraintOn(name,
each)).findLast(Boolean);return regex&&!/[{}]/.test(regex.replace(/\{[\d,]+\}/g,""))?`{${name}:${regex}}`:`{${name}}`});return[[spelt]]}function constraintOn(name,call){
const first=call.arg(0);if(call.name!=="where")return namesIn(first)?.includes(name)?(0,router_library.Ms)(NAMED_CONSTRAINTS,call.name):void 0;return(0,flow_values.
Je)(((0,flow_values.Je)(first.value)===name?call.arg(1):first.option(name)).value)}function namesIn({value}){const names=(value.kind==="list"?value.items.map(item=>item()):
[value]).map(flow_values.Je);return names.every(each=>each!==void 0)?names:void 0};const ROUTES=[["index","GET",""],["create","GET","/create"],["store","POST",""],
["show","GET","/{}"],["edit","GET","/{}/edit"],["update","PUT","/{}"],["update","PATCH","/{}"],["destroy","DELETE","/{}"]];const RESOURCE=/^((apiR|r)esource|(apiS|s)ingleton)s?$/;
function resourceRoute(call,name,read){const chained=call.chained();const options=call.arg(call.name.endsWith("s")?1:2,"options");const option=key=>{const setter=chained.
findLast(each=>each.name===key);if(setter)return setter.site.call.args.map((_,index)=>setter.arg(index));return options.value.kind==="list"||options.option(key).
isAbsent?void 0:[options.option(key)]};const isOn=key=>option(key)?.every(({value})=>value.kind!=="flag"||value.on)??false;const[only,except]=[option("only"),option(
"except")];const written=(0,flow_values.Je)(name.value);const unread=written===void 0?name:[only??[],except??[]].flat().find(each=>!namesIn(each));if(unread)return{
action:"",method:"ANY",path:[read.hole(unread,false)]};const isSingleton=/ingleton/.test(call.name);const offered=[...isSingleton?["show","edit","update"]:ROUTES.
map(([action2])=>action2),...isOn("creatable")?["create","store","destroy"]:isOn("destroyable")?["destroy"]:[]];const has=(list,action2)=>list.some(each=>namesIn(
each).includes(action2));const routes=ROUTES.filter(([action2])=>{const isWanted=only?has(only,action2):!(call.name.startsWith("api")&&/^(create|edit)$/.test(action2));
return offered.includes(action2)&&isWanted&&!has(except??[],action2)});const route2=call.world.choose(`${call.file.path} ${call.site.call.nameStart} action`,routes);
if(!route2)return void 0;const[action,method,ending]=route2;const whole=written.replace(/^\/+|\/+$/g,"");const prefix=whole.slice(0,whole.lastIndexOf("/")+1);const names=whole.
slice(prefix.length).split(".");const own=names.pop();const parameter2=each=>`/{${(0,flow_values.Je)(option("parameters")?.[0]?.option(each).value??{kind:"absen\
t"})??singular(each)}}`;const parents=isOn("shallow")&&ending.includes("{}")?[]:names.map(each=>`${each}${parameter2(each)}/`);const tail=ending.replace("/{}",()=>isSingleton?
"":parameter2(own));return{action,method,path:[prefix+parents.join("")+own+tail]}}function singular(name){return name.replace(/ies$/,"y").replace(/(?<=ss|x|ch|sh|tus)es$|(?<![su])s$/,
"").replace(/\W/g,"_")};const laravel_VERB=/^(get|post|put|patch|delete|options|any|match)$/;const PAGE=/^(view|inertia|livewire|redirect|permanentRedirect)$/;const OTHER=/^(group|fallback|macro|mixin|patterns?|bind|model|has\w*|is|uses|input|current\w*|get\w+|\w*Middleware\w*|middlewareGroup|\w*[rR]esource(Parameters|Verbs)|dispatch\w*|matched|substitute\w+|respondWithRoute)$/;
const laravel_registers=name=>laravel_VERB.test(name)||PAGE.test(name)||RESOURCE.test(name);const laravel={name:"Laravel",family:"php",dependency:/"laravel\/framework"/,
marks:[/\bRoute::|\$router->|->withRouting\(/,USES_PACKAGE],matching:{},declarations:file=>file.flow.calls.filter(call=>laravel_registers(call.name)&&callsBefore(
file.flow,call)).map(call=>(world,read)=>routeAt(world,{call,scope:{file}},read)),handlers:laravelHandlers,mayDeclare:({name})=>laravel_registers(name)||name===
"group",besides:file=>({routes:builtInRoutes(file),unscannable:macrosIn(file)})};function routeAt(world,site,read){const position=positionOf(world,site,read);if(!position)
return void 0;const call=new invocation.pF(world,{...site,scope:position.scope});const route2=RESOURCE.test(call.name)?ofResource(call,position,read):ofVerb(call,
position,read);if(!route2)return void 0;const later=call.chained().filter(({name})=>name==="prefix");const prefixes=[...later.map(each=>read.part(each.arg(0))),
...position.groups.map(({prefix})=>prefix)];const{method,path,handlers}=route2;const at2={path:call.file.path,line:call.line};return{method,parts:paths_pathOf(call,
[...prefixes,path]),at:at2,call,handlers}}function ofVerb(call,position,read){const first=call.name==="match"?1:0;const path=read.part(call.arg(first,"uri"));if(PAGE.
test(call.name))return{method:/redirect/i.test(call.name)?"ANY":"GET",path};return{method:call.name==="match"?call.arg(0,"methods"):call.name.toUpperCase(),path,
handlers:()=>[handlerOf(call.world,call.arg(first+1,"action").value,position)]}}function ofResource(call,position,read){const{world}=call;let[name,controller]=[
call.arg(0,"name"),call.arg(1,"controller").value];if(call.name.endsWith("s")){const pair=(0,evaluate.Tu)(world,name.value,call.site.call,true);[name,controller]=
[new invocation.EU(call,(0,flow_members.C5)(world,pair,"0"),name.written),(0,flow_members.C5)(world,pair,"1")]}const route2=resourceRoute(call,name,read);return route2&&
{...route2,handlers:()=>[methodIn(world,controller,route2.action,position)]}}function macrosIn(file){return file.flow.calls.filter(({name})=>!laravel_registers(
name)&&!OTHER.test(name)&&!SETS_ATTRIBUTE.test(name)).filter(call=>/(^|\/)routes\b/i.test(file.path)&&callsBefore(file.flow,call)).map(({name,nameStart,args:[first]})=>({
file:file.path,line:file.lineAt(nameStart),call:name,expr:first?file.source(first):""}))}var servers_net_http=__webpack_require__(40300);;function configOf(program,{
path},{config}){const above=program.paths.filter(each=>config.test(external_node_path_.posix.parse(each).name)&&path.startsWith(each.replace(/[^/]*$/,""))).sort(
(a,b)=>b.split("/").length-a.split("/").length);return program.get(above.slice(0,1))[0]}function file_routes_placeOf({program},file,layout){const config=configOf(
program,file,layout);const inside2=file.path.slice(config?config.path.lastIndexOf("/")+1:0).replace(/\.\w+$/,"");const starts=config?["^(?:src/)?"]:["(?:^|/)src\
/","(?:^|/)"];const rest=starts.map(start=>new RegExp(`${start}${layout.folder}/(.*)`).exec(inside2)?.[1]).find(each=>each);const base=layout.base.exec(config?.
text.replace(/^\s*\/\/.*/gm,"")??"")?.[1]??"";return rest?{base,names:rest.split("/").filter(name=>!layout.isGroup(name)),isConfigured:!!config}:void 0}function file_routes_pathOf(names){
const spelt=names.map(name=>name.replace(/\[?\[\.\.\.([\w-]*)(=\w+)?\]\]?/g,(_,rest)=>`{${rest||"rest"}...}`).replace(/^\[\[(\w+)(=\w+)?\]\]$/,":$1?").replace(/\[?\[([\w-]+)(=\w+)?\]\]?/g,
"{$1}"));return spelt.join("/")}function file_routes_servedBy(file,name,method,parts){return world=>{const own=parts(world);const handler=own&&(0,flow_names.iK)(
world.apart(),name,file);if(!handler)return void 0;const at2=file.text.search(new RegExp(String.raw`^(export\b.*|[ \t]*(\w+ as )?)\b${name}\b`,"m"));return{method,
parts:own.map(part=>[part]),at:{path:file.path,line:file.lineAt(Math.max(0,at2))},handlers:()=>[handler]}}}function servedByMethods(file,parts){return invocation.
y8.map(method=>file_routes_servedBy(file,method,method,parts))};const APP={config:/^next\.config$/,base:/\bbasePath\s*[:=]\s*['"`](\/[\w/.-]*)['"`]/,folder:"app",
isGroup:name=>/^\(.*\)$|^@/.test(name)};const PAGES={...APP,folder:"pages(?=/api)",isGroup:()=>false};const common={name:"Next.js",family:"js",dependency:/"next"/,
matching:{}};const nextApp={...common,marks:[/\b(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS)\b|\bexport \* from/],paths:/(^|\/)app\/(.*\/)?route\.[jt]sx?$/,declarations:file=>servedByMethods(
file,world=>{const place=file_routes_placeOf(world,file,APP);if(!place||place.names.some(name=>name.startsWith("_")))return void 0;return[place.base,file_routes_pathOf(
place.names.slice(0,-1)).replace(/%5F/gi,"_")]}),handlers:{...webHandlers,aliases:{...webHandlers.aliases,"request.nextUrl":"url"},calls:{...webHandlers.calls,"\
next/server.NextResponse":makesText,"next/server.NextResponse.json":makesJson,"next/server.NextResponse.redirect":makesOther}}};const REWRITE=/\bsource: ['"`](\/[\w/.:-]*)['"`],\s*destination: ['"`]\/api\//;
const nextRewrites={...common,marks:[REWRITE],paths:/(^|\/)next\.config\.\w+$/,declarations:file=>[...file.text.matchAll(new RegExp(REWRITE,"g"))].map(({1:source,
index})=>()=>({method:"ANY",parts:[[APP.base.exec(file.text)?.[1]??""],[source]],at:{path:file.path,line:file.lineAt(index)}}))};const nextPages={...common,marks:[
/\bdefault\b|\bmodule\.exports\b/],paths:/(^|\/)pages\/api\/.*\.[jt]sx?$/,declarations:file=>[(world,read)=>apiRoute(world,read,file)],handlers:{...handlers_express.
a,middleware:[],hasPathInQuery:true}};const HANDLES=/\bNextApi|['"]next[-/'"]|\b(req|request), (res|response)\b|\bres\.\w+\(/;function apiRoute(world,read,file){
const place=file_routes_placeOf(world,file,PAGES);const parts=place&&[place.base,file_routes_pathOf(place.names).replace(/\/index$/,"")];const route2=file_routes_servedBy(
file,"default","ANY",()=>parts)(world,read);const[handler]=route2?.handlers?.()??[];const home=handler?.kind==="function"&&!handler.scope.frame?handler.scope.file:
file;if(!route2||!(place.isConfigured||HANDLES.test(home.text)))return void 0;const ignoresOthers=handler?.kind==="function"&&!handler.scope.frame&&answersOnlyByMethod(
handler);return{...route2,method:world.choose(home,nextjs_methodsIn(home,ignoresOthers))}}function nextjs_methodsIn({text},ignoresOthers){if(!/\.method\b|\bmethod\b[^=\n]*\} =/.
test(text))return["ANY"];const named=invocation.y8.filter(method=>new RegExp(String.raw`['"\x60.]${method}\b|\b${method}:`).test(text)||text.includes(`'${method.
toLowerCase()}'`));return named.length>0&&(ignoresOthers||/\b405\b|method_?not_?allowed/i.test(text))?named:[...named,"ANY"]}function answersOnlyByMethod({fn,scope:{
file}}){const{flow}=file;const id2=flow.functions.indexOf(fn);const isResponse=expr=>expr.kind==="param"&&expr.fn===id2&&expr.index===1;const isOnResponse=written=>{
const expr=(0,facts.t7)(flow,written);if(expr.kind==="call")return isOnResponse(flow.calls[expr.id].callee);return expr.kind==="member"?isOnResponse(expr.of):isResponse(
expr)};const namesMethod=({holds,asks})=>{if(!holds||asks?.is!=="equal"||asks.other?.kind!=="text")return false;const subject=(0,facts.t7)(flow,asks.subject);return subject.
kind==="member"&&subject.name==="method"&&/^[A-Z]+$/.test(asks.other.text)};const isByMethod=({when=[]})=>when.some(namesMethod);const uses=flow.calls.filter(({
callee,args})=>isOnResponse(callee)||args.some(({value})=>(0,facts.hH)(flow,value,isResponse)));const first=uses.find(isByMethod);const isPrelude=call=>call.start<
first.start&&(isOnResponse(call.callee)?/^\w+\s*\.(setHeader|status\([45])/.test(file.text.slice(call.start)):!call.isConditional);return first!==void 0&&uses.every(
call=>isByMethod(call)||isPrelude(call))};const helpers=(names,rule)=>(0,router_library.__)(names.replace(/\w+/g,"$& h3.$& #imports.$&"),rule);function schemaIn(call){
const{scope}=call.site;const{flow}=scope.file;const written=call.written(1)?.value;const given=written&&(0,facts.t7)(flow,written);const made=given?.kind==="cal\
l"&&!call.written(1).asType?flow.calls[given.id]:void 0;if(made?.args[0]&&made.start===made.nameStart)return(0,sketch_types.Wd)(made.args[0],scope);const result=given?.
kind==="function"?flow.functions[given.id].returns[0]:void 0;const inner=result?.kind==="call"?flow.calls[result.id]:void 0;const method=inner?.callee??written;
if(method?.kind!=="member"||!/^(safeP|p)arse|^validate/.test(method.name))return given?.kind==="function"?void 0:call.schema(1);return(0,sketch_types.Wd)({value:method.
of,asType:inner?.typeArguments?.[0]},scope)}function h3_validated(part){return call=>{const type=schemaIn(call);return[type?{does:"binds",part,type}:{does:"open\
s",part}]}}const h3Handlers={...webHandlers,aliases:{...webHandlers.aliases,...(0,router_library.__)("request.req request.node.req","request"),"request.path":"u\
rl","request.node.res":"response"},calls:{...webHandlers.calls,...helpers("getQuery",(0,handler_rules.$Z)("query")),...helpers("readBody readFormData",(0,handler_rules.
$Z)("body")),...helpers("readRawBody readMultipartFormData",(0,handler_rules.UI)("body")),...helpers("getValidatedQuery",h3_validated("query")),...helpers("read\
ValidatedBody",h3_validated("body")),...helpers("createError sendError",()=>[{does:"answers",outcome:"failure",isMade:true}]),...helpers("sendRedirect sendStrea\
m",makesOther),...helpers("setResponseStatus",(0,handler_rules.GA)({status:1})),...helpers("getRouterParam getRouterParams getValidatedRouterParams getRequestIP\
 useRuntimeConfig",()=>[])}};;const LAYOUT={config:/^(nuxt|nitro)\.config$/,base:/\bapp:\s*\{[^{}]*\bbaseURL:\s*['"`](\/[\w/.-]*)['"`]/,folder:"(?:layers/[^/]+/\
)?server(?=/(?:api|routes)/)",isGroup:name=>/^\(.*\)$/.test(name)};const SUFFIXES=/(?:\.(get|post|put|patch|delete|head|options|connect|trace))?(?:\.(?:dev|prod|prerender))?$/;
const nuxt_HANDLES=/\bexport default (define\w*Handler\b|\w*[eE]ventHandler\b|\w+\(\s*(async\s*)?[({\s]*event\b)/;const nuxt={name:"Nuxt",family:"js",dependency:/"(nuxt|nitropack)"/,
marks:[/\bexport (default|\{[^}]*\bdefault)\b/],paths:/(^|\/)server\/(api|routes)\//,matching:{},handlers:h3Handlers,declarations(file){const method=SUFFIXES.exec(
file.path.replace(/\.\w+$/,""))[1]?.toUpperCase()??"ANY";return[file_routes_servedBy(file,"default",method,world=>{const place=file_routes_placeOf(world,file,LAYOUT);
if(!place||!(place.isConfigured||nuxt_HANDLES.test(file.text)))return void 0;const path=`/${file_routes_pathOf(place.names)}`.replace(SUFFIXES,"").replace(/^\/routes(?=\/)/,
"");return[place.base,path.replace(/\/index$/,"")]})]}};;class Controller{world;name;classes;constructor(world,name,classes2){this.world=world;this.name=name;this.
classes=classes2}static named(world,name,home){const file=fileEndingIn(world.program,`app/controllers/${name}_controller.rb`,home);const own=`${name.split("/").
at(-1).replaceAll("_","")}controller`;const declared2=file?.flow.classes.find(each=>each.name.toLowerCase()===own);const type=declared2&&{kind:"class",declared:declared2,
scope:{file}};return type&&new Controller(world,name,(0,flow_members.OZ)(world.apart(),type))}get path(){return this.classes[0].scope.file.path}get viewFolders(){
return this.classes.flatMap(({scope})=>/app\/controllers\/(.+)_controller\.rb$/.exec(scope.file.path)?.[1]??[])}get hasUnreadBase(){return!this.classes.some(({declared:declared2,
scope})=>declared2.bases.some(base=>/^ActionController\.(Base|API)$/.test((0,flow_values.b0)((0,evaluate._3)(this.world.apart(),base,scope))??"")))}method(name,after){
const classes2=this.classes.slice(this.classes.findLastIndex(({scope})=>scope.file===after)+1);const found=(0,flow_members.NY)(this.world.apart(),classes2,name,
{kind:"instance",of:this.classes[0]});return found?.kind==="function"?found:void 0}macros(names){return[...new Set(this.classes.map(({scope})=>scope.file))].flatMap(
file=>file.flow.calls.filter(({name})=>names.test(name)).map(call=>new invocation.pF(this.world.apart(),{call,scope:{file}})))}}function fileEndingIn(program,end,near){
const paths=program.paths.filter(path=>path===end||path.endsWith(`/${end}`));return program.get((0,collections.bE)(paths,path=>(0,modules2.O_)(path,near)).slice(
0,1))[0]}var serialisers=__webpack_require__(12230);;const IRREGULAR=[["person","people"],["child","children"],["medium","media"],["datum","data"],["index","ind\
ices"],["analysis","analyses"],["movie","movies"],["quiz","quizzes"],["matrix","matrices"],["vertex","vertices"],["shoe","shoes"],["elf","elves"]];const UNCOUNTABLE=/(^|_)(news|series|species|equipment|information|money)$/;
function inflections_singular(name){const[one,many]=IRREGULAR.find(([,each])=>name.endsWith(each))??[];if(many)return name.slice(0,-many.length)+one;if(UNCOUNTABLE.
test(name))return name;return name.replace(/ies$/,"y").replace(/(?<=ss|x|ch|sh|status|alias|bus|o)es$|(?<!s|statu|alia)s$/,"")}function plural(name){const[one,many]=IRREGULAR.
find(([each])=>name.endsWith(each))??[];if(one)return name.slice(0,-one.length)+many;if(/(ss|x|ch|sh|status|alias)$/.test(name))return`${name}es`;return UNCOUNTABLE.
test(name)||name.endsWith("s")?name:`${name.replace(/(?<![aeiou])y$/,"ie")}s`}var text_case=__webpack_require__(42727);;const TOP={path:[],shallowPath:[],modules:[],
around:[]};const scopes_RESOURCE=/^resources?$/;const SOME_NAME="?";function optionOf(call,name){const given=call.arg(-1,name);return given.isAbsent?void 0:given}
function inherited(calls,name){return calls.flatMap(call=>optionOf(call,name)??[])[0]}function nameIn(given){return given&&((0,flow_values.Je)(given.value)??SOME_NAME)}
function operandsOf(call){const args=call.site.call.args.filter(({name})=>!name);const isOperand=value=>!/^(function|record)$/.test((0,facts.t7)(call.file.flow,
value).kind);const isOptions=arg=>arg.value.kind==="param"&&/^opt(ion)?s$/.test(call.file.source(arg));return args.flatMap((arg,index)=>isOperand(arg.value)&&!isOptions(
arg)?call.arg(index):[])}function anyOperand(call){return call.world.choose(call.site.call,operandsOf(call))?.one()}function inside(outer,call,read){switch(call.
name){case"resources":case"resource":return insideResource(outer,call,read);case"member":case"collection":case"new":return at(outer,call.name);case"nested":return nested(
outer);case"shallow":return{...outer,isShallow:true};case"controller":return{...outer,controller:nameIn(call.arg(0))};case"namespace":{const path=read.part(optionOf(
call,"path")??call.arg(0));return scoped(nested(outer),call,read,[path],nameIn(call.arg(0)))}case"scope":{const paths=[...operandsOf(call),optionOf(call,"path")].
map(each=>read.part(each));return scoped(outer,call,read,paths)}case"with_options":return scoped(outer,call,read,[]);case"constraints":return{...outer,around:[call,
...outer.around]};default:return outer}}function scoped(outer,call,read,paths,ownModule){const module=nameIn(optionOf(call,"module"))??ownModule;const[shallow,shallowPath]=[
optionOf(call,"shallow")?.value,optionOf(call,"shallow_path")];const isInNested=outer.level==="nested"&&call.name!=="namespace";return{...outer,path:[...outer.path,
...paths],shallowPath:[...outer.shallowPath,...shallowPath?[read.part(shallowPath)]:isInNested?[]:paths],isShallow:shallow?.kind==="flag"?shallow.on:outer.isShallow,
modules:module?[...outer.modules,module]:outer.modules,controller:nameIn(optionOf(call,"controller"))??outer.controller,around:[call,...outer.around]}}function insideResource(outer,call,read){
const[given,isSingleton]=[anyOperand(call),call.name==="resource"];const name=nameIn(given)??SOME_NAME;const isShallow=outer.isShallow===true||optionOf(call,"sh\
allow")?.source==="true";const resource={isSingleton,path:read.part(optionOf(call,"path")??given),name:nameIn(optionOf(call,"as"))??name,param:nameIn(inherited(
[call,...outer.around.filter(each=>!scopes_RESOURCE.test(each.name))],"param"))??"id"};const controller=nameIn(optionOf(call,"controller"))??(isSingleton?plural(
name):name);return{...scoped({...nested(outer),isShallow},call,read,[]),resource,controller,level:"own"}}function nested(outer){const{resource,level}=outer;if(!resource||
level!=="own")return outer;return{...outer,level:"nested",path:toRecord(outer,resource,`${inflections_singular(resource.name)}_${resource.param}`)}}function at(outer,level){
const{resource}=outer;if(!resource)return outer;if(level==="member")return{...outer,level,path:toRecord(outer,resource,resource.param)};return{...outer,level,path:[
...outer.path,resource.path,level==="new"?[segmentFor(outer,"new")]:[]]}}function segmentFor({around},action){const names=around.flatMap(call=>optionOf(call,"pa\
th_names")?.option(action)??[]);return nameIn(names.find(({isAbsent})=>!isAbsent))??action}function toRecord({path,shallowPath,isShallow},resource,param){if(resource.
isSingleton)return[...path,resource.path];return[...isShallow?shallowPath:path,resource.path,[`:${param.replace(/\W/g,"_")}`]]};const DRAWS=/\broutes\.(draw|append|prepend)\b/;
const ROUTES_FILE=/(^|\/)config\/routes(\/.+)?\.rb$/;const DRAWN_FILE=/(^|\/)config\/routes\/.+\.rb$/;const RUNS_LATER=/^(redirect|direct|resolve|get|post|put|patch|delete|match|root|mount)$/;
function homeOf({path}){return/^(.*\/)?config\//.exec(path)?.[1]??""}function isOfMapper(file,{start,nameStart,callee}){if(start===nameStart)return true;const fn=callee.
kind==="member"&&callee.of.kind==="param"?callee.of.fn:void 0;return file.callsNamed("with_options").some(({args})=>args.some(({value})=>value.kind==="function"&&
value.id===fn))}function placed(world,site,read){return world.once(site.call,()=>{const{file}=site.scope;const fn=file.flow.functions[site.call.fn??-1];const call=new invocation.
pF(world,site);const runner=world.choose(fn??file,runnersOf(call));if(!runner)return fn||DRAWN_FILE.test(file.path)?{call,position:positions_unplaced(call,fn?.name)}:
void 0;if(RUNS_LATER.test(runner.name))return void 0;if(DRAWS.test(`${runner.receiverSource}.${runner.name}`))return{call,position:topOf(runner,read)};const outer=placed(
world,runner.site,read);if(!outer)return void 0;const{scope}=outer.call.site;const own=fn?.name?(0,evaluate.Ve)({kind:"function",fn,scope:{file}},outer.call.site):
scope.file===file?scope:{file};return{call:new invocation.pF(world,{call:site.call,scope:own}),position:inside(outer.position,outer.call,read)}})}function runnersOf({
world,file,site}){const id2=site.call.fn;const everywhere=(...names)=>routeFiles(world).filter(each=>homeOf(each)===homeOf(file)).flatMap(each=>names.flatMap(name2=>callsIn(
world,each,each.callsNamed(name2))));if(id2===void 0){const names=call=>file.path===external_node_path_.posix.join(homeOf(file),"config/routes",`${nameIn(operandsOf(
call)[0])}.rb`);return DRAWN_FILE.test(file.path)?everywhere("draw").filter(names):[]}const{name}=file.flow.functions[id2];if(name)return everywhere(name);const takesBlock=({
args})=>{const last=args.length>0&&(0,facts.t7)(file.flow,args.at(-1).value);return!!last&&last.kind==="function"&&last.id===id2};return callsIn(world,file,file.
flow.calls.filter(takesBlock)).flatMap(owner=>{if(owner.name!=="concern")return owner;const isUser=call=>(scopes_RESOURCE.test(call.name)?[call.arg(-1,"concerns")]:
operandsOf(call)).flatMap(({value})=>value.kind==="list"?value.items.map(item=>item()):value).some(value=>(0,flow_values.Je)(value)===nameIn(owner.arg(0)));return everywhere(
"concerns","resources","resource").filter(isUser)})}function callsIn(world,file,calls){return calls.map(call=>new invocation.pF(world,{call,scope:{file}}))}function routeFiles({
program}){return program.once("rails route files",own=>own.get(own.paths.filter(path=>ROUTES_FILE.test(path))))}function topOf(draw,read){const{world}=draw;const engine=/^(?:::)?([\w:]+)::Engine\.routes$/.
exec(draw.receiverSource)?.[1];if(!engine)return TOP;const mounts=routeFiles(world).flatMap(file=>callsIn(world,file,file.callsNamed("mount"))).filter(({file,site:{
call}})=>file.source({start:call.start,end:call.args[0]?.end??0}).includes(`${engine}::Engine`));const mount=world.choose(draw.site.call,mounts);const outer=mount&&
placed(world,mount.site,read);if(!outer)return positions_unplaced(draw,engine);const path=[...outer.position.path,read.part(mountPoint(outer.call))];return{...TOP,
path,shallowPath:path,modules:engine.split("::").map(text_case.LW)}}function mountPoint(call){return optionOf(call,"at")??call.arg(-1,call.site.call.args[0]?.name??
"")}function positions_unplaced(call,name){const path=[[{...(0,frameworks_parts.Sy)(call,"prefix",name||external_node_path_.posix.basename(call.file.path)),isSetting:false}]];
return{...TOP,path,shallowPath:path}};const routes_ACTIONS=[["index","GET","collection"],["create","POST","collection"],["new","GET","new"],["edit","GET","membe\
r"],["show","GET","member"],["update","PATCH","member"],["update","PUT","member"],["destroy","DELETE","member"]];const CANONICAL=/^(index|create|new|show|update|destroy)$/;
const API_ONLY=/^\s*config\.api_only\s*=\s*true/m;function routes_ofResource(call,outer,read){const own=inside(outer,call,read);const scopes=outer.around.filter(
({name})=>!scopes_RESOURCE.test(name));const limiting=[call,...scopes].find(each=>optionOf(each,"only")??optionOf(each,"except"));const[only,except]=["only","ex\
cept"].map(name=>routes_namesIn(limiting&&optionOf(limiting,name)));const isApi=call.world.program.matching({family:"ruby",pattern:API_ONLY}).some(file=>homeOf(
file)===homeOf(call.file));const served=routes_ACTIONS.filter(([action2])=>only?.includes(action2)??!(isApi&&/^(new|edit)$/.test(action2))).filter(([action2])=>!except?.
includes(action2)).filter(([action2])=>action2!=="index"||call.name==="resources");const[action,method,place]=call.world.choose(call.site.call.args,served)??[];
if(!action)return void 0;const path=action==="edit"?[segmentFor(own,action)]:[];return{method,position:at(own,place),path,target:targetOf(own,own.controller,action)}}
function routes_ofVerb(call,outer,read){const{world}=call;const calls=[call,...outer.around.filter(({name})=>!scopes_RESOURCE.test(name))];const isRoot=call.name===
"root";const[first]=call.site.call.args;const pair=!isRoot&&first?.name!==void 0?first:void 0;const key=pair?.key&&new invocation.EU(call,(0,evaluate._3)(world,
pair.key,call.site.scope),{...pair,start:call.site.call.start});const given=key??anyOperand(call);const written=isRoot?[]:pair&&!key?[pair.name]:read.part(given);
const word=written.every(piece=>typeof piece==="string")?written.join(""):"";const position=positionFor(call,outer);let path=written;if(given?.source.startsWith(
":")&&!isRoot){const isBare=CANONICAL.test(word)&&/^(member|collection|new)$/.test(position.level??"");const stated=optionOf(call,"path");path=stated?read.part(
stated):isBare?[]:[segmentFor(position,word)]}const via=call.name==="match"?inherited(calls,"via")?.one():void 0;const verb=isRoot?"GET":call.name==="match"?"AN\
Y":call.name.toUpperCase();const method=via&&nameIn(via)!=="all"?via:verb;const to=pair?call.arg(-1,pair.name):(isRoot?given:void 0)??inherited(calls,"to");const[
controller,action]=namedBy(nameIn(to),nameIn(inherited(calls,"action")),word);const target=targetOf(position,controller??nameIn(optionOf(call,"controller"))??position.
controller,action);return{method,position,path,target}}function positionFor(call,outer){const on2=nameIn(optionOf(call,"on"));if(on2==="member"||on2==="collecti\
on"||on2==="new")return at(outer,on2);if(outer.level!=="own")return outer;if(outer.resource?.isSingleton)return at(outer,"member");return call.name==="root"?at(
outer,"collection"):nested(outer)}function namedBy(to,action,path){if(to?.includes("#"))return to.split("#");if(to??action)return to&&action?[to,action]:[void 0,
to??action];const[,controller,last=""]=/^\/?(?:([\w/]+)\/)?(\w+)$/.exec(path.replace("(.:format)","").replaceAll("-","_"))??[];return[controller,last]}function targetOf({
modules:modules3},name,action){if(!/^\w+$/.test(action))return void 0;if(!name)return modules3.length>0?{controller:modules3.join("/"),action}:void 0;return{controller:name.
startsWith("/")?name.slice(1):[...modules3,name].join("/"),action}}function routes_namesIn(given){const values=given?.value.kind==="list"?given.value.items.map(
item=>item()):given&&[given.value];const names=values?.map(flow_values.Je);return names?.every(name=>name!==void 0)?names:void 0};const OF_MODEL=(0,sketch_parts.
vt)("the value is a model's");const SETS_FORMAT=/^\s*Jbuilder\.(key_format|ignore_nil)\b.*/m;const TO_CAMEL=/camelize(: | => ):lower/;const RUNS_BLOCK=/^cache(_if|_root)?!$/;
class Views{world;controller;constructor(world,controller){this.world=world;this.controller=controller}sketch(name){const file=this.find(name);if(!file)return void 0;
const isPlain=this.settings.every(setting=>TO_CAMEL.test(setting));return isPlain?this.written(file):(0,sketch_parts.vt)("Jbuilder's settings change the keys")}partial(name){
return name&&this.sketch(external_node_path_.posix.join(external_node_path_.posix.dirname(name),`_${external_node_path_.posix.basename(name)}`))||sketch_parts.tr}get settings(){
return this.world.program.matching({family:"ruby",pattern:SETS_FORMAT}).map(({text})=>SETS_FORMAT.exec(text)[0])}find(name){const{viewFolders,path}=this.controller;
return(name.includes("/")?[""]:viewFolders).flatMap(folder=>[".json.jbuilder",".jbuilder"].map(ending=>external_node_path_.posix.join("app/views",folder,name+ending))).
flatMap(end=>fileEndingIn(this.world.program,end,path)??[])[0]}written(file,block){if(/\b(key_format|ignore_nil)!/.test(file.text))return(0,sketch_parts.vt)("Jb\
uilder's settings change the keys");const outputs=this.world.once(file.flow.functions[block??-1]??file,()=>this.outputsIn(file,block));if(!outputs)return sketch_parts.
tr;const values=outputs.flatMap(each=>each.does==="becomes"?each.value:[]);const layers=outputs.filter(each=>each.does!=="becomes");const[only,...more]=outputs;
if(only?.does==="spreads"&&only!==sketch_parts.Vt&&!only.isConditional&&more.length===0)return only.value;const object={kind:"object",layers,at:(0,wire_sketch.BW)(
file,file.flow.functions[block??-1]?.start??0)};return values.length>0&&layers.length===0?(0,sketch_parts.BU)(values):(0,sketch_parts.BU)([object,...values])}outputsIn(file,block){
const calls=file.flow.calls.filter(({fn})=>fn===block);const isOnJson=({start,nameStart})=>file.source({start,end:nameStart})==="json.";return calls.flatMap(call=>{
const inner=blockOf(file,call);if(call.args.some(arg=>file.source(arg)==="json"))return[sketch_parts.Vt];if(!isOnJson(call)||RUNS_BLOCK.test(call.name)){const outputs=inner===
void 0?[]:this.outputsIn(file,inner);return isOnJson(call)&&!call.isConditional?outputs:outputs.map(each=>({...each,isConditional:true}))}const isConditional=call.
isConditional&&!calls.some(other=>other.name===call.name&&isElseOf(other,call));return this.outputsOf(file,call).map(each=>({...each,isConditional}))})}outputsOf(file,call){
const sketcher=new wire_sketch.AA(this.world);const text=arg=>arg&&sketcher.text(arg.value,{file});const option=name=>call.args.find(arg=>arg.name===name);const block=blockOf(
file,call);const operands=call.args.filter(({name,value})=>!name&&value.kind!=="function");const key=(name,value,start)=>name===void 0?sketch_parts.Vt:{does:"se\
ts",name:this.settings.length>0?(0,text_case.xQ)(name):name,value,at:(0,wire_sketch.BW)(file,start)};const extracted=names=>names.map(each=>key(text(each),OF_MODEL,
each.start));const listOf=item=>({kind:"list",items:[item]});const valueOf=([subject,...names],isList)=>{if(block!==void 0)return subject?listOf(this.written(file,
block)):this.written(file,block);const one=option("partial")?this.partial(text(option("partial"))):names[0]&&{kind:"object",layers:extracted(names)};if(isList)return listOf(
one??sketch_parts.tr);if(one)return subject?(0,sketch_parts.BU)([one,listOf(one),sketch_parts.tr]):one;return subject&&this.settings.length===0?sketcher.of(subject.
value,{file}):sketch_parts.tr};switch(call.name){case"array!":return[{does:"becomes",value:valueOf(operands,true)}];case"call":case"extract!":return block===void 0?
extracted(operands.slice(1)):[{does:"becomes",value:valueOf(operands,true)}];case"partial!":{const value=this.partial(text(option("partial")??operands[0]));if(option(
"collection"))return[{does:"becomes",value:listOf(value)}];return[{does:value.kind==="object"?"spreads":"becomes",value}]}case"set!":return[key(text(operands[0]),
valueOf(operands.slice(1),false),call.nameStart)];default:return[call.name.endsWith("!")?{does:"becomes",value:sketch_parts.tr}:key(call.name,valueOf(operands,false),
call.nameStart)]}}}function blockOf({flow},{args}){const last=args.length>0?(0,facts.t7)(flow,args.at(-1).value):void 0;return last?.kind==="function"?last.id:void 0}
function isElseOf(later,earlier){const[own,other]=[earlier.when?.at(-1),later.when?.at(-1)];return later.start>earlier.start&&!!own&&own.test===other?.test&&own.
holds!==other.holds};const parameters_OPENS={does:"opens",part:"both"};const LOOKS_AT_NO_FIELD=/^(present\?|blank\?|nil\?|empty\?|is_a\?|respond_to\?)$/;function parametersCall(call,steps,wrapper){
const{site,at:at2}=call;const world=call.world.apart();const{name,args}=site.call;const reads2=(path,isOnlyListed)=>({does:"reads",part:"both",steps:path,at:at2,
isOnlyListed});const unlisted=steps.length===0?[parameters_OPENS]:[];const permitted=(filter,under)=>{if(filter.kind==="list")return filter.items.map(item=>item()).
flatMap(item=>permitted(item,item.kind==="list"&&under.length>steps.length?[...under,sketch_parts.Uo]:under));const entries=filter.kind==="record"?(0,flow_members.
Pf)(world,filter):[[()=>filter]];if(entries.length===0&&under.length===0)return[parameters_OPENS];return entries.flatMap(([key,inner])=>{const field=(0,flow_values.
Je)(key());if(field===void 0)return under.length===0?[parameters_OPENS]:[];const isWrapper=inner&&under.length===0&&field===wrapper;const within=inner?[[...under,
field],...isWrapper?[[]]:[]]:[];return[reads2([...under,field],true),...within.flatMap(path=>permitted(inner(),path))]})};if(/^(permit|expect!?|slice|extract!|values_at)$/.
test(name)){const named=(0,evaluate._3)(world,{kind:"record",fields:args.filter(arg=>arg.name)},site.scope);const filters=[...(0,parameters.n8)(world,site).map(
each=>each()),...args.some(arg=>arg.name)?[named]:[]];return filters.flatMap(filter=>permitted(filter,steps))}if(!/^(required?|fetch|delete|dig|key\?|has_key\?|include\?)$/.
test(name))return LOOKS_AT_NO_FIELD.test(name)?[]:unlisted;const keys=(name==="dig"?args:args.slice(0,1)).map((_,index)=>call.text(index));if(!keys.every(key=>key!==
void 0))return unlisted;const isTest=name.endsWith("?")||void 0;const isWrapped=steps.length===0&&keys[0]===wrapper&&!isTest;return[reads2([...steps,...keys],isTest),
...isWrapped?[reads2(keys.slice(1))]:[]]};const FILTER=/^((prepend|append)_)?(before|around|after)_action$/;const READS_FOR_IT=/^(has_scope|load_(and_authorize_)?resource|expose|inherit_resources|wrap_parameters)$/;
const REWRITES_KEYS=/\bOliveBranch\b|\b(params|parameters)\.(deep_)?transform_keys!/;const RAW=/^(body|raw_post|params|parameters|(query|request)_parameters|query_string|GET|POST)$/;
const SUCCEEDS=/^(ok|created|accepted|(no|reset|partial)_content|multi_status|not_modified|found|see_other|moved_\w+|[23]\d\d)$/;const rails_NAME_READ=/\bparams(?:\[|\.\w+\()[:'"](\w+)/g;
const railsHandlers={hasPathInQuery:true,globals:{},readOnTheWay({program}){const views=program.get(program.paths.filter(path=>/\.jbuilder$|(^|\/)app\/helpers\//.
test(path)));const names=views.flatMap(({text})=>[...text.matchAll(rails_NAME_READ)].map(([,name])=>name));return[...names,..."format _method authenticity_token\
 utf8 commit page per_page limit access_token".split(" ")]}};function readingOf(world,controller,action){if(!controller)return{rules:railsHandlers,effects:[]};const views=new Views(
world,controller);const wrapper=inflections_singular(controller.name.split("/").at(-1));const isRewritten=world.program.matching({family:"ruby",pattern:REWRITES_KEYS}).
length>0;const isOpen=isRewritten||controller.hasUnreadBase||controller.macros(READS_FOR_IT).length>0;const filters=controller.macros(FILTER).flatMap(call=>filtersIn(
call,controller,action));const body=views.sketch(action);const resolves=(call,context)=>{const{callee,args,name}=call.site.call;const own=callee.kind==="member"&&
callee.of.kind==="typed";const method=own?ownMethod(call,controller):void 0;if(method)return method;const fields=callee.kind==="member"?context.fieldsIn(callee.
of):[];if(fields.length>0)return fields.flatMap(steps=>parametersCall(call,steps,wrapper));if(own&&name==="params")return[{does:"reads",part:"both",steps:[],at:call.
at}];const isHanded=args.some(({value})=>context.partIn(value)??reachesRequest(call,value));const isRaw=callee.kind==="member"&&RAW.test(name)&&reachesRequest(call,
callee.of);return[...isHanded||isRaw?[parameters_OPENS]:[],...own?rails_answersOf(call,views,action):[]]};return{rules:{...railsHandlers,wrapper,resolves},effects:[
...isOpen?[parameters_OPENS]:[],...filters,...body?[{does:"answers",body}]:[],...isRewritten?[{does:"answers",body:sketch_parts.tr}]:[]]}}function filtersIn(call,controller,action){
const[only,except]=["only","except"].map(name=>routes_namesIn(optionOf(call,name)));if(only?.includes(action)===false||except?.includes(action))return[];const named=operandsOf(
call).map(each=>controller.method(nameIn(each)));const blocks=call.site.call.args.map(({value})=>(0,evaluate._3)(call.world,value,call.site.scope));return[...named,
...blocks].flatMap(func=>func?.kind==="function"?[{does:"follows",func}]:[])}function ownMethod({site:{call,scope}},controller){if(call.name==="super")return controller.
method(scope.file.flow.functions[call.fn].name,scope.file);return/^(render|params)$/.test(call.name)?void 0:controller.method(call.name)}function reachesRequest({
site:{scope}},expr){return expr.kind==="typed"||expr.kind==="call"&&scope.file.flow.calls[expr.id].name==="request"}function rails_answersOf(call,views,action){
const{name}=call.site.call;if(name==="head")return[{does:"answers",outcome:outcomeOf(call,0)}];if(/^send_(file|data)$/.test(name))return[{does:"answers",body:handler_rules.
Jw}];if(/^(send|public_send|super|respond_with)$/.test(name))return[parameters_OPENS,{does:"answers",body:sketch_parts.tr}];if(name!=="render")return[];return[{
does:"answers",body:rendered(call,views,action),outcome:outcomeOf(call,-1)??"success"}]}function rendered(call,views,action){const{args}=call.site.call;const options=args.
filter(({name:name2})=>!/^(status|location|content_type|formats|locals|layout)$/.test(name2??""));if(call.written(-1,"json")){const serialiser=options.length===
2?call.written(-1,"serializer","each_serializer"):void 0;const type=serialiser&&(0,evaluate._3)(call.world.apart(),serialiser.value,call.site.scope);const record=type?.
kind==="class"?(0,serialisers.x)(new wire_sketch.AA(call.world),type):void 0;if(record)return serialiser.name==="serializer"?record:{kind:"list",items:[record]};
const body=options.length===1?call.sketch(-1,"json"):sketch_parts.tr;return body.kind==="absent"?sketch_parts.tr:body}if(call.written(-1,"partial"))return views.
partial(call.text(-1,"partial"));const name=options.length===0?action:call.text(0,"action","template");if(name===void 0&&call.written(0))return sketch_parts.tr;
return name&&views.sketch(name)||handler_rules.Jw}function outcomeOf(call,index){const phrase=call.text(index,"status");if(phrase===void 0)return call.outcome(index,
"status");return SUCCEEDS.test(phrase)?"success":"failure"};const OPTIONAL=/\(([^()]*)\)/;function rails_paths_pathOf(world,parts,calls){const spelt=written=>{let path=written.
replace("(.:format)","");for(let group=OPTIONAL.exec(path);group;group=OPTIONAL.exec(path))path=path.replace(OPTIONAL,()=>world.choose(`optional ${group[0]}`,[group[1],
""]));return path.replace(/([:*])([A-Za-z_]\w*)/g,(_,mark,name)=>mark==="*"?`{*${name}}`:`{${name}${paths_constraintOn(name,calls)}}`).replace(/\/+$/,"")};return parts.
map(part=>part.every(piece=>typeof piece==="string")?[spelt(part.join(""))]:part)}function paths_constraintOn(name,calls){const given=calls.flatMap(call=>[call.
arg(-1,name),call.arg(-1,"constraints").option(name)]);const regex=given.find(({isAbsent})=>!isAbsent)?.source??"";if(/^(\/|%r.)\.[*+]/.test(regex))return":.+";
return/^\/(\\d|\[0-9\])\+\/$/.test(regex)?String.raw`:\d+`:""};const rails_VERB=/^(get|post|put|patch|delete|options|match|root)$/;const rails_OTHER=/^(draw|concerns?|default_url_options|resources_path_names|require(_relative)?|include|extend|puts|raise|private|controllers|skip_controllers|as)$/;
const rails={name:"Rails",family:"ruby",dependency:/gem ["'](rails|railties)["']/,marks:[/\S/],paths:ROUTES_FILE,matching:{takesFormat:true},declarations:file=>file.
flow.calls.filter(call=>isOfMapper(file,call)&&(rails_registers(call.name)||isMacro(file,call))).map(call=>(world,read)=>{const found=placed(world,{call,scope:{
file}},read);return found&&declaredBy(world,found,read)}),handlers:railsHandlers,mayDeclare:({name})=>rails_registers(name)};function rails_registers(name){return rails_VERB.
test(name)||scopes_RESOURCE.test(name)||name==="mount"}function isMacro({text,flow},{name,start,args}){const before=text.slice(Math.max(0,start-200),start);if(!/(?<![,(\s])\s*\n\s*$/.
test(before)||rails_OTHER.test(name)||flow.functions.some(each=>each.name===name))return false;const hasBlock=args.some(({value})=>value.kind==="function"||value.
kind==="slot");return name==="use_doorkeeper"||!hasBlock&&/^\w+\b(?![.[?])/.test(text.slice(start,start+80))}function declaredBy(world,{call,position:outer},read){
const route2=rails_routeOf({call,position:outer},read);if(!route2)return void 0;const{method,position,path,target}=route2;const controller=()=>target&&Controller.
named(world,target.controller,homeOf(call.file));return{method,parts:rails_paths_pathOf(world,[...position.path,path],[call,...position.around]),at:{path:call.file.
path,line:call.line},call,handlers:()=>[controller()?.method(target.action)??[]].flat(),reading:own=>readingOf(own,controller(),target?.action??"")}}function rails_routeOf({
call,position},read){if(scopes_RESOURCE.test(call.name))return routes_ofResource(call,position,read);if(rails_VERB.test(call.name))return routes_ofVerb(call,position,
read);const mounted=path=>({method:"MOUNT",position,path});if(call.name==="mount")return mounted(read.part(mountPoint(call)));if(call.name==="devise_for")return mounted(
read.part(optionOf(call,"path")??anyOperand(call)));if(call.name==="use_doorkeeper")return mounted(optionOf(call,"scope")?read.part(optionOf(call,"scope")):["oa\
uth"]);return mounted([{...(0,frameworks_parts.Sy)(call,call.name,call.arg(0).source),isSetting:false}])}var spring=__webpack_require__(53964);;const sveltekit_LAYOUT={
config:/^svelte\.config$/,base:/\bpaths:\s*\{[^}]*\bbase:\s*['"`](\/[\w/.-]*)['"`]/,folder:"routes",isGroup:name=>/^\(.*\)$/.test(name)};const sveltekit={name:"\
SvelteKit",family:"js",dependency:/"@sveltejs\/kit"/,marks:[/\bexport\b/],paths:/(^|\/)routes\/(.*\/)?\+server\.[jt]s$/,matching:{},declarations(file){const parts=world=>{
const place=file_routes_placeOf(world,file,sveltekit_LAYOUT);return place&&[place.base,unescaped(file_routes_pathOf(place.names.slice(0,-1)))]};return[...servedByMethods(
file,parts),file_routes_servedBy(file,"fallback","ANY",parts)]},handlers:{...webHandlers,aliases:{...webHandlers.aliases,"request.request":"request"},calls:{...webHandlers.
calls,"@sveltejs/kit.json":makesJson,"@sveltejs/kit.text":makesText,"@sveltejs/kit.redirect":makesOther,"@sveltejs/kit.error":handler_rules.c6}}};function unescaped(path){
return path.replace(/\[[xu]\+([\da-f-]+)\]/g,(_,codes)=>String.fromCharCode(...codes.split("-").map(code=>parseInt(code,16))))};const FRAMEWORKS=[chi.z,gin.$,echo.
W,gorilla.f,servers_net_http._,fiber,express.xH,fastify.D,hono,koa,nestjs,nextApp,nextPages,nextRewrites,nuxt,sveltekit,fastapi.B,flask.q,django,spring.o,ktor,aspnet,
laravel,rails,axum,actix]}),88505:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>FAMILIES});
const FAMILIES={go:{title:"Go",testPaths:/_test\.go$/,declares:/\b(?:json|yaml|toml):\\?"|^const\b|^type \w+ (?:string|u?int\d*)$|^var \w+ += (?:\[\]string|map\[string\]|")/m,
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
mixes:["js","jsx","ts","tsx"],tests:["*.spec.*","*.test.*"],isForClients:true}}}),38978:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Bs:()=>dotted,Eo:()=>isName,Nv:()=>CLASSES,W0:()=>splitName,c5:()=>importsOf,cF:()=>basesOf});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
78432);const CLASSES=["class","interface","trait","enum"].map(kind=>`${kind}_declaration`);function dotted(written){return written.replace(/^\\/,"").replaceAll(
"\\",".")}function splitName(full){const cut=full.lastIndexOf(".");return{from:full.slice(0,Math.max(0,cut)),name:full.slice(cut+1)}}function importsOf(declaration){
const group=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(declaration,"body");const prefix=group&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.uM)(declaration,
"namespace_name")?.text;return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(group??declaration).filter(({type})=>type==="namespace_use_clause").map(clause=>{
const target=splitName((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LX)(dotted(prefix??""),dotted((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(clause)[0]?.
text??"")));return{local:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(clause,"alias")?.text??target.name,...target}})}function basesOf(declaration){const traits=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(declaration,"body")).filter(({type})=>type==="use_declara\
tion");return[...traits,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.uM)(declaration,"base_clause")].flatMap(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU).
filter(isName)}function isName({type}){return type==="name"||type==="qualified_name"}}),12230:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>sketchOfSerialising,x:()=>writtenBy});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);
var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37337);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
45640);var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(13643);const BASE=/^(ActiveModel\.Serializer|Blueprinter\.Base|Alba\.(Resource|Serializer))$/;
const CONFIGURED=/\bconfig\.(adapter|key_transform|default_transformers)\s*=|\bAlba\.inflector\b/;const REWRITES=/^(root_key!?|transform(_keys)?|layout|meta)$/;
const LISTS_FIELDS=/^(attributes|fields)$/;const NAMES_FIELD=/^(attribute|field|identifier|association|belongs_to|(has_)?(one|many))$/;const WRITES=/^(render(_as_(hash|json))?|serialize|serializable_hash|as_json|to_json|to_h)$/;
const OF_MODEL=(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.vt)("the value is a model's");function sketchOfSerialising(sketcher,callee,{call}){const receiver=callee.
kind==="property"&&WRITES.test(callee.key)?callee.of:callee;const type=receiver.kind==="instance"?receiver.of:receiver;const made=receiver.kind==="instance"?receiver.
made?.call:void 0;const item=type.kind==="class"?writtenBy(sketcher,type):void 0;if(!item)return void 0;return[call,made].some(each=>each?.args.some(({name})=>name))?
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.tr:oneOrMany(item)}function oneOrMany(item){return item.kind==="object"?(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.
BU)([item,{kind:"list",items:[item]}]):item}function writtenBy(sketcher,type){const{world}=sketcher;if(!/(Serializer|Blueprint|Resource)$/.test(type.declared.name))
return void 0;const classes=(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_1__.OZ)(world.apart(),type).toReversed();const isLibrary=({declared,scope})=>declared.bases.
some(base=>BASE.test((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_2__.b0)((0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world.apart(),base,scope))??""));
if(!classes.some(isLibrary))return void 0;const macros=classes.flatMap(({declared,scope})=>{const{calls,classes:all}=scope.file.flow;const isOwn=({callee})=>callee.
kind==="member"&&callee.of.kind==="typed"&&callee.of.type.kind==="class"&&all[callee.of.type.id]===declared;return calls.filter(call=>call.fn===void 0&&isOwn(call)).
map(call=>({call,scope}))});const isRewritten=macros.some(({call})=>REWRITES.test(call.name))||world.program.matching({family:"ruby",pattern:CONFIGURED}).length>
0;if(isRewritten)return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.vt)("the serialiser's settings change the keys");const layers=world.once(type.declared,
()=>macros.flatMap(site=>layersOf(sketcher,site)));const isOverridden=classes.some(({declared})=>declared.members.some(({name})=>name==="attributes"||WRITES.test(
name)));const at=(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__.BW)(type.scope.file,Math.max(0,type.scope.file.text.indexOf(type.declared.name)));return layers?
{kind:"object",layers:isOverridden?[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.Vt,...layers]:layers,at}:_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.
tr}function layersOf(sketcher,{call,scope}){const option=(...names)=>call.args.find(({name})=>names.includes(name));const operands=call.args.filter(({name,value:value2})=>!name&&
value2.kind!=="function");if(!LISTS_FIELDS.test(call.name)&&!NAMES_FIELD.test(call.name))return/^(include|private|protected|delegate|view|attr_\w+)$/.test(call.
name)?[]:[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.Vt];const keys=LISTS_FIELDS.test(call.name)?operands:[option("key","name")??operands[0]];const nested=option(
"serializer","blueprint","resource");const type=nested&&!option("view")?(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(sketcher.world.apart(),nested.value,
scope):void 0;const inner=type?.kind==="class"?writtenBy(sketcher,type):void 0;let value=inner??OF_MODEL;if(call.name.endsWith("many"))value={kind:"list",items:[
value]};else if(call.name==="association")value=oneOrMany(value);const layers=keys.map(key=>{const name=key&&sketcher.text(key.value,scope);if(name===void 0)return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.
Vt;return{does:"sets",name,value,at:(0,_wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__.BW)(scope.file,key.start),isConditional:!!option("if","unless")}});return LISTS_FIELDS.
test(call.name)&&operands.length<call.args.length?[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.Vt,...layers]:layers}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}})};
