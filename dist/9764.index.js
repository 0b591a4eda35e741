export const id=9764;export const ids=[9764];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),53662:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{K:()=>regexValues,n:()=>regexMembers});var _text_positions_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(60371);
var _text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(79929);var _text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(91032);
async function regexValues(path,text,query){const regions=await regionsOf(path,text,query.within);if(regions?.length===0)return void 0;const matches=await(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.
a)(path,query.regex,()=>regions?matchesIn(regions,text,query.regex):(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(query.regex).all(text));const locate=locator(
path,text);return matches.map(match=>{const[only,...more]=match.groups;if(only&&more.length===0)return locate(only);const value=match.groups.map(group=>group?.text??
"").join(",");return{...locate(match),value,literal:void 0}})}async function regexMembers(path,text,query){const regions=await regionsOf(path,text,query.within)??
[{text,start:0,end:text.length}];if(regions.length===0)return void 0;const members=await(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.a)(path,query.regex,
()=>regions.flatMap(region=>firstGroups(query.regex,region)));return members.map(locator(path,text))}async function regionsOf(path,text,within){if(within===void 0)
return void 0;return(0,_text_regex_timed_js__WEBPACK_IMPORTED_MODULE_1__.a)(path,within,()=>firstGroups(within,{text,start:0,end:text.length}))}function firstGroups(regex,slice){
return(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(regex).all(slice.text).flatMap(({groups:[group]})=>group?[{text:group.text,start:slice.start+group.
start,end:slice.start+group.end}]:[])}function matchesIn(regions,text,regex){const alphabet=(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.h3)(text);const matches=[];
for(const region of regions){for(let position=region.start;position<region.end;){const match=(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.T1)(regex).search(
text,position,alphabet);if(!match)break;const inside=match.end<=region.end;if(inside)matches.push(match);position=inside&&match.end>match.start?match.end:(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_0__.
R$)(text,match.start)}}return matches}function locator(path,text){const spanOf=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_2__.L)(text);return({text:value,start,
end})=>{const before=text[start-1]??"";const quote=before===text[end]&&"\"'`".includes(before)?before:"";return{value,path,span:spanOf(start,end),literal:{start,
end,quote}}}}}),60613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{a:()=>didYouMean,p:()=>nearest});
var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);function nearest(name,candidates,most=3){
const wanted=name.toLowerCase();return(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(candidates).map(candidate=>{const lower=candidate.toLowerCase();const overlaps=Math.
min(lower.length,wanted.length)>2&&(lower.includes(wanted)||wanted.includes(lower));return{candidate,edits:(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(
wanted,lower),overlaps}}).filter(({edits,overlaps})=>overlaps||edits<=Math.max(2,wanted.length/3)).sort((a,b)=>a.edits-b.edits||(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.
HH)(a.candidate,b.candidate)).slice(0,most).map(({candidate})=>candidate)}function didYouMean(name,candidates,most=1){const near=nearest(name,candidates,most);return near.
length>0?` Did you mean ${near.map(each=>JSON.stringify(each)).join(" or ")}?`:""}}),91032:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{a:()=>timed});var node_vm__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(30714);var node_vm__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_vm__WEBPACK_IMPORTED_MODULE_0__);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
31455);var _words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);const ROUND_MS=100;let waiting=[];let sandbox;function timed(path,source,work){return new Promise(
(resolve,reject)=>{if(waiting.push({path,source,work,resolve,reject})===1)setImmediate(runWaiting)})}function runWaiting(){const jobs=waiting;waiting=[];const{script,
context}=sandbox??={script:new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script("drain()"),context:(0,node_vm__WEBPACK_IMPORTED_MODULE_0__.createContext)({})};let next=0;
context.drain=()=>{const lastStart=Date.now()+ROUND_MS;for(;next<jobs.length&&Date.now()<lastStart;next++)settle(jobs[next])};try{while(next<jobs.length)script.
runInContext(context,{timeout:ROUND_MS+_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.regexMs})}catch(error){if((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.$N)(error)!==
"ERR_SCRIPT_EXECUTION_TIMEOUT")throw error;if(next<jobs.length)giveUp(jobs.slice(next))}}function settle({path,source,work,resolve,reject}){try{resolve(work())}catch(error){
reject(new _errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`the regex ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(source)} could not run here (${(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.
bD)(error)})`,{path}))}}function giveUp(jobs){const{path,source}=jobs[0];const limit=`${_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.regexMs/1e3} s`;const error=new _errors_js__WEBPACK_IMPORTED_MODULE_1__.
yo(`the regex ${(0,_words_js__WEBPACK_IMPORTED_MODULE_3__.TL)(source)} ran over the limit of ${limit}; simplify it`,{path});for(const{reject}of jobs)reject(error)}})};
