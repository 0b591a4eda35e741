/** The kinds of problem of `meta.route_scan`. */
export const ROUTE_SCAN_KINDS = {
  'route-unmapped': {
    category: 'routes',
    title: 'A served route is on no link',
    advice: 'Add it to "identifiers.route" of the link that uses it, or remove the registration.',
    excusable: true,
  },
  'route-unserved': {
    category: 'routes',
    title: 'A route of a link is not served',
    advice: 'Register the route again, or take it off the link and out of its clients.',
    excusable: true,
  },
  'route-gone-unserved': {
    category: 'routes',
    title: 'A gone route is not answered',
    advice: 'Keep a handler that gives old clients the status, or remove the link.',
    excusable: true,
  },
  'route-client-unexplained': {
    category: 'routes',
    title: 'A client calls a path that is on no link',
    advice: 'Correct the path, or serve it and add it to "identifiers.route" of the link.',
    excusable: true,
  },
  'route-gone-called': {
    category: 'routes',
    title: 'A client calls a gone route',
    advice: 'Call the route that replaces it.',
    excusable: true,
  },
  'route-bad-method': {
    category: 'routes',
    title: 'A router pattern captures no HTTP method',
    advice: 'Narrow the group "method" of the pattern to HTTP methods.',
    blocking: true,
  },
  'route-scan-empty': {
    category: 'routes',
    title: 'A listed router registers nothing',
    advice: 'Correct the scanner or its "receivers", or take the file off "routers".',
    blocking: true,
  },
  'route-unscanned-router': {
    category: 'routes',
    title: 'A router is not scanned',
    advice: 'Add the file to "routers" of "meta.route_scan", or to "ignore_routers" with a reason.',
  },
  'route-stale-ignore': {
    category: 'routes',
    title: 'An ignored router is gone',
    advice: 'Remove the entry from "ignore_routers".',
  },
  'route-no-server-block': {
    category: 'routes',
    title: 'No block is marked as the server of the routes',
    advice: 'Set "route_server": true on the block whose routers are scanned.',
  },
} as const;
