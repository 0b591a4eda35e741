// Copies a tree out of the parser's memory in one pass. Through web-tree-sitter's own nodes every step is a call into
// WebAssembly, and reading a tree takes longer than parsing it. The offsets are those of tree-sitter's C structs
// (subtree.h and parser.h); a test compares the copy with those nodes, so an upgrade that moves one fails there.

/** The columns of a row. Rows are in source order, so a node's descendants are the rows up to its `AFTER`. */
export const SYMBOL = 0;
export const FLAGS = 1;
export const START = 2;
export const END = 3;
export const PARENT = 4;
export const AFTER = 5;
/** The innermost field that it fills. */
export const FIELD = 6;
/** Where its own entries begin in `fields`. */
export const FIRST_FIELD = 7;
export const WIDTH = 8;

export const IS_NAMED = 1;
export const IS_EXTRA = 2;
export const IS_MISSING = 4;
export const HAS_ERROR = 8;
export const ERROR_SYMBOL = 0xffff;

export interface NodeTable {
  /** `WIDTH` numbers for each node, and one more row that only ends the last node's fields. */
  rows: Int32Array;
  /** Pairs of a field's id and the row that fills it, or `~row` for a child whose own field of that id counts. */
  fields: number[];
}

// In TSLanguage.
const ALIASES_PER_RULE = 36;
const FIELD_SLICES = 64;
const FIELD_ENTRIES = 68;
const SYMBOL_METADATA = 72;
const ALIASES = 84;

// A Subtree has 8 bytes. With its lowest bit set it is a whole token, and otherwise the address of a SubtreeHeapData,
// right before which its children stand.
const SUBTREE = 8;
const TOKEN_SYMBOL = 1;
const TOKEN_PADDING = 6;
const TOKEN_SIZE = 7;
const TOKEN_IS_MISSING = 1 << 5;

// In SubtreeHeapData.
const PADDING = 4;
const SIZE = 16;
const ERROR_COST = 32;
const CHILD_COUNT = 36;
const HEAP_SYMBOL = 40;
const BITS = 44;
const DESCENDANT_COUNT = 56;
const RULE = 66;
const HEAP_IS_MISSING = 1 << 9;

// Among the bits of both forms.
const VISIBLE = 1;
const NAMED = 2;
const EXTRA = 4;

/** `language` and `root` are addresses in `memory`. `offset` is added to every position. */
export function copyTree(memory: ArrayBuffer, language: number, root: number, offset: number): NodeTable {
  return new Copier(new DataView(memory), language).copy(root, offset);
}

class Copier {
  private rows = new Int32Array(0);
  private readonly fields: number[] = [];

  constructor(
    private readonly memory: DataView,
    private readonly language: number,
  ) {}

  copy(root: number, offset: number): NodeTable {
    const count = 1 + this.descendantsOf(root);
    const rows = (this.rows = new Int32Array((count + 1) * WIDTH));
    this.add(0, root, 0, offset + this.paddingOf(root), -1, 0);
    // A node's descendants are counted in advance, so each row fills in its children and no recursion runs deep.
    for (let row = 0; row < count; row++) {
      const subtree = rows[row * WIDTH + FIRST_FIELD]!;
      rows[row * WIDTH + FIRST_FIELD] = this.fields.length;
      if (rows[row * WIDTH + AFTER]! > row + 1) this.addChildren(subtree, row, row + 1, rows[row * WIDTH + START]!, 0);
    }
    rows[count * WIDTH + FIRST_FIELD] = this.fields.length;
    return { rows, fields: this.fields };
  }

