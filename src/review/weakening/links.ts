import { isSingleSource, type Anchor, type Link, type SeamMap } from '../../map/model.js';
import { count, quoted } from '../../text/words.js';
import type { Comparison } from '../comparison.js';
import { pairUp } from '../counterparts.js';
import type { Told, Weakening } from './weakening.js';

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

function changesOf(then: Link, now: Link | undefined): Told[] {
  if (!now) return [['removed', `The link from ${then.from} to ${then.to} was removed.`]];
  if (now.status !== 'current') return [['status', `The link is no longer current, but ${quoted(now.status)}.`]];
  const changes: Told[] = [];
  const [was, is] = [then.contract?.enforcement, now.contract?.enforcement];
  if (was && !is) changes.push(['enforcement', 'Its contract was removed.']);
  if (was && is && was !== is && !isSingleSource(was) && (isSingleSource(is) || is === 'none')) {
    const effect = is === 'none' ? '' : ', which needs no guard';
    changes.push(['enforcement', `Its enforcement went from ${quoted(was)} to ${quoted(is)}${effect}.`]);
  }
  return [...changes, ...lostAnchors(anchorsOf(then), anchorsOf(now))];
}

/** Blocks and data that are still on the map, but are tied to the code by less. */
export function unanchoredEntities({ base, head }: Comparison): Weakening[] {
  const anchorsByRef = ({ blocks, data }: SeamMap): Map<string, Anchor[]> =>
    new Map([
      ...blocks.map(({ id, anchors = [] }) => [`block:${id}`, anchors] as const),
      ...data.map(({ id, anchors = [], defined_in = [] }) => [`data:${id}`, anchors.concat(defined_in)] as const),
    ]);
  const now = anchorsByRef(head.plan.map);
  return [...anchorsByRef(base.plan.map)].flatMap(([guard, then]) =>
    lostAnchors(then, now.get(guard) ?? then).map(([kind, message]) => ({ guard, kind, message })),
  );
}

function anchorsOf({ from_anchors = [], to_anchors = [], contract }: Link): Anchor[] {
  return [...from_anchors, ...to_anchors, ...(contract?.defined_in ?? [])];
}

function lostAnchors(then: Anchor[], now: Anchor[]): Told[] {
  // An anchor without a text to find says only that a file exists.
  const searching = (anchors: Anchor[]): number => anchors.filter(({ find, regex }) => find ?? regex).length;
  const lost = searching(then) - searching(now);
  return lost > 0 ? [['removed', `It lost ${count(lost, 'anchor')} in the code.`]] : [];
}
