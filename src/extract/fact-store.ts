import { posix } from 'node:path';
import { readCache, writeCache } from '../tree/cache.js';
import type { Tree } from '../tree/tree.js';
import type { ExtractorName, FactsOf } from './extractors.js';

/** Facts by extractor, file name and content. Stores of several revisions share one, so a blob is parsed once. */
export type FactMemo = Map<string, Promise<unknown>>;

let pool: Promise<typeof import('./pool.js')> | undefined;

/** The facts of one tree's files. They are shared: never change them. */
export class FactStore {
  constructor(
    readonly tree: Tree,
    readonly memo: FactMemo = new Map(),
  ) {}

  /** Throws a UserError when the file cannot be read. */
  async get<Name extends ExtractorName>(name: Name, path: string): Promise<FactsOf<Name>> {
    return (await this.load([name], path))[0] as FactsOf<Name>;
  }

  /** Extracts several kinds of facts from one parse. `get` then answers at once. */
  async load(names: readonly ExtractorName[], path: string): Promise<unknown[]> {
    const content = `${posix.basename(path)}\0${await this.tree.contentId(path)}`;
    const keyOf = (name: ExtractorName): string => `${name}\0${content}`;
    const missing = names.filter((name) => !this.recall(keyOf(name)));
    if (missing.length > 0) {
      const extracted = this.extract(missing, path);
      missing.forEach((name, index) => {
        const facts = extracted.then((all) => {
          writeCache(keyOf(name), all[index]);
          return all[index];
        });
        this.memo.set(keyOf(name), facts);
      });
    }
    return Promise.all(names.map((name) => this.memo.get(keyOf(name))));
  }

  private recall(key: string): boolean {
    if (this.memo.has(key)) return true;
    const stored = readCache(key);
    if (stored !== undefined) this.memo.set(key, Promise.resolve(stored));
    return stored !== undefined;
  }

  private async extract(names: ExtractorName[], path: string): Promise<unknown[]> {
    const text = await this.tree.source(path);
    return (await (pool ??= import('./pool.js'))).extractInTurn({ names, path, text });
  }
}
