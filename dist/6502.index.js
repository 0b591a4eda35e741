export const id=6502;export const ids=[6502,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
...args.slice(index,index+1)])}}}),25849:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var lost_calls=__webpack_require__(74046);var lower_builder=__webpack_require__(53657);var syntax_parser=__webpack_require__(
55991);var languages=__webpack_require__(2914);var syntax_nodes=__webpack_require__(78432);var facts=__webpack_require__(22797);var lowering=__webpack_require__(
39545);var types=__webpack_require__(65200);;class JavaScriptDeclarations extends lowering.C{file(root){this.statements(root)}statements(block){for(const statement of block.
namedChildren){const name=/^(?:export (?:default )?)?(?:async )?function\b\s*\*?\s*([\w$]+)/.exec(this.source(statement))?.[1];if(name)this.builder.declare(name,
facts.sj)}this.children(block)}import(node){const source=node.childForFieldName("source")??node.firstNamedChild?.childForFieldName("source");const module={kind:"\
import",from:this.source(source).slice(1,-1)};const clause=node.firstNamedChild;if(clause?.type==="import_require_clause")return this.builder.declare(this.source(
clause.firstChild),module);for(const part of clause?.type==="import_clause"?clause.namedChildren:[]){if(part.type==="identifier")this.builder.declare(this.source(
part),(0,facts.Dc)(module,"default"));else if(part.type==="namespace_import")this.builder.declare(this.source(part.firstNamedChild),module);else for(const[name,
as]of this.specifiers(part))this.builder.declare(as,(0,facts.Dc)(module,name))}}export(node){const{exports,reexports}=this.builder.flow;const declaration=node.childForFieldName(
"declaration");if(declaration){this.value(declaration);if(/class/.test(declaration.type))this.decorate(node.namedChildren,this.classNamed(this.nameOf(declaration)));
const isDefault=node.children.some(child=>child.type==="default");const declared=declaration.childForFieldName("name")?[declaration]:declaration.namedChildren;const names=declared.
flatMap(each=>this.nameOf(each).match(/[\p{ID_Continue}$]+(?![\w$]|\s*:)/gu)??[]);for(const name of names)this.builder.export(name,isDefault?"default":void 0);return}
const from=this.nameOf(node,"source").slice(1,-1);const clause=this.items(node)[0];if(clause?.type==="export_clause"){for(const[name,as]of this.specifiers(clause)){
exports.push({name:as,value:from?(0,facts.Dc)({kind:"import",from},name):this.builder.lookup(name)})}}else if(clause?.type==="namespace_export"){exports.push({name:this.
source(clause.firstNamedChild),value:{kind:"import",from}})}else if(from)reexports.push(from);else exports.push({name:"default",value:this.value(node.childForFieldName(
"value")??clause)})}classNamed(name){return{kind:"class",id:this.builder.flow.classes.findLastIndex(each=>each.name===name)}}decorate(nodes,decorates){for(const each of nodes)
if(each.type==="decorator")this.decorator(each.firstNamedChild,decorates)}stated(node,field="type"){const type=node.childForFieldName(field);return type?(0,types.
hq)(type):void 0}specifiers(list){return this.items(list).map(each=>[this.nameOf(each),this.nameOf(each,"alias")||this.nameOf(each)])}bind(pattern,value,statedType){
if(pattern?.type==="array_pattern"||pattern?.type==="object_pattern")value=this.builder.slot("",value,statedType);switch(pattern?.type){case"identifier":case"sh\
orthand_property_identifier_pattern":return this.builder.declare(this.source(pattern),value,statedType);case"assignment_pattern":case"object_assignment_pattern":
this.builder.read({value,as:"tested",start:pattern.startIndex});return this.bind(pattern.firstNamedChild,{kind:"fallback",value,otherwise:this.field(pattern,"ri\
ght")});case"rest_pattern":return this.bind(pattern.firstNamedChild,value);case"array_pattern":return this.bindItems(pattern,value);case"object_pattern":for(const item of this.
items(pattern)){if(item.type==="rest_pattern")this.bind(item,this.rest(pattern,value));else this.bindField(item,value)}}}rest(pattern,of){const rest=this.builder.
slot("",{kind:"record",fields:[this.argument(pattern,void 0,of)]});for(const item of this.items(pattern).slice(0,-1))this.builder.store(rest,this.source(item.firstNamedChild??
item),facts.sj,{isRemoval:true});return rest}bindItems(pattern,list){let index=0;for(const item of pattern.children){if(item.type===",")index++;else if(item.isNamed)
this.bind(item,item.type==="rest_pattern"?list:(0,facts.Dc)(list,String(index)))}}bindField(item,of){const key=item.firstNamedChild??item;const value=key.type===
"computed_property_name"?this.indexed(of,key.firstNamedChild):(0,facts.Dc)(of,this.source(key).replace(/^['"]|['"]$/g,""));this.builder.read({value,start:item.startIndex});
this.bind(item.type==="pair_pattern"?item.childForFieldName("value"):item,value)}function(node,name,self,given){const owner=self?.kind==="typed"?self.type:void 0;
return this.builder.function({name,start:node.startIndex,owner},(fn,id2)=>{if(self)this.builder.declare("this",self);fn.returnType=this.stated(node,"return_type");
const generic=node.childForFieldName("type_parameters");if(generic)fn.typeParameters=this.items(generic).map(each=>this.nameOf(each));const single=node.childForFieldName(
"parameter");for(const each of single?[single]:this.items(node.childForFieldName("parameters"))){const pattern=each.childForFieldName("pattern")??each;const initial=each.
childForFieldName("value");const value=this.parameter(fn,id2,{name:this.source(pattern).replace(/^\.\.\.|^[{[][^]*/,""),type:this.type(each.childForFieldName("t\
ype")),statedType:this.stated(each),initial:initial?this.value(initial):void 0,rest:pattern.type==="rest_pattern"?"list":void 0});this.bind(pattern,given&&fn.params.
length===1?given:value);if(!owner)continue;this.decorate(each.namedChildren,value);const modifiers=this.source(each).slice(0,pattern.startIndex-each.startIndex);
if(/\b(public|private|protected|readonly)\s+$/.test(modifiers))this.builder.store(self,this.source(pattern),value)}const body=node.childForFieldName("body");if(body?.
type==="statement_block")this.statements(body);else this.builder.returns(this.value(body))})}class(node){const heritage=node.namedChildren.find(child=>child.type===
"class_heritage");const base=heritage?.firstNamedChild?.childForFieldName("value");const[type,declared]=this.builder.class(this.nameOf(node),base?[this.value(base)]:
[]);const self={kind:"typed",type,self:true};this.decorate(node.namedChildren,type);this.builder.block(()=>{this.builder.declare("this",self);this.builder.declare(
"super",declared.bases[0]??facts.HV);const decorators=[];for(const each of this.items(node.childForFieldName("body"))){if(each.type==="decorator")decorators.push(
each);else this.decorate([...decorators.splice(0),...each.namedChildren],this.classMember(each,declared,self))}});return type}classMember(node,declared,self){const name=this.
nameOf(node);const initial=node.childForFieldName("value");if(node.type==="method_definition"||initial?.type==="arrow_function"){const value=initial?this.function(
initial,name,self):this.method(node,self);declared.members.push({name,value});return value}if(node.type==="public_field_definition"){const stated=this.stated(node);
if(stated)(declared.statedTypes??=[]).push({name,type:stated});const type=this.type(node.childForFieldName("type"));if(type)declared.fields.push({name,value:type});
if(initial)this.builder.store(self,name,this.value(initial))}return(0,facts.Dc)(self,name)}method(node,self){const callee=this.function(node,this.nameOf(node),self);
if(!/^(?:\w+\s+)*?get\s+[\w$]/.test(this.source(node).slice(0,60)))return callee;return this.builder.call({callee,name:"",args:[],start:node.startIndex,nameStart:node.
startIndex})}enum(node){const assigned=this.items(node.childForFieldName("body")).filter(each=>each.type==="enum_assignment");const fields=assigned.map(each=>this.
argument(each.childForFieldName("value"),this.nameOf(each)));return{kind:"record",fields}}type(node){switch(node?.type){case"type_annotation":case"generic_type":
return this.type(node.firstNamedChild);case"type_identifier":return this.builder.lookup(this.source(node));case"nested_type_identifier":return(0,facts.Dc)(this.
field(node,"module"),this.nameOf(node));case"union_type":{const written=this.source(node);if(!/^(?:\s*\|?\s*(?:'[^'\n]*'|"[^"\n]*"))+$/.test(written))return this.
type(node.firstNamedChild);const strings=node.descendantsOfType("string");return{kind:"list",items:strings.map(each=>this.value(each))}}default:return void 0}}}
;class JavaScriptOperators extends JavaScriptDeclarations{cast(value,type){const saysNothing=!type||type.type==="predefined_type"||value.kind==="text"||value.kind===
"function";return saysNothing?value:this.builder.slot("",value,(0,types.hq)(type))}receiver(access){const object=access.childForFieldName("object");return access.
childForFieldName("optional_chain")?this.taken(object,"tested"):this.value(object)}unary(operator,operand){const object=operand.childForFieldName("object");if(operator!==
"delete"||!object)this.taken(operand,operator==="!"?"tested":operator==="typeof"?"classified":void 0);else if(operand.type==="subscript_expression")this.storeAt(
object,operand.childForFieldName("index"));else this.builder.store(this.value(object),this.nameOf(operand,"property"),facts.sj,{isRemoval:true});return this.operated(
operator)}binary(node){const operator=this.nameOf(node,"operator");const isSum=/^([-*/%]|\*\*)$/.test(operator);const isGuard=/^(&&|\|\||\?\?)$/.test(operator);
const left=this.taken(node.childForFieldName("left"),isSum?"number":isGuard?"tested":void 0);const right=this.taken(node.childForFieldName("right"),isSum?"numbe\
r":void 0);if(/^[=!]==?$/.test(operator)){this.compare(left,right,node);this.compare(right,left,node)}if(operator==="in"||operator==="instanceof")this.builder.read(
{value:operator==="in"?right:left,as:"classified",other:operator==="in"?left:void 0,start:node.startIndex});if(operator==="+")return this.plus(left,right);if(operator===
"&&")return right;return operator==="||"||operator==="??"?{kind:"fallback",value:left,otherwise:right}:this.operated(operator)}compare(value,other,{startIndex:start}){
if(other.kind==="absent")this.builder.read({value,as:"tested",start});else if(/^(text|number|flag|member|slot)$/.test(other.kind))this.builder.read({value,as:"c\
ompared",other,start})}looped(loop){const right=loop.childForFieldName("right");if(this.nameOf(loop,"operator")==="of")return{kind:"item",of:this.taken(right,"l\
ist")};return(0,facts.Dc)({kind:"item",of:this.value(right),pair:true},"0")}switch(node){const value=this.field(node,"value");for(const each of this.items(node.
childForFieldName("body"))){const label=each.childForFieldName("value");if(label)this.builder.read({value,as:"compared",other:this.value(label),start:label.startIndex});
const statements=each.childrenForFieldName("body");this.maybe(()=>statements.forEach(statement=>this.value(statement)),label?this.caseTest(each):void 0)}}caseTest(node){
const before=node.previousNamedSibling;if(before&&!/\b(break|return|throw)\b/.test(this.source(before.lastNamedChild)))return void 0;const subject=this.source(node.
parent?.previousNamedSibling).slice(1,-1);return`${subject} === ${this.nameOf(node,"value")}`}}function mayGiveNothing(node){if(node?.type==="parenthesized_expr\
ession")return mayGiveNothing(node.firstNamedChild);if(node?.type==="ternary_expression")return node.namedChildren.slice(1).some(mayGiveNothing);return/^(null|undefined)$/.
test(node?.type??"")||node?.childForFieldName("operator")?.type==="&&"}var schemas=__webpack_require__(85234);;const URL_ATTRIBUTE=/^(?:href|src|action|formaction|poster|[\w-]*url|endpoint|hx-(?:get|post|put|patch|delete))$/i;
class JavaScriptLowering extends JavaScriptOperators{lower(node){const{builder}=this;switch(node.type){case"comment":case"regex":case"jsx_text":case"jsx_closing\
_element":case"interface_declaration":case"ambient_declaration":return;case"identifier":case"this":case"super":return this.variable(this.source(node));case"stri\
ng":return this.string(node.startIndex+1,node.endIndex-1);case"template_string":return this.template(node);case"number":return{kind:"number",digits:this.source(
node)};case"null":case"undefined":return facts.sj;case"true":case"false":return{kind:"flag",on:node.type==="true"};case"member_expression":return this.property(
node);case"subscript_expression":return this.indexed(this.receiver(node),node.childForFieldName("index"));case"parenthesized_expression":case"await_expression":case"\
satisfies_expression":case"non_null_expression":case"jsx_expression":return this.value(this.items(node)[0]);case"as_expression":return this.cast(this.value(this.
items(node)[0]),this.items(node)[1]);case"type_assertion":return this.cast(this.value(node.lastNamedChild),node.firstNamedChild?.firstNamedChild);case"unary_exp\
ression":return this.unary(this.nameOf(node,"operator"),node.lastNamedChild);case"spread_element":return{kind:"spread",of:this.value(node.firstNamedChild)};case"\
binary_expression":return this.binary(node);case"ternary_expression":this.taken(node.childForFieldName("condition"),"tested");return builder.either([this.field(
node,"consequence"),this.field(node,"alternative")],this.nameOf(node,"condition"));case"array":return{kind:"list",items:this.items(node).map(item=>this.value(item))};case"\
object":return this.object(node);case"call_expression":return this.call(node,node.childForFieldName("function"));case"new_expression":return this.call(node,node.
childForFieldName("constructor"));case"arrow_function":case"function_expression":case"generator_function":return this.function(node,this.nameOf(node));case"func\
tion_declaration":case"generator_function_declaration":return builder.assign(this.nameOf(node),this.function(node,this.nameOf(node)));case"class":return this.class(
node);case"class_declaration":case"abstract_class_declaration":return builder.declare(this.nameOf(node),this.class(node));case"enum_declaration":return builder.
declare(this.nameOf(node),this.enum(node));case"type_alias_declaration":return builder.declare(this.nameOf(node),this.type(node.childForFieldName("value"))??facts.
HV);case"import_statement":return this.import(node);case"export_statement":return this.export(node);case"variable_declarator":return this.bind(node.childForFieldName(
"name"),this.named(node.childForFieldName("value"),this.nameOf(node)),this.stated(node)??this.schema(node.childForFieldName("value")));case"assignment_expressio\
n":case"augmented_assignment_expression":return this.assignment(node);case"return_statement":return builder.returns(this.value(this.items(node)[0]));case"statem\
ent_block":return builder.block(()=>this.statements(node));case"if_statement":return this.ifElse(node.childForFieldName("condition"),node.childForFieldName("con\
sequence"),()=>this.field(node,"alternative"));case"for_in_statement":return builder.block(()=>{this.bind(node.childForFieldName("left"),this.looped(node));this.
maybe(()=>this.field(node,"body"))});case"switch_statement":return this.switch(node);case"for_statement":case"while_statement":return this.maybe(()=>this.children(
node));case"try_statement":return this.tryStatement(node,"catch_clause");case"catch_clause":return builder.block(()=>{this.bind(node.childForFieldName("paramete\
r"),facts.HV);this.maybe(()=>this.field(node,"body"))});case"jsx_opening_element":case"jsx_self_closing_element":return this.element(node);default:return this.children(
node)}}variable(name){return this.builder.lookup(name)}assignVariable(name,value){this.builder.assign(name,value)}named(node,name,self){if(node?.type==="arrow_f\
unction")return this.function(node,name);if(node?.type==="function_expression")return this.function(node,name,self);const value=this.value(node);const{calls,functions}=this.
builder.flow;const kept=value.kind==="call"&&calls[value.id].name==="useCallback"&&calls[value.id].args[0]?.value;if(kept&&kept.kind==="function")functions[kept.
id].name||=name;return value}property(node){const name=this.nameOf(node,"property");const object=this.receiver(node);const exported=object.kind==="member"||object.
kind==="name"?exportNamed(this.source(node)):void 0;return exported&&(0,facts.$s)(this.builder.flow.exports,exported)||(0,facts.Dc)(object,name)}template(node){
const holes=node.namedChildren.filter(child=>child.type==="template_substitution").map(hole=>[hole,this.value(this.items(hole)[0])]);return this.string(node.startIndex+
1,node.endIndex-1,false,holes)}schema(node){const isObject=node?.type==="call_expression"&&/^\w+\s*\.\s*\w*object\(/i.test(this.source(node).slice(0,40));return isObject&&
(0,schemas.W)(node)?(0,schemas.G)(node):void 0}argument(node,name,value){return{...super.argument(node,name,value),asType:this.schema(node)}}object(node){const fields=[];
const record={kind:"record",fields,start:node.startIndex};const spreads=[facts.HV,record].map(value=>({value,start:0,end:0}));const self={kind:"record",fields:spreads};
for(const item of this.items(node)){if(item.type==="pair"){const name=this.nameOf(item,"key").replace(/^['"]|['"]$/g,"");const value=item.childForFieldName("val\
ue");const field=this.argument(value,name,this.named(value,name,self));const computed=name.startsWith("[")?item.firstNamedChild?.firstNamedChild:void 0;fields.push(
computed?this.keyed(computed,field):field)}else if(item.type==="method_definition"){fields.push(this.argument(item,this.nameOf(item),this.method(item,self)))}else if(item.
type==="spread_element"){const isConditional=(0,syntax_nodes.Jt)(mayGiveNothing(item.firstNamedChild));fields.push({...this.argument(item,void 0,this.value(item.
firstNamedChild)),isConditional})}else fields.push(this.argument(item,this.source(item),this.variable(this.source(item))))}return record}decorator(node,decorates){
this.call(node,node.childForFieldName("function")??node,decorates)}call(node,target,decorates){if(target.type==="await_expression")target=target.firstNamedChild;
const property=target.childForFieldName("property");const name=property||/^(identifier|import|super)$/.test(target.type)?this.source(property??target):"";const callee=this.
callee(target);const list=node.childForFieldName("arguments");const nodes=list?.type==="template_string"?[list]:this.items(list);const isLoop=callee.kind==="mem\
ber"&&/^(forEach|map)$/.test(name)&&/function/.test(nodes[0]?.type??"");const args=isLoop?[this.argument(nodes[0],void 0,this.function(nodes[0],"",void 0,{kind:"\
item",of:callee.of}))]:nodes.map(arg=>this.argument(arg));const first=args[0]?.value;if(!property&&/^(require|import)$/.test(name)&&first?.kind==="text"){return{
kind:"import",from:first.text}}if(name==="isArray"&&first)this.builder.read({value:first,as:"classified",start:node.startIndex});if(name==="assign"&&first?.kind===
"member"&&this.source(nodes[0])===`this.${first.name}`)this.builder.store(first.of,first.name,{kind:"record",fields:args.with(0,{...args[0],value:facts.HV})});if(name===
"Set"&&first?.kind==="list")return first;const addsToSet=name==="add"&&callee.kind==="member"&&isList(this.builder.flow,callee.of);if((name==="push"||addsToSet)&&
first)this.append(this.nameOf(target,"object"),[first]);if(name==="forEach"&&callee.kind==="member"&&nodes[0]?.type==="identifier")this.callForEach(nodes[0],callee.
of);const typeArguments=node.childForFieldName("type_arguments");const schema=/^(safeP|p)arse|^validate/.test(name)&&this.schema(target.childForFieldName("objec\
t"));return this.builder.call({callee,name,args,typeArguments:typeArguments?(0,syntax_nodes.LU)(typeArguments).map(types.hq):schema?[schema]:void 0,decorates,start:node.
startIndex,nameStart:(property??target).startIndex})}callForEach(visit,list){const args=[this.argument(visit,void 0,{kind:"item",of:list})];const start=visit.startIndex;
this.builder.call({callee:this.value(visit),name:this.source(visit),args,start,nameStart:start})}assignment(node){const target=node.childForFieldName("left");const written=this.
source(target);const name=this.nameOf(target,"property")||written;const operator=this.nameOf(node,"operator");let value=this.named(node.childForFieldName("right"),
name);if(operator==="+=")value=this.plus(this.value(target),value);else if(/^(\|\||\?\?)=$/.test(operator))value={kind:"fallback",value:this.value(target),otherwise:value};
const exported=exportNamed(written);if(exported)this.builder.flow.exports.push({name:exported,value});else if(target.type==="identifier")this.assignVariable(name,
value);else if(target.type==="member_expression")this.store(target.childForFieldName("object"),name,value);else if(target.type==="subscript_expression")this.storeAt(
target.childForFieldName("object"),target.childForFieldName("index"),value);return value}element(node){const tag=this.nameOf(node);const props=node.childrenForFieldName(
"attribute").map(each=>this.attribute(each));if(!/^[A-Z]|\./.test(tag))return;const component=this.callee(node.childForFieldName("name"));this.builder.flow.elements.
push({tag,component,props,start:node.startIndex})}attribute(node){const[key,content]=this.items(node);if(node.type!=="jsx_attribute")return this.argument(node,void 0,
this.value(key?.firstNamedChild));const name=this.source(key);const value=content?this.value(content):{kind:"flag",on:true};if(URL_ATTRIBUTE.test(name))this.builder.
flow.attributes.push({name,value});return this.argument(content??node,name,value)}}function exportNamed(source){const match=/^(?:module\.)?exports(?:\.([\w$]+))?$/.
exec(source);return match?match[1]??"default":void 0}function isList(flow,expr){const value=(0,facts.t7)(flow,expr);return value.kind==="either"?value.of.every(
each=>isList(flow,each)):value.kind==="list"}var Parser=__webpack_require__(81600);;const NOT_MARKUP=/<!--[^]*?(?:-->|$)|<(script|style)\b[^]*?(?:<\/\1\s*>|$)/;
const INTERPOLATION=/\{\{(?<code>(?:(?!\{\{)[^])*?)\}\}/;function partsOf(markup,expressions){const parts=[];const between=(from,to)=>({source:markup.source.slice(
from,to),start:markup.start+from});let open;const parser=new Parser.i({onopentagname(tag){parts.push(open={kind:"open",tag,start:markup.start+parser.startIndex,
attributes:[]})},onattribute(name,value,quote){const end=parser.endIndex-(quote?1:0);const written=between(parser.startIndex,parser.startIndex+name.length);open?.
attributes.push({name:written.source,start:written.start,value:between(end-value.length,end)})},ontext(text){if(open?.tag.toLowerCase()==="style")return;const code=between(
parser.endIndex+1-text.length,parser.endIndex+1);const last=parts.at(-1);if(last&&"code"in last&&endOf(last.code)===code.start)last.code.source+=code.source;else
parts.push({kind:open?.tag.toLowerCase()==="script"?"script":"text",code})},onclosetag(){open=void 0;parts.push({kind:"close"})}},{lowerCaseTags:false,lowerCaseAttributeNames:false,
recognizeSelfClosing:true,decodeEntities:false});parser.end(masked(markup,expressions));return parts}function masked({source,start},expressions){let result="";for(const each of expressions)
result+=source.slice(result.length,each.start-start)+"_".repeat(each.source.length);return result+source.slice(result.length)}function endOf({source,start}){return start+
source.length}function matchesIn({source,start},pattern){return[...source.matchAll(new RegExp(pattern,"dg"))].map(({groups={},indices})=>Object.fromEntries(Object.
entries(groups).flatMap(([name,text])=>text===void 0?[]:[[name,{source:text,start:start+indices.groups[name][0]}]])))}const INTERPOLATIONS=new RegExp(`${NOT_MARKUP.
source}|${INTERPOLATION.source}`);function interpolationsIn(markup){return matchesIn(markup,INTERPOLATIONS).flatMap(({code})=>code??[])};const PLACEHOLDER=/(\{\{[^]*?\}\}|\{%[^]*?%\}|<%[^]*?%>|\$?\{[^{}]*\})/;
class Template{builder;fileText;parse;blocks=[];constructor(builder,fileText,parse){this.builder=builder;this.fileText=fileText;this.parse=parse}lower(markup){const parts=partsOf(
markup,this.expressionsIn(markup));this.builder.function({name:"",start:markup.start},()=>{const elements=[];for(const part of parts){if(part.kind==="text")this.
text(part.code);else if(part.kind==="close")elements.pop()?.();else if(part.kind==="open"){elements.push(this.builder.openBlock());this.element(part.tag,part.start,
part.attributes)}}});return parts.flatMap(part=>part.kind==="script"?part.code:[])}expressionsIn(markup){return interpolationsIn(markup)}text(text){for(const code of this.
expressionsIn(text))this.value(code)}component(tag){const value=this.builder.lookup(tag);return value.kind==="name"?void 0:value}lowering(text){return new JavaScriptLowering(
this.builder,text)}element(tag,start,attributes){const ordered=attributes.toSorted((a,b)=>Number(this.declares(b))-Number(this.declares(a)));const props=ordered.
flatMap(attribute=>{const prop=this.attribute(attribute);if(!prop)return[];if(prop.name&&URL_ATTRIBUTE.test(prop.name))this.builder.flow.attributes.push({name:prop.
name,value:prop.value});return[{...prop,start:attribute.value.start,end:endOf(attribute.value)}]});if(/[A-Z-]/.test(tag))this.builder.flow.elements.push({tag,component:this.
component(tag),props,start})}literal({source,start}){const parts=source.split(PLACEHOLDER).map((text,index)=>index%2?facts.HV:{kind:"text",text,start});return parts.
length===1?parts[0]:{kind:"join",parts}}value(code){const parsed=code&&this.parsed(code,")");return parsed?parsed.lowering.value(parsed.root.firstNamedChild?.firstNamedChild):
facts.HV}taken(code,as){const value=this.value(code);if(code)this.builder.read({value,as,start:code.start});return value}itemOf(list){return{kind:"item",of:this.
taken(list,"list")}}run(code){const parsed=this.parsed(code);for(const statement of parsed?.root.namedChildren??[])parsed.lowering.value(statement)}declare(patterns,value=facts.
HV){if(patterns&&/^[\w$]+$/.test(patterns.source))return this.builder.declare(patterns.source,value);const parsed=patterns&&this.parsed(patterns,")=>0");const parameters=parsed?.
root.descendantsOfType("formal_parameters")[0]?.namedChildren??[];parameters.forEach((each,index)=>parsed.lowering.bind(each.firstNamedChild,index===0?value:facts.
HV))}openBlock(){this.blocks.push(this.builder.openBlock())}closeBlock(){this.blocks.pop()?.()}parsed({source,start},closing){if(source.trim()==="")return void 0;
const from=closing?start-1:start;const text=this.fileText.slice(0,from)+(closing?`(${source}${closing}`:source);const root=this.parse(text,from,text.length);return root.
hasError?void 0:{root,lowering:this.lowering(text)}}};const IN_TEXT=new RegExp([INTERPOLATION.source,String.raw`@let\s+(?<name>[\w$]+)\s*=(?<value>[^;]*);`,String.
raw`@(?<block>else\s+if|\w+)\s*\((?<head>[^]*?)\)\s*\{`,String.raw`(?<brace>[{}])`].join("|"));const CLAUSE=/(?<clause>(?:'[^']*'|"[^"]*"|[^;])+)/;const LOOP=/^\s*(?:let\s+)?(?<name>[\w$]+)\s+of\s+(?<list>[^]*?)(?:\s+as\s+(?<alias>[\w$]+)|,?\s+(?:let|trackBy)\b[^]*)?\s*$/;
const ALIASED=/^\s*(?:(?:else|then|track|trackBy)\b[^]*|let\s+(?<name>[\w$]+)[^]*|(?:\w+\s*:)?(?<value>[^]*?)(?:(?<!\S)as\s+(?<alias>[\w$]+)|\s(?:else|then)\s[^]*)?)\s*$/;
function isAngularTemplate(text){return!/<(!doctype|html|head|body|script)[\s>]|\{%|<%|\s(x-data|v-\w+|[:@][\w.-]+)=/i.test(text)}function inlineTemplates({calls},text){
return calls.flatMap(({name,decorates,args:[options]})=>{if(name!=="Component"||!decorates||options?.value.kind!=="record")return[];const field=options.value.fields.
find(each=>each.name==="template"&&each.value.kind==="text");if(!field)return[];const markup={source:text.slice(field.start+1,field.end-1),start:field.start+1};
return[{markup,self:{kind:"typed",type:decorates,self:true}}]})}class AngularExpressions extends JavaScriptLowering{self;constructor(builder,text,self){super(builder,
text);this.self=self}variable(name){if(this.builder.isLocal(name))return super.variable(name);return name==="this"?this.self:(0,facts.Dc)(this.self,name)}assignVariable(name,value){
this.builder.store(this.self,name,value)}lower(node){if(node.type!=="binary_expression"||this.nameOf(node,"operator")!=="|")return super.lower(node);const[pipe,
...rest]=this.operands(node.childForFieldName("right"));const args=[node.childForFieldName("left"),...rest].map(each=>this.argument(each));const name=this.source(
pipe);const callee={kind:"name",name};return this.builder.call({callee,name,args,start:node.startIndex,nameStart:pipe.startIndex})}operands(node){if(this.nameOf(
node,"operator")!=="^")return[node];return[...this.operands(node.childForFieldName("left")),node.childForFieldName("right")]}}function withoutPipeColons({source,
start}){const levels=[{isPiped:false,questions:0}];const rewritten=source.replace(/'[^']*'|"[^"]*"|`[^`]*`|\|\||\?[.?]|[|?:,()[\]{}]/g,token=>{const level=levels.
at(-1);if(/^[([{]$/.test(token))levels.push({isPiped:false,questions:0});else if(/^[)\]}]$/.test(token)&&levels.length>1)levels.pop();else if(token==="|"||token===
",")Object.assign(level,{isPiped:token==="|",questions:0});else if(token==="?")level.questions++;else if(token===":"&&level.questions>0)level.questions--;else if(token===
":"&&level.isPiped)return"^";return token});return{source:rewritten,start}}class AngularTemplate extends Template{self;subject=facts.HV;constructor(builder,text,parse,self=facts.
YD){super(builder,text,parse);this.self=self}lowering(text){return new AngularExpressions(this.builder,text,this.self)}value(code){return super.value(code&&withoutPipeColons(
code))}component(){return void 0}text(text){for(const{code,name,value,block,head,brace}of matchesIn(text,IN_TEXT)){if(code)this.value(code);else if(name)this.declare(
name,this.value(value));else if(brace?.source==="}")this.closeBlock();else this.openBlock();if(block&&head)this.directive(block.source,head)}}declares({name}){return name.
startsWith("*")}attribute({name,value}){if(name.startsWith("*")||name==="[ngSwitch]")return this.directive(name.replace(/\W/g,""),value);if(name.startsWith("let\
-"))return this.builder.declare(name.slice("let-".length),facts.HV);if(name.startsWith("("))return this.run(value);const input=/^\[\(?(?:attr\.)?([^)\]]+)/.exec(
name)?.[1];if(input)return{name:input,value:this.value(value)};super.text(value);return{name,value:this.literal(value)}}directive(keyword,code){if(/switch$/i.test(
keyword))this.subject=this.value(code);else if(/case$/i.test(keyword))this.builder.read({value:this.subject,as:"compared",other:this.value(code),start:code.start});else
this.clauses(code,/if$/i.test(keyword))}clauses(code,isCondition){let last=facts.HV;for(const{clause}of matchesIn(code,CLAUSE)){const{name,list,value,alias}=matchesIn(
clause,LOOP)[0]??matchesIn(clause,ALIASED)[0];if(list)last=this.taken(list,"list");else if(value?.source.trim())last=isCondition?this.taken(value,"tested"):this.
value(value);this.declare(name,list?{kind:"item",of:last}:facts.HV);this.declare(alias,last)}}};const TAG=/^\s*(?<keyword>[#:@/]\w+(?: if\b)?)?\s*(?<rest>[^]*)/;
const EACH=/^(?<list>[^]*)\sas\s+(?<names>[^]*?)\s*(?:\([^]*\)\s*)?$/;const AWAIT=/^(?<promise>[^]*?)(?:\s+(?:then\s+(?<names>[^]*)|catch\b[^]*))?$/;const CONSTANT=/^(?<names>[^=]*?)\s*=(?<value>[^]*)/;
const OUTSIDE=new RegExp(`${NOT_MARKUP.source}|\\{`,"g");const INSIDE=/'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|[{}]/g;class SvelteLowering extends JavaScriptLowering{variable(name){
const value=super.variable(name);const store=value.kind==="name"&&name.startsWith("$")?super.variable(name.slice(1)):value;return store.kind==="name"?value:store}}
class SvelteTemplate extends Template{awaited=facts.HV;lowering(text){return new SvelteLowering(this.builder,text)}expressionsIn({source,start}){const found=[];
OUTSIDE.lastIndex=0;for(let match=OUTSIDE.exec(source);match;match=OUTSIDE.exec(source)){if(match[0]!=="{")continue;const from=INSIDE.lastIndex=OUTSIDE.lastIndex;
for(let depth=1;depth>0;){const token=INSIDE.exec(source)?.[0];if(token===void 0)return found;depth+=token==="{"?1:token==="}"?-1:0}found.push({source:source.slice(
from,INSIDE.lastIndex-1),start:start+from});OUTSIDE.lastIndex=INSIDE.lastIndex}return found}text(text){for(const code of this.expressionsIn(text)){const{keyword,
rest}=matchesIn(code,TAG)[0];if(keyword?.source.startsWith("/"))this.closeBlock();else this.tag(keyword?.source??"",rest)}}tag(keyword,code){if(keyword.startsWith(
"#"))this.openBlock();if(keyword==="#each"){const{list=code,names}=matchesIn(code,EACH)[0]??{};this.declare(names,this.itemOf(list))}else if(keyword==="#await"){
const{promise,names}=matchesIn(code,AWAIT)[0];this.declare(names,this.awaited=this.value(promise))}else if(keyword==="@const"){const{names,value}=matchesIn(code,
CONSTANT)[0]??{};this.declare(names,this.value(value))}else if(keyword==="#snippet")this.declare(matchesIn(code,/\((?<names>[^]*)\)/)[0]?.names);else if(keyword===
":then"||keyword===":catch")this.declare(code,keyword===":then"?this.awaited:facts.HV);else if(keyword.endsWith("if"))this.taken(code,"tested");else this.value(
code)}declares({name}){return name.startsWith("let:")}attribute({name,start,value}){const[short]=this.expressionsIn({source:name,start});if(short?.source.startsWith(
"..."))return{value:this.value({source:short.source.slice(3),start:short.start+3})};if(short)return{name:short.source.trim(),value:this.value(short)};const codes=this.
expressionsIn(value);const bare={source:name.replace(/^\w+:/,""),start:start+name.indexOf(":")+1};if(name.startsWith("let:"))return this.declare(codes[0]??bare);
if(name.startsWith("bind:"))return{name:bare.source,value:this.value(codes[0]??bare)};const values=codes.map(code=>this.value(code));const isWhole=codes.length===
1&&/^\{[^]*\}\/?$/.test(value.source);return{name,value:isWhole?values[0]:this.literal(value)}}};const vue_LOOP=/^\s*(?:\((?<several>[^]*?)\)\s*|(?<one>[^]*?)\s+)(?:in|of)\s+(?<list>[^]*)/;
class VueExpressions extends JavaScriptLowering{variable(name){const value=super.variable(name);return value.kind!=="name"?value:name==="this"?facts.YD:(0,facts.
Dc)(facts.YD,name)}assignVariable(name,value){const variable=super.variable(name);if(this.builder.isLocal(name))super.assignVariable(name,value);else if(variable.
kind==="name")this.builder.store(facts.YD,name,value);else this.builder.store(variable,"value",value)}}class VueTemplate extends Template{lowering(text){return new VueExpressions(
this.builder,text)}component(tag){return super.component(camelCase(`-${tag}`))??super.component(camelCase(tag))}declares({name}){return name==="v-for"}attribute({
name,value}){if(name==="v-for")return this.loop(value);if(/^(#|v-slot|slot-scope$)/.test(name))return this.declare(value);if(/^(@|v-on:)/.test(name))return this.
run(value);if(/^v-(if|else-if|show)$/.test(name))return void this.taken(value,"tested");if(name==="v-bind")return{value:this.value(value)};const[,directive,prop]=/^(:|v-[\w-]+:?)?([^.]*)/.
exec(name);if(!directive)return{name,value:this.literal(value)};const bound={name:camelCase(prop||"modelValue"),value:this.value(value)};return/^(:|v-bind|v-model)/.
test(directive)?bound:void 0}loop(code){const{several,one,list}=matchesIn(code,vue_LOOP)[0]??{};this.declare(several??one,(0,facts.Dc)({kind:"item",of:this.value(
list),pair:true},"1"))}}class PageTemplate extends VueTemplate{lowering(text){return new JavaScriptLowering(this.builder,text)}text(){}}function camelCase(name){
return name.replace(/-(\w)/g,(_,letter)=>letter.toUpperCase())};async function lower(file){const hasMarkup=/\.(vue|svelte|html?)$/i.test(file.path)||file.text.includes(
"@Component");if(!hasMarkup)return new JavaScriptLowering(new lower_builder.q(false),file.text).flowOf(await file.syntax());const parser=await(0,syntax_parser.parserOf)(
"typescript");const parse=(text,start,end)=>parser(text,{shown:text.slice(start,end),offset:start}).rootNode;return(0,languages.Le)(file.path)?lowerComponent(file,
parse):lowerHtml(file,parse)}async function lowerComponent(file,parse){const{path,text}=file;const builder=new lower_builder.q(false);const extension=(0,languages.
je)(path);const root=await file.syntax();new(extension==="svelte"?SvelteLowering:JavaScriptLowering)(builder,text).file(root);if(extension==="vue")new VueTemplate(
builder,text,parse).lower({source:text,start:0});if(extension==="svelte")new SvelteTemplate(builder,text,parse).lower({source:text,start:0});for(const{markup,self}of inlineTemplates(
builder.flow,text))new AngularTemplate(builder,text,parse,self).lower(markup);const flow=builder.finish();return{...flow,lost:(0,lost_calls.K)(root,text,flow.calls)}}
function lowerHtml({text},parse){const builder=new lower_builder.q(false);const template=new(isAngularTemplate(text)?AngularTemplate:PageTemplate)(builder,text,
parse);let code="";for(const{source,start}of template.lower({source:text,start:0}))code+=`${" ".repeat(Math.max(0,start-code.length))}${source}
;`;return code===""?builder.finish():new JavaScriptLowering(builder,code).flowOf(parse(code,0,code.length))}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
[wasm,Buffer.of(0,1,0)]):wasm}function spanOf(node){return node.tree.span(node.startIndex,node.endIndex)}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
