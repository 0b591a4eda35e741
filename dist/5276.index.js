export const id=5276;export const ids=[5276];export const modules={92895:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{RL:()=>derivedFields,ai:()=>readEnum,hH:()=>readClass});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(87434);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(78432);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _nesting_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(43027);var _syntax_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(84880);var _values_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
74901);const BY_CODE={kind:"other",text:"a type that its own code serialises"};const FREEZED=/^@(un)?freezed\b/i;const separated=(name,separator)=>name.replace(
/(?<!^)[A-Z]/g,`${separator}$&`).toLowerCase();const RENAMES=new Map([["none",name=>name],["snake",name=>separated(name,"_")],["kebab",name=>separated(name,"-")],
["screamingSnake",name=>separated(name,"_").toUpperCase()],["pascal",name=>name.charAt(0).toUpperCase()+name.slice(1)]]);function readClass(node){const name=(0,
_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ZC)(node);if(!name)return[];const members=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.lS)(node);const isFreezed=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.
u)(node).some(each=>FREEZED.test(each.text));const factories=isFreezed?members.filter(each=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.yK)(each.node)?.type.startsWith(
"redirecting")):[];const settings=[...(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.u)(node),...factories.flatMap(({annotations})=>annotations)];const isDerived=isFreezed||
!!annotation(settings,"JsonSerializable");const rename=option(settings,"JsonSerializable","fieldRename");const properties=factories.length>0?factories.flatMap(parametersIn):
members.flatMap(propertiesIn);const fields=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(properties.map(each=>fieldOf(each,rename)),each=>each.name);
const parent=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(node,"superclass");const mixins=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.XT)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
uM)(parent,"mixins")).filter(each=>!isGenerated(each));const declared={kind:"struct",fields,bases:(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.XT)(parent).filter(
each=>!isGenerated(each)),interfaces:mixins};const written=isDerived?void 0:writtenOut(members,declared);const hasOwnWriter=members.some(each=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.
AQ)(each.node)?.text==="toJson"&&!/=>\s*_\$/.test(each.node.text));const isPlain=isDerived&&factories.length<2&&!hasOwnWriter;const type=isPlain?declared:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
FE)(written??declared,BY_CODE);return[{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)(name),type,serialised:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
Jt)(isDerived||written),broken:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.BP)(node,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.zt)}]}function derivedFields(node){
if(!(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.u)(node).some(({text})=>FREEZED.test(text)||/^@JsonSerializable\b/.test(text)))return void 0;const type=readClass(
node)[0]?.type;const isUnion=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.lS)(node).filter(each=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.yK)(each.node)?.type.startsWith(
"redirecting")).length>1;return type?.kind==="struct"&&!isUnion?type.fields:void 0}function readEnum(node){const all=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.
lS)(node);const rename=option((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.u)(node),"JsonEnum","fieldRename");const valueField=option((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.
u)(node),"JsonEnum","valueField")?.text.slice(1,-1);const constructor=all.map(each=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.yK)(each.node)).find(each=>each?.
type.startsWith("constant_"));const parameters=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.mC)(constructor).map(({name})=>name.text);const holder=valueField??parameters.
find(each=>/^_?(value|code|id|key|(json|wire|api|raw)\w*)$/.test(each));const members=all.flatMap(({node:entry,annotations})=>{const name=entry.type==="enum_con\
stant"&&(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ZC)(entry);if(!name)return[];const args=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.aX)(entry);const held=holder===
void 0?void 0:args.find(({keyword})=>keyword===holder)??args[parameters.indexOf(holder)];const stated=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.aX)(annotation(
annotations,"JsonValue"))[0]??held;const value=stated&&(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.w)(stated.node);const wire=value?.kind==="string"?value:renamed(
name,rename);return{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)(name),wire,value:value?.kind==="string"&&!held?void 0:value}});const type=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
FE)({kind:"enum",members},BY_CODE);return[{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.Fp)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ZC)(node)),type,broken:(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.BP)(node,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.zt)}]}function propertiesIn(member){if((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
uM)(member.node,"static"))return[];return(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ht)(member.node).map(each=>({...member,name:(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.
ZC)(each)}))}function parametersIn({node}){return(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.mC)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.yK)(node))}function fieldOf({
node,name,annotations},rename){const key=setting=>option(annotations,"JsonKey",setting);const included=[key("includeFromJson")?.text,key("includeToJson")?.text];
const isPrivate=name.text.startsWith("_")&&!included.includes("true");const skip=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.Jt)(isPrivate||key("ignore")?.
text==="true"||included.every(each=>each==="false"));const isConverted=key("fromJson")??key("toJson")??annotations.find(({text})=>/^@\w*Converter\b/.test(text));
const type=isConverted?BY_CODE:(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ih)(node);const hasDefault=key("defaultValue")??annotation(annotations,"Default");const tags=included[0]===
"false"||key("readValue")?{isUnread:"true"}:void 0;const wire=key("name")?(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.w)(key("name")):renamed(name,rename);const callable=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.Jt)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.uM)(node,"function_type"));return{...(0,_nesting_js__WEBPACK_IMPORTED_MODULE_2__.
Fp)(name),wire,type,skip,tags,callable,optional:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.Jt)(hasDefault??(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ih)(
node)?.nullable)}}function renamed(name,rename){if(!rename)return void 0;const convert=RENAMES.get(rename.text.split(".").at(-1));return convert?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)(convert(name.text)):{kind:"unknown",text:rename.text}}function writtenOut(members,declared){const[reader,writer]=["fromJson","toJson"].map(name=>members.find(
({node})=>(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.AQ)(node)?.text===name)?.node);if(!reader&&!writer)return void 0;const keys=[...reader?keysRead(reader):[],
...writer?keysWritten(writer):[]];const fields=keys.flatMap(key=>{const value=(0,_values_js__WEBPACK_IMPORTED_MODULE_4__.w)(key);return value.kind==="string"?{name:value.
value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(key)}:[]});if(fields.length===0||fields.length<keys.length||reader?.hasError||writer?.hasError)
return{...declared,writtenBy:writer?"toJson":"fromJson",readBy:"fromJson"};const inherits=/\bsuper\.(from|to)Json\(/.test(`${reader?.text} ${writer?.text}`);return{
kind:"struct",fields:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(fields,({name})=>name),bases:inherits?declared.bases:void 0}}function keysRead(reader){
const json=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.mC)((0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.yK)(reader))[0]?.name.text;return reader.descendantsOfType(
_syntax_js__WEBPACK_IMPORTED_MODULE_3__.ZM).flatMap(each=>{const{of,index}=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.Bk)(each);return index&&of?.text===json?index:
[]})}function keysWritten(writer){const keys=[];let reached=0;for(const node of writer.descendantsOfType(["pair","spread_element","assignment_expression"])){if(node.
startIndex<reached)continue;reached=node.endIndex;const target=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
ZZ)(node,"left"))[0];const key=target?(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.Bk)(target).index:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.ZZ)(node,"ke\
y")??node;if(key&&!key.text.startsWith("...super."))keys.push(key)}return keys}function annotation(annotations,name){return annotations.find(each=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_6__.
ZZ)(each,"name")?.text.split(".").at(-1)===name)}function option(annotations,name,setting){return(0,_syntax_js__WEBPACK_IMPORTED_MODULE_3__.aX)(annotation(annotations,
name)).find(({keyword})=>keyword===setting)?.node}function isGenerated(type){return type.kind==="named"&&type.name.startsWith("_$")}}),84880:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{AQ:()=>functionName,Bk:()=>selectorOf,Nv:()=>CLASSES,XT:()=>typesIn,ZC:()=>nameIn,ZM:()=>SELECTORS,aX:()=>argumentsOf,
ht:()=>variablesOf,ih:()=>typeIn,k0:()=>initialOf,lS:()=>membersOf,mC:()=>parametersOf,mD:()=>directivesOf,ow:()=>calleeOf,sQ:()=>quotedIn,u:()=>annotationsOn,yK:()=>signatureOf,
zt:()=>BODIES});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(78432);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5369);const BODIES=["function_body"];const CLASSES=["class_definition","mixin_declaration","enum_declaration","extension_declaration"];const SELECTORS=["uncondi\
tional_assignable_selector","conditional_assignable_selector"];const SCALARS=new Map(Object.entries({String:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
An,int:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.vh,double:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.uk,num:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
uk,bool:_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.Jx}));function directivesOf(root){return root.namedChildren.flatMap(node=>{if(!/^(import_or_export|part_(of_)?directive)$/.
test(node.type))return[];const[,kind,from]=/\b(import|export|part of|part)\s*['"]([^'"]+)/.exec(node.text)??[];return from?{kind,from,prefix:/\bas\s+([\w$]+)/.exec(
node.text)?.[1]}:[]})}function nameIn(node){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(node,"identifier")}function typeIn(node){return typeOf(node?.
children??[])}function typesIn(list){const rows=[[]];for(const child of list?.children??[]){if(child.type===",")rows.push([]);else rows.at(-1).push(child)}return rows.
flatMap(row=>typeOf(row)??[])}function typeOf(row){const part=wanted=>row.filter(({type:type2})=>type2===wanted);const name=part("type_identifier").map(({text})=>text).
join(".");if(name==="")return void 0;const type=SCALARS.get(name)??compound(name,typesIn(part("type_arguments")[0]));return part("nullable_type").length>0?(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Xd)(type):type}function compound(name,args){const of=args.at(-1)??{kind:"other",text:"dynamic"};if(/^(List|Set|Iterable)$/.test(name))return{kind:"array",of};if(name===
"Map")return{kind:"map",of};if(/^Future(Or)?$/.test(name))return of;return/^(dynamic|Object)$/.test(name)?{kind:"other",text:name}:{kind:"named",name}}function argumentsOf(call){
const list=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(call,"argument_part")??call,"arguments");return(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(list).flatMap(each=>{const node=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(each).at(-1);return node?
{node,keyword:nameIn((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(each,"label"))?.text}:[]})}function calleeOf(call){const parts=call.children.filter(({
type})=>type.endsWith("identifier")).map(({text})=>text);return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(call,"function")?.text.replace(/[\s?!]/g,"")??
parts.join(".")}function selectorOf(node){const parts=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node);const[of,last]=[node.type==="cascade_selector"?
void 0:parts[0],parts.at(-1)];return last?.type==="index_selector"?{of,index:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(last)[0]}:{of,name:last}}function initialOf(node){
const at=node.children.findIndex(({type})=>type==="=");return at<0?void 0:node.children.slice(at+1).find(each=>each.isNamed&&!each.isExtra)}function variablesOf(node){
const lists=["static_final_declaration_list","initialized_identifier_list"];return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(lists.includes(node.type)?
node:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(node,...lists)).filter(nameIn)}function annotatedIn(list){const before=[];return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(list).flatMap(node=>{if(node.type==="optional_formal_parameters")return annotatedIn(node);if(node.type!=="annotation")return{node,annotations:[...before.splice(
0),...annotationsOn(node)]};before.push(node);return[]})}function annotationsOn(node){return node.namedChildren.filter(({type})=>type==="annotation")}function membersOf(type){
return annotatedIn((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(type,"class_body","enum_body","extension_body"))}function signatureOf(node){const found=node.
namedChildren.find(({type})=>type.endsWith("_signature"));return found?.type==="method_signature"?signatureOf(found):found}function functionName(node){return signatureOf(
node)?.namedChildren.findLast(({type})=>type==="identifier")}function parametersOf(signature){return annotatedIn((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
uM)(signature,"formal_parameter_list")).flatMap(({node,annotations})=>{const inner=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.uM)(node,"constructor_param",
"super_formal_parameter");const name=node.type==="formal_parameter"?nameIn(inner??node):void 0;const initial=node.nextSibling?.type==="="?node.nextNamedSibling??
void 0:void 0;return name?{node,annotations,name,initial,setsField:inner?.type==="constructor_param"}:[]})}function quotedIn(literal){const found=[];let open;let closing="";
for(const child of literal.children){if(child.type==="template_substitution")open?.holes.push(child);else if(!open&&/^r?['"]/.test(child.type)){open={start:child.
endIndex,isRaw:child.type.startsWith("r"),holes:[]};closing=child.type.replace("r","")}else if(open&&child.type===closing){found.push({...open,end:child.startIndex});
open=void 0}}return found}}),74901:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Z:()=>elementsOf,
w:()=>readValue});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
45302);var _syntax_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(84880);const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({decimal_integer_literal:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,node.text.replace(/^0+(?=\d)/,"")),hex_integer_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty,decimal_floating_point_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Ty,true:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,false:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw,null_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
aw,string_literal:readString,identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,identifier_dollar_escaped:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,
unconditional_assignable_selector:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,parenthesized_expression:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node)[0]),unary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),additive_expression:readOperation,multiplicative_expression:readOperation,
shift_expression:readOperation,bitwise_or_expression:readOperation,bitwise_and_expression:readOperation,list_literal:readCollection,set_or_map_literal:readCollection,
spread_element:node=>({kind:"spread",of:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0])})});function readString(node){const slice=(start,end)=>node.
text.slice(start-node.startIndex,end-node.startIndex);const parts=(0,_syntax_js__WEBPACK_IMPORTED_MODULE_1__.sQ)(node).flatMap(({start,end,isRaw,holes})=>{const starts=[
start,...holes.map(({endIndex})=>endIndex)];return starts.flatMap((from,index)=>{const hole=holes[index];let written=slice(from,hole?.startIndex??end);if(index===
0)written=written.replace(/^[ \t]*\r?\n/,"");return[(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(isRaw?written:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
x4)(written)),...hole?[readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(hole)[0])]:[]]})});const[only]=parts;return parts.length===1&&only?.kind===
"string"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,only.value):{kind:"template",parts}}function readOperation(node){const[first,...rest]=node.children.
filter(({isExtra})=>!isExtra);let left=readValue(first);for(let at=0;at<rest.length;at+=2){const op=rest[at].text;if(!/^([-+*/|&]|<<|>>)$/.test(op))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
L5)(node);left={kind:"binary",op,left,right:readValue(rest[at+1])}}return left}function readCollection(node){const items=elementsOf(node);if(!items.some(({type})=>type===
"pair"))return{kind:"list",items:items.map(readValue)};const entries=items.map(each=>each.type==="pair"?{key:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(each,"key")),value:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(each).at(-1))}:{value:each.type==="spread_element"?readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(each)[0]):(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.L5)(each)});return{kind:"object",entries}}function elementsOf(collection){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(collection).filter(({type})=>type!=="type_arguments"&&type!=="const_builtin")}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,Xd:()=>orNull,_I:()=>converting,
c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){return{kind:"scalar",type,format}}
const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar("file");const DATE_TIME=scalar(
"string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"any"};function listOf([of=ANYTHING]){
return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}function unlessOwn(type){return(_,{
hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){const span={start:0,end:0,line:0,
column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}function converting(shape,converts){
if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{...shape,of:shape.of.map(each=>converting(
each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}})};
