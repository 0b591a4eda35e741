export const id=3923;export const ids=[3923];export const modules={23923:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{documentedCalls:()=>documentedCalls});var _wire_compare_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(77188);const MOST_STEPS=4;function documentedCalls({
routes,unscannable}){const calls=routes.map(({method,path:written,file,line,payloads})=>{const path=written.replace(/\{[^{}]*\}/g,"{}").replace(/(?<=.)\/$/,"");
const ids2=path.split("/").flatMap((segment,index)=>segment==="{}"?index-1:[]);const{query,request,response}=payloads;const asked={query,sends:request,declares:response,
reads:fieldsIn(response,[])};return{method,path,file,line,via:[],isTemplate:false,hasUnknownBase:false,hasUnknownEnd:false,ids:ids2,payloads:asked}});return{calls,
unscannable}}function fieldsIn(shape,steps){if(steps.length>=MOST_STEPS)return[];return(0,_wire_compare_js__WEBPACK_IMPORTED_MODULE_0__.c3)(shape).flatMap(each=>{
if(each.kind==="list"||each.kind==="map")return fieldsIn(each.of,[...steps,"[]"]);return(each.kind==="object"?each.fields:[]).flatMap(({name,at,shape:inner})=>[
{steps:[...steps,name],at,mayBeOwn:true,isGuarded:true},...fieldsIn(inner,[...steps,name])])})}}),77188:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{EB:()=>anyOf,S3:()=>itemsOf,WM:()=>unknownPartsOf,Yx:()=>isWrapper,Zm:()=>typesFit,a4:()=>hasValue,c3:()=>alternativesOf,
iZ:()=>objectsOf,m2:()=>objectsWithin,mm:()=>wireTypesOf,nL:()=>describeTypes,sm:()=>valuesOf,wx:()=>fieldNamed});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);function alternativesOf(shape,seen){if(seen?.has(shape))return[];seen?.add(shape);if(shape.kind!=="union")return shape.kind==="scalar"&&shape.type==="nul\
l"?[]:[shape];const within=seen??new Set([shape]);return shape.of.flatMap(each=>alternativesOf(each,within))}function anyOf(shapes){return shapes.length===1?shapes[0]:
{kind:"union",of:shapes}}function wireTypesOf(shape){if(shape.kind==="scalar"&&shape.type!=="null")return[scalarWireType(shape.type)];if(shape.kind==="unknown")
return void 0;const types=alternativesOf(shape).map(each=>{if(each.kind==="scalar")return[scalarWireType(each.type)];if(each.kind==="enum")return each.values.map(
({value})=>typeof value);return each.kind==="unknown"?[]:[each.kind==="list"?"list":"object"]});return types.length===0||types.some(({length})=>length===0)?void 0:
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.Am)(types.flat())}function typesFit(written,read){const[sent,taken]=[wireTypesOf(written),wireTypesOf(read)];
if(!sent||!taken)return void 0;if(sent.some(type=>taken.includes(type)))return true;const converted=alternativesOf(read).flatMap(each=>{if(each.kind==="enum")return each.
takesPosition?["integer"]:[];return each.kind==="scalar"&&each.accepts||[]});return sent.some(type=>converted.map(scalarWireType).includes(type))}function describeTypes(types){
return types.map(type=>`${type==="object"?"an":"a"} ${type}`).join(" or ")}function valuesOf(shape){const all=alternativesOf(shape);const enums=all.filter(each=>each.
kind==="enum");if(enums.length===0)return void 0;const closed=enums.length===all.length&&enums.every(each=>each.closed);return{...enums[0],values:enums.flatMap(
({values})=>values),closed}}function hasValue({values,ignoresCase,takesPosition},wanted){if(takesPosition&&typeof wanted==="number"&&wanted in values)return true;
const spelled=value=>ignoresCase?String(value).toLowerCase():String(value);return values.some(({value})=>spelled(value)===spelled(wanted))}function fieldNamed({
fields,ignoresCase},name){return fields.find(field=>field.name===name||field.aliases?.includes(name))??(ignoresCase&&fields.find(field=>field.name.toLowerCase()===
name.toLowerCase()))}function itemsOf(shape){const items=alternativesOf(shape).flatMap(each=>{return each.kind==="list"||each.kind==="map"?each.of:each.kind==="\
unknown"?each:[]});return items.length>0?anyOf(items):void 0}function objectsOf(shape){const all=alternativesOf(shape);const objects=all.filter(each=>each.kind===
"object");const mayHaveAny=all.some(({kind})=>kind==="unknown"||kind==="map");return{objects,closed:!mayHaveAny&&objects.every(({closed})=>closed)}}function isWrapper(shape){
return shape.kind==="object"&&shape.closed&&shape.fields.length===1&&!!shape.fields[0].isWrittenOut}function unknownPartsOf(objects){return objects.reduce((sum,{
unknownParts=0})=>sum+unknownParts,0)}function objectsWithin(shapes,seen=new Set){const[pending,objects]=[[...shapes],[]];for(const shape of pending){for(const each of alternativesOf(
shape,seen)){if(each.kind==="list"||each.kind==="map")pending.push(each.of);if(each.kind!=="object")continue;objects.push(each);pending.push(...each.fields.map(
field=>field.shape))}}return objects}function scalarWireType(type){return type==="integer"?"number":type}})};
