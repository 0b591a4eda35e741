// A client's HTTP calls against a server's routes.
import { posix } from 'node:path';
import type { Unwatched } from '../../check/rule.js';
import type { ClientCall } from '../../extract/contracts/calls/types.js';
import { callsOf, routesOf } from '../../extract/contracts/scans.js';
import { unique, uniqueBy } from '../../text/collections.js';
import { where, type Place } from '../../text/errors.js';
import {
  CONFIDENT,
  idsOf,
  spreadParty,
  type CallsInput,
  type Candidate,
  type Finder,
  type Revisions,
} from '../seam.js';
import { habitsOf, SERVER_RANK, type Component } from '../survey/components.js';
import type { Survey } from '../survey/survey.js';
import { pathsHandedOver } from './call-handovers.js';
import { clientFiles } from './call-libraries.js';
import { behind, pairingOf, type Server } from './call-pairing.js';
import { candidateOf, idOf } from './call-seam.js';
import { pairingsOf } from './call-services.js';

/** A file comes from whatever serves the client itself. */
const FILE_NAME = /\.\w{2,5}$/;

export const calls: Finder = {
  find: (survey) => survey.once(calls, () => findAll(survey)),

  async follow(before, revisions) {
    const now = await seamNow(before, revisions);
    // When most routes vanish at once, they may only have moved to where the scan cannot follow.
    if (!now || now.parties[0].members.length * 2 < before.parties[0].members.length) return undefined;
    return { ...now, id: before.id, aliases: unique([...idsOf(before), ...idsOf(now)]).slice(1) };
  },

  async remains({ parties }, { head }) {
    const { component, members } = parties[1]!;
    const client = head.components.find(({ id }) => id === component.id);
    const made = client ? await callsMadeBy(client, head) : [];
    // A member's name also has the base URL that the pairing inferred.
    const kept = made.flatMap(({ method, path, file, line }) => {
      const same = members.find(({ name }) => name.startsWith(`${method} `) && name.endsWith(path));
      return same?.servedBy ? [{ ...same, path: file, line }] : [];
    });
    return kept.length > 0 ? spreadParty(client!, 'calls', kept) : undefined;
  },
};

/** The head's own pairing, unless the change is why that has fewer modules or another base URL. */
async function seamNow(before: Candidate, { head, changes }: Revisions): Promise<Candidate | undefined> {
  const client = head.components.find(({ id }) => id === before.parties[1]!.component.id);
  if (!client) return undefined;
  const fresh = (await calls.find(head)).find((each) => idsOf(each).some((id) => idsOf(before).includes(id)));
  const ids = unique([...idsOf(before), ...(fresh ? idsOf(fresh) : [])]);
  const modules = ids.flatMap((id) => head.components.filter((each) => idOf(each, client) === id));
  // A base URL is set in the client or in configuration. Inferred anew, it would explain away a server's new prefix.
  const isServersAlone =
    !modules.includes(client) && changes.every(({ path }) => modules.some(({ files }) => files.includes(path)));
  const guard = (fresh && !isServersAlone ? fresh : before).guard as CallsInput;
  if (fresh && idsOf(fresh).length === modules.length && basesOf(fresh.guard as CallsInput) === basesOf(guard))
    return fresh;
  if (modules.length === 0) return undefined;
  const server = behind(await serverOf(modules, head), guard.server.base);
  const pairing = pairingOf({ server, base: guard.client.base }, client, await callsMadeBy(client, head));
  return pairing.matched.length > 0 ? candidateOf(pairing, [], head) : undefined;
}

function basesOf({ server, client }: CallsInput): string {
  return JSON.stringify([server.base, client.base]);
}

/** The components that serve routes. */
export function serversOf(survey: Survey): Promise<Server[]> {
  return survey.once(serversOf, async () => {
    const servers: Server[] = [];
    for (const component of survey.components) {
      survey.progress(`Reading the routes of ${component.id}`);
      const server = await serverOf([component], survey);
      if (server.routes.length > 0) servers.push(server);
      const unread = server.unscannable.map(({ file, line }) => ({ path: file, line }));
      survey.unwatched.set(`routes of ${component.id}`, counted(unread, 'routes', 'the path cannot be worked out'));
    }
    return servers;
  });
}

