export const id=9663;export const ids=[9663];export const modules={24115:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{CW:()=>renameVariant,EZ:()=>withAttributes,FR:()=>directionOf,JR:()=>isSkipped,SA:()=>settingValue,Td:()=>attributesOf,Tx:()=>renameField,
VA:()=>macroTokens,ZI:()=>isForTests,f5:()=>settingsOf,gy:()=>tokenGroups,qZ:()=>unquoted,vK:()=>readAttribute,xD:()=>strumVariant,zy:()=>has});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
42727);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(78432);function attributesOf(item){const attributes=[];for(let at=item.previousNamedSibling;at&&
(at.isExtra||at.type==="attribute_item");at=at.previousNamedSibling){if(!at.isExtra)attributes.unshift(...readAttribute(at))}return attributes}function withAttributes(list,type){
let pending=[];return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(list).flatMap(node=>{const attributes=pending;pending=node.type==="attribute_item"?[...pending,
...readAttribute(node)]:[];return node.type===type?[{node,attributes}]:[]})}function readAttribute(item){const attribute=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(item)[0];const meta=attribute&&readMeta(attribute.children);return!meta?[]:meta.name==="cfg_attr"?meta.list.slice(1):[meta]}function isForTests({name,list}){
if(name==="any")return list.every(isForTests);if(name==="cfg"||name==="all")return list.some(isForTests);return name==="test"}function unquoted(node){return node?.
text.slice(1,-1)}function tokenGroups(tree){const groups=[[]];let angles=0;for(const token of tree?.children.slice(1,-1)??[]){if(token.type==="<"&&(angles>0||groups.
at(-1).at(-1)?.type==="::"))angles++;else if(/^>+$/.test(token.type))angles=Math.max(0,angles-token.type.length);if(token.type===","&&angles===0)groups.push([]);else if(!token.
isExtra)groups.at(-1).push(token)}return groups.filter(group=>group.length>0)}function readMeta(tokens){const equals=tokens.findIndex(({type})=>type==="=");const head=equals<
0?tokens:tokens.slice(0,equals);const tree=head.find(({type})=>type==="token_tree");const node=head.findLast(token=>token!==tree&&!token.isExtra)??tokens[0];const value=equals<
0?void 0:tokens.at(-1);return{name:node.text.split("::").at(-1),node,value,list:tokenGroups(tree).map(readMeta)}}function settingsOf(attributes,name){return attributes.
filter(meta=>meta.name===name).flatMap(({list})=>list)}function directionOf(attributes){const derives=settingsOf(attributes,"derive").map(({name})=>name);return derives.
includes("Deserialize")&&!derives.includes("Serialize")?"deserialize":"serialize"}function settingValue(settings,name,direction="serialize"){const all=settings.
filter(meta=>meta.name===name);return all.map(meta=>meta.value??meta.list.find(inner=>inner.name===direction)?.value).find(Boolean)}function has(settings,...names){
return settings.some(({name})=>names.includes(name))}function isSkipped(settings,direction){return has(settings,"skip",direction==="serialize"?"skip_serializing":
"skip_deserializing")}function renameField(name,rule){const pascal=name.replace(/(?:^_*|_+)(.?)/g,(_,first)=>first.toUpperCase());if(rule==="PascalCase")return pascal;
if(rule==="camelCase")return pascal.slice(0,1).toLowerCase()+pascal.slice(1);const cased=/^(UPPERCASE|SCREAMING)/.test(rule??"")?name.toUpperCase():name;return/kebab/i.
test(rule??"")?cased.replaceAll("_","-"):cased}function renameVariant(name,rule){if(rule===void 0||rule==="PascalCase")return name;if(rule==="lowercase")return name.
toLowerCase();if(rule==="UPPERCASE")return name.toUpperCase();if(rule==="camelCase")return name.slice(0,1).toLowerCase()+name.slice(1);return renameField(name.replace(
/(?<!^)\p{Lu}/gu,"_$&").toLowerCase(),rule)}function strumVariant(name,rule){if(rule===void 0||/^(lowercase|UPPERCASE)$/.test(rule))return renameVariant(name,rule);
return/^kebab/.test(rule)?(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.kW)(name):renameField((0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.LW)(name),rule)}function macroTokens(invocation){
return tokenGroups((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(invocation,"token_tree"))}}),81926:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{U:()=>readUse});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);function readUse(node,prefix){
if(!node)return[];const pathOf=part=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LX)(prefix,part&&part.type!=="self"?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
_P)(part):void 0);if(node.type==="use_list")return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(node).flatMap(each=>readUse(each,prefix));if(node.type===
"scoped_use_list")return readUse((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(node,"list"),pathOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(node,
"path")));if(node.type==="use_wildcard")return[{local:"*",from:pathOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(node)[0])||"self"}];const parts=pathOf(
node.type==="use_as_clause"?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.ZZ)(node,"path"):node).split(".");const name=parts.pop();const local=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.
ZZ)(node,"alias")?.text??name;return[parts.length>0?{local,from:parts.join("."),name}:{local,from:name}]}}),22854:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AT:()=>successType,Q0:()=>convertedThrough,Vb:()=>nameOf,W3:()=>variantNaming,bw:()=>typeArguments,cL:()=>readStruct,
dS:()=>standIns,hS:()=>onWire,hq:()=>readType,qU:()=>readFields,xi:()=>tagField});var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(78432);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(5369);
var _expressions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(45302);var _attributes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(24115);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
72692);const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.cC)({primitive_type:_expressions_js__WEBPACK_IMPORTED_MODULE_2__.KO,type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_2__.
uD,scoped_type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_2__.uD,unit_type:()=>_expressions_js__WEBPACK_IMPORTED_MODULE_2__.Cq,reference_type:node=>readType(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"type")),array_type:node=>({kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(node,"element"))}),generic_type(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"type");const args=typeArguments(node).map(readType);
if(/\bOption$/.test(name.text))return args[0]&&(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.Xd)(args[0]);if(/\b(Box|A?Rc|Arc|Cow)$/.test(name.text))
return args[0];return/\b(Vec|\w+Set)$/.test(name.text)&&args[0]?{kind:"array",of:args[0]}:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.uD)(name,args)}});function typeArguments(node){
return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"type_arguments")).filter(({type})=>type!==
"lifetime")}function successType(node){const isResult=node?.type==="generic_type"&&/\bResult$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"t\
ype").text);return isResult?typeArguments(node)[0]:node}const nameOf=node=>node.text.replace(/^r#/,"");function readStruct(node,attributes){const settings=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
f5)(attributes,"serde");const direction=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.FR)(attributes);const through=convertedThrough(settings,direction);const body=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"body");let own;if(body?.type==="ordered_field_declaration_list"){const types=body.childrenForFieldName("\
type");own=types.length===1?readType(types[0]):{kind:"other",text:"a tuple struct"};if(body.text.includes("#[serde"))own={...own,readAs:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.
n0,writtenAs:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.n0}}else{const omitsNone=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(attributes,"ski\
p_serializing_none");const fields=readFields(body,{settings,rule:"rename_all",omitsNone},direction);const only=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(
settings,"transparent")?fields.find(({skip})=>!skip):void 0;const others=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(settings,"deny_unknown_fields")?"ref\
used":void 0;own=only?.type??{kind:"struct",fields:[...tagField(settings),...fields],others}}return through?{...through,...standIns(attributes,()=>own)}:{...own,
...standIns(attributes,each=>each==="serialize"?own.writtenAs:own.readAs)}}function standIns(attributes,derived){const standIn=(direction,trait)=>{if(!(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
zy)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.f5)(attributes,"derive"),trait))return _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.n0;return convertedThrough(
(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.f5)(attributes,"serde"),direction)??derived(direction)};return{readAs:standIn("deserialize","Deserialize"),writtenAs:standIn(
"serialize","Serialize")}}function convertedThrough(settings,direction){const keys=direction==="serialize"?["into"]:["from","try_from"];const name=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
qZ)(keys.map(key=>(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.SA)(settings,key)).find(Boolean));return name===void 0?void 0:{kind:"named",name:name.replaceAll(
"::",".")}}function tagField(settings){const tag=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(settings,"content")?void 0:(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
SA)(settings,"tag");return tag?[{name:(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.qZ)(tag),span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(tag)}]:
[]}function variantNaming(own,ofEnum){return(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(own,"rename_all")?{settings:own,rule:"rename_all"}:{settings:ofEnum,
rule:"rename_all_fields"}}function readFields(body,container,direction){return(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.EZ)(body,"field_declaration").map(({
node,attributes})=>{const settings=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.f5)(attributes,"serde");const[name,type]=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
ZZ)(node,"name"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.ZZ)(node,"type")];const wireFor=each=>{const renamed=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
SA)(settings,"rename",each);const rule=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.qZ)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.SA)(container.settings,
container.rule,each));return renamed?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.wK)(renamed):rule===void 0?void 0:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__.
Qq)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.Tx)(nameOf(name),rule))};const isAdapted=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(settings,"with")||
(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(attributes,"serde_as");const condition=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.SA)(settings,"skip_seri\
alizing_if")?.text??(container.omitsNone?"is_none":void 0);const aliases=settings.filter(meta=>meta.name==="alias").map(({value})=>(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.
wK)(value));const hasDefault=(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)([...settings,...container.settings],"default")||(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
zy)(attributes,"serde_inline_default");return{name:nameOf(name),span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(name),wire:wireFor(direction),inputWire:wireFor(
"deserialize"),aliases:aliases.length>0?aliases:void 0,skip:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
JR)(settings,direction)),inline:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)((0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(settings,"flatten")),type:{
...readType(type),defaulted:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)(hasDefault),readAs:isAdapted||(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.zy)(
settings,"deserialize_with")?_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.n0:void 0,writtenAs:isAdapted||(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.
zy)(settings,"serialize_with")?_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_1__.n0:void 0},tags:{...condition&&{omits:condition.includes("is_none")?"none":
"some"},...(0,_attributes_js__WEBPACK_IMPORTED_MODULE_3__.JR)(settings,"deserialize")&&{unread:"true"}},optional:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
Jt)(type?.text.startsWith("Option<")),callable:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.Jt)(type?.type==="function_type")}})}function onWire(declared,_options,{
direction}){if(direction!=="reads"||!declared.tags)return declared;return{...declared,wire:declared.inputWire,skip:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_5__.
Jt)(declared.tags.unread)}}}),72692:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{He:()=>readTokens,
S2:()=>builtin,We:()=>numberType,wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
78432);var _attributes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(24115);const first=node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(
node)[0]);const list=node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"length")?void 0:{kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node).filter(({type})=>type!=="attribute_item").map(readValue)};const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({string_literal:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(node.text.replace(/^\w*"|"$/g,"").replace(/\\\n\s*|(\\[^])/g,
"$1"))),raw_string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(node.text.replace(/^\w+(#*)"([^]*)"\1$/,"$2"),node),char_literal(node){const value=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(node.text.replace(/^b?'|'$/g,""));return node.text.startsWith("b")?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
nd)(value.charCodeAt(0),"u8"):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(value,node)},integer_literal:readNumber,float_literal:readNumber,boolean_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
aw,identifier:node=>pathExpr((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node)),scoped_identifier:node=>pathExpr((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
_P)(node)),field_expression:node=>pathExpr((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node)),parenthesized_expression:first,reference_expression:node=>readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"value")),unary_expression:node=>node.text.startsWith("*")?first(node):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Jt)(node,readValue,{"!":"~"}),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue),type_cast_expression(node){const to=numberType(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"type")?.text??"");return to&&{kind:"cast",to,of:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"value"))}},block:node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).length===1?first(node):void 0,array_expression:list,tuple_expression:list,
struct_expression:node=>({kind:"object",entries:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"\
body")).map(entry=>{const key=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(entry,"field");return key?{key:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Qq)(key.text,key),value:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(entry,"value"))}:{value:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.L5)(
entry)}})}),call_expression:readCall,macro_invocation:readMacro});function numberType(name){if(/^f(32|64)$/.test(name))return"float";const match=/^([iu])(\d+|size)$/.
exec(name);return match?`${match[1]}${match[2]==="size"?64:match[2]}`:void 0}function readNumber(node){const suffix=(node.text.startsWith("0x")?/[iu](\d+|size)$/:
/[iuf](\d+|size)$/).exec(node.text)?.[0]??"";const digits=node.text.slice(0,node.text.length-suffix.length).replace(/^0+(?=\d)/,"");return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Ty)(node,digits,numberType(suffix))}function pathExpr(name){return name===void 0?void 0:{kind:"name",name:name.replace(/^Self\./,"")}}function readCall(node){const callee=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"function");const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"arguments")).map(readValue);if(callee.type==="field_expression"){const[of,method]=[readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(callee,
"value")),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(callee,"field").text];if(/^(to_string|to_owned|into|as_str|as_ref|as_bytes|iter|into_iter|unwrap|expect)$/.
test(method))return of;if(method==="pow"&&args[0])return{kind:"binary",op:"**",left:of,right:args[0]};if(/^to_(ascii_)?(upper|lower)case$/.test(method))return{kind:method.
includes("upper")?"upper":"lower",of};return method==="len"?{kind:"length",of}:void 0}const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(callee);if(!name||
args.length!==1)return void 0;if(/(^|\.)Lazy(Lock|Cell)?\.new$/.test(name))return readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"arguments"))[0],"body"));if(/^(Some|Self|(regex\.)?Regex\.new|String\.from|Cow\.Borrowed|\w+\.from_static|HashSet\.from)$/.
test(name))return args[0];return{kind:"convert",to:name,of:args[0]}}function readTokens(tokens){const written=tokens.map(token=>token.text).join("").replace(/^&/,
"");if(tokens.length===1)return readValue(tokens[0]);return/^\w+(::\w+)*$/.test(written)?pathExpr(written.replaceAll("::",".")):{kind:"unknown",text:written.slice(
0,80)}}function readMacro(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"macro")?.text.split("::").at(-1);const[format,...rest]=(0,
_attributes_js__WEBPACK_IMPORTED_MODULE_1__.VA)(node).map(readTokens);if(!format)return void 0;if(name==="vec")return{kind:"list",items:[format,...rest]};if(name===
"concat"||name==="concatcp")return{kind:"template",parts:[format,...rest]};if(name!=="format"&&name!=="formatcp"||format.kind!=="string")return void 0;const parts=format.
value.split(/(\{\w*\})/).map((piece,index)=>{if(index%2===0)return/[{}]/.test(piece)?void 0:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(piece);return piece===
"{}"?rest.shift():pathExpr(piece.slice(1,-1))});return parts.every(part=>part!==void 0)?{kind:"template",parts}:void 0}function builtin(name){const[,type="",limit]=/^(?:(?:std|core)\.)?([iu]\w+)\.(MIN|MAX)$/.
exec(name)??[];const known=numberType(type);return known&&(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.LF)(known,limit==="MIN"?"min":"max")}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}})};
