import { ABSENT, UNKNOWN, type Argument, type Expr } from '../../flow/facts.js';
import type { FlowBuilder } from '../../flow/lower/builder.js';
import { childOfType, field } from '../../syntax/nodes.js';
import type { Parser, SyntaxNode } from '../../syntax/parser.js';
import { tokenGroups } from './attributes.js';
import { RustDeclarations } from './flow-declarations.js';

/** These give no value, and hand theirs to nothing that matters. */
const IDLE =
  /^(trace|debug|info|warn|error|e?print(ln)?|(debug_)?assert\w*|panic|bail|todo|unreachable|unimplemented)$/;
const PLACEHOLDER = /\{\{|\}\}|\{(\w*)(?::[^{}]*)?\}/g;

/** The grammar leaves a macro's arguments as bare tokens, so those that are expressions are parsed again. */
export abstract class RustMacros extends RustDeclarations {
  constructor(
    builder: FlowBuilder,
    private readonly code: string,
    private readonly parser: Parser,
  ) {
    super(builder, code);
  }

  protected macro(node: SyntaxNode): Expr {
    const [path, tokens] = [field(node, 'macro')!, childOfType(node, 'token_tree')];
    const name = this.source(field(path, 'name') ?? path);
    if (!tokens || IDLE.test(name)) return ABSENT;
    if (name === 'json') return this.json(tokenGroups(tokens)[0] ?? []);
    const parsed = this.source(tokens).startsWith('{') ? undefined : this.expression([tokens]);
    if (name === 'vec' && parsed?.type === 'array_expression') return this.value(parsed);
    const nodes = this.items(parsed);
    if (/^format(cp)?$/.test(name)) return nodes[0] ? this.format(nodes[0], nodes.slice(1)) : UNKNOWN;
    const args = nodes.map((each) => this.argument(each));
    if (/^concat(cp)?$/.test(name) && parsed) return { kind: 'join', parts: args.map(({ value }) => value) };
    const start = node.startIndex;
    return this.builder.call({ callee: this.path(path), name, args, start, nameStart: start });
  }

  /** The expression that some tokens spell, at their own offsets. */
  private expression(tokens: SyntaxNode[]): SyntaxNode | undefined {
    const [start, end] = [tokens[0]!.startIndex, tokens.at(-1)!.endIndex];
    const tree = this.parser(this.code, { shown: `${this.code.slice(start, end)};`, offset: start });
    const statement = tree.rootNode.hasError ? undefined : tree.rootNode.firstNamedChild;
    return (statement?.type === 'expression_statement' ? statement.firstNamedChild : statement) ?? undefined;
  }

  private format(template: SyntaxNode, given: SyntaxNode[]): Expr {
    const values = new Map(
      given.map((each, index): [string, Expr] =>
        each.type === 'assignment_expression'
          ? [this.nameOf(each, 'left'), this.field(each, 'right')]
          : [String(index), this.value(each)],
      ),
    );
    const literal = this.value(template);
    if (literal.kind !== 'text') return { kind: 'join', parts: [UNKNOWN] };
    const parts: Expr[] = [];
    let [from, next] = [0, 0];
    const addText = (to?: number): void => {
      const text = literal.text.slice(from, to);
      if (text !== '') parts.push({ kind: 'text', text, start: literal.start + from });
    };
    for (const { 0: whole, 1: name, index } of literal.text.matchAll(PLACEHOLDER)) {
      // A doubled brace stands for one.
      addText(name === undefined ? index + 1 : index);
      if (name !== undefined) parts.push(values.get(name || String(next++)) ?? this.builder.lookup(name));
      from = index + whole.length;
    }
    addText();
    // The empty text keeps the whole a string, whatever its holes are.
    return {
      kind: 'join',
      parts: parts.some(({ kind }) => kind === 'text') ? parts : [...parts, { ...literal, text: '' }],
    };
  }

  private json(tokens: SyntaxNode[]): Expr {
    const [first] = tokens;
    if (!first) return UNKNOWN;
    const opener = tokens.length === 1 && first.type === 'token_tree' ? this.code[first.startIndex] : undefined;
    if (opener === '[') return { kind: 'list', items: tokenGroups(first).map((each) => this.json(each)) };
    if (opener === '{')
      return { kind: 'record', fields: tokenGroups(first).map((each) => this.entry(each)), start: first.startIndex };
    if (tokens.length === 1 && !opener) return this.source(first) === 'null' ? ABSENT : this.value(first);
    const parsed = this.expression(tokens);
    return parsed ? this.value(parsed) : UNKNOWN;
  }

  private entry(tokens: SyntaxNode[]): Argument {
    const colon = tokens.findIndex(({ type }) => type === ':');
    const place = { start: tokens[0]!.startIndex, end: tokens.at(-1)!.endIndex };
    if (colon < 1) return { ...place, value: UNKNOWN };
    const [key, value] = [this.json(tokens.slice(0, colon)), this.json(tokens.slice(colon + 1))];
    return key.kind === 'text' ? { ...place, name: key.text, value } : { ...place, name: '[]', key, value };
  }
}
