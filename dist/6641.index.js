export const id=6641;export const ids=[6641];export const modules={36641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var nesting=__webpack_require__(43027);var nodes=__webpack_require__(68720);
var typed_numbers=__webpack_require__(69998);var parser=__webpack_require__(48822);var expressions=__webpack_require__(45302);var enums=__webpack_require__(23959);
var library=__webpack_require__(85550);;const readNumber=node=>(0,typed_numbers.I)(node,suffix=>suffix?"i64":"i32");const readList=node=>({kind:"list",items:(0,
nodes.LU)(node).map(readValue)});const readValue=(0,expressions.XJ)({string_literal:readString,character_literal:readString,decimal_integer_literal:readNumber,hex_integer_literal:readNumber,
octal_integer_literal:readNumber,binary_integer_literal:readNumber,decimal_floating_point_literal:readNumber,true:expressions.aw,false:expressions.aw,null_literal:expressions.
aw,identifier:expressions.rd,field_access:expressions.rd,parenthesized_expression:node=>readValue((0,nodes.LU)(node)[0]),unary_expression:node=>(0,expressions.Jt)(
node,readValue),binary_expression:node=>(0,expressions.x3)(node,readValue),cast_expression:node=>(0,typed_numbers.n)(readValue((0,nodes.ZZ)(node,"value")),(0,library.
We)((0,nodes.ZZ)(node,"type")?.text)),array_initializer:readList,element_value_array_initializer:readList,array_creation_expression:node=>(0,nodes.ZZ)(node,"val\
ue")&&readValue((0,nodes.ZZ)(node,"value")),method_invocation:node=>(0,library.cD)(calleeOf(node),argumentsOf(node).map(readValue)),object_creation_expression(node){
const callee=(0,nodes.ZZ)(node,"type")?.text.replace(/<[^]*/,"")??"";return(0,nodes.uM)(node,"class_body")?void 0:(0,library.cD)(callee,argumentsOf(node).map(readValue))}});
const readType=(0,expressions.cC)({type_identifier:node=>(0,expressions.uD)(node),scoped_type_identifier:node=>(0,expressions.uD)(node),array_type:node=>({kind:"\
array",of:readType((0,nodes.ZZ)(node,"element"))}),generic_type(node){const[name,list]=(0,nodes.LU)(node);const args=(0,nodes.LU)(list).map(readType);if(name?.text===
"Optional")return args[0];return/^\w*(List|Set|Collection)$/.test(name?.text??"")&&args[0]?{kind:"array",of:args[0]}:(0,expressions.uD)(name,args)}});function readString(node){
const body=node.text.startsWith('"""')?textBlock(node.text.slice(3,-3)):node.text.slice(1,-1);return(0,expressions.Hg)(node,(0,expressions.x4)(body.replace(/\\[^]/g,
escape=>escape==="\\s"?" ":escape)))}function textBlock(body){const lines=body.split("\n").slice(1);const counted=lines.filter((line,index)=>line.trim()!==""||index===
lines.length-1);const indent=Math.min(...counted.map(line=>line.length-line.trimStart().length));return lines.map(line=>line.slice(indent).trimEnd()).join("\n")}
function calleeOf(call){const receiver=(0,nodes.ZZ)(call,"object");const inner=receiver?.type==="method_invocation"&&argumentsOf(receiver).length===0?(0,nodes.ZZ)(
receiver,"name")?.text:void 0;const owner=receiver&&(inner??(0,nodes._P)(receiver)??"_");return[owner,(0,nodes.ZZ)(call,"name")?.text].filter(Boolean).join(".")}
function argumentsOf(node){return(0,nodes.LU)((0,nodes.ZZ)(node,"arguments"))}var naming=__webpack_require__(42993);var serialisers=__webpack_require__(11797);;
const BODIES=["block","constructor_body"];function modifiersOf(node){return(0,nodes.uM)(node,"modifiers")?.children.map(({type})=>type)??[]}function annotationsOf(node){
const valueOf=value=>value?.type==="class_literal"?(0,expressions.rd)((0,nodes.LU)(value)[0])??(0,expressions.L5)(value):readValue(value);const argumentOf=each=>each.
type==="element_value_pair"?[(0,nodes.ZZ)(each,"key").text,valueOf((0,nodes.ZZ)(each,"value"))]:["value",valueOf(each)];return(0,nodes.LU)((0,nodes.uM)(node,"mo\
difiers")).map(annotation=>({name:(0,nodes.ZZ)(annotation,"name")?.text.split(".").at(-1)??"",span:(0,parser.spanOf)(annotation),args:Object.fromEntries(argumentsOf(
annotation).map(argumentOf))}))}function readClass(node){const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const annotations=annotationsOf(node);const isInterface=node.
type==="interface_declaration";const accessors=[...(0,nodes.LU)((0,nodes.ZZ)(node,"parameters")).map(component=>({...parameterOf(component),stored:true,visible:true})),
...(0,nodes.LU)((0,nodes.ZZ)(node,"body")).flatMap(member=>accessorsOf(member,annotations,isInterface))];const typesIn=holder=>(0,nodes.LU)((0,nodes.LU)(holder)[0]).
map(readType);const bases=[...(0,nodes.LU)((0,nodes.ZZ)(node,"superclass")).map(readType),...typesIn((0,nodes.uM)(node,"extends_interfaces"))];const type={...(0,
serialisers.Tb)(annotations,accessors),bases,interfaces:typesIn((0,nodes.ZZ)(node,"interfaces"))};return[{...(0,nesting.Fp)(name),type,serialised:(0,serialisers.
KY)(annotations,accessors),broken:(0,nodes.BP)(node,BODIES)}]}function accessorsOf(member,classAnnotations,inInterface){const modifiers=modifiersOf(member);if(modifiers.
includes("static"))return[];if(member.type==="field_declaration")return fieldAccessors(member,modifiers,classAnnotations);if(member.type==="method_declaration"){
return methodAccessors(member,modifiers.includes("public")||inInterface&&!modifiers.includes("private"))}if(member.type!=="constructor_declaration")return[];return(0,
nodes.LU)((0,nodes.ZZ)(member,"parameters")).flatMap(node=>{const parameter=parameterOf(node);const stated=(0,serialisers.I6)(parameter.annotations,"JsonPropert\
y")?.args.value;return stated?.kind==="string"?[{...parameter,name:stated.value}]:[]})}function parameterOf(node){const name=(0,nodes.ZZ)((0,nodes.uM)(node,"var\
iable_declarator")??node,"name")??node;return{...(0,nesting.Fp)(name),type:readType((0,nodes.ZZ)(node,"type")),annotations:annotationsOf(node)}}function fieldAccessors(node,modifiers,classAnnotations){
const annotations=annotationsOf(node);const type=readType((0,nodes.ZZ)(node,"type"));const transient=modifiers.includes("transient");const lombok=(0,serialisers.
I6)(annotations,"Getter")??(0,serialisers.I6)(classAnnotations,"Getter")??(0,serialisers.I6)(classAnnotations,"Data","Value");const hasGetter=lombok&&((0,serialisers.
aG)(lombok.args.value)??"PUBLIC")==="PUBLIC";return node.childrenForFieldName("declarator").flatMap(declarator=>{const{name,span}=(0,nesting.Fp)((0,nodes.ZZ)(declarator,
"name"));const stored={name,span,type,annotations,stored:true,transient,visible:modifiers.includes("public")&&!transient};if(!hasGetter)return[stored];const getter=(0,
nodes.ZZ)(node,"type")?.text==="boolean"&&/^is\P{Ll}/u.test(name)?name.slice(2):(0,naming.Iu)(name);const property=(0,naming.Ih)(`get${getter}`,"get");return[{...stored,
name:(0,serialisers.KY)(annotations,[])?property:name},{name:property,span,type,annotations:[],visible:true}]})}function methodAccessors(node,isPublic){const{name:method,
span}=(0,nesting.Fp)((0,nodes.ZZ)(node,"name"));const annotations=annotationsOf(node);const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"parameters"));const returns=(0,
nodes.ZZ)(node,"type");const annotated=(0,serialisers.I6)(annotations,"JsonProperty","JsonGetter","JsonSetter","JsonIgnore","JsonValue")!==void 0;if(parameters.
length===1){const type=readType((0,nodes.ZZ)(parameters[0],"type"));return annotated?[{name:(0,naming.Ih)(method,"set")??method,span,type,annotations}]:[]}if(parameters.
length>0||returns?.type==="void_type")return[];const property=(0,naming.Ih)(method,"get")??(/^[bB]oolean$/.test(returns?.text??"")?(0,naming.Ih)(method,"is"):void 0);
if(property===void 0&&!annotated)return[];return[{name:property??method,span,type:readType(returns),annotations,visible:isPublic&&!!property,overrides:true}]}function readEnum(node){
const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const body=(0,nodes.ZZ)(node,"body");const entries=(0,nodes.LU)(body).filter(({type:type2})=>type2==="enu\
m_constant").map(constant=>({...(0,nesting.Fp)((0,nodes.ZZ)(constant,"name")),annotations:annotationsOf(constant),args:argumentsOf(constant).map(argument=>({value:readValue(
argument)}))}));const members=(0,nodes.LU)((0,nodes.uM)(body,"enum_body_declarations"));const holder=members.find(member=>(0,serialisers.I6)(annotationsOf(member),
"JsonValue"));const returned=(0,nodes.LU)((0,nodes.uM)((0,nodes.ZZ)(holder,"body"),"return_statement"))[0];const jsonValue=holder&&(returned??(0,nodes.ZZ)((0,nodes.
ZZ)(holder,"declarator"),"name")??(0,nodes.ZZ)(holder,"name"))?.text;const type=(0,enums.V)({entries,parameters:fieldsSetBy(members),jsonValue});return[{...(0,nesting.
Fp)(name),type,broken:(0,nodes.BP)(node,[...BODIES,"class_body"])}]}function fieldsSetBy(members){const constructor=members.find(({type})=>type==="constructor_d\
eclaration");if(!constructor){const fields=members.filter(member=>member.type==="field_declaration"&&!modifiersOf(member).includes("static"));return fields.map(
each=>(0,nodes.ZZ)((0,nodes.ZZ)(each,"declarator"),"name")?.text??"")}const assignments=constructor.descendantsOfType("assignment_expression");return(0,nodes.LU)(
(0,nodes.ZZ)(constructor,"parameters")).map(parameter=>{const{name}=parameterOf(parameter);const target=(0,nodes.ZZ)(assignments.find(each=>(0,nodes.ZZ)(each,"r\
ight")?.text===name),"left");return((0,nodes.ZZ)(target,"field")??target)?.text??name})};const NESTING={containers:["class","record","interface","enum","annotat\
ion_type"].map(kind=>`${kind}_declaration`),functions:["method_declaration","constructor_declaration","lambda_expression"]};const env={mention:library.jZ,expression:readValue,
callTypes:["method_invocation"],call:node=>({callee:calleeOf(node),args:argumentsOf(node).map(argument=>({node:argument}))}),readers:library.Zn,otherReads(root,text){
const maps=(0,library.c4)(text);const onMap=call=>maps.includes((0,nodes.ZZ)(call,"object")?.text??"")&&library.Zn.test(`getenv.${(0,nodes.ZZ)(call,"name")?.text}`);
const keys=root.descendantsOfType("method_invocation").flatMap(call=>onMap(call)?argumentsOf(call).slice(0,1):[]);return[...keys.map(node=>({node})),...(0,library.
Lr)(root.descendantsOfType("annotation"))]},functionTypes:NESTING.functions,signature(node){const list=(0,nodes.ZZ)(node,"parameters");const parameters=list?.type===
"identifier"?[list]:(0,nodes.LU)(list);return{name:(0,nodes.ZZ)(node,"name")?.text,parameters:parameters.map(each=>((0,nodes.ZZ)(each,"name")??each).text),method:!modifiersOf(
node).includes("static")}},variables:within=>within.descendantsOfType(["variable_declarator","assignment_expression","enhanced_for_statement"]).map(node=>({name:((0,
nodes.ZZ)(node,"name")??(0,nodes.ZZ)(node,"left"))?.text??"",value:(0,nodes.ZZ)(node,"value"),loop:node.type==="enhanced_for_statement"?node:void 0})),scope:node=>(0,
nesting.uM)(NESTING,node)};const language={async declarations(file){const root=await file.syntax();return{package:pathOf((0,nodes.uM)(root,"package_declaration")),
imports:(0,nodes.LU)(root).flatMap(readImport),declarations:(0,nesting.r4)(root,NESTING,{class_declaration:readClass,record_declaration:readClass,interface_declaration:readClass,
enum_declaration:readEnum,field_declaration:node=>modifiersOf(node).includes("static")?readConstants(node):readFinals(node),constant_declaration:readConstants}),
unparsed:(0,nodes.cX)(root,file.text,BODIES)}},env,builtin:library.S2,emptyBases:library.El,onWire:serialisers.hS};function pathOf(node){const path=(0,nodes.uM)(
node,"scoped_identifier","identifier");return path&&(0,nodes._P)(path)}function readImport(node){const path=node.type==="import_declaration"?pathOf(node):void 0;
return path?[(0,library.eW)(path,(0,nodes.uM)(node,"asterisk")!==void 0)]:[]}function readConstants(node){return node.childrenForFieldName("declarator").flatMap(
declarator=>{const[name,value]=[(0,nodes.ZZ)(declarator,"name"),(0,nodes.ZZ)(declarator,"value")];if(name.text==="serialVersionUID"||!value&&!modifiersOf(node).
includes("final"))return[];const read=value?readValue(value):{kind:"unknown",text:"a value set in a static block"};return[{...(0,nesting.Fp)(name),value:(0,typed_numbers.
n)(read,(0,library.We)((0,nodes.ZZ)(node,"type")?.text)),broken:(0,nodes.BP)(node,BODIES)}]})}function readFinals(node){const isLiteral=(0,nodes.ZZ)((0,nodes.ZZ)(
node,"declarator"),"value")?.type.endsWith("_literal");return isLiteral&&modifiersOf(node).includes("final")?readConstants(node):[]}})};
