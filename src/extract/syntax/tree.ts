// Syntax trees as plain JavaScript. Their members mean what those of web-tree-sitter's nodes mean.
import { spansOf, type Span } from '../../text/positions.js';
import * as Table from './node-table.js';

const { AFTER, END, FIELD, FIRST_FIELD, FLAGS, PARENT, START, SYMBOL, WIDTH } = Table;

/** The names of a grammar's node types and fields. */
export class Vocabulary {
  private readonly types: string[];
  private readonly symbols = new Map<string, number[]>([['ERROR', [Table.ERROR_SYMBOL]]]);
  private readonly fieldIds: Map<string | null, number>;

  constructor(
    types: readonly string[],
    readonly fields: readonly (string | null)[],
  ) {
    // A string that has been a key is compared with a literal by its address alone.
    this.types = types.map((type) => Object.keys({ [type]: 0 })[0]!);
    this.types.forEach((type, symbol) => this.symbols.set(type, [...this.symbolsOf(type), symbol]));
    this.fieldIds = new Map(fields.map((name, id) => [name, id]));
  }

  typeOf(symbol: number): string {
    return symbol === Table.ERROR_SYMBOL ? 'ERROR' : (this.types[symbol] ?? 'ERROR');
  }

  symbolsOf(type: string): number[] {
    return this.symbols.get(type) ?? [];
  }

  fieldId(name: string): number {
    return this.fieldIds.get(name) ?? -1;
  }
}

export class SyntaxTree {
  readonly rootNode: SyntaxNode;
  private readonly nodes: (SyntaxNode | undefined)[];
  private spans?: ReturnType<typeof spansOf>;

  constructor(
    readonly text: string,
    readonly vocabulary: Vocabulary,
    readonly table: Table.NodeTable,
  ) {
    this.nodes = new Array<SyntaxNode | undefined>(table.rows[AFTER]!);
    this.rootNode = this.nodeAt(0);
  }

  /** A node is made when it is first asked for, and is then always the same object. */
  nodeAt(row: number): SyntaxNode {
    return (this.nodes[row] ??= new SyntaxNode(this, row));
  }

  cell(row: number, column: number): number {
    return this.table.rows[row * WIDTH + column]!;
  }

  span(start: number, end: number): Span {
    return (this.spans ??= spansOf(this.text))(start, end);
  }
}

export class SyntaxNode {
  readonly type: string;
  readonly startIndex: number;
  readonly endIndex: number;
  private all: SyntaxNode[] | undefined = undefined;
  private named: SyntaxNode[] | undefined = undefined;

  constructor(
    readonly tree: SyntaxTree,
    /** Its row in the tree's table. */
    readonly id: number,
  ) {
    this.type = tree.vocabulary.typeOf(tree.cell(id, SYMBOL));
    this.startIndex = tree.cell(id, START);
    this.endIndex = tree.cell(id, END);
  }

  get text(): string {
    return this.tree.text.slice(this.startIndex, this.endIndex);
  }

  get startPosition(): { row: number; column: number } {
    return this.pointAt(this.startIndex);
  }

  get endPosition(): { row: number; column: number } {
    return this.pointAt(this.endIndex);
  }

  get isNamed(): boolean {
    return this.has(Table.IS_NAMED);
  }

  /** Whether it may stand anywhere, as a comment does. */
  get isExtra(): boolean {
    return this.has(Table.IS_EXTRA);
  }

  /** Whether the parser made it up. */
  get isMissing(): boolean {
    return this.has(Table.IS_MISSING);
  }

  get isError(): boolean {
    return this.type === 'ERROR';
  }

  get hasError(): boolean {
    return this.has(Table.HAS_ERROR);
  }

  get parent(): SyntaxNode | null {
    return this.id === 0 ? null : this.tree.nodeAt(this.tree.cell(this.id, PARENT));
  }

  /** The list is shared: never change it. */
  get children(): SyntaxNode[] {
    return (this.all ??= this.childrenWith(0));
  }

  /** The list is shared: never change it. */
  get namedChildren(): SyntaxNode[] {
    return (this.named ??= this.childrenWith(Table.IS_NAMED));
  }

