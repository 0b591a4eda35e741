export const id=5935;export const ids=[5935];export const modules={95842:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{Rq:()=>enumTypeOf,Tx:()=>listedShape,Z6:()=>shapeByPackage,qs:()=>unionOf,rf:()=>enumShape});var _text_collections_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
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
n"};const allowed=values.map(each=>({...each,isOnlyAllowed:true}));return{kind:"enum",values:allowed,closed:enums.every(({closed})=>closed)}}}),95935:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>DeclaredShapes});var collections=__webpack_require__(87434);var languages=__webpack_require__(2914);var origin=__webpack_require__(
96888);var sources=__webpack_require__(79010);var selectors_fields=__webpack_require__(95151);var types=__webpack_require__(71373);;const NO_MEMBER={kind:"other",
text:"a member that is not declared"};const DEEPEST_EMBEDDING=8;async function typeAfter(start,steps){let typed=start;for(const step of steps){typed=step==="[]"?
await itemType(typed):await memberType(typed,step,0);if(!typed)return{type:NO_MEMBER,site:start.site};typed={type:typed.type,site:(0,origin.SY)(typed.site)}}return typed}
async function itemType(of){const{type,site}=await(0,types.qZ)(of);if(type.kind==="array"||type.kind==="map")return{type:type.of,site};if(type.kind==="struct")return type.
rest&&{type:type.rest,site};const[only,...others]=type.kind==="union"?type.of.filter(part=>!(0,types.qv)(part)):[];return only&&others.length===0?itemType({type:only,
site}):void 0}async function memberType(of,name,depth){const{fields}=await(0,selectors_fields.aH)(of);const own=fields.find(({field})=>field.name===name);if(own)
return(0,selectors_fields.Qp)(own);for(const embedded of depth<DEEPEST_EMBEDDING?fields.filter(({field})=>field.inline):[]){const promoted=await memberType((0,selectors_fields.
Qp)(embedded),name,depth+1);if(promoted)return promoted}return void 0}var errors=__webpack_require__(90108);var expressions=__webpack_require__(45302);var fold=__webpack_require__(
97293);var declared_enums=__webpack_require__(95842);;const DEEPEST_ARGUMENTS=8;class InstanceKeys{ids=new Map;bound=new WeakMap;of({type,site}){const{id:id2,depth}=this.
argumentsAt(site);return depth>DEEPEST_ARGUMENTS?void 0:`${this.idOf(type)} ${id2}`}argumentsAt({typeArguments}){if(!typeArguments?.size)return{id:-1,depth:0};const known=this.
bound.get(typeArguments);if(known)return known;const each=[...typeArguments.values()].map(argument=>this.argument(argument));const instance={id:this.idOf(each.map(
({id:id2})=>id2).join()),depth:Math.max(...each.map(({depth})=>depth))};this.bound.set(typeArguments,instance);return instance}argument({type,site}){const isBare=type.
kind==="named"&&Object.entries(type).filter(([,value])=>value!==void 0).length===2;const passedOn=isBare?site.typeArguments?.get(type.name):void 0;if(passedOn)return this.
argument(passedOn);if(isBare)return{id:this.idOf(`${site.source.path} ${site.scope} ${type.name}`),depth:1};const around=this.argumentsAt(site);return{id:this.idOf(
`${this.idOf(type)} in ${around.id}`),depth:around.depth+1}}idOf(what){return(0,collections.kY)(this.ids,what,()=>this.ids.size)}}var wire_fields=__webpack_require__(
92709);var nodes=__webpack_require__(78432);;async function objectShape(parts,builder){const{type,site}=parts[0];const{usage}=builder;const{fields,options,open,
rest,others}=await(0,wire_fields.M)(parts);if(rest&&fields.length===0&&!open){return{kind:"map",of:wholeShape(await builder.heldBy({type:rest.type,site:(0,origin.
SY)(rest.site)}))}}const isDeclared=site.trail.at(-1)?.type===type;const at={path:site.source.path,line:site.line};const name=isDeclared?(0,origin.S_)(site.scope):
type.kind==="named"?(0,origin.S_)(type.name):void 0;const isAbstract=parts.some(part=>part.type.kind==="struct"&&part.type.abstract);const shape2={kind:"object",
fields:[],closed:false,at,name};builder.building.unfilled.push(async()=>{const reads=usage.direction==="reads";shape2.fields=await(0,fold.lo)(fields,each=>fieldOf(
each,builder));shape2.closed=!open&&!isAbstract&&!rest&&others!=="kept"&&(fields.length>0||others!==void 0);shape2.ignoresCase=(0,nodes.Jt)(reads&&usage.ignoresCase);
shape2.refusesOthers=(0,nodes.Jt)(reads&&shape2.closed&&(others?others==="refused":usage.refusesOthers));for(const serialiser of site.source.language.serialisers??
[])Object.assign(shape2,serialiser.object?.(shape2,{options,usage}))});return shape2}async function fieldOf(placed,builder){const{field:declared,site,wire,presence,
options}=placed;const{usage}=builder;const reads=usage.direction==="reads";const{type,site:inside}=(0,selectors_fields.Qp)(placed);const inner=reads&&declared.unvalidated?
builder.building.builderFor({...usage,validates:false}):builder;const found=await inner.heldBy({type,site:(0,origin.SY)(inside)});const held=presence?{...found,
optional:presence==="optional"}:found;const isOptional=presence?held.optional:declared.optional||held.optional;const mayBeAbsent=Boolean(held.defaulted?reads:isOptional);
const aliases=await(0,fold.lo)(reads?declared.aliases??[]:[],alias=>(0,origin.CD)(()=>(0,fold.AU)(alias,inside)));const names=aliases.flatMap(alias=>alias instanceof
origin.UG||alias.value===wire?[]:[alias.value]);const plain={name:wire,shape:held.shape,nullable:held.nullable===true,mayBeAbsent,required:reads&&declared.checked===
true&&!mayBeAbsent&&(held.shape.kind!=="unknown"||held.optional===false),at:{path:site.source.path,line:inside.line},aliases:names.length>0?names:void 0,declaredAs:declared.
name===wire?void 0:declared.name};const field=(site.source.language.serialisers??[]).reduce((sofar,serialiser)=>serialiser.field?.(sofar,{declared,held,options,
usage})??sofar,plain);if(presence==="optional")return{...field,mayBeAbsent:true,required:false};return!reads&&usage.omitsNulls&&field.nullable?{...field,nullable:false,
mayBeAbsent:true}:field}var merge=__webpack_require__(16847);var shape=__webpack_require__(51242);;function wholeShape({shape:shape2,nullable}){return nullable&&
shape2!==merge.C$&&shape2.kind!=="unknown"?(0,declared_enums.qs)([shape2,merge.C$]):shape2}async function orUnknown(build){try{return await build()}catch(error){
if(error instanceof errors.yo)return unknown("a type in a file that cannot be read");if(!(error instanceof origin.UG))throw error;return unknown(error.why.byHand?
"a type with a hand-written serialiser":"a type that cannot be worked out")}}function unknown(why){return{shape:(0,shape.Y6)(why)}}class ShapeBuilder{usage;building;resolution;known=new Map;keys=new InstanceKeys;constructor(sources2,usage,building){
this.usage=usage;this.building=building;this.resolution=new origin.jg(sources2,[],usage.tag,usage)}async heldBy({type,site}){const here=site.resolution===this.resolution?
site:{...site,resolution:this.resolution};const held=await orUnknown(()=>this.unmarked({type,site:here}));return{shape:held.shape,nullable:type.nullable??(held.
nullable||(0,types.Dn)({type,site:here})&&(0,expressions.wD)(type)),optional:type.optional??held.optional,defaulted:type.defaulted??held.defaulted}}async unmarked(typed){
const{type,site}=typed;const inner=part=>this.heldBy({type:part,site});const standIn=(0,types.Dn)(typed);if(standIn)return inner(standIn);if(type.allFields||type.
others)return this.object([typed]);switch(type.kind){case"scalar":return{shape:{kind:"scalar",type:type.type,format:type.format,accepts:type.accepts}};case"arra\
y":case"map":return{shape:{kind:type.kind==="map"?"map":"list",of:wholeShape(await inner(type.of))}};case"named":return this.named(type,typed);case"other":return type.
keyword?inner({kind:"named",name:type.text}):unknown("a type that may hold anything");case"union":return type.of.length===0?{shape:{kind:"scalar",type:"string"}}:
anyOf(await(0,fold.lo)(type.of,inner));case"intersection":{const parts=await(0,fold.lo)(type.of,inner);return parts.find(({shape:shape2})=>/^(scalar|enum|list)$/.
test(shape2.kind))??this.object([typed])}case"struct":case"pick":case"omit":case"record":return this.object([typed]);case"enum":{const onWire=(0,declared_enums.
Rq)(type,site,this.usage);return onWire.kind==="enum"?{shape:await(0,declared_enums.rf)(onWire,site,this.usage)}:inner(onWire)}case"index":if(isOfValue(type))break;
if((0,types.XO)(type.keys)){const{shape:shape2}=await inner(type.of);return shape2.kind==="list"?{shape:shape2.of}:unknown("a type that cannot be worked out")}return anyOf(
await(0,fold.lo)(await(0,selectors_fields.s$)({type:type.of,site},type.keys),each=>this.heldBy(each)));case"typeof":if(type.value.kind==="name")return inner({kind:"\
literal",value:type.value});break;case"literal":if((0,types.qv)(type))return{shape:merge.C$,nullable:!type.optional}}return{shape:await(0,declared_enums.Tx)(typed)}}async named(type,typed){
const argument=typed.site.typeArguments?.get(type.name);if(argument)return this.heldBy({type:argument.type,site:(0,origin.SY)(argument.site)});const parts=await(0,
types.fT)(type,typed.site);if(!parts){const member=type.name.includes(".")&&await orUnknown(async()=>({shape:await(0,declared_enums.Tx)(typed)}));return member&&
member.shape.kind==="enum"?member:unknown("a type that the repository does not declare")}const first=parts[0];if(first.site===typed.site)return this.heldBy(first);
return this.once("declared",first,async()=>{const byPackage=await(0,declared_enums.Z6)(first,this.usage);if(byPackage)return{shape:byPackage};if(parts.length===
1)return this.heldBy(first);return first.type.kind==="enum"?anyOf(await(0,fold.lo)(parts,part=>this.heldBy(part))):this.object(parts)})}object(parts){return this.
once("object",parts[0],async()=>({shape:await objectShape(parts,this)}))}async once(purpose,typed,build){const instance=this.keys.of(typed);if(instance===void 0)
return unknown("a generic type that is nested too deep");const key=`${purpose} ${instance}`;const isNew=!this.known.has(key);const known=(0,collections.kY)(this.
known,key,()=>unknown("a type that is defined in terms of itself"));if(!isNew)return known;const held=await orUnknown(build);this.known.set(key,held);return held}}
function isOfValue(type){return type.kind==="typeof"||type.kind==="index"&&isOfValue(type.of)}function anyOf(parts){const shapes=parts.map(({shape:shape2})=>shape2).
filter(shape2=>shape2!==merge.C$);return{shape:shapes.length>0?(0,declared_enums.qs)(shapes):merge.C$,nullable:parts.some(({nullable})=>nullable),optional:parts.
some(({optional})=>optional),defaulted:parts.some(({defaulted})=>defaulted)}};const MOST_OBJECTS=3e3;class DeclaredShapes{sources;builders=new Map;building={unfilled:[],
builderFor:usage=>this.builderFor(usage)};latest=Promise.resolve();constructor(store,paths){this.sources=new sources.j(store,paths)}shapeOf(type,at,usage,steps=[]){
const shape2=this.latest.then(()=>this.build(type,at,usage,steps));this.latest=shape2.catch(()=>void 0);return shape2}async build(type,at,usage,steps){if(!(0,languages.
cL)(at.path))return(0,shape.Y6)("a type in a file whose declarations are not read");const builder=this.builderFor(usage);for(const{resolution}of this.builders.values())
resolution.steps=0;const held=await orUnknown(async()=>builder.heldBy(await typeAfter(await this.typed(type,at,builder),steps)));const{unfilled}=this.building;for(let index=0;index<
Math.min(unfilled.length,MOST_OBJECTS);index++)await unfilled[index]();unfilled.length=0;return wholeShape(held)}async typed(type,at,builder){const source=await this.
sources.open(at.path);const site=(0,origin.SY)({resolution:builder.resolution,source,scope:at.scope??"",line:at.line,trail:[]});const typeArguments=new Map;for(const[
name,given]of at.typeArguments??[])typeArguments.set(name,await this.typed(given.type,given.at,builder));return{type,site:typeArguments.size>0?{...site,typeArguments}:
site}}builderFor(usage){const key=JSON.stringify(usage,Object.keys(usage).sort());return(0,collections.kY)(this.builders,key,()=>new ShapeBuilder(this.sources,usage,
this.building))}}})};
