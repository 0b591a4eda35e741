export const id=7107;export const ids=[7107];export const modules={57107:((__unused_webpack_module,__webpack_exports__,__webpack_require__)=>{__webpack_require__.
r(__webpack_exports__);__webpack_require__.d(__webpack_exports__,{extractInTurn:()=>extractInTurn});var node_os__WEBPACK_IMPORTED_MODULE_0__=__webpack_require__(
48161);var node_os__WEBPACK_IMPORTED_MODULE_0___default=__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__=__webpack_require__(
58500);var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default=__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);var node_worker_threads__WEBPACK_IMPORTED_MODULE_2__=__webpack_require__(
75919);var node_worker_threads__WEBPACK_IMPORTED_MODULE_2___default=__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_2__);var _text_bundle_files_js__WEBPACK_IMPORTED_MODULE_3__=__webpack_require__(
39057);var _project_extractors_js__WEBPACK_IMPORTED_MODULE_4__=__webpack_require__(53122);var _parser_js__WEBPACK_IMPORTED_MODULE_5__=__webpack_require__(55991);
const WORTH_A_THREAD=3e5;const WORTH_OPTIMISING={files:24,characters:15e4};const MOST_THREADS=Math.min((0,node_os__WEBPACK_IMPORTED_MODULE_0__.availableParallelism)()-
1,5);const BATCH=6;const waiting=[];const threads=[];const asked={files:0,characters:0};let running=false;function extractInTurn(task){asked.files++;asked.characters+=
task.text.length;return new Promise(resolve=>{waiting.push({task,resolve});if(!running)void drain()})}async function drain(){running=true;await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.
setImmediate)();while(waiting.length>0){share();const{task,resolve}=waiting.shift();const extracted=extractHere(task);resolve(extracted);await extracted.catch(()=>void 0);
if(threads.length>0)await(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)()}running=false}async function extractHere(task){return{facts:await(0,
_project_extractors_js__WEBPACK_IMPORTED_MODULE_4__.T)(task)}}function share(){if(asked.files<WORTH_OPTIMISING.files||asked.characters<WORTH_OPTIMISING.characters)
return;(0,_parser_js__WEBPACK_IMPORTED_MODULE_5__.expectBulk)();const wanted=Math.min(MOST_THREADS,Math.floor(asked.characters/WORTH_A_THREAD),Math.floor(waiting.
length/BATCH));while(threads.length<wanted)threads.push(new Thread);for(const thread of threads)thread.feed()}class Thread{worker=new node_worker_threads__WEBPACK_IMPORTED_MODULE_2__.
Worker((0,_text_bundle_files_js__WEBPACK_IMPORTED_MODULE_3__.p)("extract-worker.js"),{execArgv:[]});batches=[];isReady=false;constructor(){this.worker.on("messa\
ge",answers=>{if(answers==="ready")this.isReady=true;else this.settle(answers)});this.worker.on("error",()=>{this.isReady=false;while(this.batches.length>0)this.
settle([])});this.worker.unref()}feed(){while(this.isReady&&this.batches.length<2&&waiting.length>1){const batch=waiting.splice(-Math.min(BATCH,waiting.length>>
1));this.batches.push(batch);this.worker.ref();this.worker.postMessage(batch.map(({task})=>task))}}settle(answers){for(const[index,{task,resolve}]of this.batches.
shift().entries()){const json=answers[index];resolve(json?{facts:json.map(each=>each&&JSON.parse(each)),json}:extractHere(task))}if(this.batches.length===0)this.
worker.unref()}}})};
