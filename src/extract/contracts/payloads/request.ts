// What each call of a client sends, declares and reads.
import { groupBy, remember, uniqueBy } from '../../../text/collections.js';
import type { Program } from '../../flow/program.js';
import type { CallSite } from '../../flow/values.js';
import { explore, whenLoaded } from '../../flow/world.js';
import { flowFamilyOf, type Family } from '../../languages/index.js';
import { DeclaredShapes } from '../../wire/declared.js';
import { UNDECLARED } from '../../wire/shape.js';
import { inheritedSites } from '../calls/inherited.js';
import { guessRequest, mayRequest, SEARCH, traceRequest } from '../calls/requests.js';
import type { ClientCall } from '../calls/types.js';
import { readUrl } from '../calls/url.js';
import { usesByName } from '../reads/by-name.js';
import { ClientCode } from '../reads/client-code.js';
import { readAnswer } from './reads.js';
import { readSent, type Asked } from './request-sent.js';
import type { RequestPayloads, Taken } from './types.js';

export async function withPayloads(program: Program, calls: readonly ClientCall[]): Promise<ClientCall[]> {
  const shapes = new DeclaredShapes(program.store, program.files);
  const codes = new Map<Family, Promise<ClientCode>>();

  const found = new Map<ClientCall, RequestPayloads>();
  const codeOfCall = ({ file }: ClientCall): Promise<ClientCode> =>
    remember(codes, flowFamilyOf(file)!, () => ClientCode.of(program, flowFamilyOf(file)!));
  const requests = calls.filter(({ isTemplate, method }) => !isTemplate || method !== 'ANY');
  for (const together of groupBy(requests, ({ file, line }) => `${file}:${line}`).values()) {
    const [file] = await program.load([together[0].file]);
    const code = await codeOfCall(together[0]);
    const written = file!.callsAt(together[0].line).filter((call) => mayRequest(file!, call));
    const inherited = together.some(({ isInherited }) => isInherited)
      ? await inheritedSites(program, file!, SEARCH)
      : [];
    const all = await waysOf(program, [...written.map((call) => ({ call, scope: { file: file! } })), ...inherited]);
    for (const call of together) {
      const ways = all.filter((way) => way.request.method === call.method && pathOf(way) === call.path);
      // Calls of several routes that share their code: which of them a read is meant for is not known.
      const isShared = all.some(
        (other) => ways.some((way) => way.site === other.site) && (pathOf(other) ?? call.path) !== call.path,
      );
      if (ways.length > 0) found.set(call, await payloadsOf(code, shapes, ways, isShared));
    }
  }
  for (const [call, payloads] of found) {
    const code = await codeOfCall(call);
    for (const { declares, reads } of [payloads, ...(payloads.unaligned ? [payloads.unaligned] : [])])
      reads.push(...(await whenLoaded(program, () => usesByName(code, declares, reads))));
  }
  return calls.map((call) => (found.has(call) ? { ...call, payloads: found.get(call) } : call));
}

function pathOf({ request }: Asked): string | undefined {
  return readUrl(request.url)?.path;
}

async function waysOf(program: Program, sites: readonly CallSite[]): Promise<Asked[]> {
  const ways: Asked[] = [];
  for (const site of sites) {
    for (const trace of [traceRequest, guessRequest]) {
      const { answers } = await explore(program, SEARCH, (world) => {
        const request = trace(world, site);
        return request && { site, request, payload: request.payload?.() ?? {}, described: request.described?.() };
      });
      ways.push(...answers);
      if (answers.length > 0) break;
    }
  }
  return ways;
}

async function payloadsOf(
  code: ClientCode,
  shapes: DeclaredShapes,
  ways: Asked[],
  isShared: boolean,
): Promise<RequestPayloads> {
  const spelt = ({ request: { url, site } }: Asked): string =>
    `${site.call.nameStart} ${url.map(({ text }) => text).join('\0')}`;
  const distinct = uniqueBy(ways, spelt);
  // The callers of a method that serves several routes each mean one of them.
  const sent = await readSent(code.program, shapes, distinct, !isShared);
  const [followed, unaligned]: [Taken[], Taken[]] = [[], []];
  const byCall = uniqueBy(ways, ({ request }) => request.site.call);
  let isDelivered = false;
  for (const { site, request, payload } of byCall) {
    const answer = await readAnswer(code, shapes, request.site, payload, site);
    (payload.isAssumed ? unaligned : followed).push(answer);
    isDelivered ||= answer.isDelivered;
  }
  // A wrapper that loses the answer on the way still gives it to its caller, in some form.
  const { site, described } = byCall[0]!;
  if (!isDelivered && described?.answer) unaligned.push(await readAnswer(code, shapes, site, described));
  return {
    ...sent,
    ...joined(followed, isShared),
    ...(unaligned[0] && { unaligned: { ...joined(unaligned, true), convertsNames: described?.convertsNames } }),
  };
}

function joined(answers: Taken[], mayBeOwn: boolean): Taken {
  const reads = answers.flatMap((answer) => answer.reads);
  return {
    declares: answers.find(({ declares }) => declares.kind !== 'unknown')?.declares ?? UNDECLARED,
    reads: mayBeOwn ? reads.map((use) => ({ ...use, mayBeOwn })) : reads,
    parsedAt: mayBeOwn ? undefined : answers[0]?.parsedAt,
  };
}
