// The payloads of a server's routes, worked out in groups, so that an edit redoes only the groups that read its file.
import { groupBy, sortedUnique } from '../../../text/collections.js';
import type { Program } from '../../flow/program.js';
import type { Framework } from '../../frameworks/framework.js';
import { DeclaredShapes } from '../../wire/declared.js';
import { unknownShape } from '../../wire/shape.js';
import { segmentsOf } from '../calls/pattern.js';
import { configuredIn, markedFiles, type Configured } from '../routes/configured.js';
import { declaredHandler } from '../routes/declarations.js';
import type { Origin } from '../routes/registered.js';
import { registeredHandler } from '../routes/registrations.js';
import type { Route } from '../routes/types.js';
import { describeEndpoint, readByMiddleware, readOnTheWay, type Endpoint } from './endpoint.js';

export interface HandlerOrigin extends Origin {
  /** Where the one by whose rules the handler is read stands in the list of frameworks. */
  framework: number;
}

interface Wanted extends HandlerOrigin, Pick<Route, 'method' | 'path'> {}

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
  const byFile = groupBy(origins.keys(), (route) => origins.get(route)!.file);
  const groups = new Map([...byFile].flatMap(([file, routes]) => groupsOf(file, routes)));
  const wantedIn = (name: string): Wanted[] =>
    groups.get(name)!.map((route) => ({ ...origins.get(route)!, method: route.method, path: route.path }));
  const endpoints = await whole.derivedEach(
    'endpoints',
    [...groups.keys()],
    (program, name) => endpointsOf(program, wantedIn(name), configured),
    (name) => [configured.version, wantedIn(name)],
  );
  const found = new Map(
    [...groups.values()].flatMap((routes, group) =>
      routes.map((route, at) => [route, endpoints[group]![at]!] as const),
    ),
  );
  const described = new Map<Route, Route>();
  for (const [index, routes] of groupBy(origins.keys(), (route) => origins.get(route)!.framework)) {
    const framework = configured.frameworks[index]!;
    const names = await namesReadOnTheWay(whole, framework, configured);
    for (const route of routes) {
      const { handler, payloads } = found.get(route)!;
      described.set(route, { ...route, handler, payloads: { ...payloads, readOnTheWay: names } });
    }
    if (!framework.matching.isOrdered) forgetRivals(routes.map((route) => described.get(route)!));
  }
  return described;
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

async function endpointsOf(program: Program, wanted: Wanted[], { frameworks, rules }: Configured): Promise<Endpoint[]> {
  const declared = new DeclaredShapes(program.store, program.files);
  const endpoints: Endpoint[] = [];
  for (const each of wanted) {
    const [{ method, path }, framework] = [each, frameworks[each.framework]!];
    const handler = await (each.isDeclared
      ? declaredHandler(program, each, framework, rules.read)
      : registeredHandler(program, each, rules));
    endpoints.push(await describeEndpoint(program, declared, { framework, method, path, functions: [], ...handler }));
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
