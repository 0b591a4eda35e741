import { grammarOf, type SourceFile } from '../source-file.js';
import type { Flow } from './facts.js';
import { languageOf } from './language.js';
import { lostCalls } from './lost-calls.js';
import { FlowBuilder } from './lower/builder.js';
import { GoLowering } from './lower/go.js';
import { JavaScriptLowering } from './lower/javascript.js';
import { JvmLowering } from './lower/jvm.js';
import { isMarkup, lowerMarkup } from './lower/markup.js';
import { PythonLowering } from './lower/python.js';

const LOWERINGS = { go: GoLowering, javascript: JavaScriptLowering, python: PythonLowering };

export async function extract(file: SourceFile): Promise<Flow> {
  const language = languageOf(file.path);
  const builder = new FlowBuilder(language === 'go' || language === 'python');
  const isParsed = language !== undefined && language !== 'jvm' && grammarOf(file.path) !== undefined;
  if (language === 'jvm') new JvmLowering(builder, file.text, grammarOf(file.path) === 'kotlin').file();
  if (isParsed) new LOWERINGS[language](builder, file.text).file(await file.syntax());
  const flow = isMarkup(file.path) ? await lowerMarkup(builder, file) : builder.finish();
  return isParsed ? { ...flow, lost: lostCalls(await file.syntax(), file.text, flow.calls) } : flow;
}
