export const id=8288;export const ids=[8288];export const modules={38288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var languages=__webpack_require__(2914);var source_file=__webpack_require__(
63835);;const MOST_FAULTY_PIECES=20;async function withRecovery(file,language){const root=language.statementStart&&await file.syntax();const pieces=root?.hasError?
swallowedPieces(root,language.statementStart):[];if(!root||pieces.length===0)return language.declarations(file);const text=blank(file.text.slice(0,root.startIndex))+
root.text;const path=file.path.replace(/\.(vue|svelte)$/i,".ts");const opening=language.opening?.exec(text)?.[0]??"";const faulty=[];for(const piece of pieces){
const code=opening+text.slice(Math.max(piece.start,opening.length),piece.end);if((await new source_file.s(path,code).syntax()).hasError)faulty.push(piece);if(faulty.
length>MOST_FAULTY_PIECES)return language.declarations(file)}const sound=faulty.reduce((rest,{start,end})=>rest.slice(0,start)+blank(rest.slice(start,end))+rest.
slice(end),text);const parts=[];for(const each of[sound,...faulty.map(({start,end})=>blank(text.slice(0,start))+text.slice(start,end))]){parts.push(await language.
declarations(new source_file.s(path,opening+each.slice(opening.length))))}return{package:parts.find(part=>part.package)?.package,declarations:parts.flatMap(part=>part.
declarations).sort((a,b)=>a.span.start-b.span.start),imports:parts.flatMap(part=>part.imports),unparsed:parts.flatMap(part=>part.unparsed??[])}}function swallowedPieces(root,statementStart){
const offset=root.startIndex-root.startPosition.column;const text=" ".repeat(root.startPosition.column)+root.text;const indent=" ".repeat(root.children.find(({type})=>!type.
includes("comment"))?.startPosition.column??0);const starts=[root.startIndex];let decorated=false;for(const match of text.matchAll(new RegExp(`(?<=^${indent})(?\
:${statementStart.source})`,"gm"))){const at=offset+match.index;if(isText(root.descendantAt(at)))continue;if(!decorated&&at>starts[0])starts.push(at);decorated=
/^[@#]/.test(match[0])}const pieces=starts.map((start,index)=>({start,end:starts[index+1]??root.endIndex}));const faulty=root.isError?[root]:root.children.filter(
child=>child.hasError);const overlapping=faulty.map(node=>pieces.filter(({start,end})=>start<node.endIndex&&node.startIndex<end));return[...new Set(overlapping.
filter(each=>each.length>1).flat())]}function isText(token){const holder=token.type.includes("comment")?token:token.parent;return!!holder&&/comment|string/.test(
holder.type)&&!holder.hasError}function blank(text){return text.replace(/[^\n]/g," ")};async function extract(file){const language=await(0,languages.rI)(file.path);
return language?withRecovery(file,language):{declarations:[],imports:[]}}})};
