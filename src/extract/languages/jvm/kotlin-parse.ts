import { spansOf } from '../../../text/positions.js';
import { parse as parseAsIs, type Grammar, type SyntaxTree } from '../../parser.js';

const TOKEN = /"""[^]*?"""+|"(?:\\.|\$\{[^}\n]*\}|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|`[^`\n]*`|\/\/.*|\/\*[^]*?\*\/|\}/g;

/**
 * The grammar wants a line break after a class's last member, so `object A { val b = 1 }` costs it the rest of the
 * file. Such a file is parsed with a break before each brace, and the breaks are then edited out of the tree.
 */
export async function parse(grammar: Grammar, text: string): Promise<SyntaxTree> {
  const plain = await parseAsIs(grammar, text);
  if (!plain.rootNode.hasError) return plain;
  plain.delete();

  const braces = Array.from(text.matchAll(TOKEN)).filter(([token]) => token === '}');
  // A tree reads the text of its nodes through this function too.
  let source = text.replace(TOKEN, (token) => (token === '}' ? '\n}' : token));
  const tree = await parseAsIs(grammar, (index) => source.slice(index, index + 4096));
  const spanAt = spansOf(text);
  for (const { index } of braces) {
    const { line, column } = spanAt(index, index);
    const position = { row: line - 1, column: column - 1 };
    tree.edit({
      startIndex: index,
      oldEndIndex: index + 1,
      newEndIndex: index,
      startPosition: position,
      oldEndPosition: { row: line, column: 0 },
      newEndPosition: position,
    } as Parameters<SyntaxTree['edit']>[0]);
  }
  source = text;
  return tree;
}
