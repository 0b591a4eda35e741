export const id=3399;export const ids=[3399];export const modules={34057:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{u:()=>KeyIndex});var _text_collections_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(87434);class KeyIndex{definitions=[];leaves=new Map;branches=new Set;open=new Set;sections=new Map;add(definition,spellings,{
isOpen,dots}){if(definition.name!=="")this.definitions.push(definition);for(const spelling of spellings){if(isOpen)this.open.add(spelling);if(spelling==="")continue;
(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.leaves,spelling,()=>definition);const sections=sectionsAbove(spelling);for(const section of sections.
slice(dots))this.branches.add(section);for(const section of sections){const below=(0,_text_collections_js__WEBPACK_IMPORTED_MODULE_0__.kY)(this.sections,section,
()=>[]);if(below.at(-1)!==definition)below.push(definition)}}}find(name){return this.leaves.get(name)??(this.branches.has(name)?this.sections.get(name)[0]:void 0)}findStartingWith(prefix){
for(const[name,definition]of this.leaves)if(name.startsWith(prefix))return definition;return void 0}mayHold(name){return sectionsAbove(name).some(section=>this.
open.has(section))}hasSectionOf(name){const[section=""]=sectionsAbove(name);return section!==""&&this.sections.has(section)}around(name){return this.sections.get(
sectionsAbove(name).find(section=>this.sections.has(section))??"")??[]}}function sectionsAbove(name){const sections=[];for(let dot=name.lastIndexOf(".");dot>0;dot=
name.lastIndexOf(".",dot-1))sections.push(name.slice(0,dot));return[...sections,""]}}),49004:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{BX:()=>isSlip,P$:()=>nearestFinder,rh:()=>mayStandFor,rs:()=>leastBy,yx:()=>editsBetween});var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
21916);const SLIP=2;const NAMESPACE=/^[\w-]+[.:](?=[\w-]{5})/;function nearestFinder(uses){const reached=new Set(uses.map(({reaches})=>reaches));return({name,among=[]})=>{
const cost=each=>{const edits=Math.min(editsBetween(name,each.name),editsBetween(name.replace(NAMESPACE,""),each.name));return reached.has(each)?edits>SLIP?edits*
2:edits+.5:edits};return leastBy(among,cost)}}function mayStandFor(defined,used){const[a,b]=[defined,used].map(name=>name.split(/[.:/]/).at(-1).toLowerCase());return isSlip(
defined,used)||a.includes(b)||b.includes(a)||(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a,b)<=Math.max(a.length,b.length)/2}function editsBetween(a,b){
return(0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__.Io)(a.toLowerCase(),b.toLowerCase())}function isSlip(a,b){return editsBetween(a,b)<=Math.min(SLIP,Math.
floor(Math.max(a.length,b.length)/4))}function leastBy(items,cost){let[best,least]=[void 0,Infinity];for(const item of items){const each=cost(item);if(best===void 0||
each<least)[best,least]=[item,each]}return best}}),3399:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{space:()=>translations_space});var collections=__webpack_require__(87434);var nodes=__webpack_require__(78432);var nearest=__webpack_require__(
49004);var external_node_path_=__webpack_require__(76760);var text_case=__webpack_require__(42727);var key_index=__webpack_require__(34057);;const CODE=/^([a-z]{2,3})(?:[-_](?:[A-Z][a-z]{3}|[A-Za-z]{2}|\d{3})){0,2}$/;
const PLURAL_FORM=/(_ordinal)?_(zero|one|two|few|many|other|plural|interval|\d)$/;const languages=new Intl.DisplayNames("en",{type:"language",fallback:"none"});
function isEnglish(locale){return/^(en([-_]US)?|us)$/i.test(locale)}function isLocale(word){if(/^(us|gb|cn|jp|cz|dk|gr|ua|vn)$/.test(word))return true;const language=CODE.
exec(word)?.[1];return language!==void 0&&(language.length===2||word!==language)&&languages.of(language)!==void 0}function localeFile(path){const folders=path.split(
"/");const words=folders.pop().split(".").slice(0,-1);const shelfAt=depth2=>folders.slice(0,depth2).map(each=>`${each}/`).join("");const depth=folders.findLastIndex(
isLocale);const named=words.findLast(isLocale);if(depth>=0&&(named===void 0||depth===folders.length-1)){const namespace2=[...folders.slice(depth+1),words.join("\
.")].join("/");return{path,locale:folders[depth],shelf:shelfAt(depth),namespace:namespace2,isInFolder:true}}const namespace=words.filter(word=>word!==named).join(
".")||(folders.at(-1)??"");return{path,locale:named??"",shelf:shelfAt(folders.length),namespace,isInFolder:false}}function readLocales(paths,facts2){const locales=(0,
collections.$z)(paths.map(localeFile),({locale})=>locale);return Promise.all([...locales].map(async([name,all])=>{const parts=all.filter(({path})=>!/^index\.[cm]?[jt]s$/.
test(external_node_path_.posix.basename(path)));const read=(parts.length>0?parts:all).map(async file=>({...file,keys:await facts2.get("keys",file.path)}));return new Locale(
name,await Promise.all(read))}))}class Locale{name;files;index;names;constructor(name,files){this.name=name;this.files=files}get keys(){if(this.index)return this.
index;this.index=new key_index.u;for(const file of this.files){const{namespace}=file;const namespaces=(0,collections.Am)(["",namespace,namespace.replaceAll("/",
"."),(0,text_case.xQ)(namespace),external_node_path_.posix.basename(namespace)]);const rootLength=rootOf(file).length;for(const{name:written,line,...shape}of file.
keys){const name=written.slice(rootLength);const forms=(0,collections.Am)([written,name,name.replace(PLURAL_FORM,"")]);const spellings=namespaces.flatMap(each=>forms.
map(form=>(0,nodes.LX)(each,form)));this.index.add({name,path:file.path,line},spellings,shape)}}return this.index}has(name){this.names??=new Set(this.files.flatMap(
file=>{const rootLength=rootOf(file).length;return file.keys.map(key=>key.name.slice(rootLength).replace(PLURAL_FORM,""))}));return this.names.has(name.replace(
PLURAL_FORM,""))||this.names.has("")}}function rootOf({locale,keys}){return[`${locale}.`,"translation."].find(root=>keys.every(({name})=>name.startsWith(root)))??
""};const TRANSLATOR=/^(\$?t[cm]?|\$_|\$?translate|selectTranslate|translateObject|instant|transloco|formatMessage|i18nKey|keypath|FormattedMessage id)$/;const MAY_USE_KEY=/\b(?:strings|LL|l10n|i18n|translations|dict(?:ionary)?)\.\w|paraglide|Dictionary|: *["'][\w:-]+\.[\w.-]*["']|(?<![\w-])(?:t[cm]?|_|__|trans\w*|selectTranslate|formatMessage|instant|lang)\s*\(|Translat|I18n|\bt\.\w+\(|\| *trans|i18nKey|keypath|<FormattedMessage|[(=,]\s*["'`][\w:-]+\.[\w.-]*["'`$]|['"] *\| *\w|\bt ['":]/;
var globs=__webpack_require__(16851);var extract_languages=__webpack_require__(2914);var space=__webpack_require__(10384);;const LARAVEL=/(?:(?<![\w>:$])(?:__|trans|trans_choice|Lang::get)|@lang|@choice)\(\s*(['"])((?:(?!\1)[^\\\n${])+)(.{0,3})/g;
const TWIG=/(['"])([\w.-]+)(?=\1 *\| *(?:_|trans)\b)(.)/g;const RAILS=/(?<![\w.:@$-])(?:I18n\.)?(?:t|translate)[( ] *(['"])([\w.-]+)(?=((?:.*,\n)*.*))/g;const SERVER_FILE=/\.(php|rb|erb|haml|slim|twig)$/;
function serverKeys(path,text){const code=text.replace(/^\s*#.*|\{\{--[^]*?--\}\}|<%#[^]*?%>/gm,comment=>comment.replace(/./g," "));return[...code.matchAll({php:LARAVEL,
twig:TWIG}[(0,extract_languages.je)(path)]??RAILS)].flatMap(({1:quote,2:key,3:rest,index})=>{if(key.includes("::")||/\bscope:/.test(rest))return[];const isRelative=key.
startsWith(".");const scope=isRelative&&(0,extract_languages.je)(path)==="rb"?actionAt(code,index):"";if(scope===void 0)return[];const isPrefix=!rest.startsWith(
quote)||/^. ?[.+]/.test(rest);const hasDefault=/\bdefault:/.test(rest);return{key:key.replace(/^\./,""),...isRelative&&{isRelative,scopes:[scope]},start:index,by:"\
t",isShared:true,...isPrefix&&{isPrefix},...hasDefault&&{hasDefault}}})}function actionAt(code,offset){const before=code.slice(0,offset);return/^\s*(private|protected)\b/m.
test(before)?void 0:/[^]*^\s*def (\w+)/m.exec(before)?.[1]}function inPlace(use,path){if(!use.isRelative)return use;const[,view,owner]=/(?:^|\/)app\/(?:views\/([^.]+)|(?:controllers|mailers)\/(?!concerns\/)(.+?)(?:_controller)?\.rb$)/.
exec(path)??[];const scope=(view??owner)?.replace(/\/_?/g,".");if(scope===void 0)return void 0;return{...use,scopes:view?[scope]:[`${scope}.${use.scopes[0]}`,scope]}}
;const CATALOGUE=/\.(json|ya?ml|php|[jt]s)$/;const SHELF=/(^|[/._-])(locales?|locali[sz]ations?|langs?|languages?|i18n|l10n|intl|translations?|messages|dictionaries|strings)[/._-]/i;
async function pairings({paths,components}){const catalogues=paths.filter(path=>CATALOGUE.test(path)&&SHELF.test(path)).map(localeFile).filter(({locale})=>locale!==
"");if(catalogues.length===0)return[];const isCatalogue=new Set(catalogues.map(({path})=>path));const scripts=components.filter(({files})=>(0,extract_languages.
uG)(files[0])==="js");const homeOf=path=>scripts.filter(({folder})=>(0,globs.UO)(path,folder)).sort((a,b)=>b.folder.length-a.folder.length)[0]?.id;const pages=(0,
collections.$z)(paths.filter(path=>(0,extract_languages.je)(path)==="html"),homeOf);const[ofServer,ofScripts]=[true,false].map(wanted=>catalogues.filter(each=>isServers(
each)===wanted));const shelves=(0,collections.Am)(ofServer.map(({shelf})=>shelf));const byHome=(0,collections.$z)(ofScripts,({path})=>homeOf(path));const programs=[
...scripts.map(({id:id2,files})=>({id:id2,files:[...files,...pages.get(id2)??[]],shelved:byHome.has(id2)?[...byHome.get(id2),...byHome.get(void 0)??[]]:ofScripts.
length>0?ofScripts:ofServer})),...components.filter(each=>!scripts.includes(each)&&(0,extract_languages.uG)(each.files[0])).map(({id:id2,folder,files})=>({id:id2,
files,shelved:(byHome.get(void 0)??[]).filter(({path})=>(0,globs.UO)(path,folder))})),{id:"views",files:paths.filter(path=>SERVER_FILE.test(path)&&!shelves.some(
shelf=>path.startsWith(shelf))),shelved:ofServer}];return programs.map(({shelved,...each})=>({...each,entries:globsOf(shelved)})).map(each=>({...each,files:each.
files.filter(path=>!isCatalogue.has(path))})).filter(({files,entries})=>files.length>0&&entries.length>0).map(({id:id2,files,entries})=>({id:id2,defined:{entries},
used:{files}}))}function isServers({path}){return/\.php$|(^|\/)config\/locales\/|^(resources\/)?lang\//.test(path)}function globsOf(files){return(0,collections.
Z$)([...(0,collections.$z)(files,({shelf,path})=>shelf+(0,extract_languages.je)(path)).values()].flatMap(same=>{const locales=(0,collections.Am)(same.map(({locale})=>locale));
if(locales.length===1&&!isEnglish(locales[0])&&!SHELF.test(`/${external_node_path_.posix.basename(same[0].shelf)}/`))return[];return same.map(({shelf,path,isInFolder})=>{
const extension=(0,extract_languages.je)(path);if(isInFolder)return`${(0,space.eu)(shelf)}{??,??[-_]*}/**/*.${extension}`;return/^[jt]s$/.test(extension)?`${(0,
space.eu)(shelf)}{??,??[-_]??}.${extension}`:`${(0,space.eu)(shelf)}*.${extension}`})}))}var positions=__webpack_require__(60371);var facts=__webpack_require__(
22797);;const IN_TABLE=/\b(\w+): *(["'])([\w:-]+(?:\.[\w-]+)+)\2/g;const MEMBER=/(?<![\w$])\$?(strings|LL|l10n|i18n|translations|dict|dictionary|t|m)((?:\??\.[A-Za-z_]\w*)+)/g;
const OF_TEXT=/^\.value(?=\.)|\.(replace(All)?|to\w+Case|length|split|trim|map|format)$/g;const SOURCES={m:/\bparaglide\b/,t:/\bt\b[ }]*= *(await )?(use|get)\w*(Translat|I18n|Dictionary)/};
function looseKeys(text){const absent=Object.keys(SOURCES).filter(name=>!SOURCES[name].test(text));const inTables=[...text.matchAll(IN_TABLE)].map(({1:property,
3:key,index})=>({key,by:`${property}:`,start:index}));const members=[...text.matchAll(MEMBER)].flatMap(({1:holder,2:steps,index})=>{const key=steps.replaceAll("\
?","").replace(OF_TEXT,"").slice(1);return key===""||absent.includes(holder)?[]:{key,by:`${holder}.`,start:index}});return[...inTables,...members].map(each=>({...each,
isLoose:true}))};const DOTTED=/^[\w:-]+\.[\w.-]*$/;const TESTS_KEY=/^\$?(te|exists|has\w*)$/;const MAKES_TRANSLATOR=/^(?:use|get|create)(?:Scoped)?(?:Translat|I18n|FixedT|T$)/;
const DEFAULT_OPTION=/^(default(Value|Message)?(_\w+)?|fallback|_)$/;const COMMENT=/<!--[^]*?-->|(?<=^|[\s{])\/\*[^]*?\*\/|^\s*\/\/.*/gm;const SCOPE_DIRECTIVE=/\*transloco="[^"]*?\b(?:read|prefix) *: *'([^']*)'|\btransloco(?:Read|Prefix)="([^"]*)"/g;
async function keysUsedIn(store,path){const text=(await store.tree.source(path)).replace(COMMENT,comment=>comment.replace(/./g," "));if(/^<i18n\b|\buseI18n\(\{[^}]*\bmessages\b/m.
test(text))return[];const spanAt=(0,positions.Ly)(text);const flow=SERVER_FILE.test(path)?void 0:await store.get("flow",path);const keys=flow?[...keysInCalls(flow,
text),...keysInElements(flow),...looseKeys(text)]:serverKeys(path,text);return keys.map(({start,...use})=>({...use,line:spanAt(start,start).line}))}function keysInCalls(flow,text){
const directives=[...text.matchAll(SCOPE_DIRECTIVE)];return flow.calls.flatMap(call=>{const[first,...rest]=call.args;if(!first||TESTS_KEY.test(call.name))return[];
const{callee,by}=translatorOf(flow,call);const descriptor=fieldsOf(flow,first);const options=[first,...rest].flatMap(each=>fieldsOf(flow,each));const hasDefault=options.
some(({name=""})=>DEFAULT_OPTION.test(name))||rest[0]?.value.kind==="text"&&/^\$?t$/.test(by);const hasContext=options.some(({name})=>name==="context");const declared=directives.
filter(({index})=>index<call.start&&!/^trans/.test(by));const scopes=declared.length>0?declared.map(each=>each[1]??each[2]).reverse():scopesOf(flow,callee,options);
const key=TRANSLATOR.test(by)?descriptor.find(({name})=>name==="id")??first:first;const second=rest[0]?.value;if(key===first&&keysOf(first.value).length===0&&second?.
kind==="text"&&DOTTED.test(second.text))return[{key:second.text,start:second.start,by:`${by} 2`}];return keysOf(key.value).filter(each=>TRANSLATOR.test(by)||DOTTED.
test(each.key)).map(each=>({...each,by,...hasContext&&{isPrefix:true},...(hasDefault||each.isPrefix&&rest[0]&&options.length===0)&&{hasDefault:true},...scopes?scopes.
length>0&&{scopes}:{isHandedIn:true}}))})}function translatorOf(flow,{callee,name}){if(callee.kind==="member"&&/^(rich|markup|raw)$/.test(name)&&makerOf(flow,callee.
of)){return{callee:callee.of,by:"t"}}if(makerOf(flow,callee)&&callee.kind!=="member")return{callee,by:"t"};const receiver=callee.kind==="member"&&callee.of.kind===
"member"?callee.of.name:"";return{callee,by:receiver&&/^(get|stream)$/.test(name)?`${receiver}.${name}`:name}}function makerOf(flow,callee){let value=(0,facts.t7)(
flow,callee);if(value.kind==="member"&&/^(t|0)$/.test(value.name)||value.kind==="index")value=(0,facts.t7)(flow,value.of);const call=value.kind==="call"?flow.calls[value.
id]:void 0;return call&&MAKES_TRANSLATOR.test(call.name)?call:void 0}function scopesOf(flow,callee,options){const maker=makerOf(flow,callee);const given=[...options,
...(maker?.args??[]).flatMap(each=>fieldsOf(flow,each))];const option=name=>given.find(each=>name.test(each.name??""))?.value;const positional=maker?.args.slice(
maker.name==="getFixedT"?1:0).map(({value})=>(0,facts.t7)(flow,value));const[first,second]=positional?.filter(({kind})=>kind!=="record")??[];const[named,prefixed]=[
option(maker?/^(ns|namespace)$/:/^ns$/)??first,option(/^keyPrefix$/)??second];const textsOf=expr=>{const value=expr&&(0,facts.t7)(flow,expr);if(value?.kind==="l\
ist")return value.items.flatMap(textsOf);return[!value||value.kind==="absent"?"":value.kind==="text"?value.text:void 0]};const[namespaces,[prefix]]=[textsOf(named),
textsOf(prefixed)];if(prefix===void 0||namespaces.includes(void 0))return void 0;if(!maker&&!named){const origin=(0,facts.t7)(flow,callee);return(origin.kind===
"member"?(0,facts.t7)(flow,origin.of):origin).kind==="param"?void 0:[]}const scopes=namespaces.map(namespace=>[namespace,prefix].filter(Boolean).join("."));return/s$|Scoped/.
test(maker?.name??"")?scopes:[...scopes,prefix]}function fieldsOf(flow,{value}){const record=(0,facts.t7)(flow,value);return record.kind==="record"?record.fields:
[]}function keysOf(expr){if(expr.kind==="text")return expr.text===""?[]:[{key:expr.text,start:expr.start}];if(expr.kind==="either")return expr.of.flatMap(each=>keysOf(
each));if(expr.kind==="fallback")return keysOf(expr.otherwise);const head=expr.kind==="join"?expr.parts[0]:void 0;return head?.kind==="text"?keysOf(head).map(each=>({
...each,isPrefix:true})):[]}function keysInElements({elements}){return elements.flatMap(({tag,props})=>{const hasDefault=props.some(({name=""})=>/^default(s|Message)$/.
test(name));return props.flatMap(({name="",value})=>{const by=/^(i18nKey|keypath)$/.test(name)?name:`${tag} ${name}`;const keys=keysOf(value).filter(({key})=>TRANSLATOR.
test(by)||DOTTED.test(key));return keys.map(each=>({...each,by,isHandedIn:true,...hasDefault&&{hasDefault}}))})})};const TRANSLATED_ELSEWHERE=/(^|\/)(\.?crowdin\.ya?ml|\.weblate|\.tx\/config|\.phrase\.ya?ml|\.tolgeerc.*|lokalise\.ya?ml|i18n\.lock)$/;
const translations_space={noun:"translation key",pairings,async lookUp({defined,used},facts2){const paths=await facts2.having(used,MAY_USE_KEY);const[locales,files]=await Promise.
all([readLocales(defined,facts2),facts2.derivedEach("keys used",paths,keysUsedIn)]);const all=paths.flatMap((path,index)=>files[index].flatMap(use=>inPlace(use,
path)??[]).map(use=>({...use,path})));const main=mainOf(locales,all);const asked=ofTranslators(all,main.keys);const habits=habitsOf(asked,main.keys);const uses=asked.
map(each=>useOf(each,main.keys,habits));const isKeptByHand=!(await facts2.tree.files()).all.some(path=>TRANSLATED_ELSEWHERE.test(path));const others=isKeptByHand?
locales.filter(each=>each!==main):[];const reached=(0,collections.Am)(uses.flatMap(({reaches})=>reaches??[]));const followers=others.map(each=>({path:each.files[0].
path,lacks:reached.filter(({name})=>!each.has(name))}));return{definitions:main.keys.definitions,uses,followers}}};function spellingsOf({key,scopes=[""]}){const namespaced=/^([\w/-]+):(\S.*)/.
exec(key);const spellings=scopes.map(scope=>(0,nodes.LX)(scope,key));return namespaced?[`${namespaced[1]}.${namespaced[2]}`,...spellings,namespaced[2]]:spellings}
function definitionOf(use,keys){for(const name of spellingsOf(use)){const found=keys.find(use.isPrefix?name.replace(/\.$/,""):name)??(use.isPrefix&&keys.findStartingWith(
name));if(found)return found}return void 0}function mainOf(locales,asked){const whole=asked.filter(({isPrefix})=>!isPrefix);const meritOf=({name,keys})=>{const found=whole.
filter(use=>definitionOf(use,keys)).length;return isEnglish(name)?found*1.2+3:found};const sizeOf=({files})=>files.reduce((sum,{keys})=>sum+keys.length,0);const fullest=(0,
nearest.rs)(locales,each=>-sizeOf(each));const english=locales.filter(({name})=>isEnglish(name));return(0,nearest.rs)((0,collections.Am)([...english,fullest]),each=>-meritOf(
each))}function ofTranslators(asked,keys){const translators=[...(0,collections.$z)(asked,({by})=>by)].filter(([by,uses])=>{if(TRANSLATOR.test(by))return true;const countOf=some=>(0,
collections.Am)(some.map(({key})=>key)).length;const found=countOf(uses.filter(use=>definitionOf(use,keys)));return found>=4&&found>=.8*countOf(uses)});return translators.
flatMap(([,uses])=>uses)}function habitsOf(asked,{definitions}){return{hasSentences:definitions.filter(({name})=>name.includes(" ")).length>definitions.length/3,
scopes:(0,collections.Am)(["",...asked.flatMap(({scopes=[],isRelative})=>isRelative?[]:scopes)])}}function useOf(asked,keys,{hasSentences,scopes}){const{key,path,
line,isPrefix,hasDefault,isHandedIn,isShared}=asked;const spellings=spellingsOf(asked);const spelling=spellings.find(each=>keys.hasSectionOf(each))??spellings[0];
const name=(key.includes(":")?key:spellings[0])+(isPrefix?"*":"");const reaches=definitionOf(asked,keys)??(isHandedIn&&definitionOf({...asked,scopes},keys));if(reaches)
return{name,path,line,state:"defined",reaches};const use={name,path,line,among:keys.around(spelling)};if(hasDefault||hasSentences||key.includes(" "))return{...use,
state:"unsure",hasFallback:true};const isOpen=asked.isLoose||spellings.some(each=>keys.mayHold(each))||key.startsWith("$")||isShared&&!keys.hasSectionOf(spelling)||
isHandedIn&&keys.definitions.some(each=>each.name.endsWith(`.${key}`));return{...use,state:isOpen?"unsure":"undefined"}}}),22797:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{$s:()=>bound,CI:()=>partsOf,Dc:()=>member,HV:()=>UNKNOWN,S3:()=>SOME_BOOLEAN,YD:()=>COMPONENT,hH:()=>involves,pb:()=>SOME_NUMBER,
sj:()=>ABSENT,t7:()=>unaliased,wf:()=>leavesOf});const MOST_VARIABLES=500;const UNKNOWN={kind:"unknown"};const COMPONENT={kind:"name",name:"this"};const ABSENT={
kind:"absent"};const SOME_BOOLEAN={kind:"unknown",type:"boolean"};const SOME_NUMBER={kind:"unknown",type:"number"};function member(of,name){return{kind:"member",
of,name}}function bound(bindings,name){return bindings.findLast(binding=>binding.name===name)?.value}function unaliased(flow,expr){for(let hops=0;expr.kind==="s\
lot"&&hops<20;hops++)expr=flow.slots[expr.id].value;return expr}function partsOf(expr){switch(expr.kind){case"join":return expr.parts;case"either":return expr.of;case"\
fallback":return[expr.value,expr.otherwise];case"index":return[expr.of,expr.key];case"member":case"item":case"spread":return[expr.of];case"list":return expr.items;case"\
record":return expr.fields.map(field=>field.value);default:return[]}}function leavesOf(flow,expr,seen=new Set){if(expr.kind!=="slot"){const isCompound=expr.kind===
"join"||expr.kind==="either"||expr.kind==="fallback";return isCompound?partsOf(expr).flatMap(part=>leavesOf(flow,part,seen)):[expr]}const{value}=flow.slots[expr.
id];if(seen.has(value)||seen.size>MOST_VARIABLES)return[];return leavesOf(flow,value,seen.add(value))}function involves(flow,expr,test,seen=new Set){if(seen.has(
expr)||seen.size>MOST_VARIABLES)return false;seen.add(expr);if(test(expr))return true;let parts=partsOf(expr);if(expr.kind==="slot")parts=[flow.slots[expr.id].value];
if(expr.kind==="call"){const{callee,args}=flow.calls[expr.id];parts=[callee,...args.map(arg=>arg.value)]}return parts.some(part=>involves(flow,part,test,seen))}}),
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
