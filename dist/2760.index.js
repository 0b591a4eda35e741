export const id=2760;export const ids=[2760];export const modules={89036:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BT:()=>HANDED_ON,Tz:()=>callsIn,t4:()=>envReads});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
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
return syntax.functionTypes.includes(node.type)}}function holds(outer,inner){return outer.startIndex<=inner.startIndex&&inner.endIndex<=outer.endIndex}}),69364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>selectConst});var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
3394);var _symbols_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56509);var _targets_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(9130);async function selectConst(query,name){
const meaning=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.af)(query,name,({value})=>value);if(!meaning)throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.
LO)(query,"constant",name,({value})=>value);const{definitions,rest}=meaning;const found=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(definitions,definition=>constantFound(
query,definition,rest));const first=definitions[0];const namesakes=definitions.some(({declaration})=>declaration.name!==first.declaration.name);if(namesakes&&found.
some(({value})=>value!==found[0].value)){throw(0,_lookup_js__WEBPACK_IMPORTED_MODULE_1__.zs)(name,definitions,"write the name in full")}return{found,misses:[],declared:{
path:first.source.path,span:first.declaration.span}}}async function constantFound({resolution},definition,rest){await(0,_targets_js__WEBPACK_IMPORTED_MODULE_3__.
N_)(definition,resolution);const{value:expr,site}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.$r)((0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.RP)(definition,resolution),
rest);const{value}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.AU)(expr,site);const written=unwrapped(expr);const own="span"in written&&site.source===definition.
source?written:void 0;const found={value,path:definition.source.path,span:own?.span??definition.declaration.span};if(own?.span===void 0||own.quote===void 0||own.
value!==value)return found;const{span,quote}=own;return{...found,literal:{start:span.start+quote.length,end:span.end-quote.length,quote}}}function unwrapped(expr){
return expr.kind==="cast"||expr.kind==="convert"?unwrapped(expr.of):expr}}),20309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{A:()=>selectEnv});var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);var words=__webpack_require__(
71670);var regex_escape=__webpack_require__(57664);var env_syntax=__webpack_require__(89036);var expressions=__webpack_require__(45302);var languages=__webpack_require__(
2914);var text_case=__webpack_require__(42727);var selectors_fields=__webpack_require__(95151);var fold=__webpack_require__(97293);var origin=__webpack_require__(
96888);var types=__webpack_require__(71373);;async function settingsVariables(query){const results=[...await goSettings(query),...await pydanticSettings(query)];
return{found:results.flatMap(result=>result instanceof origin.UG?[]:result),misses:results.flatMap(result=>result instanceof origin.UG?[result.miss]:[])}}async function structsIn({
resolution:{sources},paths},language,mention){const matching=await sources.store.having(paths.filter(path=>(0,languages.cL)(path)===language),mention);return(await Promise.
all(matching.map(path=>sources.open(path)))).flatMap(source=>source.facts.declarations.filter(({type})=>type?.kind==="struct").map(declaration=>({source,declaration})))}
function foundAt(value,{field,site}){return{value,path:site.source.path,span:field.span}}const GO_PREFIX_TAGS=["envPrefix","env-prefix","env-namespace","envpref\
ix"];async function goSettings(query){const structs=await structsIn(query,"Go",/\b(env(config|-?[pP]refix)?|split_words):\\?"/);const nested=new Set;const variablesOf=async({
type,site},prefix)=>{if(type.kind!=="struct")return[];const readsUntagged=type.fields.some(({tags})=>tags?.envconfig??tags?.split_words);const groups=await(0,fold.
lo)(type.fields,async field=>{const tags=field.tags??{};const written=tags.env??tags.envconfig??(readsUntagged?envconfigName(field):"");const[name="",...options]=written.
split(",").map(part=>part.trim());if(name==="-"||tags.ignored==="true")return[];const stated=GO_PREFIX_TAGS.map(key=>tags[key]).find(Boolean)??/(?:^|,)prefix=([^,]*)/.
exec(options.join())?.[1];const inner=await goStructOf((0,selectors_fields.Qp)({field,site}),stated!==void 0);if(inner&&(name===""||!tags.env)){nested.add(inner.
type);return variablesOf(inner,prefix+(stated??(name&&`${name.toUpperCase()}_`)))}return name===""?[]:[foundAt(prefix+(tags.env?name:name.toUpperCase()),{field,
site})]});return groups.flat()};const results=await(0,fold.lo)(structs,each=>(0,origin.CD)(async()=>variablesOf((0,types.QP)(each,query.resolution),"")));return results.
filter((_,index)=>!nested.has(structs[index].declaration.type))}function envconfigName({name,tags,inline}){if(inline||!/^\p{Lu}/u.test(name))return"";return tags?.
split_words==="true"?(0,text_case.LW)(name):name}async function goStructOf({type,site},required){if(type.kind==="struct")return{type,site};if(type.kind!=="named"||
(0,types.sO)(type.name))return void 0;const declared=await(0,origin.CD)(()=>(0,types.fT)(type,site));const inner=declared instanceof origin.UG?void 0:declared?.[0];
if(!inner&&required)throw declared instanceof origin.UG?declared:(0,types.p2)(type.name,site);const hasTags=inner?.type.kind==="struct"&&inner.type.fields.some(
({tags})=>/env|split_words/i.test(Object.keys(tags??{}).join()));return hasTags||required?inner:void 0}async function pydanticSettings(query){const{sources}=query.
resolution;const python=sources.paths.filter(path=>(0,languages.cL)(path)==="Python");const headers=await sources.store.ofEach(python,"class headers",async path=>classHeadersIn(
await sources.store.tree.source(path)));const names=settingsClasses(headers.flat());if(names.size===0)return[];const declared=await structsIn(query,"Python",new RegExp(
`\\bclass\\s+(${[...names].join("|")})\\b`));const classes=declared.filter(({declaration})=>names.has((0,origin.S_)(declaration.name)));return(0,fold.lo)(classes,
async definition=>{const layout=await(0,origin.CD)(async()=>(0,selectors_fields.aH)((0,types.QP)(definition,query.resolution)));if(layout instanceof origin.UG)return layout;
if(!layout.libraryBases.includes("BaseSettings"))return[];return(0,origin.CD)(()=>pydanticVariables(layout.fields,layout.options,void 0))})}function settingsClasses(headers){
const names=new Set(["BaseSettings"]);for(const base of names){for(const{name,bases}of headers)if(bases.includes(base))names.add(name)}names.delete("BaseSetting\
s");return names}function classHeadersIn(text){const found=[...text.matchAll(/\bclass\s+(\w+)\s*\(([^)]*)/g)];return found.map(([,name,bases])=>({name,bases:bases.
split(/\W+/)}))}async function pydanticVariables(fields,options,outer){const spelled=name=>options.case_sensitive==="true"?name:name.toUpperCase();const groups=await(0,
fold.lo)(fields,async placed=>{const{field,site}=placed;const onWire=site.source.language.onWire(field,outer?{}:options,{tag:"env"});if(onWire.skip)return[];const names=await(0,
fold.lo)(onWire.wire.kind==="list"?onWire.wire.items:[onWire.wire],async name=>spelled((outer??"")+(await(0,fold.AU)(name,{...site,line:field.span.line})).value));
const model=await(0,origin.CD)(()=>(0,selectors_fields.aH)((0,selectors_fields.MC)((0,selectors_fields.Qp)(placed))));const isModel=!(model instanceof origin.UG)&&
model.fields.length>0&&field.type?.kind!=="array";if(isModel&&options.env_nested_delimiter)return pydanticVariables(model.fields,options,names[0]+options.env_nested_delimiter);
return isModel&&model.libraryBases.includes("BaseSettings")?[]:names.map(name=>foundAt(name,placed))});return groups.flat()}var lookup=__webpack_require__(3394);
var selectors_sources=__webpack_require__(79010);;const MOST_HELPERS=5;async function selectEnv(query){const{sources}=query.resolution;const selection=await settingsVariables(
query);const selected=new Set(query.paths);const mentions=await sources.store.ofEach(sources.paths,"mentions env",async path=>{const syntax=(await(0,languages.rI)(
path))?.env;return syntax?.mention.test(await sources.store.tree.source(path))??false});for(const path of sources.paths.filter((_,index)=>mentions[index])){for(const use of await sources.
store.get("env",path)){if(use.imported&&!await isEnvironment(use,path,query))continue;if(use.helper||selected.has(path))await record({path,use,through:[]},query,
selection)}}return{...selection,misses:(0,collections.pD)(selection.misses,miss=>JSON.stringify(miss))}}async function isEnvironment(use,path,query){const site=await siteOf(
path,use,query);const[definition]=(await(0,lookup.$I)(use.imported,"value",site))?.definitions??[];const value=definition?.declaration.value;const parts=value?.
kind==="object"?value.entries.flatMap(entry=>entry.key?[]:entry.value):[value];if(!parts.some(part=>part?.kind==="name"&&site.source.language.env?.objects?.test(
part.name)))return false;query.resolution.used.add(definition.source.path);return true}async function record(read,query,selection){const{path,use}=read;const calls=use.
helper&&read.through.length<MOST_HELPERS?await callsOfHelper(read,query):[];for(const call of calls)await record(call,query,selection);if(calls.length>0||!query.
paths.includes(path))return;const names=await(0,origin.CD)(()=>namesOf(use.name,path,use,query));if(!(names instanceof origin.UG)){selection.found.push(...names.
map(value=>({value,path,span:use.span})));return}const cause=names.why.undeclared?`is not known: ${names.why.undeclared}`:"is computed at run time: write it as \
a constant, or record a finding";const message=use.name.kind==="unknown"&&use.name.text===env_syntax.BT.text?`${(0,words.TL)(use.source)} hands the environment \
to code that is not followed: read it in place, or record a finding`:`the env name ${(0,words.TL)(use.source)} ${cause}`;selection.misses.push({message,path,line:use.
span.line,computed:use.source})}async function namesOf(name,path,use,query){if(name.kind==="string")return[name.value];if(name.kind==="spread")return namesOf({kind:"\
each",of:name.of},path,use,query);const site=await siteOf(path,use,query);let loop;(0,expressions.v8)(name,part=>part.kind==="each"?loop??=part:void 0);if(!loop)
return[(await(0,fold.AU)(name,site)).value];const turns=await(0,fold.lo)(await(0,fold.S3)({value:loop.of,site}),async item=>{const property=await(0,fold.$r)(item,
loop.property??[]);const value=await(0,fold.AU)(property.value,property.site);return namesOf((0,expressions.v8)(name,part=>part===loop?value:void 0),path,use,query)});
return turns.flat()}async function siteOf(path,use,{resolution}){return{resolution,source:await resolution.sources.open(path),scope:use.scope,line:use.span.line,
trail:[]}}async function callsOfHelper(read,query){const{sources,used}=query.resolution;const helper=read.use.helper;const name=await withConstantsFolded(read,query);
const through=[...read.through,helper.name];const candidates=sources.paths.filter(path=>(0,languages.cL)(path)===(0,languages.cL)(read.path));const reads=[];for(const path of await mayCall(
read,candidates,query)){for(const call of await sources.store.get("calls",path)){if(!await isCallOf(read,call,path,query))continue;const use=withArguments(name,
call);if(!use.helper||!through.includes(use.helper.name))reads.push({path,use,through})}}if(reads.length>0)used.add(read.path);return reads}async function mayCall({
path:home,use},paths,{resolution:{sources}}){const{name,method}=use.helper;const mentioning=await sources.store.having(paths,(0,selectors_sources.S)(name));if(method||
!(await(0,languages.rI)(home)).importsFolders)return mentioning;const folder=external_node_path_.posix.basename(external_node_path_.posix.dirname(home));const importing=await sources.
store.having(mentioning,new RegExp(folder==="."?"":`${(0,regex_escape.$)(folder)}"`));return mentioning.filter(path=>importing.includes(path)||sources.beside(home).
includes(path))}async function withConstantsFolded({path,use},query){const constants=[];(0,expressions.v8)(use.name,part=>part.kind==="name"?void constants.push(
part):void 0);const values=await(0,fold.lo)(constants,async constant=>{const value=await(0,origin.CD)(async()=>(0,fold.AU)(constant,await siteOf(path,use,query)));
return value instanceof origin.UG?{kind:"unknown",text:use.source}:value});return(0,expressions.v8)(use.name,part=>values[constants.indexOf(part)])}function withArguments(name,call){
const given=[];const filled=(0,expressions.v8)(name,part=>{if(part.kind!=="parameter")return void 0;if(part.variadic){const rest=call.args.slice(part.index).filter(
({keyword})=>!keyword);given.push(...rest);return{kind:"list",items:rest.map(argument2=>argument2.name)}}const positional=call.args[part.index]?.keyword?void 0:
call.args[part.index];const argument=call.args.find(({keyword})=>keyword===part.name)??positional;if(argument)given.push(argument);return argument?.name??{kind:"\
unknown",text:part.name}});const place=given.find(({helper})=>helper)??given[0]??{...call.args[0],helper:void 0};return{...place,name:filled,scope:given.find(({
scope})=>scope)?.scope??""}}async function isCallOf({path:home,use},call,path,query){const helper=use.helper;const receiver=(0,origin.bf)(call.callee);const{sources}=query.
resolution;if((0,origin.S_)(call.callee)!==helper.name){return receiver===""&&(0,lookup.ZQ)(call.callee,await sources.open(path))?.name===helper.name}if((await(0,
languages.rI)(path)).env.readers.test(call.callee))return false;if(path===home&&/^(|this|self|Self|cls)$/.test(receiver))return true;if(helper.method){const looksLikeName=({
name})=>name.kind==="string"&&/^[A-Z][A-Z\d_]+$/.test(name.value);return/env/i.test(call.callee)||call.args.some(looksLikeName)}const source=await sources.open(
path);if(receiver!==""&&/^(crate|super)\b/.test(receiver))return true;const imported=(0,lookup.ZQ)(call.callee,source);if(source.language.importsFolders&&receiver!==
""){const names=[external_node_path_.posix.basename(external_node_path_.posix.dirname(home)),(await sources.open(home)).facts.package];return imported!==void 0&&
names.includes(external_node_path_.posix.basename(imported.from))}const words2=new Set(home.split(/[/.]/));if(receiver!=="")return[(0,origin.S_)(receiver),imported?.
from.split(/[/.]/).at(-1)].some(word=>words2.has(word));const wildcard=source.facts.imports.some(({local})=>local==="*");return imported!==void 0||wildcard||!!source.
language.importsFolders&&sources.beside(home).includes(path)}})};
