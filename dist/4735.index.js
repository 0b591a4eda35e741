export const id=4735;export const ids=[4735];export const modules={11890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{EU:()=>Given,pF:()=>Invocation,y8:()=>HTTP_METHODS});var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _lookups_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50913);var _members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _names_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(2014);var _parameters_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
26968);var _values_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(88442);const HTTP_METHODS=["GET","POST","PUT","PATCH","DELETE","HEAD","OPTIONS","CONNECT",
"TRACE"];class Given{invocation;value;written;origins;constructor(invocation,value,written,origins=[]){this.invocation=invocation;this.value=value;this.written=
written;this.origins=origins}get isAbsent(){return this.value.kind==="absent"}get source(){return this.written?this.invocation.file.source(this.written):""}option(name){
const{invocation,value,written}=this;const field=written?.value.kind==="record"?written.value.fields.find(each=>each.name===name):void 0;const origins=this.origins.
map(origin=>({...origin,steps:[...origin.steps,name]}));return new Given(invocation,(0,_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(invocation.world,value,name),
field??written,origins)}one(){const{invocation,value,written}=this;if(value.kind!=="list"||value.items.length===0)return this;return new Given(invocation,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
Tu)(invocation.world,value,written),written).one()}or(other){if(!this.isAbsent)return this;const{invocation,value,written,origins}=other();return new Given(invocation,
value,written,[...this.origins,...origins])}method(){const written=(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.Je)(this.value)??(0,_values_js__WEBPACK_IMPORTED_MODULE_5__.
b0)(this.value)?.replace(/^.*\.(Method)?/,"");if(written===void 0||/^(?!.*[mM]ethod)(.*\.)?options$/.test((0,_values_js__WEBPACK_IMPORTED_MODULE_5__.b0)(this.value)??
""))return void 0;if(HTTP_METHODS.includes(written.toUpperCase()))return written.toUpperCase();return this.value.kind==="text"&&/^[A-Z-]+$/.test(written)?written:
void 0}}class Invocation{world;site;name;constructor(world,site,name=site.call.name){this.world=world;this.site=site;this.name=name}get file(){return this.site.
scope.file}get line(){return this.file.lineAt(this.site.call.nameStart)}get count(){return this.site.call.args.filter(arg=>!arg.name).length}get receiverSource(){
const{start,nameStart}=this.site.call;return this.file.source({start,end:nameStart}).replace(/^(await|new) |\s*[?!]?\.$/g,"")}callee(){return(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
ow)(this.world,this.site)}arg(index,...names){const{args}=this.site.call;const written=args.find(arg=>names.includes(arg.name))??args.filter(arg=>!arg.name)[index]??
args.find(arg=>arg.name==="**"||arg.value.kind==="spread");const value=(0,_names_js__WEBPACK_IMPORTED_MODULE_3__.HA)(this.world,(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.
Nf)(this.world,this.site,index,...names));return new Given(this,value,written,[{index,names,steps:[]}])}anyArg(from=0){const items=(0,_parameters_js__WEBPACK_IMPORTED_MODULE_4__.
n8)(this.world,this.site).slice(from);const{args}=this.site.call;const written=args[from]&&{...args[from],end:args.at(-1).end};return new Given(this,(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
Tu)(this.world,{kind:"list",items},args),written)}onResult(){const{call,scope}=this.site;return(0,_lookups_js__WEBPACK_IMPORTED_MODULE_1__.wU)(scope.file.flow,call).
map(each=>new Invocation(this.world,{call:each,scope}))}chained(){const[next]=this.onResult();return next?[next,...next.chained()]:[]}}}),72103:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{DE:()=>unwrapped,Ep:()=>classNamed,Gx:()=>mayBeNull,Ms:()=>withoutNull,a5:()=>annotatedBy,ct:()=>simpleName,rB:()=>Annotations});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
22797);var _invocation_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(11890);const known=new WeakMap;class Annotations{all;constructor(world,...targets){this.
all=targets.flatMap(target=>{const{scope}=target;const key="parameter"in target?target.parameter:target.kind==="class"?target.declared:target.fn;return(byTarget(
scope.file.flow).get(key)??[]).map(call=>new _invocation_js__WEBPACK_IMPORTED_MODULE_2__.pF(world,{call,scope}))})}find(name){return this.all.find(each=>name.test(
each.name))}}function byTarget(flow){const targetOf=({decorates:of})=>{if(of?.kind==="param")return flow.functions[of.fn].params[of.index];return of?.kind==="fu\
nction"?flow.functions[of.id]:of?.kind==="class"&&flow.classes[of.id]};return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(known,flow,()=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
$z)(flow.calls,targetOf))}function annotatedBy({world,site}){const method=site.call.decorates&&(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,site.call.
decorates,site.scope);if(method?.kind!=="function"||!method.fn.owner)return void 0;const owner=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,method.fn.
owner,site.scope);return owner.kind==="class"?{method,owner}:void 0}function withoutNull(type){return type?.kind==="union"?type.of[0]:type}function mayBeNull(type){
return type?.kind==="union"||type?.nullable===true}function simpleName(stated){const type=withoutNull(stated);if(type?.kind==="array")return simpleName(type.of);
return type?.kind==="named"?type.name.replace(/^.*\./,""):type?.kind==="other"?type.text:""}function unwrapped(stated,wrapper){const type=withoutNull(stated);if(type?.
kind!=="named"||!wrapper.test(simpleName(type)))return{type:stated,wrappers:[]};const inner=unwrapped(type.args?.[0],wrapper);return{...inner,wrappers:[simpleName(
type),...inner.wrappers]}}function classNamed(world,stated,file){const type=withoutNull(stated);if(type?.kind!=="named")return void 0;const[first="",...rest]=type.
name.replace(/^(\p{Ll}\w*\.)+/u,"").split(".");const value=(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,rest.reduce(_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Dc,{kind:"name",name:first}),{file});return value.kind==="class"?value:void 0}}),14735:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{semantics:()=>semantics});var callers=__webpack_require__(65234);var evaluate=__webpack_require__(
95601);var namespaces=__webpack_require__(37304);var parameters=__webpack_require__(26968);var strings=__webpack_require__(62912);var values=__webpack_require__(
88442);var stated=__webpack_require__(72103);var sketch_types=__webpack_require__(76455);;function sketchOfCall(sketcher,callee,site){if(site.call.name!=="Send"||
callee.kind==="function")return void 0;const given=sketcher.argument(site,0);const request=given.kind==="object"?given.base:given;if(request?.kind!=="declared"||
request.steps.length>0)return void 0;const{world}=sketcher;const type=(0,stated.Ep)(world.apart(),request.type,world.program.get([request.at.path])[0]);const base=type?.
declared.baseTypes?.find(each=>/^I(Request|Query|Command)$/.test((0,stated.ct)(each)));const answer=base?.kind==="named"?base.args?.[0]:void 0;return answer&&(0,
sketch_types.Qm)(answer,type.scope.file)};const semantics={...(0,namespaces.J)({declares:name=>new RegExp(String.raw`(?:class|interface|struct|enum|record)\s+${name}\b|\bconst\s+string\s+${name}\b`),
extends:type=>new RegExp(String.raw`\bpartial\s+(?:class|record|struct)\s+${type}\b`)}),call:(world,callee,site)=>standard(world,callee,site)??extension(world,callee,
site),sketchOfCall,declaresAllFields:true,takesFields:true};function standard(world,callee,site){const arg=index=>(0,parameters.Nf)(world,site,index);const name=(0,
values.b0)(callee)??"";if(/^[sS]tring\.Format$/.test(name))return(0,strings.GP)(arg(0),/\{\d+(?:[,:][^}]*)?\}/g,hole=>arg(parseInt(hole.slice(1))+1));if(/\.(EscapeDataString|UrlEncode)$/.
test(name))return(0,strings.Mk)(arg(0));if(name==="Uri")return site.call.args.length<2||arg(1).kind==="library"?arg(0):(0,strings.O2)(arg(0),arg(1));if(callee.kind!==
"property")return void 0;if(/^(ToString|Trim(Start|End)?)$/.test(callee.key))return callee.of;return callee.of.kind==="text"&&callee.key.startsWith("ToLower")?(0,
strings.M4)(callee.of,"lower"):void 0}function extension(world,callee,site){if(callee.kind!=="property")return void 0;const{key:name}=callee;const files=world.program.
matching({family:"dotnet",words:[name],pattern:/\(\s*this\s/});const found=files.flatMap(file=>file.flow.functions.flatMap((fn,id2)=>(0,callers.o)(fn)&&fn.name===
name?{file,id:id2}:[]));const func=found.length===1?(0,evaluate._3)(world,{kind:"function",id:found[0].id},{file:found[0].file}):void 0;const isOverload=func?.kind===
"function"&&func.scope.file.callsNamed(name).length>0;return func?.kind==="function"&&!isOverload?(0,evaluate.pb)(world,func,(0,callers.QK)(site)):void 0}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,
_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.
find(child=>types.includes(child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.
parent;each;each=each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){
const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.
slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(
/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){
if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,
...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){
if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.
nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=
errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){
if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===
0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.
text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;
function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf(
"\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(
lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).
join(".")}}),76455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F_:()=>typeSketch,G6:()=>functionAt,
Gi:()=>resultSketch,Qm:()=>statedSketch,Wd:()=>schemaSketch,Xg:()=>classSketch,Yy:()=>hasFixedFields,qf:()=>genericSketch});var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
13673);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(26968);
var _flow_stated_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(72103);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(78432);const ANYTHING=/(^|\.)([aA]ny|unknown|[oO]bject|[dD]ict|Mapping|list|H|M|Map|Values|FormData|URLSearchParams|JSON|Json|[A-Z])$/;
function statedSketch(type,file,within){return isVague(type)?void 0:typeSketch(type,file,within)}function resultSketch(type,file,method){const generic=method.owner?.
kind==="class"?file.flow.classes[method.owner.id].typeParameters:void 0;const isInherited=generic?.some(name=>JSON.stringify(type).includes(`"name":"${name}"`));
return isInherited?typeSketch(type,file,method):statedSketch(type,file,method)}function genericSketch(type,scope){if(type.kind==="array"){const item=genericSketch(
type.of,scope);return item&&{kind:"list",items:[item]}}for(let{frame}=scope;frame&&type.kind==="named";frame=frame.outer){const{call,scope:outer}=frame.site;const given=call.
typeArguments?.[frame.fn.typeParameters?.indexOf(type.name)??-1];const inferred=given?void 0:inferredFor(type.name,frame);if(inferred)return inferred;if(given)return genericSketch(
given,outer)??statedSketch(given,outer.file,outer.file.flow.functions[call.fn??-1])}return void 0}const PLUMBING=/^(Context|Ctx|Request|ResponseWriter|UUID|error)$/;
function inferredFor(parameter,{fn,site:{call,scope}}){const{file}=scope;const names=fn.typeParameters??[];const given=call.args.map(({value})=>(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.
t7)(file.flow,value)).find(each=>each.kind==="function");const handle=given?.kind==="function"&&names.includes(parameter)?file.flow.functions[given.id]:void 0;if(!handle?.
resultTypes)return void 0;const isOwn=type=>!PLUMBING.test((0,_flow_stated_js__WEBPACK_IMPORTED_MODULE_3__.ct)(type));const types=[...handle.params.flatMap(({statedType})=>statedType??
[]),...handle.resultTypes].filter(isOwn);return types.length===names.length?statedSketch(types[names.indexOf(parameter)],file,handle):void 0}function typeSketch(type,file,within){
return{kind:"declared",type,at:{path:file.path,line:1,...scopeOf(file,within)},steps:[]}}function schemaSketch({value,asType},scope){const{file}=scope;if(asType)
return typeSketch(asType,file);const names=[];for(;value.kind==="member"&&value.of.kind!=="import";value=value.of)names.unshift(value.name);const held=(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.
t7)(file.flow,value);if(held.kind==="param"){const fn=file.flow.functions[held.fn];const site=(0,_flow_parameters_js__WEBPACK_IMPORTED_MODULE_2__.Dm)(scope,fn)?.
site;const given=site&&(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.LS)(site,held.index,fn.params[held.index].name);const written=names.reduce(fieldIn,given);
return written&&schemaSketch(written,site.scope)}const slot=value.kind==="slot"?file.flow.slots[value.id]:void 0;if(slot?.fn!==void 0&&slot.statedType?.kind==="\
struct"&&names.length===0)return typeSketch(slot.statedType,file,file.flow.functions[slot.fn]);const name=value.kind==="name"?value.name:slot?.name;if(!name)return void 0;
const type={kind:"named",name:[name,...names].join(".")};return typeSketch(type,file,file.flow.functions[slot?.fn??-1])}function fieldIn(of,name){if(of?.value.kind===
"record")return of.value.fields.find(field=>field.name===name);return of&&{...of,value:(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.Dc)(of.value,name),asType:void 0}}
function hasFixedFields({semantics}){return!!(semantics.declaresAllFields??semantics.takesFields)}function classSketch({declared,scope}){const type={kind:"named",
name:declared.name};return{kind:"declared",type,at:{path:scope.file.path,line:1},steps:[]}}function functionAt({flow},offset){return flow.functions.findLast(({start,
outer,name})=>outer===void 0&&name!==""&&start<offset)}function scopeOf(file,fn){if(!fn)return{};const line=file.lineAt(fn.start);while(fn.name===""&&fn.outer!==
void 0)fn=file.flow.functions[fn.outer];const owner=fn.owner?.kind==="class"?file.flow.classes[fn.owner.id].name:void 0;return{line,scope:fn.name&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LX)(owner,fn.name)||void 0}}function isVague(type){switch(type.kind){case"named":return type.args?.length?isVague(type.args.at(-1)):ANYTHING.test(type.name);case"\
array":case"map":return isVague(type.of);case"struct":return type.fields.length===0&&!!type.rest&&isVague(type.rest);case"union":return type.of.some(isVague);default:
return type.kind==="record"?!type.of||isVague(type.of):type.kind==="other"&&(!type.keyword||ANYTHING.test(type.text))}}})};
