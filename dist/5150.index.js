export const id=5150;export const ids=[5150];export const modules={29307:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{YL:()=>valueAfter,aX:()=>argumentsOf,go:()=>typeName,hq:()=>readType,ow:()=>calleeOf,wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78432);var _typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(69998);
var _library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(728);const INFIX=new Map(Object.entries({shl:"<<",shr:">>",ushr:">>>",and:"&",or:"|",xor:"^"}));
function integerType(suffix,value){const unsigned=suffix.includes("u");const isLong=suffix.includes("l")||value>=1n<<(unsigned?32n:31n);return`${unsigned?"u":"i"}${isLong?
64:32}`}const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({string_literal:node=>readString(node,1),multiline_string_literal:node=>readString(node,
3),character_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(node.text.slice(1,-1))),
number_literal:node=>(0,_typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__.I)(node,integerType),float_literal:node=>(0,_typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__.
I)(node,integerType),identifier:node=>/^(true|false|null)$/.test(node.text)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node):readName(node),navigation_expression:readName,
parenthesized_expression:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0]),unary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Jt)(node,readValue),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue),spread_expression:node=>({kind:"spread",of:readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0])}),collection_literal:node=>({kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(
node).map(readValue)}),infix_expression(node){const[left,word,right]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node);if(word?.text==="to")return{kind:"\
list",items:[readValue(left),readValue(right)]};const op=INFIX.get(word?.text??"");return op?{kind:"binary",op,left:readValue(left),right:readValue(right)}:void 0},
call_expression:readCall});const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.cC)({nullable_type:node=>({kind:"union",of:[readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node)[0]),_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Cq]}),user_type(node){const name=typeName(node);const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(node,"type_arguments")).map(each=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(each).at(
-1)));return(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.$H)({kind:"named",name,args:args.length>0?args:void 0})}});function typeName(node){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node).flatMap(part=>part.type==="identifier"?[part.text]:[]).join(".")}function readName(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__._P)(
node)?.replace(/\.(Companion|class)\b/g,"");return name===void 0?void 0:{kind:"name",name}}function readString(node,quotes){const raw=quotes===3;const dollars=/^\$*/.
exec(node.text)[0];if(dollars){const body=node.text.slice(dollars.length+quotes,-quotes);return body.includes(dollars)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
L5)(node):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(raw?body:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(body),node)}const pieces=raw?/\$([\p{L}_][\p{L}\p{N}_]*)|[^$]+|\$/gu:
/\$([\p{L}_][\p{L}\p{N}_]*)|(?:\\[^]|[^$\\])+|\$/gu;const between=(start,end)=>Array.from(node.text.slice(start-node.startIndex,end-node.startIndex).matchAll(pieces),
([piece,name])=>name?{kind:"name",name}:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(raw?piece:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(piece)));
const parts=[];let offset=node.startIndex+quotes;for(const braces of(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node).filter(child=>child.type==="inter\
polation"&&child.text.startsWith("${"))){parts.push(...between(offset,braces.startIndex),readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(braces)[0]));
offset=braces.endIndex}const isPlain=offset===node.startIndex+quotes;parts.push(...between(offset,node.endIndex-quotes));const plain=parts.flatMap(part=>part.kind===
"string"?[part.value]:[]);return isPlain&&plain.length===parts.length?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,plain.join("")):{kind:"template",
parts}}function readCall(node){if((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(node,"annotated_lambda"))return void 0;const args=argumentsOf(node).map(argument=>readValue(
argument.node));const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0];if(callee.type!=="navigation_expression"||args.length>0)return(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.
cD)(calleeOf(node),args);const[receiver,method]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(callee);const name=method?.text??"";if(name==="inv")return{
kind:"unary",op:"~",of:readValue(receiver)};if(name==="lowercase"||name==="uppercase")return{kind:name==="lowercase"?"lower":"upper",of:readValue(receiver)};if(/^to(Set|List|Regex)$/.
test(name))return readValue(receiver);const to=name.startsWith("to")?(0,_library_js__WEBPACK_IMPORTED_MODULE_2__.We)(name.slice(2)):void 0;return to&&(0,_typed_numbers_js__WEBPACK_IMPORTED_MODULE_1__.
n)(readValue(receiver),to)}function calleeOf(call){const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(call)[0];const name=callee.text.replace(/\s+|\(\)|[?!]/g,
"");return/^[\w.]+$/.test(name)?name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__._P)(callee)??`_.${(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(callee).
at(-1)?.text}`}function argumentsOf(node){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(node,"\
value_arguments")).map(argument=>{const parts=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(argument);return{node:parts.at(-1)??argument,keyword:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
uM)(argument,"=")&&parts[0].text}})}function valueAfter(node,token){const mark=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.uM)(node,token);return mark&&(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node).find(child=>child.startIndex>=mark.endIndex)}}),45150:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var changes=__webpack_require__(69708);var nesting=__webpack_require__(
43027);var nodes=__webpack_require__(78432);var typed_numbers=__webpack_require__(69998);var parser=__webpack_require__(55991);var expressions=__webpack_require__(
45302);var jvm_annotations=__webpack_require__(20727);var enums=__webpack_require__(23959);var kotlin_values=__webpack_require__(29307);var naming=__webpack_require__(
42993);var serialisers=__webpack_require__(85096);;const BODIES=["function_body","block","lambda_literal"];function modifiersOf(node){return(0,nodes.LU)((0,nodes.
uM)(node,"modifiers")).map(({text})=>text)}function annotationsOf(node){const annotations=(0,nodes.LU)((0,nodes.uM)(node,"modifiers")).filter(({type})=>type==="\
annotation");const parts=annotations.flatMap(annotation=>(0,nodes.LU)(annotation).map(each=>({each,target:(0,nodes.uM)(annotation,"use_site_target")?.text.replace(
/\W/g,"")})));return parts.flatMap(({each,target})=>{if(each.type==="use_site_target")return[];const given=(0,kotlin_values.aX)(each);const items=given.filter(({
keyword})=>!keyword).map(({node:value2})=>(0,kotlin_values.wK)(value2));const value=items.length>1?{kind:"list",items}:items[0];const named=given.flatMap(({keyword,
node:argument})=>keyword?[[keyword,(0,kotlin_values.wK)(argument)]]:[]);const name=(0,kotlin_values.go)((0,nodes.uM)(each,"user_type")??each).split(".").at(-1);
return[{name,span:(0,parser.spanOf)(each),target,args:{value,...Object.fromEntries(named)}}]})}function readClass(node){const name=(0,nodes.ZZ)(node,"name");if(!name?.
text)return[];const annotations=annotationsOf(node);const parameters=(0,nodes.LU)((0,nodes.uM)((0,nodes.uM)(node,"primary_constructor"),"class_parameters"));const members=(0,
nodes.LU)((0,nodes.uM)(node,"class_body","enum_class_body"));const supertypes=(0,nodes.LU)((0,nodes.uM)(node,"delegation_specifiers")).map(each=>(0,nodes.LU)(each).
at(-1));const swallowed=supertypes.find(each=>each.type==="explicit_delegation"&&each.text.endsWith("}"));const broken=(0,nodes.BP)(node,BODIES)??(swallowed&&(0,
parser.spanOf)(swallowed).line);if(modifiersOf(node).includes("enum"))return[{...(0,nesting.Fp)(name),type:readEnum(annotations,parameters,members,supertypes.length>
0),broken}];const isInterface=(0,nodes.uM)(node,"interface")!==void 0;const accessors=[...parameters,...members].flatMap(member=>accessorsOf(member,isInterface));
const isBase=({type:type2})=>isInterface||type2==="constructor_invocation";const typeOf=each=>(0,kotlin_values.hq)((0,nodes.uM)(each,"user_type")??each);const bases=supertypes.
filter(isBase).map(typeOf);const modifiers=modifiersOf(node);const struct={...(0,serialisers.Tb)(annotations,accessors),abstract:(0,nodes.Jt)(isInterface||modifiers.
includes("abstract")||modifiers.includes("sealed")||(0,jvm_annotations.I)(annotations,"JsonSubTypes")),bases,interfaces:supertypes.filter(each=>!isBase(each)).map(
typeOf)};const wrapped=modifiers.includes("value")?accessors[0]?.type:void 0;const type=wrapped?(0,expressions.FE)(struct,wrapped):struct;const generic=(0,nodes.
uM)(node,"type_parameters");const names=generic&&(0,nodes.LU)(generic).map(each=>({name:(0,nodes.uM)(each,"identifier")?.text??""}));return[{...(0,nesting.Fp)(name),
type,parameters:names,serialised:(0,serialisers.KY)(annotations,accessors),broken}]}function variableOf(node){const holder=node.type==="class_parameter"?node:(0,
nodes.uM)(node,"variable_declaration");if(holder!==node&&(0,nodes.uM)(node,"."))return{};return{name:(0,nodes.uM)(holder,"identifier"),type:(0,nodes.uM)(holder,
"user_type","nullable_type")}}function accessorsOf(member,inInterface){const modifiers=modifiersOf(member);const visible=!modifiers.includes("private")&&!modifiers.
includes("protected");const overrides=modifiers.includes("override");if(member.type==="function_declaration")return getterOf(member).map(each=>({...each,visible,
overrides}));const{name,type}=variableOf(member);if(!name||!(0,nodes.uM)(member,"val","var")||modifiers.includes("const"))return[];const getter=(0,nodes.uM)(member,
"getter");const annotations=[...annotationsOf(member),...annotationsOf(getter)];const computed=(0,nodes.uM)(getter,"function_body")&&!(0,nodes.uM)(member,"=");const stored=!computed&&
!inInterface&&!modifiers.includes("abstract")&&!(0,nodes.uM)(member,"property_delegate");const transient=(0,jvm_annotations.I)(annotations,"Transient")!==void 0;
const origin={kotlin:true,parameter:member.type==="class_parameter",initialised:!!(0,nodes.uM)(member,"=")};return[{...(0,nesting.Fp)(name),type:type&&(0,kotlin_values.
hq)(type),annotations,stored,visible,transient,overrides,...origin}]}function getterOf(node){const name=(0,nodes.ZZ)(node,"name");const takesSomething=(0,nodes.
LU)((0,nodes.uM)(node,"function_value_parameters")).length>0||(0,nodes.uM)(node,".");if(!name||takesSomething||modifiersOf(node).includes("suspend"))return[];const returns=(0,
nodes.uM)(node,"user_type","nullable_type");if(!returns&&(0,nodes.uM)((0,nodes.uM)(node,"function_body"),"block"))return[];const annotations=annotationsOf(node);
const bean=(0,naming.I)(name.text,"get")??(/^Boolean\??$/.test(returns?.text??"Boolean")?(0,naming.I)(name.text,"is"):void 0);const property=bean??((0,jvm_annotations.
I)(annotations,"JsonProperty","JsonGetter","JsonValue")&&name.text);return property?[{name:property,span:(0,parser.spanOf)(name),type:returns&&(0,kotlin_values.
hq)(returns),annotations}]:[]}function readEnum(annotations,parameters,members,hasInterface){const entries=members.filter(({type})=>type==="enum_entry").map(entry=>({
...(0,nesting.Fp)((0,nodes.uM)(entry,"identifier")),annotations:annotationsOf(entry),args:(0,kotlin_values.aX)(entry).map(({keyword,node})=>({keyword,value:(0,kotlin_values.
wK)(node)}))}));const holder=[...parameters,...members].find(each=>(0,jvm_annotations.I)([...annotationsOf(each),...annotationsOf((0,nodes.uM)(each,"getter"))],
"JsonValue"));const body=(0,nodes.uM)((0,nodes.uM)(holder,"getter")??holder,"function_body");const returned=(0,nodes.LU)(body?.descendantsOfType("return_express\
ion")[0]??body)[0];const serializable=(0,jvm_annotations.I)(annotations,"Serializable");return(0,enums.V)({entries,hasInterface,annotations:[...annotations,...members.
flatMap(each=>[each,...(0,nodes.LU)((0,nodes.uM)(each,"class_body"))]).flatMap(annotationsOf)],parameters:parameters.map(parameter=>variableOf(parameter).name?.
text??""),jsonValue:holder&&((returned??variableOf(holder).name)?.text??""),byName:serializable&&!serializable.args.with&&!serializable.args.value})}var library=__webpack_require__(
728);;const NESTING={containers:["class_declaration","object_declaration","companion_object","object_literal"],functions:["function_declaration","secondary_cons\
tructor","anonymous_initializer","getter","setter","lambda_literal"],nameOf:node=>node.type==="companion_object"?void 0:(0,nodes.ZZ)(node,"name")?.text};const env={
mention:library.jZ,expression:kotlin_values.wK,callTypes:["call_expression"],call:node=>({callee:(0,kotlin_values.ow)(node),args:(0,kotlin_values.aX)(node)}),readers:library.
Zn,otherReads(root,text){const maps=(0,library.c4)(text);const keys=root.descendantsOfType(["index_expression","call_expression"]).flatMap(node=>{if(node.type===
"call_expression"){const[owner="",method]=(0,kotlin_values.ow)(node).split(".");return maps.includes(owner)&&library.Zn.test(`getenv.${method}`)&&(0,kotlin_values.
aX)(node)[0]?.node||[]}const[map,key]=(0,nodes.LU)(node);return key&&(maps.includes(map.text)||/(^|\.\s*)(getenv\(\s*\)|dotenv)$/.test(map.text))?[key]:[]});return[
...keys.map(node=>({node})),...(0,library.Lr)(root.descendantsOfType("annotation"))]},functionTypes:NESTING.functions,signature(node){const list=(0,nodes.uM)(node,
"function_value_parameters","lambda_parameters");const parameters=(0,nodes.LU)(list).filter(({type})=>type==="parameter"||type==="variable_declaration");return{
name:(0,nodes.ZZ)(node,"name")?.text,parameters:list?parameters.map(each=>(0,nodes.uM)(each,"identifier")?.text??""):["it"],method:node.parent?.type==="class_bo\
dy"}},variables:within=>within.descendantsOfType(["property_declaration","assignment","for_statement"]).map(node=>{const name=(variableOf(node).name??(0,nodes.ZZ)(
node,"left"))?.text??"";if(node.type==="for_statement")return{name,value:(0,kotlin_values.YL)(node,"in"),loop:node};return{name,value:node.type==="assignment"?void 0:
(0,kotlin_values.YL)(node,"=")}}),scope:node=>(0,nesting.uM)(NESTING,node)};const language={async declarations(file){const root=await file.syntax();return{package:pathOf(
(0,nodes.uM)(root,"package_header")),imports:(0,nodes.LU)(root).flatMap(readImport),declarations:(0,changes.A)((0,nesting.r4)(root,NESTING,{class_declaration:readClass,
object_declaration:readClass,type_alias:readAlias,property_declaration:readConstant}),(0,changes.I)(initBlocks(root,file.text))),unparsed:(0,nodes.cX)(root,file.
text,BODIES)}},env,builtin:library.S2,emptyBases:library.El,serialisers:library.hB,onWire:serialisers.hS};function initBlocks(root,text){const blocks=/\binit\s*\{/.
test(text)?root.descendantsOfType("anonymous_initializer"):[];return blocks.filter(block=>block.parent?.parent?.type!=="class_declaration")}function pathOf(node){
const path=(0,nodes.uM)(node,"qualified_identifier");return path&&(0,nodes._P)(path)}function readImport(node){const path=node.type==="import"?pathOf(node):void 0;
return path?[(0,library.eW)(path,(0,nodes.uM)(node,"*")!==void 0,(0,nodes.uM)(node,"identifier")?.text)]:[]}function readAlias(node){const name=(0,nodes.uM)(node,
"identifier");return name?[{...(0,nesting.Fp)(name),type:(0,kotlin_values.hq)((0,kotlin_values.YL)(node,"=")),broken:(0,nodes.BP)(node)}]:[]}function readConstant(node,around){
if(around&&around.type!=="object_declaration"&&around.type!=="companion_object")return[];const{name,type}=variableOf(node);const value=(0,kotlin_values.YL)(node,
"=");if(!name||!value)return[];return[{...(0,nesting.Fp)(name),value:(0,typed_numbers.n)((0,kotlin_values.wK)(value),(0,library.We)(type?.text)),broken:(0,nodes.
BP)(node,BODIES)}]}})};
