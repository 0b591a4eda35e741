import type { RouteScanSettings, SeamMap } from '../../../map/model.js';
import { listed } from '../../../text/words.js';
import { lostAnchor } from '../../files.js';
import type { Complaint } from '../../problem.js';
import type { Context, Outcome, Side } from '../../rule.js';
import { readClients } from './client.js';
import { RouteComparison } from './compare.js';
import { readRouter } from './server.js';

export async function scanRoutes(
  map: SeamMap,
  scan: RouteScanSettings,
  side: Side,
  context: Context,
): Promise<Outcome> {
  const { routers = [] } = scan;
  const [read, { literals, partial, complaints: clientComplaints }] = await Promise.all([
    Promise.all(routers.map((router) => readRouter(router, context))),
    readClients(scan, side, context),
  ]);
  const registrations = read.flatMap((each) => each.registrations);
  const complaints: Complaint[] = [...read.flatMap((each) => each.complaints), ...clientComplaints];

  // Clients alone may be scanned, where the server is in another repository.
  if (registrations.length === 0 && (routers.length > 0 || side.reads.length === 0)) {
    const files = listed(routers.map(({ path }) => path));
    const why = files ? `finds no route in ${files}` : 'lists neither "routers" nor "client_globs"';
    complaints.push(lostAnchor('anchor:route-scan:empty', `route_scan ${why}, and cannot pass by scanning nothing.`));
  }
  if (registrations.length > 0 && !map.blocks.some((block) => block.route_server)) {
    const message =
      'Routes are registered, but no block has "route_server": true, so none is checked for being served.';
    complaints.push({ key: 'route:no-server-block', kind: 'route-no-server-block', message, sides: [] });
  }

  const comparison = new RouteComparison(map, routers, registrations);
  return {
    complaints: [
      ...complaints,
      ...comparison.unmapped(),
      ...comparison.unserved(),
      ...comparison.unexplained(literals),
    ],
    compared: registrations.length + literals.length,
    readings: [
      { label: 'server', facts: registrations.map(({ site }) => site) },
      { label: 'client', facts: literals },
    ],
    partial,
  };
}
