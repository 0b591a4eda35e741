export const id=393;export const ids=[393];export const modules={70393:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{compareTypes:()=>compareTypes});var select_schema=__webpack_require__(81594);var extract_select=__webpack_require__(
39649);var fold=__webpack_require__(97293);var origin=__webpack_require__(96888);var select_fields=__webpack_require__(13482);var sources=__webpack_require__(79010);
var compare=__webpack_require__(77188);var declared=__webpack_require__(95935);var schema_shapes=__webpack_require__(679);;async function selectTypes(request,store){
const{selector,paths,context,ignoreBases}=request;if(selector.kind!=="fields")return new Map;if(paths.every(extract_select.m))return ofSchema(selector.name,request,
store);const all=[...paths,...context];const resolution=new origin.jg(new sources.j(store,all),ignoreBases,selector.tag);const{fields,parts}=await(0,select_fields.
X)({resolution,paths},selector.name);const shapes=new declared.$(store,all);const tag=selector.tag==="validation"?void 0:selector.tag;const fieldsWhen=async usage=>fieldsOf(
await(0,fold.lo)(parts,({type,site:{source,line,scope}})=>shapes.shapeOf(type,{path:source.path,line,scope},usage)));const written=await(0,fold.lo)([false,true],
enumsAsText=>fieldsWhen({direction:"writes",tag,enumsAsText}));const isInput=selector.tag==="validation"||written[0].length===0;const shaped=isInput?await fieldsWhen(
{direction:"reads",tag}):written.flat();return new Map(fields.map(({wire,field})=>[wire,shapeAmong(shaped,({name,declaredAs=name})=>declaredAs===field.name)]))}
async function ofSchema(name,request,store){const{reader,parts}=await(0,select_schema.schemasSelected)(name,request,store);const shapes=await(0,fold.lo)(["write\
s","reads"],direction=>{const builder=new schema_shapes.q(reader,direction);return(0,fold.lo)(parts,part=>builder.shapeOf(part))});const fields=fieldsOf(shapes.
flat());return new Map(fields.map(field=>[field.name,shapeAmong(fields,each=>each.name===field.name)]))}function fieldsOf(shapes){return(0,compare.iZ)((0,compare.
EB)(shapes)).objects.flatMap(({fields})=>fields)}function shapeAmong(fields,isMeant){return(0,compare.EB)(fields.filter(isMeant).map(({shape})=>shape))}var errors=__webpack_require__(
90108);var transforms=__webpack_require__(36450);var words=__webpack_require__(71670);var check_files=__webpack_require__(68279);var selectors=__webpack_require__(
34494);var set_side=__webpack_require__(54406);;const DEEPEST_LIST=5;async function compareTypes(set,shared,context){const[left,right]=[await typesOf(set.left,context),
await typesOf(set.right,context)];const unknown=[];const differences=shared.flatMap(sides=>{const member=sides[0].value;const[a,b]=[left.get(member),right.get(member)];
const found=a&&b&&difference(a,b,0);if(found===void 0)unknown.push((0,words.TL)(member));if(!found)return[];const[here,there]=sides.map((side,index)=>`${found[index]}\
 in ${side.label?`${side.label} (${(0,errors._M)(side)})`:(0,errors._M)(side)}`);const message=`${(0,words.TL)(member)} is ${here} but ${there}.`;return[{key:`s\
et:${set.id}:type:${member}`,kind:"set-type",message,sides,member}]});const note=`set:${set.id} did not compare the type of ${(0,words.KE)(unknown)}, which one \
side does not tell or "context" does not reach.`;return{differences,notes:unknown.length>0?[note]:[]}}async function typesOf(side,context){const files=await(0,check_files.
cp)(context.tree,(0,set_side.e)(side),{keyOf:String,subject:""},[]);const shapes=await selectTypes(await(0,selectors.fo)(side,"members",files,context),context.facts);
return new Map([...shapes].map(([name,shape])=>[(0,transforms.pd)(name,side.transform),shape]))}function difference(a,b,depth){const fits=(0,compare.Zm)(a,b);if(fits===
void 0)return void 0;if(!fits&&!(0,compare.Zm)(b,a))return[(0,compare.nL)((0,compare.mm)(a)),(0,compare.nL)((0,compare.mm)(b))];const holder=["list","map"].find(
kind=>[...(0,compare.c3)(a),...(0,compare.c3)(b)].every(each=>each.kind===kind));if(!holder||depth>=DEEPEST_LIST)return false;const inner=difference((0,compare.
S3)(a),(0,compare.S3)(b),depth+1);return inner&&[`a ${holder} that holds ${inner[0]}`,`a ${holder} that holds ${inner[1]}`]}}),81594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{schemasSelected:()=>schemasSelected,selectSchema:()=>selectSchema});var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(
87434);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(71670);var _selectors_take_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
37725);var _data_file_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(1583);var _facts_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(86541);var _pointer_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
91291);var _schemas_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(93358);async function schemasSelected(name,request,store){const files=await Promise.all(
request.paths.map(path=>_data_file_js__WEBPACK_IMPORTED_MODULE_5__.p3.open(path,store)));const reader=new _schemas_js__WEBPACK_IMPORTED_MODULE_4__.vX(request,store);
const schemas=await schemasNamed(name,files,reader);const parts="message"in schemas?[]:await Promise.all(schemas.map(schema=>reader.itemParts(schema)));return{reader,
parts:parts.flat()}}async function selectSchema(request,store){const files=await Promise.all(request.paths.map(path=>_data_file_js__WEBPACK_IMPORTED_MODULE_5__.
p3.open(path,store)));const faulty=files.find(({facts})=>facts.error);if(faulty)return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_5__.cT)({...faulty.facts.error,path:faulty.
path});const{selector}=request;const selectOne=async name=>{const reader=new _schemas_js__WEBPACK_IMPORTED_MODULE_4__.vX(request,store);const schemas=await schemasNamed(
name,files,reader);if("message"in schemas)return{found:[],misses:reader.misses.length>0?reader.misses:[schemas]};const parts=(await Promise.all(schemas.map(schema=>reader.
itemParts(schema)))).flat();const{file,at}=schemas[0];const result=selector.kind==="members"?membersOf(parts,selector.take):fieldsOf(parts);if(reader.misses.length>
0)return{found:[],misses:reader.misses};if(typeof result==="string")return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_5__.cT)(file.miss(`the schema ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
TL)(name)} ${result}`,at));return{found:result,misses:[],declared:{path:file.path,span:file.span(at)}}};const names=selector.kind==="members"?selector.names:selector.
kind==="fields"?[selector.name]:[];return(0,_data_file_js__WEBPACK_IMPORTED_MODULE_5__.yX)(await Promise.all(names.map(selectOne)))}async function schemasNamed(name,files,reader){
const first=files[0];if(/^#?\/|^#$/.test(name)){const keys=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.keysOf)(name);const found=files.flatMap(file=>{const{reached,
depth}=(0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__.walk)(file.facts.documents,keys);return depth===keys.length?reached.map(each=>({...each,file})):[]});return found.
length>0?found:first.miss(`no schema is at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)}`)}const all=files.flatMap(file=>file.facts.documents.flatMap(
_schemas_js__WEBPACK_IMPORTED_MODULE_4__.MI).map(entry=>({file,entry})));const fitting=all.filter(({entry})=>`${name}.`.startsWith(`${entry.key}.`));const longest=Math.
max(...fitting.map(({entry})=>entry.key.length));const named=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.pD)(fitting.filter(({entry})=>entry.key.length===
longest),({entry})=>entry.value);if(named.length===0)return first.miss(absence(name,all.map(({entry})=>entry.key)));if(named.length>1){const places=named.map(({
file,entry})=>`${file.path}:${file.span(entry).line}`);return named[0].file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)} is ambiguous: it i\
s declared at ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.KE)(places)}`,named[0].entry)}let schemas=named.map(({file,entry})=>({file,node:entry.value,at:entry}));
for(const key of name.slice(longest).split(".").slice(1)){const properties=(0,_schemas_js__WEBPACK_IMPORTED_MODULE_4__.P1)((await Promise.all(schemas.map(schema=>reader.
itemParts(schema)))).flat());const next=properties.filter(({entry})=>entry.key===key);if(next.length===0){const near=(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.
a)(key,properties.map(({entry})=>entry.key),3);return schemas[0].file.miss(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.TL)(name)} names no property ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
TL)(key)}${near&&`.${near}`}`,schemas[0].at)}schemas=next.map(({file,entry})=>({file,node:entry.value,at:entry}))}return schemas}function absence(name,declared){
if(declared.length===0)return'this is no OpenAPI or JSON Schema file with named schemas; use "pointer"';return`no schema ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.
TL)(name)} is declared.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(name,declared,3)||` Declared: ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__.KE)(
declared)}.`}`}function fieldsOf(parts){const properties=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.pD)((0,_schemas_js__WEBPACK_IMPORTED_MODULE_4__.P1)(
parts),({entry})=>entry.key);if(properties.length>0)return properties.map(({file,entry})=>file.key(entry));return parts.some(({node})=>(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(node,"enum"))?'is an enum; use "members"':"has no properties"}function membersOf(parts,take){const members=parts.flatMap(({file,node})=>{const names2=(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"x-enum-varnames")??(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"x-enumNames"));const constant=(0,
_facts_js__WEBPACK_IMPORTED_MODULE_2__.GG)(node,"const");return(constant?[constant]:(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.S3)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.
GG)(node,"enum"))).map((value,index)=>({file,value,name:(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__.b6)(names2[index])}))});if(members.some(({value})=>value.kind!==
"scalar"))return"has a member that is no single value";const listedValues=members.filter(({value})=>!isNull(value));if(listedValues.length===0)return'has no "en\
um"; use "fields", or name one property as "Schema.property"';const found=listedValues.map(({file,value})=>file.value(value));const names=listedValues.flatMap(({
name})=>name??[]);const named=names.length===found.length;const taken=take??(named&&found.every(({value})=>/^-?\d+$/.test(value))?"entries":"values");if(taken===
"values"||taken==="names"&&!named)return found;if(!named)return'has no "x-enum-varnames", so no entries; take "values"';const bare=(0,_selectors_take_js__WEBPACK_IMPORTED_MODULE_1__.
j)(names);return found.map(({path,span,value},index)=>({path,span,value:taken==="names"?names[index]:`${bare[index]}=${value}`}))}function isNull({value,quote}){
return quote===""&&(value==="null"||value==="~")}}),39649:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{m:()=>isSchemaFile,select:()=>select});var _text_words_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(71670);var _data_formats_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
58018);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(2914);var _selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
69364);var _selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(20309);var _selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
13482);var _selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(9328);var _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(
96888);var _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(79010);async function select(request,store){const{selector,context,ignoreBases}=request;
if(selector.kind==="pointer"){return(await __webpack_require__.e(1291).then(__webpack_require__.bind(__webpack_require__,91291))).selectPointer({...request,selector},
store)}if((selector.kind==="fields"||selector.kind==="members")&&request.paths.every(isSchemaFile)){return(await __webpack_require__.e(1594).then(__webpack_require__.
bind(__webpack_require__,81594))).selectSchema(request,store)}const paths=request.paths.filter(path=>(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));
const tag=selector.kind==="fields"?selector.tag:void 0;const query={resolution:new _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.jg(new _selectors_sources_js__WEBPACK_IMPORTED_MODULE_7__.
j(store,[...paths,...context]),ignoreBases,tag),paths};if(selector.kind==="env")return envOfFiles(request.paths,query,store);const unread=request.paths.filter(path=>!(0,
_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.cL)(path));if(unread.length>0)return{found:[],misses:[unsupported(selector.kind,unread[0],paths.length>0)]};const selection=await(0,
_selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.CD)(()=>{if(selector.kind==="const")return(0,_selectors_select_const_js__WEBPACK_IMPORTED_MODULE_2__.K)(query,
selector.name);if(selector.kind==="fields")return(0,_selectors_select_fields_js__WEBPACK_IMPORTED_MODULE_4__.M)(query,selector.name);return(0,_selectors_select_members_js__WEBPACK_IMPORTED_MODULE_5__.
A)(query,selector.names,selector.take)});if(selection instanceof _selectors_origin_js__WEBPACK_IMPORTED_MODULE_6__.UG)return{found:[],misses:[selection.miss]};return{
...selection,used:[...query.resolution.used]}}function isSchemaFile(path){return(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)==="json"||(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.
H)(path)==="yaml"}async function envOfFiles(paths,query,store){const parts=[await(0,_selectors_select_env_js__WEBPACK_IMPORTED_MODULE_3__.A)(query)];for(const path of paths){
if((0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path))parts.push(await(await __webpack_require__.e(8173).then(__webpack_require__.bind(__webpack_require__,
68173))).declaredEnv(path,store));else if(!(await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.rI)(path))?.env)return{found:[],misses:[unsupported("env",path,
paths.length>1)]}}return{found:parts.flatMap(({found})=>found),misses:parts.flatMap(({misses})=>misses)}}function unsupported(selector,path,amongOthers){const reads=`\
it reads ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__.KE)(_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.G2,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.
G2.length)}`;const instead=(0,_data_formats_js__WEBPACK_IMPORTED_MODULE_0__.H)(path)?'use "pointer" or "regex"':'use "regex"';const advice=amongOthers?`${instead}\
, or leave the file out of "paths"`:instead;return{message:`"${selector}" does not support the language of this file (${reads}); ${advice}`,path}}})};
