export const id=6201;export const ids=[6201];export const modules={13482:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{M:()=>selectFields,X:()=>fieldsNamed});var _symbols_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(56509);var _targets_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
9130);var _wire_fields_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(92709);async function selectFields(query,name){const{fields,definition}=await fieldsNamed(
query,name);if(fields.length===0)throw(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__.Ie)(name,"fields on the wire",definition);const found=fields.map(({wire,field,
site})=>({value:wire,path:site.source.path,span:field.span}));return{found,misses:[],declared:(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__.$t)(definition)}}async function fieldsNamed(query,name){
const[meaning]=await(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__.k1)(query,name);if(!meaning)throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_0__.LO)(query,"ty\
pe",name,({type})=>type);const definition=meaning.definitions[0];const constant=definition.declaration.type?void 0:await(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__.
fK)(query,name,meaning);const parts=constant?[{type:{kind:"typeof",value:constant.value},site:constant.site}]:await(0,_targets_js__WEBPACK_IMPORTED_MODULE_1__.rA)(
query,name,meaning);return{fields:(await(0,_wire_fields_js__WEBPACK_IMPORTED_MODULE_2__.M)(parts)).fields,parts,definition}}}),9328:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{A:()=>selectMembers,Z:()=>groupNamed});var _fold_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(97293);var _members_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
54819);var _origin_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96888);var _sources_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(79010);var _symbols_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
56509);var _take_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(37725);var _targets_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(9130);async function selectMembers(query,names,take){
const found=[];let declared;for(const name of names){const{items,definition}=await groupNamed(query,name);if(items.length===0)throw(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.
Ie)(name,"members",definition);const{values}=await(0,_take_js__WEBPACK_IMPORTED_MODULE_5__.u)(items,take);found.push(items.map(({site,span},index)=>({value:values[index],
path:site.source.path,span})));declared??=(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.$t)(definition)}return{found:found.flat(),misses:[],declared}}async function groupNamed(query,name){
if(name.includes("*")){const group2=groupOf(await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.bq)(query,name),query);if(group2)return group2;throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.
LO)(query,"constant like",name,({value})=>value)}const[meaning,otherwise]=await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.k1)(query,name);if(!meaning){const group2=groupOf(
await constantsUnder(query,name),query);if(group2)return group2;throw await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.LO)(query,"enum, union or list",name,each=>each.
type??(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(each))}const group=await(0,_origin_js__WEBPACK_IMPORTED_MODULE_2__.CD)(()=>groupMeant(query,name,meaning));if(!(group instanceof
_origin_js__WEBPACK_IMPORTED_MODULE_2__.UG))return group;if(otherwise&&group.why.notEnumerable&&(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.P3)(otherwise.definitions[0].
declaration))return groupMeant(query,name,otherwise);throw group}async function groupMeant(query,name,meaning){const definition=meaning.definitions[0];if(!definition.
declaration.type)return{items:await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.S3)(await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.fK)(query,name,meaning)),definition};
const parts=meaning.rest.length>0?await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)(await(0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.rA)(query,name,meaning),_members_js__WEBPACK_IMPORTED_MODULE_1__.
lS):await(0,_fold_js__WEBPACK_IMPORTED_MODULE_0__.lo)((0,_targets_js__WEBPACK_IMPORTED_MODULE_6__.CI)(name,meaning),part=>(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.
M6)(part,query.resolution));return{items:parts.flat(),definition}}function groupOf(constants,{resolution}){return constants[0]&&{items:constants.map(each=>(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.
gk)(each,resolution)),definition:constants[0]}}async function constantsUnder(query,name){const{resolution,paths}=query;const sources=await resolution.sources.mentioning(
(0,_sources_js__WEBPACK_IMPORTED_MODULE_3__.S)(name),paths);const holder=sources.find(({facts})=>facts.declarations.some(({memberOf})=>memberOf===name));return holder?
(0,_members_js__WEBPACK_IMPORTED_MODULE_1__.XW)(name,holder.path,resolution):(0,_symbols_js__WEBPACK_IMPORTED_MODULE_4__.bq)(query,`${name}.*`)}}),56509:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{LO:()=>missing,af:()=>findSymbol,bq:()=>findByPattern});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(71670);var _text_regex_escape_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
57664);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(3394);var _origin_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96888);var _sources_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(79010);async function findSymbol({resolution,paths},written,test){const parts=written.split(
/\.|::/);for(let length=parts.length;length>0;length--){const name=parts.slice(0,length).join(".");const sources=await resolution.sources.mayDeclare((0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.
S_)(name),paths);const all=sources.flatMap(source=>(source.named.get((0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(name))??[]).filter(test).map(declaration=>({
source,declaration})));const definitions=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.bE)(all,({source,declaration})=>{if(declaration.name===name)return 3;
const inFull=`${source.facts.package}.${declaration.name}`;return(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.U3)(inFull,name)?declaration.local?1:2:0});if(definitions.
length>0)return{definitions,rest:parts.slice(length)}}return void 0}async function findByPattern({resolution,paths},written){const pattern=written.replaceAll(":\
:",".");const last=new RegExp(`^${(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(pattern).split("*").map(_text_regex_escape_js__WEBPACK_IMPORTED_MODULE_6__.$).join(
".*")}$`);const longestPiece=pattern.split(/[*.]/).reduce((a,b)=>b.length>a.length?b:a);const sources=await resolution.sources.mentioning(new RegExp((0,_text_regex_escape_js__WEBPACK_IMPORTED_MODULE_6__.
$)(longestPiece)),paths);const owner=(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.bf)(pattern);const all=sources.flatMap(source=>{const unparsed=source.facts.unparsed?.
find(({text})=>text.split(" ").some(word=>(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(pattern)==="*"?word===(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(owner):
last.test(word)));if(unparsed)throw(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.V)(written,source,unparsed.line);return[...source.named].flatMap(([name,declarations])=>last.
test(name)?declarations:[]).filter(({name,value})=>value&&(owner===""||(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.U3)((0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.
bf)(name),owner))).sort((a,b)=>a.span.start-b.span.start).map(declaration=>({source,declaration}))});return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
bE)(all,({declaration})=>(declaration.local?1:2)+((0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.P3)(declaration)?0:2))}const MOST_FILES_FOR_SUGGESTIONS=200;async function missing({
resolution,paths},what,name,test){const sources=await Promise.all(paths.slice(0,MOST_FILES_FOR_SUGGESTIONS).map(path=>resolution.sources.open(path)));for(const source of sources){
const unparsed=source.facts.unparsed?.find(({text})=>(0,_sources_js__WEBPACK_IMPORTED_MODULE_4__.S)((0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(name)).test(text));
if(unparsed)return(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.V)(name,source,unparsed.line)}const declarations=sources.flatMap(source=>[...source.named.values()].
flat());const namesake=declarations.find(each=>(0,_lookup_js__WEBPACK_IMPORTED_MODULE_2__.U3)(each.name,name));const names=declarations.filter(test).map(each=>name.
includes(".")?each.name:(0,_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(each.name));const within=paths.length>1?` in any of the ${paths.length} files`:"";const otherKind=namesake?
` It is a ${namesake.type?'type: use "fields" or "members"':'constant: use "const"'}.`:"";const hint=otherKind||(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.
a)(name.replaceAll("*",""),names,3)||(names.length>0?` Declared: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.KE)((0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
Am)(names))}.`:"");const message=`no ${what} ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__.TL)(name)} is declared${within}${hint&&`.${hint.replace(/\.$/,"")}`}`;
return new _origin_js__WEBPACK_IMPORTED_MODULE_3__.UG(message,{source:{path:paths[0]}},{isMissing:true})}}),37725:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{j:()=>bareNames,u:()=>taken});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);var _text_words_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
71670);var _arithmetic_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(42282);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97293);var _origin_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
96888);async function taken(items,take){if(take==="names"){return{take,values:await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(items,async item=>item.name??(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_1__.AU)(item.value,item.site)).value)}}const scalars=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(items,valueOfItem);const named=items.
every(({name})=>name!==void 0);if(!take&&named&&scalars.every(({kind,value})=>kind==="word"&&value==="true"))return taken(items,"names");if(take==="values"||!take&&
!(named&&scalars.every(_arithmetic_js__WEBPACK_IMPORTED_MODULE_3__.Fq))){return{take:"values",values:scalars.map(({value})=>value)}}if(!named){const{site}=items[0];
throw new _origin_js__WEBPACK_IMPORTED_MODULE_2__.UG(`the members of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} have no names, so no entr\
ies; take "values"`,site)}if(!take&&items.every(({written})=>written))return taken(items.map(asWritten));const names=bareNames(items.map(({name})=>name));const numbered=items.
every(({position,name},index)=>position!==void 0&&scalars[index].value===name);const valueAt=index=>numbered?String(items[index].position):scalars[index].value;
return{take:"entries",values:names.map((name,index)=>`${name}=${valueAt(index)}`)}}function asWritten({written,...item}){if(written instanceof _origin_js__WEBPACK_IMPORTED_MODULE_2__.
UG)throw written;return{...item,value:written}}async function valueOfItem({name,value,site}){const scalar=await(0,_origin_js__WEBPACK_IMPORTED_MODULE_2__.CD)(()=>(0,
_fold_js__WEBPACK_IMPORTED_MODULE_1__.AU)(name===void 0?withoutLabel(value):value,site));if(!(scalar instanceof _origin_js__WEBPACK_IMPORTED_MODULE_2__.UG))return scalar;
if(value.kind==="object"&&name===void 0){const example=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(`${site.scope}.id`);throw new _origin_js__WEBPACK_IMPORTED_MODULE_2__.
UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(site.scope)} is a list of objects; name one property of them, as in ${example}`,site)}if(name===void 0)
throw scalar;const cause=(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.P3)({value})?`the member ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.TL)(name)} of ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__.
TL)(site.scope)} holds several values`:scalar.message.replace(/; use "regex"$/,"");const{path,line}=scalar.miss;throw new _origin_js__WEBPACK_IMPORTED_MODULE_2__.
UG(`${cause}; to compare names alone, set "take": "names"`,{source:{path},line})}function withoutLabel(value){const[first,label,...rest]=value.kind==="list"?value.
items:[];const isLabel=label?.kind==="string"||label?.kind==="unknown";return first&&isLabel&&rest.length===0?first:value}function bareNames(names){const words=names.
map(name=>(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name).length>0?(0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.Z9)(name):[name]);let common=0;while(words.
length>0&&words.every(each=>each.length>common+1&&each[common]===words[0][common]))common++;return words.map(each=>each.slice(common).join(""))}}),9130:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$t:()=>placeOf,CI:()=>partsOf,Ie:()=>empty,N_:()=>refuseChangedBeside,fK:()=>valueAt,k1:()=>meaningsOf,rA:()=>typesAt});
var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _fields_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
95151);var _fold_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(97293);var _lookup_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(3394);var _origin_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
96888);var _symbols_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(56509);var _types_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71373);var _wire_fields_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
92709);const NARROW='narrow "paths" to one file, or write the name in full';async function meaningsOf(query,name){const type=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_5__.
af)(query,name,each=>each.type);if(type?.rest.length===0)return[type];const value=await(0,_symbols_js__WEBPACK_IMPORTED_MODULE_5__.af)(query,name,each=>each.value);
if(!type||!value)return[type,value].filter(meaning=>meaning!==void 0);const owner=type.definitions[0].declaration.type;const isField=owner?.kind==="struct"&&owner.
fields.some(field=>field.name===type.rest[0]);if(isField)return[type,value];return[value.rest.length<=type.rest.length?value:type]}function partsOf(name,{definitions}){
return(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.$4)(name,definitions,NARROW)}async function typesAt({resolution},name,meaning){let types=(await(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.
fz)(partsOf(name,meaning),resolution)).map(definition=>(0,_types_js__WEBPACK_IMPORTED_MODULE_6__.QP)(definition,resolution));for(const key of meaning.rest){const fields=(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_2__.lo)(types,type=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.aH)(type))).flatMap(layout=>layout.fields);const declared=fields.
filter(({field})=>field.name===key);const named=declared.length>0?declared:(await(0,_wire_fields_js__WEBPACK_IMPORTED_MODULE_7__.M)(types)).fields.filter(({wire})=>wire===
key);if(named.length===0){const{site}=types[0];const names=fields.map(({field})=>field.name);const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(key,
names,3);throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(site.scope)} has no field ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.
TL)(key)}${near&&`.${near}`}`,site)}types=named.map(({field,site})=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.MC)((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__.Qp)(
{field,site:(0,_origin_js__WEBPACK_IMPORTED_MODULE_4__.SY)(site,field.span)})))}return types}async function valueAt({resolution},name,{definitions,rest}){if(definitions.
length>1)throw(0,_lookup_js__WEBPACK_IMPORTED_MODULE_3__.zs)(name,definitions,NARROW);await refuseChangedBeside(definitions[0],resolution);return(0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.
$r)((0,_fold_js__WEBPACK_IMPORTED_MODULE_2__.RP)(definitions[0],resolution),rest)}async function refuseChangedBeside({source,declaration},{sources}){if(!source.
language.importsFolders||declaration.local)return;for(const[path]of await sources.textsBeside(source.path,"init")){if(!(await sources.open(path)).facts.changed?.
includes(declaration.name))continue;const message=`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(declaration.name)} is changed at start-up, in ${path}; u\
se "regex"`;throw new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(message,{source,line:declaration.span.line})}}function empty(name,what,{source,declaration}){const message=`${(0,
_text_words_js__WEBPACK_IMPORTED_MODULE_8__.TL)(name)} has no ${what}, so there is nothing to compare`;return new _origin_js__WEBPACK_IMPORTED_MODULE_4__.UG(message,
{source,line:declaration.span.line})}function placeOf({source,declaration}){return{path:source.path,span:declaration.span}}}),92709:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{M:()=>wireLayout});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
95151);var _fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(97293);var _origin_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(96888);var _types_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
71373);async function wireLayout(parts){const{type,site}=parts[0];const{language}=site.source;const layout=(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.Zu)(await(0,
_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(parts,part=>(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.aH)(part)));const isWrapped=layout.doubt&&type.kind==="struct"&&
site.resolution.usage?.direction!=="reads";const wrapper=isWrapped?type.wrapper?.map(field=>({field,site})):void 0;const own=await flattened(wrapper?{...layout,
doubt:void 0}:layout,wrapper?1:0);const all=wrapper?[...(await flattened((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.qO)(wrapper),0)).fields,...own.fields]:own.fields;
const fields=[...(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.$z)(all,({wire})=>wire).values()].flatMap(rivals=>{const winner=language.dominant?language.
dominant(rivals):rivals.toSorted((a,b)=>a.depth-b.depth)[0];return winner?[winner]:[]});return{...own,fields}}async function flattened(layout,depth){if(layout.doubt)
throw layout.doubt;const{options}=layout;let{open}=layout;const groups=await(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.lo)(layout.fields,async placed=>{const{site}=placed;
const{usage,tag}=site.resolution;const field=site.source.language.onWire?.(placed.field,options,usage??{tag})??placed.field;if(field.skip||usage&&field.callable)
return[];const here={...site,line:field.span.line||site.line};if(field.inline&&field.type){const embedded=await embeddedLayout(field.type,here);if(embedded){const inner=await flattened(
field.type.nullable?(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.wt)(embedded,"optional"):embedded,depth+1);if(inner.open||inner.rest)open=true;return inner.fields}
if(!/^\p{Lu}/u.test(field.name))return[]}const name=field.wire&&await(0,_origin_js__WEBPACK_IMPORTED_MODULE_2__.CD)(()=>(0,_fold_js__WEBPACK_IMPORTED_MODULE_1__.
AU)(field.wire,here));if(!(name instanceof _origin_js__WEBPACK_IMPORTED_MODULE_2__.UG))return[{...placed,field,wire:name?.value??field.name,depth,renamed:name!==
void 0,options}];if(!usage)throw name;open=true;return[]});return{...layout,fields:groups.flat(),open}}async function embeddedLayout(type,site){if(type.kind==="\
named"&&site.source.language.dominant&&!(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.pi)(type.name,site)){const declaration=(await(0,_types_js__WEBPACK_IMPORTED_MODULE_3__.
mu)(type.name,{...site,trail:[]}))?.[0];if(declaration&&site.trail.includes(declaration.declaration))return(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.Zu)([]);if(declaration&&
!await isStruct({type,site}))return void 0}return(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.aH)({type,site},true)}async function isStruct(typed){const{type}=await(0,
_types_js__WEBPACK_IMPORTED_MODULE_3__.qZ)(typed);if(type.kind==="scalar")return type.format!==void 0;return type.kind==="named"?!(0,_types_js__WEBPACK_IMPORTED_MODULE_3__.
sO)(type.name):type.kind==="struct"}})};
