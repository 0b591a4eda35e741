import type { SetGuard, SetSide } from '../../map/model.js';
import { byCodePoint, groupBy, unique } from '../../text/collections.js';
import { where } from '../../text/errors.js';
import { nearest } from '../../text/nearest.js';
import { listed, quoted } from '../../text/words.js';
import { throughImports } from '../imports.js';
import type { Complaint, Fact, Site } from '../problem.js';
import { startingWith, type Context, type GuardRule, type Outcome } from '../rule.js';
import { withWhereabouts } from '../whereabouts.js';
import { agreeingInNumber } from './set-numbers.js';
import { declaredSide, readSide, type SideReading } from './set-side.js';

type Hand = 'left' | 'right';

const REPORTED: Record<SetGuard['mode'], Hand[]> = {
  equal: ['left', 'right'],
  'left-subset': ['left'],
  'right-subset': ['right'],
};

/** Looking for a misspelling compares every pair, which only a short list of differences deserves. */
const MOST_FOR_HINTS = 50;

/** One list of names written in two places. */
export const setGuards: GuardRule = (map) =>
  map.sets.map((set) => {
    const ref = `set:${set.id}`;
    return {
      ref,
      role: 'guard',
      name: set.name,
      link: set.link,
      // A side of file names has no need to read them.
      definition: (set.left.files ?? set.right.files) ? undefined : set,
      sides: [declaredSide(set.left), declaredSide(set.right)],
      owns: startingWith(`${ref}:`, `anchor:${ref}:`),
      run: async (context) => {
        const read = (side: SetSide): Promise<[SideReading, SetSide]> =>
          throughImports(side, (written) => readSide(ref, written, context), context);
        const [[left, leftSide], [right, rightSide]] = await Promise.all([read(set.left), read(set.right)]);
        if (left.comparable && right.comparable) {
          const wide = { ...set, left: leftSide, right: rightSide };
          return withTypes(wide, { left, right }, compare(set, { left, right }), context);
        }
        return compare(set, {
          left: await withWhereabouts(left, set.left, right.facts, context),
          right: await withWhereabouts(right, set.right, left.facts, context),
        });
      },
    };
  });

function compare(set: SetGuard, sides: Record<Hand, SideReading>): Outcome {
  const { left, right } = sides;
  const readings = [left, right].map(({ label, facts, declared }) => ({ label, facts, declared }));
  const broken = [...left.complaints, ...right.complaints];
  if (!left.comparable || !right.comparable) return { complaints: broken, compared: 0, readings };

  const members = { left: byValue(left.facts), right: byValue(right.facts) };
  const only = {
    left: [...members.left.keys()].filter((member) => !members.right.has(member)).sort(byCodePoint),
    right: [...members.right.keys()].filter((member) => !members.left.has(member)).sort(byCodePoint),
  };
  const allowed = new Set(set.allow?.map(({ side, item }) => `${side}:${item}`));
  // Among env variables, `*_FILE` is any other variable of that side with this ending.
  const names = (item: string, hand: Hand, member: string): boolean =>
    set[hand].env && /^\*./.test(item)
      ? member.endsWith(item.slice(1)) && members[hand].has(member.slice(0, 1 - item.length))
      : item === member;
  const differing = REPORTED[set.mode].flatMap((hand) => {
    const other = hand === 'left' ? 'right' : 'left';
    const twins = only[hand].length + only[other].length <= MOST_FOR_HINTS ? only[other] : [];
    return only[hand]
      .filter((member) => !set.allow?.some(({ side, item }) => side === hand && names(item, hand, member)))
      .map((member) => {
        const twin = members[other].get(nearest(member, twins, 1)[0] ?? '')?.[0];
        return oneSided(set, hand, members[hand].get(member)!, sides[other].declared!, twin);
      });
  });
  const isByNumber = [set.left, set.right].every((side) => side.members !== undefined && side.take === undefined);
  const renamed = isByNumber ? agreeingInNumber([...members.left.keys()], [...members.right.keys()]) : new Set();
  // As doubts they fail nothing, and a finding that names one does not turn stale.
  const doubts = differing.filter(({ member }) => renamed.has(member));
  const drift = differing.filter(({ member }) => !renamed.has(member));
  const gaps = REPORTED[set.mode].flatMap((hand) => gapsIn(set, hand, members, sides));
  drift.push(...gaps.filter(({ hand, member }) => !allowed.has(`${hand}:${member}`)).map(({ complaint }) => complaint));
  const stale = (set.allow ?? [])
    .filter((entry) => !isOfType(set, entry))
    .filter(({ side, item }) => !gaps.some(({ hand, member }) => hand === side && member === item))
    .filter(
      ({ side, item }) =>
        !REPORTED[set.mode].includes(side!) || !only[side!].some((member) => names(item, side!, member)),
    )
    .map(({ side, item }): Complaint => ({
      key: `set:${set.id}:stale-allow:${side}:${item}`,
      kind: 'stale-allow',
      message: `set:${set.id} allows ${quoted(item)} on the ${side} side alone, but that suppresses nothing.`,
      sides: [],
      member: item,
    }));
  // One more variable on the side that may have more changes nothing, whatever its name.
  const harmless = (['left', 'right'] as const)
    .filter((hand) => !REPORTED[set.mode].includes(hand))
    .flatMap((hand) => sides[hand].complaints.filter(({ kind }) => kind === 'computed-name'));
  return {
    complaints: [...broken.filter((each) => !harmless.includes(each)), ...drift, ...stale],
    compared: members.left.size + members.right.size,
    readings,
    doubts: [...doubts, ...harmless],
  };
}

