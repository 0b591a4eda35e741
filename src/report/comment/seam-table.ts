import type { CheckResult } from '../../check/check.js';
import type { Problem } from '../../check/problem.js';
import type { ReviewedSeam } from '../../review/seams.js';
import { groupBy, unique } from '../../text/collections.js';
import { count } from '../../text/words.js';
import { linksPicture, MOST_LINKS } from '../diagram.js';
import { code, folded, longList, prose, table } from '../markdown.js';
import { few, placeLink, type View } from './view.js';

/** From the most to the least pressing. */
const ICONS = {
  failing: '❌',
  stale: '❌',
  unchecked: '🛑',
  weakened: '⚠️',
  old: '⚠️',
  known: '📝',
  unguarded: '👀',
  agreeing: '✅',
};
export type SeamState = keyof typeof ICONS;
const STATES = Object.keys(ICONS) as SeamState[];

const MOST_FILES = 4;

export interface SeamRow {
  seam: ReviewedSeam;
  state: SeamState;
  /** The refs of its guards, and of its link if that fails, by their state. */
  refs: Map<SeamState, string[]>;
}

/** The touched seams, the most pressing first. */
export function seamRows({ result, review }: Pick<View, 'result' | 'review'>): SeamRow[] {
  const refsOf = (problems: Problem[]): Set<string> => new Set(problems.map(({ guard }) => guard));
  const [brought, old] = [refsOf(review.introduced), refsOf(review.existing)];
  const failing = refsOf(review.introduced.filter(({ kind }) => kind !== 'stale-finding'));
  const weakened = new Set(review.weakenings.map(({ guard }) => guard));
  const results = groupBy(result.verdict?.results ?? [], ({ check }) => check.ref);
  const stateOf = (ref: string): SeamState => {
    const own: CheckResult[] = results.get(ref) ?? [];
    if (failing.has(ref)) return 'failing';
    if (brought.has(ref)) return 'stale';
    if (own.some(({ fault }) => fault)) return 'unchecked';
    if (weakened.has(ref)) return 'weakened';
    if (old.has(ref)) return 'old';
    return own.some(({ problems }) => problems.length > 0) ? 'known' : 'agreeing';
  };
  const rows = review.seams.map((seam) => {
    const guards = seam.guards.map(({ ref }) => ref).filter((ref) => results.has(ref));
    const link = seam.link && stateOf(`link:${seam.id}`) !== 'agreeing' ? [`link:${seam.id}`] : [];
    const refs = groupBy([...guards, ...link], stateOf);
    return { seam, refs, state: STATES.find((state) => refs.has(state)) ?? 'unguarded' };
  });
  return rows.sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state));
}

/** A seam stands in the open when its values changed or the change broke or weakened it; else it folds away. */
export function isProminent({ seam, state }: SeamRow): boolean {
  return seam.moved || ['failing', 'stale', 'unchecked', 'weakened'].includes(state);
}

export function seamTable(view: View, rows: SeamRow[]): string {
  const header = ['', 'Seam', 'Changed here', 'Re-read', 'Guards'];
  const files = (paths: string[]): string =>
    few(
      paths.map((path) => placeLink(view, { path })),
      Math.min(view.most, MOST_FILES),
      '<br>',
    );
  // A file of types faces many files, and most of them are no concern of the values that changed.
  const reread = (seam: ReviewedSeam, state: SeamState): string => {
    const isLong = seam.reread.length > MOST_FILES;
    if (isLong && seam.behind.length > 0) return files(seam.behind);
    if (isLong && seam.moved && (state === 'agreeing' || state === 'known')) return 'no side was left behind';
    return files(seam.reread) || (seam.changed.length > 1 ? 'every side changed' : '—');
  };
  const cells = ({ seam, state, refs }: SeamRow): string[] => [
    ICONS[state],
    seamName(seam),
    files(unique(seam.changed.map(({ path }) => path))),
    reread(seam, state),
    guardStates(refs),
  ];
  return longList(rows, view.most, 12, (shown) => table(header, shown.map(cells)));
}

export function quietSeams(view: View, rows: SeamRow[], afterOthers: boolean): string {
  if (rows.length === 0) return '';
  const seams = count(rows.length, afterOthers ? 'more seam' : 'seam');
  const what = view.review.noBase ? 'a file was touched' : 'a file was touched, but no guarded value changed';
  return folded(`${seams} where ${what}`, seamTable(view, rows));
}

/** How the touched links hang together, where there are several. */
export function picture({ result, most }: View, rows: SeamRow[]): string {
  const links = rows.flatMap(({ seam }) => seam.link ?? []);
  if (links.length < 2 || most < MOST_LINKS) return '';
  const failing = new Set(rows.filter(({ state }) => state === 'failing').map(({ seam }) => seam.id));
  return folded('The touched links as a picture', linksPicture(result.verdict!.plan.map, links, failing));
}

function seamName({ id, link }: ReviewedSeam): string {
  if (!link) return `**${code(id)}**`;
  const enforcement = link.contract ? `, ${link.contract.enforcement}` : '';
  return `**${prose(id)}**<br>${prose(link.from)} → ${prose(link.to)}${enforcement}`;
}

function guardStates(refs: SeamRow['refs']): string {
  const named = (state: SeamState, one: string, many: string): string[] => {
    const all = refs.get(state)?.map((ref) => code(ref));
    return all ? [`${few(all, 3, ',<br>')} ${all.length === 1 ? one : many}`] : [];
  };
  const counted = (state: SeamState, one: string, many: string): string[] =>
    refs.has(state) ? [count(refs.get(state)!.length, one, many)] : [];
  const parts = [
    ...named('failing', 'fails', 'fail'),
    ...named('stale', 'has a finding to close', 'have findings to close'),
    ...named('unchecked', 'could not run', 'could not run'),
    ...named('weakened', 'was weakened', 'were weakened'),
    ...named('old', 'failed already', 'failed already'),
    ...counted('known', 'has known drift', 'have known drift'),
    ...counted('agreeing', 'agrees', 'agree'),
  ];
  return parts.join(', ') || 'none';
}
