export const id=9441;export const ids=[9441];export const modules={74046:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{K:()=>lostCalls});var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78432);const CALL=/(?<![\w$])([\w$]+)(?:<[^()\n]*>)?(?:\(|(?=['"]\/))(?=\s*((?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[^,;)\n])*))/g;
function lostCalls(root,text,calls){const errors=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_0__.R4)(root);if(errors.length===0)return[];const isWhole=({start,
nameStart,args:[first]})=>{const from=Math.max(start,lineStart(text,nameStart));const to=first?.value.kind==="function"?first.start:first?.end;return!errors.some(
({startIndex,endIndex})=>endIndex>=from&&(to===void 0?lineStart(text,startIndex)<=nameStart:startIndex<=to))};const parsed=new Map(calls.map(call=>[call.nameStart,
call]));const isAtError=index=>{const token=root.descendantAt(index);if(token.type==="comment")return false;const isInString=token.type.startsWith("string_");return errors.
some(error=>{const from=lineStart(text,(isInString?statementOf(error):error).startIndex);return from<=index&&lineStart(text,index)<=error.endIndex})};return[...text.
matchAll(CALL)].filter(({index})=>parsed.has(index)?!isWhole(parsed.get(index)):isAtError(index)).map(({1:name,2:argument,index:start})=>({name,argument:argument.
trim(),receiver:/([\w$]+)\s*\??\.\s*$/.exec(text.slice(Math.max(0,start-80),start))?.[1]??"",start}))}function lineStart(text,offset){return text.lastIndexOf("\n",
offset-1)+1}function statementOf(error){let node=error;while(node.parent?.parent&&!/statement|declaration|block/.test(node.type))node=node.parent;return node===
error?error.previousSibling??error:node}}),53657:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{q:()=>FlowBuilder});var collections=__webpack_require__(87434);var facts=__webpack_require__(22797);;const NAME=String.raw`(?<name>[\w$.]+)`;const OTHER=String.
raw`(?<other>'[^'\\]*'|"[^"\\]*"|[A-Za-z_][\w.]*)`;const FORMS=[[NAME,"truthy"],[`${NAME} (?:!==?|is not) (?:null|undefined|None|nil)`,"given"],[`${NAME} (?:===\
?|is) (?:null|undefined|None|nil)`,"given",true],[`${NAME} ===? ${OTHER}`,"equal"],[`${NAME} !==? ${OTHER}`,"equal",true],[String.raw`${NAME}\.starts[wW]ith\(${OTHER}\)`,
"start"],[String.raw`${NAME}\.ends[wW]ith\(${OTHER}\)`,"end"],[String.raw`strings\.HasPrefix\(${NAME}, ${OTHER}\)`,"start"],[String.raw`/\^\(?(?<word>http)[^ |]*/i?\.test\(${NAME}\)`,
"start"]].map(([form,is,isNegated])=>[new RegExp(`^${form}$`),is,isNegated]);function questionIn(source,names){for(const[form,is,isNegated=false]of FORMS){const{
name,other,word}=form.exec(source)?.groups??{};if(name===void 0)continue;const[variable,...fields]=name.split(".");const given=names.givenValue(variable)??(fields.
join()==="method"?names.lookup(variable):void 0);if(!given||fields.length>0&&is!=="equal")return void 0;const subject=fields.reduce(facts.Dc,given);const compared=word?
`"${word}"`:other;return{asks:{name,subject,is,other:compared?operand(compared,names):void 0},isNegated}}return void 0}const OF_SELF=/^self\.(?<name>[\w.]+) (?<operator>[=!]=|(?:not )?in) [[({]?(?<words>(?:\s*['"]\w+['"],?)+)\s*[\])}]?$/;
function testOfSelf(source){const{name,operator="",words=""}=OF_SELF.exec(source)?.groups??{};return name?{ofSelf:{name,among:words.match(/\w+/g)},isNegated:/^(!|not)/.
test(operator)}:void 0}function operand(source,names){if(/^['"]/.test(source))return{kind:"text",text:source.slice(1,-1),start:0};const[first,...rest]=source.split(
".");return rest.reduce(facts.Dc,names.lookup(first))};class FlowBuilder{exportsAll;flow={calls:[],functions:[],classes:[],slots:[],exports:[],reexports:[],stores:[],
attributes:[],reads:[],elements:[],lost:[]};top={variables:new Map};scope=this.top;fn;conditions=[];before;untried;tests=new Map;shared=[];bodies=[];constructor(exportsAll){
this.exportsAll=exportsAll}lookup(name){const variable=this.find(name);if(!variable)return{kind:"name",name};return variable.fn===this.fn&&variable.value!==facts.
sj?variable.value:this.share(variable)}isLocal(name){const variable=this.find(name);return variable!==void 0&&variable.fn===this.fn}givenValue(name){const whole=this.
find(name)?.value;let part=whole;while(part?.kind==="slot"||part?.kind==="member"||part?.kind==="fallback"){if(part.kind==="member"&&part.of.kind==="param"&&this.
flow.functions[part.of.fn].params[part.of.index].name)return void 0;part=part.kind==="slot"?this.flow.slots[part.id].value:part.kind==="member"?part.of:part.value}
return part?.kind==="param"||part?.kind==="item"?whole:void 0}declare(name,value,statedType){const slot=this.slot(name,value,statedType);this.scope.variables.set(
name,{name,fn:this.fn,value:slot,statedType,elsewhere:[]})}assign(name,value){const variable=this.find(name)??{name,fn:void 0,value:facts.sj,elsewhere:[]};if(!this.
find(name))this.top.variables.set(name,variable);if(variable.fn===this.fn)this.set(variable,this.slot(name,value,variable.statedType));else variable.elsewhere.push(
this.slot(name,value,variable.statedType))}export(name,as=name){const variable=this.top.variables.get(name);if(variable)this.flow.exports.push({name:as,value:this.
share(variable)})}block(lower){const close=this.openBlock();lower();close()}openBlock(){const outer=this.scope;this.scope={variables:new Map,outer};return()=>this.
scope=outer}branches(arms,source){const condition=source===void 0?void 0:this.condition(source);const{before:outer,conditions}=this;const outcomes=arms.map((lower,index)=>{
const before=this.before=new Map;if(condition)this.conditions=[...conditions,{...condition,holds:condition.holds===(index===0)}];lower();const after=new Map([...before.
keys()].map(variable=>[variable,variable.value]));for(const[variable,value]of before)variable.value=value;return after});this.before=outer;this.conditions=conditions;
const joined=[...new Set(outcomes.flatMap(after=>[...after.keys()]))].map(variable=>{const values=outcomes.map(after=>after.get(variable)??variable.value);return{
variable,value:this.either(values,source)}});for(const{variable,value}of joined)this.set(variable,this.slot(variable.name,value))}attempt(lower){const outer=this.
untried;const untried=this.untried=new Map;lower();this.untried=outer;for(const[variable,old]of untried){if(outer&&!outer.has(variable))outer.set(variable,old);
if(old!==facts.sj)this.set(variable,this.slot(variable.name,this.either([variable.value,old])))}}unless(source){const condition=this.condition(source);if(condition.
asks??condition.ofSelf)this.conditions=[...this.conditions,{...condition,holds:!condition.holds}]}either(values,source){const of=[...new Set(values)].filter(value=>value.
kind!=="absent");if(of.length<2)return of[0]??facts.sj;if(source===void 0)return{kind:"either",of};const{test,holds,asks}=this.condition(source);return{kind:"ei\
ther",of:holds?of:of.reverse(),test,asks}}function(head,lower){const fn={...head,params:[],returns:[],outer:this.fn};const id2=this.flow.functions.push(fn)-1;const{
scope,conditions}=this;this.bodies.push(()=>{this.scope={variables:new Map,outer:scope};this.fn=id2;this.conditions=conditions;lower(fn,id2)});return{kind:"func\
tion",id:id2}}class(name,bases){const declared={name,bases,members:[],fields:[]};return[{kind:"class",id:this.flow.classes.push(declared)-1},declared]}store(target,name,value,details){
this.flow.stores.push({target,name,value,...details,fn:this.fn,isConditional:this.isConditional})}exit(demands,throws,lower){const fn=this.flow.functions[this.fn??
-1];if(!fn||this.isConditional||demands.length===0)return lower();const[calls,returns]=[this.flow.calls.length,fn.returns.length];lower();(fn.exits??=[]).push({
demands,throws,calls:[calls,this.flow.calls.length],returns:[returns,fn.returns.length]})}get isInFunction(){return this.fn!==void 0}get isConditional(){return this.
before?true:void 0}read(read){if(/^(slot|param|member|index|item|call|fallback|either)$/.test(read.value.kind))this.flow.reads.push({...read,fn:this.fn})}returns(value){
if(this.fn===void 0||value.kind==="absent")return;const fn=this.flow.functions[this.fn];const when=this.conditions.filter(({asks,ofSelf})=>asks??ofSelf);if(when.
length>0)(fn.returnsWhen??={})[fn.returns.length]=when;fn.returns.push(value)}call(call){const when=this.conditions.length>0?this.conditions:void 0;const{fn,isConditional}=this;
return{kind:"call",id:this.flow.calls.push({...call,fn,when,isConditional})-1}}finish(){for(const lower of this.bodies)lower();if(this.exportsAll)for(const name of this.
top.variables.keys())this.export(name);for(const{shared,value,elsewhere}of this.shared){const values=elsewhere.length>0&&this.isOnlyTyped(value)?elsewhere:[value,
...elsewhere];if(shared?.kind==="slot")this.flow.slots[shared.id].value=this.either(values)}return this.flow}isOnlyTyped(value){return value.kind==="slot"&&this.
flow.slots[value.id].value.kind==="typed"}condition(source){const bare=source.startsWith("(")&&source.endsWith(")")?source.slice(1,-1).trim():source;const negation=/&&|\|\||\s(and|or)\s/.
test(bare)?"":/^(!|not\s+)/.exec(bare)?.[0]??"";const tested=bare.slice(negation.length);const own=testOfSelf(tested);const{asks,isNegated=own?.isNegated??false}=questionIn(
tested,this)??{};const test=(0,collections.kY)(this.tests,`${this.fn} ${tested}`,()=>this.tests.size);return{test,holds:negation!==""===isNegated,asks,ofSelf:own?.
ofSelf}}set(variable,value){if(this.before&&!this.before.has(variable))this.before.set(variable,variable.value);if(this.untried&&!this.untried.has(variable))this.
untried.set(variable,variable.value);variable.value=value}slot(name,value,statedType){if(value.kind==="absent"||value.kind==="param"&&!statedType)return value;return{
kind:"slot",id:this.flow.slots.push({name,value,fn:this.fn,statedType})-1}}share(variable){if(!variable.shared){variable.shared={kind:"slot",id:this.flow.slots.
push({name:variable.name,value:facts.sj,fn:variable.fn})-1};this.shared.push(variable)}return variable.shared}find(name){for(let scope=this.scope;scope;scope=scope.
outer){const variable=scope.variables.get(name);if(variable)return variable}return void 0}}}),39545:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C:()=>Lowering});var facts=__webpack_require__(22797);var lost_calls=__webpack_require__(74046);;const NOTHING=String.
raw`(?:null|undefined|None|nil|""|''|0(?<=^len.*))`;const FORMS=[String.raw`(?:!|not )(?<value>.+?)(?:\??\.(?:trim\(\)|strip\(\)|length))?`,String.raw`(?:len\(|strings\.TrimSpace\()(?<value>.+)\) == ${NOTHING}`,
String.raw`(?<value>.+?) (?:===?|is) (?!null$(?<==== null))${NOTHING}`,String.raw`typeof (?<value>.+) !==? ['"](?!undefined)\w+['"]`,String.raw`!Array\.isArray\((?<value>.+)\)`,
String.raw`['"](?<field>[^'"]+)['"] not in (?<value>.+)`,String.raw`(?<value>[^'"].*) not in (?<among>.+)`,String.raw`!(?<among>.+)\.includes\((?<value>.+)\)`,String.
raw`!slices\.Contains\((?<among>.+), (?<value>[^,]+)\)`].map(form=>new RegExp(`^${form}$`));function demandsIn(test,values,absentIsEmpty){const bare=test.startsWith(
"(")&&test.endsWith(")")?test.slice(1,-1):test;return bare.split(/\s*\|\|\s*|\s+or\s+/).flatMap(part=>{if(/&&|\sand\s/.test(part)||part.split("(").length!==part.
split(")").length)return[];if(!absentIsEmpty&&/== (""|''|0)$/.test(part.trim()))return[];const demands=FORMS.flatMap(form=>{const{value:written="",field,among}=form.
exec(part.trim())?.groups??{};const value=values.get(written);if(!value)return[];return[{value:field?(0,facts.Dc)(value,field):value,among:values.get(among??"")}]});
return demands.slice(-1)})};const MOST_DEPTH=400;const RETURNS_REFUSAL=/^return\b[^"'`]*(BadRequest|BAD_REQUEST|Unprocessable|\b(status|statusCode): 4(00|22)\b)|^return \{[^]*\bstatus: 4(00|22)\b/;
class Lowering{builder;text;absentIsEmpty=false;depth=0;tested;constructor(builder,text){this.builder=builder;this.text=text}file(root){this.children(root)}flowOf(root){
this.file(root);const flow=this.builder.finish();return{...flow,lost:(0,lost_calls.K)(root,this.text,flow.calls)}}value(node){if(!node)return facts.sj;if(this.depth>=
MOST_DEPTH)return facts.HV;this.depth++;const value=this.lower(node)??facts.HV;this.depth--;this.tested?.set(this.source(node),value);const isRead=(value.kind===
"member"||value.kind==="index")&&value.of.kind!=="import";if(isRead&&this.builder.flow.reads.at(-1)?.value!==value)this.builder.read({value,start:node.endIndex-
1});return value}callee(node){const callee=this.value(node);const{reads}=this.builder.flow;if(reads.at(-1)?.value===callee)reads.pop();return callee}taken(node,as){
const value=this.value(node);if(node&&as)this.builder.read({value,as,start:node.endIndex-1});return value}children(node){for(const child of node.namedChildren)this.
value(child)}field(node,name){return this.value(node.childForFieldName(name))}source(node){return node?this.text.slice(node.startIndex,node.endIndex):""}nameOf(node,field="\
name"){return this.source(node.childForFieldName(field))}items(node){return node?.namedChildren.filter(child=>!child.isExtra)??[]}argument(node,name,value=this.
value(node)){return{name,value,start:node.startIndex,end:node.endIndex}}string(start,end,raw=false,holes=[]){const parts=[];const addText=to=>{const written=this.
text.slice(start,to);parts.push({kind:"text",text:raw?written:written.replace(/\\([\\/'"`$])/g,"$1"),start})};for(const[node,value]of holes){if(node.startIndex>
start)addText(node.startIndex);parts.push(value);start=node.endIndex}if(end>start||parts.length===0)addText(end);return holes.length===0?parts[0]:{kind:"join",parts}}plus(left,right){
return{kind:"join",parts:[...left.kind==="join"?left.parts:[left],right]}}ifElse(test,then,otherwise){const leaves=this.leaves(then);const parts=this.tested=leaves?
new Map:void 0;this.taken(test,"tested");this.tested=void 0;const source=this.source(test);const lower=()=>this.builder.branches([()=>this.value(then),otherwise],
source);this.builder.exit(parts?demandsIn(source,parts,this.absentIsEmpty):[],leaves==="throws",lower);if(leaves)this.builder.unless(source)}tryStatement(node,handler){
const[body,...clauses]=this.items(node);const goesOn=clauses.some(each=>each.type===handler&&!this.leaves(each.lastNamedChild));if(goesOn)this.builder.attempt(()=>this.
value(body));else this.value(body);for(const clause of clauses)this.value(clause)}leaves(code){if(!/\b(return|throw|raise|abort)\b/.test(this.source(code)))return void 0;
while(code&&/block$|^statement_list$/.test(code.type))code=code.lastNamedChild;if(/^(throw|raise)_statement$/.test(code?.type??"")||/^(\w+\.)?abort\(\s*[45]/.test(
this.source(code)))return"throws";if(RETURNS_REFUSAL.test(this.source(code)))return"throws";return code?.type==="return_statement"?"returns":void 0}operated(operator){
if(/^([<>]=?|[=!]==?|!|in|instanceof)$/.test(operator))return facts.S3;return/^(-|\/|\/\/|\*\*)$/.test(operator)?facts.pb:facts.HV}storeAt(target,index,value){const[
of,key]=[this.value(target),this.value(index)];const details={key,start:index?.startIndex,isRemoval:value?void 0:true};this.builder.store(of,key.kind==="text"?key.
text:"[]",value??facts.sj,details)}maybe(lower,test){this.builder.branches([lower,()=>{}],test)}parameter(fn,id2,parameter){return{kind:"param",fn:id2,index:fn.
params.push(parameter)-1}}append(name,items){if(!this.builder.isLocal(name))return;this.builder.assign(name,{kind:"list",items:[{kind:"spread",of:this.builder.lookup(
name)},...items]})}store(target,name,value){const variable=this.source(target);const before=this.value(target);this.builder.store(before,name,value,{start:target.
endIndex});if((name==="method"||name==="url")&&this.builder.isLocal(variable)&&!/^(this|self)$/.test(variable)){const fields=[this.argument(target,void 0,before),
this.argument(target,name,value)];this.builder.assign(variable,{kind:"record",fields})}else if(/^(pathname|Path)$/.test(name)&&/^u$|ur[il]$/i.test(variable)&&this.
builder.isLocal(variable)){this.builder.assign(variable,{kind:"join",parts:[facts.HV,value]})}}keyed(key,field){const value=this.value(key);return value.kind===
"text"?{...field,name:value.text}:{...field,name:this.source(key),key:value}}indexed(of,index){const key=this.value(index);if(key.kind==="text")return(0,facts.Dc)(
of,key.text);if(/^\d+$/.test(this.source(index)))return(0,facts.Dc)(of,this.source(index));return{kind:"index",of,key}}}})};
