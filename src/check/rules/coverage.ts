import { posix } from 'node:path';
import type { Meta, SeamMap } from '../../map/model.js';
import { sortedUnique } from '../../text/collections.js';
import type { FileList } from '../../tree/file-list.js';
import { globBase, globMatcher, isGlob, isWithin, withoutSlash } from '../../tree/globs.js';
import type { Tree } from '../../tree/tree.js';
import type { Complaint } from '../problem.js';
import { startingWith, type Outcome, type Rule } from '../rule.js';

type Coverage = NonNullable<Meta['coverage']>;

/** Every folder under the coverage roots belongs to a block, so that a new component cannot stay off the map. */
export const coverageChecks: Rule = (map) => {
  const { coverage } = map.meta;
  if (!coverage) return [];
  const reads = [
    ...coverage.roots.map(withoutSlash).map((root) => (isGlob(root) ? `${root}/**` : `${root}/`)),
    ...(coverage.ignore ?? []).map(({ path }) => `${withoutSlash(path)}/`),
  ];
  return [
    {
      ref: 'coverage',
      role: 'structure',
      sides: [{ reads }],
      owns: startingWith('coverage:'),
      run: ({ tree }) => checkCoverage(map, coverage, tree),
    },
  ];
};

async function checkCoverage({ blocks }: SeamMap, { roots, ignore = [] }: Coverage, tree: Tree): Promise<Outcome> {
  const files = await tree.candidates();
  const complaints: Complaint[] = [];
  const stale = (what: string, member: string, message: string): number =>
    complaints.push({ key: `coverage:${what}:${member}`, kind: 'coverage-stale', message, sides: [], member });

  const matched: string[] = [];
  for (const root of roots) {
    const before = matched.length;
    for (const folder of foldersMatching(withoutSlash(root), files)) {
      if (await holdsFile(folder, files, tree)) matched.push(folder);
    }
    if (matched.length === before) stale('empty-root', root, `The coverage root ${root} matches no folder.`);
  }
  for (const { path } of ignore) {
    if ((await tree.kind(path)) === 'absent') stale('stale-ignore', path, `Coverage ignores ${path}, which is gone.`);
  }

  const ignored = new Set(ignore.map(({ path }) => withoutSlash(path)));
  const code = blocks.flatMap((block) => block.code ?? []).map(withoutSlash);
  const folders = sortedUnique(matched).filter((folder) => !/^\.|^__pycache__$/.test(posix.basename(folder)));
  for (const folder of folders) {
    if (ignored.has(folder) || code.some((path) => isWithin(folder, path) || isWithin(path, folder))) continue;
    const message = `${folder}/ is under a coverage root, but no block lists it as its code.`;
    complaints.push({ key: `coverage:${folder}`, kind: 'coverage-gap', message, sides: [], member: folder });
  }
  return { complaints, compared: folders.length };
}

/** Git still lists a file that was just deleted. The first one that is there settles it. */
async function holdsFile(folder: string, files: FileList, tree: Tree): Promise<boolean> {
  if (folder === '.' || files.gaps.some(({ path }) => isWithin(path, folder))) return true;
  for (const path of files.under(`${folder}/`)) if ((await tree.kind(path)) !== 'absent') return true;
  return false;
}

// From the list of files, so that a folder which git ignores does not count.
export function foldersMatching(root: string, files: FileList): string[] {
  if (root === '.') return [root];
  const unfetched = files.gaps.flatMap(({ path, cause }) => foldersAbove(cause === 'submodule' ? `${path}/` : path));
  const paths = files.under(isGlob(root) ? globBase(root) : `${root}/`);
  const deepest = root.includes('**') ? Infinity : root.split('/').length;
  const folders = new Set(unfetched);
  let known: string | undefined;
  for (const path of paths) {
    if (known !== undefined && path.startsWith(known)) continue;
    const above = foldersAbove(path).slice(0, deepest);
    for (const folder of above) folders.add(folder);
    // The list is sorted, so the other files of a folder that is deep enough follow at once.
    if (above.length === deepest) known = `${above.at(-1)}/`;
  }
  return [...folders].filter(globMatcher(root));
}

/** From the top down. */
function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}
