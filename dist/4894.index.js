export const id=4894;export const ids=[4894,5588];export const modules={14894:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{command:()=>init_command});var result=__webpack_require__(65781);var terminal=__webpack_require__(
87496);var external_node_path_=__webpack_require__(76760);var edit=__webpack_require__(95588);var load=__webpack_require__(96140);var model=__webpack_require__(
29495);var git=__webpack_require__(55064);var work_tree=__webpack_require__(35594);;function exampleFiles({model_dir,output_dir}){const server=external_node_path_.
posix.join(output_dir,"example/server.py");const client=external_node_path_.posix.join(output_dir,"example/client.js");const map={blocks:[{id:"example-client",code:[
client]},{id:"example-server",code:[server]}],links:[{id:"example-api",from:"example-client",to:"example-server",contract:{enforcement:"duplicated"}}],joins:[{id:"\
example-api-version",name:"The API version",link:"example-api",points:[{path:client,side:"example-client",const:"API_VERSION"},{path:server,side:"example-server",
const:"API_VERSION"}]}]};return{[server]:'# Change this value alone, and the check fails and names client.js.\nAPI_VERSION = "2026-01-01"\n',[client]:"// Change\
 this value alone, and the check fails and names server.py.\nexport const API_VERSION = '2026-01-01';\n",[external_node_path_.posix.join(model_dir,"example.json")]:(0,
edit.s$)(map)}}var setup_files=__webpack_require__(70950);;async function workflowFor(top,root){const suffix=root&&`-${root.replace(/[^\p{L}\p{N}_.]+/gu,"-")}`;
const text=`name: ${root?JSON.stringify(`Crossweft (${root})`):"Crossweft"}

on:
  pull_request:
  merge_group:
  push:
    branches: [${JSON.stringify(await defaultBranch(top))}]

permissions:
  contents: read
  pull-requests: write # the comment
  security-events: write # the alerts

# Two runs at once could each start a comment.
concurrency:
  group: crossweft${suffix}-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  seams:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: crossweft/action@v1
        with:${root&&`
          root: ${JSON.stringify(root)}`}
          # Warn of drift in seams that no guard reads yet. "fail" makes that an error.
          discover: warn
`;return{path:`.github/workflows/crossweft${suffix}.yml`,text}}async function defaultBranch(top){const ask=(...args)=>(0,git.$Y)(top,args).then(output=>output.split(
"\n")[0],()=>"");return(await ask("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace(/^origin\//,"")||await ask("branch","--format=%(refname:short)",
"--list","main","master")||await ask("branch","--show-current")||"main"};const CONFIG={model_dir:"seams/model"};async function initRoot(folder,example){const tree=new work_tree.
W(folder);const{root}=tree;const config=await(0,load.Z9)(tree);const files={[model.g2]:(0,edit.s$)(CONFIG),...example?exampleFiles(config):{}};const created=await(0,
setup_files.c)(root,unlessPresent(files));const top=(0,git.FG)(root,".git")??root;const workflow=await workflowFor(top,(0,external_node_path_.relative)(top,root).
replaceAll(external_node_path_.sep,"/"));const[change]=await(0,setup_files.c)(top,unlessPresent({[workflow.path]:workflow.text}));return[...created,{...change,path:external_node_path_.
posix.join((0,external_node_path_.relative)(root,top).replaceAll(external_node_path_.sep,"/"),workflow.path)}]}function unlessPresent(files){return Object.entries(
files).map(([path,text])=>({path,edit:current=>current??text}))}var command=__webpack_require__(3567);;const TRY_EXAMPLE={args:["check"],why:"passes now, and fa\
ils once you change one side of the example"};const NEXT_STEPS=[{args:["discover","--write"],why:"finds the seams of this repository and writes their guards"},{
args:["agents"],why:"tells coding agents of the other side after each edit"}];const init_command={define:init=>init.description("create crossweft.json and a wor\
kflow; files that exist are kept").option("--example","add one working seam to try").option("--json","print JSON"),async run({root,invocation,options:{example,json}}){
const files=await initRoot(root,example);const steps=example?[TRY_EXAMPLE,...NEXT_STEPS]:NEXT_STEPS;const next=steps.map(({args,why})=>({command:(0,result.ay)(invocation,
args),why}));const lines=[...files.map(({path,status})=>`${status==="unchanged"?"kept":status} ${(0,terminal.tJ)(path)}`),"","Next:",...next.flatMap(step=>[`  ${step.
command}`,`      ${step.why}`])];if(json)(0,command.Q)({ok:true,files,next});else(0,command.y)(lines.join("\n"));return 0}}}),95588:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Eu:()=>setInJson,Mk:()=>withEntities,replaceInJson:()=>replaceInJson,s$:()=>jsonText,writtenValue:()=>writtenValue});
var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
function jsonText(value){return`${JSON.stringify(value,null,2)}
`}function setInJson(text,at,value){const indent=/^[ \t]+(?=")/m.exec(text)?.[0]??"  ";const formattingOptions={insertSpaces:!indent.includes("	"),tabSize:indent.
length,eol:"\n"};return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,[...at],value,{formattingOptions}))}
function replaceInJson(text,at,value){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.applyEdits)(text,(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.modify)(text,
[...at],value,{}))}function withEntities(text,lists){const filled=Object.entries(lists).filter(([,entities])=>entities?.length);if(text===void 0)return jsonText(
Object.fromEntries(filled));let edited=text;for(const[list,entities]of filled)for(const entity of entities)edited=setInJson(edited,[list,-1],entity);return edited}
function writtenValue(text){return(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(text,[],{allowTrailingComma:true})}})};
