import type { Flow } from '../../flow/facts.js';
import { lostCalls } from '../../flow/lost-calls.js';
import { FlowBuilder } from '../../flow/lower/builder.js';
import { parserOf } from '../../syntax/parser.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { extensionOf, grammarOf } from '../index.js';
import { JavaScriptLowering } from './flow.js';
import { AngularTemplate, inlineTemplates, isAngularTemplate } from './templates/angular.js';
import { SvelteLowering, SvelteTemplate } from './templates/svelte.js';
import type { ParseRange } from './templates/template.js';
import { PageTemplate, VueTemplate } from './templates/vue.js';

/** The flow of a script, of a component with its template, or of a page. */
export async function lower(file: SourceFile): Promise<Flow> {
  const hasMarkup = /\.(vue|svelte|html?)$/i.test(file.path) || file.text.includes('@Component');
  if (!hasMarkup) return new JavaScriptLowering(new FlowBuilder(false), file.text).flowOf(await file.syntax());

  const parser = await parserOf('typescript');
  const parse: ParseRange = (text, start, end) =>
    parser(text, { shown: text.slice(start, end), offset: start }).rootNode;
  return grammarOf(file.path) ? lowerComponent(file, parse) : lowerHtml(file, parse);
}

async function lowerComponent(file: SourceFile, parse: ParseRange): Promise<Flow> {
  const { path, text } = file;
  const builder = new FlowBuilder(false);
  const extension = extensionOf(path);
  const root = await file.syntax();
  new (extension === 'svelte' ? SvelteLowering : JavaScriptLowering)(builder, text).file(root);
  if (extension === 'vue') new VueTemplate(builder, text, parse).lower({ source: text, start: 0 });
  if (extension === 'svelte') new SvelteTemplate(builder, text, parse).lower({ source: text, start: 0 });
  for (const { markup, self } of inlineTemplates(builder.flow, text))
    new AngularTemplate(builder, text, parse, self).lower(markup);
  const flow = builder.finish();
  return { ...flow, lost: lostCalls(root, text, flow.calls) };
}

function lowerHtml({ text }: SourceFile, parse: ParseRange): Flow {
  const builder = new FlowBuilder(false);
  const template = new (isAngularTemplate(text) ? AngularTemplate : PageTemplate)(builder, text, parse);
  // The scripts, at their own offsets.
  let code = '';
  for (const { source, start } of template.lower({ source: text, start: 0 }))
    code += `${' '.repeat(Math.max(0, start - code.length))}${source}\n;`;
  return code === '' ? builder.finish() : new JavaScriptLowering(builder, code).flowOf(parse(code, 0, code.length));
}