/** With `each_file` on the other side: the members of this one that only some of those files have. */
function gapsIn(
  set: SetGuard,
  hand: Hand,
  members: Record<Hand, Map<string, [Fact, ...Fact[]]>>,
  sides: Record<Hand, SideReading>,
): { hand: Hand; member: string; complaint: Complaint }[] {
  const other = hand === 'left' ? 'right' : 'left';
  if (!set[other].each_file) return [];
  const { label, files } = sides[other];
  return [...members[hand]].flatMap(([member, has]) => {
    const holders = members[other].get(member)?.map(({ path }) => path) ?? files;
    return files
      .filter((path) => !holders.includes(path))
      .map((path) => {
        const complaint = oneSided(set, hand, has, { label, path, line: 1 });
        return {
          hand,
          member,
          complaint: { ...complaint, key: `${complaint.key}:${path}`, member: `${member} in ${path}` },
        };
      });
  });
}

function isOfType({ types }: SetGuard, { item, side }: NonNullable<SetGuard['allow']>[number]): boolean {
  return item.startsWith('type:') && (types === true || side === undefined);
}

async function withTypes(
  set: SetGuard,
  sides: Record<Hand, SideReading>,
  outcome: Outcome,
  context: Context,
): Promise<Outcome> {
  const right = byValue(sides.right.facts);
  const shared = [...byValue(sides.left.facts)].flatMap(([member, [fact]]): [Fact, Fact][] =>
    right.has(member) ? [[fact, right.get(member)![0]]] : [],
  );
  // Not at the top: a map of regexes must not pay for loading the languages.
  const compared = set.types ? await (await import('./set-types.js')).compareTypes(set, shared, context) : undefined;
  const differences = new Map(compared?.differences.map((each) => [`type:${each.member}`, each]));
  const allowed = (set.allow ?? []).filter((entry) => isOfType(set, entry)).map(({ item }) => item);
  const drift = [...differences].flatMap(([item, complaint]) => (allowed.includes(item) ? [] : [complaint]));
  const stale = allowed
    .filter((item) => !differences.has(item))
    .map((item): Complaint => ({
      key: `set:${set.id}:stale-allow:${item}`,
      kind: 'stale-allow',
      message: `set:${set.id} allows ${quoted(item)}, but that suppresses nothing.`,
      sides: [],
      member: item,
    }));
  return { ...outcome, complaints: [...outcome.complaints, ...drift, ...stale], notes: compared?.notes };
}

function byValue(facts: Fact[]): Map<string, [Fact, ...Fact[]]> {
  return groupBy(facts, ({ value }) => value);
}

/** `twin` is a member of the other side alone that is spelled much the same. */
function oneSided(set: SetGuard, hand: Hand, has: [Fact, ...Fact[]], declared: Site, twin?: Fact): Complaint {
  const member = has[0].value;
  const lacks = twin ? { label: twin.label, path: twin.path, line: twin.line } : declared;
  const named = (label: string | undefined, places: string): string => (label ? `${label} (${places})` : places);
  const here = named(has[0].label, listed(unique(has.map(where)), 3));
  const hint = twin ? `, which has ${quoted(twin.value)}` : '';
  return {
    key: `set:${set.id}:${hand}-only:${member}`,
    kind: 'set-drift',
    message: `${quoted(member)} is in ${here} but not in ${named(lacks.label, where(lacks))}${hint}.`,
    sides: hand === 'left' ? [...has, lacks] : [lacks, ...has],
    member,
  };
}
