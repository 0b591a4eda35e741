// What the calls of each client send and read, against the handlers that they reach.
import { unique, uniqueBy } from '../../text/collections.js';
import { CONFIDENT, idsOf, type CallsInput, type Candidate, type Finder } from '../seam.js';
import type { Component } from '../survey/components.js';
import { globsFor } from '../survey/globs.js';
import type { Survey } from '../survey/survey.js';
import { clientFiles, dependentsOf, isPassive } from './call-libraries.js';
import { isPartServed } from './call-seam.js';
import { calls } from './calls.js';
import { documents } from './documents.js';

export const payloads: Finder = {
  async find(survey) {
    const isConfident = ({ confidence }: Candidate): boolean => confidence >= CONFIDENT;
    const ofCalls = await withDependents(
      (await calls.find(survey)).filter((each) => isConfident(each) && !isPartServed(each)),
      survey,
    );
    return [...ofCalls, ...(await documents.find(survey)).filter(isConfident).map(withPayloads)];
  },
};

/**
 * What a package of API functions or hooks sends and gets is written and read in the applications that depend on it.
 * They are compared as one client, so that each break is told once.
 */
async function withDependents(seams: Candidate[], survey: Survey): Promise<Candidate[]> {
  const left = new Set(seams);
  const joined = new Map<Candidate, Candidate>();
  for (const seam of left) {
    const [members, others]: [Component[], Candidate[]] = [[], []];
    for (const dependent of await dependentsOf(clientOf(seam), survey)) {
      const own = [...left].find((each) => clientOf(each) === dependent && !joined.has(each) && isAlike(each, seam));
      if (own) others.push(own);
      if (own ?? (await isPassive(dependent, survey))) members.push(dependent);
    }
    if (members.length === 0) continue;
    for (const other of others) left.delete(other);
    const files = await Promise.all([clientOf(seam), ...members].map((each) => clientFiles(each, survey)));
    joined.set(seam, await joinedSeam(seam, others, unique(files.flat()), survey));
  }
  return [...left].map((seam) => joined.get(seam) ?? withPayloads(seam));
}

function clientOf({ parties }: Candidate): Component {
  return parties[1]!.component;
}

/** One server, under the same base URLs. */
function isAlike(a: Candidate, b: Candidate): boolean {
  const keyOf = ({ parties, aliases = [], guard }: Candidate): string => {
    const { server, client } = guard as CallsInput;
    return JSON.stringify([parties[0].component.id, aliases.length, server.base, client.base]);
  };
  return keyOf(a) === keyOf(b);
}

async function joinedSeam(seam: Candidate, others: Candidate[], files: string[], survey: Survey): Promise<Candidate> {
  const own = withPayloads(seam);
  const guard = own.guard as CallsInput;
  const { label, base } = guard.client;
  const allowed = [seam, ...others].flatMap((each) => (each.guard as CallsInput).allow ?? []);
  return {
    ...own,
    aliases: [...own.aliases!, ...others.map(withPayloads).flatMap(idsOf)],
    guard: {
      ...guard,
      client: { label, ...(await globsFor(files, survey)), ...(base && { base }) },
      ...(allowed.length > 0 && { allow: uniqueBy(allowed, ({ item }) => item) }),
    },
  };
}

function withPayloads(seam: Candidate): Candidate {
  const { id, aliases, confidence, parties, guard } = seam;
  const renamed = (each: string): string => each.replace(/^calls:/, 'payload:');
  const [server, client] = parties.map(({ component }) => component.id);
  return {
    id: renamed(id),
    // Whoever rejected the calls has rejected what they carry.
    aliases: [...(aliases ?? []).map(renamed), ...idsOf(seam)],
    kind: 'payload',
    confidence,
    why: `the calls of ${client} reach handlers of ${server}`,
    parties,
    differences: [],
    guard: { ...(guard as CallsInput), payloads: true },
    reports: ['payload-mismatch'],
    replaces: id,
  };
}
