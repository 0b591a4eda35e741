export const id=7362;export const ids=[7362];export const modules={23848:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{aX:()=>argumentsOf,hq:()=>readType,ow:()=>calleeOf,wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(78432);var _typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(69998);
var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(5369);var _library_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(728);const readNumber=node=>(0,
_typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__.I)(node,suffix=>suffix?"i64":"i32");const readList=node=>({kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)(node).map(readValue)});const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({string_literal:readString,character_literal:readString,decimal_integer_literal:readNumber,
hex_integer_literal:readNumber,octal_integer_literal:readNumber,binary_integer_literal:readNumber,decimal_floating_point_literal:readNumber,true:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
aw,false:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,null_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
rd,field_access:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,parenthesized_expression:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0]),
unary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
x3)(node,readValue),cast_expression:node=>(0,_typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__.n)(readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,
"value")),(0,_library_js__WEBPACK_IMPORTED_MODULE_3__.We)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type")?.text)),array_initializer:readList,element_value_array_initializer:readList,
array_creation_expression:node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"value")&&readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(
node,"value")),method_invocation:node=>(0,_library_js__WEBPACK_IMPORTED_MODULE_3__.cD)(calleeOf(node),argumentsOf(node).map(readValue)),object_creation_expression(node){
const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type")?.text.replace(/<[^]*/,"")??"";return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
uM)(node,"class_body")?void 0:(0,_library_js__WEBPACK_IMPORTED_MODULE_3__.cD)(callee,argumentsOf(node).map(readValue))}});const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
cC)({type_identifier:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.uD)(node),scoped_type_identifier:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
uD)(node),integral_type:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.KO,floating_point_type:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.KO,boolean_type:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
KO,annotated_type:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node).at(-1)),wildcard:node=>node.text.includes("extends")?readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)(node).at(-1)):void 0,array_type(node){const list={kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"element"))};return/^(byte|char)\s*\[\s*\]$/.
test(node.text)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.FE)(list,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.E9):list},generic_type(node){const[
name,list]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node);const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(list).map(readType);if(name?.
text==="Optional")return args[0]&&(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.Xd)(args[0]);const named=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
uD)(name,args);return named&&(0,_library_js__WEBPACK_IMPORTED_MODULE_3__.$H)(named)}});function readString(node){const body=node.text.startsWith('"""')?textBlock(
node.text.slice(3,-3)):node.text.slice(1,-1);return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(
body.replace(/\\[^]/g,escape=>escape==="\\s"?" ":escape)))}function textBlock(body){const lines=body.split("\n").slice(1);const counted=lines.filter((line,index)=>line.
trim()!==""||index===lines.length-1);const indent=Math.min(...counted.map(line=>line.length-line.trimStart().length));return lines.map(line=>line.slice(indent).
trimEnd()).join("\n")}function calleeOf(call){const receiver=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(call,"object");const inner=receiver?.type==="m\
ethod_invocation"&&argumentsOf(receiver).length===0?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(receiver,"name")?.text:void 0;const owner=receiver&&(inner??
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__._P)(receiver)??"_");return[owner,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(call,"name")?.text].filter(
Boolean).join(".")}function argumentsOf(node){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,
"arguments"))}}),77362:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{language:()=>language});var changes=__webpack_require__(69708);var nesting=__webpack_require__(43027);var nodes=__webpack_require__(78432);var typed_numbers=__webpack_require__(
69998);var text_case=__webpack_require__(42727);var parser=__webpack_require__(55991);var expressions=__webpack_require__(45302);var jvm_annotations=__webpack_require__(
20727);var enums=__webpack_require__(23959);var java_values=__webpack_require__(23848);var naming=__webpack_require__(42993);var serialisers=__webpack_require__(
85096);;const BODIES=["block","constructor_body"];function modifiersOf(node){return(0,nodes.uM)(node,"modifiers")?.children.map(({type})=>type)??[]}function annotationsOf(node){
const valueOf=value=>value?.type==="class_literal"?(0,expressions.rd)((0,nodes.LU)(value)[0])??(0,expressions.L5)(value):(0,java_values.wK)(value);const argumentOf=each=>each.
type==="element_value_pair"?[(0,nodes.ZZ)(each,"key").text,valueOf((0,nodes.ZZ)(each,"value"))]:["value",valueOf(each)];return(0,nodes.LU)((0,nodes.uM)(node,"mo\
difiers")).map(annotation=>({name:(0,nodes.ZZ)(annotation,"name")?.text.split(".").at(-1)??"",span:(0,parser.spanOf)(annotation),args:Object.fromEntries((0,java_values.
aX)(annotation).map(argumentOf))}))}function readClass(node){const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const annotations=annotationsOf(node);const isInterface=node.
type==="interface_declaration";const accessors=[...(0,nodes.LU)((0,nodes.ZZ)(node,"parameters")).map(component=>({...parameterOf(component),stored:true,visible:true})),
...(0,nodes.LU)((0,nodes.ZZ)(node,"body")).flatMap(member=>accessorsOf(member,annotations,isInterface))];const typesIn=holder=>(0,nodes.LU)((0,nodes.LU)(holder)[0]).
map(java_values.hq);const bases=[...(0,nodes.LU)((0,nodes.ZZ)(node,"superclass")).map(java_values.hq),...typesIn((0,nodes.uM)(node,"extends_interfaces"))];const struct=(0,
serialisers.Tb)(annotations,accessors);const type={...struct,bases,interfaces:typesIn((0,nodes.ZZ)(node,"interfaces")),abstract:(0,nodes.Jt)(isInterface||modifiersOf(
node).includes("abstract")||(0,jvm_annotations.I)(annotations,"JsonSubTypes","JsonTypeInfo")),options:readsMore((0,nodes.LU)((0,nodes.ZZ)(node,"body")),accessors)?
{...struct.options,readsMore:"true"}:struct.options};const generic=(0,nodes.ZZ)(node,"type_parameters");const parameters=generic&&(0,nodes.LU)(generic).map(each=>({
name:(0,nodes.uM)(each,"type_identifier")?.text??""}));return[{...(0,nesting.Fp)(name),type,parameters,serialised:(0,serialisers.KY)(annotations,accessors),broken:(0,
nodes.BP)(node,BODIES)}]}function readsMore(members,accessors){const known=new Set(accessors.map(({name})=>name.toLowerCase()));return members.some(member=>{if(member.
type==="field_declaration")return(0,jvm_annotations.I)(annotationsOf(member),"JsonAnySetter");if(member.type!=="method_declaration")return false;const property=(0,
naming.I)((0,nodes.ZZ)(member,"name").text,"set")?.toLowerCase();return property&&!known.has(property)||(0,jvm_annotations.I)(annotationsOf(member),"JsonAnySett\
er","JsonCreator")})}function accessorsOf(member,classAnnotations,inInterface){const modifiers=modifiersOf(member);if(modifiers.includes("static"))return[];if(member.
type==="field_declaration")return fieldAccessors(member,modifiers,classAnnotations);if(member.type==="method_declaration"){return methodAccessors(member,modifiers.
includes("public")||inInterface&&!modifiers.includes("private"))}if(member.type!=="constructor_declaration")return[];return(0,nodes.LU)((0,nodes.ZZ)(member,"par\
ameters")).flatMap(node=>{const parameter=parameterOf(node);const stated=(0,jvm_annotations.I)(parameter.annotations,"JsonProperty")?.args.value;return stated?.
kind==="string"?[{...parameter,name:stated.value}]:[]})}function parameterOf(node){const name=(0,nodes.ZZ)((0,nodes.uM)(node,"variable_declarator")??node,"name")??
node;return{...(0,nesting.Fp)(name),type:(0,java_values.hq)((0,nodes.ZZ)(node,"type")),annotations:annotationsOf(node),parameter:true}}function fieldAccessors(node,modifiers,classAnnotations){
const annotations=annotationsOf(node);const type=(0,java_values.hq)((0,nodes.ZZ)(node,"type"));const transient=modifiers.includes("transient");const lombok=(0,jvm_annotations.
I)(annotations,"Getter")??(0,jvm_annotations.I)(classAnnotations,"Getter")??(0,jvm_annotations.I)(classAnnotations,"Data","Value");const hasGetter=lombok&&((0,jvm_annotations.
a)(lombok.args.value)??"PUBLIC")==="PUBLIC";return node.childrenForFieldName("declarator").flatMap(declarator=>{const{name,span}=(0,nesting.Fp)((0,nodes.ZZ)(declarator,
"name"));const stored={name,span,type,annotations,stored:true,transient,initialised:(0,nodes.ZZ)(declarator,"value")!==void 0,visible:modifiers.includes("public")&&
!transient};if(!hasGetter)return[stored];const getter=(0,nodes.ZZ)(node,"type")?.text==="boolean"&&/^is\P{Ll}/u.test(name)?name.slice(2):(0,text_case.Iu)(name);
const property=(0,naming.I)(`get${getter}`,"get");return[{...stored,name:(0,serialisers.KY)(annotations,[])?property:name},{name:property,span,type,annotations:[],
visible:true}]})}function methodAccessors(node,isPublic){const{name:method,span}=(0,nesting.Fp)((0,nodes.ZZ)(node,"name"));const annotations=annotationsOf(node);
const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"parameters"));const returns=(0,nodes.ZZ)(node,"type");const annotated=(0,jvm_annotations.I)(annotations,"JsonPr\
operty","JsonGetter","JsonSetter","JsonIgnore","JsonValue")!==void 0;if(parameters.length===1){const type=(0,java_values.hq)((0,nodes.ZZ)(parameters[0],"type"));
return annotated?[{name:(0,naming.I)(method,"set")??method,span,type,annotations}]:[]}if(parameters.length>0||returns?.type==="void_type")return[];const property=(0,
naming.I)(method,"get")??(/^[bB]oolean$/.test(returns?.text??"")?(0,naming.I)(method,"is"):void 0);if(property===void 0&&!annotated)return[];return[{name:property??
method,span,type:(0,java_values.hq)(returns),annotations,visible:isPublic&&!!property,overrides:true}]}function readEnum(node){const name=(0,nodes.ZZ)(node,"nam\
e");if(!name)return[];const body=(0,nodes.ZZ)(node,"body");const entries=(0,nodes.LU)(body).filter(({type:type2})=>type2==="enum_constant").map(constant=>({...(0,
nesting.Fp)((0,nodes.ZZ)(constant,"name")),annotations:annotationsOf(constant),args:(0,java_values.aX)(constant).map(argument=>({value:(0,java_values.wK)(argument)}))}));
const members=(0,nodes.LU)((0,nodes.uM)(body,"enum_body_declarations"));const holder=members.find(member=>(0,jvm_annotations.I)(annotationsOf(member),"JsonValue"));
const returned=(0,nodes.LU)((0,nodes.uM)((0,nodes.ZZ)(holder,"body"),"return_statement"))[0];const jsonValue=holder&&(returned??(0,nodes.ZZ)((0,nodes.ZZ)(holder,
"declarator"),"name")??(0,nodes.ZZ)(holder,"name"))?.text;const type=(0,enums.V)({entries,parameters:fieldsSetBy(members),jsonValue,annotations:[node,...members].
flatMap(annotationsOf),hasInterface:(0,nodes.ZZ)(node,"interfaces")!==void 0});return[{...(0,nesting.Fp)(name),type,broken:(0,nodes.BP)(node,[...BODIES,"class_b\
ody"])}]}function fieldsSetBy(members){const constructor=members.find(({type})=>type==="constructor_declaration");if(!constructor){const fields=members.filter(member=>member.
type==="field_declaration"&&!modifiersOf(member).includes("static"));return fields.map(each=>(0,nodes.ZZ)((0,nodes.ZZ)(each,"declarator"),"name")?.text??"")}const assignments=constructor.
descendantsOfType("assignment_expression");return(0,nodes.LU)((0,nodes.ZZ)(constructor,"parameters")).map(parameter=>{const{name}=parameterOf(parameter);const target=(0,
nodes.ZZ)(assignments.find(each=>(0,nodes.ZZ)(each,"right")?.text===name),"left");return((0,nodes.ZZ)(target,"field")??target)?.text??name})}var library=__webpack_require__(
728);;const NESTING={containers:["class","record","interface","enum","annotation_type"].map(kind=>`${kind}_declaration`),functions:["method_declaration","constr\
uctor_declaration","lambda_expression"]};const env={mention:library.jZ,expression:java_values.wK,callTypes:["method_invocation"],call:node=>({callee:(0,java_values.
ow)(node),args:(0,java_values.aX)(node).map(argument=>({node:argument}))}),readers:library.Zn,otherReads(root,text){const maps=(0,library.c4)(text);const onMap=call=>maps.
includes((0,nodes.ZZ)(call,"object")?.text??"")&&library.Zn.test(`getenv.${(0,nodes.ZZ)(call,"name")?.text}`);const keys=root.descendantsOfType("method_invocati\
on").flatMap(call=>onMap(call)?(0,java_values.aX)(call).slice(0,1):[]);return[...keys.map(node=>({node})),...(0,library.Lr)(root.descendantsOfType("annotation"))]},
functionTypes:NESTING.functions,signature(node){const list=(0,nodes.ZZ)(node,"parameters");const parameters=list?.type==="identifier"?[list]:(0,nodes.LU)(list);
return{name:(0,nodes.ZZ)(node,"name")?.text,parameters:parameters.map(each=>((0,nodes.ZZ)(each,"name")??each).text),method:!modifiersOf(node).includes("static")}},
variables:within=>within.descendantsOfType(["variable_declarator","assignment_expression","enhanced_for_statement"]).map(node=>({name:((0,nodes.ZZ)(node,"name")??
(0,nodes.ZZ)(node,"left"))?.text??"",value:(0,nodes.ZZ)(node,"value"),loop:node.type==="enhanced_for_statement"?node:void 0})),scope:node=>(0,nesting.uM)(NESTING,
node)};const language={async declarations(file){const root=await file.syntax();return{package:pathOf((0,nodes.uM)(root,"package_declaration")),imports:(0,nodes.
LU)(root).flatMap(readImport),declarations:(0,changes.A)((0,nesting.r4)(root,NESTING,{class_declaration:readClass,record_declaration:readClass,interface_declaration:readClass,
enum_declaration:readEnum,field_declaration:node=>modifiersOf(node).includes("static")?readConstants(node):readFinals(node),constant_declaration:readConstants}),
(0,changes.I)(/\bstatic\s*\{/.test(file.text)?root.descendantsOfType("static_initializer"):[])),unparsed:(0,nodes.cX)(root,file.text,BODIES)}},env,builtin:library.
S2,emptyBases:library.El,serialisers:library.hB,onWire:serialisers.hS};function pathOf(node){const path=(0,nodes.uM)(node,"scoped_identifier","identifier");return path&&
(0,nodes._P)(path)}function readImport(node){const path=node.type==="import_declaration"?pathOf(node):void 0;return path?[(0,library.eW)(path,(0,nodes.uM)(node,
"asterisk")!==void 0)]:[]}function readConstants(node){return node.childrenForFieldName("declarator").flatMap(declarator=>{const[name,value]=[(0,nodes.ZZ)(declarator,
"name"),(0,nodes.ZZ)(declarator,"value")];if(name.text==="serialVersionUID"||!value&&!modifiersOf(node).includes("final"))return[];const read=value?(0,java_values.
wK)(value):{kind:"unknown",text:"a value set in a static block"};return[{...(0,nesting.Fp)(name),value:(0,typed_numbers.n)(read,(0,library.We)((0,nodes.ZZ)(node,
"type")?.text)),broken:(0,nodes.BP)(node,BODIES)}]})}function readFinals(node){const isLiteral=(0,nodes.ZZ)((0,nodes.ZZ)(node,"declarator"),"value")?.type.endsWith(
"_literal");return isLiteral&&modifiersOf(node).includes("final")?readConstants(node):[]}})};
