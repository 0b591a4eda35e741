// The grammar keeps a macro's body as plain text, so the bodies are parsed a second time, as expressions.
import { groupBy } from '../../../text/collections.js';
import { spansOf } from '../../../text/positions.js';
import { shorten } from '../../../text/words.js';
import { parse } from '../../syntax/parser.js';
import type { Grammar } from '../index.js';
import type { Declaration, ConstExpr } from '../facts.js';
import { field } from '../../syntax/nodes.js';
import { blank } from './preprocessor.js';
import { readValue } from './values.js';

const DEFINE = /^[ \t]*#[ \t]*define(?:[ \t]|\\\n)+(\w+)(?:[ \t]|\\\n)+(?!\\\n)(\S(?:\\\n|.)*)/dgm;
const OPENING = ';int x=';

interface Macro {
  name: string;
  nameStart: number;
  /** Where its line begins. */
  at: number;
  body: string;
  start: number;
}

/** The macros without parameters, in whichever function or `#if` branch they stand. `code` has no comments. */
export async function readMacros(code: string): Promise<Declaration[]> {
  const macros = Array.from(code.matchAll(DEFINE), (match): Macro => {
    const body = match[2]!.replace(/\\\n/g, ' \n').trimEnd();
    return { name: match[1]!, nameStart: match.indices![1]![0], at: match.index, body, start: match.indices![2]![0] };
  });
  // Only the grammar of C reads `"v" MAJOR "." MINOR`, so that of C++ gets just the bodies that need it.
  const grammarFor = ({ body }: Macro): Grammar => (/^[^"]*(::|_cast\s*<|R")/.test(body) ? 'cpp' : 'c');
  const values = new Map<Macro, ConstExpr>();
  for (const [grammar, group] of groupBy(
    macros.filter(({ body }) => mayBeExpression(body)),
    grammarFor,
  )) {
    for (const [macro, value] of await valuesOf(group, code, grammar)) values.set(macro, value);
  }
  const spanAt = spansOf(code);
  return macros.map((macro) => ({
    name: macro.name,
    span: spanAt(macro.nameStart, macro.nameStart + macro.name.length),
    value: values.get(macro) ?? { kind: 'unknown', text: shorten(macro.body.replace(/\s+/g, ' '), 80) },
  }));
}

/** Each `#define NAME body` is parsed as `;int x=     body`, with the body where it was. */
async function valuesOf(macros: Macro[], code: string, grammar: Grammar): Promise<[Macro, ConstExpr][]> {
  let statements = '';
  for (const { at, body, start } of macros) {
    statements +=
      blank(code.slice(statements.length, at)) + OPENING + blank(code.slice(at + OPENING.length, start)) + body;
  }
  const tree = await parse(grammar, `${statements};`);
  const nodes = tree.rootNode.descendantsOfType('init_declarator').flatMap((node) => field(node, 'value') ?? []);
  const byStart = new Map(nodes.map((node) => [node.startIndex, node]));
  return macros.flatMap((macro): [Macro, ConstExpr][] => {
    const node = byStart.get(macro.start);
    return node?.endIndex === macro.start + macro.body.length && !node.hasError ? [[macro, readValue(node)]] : [];
  });
}

/** Statements, keywords and open brackets would upset the parse of the macros around them. */
function mayBeExpression(body: string): boolean {
  const bare = body.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'/g, '0').replace(/(?<=\w)'(?=\w)/g, '');
  const balanced = ['()', '{}', '[]'].every(([open, close]) => bare.split(open!).length === bare.split(close!).length);
  return balanced && !/[;#"'@]|^(extern|static|inline|const|unsigned|signed|struct|do|__\w+)\b/.test(bare);
}
