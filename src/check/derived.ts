import { sha256 } from '../text/digest.js';
import { isCacheOn, readCache, writeCache } from '../tree/cache.js';
import type { Tree } from '../tree/tree.js';

/**
 * Plain data that follows from `name` and these files alone, so that an edit to one side of a guard does not
 * resolve the other again. The cache keeps the last value of each name.
 */
export async function derivedFrom<T>(tree: Tree, name: string, files: string[], derive: () => Promise<T>): Promise<T> {
  const stamp = isCacheOn() && (await stampOf(tree, files).catch(() => undefined));
  if (!stamp) return derive();
  const key = `derived\0${tree.root}\0${name}`;
  const stored = readCache<{ stamp: string; value: T }>(key);
  if (stored?.stamp === stamp) return stored.value;
  const value = await derive();
  writeCache(key, { stamp, value });
  return value;
}

async function stampOf(tree: Tree, files: string[]): Promise<string> {
  let stamps = '';
  for (const path of files) stamps += `${path}\0${await tree.stamp(path)}\0`;
  return sha256(stamps);
}
