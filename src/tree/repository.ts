import { existsSync, realpathSync } from 'node:fs';
import { dirname, basename, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import { remember } from '../text/collections.js';
import { findUpward } from './git.js';

/**
 * Turns a path of the root into one from the top of its repository, with links resolved, which is how
 * a forge names files. Outside git the top is `fallback`. Neither the root nor the path has to exist.
 */
export function repositoryPaths(root: string, fallback = root): (path: string) => string {
  const realRoot = real(resolve(root));
  const top = findUpward(realRoot, '.git') ?? real(resolve(fallback));
  const fromTop = (absolute: string): string | undefined => {
    const parts = relative(top, absolute).split(sep);
    return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/') || '.';
  };
  const prefix = fromTop(realRoot) ?? '.';
  const known = new Map<string, string>();
  return (path) => remember(known, path, () => fromTop(real(join(realRoot, path))) ?? posix.join(prefix, path));
}

function real(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(real(dirname(path)), basename(path));
}
