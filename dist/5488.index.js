export const id=5488;export const ids=[5488];export const modules={55488:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var parser=__webpack_require__(55991);var expressions=__webpack_require__(
45302);var nesting=__webpack_require__(43027);var syntax_nodes=__webpack_require__(78432);var types=__webpack_require__(5369);;const pydantic={builtinTypes:[[/^(str|bytes)$/,
types.An],[/^int$/,types.vh],[/^float$/,types.uk],[/^bool$/,types.Jx],[/^(typing\.)?(list|List|set|Set|frozenset|tuple|Tuple)$/,types.c3],[/^(typing\.)?(dict|Dict|Mapping|MutableMapping|DefaultDict)$/,
types.A7],[/^(typing\.)?(Any|object)$/,types.n0],[/^(datetime\.|dt\.)?datetime$/,types.lv],[/^(datetime\.|dt\.)?date$/,(0,types.d_)("string","date")],[/^(datetime\.|dt\.)?time$/,
(0,types.d_)("string","time")]],libraryTypes:[[/(^|\.)UUID\d?$/,types.kk],[/(^|\.)(Aware|Naive|Past|Future)Datetime$/,types.lv],[/(^|\.)(\w+Str|\w*Url|\w+Dsn|NameEmail|Path|IPv\w+|constr)$/,
types.An],[/(^|\.)((Strict|(Non)?(Positive|Negative))Int|conint)$/,types.vh],[/(^|\.)((Strict|Finite|(Non)?(Positive|Negative))Float|confloat)$/,types.uk],[/(^|\.)StrictBool$/,
types.Jx],[/(^|\.)(Decimal|condecimal|timedelta)$/,(0,types.EB)(types.uk,types.An)],[/(^|\.)(UploadFile|UploadedFile)$/,types.PW]],field(field,{declared,held,options,
usage}){if(usage.direction==="writes")return{...field,mayBeAbsent:held.optional===true};const mayBeAbsent=Boolean(held.optional||held.defaulted||held.nullable&&
options.mayBeVersion1);const isChecked=options.library&&declared.checked&&!options.preparesInput&&options.table!=="true";const takesOwnName=[options.populate_by_name,
options.validate_by_name,options.allow_population_by_field_name];const ownName=takesOwnName.includes("true")&&declared.name!==field.name?[declared.name]:[];return{
...field,shape:(0,types._I)(field.shape,{integer:["string","boolean"],number:["string","boolean"],boolean:["string","integer"],string:options.mayBeVersion1||isTime(
field)?["number"]:void 0}),mayBeAbsent,required:Boolean(isChecked)&&!mayBeAbsent,aliases:ownName.length>0?[...field.aliases??[],...ownName]:field.aliases}},object({
closed},{options:{library,extra="",preparesInput},usage:{direction}}){const isClosed=closed&&!!library&&!extra.endsWith("allow")&&!(direction==="reads"&&preparesInput);
return{closed:isClosed,refusesOthers:(0,syntax_nodes.Jt)(isClosed&&direction==="reads"&&extra.endsWith("forbid"))}}};function isTime({shape}){return shape.kind===
"scalar"&&/date|time/.test(shape.format??"")}var collections=__webpack_require__(87434);var python_types=__webpack_require__(94177);var python_values=__webpack_require__(
5480);;function withDefault(type,value,calls){const call=(0,python_values.C8)(value);const isSettings=each=>/^(\w*[fF]ield|Query|Body|Form|File|ib|attrib)$/.test(
each?.name??"");const defaults=[call,...calls].filter(isSettings).flatMap(({args,keywords})=>{return keywords.get("default")??keywords.get("default_factory")??keywords.
get("factory")??args[0]??[]});const given=(isSettings(call)||!value?defaults:[value]).find(each=>each.type!=="ellipsis");return given?{...type,defaulted:true,nullable:(0,
syntax_nodes.Jt)(given.type==="none")??type.nullable}:type}function withHooks(declared,hooks){const own=hooks.filter(({args})=>args.some(({text})=>[declared.name,
"*"].includes(text.slice(1,-1))));const reads=own.some(hook=>hook.name.endsWith("validator")&&runsFirst(hook));const writes=own.some(({name})=>name==="field_ser\
ializer");if(!declared.type||!(reads||writes))return declared;const standIns={readAs:reads?types.n0:void 0,writtenAs:writes?types.n0:void 0};return{...declared,
type:(0,expressions.HX)(declared.type,standIns)}}function runsFirst({keywords}){return/before|wrap|plain/.test(keywords.get("mode")?.text??"")||keywords.get("pr\
e")?.type==="true"}const MARSHMALLOW_SCALARS=[[/^(Str|String|Email|Url|URL|UUID|Date|Time)$/,types.An],[/^(Int|Integer)$/,types.vh],[/^(Float|Number)$/,types.uk],
[/^(Bool|Boolean)$/,types.Jx],[/^DateTime$/,types.lv]];function marshmallowType(call){if(!call?.callee.startsWith("fields."))return void 0;const isSet=key=>call.
keywords.get(key)?.type==="true";const marks={optional:!isSet("required"),nullable:isSet("allow_none")};const[first]=call.args;if(call.name==="List")return{kind:"\
array",of:marshmallowType((0,python_values.C8)(first))??types.n0,...marks};if(call.name==="Nested"){const isWhole=!["only","exclude","partial"].some(key=>call.keywords.
has(key));const of=isWhole&&first?.type!=="call"?(0,python_types.hq)(first):types.n0;return{...isSet("many")?{kind:"array",of}:of,...marks}}const isPlain=!call.
keywords.has("as_string")&&!call.keywords.has("format");return{...isPlain&&MARSHMALLOW_SCALARS.find(([name])=>name.test(call.name))?.[1]||types.n0,...marks}};function assignmentsIn(body){
return(0,syntax_nodes.LU)(body).flatMap(statement=>{if(/^(if_statement|elif_clause|else_clause|block)$/.test(statement.type))return assignmentsIn(statement);const assignment=statement.
type==="expression_statement"?(0,syntax_nodes.uM)(statement,"assignment"):void 0;return(0,syntax_nodes.ZZ)(assignment,"left")?.type==="identifier"?[assignment]:
[]})}function decoratorsOf(definition){const outer=definition.parent?.type==="decorated_definition"?definition.parent:void 0;return(0,syntax_nodes.LU)(outer).flatMap(
each=>each.type==="decorator"?(0,syntax_nodes.LU)(each):[])}const topLevels=new WeakMap;function topLevel(name){const{tree}=name;if(!topLevels.has(tree)){const functions=(0,
syntax_nodes.LU)(tree.rootNode).filter(({type})=>type==="function_definition");const values=assignmentsIn(tree.rootNode).map(each=>[(0,syntax_nodes.ZZ)(each,"le\
ft").text,(0,syntax_nodes.ZZ)(each,"right")]);topLevels.set(tree,new Map([...values,...functions.map(each=>[(0,syntax_nodes.ZZ)(each,"name").text,each])]))}return topLevels.
get(tree).get(name.text)};function readField(assignment,isField,isPartial){const[name,annotation,right]=[(0,syntax_nodes.ZZ)(assignment,"left"),(0,syntax_nodes.
ZZ)(assignment,"type"),(0,syntax_nodes.ZZ)(assignment,"right")];const call=(0,python_values.C8)(right);if(name.text==="model_config"||/^__.*__$/.test(name.text))
return[];if(call?.name==="Relationship")return[];if(!annotation){const type2=marshmallowType(call);return isField(right)?[{...fieldAt(name,[call]),type:type2,checked:(0,
syntax_nodes.Jt)(type2)}]:[]}if(/^["']?(\w+\.)?(ClassVar|InitVar|KW_ONLY)\b/.test(annotation.text))return[];const generic=(0,python_types.p7)(annotation)??(/^[A-Z]\w*$/.
test(annotation.text)?(0,python_types.p7)(topLevel(annotation)):void 0);const calls=[call,...generic?.name==="Annotated"?generic.args.slice(1).map(python_values.
C8):[]];const stated=withDefault((0,python_types.hq)(annotation),right,calls.slice(1));const type=isPartial?{optional:true,...stated}:stated;const optional=(0,syntax_nodes.
Jt)((0,expressions.wD)(type)||generic?.name==="NotRequired");return[{...fieldAt(name,calls),type,optional,checked:true,callable:(0,syntax_nodes.Jt)(/^(\w+\.)?Callable\b/.
test(annotation.text))}]}function fieldAt(name,calls){const own=calls.filter(call=>call&&/field|^fields\./i.test(call.callee));const settings=[...own,...own.map(
call=>(0,python_values.C8)(call.keywords.get("metadata")))];const setting=(...keys)=>keys.flatMap(key=>settings.map(call=>call?.keywords.get(key))).find(value=>value&&
value.type!=="none");const isMsgspec=own.some(call=>call.name==="field");const output=setting("serialization_alias","alias","data_key","field_name",...isMsgspec?
["name"]:[]);const input=setting("validation_alias","env","alias","data_key","field_name",...isMsgspec?["name"]:[]);const isSet=(...keys)=>setting(...keys)?.type===
"true";const outputOnly=isSet("dump_only","read_only")||setting("init")?.type==="false";return{name:name.text,span:(0,parser.spanOf)(name),wire:output&&(0,python_values.
wK)(output),inputWire:input&&readInputAlias(input),tags:isSet("exclude","load_only","write_only")?{exclude:"true"}:outputOnly?{outputOnly:"true"}:void 0}}function readInputAlias(node){
const call=(0,python_values.C8)(node);if(call?.name==="AliasChoices")return{kind:"list",items:call.args.map(readInputAlias)};if(call?.name==="AliasPath")return call.
args[0]?(0,python_values.wK)(call.args[0]):(0,expressions.L5)(node);return(0,python_values.wK)(node)}function attributesSetBy(initialiser){return initialiser.descendantsOfType(
"assignment").flatMap(assignment=>{const target=(0,syntax_nodes.ZZ)(assignment,"left");const name=(0,syntax_nodes.ZZ)(target,"object")?.text==="self"?(0,syntax_nodes.
ZZ)(target,"attribute"):void 0;return name&&!name.text.startsWith("_")?[{name:name.text,span:(0,parser.spanOf)(name)}]:[]})}function readStructCall({args}){if(!args[1]||
!/^(dictionary|list|tuple)$/.test(args[1].type))return void 0;const fields=(0,syntax_nodes.LU)(args[1]).map(entry=>{const[key=entry,type]=entry.type==="string"?
[]:(0,syntax_nodes.LU)(entry);const wire=(0,python_values.wK)(key);return{name:wire.kind==="string"?wire.value:key.text,span:(0,parser.spanOf)(key),wire,inputWire:wire,
type:(0,python_types.hq)(type)}});return{kind:"struct",fields,options:{underscores:"kept"}}};const OPTIONS=[...["alias_generator","rename","letter_case","env_pr\
efix","env_nested_delimiter","case_sensitive"],...["extra","table","populate_by_name","validate_by_name","allow_population_by_field_name"]];function readOptions(node,assignments,definitions){
const settingOf=each=>[(0,syntax_nodes.ZZ)(each,"left").text,(0,syntax_nodes.ZZ)(each,"right")];const decorators=decoratorsOf(node).map(python_values.C8);const keywords=new Map(
decorators.flatMap(call=>[...call?.keywords??[]]));const assigned=new Map(assignments.map(settingOf));const configs=[keywords.get("config"),decorators.find(call=>call?.
name==="with_config")?.args[0],assigned.get("__pydantic_config__"),assigned.get("model_config")];const inner=definitions.find(each=>(0,syntax_nodes.ZZ)(each,"na\
me")?.text==="Config");const stated=new Map([...assignmentsIn((0,syntax_nodes.ZZ)(inner,"body")).map(settingOf),...keywords,...configs.flatMap(config=>config?settingsIn(
config,0):[]),...(0,python_values.aX)((0,syntax_nodes.ZZ)(node,"superclasses")).keywords]);const options={};const ofVersion2=["from_attributes","populate_by_nam\
e","json_schema_extra"];if(inner&&!ofVersion2.some(key=>stated.has(key)))options.mayBeVersion1="true";const unread=stated.get("unread")??(stated.get("fields")?.
type==="dictionary"?stated.get("fields"):void 0);if(unread)options.unread=`the settings in ${(0,syntax_nodes.Kb)(unread)}`;for(const key of OPTIONS){const setting=stated.
get(key);const call=(0,python_values.C8)(setting);if(call?.name==="AliasGenerator"){const shared=call.keywords.get("alias")??call.args[0];options[key]=optionText(
key,call.keywords.get("serialization_alias")??shared);options.input_generator=optionText(key,call.keywords.get("validation_alias")??shared)}else if(setting){options[key]=
optionText(key,setting)}}return options}const MOST_STEPS=5;function settingsIn(config,steps){const named=config.type==="identifier"&&steps<MOST_STEPS?topLevel(config):
void 0;if(named)return settingsIn(named,steps+1);if(config.text.endsWith(".model_config"))return[];if(config.type==="dictionary_splat"||config.type==="binary_op\
erator"){return(0,syntax_nodes.LU)(config).flatMap(part=>settingsIn(part,steps))}if(config.type==="pair")return[[(0,syntax_nodes.ZZ)(config,"key").text.slice(1,
-1),(0,syntax_nodes.ZZ)(config,"value")]];if(config.type==="dictionary")return(0,syntax_nodes.LU)(config).flatMap(entry=>settingsIn(entry,steps));const call=(0,
python_values.C8)(config);if(!call||!/ConfigDict$|^dict$/.test(call.name))return[["unread",config]];return[...call.args.flatMap(argument=>settingsIn(argument,steps)),
...call.keywords]}function optionText(key,setting){if(!setting)return"null";const value=(0,python_values.wK)(setting);if("value"in value)return value.value;if(key.
startsWith("env_"))return`=${setting.text}`;const body=(0,syntax_nodes.ZZ)(topLevel(setting),"body");const capitalisesAll=body&&/\.(capitalize|title)\(\)/.test(
body.text)&&!/\[\s*[\d:]|\*\w|lower|enumerate|\bsub\(/.test(body.text);return capitalisesAll?"to_pascal":(0,syntax_nodes.Kb)(setting)};const PYDANTIC_BASE=/\b(BaseModel|BaseSettings|GenericModel|SQLModel)\b/;
const FIELD_CALL=/Field$|^(\w+\.)?(fields\.\w+|Column|mapped_column|ForeignKey|ib|attrib|field)$/;const DEFAULT_VALUE=/^(string|integer|float|true|false|list|dictionary)$/;
function readClass(node){const body=(0,syntax_nodes.ZZ)(node,"body");const{args:bases,keywords}=(0,python_values.aX)((0,syntax_nodes.ZZ)(node,"superclasses"));const assignments=assignmentsIn(
body);const definitions=(0,syntax_nodes.LU)(body).map(each=>(0,syntax_nodes.ZZ)(each,"definition")??each);const derivesFrom=pattern=>bases.some(({text})=>pattern.
test(text));const listed=derivesFrom(/Schema$/)?void 0:listedInMeta(definitions);const writtenBy=ownSerialiser(definitions);if(listed){const oneWay=assignments.
flatMap(each=>readField(each,()=>true,false)).filter(({tags})=>tags?.exclude);return{kind:"struct",fields:oneWay,bases:[listed],options:{underscores:"kept"},writtenBy}}
const isField=value=>{if(derivesFrom(PYDANTIC_BASE)&&DEFAULT_VALUE.test(value?.type??""))return true;const call=(0,python_values.C8)(value);return call!==void 0&&
(FIELD_CALL.test(call.callee)||derivesFrom(/(Schema|Serializer)$/))};const hooks=definitions.flatMap(decoratorsOf).flatMap(each=>(0,python_values.C8)(each)??[]);
const isPartial=keywords.get("total")?.type==="false";const declared=assignments.flatMap(each=>readField(each,isField,isPartial)).map(each=>withHooks(each,hooks));
const initialiser=definitions.find(each=>(0,syntax_nodes.ZZ)(each,"name")?.text==="__init__");const decoratedWith=pattern=>definitions.filter(each=>decoratorsOf(
each).some(({text})=>pattern.test(text)));const computed=decoratedWith(/^(\w+\.)?computed_field\b/);const options=readOptions(node,assignments,definitions);const isDataclass=decoratorsOf(
node).some(({text})=>/dataclass|define|attr|frozen/.test(text));if(isDataclass||derivesFrom(/\b(TypedDict|Struct|Schema|Serializer)\b/))options.underscores="kep\
t";const isPlain=!isDataclass&&!derivesFrom(PYDANTIC_BASE);const fields=[...declared,...initialiser&&isPlain?attributesSetBy(initialiser):[],...computed.map(each=>({
...fieldAt((0,syntax_nodes.ZZ)(each,"name"),decoratorsOf(each).map(python_values.C8)),type:(0,python_types.hq)((0,syntax_nodes.ZZ)(each,"return_type")),tags:{outputOnly:"\
true"}}))];if(isDataclass||derivesFrom(/\b(BaseModel|GenericModel|SQLModel|TypedDict|Struct|Schema)\b/))options.library="true";if(hooks.some(({name})=>/^(root_)?validator$/.
test(name)))options.mayBeVersion1="true";const preparers=definitions.filter(each=>validatesFirst(each)&&mayChangeKeys(each));if(preparers.length>0||decoratedWith(
/\bpre_load\b/).length>0)options.preparesInput="true";const struct={kind:"struct",fields:(0,collections.pD)(fields,({name})=>name),bases:bases.map(python_types.
hq),options,writtenBy};const root=rootOf(bases,assignments);if(root)return(0,expressions.FE)(struct,root);const narrowed=derivesFrom(/Schema$/)?metaSetting(definitions):
void 0;if(!narrowed)return struct;const keys=listedBy(narrowed);if((0,syntax_nodes.ZZ)(narrowed,"left").text==="exclude")return{kind:"omit",of:struct,keys};return{
kind:"intersection",of:[{kind:"pick",of:struct,keys},{kind:"record",keys}]}}function validatesFirst(method){const hooks=decoratorsOf(method).flatMap(each=>(0,python_values.
C8)(each)??[]);return hooks.some(hook=>/^(model|root)_validator$/.test(hook.name)&&runsFirst(hook))}function mayChangeKeys(validator){const[,input,handler]=(0,syntax_nodes.
LU)((0,syntax_nodes.ZZ)(validator,"parameters")).map(({text})=>/^\w*/.exec(text)[0]);const body=(0,syntax_nodes.ZZ)(validator,"body");const results=body.descendantsOfType(
"return_statement").map(each=>(0,syntax_nodes.LU)(each)[0]?.text);if(!input||handler||results.length===0||results.some(each=>each!==input))return true;const isHarmless=({
parent})=>parent?.type==="return_statement"||parent?.type==="argument_list"&&/^((get|set|has)attr|isinstance)\(/.test(parent.parent.text);return body.descendantsOfType(
"identifier").some(each=>each?.text===input&&!isHarmless(each))}function ownSerialiser(definitions){if(definitions.some(each=>(0,syntax_nodes.ZZ)(each,"name")?.
text==="to_representation"))return"its to_representation";const hook=definitions.flatMap(decoratorsOf).map(({text})=>/^(?:\w+\.)?(model_serializer|post_dump)\b/.
exec(text)).find(Boolean);return hook?`its @${hook[1]}`:void 0}function rootOf(bases,assignments){const base=bases.find(({text})=>/^(\w+\.)?RootModel\b/.test(text));
const root=assignments.find(each=>(0,syntax_nodes.ZZ)(each,"left").text===(base?"root":"__root__"));return base||root?(0,python_types.hq)((0,syntax_nodes.ZZ)(root,
"type")??(0,python_types.p7)(base)?.args[0]):void 0}function metaSetting(definitions){const meta=definitions.find(each=>(0,syntax_nodes.ZZ)(each,"name")?.text===
"Meta");return assignmentsIn((0,syntax_nodes.ZZ)(meta,"body")).find(each=>/^(fields|exclude)$/.test((0,syntax_nodes.ZZ)(each,"left").text))}function listedBy(setting){
return{kind:"typeof",value:{kind:"values",of:(0,python_values.wK)((0,syntax_nodes.ZZ)(setting,"right"))}}}function listedInMeta(definitions){const setting=metaSetting(
definitions);if(!setting)return void 0;const value=(0,python_values.wK)((0,syntax_nodes.ZZ)(setting,"right"));if((0,syntax_nodes.ZZ)(setting,"left").text==="exc\
lude"||value.kind==="string")return{kind:"other",text:(0,syntax_nodes.Kb)(setting)};return{kind:"record",keys:listedBy(setting)}};const ENUM_BASE=/(Enum|^(Int)?Flag|^(Text|Integer)?Choices)$/;
const LIBRARY_BASE=/^((Int|Str)?Enum|(Int)?Flag|(Text|Integer)?Choices)$/;function ownRuleOf(body){const generator=body.descendantsOfType("function_definition").
find(each=>(0,syntax_nodes.ZZ)(each,"name")?.text==="_generate_next_value_");const returned=generator?.descendantsOfType("return_statement")??[];return(returned.
length===1?(0,syntax_nodes.LU)(returned[0])[0]:generator)?.text}function readEnum(assignments,{base,ownRule}){const members=[];for(const assignment of assignments){
const[name,right]=[(0,syntax_nodes.ZZ)(assignment,"left"),(0,syntax_nodes.ZZ)(assignment,"right")];const call=(0,python_values.C8)(right);if(!right||/^_.*_$|^__/.
test(name.text)||right.type==="lambda"||call?.name==="nonmember")continue;let value=(0,python_values.wK)(right);if(call?.name==="auto")value=ownRule?byOwnRule(ownRule,
name.text,right):automatic(base,name.text,members.at(-1));if(base.endsWith("Choices")&&value.kind==="list")value=value.items[0]??value;members.push({name:name.text,
span:(0,parser.spanOf)(name),value})}return{kind:"enum",members}}function automatic(base,name,previous){if(!LIBRARY_BASE.test(base))return{kind:"unknown",text:`\
auto() under ${base}`};if(base==="StrEnum")return(0,expressions.Qq)(name.toLowerCase());if(base==="TextChoices")return(0,expressions.Qq)(name);if(!previous)return(0,
expressions.nd)(1);const last=previous.value.kind==="number"?previous.value:{kind:"name",name:previous.name};if(!base.endsWith("Flag")){return last.kind==="numb\
er"&&/^-?\d+$/.test(last.value)?(0,expressions.nd)(BigInt(last.value)+1n):{kind:"binary",op:"+",left:last,right:(0,expressions.nd)(1)}}if(last.kind!=="number"||
!/^\d+$/.test(last.value))return{kind:"unknown",text:"auto() after a computed flag"};return(0,expressions.nd)(last.value==="0"?1:1n<<BigInt(BigInt(last.value).toString(
2).length))}function byOwnRule(returned,name,auto){const results={name,"name.lower()":name.toLowerCase(),"name.upper()":name.toUpperCase()};return Object.hasOwn(
results,returned)?(0,expressions.Qq)(results[returned]):(0,expressions.L5)(auto)}function readEnumCall({name:base,args}){const source=args[1];const value=(0,python_values.
wK)(source);if(!source)return void 0;const members=[];const add=(name,at,stated)=>members.push({name,span:(0,parser.spanOf)(at),value:stated??automatic(base,name,
members.at(-1))});if(value.kind==="string"){for(const name of value.value.split(/[\s,]+/).filter(Boolean))add(name,source);return{kind:"enum",members}}if(value.
kind!=="list"&&value.kind!=="object")return void 0;for(const item of(0,syntax_nodes.LU)(source)){const[key,stated]=item.type==="string"?[(0,python_values.wK)(item)]:
(0,syntax_nodes.LU)(item).map(python_values.wK);if(key?.kind!=="string")return void 0;add(key.value,item,stated)}return{kind:"enum",members}};const NESTING={functions:[
"function_definition","lambda"],containers:["class_definition"]};const env={mention:/environ|getenv|envvar|decouple|starlette\.config/,expression:python_values.
wK,callTypes:["call"],call(node){const{callee,args,keywords}=(0,python_values.C8)(node);const named=[...keywords].map(([keyword,value])=>({keyword,node:value}));
return{callee,args:[...args.map(each=>({node:each})),...named]}},readers:/^(os\.)?getenv$|^os\.environ\.(get|setdefault|pop)$/,renamings:[/\b(?<name>os|getenv)\s+as\s+(?<local>\w+)/g,
/^\s*(?<local>\w+) = (?<name>os\.(getenv|environ\.get))$/gm],otherReads(root,text){const imported=Array.from(text.matchAll(/\benviron as (\w+)/g),([,local])=>local);
if(/^\s*from os import[^\n(]*(\([^)]*)?(\benviron\b|\*)/m.test(text))imported.push("environ");const modules2=["os",...Array.from(text.matchAll(/\bos\s+as\s+(\w+)/g),
([,local])=>local)];const originals=[...imported,...modules2.map(module=>`${module}.environ`)];const aliases=[...imported,...namesGiven(root,originals)];const objects=[
...originals,...aliases];const isEnviron=node=>objects.includes((node&&(0,syntax_nodes._P)(node))??"");const nodes=root.descendantsOfType(["subscript","comparis\
on_operator","call"]);return nodes.flatMap(node=>node.type==="call"?libraryReads(node,text,aliases):keyReads(node,isEnviron)).map(node=>({node}))},functionTypes:NESTING.
functions,signature(node){const names=(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(node,"parameters")).filter(({type})=>!type.endsWith("_separator")).map(each=>/\w*/.
exec(each.text.replace(/^\*+/,""))[0]);const method=/^(self|cls)$/.test(names[0]??"");const name=(0,syntax_nodes.ZZ)(node,"name")??(node.parent?.type==="assignm\
ent"?(0,syntax_nodes.ZZ)(node.parent,"left"):void 0);const variadic=/(?<!\*)\*(\w+)/.exec((0,syntax_nodes.ZZ)(node,"parameters")?.text??"")?.[1];return{name:name?.
text,parameters:method?names.slice(1):names,variadic,method}},variables:within=>within.descendantsOfType(["assignment","augmented_assignment","for_statement","f\
or_in_clause"]).flatMap(readVariables),scope:node=>(0,nesting.uM)(NESTING,node)};const HOLDERS=/^(boolean_operator|conditional_expression|binary_operator|parenthesized_expression|dictionary|dictionary_splat)$/;
function namesGiven(root,originals){const holds=node=>{if(!node||!originals.some(name=>node.text.includes(name)))return false;const call=(0,python_values.C8)(node);
if(call?.name==="copy")return originals.includes(call.callee.replace(/\.copy$/,""))||call.args.some(holds);if(call)return/^(dict|ChainMap)$/.test(call.name)&&call.
args.some(holds);return HOLDERS.test(node.type)?(0,syntax_nodes.LU)(node).some(holds):originals.includes((0,syntax_nodes._P)(node)??"")};const functions=root.descendantsOfType(
"function_definition");return root.descendantsOfType(["assignment","default_parameter","typed_default_parameter","call"]).flatMap(node=>{const call=originals.some(
name=>node.text.includes(name))?(0,python_values.C8)(node):void 0;if(!call){const target=holds((0,syntax_nodes.ZZ)(node,"right")??(0,syntax_nodes.ZZ)(node,"valu\
e"))&&((0,syntax_nodes.ZZ)(node,"left")??(0,syntax_nodes.ZZ)(node,"name"));return target&&(0,syntax_nodes._P)(target)||[]}const callee=functions.find(each=>(0,syntax_nodes.
ZZ)(each,"name")?.text===call.name);const parameters=callee?env.signature(callee).parameters:[];return parameters.filter((name,index)=>holds(call.keywords.get(name)??
call.args[index]))})}function keyReads(node,isEnviron){const[first,second]=(0,syntax_nodes.LU)(node);if(node.type==="comparison_operator")return isEnviron(second)&&
/\bin$/.test((0,syntax_nodes.ZZ)(node,"operators")?.type??"")?[first]:[];if(!isEnviron(first))return[];const{parent}=node;const isWrite=parent?.type==="delete_s\
tatement"||parent?.type==="assignment"&&(0,syntax_nodes.ZZ)(parent,"left")?.id===node.id;return isWrite||!second?[]:[second]}function libraryReads(node,text,aliases){
const{callee,name,args,keywords}=(0,python_values.C8)(node);const option=keywords.get("envvar");if(option)return/^(list|tuple)$/.test(option.type)?(0,syntax_nodes.
LU)(option):[option];const isReader=/^env(\.(?!read_env|prefixed|seal|dump|update|items|copy)[a-z_]+)?$/.test(callee)&&/\bEnv\(/.test(text)||callee==="config"&&
/\b(decouple|starlette\.config) import\b/.test(text)||/^(get|setdefault|pop)$/.test(name)&&aliases.some(alias=>callee===`${alias}.${name}`);return isReader?args.
slice(0,1):[]}function readVariables(node){const[target,right]=[(0,syntax_nodes.ZZ)(node,"left"),(0,syntax_nodes.ZZ)(node,"right")];const loop=node.type==="for_\
statement"?node:node.type==="for_in_clause"?node.parent:void 0;if(target?.type==="identifier")return[{name:target.text,value:node.type==="augmented_assignment"?
void 0:right,loop}];const names=target?.type.includes("pattern")?target.descendantsOfType("identifier"):[];const overItems=loop&&(0,python_values.C8)(right)?.name===
"items"&&names.length===2;const object=overItems?(0,syntax_nodes.ZZ)((0,syntax_nodes.ZZ)(right,"function"),"object"):void 0;return names.map((name,index)=>({name:name.
text,loop,value:object,part:index===0?"keys":"values"}))}var text_case=__webpack_require__(42727);;function onWire(field,options,{tag,direction}){const isInput=direction===
"reads"||tag==="validation"||tag==="env";const isHidden=!options.underscores&&field.name.startsWith("_");const isLeftOut=isInput?field.tags?.outputOnly&&tag!=="\
env":field.tags?.exclude;const skip=(0,syntax_nodes.Jt)(isHidden||isLeftOut);if(tag==="own")return{...field,skip,wire:void 0};const generator=(isInput?options.input_generator:
void 0)??options.alias_generator;if(options.unread)return{...field,skip,wire:{kind:"unknown",text:options.unread}};const alias=(isInput?field.inputWire:field.wire)??
generated(field.name,generator??options.rename??options.letter_case);const[wire,...aliases]=alias?.kind==="list"?alias.items:alias?[alias]:[];if(tag!=="env")return{
...field,skip,wire,aliases};const written=options.env_prefix??"";const prefix=written.startsWith("=")?{kind:"name",name:written.slice(1)}:(0,expressions.Qq)(written);
return{...field,skip,wire:alias??{kind:"template",parts:[prefix,(0,expressions.Qq)(field.name)]}}}function generated(name,generator){if(generator===void 0||generator===
"null")return void 0;const last=/^[\w.]+$/.test(generator)?generator.split(".").at(-1):"";if(last==="to_camel")return(0,expressions.Qq)(toCamel(name));if(/pascal|upper_?camel/i.
test(last))return(0,expressions.Qq)(toPascal(name));const style=/(camel|snake|kebab|upper|lower)(?!.*(camel|snake|kebab))/i.exec(last)?.[1]?.toLowerCase();const styles={
camel:(0,text_case.xQ)(name),snake:(0,text_case.LW)(name),kebab:(0,text_case.kW)(name),upper:name.toUpperCase(),lower:name.toLowerCase()};if(style&&last!=="deca\
melize")return(0,expressions.Qq)(styles[style]);return{kind:"unknown",text:`the alias generator ${generator}`}}function toPascal(name){const titled=name.replace(
/\p{L}+/gu,word=>word[0].toUpperCase()+word.slice(1).toLowerCase());return titled.replace(/([0-9A-Za-z])_(?=[0-9A-Z])/g,"$1")}function toCamel(name){if(/^[a-z]+[A-Za-z0-9]*$/.
test(name)&&!/\d[a-z]/.test(name))return name;return toPascal(name).replace(/^_*[A-Z]/,start=>start.toLowerCase())};const BODIES=["function_definition"];const STATEMENTS=[
"class_definition","assignment","type_alias_statement","augmented_assignment"];const IMPORTS=["import_statement","import_from_statement"];const language={async declarations(file){
const root=await file.syntax();const declarations=[];const enums=new Map;const mayChange=/^\s*\w+\.(append|extend|add|update|insert|remove)\(/m.test(file.text);
for(const found of(0,nesting.L8)(root,NESTING,[...STATEMENTS,...mayChange?["expression_statement"]:[]])){const{node}=found;if(node.type==="class_definition")declarations.
push(...(0,nesting.SB)([readDefinition(found,enums)],found));else if(node.type==="type_alias_statement")declarations.push(...(0,nesting.SB)([readAlias(node)],found));else if(!found.
local&&applyChange(found,declarations))continue;else if(node.type==="assignment"&&!enums.has(found.scope))declarations.push(...(0,nesting.SB)(readAssignment(found),
found))}const imports=root.descendantsOfType(IMPORTS).flatMap(readImports);return{declarations,imports,unparsed:(0,syntax_nodes.cX)(root,file.text,BODIES)}},statementStart:/@\w|(class|def|async|import|from|type)\s|(?!else|try|except|finally)\w+\s*[:=]/,
env,arithmetic:"python",serialisers:[pydantic],emptyBases:/(^|\.)(BaseModel|BaseSettings|GenericModel|SQLModel|TypedDict|NamedTuple|Generic|Protocol|ABC|object|Struct|Schema|Serializer|DataClassJsonMixin|DataClass\w+Mixin|DeclarativeBase)$/,
onWire};function readDefinition({node,scope},enums){const[name,body]=[(0,syntax_nodes.ZZ)(node,"name"),(0,syntax_nodes.ZZ)(node,"body")];const bases=(0,python_values.
aX)((0,syntax_nodes.ZZ)(node,"superclasses")).args.map(base=>(0,syntax_nodes._P)(base)?.split(".").at(-1)??"");const inherited=bases.map(base=>enums.get(base)??
{base}).find(({base})=>ENUM_BASE.test(base));const common={name:name.text,span:(0,parser.spanOf)(name),broken:(0,syntax_nodes.kU)(node,BODIES)};if(inherited){const enumBase={
...inherited,ownRule:ownRuleOf(body)??inherited.ownRule};enums.set((0,syntax_nodes.LX)(scope,name.text),enumBase);return{...common,type:readEnum(assignmentsIn(body),
enumBase)}}const marks=[...bases,...decoratorsOf(node).map(({text})=>text)];const serialised=(0,syntax_nodes.Jt)(marks.some(mark=>/Model|TypedDict|Schema|Struct|Serializer|dataclass|define/.
test(mark)));return{...common,type:readClass(node),parameters:(0,python_types.mC)(node),serialised}}function readAlias(node){const left=(0,syntax_nodes.ZZ)(node,
"left");return{name:left.text.replace(/\s*\[[^]*/,""),span:(0,parser.spanOf)(left),type:(0,python_types.hq)((0,syntax_nodes.ZZ)(node,"right")),broken:(0,syntax_nodes.
kU)(node)}}const LITERALS=/^(string|integer|float|list|tuple|set)$/;function readAssignment({node,local}){const left=(0,syntax_nodes.ZZ)(node,"left");let right=(0,
syntax_nodes.ZZ)(node,"right");while(right?.type==="assignment")right=(0,syntax_nodes.ZZ)(right,"right");if(!right||local&&!LITERALS.test(right.type)&&!/^[A-Z]/.
test(left.text))return[];const broken=(0,syntax_nodes.kU)(node);if(left.type!=="identifier"){const[names,values]=[left.type.includes("pattern")?(0,syntax_nodes.
LU)(left):[],(0,python_values.wK)(right)];const items=values.kind==="list"&&values.items.length===names.length?values.items:[];return names.map((name,index)=>({
name:name.text,span:(0,parser.spanOf)(name),value:items[index]??(0,expressions.L5)(right),broken}))}const type=assignedType(right,(0,syntax_nodes.ZZ)(node,"type"));
const common={name:left.text,span:(0,parser.spanOf)(left),broken};const constant=!type||right.type==="identifier"?[{...common,value:(0,python_values.wK)(right)}]:
[];return type?[{...common,type},...constant]:constant}function assignedType(right,annotation){const call=(0,python_values.C8)(right);if(call&&ENUM_BASE.test(call.
name))return readEnumCall(call);if(call&&/^(TypedDict|NamedTuple|namedtuple)$/.test(call.name))return readStructCall(call);if(call?.name==="NewType")return(0,python_types.
hq)(call.args[1]);return annotation?.text.endsWith("TypeAlias")||(0,python_types.gi)(right)?(0,python_types.hq)(right):void 0}function applyChange({node,scope},declarations){
const match=/^(\w+)\s*(?:([-+|*])=|\.(append|extend|add|update|insert|remove)\(|\[)/.exec(node.text);if(!match||node.type==="expression_statement"!==(match[3]!==
void 0))return false;const declaration=declarations.findLast(({name})=>name===(0,syntax_nodes.LX)(scope,match[1]));if(!declaration?.value)return true;const statement=node.
type==="expression_statement"?node:node.parent;const operand=(0,python_values.wK)((0,syntax_nodes.ZZ)(node,"right")??(0,python_values.C8)((0,syntax_nodes.LU)(node)[0])?.
args[0]);const right=match[3]==="append"||match[3]==="add"?{kind:"list",items:[operand]}:operand;const op=match[2]??(/^(append|extend|add|update)$/.test(match[3]??
"")?"+":void 0);const always=statement.parent?.type==="module";declaration.value=op&&always?{kind:"binary",op,left:declaration.value,right}:(0,expressions.L5)(node);
return true}function readImports(node){const module=(0,syntax_nodes.ZZ)(node,"module_name");const from=module&&modulePath(module.text);if(from&&(0,syntax_nodes.
uM)(node,"wildcard_import"))return[{local:"*",from}];return node.childrenForFieldName("name").map(each=>{const name=((0,syntax_nodes.ZZ)(each,"name")??each).text;
const alias=(0,syntax_nodes.ZZ)(each,"alias")?.text;if(from)return{local:alias??name,from,name};const top=name.split(".")[0];return alias?{local:alias,from:name}:
{local:top,from:top}})}function modulePath(module){const dots=/^\.*/.exec(module)[0].length;if(dots===0)return module;const start=dots===1?["."]:Array(dots-1).fill(
"..");return[...start,...module.split(".").filter(Boolean)].join("/")}}),94177:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gi:()=>isTypeValue,hq:()=>readType,mC:()=>parametersOf,p7:()=>genericOf});var _wire_serialisers_types_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
5369);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(78432);var _values_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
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
"float")return{kind:"cast",to:callee==="int"?"big":"float",of};return void 0}}),5369:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A7:()=>mapOf,An:()=>STRING,E9:()=>BYTES,EB:()=>anyOf,Js:()=>unlessOwn,Jx:()=>BOOLEAN,N_:()=>libraryStruct,PW:()=>FILE,Xd:()=>orNull,_I:()=>converting,
c3:()=>listOf,d_:()=>scalar,kk:()=>UUID,lv:()=>DATE_TIME,n0:()=>ANYTHING,uk:()=>NUMBER,vh:()=>INTEGER});function scalar(type,format){return{kind:"scalar",type,format}}
const STRING=scalar("string");const INTEGER=scalar("integer");const NUMBER=scalar("number");const BOOLEAN=scalar("boolean");const FILE=scalar("file");const DATE_TIME=scalar(
"string","date-time");const UUID=scalar("string","uuid");const BYTES=scalar("string","byte");const ANYTHING={kind:"other",text:"any"};function listOf([of=ANYTHING]){
return{kind:"array",of}}function mapOf([,of=ANYTHING]){return{kind:"map",of}}function orNull(type){return{...type,nullable:true}}function unlessOwn(type){return(_,{
hasOwnScalars})=>hasOwnScalars?ANYTHING:type}function anyOf(...of){return{kind:"union",of}}function libraryStruct(fields,tags){const span={start:0,end:0,line:0,
column:0,endLine:0,endColumn:0};return{kind:"struct",fields:Object.entries(fields).map(([name,type])=>({name,span,type,tags}))}}function converting(shape,converts){
if(shape.kind==="scalar")return converts[shape.type]?{...shape,accepts:converts[shape.type]}:shape;if(shape.kind==="union")return{...shape,of:shape.of.map(each=>converting(
each,converts))};return shape.kind==="list"||shape.kind==="map"?{...shape,of:converting(shape.of,converts)}:shape}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}})};
