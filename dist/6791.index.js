export const id=6791;export const ids=[6791];export const modules={1204:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{readOpenApi:()=>readOpenApi});var _text_collections_js__WEBPACK_IMPORTED_MODULE_8__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _data_data_file_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(1583);
var _data_facts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(86541);var _data_formats_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(58018);var _data_schemas_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
93358);var _wire_compare_js__WEBPACK_IMPORTED_MODULE_9__=__webpack_require__(77188);var _wire_schema_shapes_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
679);var _wire_shape_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(51242);var _paths_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(45188);const METHOD=/^(get|put|post|delete|options|head|patch|trace)$/;
const UNDESCRIBED=(0,_wire_shape_js__WEBPACK_IMPORTED_MODULE_5__.Y6)("the document does not describe it");const MOST_REFERENCES=10;async function readOpenApi(store,path,base){
const file=await _data_data_file_js__WEBPACK_IMPORTED_MODULE_7__.p3.open(path,store);const{documents,error}=file.facts;if(error)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(error.message,{path,line:error.line});const[root]=documents;if(!(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(root,"openapi")&&!(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(root,"swagger"))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo('this is no OpenAPI document: it has no "openapi" or "swagger" key',{path});const context=(await store.
tree.files()).all.filter(_data_formats_js__WEBPACK_IMPORTED_MODULE_2__.H);const document=new Document(new _data_schemas_js__WEBPACK_IMPORTED_MODULE_3__.vX({paths:[
path],context,ignoreBases:[]},store));const routes=[];for(const{key,value}of(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(root,"paths")).filter(({key:key2})=>key2.startsWith("/"))){const item=await document.resolved({file,node:value,at:value});for(const entry of(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)(item.node).filter(each=>METHOD.test(each.key))){const{path:home,line}=placeOf(item,entry);routes.push({method:entry.key.toUpperCase(),path:(0,_paths_js__WEBPACK_IMPORTED_MODULE_6__.
HS)([base??serverPath(root),key]),file:home,line,payloads:await document.payloadsOf(item,within(item,entry.value))})}}const unscannable=document.reader.misses.map(
({path:file2,line=1,message})=>{return{file:file2,line,call:"$ref",expr:/"(.*?)"/.exec(message)?.[1]??""}});return{routes,unscannable:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.
pD)(unscannable,({file:file2,expr})=>`${file2} ${expr}`)}}function serverPath(root){const[server]=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(root,"servers"));const valueOf=name=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(server,"variables"),name),"default"))??"";const url=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)((0,
_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(root,"basePath")??(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(server,"url"))??"";return url.replace(/\{([^{}]*)\}/g,
(_,name)=>valueOf(name)).replace(/^(\w+:)?\/\/[^/]*|\/$/g,"")}class Document{reader;reads;writes;constructor(reader){this.reader=reader;this.reads=new _wire_schema_shapes_js__WEBPACK_IMPORTED_MODULE_4__.
q(reader,"reads");this.writes=new _wire_schema_shapes_js__WEBPACK_IMPORTED_MODULE_4__.q(reader,"writes")}async resolved(part){for(let hops=0;hops<MOST_REFERENCES&&
(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(part.node,"$ref");hops++){const target=await this.reader.referenced(part);if(!target)break;part=target}return part}async payloadsOf(item,operation){
const parameters=[];for(const holder2 of[operation,item]){for(const node of(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.S3)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(holder2.node,"parameters")))parameters.push(await this.resolved(within(holder2,node)))}const placedIn=where=>parameters.filter(({node})=>(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
b6)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(node,"in"))===where);const body=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(operation.node,"reques\
tBody");const holder=body?within(operation,body):placedIn("body")[0];const answers=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.Mc)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(operation.node,"responses"));const answered=async isSuccess=>{const shapes=[];for(const{value}of answers.filter(({key})=>key.startsWith("2")===isSuccess))shapes.
push(await this.contentOf(within(operation,value),this.writes));return shapes.length>0?(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_9__.EB)(shapes):void 0};return{
query:await this.fieldsOf(placedIn("query")),request:holder?await this.contentOf(holder,this.reads):await this.fieldsOf(placedIn("formData")),response:await answered(
true)??UNDESCRIBED,failure:await answered(false)}}async contentOf(written,shapes){const holder=await this.resolved(written);const types=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
Mc)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(holder.node,"content"));const media=types.find(({key})=>key.includes("json"))??types.find(({key})=>/form|\*\/\*/.
test(key));const schema=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(media?.value??holder.node,"schema");return schema?shapes.shapeOf(within(holder,schema)):
UNDESCRIBED}async fieldsOf(parameters){const fields=[];let closed=true;for(const parameter of parameters){const{node}=parameter;const shape=await this.reads.shapeOf(
within(parameter,(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(node,"schema")??node));const required=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)((0,
_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(node,"required"))==="true";if(shape.kind==="object"||shape.kind==="map")closed=false;const at=placeOf(parameter,
(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.GG)(node,"name")??node);const name=(0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.b6)((0,_data_facts_js__WEBPACK_IMPORTED_MODULE_1__.
GG)(node,"name"))??"";fields.push({name,shape,nullable:false,mayBeAbsent:!required,required:required&&closed,at})}return fields.length>0?{kind:"object",fields:(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_8__.pD)(fields,({name})=>name),closed}:_wire_shape_js__WEBPACK_IMPORTED_MODULE_5__.eL}}function within({file},node){
return{file,node,at:node}}function placeOf({file},range){return{path:file.path,line:file.span(range).line}}}),45188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{HS:()=>joinPaths,rE:()=>withoutOptions,zv:()=>withParameters});function joinPaths(parts,slashIsPrefix=false){const filled=parts.
filter((part,index)=>part!==""&&!(slashIsPrefix&&index>0&&part==="/"));return`/${filled.join("/")}`.replace(/\/{2,}/g,"/")}const PARAMETER=new RegExp([String.raw`\{(?<star>\*\*?)?(?<braced>[\w-]+)(?<form>\.\.\.|\s*:(?:[^{}]|\{[^{}]*\})*)?\}`,
String.raw`<(?:(?<converter>[^<>]+):)?(?<angled>\w+)>`,String.raw`(?<=[/.-]):(?<colon>[A-Za-z_]\w*)(?<rule>\((?:[^()]|\([^()]*\))*\))?(?<modifier>[?*+])?`,String.
raw`(?<=/)\*(?<rest>[A-Za-z_]\w*)`].join("|"),"g");function withParameters(written){const wildcards=[];const forms=new Map;const path=written.replace(/\{\$\}$/,
"").replace(PARAMETER,(...match)=>{const{star,braced,form,converter,angled,colon,rule,modifier,rest}=match.at(-1);const name=braced??angled??colon??rest;const spans=/^\.\.\.$|^:path$|\.[*+]|^\(\*\)$/.
test(form??rule??"")||converter==="path"||/[*+]/.test(modifier??"");if(spans||star||rest)wildcards.push(name);const isPlain=spans&&/^(\.\.\.|:path|path|[:(]\.?[*+]\)?)$/.
test(form??converter??rule??"");if(!isPlain&&(form??converter??rule))forms.set(name,form?.replace(/^\s*:\s*/,"")??converter??rule);return`{${name}}`});return wildcards.
length>0?{path,wildcards,forms}:{path,forms}}function withoutOptions(written){written=written.replace(/\/(\{\w+(?::(?:\w+(?:\([^()]*\))?:?)+)?)(?:\?|=[^{}]*)\}/g,
(_,start)=>`/${start}}?`);const optional=/\/\{[^{}]*\}\?|\/:\w+(?:\([^()]*\))?\?|\{([/.][^{}]*|\*\w+(?=\}.))\}/.exec(written);if(!optional)return[written];const[
before,after]=[written.slice(0,optional.index),written.slice(optional.index+optional[0].length)];const present=optional[1]??optional[0].slice(0,-1);return withoutOptions(
after).flatMap(tail=>[before+present+tail,before+tail||"/"])}}),95842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Rq:()=>enumTypeOf,Tx:()=>listedShape,Z6:()=>shapeByPackage,qs:()=>unionOf,rf:()=>enumShape});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
87434);var _selectors_by_hand_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(14513);var _selectors_fold_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
97293);var _selectors_members_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(54819);var _selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
96888);var _shape_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(51242);function enumTypeOf(declared,site,usage){return(site.source.language.serialisers??[]).
reduce((type,serialiser)=>type.kind==="enum"&&serialiser.enumType?.(type,usage)||type,declared)}function enumShape(type,site,usage){return serialisedEnum((0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_1__.
SW)(type,site),type,site,usage)}async function serialisedEnum(items,type,site,usage){return(site.source.language.serialisers??[]).reduce((shape,serialiser)=>shape.
kind==="enum"&&serialiser.enumShape?.(shape,type,usage)||shape,await shapeOfItems(items,(0,_selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(site.scope)))}async function listedShape(typed){
const{type,site}=typed;const isDeclared=site.trail.at(-1)?.type===type;return shapeOfItems(await(0,_selectors_members_js__WEBPACK_IMPORTED_MODULE_2__.lS)(typed),
isDeclared?(0,_selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(site.scope):void 0)}async function shapeByPackage({type,site},usage){if(!site.source.language.
importsFolders)return void 0;const method=await(0,_selectors_by_hand_js__WEBPACK_IMPORTED_MODULE_0__.Io)(type,site);if(method?.givesText)return{kind:"scalar",type:"\
string"};if(method)return type.kind==="struct"?void 0:(0,_shape_js__WEBPACK_IMPORTED_MODULE_4__.Y6)("a type with a hand-written serialiser");if(type.kind!=="nam\
ed")return void 0;const constants=await(0,_selectors_members_js__WEBPACK_IMPORTED_MODULE_2__.XW)((0,_selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__.S_)(site.scope),
site.source.path,site.resolution);if(constants.length<2)return void 0;const items=constants.map(each=>(0,_selectors_members_js__WEBPACK_IMPORTED_MODULE_2__.gk)(
each,site.resolution));return serialisedEnum(items,{kind:"enum",members:[]},site,usage)}async function shapeOfItems(items,name){const folded=await(0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_1__.
lo)(items,async({value,site,span})=>{const scalar=await(0,_selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__.CD)(()=>(0,_selectors_fold_js__WEBPACK_IMPORTED_MODULE_1__.
AU)(value,site));const at={path:site.source.path,line:span.line||site.line};return scalar instanceof _selectors_origin_js__WEBPACK_IMPORTED_MODULE_3__.UG||scalar.
value==="null"&&scalar.kind==="word"?[]:[{value:wireValue(scalar),at}]});const values=folded.flat();if(values.length===0)return(0,_shape_js__WEBPACK_IMPORTED_MODULE_4__.
Y6)("an enum whose values are not constants");return{kind:"enum",values:(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(values,({value})=>value),closed:values.
length===items.length,name}}function wireValue({kind,value}){return kind==="string"?value:kind==="word"?value==="true":Number(value)}function unionOf(shapes){const all=(0,
_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.Am)(shapes.flatMap(shape=>shape.kind==="union"?shape.of:[shape]));const enums=all.filter(shape=>shape.kind==="\
enum");const others=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.pD)(all.filter(shape=>shape.kind!=="enum"),shape=>shape.kind==="scalar"?JSON.stringify(
shape):shape);const of=[...enums.length>1?[merged(enums)]:enums,...others];return of.length===1?of[0]:{kind:"union",of}}function merged(enums){const values=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_5__.
pD)(enums.flatMap(each=>each.values),({value})=>value);if(values.length===2&&values.every(({value})=>typeof value==="boolean"))return{kind:"scalar",type:"boolea\
n"};const allowed=values.map(each=>({...each,isOnlyAllowed:true}));return{kind:"enum",values:allowed,closed:enums.every(({closed})=>closed)}}})};
