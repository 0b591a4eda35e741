export const id=4980;export const ids=[4980];export const modules={84980:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var collections=__webpack_require__(87434);var text_case=__webpack_require__(
42727);var nodes=__webpack_require__(78432);var types=__webpack_require__(5369);;const codable={libraryTypes:[[/^UUID$/,types.kk],[/^URL$/,types.An]],field(field,{
declared,usage}){const mayBeAbsent=declared.optional===true||field.nullable;if(usage.direction==="writes")return{...field,mayBeAbsent,nullable:false};return{...field,
mayBeAbsent,required:!mayBeAbsent}}};var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var syntax=__webpack_require__(16466);var operators=__webpack_require__(
85376);;const readValue=(0,expressions.XJ)({integer_literal:node=>(0,expressions.Ty)(node,node.text.replace(/^0+(?=\d)/,"")),hex_literal:expressions.Ty,oct_literal:expressions.
Ty,bin_literal:expressions.Ty,real_literal:expressions.Ty,boolean_literal:expressions.aw,line_string_literal:readString,raw_string_literal:node=>/\\#|"""/.test(
node.text)?void 0:(0,expressions.Qq)(node.text.replace(/^#+"|"#+$/g,""),node),simple_identifier:node=>({kind:"name",name:(0,syntax.qZ)(node)}),tuple_expression:node=>(0,
nodes.LU)(node).length===1?readValue((0,nodes.LU)(node)[0]):void 0,prefix_expression:node=>(0,expressions.Jt)(node,readValue),additive_expression:readCompound,multiplicative_expression:readCompound,
bitwise_operation:readCompound,navigation_expression:readCompound,call_expression:readCompound,postfix_expression:readCompound,array_literal:node=>({kind:"list",
items:(0,nodes.LU)(node).map(readValue)}),dictionary_literal(node){const values=node.childrenForFieldName("value");const entries=node.childrenForFieldName("key").
map((key,at)=>({key:readValue(key),value:readValue(values[at])}));return{kind:"object",entries}}});function readString(node){const parts=(0,syntax.d4)(node).map(
part=>/str_/.test(part.type)?(0,expressions.Qq)((0,expressions.x4)(part.text)):readValue(part));const texts=parts.flatMap(part=>part.kind==="string"?part.value:
[]);return node.text.includes("\\(")?{kind:"template",parts}:(0,expressions.Hg)(node,texts.join(""))}function readCompound(node){return(0,operators.H)(node,operand=>readOperand(
operand)??(0,expressions.L5)(node),(op,left,right)=>/^([-+*%|&^]|<<|>>)$/.test(op)?{kind:"binary",op,left,right}:(0,expressions.L5)(node))}function readOperand({
root,suffixes}){if(suffixes.length===0)return/^(call|navigation|postfix)_/.test(root.type)?void 0:readValue(root);const[only,...others]=(0,syntax.aX)(suffixes[0]);
if(suffixes.length===1&&only&&others.length===0&&/^(URL|Set)$/.test(root.text))return readValue(only.node);if(root.type!=="simple_identifier"||suffixes.some(({type})=>type!==
"navigation_suffix"))return void 0;const names=[root,...suffixes.map(each=>(0,nodes.ZZ)(each,"suffix"))].map(syntax.qZ);return{kind:"name",name:names.join(".").
replace(/^Self\.|\.rawValue$/g,"")}};const CODABLE=/^(Codable|Decodable|Encodable)$/;const OTHER_CONTAINERS=/\b(nested\w*Container|singleValueContainer|unkeyedContainer)\b|\((from: *decoder|to: *encoder)\)/;
function readTypeDeclaration(node,extensions){const name=(0,nodes.ZZ)(node,"name");if(!name||(0,syntax.I)(node)==="extension")return[];const parts=[node,...extensions];
const members=parts.flatMap(each=>(0,nodes.LU)((0,nodes.ZZ)(each,"body")));const adopted=parts.flatMap(syntax.cF).flatMap(base=>base.kind==="named"?base.name:[]);
if(adopted.includes("CodingKey"))return[{...(0,nesting.Fp)(name),type:enumOf(node),local:true}];const reader=members.find(each=>each.type==="init_declaration"&&
takes(each,"Decoder"));const writer=members.find(each=>(0,nodes.ZZ)(each,"name")?.text==="encode"&&takes(each,"Encoder"));const isCodable=adopted.some(each=>CODABLE.
test(each));const isKnown=(isCodable||adopted.some(each=>!syntax.iW.test(each)))&&!(0,syntax.mp)(node,/^@\w*(Codable|Decodable)/);const type=(0,syntax.I)(node)===
"enum"?(0,expressions.HX)(enumOf(node),{readAs:reader&&types.n0,writtenAs:writer&&types.n0}):structOf(node,members,reader,writer);const parameters=(0,syntax.U9)(
node).map(each=>({name:each}));return[{...(0,nesting.Fp)(name),type:isKnown?type:(0,expressions.FE)(type,types.n0),parameters:parameters[0]&&parameters,serialised:(0,
nodes.Jt)(isCodable),broken:(0,nodes.BP)(node,syntax.zt)}]}function takes(fn,wanted){const[{type}={type:types.n0}]=(0,syntax.mC)(fn);return type.kind==="named"&&
type.name.endsWith(wanted)}function enumOf(node){const[raw]=(0,syntax.cF)(node);const members=(0,syntax.DS)(node).map(({name,raw:written})=>{const stated=written&&
readValue(written);return{...(0,nesting.Fp)(name),[stated?.kind==="string"?"wire":"value"]:stated}});if(raw?.kind==="scalar")return{kind:"enum",members:raw.type===
"string"?members:(0,expressions.xG)(members)};return(0,expressions.FE)({kind:"enum",members},types.n0)}function structOf(node,members,reader,writer){const listed=members.
find(each=>each.type==="class_declaration"&&(0,nodes.ZZ)(each,"name")?.text==="CodingKeys");const keys=listed&&(0,syntax.DS)(listed).map(({name,raw})=>({...(0,nesting.
Fp)(name),wire:raw&&readValue(raw)}));const stored=members.filter(each=>each.type==="property_declaration"&&!(0,syntax.Nh)(each)).flatMap(storedIn);const fields=keys?.
map(key=>({...stored.find(({name})=>name===key.name),...key}))??stored;const[parent]=(0,syntax.I)(node)==="class"?(0,syntax.cF)(node):[];const inherits=parent?.
kind==="named"&&!syntax.iW.test(parent.name);const declared={kind:"struct",fields};if(inherits)return(0,expressions.FE)({...declared,interfaces:[parent]},types.
n0);const byHand=code=>code&&(codedBy(code,fields)??types.n0);const isListed=[reader,writer].every(code=>!code||codedBy(code,fields));const writtenBy=isListed?void 0:
writer?"encode(to:)":"init(from:)";return(0,expressions.HX)({...declared,writtenBy:writer||!keys?writtenBy:void 0},{readAs:byHand(reader),writtenAs:byHand(writer)})}
function storedIn(member){if((0,syntax.mp)(member,/^lazy$/))return[];const isWrapped=(0,syntax.mp)(member,/^@[A-Z]/);const isConstant=member.children.some(({type,
text})=>type==="value_binding_pattern"&&text==="let");return(0,syntax.kK)(member).flatMap(({pattern,type,value,getter})=>{if(getter)return[];const tags=isConstant&&
value?{isUnread:"true"}:void 0;return{...(0,nesting.Fp)(pattern),type:isWrapped?types.n0:type,optional:(0,nodes.Jt)(isWrapped||type?.nullable),tags}})}function codedBy(code,keys){
const body=(0,nodes.ZZ)(code,"body");if(!body||body.hasError||OTHER_CONTAINERS.test(body.text))return void 0;const uses=body.descendantsOfType("call_expression").
flatMap(call=>{const{callee,args}=(0,syntax.Ao)(call);const key=args.find(({keyword})=>keyword==="forKey")?.source.split(".").at(-1);if(key===void 0)return[];const before=body.
text.slice(0,call.startIndex-body.startIndex);const isAlways=/\.(de|en)code$/.test(callee)&&/\btry +$/.test(before)&&before.split("{").length-before.split("}").
length===1;return{key,isAlways,type:/\btry +$/.test(before)&&/\.decode(IfPresent)?$/.test(callee)?(0,syntax.bM)(args[0].source):void 0}});const fields=[...(0,collections.
$z)(uses,({key})=>key)].flatMap(([key,[first,...others]])=>{const declared=keys.find(({name})=>name===key);const optional=(0,nodes.Jt)(others.length>0||!first.isAlways);
const type=others.length===0&&first.type?{...first.type,nullable:first.type.nullable??optional}:types.n0;return declared?{...declared,type,optional,tags:void 0}:
[]});const isEveryKey=uses.every(({key})=>fields.some(({name})=>name===key));return fields.length>0&&isEveryKey?{kind:"struct",fields}:void 0};const env={mention:/\.environment\b|\bgetenv\b|\bEnvironment\.get\b/,
expression:readValue,callTypes:["call_expression"],call:syntax.Ao,readers:/^(ProcessInfo\.processInfo\.environment|getenv|Environment\.get)$/,functionTypes:["fu\
nction_declaration","init_declaration"],signature:node=>({name:(0,nodes.ZZ)(node,"name")?.text,parameters:(0,syntax.mC)(node).map(({name})=>name)}),scope:node=>(0,
nesting.uM)(syntax.bP,node)};const language={async declarations(file){const root=await file.syntax();const extensions=(0,collections.$z)(root.namedChildren.filter(
each=>(0,syntax.I)(each)==="extension"),each=>(0,nodes.ZZ)(each,"name")?.text.split(".").at(-1));return{imports:[],declarations:(0,nesting.r4)(root,syntax.bP,{class_declaration:node=>readTypeDeclaration(
node,extensions.get((0,nodes.ZZ)(node,"name")?.text)??[]),typealias_declaration:node=>[{...(0,nesting.Fp)((0,nodes.ZZ)(node,"name")),type:(0,syntax.bR)(node)}],
property_declaration:(node,around)=>around&&around.type!=="class_declaration"?[]:readConstants(node)}),unparsed:(0,nodes.cX)(root,file.text,syntax.zt)}},env,serialisers:[
codable],onWire(declared,_,{direction,naming,readsSnakeCase}){if(direction==="reads"&&declared.tags?.isUnread)return{...declared,skip:true};const key=declared.wire?.
kind==="string"?declared.wire.value:declared.name;if(!(direction==="reads"?readsSnakeCase:naming==="snake"))return declared;return{...declared,wire:(0,expressions.
Qq)((0,text_case.LW)(key)),aliases:[(0,expressions.Qq)(key)]}}};function readConstants(node){if((0,nodes.uM)(node,"value_binding_pattern")?.text!=="let")return[];
return(0,syntax.kK)(node).flatMap(({pattern,value})=>value&&(0,nodes.ZZ)(pattern,"bound_identifier")?{...(0,nesting.Fp)(pattern),value:readValue(value),broken:(0,
nodes.BP)(node,syntax.zt)}:[])}}),85376:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{H:()=>calculated,
c:()=>isCompound});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);const BINARY=/^((additive|multiplicative|comparison|equality|conjunction|disjunction|nil_coalescing|infix|range)_expression|bitwise_operation)$/;
const SUFFIXED=/^(call|navigation|postfix)_expression$/;const PRECEDENCE=[/^(<<|>>)$/,/^[*/%&]$/,/^[-+|^]$/,/^\?\?$/,/^([<>]=?|[=!]==?)$/,/^/];function isCompound({
type}){return BINARY.test(type)||SUFFIXED.test(type)}function calculated(node,read,apply){const[operands,operators]=[[],[]];const steps=[node];for(let next=steps.
pop();next!==void 0;next=steps.pop()){if(typeof next==="string")operators.push(next);else if("suffix"in next)operands.at(-1).suffixes.push(next.suffix);else if(isCompound(
next)&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(next).length>0)steps.push(...partsOf(next).reverse());else operands.push({root:next,suffixes:[]})}const values=operands.
map(read);for(const level of PRECEDENCE){for(let at=0;at<operators.length;){if(level.test(operators[at]))values.splice(at,2,apply(operators.splice(at,1)[0],values[at],
values[at+1]));else at++}}return values[0]}function partsOf(node){const[first,...rest]=node.children.filter(({isExtra})=>!isExtra);if(SUFFIXED.test(node.type))return[
first,...rest.filter(({type})=>type.endsWith("_suffix")).map(suffix=>({suffix}))];return rest.length<2?[first]:[first,rest[0].text.trim(),rest[1]]}}),16466:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ao:()=>callIn,DS:()=>casesOf,I:()=>kindOf,Nh:()=>isStatic,U9:()=>typeParametersOf,aX:()=>argumentsOf,bM:()=>typeNamedBy,
bP:()=>NESTING,bR:()=>lastType,cF:()=>basesOf,d4:()=>partsOfString,hq:()=>readType,iW:()=>STANDARD,kK:()=>bindingsOf,mC:()=>parametersOf,mp:()=>hasModifier,qZ:()=>unquoted,
zt:()=>BODIES});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5369);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);const BODIES=["function_body","computed_property","lambda_literal","willset_di\
dset_block"];const NESTING={containers:["class_declaration"],functions:["function_declaration","init_declaration","computed_property","lambda_literal"]};const STANDARD=/^(Codable|Decodable|Encodable|Sendable|Identifiable|Equatable|Hashable|Comparable|Error|\w+Convertible|NSObject|CaseIterable|View|ObservableObject)$/;
const BUILT_IN=[[/^(String|Substring)$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.An],[/^U?Int\d*$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
vh],[/^(Double|(CG)?Float|Decimal|TimeInterval)$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.uk],[/^Bool$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Jx]];const MADE_IN_CODE=/^(Any|AnyObject|Void|Data|Parameters|URL(Request|Components|QueryItem)|(En|De)codable|Codable)$/;const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
cC)({user_type(node){const name=node.namedChildren.flatMap(({type,text})=>type==="type_identifier"?text:[]).join(".");const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(node,"type_arguments")).map(readType);if(MADE_IN_CODE.test(name))return void 0;if(args[0]&&/^(Array|Set)$/.
test(name))return{kind:"array",of:args[0]};if(args[1]&&name==="Dictionary")return{kind:"map",of:args[1]};return BUILT_IN.find(([names])=>names.test(name))?.[1]??
{kind:"named",name,...args[0]&&{args}}},optional_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.Xd)(lastType(node)),array_type:node=>({kind:"\
array",of:lastType(node)}),dictionary_type:node=>({kind:"map",of:lastType(node)}),type_annotation:node=>node.text.endsWith("!")?(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Xd)(lastType(node)):lastType(node),existential_type:lastType,opaque_type:lastType});function lastType(node){return readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node).at(-1))}function typeNamedBy(source){const typeOf=written=>{if(written.endsWith("?"))return(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Xd)(typeOf(written.slice(0,-1)));const[,key,item]=/^\[(\w+:)?(.+)\]$/.exec(written)??[];if(item)return{kind:key?"map":"array",of:typeOf(item)};const[,name,argument]=/^([\w.]+)(?:<([^,]+)>)?$/.
exec(written)??[];if(!name||MADE_IN_CODE.test(name))return{kind:"other",text:written};const args=argument?{args:[typeOf(argument)]}:{};return BUILT_IN.find(([names])=>names.
test(name))?.[1]??{kind:"named",name,...args}};return/^[A-Z[].*\.self$/.test(source)?typeOf(source.slice(0,-".self".length).replaceAll(" ","")):void 0}function unquoted(name){
return name?.text.replaceAll("`","")??""}function kindOf(type){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(type,"declaration_kind")?.type??""}function basesOf(type){
const written=type.namedChildren.filter(each=>each.type==="inheritance_specifier");return written.flatMap(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU).map(
each=>MADE_IN_CODE.test(each.text)?{kind:"named",name:each.text}:readType(each))}function typeParametersOf(node){const all=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(node,"type_parameters"));return all.flatMap(each=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(
each,"type_identifier")?.text??[])}function hasModifier(node,names){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
uM)(node,"modifiers")).some(({text})=>names.test(text))}function isStatic(member){return hasModifier(member,/^(static|class)$/)}function bindingsOf(declaration){
const bindings=[];for(const[index,child]of declaration.children.entries()){const last=bindings.at(-1);if(child.type==="pattern")bindings.push({pattern:child});else if(child.
type==="type_annotation")for(const each of bindings)each.type??=each.value?void 0:readType(child);else if(last&&child.type==="computed_property")last.getter=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(child,"computed_getter")??child;else if(last&&declaration.fieldNameForChild(index)==="value")last.value??=child}
return bindings}function casesOf(type){const cases=[];for(const entry of(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(type,"body")).filter(each=>each.type==="enum_entry")){for(const[index,child]of entry.children.entries()){const role=entry.fieldNameForChild(index);if(role===
"name")cases.push({name:child});else if(role==="raw_value")cases.at(-1).raw=child;else if(role==="data_contents")cases.at(-1).hasValues=true}}return cases}function parametersOf(fn){
const parameters=[];for(const[index,node]of fn.children.entries()){if(fn.fieldNameForChild(index)==="default_value"&&parameters[0])parameters.at(-1).initial??=node;
if(node.type!=="parameter")continue;const[first,second=first]=node.namedChildren.filter(({type})=>type==="simple_identifier").map(unquoted);parameters.push({name:second??
"",label:first==="_"?void 0:first,type:lastType(node),node})}return parameters}function argumentsOf(suffix){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(suffix,"value_arguments")).flatMap(each=>{const[node,label]=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(each,"value"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(each,"name")];return node?{node,keyword:label&&unquoted(label),source:node.text}:[]})}function callIn(call){
const callee=call.firstNamedChild&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(call.firstNamedChild);return{callee:callee??"",args:argumentsOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
uM)(call,"call_suffix"))}}function partsOfString(literal){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(literal).flatMap(part=>{if(part.type!=="int\
erpolated_expression")return part;return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(part,"name")?[]:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(
part,"value")??[]})}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,
E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,
lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar(
"integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar("file");const DATE_TIME=scalar("string","date-time");const UUID=scalar(
"string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"any"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([
,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:
type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"\
struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.
type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind===
"list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}})};
