export const id=8775;export const ids=[8775];export const modules={18775:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var collections=__webpack_require__(87434);var parser=__webpack_require__(
55991);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var nodes=__webpack_require__(78432);var serialisers_types=__webpack_require__(
5369);;const serde={builtinTypes:[[/^(String|str|char)$/,serialisers_types.An],[/^([iu](\d+|size)|NonZero[IU]\w+)$/,serialisers_types.vh],[/^f(32|64)$/,serialisers_types.
uk],[/^bool$/,serialisers_types.Jx],[/(^|\.)(Hash|BTree|Index|FxHash)Map$/,serialisers_types.A7],[/(^|\.)(VecDeque|LinkedList)$/,serialisers_types.c3]],libraryTypes:[
[/(^|\.)(Json|Query|Form)$/,([inner])=>inner],[/(^|\.)Uuid$/,serialisers_types.kk],[/(^|\.)(DateTime|NaiveDateTime|DateTimeUtc|DateTimeWithTimeZone)$/,serialisers_types.
lv],[/(^|\.)NaiveDate$/,(0,serialisers_types.d_)("string","date")],[/(^|\.)(NaiveTime|PathBuf|Path|Url|Ip(v[46])?Addr|SocketAddr|Ulid|SmolStr|CompactString)$/,serialisers_types.
An],[/(^|\.)(Big)?Decimal$/,(0,serialisers_types.EB)(serialisers_types.An,serialisers_types.uk)],[/^(serde_json\.)?Map$/,serialisers_types.A7],[/^(std\.time\.)?Duration$/,
(_,__,from)=>from==="std.time"?(0,serialisers_types.N_)({secs:serialisers_types.vh,nanos:serialisers_types.vh}):serialisers_types.n0]],field(field,{declared:{tags={}},
held,usage}){if(usage.direction==="writes"){const mayBeAbsent2=tags.omits!==void 0&&(tags.omits!=="none"||field.nullable);return{...field,mayBeAbsent:mayBeAbsent2,
nullable:field.nullable&&tags.omits!=="none"}}const mayBeAbsent=field.nullable||held.defaulted===true;return{...field,mayBeAbsent,required:!mayBeAbsent&&field.shape.
kind!=="unknown"}}};var rust_attributes=__webpack_require__(24115);var values=__webpack_require__(72692);;const NESTING={functions:["function_item","closure_exp\
ression"],containers:["mod_item","impl_item","trait_item"],nameOf:node=>node.type==="impl_item"?/(\w+)\s*(<[^]*)?$/.exec((0,nodes.ZZ)(node,"type")?.text??"")?.[1]:
(0,nodes.ZZ)(node,"name")?.text};const CARGO_VARIABLE=/^(CARGO(_\w+)?|OUT_DIR)$/;const env={mention:/\b(env|option_env|dotenvy?|var|var_os)\b/,expression:values.
wK,callTypes:["call_expression"],call(node){const written=(0,nodes.ZZ)(node,"function");const callee=written.type==="generic_function"?(0,nodes.ZZ)(written,"fun\
ction"):written;const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments")).map(each=>({node:each}));return{callee:(0,nodes._P)(callee)??`_.${(0,nodes.ZZ)(callee,"f\
ield")?.text}`,args}},readers:/^((std\.)?env|dotenvy?)\.var(_os)?$/,renamings:[/\b(?<name>env)\s+as\s+(?<local>\w+)/g],otherReads(root,source){const list=/\benv::(\{[^}]*\}|var(_os)?(\s+as\s+\w+)?(?=\s*[;,}]))/g;
const imported=(source.match(list)??[]).flatMap(names=>Array.from(names.matchAll(/\b(var(?:_os)?)\b(?:\s+as\s+(\w+))?/g),([,name,local])=>local??name));return root.
descendantsOfType(["token_tree","field_declaration","call_expression"]).flatMap(node=>{if(node.type==="token_tree")return macroReads(node);if(node.type==="field\
_declaration")return clapReads(node);const{callee,args}=env.call(node);const isArgument=callee.endsWith(".env")&&/^Arg::/.test(node.text);return isArgument||imported.
includes(callee)?args.slice(0,1):[]})},functionTypes:NESTING.functions,signature(node){const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"parameters"));const holder=node.
parent?.type==="let_declaration"?(0,nodes.ZZ)(node.parent,"pattern"):void 0;const callee=node.parent?.type==="arguments"?(0,nodes.ZZ)(node.parent.parent,"functi\
on"):void 0;const iterates=/^(for_each|map|filter|filter_map|find_map|flat_map|any|all|find)$/.test((0,nodes.ZZ)(callee,"field")?.text??"");return{name:((0,nodes.
ZZ)(node,"name")??holder)?.text,parameters:parameters.filter(({type})=>type!=="self_parameter").map(each=>bound((0,nodes.ZZ)(each,"pattern")??each)),method:node.
parent?.parent?.type==="impl_item",over:iterates?(0,nodes.ZZ)(callee,"value"):void 0}},variables:within=>within.descendantsOfType(["let_declaration","assignment\
_expression","for_expression"]).map(readVariable),scope:node=>(0,nesting.uM)(NESTING,node)};function macroReads(tree){let before="";for(let at=tree.previousSibling,
left=3;at&&at.type!=="token_tree"&&left>0;at=at.previousSibling,left--){while(at.isExtra&&at.previousSibling)at=at.previousSibling;before=(at.isNamed&&/^\w/.test(
before)?`${at.text} `:at.text)+before}const tokens=/\b((option_)?env!|env::var(_os)?)$/.test(before)?(0,rust_attributes.gy)(tree)[0]:void 0;const name=tokens&&(0,
values.He)(tokens);return!name||name.kind==="string"&&CARGO_VARIABLE.test(name.value)?[]:[{node:tokens.at(-1),name}]}function clapReads(declaration){const attributes=(0,
rust_attributes.Td)(declaration);const settings=["arg","clap","structopt"].flatMap(name=>(0,rust_attributes.f5)(attributes,name));return settings.filter(({name})=>name===
"env").map(({node,value,list})=>{const stated=value??list[0]?.node;return stated?{node:stated}:{node,name:(0,expressions.Qq)((0,nodes.ZZ)(declaration,"name").text.
toUpperCase())}})}function bound(pattern){return pattern?.text.replace(/^&/,"")??""}function readVariable(node){const name=bound((0,nodes.ZZ)(node,"pattern")??(0,
nodes.ZZ)(node,"left"));return{name,value:(0,nodes.ZZ)(node,"value")??(0,nodes.ZZ)(node,"right"),loop:node.type==="for_expression"?node:void 0}}var structs=__webpack_require__(
22854);;function enumForm(variants,settings,direction){const present=variants.map(each=>({...each,own:(0,rust_attributes.f5)(each.own,"serde")})).filter(({own})=>!(0,
rust_attributes.JR)(own,direction));const isPlain=!(0,rust_attributes.zy)(settings,"tag","untagged")&&present.every(({variant,own})=>!(0,nodes.ZZ)(variant,"body")&&
!(0,rust_attributes.zy)(own,"untagged","other"));if(!isPlain)return{kind:"union",of:present.map(variant=>variantForm(variant,settings,direction))};const members=present.
flatMap(variant=>namesOf(variant,settings,direction).map(value=>({name:variant.name.text,span:(0,parser.spanOf)(variant.name),value})));return{kind:"enum",members}}
function namesOf({name,own},settings,direction){const rule=(0,rust_attributes.qZ)((0,rust_attributes.SA)(settings,"rename_all",direction));const stated=(0,rust_attributes.
qZ)((0,rust_attributes.SA)(own,"rename",direction))??(0,rust_attributes.CW)(name.text.replace(/^r#/,""),rule);const aliases=direction==="deserialize"?own.filter(
meta=>meta.name==="alias"):[];return[stated,...aliases.map(({value})=>(0,rust_attributes.qZ)(value)??"")].map(each=>(0,expressions.Qq)(each,name))}function variantForm(variant,settings,direction){
const content=contentOf(variant,settings,direction);if((0,rust_attributes.zy)([...settings,...variant.own],"untagged"))return content??expressions.Cq;const names=namesOf(
variant,settings,direction);const isFallback=direction==="deserialize"&&(0,rust_attributes.zy)(variant.own,"other");const label=isFallback?serialisers_types.An:
{kind:"union",of:names.map(value=>({kind:"literal",value}))};const span=(0,parser.spanOf)(variant.name);const[tag,holder]=["tag","content"].map(key=>(0,rust_attributes.
qZ)((0,rust_attributes.SA)(settings,key)));if(tag===void 0){if(!content)return label;return{kind:"struct",fields:[{name:variant.name.text,span,wire:names[0],aliases:names.
slice(1),type:content}]}}const fields=[{name:tag,span,type:label}];if(content&&holder!==void 0)fields.push({name:holder,span,type:content});return{kind:"struct",
fields,bases:content&&holder===void 0?[content]:void 0}}function contentOf({variant,own},settings,direction){const body=(0,nodes.ZZ)(variant,"body");if(!body)return void 0;
if((0,rust_attributes.zy)(own,"with","serialize_with","deserialize_with"))return serialisers_types.n0;if(body.type==="field_declaration_list")return{kind:"struc\
t",fields:(0,structs.qU)(body,(0,structs.W3)(own,settings),direction)};const types=body.childrenForFieldName("type").map(structs.hq);if((0,nodes.LU)(body).some(
({type})=>type==="attribute_item"))return serialisers_types.n0;return types.length===1?types[0]:{kind:"array",of:serialisers_types.n0}};function variantsOf(node){
return(0,rust_attributes.EZ)((0,nodes.ZZ)(node,"body"),"enum_variant").map(({node:variant,attributes:own})=>({variant,own,name:(0,nodes.ZZ)(variant,"name")}))}function readEnum(node,attributes,spelled){
const settings=(0,rust_attributes.f5)(attributes,"serde");const direction=(0,rust_attributes.FR)(attributes);const derives=(0,rust_attributes.f5)(attributes,"de\
rive");const bySerde=(0,rust_attributes.zy)(derives,"Serialize","Deserialize")||settings.length>0;const variants=variantsOf(node);const byStrum=!bySerde&&(0,rust_attributes.
zy)([...attributes,...variants.flatMap(({own})=>own)],"strum");const through=(0,structs.Q0)(settings,direction);const byHand=bySerde&&!through||byStrum?void 0:spelled();
const isSpelled=variants.every(({name})=>byHand?.has(name.text));const wireOf=(name,own)=>{const strum=(0,rust_attributes.f5)(own,"strum");const stated=byStrum?
(0,rust_attributes.SA)(strum,"to_string")??(0,rust_attributes.SA)(strum,"serialize"):(0,rust_attributes.SA)((0,rust_attributes.f5)(own,"serde"),"rename",direction);
if(stated)return(0,values.wK)(stated);if(byStrum)return(0,expressions.Qq)((0,rust_attributes.xD)(name,(0,rust_attributes.qZ)((0,rust_attributes.SA)((0,rust_attributes.
f5)(attributes,"strum"),"serialize_all"))));if(through&&!isSpelled)return{kind:"unknown",text:`serde's conversion through ${through.name}`};return isSpelled?byHand.
get(name):(0,expressions.Qq)((0,rust_attributes.CW)(name,(0,rust_attributes.qZ)((0,rust_attributes.SA)(settings,"rename_all",direction))))};const members=variants.
map(({variant,own,name})=>{const value=(0,nodes.ZZ)(variant,"value");return{name:(0,structs.Vb)(name),span:(0,parser.spanOf)(name),value:value&&(0,values.wK)(value),
wire:wireOf((0,structs.Vb)(name),own)}});const hasRepr=(0,rust_attributes.f5)(attributes,"repr").some(({name})=>/^([iu](\d+|size)|C)$/.test(name));const isRenamed=bySerde&&
((0,rust_attributes.zy)(settings,"rename_all")||variants.some(({own})=>(0,rust_attributes.zy)((0,rust_attributes.f5)(own,"serde"),"rename")));const isNumbered=!isRenamed&&
(members.some(({value})=>value)||hasRepr&&!bySerde);const valued=isNumbered?(0,expressions.xG)(members):members.map(member=>({...member,value:void 0}));const isNamed=own=>!(0,
rust_attributes.JR)(own,direction)&&!(0,rust_attributes.zy)([...settings,...own],"untagged");const byNumber=(0,rust_attributes.zy)(derives,"Serialize_repr","Des\
erialize_repr");const numbers={kind:"enum",members:(0,expressions.xG)(members)};const forms=byNumber?{readAs:numbers,writtenAs:numbers}:(0,structs.dS)(attributes,
each=>enumForm(variants,settings,each));return{kind:"enum",members:valued.filter((_,index)=>isNamed((0,rust_attributes.f5)(variants[index].own,"serde"))),object:objectOf(
variants,settings,direction),byName:(0,nodes.Jt)(isNumbered&&bySerde&&!through&&!byNumber),...forms}}function objectOf(variants,settings,direction){const keys=[
"tag","content"].flatMap(key=>(0,rust_attributes.SA)(settings,key)??[]);const own={kind:"struct",fields:keys.map(key=>({name:(0,rust_attributes.qZ)(key),span:(0,
parser.spanOf)(key)}))};if(keys.length===2)return own;if(keys.length===0&&!(0,rust_attributes.zy)(settings,"untagged"))return void 0;const present=variants.filter(
({own:own2})=>!(0,rust_attributes.JR)((0,rust_attributes.f5)(own2,"serde"),direction));return{kind:"union",of:[own,...present.flatMap(variant=>enums_contentOf(variant,
settings,direction)??[])]}}function enums_contentOf({variant,own},settings,direction){const body=(0,nodes.ZZ)(variant,"body");if(body?.type!=="field_declaration\
_list")return body&&(0,structs.hq)((0,nodes.ZZ)(body,"type"));const fields=(0,structs.qU)(body,(0,structs.W3)((0,rust_attributes.f5)(own,"serde"),settings),direction);
return{kind:"struct",fields:[...(0,structs.xi)(settings),...fields]}}function variantTypes(node,attributes){const[settings,direction]=[(0,rust_attributes.f5)(attributes,
"serde"),(0,rust_attributes.FR)(attributes)];return variantsOf(node).flatMap(variant=>{const type=enums_contentOf(variant,settings,direction);const name=`${(0,nodes.
ZZ)(node,"name").text}.${variant.name.text}`;return type?.kind==="struct"?[{name,span:(0,parser.spanOf)(variant.name),type}]:[]})}function spelledVariants(impls){
const functions=impls.flatMap(impl=>impl.descendantsOfType("function_item"));const named=pattern=>functions.find(each=>pattern.test((0,nodes.ZZ)(each,"name")?.text??
""));const speller=named(/^(serialize|as_str|as_ref|to_str)$/)??named(/^(fmt|to_string)$/);const spelled=new Map;for(const arm of speller?.descendantsOfType("ma\
tch_arm")??[]){const strings=(0,nodes.ZZ)(arm,"value")?.descendantsOfType("string_literal")??[];const variant=(0,nodes._P)((0,nodes.ZZ)(arm,"pattern"))?.split("\
.").at(-1);if(variant&&strings.length===1&&!/[\s{]/.test(strings[0].text))spelled.set(variant,(0,values.wK)(strings[0]))}return spelled}var imports=__webpack_require__(
81926);;const ITEMS=["struct_item","enum_item","type_item","const_item","static_item","use_declaration","impl_item"];const language={async declarations(file){const root=await file.
syntax();const items=(0,nesting.L8)(root,NESTING,ITEMS);const ofType=type=>items.map(({node})=>node).filter(node=>node.type===type);const impls=(0,collections.$z)(
ofType("impl_item"),impl=>NESTING.nameOf(impl));return{declarations:items.flatMap(found=>(0,nesting.SB)(readItem(found.node,impls),found)),imports:ofType("use_d\
eclaration").flatMap(node=>(0,imports.U)((0,nodes.ZZ)(node,"argument"),"")),unparsed:(0,nodes.cX)(root,file.text,["block"])}},statementStart:/#\[|(pub|use|mod|fn|async|unsafe|impl|trait|struct|enum|type|const|static)\b/,
env,builtin:values.S2,serialisers:[serde],onWire:structs.hS,emptyBases:/(^|\.)(\w*Map|Mapping|Value|PhantomData)$/};function readItem(node,impls){const name=(0,
nodes.ZZ)(node,"name");if(!name)return[];const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,nodes.kU)(node)};if(node.type==="const_item"||node.
type==="static_item"){return(0,nodes.ZZ)(node,"value")?[{...common,value:readConstant(node)}]:[]}const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"type_parameter\
s")).filter(({type:type2})=>type2==="type_parameter").map(each=>({name:(0,nodes.ZZ)(each,"name").text,default:(0,nodes.ZZ)(each,"default_type")&&(0,structs.hq)(
(0,nodes.ZZ)(each,"default_type"))}));if(node.type==="type_item")return[{...common,parameters,type:(0,structs.hq)((0,structs.AT)((0,nodes.ZZ)(node,"type")))}];const attributes=(0,
rust_attributes.Td)(node);const own=impls.get(name.text)??[];const serialised=(0,nodes.Jt)((0,rust_attributes.zy)((0,rust_attributes.f5)(attributes,"derive"),"S\
erialize","Deserialize","Serialize_repr","Deserialize_repr"));const broken=common.broken??attributes.map(meta=>(0,nodes.BP)(meta.node.parent)).find(Boolean);if(node.
type==="enum_item"){const variants=variantTypes(node,attributes).map(variant=>({...variant,serialised,broken}));return[{...common,parameters,type:readEnum(node,
attributes,()=>spelledVariants(own)),serialised,broken},...variants]}const byHand=!serialised&&own.some(impl=>/\bSerialize$/.test((0,nodes.ZZ)(impl,"trait")?.text??
""));const type=byHand?{kind:"other",text:`impl Serialize for ${name.text}`}:(0,structs.cL)(node,attributes);return[{...common,parameters,type,serialised,broken}]}
function readConstant(node){const value=(0,values.wK)((0,nodes.ZZ)(node,"value"));const to=(0,values.We)((0,nodes.ZZ)(node,"type")?.text??"");if(!to)return value;
const typed=(0,expressions.v8)(value,part=>{if(part.kind==="cast")return part;return part.kind==="number"&&!part.type?{...part,type:to}:void 0});return{kind:"ca\
st",to,of:typed}}})};
