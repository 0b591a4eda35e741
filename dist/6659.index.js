export const id=6659;export const ids=[6659];export const modules={69708:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>withChanges,I:()=>namesChangedIn});const CHANGES=[/(?<![\w$])([\w$]+)\s*(?:\??\.\s*(?:add|put|push|unshift|splice|insert|remove|clear|tryAdd|unionWith)(?:All|Range|IfAbsent)?\s*\()/gi,
/(?<![\w$])([\w$]+)\s*(?:\[[^\]\n]*\]\s*)?(?:[-+*|]?=(?![=>])|\+\+)/g,/\b(?:addAll|delete|Copy)\(\s*([\w$]+)\s*,/g];function namesChangedIn(blocks){const code=blocks.
map(({text})=>text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g," ")).join("\n");return[...new Set(CHANGES.flatMap(pattern=>Array.from(code.matchAll(pattern),
([,name])=>name)))]}function withChanges(declarations,changed){if(changed.length===0)return declarations;const names=new Set(changed);return declarations.map(each=>{
const name=each.name.split(".").at(-1);const isChanged=each.value&&!each.local&&names.has(name);return isChanged?{...each,value:{kind:"unknown",text:`${name}, w\
hich is changed at start-up,`}}:each})}}),89036:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{
BT:()=>HANDED_ON,Tz:()=>callsIn,t4:()=>envReads});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);
const HANDED_ON={kind:"unknown",text:"the environment"};function envReads(syntax,root,text){const use=useReader(syntax);const code=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
fx)(root,text);const renamings=(syntax.renamings??[]).flatMap(pattern=>[...code.matchAll(pattern)]);const renamed=new Map(renamings.map(({groups})=>[groups.local,
groups.name]));const called=root.descendantsOfType(syntax.callTypes).flatMap(node=>{const call=renamed.size>0||syntax.mention.test(node.text)?syntax.call(node):
void 0;if(!call?.args[0])return[];const callee=call.callee.replace(/^\w+/,head=>renamed.get(head)??head);return syntax.readers.test(callee)?[use(call.args[0].node)]:
[]});const others=(syntax.otherReads?.(root,code)??[]).map(({node,name,imported})=>({...use(node,name),imported}));return[...called,...others].sort((a,b)=>a.span.
start-b.span.start)}function callsIn(syntax,root){const use=useReader(syntax);return root.descendantsOfType(syntax.callTypes).flatMap(node=>{const call=syntax.call(
node);if(!call||call.args.length===0)return[];const args=call.args.map(({node:given,keyword,isList})=>({...use(given,isList?{kind:"each",of:syntax.expression(given)}:
void 0),keyword}));return[{callee:call.callee,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node),args}]})}const MOST_STEPS=4;function useReader(syntax){
const variables=new Map;const signatures=new Map;return(node,stated)=>{let helper;let around;const localised=(expr,steps)=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
v8)(expr,part=>part.kind==="name"?meaningOf(part.name,steps):void 0);const meaningOf=(name2,steps)=>{const[head="",...property]=name2.split(".");const computed={
kind:"unknown",text:name2};const valueOf=value=>value&&steps<MOST_STEPS?localised(syntax.expression(value),steps+1):computed;around??=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Gw)(node).filter((each,at,all)=>at===all.length-1||isFunction(each));for(const scope2 of around){const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(variables,scope2.id,()=>syntax.variables?.(scope2)??[]);const named=all.filter(variable=>variable.name===head);const looping=named.findLast(({loop})=>loop&&
holds(loop,node));if(looping){const over=valueOf(looping.value);return{kind:"each",of:{kind:looping.part??"iterate",of:over},property}}if(!isFunction(scope2))break;
const assigned=named.filter(({loop})=>!loop);const signature=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(signatures,scope2.id,()=>syntax.signature(
scope2));const index=signature.parameters.indexOf(head);if(assigned.length>0)return assigned.length===1&&index<0&&head===name2?valueOf(assigned[0].value):computed;
if(index<0)continue;if(signature.over&&index===0)return{kind:"each",of:valueOf(signature.over),property};if(!signature.name||head!==name2||helper&&helper.name!==
signature.name)return computed;helper={name:signature.name,method:signature.method};return{kind:"parameter",name:name2,index,variadic:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Jt)(name2===signature.variadic)}}return void 0};const name=localised(stated??syntax.expression(node),0);const scope=around?syntax.scope?.(node)??"":"";return{name,
span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node),source:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node),scope,helper}};function isFunction(node){
return syntax.functionTypes.includes(node.type)}}function holds(outer,inner){return outer.startIndex<=inner.startIndex&&inner.endIndex<=outer.endIndex}}),56659:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var text_case=__webpack_require__(42727);var parser=__webpack_require__(
55991);var changes=__webpack_require__(69708);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var syntax_nodes=__webpack_require__(
78432);var types=__webpack_require__(5369);;const NUMBER_OR_TEXT=(0,types.EB)(types.An,types.uk);const encodingJson={builtinTypes:[[/^string$/,types.An],[/^bool$/,
types.Jx],[/^(u?int(8|16|32|64)?|uintptr|byte|rune)$/,types.vh],[/^float(32|64)$/,types.uk],[/^(any|error)$/,types.n0]],libraryTypes:[[/^time\.Time$/,(_,{tag="j\
son"})=>tag==="json"?types.lv:types.n0],[/^time\.(Duration|Month|Weekday)$/,(_,{tag="json"})=>tag==="json"?types.vh:types.n0],[/^uuid\.UUID$/,types.kk],[/^uuid\.NullUUID$/,
(0,types.Xd)(types.kk)],[/^(net\.IP|netip\.(Addr|Prefix)|template\.(HTML|URL)|(primitive|bson)\.ObjectID|ulid\.ULID|xid\.ID)$/,types.An],[/^json\.Number$/,(_,{direction})=>direction===
"reads"?NUMBER_OR_TEXT:types.uk],[/^decimal\.Decimal$/,NUMBER_OR_TEXT],[/^big\.Int$/,types.vh],[/^multipart\.FileHeader$/,types.PW],[/^(gin\.H|(echo|fiber)\.Map|bson\.M|datatypes\.JSONMap)$/,
(0,types.A7)([])],[/^pq\.StringArray$/,{kind:"array",of:types.An}],[/^(gorm\.DeletedAt|null\.Time|pgtype\.Timestamptz)$/,(0,types.Xd)(types.lv)],[/^(null\.String|pgtype\.Text)$/,
(0,types.Xd)(types.An)],[/^(null\.Int(16|32|64)?|pgtype\.Int[248])$/,(0,types.Xd)(types.vh)],[/^(null|pgtype)\.Bool$/,(0,types.Xd)(types.Jx)],[/^gorm\.Model$/,(0,
types.N_)({ID:types.vh,CreatedAt:types.lv,UpdatedAt:types.lv,DeletedAt:(0,types.Xd)(types.lv)})],[/^sql\.NullString$/,(0,types.N_)({String:types.An,Valid:types.
Jx})],[/^sql\.NullInt64$/,(0,types.N_)({Int64:types.vh,Valid:types.Jx})],[/^sql\.NullInt32$/,(0,types.N_)({Int32:types.vh,Valid:types.Jx})],[/^sql\.NullFloat64$/,
(0,types.N_)({Float64:types.uk,Valid:types.Jx})],[/^sql\.NullBool$/,(0,types.N_)({Bool:types.Jx,Valid:types.Jx})],[/^sql\.NullTime$/,(0,types.N_)({Time:types.lv,
Valid:types.Jx})]],field(field,{declared,held,usage:{direction,tag="json"}}){const options=declared.tags?.[tag]?.split(",").slice(1)??[];const shape=options.includes(
"string")?quoted(field.shape):field.shape;if(direction==="reads")return{...field,shape,nullable:true,mayBeAbsent:true};const isStruct=shape.kind==="object"||shape.
kind==="scalar"&&shape.format==="date-time";const isPointer=declared.type?.nullable===true;const omitted=options.includes("omitzero")||options.includes("omitemp\
ty")&&(isPointer||!isStruct);const mayBeNil=field.nullable||shape.kind==="list"||shape.kind==="map";return{...field,shape,nullable:mayBeNil&&!omitted,mayBeAbsent:omitted||
held.optional===true}},object({fields,closed},{usage:{direction,tag="json"}}){if(tag==="json")return direction==="reads"?{ignoresCase:true}:{};const nests=fields.
some(({shape,declaredAs})=>/^(object|unknown)$/.test(shape.kind)&&!declaredAs);return{closed:closed&&!nests,ignoresCase:(0,syntax_nodes.Jt)(tag==="query")}},enumShape:(shape,_type,{
direction})=>({...shape,closed:shape.closed&&direction==="writes"&&shape.values.every(({value})=>typeof value==="string")})};function quoted(shape){return shape.
kind==="scalar"||shape.kind==="enum"?{kind:"scalar",type:"string"}:shape};const goValidator={field(field,{declared:{tags,type},held,usage:{direction,validates,tag="\
json"}}){if(direction==="writes"||validates===false)return field;const all=(tags?.binding??tags?.validate??tags?.valid??"").split(",");const rules=all.includes(
"dive")?all.slice(0,all.indexOf("dive")):all;const isLenient=rules.some(rule=>/^omit(empty|nil|zero)$/.test(rule));const hasDefault=/,default=/.test(tags?.[tag]??
"")||tags?.default!==void 0;const isChecked=type?.nullable===true||!/^(object|unknown)$/.test(field.shape.kind);const required=rules.includes("required")&&isChecked&&
!isLenient&&!hasDefault&&!held.optional;const choices=rules.find(rule=>/^oneof=[^|]*$/.test(rule))?.slice("oneof=".length);const shape=choices?oneOf(choices,field,
isLenient):field.shape;return required?{...field,shape,required,nullable:false,mayBeAbsent:false}:{...field,shape}}};function oneOf(choices,{shape,at},allowsZero){
const type=shape.kind==="scalar"?shape.type:shape.kind==="enum"&&typeof shape.values[0]?.value;if(type!=="string"&&type!=="integer"&&type!=="number")return shape;
const words=Array.from(choices.matchAll(/'([^']*)'|\S+/g),([word,inQuotes])=>inQuotes??word);const values=[...words,...allowsZero?[""]:[]].map(word=>type==="str\
ing"?word:Number(word));return{kind:"enum",values:[...new Set(values)].map(value=>({value,at})),closed:true}}var env_syntax=__webpack_require__(89036);var go_values=__webpack_require__(
29156);;const NESTING={functions:["function_declaration","method_declaration","func_literal"],containers:[]};const env={mention:/Getenv|(Lookup|Expand)Env|EnvVars?\b|BindEnv|Envar/,
expression:go_values.wK,callTypes:["call_expression","type_conversion_expression"],call(node){const callee=calleeOf(node);return callee?{callee,args:argumentsOf(
node).map(argument=>({node:argument}))}:void 0},readers:/^(os|syscall)\.(Getenv|LookupEnv)$|\.(Override(Default)?From)?Envar$/,renamings:[/\b(?!import\b)(?<local>\w+)[ \t]+"(?<name>os|syscall)"/g,
/\b(?<local>\w+) :?= (?<name>os\.(Getenv|LookupEnv))$/gm],otherReads(root,source){const readers=/os\.(Getenv|LookupEnv)(?![\w(])/.test(source)?root.descendantsOfType(
"selector_expression"):[];const passed=readers.filter(each=>/^os\.(Getenv|LookupEnv)$/.test(each.text)&&isHandedOn(each));const nodes=/EnvVar|BindEnv|ExpandEnv/.
test(source)?root.descendantsOfType(["call_expression","keyed_element"]):[];return[...passed.flatMap(reader=>readsThrough(reader,[])),...nodes.flatMap(flagVariables).
map(node=>({node})),...nodes.flatMap(expandedVariables)]},functionTypes:NESTING.functions,signature(node){const parameters=(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(
node,"parameters")).flatMap(each=>each.childrenForFieldName("name"));const holder=node.type==="func_literal"?node.parent?.parent:node;return{name:((0,syntax_nodes.
ZZ)(holder,"name")??(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(holder,"left"))[0])?.text,parameters:parameters.filter(name=>name.isNamed).map(name=>name.text),variadic:(0,
syntax_nodes.ZZ)((0,syntax_nodes.uM)((0,syntax_nodes.ZZ)(node,"parameters"),"variadic_parameter_declaration"),"name")?.text,method:node.type==="method_declarati\
on"}},variables:within=>within.descendantsOfType(["short_var_declaration","assignment_statement","var_spec","range_clause"]).flatMap(readVariables),scope:node=>(0,
nesting.uM)(NESTING,node)};function calleeOf(call){const written=(0,syntax_nodes.ZZ)(call,"function")??(0,syntax_nodes.ZZ)(call,"type");const isGeneric=/^(index_expression|generic_type|type_instantiation_expression)$/.
test(written.type);const callee=isGeneric?(0,syntax_nodes.LU)(written)[0]:written;const method=(0,syntax_nodes.ZZ)(callee,"field");return(0,syntax_nodes._P)(callee)??
(method&&`_.${method.text}`)}function argumentsOf(call){const operand=(0,syntax_nodes.ZZ)(call,"operand");return operand?[operand]:(0,syntax_nodes.LU)((0,syntax_nodes.
ZZ)(call,"arguments"))}function isHandedOn({parent}){return parent?.type==="argument_list"||parent?.type==="literal_element"}function readsThrough(reader,through){
const use=reader.parent.parent;const name=use.type==="call_expression"?calleeOf(use):void 0;if(name==="os.Expand")return[];const callee=(0,syntax_nodes.LU)(use.
tree.rootNode).find(each=>each.type==="function_declaration"&&(0,syntax_nodes.ZZ)(each,"name")?.text===name);if(!callee)return[{node:use,name:env_syntax.BT}];if(through.
includes(callee.id))return[];const parameter=env.signature(callee).parameters[argumentsOf(use).findIndex(({id:id2})=>id2===reader.id)];const mentions=(0,syntax_nodes.
ZZ)(callee,"body")?.descendantsOfType("identifier").filter(({text:each})=>each===parameter);return(mentions??[]).flatMap(mention=>{if(isHandedOn(mention))return readsThrough(
mention,[...through,callee.id]);const[key]=mention.parent.type==="call_expression"?argumentsOf(mention.parent):[];return key?[{node:key}]:[]})}function flagVariables(node){
if(node.type==="keyed_element"){const key=(0,syntax_nodes.ZZ)(node,"key")?.text;const value=key==="EnvVars"||key==="EnvVar"?(0,syntax_nodes.LU)((0,syntax_nodes.
ZZ)(node,"value"))[0]:void 0;if(value?.type==="interpreted_string_literal")return[value];return(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(value,"body"))}const callee=calleeOf(
node)??"";if(/^cli\.EnvVars?$/.test(callee))return argumentsOf(node);return/\.(Must)?BindEnv$/.test(callee)?argumentsOf(node).slice(1):[]}function expandedVariables(call){
const[node]=call.type==="call_expression"&&calleeOf(call)==="os.ExpandEnv"?argumentsOf(call):[];if(!node?.type.endsWith("string_literal"))return[];return[...node.
text.matchAll(/\$\{?(\w+)/g)].map(([,name])=>({node,name:(0,expressions.Qq)(name)}))}function readVariables(node){const isSpec=node.type==="var_spec";const names=isSpec?
node.childrenForFieldName("name"):(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(node,"left"));const right=(0,syntax_nodes.ZZ)(node,isSpec?"value":"right");if(node.type===
"range_clause"){return names.map((name,index)=>({name:name.text,value:right,loop:node.parent,part:index===0?"keys":"values"}))}const values=(0,syntax_nodes.LU)(
right);return names.map((name,index)=>({name:name.text,value:values.length===names.length?values[index]:void 0}))}var structs=__webpack_require__(89270);;function marshals(text,type,method){
const code=text.replace(/"(?:\\.|[^"\\\n])*"|`[^`]*`|\/\/.*|\/\*[^]*?\*\//g," ");const receivers=code.matchAll(/\bfunc\s*\([^()[]*?([\p{L}\p{N}_]+)\s*(?:\[[^\]]*\]\s*)?\)\s*(\w+)/gu);
return[...receivers].some(match=>match[1]===type&&match[2]===method)&&!isGeneratedForStructs(text)}function isGeneratedForStructs(text){return/^\/\/ Code generated (?!.*enum)/im.
test(text)}function markWrapped(root,declarations){for(const method of(0,syntax_nodes.LU)(root)){if(method.type!=="method_declaration"||(0,syntax_nodes.ZZ)(method,
"name")?.text!=="MarshalJSON")continue;const receiver=(0,syntax_nodes.ZZ)(method,"receiver")?.descendantsOfType("type_identifier")[0]?.text;const type=declarations.
find(({name,local})=>name===receiver&&!local)?.type;if(type?.kind==="struct"&&!method.hasError)type.wrapper=wrapperIn(method,receiver)}}function wrapperIn(method,receiver){
const aliasSpec=method.descendantsOfType("type_spec").find(spec=>(0,syntax_nodes.ZZ)(spec,"type")?.text===receiver);const alias=(0,syntax_nodes.ZZ)(aliasSpec,"n\
ame")?.text;const[result,...others]=method.descendantsOfType("return_statement").filter(({text})=>!/\bnil\b/.test(text));if(!alias||others.length>0||!/^return\s+json\.Marshal\(/.
test(result?.text??""))return void 0;const[struct,...more]=method.descendantsOfType("struct_type").map(structs.hq);const mentionsAlias=result.descendantsOfType(
["identifier","type_identifier"]).some(({text})=>text===alias);if(!struct)return mentionsAlias&&!result.text.includes("{")?[]:void 0;const isAlias=({inline,name,
tags})=>inline===true&&name===alias&&!tags?.json;const wraps=struct.kind==="struct"&&more.length===0&&struct.fields.some(isAlias);return wraps?struct.fields.filter(
each=>!isAlias(each)):void 0};const READERS={type_spec:readTypeSpec,type_alias:readTypeSpec,const_declaration:readConstants,var_spec:go_readVariables};const language={
async declarations(file){const root=await file.syntax();const nodes=(0,nesting.L8)(root,NESTING,["import_spec",...Object.keys(READERS)]);const declarations=nodes.
flatMap(found=>(0,nesting.SB)(READERS[found.node.type]?.(found.node)??[],found));if(file.text.includes("MarshalJSON"))markWrapped(root,declarations);const inits=file.
text.includes("func init(")?(0,syntax_nodes.LU)(root).filter(each=>each.type==="function_declaration"&&(0,syntax_nodes.ZZ)(each,"name")?.text==="init"):[];const changed=(0,
changes.I)(inits);return{package:(0,syntax_nodes.LU)((0,syntax_nodes.uM)(root,"package_clause"))[0]?.text,imports:nodes.flatMap(({node})=>node.type==="import_sp\
ec"?[readImport(node)]:[]),declarations:(0,changes.A)(declarations,changed),changed:changed.length>0?changed:void 0,unparsed:(0,syntax_nodes.cX)(root,file.text,
["block"])}},statementStart:/(func|type|const|var|import)\b/,env,builtin:go_values.S2,arithmetic:"go",numberType:go_values.We,emptyBases:/^(sync\.(RW)?Mutex|(bun|xorm)\.BaseModel|\w+\.Unimplemented\w+Server)$/,
importsFolders:true,serialisers:[encodingJson,goValidator],ownSerialisers:{methods:{writes:[{name:"MarshalJSON"},{name:"MarshalJSONTo"},{name:"MarshalText",givesText:true}],
reads:[{name:"UnmarshalJSON"},{name:"UnmarshalJSONFrom"},{name:"UnmarshalText",givesText:true}]},isDeclared:marshals},onWire:structs.hS,dominant:structs.n5};function readImport(node){
const from=(0,syntax_nodes.ZZ)(node,"path")?.text.slice(1,-1)??"";const unversioned=from.replace(/[/.]v\d+$/,"");const local=(0,syntax_nodes.ZZ)(node,"name")?.text??
unversioned.split(/[/-]/).at(-1);return{local:local==="."?"*":local,from:local===from.split("/").at(-1)?from:unversioned}}function readTypeSpec(node){const name=(0,
syntax_nodes.ZZ)(node,"name");if(!name)return[];const type=(0,structs.hq)((0,syntax_nodes.ZZ)(node,"type"));const serialised=(0,syntax_nodes.Jt)(type.kind==="st\
ruct"&&type.fields.some(({tags})=>tags?.json!==void 0));const generic=(0,syntax_nodes.ZZ)(node,"type_parameters");const parameters=generic&&(0,syntax_nodes.LU)(
generic).flatMap(namesOf).map(({text})=>({name:text}));return[{name:name.text,span:(0,parser.spanOf)(name),type,parameters,serialised,broken:(0,syntax_nodes.kU)(
node)}]}function readConstants(group){const groupError=(0,syntax_nodes.kU)(group);let stated;const specs=(0,syntax_nodes.LU)(group).filter(spec=>spec.type==="co\
nst_spec");const constants=specs.flatMap((spec,iota)=>{if((0,syntax_nodes.ZZ)(spec,"value"))stated=spec;const values=(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(stated,
"value"));return namesOf(spec).flatMap((name,index)=>{if(name.text==="_")return[];const written=(0,go_values.wK)(values[index]);const value=(0,expressions.v8)(written,
part=>part.kind==="name"&&part.name==="iota"?(0,expressions.nd)(iota):void 0);const counted=stated!==spec||/\biota\b/.test(values[index]?.text??"");const broken=counted?
groupError:(0,syntax_nodes.kU)(spec);return[{...constant(name,value,(0,syntax_nodes.ZZ)(stated,"type")),broken}]})});const types2=new Map;for(const each of constants){
if(each.value.kind==="binary")each.memberOf??=typeOf(each.value,types2);types2.set(each.name,each.memberOf)}return withForgottenTypes(constants)}function withForgottenTypes(group){
let model;return group.map(each=>{if(each.memberOf)model=each;return model&&!each.memberOf&&looksLike(each,model)?{...each,memberOf:model.memberOf}:each})}function looksLike(a,b){
const literalKind=({value})=>value&&"span"in value&&value.span?value.kind:void 0;const spellsValue=({name,value})=>value?.kind==="string"&&(0,text_case.Z9)(name).
join("")===(0,text_case.Z9)(value.value).join("");const areKin=(0,text_case.Z9)(a.name)[0]===(0,text_case.Z9)(b.name)[0]||spellsValue(a)&&spellsValue(b);return literalKind(
a)!==void 0&&literalKind(a)===literalKind(b)&&areKin}function go_readVariables(spec){const values=(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(spec,"value"));if(values.
length===0)return[];return namesOf(spec).map((name,index)=>{const variable=constant(name,(0,go_values.wK)(values[index]),(0,syntax_nodes.ZZ)(spec,"type"));const written=variable.
value.kind==="convert"?variable.value.of:variable.value;const isMember=written.kind==="string"||written.kind==="number";return{...variable,memberOf:isMember?variable.
memberOf:void 0,broken:(0,syntax_nodes.kU)(spec,["block"])}})}function constant(name,value,typeNode){const type=(typeNode&&(0,syntax_nodes._P)(typeNode))??typeOf(
value);const to=(0,go_values.We)(type??"");return{name:name.text,span:(0,parser.spanOf)(name),value:to?{kind:"cast",to,of:value}:value,memberOf:to||type==="stri\
ng"?void 0:type}}function typeOf(value,known){if(value.kind==="name")return known?.get(value.name);if(value.kind!=="binary")return value.kind==="convert"?value.
to:void 0;return typeOf(value.left,known)??(/[<>]/.test(value.op)?void 0:typeOf(value.right,known))}function namesOf(spec){return spec.childrenForFieldName("nam\
e").filter(name=>name.type==="identifier")}}),89270:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{hS:()=>onWire,hq:()=>readType,n5:()=>dominant});var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(5369);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
78432);var _values_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29156);const readType=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.cC)({type_identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
uD,qualified_type:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD,generic_type:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.uD)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(node,"type"),(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"type_arguments")).map(readType)),
type_elem:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0]),pointer_type:node=>(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.
Xd)(readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0])),parenthesized_type:node=>readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)(node)[0]),slice_type(node){const list={kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"element"))};return/^(byte|uint8)$/.
test((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"element")?.text??"")?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.FE)(list,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.
E9):list},array_type:node=>({kind:"array",of:readType((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"element"))}),map_type:node=>({kind:"map",of:readType(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"value"))}),struct_type:node=>({kind:"struct",fields:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
LU)((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.LU)(node)[0]).flatMap(readFields)})});function readFields(node){const typeNode=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
ZZ)(node,"type");if(!typeNode)return[];const type=readType(typeNode);const tags=readTags((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.ZZ)(node,"tag"));const names=node.
childrenForFieldName("name").filter(name=>name.isNamed);if(names.length===0){const name=type.kind==="named"?type.name.split(".").at(-1):typeNode.text;return[{name,
span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(typeNode),type:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.uM)(node,"*")?(0,_wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_2__.
Xd)(type):type,tags,inline:true}]}const optional=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(typeNode.type==="pointer_type"||/,omit(empty|zero)\b/.test(
tags?.json??""));const callable=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(typeNode.type==="function_type");const unvalidated=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.
Jt)(/^(array|map)$/.test(type.kind)&&!/\bdive\b/.test(tags?.binding??tags?.validate??""));return names.map(name=>({name:name.text,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.
spanOf)(name),type,tags,optional,callable,unvalidated}))}function readTags(node){const tag=(0,_values_js__WEBPACK_IMPORTED_MODULE_3__.wK)(node);if(tag.kind!=="s\
tring")return void 0;const pairs=[...tag.value.matchAll(/ *([^\0- :"\x7f]+):"((?:[^"\\]|\\.)*)"/gy)];return Object.fromEntries(pairs.reverse().map(([,key,value])=>[
key,(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x4)(value)]))}const LOWER_CASE_TAGS=["yaml","bson","db"];const EXPLICIT_INLINE_TAGS=["yaml","bson","mapstruc\
ture"];const VALID_NAME=/^[\p{L}\p{Nd}!#$%&()*+\-./:;<=>?@[\]^_{|}~ ]+$/u;function onWire(declared,_options,{tag="json"}){const written=declared.tags?.[tag]??"";
const[name="",...options]=written.split(",");const named=VALID_NAME.test(name);const embedded=declared.inline===true;if(written==="-"||!embedded&&!/^\p{Lu}/u.test(
declared.name))return{...declared,skip:true};const inline=EXPLICIT_INLINE_TAGS.includes(tag)?options.includes("inline")||options.includes("squash"):embedded&&!named;
const untagged=LOWER_CASE_TAGS.includes(tag)?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(declared.name.toLowerCase()):void 0;return{...declared,inline:(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_4__.Jt)(inline),wire:named?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Qq)(name):untagged}}function dominant(rivals){
const least=Math.min(...rivals.map(({depth})=>depth));const nearest=rivals.filter(({depth})=>depth===least);const best=nearest.some(({renamed})=>renamed)?nearest.
filter(({renamed})=>renamed):nearest;return best.length===1?best[0]:void 0}}),29156:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{S2:()=>builtin,We:()=>numberType,wK:()=>readValue});var _text_go_http_status_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(30641);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);const readValue=(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.XJ)({interpreted_string_literal:node=>(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Hg)(node,cooked(node.text.slice(1,-1))),raw_string_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Hg)(
node,node.text.slice(1,-1)),rune_literal:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x4)(node.text.
slice(1,-1)).codePointAt(0)??0),int_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Ty,float_literal:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Ty,true:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
aw,false:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.aw,iota:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.rd,identifier:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
rd,selector_expression:_expressions_js__WEBPACK_IMPORTED_MODULE_1__.rd,parenthesized_expression:node=>readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
LU)(node)[0]),variadic_argument:node=>({kind:"spread",of:readValue((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0])}),literal_element:node=>readValue(
(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node)[0]),unary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.Jt)(node,readValue,{"^":"~"}),
binary_expression:node=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.x3)(node,readValue),type_conversion_expression:node=>(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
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
h[member]:void 0;return typeof number==="number"?(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.nd)(number):void 0}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,
Xd:()=>orNull,_I:()=>converting,c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){
return{kind:"scalar",type,format}}const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar(
"file");const DATE_TIME=scalar("string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"a\
ny"};function listOf([of=ANYTHING]){return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}
function unlessOwn(type){return(_,{hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){
const span={start:0,end:0,line:0,column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}
function converting(shape,converts){if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{
...shape,of:shape.of.map(each=>converting(each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}}),30641:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{h:()=>GO_HTTP_STATUS});const GO_HTTP_STATUS={StatusContinue:100,StatusSwitchingProtocols:101,StatusProcessing:102,StatusEarlyHints:103,StatusOK:200,StatusCreated:201,
StatusAccepted:202,StatusNonAuthoritativeInfo:203,StatusNoContent:204,StatusResetContent:205,StatusPartialContent:206,StatusMultiStatus:207,StatusAlreadyReported:208,
StatusIMUsed:226,StatusMultipleChoices:300,StatusMovedPermanently:301,StatusFound:302,StatusSeeOther:303,StatusNotModified:304,StatusUseProxy:305,StatusTemporaryRedirect:307,
StatusPermanentRedirect:308,StatusBadRequest:400,StatusUnauthorized:401,StatusPaymentRequired:402,StatusForbidden:403,StatusNotFound:404,StatusMethodNotAllowed:405,
StatusNotAcceptable:406,StatusProxyAuthRequired:407,StatusRequestTimeout:408,StatusConflict:409,StatusGone:410,StatusLengthRequired:411,StatusPreconditionFailed:412,
StatusRequestEntityTooLarge:413,StatusRequestURITooLong:414,StatusUnsupportedMediaType:415,StatusRequestedRangeNotSatisfiable:416,StatusExpectationFailed:417,StatusTeapot:418,
StatusMisdirectedRequest:421,StatusUnprocessableEntity:422,StatusLocked:423,StatusFailedDependency:424,StatusTooEarly:425,StatusUpgradeRequired:426,StatusPreconditionRequired:428,
StatusTooManyRequests:429,StatusRequestHeaderFieldsTooLarge:431,StatusUnavailableForLegalReasons:451,StatusInternalServerError:500,StatusNotImplemented:501,StatusBadGateway:502,
StatusServiceUnavailable:503,StatusGatewayTimeout:504,StatusHTTPVersionNotSupported:505,StatusVariantAlsoNegotiates:506,StatusInsufficientStorage:507,StatusLoopDetected:508,
StatusNotExtended:510,StatusNetworkAuthenticationRequired:511}})};
