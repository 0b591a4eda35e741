export const id=3122;export const ids=[3122,5991];export const modules={53122:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{T:()=>runExtractors});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_loading_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
96175);var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(63835);const EXTRACTORS={declarations:()=>__webpack_require__.e(8288).then(__webpack_require__.
bind(__webpack_require__,38288)),env:()=>__webpack_require__.e(8062).then(__webpack_require__.bind(__webpack_require__,98062)),calls:()=>__webpack_require__.e(4184).
then(__webpack_require__.bind(__webpack_require__,34184)),data:()=>__webpack_require__.e(8287).then(__webpack_require__.bind(__webpack_require__,48287)),flow:()=>__webpack_require__.
e(4015).then(__webpack_require__.bind(__webpack_require__,54015)),requests:()=>__webpack_require__.e(5634).then(__webpack_require__.bind(__webpack_require__,95634)),
keys:()=>__webpack_require__.e(6126).then(__webpack_require__.bind(__webpack_require__,76126)),settingUses:()=>__webpack_require__.e(9700).then(__webpack_require__.
bind(__webpack_require__,49700)),pathUses:()=>__webpack_require__.e(7612).then(__webpack_require__.bind(__webpack_require__,17612)),sql:()=>__webpack_require__.
e(7940).then(__webpack_require__.bind(__webpack_require__,57940))};async function runExtractors({names:[first,...others],path,text}){const file=new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__.
s(path,text);const run=async name=>(await(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_1__.K)(EXTRACTORS[name])).extract(file);try{const facts=[await run(first)];
for(const name of others)facts.push(await run(name).catch(()=>void 0));return facts}catch(error){if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.fF)(error))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo('the file is nested too deep to be read; use "regex"',{path});if(error.name!=="RuntimeError")throw error;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.
yo(`the parser gave up on the file (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__.bD)(error)}); exclude it, or use "regex"`,{path})}}}),38144:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{d:()=>optimise,e:()=>forbidOptimising});var node_v8__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(78877);var node_v8__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_v8__WEBPACK_IMPORTED_MODULE_0__);let isForbidden=false;function optimise(isOn){const prefix=isOn&&!isForbidden?"--":"--no-";for(const flag of["wasm-tier-\
up","wasm-dynamic-tiering"])(0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)(prefix+flag)}function forbidOptimising(){isForbidden=true;optimise(false)}}),
55991:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{expectBulk:()=>expectBulk,parse:()=>parse,parserOf:()=>parserOf,spanOf:()=>spanOf});var node_table_namespaceObject={};__webpack_require__.r(node_table_namespaceObject);
__webpack_require__.d(node_table_namespaceObject,{vz:()=>AFTER,Kp:()=>END,Sl:()=>ERROR_SYMBOL,b_:()=>FIELD,_P:()=>FIRST_FIELD,Wg:()=>FLAGS,C3:()=>HAS_ERROR,E1:()=>IS_EXTRA,
cE:()=>IS_MISSING,nw:()=>IS_NAMED,f7:()=>PARENT,d3:()=>START,PF:()=>SYMBOL,lR:()=>WIDTH,EL:()=>copyTree});var external_node_fs_=__webpack_require__(73024);var external_node_url_=__webpack_require__(
73136);var external_node_zlib_=__webpack_require__(38522);var bundle_files=__webpack_require__(39057);var collections=__webpack_require__(87434);;const SYMBOL=0;
const FLAGS=1;const START=2;const END=3;const PARENT=4;const AFTER=5;const FIELD=6;const FIRST_FIELD=7;const WIDTH=8;const IS_NAMED=1;const IS_EXTRA=2;const IS_MISSING=4;
const HAS_ERROR=8;const ERROR_SYMBOL=65535;const ALIASES_PER_RULE=36;const FIELD_SLICES=64;const FIELD_ENTRIES=68;const SYMBOL_METADATA=72;const ALIASES=84;const SUBTREE=8;
const TOKEN_SYMBOL=1;const TOKEN_PADDING=6;const TOKEN_SIZE=7;const TOKEN_IS_MISSING=1<<5;const PADDING=4;const SIZE=16;const ERROR_COST=32;const CHILD_COUNT=36;
const HEAP_SYMBOL=40;const BITS=44;const DESCENDANT_COUNT=56;const RULE=66;const HEAP_IS_MISSING=1<<9;const VISIBLE=1;const NAMED=2;const EXTRA=4;function copyTree(memory,language,root,offset){
return new Copier(new DataView(memory),language).copy(root,offset)}class Copier{memory;language;rows=new Int32Array(0);fields=[];constructor(memory,language){this.
memory=memory;this.language=language}copy(root,offset){const count=1+this.descendantsOf(root);const rows=this.rows=new Int32Array((count+1)*WIDTH);this.add(0,root,
0,offset+this.paddingOf(root),-1,0);for(let row=0;row<count;row++){const subtree=rows[row*WIDTH+FIRST_FIELD];rows[row*WIDTH+FIRST_FIELD]=this.fields.length;if(rows[row*
WIDTH+AFTER]>row+1)this.addChildren(subtree,row,row+1,rows[row*WIDTH+START],0)}rows[count*WIDTH+FIRST_FIELD]=this.fields.length;return{rows,fields:this.fields}}addChildren(subtree,parent,row,position,outerField){
const{language}=this;const data=this.word(subtree);const count=this.word(data+CHILD_COUNT);const rule=this.short(data+RULE);const aliases=this.word(language+ALIASES)+
2*rule*this.short(language+ALIASES_PER_RULE);const slice=this.word(language+FIELD_SLICES)+4*rule;const firstEntry=this.word(language+FIELD_ENTRIES)+4*this.short(
slice);const endOfEntries=firstEntry+4*this.short(slice+2);for(let index=0,step=0;index<count;index++){const child=data-(count-index)*SUBTREE;const bits=this.bitsOf(
child);const isStep=(bits&EXTRA)===0;const alias=isStep&&rule!==0?this.short(aliases+2*step):0;const isVisible=alias!==0||(bits&VISIBLE)!==0;const taken=Number(
isVisible)+this.descendantsOf(child);if(index>0)position+=this.paddingOf(child);let field=0;for(let entry=firstEntry;isStep&&taken>0&&entry<endOfEntries;entry+=
4){if(this.memory.getUint8(entry+2)!==step)continue;const isInherited=this.memory.getUint8(entry+3)!==0;if(!isInherited)field||=this.short(entry);if(isVisible||
!isInherited)this.fields.push(this.short(entry),isInherited?~row:row)}if(isStep)field||=outerField;if(isVisible)this.add(row,child,alias,position,parent,field);else if(taken>
0){const first=this.fields.length;this.addChildren(child,parent,row,position,field);this.keepInherited(first,firstEntry,isStep?endOfEntries:firstEntry,step)}row+=
taken;position+=this.sizeOf(child);if(isStep)step++}}keepInherited(first,firstEntry,endOfEntries,step){const{fields}=this;for(let at=first;at<fields.length;at+=
2){const wanted=fields[at]|step<<16|1<<24;let entry=firstEntry;while(entry<endOfEntries&&this.word(entry)!==wanted)entry+=4;if(entry===endOfEntries)fields[at]=0}}add(row,subtree,alias,start,parent,field){
const{rows,memory}=this;const data=this.word(subtree);const bits=this.bitsOf(subtree);const at=row*WIDTH;const isToken=(data&1)!==0;const isNamed=alias?memory.getUint8(
this.word(this.language+SYMBOL_METADATA)+3*alias+1):bits&NAMED;const isMissing=isToken?data&TOKEN_IS_MISSING:bits&HEAP_IS_MISSING;const symbol=isToken?memory.getUint8(
subtree+TOKEN_SYMBOL):this.short(data+HEAP_SYMBOL);const hasError=isMissing||symbol===ERROR_SYMBOL||!isToken&&this.word(data+ERROR_COST)>0;rows[at+SYMBOL]=alias||
symbol;rows[at+FLAGS]=(isNamed?IS_NAMED:0)|(bits&EXTRA?IS_EXTRA:0)|(isMissing?IS_MISSING:0)|(hasError?HAS_ERROR:0);rows[at+START]=start;rows[at+END]=start+this.
sizeOf(subtree);rows[at+PARENT]=parent;rows[at+AFTER]=row+1+this.descendantsOf(subtree);rows[at+FIELD]=field;rows[at+FIRST_FIELD]=subtree}bitsOf(subtree){const data=this.
word(subtree);return data&1?data>>1:this.short(data+BITS)}descendantsOf(subtree){const data=this.word(subtree);return data&1||this.word(data+CHILD_COUNT)===0?0:
this.word(data+DESCENDANT_COUNT)}paddingOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_PADDING):this.word(data+PADDING))>>
1}sizeOf(subtree){const data=this.word(subtree);return(data&1?this.memory.getUint8(subtree+TOKEN_SIZE):this.word(data+SIZE))>>1}word(address){return this.memory.
getInt32(address,true)}short(address){return this.memory.getUint16(address,true)}}var optimising=__webpack_require__(38144);var positions=__webpack_require__(60371);
;const{"vz":tree_AFTER,"Kp":tree_END,"b_":tree_FIELD,"_P":tree_FIRST_FIELD,"Wg":tree_FLAGS,"f7":tree_PARENT,"d3":tree_START,"PF":tree_SYMBOL,"lR":tree_WIDTH}=node_table_namespaceObject;
class Vocabulary{fields;types;symbols=new Map([["ERROR",[ERROR_SYMBOL]]]);fieldIds;constructor(types,fields){this.fields=fields;this.types=types.map(type=>Object.
keys({[type]:0})[0]);this.types.forEach((type,symbol)=>this.symbols.set(type,[...this.symbolsOf(type),symbol]));this.fieldIds=new Map(fields.map((name,id2)=>[name,
id2]))}typeOf(symbol){return symbol===ERROR_SYMBOL?"ERROR":this.types[symbol]??"ERROR"}symbolsOf(type){return this.symbols.get(type)??[]}fieldId(name){return this.
fieldIds.get(name)??-1}}class SyntaxTree{text;vocabulary;table;rootNode;nodes;spans;constructor(text,vocabulary,table){this.text=text;this.vocabulary=vocabulary;
this.table=table;this.nodes=new Array(table.rows[tree_AFTER]);this.rootNode=this.nodeAt(0)}nodeAt(row){return this.nodes[row]??=new SyntaxNode(this,row)}cell(row,column){
return this.table.rows[row*tree_WIDTH+column]}span(start,end){return(this.spans??=(0,positions.Ly)(this.text))(start,end)}}class SyntaxNode{tree;id;type;startIndex;endIndex;all=void 0;named=void 0;constructor(tree,id2){
this.tree=tree;this.id=id2;this.type=tree.vocabulary.typeOf(tree.cell(id2,tree_SYMBOL));this.startIndex=tree.cell(id2,tree_START);this.endIndex=tree.cell(id2,tree_END)}get text(){
return this.tree.text.slice(this.startIndex,this.endIndex)}get startPosition(){return this.pointAt(this.startIndex)}get endPosition(){return this.pointAt(this.endIndex)}get isNamed(){
return this.has(IS_NAMED)}get isExtra(){return this.has(IS_EXTRA)}get isMissing(){return this.has(IS_MISSING)}get isError(){return this.type==="ERROR"}get hasError(){
return this.has(HAS_ERROR)}get parent(){return this.id===0?null:this.tree.nodeAt(this.tree.cell(this.id,tree_PARENT))}get children(){return this.all??=this.childrenWith(
0)}get namedChildren(){return this.named??=this.childrenWith(IS_NAMED)}get firstChild(){return this.children[0]??null}get lastChild(){return this.children.at(-1)??
null}get firstNamedChild(){return this.namedChildren[0]??null}get lastNamedChild(){return this.namedChildren.at(-1)??null}get nextSibling(){const{tree,id:id2}=this;
const next=tree.cell(id2,tree_AFTER);return id2>0&&next<tree.cell(tree.cell(id2,tree_PARENT),tree_AFTER)?tree.nodeAt(next):null}get previousSibling(){const{tree,
id:id2}=this;const parent=tree.cell(id2,tree_PARENT);let row=id2-1;if(row===parent)return null;while(tree.cell(row,tree_PARENT)!==parent)row=tree.cell(row,tree_PARENT);
return tree.nodeAt(row)}get nextNamedSibling(){let next=this.nextSibling;while(next&&!next.isNamed)next=next.nextSibling;return next}get previousNamedSibling(){
let previous=this.previousSibling;while(previous&&!previous.isNamed)previous=previous.previousSibling;return previous}childForFieldName(name){const{tree,id:id2}=this;
const{fields}=tree.table;const wanted=tree.vocabulary.fieldId(name);for(let at=tree.cell(id2,tree_FIRST_FIELD),end=tree.cell(id2+1,tree_FIRST_FIELD);at<end;at+=
2){if(fields[at]!==wanted)continue;const row=fields[at+1];const found=row>=0?tree.nodeAt(row):tree.nodeAt(~row).childForFieldName(name);if(found)return found}return null}childrenForFieldName(name){
const wanted=this.tree.vocabulary.fieldId(name);return this.children.filter(child=>this.tree.cell(child.id,tree_FIELD)===wanted)}fieldNameForChild(index){const child=this.
children[index];return(child&&this.tree.vocabulary.fields[this.tree.cell(child.id,tree_FIELD)])??null}descendantsOfType(types){const{tree,id:id2}=this;const symbols=[
types].flat().flatMap(type=>tree.vocabulary.symbolsOf(type));const found=[];for(let row=id2,end=tree.cell(id2,tree_AFTER);row<end;row++){if(symbols.includes(tree.
cell(row,tree_SYMBOL)))found.push(tree.nodeAt(row))}return found}descendantAt(offset){const{tree,id:id2}=this;let row=id2;for(let high=tree.cell(id2,tree_AFTER)-
1;row<high;){const middle=row+high+1>>1;if(tree.cell(middle,tree_START)<=offset)row=middle;else high=middle-1}while(row>id2&&tree.cell(row,tree_END)<=offset)row=
tree.cell(row,tree_PARENT);return tree.nodeAt(row)}childrenWith(flags){const{tree,id:id2}=this;const children=[];for(let row=id2+1,end=tree.cell(id2,tree_AFTER);row<
end;row=tree.cell(row,tree_AFTER)){if((tree.cell(row,tree_FLAGS)&flags)===flags)children.push(tree.nodeAt(row))}return children}has(flag){return(this.tree.cell(
this.id,tree_FLAGS)&flag)!==0}pointAt(offset){const{line,column}=this.tree.span(offset,offset);return{row:line-1,column:column-1}}};const PIECE=1024;let isBulk=false;
let runtime;const parsers=new Map;function expectBulk(){if(isBulk)return;isBulk=true;if(runtime)(0,optimising.d)(true);runtime=void 0;parsers.clear()}async function parse(grammar,text,options){
return(await parserOf(grammar))(text,options)}function parserOf(grammar){return(0,collections.kY)(parsers,grammar,async()=>{const{treeSitter,memory}=await(runtime??=
loadRuntime());const language=await treeSitter.Language.load(marked((0,external_node_zlib_.gunzipSync)((0,external_node_fs_.readFileSync)((0,bundle_files.p)(`pa\
rser/${grammar}.wasm.gz`)))));const{0:address}=language;const parser=new treeSitter.Parser().setLanguage(language);const vocabulary=new Vocabulary(language.types,
language.fields);return(text,{shown=text,offset=0,edits=[]}={})=>{const tree=parser.parse(index=>shown.slice(index,index+PIECE));try{for(const edit of edits)tree.
edit(edit);return new SyntaxTree(text,vocabulary,copyTree(memory.buffer,address,tree.rootNode.id,offset))}finally{tree.delete()}}})}async function loadRuntime(){
if(!isBulk)(0,optimising.d)(false);const wasmBinary=marked((0,external_node_fs_.readFileSync)((0,bundle_files.p)("parser/web-tree-sitter.wasm")));const url=(0,external_node_url_.
pathToFileURL)((0,bundle_files.p)("parser/web-tree-sitter.js")).href+(isBulk?"?bulk":"");const treeSitter=await import(url);const memory=new WebAssembly.Memory(
{initial:512,maximum:32768});await treeSitter.Parser.init({wasmBinary,wasmMemory:memory});return{treeSitter,memory}}function marked(wasm){return isBulk?Buffer.concat(
[wasm,Buffer.of(0,1,0)]):wasm}function spanOf(node){return node.tree.span(node.startIndex,node.endIndex)}}),63835:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{s:()=>SourceFile});var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(87434);var _text_loading_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
96175);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _languages_index_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
2914);const plainParser=()=>__webpack_require__.e(5991).then(__webpack_require__.bind(__webpack_require__,55991));class SourceFile{path;text;trees=new Map;constructor(path,text){
this.path=path;this.text=text}async syntax(grammar=(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.Le)(this.path)){if(this.text.length>_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.
b.parsedBytes){const reason=`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.parsedBytes>>20} MiB for parsed source`;throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`${reason}; exclude it, or use "regex"`,{path:this.path})}const tree=await(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.trees,grammar,async()=>{
const{parse}=await((0,_languages_index_js__WEBPACK_IMPORTED_MODULE_3__.qd)(this.path)??(0,_text_loading_js__WEBPACK_IMPORTED_MODULE_0__.K)(plainParser));return parse(
grammar,/\.(vue|svelte)$/i.test(this.path)?scriptsOf(this.text):this.text)});return tree.rootNode}}function scriptsOf(text){const blank=part=>part.replace(/[^\n]/g,
" ");let scripts="";for(const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)){const[,open,code]=match;if(open!==
void 0)scripts+=blank(text.slice(scripts.length,match.index+open.length))+code}return scripts}})};
