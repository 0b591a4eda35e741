export const id=9946;export const ids=[9946];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
true;exports.Io=__webpack_unused_export__=void 0;var peq=new Uint32Array(65536);var myers_32=function(a,b){var n=a.length;var m=b.length;var lst=1<<n-1;var pv=-1;
var mv=0;var sc=n;var i=n;while(i--){peq[a.charCodeAt(i)]|=1<<i}for(i=0;i<m;i++){var eq=peq[b.charCodeAt(i)];var xv=eq|mv;eq|=(eq&pv)+pv^pv;mv|=~(eq|pv);pv&=eq;
if(mv&lst){sc++}if(pv&lst){sc--}mv=mv<<1|1;pv=pv<<1|~(xv|mv);mv&=xv}i=n;while(i--){peq[a.charCodeAt(i)]=0}return sc};var myers_x=function(b,a){var n=a.length;var m=b.
length;var mhc=[];var phc=[];var hsize=Math.ceil(n/32);var vsize=Math.ceil(m/32);for(var i=0;i<hsize;i++){phc[i]=-1;mhc[i]=0}var j=0;for(;j<vsize-1;j++){var mv_1=0;
var pv_1=-1;var start_1=j*32;var vlen_1=Math.min(32,m)+start_1;for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]|=1<<k}for(var i=0;i<n;i++){var eq=peq[a.charCodeAt(
i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv_1;var xh=((eq|mb)&pv_1)+pv_1^pv_1|eq|mb;var ph=mv_1|~(xh|pv_1);var mh=pv_1&xh;if(ph>>>31^pb){
phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv_1=mh|~(xv|ph);mv_1=ph&xv}for(var k=start_1;k<vlen_1;k++){peq[b.charCodeAt(k)]=0}}var mv=0;
var pv=-1;var start=j*32;var vlen=Math.min(32,m-start)+start;for(var k=start;k<vlen;k++){peq[b.charCodeAt(k)]|=1<<k}var score=m;for(var i=0;i<n;i++){var eq=peq[a.
charCodeAt(i)];var pb=phc[i/32|0]>>>i&1;var mb=mhc[i/32|0]>>>i&1;var xv=eq|mv;var xh=((eq|mb)&pv)+pv^pv|eq|mb;var ph=mv|~(xh|pv);var mh=pv&xh;score+=ph>>>m-1&1;
score-=mh>>>m-1&1;if(ph>>>31^pb){phc[i/32|0]^=1<<i}if(mh>>>31^mb){mhc[i/32|0]^=1<<i}ph=ph<<1|pb;mh=mh<<1|mb;pv=mh|~(xv|ph);mv=ph&xv}for(var k=start;k<vlen;k++){
peq[b.charCodeAt(k)]=0}return score};var distance=function(a,b){if(a.length<b.length){var tmp=b;b=a;a=tmp}if(b.length===0){return a.length}if(a.length<=32){return myers_32(
a,b)}return myers_x(a,b)};exports.Io=distance;var closest=function(str,arr){var min_distance=Infinity;var min_index=0;for(var i=0;i<arr.length;i++){var dist=distance(
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),4446:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{B:()=>ENDS,r:()=>Blocks});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(87434);var _tree_globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
16851);const ENDS=["from","to"];class Blocks{byId;byCode;owners=new Map;constructor(blocks){this.byId=new Map(blocks.map(block=>[block.id,block]));const claims=blocks.
flatMap(({id:id2,code=[]})=>code.map(path=>({id:id2,path:(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_1__.mW)(path)})));this.byCode=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
$z)(claims,({path})=>path)}has(id2){return this.byId.has(id2)}get(id2){return this.byId.get(id2)}lineage(id2){const{parent}=this.get(id2);return parent?[id2,...this.
lineage(parent)]:[id2]}related(a,b){return this.lineage(a).includes(b)||this.lineage(b).includes(a)}codeHolder(id2){return this.lineage(id2).find(each=>this.get(
each).code?.length)}isOurs(link,end){return Boolean(this.codeHolder(link[end])??link[`${end}_anchors`]?.length)}ownersOf(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
kY)(this.owners,path,()=>{const claims=this.byCode.get(path);if(claims)return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.Am)(claims.map(({id:id2})=>id2));
const parent=node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);return parent===path?[]:this.ownersOf(parent)})}endOf(link,path){const anchored=ENDS.filter(
end=>link[`${end}_anchors`]?.some(anchor=>anchor.path===path));if(anchored.length===1)return anchored[0];const votes=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_2__.
Am)(this.ownersOf(path).map(owner=>this.vote(link,owner)));return votes.length===1?votes[0]:void 0}vote(link,owner){const deepest=this.lineage(owner).find(id2=>id2===
link.from||id2===link.to);if(deepest)return deepest===link.from?"from":"to";const holders=ENDS.filter(end=>this.codeHolder(link[end])===owner);return holders.length===
1?holders[0]:void 0}}}),31875:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{M:()=>throwIfAny,p:()=>MapError});
var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);class MapError extends _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo{causes;constructor(causes){
super(causes[0].reason,causes[0].place);this.causes=causes}}function throwIfAny(causes){const[first,...rest]=causes;if(first)throw new MapError([first,...rest])}}),
42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LW:()=>snakeCase,Z9:()=>wordsOf,kW:()=>kebabCase,
xQ:()=>camelCase});const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return name.
split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:
part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})}function snakeCase(name){return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(
name).join("-")}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}}),60613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>didYouMean,p:()=>nearest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);function nearest(name,candidates,most=3){const wanted=name.toLowerCase();return(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(candidates).map(candidate=>{
const lower=candidate.toLowerCase();const overlaps=Math.min(lower.length,wanted.length)>2&&(lower.includes(wanted)||wanted.includes(lower));return{candidate,edits:(0,
fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(wanted,lower),overlaps}}).filter(({edits,overlaps})=>overlaps||edits<=Math.max(2,wanted.length/3)).sort((a,b)=>a.
edits-b.edits||(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.candidate,b.candidate)).slice(0,most).map(({candidate})=>candidate)}function didYouMean(name,candidates,most=1){
const near=nearest(name,candidates,most);return near.length>0?` Did you mean ${near.map(each=>JSON.stringify(each)).join(" or ")}?`:""}})};
