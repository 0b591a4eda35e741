// How rules get at the files that a map names.
import { didYouMean } from '../text/nearest.js';
import { sortedUnique } from '../text/collections.js';
import { expandEntry } from '../tree/expand.js';
import { isGlob, withoutSlash } from '../tree/globs.js';
import type { Tree } from '../tree/tree.js';
import type { Complaint } from './problem.js';
import type { Side } from './rule.js';

export function lostAnchor(key: string, message: string, path?: string, line?: number): Complaint {
  return { key, kind: 'lost-anchor', message, sides: path === undefined ? [] : [{ path, line }], member: path };
}

/**
 * Can the path be used? If not, says why in `complaints`, under `key` when nothing is there.
 * `subject` starts the message, as in `join:api-version reads`.
 */
export async function isUsable(
  tree: Tree,
  path: string,
  wanted: { key: string; subject: string; kind?: 'file' | 'directory' | 'any' },
  complaints: Complaint[],
): Promise<boolean> {
  const { key, subject, kind: wantedKind = 'file' } = wanted;
  const kind = await tree.kind(path);
  if (kind === 'outside') {
    const message = `${path} is a link that leaves the root, so it was not read.`;
    complaints.push({ key: `escape:${path}`, kind: 'path-escape', message, sides: [{ path }], member: path });
    return false;
  }
  if (kind === 'miscased') {
    const message = `${path} opens here only because this disk ignores case.${await sameButForCase(tree, path)}`;
    complaints.push({ key: `path-case:${path}`, kind: 'path-case', message, sides: [{ path }], member: path });
    return true;
  }
  if (kind === 'absent') {
    const hint = await sameButForCase(tree, path);
    complaints.push(lostAnchor(key, `${subject} ${path}, which does not exist.${hint}`, path));
    return false;
  }
  if (wantedKind === 'any' || (kind === 'directory') === (wantedKind === 'directory')) return true;
  complaints.push(lostAnchor(key, `${subject} ${path}, which is not a ${wantedKind}.`, path));
  return false;
}

async function sameButForCase(tree: Tree, path: string): Promise<string> {
  const lower = withoutSlash(path).toLowerCase();
  const alike = (await tree.files()).all.filter((each) => each.length === lower.length && each.toLowerCase() === lower);
  return didYouMean(path, alike);
}

/** The usable files of a side's entries. An entry that gives none is a complaint under `keyOf(entry)`. */
export async function usableFiles(
  tree: Tree,
  { reads, exclude }: Side,
  wanted: { keyOf: (entry: string) => string; subject: string },
  complaints: Complaint[],
): Promise<string[]> {
  const usable: string[] = [];
  for (const entry of reads) {
    const key = wanted.keyOf(entry);
    const files = await expandEntry(tree, entry, exclude);
    if (files.length === 0) {
      const why = isGlob(entry) ? 'matches no file' : (await tree.kind(entry)) === 'absent' ? 'does not exist' : '';
      const message = `${wanted.subject} ${entry}, which ${why || 'is excluded or is no file'}.`;
      complaints.push(lostAnchor(key, message, entry));
    }
    for (const path of files) {
      if (await isUsable(tree, path, { key, subject: wanted.subject }, complaints)) usable.push(path);
    }
  }
  return sortedUnique(usable);
}

/** A side's files for showing: its literal paths whether or not they exist, and what its globs match. */
export async function filesOf(tree: Tree, { reads, exclude }: Side): Promise<string[]> {
  const files = reads.map((entry) => (isGlob(entry) ? expandEntry(tree, entry, exclude) : [entry]));
  return sortedUnique((await Promise.all(files)).flat());
}