  get firstChild(): SyntaxNode | null {
    return this.children[0] ?? null;
  }

  get lastChild(): SyntaxNode | null {
    return this.children.at(-1) ?? null;
  }

  get firstNamedChild(): SyntaxNode | null {
    return this.namedChildren[0] ?? null;
  }

  get lastNamedChild(): SyntaxNode | null {
    return this.namedChildren.at(-1) ?? null;
  }

  get nextSibling(): SyntaxNode | null {
    const { tree, id } = this;
    const next = tree.cell(id, AFTER);
    return id > 0 && next < tree.cell(tree.cell(id, PARENT), AFTER) ? tree.nodeAt(next) : null;
  }

  get previousSibling(): SyntaxNode | null {
    const { tree, id } = this;
    const parent = tree.cell(id, PARENT);
    // The row before is the parent, or the last that belongs to the sibling.
    let row = id - 1;
    if (row === parent) return null;
    while (tree.cell(row, PARENT) !== parent) row = tree.cell(row, PARENT);
    return tree.nodeAt(row);
  }

  get nextNamedSibling(): SyntaxNode | null {
    let next = this.nextSibling;
    while (next && !next.isNamed) next = next.nextSibling;
    return next;
  }

  get previousNamedSibling(): SyntaxNode | null {
    let previous = this.previousSibling;
    while (previous && !previous.isNamed) previous = previous.previousSibling;
    return previous;
  }

  childForFieldName(name: string): SyntaxNode | null {
    const { tree, id } = this;
    const { fields } = tree.table;
    const wanted = tree.vocabulary.fieldId(name);
    for (let at = tree.cell(id, FIRST_FIELD), end = tree.cell(id + 1, FIRST_FIELD); at < end; at += 2) {
      if (fields[at] !== wanted) continue;
      const row = fields[at + 1]!;
      const found = row >= 0 ? tree.nodeAt(row) : tree.nodeAt(~row).childForFieldName(name);
      if (found) return found;
    }
    return null;
  }

  childrenForFieldName(name: string): SyntaxNode[] {
    const wanted = this.tree.vocabulary.fieldId(name);
    return this.children.filter((child) => this.tree.cell(child.id, FIELD) === wanted);
  }

  fieldNameForChild(index: number): string | null {
    const child = this.children[index];
    return (child && this.tree.vocabulary.fields[this.tree.cell(child.id, FIELD)]) ?? null;
  }

  /** In source order, starting with the node itself. */
  descendantsOfType(types: string | readonly string[]): SyntaxNode[] {
    const { tree, id } = this;
    const symbols = [types].flat().flatMap((type) => tree.vocabulary.symbolsOf(type));
    const found: SyntaxNode[] = [];
    for (let row = id, end = tree.cell(id, AFTER); row < end; row++) {
      if (symbols.includes(tree.cell(row, SYMBOL))) found.push(tree.nodeAt(row));
    }
    return found;
  }

  /** The innermost node that holds the character at an offset, or else this one. */
  descendantAt(offset: number): SyntaxNode {
    const { tree, id } = this;
    // The last row that starts no later is that node, or lies inside it.
    let row = id;
    for (let high = tree.cell(id, AFTER) - 1; row < high;) {
      const middle = (row + high + 1) >> 1;
      if (tree.cell(middle, START) <= offset) row = middle;
      else high = middle - 1;
    }
    while (row > id && tree.cell(row, END) <= offset) row = tree.cell(row, PARENT);
    return tree.nodeAt(row);
  }

  private childrenWith(flags: number): SyntaxNode[] {
    const { tree, id } = this;
    const children: SyntaxNode[] = [];
    for (let row = id + 1, end = tree.cell(id, AFTER); row < end; row = tree.cell(row, AFTER)) {
      if ((tree.cell(row, FLAGS) & flags) === flags) children.push(tree.nodeAt(row));
    }
    return children;
  }

  private has(flag: number): boolean {
    return (this.tree.cell(this.id, FLAGS) & flag) !== 0;
  }

  private pointAt(offset: number): { row: number; column: number } {
    const { line, column } = this.tree.span(offset, offset);
    return { row: line - 1, column: column - 1 };
  }
}
