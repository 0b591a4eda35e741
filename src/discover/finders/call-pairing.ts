// One client's calls set against one server's routes: under which base, and what to make of those that none serves.
import { distance } from 'fastest-levenshtein';
import { lineOf, matchCalls, type Matched } from '../../extract/contracts/calls/match.js';
import { isLiteral, segmentsOf } from '../../extract/contracts/calls/pattern.js';
import { RouteTable, type Bases } from '../../extract/contracts/calls/route-table.js';
import type { ClientCall } from '../../extract/contracts/calls/types.js';
import { joinPaths } from '../../extract/contracts/routes/paths.js';
import type { Route, RouteScan } from '../../extract/contracts/routes/types.js';
import { groupBy, remember } from '../../text/collections.js';
import type { Difference, Excuse, Member } from '../seam.js';
import type { Component } from '../survey/components.js';

export interface Server extends RouteScan {
  /** The first of its modules, which names it. */
  component: Component;
  modules: Component[];
  /** Paths under which code that is not read may add routes. */
  handedOver: string[];
  /** A submodule among its files, whose routes are not read. */
  unreadSubmodule?: string;
  /** What a proxy or a setting puts before its paths. `routes` have it already. */
  base?: string;
}

/** Which of a client's calls a server serves, when the client puts `base` before them. */
export interface Fit {
  server: Server;
  base?: string;
  served: Map<ClientCall, Route>;
}

export interface Pairing extends Fit {
  client: Component;
  /** All the client's calls, and those of them that are meant for this server. */
  made: ClientCall[];
  matched: Matched[];
  byLine: Map<string, Matched[]>;
}

const MOST_BASES = 6;
const FEWEST_RESOURCES = 4;
const CLEARLY_BETTER = 1.2;
const API_START = /^\/(?:api|backend)(?=\/)/;

/** The bases that fit best. Most changes leave the scans of both sides as they were, and so these. */
const bestBases = new WeakMap<Route[], WeakMap<ClientCall[], Bases>>();
const apiStarts = new WeakMap<ClientCall[], string[]>();

/** Calls of one file, or through one helper, mostly go to one address. */
export function shareCode(a: ClientCall, b: ClientCall): boolean {
  return a.file === b.file || a.via.some((each) => b.via.includes(each));
}

/** The client's base URL is often set at run time, and is then the start that most routes share. Or the server's is. */
export function bestFit(server: Server, made: ClientCall[]): Fit {
  const known = remember(bestBases, server.routes, () => new WeakMap<ClientCall[], Bases>());
  const bases = known.get(made);
  if (bases) return fitOf(behind(server, bases.server), made, bases.client);
  const best = tryBases(server, made);
  known.set(made, { client: best.base, server: best.server === server ? undefined : best.server.base });
  return best;
}

function tryBases(server: Server, made: ClientCall[]): Fit {
  let best = fitOf(server, made);
  let merit = meritOf(best);
  const consider = (fit: () => Fit): void => {
    if (made.length <= merit * CLEARLY_BETTER) return;
    const rival = fit();
    const own = meritOf(rival);
    if (own > merit * CLEARLY_BETTER) [best, merit] = [rival, own];
  };
  for (const base of commonStarts(server.routes)) consider(() => fitOf(server, made, base));
  for (const start of apiStartsOf(made)) consider(() => fitOf(behind(server, start), made));
  return best;
}

/** A call that fits only by parameters fits many servers. */
function meritOf({ served }: Fit): number {
  return [...served].filter(([call, route]) => {
    const words = segmentsOf(route.path);
    return segmentsOf(call.path).some((each) => isLiteral(each) && words.includes(each));
  }).length;
}

