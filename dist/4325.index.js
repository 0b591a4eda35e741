export const id=4325;export const ids=[4325];export const modules={94325:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{servePlugin:()=>servePlugin});var external_node_fs_=__webpack_require__(73024);var external_node_fs_default=__webpack_require__.
n(external_node_fs_);var external_node_module_=__webpack_require__(98995);var external_node_module_default=__webpack_require__.n(external_node_module_);var external_node_path_=__webpack_require__(
76760);var external_node_url_=__webpack_require__(73136);;function watchReads(root,report){const watch=(owner,names)=>{const functions=owner;for(const name of names){
const original=functions[name];functions[name]=function watched(file,...rest){const path=pathUnder(root,file);if(path!==void 0&&!isImporting())report(path);return original.
call(this,file,...rest)}}};watch(external_node_fs_default(),["readFile","readFileSync","open","openSync","createReadStream"]);watch(external_node_fs_default().promises,
["readFile","open"]);external_node_module_default().syncBuiltinESMExports()}function pathUnder(root,file){const name=file instanceof URL?(0,external_node_url_.fileURLToPath)(
file):file;if(typeof name!=="string")return void 0;const path=(0,external_node_path_.relative)(root,name);const segments=path.split(external_node_path_.sep);return(0,
external_node_path_.isAbsolute)(path)||segments[0]===".."||segments.includes("node_modules")?void 0:segments.join("/")}function isImporting(){const frames=new Error().
stack?.split("\n").slice(2)??[];const caller=frames.find(frame=>!/\bwatched\b|node:fs:/.test(frame));return caller?.includes("node:internal/modules/")??false};const waiting=new Map;
let calls=0;function servePlugin(){process.on("message",message=>{if(message.type==="start")void run(message);else waiting.get(message.id)?.(message);if(waiting.
size===0)process.channel?.unref()})}async function run({url,entries}){let doing="could not be imported:";const fail=error=>{const line=/^:(\d+)/.exec(error?.stack?.
split(url)[1]??"")?.[1];send({type:"failed",reason:`${doing} ${String(error)}`,line:Number(line)||void 0})};process.on("uncaughtException",fail);try{watchReads(
process.cwd(),path=>send({type:"opened",path}));const exported=await import(url);const check=exported.check??exported.default?.check;if(typeof check!=="function")
return send({type:"failed",reason:'exports no function named "check"'});doing="threw";const context={entries,read:helper("read"),glob:helper("glob"),extract:helper(
"extract")};const value=await check(context);doing="returned something that is no plain data:";send({type:"returned",value})}catch(error){fail(error)}}function helper(name){
return async argument=>{const id2=calls++;const{value,error}=await new Promise(resolve=>{send({type:"call",id:id2,helper:name,argument});process.channel?.ref();
waiting.set(id2,reply=>{waiting.delete(id2);resolve(reply)})});if(error!==void 0)throw new Error(error);return value}}function send(message){process.send(message)}})};
