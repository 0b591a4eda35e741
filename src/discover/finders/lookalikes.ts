// Types with the same fields, and enums, unions and constant lists with the same members.
import { agreeingInNumber } from '../../check/rules/set-numbers.js';
import { groupBy, uniqueBy } from '../../text/collections.js';
import { bare } from '../../text/identifiers.js';
import { coverageOf, differencesOf, likeness, onlyIn, relationOf } from '../differences.js';
import { CONFIDENT, type Candidate, type Finder, type Member, type Party, type SetInput } from '../seam.js';
import { isConnected } from '../lookalikes/connected.js';
import { excusesFor, withFallbackExcused } from '../lookalikes/excuses.js';
import { DOUBT, mirrorsIn, type Mirror } from '../lookalikes/mirrors.js';
import type { Outline } from '../lookalikes/outline.js';
import {
  isConsistent,
  membersOf,
  spellingsOf,
  type OutlineMember,
  type Spelling,
  type View,
} from '../lookalikes/spelling.js';
import { hasLostItsUses, successorOf } from '../lookalikes/successor.js';
import { isFieldRead } from '../lookalikes/uses.js';
import { habitsOf, idFrom } from '../survey/components.js';
import type { Survey } from '../survey/survey.js';

type Pair = Pick<Mirror, 'owner' | 'consumer' | 'confidence'> & Partial<Mirror>;

/** With more fields that its owner lacks, a type is likelier to mirror something else. */
const MOST_FORGOTTEN = 3;

export const lookalikes: Finder = {
  isOfDeclarations: true,

  find: (survey) => survey.once(lookalikes, () => findAll(survey)),

  async isSuperseded({ parties }, survey, ignore) {
    return isConnected(
      parties.map(({ members }) => members),
      survey,
      ignore,
    );
  },

  async showsBug({ name }, { kind, parties, differences }, survey) {
    const consumer = parties[1]!;
    const { item } = (consumer.members as OutlineMember[]).find((member) => member.name === name)!;
    const unmatched = differences.filter(({ suspect, twin }) => suspect && !twin);
    // An enum's consumer often has values of its own, and code that reads an optional field copes without it.
    if (kind === 'members' || item.optional) return false;
    return unmatched.length <= MOST_FORGOTTEN && isFieldRead(item, consumer, survey);
  },

  async follow(before, revisions) {
    const { head } = revisions;
    const [owner, consumer] = await Promise.all([0, 1].map((side) => successorOf(before, side, revisions)));
    if (!owner || !consumer) return undefined;
    const { left, right } = before.guard as SetInput;
    const spelling = { owner: viewOf(left), consumer: viewOf(right), gain: 0 };
    const pair = { owner, consumer, confidence: before.confidence };
    const same = { ...(await candidateOf(pair, spelling, head)), rivals: before.rivals };
    const other = (await lookalikes.find(head)).find(
      ({ kind, parties }) => kind === before.kind && isAt(parties[1]!, consumer) && !isAt(parties[0], owner),
    );
    return other && takesOver(other, same, before) ? other : same;
  },

  async remains(before, revisions) {
    const consumer = await successorOf(before, 1, revisions);
    if (!consumer || (await hasLostItsUses(consumer, before.parties[1]!, revisions))) return undefined;
    // Where another type has every member, the owner was only replaced.
    const isReplaced = (await lookalikes.find(revisions.head)).some(
      ({ parties, confidence, differences }) =>
        isAt(parties[1]!, consumer) &&
        confidence >= CONFIDENT &&
        onlyIn(differences, before.differences).every(({ holder }) => holder === 'owner'),
    );
    return isReplaced ? undefined : partyOf(consumer, membersOf(consumer, viewOf((before.guard as SetInput).right)));
  },
};

function isAt({ path, symbol }: Party, { listing }: Outline): boolean {
  return path === listing.path && symbol === listing.symbol;
}

function partyOf({ listing, component }: Outline, members: Member[]): Party {
  return { path: listing.path, symbol: listing.symbol, line: listing.span.line, component, members };
}

/**
 * Does the consumer mirror another type now: one that was split off the owner, or that has what the consumer gained?
 * A type that merely still has what the owner dropped, as a storage model would, changes nothing.
 */
function takesOver(other: Candidate, same: Candidate, before: Candidate): boolean {
  const lacking = ({ differences }: Candidate): Member[] => differences.filter(({ holder }) => holder === 'consumer');
  const mended = onlyIn(lacking(same), lacking(other));
  const { component, path, symbol } = other.parties[0];
  const isNew = !before.rivals?.includes(`${path}#${symbol}`);
  const counted = isNew ? mended : onlyIn(mended, before.parties[1]!.members);
  return counted.length > 0 && component.rank >= same.parties[0].component.rank;
}

