export const id=2229;export const ids=[2229];export const modules={92229:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var nodes=__webpack_require__(78432);var nesting=__webpack_require__(43027);
var classes=__webpack_require__(92895);var syntax=__webpack_require__(84880);var values=__webpack_require__(74901);;const NESTING={containers:syntax.Nv,functions:[
"function_declaration","method_declaration","function_expression"],nameOf:node=>((0,syntax.AQ)(node)??(0,syntax.ZC)(node))?.text};const env={mention:/\bfromEnvironment\b|\bhasEnvironment\b|\bPlatform\s*\.environment\b|\bdotenv\b/,
expression:values.w,callTypes:["method_invocation","const_object_expression"],call:node=>({callee:(0,syntax.ow)(node),args:(0,syntax.aX)(node)}),readers:/^(String|int|bool)\.(from|has)Environment$|^dotenv\.(get(Int|Double|Bool)?|maybeGet)$/,
otherReads:root=>root.descendantsOfType(syntax.ZM).flatMap(node=>{const{of,index}=(0,syntax.Bk)(node);return index&&/^((\w+\.)?Platform\s*\.environment|dotenv\s*\.env)$/.
test(of.text)?{node:index}:[]}),functionTypes:NESTING.functions,signature:node=>({name:(0,syntax.AQ)(node)?.text,parameters:(0,syntax.mC)((0,syntax.yK)(node)??node).
map(({name})=>name.text),method:node.type==="method_declaration"&&!node.text.startsWith("static")}),scope:node=>(0,nesting.uM)(NESTING,node)};;const language={async declarations(file){
const root=await file.syntax();return{imports:(0,syntax.mD)(root).map(({from,prefix})=>({local:prefix??"*",from})),declarations:(0,nesting.r4)(root,NESTING,{class_definition:classes.
hH,mixin_declaration:classes.hH,enum_declaration:classes.ai,static_final_declaration_list:readConstants,declaration:node=>(0,nodes.uM)(node,"final_builtin")&&!(0,
nodes.uM)(node,"static")?readConstants(node):[]}),unparsed:(0,nodes.cX)(root,file.text,syntax.zt)}},statementStart:/@|(import|export|part|const|final|abstract|sealed|base|class|mixin|enum|extension|typedef)\b/,
env,arithmetic:"python",emptyBases:/^(Object|Equatable|ChangeNotifier|HiveObject)$/};function readConstants(node){return(0,syntax.ht)(node).flatMap(each=>{const value=(0,
syntax.k0)(each);return value?{...(0,nesting.Fp)((0,syntax.ZC)(each)),value:(0,values.w)(value),broken:(0,nodes.BP)(node)}:[]})}})};
