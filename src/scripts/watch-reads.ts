import fs from 'node:fs';
import module from 'node:module';
import { isAbsolute, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

type Opener = (this: unknown, file: unknown, ...rest: unknown[]) => unknown;

/**
 * Reports each file under the root that this process opens with `node:fs`. A plugin that goes round `read` would
 * otherwise depend on files that `--changed` knows nothing of. Imports are not reported.
 */
export function watchReads(root: string, report: (path: string) => void): void {
  const watch = (owner: object, names: string[]): void => {
    const functions = owner as Record<string, Opener>;
    for (const name of names) {
      const original = functions[name]!;
      functions[name] = function watched(file, ...rest) {
        const path = pathUnder(root, file);
        if (path !== undefined && !isImporting()) report(path);
        return original.call(this, file, ...rest);
      };
    }
  };
  watch(fs, ['readFile', 'readFileSync', 'open', 'openSync', 'createReadStream']);
  watch(fs.promises, ['readFile', 'open']);
  module.syncBuiltinESMExports();
}

function pathUnder(root: string, file: unknown): string | undefined {
  const name = file instanceof URL ? fileURLToPath(file) : file;
  if (typeof name !== 'string') return undefined;
  const path = relative(root, name);
  const segments = path.split(sep);
  return isAbsolute(path) || segments[0] === '..' || segments.includes('node_modules') ? undefined : segments.join('/');
}

/** Is the nearest caller outside `node:fs` and this file one of Node's module loaders? */
function isImporting(): boolean {
  const frames = new Error().stack?.split('\n').slice(2) ?? [];
  const caller = frames.find((frame) => !/\bwatched\b|node:fs:/.test(frame));
  return caller?.includes('node:internal/modules/') ?? false;
}
