import { errorsIn } from '../languages/nodes.js';
import type { SyntaxNode } from '../parser.js';
import type { Call, LostCall } from './facts.js';

/** A name, an opening parenthesis, and the first argument as far as it stands on one line. */
const CALL = /([\w$]+)(?:<[^()\n]*>)?\((?=\s*((?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[^,;)\n])*))/g;

/** What reads like a call on the lines of a syntax error, and was not parsed as one. */
export function lostCalls(root: SyntaxNode, text: string, calls: readonly Call[]): LostCall[] {
  const errors = errorsIn(root).map(({ startIndex, endIndex }) => ({
    from: text.lastIndexOf('\n', startIndex),
    to: text.includes('\n', endIndex) ? text.indexOf('\n', endIndex) : text.length,
  }));
  if (errors.length === 0) return [];
  const parsed = new Set(calls.map(({ nameStart }) => nameStart));
  return [...text.matchAll(CALL)]
    .filter(({ index }) => !parsed.has(index) && errors.some(({ from, to }) => from <= index && index < to))
    .filter(({ index }) => root.descendantForIndex(index, index + 1)?.type !== 'comment')
    .map((match) => ({ name: match[1]!, argument: match[2]!.trim(), start: match.index }));
}
