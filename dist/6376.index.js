export const id=6376;export const ids=[6376,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
...args.slice(index,index+1)])}}}),6376:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var lowering=__webpack_require__(39545);var types=__webpack_require__(94177);;class PythonDeclarations extends lowering.
C{globals=new Set;import(node){const from=this.nameOf(node,"module_name");if(node.lastNamedChild?.type==="wildcard_import")this.builder.flow.reexports.push(from);
for(const each of node.childrenForFieldName("name")){const alias=this.nameOf(each,"alias");const name=alias?this.nameOf(each):this.source(each);const top=name.split(
".")[0];if(from)this.set(alias||name,(0,facts.Dc)({kind:"import",from},name));else this.set(alias||top,{kind:"import",from:alias?name:top})}}definition(node,owner){
const defined=node.childForFieldName("definition")??node;const decorators=defined===node?[]:node.namedChildren.filter(child=>child.type==="decorator");const has=name=>decorators.
some(each=>this.source(each).trim().endsWith(name));let value=defined.type==="class_definition"?this.class(defined):this.function(defined,owner,has("staticmetho\
d"));for(const{firstNamedChild:call}of decorators)if(call)this.call(call,value);const start=node.startIndex;if(has("property"))value=this.builder.call({callee:value,
name:"",args:[],start,nameStart:start});return[this.sharedName(defined),value]}function(node,owner,isStatic=false){return this.builder.function({name:this.sharedName(
node),start:node.startIndex,owner},(fn,id2)=>{this.globals=new Set;fn.returnType=this.stated(node,"return_type");const nodes=this.items(node.childForFieldName("\
parameters")).filter(each=>!/separator/.test(each.type));if(owner&&!isStatic)this.builder.declare(this.source(nodes.shift()),{kind:"typed",type:owner,self:true});
for(const each of nodes){const[,stars,name=""]=/^(\**)([^\s:=]*)/.exec(this.source(each));const[type,initial]=[each.childForFieldName("type"),each.childForFieldName(
"value")];const parameter=this.parameter(fn,id2,{name,type:type?this.value(type):void 0,statedType:this.stated(each),initial:initial?this.value(initial):void 0,
rest:stars?stars==="*"?"list":"record":void 0});this.builder.declare(name,parameter)}const result=this.field(node,"body");if(node.type==="lambda")this.builder.returns(
result)})}sharedName(definition){return this.nameOf(definition).replace(/^__init__$/,"constructor")}class(node){const bases=this.items(node.childForFieldName("s\
uperclasses")).filter(base=>base.type!=="keyword_argument").map(base=>this.value(base.type==="subscript"?base.childForFieldName("value"):base));const[type,declared]=this.
builder.class(this.nameOf(node),bases);this.builder.block(()=>{this.builder.declare("super",bases[0]??facts.HV);for(const each of this.items(node.childForFieldName(
"body")))this.classMember(each,type,declared)});return type}classMember(node,type,declared){const assignment=node.type==="assignment"?node:node.firstNamedChild;
if(node.type.endsWith("_definition")){const[name,value]=this.definition(node,type);declared.members.push({name,value});if(value.kind==="class")this.builder.declare(
name,value)}else if(assignment?.type==="assignment"){const name=this.nameOf(assignment,"left");const value=this.field(assignment,"right");this.builder.declare(name,
value);this.builder.store({kind:"typed",type},name,value,{start:assignment.startIndex});declared.fields.push({name,value:this.field(assignment,"type")})}}stated(node,field="\
type"){const type=node.childForFieldName(field);return type?(0,types.hq)(type):void 0}set(name,value){if(!this.globals.has(name)&&!this.builder.isLocal(name))this.
builder.declare(name,facts.sj);this.builder.assign(name,value)}}var builder=__webpack_require__(53657);;async function lower(file){return new PythonLowering(new builder.
q(true),file.text).flowOf(await file.syntax())}class PythonLowering extends PythonDeclarations{lower(node){const{builder:builder2}=this;switch(node.type){case"c\
omment":return;case"integer":return{kind:"number",digits:this.source(node)};case"float":return facts.pb;case"comparison_operator":return this.comparison(node);case"\
not_operator":this.children(node);return facts.S3;case"identifier":return builder2.lookup(this.source(node));case"string":return this.literal(node);case"concate\
nated_string":return{kind:"join",parts:this.items(node).map(part=>this.value(part))};case"none":return facts.sj;case"true":case"false":return{kind:"flag",on:node.
type==="true"};case"attribute":return(0,facts.Dc)(this.field(node,"object"),this.nameOf(node,"attribute"));case"generic_type":return this.annotated(node);case"s\
ubscript":return this.annotated(node)??this.indexed(this.field(node,"value"),node.childForFieldName("subscript"));case"parenthesized_expression":case"await":case"\
type":return this.value(this.items(node)[0]);case"list_splat":return{kind:"spread",of:this.value(node.firstNamedChild)};case"binary_operator":case"boolean_opera\
tor":return this.binary(node);case"conditional_expression":{const[then,test,otherwise]=this.items(node);this.taken(test,"tested");return builder2.either([this.value(
then),this.value(otherwise)],this.source(test))}case"list":case"tuple":case"set":case"expression_list":return{kind:"list",items:this.items(node).map(item=>this.
value(item))};case"dictionary":return{kind:"record",fields:this.items(node).map(item=>this.entry(item)),start:node.startIndex};case"call":return this.call(node);case"\
lambda":return this.function(node);case"function_definition":case"class_definition":case"decorated_definition":return this.set(...this.definition(node));case"im\
port_statement":case"import_from_statement":return this.import(node);case"global_statement":return this.items(node).forEach(name=>this.globals.add(this.source(name)));case"\
assignment":case"augmented_assignment":return this.assignment(node);case"named_expression":this.set(this.nameOf(node),this.field(node,"value"));return builder2.
lookup(this.nameOf(node));case"delete_statement":return node.descendantsOfType("subscript").slice(0,1).forEach(each=>this.bindItem(each));case"as_pattern":return this.
bind(node.childForFieldName("alias")?.firstNamedChild,this.value(node.firstNamedChild));case"return_statement":return builder2.returns(this.value(this.items(node)[0]));case"\
if_statement":return this.ifChain([node,...node.childrenForFieldName("alternative")]);case"for_statement":this.bind(node.childForFieldName("left"),{kind:"item",
of:this.field(node,"right")});return this.maybe(()=>this.field(node,"body"));case"list_comprehension":case"set_comprehension":case"generator_expression":return this.
comprehension(node);case"try_statement":return this.tryStatement(node,"except_clause");case"while_statement":case"except_clause":case"case_clause":return this.maybe(
()=>this.children(node));default:return this.children(node)}}comprehension(node){const[body,...clauses]=this.items(node);let each=facts.HV;this.builder.block(()=>{
for(const clause of clauses){if(clause.type!=="for_in_clause")this.value(clause);else this.bind(clause.childForFieldName("left"),{kind:"item",of:this.field(clause,
"right")})}each=this.value(body)});return{kind:"mapped",each}}annotated(node){const{head,name,args:nodes}=(0,types.p7)(node);if(name!=="Annotated")return void 0;
const[args,start]=[nodes.map(each=>this.argument(each)),node.startIndex];const typeArguments=[(0,types.hq)(nodes[0])];return this.builder.call({callee:this.callee(
head),name,args,typeArguments,start,nameStart:start})}ifChain([clause,...rest]){if(!clause)return;if(clause.type==="else_clause")return this.children(clause);this.
ifElse(clause.childForFieldName("condition"),clause.childForFieldName("consequence"),()=>this.ifChain(rest))}literal(node){const parts=node.namedChildren;const opening=this.
source(parts[0]);const holes=parts.filter(part=>part.type==="interpolation").map(hole=>[hole,this.field(hole,"expression")]);const value=this.string(parts[0].endIndex,
parts.at(-1).startIndex,/r/i.test(opening),holes);for(const part of/f/i.test(opening)?value.kind==="join"?value.parts:[value]:[]){if(part.kind==="text")part.text=
part.text.replace(/([{}])\1/g,"$1")}return value}binary(node){const[left,right]=[this.field(node,"left"),this.field(node,"right")];const operator=this.nameOf(node,
"operator");if(operator==="+")return this.plus(left,right);if(operator==="or")return{kind:"fallback",value:left,otherwise:right};if(operator!=="%")return this.operated(
operator);const{startIndex:start,endIndex:end}=node;const args=(right.kind==="list"?right.items:[right]).map(value=>({value,start,end}));return this.builder.call(
{callee:(0,facts.Dc)(left,"%"),name:"%",args,start,nameStart:start})}comparison(node){const[other,value]=this.items(node).map(each=>this.value(each));if(value&&
/\bin$/.test(this.nameOf(node,"operators")))this.builder.read({value,as:"classified",other,start:node.startIndex});return facts.S3}entry(node){const value=node.
childForFieldName("value");if(!value)return this.argument(node,void 0,this.value(node.firstNamedChild));return this.keyed(node.childForFieldName("key"),this.argument(
value))}call(node,decorates){const target=node.childForFieldName("function")??node;const last=target.childForFieldName("attribute")??target;if(this.source(last)===
"super")return this.builder.lookup("super");const name=this.source(last).replace(/^__init__$/,"super");const callee=this.callee(target);const list=node.childForFieldName(
"arguments");const args=(list?.type==="generator_expression"?[list]:this.items(list)).map(arg=>{if(arg.type==="dictionary_splat")return this.argument(arg,"**",this.
value(arg.firstNamedChild));if(arg.type!=="keyword_argument")return this.argument(arg);const value=arg.childForFieldName("value");const asType=decorates&&(0,types.
gi)(value)?(0,types.hq)(value):void 0;return{...this.argument(value,this.nameOf(arg)),asType}});const added=/^(append|insert|extend)$/.test(name)?args.at(-1)?.value:
void 0;if(added)this.append(this.nameOf(target,"object"),[name==="extend"?{kind:"spread",of:added}:added]);return this.builder.call({callee,name,args,start:node.
startIndex,nameStart:last.startIndex,decorates})}assignment(node){const target=node.childForFieldName("left");let value=this.field(node,"right");if(node.type===
"augmented_assignment")value=this.plus(this.value(target),value);const stated=this.stated(node);this.bind(target,stated?this.builder.slot("",value,stated):value);
return value}bind(target,value){if(target?.type==="identifier")this.set(this.source(target),value);else if(target?.type==="attribute"){this.store(target.childForFieldName(
"object"),this.nameOf(target,"attribute"),value)}else if(target?.type==="subscript")this.bindItem(target,value);else if(target?.type.includes("pattern")){const whole=this.
builder.slot("",value);this.items(target).forEach((item,index)=>this.bind(item,(0,facts.Dc)(whole,String(index))))}}bindItem(target,value){this.storeAt(target.childForFieldName(
"value"),target.childForFieldName("subscript"),value)}}}),94177:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{gi:()=>isTypeValue,hq:()=>readType,mC:()=>parametersOf,p7:()=>genericOf});var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(5369);
var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78432);var _values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
5480);const first=node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0]);const union=node=>({kind:"union",of:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
ep)(node).map(readType)});const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.cC)({identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,attribute:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD,member_type:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,none:()=>_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Cq,type:first,parenthesized_expression:first,
union_type:union,binary_operator:union,generic_type:readGeneric,subscript:readGeneric,string(node){const[,name,orNone]=/^["']([\w.]+)(\s*\|\s*None)?["']$/.exec(
node.text)??[];return name===void 0?void 0:{kind:"named",name,nullable:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.Jt)(orNone)}},call:node=>/^con(str|int|float|decimal)\(/.
test(node.text)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"function")):void 0});function genericOf(node){
if(node?.type==="type")return genericOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node)[0]);if(node?.type!=="generic_type"&&node?.type!=="subscript")
return void 0;const[head,...rest]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(node);const args=node.type==="subscript"?rest:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(rest[0]).map(each=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(each)[0]??each);return{head,name:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__._P)(
head)?.split(".").at(-1)??"",args}}function readGeneric(node){const{head,name,args}=genericOf(node);if(name==="Literal")return{kind:"union",of:args.map(readLiteral)};
if(name==="Union")return{kind:"union",of:args.map(readType)};if(name==="Optional")return{kind:"union",of:[readType(args[0]),_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
Cq]};if(/^(Final|ClassVar|ReadOnly|Mapped)$/.test(name))return readType(args[0]);if(/^(Not)?Required$/.test(name))return{...readType(args[0]),optional:name==="N\
otRequired"};if(name==="Annotated")return annotated(readType(args[0]),args.slice(1));if(/^tuple$/i.test(name)&&args.length>1&&args[1].text!=="...")return{kind:"\
array",of:{kind:"union",of:args.map(readType)}};if(/^(list|set|frozenset|tuple|sequence|iterable)$/i.test(name))return{kind:"array",of:readType(args[0])};return(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD)(head,args.map(readType))}function annotated(type,notes){const unless=pattern=>notes.some(({text})=>pattern.test(
text))?_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.n0:void 0;return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.HX)(type,{readAs:unless(/^[\w.]*(Before|Plain|Wrap)Validator\b/),
writtenAs:unless(/^[\w.]*Serializer\b/)})}function parametersOf(definition){const generic=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
ZZ)(definition,"superclasses")).map(genericOf).find(base=>base?.name==="Generic");const names=generic?.args??(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.LU)(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(definition,"type_parameters"));return names.length>0?names.map(({text})=>({name:text.replace(/\W.*/s,"")})):
void 0}function readLiteral(node){const isType=/^(identifier|attribute|subscript|generic_type)$/.test(node.type);return isType?readType(node):{kind:"literal",value:(0,
_values_js__WEBPACK_IMPORTED_MODULE_2__.wK)(node)}}function isTypeValue(node){if(node.type==="parenthesized_expression")return isTypeValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.
LU)(node)[0]);if(node.type==="binary_operator")return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__.ZZ)(node,"operator")?.text==="|"&&(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
ep)(node).some(isTypeValue);const name=genericOf(node)?.name??(node.type==="identifier"?node.text:"");return/^[A-Z]\w*[a-z]/.test(name)||node.type==="subscript"&&
/^(list|set|tuple|dict)$/.test(name)}}),5480:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{C8:()=>callOf,
aX:()=>argumentsOf,wK:()=>readValue});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
78432);const first=node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node)[0]);const list=node=>({kind:"list",items:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(node).map(readValue)});const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.XJ)({string:readString,concatenated_string:node=>({kind:"template",parts:(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node).map(readValue)}),integer:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty,float:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
Ty,true:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node,"true"),false:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node,"false"),none:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.aw)(node,"null"),identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.rd,attribute:_expressions_js__WEBPACK_IMPORTED_MODULE_0__.
rd,subscript(node){const[object,key]=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__._P)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"value")),readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"subscript"))];return object&&key.kind==="string"&&!/\benviron$/.test(object)?{kind:"name",name:`${object}\
.${key.value}`}:void 0},parenthesized_expression:first,unary_operator:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Jt)(node,readValue),binary_operator(node){
const isFormat=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"operator")?.text==="%"&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"lef\
t")?.type==="string";if(!isFormat)return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x3)(node,readValue);const args=readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(node,"right"));return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.X0)(readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"left")),/%[sd]/,
args.kind==="list"?args.items:[args])},list,tuple:list,set:list,expression_list:list,list_splat:node=>({kind:"spread",of:first(node)}),dictionary:node=>({kind:"\
object",entries:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(node).map(entry=>entry.type==="pair"?{key:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(entry,"key")),value:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(entry,"value"))}:{value:first(entry)})}),list_comprehension:readComprehension,
set_comprehension:readComprehension,generator_expression:readComprehension,call:readCall});function readString(node){const children=node.namedChildren;const prefix=/^\w*/.
exec(node.text)[0].toLowerCase();const cooked=raw=>prefix.includes("r")?raw:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.x4)(raw.replace(/\\([^])/g,(all,next)=>/[\n\\'"abfnrtv0-7xuU]/.
test(next)?all:`\\${all}`));if(!prefix.includes("f"))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Hg)(node,cooked(children.find(({type})=>type==="strin\
g_content")?.text??""));const parts=children.slice(1,-1).map(child=>{if(child.type!=="interpolation")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(cooked(
child.text.replace(/\{\{|\}\}/g,pair=>pair[0])));return child.children.length>3?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.L5)(child):readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(child,"expression"))});return{kind:"template",parts}}function readComprehension(node){const[body,loop,...more]=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
LU)(node);const variable=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(loop,"left")?.text;if(more.length>0||!variable)return void 0;const of=readValue((0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(loop,"right"));if(body.text===`${variable}.name`)return{kind:"keys",of};return body.text===`${variable}.value`?
{kind:"values",of}:void 0}function callOf(node){if(node?.type!=="call")return void 0;const callee=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"fun\
ction");const name=((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(callee,"attribute")??callee).text;return{callee:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
_P)(callee)??`_.${name}`,name,...argumentsOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"arguments"))}}function argumentsOf(list2){const all=list2?.
type==="generator_expression"?[list2]:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.LU)(list2);const named=all.filter(({type})=>type==="keyword_argument");return{
args:all.filter(each=>!named.includes(each)),keywords:new Map(named.map(each=>[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(each,"name").text,(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)(each,"value")]))}}function readCall(node){const{callee,name,args,keywords}=callOf(node);if(callee==="dict"&&args.length===0){return{kind:"object",entries:[...keywords].
map(([key,value])=>({key:(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Qq)(key,value),value:readValue(value)}))}}const receiver=()=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.
ZZ)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_1__.ZZ)(node,"function"),"object"));if(name==="format")return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.X0)(
receiver(),/\{\}/,args.map(readValue));if(args.length===0&&(name==="upper"||name==="lower"||name==="keys"||name==="values")){return callee===name?void 0:{kind:name,
of:receiver()}}if(callee==="re.compile")return readValue(args[0]);if(args.length!==1||keywords.size>0)return void 0;const of=readValue(args[0]);if(/^(frozenset|set|list|tuple|sorted)$/.
test(callee))return{kind:"iterate",of};if(/^(dict|OrderedDict|MappingProxyType)$/.test(name))return(0,_expressions_js__WEBPACK_IMPORTED_MODULE_0__.op)(of)??of;if(name===
"get_args")return{kind:"values",of};if(callee==="str")return{kind:"template",parts:[of]};if(callee==="len")return{kind:"length",of};if(callee==="int"||callee===
"float")return{kind:"cast",to:callee==="int"?"big":"float",of};return void 0}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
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
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
