// Reading syntax nodes.
import { shorten } from '../../text/words.js';
import type { SyntaxNode } from './parser.js';

/** The named children, without comments. */
export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child) => !child.isExtra || child.isError) ?? [];
}

export function childOfType(node: SyntaxNode | null | undefined, ...types: string[]): SyntaxNode | undefined {
  return node?.children.find((child) => types.includes(child.type));
}

export function field(node: SyntaxNode | null | undefined, name: string): SyntaxNode | undefined {
  return node?.childForFieldName(name) ?? undefined;
}

/** The nodes around one, innermost first. */
export function ancestorsOf(node: SyntaxNode): SyntaxNode[] {
  const ancestors: SyntaxNode[] = [];
  for (let each = node.parent; each; each = each.parent) ancestors.push(each);
  return ancestors;
}

/** A path such as `a.b` or `a::b` as a dotted name, whatever spaces and comments stand in it. */
export function dottedName(node: SyntaxNode): string | undefined {
  const name = node.text
    .replace(/\/\*[^]*?\*\/|(?:\/\/|(?<!\br)#(?!\w)).*|\\\n|\s+|\br#/g, '')
    .replace(/::|[?!]\./g, '.')
    .replace(/^\./, '');
  return /^[\p{ID_Continue}$]+(\.[\p{ID_Continue}$]+)*$/u.test(name) ? name : undefined;
}

/** A file's text without its comments, for tests of the text that a comment must not sway. */
export function withoutComments(root: SyntaxNode, text: string): string {
  const comments = root.descendantsOfType(['comment', 'line_comment', 'block_comment']);
  const ends = [0, ...comments.map((comment) => comment.endIndex)];
  return ends.map((from, index) => text.slice(from, comments[index]?.startIndex)).join(' ');
}

/** Source text for a message: on one line, and short. */
export function excerpt(node: SyntaxNode): string {
  return shorten(node.text.slice(0, 400).replace(/\s+/g, ' '), 80);
}

/** The line of the first parse error in a node. Errors inside nodes of the `ignored` types, such as bodies, don't count. */
export function errorLine(node: SyntaxNode, ignored: readonly string[] = []): number | undefined {
  const error = errorsIn(node, ignored)[0];
  return error && error.startPosition.row + 1;
}

/**
 * `errorLine` for a declaration. The parser may end one early and leave its faulty rest beside it, so what follows on
 * its last line, or further indented, counts too.
 */
export function brokenLine(declaration: SyntaxNode, ignored: readonly string[] = []): number | undefined {
  if (!declaration.tree.rootNode.hasError) return undefined;
  let line = errorLine(declaration, ignored);
  const { row } = declaration.startPosition;
  const statements = [declaration, ...ancestorsOf(declaration).slice(0, -1)].filter(
    (each) => each.startPosition.row === row,
  );
  const indent = statements.at(-1)!.startPosition.column;
  for (const statement of statements) {
    if (line !== undefined || statement.endIndex !== declaration.endIndex || statement.text.endsWith(';')) break;
    for (let next = statement.nextSibling; next && line === undefined; next = next.nextSibling) {
      const { row: nextRow, column } = next.startPosition;
      if (next.isExtra && !next.isError) continue;
      if (nextRow !== statement.endPosition.row && column <= indent) break;
      line = errorLine(next, ignored);
    }
  }
  return line;
}

/** The outermost nodes that are errors, or that the parser had to make up. */
export function errorsIn(node: SyntaxNode, ignored: readonly string[] = []): SyntaxNode[] {
  const errors: SyntaxNode[] = [];
  const pending = [node];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (!next.hasError || (ignored.includes(next.type) && !runsOn(next))) continue;
    const faulty = next.isError ? [] : next.children.filter((child) => child.hasError);
    // Go lets `const ( A = 1; B = 2 )` end without the semicolon that its grammar makes up.
    if (faulty.length === 0 && !/^(const_declaration|var_spec_list)$/.test(next.type)) errors.push(next);
    pending.push(...faulty.reverse());
  }
  return errors;
}

/** Whether a method's body has an error and, going by indentation, has swallowed the members after it. */
function runsOn(body: SyntaxNode): boolean {
  const { column } = (body.text.startsWith('{') ? (body.parent ?? body) : body).startPosition;
  return column > 0 && column <= DEEPEST_MEMBER && new RegExp(`\\n[ \\t]{1,${column}}[\\w@]`).test(body.text);
}

const DEEPEST_MEMBER = 8;

/** `FileFacts.unparsed`: the whole lines of each error outside the nodes of the `bodies` types. */
export function unparsedIn(
  root: SyntaxNode,
  text: string,
  bodies: readonly string[],
): { line: number; text: string }[] | undefined {
  if (!root.hasError) return undefined;
  return errorsIn(root, bodies)
    .filter((error) => error.isError)
    .map((error) => {
      const end = text.indexOf('\n', error.endIndex);
      const lines = text.slice(error.startIndex - error.startPosition.column, end < 0 ? undefined : end);
      return { line: error.startPosition.row + 1, text: [...new Set(lines.match(/[\p{ID_Continue}$]+/gu))].join(' ') };
    });
}

/** For the optional flags of facts: `true`, or nothing to store. */
export function flag(condition: unknown): true | undefined {
  return condition ? true : undefined;
}

export function qualified(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('.');
}
