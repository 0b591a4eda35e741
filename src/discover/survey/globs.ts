// A component's files as the globs of a guard, so that the guard also reads the files that are added later.
import { extensionOf } from '../../extract/languages/index.js';
import { remembering, sortedUnique, unique } from '../../text/collections.js';
import { flatMatcher, isExcluded } from '../../tree/globs.js';
import { habitsOf, type Component } from './components.js';
import { leftOutBy } from './hand-written.js';
import type { Survey } from './survey.js';

export interface Globs {
  paths: string[];
  exclude?: string[];
}

const literal = (path: string): string => path.replace(/[*?[\]{}]/g, '[$&]');

/** Globs that match `files` and no other file of the tree. */
export function globsFor(files: readonly string[], survey: Survey): Promise<Globs> {
  return survey.ofLayout(`globs ${files.join('\0')}`, () => findGlobs(files, survey));
}

async function findGlobs(files: readonly string[], survey: Survey): Promise<Globs> {
  const wanted = new Set(files);
  const homes = unique(files.flatMap((path) => survey.componentOf(path) ?? []));
  const whole = homes.filter((component) => component.files.every((path) => wanted.has(path)));
  const extensions = sortedUnique([...files.map(extensionOf), ...whole.flatMap((each) => habitsOf(each).mixes ?? [])]);
  const name = extensions.length === 1 ? `*.${extensions[0]}` : `*.{${extensions.join(',')}}`;
  const folders = foldersOf(files, whole);

  const isSafe = remembering((pattern) => !files.some(flatMatcher(pattern)));
  const isReached = (path: string): boolean => folders.some((folder) => path.startsWith(folder));
  // Tests that a repository lacks today may come tomorrow. A submodule gives no verdict where it is not fetched.
  const exclude = sortedUnique([
    ...homes.flatMap((each) => habitsOf(each).tests ?? []).filter(isSafe),
    ...survey.submodules.filter(isReached).map((path) => `${literal(path)}/*`),
  ]);
  const list = await survey.tree.files();
  for (const path of folders.flatMap((folder) => list.under(folder))) {
    if (wanted.has(path) || !extensions.includes(extensionOf(path)) || isExcluded(path, exclude)) continue;
    const patterns = [leftOutBy(path) ?? [], foldersAbove(path).map((folder) => `${literal(folder)}*`)].flat();
    exclude.push(patterns.find((pattern) => isExcluded(path, [pattern]) && isSafe(pattern)) ?? literal(path));
  }
  const paths = folders.map((folder) => `${literal(folder)}**/${name}`);
  return exclude.length > 0 ? { paths, exclude } : { paths };
}

/** The folders of the components that are wanted whole, and the one that holds the other files. None is in another. */
function foldersOf(files: readonly string[], whole: Component[]): string[] {
  const own = whole.map(({ folder }) => (folder === '.' ? '' : `${folder}/`));
  const rest = files.filter((path) => !own.some((folder) => path.startsWith(folder)));
  const all = sortedUnique([...own, ...(rest.length > 0 ? [commonFolder(rest)] : [])]);
  return all.filter((folder) => !all.some((other) => other !== folder && folder.startsWith(other)));
}

/** The deepest folder that holds all the paths, with its final slash; empty for the root. */
function commonFolder(paths: readonly string[]): string {
  return foldersAbove(paths[0] ?? '').findLast((folder) => paths.every((path) => path.startsWith(folder))) ?? '';
}

/** Outermost first, each with its final slash. */
function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}
