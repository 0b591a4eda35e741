export const id=8656;export const ids=[8656];export const modules={59635:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{semantics:()=>semantics});var facts=__webpack_require__(22797);var members=__webpack_require__(
37337);var names=__webpack_require__(2014);var evaluate=__webpack_require__(95601);var parameters=__webpack_require__(26968);var strings=__webpack_require__(62912);
var values=__webpack_require__(88442);;const SAME=/^(String|encodeURI|Object\.freeze|structuredClone|(lodash(-es)?[./])cloneDeep|Promise\.resolve|(vue\.)?(ref|unref|reactive|readonly|shallowRe(f|active)|markRaw)|(react\.|React\.)?useCallback|mobx\.action)$/;
const JOINS=/^((node:)?path\.(posix\.)?join|url-join|ufo\.joinURL)$/;const COMPUTES=/^((vue\.)?computed|(react\.|React\.)?useMemo)$/;function call(world,callee,site){
if(callee.kind==="property"&&callee.key==="reduce")return filledIn(world,site);if(callee.kind==="property")return callee.key==="bind"?callee.of:void 0;if(callee.
kind==="result"&&(0,values.b0)(callee.callee)==="pinia.defineStore")return storeOf(callee.site);const arg=index=>(0,parameters.Nf)(world,site,index);const name=(0,
values.b0)(callee)??"";if(SAME.test(name))return arg(0);if(JOINS.test(name))return(0,strings.uJ)((0,parameters.n8)(world,site).map(lazy=>lazy()));if(COMPUTES.test(
name)){const compute=arg(0);return compute.kind==="function"?(0,evaluate.pb)(world,compute,site):void 0}switch(name){case"encodeURIComponent":return(0,strings.Mk)(
arg(0));case"URL":return(0,strings.O2)(arg(1),arg(0));case"Object.entries":case"Object.values":return(0,members.Mc)(world,(0,names.HA)(world,arg(0)),name==="Obj\
ect.entries");case"Object.assign":return{kind:"record",expr:{kind:"record",fields:site.call.args},scope:site.scope};case"pinia.defineStore":return arg(1).kind===
"function"?arg(1):void 0;case"@angular/core.inject":return(0,evaluate.hR)(arg(0));default:return void 0}}function storeOf({call:{args},scope}){const options=args.
at(-1);if(!options)return void 0;const fields=[facts.HV,(0,facts.Dc)(options.value,"actions")].map(value=>({value,start:0,end:0}));return{kind:"record",expr:{kind:"\
record",fields},scope}}function filledIn(world,site){const{functions,calls}=site.scope.file.flow;const reducer=site.call.args[0]?.value;const[result]=reducer?.kind===
"function"?functions[reducer.id].returns:[];const replaces=result?.kind==="call"&&/^replace(All)?$/.test(calls[result.id].name);return replaces?(0,parameters.Nf)(
world,site,1):void 0}var text_case=__webpack_require__(42727);var collections=__webpack_require__(87434);var callees=__webpack_require__(13673);;function indirectCalls(program,fn,file){
return[ofMutation,ofEndpoint,ofThunk,ofAction].flatMap(find=>find(program,fn,file))}function ofMutation(program,fn,file){const made=["useMutation","createMutati\
on"].flatMap(name=>file.callsNamed(name)).find(({args:[first]})=>first&&isOrHolds(file.flow,first.value,"mutationFn",fn));if(!made)return[];const hook=file.flow.
functions[made.fn??-1]?.name;const isItsOwn=callee=>callee.kind==="property"&&callee.of.kind==="result"&&callee.of.site.call===made;const files=(0,collections.Am)(
[file,...hook?program.mentioning(file.family,hook):[]]);return sitesIn(files,(flow,call2)=>/^mutate(Async)?$/.test(memberCalled(flow,call2)?.name??"")).filter(site=>(0,
callees.$s)(program,world=>(0,evaluate.ow)(world,site)).some(isItsOwn))}function ofEndpoint(program,fn,file){const{flow}=file;if(fn.name!=="query"||fn.outer===void 0)
return[];const endpoint=flow.functions[fn.outer].returns.flatMap(each=>fieldsIn(flow,each)).find(({value})=>{const options=value.kind==="call"?flow.calls[value.
id].args[0]:void 0;return options&&isOrHolds(flow,options.value,"query",fn)});if(!endpoint?.name)return[];const name=(0,text_case.Iu)(endpoint.name);const hooks=[
`use${name}Query`,`useLazy${name}Query`,`use${name}Mutation`];const files=(0,collections.Am)(hooks.flatMap(hook=>program.mentioning(file.family,hook)));return sitesIn(
files,(within,call2)=>{const trigger=memberCalled(within,call2);const made=trigger?.name==="0"?(0,facts.t7)(within,trigger.of):void 0;return made?.kind==="call"?
hooks.includes(within.calls[made.id].name):call2.name===hooks[0]})}function ofThunk(program,fn,file){const{flow}=file;const made=file.callsNamed("createAsyncThu\
nk").find(({args})=>args[1]&&isOrHolds(flow,args[1].value,"",fn));const name=made&&flow.slots.find(({value})=>value.kind==="call"&&flow.calls[value.id]===made)?.
name;if(!name)return[];const isItsOwn=callee=>callee.kind==="result"&&callee.site.call===made;return sitesIn(program.mentioning(file.family,name),(_,call2)=>call2.
name===name).filter(site=>(0,callees.$s)(program,world=>(0,evaluate.ow)(world,site)).some(isItsOwn))}function ofAction(program,fn,file){if(fn.params.length!==2||
fn.owner||!/^\w+$/.test(fn.name)||!/\bactions\b/.test(file.path+file.text))return[];const files=program.mentioning(file.family,fn.name);const sites=sitesIn(files,
(_,{name,args:[first]})=>{return name==="dispatch"&&first?.value.kind==="text"&&first.value.text.split("/").at(-1)===fn.name});const isRival=each=>each!==fn&&each.
name===fn.name&&each.params.length===2;return sites.length>0&&files.some(({flow})=>flow.functions.some(isRival))?[]:sites}function sitesIn(files,test){return files.
flatMap(file=>file.flow.calls.filter(call2=>test(file.flow,call2)).map(call2=>({call:call2,scope:{file}})))}function isOrHolds(flow,given,option,fn){const value=(0,
facts.t7)(flow,fieldsIn(flow,given).find(({name})=>name===option)?.value??given);return value.kind==="function"&&flow.functions[value.id]===fn}function fieldsIn(flow,expr){
const value=(0,facts.t7)(flow,expr);return value.kind==="record"?value.fields:[]}function memberCalled(flow,{callee}){const value=(0,facts.t7)(flow,callee);return value.
kind==="member"?value:void 0};const BUILT_IN=/^\$(el|data|props|attrs|slots|refs|parent|root|emit|on|off|set|watch|nextTick|router?|store|t[cem]?|i18n)$/;function installedAs(world,name){
if(!/^\$[a-zA-Z]\w*$/.test(name)||BUILT_IN.test(name))return void 0;const bare=name.slice(1);const pattern=new RegExp(String.raw`(?:prototype|globalProperties)\.\$${bare}\s*=|\b(?:inject|provide)\(\s*['"]${bare}['"]\s*,`);
for(const file of world.program.matching({family:"js",words:[bare],pattern})){const installed=onPrototype(file,name)??byPlugin(file,bare);if(installed)return(0,
names.xm)(world,file,installed)}return void 0}function onPrototype({flow},name){return flow.stores.findLast(store=>{const target=store.name===name?(0,facts.t7)(
flow,store.target):void 0;return target?.kind==="member"&&/^(prototype|globalProperties)$/.test(target.name)})?.value}function byPlugin(file,bare){if(!/(^|\/)plugins\//.
test(file.path))return void 0;const calls=[...file.callsNamed("inject"),...file.callsNamed("provide")];return calls.find(({args:[key]})=>key?.value.kind==="text"&&
key.value.text===bare)?.args[1]?.value}var shape=__webpack_require__(51242);var sketch_parts=__webpack_require__(45640);var sketch_types=__webpack_require__(76455);
var sketch=__webpack_require__(13643);;const LOADS_MANY=/^find(By)?$/;const LOADS_ONE=/^find(One(By)?(OrFail)?|ById|(ById|One)AndUpdate)$/;const REFINES=/^(sort|skip|limit|populate|lean|exec|select)$/;
const SCALARS={String:"string",Date:"string",Number:"number",Boolean:"boolean"};function sketchOfLoading(sketcher,{call:call2,scope}){const{flow}=scope.file;while(REFINES.
test(call2.name)&&call2.callee.kind==="member"&&call2.callee.of.kind==="call")call2=flow.calls[call2.callee.of.id];const isMany=LOADS_MANY.test(call2.name);if(call2.
callee.kind!=="member"||!(isMany||LOADS_ONE.test(call2.name)))return void 0;if(call2.args.some(({value})=>value.kind==="function"))return void 0;const record=recordOf(
sketcher,call2.callee.of,scope);const open=record&&(0,sketch_parts.V$)(record,sketch_parts.Vt);return open&&isMany?{kind:"list",items:[open]}:open}function recordOf(sketcher,source,scope){
const{file}=scope;const written=(0,facts.t7)(file.flow,source);if(written.kind==="member"&&written.of.kind==="typed"&&written.of.type.kind==="class"){const type=file.
flow.classes[written.of.type.id].statedTypes?.find(({name})=>name===written.name)?.type;if(type?.kind==="named"&&/^(Tree)?Repository$/.test(type.name)&&type.args?.[0])
return(0,sketch_types.Qm)(type.args[0],file)}const world=sketcher.world.apart();const value=(0,names.HA)(world,(0,evaluate._3)(world,source,scope));const maker=makerOf(
value);if(!maker)return void 0;if(maker.call.name==="getRepository"){const entity=(0,parameters.Nf)(world,maker,0);return entity.kind==="class"?(0,sketch_types.
Xg)(entity):void 0}const schema=isOfMongoose(value,"model")?(0,parameters.Nf)(world,maker,1):void 0;const definition=schema&&isOfMongoose(schema,"Schema")?(0,parameters.
Nf)(world,makerOf(schema),0):void 0;if(definition?.kind!=="record")return void 0;const home=definition.scope.file;const layers=definition.expr.fields.flatMap(({
name,value:type,start})=>name?[{does:"sets",name,value:pathType(type),at:(0,sketch.BW)(home,start)}]:[]);return{kind:"object",layers,at:(0,sketch.BW)(home,definition.
expr.start??0)}}function makerOf(value){return value.kind==="result"?value.site:void 0}function isOfMongoose(value,name){return value.kind==="result"&&(0,values.
b0)(value.callee)===`mongoose.${name}`}function pathType(type){if(type?.kind==="list")return{kind:"list",items:[pathType(type.items[0])]};if(type?.kind==="recor\
d")return pathType(type.fields.find(({name})=>name==="type")?.value);return type?.kind==="name"&&Object.hasOwn(SCALARS,type.name)?(0,sketch_parts.VE)(SCALARS[type.
name]):sketch_parts.tr};const KEEPS_STATE=/^((react\.|React\.)?useState|(vue\.)?(ref|reactive)|\$state)$/;const MAKES_FORM=/^(group|(Untyped)?FormGroup)$/;const EDITED=(0,
shape.Y6)("the user edits the value");function sketchOfCall(sketcher,callee,site){const{call:call2,scope}=site;if(call2.name==="getRawValue"&&call2.callee.kind===
"member")return sketchOfMember({...call2.callee,name:"value"},scope);const loaded=callee.kind==="function"?void 0:sketchOfLoading(sketcher,site);if(loaded)return loaded;
const name=(0,values.b0)(callee)??"";const state=KEEPS_STATE.test(name)?stateOf(site):void 0;if(!state||/(reactive|\$state)$/.test(name))return state;if(name.endsWith(
"useState"))return{kind:"list",items:[state,sketch_parts.tr],inOrder:true};const at=(0,sketch.BW)(scope.file,call2.start);return{kind:"object",layers:[{does:"se\
ts",name:"value",value:state,at}]}}function sketchOfMember(expr,{file}){return namesOf(firstValueOf(file,expr),file)}function firstValueOf(file,written){const{flow}=file;
const expr=(0,facts.t7)(flow,written);if(expr.kind!=="member")return void 0;const{of,name}=expr;const holder=(0,facts.t7)(flow,of);if(holder.kind==="typed"&&holder.
type.kind==="class"){const{id:id2}=holder.type;const values2=flow.stores.filter(({target})=>isSelfOf(id2,(0,facts.t7)(flow,target))).flatMap(store=>store.name===
name?(0,facts.t7)(flow,store.value):[]);const isTyped=flow.classes[id2].statedTypes?.some(each=>each.name===name&&(0,sketch_types.Qm)(each.type,file));return values2.
find(value2=>controlsOf(file,value2))??(isTyped?void 0:values2.find(hasNames))}const isComponent=file.path.endsWith(".vue")&&of.kind==="slot"&&flow.slots[of.id].
name==="this";const outer=isComponent?flow.functions.find(fn=>fn.name==="data")?.returns[0]:firstValueOf(file,of);const value=outer&&(0,facts.t7)(flow,outer);if(value?.
kind==="record")return value.fields.find(field=>field.name===name)?.value;return value&&name==="value"?controlsOf(file,value):void 0}function isSelfOf(id2,target){
return target.kind==="typed"&&target.type.kind==="class"&&target.type.id===id2}function hasNames(value){return value.kind==="record"&&value.fields.some(({name})=>name)}
function controlsOf({flow},value){const call2=value.kind==="call"?flow.calls[value.id]:void 0;return call2&&MAKES_FORM.test(call2.name)?call2.args[0]?.value:void 0}
function stateOf({call:call2,scope:{file}}){const first=call2.args[0]&&(0,facts.t7)(file.flow,call2.args[0].value);if(first?.kind!=="record")return void 0;const[
type]=call2.typeArguments??[];return(type&&(0,sketch_types.Qm)(type,file,file.flow.functions[call2.fn??-1]))??namesOf(first,file)}function namesOf(first,file){const value=first&&
(0,facts.t7)(file.flow,first);const fields=(value?.kind==="record"?value.fields:[]).flatMap(({name,key,start})=>name===void 0||key?[]:[{name,shape:EDITED,nullable:true,
mayBeAbsent:true,required:false,at:(0,sketch.BW)(file,start)}]);return fields.length>0?{kind:"shape",shape:{kind:"object",fields,closed:false}}:void 0}var external_node_path_=__webpack_require__(
76760);;function componentOf(world,{path}){if(!path.endsWith(".html"))return void 0;const folder=external_node_path_.posix.dirname(path);for(const file of world.
program.matching({folder,words:["templateUrl"]})){for(const{decorates,args}of file.callsNamed("Component")){const fields=args[0]?.value.kind==="record"?args[0].
value.fields:[];const url=fields.find(({name})=>name==="templateUrl")?.value;if(decorates&&url?.kind==="text"&&external_node_path_.posix.join(folder,url.text)===
path)return(0,evaluate.hR)((0,evaluate._3)(world,decorates,{file}))}}return void 0};const semantics={call,sketchOfCall,sketchOfMember,indirectCalls,global:(world,name,file)=>name===
"this"?componentOf(world,file):file.path.endsWith(".vue")?installedAs(world,name):void 0,exported:(world,module,name)=>(0,names.JC)(world,module,name,inFile),member:(world,of,name)=>of.
kind==="function"?propertyOf(world,of,name):installedAs(world,name)};function propertyOf(world,{fn,scope:{file}},name){const store=file.flow.stores.findLast(each=>{
const target=each.name===name&&each.fn===void 0?(0,facts.t7)(file.flow,each.target):void 0;return target?.kind==="function"&&file.flow.functions[target.id]===fn});
return store&&(0,names.xm)(world,file,store.value)}function inFile(world,name,file){const value=(0,names.iK)(world,name,file);if(value)return value;const{exports}=file.
flow;const whole=(0,facts.$s)(exports,"default");if(whole)return(0,members.C5)(world,(0,names.xm)(world,file,whole),name);if(name!=="default"||exports.length===
0)return void 0;const fields=exports.map(binding=>({...binding,start:0,end:0}));return{kind:"record",expr:{kind:"record",fields},scope:{file}}}}),98629:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JB:()=>mayBeBuildFile,kw:()=>BuildFiles,zl:()=>buildsAbove});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);var _reads_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(37246);class BuildFiles{tree;folders=new Set;constructor(tree,sources){this.tree=tree;for(const path of sources){
for(let folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);!this.folders.has(folder);folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder))this.folders.add(folder)}}async named(name,read){const found=new Map;for(const folder of this.folders){const text=await this.text(node_path__WEBPACK_IMPORTED_MODULE_0__.
posix.join(folder,name));if(text!==void 0)found.set(folder,await read(text,folder))}return found}async text(path){if(!await(0,_reads_js__WEBPACK_IMPORTED_MODULE_2__.
yy)(this.tree,path))return void 0;return await this.tree.source(path).catch(_reads_js__WEBPACK_IMPORTED_MODULE_2__.ss)||void 0}}function mayBeBuildFile(path){return path.
endsWith(".json")||((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.AY)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path))??(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
oO)(path))!==void 0}function buildsAbove(builds,path){const found=[];for(let folder=path;folder!==".";){folder=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(
folder);if(builds.has(folder))found.push(builds.get(folder))}return found}}),37246:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Mr:()=>pathsIn,ol:()=>digestOf,q_:()=>RecordingTree,ss:()=>emptyIfUnreadable,ut:()=>answerOf,vk:()=>Recorder,yy:()=>isListed});var _text_digest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
20011);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(15942);class Recorder{files=new Set;answers=new Map;included=new Set;include(other){
if(this.included.has(other))return;this.included.add(other);for(const path of other.files)this.files.add(path);for(const[question,answer]of other.answers)this.answers.
set(question,answer)}}class RecordingTree extends _tree_tree_js__WEBPACK_IMPORTED_MODULE_2__.P{below;recorder;constructor(below,recorder){super(below.root);this.
below=below;this.recorder=recorder}async kind(path){await this.note(["kind",path]);return this.below.kind(path)}async children(folder){await this.note(["childre\
n",folder]);return this.below.children(folder)}size(path){return this.reading(path).size(path)}read(path){return this.reading(path).read(path)}contentId(path){return this.
reading(path).contentId(path)}stamp(path){return this.reading(path).stamp(path)}fetchFailure(){return this.below.fetchFailure()}async note(question){const answer=await answerOf(
this.below,question);const key=JSON.stringify(question);this.recorder.answers.set(key,[key,answer]);return answer}async listFiles(){await this.note(["listing"]);
return this.below.files()}readBytes(path){return this.reading(path).bytes(path)}reading(path){this.recorder.files.add(path);return this.below}}async function answerOf(tree,question){
if(tree instanceof RecordingTree)return tree.note(question);switch(question[0]){case"kind":return tree.kind(question[1]);case"listed":return String((await tree.
candidates()).has(question[1]));case"children":return digestOf(await tree.children(question[1]));case"listing":return digestOf((await tree.files()).all)}}async function isListed(tree,path){
return await answerOf(tree,["listed",path])==="true"}function pathsIn({files,answers}){const asked=answers.flatMap(([question])=>JSON.parse(question)[1]??[]);return new Set(
[...files.map(({path})=>path),...asked])}function digestOf(answer){const json=JSON.stringify(answer);return json.length>200?(0,_text_digest_js__WEBPACK_IMPORTED_MODULE_0__.
s)(json):json}function emptyIfUnreadable(error){if(error instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo)return"";throw error}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}}),74261:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{$A:()=>withLf,D4:()=>decode,Gl:()=>stripEnd,bB:()=>strip,cv:()=>WHITESPACE,j7:()=>normalise});function normalise(text){return withLf(text.startsWith("\uFEFF")?
text.slice(1):text)}function withLf(text){return text.includes("\r")?text.replace(/\r\n?/g,"\n"):text}const WHITESPACE="\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200\
a\\u2028\\u2029\\u202f\\u205f\\u3000";const isWhitespace=new RegExp(`[${WHITESPACE}]`);function stripEnd(text){let end=text.length;while(end>0&&isWhitespace.test(
text[end-1]))end--;return text.slice(0,end)}function strip(text){let start=0;while(start<text.length&&isWhitespace.test(text[start]))start++;return stripEnd(text.
slice(start))}function decode(bytes){return normalise(Buffer.from(bytes).toString())}}),20011:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{b:()=>digest,s:()=>sha256});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);function sha256(data){return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha256",data)}function digest(rows){const written=row=>`[${row.map(field=>JSON.
stringify(field)).join(", ")}]`;const distinct=(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.pD)(rows.map(row=>row.map(_decode_js__WEBPACK_IMPORTED_MODULE_1__.
$A)),written);return sha256(`[${distinct.sort(byFields).map(written).join(", ")}]`).slice(0,8)}function byFields(a,b){const index=a.findIndex((field,at)=>field!==
b[at]);return index<0?a.length-b.length:(0,_collections_js__WEBPACK_IMPORTED_MODULE_2__.HH)(a[index],b[index]??"")}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}}),16851:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Cv:()=>reachesInto,EI:()=>globBase,RF:()=>isExcluded,UO:()=>isWithin,We:()=>flatMatcher,fU:()=>globMatcher,fg:()=>isGlob,mW:()=>withoutSlash});
var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(98016);var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(
picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);const GLOB_SYNTAX=/[*?[{]/;const matchers=new Map;
function isGlob(entry){return GLOB_SYNTAX.test(entry)}function globBase(glob){return glob.slice(0,glob.lastIndexOf("/",glob.search(GLOB_SYNTAX))+1)}function globMatcher(entry){
if(!isGlob(entry))return path=>path===entry;return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(matchers,entry,()=>{const base=globBase(entry);let compiled;
return path=>path===entry||path.startsWith(base)&&(compiled??=compile(entry))(path)})}function compile(glob){const[,head,anyDepth,tail]=/^([^*?[{]*?)((?<=^|\/)\*\*\/)?\*([^*?[{/]*)$/.
exec(glob)??[];if(head!==void 0&&tail!==void 0){const inner=path=>path.slice(head.length,path.length-tail.length);return path=>path.length>=head.length+tail.length&&
path.startsWith(head)&&path.endsWith(tail)&&(anyDepth!==void 0||!inner(path).includes("/"))}const literal=glob.replace(/[()|]/g,"\\$&");const matches=picomatch_posix_js__WEBPACK_IMPORTED_MODULE_1___default()(
literal,{dot:true,posix:true,noextglob:true,nonegate:true,strictSlashes:true});return path=>matches(path)}function reachesInto(glob,folder){const parts=glob.split(
"/");if(/\{[^}]*\//.test(glob))return`${folder}/`.startsWith(globBase(glob))||glob.startsWith(`${folder}/`);const names=folder.split("/");for(const[index,name]of names.
entries()){const part=parts[index];if(part==="**")return true;if(part===void 0||!globMatcher(part)(name))return false}return parts.length>names.length}const flatMatcher=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(pattern=>{const[,before,plain,after]=/^(\*?)([^*?[]*)(\*?)$/.exec(pattern)??[];if(plain!==void 0){if(before)
return after?path=>path.includes(plain):path=>path.endsWith(plain);return after?path=>path.startsWith(plain):path=>path===plain}const pieces=pattern.split(/\*+/).
map(piece=>piece.replace(/\[!?\]?[^\]]*\]|[^]/gu,flatToken));const first=pieces.shift();const last=pieces.pop();const middle=pieces.map((piece,index)=>`(?=([^]*\
?${piece}))\\${index+1}(?:)`).join("");const regex=new RegExp(`^${first}${middle}${last===void 0?"":`[^]*${last}`}$`,"u");return path=>regex.test(path)});function flatToken(token){
if(token==="?")return"[^]";const set=/^\[(!?)([^]+)\]$/.exec(token);if(!set)return token.replace(/[\\^$.*+?()[\]{}|/]/g,"\\$&");const members=set[2].replace(/([^])-([^])|[^]/gu,
(one,from,to)=>{if(from===void 0||to===void 0)return codeEscape(one);return from<=to?`${codeEscape(from)}-${codeEscape(to)}`:""});return`[${set[1]?"^":""}${members}\
]`}function codeEscape(character){return`\\u{${character.codePointAt(0).toString(16)}}`}function isExcluded(path,exclude=[]){return exclude.some(pattern=>flatMatcher(
pattern)(path))}function isWithin(path,folder){const bare=withoutSlash(folder);return bare==="."||path===bare||path.startsWith(bare)&&path[bare.length]==="/"}function withoutSlash(path){
return path.endsWith("/")?path.slice(0,-1):path}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(
node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){
this.root=root}files(){return this.listing??=this.listFiles()}candidates(){return this.files()}async children(folder){return[...(await this.files()).match(folder===
"."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.texts,path,async()=>{this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.
readUtf8(path));if(text.startsWith("version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS\
 pointer, not the file; fetch it (git lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\
\uFFFD")&&text.includes("\0")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.
hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.
from(await this.readBytes(path)).toString()}async refuseUnreadable(path){const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(UNREADABLE[kind],{path});if(await this.size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.
yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"\
this is a directory, not a file",outside:"this is a link that leaves the root",special:"this is no regular file (a FIFO, a device or a loop of links)"}})};
