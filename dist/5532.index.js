export const id=5532;export const ids=[5532];export const modules={69708:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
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
return syntax.functionTypes.includes(node.type)}}function holds(outer,inner){return outer.startIndex<=inner.startIndex&&inner.endIndex<=outer.endIndex}}),45532:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var external_node_path_=__webpack_require__(76760);
var parser=__webpack_require__(55991);var changes=__webpack_require__(69708);var expressions=__webpack_require__(45302);var nesting=__webpack_require__(43027);var nodes=__webpack_require__(
78432);;const classValidator={field(field,{declared,usage}){const{shape}=field;if(usage.convertsScalars&&shape.kind==="scalar")field={...field,shape:{...shape,accepts:[
"string","integer","number","boolean"]}};if(!declared.tags?.decorated||usage.validates!==false)return field;return{...field,required:false,shape:shape.kind==="e\
num"?{...shape,closed:false}:field.shape}}};var types=__webpack_require__(5369);;const jsonStringify={builtinTypes:[[/^(string|String)$/,types.An],[/^(number|Number)$/,
types.uk],[/^(boolean|Boolean)$/,types.Jx],[/^Date$/,(_,{direction})=>direction==="reads"?(0,types.EB)(types.lv,types.uk):types.lv],[/^(Array|ReadonlyArray)$/,types.
c3],[/^(any|unknown|never|void|object|symbol|bigint|Object|Map|Function)$/,types.n0]],libraryTypes:[[/^(File|Blob|Express\.Multer\.File)$/,types.PW]]};var collections=__webpack_require__(
87434);var schema_library=__webpack_require__(71044);var values=__webpack_require__(3063);;const REJECTS_ABSENCE=/^(Is(?!Optional$|Empty$|NotIn$)[A-Z]\w*|(Min|Max)(Length|Date)?|Length|Matches|Contains|Equals|Array(NotEmpty|M(in|ax)Size|Contains))$/;
const SAYS_NOTHING_OF_ABSENCE=/^(Api\w*Property|Expose|Type|ValidateNested|Field|Column|Prop|Allow)$/;const CHECKED_TYPES=new Map([["IsInt",types.vh],["IsNumber",
types.uk],["IsBoolean",types.Jx],["IsString",types.An],["IsNumberString",types.An],["IsBooleanString",types.An],["IsDateString",types.An]]);function decorated(declared,siblings){
const calls=siblings.flatMap(each=>each.type==="decorator"?(0,nodes.LU)(each).slice(0,1):[]);if(calls.length===0)return declared;const decorators=new Map(calls.
map(call=>[((0,nodes.ZZ)(call,"function")??call).text,call]));const exclude=decorators.get("Exclude")?.text;const names=[...decorators.keys()];const isPlain=names.
every(name=>REJECTS_ABSENCE.test(name)||SAYS_NOTHING_OF_ABSENCE.test(name));const isConditional=calls.some(({text})=>/\b(groups|optional|isOptional)\s*:/.test(text));
return{...declared,type:typeUnder(decorators,declared.type??types.n0),wire:exposedName(decorators.get("Expose"))??declared.wire,skip:(0,nodes.Jt)(exclude&&!exclude.
includes("toClassOnly")),checked:(0,nodes.Jt)(isPlain&&!isConditional&&names.some(name=>REJECTS_ABSENCE.test(name))),unvalidated:(0,nodes.Jt)(!decorators.has("V\
alidateNested")),tags:{decorated:"true",...exclude&&{input:exclude.includes("toPlainOnly")?"kept":"skipped"}}}}function onWire(declared,_options,{direction}){const input=direction===
"reads"?declared.tags?.input:void 0;return input?{...declared,skip:(0,nodes.Jt)(input==="skipped")}:declared}function exposedName(expose){const options=firstArgument(
expose);const value=options&&(0,values.wK)(options);if(value?.kind!=="object")return options&&(0,expressions.L5)(options);return value.entries.find(({key})=>key?.
kind==="string"&&key.value==="name")?.value}function typeUnder(decorators,declared){const transform=decorators.get("Transform")?.text;const readAs=transform&&!transform.
includes("toPlainOnly")?types.n0:checkedType(decorators);const writtenAs=transform&&!transform.includes("toClassOnly")?types.n0:void 0;if(!decorators.has("IsOpt\
ional"))return{...declared,readAs,writtenAs};return{...declared,writtenAs,readAs:{...readAs??declared,optional:true,nullable:true}}}function checkedType(decorators){
const choices=decorators.get("IsEnum")??decorators.get("IsIn");const[name,scalar]=[...CHECKED_TYPES].find(([each])=>decorators.has(each))??[];const madeBy=/=>\s*(Number|String|Boolean)\b/.
exec(decorators.get("Type")?.text??"")?.[1]?.toLowerCase();const fromAny=["string","number","boolean"];const made=fromAny.find(type=>type===madeBy);const item=choices?
(0,schema_library.aC)(firstArgument(choices)):made?(0,schema_library.H$)(made,[...fromAny]):scalar;const isForEach=/\beach\s*:\s*true/.test((choices??decorators.
get(name??""))?.text??"");if(!item||!(isForEach||decorators.has("IsArray")))return item;const list={kind:"array",of:item};return decorators.has("IsArray")?list:
{kind:"union",of:[list,item]}}function firstArgument(call){return(0,nodes.LU)((0,nodes.ZZ)(call,"arguments"))[0]}var schemas=__webpack_require__(85234);var typescript_types=__webpack_require__(
65200);;const FUNCTION_VALUES=["arrow_function","function_expression","generator_function"];function readClass(node){const base=(0,nodes.uM)((0,nodes.uM)(node,"\
class_heritage"),"extends_clause");const members=(0,nodes.LU)((0,nodes.ZZ)(node,"body"));const fields=members.flatMap((member,index)=>readMember(member,()=>decoratorsBefore(
members,index)));const hasToJson=members.some(each=>(0,nodes.ZZ)(each,"name")?.text==="toJSON"&&!(0,nodes.uM)(each,"static"));return{kind:"struct",fields:(0,collections.
pD)(fields,({name})=>name),bases:base&&[readBase((0,nodes.ZZ)(base,"value"),(0,nodes.ZZ)(base,"type_arguments"))],abstract:(0,nodes.Jt)(node.type==="abstract_cl\
ass_declaration"),writtenBy:hasToJson?"its toJSON method":void 0}}function readBase(node,typeArguments){const other={kind:"other",text:(0,nodes.Kb)(node)};if(node.
type!=="call_expression")return(0,typescript_types.mR)(node,typeArguments)??other;const callee=(0,nodes.ZZ)(node,"function")?.text;const[first,...rest]=(0,nodes.
LU)((0,nodes.ZZ)(node,"arguments"));if(!first)return other;if(callee==="PartialType")return{...readBase(first),allFields:"optional"};if(callee==="createZodDto")
return(0,schemas.G)(first);if(callee==="IntersectionType")return{kind:"intersection",of:[first,...rest].map(each=>readBase(each))};if(callee!=="PickType"&&callee!==
"OmitType")return other;const keys={kind:"typeof",value:(0,values.wK)(rest[0])};return{kind:callee==="PickType"?"pick":"omit",of:readBase(first),keys}}function decoratorsBefore(members,index){
let first=index;while(members[first-1]?.type==="decorator")first--;return members.slice(first,index)}function initialised(declared,value){if(!value)return declared;
const implied=/^(true|false)$/.test(value.type)?"boolean":/^(string|number)$/.exec(value.type)?.[0];const type=declared.type??(implied?{kind:"other",text:implied,
keyword:true}:types.n0);return{...declared,type:{...type,defaulted:true}}}function readMember(node,decoratorsOf){const name=(0,nodes.ZZ)(node,"name");if(!name||
name.type==="private_property_identifier"||(0,nodes.uM)(node,"static"))return[];if(node.type==="public_field_definition"){return FUNCTION_VALUES.includes((0,nodes.
ZZ)(node,"value")?.type??"")?[]:[decorated(initialised((0,typescript_types.i)(node,name),(0,nodes.ZZ)(node,"value")),(0,nodes.LU)(node))]}if(node.type!=="method\
_definition")return[];if(name.text==="constructor")return constructorFields(node);const decorators=decoratorsOf();return decorators.some(({text})=>text.startsWith(
"@Expose"))?[decorated((0,typescript_types.i)(node,name),decorators)]:[]}function constructorFields(node){const parameters=(0,nodes.LU)((0,nodes.ZZ)(node,"param\
eters")).filter(each=>(0,nodes.uM)(each,"accessibility_modifier","readonly")).map(each=>decorated((0,typescript_types.i)(each,(0,nodes.ZZ)(each,"pattern")),(0,nodes.
LU)(each)));const assigned=node.descendantsOfType("assignment_expression").flatMap(assignment=>{const target=(0,nodes.ZZ)(assignment,"left");const property=(0,nodes.
ZZ)(target,"object")?.type==="this"?(0,nodes.ZZ)(target,"property"):void 0;const isFunction=/^(async\b|function\b|\([^()]*\)\s*=>)|\.bind\(/.test((0,nodes.ZZ)(assignment,
"right")?.text??"");return property?.type==="property_identifier"&&!isFunction?[(0,typescript_types.i)(property,property)]:[]});return[...parameters,...assigned]}
function readInterface(node){const body=(0,typescript_types.hq)((0,nodes.ZZ)(node,"body"));const bases=(0,nodes.LU)((0,nodes.uM)(node,"extends_type_clause")).map(
typescript_types.hq);return body.kind==="struct"&&bases.length>0?{...body,bases}:body}var positions=__webpack_require__(60371);var env_syntax=__webpack_require__(
89036);;function readImports(statement,self){if(statement.type==="import_statement"){const from=(0,nodes.ZZ)(statement,"source")?.text.slice(1,-1)??"";return(0,
nodes.LU)((0,nodes.uM)(statement,"import_clause")).flatMap(clause=>readClause(clause,from))}if(statement.type==="export_statement")return readExports(statement,
self);return/^(lexical|variable)_declaration$/.test(statement.type)?(0,nodes.LU)(statement).flatMap(readRequire):[]}function readClause(clause,from){if(clause.type===
"identifier")return[{local:clause.text,from,name:"default"}];if(clause.type.startsWith("namespace_"))return[{local:(0,nodes.LU)(clause)[0]?.text??"",from}];return(0,
nodes.LU)(clause).flatMap(specifier=>{const name=(0,nodes.ZZ)(specifier,"name")?.text;return name===void 0?[]:[{local:(0,nodes.ZZ)(specifier,"alias")?.text??name,
from,name}]})}function readExports(statement,self){const from=(0,nodes.ZZ)(statement,"source")?.text.slice(1,-1);const clause=(0,nodes.uM)(statement,"export_cla\
use","namespace_export");if(clause)return readClause(clause,from??self).filter(({local,name:name2})=>from??local!==name2);if(from)return[{local:"*",from}];if(!(0,
nodes.uM)(statement,"default"))return[];const value=(0,nodes.ZZ)(statement,"value");const name=value?.type==="identifier"?value:(0,nodes.ZZ)((0,nodes.ZZ)(statement,
"declaration"),"name");return name?[{local:"default",from:self,name:name.text}]:[]}function readRequire(declarator){const from=/^require\(\s*['"`]([^'"`]+)['"`]\s*\)$/.
exec((0,nodes.ZZ)(declarator,"value")?.text??"")?.[1];const target=(0,nodes.ZZ)(declarator,"name");if(!from||!target)return[];if(target.type==="identifier")return[
{local:target.text,from}];return(0,nodes.LU)(target).map(each=>({local:((0,nodes.ZZ)(each,"value")??each).text,from,name:((0,nodes.ZZ)(each,"key")??each).text}))}
;const NESTING={functions:["function_declaration","generator_function_declaration","method_definition",...FUNCTION_VALUES],containers:["class_declaration","abst\
ract_class_declaration","class","internal_module","module"],nameOf(node){const name=FUNCTION_VALUES.includes(node.type)?(0,nodes.ZZ)(node.parent,"name")??(0,nodes.
ZZ)(node.parent,"key"):(0,nodes.ZZ)(node,"name");return(name&&(0,nodes._P)(name))??""}};;const ENV_OBJECT=/^((globalThis\.)?process|import\.meta|Bun)\.env$/;const VITE_BUILT_INS=/^(MODE|BASE_URL|PROD|DEV|SSR)$/;
const WRAPPERS=["parenthesized_expression","as_expression","non_null_expression","satisfies_expression"];const env={mention:/^(?=[^]*\benv\b)(?=[^]*\b(process|meta|[bB]un|Deno|Netlify)\b)|\$env\/|@nestjs\/config|\bimport\s[^;'"]{0,400}(env|Env|ENV)\b/,
expression:values.wK,callTypes:["call_expression"],call(node){const target=(0,nodes.ZZ)(node,"function");const args=(0,nodes.LU)((0,nodes.ZZ)(node,"arguments"));
if(args[0]?.type==="identifier"&&/^(forEach|map)$/.test((0,nodes.ZZ)(target,"property")?.text??""))return{callee:args[0].text,args:[{node:(0,nodes.ZZ)(target,"o\
bject"),isList:true}]};const callee=(0,nodes._P)(target);return callee?{callee,args:args.map(each=>({node:each}))}:void 0},readers:/^(Deno|Netlify)\.env\.(get|has)$/,
otherReads:(root,source)=>[...envObjects(root).flatMap(object=>readsOf(object)),...importedReads(root),...source.includes("$env/static")?svelteKitReads(root):[],
...source.includes("@nestjs/config")?nestReads(root):[]],markupReads,objects:ENV_OBJECT,functionTypes:NESTING.functions,signature,variables:within=>within.descendantsOfType(
["variable_declarator","assignment_expression","augmented_assignment_expression","for_in_statement"]).flatMap(readVariables),scope:node=>(0,nesting.uM)(NESTING,
node)};function envObjects(root){const objects=root.descendantsOfType("member_expression").filter(node=>node.text.endsWith("env")&&ENV_OBJECT.test(((0,nodes._P)(
node)??node.text).replace(/^\((import\.meta) as \w+\)/,"$1")));const imported=(0,nodes.LU)(root).flatMap(statement=>readImports(statement,"")).filter(({from,name})=>name===
"env"&&/^((node:)?process|bun|\$env\/dynamic\/\w+)$/.test(from)).map(({local})=>({name:local,within:root}));const destructured=root.descendantsOfType("variable_\
declarator").filter(node=>/^\{[^}]*\benv\s*[,}][^=]*=\s*process$/.test(node.text)&&readRequire(node).length===0).map(node=>({name:"env",within:root,node}));const assigned=objects.
map(unwrapped).flatMap(({parent:holder})=>{const parent=holder?.type==="spread_element"?unwrapped(holder.parent).parent:holder;const isAlias=parent&&/^(variable_declarator|(required|optional)_parameter)$/.
test(parent.type);const name=isAlias?(0,nodes.ZZ)(parent,"name")??(0,nodes.ZZ)(parent,"pattern"):void 0;const block=parent?.parent?.parent;return name?.type==="\
identifier"?[{name:name.text,within:block?.type==="export_statement"?root:block}]:[]});const aliases=[...imported,...destructured,...assigned].flatMap(({name,within})=>mentionsOf(
name,within));return[...objects,...aliases]}function importedReads(root){const names=ownImports(root).filter(name=>/env$/i.test(name));return names.flatMap(imported=>mentionsOf(
imported,root).flatMap(each=>readsOf(each)).map(read=>({...read,imported})))}function ownImports(root){const imports=(0,nodes.LU)(root).flatMap(statement=>readImports(
statement,""));return imports.filter(({from})=>/^(\.|[@~]\/|#|\$lib)/.test(from)).map(({local})=>local)}function mentionsOf(name,within){return within.descendantsOfType(
"identifier").filter(node=>node.text===name)}function markupReads(source,path){if(!/\.(vue|svelte)$/i.test(path))return[];const spanAt=(0,positions.Ly)(source);
const parts=/<!--[^]*?-->|<(script|style|pre|code)\b[^]*?<\/\1\s*>|\b(import\.meta|process)\.env\.(\w+)/g;return Array.from(source.matchAll(parts)).flatMap(({0:whole,
2:owner,3:name,index})=>{if(!name||owner!=="process"&&VITE_BUILT_INS.test(name))return[];const end=index+whole.length;return{name:(0,expressions.Qq)(name),span:spanAt(
end-name.length,end),source:name,scope:""}})}function unwrapped(node){const{parent}=node;const isFallback=parent?.type==="binary_expression"&&/^(\?\?|\|\|)$/.test(
(0,nodes.ZZ)(parent,"operator").text);return parent&&(isFallback||WRAPPERS.includes(parent.type))?unwrapped(parent):node}function readsOf(object,through=[]){const node=unwrapped(
object);const use=node.parent;const is=role=>(0,nodes.ZZ)(use,role)?.id===node.id;if(is("object")){const outer=use.parent;const isWrite=outer.type==="assignment\
_expression"&&(0,nodes.ZZ)(outer,"left")?.id===use.id||(0,nodes.ZZ)(outer,"operator")?.text==="delete";if(isWrite||(0,nodes.ZZ)(outer,"function")?.id===use.id)return[];
const property=(0,nodes.ZZ)(use,"property");if(!property)return[{node:(0,nodes.ZZ)(use,"index")}];return object.text.includes("meta")&&VITE_BUILT_INS.test(property.
text)?[]:[{node:property,name:(0,expressions.Qq)(property.text)}]}if(is("right")&&(0,nodes.ZZ)(use,"operator")?.text==="in"&&use.type==="binary_expression")return[
{node:(0,nodes.ZZ)(use,"left")}];if(use.type==="pair")return(0,nodes.ZZ)(use,"key")?.text.endsWith("runtimeEnv")?t3Reads(use.parent):[];if(is("value")||is("righ\
t"))return keysOf((0,nodes.ZZ)(use,"name")??(0,nodes.ZZ)(use,"pattern")??(0,nodes.ZZ)(use,"left"));return use.type==="arguments"?passedOn(node,use.parent,through)??
validatedBy(use.parent):[]}function passedOn(argument,call,through){const root=call.tree.rootNode;const name=((0,nodes.ZZ)(call,"function")??(0,nodes.ZZ)(call,"\
constructor"))?.text??"";if(ownImports(root).includes(name))return[{node:call,name:env_syntax.BT}];const callee=root.descendantsOfType(NESTING.functions).find(each=>signature(
each).name===name);if(!callee)return void 0;const index=(0,nodes.LU)((0,nodes.ZZ)(call,"arguments")).findIndex(({id:id2})=>id2===argument.id);const stated=(0,nodes.
ZZ)(callee,"parameter")??(0,nodes.LU)((0,nodes.ZZ)(callee,"parameters"))[index];const parameter=(0,nodes.ZZ)(stated,"pattern")??stated;if(parameter?.type!=="ide\
ntifier")return keysOf(parameter);const mentions=through.includes(callee.id)?[]:mentionsOf(parameter.text,(0,nodes.ZZ)(callee,"body"));return mentions.flatMap(each=>readsOf(
each,[...through,callee.id]))}function keysOf(node){if(node?.type!=="object_pattern"&&node?.type!=="object")return[];return(0,nodes.LU)(node).filter(({type})=>type!==
"rest_pattern").map(entry=>(0,nodes.ZZ)(entry,"key")??(0,nodes.ZZ)(entry,"left")??entry).map(key=>({node:key,name:key.type==="spread_element"?void 0:(0,values.YZ)(
key)}))}function validatedBy(call){const callee=(0,nodes.ZZ)(call,"function");if(callee?.text.endsWith("cleanEnv"))return keysOf((0,nodes.LU)((0,nodes.ZZ)(call,
"arguments"))[1]);const receiver=/^(safeParse|parse)$/.test((0,nodes.ZZ)(callee,"property")?.text??"")?(0,nodes.ZZ)(callee,"object"):void 0;if(!receiver)return[];
const declarator=call.tree.rootNode.descendantsOfType("variable_declarator").find(each=>(0,nodes.ZZ)(each,"name")?.text===receiver.text);const schema=(0,nodes.ZZ)(
declarator,"value")??receiver;const shape=(0,schemas.G)(schema).kind==="struct"?schema.descendantsOfType("object")[0]:void 0;return shape?keysOf(shape):[{node:call}]}
function t3Reads(options){return(0,nodes.LU)(options).filter(pair=>/^(server|client|shared)$/.test((0,nodes.ZZ)(pair,"key")?.text??"")).map(pair=>(0,nodes.ZZ)(pair,
"value")).flatMap(schemas2=>schemas2.type==="object"?keysOf(schemas2):[{node:schemas2}])}function svelteKitReads(root){return(0,nodes.LU)(root).filter(statement=>(0,
nodes.ZZ)(statement,"source")?.text.includes("$env/static/")).flatMap(statement=>statement.descendantsOfType("import_specifier")).map(specifier=>({node:specifier,
name:(0,expressions.Qq)((0,nodes.ZZ)(specifier,"name").text)}))}function nestReads(root){return root.descendantsOfType("call_expression").flatMap(node=>{const call=env.
call(node);const key=call&&/config\w*\.(get|getOrThrow)$/i.test(call.callee)?call.args[0]?.node:void 0;return key&&/^['"`][A-Z][A-Z\d_]*['"`]$/.test(key.text)?[
{node:key}]:[]})}function signature(node){const single=(0,nodes.ZZ)(node,"parameter");const parameters=single?[single]:(0,nodes.LU)((0,nodes.ZZ)(node,"parameter\
s")).map(each=>(0,nodes.ZZ)(each,"pattern")??each);const callee=node.parent?.type==="arguments"?(0,nodes.ZZ)(node.parent.parent,"function"):void 0;const iterates=/^(forEach|map|flatMap|filter|some|every|find)$/.
test((0,nodes.ZZ)(callee,"property")?.text??"");return{name:(0,nodes.ZZ)(node,"name")?.text??(NESTING.nameOf(node)||void 0),parameters:parameters.map(({text:name})=>name.
replace(/^\.+/,"")),variadic:parameters.find(({type})=>type==="rest_pattern")?.text.slice("...".length),method:node.type==="method_definition"||/^(pair|public_field_definition)$/.
test(node.parent?.type??""),over:iterates?(0,nodes.ZZ)(callee,"object"):void 0}}function readVariables(node){const target=(0,nodes.ZZ)(node,"name")??(0,nodes.ZZ)(
node,"left");const loop=node.type==="for_in_statement"?node:void 0;if(target?.type==="identifier"){const value=node.type==="augmented_assignment_expression"?void 0:
(0,nodes.ZZ)(node,"value")??(0,nodes.ZZ)(node,"right");return[{name:target.text,value,loop,part:loop&&(0,nodes.uM)(node,"in")?"keys":void 0}]}const names=target?.
type.endsWith("_pattern")?target.descendantsOfType(["identifier","shorthand_property_identifier_pattern"]):[];return names.map(name=>({name:name.text,loop}))};const BODIES=[
"statement_block"];const READERS={interface_declaration:({node})=>declareType(node,readInterface(node),{merges:"file"}),enum_declaration:({node})=>declareType(node,
readEnum(node),{merges:"file"}),class_declaration:({node})=>declareType(node,readClass(node),{merges:"file"}),abstract_class_declaration:({node})=>declareType(node,
readClass(node),{merges:"file"}),type_alias_declaration:readAlias,variable_declarator:readVariable,public_field_definition:found=>(0,nodes.uM)(found.node,"stati\
c","readonly")?readVariable(found):[]};const language={async declarations(file){const root=await file.syntax();const statements=(0,nodes.LU)(root);const imports=statements.
flatMap(statement=>readImports(statement,`./${external_node_path_.posix.basename(file.path)}`));const declared=(0,nesting.L8)(root,NESTING,Object.keys(READERS)).
flatMap(found=>(0,nesting.SB)(READERS[found.node.type](found),found));const declarations=[...declared,...statements.flatMap(readExported)];for(const statement of statements)
markChanged(statement,declarations);if(/\.d\.[cm]?ts$/.test(file.path)&&!statements.some(({type})=>/^(im|ex)port_statement$/.test(type))){for(const each of declarations)
each.merges&&="everywhere"}return{declarations:withListsChanged(declarations,statements),imports,unparsed:(0,nodes.cX)(root,file.text,BODIES)}},statementStart:/@\w|(import|export|declare|const|let|var|type|interface|enum|class|abstract|function|async|namespace)\s/,
env,builtin:values.S2,arithmetic:"javascript",serialisers:[jsonStringify,classValidator],onWire,emptyBases:/^(Object|object)$/};function declareType(node,type,more={}){
const name=(0,nodes.ZZ)(node,"name");if(!name)return[];const parameters=(0,nodes.ZZ)(node,"type_parameters")&&(0,nodes.LU)((0,nodes.ZZ)(node,"type_parameters")).
map(each=>({name:(0,nodes.ZZ)(each,"name")?.text??"",default:(0,nodes.ZZ)(each,"value")&&(0,typescript_types.hq)((0,nodes.ZZ)(each,"value"))}));return[{name:name.
text,span:(0,parser.spanOf)(name),type,parameters,broken:(0,nodes.kU)(node,BODIES),...more}]}function readAlias({node}){const type=(0,typescript_types.hq)((0,nodes.
ZZ)(node,"value"));if(type.kind==="named"&&type.name===(0,nodes.ZZ)(node,"name")?.text)return[];return declareType(node,type)}function readEnum(node){const members=(0,
nodes.LU)((0,nodes.ZZ)(node,"body")).map(member=>{const name=(0,nodes.ZZ)(member,"name")??member;const key=(0,values.YZ)(name);const value=(0,nodes.ZZ)(member,"\
value");return{name:"value"in key?key.value:name.text,span:(0,parser.spanOf)(name),value:value&&(0,values.wK)(value)}});return{kind:"enum",members:(0,expressions.
xG)(members)}}const LITERALS=/^(string|number|template_string|array|as_expression|satisfies_expression)$/;function readVariable({node,local}){const[name,valueNode]=[
(0,nodes.ZZ)(node,"name"),(0,nodes.ZZ)(node,"value")];if(!name?.type.endsWith("identifier"))return[];if(!valueNode){const type=local?void 0:(0,typescript_types.
hq)((0,nodes.ZZ)(node,"type"));return type?.kind==="literal"?[{name:name.text,span:(0,parser.spanOf)(name),value:type.value}]:[]}if(FUNCTION_VALUES.includes(valueNode.
type)||local&&!LITERALS.test(valueNode.type)&&!/^[A-Z]/.test(name.text)&&!(0,schemas.W)(valueNode))return[];if(readRequire(node).length>0)return[];const statement=node.
type==="variable_declarator"?node.parent:node;const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,nodes.kU)(statement,BODIES)};return[(0,schemas.
W)(valueNode)?{...common,type:(0,schemas.G)(valueNode),serialised:true}:{...common,value:(0,values.wK)(valueNode)}]}function readExported(statement){const declare=(name,at,value2)=>!value2||
value2.type==="identifier"||FUNCTION_VALUES.includes(value2.type)?[]:[{name,span:(0,parser.spanOf)(at),value:(0,values.wK)(value2),broken:(0,nodes.kU)(statement,
BODIES)}];if(statement.type==="export_statement")return declare("default",statement.firstChild,(0,nodes.ZZ)(statement,"value"));const assignment=statement.type===
"expression_statement"?(0,nodes.uM)(statement,"assignment_expression"):void 0;const[target,value]=[(0,nodes.ZZ)(assignment,"left"),(0,nodes.ZZ)(assignment,"righ\
t")];const match=/^(?:module\.)?exports(?:\.(\w+))?$/.exec(target?.text??"");if(!match)return[];if(match[1])return declare(match[1],target,value);const object=value?.
type==="call_expression"?(0,nodes.LU)((0,nodes.ZZ)(value,"arguments"))[0]:value;return(0,nodes.LU)(object).flatMap(pair=>{const key=(0,nodes.ZZ)(pair,"key");return key?
declare(key.text.replace(/^['"]|['"]$/g,""),key,(0,nodes.ZZ)(pair,"value")):[]})}function withListsChanged(declarations,statements){const changed=(0,changes.I)(
statements.filter(({type})=>/^(if|for|for_in|while)_statement$/.test(type)));const lists=new Set(declarations.flatMap(({name,value})=>/^(list|object)$/.test(value?.
kind??"")?name:[]));return(0,changes.A)(declarations,changed.filter(name=>lists.has(name)))}function markChanged(statement,declarations){if(statement.type!=="ex\
pression_statement")return;const name=/^([\w$]+)\s*(\.(push|unshift|splice|add|set|delete)\(|(\.\w+|\[[^\]]*\])?\s*[-+*|]?=(?!=))/.exec(statement.text)?.[1];const changed=name??
/^Object\.assign\(\s*([\w$]+)\s*,/.exec(statement.text)?.[1];if(changed===void 0)return;for(const each of declarations)if(each.name===changed&&each.value)each.value=
(0,expressions.L5)(statement)}})};
