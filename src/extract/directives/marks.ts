// Pairs a file's `LINT.*` directives into blocks.
import { spansOf } from '../../text/positions.js';
import { quoted } from '../../text/words.js';
import { SourceFile } from '../syntax/source-file.js';
import { directivesIn, type Directive } from './scan.js';

/** From `IfChange` to `ThenChange`; or from `Label` to `EndLabel`, which has no targets and only serves as one. */
export interface Block {
  label?: string;
  /** Of the two directives. */
  line: number;
  endLine: number;
  /** The text between them, without the directives of blocks inside. */
  body: string;
  /** As written: a path, with or without `:label` or `#label`, or the label alone. */
  targets: string[];
}

/** A directive that guards nothing, being malformed. */
export interface Fault {
  /** Such as `LINT.IfChange(flags)`. */
  directive: string;
  /** What follows the directive and its place in a sentence. */
  reason: string;
  line: number;
}

export interface Marks {
  blocks: Block[];
  faults: Fault[];
}

const CLOSERS = { IfChange: 'ThenChange', Label: 'EndLabel' } as const;

export async function marksOf(path: string, text: string): Promise<Marks> {
  const file = new SourceFile(path, text);
  const directives = await directivesIn(file);
  const spanAt = spansOf(text);
  const lineOf = ({ start }: Directive): number => spanAt(start, start).line;
  const blocks: Block[] = [];
  const faults: Fault[] = [];
  const fault = (at: Directive, reason: string): void => {
    const list = at.items?.length ? `(${at.items.join(', ')})` : '';
    faults.push({ directive: `LINT.${at.name}${list}`, reason, line: lineOf(at) });
  };

  const open: Record<keyof typeof CLOSERS, Directive[]> = { IfChange: [], Label: [] };
  for (const [index, directive] of directives.entries()) {
    const { name, items, isCut } = directive;
    if (isCut) fault(directive, 'lacks its closing parenthesis');
    else if (!items && (name === 'ThenChange' || name === 'Label')) fault(directive, 'lacks its parentheses');
    if (name === 'IfChange' || name === 'Label') {
      open[name].push(directive);
      continue;
    }
    const opener = name === 'ThenChange' ? 'IfChange' : 'Label';
    const first = open[opener].pop();
    const targets = name === 'ThenChange' ? (items ?? []) : [];
    if (first) {
      const label = first.items?.[0];
      if (label && blocks.some((block) => block.label === label)) fault(first, `repeats the label ${quoted(label)}`);
      const body = textBetween(first, directive, directives, text);
      blocks.push({ label, line: lineOf(first), endLine: lineOf(directive), body, targets });
    } else if (blocks.length > 0 && continues(directives[index - 1]!, directive, text)) {
      blocks.at(-1)!.targets.push(...targets);
    } else fault(directive, `follows no LINT.${opener}`);
  }
  for (const name of ['IfChange', 'Label'] as const) {
    for (const unclosed of open[name]) fault(unclosed, `is not closed by a LINT.${CLOSERS[name]}`);
  }
  return { blocks: blocks.sort((a, b) => a.line - b.line), faults };
}

/** A block may end in several `ThenChange`s, with no code between them. */
function continues(previous: Directive, next: Directive, text: string): boolean {
  const lines = text.slice(previous.end, next.start).split('\n');
  const areBoth = previous.name === 'ThenChange' && next.name === 'ThenChange';
  return areBoth && lines.every((line) => /^\W*$|^\s*(\/\/|#|--|\*)\s/.test(line));
}

function textBetween(first: Directive, last: Directive, all: Directive[], text: string): string {
  const edges = all.slice(all.indexOf(first), all.indexOf(last) + 1);
  return edges
    .slice(1)
    .map(({ start }, index) => text.slice(edges[index]!.end, start).trim())
    .filter(Boolean)
    .join('\n');
}