  /** The children of a hidden rule count as those of `parent`. They fill `outerField`, unless they have their own. */
  private addChildren(subtree: number, parent: number, row: number, position: number, outerField: number): void {
    const { language } = this;
    const data = this.word(subtree);
    const count = this.word(data + CHILD_COUNT);
    const rule = this.short(data + RULE);
    const aliases = this.word(language + ALIASES) + 2 * rule * this.short(language + ALIASES_PER_RULE);
    const slice = this.word(language + FIELD_SLICES) + 4 * rule;
    const firstEntry = this.word(language + FIELD_ENTRIES) + 4 * this.short(slice);
    const endOfEntries = firstEntry + 4 * this.short(slice + 2);

    // An entry has a field's id in two bytes, its step in one, and in the last whether it is a field of that child's.
    // A step is a child that the rule names, which a comment is not.
    for (let index = 0, step = 0; index < count; index++) {
      const child = data - (count - index) * SUBTREE;
      const bits = this.bitsOf(child);
      const isStep = (bits & EXTRA) === 0;
      const alias = isStep && rule !== 0 ? this.short(aliases + 2 * step) : 0;
      const isVisible = alias !== 0 || (bits & VISIBLE) !== 0;
      const taken = Number(isVisible) + this.descendantsOf(child);
      if (index > 0) position += this.paddingOf(child);

      let field = 0;
      for (let entry = firstEntry; isStep && taken > 0 && entry < endOfEntries; entry += 4) {
        if (this.memory.getUint8(entry + 2) !== step) continue;
        const isInherited = this.memory.getUint8(entry + 3) !== 0;
        if (!isInherited) field ||= this.short(entry);
        if (isVisible || !isInherited) this.fields.push(this.short(entry), isInherited ? ~row : row);
      }
      if (isStep) field ||= outerField;

      if (isVisible) this.add(row, child, alias, position, parent, field);
      else if (taken > 0) {
        const first = this.fields.length;
        this.addChildren(child, parent, row, position, field);
        this.keepInherited(first, firstEntry, isStep ? endOfEntries : firstEntry, step);
      }
      row += taken;
      position += this.sizeOf(child);
      if (isStep) step++;
    }
  }

  /** Voids the fields from `first` on, which a hidden rule has added, unless its step passes them on. */
  private keepInherited(first: number, firstEntry: number, endOfEntries: number, step: number): void {
    const { fields } = this;
    for (let at = first; at < fields.length; at += 2) {
      const wanted = fields[at]! | (step << 16) | (1 << 24);
      let entry = firstEntry;
      while (entry < endOfEntries && this.word(entry) !== wanted) entry += 4;
      if (entry === endOfEntries) fields[at] = 0;
    }
  }

  private add(row: number, subtree: number, alias: number, start: number, parent: number, field: number): void {
    const { rows, memory } = this;
    const data = this.word(subtree);
    const bits = this.bitsOf(subtree);
    const at = row * WIDTH;
    const isToken = (data & 1) !== 0;
    const isNamed = alias ? memory.getUint8(this.word(this.language + SYMBOL_METADATA) + 3 * alias + 1) : bits & NAMED;
    const isMissing = isToken ? data & TOKEN_IS_MISSING : bits & HEAP_IS_MISSING;
    const symbol = isToken ? memory.getUint8(subtree + TOKEN_SYMBOL) : this.short(data + HEAP_SYMBOL);
    const hasError = isMissing || symbol === ERROR_SYMBOL || (!isToken && this.word(data + ERROR_COST) > 0);
    rows[at + SYMBOL] = alias || symbol;
    rows[at + FLAGS] =
      (isNamed ? IS_NAMED : 0) |
      (bits & EXTRA ? IS_EXTRA : 0) |
      (isMissing ? IS_MISSING : 0) |
      (hasError ? HAS_ERROR : 0);
    rows[at + START] = start;
    rows[at + END] = start + this.sizeOf(subtree);
    rows[at + PARENT] = parent;
    rows[at + AFTER] = row + 1 + this.descendantsOf(subtree);
    rows[at + FIELD] = field;
    // Kept there until the row's turn comes.
    rows[at + FIRST_FIELD] = subtree;
  }

  private bitsOf(subtree: number): number {
    const data = this.word(subtree);
    return data & 1 ? data >> 1 : this.short(data + BITS);
  }

  /** Only the visible ones. */
  private descendantsOf(subtree: number): number {
    const data = this.word(subtree);
    return data & 1 || this.word(data + CHILD_COUNT) === 0 ? 0 : this.word(data + DESCENDANT_COUNT);
  }

  // The parser counts bytes of UTF-16.
  private paddingOf(subtree: number): number {
    const data = this.word(subtree);
    return (data & 1 ? this.memory.getUint8(subtree + TOKEN_PADDING) : this.word(data + PADDING)) >> 1;
  }

  private sizeOf(subtree: number): number {
    const data = this.word(subtree);
    return (data & 1 ? this.memory.getUint8(subtree + TOKEN_SIZE) : this.word(data + SIZE)) >> 1;
  }

  private word(address: number): number {
    return this.memory.getInt32(address, true);
  }

  private short(address: number): number {
    return this.memory.getUint16(address, true);
  }
}
