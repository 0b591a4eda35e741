import { groupBy } from '../../../text/collections.js';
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
  const byLine = groupBy(served, lineOf);
  // A subclass exists to make some of the calls that it inherits.
  const mayBeUnused = ({ call }: Verdict): boolean => !!call.isInherited && byLine.has(lineOf(call));
  const hasServedVariant = ({ call }: Verdict): boolean =>
    !!byLine.get(lineOf(call))?.some(({ method, path }) => method === call.method && call.variants?.includes(path));
  return verdicts.map((each) => {
    let nearest = each.refusal?.route;
    return {
      ...each,
      isDoubtful: !each.route && (each.isDoubtful || !isOwn(each) || mayBeUnused(each) || hasServedVariant(each)),
      nearest: () => (nearest ??= table.nearest(each.call.method, each.path)),
    };
  });
}

export function lineOf({ file, line }: ClientCall): string {
  return `${file}:${line}`;
}
