export const id=1274;export const ids=[1274];export const modules={49004:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BX:()=>isSlip,P$:()=>nearestFinder,rh:()=>mayStandFor,rs:()=>leastBy,yx:()=>editsBetween});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);const SLIP=2;const NAMESPACE=/^[\w-]+[.:](?=[\w-]{5})/;function nearestFinder(uses){const reached=new Set(uses.map(({reaches})=>reaches));return({name,among=[]})=>{
const cost=each=>{const edits=Math.min(editsBetween(name,each.name),editsBetween(name.replace(NAMESPACE,""),each.name));return reached.has(each)?edits>SLIP?edits*
2:edits+.5:edits};return leastBy(among,cost)}}function mayStandFor(defined,used){const[a,b]=[defined,used].map(name=>name.split(/[.:/]/).at(-1).toLowerCase());return isSlip(
defined,used)||a.includes(b)||b.includes(a)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a,b)<=Math.max(a.length,b.length)/2}function editsBetween(a,b){
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a.toLowerCase(),b.toLowerCase())}function isSlip(a,b){return editsBetween(a,b)<=Math.min(SLIP,Math.
floor(Math.max(a.length,b.length)/4))}function leastBy(items,cost){let[best,least]=[void 0,Infinity];for(const item of items){const each=cost(item);if(best===void 0||
each<least)[best,least]=[item,each]}return best}}),22826:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{P:()=>squashed,_:()=>emptyQuery});function squashed(name){return name.replaceAll("_","").toLowerCase()}function emptyQuery(){return{withs:[],sources:[],columns:[],
inner:[],merged:[]}}}),61274:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.
d(__webpack_exports__,{space:()=>sql_space});var external_node_path_=__webpack_require__(76760);var collections=__webpack_require__(87434);var globs=__webpack_require__(
16851);var languages=__webpack_require__(2914);var space=__webpack_require__(10384);var marks=__webpack_require__(3859);var words=__webpack_require__(71670);var nearest=__webpack_require__(
49004);var facts=__webpack_require__(22826);;class Schema{gone=new Set;types=[];tables=new Map;created;models;constructor(files){const forward=files.filter(([path,
{changes}])=>changes.length>0&&!marks.rU.test(path));this.created=(0,collections.Am)(forward.flatMap(([,{changes}])=>changes.flatMap(each=>each.kind==="create"?
each.table:[])));for(const history of(0,collections.$z)(forward,([path])=>historyOf(path)).values())this.play(history);const models=files.flatMap(([path,facts2])=>facts2.
models.map(model=>({...model,path})));this.models=(0,collections.$z)(models,({name})=>name);const isMigrated=files.some(([,{migratesModels}])=>migratesModels);const defining=models.
filter(({table})=>table&&(isMigrated||!this.tables.has(keyOf(table,""))));for(const model of defining)this.addModel(model,isMigrated)}versionsOf(table,from){const versions=this.
tables.get(keyOf(table,from))??[];return marks.Qx.test(from)?versions.filter(({path})=>!marks.Qx.test(path)):versions}modelsNamed(name){return this.models.get(name)??
[]}all(){return(0,collections.Am)([...this.tables.values()].flat())}play(history){const tables=new Map;const isOrdered=history.every(([path])=>versionOf(path).length>
0)||history.length===1&&history.every(([path])=>path.endsWith(".sql")||marks.DM.test(path));const steps=history.toSorted(([a],[b])=>byVersion(a,b)).flatMap(([path,
{changes}])=>changes.map(change=>({path,change})));const rank=({change})=>Number(!isOrdered&&change.kind!=="create");for(const{path,change}of steps.sort((a,b)=>rank(
a)-rank(b)))this.apply(change,path,tables,isOrdered);for(const[key,table]of tables){for(const each of(0,collections.Am)([key,key.replace(/^\w+\.(?=\w+$)/,"")]))
(0,collections.kY)(this.tables,each,()=>[]).push(table)}}apply(change,path,tables,isOrdered){if(change.kind==="type")return void this.types.push({name:change.name,
path,line:change.line});if(change.kind==="mention"){for(const name of this.created.filter(each=>change.quoted.some(({name:name2})=>name2===each))){if(!this.gone.
has(keyOf(name,path)))(0,collections.kY)(tables,keyOf(name,path),()=>({...emptyTable(name,path,1),isPartial:true}))}return mention(change,path,[...tables.values()])}
if(change.table==="")return;const key=keyOf(change.table,path);if(change.kind==="drop"&&!change.column){if(isOrdered&&tables.delete(key))this.gone.add(key);return}
const line=change.kind==="drop"?1:change.line;const table=(0,collections.kY)(tables,key,()=>({...emptyTable(change.table,path,line),isPartial:true}));if(change.
kind==="create"||change.kind==="add"){for(const column of change.columns)addColumn(table,column,path);table.isOpen||=change.isOpen;if(change.kind==="create"&&table.
isPartial)Object.assign(table,{path,line});if(change.kind==="create")Object.assign(table,{isPartial:false,isSketch:table.isSketch||change.isSketch})}else if(change.
column){if(isOrdered)dropColumn(table,change.column);if(change.kind==="rename")addColumn(table,{name:change.to,line},path)}else if(change.kind==="rename"&&change.
to!==""){const renamed=!isOrdered&&tables.get(keyOf(change.to,path))||emptyTable(change.to,path,line);for(const column of table.columns.values())addColumn(renamed,
{...column,name:ownName(column)},column.path);const{gone,maybe,isSketch}=table;tables.set(keyOf(change.to,path),{...renamed,gone,maybe,isSketch,isOpen:renamed.isOpen||
table.isOpen||table.isPartial});if(isOrdered&&tables.delete(key))this.gone.add(key)}}addModel(model,isMigrated){const table={...emptyTable(model.table,model.path,
model.line),isSketch:true,isPartial:!isMigrated};const seen=new Set;const take=each=>{if(seen.has(each))return;seen.add(each);for(const column of each.columns)addColumn(
table,column,each.path);for(const embedded of each.embeds.map(name=>this.modelsNamed(name))){table.isOpen||=embedded.length===0;embedded.forEach(take)}};take(model);
(0,collections.kY)(this.tables,keyOf(model.table,""),()=>[]).push(table)}}function keyOf(table,path){return table.startsWith("{")?`${path}\0${table}`:table.toLowerCase()}
function ownName({name}){return name.slice(name.lastIndexOf(".")+1)}function emptyTable(name,path,line){return{name,path,line,columns:new Map,gone:new Set,maybe:new Set}}
function addColumn(table,{name,line},path){table.columns.set(name.toLowerCase(),{name:`${table.name}.${name}`,path,line});table.gone.delete(name.toLowerCase())}
function dropColumn(table,name){table.columns.delete(name.toLowerCase());table.maybe.delete((0,facts.P)(name));table.gone.add(name.toLowerCase())}function mention({
words:words2,quoted},path,tables){const named=new Set(words2);for(const table of tables){const name=(0,facts.P)(table.name);if(!named.has(name)&&(table.isSketch||
!named.has(name.replace(/s$/,""))))continue;for(const word of words2)table.maybe.add(word);if(table.isSketch&&table.path===path){const next=tables.find(each=>each.
isSketch&&each.path===path&&each.line>table.line)?.line??Infinity;for(const each of quoted.filter(({line})=>line>table.line&&line<next)){if(!table.columns.has(each.
name.toLowerCase()))addColumn(table,each,path)}}}}function historyOf(path){const parts=path.split("/");const numbered=parts.findIndex((part,index)=>VERSION.test(
part)&&(index===parts.length-1||marks.DM.test(parts.slice(0,index).join("/"))));if(numbered>=0)return parts.slice(0,numbered).join("/");const folder=parts.slice(
0,-1).join("/");return marks.DM.test(folder)?folder:path}const VERSION=/^(?:[Vv]|m|Version)?(\d+(?:[._T-]\d+)*)(?=[._-]|$)/;function versionOf(path){const parts=path.
slice(historyOf(path).length).split("/");return parts.flatMap(part=>VERSION.exec(part)?.[1].split(/\D/).map(Number)??[])}function byVersion(a,b){const[first,second]=[
versionOf(a),versionOf(b)];const index=first.findIndex((each,at)=>each!==second[at]);return index<0?first.length-second.length:first[index]-(second[index]??-1)}
;function usesIn(queries,path,schema){const resolver=new Resolver(path,schema);for(const query of queries)resolver.resolve(query);return resolver.uses}class Resolver{path;schema;uses=[];constructor(path,schema){
this.path=path;this.schema=schema}resolve(query,outer){const scope={query,sources:[],outer};for(const each of query.withs)this.resolve(each.query,{...scope,sources:[]});
for(const source of query.sources){if(source.query)this.resolve(source.query,{...scope,sources:[...scope.sources]});scope.sources.push({alias:source.alias.toLowerCase(),
versions:this.versionsOf(source,scope)})}for(const column of query.columns)this.column(column,scope);for(const inner of query.inner)this.resolve(inner,scope);if(query.
into&&query.outputs)this.row(query.into,query.outputs)}versionsOf(source,scope){const{table,model,line}=source;const{path,schema}=this;if(model)return schema.modelsNamed(
model).flatMap(each=>schema.versionsOf(each.table??"",path));const named=levelsOf(scope).flatMap(({query})=>query.withs).find(({alias})=>alias.toLowerCase()===table?.
toLowerCase());if(named??source.query)return resultOf(named??source,path);if(!table)return[];const isBuilt=scope.query.isBuilt;const versions=[table,...isBuilt?
[table.replace(/(?<=[a-z])(?=[A-Z])/g,"_")]:[]].flatMap(each=>schema.versionsOf(each,path));if(/^[A-Z][a-z]/.test(table)&&versions.length>0&&!versions.some(({name})=>name===
table))return[];if(versions.length>0)this.uses.push({name:versions[0].name,path,line,state:"defined",reaches:versions[0]});else if(!table.startsWith("{")&&!/^(information_schema|pg_|sqlite_)/i.
test(table))this.missingTable(table,line,scope);return versions}missingTable(name,line,{query}){const among=this.schema.all().filter(each=>!each.name.startsWith(
"{"));const isMissing=!query.isBuilt&&!query.isLoose&&/^[a-z]/.test(name)&&(this.schema.gone.has(keyOf(name,""))||among.some(each=>!each.isSketch&&(0,nearest.BX)(
name,each.name)));this.uses.push({name,path:this.path,line,state:isMissing?"undefined":"unsure",among})}column(reference,scope){const{name,line,of,isSoft}=reference;
const levels=levelsOf(scope);const all=levels.flatMap(({sources:sources2})=>sources2);const isBuilt=Boolean(scope.query.isBuilt);const owner=of===void 0?void 0:
all.find(({alias})=>alias===of.toLowerCase());if(of!==void 0&&!owner)return;const use={path:this.path,line,group:scope.query.maps};for(const{sources:sources2,query}of owner?
[{...scope,sources:[owner]}]:levels){const holders=sources2.flatMap(source=>holding(source,name,isBuilt)??[]);const[first]=holders;if(!first)continue;const certain=holders.
filter(({isCertain})=>isCertain).map(({table:table2})=>table2.name);if(certain.length>1&&!isBuilt&&!isSoft&&!query.merged.some(each=>each==="*"||each===name.toLowerCase())){
const fault=`which is ambiguous: it is a column of ${(0,words.KE)(certain)}`;return void this.uses.push({...use,name,state:"undefined",fault,among:[first.column]})}
const among2=first.lagging&&[...first.lagging.columns.values()];return void this.uses.push({...use,name:`${first.table.name}.${name}`,...among2?{state:"unsure",
among:among2}:{state:"defined",reaches:first.column}})}if(!owner&&all.some(({alias})=>alias===name.toLowerCase()))return;const sources=owner?[owner]:all;const tables=sources.
flatMap(({versions})=>versions);const cost=({gone,columns})=>gone.has(name.toLowerCase())?-1:Math.min(...[...columns.keys()].map(each=>(0,nearest.yx)(each,name)));
const table=(0,nearest.rs)(tables,cost);if(!table)return;const isOpen=isSoft||!owner&&levels.some(({query})=>query.isLoose)||sources.some(({versions})=>isOpenTable(
this.ownOf(versions)));const among=tables.filter(each=>each.name===table.name).flatMap(({columns})=>[...columns.values()]);this.uses.push({...use,name:`${table.
name}.${name}`,state:isOpen?"unsure":"undefined",among:among.length>0?among:[table]})}ownOf(versions){const own=versions.filter(({path,isPartial})=>path===this.
path&&!isPartial);return own.length>0?own:versions}row({name:type,line},outputs){const namesakes=this.schema.modelsNamed(type);const own=namesakes.filter(({path})=>path===
this.path);const[model,rival]=own.length>0?own:namesakes;if(!model||rival)return;for(const column of model.columns){const field={name:`${type}.${column.name}`,path:model.
path,line:column.line};const use={name:field.name,path:this.path,line};const isSelected=outputs.some(each=>each.toLowerCase()===column.name.toLowerCase());this.
uses.push(isSelected?{...use,state:"defined"}:{...use,state:"undefined",fault:"which the query does not select",among:[field]})}}}function levelsOf(scope){return[
scope,...scope.outer?levelsOf(scope.outer):[]]}function resultOf({alias:name,line,query},path){if(!query?.outputs)return[];const columns=new Map(query.outputs.map(
each=>[each.toLowerCase(),{name:`${name}.${each}`,path,line}]));return[{name,path,line,columns,gone:new Set,maybe:new Set}]}function isOpenTable(versions){return versions.
some(({isOpen})=>isOpen)||versions.every(({isPartial})=>isPartial)}function holding({versions},name,isBuilt){const columnIn=table2=>{const exact=table2.columns.
get(name.toLowerCase());if(exact)return exact;const respelled=isBuilt||table2.isSketch?[...table2.columns.values()].find(each=>(0,facts.P)(ownName(each))===(0,facts.
P)(name)):void 0;return respelled??(table2.maybe.has((0,facts.P)(name))?table2:void 0)};const table=versions.find(columnIn);if(!table)return void 0;const isWhole=each=>!isOpenTable(
[each]);const lacking=versions.filter(each=>!columnIn(each)&&(each.gone.has(name.toLowerCase())||isWhole(each)&&isWhole(table)));return{table,column:columnIn(table),
isCertain:!table.isSketch&&versions.every(each=>each.columns.has(name.toLowerCase())||!isWhole(each)),lagging:versions.length===2?lacking[0]:void 0}};const NOT_OURS=/(^|\/)(node_modules|vendor|third[-_]?party|_*tests?([_-]\w*|data)?|fixtures?|examples?|docs?|e2e)\/|[._-](test|spec)\.\w+$/i;
const TESTS=["*[._]test.*","*.spec.*","*/test/*","*/test[sd-]*/*"];const FOREIGN_SHARE=.25;const sql_space={noun:"SQL name",spelling:name=>name.slice(name.lastIndexOf(
".")+1),async lookUp({defined,used},facts2){const isWanted=(text,path)=>(0,languages.je)(path)==="sql"||marks.xO.test(path)||marks.DM.test(path)||marks.H$.test(
text);const files=await(0,space.eE)("sql",(0,collections.Am)([...defined,...used]),facts2,isWanted);const schema=new Schema(files);const isUser=new Set(used);const users=files.
filter(([path,own])=>isUser.has(path)&&isCurrent(path,own));return{definitions:[...schema.all().flatMap(table=>[table,...table.columns.values()]),...schema.types],
uses:users.flatMap(([path,own])=>[...unlessForeign(usesIn(own.queries,path,schema)),...typeUses(path,own,schema)]),unread:files.flatMap(([path,own])=>own.changes.
length>0||isCurrent(path,own)?own.unread.map(line=>({path,line})):[])}},async pairings(repository){const isCode=path=>(0,languages.Ap)(path)!==void 0;const ours=repository.
all.filter(path=>!NOT_OURS.test(path));const isInMigrations=path=>marks.DM.test(external_node_path_.posix.dirname(path));const stepFiles=ours.filter(path=>isInMigrations(
path)&&(isCode(path)||/\.(xml|ya?ml)$/.test(path))&&!path.endsWith(".rb"));const sql=ours.filter(path=>(0,languages.je)(path)==="sql");const ddl=await repository.
having(sql,/\b(CREATE|ALTER)\s+(\w+\s+)?TABLE\b/i);const code=repository.paths.filter(path=>isCode(path)&&!isInMigrations(path)&&!marks.xO.test(path));const steps=await repository.
having(stepFiles,/table|Schema::|AutoMigrate|column|migrations\.\w+(Model|Field)\(/i);const schemas=[...ddl,...ours.filter(path=>marks.xO.test(path))];const embedded=await repository.
having(code,marks.uk);if(schemas.length+steps.length+embedded.length===0)return[];const asking=new Set(await repository.having(code,/\b(SELECT|UPDATE|INSERT|DELETE)\s[^]*?\b(FROM|SET|INTO)\b|["'`]\s*select\s[^"'`]*\bfrom\b|(\.|->)([wW]here|eq)\(\s*['"`]/));
for(const path of await repository.having(code,marks.Ft))asking.add(path);const isAsking=files2=>files2.some(path=>asking.has(path)||embedded.includes(path));const programs=repository.
components.map(({files:files2})=>files2);const isCodeFile=new Set(code);const queries=repository.paths.filter(path=>(0,languages.je)(path)==="sql"&&!ddl.includes(
path)&&!marks.DM.test(path));const files=[...programs.filter(isAsking).flat().filter(path=>isCodeFile.has(path)),...queries,...schemas.filter(path=>marks.Qx.test(
path)&&ddl.some(each=>(0,globs.UO)(each,external_node_path_.posix.dirname(path))))];if(files.length===0)return[];const entries=globsOf([...schemas,...steps]);return[
{id:"",defined:entries.length>0?{entries,exclude:TESTS}:{files},used:{files}}]}};function isCurrent(path,{changes}){if(marks.DM.test(path))return false;return(0,
languages.je)(path)==="sql"?changes.length===0:!changes.some(each=>each.kind==="rename"||each.kind==="drop"&&each.column)}function unlessForeign(uses){const countOf=some=>(0,
collections.Am)(some.map(({name})=>name)).length;const missing=countOf(uses.filter(({state,fault})=>state==="undefined"&&!fault));if(missing<3||missing<FOREIGN_SHARE*
countOf(uses))return uses;return uses.map(use=>use.state==="undefined"?{...use,state:"unsure"}:use)}function typeUses(path,{types},schema){return types.map(({name,
line})=>{const reaches=schema.types.find(each=>each.name.toLowerCase()===name.toLowerCase());return{name,path,line,reaches,among:schema.types,state:reaches?"def\
ined":schema.types.length>0?"undefined":"unsure"}})}function globsOf(paths){const folderOf=path=>{const folders=path.split("/").slice(0,-1);const depth=folders.
findIndex(folder=>marks.DM.test(folder));return(0,space.eu)(folders.slice(0,depth<0?void 0:depth+1).map(each=>`${each}/`).join(""))+(depth<0?"":"**/")};return(0,
collections.Z$)([...(0,collections.$z)(paths,folderOf)].flatMap(([folder,own])=>own.map(path=>path.endsWith(".rb")?path:`${folder}*.${(0,languages.je)(path)}`)))}}),
3859:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{DM:()=>MIGRATION,Ft:()=>MAY_MAP,H$:()=>MAY_HOLD_SQL,
Qx:()=>LEADS_MIGRATIONS,rU:()=>UNDOES,uk:()=>MAY_DEFINE,xO:()=>SNAPSHOT});const MIGRATION=/(^|[/_.-])(migrat(e|ions?|or)|alembic|flyway|liquibase|changelog|drizzle|upgrades?)([/_.-]|$)/i;
const UNDOES=/(^|[/._-])(down|undo|rollback|revert)(\.\w+$|\/)|(^|\/)U[\d._]+__/;const SNAPSHOT=/\.prisma$|(^|\/)(\w+_)?schema\.rb$/;const LEADS_MIGRATIONS=/\.prisma$/;
const MAY_DEFINE=/\b(CREATE|ALTER)\s+(\w+\s+)?TABLE\b|\b(create|alter) table\b|\bgorm[:.]|AutoMigrate\(/;const MAY_MAP=/@Entity\b|__tablename__|= models\.\w+Field\(|\b(pg|sqlite|mysql)Table\(|\$fillable\b/;
const MAY_HOLD_SQL=new RegExp([MAY_DEFINE.source,MAY_MAP.source,/\b(SELECT|DELETE|INSERT|UPDATE|CREATE)\s|["'`]\s*(select|with|delete|insert|update)\s/.source,/(\.|->|::)([wW]here\w*|[sS]elect\w*|raw|orderBy|Order|Pluck|eq|joins?)\(\s*\[?['"`]|\bFromRow\b|\btype_name\b/.
source].join("|"))})};
