import type { RouteScanSettings, SeamMap } from '../../map/model.js';
import { startingWith, type GuardRule, type Rule, type Side } from '../rule.js';

const ownedBySearch = startingWith('route:unscanned-router:', 'route:stale-ignore:', 'anchor:route-scan:search:');
const ownedByEither = startingWith('route:', 'anchor:route-scan:');

/** The routes that servers register and clients name, against those that the links declare. */
export const routeScanGuards: GuardRule = (map) => {
  const scan = map.meta.route_scan;
  if (!scan) return [];
  const { server, client } = sidesOf(scan);
  return [
    {
      ref: 'route-scan',
      role: 'guard',
      name: 'The routes in the code are those on the map',
      concerns: linksWithRoutes(map),
      sides: [server, client],
      owns: (key) => ownedByEither(key) && !ownedBySearch(key),
      run: async (context) => (await import('./route-scan/scan.js')).scanRoutes(map, scan, client, context),
    },
  ];
};

/** No router stays off the list. It is no guard, or every file that it searches would lie on a seam. */
export const routerSearchChecks: Rule = ({ meta: { route_scan: scan } }) => {
  const reads = [...(scan?.router_search ?? []), ...(scan?.ignore_routers ?? []).map(({ path }) => path)];
  if (reads.length === 0) return [];
  return [
    {
      ref: 'router-search',
      role: 'structure',
      sides: [{ reads }],
      owns: ownedBySearch,
      run: async (context) => (await import('./route-scan/search.js')).searchRouters(scan!, context),
    },
  ];
};

function sidesOf({
  routers = [],
  client_globs = [],
  client_exclude,
}: RouteScanSettings): Record<'server' | 'client', Side> {
  return {
    server: { label: 'server', reads: routers.map(({ path }) => path) },
    client: { label: 'client', reads: client_globs, exclude: client_exclude },
  };
}

function linksWithRoutes({ links }: SeamMap): string[] {
  return links
    .filter(({ status, identifiers }) => status === 'current' && identifiers?.route?.length)
    .map(({ id }) => id);
}
