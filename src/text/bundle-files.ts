import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The path of a file that ships beside the bundle: a grammar, an entry script, the build id. */
export function bundleFile(name: string): string {
  return join(dirname(fileURLToPath(import.meta.url)), name);
}
