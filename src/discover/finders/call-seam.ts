// One client and one server as a seam: how sure it is, and its guard.
import { unique, uniqueBy } from '../../text/collections.js';
import { listed } from '../../text/words.js';
import { spreadParty, type Candidate, type Difference } from '../seam.js';
import { idFrom, type Component } from '../survey/components.js';
import { globsFor } from '../survey/globs.js';
import type { Survey } from '../survey/survey.js';
import { generatedClients } from './call-generated.js';
import { clientFiles, serverFiles } from './call-libraries.js';
import { callMember, differenceOf, routeMember, type Pairing } from './call-pairing.js';

const GENERATED = { reason: 'A generated client has every operation, also those that nothing calls.' };
const OWN_PATH = { reason: "No request is made, and the client's own router has that path." };
const OTHER_METHOD = { reason: 'A form sends its real method as `_method`.' };
/** As where one client is made for a free and a paid edition, and the repository holds only the first. */
const ANOTHER_PART = { reason: 'Many calls are not served here, so a part of the server lies elsewhere.' };

/** The share of a client's calls that its server serves. */
const MOST = 0.75;
/** So many calls do not fit a server that they were not written for. */
const BEYOND_CHANCE = 20;

/** Laravel and Rails take this field of a POST for the request's method. */
const NAMES_METHOD = /\b_method\b\W{1,6}(put|patch|delete)\b/i;
/** `<Route path="/orders/:id" element=…>`, `{ path: '/orders', component: … }`. */
const PAGE = /\bpath(?:=|: *)["'](\/[^"']*)["'],?\s+(?:element|component|name|lazy)\b/g;
/** A server that calls another has routes itself. */
const ROUTE = /\b(?:app|router)\.(?:get|post|put|patch|delete|all)\(\s*["'](\/[^"']*)["'],/g;

/** With `{}` for a parameter. */
function ownPathsIn(text: string): string[] {
  return [...text.matchAll(PAGE), ...text.matchAll(ROUTE)].map(([, path]) => path!.replace(/:\w+/g, '{}'));
}

export function idOf(server: Component, client: Component): string {
  return `calls:${server.id}:${client.id}`;
}

/** Its client is also made for a part of the server that is not here, which may read and send more than this one. */
export function isPartServed({ differences }: Candidate): boolean {
  return differences.some(({ excuse }) => excuse?.reason === ANOTHER_PART.reason);
}

/** `others` are the same client's pairings with other servers. */
export async function candidateOf(pairing: Pairing, others: Pairing[], survey: Survey): Promise<Candidate> {
  const { server, client, base, made, matched } = pairing;
  const items = uniqueBy(
    matched.toSorted((a, b) => Number(!b.route) - Number(!a.route)),
    (each) => callMember(each).name,
  );
  const generated = new Set([...(await generatedClients(survey)).values()].flat());
  const unserved = items.filter(({ route }) => !route);
  const hasTemplates = unserved.some(({ call }) => call.isTemplate);
  const ownPaths = hasTemplates ? [...(await survey.scan(client.files, ownPathsIn)).values()].flat() : [];
  const overriding = await survey.having(unique(unserved.map(({ call }) => call.file)), NAMES_METHOD);
  const found = unserved.map((each) => {
    const difference = differenceOf(each, pairing, others);
    const isOwn = each.call.isTemplate && ownPaths.includes(each.call.path);
    const isOverridden = each.call.method === 'POST' && difference.twin?.close && overriding.includes(difference.path);
    const excuse = isOwn ? OWN_PATH : isOverridden ? OTHER_METHOD : generated.has(difference.path) && GENERATED;
    return difference.suspect && excuse ? { ...difference, suspect: false, excuse } : difference;
  });
  const served = items.length - found.length;
  const shareAmong = (all: Difference[]): number => served / (served + all.filter(({ suspect }) => suspect).length);
  const sureOnes = items.filter(({ call, route, isByParameter }) => route && !call.isTemplate && !isByParameter);
  // A document with so many others is out of date.
  const isInPart =
    client.family !== 'config' &&
    sureOnes.length >= BEYOND_CHANCE &&
    served * 5 >= items.length * 2 &&
    shareAmong(found) < MOST;
  const differences = found.map((each) =>
    isInPart && each.suspect ? { ...each, suspect: false, excuse: ANOTHER_PART } : each,
  );
  const share = shareAmong(differences);
  const elsewhere = items.filter(
    ({ call, route }) => !route && (server.unreadSubmodule ?? others.some((other) => other.served.has(call))),
  ).length;
  // A URL that no request was seen for is dropped when it does not fit, so those that fit prove little alone.
  const isMain =
    (isInPart || served * 2 >= items.length - elsewhere) &&
    (matched.some(({ call, route }) => route && !call.isTemplate) || matched.length * 2 >= made.length);
  // Under a base that was chosen to fit it, one call fits many servers.
  const isConfident =
    share >= MOST &&
    isMain &&
    (served >= 2 || (served === items.length && !(base && matched.some(({ isByParameter }) => isByParameter))));
  const allow = differences.flatMap(({ name, excuse }) => (excuse ? [{ item: name, reason: excuse.reason }] : []));
  return {
    id: idOf(server.component, client),
    aliases: server.modules.slice(1).map((module) => idOf(module, client)),
    kind: 'calls',
    confidence: isConfident
      ? 0.8 + 0.19 * share * Math.min(1, served / 5)
      : served >= 3 && share >= 0.4 && served * 20 >= items.length
        ? 0.4 + 0.35 * share
        : 0,
    why: `${listed(
      server.modules.map(({ id }) => id),
      3,
    )} ${server.modules.length > 1 ? 'serve' : 'serves'} ${served} of the ${items.length} calls that ${client.id} makes`,
    parties: [
      spreadParty(server.component, 'routes', server.routes.map(routeMember)),
      spreadParty(client, 'calls', matched.map(callMember)),
    ],
    differences,
    guard: {
      id: idFrom(`${client.id} ${server.component.id} calls`),
      name: `The calls of ${client.id} to ${server.component.id}`,
      server: {
        label: server.component.id,
        ...(await globsFor(await serverFiles(pairing, survey), survey)),
        ...(server.base && { base: server.base }),
      },
      client: {
        label: client.id,
        ...(await globsFor(await clientFiles(client, survey), survey)),
        ...(base && { base }),
      },
      ...(allow.length > 0 && { allow }),
    },
  };
}
