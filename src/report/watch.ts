// What discovery compared and what it did not, in a line each.
import { checkReads, type Unwatched } from '../check/rule.js';
import type { SeamKind } from '../discover/seam.js';
import type { Watch, Watched } from '../discover/watch.js';
import { unique } from '../text/collections.js';
import { count, listed } from '../text/words.js';
import type { Result } from './result.js';
import { inert } from './terminal.js';

const NOUNS: Record<SeamKind, [one: string, many?: string]> = {
  calls: ['call'],
  payload: ["call's payloads", "calls' payloads"],
  fields: ['field'],
  members: ['enum member'],
  value: ['shared value'],
  env: ['env variable'],
  names: ['name'],
  twins: ['item of a list that is kept twice', 'items of lists that are kept twice'],
  ifchange: ['marked block'],
};

const MOST_UNWATCHED = 5;

export function watchLines({ watched = [], unwatched = [] }: Partial<Watch>): string[] {
  const [compared, missed] = [comparedIn(watched), unwatched.map(unwatchedText)];
  return [
    ...(compared.length > 0 ? [`Compared: ${compared.join(', ')}.`] : []),
    ...(missed.length > 0 ? [inert(`Not watched: ${listed(missed, MOST_UNWATCHED)}.`)] : []),
  ];
}

/** `3 calls`, `8 fields`. */
export function comparedIn(watched: readonly Watched[]): string[] {
  return (Object.keys(NOUNS) as SeamKind[]).flatMap((kind) => {
    const total = watched.reduce((sum, { counts }) => sum + (counts[kind] ?? 0), 0);
    return total > 0 ? count(total, ...NOUNS[kind]) : [];
  });
}

export function unwatchedText({ what, count: n, why }: Unwatched): string {
  return `${count(n, singular(what), what)} (${why})`;
}

function singular(plural: string): string {
  return plural.replace(/(ie)?s( of .*)?$/, (_, ie, rest = '') => (ie ? 'y' : '') + rest).replace('s and ', ' or ');
}

/** The changed files that neither discovery nor a guard of the map reads, and their languages or frameworks. */
export function unreadChanges({ unread = {}, verdict }: Result): { files: number; names: string[] } {
  const isUnguarded = (path: string): boolean => !verdict?.plan.guards.some((guard) => checkReads(guard, path));
  const names = Object.keys(unread).filter((name) => unread[name]!.some(isUnguarded));
  return { files: unique(Object.values(unread).flat()).filter(isUnguarded).length, names };
}
