// The payloads of a server's routes, worked out in groups, so that an edit redoes only the groups that read its file.
import { groupBy, sortedUnique } from '../../../text/collections.js';
import type { Program } from '../../flow/program.js';
import type { Func } from '../../flow/values.js';
import type { Framework, Handler } from '../../frameworks/framework.js';
import { DeclaredShapes } from '../../wire/declared.js';
import { unknownShape } from '../../wire/shape.js';
import { segmentsOf } from '../calls/pattern.js';
import { configuredIn, markedFiles, type Configured } from '../routes/configured.js';
import { declaredHandler } from '../routes/declarations.js';
import type { Origin } from '../routes/registered.js';
import { registeredHandler } from '../routes/registrations.js';
import type { Route } from '../routes/types.js';
import { describeEndpoint, readByMiddleware, readOnTheWay, type Endpoint } from './endpoint.js';
import { standsAlone } from './handler-functions.js';

export interface HandlerOrigin extends Origin {
  /** The framework whose rules read the handler, by its position in the list. */
  framework: number;
}

interface Wanted extends HandlerOrigin, Pick<Route, 'method' | 'path'> {}

/** Top-level functions, as a table of routes in Go names them. `id` is a function's position in its file. */
interface PlainHandler extends Omit<Wanted, keyof Origin> {
  functions: { file: string; id: number }[];
}

/** A file with more routes is a table of all the server's, whose handlers lie elsewhere. */
const MOST_IN_GROUP = 30;
/** The handlers of a group share the work on their types and helpers, so smaller ones are put together. */
const FEWEST_IN_GROUP = 4;

/** Each of the routes with its `handler` and `payloads`. */
export async function describeRoutes(
  whole: Program,
  origins: ReadonlyMap<Route, HandlerOrigin>,
): Promise<Map<Route, Route>> {
  const configured = await configuredIn(whole);
  const found = await endpointsByRoute(whole, origins, configured);
  const described = new Map<Route, Route>();
  for (const [index, routes] of groupBy(origins.keys(), (route) => origins.get(route)!.framework)) {
    const framework = configured.frameworks[index]!;
    const onTheWay = await namesReadOnTheWay(whole, framework, configured);
    for (const route of routes) {
      const { handler, payloads } = found.get(route)!;
      described.set(route, { ...route, handler, payloads: { ...payloads, readOnTheWay: onTheWay } });
    }
    if (!framework.matching.isOrdered) forgetRivals(routes.map((route) => described.get(route)!));
  }
  return described;
}

async function endpointsByRoute(
  whole: Program,
  origins: ReadonlyMap<Route, HandlerOrigin>,
  configured: Configured,
): Promise<Map<Route, Endpoint>> {
  const byFile = groupBy(origins.keys(), (route) => origins.get(route)!.file);
  const groups = new Map([...byFile].flatMap(([file, routes]) => groupsOf(file, routes)));
  const wantedIn = (name: string): Wanted[] =>
    groups.get(name)!.map((route) => ({ ...origins.get(route)!, method: route.method, path: route.path }));
  const names = [...groups.keys()];
  const read = await whole.derivedEach(
    'handlers',
    names,
    (program, name) => handlersOf(program, wantedIn(name), configured),
    (name) => [configured.version, wantedIn(name)],
  );
  const plain = new Map(names.map((name, at) => [name, read[at]!.filter((each) => 'functions' in each)]));
  const rest = await whole.derivedEach(
    'plain handlers',
    names,
    (program, name) => plainEndpoints(program, plain.get(name)!, configured),
    (name) => [configured.version, plain.get(name)],
  );
  const found = new Map<Route, Endpoint>();
  for (const [group, name] of names.entries()) {
    for (const [at, each] of read[group]!.entries())
      found.set(groups.get(name)![at]!, 'functions' in each ? rest[group]![plain.get(name)!.indexOf(each)]! : each);
  }
  return found;
}

