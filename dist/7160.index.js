export const id=7160;export const ids=[7160];export const modules={73964:(module=>{module.exports=clone;var getPrototypeOf=Object.getPrototypeOf||function(obj){
return obj.__proto__};function clone(obj){if(obj===null||typeof obj!=="object")return obj;if(obj instanceof Object)var copy={__proto__:getPrototypeOf(obj)};else
var copy=Object.create(null);Object.getOwnPropertyNames(obj).forEach(function(key){Object.defineProperty(copy,key,Object.getOwnPropertyDescriptor(obj,key))});return copy}}),
35744:((module,__unused_webpack_exports,__webpack_require__)=>{var fs2=__webpack_require__(79896);var polyfills=__webpack_require__(83501);var legacy=__webpack_require__(
12270);var clone=__webpack_require__(73964);var util=__webpack_require__(39023);var gracefulQueue;var previousSymbol;if(typeof Symbol==="function"&&typeof Symbol.
for==="function"){gracefulQueue=Symbol.for("graceful-fs.queue");previousSymbol=Symbol.for("graceful-fs.previous")}else{gracefulQueue="___graceful-fs.queue";previousSymbol=
"___graceful-fs.previous"}function noop(){}function publishQueue(context,queue2){Object.defineProperty(context,gracefulQueue,{get:function(){return queue2}})}var debug=noop;
if(util.debuglog)debug=util.debuglog("gfs4");else if(/\bgfs4\b/i.test(process.env.NODE_DEBUG||""))debug=function(){var m=util.format.apply(util,arguments);m="GF\
S4: "+m.split(/\n/).join("\nGFS4: ");console.error(m)};if(!fs2[gracefulQueue]){var queue=global[gracefulQueue]||[];publishQueue(fs2,queue);fs2.close=(function(fs$close){
function close(fd,cb){return fs$close.call(fs2,fd,function(err){if(!err){resetQueue()}if(typeof cb==="function")cb.apply(this,arguments)})}Object.defineProperty(
close,previousSymbol,{value:fs$close});return close})(fs2.close);fs2.closeSync=(function(fs$closeSync){function closeSync(fd){fs$closeSync.apply(fs2,arguments);
resetQueue()}Object.defineProperty(closeSync,previousSymbol,{value:fs$closeSync});return closeSync})(fs2.closeSync);if(/\bgfs4\b/i.test(process.env.NODE_DEBUG||
"")){process.on("exit",function(){debug(fs2[gracefulQueue]);__webpack_require__(42613).equal(fs2[gracefulQueue].length,0)})}}if(!global[gracefulQueue]){publishQueue(
global,fs2[gracefulQueue])}module.exports=patch(clone(fs2));if(process.env.TEST_GRACEFUL_FS_GLOBAL_PATCH&&!fs2.__patched){module.exports=patch(fs2);fs2.__patched=
true}function patch(fs3){polyfills(fs3);fs3.gracefulify=patch;fs3.createReadStream=createReadStream;fs3.createWriteStream=createWriteStream;var fs$readFile=fs3.
readFile;fs3.readFile=readFile;function readFile(path2,options,cb){if(typeof options==="function")cb=options,options=null;return go$readFile(path2,options,cb);function go$readFile(path3,options2,cb2,startTime){
return fs$readFile(path3,options2,function(err){if(err&&(err.code==="EMFILE"||err.code==="ENFILE"))enqueue([go$readFile,[path3,options2,cb2],err,startTime||Date.
now(),Date.now()]);else{if(typeof cb2==="function")cb2.apply(this,arguments)}})}}var fs$writeFile=fs3.writeFile;fs3.writeFile=writeFile;function writeFile(path2,data,options,cb){
if(typeof options==="function")cb=options,options=null;return go$writeFile(path2,data,options,cb);function go$writeFile(path3,data2,options2,cb2,startTime){return fs$writeFile(
path3,data2,options2,function(err){if(err&&(err.code==="EMFILE"||err.code==="ENFILE"))enqueue([go$writeFile,[path3,data2,options2,cb2],err,startTime||Date.now(),
Date.now()]);else{if(typeof cb2==="function")cb2.apply(this,arguments)}})}}var fs$appendFile=fs3.appendFile;if(fs$appendFile)fs3.appendFile=appendFile;function appendFile(path2,data,options,cb){
if(typeof options==="function")cb=options,options=null;return go$appendFile(path2,data,options,cb);function go$appendFile(path3,data2,options2,cb2,startTime){return fs$appendFile(
path3,data2,options2,function(err){if(err&&(err.code==="EMFILE"||err.code==="ENFILE"))enqueue([go$appendFile,[path3,data2,options2,cb2],err,startTime||Date.now(),
Date.now()]);else{if(typeof cb2==="function")cb2.apply(this,arguments)}})}}var fs$copyFile=fs3.copyFile;if(fs$copyFile)fs3.copyFile=copyFile;function copyFile(src,dest,flags,cb){
if(typeof flags==="function"){cb=flags;flags=0}return go$copyFile(src,dest,flags,cb);function go$copyFile(src2,dest2,flags2,cb2,startTime){return fs$copyFile(src2,
dest2,flags2,function(err){if(err&&(err.code==="EMFILE"||err.code==="ENFILE"))enqueue([go$copyFile,[src2,dest2,flags2,cb2],err,startTime||Date.now(),Date.now()]);else{
if(typeof cb2==="function")cb2.apply(this,arguments)}})}}var fs$readdir=fs3.readdir;fs3.readdir=readdir;var noReaddirOptionVersions=/^v[0-5]\./;function readdir(path2,options,cb){
if(typeof options==="function")cb=options,options=null;var go$readdir=noReaddirOptionVersions.test(process.version)?function go$readdir2(path3,options2,cb2,startTime){
return fs$readdir(path3,fs$readdirCallback(path3,options2,cb2,startTime))}:function go$readdir2(path3,options2,cb2,startTime){return fs$readdir(path3,options2,fs$readdirCallback(
path3,options2,cb2,startTime))};return go$readdir(path2,options,cb);function fs$readdirCallback(path3,options2,cb2,startTime){return function(err,files){if(err&&
(err.code==="EMFILE"||err.code==="ENFILE"))enqueue([go$readdir,[path3,options2,cb2],err,startTime||Date.now(),Date.now()]);else{if(files&&files.sort)files.sort();
if(typeof cb2==="function")cb2.call(this,err,files)}}}}if(process.version.substr(0,4)==="v0.8"){var legStreams=legacy(fs3);ReadStream=legStreams.ReadStream;WriteStream=
legStreams.WriteStream}var fs$ReadStream=fs3.ReadStream;if(fs$ReadStream){ReadStream.prototype=Object.create(fs$ReadStream.prototype);ReadStream.prototype.open=
ReadStream$open}var fs$WriteStream=fs3.WriteStream;if(fs$WriteStream){WriteStream.prototype=Object.create(fs$WriteStream.prototype);WriteStream.prototype.open=WriteStream$open}
Object.defineProperty(fs3,"ReadStream",{get:function(){return ReadStream},set:function(val){ReadStream=val},enumerable:true,configurable:true});Object.defineProperty(
fs3,"WriteStream",{get:function(){return WriteStream},set:function(val){WriteStream=val},enumerable:true,configurable:true});var FileReadStream=ReadStream;Object.
defineProperty(fs3,"FileReadStream",{get:function(){return FileReadStream},set:function(val){FileReadStream=val},enumerable:true,configurable:true});var FileWriteStream=WriteStream;
Object.defineProperty(fs3,"FileWriteStream",{get:function(){return FileWriteStream},set:function(val){FileWriteStream=val},enumerable:true,configurable:true});function ReadStream(path2,options){
if(this instanceof ReadStream)return fs$ReadStream.apply(this,arguments),this;else return ReadStream.apply(Object.create(ReadStream.prototype),arguments)}function ReadStream$open(){
var that=this;open(that.path,that.flags,that.mode,function(err,fd){if(err){if(that.autoClose)that.destroy();that.emit("error",err)}else{that.fd=fd;that.emit("op\
en",fd);that.read()}})}function WriteStream(path2,options){if(this instanceof WriteStream)return fs$WriteStream.apply(this,arguments),this;else return WriteStream.
apply(Object.create(WriteStream.prototype),arguments)}function WriteStream$open(){var that=this;open(that.path,that.flags,that.mode,function(err,fd){if(err){that.
destroy();that.emit("error",err)}else{that.fd=fd;that.emit("open",fd)}})}function createReadStream(path2,options){return new fs3.ReadStream(path2,options)}function createWriteStream(path2,options){
return new fs3.WriteStream(path2,options)}var fs$open=fs3.open;fs3.open=open;function open(path2,flags,mode,cb){if(typeof mode==="function")cb=mode,mode=null;return go$open(
path2,flags,mode,cb);function go$open(path3,flags2,mode2,cb2,startTime){return fs$open(path3,flags2,mode2,function(err,fd){if(err&&(err.code==="EMFILE"||err.code===
"ENFILE"))enqueue([go$open,[path3,flags2,mode2,cb2],err,startTime||Date.now(),Date.now()]);else{if(typeof cb2==="function")cb2.apply(this,arguments)}})}}return fs3}
function enqueue(elem){debug("ENQUEUE",elem[0].name,elem[1]);fs2[gracefulQueue].push(elem);retry()}var retryTimer;function resetQueue(){var now=Date.now();for(var i=0;i<
fs2[gracefulQueue].length;++i){if(fs2[gracefulQueue][i].length>2){fs2[gracefulQueue][i][3]=now;fs2[gracefulQueue][i][4]=now}}retry()}function retry(){clearTimeout(
retryTimer);retryTimer=void 0;if(fs2[gracefulQueue].length===0)return;var elem=fs2[gracefulQueue].shift();var fn=elem[0];var args=elem[1];var err=elem[2];var startTime=elem[3];
var lastTime=elem[4];if(startTime===void 0){debug("RETRY",fn.name,args);fn.apply(null,args)}else if(Date.now()-startTime>=6e4){debug("TIMEOUT",fn.name,args);var cb=args.
pop();if(typeof cb==="function")cb.call(null,err)}else{var sinceAttempt=Date.now()-lastTime;var sinceStart=Math.max(lastTime-startTime,1);var desiredDelay=Math.
min(sinceStart*1.2,100);if(sinceAttempt>=desiredDelay){debug("RETRY",fn.name,args);fn.apply(null,args.concat([startTime]))}else{fs2[gracefulQueue].push(elem)}}if(retryTimer===
void 0){retryTimer=setTimeout(retry,0)}}}),12270:((module,__unused_webpack_exports,__webpack_require__)=>{var Stream=__webpack_require__(2203).Stream;module.exports=
legacy;function legacy(fs2){return{ReadStream,WriteStream};function ReadStream(path2,options){if(!(this instanceof ReadStream))return new ReadStream(path2,options);
Stream.call(this);var self=this;this.path=path2;this.fd=null;this.readable=true;this.paused=false;this.flags="r";this.mode=438;this.bufferSize=64*1024;options=options||
{};var keys=Object.keys(options);for(var index=0,length=keys.length;index<length;index++){var key=keys[index];this[key]=options[key]}if(this.encoding)this.setEncoding(
this.encoding);if(this.start!==void 0){if("number"!==typeof this.start){throw TypeError("start must be a Number")}if(this.end===void 0){this.end=Infinity}else if("\
number"!==typeof this.end){throw TypeError("end must be a Number")}if(this.start>this.end){throw new Error("start must be <= end")}this.pos=this.start}if(this.fd!==
null){process.nextTick(function(){self._read()});return}fs2.open(this.path,this.flags,this.mode,function(err,fd){if(err){self.emit("error",err);self.readable=false;
return}self.fd=fd;self.emit("open",fd);self._read()})}function WriteStream(path2,options){if(!(this instanceof WriteStream))return new WriteStream(path2,options);
Stream.call(this);this.path=path2;this.fd=null;this.writable=true;this.flags="w";this.encoding="binary";this.mode=438;this.bytesWritten=0;options=options||{};var keys=Object.
keys(options);for(var index=0,length=keys.length;index<length;index++){var key=keys[index];this[key]=options[key]}if(this.start!==void 0){if("number"!==typeof this.
start){throw TypeError("start must be a Number")}if(this.start<0){throw new Error("start must be >= zero")}this.pos=this.start}this.busy=false;this._queue=[];if(this.
fd===null){this._open=fs2.open;this._queue.push([this._open,this.path,this.flags,this.mode,void 0]);this.flush()}}}}),83501:((module,__unused_webpack_exports,__webpack_require__)=>{
var constants=__webpack_require__(49140);var origCwd=process.cwd;var cwd=null;var platform=process.env.GRACEFUL_FS_PLATFORM||process.platform;process.cwd=function(){
if(!cwd)cwd=origCwd.call(process);return cwd};try{process.cwd()}catch(er){}if(typeof process.chdir==="function"){var chdir=process.chdir;process.chdir=function(d){
cwd=null;chdir.call(process,d)};if(Object.setPrototypeOf)Object.setPrototypeOf(process.chdir,chdir)}module.exports=patch;function patch(fs2){if(constants.hasOwnProperty(
"O_SYMLINK")&&process.version.match(/^v0\.6\.[0-2]|^v0\.5\./)){patchLchmod(fs2)}if(!fs2.lutimes){patchLutimes(fs2)}fs2.chown=chownFix(fs2.chown);fs2.fchown=chownFix(
fs2.fchown);fs2.lchown=chownFix(fs2.lchown);fs2.chmod=chmodFix(fs2.chmod);fs2.fchmod=chmodFix(fs2.fchmod);fs2.lchmod=chmodFix(fs2.lchmod);fs2.chownSync=chownFixSync(
fs2.chownSync);fs2.fchownSync=chownFixSync(fs2.fchownSync);fs2.lchownSync=chownFixSync(fs2.lchownSync);fs2.chmodSync=chmodFixSync(fs2.chmodSync);fs2.fchmodSync=
chmodFixSync(fs2.fchmodSync);fs2.lchmodSync=chmodFixSync(fs2.lchmodSync);fs2.stat=statFix(fs2.stat);fs2.fstat=statFix(fs2.fstat);fs2.lstat=statFix(fs2.lstat);fs2.
statSync=statFixSync(fs2.statSync);fs2.fstatSync=statFixSync(fs2.fstatSync);fs2.lstatSync=statFixSync(fs2.lstatSync);if(fs2.chmod&&!fs2.lchmod){fs2.lchmod=function(path2,mode,cb){
if(cb)process.nextTick(cb)};fs2.lchmodSync=function(){}}if(fs2.chown&&!fs2.lchown){fs2.lchown=function(path2,uid,gid,cb){if(cb)process.nextTick(cb)};fs2.lchownSync=
function(){}}if(platform==="win32"){fs2.rename=typeof fs2.rename!=="function"?fs2.rename:(function(fs$rename){function rename(from,to,cb){var start=Date.now();var backoff=0;
fs$rename(from,to,function CB(er){if(er&&(er.code==="EACCES"||er.code==="EPERM"||er.code==="EBUSY")&&Date.now()-start<6e4){setTimeout(function(){fs2.stat(to,function(stater,st){
if(stater&&stater.code==="ENOENT")fs$rename(from,to,CB);else cb(er)})},backoff);if(backoff<100)backoff+=10;return}if(cb)cb(er)})}if(Object.setPrototypeOf)Object.
setPrototypeOf(rename,fs$rename);return rename})(fs2.rename)}fs2.read=typeof fs2.read!=="function"?fs2.read:(function(fs$read){function read(fd,buffer,offset,length,position,callback_){
var callback;if(callback_&&typeof callback_==="function"){var eagCounter=0;callback=function(er,_,__){if(er&&er.code==="EAGAIN"&&eagCounter<10){eagCounter++;return fs$read.
call(fs2,fd,buffer,offset,length,position,callback)}callback_.apply(this,arguments)}}return fs$read.call(fs2,fd,buffer,offset,length,position,callback)}if(Object.
setPrototypeOf)Object.setPrototypeOf(read,fs$read);return read})(fs2.read);fs2.readSync=typeof fs2.readSync!=="function"?fs2.readSync:(function(fs$readSync){return function(fd,buffer,offset,length,position){
var eagCounter=0;while(true){try{return fs$readSync.call(fs2,fd,buffer,offset,length,position)}catch(er){if(er.code==="EAGAIN"&&eagCounter<10){eagCounter++;continue}
throw er}}}})(fs2.readSync);function patchLchmod(fs3){fs3.lchmod=function(path2,mode,callback){fs3.open(path2,constants.O_WRONLY|constants.O_SYMLINK,mode,function(err,fd){
if(err){if(callback)callback(err);return}fs3.fchmod(fd,mode,function(err2){fs3.close(fd,function(err22){if(callback)callback(err2||err22)})})})};fs3.lchmodSync=
function(path2,mode){var fd=fs3.openSync(path2,constants.O_WRONLY|constants.O_SYMLINK,mode);var threw=true;var ret;try{ret=fs3.fchmodSync(fd,mode);threw=false}finally{
if(threw){try{fs3.closeSync(fd)}catch(er){}}else{fs3.closeSync(fd)}}return ret}}function patchLutimes(fs3){if(constants.hasOwnProperty("O_SYMLINK")&&fs3.futimes){
fs3.lutimes=function(path2,at,mt,cb){fs3.open(path2,constants.O_SYMLINK,function(er,fd){if(er){if(cb)cb(er);return}fs3.futimes(fd,at,mt,function(er2){fs3.close(
fd,function(er22){if(cb)cb(er2||er22)})})})};fs3.lutimesSync=function(path2,at,mt){var fd=fs3.openSync(path2,constants.O_SYMLINK);var ret;var threw=true;try{ret=
fs3.futimesSync(fd,at,mt);threw=false}finally{if(threw){try{fs3.closeSync(fd)}catch(er){}}else{fs3.closeSync(fd)}}return ret}}else if(fs3.futimes){fs3.lutimes=function(_a,_b,_c,cb){
if(cb)process.nextTick(cb)};fs3.lutimesSync=function(){}}}function chmodFix(orig){if(!orig)return orig;return function(target,mode,cb){return orig.call(fs2,target,
mode,function(er){if(chownErOk(er))er=null;if(cb)cb.apply(this,arguments)})}}function chmodFixSync(orig){if(!orig)return orig;return function(target,mode){try{return orig.
call(fs2,target,mode)}catch(er){if(!chownErOk(er))throw er}}}function chownFix(orig){if(!orig)return orig;return function(target,uid,gid,cb){return orig.call(fs2,
target,uid,gid,function(er){if(chownErOk(er))er=null;if(cb)cb.apply(this,arguments)})}}function chownFixSync(orig){if(!orig)return orig;return function(target,uid,gid){
try{return orig.call(fs2,target,uid,gid)}catch(er){if(!chownErOk(er))throw er}}}function statFix(orig){if(!orig)return orig;return function(target,options,cb){if(typeof options===
"function"){cb=options;options=null}function callback(er,stats){if(stats){if(stats.uid<0)stats.uid+=4294967296;if(stats.gid<0)stats.gid+=4294967296}if(cb)cb.apply(
this,arguments)}return options?orig.call(fs2,target,options,callback):orig.call(fs2,target,callback)}}function statFixSync(orig){if(!orig)return orig;return function(target,options){
var stats=options?orig.call(fs2,target,options):orig.call(fs2,target);if(stats){if(stats.uid<0)stats.uid+=4294967296;if(stats.gid<0)stats.gid+=4294967296}return stats}}
function chownErOk(er){if(!er)return true;if(er.code==="ENOSYS")return true;var nonroot=!process.getuid||process.getuid()!==0;if(nonroot){if(er.code==="EINVAL"||
er.code==="EPERM")return true}return false}}}),83648:((module,__unused_webpack_exports,__webpack_require__)=>{const lockfile=__webpack_require__(70743);const{toPromise,
toSync,toSyncOptions}=__webpack_require__(3271);async function lock(file,options){const release=await toPromise(lockfile.lock)(file,options);return toPromise(release)}
function lockSync(file,options){const release=toSync(lockfile.lock)(file,toSyncOptions(options));return toSync(release)}function unlock(file,options){return toPromise(
lockfile.unlock)(file,options)}function unlockSync(file,options){return toSync(lockfile.unlock)(file,toSyncOptions(options))}function check(file,options){return toPromise(
lockfile.check)(file,options)}function checkSync(file,options){return toSync(lockfile.check)(file,toSyncOptions(options))}module.exports=lock;module.exports.lock=
lock;module.exports.unlock=unlock;module.exports.lockSync=lockSync;module.exports.unlockSync=unlockSync;module.exports.check=check;module.exports.checkSync=checkSync}),
3271:((module,__unused_webpack_exports,__webpack_require__)=>{const fs2=__webpack_require__(35744);function createSyncFs(fs3){const methods=["mkdir","realpath",
"stat","rmdir","utimes"];const newFs={...fs3};methods.forEach(method=>{newFs[method]=(...args)=>{const callback=args.pop();let ret;try{ret=fs3[`${method}Sync`](
...args)}catch(err){return callback(err)}callback(null,ret)}});return newFs}function toPromise(method){return(...args)=>new Promise((resolve,reject)=>{args.push(
(err,result)=>{if(err){reject(err)}else{resolve(result)}});method(...args)})}function toSync(method){return(...args)=>{let err;let result;args.push((_err,_result)=>{
err=_err;result=_result});method(...args);if(err){throw err}return result}}function toSyncOptions(options){options={...options};options.fs=createSyncFs(options.
fs||fs2);if(typeof options.retries==="number"&&options.retries>0||options.retries&&typeof options.retries.retries==="number"&&options.retries.retries>0){throw Object.
assign(new Error("Cannot use retries with the sync api"),{code:"ESYNC"})}return options}module.exports={toPromise,toSync,toSyncOptions}}),70743:((module,__unused_webpack_exports,__webpack_require__)=>{
const path2=__webpack_require__(16928);const fs2=__webpack_require__(35744);const retry=__webpack_require__(5546);const onExit=__webpack_require__(65211);const mtimePrecision=__webpack_require__(
34747);const locks={};function getLockFile(file,options){return options.lockfilePath||`${file}.lock`}function resolveCanonicalPath(file,options,callback){if(!options.
realpath){return callback(null,path2.resolve(file))}options.fs.realpath(file,callback)}function acquireLock(file,options,callback){const lockfilePath=getLockFile(
file,options);options.fs.mkdir(lockfilePath,err=>{if(!err){return mtimePrecision.probe(lockfilePath,options.fs,(err2,mtime,mtimePrecision2)=>{if(err2){options.fs.
rmdir(lockfilePath,()=>{});return callback(err2)}callback(null,mtime,mtimePrecision2)})}if(err.code!=="EEXIST"){return callback(err)}if(options.stale<=0){return callback(
Object.assign(new Error("Lock file is already being held"),{code:"ELOCKED",file}))}options.fs.stat(lockfilePath,(err2,stat)=>{if(err2){if(err2.code==="ENOENT"){
return acquireLock(file,{...options,stale:0},callback)}return callback(err2)}if(!isLockStale(stat,options)){return callback(Object.assign(new Error("Lock file i\
s already being held"),{code:"ELOCKED",file}))}removeLock(file,options,err3=>{if(err3){return callback(err3)}acquireLock(file,{...options,stale:0},callback)})})})}
function isLockStale(stat,options){return stat.mtime.getTime()<Date.now()-options.stale}function removeLock(file,options,callback){options.fs.rmdir(getLockFile(
file,options),err=>{if(err&&err.code!=="ENOENT"){return callback(err)}callback()})}function updateLock(file,options){const lock2=locks[file];if(lock2.updateTimeout){
return}lock2.updateDelay=lock2.updateDelay||options.update;lock2.updateTimeout=setTimeout(()=>{lock2.updateTimeout=null;options.fs.stat(lock2.lockfilePath,(err,stat)=>{
const isOverThreshold=lock2.lastUpdate+options.stale<Date.now();if(err){if(err.code==="ENOENT"||isOverThreshold){return setLockAsCompromised(file,lock2,Object.assign(
err,{code:"ECOMPROMISED"}))}lock2.updateDelay=1e3;return updateLock(file,options)}const isMtimeOurs=lock2.mtime.getTime()===stat.mtime.getTime();if(!isMtimeOurs){
return setLockAsCompromised(file,lock2,Object.assign(new Error("Unable to update lock within the stale threshold"),{code:"ECOMPROMISED"}))}const mtime=mtimePrecision.
getMtime(lock2.mtimePrecision);options.fs.utimes(lock2.lockfilePath,mtime,mtime,err2=>{const isOverThreshold2=lock2.lastUpdate+options.stale<Date.now();if(lock2.
released){return}if(err2){if(err2.code==="ENOENT"||isOverThreshold2){return setLockAsCompromised(file,lock2,Object.assign(err2,{code:"ECOMPROMISED"}))}lock2.updateDelay=
1e3;return updateLock(file,options)}lock2.mtime=mtime;lock2.lastUpdate=Date.now();lock2.updateDelay=null;updateLock(file,options)})})},lock2.updateDelay);if(lock2.
updateTimeout.unref){lock2.updateTimeout.unref()}}function setLockAsCompromised(file,lock2,err){lock2.released=true;if(lock2.updateTimeout){clearTimeout(lock2.updateTimeout)}
if(locks[file]===lock2){delete locks[file]}lock2.options.onCompromised(err)}function lock(file,options,callback){options={stale:1e4,update:null,realpath:true,retries:0,
fs:fs2,onCompromised:err=>{throw err},...options};options.retries=options.retries||0;options.retries=typeof options.retries==="number"?{retries:options.retries}:
options.retries;options.stale=Math.max(options.stale||0,2e3);options.update=options.update==null?options.stale/2:options.update||0;options.update=Math.max(Math.
min(options.update,options.stale/2),1e3);resolveCanonicalPath(file,options,(err,file2)=>{if(err){return callback(err)}const operation=retry.operation(options.retries);
operation.attempt(()=>{acquireLock(file2,options,(err2,mtime,mtimePrecision2)=>{if(operation.retry(err2)){return}if(err2){return callback(operation.mainError())}
const lock2=locks[file2]={lockfilePath:getLockFile(file2,options),mtime,mtimePrecision:mtimePrecision2,options,lastUpdate:Date.now()};updateLock(file2,options);
callback(null,releasedCallback=>{if(lock2.released){return releasedCallback&&releasedCallback(Object.assign(new Error("Lock is already released"),{code:"ERELEAS\
ED"}))}unlock(file2,{...options,realpath:false},releasedCallback)})})})})}function unlock(file,options,callback){options={fs:fs2,realpath:true,...options};resolveCanonicalPath(
file,options,(err,file2)=>{if(err){return callback(err)}const lock2=locks[file2];if(!lock2){return callback(Object.assign(new Error("Lock is not acquired/owned \
by you"),{code:"ENOTACQUIRED"}))}lock2.updateTimeout&&clearTimeout(lock2.updateTimeout);lock2.released=true;delete locks[file2];removeLock(file2,options,callback)})}
function check(file,options,callback){options={stale:1e4,realpath:true,fs:fs2,...options};options.stale=Math.max(options.stale||0,2e3);resolveCanonicalPath(file,
options,(err,file2)=>{if(err){return callback(err)}options.fs.stat(getLockFile(file2,options),(err2,stat)=>{if(err2){return err2.code==="ENOENT"?callback(null,false):
callback(err2)}return callback(null,!isLockStale(stat,options))})})}function getLocks(){return locks}onExit(()=>{for(const file in locks){const options=locks[file].
options;try{options.fs.rmdirSync(getLockFile(file,options))}catch(e){}}});module.exports.lock=lock;module.exports.unlock=unlock;module.exports.check=check;module.
exports.getLocks=getLocks}),34747:(module=>{const cacheSymbol=Symbol();function probe(file,fs2,callback){const cachedPrecision=fs2[cacheSymbol];if(cachedPrecision){
return fs2.stat(file,(err,stat)=>{if(err){return callback(err)}callback(null,stat.mtime,cachedPrecision)})}const mtime=new Date(Math.ceil(Date.now()/1e3)*1e3+5);
fs2.utimes(file,mtime,mtime,err=>{if(err){return callback(err)}fs2.stat(file,(err2,stat)=>{if(err2){return callback(err2)}const precision=stat.mtime.getTime()%1e3===
0?"s":"ms";Object.defineProperty(fs2,cacheSymbol,{value:precision});callback(null,stat.mtime,precision)})})}function getMtime(precision){let now=Date.now();if(precision===
"s"){now=Math.ceil(now/1e3)*1e3}return new Date(now)}module.exports.probe=probe;module.exports.getMtime=getMtime}),65211:((module,__unused_webpack_exports,__webpack_require__)=>{
var process2=global.process;const processOk=function(process3){return process3&&typeof process3==="object"&&typeof process3.removeListener==="function"&&typeof process3.
emit==="function"&&typeof process3.reallyExit==="function"&&typeof process3.listeners==="function"&&typeof process3.kill==="function"&&typeof process3.pid==="nu\
mber"&&typeof process3.on==="function"};if(!processOk(process2)){module.exports=function(){return function(){}}}else{var assert=__webpack_require__(42613);var signals=__webpack_require__(
35310);var isWin=/^win/i.test(process2.platform);var EE=__webpack_require__(24434);if(typeof EE!=="function"){EE=EE.EventEmitter}var emitter;if(process2.__signal_exit_emitter__){
emitter=process2.__signal_exit_emitter__}else{emitter=process2.__signal_exit_emitter__=new EE;emitter.count=0;emitter.emitted={}}if(!emitter.infinite){emitter.setMaxListeners(
Infinity);emitter.infinite=true}module.exports=function(cb,opts){if(!processOk(global.process)){return function(){}}assert.equal(typeof cb,"function","a callbac\
k must be provided for exit handler");if(loaded===false){load()}var ev="exit";if(opts&&opts.alwaysLast){ev="afterexit"}var remove=function(){emitter.removeListener(
ev,cb);if(emitter.listeners("exit").length===0&&emitter.listeners("afterexit").length===0){unload()}};emitter.on(ev,cb);return remove};var unload=function unload2(){
if(!loaded||!processOk(global.process)){return}loaded=false;signals.forEach(function(sig){try{process2.removeListener(sig,sigListeners[sig])}catch(er){}});process2.
emit=originalProcessEmit;process2.reallyExit=originalProcessReallyExit;emitter.count-=1};module.exports.unload=unload;var emit=function emit2(event,code,signal){
if(emitter.emitted[event]){return}emitter.emitted[event]=true;emitter.emit(event,code,signal)};var sigListeners={};signals.forEach(function(sig){sigListeners[sig]=
function listener(){if(!processOk(global.process)){return}var listeners=process2.listeners(sig);if(listeners.length===emitter.count){unload();emit("exit",null,sig);
emit("afterexit",null,sig);if(isWin&&sig==="SIGHUP"){sig="SIGINT"}process2.kill(process2.pid,sig)}}});module.exports.signals=function(){return signals};var loaded=false;
var load=function load2(){if(loaded||!processOk(global.process)){return}loaded=true;emitter.count+=1;signals=signals.filter(function(sig){try{process2.on(sig,sigListeners[sig]);
return true}catch(er){return false}});process2.emit=processEmit;process2.reallyExit=processReallyExit};module.exports.load=load;var originalProcessReallyExit=process2.
reallyExit;var processReallyExit=function processReallyExit2(code){if(!processOk(global.process)){return}process2.exitCode=code||0;emit("exit",process2.exitCode,
null);emit("afterexit",process2.exitCode,null);originalProcessReallyExit.call(process2,process2.exitCode)};var originalProcessEmit=process2.emit;var processEmit=function processEmit2(ev,arg){
if(ev==="exit"&&processOk(global.process)){if(arg!==void 0){process2.exitCode=arg}var ret=originalProcessEmit.apply(this,arguments);emit("exit",process2.exitCode,
null);emit("afterexit",process2.exitCode,null);return ret}else{return originalProcessEmit.apply(this,arguments)}}}}),35310:(module=>{module.exports=["SIGABRT","\
SIGALRM","SIGHUP","SIGINT","SIGTERM"];if(process.platform!=="win32"){module.exports.push("SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT",
"SIGIOT")}if(process.platform==="linux"){module.exports.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT","SIGUNUSED")}}),5546:((module,__unused_webpack_exports,__webpack_require__)=>{
module.exports=__webpack_require__(67084)}),67084:((__unused_webpack_module,exports,__webpack_require__)=>{var RetryOperation=__webpack_require__(39538);exports.
operation=function(options){var timeouts=exports.timeouts(options);return new RetryOperation(timeouts,{forever:options&&options.forever,unref:options&&options.unref,
maxRetryTime:options&&options.maxRetryTime})};exports.timeouts=function(options){if(options instanceof Array){return[].concat(options)}var opts={retries:10,factor:2,
minTimeout:1*1e3,maxTimeout:Infinity,randomize:false};for(var key in options){opts[key]=options[key]}if(opts.minTimeout>opts.maxTimeout){throw new Error("minTim\
eout is greater than maxTimeout")}var timeouts=[];for(var i=0;i<opts.retries;i++){timeouts.push(this.createTimeout(i,opts))}if(options&&options.forever&&!timeouts.
length){timeouts.push(this.createTimeout(i,opts))}timeouts.sort(function(a,b){return a-b});return timeouts};exports.createTimeout=function(attempt,opts){var random=opts.
randomize?Math.random()+1:1;var timeout=Math.round(random*opts.minTimeout*Math.pow(opts.factor,attempt));timeout=Math.min(timeout,opts.maxTimeout);return timeout};
exports.wrap=function(obj,options,methods){if(options instanceof Array){methods=options;options=null}if(!methods){methods=[];for(var key in obj){if(typeof obj[key]===
"function"){methods.push(key)}}}for(var i=0;i<methods.length;i++){var method=methods[i];var original=obj[method];obj[method]=function retryWrapper(original2){var op=exports.
operation(options);var args=Array.prototype.slice.call(arguments,1);var callback=args.pop();args.push(function(err){if(op.retry(err)){return}if(err){arguments[0]=
op.mainError()}callback.apply(this,arguments)});op.attempt(function(){original2.apply(obj,args)})}.bind(obj,original);obj[method].options=options}}}),39538:(module=>{
function RetryOperation(timeouts,options){if(typeof options==="boolean"){options={forever:options}}this._originalTimeouts=JSON.parse(JSON.stringify(timeouts));this.
_timeouts=timeouts;this._options=options||{};this._maxRetryTime=options&&options.maxRetryTime||Infinity;this._fn=null;this._errors=[];this._attempts=1;this._operationTimeout=
null;this._operationTimeoutCb=null;this._timeout=null;this._operationStart=null;if(this._options.forever){this._cachedTimeouts=this._timeouts.slice(0)}}module.exports=
RetryOperation;RetryOperation.prototype.reset=function(){this._attempts=1;this._timeouts=this._originalTimeouts};RetryOperation.prototype.stop=function(){if(this.
_timeout){clearTimeout(this._timeout)}this._timeouts=[];this._cachedTimeouts=null};RetryOperation.prototype.retry=function(err){if(this._timeout){clearTimeout(this.
_timeout)}if(!err){return false}var currentTime=new Date().getTime();if(err&&currentTime-this._operationStart>=this._maxRetryTime){this._errors.unshift(new Error(
"RetryOperation timeout occurred"));return false}this._errors.push(err);var timeout=this._timeouts.shift();if(timeout===void 0){if(this._cachedTimeouts){this._errors.
splice(this._errors.length-1,this._errors.length);this._timeouts=this._cachedTimeouts.slice(0);timeout=this._timeouts.shift()}else{return false}}var self=this;var timer=setTimeout(
function(){self._attempts++;if(self._operationTimeoutCb){self._timeout=setTimeout(function(){self._operationTimeoutCb(self._attempts)},self._operationTimeout);if(self.
_options.unref){self._timeout.unref()}}self._fn(self._attempts)},timeout);if(this._options.unref){timer.unref()}return true};RetryOperation.prototype.attempt=function(fn,timeoutOps){
this._fn=fn;if(timeoutOps){if(timeoutOps.timeout){this._operationTimeout=timeoutOps.timeout}if(timeoutOps.cb){this._operationTimeoutCb=timeoutOps.cb}}var self=this;
if(this._operationTimeoutCb){this._timeout=setTimeout(function(){self._operationTimeoutCb()},self._operationTimeout)}this._operationStart=new Date().getTime();this.
_fn(this._attempts)};RetryOperation.prototype.try=function(fn){console.log("Using RetryOperation.try() is deprecated");this.attempt(fn)};RetryOperation.prototype.
start=function(fn){console.log("Using RetryOperation.start() is deprecated");this.attempt(fn)};RetryOperation.prototype.start=RetryOperation.prototype.try;RetryOperation.
prototype.errors=function(){return this._errors};RetryOperation.prototype.attempts=function(){return this._attempts};RetryOperation.prototype.mainError=function(){
if(this._errors.length===0){return null}var counts={};var mainError=null;var mainErrorCount=0;for(var i=0;i<this._errors.length;i++){var error=this._errors[i];var message=error.
message;var count=(counts[message]||0)+1;counts[message]=count;if(count>=mainErrorCount){mainError=error;mainErrorCount=count}}return mainError}}),55847:((__unused_webpack___webpack_module__,__webpack_exports__,__webpack_require__)=>{
__webpack_require__.d(__webpack_exports__,{_h:()=>writeFile});var external_node_events_=__webpack_require__(78474);var external_node_fs_=__webpack_require__(73024);
var external_node_path_=__webpack_require__(76760);var external_node_stream_=__webpack_require__(57075);var external_node_util_=__webpack_require__(57975);;const attemptifyAsync=(fn,options)=>{
const{onError}=options;return function attemptified(...args){return fn.apply(void 0,args).catch(onError)}};const attemptify_async=attemptifyAsync;;const attemptifySync=(fn,options)=>{
const{onError}=options;return function attemptified(...args){try{return fn.apply(void 0,args)}catch(error){return onError(error)}}};const attemptify_sync=attemptifySync;
;const RETRY_INTERVAL=250;;const retryifyAsync=(fn,options)=>{const{isRetriable}=options;return function retryified(options2){const{timeout}=options2;const interval=options2.
interval??RETRY_INTERVAL;const timestamp=Date.now()+timeout;return function attempt(...args){return fn.apply(void 0,args).catch(error=>{if(!isRetriable(error))throw error;
if(Date.now()>=timestamp)throw error;const delay=Math.round(interval*Math.random());if(delay>0){const delayPromise=new Promise(resolve=>setTimeout(resolve,delay));
return delayPromise.then(()=>attempt.apply(void 0,args))}else{return attempt.apply(void 0,args)}})}}};const retryify_async=retryifyAsync;;const retryifySync=(fn,options)=>{
const{isRetriable}=options;return function retryified(options2){const{timeout}=options2;const timestamp=Date.now()+timeout;return function attempt(...args){while(true){
try{return fn.apply(void 0,args)}catch(error){if(!isRetriable(error))throw error;if(Date.now()>=timestamp)throw error;continue}}}}};const retryify_sync=retryifySync;
var external_node_process_=__webpack_require__(1708);;const Handlers={isChangeErrorOk:error=>{if(!Handlers.isNodeError(error))return false;const{code}=error;if(code===
"ENOSYS")return true;if(!IS_USER_ROOT&&(code==="EINVAL"||code==="EPERM"))return true;return false},isNodeError:error=>{return error instanceof Error},isRetriableError:error=>{
if(!Handlers.isNodeError(error))return false;const{code}=error;if(code==="EMFILE"||code==="ENFILE"||code==="EAGAIN"||code==="EBUSY"||code==="EACCESS"||code==="E\
ACCES"||code==="EACCS"||code==="EPERM")return true;return false},onChangeError:error=>{if(!Handlers.isNodeError(error))throw error;if(Handlers.isChangeErrorOk(error))
return;throw error}};const handlers=Handlers;;const ATTEMPTIFY_CHANGE_ERROR_OPTIONS={onError:handlers.onChangeError};const ATTEMPTIFY_NOOP_OPTIONS={onError:()=>void 0};
const IS_USER_ROOT=external_node_process_.getuid?!external_node_process_.getuid():false;const RETRYIFY_OPTIONS={isRetriable:handlers.isRetriableError};;const FS={
attempt:{chmod:attemptify_async((0,external_node_util_.promisify)(external_node_fs_.chmod),ATTEMPTIFY_CHANGE_ERROR_OPTIONS),chown:attemptify_async((0,external_node_util_.
promisify)(external_node_fs_.chown),ATTEMPTIFY_CHANGE_ERROR_OPTIONS),close:attemptify_async((0,external_node_util_.promisify)(external_node_fs_.close),ATTEMPTIFY_NOOP_OPTIONS),
fsync:attemptify_async((0,external_node_util_.promisify)(external_node_fs_.fsync),ATTEMPTIFY_NOOP_OPTIONS),mkdir:attemptify_async((0,external_node_util_.promisify)(
external_node_fs_.mkdir),ATTEMPTIFY_NOOP_OPTIONS),realpath:attemptify_async((0,external_node_util_.promisify)(external_node_fs_.realpath),ATTEMPTIFY_NOOP_OPTIONS),
stat:attemptify_async((0,external_node_util_.promisify)(external_node_fs_.stat),ATTEMPTIFY_NOOP_OPTIONS),unlink:attemptify_async((0,external_node_util_.promisify)(
external_node_fs_.unlink),ATTEMPTIFY_NOOP_OPTIONS),chmodSync:attemptify_sync(external_node_fs_.chmodSync,ATTEMPTIFY_CHANGE_ERROR_OPTIONS),chownSync:attemptify_sync(
external_node_fs_.chownSync,ATTEMPTIFY_CHANGE_ERROR_OPTIONS),closeSync:attemptify_sync(external_node_fs_.closeSync,ATTEMPTIFY_NOOP_OPTIONS),existsSync:attemptify_sync(
external_node_fs_.existsSync,ATTEMPTIFY_NOOP_OPTIONS),fsyncSync:attemptify_sync(external_node_fs_.fsync,ATTEMPTIFY_NOOP_OPTIONS),mkdirSync:attemptify_sync(external_node_fs_.
mkdirSync,ATTEMPTIFY_NOOP_OPTIONS),realpathSync:attemptify_sync(external_node_fs_.realpathSync,ATTEMPTIFY_NOOP_OPTIONS),statSync:attemptify_sync(external_node_fs_.
statSync,ATTEMPTIFY_NOOP_OPTIONS),unlinkSync:attemptify_sync(external_node_fs_.unlinkSync,ATTEMPTIFY_NOOP_OPTIONS)},retry:{close:retryify_async((0,external_node_util_.
promisify)(external_node_fs_.close),RETRYIFY_OPTIONS),fsync:retryify_async((0,external_node_util_.promisify)(external_node_fs_.fsync),RETRYIFY_OPTIONS),open:retryify_async(
(0,external_node_util_.promisify)(external_node_fs_.open),RETRYIFY_OPTIONS),readFile:retryify_async((0,external_node_util_.promisify)(external_node_fs_.readFile),
RETRYIFY_OPTIONS),rename:retryify_async((0,external_node_util_.promisify)(external_node_fs_.rename),RETRYIFY_OPTIONS),stat:retryify_async((0,external_node_util_.
promisify)(external_node_fs_.stat),RETRYIFY_OPTIONS),write:retryify_async((0,external_node_util_.promisify)(external_node_fs_.write),RETRYIFY_OPTIONS),writeFile:retryify_async(
(0,external_node_util_.promisify)(external_node_fs_.writeFile),RETRYIFY_OPTIONS),closeSync:retryify_sync(external_node_fs_.closeSync,RETRYIFY_OPTIONS),fsyncSync:retryify_sync(
external_node_fs_.fsyncSync,RETRYIFY_OPTIONS),openSync:retryify_sync(external_node_fs_.openSync,RETRYIFY_OPTIONS),readFileSync:retryify_sync(external_node_fs_.readFileSync,
RETRYIFY_OPTIONS),renameSync:retryify_sync(external_node_fs_.renameSync,RETRYIFY_OPTIONS),statSync:retryify_sync(external_node_fs_.statSync,RETRYIFY_OPTIONS),writeSync:retryify_sync(
external_node_fs_.writeSync,RETRYIFY_OPTIONS),writeFileSync:retryify_sync(external_node_fs_.writeFileSync,RETRYIFY_OPTIONS)}};const dist=FS;;const constants_DEFAULT_ENCODING="\
utf8";const constants_DEFAULT_FILE_MODE=438;const constants_DEFAULT_FOLDER_MODE=511;const constants_DEFAULT_READ_OPTIONS={};const constants_DEFAULT_WRITE_OPTIONS={};
const constants_DEFAULT_USER_UID=external_node_process_.geteuid?external_node_process_.geteuid():-1;const constants_DEFAULT_USER_GID=external_node_process_.getegid?
external_node_process_.getegid():-1;const constants_DEFAULT_INTERVAL_ASYNC=200;const constants_DEFAULT_TIMEOUT_ASYNC=7500;const constants_DEFAULT_TIMEOUT_SYNC=1e3;
const constants_IS_POSIX=!!external_node_process_.getuid;const constants_IS_USER_ROOT=external_node_process_.getuid?!external_node_process_.getuid():false;const LIMIT_BASENAME_LENGTH=128;
const NOOP=()=>{};;const lang_isException=value=>{return value instanceof Error&&"code"in value};const isFunction=value=>{return typeof value==="function"};const lang_isString=value=>{
return typeof value==="string"};const lang_isUndefined=value=>{return value===void 0};;const Queues={};const Scheduler={next:id2=>{const queue=Queues[id2];if(!queue)
return;queue.shift();const job=queue[0];if(job){job(()=>Scheduler.next(id2))}else{delete Queues[id2]}},schedule:id2=>{return new Promise(resolve=>{let queue=Queues[id2];
if(!queue)queue=Queues[id2]=[];queue.push(resolve);if(queue.length>1)return;resolve(()=>Scheduler.next(id2))})}};const scheduler=Scheduler;;const IS_LINUX=external_node_process_.
platform==="linux";const IS_WINDOWS=external_node_process_.platform==="win32";;const Signals=["SIGHUP","SIGINT","SIGTERM"];if(!IS_WINDOWS){Signals.push("SIGALRM",
"SIGABRT","SIGVTALRM","SIGXCPU","SIGXFSZ","SIGUSR2","SIGTRAP","SIGSYS","SIGQUIT","SIGIOT")}if(IS_LINUX){Signals.push("SIGIO","SIGPOLL","SIGPWR","SIGSTKFLT")}const signals=Signals;
;class Interceptor{constructor(){this.callbacks=new Set;this.exited=false;this.exit=signal=>{if(this.exited)return;this.exited=true;for(const callback of this.callbacks){
callback()}if(signal){if(IS_WINDOWS&&(signal!=="SIGINT"&&signal!=="SIGTERM"&&signal!=="SIGKILL")){external_node_process_.kill(external_node_process_.pid,"SIGTER\
M")}else{external_node_process_.kill(external_node_process_.pid,signal)}}};this.hook=()=>{external_node_process_.once("exit",()=>this.exit());for(const signal of signals){
try{external_node_process_.once(signal,()=>this.exit(signal))}catch{}}};this.register=callback=>{this.callbacks.add(callback);return()=>{this.callbacks.delete(callback)}};
this.hook()}}const interceptor=new Interceptor;;const whenExit=interceptor.register;const node=whenExit;;const temp_Temp={store:{},create:filePath=>{const randomness=`\
000000${Math.floor(Math.random()*16777215).toString(16)}`.slice(-6);const timestamp=Date.now().toString().slice(-10);const prefix="tmp-";const suffix=`.${prefix}${timestamp}${randomness}`;
const tempPath=`${filePath}${suffix}`;return tempPath},get:(filePath,creator,purge=true)=>{const tempPath=temp_Temp.truncate(creator(filePath));if(tempPath in temp_Temp.
store)return temp_Temp.get(filePath,creator,purge);temp_Temp.store[tempPath]=purge;const disposer=()=>delete temp_Temp.store[tempPath];return[tempPath,disposer]},
purge:filePath=>{if(!temp_Temp.store[filePath])return;delete temp_Temp.store[filePath];dist.attempt.unlink(filePath)},purgeSync:filePath=>{if(!temp_Temp.store[filePath])
return;delete temp_Temp.store[filePath];dist.attempt.unlinkSync(filePath)},purgeSyncAll:()=>{for(const filePath in temp_Temp.store){temp_Temp.purgeSync(filePath)}},
truncate:filePath=>{const basename=external_node_path_.basename(filePath);if(basename.length<=LIMIT_BASENAME_LENGTH)return filePath;const truncable=/^(\.?)(.*?)((?:\.[^.]+)?(?:\.tmp-\d{10}[a-f0-9]{6})?)$/.
exec(basename);if(!truncable)return filePath;const truncationLength=basename.length-LIMIT_BASENAME_LENGTH;return`${filePath.slice(0,-basename.length)}${truncable[1]}${truncable[2].
slice(0,-truncationLength)}${truncable[3]}`}};node(temp_Temp.purgeSyncAll);const temp=temp_Temp;;function readFile(filePath,options=DEFAULT_READ_OPTIONS){if(isString(
options))return readFile(filePath,{encoding:options});const timeout=options.timeout??DEFAULT_TIMEOUT_ASYNC;const retryOptions={timeout,interval:DEFAULT_INTERVAL_ASYNC};
return fs.retry.readFile(retryOptions)(filePath,options)}function readFileSync(filePath,options=DEFAULT_READ_OPTIONS){if(isString(options))return readFileSync(filePath,
{encoding:options});const timeout=options.timeout??DEFAULT_TIMEOUT_SYNC;const retryOptions={timeout};return fs.retry.readFileSync(retryOptions)(filePath,options)}
function writeFile(filePath,data,options,callback){if(isFunction(options))return writeFile(filePath,data,constants_DEFAULT_WRITE_OPTIONS,options);const promise=writeFileAsync(
filePath,data,options);if(callback)promise.then(callback,callback);return promise}async function writeFileAsync(filePath,data,options=constants_DEFAULT_WRITE_OPTIONS){
if(lang_isString(options))return writeFileAsync(filePath,data,{encoding:options});const timeout=options.timeout??constants_DEFAULT_TIMEOUT_ASYNC;const retryOptions={
timeout,interval:constants_DEFAULT_INTERVAL_ASYNC};let schedulerCustomDisposer=null;let schedulerDisposer=null;let tempDisposer=null;let tempPath=null;let fd=null;
try{if(options.schedule)schedulerCustomDisposer=await options.schedule(filePath);schedulerDisposer=await scheduler.schedule(filePath);const filePathReal=await dist.
attempt.realpath(filePath);const filePathExists=!!filePathReal;filePath=filePathReal||filePath;[tempPath,tempDisposer]=temp.get(filePath,options.tmpCreate||temp.
create,!(options.tmpPurge===false));const useStatChown=constants_IS_POSIX&&lang_isUndefined(options.chown);const useStatMode=lang_isUndefined(options.mode);if(filePathExists&&
(useStatChown||useStatMode)){const stats=await dist.attempt.stat(filePath);if(stats){options={...options};if(useStatChown){options.chown={uid:stats.uid,gid:stats.
gid}}if(useStatMode){options.mode=stats.mode}}}if(!filePathExists){const parentPath=external_node_path_.dirname(filePath);await dist.attempt.mkdir(parentPath,{mode:constants_DEFAULT_FOLDER_MODE,
recursive:true})}fd=await dist.retry.open(retryOptions)(tempPath,"w",options.mode||constants_DEFAULT_FILE_MODE);if(options.tmpCreated){options.tmpCreated(tempPath)}
if(lang_isString(data)){await dist.retry.write(retryOptions)(fd,data,0,options.encoding||constants_DEFAULT_ENCODING)}else if(data instanceof external_node_stream_.
Readable){const writeStream=(0,external_node_fs_.createWriteStream)(tempPath,{fd,autoClose:false});const finishPromise=(0,external_node_events_.once)(writeStream,
"finish");data.pipe(writeStream);await finishPromise}else if(!lang_isUndefined(data)){await dist.retry.write(retryOptions)(fd,data,0,data.length,0)}if(options.fsync!==
false){if(options.fsyncWait!==false){await dist.retry.fsync(retryOptions)(fd)}else{dist.attempt.fsync(fd)}}await dist.retry.close(retryOptions)(fd);fd=null;if(options.
chown&&(options.chown.uid!==constants_DEFAULT_USER_UID||options.chown.gid!==constants_DEFAULT_USER_GID)){await dist.attempt.chown(tempPath,options.chown.uid,options.
chown.gid)}if(options.mode&&options.mode!==constants_DEFAULT_FILE_MODE){await dist.attempt.chmod(tempPath,options.mode)}try{await dist.retry.rename(retryOptions)(
tempPath,filePath)}catch(error){if(!lang_isException(error))throw error;if(error.code!=="ENAMETOOLONG")throw error;await dist.retry.rename(retryOptions)(tempPath,
temp.truncate(filePath))}tempDisposer();tempPath=null}finally{if(fd)await dist.attempt.close(fd);if(tempPath)temp.purge(tempPath);if(schedulerCustomDisposer)schedulerCustomDisposer();
if(schedulerDisposer)schedulerDisposer()}}function writeFileSync(filePath,data,options=DEFAULT_WRITE_OPTIONS){if(isString(options))return writeFileSync(filePath,
data,{encoding:options});const timeout=options.timeout??DEFAULT_TIMEOUT_SYNC;const retryOptions={timeout};let tempDisposer=null;let tempPath=null;let fd=null;try{
const filePathReal=fs.attempt.realpathSync(filePath);const filePathExists=!!filePathReal;filePath=filePathReal||filePath;[tempPath,tempDisposer]=Temp.get(filePath,
options.tmpCreate||Temp.create,!(options.tmpPurge===false));const useStatChown=IS_POSIX&&isUndefined(options.chown);const useStatMode=isUndefined(options.mode);
if(filePathExists&&(useStatChown||useStatMode)){const stats=fs.attempt.statSync(filePath);if(stats){options={...options};if(useStatChown){options.chown={uid:stats.
uid,gid:stats.gid}}if(useStatMode){options.mode=stats.mode}}}if(!filePathExists){const parentPath=path.dirname(filePath);fs.attempt.mkdirSync(parentPath,{mode:DEFAULT_FOLDER_MODE,
recursive:true})}fd=fs.retry.openSync(retryOptions)(tempPath,"w",options.mode||DEFAULT_FILE_MODE);if(options.tmpCreated){options.tmpCreated(tempPath)}if(isString(
data)){fs.retry.writeSync(retryOptions)(fd,data,0,options.encoding||DEFAULT_ENCODING)}else if(!isUndefined(data)){fs.retry.writeSync(retryOptions)(fd,data,0,data.
length,0)}if(options.fsync!==false){if(options.fsyncWait!==false){fs.retry.fsyncSync(retryOptions)(fd)}else{fs.attempt.fsync(fd)}}fs.retry.closeSync(retryOptions)(
fd);fd=null;if(options.chown&&(options.chown.uid!==DEFAULT_USER_UID||options.chown.gid!==DEFAULT_USER_GID)){fs.attempt.chownSync(tempPath,options.chown.uid,options.
chown.gid)}if(options.mode&&options.mode!==DEFAULT_FILE_MODE){fs.attempt.chmodSync(tempPath,options.mode)}try{fs.retry.renameSync(retryOptions)(tempPath,filePath)}catch(error){
if(!isException(error))throw error;if(error.code!=="ENAMETOOLONG")throw error;fs.retry.renameSync(retryOptions)(tempPath,Temp.truncate(filePath))}tempDisposer();
tempPath=null}finally{if(fd)fs.attempt.closeSync(fd);if(tempPath)Temp.purge(tempPath)}}})};