function commonStarts(routes: Route[]): string[] {
  const starts = routes.flatMap(({ path }) => {
    const segments = segmentsOf(/^[\w./-]*\//.exec(path)?.[0] ?? '').slice(0, 3);
    return segments.map((_, index) => `/${segments.slice(0, index + 1).join('/')}`);
  });
  const common = [...groupBy(starts, (start) => start).values()].sort((a, b) => b.length - a.length);
  return common.slice(0, MOST_BASES).map(([start]) => start);
}

/** The starts of many calls that a proxy may take off. */
function apiStartsOf(made: ClientCall[]): string[] {
  return remember(apiStarts, made, () =>
    [...groupBy(made, ({ path }) => API_START.exec(path)?.[0])].flatMap(([start, calls]) =>
      start && calls.length * 4 >= made.length ? start : [],
    ),
  );
}

export function fitOf(server: Server, made: ClientCall[], base?: string): Fit {
  const verdicts = new RouteTable(server.routes, { client: base, server: server.base }).served(made);
  return { server, base, served: new Map(verdicts.map(({ call, route }) => [call, route!])) };
}

/** Unlike a fit it looks at every call, so it is made only for the servers that the client is taken to call. */
export function pairingOf({ server, base }: Omit<Fit, 'served'>, client: Component, made: ClientCall[]): Pairing {
  const matched = matchCalls(made, server.routes, { client: base, server: server.base });
  const served = new Map(matched.flatMap(({ call, route }) => (route ? [[call, route]] : [])));
  return { server, base, served, client, made, matched, byLine: groupBy(matched, ({ call }) => lineOf(call)) };
}

/** The server as a client sees it through a proxy that takes `base` off. */
export function behind(server: Server, base: string | undefined): Server {
  if (!base) return server;
  const moved = (route: Route): Route =>
    `${route.path}/`.startsWith(`${base}/`) ? route : { ...route, path: joinPaths([base, route.path]) };
  return { ...server, routes: server.routes.map(moved), base };
}

export function routeMember({ method, path, file, line }: Route): Member {
  return { name: `${method} ${path}`, path: file, line };
}

export function callMember({ call, path, route }: Matched): Member {
  return { name: `${call.method} ${path}`, path: call.file, line: call.line, servedBy: route && routeMember(route) };
}

export function differenceOf(unserved: Matched, pairing: Pairing, others: Pairing[]): Difference {
  const { path } = unserved;
  const nearest = unserved.nearest();
  const edits = nearest ? distance(path, nearest.path.replace(/\{[^{}]*\}/g, '{}')) : Infinity;
  const twin = nearest && edits <= path.length / 3 ? { ...routeMember(nearest), close: edits <= 1 } : undefined;
  const excuse = excuseFor(unserved, pairing, others, twin);
  return { ...callMember(unserved), holder: 'consumer', suspect: excuse === undefined, twin, excuse };
}

function excuseFor(
  { call, path }: Matched,
  pairing: Pairing,
  others: Pairing[],
  twin: Difference['twin'],
): Excuse | undefined {
  const { routes, unscannable } = pairing.server;
  const other = others.find((each) => each.served.has(call));
  if (other) return { reason: `Served by ${other.server.component.id}.`, isProvided: true };
  if (isOfGenericClass(call, pairing))
    return { reason: 'A generic class has it for every resource, also where nothing calls it.' };
  if (twin?.close) return undefined;
  const resource = path.replace(/\/\{\}$/, '');
  if (pairing.server.handedOver.some((each) => resource.endsWith(each)))
    return { reason: 'The server hands its path to code that is not read.' };
  const { unreadSubmodule } = pairing.server;
  if (unreadSubmodule) return { reason: `It may be served by the submodule ${unreadSubmodule}, which is not read.` };
  const mayFollowId = call.hasUnknownBase && routes.some((route) => route.path.endsWith(`}${call.path}`));
  if (mayFollowId || path.startsWith('/{}')) return { reason: 'The start of its path is only known at run time.' };
  if (unscannable.length * 10 > routes.length)
    return { reason: 'It may be served by a route that cannot be resolved.', isProvided: true };
  const first = segmentsOf(call.path)[0];
  const alike = routes.filter(({ path }) => segmentsOf(path)[0] === first).length;
  if (alike === 0 && call.hasUnknownBase && isServedWithoutStart(call, pairing))
    return { reason: `Served once a proxy has taken /${first} off.` };
  if (call.isTemplate && !twin && alike * 3 < routes.length) return { reason: 'No request is made; it may be a page.' };
  const isAmongServed = [...pairing.served.keys()].some((each) => shareCode(each, call));
  return alike > 0 || (isAmongServed && !call.isTemplate)
    ? undefined
    : { reason: 'No route starts like it, so it goes to another server.' };
}

/** One line makes the call for several resources, and more than one of them has no such route. */
function isOfGenericClass(call: ClientCall, { byLine }: Pairing): boolean {
  const together = byLine.get(lineOf(call))!;
  const lacking = together.filter(({ route, isByParameter }) => !route || isByParameter);
  const unserved = new Set(lacking.map(({ path }) => path.replace(/\/\{\}$/, '')));
  return together.length >= FEWEST_RESOURCES && unserved.size > 1;
}

function isServedWithoutStart(call: ClientCall, { server }: Pairing): boolean {
  const rest = { ...call, path: `/${segmentsOf(call.path).slice(1).join('/')}`, ids: [] };
  return matchCalls([rest], server.routes).some(({ route }) => route);
}
