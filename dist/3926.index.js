export const id=3926;export const ids=[3926];export const modules={73926:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var source_file=__webpack_require__(63871);var flow_language=__webpack_require__(
51914);var nodes=__webpack_require__(68720);;const CALL=/(?<![\w$])([\w$]+)(?:<[^()\n]*>)?(?:\(|(?=['"]\/))(?=\s*((?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[^,;)\n])*))/g;
function lostCalls(root,text,calls){const errors=(0,nodes.R4)(root);if(errors.length===0)return[];const isWhole=({start,nameStart,args:[first]})=>{const from=Math.
max(start,lineStart(text,nameStart));const to=first?.value.kind==="function"?first.start:first?.end;return!errors.some(({startIndex,endIndex})=>endIndex>=from&&
(to===void 0?lineStart(text,startIndex)<=nameStart:startIndex<=to))};const parsed=new Map(calls.map(call=>[call.nameStart,call]));const isAtError=index=>{const token=root.
descendantForIndex(index,index+1);if(token?.type==="comment")return false;const isInString=token?.type.startsWith("string_");return errors.some(error=>{const from=lineStart(
text,(isInString?statementOf(error):error).startIndex);return from<=index&&lineStart(text,index)<=error.endIndex})};return[...text.matchAll(CALL)].filter(({index})=>parsed.
has(index)?!isWhole(parsed.get(index)):isAtError(index)).map(({1:name,2:argument,index:start})=>({name,argument:argument.trim(),receiver:/([\w$]+)\s*\??\.\s*$/.
exec(text.slice(Math.max(0,start-80),start))?.[1]??"",start}))}function lineStart(text,offset){return text.lastIndexOf("\n",offset-1)+1}function statementOf(error){
let node=error;while(node.parent?.parent&&!/statement|declaration|block/.test(node.type))node=node.parent;return node===error?error.previousSibling??error:node}
var collections=__webpack_require__(87434);var facts=__webpack_require__(22797);;const NAME=String.raw`(?<name>[\w$.]+)`;const OTHER=String.raw`(?<other>'[^'\\]*'|"[^"\\]*"|[A-Za-z_][\w.]*)`;
const FORMS=[[NAME,"truthy"],[`${NAME} (?:!==?|is not) (?:null|undefined|None|nil)`,"given"],[`${NAME} (?:===?|is) (?:null|undefined|None|nil)`,"given",true],[`${NAME}\
 ===? ${OTHER}`,"equal"],[`${NAME} !==? ${OTHER}`,"equal",true],[String.raw`${NAME}\.starts[wW]ith\(${OTHER}\)`,"start"],[String.raw`${NAME}\.ends[wW]ith\(${OTHER}\)`,
"end"],[String.raw`strings\.HasPrefix\(${NAME}, ${OTHER}\)`,"start"],[String.raw`/\^\(?(?<word>http)[^ |]*/i?\.test\(${NAME}\)`,"start"]].map(([form,is,isNegated])=>[
new RegExp(`^${form}$`),is,isNegated]);function questionIn(source,names){for(const[form,is,isNegated=false]of FORMS){const{name,other,word}=form.exec(source)?.groups??
{};if(name===void 0)continue;const[variable,...fields]=name.split(".");const given=names.givenValue(variable);if(!given||fields.length>0&&is!=="equal")return void 0;
const subject=fields.reduce(facts.Dc,given);const compared=word?`"${word}"`:other;return{asks:{name,subject,is,other:compared?operand(compared,names):void 0},isNegated}}
return void 0}function operand(source,names){if(/^['"]/.test(source))return{kind:"text",text:source.slice(1,-1),start:0};const[first,...rest]=source.split(".");
return rest.reduce(facts.Dc,names.lookup(first))};class FlowBuilder{exportsAll;flow={calls:[],functions:[],classes:[],slots:[],exports:[],reexports:[],stores:[],
attributes:[],lost:[]};top={variables:new Map};scope=this.top;fn;conditions=[];before;tests=new Map;shared=[];bodies=[];constructor(exportsAll){this.exportsAll=
exportsAll}lookup(name){const variable=this.find(name);if(!variable)return{kind:"name",name};return variable.fn===this.fn&&variable.value!==facts.sj?variable.value:
this.share(variable)}isLocal(name){const variable=this.find(name);return variable!==void 0&&variable.fn===this.fn}givenValue(name){const whole=this.find(name)?.
value;let part=whole;while(part?.kind==="slot"||part?.kind==="member"||part?.kind==="fallback"){if(part.kind==="member"&&part.of.kind==="param"&&this.flow.functions[part.
of.fn].params[part.of.index].name)return void 0;part=part.kind==="slot"?this.flow.slots[part.id].value:part.kind==="member"?part.of:part.value}return part?.kind===
"param"||part?.kind==="item"?whole:void 0}declare(name,value){this.scope.variables.set(name,{name,fn:this.fn,value:this.slot(name,value),elsewhere:[]})}assign(name,value){
const variable=this.find(name)??{name,fn:void 0,value:facts.sj,elsewhere:[]};if(!this.find(name))this.top.variables.set(name,variable);if(variable.fn===this.fn)
this.set(variable,this.slot(name,value));else variable.elsewhere.push(this.slot(name,value))}export(name,as=name){const variable=this.top.variables.get(name);if(variable)
this.flow.exports.push({name:as,value:this.share(variable)})}block(lower){const outer=this.scope;this.scope={variables:new Map,outer};lower();this.scope=outer}branches(arms,source){
const condition=source===void 0?void 0:this.condition(source);const{before:outer,conditions}=this;const outcomes=arms.map((lower,index)=>{const before=this.before=
new Map;if(condition)this.conditions=[...conditions,{...condition,holds:condition.holds===(index===0)}];lower();const after=new Map([...before.keys()].map(variable=>[
variable,variable.value]));for(const[variable,value]of before)variable.value=value;return after});this.before=outer;this.conditions=conditions;const joined=[...new Set(
outcomes.flatMap(after=>[...after.keys()]))].map(variable=>{const values=outcomes.map(after=>after.get(variable)??variable.value);return{variable,value:this.either(
values,source)}});for(const{variable,value}of joined)this.set(variable,this.slot(variable.name,value))}unless(source){const condition=this.condition(source);if(condition.
asks)this.conditions=[...this.conditions,{...condition,holds:!condition.holds}]}either(values,source){const of=[...new Set(values)].filter(value=>value.kind!=="\
absent");if(of.length<2)return of[0]??facts.sj;if(source===void 0)return{kind:"either",of};const{test,holds,asks}=this.condition(source);return{kind:"either",of:holds?
of:of.reverse(),test,asks}}function(head,lower){const fn={...head,params:[],returns:[],outer:this.fn};const id2=this.flow.functions.push(fn)-1;const{scope,conditions}=this;
this.bodies.push(()=>{this.scope={variables:new Map,outer:scope};this.fn=id2;this.conditions=conditions;lower(fn,id2)});return{kind:"function",id:id2}}class(name,bases){
const declared={name,bases,members:[],fields:[]};return[{kind:"class",id:this.flow.classes.push(declared)-1},declared]}store(target,name,value){this.flow.stores.
push({target,name,value,isConditional:this.before?true:void 0})}returns(value){if(this.fn===void 0||value.kind==="absent")return;const fn=this.flow.functions[this.
fn];const when=this.conditions.filter(({asks})=>asks);if(when.length>0)(fn.returnsWhen??={})[fn.returns.length]=when;fn.returns.push(value)}call(call){const when=this.
conditions.length>0?this.conditions:void 0;return{kind:"call",id:this.flow.calls.push({...call,fn:this.fn,when})-1}}finish(){for(const lower of this.bodies)lower();
if(this.exportsAll)for(const name of this.top.variables.keys())this.export(name);for(const{shared,value,elsewhere}of this.shared){const values=elsewhere.length>
0&&this.isOnlyTyped(value)?elsewhere:[value,...elsewhere];if(shared?.kind==="slot")this.flow.slots[shared.id].value=this.either(values)}return this.flow}isOnlyTyped(value){
return value.kind==="slot"&&this.flow.slots[value.id].value.kind==="typed"}condition(source){const bare=source.startsWith("(")&&source.endsWith(")")?source.slice(
1,-1).trim():source;const negation=/&&|\|\||\s(and|or)\s/.test(bare)?"":/^(!|not\s+)/.exec(bare)?.[0]??"";const tested=bare.slice(negation.length);const{asks,isNegated=false}=questionIn(
tested,this)??{};const test=(0,collections.kY)(this.tests,`${this.fn} ${tested}`,()=>this.tests.size);return{test,holds:negation!==""===isNegated,asks}}set(variable,value){
if(this.before&&!this.before.has(variable))this.before.set(variable,variable.value);variable.value=value}slot(name,value){if(value.kind==="absent"||value.kind===
"param")return value;return{kind:"slot",id:this.flow.slots.push({name,value,fn:this.fn})-1}}share(variable){if(!variable.shared){variable.shared={kind:"slot",id:this.
flow.slots.push({name:variable.name,value:facts.sj,fn:variable.fn})-1};this.shared.push(variable)}return variable.shared}find(name){for(let scope=this.scope;scope;scope=
scope.outer){const variable=scope.variables.get(name);if(variable)return variable}return void 0}};const MOST_DEPTH=400;class Lowering{builder;text;depth=0;constructor(builder,text){
this.builder=builder;this.text=text}file(root){this.children(root)}value(node){if(!node)return facts.sj;if(this.depth>=MOST_DEPTH)return facts.HV;this.depth++;const value=this.
lower(node)??facts.HV;this.depth--;return value}children(node){for(const child of node.namedChildren)this.value(child)}field(node,name){return this.value(node.childForFieldName(
name))}source(node){return node?this.text.slice(node.startIndex,node.endIndex):""}nameOf(node,field="name"){return this.source(node.childForFieldName(field))}items(node){
return node?.namedChildren.filter(child=>!child.isExtra)??[]}argument(node,name,value=this.value(node)){return{name,value,start:node.startIndex,end:node.endIndex}}string(start,end,raw=false,holes=[]){
const parts=[];const addText=to=>{const written=this.text.slice(start,to);parts.push({kind:"text",text:raw?written:written.replace(/\\([\\/'"`$])/g,"$1"),start})};
for(const[node,value]of holes){if(node.startIndex>start)addText(node.startIndex);parts.push(value);start=node.endIndex}if(end>start||parts.length===0)addText(end);
return holes.length===0?parts[0]:{kind:"join",parts}}plus(left,right){return{kind:"join",parts:[...left.kind==="join"?left.parts:[left],right]}}ifElse(test,then,otherwise){
this.value(test);const source=this.source(test);this.builder.branches([()=>this.value(then),otherwise],source);if(this.leaves(then))this.builder.unless(source)}leaves(code){
if(!/\b(return|throw|raise)\b/.test(this.source(code)))return false;while(code&&/block$|^statement_list$/.test(code.type))code=code.lastNamedChild;return/^(return|throw|raise)_statement$/.
test(code?.type??"")}maybe(lower,test){this.builder.branches([lower,()=>{}],test)}parameter(fn,id2,parameter){return{kind:"param",fn:id2,index:fn.params.push(parameter)-
1}}append(name,items){if(!this.builder.isLocal(name))return;this.builder.assign(name,{kind:"list",items:[{kind:"spread",of:this.builder.lookup(name)},...items]})}store(target,name,value){
const variable=this.source(target);const before=this.value(target);this.builder.store(before,name,value);if((name==="method"||name==="url")&&this.builder.isLocal(
variable)&&!/^(this|self)$/.test(variable)){const fields=[this.argument(target,void 0,before),this.argument(target,name,value)];this.builder.assign(variable,{kind:"\
record",fields})}else if(/^(pathname|Path)$/.test(name)&&/^u$|ur[il]$/i.test(variable)&&this.builder.isLocal(variable)){this.builder.assign(variable,{kind:"join",
parts:[facts.HV,value]})}}keyed(key,field){const value=this.value(key);return value.kind==="text"?{...field,name:value.text}:{...field,name:this.source(key),key:value}}indexed(of,index){
const key=this.value(index);if(key.kind==="text")return(0,facts.Dc)(of,key.text);if(/^\d+$/.test(this.source(index)))return(0,facts.Dc)(of,this.source(index));return{
kind:"index",of,key}}};class GoLowering extends Lowering{underlying=new Map;structs=new Map;lower(node){const{builder}=this;switch(node.type){case"comment":return;case"\
int_literal":return{kind:"number",digits:this.source(node)};case"identifier":case"type_identifier":case"package_identifier":return builder.lookup(this.source(node));case"\
interpreted_string_literal":case"raw_string_literal":return this.string(node.startIndex+1,node.endIndex-1,node.type==="raw_string_literal");case"nil":return facts.
sj;case"true":case"false":return{kind:"flag",on:node.type==="true"};case"selector_expression":return(0,facts.Dc)(this.field(node,"operand"),this.nameOf(node,"fi\
eld"));case"qualified_type":return(0,facts.Dc)(this.field(node,"package"),this.nameOf(node));case"index_expression":return this.indexed(this.field(node,"operand"),
node.childForFieldName("index"));case"unary_expression":case"type_assertion_expression":return/^[!-]/.test(this.source(node))?this.children(node):this.field(node,
"operand");case"pointer_type":case"generic_type":case"parenthesized_expression":case"literal_element":return this.value(node.firstNamedChild);case"variadic_argu\
ment":return{kind:"spread",of:this.value(node.firstNamedChild)};case"binary_expression":if(this.nameOf(node,"operator")!=="+")return this.children(node);return this.
plus(this.field(node,"left"),this.field(node,"right"));case"call_expression":return this.call(node);case"composite_literal":return this.composite(node.childForFieldName(
"body"),node.childForFieldName("type"));case"func_literal":return this.function(node,"");case"function_declaration":return builder.declare(this.nameOf(node),this.
function(node,this.nameOf(node)));case"method_declaration":return this.method(node);case"import_spec":return this.import(node);case"type_spec":case"type_alias":
return this.type(node);case"const_spec":case"var_spec":return this.variables(node);case"short_var_declaration":case"assignment_statement":return this.assignment(
node);case"range_clause":return this.range(node);case"return_statement":return this.return(node);case"block":return builder.block(()=>this.children(node));case"\
if_statement":return builder.block(()=>{this.field(node,"initializer");const then=node.childForFieldName("consequence");this.ifElse(node.childForFieldName("cond\
ition"),then,()=>this.field(node,"alternative"))});case"expression_case":return this.maybe(()=>builder.block(()=>this.children(node)),this.caseTest(node));case"\
for_statement":case"type_case":case"default_case":return this.maybe(()=>builder.block(()=>this.children(node)));default:return this.children(node)}}caseTest(node){
const subject=this.nameOf(node.parent,"value");if(subject===""||this.source(node.previousNamedSibling).includes("fallthrough"))return void 0;return`${subject} =\
= ${this.nameOf(node,"value")}`}import(node){const from=this.nameOf(node,"path").slice(1,-1);const implied=/([^/]+?)(?:[/.]v\d+)?$/.exec(from)?.[1]?.replace(/^go-|-go$/,
"")??from;const name=this.nameOf(node)||implied;if(name===".")this.builder.flow.reexports.push(from);else this.builder.declare(name,{kind:"import",from});const version=/\/(v\d+)$/.
exec(from)?.[1];if(version&&name===implied)this.builder.declare(version,{kind:"import",from})}call(node){const target=node.childForFieldName("function");const name=target.
childForFieldName("field")??target;const callee=this.value(target);const args=this.items(node.childForFieldName("arguments")).map(arg=>this.argument(arg));const[
first=facts.HV,...rest]=args.map(arg=>arg.value);if(callee.kind==="name"&&callee.name==="new")return{kind:"record",fields:[],type:first};if(callee.kind==="name"&&
callee.name==="append"){return{kind:"list",items:[{kind:"spread",of:first},...rest]}}const written=name.type==="func_literal"?"":this.source(name);return this.builder.
call({callee,name:written,args,start:node.startIndex,nameStart:name.startIndex})}composite(body,written){const type=this.underlying.get(this.source(written))??written;
const isList=/slice_type|array_type/.test(type?.type??"");const isMap=type?.type==="map_type";const itemType=isList||isMap?type.childForFieldName(isMap?"value":
"element"):null;const fields=this.items(body).map(element=>{const[key,item]=element.type==="keyed_element"?this.items(element):[void 0,element];const inner=item.
firstNamedChild;const value=inner?.type==="literal_value"?this.composite(inner,itemType):this.value(item);const field=this.argument(item,key&&this.source(key),value);
return key&&(isMap||/^["`]/.test(field.name))?this.keyed(key,field):field});if(isList)return{kind:"list",items:fields.map(field=>field.value)};if(isMap||!type)return{
kind:"record",fields};const struct=type.type==="struct_type"?this.struct("",type):this.value(type);const target={kind:"typed",type:struct};const declared=this.structs.
get(this.source(type))?.fields;fields.forEach((field,index)=>{const name=field.name??declared?.[index]?.name;if(name)this.builder.store(target,name,field.value)});
return{kind:"record",fields,type:struct}}type(node){const type=node.childForFieldName("type");const name=this.nameOf(node);const isOwn=type.type==="struct_type"||
type.type==="interface_type";if(!isOwn)this.underlying.set(name,type);this.builder.declare(name,isOwn?this.struct(name,type):this.value(type))}struct(name,type){
const[expr,struct]=this.builder.class(name,[]);this.structs.set(name,struct);for(const field of type.type==="struct_type"?this.items(type.firstNamedChild):[]){const value=this.
field(field,"type");const names=field.childrenForFieldName("name").map(each=>this.source(each));if(names.length===0){struct.bases.push(value);names.push(this.nameOf(
field,"type").replace(/^.*[.*]/,""))}struct.fields.push(...names.map(each=>({name:each,value})))}return expr}method(node){const receiver=this.items(node.childForFieldName(
"receiver"))[0];if(!receiver)return;const type=this.nameOf(receiver,"type").replace(/^\*|\[.*/g,"");const value=this.function(node,this.nameOf(node),{kind:"name",
name:type},this.nameOf(receiver));this.builder.flow.exports.push({name:`${type}.${this.nameOf(node)}`,value})}function(node,name,owner,self=""){return this.builder.
function({name,start:node.startIndex,owner},(fn,id2)=>{const declared=this.items(node.childForFieldName("parameters")).flatMap(group=>{const type=this.field(group,
"type");const rest=group.type==="variadic_parameter_declaration"?"list":void 0;const names=group.childrenForFieldName("name").map(each=>this.source(each));return(names.
length>0?names:["_"]).map(each=>({name:each,type,rest}))});if(owner)this.builder.declare(self,{kind:"typed",type:owner,self:true});for(const parameter of declared)
this.builder.declare(parameter.name,this.parameter(fn,id2,parameter));const result=node.childForFieldName("result");const named=result?.type==="parameter_list"?
this.items(result).map(each=>this.nameOf(each)):[];for(const each of named)this.builder.declare(each,facts.sj);this.field(node,"body");if(named[0]&&fn.returns.length===
0)this.returnAll(named.map(each=>this.builder.lookup(each)))})}return(node){this.returnAll(this.items(node.firstNamedChild).map(each=>this.value(each)))}returnAll(items){
if(items.length>0&&items[0]!==facts.sj){this.builder.returns(items.length===1?items[0]:{kind:"list",items})}}variables(node){const names=node.childrenForFieldName(
"name").filter(name=>name.isNamed);const list=node.childForFieldName("value");const values=this.values(list,names.length);const type=node.childForFieldName("typ\
e");const zero=type&&!/slice_type|map_type/.test(type.type)?{kind:"typed",type:this.value(type)}:facts.sj;const isString=this.source(type)==="string";names.forEach(
(name,index)=>this.builder.declare(this.source(name),values[index]??(isString?facts.sj:zero)))}assignment(node){const targets=this.items(node.childForFieldName(
"left"));const values=this.values(node.childForFieldName("right"),targets.length);const operator=this.nameOf(node,"operator");targets.forEach((target,index)=>{const value=operator===
"+="?this.plus(this.value(target),values[0]):values[index]??facts.HV;if(target.type==="selector_expression"){const name=this.nameOf(target,"field");if(name==="P\
ath")this.store(target.childForFieldName("operand"),name,value);else this.builder.store(this.field(target,"operand"),name,value)}else if(target.type!=="identifi\
er"||this.source(target)==="_")return;else if(operator==="")this.builder.declare(this.source(target),value);else this.builder.assign(this.source(target),value)})}values(list,wanted){
const values=this.items(list).map(each=>this.value(each));if(values.length!==1||wanted===1)return values;return Array.from({length:wanted},(_,index)=>(0,facts.Dc)(
values[0],String(index)))}range(node){const pair=this.builder.slot("",{kind:"item",of:this.field(node,"right"),pair:true});this.items(node.childForFieldName("le\
ft")).forEach((name,index)=>{this.builder.declare(this.source(name),(0,facts.Dc)(pair,String(index)))})}};class JavaScriptDeclarations extends Lowering{file(root){
this.statements(root)}statements(block){for(const statement of block.namedChildren){const name=/^(?:export (?:default )?)?(?:async )?function\b\s*\*?\s*([\w$]+)/.
exec(this.source(statement))?.[1];if(name)this.builder.declare(name,facts.sj)}this.children(block)}import(node){const source=node.childForFieldName("source")??node.
firstNamedChild?.childForFieldName("source");const module={kind:"import",from:this.source(source).slice(1,-1)};const clause=node.firstNamedChild;if(clause?.type===
"import_require_clause")return this.builder.declare(this.source(clause.firstChild),module);for(const part of clause?.type==="import_clause"?clause.namedChildren:
[]){if(part.type==="identifier")this.builder.declare(this.source(part),(0,facts.Dc)(module,"default"));else if(part.type==="namespace_import")this.builder.declare(
this.source(part.firstNamedChild),module);else for(const[name,as]of this.specifiers(part))this.builder.declare(as,(0,facts.Dc)(module,name))}}export(node){const{
exports,reexports}=this.builder.flow;const declaration=node.childForFieldName("declaration");if(declaration){this.value(declaration);const isDefault=node.children.
some(child=>child.type==="default");const declared=declaration.childForFieldName("name")?[declaration]:declaration.namedChildren;for(const each of declared)this.
builder.export(this.nameOf(each),isDefault?"default":void 0);return}const from=this.nameOf(node,"source").slice(1,-1);const clause=this.items(node)[0];if(clause?.
type==="export_clause"){for(const[name,as]of this.specifiers(clause)){exports.push({name:as,value:from?(0,facts.Dc)({kind:"import",from},name):this.builder.lookup(
name)})}}else if(clause?.type==="namespace_export"){exports.push({name:this.source(clause.firstNamedChild),value:{kind:"import",from}})}else if(from)reexports.push(
from);else exports.push({name:"default",value:this.value(node.childForFieldName("value")??clause)})}specifiers(list){return this.items(list).map(each=>[this.nameOf(
each),this.nameOf(each,"alias")||this.nameOf(each)])}bind(pattern,value){if(pattern?.type==="array_pattern"||pattern?.type==="object_pattern")value=this.builder.
slot("",value);switch(pattern?.type){case"identifier":case"shorthand_property_identifier_pattern":return this.builder.declare(this.source(pattern),value);case"a\
ssignment_pattern":case"object_assignment_pattern":return this.bind(pattern.firstNamedChild,{kind:"fallback",value,otherwise:this.field(pattern,"right")});case"\
rest_pattern":return this.bind(pattern.firstNamedChild,value);case"array_pattern":return this.items(pattern).forEach((item,index)=>this.bind(item,(0,facts.Dc)(value,
String(index))));case"object_pattern":for(const item of this.items(pattern)){const field=(0,facts.Dc)(value,this.source(item.firstNamedChild??item));if(item.type===
"rest_pattern")this.bind(item,value);else this.bind(item.type==="pair_pattern"?item.childForFieldName("value"):item,field)}}}function(node,name,self,given){const owner=self?.
kind==="typed"?self.type:void 0;return this.builder.function({name,start:node.startIndex,owner},(fn,id2)=>{if(self)this.builder.declare("this",self);const single=node.
childForFieldName("parameter");for(const each of single?[single]:this.items(node.childForFieldName("parameters"))){const pattern=each.childForFieldName("pattern")??
each;const initial=each.childForFieldName("value");const value=this.parameter(fn,id2,{name:this.source(pattern).replace(/^\.\.\.|^[{[][^]*/,""),type:this.type(each.
childForFieldName("type")),initial:initial?this.value(initial):void 0,rest:pattern.type==="rest_pattern"?"list":void 0});this.bind(pattern,given&&fn.params.length===
1?given:value);if(self&&/^(public|private|protected|readonly)\s/.test(this.source(each))){this.builder.store(self,this.source(pattern),value)}}const body=node.childForFieldName(
"body");if(body?.type==="statement_block")this.statements(body);else this.builder.returns(this.value(body))})}class(node){const heritage=node.namedChildren.find(
child=>child.type==="class_heritage");const base=heritage?.firstNamedChild?.childForFieldName("value");const[type,declared]=this.builder.class(this.nameOf(node),
base?[this.value(base)]:[]);const self={kind:"typed",type,self:true};this.builder.block(()=>{this.builder.declare("this",self);this.builder.declare("super",declared.
bases[0]??facts.HV);for(const each of this.items(node.childForFieldName("body")))this.classMember(each,declared,self)});return type}classMember(node,declared,self){
const name=this.nameOf(node);const initial=node.childForFieldName("value");if(node.type==="method_definition"){declared.members.push({name,value:this.method(node,
self)})}else if(initial?.type==="arrow_function"){declared.members.push({name,value:this.function(initial,name,self)})}else if(node.type==="public_field_definit\
ion"){const type=this.type(node.childForFieldName("type"));if(type)declared.fields.push({name,value:type});if(initial)this.builder.store(self,name,this.value(initial))}}method(node,self){
const callee=this.function(node,this.nameOf(node),self);if(!/^(?:\w+\s+)*?get\s+[\w$]/.test(this.source(node).slice(0,60)))return callee;return this.builder.call(
{callee,name:"",args:[],start:node.startIndex,nameStart:node.startIndex})}enum(node){const assigned=this.items(node.childForFieldName("body")).filter(each=>each.
type==="enum_assignment");const fields=assigned.map(each=>this.argument(each.childForFieldName("value"),this.nameOf(each)));return{kind:"record",fields}}type(node){
switch(node?.type){case"type_annotation":case"generic_type":return this.type(node.firstNamedChild);case"type_identifier":return this.builder.lookup(this.source(
node));case"nested_type_identifier":return(0,facts.Dc)(this.field(node,"module"),this.nameOf(node));case"union_type":{const written=this.source(node);if(!/^(?:\s*\|?\s*(?:'[^'\n]*'|"[^"\n]*"))+$/.
test(written))return this.type(node.firstNamedChild);const strings=node.descendantsOfType("string");return{kind:"list",items:strings.map(each=>this.value(each))}}default:
return void 0}}};const URL_ATTRIBUTE=/^(?:href|src|action|formaction|poster|[\w-]*url|endpoint|hx-(?:get|post|put|patch|delete))$/i;class JavaScriptLowering extends JavaScriptDeclarations{lower(node){
const{builder}=this;switch(node.type){case"comment":case"regex":case"jsx_text":case"jsx_closing_element":case"interface_declaration":case"ambient_declaration":return;case"\
identifier":case"this":case"super":return builder.lookup(this.source(node));case"string":return this.string(node.startIndex+1,node.endIndex-1);case"template_str\
ing":return this.template(node);case"number":return{kind:"number",digits:this.source(node)};case"null":case"undefined":return facts.sj;case"true":case"false":return{
kind:"flag",on:node.type==="true"};case"member_expression":return this.property(node);case"subscript_expression":return this.indexed(this.field(node,"object"),node.
childForFieldName("index"));case"parenthesized_expression":case"await_expression":case"as_expression":case"satisfies_expression":case"non_null_expression":case"\
jsx_expression":return this.value(this.items(node)[0]);case"type_assertion":return this.value(node.lastNamedChild);case"spread_element":return{kind:"spread",of:this.
value(node.firstNamedChild)};case"binary_expression":return this.binary(node);case"ternary_expression":this.field(node,"condition");return builder.either([this.
field(node,"consequence"),this.field(node,"alternative")],this.nameOf(node,"condition"));case"array":return{kind:"list",items:this.items(node).map(item=>this.value(
item))};case"object":return this.object(node);case"call_expression":return this.call(node,node.childForFieldName("function"));case"new_expression":return this.call(
node,node.childForFieldName("constructor"));case"arrow_function":case"function_expression":case"generator_function":return this.function(node,this.nameOf(node));case"\
function_declaration":case"generator_function_declaration":return builder.assign(this.nameOf(node),this.function(node,this.nameOf(node)));case"class":return this.
class(node);case"class_declaration":case"abstract_class_declaration":return builder.declare(this.nameOf(node),this.class(node));case"enum_declaration":return builder.
declare(this.nameOf(node),this.enum(node));case"type_alias_declaration":return builder.declare(this.nameOf(node),this.type(node.childForFieldName("value"))??facts.
HV);case"import_statement":return this.import(node);case"export_statement":return this.export(node);case"variable_declarator":return this.bind(node.childForFieldName(
"name"),this.named(node.childForFieldName("value"),this.nameOf(node)));case"assignment_expression":case"augmented_assignment_expression":return this.assignment(
node);case"return_statement":return builder.returns(this.value(this.items(node)[0]));case"statement_block":return builder.block(()=>this.statements(node));case"\
if_statement":return this.ifElse(node.childForFieldName("condition"),node.childForFieldName("consequence"),()=>this.field(node,"alternative"));case"for_in_state\
ment":return builder.block(()=>{this.bind(node.childForFieldName("left"),{kind:"item",of:this.field(node,"right")});this.maybe(()=>this.field(node,"body"))});case"\
switch_case":return this.maybe(()=>this.children(node),this.caseTest(node));case"for_statement":case"while_statement":case"switch_default":case"catch_clause":return this.
maybe(()=>this.children(node));case"jsx_attribute":return this.attribute(node);default:return this.children(node)}}caseTest(node){const before=node.previousNamedSibling;
if(before&&!/\b(break|return|throw)\b/.test(this.source(before.lastNamedChild)))return void 0;const subject=this.source(node.parent?.previousNamedSibling).slice(
1,-1);return`${subject} === ${this.nameOf(node,"value")}`}named(node,name,self){if(node?.type==="arrow_function")return this.function(node,name);return node?.type===
"function_expression"?this.function(node,name,self):this.value(node)}property(node){const name=this.nameOf(node,"property");const object=this.field(node,"object");
const exported=object.kind==="member"||object.kind==="name"?exportNamed(this.source(node)):void 0;return exported&&(0,facts.$s)(this.builder.flow.exports,exported)||
(0,facts.Dc)(object,name)}template(node){const holes=node.namedChildren.filter(child=>child.type==="template_substitution").map(hole=>[hole,this.value(this.items(
hole)[0])]);return this.string(node.startIndex+1,node.endIndex-1,false,holes)}binary(node){const[left,right]=[this.field(node,"left"),this.field(node,"right")];
const operator=this.nameOf(node,"operator");if(operator==="+")return this.plus(left,right);if(operator==="&&")return right;return operator==="||"||operator==="?\
?"?{kind:"fallback",value:left,otherwise:right}:facts.HV}object(node){const fields=[];const record={kind:"record",fields};const spreads=[facts.HV,record].map(value=>({
value,start:0,end:0}));const self={kind:"record",fields:spreads};for(const item of this.items(node)){if(item.type==="pair"){const name=this.nameOf(item,"key").replace(
/^['"]|['"]$/g,"");const value=item.childForFieldName("value");const field=this.argument(value,name,this.named(value,name,self));const computed=name.startsWith(
"[")?item.firstNamedChild?.firstNamedChild:void 0;fields.push(computed?this.keyed(computed,field):field)}else if(item.type==="method_definition"){fields.push(this.
argument(item,this.nameOf(item),this.method(item,self)))}else if(item.type==="spread_element"){fields.push(this.argument(item,void 0,this.value(item.firstNamedChild)))}else
fields.push(this.argument(item,this.source(item),this.builder.lookup(this.source(item))))}return record}call(node,target){if(target.type==="await_expression")target=
target.firstNamedChild;const property=target.childForFieldName("property");const name=property||/^(identifier|import|super)$/.test(target.type)?this.source(property??
target):"";const callee=this.value(target);const list=node.childForFieldName("arguments");const nodes2=list?.type==="template_string"?[list]:this.items(list);if(callee.
kind==="member"&&/^(forEach|map)$/.test(name)&&/function/.test(nodes2[0]?.type??"")){this.function(nodes2[0],"",void 0,{kind:"item",of:callee.of});return facts.
HV}const args=nodes2.map(arg=>this.argument(arg));const first=args[0]?.value;if(!property&&/^(require|import)$/.test(name)&&first?.kind==="text"){return{kind:"i\
mport",from:first.text}}if(name==="push"&&first)this.append(this.nameOf(target,"object"),[first]);return this.builder.call({callee,name,args,start:node.startIndex,
nameStart:(property??target).startIndex})}assignment(node){const target=node.childForFieldName("left");const written=this.source(target);const name=this.nameOf(
target,"property")||written;const operator=this.nameOf(node,"operator");let value=this.named(node.childForFieldName("right"),name);if(operator==="+=")value=this.
plus(this.value(target),value);else if(/^(\|\||\?\?)=$/.test(operator))value={kind:"fallback",value:this.value(target),otherwise:value};const exported=exportNamed(
written);if(exported)this.builder.flow.exports.push({name:exported,value});else if(target.type==="identifier")this.builder.assign(name,value);else if(target.type===
"member_expression")this.store(target.childForFieldName("object"),name,value);return value}attribute(node){const[key,content]=node.namedChildren;const name=this.
source(key);const value=this.value(content);if(URL_ATTRIBUTE.test(name))this.builder.flow.attributes.push({name,value})}}function exportNamed(source){const match=/^(?:module\.)?exports(?:\.([\w$]+))?$/.
exec(source);return match?match[1]??"default":void 0}var jvm=__webpack_require__(94323);var parser=__webpack_require__(48822);;const PART=/<!--[^]*?(?:-->|$)|<style\b[^]*?(?:<\/style\s*>|$)|(<script\b[^<>]*>)([^]*?)(?:<\/script\s*>|$)|(?<=\s)([\w:@.-]+)=("[^"]*"|'[^']*'|\{(?:[^{}]|\{[^{}]*\})*\})/g;
const PLACEHOLDER=/(\{\{[^]*?\}\}|\{%[^]*?%\}|<%[^]*?%>|\$?\{[^{}]*\})/;function isMarkup(path){return/^(vue|svelte|html?)$/.test((0,source_file.je)(path))}async function lowerMarkup(builder,{
path,text}){let code="";const place=(start,source)=>{code+=" ".repeat(Math.max(0,start-code.length))+source};const isPage=/\.html?$/i.test(path);const urls=new Map;
for(const match of text.matchAll(PART)){const[,open,script,key,quoted]=match;if(script&&isPage)place(match.index+open.length,`${script}
;`);if(!key||!quoted)continue;const name=key.replace(/^(v-bind)?:/,"");const start=match.index+key.length+1;const content=quoted.slice(1,-1);if(name===key&&!/^(@|v-on:)/.
test(key)&&!quoted.startsWith("{")){if(URL_ATTRIBUTE.test(name))builder.flow.attributes.push({name,value:interpolated(content,start+1)})}else if(/['"`]/.test(content)){
if(URL_ATTRIBUTE.test(name))urls.set(start,name);place(start,`(${content});`)}}if(code==="")return builder.finish();const tree=await(0,parser.parse)("typescript",
code);try{const lowering=new JavaScriptLowering(builder,code);for(const statement of tree.rootNode.namedChildren){const name=urls.get(statement.startIndex);if(name)
builder.flow.attributes.push({name,value:lowering.value(statement.firstNamedChild)});else lowering.value(statement)}const flow=builder.finish();return isPage?{...flow,
lost:lostCalls(tree.rootNode,code,flow.calls)}:flow}finally{tree.delete()}}function interpolated(content,start){const parts=content.split(PLACEHOLDER).map((text,index)=>index%
2?facts.HV:{kind:"text",text,start});return{kind:"join",parts}};class PythonLowering extends Lowering{globals=new Set;lower(node){const{builder}=this;switch(node.
type){case"comment":return;case"integer":return{kind:"number",digits:this.source(node)};case"identifier":return builder.lookup(this.source(node));case"string":return this.
literal(node);case"concatenated_string":return{kind:"join",parts:this.items(node).map(part=>this.value(part))};case"none":return facts.sj;case"true":case"false":
return{kind:"flag",on:node.type==="true"};case"attribute":return(0,facts.Dc)(this.field(node,"object"),this.nameOf(node,"attribute"));case"subscript":return this.
indexed(this.field(node,"value"),node.childForFieldName("subscript"));case"parenthesized_expression":case"await":case"type":return this.value(this.items(node)[0]);case"\
list_splat":return{kind:"spread",of:this.value(node.firstNamedChild)};case"binary_operator":case"boolean_operator":return this.binary(node);case"conditional_exp\
ression":{const[then,test,otherwise]=this.items(node);return builder.either([this.value(then),this.value(otherwise)],this.source(test))}case"list":case"tuple":case"\
set":case"expression_list":return{kind:"list",items:this.items(node).map(item=>this.value(item))};case"dictionary":return{kind:"record",fields:this.items(node).
map(item=>this.entry(item))};case"call":return this.call(node);case"lambda":return this.function(node);case"function_definition":case"class_definition":case"dec\
orated_definition":return this.set(...this.definition(node));case"import_statement":case"import_from_statement":return this.import(node);case"global_statement":
return this.items(node).forEach(name=>this.globals.add(this.source(name)));case"assignment":case"augmented_assignment":return this.assignment(node);case"as_patt\
ern":return this.bind(node.childForFieldName("alias")?.firstNamedChild,this.value(node.firstNamedChild));case"return_statement":return builder.returns(this.value(
this.items(node)[0]));case"if_statement":return this.ifChain([node,...node.childrenForFieldName("alternative")]);case"for_statement":this.bind(node.childForFieldName(
"left"),{kind:"item",of:this.field(node,"right")});return this.maybe(()=>this.field(node,"body"));case"list_comprehension":case"set_comprehension":case"generato\
r_expression":return this.comprehension(node);case"while_statement":case"except_clause":case"case_clause":return this.maybe(()=>this.children(node));default:return this.
children(node)}}comprehension(node){const[body,...clauses]=this.items(node);this.builder.block(()=>{for(const clause of clauses){if(clause.type!=="for_in_clause")
this.value(clause);else this.bind(clause.childForFieldName("left"),{kind:"item",of:this.field(clause,"right")})}this.value(body)})}ifChain([clause,...rest]){if(!clause)
return;if(clause.type==="else_clause")return this.children(clause);this.ifElse(clause.childForFieldName("condition"),clause.childForFieldName("consequence"),()=>this.
ifChain(rest))}literal(node){const parts=node.namedChildren;const opening=this.source(parts[0]);const holes=parts.filter(part=>part.type==="interpolation").map(
hole=>[hole,this.field(hole,"expression")]);const value=this.string(parts[0].endIndex,parts.at(-1).startIndex,/r/i.test(opening),holes);for(const part of/f/i.test(
opening)?value.kind==="join"?value.parts:[value]:[]){if(part.kind==="text")part.text=part.text.replace(/([{}])\1/g,"$1")}return value}binary(node){const[left,right]=[
this.field(node,"left"),this.field(node,"right")];const operator=this.nameOf(node,"operator");if(operator==="+")return this.plus(left,right);if(operator==="or")
return{kind:"fallback",value:left,otherwise:right};if(operator!=="%")return facts.HV;const{startIndex:start,endIndex:end}=node;const args=(right.kind==="list"?right.
items:[right]).map(value=>({value,start,end}));return this.builder.call({callee:(0,facts.Dc)(left,"%"),name:"%",args,start,nameStart:start})}entry(node){const value=node.
childForFieldName("value");if(!value)return this.argument(node,void 0,this.value(node.firstNamedChild));return this.keyed(node.childForFieldName("key"),this.argument(
value))}call(node,decorates){const target=node.childForFieldName("function");const last=target.childForFieldName("attribute")??target;const name=this.source(last);
if(name==="super")return this.builder.lookup("super");const callee=this.value(target);const args=this.items(node.childForFieldName("arguments")).map(arg=>{if(arg.
type==="dictionary_splat")return this.argument(arg,"**",this.value(arg.firstNamedChild));if(arg.type!=="keyword_argument")return this.argument(arg);return this.
argument(arg.childForFieldName("value"),this.nameOf(arg))});if(name==="append"&&args[0])this.append(this.nameOf(target,"object"),[args[0].value]);return this.builder.
call({callee,name,args,start:node.startIndex,nameStart:last.startIndex,decorates})}definition(node,owner){const defined=node.childForFieldName("definition")??node;
const decorators=defined===node?[]:node.namedChildren.filter(child=>child.type==="decorator");const has=name=>decorators.some(each=>this.source(each).trim().endsWith(
name));let value=defined.type==="class_definition"?this.class(defined):this.function(defined,owner,has("staticmethod"));for(const{firstNamedChild:call}of decorators)
if(call?.type==="call")this.call(call,value);const start=node.startIndex;if(has("property"))value=this.builder.call({callee:value,name:"",args:[],start,nameStart:start});
return[this.nameOf(defined),value]}function(node,owner,isStatic=false){return this.builder.function({name:this.nameOf(node),start:node.startIndex,owner},(fn,id2)=>{
this.globals=new Set;const nodes2=this.items(node.childForFieldName("parameters")).filter(each=>!/separator/.test(each.type));if(owner&&!isStatic)this.builder.declare(
this.source(nodes2.shift()),{kind:"typed",type:owner,self:true});for(const each of nodes2){const[,stars,name=""]=/^(\**)([^\s:=]*)/.exec(this.source(each));const[
type,initial]=[each.childForFieldName("type"),each.childForFieldName("value")];const parameter=this.parameter(fn,id2,{name,type:type?this.value(type):void 0,initial:initial?
this.value(initial):void 0,rest:stars?stars==="*"?"list":"record":void 0});this.builder.declare(name,parameter)}const result=this.field(node,"body");if(node.type===
"lambda")this.builder.returns(result)})}class(node){const bases=this.items(node.childForFieldName("superclasses")).map(base=>this.value(base));const[type,declared]=this.
builder.class(this.nameOf(node),bases);this.builder.block(()=>{this.builder.declare("super",bases[0]??facts.HV);for(const each of this.items(node.childForFieldName(
"body")))this.classMember(each,type,declared)});return type}classMember(node,type,declared){const assignment=node.type==="assignment"?node:node.firstNamedChild;
if(node.type.endsWith("_definition")){const[name,value]=this.definition(node,type);declared.members.push({name,value})}else if(assignment?.type==="assignment"){
const name=this.nameOf(assignment,"left");const value=this.field(assignment,"right");this.builder.declare(name,value);this.builder.store({kind:"typed",type},name,
value);declared.fields.push({name,value:this.field(assignment,"type")})}}import(node){const from=this.nameOf(node,"module_name");if(node.lastNamedChild?.type===
"wildcard_import")this.builder.flow.reexports.push(from);for(const each of node.childrenForFieldName("name")){const alias=this.nameOf(each,"alias");const name=alias?
this.nameOf(each):this.source(each);const top=name.split(".")[0];if(from)this.set(alias||name,(0,facts.Dc)({kind:"import",from},name));else this.set(alias||top,
{kind:"import",from:alias?name:top})}}assignment(node){const target=node.childForFieldName("left");let value=this.field(node,"right");if(node.type==="augmented_\
assignment")value=this.plus(this.value(target),value);this.bind(target,value);return value}bind(target,value){if(target?.type==="identifier")this.set(this.source(
target),value);else if(target?.type==="attribute"){this.store(target.childForFieldName("object"),this.nameOf(target,"attribute"),value)}else if(target?.type.includes(
"pattern")){const whole=this.builder.slot("",value);this.items(target).forEach((item,index)=>this.bind(item,(0,facts.Dc)(whole,String(index))))}}set(name,value){
if(!this.globals.has(name)&&!this.builder.isLocal(name))this.builder.declare(name,facts.sj);this.builder.assign(name,value)}};const LOWERINGS={go:GoLowering,javascript:JavaScriptLowering,
python:PythonLowering};async function extract(file){const language=(0,flow_language.e)(file.path);const builder=new FlowBuilder(language==="go"||language==="pyt\
hon");const isParsed=language!==void 0&&language!=="jvm"&&(0,source_file.Le)(file.path)!==void 0;if(language==="jvm")new jvm.t(builder,file.text,(0,source_file.
Le)(file.path)==="kotlin").file();if(isParsed)new LOWERINGS[language](builder,file.text).file(await file.syntax());const flow=isMarkup(file.path)?await lowerMarkup(
builder,file):builder.finish();return isParsed?{...flow,lost:lostCalls(await file.syntax(),file.text,flow.calls)}:flow}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,hH:()=>involves,sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});
const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const ABSENT={kind:"absent"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){
return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.
id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"\
index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.
value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind===
"fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)
return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.
add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];if(expr.kind==="call"){const{callee,args}=flow.
calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),51914:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{e:()=>languageOf});var _source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(63871);const BY_GRAMMAR={go:"\
go",typescript:"javascript",tsx:"javascript",python:"python",java:"jvm",kotlin:"jvm"};function languageOf(path){return/^html?$/.test((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.
je)(path))?"javascript":BY_GRAMMAR[(0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.Le)(path)??""]}}),94323:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{t:()=>JvmLowering,x:()=>MAPPING});var _facts_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(22797);const TOKEN=/\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|\$\{(?:"[^"\n]*"|\{[^{}\n]*\}|[^{}"\n])*\}|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[\p{L}\p{N}_$]+|`[^`\n]*`|\S/gu;
const NAME=/^[\p{L}_$]/u;const CLOSERS={"(":")","[":"]","{":"}"};const MOST_DEPTH=50;const MAPPING=/^(Request|Get|Post|Put|Patch|Delete)Mapping$/;class JvmLowering{builder;isKotlin;tokens;at=0;pending=[];constructor(builder,text,isKotlin){
this.builder=builder;this.isKotlin=isKotlin;this.tokens=[...text.matchAll(TOKEN)].filter(([token])=>!/^\/[/*]/.test(token))}file(){const owners=[{name:""}];while(this.
peek()!==""){const owner=owners.at(-1);const isMember=/^[.:]$/.test(this.peek(-1));const token=this.take();if(token==="@")this.annotation();else if(/^(class|interface|object|enum)$/.
test(token)&&!isMember&&this.peek()!=="class"){const declared=this.peek(-2)==="companion"?owner:this.class(owner);if(this.opensBody())owners.push(declared)}else if(token===
"}"&&owners.length>1)owners.pop();else if(token==="("&&this.pending.length>0){this.annotate(this.builder.function({name:this.peek(-2),start:this.tokens[this.at-
1].index,owner:owner.type},()=>{}));this.skipTo(")")}else if(Object.hasOwn(CLOSERS,token)&&token!=="[")this.skipTo(CLOSERS[token]);else if(token==="=")this.constant(
owner);else if(/^(;|val|var)$/.test(token))this.pending=[]}this.noteLostMappings()}noteLostMappings(){const{calls,functions,lost}=this.builder.flow;const placed=new Set(
calls.filter(({decorates})=>decorates?.kind!=="function"||functions[decorates.id].owner).map(({start})=>start));this.tokens.forEach(({0:token,index:start},at)=>{
const name=token==="@"?this.tokens[at+1]?.[0]??"":"";if(!MAPPING.test(name)||placed.has(start))return;const argument=this.tokens.slice(at+2,at+7).find(([each])=>each.
startsWith('"'))?.[0]??"";lost.push({name,argument,receiver:"",start})})}annotation(){const start=this.tokens[this.at-1].index;if(this.peek()==="interface")return;
let name=this.take();while(this.accept(".")||this.accept(":"))name=this.take();this.pending.push({name,start,args:this.accept("(")?this.list(")",0):[]})}annotate(decorates){
for(const{name,args,start}of this.pending.splice(0)){this.builder.call({callee:{kind:"name",name},name,args,start,nameStart:start,decorates})}}class(outer){const name=NAME.
test(this.peek())?this.take():"";const[type,{bases}]=this.builder.class(name,[]);this.builder.flow.exports.push({name,value:type},{name:`${outer.name}.${name}`,
value:type});this.annotate(type);while(!/^(\{|\}|class|interface|object|fun|val|var|)$/.test(this.peek())){if(this.peek()==="@"&&!/^(Autowired|Inject)$/.test(this.
peek(1)))break;const isBase=/^(:|,|\.|extends|implements)$/.test(this.peek(-1));const token=this.take();if(token==="(")this.skipTo(")");else if(isBase&&/^\p{Lu}/u.
test(token))bases.push({kind:"name",name:token})}return{type,name}}opensBody(){if(this.peek(1)==="{"&&NAME.test(this.peek()))this.at++;return this.accept("{")}constant(owner){
const name=this.peek(-3)===":"?this.peek(-4):this.peek(-2);const value=NAME.test(name)?this.expression(0):_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;this.pending=
[];if(value!==_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV)this.builder.flow.exports.push({name,value},{name:`${owner.name}.${name}`,value})}list(closer,depth){const args=[];
while(this.peek()!==""&&!this.accept(closer)){const name=this.peek(1)==="="?this.take():void 0;if(name)this.at++;const start=this.tokens[this.at]?.index??0;let value=this.
expression(depth+1);for(;![",",closer,""].includes(this.peek());value=_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV){const token=this.take();if(Object.hasOwn(CLOSERS,
token))this.skipTo(CLOSERS[token])}args.push({name,value,start,end:(this.tokens[this.at-1]?.index??0)+this.peek(-1).length});this.accept(",")}return args}expression(depth){
const parts=[this.operand(depth)];while(this.accept("+"))parts.push(this.operand(depth));return parts.length===1?parts[0]:{kind:"join",parts}}operand(depth){const token=this.
peek();if(depth>MOST_DEPTH)return _facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;if(token.startsWith('"'))return this.string(this.tokens[this.at++]);if(this.accept("\
("))return this.list(")",depth)[0]?.value??_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV;if(token==="["||token==="{"&&!this.isKotlin||token==="arrayOf"&&this.accept(
token)){return{kind:"list",items:this.list(CLOSERS[this.take()]??")",depth).map(({value:value2})=>value2)}}if(!NAME.test(token)||token==="object")return _facts_js__WEBPACK_IMPORTED_MODULE_0__.
HV;let value={kind:"name",name:this.take()};while(this.accept("."))value=(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc)(value,this.take());return this.peek()==="\
("?_facts_js__WEBPACK_IMPORTED_MODULE_0__.HV:value}string({0:token,index}){const content=token.replace(/^"+|"+$/g,"");const pieces=this.isKotlin?content.split(/(?<!\\)\$(\{[^}]*\}|[A-Za-z_]\w*)/):
[content];const parts=pieces.map((piece,at)=>{if(at%2===0)return{kind:"text",text:piece.replace(/\\([\\$"])/g,"$1"),start:index+1};const[first="",...rest]=piece.
replace(/[{}]/g,"").split(".");return rest.reduce(_facts_js__WEBPACK_IMPORTED_MODULE_0__.Dc,{kind:"name",name:first})});return parts.length===1?parts[0]:{kind:"\
join",parts}}skipTo(closer){const opener=Object.keys(CLOSERS).find(each=>CLOSERS[each]===closer);for(let open=1;open>0&&this.peek()!=="";this.at++){if(this.peek()===
opener)open++;else if(this.peek()===closer)open--}}peek(ahead=0){return this.tokens[this.at+ahead]?.[0]??""}take(){return this.tokens[this.at++]?.[0]??""}accept(token){
const isNext=this.peek()===token;if(isNext)this.at++;return isNext}}}),68720:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
filter(Boolean).join(".")}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ec:()=>today,
KE:()=>listed,TL:()=>quoted,U9:()=>count,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){
return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}
function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){
return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.
getTimezoneOffset()*6e4).toISOString().slice(0,10)}})};
