export const id=7903;export const ids=[7903];export const modules={69708:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>withChanges,I:()=>namesChangedIn});const CHANGES=[/(?<![\w$])([\w$]+)\s*(?:\??\.\s*(?:add|put|push|unshift|splice|insert|remove|clear|tryAdd|unionWith)(?:All|Range|IfAbsent)?\s*\()/gi,
/(?<![\w$])([\w$]+)\s*(?:\[[^\]\n]*\]\s*)?(?:[-+*|]?=(?![=>])|\+\+)/g,/\b(?:addAll|delete|Copy)\(\s*([\w$]+)\s*,/g];function namesChangedIn(blocks){const code=blocks.
map(({text})=>text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g," ")).join("\n");return[...new Set(CHANGES.flatMap(pattern=>Array.from(code.matchAll(pattern),
([,name])=>name)))]}function withChanges(declarations,changed){if(changed.length===0)return declarations;const names=new Set(changed);return declarations.map(each=>{
const name=each.name.split(".").at(-1);const isChanged=each.value&&!each.local&&names.has(name);return isChanged?{...each,value:{kind:"unknown",text:`${name}, w\
hich is changed at start-up,`}}:each})}}),7903:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{language:()=>language});var changes=__webpack_require__(69708);var nesting=__webpack_require__(43027);var nodes=__webpack_require__(78432);
var typed_numbers=__webpack_require__(69998);;const dataAnnotations={field(field,{declared:{tags={}},held,usage:usage2}){if(usage2.direction==="writes"||usage2.
validates===false)return field;const{shape}=field;const isReference=shape.kind==="list"||shape.kind==="map"||tags.isString!==void 0;const isStated=tags.annotatedRequired&&
(isReference||held.nullable);const isImplied=usage2.requiresNonNullable&&isReference&&!held.nullable&&!tags.oblivious;const isSatisfied=held.defaulted&&!(isStated&&
tags.startsEmpty);if(!(isStated||isImplied)||isSatisfied||!tags.settable)return field;return{...field,required:true,nullable:false,mayBeAbsent:false}}};var expressions=__webpack_require__(
45302);var usage=__webpack_require__(56504);var types=__webpack_require__(5369);;const systemTextJson={builtinTypes:[[/^(u?long|(System\.)?U?Int64)$/,(0,types.Js)(
types.vh)],[/^(decimal|(System\.)?Decimal)$/,(0,types.Js)(types.uk)],[/^(string|char|(System\.)?(String|Uri|TimeSpan|TimeOnly))$/,types.An],[/^(s?byte|u?short|u?int|(System\.)?U?Int(16|32))$/,
types.vh],[/^(float|double|(System\.)?(Single|Double))$/,types.uk],[/^(bool|(System\.)?Boolean)$/,types.Jx],[/^(object|dynamic|void)$/,types.n0],[/^(System\.)?DateTime(Offset)?$/,
(0,types.Js)(types.lv)],[/^(System\.)?DateOnly$/,(0,types.d_)("string","date")],[/^(System\.)?Guid$/,types.kk],[/^Nullable$/,([of=types.n0])=>(0,types.Xd)(of)],
[/^I?(ReadOnly|Sorted|Concurrent|Immutable)?Dictionary$/,types.A7],[/^(IAsyncEnumerable|IQueryable|ReadOnlyCollection|ObservableCollection|SortedSet|LinkedList)$/,
types.c3]],libraryTypes:[[/^IFormFile$/,types.PW],[/^IFormFileCollection$/,(0,types.c3)([types.PW])],[/^(JObject|JsonObject|ExpandoObject)$/,(0,types.A7)([])]],
field(field,{declared:{tags={}},options,usage:usage2}){if(usage2.direction==="writes"){const omitted=tags.omits==="defaults"||tags.omits==="nulls"&&field.nullable;
return{...field,nullable:field.nullable&&!omitted,mayBeAbsent:omitted}}const shape=(0,types._I)(field.shape,{integer:["string"],number:["string"],...options.jsonNet&&
{string:["number","boolean"],boolean:["string","integer"]}});const required=tags.demanded!==void 0&&(usage2.tag??"json")==="json";return{...field,shape,required,
mayBeAbsent:!required}},object:({closed,ignoresCase},{options,usage:usage2})=>({closed:closed&&!options.keepsOthers,ignoresCase:ignoresCase??(0,nodes.Jt)(usage2.
direction==="reads"&&usage2.ignoresCase!==false)}),enumType(type,{direction,tag="json",enumsAsText,enumNaming}){const{converter,flags}=type.options??{};if(converter===
"other")return types.n0;const asText=converter==="text"||enumsAsText;if(direction==="reads"&&(asText||tag!=="json"))return(0,types.EB)(types.An,types.vh);if(flags)
return asText?types.An:types.vh;if(!asText)return type.members.some(({wire})=>wire)?types.n0:type;const naming=converter?void 0:enumNaming;const members=type.members.
map(each=>({...each,value:each.wire??(0,expressions.Qq)((0,usage.j)(each.name,naming))}));return{...type,members}},enumShape:(shape,_type,{direction})=>direction===
"reads"?{...shape,closed:false}:shape};var attributes=__webpack_require__(49896);var csharp_types=__webpack_require__(29952);var values=__webpack_require__(79239);
;const CLASSES=["class_declaration","record_declaration","struct_declaration","interface_declaration"];const NESTING={containers:CLASSES,functions:["method_decl\
aration","constructor_declaration","local_function_statement","lambda_expression"]};const env={mention:/GetEnvironmentVariable/,expression:values.wK,callTypes:[
"invocation_expression"],call(node){const callee=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments")).map(argument=>({node:(0,nodes.
LU)(argument).at(-1)??argument,keyword:(0,nodes.ZZ)(argument,"name")?.text}));return{callee:(0,nodes._P)(callee)??`_.${(0,nodes.ZZ)(callee,"name")?.text}`,args}},
readers:/(^|\.)GetEnvironmentVariable$/,functionTypes:NESTING.functions,signature(node){const list=(0,nodes.ZZ)(node,"parameters");const parameters=list?.type===
"implicit_parameter"?[list]:(0,nodes.LU)(list);return{name:(0,nodes.ZZ)(node,"name")?.text,parameters:parameters.map(each=>((0,nodes.ZZ)(each,"name")??each).text),
method:node.type==="method_declaration"&&!(0,attributes.m8)(node).includes("static")}},variables:within=>within.descendantsOfType(["variable_declarator","assign\
ment_expression","foreach_statement"]).map(node=>{const name=((0,nodes.ZZ)(node,"name")??(0,nodes.ZZ)(node,"left"))?.text??"";if(node.type==="foreach_statement")
return{name,value:(0,nodes.ZZ)(node,"right"),loop:node};return{name,value:node.type==="variable_declarator"?initialValue(node):void 0}}),scope:node=>(0,nesting.
uM)(NESTING,node)};const language={converterOf:type=>({words:["JsonConverter",type],pattern:new RegExp(String.raw`:\s*JsonConverter<${type}[<>?]`)}),async declarations(file){
const root=await file.syntax();const imports=root.descendantsOfType("using_directive").flatMap(readUsing);const settings={usesJsonNet:imports.some(({from})=>from.
startsWith("Newtonsoft")),oblivious:/^\s*#nullable\s+disable/m.test(file.text)};const namespace=(0,nodes.ZZ)(root.descendantsOfType(["namespace_declaration","fi\
le_scoped_namespace_declaration"])[0],"name");return{package:namespace&&(0,nodes._P)(namespace),imports,declarations:(0,changes.A)((0,nesting.r4)(root,NESTING,{
...Object.fromEntries(CLASSES.map(type=>[type,node=>(0,csharp_types.hH)(node,settings)])),enum_declaration:csharp_types.ai,field_declaration:readConstants,local_declaration_statement:readConstants,
property_declaration:readStaticProperty}),(0,changes.I)(staticConstructors(root,file.text))),unparsed:(0,nodes.cX)(root,file.text,csharp_types.zt)}},env,builtin:values.
S2,serialisers:[systemTextJson,dataAnnotations],onWire:attributes.hS,partOfType:name=>new RegExp(`\\bpartial\\s+(?:class|record|struct|interface)\\s+(?:class\\s+|st\
ruct\\s+)?${name}\\b`),emptyBases:/^(System\.)?(Object|EventArgs|IDisposable|IEquatable|IComparable|ICloneable)$/};function staticConstructors(root,text){const all=/\bstatic\s+\w+\s*\(\s*\)/.
test(text)?root.descendantsOfType("constructor_declaration"):[];return all.filter(each=>(0,attributes.m8)(each).includes("static"))}function readUsing(node){const from=(0,
nodes._P)((0,nodes.LU)(node).at(-1)??node);if(from===void 0)return[];const alias=(0,nodes.ZZ)(node,"name");if(!alias||!(0,nodes.uM)(node,"="))return[{local:"*",
from}];const parts=from.split(".");return[{local:alias.text,from:parts.slice(0,-1).join("."),name:parts.at(-1)}]}function readConstants(node){if(!(0,attributes.
m8)(node).some(modifier=>modifier==="const"||modifier==="static"))return[];const variables=(0,nodes.uM)(node,"variable_declaration");return(0,nodes.LU)(variables).
flatMap(declarator=>declarator.type==="variable_declarator"?constant(declarator,initialValue(declarator),(0,nodes.ZZ)(variables,"type"),node):[])}function readStaticProperty(node){
if(!(0,attributes.m8)(node).includes("static"))return[];const value=(0,nodes.ZZ)(node,"value");return constant(node,value?.type==="arrow_expression_clause"?(0,nodes.
LU)(value)[0]:value,(0,nodes.ZZ)(node,"type"),node)}function constant(holder,value,type,whole){const name=(0,nodes.ZZ)(holder,"name");if(!name||!value)return[];
return[{...(0,nesting.Fp)(name),value:(0,typed_numbers.n)((0,values.wK)(value),(0,values.We)(type?.text)),broken:(0,nodes.BP)(whole,["block"])}]}function initialValue(declarator){
return(0,nodes.uM)(declarator,"=")&&(0,nodes.LU)(declarator).at(-1)}})};
