export const id=9649;export const ids=[9649];export const modules={58018:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{H:()=>dataFormatOf,t:()=>isExample});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _source_file_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(63871);const EXAMPLE=/(^|[._-])(example|sample|template|tmpl|tpl|dist|defaults?)s?([._-]|$)/i;
const EXAMPLE_SUFFIX=/\.(example|sample|template|dist|default)$/i;const FILE_NAMES=[["json",/\.(jsonc?|webmanifest|avsc|code-workspace|babelrc|swcrc|arb)$|^(composer|pipfile|flake|deno)\.lock$/i],
["yaml",/\.(ya?ml|cff)$|^(pubspec|chart)\.lock$/i],["toml",/\.toml$|^pipfile$|^(cargo|poetry|uv)\.lock$/i],["dockerfile",/(^|\.)(docker|container)file([._-]|$)/i],
["dotenv",/(^|\.)(dot|flask)?env([._-]|$)|[_-]env$|^\.dev\.vars/i]];const NEVER_DATA=new Set(["md","mdx","rst","html","sh","rb","php","swift","proto","dockerign\
ore"]);function dataFormatOf(path){const name=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path).replace(EXAMPLE_SUFFIX,"");if((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.
Le)(name)||NEVER_DATA.has((0,_source_file_js__WEBPACK_IMPORTED_MODULE_1__.je)(name)))return void 0;return FILE_NAMES.find(([,pattern])=>pattern.test(name))?.[0]}
function isExample(path){return EXAMPLE.test(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))}}),39649:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{select:()=>select});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _languages_language_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(53127);var _selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
69364);var _selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(20309);var _selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
13482);var _selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9328);var _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
39541);var _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(79010);async function select(request,store){const{selector,context,ignoreBases}=request;
if(selector.kind==="pointer"){return(await __webpack_require__.e(1291).then(__webpack_require__.bind(__webpack_require__,91291))).selectPointer({...request,selector},
store)}const isSchema=path=>(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="json"||(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="yam\
l";if((selector.kind==="fields"||selector.kind==="members")&&request.paths.every(isSchema)){return(await __webpack_require__.e(1594).then(__webpack_require__.bind(
__webpack_require__,81594))).selectSchema(request,store)}const paths=request.paths.filter(path=>(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));
const tag=selector.kind==="fields"?selector.tag:void 0;const query={resolution:new _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.jg(new _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__.
jp(store,[...paths,...context]),ignoreBases,tag),paths};if(selector.kind==="env")return envOfFiles(request.paths,query,store);const unread=request.paths.filter(
path=>!(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));if(unread.length>0)return{found:[],misses:[unsupported(selector.kind,unread[0],paths.length>
0)]};const selection=await(0,_selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>{if(selector.kind==="const")return(0,_selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__.
K)(query,selector.name);if(selector.kind==="fields")return(0,_selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.M)(query,selector.name);return(0,_selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__.
A)(query,selector.names,selector.take)});return selection instanceof _selectors_site_js__WEBPACK_IMPORTED_MODULE_6__.UG?{found:[],misses:[selection.miss]}:selection}
async function envOfFiles(paths,query,store){const parts=[await(0,_selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__.A)(query)];for(const path of paths){if((0,
_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path))parts.push(await(await __webpack_require__.e(8173).then(__webpack_require__.bind(__webpack_require__,68173))).
declaredEnv(path,store));else if(!(await(0,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.rI)(path))?.env)return{found:[],misses:[unsupported("env",path,paths.
length>1)]}}return{found:parts.flatMap(({found})=>found),misses:parts.flatMap(({misses})=>misses)}}function unsupported(selector,path,amongOthers){const reads=`\
it reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.G2,_languages_language_js__WEBPACK_IMPORTED_MODULE_1__.
G2.length)}`;const instead=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)?'use "pointer" or "regex"':'use "regex"';const advice=amongOthers?`${instead}\
, or leave the file out of "paths"`:instead;return{message:`"${selector}" does not support the language of this file (${reads}); ${advice}`,path}}}),69364:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>selectConst});var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
49984);var _symbols_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(56509);async function selectConst(query,name){const meaning=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.
af)(query,name,({value})=>value);if(!meaning)throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_2__.LO)(query,"constant",name,({value})=>value);const{definitions,
rest}=meaning;const found=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(definitions,definition=>constantFound(query,definition,rest));const first=definitions[0];
const namesakes=definitions.some(({declaration})=>declaration.name!==first.declaration.name);if(namesakes&&found.some(({value})=>value!==found[0].value)){throw(0,
_lookup_js__WEBPACK_IMPORTED_MODULE_1__.zs)(name,definitions,"write the name in full")}return{found,misses:[],declared:{path:first.source.path,span:first.declaration.
span}}}async function constantFound({resolution},definition,rest){const{value:expr,site}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.$r)((0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.
RP)(definition,resolution),rest);const{value}=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.AU)(expr,site);const written=unwrapped(expr);const own="span"in written&&
site.source===definition.source?written:void 0;const found={value,path:definition.source.path,span:own?.span??definition.declaration.span};if(own?.span===void 0||
own.quote===void 0||own.value!==value)return found;const{span,quote}=own;return{...found,literal:{start:span.start+quote.length,end:span.end-quote.length,quote}}}
function unwrapped(expr){return expr.kind==="cast"||expr.kind==="convert"?unwrapped(expr.of):expr}}),20309:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>selectEnv});var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);var words=__webpack_require__(
71670);var expressions=__webpack_require__(45302);var languages_language=__webpack_require__(53127);var text_case=__webpack_require__(42727);var selectors_fields=__webpack_require__(
95151);var fold=__webpack_require__(97293);var selectors_site=__webpack_require__(39541);var types=__webpack_require__(71373);;async function settingsVariables(query){
const results=[...await goSettings(query),...await pydanticSettings(query)];return{found:results.flatMap(result=>result instanceof selectors_site.UG?[]:result),
misses:results.flatMap(result=>result instanceof selectors_site.UG?[result.miss]:[])}}async function structsIn({resolution:{sources},paths},language,mention){const matching=await sources.
matching(mention,paths.filter(path=>(0,languages_language.cL)(path)===language));return(await Promise.all(matching.map(path=>sources.open(path)))).flatMap(source=>source.
facts.declarations.filter(({type})=>type?.kind==="struct").map(declaration=>({source,declaration})))}function foundAt(value,{field,site}){return{value,path:site.
source.path,span:field.span}}const GO_PREFIX_TAGS=["envPrefix","env-prefix","env-namespace","envprefix"];async function goSettings(query){const structs=await structsIn(
query,"Go",/\b(env(config|-?[pP]refix)?|split_words):\\?"/);const nested=new Set;const variablesOf=async({type,site},prefix)=>{if(type.kind!=="struct")return[];
const readsUntagged=type.fields.some(({tags})=>tags?.envconfig??tags?.split_words);const groups=await(0,fold.lo)(type.fields,async field=>{const tags=field.tags??
{};const written=tags.env??tags.envconfig??(readsUntagged?envconfigName(field):"");const[name="",...options]=written.split(",").map(part=>part.trim());if(name===
"-"||tags.ignored==="true")return[];const stated=GO_PREFIX_TAGS.map(key=>tags[key]).find(Boolean)??/(?:^|,)prefix=([^,]*)/.exec(options.join())?.[1];const inner=await goStructOf(
(0,selectors_fields.Qp)({field,site}),stated!==void 0);if(inner&&(name===""||!tags.env)){nested.add(inner.type);return variablesOf(inner,prefix+(stated??(name&&
`${name.toUpperCase()}_`)))}return name===""?[]:[foundAt(prefix+(tags.env?name:name.toUpperCase()),{field,site})]});return groups.flat()};const results=await(0,
fold.lo)(structs,each=>(0,selectors_site.CD)(async()=>variablesOf((0,types.QP)(each,query.resolution),"")));return results.filter((_,index)=>!nested.has(structs[index].
declaration.type))}function envconfigName({name,tags,inline}){if(inline||!/^\p{Lu}/u.test(name))return"";return tags?.split_words==="true"?(0,text_case.LW)(name):
name}async function goStructOf({type,site},required){if(type.kind==="struct")return{type,site};if(type.kind!=="named"||(0,types.sO)(type.name))return void 0;const declared=await(0,
selectors_site.CD)(()=>(0,types.fT)(type,site));const inner=declared instanceof selectors_site.UG?void 0:declared?.[0];if(!inner&&required)throw declared instanceof
selectors_site.UG?declared:(0,types.p2)(type.name,site);const hasTags=inner?.type.kind==="struct"&&inner.type.fields.some(({tags})=>/env|split_words/i.test(Object.
keys(tags??{}).join()));return hasTags||required?inner:void 0}async function pydanticSettings(query){const{sources}=query.resolution;const python=sources.paths.
filter(path=>(0,languages_language.cL)(path)==="Python");const names=settingsClasses(await(0,fold.lo)(python,path=>sources.store.tree.source(path)));if(names.size===
0)return[];const declared=await structsIn(query,"Python",new RegExp(`\\bclass\\s+(${[...names].join("|")})\\b`));const classes=declared.filter(({declaration})=>names.
has((0,selectors_site.S_)(declaration.name)));return(0,fold.lo)(classes,async definition=>{const layout=await(0,selectors_site.CD)(async()=>(0,selectors_fields.
aH)((0,types.QP)(definition,query.resolution)));if(layout instanceof selectors_site.UG)return layout;if(!layout.libraryBases.includes("BaseSettings"))return[];return(0,
selectors_site.CD)(()=>pydanticVariables(layout.fields,layout.options,void 0))})}function settingsClasses(texts){const headers=texts.flatMap(text=>[...text.matchAll(
/\bclass\s+(\w+)\s*\(([^)]*)/g)]);const names=new Set(["BaseSettings"]);for(const base of names){for(const[,name,bases]of headers)if(bases.split(/\W+/).includes(
base))names.add(name)}names.delete("BaseSettings");return names}async function pydanticVariables(fields,options,outer){const spelled=name=>options.case_sensitive===
"true"?name:name.toUpperCase();const groups=await(0,fold.lo)(fields,async placed=>{const{field,site}=placed;const onWire=site.source.language.onWire(field,outer?
{}:options,"env");if(onWire.skip)return[];const names=await(0,fold.lo)(onWire.wire.kind==="list"?onWire.wire.items:[onWire.wire],async name=>spelled((outer??"")+
(await(0,fold.AU)(name,{...site,line:field.span.line})).value));const model=await(0,selectors_site.CD)(()=>(0,selectors_fields.aH)((0,selectors_fields.MC)((0,selectors_fields.
Qp)(placed))));const isModel=!(model instanceof selectors_site.UG)&&model.fields.length>0&&field.type?.kind!=="array";if(isModel&&options.env_nested_delimiter)return pydanticVariables(
model.fields,options,names[0]+options.env_nested_delimiter);return isModel&&model.libraryBases.includes("BaseSettings")?[]:names.map(name=>foundAt(name,placed))});
return groups.flat()}var lookup=__webpack_require__(49984);var selectors_sources=__webpack_require__(79010);;const MOST_HELPERS=5;async function selectEnv(query){
const{sources}=query.resolution;const selection=await settingsVariables(query);const selected=new Set(query.paths);for(const path of sources.paths){const syntax=(await(0,
languages_language.rI)(path))?.env;if(!syntax?.mention.test(await sources.store.tree.source(path)))continue;for(const use of await sources.store.get("env",path)){
if(use.helper||selected.has(path))await record({path,use,through:[]},query,selection)}}return{...selection,misses:(0,collections.pD)(selection.misses,miss=>JSON.
stringify(miss))}}async function record(read,query,selection){const{path,use}=read;const calls=use.helper&&read.through.length<MOST_HELPERS?await callsOfHelper(
read,query):[];for(const call of calls)await record(call,query,selection);if(calls.length>0||!query.paths.includes(path))return;const names=await(0,selectors_site.
CD)(()=>namesOf(use.name,path,use,query));if(!(names instanceof selectors_site.UG)){selection.found.push(...names.map(value=>({value,path,span:use.span})));return}
const cause=names.why.undeclared?`is not known: ${names.why.undeclared}`:"is computed at run time: write it as a constant, or record a finding";const message=`t\
he env name ${(0,words.TL)(use.source)} ${cause}`;selection.misses.push({message,path,line:use.span.line,computed:use.source})}async function namesOf(name,path,use,query){
if(name.kind==="string")return[name.value];if(name.kind==="spread")return namesOf({kind:"each",of:name.of},path,use,query);const site=await siteOf(path,use,query);
let loop;(0,expressions.v8)(name,part=>part.kind==="each"?loop??=part:void 0);if(!loop)return[(await(0,fold.AU)(name,site)).value];const turns=await(0,fold.lo)(
await(0,fold.S3)({value:loop.of,site}),async item=>{const property=await(0,fold.$r)(item,loop.property??[]);const value=await(0,fold.AU)(property.value,property.
site);return namesOf((0,expressions.v8)(name,part=>part===loop?value:void 0),path,use,query)});return turns.flat()}async function siteOf(path,use,{resolution}){
return{resolution,source:await resolution.sources.open(path),scope:use.scope,line:use.span.line,trail:[]}}async function callsOfHelper(read,query){const{sources,
used}=query.resolution;const helper=read.use.helper;const name=await withConstantsFolded(read,query);const through=[...read.through,helper.name];const candidates=sources.
paths.filter(path=>(0,languages_language.cL)(path)===(0,languages_language.cL)(read.path));const reads=[];for(const path of await mayCall(read,candidates,query)){
for(const call of await sources.store.get("calls",path)){if(!await isCallOf(read,call,path,query))continue;const use=withArguments(name,call);if(!use.helper||!through.
includes(use.helper.name))reads.push({path,use,through})}}if(reads.length>0)used.add(read.path);return reads}async function mayCall({path:home,use},paths,{resolution:{
sources}}){const{name,method}=use.helper;const mentioning=await sources.matching((0,selectors_sources.SK)(name),paths);if(method||!(await(0,languages_language.rI)(
home)).importsFolders)return mentioning;const folder=external_node_path_.posix.basename(external_node_path_.posix.dirname(home));const importing=await sources.matching(
new RegExp(folder==="."?"":`${(0,selectors_sources.Mk)(folder)}"`),mentioning);return mentioning.filter(path=>importing.includes(path)||sources.beside(home).includes(
path))}async function withConstantsFolded({path,use},query){const constants=[];(0,expressions.v8)(use.name,part=>part.kind==="name"?void constants.push(part):void 0);
const values=await(0,fold.lo)(constants,async constant=>{const value=await(0,selectors_site.CD)(async()=>(0,fold.AU)(constant,await siteOf(path,use,query)));return value instanceof
selectors_site.UG?{kind:"unknown",text:use.source}:value});return(0,expressions.v8)(use.name,part=>values[constants.indexOf(part)])}function withArguments(name,call){
const given=[];const filled=(0,expressions.v8)(name,part=>{if(part.kind!=="parameter")return void 0;if(part.variadic){const rest=call.args.slice(part.index).filter(
({keyword})=>!keyword);given.push(...rest);return{kind:"list",items:rest.map(argument2=>argument2.name)}}const positional=call.args[part.index]?.keyword?void 0:
call.args[part.index];const argument=call.args.find(({keyword})=>keyword===part.name)??positional;if(argument)given.push(argument);return argument?.name??{kind:"\
unknown",text:part.name}});const place=given.find(({helper})=>helper)??given[0]??{...call.args[0],helper:void 0};return{...place,name:filled,scope:given.find(({
scope})=>scope)?.scope??""}}async function isCallOf({path:home,use},call,path,query){const helper=use.helper;const receiver=(0,selectors_site.bf)(call.callee);const{
sources}=query.resolution;if((0,selectors_site.S_)(call.callee)!==helper.name){return receiver===""&&(0,lookup.ZQ)(call.callee,await sources.open(path))?.name===
helper.name}if((await(0,languages_language.rI)(path)).env.readers.test(call.callee))return false;if(path===home&&/^(|this|self|Self|cls)$/.test(receiver))return true;
if(helper.method){const looksLikeName=({name})=>name.kind==="string"&&/^[A-Z][A-Z\d_]+$/.test(name.value);return/env/i.test(call.callee)||call.args.some(looksLikeName)}
const source=await sources.open(path);if(receiver!==""&&/^(crate|super)\b/.test(receiver))return true;const imported=(0,lookup.ZQ)(call.callee,source);if(source.
language.importsFolders&&receiver!==""){const names=[external_node_path_.posix.basename(external_node_path_.posix.dirname(home)),(await sources.open(home)).facts.
package];return imported!==void 0&&names.includes(external_node_path_.posix.basename(imported.from))}const words2=new Set(home.split(/[/.]/));if(receiver!=="")return[
(0,selectors_site.S_)(receiver),imported?.from.split(/[/.]/).at(-1)].some(word=>words2.has(word));const wildcard=source.facts.imports.some(({local})=>local==="*");
return imported!==void 0||wildcard||!!source.language.importsFolders&&sources.beside(home).includes(path)}}),63871:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Le:()=>grammarOf,je:()=>extensionOf,sC:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const GRAMMARS={go:["go"],typescript:["ts","mts","cts","vue","svelte"],tsx:["tsx","js","jsx","mjs","cjs"],python:["py","pyi"],rust:["rs"],java:["java"],kotlin:[
"kt","kts"],"c-sharp":["cs"],c:["c"],cpp:["h","cc","cpp","cxx","hh","hpp","hxx"]};const MENDING_PARSERS={kotlin:()=>__webpack_require__.e(9250).then(__webpack_require__.
bind(__webpack_require__,9250)),"c-sharp":()=>__webpack_require__.e(9790).then(__webpack_require__.bind(__webpack_require__,29790)),c:()=>__webpack_require__.e(
2608).then(__webpack_require__.bind(__webpack_require__,52608)),cpp:()=>__webpack_require__.e(2608).then(__webpack_require__.bind(__webpack_require__,52608))};const grammarByExtension=new Map(
Object.entries(GRAMMARS).flatMap(([grammar,extensions])=>extensions.map(each=>[each,grammar])));function extensionOf(path){return/\.([^./]+)$/.exec(path)?.[1]?.
toLowerCase()??""}function grammarOf(path){return grammarByExtension.get(extensionOf(path))}class SourceFile{path;text;trees=new Map;constructor(path,text){this.
path=path;this.text=text}async syntax(grammar=grammarOf(this.path)){const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.trees,grammar,
async()=>{const{parse}=await(MENDING_PARSERS[grammar]?.()??__webpack_require__.e(8822).then(__webpack_require__.bind(__webpack_require__,48822)));return parse(grammar,
/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}async free(){for(const tree of await Promise.allSettled(this.trees.values())){
if(tree.status==="fulfilled")tree.value.delete()}}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g," ");let scripts="";for(const match of text.
matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==void 0)scripts+=blank(text.slice(scripts.
length,match.index+open.length))+code}return scripts}})};
