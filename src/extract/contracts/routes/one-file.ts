import type { FactStore } from '../../project/fact-store.js';
import { calleeOf } from '../../flow/evaluate.js';
import type { Call } from '../../flow/facts.js';
import { Program } from '../../flow/program.js';
import { libraryName } from '../../flow/values.js';
import { explore, type World } from '../../flow/world.js';
import { scanChiFile } from './chi-file.js';
import { entryOf, type RouterLibrary } from '../../frameworks/router-library.js';
import { chi } from '../../frameworks/servers/chi.js';
import { echo } from '../../frameworks/servers/echo.js';
import { express } from '../../frameworks/servers/express.js';
import { fastapi } from '../../frameworks/servers/fastapi.js';
import { fastify } from '../../frameworks/servers/fastify.js';
import { flask } from '../../frameworks/servers/flask.js';
import { gin } from '../../frameworks/servers/gin.js';
import { gorilla } from '../../frameworks/servers/gorilla.js';
import { netHttp } from '../../frameworks/servers/net-http.js';
import { spring } from '../../frameworks/servers/spring.js';
import { Reader } from '../../frameworks/parts.js';
import { findDeclared } from './declarations.js';
import { placeRoutes } from './place.js';
import { findRegistered } from './registrations.js';
import type { RouteScan } from './types.js';

/** The map format's scanners. This list is closed: a framework that is added later is read by a `calls` guard. */
const SCANNERS: Record<string, RouterLibrary[]> = {
  express: [express, fastify],
  fastify: [fastify, express],
  fastapi: [fastapi],
  flask: [flask],
  gin: [gin],
  echo: [echo],
  'net-http': [netHttp],
  'gorilla-mux': [gorilla],
  spring: [],
};

const LIBRARIES = [chi, ...Object.values(SCANNERS).flat()];

/** A router of `route_scan`, with any scanner but `regex`. */
export interface RouterFile {
  path: string;
  scanner: string;
  /** Prepended verbatim to every path. */
  prefix?: string;
  receivers?: Readonly<Record<string, string | null>>;
  function_prefixes?: Readonly<Record<string, string>>;
}

/** The routes of one file, read on its own. Only literals count, so that a problem's key depends on nothing else. */
export async function scanRouterFile(store: FactStore, router: RouterFile): Promise<RouteScan> {
  const program = new Program(store, [router.path]);
  const [file] = await program.load(program.paths);
  if (!file) return { routes: [], unscannable: [] };
  let scan: RouteScan;
  if (router.scanner !== 'go-chi') {
    const rules = {
      frameworks: SCANNERS[router.scanner]!.map(frozen),
      read: new Reader(true),
      receivers: router.receivers,
    };
    const found = await (file.family === spring.family
      ? findDeclared(program, file, spring, rules.read)
      : findRegistered(program, file, rules, false));
    const registered = found.registered.map((each) => ({ framework: spring, ...each }));
    const { routes, unscannable } = placeRoutes(registered, { alone: true });
    scan = { routes, unscannable: [...unscannable, ...found.unscannable] };
  } else scan = scanChiFile(file, router.function_prefixes ?? {});
  return { ...scan, routes: scan.routes.map((route) => ({ ...route, path: (router.prefix ?? '') + route.path })) };
}

/** A library without what it has learnt since the scanners were fixed. */
function frozen(library: RouterLibrary): RouterLibrary {
  const registers = Object.entries(library.registers).filter(([name]) => name !== 'ws');
  return { ...library, givesApp: undefined, registers: Object.fromEntries(registers) };
}

/** The line at which a file constructs a router that a scanner supports, if it does. */
export async function routerConstruction(store: FactStore, path: string): Promise<number | undefined> {
  const program = new Program(store, [path]);
  const [file] = await program.load(program.paths, (text, family) =>
    family === 'jvm' ? text.includes('Controller') : LIBRARIES.some(({ imported }) => imported.test(text)),
  );
  if (!file) return undefined;
  const constructs = (world: World, each: Call): boolean => {
    if (file.family === 'jvm') return /^(Rest)?Controller$/.test(each.name);
    const name = libraryName(calleeOf(world, { call: each, scope: { file } })) ?? '';
    return LIBRARIES.some(({ module, creates }) => module.test(name) && entryOf(creates, name.replace(module, '')));
  };
  const search = { followsCallers: () => false, budget: 1 };
  for (const call of file.flow.calls) {
    const { answers } = await explore(program, search, (world) => constructs(world, call));
    if (answers[0]) return file.lineAt(call.start);
  }
  return undefined;
}