async function findAll(survey: Survey): Promise<Candidate[]> {
  const servers = await serversOf(survey);
  const candidates: Candidate[] = [];
  for (const client of survey.components) {
    if (!(await isCaller(client, servers, survey))) continue;
    survey.progress(`Reading the calls of ${client.id}`);
    const made = await callsMadeBy(client, survey);
    const pairings = await pairingsOf(client, made, servers, (modules) => serverOf(modules, survey));
    const own: Candidate[] = [];
    for (const pairing of pairings) {
      own.push(
        await candidateOf(
          pairing,
          pairings.filter((other) => other !== pairing),
          survey,
        ),
      );
    }
    candidates.push(...own.filter(({ confidence }) => confidence > 0));
    if (callsItsOwn(client)) survey.unwatched.set(`calls of ${client.id}`, unreached(made, own));
  }
  return candidates;
}

export async function serverOf(modules: Component[], survey: Survey): Promise<Server> {
  const files = modules.flatMap((module) => module.files);
  const scan = await routesOf(survey.facts, files);
  const unreadSubmodule = survey.submodules.find((path) => isAmongSources(path, modules));
  return {
    ...scan,
    component: modules[0]!,
    modules,
    handedOver: await pathsHandedOver(scan, files, survey),
    unreadSubmodule,
  };
}

/** A submodule beside a manifest is another project: documentation, a theme, a library. */
function isAmongSources(submodule: string, modules: Component[]): boolean {
  const parent = posix.dirname(submodule);
  return modules.some(({ folder, files }) => parent !== folder && files.some((path) => posix.dirname(path) === parent));
}

/** Following calls is costly, and a lone server's own calls go to third parties. */
async function isCaller(component: Component, servers: Server[], survey: Survey): Promise<boolean> {
  if (habitsOf(component).isForClients) return servers.length > 0 || callsItsOwn(component);
  if (servers.every((server) => server.component === component)) return false;
  const { CLIENTS } = await import('../../extract/frameworks/clients/index.js');
  const marks = CLIENTS.flatMap(({ family, mark }) => (family === component.family && mark) || []);
  const marked = await Promise.all(marks.map((mark) => survey.having(component.files, mark)));
  return marked.some(({ length }) => length > 0);
}

/** A page or an app calls its own server. What a server calls is mostly someone else's. */
function callsItsOwn(component: Component): boolean {
  return habitsOf(component).isForClients === true && component.rank < SERVER_RANK;
}

/** The requests that no confident seam compares with a route. */
function unreached(made: ClientCall[], seams: Candidate[]): Unwatched[] {
  const compared = seams
    .filter(({ confidence }) => confidence >= CONFIDENT)
    .flatMap(({ parties, differences }) => {
      const excused = new Set(differences.flatMap(({ name, excuse }) => (excuse ? name : [])));
      return parties[1]!.members.filter(({ name }) => !excused.has(name));
    });
  const places = new Set(compared.map(where));
  const rest = made
    .filter(({ isTemplate, host, path }) => !isTemplate && host === undefined && !FILE_NAME.test(path))
    .map(({ method, path, file, line }) => ({ name: `${method} ${path}`, path: file, line }))
    .filter((call) => !places.has(where(call)));
  return counted(
    uniqueBy(rest, ({ name }) => name),
    'calls',
    'served by no server that is read',
  );
}

function counted(places: Place[], what: string, why: string): Unwatched[] {
  return places.length > 0 ? [{ what, count: places.length, why, example: where(places[0]!) }] : [];
}

function callsMadeBy(client: Component, survey: Survey): Promise<ClientCall[]> {
  return survey.once(
    `calls of ${client.id}`,
    async () => (await callsOf(survey.facts, await clientFiles(client, survey))).calls,
  );
}
