export const id=9843;export const ids=[9843,5991];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),23052:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{g:()=>ClassLowering});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
22797);var _lowering_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(39545);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);class ClassLowering extends _lowering_js__WEBPACK_IMPORTED_MODULE_1__.
C{owner;current;packageName="";named(name){const found=this.builder.lookup(name);for(let owner=this.owner;owner&&found.kind==="name";owner=owner.outer)if(owner.
names.has(name))return owner.names.get(name);return found}get self(){return this.owner&&{kind:"typed",type:this.owner.type,self:true}}classOf(type){if(type?.kind===
"union")return this.classOf(type.of[0]);if(type?.kind!=="named")return void 0;const[first="",...rest]=type.name.replace(/^(\p{Ll}\w*\.)+/u,"").split(".");return rest.
reduce(_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc,this.named(first))}class(name,bases,annotations,lowerBody){const outer=this.owner;const classes=bases.flatMap(base=>this.
classOf(base)??[]);const[type,declared]=this.builder.class(name,classes);if(bases.length>0)declared.baseTypes=bases;this.publish(name,type);const fullName=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)(outer?.fullName??this.packageName,name);this.owner={type,declared,fullName,names:new Map,outer};lowerBody();this.annotate(annotations,type);this.owner=outer;
declared.members=withOverloads(declared.members);declared.signatures&&=withOverloads(declared.signatures)}announce(name,isStatic){this.owner?.names.set(name,(0,
_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc)(isStatic?this.owner.type:this.self,name))}publish(name,value){const{exports}=this.builder.flow;const fullName=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LX)(this.owner?.fullName??this.packageName,name);const overload=value.kind==="function"?exports.find(each=>each.name===fullName):void 0;if(overload)overload.value=
{kind:"either",of:[overload.value,value]};else exports.push({name:fullName,value});this.owner?.declared.members.push({name,value})}property(name,type,value,isStatic){
const declared=this.owner?.declared;if(declared&&(type||!value))declared.fields.push({name,value:this.classOf(type)??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV});
if(declared&&type)(declared.statedTypes??=[]).push({name,type});if(!value)return;const held=this.builder.slot(name,value);if(isStatic)this.publish(name,held);else
declared?.members.push({name,value:held})}function(name,start,parameters,lowerRest){const{owner}=this;const isMethod=name!==""&&!this.builder.isInFunction;return this.
builder.function({name,start,owner:isMethod?owner?.type:void 0},(fn,id2)=>{this.owner=owner;this.current=fn;const values=parameters().map(({annotations,...parameter})=>{
const value=this.parameter(fn,id2,{...parameter,type:this.classOf(parameter.statedType)});this.annotate(annotations,value);return value});fn.params.forEach((each,index)=>this.
builder.declare(each.name,values[index]));lowerRest(fn)})}method(name,value,hasBody){const declared=this.owner?.declared;if(this.builder.isInFunction)this.builder.
declare(name,value);else if(!declared)this.publish(name,value);else(hasBody?declared.members:declared.signatures??=[]).push({name,value})}signature(fn,returnType,body){
fn.returnType=returnType;fn.returnClass=this.classOf(returnType);if(!body||body.hasError||/^\{\s*\}$/.test(this.source(body)))fn.isBodiless=true}annotate(annotations,decorates){
for(const node of annotations){const found=this.annotation(node);if(!found)continue;const name=this.source(found.name).split(".").at(-1);const place={start:node.
startIndex,nameStart:found.name.endIndex-name.length};this.builder.call({callee:{kind:"name",name},name,args:found.args,...place,decorates})}}variable(name,value,type){
this.builder.declare(name,value,value.kind==="record"?void 0:type)}assignment(node,parts){const[target,operator]=[node.childForFieldName("left"),this.nameOf(node,
"operator")];const given=this.field(node,"right");const value=operator==="="?given:operator==="+="?this.plus(this.value(target),given):_facts_js__WEBPACK_IMPORTED_MODULE_0__.
HV;const[of,key]=parts(target)??[];if(of&&this.source(target).endsWith("]"))return this.storeAt(of,key,value);if(of)return this.builder.store(this.value(of),this.
source(key),value,{start:target.endIndex});const name=this.source(target);if(this.builder.lookup(name).kind!=="name")this.builder.assign(name,value);else this.builder.
store(this.self??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV,name,value,{start:target.endIndex})}anyOf(arms,test){const values=[];const source=test?this.source(test):
void 0;this.taken(test,"tested");this.builder.branches(arms.map(arm=>()=>values.push(this.value(arm))),source);return this.builder.either(values,source)}}function withOverloads(members){
return[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.$z)(members,({name})=>name)].map(([name,all])=>all.length===1?all[0]:{name,value:{kind:"either",of:all.
map(({value})=>value)}})}}),45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Cq:()=>NULL,FE:()=>travellingAs,
HX:()=>withStandIns,Hg:()=>stringLiteral,Jt:()=>unaryExpr,KO:()=>keywordType,L5:()=>unknown,LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,
aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,
x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
31455);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55991);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);
let depth=0;function exprReader(readers){return node=>node?readNested(readers,node)??unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&
readNested(readers,node))??{kind:"other",text:node?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.nesting)return void 0;depth++;try{return readers[node.type]?.(node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node)}}function nameExpr(node){const name=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){
const name=node&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function travellingAs(type,onWire){
return{...type,readAs:onWire,writtenAs:onWire}}function withStandIns(type,{readAs,writtenAs}){return{...type,readAs:readAs??type.readAs,writtenAs:writtenAs??type.
writtenAs}}function keywordType(node){return{kind:"other",text:node.text,keyword:true}}function text(value,node){return{kind:"string",value,span:node&&(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)}}function integer(value,type){return{kind:"number",value:String(value),type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(
node.text)?.[1];return{kind:"string",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote}}function wordLiteral(node,value=node.text){
return{kind:"word",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===node.text?"":void 0}}function numberLiteral(node,digits=node.
text,type){const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:digits===
node.text?"":void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,"0o"))),type,...place}}
const value=(0,_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}const ESCAPES={a:"\
\x07",b:"\b",f:"\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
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
...args.slice(index,index+1)])}}}),59843:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(53657);var nodes=__webpack_require__(78432);var classes=__webpack_require__(
23052);var made_up=__webpack_require__(83772);var syntax=__webpack_require__(16466);;class SwiftDeclarations extends classes.g{annotation(){return void 0}named(name){
const found=name==="Self"&&this.owner?this.owner.type:super.named(name);return found.kind==="name"&&this.self&&/^[a-z_]/.test(name)?(0,facts.Dc)(this.self,name):
found}madeUp(name,args,start){return this.builder.call({callee:{kind:"name",name},name,args,start,nameStart:start})}declaredType(node){const[name,outer]=[this.nameOf(
node),this.owner];const lowerMembers=()=>this.items((0,nodes.ZZ)(node,"body")).forEach(each=>this.declaredMember(each));if((0,syntax.I)(node)==="extension"){const declared={
name,bases:[],members:[],fields:[]};const type=this.classOf({kind:"named",name})??facts.HV;this.owner={type,declared,fullName:name,names:new Map};lowerMembers()}else{
const within=this.builder.isInFunction?this.current?.name:void 0;this.owner=outer&&{...outer,fullName:(0,nodes.LX)(outer.fullName,within)};const bases=(0,syntax.
cF)(node).filter(base=>base.kind==="named"&&!syntax.iW.test(base.name));this.class(name,bases,[],()=>{const{type,declared}=this.owner;declared.modifiers=[(0,syntax.
I)(node)];if(within===void 0)outer?.names.set(name,type);else this.builder.declare(name,type);if((0,syntax.I)(node)==="enum")this.cases(node);lowerMembers()})}this.
owner=outer}cases(node){const{type,declared}=this.owner;const all=(0,syntax.DS)(node);for(const{name:written,hasValues}of all){const[name,start]=[(0,syntax.qZ)(
written),written.startIndex];declared.members.push({name,value:hasValues?type:this.builder.call({callee:type,name,args:[],start,nameStart:start})})}declared.cases=
all.map(({name})=>(0,syntax.qZ)(name));if((0,syntax.cF)(node)[0]?.kind!=="scalar")return;this.getter("rawValue",node,void 0,()=>{const arms=all.map(({name,raw})=>this.
argument(name,(0,syntax.qZ)(name),raw?this.value(raw):{kind:"text",text:(0,syntax.qZ)(name),start:name.startIndex}));this.builder.returns(this.madeUp(made_up.F,
[this.argument(node,void 0,this.self),...arms],node.startIndex))})}declaredMember(node){if(node.type==="property_declaration")this.properties(node);else if(!node.
type.startsWith("protocol_")||node.type==="protocol_declaration")this.value(node)}properties(node){const isConstant=this.source((0,nodes.uM)(node,"value_binding\
_pattern"))==="let";for(const{pattern,type,value:written,getter}of(0,syntax.kK)(node)){const name=(0,syntax.qZ)(pattern);if(getter){this.getter(name,pattern,type,
()=>this.body((0,nodes.uM)(getter,"statements")));continue}const value=written&&this.valueOfType(written,type);const keepsValue=isConstant||value?.kind==="call"&&
!(0,syntax.mp)(node,/^@/);this.property(name,type,keepsValue?value:void 0,(0,syntax.Nh)(node)||!this.owner)}}getter(name,at,type,lowerBody){const value=this.function(
name,at.startIndex,()=>[],fn=>{fn.isGetter=true;fn.returnType=type;lowerBody()});const start=at.startIndex;this.addMember(name,this.owner?value:this.builder.call(
{callee:value,name,args:[],start,nameStart:start}))}declaredFunction(node){const isInit=node.type==="init_declaration";const name=isInit?"constructor":(0,syntax.
qZ)((0,nodes.ZZ)(node,"name"));const written=(0,syntax.mC)(node);const closure=written.findLast(each=>this.source(each.node).includes("->"));const parameters=()=>written.
map(each=>({name:each===closure&&each===written.at(-1)?made_up._J:each.label??each.name,isLabelled:(0,nodes.Jt)(each.label),statedType:each.type,initial:each.initial&&
this.valueOfType(each.initial,each.type),annotations:[]}));const value=this.function(name,((0,nodes.ZZ)(node,"name")??node).startIndex,parameters,fn=>{const arrow=node.
children.findIndex(({type})=>type==="->");fn.returnType=arrow<0?void 0:(0,syntax.hq)(node.children[arrow+1]);fn.returnClass=this.classOf(fn.returnType);fn.typeParameters=
namedFirst((0,syntax.U9)(node),fn);for(const[index,each]of written.entries()){const given=fn.params[index];if(given.name!==each.name)this.builder.declare(each.name,
this.builder.lookup(given.name),each.type.kind==="scalar"?each.type:void 0)}fn.makesValues=(0,nodes.Jt)(isInit&&this.owner?.declared.modifiers?.includes("struct"));
if(isInit)this.builder.returns(this.self??facts.HV);this.body((0,nodes.uM)((0,nodes.ZZ)(node,"body"),"statements"))});if(this.builder.isInFunction&&!this.isInType)
this.builder.declare(name,value);else if(!isInit)this.addMember(name,value);else if(!/^(from|coder)$/.test(written[0]?.label??""))this.owner?.declared.members.push(
{name,value})}get isInType(){return this.owner?.type.kind==="class"&&this.current!==void 0&&this.builder.lookup(this.owner.declared.name).kind!=="name"}addMember(name,value){
const members=this.owner?.declared.members;this.builder.flow.exports.push({name:(0,nodes.LX)(this.owner?.fullName,name),value});if(!members?.some(each=>each.name===
name))members?.push({name,value})}}function namedFirst(names,{params}){const isNamed=name=>Number(params.some(({statedType:type})=>type?.kind==="named"&&type.name===
`${name}.Type`));return names[0]?names.toSorted((a,b)=>isNamed(b)-isNamed(a)):void 0};class SwiftStatements extends SwiftDeclarations{statement(node){const{builder:builder2}=this;
switch(node.type){case"class_declaration":case"protocol_declaration":return this.declaredType(node);case"function_declaration":case"init_declaration":return this.
declaredFunction(node);case"property_declaration":if(!builder2.isInFunction)return this.properties(node);return(0,syntax.kK)(node).forEach(({pattern,type,value})=>{
const given=value?this.valueOfType(value,type):this.value(void 0);this.bind(pattern,type&&given.kind!=="record"?builder2.slot("",given,type):given)});case"state\
ments":return builder2.block(()=>this.children(node));case"control_transfer_statement":if(!this.source(node).startsWith("return"))return this.children(node);return builder2.
returns(this.valueOfType((0,nodes.ZZ)(node,"result"),this.current?.returnType));case"guard_statement":this.conditions(node);return this.maybe(()=>this.value((0,
nodes.uM)(node,"statements")));case"if_statement":return builder2.block(()=>this.ifStatement(node));case"switch_statement":return this.switchStatement(node,false);case"\
for_statement":return builder2.block(()=>{const item=(0,nodes.ZZ)(node,"item");if(item)this.bind(item,{kind:"item",of:this.field(node,"collection")});this.maybe(
()=>this.value((0,nodes.uM)(node,"statements")))});case"while_statement":case"catch_block":return this.maybe(()=>this.children(node));default:return this.children(
node)}}body(statements){const all=this.items(statements);const last=all.at(-1);for(const each of all.slice(0,-1))this.value(each);if(last?.type==="switch_statem\
ent")this.switchStatement(last,true);else if(all.length===1&&!/_(statement|declaration)$|^assignment$/.test(last.type))this.builder.returns(this.valueOfType(last,
this.current?.returnType));else this.value(last)}bind(pattern,value){const parts=this.items(pattern).filter(({type})=>type==="pattern");const name=(0,nodes.uM)(
pattern,"simple_identifier");if(parts.length===0)return name&&this.builder.declare((0,syntax.qZ)(name),value);const whole=this.builder.slot("",value);parts.forEach(
(part,index)=>this.bind(part,whole===facts.HV||name?facts.HV:(0,facts.Dc)(whole,String(index))))}conditions(node){const all=node.children.filter(({isExtra})=>!isExtra).
slice(1);const clauses=[[]];let depth=0;for(const child of all.slice(0,all.findIndex(({type})=>type==="{"||type==="else"))){depth+=Number(child.type==="(")-Number(
child.type===")");if(child.type===","&&depth===0)clauses.push([]);else clauses.at(-1).push(child)}return clauses.map(clause=>this.condition(clause)).join(" && ")}condition([
first,...rest]){const given=rest[rest.findIndex(({type})=>type==="=")+1||rest.length];if(first?.type==="case"){const value2=this.value(given);const isSuccess=rest.
some(each=>this.source(each)==="success");for(const each of rest.filter(({type})=>type==="pattern"))this.bind(each,isSuccess?value2:facts.HV);return this.source(
given)+first.startIndex}if(first?.type!=="value_binding_pattern"){this.taken(first,"tested");return this.source(first)}const[name,stated]=[rest[0],rest.find(({type})=>type===
"type_annotation")];const value=this.taken(given??name,"tested");if(given&&this.source(given)!==this.source(name))this.builder.declare((0,syntax.qZ)(name),value,
stated&&(0,syntax.hq)(stated));return`${this.source(given??name)} != nil`}ifStatement(node){const test=this.conditions(node);const otherwise=(0,nodes.uM)(node,"\
else")?.startIndex??node.endIndex;const opening=(0,nodes.uM)(node,"{")?.startIndex??0;const arms=this.items(node).filter(({startIndex})=>startIndex>opening);const lower2=isThen=>()=>arms.
forEach(arm=>arm.startIndex<otherwise===isThen&&this.value(arm));this.builder.branches([lower2(true),lower2(false)],test)}switchStatement(node,isLast){const written=(0,
nodes.ZZ)(node,"expr")??node;const subject=this.argument(written,void 0,written===node?facts.HV:this.value(written));const entries=this.items(node).filter(({type})=>type===
"switch_entry");const returns=this.current?.returns??[];const[before,byCase]=[returns.length,[subject]];const arms=entries.map(entry=>()=>{const patterns=this.items(
entry).filter(({type})=>type==="switch_pattern").flatMap(each=>this.items(each));const names=patterns.map(each=>/^(?:let )?\w*\.`?(\w+)/.exec(this.source(each))?.[1]);
this.builder.block(()=>{for(const each of patterns.flatMap(pattern=>this.items(pattern)).filter(({type})=>type==="pattern"))this.bind(each,names[0]==="success"?
subject.value:facts.HV);if(isLast)this.body((0,nodes.uM)(entry,"statements"));else this.value((0,nodes.uM)(entry,"statements"))});if(this.source(written)!=="sel\
f")return;const value=this.builder.either(returns.splice(before));byCase.push(...(names[0]?names:[void 0]).map(name=>this.argument(entry,name,value)))});this.builder.
branches(arms);if(this.current?.returnsWhen&&byCase.length>1)delete this.current.returnsWhen;if(byCase.slice(1).some(({value})=>value.kind!=="absent"))this.builder.
returns(this.madeUp(made_up.F,byCase,node.startIndex))}};const OTHER_SETTING=/^(timeoutInterval|cachePolicy|allHTTPHeaderFields|httpShould\w+)$/;const ADDS_PATH=/^append(ing)?(PathComponent)?$/;
function madeBy(builder2,{callee,name,args,start}){const labelled=(...labels)=>args.find(each=>labels.includes(each.name));const[first]=args;const receiver=callee.
kind==="member"?callee.of:facts.HV;if(name==="URL"&&first?.name==="string"&&args.length===1)return first.value;if(labelled("forHTTPHeaderField"))return facts.HV;
if(name==="URLComponents")return first?.value??facts.HV;if(name==="URLRequest"&&first?.name==="url"){const method=labelled("method");return{kind:"record",fields:[
first,...method?[{...method,name:"httpMethod"}]:[]],start}}if(/^(URLQueryItem|init)$/.test(name)&&first?.name==="name"&&args[1]?.name==="value"){const key=first.
value.kind==="text"?{name:first.value.text}:{name:"",key:first.value};return{kind:"record",fields:[{...args[1],...key,start:first.start}],start}}if(!ADDS_PATH.test(
name)||!first)return void 0;if(first.name==="queryItems")return withQuery(builder2,receiver,first);const parts=name.endsWith("Component")?[first]:labelled("path",
"component","components")&&args.filter(each=>each.name!=="directoryHint");if(!parts)return void 0;const slash=builder2.slot("",{kind:"text",text:"/",start});const isFolder=args.
some(({name:label,value})=>label==="isDirectory"&&value.kind==="flag"&&value.on||value.kind==="member"&&value.name==="isDirectory");return{kind:"join",parts:[receiver,
...parts.flatMap(({value})=>[slash,value]),...isFolder?[slash]:[]]}}function withProperty(builder2,before,set,isComponents){if(isComponents&&/[qQ]ueryItems$/.test(
set.name))return withQuery(builder2,before,set);if(isComponents&&/^(path|percentEncodedPath)$/.test(set.name))return{kind:"join",parts:[facts.HV,set.value]};if(isComponents&&
/[qQ]uery$/.test(set.name))return{kind:"join",parts:[before,{kind:"text",text:"?",start:set.start},set.value]};if(!/^(url|method|httpMethod|httpBody)$/.test(set.
name))return void 0;const name=set.name==="method"?"httpMethod":set.name;return{kind:"record",fields:[{...set,name:void 0,value:before},{...set,name}]}}function withQuery(builder2,url,items){
if(items.value===facts.sj)return url;const{start}=items;const query=builder2.call({callee:{kind:"name",name:made_up.Jj},name:"",args:[{...items,name:void 0}],start,
nameStart:start});return{kind:"join",parts:[url,{kind:"text",text:"?",start},query]}}var operators=__webpack_require__(85376);;const ABOUT_COLLECTION=/^(isEmpty|keys|values|indices)$/;
const TAKES_CLOSURE=/^(on[A-Z]\w*|callback|done|then|\w*([cC]ompletion|[hH]andler))$/;async function lower(file){const flow=new SwiftLowering(new builder.q(false),
file.text).flowOf(await file.syntax());return{...flow,visible:["*"]}}class SwiftLowering extends SwiftStatements{due;variables=new Set;components=new Set;lower(node){
if((0,operators.c)(node))return(0,operators.H)(node,operand=>this.operand(operand),(op,left,right)=>this.operator(op,left,right,node));switch(node.type){case"si\
mple_identifier":return this.named((0,syntax.qZ)(node));case"self_expression":return this.self;case"nil":return facts.sj;case"boolean_literal":return{kind:"flag",
on:this.source(node)==="true"};case"integer_literal":return{kind:"number",digits:this.source(node)};case"real_literal":return facts.pb;case"line_string_literal":{
const parts=(0,syntax.d4)(node).map(part=>/str_/.test(part.type)?this.string(part.startIndex,part.endIndex):this.value(part));if(parts.length===0)return this.string(
node.startIndex+1,node.startIndex+1);return parts.length===1&&parts[0].kind==="text"?parts[0]:{kind:"join",parts}}case"array_literal":return{kind:"list",items:this.
items(node).map(each=>this.value(each))};case"dictionary_literal":{const values=node.childrenForFieldName("value");const fields=node.childrenForFieldName("key").
map((key,at)=>this.keyed(key,this.argument(values[at]??key)));return{kind:"record",fields,start:node.startIndex}}case"tuple_expression":{const items=node.childrenForFieldName(
"value").map(each=>this.value(each));return items.length===1?items[0]:{kind:"list",items}}case"prefix_expression":return this.prefixed(node);case"try_expression":case"\
await_expression":return this.field(node,"expr");case"as_expression":return this.taken((0,nodes.ZZ)(node,"expr"),/\?$/.test(this.source((0,nodes.uM)(node,"as_op\
erator")))?"tested":void 0);case"ternary_expression":return this.anyOf([(0,nodes.ZZ)(node,"if_true"),(0,nodes.ZZ)(node,"if_false")],(0,nodes.ZZ)(node,"condition"));case"\
lambda_literal":return this.closure(node);case"assignment":return this.assign(node);default:return this.statement(node)}}valueOfType(node,type){this.due=node&&{
start:node.startIndex,type:()=>this.classOf(type)??facts.HV};return this.value(node)}bind(pattern,value){if(/^[^\n]*= *URLComponents\(/.test(this.source(pattern.
parent).slice(0,200)))this.components.add(this.source(pattern));this.variables.add(`${this.current?.start} ${this.source(pattern)}`);super.bind(pattern,value)}isComponents(source){
return this.components.has(source.replace(/[?!]$/,""))||/([cC]omponents|[cC]omps)[?!]?$|^URLComponents\(/.test(source)}prefixed(node){const[operator,target]=[this.
nameOf(node,"operation"),(0,nodes.ZZ)(node,"target")];if(operator!=="."){const value=this.value(target);return operator==="&"?value:this.operated(operator)}const type=this.
due?.start===node.startIndex?this.due.type():facts.HV;return this.source(target)==="init"?type:(0,facts.Dc)(type,(0,syntax.qZ)(target))}operator(op,left,right,node){
const start=node.startIndex;if(op==="+")return this.plus(left,right);if(op==="??"||/^[=!]=$/.test(op)&&right===facts.sj)this.builder.read({value:left,as:"tested",
start});if(op==="??")return{kind:"fallback",value:left,otherwise:right};if(/^[=!]=$/.test(op)&&right.kind==="text")this.builder.read({value:left,other:right,as:"\
compared",start});return/^(&&|\|\|)$/.test(op)?facts.S3:this.operated(op)}operand({root,suffixes}){let value=(0,operators.c)(root)?facts.HV:this.value(root);let named=root.
type==="prefix_expression"?(0,nodes.ZZ)(root,"target")??root:root;for(const[index,suffix]of suffixes.entries()){const before=this.slice(root.startIndex,suffix.startIndex);
const isCalled=next=>next?.type==="call_suffix"&&!this.source(next).startsWith("[");if(isCalled(suffix)){value=this.invocation(value,named,root,suffix);continue}
if(before.endsWith("?"))this.builder.read({value,as:"tested",start:suffix.startIndex});if(suffix.type==="call_suffix")value=this.indexed(value,(0,syntax.aX)(suffix)[0]?.
node??null);else{const name=(0,nodes.ZZ)(suffix,"suffix")??suffix;if(this.source(name)!=="init")named=name;value=isCalled(suffixes[index+1])&&named===name?(0,facts.
Dc)(value,(0,syntax.qZ)(name)):this.memberOf(value,(0,syntax.qZ)(name),before)}if(!isCalled(suffixes[index+1])&&value.kind==="member")this.builder.read({value,start:suffix.
endIndex-1})}return value}memberOf(of,name,source){if(/^(absoluteString|absoluteURL|self|init)$/.test(name)||/^(url|string|path)$/.test(name)&&this.isComponents(
source))return of;if(ABOUT_COLLECTION.test(name)||name==="count"&&source.endsWith("]"))return facts.HV;return(0,facts.Dc)(of,name)}invocation(callee,named,root,suffix){
const name=/identifier$/.test(named.type)?(0,syntax.qZ)(named):"";const written=(0,syntax.aX)(suffix);const args=written.map(({node,keyword},index)=>{const type2=()=>this.
madeUp(made_up.KC,[this.argument(node,void 0,callee),this.argument(node,keyword,{kind:"number",digits:String(index)})],node.startIndex);this.due={start:node.startIndex,
type:type2};const isClosure=index===written.length-1&&(node.type==="lambda_literal"||TAKES_CLOSURE.test(keyword??""));return this.argument(node,isClosure?made_up.
_J:keyword)});const type=written.map(({source})=>(0,syntax.bM)(source)??this.typeHeldBy(source)).find(Boolean);const call={callee,name,args,start:root.startIndex,
nameStart:named.startIndex,typeArguments:type&&[type]};const made=madeBy(this.builder,call);const variable=this.source(root);const isOnVariable=this.slice(root.
endIndex,named.startIndex).replace(/^[?!]/,"")==="."&&this.builder.isLocal(variable);if(isOnVariable&&/^append(PathComponent)?$/.test(name)&&args[0]){if(made)this.
builder.assign(variable,made);else this.append(variable,[args[0].name==="contentsOf"?{kind:"spread",of:args[0].value}:args[0].value]);return facts.HV}if(name===
"append"&&args[0]&&/^[?!]?\.queryItems[?!]?\.$/.test(this.slice(root.endIndex,named.startIndex)))this.setProperty(root,{...args[0],name:"queryItems",value:args[0].
name?args[0].value:{kind:"list",items:[args[0].value]}});const result=made??this.builder.call(call);const outcome=/^(data|upload)Task$/.test(name)?result:void 0;
for(const each of this.items(suffix).filter(item=>item.type==="lambda_literal"))args.push(this.argument(each,made_up._J,this.closure(each,outcome)));return result}typeHeldBy(name){
const value=/^\w+$/.test(name)?this.builder.lookup(name):facts.HV;const type=value.kind==="param"?this.builder.flow.functions[value.fn].params[value.index].statedType:
void 0;return type?.kind==="named"&&type.name.endsWith(".Type")?(0,syntax.bM)(type.name.replace(/Type$/,"self")):void 0}closure(node,outcome){const written=this.
items((0,nodes.uM)((0,nodes.ZZ)(node,"type"),"lambda_function_type_parameters")).map(each=>(0,syntax.qZ)((0,nodes.ZZ)(each,"name")));const names=written.length>
0?written:["$0","$1"];const parameters=()=>names.map(name=>({name,annotations:[]}));return this.function("",node.startIndex,parameters,()=>{if(outcome)this.builder.
declare(names[0],(0,facts.Dc)(outcome,"0"));this.body((0,nodes.uM)(node,"statements"))})}assign(node){const[target,operator]=[this.items((0,nodes.ZZ)(node,"targ\
et"))[0],this.nameOf(node,"operator")];if(!target)return;const written=(0,nodes.ZZ)(node,"result");const given=this.value(written);const value=operator==="="?given:
operator==="+="?this.plus(this.value(target),given):facts.HV;const[of,suffix]=[target.firstNamedChild,target.lastNamedChild];if(target.type==="simple_identifier"){
const name=(0,syntax.qZ)(target);if(this.builder.lookup(name).kind!=="name")this.builder.assign(name,value);else this.builder.store(this.self??facts.HV,name,value,
{start:target.endIndex})}else if(suffix?.type==="call_suffix")this.storeAt(of,(0,syntax.aX)(suffix)[0]?.node??null,value);else if(of&&suffix?.type==="navigation\
_suffix"){const set=this.argument(written??node,(0,syntax.qZ)((0,nodes.ZZ)(suffix,"suffix")),value);const keepsPath=set.name==="path"&&(operator==="+="||this.source(
written).includes(this.source(target)));if(keepsPath&&this.isComponents(this.source(of))&&this.builder.isLocal(this.source(of)))this.builder.assign(this.source(
of),value);else this.setProperty(of,set)}}setProperty(of,set){const[name,before]=[this.source(of),this.value(of)];const isOwn=before.kind==="param"?this.variables.
has(`${this.current?.start} ${name}`):this.builder.isLocal(name);const after=isOwn&&withProperty(this.builder,before,set,this.isComponents(name));if(after)this.
builder.assign(name,after);else if(!OTHER_SETTING.test(set.name))this.builder.store(before,set.name,set.value,{start:of.endIndex})}slice(startIndex,endIndex){return this.
source({startIndex,endIndex})}}}),83772:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{F:()=>BY_CASE,
Jj:()=>QUERY,KC:()=>TYPE_DUE,_J:()=>CLOSURE});const BY_CASE="by case";const TYPE_DUE="type due";const CLOSURE="closure";const QUERY="URLSearchParams"}),85376:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{H:()=>calculated,c:()=>isCompound});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);const BINARY=/^((additive|multiplicative|comparison|equality|conjunction|disjunction|nil_coalescing|infix|range)_expression|bitwise_operation)$/;
const SUFFIXED=/^(call|navigation|postfix)_expression$/;const PRECEDENCE=[/^(<<|>>)$/,/^[*/%&]$/,/^[-+|^]$/,/^\?\?$/,/^([<>]=?|[=!]==?)$/,/^/];function isCompound({
type}){return BINARY.test(type)||SUFFIXED.test(type)}function calculated(node,read,apply){const[operands,operators]=[[],[]];const steps=[node];for(let next=steps.
pop();next!==void 0;next=steps.pop()){if(typeof next==="string")operators.push(next);else if("suffix"in next)operands.at(-1).suffixes.push(next.suffix);else if(isCompound(
next)&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.LU)(next).length>0)steps.push(...partsOf(next).reverse());else operands.push({root:next,suffixes:[]})}const values=operands.
map(read);for(const level of PRECEDENCE){for(let at=0;at<operators.length;){if(level.test(operators[at]))values.splice(at,2,apply(operators.splice(at,1)[0],values[at],
values[at+1]));else at++}}return values[0]}function partsOf(node){const[first,...rest]=node.children.filter(({isExtra})=>!isExtra);if(SUFFIXED.test(node.type))return[
first,...rest.filter(({type})=>type.endsWith("_suffix")).map(suffix=>({suffix}))];return rest.length<2?[first]:[first,rest[0].text.trim(),rest[1]]}}),16466:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ao:()=>callIn,DS:()=>casesOf,I:()=>kindOf,Nh:()=>isStatic,U9:()=>typeParametersOf,aX:()=>argumentsOf,bM:()=>typeNamedBy,
bP:()=>NESTING,bR:()=>lastType,cF:()=>basesOf,d4:()=>partsOfString,hq:()=>readType,iW:()=>STANDARD,kK:()=>bindingsOf,mC:()=>parametersOf,mp:()=>hasModifier,qZ:()=>unquoted,
zt:()=>BODIES});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5369);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);const BODIES=["function_body","computed_property","lambda_literal","willset_di\
dset_block"];const NESTING={containers:["class_declaration"],functions:["function_declaration","init_declaration","computed_property","lambda_literal"]};const STANDARD=/^(Codable|Decodable|Encodable|Sendable|Identifiable|Equatable|Hashable|Comparable|Error|\w+Convertible|NSObject|CaseIterable|View|ObservableObject)$/;
const BUILT_IN=[[/^(String|Substring)$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.An],[/^U?Int\d*$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
vh],[/^(Double|(CG)?Float|Decimal|TimeInterval)$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.uk],[/^Bool$/,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Jx]];const MADE_IN_CODE=/^(Any|AnyObject|Void|Data|Parameters|URL(Request|Components|QueryItem)|(En|De)codable|Codable)$/;const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
cC)({user_type(node){const name=node.namedChildren.flatMap(({type,text})=>type==="type_identifier"?text:[]).join(".");const args=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(node,"type_arguments")).map(readType);if(MADE_IN_CODE.test(name))return void 0;if(args[0]&&/^(Array|Set)$/.
test(name))return{kind:"array",of:args[0]};if(args[1]&&name==="Dictionary")return{kind:"map",of:args[1]};return BUILT_IN.find(([names])=>names.test(name))?.[1]??
{kind:"named",name,...args[0]&&{args}}},optional_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.Xd)(lastType(node)),array_type:node=>({kind:"\
array",of:lastType(node)}),dictionary_type:node=>({kind:"map",of:lastType(node)}),type_annotation:node=>node.text.endsWith("!")?(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Xd)(lastType(node)):lastType(node),existential_type:lastType,opaque_type:lastType});function lastType(node){return readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node).at(-1))}function typeNamedBy(source){const typeOf=written=>{if(written.endsWith("?"))return(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__.
Xd)(typeOf(written.slice(0,-1)));const[,key,item]=/^\[(\w+:)?(.+)\]$/.exec(written)??[];if(item)return{kind:key?"map":"array",of:typeOf(item)};const[,name,argument]=/^([\w.]+)(?:<([^,]+)>)?$/.
exec(written)??[];if(!name||MADE_IN_CODE.test(name))return{kind:"other",text:written};const args=argument?{args:[typeOf(argument)]}:{};return BUILT_IN.find(([names])=>names.
test(name))?.[1]??{kind:"named",name,...args}};return/^[A-Z[].*\.self$/.test(source)?typeOf(source.slice(0,-".self".length).replaceAll(" ","")):void 0}function unquoted(name){
return name?.text.replaceAll("`","")??""}function kindOf(type){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(type,"declaration_kind")?.type??""}function basesOf(type){
const written=type.namedChildren.filter(each=>each.type==="inheritance_specifier");return written.flatMap(_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU).map(
each=>MADE_IN_CODE.test(each.text)?{kind:"named",name:each.text}:readType(each))}function typeParametersOf(node){const all=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(node,"type_parameters"));return all.flatMap(each=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(
each,"type_identifier")?.text??[])}function hasModifier(node,names){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
uM)(node,"modifiers")).some(({text})=>names.test(text))}function isStatic(member){return hasModifier(member,/^(static|class)$/)}function bindingsOf(declaration){
const bindings=[];for(const[index,child]of declaration.children.entries()){const last=bindings.at(-1);if(child.type==="pattern")bindings.push({pattern:child});else if(child.
type==="type_annotation")for(const each of bindings)each.type??=each.value?void 0:readType(child);else if(last&&child.type==="computed_property")last.getter=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(child,"computed_getter")??child;else if(last&&declaration.fieldNameForChild(index)==="value")last.value??=child}
return bindings}function casesOf(type){const cases=[];for(const entry of(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(type,"body")).filter(each=>each.type==="enum_entry")){for(const[index,child]of entry.children.entries()){const role=entry.fieldNameForChild(index);if(role===
"name")cases.push({name:child});else if(role==="raw_value")cases.at(-1).raw=child;else if(role==="data_contents")cases.at(-1).hasValues=true}}return cases}function parametersOf(fn){
const parameters=[];for(const[index,node]of fn.children.entries()){if(fn.fieldNameForChild(index)==="default_value"&&parameters[0])parameters.at(-1).initial??=node;
if(node.type!=="parameter")continue;const[first,second=first]=node.namedChildren.filter(({type})=>type==="simple_identifier").map(unquoted);parameters.push({name:second??
"",label:first==="_"?void 0:first,type:lastType(node),node})}return parameters}function argumentsOf(suffix){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.uM)(suffix,"value_arguments")).flatMap(each=>{const[node,label]=[(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(each,"value"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(each,"name")];return node?{node,keyword:label&&unquoted(label),source:node.text}:[]})}function callIn(call){
const callee=call.firstNamedChild&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(call.firstNamedChild);return{callee:callee??"",args:argumentsOf((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
uM)(call,"call_suffix"))}}function partsOfString(literal){return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(literal).flatMap(part=>{if(part.type!=="int\
erpolated_expression")return part;return(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(part,"name")?[]:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(
part,"value")??[]})}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,
Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,
uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.
isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){return node?.
childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=each.parent)ancestors.push(each);return ancestors}
function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,"").replace(/::|[?!]\./g,".").replace(/^\./,"");
return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){const comments=root.descendantsOfType(["commen\
t","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.slice(from,comments[index]?.startIndex)).
join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(/\s+/g," "),80)}function errorLine(node,ignored=[]){
const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){if(!declaration.tree.rootNode.hasError)
return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,...ancestorsOf(declaration).slice(0,-1)].
filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){if(line!==void 0||statement.endIndex!==
declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.nextSibling){const{row:nextRow,column}=next.
startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){
const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;
const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(
next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.text.startsWith("{")?body.parent??body:body).startPosition;return column>
0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;function unparsedIn(root,text,bodies){if(!root.hasError)
return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf("\n",error.endIndex);const lines=text.slice(error.startIndex-
error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){
return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).join(".")}}),38144:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>optimise,e:()=>forbidOptimising});var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_v8__WEBPACK_IMPORTED_MODULE_0__);let isForbidden=false;function optimise(isOn){const prefix=isOn&&!isForbidden?"--":"--no-";for(const flag of["wasm-tier-\
up","wasm-dynamic-tiering"])(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(prefix+flag)}function forbidOptimising(){isForbidden=true;optimise(false)}}),
55991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{expectBulk:()=>expectBulk,parse:()=>parse,parserOf:()=>parserOf,spanOf:()=>spanOf});var node_table_namespaceObject={};__webpack_require__.r(node_table_namespaceObject);
__webpack_require__.d(node_table_namespaceObject,{vz:()=>AFTER,Kp:()=>END,Sl:()=>ERROR_SYMBOL,b_:()=>FIELD,_P:()=>FIRST_FIELD,Wg:()=>FLAGS,C3:()=>HAS_ERROR,E1:()=>IS_EXTRA,
cE:()=>IS_MISSING,nw:()=>IS_NAMED,f7:()=>PARENT,d3:()=>START,PF:()=>SYMBOL,lR:()=>WIDTH,EL:()=>copyTree});var external_node_fs_=__webpack_require__(73024);var external_node_url_=__webpack_require__(
73136);var external_node_zlib_=__webpack_require__(38522);var bundle_files=__webpack_require__(39057);var collections=__webpack_require__(87434);;const SYMBOL=0;
const FLAGS=1;const START=2;const END=3;const PARENT=4;const AFTER=5;const FIELD=6;const FIRST_FIELD=7;const WIDTH=8;const IS_NAMED=1;const IS_EXTRA=2;const IS_MISSING=4;
const HAS_ERROR=8;const ERROR_SYMBOL=65535;const ALIASES_PER_RULE=36;const FIELD_SLICES=64;const FIELD_ENTRIES=68;const SYMBOL_METADATA=72;const ALIASES=84;const SUBTREE=8;
const TOKEN_SYMBOL=1;const TOKEN_PADDING=6;const TOKEN_SIZE=7;const TOKEN_IS_MISSING=1<<5;const PADDING=4;const SIZE=16;const ERROR_COST=32;const CHILD_COUNT=36;
const HEAP_SYMBOL=40;const BITS=44;const DESCENDANT_COUNT=56;const RULE=66;const HEAP_IS_MISSING=1<<9;const VISIBLE=1;const NAMED=2;const EXTRA=4;function copyTree(memory,language,root,offset){
return new Copier(new DataView(memory),language).copy(root,offset)}class Copier{memory;language;rows=new Int32Array(0);fields=[];constructor(memory,language){this.
memory=memory;this.language=language}copy(root,offset){const count=1+this.descendantsOf(root);const rows=this.rows=new Int32Array((count+1)*WIDTH);this.add(0,root,
0,offset+this.paddingOf(root),-1,0);for(let row=0;row<count;row++){const subtree=rows[row*WIDTH+FIRST_FIELD];rows[row*WIDTH+FIRST_FIELD]=this.fields.length;if(rows[row*
WIDTH+AFTER]>row+1)this.addChildren(subtree,row,row+1,rows[row*WIDTH+START],0)}rows[count*WIDTH+FIRST_FIELD]=this.fields.length;return{rows,fields:this.fields}}addChildren(subtree,parent,row,position,outerField){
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
