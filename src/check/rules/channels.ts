// What a guard says of the events, commands and tagged messages that its client relies on.
import type { Matched } from '../../extract/contracts/calls/match.js';
import type { ChannelMatch, Relied } from '../../extract/contracts/channels/match.js';
import { where, type Place } from '../../text/errors.js';
import { count, quoted } from '../../text/words.js';
import type { Complaint, Fact } from '../problem.js';
import type { Outcome } from '../rule.js';
import { reliancesOf } from './payload-reliances.js';
import { exchangeOf, judgePayloads, type PayloadGuard } from './payloads.js';

/** With the facts of the server and of the client. */
type Judged = ReturnType<typeof judgePayloads> & { facts: [Fact[], Fact[]] };

/** More places than this in which a name may hide are not told apart. */
const MOST_HIDING = 30;

/** The payloads of calls and of messages, and the messages' names. */
export async function judgeWithMessages(
  matched: readonly Matched[],
  messages: ChannelMatch | undefined,
  guard: PayloadGuard,
): Promise<Judged & Pick<Outcome, 'reliances'>> {
  const exchanges = [...matched.flatMap(exchangeOf), ...(messages?.exchanges ?? [])];
  const outcome: Judged = { ...judgePayloads(exchanges, guard), facts: [[], []] };
  if (messages) addNames(outcome, messages, guard);
  const { reliances, resolved, usedAllows } = await reliancesOf(exchanges, guard);
  for (const item of usedAllows) outcome.usedAllows.add(item);
  return { ...outcome, reliances, resolved: [...outcome.resolved, ...resolved] };
}

function addNames(outcome: Judged, { relied, unnamed, home }: ChannelMatch, guard: PayloadGuard): void {
  const { ref, sides, allowed } = guard;
  // Where a message's shape is known, a tag that it lacks has been told of already.
  const told = [...outcome.complaints, ...outcome.doubts].filter(({ key }) => key.startsWith(`${ref}:value:`));
  const isTold = ({ value, uses }: Relied): boolean =>
    told.some(({ sides }) => sides.some((side) => side.value === value && where(side) === where(uses[0]!)));
  // A name that the server lacks is a break too when the client has put it in the place of one that the server has.
  const items = relied.map(({ item }) => item);
  const stateOf = (all: string[]): string => `${ref}:relies on ${all.map((item) => item.toLowerCase()).sort()}`;
  outcome.resolved.push(stateOf(items));
  for (const each of relied) {
    const { item, does, verdict, definition, uses, field } = each;
    const key = `${ref}:${does === 'sends' ? 'not-read' : 'not-sent'}:${item}:name`;
    const hiding = Math.min(each.hiding, MOST_HIDING);
    const allow = [item, `${item}:name`].find((entry) => allowed.has(entry));
    if (verdict === 'found') {
      outcome.resolved.push(withHiding(key, hiding));
      outcome.facts[0].push({ ...definition!, label: sides.server.label, value: item });
    } else if (allow !== undefined) outcome.usedAllows.add(allow);
    else if (verdict !== 'hidden' && !isTold(each)) {
      const sibling = relied.find((other) => other.verdict === 'found' && other.field === field && other.does === does);
      const complaint = complaintOf(key, each, definition ?? sibling?.definition ?? home, guard);
      if (verdict === 'refused') outcome.complaints.push(complaint);
      else
        outcome.doubts.push({
          ...complaint,
          provedBy: [
            ...range(hiding, MOST_HIDING).map((most) => withHiding(key, most)),
            ...(each.spare ?? []).map((old) => stateOf(items.map((other) => (other === item ? old : other)))),
          ],
        });
    }
    outcome.facts[1].push(...uses.map((place) => ({ ...place, label: sides.client.label, value: item })));
  }
  const unfound = relied.filter(({ verdict, field }) => field === undefined && /^(hidden|missing)$/.test(verdict));
  const unknowns = [
    { why: 'the name cannot be worked out', places: unnamed },
    { why: 'the server was not seen to have the name', places: unfound.map(({ uses }) => uses[0]!) },
  ];
  for (const { why, places } of unknowns) {
    if (places[0])
      outcome.unwatched.push({ what: 'events and commands', count: places.length, why, example: where(places[0]) });
  }
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

function withHiding(key: string, places: number): string {
  return `${key} with ${places} places to hide in`;
}

function complaintOf(key: string, relied: Relied, definition: Place, { sides }: PayloadGuard): Complaint {
  const { item, value, uses, instead, verdict } = relied;
  return {
    key,
    kind: 'payload-mismatch',
    // A doubt is shown only once a change has proved it.
    message: sentence(relied, definition, verdict !== 'refused'),
    sides: [
      { ...definition, label: sides.server.label },
      ...uses.map((place) => ({ ...place, label: sides.client.label, value })),
    ],
    member: `${item}:name`,
    wireNames: instead === undefined ? [value] : [value, instead],
    rootCause: `${where(definition)} ${value}`,
  };
}

function sentence({ item, value, field, does, uses, instead }: Relied, definition: Place, isSince: boolean): string {
  const client = where(uses[0]!) + (uses.length > 1 ? ` (and ${count(uses.length - 1, 'more place')})` : '');
  const tag = `a message with ${quoted(value)}${field ? ` as its ${quoted(field)}` : ''}`;
  const [own, other] = does === 'sends' ? ['sends', 'handle'] : ['listens for', 'send'];
  const lacks = isSince ? `no longer ${other}s` : `does not ${other}`;
  const has = instead === undefined ? '' : ` The nearest that it has is ${quoted(instead)}.`;
  return `${client} ${own} ${field === undefined ? item : tag}, which the server (${where(definition)}) ${lacks}.${has}`;
}
