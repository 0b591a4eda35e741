export const id=4576;export const ids=[4576,1789];export const modules={78088:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{g:()=>applySchema});var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(90108);var _text_nearest_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
60613);var _text_words_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(71670);var _errors_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31875);function applySchema(schema,document,path){
const result=schema.safeParse(document.value,{error:explain,jitless:true});const cause=(at,reason,key)=>new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__.yo(at.length>
0?`${nameOf(at,document.value)}: ${reason}`:reason,{path,line:document.lineOf(key===void 0?at:[...at,key])});const causes=(result.error?.issues??[]).flatMap(issue=>{
const at=issue.path;if(issue.code!=="unrecognized_keys")return[cause(at,issue.message)];const known=issue.message.split(" ");return issue.keys.map(key=>cause(at,
`unknown key ${JSON.stringify(key)}.${(0,_text_nearest_js__WEBPACK_IMPORTED_MODULE_1__.a)(key,known)}`,key))});const isUnknownKey=error=>Number(error.reason.includes(
"unknown key"));(0,_errors_js__WEBPACK_IMPORTED_MODULE_2__.M)(causes.sort((a,b)=>isUnknownKey(b)-isUnknownKey(a)));return result.data}function explain(issue){if(issue.
code==="unrecognized_keys")return Object.keys(issue.inst.shape).join(" ");if(issue.code!=="custom"&&issue.input===void 0)return"is required";const given=(0,_text_words_js__WEBPACK_IMPORTED_MODULE_3__.
ml)(JSON.stringify(issue.input)??"",60);if(issue.code==="invalid_type")return`must be ${TYPE_NAMES[issue.expected]??issue.expected}, not ${given}`;if(issue.code===
"invalid_value")return`must be ${issue.values.join(" or ")}, not ${given}`;if(issue.code==="too_small"&&issue.origin==="array")return`needs at least ${issue.minimum}`;
return void 0}const TYPE_NAMES={string:"a string",array:"a list",object:"an object",record:"an object",boolean:"true or false",number:"a number",int:"a whole nu\
mber"};function nameOf(at,root){let value=root;let name="";for(const step of at){value=value?.[step];if(typeof step==="string")name+=name?`.${step}`:step;else name+=
`[${typeof value?.id==="string"?value.id:step}]`}return name}}),57572:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(
__webpack_exports__,{Q:()=>configSchema});var zod__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(88343);var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
84129);const plugin=zod__WEBPACK_IMPORTED_MODULE_1__.rej({path:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae.describe("The module that exports check()."),kind:zod__WEBPACK_IMPORTED_MODULE_1__.
YjP().regex(/^[a-z][a-z0-9_-]*$/,"must be a lower-case word").describe("Names the map's list that the plugin is given, and starts its problem keys."),reads:zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).min(1).describe("The files and globs that the plugin may read."),link:_fields_js__WEBPACK_IMPORTED_MODULE_0__.id.
optional().describe("The link that the plugin guards."),timeout:_fields_js__WEBPACK_IMPORTED_MODULE_0__.YA.optional()});const validators=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({dir:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae.optional(),timeout:_fields_js__WEBPACK_IMPORTED_MODULE_0__.YA.optional(),timeouts:zod__WEBPACK_IMPORTED_MODULE_1__.
g1P(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq,_fields_js__WEBPACK_IMPORTED_MODULE_0__.YA).optional().describe("Seconds, by file name."),exclude:zod__WEBPACK_IMPORTED_MODULE_1__.
g1P(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq,_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq).optional().describe("The reason, by file name.")});const discover=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({exclude:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).optional().describe("Folders and patterns that discovery does not \
read."),ignore:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(zod__WEBPACK_IMPORTED_MODULE_1__.rej({seam:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.describe("The id that \
discovery prints."),member:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional().describe("Reject only this member, and go on watching the rest."),reason:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq})).optional().describe("Seams and members that discovery must not report.")});const configSchema=zod__WEBPACK_IMPORTED_MODULE_1__.rej({$schema:zod__WEBPACK_IMPORTED_MODULE_1__.
YjP().optional(),model_dir:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae.default("seams/model").describe("The folder of the map: every *.json directly in it."),output_dir:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Ae.default("seams"),lock_file:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae.optional().describe("By default <output_dir>/pairs.lock.json."),language:zod__WEBPACK_IMPORTED_MODULE_1__.
k5n(["en","ru"]).optional(),viewer_template:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae.optional(),check_rendered_docs:zod__WEBPACK_IMPORTED_MODULE_1__.zMY().default(
false).describe("Fail the check when the rendered pages are outdated."),requirements:zod__WEBPACK_IMPORTED_MODULE_1__.rej({doc:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Ae,id_pattern:(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.yG)().default("^[A-Z][A-Z0-9]*-?\\d+$")}).optional(),agent:zod__WEBPACK_IMPORTED_MODULE_1__.rej({stop:zod__WEBPACK_IMPORTED_MODULE_1__.
k5n(["block","warn"]).default("block"),harness:zod__WEBPACK_IMPORTED_MODULE_1__.zMY().default(false).describe("Fail the check when the agent hooks were removed \
or disabled."),command:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.default("crossweft").describe("How hooks start the installed Crossweft.")}).prefault({}),discover:discover.
optional(),plugins:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(plugin).default([]),validators:validators.optional(),feedback:zod__WEBPACK_IMPORTED_MODULE_1__.L5J().optional(),
joints:(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.nE)("joints",'rewrite each as a JavaScript module under "plugins"'),hazards:(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.
nE)("hazards","remove it, or move the rule to a validator"),fallbacks:(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.nE)("fallbacks","remove it, or move the rule to\
 a validator")})}),84129:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.d(__webpack_exports__,{Ae:()=>path,QS:()=>ignoredPath,
Qq:()=>text,Vm:()=>word,YA:()=>seconds,id:()=>id2,mY:()=>transforms,n5:()=>oneGroupRegex,nE:()=>notRun,p6:()=>date,yG:()=>regex});var zod__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
88343);var zod__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(64377);var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(31455);var _text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
79929);var _text_transforms_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(36450);const text=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(/\S/,"must not be\
 blank");const word=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(/^\S+$/,"must be one word");const date=zod__WEBPACK_IMPORTED_MODULE_4__.p6("must be a date, as \
YYYY-MM-DD");const seconds=zod__WEBPACK_IMPORTED_MODULE_3__.aig().positive().max(86400);const id2=zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(/^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/,
"must be lower-case letters and digits, with hyphens between them");const path=text.superRefine((value,context)=>{const segments=value.split("/");const fault=/^(\/|[A-Za-z]:)/.
test(value)&&"must be relative to the root"||value.includes("\\")&&'must use "/" between folders'||value.includes("\0")&&"must not hold a NUL"||value.includes("\
//")&&'must not hold "//"'||value!=="."&&segments.some(each=>each===".."||each===".")&&'must not hold a "." or ".." segment'||segments.some(hasTooManyStars)&&`i\
s over the limit of ${_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.b.starsInName} "*" in one name`;if(fault)context.addIssue({code:"custom",message:`${JSON.stringify(
value)} ${fault}`})});function hasTooManyStars(segment){return segment.replace(/\{[^{}]*\*[^{}]*\}/g,"*").split(/\*+/).length-1>_text_limits_js__WEBPACK_IMPORTED_MODULE_0__.
b.starsInName}const transforms=zod__WEBPACK_IMPORTED_MODULE_3__.YOg(zod__WEBPACK_IMPORTED_MODULE_3__.YjP().regex(new RegExp(`^(?:${_text_transforms_js__WEBPACK_IMPORTED_MODULE_2__.
EP.join("|")}|${_text_transforms_js__WEBPACK_IMPORTED_MODULE_2__.Gh}.+)$`),`must be one of ${_text_transforms_js__WEBPACK_IMPORTED_MODULE_2__.EP.join(", ")} or ${_text_transforms_js__WEBPACK_IMPORTED_MODULE_2__.
Gh}<text>`));function regex(faultOf=()=>false){return text.superRefine((source,context)=>{try{const compiled=(0,_text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
T1)(source);compiled.verify();const fault=faultOf(compiled);if(fault)context.addIssue({code:"custom",message:fault})}catch(error){if(!(error instanceof _text_regex_pattern_js__WEBPACK_IMPORTED_MODULE_1__.
qh||error instanceof SyntaxError))throw error;context.addIssue({code:"custom",message:`the regex cannot be run: ${error.message}`})}})}const oneGroupRegex=regex(
({groupCount})=>groupCount!==1&&`must have exactly one group, not ${groupCount}; write others as (?:\u2026)`);function notRun(feature,instead){const isEmpty=value=>!value||
typeof value==="object"&&Object.keys(value).length===0;return zod__WEBPACK_IMPORTED_MODULE_3__.L5J().refine(isEmpty,`"${feature}" is a feature of the Python too\
l that this Crossweft does not run; ${instead}`).optional()}const ignoredPath=zod__WEBPACK_IMPORTED_MODULE_3__._H3({path,reason:text})}),84823:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{Kr:()=>calls,V2:()=>pair,cb:()=>setSide,fj:()=>join,hZ:()=>set,zx:()=>point});var zod__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
88343);var _fields_js__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(84129);const guard={id:_fields_js__WEBPACK_IMPORTED_MODULE_0__.id,name:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq.optional(),notes:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional(),link:_fields_js__WEBPACK_IMPORTED_MODULE_0__.id.optional()};const pointer=zod__WEBPACK_IMPORTED_MODULE_1__.
YjP().regex(/^(\/|$)/,'must be a JSON pointer, such as "/version"');const context=zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).
describe("More files in which base types and constants are looked up.");function oneWay(ways,needs){return(value,issues)=>{const names=keys=>keys.map(key=>`"${key}\
"`).join(", ");const used=ways.filter(way=>value[way]!==void 0);if(used.length!==1){const has=used.length>0?`, but has ${names(used)}`:"";return issues.addIssue(
{code:"custom",message:`needs exactly one of ${names(ways)}${has}`})}for(const[key,allowed]of Object.entries(needs)){if(value[key]===void 0||allowed.includes(used[0]))
continue;issues.addIssue({code:"custom",path:[key],message:`goes with ${names(allowed)}, not with "${used[0]}"`})}}}const point=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({path:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae,side:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional(),regex:(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__.
yG)(({groupCount})=>groupCount===0&&"needs a group (\u2026) around the value").optional(),const:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional().describe("\
The name of a constant; Type.NAME when nested."),pointer:pointer.optional().describe("A scalar in a JSON, YAML, TOML or .env file."),within:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
n5.optional(),context:context.optional(),transform:_fields_js__WEBPACK_IMPORTED_MODULE_0__.mY.optional(),prefix:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),
suffix:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional(),lags:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional().describe("Why this point may be behind. It t\
hen differs as a note."),note:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()}).superRefine(oneWay(["regex","const","pointer"],{within:["regex"],context:["con\
st","pointer"]}));const join=zod__WEBPACK_IMPORTED_MODULE_1__.rej({...guard,points:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(point).min(2)}).refine(({points})=>points.
some(each=>!each.lags),"needs a point that does not lag");const READ_WAYS=["regex","pointer","fields","members","env"];const setSide=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({label:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional(),files:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).optional().
describe("The members are these paths themselves."),paths:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).optional(),exclude:zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq).optional(),regex:_fields_js__WEBPACK_IMPORTED_MODULE_0__.n5.optional(),within:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
n5.optional(),pointer:pointer.optional().describe("An object's keys or an array's items."),fields:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional().describe(
"A type's field names as they go on the wire."),tag:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional(),members:zod__WEBPACK_IMPORTED_MODULE_1__.KCZ([_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq,zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq).min(1)]).optional().describe("An enum, union, constant group or list."),take:zod__WEBPACK_IMPORTED_MODULE_1__.
k5n(["values","names","entries"]).optional(),env:zod__WEBPACK_IMPORTED_MODULE_1__.euz(true).optional().describe("The environment variables read or declared."),context:context.
optional(),ignore_bases:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq).optional().describe("Library base types to skip."),transform:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
mY.optional()}).superRefine(oneWay(["files",...READ_WAYS],{paths:READ_WAYS,within:["regex"],tag:["fields"],take:["members"],context:["pointer","fields","members",
"env"],ignore_bases:["fields","members","env"]})).refine(side=>side.files??side.paths,'needs "paths"');const set=zod__WEBPACK_IMPORTED_MODULE_1__.rej({...guard,
left:setSide,right:setSide,mode:zod__WEBPACK_IMPORTED_MODULE_1__.k5n(["equal","left-subset","right-subset"]).default("equal"),allow:zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(zod__WEBPACK_IMPORTED_MODULE_1__.rej({item:zod__WEBPACK_IMPORTED_MODULE_1__.YjP(),side:zod__WEBPACK_IMPORTED_MODULE_1__.k5n(["left","right"]),reason:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq})).optional()});const region=zod__WEBPACK_IMPORTED_MODULE_1__.rej({path:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae,side:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq.optional(),whole_file:zod__WEBPACK_IMPORTED_MODULE_1__.zMY().optional(),note:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});const INDENTED=/(?:(?:^|\/)(?:gnu)?makefile|\.(?:pyi?|ya?ml|toml|mk|coffee|nim|haml|slim|pug|sass|fsx?))$/i;
const pair=zod__WEBPACK_IMPORTED_MODULE_1__.rej({...guard,regions:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(region).min(2),compare:zod__WEBPACK_IMPORTED_MODULE_1__.k5n(
["text","tokens"]).optional()}).superRefine(({regions,compare},issues)=>{regions.forEach((each,index)=>{const report=message=>issues.addIssue({code:"custom",path:[
"regions",index],message});if(regions.findIndex(other=>other.path===each.path)<index)report("each region needs its own file");if(compare==="tokens"&&INDENTED.test(
each.path)){report(`layout has meaning in ${each.path}, so "compare": "tokens" would hide changes; use "text"`)}})});const callSide=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({label:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq.optional(),paths:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Ae).min(1),exclude:zod__WEBPACK_IMPORTED_MODULE_1__.
YOg(_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq).optional(),base:zod__WEBPACK_IMPORTED_MODULE_1__.YjP().optional()});const calls=zod__WEBPACK_IMPORTED_MODULE_1__.
rej({...guard,server:callSide,client:callSide,allow:zod__WEBPACK_IMPORTED_MODULE_1__.YOg(zod__WEBPACK_IMPORTED_MODULE_1__.rej({item:_fields_js__WEBPACK_IMPORTED_MODULE_0__.
Qq,reason:_fields_js__WEBPACK_IMPORTED_MODULE_0__.Qq})).optional()})}),57403:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
d(__webpack_exports__,{h:()=>modelSchema});var schemas=__webpack_require__(88343);var fields=__webpack_require__(84129);var guard_schema=__webpack_require__(84823);
var model=__webpack_require__(29495);;const route=schemas.YjP().regex(new RegExp(`^(?:${model.J8.join("|")}) /\\S*$`),`must be "METHOD /path", with one of ${model.
J8.join(", ")}`);const prefix=schemas.YjP().startsWith("/",'must start with "/"');const router=schemas.rej({path:fields.Ae,scanner:schemas.k5n(["go-chi","regex",
"express","fastify","fastapi","flask","gin","echo","net-http","gorilla-mux","spring"]),prefix:prefix.optional(),note:schemas.YjP().optional(),pattern:(0,fields.
yG)(compiled=>compiled.indexOf("path")===void 0&&'needs a group named "path"').optional(),function_prefixes:schemas.g1P(fields.Qq,prefix).optional(),receivers:schemas.
g1P(fields.Qq,schemas.KCZ([schemas.euz(""),prefix,schemas.chJ()])).optional()}).superRefine(({scanner,pattern,function_prefixes,receivers},issues)=>{const report=(key,message)=>issues.
addIssue({code:"custom",path:[key],message});if(scanner==="regex"!==Boolean(pattern))report("pattern",'goes with the "regex" scanner, which needs it');if(function_prefixes&&
scanner!=="go-chi")report("function_prefixes",'goes with the "go-chi" scanner only');if(receivers&&["regex","go-chi"].includes(scanner))report("receivers",`does\
 not go with "${scanner}"`)});const routeScan=schemas.rej({routers:schemas.YOg(router).optional(),router_search:schemas.YOg(fields.Ae).optional(),ignore_routers:schemas.
YOg(fields.QS).optional(),client_globs:schemas.YOg(fields.Ae).optional(),client_exclude:schemas.YOg(fields.Qq).optional(),client_literal_regexes:schemas.YOg(fields.
n5).optional()}).refine(scan=>!scan.client_globs?.length||scan.client_literal_regexes?.length,'"client_globs" needs "client_literal_regexes"');;const model_schema_status=schemas.
k5n(["current","planned","out-of-scope","test-only","legacy"]).default("current");const evidence=schemas.k5n(["none","source","ci","runtime"]).optional();const ref=schemas.
YjP().regex(/^(?:block|link|flow|data|join|set|pair|calls|finding):\S+$/,'must be "<kind>:<id>"');const signals=(0,fields.nE)("signals","remove it");const requirements=schemas.
YOg(fields.Qq).optional();function prose(...keys){return Object.fromEntries(keys.map(key=>[key,fields.Qq.optional()]))}const model_schema_anchor=schemas.rej({path:fields.
Ae,find:fields.Qq.optional(),regex:(0,fields.yG)().optional(),note:schemas.YjP().optional()}).refine(each=>!(each.find&&each.regex),'takes "find" or "regex", no\
t both');const model_schema_anchors=schemas.YOg(model_schema_anchor).optional();const meta=schemas.rej({schema:schemas.euz("crossweft.map.v1").optional(),...prose(
"title","notes"),lanes:schemas.YOg(schemas.rej({id:fields.id,name:fields.Qq.optional(),plane:fields.id.optional()})).optional(),planes:schemas.YOg(schemas._H3({
id:fields.id,name:fields.Qq.optional()})).optional(),verified_on:fields.p6.optional(),verified_against:schemas.YjP().regex(/^[0-9a-f]{7,40}$/,"must be a commit \
id").optional(),route_scan:routeScan.optional(),coverage:schemas.rej({roots:schemas.YOg(fields.Ae),ignore:schemas.YOg(fields.QS).optional()}).optional(),joint_kinds:schemas.
L5J().optional(),signals});const block=schemas.rej({id:fields.id,...prose("name","summary","short","owner","runs","notes"),kind:fields.Vm.optional(),lane:fields.
id.optional(),status:model_schema_status,parent:fields.id.optional(),code:schemas.YOg(fields.Ae).optional().describe("The files and folders that the block owns."),
docs:schemas.YOg(fields.Ae).optional(),anchors:model_schema_anchors,evidence,route_server:schemas.zMY().optional(),waits_for:schemas.YOg(schemas.rej({what:fields.
Qq,on:ref.optional(),on_missing:fields.Qq.optional(),anchors:model_schema_anchors})).optional(),requirements,signals});const contract=schemas.rej({...prose("nam\
e","note"),enforcement:schemas.k5n(["shared-code","generated","schema-tests","duplicated","convention","none"]).describe("How the two ends are kept in agreement\
. The last three are by hand and need a guard."),defined_in:model_schema_anchors});const model_schema_link=schemas.rej({id:fields.id,from:fields.id,to:fields.id,
...prose("summary","label","waits","on_error","notes"),transport:fields.Vm.optional(),status:model_schema_status,contract:contract.optional(),sync:schemas.k5n([
"request-response","one-way","stream","poll","startup","build-time","launch","event","read","write"]).optional(),carries:schemas.YOg(fields.id).optional(),returns:schemas.
YOg(fields.id).optional(),identifiers:schemas.Ikc({route:schemas.YOg(route).optional()}).catchall(schemas.YOg(fields.Qq)).optional(),from_anchors:model_schema_anchors,
to_anchors:model_schema_anchors,evidence,envs:schemas.YOg(fields.Qq).optional(),gone:schemas.rej({status:schemas.Whr().min(400).max(599),replaced_by:fields.id.optional(),
...prose("note")}).optional(),requirements,signals});const data=schemas.rej({id:fields.id,...prose("name","summary","notes"),kind:fields.Vm.optional(),origin:fields.
id,defined_in:model_schema_anchors,anchors:model_schema_anchors,stored_in:schemas.YOg(schemas.rej({block:fields.id,where:fields.Qq})).optional(),consumers:schemas.
YOg(fields.id).optional(),also_from:schemas.YOg(schemas.rej({block:fields.id,reason:fields.Qq})).optional(),sensitivity:schemas.k5n(["secret","personal","intern\
al","public"]).optional()});const step=schemas.rej({link:fields.id,reply:schemas.zMY().optional(),...prose("action","waits","then","note")});const flow=schemas.
rej({id:fields.id,...prose("name","summary","trigger","result","notes"),status:model_schema_status,steps:schemas.YOg(step).min(1),evidence,requirements,signals});
const finding=schemas.rej({id:schemas.YjP().regex(/^[A-Z]{2,4}-\d+$/,"must be 2 to 4 capitals, a hyphen and a number, such as SM-001"),...prose("title","summary",
"impact","next_step","owner","defer_reason","since","closed_by","notes"),severity:schemas.k5n(["blocker","major","minor","info"]).optional(),status:schemas.k5n(
["open","accepted","closed"]).default("open"),kind:fields.Vm.optional(),where:schemas.YOg(ref).optional(),detected_by:schemas.YOg(fields.Qq).default([]).describe(
'The exact problem keys that this finding excuses, or "manual".'),evidence:model_schema_anchors,due:fields.p6.optional().describe("After this day the audit fail\
s while the finding is open."),requirements}).superRefine((each,issues)=>{const needed={open:["owner","next_step"],accepted:["owner","next_step","defer_reason"],
closed:["closed_by"]};const report=message=>issues.addIssue({code:"custom",message});for(const key of needed[each.status])if(!each[key])report(`a finding that i\
s ${each.status} needs "${key}"`);if(each.detected_by.length===0&&!each.evidence?.length)report('needs "detected_by" or "evidence"')});const modelSchema=schemas.
rej({$schema:schemas.YjP().optional(),meta:meta.optional(),blocks:schemas.YOg(block).default([]).describe("The components."),links:schemas.YOg(model_schema_link).
default([]).describe("Who talks to whom, and how the two are kept in agreement."),flows:schemas.YOg(flow).default([]),data:schemas.YOg(data).default([]),joins:schemas.
YOg(guard_schema.fj).default([]).describe("One value written in several places."),sets:schemas.YOg(guard_schema.hZ).default([]).describe("One list of names writ\
ten in two places."),pairs:schemas.YOg(guard_schema.V2).default([]).describe("One rule written twice; a change needs attesting."),calls:schemas.YOg(guard_schema.
Kr).default([]).describe("A client's calls against a server's routes."),findings:schemas.YOg(finding).default([]).describe("Known drift, with an owner."),ui_actions:(0,
fields.nE)("ui_actions","remove the list")})}),54576:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.r(__webpack_exports__);
__webpack_require__.d(__webpack_exports__,{validateConfig:()=>validateConfig,validateMap:()=>validateMap});var external_node_path_=__webpack_require__(76760);var errors=__webpack_require__(
90108);var json=__webpack_require__(21789);var globs=__webpack_require__(16851);var apply_schema=__webpack_require__(78088);var config_schema=__webpack_require__(
57572);var map_errors=__webpack_require__(31875);var map_model=__webpack_require__(29495);var model_schema=__webpack_require__(57403);var nearest=__webpack_require__(
60613);var pattern=__webpack_require__(79929);var map_blocks=__webpack_require__(4446);;function brokenReferences(map){const check=new ReferenceCheck(map);check.
lanes();check.blocks();for(const link of map.links)check.link(link);check.flowsAndData();check.guardsAndFindings();check.requirements();if(check.causes.length===
0)check.sideLabels();return check.causes}class ReferenceCheck{map;causes=[];constructor(map){this.map=map}lanes(){const{lanes=[],planes}=this.map.meta;for(const list of[
lanes,planes??[]]){const repeated=list.find(({id:id2},index)=>list.findIndex(other=>other.id===id2)<index);if(repeated)this.report("meta",`the lane or plane "${repeated.
id}" is defined twice`)}for(const{id:id2,plane}of lanes){if(planes&&!plane)this.report("meta",`lane "${id2}" needs "plane", since there are planes`);if(plane&&!planes?.
some(each=>each.id===plane))this.report("meta",`there is no plane "${plane}"`)}}blocks(){const lanes=this.map.meta.lanes?.map(({id:id2})=>id2)??[];const parents=new Map(
this.map.blocks.map(({id:id2,parent})=>[id2,parent]));for(const{id:id2,lane,parent,waits_for=[]}of this.map.blocks){const ref=`block:${id2}`;if(lane&&!lanes.includes(
lane))this.report(ref,`meta has no lane "${lane}".${(0,nearest.a)(lane,lanes)}`);this.resolve(ref,"block",parent);for(const{on}of waits_for)this.resolveRef(ref,
on);let above=parent;for(let steps=0;above&&above!==id2&&steps<parents.size;steps++)above=parents.get(above);if(above===id2)this.report(ref,"its parents form a \
cycle")}}link({id:id2,from,to,carries=[],returns=[],gone,status,to_anchors,identifiers}){const ref=`link:${id2}`;this.resolve(ref,"block",from,to);this.resolve(
ref,"data",...carries,...returns);if(from===to)this.report(ref,'"from" and "to" must be two different blocks');if(!gone)return;const routes=identifiers?.route??
[];if(status!=="legacy"||!to_anchors?.length||routes.length===0){this.report(ref,'"gone" needs the status "legacy", "to_anchors" and at least one route')}if(routes.
some(route=>/^(ANY|MOUNT) |\*/.test(route))){this.report(ref,"a gone route needs an exact method and path, without *, ANY or MOUNT")}if(gone.replaced_by&&this.map.
links.find(each=>each.id===gone.replaced_by)?.status!=="current"){this.report(ref,`"replaced_by" must name a current link, and "${gone.replaced_by}" is none`)}}flowsAndData(){
for(const{id:id2,steps}of this.map.flows)this.resolve(`flow:${id2}`,"link",...steps.map(({link})=>link));for(const{id:id2,origin,consumers=[],stored_in=[],also_from=[]}of this.
map.data){const holders=[...stored_in,...also_from].map(({block})=>block);this.resolve(`data:${id2}`,"block",origin,...consumers,...holders)}}guardsAndFindings(){
for(const list of["joins","sets","pairs","calls"]){for(const{id:id2,link}of this.map[list])this.resolve(`${map_model.m5[list]}:${id2}`,"link",link)}for(const{kind,
link}of this.map.config.plugins)this.resolve(`plugin:${kind}`,"link",link);for(const{id:id2,where=[]}of this.map.findings)for(const ref of where)this.resolveRef(
`finding:${id2}`,ref)}requirements(){const{requirements:settings}=this.map.config;for(const list of["blocks","links","flows","findings"]){for(const{id:id2,requirements=[]}of this.
map[list]){const ref=`${map_model.m5[list]}:${id2}`;for(const cited of requirements){if(!settings)this.report(ref,`it cites ${cited}, but crossweft.json has no \
"requirements"`);else if(cited.length>100||!(0,pattern.T1)(settings.id_pattern,false).search(cited)){this.report(ref,`the requirement "${cited}" does not match ${settings.
id_pattern}`)}}}}}sideLabels(){const blocks=new map_blocks.r(this.map.blocks);for(const{id:id2,points}of this.map.joins){for(const{path,side}of points){const owners=side&&
blocks.has(side)?blocks.ownersOf(path):[];if(owners.length===0||owners.some(owner=>blocks.related(owner,side)))continue;this.report(`join:${id2}`,`a point is la\
belled "${side}", but ${path} belongs to ${owners.join(", ")}`)}}}resolve(owner,kind,...ids2){for(const id2 of ids2){if(id2===void 0||this.map.places[`${kind}:${id2}`])
continue;const refs=Object.keys(this.map.places).filter(ref=>ref.startsWith(`${kind}:`));const known=refs.map(ref=>ref.slice(kind.length+1));this.report(owner,`\
there is no ${kind} "${id2}".${(0,nearest.a)(id2,known)}`)}}resolveRef(owner,ref){if(ref)this.resolve(owner,ref.slice(0,ref.indexOf(":")),ref.slice(ref.indexOf(
":")+1))}report(ref,reason){this.causes.push(new errors.yo(`${ref}: ${reason}`,this.map.places[ref]))}};const RESERVED_KINDS=new Set([...Object.keys(model_schema.
h.shape),...Object.values(map_model.m5),..."anchor path escape path-case requirement route status provenance seam evidence coverage agents".split(" ")]);function validateConfig(text){
const document=readDocument({path:map_model.g2,text});const written=(0,apply_schema.g)(config_schema.Q,document,map_model.g2);const config={...written,model_dir:(0,
globs.mW)(written.model_dir),output_dir:(0,globs.mW)(written.output_dir),lock_file:written.lock_file??external_node_path_.posix.join(written.output_dir,"pairs.l\
ock.json")};const causes=[];const report=(reason,...at)=>void causes.push(new errors.yo(reason,{path:map_model.g2,line:document.lineOf(at)}));if(external_node_path_.
posix.dirname(config.lock_file)===config.model_dir){report(`lock_file: ${config.lock_file} must not lie directly in model_dir`,"lock_file")}config.plugins.forEach(
({kind},index)=>{const taken=RESERVED_KINDS.has(kind)||config.plugins.findIndex(other=>other.kind===kind)<index;if(taken)report(`plugins[${index}].kind: "${kind}\
" is taken; choose another word`,"plugins",index,"kind")});(0,map_errors.M)(causes);return config}function validateMap(config,files){const map={...model_schema.
h.parse({}),config,meta:{},pluginEntries:Object.fromEntries(config.plugins.map(({kind})=>[kind,[]])),files:files.map(({path})=>path),places:{}};const causes=files.
flatMap(file=>{try{return addFile(map,file)}catch(error){if(error instanceof map_errors.p)return error.causes;throw error}});(0,map_errors.M)(causes);(0,map_errors.
M)(brokenReferences(map));return map}function readDocument({path,text}){try{return(0,json.readJson)(text,path,"$comment")}catch(error){throw error instanceof errors.
yo?new map_errors.p([error]):error}}function addFile(map,file){const{path}=file;const document=readDocument(file);takePluginLists(map,document,path);const model=(0,
apply_schema.g)(model_schema.h,document,path);const causes=[];const claim=(ref,...at)=>{const place={path,line:document.lineOf(at)};const first=map.places[ref];
if(first)causes.push(new errors.yo(`${ref} is already defined at ${(0,errors._M)(first)}`,place));else map.places[ref]=place};if(model.meta){claim("meta","meta");
map.meta=model.meta}for(const list of map_model.Kv){model[list].forEach((entity,index)=>{const ref=`${map_model.m5[list]}:${entity.id}`;if(list==="findings"&&map.
places[ref]&&mergeCopy(map,entity,path))return;claim(ref,list,index);map[list].push(entity)})}return causes}function mergeCopy(map,copy,path){const index=map.findings.
findIndex(({id:id2})=>id2===copy.id);const first=map.findings[index];const sameKeys=JSON.stringify(first.detected_by)===JSON.stringify(copy.detected_by);const namesKey=copy.
detected_by.some(key=>key!=="manual");if(!sameKeys||!namesKey||map.places[`finding:${copy.id}`].path===path)return false;if(first.status==="closed")map.findings[index]=
copy;return true}function takePluginLists(map,{value,lineOf},path){for(const[kind,entries]of Object.entries(map.pluginEntries)){if(typeof value!=="object"||value===
null||!Object.hasOwn(value,kind))continue;const list=value[kind];const place={path,line:lineOf([kind])};if(!Array.isArray(list))(0,map_errors.M)([new errors.yo(
`${kind}: must be a list`,place)]);map.pluginEntries[kind]=entries.concat(list);map.places[`plugin:${kind}`]??=place;Reflect.deleteProperty(value,kind)}}}),21789:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{hasConflictMarkers:()=>hasConflictMarkers,readJson:()=>readJson});var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
99547);var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);var _errors_js__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
90108);var _limits_js__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(31455);var _positions_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(60371);function readJson(text,path,skippedKey){
const spanOf=(0,_positions_js__WEBPACK_IMPORTED_MODULE_3__.L)(text);const fail=(reason,offset)=>{throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__.yo(reason,{path,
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
in "\\\\d"':"";return`not valid JSON: ${cause.toLowerCase()} ${near}${hint}`}})};
