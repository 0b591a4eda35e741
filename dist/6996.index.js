export const id=6996;export const ids=[6996,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,sj:()=>ABSENT,
t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={kind:"absent"};
const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={kind:"unknown",type:"number"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){
return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.
id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"\
index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.
value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind===
"fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)
return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.
add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];if(expr.kind==="call"){const{callee,args}=flow.
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Cq:()=>NULL,FE:()=>travellingAs,HX:()=>withStandIns,Hg:()=>stringLiteral,Jt:()=>unaryExpr,KO:()=>keywordType,L5:()=>unknown,
LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,
rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31455);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55991);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);let depth=0;function exprReader(readers){return node=>node?readNested(readers,node)??
unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&readNested(readers,node))??{kind:"other",text:node?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.nesting)return void 0;depth++;try{return readers[node.type]?.(
node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node)}}function nameExpr(node){const name=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){const name=node&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
_P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function travellingAs(type,onWire){return{...type,readAs:onWire,writtenAs:onWire}}
function withStandIns(type,{readAs,writtenAs}){return{...type,readAs:readAs??type.readAs,writtenAs:writtenAs??type.writtenAs}}function keywordType(node){return{
kind:"other",text:node.text,keyword:true}}function text(value,node){return{kind:"string",value,span:node&&(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(
node)}}function integer(value,type){return{kind:"number",value:String(value),type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(node.text)?.[1];
return{kind:"string",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote}}function wordLiteral(node,value=node.text){return{kind:"w\
ord",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===node.text?"":void 0}}function numberLiteral(node,digits=node.text,type){
const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:digits===node.text?"":
void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,"0o"))),type,...place}}const value=(0,
_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}const ESCAPES={a:"\x07",b:"\b",f:"\
\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
(all,code)=>{const escape=code;const octal=/^[0-7]/.test(escape);if(!octal&&escape.length===1)return ESCAPES[escape]??escape;const point=octal?parseInt(escape,8):
parseInt(escape.slice(1).replace(/[{}_]/g,""),16);return point<=1114111?String.fromCodePoint(point):all})}function binaryExpr(node,read){const op=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"operator")?.text??"";if(!/^([-+%|^]|\*\*?|\/\/?|<<|>>>?|&\^?)$/.test(op))return void 0;return{kind:"binary",op,left:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"left")),right:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"right"))}}function unaryExpr(node,read,ops={}){const written=node.firstChild?.
text??"";const op=ops[written]??written;if(!/^[-+~!]$/.test(op))return void 0;const of=read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).at(-1));const plain=of.
kind==="number"&&of.value!=="0"&&of.span?.start===node.startIndex+1;if(op==="-"&&plain&&!of.type?.startsWith("u"))return{...of,value:`-${of.value}`,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)};return{kind:"unary",op,of}}function withImpliedValues(members,first=0){let stated=integer(first);let steps=0;return members.map(member=>{if(member.
value)[stated,steps]=[member.value,0];const implied={kind:"binary",op:"+",left:stated,right:integer(steps++)};return{...member,value:member.value??implied}})}function limitOf(type,which){
const signed=type.startsWith("i");const size=1n<<BigInt(Number(type.slice(1))-(signed?1:0));return integer(which==="max"?size-1n:signed?-size:0n)}function rewrite(expr,replace){
const replaced=replace(expr);if(replaced)return replaced;const inner=part=>rewrite(part,replace);if("of"in expr)return{...expr,of:inner(expr.of)};if(expr.kind===
"binary")return{...expr,left:inner(expr.left),right:inner(expr.right)};if(expr.kind==="template")return{...expr,parts:expr.parts.map(inner)};if(expr.kind==="lis\
t")return{...expr,items:expr.items.map(inner)};return expr}function objectOfPairs(pairs){if(pairs.kind!=="list")return void 0;const entries=pairs.items.flatMap(
pair=>pair.kind==="list"&&pair.items.length===2?[{key:pair.items[0],value:pair.items[1]}]:[]);return entries.length===pairs.items.length?{kind:"object",entries}:
void 0}function operandsOf(node){const operands=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(next.type===node.type)pending.push(
...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(next).reverse());else operands.push(next)}return operands}function isNullable(type){if(type?.kind==="uni\
on")return type.of.some(isNullable);return type?.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}const NULL={kind:"literal",value:{kind:"w\
ord",value:"null"}};function formatted(format,placeholder,args){const pieces=format.kind==="string"?format.value.split(placeholder):[];if(pieces.length!==args.length+
1||pieces.some(piece=>piece.includes(placeholder.source.replace("\\","")[0])))return void 0;return{kind:"template",parts:pieces.flatMap((piece,index)=>[text(piece),
...args.slice(index,index+1)])}}}),46996:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var lowering=__webpack_require__(39545);var structs=__webpack_require__(89270);;class GoDeclarations extends lowering.
C{underlying=new Map;structs=new Map;import(node){const from=this.nameOf(node,"path").slice(1,-1);const implied=/([^/]+?)(?:[/.]v\d+)?$/.exec(from)?.[1]?.replace(
/^go-|-go$/,"")??from;const name=this.nameOf(node)||implied;if(name===".")this.builder.flow.reexports.push(from);else this.builder.declare(name,{kind:"import",from});
const version=/\/(v\d+)$/.exec(from)?.[1];if(version&&name===implied)this.builder.declare(version,{kind:"import",from})}type(node){const type=node.childForFieldName(
"type");const name=this.nameOf(node);const isOwn=type.type==="struct_type"||type.type==="interface_type";if(!isOwn)this.underlying.set(name,type);this.builder.declare(
name,isOwn?this.struct(name,type):this.value(type))}struct(name,type){const[expr,struct]=this.builder.class(name,[]);this.structs.set(name,struct);for(const field of type.
type==="struct_type"?this.items(type.firstNamedChild):[]){const value=this.field(field,"type");const names=field.childrenForFieldName("name").map(each=>this.source(
each));if(names.length===0){struct.bases.push(value);names.push(this.nameOf(field,"type").replace(/^.*[.*]/,""))}struct.fields.push(...names.map(each=>({name:each,
value})))}for(const each of type.type==="interface_type"?this.items(type):[]){if(!each.childForFieldName("parameters"))struct.bases.push(this.value(each.firstNamedChild));else
(struct.signatures??=[]).push({name:this.nameOf(each),value:this.function(each,"")})}return expr}method(node){const receiver=this.items(node.childForFieldName("\
receiver"))[0];if(!receiver)return;const type=this.nameOf(receiver,"type").replace(/^\*|\[.*/g,"");const value=this.function(node,this.nameOf(node),{kind:"name",
name:type},this.nameOf(receiver));this.builder.flow.exports.push({name:`${type}.${this.nameOf(node)}`,value})}function(node,name,owner,self=""){return this.builder.
function({name,start:node.startIndex,owner},(fn,id2)=>{const declared=this.items(node.childForFieldName("parameters")).flatMap(group=>{const type=this.field(group,
"type");const statedType=(0,structs.hq)(group.childForFieldName("type")??void 0);const rest=group.type==="variadic_parameter_declaration"?"list":void 0;const names=group.
childrenForFieldName("name").map(each=>this.source(each));return(names.length>0?names:["_"]).map(each=>({name:each,type,statedType,rest}))});const generic=node.
childForFieldName("type_parameters");if(generic)fn.typeParameters=this.items(generic).flatMap(group=>group.childrenForFieldName("name").map(each=>this.source(each)));
if(owner)this.builder.declare(self,{kind:"typed",type:owner,self:true});for(const parameter of declared)this.builder.declare(parameter.name,this.parameter(fn,id2,
parameter));const result=node.childForFieldName("result");if(result)this.results(fn,result);const named=result?.type==="parameter_list"?this.items(result).map(each=>this.
nameOf(each)):[];for(const each of named)this.builder.declare(each,facts.sj);if(!node.childForFieldName("body"))fn.isBodiless=true;this.field(node,"body");if(named[0]&&
fn.returns.length===0)this.returnAll(named.map(each=>this.builder.lookup(each)))})}results(fn,result){const groups=result.type==="parameter_list"?this.items(result):
void 0;const types=groups?.flatMap(group=>Array(Math.max(1,group.childrenForFieldName("name").length)).fill(group.childForFieldName("type")))??[result];if(types.
length>1)fn.resultTypes=types.map(structs.hq);else fn.returnType=(0,structs.hq)(types[0]);if(/^(pointer_type|qualified_type|type_identifier|generic_type)$/.test(
types[0]?.type??""))fn.returnClass=this.callee(types[0])}returnAll(items){if(items.length>0&&items[0]!==facts.sj){this.builder.returns(items.length===1?items[0]:
{kind:"list",items})}}}var builder=__webpack_require__(53657);;const MAP_NAME=/\.(H|M|Map|Values)$/;async function lower(file){return new GoLowering(new builder.
q(true),file.text).flowOf(await file.syntax())}class GoLowering extends GoDeclarations{absentIsEmpty=true;lower(node){const{builder:builder2}=this;switch(node.type){case"\
comment":return;case"int_literal":return{kind:"number",digits:this.source(node)};case"identifier":case"type_identifier":case"package_identifier":return builder2.
lookup(this.source(node));case"interpreted_string_literal":case"raw_string_literal":return this.string(node.startIndex+1,node.endIndex-1,node.type==="raw_string\
_literal");case"nil":return facts.sj;case"true":case"false":return{kind:"flag",on:node.type==="true"};case"selector_expression":return(0,facts.Dc)(this.field(node,
"operand"),this.nameOf(node,"field"));case"qualified_type":return(0,facts.Dc)(this.field(node,"package"),this.nameOf(node));case"index_expression":return this.indexed(
this.field(node,"operand"),node.childForFieldName("index"));case"float_literal":return facts.pb;case"unary_expression":{const[operator,operand]=[this.nameOf(node,
"operator"),this.field(node,"operand")];return/^[!-]$/.test(operator)?this.operated(operator):operand}case"type_assertion_expression":return this.typed(this.field(
node,"operand"),node.childForFieldName("type"));case"pointer_type":case"generic_type":case"parenthesized_expression":case"literal_element":return this.value(node.
firstNamedChild);case"variadic_argument":return{kind:"spread",of:this.value(node.firstNamedChild)};case"binary_expression":{const[left,operator,right]=[this.field(
node,"left"),this.nameOf(node,"operator"),this.field(node,"right")];return operator==="+"?this.plus(left,right):this.operated(operator.replace(/^(&&|\|\|)$/,"!"))}case"\
call_expression":return this.call(node,node.childForFieldName("function"),this.items(node.childForFieldName("arguments")));case"type_conversion_expression":{const[
type,operand]=[node.childForFieldName("type"),node.childForFieldName("operand")];return type.type==="generic_type"?this.call(node,type.firstNamedChild,[operand]):
this.children(node)}case"composite_literal":return this.composite(node.childForFieldName("body"),node.childForFieldName("type"));case"struct_type":return this.struct(
"",node);case"func_literal":return this.function(node,"");case"function_declaration":return builder2.declare(this.nameOf(node),this.function(node,this.nameOf(node)));case"\
method_declaration":return this.method(node);case"import_spec":return this.import(node);case"type_spec":case"type_alias":return this.type(node);case"const_spec":case"\
var_spec":return this.variables(node);case"short_var_declaration":case"assignment_statement":return this.assignment(node);case"range_clause":return this.range(node);case"\
return_statement":return this.return(node);case"block":return builder2.block(()=>this.children(node));case"if_statement":return builder2.block(()=>{this.field(node,
"initializer");const then=node.childForFieldName("consequence");this.ifElse(node.childForFieldName("condition"),then,()=>this.field(node,"alternative"))});case"\
expression_case":return this.maybe(()=>builder2.block(()=>this.children(node)),this.caseTest(node));case"for_statement":case"type_case":case"default_case":return this.
maybe(()=>builder2.block(()=>this.children(node)));default:return this.children(node)}}caseTest(node){const subject=this.nameOf(node.parent,"value");if(subject===
""||this.source(node.previousNamedSibling).includes("fallthrough"))return void 0;return`${subject} == ${this.nameOf(node,"value")}`}call(node,target,nodes){const name=target.
childForFieldName(target.type==="qualified_type"?"name":"field")??target;const callee=this.callee(target);const builtin=callee.kind==="name"?callee.name:"";if(builtin===
"delete")return this.storeAt(nodes[0]??null,nodes[1]??null);const args=nodes.map(arg=>this.argument(arg));const[first=facts.HV,...rest]=args.map(arg=>arg.value);
if(builtin==="new")return{kind:"record",fields:[],type:first,statedType:(0,structs.hq)(nodes[0])};if(builtin==="make"&&nodes[0])return this.typed(emptyOf(nodes[0])??
facts.HV,nodes[0]);if(builtin==="append")return{kind:"list",items:[{kind:"spread",of:first},...rest]};const written=name.type==="func_literal"?"":this.source(name);
const types=node.childForFieldName("type_arguments")??node.firstNamedChild?.childForFieldName("type_arguments");const typeArguments=types?this.items(types).map(
each=>(0,structs.hq)(each.firstNamedChild??each)):void 0;const place={start:node.startIndex,nameStart:name.startIndex};return this.builder.call({callee,name:written,
args,typeArguments,...place})}composite(body,written){const type=this.underlying.get(this.source(written))??written;const isList=/slice_type|array_type/.test(type?.
type??"");const isMap=type?.type==="map_type"||MAP_NAME.test(this.source(type));const itemType=isList||isMap?type.childForFieldName(isMap?"value":"element"):null;
const fields=this.items(body).map(element=>{const[key,item]=element.type==="keyed_element"?this.items(element):[void 0,element];const inner=item.firstNamedChild;
const value=inner?.type==="literal_value"?this.composite(inner,itemType):this.value(item);const field=this.argument(item,key&&this.source(key),value);return key&&
(isMap||/^["`]/.test(field.name))?this.keyed(key,field):field});const start=body.startIndex;if(isList)return this.typed({kind:"list",items:fields.map(field=>field.
value)},type);if(isMap&&fields.length===0)return this.typed({kind:"record",fields,start},type);if(isMap||!type)return{kind:"record",fields,start};const struct=this.
value(type);const target={kind:"typed",type:struct};const declared=this.structs.get(this.source(type))?.fields;fields.forEach((field,index)=>{const name=field.name??
declared?.[index]?.name;if(name)this.builder.store(target,name,field.value)});const hasKeys=this.items(body).some(element=>element.type==="keyed_element"&&/^["`]/.
test(this.source(element)));return{kind:"record",fields,type:struct,statedType:hasKeys?void 0:(0,structs.hq)(type),start}}typed(value,type){return this.builder.
slot("",value,(0,structs.hq)(type??void 0))}return(node){this.returnAll(this.items(node.firstNamedChild).map(each=>this.value(each)))}variables(node){const names=node.
childrenForFieldName("name").filter(name=>name.isNamed);const list=node.childForFieldName("value");const values=this.values(list,names.length);const type=node.childForFieldName(
"type");const stated=type?(0,structs.hq)(type):void 0;const zero=type?this.zero(type):facts.sj;names.forEach((name,index)=>this.builder.declare(this.source(name),
values[index]??zero,stated))}zero(type){const empty=emptyOf(type);if(empty)return this.builder.isInFunction?empty:facts.sj;return this.source(type)==="string"?facts.
sj:{kind:"typed",type:this.value(type)}}assignment(node){const targets=this.items(node.childForFieldName("left"));const values=this.values(node.childForFieldName(
"right"),targets.length);const operator=this.nameOf(node,"operator");targets.forEach((target,index)=>{const value=operator==="+="?this.plus(this.value(target),values[0]):
values[index]??facts.HV;if(target.type==="selector_expression"){const name=this.nameOf(target,"field");if(name==="Path")this.store(target.childForFieldName("ope\
rand"),name,value);else this.builder.store(this.field(target,"operand"),name,value,{start:target.endIndex})}else if(target.type==="index_expression"){this.storeAt(
target.childForFieldName("operand"),target.childForFieldName("index"),value)}else if(target.type!=="identifier"||this.source(target)==="_")return;else if(operator===
"")this.builder.declare(this.source(target),value);else this.builder.assign(this.source(target),value)})}values(list,wanted){const values=this.items(list).map(each=>this.
value(each));if(values.length!==1||wanted===1)return values;if(/^(type_assertion|index)_expression$/.test(this.items(list)[0].type))return values;return Array.from(
{length:wanted},(_,index)=>(0,facts.Dc)(values[0],String(index)))}range(node){const pair=this.builder.slot("",{kind:"item",of:this.field(node,"right"),pair:true});
this.items(node.childForFieldName("left")).forEach((name,index)=>{this.builder.declare(this.source(name),(0,facts.Dc)(pair,String(index)))})}}function emptyOf(type){
if(type.type==="slice_type")return{kind:"list",items:[]};return type.type==="map_type"||MAP_NAME.test(type.text)?{kind:"record",fields:[]}:void 0}}),89270:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{hS:()=>onWire,hq:()=>readType,n5:()=>dominant});var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
5369);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(78432);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29156);const readType=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_1__.cC)({type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,qualified_type:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD,generic_type:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type_arguments")).map(readType)),type_elem:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)(node)[0]),pointer_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.Xd)(readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0])),
parenthesized_type:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0]),slice_type(node){const list={kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(node,"element"))};return/^(byte|uint8)$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"element")?.text??"")?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
FE)(list,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.E9):list},array_type:node=>({kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(node,"element"))}),map_type:node=>({kind:"map",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"value"))}),struct_type:node=>({kind:"s\
truct",fields:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0]).flatMap(readFields)})});function readFields(node){
const typeNode=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type");if(!typeNode)return[];const type=readType(typeNode);const tags=readTags((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(node,"tag"));const names=node.childrenForFieldName("name").filter(name=>name.isNamed);if(names.length===0){const name=type.kind==="named"?type.name.split(".").
at(-1):typeNode.text;return[{name,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(typeNode),type:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
uM)(node,"*")?(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.Xd)(type):type,tags,inline:true}]}const optional=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
Jt)(typeNode.type==="pointer_type"||/,omit(empty|zero)\b/.test(tags?.json??""));const callable=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(typeNode.type===
"function_type");const unvalidated=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(/^(array|map)$/.test(type.kind)&&!/\bdive\b/.test(tags?.binding??tags?.validate??
""));return names.map(name=>({name:name.text,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(name),type,tags,optional,callable,unvalidated}))}function readTags(node){
const tag=(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.wK)(node);if(tag.kind!=="string")return void 0;const pairs=[...tag.value.matchAll(/ *([^\0- :"\x7f]+):"((?:[^"\\]|\\.)*)"/gy)];
return Object.fromEntries(pairs.reverse().map(([,key,value])=>[key,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x4)(value)]))}const LOWER_CASE_TAGS=["yaml","\
bson","db"];const EXPLICIT_INLINE_TAGS=["yaml","bson","mapstructure"];const VALID_NAME=/^[\p{L}\p{Nd}!#$%&()*+\-./:;<=>?@[\]^_{|}~ ]+$/u;function onWire(declared,_options,{
tag="json"}){const written=declared.tags?.[tag]??"";const[name="",...options]=written.split(",");const named=VALID_NAME.test(name);const embedded=declared.inline===
true;if(written==="-"||!embedded&&!/^\p{Lu}/u.test(declared.name))return{...declared,skip:true};const inline=EXPLICIT_INLINE_TAGS.includes(tag)?options.includes(
"inline")||options.includes("squash"):embedded&&!named;const untagged=LOWER_CASE_TAGS.includes(tag)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(declared.
name.toLowerCase()):void 0;return{...declared,inline:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(inline),wire:named?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Qq)(name):untagged}}function dominant(rivals){const least=Math.min(...rivals.map(({depth})=>depth));const nearest=rivals.filter(({depth})=>depth===least);const best=nearest.
some(({renamed})=>renamed)?nearest.filter(({renamed})=>renamed):nearest;return best.length===1?best[0]:void 0}}),29156:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{S2:()=>builtin,We:()=>numberType,wK:()=>readValue});var _text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
30641);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);
const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.XJ)({interpreted_string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Hg)(node,cooked(
node.text.slice(1,-1))),raw_string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Hg)(node,node.text.slice(1,-1)),rune_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
nd)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x4)(node.text.slice(1,-1)).codePointAt(0)??0),int_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Ty,float_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Ty,true:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.aw,false:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.aw,iota:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
rd,identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.rd,selector_expression:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.rd,parenthesized_expression:node=>readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0]),variadic_argument:node=>({kind:"spread",of:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node)[0])}),literal_element:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0]),unary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Jt)(node,readValue,{"^":"~"}),binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x3)(node,readValue),type_conversion_expression:node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"type")?.text==="[]byte"?readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"operand")):void 0,call_expression:readCall,composite_literal:node=>readElements(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"body"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"type")),literal_value:node=>readElements(
node)});function cooked(body){return body.replace(/((?:\\x\w\w|\\[0-7]{3})+)|\\(?:u\w{4}|U\w{8}|[^])/g,(escape,bytes)=>bytes?Buffer.from((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
x4)(bytes),"latin1").toString():(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x4)(escape))}function numberType(name){if(/^float(32|64)$/.test(name))return"flo\
at";const match=/^(u?)int(\d*)$/.exec(name==="byte"?"uint8":name==="rune"?"int32":name);return match?`${match[1]?"u":"i"}${Number(match[2]||64)}`:void 0}function readCall(node){
const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"function"));const[first,...rest]=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"arguments")).map(readValue);if(!callee||!first)return void 0;
if(callee==="fmt.Sprintf")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.X0)(first,/%[sdv]/,rest);if(rest.length>0)return void 0;if(callee==="string"&&(first.
kind==="number"||first.kind==="cast"))return void 0;if(callee==="len")return{kind:"length",of:first};if(callee==="strings.ToUpper")return{kind:"upper",of:first};
if(callee==="strings.ToLower")return{kind:"lower",of:first};if(/^(string|time\.Duration|(os|fs)\.FileMode|regexp\.MustCompile)$/.test(callee))return first;const to=numberType(
callee);return to?{kind:"cast",to,of:first}:{kind:"convert",to:callee,of:first}}function readElements(body,type){const elements=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(body);if(!elements.some(element=>element.type==="keyed_element")){return{kind:"list",items:elements.map(readValue)}}const isStruct=!/^(map|slice|array|implicit_length_array)_type$/.
test(type?.type??"");const entries=elements.map(element=>{const keyNode=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(element,"key");const key=readValue(
keyNode);return{key:isStruct&&key.kind==="name"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(key.name,keyNode):key,value:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(element,"value"))}});const isSet=type?.type==="map_type"&&/^struct\s*\{\s*\}$/.test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(type,"value")?.text??
"");return isSet?{kind:"list",items:entries.map(({key})=>key)}:{kind:"object",entries}}const NANOSECONDS=new Map(Object.entries({Nanosecond:1,Microsecond:1e3,Millisecond:1e6,
Second:1e9,Minute:6e10,Hour:36e11}));function builtin(name){const limit=/^math\.(Min|Max)((?:Int|Uint)\d*)$/.exec(name);if(limit)return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
LF)(numberType(limit[2].toLowerCase()),limit[1]==="Min"?"min":"max");const[from,member=""]=name.split(".");if(from==="http"&&/^Method[A-Z]/.test(member))return(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(member.slice("Method".length).toUpperCase());const number=from==="time"?NANOSECONDS.get(member):from==="http"?_text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__.
h[member]:void 0;return typeof number==="number"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)(number):void 0}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,
_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.
find(child=>types.includes(child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.
parent;each;each=each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
join(".")}}),38144:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{d:()=>optimise,e:()=>forbidOptimising});
var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
let isForbidden=false;function optimise(isOn){const prefix=isOn&&!isForbidden?"--":"--no-";for(const flag of["wasm-tier-up","wasm-dynamic-tiering"])(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.
setFlagsFromString)(prefix+flag)}function forbidOptimising(){isForbidden=true;optimise(false)}}),55991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{expectBulk:()=>expectBulk,parse:()=>parse,parserOf:()=>parserOf,spanOf:()=>spanOf});
var node_table_namespaceObject={};__webpack_require__.r(node_table_namespaceObject);__webpack_require__.d(node_table_namespaceObject,{vz:()=>AFTER,Kp:()=>END,Sl:()=>ERROR_SYMBOL,
b_:()=>FIELD,_P:()=>FIRST_FIELD,Wg:()=>FLAGS,C3:()=>HAS_ERROR,E1:()=>IS_EXTRA,cE:()=>IS_MISSING,nw:()=>IS_NAMED,f7:()=>PARENT,d3:()=>START,PF:()=>SYMBOL,lR:()=>WIDTH,
EL:()=>copyTree});var external_node_fs_=__webpack_require__(73024);var external_node_url_=__webpack_require__(73136);var external_node_zlib_=__webpack_require__(
38522);var bundle_files=__webpack_require__(39057);var collections=__webpack_require__(87434);;const SYMBOL=0;const FLAGS=1;const START=2;const END=3;const PARENT=4;
const AFTER=5;const FIELD=6;const FIRST_FIELD=7;const WIDTH=8;const IS_NAMED=1;const IS_EXTRA=2;const IS_MISSING=4;const HAS_ERROR=8;const ERROR_SYMBOL=65535;const ALIASES_PER_RULE=36;
const FIELD_SLICES=64;const FIELD_ENTRIES=68;const SYMBOL_METADATA=72;const ALIASES=84;const SUBTREE=8;const TOKEN_SYMBOL=1;const TOKEN_PADDING=6;const TOKEN_SIZE=7;
const TOKEN_IS_MISSING=1<<5;const PADDING=4;const SIZE=16;const ERROR_COST=32;const CHILD_COUNT=36;const HEAP_SYMBOL=40;const BITS=44;const DESCENDANT_COUNT=56;
const RULE=66;const HEAP_IS_MISSING=1<<9;const VISIBLE=1;const NAMED=2;const EXTRA=4;function copyTree(memory,language,root,offset){return new Copier(new DataView(
memory),language).copy(root,offset)}class Copier{memory;language;rows=new Int32Array(0);fields=[];constructor(memory,language){this.memory=memory;this.language=
language}copy(root,offset){const count=1+this.descendantsOf(root);const rows=this.rows=new Int32Array((count+1)*WIDTH);this.add(0,root,0,offset+this.paddingOf(root),
-1,0);for(let row=0;row<count;row++){const subtree=rows[row*WIDTH+FIRST_FIELD];rows[row*WIDTH+FIRST_FIELD]=this.fields.length;if(rows[row*WIDTH+AFTER]>row+1)this.
addChildren(subtree,row,row+1,rows[row*WIDTH+START],0)}rows[count*WIDTH+FIRST_FIELD]=this.fields.length;return{rows,fields:this.fields}}addChildren(subtree,parent,row,position,outerField){
const{language}=this;const data=this.word(subtree);const count=this.word(data+CHILD_COUNT);const rule=this.short(data+RULE);const aliases=this.word(language+ALIASES)+
2*rule*this.short(language+ALIASES_PER_RULE);const slice=this.word(language+FIELD_SLICES)+4*rule;const firstEntry=this.word(language+FIELD_ENTRIES)+4*this.short(
slice);const endOfEntries=firstEntry+4*this.short(slice+2);for(let index=0,step=0;index<count;index++){const child=data-(count-index)*SUBTREE;const bits=this.bitsOf(
child);const isStep=(bits&EXTRA)===0;const alias=isStep&&rule!==0?this.short(aliases+2*step):0;const isVisible=alias!==0||(bits&VISIBLE)!==0;const taken=Number(
isVisible)+this.descendantsOf(child);if(index>0)position+=this.paddingOf(child);let field=0;for(let entry=firstEntry;isStep&&taken>0&&entry<endOfEntries;entry+=
4){if(this.memory.getUint8(entry+2)!==step)continue;const isInherited=this.memory.getUint8(entry+3)!==0;if(!isInherited)field||=this.short(entry);if(isVisible||
!isInherited)this.fields.push(this.short(entry),isInherited?~row:row)}if(isStep)field||=outerField;if(isVisible)this.add(row,child,alias,position,parent,field);else if(taken>
0){const first=this.fields.length;this.addChildren(child,parent,row,position,field);this.keepInherited(first,firstEntry,isStep?endOfEntries:firstEntry,step)}row+=
taken;position+=this.sizeOf(child);if(isStep)step++}}keepInherited(first,firstEntry,endOfEntries,step){const{fields}=this;for(let at=first;at<fields.length;at+=
2){const wanted=fields[at]|step<<16|1<<24;let entry=firstEntry;while(entry<endOfEntries&&this.word(entry)!==wanted)entry+=4;if(entry===endOfEntries)fields[at]=0}}add(row,subtree,alias,start,parent,field){
const{rows,memory}=this;const data=this.word(subtree);const bits=this.bitsOf(subtree);const at=row*WIDTH;const isToken=(data&1)!==0;const isNamed=alias?memory.getUint8(
this.word(this.language+SYMBOL_METADATA)+3*alias+1):bits&NAMED;const isMissing=isToken?data&TOKEN_IS_MISSING:bits&HEAP_IS_MISSING;const symbol=isToken?memory.getUint8(
subtree+TOKEN_SYMBOL):this.short(data+HEAP_SYMBOL);const hasError=isMissing||symbol===ERROR_SYMBOL||!isToken&&this.word(data+ERROR_COST)>0;rows[at+SYMBOL]=alias||
symbol;rows[at+FLAGS]=(isNamed?IS_NAMED:0)|(bits&EXTRA?IS_EXTRA:0)|(isMissing?IS_MISSING:0)|(hasError?HAS_ERROR:0);rows[at+START]=start;rows[at+END]=start+this.
sizeOf(subtree);rows[at+PARENT]=parent;rows[at+AFTER]=row+1+this.descendantsOf(subtree);rows[at+FIELD]=field;rows[at+FIRST_FIELD]=subtree}bitsOf(subtree){const data=this.
word(subtree);return data&1?data>>1:this.short(data+BITS)}descendantsOf(subtree){const data=this.word(subtree);return data&1||this.word(data+CHILD_COUNT)===0?0:
this.word(data+DESCENDANT_COUNT)}paddingOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_PADDING):this.word(data+PADDING))>>
1}sizeOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_SIZE):this.word(data+SIZE))>>1}word(address){return this.memory.
getInt32(address,true)}short(address){return this.memory.getUint16(address,true)}}var optimising=__webpack_require__(38144);var positions=__webpack_require__(60371);
;const{"vz":tree_AFTER,"Kp":tree_END,"b_":tree_FIELD,"_P":tree_FIRST_FIELD,"Wg":tree_FLAGS,"f7":tree_PARENT,"d3":tree_START,"PF":tree_SYMBOL,"lR":tree_WIDTH}=node_table_namespaceObject;
class Vocabulary{fields;types;symbols=new Map([["ERROR",[ERROR_SYMBOL]]]);fieldIds;constructor(types,fields){this.fields=fields;this.types=types.map(type=>Object.
keys({[type]:0})[0]);this.types.forEach((type,symbol)=>this.symbols.set(type,[...this.symbolsOf(type),symbol]));this.fieldIds=new Map(fields.map((name,id2)=>[name,
id2]))}typeOf(symbol){return symbol===ERROR_SYMBOL?"ERROR":this.types[symbol]??"ERROR"}symbolsOf(type){return this.symbols.get(type)??[]}fieldId(name){return this.
fieldIds.get(name)??-1}}class SyntaxTree{text;vocabulary;table;rootNode;nodes;spans;constructor(text,vocabulary,table){this.text=text;this.vocabulary=vocabulary;
this.table=table;this.nodes=new Array(table.rows[tree_AFTER]);this.rootNode=this.nodeAt(0)}nodeAt(row){return this.nodes[row]??=new SyntaxNode(this,row)}cell(row,column){
return this.table.rows[row*tree_WIDTH+column]}span(start,end){return(this.spans??=(0,positions.Ly)(this.text))(start,end)}}class SyntaxNode{tree;id;type;startIndex;endIndex;all=void 0;named=void 0;constructor(tree,id2){
this.tree=tree;this.id=id2;this.type=tree.vocabulary.typeOf(tree.cell(id2,tree_SYMBOL));this.startIndex=tree.cell(id2,tree_START);this.endIndex=tree.cell(id2,tree_END)}get text(){
return this.tree.text.slice(this.startIndex,this.endIndex)}get startPosition(){return this.pointAt(this.startIndex)}get endPosition(){return this.pointAt(this.endIndex)}get isNamed(){
return this.has(IS_NAMED)}get isExtra(){return this.has(IS_EXTRA)}get isMissing(){return this.has(IS_MISSING)}get isError(){return this.type==="ERROR"}get hasError(){
return this.has(HAS_ERROR)}get parent(){return this.id===0?null:this.tree.nodeAt(this.tree.cell(this.id,tree_PARENT))}get children(){return this.all??=this.childrenWith(
0)}get namedChildren(){return this.named??=this.childrenWith(IS_NAMED)}get firstChild(){return this.children[0]??null}get lastChild(){return this.children.at(-1)??
null}get firstNamedChild(){return this.namedChildren[0]??null}get lastNamedChild(){return this.namedChildren.at(-1)??null}get nextSibling(){const{tree,id:id2}=this;
const next=tree.cell(id2,tree_AFTER);return id2>0&&next<tree.cell(tree.cell(id2,tree_PARENT),tree_AFTER)?tree.nodeAt(next):null}get previousSibling(){const{tree,
id:id2}=this;const parent=tree.cell(id2,tree_PARENT);let row=id2-1;if(row===parent)return null;while(tree.cell(row,tree_PARENT)!==parent)row=tree.cell(row,tree_PARENT);
return tree.nodeAt(row)}get nextNamedSibling(){let next=this.nextSibling;while(next&&!next.isNamed)next=next.nextSibling;return next}get previousNamedSibling(){
let previous=this.previousSibling;while(previous&&!previous.isNamed)previous=previous.previousSibling;return previous}childForFieldName(name){const{tree,id:id2}=this;
const{fields}=tree.table;const wanted=tree.vocabulary.fieldId(name);for(let at=tree.cell(id2,tree_FIRST_FIELD),end=tree.cell(id2+1,tree_FIRST_FIELD);at<end;at+=
2){if(fields[at]!==wanted)continue;const row=fields[at+1];const found=row>=0?tree.nodeAt(row):tree.nodeAt(~row).childForFieldName(name);if(found)return found}return null}childrenForFieldName(name){
const wanted=this.tree.vocabulary.fieldId(name);return this.children.filter(child=>this.tree.cell(child.id,tree_FIELD)===wanted)}fieldNameForChild(index){const child=this.
children[index];return(child&&this.tree.vocabulary.fields[this.tree.cell(child.id,tree_FIELD)])??null}descendantsOfType(types){const{tree,id:id2}=this;const symbols=[
types].flat().flatMap(type=>tree.vocabulary.symbolsOf(type));const found=[];for(let row=id2,end=tree.cell(id2,tree_AFTER);row<end;row++){if(symbols.includes(tree.
cell(row,tree_SYMBOL)))found.push(tree.nodeAt(row))}return found}descendantAt(offset){const{tree,id:id2}=this;let row=id2;for(let high=tree.cell(id2,tree_AFTER)-
1;row<high;){const middle=row+high+1>>1;if(tree.cell(middle,tree_START)<=offset)row=middle;else high=middle-1}while(row>id2&&tree.cell(row,tree_END)<=offset)row=
tree.cell(row,tree_PARENT);return tree.nodeAt(row)}childrenWith(flags){const{tree,id:id2}=this;const children=[];for(let row=id2+1,end=tree.cell(id2,tree_AFTER);row<
end;row=tree.cell(row,tree_AFTER)){if((tree.cell(row,tree_FLAGS)&flags)===flags)children.push(tree.nodeAt(row))}return children}has(flag){return(this.tree.cell(
this.id,tree_FLAGS)&flag)!==0}pointAt(offset){const{line,column}=this.tree.span(offset,offset);return{row:line-1,column:column-1}}};const PIECE=1024;let isBulk=false;
let runtime;const parsers=new Map;function expectBulk(){if(isBulk)return;isBulk=true;if(runtime)(0,optimising.d)(true);runtime=void 0;parsers.clear()}async function parse(grammar,text,options){
return(await parserOf(grammar))(text,options)}function parserOf(grammar){return(0,collections.kY)(parsers,grammar,async()=>{const{treeSitter,memory}=await(runtime??=
loadRuntime());const language=await treeSitter.Language.load(marked((0,external_node_zlib_.gunzipSync)((0,external_node_fs_.readFileSync)((0,bundle_files.p)(`pa\
rser/${grammar}.wasm.gz`)))));const{0:address}=language;const parser=new treeSitter.Parser().setLanguage(language);const vocabulary=new Vocabulary(language.types,
language.fields);return(text,{shown=text,offset=0,edits=[]}={})=>{const tree=parser.parse(index=>shown.slice(index,index+PIECE));try{for(const edit of edits)tree.
edit(edit);return new SyntaxTree(text,vocabulary,copyTree(memory.buffer,address,tree.rootNode.id,offset))}finally{tree.delete()}}})}async function loadRuntime(){
if(!isBulk)(0,optimising.d)(false);const wasmBinary=marked((0,external_node_fs_.readFileSync)((0,bundle_files.p)("parser/web-tree-sitter.wasm")));const url=(0,external_node_url_.
pathToFileURL)((0,bundle_files.p)("parser/web-tree-sitter.js")).href+(isBulk?"?bulk":"");const treeSitter=await import(url);const memory=new WebAssembly.Memory(
{initial:512,maximum:32768});await treeSitter.Parser.init({wasmBinary,wasmMemory:memory});return{treeSitter,memory}}function marked(wasm){return isBulk?Buffer.concat(
[wasm,Buffer.of(0,1,0)]):wasm}function spanOf(node){return node.tree.span(node.startIndex,node.endIndex)}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
StatusInsufficientStorage:507,StatusLoopDetected:508,StatusNotExtended:510,StatusNetworkAuthenticationRequired:511}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
