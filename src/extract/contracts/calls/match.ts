import type { Route, Unscannable } from '../routes/types.js';
import { segmentsOf, startsWith } from './pattern.js';
import { RouteTable, type Bases, type Verdict } from './route-table.js';
import type { ClientCall } from './types.js';

const LOCAL_HOST = /^(localhost|127\.|0\.0\.0\.0|\[::1])|^[^.]*$|\.(local|internal|svc)\b/;

export interface Matched extends Verdict {
  /** The route most like it. The search is slow. */
  nearest: () => Route | undefined;
}

/** Pairs calls with the routes of one server. Calls that may not be meant for it are left out. */
export function matchCalls(...args: Parameters<typeof judgeCalls>): Matched[] {
  return judgeCalls(...args).filter(({ isDoubtful }) => !isDoubtful);
}

/**
 * The same with the doubtful calls: those to a host none of whose calls the server serves, those that start like none
 * of its routes and may be no requests, and those that the client may never make.
 */
export function judgeCalls(
  calls: readonly ClientCall[],
  routes: readonly Route[],
  bases: Bases = {},
  unscannable: readonly Unscannable[] = [],
): Matched[] {
  const table = new RouteTable(routes, bases);
  // A whole API is too much to give up on for one route that could not be read.
  const unread = unscannable
    .map(({ under = '' }) => segmentsOf(under.replace(/\{\w+\}/g, '{}')))
    .filter(({ length }) => length > 2);
  const verdicts = calls
    .flatMap((call) => table.match(call) ?? [])
    .filter(
      ({ call, path, route }) =>
        route || !call.isTemplate || !unread.some((start) => startsWith(segmentsOf(path), start)),
    );
  const served = verdicts.filter(({ route }) => route).map(({ call }) => call);
  const ownHosts = new Set(served.map(({ host }) => host));
  const isOwn = ({ call: { host, path } }: Verdict): boolean =>
    host === undefined ||
    ownHosts.has(host) ||
    (LOCAL_HOST.test(host) && (ownHosts.size === 0 || table.startsLike(segmentsOf(path).slice(0, 1))));
  // A subclass exists to make some of the calls that it inherits.
  const mayBeUnused = ({ call: { isInherited, file, line } }: Verdict): boolean =>
    !!isInherited && served.some((other) => other.file === file && other.line === line);
  // Under a test that was not decided, a path may have a piece or lack it. One of the two may never occur.
  const hasServedVariant = ({ call: { file, line, method, path } }: Verdict): boolean =>
    served.some(
      (other) =>
        other.file === file && other.line === line && other.method === method && differInOnePiece(path, other.path),
    );
  return verdicts.map((each) => {
    let nearest = each.refusal?.route;
    return {
      ...each,
      isDoubtful: !each.route && (each.isDoubtful || !isOwn(each) || mayBeUnused(each) || hasServedVariant(each)),
      nearest: () => (nearest ??= table.nearest(each.call.method, each.path)),
    };
  });
}

/** Whether one path is the other with some segments put in at one place. */
function differInOnePiece(a: string, b: string): boolean {
  const [short, long] = [a.split('/'), b.split('/')].sort((x, y) => x.length - y.length) as [string[], string[]];
  const extra = long.length - short.length;
  const fork = short.findIndex((segment, index) => segment !== long[index]);
  return extra > 0 && (fork < 0 || short.slice(fork).join('/') === long.slice(fork + extra).join('/'));
}
