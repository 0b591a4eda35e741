export const id=6966;export const ids=[6966];export const modules={11890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
Dc,{kind:"name",name:first}),{file});return value.kind==="class"?value:void 0}}),42846:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{semantics:()=>semantics});var external_node_path_=__webpack_require__(76760);var facts=__webpack_require__(
22797);var names=__webpack_require__(2014);var evaluate=__webpack_require__(95601);var members=__webpack_require__(37337);var parameters=__webpack_require__(26968);
var strings=__webpack_require__(62912);var values=__webpack_require__(88442);;function call(world,callee,site){if(callee.kind==="property")return callMethod(world,
callee.of,callee.key,site);const arg=(index,...names2)=>(0,parameters.Nf)(world,site,index,...names2);switch((0,values.b0)(callee)){case"str":case"list":case"tu\
ple":case"sorted":return arg(0);case"urllib.parse.quote":case"urllib.parse.quote_plus":return(0,strings.Mk)(arg(0));case"os.path.join":case"posixpath.join":return(0,
strings.uJ)((0,parameters.n8)(world,site).map(lazy=>lazy()));case"urllib.parse.urljoin":return(0,strings.O2)(arg(0),arg(1));case"os.getenv":case"os.environ.get":
return(0,evaluate.NW)((0,values.L5)((0,values.Je)(arg(0))),()=>arg(1));case"dict":return{kind:"record",expr:{kind:"record",fields:site.call.args},scope:site.scope};case"\
getattr":return(0,members.C5)(world,arg(0),(0,values.Je)(arg(1))??"[]");case"pydantic.Field":return arg(0,"default");default:return void 0}}function callMethod(world,of,name,site){
const arg=(index,...names2)=>(0,parameters.Nf)(world,site,index,...names2);if(/^([lr]?strip|remove(pre|suf)fix)$/.test(name))return of;if(name==="items"||name===
"values")return(0,members.Mc)(world,of,name==="items");if(of.kind!=="text")return void 0;switch(name){case"join":return(0,strings.D7)(arg(0),of);case"%":return(0,
strings.GP)(of,/%(?:\(\w+\))?[sdr]/g,(_,index)=>arg(index));case"format":return(0,strings.GP)(of,/\{\w*\}/g,(field,index)=>{const key=field.slice(1,-1);return/^\d*$/.
test(key)?arg(key?Number(key):index):arg(-1,key)});case"upper":case"lower":return(0,strings.M4)(of,name);default:return void 0}}var invocation=__webpack_require__(
11890);var sketch_types=__webpack_require__(76455);;function sketchOfCall({world},callee,site){const schema=callee.kind==="property"&&callee.key==="dump"?callee.
of:void 0;if(schema?.kind!=="instance"||!schema.made||!/Schema$/.test(schema.of.declared.name))return void 0;const settings=[schema.made,site].map(each=>new invocation.
pF(world.apart(),each));const isGiven=name=>settings.some(each=>!each.arg(-1,name).isAbsent);if(isGiven("only")||isGiven("exclude"))return void 0;const isMany=settings.
some(each=>each.arg(-1,"many").source==="True");if(isMany)return{kind:"list",items:[(0,sketch_types.Xg)(schema.of)]};return isGiven("many")?void 0:(0,sketch_types.
Xg)(schema.of)};const semantics={call,sketchOfCall,takesFields:true,exported(world,module,name){const value=(0,names.JC)(world,module,name,inFile);if(value)return value;
const{from,importer}=module;const inner=from.endsWith(".")?from+name:`${from}.${name}`;return world.program.filesOf(inner,importer).length>0?{kind:"module",from:inner,
importer}:void 0},member(_,of,name){const isMethod=of.kind==="record"&&/^(items|values)$/.test(name)&&!of.expr.fields.some(each=>each.name===name);return isMethod?
{kind:"property",of,key:name,name}:void 0}};function inFile(world,name,file){return importsOwnModule(file,name)?void 0:(0,names.iK)(world,name,file)}function importsOwnModule({
flow,path},name){const expr=(0,facts.$s)(flow.exports,name);const value=expr&&(0,facts.t7)(flow,expr);if(value?.kind!=="member"||value.name!==name||value.of.kind!==
"import")return false;return[".",external_node_path_.posix.basename(external_node_path_.posix.dirname(path))].includes(value.of.from.replace(/^.*\.(?=\w)/,""))}}),
98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){
this.tree=tree;for(const path of sources){for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.dirname(folder))this.folders.add(folder)}}async named(name,read){const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,name));if(text!==void 0)found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.
yy)(this.tree,path))return void 0;return await this.tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.
endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
oO)(path))!==void 0}function buildsAbove(builds,path){const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder);if(builds.has(folder))found.push(builds.get(folder))}return found}}),37246:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Mr:()=>pathsIn,ol:()=>digestOf,q_:()=>RecordingTree,ss:()=>emptyIfUnreadable,ut:()=>answerOf,vk:()=>Recorder,yy:()=>isListed});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class Recorder{files=new Set;answers=new Map;included=new Set;include(other){
if(this.included.has(other))return;this.included.add(other);for(const path of other.files)this.files.add(path);for(const[question,answer]of other.answers)this.answers.
set(question,answer)}}class RecordingTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;recorder;constructor(below,recorder){super(below.root);this.
below=below;this.recorder=recorder}async kind(path){await this.note(["kind",path]);return this.below.kind(path)}async children(folder){await this.note(["childre\
n",folder]);return this.below.children(folder)}size(path){return this.reading(path).size(path)}read(path){return this.reading(path).read(path)}contentId(path){return this.
reading(path).contentId(path)}stamp(path){return this.reading(path).stamp(path)}fetchFailure(){return this.below.fetchFailure()}async note(question){const answer=await answerOf(
this.below,question);const key=JSON.stringify(question);this.recorder.answers.set(key,[key,answer]);return answer}async listFiles(){await this.note(["listing"]);
return this.below.files()}readBytes(path){return this.reading(path).bytes(path)}reading(path){this.recorder.files.add(path);return this.below}}async function answerOf(tree,question){
if(tree instanceof RecordingTree)return tree.note(question);switch(question[0]){case"kind":return tree.kind(question[1]);case"listed":return String((await tree.
candidates()).has(question[1]));case"children":return digestOf(await tree.children(question[1]));case"listing":return digestOf((await tree.files()).all)}}async function isListed(tree,path){
return await answerOf(tree,["listed",path])==="true"}function pathsIn({files,answers}){const asked=answers.flatMap(([question])=>JSON.parse(question)[1]??[]);return new Set(
[...files.map(({path})=>path),...asked])}function digestOf(answer){const json=JSON.stringify(answer);return json.length>200?(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(json):json}function emptyIfUnreadable(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo)return"";throw error}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
return type.kind==="record"?!type.of||isVague(type.of):type.kind==="other"&&(!type.keyword||ANYTHING.test(type.text))}}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){
return withLf(text.startsWith("\uFEFF")?text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\
\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){
let end=text.length;while(end>0&&isWhitespace.test(text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.
test(text[start]))start++;return stripEnd(text.slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest,s:()=>sha256});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);function sha256(data){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha256",data)}function digest(rows){const written=row=>`[${row.map(field=>JSON.
stringify(field)).join(", ")}]`;const distinct=(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(rows.map(row=>row.map(_decode_js__WEBPACK_IMPORTED_MODULE_1__.
$A)),written);return sha256(`[${distinct.sort(byFields).map(written).join(", ")}]`).slice(0,8)}function byFields(a,b){const index=a.findIndex((field,at)=>field!==
b[at]);return index<0?a.length-b.length:(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.HH)(a[index],b[index]??"")}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});
var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(
picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;
function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){
if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;
return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.
exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,path.length-tail.length);return path=>path.length>=head.length+tail.length&&
path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes("/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(
literal,{dot:true,posix:true,noextglob:true,nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split(
"/");if(/\{[^}]*\//.test(glob))return`${folder}/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.
entries()){const part=parts[index];if(part==="**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}const flatMatcher=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(pattern=>{const[,before,plain,after]=/^(\*?)([^*?[]*)(\*?)$/.exec(pattern)??[];if(plain!==void 0){if(before)
return after?path=>path.includes(plain):path=>path.endsWith(plain);return after?path=>path.startsWith(plain):path=>path===plain}const pieces=pattern.split(/\*+/).
map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.pop();const middle=pieces.map((piece,index)=>`(?=([^]*\
?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}$`,"u");return path=>regex.test(path)});function flatToken(token){
if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,
(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}\
]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(
pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){
return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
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
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}})};
