export const id=3382;export const ids=[3382];export const modules={45594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{O:()=>configuredIn,q:()=>markedFiles});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
52547);var _frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(14961);var _frameworks_router_library_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
66996);var _project_reads_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(37246);async function configuredIn(whole){const setups=await whole.derived("setups",
program=>Promise.all(_frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__.i.map(each=>setupOf(program,each))));const frameworks=_frameworks_index_js__WEBPACK_IMPORTED_MODULE_0__.
i.map((each,at)=>setups[at]?{...each,...each.configured(setups[at].of)}:each);const rules={frameworks:frameworks.filter(_frameworks_router_library_js__WEBPACK_IMPORTED_MODULE_2__.
rY),read:new _frameworks_parts_js__WEBPACK_IMPORTED_MODULE_1__.mP(false)};return{frameworks,rules,version:(0,_project_reads_js__WEBPACK_IMPORTED_MODULE_3__.ol)(
setups)}}async function setupOf(program,framework){const paths=framework.readSetup?await markedFiles(program,[framework]):[];return paths.length>0?{of:await framework.
readSetup(program,paths)}:void 0}async function markedFiles(program,frameworks){const searches=frameworks.flatMap(({family,marks,paths})=>marks.map(async pattern=>(await program.
search({family,pattern})).filter(path=>paths?.test(path)??true)));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.Z$)((await Promise.all(searches)).flat())}}),
61001:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{scanRoutes:()=>scanRoutes});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(41418);var test_files=__webpack_require__(53109);var routes_configured=__webpack_require__(
45594);var declarations=__webpack_require__(95827);var router_library=__webpack_require__(66996);var errors=__webpack_require__(90108);var text_words=__webpack_require__(
71670);var invocation=__webpack_require__(11890);var world=__webpack_require__(20002);var pattern=__webpack_require__(13109);var registered=__webpack_require__(
78998);;async function markShadowed(program,placements){const all=placements.filter(({route})=>route.method!=="MOUNT"&&!route.subtree&&!route.unreachable).map(placement=>({
...placement,pattern:(0,pattern.Id)(placement.route)}));const general=all.filter(({route,forms})=>/[{*]/.test(route.path)&&forms.size===Object.keys(route.accepts??
{}).length&&!(route.wildcards&&forms.size>0));for(const later of all){for(const earlier of general){const{method,path,file,line}=earlier.route;if(method!==later.
route.method&&method!=="ANY")continue;const words=(0,pattern.cK)(earlier.pattern,later.pattern);if(words.length===0||!comesBefore(earlier.chain,later.chain))continue;
if(await mayLeave(program,earlier,words))continue;later.route.unreachable=`${(0,text_words.TL)(`${method} ${path}`)} at ${(0,errors._M)({path:file,line})} comes\
 first and takes its requests`;break}}}function comesBefore(first,second){const at=first.findIndex((step,index)=>step.site?.call!==second[index]?.site?.call);const[
a,b]=[first[at],second[at]];if(!a?.site||!b?.site||a.site.scope.file!==b.site.scope.file||a.site.call.fn!==b.site.call.fn)return false;const{file}=a.site.scope;
const[one,other]=[a.site.call,b.site.call].map(({start,nameStart,decorates})=>({receiver:file.source({start,end:nameStart}).replace(/\s*\.\s*(\w+\(.*)?$/,""),offset:decorates?.
kind==="function"?file.flow.functions[decorates.id].start:nameStart}));return a.router.root.id[0]===b.router.root.id[0]&&one.receiver===other.receiver&&one.offset<
other.offset}async function mayLeave(program,{chain,framework},words){const site=chain.at(-1).site;const comparisons=site.scope.file.text.matchAll(/[=!]= ?["']([\w-]+)["']/g);
if([...comparisons].some(([,word])=>words.includes(word)))return true;const{answers}=await(0,world.ys)(program,{followsCallers:()=>false,budget:registered.o},world2=>framework&&
(0,router_library.rY)(framework)?framework.mayPassOn?.(new invocation.pF(world2,site)):void 0);return answers.includes(true)};const PLAIN_REGEX=/^(?:(?:\\[dw.-]|\[\^?(?:\\[dw.-]|[\w.-])+\]|[\w-])(?:[+*?]|\{\d+,?\d*\})?|\|)+$/;
const MOST_REPEATS=5;async function addMatching(program,placements){for(const[framework,own]of(0,collections.$z)(placements,each=>each.framework)){if(!framework)
continue;const{isOrdered,needsSlash,...matching}=await matchingOf(program,framework);for(const placement of own){const{route,forms,chain}=placement;route.matching=
takesEitherSlash(placement)?{...matching,slash:void 0}:matching;const accepts=[...forms].flatMap(([name,form])=>valuesOf(form,framework).map(values=>[name,values]));
if(accepts.length>0)route.accepts=Object.fromEntries(accepts);if(needsSlash&&lacksSlash(chain))route.unreachable="its path is written without a leading slash"}if(isOrdered)
await markShadowed(program,own);for(const{route,chain}of own){const validated=Object.entries(chain.at(-1).validates??{}).filter(([name])=>route.path.includes(`{${name}\
}`));if(validated.length>0)route.accepts={...Object.fromEntries(validated),...route.accepts}}}}async function matchingOf(program,{family,matching,settings=[]}){
for(const[pattern2,change]of settings){if((await program.search({family,pattern:pattern2})).length>0)matching={...matching,...change}}return matching}function takesEitherSlash({
route,chain,own}){const isRoot=/^\/?$/.test(own)&&!!chain.at(-1).router.framework?.slashIsPrefix;return isRoot||route.method==="MOUNT"||!!route.subtree||!!route.
wildcards||route.path.endsWith("*")}function lacksSlash(chain){return chain.some(({path})=>path.every(piece=>typeof piece==="string")&&/^[\w:]/.test(path.join("")))}
function valuesOf(form,{parameterTypes={}}){if(/^\w+$/.test(form))return[(0,router_library.Ms)(parameterTypes,form)??[]].flat();const regex=form.replace(/^\((?:\?:)?(.*)\)$/,
"$1").replace(/^\^|\$$/g,"");if(!PLAIN_REGEX.test(regex)||regex.split(/[+*?{]/).length>MOST_REPEATS+1)return[];try{return[new RegExp(regex).source]}catch{return[]}}
var place=__webpack_require__(33084);var registrations=__webpack_require__(74452);;async function scanRoutes(store,paths,{base,payloads}={}){const program=new flow_program.
BP(store,(0,collections.Z$)((0,test_files.k)(paths)));const{origins,...scan}=await program.derived(`routes ${base}`,reading=>routesIn(reading,base));if(!payloads||
origins.size===0)return scan;const{describeRoutes}=await Promise.all([__webpack_require__.e(6609),__webpack_require__.e(5935),__webpack_require__.e(6296),__webpack_require__.
e(8342)]).then(__webpack_require__.bind(__webpack_require__,78456));const described=await describeRoutes(program,origins);return{...scan,routes:scan.routes.map(
route=>described.get(route)??route)}}async function routesIn(program,base){const configured=await(0,routes_configured.O)(program);const found=await registeredIn(
program,configured);for(const framework of configured.frameworks.filter(each=>each.declarations??each.besides))found.push(...await declaredIn(program,framework,
configured));const placed=(0,place.C)(found.flatMap(({registered:registered2})=>registered2),{base});await addMatching(program,placed.placements);const origins=new Map;
for(const{route,chain,framework:known}of placed.placements){const{origin,framework}=chain.at(-1);if(origin)origins.set(route,{...origin,framework:configured.frameworks.
indexOf(known??framework)})}const besides=found.flatMap(each=>each.besides??[]);const builtIn=(0,collections.pD)(besides.flatMap(({routes})=>routes),({method,path})=>`${method}\
 ${path}`);return{routes:[...placed.routes,...builtIn],unscannable:[placed,...found,...besides].flatMap(({unscannable})=>unscannable),origins}}async function registeredIn(whole,{
rules,version}){const found=new Map;const hasAny=async(program,path)=>{const own=await(0,registrations.E)(program,(await program.load([path]))[0],rules,true);found.
set(path,own);return own.registered.length+own.unscannable.length>0};const marked=await(0,routes_configured.q)(whole,rules.frameworks);const answers=await whole.
derivedEach("registers",marked,hasAny,()=>version);const paths=marked.filter((_,index)=>answers[index]);await whole.load(paths);for(const path of paths)if(!found.
has(path))await hasAny(whole,path);return paths.map(path=>found.get(path))}async function declaredIn(whole,framework,{frameworks,rules,version}){const files=await whole.
derivedEach(`declared for framework ${frameworks.indexOf(framework)}`,await(0,routes_configured.q)(whole,[framework]),async(program,path)=>{const[file]=await program.
load([path]);const besides=framework.besides?.(file,program);return{...await(0,declarations._)(program,file,framework,rules.read),besides}},()=>version);return files.
map(file=>({...file,registered:file.registered.map(each=>({...each,framework}))}))}}),53109:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{k:()=>withoutTests});var _languages_families_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(88505);var _languages_index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|\.(test|spec|cy|stories)\.\w+$/;function withoutTests(paths){const others=paths.
filter(path=>!isTest(path));return others.length>0?others:paths}function isTest(path){const family=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_1__.Ap)(path);
return TEST_FILE.test(path)||family!==void 0&&_languages_families_js__WEBPACK_IMPORTED_MODULE_0__.B[family].testPaths?.test(path)===true}})};
