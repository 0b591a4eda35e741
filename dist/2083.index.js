export const id=2083;export const ids=[2083,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
...args.slice(index,index+1)])}}}),56342:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(53657);var syntax_nodes=__webpack_require__(78432);
var parser=__webpack_require__(55991);var rust_attributes=__webpack_require__(24115);var lowering=__webpack_require__(39545);var types=__webpack_require__(5369);
var structs=__webpack_require__(22854);;const HOLDERS=/\b(Box|Rc|Arc|Cow|Pin|Option|\w*Result|Mutex|RwLock|RefCell|State|Data|Extension|Json|Query|Form)$/;const UNSTATED=/^(_|(serde_json\.)?Value|JsonValue)$/;
function statedType(node,self){const spelt=type=>{if(type.kind==="array")return{...type,of:spelt(type.of)};if(type.kind!=="named")return type;if(type.name==="Se\
lf")return{...self??types.n0,nullable:type.nullable};return UNSTATED.test(type.name)?types.n0:{...type,args:type.args?.map(spelt)}};return node&&spelt((0,structs.
hq)(node))}function heldType(node){while(node&&!/type_identifier$/.test(node.type)){const name=(0,syntax_nodes.ZZ)(node,"type");if(node.type==="reference_type")
node=name;else if(node.type==="generic_type")node=HOLDERS.test(name.text)?(0,structs.bw)(node)[0]:name;else return void 0}return node}var imports=__webpack_require__(
81926);;const WRAPPER=/^(Ok|Some|(\w+::)*Value::(Object|Array))$/;const NEVER={kind:"item",of:{kind:"list",items:[]}};const ITEM=/_item$|^use_declaration$/;class RustDeclarations extends lowering.
C{context={modules:[],uses:new Map};borrowed=new Set;file(root){this.statements(root)}statements(list){const{context}=this;const all=this.attributed(list);for(const{
node}of all)if(node.type==="use_declaration")this.use(node);for(const{node,attributes}of all)if(ITEM.test(node.type))this.item(node,attributes);let last=[];for(const{
node,attributes}of all.filter(each=>!ITEM.test(each.node.type))){last=[...(0,rust_attributes.zy)(attributes,"cfg")?last:[],this.value(node)]}this.context=context;
return this.builder.either(last)}attributed(list){let pending=[];return this.items(list).flatMap(node=>{const attributes=pending;pending=node.type==="attribute_\
item"?[...pending,...(0,rust_attributes.vK)(node)]:[];return node.type==="attribute_item"||attributes.some(rust_attributes.ZI)?[]:[{node,attributes}]})}use(node){
const uses=new Map(this.context.uses);for(const{local,from,name}of(0,imports.U)((0,syntax_nodes.ZZ)(node,"argument"),"")){const module=this.module(from.split("."));
if(local==="*")this.builder.flow.reexports.push(module);else{if(!name||from.split(".").at(-1)!==local)uses.set(local,(0,syntax_nodes.LX)(module,name));const imported={
kind:"import",from:module};this.declare(local,name?(0,facts.Dc)(imported,name):imported)}}this.context={...this.context,uses}}module([first="",...rest]){const{modules:modules2,
uses}=this.context;if(first!=="self"&&first!=="super")return(0,syntax_nodes.LX)(uses.get(first)??first,...rest);const path=[...modules2];for(const step of[first,
...rest]){if(step==="super"&&path.length>0&&path.at(-1)!=="super")path.pop();else if(step!=="self")path.push(step)}return path[0]==="super"?path.join("."):(0,syntax_nodes.
LX)("self",...path)}path(node){const parts=this.source(node).replace(/(::)?<[^]*>|\s+|\br#|^::/g,"").split("::");const capital=parts.findIndex(part=>/^\p{Lu}/u.
test(part));const at=capital<0?parts.length-1:capital;const[first="",...rest]=parts.slice(at);let start=first==="Self"?this.context.self?.type??facts.HV:void 0;
if(at>0)start=(0,facts.Dc)({kind:"import",from:this.module(parts.slice(0,at))},first);return first===""?facts.HV:rest.reduce(facts.Dc,start??this.builder.lookup(
first))}declare(name,value,stated){const{modules:modules2}=this.context;this.builder.declare(name,value,stated);if(modules2.length>0&&!this.builder.isInFunction)
this.builder.flow.exports.push({name:(0,syntax_nodes.LX)(...modules2,name),value})}item(node,attributes){const name=this.nameOf(node).replace(/^r#/,"");const{context}=this;
switch(node.type){case"function_item":return this.declare(name,this.annotated(this.function(node,name),[...attributes,...context.attributes??[]]));case"const_it\
em":case"static_item":return this.declare(name,this.field(node,"value"));case"struct_item":case"enum_item":return this.declare(name,this.struct(name,(0,syntax_nodes.
ZZ)(node,"body")));case"type_item":return this.declare(name,this.classOf((0,syntax_nodes.ZZ)(node,"type"))??facts.HV);case"impl_item":this.impl(node);break;case"\
mod_item":this.context={...context,modules:[...context.modules,name],attributes};this.builder.block(()=>this.statements((0,syntax_nodes.ZZ)(node,"body")))}this.
context=context}annotated(decorates,attributes){for(const{name,node,list}of attributes){const args=list.map(each=>this.argument(each.value??each.node,each.value&&
each.name,this.value(each.value??each.node)));const start=node.startIndex;this.builder.call({callee:this.path(node),name,args,start,nameStart:start,decorates})}
return decorates}struct(name,body){const[expr,struct]=this.builder.class(name,[]);for(const each of this.items(body).filter(({type})=>type==="field_declaration")){
const type=(0,syntax_nodes.ZZ)(each,"type");const isOpen=/\b(Vec<|Value\b)/.test(this.source(type));struct.fields.push({name:this.nameOf(each),value:!isOpen&&this.
classOf(type)||facts.HV})}return expr}impl(node){const written=(0,syntax_nodes.ZZ)(node,"type");const named=written?.type==="generic_type"?(0,syntax_nodes.ZZ)(written,
"type"):written;const typeName=named&&(0,syntax_nodes._P)(named)?.split(".").at(-1);const type=typeName?this.path(named):facts.HV;this.context={...this.context,
self:{type,stated:statedType(written,void 0)}};for(const{node:each,attributes}of this.attributed((0,syntax_nodes.ZZ)(node,"body"))){const name=this.nameOf(each);
const value=each.type==="function_item"?this.annotated(this.function(each,name,type),attributes):this.field(each,"value");if(typeName&&name)this.builder.flow.exports.
push({name:`${typeName}.${name}`,value})}}function(node,name,owner){const{context}=this;return this.builder.function({name,start:node.startIndex,owner},(fn,id2)=>{
const returned=(0,syntax_nodes.ZZ)(node,"return_type");this.context={...context,returnsOption:this.source(returned).startsWith("Option<")};if(owner)this.builder.
declare("self",{kind:"typed",type:owner,self:true});for(const each of this.items((0,syntax_nodes.ZZ)(node,"parameters"))){if(!/^(self_parameter|attribute_item)$/.
test(each.type))this.declareParameter(each,fn,id2)}this.results(fn,(0,structs.AT)(returned));const body=(0,syntax_nodes.ZZ)(node,"body")??node;this.returns(this.
value(body.type==="async_block"?body.lastNamedChild:body))})}declareParameter(node,fn,id2){const type=(0,syntax_nodes.ZZ)(node,"type");let[pattern,innerType]=[node.
type==="parameter"?(0,syntax_nodes.ZZ)(node,"pattern"):node,type];if(pattern.type==="self")return;while(pattern.type==="tuple_struct_pattern"&&this.items(pattern)[1]){
pattern=this.items(pattern)[1];innerType=innerType&&(0,structs.bw)(innerType)[0]}const name=/^(?:mut )?(?:r#)?(\w+)$/.exec(this.source(pattern))?.[1]??"";const value=this.
parameter(fn,id2,{name,type:this.classOf(type),statedType:this.stated(type)});if(innerType===type)this.bind(pattern,value);else this.bind(pattern,innerType?this.
builder.slot(name,value,this.stated(innerType)):facts.HV)}results(fn,type){const several=type?.type==="tuple_type"?this.items(type):void 0;if(several)fn.resultTypes=
several.map(each=>this.stated(each));else fn.returnType=this.stated(type);fn.returnClass=this.classOf(type)}returns(value){if(value.kind==="either"&&!value.asks)
for(const each of value.of)this.returns(each);else this.builder.returns(value)}bind(pattern,value,stated){const parts=this.items(pattern);switch(pattern?.type){case"\
identifier":if(!/^\p{Lu}/u.test(this.source(pattern)))this.builder.declare((0,syntax_nodes._P)(pattern)??"",value,stated);return;case"mut_pattern":case"ref_patt\
ern":case"reference_pattern":return this.bind(parts.at(-1),value,stated);case"tuple_struct_pattern":{const name=this.source(parts[0]);const inner=name==="Some"?
this.present(value):WRAPPER.test(name)?value:facts.HV;return parts.slice(1).forEach(each=>this.bind(each,inner))}case"tuple_pattern":{const places=pattern.children.
filter(({type,isExtra})=>!isExtra&&!/^[(,)]$/.test(type));const isCounted=!places.some(({type})=>type==="remaining_field_pattern");return places.forEach((each,index)=>this.
bind(each,isCounted?(0,facts.Dc)(value,String(index)):facts.HV))}case"struct_pattern":for(const each of parts.filter(({type})=>type==="field_pattern")){const[name,
inner]=[this.nameOf(each),(0,syntax_nodes.ZZ)(each,"pattern")];if(inner)this.bind(inner,(0,facts.Dc)(value,name));else this.builder.declare(name,(0,facts.Dc)(value,
name))}return;case"or_pattern":case"slice_pattern":case"captured_pattern":return parts.forEach(each=>this.bind(each,facts.HV))}}present(value){return this.borrowed.
has(value)?value:{kind:"fallback",value,otherwise:NEVER}}stated(type){return statedType(type,this.context.self?.stated)}classOf(type){const name=heldType(type);
return name&&this.path(name)}};const IDLE=/^(trace|debug|info|warn|error|e?print(ln)?|(debug_)?assert\w*|panic|bail|todo|unreachable|unimplemented)$/;const PLACEHOLDER=/\{\{|\}\}|\{(\w*)(?::[^{}]*)?\}/g;
class RustMacros extends RustDeclarations{code;parser;constructor(builder2,code,parser2){super(builder2,code);this.code=code;this.parser=parser2}macro(node){const[
path,tokens]=[(0,syntax_nodes.ZZ)(node,"macro"),(0,syntax_nodes.uM)(node,"token_tree")];const name=this.source((0,syntax_nodes.ZZ)(path,"name")??path);if(!tokens||
IDLE.test(name))return facts.sj;if(name==="json")return this.json((0,rust_attributes.gy)(tokens)[0]??[]);const parsed=this.source(tokens).startsWith("{")?void 0:
this.expression([tokens]);if(name==="vec"&&parsed?.type==="array_expression")return this.value(parsed);const nodes=this.items(parsed);if(/^format(cp)?$/.test(name))
return nodes[0]?this.format(nodes[0],nodes.slice(1)):facts.HV;const args=nodes.map(each=>this.argument(each));if(/^concat(cp)?$/.test(name)&&parsed)return{kind:"\
join",parts:args.map(({value})=>value)};const start=node.startIndex;return this.builder.call({callee:this.path(path),name,args,start,nameStart:start})}expression(tokens){
const[start,end]=[tokens[0].startIndex,tokens.at(-1).endIndex];const tree=this.parser(this.code,{shown:`${this.code.slice(start,end)};`,offset:start});const statement=tree.
rootNode.hasError?void 0:tree.rootNode.firstNamedChild;return(statement?.type==="expression_statement"?statement.firstNamedChild:statement)??void 0}format(template,given){
const values=new Map(given.map((each,index)=>each.type==="assignment_expression"?[this.nameOf(each,"left"),this.field(each,"right")]:[String(index),this.value(each)]));
const literal=this.value(template);if(literal.kind!=="text")return{kind:"join",parts:[facts.HV]};const parts=[];let[from,next]=[0,0];const addText=to=>{const text=literal.
text.slice(from,to);if(text!=="")parts.push({kind:"text",text,start:literal.start+from})};for(const{0:whole,1:name,index}of literal.text.matchAll(PLACEHOLDER)){
addText(name===void 0?index+1:index);if(name!==void 0)parts.push(values.get(name||String(next++))??this.builder.lookup(name));from=index+whole.length}addText();
return{kind:"join",parts:parts.some(({kind})=>kind==="text")?parts:[...parts,{...literal,text:""}]}}json(tokens){const[first]=tokens;if(!first)return facts.HV;const opener=tokens.
length===1&&first.type==="token_tree"?this.code[first.startIndex]:void 0;if(opener==="[")return{kind:"list",items:(0,rust_attributes.gy)(first).map(each=>this.json(
each))};if(opener==="{")return{kind:"record",fields:(0,rust_attributes.gy)(first).map(each=>this.entry(each)),start:first.startIndex};if(tokens.length===1&&!opener)
return this.source(first)==="null"?facts.sj:this.value(first);const parsed=this.expression(tokens);return parsed?this.value(parsed):facts.HV}entry(tokens){const colon=tokens.
findIndex(({type})=>type===":");const place={start:tokens[0].startIndex,end:tokens.at(-1).endIndex};if(colon<1)return{...place,value:facts.HV};const[key,value]=[
this.json(tokens.slice(0,colon)),this.json(tokens.slice(colon+1))];return key.kind==="text"?{...place,name:key.text,value}:{...place,name:"[]",key,value}}};const SAME=/^(clone|cloned|copied|to_owned|to_vec|as_(ref|mut|deref|str|slice|(object|array)_mut)|borrow(_mut)?|lock|into_inner|(into_)?iter|iter_mut|(map|inspect)_err)$/;
const UNWRAPS=/^(unwrap|expect|unwrap_or_default|ok_or(_else)?|(with_)?context)$/;const WRAPS=/^(Ok|Some|(\w+::)*((Arc|Rc|Box|Mutex|RwLock)::new|Box::pin|String::from))$/;
const EMPTY=/^(?:\w+::)*(Vec|String|(?:Hash|BTree|Index)?Map)(?:::<.*>)?::(?:new|with_capacity)$/;const MOST_LINKS=24;class RustCalls extends RustMacros{chains=new Map;call(node){
const written=(0,syntax_nodes.ZZ)(node,"function");const target=written.type==="generic_function"?(0,syntax_nodes.ZZ)(written,"function"):written;const nodes=this.
items((0,syntax_nodes.ZZ)(node,"arguments")).filter(({type})=>type!=="attribute_item");const name=(0,syntax_nodes.ZZ)(target,"field")??(0,syntax_nodes.ZZ)(target,
"name")??target;const record=(callee,args2=nodes.map(each=>this.argument(each)))=>{const types2=(0,structs.bw)(written).map(each=>this.stated(each));const place={
start:node.startIndex,nameStart:name.startIndex};const called=name.type.endsWith("identifier")?this.source(name):"";return this.builder.call({callee,name:called,
args:args2,typeArguments:types2[0]&&types2,...place})};if(target.type!=="field_expression")return this.standard(target,nodes)??record(this.callee(target));const[
on,method]=[(0,syntax_nodes.ZZ)(target,"value"),this.source(name)];const given=this.value(on);const passed=this.passedOn(given,method,nodes);if(passed)return passed;
const{links=0,receiver=given}=this.chains.get((0,facts.t7)(this.builder.flow,given))??{};const args=nodes.map(each=>this.argument(each));const result=record((0,
facts.Dc)(receiver,method),args);this.chains.set(result,{links:links+1,receiver:links<MOST_LINKS?void 0:receiver});this.change(on,given,method,args[0]?.value,args[1]?.
value);return result}standard(target,[first]){const name=this.source(target);if(first&&WRAPS.test(name))return this.value(first);if(name==="Err"){this.value(first);
return facts.sj}const empty=EMPTY.exec(name)?.[1];const start=target.startIndex;if(empty==="String")return{kind:"join",parts:[{kind:"text",text:"",start}]};return empty===
"Vec"?{kind:"list",items:[]}:empty?{kind:"record",fields:[],start}:void 0}passedOn(value,method,args){const[first]=args;if(method==="unwrap_or")return{kind:"fal\
lback",value,otherwise:this.value(first)};if(method==="unwrap_or_else"){const body=first?.type==="closure_expression"?(0,syntax_nodes.ZZ)(first,"body"):void 0;const otherwise=body&&
!/\breturn\b/.test(this.source(body))?this.value(body):facts.HV;return otherwise===facts.sj?this.present(value):{kind:"fallback",value,otherwise}}if(!SAME.test(
method)&&!UNWRAPS.test(method))return void 0;for(const each of args)this.value(each);if(method.endsWith("_mut"))this.borrowed.add(value);return SAME.test(method)?
value:this.present(value)}change(on,target,method,first,second){if(!first)return;const variable=on.type==="identifier"?this.source(on):"";const start=on.endIndex;
if(method==="push_str"&&this.builder.isLocal(variable))this.builder.assign(variable,this.plus(target,first));else if(method==="push"&&(0,facts.t7)(this.builder.
flow,target).kind==="list")this.append(variable,[first]);else if(method==="insert"&&second)this.builder.store(target,first.kind==="text"?first.text:"[]",second,
{key:first,start});else if(/^(extend|append|entry|get_mut|pointer_mut)$/.test(method))this.builder.store(target,"[]",facts.HV,{key:facts.HV,start})}};async function lower(file){
const lowering2=new RustLowering(new builder.q(true),file.text,await(0,parser.parserOf)("rust"));return lowering2.flowOf(await file.syntax())}class RustLowering extends RustCalls{lower(node){
const{builder:builder2}=this;switch(node.type){case"integer_literal":return{kind:"number",digits:this.source(node).replace(/_?[iu](\d+|size)$/,"")};case"float_l\
iteral":return facts.pb;case"boolean_literal":return{kind:"flag",on:this.source(node)==="true"};case"string_literal":case"raw_string_literal":{const[,prefix="",
hashes=""]=/^(\w*)(#*)/.exec(this.source(node));const start=node.startIndex+prefix.length+hashes.length+1;return this.string(start,node.endIndex-hashes.length-1,
prefix.includes("r"))}case"self":case"identifier":case"scoped_identifier":return this.source(node)==="None"?facts.sj:this.path(node);case"field_expression":return(0,
facts.Dc)(this.field(node,"value"),this.nameOf(node,"field").replace(/^r#/,""));case"index_expression":return this.indexed(this.value(node.firstNamedChild),node.
lastNamedChild);case"reference_expression":return this.field(node,"value");case"generic_function":return this.field(node,"function");case"await_expression":case"\
parenthesized_expression":case"unsafe_block":case"else_clause":return this.value(this.items(node)[0]);case"try_expression":{const value=this.value(node.firstNamedChild);
return this.context.returnsOption?this.present(value):value}case"unary_expression":{const[operator,value]=[node.firstChild.type,this.value(node.lastNamedChild)];
return operator==="*"?value:this.operated(operator)}case"binary_expression":{const[left,right]=[this.field(node,"left"),this.field(node,"right")];const operator=this.
nameOf(node,"operator");if(operator==="+")return this.plus(left,right);return/^[-/]$/.test(operator)?facts.HV:this.operated(operator.replace(/^(&&|\|\|)$/,"!"))}case"\
type_cast_expression":return builder2.slot("",this.field(node,"value"),this.stated((0,syntax_nodes.ZZ)(node,"type")));case"array_expression":case"tuple_expressi\
on":{const items=(0,syntax_nodes.ZZ)(node,"length")?this.items(node).slice(0,1):this.items(node);return{kind:"list",items:items.map(each=>this.value(each))}}case"\
struct_expression":return this.literal(node);case"call_expression":return this.call(node);case"macro_invocation":return this.macro(node);case"closure_expression":case"\
async_block":return this.function(node,"");case"block":return this.scoped(()=>this.statements(node));case"expression_statement":{const value=this.value(node.firstNamedChild);
return node.lastChild?.type===";"?facts.sj:value}case"let_declaration":case"let_condition":return this.let(node);case"assignment_expression":case"compound_assig\
nment_expr":return this.assignment(node);case"if_expression":return this.if(node);case"match_expression":return this.match(node);case"for_expression":case"while\
_expression":case"loop_expression":return this.loop(node);case"return_expression":this.returns(this.value(this.items(node)[0]));return facts.sj;case"unit_expres\
sion":case"continue_expression":case"empty_statement":return facts.sj;default:return this.children(node)}}scoped(lower2){const close=this.builder.openBlock();const value=lower2();
close();return value}let(node){const type=(0,syntax_nodes.ZZ)(node,"type");const value=this.field(node,"value");this.field(node,"alternative");this.builder.openBlock();
this.bind((0,syntax_nodes.ZZ)(node,"pattern"),value,this.stated(type));return facts.sj}assignment(node){const[target,operator]=[(0,syntax_nodes.ZZ)(node,"left"),
this.nameOf(node,"operator")];const right=this.field(node,"right");const value=operator===""?right:operator==="+="?this.plus(this.value(target),right):facts.HV;
if(target.type==="identifier")this.builder.assign(this.source(target),value);else if(target.type==="index_expression")this.storeAt(target.firstNamedChild,target.
lastNamedChild,value);else if(target.type==="field_expression")this.builder.store(this.field(target,"value"),this.nameOf(target,"field"),value,{start:target.endIndex});
return facts.sj}if(node){const test=(0,syntax_nodes.ZZ)(node,"condition");const binds=/^let_/.test(test?.type??"");if(!binds)this.taken(test,"tested");const then=()=>{
if(binds)this.value(test);return this.field(node,"consequence")};return this.oneOf([then,()=>this.field(node,"alternative")],binds?void 0:this.source(test))}match(node){
const subject=this.builder.slot("",this.field(node,"value"));const arms=this.items((0,syntax_nodes.ZZ)(node,"body")).map(arm=>()=>{const pattern=(0,syntax_nodes.
ZZ)(arm,"pattern");this.bind(pattern?.firstChild??void 0,subject);this.value((0,syntax_nodes.ZZ)(pattern,"condition"));return this.field(arm,"value")});return this.
oneOf(arms)}oneOf(arms,test){const values=[];this.builder.branches(arms.map(arm=>()=>values.push(this.scoped(arm))),test);return this.builder.either(values,test)}loop(node){
const items=this.field(node,"value");this.maybe(()=>this.builder.block(()=>{if(node.type==="for_expression")this.bind((0,syntax_nodes.ZZ)(node,"pattern"),{kind:"\
item",of:items});this.field(node,"condition");this.field(node,"body")}));return node.type==="loop_expression"?facts.HV:facts.sj}literal(node){const name=(0,syntax_nodes.
ZZ)(node,"name");const type=this.path(name);const fields=this.items((0,syntax_nodes.ZZ)(node,"body")).flatMap(each=>{const value=(0,syntax_nodes.ZZ)(each,"value")??
each.lastNamedChild;if(!value||!each.type.endsWith("field_initializer"))return[];const given=this.argument(value,this.source((0,syntax_nodes.ZZ)(each,"field")??
value));if(each.type==="base_field_initializer")return[];this.builder.store({kind:"typed",type},given.name,given.value);return[given]});return{kind:"record",fields,
type,statedType:this.stated(name),start:node.startIndex}}}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,
fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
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
