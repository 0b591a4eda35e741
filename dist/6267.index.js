export const id=6267;export const ids=[6267];export const modules={81380:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{V:()=>callsMade,g:()=>routesServed});var _extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(35059);function routesServed({
server,payloads},files,facts){if(server.openapi)return(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_0__.lM)(facts,server.openapi,server.base);return(0,
_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_0__.eV)(facts,files,{base:server.base,payloads})}async function callsMade({client,payloads},files,facts){if(!client.
openapi)return(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_0__.p9)(facts,files,{payloads});const{documentedCalls}=await __webpack_require__.e(3923).then(
__webpack_require__.bind(__webpack_require__,23923));return documentedCalls(await(0,_extract_contracts_scans_js__WEBPACK_IMPORTED_MODULE_0__.lM)(facts,client.openapi))}}),
78838:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{cA:()=>lineOf,dk:()=>judgeCalls,f6:()=>matchCalls});
var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _pattern_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(13109);var _route_table_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
82350);const LOCAL_HOST=/^(localhost|127\.|0\.0\.0\.0|\[::1])|^[^.]*$|\.(local|internal|svc)\b/;function matchCalls(...args){return judgeCalls(...args).filter(({
isDoubtful})=>!isDoubtful)}function judgeCalls(calls,routes,bases={},unscannable=[]){const table=new _route_table_js__WEBPACK_IMPORTED_MODULE_0__.g(routes,bases);
const unread=unscannable.map(({under=""})=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(under.replace(/\{\w+\}/g,"{}"))).filter(({length})=>length>2);const verdicts=calls.
flatMap(call=>table.match(call)??[]).filter(({call,path,route})=>route||!call.isTemplate||!unread.some(start=>(0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.w1)((0,
_pattern_js__WEBPACK_IMPORTED_MODULE_1__.OD)(path),start)));const served=verdicts.filter(({route})=>route).map(({call})=>call);const ownHosts=new Set(served.map(
({host})=>host));const isOwn=({call:{host,path}})=>host===void 0||ownHosts.has(host)||LOCAL_HOST.test(host)&&(ownHosts.size===0||table.startsLike((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
OD)(path).slice(0,1)));const byLine=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.$z)(served,lineOf);const mayBeUnused=({call})=>!!call.isInherited&&byLine.
has(lineOf(call));const hasServedVariant=({call})=>!!byLine.get(lineOf(call))?.some(({method,path})=>method===call.method&&call.variants?.includes(path));return verdicts.
map(each=>{let nearest=each.refusal?.route;return{...each,isDoubtful:!each.route&&(each.isDoubtful||!isOwn(each)||mayBeUnused(each)||hasServedVariant(each)),nearest:()=>nearest??=
table.nearest(each.call.method,each.path)}})}function lineOf({file,line}){return`${file}:${line}`}}),13109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{C4:()=>objection,Id:()=>patternOf,OD:()=>segmentsOf,c$:()=>isLiteral,cK:()=>hiddenWords,lA:()=>fits,w1:()=>startsWith});
var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function segmentsOf(path){return path.split("/").filter(segment=>segment!=="")}function isLiteral(segment){
return!segment.includes("{}")&&!segment.includes("*")}function patternOf(route){const path=route.path.replace(/\{([^{}]*)\}/g,(_,name)=>route.wildcards?.includes(
name)?"*":"{}");const limits=new Map;for(const[name,values]of Object.entries(route.wildcards?{}:route.accepts??{})){limits.set(segmentsOf(route.path).indexOf(`{${name}\
}`),{name,values:new RegExp(`^(?:${values})$`,"i")})}return{route,segments:segmentsOf(route.method==="MOUNT"||route.subtree?`${path}/*`:path),limits}}function hiddenWords(general,{
segments,route}){const isOpen=general.segments.at(-1)==="*";const isAsLong=isOpen?segments.length>=general.segments.length:segments.length===general.segments.length;
if(!isAsLong||!isOpen&&general.route.path.endsWith("/")!==route.path.endsWith("/"))return[];const words=[];for(const[index,segment]of segments.entries()){const over=general.
segments[Math.min(index,general.segments.length-1)];const limit=general.limits.get(index);if(over===segment&&!limit)continue;const isTaken=over==="*"?isOpen:over===
"{}"&&!segment.includes("*");if(!isTaken||limit&&!limit.values.test(segment))return[];if(isLiteral(segment))words.push(segment)}return words}function objection({
route,limits},call,segments){const{slash,refusesHead}=route.matching??{};if(route.unreachable)return route.unreachable;if(refusesHead&&call.method==="HEAD"&&route.
method==="GET")return"it does not serve HEAD";for(const[index,{name,values}]of limits){const given=segments[index];if(given&&isLiteral(given)&&!values.test(withoutFormat(
given,route)))return`its ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(name)} does not take ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.TL)(given)}`}
if(slash&&call.endsInSlash===true&&!route.path.endsWith("/"))return"it has no trailing slash";if(slash==="exact"&&call.endsInSlash===false&&route.path.endsWith(
"/"))return"it has a trailing slash";return void 0}function fits(asked,pattern,at=0,from=0){const{segments}=pattern;const wanted=segments[at];const given=asked.
segments[from];if(wanted===void 0)return given===void 0;if(given===void 0)return asked.isOpen||/^\*+$/.test(wanted)&&at===segments.length-1;const cased=text=>pattern.
route.matching?.ignoresCase?text.toLowerCase():text;const spellings=at===segments.length-1?[given,withoutFormat(given,pattern.route)]:[given];if(!spellings.some(
each=>segmentFits(cased(each),cased(wanted),asked.ids.includes(from))))return false;const most=wanted.includes("*")?asked.segments.length:from+1;for(let next=from+
1;next<=most;next++)if(fits(asked,pattern,at+1,next))return true;return false}function withoutFormat(segment,{matching}){return matching?.takesFormat?segment.replace(
/(?<=.)\.(\w+|\{\})$/,""):segment}function segmentFits(given,wanted,isId){if(given===wanted||wanted==="{}")return true;if(isLiteral(wanted))return!isId&&!isLiteral(
given)&&matches(wanted,given);return matches(given,wanted)||!isLiteral(given)&&matches(wanted,given)}function matches(text,segment){const[first="",...rest]=segment.
split(/\{\}|\*+/);const last=rest.pop()??"";let at=first.length;for(const middle of rest){at=text.indexOf(middle,at);if(at<0)return false;at+=middle.length}return text.
startsWith(first)&&text.endsWith(last)&&at<=text.length-last.length}function startsWith(segments,start){return start.every((segment,index)=>segments[index]===segment)}}),
82350:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{g:()=>RouteTable});var mod=__webpack_require__(
21916);var collections=__webpack_require__(87434);var calls_pattern=__webpack_require__(13109);var url=__webpack_require__(31534);;class WordIndex{root;order;constructor(items){
this.root={items,next:new Map}}mayFit(words){let branch=this.root;for(let index=0;index<words.length&&branch.items.length>0;index++)branch=branch.next.get(words[index])??
this.grow(branch,words[index],index);return branch.items}joined(lists){const order=this.order??=new Map(this.root.items.map((item,index)=>[item,index]));return[
...new Set([...lists].flat())].sort((a,b)=>order.get(a)-order.get(b))}grow(branch,word,index){const next=()=>{if(word===void 0)return branch.items;const byWord=branch.
byWord??=(0,collections.$z)(branch.items,({words})=>words[index]);const[same,open]=[byWord.get(word),byWord.get(void 0)];return same&&open?this.joined([same,open]):
same??open??[]};return(0,collections.kY)(branch.next,word,()=>({items:next(),next:new Map}))}};const MOST_EDITS=3;const STATIC_FILE=/\.(png|jpe?g|gif|svg|webp|ico|css|m?js|wasm|woff2?|ttf|html|md|txt|pdf|json|webmanifest|mp[34])$/;
const known=new WeakMap;const indexes=new WeakMap;class RouteTable{patterns;byFirst;index;verdicts=new Map;base;serverBase;constructor(routes,bases){this.base=(0,
calls_pattern.OD)(bases.client??"");this.serverBase=(0,calls_pattern.OD)(bases.server??"");const hasRoutesUnder=path=>routes.some(other=>other.method!=="MOUNT"&&
other.path.startsWith(`${path}/`)&&!isRest(other,path));const isCatchAll=({route,segments})=>{if(this.afterBase(segments).every(segment=>/^(\{\}|\*)*$/.test(segment)))
return true;if(route.method==="MOUNT")return hasRoutesUnder(route.path);const start=`/${segments.slice(0,-1).join("/")}`;return url.Sw.test(start)&&isRest(route,
start)&&hasRoutesUnder(start)};this.patterns=routes.map(entryOf).filter(pattern=>!isCatchAll(pattern));this.index=new WordIndex(this.patterns);this.byFirst=(0,collections.
$z)(this.patterns,({segments})=>(0,calls_pattern.c$)(segments[0])?segments[0].toLowerCase():"")}match(call){const{method,path,ids:ids2,isTemplate,hasUnknownBase,
hasUnknownEnd,endsInSlash}=call;const key=`${method} ${path} ${ids2} ${isTemplate} ${hasUnknownBase} ${hasUnknownEnd} ${endsInSlash}`;const verdict=(0,collections.
kY)(this.verdicts,key,()=>this.judge(call));return verdict&&{...verdict,call}}served(calls){const index=(0,collections.kY)(indexes,calls,()=>new WordIndex(calls.
map(indexed)));const{base,serverBase}=this;const lists=new Set;for(const start of(0,collections.pD)([[],base,serverBase,[...serverBase,...base]],pathOf).map(fixedWords)){
for(const{words,segments}of this.patterns){if(start.some((word,at)=>word!==void 0&&word!==(words[at]??word)))continue;const count=words.length<segments.length?void 0:
String(words.length-start.length);lists.add(index.mayFit([count,...words.slice(start.length)]))}}return index.joined(lists).flatMap(({call})=>{const verdict=this.
match(call);return verdict?.route?verdict:[]})}judge(call){const written=(0,calls_pattern.OD)(call.path);const forms=this.formsOf(call,written);if(this.afterBase(
forms[0]).every(segment=>segment==="{}"))return void 0;let refused;for(const form of forms){const verdict=this.serving(call,form,form.length-written.length);if(verdict?.
route)return verdict;refused??=verdict}const isApi=call.isTemplate?url.Sw.test(`/${written[0]}`):this.startsLike(written.slice(0,1));if(STATIC_FILE.test(call.path)&&
!isApi)return void 0;if(!call.isTemplate)return refused??{call,path:pathOf(forms[0])};const isSent=call.method!=="ANY"&&(call.method!=="GET"||forms.some(form=>this.
isRoute(form)));if(!isSent&&forms.some(form=>this.isStart(form)))return void 0;const accused=forms.find(form=>this.isMeant(call,form,written));if(accused)return refused??
{call,path:pathOf(accused)};return isApi||call.method!=="ANY"?{call,path:pathOf(forms[0]),isDoubtful:true}:void 0}nearest(method,path){let best;for(const{route,
path:other}of this.patterns){const lacksPrefix=other!==path&&other.endsWith(path);if(best&&!lacksPrefix&&Math.abs(other.length-path.length)>=best.cost)continue;
const edits=lacksPrefix?1:(0,mod.Io)(path,other);const cost=edits+(allows(route,method)?0:.5);if(!best||cost<best.cost)best={route,cost}}return best?.route}startsLike(start){
return this.byFirst.get(start[0].toLowerCase())?.some(({segments})=>(0,calls_pattern.w1)(segments,start))??false}formsOf(call,written){const under=base=>(0,calls_pattern.
w1)(written,base)?written:[...base,...written];const based=under(this.base);const forms=[based,written];if(call.hasUnknownBase&&!(0,calls_pattern.w1)(based,this.
serverBase)){forms.splice(this.base.length>0?1:0,0,[...this.serverBase,...based])}return[...new Set(forms)]}serving(call,form,shift){const asked={segments:form,
ids:call.ids.map(index=>index+shift),isOpen:call.hasUnknownEnd};const isSame=(segment,index)=>segment?.toLowerCase()===form[index]?.toLowerCase();const likeness=({
segments})=>segments.filter(isSame).length*2+Number(segments.length===form.length);const startsOpen=({segments})=>Number((0,calls_pattern.c$)(form[0])&&!(0,calls_pattern.
c$)(segments[0]));const fitting=this.mayFit(form).filter(pattern=>allows(pattern.route,call.method)&&(0,calls_pattern.lA)(asked,pattern)).sort((a,b)=>likeness(b)-
likeness(a)||startsOpen(a)-startsOpen(b));const[best]=fitting;if(!best)return void 0;const[taker,...others]=fitting.filter(pattern=>!(0,calls_pattern.C4)(pattern,
call,form));if(!taker||best.route.unreachable&&likeness(taker)<likeness(best)&&form.every((_,index)=>isSame(best.segments[index],index))){const refusal={route:best.
route,why:(0,calls_pattern.C4)(best,call,form)};const hasStraySlash=call.endsInSlash&&!(0,calls_pattern.C4)(best,{...call,endsInSlash:false},form);return{call,path:pathOf(
form)+(hasStraySlash?"/":""),refusal}}const wordsOf=({segments})=>form.filter((word,index)=>(0,calls_pattern.c$)(word)&&isSame(segments[index],index)).length;const isRival=other=>likeness(
other)===likeness(taker)&&form.some((word,index)=>!(0,calls_pattern.c$)(word)&&other.segments[index]!==taker.segments[index]);return{call,path:pathOf(form),route:taker.
route,isByParameter:wordsOf(taker)<form.filter(calls_pattern.c$).length,isOneOfSeveral:others.some(isRival),fallbacks:others.filter(other=>wordsOf(other)<wordsOf(
taker)).map(({route})=>route)}}mayFit(form){return this.index.mayFit(fixedWords(form))}isRoute(form){return this.mayFit(form).some(pattern=>(0,calls_pattern.lA)(
{segments:form,ids:[],isOpen:false},pattern))}isMeant(call,form,written){if(form!==written&&!call.hasUnknownBase)return false;const start=form.slice(0,form.length-
written.length+1);if(form===written||call.method!=="ANY")return this.startsLike(start);const asked=pathOf(form);return this.patterns.some(({path})=>Math.abs(path.
length-asked.length)<=MOST_EDITS&&(0,mod.Io)(path,asked)<=MOST_EDITS)}isStart(form){return this.mayFit(form).some(pattern=>(0,calls_pattern.lA)({segments:form,ids:[],
isOpen:true},pattern))}afterBase(segments){for(const base of[this.serverBase,this.base])if((0,calls_pattern.w1)(segments,base))segments=segments.slice(base.length);
return segments}}function indexed(call){const segments=(0,calls_pattern.OD)(call.path);return{call,words:[call.hasUnknownEnd?void 0:String(segments.length),...fixedWords(
segments)]}}function entryOf(route){return(0,collections.kY)(known,route,()=>{const pattern=(0,calls_pattern.Id)(route);return{...pattern,words:fixedWords(pattern.
segments),path:pathOf(pattern.segments)}})}function fixedWords(segments){const end=segments.findIndex(segment=>segment.includes("*"));return segments.slice(0,end<
0?void 0:end).map(each=>(0,calls_pattern.c$)(each)?each.toLowerCase().split(".",1)[0]:void 0)}function isRest(route,path){return`/${(0,calls_pattern.Id)(route).
segments.join("/")}`.replace(/\*+$/,"*")===`${path}/*`}function pathOf(segments){return`/${segments.join("/")}`}function allows(route,method){if(method==="ANY"||
route.method==="ANY"||route.method==="MOUNT")return true;if(method==="OPTIONS"&&route.matching?.servesOptions)return true;return route.method===method||method===
"HEAD"&&route.method==="GET"}}),31534:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Sw:()=>API_ROOT,
_5:()=>isIdentifier,nZ:()=>isPathName,t1:()=>isBaseName,wo:()=>readUrl});var _text_case_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(42727);const API_ROOT=/^(\/(api|rest|v\d+))+$/;
const HOLE="\0";function isIdentifier(name){return/^(id|uuid|uid|guid|pk|number|hash|token|login|username)$/.test((0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Z9)(name).at(-1)??"")}function isPathName(name){return/^(path|pathname|subpath|url|uri|endpoint|route|href|suffix|rest)$/.test((0,_text_case_js__WEBPACK_IMPORTED_MODULE_0__.
Z9)(name).at(-1)??"")}function isBaseName(name){return/base|prefix|root|^(api_?)?url$/i.test(name)}function readUrl(pieces){const holes=pieces.filter(piece=>piece.
text===void 0);const whole=pieces.map(piece=>piece.text??HOLE).join("").trim().replace(/[?#&][^]*/,"").replace(/^(ws|http)s?(?=\0)/,"");const[,origin="",host]=/^((?:https?:|wss?:|\0+:?)?\/\/(?=[\w\0[])([^/]*))?/.
exec(whole);const hasOrigin=origin!==""&&!/^\0*\/\/[\w-]+$/.test(origin);const rest=hasOrigin?whole.slice(origin.length):whole;const[,base="",written=""]=/^(\0+(?:\/+\0+(?=[^/]))?)?([^]*)$/.
exec(rest);if(/[\s<>"'\\|^]|^[\w+-]+:|(^|\/)\.\.\//.test(written))return void 0;if(/\whttps?:\/\//.test(written))return void 0;let taken=countHoles(whole.slice(
0,whole.length-written.length));const loose=holes.slice(0,taken);const parts=written.split("/").filter(part=>part!==""&&part!==".");const ids2=[];let last;let hasUnknownEnd=false;
const segments=parts.map((part,index)=>{const own=holes.slice(taken,taken+=countHoles(part));if(index===parts.length-1&&part.endsWith(HOLE)&&!written.endsWith("\
/")){last=own.at(-1);const isGlued=/[\w\0]\0+$/.test(part)&&part!==`v${HOLE}`&&!isIdentifier(last.name);hasUnknownEnd=isGlued||isPathName(last.name);if(hasUnknownEnd)
loose.push(last);if(isGlued)part=part.replace(/(?<=.)\0+$/,"")}if(part===HOLE&&isIdentifier(own[0].name))ids2.push(index);return part.replace(/\0+|\{[\w.-]*\}|^:\w+|^__[A-Z_]+__$|%[sdv](?![0-9a-f])/g,
"{}")});if(!segments.some(segment=>/[\p{L}\p{N}]/u.test(segment)))return void 0;return{path:`/${segments.join("/")}`,hasUnknownBase:base!==""||hasOrigin&&host.endsWith(
HOLE),hasUnknownEnd,endsInSlash:hasUnknownEnd?void 0:written.endsWith("/"),host:hasOrigin&&/[^\0:]/.test(host)?host.replaceAll(HOLE,"{}"):void 0,ids:ids2,isRelative:!hasOrigin&&
!rest.startsWith("/")&&base==="",loose,last}}function countHoles(text){return text.split(HOLE).length-1}}),35059:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{eV:()=>routesOf,lM:()=>documentOf,p9:()=>callsOf});function routesOf(store,paths,options={}){return store.derived(nameOf(
"routes",paths,options),async reading=>(await Promise.all([__webpack_require__.e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.
e(5797),__webpack_require__.e(279),__webpack_require__.e(3966),__webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__,61001))).scanRoutes(
reading,paths,options))}function callsOf(store,paths,options={}){return store.derived(nameOf("calls",paths,options),async reading=>(await Promise.all([__webpack_require__.
e(5601),__webpack_require__.e(9857),__webpack_require__.e(764),__webpack_require__.e(1948),__webpack_require__.e(1814)]).then(__webpack_require__.bind(__webpack_require__,
79430))).findCalls(reading,paths,options))}function documentOf(store,path,base){return store.derived(nameOf("document",[path],{base}),async reading=>(await Promise.
all([__webpack_require__.e(6609),__webpack_require__.e(6092),__webpack_require__.e(6791)]).then(__webpack_require__.bind(__webpack_require__,1204))).readOpenApi(
reading,path,base))}function nameOf(scan,paths,options){return[scan,JSON.stringify(options),...paths.toSorted()].join("\0")}})};
