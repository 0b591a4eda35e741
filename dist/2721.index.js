export const id=2721;export const ids=[2721];export const modules={92721:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{language:()=>language});var parser=__webpack_require__(55991);var expressions=__webpack_require__(
45302);var nesting=__webpack_require__(43027);var syntax_nodes=__webpack_require__(78432);;const lastOf=name=>name.trim().split(/::|\./).at(-1);function withJsonLibrary(declarations,code){
const byType=pattern=>new Map(Array.from(code.matchAll(pattern),([,type,rest=""])=>[lastOf(type),rest]));const fieldLists=byType(/\bNLOHMANN_DEFINE_TYPE_\w+\s*\(([^(),]*),([^()]*)\)/g);
const enumTables=byType(/\bNLOHMANN_JSON_SERIALIZE_ENUM\s*\(([^(),]*),((?:"[^"\n]*"|[^()"])*)\)/g);const byHand=byType(/\bto_json\s*\([^(),]*,\s*(?:const\s+)?([\w:]+)(?:\s+const)?\s*&/g);
return declarations.map(declaration=>{const{type}=declaration;const name=lastOf(declaration.name);if(type?.kind==="enum"&&enumTables.has(name))return{...declaration,
type:withTable(type,enumTables.get(name)),serialised:true};if(type?.kind!=="struct")return declaration;if(fieldLists.has(name))return{...declaration,type:withList(
type,fieldLists.get(name)),serialised:true};return byHand.has(name)?{...declaration,type:{...type,writtenBy:"its to_json function"}}:declaration})}function withList(type,list){
const names=new Set(list.split(",").map(word=>word.trim()));return{...type,fields:type.fields.map(each=>({...each,skip:(0,syntax_nodes.Jt)(!names.has(each.name))}))}}
function withTable(type,table){const rows=Array.from(table.matchAll(/\{\s*([\w:]+)\s*,\s*(?:"([^"\n]*)"|([^{}"]*?))\s*\}/g));const written=new Map(rows.map(([,member,
string,other])=>[lastOf(member),string??other.replace("nullptr","null")]));const[first=""]=written.values();const members=type.members.map(member=>({...member,wire:(0,
expressions.Qq)(written.get(member.name)??first)}));return{...type,members,byName:true}}var collections=__webpack_require__(87434);var positions=__webpack_require__(
60371);var words=__webpack_require__(71670);var preprocessor=__webpack_require__(52608);var typed_numbers=__webpack_require__(69998);;function numberType(written=""){
const name=written.replace(/\b(const\b|volatile\b|std::)/g,"").trim();if(/^(float|(long\s+)?double)$/.test(name))return"float";if(name==="size_t")return"u64";const[
,unsigned,bits]=/^(u?)int(8|16|32|64)_t$/.exec(name)??[];if(bits)return`${unsigned?"u":"i"}${Number(bits)}`;if(name==="char"||!/^((un)?signed|long|short|int|char|\s)+$/.
test(name))return void 0;const width=name.includes("long")?64:name.includes("short")?16:name.includes("char")?8:32;return`${name.includes("unsigned")?"u":"i"}${width}`}
const LIMIT_TYPES=new Map([["INT","i32"],["UINT","u32"],["SHRT","i16"],["USHRT","u16"],["UCHAR","u8"],["LLONG","i64"],["ULLONG","u64"]]);function builtin(name){
const[,owner="",which]=/^(\w+)_(MIN|MAX)$/.exec(name)??[];const type=LIMIT_TYPES.get(owner)??(/^U?INT\d+$/.test(owner)?numberType(`${owner.toLowerCase()}_t`):void 0);
return type&&(0,expressions.LF)(type,which==="MIN"?"min":"max")}function integerType(suffix,value){if(!suffix.includes("u"))return void 0;return/[lz]/.test(suffix)||
value>=1n<<32n?"u64":"u32"}const readFirst=node=>readValue((0,syntax_nodes.LU)(node)[0]);const readValue=(0,expressions.XJ)({string_literal:node=>(0,expressions.
Hg)(node,(0,expressions.x4)(node.text.replace(/^\w*"|"$/g,""))),raw_string_literal:node=>(0,expressions.Qq)((0,syntax_nodes.uM)(node,"raw_string_content")?.text??
"",node),concatenated_string:node=>({kind:"template",parts:(0,syntax_nodes.LU)(node).map(readValue)}),user_defined_literal:node=>/"sv?$/.test(node.text)?readFirst(
node):void 0,char_literal(node){const characters=[...(0,expressions.x4)(node.text.replace(/^\w*'|'$/g,""))];return characters.length===1?(0,expressions.nd)(characters[0].
codePointAt(0)):void 0},number_literal:node=>(0,typed_numbers.I)(node,integerType),true:node=>(0,expressions.aw)(node,"true"),false:node=>(0,expressions.aw)(node,
"false"),null:node=>(0,expressions.aw)(node,"null"),identifier:expressions.rd,qualified_identifier:expressions.rd,parenthesized_expression:readFirst,unary_expression:node=>(0,
expressions.Jt)(node,readValue),binary_expression:node=>(0,expressions.x3)(node,readValue),cast_expression:node=>converted((0,syntax_nodes.ZZ)(node,"type").text,
readValue((0,syntax_nodes.ZZ)(node,"value"))),compound_literal_expression:node=>initialValue((0,syntax_nodes.ZZ)(node,"value"),(0,syntax_nodes.ZZ)(node,"type").
text),call_expression:readCall,initializer_list:readList});function initialValue(node,type){const inner=/^(initializer|argument)_list$/.test(node.type)?(0,syntax_nodes.
LU)(node):[];const isSingle=inner.length===1&&(numberType(type)??/^(std::)?(auto|bool|char|w?string(_view)?)\W*$/.test(type));if(/\barray\s*</.test(type)&&inner.
length===1&&inner[0].type==="initializer_list")return readValue(inner[0]);return(0,typed_numbers.n)(readValue(isSingle?inner[0]:node),numberType(type))}function converted(type,value){
const to=numberType(type);if(to||/\b(char|string(_view)?)\b/.test(type))return(0,typed_numbers.n)(value,to);return{kind:"convert",to:type.replace(/^enum\s+/,"").
replaceAll("::","."),of:value}}function readCall(node){const[argument,more]=(0,syntax_nodes.LU)((0,syntax_nodes.ZZ)(node,"arguments"));if(!argument||more)return void 0;
const callee=(0,syntax_nodes.ZZ)(node,"function").text;const value=readValue(argument);if(/^(_T|TEXT|QStringLiteral|QLatin1String)$/.test(callee))return value;if(callee===
"BIT")return{kind:"binary",op:"<<",left:(0,expressions.nd)(1),right:value};const sized=/^(U?INT\d+)_C$/.exec(callee)?.[1];const cast=/^static_cast\s*<(.*)>$|^\((.*)\)$/s.
exec(callee);return converted(sized?`${sized.toLowerCase()}_t`:(cast?.[1]??cast?.[2]??callee).trim(),value)}function readList(node){const items=(0,syntax_nodes.
LU)(node);const entries=items.flatMap(item=>{const[first,second,third]=(0,syntax_nodes.LU)(item);if(item.type==="initializer_list"&&second&&!third)return[{key:readValue(
first),value:readValue(second)}];if(item.type!=="initializer_pair")return[];const key=(0,syntax_nodes.LU)(first)[0]??first;return[{key:(0,expressions.Qq)(key.text,
key),value:readValue((0,syntax_nodes.ZZ)(item,"value"))}]});if(entries.length>0&&entries.length===items.length)return{kind:"object",entries};return{kind:"list",
items:(items.at(-1)?.type==="null"?items.slice(0,-1):items).map(readValue)}};const DEFINE=/^[ \t]*#[ \t]*define(?:[ \t]|\\\n)+(\w+)(?:[ \t]|\\\n)+(?!\\\n)(\S(?:\\\n|.)*)/dgm;
const OPENING=";int x=";async function readMacros(code){const macros=Array.from(code.matchAll(DEFINE),match=>{const body=match[2].replace(/\\\n/g," \n").trimEnd();
return{name:match[1],nameStart:match.indices[1][0],at:match.index,body,start:match.indices[2][0]}});const grammarFor=({body})=>/^[^"]*(::|_cast\s*<|R")/.test(body)?
"cpp":"c";const values=new Map;for(const[grammar,group]of(0,collections.$z)(macros.filter(({body})=>mayBeExpression(body)),grammarFor)){for(const[macro,value]of await valuesOf(
group,code,grammar))values.set(macro,value)}const spanAt=(0,positions.Ly)(code);return macros.map(macro=>({name:macro.name,span:spanAt(macro.nameStart,macro.nameStart+
macro.name.length),value:values.get(macro)??{kind:"unknown",text:(0,words.ml)(macro.body.replace(/\s+/g," "),80)}}))}async function valuesOf(macros,code,grammar){
let statements="";for(const{at,body,start}of macros){statements+=(0,preprocessor.blank)(code.slice(statements.length,at))+OPENING+(0,preprocessor.blank)(code.slice(
at+OPENING.length,start))+body}const tree=await(0,parser.parse)(grammar,`${statements};`);const nodes=tree.rootNode.descendantsOfType("init_declarator").flatMap(
node=>(0,syntax_nodes.ZZ)(node,"value")??[]);const byStart=new Map(nodes.map(node=>[node.startIndex,node]));return macros.flatMap(macro=>{const node=byStart.get(
macro.start);return node?.endIndex===macro.start+macro.body.length&&!node.hasError?[[macro,readValue(node)]]:[]})}function mayBeExpression(body){const bare=body.
replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'/g,"0").replace(/(?<=\w)'(?=\w)/g,"");const balanced=["()","{}","[]"].every(([open,close])=>bare.split(open).length===
bare.split(close).length);return balanced&&!/[;#"'@]|^(extern|static|inline|const|unsigned|signed|struct|do|__\w+)\b/.test(bare)};const readSpecifier=node=>(0,syntax_nodes.
ZZ)(node,"body")?readStruct(node):readType((0,syntax_nodes.ZZ)(node,"name"));const readType=(0,expressions.cC)({type_identifier:node=>(0,expressions.uD)(node),type_descriptor:node=>readType(
(0,syntax_nodes.ZZ)(node,"type")),template_type:node=>readType((0,syntax_nodes.ZZ)(node,"name")),qualified_identifier:node=>({kind:"named",name:node.text.replace(
/<[^]*>|^::|\s/g,"").replaceAll("::",".")}),enum_specifier:node=>(0,syntax_nodes.ZZ)(node,"body")?readEnum(node):readType((0,syntax_nodes.ZZ)(node,"name")),struct_specifier:readSpecifier,
union_specifier:readSpecifier,class_specifier:readSpecifier});function declaredName(declarator){let node=declarator;while(node?.type.endsWith("declarator"))node=
(0,syntax_nodes.ZZ)(node,"declarator")??(0,syntax_nodes.LU)(node).at(-1);return node}function hasKeyword(node,pattern){return(0,syntax_nodes.LU)(node).some(({type,
text})=>/^(storage_class_specifier|type_qualifier)$/.test(type)&&pattern.test(text))}function membersOf(body){return(0,syntax_nodes.LU)(body).flatMap(member=>/^preproc_(if|el)/.
test(member.type)?membersOf(member):[member])}function hiddenMembersLine(node){const hider=membersOf((0,syntax_nodes.ZZ)(node,"body")).find(({type,text})=>{if(type===
"preproc_call")return/^#\s*include/.test(text);return/^(field_)?declaration$/.test(type)&&(type==="declaration"?/^[A-Z\d]+_[A-Z\d_]+\s*\(|^\w+\s*;$/:/^\w+\s*;$/).
test(text)});return hider&&(0,parser.spanOf)(hider).line}function readEnum(node){const body=(0,syntax_nodes.ZZ)(node,"body");const conditionals=(0,syntax_nodes.
LU)(body).filter(({type})=>type.startsWith("preproc_if"));const enumerators=membersOf(body).filter(({type})=>type==="enumerator");const members=enumerators.map(
(enumerator,index)=>{const value=(0,syntax_nodes.ZZ)(enumerator,"value");const previous=enumerators[index-1];const inDoubt=previous&&conditionals.some(each=>each.
startIndex<previous.startIndex&&previous.endIndex<=each.endIndex);const implied=inDoubt?{kind:"unknown",text:"a position after #if"}:void 0;return{...(0,nesting.
Fp)((0,syntax_nodes.ZZ)(enumerator,"name")),value:value?readValue(value):implied}});return{kind:"enum",members:(0,expressions.xG)(members),unscoped:(0,syntax_nodes.
Jt)(!(0,syntax_nodes.uM)(node,"class","struct"))}}function readStruct(node){let isPublic=node.type!=="class_specifier";const fields=membersOf((0,syntax_nodes.ZZ)(
node,"body")).flatMap(member=>{if(member.type==="access_specifier")isPublic=member.text==="public";if(member.type!=="field_declaration"||hasKeyword(member,/^static$/))
return[];const typeNode=(0,syntax_nodes.ZZ)(member,"type");const declarators=member.childrenForFieldName("declarator");const shared={type:readType(typeNode),skip:(0,
syntax_nodes.Jt)(!isPublic)};if(declarators.length===0&&shared.type.kind==="struct"&&!(0,syntax_nodes.ZZ)(typeNode,"name")){return[{name:`(anonymous at ${member.
startIndex})`,span:(0,parser.spanOf)(member),inline:true,...shared}]}return declarators.filter(each=>!isMethod(each)).map(each=>({...(0,nesting.Fp)(declaredName(
each)??each),...shared}))});const bases=(0,syntax_nodes.LU)((0,syntax_nodes.uM)(node,"base_class_clause")).filter(({type})=>type!=="access_specifier");return{kind:"\
struct",fields,bases:bases.map(readType)}}function isMethod(declarator){const inner=declarator.descendantsOfType("function_declarator")[0];return inner!==void 0&&
(0,syntax_nodes.ZZ)(inner,"declarator")?.type!=="parenthesized_declarator"};const BODIES=["compound_statement"];const STRUCTS=["struct_specifier","union_specifi\
er","class_specifier"];const NESTING={containers:["namespace_definition",...STRUCTS],functions:["function_definition","lambda_expression"],nameOf(node){const name=(0,
syntax_nodes.ZZ)(node,"name")??declaredName((0,syntax_nodes.ZZ)(node,"declarator"));return name&&(0,syntax_nodes._P)(name)}};const env={mention:/getenv|EnvironmentVariable/,
expression:readValue,callTypes:["call_expression"],call(node){const callee=(0,syntax_nodes._P)((0,syntax_nodes.ZZ)(node,"function"));return callee?{callee,args:(0,
syntax_nodes.LU)((0,syntax_nodes.ZZ)(node,"arguments")).map(argument=>({node:argument}))}:void 0},readers:/^(std\.|secure_|_w|g_|q|SDL_)?getenv$|^GetEnvironmentVariable[AW]?$|^qEnvironmentVariable\w*$/,
otherReads:root=>root.descendantsOfType("preproc_arg").flatMap(node=>Array.from(node.text.matchAll(/\bgetenv\s*\(\s*(?:"(\w+)"\s*\))?/g),([call,name])=>({node,name:name?
(0,expressions.Qq)(name):{kind:"unknown",text:call}}))),functionTypes:NESTING.functions,signature(node){const parameters=(0,syntax_nodes.ZZ)((0,syntax_nodes.ZZ)(
node,"declarator")?.descendantsOfType("function_declarator")[0],"parameters");const name=NESTING.nameOf(node);return{name:name?.split(".").at(-1),parameters:(0,
syntax_nodes.LU)(parameters).map(each=>declaredName((0,syntax_nodes.ZZ)(each,"declarator"))?.text??""),method:name?.includes(".")}},variables:within=>within.descendantsOfType(
["init_declarator","assignment_expression","for_range_loop"]).map(node=>{const name=(declaredName((0,syntax_nodes.ZZ)(node,"declarator"))??(0,syntax_nodes.ZZ)(node,
"left"))?.text??"";return node.type==="for_range_loop"?{name,value:(0,syntax_nodes.ZZ)(node,"right"),loop:node}:{name,value:(0,syntax_nodes.ZZ)(node,"value")}}),
scope:node=>(0,nesting.uM)(NESTING,node)};const language={async declarations(file){const root=await file.syntax();const code=(0,preprocessor.liveCode)(file.text);
const declarations=(0,nesting.r4)(root,NESTING,{...Object.fromEntries([...STRUCTS,"enum_specifier"].map(type=>[type,c_readSpecifier])),type_definition:readTypedef,
alias_declaration:node=>[{...(0,nesting.Fp)((0,syntax_nodes.ZZ)(node,"name")),type:readType((0,syntax_nodes.ZZ)(node,"type")),broken:(0,syntax_nodes.BP)(node)}],
declaration:(node,around)=>!around||around.type==="namespace_definition"||hasKeyword(node,/^const/)?readConstants(node):[],field_declaration:node=>hasKeyword(node,
/^static$/)?readConstants(node):[]});return{imports:Array.from(code.matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)\.\w+"/gm),([,from])=>({local:"*",from})),declarations:[
...withJsonLibrary(declarations,code),...await readMacros(code)],unparsed:(0,syntax_nodes.cX)(root,code,BODIES)}},env,builtin,emptyBases:/^(QObject|std\.enable_shared_from_this|boost\.noncopyable)$/};
function c_readSpecifier(node){if(!(0,syntax_nodes.ZZ)(node,"body"))return[];const name=(0,syntax_nodes.ZZ)(node,"name");const rest={type:readType(node),broken:(0,
syntax_nodes.BP)(node,BODIES)??hiddenMembersLine(node)};if(name)return[{name:(0,syntax_nodes._P)(name)??name.text,span:(0,parser.spanOf)(name),...rest}];const declaresConstants=node.
type==="enum_specifier"&&node.parent?.type!=="type_definition";return declaresConstants?[{name:"(anonymous)",span:(0,parser.spanOf)(node),...rest}]:[]}function readTypedef(node){
const target=(0,syntax_nodes.ZZ)(node,"type");const tag=(0,syntax_nodes.ZZ)(target,"name");const names=node.childrenForFieldName("declarator").filter(({type,text:name})=>type===
"type_identifier"&&name!==tag?.text);const broken=(0,syntax_nodes.BP)(node,BODIES)??(target&&hiddenMembersLine(target));return names.map(name=>({...(0,nesting.Fp)(
name),type:readType(tag??target),broken}))}function readConstants(node){return node.childrenForFieldName("declarator").flatMap(declarator=>{const value=(0,syntax_nodes.
ZZ)(declarator,"value")??(0,syntax_nodes.ZZ)(node,"default_value");const name=declaredName(declarator);if(!value||!name)return[];const marks=((0,syntax_nodes.ZZ)(
declarator,"value")?(0,syntax_nodes.ZZ)(declarator,"declarator"):declarator).text.replace(/[^*[]/g,"");const type=marks.includes("[")?"array":`${(0,syntax_nodes.
ZZ)(node,"type")?.text}${marks}`;return[{name:(0,syntax_nodes._P)(name)??name.text,span:(0,parser.spanOf)(name),value:initialValue(value,type),broken:(0,syntax_nodes.
BP)(node,BODIES)}]})}}),52608:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{blank:()=>blank,liveCode:()=>liveCode,parse:()=>parse});var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55991);const LITERAL_OR_COMMENT=/\bR"([^\s()\\]{0,16})\([^]*?\)\1"|"(?:\\[^]|[^"\\\n])*"|(?<![\da-fA-F])'(?:\\[^]|[^'\\\n])*'|\/\*[^]*?\*\/|\/\/(?:\\\n|.)*/g;
const DECORATIONS=[/^[ \t]*#[ \t]*define\b(?!(?:\\\n|.)*getenv)(?:\\\n|.)*/gm,/\b__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)/g,/\[\[(?:deprecated|maybe_unused|nodiscard)[^\]]*\]\]/g,
/\b(?=[A-Z])(?<=\b(?:class|struct|enum)\s+)[A-Z][A-Z\d]*_[A-Z\d_]+(?=\s+(?!final\b)\w+\s*(?:final\s*)?[:{])/g,/\bQ_(?:OBJECT|GADGET|ENUM\(\w+\))/g,/\bNLOHMANN_DEFINE_(?:DERIVED_)?TYPE_\w+\s*\([^()]*\)(?:\s*;)?/g];
function blank(text){return text.replace(/[^\n]/g," ")}function liveCode(text){const code=text.replace(LITERAL_OR_COMMENT,token=>token.startsWith("/")?blank(token):
token);let depth=0;const lines=code.split("\n").map(line=>{const directive=/^\s*#\s*(if|el|endif)/.exec(line)?.[1];if(depth===0){if(/^\s*#\s*if\s+0\s*$/.test(line))
depth=1;return line}if(directive==="if")depth++;else if(directive==="endif"||directive==="el"&&depth===1)depth--;return depth===0?line:blank(line)});return lines.
join("\n")}function parse(grammar,text){return(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.parse)(grammar,DECORATIONS.reduce((code,pattern)=>code.replace(pattern,
blank),liveCode(text)))}}),69998:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{I:()=>suffixedNumber,
n:()=>typed});var _expressions_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(45302);function suffixedNumber(node,typeOf,{octal=true}={}){const suffix=(/^[-+]?0x/i.
test(node.text)?/[ulz]*$/i:/[ulzfdm]*$/i).exec(node.text)[0];const[,sign,digits]=/^([-+]?)([^]*)$/.exec(node.text.slice(0,node.text.length-suffix.length));const literal=(0,
_expressions_js__WEBPACK_IMPORTED_MODULE_0__.Ty)(node,octal?digits:digits.replace(/^0+(?=\d)/,""));if(!literal)return void 0;const isFloat=literal.type==="float"||
/[fdm]/i.test(suffix);const type=isFloat?"float":typeOf(suffix.toLowerCase(),BigInt(literal.value));const{end,endColumn}=literal.span;const span={...literal.span,
end:end-suffix.length,endColumn:endColumn-suffix.length};const value=sign==="-"&&literal.value!=="0"?`-${literal.value}`:literal.value;const number={kind:"numbe\
r",value,type,span,quote:""};return!isFloat&&(sign==="-"||/^0./.test(digits))?typed(number,type):number}function typed(value,to){return to&&value.kind!=="list"?
{kind:"cast",to,of:value}:value}})};
