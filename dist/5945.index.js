export const id=5945;export const ids=[5945];export const modules={45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cq:()=>NULL,Hg:()=>stringLiteral,Jt:()=>unaryExpr,L5:()=>unknown,LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,
aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,
x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
index,index+1)])}}}),65945:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(
__webpack_exports__,{language:()=>language});var text_case=__webpack_require__(42727);var parser=__webpack_require__(48822);var expressions=__webpack_require__(
45302);var nesting=__webpack_require__(43027);var languages_nodes=__webpack_require__(68720);var go_http_status=__webpack_require__(30641);;const readValue=(0,expressions.
XJ)({interpreted_string_literal:node=>(0,expressions.Hg)(node,cooked(node.text.slice(1,-1))),raw_string_literal:node=>(0,expressions.Hg)(node,node.text.slice(1,
-1)),rune_literal:node=>(0,expressions.nd)((0,expressions.x4)(node.text.slice(1,-1)).codePointAt(0)??0),int_literal:expressions.Ty,float_literal:expressions.Ty,
true:expressions.aw,false:expressions.aw,iota:expressions.rd,identifier:expressions.rd,selector_expression:expressions.rd,parenthesized_expression:node=>readValue(
(0,languages_nodes.LU)(node)[0]),variadic_argument:node=>({kind:"spread",of:readValue((0,languages_nodes.LU)(node)[0])}),literal_element:node=>readValue((0,languages_nodes.
LU)(node)[0]),unary_expression:node=>(0,expressions.Jt)(node,readValue,{"^":"~"}),binary_expression:node=>(0,expressions.x3)(node,readValue),type_conversion_expression:node=>(0,
languages_nodes.ZZ)(node,"type")?.text==="[]byte"?readValue((0,languages_nodes.ZZ)(node,"operand")):void 0,call_expression:readCall,composite_literal:node=>readElements(
(0,languages_nodes.ZZ)(node,"body"),(0,languages_nodes.ZZ)(node,"type")),literal_value:node=>readElements(node)});function cooked(body){return body.replace(/((?:\\x\w\w|\\[0-7]{3})+)|\\(?:u\w{4}|U\w{8}|[^])/g,
(escape,bytes)=>bytes?Buffer.from((0,expressions.x4)(bytes),"latin1").toString():(0,expressions.x4)(escape))}function numberType(name){if(/^float(32|64)$/.test(
name))return"float";const match=/^(u?)int(\d*)$/.exec(name==="byte"?"uint8":name==="rune"?"int32":name);return match?`${match[1]?"u":"i"}${Number(match[2]||64)}`:
void 0}function readCall(node){const callee=(0,languages_nodes._P)((0,languages_nodes.ZZ)(node,"function"));const[first,...rest]=(0,languages_nodes.LU)((0,languages_nodes.
ZZ)(node,"arguments")).map(readValue);if(!callee||!first)return void 0;if(callee==="fmt.Sprintf")return(0,expressions.X0)(first,/%[sdv]/,rest);if(rest.length>0)
return void 0;if(callee==="string"&&(first.kind==="number"||first.kind==="cast"))return void 0;if(callee==="len")return{kind:"length",of:first};if(callee==="str\
ings.ToUpper")return{kind:"upper",of:first};if(callee==="strings.ToLower")return{kind:"lower",of:first};if(/^(string|time\.Duration|(os|fs)\.FileMode|regexp\.MustCompile)$/.
test(callee))return first;const to=numberType(callee);return to?{kind:"cast",to,of:first}:{kind:"convert",to:callee,of:first}}function readElements(body,type){const elements=(0,
languages_nodes.LU)(body);if(!elements.some(element=>element.type==="keyed_element")){return{kind:"list",items:elements.map(readValue)}}const isStruct=!/^(map|slice|array|implicit_length_array)_type$/.
test(type?.type??"");const entries=elements.map(element=>{const keyNode=(0,languages_nodes.ZZ)(element,"key");const key=readValue(keyNode);return{key:isStruct&&
key.kind==="name"?(0,expressions.Qq)(key.name,keyNode):key,value:readValue((0,languages_nodes.ZZ)(element,"value"))}});const isSet=type?.type==="map_type"&&/^struct\s*\{\s*\}$/.
test((0,languages_nodes.ZZ)(type,"value")?.text??"");return isSet?{kind:"list",items:entries.map(({key})=>key)}:{kind:"object",entries}}const NANOSECONDS=new Map(
Object.entries({Nanosecond:1,Microsecond:1e3,Millisecond:1e6,Second:1e9,Minute:6e10,Hour:36e11}));function builtin(name){const limit=/^math\.(Min|Max)((?:Int|Uint)\d*)$/.
exec(name);if(limit)return(0,expressions.LF)(numberType(limit[2].toLowerCase()),limit[1]==="Min"?"min":"max");const[from,member=""]=name.split(".");if(from==="h\
ttp"&&/^Method[A-Z]/.test(member))return(0,expressions.Qq)(member.slice("Method".length).toUpperCase());const number=from==="time"?NANOSECONDS.get(member):from===
"http"?go_http_status.h[member]:void 0;return typeof number==="number"?(0,expressions.nd)(number):void 0};const NESTING={functions:["function_declaration","meth\
od_declaration","func_literal"],containers:[]};const env={mention:/Getenv|(Lookup|Expand)Env|EnvVars?\b|BindEnv|Envar/,expression:readValue,callTypes:["call_exp\
ression"],call(node){const callee=calleeOf(node);return callee?{callee,args:argumentsOf(node).map(argument=>({node:argument}))}:void 0},readers:/^(os|syscall)\.(Getenv|LookupEnv)$|\.(Override(Default)?From)?Envar$/,
renamings:[/\b(?!import\b)(?<local>\w+)[ \t]+"(?<name>os|syscall)"/g,/\b(?<local>\w+) :?= (?<name>os\.(Getenv|LookupEnv))$/gm],otherReads(root,source){if(!/EnvVar|BindEnv|ExpandEnv/.
test(source))return[];const nodes=root.descendantsOfType(["call_expression","keyed_element"]);return[...nodes.flatMap(flagVariables).map(node=>({node})),...nodes.
flatMap(expandedVariables)]},functionTypes:NESTING.functions,signature(node){const parameters=(0,languages_nodes.LU)((0,languages_nodes.ZZ)(node,"parameters")).
flatMap(each=>each.childrenForFieldName("name"));const holder=node.type==="func_literal"?node.parent?.parent:node;return{name:((0,languages_nodes.ZZ)(holder,"na\
me")??(0,languages_nodes.LU)((0,languages_nodes.ZZ)(holder,"left"))[0])?.text,parameters:parameters.filter(name=>name.isNamed).map(name=>name.text),variadic:(0,
languages_nodes.ZZ)((0,languages_nodes.uM)((0,languages_nodes.ZZ)(node,"parameters"),"variadic_parameter_declaration"),"name")?.text,method:node.type==="method_\
declaration"}},variables:within=>within.descendantsOfType(["short_var_declaration","assignment_statement","var_spec","range_clause"]).flatMap(readVariables),scope:node=>(0,
nesting.uM)(NESTING,node)};function calleeOf(call){const callee=(0,languages_nodes.ZZ)(call,"function");const method=(0,languages_nodes.ZZ)(callee,"field");return(0,
languages_nodes._P)(callee)??(method&&`_.${method.text}`)}function argumentsOf(call){return(0,languages_nodes.LU)((0,languages_nodes.ZZ)(call,"arguments"))}function flagVariables(node){
if(node.type==="keyed_element"){const key=(0,languages_nodes.ZZ)(node,"key")?.text;const value=key==="EnvVars"||key==="EnvVar"?(0,languages_nodes.LU)((0,languages_nodes.
ZZ)(node,"value"))[0]:void 0;if(value?.type==="interpreted_string_literal")return[value];return(0,languages_nodes.LU)((0,languages_nodes.ZZ)(value,"body"))}const callee=calleeOf(
node)??"";if(/^cli\.EnvVars?$/.test(callee))return argumentsOf(node);return/\.(Must)?BindEnv$/.test(callee)?argumentsOf(node).slice(1):[]}function expandedVariables(call){
const[node]=call.type==="call_expression"&&calleeOf(call)==="os.ExpandEnv"?argumentsOf(call):[];if(!node?.type.endsWith("string_literal"))return[];return[...node.
text.matchAll(/\$\{?(\w+)/g)].map(([,name])=>({node,name:(0,expressions.Qq)(name)}))}function readVariables(node){const isSpec=node.type==="var_spec";const names=isSpec?
node.childrenForFieldName("name"):(0,languages_nodes.LU)((0,languages_nodes.ZZ)(node,"left"));const right=(0,languages_nodes.ZZ)(node,isSpec?"value":"right");if(node.
type==="range_clause"){return names.map((name,index)=>({name:name.text,value:right,loop:node.parent,part:index===0?"keys":"values"}))}const values=(0,languages_nodes.
LU)(right);return names.map((name,index)=>({name:name.text,value:values.length===names.length?values[index]:void 0}))};const readType=(0,expressions.cC)({type_identifier:expressions.
uD,qualified_type:expressions.uD,generic_type:node=>readType((0,languages_nodes.ZZ)(node,"type")),pointer_type:node=>readType((0,languages_nodes.LU)(node)[0]),parenthesized_type:node=>readType(
(0,languages_nodes.LU)(node)[0]),slice_type:node=>({kind:"array",of:readType((0,languages_nodes.ZZ)(node,"element"))}),struct_type:node=>({kind:"struct",fields:(0,
languages_nodes.LU)((0,languages_nodes.LU)(node)[0]).flatMap(readFields)})});function readFields(node){const typeNode=(0,languages_nodes.ZZ)(node,"type");if(!typeNode)
return[];const type=readType(typeNode);const tags=readTags((0,languages_nodes.ZZ)(node,"tag"));const names=node.childrenForFieldName("name").filter(name=>name.isNamed);
if(names.length===0){const name=type.kind==="named"?type.name.split(".").at(-1):typeNode.text;return[{name,span:(0,parser.spanOf)(typeNode),type,tags,inline:true}]}
const optional=(0,languages_nodes.Jt)(typeNode.type==="pointer_type"||/,omit(empty|zero)\b/.test(tags?.json??""));const callable=(0,languages_nodes.Jt)(typeNode.
type==="function_type");return names.map(name=>({name:name.text,span:(0,parser.spanOf)(name),type,tags,optional,callable}))}function readTags(node){const tag=readValue(
node);if(tag.kind!=="string")return void 0;const pairs=[...tag.value.matchAll(/ *([^\0- :"\x7f]+):"((?:[^"\\]|\\.)*)"/gy)];return Object.fromEntries(pairs.reverse().
map(([,key,value])=>[key,(0,expressions.x4)(value)]))}const LOWER_CASE_TAGS=["yaml","bson","db"];const EXPLICIT_INLINE_TAGS=["yaml","bson","mapstructure"];const VALID_NAME=/^[\p{L}\p{Nd}!#$%&()*+\-./:;<=>?@[\]^_{|}~ ]+$/u;
function onWire(declared,_options,tag="json"){const written=declared.tags?.[tag]??"";const[name="",...options]=written.split(",");const named=VALID_NAME.test(name);
const embedded=declared.inline===true;if(written==="-"||!embedded&&!/^\p{Lu}/u.test(declared.name))return{...declared,skip:true};const inline=EXPLICIT_INLINE_TAGS.
includes(tag)?options.includes("inline")||options.includes("squash"):embedded&&!named;const untagged=LOWER_CASE_TAGS.includes(tag)?(0,expressions.Qq)(declared.name.
toLowerCase()):void 0;return{...declared,inline:(0,languages_nodes.Jt)(inline),wire:named?(0,expressions.Qq)(name):untagged}}function dominant(rivals){const least=Math.
min(...rivals.map(({depth})=>depth));const nearest=rivals.filter(({depth})=>depth===least);const best=nearest.some(({renamed})=>renamed)?nearest.filter(({renamed})=>renamed):
nearest;return best.length===1?best[0]:void 0};function marshals(text,type){const code=text.replace(/"(?:\\.|[^"\\\n])*"|`[^`]*`|\/\/.*|\/\*[^]*?\*\//g," ");const receivers=code.
matchAll(/\bfunc\s*\([^()[]*?([\p{L}\p{N}_]+)\s*(?:\[[^\]]*\]\s*)?\)\s*MarshalJSON\b/gu);return[...receivers].some(match=>match[1]===type)&&!/^\/\/ Code generated /m.
test(text)}function markWrapped(root,declarations){for(const method of(0,languages_nodes.LU)(root)){if(method.type!=="method_declaration"||(0,languages_nodes.ZZ)(
method,"name")?.text!=="MarshalJSON")continue;const receiver=(0,languages_nodes.ZZ)(method,"receiver")?.descendantsOfType("type_identifier")[0]?.text;const type=declarations.
find(({name,local})=>name===receiver&&!local)?.type;if(type?.kind==="struct"&&!method.hasError)type.wrapper=wrapperIn(method,receiver)}}function wrapperIn(method,receiver){
const aliasSpec=method.descendantsOfType("type_spec").find(spec=>(0,languages_nodes.ZZ)(spec,"type")?.text===receiver);const alias=(0,languages_nodes.ZZ)(aliasSpec,
"name")?.text;const[result,...others]=method.descendantsOfType("return_statement").filter(({text})=>!/\bnil\b/.test(text));if(!alias||others.length>0||!/^return\s+json\.Marshal\(/.
test(result?.text??""))return void 0;const[struct,...more]=method.descendantsOfType("struct_type").map(readType);const mentionsAlias=result.descendantsOfType(["\
identifier","type_identifier"]).some(({text})=>text===alias);if(!struct)return mentionsAlias&&!result.text.includes("{")?[]:void 0;const isAlias=({inline,name,tags})=>inline===
true&&name===alias&&!tags?.json;const wraps=struct.kind==="struct"&&more.length===0&&struct.fields.some(isAlias);return wraps?struct.fields.filter(each=>!isAlias(
each)):void 0};const READERS={type_spec:readTypeSpec,type_alias:readTypeSpec,const_declaration:readConstants,var_spec:go_readVariables};const language={async declarations(file){
const root=await file.syntax();const nodes=(0,nesting.L8)(root,NESTING,["import_spec",...Object.keys(READERS)]);const declarations=nodes.flatMap(found=>(0,nesting.
SB)(READERS[found.node.type]?.(found.node)??[],found));if(file.text.includes("MarshalJSON"))markWrapped(root,declarations);return{package:(0,languages_nodes.LU)(
(0,languages_nodes.uM)(root,"package_clause"))[0]?.text,imports:nodes.flatMap(({node})=>node.type==="import_spec"?[readImport(node)]:[]),declarations,unparsed:(0,
languages_nodes.cX)(root,file.text,["block"])}},statementStart:/(func|type|const|var|import)\b/,env,builtin,arithmetic:"go",numberType,emptyBases:/^(sync\.(RW)?Mutex|(bun|xorm)\.BaseModel|\w+\.Unimplemented\w+Server)$/,
importsFolders:true,ownSerialiser:{name:"MarshalJSON",isDeclared:marshals},onWire,dominant};function readImport(node){const from=(0,languages_nodes.ZZ)(node,"pa\
th")?.text.slice(1,-1)??"";const unversioned=from.replace(/[/.]v\d+$/,"");const local=(0,languages_nodes.ZZ)(node,"name")?.text??unversioned.split(/[/-]/).at(-1);
return{local:local==="."?"*":local,from:local===from.split("/").at(-1)?from:unversioned}}function readTypeSpec(node){const name=(0,languages_nodes.ZZ)(node,"nam\
e");if(!name)return[];const type=readType((0,languages_nodes.ZZ)(node,"type"));const serialised=(0,languages_nodes.Jt)(type.kind==="struct"&&type.fields.some(({
tags})=>tags?.json!==void 0));return[{name:name.text,span:(0,parser.spanOf)(name),type,serialised,broken:(0,languages_nodes.kU)(node)}]}function readConstants(group){
const groupError=(0,languages_nodes.kU)(group);let stated;const specs=(0,languages_nodes.LU)(group).filter(spec=>spec.type==="const_spec");const constants=specs.
flatMap((spec,iota)=>{if((0,languages_nodes.ZZ)(spec,"value"))stated=spec;const values=(0,languages_nodes.LU)((0,languages_nodes.ZZ)(stated,"value"));return namesOf(
spec).flatMap((name,index)=>{if(name.text==="_")return[];const written=readValue(values[index]);const value=(0,expressions.v8)(written,part=>part.kind==="name"&&
part.name==="iota"?(0,expressions.nd)(iota):void 0);const counted=stated!==spec||/\biota\b/.test(values[index]?.text??"");const broken=counted?groupError:(0,languages_nodes.
kU)(spec);return[{...constant(name,value,(0,languages_nodes.ZZ)(stated,"type")),broken}]})});const types=new Map;for(const each of constants){if(each.value.kind===
"binary")each.memberOf??=typeOf(each.value,types);types.set(each.name,each.memberOf)}return withForgottenTypes(constants)}function withForgottenTypes(group){let model;
return group.map(each=>{if(each.memberOf)model=each;return model&&!each.memberOf&&looksLike(each,model)?{...each,memberOf:model.memberOf}:each})}function looksLike(a,b){
const literalKind=({value})=>value&&"span"in value&&value.span?value.kind:void 0;return literalKind(a)!==void 0&&literalKind(a)===literalKind(b)&&(0,text_case.Z9)(
a.name)[0]===(0,text_case.Z9)(b.name)[0]}function go_readVariables(spec){const values=(0,languages_nodes.LU)((0,languages_nodes.ZZ)(spec,"value"));if(values.length===
0)return[];return namesOf(spec).map((name,index)=>{const variable=constant(name,readValue(values[index]),(0,languages_nodes.ZZ)(spec,"type"));const written=variable.
value.kind==="convert"?variable.value.of:variable.value;const isMember=written.kind==="string"||written.kind==="number";return{...variable,memberOf:isMember?variable.
memberOf:void 0,broken:(0,languages_nodes.kU)(spec,["block"])}})}function constant(name,value,typeNode){const type=(typeNode&&(0,languages_nodes._P)(typeNode))??
typeOf(value);const to=numberType(type??"");return{name:name.text,span:(0,parser.spanOf)(name),value:to?{kind:"cast",to,of:value}:value,memberOf:to||type==="str\
ing"?void 0:type}}function typeOf(value,known){if(value.kind==="name")return known?.get(value.name);if(value.kind!=="binary")return value.kind==="convert"?value.
to:void 0;return typeOf(value.left,known)??(/[<>]/.test(value.op)?void 0:typeOf(value.right,known))}function namesOf(spec){return spec.childrenForFieldName("nam\
e").filter(name=>name.type==="identifier")}}),43027:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Fp:()=>namedAt,L8:()=>nestedNodes,SB:()=>inScope,r4:()=>nestedDeclarations,uM:()=>scopeIn});var _parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(48822);
var _nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68720);function nestedNodes(root,nesting,types){const found=[];const open=[];for(const node of root.
descendantsOfType([...new Set([...types,...nesting.functions,...nesting.containers])])){if(!node.isNamed)continue;while(open.length>0&&open.at(-1).end<=node.startIndex)
open.pop();const{type}=node;const{node:around,local}=open.at(-1)??{};if(types.includes(type)){const names=open.map(each=>each.name??=nameOf(nesting,each.node)??
"");found.push({node,around,scope:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(...names),local})}if(nesting.functions.includes(type))open.push({node,end:node.endIndex,
local:true});else if(nesting.containers.includes(type))open.push({node,end:node.endIndex,local})}return found}function inScope(declarations,{scope,local}){return declarations.
map(each=>({...each,name:(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LX)(scope,each.name),local}))}function nestedDeclarations(root,nesting,readers){return nestedNodes(
root,nesting,Object.keys(readers)).flatMap(found=>inScope(readers[found.node.type](found.node,found.around),found))}function scopeIn(nesting,node){const around=(0,
_nodes_js__WEBPACK_IMPORTED_MODULE_1__.Gw)(node).filter(({type})=>nesting.containers.includes(type)||nesting.functions.includes(type));return(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LX)(...around.reverse().map(each=>nameOf(nesting,each)))}function nameOf(nesting,node){const name=nesting.nameOf?nesting.nameOf(node):(0,_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"name")?.text;return name||(nesting.functions.includes(node.type)?"function":void 0)}function namedAt(node){return{name:node.text.replace(/^[@`]|`$/g,""),
span:(0,_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node)}}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];let current=node.tree.rootNode;
while(current&&current.id!==node.id){ancestors.push(current);current=current.childWithDescendant(node)}return ancestors.reverse()}function dottedName(node){const name=node.
text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.
test(name)?name:void 0}function withoutComments(root,text){const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.
map(comment=>comment.endIndex)];return ends.map((from,index)=>text.slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.
ml)(node.text.slice(0,400).replace(/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+
1}function brokenLine(declaration,ignored=[]){if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.
startPosition;const statements=[declaration,...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.
column;for(const statement of statements){if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.
nextSibling;next&&line===void 0;next=next.nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.
endPosition.row&&column<=indent)break;line=errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.
pop();next;next=pending.pop()){if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.
hasError);if(faulty.length===0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){
const{column}=(body.text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).
test(body.text)}const DEEPEST_MEMBER=8;function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).
map(error=>{const end=text.indexOf("\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.
row+1,text:[...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.
filter(Boolean).join(".")}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,
Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){
return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();const words=oneCase?
[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(
name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),30641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{h:()=>GO_HTTP_STATUS});const GO_HTTP_STATUS={StatusContinue:100,StatusSwitchingProtocols:101,StatusProcessing:102,StatusEarlyHints:103,
StatusOK:200,StatusCreated:201,StatusAccepted:202,StatusNonAuthoritativeInfo:203,StatusNoContent:204,StatusResetContent:205,StatusPartialContent:206,StatusMultiStatus:207,
StatusAlreadyReported:208,StatusIMUsed:226,StatusMultipleChoices:300,StatusMovedPermanently:301,StatusFound:302,StatusSeeOther:303,StatusNotModified:304,StatusUseProxy:305,
StatusTemporaryRedirect:307,StatusPermanentRedirect:308,StatusBadRequest:400,StatusUnauthorized:401,StatusPaymentRequired:402,StatusForbidden:403,StatusNotFound:404,
StatusMethodNotAllowed:405,StatusNotAcceptable:406,StatusProxyAuthRequired:407,StatusRequestTimeout:408,StatusConflict:409,StatusGone:410,StatusLengthRequired:411,
StatusPreconditionFailed:412,StatusRequestEntityTooLarge:413,StatusRequestURITooLong:414,StatusUnsupportedMediaType:415,StatusRequestedRangeNotSatisfiable:416,StatusExpectationFailed:417,
StatusTeapot:418,StatusMisdirectedRequest:421,StatusUnprocessableEntity:422,StatusLocked:423,StatusFailedDependency:424,StatusTooEarly:425,StatusUpgradeRequired:426,
StatusPreconditionRequired:428,StatusTooManyRequests:429,StatusRequestHeaderFieldsTooLarge:431,StatusUnavailableForLegalReasons:451,StatusInternalServerError:500,
StatusNotImplemented:501,StatusBadGateway:502,StatusServiceUnavailable:503,StatusGatewayTimeout:504,StatusHTTPVersionNotSupported:505,StatusVariantAlsoNegotiates:506,
StatusInsufficientStorage:507,StatusLoopDetected:508,StatusNotExtended:510,StatusNetworkAuthenticationRequired:511}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===
1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(
0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and\
 ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){
const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}})};
