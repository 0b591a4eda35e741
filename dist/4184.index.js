export const id=4184;export const ids=[4184];export const modules={89036:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BT:()=>HANDED_ON,Tz:()=>callsIn,t4:()=>envReads});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
55991);var _expressions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(45302);var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);
const HANDED_ON={kind:"unknown",text:"the environment"};function envReads(syntax,root,text){const use=useReader(syntax);const code=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
fx)(root,text);const renamings=(syntax.renamings??[]).flatMap(pattern=>[...code.matchAll(pattern)]);const renamed=new Map(renamings.map(({groups})=>[groups.local,
groups.name]));const called=root.descendantsOfType(syntax.callTypes).flatMap(node=>{const call=renamed.size>0||syntax.mention.test(node.text)?syntax.call(node):
void 0;if(!call?.args[0])return[];const callee=call.callee.replace(/^\w+/,head=>renamed.get(head)??head);return syntax.readers.test(callee)?[use(call.args[0].node)]:
[]});const others=(syntax.otherReads?.(root,code)??[]).map(({node,name,imported})=>({...use(node,name),imported}));return[...called,...others].sort((a,b)=>a.span.
start-b.span.start)}function callsIn(syntax,root){const use=useReader(syntax);return root.descendantsOfType(syntax.callTypes).flatMap(node=>{const call=syntax.call(
node);if(!call||call.args.length===0)return[];const args=call.args.map(({node:given,keyword,isList})=>({...use(given,isList?{kind:"each",of:syntax.expression(given)}:
void 0),keyword}));return[{callee:call.callee,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node),args}]})}const MOST_STEPS=4;function useReader(syntax){
const variables=new Map;const signatures=new Map;return(node,stated)=>{let helper;let around;const localised=(expr,steps)=>(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__.
v8)(expr,part=>part.kind==="name"?meaningOf(part.name,steps):void 0);const meaningOf=(name2,steps)=>{const[head="",...property]=name2.split(".");const computed={
kind:"unknown",text:name2};const valueOf=value=>value&&steps<MOST_STEPS?localised(syntax.expression(value),steps+1):computed;around??=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Gw)(node).filter((each,at,all)=>at===all.length-1||isFunction(each));for(const scope2 of around){const all=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(variables,scope2.id,()=>syntax.variables?.(scope2)??[]);const named=all.filter(variable=>variable.name===head);const looping=named.findLast(({loop})=>loop&&
holds(loop,node));if(looping){const over=valueOf(looping.value);return{kind:"each",of:{kind:looping.part??"iterate",of:over},property}}if(!isFunction(scope2))break;
const assigned=named.filter(({loop})=>!loop);const signature=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.kY)(signatures,scope2.id,()=>syntax.signature(
scope2));const index=signature.parameters.indexOf(head);if(assigned.length>0)return assigned.length===1&&index<0&&head===name2?valueOf(assigned[0].value):computed;
if(index<0)continue;if(signature.over&&index===0)return{kind:"each",of:valueOf(signature.over),property};if(!signature.name||head!==name2||helper&&helper.name!==
signature.name)return computed;helper={name:signature.name,method:signature.method};return{kind:"parameter",name:name2,index,variadic:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Jt)(name2===signature.variadic)}}return void 0};const name=localised(stated??syntax.expression(node),0);const scope=around?syntax.scope?.(node)??"":"";return{name,
span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_0__.spanOf)(node),source:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node),scope,helper}};function isFunction(node){
return syntax.functionTypes.includes(node.type)}}function holds(outer,inner){return outer.startIndex<=inner.startIndex&&inner.endIndex<=outer.endIndex}}),45302:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Cq:()=>NULL,FE:()=>travellingAs,HX:()=>withStandIns,Hg:()=>stringLiteral,Jt:()=>unaryExpr,KO:()=>keywordType,L5:()=>unknown,
LF:()=>limitOf,Qq:()=>text,Ty:()=>numberLiteral,X0:()=>formatted,XJ:()=>exprReader,aw:()=>wordLiteral,cC:()=>typeReader,ep:()=>operandsOf,nd:()=>integer,op:()=>objectOfPairs,
rd:()=>nameExpr,uD:()=>namedType,v8:()=>rewrite,wD:()=>isNullable,x3:()=>binaryExpr,x4:()=>unescape,xG:()=>withImpliedValues});var _text_decimal_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
26176);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31455);var _syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(55991);
var _syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(78432);let depth=0;function exprReader(readers){return node=>node?readNested(readers,node)??
unknown(node):{kind:"unknown",text:""}}function typeReader(readers){return node=>(node&&readNested(readers,node))??{kind:"other",text:node?(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
Kb)(node):""}}function readNested(readers,node){if(depth>=_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.nesting)return void 0;depth++;try{return readers[node.type]?.(
node)}finally{depth--}}function unknown(node){return{kind:"unknown",text:(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.Kb)(node)}}function nameExpr(node){const name=(0,
_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__._P)(node);return name===void 0?void 0:{kind:"name",name}}function namedType(node,args=[]){const name=node&&(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
_P)(node);return name===void 0?void 0:{kind:"named",name,args:args.length>0?args:void 0}}function travellingAs(type,onWire){return{...type,readAs:onWire,writtenAs:onWire}}
function withStandIns(type,{readAs,writtenAs}){return{...type,readAs:readAs??type.readAs,writtenAs:writtenAs??type.writtenAs}}function keywordType(node){return{
kind:"other",text:node.text,keyword:true}}function text(value,node){return{kind:"string",value,span:node&&(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(
node)}}function integer(value,type){return{kind:"number",value:String(value),type}}function stringLiteral(node,value){const quote=/^(["'`])(?!\1\1)/.exec(node.text)?.[1];
return{kind:"string",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote}}function wordLiteral(node,value=node.text){return{kind:"w\
ord",value,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:value===node.text?"":void 0}}function numberLiteral(node,digits=node.text,type){
const bare=digits.replace(/[_']/g,"").toLowerCase();const place={span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.spanOf)(node),quote:digits===node.text?"":
void 0};if(/^(0x[\da-f]+|0b[01]+|0o[0-7]+|\d+)$/.test(bare)){return{kind:"number",value:String(BigInt(bare.replace(/^0(?=[0-7]+$)/,"0o"))),type,...place}}const value=(0,
_text_decimal_js__WEBPACK_IMPORTED_MODULE_3__.m)(bare);return value===void 0?void 0:{kind:"number",value,type:"float",...place}}const ESCAPES={a:"\x07",b:"\b",f:"\
\f",n:"\n",r:"\r",t:"	",v:"\v","\n":""};function unescape(body){return body.replace(/\\(u\{[\da-fA-F_]+\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-7]{1,3}|[^])/g,
(all,code)=>{const escape=code;const octal=/^[0-7]/.test(escape);if(!octal&&escape.length===1)return ESCAPES[escape]??escape;const point=octal?parseInt(escape,8):
parseInt(escape.slice(1).replace(/[{}_]/g,""),16);return point<=1114111?String.fromCodePoint(point):all})}function binaryExpr(node,read){const op=(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"operator")?.text??"";if(!/^([-+%|^]|\*\*?|\/\/?|<<|>>>?|&\^?)$/.test(op))return void 0;return{kind:"binary",op,left:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.
ZZ)(node,"left")),right:read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.ZZ)(node,"right"))}}function unaryExpr(node,read,ops={}){const written=node.firstChild?.
text??"";const op=ops[written]??written;if(!/^[-+~!]$/.test(op))return void 0;const of=read((0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(node).at(-1));const plain=of.
kind==="number"&&of.value!=="0"&&of.span?.start===node.startIndex+1;if(op==="-"&&plain&&!of.type?.startsWith("u"))return{...of,value:`-${of.value}`,span:(0,_syntax_parser_js__WEBPACK_IMPORTED_MODULE_1__.
spanOf)(node)};return{kind:"unary",op,of}}function withImpliedValues(members,first=0){let stated=integer(first);let steps=0;return members.map(member=>{if(member.
value)[stated,steps]=[member.value,0];const implied={kind:"binary",op:"+",left:stated,right:integer(steps++)};return{...member,value:member.value??implied}})}function limitOf(type,which){
const signed=type.startsWith("i");const size=1n<<BigInt(Number(type.slice(1))-(signed?1:0));return integer(which==="max"?size-1n:signed?-size:0n)}function rewrite(expr,replace){
const replaced=replace(expr);if(replaced)return replaced;const inner=part=>rewrite(part,replace);if("of"in expr)return{...expr,of:inner(expr.of)};if(expr.kind===
"binary")return{...expr,left:inner(expr.left),right:inner(expr.right)};if(expr.kind==="template")return{...expr,parts:expr.parts.map(inner)};if(expr.kind==="lis\
t")return{...expr,items:expr.items.map(inner)};return expr}function objectOfPairs(pairs){if(pairs.kind!=="list")return void 0;const entries=pairs.items.flatMap(
pair=>pair.kind==="list"&&pair.items.length===2?[{key:pair.items[0],value:pair.items[1]}]:[]);return entries.length===pairs.items.length?{kind:"object",entries}:
void 0}function operandsOf(node){const operands=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(next.type===node.type)pending.push(
...(0,_syntax_nodes_js__WEBPACK_IMPORTED_MODULE_2__.LU)(next).reverse());else operands.push(next)}return operands}function isNullable(type){if(type?.kind==="uni\
on")return type.of.some(isNullable);return type?.kind==="literal"&&type.value.kind==="word"&&type.value.value==="null"}const NULL={kind:"literal",value:{kind:"w\
ord",value:"null"}};function formatted(format,placeholder,args){const pieces=format.kind==="string"?format.value.split(placeholder):[];if(pieces.length!==args.length+
1||pieces.some(piece=>piece.includes(placeholder.source.replace("\\","")[0])))return void 0;return{kind:"template",parts:pieces.flatMap((piece,index)=>[text(piece),
...args.slice(index,index+1)])}}}),34184:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{extract:()=>extract});var _env_syntax_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(89036);var _index_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
2914);async function extract(file){const syntax=(await(0,_index_js__WEBPACK_IMPORTED_MODULE_1__.rI)(file.path))?.env;return syntax?(0,_env_syntax_js__WEBPACK_IMPORTED_MODULE_0__.
Tz)(syntax,await file.syntax()):[]}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,
Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,
kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.
filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){
return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=each.parent)ancestors.push(each);return ancestors}
function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,"").replace(/::|[?!]\./g,".").replace(/^\./,"");
return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){const comments=root.descendantsOfType(["commen\
t","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.slice(from,comments[index]?.startIndex)).
join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(/\s+/g," "),80)}function errorLine(node,ignored=[]){
const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){if(!declaration.tree.rootNode.hasError)
return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,...ancestorsOf(declaration).slice(0,-1)].
filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){if(line!==void 0||statement.endIndex!==
declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.nextSibling){const{row:nextRow,column}=next.
startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){
const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;
const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(
next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.text.startsWith("{")?body.parent??body:body).startPosition;return column>
0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;function unparsedIn(root,text,bodies){if(!root.hasError)
return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf("\n",error.endIndex);const lines=text.slice(error.startIndex-
error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){
return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).join(".")}}),26176:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{m:()=>plainDecimal});function plainDecimal(written){const match=/^(-?)(?=\.?\d)(\d*)\.?(\d*)(?:e([-+]?\d{1,3}))?$/i.exec(
written);if(!match)return void 0;const[,sign,whole="",fraction="",exponent="0"]=match;const point=whole.length+Number(exponent);const digits="0".repeat(Math.max(
0,-point))+(whole+fraction).padEnd(point,"0");const before=digits.slice(0,Math.max(0,point)).replace(/^0+/,"")||"0";const after=digits.slice(Math.max(0,point)).
replace(/(?<!0)0+$/,"");const plain=after===""?before:`${before}.${after}`;return plain==="0"?plain:sign+plain}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}\
s`){return`${n} ${n===1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?
text:`${text.slice(0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>
most?`${shown} and ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\'\
'`)}'`}function today(){const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){
return message.split(place).slice(1).some(after=>!/^\d/.test(after))}})};
