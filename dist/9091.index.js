export const id=9091;export const ids=[9091];export const modules={83772:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{F:()=>BY_CASE,Jj:()=>QUERY,KC:()=>TYPE_DUE,_J:()=>CLOSURE});const BY_CASE="by case";const TYPE_DUE="type due";const CLOSURE="closure";const QUERY="\
URLSearchParams"}),68524:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{semantics:()=>semantics});var _text_collections_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(87434);var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95601);var _flow_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(22797);var _flow_members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37337);var _flow_names_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2014);var _flow_namespaces_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(37304);var _flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(26968);
var _flow_strings_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(62912);var _flow_values_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(88442);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
45640);var _made_up_js__WEBPACK_IMPORTED_MODULE_10__=__webpack_require__(83772);const extending=type=>new RegExp(String.raw`\bextension\s+(?:\w+\.)*${type}\b`);
const namespaces=(0,_flow_namespaces_js__WEBPACK_IMPORTED_MODULE_4__.J)({declares:name=>new RegExp(String.raw`\b(?:class|struct|enum|actor|protocol)\s+${name}\b|^(?:\w+ )*(?:let|var|func) ${name}\b`,
"m"),extends:extending});const semantics={global(world,name,file){if(/^(URL\w*|JSON\w+|String|Data|Task|by case|type due)$/.test(name))return void 0;const own=(0,
_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(file.flow.exports,name);if(own)return(0,_flow_names_js__WEBPACK_IMPORTED_MODULE_3__.xm)(world,file,own);return/^[a-z]/.
test(name)?namespaces.exported(world,{kind:"module",from:"",importer:file},name):namespaces.global(world,name,file)},declaredOutside(world,type,name){if((0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.
$s)(type.declared.fields,name))return void 0;const own=namespaces.declaredOutside(world,type,name);const only=!own&&type.declared.modifiers?.includes("protocol")?
onlyAdopterOf(world,type):void 0;const adopted=only&&world.once(only.declared,()=>(0,_flow_members_js__WEBPACK_IMPORTED_MODULE_2__.C5)(world,(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
hR)(only),name));return own??(adopted?.kind==="property"?void 0:adopted)},overloadFor:(world,callee,call)=>world.choose(call,overloadsOf(world,callee).filter(({
fn})=>fits(fn,call)))??callee,call:standard,sketchOfCall,declaresAllFields:true,takesFields:true,mapsMoreThanLists:true};function onlyAdopterOf({program},{declared:{
name},scope}){const pattern=new RegExp(String.raw`\b(?:class|struct|actor) (?!\w*(?:Mock|Fake|Stub|Preview))(\w+)[^{\n]*[:,] ${name}\b`);const[only,...others]=program.
matching({family:scope.file.family,words:[name],pattern}).flatMap(file=>{const declared=file.flow.classes.find(each=>each.name===pattern.exec(file.text)[1]);return declared?
{kind:"class",declared,scope:{file}}:[]});return others.length===0?only:void 0}function overloadsOf(world,callee){const{file}=callee.scope;const all=world.program.
once(`overloads ${file.path} ${callee.fn.start}`,program=>namesakesOf(program,callee));return all.map(each=>each.fn===callee.fn?callee:{...each,self:callee.self})}
function namesakesOf(program,callee){const{file}=callee.scope;const isIt=({value})=>value.kind==="function"&&file.flow.functions[value.id]===callee.fn;const fullName=file.
flow.exports.find(isIt)?.name;const type=fullName?.split(".").at(-2);const pattern=type&&new RegExp(String.raw`\b(?:extension|class|struct|enum|actor)\s+(?:\w+\.)*${type}\b`);
const others=pattern?program.matching({family:file.family,words:[type,callee.fn.name],pattern}):[];return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_9__.pD)(
[file,...others],({path})=>path).flatMap(each=>each.flow.exports.flatMap(({name,value})=>name===fullName&&value.kind==="function"?{kind:"function",fn:each.flow.
functions[value.id],scope:{file:each}}:[]))}function fits({params,isGetter},{args}){const labels=args.flatMap(({name})=>name&&name!==_made_up_js__WEBPACK_IMPORTED_MODULE_10__.
_J?name:[]);const left=params.filter(({name})=>name!==_made_up_js__WEBPACK_IMPORTED_MODULE_10__._J&&!labels.includes(name));const unnamed=args.filter(({name})=>!name).
length;const positional=left.filter(({isLabelled})=>!isLabelled);return!isGetter&&labels.every(label=>params.some(({name})=>name===label))&&unnamed<=positional.
length&&left.every(each=>each.initial??(!each.isLabelled&&positional.indexOf(each)<unnamed))}function standard(world,callee,site){const arg=(index,...names)=>(0,
_flow_parameters_js__WEBPACK_IMPORTED_MODULE_5__.Nf)(world,site,index,...names);const{name,args}=site.call;if(name===_made_up_js__WEBPACK_IMPORTED_MODULE_10__.F)
return armFor(world,arg(0),site);if(name===_made_up_js__WEBPACK_IMPORTED_MODULE_10__.KC)return typeDue(world,arg(0),args[1]);if(name==="URL"&&args[1]?.name==="r\
elativeTo")return(0,_flow_strings_js__WEBPACK_IMPORTED_MODULE_6__.O2)(arg(-1,"relativeTo"),arg(-1,"string"));if(name==="String"&&args[0]?.name==="format")return(0,
_flow_strings_js__WEBPACK_IMPORTED_MODULE_6__.GP)(arg(-1,"format"),/%(?:@|l*[dius])/g,(_,index)=>arg(index));if(name==="String"&&args.length===1)return(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,args[0].value,site.scope);if(name==="encode"&&/^(with|into)$/.test(args[1]?.name??""))return args[1].name==="with"?arg(0):arg(-1,"into");if(callee.kind!==
"property")return void 0;const{of}=callee;if(name==="addingPercentEncoding")return(0,_flow_strings_js__WEBPACK_IMPORTED_MODULE_6__.Mk)(of);if(name==="uppercased"&&
of.kind==="text")return(0,_flow_strings_js__WEBPACK_IMPORTED_MODULE_6__.M4)(of,"upper");if(name==="uppercased"||name==="asURL")return of;if(name==="replacingOcc\
urrences"&&of.kind==="text")return/^(\^?\/+\+?\$?|\w+:\/\/)$/.test(site.scope.file.source(args[0]??{start:0,end:0}).slice(1,-1))?of:void 0;return void 0}function armFor(world,subject,{
call,scope}){const[,...arms]=call.args;const name=subject.kind==="instance"&&subject.of.declared.cases?.find(each=>each===subject.made?.call.name);if(!name)return(0,
_flow_values_js__WEBPACK_IMPORTED_MODULE_7__.L5)();const arm=arms.find(each=>each.name===name)??arms.find(each=>each.name===void 0);return arm?(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,arm.value,scope):_flow_values_js__WEBPACK_IMPORTED_MODULE_7__.K$}function typeDue(world,callee,{name,value}){const position=value.kind==="number"?Number(
value.digits):-1;const inFunction=({fn:{params},scope})=>{const type=(name?params.find(each=>each.name===name):params[position])?.type;return type?[(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__.
_3)(world,type,{file:scope.file})]:[]};const field=callee.kind==="class"&&name?(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_1__.$s)(callee.declared.fields,name):void 0;
if(field&&callee.kind==="class")return(0,_flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__._3)(world,field,callee.scope);const types=callee.kind==="function"?overloadsOf(
world,callee).flatMap(inFunction):[];return types.find(({kind})=>kind==="class")??(0,_flow_values_js__WEBPACK_IMPORTED_MODULE_7__.L5)()}function sketchOfCall(sketcher,callee,site){
const{name,args}=site.call;if(callee.kind==="function")return void 0;if(callee.kind==="class")return madeSketch(callee);if((0,_flow_values_js__WEBPACK_IMPORTED_MODULE_7__.
b0)(callee)===_made_up_js__WEBPACK_IMPORTED_MODULE_10__.Jj)return{kind:"object",isForm:true,layers:[{does:"spreads",value:parameters(sketcher.argument(site,0))}]};
if(name==="encode"&&args.length===1)return{kind:"encoded",of:sketcher.argument(site,0)};if(args[0]?.name==="withJSONObject")return{kind:"encoded",of:sketcher.argument(
site,-1,"withJSONObject")};return name==="String"?(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.VE)("string"):_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.
tr}function madeSketch({declared,scope:{file}}){const own=file.flow.exports.find(({value})=>value.kind==="class"&&file.flow.classes[value.id]===declared);if(!own||
declared.cases)return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.tr;return{kind:"declared",type:{kind:"named",name:own.name},at:{path:file.path,line:1},
steps:[]}}function parameters(list){const options=(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.cz)(list).map(each=>{if(each.kind!=="list")return each.kind===
"absent"?each:_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.tr;const layers=each.items.flatMap(_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.cz).map(item=>item.
kind==="object"?{does:"spreads",value:item,isConditional:!each.inOrder}:_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.Vt);return{kind:"object",layers}});return(0,
_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_8__.BU)(options)}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
he client declares no type")}),45640:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BU:()=>eitherOf,
Eb:()=>present,Ek:()=>changedAt,Ry:()=>ABSENT_SKETCH,Uf:()=>partOf,Uo:()=>ITEM,V$:()=>withLayers,VE:()=>scalarSketch,Vt:()=>OTHER_FIELDS,cz:()=>optionsOf,t8:()=>isUnknown,
tr:()=>NOT_FOLLOWED,vt:()=>unknownSketch});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _shape_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
kind==="object")return{...sketch,layers:[...sketch.layers,...layers]};return sketch.kind==="declared"||isUnknown(sketch)?{kind:"object",base:sketch,layers}:sketch}})};
