import { sortedUnique, uniqueBy } from '../../../text/collections.js';
import { Program } from '../../flow/program.js';
import type { Framework } from '../../frameworks/framework.js';
import type { FactStore } from '../../project/fact-store.js';
import { withoutTests } from '../../project/test-files.js';
import type { HandlerOrigin } from '../payloads/described-routes.js';
import { configuredIn, markedFiles, type Configured } from './configured.js';
import { findDeclared } from './declarations.js';
import { addMatching } from './matching.js';
import { placeRoutes } from './place.js';
import type { Registrations } from './registered.js';
import { findRegistered } from './registrations.js';
import type { Route, RouteScan } from './types.js';

export interface ScanOptions {
  /** It stands for a prefix that is set at run time at a router's root. */
  base?: string;
  /** Also work out each route's `handler` and `payloads`. */
  payloads?: boolean;
}

/**
 * The routes that a set of files serves, with prefixes followed across them. Files of other languages, and tests
 * among other files, are passed over.
 */
export async function scanRoutes(
  store: FactStore,
  paths: readonly string[],
  { base, payloads }: ScanOptions = {},
): Promise<RouteScan> {
  const program = new Program(store, sortedUnique(withoutTests(paths)));
  const { origins, ...scan } = await program.derived(`routes ${base}`, (reading) => routesIn(reading, base));
  if (!payloads || origins.size === 0) return scan;
  const { describeRoutes } = await import('../payloads/described-routes.js');
  const described = await describeRoutes(program, origins);
  return { ...scan, routes: scan.routes.map((route) => described.get(route) ?? route) };
}

async function routesIn(program: Program, base?: string): Promise<RouteScan & { origins: Map<Route, HandlerOrigin> }> {
  const configured = await configuredIn(program);
  const found: (Registrations & { besides?: RouteScan })[] = await registeredIn(program, configured);
  for (const framework of configured.frameworks.filter((each) => each.declarations ?? each.besides))
    found.push(...(await declaredIn(program, framework, configured)));
  const placed = placeRoutes(
    found.flatMap(({ registered }) => registered),
    { base },
  );
  await addMatching(program, placed.placements);
  const origins = new Map<Route, HandlerOrigin>();
  for (const { route, chain, framework: known } of placed.placements) {
    const { origin, framework } = chain.at(-1)!;
    if (origin) origins.set(route, { ...origin, framework: configured.frameworks.indexOf(known ?? framework) });
  }
  const besides = found.flatMap((each) => each.besides ?? []);
  const builtIn = uniqueBy(
    besides.flatMap(({ routes }) => routes),
    ({ method, path }) => `${method} ${path}`,
  );
  return {
    routes: [...placed.routes, ...builtIn],
    unscannable: [placed, ...found, ...besides].flatMap(({ unscannable }) => unscannable),
    origins,
  };
}

/** What calls on routers do cannot be stored. That a file has none can, and spares reading it again. */
async function registeredIn(whole: Program, { rules, version }: Configured): Promise<Registrations[]> {
  const found = new Map<string, Registrations>();
  const hasAny = async (program: Program, path: string): Promise<boolean> => {
    const own = await findRegistered(program, (await program.load([path]))[0]!, rules, true);
    found.set(path, own);
    return own.registered.length + own.unscannable.length > 0;
  };
  // A router of one library may be handed to a file that shows only another's marks.
  const marked = await markedFiles(whole, rules.frameworks);
  const answers = await whole.derivedEach('registers', marked, hasAny, () => version);
  const paths = marked.filter((_, index) => answers[index]);
  await whole.load(paths);
  for (const path of paths) if (!found.has(path)) await hasAny(whole, path);
  return paths.map((path) => found.get(path)!);
}

async function declaredIn(
  whole: Program,
  framework: Framework,
  { frameworks, rules, version }: Configured,
): Promise<(Registrations & { besides?: RouteScan })[]> {
  const files = await whole.derivedEach(
    `declared for framework ${frameworks.indexOf(framework)}`,
    await markedFiles(whole, [framework]),
    async (program, path) => {
      const [file] = await program.load([path]);
      const besides = framework.besides?.(file!, program);
      return { ...(await findDeclared(program, file!, framework, rules.read)), besides };
    },
    () => version,
  );
  return files.map((file) => ({ ...file, registered: file.registered.map((each) => ({ ...each, framework })) }));
}
