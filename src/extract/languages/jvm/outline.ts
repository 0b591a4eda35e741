// One construct that a grammar lacks can cost a class its head, and so every route its prefix. Where that happens, the
// file's tokens show where its bodies are, and it is read again without those that do not parse.
import type { Flow, LostCall } from '../../flow/facts.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { SyntaxNode } from '../../syntax/parser.js';

type Range = [start: number, end: number];

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|\$\{(?:"[^"\n]*"|\{[^{}\n]*\}|[^{}"\n])*\}|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?:@|::|\.)?[\p{L}\p{N}_$]+|`[^`\n]*`|\S/gu;

/** `method` is the start of a class and of its method, up to the body, by which a body is parsed on its own. */
export async function flowDespiteErrors(
  file: SourceFile,
  method: string,
  lower: (root: SyntaxNode, text: string) => Flow,
): Promise<Flow> {
  const root = await file.syntax();
  if (!root.hasError) return withoutOwnReads(lower(root, file.text));
  const tokens = [...file.text.matchAll(TOKEN)].filter(([token]) => !/^\/[/*]/.test(token));
  const { bodies, clauses } = partsOf(tokens);
  const faulty: Range[] = [];
  for (const [start, end] of bodies) {
    const alone = `${method}{${file.text.slice(start, end)}}\n}`;
    if ((await new SourceFile(file.path, alone).syntax()).hasError) faulty.push([start, end]);
  }
  const text = [...faulty, ...clauses].reduce(blanked, file.text);
  const flow = lower(await new SourceFile(file.path, text).syntax(), text);
  const others = flow.lost.filter(({ start }) => file.text[start - 1] !== '@');
  return withoutOwnReads({ ...flow, lost: [...others, ...lostIn(tokens, flow, faulty)] });
}

/** What a class does with its own fields, in getters and the like, is no use of them. */
function withoutOwnReads(flow: Flow): Flow {
  return { ...flow, reads: flow.reads.filter(({ value }) => value.kind !== 'member' || value.of.kind !== 'typed') };
}

function blanked(text: string, [start, end]: Range): string {
  return text.slice(0, start) + text.slice(start, end).replace(/[^\n]/g, ' ') + text.slice(end);
}

/** What stands between braces that are not a class's, and the clauses `by …` and `context(…)`, on which Kotlin's grammar fails. */
function partsOf(tokens: RegExpExecArray[]): { bodies: Range[]; clauses: Range[] } {
  const [bodies, clauses]: [Range[], Range[]] = [[], []];
  const offset = (at: number): number => tokens[at]?.index ?? tokens.at(-1)!.index + 1;
  let isInHead = false;
  for (let at = 0; at < tokens.length; at++) {
    const [token, start] = [tokens[at]![0], at];
    if (/^(class|@?interface|object|enum|record)$/.test(token)) isInHead = true;
    else if (token === '(' || (token === '{' && !isInHead)) {
      at = closerOf(tokens, at);
      if (token === '{') bodies.push([offset(start) + 1, offset(at)]);
      else if (tokens[start - 1]?.[0] === 'context' && /^(@|fun$|suspend$|class$)/.test(tokens[at + 1]?.[0] ?? ''))
        clauses.push([offset(start - 1), offset(at) + 1]);
    } else if (token === 'by' && isInHead && /^[{,]$/.test(tokens[at + 2]?.[0] ?? ''))
      clauses.push([offset(at), offset(at + 2)]);
    else if (/^([{};=]|fun|val|var)$/.test(token)) isInHead = false;
  }
  return { bodies, clauses };
}

function closerOf(tokens: RegExpExecArray[], at: number): number {
  const [opener] = tokens[at]!;
  for (let open = 1; open > 0 && ++at < tokens.length;) {
    if (tokens[at]![0] === opener) open++;
    else if (tokens[at]![0] === (opener === '(' ? ')' : '}')) open--;
  }
  return at;
}

/** The annotations that found no class or method of a class, and the calls in the bodies that were left out. */
function lostIn(tokens: RegExpExecArray[], { calls, functions }: Flow, faulty: Range[]): LostCall[] {
  const placed = new Set(
    calls.flatMap(({ decorates, start }) =>
      decorates?.kind !== 'function' || functions[decorates.id]!.owner ? start : [],
    ),
  );
  return tokens.flatMap(({ 0: token, index: start }, at) => {
    const isLost = token.startsWith('@')
      ? !placed.has(start)
      : /\w/.test(token) &&
        /^[({<]$/.test(tokens[at + 1]?.[0] ?? '') &&
        faulty.some(([from, to]) => from <= start && start < to);
    if (!isLost) return [];
    const argument = tokens.slice(at + 1, at + (token.startsWith('@') ? 6 : 3)).find(([each]) => each.startsWith('"'));
    const receiver = token.startsWith('.') ? tokens[at - 1]![0] : '';
    return { name: token.replace(/^\W+/, ''), argument: argument?.[0] ?? '', receiver, start };
  });
}
