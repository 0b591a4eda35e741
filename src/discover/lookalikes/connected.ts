// The types that a call and its handler set against each other. Their fields are compared by that use, and need no twin.
import { callsMade, routesServed } from '../../check/rules/calls-sides.js';
import { matchCalls } from '../../extract/contracts/calls/match.js';
import { aligned } from '../../extract/contracts/payloads/alignment.js';
import { anyOf, itemsOf, objectsOf, valuesOf } from '../../extract/wire/compare.js';
import type { Field, Shape } from '../../extract/wire/shape.js';
import type { Calls } from '../../map/model.js';
import { remember } from '../../text/collections.js';
import { where, type Place } from '../../text/errors.js';
import { bare } from '../../text/identifiers.js';
import { expand } from '../../tree/expand.js';
import { payloads } from '../finders/payloads.js';
import type { Member } from '../seam.js';
import { rejecting, type IgnoreEntry } from '../settings.js';
import { nothingIfUnreadable, type Survey } from '../survey/survey.js';

/** The items of a union are a new shape each time, so not every recursive type is met again. */
const MOST_STEPS = 8;

/** Does a payload seam of the consumer's component compare every field or value of one of the two types? */
export async function isConnected(
  [owner, consumer]: readonly (readonly Member[])[],
  survey: Survey,
  ignore: readonly IgnoreEntry[],
): Promise<boolean> {
  for (const seam of await payloads.find(survey)) {
    const { files } = seam.parties[1]!.component;
    if (rejecting(ignore, seam) || !consumer!.some(({ path }) => files.includes(path))) continue;
    const compared = await survey.once(`compared by ${seam.id}`, () => comparedBy(seam.guard as Calls, survey));
    const isCompared = (member: Member): boolean => compared.has(keyOf(member.name, member));
    if (consumer!.every(isCompared) || owner!.every(isCompared)) return true;
  }
  return false;
}

function keyOf(name: string, place: Place): string {
  return `${where(place)} ${bare(name)}`;
}

async function comparedBy(guard: Calls, survey: Survey): Promise<Set<string>> {
  const meeting = new Meeting();
  for (const { call, route } of await callsWithRoutes(guard, survey).catch(nothingIfUnreadable)) {
    if (!route?.payloads || !call.payloads || call.method === 'ANY') continue;
    meeting.visit(call.payloads.query, route.payloads.query);
    meeting.visit(call.payloads.sends, route.payloads.request);
    const { declares, unaligned } = call.payloads;
    const { response } = route.payloads;
    meeting.visit(declares, response);
    for (const way of unaligned ? aligned(unaligned, response) : []) meeting.visit(way.declares, response);
  }
  return meeting.compared;
}

async function callsWithRoutes(guard: Calls, { tree, facts }: Survey): Promise<ReturnType<typeof matchCalls>> {
  const { server, client } = guard;
  const { routes } = await routesServed(guard, await expand(tree, server.paths ?? [], server.exclude), facts);
  const { calls } = await callsMade(guard, await expand(tree, client.paths ?? [], client.exclude), facts);
  return matchCalls(calls, routes, { client: client.base, server: server.base });
}

/** Walks what a client declares beside what its server has in that place. */
class Meeting {
  readonly compared = new Set<string>();
  private readonly seen = new Map<Shape, Set<Shape>>();

  visit(client: Shape, server: Shape, depth = 0): void {
    const met = remember(this.seen, client, () => new Set());
    if (met.has(server) || depth > MOST_STEPS) return;
    met.add(server);
    // Numbers are left to a set: only their names show that two members have changed places.
    for (const { value, at } of valuesOf(server)?.closed ? (valuesOf(client)?.values ?? []) : []) {
      if (typeof value === 'string') this.compared.add(keyOf(value, at));
    }
    this.visitFields(client, server, depth);
    const [ours, theirs] = [itemsOf(client), itemsOf(server)];
    if (ours && theirs) this.visit(ours, theirs, depth + 1);
  }

  private visitFields(client: Shape, server: Shape, depth: number): void {
    const { objects, closed } = objectsOf(server);
    const counterparts = ({ name }: Field): Shape[] =>
      objects.flatMap(({ fields }) =>
        fields.filter((each) => bare(each.name) === bare(name)).map(({ shape }) => shape),
      );
    for (const { fields } of objectsOf(client).objects) {
      const shared = fields.filter((field) => counterparts(field).length > 0);
      // An open shape proves no break by itself, and one with no field in common may be an envelope.
      const met = closed && shared.length > 0 ? [...fields, ...objects.flatMap((object) => object.fields)] : [];
      for (const { name, at } of met) this.compared.add(keyOf(name, at));
      for (const field of shared) this.visit(field.shape, anyOf(counterparts(field)), depth + 1);
    }
  }
}
