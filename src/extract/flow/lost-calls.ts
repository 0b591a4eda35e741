import { errorsIn } from '../syntax/nodes.js';
import type { SyntaxNode } from '../syntax/parser.js';
import type { Call, LostCall } from './facts.js';

/** A name, an opening parenthesis unless that is what is missing, and the first argument as far as it stands on one line. */
const CALL = /(?<![\w$])([\w$]+)(?:<[^()\n]*>)?(?:\(|(?=['"]\/))(?=\s*((?:"[^"\n]*"|'[^'\n]*'|`[^`\n]*`|[^,;)\n])*))/g;

/** What reads like a call at a syntax error, and was not parsed as one or has the error in its receiver or path. */
export function lostCalls(root: SyntaxNode, text: string, calls: readonly Call[]): LostCall[] {
  const errors = errorsIn(root);
  if (errors.length === 0) return [];
  const isWhole = ({ start, nameStart, args: [first] }: Call): boolean => {
    const from = Math.max(start, lineStart(text, nameStart));
    const to = first?.value.kind === 'function' ? first.start : first?.end;
    return !errors.some(
      ({ startIndex, endIndex }) =>
        endIndex >= from && (to === undefined ? lineStart(text, startIndex) <= nameStart : startIndex <= to),
    );
  };
  const parsed = new Map(calls.map((call) => [call.nameStart, call]));
  const isAtError = (index: number): boolean => {
    const token = root.descendantAt(index);
    if (token.type === 'comment') return false;
    // A quote that is not closed turns the lines after it into a string.
    const isInString = token.type.startsWith('string_');
    return errors.some((error) => {
      const from = lineStart(text, (isInString ? statementOf(error) : error).startIndex);
      return from <= index && lineStart(text, index) <= error.endIndex;
    });
  };
  return [...text.matchAll(CALL)]
    .filter(({ index }) => (parsed.has(index) ? !isWhole(parsed.get(index)!) : isAtError(index)))
    .map(({ 1: name, 2: argument, index: start }) => ({
      name: name!,
      argument: argument!.trim(),
      receiver: /([\w$]+)\s*\??\.\s*$/.exec(text.slice(Math.max(0, start - 80), start))?.[1] ?? '',
      start,
    }));
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

function statementOf(error: SyntaxNode): SyntaxNode {
  let node = error;
  while (node.parent?.parent && !/statement|declaration|block/.test(node.type)) node = node.parent;
  return node === error ? (error.previousSibling ?? error) : node;
}
