// Which files an import means. No build file is read, so this goes by how paths and module names end.
import { posix } from 'node:path';

/** A file's path as the parts of a module name: `app/models/__init__.py` is `app`, `models`. */
export function moduleParts(path: string): string[] {
  const parts = path.replace(/(\.d)?\.[^./]+$/, '').split('/');
  return /(^|\/)(index\.[^/]+|__init__\.pyi?|(mod|lib|main)\.rs)$/.test(path) ? parts.slice(0, -1) : parts;
}

export interface ModuleName {
  parts: string[];
  /** The parts are a whole path from the root. */
  exact: boolean;
  /** It is in this repository, whatever its path: `@/types`, `crate::model`. */
  ours: boolean;
}

export function moduleName(from: string, importer: string): ModuleName {
  if (/^\.\.?(\/|$)/.test(from)) {
    const path = posix.join(posix.dirname(importer), from).replace(/\.([cm]?[jt]sx?|vue|svelte)$|\/$/, '');
    return { parts: moduleParts(`${path}.x`).filter((part) => part !== '.'), exact: true, ours: true };
  }
  const parts = from.replace(/(?<=\/.*)\.[cm]?[jt]sx?$/, '').split(from.includes('/') ? '/' : '.');
  const ours = /^([@~#]|[$#~]\w+|crate|super|self)$/.test(parts[0]!);
  return {
    parts: parts.filter((part) => part !== 'index').map((part) => part.replace(/^[@~#$]/, '')),
    exact: false,
    ours,
  };
}

/** How many parts at their ends a module's name and a path share. An exact name matches wholly or not at all. */
export function sharedEnd({ parts, exact }: ModuleName, path: readonly string[]): number {
  let shared = 0;
  while (shared < Math.min(parts.length, path.length) && parts.at(-1 - shared) === path.at(-1 - shared)) shared++;
  if (!exact) return shared;
  return shared === parts.length && shared === path.length ? shared + 1 : 0;
}

/** How likely a module is to pass on a name that `path` declares, as a package's index file does. 0 is not at all. */
export function affinity(module: ModuleName, path: string): number {
  const parts = moduleParts(path);
  if (module.exact) return module.parts.every((part, index) => part === parts[index]) ? 1 : 0;
  const spelled = (part: string): string => part.replaceAll('-', '_');
  const inPath = new Set(parts.map(spelled));
  const shared = module.parts.map(spelled).filter((part) => inPath.has(part));
  if (module.ours || inPath.has(spelled(module.parts.at(-1)!))) return shared.length + 1;
  // A crate of a workspace is often named for the project and its folder: `shop_db_views` in `crates/db/views`.
  const crate = /([^/]+)\/src\/.*\.rs$/.exec(path)?.[1];
  return crate && `_${module.parts[0]}`.endsWith(`_${spelled(crate)}`) ? shared.length + 1 : 0;
}

/** The items with the highest score, if that is above 0. */
export function best<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), 0);
  return top > 0 ? items.filter((_, index) => scores[index] === top) : [];
}

/** One more than the number of leading folders that two paths share. */
export function closeness(a: string, b: string): number {
  const [first, second] = [a.split('/').slice(0, -1), b.split('/').slice(0, -1)];
  const differing = first.findIndex((folder, index) => folder !== second[index]);
  return (differing < 0 ? first.length : differing) + 1;
}
