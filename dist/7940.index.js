export const id=7940;export const ids=[7940,8288,4015];export const modules={57940:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract_extract});var languages=__webpack_require__(2914);var syntax_strings=__webpack_require__(
79243);var collections=__webpack_require__(87434);var positions=__webpack_require__(60371);var extract=__webpack_require__(54015);var facts=__webpack_require__(
22797);var sql_facts=__webpack_require__(22826);var text_case=__webpack_require__(42727);var languages_extract=__webpack_require__(38288);;const BASE_COLUMNS=["\
id","created_at","updated_at","deleted_at"];const FINISHES=/^(First|Last|Take|Find|FirstOrCreate|FirstOrInit|Delete)$/;async function readGorm(file,facts2){const{
text}=file;if(text.includes("AutoMigrate("))facts2.migratesModels=true;if(!/\bgorm[:.]/.test(text))return;for(const{name,span,type,local}of(await(0,languages_extract.
extract)(file)).declarations){if(type?.kind!=="struct"||local)continue;const isBase=field=>nameOf(field.type)==="gorm.Model";if(!type.fields.some(field=>field.tags?.
gorm!==void 0||isBase(field)))continue;const model={name,line:span.line,table:tableOf(name,text),columns:[],embeds:[]};const mapped=[];for(const field of type.fields){
const[tag,{line}]=[field.tags?.gorm??"",field.span];const embedded=nameOf(field.type)?.split(".").at(-1);if(isBase(field))model.columns.push(...BASE_COLUMNS.map(
each=>({name:each,line})));else if(/embeddedPrefix/i.test(tag))model.embeds.push("");else if(/\bembedded\b/i.test(tag)||isEmbedded(field,text))model.embeds.push(
embedded??"");else if(!/^-(:all)?$/.test(tag)){const stated=/\bcolumn:(\w+)/i.exec(tag)?.[1];const column={name:stated??(0,text_case.LW)(field.name),line};model.
columns.push(column);const isPlain=stated!==void 0||field.type?.kind==="scalar"||nameOf(field.type)==="time.Time";if(/^[A-Z]/.test(field.name))mapped.push(isPlain&&
!/->|-:|<-:false/.test(tag)?column:{...column,isSoft:true})}}facts2.models.push(model);const sources=[{alias:"",model:name,line:span.line}];facts2.queries.push(
{...(0,sql_facts._)(),isBuilt:true,maps:model.table,sources,columns:mapped})}}function isEmbedded({inline,span,type,name},text){return Boolean(inline)||nameOf(type)?.
split(".").at(-1)===name&&/^[ \t]*(`|\/\/|\n)/.test(text.slice(span.end,span.end+200))}function nameOf(type){if(type?.kind==="array")return nameOf(type.of);if(type?.
kind==="union")return nameOf(type.of[0]);return type?.kind==="named"?type.name:void 0}function tableOf(model,text){const stated=new RegExp(`[ (*]${model}\\) Tabl\
eName\\(\\) string \\{\\s*return "(\\w+)"`).exec(text)?.[1];return stated??(0,text_case.LW)(model).replace(/(?<=[^aeiou])y$/,"ie").replace(/(s|x|ch|sh)$/,"$1e")+
"s"}function modelOf(flow,chain){const call=chain.find(({name})=>name==="Model")??chain.find(({name})=>FINISHES.test(name));return call?.args[0]&&typeOf(flow,call.
args[0].value)}function typeOf(flow,expr){const stated=expr.kind==="slot"?nameOf(flow.slots[expr.id].statedType):void 0;if(stated)return stated.split(".").at(-1);
const value=(0,facts.t7)(flow,expr);const type=value.kind==="record"||value.kind==="typed"?value.type:void 0;const named=type&&(0,facts.t7)(flow,type);if(named?.
kind==="class")return flow.classes[named.id].name;return named?.kind==="member"||named?.kind==="name"?named.name:void 0}var external_node_fs_=__webpack_require__(
73024);var external_node_url_=__webpack_require__(73136);var external_node_zlib_=__webpack_require__(38522);var bundle_files=__webpack_require__(39057);;const DIALECTS=[
"postgresql","mysql","sqlite","generic","clickhouse","mssql"];let parser;function loadParser(){return parser??=load()}async function load(){const wasm=await import((0,
external_node_url_.pathToFileURL)((0,bundle_files.p)("parser/sql.js")).href);wasm.initSync({module:(0,external_node_zlib_.gunzipSync)((0,external_node_fs_.readFileSync)(
(0,bundle_files.p)("parser/sql.wasm.gz")))});return sql=>{for(const dialect of DIALECTS){try{return JSON.parse(wasm.parse_sql_to_json_string(dialect,sql))[0]}catch{}}
return void 0}}const HOLE=/hole__(\d+)_/;const DEFAULT_SCHEMA=/^(public|main|dbo|hole__\d+_)$/i;const STEADY=/^([A-Z][A-Z\d_]+|(this|self|[A-Z]\w*)(\.|::|->)\w+|[\w.]+\(\))$/;
class Statement{line;holes;constructor(line,holes){this.line=line;this.holes=holes}written({value,span}){return{name:value,line:this.line+Math.max(span.start.line,
1)-1}}table(parts){const[own,schema]=parts.map(part=>this.written(part.Identifier??part.Function.name)).reverse();const hole=HOLE.exec(own.name);if(hole){const expression=this.
holes[Number(hole[1])];return{...own,name:hole[0]===own.name&&STEADY.test(expression)?`{${expression}}`:""}}return!schema||DEFAULT_SCHEMA.test(schema.name)?own:
{...own,name:`${schema.name}.${own.name}`}}};const NO_COLUMN=/^(default|_?rowid_?|oid|ctid|[xc]m(in|ax)|tableoid|rownum|sys(date|timestamp)|(current|utc|session)_\w+|true|false|user|[$@:].*)$/i;
const MAY_BE_KEYWORD=/^((micro|milli)?second|minute|hour|day|week|month|quarter|year|epoch|date|time|rank|all|signed|unsigned|char|n?varchar|int|utf8\w*)$/i;const OTHER_NAMES=new Set(
["name","data_type","collation","columns","charset","Lambda","span","token"]);function queryOf(node,statement,habits){return new QueryReader(statement,habits).body(
node)}class QueryReader{statement;habits;constructor(statement,habits){this.statement=statement;this.habits=habits}body(node){if(node.Query)return this.query(node.
Query);if(node.Select)return this.select(node.Select);const[inserted,updated,deleted]=[node.Insert,node.Update,node.Delete];if(inserted)return this.insert(inserted.
Insert??inserted);if(updated)return this.update(updated.Update??updated);if(deleted)return this.delete(deleted.Delete??deleted);const query=this.level();if(node.
SetOperation){query.inner=[node.SetOperation.left,node.SetOperation.right].flatMap(each=>this.body(each)??[]);return{...query,outputs:query.inner[0]?.outputs}}if(node.
Values)this.visit(node.Values,query);return node.Values&&query}level(){return{...(0,sql_facts._)(),isLoose:this.habits.isLoose}}query({with:clause,body,order_by}){
const query=this.body(body)??this.level();if(body.Select)this.visitOrder(order_by,query,body.Select.projection);const withs=(clause?.cte_tables??[]).map(({alias,
query:inner})=>this.derived(alias,inner));return{...query,withs:[...withs,...query.withs]}}select(select){const{from,projection,selection,group_by,having,distinct,
qualify}=select;const query=this.from(from,this.level());const outputs=projection.map(outputOf);const aliases=projection.map(item=>item.ExprWithAlias?.alias.value);
projection.forEach((item,index)=>{this.visitAfter(item.UnnamedExpr??item.ExprWithAlias?.expr,query,aliases.toSpliced(index,1))});this.visitAfter(selection,query,
aliases);this.visitOrder([group_by,having,distinct,qualify],query,projection);if(select.lateral_views.length>0)query.isLoose=true;return outputs.every(each=>each!==
void 0)?{...query,outputs}:query}insert({table,table_alias,columns,source,assignments,on,returning}){const query=this.level();const target=this.table(table.TableName??
[],table_alias?.alias);const{conflict_target,action}=on?.OnConflict??{};const conflicting=conflict_target?.Columns?.columns.map(each=>[{Identifier:each}])??[];const own={
...this.level(),sources:[target],isLoose:false};for(const name of[...columns,...conflicting])this.reference(name.map(identifierOf),own);this.assign([...assignments,
...action?.DoUpdate?.assignments??[],...on?.DuplicateKeyUpdate??[]],own);this.visit([action?.DoUpdate?.selection,returning],own);for(const each of own.columns)if(/^excluded$/i.
test(each.of??""))each.of=target.alias;own.isLoose=Boolean(on?.DuplicateKeyUpdate&&source?.body.Select);return{...query,inner:[own,...source?[this.query(source)]:
[]]}}update({table,assignments,from,selection,returning}){const query=this.from([table,...from?.AfterSet??from?.BeforeSet??[]],this.level());this.assign(assignments,
query,table.joins.length===0?query.sources[0].alias:void 0);this.visit([selection,returning],query);return query}delete({from,using,selection,returning}){const query=this.
from([...from.WithFromKeyword??from.WithoutKeyword,...using??[]],this.level());this.visit([selection,returning],query);return query}assign(assignments,query,owner){
for(const{target,value}of assignments){for(const name of target.Tuple??[target.ColumnName])this.reference(name.map(identifierOf),query,owner);this.visit(value,query)}}from(tables,query){
for(const{relation,joins}of tables){for(const each of[relation,...joins.map(join=>join.relation)])this.relation(each,query);for(const{join_operator}of joins){const[
constraint]=Object.values(join_operator);if(constraint==="Natural")query.merged.push("*");query.merged.push(...(constraint.Using??[]).map(name=>identifierOf(name.
at(-1)).value.toLowerCase()));const before=query.columns.length;this.visit(constraint.On,query);query.merged.push(...query.columns.slice(before).flatMap(({name,
of})=>of?[]:name.toLowerCase()))}}return query}relation(relation,query){const{Table:table,Derived:derived,NestedJoin:nested}=relation;const{alias}=Object.values(
relation)[0];if(nested&&!alias)this.from([nested.table_with_joins],query);else if(derived)query.sources.push(this.derived(alias,derived.subquery));else if(table&&
!table.args&&!alias?.columns.length)query.sources.push(this.table(table.name,alias?.name));else query.sources.push({alias:alias?.name.value??"",line:0})}table(parts,alias){
if(parts.length===0)return{alias:"",line:0};const{name,line}=this.statement.table(parts);return{alias:(alias??identifierOf(parts.at(-1))).value,line,table:name||
void 0}}derived(alias,subquery){const query=this.query(subquery);const renamed=alias?.columns.map(({name:name2})=>name2.value)??[];if(renamed.length>0)query.outputs=
query.outputs&&[...renamed,...query.outputs.slice(renamed.length)];const{name,line}=alias?this.statement.written(alias.name):{name:"",line:0};return{alias:name,
line,query}}visitOrder(node,query,projection){const known=query.columns.length;this.visitAfter(node,query,projection.map(outputOf));for(const column of query.columns.
slice(known).filter(({of})=>!of)){if(projection.some(({UnnamedExpr:expr})=>HOLE.test(expr?.Identifier?.value??"")))column.isSoft=true;if(projection.some(item=>item.
QualifiedWildcard))query.merged.push(column.name.toLowerCase())}}visitAfter(node,query,names){const known=query.columns.splice(0);this.visit(node,query);const isOwn=({
name,of})=>!of&&names.some(each=>each?.toLowerCase()===name.toLowerCase());query.columns=[...known,...query.columns.filter(each=>!isOwn(each))]}visit(node,query){
if(typeof node!=="object"||node===null)return;if(node.Identifier)return this.reference([node.Identifier],query);if(node.CompoundIdentifier)return this.reference(
node.CompoundIdentifier,query);if(node.body&&"order_by"in node)return void query.inner.push(this.query(node));if(node.CompoundFieldAccess){const{root,access_chain:[
first]}=node.CompoundFieldAccess;const field=root.Identifier&&first.Dot?.Identifier;return field?this.reference([root.Identifier,field],query):first.Dot?void 0:
this.visit(root,query)}if(node.QualifiedWildcard)return;for(const[key,child]of Object.entries(node))if(!OTHER_NAMES.has(key))this.visit(child,query)}reference(parts,query,owner){
const[last,qualifier]=parts.toReversed();const{name,line}=this.statement.written(last);if(HOLE.test(name)||NO_COLUMN.test(name))return;const of=qualifier?.value??
owner;const isSoft=!of&&(last.quote_style==='"'?!this.habits.quotesNames:MAY_BE_KEYWORD.test(name));query.columns.push({name,line,of,...isSoft&&{isSoft}})}}function identifierOf(part){
return part.Identifier??part}function outputOf({ExprWithAlias:aliased,UnnamedExpr:expr}){const name=aliased?.alias??expr?.Identifier??expr?.CompoundIdentifier?.
at(-1);return name&&!HOLE.test(name.value)?name.value:void 0};const NAMES_TABLE=/^(selectFrom|updateTable|deleteFrom|insertInto|[fF]rom|[tT]able|knex|db|trx)$/;
const ADDS_SOURCE=/[jJ]oins?(Raw|Lateral)?$|^(with|withRecursive|using|modify|Scopes|\$if|\$call)$/;const TAKES_COLUMN=/^((and|or)?[wW]here(Not)?(In|Null|Raw|Ref|Between|I?Like)?|Or|Not|[sS]elect|[pP]luck|Update|UpdateColumn|eq|neq|[gl]te?|i?like)$/;
const TAKES_OUTPUT=/^([oO]rder(By)?|[gG]roup(By)?)$/;const TABLE=/^([a-z_]\w*)(?:\s+(?:as\s+|AS\s+)?(\w+))?$/;const IS_ARGUMENT=/(?:\.|->|::)(?:raw|(?:or|and)?[wW]here(?!Has|Doesnt|Relation|Morph|Json)\w*|(?:add)?[sS]elect(?:Raw)?|\w*[jJ]oins?|on|order(?:By\w*)?|group(?:By)?|having\w*|pluck)\(\s*(?:\[\s*)?(?:['"][^'"]*['"],\s*)*$/;
const HAS_OBJECT_PATHS=/createQueryBuilder|QueryBuilder<|mongo|firestore|lodash|\bd3\b/i;async function readBuilders(file,strings,facts2){if(HAS_OBJECT_PATHS.test(
file.text))return;const fragments=strings.filter(({before})=>IS_ARGUMENT.test(before));facts2.queries.push(...fragments.flatMap(each=>qualifiedIn(each,file.text)));
const isChained=/^(js|go)$/.test((0,languages.uG)(file.path)??"");if(isChained&&/\.([wW]here\w*|[sS]elect\w*|Order|Pluck|eq)\(/.test(file.text)){facts2.queries.
push(...await chainedQueries(await(0,extract.extract)(file),file.text))}}function qualifiedIn({text,line},source){const plain=text.replace(/'[^']*'|[$#]?\{[^}]*\}/g,
"$");return[...plain.matchAll(/(?<![\w.$:@/#-])([a-z]\w*)\.([a-z]\w*)(?![\w.($/-])/g)].flatMap(({1:table,2:name})=>{if(new RegExp(`\\bas\\W{1,2}${table}\\b|Sub\\(`,
"i").test(source))return[];return{...(0,sql_facts._)(),isBuilt:true,sources:[{alias:table,table,line}],columns:[{name,of:table,line}]}})}async function chainedQueries(flow,text){
const spanAt=(0,positions.Ly)(text);const chains=new Chains(flow);const queries=[];for(const call of flow.calls){const host=call.name==="sql"?chains.around(call):
call;const isOutput=TAKES_OUTPUT.test(host?.name??"");const fragments=host&&(isOutput||TAKES_COLUMN.test(host.name))?fragmentsOf(call):[];if(fragments.length===
0)continue;const chain=chains.through(host);const{line}=spanAt(call.nameStart,call.nameStart);const sources=sourcesOf(flow,chain,line);if(sources.length===0)continue;
const isLoose=isOutput||chains.mayHaveMoreSources(chain);for(const{text:fragment,start}of fragments){const parsed=(await loadParser())(isOutput?`SELECT 1 ORDER \
BY ${fragment}`:`SELECT ${fragment}`);const query=parsed&&queryOf(parsed,new Statement(spanAt(start,start).line,[]),{isLoose,quotesNames:false});if(query?.sources.
length===0)queries.push({...query,sources,isBuilt:true})}}return queries}function fragmentsOf({name,args}){const isList=name==="select";const values=(isList?args:
args.slice(0,1)).flatMap(({value})=>value.kind==="list"?value.items:value);return values.filter(each=>each.kind==="text"&&(isList?/^[\w\s,.]+$/:/^[^@:]+$/).test(
each.text))}function sourcesOf(flow,chain,line){const tableOf2=({args:[first]})=>{const[,table,alias=table]=first?.value.kind==="text"&&TABLE.exec(first.value.text)||
[];return{alias:alias??"",table,line}};const named=chain.filter(({name,args})=>NAMES_TABLE.test(name)&&args.length>0).map(tableOf2);const model=named.length===0?
modelOf(flow,chain):void 0;const own=model?[{alias:"",model,line}]:named;const joined=chain.filter(({name})=>ADDS_SOURCE.test(name)).map(each=>/^with/.test(each.
name)?{alias:"",line}:tableOf2(each));return own.length>0?[...own,...joined]:[]}class Chains{flow;earlier=new Map;later;constructor(flow){this.flow=flow;const links=flow.
calls.flatMap(call=>this.before(call).map(first=>({first,call})));this.later=(0,collections.$z)(links,({first})=>first)}through(call){return[...this.before(call),
call,...(this.later.get(call)??[]).map(each=>each.call)]}around({start}){const hosts=this.flow.calls.filter(({args})=>args.some(each=>each.start<=start&&start<each.
end));return hosts.sort((a,b)=>b.nameStart-a.nameStart).find(host=>this.before(host).some(({name})=>NAMES_TABLE.test(name)))}mayHaveMoreSources(chain){const[first]=chain;
const isHandedIn=first.callee.kind==="member"&&(0,facts.t7)(this.flow,first.callee.of).kind==="param";const isNested=this.around(first)!==void 0||isHandedIn&&chain.
some(({name})=>/^(as|whereRef)$/.test(name));return isNested||this.flow.calls.some(each=>each.fn===first.fn&&ADDS_SOURCE.test(each.name)&&!chain.includes(each))}before(call){
return(0,collections.kY)(this.earlier,call,()=>{const receivers=call.callee.kind==="member"?this.callsIn(call.callee.of):[];return(0,collections.Am)(receivers.filter(
({nameStart})=>nameStart<call.nameStart).flatMap(each=>[...this.before(each),each]))})}callsIn(expr,seen=new Set){const value=(0,facts.t7)(this.flow,expr);if(seen.
has(value))return[];seen.add(value);if(value.kind==="either")return value.of.flatMap(each=>this.callsIn(each,seen));return value.kind==="call"?[this.flow.calls[value.
id]]:[]}};const className=text=>/\bclass (\w+)/.exec(text)?.[1]??"";const JAVA_SCALAR=String.raw`(?:String|UUID|[Ll]ong|int|Integer|[Bb]oolean|[Dd]ouble|[Ff]loat|BigDecimal|Instant|\w*Date(?:Time)?)`;
const ELSEWHERE=/(?:@Column\b.*\s+)?@(?:ElementCollection|CollectionTable|JoinTable|Transient|Formula)\b[^]*?\b(?:private|protected|public|va[lr]) .*/g;const MAPPERS=[
{start:/^(?:@(?!Entity)\w.*\n)*@Entity\b/gm,table:text=>/@Table\([^)]*?\bname *= *"\W*(\w+)|@Entity\((?:\{[^}]*?\bname: *)?['"](\w+)/.exec(text)?.slice(1).find(
Boolean)??(0,text_case.LW)(className(text)),column:new RegExp(String.raw`@Column\([^)]*?\bname *[=:] *['"]\W*(?<stated>\w+)[^]*?(?:;|\bva[lr] |\n\n)`+String.raw`|(?:^[ \t]+private ${JAVA_SCALAR} |@Column\([^;]*?\)\s+(?:public |readonly )*(?=\w+[?!]?[:=]))(?<field>\w+)(?= *[;=:?!])`,
"dgm")},{start:/^class \w+\(/gm,table:text=>/__tablename__ *= *['"](\w+)/.exec(text)?.[1]??(/= models\./.test(text)&&!/\b(abstract *= *True|managed *= *False)/.
test(text)?className(text):void 0),column:/^ {4}(?<field>\w+)(?::[^=\n]+)? = (?:(?:\w+\.)?(?:Column|mapped_column)\(\s*(?:['"](?<stated>\w+))?|models\.(?:\w+Field|ForeignKey)\()/dgm},
{start:/\b(?:pg|sqlite|mysql)Table\(/g,table:text=>/^\w+\(\s*['"](\w+)/.exec(text)?.[1],column:/^\s+(?<field>\w+): (?!(?:\w*[iI]ndex|unique|\w+Key|check)\()\w+\((?:['"](?<stated>\w+))?/dgm},
{start:/^(?:final )?class \w+ extends \w*(?:Model|Authenticatable)\b/gm,table:text=>/\$table *= *['"](\w+)/.exec(text)?.[1]??tableOf(className(text),""),column:/['"](?<=\$fillable *= *\[[^\]]*)(?<stated>\w+)['"]/dg}];
function entitiesIn(source){const blank=part=>part.replace(/./g," ");const text=source.replace(/^\s*(\/\/|#|\*).*/gm,blank).replace(ELSEWHERE,blank);const spanAt=(0,
positions.Ly)(text);const lineAt=offset=>spanAt(offset,offset).line;return MAPPERS.flatMap(mapper=>{const starts=[...text.matchAll(mapper.start)].map(({index})=>index);
return starts.flatMap((start,position)=>{const own=text.slice(start,starts[position+1]).replace(/^\}\)?;?$[^]*/m,"");const table=mapper.table(own);const columns=[
...own.matchAll(mapper.column)].map(({groups,indices})=>{const group=groups.stated?"stated":"field";return{name:groups[group],of:table,line:lineAt(start+indices.
groups[group][0]),isSoft:true}});if(!table||columns.length===0)return[];const sources=[{alias:table,table,line:lineAt(start)}];return[{...(0,sql_facts._)(),isBuilt:true,
maps:table,sources,columns}]})})}var marks=__webpack_require__(3859);;const UNDOING=/(?:\b(?:function|def|async|void|const|func|fn) +|\bexports\.|^[ \t]*)(?:[dD]own|downgrade)\s*[(:=][^]*?(?=(?:\b(?:function|def|async|void|const|func|fn) +|\bexports\.|^[ \t]*)(?:[uU]p|upgrade)\s*[(:=]|(?![^]))/m;
const MAY_UNDO=/\b(?:[uU]p|upgrade)\s*[(:=]/;const STILL_UNDOES=/\b(rollback|down|revert|undo)\w*\s*:|\b(func|function|def|fn|void) +\w*(down|rollback|revert|undo)\w*\(/i;
const CREATES=/(\bcreate_?table(IfNotExists)?|\bSchema::create|\bnew Table|\.CreateModel)\(\s*(\{?\s*name[:=]\s*)?$/i;const ALTERS=/(\balter_?table|\bbatch_alter_table|\bSchema::table|\bschema\s*\.table)\(\s*$/i;
const TAKES_AWAY=/\b(drop|remove|rename)_?columns?\(\s*\[?\s*$/i;const BUILDS=/(create|alter|rename)_?table\(|(add|rename)_?column|\bSchema::|\bschema\s*\.table\(|\bnew Table|Migrator\(|\bmigrations\.\w+(Model|Field)\(|\.Sync2?\(/i;
const IMPLIED=["id","uuid","ulid","createdat","updatedat","deletedat","remembertoken"];function withoutUndoing(text){return MAY_UNDO.test(text)&&/\b(table|view)\b|_?Table\b|_table\b|Schema::/i.
test(text)?text.replace(UNDOING,part=>part.replace(/[^\n]/g," ")):text}function changesInCode(code,strings,written){const changes=withSketches(code,strings,written);
return STILL_UNDOES.test(code)?changes.flatMap(withoutLoss):changes}function withoutLoss(change){if(change.kind!=="rename")return change.kind==="drop"?[]:[change];
const{table,column,to,line}=change;return[column?{kind:"add",table,line,columns:[{name:to,line}]}:{kind:"add",table:to,line,columns:[]}]}function withSketches(code,strings,written){
const isComputed2=written.some(change=>change.kind==="add"&&change.table==="");if(!isComputed2&&!BUILDS.test(code))return written;const created=strings.filter(({
before,text})=>CREATES.test(before)&&/^\w+$/.test(text)).map(({text:table,line})=>({kind:"create",table,line,columns:[],isSketch:true}));return[...created,mentionIn(
code,strings),...written,...removals(strings)]}function mentionIn(code,strings){const words=(0,collections.Am)((code.match(/[A-Za-z]\w*/g)??[]).map(sql_facts.P));
const quoted=strings.filter(({text})=>/^\w+$/.test(text)).map(({text:name,line})=>({name,line}));const owners=[...code.matchAll(/(?:[mM]orphs|foreignIdFor|foreignUuidFor)\(\s*['"]?(?:\w*\\)*(\w+)/g)].
map(([,name])=>(0,sql_facts.P)(name));return{kind:"mention",words:[...words,...IMPLIED,...owners.flatMap(each=>[`${each}id`,`${each}type`])],quoted}}function removals(strings){
return strings.flatMap(({text,before},index)=>{if(!TAKES_AWAY.test(before))return[];const around=strings.slice(0,index).findLast(each=>ALTERS.test(each.before))?.
text;const[table,column]=around?[around,text]:[text,strings[index+1]?.text];const isKept=strings.slice(index+(around?1:2)).some(each=>each.text===column);return column&&
!isKept?[{kind:"drop",table,column}]:[]})};function readSnapshot(path,text){const spanAt=(0,positions.Ly)(text);const lineAt=offset=>spanAt(offset,offset).line;
if(!marks.Qx.test(path))return{changes:railsTables(text,lineAt),queries:[]};const changes=prismaTables(text.replace(/(?<=^|\s)\/\/.*/gm,comment=>" ".repeat(comment.
length)),lineAt);const queries=changes.map(({table,line,columns})=>({...(0,sql_facts._)(),isBuilt:true,maps:table,sources:[{alias:"",table,line}],columns}));return{
changes,queries}}function prismaTables(text,lineAt){const blocks=[...text.matchAll(/^[ \t]*(?:model|view)\s+(\w+)\s*\{([^]*?)^\s*\}/gm)];const models=new Set(blocks.
map(([,name])=>name));return blocks.map(({0:block,1:model,2:body,index})=>{const columns=[...block.matchAll(/^[ \t]*(\w+)[ \t]+(\w+)(?![ \t]*\{)\b(.*)/gm)].flatMap(
({1:field,2:type,3:rest,index:at})=>{if(at===0||models.has(type)||rest.includes("@relation"))return[];return{name:/@map\((?:name: *)?"([^"]+)"/.exec(rest)?.[1]??
field,line:lineAt(index+at)}});const table=/@@map\((?:name: *)?"([^"]+)"/.exec(body)?.[1]??model;return{kind:"create",table,line:lineAt(index),columns}})}function railsTables(text,lineAt){
const views=[...text.matchAll(/create_view "([^"]+)"/g)].map(({1:table,index})=>({kind:"create",table,line:lineAt(index),columns:[],isOpen:true}));const tables=[
...text.matchAll(/create_table "([^"]+)"(.*)[^]*?^\s*end$/gm)].map(({0:block,1:table,2:options,index})=>{const line=lineAt(index);const key=/\bid: false|primary_key: \[/.
test(options)?[]:[{name:/primary_key: "(\w+)"/.exec(options)?.[1]??"id",line}];const columns=[...block.matchAll(/\bt\.(?!index|check_|exclusion_|unique_)\w+ "([^"]+)"/g)].
map(each=>({name:each[1],line:lineAt(index+each.index)}));return{kind:"create",table,line,columns:[...key,...columns]}});return[...tables,...views]}var nodes=__webpack_require__(
78432);;const BUILT_IN_TYPE=/^_?(text|(var|bp)?char|citext|name|u?int\w*|(small|big)int|float\d?|numeric|bool\w*|jsonb?|uuid|bytea|date|time\w*|inet|oid|record)$/i;
function rowTypeOf({before}){return/\bquery_as::<\s*\w+,\s*(\w+)>\(\s*$/.exec(before)?.[1]}async function readSqlx(file,strings,facts2){for(const{text:name,line,
before}of strings){if(/#\[sqlx\([^\]]*\btype_name\s*=\s*$/.test(before)&&/^\w+$/.test(name)&&!BUILT_IN_TYPE.test(name)){facts2.types.push({name,line})}}if(!file.
text.includes("FromRow"))return;for(const struct of(await file.syntax()).descendantsOfType("struct_item")){const attributes=attributesOf(struct);if(!/\bFromRow\b/.
test(attributes)||/\bsqlx\(/.test(attributes))continue;const fields=(0,nodes.LU)((0,nodes.ZZ)(struct,"body")).filter(each=>(0,nodes.ZZ)(each,"name")&&!/\bsqlx\(/.
test(attributesOf(each)));const written=node=>{const name=(0,nodes.ZZ)(node,"name");return{name:name.text.replace(/^r#/,""),line:name.startPosition.row+1}};facts2.
models.push({...written(struct),columns:fields.map(written),embeds:[]})}}function attributesOf(node){let text="";for(let each=node.previousNamedSibling;each&&/attribute_item|comment/.
test(each.type);each=each.previousNamedSibling){if(each.type==="attribute_item")text+=each.text}return text};function changesOf(node,statement){const{CreateTable:created,
CreateVirtualTable:virtual,AlterTable:altered,Drop:dropped,RenameTable:renamed}=node;if(created??virtual){const{name:table,line}=statement.table((created??virtual).
name);const columns=created?.columns.map(({name})=>statement.written(name))??[];const isDerived=virtual??created.query??created.like??created.clone??created.inherits??
created.partition_of;return[{kind:"create",table,line,columns,isOpen:Boolean(isDerived)||columns.some(isComputed)}]}if(altered)return altered.operations.flatMap(
each=>alterations(each,statement.table(altered.name),statement));if(dropped)return dropped.names.map(name=>({kind:"drop",table:statement.table(name).name}));return(renamed??
[]).map(({old_name,new_name})=>{const{name:to,line}=statement.table(new_name);return{kind:"rename",table:statement.table(old_name).name,to,line}})}function isComputed({
name}){return HOLE.test(name)||/^like$/i.test(name)}function alterations(operation,{name:table,line},statement){const{AddColumn:added,DropColumn:dropped,RenameColumn:renamed,
ChangeColumn:changed,RenameTable:moved}=operation;if(added){const column=statement.written(added.column_def.name);return[{kind:"add",table,line,columns:[column],
isOpen:isComputed(column)}]}if(dropped)return dropped.column_names.map(({value})=>({kind:"drop",table,column:value}));if(moved)return[{kind:"rename",table,line,
to:statement.table(moved.table_name.To??moved.table_name.As).name}];if(!renamed&&!changed)return[];const to=statement.written(renamed?.new_column_name??changed.
new_name);if(isComputed(to))return[{kind:"add",table,line,columns:[],isOpen:true}];return[{kind:"rename",table,column:(renamed?.old_column_name??changed.old_name).
value,to:to.name,line:to.line}]};const INERT=/--.*|\/\*[^]*?\*\/|^#(?![{>]).*|'(?:[^'\\]|\\[^]|'')*'|"[^"]*"|`[^`]*`/gm;const CHANGES_SCHEMA=/\b(?:CREATE\s+(?:OR\s+REPLACE\s+)?(?:(?:GLOBAL|LOCAL|TEMP|TEMPORARY|UNLOGGED|VIRTUAL|FOREIGN|MATERIALIZED)\s+)*(TABLE|VIEW|TYPE|DOMAIN)|(?:ALTER|DROP|RENAME)\s+(?:MATERIALIZED\s+)?(TABLE|VIEW|TYPE))\s+(?:IF\s+(?:NOT\s+)?EXISTS\s+)?(?:ONLY\s+)?(?:[\w"`[\]]+\.)?["`[]?(\w+)/gi;
const CHANGES_COLUMNS=/\b(?:ADD|DROP)\s+(?!(?:CONSTRAINT|INDEX|KEY|PRIMARY|FOREIGN|UNIQUE|CHECK|DEFAULT|NOT|GENERATED|FULLTEXT)\b)|\b(?:RENAME|CHANGE)\b/i;const TABLE_OPTIONS=/\)\s*(ENGINE|PARTITION BY|WITH)\b[^]*$|\)[^()]*$/i;
const ASKS=/^[\s(]*(?:(?:SELECT|select|WITH|with|DELETE|delete)\s[^]*\b(?:FROM|from)\s|(?:INSERT|insert|REPLACE)\s[^]{0,20}\b(?:INTO|into)\s|(?:UPDATE|update)\s[^]*\b(?:SET|set)\s)/;
const FILLED_IN=/[$#]?\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}|(?<=\s)%[a-z_]+%(?!\w)|%(?:\(\w+\)|\[\d+\]|\d+\$)?[sdvq](?!\w)|(?<![\w$])\$([A-Za-z_]\w*(?:->\w+)*)(?![\w$])/g;
const PARAMETER=/(?<![@\w<])@(?=\w)|\bsqlc\.\w+\(\s*'?\w+'?\s*\)/g;const WANTS_OPERAND=/(?:[=<>+*/|(,."`[-]|\w(?<!\s)|\b(?:SELECT|DISTINCT|FROM|JOIN|INTO|UPDATE|TABLE|EXISTS|COLUMN|ADD|SET|WHERE|AND|OR|NOT|ON|BY|IN|AS|I?LIKE|BETWEEN|WHEN|THEN|ELSE|LIMIT|OFFSET|HAVING|RETURNING|MATCH|ZONE)\s+|[=<>+/|(,-]\s+)$/i;
const CLAUSE=/\b(SELECT|FROM|JOIN|UPDATE|WHERE|GROUP|ORDER|HAVING|LIMIT|SET|VALUES)\b/gi;const LONGEST_QUERY=2e4;function holdsSql(text){return text.replace(FILLED_IN,
"x").search(CHANGES_SCHEMA)>=0||ASKS.test(blankComments(text))}function readSql(text,line,reading,parse,facts2){const holes=[];const filled=blankComments(text).
replace(FILLED_IN,(all,braced,plain)=>{const number=holes.push((braced??plain??"").trim())-1;return`hole__${number}_${all.replace(/[^\n]/g,"")}`});for(const sql of statementsOf(
filled)){const changes=[...sql.matchAll(CHANGES_SCHEMA)];for(const change of changes)readChange(change,line+linesIn(sql.slice(0,change.index)),holes,parse,facts2);
if(changes.length===0&&!reading.isMigration&&sql.length<LONGEST_QUERY&&ASKS.test(sql)){readQuery(sql,line,holes,reading,parse,facts2)}line+=linesIn(sql)}}function blankComments(text){
return text.replace(INERT,each=>/^['"`]/.test(each)?each:each.replace(/[^\n]/g,""))}function*statementsOf(text){let start=0;for(const{0:token,index}of text.matchAll(
new RegExp(`${INERT.source}|;|^GO$`,"gm"))){if(token!==";"&&token!=="GO")continue;yield text.slice(start,index);start=index+token.length}yield text.slice(start)}
function linesIn(text){return text.split("\n").length-1}function readChange(match,line,holes,parse,facts2){const{0:head,1:created,2:changed,3:name,index,input}=match;
if(/^[a-z]/.test(head)&&/\b(?!(then|else|begin)\b)[a-z]+ $/i.test(input.slice(0,index)))return;const sql=input.slice(index);if(/TYPE|DOMAIN/i.test(created??changed)){
const named=created?name:/\bRENAME\s+TO\s+"?(\w+)/i.exec(sql)?.[1];if(named)facts2.changes.push({kind:"type",name:named,line});return}if(/^ALTER/i.test(head)&&!CHANGES_COLUMNS.
test(sql))return;const isView=/VIEW/i.test(created??"");const parsed=isView?void 0:parse(sql)??(created&&parse(sql.replace(TABLE_OPTIONS,")")));if(parsed)return void facts2.
changes.push(...changesOf(parsed,new Statement(line,holes)));if(!isView)facts2.unread.push(line);const names=[name,...[...sql.matchAll(/\bRENAME\b[^]*?\bTO\s+["`[]?(\w+)/gi)].
map(each=>each[1])];for(const each of names){const table=new Statement(line,holes).table([{Identifier:{value:each,span:{start:{line:1}}}}]).name;facts2.changes.
push({kind:created?"create":"add",table,line,columns:[],isOpen:true})}}function readQuery(text,line,holes,reading,parse,facts2){const isInFrom=before=>/^(FROM|JOIN|UPDATE)$/i.
test(before.match(CLAUSE)?.at(-1)??"");let isLoose=Boolean(reading.hasLooseJoins)&&isInFrom(text);let isCut=false;const sql=text.replace(new RegExp(HOLE,"g"),(hole,_,at)=>{
const before=text.slice(0,at);if(/\b(IN|VALUES)\s+$/i.test(before))return`(${hole})`;if(/\bSET\s+$/i.test(before)&&!/^\W?\s*=/.test(text.slice(at+hole.length)))
return`${hole} = 1`;if(/\bINTERVAL\s+$/i.test(before))return"'1'";if(WANTS_OPERAND.test(before.slice(-40)))return hole;isCut=true;isLoose||=isInFrom(before);return""}).
replace(/([=<>]|\b(I?LIKE|LIMIT))\s*$/i,"$& 1").replace(PARAMETER,each=>each==="@"?":":":p");const parsed=parse(sql);if(!parsed)return void facts2.unread.push(line+
linesIn(/^\s*/.exec(text)[0]));const quotesNames=/\$\d|::|\b(FROM|JOIN|INTO|UPDATE)\s+"/i.test(sql);const query=queryOf(parsed,new Statement(line,holes),{isLoose,
quotesNames});if(query)facts2.queries.push(isCut?{...query,outputs:void 0}:query)};const HAS_PROGRAM=/\b(CREATE\s+(OR\s+REPLACE\s+)?(FUNCTION|PROCEDURE|TRIGGER)|DECLARE|DO\s+\$)/i;
const UNDOING_PART=/^--\s*(\+goose|\+migrate|migrate:|\/\/@)\s*(down|undo)\b[^]*/im;const LOOSE_JOIN=/^\s*(\$\{\})?\s*((LEFT|RIGHT|INNER|OUTER|CROSS|FULL)\s+)*JOIN\s/i;
const PLACEHOLDER=/\b[A-Z\d]*_[A-Z\d_]+\b/g;const REPLACES=/replace\w*\(([\w.$]+,)?\s*$/i;async function extract_extract(file){const{path,text}=file;const facts2={
changes:[],queries:[],unread:[],models:[],types:[]};if(marks.xO.test(path))return{...facts2,...readSnapshot(path,text)};if(/^(xml|ya?ml)$/.test((0,languages.je)(
path)))return{...facts2,changes:[mentionIn(text,[])]};if((0,languages.je)(path)==="sql"){readSql(text.replace(UNDOING_PART,""),1,{isMigration:HAS_PROGRAM.test(text)},
await loadParser(),facts2);return facts2}const code=withoutUndoing(text);const strings=(await(0,syntax_strings.Q)(file)).filter(({start})=>code[start]===text[start]);
await readStrings(strings,facts2);facts2.changes=changesInCode(code,strings,facts2.changes);await readBuilders(file,strings,facts2);if(marks.Ft.test(text))facts2.
queries.push(...entitiesIn(text));if((0,languages.Ap)(path)==="go")await readGorm(file,facts2);if((0,languages.Ap)(path)==="rust")await readSqlx(file,strings,facts2);
return facts2}async function readStrings(strings,facts2){const hasLooseJoins=strings.some(({text})=>LOOSE_JOIN.test(text));const placeholders=new Set(strings.filter(
({before})=>REPLACES.test(before)).map(({text})=>text));for(const string of strings.filter(({text})=>holdsSql(text))){const{line}=string;const text=string.text.
replace(PLACEHOLDER,word=>placeholders.has(word)?"${}":word);const before=facts2.queries.length;readSql(text,line,{hasLooseJoins,isMigration:HAS_PROGRAM.test(text)},
await loadParser(),facts2);const[query,into]=[facts2.queries[before],rowTypeOf(string)];if(query&&into)query.into={name:into,line}}}}),22826:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{P:()=>squashed,_:()=>emptyQuery});function squashed(name){return name.replaceAll("_","").toLowerCase()}function emptyQuery(){
return{withs:[],sources:[],columns:[],inner:[],merged:[]}}}),3859:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{DM:()=>MIGRATION,Ft:()=>MAY_MAP,H$:()=>MAY_HOLD_SQL,Qx:()=>LEADS_MIGRATIONS,rU:()=>UNDOES,uk:()=>MAY_DEFINE,xO:()=>SNAPSHOT});const MIGRATION=/(^|[/_.-])(migrat(e|ions?|or)|alembic|flyway|liquibase|changelog|drizzle|upgrades?)([/_.-]|$)/i;
const UNDOES=/(^|[/._-])(down|undo|rollback|revert)(\.\w+$|\/)|(^|\/)U[\d._]+__/;const SNAPSHOT=/\.prisma$|(^|\/)(\w+_)?schema\.rb$/;const LEADS_MIGRATIONS=/\.prisma$/;
const MAY_DEFINE=/\b(CREATE|ALTER)\s+(\w+\s+)?TABLE\b|\b(create|alter) table\b|\bgorm[:.]|AutoMigrate\(/;const MAY_MAP=/@Entity\b|__tablename__|= models\.\w+Field\(|\b(pg|sqlite|mysql)Table\(|\$fillable\b/;
const MAY_HOLD_SQL=new RegExp([MAY_DEFINE.source,MAY_MAP.source,/\b(SELECT|DELETE|INSERT|UPDATE|CREATE)\s|["'`]\s*(select|with|delete|insert|update)\s/.source,/(\.|->|::)([wW]here\w*|[sS]elect\w*|raw|orderBy|Order|Pluck|eq|joins?)\(\s*\[?['"`]|\bFromRow\b|\btype_name\b/.
source].join("|"))}),54015:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);__webpack_require__.d(
__webpack_exports__,{extract:()=>extract});var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2914);var _lower_builder_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
53657);async function extract(file){return(await(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.j7)(file.path))?.lower(file)??new _lower_builder_js__WEBPACK_IMPORTED_MODULE_1__.
q(false).finish()}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,
Dc:()=>member,HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;
const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={kind:"absent"};const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={
kind:"unknown",type:"number"};function member(of,name){return{kind:"member",of,name}}function bound(bindings,name){return bindings.findLast(binding=>binding.name===
name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="slot"&&hops<20;hops++)expr=flow.slots[expr.id].value;return expr}function partsOf(expr){switch(expr.
kind){case"join":return expr.parts;case"either":return expr.of;case"fallback":return[expr.value,expr.otherwise];case"index":return[expr.of,expr.key];case"member":case"\
item":case"spread":return[expr.of];case"list":return expr.items;case"record":return expr.fields.map(field=>field.value);default:return[]}}function leavesOf(flow,expr,seen=new Set){
if(expr.kind!=="slot"){const isCompound=expr.kind==="join"||expr.kind==="either"||expr.kind==="fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(
flow,part,seen)):[expr]}const{value}=flow.slots[expr.id];if(seen.has(value)||seen.size>MOST_VARIABLES)return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){
if(seen.has(expr)||seen.size>MOST_VARIABLES)return false;seen.add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.
id].value];if(expr.kind==="call"){const{callee,args}=flow.calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,
seen))}}),53657:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{q:()=>FlowBuilder});var collections=__webpack_require__(
87434);var facts=__webpack_require__(22797);;const NAME=String.raw`(?<name>[\w$.]+)`;const OTHER=String.raw`(?<other>'[^'\\]*'|"[^"\\]*"|[A-Za-z_][\w.]*)`;const FORMS=[
[NAME,"truthy"],[`${NAME} (?:!==?|is not) (?:null|undefined|None|nil)`,"given"],[`${NAME} (?:===?|is) (?:null|undefined|None|nil)`,"given",true],[`${NAME} ===? ${OTHER}`,
"equal"],[`${NAME} !==? ${OTHER}`,"equal",true],[String.raw`${NAME}\.starts[wW]ith\(${OTHER}\)`,"start"],[String.raw`${NAME}\.ends[wW]ith\(${OTHER}\)`,"end"],[String.
raw`strings\.HasPrefix\(${NAME}, ${OTHER}\)`,"start"],[String.raw`/\^\(?(?<word>http)[^ |]*/i?\.test\(${NAME}\)`,"start"]].map(([form,is,isNegated])=>[new RegExp(
`^${form}$`),is,isNegated]);function questionIn(source,names){for(const[form,is,isNegated=false]of FORMS){const{name,other,word}=form.exec(source)?.groups??{};if(name===
void 0)continue;const[variable,...fields]=name.split(".");const given=names.givenValue(variable)??(fields.join()==="method"?names.lookup(variable):void 0);if(!given||
fields.length>0&&is!=="equal")return void 0;const subject=fields.reduce(facts.Dc,given);const compared=word?`"${word}"`:other;return{asks:{name,subject,is,other:compared?
operand(compared,names):void 0},isNegated}}return void 0}const OF_SELF=/^self\.(?<name>[\w.]+) (?<operator>[=!]=|(?:not )?in) [[({]?(?<words>(?:\s*['"]\w+['"],?)+)\s*[\])}]?$/;
function testOfSelf(source){const{name,operator="",words=""}=OF_SELF.exec(source)?.groups??{};return name?{ofSelf:{name,among:words.match(/\w+/g)},isNegated:/^(!|not)/.
test(operator)}:void 0}function operand(source,names){if(/^['"]/.test(source))return{kind:"text",text:source.slice(1,-1),start:0};const[first,...rest]=source.split(
".");return rest.reduce(facts.Dc,names.lookup(first))};class FlowBuilder{exportsAll;flow={calls:[],functions:[],classes:[],slots:[],exports:[],reexports:[],stores:[],
attributes:[],reads:[],elements:[],lost:[]};top={variables:new Map};scope=this.top;fn;conditions=[];before;untried;tests=new Map;shared=[];bodies=[];constructor(exportsAll){
this.exportsAll=exportsAll}lookup(name){const variable=this.find(name);if(!variable)return{kind:"name",name};return variable.fn===this.fn&&variable.value!==facts.
sj?variable.value:this.share(variable)}isLocal(name){const variable=this.find(name);return variable!==void 0&&variable.fn===this.fn}givenValue(name){const whole=this.
find(name)?.value;let part=whole;while(part?.kind==="slot"||part?.kind==="member"||part?.kind==="fallback"){if(part.kind==="member"&&part.of.kind==="param"&&this.
flow.functions[part.of.fn].params[part.of.index].name)return void 0;part=part.kind==="slot"?this.flow.slots[part.id].value:part.kind==="member"?part.of:part.value}
return part?.kind==="param"||part?.kind==="item"?whole:void 0}declare(name,value,statedType){const slot=this.slot(name,value,statedType);this.scope.variables.set(
name,{name,fn:this.fn,value:slot,statedType,elsewhere:[]})}assign(name,value){const variable=this.find(name)??{name,fn:void 0,value:facts.sj,elsewhere:[]};if(!this.
find(name))this.top.variables.set(name,variable);if(variable.fn===this.fn)this.set(variable,this.slot(name,value,variable.statedType));else variable.elsewhere.push(
this.slot(name,value,variable.statedType))}export(name,as=name){const variable=this.top.variables.get(name);if(variable)this.flow.exports.push({name:as,value:this.
share(variable)})}block(lower){const close=this.openBlock();lower();close()}openBlock(){const outer=this.scope;this.scope={variables:new Map,outer};return()=>this.
scope=outer}branches(arms,source){const condition=source===void 0?void 0:this.condition(source);const{before:outer,conditions}=this;const outcomes=arms.map((lower,index)=>{
const before=this.before=new Map;if(condition)this.conditions=[...conditions,{...condition,holds:condition.holds===(index===0)}];lower();const after=new Map([...before.
keys()].map(variable=>[variable,variable.value]));for(const[variable,value]of before)variable.value=value;return after});this.before=outer;this.conditions=conditions;
const joined=[...new Set(outcomes.flatMap(after=>[...after.keys()]))].map(variable=>{const values=outcomes.map(after=>after.get(variable)??variable.value);return{
variable,value:this.either(values,source)}});for(const{variable,value}of joined)this.set(variable,this.slot(variable.name,value))}attempt(lower){const outer=this.
untried;const untried=this.untried=new Map;lower();this.untried=outer;for(const[variable,old]of untried){if(outer&&!outer.has(variable))outer.set(variable,old);
if(old!==facts.sj)this.set(variable,this.slot(variable.name,this.either([variable.value,old])))}}unless(source){const condition=this.condition(source);if(condition.
asks??condition.ofSelf)this.conditions=[...this.conditions,{...condition,holds:!condition.holds}]}either(values,source){const of=[...new Set(values)].filter(value=>value.
kind!=="absent");if(of.length<2)return of[0]??facts.sj;if(source===void 0)return{kind:"either",of};const{test,holds,asks}=this.condition(source);return{kind:"ei\
ther",of:holds?of:of.reverse(),test,asks}}function(head,lower){const fn={...head,params:[],returns:[],outer:this.fn};const id2=this.flow.functions.push(fn)-1;const{
scope,conditions}=this;this.bodies.push(()=>{this.scope={variables:new Map,outer:scope};this.fn=id2;this.conditions=conditions;lower(fn,id2)});return{kind:"func\
tion",id:id2}}class(name,bases){const declared={name,bases,members:[],fields:[]};return[{kind:"class",id:this.flow.classes.push(declared)-1},declared]}store(target,name,value,details){
this.flow.stores.push({target,name,value,...details,fn:this.fn,isConditional:this.isConditional})}exit(demands,throws,lower){const fn=this.flow.functions[this.fn??
-1];if(!fn||this.isConditional||demands.length===0)return lower();const[calls,returns]=[this.flow.calls.length,fn.returns.length];lower();(fn.exits??=[]).push({
demands,throws,calls:[calls,this.flow.calls.length],returns:[returns,fn.returns.length]})}get isInFunction(){return this.fn!==void 0}get isConditional(){return this.
before?true:void 0}read(read){if(/^(slot|param|member|index|item|call|fallback|either)$/.test(read.value.kind))this.flow.reads.push({...read,fn:this.fn})}returns(value){
if(this.fn===void 0||value.kind==="absent")return;const fn=this.flow.functions[this.fn];const when=this.conditions.filter(({asks,ofSelf})=>asks??ofSelf);if(when.
length>0)(fn.returnsWhen??={})[fn.returns.length]=when;fn.returns.push(value)}call(call){const when=this.conditions.length>0?this.conditions:void 0;const{fn,isConditional}=this;
return{kind:"call",id:this.flow.calls.push({...call,fn,when,isConditional})-1}}finish(){for(const lower of this.bodies)lower();if(this.exportsAll)for(const name of this.
top.variables.keys())this.export(name);for(const{shared,value,elsewhere}of this.shared){const values=elsewhere.length>0&&this.isOnlyTyped(value)?elsewhere:[value,
...elsewhere];if(shared?.kind==="slot")this.flow.slots[shared.id].value=this.either(values)}return this.flow}isOnlyTyped(value){return value.kind==="slot"&&this.
flow.slots[value.id].value.kind==="typed"}condition(source){const bare=source.startsWith("(")&&source.endsWith(")")?source.slice(1,-1).trim():source;const negation=/&&|\|\||\s(and|or)\s/.
test(bare)?"":/^(!|not\s+)/.exec(bare)?.[0]??"";const tested=bare.slice(negation.length);const own=testOfSelf(tested);const{asks,isNegated=own?.isNegated??false}=questionIn(
tested,this)??{};const test=(0,collections.kY)(this.tests,`${this.fn} ${tested}`,()=>this.tests.size);return{test,holds:negation!==""===isNegated,asks,ofSelf:own?.
ofSelf}}set(variable,value){if(this.before&&!this.before.has(variable))this.before.set(variable,variable.value);if(this.untried&&!this.untried.has(variable))this.
untried.set(variable,variable.value);variable.value=value}slot(name,value,statedType){if(value.kind==="absent"||value.kind==="param"&&!statedType)return value;return{
kind:"slot",id:this.flow.slots.push({name,value,fn:this.fn,statedType})-1}}share(variable){if(!variable.shared){variable.shared={kind:"slot",id:this.flow.slots.
push({name:variable.name,value:facts.sj,fn:variable.fn})-1};this.shared.push(variable)}return variable.shared}find(name){for(let scope=this.scope;scope;scope=scope.
outer){const variable=scope.variables.get(name);if(variable)return variable}return void 0}}}),38288:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extract:()=>extract});var languages=__webpack_require__(2914);var source_file=__webpack_require__(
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
return language?withRecovery(file,language):{declarations:[],imports:[]}}}),78432:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{BP:()=>errorLine,Gw:()=>ancestorsOf,Jt:()=>flag,Kb:()=>excerpt,LU:()=>childrenOf,LX:()=>qualified,R4:()=>errorsIn,ZZ:()=>field,_P:()=>dottedName,
cX:()=>unparsedIn,fx:()=>withoutComments,kU:()=>brokenLine,uM:()=>childOfType});var _text_words_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(71670);function childrenOf(node){
return node?.namedChildren.filter(child=>!child.isExtra||child.isError)??[]}function childOfType(node,...types){return node?.children.find(child=>types.includes(
child.type))}function field(node,name){return node?.childForFieldName(name)??void 0}function ancestorsOf(node){const ancestors=[];for(let each=node.parent;each;each=
each.parent)ancestors.push(each);return ancestors}function dottedName(node){const name=node.text.replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g,
"").replace(/::|[?!]\./g,".").replace(/^\./,"");return/^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name)?name:void 0}function withoutComments(root,text){
const comments=root.descendantsOfType(["comment","line_comment","block_comment"]);const ends=[0,...comments.map(comment=>comment.endIndex)];return ends.map((from,index)=>text.
slice(from,comments[index]?.startIndex)).join(" ")}function excerpt(node){return(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__.ml)(node.text.slice(0,400).replace(
/\s+/g," "),80)}function errorLine(node,ignored=[]){const error=errorsIn(node,ignored)[0];return error&&error.startPosition.row+1}function brokenLine(declaration,ignored=[]){
if(!declaration.tree.rootNode.hasError)return void 0;let line=errorLine(declaration,ignored);const{row}=declaration.startPosition;const statements=[declaration,
...ancestorsOf(declaration).slice(0,-1)].filter(each=>each.startPosition.row===row);const indent=statements.at(-1).startPosition.column;for(const statement of statements){
if(line!==void 0||statement.endIndex!==declaration.endIndex||statement.text.endsWith(";"))break;for(let next=statement.nextSibling;next&&line===void 0;next=next.
nextSibling){const{row:nextRow,column}=next.startPosition;if(next.isExtra&&!next.isError)continue;if(nextRow!==statement.endPosition.row&&column<=indent)break;line=
errorLine(next,ignored)}}return line}function errorsIn(node,ignored=[]){const errors=[];const pending=[node];for(let next=pending.pop();next;next=pending.pop()){
if(!next.hasError||ignored.includes(next.type)&&!runsOn(next))continue;const faulty=next.isError?[]:next.children.filter(child=>child.hasError);if(faulty.length===
0&&!/^(const_declaration|var_spec_list)$/.test(next.type))errors.push(next);pending.push(...faulty.reverse())}return errors}function runsOn(body){const{column}=(body.
text.startsWith("{")?body.parent??body:body).startPosition;return column>0&&column<=DEEPEST_MEMBER&&new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text)}const DEEPEST_MEMBER=8;
function unparsedIn(root,text,bodies){if(!root.hasError)return void 0;return errorsIn(root,bodies).filter(error=>error.isError).map(error=>{const end=text.indexOf(
"\n",error.endIndex);const lines=text.slice(error.startIndex-error.startPosition.column,end<0?void 0:end);return{line:error.startPosition.row+1,text:[...new Set(
lines.match(/[\p{ID_Continue}$]+/gu))].join(" ")}})}function flag(condition){return condition?true:void 0}function qualified(...parts){return parts.filter(Boolean).
join(".")}}),79243:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Q:()=>stringsIn});var _text_positions_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60371);var _languages_index_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(2914);const STRINGS=[..."string string_literal template_string raw_string_litera\
l interpreted_string_literal".split(" "),..."multiline_string_literal verbatim_string_literal interpolated_string_expression".split(" "),..."encapsed_string her\
edoc nowdoc heredoc_body".split(" ")];const IN_QUOTES=/'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g;const QUOTED=/^([A-Za-z@$]*)(#*)("{3,}|'''|["'`])([^]*)\3\2$/;const HERE_DOCUMENT=/^(?:<<.*)?(\n[^]*\n)\s*\w+$/;
const OPERAND=String.raw`[\w$](?:[\w$:]|\.(?=\w)|->|\((?:[^()]|\([^()]*\))*\)|\[[^[\]]*\])*`;const SPACE=String.raw`(?:\s|\\\n|(?:\/\/|#).*\n)*`;const JOINT=new RegExp(
String.raw`^${SPACE}(?:[+.]${SPACE}(?:(${OPERAND})\s*[+.]${SPACE})?)?(?=\w{0,2}["'\x60])`);const GOES_ON=new RegExp(String.raw`^\s*(?:\+\s*|\.\s+)(?:${OPERAND}|\()`);
const CONTEXT=120;async function stringsIn(file){const{text:source}=file;const spanAt=(0,_text_positions_js__WEBPACK_IMPORTED_MODULE_1__.Ly)(source);const strings=[];
let reached=0;let joint=null;for(const[start,end]of await rangesIn(file)){if(start<reached)continue;const[last,text]=[strings.at(-1),contentOf(source.slice(start,
end))];const after=source.slice(end,end+CONTEXT);if(last&&joint&&start===reached){const isApart=/[\s,(]$/.test(last.text)||/^\s/.test(text);last.text+=(isApart?
joint[0].replace(/[^\n]/g,""):"")+(joint[1]?`\${${joint[1].replace(/[{}\n]/g,"")}}`:"")+text;last.after=after}else{const before=source.slice(Math.max(0,start-CONTEXT),
start);strings.push({text,line:spanAt(start,start).line,start,before,after})}joint=JOINT.exec(source.slice(end,end+3*CONTEXT));reached=end+(joint?.[0].length??0)}
return strings.map(each=>({...each,text:(/(\+|\s\.)\s*$/.test(each.before)?"${}":"")+each.text+(GOES_ON.test(each.after)?"${}":"")}))}async function rangesIn(file){
if(!(0,_languages_index_js__WEBPACK_IMPORTED_MODULE_0__.Le)(file.path))return[...file.text.matchAll(IN_QUOTES)].map(({0:all,index})=>[index,index+all.length]);const nodes=(await file.
syntax()).descendantsOfType(STRINGS);return nodes.filter(node=>node.isNamed).map(node=>[node.startIndex,node.endIndex])}function contentOf(written){const[,prefix,
,,content]=QUOTED.exec(written)??[];if(content===void 0)return HERE_DOCUMENT.exec(written)?.[1]??written;if(prefix.includes("@"))return content.replaceAll('""',
'"');if(/r/i.test(prefix))return content;return content.replace(/\\([nrt"'`\\\n])/g,(_,escaped)=>/[nrt]/.test(escaped)?" ":escaped)}}),42727:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Iu:()=>capitalised,LW:()=>snakeCase,Lg:()=>camelHead,Z9:()=>wordsOf,kW:()=>kebabCase,xQ:()=>camelCase});var _collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
87434);const WORD=/\p{Lu}{2,}s(?!\p{Ll})\p{N}*|\p{Lu}+\p{N}*(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}\p{N}]+/gu;function wordsOf(name){return[...split(name)]}const split=(0,
_collections_js__WEBPACK_IMPORTED_MODULE_0__.Mw)(name=>{return name.split(/[^\p{L}\p{N}\p{M}]+/u).flatMap(part=>{if(part==="")return[];const oneCase=part===part.
toLowerCase()||part===part.toUpperCase();const words=oneCase?[part]:part.match(WORD)??[part];return words.map(word=>word.toLowerCase())})});function snakeCase(name){
return wordsOf(name).join("_")}function kebabCase(name){return wordsOf(name).join("-")}function camelHead(name){return name.replace(/^\p{Lu}(?:\p{Lu}(?=\p{Lu}|\s|$))*/u,
capitals=>capitals.toLowerCase())}function camelCase(name){return wordsOf(name).map((word,index)=>index===0?word:word[0].toUpperCase()+word.slice(1)).join("")}function capitalised(name){
return name.charAt(0).toUpperCase()+name.slice(1)}}),71670:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,
{Ec:()=>today,KE:()=>listed,TL:()=>quoted,U9:()=>count,a$:()=>namesPlace,ml:()=>shorten,r7:()=>shellWord});function count(n,one,many=`${one}s`){return`${n} ${n===
1?one:many}`}function quoted(value,most=200){return JSON.stringify(shorten(value,most))}function shorten(text,most){return text.length<=most?text:`${text.slice(
0,most-1).replace(/[\ud800-\udbff]$/,"")}\u2026`}function listed(items,most=5){const shown=items.slice(0,most).join(", ");return items.length>most?`${shown} and\
 ${items.length-most} more`:shown}function shellWord(word){return/^[\w@%+=:,./-][\w@%+=:,./#-]*$/.test(word)?word:`'${word.replaceAll("'",`'\\''`)}'`}function today(){
const now=new Date;return new Date(now.getTime()-now.getTimezoneOffset()*6e4).toISOString().slice(0,10)}function namesPlace(message,place){return message.split(
place).slice(1).some(after=>!/^\d/.test(after))}})};