/** Named by their file and the start that their paths share, which few edits change. */
function groupsOf(name: string, routes: Route[], depth = 0): [name: string, routes: Route[]][] {
  if (routes.length <= MOST_IN_GROUP) return [[name, routes]];
  const [groups, rest]: [[string, Route[]][], Route[]] = [[], []];
  for (const [segment, same] of groupBy(routes, ({ path }) => segmentsOf(path)[depth])) {
    if (segment === undefined || same.length < FEWEST_IN_GROUP) rest.push(...same);
    else groups.push(...groupsOf(`${name}\0${segment}`, same, depth + 1));
  }
  return rest.length > 0 ? [...groups, [name, rest]] : groups;
}

/** What a plain handler takes and answers is left for later, so that it does not depend on the file of its route. */
async function handlersOf(
  program: Program,
  wanted: Wanted[],
  { frameworks, rules }: Configured,
): Promise<(Endpoint | PlainHandler)[]> {
  const declared = new DeclaredShapes(program.store, program.files);
  const found: (Endpoint | PlainHandler)[] = [];
  for (const { framework: index, method, path, ...origin } of wanted) {
    const framework = frameworks[index]!;
    const registered = await (origin.isDeclared
      ? declaredHandler(program, origin, framework, rules.read)
      : registeredHandler(program, origin, rules));
    const handler = { framework, method, path, functions: [], ...registered };
    const functions = plainFunctionsOf(handler);
    found.push(
      functions ? { framework: index, method, path, functions } : await describeEndpoint(program, declared, handler),
    );
  }
  return found;
}

/** Undefined where the registration has a part in the handler's work, by its options or by the values that it binds. */
function plainFunctionsOf({ framework, functions, reading }: Handler): PlainHandler['functions'] | undefined {
  if (reading ?? framework.handlers?.declares ?? framework.handlers?.ofRoute) return undefined;
  if (!functions.every(standsAlone)) return undefined;
  return functions.map(({ fn, scope: { file } }) => ({ file: file.path, id: file.flow.functions.indexOf(fn) }));
}

async function plainEndpoints(
  program: Program,
  plain: PlainHandler[],
  { frameworks }: Configured,
): Promise<Endpoint[]> {
  const declared = new DeclaredShapes(program.store, program.files);
  const endpoints: Endpoint[] = [];
  for (const each of plain) {
    const files = await program.load(each.functions.map(({ file }) => file));
    const functions = files.map((file, at): Func => {
      return { kind: 'function', fn: file.flow.functions[each.functions[at]!.id]!, scope: { file } };
    });
    const handler = { ...each, framework: frameworks[each.framework]!, functions };
    endpoints.push(await describeEndpoint(program, declared, handler));
  }
  return endpoints;
}

/** Which routes stand behind which middleware is not worked out, so these names count for all of a framework's. */
async function namesReadOnTheWay(whole: Program, framework: Framework, configured: Configured): Promise<string[]> {
  const routers = configured.rules.frameworks.filter(({ family }) => family === framework.family);
  const byFile = await whole.derivedEach(
    `middleware of framework ${configured.frameworks.indexOf(framework)}`,
    framework.handlers?.middleware ? await markedFiles(whole, routers) : [],
    async (program, path) => readByMiddleware(program, framework, (await program.load([path]))[0]!),
    () => configured.version,
  );
  return sortedUnique([...(await readOnTheWay(whole, framework)), ...byFile.flat()]);
}

/** Of handlers with one method and path, something that is not read picks one: a version, a header, a content type. */
function forgetRivals(routes: Route[]): void {
  for (const same of groupBy(routes, ({ method, path, accepts }) => JSON.stringify([method, path, accepts])).values()) {
    if (same.every(({ handler }) => handler?.path === same[0].handler?.path && handler?.line === same[0].handler?.line))
      continue;
    const shape = unknownShape('several handlers serve the route');
    for (const route of same) route.payloads = { query: shape, request: shape, response: shape };
  }
}
