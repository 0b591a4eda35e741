// What two lists of names do not share, and which of those names look like two spellings of one.
import { distance } from 'fastest-levenshtein';
import { wordsOf } from '../text/case.js';
import { remembering, uniqueBy } from '../text/collections.js';
import { bare } from '../text/identifiers.js';
import type { Difference, Excuse, Member, Party, SetInput } from './seam.js';

/** Looking for twins compares every pair of names that are left over. */
const MOST_PAIRS = 10_000;

const withoutDigits = remembering((name) => name.replace(/\d/g, ''));

/** 3 for another case or separator, 2 for a slip of the pen, 1 for a word or an ending more, 0 for another name. */
export function likeness(a: string, b: string): number {
  const [short, long] = shorterFirst(bare(a), bare(b));
  if (short === long) return 3;
  // `sha1` and `sha2`, `min_size` and `max_size` are not misspellings.
  if (withoutDigits(short) === withoutDigits(long)) return 0;
  if (short.length >= 4 && long.length - short.length <= 1 && (distance(short, long) === 1 || isSwap(short, long))) {
    return short[0] === long[0] ? 2 : 0;
  }
  const [few, many] = shorterFirst(wordsOf(a), wordsOf(b));
  const oneWordMore = many.length === few.length + 1 && few.every((word) => many.includes(word));
  return short.length >= 4 && (oneWordMore || (few.length === many.length && long.startsWith(short))) ? 1 : 0;
}

function shorterFirst<T extends { length: number }>(a: T, b: T): [T, T] {
  return b.length < a.length ? [b, a] : [a, b];
}

function isSwap(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a === b.slice(0, at) + b[at + 1] + b[at] + b.slice(at + 2);
}

export function onlyIn<M extends Member>(these: readonly M[], others: readonly Member[]): M[] {
  const names = new Set(others.map(({ name }) => name));
  return uniqueBy(
    these.filter(({ name }) => !names.has(name)),
    ({ name }) => name,
  );
}

export interface Judge<M extends Member> {
  /** Why the consumer may have this member alone. Without a reason it is suspect. */
  excuse?: (member: M) => Excuse | undefined;
  /** In place of `likeness`. */
  alike?: (owner: M, consumer: M) => number;
}

/** The consumer's own members first. */
export function differencesOf<M extends Member>(owner: M[], consumer: M[], judge: Judge<M> = {}): Difference[] {
  const { excuse, alike = (a, b) => likeness(a.name, b.name) } = judge;
  const [ours, theirs] = [onlyIn(owner, consumer), onlyIn(consumer, owner)];
  const pairs = (ours.length * theirs.length > MOST_PAIRS ? [] : ours)
    .flatMap((a) => theirs.map((b) => ({ a, b, score: alike(a, b) })).filter(({ score }) => score > 0))
    .filter(({ b, score }) => score > 1 || (score === 1 && !excuse?.(b)))
    .sort((x, y) => y.score - x.score);
  const twins = new Map<M, Difference['twin']>();
  for (const { a, b, score } of pairs) {
    if (twins.has(a) || twins.has(b)) continue;
    twins.set(a, { ...placed(b), close: score > 1 }).set(b, { ...placed(a), close: score > 1 });
  }
  return [
    ...theirs.map((member): Difference => {
      const twin = twins.get(member);
      const why = twin ? undefined : excuse?.(member);
      return { ...placed(member), holder: 'consumer', suspect: !why, twin, excuse: why };
    }),
    ...ours.map((member): Difference => {
      return { ...placed(member), holder: 'owner', suspect: twins.has(member), twin: twins.get(member) };
    }),
  ];
}

function placed({ name, path, line }: Member): Member {
  return { name, path, line };
}

/**
 * The relation of a set with the owner on the left. A subset only lets the owner have more: were the consumer let
 * off too, a member that the owner drops would pass.
 */
export function relationOf(differences: Difference[], ownerMayGrow = false): Pick<SetInput, 'mode' | 'allow'> {
  const isSubset =
    ownerMayGrow || differences.some(({ holder, suspect, excuse }) => holder === 'owner' && !suspect && !excuse);
  const allow = differences.flatMap(({ name, holder, excuse }) => {
    if (!excuse || (holder === 'owner' && isSubset)) return [];
    return { item: name, side: holder === 'owner' ? ('left' as const) : ('right' as const), reason: excuse.reason };
  });
  return { ...(isSubset && { mode: 'right-subset' }), ...(allow.length > 0 && { allow }) };
}

/** How many of the consumer's distinct members the owner has, and how many there are. */
export function coverageOf(owner: Pick<Party, 'members'>, consumer: Pick<Party, 'members'>): [number, number] {
  const total = new Set(consumer.members.map(({ name }) => name)).size;
  return [total - onlyIn(consumer.members, owner.members).length, total];
}

/** The part of a member that stands in the source as it is: `label` of `GET /parcels/{}/label` or `parcel.label`. */
export function lastWordOf(name: string): string {
  return name.split(/[ /=.*]/).findLast((part) => /\p{L}/u.test(part)) ?? name;
}
