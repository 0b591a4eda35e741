import { deserialize, serialize } from 'node:v8';
import { remember, unique } from '../../text/collections.js';
import { readCachedGraph, writeCachedGraph } from '../../tree/cache.js';
import type { Reads } from './reads.js';

/** A result, with the reads that it came from. */
export interface Derived<T> {
  value: T;
  reads: Reads;
}

export interface Deriving<T> {
  /** Names the place in the cache. Without one, the results last for this run. */
  key?: string;
  /** The work tree and revisions each have their own place, so neither evicts the other. */
  isOnDisk: boolean;
  compute(item: string): Promise<Derived<T>>;
  /** `touched` means that the result holds, and that its record was brought up to date. */
  judge(reads: Reads, item: string): Promise<'same' | 'touched' | 'changed'>;
}

/** The values are unpacked only once some record has been found to hold. */
interface Packed {
  reads: Map<string, Reads>;
  values: Uint8Array;
}

/** Enough for the base and the head of a change, and one more set of files. */
const KEPT = 3;
/** It is quicker to work out a smaller share of the items again than to store them all. */
const WORTH_STORING = 0.005;

/** The latest results under one name, for each of its items. Stores of several revisions share it. */
export class Shelf<T> {
  private readonly results = new Map<string, Derived<T>[]>();
  private readonly stored = new Map<string, Map<string, Derived<T>>>();
  private readonly turns = new Map<string, Promise<unknown>>();
  private hasSeenBase = false;

  /** One caller at a time for each item, so that the second finds what the first worked out. */
  take(items: readonly string[], how: Deriving<T>): Promise<T[]> {
    if (items.length === 0) return Promise.resolve([]);
    const earlier = unique(items.map((item) => this.turns.get(item)));
    const values = Promise.all(earlier).then(() => this.takeNow(items, how));
    const turn = values.catch(() => undefined);
    for (const item of items) this.turns.set(item, turn);
    return values;
  }

  private async takeNow(items: readonly string[], { key, isOnDisk, compute, judge }: Deriving<T>): Promise<T[]> {
    const [ofBase, ofDisk] = [`${key}\0revision`, `${key}\0disk`];
    let news = 0;
    const resultOf = async (item: string): Promise<Derived<T>> => {
      const holds = async (result: Derived<T>): Promise<boolean> => {
        const verdict = await judge(result.reads, item);
        if (verdict === 'touched') news++;
        return verdict !== 'changed';
      };
      const recent = this.results.get(item) ?? [];
      for (const result of recent) if (await holds(result)) return result;
      for (const place of key === undefined ? [] : [ofBase, ofDisk]) {
        const result = this.storedAt(place).get(item);
        if (result && !recent.includes(result) && (await holds(result))) return result;
      }
      news++;
      return compute(item);
    };
    const results = await Promise.all(items.map(resultOf));
    items.forEach((item, index) => {
      const [result, recent = []] = [results[index]!, this.results.get(item)];
      if (recent[0] !== result)
        this.results.set(item, [result, ...recent.filter((each) => each !== result)].slice(0, KEPT));
    });
    if (key === undefined) return results.map(({ value }) => value);
    const hasNews = news >= items.length * WORTH_STORING;
    // The work tree stores only what its base lacks, which after an edit is little.
    const own = results.map((each, index) => (this.storedAt(ofBase).get(items[index]!) === each ? undefined : each));
    if (isOnDisk && hasNews) this.store(ofDisk, items, own);
    // Of a walk through history only the first commit is worth storing.
    if (!isOnDisk && !this.hasSeenBase && (hasNews || own.some(Boolean))) this.store(ofBase, items, results);
    this.hasSeenBase ||= !isOnDisk;
    return results.map(({ value }) => value);
  }

  private storedAt(place: string): Map<string, Derived<T>> {
    return remember(this.stored, place, () => {
      const packed = readCachedGraph<Packed>(place);
      let values: T[] | undefined;
      const derived = (reads: Reads, index: number): Derived<T> => ({
        reads,
        get value() {
          return (values ??= deserialize(packed!.values) as T[])[index]!;
        },
      });
      return new Map([...(packed?.reads ?? [])].map(([item, reads], index) => [item, derived(reads, index)]));
    });
  }

  private store(place: string, items: readonly string[], results: (Derived<T> | undefined)[]): void {
    const stored = this.storedAt(place);
    results.forEach((result, index) => (result ? stored.set(items[index]!, result) : stored.delete(items[index]!)));
    writeCachedGraph(place, (): Packed => {
      const reads = new Map([...stored].map(([item, each]) => [item, each.reads]));
      return { reads, values: serialize([...stored.values()].map(({ value }) => value)) };
    });
  }
}
