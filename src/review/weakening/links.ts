import { isSingleSource, type Anchor, type Link } from '../../map/model.js';
import { count, quoted } from '../../text/words.js';
import type { Comparison } from '../comparison.js';
import { pairUp } from '../counterparts.js';
import type { Weakening } from './weakening.js';

/** Current links that no longer need a guard, or that are tied to the code by less. */
export function weakenedLinks({ base, head }: Comparison): Weakening[] {
  const oldOf = pairUp(base.plan.map.links, head.plan.map.links, [({ id }) => id, ({ from, to }) => [from, to]]);
  const newOf = new Map([...oldOf].map(([now, old]) => [old, now]));
  return base.plan.map.links
    .filter(({ status }) => status === 'current')
    .flatMap((then) =>
      changesOf(then, newOf.get(then)).map(([kind, message]) => ({ guard: `link:${then.id}`, kind, message })),
    );
}

function changesOf(then: Link, now: Link | undefined): [Weakening['kind'], string][] {
  if (!now) return [['removed', `The link from ${then.from} to ${then.to} was removed.`]];
  if (now.status !== 'current') return [['status', `The link is no longer current, but ${quoted(now.status)}.`]];
  const changes: [Weakening['kind'], string][] = [];
  const [was, is] = [then.contract?.enforcement, now.contract?.enforcement];
  if (was && !is) changes.push(['enforcement', 'Its contract was removed.']);
  if (was && is && was !== is && !isSingleSource(was) && (isSingleSource(is) || is === 'none')) {
    const effect = is === 'none' ? '' : ', which needs no guard';
    changes.push(['enforcement', `Its enforcement went from ${quoted(was)} to ${quoted(is)}${effect}.`]);
  }
  const lost = searchingAnchors(then).length - searchingAnchors(now).length;
  if (lost > 0) changes.push(['removed', `It lost ${count(lost, 'anchor')} in the code.`]);
  return changes;
}

/** An anchor without a text to find says only that a file exists. */
function searchingAnchors({ from_anchors = [], to_anchors = [], contract }: Link): Anchor[] {
  return [...from_anchors, ...to_anchors, ...(contract?.defined_in ?? [])].filter(({ find, regex }) => find ?? regex);
}
