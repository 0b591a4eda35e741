export const id=8288;export const ids=[8288];export const modules={38288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var languages_language=__webpack_require__(53127);var source_file=__webpack_require__(
63871);;const MOST_FAULTY_PIECES=20;async function withRecovery(file,language){const root=language.statementStart&&await file.syntax();const pieces=root?.hasError?
swallowedPieces(root,language.statementStart):[];if(!root||pieces.length===0)return language.declarations(file);const text=blank(file.text.slice(0,root.startIndex))+
root.text;const path=file.path.replace(/\.(vue|svelte)$/i,".ts");const faulty=[];for(const piece of pieces){if(await reading(path,text.slice(piece.start,piece.end),
async part=>(await part.syntax()).hasError))faulty.push(piece);if(faulty.length>MOST_FAULTY_PIECES)return language.declarations(file)}const sound=faulty.reduce(
(rest,{start,end})=>rest.slice(0,start)+blank(rest.slice(start,end))+rest.slice(end),text);const parts=[];for(const each of[sound,...faulty.map(({start,end})=>blank(
text.slice(0,start))+text.slice(start,end))]){parts.push(await reading(path,each,part=>language.declarations(part)))}return{package:parts.find(part=>part.package)?.
package,declarations:parts.flatMap(part=>part.declarations).sort((a,b)=>a.span.start-b.span.start),imports:parts.flatMap(part=>part.imports),unparsed:parts.flatMap(
part=>part.unparsed??[])}}function swallowedPieces(root,statementStart){const offset=root.startIndex-root.startPosition.column;const text=" ".repeat(root.startPosition.
column)+root.text;const indent=" ".repeat(root.children.find(({type})=>!type.includes("comment"))?.startPosition.column??0);const starts=[root.startIndex];let decorated=false;
for(const match of text.matchAll(new RegExp(`(?<=^${indent})(?:${statementStart.source})`,"gm"))){const at=offset+match.index;if(isText(root.descendantForIndex(
at,at+1)))continue;if(!decorated&&at>starts[0])starts.push(at);decorated=/^[@#]/.test(match[0])}const pieces=starts.map((start,index)=>({start,end:starts[index+
1]??root.endIndex}));const faulty=root.isError?[root]:root.children.filter(child=>child.hasError);const overlapping=faulty.map(node=>pieces.filter(({start,end})=>start<
node.endIndex&&node.startIndex<end));return[...new Set(overlapping.filter(each=>each.length>1).flat())]}function isText(token){const holder=token?.type.includes(
"comment")?token:token?.parent;return!!holder&&/comment|string/.test(holder.type)&&!holder.hasError}async function reading(path,text,read){const file=new source_file.
sC(path,text);try{return await read(file)}finally{await file.free()}}function blank(text){return text.replace(/[^\n]/g," ")};async function extract(file){const language=await(0,
languages_language.rI)(file.path);return language?withRecovery(file,language):{declarations:[],imports:[]}}}),53127:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{G2:()=>LANGUAGE_NAMES,cL:()=>languageName,rI:()=>loadLanguage});var _source_file_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
63871);const LANGUAGES=[{name:"Go",extensions:"go",load:()=>__webpack_require__.e(5945).then(__webpack_require__.bind(__webpack_require__,65945))},{name:"TypeSc\
ript/JavaScript",extensions:"ts mts cts tsx js mjs cjs jsx vue svelte",load:()=>__webpack_require__.e(6692).then(__webpack_require__.bind(__webpack_require__,56692))},
{name:"Python",extensions:"py pyi",load:()=>__webpack_require__.e(8720).then(__webpack_require__.bind(__webpack_require__,28720))},{name:"Rust",extensions:"rs",
load:()=>__webpack_require__.e(1582).then(__webpack_require__.bind(__webpack_require__,11582))},{name:"Java",extensions:"java",load:()=>Promise.all([__webpack_require__.
e(4905),__webpack_require__.e(6641)]).then(__webpack_require__.bind(__webpack_require__,36641))},{name:"Kotlin",extensions:"kt kts",load:()=>Promise.all([__webpack_require__.
e(4905),__webpack_require__.e(47)]).then(__webpack_require__.bind(__webpack_require__,20047))},{name:"C#",extensions:"cs",load:()=>__webpack_require__.e(9849).then(
__webpack_require__.bind(__webpack_require__,59849))},{name:"C/C++",extensions:"c h cc cpp cxx hh hpp hxx",load:()=>__webpack_require__.e(9048).then(__webpack_require__.
bind(__webpack_require__,29048))},{name:"Protocol Buffers",extensions:"proto",load:()=>Promise.all([__webpack_require__.e(1853),__webpack_require__.e(9443)]).then(
__webpack_require__.bind(__webpack_require__,49443))}];const byExtension=new Map(LANGUAGES.flatMap(entry=>entry.extensions.split(" ").map(each=>[each,entry])));
const LANGUAGE_NAMES=LANGUAGES.map(({name})=>name);function languageName(path){return byExtension.get((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.je)(path))?.
name}async function loadLanguage(path){return(await byExtension.get((0,_source_file_js__WEBPACK_IMPORTED_MODULE_0__.je)(path))?.load())?.language}})};
