import{createRequire as __WEBPACK_EXTERNAL_createRequire}from"module";export const id=5279;export const ids=[5279];export const modules={5940:((__unused_webpack_module,exports)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Argument=void 0;class Argument{constructor(value,range){this.value=value;this.range=range}toString(){
return this.value}getRange(){return this.range}getValue(){return this.value}isAfter(position){if(this.range.end.line<position.line){return false}return this.range.
start.line>position.line?true:this.range.start.character>position.character}isBefore(position){if(this.range.start.line<position.line){return true}return this.range.
end.line>position.line?false:this.range.end.character<position.character}}exports.Argument=Argument}),14022:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Comment=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const line_1=__webpack_require__(
67005);const util_1=__webpack_require__(37459);class Comment extends line_1.Line{constructor(document,range){super(document,range)}toString(){const content=this.
getContent();if(content){return"# "+content}return"#"}getContent(){let range=this.getContentRange();if(range===null){return""}return this.document.getText().substring(
this.document.offsetAt(range.start),this.document.offsetAt(range.end))}getContentRange(){let range=this.getRange();const startOffset=this.document.offsetAt(range.
start);let raw=this.document.getText().substring(startOffset,this.document.offsetAt(range.end));let start=-1;let end=-1;for(let i=1;i<raw.length;i++){if(!util_1.
Util.isWhitespace(raw.charAt(i))){start=i;break}}if(start===-1){return null}for(let i=raw.length-1;i>=1;i--){if(!util_1.Util.isWhitespace(raw.charAt(i))){end=i+
1;break}}return vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset+start),this.document.positionAt(startOffset+end))}}exports.Comment=
Comment}),79933:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Dockerfile=void 0;const vscode_languageserver_types_1=__webpack_require__(
94612);const ast=__webpack_require__(78390);const imageTemplate_1=__webpack_require__(33520);const from_1=__webpack_require__(55377);const util_1=__webpack_require__(
37459);const main_1=__webpack_require__(78390);class Dockerfile extends imageTemplate_1.ImageTemplate{constructor(document){super();this.initialInstructions=new imageTemplate_1.
ImageTemplate;this.buildStages=[];this.directives=[];this.foundFrom=false;this.document=document}getEscapeCharacter(){for(const directive of this.directives){if(directive.
getDirective()===ast.Directive.escape){const value=directive.getValue();if(value==="\\"||value==="`"){return value}}}return"\\"}getInitialARGs(){return this.initialInstructions.
getARGs()}getContainingImage(position){let range=vscode_languageserver_types_1.Range.create(vscode_languageserver_types_1.Position.create(0,0),this.document.positionAt(
this.document.getText().length));if(!util_1.Util.isInsideRange(position,range)){return null}if(this.initialInstructions.getComments().length>0||this.initialInstructions.
getInstructions().length>0){if(util_1.Util.isInsideRange(position,this.initialInstructions.getRange())){return this.initialInstructions}}for(const buildStage of this.
buildStages){if(util_1.Util.isInsideRange(position,buildStage.getRange())){return buildStage}}return this}addInstruction(instruction){if(instruction.getKeyword()===
main_1.Keyword.FROM){this.currentBuildStage=new imageTemplate_1.ImageTemplate;this.buildStages.push(this.currentBuildStage);this.foundFrom=true}else if(!this.foundFrom){
this.initialInstructions.addInstruction(instruction)}if(this.foundFrom){this.currentBuildStage.addInstruction(instruction)}super.addInstruction(instruction)}setDirectives(directives){
this.directives=directives}getDirective(){return this.directives.length===0?null:this.directives[0]}getDirectives(){return this.directives}resolveVariable(variable,line){
for(let from of this.getFROMs()){let range=from.getRange();if(range.start.line<=line&&line<=range.end.line){let initialARGs=new imageTemplate_1.ImageTemplate;for(let instruction of this.
initialInstructions.getARGs()){initialARGs.addInstruction(instruction)}return initialARGs.resolveVariable(variable,line)}}let image=this.getContainingImage(vscode_languageserver_types_1.
Position.create(line,0));if(image===null){return void 0}let resolvedVariable=image.resolveVariable(variable,line);if(resolvedVariable===null){let initialARGs=new imageTemplate_1.
ImageTemplate;for(let instruction of this.initialInstructions.getARGs()){initialARGs.addInstruction(instruction)}return initialARGs.resolveVariable(variable,line)}
return resolvedVariable}getAvailableVariables(currentLine){if(this.getInstructionAt(currentLine)instanceof from_1.From){let variables=[];for(let arg of this.getInitialARGs()){
let property=arg.getProperty();if(property){variables.push(property.getName())}}return variables}let image=this.getContainingImage(vscode_languageserver_types_1.
Position.create(currentLine,0));return image?image.getAvailableVariables(currentLine):[]}getParentStage(image){const templateFrom=image.getFROM();const imageName=templateFrom===
null?null:templateFrom.getImageName();if(imageName===null){return null}for(const from of this.getFROMs()){if(from.getBuildStage()===imageName){const range=from.
getRange();if(range.start.line===templateFrom.getRange().start.line){return null}return this.getContainingImage(range.start)}}return null}getStageHierarchy(line){
const image=this.getContainingImage(vscode_languageserver_types_1.Position.create(line,0));if(image===null){return[]}const stages=[image];let stage=this.getParentStage(
image);while(stage!==null){stages.splice(0,0,stage);stage=this.getParentStage(stage)}return stages}getAvailableWorkingDirectories(line){const availableDirectories=new Set;
for(const image of this.getStageHierarchy(line)){for(const workdir of image.getWORKDIRs()){if(workdir.getRange().end.line<line){let directory=workdir.getAbsolutePath();
if(directory!==void 0&&directory!==null){if(!directory.endsWith("/")){directory+="/"}availableDirectories.add(directory)}}}}return Array.from(availableDirectories)}organizeComments(){
const comments=this.getComments();for(let i=0;i<comments.length;i++){if(util_1.Util.isInsideRange(comments[i].getRange().end,this.initialInstructions.getRange())){
this.initialInstructions.addComment(comments[i])}else{for(const buildStage of this.buildStages){if(util_1.Util.isInsideRange(comments[i].getRange().start,buildStage.
getRange())){buildStage.addComment(comments[i])}}}}}getRange(){const comments=this.getComments();const instructions=this.getInstructions();let range=null;if(comments.
length===0){if(instructions.length>0){range=vscode_languageserver_types_1.Range.create(instructions[0].getRange().start,instructions[instructions.length-1].getRange().
end)}}else if(instructions.length===0){range=vscode_languageserver_types_1.Range.create(comments[0].getRange().start,comments[comments.length-1].getRange().end)}else{
const commentStart=comments[0].getRange().start;const commentEnd=comments[comments.length-1].getRange().end;const instructionStart=instructions[0].getRange().start;
const instructionEnd=instructions[instructions.length-1].getRange().end;if(commentStart.line<instructionStart.line){if(commentEnd.line<instructionEnd.line){range=
vscode_languageserver_types_1.Range.create(commentStart,instructionEnd)}range=vscode_languageserver_types_1.Range.create(commentStart,commentEnd)}else if(commentEnd.
line<instructionEnd.line){range=vscode_languageserver_types_1.Range.create(instructionStart,instructionEnd)}else{range=vscode_languageserver_types_1.Range.create(
instructionStart,commentEnd)}}if(range===null){if(this.directives.length===0){return null}return this.directives[0].getRange()}else if(this.directives.length===
0){return range}return vscode_languageserver_types_1.Range.create(this.directives[0].getRange().start,range.end)}}exports.Dockerfile=Dockerfile}),11077:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Flag=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const flagOption_1=__webpack_require__(
23700);class Flag{constructor(document,range,name,nameRange,value,valueRange){this.options=[];this.range=range;this.name=name;this.nameRange=nameRange;this.value=
value;this.valueRange=valueRange;if(this.value!==null){let offset=document.offsetAt(valueRange.start);let nameStart=-1;let valueStart=-1;let hasOptions=false;for(let i=0;i<
value.length;i++){switch(value.charAt(i)){case"=":hasOptions=true;if(valueStart===-1){valueStart=i+1;break}break;case",":this.options.push(this.createFlagOption(
document,value,offset,nameStart,valueStart,i));nameStart=-1;valueStart=-1;break;default:if(nameStart===-1){nameStart=i}break}}if(hasOptions&&nameStart!==-1){this.
options.push(this.createFlagOption(document,value,offset,nameStart,valueStart,value.length))}}}createFlagOption(document,content,documentOffset,nameStart,valueStart,valueEnd){
const optionRange=vscode_languageserver_types_1.Range.create(document.positionAt(documentOffset+nameStart),document.positionAt(documentOffset+valueEnd));if(valueStart===
-1){return new flagOption_1.FlagOption(optionRange,content.substring(nameStart,valueEnd),optionRange,null,null)}return new flagOption_1.FlagOption(optionRange,content.
substring(nameStart,valueStart-1),vscode_languageserver_types_1.Range.create(document.positionAt(documentOffset+nameStart),document.positionAt(documentOffset+valueStart-
1)),content.substring(valueStart,valueEnd),vscode_languageserver_types_1.Range.create(document.positionAt(documentOffset+valueStart),document.positionAt(documentOffset+
valueEnd)))}toString(){if(this.valueRange){return"--"+this.name+"="+this.value}return"--"+this.name}getRange(){return this.range}getName(){return this.name}getNameRange(){
return this.nameRange}getValue(){return this.value}getValueRange(){return this.valueRange}getOption(name){for(const option of this.options){if(option.getName()===
name){return option}}return null}getOptions(){return this.options}hasOptions(){return this.options.length>0}}exports.Flag=Flag}),23700:((__unused_webpack_module,exports)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.FlagOption=void 0;class FlagOption{constructor(range,name,nameRange,value,valueRange){this.range=
range;this.name=name;this.nameRange=nameRange;this.value=value;this.valueRange=valueRange}toString(){if(this.valueRange!==null){return this.name+"="+this.value}
return this.name}getRange(){return this.range}getName(){return this.name}getNameRange(){return this.nameRange}getValue(){return this.value}getValueRange(){return this.
valueRange}}exports.FlagOption=FlagOption}),87599:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Heredoc=
void 0;class Heredoc{constructor(startRange,name,nameRange,contentRange,endRange){this.startRange=startRange;this.name=name;this.nameRange=nameRange;this.contentRange=
contentRange;this.endRange=endRange}getName(){return this.name}getStartRange(){return this.startRange}getNameRange(){return this.nameRange}getContentRange(){return this.
contentRange}getDelimiterRange(){return this.endRange}}exports.Heredoc=Heredoc}),33520:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(
exports,"__esModule",{value:true});exports.ImageTemplate=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const arg_1=__webpack_require__(14381);
const cmd_1=__webpack_require__(25517);const copy_1=__webpack_require__(20444);const env_1=__webpack_require__(1822);const entrypoint_1=__webpack_require__(1835);
const from_1=__webpack_require__(55377);const healthcheck_1=__webpack_require__(1167);const onbuild_1=__webpack_require__(55554);const util_1=__webpack_require__(
37459);const workdir_1=__webpack_require__(17529);class ImageTemplate{constructor(){this.comments=[];this.instructions=[]}addComment(comment){this.comments.push(
comment)}getComments(){return this.comments}addInstruction(instruction){this.instructions.push(instruction)}getInstructions(){return this.instructions}getInstructionAt(line){
for(let instruction of this.instructions){if(util_1.Util.isInsideRange(vscode_languageserver_types_1.Position.create(line,0),instruction.getRange())){return instruction}}
return null}getARGs(){let args=[];for(let instruction of this.instructions){if(instruction instanceof arg_1.Arg){args.push(instruction)}}return args}getCMDs(){let cmds=[];
for(let instruction of this.instructions){if(instruction instanceof cmd_1.Cmd){cmds.push(instruction)}}return cmds}getCOPYs(){let copies=[];for(let instruction of this.
instructions){if(instruction instanceof copy_1.Copy){copies.push(instruction)}}return copies}getENTRYPOINTs(){let froms=[];for(let instruction of this.instructions){
if(instruction instanceof entrypoint_1.Entrypoint){froms.push(instruction)}}return froms}getENVs(){let args=[];for(let instruction of this.instructions){if(instruction instanceof
env_1.Env){args.push(instruction)}}return args}getFROM(){for(const instruction of this.instructions){if(instruction instanceof from_1.From){return instruction}}
return null}getFROMs(){let froms=[];for(let instruction of this.instructions){if(instruction instanceof from_1.From){froms.push(instruction)}}return froms}getHEALTHCHECKs(){
let froms=[];for(let instruction of this.instructions){if(instruction instanceof healthcheck_1.Healthcheck){froms.push(instruction)}}return froms}getWORKDIRs(){
const workdirs=[];for(const instruction of this.instructions){if(instruction instanceof workdir_1.Workdir){workdirs.push(instruction)}}return workdirs}getOnbuildTriggers(){
let triggers=[];for(let instruction of this.instructions){if(instruction instanceof onbuild_1.Onbuild){let trigger=instruction.getTriggerInstruction();if(trigger){
triggers.push(trigger)}}}return triggers}getAvailableVariables(currentLine){const variables=[];for(const arg of this.getARGs()){if(arg.isBefore(currentLine)){const property=arg.
getProperty();if(property){const variable=property.getName();if(variables.indexOf(variable)===-1){variables.push(variable)}}}}for(const env of this.getENVs()){if(env.
isBefore(currentLine)){for(const property of env.getProperties()){const variable=property.getName();if(variables.indexOf(variable)===-1){variables.push(variable)}}}}
return variables}resolveVariable(variable,line){let envs=this.getENVs();for(let i=envs.length-1;i>=0;i--){if(envs[i].isBefore(line)){for(let property of envs[i].
getProperties()){if(property.getName()===variable){return property.getValue()}}}}let args=this.getARGs();for(let i=args.length-1;i>=0;i--){if(args[i].isBefore(line)){
let property=args[i].getProperty();if(property&&property.getName()===variable){return property.getValue()}}}return void 0}getRange(){const instructions=this.getInstructions();
if(instructions.length===0){return vscode_languageserver_types_1.Range.create(0,0,0,0)}const instructionStart=instructions[0].getRange().start;const instructionEnd=instructions[instructions.
length-1].getRange().end;return vscode_languageserver_types_1.Range.create(instructionStart,instructionEnd)}contains(position){const range=this.getRange();if(range===
null){return false}return util_1.Util.isInsideRange(position,range)}}exports.ImageTemplate=ImageTemplate}),65279:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Instruction=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const util_1=__webpack_require__(
37459);const line_1=__webpack_require__(67005);const argument_1=__webpack_require__(5940);const heredoc_1=__webpack_require__(87599);const variable_1=__webpack_require__(
63743);const main_1=__webpack_require__(78390);class Instruction extends line_1.Line{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range);this.dockerfile=dockerfile;this.escapeChar=escapeChar;this.instruction=instruction;this.instructionRange=instructionRange}toString(){let value=this.
getKeyword();for(let arg of this.getRawArguments()){value+=" ";value+=arg.getValue()}return value}getRangeContent(range){if(range===null){return null}return this.
document.getText().substring(this.document.offsetAt(range.start),this.document.offsetAt(range.end))}getInstructionRange(){return this.instructionRange}getInstruction(){
return this.instruction}getKeyword(){return this.getInstruction().toUpperCase()}getArgumentsRange(){let args=this.getArguments();if(args.length===0){return null}
return vscode_languageserver_types_1.Range.create(args[0].getRange().start,args[args.length-1].getRange().end)}getArgumentsRanges(){let args=this.getArguments();
if(args.length===0){return[]}if(args[0].getRange().start.line===args[args.length-1].getRange().end.line){return[vscode_languageserver_types_1.Range.create(args[0].
getRange().start,args[args.length-1].getRange().end)]}let ranges=[];let end=-1;let startPosition=args[0].getRange().start;let range=this.getInstructionRange();let extra=this.
document.offsetAt(startPosition)-this.document.offsetAt(range.start);let content=this.getTextContent();let fullArgs=content.substring(extra,this.document.offsetAt(
args[args.length-1].getRange().end)-this.document.offsetAt(range.start));let offset=this.document.offsetAt(range.start)+extra;let start=false;let comment=false;
for(let i=0;i<fullArgs.length;i++){let char=fullArgs.charAt(i);if(char===this.escapeChar){let next=fullArgs.charAt(i+1);if(next===" "||next==="	"){whitespaceCheck:
for(let j=i+2;j<fullArgs.length;j++){switch(fullArgs.charAt(j)){case" ":case"	":continue;case"\r":j++;case"\n":if(startPosition!==null){ranges.push(vscode_languageserver_types_1.
Range.create(startPosition,this.document.positionAt(offset+end+1)))}startPosition=null;start=true;comment=false;i=j;break whitespaceCheck;default:break whitespaceCheck}}}else if(next===
"\r"){if(startPosition!==null){ranges.push(vscode_languageserver_types_1.Range.create(startPosition,this.document.positionAt(offset+end+1)));startPosition=null}
start=true;comment=false;i+=2}else if(next==="\n"){if(startPosition!==null){ranges.push(vscode_languageserver_types_1.Range.create(startPosition,this.document.positionAt(
offset+end+1)))}startPosition=null;start=true;comment=false;i++}else{i++}}else if(util_1.Util.isNewline(char)){if(comment){startPosition=null;start=true;comment=
false}}else{if(!comment){if(startPosition===null){if(char==="#"){comment=true;continue}let position=this.document.positionAt(offset+i);if(position.character!==0){
startPosition=vscode_languageserver_types_1.Position.create(position.line,0)}}end=i}}}if(startPosition===null){ranges.push(vscode_languageserver_types_1.Range.create(
this.document.positionAt(offset+end),this.document.positionAt(offset+end+1)))}else{ranges.push(vscode_languageserver_types_1.Range.create(startPosition,this.document.
positionAt(offset+end+1)))}return ranges}getRawArgumentsContent(){let args=this.getArguments();if(args.length===0){return null}return this.getRangeContent(vscode_languageserver_types_1.
Range.create(args[0].getRange().start,args[args.length-1].getRange().end))}getArgumentsContent(){let args=this.getArguments();if(args.length===0){return null}let content="";
let ranges=this.getArgumentsRanges();let documentText=this.document.getText();for(let range of ranges){content+=documentText.substring(this.document.offsetAt(range.
start),this.document.offsetAt(range.end))}return content}getArguments(){return this.getRawArguments()}getRawArguments(){let args=[];let range=this.getInstructionRange();
let extra=this.document.offsetAt(range.end)-this.document.offsetAt(range.start);let content=this.getTextContent();let fullArgs=content.substring(extra);let offset=this.
document.offsetAt(range.start)+extra;let start=false;let comment=false;let found=-1;let escapedWhitespaceDetected=false;let escaping=false;let escapeMarker=-1;let escapedArg="";
for(let i=0;i<fullArgs.length;i++){let char=fullArgs.charAt(i);if(util_1.Util.isWhitespace(char)){if(escaping){escapedWhitespaceDetected=true;if(util_1.Util.isNewline(
char)){escapedWhitespaceDetected=false;if(comment){comment=false;start=true}}continue}else if(found!==-1){if(escapeMarker===-1){args.push(new argument_1.Argument(
escapedArg,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+found),this.document.positionAt(offset+i))))}else{args.push(new argument_1.
Argument(escapedArg,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+found),this.document.positionAt(offset+escapeMarker))))}escapeMarker=
-1;escapedArg="";found=-1}}else if(char===this.escapeChar){let next=fullArgs.charAt(i+1);if(next===" "||next==="	"){whitespaceCheck:for(let j=i+2;j<fullArgs.length;j++){
let newlineCheck=fullArgs.charAt(j);switch(newlineCheck){case" ":case"	":continue;case"\r":j++;case"\n":comment=false;escaping=true;start=true;if(found!==-1){escapeMarker=
i}i=j;break whitespaceCheck;default:escapeMarker=i;if(found===-1){i=j-1}break whitespaceCheck}}}else if(next==="\r"){comment=false;escaping=true;start=true;if(found!==
-1&&escapeMarker===-1){escapeMarker=i}i+=2}else if(next==="\n"){comment=false;escaping=true;start=true;if(found!==-1&&escapeMarker===-1){escapeMarker=i}i++}else{
if(escapedWhitespaceDetected&&escapeMarker!==-1){args.push(new argument_1.Argument(escapedArg,vscode_languageserver_types_1.Range.create(this.document.positionAt(
offset+found),this.document.positionAt(offset+escapeMarker))));escapedArg="";found=-1}escapeMarker=-1;escapedWhitespaceDetected=false;escaping=false;if(next==="\
$"){escapedArg=escapedArg+char+next}else if(next===""){break}else{escapedArg=escapedArg+next}if(found===-1){found=i}i++}}else if(!comment){if(start&&char==="#"){
comment=true}else{if(escapedWhitespaceDetected&&escapeMarker!==-1){args.push(new argument_1.Argument(escapedArg,vscode_languageserver_types_1.Range.create(this.
document.positionAt(offset+found),this.document.positionAt(offset+escapeMarker))));escapedArg="";found=-1}escapedWhitespaceDetected=false;escaping=false;escapeMarker=
-1;escapedArg=escapedArg+char;if(found===-1){found=i}}start=false}}if(found!==-1){if(escapeMarker===-1){args.push(new argument_1.Argument(escapedArg,vscode_languageserver_types_1.
Range.create(this.document.positionAt(offset+found),this.document.positionAt(offset+fullArgs.length))))}else{args.push(new argument_1.Argument(escapedArg,vscode_languageserver_types_1.
Range.create(this.document.positionAt(offset+found),this.document.positionAt(offset+escapeMarker))))}}return args}getExpandedArguments(){let args=this.getArguments();
for(let i=0;i<args.length;i++){const argRange=args[i].getRange();let offset=this.document.offsetAt(argRange.start);const variables=this.parseVariables(offset,args[i].
getValue());const swaps=[];let requiresExpansion=false;for(let variable of variables){const value=this.dockerfile.resolveVariable(variable.getName(),variable.getNameRange().
start.line);swaps.push(value);requiresExpansion=requiresExpansion||value!==void 0}if(requiresExpansion){let expanded="";for(let j=0;j<swaps.length;j++){const variableRange=variables[j].
getRange();const start=this.document.offsetAt(variableRange.start);const end=this.document.offsetAt(variableRange.end);if(swaps[j]){expanded+=this.document.getText().
substring(offset,start);expanded+=swaps[j];offset=end}else{expanded+=this.document.getText().substring(offset,end);offset=end}}const argEnd=this.document.offsetAt(
argRange.end);if(argEnd!==offset){expanded+=this.document.getText().substring(offset,argEnd)}args[i]=new argument_1.Argument(expanded,argRange)}}return args}getVariables(){
const variables=[];const args=this.getRawArguments();for(const arg of args){let range=arg.getRange();let rawValue=this.document.getText().substring(this.document.
offsetAt(range.start),this.document.offsetAt(range.end));const parsedVariables=this.parseVariables(this.document.offsetAt(arg.getRange().start),rawValue);for(const parsedVariable of parsedVariables){
variables.push(parsedVariable)}}return variables}parseVariables(offset,arg){let variables=[];variableLoop:for(let i=0;i<arg.length;i++){switch(arg.charAt(i)){case this.
escapeChar:if(arg.charAt(i+1)==="$"){i++}break;case"$":if(arg.charAt(i+1)==="{"){let escapedString="${";let escapedName="";let nameEnd=-1;let escapedSubstitutionParameter="";
let substitutionStart=-1;let substitutionEnd=-1;let modifierRead=-1;nameLoop:for(let j=i+2;j<arg.length;j++){let char=arg.charAt(j);switch(char){case this.escapeChar:
for(let k=j+1;k<arg.length;k++){switch(arg.charAt(k)){case" ":case"	":case"\r":continue;case"\n":j=k;continue nameLoop}}break;case"}":escapedString+="}";let modifier=null;
let modifierRange=null;let substitutionParameter=modifierRead!==-1?escapedSubstitutionParameter:null;let substitutionRange=null;if(nameEnd===-1){nameEnd=j}else if(nameEnd+
1===j){modifier="";modifierRange=vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+nameEnd+1),this.document.positionAt(offset+nameEnd+1))}else{
if(substitutionStart===-1){substitutionStart=modifierRead+1;substitutionEnd=modifierRead+1}else{substitutionEnd=substitutionEnd+1}modifier=arg.substring(modifierRead,
modifierRead+1);modifierRange=vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+modifierRead),this.document.positionAt(offset+modifierRead+
1));substitutionRange=vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+substitutionStart),this.document.positionAt(offset+substitutionEnd))}
let start=this.document.positionAt(offset+i);variables.push(new variable_1.Variable(escapedName,vscode_languageserver_types_1.Range.create(this.document.positionAt(
offset+i+2),this.document.positionAt(offset+nameEnd)),vscode_languageserver_types_1.Range.create(start,this.document.positionAt(offset+j+1)),modifier,modifierRange,
substitutionParameter,substitutionRange,this.dockerfile.resolveVariable(escapedName,start.line)!==void 0,this.isBuildVariable(escapedName,start.line),escapedString));
i=j;continue variableLoop;case":":if(nameEnd===-1){nameEnd=j}else if(modifierRead!==-1){if(substitutionStart===-1){substitutionStart=j;substitutionEnd=j}else{substitutionEnd=
j}escapedSubstitutionParameter+=":"}else{modifierRead=j}escapedString+=":";break;case"\n":case"\r":case" ":case"	":break;default:if(nameEnd===-1){escapedName+=char}else if(modifierRead!==
-1){if(substitutionStart===-1){substitutionStart=j;substitutionEnd=j}else{substitutionEnd=j}escapedSubstitutionParameter+=char}else{modifierRead=j}escapedString+=
char;break}}break variableLoop}else if(util_1.Util.isWhitespace(arg.charAt(i+1))||i===arg.length-1){continue}else{let escapedName="";nameLoop:for(let j=i+1;j<arg.
length;j++){let char=arg.charAt(j);switch(char){case"\r":case"\n":case" ":case"	":continue;case"$":case"'":case'"':let varStart=this.document.positionAt(offset+
i);variables.push(new variable_1.Variable(escapedName,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+i+1),this.document.positionAt(offset+
j)),vscode_languageserver_types_1.Range.create(varStart,this.document.positionAt(offset+j)),null,null,null,null,this.dockerfile.resolveVariable(escapedName,varStart.
line)!==void 0,this.isBuildVariable(escapedName,varStart.line),"$"+escapedName));i=j-1;continue variableLoop;case this.escapeChar:for(let k=j+1;k<arg.length;k++){
switch(arg.charAt(k)){case" ":case"	":case"\r":continue;case"\n":j=k;continue nameLoop}}let start2=this.document.positionAt(offset+i);variables.push(new variable_1.
Variable(escapedName,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+i+1),this.document.positionAt(offset+j)),vscode_languageserver_types_1.
Range.create(start2,this.document.positionAt(offset+j)),null,null,null,null,this.dockerfile.resolveVariable(escapedName,start2.line)!==void 0,this.isBuildVariable(
escapedName,start2.line),"$"+escapedName));break variableLoop}if(char.match(/^[a-z0-9_]+$/i)===null){let varStart=this.document.positionAt(offset+i);variables.push(
new variable_1.Variable(escapedName,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+i+1),this.document.positionAt(offset+j)),vscode_languageserver_types_1.
Range.create(varStart,this.document.positionAt(offset+j)),null,null,null,null,this.dockerfile.resolveVariable(escapedName,varStart.line)!==void 0,this.isBuildVariable(
escapedName,varStart.line),"$"+escapedName));i=j-1;continue variableLoop}escapedName+=char}let start=this.document.positionAt(offset+i);variables.push(new variable_1.
Variable(escapedName,vscode_languageserver_types_1.Range.create(this.document.positionAt(offset+i+1),this.document.positionAt(offset+arg.length)),vscode_languageserver_types_1.
Range.create(start,this.document.positionAt(offset+arg.length)),null,null,null,null,this.dockerfile.resolveVariable(escapedName,start.line)!==void 0,this.isBuildVariable(
escapedName,start.line),"$"+escapedName))}break variableLoop}}return variables}isBuildVariable(variable,line){if(this.getKeyword()===main_1.Keyword.FROM){for(const initialArg of this.
dockerfile.getInitialARGs()){const arg=initialArg;const property=arg.getProperty();if(property&&variable===property.getName()){return true}}return void 0}let image=this.
dockerfile.getContainingImage(vscode_languageserver_types_1.Position.create(line,0));let envs=image.getENVs();for(let i=envs.length-1;i>=0;i--){if(envs[i].isBefore(
line)){for(let property of envs[i].getProperties()){if(property.getName()===variable){return false}}}}let args=image.getARGs();for(let i=args.length-1;i>=0;i--){
if(args[i].isBefore(line)){let property=args[i].getProperty();if(property&&property.getName()===variable){return true}}}return void 0}createSingleLineHeredocs(args){
const heredocs=[];for(const arg of args){const value=arg.getValue();if(value.startsWith("<<")&&util_1.Util.parseHeredocName(value)!==null){const startRange=arg.
getRange();const nameRange=this.getNameRange(startRange);const name=this.getName(nameRange);heredocs.push(new heredoc_1.Heredoc(startRange,name,nameRange,null,null))}}
return heredocs}getName(nameRange){const content=this.document.getText(nameRange);let escaping=false;let name="";nameLoop:for(let i=0;i<content.length;i++){const ch=content.
charAt(i);switch(ch){case this.escapeChar:escaping=true;for(let j=i+1;j<content.length;j++){switch(content.charAt(j)){case" ":case"	":break;case"\r":i=j+1;continue nameLoop;case"\
\n":i=j;continue nameLoop;default:name+=content.charAt(j);i=j;continue nameLoop}}break;case"#":if(escaping){for(let j=i+1;j<content.length;j++){switch(content.charAt(
j)){case"\n":i=j;continue nameLoop}}}case" ":case"	":case"\r":case"\n":if(escaping){break}default:name+=ch;break}}return name}getNameRange(startRange){const content=this.
document.getText(startRange);let endFound=false;let searchHyphen=false;let start=-1;let end=-1;let escaping=false;let quote=null;contentLoop:for(let i=0;i<content.
length;i++){const ch=content.charAt(i);switch(ch){case'"':case"'":if(quote===ch){break contentLoop}quote=ch;continue;case this.escapeChar:for(let j=i+1;j<content.
length;j++){switch(content.charAt(j)){case"\n":escaping=true;j=i;continue contentLoop}}break;case" ":case"	":case"\r":case"\n":break;case"<":if(endFound){searchHyphen=
true}else{endFound=true}break;case"-":if(searchHyphen){searchHyphen=false;break}case"#":if(escaping){for(let j=i+1;j<content.length;j++){switch(content.charAt(j)){case"\
\n":i=j;continue contentLoop}}}default:if(start===-1){start=i}if(quote!==null){end=i+1;break}break contentLoop}}if(start===-1){return vscode_languageserver_types_1.
Range.create(startRange.end,startRange.end)}const nameStart=this.document.positionAt(this.document.offsetAt(startRange.start)+start);const nameEnd=quote!==null?
this.document.positionAt(this.document.offsetAt(startRange.start)+end):startRange.end;return vscode_languageserver_types_1.Range.create(nameStart,nameEnd)}getHeredocs(){
const args=this.getArguments();if(args.length===0){return[]}const heredocs=[];const range=this.getRange();if(range.start.line===range.end.line){return this.createSingleLineHeredocs(
args)}const heredocDefinitions=[];let heredocsProcessed=false;let escaping=false;let contentStart=-1;let contentEnd=-1;let lineStart=-1;let currentHeredoc=0;const startOffset=this.
document.offsetAt(args[0].getRange().start);const content=this.getRangeContent(vscode_languageserver_types_1.Range.create(args[0].getRange().start,this.getRange().
end));contentLoop:for(let i=0;i<content.length;i++){switch(content.charAt(i)){case this.escapeChar:escaping=true;for(let j=i+1;j<content.length;j++){switch(content.
charAt(j)){case" ":case"	":break;case"\r":j++;case"\n":i=j;continue contentLoop;default:i=j;continue contentLoop}}break;case"\r":break;case"\n":if(escaping){break}
if(heredocsProcessed){if(contentStart===-1){contentStart=i}contentEnd=i;const arg=heredocDefinitions[currentHeredoc];const startRange=arg.getRange();const nameRange=this.
getNameRange(startRange);const name=this.getName(nameRange);const delimiterRange=this.getDelimiterRange(arg,name,vscode_languageserver_types_1.Range.create(this.
document.positionAt(startOffset+lineStart),this.document.positionAt(startOffset+i)));if(delimiterRange!==null){const contentRange=vscode_languageserver_types_1.
Range.create(this.document.positionAt(startOffset+contentStart),this.document.positionAt(startOffset+lineStart-1));heredocs.push(new heredoc_1.Heredoc(startRange,
name,nameRange,contentRange,delimiterRange));contentStart=-1;currentHeredoc++}lineStart=-1}else{const offsetLimit=startOffset+i;for(const arg of args){if(this.document.
offsetAt(arg.getRange().start)<offsetLimit){if(arg.getValue().startsWith("<<")){heredocDefinitions.push(arg)}}else{break}}heredocsProcessed=true;lineStart=-1;continue contentLoop}
break;case" ":case"	":if(escaping){break}case"#":if(escaping){for(let j=i+1;j<content.length;j++){switch(content.charAt(j)){case"\n":i=j;continue contentLoop}}}default:
if(escaping){escaping=false}if(heredocsProcessed){if(contentStart===-1){contentStart=i}if(lineStart===-1){lineStart=i}}break}}if(heredocsProcessed){const arg=heredocDefinitions[currentHeredoc];
const startRange=arg.getRange();const nameRange=this.getNameRange(startRange);const name=this.getName(nameRange);let contentRange=null;const delimiterRange=this.
getDelimiterRange(arg,name,vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset+lineStart),range.end));if(delimiterRange===null){contentRange=
vscode_languageserver_types_1.Range.create(this.document.positionAt(startOffset+contentStart),range.end)}else if(contentEnd!==-1){contentRange=vscode_languageserver_types_1.
Range.create(this.document.positionAt(startOffset+contentStart),this.document.positionAt(startOffset+contentEnd))}heredocs.push(new heredoc_1.Heredoc(startRange,
name,nameRange,contentRange,delimiterRange));currentHeredoc++;for(let i=currentHeredoc;i<heredocDefinitions.length;i++){const arg2=heredocDefinitions[currentHeredoc];
const startRange2=arg2.getRange();const nameRange2=this.getNameRange(startRange2);const name2=this.getName(nameRange2);heredocs.push(new heredoc_1.Heredoc(startRange2,
name2,nameRange2,null,null));currentHeredoc++}}else{return this.createSingleLineHeredocs(args)}return heredocs}getDelimiterRange(startArg,name,candidateRange){const text=this.
document.getText(candidateRange);if(startArg.getValue().startsWith("<<-")){let index=0;while(text.charAt(index)==="	"){index++}if(text.substring(index)===name){
return vscode_languageserver_types_1.Range.create(vscode_languageserver_types_1.Position.create(candidateRange.start.line,index),candidateRange.end)}return null}
return text===name?candidateRange:null}}exports.Instruction=Instruction}),79618:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,
"__esModule",{value:true});exports.Add=void 0;const jsonInstruction_1=__webpack_require__(75305);class Add extends jsonInstruction_1.JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}stopSearchingForFlags(argument){return argument.indexOf("--")===-1}}exports.Add=Add}),14381:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Arg=void 0;const property_1=__webpack_require__(39602);const propertyInstruction_1=__webpack_require__(
14984);class Arg extends propertyInstruction_1.PropertyInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,
range,dockerfile,escapeChar,instruction,instructionRange);this.property=null;const args=this.getPropertyArguments();if(args.length===1){this.property=new property_1.
Property(this.document,this.escapeChar,args[0])}else{this.property=null}}getProperty(){return this.property}}exports.Arg=Arg}),25517:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Cmd=void 0;const jsonInstruction_1=__webpack_require__(75305);class Cmd extends jsonInstruction_1.
JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange)}}
exports.Cmd=Cmd}),20444:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Copy=void 0;const jsonInstruction_1=__webpack_require__(
75305);class Copy extends jsonInstruction_1.JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,
dockerfile,escapeChar,instruction,instructionRange)}stopSearchingForFlags(argument){return argument.indexOf("--")===-1}getFromFlag(){let flags=super.getFlags();
return flags.length===1&&flags[0].getName()==="from"?flags[0]:null}getHeredocs(){return super.getHeredocs()}}exports.Copy=Copy}),1835:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Entrypoint=void 0;const jsonInstruction_1=__webpack_require__(75305);class Entrypoint extends jsonInstruction_1.
JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange)}}
exports.Entrypoint=Entrypoint}),1822:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Env=
void 0;const propertyInstruction_1=__webpack_require__(14984);class Env extends propertyInstruction_1.PropertyInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}getProperties(){return super.getProperties()}}exports.Env=Env}),55377:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.From=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const modifiableInstruction_1=__webpack_require__(
52393);class From extends modifiableInstruction_1.ModifiableInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,
range,dockerfile,escapeChar,instruction,instructionRange)}stopSearchingForFlags(argument){return argument.indexOf("--")===-1}getImage(){const args=this.getArguments();
return args.length>0?args[0].getValue():null}getImageName(){const imageName=this.getRangeContent(this.getImageNameRange());if(imageName===null){return null}let commented=false;
let escaped=false;let name="";for(let i=0;i<imageName.length;i++){const ch=imageName.charAt(i);switch(ch){case this.escapeChar:escaped=true;break;case"\r":continue;case"\
\n":commented=false;break;case" ":case"	":break;case"#":if(escaped){commented=true}else{name=name+ch;escaped=false}break;default:if(!commented){name=name+ch;escaped=
false}break}}return name}getImageNameRange(){let range=this.getImageRange();if(range){let registryRange=this.getRegistryRange();if(registryRange){range.start=this.
document.positionAt(this.document.offsetAt(registryRange.end)+1)}let tagRange=this.getImageTagRange();let digestRange=this.getImageDigestRange();if(tagRange===null){
if(digestRange!==null){range.end=this.document.positionAt(this.document.offsetAt(digestRange.start)-1)}}else{range.end=this.document.positionAt(this.document.offsetAt(
tagRange.start)-1)}return range}return null}getImageRange(){let args=this.getArguments();return args.length!==0?args[0].getRange():null}getImageTag(){return this.
getRangeContent(this.getImageTagRange())}getImageTagRange(){const range=this.getImageRange();if(range){const rangeStartOffset=this.document.offsetAt(range.start);
const content=this.getRangeContent(range);const atIndex=this.indexOf(rangeStartOffset,content,"@");const slashIndex=content.indexOf("/");if(atIndex===-1){const colonIndex=this.
lastIndexOf(rangeStartOffset,content,":");if(colonIndex>slashIndex){return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset+
colonIndex+1),range.end)}}const subcontent=content.substring(0,atIndex);const subcolonIndex=subcontent.indexOf(":");if(subcolonIndex===-1){return null}if(slashIndex===
-1){return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset+subcolonIndex+1),this.document.positionAt(rangeStartOffset+atIndex))}
if(subcolonIndex<slashIndex){return null}return vscode_languageserver_types_1.Range.create(this.document.positionAt(rangeStartOffset+subcolonIndex+1),this.document.
positionAt(rangeStartOffset+subcontent.length))}return null}getImageDigest(){return this.getRangeContent(this.getImageDigestRange())}getImageDigestRange(){let range=this.
getImageRange();if(range){let content=this.getRangeContent(range);let index=this.lastIndexOf(this.document.offsetAt(range.start),content,"@");if(index!==-1){return vscode_languageserver_types_1.
Range.create(range.start.line,range.start.character+index+1,range.end.line,range.end.character)}}return null}indexOf(documentOffset,content,searchString){let index=content.
indexOf(searchString);const variables=this.getVariables();for(let i=0;i<variables.length;i++){const position=documentOffset+index;const variableRange=variables[i].
getRange();if(this.document.offsetAt(variableRange.start)<position&&position<this.document.offsetAt(variableRange.end)){const offset=this.document.offsetAt(variableRange.
end)-documentOffset;const substring=content.substring(offset);const subIndex=substring.indexOf(searchString);if(subIndex===-1){return-1}index=subIndex+offset;i=
-1;continue}}return index}lastIndexOf(documentOffset,content,searchString){let index=content.lastIndexOf(searchString);const variables=this.getVariables();for(let i=0;i<
variables.length;i++){const position=documentOffset+index;const variableRange=variables[i].getRange();if(this.document.offsetAt(variableRange.start)<position&&position<
this.document.offsetAt(variableRange.end)){index=content.substring(0,index).lastIndexOf(searchString);if(index===-1){return-1}i=-1;continue}}return index}getRegistry(){
return this.getRangeContent(this.getRegistryRange())}getRegistryRange(){const range=this.getImageRange();if(range){const tagRange=this.getImageTagRange();const digestRange=this.
getImageDigestRange();if(tagRange===null){if(digestRange!==null){range.end=this.document.positionAt(this.document.offsetAt(digestRange.start)-1)}}else{range.end=
this.document.positionAt(this.document.offsetAt(tagRange.start)-1)}const content=this.getRangeContent(range);const rangeStart=this.document.offsetAt(range.start);
const startingSlashIndex=this.indexOf(rangeStart,content,"/");if(startingSlashIndex===-1){return null}const portIndex=this.indexOf(rangeStart,content,":");const dotIndex=this.
indexOf(rangeStart,content,".");if(portIndex!==-1||dotIndex!==-1){return vscode_languageserver_types_1.Range.create(range.start,this.document.positionAt(rangeStart+
startingSlashIndex))}const registry=content.substring(0,startingSlashIndex);if(registry==="localhost"){return vscode_languageserver_types_1.Range.create(range.start,
this.document.positionAt(rangeStart+startingSlashIndex))}}return null}getBuildStage(){let range=this.getBuildStageRange();return range===null?null:this.getRangeContent(
range)}getBuildStageRange(){let args=this.getArguments();if(args.length>2&&args[1].getValue().toUpperCase()==="AS"){return args[2].getRange()}return null}getPlatformFlag(){
let flags=super.getFlags();return flags.length===1&&flags[0].getName()==="platform"?flags[0]:null}}exports.From=From}),1167:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Healthcheck=void 0;const modifiableInstruction_1=__webpack_require__(52393);class Healthcheck extends modifiableInstruction_1.
ModifiableInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange)}stopSearchingForFlags(argument){
argument=argument.toUpperCase();return argument==="CMD"||argument==="NONE"}getSubcommand(){let args=this.getArguments();return args.length!==0?args[0]:null}}exports.
Healthcheck=Healthcheck}),83871:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Label=
void 0;const propertyInstruction_1=__webpack_require__(14984);const util_1=__webpack_require__(37459);class Label extends propertyInstruction_1.PropertyInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}getVariables(){const variables=super.getVariables();const properties=this.getProperties();
for(const property of properties){const value=property.getUnescapedValue();if(value!==null&&value.length>2&&value.charAt(0)==="'"&&value.charAt(value.length-1)===
"'"){const range=property.getValueRange();for(let i=0;i<variables.length;i++){if(util_1.Util.isInsideRange(variables[i].getRange().start,range)){variables.splice(
i,1);i--}}}}return variables}getProperties(){return super.getProperties()}}exports.Label=Label}),55554:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Onbuild=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const parser_1=__webpack_require__(
47988);const instruction_1=__webpack_require__(65279);class Onbuild extends instruction_1.Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}getTrigger(){let trigger=this.getTriggerWord();return trigger===null?null:trigger.toUpperCase()}getTriggerWord(){
return this.getRangeContent(this.getTriggerRange())}getTriggerRange(){let args=this.getArguments();return args.length>0?args[0].getRange():null}getTriggerInstruction(){
let triggerRange=this.getTriggerRange();if(triggerRange===null){return null}let args=this.getArguments();return parser_1.Parser.createInstruction(this.document,
this.dockerfile,this.escapeChar,vscode_languageserver_types_1.Range.create(args[0].getRange().start,this.getRange().end),this.getTriggerWord(),triggerRange)}}exports.
Onbuild=Onbuild}),57224:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Run=void 0;const jsonInstruction_1=__webpack_require__(
75305);class Run extends jsonInstruction_1.JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,
escapeChar,instruction,instructionRange)}stopSearchingForFlags(argument){return argument.indexOf("--")===-1}getHeredocs(){return super.getHeredocs()}}exports.Run=
Run}),77523:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Shell=void 0;const jsonInstruction_1=__webpack_require__(
75305);class Shell extends jsonInstruction_1.JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,
dockerfile,escapeChar,instruction,instructionRange)}}exports.Shell=Shell}),54301:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(
exports,"__esModule",{value:true});exports.Stopsignal=void 0;const instruction_1=__webpack_require__(65279);class Stopsignal extends instruction_1.Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}}exports.Stopsignal=Stopsignal}),23998:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.User=void 0;const instruction_1=__webpack_require__(65279);class User extends instruction_1.Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}}exports.User=User}),91347:((__unused_webpack_module,exports,__webpack_require__)=>{Object.
defineProperty(exports,"__esModule",{value:true});exports.Volume=void 0;const jsonInstruction_1=__webpack_require__(75305);class Volume extends jsonInstruction_1.
JSONInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange)}}
exports.Volume=Volume}),17529:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Workdir=
void 0;const instruction_1=__webpack_require__(65279);class Workdir extends instruction_1.Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){
super(document,range,dockerfile,escapeChar,instruction,instructionRange)}getPath(){return this.getArgumentsContent()}getAbsolutePath(){const path=this.getPath();
if(path===null||path.startsWith("/")){return path}const startLine=this.getRange().start.line;const hierarchy=this.dockerfile.getStageHierarchy(startLine);for(let i=hierarchy.
length-1;i>=0;i--){const workdirs=hierarchy[i].getWORKDIRs();for(let j=workdirs.length-1;j>=0;j--){if(workdirs[j].getRange().start.line<startLine){const parent=workdirs[j].
getAbsolutePath();if(parent===void 0||parent===null){return void 0}return parent.endsWith("/")?parent+path:parent+"/"+path}}}return void 0}}exports.Workdir=Workdir}),
13702:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.JSONArgument=void 0;const argument_1=__webpack_require__(
5940);class JSONArgument extends argument_1.Argument{constructor(value,range,jsonRange){super(value,range);this.jsonRange=jsonRange}getJSONRange(){return this.jsonRange}getJSONValue(){
let value=super.getValue();value=value.substring(1,value.length-1);return value}}exports.JSONArgument=JSONArgument}),75305:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.JSONInstruction=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const argument_1=__webpack_require__(
5940);const jsonArgument_1=__webpack_require__(13702);const modifiableInstruction_1=__webpack_require__(52393);class JSONInstruction extends modifiableInstruction_1.
ModifiableInstruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange);
this.openingBracket=null;this.closingBracket=null;this.jsonStrings=[];const argsContent=this.getRawArgumentsContent();if(argsContent===null){return}const args=this.
getArguments();if(args.length===1&&args[0].getValue()==="[]"){let argRange=args[0].getRange();this.openingBracket=new argument_1.Argument("[",vscode_languageserver_types_1.
Range.create(argRange.start.line,argRange.start.character,argRange.start.line,argRange.start.character+1));this.closingBracket=new argument_1.Argument("]",vscode_languageserver_types_1.
Range.create(argRange.start.line,argRange.start.character+1,argRange.end.line,argRange.end.character));return}else if(args.length===2&&args[0].getValue()==="["&&
args[1].getValue()==="]"){this.openingBracket=args[0];this.closingBracket=args[1];return}const argsOffset=document.offsetAt(this.getArgumentsRange().start);let start=-1;
let last="";let quoted=false;let escapedArg="";argsCheck:for(let i=0;i<argsContent.length;i++){let char=argsContent.charAt(i);switch(char){case"[":if(last===""){
this.openingBracket=new argument_1.Argument("[",vscode_languageserver_types_1.Range.create(document.positionAt(argsOffset+i),document.positionAt(argsOffset+i+1)));
last="["}else if(quoted){escapedArg=escapedArg+char}else{break argsCheck}break;case'"':if(last==="["||last===","){start=i;quoted=true;last='"';escapedArg=escapedArg+
char;continue}else if(last==='"'){if(quoted){escapedArg=escapedArg+char;quoted=false;this.jsonStrings.push(new jsonArgument_1.JSONArgument(escapedArg,vscode_languageserver_types_1.
Range.create(document.positionAt(argsOffset+start),document.positionAt(argsOffset+i+1)),vscode_languageserver_types_1.Range.create(document.positionAt(argsOffset+
start+1),document.positionAt(argsOffset+i))));escapedArg=""}else{break argsCheck}}else{break argsCheck}break;case",":if(quoted){escapedArg=escapedArg+char}else{
if(last==='"'){last=","}else{break argsCheck}}break;case"]":if(quoted){escapedArg=escapedArg+char}else if(last!==""){this.closingBracket=new argument_1.Argument(
"]",vscode_languageserver_types_1.Range.create(document.positionAt(argsOffset+i),document.positionAt(argsOffset+i+1)));break argsCheck}break;case" ":case"	":break;case"\
\\":if(quoted){switch(argsContent.charAt(i+1)){case'"':case"\\":escapedArg=escapedArg+argsContent.charAt(i+1);i++;continue;case" ":case"	":escapeCheck:for(let j=i+
2;j<argsContent.length;j++){switch(argsContent.charAt(j)){case"\r":j++;case"\n":i=j;continue argsCheck;case" ":case"	":break;default:break escapeCheck}}break;case"\
\r":i++;default:i++;continue}}else{escapeCheck:for(let j=i+1;j<argsContent.length;j++){switch(argsContent.charAt(j)){case"\r":j++;case"\n":i=j;continue argsCheck;case"\
 ":case"	":break;default:break escapeCheck}}}break argsCheck;default:if(!quoted){break argsCheck}escapedArg=escapedArg+char;break}}}stopSearchingForFlags(_value){
return true}getOpeningBracket(){return this.openingBracket}getJSONStrings(){return this.jsonStrings}getClosingBracket(){return this.closingBracket}}exports.JSONInstruction=
JSONInstruction}),67005:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.Line=void 0;class Line{constructor(document,range){
this.document=document;this.range=range}getRange(){return this.range}getTextContent(){return this.document.getText().substring(this.document.offsetAt(this.range.
start),this.document.offsetAt(this.range.end))}isAfter(line){return this.range.start.line>line.range.start.line}isBefore(line){return this.range.start.line<line}}
exports.Line=Line}),78390:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.DockerfileParser=
exports.DefaultVariables=exports.Directive=exports.Keyword=exports.Workdir=exports.Volume=exports.User=exports.Stopsignal=exports.Shell=exports.Run=exports.PropertyInstruction=
exports.Onbuild=exports.ModifiableInstruction=exports.Label=exports.JSONInstruction=exports.Heredoc=exports.Healthcheck=exports.From=exports.Env=exports.Entrypoint=
exports.Copy=exports.Cmd=exports.Arg=exports.Add=exports.Variable=exports.Property=exports.ParserDirective=exports.Line=exports.Instruction=exports.Flag=exports.
Comment=exports.JSONArgument=exports.Argument=void 0;var argument_1=__webpack_require__(5940);Object.defineProperty(exports,"Argument",{enumerable:true,get:function(){
return argument_1.Argument}});var jsonArgument_1=__webpack_require__(13702);Object.defineProperty(exports,"JSONArgument",{enumerable:true,get:function(){return jsonArgument_1.
JSONArgument}});const comment_1=__webpack_require__(14022);Object.defineProperty(exports,"Comment",{enumerable:true,get:function(){return comment_1.Comment}});const parser_1=__webpack_require__(
47988);var flag_1=__webpack_require__(11077);Object.defineProperty(exports,"Flag",{enumerable:true,get:function(){return flag_1.Flag}});const instruction_1=__webpack_require__(
65279);Object.defineProperty(exports,"Instruction",{enumerable:true,get:function(){return instruction_1.Instruction}});var line_1=__webpack_require__(67005);Object.
defineProperty(exports,"Line",{enumerable:true,get:function(){return line_1.Line}});const parserDirective_1=__webpack_require__(77499);Object.defineProperty(exports,
"ParserDirective",{enumerable:true,get:function(){return parserDirective_1.ParserDirective}});var property_1=__webpack_require__(39602);Object.defineProperty(exports,
"Property",{enumerable:true,get:function(){return property_1.Property}});var variable_1=__webpack_require__(63743);Object.defineProperty(exports,"Variable",{enumerable:true,
get:function(){return variable_1.Variable}});var add_1=__webpack_require__(79618);Object.defineProperty(exports,"Add",{enumerable:true,get:function(){return add_1.
Add}});const arg_1=__webpack_require__(14381);Object.defineProperty(exports,"Arg",{enumerable:true,get:function(){return arg_1.Arg}});const cmd_1=__webpack_require__(
25517);Object.defineProperty(exports,"Cmd",{enumerable:true,get:function(){return cmd_1.Cmd}});const copy_1=__webpack_require__(20444);Object.defineProperty(exports,
"Copy",{enumerable:true,get:function(){return copy_1.Copy}});const entrypoint_1=__webpack_require__(1835);Object.defineProperty(exports,"Entrypoint",{enumerable:true,
get:function(){return entrypoint_1.Entrypoint}});const env_1=__webpack_require__(1822);Object.defineProperty(exports,"Env",{enumerable:true,get:function(){return env_1.
Env}});const from_1=__webpack_require__(55377);Object.defineProperty(exports,"From",{enumerable:true,get:function(){return from_1.From}});const healthcheck_1=__webpack_require__(
1167);Object.defineProperty(exports,"Healthcheck",{enumerable:true,get:function(){return healthcheck_1.Healthcheck}});var heredoc_1=__webpack_require__(87599);Object.
defineProperty(exports,"Heredoc",{enumerable:true,get:function(){return heredoc_1.Heredoc}});var jsonInstruction_1=__webpack_require__(75305);Object.defineProperty(
exports,"JSONInstruction",{enumerable:true,get:function(){return jsonInstruction_1.JSONInstruction}});var label_1=__webpack_require__(83871);Object.defineProperty(
exports,"Label",{enumerable:true,get:function(){return label_1.Label}});var modifiableInstruction_1=__webpack_require__(52393);Object.defineProperty(exports,"Mo\
difiableInstruction",{enumerable:true,get:function(){return modifiableInstruction_1.ModifiableInstruction}});var onbuild_1=__webpack_require__(55554);Object.defineProperty(
exports,"Onbuild",{enumerable:true,get:function(){return onbuild_1.Onbuild}});var propertyInstruction_1=__webpack_require__(14984);Object.defineProperty(exports,
"PropertyInstruction",{enumerable:true,get:function(){return propertyInstruction_1.PropertyInstruction}});var run_1=__webpack_require__(57224);Object.defineProperty(
exports,"Run",{enumerable:true,get:function(){return run_1.Run}});var shell_1=__webpack_require__(77523);Object.defineProperty(exports,"Shell",{enumerable:true,
get:function(){return shell_1.Shell}});var stopsignal_1=__webpack_require__(54301);Object.defineProperty(exports,"Stopsignal",{enumerable:true,get:function(){return stopsignal_1.
Stopsignal}});var user_1=__webpack_require__(23998);Object.defineProperty(exports,"User",{enumerable:true,get:function(){return user_1.User}});var volume_1=__webpack_require__(
91347);Object.defineProperty(exports,"Volume",{enumerable:true,get:function(){return volume_1.Volume}});const workdir_1=__webpack_require__(17529);Object.defineProperty(
exports,"Workdir",{enumerable:true,get:function(){return workdir_1.Workdir}});var Keyword;(function(Keyword2){Keyword2["ADD"]="ADD";Keyword2["ARG"]="ARG";Keyword2["\
CMD"]="CMD";Keyword2["COPY"]="COPY";Keyword2["ENTRYPOINT"]="ENTRYPOINT";Keyword2["ENV"]="ENV";Keyword2["EXPOSE"]="EXPOSE";Keyword2["FROM"]="FROM";Keyword2["HEAL\
THCHECK"]="HEALTHCHECK";Keyword2["LABEL"]="LABEL";Keyword2["MAINTAINER"]="MAINTAINER";Keyword2["ONBUILD"]="ONBUILD";Keyword2["RUN"]="RUN";Keyword2["SHELL"]="SHE\
LL";Keyword2["STOPSIGNAL"]="STOPSIGNAL";Keyword2["USER"]="USER";Keyword2["VOLUME"]="VOLUME";Keyword2["WORKDIR"]="WORKDIR"})(Keyword||(exports.Keyword=Keyword={}));
var Directive;(function(Directive2){Directive2["escape"]="escape";Directive2["syntax"]="syntax"})(Directive||(exports.Directive=Directive={}));exports.DefaultVariables=
["ALL_PROXY","all_proxy","FTP_PROXY","ftp_proxy","HTTP_PROXY","http_proxy","HTTPS_PROXY","https_proxy","NO_PROXY","no_proxy"];var DockerfileParser;(function(DockerfileParser2){
function parse(content){let parser=new parser_1.Parser;return parser.parse(content)}DockerfileParser2.parse=parse})(DockerfileParser||(exports.DockerfileParser=
DockerfileParser={}))}),52393:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.ModifiableInstruction=
void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const flag_1=__webpack_require__(11077);const instruction_1=__webpack_require__(65279);class ModifiableInstruction extends instruction_1.
Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange)}getFlags(){
if(!this.flags){this.flags=[];for(let arg of this.getArguments()){let value=arg.getValue();if(this.stopSearchingForFlags(value)){return this.flags}else if(value.
indexOf("--")===0){let range=arg.getRange();let rawValue=this.document.getText().substring(this.document.offsetAt(range.start),this.document.offsetAt(range.end));
let nameIndex=value.indexOf("=");let index=rawValue.indexOf("=");let firstMatch=false;let secondMatch=false;let startIndex=-1;nameSearchLoop:for(let i=0;i<rawValue.
length;i++){switch(rawValue.charAt(i)){case"\\":case" ":case"	":case"\r":case"\n":break;case"-":if(secondMatch){startIndex=i;break nameSearchLoop}else if(firstMatch){
secondMatch=true}else{firstMatch=true}break;default:startIndex=i;break nameSearchLoop}}let nameStart=this.document.positionAt(this.document.offsetAt(range.start)+
startIndex);if(index===-1){this.flags.push(new flag_1.Flag(this.document,range,value.substring(2),vscode_languageserver_types_1.Range.create(nameStart,range.end),
null,null))}else if(index===value.length-1){let nameEnd=this.document.positionAt(this.document.offsetAt(range.start)+index);this.flags.push(new flag_1.Flag(this.
document,range,value.substring(2,index),vscode_languageserver_types_1.Range.create(nameStart,nameEnd),"",vscode_languageserver_types_1.Range.create(range.end,range.
end)))}else{let nameEnd=this.document.positionAt(this.document.offsetAt(range.start)+index);this.flags.push(new flag_1.Flag(this.document,range,value.substring(
2,nameIndex),vscode_languageserver_types_1.Range.create(nameStart,nameEnd),value.substring(nameIndex+1),vscode_languageserver_types_1.Range.create(this.document.
positionAt(this.document.offsetAt(range.start)+index+1),range.end)))}}}}return this.flags}getArguments(){const args=super.getArguments();const flags=this.getFlags();
if(flags.length===0){return args}for(let i=0;i<flags.length;i++){args.shift()}return args}}exports.ModifiableInstruction=ModifiableInstruction}),47988:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Parser=void 0;const vscode_languageserver_textdocument_1=__webpack_require__(93383);const vscode_languageserver_types_1=__webpack_require__(
94612);const comment_1=__webpack_require__(14022);const parserDirective_1=__webpack_require__(77499);const instruction_1=__webpack_require__(65279);const add_1=__webpack_require__(
79618);const arg_1=__webpack_require__(14381);const cmd_1=__webpack_require__(25517);const copy_1=__webpack_require__(20444);const env_1=__webpack_require__(1822);
const entrypoint_1=__webpack_require__(1835);const from_1=__webpack_require__(55377);const healthcheck_1=__webpack_require__(1167);const label_1=__webpack_require__(
83871);const onbuild_1=__webpack_require__(55554);const run_1=__webpack_require__(57224);const shell_1=__webpack_require__(77523);const stopsignal_1=__webpack_require__(
54301);const workdir_1=__webpack_require__(17529);const user_1=__webpack_require__(23998);const volume_1=__webpack_require__(91347);const dockerfile_1=__webpack_require__(
79933);const util_1=__webpack_require__(37459);const main_1=__webpack_require__(78390);class Parser{constructor(){this.escapeChar=null}static createInstruction(document,dockerfile,escapeChar,lineRange,instruction,instructionRange){
switch(instruction.toUpperCase()){case"ADD":return new add_1.Add(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"ARG":return new arg_1.
Arg(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"CMD":return new cmd_1.Cmd(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"\
COPY":return new copy_1.Copy(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"ENTRYPOINT":return new entrypoint_1.Entrypoint(document,
lineRange,dockerfile,escapeChar,instruction,instructionRange);case"ENV":return new env_1.Env(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"\
FROM":return new from_1.From(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"HEALTHCHECK":return new healthcheck_1.Healthcheck(document,
lineRange,dockerfile,escapeChar,instruction,instructionRange);case"LABEL":return new label_1.Label(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"\
ONBUILD":return new onbuild_1.Onbuild(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"RUN":return new run_1.Run(document,lineRange,dockerfile,
escapeChar,instruction,instructionRange);case"SHELL":return new shell_1.Shell(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"STOPSI\
GNAL":return new stopsignal_1.Stopsignal(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"WORKDIR":return new workdir_1.Workdir(document,
lineRange,dockerfile,escapeChar,instruction,instructionRange);case"USER":return new user_1.User(document,lineRange,dockerfile,escapeChar,instruction,instructionRange);case"\
VOLUME":return new volume_1.Volume(document,lineRange,dockerfile,escapeChar,instruction,instructionRange)}return new instruction_1.Instruction(document,lineRange,
dockerfile,escapeChar,instruction,instructionRange)}getParserDirectives(document,buffer){const directives=[];this.escapeChar="";const offset=util_1.Util.isUTF8BOM(
buffer.substring(0,1))?1:0;directiveCheck:for(let i=offset;i<buffer.length;i++){switch(buffer.charAt(i)){case" ":case"	":break;case"\r":case"\n":break directiveCheck;case"\
#":let directiveStart=-1;let directiveEnd=-1;for(let j=i+1;j<buffer.length;j++){let char=buffer.charAt(j);switch(char){case" ":case"	":if(directiveStart!==-1&&directiveEnd===
-1){directiveEnd=j}break;case"\r":case"\n":break directiveCheck;case"=":let valueStart=-1;let valueEnd=-1;if(directiveEnd===-1){directiveEnd=j}let lineEnd=buffer.
length;directiveValue:for(let k=j+1;k<buffer.length;k++){char=buffer.charAt(k);switch(char){case"\r":case"\n":if(valueStart!==-1&&valueEnd===-1){valueEnd=k}lineEnd=
k;break directiveValue;case"	":case" ":if(valueStart!==-1&&valueEnd===-1){valueEnd=k}continue;default:if(valueStart===-1){valueStart=k}break}}if(directiveStart===
-1){break directiveCheck}if(valueStart===-1){valueStart=j+1;valueEnd=lineEnd}else if(valueEnd===-1){valueEnd=buffer.length}const lineRange=vscode_languageserver_types_1.
Range.create(document.positionAt(i),document.positionAt(lineEnd));const nameRange=vscode_languageserver_types_1.Range.create(document.positionAt(directiveStart),
document.positionAt(directiveEnd));const valueRange=vscode_languageserver_types_1.Range.create(document.positionAt(valueStart),document.positionAt(valueEnd));directives.
push(new parserDirective_1.ParserDirective(document,lineRange,nameRange,valueRange));directiveStart=-1;if(buffer.charAt(valueEnd)==="\r"){i=valueEnd+1}else{i=valueEnd}
continue directiveCheck;default:if(directiveStart===-1){directiveStart=j}break}}break;default:break directiveCheck}}return directives}parse(buffer){this.document=
vscode_languageserver_textdocument_1.TextDocument.create("","",0,buffer);this.buffer=buffer;let dockerfile=new dockerfile_1.Dockerfile(this.document);let directives=this.
getParserDirectives(this.document,this.buffer);let offset=0;this.escapeChar="\\";if(directives.length>0){dockerfile.setDirectives(directives);this.escapeChar=dockerfile.
getEscapeCharacter();offset=this.document.offsetAt(vscode_languageserver_types_1.Position.create(directives.length,0))}else if(util_1.Util.isUTF8BOM(buffer.substring(
0,1))){offset=1}for(let i=offset;i<this.buffer.length;i++){const char=this.buffer.charAt(i);switch(char){case" ":case"	":case"\r":case"\n":break;case"#":i=this.
processComment(dockerfile,i);break;default:i=this.processInstruction(dockerfile,char,i);break}}dockerfile.organizeComments();return dockerfile}processInstruction(dockerfile,char,start){
let instruction=char;let instructionEnd=-1;let escapedInstruction=false;instructionCheck:for(let i=start+1;i<this.buffer.length;i++){char=this.buffer.charAt(i);
switch(char){case this.escapeChar:escapedInstruction=true;char=this.buffer.charAt(i+1);if(char==="\r"||char==="\n"){if(instructionEnd===-1){instructionEnd=i}i++}else if(char===
" "||char==="	"){for(let j=i+2;j<this.buffer.length;j++){switch(this.buffer.charAt(j)){case" ":case"	":break;case"\r":case"\n":i=j;continue instructionCheck;default:
instructionEnd=i+1;instruction=instruction+this.escapeChar;i=j-2;continue instructionCheck}}instructionEnd=i+1;instruction=instruction+this.escapeChar;break instructionCheck}else{
instructionEnd=i+1;instruction=instruction+this.escapeChar;escapedInstruction=false}break;case" ":case"	":if(escapedInstruction){escapeCheck:for(let j=i+1;j<this.
buffer.length;j++){switch(this.buffer.charAt(j)){case" ":case"	":break;case"\r":case"\n":i=j;continue instructionCheck;default:break escapeCheck}}escapedInstruction=
false}if(instructionEnd===-1){instructionEnd=i}i=this.processArguments(dockerfile,instruction,instructionEnd,start,i);dockerfile.addInstruction(this.createInstruction(
dockerfile,instruction,start,instructionEnd,i));return i;case"\r":case"\n":if(escapedInstruction){continue}if(instructionEnd===-1){instructionEnd=i}dockerfile.addInstruction(
this.createInstruction(dockerfile,instruction,start,i,i));return i;case"#":if(escapedInstruction){continue}default:instructionEnd=i+1;instruction=instruction+char;
escapedInstruction=false;break}}if(instructionEnd===-1){instructionEnd=this.buffer.length}dockerfile.addInstruction(this.createInstruction(dockerfile,instruction,
start,instructionEnd,this.buffer.length));return this.buffer.length}processHeredocs(instruction,offset){let keyword=instruction.getKeyword();if(keyword===main_1.
Keyword.ONBUILD){instruction=instruction.getTriggerInstruction();if(instruction===null){return offset}keyword=instruction.getKeyword()}if(keyword!==main_1.Keyword.
ADD&&keyword!==main_1.Keyword.COPY&&keyword!==main_1.Keyword.RUN){return offset}const heredocs=[];let tabbed=false;for(const arg of instruction.getArguments()){
const value=arg.getValue();if(value.startsWith("<<")&&value.length>2){if(value.startsWith("<<-")){tabbed=true}const name=util_1.Util.parseHeredocName(value);if(name!==
null){heredocs.push(name)}}}if(heredocs.length>0){for(const heredoc of heredocs){offset=this.parseHeredoc(heredoc,offset,tabbed)}}return offset}processArguments(dockerfile,instruction,instructionEnd,start,offset){
let escaped=false;argumentsCheck:for(let i=offset+1;i<this.buffer.length;i++){switch(this.buffer.charAt(i)){case"\r":case"\n":if(escaped){continue}return this.processHeredocs(
this.createInstruction(dockerfile,instruction,start,instructionEnd,i),i);case this.escapeChar:const next=this.buffer.charAt(i+1);if(next==="\n"||next==="\r"){escaped=
true;i++}else if(next===" "||next==="	"){for(let j=i+2;j<this.buffer.length;j++){switch(this.buffer.charAt(j)){case" ":case"	":break;case"\r":case"\n":escaped=true;default:
i=j;continue argumentsCheck}}return this.buffer.length}continue;case"#":if(escaped){i=this.processComment(dockerfile,i);continue argumentsCheck}break;case" ":case"\
	":break;default:if(escaped){escaped=false}break}}return this.buffer.length}processComment(dockerfile,start){let end=this.buffer.length;commentLoop:for(let i=start+
1;i<this.buffer.length;i++){switch(this.buffer.charAt(i)){case"\r":case"\n":end=i;break commentLoop}}const range=vscode_languageserver_types_1.Range.create(this.
document.positionAt(start),this.document.positionAt(end));dockerfile.addComment(new comment_1.Comment(this.document,range));return end}parseHeredoc(heredocName,offset,tabbed){
let startWord=-1;let lineStart=true;for(let i=offset;i<this.buffer.length;i++){switch(this.buffer.charAt(i)){case" ":lineStart=false;break;case"	":if(!tabbed){lineStart=
false}break;case"\r":case"\n":if(startWord!==-1&&heredocName===this.buffer.substring(startWord,i)){return i}startWord=-1;lineStart=true;break;default:if(lineStart){
startWord=i;lineStart=false}break}}return this.buffer.length}createInstruction(dockerfile,instruction,start,instructionEnd,end){const startPosition=this.document.
positionAt(start);const instructionRange=vscode_languageserver_types_1.Range.create(startPosition,this.document.positionAt(instructionEnd));const lineRange=vscode_languageserver_types_1.
Range.create(startPosition,this.document.positionAt(end));return Parser.createInstruction(this.document,dockerfile,this.escapeChar,lineRange,instruction,instructionRange)}}
exports.Parser=Parser}),77499:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.ParserDirective=
void 0;const main_1=__webpack_require__(78390);const line_1=__webpack_require__(67005);class ParserDirective extends line_1.Line{constructor(document,range,nameRange,valueRange){
super(document,range);this.nameRange=nameRange;this.valueRange=valueRange}toString(){return"# "+this.getName()+"="+this.getValue()}getNameRange(){return this.nameRange}getValueRange(){
return this.valueRange}getName(){return this.document.getText().substring(this.document.offsetAt(this.nameRange.start),this.document.offsetAt(this.nameRange.end))}getValue(){
return this.document.getText().substring(this.document.offsetAt(this.valueRange.start),this.document.offsetAt(this.valueRange.end))}getDirective(){const directive=main_1.
Directive[this.getName().toLowerCase()];return directive===void 0?null:directive}}exports.ParserDirective=ParserDirective}),39602:((__unused_webpack_module,exports,__webpack_require__)=>{
Object.defineProperty(exports,"__esModule",{value:true});exports.Property=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const util_1=__webpack_require__(
37459);class Property{constructor(document,escapeChar,arg,arg2){this.assignmentOperatorRange=null;this.assignmentOperator=null;this.valueRange=null;this.value=null;
this.document=document;this.escapeChar=escapeChar;this.nameRange=Property.getNameRange(document,arg);let value=document.getText().substring(document.offsetAt(this.
nameRange.start),document.offsetAt(this.nameRange.end));this.name=Property.getValue(value,escapeChar);if(arg2){this.valueRange=arg2.getRange();value=document.getText().
substring(document.offsetAt(this.valueRange.start),document.offsetAt(this.valueRange.end));this.value=Property.getValue(value,escapeChar);this.range=vscode_languageserver_types_1.
Range.create(this.nameRange.start,this.valueRange.end)}else{let argRange=arg.getRange();if(this.nameRange.start.line===argRange.start.line&&this.nameRange.start.
character===argRange.start.character&&this.nameRange.end.line===argRange.end.line&&this.nameRange.end.character===argRange.end.character){}else{this.valueRange=
Property.getValueRange(document,arg);value=document.getText().substring(document.offsetAt(this.valueRange.start),document.offsetAt(this.valueRange.end));this.value=
Property.getValue(value,escapeChar);this.assignmentOperatorRange=vscode_languageserver_types_1.Range.create(this.nameRange.end,this.valueRange.start);this.assignmentOperator=
"="}this.range=argRange}}getRange(){return this.range}getName(){return this.name}getNameRange(){return this.nameRange}getValue(){return this.value}getValueRange(){
return this.valueRange}getAssignmentOperator(){return this.assignmentOperator}getAssignmentOperatorRange(){return this.assignmentOperatorRange}getUnescapedValue(){
if(this.valueRange===null){return null}let escaped=false;let rawValue="";let value=this.document.getText().substring(this.document.offsetAt(this.valueRange.start),
this.document.offsetAt(this.valueRange.end));rawLoop:for(let i=0;i<value.length;i++){let char=value.charAt(i);switch(char){case this.escapeChar:for(let j=i+1;j<
value.length;j++){switch(value.charAt(j)){case"\r":j++;case"\n":escaped=true;i=j;continue rawLoop;case" ":case"	":break;default:rawValue=rawValue+char;continue rawLoop}}
rawValue=rawValue+char;break;case"\r":case"\n":break;case" ":case"	":if(!escaped){rawValue=rawValue+char}break;case"#":if(escaped){for(let j=i+1;j<value.length;j++){
switch(value.charAt(j)){case"\r":j++;case"\n":i=j;continue rawLoop}}}else{rawValue=rawValue+char}break;default:rawValue=rawValue+char;escaped=false;break}}return rawValue}static getNameRange(document,arg){
let value=arg.getValue();let index=value.indexOf("=");if(index!==-1){let initial=value.charAt(0);let before=value.charAt(index-1);if(initial==='"'&&before==='"'||
initial==="'"&&before==="'"||initial!=='"'&&initial!=="'"){return vscode_languageserver_types_1.Range.create(arg.getRange().start,document.positionAt(document.offsetAt(
arg.getRange().start)+index))}}return arg.getRange()}static getValueRange(document,arg){return vscode_languageserver_types_1.Range.create(document.positionAt(document.
offsetAt(arg.getRange().start)+arg.getValue().indexOf("=")+1),document.positionAt(document.offsetAt(arg.getRange().end)))}static getValue(value,escapeChar){let escaped=false;
const skip=util_1.Util.findLeadingNonWhitespace(value,escapeChar);if(skip!==0&&value.charAt(skip)==="#"){escaped=true}value=value.substring(skip);let first=value.
charAt(0);let last=value.charAt(value.length-1);let literal=first==="'"||first==='"';let inSingle=first==="'"&&last==="'";let inDouble=false;if(first==='"'){for(let i=1;i<
value.length;i++){if(value.charAt(i)===escapeChar){i++}else if(value.charAt(i)==='"'&&i===value.length-1){inDouble=true}}}if(inSingle||inDouble){value=value.substring(
1,value.length-1)}let commentCheck=-1;let escapedValue="";let start=0;parseValue:for(let i=0;i<value.length;i++){let char=value.charAt(i);switch(char){case escapeChar:
if(i+1===value.length){escapedValue=escapedValue+escapeChar;break parseValue}char=value.charAt(i+1);if(char===" "||char==="	"){whitespaceCheck:for(let j=i+2;j<value.
length;j++){let char2=value.charAt(j);switch(char2){case" ":case"	":break;case"\r":j++;case"\n":escaped=true;i=j;continue parseValue;default:if(!inDouble&&!inSingle&&
!literal){if(char2===escapeChar){escapedValue=escapedValue+char;i=i+1}else{escapedValue=escapedValue+char+char2;i=j}continue parseValue}break whitespaceCheck}}}
if(inDouble){if(char==="\r"){escaped=true;i=i+2}else if(char==="\n"){escaped=true;i++}else if(char!=='"'){if(char===escapeChar){i++}escapedValue=escapedValue+escapeChar}
continue parseValue}else if(inSingle||literal){if(char==="\r"){escaped=true;i=i+2}else if(char==="\n"){escaped=true;i++}else{escapedValue=escapedValue+escapeChar}
continue parseValue}else if(char===escapeChar){escapedValue=escapedValue+escapeChar;i++}else if(char==="\r"){escaped=true;i=i+2}else if(char==="\n"){escaped=true;
i++;start=i}else{escapedValue=escapedValue+char;i++}break;case" ":case"	":if(escaped&&commentCheck===-1){commentCheck=i}escapedValue=escapedValue+char;break;case"\
\r":i++;case"\n":if(escaped&&commentCheck!==-1){escapedValue=escapedValue.substring(0,escapedValue.length-(i-commentCheck-1));commentCheck=-1}break;case"#":if(escaped){
if(commentCheck!==-1){escapedValue=escapedValue.substring(0,escapedValue.length-(i-commentCheck));commentCheck=-1}newlineCheck:for(let j=i+1;j<value.length;j++){
switch(value.charAt(j)){case"\r":j++;case"\n":i=j;break newlineCheck}}continue parseValue}default:if(escaped){escaped=false;commentCheck=-1}escapedValue=escapedValue+
char;break}}return escapedValue}}exports.Property=Property}),14984:((__unused_webpack_module,exports,__webpack_require__)=>{Object.defineProperty(exports,"__esM\
odule",{value:true});exports.PropertyInstruction=void 0;const vscode_languageserver_types_1=__webpack_require__(94612);const instruction_1=__webpack_require__(65279);
const property_1=__webpack_require__(39602);const argument_1=__webpack_require__(5940);const util_1=__webpack_require__(37459);class PropertyInstruction extends instruction_1.
Instruction{constructor(document,range,dockerfile,escapeChar,instruction,instructionRange){super(document,range,dockerfile,escapeChar,instruction,instructionRange);
this.properties=void 0}getProperties(){if(this.properties===void 0){let args=this.getPropertyArguments();if(args.length===0){this.properties=[]}else if(args.length===
1){this.properties=[new property_1.Property(this.document,this.escapeChar,args[0])]}else if(args.length===2){if(args[0].getValue().indexOf("=")===-1){this.properties=
[new property_1.Property(this.document,this.escapeChar,args[0],args[1])]}else{this.properties=[new property_1.Property(this.document,this.escapeChar,args[0]),new property_1.
Property(this.document,this.escapeChar,args[1])]}}else if(args[0].getValue().indexOf("=")===-1){let text=this.document.getText();let start=args[1].getRange().start;
let end=args[args.length-1].getRange().end;text=text.substring(this.document.offsetAt(start),this.document.offsetAt(end));this.properties=[new property_1.Property(
this.document,this.escapeChar,args[0],new argument_1.Argument(text,vscode_languageserver_types_1.Range.create(args[1].getRange().start,args[args.length-1].getRange().
end)))]}else{this.properties=[];for(let i=0;i<args.length;i++){this.properties.push(new property_1.Property(this.document,this.escapeChar,args[i]))}}}return this.
properties}findTrailingNonWhitespace(content){let index=content.length;whitespaceCheck:for(let i=content.length-1;i>=0;i--){switch(content.charAt(i)){case" ":case"\
	":continue;case"\n":if(content.charAt(i-1)==="\r"){i=i-1}case"\r":newlineCheck:for(let j=i-1;j>=0;j--){switch(content.charAt(j)){case" ":case"	":case"\r":case"\
\n":case this.escapeChar:continue;default:index=j;break newlineCheck}}break whitespaceCheck;default:index=i;break whitespaceCheck}}return index}getPropertyArguments(){
const args=[];let range=this.getInstructionRange();let instructionNameEndOffset=this.document.offsetAt(range.end);let extra=instructionNameEndOffset-this.document.
offsetAt(range.start);let content=this.getTextContent();let fullArgs=content.substring(extra);let start=util_1.Util.findLeadingNonWhitespace(fullArgs,this.escapeChar);
if(start===-1){return[]}const startPosition=this.document.positionAt(instructionNameEndOffset+start);let escaped=range.start.line!==startPosition.line;let endingEscape=false;
let mark=-1;let end=this.findTrailingNonWhitespace(fullArgs);content=fullArgs.substring(start,end+1);let argStart=escaped?-1:0;let spaced=false;argumentLoop:for(let i=0;i<
content.length;i++){let char=content.charAt(i);switch(char){case this.escapeChar:if(i+1===content.length){endingEscape=true;break argumentLoop}if(!escaped){mark=
i}switch(content.charAt(i+1)){case" ":case"	":if(!util_1.Util.isWhitespace(content.charAt(i+2))){i=i+1;continue argumentLoop}whitespaceCheck:for(let j=i+2;j<content.
length;j++){switch(content.charAt(j)){case"\r":j++;case"\n":escaped=true;i=j;continue argumentLoop;case" ":case"	":break;default:args.push(new argument_1.Argument(
content.substring(argStart,i),vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+start+argStart),this.document.positionAt(
instructionNameEndOffset+start+i+2))));argStart=j;break whitespaceCheck}}i=argStart-1;continue argumentLoop;case"\r":i++;case"\n":escaped=true;i=i+1;continue argumentLoop;case this.
escapeChar:if(argStart===-1){argStart=i}i=i+1;continue argumentLoop;default:if(argStart===-1){argStart=i}continue argumentLoop}case"'":case'"':if(spaced){this.createSpacedArgument(
argStart,args,content,mark,instructionNameEndOffset,start);argStart=i;spaced=false}if(argStart===-1){argStart=i}for(let j=i+1;j<content.length;j++){switch(content.
charAt(j)){case char:if(content.charAt(j+1)!==" "&&content.charAt(j+1)!==""){i=j;continue argumentLoop}args.push(new argument_1.Argument(content.substring(argStart,
j+1),vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+start+argStart),this.document.positionAt(instructionNameEndOffset+
start+j+1))));i=j;argStart=-1;continue argumentLoop;case this.escapeChar:j++;break}}break argumentLoop;case" ":case"	":if(escaped){if(argStart!==-1){spaced=true}}else if(argStart!==
-1){args.push(new argument_1.Argument(content.substring(argStart,i),vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+
start+argStart),this.document.positionAt(instructionNameEndOffset+start+i))));argStart=-1}break;case"\r":i++;case"\n":spaced=false;break;case"#":if(escaped){for(let j=i+
1;j<content.length;j++){switch(content.charAt(j)){case"\r":j++;case"\n":i=j;spaced=false;continue argumentLoop}}if(argStart!==-1){let value=content.substring(argStart,
mark);args.push(new argument_1.Argument(value,vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+start+argStart),this.
document.positionAt(instructionNameEndOffset+start+mark))));argStart=-1}break argumentLoop}else if(argStart===-1){argStart=i}break;default:if(spaced){this.createSpacedArgument(
argStart,args,content,mark,instructionNameEndOffset,start);argStart=i;spaced=false}escaped=false;if(argStart===-1){argStart=i}if(char==="$"&&content.charAt(i+1)===
"{"){let singleQuotes=false;let doubleQuotes=false;let escaped2=false;for(let j=i+1;j<content.length;j++){switch(content.charAt(j)){case this.escapeChar:escaped2=
true;break;case"\r":case"\n":break;case"'":singleQuotes=!singleQuotes;escaped2=false;break;case'"':doubleQuotes=!doubleQuotes;escaped2=false;break;case" ":case"\
	":if(escaped2||singleQuotes||doubleQuotes){break}i=j-1;continue argumentLoop;case"}":i=j;continue argumentLoop;default:escaped2=false;break}}break argumentLoop}
break}}if(argStart!==-1&&argStart!==content.length){let end2=endingEscape?content.length-1:content.length;let value=content.substring(argStart,end2);args.push(new argument_1.
Argument(value,vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+start+argStart),this.document.positionAt(instructionNameEndOffset+
start+end2))))}return args}createSpacedArgument(argStart,args,content,mark,instructionNameEndOffset,start){if(argStart!==-1){args.push(new argument_1.Argument(content.
substring(argStart,mark),vscode_languageserver_types_1.Range.create(this.document.positionAt(instructionNameEndOffset+start+argStart),this.document.positionAt(instructionNameEndOffset+
start+mark))))}}}exports.PropertyInstruction=PropertyInstruction}),37459:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});
exports.Util=void 0;class Util{static isUTF8BOM(char){const uintArray=Uint8Array.from(Buffer.from(char,"UTF-8"));return uintArray[0]===239&&uintArray[1]==187&&uintArray[2]==
191}static isWhitespace(char){return char===" "||char==="	"||Util.isNewline(char)}static isNewline(char){return char==="\r"||char==="\n"}static findLeadingNonWhitespace(content,escapeChar){
whitespaceCheck:for(let i=0;i<content.length;i++){switch(content.charAt(i)){case" ":case"	":continue;case escapeChar:escapeCheck:for(let j=i+1;j<content.length;j++){
switch(content.charAt(j)){case" ":case"	":continue;case"\r":i=j+1;continue whitespaceCheck;case"\n":i=j;continue whitespaceCheck;default:break escapeCheck}}return-1;default:
return i}}return-1}static isInsideRange(position,range){if(range.start.line===range.end.line){return range.start.line===position.line&&range.start.character<=position.
character&&position.character<=range.end.character}else if(range.start.line===position.line){return range.start.character<=position.character}else if(range.end.
line===position.line){return position.character<=range.end.character}return range.start.line<position.line&&position.line<range.end.line}static parseHeredocName(value){
value=value.substring(2);if(value.charAt(0)==="-"){value=value.substring(1)}if(value.charAt(0)==='"'){if(value.charAt(value.length-1)!=='"'){return null}value=value.
substring(1,value.length-1)}if(value.charAt(0)==="'"){if(value.charAt(value.length-1)!=="'"){return null}value=value.substring(1,value.length-1)}if(value.charAt(
0)==="<"){return null}return value}}exports.Util=Util}),63743:((__unused_webpack_module,exports)=>{Object.defineProperty(exports,"__esModule",{value:true});exports.
Variable=void 0;class Variable{constructor(name,nameRange,range,modifier,modifierRange,substitutionParameter,substitutionRange,defined,buildVariable,stringValue){
this.name=name;this.nameRange=nameRange;this.range=range;this.modifier=modifier;this.modifierRange=modifierRange;this.substitutionParameter=substitutionParameter;
this.substitutionRange=substitutionRange;this.defined=defined;this.buildVariable=buildVariable;this.stringValue=stringValue}toString(){return this.stringValue}getName(){
return this.name}getNameRange(){return this.nameRange}getRange(){return this.range}getModifier(){return this.modifier}getModifierRange(){return this.modifierRange}getSubstitutionParameter(){
return this.substitutionParameter}getSubstitutionRange(){return this.substitutionRange}isDefined(){return this.defined}isBuildVariable(){return this.buildVariable===
true}isEnvironmentVariable(){return this.buildVariable===false}}exports.Variable=Variable}),93383:(function(module,exports){var __spreadArray=this&&this.__spreadArray||
function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++){if(ar||!(i in from)){if(!ar)ar=Array.prototype.slice.call(from,0,i);ar[i]=
from[i]}}return to.concat(ar||Array.prototype.slice.call(from))};(function(factory){if(typeof module.exports==="object"){var v=factory(__WEBPACK_EXTERNAL_createRequire(
import.meta.url),exports);if(v!==void 0)module.exports=v}else if(typeof define==="function"&&define.amd){define(["require","exports"],factory)}})(function(require,exports2){
"use strict";Object.defineProperty(exports2,"__esModule",{value:true});exports2.TextDocument=void 0;var FullTextDocument=(function(){function FullTextDocument2(uri,languageId,version,content){
this._uri=uri;this._languageId=languageId;this._version=version;this._content=content;this._lineOffsets=void 0}Object.defineProperty(FullTextDocument2.prototype,
"uri",{get:function(){return this._uri},enumerable:false,configurable:true});Object.defineProperty(FullTextDocument2.prototype,"languageId",{get:function(){return this.
_languageId},enumerable:false,configurable:true});Object.defineProperty(FullTextDocument2.prototype,"version",{get:function(){return this._version},enumerable:false,
configurable:true});FullTextDocument2.prototype.getText=function(range){if(range){var start=this.offsetAt(range.start);var end=this.offsetAt(range.end);return this.
_content.substring(start,end)}return this._content};FullTextDocument2.prototype.update=function(changes,version){for(var _i=0,changes_1=changes;_i<changes_1.length;_i++){
var change=changes_1[_i];if(FullTextDocument2.isIncremental(change)){var range=getWellformedRange(change.range);var startOffset=this.offsetAt(range.start);var endOffset=this.
offsetAt(range.end);this._content=this._content.substring(0,startOffset)+change.text+this._content.substring(endOffset,this._content.length);var insertedEndOffset=startOffset+
change.text.length;var crlfAtStart=this._content.charCodeAt(startOffset-1)===13&&this._content.charCodeAt(startOffset)===10;var crlfAtEnd=this._content.charCodeAt(
insertedEndOffset-1)===13&&this._content.charCodeAt(insertedEndOffset)===10;if(crlfAtStart||crlfAtEnd){this._lineOffsets=void 0;continue}var startLine=Math.max(
range.start.line,0);var endLine=Math.max(range.end.line,0);var lineOffsets=this._lineOffsets;var addedLineOffsets=computeLineOffsets(change.text,false,startOffset);
if(endLine-startLine===addedLineOffsets.length){for(var i=0,len=addedLineOffsets.length;i<len;i++){lineOffsets[i+startLine+1]=addedLineOffsets[i]}}else{if(addedLineOffsets.
length<1e4){lineOffsets.splice.apply(lineOffsets,__spreadArray([startLine+1,endLine-startLine],addedLineOffsets,false))}else{this._lineOffsets=lineOffsets=lineOffsets.
slice(0,startLine+1).concat(addedLineOffsets,lineOffsets.slice(endLine+1))}}var diff=change.text.length-(endOffset-startOffset);if(diff!==0){for(var i=startLine+
1+addedLineOffsets.length,len=lineOffsets.length;i<len;i++){lineOffsets[i]=lineOffsets[i]+diff}}}else if(FullTextDocument2.isFull(change)){this._content=change.
text;this._lineOffsets=void 0}else{throw new Error("Unknown change event received")}}this._version=version};FullTextDocument2.prototype.getLineOffsets=function(){
if(this._lineOffsets===void 0){this._lineOffsets=computeLineOffsets(this._content,true)}return this._lineOffsets};FullTextDocument2.prototype.positionAt=function(offset){
offset=Math.max(Math.min(offset,this._content.length),0);var lineOffsets=this.getLineOffsets();var low=0,high=lineOffsets.length;if(high===0){return{line:0,character:offset}}
while(low<high){var mid=Math.floor((low+high)/2);if(lineOffsets[mid]>offset){high=mid}else{low=mid+1}}var line=low-1;offset=this.ensureBeforeEOL(offset,lineOffsets[line]);
return{line,character:offset-lineOffsets[line]}};FullTextDocument2.prototype.offsetAt=function(position){var lineOffsets=this.getLineOffsets();if(position.line>=
lineOffsets.length){return this._content.length}else if(position.line<0){return 0}var lineOffset=lineOffsets[position.line];if(position.character<=0){return lineOffset}
var nextLineOffset=position.line+1<lineOffsets.length?lineOffsets[position.line+1]:this._content.length;var offset=Math.min(lineOffset+position.character,nextLineOffset);
return this.ensureBeforeEOL(offset,lineOffset)};FullTextDocument2.prototype.getLineRange=function(line){var lineOffsets=this.getLineOffsets();if(line>=lineOffsets.
length){var lastLine=lineOffsets.length-1;return{start:{line:lastLine,character:0},end:{line:lastLine,character:this._content.length-lineOffsets[lastLine]}}}else if(line<
0){return{start:{line:0,character:0},end:{line:0,character:0}}}var startOffset=lineOffsets[line];var nextLineOffset=line+1<lineOffsets.length?lineOffsets[line+1]:
this._content.length;var endOffset=this.ensureBeforeEOL(nextLineOffset,startOffset);return{start:{line,character:0},end:{line,character:endOffset-startOffset}}};
FullTextDocument2.prototype.getEOLCharacters=function(line){var lineOffsets=this.getLineOffsets();if(line>=lineOffsets.length){return""}else if(line<0){return""}
var nextLineOffset=line+1<lineOffsets.length?lineOffsets[line+1]:this._content.length;var eolOffset=this.ensureBeforeEOL(nextLineOffset,lineOffsets[line]);return this.
_content.substring(eolOffset,nextLineOffset)};FullTextDocument2.prototype.ensureBeforeEOL=function(offset,lineOffset){while(offset>lineOffset&&isEOL(this._content.
charCodeAt(offset-1))){offset--}return offset};Object.defineProperty(FullTextDocument2.prototype,"lineCount",{get:function(){return this.getLineOffsets().length},
enumerable:false,configurable:true});FullTextDocument2.isIncremental=function(event){var candidate=event;return candidate!==void 0&&candidate!==null&&typeof candidate.
text==="string"&&candidate.range!==void 0&&(candidate.rangeLength===void 0||typeof candidate.rangeLength==="number")};FullTextDocument2.isFull=function(event){var candidate=event;
return candidate!==void 0&&candidate!==null&&typeof candidate.text==="string"&&candidate.range===void 0&&candidate.rangeLength===void 0};return FullTextDocument2})();
var TextDocument;(function(TextDocument2){function create(uri,languageId,version,content){return new FullTextDocument(uri,languageId,version,content)}TextDocument2.
create=create;function update(document,changes,version){if(document instanceof FullTextDocument){document.update(changes,version);return document}else{throw new Error(
"TextDocument.update: document must be created by TextDocument.create")}}TextDocument2.update=update;function applyEdits(document,edits){var text=document.getText();
var sortedEdits=mergeSort(edits.map(getWellformedEdit),function(a,b){var diff=a.range.start.line-b.range.start.line;if(diff===0){return a.range.start.character-
b.range.start.character}return diff});var lastModifiedOffset=0;var spans=[];for(var _i=0,sortedEdits_1=sortedEdits;_i<sortedEdits_1.length;_i++){var e=sortedEdits_1[_i];
var startOffset=document.offsetAt(e.range.start);if(startOffset<lastModifiedOffset){throw new Error("Overlapping edit")}else if(startOffset>lastModifiedOffset){
spans.push(text.substring(lastModifiedOffset,startOffset))}if(e.newText.length){spans.push(e.newText)}lastModifiedOffset=document.offsetAt(e.range.end)}spans.push(
text.substr(lastModifiedOffset));return spans.join("")}TextDocument2.applyEdits=applyEdits})(TextDocument||(exports2.TextDocument=TextDocument={}));function mergeSort(data,compare){
if(data.length<=1){return data}var p=data.length/2|0;var left=data.slice(0,p);var right=data.slice(p);mergeSort(left,compare);mergeSort(right,compare);var leftIdx=0;
var rightIdx=0;var i=0;while(leftIdx<left.length&&rightIdx<right.length){var ret=compare(left[leftIdx],right[rightIdx]);if(ret<=0){data[i++]=left[leftIdx++]}else{
data[i++]=right[rightIdx++]}}while(leftIdx<left.length){data[i++]=left[leftIdx++]}while(rightIdx<right.length){data[i++]=right[rightIdx++]}return data}function computeLineOffsets(text,isAtLineStart,textOffset){
if(textOffset===void 0){textOffset=0}var result=isAtLineStart?[textOffset]:[];for(var i=0;i<text.length;i++){var ch=text.charCodeAt(i);if(isEOL(ch)){if(ch===13&&
i+1<text.length&&text.charCodeAt(i+1)===10){i++}result.push(textOffset+i+1)}}return result}function isEOL(char){return char===13||char===10}function getWellformedRange(range){
var start=range.start;var end=range.end;if(start.line>end.line||start.line===end.line&&start.character>end.character){return{start:end,end:start}}return range}function getWellformedEdit(textEdit){
var range=getWellformedRange(textEdit.range);if(range!==textEdit.range){return{newText:textEdit.newText,range}}return textEdit}})}),94612:((module,exports)=>{(function(factory){
if(typeof module.exports==="object"){var v=factory(__WEBPACK_EXTERNAL_createRequire(import.meta.url),exports);if(v!==void 0)module.exports=v}else if(typeof define===
"function"&&define.amd){define(["require","exports"],factory)}})(function(){"use strict";Object.defineProperty(exports,"__esModule",{value:true});exports.TextDocument=
exports.EOL=exports.WorkspaceFolder=exports.InlineCompletionContext=exports.SelectedCompletionInfo=exports.InlineCompletionTriggerKind=exports.InlineCompletionList=
exports.InlineCompletionItem=exports.StringValue=exports.InlayHint=exports.InlayHintLabelPart=exports.InlayHintKind=exports.InlineValueContext=exports.InlineValueEvaluatableExpression=
exports.InlineValueVariableLookup=exports.InlineValueText=exports.SemanticTokens=exports.SemanticTokenModifiers=exports.SemanticTokenTypes=exports.SelectionRange=
exports.DocumentLink=exports.FormattingOptions=exports.CodeLens=exports.CodeAction=exports.CodeActionTag=exports.CodeActionContext=exports.CodeActionTriggerKind=
exports.CodeActionKind=exports.DocumentSymbol=exports.WorkspaceSymbol=exports.SymbolInformation=exports.SymbolTag=exports.SymbolKind=exports.DocumentHighlight=exports.
DocumentHighlightKind=exports.SignatureInformation=exports.ParameterInformation=exports.Hover=exports.MarkedString=exports.CompletionList=exports.CompletionItem=
exports.CompletionItemLabelDetails=exports.ApplyKind=exports.InsertTextMode=exports.InsertReplaceEdit=exports.CompletionItemTag=exports.InsertTextFormat=exports.
CompletionItemKind=exports.MarkupContent=exports.MarkupKind=exports.TextDocumentItem=exports.LanguageKind=exports.OptionalVersionedTextDocumentIdentifier=exports.
VersionedTextDocumentIdentifier=exports.TextDocumentIdentifier=exports.WorkspaceChange=exports.SnippetTextEdit=exports.WorkspaceEdit=exports.DeleteFile=exports.
RenameFile=exports.CreateFile=exports.TextDocumentEdit=exports.AnnotatedTextEdit=exports.ChangeAnnotationIdentifier=exports.ChangeAnnotation=exports.TextEdit=exports.
Command=exports.Diagnostic=exports.CodeDescription=exports.DiagnosticTag=exports.DiagnosticSeverity=exports.DiagnosticRelatedInformation=exports.FoldingRange=exports.
FoldingRangeKind=exports.ColorPresentation=exports.ColorInformation=exports.Color=exports.LocationLink=exports.Location=exports.Range=exports.Position=exports.uinteger=
exports.integer=exports.URI=exports.DocumentUri=void 0;var DocumentUri;(function(DocumentUri2){function is(value){return typeof value==="string"}DocumentUri2.is=
is})(DocumentUri||(exports.DocumentUri=DocumentUri={}));var URI;(function(URI2){function is(value){return typeof value==="string"}URI2.is=is})(URI||(exports.URI=
URI={}));var integer;(function(integer2){integer2.MIN_VALUE=-2147483648;integer2.MAX_VALUE=2147483647;function is(value){return typeof value==="number"&&integer2.
MIN_VALUE<=value&&value<=integer2.MAX_VALUE}integer2.is=is})(integer||(exports.integer=integer={}));var uinteger;(function(uinteger2){uinteger2.MIN_VALUE=0;uinteger2.
MAX_VALUE=2147483647;function is(value){return typeof value==="number"&&uinteger2.MIN_VALUE<=value&&value<=uinteger2.MAX_VALUE}uinteger2.is=is})(uinteger||(exports.
uinteger=uinteger={}));var Position;(function(Position2){function create(line,character){if(line===Number.MAX_VALUE){line=uinteger.MAX_VALUE}if(character===Number.
MAX_VALUE){character=uinteger.MAX_VALUE}return{line,character}}Position2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&
Is.uinteger(candidate.line)&&Is.uinteger(candidate.character)}Position2.is=is})(Position||(exports.Position=Position={}));var Range;(function(Range2){function create(one,two,three,four){
if(Is.uinteger(one)&&Is.uinteger(two)&&Is.uinteger(three)&&Is.uinteger(four)){return{start:Position.create(one,two),end:Position.create(three,four)}}else if(Position.
is(one)&&Position.is(two)){return{start:one,end:two}}else{throw new Error("Range#create called with invalid arguments[".concat(one,", ").concat(two,", ").concat(
three,", ").concat(four,"]"))}}Range2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Position.is(candidate.start)&&Position.
is(candidate.end)}Range2.is=is})(Range||(exports.Range=Range={}));var Location;(function(Location2){function create(uri,range){return{uri,range}}Location2.create=
create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Range.is(candidate.range)&&(Is.string(candidate.uri)||Is.undefined(candidate.uri))}
Location2.is=is})(Location||(exports.Location=Location={}));var LocationLink;(function(LocationLink2){function create(targetUri,targetRange,targetSelectionRange,originSelectionRange){
return{targetUri,targetRange,targetSelectionRange,originSelectionRange}}LocationLink2.create=create;function is(value){var candidate=value;return Is.objectLiteral(
candidate)&&Range.is(candidate.targetRange)&&Is.string(candidate.targetUri)&&Range.is(candidate.targetSelectionRange)&&(Range.is(candidate.originSelectionRange)||
Is.undefined(candidate.originSelectionRange))}LocationLink2.is=is})(LocationLink||(exports.LocationLink=LocationLink={}));var Color;(function(Color2){function create(red,green,blue,alpha){
return{red,green,blue,alpha}}Color2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.numberRange(candidate.red,0,1)&&
Is.numberRange(candidate.green,0,1)&&Is.numberRange(candidate.blue,0,1)&&Is.numberRange(candidate.alpha,0,1)}Color2.is=is})(Color||(exports.Color=Color={}));var ColorInformation;
(function(ColorInformation2){function create(range,color){return{range,color}}ColorInformation2.create=create;function is(value){var candidate=value;return Is.objectLiteral(
candidate)&&Range.is(candidate.range)&&Color.is(candidate.color)}ColorInformation2.is=is})(ColorInformation||(exports.ColorInformation=ColorInformation={}));var ColorPresentation;
(function(ColorPresentation2){function create(label,textEdit,additionalTextEdits){return{label,textEdit,additionalTextEdits}}ColorPresentation2.create=create;function is(value){
var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.label)&&(Is.undefined(candidate.textEdit)||TextEdit.is(candidate.textEdit))&&(Is.undefined(
candidate.additionalTextEdits)||Is.typedArray(candidate.additionalTextEdits,TextEdit.is))}ColorPresentation2.is=is})(ColorPresentation||(exports.ColorPresentation=
ColorPresentation={}));var FoldingRangeKind;(function(FoldingRangeKind2){FoldingRangeKind2.Comment="comment";FoldingRangeKind2.Imports="imports";FoldingRangeKind2.
Region="region"})(FoldingRangeKind||(exports.FoldingRangeKind=FoldingRangeKind={}));var FoldingRange;(function(FoldingRange2){function create(startLine,endLine,startCharacter,endCharacter,kind,collapsedText){
var result={startLine,endLine};if(Is.defined(startCharacter)){result.startCharacter=startCharacter}if(Is.defined(endCharacter)){result.endCharacter=endCharacter}
if(Is.defined(kind)){result.kind=kind}if(Is.defined(collapsedText)){result.collapsedText=collapsedText}return result}FoldingRange2.create=create;function is(value){
var candidate=value;return Is.objectLiteral(candidate)&&Is.uinteger(candidate.startLine)&&Is.uinteger(candidate.endLine)&&(Is.undefined(candidate.startCharacter)||
Is.uinteger(candidate.startCharacter))&&(Is.undefined(candidate.endCharacter)||Is.uinteger(candidate.endCharacter))&&(Is.undefined(candidate.kind)||Is.string(candidate.
kind))}FoldingRange2.is=is})(FoldingRange||(exports.FoldingRange=FoldingRange={}));var DiagnosticRelatedInformation;(function(DiagnosticRelatedInformation2){function create(location,message){
return{location,message}}DiagnosticRelatedInformation2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Location.is(candidate.
location)&&Is.string(candidate.message)}DiagnosticRelatedInformation2.is=is})(DiagnosticRelatedInformation||(exports.DiagnosticRelatedInformation=DiagnosticRelatedInformation=
{}));var DiagnosticSeverity;(function(DiagnosticSeverity2){DiagnosticSeverity2.Error=1;DiagnosticSeverity2.Warning=2;DiagnosticSeverity2.Information=3;DiagnosticSeverity2.
Hint=4})(DiagnosticSeverity||(exports.DiagnosticSeverity=DiagnosticSeverity={}));var DiagnosticTag;(function(DiagnosticTag2){DiagnosticTag2.Unnecessary=1;DiagnosticTag2.
Deprecated=2})(DiagnosticTag||(exports.DiagnosticTag=DiagnosticTag={}));var CodeDescription;(function(CodeDescription2){function is(value){var candidate=value;return Is.
objectLiteral(candidate)&&Is.string(candidate.href)}CodeDescription2.is=is})(CodeDescription||(exports.CodeDescription=CodeDescription={}));var Diagnostic;(function(Diagnostic2){
function create(range,message,severity,code,source,relatedInformation){var result={range,message};if(Is.defined(severity)){result.severity=severity}if(Is.defined(
code)){result.code=code}if(Is.defined(source)){result.source=source}if(Is.defined(relatedInformation)){result.relatedInformation=relatedInformation}return result}
Diagnostic2.create=create;function is(value){var _a;var candidate=value;return Is.objectLiteral(candidate)&&Range.is(candidate.range)&&(Is.string(candidate.message)||
MarkupContent.is(candidate.message))&&(Is.number(candidate.severity)||Is.undefined(candidate.severity))&&(Is.integer(candidate.code)||Is.string(candidate.code)||
Is.undefined(candidate.code))&&(Is.undefined(candidate.codeDescription)||Is.string((_a=candidate.codeDescription)===null||_a===void 0?void 0:_a.href))&&(Is.string(
candidate.source)||Is.undefined(candidate.source))&&(Is.undefined(candidate.relatedInformation)||Is.typedArray(candidate.relatedInformation,DiagnosticRelatedInformation.
is))}Diagnostic2.is=is;function is3_17(value){return Is.string(value.message)}Diagnostic2.is3_17=is3_17;function getMessageString(diagnostic){if(Is.string(diagnostic.
message)){return diagnostic.message}else if(MarkupContent.is(diagnostic.message)){return diagnostic.message.value}else{throw new Error("Unknown message type ".concat(
typeof diagnostic.message))}}Diagnostic2.getMessageString=getMessageString})(Diagnostic||(exports.Diagnostic=Diagnostic={}));var Command;(function(Command2){function create(title,command){
var args=[];for(var _i=2;_i<arguments.length;_i++){args[_i-2]=arguments[_i]}var result={title,command};if(Is.defined(args)&&args.length>0){result.arguments=args}
return result}Command2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.title)&&(candidate.tooltip===
void 0||Is.string(candidate.tooltip))&&Is.string(candidate.command)}Command2.is=is})(Command||(exports.Command=Command={}));var TextEdit;(function(TextEdit2){function replace(range,newText){
return{range,newText}}TextEdit2.replace=replace;function insert(position,newText){return{range:{start:position,end:position},newText}}TextEdit2.insert=insert;function del(range){
return{range,newText:""}}TextEdit2.del=del;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.newText)&&Range.is(candidate.
range)}TextEdit2.is=is})(TextEdit||(exports.TextEdit=TextEdit={}));var ChangeAnnotation;(function(ChangeAnnotation2){function create(label,needsConfirmation,description){
var result={label};if(needsConfirmation!==void 0){result.needsConfirmation=needsConfirmation}if(description!==void 0){result.description=description}return result}
ChangeAnnotation2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.label)&&(Is.boolean(candidate.needsConfirmation)||
candidate.needsConfirmation===void 0)&&(Is.string(candidate.description)||candidate.description===void 0)}ChangeAnnotation2.is=is})(ChangeAnnotation||(exports.ChangeAnnotation=
ChangeAnnotation={}));var ChangeAnnotationIdentifier;(function(ChangeAnnotationIdentifier2){function is(value){var candidate=value;return Is.string(candidate)}ChangeAnnotationIdentifier2.
is=is})(ChangeAnnotationIdentifier||(exports.ChangeAnnotationIdentifier=ChangeAnnotationIdentifier={}));var AnnotatedTextEdit;(function(AnnotatedTextEdit2){function replace(range,newText,annotation){
return{range,newText,annotationId:annotation}}AnnotatedTextEdit2.replace=replace;function insert(position,newText,annotation){return{range:{start:position,end:position},
newText,annotationId:annotation}}AnnotatedTextEdit2.insert=insert;function del(range,annotation){return{range,newText:"",annotationId:annotation}}AnnotatedTextEdit2.
del=del;function is(value){var candidate=value;return TextEdit.is(candidate)&&(ChangeAnnotation.is(candidate.annotationId)||ChangeAnnotationIdentifier.is(candidate.
annotationId))}AnnotatedTextEdit2.is=is})(AnnotatedTextEdit||(exports.AnnotatedTextEdit=AnnotatedTextEdit={}));var TextDocumentEdit;(function(TextDocumentEdit2){
function create(textDocument,edits){return{textDocument,edits}}TextDocumentEdit2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&
OptionalVersionedTextDocumentIdentifier.is(candidate.textDocument)&&Array.isArray(candidate.edits)}TextDocumentEdit2.is=is})(TextDocumentEdit||(exports.TextDocumentEdit=
TextDocumentEdit={}));var CreateFile;(function(CreateFile2){function create(uri,options,annotation){var result={kind:"create",uri};if(options!==void 0&&(options.
overwrite!==void 0||options.ignoreIfExists!==void 0)){result.options=options}if(annotation!==void 0){result.annotationId=annotation}return result}CreateFile2.create=
create;function is(value){var candidate=value;return candidate&&candidate.kind==="create"&&Is.string(candidate.uri)&&(candidate.options===void 0||(candidate.options.
overwrite===void 0||Is.boolean(candidate.options.overwrite))&&(candidate.options.ignoreIfExists===void 0||Is.boolean(candidate.options.ignoreIfExists)))&&(candidate.
annotationId===void 0||ChangeAnnotationIdentifier.is(candidate.annotationId))}CreateFile2.is=is})(CreateFile||(exports.CreateFile=CreateFile={}));var RenameFile;
(function(RenameFile2){function create(oldUri,newUri,options,annotation){var result={kind:"rename",oldUri,newUri};if(options!==void 0&&(options.overwrite!==void 0||
options.ignoreIfExists!==void 0)){result.options=options}if(annotation!==void 0){result.annotationId=annotation}return result}RenameFile2.create=create;function is(value){
var candidate=value;return candidate&&candidate.kind==="rename"&&Is.string(candidate.oldUri)&&Is.string(candidate.newUri)&&(candidate.options===void 0||(candidate.
options.overwrite===void 0||Is.boolean(candidate.options.overwrite))&&(candidate.options.ignoreIfExists===void 0||Is.boolean(candidate.options.ignoreIfExists)))&&
(candidate.annotationId===void 0||ChangeAnnotationIdentifier.is(candidate.annotationId))}RenameFile2.is=is})(RenameFile||(exports.RenameFile=RenameFile={}));var DeleteFile;
(function(DeleteFile2){function create(uri,options,annotation){var result={kind:"delete",uri};if(options!==void 0&&(options.recursive!==void 0||options.ignoreIfNotExists!==
void 0)){result.options=options}if(annotation!==void 0){result.annotationId=annotation}return result}DeleteFile2.create=create;function is(value){var candidate=value;
return candidate&&candidate.kind==="delete"&&Is.string(candidate.uri)&&(candidate.options===void 0||(candidate.options.recursive===void 0||Is.boolean(candidate.
options.recursive))&&(candidate.options.ignoreIfNotExists===void 0||Is.boolean(candidate.options.ignoreIfNotExists)))&&(candidate.annotationId===void 0||ChangeAnnotationIdentifier.
is(candidate.annotationId))}DeleteFile2.is=is})(DeleteFile||(exports.DeleteFile=DeleteFile={}));var WorkspaceEdit;(function(WorkspaceEdit2){function is(value){var candidate=value;
return candidate&&(candidate.changes!==void 0||candidate.documentChanges!==void 0)&&(candidate.documentChanges===void 0||candidate.documentChanges.every(function(change){
if(Is.string(change.kind)){return CreateFile.is(change)||RenameFile.is(change)||DeleteFile.is(change)}else{return TextDocumentEdit.is(change)}}))}WorkspaceEdit2.
is=is})(WorkspaceEdit||(exports.WorkspaceEdit=WorkspaceEdit={}));var TextEditChangeImpl=(function(){function TextEditChangeImpl2(edits,changeAnnotations){this.edits=
edits;this.changeAnnotations=changeAnnotations}TextEditChangeImpl2.prototype.insert=function(position,newText,annotation){var edit;var id2;if(annotation===void 0){
edit=TextEdit.insert(position,newText)}else if(ChangeAnnotationIdentifier.is(annotation)){id2=annotation;edit=AnnotatedTextEdit.insert(position,newText,annotation)}else{
this.assertChangeAnnotations(this.changeAnnotations);id2=this.changeAnnotations.manage(annotation);edit=AnnotatedTextEdit.insert(position,newText,id2)}this.edits.
push(edit);if(id2!==void 0){return id2}};TextEditChangeImpl2.prototype.replace=function(range,newText,annotation){var edit;var id2;if(annotation===void 0){edit=
TextEdit.replace(range,newText)}else if(ChangeAnnotationIdentifier.is(annotation)){id2=annotation;edit=AnnotatedTextEdit.replace(range,newText,annotation)}else{
this.assertChangeAnnotations(this.changeAnnotations);id2=this.changeAnnotations.manage(annotation);edit=AnnotatedTextEdit.replace(range,newText,id2)}this.edits.
push(edit);if(id2!==void 0){return id2}};TextEditChangeImpl2.prototype.delete=function(range,annotation){var edit;var id2;if(annotation===void 0){edit=TextEdit.
del(range)}else if(ChangeAnnotationIdentifier.is(annotation)){id2=annotation;edit=AnnotatedTextEdit.del(range,annotation)}else{this.assertChangeAnnotations(this.
changeAnnotations);id2=this.changeAnnotations.manage(annotation);edit=AnnotatedTextEdit.del(range,id2)}this.edits.push(edit);if(id2!==void 0){return id2}};TextEditChangeImpl2.
prototype.add=function(edit){this.edits.push(edit)};TextEditChangeImpl2.prototype.all=function(){return this.edits};TextEditChangeImpl2.prototype.clear=function(){
this.edits.splice(0,this.edits.length)};TextEditChangeImpl2.prototype.assertChangeAnnotations=function(value){if(value===void 0){throw new Error("Text edit chan\
ge is not configured to manage change annotations.")}};return TextEditChangeImpl2})();var SnippetTextEdit;(function(SnippetTextEdit2){function is(value){var candidate=value;
return Is.objectLiteral(candidate)&&Range.is(candidate.range)&&StringValue.isSnippet(candidate.snippet)&&(candidate.annotationId===void 0||(ChangeAnnotation.is(
candidate.annotationId)||ChangeAnnotationIdentifier.is(candidate.annotationId)))}SnippetTextEdit2.is=is})(SnippetTextEdit||(exports.SnippetTextEdit=SnippetTextEdit=
{}));var ChangeAnnotations=(function(){function ChangeAnnotations2(annotations){this._annotations=annotations===void 0?Object.create(null):annotations;this._counter=
0;this._size=Object.keys(this._annotations).length}ChangeAnnotations2.prototype.all=function(){return this._annotations};Object.defineProperty(ChangeAnnotations2.
prototype,"size",{get:function(){return this._size},enumerable:false,configurable:true});ChangeAnnotations2.prototype.manage=function(idOrAnnotation,annotation){
var id2;if(ChangeAnnotationIdentifier.is(idOrAnnotation)){id2=idOrAnnotation}else{id2=this.nextId();annotation=idOrAnnotation}if(this._annotations[id2]!==void 0){
throw new Error("Id ".concat(id2," is already in use."))}if(annotation===void 0){throw new Error("No annotation provided for id ".concat(id2))}this._annotations[id2]=
annotation;this._size++;return id2};ChangeAnnotations2.prototype.nextId=function(){var id2;do{this._counter++;id2=this._counter.toString()}while(this._annotations[id2]!==
void 0);return id2};return ChangeAnnotations2})();var WorkspaceChange=(function(){function WorkspaceChange2(workspaceEdit){var _this=this;this._textEditChanges=
Object.create(null);if(workspaceEdit!==void 0){this._workspaceEdit=workspaceEdit;if(workspaceEdit.documentChanges){this._changeAnnotations=new ChangeAnnotations(
workspaceEdit.changeAnnotations);workspaceEdit.changeAnnotations=this._changeAnnotations.all();workspaceEdit.documentChanges.forEach(function(change){if(TextDocumentEdit.
is(change)){var textEditChange=new TextEditChangeImpl(change.edits,_this._changeAnnotations);_this._textEditChanges[change.textDocument.uri]=textEditChange}})}else if(workspaceEdit.
changes){Object.keys(workspaceEdit.changes).forEach(function(key){var textEditChange=new TextEditChangeImpl(workspaceEdit.changes[key]);_this._textEditChanges[key]=
textEditChange})}}else{this._workspaceEdit={}}}Object.defineProperty(WorkspaceChange2.prototype,"edit",{get:function(){this.initDocumentChanges();if(this._changeAnnotations!==
void 0){if(this._changeAnnotations.size===0){this._workspaceEdit.changeAnnotations=void 0}else{this._workspaceEdit.changeAnnotations=this._changeAnnotations.all()}}
return this._workspaceEdit},enumerable:false,configurable:true});WorkspaceChange2.prototype.getTextEditChange=function(key){if(OptionalVersionedTextDocumentIdentifier.
is(key)){this.initDocumentChanges();if(this._workspaceEdit.documentChanges===void 0){throw new Error("Workspace edit is not configured for document changes.")}var textDocument={
uri:key.uri,version:key.version};var result=this._textEditChanges[textDocument.uri];if(!result){var edits=[];var textDocumentEdit={textDocument,edits};this._workspaceEdit.
documentChanges.push(textDocumentEdit);result=new TextEditChangeImpl(edits,this._changeAnnotations);this._textEditChanges[textDocument.uri]=result}return result}else{
this.initChanges();if(this._workspaceEdit.changes===void 0){throw new Error("Workspace edit is not configured for normal text edit changes.")}var result=this._textEditChanges[key];
if(!result){var edits=[];this._workspaceEdit.changes[key]=edits;result=new TextEditChangeImpl(edits);this._textEditChanges[key]=result}return result}};WorkspaceChange2.
prototype.initDocumentChanges=function(){if(this._workspaceEdit.documentChanges===void 0&&this._workspaceEdit.changes===void 0){this._changeAnnotations=new ChangeAnnotations;
this._workspaceEdit.documentChanges=[];this._workspaceEdit.changeAnnotations=this._changeAnnotations.all()}};WorkspaceChange2.prototype.initChanges=function(){if(this.
_workspaceEdit.documentChanges===void 0&&this._workspaceEdit.changes===void 0){this._workspaceEdit.changes=Object.create(null)}};WorkspaceChange2.prototype.createFile=
function(uri,optionsOrAnnotation,options){this.initDocumentChanges();if(this._workspaceEdit.documentChanges===void 0){throw new Error("Workspace edit is not con\
figured for document changes.")}var annotation;if(ChangeAnnotation.is(optionsOrAnnotation)||ChangeAnnotationIdentifier.is(optionsOrAnnotation)){annotation=optionsOrAnnotation}else{
options=optionsOrAnnotation}var operation;var id2;if(annotation===void 0){operation=CreateFile.create(uri,options)}else{id2=ChangeAnnotationIdentifier.is(annotation)?
annotation:this._changeAnnotations.manage(annotation);operation=CreateFile.create(uri,options,id2)}this._workspaceEdit.documentChanges.push(operation);if(id2!==
void 0){return id2}};WorkspaceChange2.prototype.renameFile=function(oldUri,newUri,optionsOrAnnotation,options){this.initDocumentChanges();if(this._workspaceEdit.
documentChanges===void 0){throw new Error("Workspace edit is not configured for document changes.")}var annotation;if(ChangeAnnotation.is(optionsOrAnnotation)||
ChangeAnnotationIdentifier.is(optionsOrAnnotation)){annotation=optionsOrAnnotation}else{options=optionsOrAnnotation}var operation;var id2;if(annotation===void 0){
operation=RenameFile.create(oldUri,newUri,options)}else{id2=ChangeAnnotationIdentifier.is(annotation)?annotation:this._changeAnnotations.manage(annotation);operation=
RenameFile.create(oldUri,newUri,options,id2)}this._workspaceEdit.documentChanges.push(operation);if(id2!==void 0){return id2}};WorkspaceChange2.prototype.deleteFile=
function(uri,optionsOrAnnotation,options){this.initDocumentChanges();if(this._workspaceEdit.documentChanges===void 0){throw new Error("Workspace edit is not con\
figured for document changes.")}var annotation;if(ChangeAnnotation.is(optionsOrAnnotation)||ChangeAnnotationIdentifier.is(optionsOrAnnotation)){annotation=optionsOrAnnotation}else{
options=optionsOrAnnotation}var operation;var id2;if(annotation===void 0){operation=DeleteFile.create(uri,options)}else{id2=ChangeAnnotationIdentifier.is(annotation)?
annotation:this._changeAnnotations.manage(annotation);operation=DeleteFile.create(uri,options,id2)}this._workspaceEdit.documentChanges.push(operation);if(id2!==
void 0){return id2}};return WorkspaceChange2})();exports.WorkspaceChange=WorkspaceChange;var TextDocumentIdentifier;(function(TextDocumentIdentifier2){function create(uri){
return{uri}}TextDocumentIdentifier2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.uri)}TextDocumentIdentifier2.
is=is})(TextDocumentIdentifier||(exports.TextDocumentIdentifier=TextDocumentIdentifier={}));var VersionedTextDocumentIdentifier;(function(VersionedTextDocumentIdentifier2){
function create(uri,version){return{uri,version}}VersionedTextDocumentIdentifier2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&
Is.string(candidate.uri)&&Is.integer(candidate.version)}VersionedTextDocumentIdentifier2.is=is})(VersionedTextDocumentIdentifier||(exports.VersionedTextDocumentIdentifier=
VersionedTextDocumentIdentifier={}));var OptionalVersionedTextDocumentIdentifier;(function(OptionalVersionedTextDocumentIdentifier2){function create(uri,version){
return{uri,version}}OptionalVersionedTextDocumentIdentifier2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(
candidate.uri)&&(candidate.version===null||Is.integer(candidate.version))}OptionalVersionedTextDocumentIdentifier2.is=is})(OptionalVersionedTextDocumentIdentifier||
(exports.OptionalVersionedTextDocumentIdentifier=OptionalVersionedTextDocumentIdentifier={}));var LanguageKind;(function(LanguageKind2){LanguageKind2.ABAP="abap";
LanguageKind2.WindowsBat="bat";LanguageKind2.BibTeX="bibtex";LanguageKind2.Clojure="clojure";LanguageKind2.Coffeescript="coffeescript";LanguageKind2.C="c";LanguageKind2.
CPP="cpp";LanguageKind2.CSharp="csharp";LanguageKind2.CSS="css";LanguageKind2.D="d";LanguageKind2.Delphi="pascal";LanguageKind2.Diff="diff";LanguageKind2.Dart="\
dart";LanguageKind2.Dockerfile="dockerfile";LanguageKind2.Elixir="elixir";LanguageKind2.Erlang="erlang";LanguageKind2.FSharp="fsharp";LanguageKind2.GitCommit="g\
it-commit";LanguageKind2.GitRebase="git-rebase";LanguageKind2.Go="go";LanguageKind2.Groovy="groovy";LanguageKind2.Handlebars="handlebars";LanguageKind2.Haskell=
"haskell";LanguageKind2.HTML="html";LanguageKind2.Ini="ini";LanguageKind2.Java="java";LanguageKind2.JavaScript="javascript";LanguageKind2.JavaScriptReact="javas\
criptreact";LanguageKind2.JSON="json";LanguageKind2.LaTeX="latex";LanguageKind2.Less="less";LanguageKind2.Lua="lua";LanguageKind2.Makefile="makefile";LanguageKind2.
Markdown="markdown";LanguageKind2.ObjectiveC="objective-c";LanguageKind2.ObjectiveCPP="objective-cpp";LanguageKind2.Pascal="pascal";LanguageKind2.Perl="perl";LanguageKind2.
Perl6="perl6";LanguageKind2.PHP="php";LanguageKind2.Plaintext="plaintext";LanguageKind2.Powershell="powershell";LanguageKind2.Pug="jade";LanguageKind2.Python="p\
ython";LanguageKind2.R="r";LanguageKind2.Razor="razor";LanguageKind2.Ruby="ruby";LanguageKind2.Rust="rust";LanguageKind2.SCSS="scss";LanguageKind2.SASS="sass";LanguageKind2.
Scala="scala";LanguageKind2.ShaderLab="shaderlab";LanguageKind2.ShellScript="shellscript";LanguageKind2.SQL="sql";LanguageKind2.Swift="swift";LanguageKind2.TypeScript=
"typescript";LanguageKind2.TypeScriptReact="typescriptreact";LanguageKind2.TeX="tex";LanguageKind2.VisualBasic="vb";LanguageKind2.XML="xml";LanguageKind2.XSL="x\
sl";LanguageKind2.YAML="yaml"})(LanguageKind||(exports.LanguageKind=LanguageKind={}));var TextDocumentItem;(function(TextDocumentItem2){function create(uri,languageId,version,text){
return{uri,languageId,version,text}}TextDocumentItem2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.string(candidate.
uri)&&Is.string(candidate.languageId)&&Is.integer(candidate.version)&&Is.string(candidate.text)}TextDocumentItem2.is=is})(TextDocumentItem||(exports.TextDocumentItem=
TextDocumentItem={}));var MarkupKind;(function(MarkupKind2){MarkupKind2.PlainText="plaintext";MarkupKind2.Markdown="markdown";function is(value){var candidate=value;
return candidate===MarkupKind2.PlainText||candidate===MarkupKind2.Markdown}MarkupKind2.is=is})(MarkupKind||(exports.MarkupKind=MarkupKind={}));var MarkupContent;
(function(MarkupContent2){function is(value){var candidate=value;return Is.objectLiteral(value)&&MarkupKind.is(candidate.kind)&&Is.string(candidate.value)}MarkupContent2.
is=is})(MarkupContent||(exports.MarkupContent=MarkupContent={}));var CompletionItemKind;(function(CompletionItemKind2){CompletionItemKind2.Text=1;CompletionItemKind2.
Method=2;CompletionItemKind2.Function=3;CompletionItemKind2.Constructor=4;CompletionItemKind2.Field=5;CompletionItemKind2.Variable=6;CompletionItemKind2.Class=7;
CompletionItemKind2.Interface=8;CompletionItemKind2.Module=9;CompletionItemKind2.Property=10;CompletionItemKind2.Unit=11;CompletionItemKind2.Value=12;CompletionItemKind2.
Enum=13;CompletionItemKind2.Keyword=14;CompletionItemKind2.Snippet=15;CompletionItemKind2.Color=16;CompletionItemKind2.File=17;CompletionItemKind2.Reference=18;
CompletionItemKind2.Folder=19;CompletionItemKind2.EnumMember=20;CompletionItemKind2.Constant=21;CompletionItemKind2.Struct=22;CompletionItemKind2.Event=23;CompletionItemKind2.
Operator=24;CompletionItemKind2.TypeParameter=25})(CompletionItemKind||(exports.CompletionItemKind=CompletionItemKind={}));var InsertTextFormat;(function(InsertTextFormat2){
InsertTextFormat2.PlainText=1;InsertTextFormat2.Snippet=2})(InsertTextFormat||(exports.InsertTextFormat=InsertTextFormat={}));var CompletionItemTag;(function(CompletionItemTag2){
CompletionItemTag2.Deprecated=1})(CompletionItemTag||(exports.CompletionItemTag=CompletionItemTag={}));var InsertReplaceEdit;(function(InsertReplaceEdit2){function create(newText,insert,replace){
return{newText,insert,replace}}InsertReplaceEdit2.create=create;function is(value){var candidate=value;return candidate&&Is.string(candidate.newText)&&Range.is(
candidate.insert)&&Range.is(candidate.replace)}InsertReplaceEdit2.is=is})(InsertReplaceEdit||(exports.InsertReplaceEdit=InsertReplaceEdit={}));var InsertTextMode;
(function(InsertTextMode2){InsertTextMode2.asIs=1;InsertTextMode2.adjustIndentation=2})(InsertTextMode||(exports.InsertTextMode=InsertTextMode={}));var ApplyKind;
(function(ApplyKind2){ApplyKind2.Replace=1;ApplyKind2.Merge=2})(ApplyKind||(exports.ApplyKind=ApplyKind={}));var CompletionItemLabelDetails;(function(CompletionItemLabelDetails2){
function is(value){var candidate=value;return candidate&&(Is.string(candidate.detail)||candidate.detail===void 0)&&(Is.string(candidate.description)||candidate.
description===void 0)}CompletionItemLabelDetails2.is=is})(CompletionItemLabelDetails||(exports.CompletionItemLabelDetails=CompletionItemLabelDetails={}));var CompletionItem;
(function(CompletionItem2){function create(label){return{label}}CompletionItem2.create=create})(CompletionItem||(exports.CompletionItem=CompletionItem={}));var CompletionList;
(function(CompletionList2){function create(items,isIncomplete){return{items:items?items:[],isIncomplete:!!isIncomplete}}CompletionList2.create=create})(CompletionList||
(exports.CompletionList=CompletionList={}));var MarkedString;(function(MarkedString2){function fromPlainText(plainText){return plainText.replace(/[\\`*_{}[\]()#+\-.!]/g,
"\\$&")}MarkedString2.fromPlainText=fromPlainText;function is(value){var candidate=value;return Is.string(candidate)||Is.objectLiteral(candidate)&&Is.string(candidate.
language)&&Is.string(candidate.value)}MarkedString2.is=is})(MarkedString||(exports.MarkedString=MarkedString={}));var Hover;(function(Hover2){function is(value){
var candidate=value;return!!candidate&&Is.objectLiteral(candidate)&&(MarkupContent.is(candidate.contents)||MarkedString.is(candidate.contents)||Is.typedArray(candidate.
contents,MarkedString.is))&&(value.range===void 0||Range.is(value.range))}Hover2.is=is})(Hover||(exports.Hover=Hover={}));var ParameterInformation;(function(ParameterInformation2){
function create(label,documentation){return documentation?{label,documentation}:{label}}ParameterInformation2.create=create})(ParameterInformation||(exports.ParameterInformation=
ParameterInformation={}));var SignatureInformation;(function(SignatureInformation2){function create(label,documentation){var parameters=[];for(var _i=2;_i<arguments.
length;_i++){parameters[_i-2]=arguments[_i]}var result={label};if(Is.defined(documentation)){result.documentation=documentation}if(Is.defined(parameters)){result.
parameters=parameters}else{result.parameters=[]}return result}SignatureInformation2.create=create})(SignatureInformation||(exports.SignatureInformation=SignatureInformation=
{}));var DocumentHighlightKind;(function(DocumentHighlightKind2){DocumentHighlightKind2.Text=1;DocumentHighlightKind2.Read=2;DocumentHighlightKind2.Write=3})(DocumentHighlightKind||
(exports.DocumentHighlightKind=DocumentHighlightKind={}));var DocumentHighlight;(function(DocumentHighlight2){function create(range,kind){var result={range};if(Is.
number(kind)){result.kind=kind}return result}DocumentHighlight2.create=create})(DocumentHighlight||(exports.DocumentHighlight=DocumentHighlight={}));var SymbolKind;
(function(SymbolKind2){SymbolKind2.File=1;SymbolKind2.Module=2;SymbolKind2.Namespace=3;SymbolKind2.Package=4;SymbolKind2.Class=5;SymbolKind2.Method=6;SymbolKind2.
Property=7;SymbolKind2.Field=8;SymbolKind2.Constructor=9;SymbolKind2.Enum=10;SymbolKind2.Interface=11;SymbolKind2.Function=12;SymbolKind2.Variable=13;SymbolKind2.
Constant=14;SymbolKind2.String=15;SymbolKind2.Number=16;SymbolKind2.Boolean=17;SymbolKind2.Array=18;SymbolKind2.Object=19;SymbolKind2.Key=20;SymbolKind2.Null=21;
SymbolKind2.EnumMember=22;SymbolKind2.Struct=23;SymbolKind2.Event=24;SymbolKind2.Operator=25;SymbolKind2.TypeParameter=26})(SymbolKind||(exports.SymbolKind=SymbolKind=
{}));var SymbolTag;(function(SymbolTag2){SymbolTag2.Deprecated=1})(SymbolTag||(exports.SymbolTag=SymbolTag={}));var SymbolInformation;(function(SymbolInformation2){
function create(name,kind,range,uri,containerName){var result={name,kind,location:{uri,range}};if(containerName){result.containerName=containerName}return result}
SymbolInformation2.create=create})(SymbolInformation||(exports.SymbolInformation=SymbolInformation={}));var WorkspaceSymbol;(function(WorkspaceSymbol2){function create(name,kind,uri,range){
return range!==void 0?{name,kind,location:{uri,range}}:{name,kind,location:{uri}}}WorkspaceSymbol2.create=create})(WorkspaceSymbol||(exports.WorkspaceSymbol=WorkspaceSymbol=
{}));var DocumentSymbol;(function(DocumentSymbol2){function create(name,detail,kind,range,selectionRange,children){var result={name,detail,kind,range,selectionRange};
if(children!==void 0){result.children=children}return result}DocumentSymbol2.create=create;function is(value){var candidate=value;return candidate&&Is.string(candidate.
name)&&Is.number(candidate.kind)&&Range.is(candidate.range)&&Range.is(candidate.selectionRange)&&(candidate.detail===void 0||Is.string(candidate.detail))&&(candidate.
deprecated===void 0||Is.boolean(candidate.deprecated))&&(candidate.children===void 0||Array.isArray(candidate.children))&&(candidate.tags===void 0||Array.isArray(
candidate.tags))}DocumentSymbol2.is=is})(DocumentSymbol||(exports.DocumentSymbol=DocumentSymbol={}));var CodeActionKind;(function(CodeActionKind2){CodeActionKind2.
Empty="";CodeActionKind2.QuickFix="quickfix";CodeActionKind2.Refactor="refactor";CodeActionKind2.RefactorExtract="refactor.extract";CodeActionKind2.RefactorInline=
"refactor.inline";CodeActionKind2.RefactorMove="refactor.move";CodeActionKind2.RefactorRewrite="refactor.rewrite";CodeActionKind2.Source="source";CodeActionKind2.
SourceOrganizeImports="source.organizeImports";CodeActionKind2.SourceFixAll="source.fixAll";CodeActionKind2.Notebook="notebook"})(CodeActionKind||(exports.CodeActionKind=
CodeActionKind={}));var CodeActionTriggerKind;(function(CodeActionTriggerKind2){CodeActionTriggerKind2.Invoked=1;CodeActionTriggerKind2.Automatic=2})(CodeActionTriggerKind||
(exports.CodeActionTriggerKind=CodeActionTriggerKind={}));var CodeActionContext;(function(CodeActionContext2){function create(diagnostics,only,triggerKind){var result={
diagnostics};if(only!==void 0&&only!==null){result.only=only}if(triggerKind!==void 0&&triggerKind!==null){result.triggerKind=triggerKind}return result}CodeActionContext2.
create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.typedArray(candidate.diagnostics,Diagnostic.is)&&(candidate.only===void 0||
Is.typedArray(candidate.only,Is.string))&&(candidate.triggerKind===void 0||candidate.triggerKind===CodeActionTriggerKind.Invoked||candidate.triggerKind===CodeActionTriggerKind.
Automatic)}CodeActionContext2.is=is})(CodeActionContext||(exports.CodeActionContext=CodeActionContext={}));var CodeActionTag;(function(CodeActionTag2){CodeActionTag2.
LLMGenerated=1;function is(value){return Is.defined(value)&&value===CodeActionTag2.LLMGenerated}CodeActionTag2.is=is})(CodeActionTag||(exports.CodeActionTag=CodeActionTag=
{}));var CodeAction;(function(CodeAction2){function create(title,kindOrCommandOrEdit,kind){var result={title};var checkKind=true;if(typeof kindOrCommandOrEdit===
"string"){checkKind=false;result.kind=kindOrCommandOrEdit}else if(Command.is(kindOrCommandOrEdit)){result.command=kindOrCommandOrEdit}else{result.edit=kindOrCommandOrEdit}
if(checkKind&&kind!==void 0){result.kind=kind}return result}CodeAction2.create=create;function is(value){var candidate=value;return candidate&&Is.string(candidate.
title)&&(candidate.diagnostics===void 0||Is.typedArray(candidate.diagnostics,Diagnostic.is))&&(candidate.kind===void 0||Is.string(candidate.kind))&&(candidate.edit!==
void 0||candidate.command!==void 0)&&(candidate.command===void 0||Command.is(candidate.command))&&(candidate.isPreferred===void 0||Is.boolean(candidate.isPreferred))&&
(candidate.edit===void 0||WorkspaceEdit.is(candidate.edit))&&(candidate.tags===void 0||Is.typedArray(candidate.tags,CodeActionTag.is))}CodeAction2.is=is})(CodeAction||
(exports.CodeAction=CodeAction={}));var CodeLens;(function(CodeLens2){function create(range,data){var result={range};if(Is.defined(data)){result.data=data}return result}
CodeLens2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Range.is(candidate.range)&&(Is.undefined(candidate.command)||
Command.is(candidate.command))}CodeLens2.is=is})(CodeLens||(exports.CodeLens=CodeLens={}));var FormattingOptions;(function(FormattingOptions2){function create(tabSize,insertSpaces){
return{tabSize,insertSpaces}}FormattingOptions2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Is.uinteger(candidate.tabSize)&&
Is.boolean(candidate.insertSpaces)}FormattingOptions2.is=is})(FormattingOptions||(exports.FormattingOptions=FormattingOptions={}));var DocumentLink;(function(DocumentLink2){
function create(range,target,data){return{range,target,data}}DocumentLink2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&
Range.is(candidate.range)&&(Is.undefined(candidate.target)||Is.string(candidate.target))}DocumentLink2.is=is})(DocumentLink||(exports.DocumentLink=DocumentLink=
{}));var SelectionRange;(function(SelectionRange2){function create(range,parent){return{range,parent}}SelectionRange2.create=create;function is(value){var candidate=value;
return Is.objectLiteral(candidate)&&Range.is(candidate.range)&&(candidate.parent===void 0||SelectionRange2.is(candidate.parent))}SelectionRange2.is=is})(SelectionRange||
(exports.SelectionRange=SelectionRange={}));var SemanticTokenTypes;(function(SemanticTokenTypes2){SemanticTokenTypes2["namespace"]="namespace";SemanticTokenTypes2["\
type"]="type";SemanticTokenTypes2["class"]="class";SemanticTokenTypes2["enum"]="enum";SemanticTokenTypes2["interface"]="interface";SemanticTokenTypes2["struct"]=
"struct";SemanticTokenTypes2["typeParameter"]="typeParameter";SemanticTokenTypes2["parameter"]="parameter";SemanticTokenTypes2["variable"]="variable";SemanticTokenTypes2["\
property"]="property";SemanticTokenTypes2["enumMember"]="enumMember";SemanticTokenTypes2["event"]="event";SemanticTokenTypes2["function"]="function";SemanticTokenTypes2["\
method"]="method";SemanticTokenTypes2["macro"]="macro";SemanticTokenTypes2["keyword"]="keyword";SemanticTokenTypes2["modifier"]="modifier";SemanticTokenTypes2["\
comment"]="comment";SemanticTokenTypes2["string"]="string";SemanticTokenTypes2["number"]="number";SemanticTokenTypes2["regexp"]="regexp";SemanticTokenTypes2["op\
erator"]="operator";SemanticTokenTypes2["decorator"]="decorator";SemanticTokenTypes2["label"]="label"})(SemanticTokenTypes||(exports.SemanticTokenTypes=SemanticTokenTypes=
{}));var SemanticTokenModifiers;(function(SemanticTokenModifiers2){SemanticTokenModifiers2["declaration"]="declaration";SemanticTokenModifiers2["definition"]="d\
efinition";SemanticTokenModifiers2["readonly"]="readonly";SemanticTokenModifiers2["static"]="static";SemanticTokenModifiers2["deprecated"]="deprecated";SemanticTokenModifiers2["\
abstract"]="abstract";SemanticTokenModifiers2["async"]="async";SemanticTokenModifiers2["modification"]="modification";SemanticTokenModifiers2["documentation"]="\
documentation";SemanticTokenModifiers2["defaultLibrary"]="defaultLibrary"})(SemanticTokenModifiers||(exports.SemanticTokenModifiers=SemanticTokenModifiers={}));
var SemanticTokens;(function(SemanticTokens2){function is(value){var candidate=value;return Is.objectLiteral(candidate)&&(candidate.resultId===void 0||typeof candidate.
resultId==="string")&&Array.isArray(candidate.data)&&(candidate.data.length===0||typeof candidate.data[0]==="number")}SemanticTokens2.is=is})(SemanticTokens||(exports.
SemanticTokens=SemanticTokens={}));var InlineValueText;(function(InlineValueText2){function create(range,text){return{range,text}}InlineValueText2.create=create;
function is(value){var candidate=value;return candidate!==void 0&&candidate!==null&&Range.is(candidate.range)&&Is.string(candidate.text)}InlineValueText2.is=is})(
InlineValueText||(exports.InlineValueText=InlineValueText={}));var InlineValueVariableLookup;(function(InlineValueVariableLookup2){function create(range,variableName,caseSensitiveLookup){
return{range,variableName,caseSensitiveLookup}}InlineValueVariableLookup2.create=create;function is(value){var candidate=value;return candidate!==void 0&&candidate!==
null&&Range.is(candidate.range)&&Is.boolean(candidate.caseSensitiveLookup)&&(Is.string(candidate.variableName)||candidate.variableName===void 0)}InlineValueVariableLookup2.
is=is})(InlineValueVariableLookup||(exports.InlineValueVariableLookup=InlineValueVariableLookup={}));var InlineValueEvaluatableExpression;(function(InlineValueEvaluatableExpression2){
function create(range,expression){return{range,expression}}InlineValueEvaluatableExpression2.create=create;function is(value){var candidate=value;return candidate!==
void 0&&candidate!==null&&Range.is(candidate.range)&&(Is.string(candidate.expression)||candidate.expression===void 0)}InlineValueEvaluatableExpression2.is=is})(
InlineValueEvaluatableExpression||(exports.InlineValueEvaluatableExpression=InlineValueEvaluatableExpression={}));var InlineValueContext;(function(InlineValueContext2){
function create(frameId,stoppedLocation){return{frameId,stoppedLocation}}InlineValueContext2.create=create;function is(value){var candidate=value;return Is.objectLiteral(
candidate)&&Range.is(value.stoppedLocation)}InlineValueContext2.is=is})(InlineValueContext||(exports.InlineValueContext=InlineValueContext={}));var InlayHintKind;
(function(InlayHintKind2){InlayHintKind2.Type=1;InlayHintKind2.Parameter=2;function is(value){return value===1||value===2}InlayHintKind2.is=is})(InlayHintKind||
(exports.InlayHintKind=InlayHintKind={}));var InlayHintLabelPart;(function(InlayHintLabelPart2){function create(value){return{value}}InlayHintLabelPart2.create=
create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&(candidate.tooltip===void 0||Is.string(candidate.tooltip)||MarkupContent.is(candidate.
tooltip))&&(candidate.location===void 0||Location.is(candidate.location))&&(candidate.command===void 0||Command.is(candidate.command))}InlayHintLabelPart2.is=is})(
InlayHintLabelPart||(exports.InlayHintLabelPart=InlayHintLabelPart={}));var InlayHint;(function(InlayHint2){function create(position,label,kind){var result={position,
label};if(kind!==void 0){result.kind=kind}return result}InlayHint2.create=create;function is(value){var candidate=value;return Is.objectLiteral(candidate)&&Position.
is(candidate.position)&&(Is.string(candidate.label)||Is.typedArray(candidate.label,InlayHintLabelPart.is))&&(candidate.kind===void 0||InlayHintKind.is(candidate.
kind))&&candidate.textEdits===void 0||Is.typedArray(candidate.textEdits,TextEdit.is)&&(candidate.tooltip===void 0||Is.string(candidate.tooltip)||MarkupContent.is(
candidate.tooltip))&&(candidate.paddingLeft===void 0||Is.boolean(candidate.paddingLeft))&&(candidate.paddingRight===void 0||Is.boolean(candidate.paddingRight))}
InlayHint2.is=is})(InlayHint||(exports.InlayHint=InlayHint={}));var StringValue;(function(StringValue2){function createSnippet(value){return{kind:"snippet",value}}
StringValue2.createSnippet=createSnippet;function isSnippet(value){var candidate=value;return Is.objectLiteral(candidate)&&candidate.kind==="snippet"&&Is.string(
candidate.value)}StringValue2.isSnippet=isSnippet})(StringValue||(exports.StringValue=StringValue={}));var InlineCompletionItem;(function(InlineCompletionItem2){
function create(insertText,filterText,range,command){return{insertText,filterText,range,command}}InlineCompletionItem2.create=create})(InlineCompletionItem||(exports.
InlineCompletionItem=InlineCompletionItem={}));var InlineCompletionList;(function(InlineCompletionList2){function create(items){return{items}}InlineCompletionList2.
create=create})(InlineCompletionList||(exports.InlineCompletionList=InlineCompletionList={}));var InlineCompletionTriggerKind;(function(InlineCompletionTriggerKind2){
InlineCompletionTriggerKind2.Invoked=1;InlineCompletionTriggerKind2.Automatic=2})(InlineCompletionTriggerKind||(exports.InlineCompletionTriggerKind=InlineCompletionTriggerKind=
{}));var SelectedCompletionInfo;(function(SelectedCompletionInfo2){function create(range,text){return{range,text}}SelectedCompletionInfo2.create=create})(SelectedCompletionInfo||
(exports.SelectedCompletionInfo=SelectedCompletionInfo={}));var InlineCompletionContext;(function(InlineCompletionContext2){function create(triggerKind,selectedCompletionInfo){
return{triggerKind,selectedCompletionInfo}}InlineCompletionContext2.create=create})(InlineCompletionContext||(exports.InlineCompletionContext=InlineCompletionContext=
{}));var WorkspaceFolder;(function(WorkspaceFolder2){function is(value){var candidate=value;return Is.objectLiteral(candidate)&&URI.is(candidate.uri)&&Is.string(
candidate.name)}WorkspaceFolder2.is=is})(WorkspaceFolder||(exports.WorkspaceFolder=WorkspaceFolder={}));exports.EOL=["\n","\r\n","\r"];var TextDocument;(function(TextDocument2){
function create(uri,languageId,version,content){return new FullTextDocument(uri,languageId,version,content)}TextDocument2.create=create;function is(value){var candidate=value;
return Is.objectLiteral(candidate)&&Is.string(candidate.uri)&&(Is.undefined(candidate.languageId)||Is.string(candidate.languageId))&&Is.uinteger(candidate.lineCount)&&
Is.func(candidate.getText)&&Is.func(candidate.positionAt)&&Is.func(candidate.offsetAt)?true:false}TextDocument2.is=is;function applyEdits(document,edits){var text=document.
getText();var sortedEdits=mergeSort(edits,function(a,b){var diff=a.range.start.line-b.range.start.line;if(diff===0){return a.range.start.character-b.range.start.
character}return diff});var lastModifiedOffset=text.length;for(var i=sortedEdits.length-1;i>=0;i--){var e=sortedEdits[i];var startOffset=document.offsetAt(e.range.
start);var endOffset=document.offsetAt(e.range.end);if(endOffset<=lastModifiedOffset){text=text.substring(0,startOffset)+e.newText+text.substring(endOffset,text.
length)}else{throw new Error("Overlapping edit")}lastModifiedOffset=startOffset}return text}TextDocument2.applyEdits=applyEdits;function mergeSort(data,compare){
if(data.length<=1){return data}var p=data.length/2|0;var left=data.slice(0,p);var right=data.slice(p);mergeSort(left,compare);mergeSort(right,compare);var leftIdx=0;
var rightIdx=0;var i=0;while(leftIdx<left.length&&rightIdx<right.length){var ret=compare(left[leftIdx],right[rightIdx]);if(ret<=0){data[i++]=left[leftIdx++]}else{
data[i++]=right[rightIdx++]}}while(leftIdx<left.length){data[i++]=left[leftIdx++]}while(rightIdx<right.length){data[i++]=right[rightIdx++]}return data}})(TextDocument||
(exports.TextDocument=TextDocument={}));var FullTextDocument=(function(){function FullTextDocument2(uri,languageId,version,content){this._uri=uri;this._languageId=
languageId;this._version=version;this._content=content;this._lineOffsets=void 0}Object.defineProperty(FullTextDocument2.prototype,"uri",{get:function(){return this.
_uri},enumerable:false,configurable:true});Object.defineProperty(FullTextDocument2.prototype,"languageId",{get:function(){return this._languageId},enumerable:false,
configurable:true});Object.defineProperty(FullTextDocument2.prototype,"version",{get:function(){return this._version},enumerable:false,configurable:true});FullTextDocument2.
prototype.getText=function(range){if(range){var start=this.offsetAt(range.start);var end=this.offsetAt(range.end);return this._content.substring(start,end)}return this.
_content};FullTextDocument2.prototype.update=function(event,version){this._content=event.text;this._version=version;this._lineOffsets=void 0};FullTextDocument2.
prototype.getLineOffsets=function(){if(this._lineOffsets===void 0){var lineOffsets=[];var text=this._content;var isLineStart=true;for(var i=0;i<text.length;i++){
if(isLineStart){lineOffsets.push(i);isLineStart=false}var ch=text.charAt(i);isLineStart=ch==="\r"||ch==="\n";if(ch==="\r"&&i+1<text.length&&text.charAt(i+1)==="\
\n"){i++}}if(isLineStart&&text.length>0){lineOffsets.push(text.length)}this._lineOffsets=lineOffsets}return this._lineOffsets};FullTextDocument2.prototype.positionAt=
function(offset){offset=Math.max(Math.min(offset,this._content.length),0);var lineOffsets=this.getLineOffsets();var low=0,high=lineOffsets.length;if(high===0){return Position.
create(0,offset)}while(low<high){var mid=Math.floor((low+high)/2);if(lineOffsets[mid]>offset){high=mid}else{low=mid+1}}var line=low-1;return Position.create(line,
offset-lineOffsets[line])};FullTextDocument2.prototype.offsetAt=function(position){var lineOffsets=this.getLineOffsets();if(position.line>=lineOffsets.length){return this.
_content.length}else if(position.line<0){return 0}var lineOffset=lineOffsets[position.line];var nextLineOffset=position.line+1<lineOffsets.length?lineOffsets[position.
line+1]:this._content.length;return Math.max(Math.min(lineOffset+position.character,nextLineOffset),lineOffset)};Object.defineProperty(FullTextDocument2.prototype,
"lineCount",{get:function(){return this.getLineOffsets().length},enumerable:false,configurable:true});return FullTextDocument2})();var Is;(function(Is2){var toString=Object.
prototype.toString;function defined(value){return typeof value!=="undefined"}Is2.defined=defined;function undefined2(value){return typeof value==="undefined"}Is2.
undefined=undefined2;function boolean(value){return value===true||value===false}Is2.boolean=boolean;function string(value){return toString.call(value)==="[objec\
t String]"}Is2.string=string;function number(value){return toString.call(value)==="[object Number]"}Is2.number=number;function numberRange(value,min,max){return toString.
call(value)==="[object Number]"&&min<=value&&value<=max}Is2.numberRange=numberRange;function integer2(value){return toString.call(value)==="[object Number]"&&-2147483648<=
value&&value<=2147483647}Is2.integer=integer2;function uinteger2(value){return toString.call(value)==="[object Number]"&&0<=value&&value<=2147483647}Is2.uinteger=
uinteger2;function func(value){return toString.call(value)==="[object Function]"}Is2.func=func;function objectLiteral(value){return value!==null&&typeof value===
"object"}Is2.objectLiteral=objectLiteral;function typedArray(value,check){return Array.isArray(value)&&value.every(check)}Is2.typedArray=typedArray})(Is||(Is={}))})})};
