// The comment's lists and notes.
import type { Problem } from '../../check/problem.js';
import { groupBy } from '../../text/collections.js';
import { count } from '../../text/words.js';
import { changedOnlyOf } from '../json.js';
import { atMost, bullets, code, folded, longList, paragraphs, prose } from '../markdown.js';
import { itemWithGuard } from './problems.js';
import { commandSpan, fixCommand, linkedProse, placeLink, type View } from './view.js';

export function errorSection({ result, most }: View): string {
  if (result.errors.length === 0) return '';
  const causes = atMost(result.errors, Math.max(most, 1), (shown) =>
    bullets(shown.map(({ message }) => prose(message))),
  );
  return paragraphs('The check could not be completed, so the seams may disagree unseen.', causes);
}

export function unmappedSection(view: View): string {
  if (view.result.verdict || view.result.status === 'error') return '';
  return `There is no seam map here, so nothing is guarded yet. ${commandSpan(view, ['discover', '--write'])} writes one from the code.`;
}

export function renamesSection(view: View): string {
  if (!view.review.followsRenames) return '';
  return `**The map still has the old names of renamed files.** Run ${fixCommand(view)} to follow them.`;
}

export function weakeningSection(view: View): string {
  const { weakenings } = view.review;
  if (weakenings.length === 0) return '';
  const groups = [...groupBy(weakenings, ({ guard }) => guard)];
  const item = ([guard, own]: (typeof groups)[number]): string => {
    const place = own.find((each) => each.place)?.place;
    const head = `**${code(guard)}**${place ? ` (${placeLink(view, place)})` : ''}`;
    const lines = own
      .slice(0, Math.max(view.most, 1))
      .map(({ message, silenced }) => linkedProse(view, message, silenced?.sides ?? []));
    if (own.length > lines.length) lines.push(`_… and ${own.length - lines.length} more, left out for length._`);
    return lines.length === 1 ? `${head}: ${lines[0]}` : [head, ...lines].join('\n  - ');
  };
  return paragraphs(
    '#### ⚠️ How the map was weakened',
    longList(groups, view.most, 15, (shown) => bullets(shown.map(item))),
    weakeningVerdict(view),
  );
}

function weakeningVerdict({ result: { policy } }: View): string {
  const label = policy?.weakeningLabel && code(policy.weakeningLabel);
  if (policy?.weakening !== 'fail') return 'Make sure that each of these is meant: the check no longer asks for it.';
  if (policy.approved) return label ? `Approved by the label ${label}.` : 'Approved.';
  return label ? `Undo this, or have a maintainer approve it with the label ${label}.` : 'Undo this to pass.';
}

export function existingSection(view: View): string {
  const { existing } = view.review;
  const list = atMost(existing, view.most, (shown) => bullets(shown.map((problem) => itemWithGuard(view, problem))));
  return list && folded(`${count(existing.length, 'problem was', 'problems were')} already there`, list);
}

export function fixedSection({ review: { fixed }, most }: View): string {
  const item = ({ guard, message }: Problem): string => `${code(guard)} was: ${prose(message)}`;
  const list = atMost(fixed, most, (shown) => bullets(shown.map(item)));
  return list && folded(`${count(fixed.length, 'problem')} fixed`, list);
}

/** What the reader must know to trust the rest. */
export function caveats(view: View): string {
  const { result } = view;
  const { failOn } = result.policy ?? {};
  const partial = changedOnlyOf(result);
  const notes = [
    missingBase(view),
    partial?.fallback === null &&
      `Partial check: ${partial.guards_run} of ${count(partial.guards_total, 'guard')} ran.`,
    result.status === 'fail' &&
      result.exitCode === 0 &&
      `With ${code(`fail-on: ${failOn}`)}, this does not fail the run.`,
  ];
  return paragraphs(...notes.map((note) => note && `<sub>${note}</sub>`));
}

function missingBase({ result, review: { noBase } }: View): string | false {
  if (noBase === undefined || result.status === 'error') return false;
  const effect =
    result.status === 'unmapped'
      ? 'No drift was looked for.'
      : 'This is the plain verdict: every problem counts, and a weakened map would not show.';
  return `No base to compare with: ${prose(noBase.replace(/\.$/, ''))}. ${effect}`;
}
