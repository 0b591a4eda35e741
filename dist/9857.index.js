export const id=9857;export const ids=[9857];export const modules={11890:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
Dc,{kind:"name",name:first}),{file});return value.kind==="class"?value:void 0}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),51242:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Y6:()=>unknownShape,eL:()=>NO_FIELDS,
uM:()=>UNDECLARED});function unknownShape(why){return{kind:"unknown",why}}const NO_FIELDS={kind:"object",fields:[],closed:true};const UNDECLARED=unknownShape("t\
he client declares no type")}),13659:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{B:()=>resultOf,
p:()=>returnedBy});var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(13673);var _flow_conditions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
83846);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(22797);
var _flow_values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(88442);var _sketch_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(13643);var _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
45640);var _sketch_types_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(76455);const SCALARS=[[/^(String|str|string|repr|encodeURI\w*|btoa|fmt\.Sprint\w*|strconv\.(Itoa|Format\w+|Quote))$/,
"string"],[/^(strings\.(Join|To\w+|Trim\w*|Replace\w*)|\.(to\w*String|toFixed|to(Lower|Upper)Case|trim\w*))$/,"string"],[/^\.(join|substring|pad(Start|End)|String|Error|Format|isoformat|strftime|lower|upper|[lr]?strip|%)$/,
"string"],[/^(len|u?int\d*|parseInt|Date\.now|Math\.(floor|ceil|round)|strconv\.(Atoi|Parse(Int|Uint)))$/,"integer"],[/^\.(Unix(Milli|Micro|Nano)?|getTime|indexOf|findIndex)$/,
"integer"],[/^(Number|parseFloat|float\d*|Math\.\w+|time\.time|strconv\.ParseFloat|\.(timestamp|total_seconds|Seconds))$/,"number"],[/^(Boolean|bool|isinstance|Array\.isArray|strconv\.ParseBool|\.(includes|some|every|(starts|ends)[wW]ith))$/,
"boolean"]];const ENCODES=/^(JSON\.stringify|(or|u)?json\.dumps|encoding\/json\.Marshal(Indent)?|qs\.stringify)$/;const GIVES_ARGUMENT=/^(Promise\.(resolve|all)|Object\.freeze|structuredClone|copy\.(deep)?copy|fastapi\.encoders\.jsonable_encoder|bytes\.New(Buffer|Reader))$/;
const MAKES_OBJECT=/^(Object\.assign|dict)$/;const MAKES_FORM=/^(URLSearchParams|FormData)$|\.HttpParams$/;const MAKES_LIST=/^(list|sorted|tuple|Array\.from|Object\.(keys|values|entries)|strings\.(Split|Fields)|\.(split|map|flatMap))$/;
const KEEPS_ITEMS=/^\.(filter|sort|toSorted|reverse|toReversed)$/;const MOST_CALLS=4;function resultOf(sketcher,site,position){const results=(0,_flow_callees_js__WEBPACK_IMPORTED_MODULE_0__.
vf)(sketcher.world.program,site).map(callee=>{const own=site.scope.file.semantics.sketchOfCall?.(sketcher,callee,site);if(!own&&callee.kind==="function")return returnedBy(
sketcher,callee,site,position);const result=own??(callee.kind==="class"?made(callee):wellKnown(sketcher,callee,site));const isWhole=position===void 0||position===
0&&site.scope.file.family==="go";return isWhole?result:(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Uf)(result,[String(position)])});return(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
BU)(results)}function made(type){return(0,_sketch_types_js__WEBPACK_IMPORTED_MODULE_7__.Yy)(type.scope.file)?(0,_sketch_types_js__WEBPACK_IMPORTED_MODULE_7__.Xg)(
type):(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.V$)((0,_sketch_types_js__WEBPACK_IMPORTED_MODULE_7__.Xg)(type),_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Vt)}function returnedBy(sketcher,callee,site,position){const{fn}=callee;const steps=position===void 0?[]:[String(position)];const type=fn.resultTypes?.[position??
0]??fn.returnType;const scope=(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__.Ve)(callee,site);const stated=type&&((0,_sketch_types_js__WEBPACK_IMPORTED_MODULE_7__.
qf)(type,scope)??(0,_sketch_types_js__WEBPACK_IMPORTED_MODULE_7__.Qm)(type,callee.scope.file,fn));if(stated)return fn.resultTypes?stated:(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Uf)(stated,steps);if(fn.returns.length===0||(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_2__.FK)(callee,site)||sketcher.calls>=MOST_CALLS)return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
tr;const reached=fn.returns.filter((_,index)=>(fn.returnsWhen?.[index]??[]).every(each=>(0,_flow_conditions_js__WEBPACK_IMPORTED_MODULE_1__.BV)(sketcher.world.apart(),
each,scope)));sketcher.calls++;const results=reached.map(each=>{if(each.kind==="call")return resultOf(sketcher,{call:scope.file.flow.calls[each.id],scope},position);
return(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Uf)(sketcher.of(each,scope),steps)});sketcher.calls--;return results.length>0?(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
BU)(results):_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr}function formOf(sketcher,site){const given=sketcher.argument(site,0);const inner=given.kind==="obj\
ect"&&given.layers.length===1?(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Uf)(given,["fromObject"]):_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Ry;const options=(0,
_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.cz)(inner.kind==="absent"?given:inner);const isRead=options.every(({kind})=>kind==="object"||kind==="declared"||kind===
"absent");return{kind:"object",isForm:true,layers:[isRead?{does:"spreads",value:(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.BU)(options)}:_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Vt]}}function withParameter(sketcher,receiver,site){const{call,scope}=site;if(!call.args[0]||!(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.cz)(receiver).some(
each=>each.kind==="object"&&each.isForm))return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr;const name=sketcher.text(call.args[0].value,scope);let layer=_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Vt;if(call.name==="appendAll")layer={does:"spreads",value:sketcher.argument(site,0)};else if(name!==void 0&&call.name==="delete")layer={does:"removes",name};else if(name!==
void 0)layer={does:"sets",name,value:sketcher.argument(site,1),at:(0,_sketch_js__WEBPACK_IMPORTED_MODULE_5__.BW)(scope.file,call.nameStart)};return(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
BU)((0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.cz)(receiver).map(each=>(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.V$)(each,layer)))}function wellKnown(sketcher,callee,site){
const{call,scope}=site;const argument=index=>sketcher.argument(site,index);const name=(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_4__.b0)(callee)??"";const method=call.
callee.kind==="member"?`.${call.name}`:"";const receiver=()=>call.callee.kind==="member"?sketcher.of(call.callee.of,scope):_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
tr;if(ENCODES.test(name))return{kind:"encoded",of:argument(0)};if(GIVES_ARGUMENT.test(name))return argument(0);if(MAKES_OBJECT.test(name))return sketcher.object(
call.args,scope);if(MAKES_FORM.test(name))return formOf(sketcher,site);if(/^\.(append(All)?|set|delete)$/.test(method))return withParameter(sketcher,receiver(),
site);const scalar=SCALARS.find(([names])=>names.test(name)||names.test(method));if(scalar)return(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.VE)(scalar[1]);
if(/^(list|sorted|tuple)$/.test(name))return{kind:"list",items:[(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Uf)(argument(0),[_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Uo])]};if(MAKES_LIST.test(name))return{kind:"list",items:[_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr]};if(callee.kind==="library"&&callee.path.length<2)return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
tr;if(scope.file.semantics.mapsMoreThanLists)return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr;const each=method===".map"&&call.args[0]&&(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_3__.
t7)(scope.file.flow,call.args[0].value);if(each&&each.kind==="function"){const{returns}=scope.file.flow.functions[each.id];return{kind:"list",items:returns.map(
item=>sketcher.of(item,scope))}}if(MAKES_LIST.test(method))return{kind:"list",items:[_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr]};if(/^\.(copy|model_copy|model_dump|dict)$/.
test(method)&&call.args.length===0)return receiver();if(!KEEPS_ITEMS.test(method)&&!/^\.(slice|find|at)$/.test(method))return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
tr;const list=receiver();if((0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.cz)(list).some(each2=>(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.t8)(each2)||
each2.kind==="object"||each2.kind==="shape"))return _sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.tr;return/^\.(find|at)$/.test(method)?(0,_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.
Uf)(list,[_sketch_parts_js__WEBPACK_IMPORTED_MODULE_6__.Uo]):list}}),45640:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BU:()=>eitherOf,Eb:()=>present,Ek:()=>changedAt,Ry:()=>ABSENT_SKETCH,Uf:()=>partOf,Uo:()=>ITEM,V$:()=>withLayers,VE:()=>scalarSketch,Vt:()=>OTHER_FIELDS,
cz:()=>optionsOf,t8:()=>isUnknown,tr:()=>NOT_FOLLOWED,vt:()=>unknownSketch});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
51242);const ITEM="[]";const ABSENT_SKETCH={kind:"absent"};const NOT_FOLLOWED=unknownSketch("the value comes from code that is not followed");const OTHER_FIELDS={
does:"spreads",value:NOT_FOLLOWED};function unknownSketch(why){return{kind:"shape",shape:(0,_shape_js__WEBPACK_IMPORTED_MODULE_0__.Y6)(why)}}function scalarSketch(type){
return{kind:"shape",shape:{kind:"scalar",type}}}function optionsOf(sketch){return sketch.kind==="either"?sketch.of:[sketch]}function eitherOf(sketches){const of=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(sketches.flatMap(optionsOf));return of.length===1?of[0]:{kind:"either",of}}function isUnknown(sketch){return sketch.
kind==="shape"&&sketch.shape.kind==="unknown"}function present(sketch){const options=optionsOf(sketch).filter(({kind})=>kind!=="absent");return eitherOf(options.
map(each=>each.kind==="declared"?{...each,isPresent:true}:each))}function partOf(sketch,steps){return steps.reduce(stepInto,sketch)}function stepInto(sketch,step){
if(sketch.kind==="either")return eitherOf(sketch.of.map(each=>stepInto(each,step)));if(sketch.kind==="object")return fieldOf(sketch,step);if(sketch.kind==="abse\
nt")return sketch;if(step==="length")return scalarSketch("integer");const isPosition=/^\d+$/.test(step);if(sketch.kind==="declared")return{...sketch,steps:[...sketch.
steps,isPosition?ITEM:step],isPresent:void 0};if(sketch.kind!=="list"||!(isPosition||step===ITEM))return isUnknown(sketch)?sketch:NOT_FOLLOWED;return sketch.inOrder&&
isPosition&&sketch.items[Number(step)]||eitherOf(sketch.items)}function fieldOf({base,layers},name){if(name===ITEM)return base?stepInto(base,name):NOT_FOLLOWED;
const found=[];for(const layer of layers.toReversed()){if(layer.does==="fills"||layer.does!=="spreads"&&layer.name!==name)continue;if(layer.does==="spreads"){const options=optionsOf(
stepInto(layer.value,name));found.push(...options.filter(({kind})=>kind!=="absent"));const mayLack=options.some(each=>each.kind==="absent"||each.kind==="declare\
d"||isUnknown(each));if(mayLack)continue}else found.push(layer.does==="removes"?ABSENT_SKETCH:layer.value);if(!layer.isConditional)return eitherOf(found)}if(base)
found.push(stepInto(base,name));return found.length>0?eitherOf(found):ABSENT_SKETCH}function changedAt(sketch,steps,change){const[step,...rest]=steps;if(sketch.
kind==="either")return eitherOf(sketch.of.map(each=>changedAt(each,steps,change)));if(sketch.kind==="absent")return sketch;if(step===void 0)return change(sketch);
if(sketch.kind==="list")return{...sketch,items:sketch.items.map(item=>changedAt(item,rest,change))};if(sketch.kind!=="object")return sketch;const layers=sketch.
layers.map(layer=>{if(layer.does==="spreads")return{...layer,value:changedAt(layer.value,steps,change)};const isMeant=layer.does!=="removes"&&(step===ITEM||step===
layer.name);return isMeant?{...layer,value:changedAt(layer.value,rest,change)}:layer});return{...sketch,layers}}function withLayers(sketch,...layers){if(sketch.
kind==="object")return{...sketch,layers:[...sketch.layers,...layers]};return sketch.kind==="declared"||isUnknown(sketch)?{kind:"object",base:sketch,layers}:sketch}}),
76455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F_:()=>typeSketch,G6:()=>functionAt,Gi:()=>resultSketch,
Qm:()=>statedSketch,Wd:()=>schemaSketch,Xg:()=>classSketch,Yy:()=>hasFixedFields,qf:()=>genericSketch});var _flow_callees_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
return type.kind==="record"?!type.of||isVague(type.of):type.kind==="other"&&(!type.keyword||ANYTHING.test(type.text))}}}),13643:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AA:()=>Sketcher,sG:()=>argumentSketch,BW:()=>placeAt,Mn:()=>sketchOf});var collections=__webpack_require__(87434);var callees=__webpack_require__(
13673);var callers=__webpack_require__(65234);var evaluate=__webpack_require__(95601);var facts=__webpack_require__(22797);var parameters=__webpack_require__(26968);
var values=__webpack_require__(88442);var sketch_calls=__webpack_require__(13659);;const MOST_HOPS=30;const known=new WeakMap;function changesTo(flow,holder){if(!known.
has(flow))known.set(flow,indexOf(flow));return(known.get(flow).get(keyOf(holder)??"")??[]).map(({change})=>change)}function indexOf(flow){const all=[];for(const store of flow.
stores){for(const{key,steps}of holdersOf(flow,store.target))all.push({key,start:store.start??0,change:{steps,store}})}for(const call of flow.calls){const parts=call.
args.map(({value},index)=>[index,value]);if(call.callee.kind==="member")parts.push(["receiver",call.callee.of]);for(const[index,part]of parts){for(const each of[
part,...index==="receiver"?[]:heldIn((0,facts.t7)(flow,part))]){for(const{key,steps}of holdersOf(flow,each))all.push({key,start:call.start,change:{steps,call,index,
isInside:each!==part}})}}}all.sort((a,b)=>a.start-b.start);return(0,collections.$z)(all,({key})=>key)}function heldIn(expr){const fields=expr.kind==="record"?expr.
fields.filter(({name})=>name&&name!=="**"):[];const parts=expr.kind==="list"?expr.items:fields.map(({value})=>value);return parts.flatMap(part=>[part,...heldIn(
part)])}function holdersOf(flow,expr){const holders=[];let steps=[];for(let hops=0;hops<MOST_HOPS;hops++){const inner=expr.kind==="slot"?flow.slots[expr.id].value:
void 0;const key=keyOf(expr);if(key&&!(inner&&keyOf(inner)))holders.push({key,steps});if(expr.kind==="member")steps=[expr.name,...steps];else if(expr.kind==="in\
dex"||expr.kind==="item")steps=["[]",...isPair(expr)?steps.slice(1):steps];else if(!inner)break;expr=inner??expr.of}return holders}function isPair(expr){return expr.
kind==="item"&&expr.pair===true}function keyOf(expr){return expr.kind==="slot"?`${expr.id}`:expr.kind==="param"?`${expr.fn}.${expr.index}`:void 0}var sketch_parts=__webpack_require__(
45640);var sketch_types=__webpack_require__(76455);;const WRITES=/assign|merge|extend|defaults|copy|unmarshal|decode|scan|bind|^set|fill|populate|^find|^first|load|^read|update/i;
function afterChanges(sketcher,sketch,holder,scope){const{flow}=scope.file;const home=holder.kind==="slot"?flow.slots[holder.id].fn:holder.kind==="param"?holder.
fn:void 0;return changesTo(flow,holder).reduce((sofar,change)=>{if(!("store"in change)&&!(0,sketch_parts.cz)(sofar).some(isBuiltHere))return sofar;return(0,sketch_parts.
Ek)(sofar,change.steps,part=>{if("store"in change)return stored(sketcher,part,change.store,scope,change.store.fn!==home);if(!isBuiltHere(part))return part;const site={
call:change.call,scope};if(change.index!=="receiver")return passed(sketcher,part,site,change.index,change.isInside);return called(sketcher,part,site,change.call.
fn!==home||!!change.call.isConditional)})},sketch)}function afterCallbacks(sketcher,sketch,variable,scope){if(sketch.kind!=="object"||!sketch.isForm)return sketch;
const{slots,functions,calls}=scope.file.flow;const isInside=id2=>id2!==void 0&&(functions[id2].outer===variable.fn||isInside(functions[id2].outer));return slots.
filter(({name,fn})=>name===variable.name&&name!==""&&isInside(fn)).reduce((sofar,{value})=>{const call=value.kind==="call"?calls[value.id]:void 0;const isAdded=call&&
/^(append|set)$/.test(call.name);return isAdded?called(sketcher,sofar,{call,scope},true):(0,sketch_parts.V$)(sofar,sketch_parts.Vt)},sketch)}function isBuiltHere(sketch){
return sketch.kind==="list"||sketch.kind==="object"&&!sketch.base}function stored(sketcher,sketch,store,scope,isElsewhere){const{key,start,isRemoval}=store;const value=()=>sketcher.
of(store.value,scope);if(sketch.kind==="list")return key?{kind:"list",items:[...sketch.items,value()]}:sketch;const isConditional=isElsewhere||store.isConditional;
const name=key?sketcher.text(key,scope):store.name;if(name===void 0)return(0,sketch_parts.V$)(sketch,sketch_parts.Vt);if(isRemoval)return(0,sketch_parts.V$)(sketch,
{does:"removes",name,isConditional});const does=key||!(0,sketch_types.Yy)(scope.file)?"sets":"fills";if(does==="fills"&&isConditional)return sketch;return(0,sketch_parts.
V$)(sketch,{does,name,value:value(),at:placeAt(scope.file,start??0),isConditional})}function called(sketcher,sketch,site,isConditional){const{call,scope}=site;const argument=index=>sketcher.
argument(site,index);if(sketch.kind==="list"){if(!/^(push|unshift|append|add|insert|extend)$/.test(call.name))return sketch;const added=argument(call.args.length-
1);return{kind:"list",items:[...sketch.items,call.name==="extend"?(0,sketch_parts.Uf)(added,[sketch_parts.Uo]):added]}}if(/^(update|putAll)$/.test(call.name))return spread(
sketcher,sketch,call.args,scope,isConditional);const sets=/^(append|set|setdefault|put|Set|Add)$/.test(call.name);if(!call.args[0]||!(sets||/^(pop|delete|remove|Del)$/.
test(call.name)))return sketch;const name=sketcher.text(call.args[0].value,scope);if(name===void 0)return(0,sketch_parts.V$)(sketch,sketch_parts.Vt);const at=placeAt(
scope.file,call.nameStart);const layer=sets?{does:"sets",name,value:argument(1),at}:{does:"removes",name};return(0,sketch_parts.V$)(sketch,{...layer,isConditional})}
function spread(sketcher,sketch,args,scope,isConditional){return(0,sketch_parts.V$)(sketch,{does:"spreads",value:sketcher.object(args,scope),isConditional})}function passed(sketcher,sketch,site,position,isInside){
const{call,scope}=site;if(call.name==="assign"&&!isInside)return position===0?spread(sketcher,sketch,call.args.slice(1),scope,call.isConditional):sketch;return(0,
callees.vf)(sketcher.world.program,site).reduce((sofar,callee)=>{if(callee.kind!=="function"){if(isInside||!WRITES.test(call.name))return sofar;return sofar.kind===
"list"?{kind:"list",items:[...sofar.items,sketch_parts.tr]}:(0,sketch_parts.V$)(sofar,sketch_parts.Vt)}const index=(0,callees.zw)(callee.fn,call.args[position],
position);if(index===void 0)return sofar;const parameter={kind:"param",fn:callee.scope.file.flow.functions.indexOf(callee.fn),index};return callee.fn.isBodiless||
mayChange(parameter,callee.scope)?(0,sketch_parts.V$)(sofar,sketch_parts.Vt):sofar},sketch)}function mayChange(parameter,{file}){return changesTo(file.flow,parameter).
some(change=>"store"in change||WRITES.test(change.call.name)||/^(append|put|Add)$/.test(change.call.name))};const MOST_STEPS=3e3;const MOST_DEPTH=80;const TOO_FAR=(0,
sketch_parts.vt)("the value is built in too many steps");const NAMESPACE=(0,sketch_parts.vt)("the value comes from a library");function sketchOf(world,expr,scope){
return new Sketcher(world).of(expr,scope)}function argumentSketch(world,site,index,...names){return new Sketcher(world).argument(site,index,...names)}function placeAt(file,offset){
return{path:file.path,line:file.lineAt(offset)}}class Sketcher{world;known;calls=0;steps=0;depth=0;slots=new Map;constructor(world,known2){this.world=world;this.
known=known2}of(expr,scope){if(++this.steps>MOST_STEPS||this.depth>=MOST_DEPTH)return TOO_FAR;this.depth++;const sketch=this.known?.(expr,scope)??this.sketch(expr,
scope);this.depth--;return sketch}argument(site,index,...names){const written=(0,callees.LS)(site,index,...names);if(written)return this.of(written.value,site.scope);
const options=site.call.args.find(({name})=>name==="**");return options&&names[0]?(0,sketch_parts.Uf)(this.of(options.value,site.scope),[names[0]]):sketch_parts.
Ry}text(expr,scope){const[first,...rest]=(0,callees.$s)(this.world.program,world=>(0,values.Je)((0,evaluate._3)(world,expr,scope)));return rest.every(each=>each===
first)?first:void 0}object(fields,scope){const layers=fields.map(({name:written,key,value,start,isConditional})=>{if(written===void 0||written==="**")return{does:"\
spreads",value:this.of(value,scope),isConditional};const name=key?this.text(key,scope):written;if(name===void 0)return sketch_parts.Vt;return{does:"sets",name,value:this.
of(value,scope),at:placeAt(scope.file,start)}});return{kind:"object",layers,at:fields[0]&&placeAt(scope.file,fields[0].start)}}sketch(expr,scope){switch(expr.kind){case"\
text":return literal(expr.text,placeAt(scope.file,expr.start),true);case"flag":return(0,sketch_parts.VE)("boolean");case"number":return(0,sketch_parts.VE)(/^[\d_]+$/.
test(expr.digits)?"integer":"number");case"absent":return sketch_parts.Ry;case"unknown":return expr.type?(0,sketch_parts.VE)(expr.type):sketch_parts.tr;case"joi\
n":return sumOf(expr.parts.map(part=>this.of(part,scope)));case"either":return(0,sketch_parts.BU)(expr.of.map(each=>this.of(each,scope)));case"fallback":{const value=this.
of(expr.value,scope);const isSure=(0,sketch_parts.cz)(value).every(({kind})=>kind==="object"||kind==="list");return isSure?value:(0,sketch_parts.BU)([(0,sketch_parts.
Eb)(value),this.of(expr.otherwise,scope)])}case"slot":return this.variable(expr,scope);case"param":return afterChanges(this,this.parameter(expr,scope),expr,scope);case"\
member":{const kept=scope.file.semantics.sketchOfMember?.(expr,scope);if(kept)return kept;const call=(0,facts.t7)(scope.file.flow,expr.of);if(call.kind==="call"&&
/^\d$/.test(expr.name))return(0,sketch_calls.B)(this,{call:scope.file.flow.calls[call.id],scope},Number(expr.name));const of=this.of(expr.of,scope);return of===
NAMESPACE?this.evaluated(expr,scope):(0,sketch_parts.Uf)(of,[expr.name])}case"index":return(0,sketch_parts.Uf)(this.of(expr.of,scope),[this.text(expr.key,scope)??
sketch_parts.Uo]);case"item":{const item=(0,sketch_parts.Uf)(this.of(expr.of,scope),[sketch_parts.Uo]);return expr.pair?{kind:"list",items:[sketch_parts.tr,item],
inOrder:true}:item}case"list":return this.list(expr.items,scope);case"mapped":return{kind:"list",items:[this.of(expr.each,scope)]};case"record":return this.record(
expr,scope);case"call":return(0,sketch_calls.B)(this,{call:scope.file.flow.calls[expr.id],scope});case"name":case"import":case"class":case"typed":return this.evaluated(
expr,scope);default:return sketch_parts.tr}}list(items,scope){const sketches=items.map(item=>item.kind==="spread"?(0,sketch_parts.Eb)((0,sketch_parts.Uf)(this.of(
item.of,scope),[sketch_parts.Uo])):this.of(item,scope));return{kind:"list",items:sketches,inOrder:items.every(({kind})=>kind!=="spread")}}record({fields,type,statedType,
start=0},scope){const base=statedType&&(0,sketch_types.Qm)(statedType,scope.file,(0,sketch_types.G6)(scope.file,start));if(!base)return{...this.object(fields,scope),
at:placeAt(scope.file,start)};const struct=type&&fields.length>0?(0,evaluate._3)(this.world.apart(),type,scope):void 0;const mayHoldAnything=name=>{const held=struct?.
kind==="class"?(0,facts.$s)(struct.declared.fields,name):void 0;return!!held&&(held.kind==="unknown"||"name"in held&&/^(any|[A-Z]|Map)$/.test(held.name))};const declared=struct?.
kind==="class"&&struct.declared.fields.length===fields.length?struct.declared.fields:[];const{layers}=this.object(fields.map((field,index)=>({...field,name:field.
name??declared[index]?.name})).filter(({name})=>name&&mayHoldAnything(name)),scope);return{kind:"object",base,layers:layers.map(each=>each.does==="sets"?{...each,
does:"fills"}:each)}}variable(expr,{file,frame}){const slot=file.flow.slots[expr.id];const scope=slot.fn===void 0?{file}:{file,frame};const known2=(0,collections.
kY)(this.slots,scope.frame,()=>new Map);if(known2.has(slot))return known2.get(slot);known2.set(slot,sketch_parts.tr);const{statedType:type}=slot;const within=file.
flow.functions[slot.fn??-1];const isGeneric=type?.kind==="named"&&slot.value.kind==="absent"&&within?.typeParameters?.includes(type.name);const stated=type&&((0,
sketch_types.qf)(type,scope)??(isGeneric?sketch_parts.tr:(0,sketch_types.Qm)(type,file,within)));const value=(0,facts.t7)(file.flow,slot.value);const isLiteral=value.
kind==="record"&&value.fields.some(({name})=>name);const first=afterCallbacks(this,!isLiteral&&stated||this.of(slot.value,scope),slot,scope);const sketch=afterChanges(
this,first,expr,scope);known2.set(slot,sketch);return sketch}parameter({fn:id2,index},scope){const{world}=this;const fn=scope.file.flow.functions[id2];const{name,
statedType,initial,rest}=fn.params[index];const stated=statedType&&(0,sketch_types.Qm)(statedType,scope.file,fn);const site=(0,parameters.Dm)(scope,fn)?.site??(world.
followsCallers(fn,void 0,name)?this.caller(fn,scope):void 0);const unseen=stated?.kind==="declared"&&!(0,sketch_types.Yy)(scope.file)?{...stated,mayExceedType:true}:
stated;if(!site||rest==="list")return(fn.outer===void 0?stated:unseen)??sketch_parts.tr;const isExtra=arg=>!!arg.name&&!fn.params.some(each=>each.name===arg.name);
if(rest)return this.object(site.call.args.filter(isExtra),site.scope);const passed2=this.argument(site,index,name);if(passed2.kind==="absent"&&initial)return this.
of(initial,scope);return unseen&&(0,sketch_parts.cz)(passed2).some(sketch_parts.t8)?unseen:passed2}caller(fn,{file,frame}){const{program}=this.world;const type=frame?.
self?.kind==="instance"&&fn.owner?frame.self.of.declared:void 0;const caller=this.world.choose(fn,type?(0,callers.s0)(program,fn,file,type):(0,callers.Gt)(program,
fn,file));const hasNamesake=({flow})=>flow.functions.some(each=>each!==fn&&each.name===fn.name&&each.owner?.kind==="class");return caller?.guessed&&program.mentioning(
file.family,fn.name).some(hasNamesake)?void 0:caller?.site}evaluated(expr,scope){const sketch=value=>{switch(value.kind){case"module":case"class":case"library":
return NAMESPACE;case"text":{const[text,piece]=[(0,values.Je)(value),value.pieces[0]];if(text===void 0||piece?.text===void 0||!piece.from||!piece.file)return sketch_parts.
tr;return literal(text,placeAt(piece.file,piece.from.start),false)}case"flag":case"number":return this.of(value,scope);case"list":return{kind:"list",items:[sketch_parts.
tr]};case"record":return{kind:"object",layers:[sketch_parts.Vt,{does:"spreads",value:this.of(value.expr,value.scope)}]};case"instance":return(0,sketch_types.Xg)(
value.of);default:return sketch_parts.tr}};return(0,sketch_parts.BU)((0,callees.$s)(this.world.program,world=>(0,evaluate._3)(world,expr,scope)).map(sketch))}}function literal(value,at,closed){
return{kind:"shape",shape:{kind:"enum",values:[{value,at}],closed}}}function sumOf(parts){const types=parts.map(part=>{if(part.kind!=="shape")return part.kind;return part.
shape.kind==="scalar"?part.shape.type:part.shape.kind});if(types.length===1||types.includes("enum")||types.includes("string"))return(0,sketch_parts.VE)("string");
if(types.every(type=>type==="list"))return{kind:"list",items:parts.map(part=>(0,sketch_parts.Uf)(part,[sketch_parts.Uo]))};if(types.every(type=>type==="integer"))
return(0,sketch_parts.VE)("integer");return types.every(type=>type==="integer"||type==="number")?(0,sketch_parts.VE)("number"):sketch_parts.tr}})};
