import { sortedUnique } from '../text/collections.js';
import { isExcluded, isGlob } from './globs.js';
import type { Tree } from './tree.js';

/** The files that one entry of a `paths` list names: the file itself if there is one, else the glob's matches. */
export async function expandEntry(tree: Tree, entry: string, exclude: readonly string[] = []): Promise<string[]> {
  const kind = await tree.kind(entry);
  const literal = kind !== 'absent' && kind !== 'directory';
  const files = literal ? [entry] : isGlob(entry) ? (await tree.files()).match(entry) : [];
  return exclude.length > 0 ? files.filter((path) => !isExcluded(path, exclude)) : files;
}

/** The files of a whole `paths` list, each once, in code point order. */
export async function expand(tree: Tree, entries: readonly string[], exclude?: readonly string[]): Promise<string[]> {
  return sortedUnique((await Promise.all(entries.map((entry) => expandEntry(tree, entry, exclude)))).flat());
}
