// What is known of each file on its own, so that a look at all the files reads only those that have changed.
import { deserialize, serialize } from 'node:v8';
import { remember } from '../../text/collections.js';
import { readCachedGraph, writeCachedGraph } from '../../tree/cache.js';
import type { Version } from './reads.js';
import type { Found } from './search.js';

interface Stored {
  rows: Map<string, number>;
  versions: Map<string, Version>;
  /** Each is unpacked when it is first wanted. */
  columns: Map<string, Uint8Array>;
}

/** Storing the table takes as long as filling in about this many cells again. */
const WORTH_STORING = 300;
/** A search looks at so many files in the time that a cell takes. */
const LOOKS_FOR_A_CELL = 100;
/** A table starts afresh when it has this many rows for each file. */
const MOST_ROWS = 3;

/** A row for each version of each file, and a column for each question that is asked of files. */
export class FileTable {
  private readonly stored: Stored;
  private readonly columns = new Map<unknown, unknown>();
  private filled = 0;

  /** With a root, it starts from what the last run there has saved. */
  constructor(private readonly root?: string) {
    this.stored = (root !== undefined && readCachedGraph<Stored>(`files\0${root}`)) || emptyTable();
  }

  rowOf({ path, id }: Version): number {
    const { rows } = this.stored;
    return remember(rows, `${path}\0${id}`, () => rows.size);
  }

  /** The version of a file that was last seen on disk. */
  lastSeen(path: string): Version | undefined {
    return this.stored.versions.get(path);
  }

  see(version: Version): void {
    const { path, stamp, id } = version;
    if (stamp === id || stamp === this.lastSeen(path)?.stamp) return;
    this.stored.versions.set(path, version);
    this.filled++;
  }

  /** By row, with undefined for what is not known. Only a column whose key is a string is saved. */
  column<T>(key: unknown): readonly (T | undefined)[] {
    return this.unpacked(key, () => []);
  }

  fill(key: unknown, row: number, value: unknown): void {
    const column = this.column(key) as unknown[];
    // An array with long gaps is slow.
    while (column.length < row) column.push(undefined);
    column[row] = value;
    if (typeof key === 'string' && value !== undefined) this.filled++;
  }

  /** The latest outcome of each search among the files of a folder, by its question. */
  foundIn(folder: string): ReadonlyMap<string, Found> {
    return this.unpacked(`found in ${folder}`, () => new Map());
  }

  noteFound(folder: string, question: string, found: Found, looks: number): void {
    (this.foundIn(folder) as Map<string, Found>).set(question, found);
    this.filled += looks / LOOKS_FOR_A_CELL;
  }

  save(): void {
    const { rows, versions, columns } = this.stored;
    if (this.root === undefined || this.filled < Math.min(WORTH_STORING, rows.size)) return;
    writeCachedGraph(`files\0${this.root}`, () => {
      if (versions.size > 0 && rows.size > MOST_ROWS * versions.size) return emptyTable();
      for (const [key, column] of this.columns) if (typeof key === 'string') columns.set(key, serialize(column));
      return this.stored;
    });
  }

  private unpacked<T>(key: unknown, empty: () => T): T {
    return remember(this.columns, key, () => {
      const packed = typeof key === 'string' && this.stored.columns.get(key);
      return packed ? deserialize(packed) : empty();
    }) as T;
  }
}

function emptyTable(): Stored {
  return { rows: new Map(), versions: new Map(), columns: new Map() };
}