async function findAll(survey: Survey): Promise<Candidate[]> {
  const matches = (await mirrorsIn(survey)).map((match) => ({ match, ...spellingsOf(match) }));
  const styleOf = ({ match, best }: (typeof matches)[number]): string =>
    [match.owner.component.id, match.consumer.component.id, match.owner.kind, best.owner.transform?.at(-1)].join();
  const habits = groupBy(
    matches.filter((each) => each.best.gain > 1 && each.match.confidence >= CONFIDENT),
    styleOf,
  );
  const candidates: Candidate[] = [];
  for (const each of matches) {
    const { match, plain, best } = each;
    // A single name that differs in case is a misspelling, unless other pairs of these components differ in that way too.
    const converts = best.gain > 1 || (best.gain === 1 && (habits.has(styleOf(each)) || plain.owner.take === 'names'));
    const isConverted = converts && (match.owner.component.family === 'dotnet' || isConsistent(match, each));
    const candidate = await candidateOf(match, isConverted ? best : plain, survey);
    candidates.push(
      isUnsure(match, candidate, isConverted, plain)
        ? { ...candidate, confidence: candidate.confidence - DOUBT }
        : candidate,
    );
  }
  // A type alias, or a list made of an enum's members, would give the same seam a second time.
  const placeOf = ({ members }: Party): string => members.map(({ path, line }) => `${path}:${line}`).join();
  candidates.sort((a, b) => b.confidence - a.confidence);
  return uniqueBy(candidates, ({ kind, parties }) => kind + parties.map(placeOf).join());
}

/** Where we guessed how the names are spelled on the wire, the pair needs more support: like names, or no difference. */
function isUnsure(match: Mirror, { differences }: Candidate, isConverted: boolean, plain: Spelling): boolean {
  const { owner, consumer, features } = match;
  const { family } = owner.component;
  // The fields of a C struct have no names on the wire.
  if (owner.kind === 'fields' && [family, consumer.component.family].includes('c')) return true;
  // .NET writes an enum's names by a setting far away; elsewhere a function of the program's own spells them.
  if (family !== 'dotnet' && (plain.owner.take ?? plain.consumer.take))
    return differences.some(({ suspect }) => suspect);
  return isConverted && features.sameSubject === 0 && habitsOf(owner.component).marksWireTypes === true;
}

function viewOf({ take, transform }: View): View {
  return { ...(take && { take }), ...(transform && { transform }) };
}

async function candidateOf(pair: Pair, spelling: Spelling, survey: Survey): Promise<Candidate> {
  const { kind } = pair.owner;
  const owner = { outline: pair.owner, members: membersOf(pair.owner, spelling.owner) };
  const consumer = { outline: pair.consumer, members: membersOf(pair.consumer, spelling.consumer) };
  const excuse = await excusesFor(owner, consumer, survey);
  const namesOf = ({ members }: typeof owner): string[] => members.map(({ name }) => name);
  const renamed = kind === 'members' ? agreeingInNumber(namesOf(owner), namesOf(consumer)) : new Set();
  const differences = differencesOf(owner.members, consumer.members, {
    excuse,
    alike: kind === 'members' ? alikeMembers : undefined,
  })
    .filter(({ name }) => !renamed.has(name))
    .map((each) => (kind === 'members' ? withFallbackExcused(each, pair.owner) : each));
  const parties: [Party, Party] = [partyOf(pair.owner, owner.members), partyOf(pair.consumer, consumer.members)];
  const [shared, total] = coverageOf(owner, consumer);
  const names = ['', ', and the names are alike', ', and so does the name'][(pair.features?.sameSubject ?? 1) * 2];
  const converted = spelling.gain > 0 ? ` in ${spelling.owner.transform!.at(-1)} case` : '';
  return {
    id: `${kind}:${parties.map(({ component, symbol }) => `${component.id}/${symbol}`).join(':')}`,
    kind,
    confidence: pair.confidence,
    why: `${shared === total ? `all ${total}` : `${shared} of ${total}`} ${kind} agree${converted}${names}`,
    parties,
    differences,
    rivals: pair.rivals?.map(({ listing }) => `${listing.path}#${listing.symbol}`),
    guard: {
      id: idFrom(
        `${pair.consumer.component.id} ${pair.consumer.listing.symbol.replace(/^I(?=[A-Z][a-z])/, '')} ${kind}`,
      ),
      name: `The ${kind} of ${pair.owner.listing.symbol}`,
      left: sideFor(pair.owner, spelling.owner),
      right: sideFor(pair.consumer, spelling.consumer),
      ...relationOf(differences),
    },
  };
}

/** Two members of one name whose values differ are twins, however unlike the values are. */
function alikeMembers(a: OutlineMember, b: OutlineMember): number {
  const [first, second] = [a, b].map(({ name, item }) =>
    bare(/=-?\d+$/.test(name) ? name.split('=')[0]! : (item.name ?? '')),
  );
  const isNamesake = first && second && (first.endsWith(second) || second.endsWith(first));
  const like = likeness(a.name, b.name);
  return Math.max(like, first === second && isNamesake ? 2 : 0, isNamesake ? like + 1 : 0);
}

function sideFor({ listing, component }: Outline, view: View): SetInput['left'] {
  const { selector, symbol, path, context } = listing;
  return {
    label: component.id,
    paths: [path],
    [selector.kind]: symbol,
    ...(selector.kind === 'members' && selector.take && { take: selector.take }),
    ...view,
    ...(context.length > 0 && { context }),
  };
}
