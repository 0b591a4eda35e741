// Which servers a client talks to. A server is not one manifest: what shares a base URL is judged as one.
import type { ClientCall } from '../../extract/contracts/calls/types.js';
import { habitsOf, SERVER_RANK, type Component } from '../survey/components.js';
import { behind, bestFit, fitOf, pairingOf, shareCode, type Fit, type Pairing, type Server } from './call-pairing.js';

/** One call that fits a second server may do so by chance. */
const LEAST_CALLS = 2;

/** The busiest first. `join` reads several modules as one server, named after the first. */
export async function pairingsOf(
  client: Component,
  made: ClientCall[],
  servers: Server[],
  join: (modules: Component[]) => Promise<Server>,
): Promise<Pairing[]> {
  const possible = servers
    .filter(({ component }) => component !== client || habitsOf(client).isForClients)
    .map((server) => (server.component === client ? fitOf : bestFit)(server, made))
    .filter(({ served }) => served.size > 0);
  const outside = new Set(possible.filter(({ server }) => server.component !== client).flatMap(servedBy));
  const alone = possible
    .filter((each) => each.server.component !== client || callsItself(pairingOf(each, client, made), outside))
    .sort((a, b) => b.served.size - a.served.size);
  const pairings: Pairing[] = [];
  const taken = new Set<ClientCall>();
  const paired = new Set<Component>();
  const isFree = ({ component }: Server): boolean => !paired.has(component);
  for (const main of alone) {
    const own = servedBy(main);
    const untaken = own.filter((call) => !taken.has(call));
    if (!isFree(main.server) || (pairings.length > 0 && untaken.length < LEAST_CALLS)) continue;
    for (const call of untaken) taken.add(call);
    const modules = [main.server.component];
    for (const server of servers.filter((each) => isFree(each) && ![client, ...modules].includes(each.component))) {
      const served = servedBy(fitOf(behind(server, main.server.base), made, main.base));
      const added = served.filter((call) => !taken.has(call));
      // A module that only repeats the others' routes is another application, and would hide their loss.
      const isModule = sharesBuild(server.component, modules[0]!) && (added.length > 0 || served.length === 0);
      // A server calls many others, each under a base URL of its own.
      const isBeside = (call: ClientCall): boolean =>
        client.rank < SERVER_RANK || own.some((each) => shareCode(each, call));
      if (!isModule && added.filter(isBeside).length < LEAST_CALLS) continue;
      modules.push(server.component);
      for (const call of added) taken.add(call);
    }
    for (const module of modules) paired.add(module);
    pairings.push(pairingOf(modules.length > 1 ? bestFit(await join(modules), made) : main, client, made));
  }
  return pairings;
}

function servedBy({ served }: Fit): ClientCall[] {
  return [...served.keys()];
}

export function sharesBuild(a: Component, b: Component): boolean {
  return a.workspace !== undefined && a.workspace === b.workspace && a.family === b.family;
}

/**
 * One package may hold a server and its pages. Its URLs for logs and redirects, and its calls to third parties, are not
 * those. `outside` are the calls that another server serves: a wildcard that takes those only passes them on.
 */
function callsItself({ matched }: Pairing, outside: ReadonlySet<ClientCall>): boolean {
  const isProxy = matched.some(({ call, route }) => route?.wildcards && outside.has(call));
  const requests = matched.filter(({ call, route }) => !call.isTemplate && (route ?? !outside.has(call)));
  return !isProxy && requests.filter(({ route }) => route).length * 2 > requests.length;
}
