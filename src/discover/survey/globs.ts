// A component's files as the globs of a guard, so that the guard also reads the files that are added later.
import { extensionOf } from '../../extract/source-file.js';
import { sortedUnique } from '../../text/collections.js';
import { isExcluded } from '../../tree/globs.js';
import { leftOutBy } from './hand-written.js';
import type { Survey } from './survey.js';

export interface Globs {
  paths: string[];
  exclude?: string[];
}

/** Tests that a repository lacks today may come tomorrow. */
const USUAL_TESTS: Record<string, string[]> = {
  go: ['*_test.go'],
  ts: ['*.test.*', '*.spec.*'],
  tsx: ['*.test.*', '*.spec.*'],
  js: ['*.test.*', '*.spec.*'],
  py: ['*/test_*', '*/tests/*'],
};

const MOST_FOLDERS = 3;

const literal = (path: string): string => path.replace(/[*?[\]{}]/g, '[$&]');

/** Globs that match `files` and no other file of the tree. */
export async function globsFor(files: readonly string[], survey: Survey): Promise<Globs> {
  const list = await survey.tree.files();
  const extensions = sortedUnique(files.map(extensionOf));
  const name = extensions.length === 1 ? `*.${extensions[0]}` : `*.{${extensions.join(',')}}`;
  const top = commonFolder(files);
  const isTop = (path: string): boolean => !path.includes('/', top.length);
  const tops = sortedUnique(files.filter((path) => !isTop(path)).map((path) => `${path.split('/')[0]}/`));
  // A glob from the root would reach into submodules, and into other components that each need an exclusion.
  const isWhole = top !== '' || (tops.length > MOST_FOLDERS && list.gaps.length === 0);
  const folders = isWhole ? [top] : tops;
  const paths = [
    ...(!isWhole && files.some(isTop) ? [name] : []),
    ...folders.map((folder) => `${literal(folder)}**/${name}`),
  ];

  const wanted = new Set(files);
  const reached = [...folders.flatMap((folder) => list.under(folder)), ...(isWhole ? [] : list.all.filter(isTop))];
  const isSafe = (pattern: string): boolean => !files.some((path) => isExcluded(path, [pattern]));
  const exclude = sortedUnique(extensions.flatMap((each) => USUAL_TESTS[each] ?? [])).filter(isSafe);
  for (const path of reached.filter((each) => extensions.includes(extensionOf(each)) && !wanted.has(each))) {
    if (isExcluded(path, exclude)) continue;
    const patterns = [leftOutBy(path) ?? [], foldersAbove(path).map((folder) => `${literal(folder)}*`)].flat();
    exclude.push(patterns.find((pattern) => isExcluded(path, [pattern]) && isSafe(pattern)) ?? literal(path));
  }
  return exclude.length > 0 ? { paths, exclude } : { paths };
}

/** The deepest folder that holds all the paths, with its final slash; empty for the root. */
export function commonFolder(paths: readonly string[]): string {
  return foldersAbove(paths[0] ?? '').findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? '';
}

/** Outermost first, each with its final slash. */
function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
