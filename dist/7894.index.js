export const id=7894;export const ids=[7894];export const modules={64102:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{k:()=>withoutTests});const TEST_FILE=/(^|\/)(__tests__|__mocks__|testdata|e2e|cypress|src\/test)\/|_test\.(go|py)$|(^|\/)(test_[^/]*|conftest)\.py$|\.(test|spec|cy|stories)\.\w+$/;
function withoutTests(paths){const others=paths.filter(path=>!TEST_FILE.test(path));return others.length>0?others:paths}}),97894:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{scanRoutes:()=>scanRoutes});var collections=__webpack_require__(87434);var flow_program=__webpack_require__(
41418);var test_files=__webpack_require__(64102);var frameworks=__webpack_require__(6896);var frameworks_spring=__webpack_require__(91699);;const REGISTERS={go:[
/\.\s*(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Mount|Route|Static\w*|Handle(Func)?)\(/,/(\.|^\t+)(Get|Post|Put|Patch|Delete|Head|Options|Any|File|Handler(Func)?)\(\s*([\w.]+ ?\+ ?)?["`]\//m,
/\.(Add|Match|Method)\(.{0,80}"\//,/(\.r|[mM]ux|[rR]outer)\.(Get|Post|Put|Patch|Delete|Group)\(/,/go-chi\/chi|gorilla\/mux|labstack\/echo|gin\.(Engine|RouterGroup|IRoute|New\(|Default\()/],
javascript:[/['"]@?(express|fastify)[-/'"]/,/([rR]outer|[aA]pp|[sS]erver|fastify|instance|[rR]outes?)\s*(\[|\.(get|post|put|patch|delete|head|options|all|use|route|register)\s*[(<])/,
/\.(?<!(axios|http|ky|client)\.)(get|post|put|patch|delete|all|use)(<[^()]{0,300}>)?\(\s*['"`]\/[^'"`\n]*['"`],\s*([^\s{]|\{[^;]{0,200}?(=>|handler|schema))/i,/\b(r|api|v\d)\.(get|post|put|patch|delete|all|use)\(|\.route\(\s*(\{|['"`]\/)/],
python:[/@([\w.]+\.)?(get|post|put|patch|delete|head|options|trace|(api_|websocket_)?route|websocket)\(/,/\.(add_\w*(route|rule|resource|namespace)|include_router|register_blueprint|mount)\(/,
/\.(get|post|put|patch|delete|route)\(.{0,200}\)\(/],jvm:[frameworks_spring.ui]};var parts=__webpack_require__(69282);var place=__webpack_require__(98287);var registrations=__webpack_require__(
91673);;async function scanRoutes(store,paths,base){const program=new flow_program.BP(store,(0,test_files.k)(paths));const files=await program.load(program.paths,
(text,language)=>REGISTERS[language].some(mark=>mark.test(text)));const rules={frameworks:frameworks.i,read:new parts.m(false)};const found=await(0,registrations.
E)(program,files,rules,true);const{routes,unscannable}=(0,place.C)(found.registered,{base});const spring=files.filter(({language})=>language==="jvm");return{routes:[
...routes,...(0,collections.pD)(spring.flatMap(frameworks_spring.M0),({path})=>path)],unscannable:[...unscannable,...found.unscannable,...spring.flatMap(file=>[
...(0,frameworks_spring.I8)(file,program.paths),...(0,frameworks_spring.NX)(file)])]}}})};
