export const id=9587;export const ids=[9587];export const modules={89587:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{semantics:()=>semantics});var _flow_facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);var _flow_namespaces_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(37304);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(78432);
var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(45640);var _serialisers_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(12230);const namespaces=(0,
_flow_namespaces_js__WEBPACK_IMPORTED_MODULE_1__.J)({declares:name=>new RegExp(`\\b(?:class|module)\\s+[\\w:]*\\b${name}\\b(?!::)|^\\s*${name}\\s*=`,"m")});const semantics={
exported(world,module,name){const path=name.split(".");const last=path.pop();let value;for(const around of[...module.from.split(" "),""])value??=namespaces.exported(
world,{...module,from:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LX)(around,...path)},last);return value??{kind:"library",from:"",path:[...path,last],name:last}},
call:(_,callee)=>callee.kind==="property"&&/^(to_s|to_sym|dup)$/.test(callee.key)?callee.of:void 0,sketchOfCall};const SCALARS=[[/^(to_s|iso8601|strftime|join|upcase|downcase|strip|humanize|titleize)$/,
"string"],[/^to_i$/,"integer"],[/^to_f$/,"number"],[/^(present|blank|nil|empty|any|all|none|include|exists|key|zero|positive|negative)\?$/,"boolean"]];function sketchOfCall(sketcher,callee,{
call,scope}){if(callee.kind==="function")return void 0;const serialised=(0,_serialisers_js__WEBPACK_IMPORTED_MODULE_3__.A)(sketcher,callee,{call,scope});if(serialised)
return serialised;if(call.callee.kind!=="member"||callee.kind==="class")return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.tr;const{of}=call.callee;const scalar=SCALARS.
find(([names])=>names.test(call.name));if(scalar)return(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.VE)(scalar[1]);if(/^(as_json|to_json|dup|stringify_keys|symbolize_keys)$/.
test(call.name)&&call.args.length===0)return sketcher.of(of,scope);if(call.name==="merge"){const hash=sketcher.of(of,scope);if(!(0,_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.
cz)(hash).every(({kind})=>kind==="object"))return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.tr;return{kind:"object",layers:[{does:"spreads",value:hash},
...sketcher.object(call.args,scope).layers]}}const block=/^(map|collect|filter_map)$/.test(call.name)&&call.args[0]&&(0,_flow_facts_js__WEBPACK_IMPORTED_MODULE_0__.
t7)(scope.file.flow,call.args[0].value);if(!block||block.kind!=="function")return _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_2__.tr;return{kind:"list",items:scope.
file.flow.functions[block.id].returns.map(item=>sketcher.of(item,scope))}}}),12230:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>sketchOfSerialising,x:()=>writtenBy});var _flow_evaluate_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(95601);var _flow_members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
37337);var _flow_values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(88442);var _wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(45640);
var _wire_sketch_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(13643);const BASE=/^(ActiveModel\.Serializer|Blueprinter\.Base|Alba\.(Resource|Serializer))$/;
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
test(call.name)&&operands.length<call.args.length?[_wire_sketch_parts_js__WEBPACK_IMPORTED_MODULE_3__.Vt,...layers]:layers}})};
