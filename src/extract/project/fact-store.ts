import { posix } from 'node:path';
import { remember } from '../../text/collections.js';
import { sha256 } from '../../text/digest.js';
import { readCache, writeCache } from '../../tree/cache.js';
import type { Tree } from '../../tree/tree.js';
import { WorkTree } from '../../tree/work-tree.js';
import type { ExtractorName, FactsOf } from './extractors.js';
import { FileTable } from './file-table.js';
import {
  answerOf,
  digestOf,
  emptyIfUnreadable,
  Recorder,
  RecordingTree,
  type Reads,
  type TreeQuestion,
  type Version,
} from './reads.js';
import { SearchedFiles } from './search.js';
import { Shelf, type Derived, type Deriving } from './shelf.js';

/** A map that can drop what has not been asked for. */
class Recent<V> {
  asked = new Map<string, V>();
  private idle = new Map<string, V>();

  has(key: string): boolean {
    return this.asked.has(key) || this.idle.has(key);
  }

  get(key: string, make: () => V): V {
    return remember(this.asked, key, () => this.idle.get(key) ?? make());
  }

  forgetIdle(): void {
    [this.idle, this.asked] = [this.asked, new Map<string, V>()];
  }
}

/** What the stores of several revisions share, so that a blob is parsed once and a result is worked out once. */
export class FactMemo {
  readonly facts = new Recent<Promise<unknown>>();
  /** The latest, by their first and last paths. */
  readonly searched = new Map<string, SearchedFiles>();
  private readonly shelves = new Recent<Shelf<unknown>>();

  constructor(
    /** For a caller that will want more facts of the same files: those to take from the same parse. */
    readonly alongside: Partial<Record<ExtractorName, ExtractorName[]>> = {},
    readonly table = new FileTable(),
  ) {}

  shelf<T>(id: string): Shelf<T> {
    return this.shelves.get(id, () => new Shelf()) as Shelf<T>;
  }

  /** Drops the facts and results that nobody has asked for since the last time. */
  forgetIdle(): void {
    this.facts.forgetIdle();
    this.shelves.forgetIdle();
  }
}

/** The digest of a recorded question's answer today. */
export type Answering = (question: string) => string | Promise<string>;

export interface ItemOptions {
  answering?: Answering;
  /** What an item's result follows from, besides the item and what it reads. It must be JSON. */
  inputOf?(item: string): unknown;
}

interface Known extends Version {
  /** In the memo's table. */
  row: number;
}

const SOURCE = Symbol('source');

let pool: Promise<typeof import('../syntax/pool.js')> | undefined;

/** The facts of one tree's files, and the results that are derived from them. All are shared: never change them. */
export class FactStore {
  private readonly versions = new Map<string, Known>();
  private readonly root: FactStore;

  constructor(
    readonly tree: Tree,
    readonly memo = new FactMemo(),
    /** For a recording store, the one of the real tree. */
    root?: FactStore,
    /** Of the work under way, and of the work around it. */
    private readonly recorders: readonly Recorder[] = [],
  ) {
    this.root = root ?? this;
  }

  /** Throws a UserError when the file cannot be read. Files that are asked for together are parsed in parallel. */
  async get<Name extends ExtractorName>(name: Name, path: string): Promise<FactsOf<Name>> {
    const id = await this.idOf(path);
    const keyOf = (each: ExtractorName): string => `${each}\0${posix.basename(path)}\0${id}`;
    return this.memo.facts.get(keyOf(name), () => this.extract(name, path, keyOf)) as Promise<FactsOf<Name>>;
  }

  /**
   * What `read` makes of each file from its path and content alone. It runs once for each version of a file, or again
   * where it gave undefined. `key` tells it from all other functions; under a string its results, which must then be
   * plain data, may be kept for later runs.
   */
  async ofEach<T>(paths: readonly string[], key: unknown, read: (path: string) => Promise<T>): Promise<T[]> {
    const { table } = this.memo;
    const [files, column] = [await this.identify(paths), table.column<T>(key)];
    const unread = files.filter(({ row }) => column[row] === undefined);
    await Promise.all(unread.map(async ({ path, row }) => table.fill(key, row, await read(path))));
    return files.map(({ row }) => column[row]!);
  }

  /** Those of the paths whose text matches. The pattern has neither of the flags `g` and `y`. */
  async having(paths: readonly string[], pattern: RegExp): Promise<string[]> {
    const matches = await this.ofEach(paths, String(pattern), async (path) =>
      pattern.test(await this.tree.source(path)),
    );
    return paths.filter((_, index) => matches[index]);
  }

  /** `Tree.source` of each file. No revision fetches what another one has. */
  textsOf(paths: readonly string[]): Promise<string[]> {
    return this.ofEach(paths, SOURCE, (path) => this.root.tree.source(path));
  }

  /** The same files give the same object, whose words are then indexed only once. */
  async searchedAmong(paths: readonly string[]): Promise<SearchedFiles> {
    const [{ searched }, key] = [this.memo, `${paths[0]}\0${paths.at(-1)}`];
    const rows = (await this.identify(paths)).map(({ row }) => row);
    if (!searched.get(key)?.are(rows)) searched.set(key, new SearchedFiles(paths, rows));
    return searched.get(key)!;
  }

  /** Of each file, its `Tree.contentId`, or nothing if it cannot be read. */
  async idsOf(paths: readonly string[]): Promise<string[]> {
    return (await this.identify(paths)).map(({ id }) => id);
  }

