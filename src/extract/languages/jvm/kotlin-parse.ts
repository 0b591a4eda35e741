// The Kotlin grammar stumbles on ordinary code, and one stumble can cost the rest of the file. Such a file is parsed
// again with additions that help it along, which are then edited out of the tree.
import { spansOf } from '../../../text/positions.js';
import { parse as parseAsIs, type SyntaxTree } from '../../syntax/parser.js';
import type { Grammar } from '../index.js';

interface Insertion {
  index: number;
  text: string;
}

/** After a `val`, a call of `get` or `set` at the start of a line reads as its accessor. */
const LIKE_ACCESSOR = /(?:get(?=\s*[<{]|\((?!\s*\)))|set(?=\("))(?<=\n[ \t]*[gs]et)/;

/** At the start of a line, `post<Order> {` reads as two comparisons. */
const LIKE_COMPARISON = /^[ \t]*[a-z]\w*<[\w.,<>? ]+>(?= *\{)/gm;

const TOKEN = new RegExp(
  [
    /(?:\$\$+)?"""[^]*?"""+/,
    /\$\$+"(?:\\.|[^"\\\n])*"/,
    /"(?:\\.|\$\{[^}\n]*\}|[^"\\\n])*"/,
    /'(?:\\.|[^'\\\n])+'|`[^`\n]*`|\/\/.*|\/\*[^]*?\*\//,
    LIKE_ACCESSOR,
    // A keyword of Kotlin/JS as a function's name, and the word before an explicit backing field's value.
    /\bdynamic(?=\()|field(?= =)(?<=\bval \w+: [^=\n]*\n[ \t]*field)/,
    // The comma after a last type argument.
    /,(?=\s*>)/,
    // An empty array, a brace, and the guard of a branch of `when`.
    /\[\]|\}|(?<=[\w>?)] )(?<!else )if [^(\n].*(?=->)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

export async function parse(grammar: Grammar, text: string): Promise<SyntaxTree> {
  const plain = await parseAsIs(grammar, text);
  const top = plain.rootNode.children;
  // At the top level, `@A class B {}` also reads as an expression.
  const misread = top.some(({ type }) => type === 'annotated_expression' || type === 'identifier');
  const parentheses = Array.from(text.matchAll(LIKE_COMPARISON), (match) => ({
    index: match.index + match[0].length,
    text: '()',
  }));
  if (!misread && parentheses.length === 0 && !plain.rootNode.hasError && !LIKE_ACCESSOR.test(text)) return plain;
  const headerEnd = top.findLast(({ type }) => /^(file_annotation|package_header|import)$/.test(type))?.endIndex ?? 0;

  // The grammar wants a line break after a class's last member.
  const breaks = Array.from(text.matchAll(TOKEN)).flatMap(({ 0: token, index }) =>
    token === '}' ? [{ index, text: '\n' }] : [],
  );
  // Inside an object there are only declarations. Its name is left empty.
  const opening = { index: headerEnd, text: '\nobject W {\n' };
  const wrapped = await parseWith(grammar, text, [
    opening,
    ...parentheses,
    ...breaks,
    { index: text.length, text: '\n}' },
  ]);
  if (misread || !wrapped.rootNode.hasError) return wrapped;
  return parseWith(grammar, text, [...parentheses, ...breaks]);
}

/** A token that the grammar cannot read, as one of the same length that it can. */
function known(token: string): string {
  if (/^(\[]|get|set|dynamic)$/.test(token)) return 'x'.repeat(token.length);
  if (token === ',' || token === 'field' || token.startsWith('if ')) return ' '.repeat(token.length);
  if (token.startsWith('$')) return token.replace(/^(\$+)("""|")/, '$2$1').replaceAll('$', '_');
  // A dollar sign at the end, as in a regex, hides the closing quotes.
  return token.replace(/(?<!\\)\$(?="+$)/, '_');
}

function parseWith(grammar: Grammar, text: string, additions: Insertion[]): Promise<SyntaxTree> {
  const insertions = additions.toSorted((a, b) => a.index - b.index);
  const code = text.replace(TOKEN, known);
  let shown = insertions.map((each, at) => code.slice(insertions[at - 1]?.index ?? 0, each.index) + each.text).join('');
  shown += code.slice(insertions.at(-1)?.index ?? 0);

  const spanAt = spansOf(text);
  const edits = insertions.map(({ index, text: added }) => {
    const { line, column } = spanAt(index, index);
    const position = { row: line - 1, column: column - 1 };
    const lines = added.split('\n');
    return {
      startIndex: index,
      oldEndIndex: index + added.length,
      newEndIndex: index,
      startPosition: position,
      oldEndPosition: { row: position.row + lines.length - 1, column: lines.at(-1)!.length },
      newEndPosition: position,
    };
  });
  return parseAsIs(grammar, text, { shown, edits });
}
