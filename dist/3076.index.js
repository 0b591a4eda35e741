export const id=3076;export const ids=[3076];export const modules={23076:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var nodes=__webpack_require__(78432);var nesting=__webpack_require__(43027);
var parser=__webpack_require__(55991);var expressions=__webpack_require__(45302);;const readValue=(0,expressions.XJ)({integer:expressions.Ty,float:expressions.Ty,
true:expressions.aw,false:expressions.aw,nil:node=>(0,expressions.aw)(node,"null"),string:readString,delimited_symbol:readString,bare_string:readString,bare_symbol:readString,
simple_symbol:node=>(0,expressions.Qq)(node.text.slice(1),node),hash_key_symbol:node=>(0,expressions.Qq)(node.text,node),chained_string:node=>({kind:"template",
parts:(0,nodes.LU)(node).map(readValue)}),identifier:expressions.rd,constant:expressions.rd,scope_resolution:expressions.rd,parenthesized_statements:node=>readValue(
(0,nodes.LU)(node).at(-1)),unary:node=>(0,expressions.Jt)(node,readValue),binary(node){const expr=(0,expressions.x3)(node,readValue);if(expr?.kind!=="binary"||expr.
op!=="/")return expr;if(/[a-z]/i.test(node.text))return void 0;return node.text.includes(".")?expr:{...expr,op:"//"}},array:readList,string_array:readList,symbol_array:readList,
splat_argument:node=>({kind:"spread",of:readValue((0,nodes.LU)(node)[0])}),hash:node=>({kind:"object",entries:(0,nodes.LU)(node).map(entry=>entry.type==="pair"?
{key:readValue((0,nodes.ZZ)(entry,"key")),value:readValue((0,nodes.ZZ)(entry,"value"))}:{value:readValue((0,nodes.LU)(entry)[0])})}),call:readCall});function argumentsOf(call){
return(0,nodes.LU)((0,nodes.ZZ)(call,"arguments"))}function calleeOf(call){const receiver=(0,nodes.ZZ)(call,"receiver");const owner=receiver&&(/^(constant|scope_resolution)$/.
test(receiver.type)?(0,nodes._P)(receiver):"_");return(0,nodes.LX)(owner,(0,nodes.ZZ)(call,"method")?.text)}function readList(node){return{kind:"list",items:(0,
nodes.LU)(node).map(readValue)}}function readString(node){const isRaw=/^(:?'|%q)/.test(node.text);const parts=(0,nodes.LU)(node).map(part=>{if(part.type==="inte\
rpolation")return readValue((0,nodes.LU)(part).at(-1));if(isRaw)return(0,expressions.Qq)(part.text.replace(/\\(['\\])/g,"$1"));return(0,expressions.Qq)(part.type===
"escape_sequence"?(0,expressions.x4)(part.text.replace("\\e","\x1B").replace("\\s"," ")):part.text)});const texts=parts.flatMap(part=>part.kind==="string"?part.
value:[]);return texts.length===parts.length?(0,expressions.Hg)(node,texts.join("")):{kind:"template",parts}}const METHODS=new Map([["keys","keys"],["values","v\
alues"],["size","length"],["length","length"],["upcase","upper"],["downcase","lower"]]);const BYTES=/^(kilo|mega|giga)bytes?$/;function readCall(node){const[receiver,
name]=[(0,nodes.ZZ)(node,"receiver"),(0,nodes.ZZ)(node,"method")?.text??""];if(!receiver||(0,nodes.ZZ)(node,"block")||argumentsOf(node).length>0)return void 0;const of=readValue(
receiver);if(/^(freeze|dup|to_set|to_sym|with_indifferent_access)$/.test(name))return of;const unit=["kilo","mega","giga"].indexOf(BYTES.exec(name)?.[1]??"")+1;
if(unit>0)return{kind:"binary",op:"*",left:of,right:{kind:"number",value:String(1024**unit)}};const kind=METHODS.get(name);return kind&&{kind,of}};const NESTING={
containers:["class","module"],functions:["method","singleton_method"],nameOf:node=>(0,nodes.ZZ)(node,"name")?.text.replace(/^::/,"").replaceAll("::",".")};function readClass(node){
const[written,body]=[(0,nodes.ZZ)(node,"name"),(0,nodes.LU)((0,nodes.ZZ)(node,"body"))];if(node.type==="module"&&!body.some(({type:type2})=>type2==="assignment"))
return[];const base=(0,nodes.LU)((0,nodes.ZZ)(node,"superclass"))[0];const inherited=base&&structOf(base);const macros=names=>body.filter(each=>each.type==="cal\
l"&&names.test(calleeOf(each)));const isSerialiser=/Serializer$/.test(base?.text??"");const own=macros(isSerialiser?/^(attributes?|has_many|has_one|belongs_to)$/:
/^attr_(accessor|reader)$/);const declared={kind:"struct",fields:[...inherited?.fields??[],...own.flatMap(fieldsNamedBy)],bases:base&&!inherited?[(0,expressions.
uD)(base)??{kind:"other",text:base.text}]:[]};const writer=body.find(each=>each.type==="method"&&(0,nodes.ZZ)(each,"name")?.text==="as_json");const name=NESTING.
nameOf(node);const type=writer?writtenBy(writer,declared):declared;const broken=(0,nodes.BP)(node,NESTING.functions);return[{name,span:(0,parser.spanOf)(written),
type,serialised:(0,nodes.Jt)(writer??isSerialiser),broken},...macros(/^enum$/).flatMap(call=>enumsIn(call).map(each=>({...each,name:`${name}.${each.name}`})))]}
function readConstant(node){const[left,right]=[(0,nodes.ZZ)(node,"left"),(0,nodes.ZZ)(node,"right")];const name=/^(constant|scope_resolution)$/.test(left.type)?
(0,nodes._P)(left):void 0;if(!name)return[];const type=right&&structOf(right);return[{name,span:(0,parser.spanOf)(left),...type?{type}:{value:readValue(right)},
broken:(0,nodes.BP)(node)}]}function structOf(node){const isStruct=node.type==="call"&&/^(Struct\.new|Data\.define)$/.test(calleeOf(node));return isStruct?{kind:"\
struct",fields:fieldsNamedBy(node)}:void 0}function fieldsNamedBy(call){const args=argumentsOf(call);const key=args.find(each=>each.type==="pair"&&(0,nodes.ZZ)(
each,"key")?.text==="key");return args.filter(({type})=>type!=="pair"&&type!=="block_argument").map(node=>{const value=readValue(node);if(value.kind!=="string")
return{name:node.text,span:(0,parser.spanOf)(node),wire:value};return{name:value.value,span:(0,parser.spanOf)(node),wire:key&&readValue((0,nodes.ZZ)(key,"value"))}})}
function writtenBy(method,declared){const body=(0,nodes.ZZ)(method,"body");const[only,...more]=body?.type==="hash"?[body]:(0,nodes.LU)(body);const hash=readValue(
more.length===0?only:void 0);const keys=hash.kind==="object"?hash.entries.map(({key})=>key):[];const fields=keys.flatMap(key=>key?.kind==="string"?{name:key.value,
span:key.span}:[]);return fields.length>0&&fields.length===keys.length?{kind:"struct",fields}:{...declared,writtenBy:"as_json"}}function enumsIn(call){const[first,
...rest]=argumentsOf(call);if(!first)return[];if(first.type==="pair"){return[first,...rest].filter(pair=>!/^:?_/.test(pair.text)).flatMap(pair=>enumOf((0,nodes.
ZZ)(pair,"key"),readValue((0,nodes.ZZ)(pair,"value"))))}if(rest[0]?.type!=="pair")return enumOf(first,readValue(rest[0]));const items=rest.filter(({text})=>!ENUM_OPTION.
test(text)).map(pair=>readValue((0,nodes.ZZ)(pair,"key")));return enumOf(first,{kind:"list",items})}const ENUM_OPTION=/^(prefix|suffix|scopes|default|validate|instance_methods):/;
function enumOf(named,values){const name=readValue(named);if(name.kind!=="string")return[];const keys=values.kind==="object"?values.entries.map(({key})=>key):values.
kind==="list"?values.items:[];const members=keys.flatMap(key=>key?.kind==="string"?{name:key.value,span:key.span}:[]);const isListed=members.length>0&&members.length===
keys.length;const type=isListed?{kind:"enum",members}:{kind:"other",text:"an enum whose values are computed"};return[{name:name.value,span:name.span,type,serialised:true}]}
;const env={mention:/\bENV\b/,expression:readValue,callTypes:["call"],call:node=>({callee:calleeOf(node),args:argumentsOf(node).map(each=>({node:each}))}),readers:/^ENV\.(fetch|key\?|has_key\?|include\?)$/,
otherReads:root=>root.descendantsOfType("element_reference").flatMap(node=>{const[of,key]=(0,nodes.LU)(node);if(!key||!/^(::)?ENV$/.test(of.text))return[];const isAssigned=node.
parent?.type==="assignment"&&node.parent.startIndex===node.startIndex;return isAssigned?[]:{node:key}}),functionTypes:NESTING.functions,signature:node=>({name:(0,
nodes.ZZ)(node,"name")?.text,parameters:(0,nodes.LU)((0,nodes.ZZ)(node,"parameters")).map(each=>((0,nodes.ZZ)(each,"name")??each).text)}),variables:within=>within.
descendantsOfType(["assignment","block_parameters"]).map(node=>{if(node.type==="assignment")return{name:(0,nodes.ZZ)(node,"left").text,value:(0,nodes.ZZ)(node,"\
right")};const loop=node.parent.parent;const isLoop=/^(each|map|select|reject|all\?|any\?)$/.test((0,nodes.ZZ)(loop,"method")?.text??"");return{name:(0,nodes.LU)(
node)[0]?.text??"",value:isLoop?(0,nodes.ZZ)(loop,"receiver"):void 0,loop}}),scope:node=>(0,nesting.uM)(NESTING,node)};const language={async declarations(file){
const root=await file.syntax();return{imports:[],declarations:(0,nesting.r4)(root,NESTING,{class:readClass,module:readClass,assignment:readConstant}),unparsed:(0,
nodes.cX)(root,file.text,NESTING.functions)}},env,arithmetic:"python",emptyBases:/^(Object|ActiveModel\.Serializer)$/}})};
