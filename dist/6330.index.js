export const id=6330;export const ids=[6330];export const modules={22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),96330:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{lower:()=>lower});var facts=__webpack_require__(22797);var builder=__webpack_require__(
53657);var nodes=__webpack_require__(78432);var lowering=__webpack_require__(39545);;class RubyDeclarations extends lowering.C{owners=[];get self(){return this.
owners[0]&&{kind:"typed",type:this.owners[0].type,self:true}}constant(node){const name=(0,nodes._P)(node);const around=this.source(node).startsWith("::")?[]:this.
owners;return name?(0,facts.Dc)({kind:"import",from:around.map(({fullName})=>fullName).join(" ")},name):facts.HV}class(node){const{builder:builder2,owners}=this;
const name=(0,nodes._P)((0,nodes.ZZ)(node,"name"))??"";const bases=this.items((0,nodes.ZZ)(node,"superclass")).map(base=>this.value(base));const[type,declared]=builder2.
class(name.split(".").at(-1),bases);const fullName=(0,nodes.LX)(this.nameOf(node).startsWith("::")?"":owners[0]?.fullName,name);builder2.flow.exports.push({name:fullName,
value:type});this.owners=[{type,declared,fullName},...owners];builder2.block(()=>this.field(node,"body"));this.owners=owners}method(node){const name=this.nameOf(
node).replace(/^initialize$/,"constructor");const value=this.function(node,name);if(this.owners[0])this.owners[0].declared.members[node.type==="method"?"push":"\
unshift"]({name,value});else this.builder.flow.exports.push({name,value})}function(node,name=""){const{builder:builder2,owners}=this;const head={name,start:((0,
nodes.ZZ)(node,"name")??node).startIndex,owner:name?owners[0]?.type:void 0};return builder2.function(head,(fn,id2)=>{this.owners=owners;for(const each of this.items(
(0,nodes.ZZ)(node,"parameters")))this.declareParameter(each,fn,id2);const body=(0,nodes.ZZ)(node,"body");builder2.returns(this.value(node.type==="lambda"?(0,nodes.
ZZ)(body,"body"):body))})}declareParameter(node,fn,id2){const[name,initial]=[this.source((0,nodes.ZZ)(node,"name")??node),(0,nodes.ZZ)(node,"value")];const rest=node.
type==="splat_parameter"?"list":node.type==="hash_splat_parameter"?"record":void 0;const isOptions=node.type==="optional_parameter"&&initial?.type==="hash";const value=this.
parameter(fn,id2,{name,rest,initial:isOptions?facts.HV:initial&&this.value(initial)});if(node.type==="destructured_parameter")this.bind(node,value);else this.builder.
declare(name,value)}assignment(node){const[target,operator]=[(0,nodes.ZZ)(node,"left"),this.nameOf(node,"operator")];let value=this.field(node,"right");if(operator===
"||=")value={kind:"fallback",value:this.value(target),otherwise:value};else if(operator==="+=")value=this.plus(this.value(target),value);else if(operator!=="")value=
facts.HV;this.bind(target,value);return value}bind(target,value){const{builder:builder2}=this;const[name,[first=null,second=null]]=[this.source(target),this.items(
target)];if(target.type==="identifier")this.set(name,value);else if(target.type==="element_reference")this.storeAt(first,second,value);else if(target.type==="ca\
ll")this.store(first,this.source(second),value);else if(target.type==="instance_variable")builder2.store(this.self??facts.HV,name,value);else if(target.type==="\
constant")builder2.flow.exports.push({name:(0,nodes.LX)(this.owners[0]?.fullName,name),value:builder2.slot(name,value)});else if(/^(left_assignment_list|destructured_\w+)$/.
test(target.type)){const whole=builder2.slot("",value);this.items(target).forEach((item,index)=>this.bind(item,(0,facts.Dc)(whole,`${index}`)))}}set(name,value){
const before=this.builder.lookup(name);if(before.kind==="name")return this.builder.declare(name,value);if(!this.builder.isLocal(name))this.changeAnyKey(before);
this.builder.assign(name,value)}changeAnyKey(hash){this.builder.store(hash,"[]",facts.HV,{key:facts.HV})}};async function lower(file){return new RubyLowering(new builder.
q(false),file.text).flowOf(await file.syntax())}class RubyLowering extends RubyDeclarations{lower(node){const{builder:builder2}=this;switch(node.type){case"inte\
ger":return{kind:"number",digits:this.source(node)};case"float":return facts.pb;case"true":case"false":return{kind:"flag",on:node.type==="true"};case"nil":return facts.
sj;case"simple_symbol":return this.string(node.startIndex+1,node.endIndex);case"hash_key_symbol":case"string_content":case"escape_sequence":return this.string(node.
startIndex,node.endIndex);case"string":case"bare_string":case"bare_symbol":case"delimited_symbol":case"chained_string":return this.literal(node);case"self":return this.
self;case"identifier":case"super":return this.named(node);case"constant":case"scope_resolution":return this.constant(node);case"array":case"string_array":case"s\
ymbol_array":case"right_assignment_list":return this.list(this.items(node));case"hash":return this.record(this.items(node),node.startIndex);case"splat_argument":
return{kind:"spread",of:this.value(this.items(node)[0])};case"element_reference":{const[of,key=null]=this.items(node);return this.indexed(this.value(of),key)}case"\
binary":return this.binary(node);case"unary":this.children(node);return this.operated(this.source(node.firstChild));case"call":return this.call(node);case"lambd\
a":case"block":case"do_block":return this.function(node);case"method":case"singleton_method":return this.method(node);case"class":case"module":return this.class(
node);case"assignment":case"operator_assignment":return this.assignment(node);case"return":case"next":builder2.returns(this.result(this.items(this.items(node)[0])));
return facts.sj;case"if":case"elsif":case"conditional":case"unless":case"if_modifier":case"unless_modifier":{const arms=[(0,nodes.ZZ)(node,"consequence")??(0,nodes.
ZZ)(node,"body"),(0,nodes.ZZ)(node,"alternative")];return this.anyOf(node.type.startsWith("unless")?arms.reverse():arms,(0,nodes.ZZ)(node,"condition"))}case"cas\
e":case"case_match":this.field(node,"value");return this.anyOf([...this.items(node).filter(({type})=>/^(when|in_clause|else)$/.test(type)),void 0]);case"while":case"\
until":case"for":return this.maybe(()=>this.children(node));case"exception_variable":return this.bind(this.items(node)[0],facts.HV);case"body_statement":case"bl\
ock_body":case"begin":case"then":case"else":case"when":case"in_clause":case"rescue":case"interpolation":case"block_argument":case"parenthesized_statements":return this.
sequence(node);default:return this.children(node)}}sequence(node){const values=[facts.sj];for(const each of this.items(node)){if(each.type==="rescue")values.push(
this.anyOf([each,void 0]));else if(each.type==="ensure")this.children(each);else values[0]=this.value(each)}return this.builder.either(values)}anyOf(arms,test){
const values=[];const source=test&&this.source(test);this.taken(test,"tested");this.builder.branches(arms.map(arm=>()=>values.push(this.value(arm))),source);return this.
builder.either(values,source)}literal(node){const parts=this.items(node).map(part=>this.value(part));if(parts.length===0)return this.string(node.endIndex,node.endIndex);
return parts.length===1&&parts[0].kind==="text"?parts[0]:{kind:"join",parts}}result(nodes2){return nodes2.length>1||nodes2[0]?.type==="pair"?this.list(nodes2):this.
value(nodes2[0])}list(nodes2){const pairs=nodes2.filter(({type})=>type==="pair");const items=nodes2.filter(({type})=>type!=="pair").map(each=>this.value(each));
return{kind:"list",items:pairs[0]?[...items,this.record(pairs,pairs[0].startIndex)]:items}}record(entries,start){return{kind:"record",fields:entries.map(each=>this.
entry(each)),start}}entry(node){if(node.type==="hash_splat_argument")return this.argument(this.items(node)[0]??node,"**",this.sequence(node));if(node.type!=="pa\
ir")return this.argument(node);const[key,value]=[(0,nodes.ZZ)(node,"key"),(0,nodes.ZZ)(node,"value")];return this.keyed(key,value?this.argument(value):this.argument(
key,void 0,this.named(key)))}binary(node){const[left,operator]=[this.field(node,"left"),this.nameOf(node,"operator")];const right=this.argument((0,nodes.ZZ)(node,
"right"));if(operator==="+")return this.plus(left,right.value);if(operator==="||"||operator==="or")return{kind:"fallback",value:left,otherwise:right.value};if(operator!==
"<<")return operator==="-"?facts.HV:this.operated(operator);const start=node.startIndex;return this.builder.call({callee:(0,facts.Dc)(left,"push"),name:"push",args:[
right],start,nameStart:right.start})}named(node){const[name,start]=[this.source(node),node.startIndex];const variable=this.builder.lookup(name);if(variable.kind!==
"name")return variable;return this.builder.call({callee:this.ownMethod(name),name,args:[],start,nameStart:start})}ownMethod(name){return this.self?(0,facts.Dc)(
this.self,name):{kind:"name",name}}call(node){const[receiver,method,block]=["receiver","method","block"].map(each=>(0,nodes.ZZ)(node,each));const written=this.source(
method)||"call";if(block&&/^(lambda|proc|Proc\.new)\b/.test(this.source(node)))return this.function(block);const of=receiver&&this.value(receiver);if(of&&block&&
/^each(_pair)?$/.test(written))return this.loop(of,block);if(of&&written==="freeze")return of;const args=[...this.items((0,nodes.ZZ)(node,"arguments")),...block?
[block]:[]].map(each=>this.entry(each));if(!of&&/^(include|prepend)$/.test(written))this.owners[0]?.declared.bases.unshift(...args.map(({value})=>value));if(of&&
/^(\w+!|tap|store|concat)$/.test(written)&&of.kind==="slot")this.changeAnyKey(of);const callee=!of?this.ownMethod(written):written==="new"?of:(0,facts.Dc)(of,written);
const nameStart=(method??(0,nodes.ZZ)(node,"arguments")??node).startIndex;return this.builder.call({callee,name:written,args,start:node.startIndex,nameStart})}loop(over,block){
const{builder:builder2}=this;const names=this.items((0,nodes.ZZ)(block,"parameters"));const item=builder2.slot("",{kind:"item",of:over,pair:names.length>1?true:
void 0});const part=index=>over.kind==="list"?facts.HV:(0,facts.Dc)(item,`${index}`);builder2.block(()=>{names.forEach((name,index)=>builder2.declare(this.source(
name),names.length>1?part(index):item));this.maybe(()=>this.field(block,"body"))})}}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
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
join(".")}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,
U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){
return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){
return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.
getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
