import { remember } from '../../text/collections.js';
import type { Family } from '../languages/index.js';
import { digestOf } from './reads.js';

/** A search of files' texts, which spares parsing the others. It is plain data, so that it can be stored and repeated. */
export interface TextSearch {
  family?: Family;
  /** Only the files directly in this folder. */
  folder?: string;
  /** Whole words, all of which the text holds. */
  words?: string[];
  /** Without the flags `g` and `y`. */
  pattern?: RegExp;
}

/** What a search found, and among which versions of files. Both are rows of the `FileTable`. */
export interface Found {
  among: readonly number[];
  rows: readonly number[];
  /** Of the paths that were found. */
  digest: string;
}

/** Indexing the words of all the files takes about as long as looking for a word in each so many times. */
const WORTH_AN_INDEX = 15;
/** Words that share a hash only make a search look at more files. */
const HASHES = 1 << 16;

/** Some files as they are at one moment. A text is read only when a search must look at it. */
export class SearchedFiles {
  /** All the texts have been read. */
  isRead = false;
  private readonly indexes: Map<number, number>;
  private readonly texts: string[] = [];
  private readonly changes = new Map<Found['among'], Set<number>>();
  private readonly readings = new Map<Found['among'] | undefined, Promise<void> | undefined>();
  /** For the hash of each word, the files that may hold it. */
  private holders?: (number[] | undefined)[];
  private looks = 0;

  constructor(
    private readonly paths: readonly string[],
    private readonly rows: readonly number[],
  ) {
    this.indexes = new Map(rows.map((row, index) => [row, index]));
  }

  are(rows: readonly number[]): boolean {
    return isSame(rows, this.rows);
  }

  /** Reads the texts that `find` will look at. Undefined when that is done. */
  read(textsOf: (paths: string[]) => Promise<string[]>, earlier?: Found): Promise<void> | undefined {
    return remember(this.readings, earlier?.among, async () => {
      const wanted = [...(earlier ? this.changedSince(earlier) : this.paths.keys())];
      const texts = await textsOf(wanted.map((at) => this.paths[at]!));
      for (const [nth, at] of wanted.entries()) this.texts[at] = texts[nth]!;
      this.isRead ||= wanted.length === this.paths.length;
      this.readings.set(earlier?.among, undefined);
    });
  }

  /** After an `earlier` run of the same search, it looks only at the files that have changed since. */
  find({ words = [], pattern }: TextSearch, earlier?: Found): Found {
    const isFound = (index: number): boolean =>
      words.every((word) => hasWord(this.texts[index]!, word)) && (!pattern || pattern.test(this.texts[index]!));
    const added = this.mayHold(words, earlier && this.changedSince(earlier)).filter(isFound);
    const kept = earlier?.rows.map((row) => this.indexes.get(row)).filter((index) => index !== undefined) ?? [];
    const rows = [...kept, ...added].sort((a, b) => a - b).map((index) => this.rows[index]!);
    const digest = earlier && isSame(rows, earlier.rows) ? earlier.digest : digestOf(this.pathsOf(rows));
    return { among: this.rows, rows, digest };
  }

  pathsOf(rows: readonly number[]): string[] {
    return rows.map((row) => this.paths[this.indexes.get(row)!]!);
  }

  /** How many files `find` has to look at. */
  lookedAt(earlier?: Found): number {
    return earlier ? this.changedSince(earlier).size : this.rows.length;
  }

  private mayHold(words: readonly string[], among?: Set<number>): number[] {
    if (words.length > 0) this.looks += among?.size ?? this.paths.length;
    let fewest: number[] | undefined;
    for (const word of this.isRead && this.looks > WORTH_AN_INDEX * this.paths.length ? words : []) {
      eachHash(word, (hash) => {
        const holders = (this.holders ??= holdersOf(this.texts))[hash] ?? [];
        if (!fewest || holders.length < fewest.length) fewest = holders;
      });
    }
    return fewest?.filter((index) => among?.has(index) ?? true) ?? [...(among ?? this.paths.keys())];
  }

  private changedSince({ among }: Found): Set<number> {
    return remember(this.changes, among, () => {
      const known = new Set(among);
      return new Set([...this.rows.keys()].filter((at) => !known.has(this.rows[at]!)));
    });
  }
}

function isSame(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((row, at) => row === b[at]);
}

export function hasWord(text: string, word: string): boolean {
  for (let at = text.indexOf(word); at >= 0 && word !== ''; at = text.indexOf(word, at + 1)) {
    if (!isInWord(text.charCodeAt(at - 1)) && !isInWord(text.charCodeAt(at + word.length))) return true;
  }
  return false;
}

function holdersOf(texts: readonly string[]): (number[] | undefined)[] {
  const holders = new Array<number[] | undefined>(HASHES).fill(undefined);
  const lastHolder = new Int32Array(HASHES).fill(-1);
  texts.forEach((text, index) =>
    eachHash(text, (hash) => {
      if (lastHolder[hash] === index) return;
      lastHolder[hash] = index;
      (holders[hash] ??= []).push(index);
    }),
  );
  return holders;
}

function eachHash(text: string, take: (hash: number) => unknown): void {
  for (let at = 0; at < text.length; at++) {
    const start = at;
    let hash = 0;
    for (; at < text.length && isInWord(text.charCodeAt(at)); at++)
      hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    if (at > start) take((hash ^ (hash >>> 16)) & (HASHES - 1));
  }
}

/** `\w`, for a character's code. */
function isInWord(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || (code >= 48 && code <= 57) || code === 95;
}
