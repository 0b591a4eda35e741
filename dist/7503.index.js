export const id=7503;export const ids=[7503];export const modules={10640:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{semantics:()=>semantics});var _flow_namespaces_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
37304);const semantics={...(0,_flow_namespaces_js__WEBPACK_IMPORTED_MODULE_0__.J)({declares:name=>new RegExp([String.raw`(?:class|interface|object|enum|record)\s+${name}\b`,
String.raw`(?:val|String(?:\[])?)\s+${name}\b[^=\n;(),]*=`,String.raw`^(?:\w+ )*fun [^(\n]*\b${name}\(`].join("|"),"m")}),declaredOutside({program},{declared,scope},name){
if(!scope.file.path.endsWith(".kt")||!/^\w+$/.test(declared.name+name))return void 0;const pattern=new RegExp(String.raw`\bfun ${declared.name}\??\.${name}\(`);
const[found,...others]=program.matching({family:"jvm",words:[declared.name],pattern}).flatMap(file=>file.flow.functions.filter(fn=>fn.name===name&&fn.extends===
declared.name).map(fn=>({kind:"function",fn,scope:{file}})));return others.length===0?found:void 0},declaresAllFields:true,takesFields:true,mapsMoreThanLists:true}}),
78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,
Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});
var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){return node?.namedChildren.filter(child=>!child.isExtra||child.
isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(child.type))}function field(node,name){return node?.childForFieldName(
name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=each.parent)ancestors.push(each);return ancestors}function dottedName(node){
const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.
test(name)?name:void 0}function withoutComments(root,text){const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.
map(comment=>comment.endIndex)];return ends.map((from,index)=>text.slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.
ml)(node.text.slice(0,400).replace(/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+
1}function brokenLine(declaration,ignored=[]){if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.
startPosition;const statements=[declaration,...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.
column;for(const statement of statements){if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.
nextSibling;next&&line===void 0;next=next.nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.
endPosition.row&&column<=indent)break;line=errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.
pop();next;next=pending.pop()){if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.
hasError);if(faulty.length===0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){
const{column}=(body.text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).
test(body.text)}const DEEPEST_MEMBER=8;function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).
map(error=>{const end=text.indexOf("\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.
row+1,text:[...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.
filter(Boolean).join(".")}})};