  /**
   * The result of `compute`, which runs only if something that it read has changed since an earlier revision or run.
   * It must read through the store that it is given, `name` must hold all its other inputs, and the result must be
   * plain data, which may have cycles.
   */
  async derived<T>(name: string, compute: (store: FactStore) => Promise<T>): Promise<T> {
    return (await this.derivedEach(name, [''], compute))[0]!;
  }

  /** Like `derived`, for a result that is no plain data. The revisions of one run share it, and it is not stored. */
  async shared<T>(name: string, compute: (store: FactStore) => Promise<T>): Promise<T> {
    const how = { compute: () => this.recorded(compute), judge: (reads: Reads) => this.judge(reads) };
    return (await this.memo.shelf<T>(sha256(name)).take([''], { ...how, isOnDisk: false }))[0]!;
  }

  /** `derived` for each of some items. Each has its own record, and all share one entry of the cache. */
  derivedEach<T>(
    name: string,
    items: readonly string[],
    compute: (store: FactStore, item: string, recorder: Recorder) => Promise<T>,
    { answering, inputOf }: ItemOptions = {},
  ): Promise<T[]> {
    const id = sha256(name);
    const givenTo = (item: string): string | undefined => inputOf && digestOf(inputOf(item));
    return this.memo.shelf<T>(id).take(items, {
      key: `derived\0${this.tree.root}\0${id}`,
      isOnDisk: this.root.tree instanceof WorkTree,
      compute: async (item) => {
        const { value, reads } = await this.recorded((store, recorder) => compute(store, item, recorder));
        return { value, reads: { ...reads, given: givenTo(item) } };
      },
      judge: async (reads, item) => (reads.given === givenTo(item) ? this.judge(reads, answering) : 'changed'),
    });
  }

  /** Does some work on a store that records what is read through it. */
  async recorded<T>(work: (store: FactStore, recorder: Recorder) => Promise<T>): Promise<Derived<T>> {
    const recorder = new Recorder();
    const tree = new RecordingTree(this.tree, recorder);
    const value = await work(new FactStore(tree, this.memo, this.root, [...this.recorders, recorder]), recorder);
    // The work may have passed over a file that git could not fetch. Its result must not be kept for that content.
    const failure = tree.fetchFailure();
    if (failure) throw failure;
    return {
      value,
      reads: { files: await this.identify([...recorder.files]), answers: [...recorder.answers.values()] },
    };
  }

  /** Whether a record's reads give the same here. They are made through this store, so a record around it has them. */
  async judge(reads: Reads, answering?: Answering): ReturnType<Deriving<unknown>['judge']> {
    let isTouched = false;
    for (const [index, known] of reads.files.entries()) {
      const now = this.versionOf(known.path) ?? (await this.lookAt(known.path, known));
      if (now.id !== known.id) return 'changed';
      if (now.stamp === known.stamp) continue;
      isTouched = true;
      reads.files[index] = now;
    }
    for (const [question, answer] of reads.answers) {
      const now = answering?.(question) ?? this.answer(question);
      if ((typeof now === 'string' ? now : await now) !== answer) return 'changed';
    }
    return isTouched ? 'touched' : 'same';
  }

  /** Answers a recorded question about the tree. */
  answer(question: string): Promise<string> {
    return answerOf(this.tree, JSON.parse(question) as TreeQuestion);
  }

  /** Throws a UserError when the file cannot be read. */
  private async idOf(path: string): Promise<string> {
    return (this.versionOf(path) ?? (await this.lookAt(path))).id || this.tree.contentId(path);
  }

  private async identify(paths: readonly string[]): Promise<Known[]> {
    const unseen = paths.filter((path) => !this.versionOf(path));
    if (unseen.length > 0) await Promise.all(unseen.map((path) => this.lookAt(path)));
    return paths.map((path) => this.root.versions.get(path)!);
  }

  /** Records the read. Undefined until the file has been looked at. */
  private versionOf(path: string): Known | undefined {
    for (const { files } of this.recorders) files.add(path);
    return this.root.versions.get(path);
  }

  /** A file whose stamp is still that of a `known` version need not be read. */
  private async lookAt(path: string, known?: Version): Promise<Known> {
    const [{ tree, versions }, { table }] = [this.root, this.memo];
    const stamp = await tree.stamp(path).catch(emptyIfUnreadable);
    const same = [known, table.lastSeen(path)].find((each) => each?.stamp === stamp);
    const version = { path, stamp, id: same ? same.id : await tree.contentId(path).catch(emptyIfUnreadable) };
    table.see(version);
    return remember(versions, path, () => ({ ...version, row: table.rowOf(version) }));
  }

  private async extract(name: ExtractorName, path: string, keyOf: (name: ExtractorName) => string): Promise<unknown> {
    const stored = readCache(keyOf(name));
    if (stored !== undefined) return stored;
    const text = await this.tree.source(path);
    const others = (this.memo.alongside[name] ?? []).filter((other) => !this.memo.facts.has(keyOf(other)));
    const { extractInTurn } = await (pool ??= import('../syntax/pool.js'));
    const { facts: all, json } = await extractInTurn({ names: [name, ...others], path, text });
    for (const [index, each] of [name, ...others].entries()) {
      if (all[index] === undefined) continue;
      void this.memo.facts.get(keyOf(each), async () => all[index]);
      writeCache(keyOf(each), all[index], json?.[index]);
    }
    return all[0];
  }
}
