export const id=3418;export const ids=[3418,1789,1916];export const modules={21916:((__unused_webpack_module,exports)=>{var __webpack_unused_export__;__webpack_unused_export__=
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
str,arr[i]);if(dist<min_distance){min_distance=dist;min_index=i}}return arr[min_index]};__webpack_unused_export__=closest}),68279:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ng:()=>isUsable,R8:()=>filesOf,cp:()=>usableFiles,o8:()=>lostAnchor});var _text_nearest_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
60613);var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _tree_expand_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(28546);
var _tree_globs_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(16851);function lostAnchor(key,message,path,line){return{key,kind:"lost-anchor",message,sides:path===
void 0?[]:[{path,line}],member:path}}async function isUsable(tree,path,wanted,complaints){const{key,subject,kind:wantedKind="file"}=wanted;const kind=await tree.
kind(path);if(kind==="outside"){const message=`${path} is a link that leaves the root, so it was not read.`;complaints.push({key:`escape:${path}`,kind:"path-esc\
ape",message,sides:[{path}],member:path});return false}if(kind==="miscased"){const message=`${path} opens here only because this disk ignores case.${await sameButForCase(
tree,path)}`;complaints.push({key:`path-case:${path}`,kind:"path-case",message,sides:[{path}],member:path});return true}if(kind==="absent"){const hint=await sameButForCase(
tree,path);complaints.push(lostAnchor(key,`${subject} ${path}, which does not exist.${hint}`,path));return false}if(wantedKind==="any"||kind==="directory"===(wantedKind===
"directory"))return true;complaints.push(lostAnchor(key,`${subject} ${path}, which is not a ${wantedKind}.`,path));return false}async function sameButForCase(tree,path){
const lower=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.mW)(path).toLowerCase();const alike=(await tree.files()).all.filter(each=>each.length===lower.length&&
each.toLowerCase()===lower);return(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_0__.a)(path,alike)}async function usableFiles(tree,{reads,exclude},wanted,complaints){
const usable=[];for(const entry of reads){const key=wanted.keyOf(entry);const files=await(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_1__.T)(tree,entry,exclude);
if(files.length===0){const why=(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.fg)(entry)?"matches no file":await tree.kind(entry)==="absent"?"does not exist":"";
const message=`${wanted.subject} ${entry}, which ${why||"is excluded or is no file"}.`;complaints.push(lostAnchor(key,message,entry))}for(const path of files){if(await isUsable(
tree,path,{key,subject:wanted.subject},complaints))usable.push(path)}}return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)(usable)}async function filesOf(tree,{
reads,exclude}){const files=reads.map(entry=>(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_2__.fg)(entry)?(0,_tree_expand_js__WEBPACK_IMPORTED_MODULE_1__.T)(tree,entry,
exclude):[entry]);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.Z$)((await Promise.all(files)).flat())}}),28868:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{I:()=>excusedKeys,f:()=>applyFindings});var _kinds_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31785);var _problem_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
50599);function excusedKeys({status,detected_by}){return status==="closed"?[]:detected_by.filter(key=>key!=="manual")}function applyFindings(map,results,partial){
const claims=map.findings.flatMap(finding=>excusedKeys(finding).map(key=>[key,finding.id]));const credited=new Map(claims);const fired=new Set;for(const problem of results.
flatMap(({problems,doubts})=>[...problems,...doubts])){fired.add(problem.key);if((0,_problem_js__WEBPACK_IMPORTED_MODULE_1__.ZM)(problem))problem.finding=credited.
get(problem.key)}const stale=[];const unverified=[];for(const[key,id2]of claims.filter(([each])=>!fired.has(each))){const owners=results.filter(({check})=>check.
owns(key));const judged=owners.length>0?owners.every(({complete})=>complete):!partial;if(judged)stale.push(staleFinding(map,id2,key,owners[0]));else unverified.
push(`${id2}:${key}`)}return{stale,unverified}}function staleFinding(map,id2,key,owner){return{key:`${id2}:${key}`,kind:"stale-finding",category:_kinds_js__WEBPACK_IMPORTED_MODULE_0__.
m["stale-finding"].category,message:`Finding ${id2} excuses ${key}, which no longer occurs.`,sides:[],member:key,command:["findings","--close-stale","--by","<wh\
at fixed it>"],guard:owner?.check.ref??`finding:${id2}`,link:owner?.check.link,declared:map.places[`finding:${id2}`],finding:id2}}}),19648:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{JM:()=>startingWith,Po:()=>sideReads,Yn:()=>entryMatches,iq:()=>checkReads,ov:()=>sideHolds,vR:()=>listingChanged});var _tree_globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);function startingWith(...prefixes){return key=>prefixes.some(prefix=>key.startsWith(prefix))}function entryMatches(entry,path){return entry.endsWith("/")?
(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.UO)(path,entry):(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.fU)(entry)(path)}function sideHolds(side,path){return side.
reads.some(entry=>entryMatches(entry,path))&&!(0,_tree_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,side.exclude)}function sideReads(side,path){return sideHolds(
side,path)||Boolean(side.context?.some(entry=>entryMatches(entry,path))||side.buildFiles?.includes(path)||side.imported?.includes(path))}function checkReads(check,path){
return check.sides.some(side=>sideReads(side,path))}function listingChanged(check,changes){return Boolean(check.listsFiles)&&changes.some(({status})=>status!=="\
modified")}}),81347:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{eI:()=>changedRegions,ZX:()=>lockChecks,
Ws:()=>matchesAttestation,DU:()=>pairGuards,eV:()=>readRegions,z3:()=>unlike});var decode=__webpack_require__(74261);var digest=__webpack_require__(20011);var words=__webpack_require__(
71670);;const SPACE_RUN=new RegExp(`[${decode.cv}]+`,"g");const IS_SPACE=new RegExp(`^[${decode.cv}]+`);const LINE_END=/[\n\v\f\x1c-\x1e\x85\u2028\u2029]/;const WORD="\
[\\p{L}\\p{N}_$]";const OPERATOR="[-+*/%=<>!&|^~?:.]";const JOINED=new RegExp(`^(?:${WORD}{2}|${OPERATOR}{2})$`,"u");function findRegion(text,id2,wholeFile=false){
const lines=text.split("\n");if(wholeFile)return trimmed(lines,0,lines.length)??{fault:"the file is empty",line:1};const markers={begin:markerLines(lines,"begin",
id2),end:markerLines(lines,"end",id2)};for(const[word,found]of Object.entries(markers)){if(found.length===1)continue;const fault=`"crossweft:${word} ${id2}" mus\
t occur once, not ${(0,words.U9)(found.length,"time")}`;return{fault,line:(found[1]??0)+1}}const[begin,end]=[markers.begin[0],markers.end[0]];if(end<begin)return{
fault:"the end marker stands before the begin marker",line:end+1};return trimmed(lines,begin+1,end)??{fault:"there is nothing between the markers",line:begin+1}}
function markerLines(lines,word,id2){const isOurs=rest=>{const name=rest.replace(IS_SPACE,"");return name!==rest&&name.startsWith(id2)&&!/^[\p{L}\p{N}_-]/u.test(
name.slice(id2.length))};return lines.flatMap((line,index)=>line.split(`crossweft:${word}`).slice(1).filter(isOurs).map(()=>index))}function trimmed(lines,from,to){
const inside=lines.slice(from,to).map(decode.Gl);const first=inside.findIndex(line=>line!=="");const last=inside.findLastIndex(line=>line!=="");if(first<0)return void 0;
return{text:inside.slice(first,last+1).join("\n"),line:from+first+1,endLine:from+last+1}}function fingerprint(region,compare="text"){return compare==="text"?(0,
digest.s)(region):`tokens:${(0,digest.s)(withoutLayout(region))}`}function withoutLayout(region){const lines=region.split(LINE_END).map(line=>line+(/\/\/|#/.test(
line)?"\n":" "));const text=lines.join("");return text.replace(SPACE_RUN,(run,offset)=>{if(run.includes("\n"))return"\n";const before=[...text.slice(Math.max(0,
offset-2),offset)].at(-1)??"";const after=[...text.slice(offset+run.length,offset+run.length+2)][0]??"";return JOINED.test(before+after)?" ":""})}var map_lock=__webpack_require__(
76047);var errors=__webpack_require__(90108);var files=__webpack_require__(68279);var check_findings=__webpack_require__(28868);var problem=__webpack_require__(
50599);var rule=__webpack_require__(19648);;const pairGuards=map=>map.pairs.map(pair=>({ref:`pair:${pair.id}`,role:"guard",name:pair.name,link:pair.link,sides:pair.
regions.map(({side,path})=>({label:side,reads:[path]})),owns:key=>key===`pair:unattested:${pair.id}`||(0,rule.JM)(`pair:changed:${pair.id}:`,`anchor:pair:${pair.
id}:`)(key),run:context=>checkPair(pair,map.findings,context)}));const lockChecks=({pairs,config:{lock_file:path}})=>[{ref:"lock",role:"structure",sides:[],owns:key=>key===
"pair:lock"||key.startsWith("pair:stale-lock:"),run:async context=>{const complaints=[];const locked=Object.keys((await readLock(context,complaints))?.pairs??{});
for(const id2 of locked.filter(each=>!pairs.some(pair=>pair.id===each))){complaints.push({key:`pair:stale-lock:${id2}`,kind:"pair-stale-lock",message:`${path} h\
as an entry for "${id2}", but the map has no such pair.`,sides:[{path,line:1}],member:id2,command:["attest","--prune"]})}return{complaints,compared:0}}}];async function readLock({
lock},complaints){try{return await lock()}catch(error){if(!(error instanceof errors.yo)||!error.place?.line)throw error;const message=`No pair was checked, beca\
use of ${error.message}.`;complaints.push({key:"pair:lock",kind:"pair-lock",message,sides:[error.place]});return void 0}}async function readRegions(pair,tree,complaints){
const facts=[];for(const{path,side:label,whole_file}of pair.regions){const key=`anchor:pair:${pair.id}:${path}`;const usable=await(0,files.Ng)(tree,path,{key,subject:`\
pair:${pair.id} reads`},complaints);const region=usable&&findRegion(await(whole_file?tree.read(path):tree.source(path)),pair.id,whole_file);if(region&&"text"in region){
facts.push({label,path,line:region.line,endLine:region.endLine,value:fingerprint(region.text,pair.compare)});continue}if(region){complaints.push((0,files.o8)(key,
`pair:${pair.id} has no region in ${path}: ${region.fault}.`,path,region.line))}facts.push(void 0)}return facts}function changedRegions(regions,attested){return regions.
filter(({path,value})=>attested.regions[path]!==value)}function matchesAttestation(regions,attested){return changedRegions(regions,attested).length===0&&Object.
keys(attested.regions).length===regions.length}async function checkPair(pair,findings,context){const complaints=[];const found=await readRegions(pair,context.tree,
complaints);const readings=found.map((fact,index)=>({label:pair.regions[index].side,facts:fact?[fact]:[]}));const lock=await readLock(context,complaints);if(!lock||
complaints.some(problem.Us))return{complaints,compared:0,readings};const regions=found;const attested=(0,map_lock.kV)(lock,pair.id);const command=["attest",pair.
id,"--reason","<why they agree>"];const changed=how=>{const key=`pair:changed:${pair.id}:${(0,digest.b)(regions.map(({path,value})=>[path,value]))}`;complaints.
push({key,kind:"pair-changed",message:`${pair.name??pair.id} ${how}.`,sides:regions,command})};if(!attested){const key=`pair:unattested:${pair.id}`;const message=`${pair.
name??pair.id} has never been attested: ${(0,words.KE)(regions.map(errors._M))}.`;complaints.push({key,kind:"pair-unattested",message,sides:regions,command});const finding=findings.
find(each=>each.fingerprints&&(0,check_findings.I)(each).includes(key));const edited=finding?unlike(regions,finding.fingerprints):[];if(edited.length>0)changed(
describeChange(regions,edited,`since finding ${finding.id} recorded it`))}else if(!matchesAttestation(regions,attested)){changed(describeChange(regions,changedRegions(
regions,attested),`since it was attested on ${attested.attested_on}`))}return{complaints,compared:regions.length,readings}}function unlike(regions,fingerprints){
const left=[...fingerprints];return regions.filter(({value})=>{const index=left.indexOf(value);if(index>=0)left.splice(index,1);return index<0})}function describeChange(regions,changed,since){
const same=regions.filter(region=>!changed.includes(region));if(changed.length===0)return`has lost a region ${since}; what remains is ${(0,words.KE)(same.map(errors.
_M))}`;const rest=same.length>0?`, but not at ${(0,words.KE)(same.map(errors._M))}`:"";return`has changed at ${(0,words.KE)(changed.map(errors._M))} ${since}${rest}`}}),
43418:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,
{command:()=>attest_command});var result=__webpack_require__(65781);var terminal=__webpack_require__(87496);var pairs=__webpack_require__(81347);var load=__webpack_require__(
96140);var map_lock=__webpack_require__(76047);var external_node_util_=__webpack_require__(57975);var collections=__webpack_require__(87434);;const CONFLICT=/^<{7} .*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7} .*\n?/gm;
async function mergeConflictedLock(text,path,choose){const ours=await(0,map_lock.PG)(text.replace(CONFLICT,"$1"),path);const theirs=await(0,map_lock.PG)(text.replace(
CONFLICT,"$2"),path);const pairs2=(0,collections.Am)([...Object.keys(ours.pairs),...Object.keys(theirs.pairs)]).map(id2=>{const candidates=[ours,theirs].flatMap(
lock=>(0,map_lock.kV)(lock,id2)??[]);const undisputed=candidates.every(each=>(0,external_node_util_.isDeepStrictEqual)(each,candidates[0]));return[id2,(undisputed?
void 0:choose(id2,candidates))??candidates[0]]});return{...theirs,...ours,pairs:Object.fromEntries(pairs2)}}var errors=__webpack_require__(90108);var json=__webpack_require__(
21789);var nearest=__webpack_require__(60613);var words=__webpack_require__(71670);var git=__webpack_require__(55064);var git_tree=__webpack_require__(1317);var joined_tree=__webpack_require__(
33972);var write=__webpack_require__(67599);;async function attest(root,options){const tree=(0,joined_tree.R)(root);const map=await(0,load.LF)(tree);const path=map.
config.lock_file;const selected=attest_select(map,options);const baseLock=options.base===void 0?void 0:await lockAt(root,options.base,path);const current=new Map(
await Promise.all(map.pairs.map(async pair=>[pair.id,await read(pair,tree)])));const outcome={attested:[],unchanged:[],pruned:[],mended:false,refused:[]};await(0,
write.i1)(root,path,async text=>{outcome.mended=text!==void 0&&(0,json.hasConflictMarkers)(text);if(outcome.mended&&!baseLock){throw new errors.yo("the lock hol\
ds a merge conflict; add --base <the branch being merged> to mend it",{path})}if(!outcome.mended&&selected.length===0&&!options.prune){throw new errors.yo(map.pairs.
length>0?"name the pairs to attest, or use --all or --prune":"the map has no pair")}const lock=outcome.mended?await mend(text,path,current,baseLock):await(0,map_lock.
PG)(text,path);for(const{id:id2}of selected)sign(id2,current.get(id2),{lock,baseLock,options},outcome);if(options.prune)outcome.pruned=Object.keys(lock.pairs).filter(
id2=>!current.has(id2));for(const id2 of outcome.pruned)Reflect.deleteProperty(lock.pairs,id2);const changed=outcome.mended||outcome.attested.length+outcome.pruned.
length>0;return changed&&outcome.refused.length===0?(0,map_lock.li)(lock):void 0});return outcome.refused.length===0?outcome:{...outcome,attested:[],pruned:[],mended:false}}
function attest_select({pairs:pairs2},{ids:ids2,all}){const known=pairs2.map(({id:id2})=>id2);const wanted=ids2.map(id2=>id2.replace(/^pair:/,""));const unknown=wanted.
find(id2=>!known.includes(id2));if(unknown!==void 0)throw new errors.yo(`the map has no pair ${(0,words.TL)(unknown)}.${(0,nearest.a)(unknown,known)}`);return pairs2.
filter(({id:id2})=>all||wanted.includes(id2))}async function lockAt(root,revision,path){const tree=new git_tree.x(root,await(0,git.wu)(root,revision));return(0,
map_lock.Gt)(tree,path).finally(()=>tree.close())}async function read(pair,tree){const complaints=[];const regions=await(0,pairs.eV)(pair,tree,complaints);if(regions.
includes(void 0))return{lost:complaints.map(({message})=>message).join(" ")};return{regions}}function fits(current,attested){return Boolean(attested&&current&&"\
regions"in current&&(0,pairs.Ws)(current.regions,attested))}function mend(text,path,current,baseLock){return mergeConflictedLock(text,path,(id2,candidates)=>candidates.
find(each=>fits(current.get(id2),each))??(0,map_lock.kV)(baseLock,id2))}function sign(id2,current,{lock,baseLock,options},outcome){if("lost"in current)return void outcome.
refused.push({pair:id2,why:current.lost,oneSided:false});if(fits(current,(0,map_lock.kV)(lock,id2)))return void outcome.unchanged.push(id2);const{regions}=current;
const reason=options.reason?.trim();if(!reason)throw new errors.yo(`say with --reason why the regions of ${id2} agree`);const before=(0,map_lock.kV)(baseLock??lock,
id2);const signed=regions.filter(({path})=>before&&Object.hasOwn(before.regions,path));const changed=before?(0,pairs.eI)(signed,before):[];const left=regions.filter(
region=>signed.includes(region)&&!changed.includes(region));if(changed.length>0&&left.length>0&&!options.otherSideUnchanged){const why=`${(0,words.KE)(changed.map(
errors._M))} changed, but ${(0,words.KE)(left.map(errors._M))} did not.`;return void outcome.refused.push({pair:id2,why,oneSided:true})}const fingerprints=Object.
fromEntries(regions.map(({path,value})=>[path,value]));lock.pairs[id2]={...(0,map_lock.kV)(lock,id2),attested_on:(0,words.Ec)(),reason,regions:fingerprints};outcome.
attested.push(id2)}var command=__webpack_require__(3567);;const attest_command={define:definition=>definition.description("sign that the regions of a pair do th\
e same").argument("[ids...]","the pairs").option("--all","every pair").option("--reason <text>","why they agree; reviewers see it").option("--other-side-unchang\
ed","sign although only some regions changed").option("--base <rev>","judge what changed against <rev>'s lock; also mends a merge conflict in the lock").option(
"--prune","drop the entries of pairs that the map no longer has").option("--json","print JSON"),async run({root,args,options,invocation}){const outcome=await attest(
root,{...options,ids:args});const ok=outcome.refused.length===0;if(options.json)(0,command.Q)({ok,...outcome,refused:outcome.refused.map(({pair,why})=>({pair,why}))});else
(0,command.y)((ok?doneLines(outcome):refusalLines(outcome,options,invocation)).map(terminal.tJ).join("\n"));return ok?0:1}};function doneLines({mended,attested,
unchanged,pruned}){const lines=[...mended?["Mended the merge conflict in the lock."]:[],...attested.map(id2=>`attested ${id2}`),...unchanged.map(id2=>`unchanged\
 ${id2}`),...pruned.map(id2=>`pruned ${id2}`)];return lines.length>0?lines:["Nothing to prune."]}function refusalLines({refused},{reason="",base},invocation){const lines=refused.
flatMap(({pair,why,oneSided})=>[`refused ${pair}: ${why}`,...oneSided?["  Carry the change over. If the other side is right as it is:",`    ${(0,result.ay)(invocation,
["attest",pair,"--reason",reason,"--other-side-unchanged"])}`,...base?[]:["  If it changed earlier on this branch, add --base <the target branch>."]]:[]]);return[
...lines,"Nothing was written."]}}),96140:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{LF:()=>loadMap,
PO:()=>cached,Z9:()=>loadConfig,f4:()=>isMapFile,jx:()=>hasConfig});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(90108);var _tree_cache_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
29774);var _model_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(29495);async function loadConfig(tree){const text=await hasConfig(tree)?await tree.source(
_model_js__WEBPACK_IMPORTED_MODULE_3__.g2):"{}";return cached(["config",text],async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateConfig(
text))}async function hasConfig(tree){return await tree.kind(_model_js__WEBPACK_IMPORTED_MODULE_3__.g2)!=="absent"}async function loadMap(tree){if(!await hasConfig(
tree)){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(`there is no ${_model_js__WEBPACK_IMPORTED_MODULE_3__.g2} in ${tree.root}; "discover --write" o\
r "init" starts a map`)}const config=await loadConfig(tree);const children=await tree.children(config.model_dir);const misnamed=children.find(path=>/\.json[c5]$/i.
test(path));if(misnamed)throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("only *.json files are part of the map; rename or move it",{path:misnamed});const paths=children.
filter(path=>isMapFile(config,path));const files=await Promise.all(paths.map(async path=>({path,text:await tree.source(path)})));const inputs=["map",JSON.stringify(
config),...files.flatMap(({path,text})=>[path,text])];return cached(inputs,async()=>(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(4377),
__webpack_require__.e(5354),__webpack_require__.e(4322),__webpack_require__.e(7014)]).then(__webpack_require__.bind(__webpack_require__,54576))).validateMap(config,
files))}function isMapFile(config,path){return/\.json$/i.test(path)&&path!==_model_js__WEBPACK_IMPORTED_MODULE_3__.g2&&node_path__WEBPACK_IMPORTED_MODULE_0__.posix.
dirname(path)===config.model_dir}async function cached(inputs,validate){const key=inputs.map(input=>`${input.length}:${input}`).join("");const stored=(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.
xe)(key);if(stored)return stored;const value=await validate();(0,_tree_cache_js__WEBPACK_IMPORTED_MODULE_2__.aR)(key,value);return value}}),76047:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Gt:()=>loadLock,PG:()=>parseLock,kV:()=>attestationOf,li:()=>lockText});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);const LOCK_SCHEMA="crossweft.lock.v1";async function loadLock(tree,path){return parseLock(
await tree.kind(path)==="absent"?void 0:await tree.source(path),path)}async function parseLock(text,path){if(text===void 0)return{pairs:{},schema:LOCK_SCHEMA};const{
value,lineOf}=(await Promise.all([__webpack_require__.e(9547),__webpack_require__.e(1789)]).then(__webpack_require__.bind(__webpack_require__,21789))).readJson(
text,path);const fail=(reason,...at)=>{throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(reason,{path,line:lineOf(at)})};if(!isObject(value)||value.schema!==
LOCK_SCHEMA)return fail(`"schema" must be "${LOCK_SCHEMA}"`,"schema");if(!isObject(value.pairs))return fail('"pairs" must be an object',"pairs");for(const[id2,entry]of Object.
entries(value.pairs)){if(isAttestation(entry))continue;fail(`the entry "${id2}" needs "attested_on" (YYYY-MM-DD), a "reason" and "regions"`,"pairs",id2)}return value}
function attestationOf(lock,id2){return Object.hasOwn(lock.pairs,id2)?lock.pairs[id2]:void 0}function lockText(lock){return`${sortedJson(lock,"")}
`}function sortedJson(value,indent){if(typeof value!=="object"||value===null)return JSON.stringify(value);const inner=`${indent}  `;const items=Array.isArray(value)?
value.map(item=>sortedJson(item,inner)):Object.entries(value).sort(([a],[b])=>(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a,b)).map(([key,item])=>`${JSON.
stringify(key)}: ${sortedJson(item,inner)}`);const[open,close]=Array.isArray(value)?"[]":"{}";return items.length===0?`${open}${close}`:`${open}
${inner}${items.join(`,
${inner}`)}
${indent}${close}`}function isObject(value){return typeof value==="object"&&value!==null&&!Array.isArray(value)}function isAttestation(entry){if(!isObject(entry))
return false;const{attested_on:date,reason,regions}=entry;const isText=value=>typeof value==="string"&&value.trim()!=="";const isDate=isText(date)&&/^\d{4}-\d\d-\d\d$/.
test(date);return isDate&&isText(reason)&&isObject(regions)&&Object.values(regions).every(isText)}}),21789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{hasConflictMarkers:()=>hasConflictMarkers,readJson:()=>readJson});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _positions_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(60371);function readJson(text,path,skippedKey){
const spanOf=(0,_positions_js__WEBPACK_IMPORTED_MODULE_3__.Ly)(text);const fail=(reason,offset)=>{throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(reason,{path,
line:spanOf(offset,offset).line})};const tooDeep=offset=>fail(`JSON is nested over the limit of ${_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.nesting} levels`,offset);
const valueOf=(node,depth)=>{if(!node.children)return node.value;if(depth>_limits_js__WEBPACK_IMPORTED_MODULE_2__.b.nesting)tooDeep(node.offset);if(node.type===
"array")return node.children.map(item=>valueOf(item,depth+1));const entries=new Map;for(const property of node.children){const[{value:key},value]=property.children;
if(entries.has(key))fail(`the key ${JSON.stringify(key)} is repeated`,property.offset);if(key!==skippedKey)entries.set(key,valueOf(value,depth+1))}return Object.
fromEntries(entries)};const errors=[];let root;try{root=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text,errors,{allowTrailingComma:true})}catch(error){
if((0,_errors_js__WEBPACK_IMPORTED_MODULE_1__.fF)(error))tooDeep(0);throw error}if(errors[0])fail(describe(errors[0],text),errors[0].offset);const lineOf=at=>{const node=(0,
jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(root,[...at]);if(!node)return lineOf(at.slice(0,-1));const{offset}=node.parent?.type==="property"?
node.parent:node;return spanOf(offset,offset).line};return{value:valueOf(root,1),lineOf}}function hasConflictMarkers(text){return/^<{7} /m.test(text)}function describe({
error,offset,length},text){if(text.trim()==="")return"the file is empty; the least it can hold is {}";if(hasConflictMarkers(text))return"the file holds an unres\
olved merge conflict";const cause=(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error).replace(/(?<=.)[A-Z]/g," $&");const near=length>0?`at\
 ${JSON.stringify(text.slice(offset,offset+Math.min(length,40)))}`:"at the end";const hint=cause.includes("Escape")?'; in JSON a backslash is written twice, as \
in "\\\\d"':"";return`not valid JSON: ${cause.toLowerCase()} ${near}${hint}`}}),31455:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{b:()=>LIMITS});const MIB=1024*1024;const LIMITS={fileBytes:32*MIB,parsedBytes:24*MIB,nesting:200,aliasedValues:5e5,regexMs:2e3,starsInName:4,
pluginSeconds:60,validatorSeconds:120,discoveryFileBytes:MIB}}),60613:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{a:()=>didYouMean,p:()=>nearest});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(21916);var _collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
87434);function nearest(name,candidates,most=3){const wanted=name.toLowerCase();return(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.Am)(candidates).map(candidate=>{
const lower=candidate.toLowerCase();const overlaps=Math.min(lower.length,wanted.length)>2&&(lower.includes(wanted)||wanted.includes(lower));return{candidate,edits:(0,
fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(wanted,lower),overlaps}}).filter(({edits,overlaps})=>overlaps||edits<=Math.max(2,wanted.length/3)).sort((a,b)=>a.
edits-b.edits||(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__.HH)(a.candidate,b.candidate)).slice(0,most).map(({candidate})=>candidate)}function didYouMean(name,candidates,most=1){
const near=nearest(name,candidates,most);return near.length>0?` Did you mean ${near.map(each=>JSON.stringify(each)).join(" or ")}?`:""}}),60371:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Ly:()=>spansOf,kd:()=>lineEnd,mh:()=>lineAt});function spansOf(text){const lineStarts=[0];let scanned=false;const lineOf=offset=>{
while(!scanned&&lineStarts.at(-1)<=offset){const next=text.indexOf("\n",lineStarts.at(-1));if(next<0)scanned=true;else lineStarts.push(next+1)}let low=0;let high=lineStarts.
length-1;while(low<high){const middle=low+high+1>>1;if(lineStarts[middle]<=offset)low=middle;else high=middle-1}return low};return(start,end)=>{const first=lineOf(
start);const last=lineOf(end);return{start,end,line:first+1,column:start-lineStarts[first]+1,endLine:last+1,endColumn:end-lineStarts[last]+1}}}function lineAt(text,offset){
return spansOf(text)(offset,offset).line}function lineEnd(text,offset){const end=text.indexOf("\n",offset);return end<0?text.length:end}}),14093:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{n:()=>BlobReader});var _git_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(55064);class BlobReader{root;child;requests=[];answered=0;chunks=[];buffered=0;expected;constructor(root){
this.root=root}read(id2){return new Promise((resolve,reject)=>{const child=this.child??=this.start();this.requests.push({id:id2,resolve,reject});this.holdProcess(
true);child.stdin.write(`${id2}
`)})}close(){this.child?.stdin.end()}start(){const child=(0,_git_js__WEBPACK_IMPORTED_MODULE_0__.BE)(this.root,["cat-file","--batch"]);let complaint="";const end=()=>{
const waiting=this.requests.slice(this.answered);Object.assign(this,{child:void 0,requests:[],answered:0,chunks:[],buffered:0});this.expected=void 0;for(const{reject}of waiting)
reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk((0,_git_js__WEBPACK_IMPORTED_MODULE_0__.g5)("cat-file",complaint).reason))};child.stdout.on("data",chunk=>this.
receive(chunk));child.stderr.on("data",chunk=>complaint+=chunk.toString());child.stdin.on("error",error=>complaint||=error.message);child.on("error",end).on("cl\
ose",end);return child}receive(chunk){this.chunks.push(chunk);this.buffered+=chunk.length;if(this.expected!==void 0&&this.buffered<=this.expected)return;let rest=Buffer.
concat(this.chunks);for(;;){if(this.expected===void 0){const lineEnd=rest.indexOf(10);if(lineEnd<0)break;const size=rest.toString("latin1",0,lineEnd).split(" ")[2];
rest=rest.subarray(lineEnd+1);if(size!==void 0)this.expected=Number(size);else this.answer(({id:id2,reject})=>reject(new _git_js__WEBPACK_IMPORTED_MODULE_0__.fk(
`git does not have the object ${id2}, and could not fetch it`)))}else if(rest.length>this.expected){const bytes=rest.subarray(0,this.expected);rest=rest.subarray(
this.expected+1);this.expected=void 0;this.answer(({resolve})=>resolve(bytes))}else break}this.chunks=[rest];this.buffered=rest.length}answer(settle){settle(this.
requests[this.answered++]);if(this.answered<this.requests.length)return;this.requests=[];this.answered=0;this.holdProcess(false)}holdProcess(hold){const{stdin,stdout,
stderr}=this.child;for(const handle of[this.child,...[stdin,stdout,stderr]])handle[hold?"ref":"unref"]()}}}),28546:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{T:()=>expandEntry,f:()=>expand});var _text_collections_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(87434);var _globs_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
16851);async function expandEntry(tree,entry,exclude=[]){const kind=await tree.kind(entry);if(kind!=="absent"&&kind!=="directory")return(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.
RF)(entry,exclude)?[]:[entry];if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.fg)(entry))return[];const files=[];for(const path of(await tree.candidates()).match(
entry,exclude)){if(!(0,_globs_js__WEBPACK_IMPORTED_MODULE_0__.RF)(path,exclude)&&await tree.kind(path)!=="absent")files.push(path)}return files}async function expand(tree,entries,exclude){
return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_1__.Z$)((await Promise.all(entries.map(entry=>expandEntry(tree,entry,exclude)))).flat())}}),68809:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$:()=>FileList});var _text_collections_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
90108);var _globs_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(16851);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);
class FileList{gaps;links;unwatched;all;expanded=new Map;constructor(paths,gaps=[],links=[],unwatched=[]){this.gaps=gaps;this.links=links;this.unwatched=unwatched;
this.all=paths.sort()}has(path){return this.all[this.firstFrom(path)]===path}without(isGone){const kept=this.all.filter(path=>!isGone(path));return kept.length===
this.all.length?this:new FileList(kept,this.gaps,this.links,this.unwatched)}under(prefix){return prefix===""?this.all:this.all.slice(this.firstFrom(prefix),this.
firstFrom(`${prefix}\uFFFF`))}match(glob,exclude=[]){const gaps=this.gaps.filter(gap=>!isWhollyExcluded(gap,exclude));return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
kY)(this.expanded,gaps.length<this.gaps.length?[glob,...exclude].join("\0"):glob,()=>{const fits=(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.fU)(glob);const matches=(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(glob)?path=>fits(path)&&(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.MU)(path):fits;const gap=gaps.
find(({path,cause})=>cause==="sparse"?matches(path):(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.Cv)(glob,path));if(gap)throw gapError(gap,glob);return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_3__.
Z$)(this.under((0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.EI)(glob)).filter(matches))})}refuseGap(path){const gap=this.gaps.find(each=>(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.
UO)(path,each.path)||(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.UO)(each.path,path));if(gap)throw gapError(gap,path)}firstFrom(text){let low=0;let high=this.all.
length;while(low<high){const middle=low+high>>1;if(this.all[middle]<text)low=middle+1;else high=middle}return low}}function isWhollyExcluded({path,cause},exclude){
const open=exclude.filter(pattern=>pattern.endsWith("*"));return cause==="submodule"&&(0,_globs_js__WEBPACK_IMPORTED_MODULE_1__.RF)(`${path}/`,open)}function gapError({
path,cause},wanted){const why=cause==="sparse"?"a sparse checkout left it out; check it out":'it is a submodule that was not fetched; fetch it (git submodule up\
date --init, or "submodules: true")';return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(`the map reads ${wanted}, but ${why}`,{path})}}),1317:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{x:()=>GitTree});var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(87434);var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(14093);var _file_list_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(68809);var _git_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
55064);var _globs_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(16851);var _tree_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(15942);const MOST_LINKS=40;
class GitTree extends _tree_js__WEBPACK_IMPORTED_MODULE_6__.P{commit;reader;index;failure;contents=new Map;constructor(root,commit,reader=new _blob_reader_js__WEBPACK_IMPORTED_MODULE_2__.
n(root)){super(root);this.commit=commit;this.reader=reader}async kind(path){const target=await this.follow((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));
if(target==="absent")(await this.load()).all.refuseGap((0,_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(path));return typeof target==="string"?target:"file"}async size(path){
return(await this.readBytes(path)).length}async contentId(path){const target=await this.follow(path);return typeof target==="string"?super.contentId(path):target.
id}fetchFailure(){return this.failure}close(){this.reader.close()}async listFiles(){const{all}=await this.load();const kinds=await Promise.all(all.links.map(link=>this.
follow(link)));const notFiles=new Set(all.links.filter((_,index)=>kinds[index]==="directory"||kinds[index]==="absent"));return all.without(path=>notFiles.has(path))}async readBytes(path){
const target=await this.follow(path);if(typeof target==="string")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__.yo("no such file",{path});return this.blob(
target.id,path)}blob(id2,path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_7__.kY)(this.contents,id2,()=>this.reader.read(id2).catch(({reason})=>{const error=new _git_js__WEBPACK_IMPORTED_MODULE_4__.
fk(reason,{path});this.failure??=error;throw error}))}load(){return this.index??=(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.$Y)(this.root,["ls-tree","-r","-z",this.
commit]).then(output=>{const blobs=new Map;const gaps=[];const links=[];for(const record of(0,_git_js__WEBPACK_IMPORTED_MODULE_4__.V0)(output)){const tab=record.
indexOf("	");const path=record.slice(tab+1);const isLink=record.startsWith("120000");if(record.startsWith("160000"))gaps.push({path,cause:"submodule"});else blobs.
set(path,{id:record.slice("100644 blob ".length,tab),isLink});if(isLink)links.push(path)}return{blobs,all:new _file_list_js__WEBPACK_IMPORTED_MODULE_3__.$([...blobs.
keys()],gaps,links)}})}async follow(path,followed=0){const{blobs,all}=await this.load();const blob=blobs.get(path);if(blob&&!blob.isLink)return blob;const link=all.
links.find(each=>path===each||path.startsWith(`${each}/`));if(link===void 0){const isFolder=path==="."||all.under(`${path}/`).length>0||all.gaps.some(gap=>gap.path===
path);return isFolder?"directory":"absent"}if(followed===MOST_LINKS)return"special";const target=(await this.blob(blobs.get(link).id,link)).toString();const next=(0,
_globs_js__WEBPACK_IMPORTED_MODULE_5__.mW)(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(link),target,path.
slice(link.length)));if(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(target)||next===".."||next.startsWith("../"))return"outside";return this.follow(
next,followed+1)}}}),33972:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{R:()=>openRoot,n:()=>withOtherRepositories});
var node_path__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
var _file_list_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(68809);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(28919);var _tree_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
15942);var _work_tree_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(35594);function openRoot(root){return withOtherRepositories(new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.
W(root))}function withOtherRepositories(own){const others=[...(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.AW)()].map(([name,folder])=>[name,new _work_tree_js__WEBPACK_IMPORTED_MODULE_4__.
W(folder)]);return others.length>0?new JoinedTree(own,new Map(others)):own}class JoinedTree extends _tree_js__WEBPACK_IMPORTED_MODULE_3__.P{own;others;listed;constructor(own,others){
super(own.root);this.own=own;this.others=others}async kind(path){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.CN)(path)?"absent":this.ask(path,(tree,rest)=>tree.
kind(rest))}size(path){return this.ask(path,(tree,rest)=>tree.size(rest))}stamp(path){return this.ask(path,(tree,rest)=>tree.stamp(rest))}contentId(path){return(0,
_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path)?super.contentId(path):this.own.contentId(path)}children(folder){return(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
q)(folder)?super.children(folder):this.own.children(folder)}candidates(){return this.listed??=this.join(tree=>tree.candidates())}fetchFailure(){return this.own.
fetchFailure()}close(){this.own.close()}listFiles(){return this.join(tree=>tree.files())}readBytes(path){return this.ask(path,(tree,rest)=>tree.bytes(rest))}ask(path,question){
const other=(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.q)(path);return other?question(this.others.get(other.name),other.rest):question(this.own,path)}async join(listOf){
const own=await listOf(this.own);const isOwn=path=>!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.CN)(path)&&!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_2__.
q)(path);let[all,links]=[own.all.filter(isOwn),own.links.filter(isOwn)];const gaps=own.gaps.filter(({path})=>isOwn(path));for(const[name,tree]of this.others){const list=await listOf(
tree);const named=path=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(`@${name}`,path);all=all.concat(list.all.map(named));links=links.concat(list.links.map(
named));gaps.push(...list.gaps.map(gap=>({...gap,path:named(gap.path)})))}return new _file_list_js__WEBPACK_IMPORTED_MODULE_1__.$(all,gaps,links,own.unwatched.filter(
isOwn))}}}),15942:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{P:()=>Tree});var node_crypto__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
77598);var node_crypto__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);var _text_collections_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
87434);var _text_decode_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(74261);var _text_errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(90108);var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
31455);class Tree{root;pathsRead=new Set;texts=new Map;ids=new Map;listing;constructor(root){this.root=root}files(){return this.listing??=this.listFiles()}candidates(){
return this.files()}async children(folder){return[...(await this.files()).match(folder==="."?"*":`${folder.replace(/[*?[\]{}]/g,"[$&]")}/*`)]}async bytes(path){
await this.refuseUnreadable(path);return this.readBytes(path)}read(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.kY)(this.texts,path,async()=>{
this.pathsRead.add(path);await this.refuseUnreadable(path);const text=(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_1__.j7)(await this.readUtf8(path));if(text.startsWith(
"version https://git-lfs.github.com/spec/v1\n")){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo('this is a Git LFS pointer, not the file; fetch it (g\
it lfs pull, or "lfs: true")',{path})}return text})}async source(path){const text=await this.read(path);if(text.startsWith("\uFFFD\uFFFD")&&text.includes("\0")){
throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo("the file is UTF-16; save it as UTF-8",{path})}return text}contentId(path){return(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_4__.
kY)(this.ids,path,async()=>{const text=await this.read(path);return(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)("sha1",`blob ${Buffer.byteLength(text)}\0${text}`)})}stamp(path){
return this.contentId(path)}fetchFailure(){return void 0}close(){}async readUtf8(path){return Buffer.from(await this.readBytes(path)).toString()}async refuseUnreadable(path){
const kind=await this.kind(path);if(kind!=="file"&&kind!=="miscased")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(UNREADABLE[kind],{path});if(await this.
size(path)>_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.b.fileBytes){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_2__.yo(`the file is over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__.
b.fileBytes>>20} MiB`,{path})}}}const UNREADABLE={absent:"no such file",directory:"this is a directory, not a file",outside:"this is a link that leaves the root",
special:"this is no regular file (a FIFO, a device or a loop of links)"}}),35594:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{W:()=>WorkTree});var external_node_fs_=__webpack_require__(73024);var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(
87434);var errors=__webpack_require__(90108);var globs=__webpack_require__(16851);var file_list=__webpack_require__(68809);var git=__webpack_require__(55064);;async function listDisk(root){
const listing={files:[],gaps:[],links:[],unwatched:[]};if((0,git.FG)(root,".git"))await listRepository(root,"",listing);if(listing.files.length===0)await walk(root,
"",listing);const notFiles=new Set(listing.links.filter(link=>!leadsToFile((0,external_node_path_.join)(root,link))));const list=new file_list.$(listing.files,listing.
gaps,listing.links,listing.unwatched);return notFiles.size>0?list.without(path=>notFiles.has(path)):list}async function listRepository(root,prefix,listing){try{
await askGit(root,prefix,listing)}catch(error){if(!(error instanceof git.qf))throw error;await walk(root,prefix,listing)}}async function askGit(root,prefix,listing){
const folder=(0,external_node_path_.resolve)(root,prefix);const[untracked,nested]=await Promise.all([(0,git.kN)(folder),(0,git.$Y)(folder,["ls-files","-z","-v",
"--stage"]).then(output=>addTracked(output,root,prefix,listing))]);for(const name of untracked){const path=prefix+name;if(path.endsWith("/"))nested.push(path.slice(
0,-1));else if(leadsToFile((0,external_node_path_.join)(root,path)))listing.files.push(path)}for(const path of nested){if((0,external_node_fs_.existsSync)((0,external_node_path_.
join)(root,path,".git")))await listRepository(root,`${path}/`,listing);else listing.gaps.push({path,cause:"submodule"})}}function addTracked(output,root,prefix,listing){
const submodules=[];let previous;for(const record of(0,git.V0)(output)){const path=prefix+record.slice(record.indexOf("	")+1);const tag=record[0];if(path===previous)
continue;previous=path;if(record.startsWith("H 100"))listing.files.push(path);else if(record.startsWith("160000",2))submodules.push(path);else if("Ss".includes(
tag)&&!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root,path)))listing.gaps.push({path,cause:"sparse"});else{listing.files.push(path);if(record.
startsWith("120000",2))listing.links.push(path);if("Ssh".includes(tag))listing.unwatched.push(path)}}return submodules}async function walk(root,prefix,listing){
const{default:fastGlob}=await __webpack_require__.e(5648).then(__webpack_require__.t.bind(__webpack_require__,25648,23));const entries=await fastGlob("**",{cwd:(0,
external_node_path_.join)(root,prefix),dot:true,onlyFiles:false,objectMode:true,followSymbolicLinks:false,ignore:["**/.git/**","**/.git"]});for(const{dirent,path}of entries){
if(!dirent.isDirectory())listing.files.push(prefix+path);if(dirent.isSymbolicLink())listing.links.push(prefix+path)}}function mayBeSparse(root){const top=(0,git.
FG)(root,".git");return top!==void 0&&((0,external_node_fs_.statSync)((0,external_node_path_.join)(top,".git")).isFile()||(0,external_node_fs_.existsSync)((0,external_node_path_.
join)(top,".git/info/sparse-checkout")))}function leadsToFile(path){try{return(0,external_node_fs_.statSync)(path,{throwIfNoEntry:false})?.isDirectory()===false}catch{
return true}}var tree=__webpack_require__(15942);;const CASE_MATTERS=process.platform==="linux";const SETTLED_MS=3e3;class WorkTree extends tree.P{entries=new Map;folders=new Map;inside;openedAt=Date.
now();listed;constructor(root){if(!(0,external_node_fs_.statSync)(root,{throwIfNoEntry:false})?.isDirectory())throw new errors.yo(`the root ${root} is no folder`);
super(external_node_fs_.realpathSync.native(root));this.inside=this.root.endsWith(external_node_path_.sep)?this.root:this.root+external_node_path_.sep}async kind(path){
const{kind}=this.entry(path);if(kind==="absent")(await this.candidates()).refuseGap((0,globs.mW)(path));return kind}async size(path){return this.entry(path).stats?.
size??0}async stamp(path){const{stats}=this.entry(path);if(!stats||this.openedAt-Math.max(stats.ctimeMs,stats.mtimeMs)<SETTLED_MS)return super.stamp(path);this.
pathsRead.add(path);return`${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`}async children(folder){return[...await(0,collections.kY)(this.folders,folder,
()=>this.listFolder(folder))]}async listFolder(folder){const kind=await this.kind(folder);if(kind==="outside")throw new errors.yo("this is a link that leaves th\
e root",{path:folder});if(kind!=="directory"&&kind!=="miscased")return[];const entries=(0,external_node_fs_.readdirSync)((0,external_node_path_.join)(this.root,
folder),{withFileTypes:true});const present=entries.filter(entry=>!entry.isDirectory()).map(({name})=>external_node_path_.posix.join(folder,name));const gaps=mayBeSparse(
this.root)?(await this.candidates()).gaps:[];const leftOut=gaps.filter(({path,cause})=>cause==="sparse"&&external_node_path_.posix.dirname(path)===(0,globs.mW)(
folder));return(0,collections.Z$)([...present,...leftOut.map(({path})=>path)])}candidates(){return this.listed??=listDisk(this.root)}async listFiles(){const candidates=await this.
candidates();return candidates.without(path=>!(0,external_node_fs_.existsSync)(this.inside+path)&&!candidates.links.includes(path))}async readBytes(path){return this.
reading(path,file=>(0,external_node_fs_.readFileSync)(file))}async readUtf8(path){return this.reading(path,file=>(0,external_node_fs_.readFileSync)(file,"utf8"))}reading(path,read){
try{return read(this.inside+path)}catch(error){throw new errors.yo(`the file cannot be read (${(0,errors.bD)(error)})`,{path})}}entry(path){return(0,collections.
kY)(this.entries,path,()=>{try{return this.inspect((0,globs.mW)(path))}catch(error){const code=(0,errors.$N)(error);if(code==="ELOOP")return{kind:"special"};if(code===
"EACCES"||code==="EPERM")throw new errors.yo("permission denied",{path});return{kind:"absent"}}})}inspect(path){const written=this.inside+path;const own=(0,external_node_fs_.
lstatSync)(written,{throwIfNoEntry:false});const stats=own?.isSymbolicLink()?(0,external_node_fs_.statSync)(written,{throwIfNoEntry:false}):own;if(!stats)return{
kind:"absent"};const kind=stats.isFile()?"file":stats.isDirectory()?"directory":"special";const folder=path.slice(0,Math.max(0,path.lastIndexOf("/")));if(CASE_MATTERS&&
stats===own&&(folder===""||this.entry(folder).kind==="directory")){return{kind,stats}}const real=external_node_fs_.realpathSync.native(written);if(real!==this.root&&
!real.startsWith(this.inside))return{kind:"outside"};const spelled=(0,external_node_path_.join)(written);const miscased=stats===own&&real!==spelled&&real.toLowerCase()===
spelled.toLowerCase();return{kind:miscased?"miscased":kind,stats}}}}),67599:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{gt:()=>editBytes,i1:()=>editText,vO:()=>withWriteLock});var node_async_hooks__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(16698);var node_async_hooks__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.
n(node_async_hooks__WEBPACK_IMPORTED_MODULE_0__);var node_fs__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(73024);var node_fs__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.
n(node_fs__WEBPACK_IMPORTED_MODULE_1__);var node_path__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(76760);var node_path__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.
n(node_path__WEBPACK_IMPORTED_MODULE_2__);var atomically__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(55847);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(
83648);var proper_lockfile__WEBPACK_IMPORTED_MODULE_4___default=__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_4__);var _text_errors_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(
90108);var _other_repositories_js__WEBPACK_IMPORTED_MODULE_6__=__webpack_require__(28919);var _work_tree_js__WEBPACK_IMPORTED_MODULE_7__=__webpack_require__(35594);
const BOM="\uFEFF";const LOCK=".crossweft.lock";const STAGING=".crossweft.staging";const heldRoot=new node_async_hooks__WEBPACK_IMPORTED_MODULE_0__.AsyncLocalStorage;
async function withWriteLock(root,work,{dryRun=false}={}){const real=node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(root);if(heldRoot.getStore()===real)
return work();if(dryRun)return heldRoot.run(real,work);const release=await takeLock(real);try{return await heldRoot.run(real,work)}finally{await release()}}async function takeLock(root){
const options={lockfilePath:(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root,LOCK),stale:1e4};try{return await(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,options).catch(error=>{if((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)!=="ELOCKED")throw error;return(0,proper_lockfile__WEBPACK_IMPORTED_MODULE_4__.
lock)(root,{...options,retries:{retries:600,minTimeout:20,maxTimeout:200}})})}catch(error){const cause=(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.$N)(error)===
"ELOCKED"?"another Crossweft is writing":"nothing can be written";throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`${cause} under ${root} (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
bD)(error)})`)}}async function replaceFile(file,content){const staging=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.
dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(file)?node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync.native(file):file),STAGING);const clear=()=>(0,
node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(staging,{recursive:true,force:true});clear();(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)(staging,{recursive:true});
try{(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,".gitignore"),"*\n");await(0,atomically__WEBPACK_IMPORTED_MODULE_3__.
_h)(file,content,{tmpCreate:()=>(0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(staging,"next")})}finally{clear()}}function editBytes(root,path,edit){return withWriteLock(
root,async()=>{if(!(0,_other_repositories_js__WEBPACK_IMPORTED_MODULE_6__.MU)(path))throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("this file is in a\
nother repository, so change it there",{path});const tree=new _work_tree_js__WEBPACK_IMPORTED_MODULE_7__.W(root);const file=(0,node_path__WEBPACK_IMPORTED_MODULE_2__.
join)(tree.root,path);let existing=path;while(!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(tree.root,existing)))
existing=node_path__WEBPACK_IMPORTED_MODULE_2__.posix.dirname(existing);if(await tree.kind(existing)==="outside")throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.
yo("refusing to write outside the root",{path});const current=existing===path?Buffer.from(await tree.bytes(path)):void 0;const next=await edit(current);if(!next||
current?.equals(next))return false;try{await replaceFile(file,next)}catch(error){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo(`the file cannot be w\
ritten (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_5__.bD)(error)})`,{path})}return true})}function editText(root,path,edit){return editBytes(root,path,async bytes=>{
const stored=bytes?.toString();if(bytes&&!bytes.equals(Buffer.from(stored))){throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_5__.yo("the file is not UTF-8, a\
nd editing it would damage it; save it as UTF-8",{path})}const bom=stored?.startsWith(BOM)?BOM:"";const crlf=stored!==void 0&&stored.includes("\r\n")&&!/(?<!\r)\n/.
test(stored);const plain=stored?.slice(bom.length);const next=await edit(crlf?plain.replaceAll("\r\n","\n"):plain);return next===void 0?void 0:Buffer.from(bom+(crlf?
next.replaceAll("\n","\r\n"):next))})}})};
