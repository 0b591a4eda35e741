export const id=9849;export const ids=[9849];export const modules={59849:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var nesting=__webpack_require__(43027);var nodes=__webpack_require__(68720);
var typed_numbers=__webpack_require__(69998);var text_case=__webpack_require__(42727);var expressions=__webpack_require__(45302);;const NUMBER_TYPES=new Map([["\
sbyte","i8"],["short","i16"],["int","i32"],["long","i64"],["byte","u8"],["ushort","u16"],["uint","u32"],["ulong","u64"],["float","float"],["double","float"],["d\
ecimal","float"]]);function numberType(name=""){const[,unsigned,bits]=/^(U?)Int(16|32|64)$/.exec(name)??[];return bits?`${unsigned?"u":"i"}${Number(bits)}`:NUMBER_TYPES.
get(name)}function builtin(name){if(/^[sS]tring\.Empty$/.test(name))return(0,expressions.Qq)("");const[,owner,which]=/^(\w+)\.(Min|Max)Value$/.exec(name)??[];const type=numberType(
owner);return type&&type!=="float"?(0,expressions.LF)(type,which==="Min"?"min":"max"):void 0}function integerType(suffix,value){const unsigned=suffix.includes("\
u");if(suffix.includes("l")||value>=1n<<32n)return unsigned||value>=1n<<63n?"u64":"i64";return unsigned||value>=1n<<31n?"u32":"i32"}const readNumber=node=>(0,typed_numbers.
I)(node,integerType,{octal:false});const readInner=node=>readValue((0,nodes.LU)(node).at(-1));const readCreation=node=>{const initializer=(0,nodes.uM)(node,"ini\
tializer_expression");return initializer&&readValue(initializer)};const readList=node=>({kind:"list",items:(0,nodes.LU)(node).map(readValue)});const readValue=(0,
expressions.XJ)({string_literal:node=>(0,expressions.Hg)(node,(0,expressions.x4)(node.text.replace(/u8$/i,"").slice(1,-1))),character_literal:node=>(0,expressions.
Hg)(node,(0,expressions.x4)(node.text.slice(1,-1))),verbatim_string_literal:node=>(0,expressions.Qq)(node.text.slice(2,-1).replaceAll('""','"'),node),raw_string_literal:node=>node.
text.includes("\n")?void 0:(0,expressions.Qq)(node.text.replace(/^"+|"+$/g,""),node),interpolated_string_expression:readInterpolated,integer_literal:readNumber,
real_literal:readNumber,boolean_literal:node=>(0,expressions.aw)(node),null_literal:node=>(0,expressions.aw)(node),identifier:node=>node.text==="[]"?readList(node):
(0,expressions.rd)(node),member_access_expression:expressions.rd,parenthesized_expression:readInner,checked_expression:readInner,argument:readInner,collection_element:readInner,
expression_element:readInner,spread_element:node=>({kind:"spread",of:readInner(node)}),range_expression:node=>node.text.startsWith("..")?{kind:"spread",of:readInner(
node)}:void 0,prefix_unary_expression:node=>(0,expressions.Jt)(node,readValue),binary_expression:node=>(0,expressions.x3)(node,readValue),cast_expression:node=>(0,
typed_numbers.n)(readValue((0,nodes.ZZ)(node,"value")),numberType((0,nodes.ZZ)(node,"type")?.text)),invocation_expression:readCall,collection_expression:readList,
element_binding_expression:readList,initializer_expression:readInitializer,array_creation_expression:readCreation,implicit_array_creation_expression:readCreation,
object_creation_expression:readCreation,implicit_object_creation_expression:readCreation});const readType=(0,expressions.cC)({identifier:node=>(0,expressions.uD)(
node),nullable_type:node=>readType((0,nodes.ZZ)(node,"type")),primary_constructor_base_type:node=>readType((0,nodes.ZZ)(node,"type")),array_type:node=>({kind:"a\
rray",of:readType((0,nodes.ZZ)(node,"type"))}),qualified_name(node){const last=readType((0,nodes.ZZ)(node,"name"));const qualifier=(0,nodes._P)((0,nodes.ZZ)(node,
"qualifier"));return last.kind==="named"&&qualifier?{...last,name:`${qualifier}.${last.name}`}:last},generic_name(node){const[name,list]=(0,nodes.LU)(node);const args=(0,
nodes.LU)(list).map(readType);const isList=/^(I|IReadOnly|Hash|Immutable)?(List|Set|Collection|Enumerable|Array)$/.test(name?.text??"");return isList&&args[0]?{
kind:"array",of:args[0]}:(0,expressions.uD)(name,args)}});function readInterpolated(node){if(!/^\$"(?!"")/.test(node.text))return void 0;const parts=(0,nodes.LU)(
node).slice(1).map(part=>{if(part.type!=="interpolation")return(0,expressions.Qq)((0,expressions.x4)(part.text).replace(/([{}])\1/g,"$1"));const inside=(0,nodes.
LU)(part).filter(({type})=>type!=="interpolation_brace");return readValue(inside.length===1?inside[0]:part)});return{kind:"template",parts}}function readCall(node){
const callee=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments"));if(callee.text==="nameof")return(0,expressions.Qq)(args[0]?.text.
split(".").at(-1).trim()??"",node);if(/^(Immutable|Frozen)\w+\.Create$/.test(callee.text))return{kind:"list",items:args.map(readValue)};const copies=/^(To(Frozen|Immutable)?(List|Array|(Hash)?Set)|AsReadOnly)$/.
test((0,nodes.ZZ)(callee,"name")?.text??"");return copies?readValue((0,nodes.ZZ)(callee,"expression")):void 0}function readInitializer(node){const items=(0,nodes.
LU)(node);const entries=items.flatMap(item=>{const[first,second,third]=(0,nodes.LU)(item);if(item.type==="initializer_expression"&&second&&!third)return[{key:readValue(
first),value:readValue(second)}];if(item.type!=="assignment_expression")return[];const key=first.type==="identifier"?(0,expressions.Qq)(first.text,first):readValue(
(0,nodes.LU)(first)[0]);return[{key,value:readValue(second)}]});return entries.length>0&&entries.length===items.length?{kind:"object",entries}:readList(node)};const BODIES=[
"block","arrow_expression_clause"];function modifiersOf(node){return(0,nodes.LU)(node).flatMap(({type,text})=>type==="modifier"?[text]:[])}function attributesOf(node){
const argumentOf=argument=>{const value=(0,nodes.LU)(argument).at(-1);if(value?.type==="assignment_expression")return[(0,nodes.ZZ)(value,"left").text,(0,nodes.ZZ)(
value,"right")];return[(0,nodes.uM)(argument,"=")?(0,nodes.LU)(argument)[0].text:"",value]};const lists=(0,nodes.LU)(node).filter(({type})=>type==="attribute_li\
st");return new Map(lists.flatMap(nodes.LU).map(attribute=>[(0,nodes.ZZ)(attribute,"name")?.text.replace(/^[\w.]*\.|Attribute$/g,"")??"",Object.fromEntries((0,nodes.
LU)((0,nodes.uM)(attribute,"attribute_argument_list")).map(argumentOf).reverse())]))}function membersOf(body){return(0,nodes.LU)(body).flatMap(member=>/^preproc_(if|elif|else)/.
test(member.type)?membersOf(member):[member])}const STRATEGIES={CamelCase:text_case.xQ,SnakeCase:text_case.LW,KebabCase:text_case.kW};function readClass(node,usesJsonNet){
const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const attributes=attributesOf(node);const positional=node.type==="record_declaration"?(0,nodes.LU)((0,nodes.
uM)(node,"parameter_list")):[];const members=[...positional,...membersOf((0,nodes.ZZ)(node,"body"))];const isInterface=node.type==="interface_declaration";const mentions=pattern=>members.
some(member=>[...attributesOf(member).keys()].some(key=>pattern.test(key)));const isContract=attributes.has("DataContract")&&!mentions(/^JsonPropertyName$/);const rules={
fields:usesJsonNet||!members.some(({type})=>type==="property_declaration"||type==="parameter"),optIn:isContract||Object.values(attributes.get("JsonObject")??{}).
some(value=>value?.text.endsWith("OptIn")),isInterface,naming:Object.entries(STRATEGIES).find(([style])=>attributes.get("JsonObject")?.NamingStrategyType?.text.
includes(style))?.[1]};const fields=[...new Map(members.flatMap(member=>readFields(member,rules)).map(each=>[each.name,each])).values()];const bases=(0,nodes.LU)(
(0,nodes.uM)(node,"base_list")).filter(({type})=>type!=="argument_list").map(readType).filter((base,index)=>isInterface||index===0&&!(base.kind==="named"&&/(^|\.)I\p{Lu}(?!\p{Lu})[^.]*$/u.
test(base.name)));return[{...(0,nesting.Fp)(name),type:{kind:"struct",fields,bases,writtenBy:attributes.has("JsonConverter")?"its [JsonConverter]":void 0},parameters:(0,
nodes.LU)((0,nodes.uM)(node,"type_parameter_list")).map(each=>({name:(0,nodes.ZZ)(each,"name")?.text??""})),merges:modifiersOf(node).includes("partial")?"everyw\
here":void 0,serialised:(0,nodes.Jt)(isContract||mentions(/^Json/)),broken:(0,nodes.BP)(node,BODIES)}]}function readFields(member,rules){if(!["parameter","prope\
rty_declaration","field_declaration"].includes(member.type))return[];const modifiers=modifiersOf(member);if(modifiers.includes("static")||modifiers.includes("co\
nst")||(0,nodes.uM)(member,"explicit_interface_specifier"))return[];const attributes=attributesOf(member);const variables=(0,nodes.uM)(member,"variable_declarat\
ion");const isPublic=member.type==="parameter"||rules.isInterface||modifiers.includes("public");const asked=attributes.has("JsonInclude")||attributes.has("JsonP\
roperty")||rules.optIn&&attributes.has("DataMember");const ignored=attributes.has("JsonIgnore")&&/(^|\.)Always$/.test(attributes.get("JsonIgnore").Condition?.text??
"Always");const hidden=ignored||["JsonExtensionData","NonSerialized"].some(key=>attributes.has(key));const getter=(0,nodes.LU)((0,nodes.ZZ)(member,"accessors")).
find(each=>(0,nodes.ZZ)(each,"name")?.text==="get");const isReadable=!getter||modifiersOf(getter).length===0;const shown=asked||isPublic&&isReadable&&!rules.optIn&&
(!variables||rules.fields);const typeNode=(0,nodes.ZZ)(variables??member,"type");const declarators=variables?(0,nodes.LU)(variables).filter(({type})=>type==="va\
riable_declarator"):[member];return declarators.map(declarator=>(0,nesting.Fp)((0,nodes.ZZ)(declarator,"name")??declarator)).map(({name,span})=>({name,span,type:readType(
typeNode),wire:statedName(attributes,rules.optIn)??(rules.naming&&(0,expressions.Qq)(rules.naming(name))),skip:(0,nodes.Jt)(hidden||!shown),optional:(0,nodes.Jt)(
typeNode?.type==="nullable_type")}))}function statedName(attributes,isContract=false){const name=attributes.get("JsonPropertyName")?.[""]??attributes.get("JsonP\
roperty")?.[""]??attributes.get("JsonProperty")?.PropertyName??attributes.get("JsonStringEnumMemberName")?.[""]??attributes.get("EnumMember")?.Value??(isContract?
attributes.get("DataMember")?.Name:void 0);return name&&readValue(name)}function readEnum(node){const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const body=(0,
nodes.ZZ)(node,"body");const members=membersOf(body).filter(({type})=>type==="enum_member_declaration").map(member=>{const value=(0,nodes.ZZ)(member,"value");const conditional=body.
children.some(({type,startIndex})=>type==="preproc_if"&&startIndex<member.startIndex);const implied=conditional?{kind:"unknown",text:"a position after #if"}:void 0;
return{...(0,nesting.Fp)((0,nodes.ZZ)(member,"name")),value:value?readValue(value):implied,wire:statedName(attributesOf(member))}});const asText=members.some(({
wire})=>wire)||/String/.test(attributesOf(node).get("JsonConverter")?.[""]?.text??"");const valued=asText?members.map(member=>({...member,value:void 0})):(0,expressions.
xG)(members);return[{...(0,nesting.Fp)(name),type:{kind:"enum",members:valued},serialised:(0,nodes.Jt)(asText),broken:(0,nodes.BP)(node)}]};const CLASSES=["clas\
s_declaration","record_declaration","struct_declaration","interface_declaration"];const NESTING={containers:CLASSES,functions:["method_declaration","constructor\
_declaration","local_function_statement","lambda_expression"]};const env={mention:/GetEnvironmentVariable/,expression:readValue,callTypes:["invocation_expressio\
n"],call(node){const callee=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments")).map(argument=>({node:(0,nodes.LU)(argument).at(
-1)??argument,keyword:(0,nodes.ZZ)(argument,"name")?.text}));return{callee:(0,nodes._P)(callee)??`_.${(0,nodes.ZZ)(callee,"name")?.text}`,args}},readers:/(^|\.)GetEnvironmentVariable$/,
functionTypes:NESTING.functions,signature(node){const list=(0,nodes.ZZ)(node,"parameters");const parameters=list?.type==="implicit_parameter"?[list]:(0,nodes.LU)(
list);return{name:(0,nodes.ZZ)(node,"name")?.text,parameters:parameters.map(each=>((0,nodes.ZZ)(each,"name")??each).text),method:node.type==="method_declaration"&&
!modifiersOf(node).includes("static")}},variables:within=>within.descendantsOfType(["variable_declarator","assignment_expression","foreach_statement"]).map(node=>{
const name=((0,nodes.ZZ)(node,"name")??(0,nodes.ZZ)(node,"left"))?.text??"";if(node.type==="foreach_statement")return{name,value:(0,nodes.ZZ)(node,"right"),loop:node};
return{name,value:node.type==="variable_declarator"?initialValue(node):void 0}}),scope:node=>(0,nesting.uM)(NESTING,node)};const language={async declarations(file){
const root=await file.syntax();const imports=root.descendantsOfType("using_directive").flatMap(readUsing);const usesJsonNet=imports.some(({from})=>from.startsWith(
"Newtonsoft"));const namespace=(0,nodes.ZZ)(root.descendantsOfType(["namespace_declaration","file_scoped_namespace_declaration"])[0],"name");return{package:namespace&&
(0,nodes._P)(namespace),imports,declarations:(0,nesting.r4)(root,NESTING,{...Object.fromEntries(CLASSES.map(type=>[type,node=>readClass(node,usesJsonNet)])),enum_declaration:readEnum,
field_declaration:readConstants,local_declaration_statement:readConstants,property_declaration:readStaticProperty}),unparsed:(0,nodes.cX)(root,file.text,BODIES)}},
env,builtin,emptyBases:/^(System\.)?(Object|EventArgs|IDisposable|IEquatable|IComparable|ICloneable)$/};function readUsing(node){const from=(0,nodes._P)((0,nodes.
LU)(node).at(-1)??node);if(from===void 0)return[];const alias=(0,nodes.ZZ)(node,"name");if(!alias||!(0,nodes.uM)(node,"="))return[{local:"*",from}];const parts=from.
split(".");return[{local:alias.text,from:parts.slice(0,-1).join("."),name:parts.at(-1)}]}function readConstants(node){if(!modifiersOf(node).some(modifier=>modifier===
"const"||modifier==="static"))return[];const variables=(0,nodes.uM)(node,"variable_declaration");return(0,nodes.LU)(variables).flatMap(declarator=>declarator.type===
"variable_declarator"?constant(declarator,initialValue(declarator),(0,nodes.ZZ)(variables,"type"),node):[])}function readStaticProperty(node){if(!modifiersOf(node).
includes("static"))return[];const value=(0,nodes.ZZ)(node,"value");return constant(node,value?.type==="arrow_expression_clause"?(0,nodes.LU)(value)[0]:value,(0,
nodes.ZZ)(node,"type"),node)}function constant(holder,value,type,whole){const name=(0,nodes.ZZ)(holder,"name");if(!name||!value)return[];return[{...(0,nesting.Fp)(
name),value:(0,typed_numbers.n)(readValue(value),numberType(type?.text)),broken:(0,nodes.BP)(whole,["block"])}]}function initialValue(declarator){return(0,nodes.
uM)(declarator,"=")&&(0,nodes.LU)(declarator).at(-1)}}),45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Cq:()=>NULL,Hg:()=>stringLiteral,Jt:()=>unaryExpr,L5:()=>unknown,LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,aw:()=>wordLiteral,
cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,x4:()=>unescape,
xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31455);var _parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(48822);var _nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(68720);let depth=0;
function exprReader(readers){return node=>node?readNested(readers,node)??unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&
readNested(readers,node))??{kind:"other",text:node?(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.nesting)return void 0;depth++;try{return readers[node.type]?.(node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node)}}function nameExpr(node){const name=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){
const name=node&&(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function text(value,node){
return{kind:"string",value,span:node&&(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node)}}function integer(value,type){return{kind:"number",value:String(value),
type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(node.text)?.[1];return{kind:"string",value,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node),quote}}function wordLiteral(node,value=node.text){return{kind:"word",value,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===
node.text?"":void 0}}function numberLiteral(node,digits=node.text,type){const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node),quote:digits===node.text?"":void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,
"0o"))),type,...place}}const value=(0,_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}
const ESCAPES={a:"\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
(all,code)=>{const escape=code;const octal=/^[0-7]/.test(escape);if(!octal&&escape.length===1)return ESCAPES[escape]??escape;const point=octal?parseInt(escape,8):
parseInt(escape.slice(1).replace(/[{}_]/g,""),16);return point<=1114111?String.fromCodePoint(point):all})}function binaryExpr(node,read){const op=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"operator")?.text??"";if(!/^([-+%|^]|\*\*?|\/\/?|<<|>>>?|&\^?)$/.test(op))return void 0;return{kind:"binary",op,left:read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"left")),right:read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"right"))}}function unaryExpr(node,read,ops={}){const written=node.firstChild?.text??
"";const op=ops[written]??written;if(!/^[-+~!]$/.test(op))return void 0;const of=read((0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).at(-1));const plain=of.
kind==="number"&&of.value!=="0"&&of.span?.start===node.startIndex+1;if(op==="-"&&plain&&!of.type?.startsWith("u"))return{...of,value:`-${of.value}`,span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)};return{kind:"unary",op,of}}function withImpliedValues(members,first=0){let stated=integer(first);let steps=0;return members.map(member=>{if(member.
value)[stated,steps]=[member.value,0];const implied={kind:"binary",op:"+",left:stated,right:integer(steps++)};return{...member,value:member.value??implied}})}function limitOf(type,which){
const signed=type.startsWith("i");const size=1n<<BigInt(Number(type.slice(1))-(signed?1:0));return integer(which==="max"?size-1n:signed?-size:0n)}function rewrite(expr,replace){
const replaced=replace(expr);if(replaced)return replaced;const inner=part=>rewrite(part,replace);if("of"in expr)return{...expr,of:inner(expr.of)};if(expr.kind===
"binary")return{...expr,left:inner(expr.left),right:inner(expr.right)};if(expr.kind==="template")return{...expr,parts:expr.parts.map(inner)};if(expr.kind==="lis\
t")return{...expr,items:expr.items.map(inner)};return expr}function objectOfPairs(pairs){if(pairs.kind!=="list")return void 0;const entries=pairs.items.flatMap(
pair=>pair.kind==="list"&&pair.items.length===2?[{key:pair.items[0],value:pair.items[1]}]:[]);return entries.length===pairs.items.length?{kind:"object",entries}:
void 0}function operandsOf(node){const operands=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(next.type===node.type)pending.push(
...(0,_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(next).reverse());else operands.push(next)}return operands}function isNullable(type){if(type?.kind==="union")return type.
of.some(isNullable);return type?.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}const NULL={kind:"literal",value:{kind:"word",value:"null"}};
function formatted(format,placeholder,args){const pieces=format.kind==="string"?format.value.split(placeholder):[];if(pieces.length!==args.length+1||pieces.some(
piece=>piece.includes(placeholder.source.replace("\\","")[0])))return void 0;return{kind:"template",parts:pieces.flatMap((piece,index)=>[text(piece),...args.slice(
index,index+1)])}}}),43027:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Fp:()=>namedAt,L8:()=>nestedNodes,
SB:()=>inScope,r4:()=>nestedDeclarations,uM:()=>scopeIn});var _parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48822);var _nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
68720);function nestedNodes(root,nesting,types){const found=[];const open=[];for(const node of root.descendantsOfType([...new Set([...types,...nesting.functions,
...nesting.containers])])){if(!node.isNamed)continue;while(open.length>0&&open.at(-1).end<=node.startIndex)open.pop();const{type}=node;const{node:around,local}=open.
at(-1)??{};if(types.includes(type)){const names=open.map(each=>each.name??=nameOf(nesting,each.node)??"");found.push({node,around,scope:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(...names),local})}if(nesting.functions.includes(type))open.push({node,end:node.endIndex,local:true});else if(nesting.containers.includes(type))open.push({node,
end:node.endIndex,local})}return found}function inScope(declarations,{scope,local}){return declarations.map(each=>({...each,name:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(scope,each.name),local}))}function nestedDeclarations(root,nesting,readers){return nestedNodes(root,nesting,Object.keys(readers)).flatMap(found=>inScope(readers[found.
node.type](found.node,found.around),found))}function scopeIn(nesting,node){const around=(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.Gw)(node).filter(({type})=>nesting.
containers.includes(type)||nesting.functions.includes(type));return(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(...around.reverse().map(each=>nameOf(nesting,each)))}
function nameOf(nesting,node){const name=nesting.nameOf?nesting.nameOf(node):(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"name")?.text;return name||(nesting.
functions.includes(node.type)?"function":void 0)}function namedAt(node){return{name:node.text.replace(/^[@`]|`$/g,""),span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__.
spanOf)(node)}}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,
Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,
uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.
isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){return node?.
childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];let current=node.tree.rootNode;while(current&&current.id!==node.id){ancestors.push(
current);current=current.childWithDescendant(node)}return ancestors.reverse()}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,n:()=>typed});
var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{octal=true}={}){const suffix=(/^[-+]?0x/i.test(
node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(0,node.text.length-suffix.length));const literal=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)return void 0;const isFloat=literal.type==="float"||
/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,endColumn}=literal.span;const span={...literal.span,
end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.value}`:literal.value;const number={kind:"numbe\
r",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){return to&&value.kind!=="list"?
{kind:"cast",to,of:value}:value}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,
Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){
return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();const words=oneCase?
[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(
name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===
1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(
0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and\
 ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){
const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}})};
