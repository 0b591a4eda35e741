// Finds the paths that may fit another without trying each: a tree of their words, grown as it is asked.
import { groupBy, remember } from '../../../text/collections.js';

/** By position. Undefined fits any word, and so does each position past the end. */
export type Words = readonly (string | undefined)[];

/** The items that may fit words which start in some way. */
interface Branch<T> {
  items: readonly T[];
  /** By the word that comes next, once that has been asked for. */
  next: Map<string | undefined, Branch<T>>;
  /** The items by their own next word. */
  byWord?: Map<string | undefined, T[]>;
}

export class WordIndex<T extends { words: Words }> {
  private readonly root: Branch<T>;
  private order?: Map<T, number>;

  constructor(items: readonly T[]) {
    this.root = { items, next: new Map() };
  }

  /** The items that differ from `words` in no position, in their first order. */
  mayFit(words: Words): readonly T[] {
    let branch = this.root;
    for (let index = 0; index < words.length && branch.items.length > 0; index++)
      branch = branch.next.get(words[index]) ?? this.grow(branch, words[index], index);
    return branch.items;
  }

  /** Several answers of `mayFit` as one. */
  joined(lists: Iterable<readonly T[]>): T[] {
    const order = (this.order ??= new Map(this.root.items.map((item, index) => [item, index])));
    return [...new Set([...lists].flat())].sort((a, b) => order.get(a)! - order.get(b)!);
  }

  private grow(branch: Branch<T>, word: string | undefined, index: number): Branch<T> {
    const next = (): readonly T[] => {
      if (word === undefined) return branch.items;
      const byWord = (branch.byWord ??= groupBy(branch.items, ({ words }) => words[index]));
      const [same, open] = [byWord.get(word), byWord.get(undefined)];
      return same && open ? this.joined([same, open]) : (same ?? open ?? []);
    };
    return remember(branch.next, word, () => ({ items: next(), next: new Map() }));
  }
}
