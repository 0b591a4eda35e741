// Node's module hooks for the tests. They only strip the types; "npm run typecheck" checks them.
import { existsSync, readFileSync } from 'node:fs';
import { transform } from 'esbuild';

const tests = new URL('../../', import.meta.url).href;
const tsconfigRaw = readFileSync(new URL('../tsconfig.json', tests), 'utf8');

export function resolve(specifier, context, nextResolve) {
  const url = typeScriptFile(specifier, context.parentURL);
  if (!url) return nextResolve(specifier, context);
  // The runner adds a query to each test file's URL. Passing it on gives each file its own copy of the helpers,
  // with their scratch folders and hooks, while the source is loaded once.
  if (url.href.startsWith(tests)) url.search = new URL(context.parentURL).search;
  return { url: url.href, shortCircuit: true };
}

export async function load(url, context, nextLoad) {
  if (!new URL(url).pathname.endsWith('.ts')) return nextLoad(url, context);
  const options = { loader: 'ts', target: 'es2023', sourcemap: 'inline', sourcesContent: false, tsconfigRaw };
  const { code } = await transform(readFileSync(new URL(url)), { ...options, sourcefile: url.split('?')[0] });
  return { format: 'module', source: url.startsWith(tests) ? code : importingOnce(code), shortCircuit: true };
}

function typeScriptFile(specifier, parentURL) {
  if (specifier === '@jest/globals') return new URL('globals.ts', import.meta.url);
  if (specifier.endsWith('/bundle-files.js')) return new URL('bundle-files.ts', import.meta.url);
  if (!/^\.\.?\/.*\.js$/.test(specifier)) return undefined;
  const url = new URL(specifier.replace(/js$/, 'ts'), parentURL);
  return existsSync(url) ? url : undefined;
}

/** Node asks these hooks, on another thread, each time that an `import()` runs. The source runs some for every guard. */
function importingOnce(code) {
  const once = 'const __loaded = {}, __once = (path) => (__loaded[path] ??= import(path));';
  return once + code.replace(/(?<=[\s(])import\((?="\.)/g, '__once(');
}
