// Weakenings that a guard's declaration shows by itself.
import type { SetGuard } from '../../map/model.js';
import { listed, quoted } from '../../text/words.js';
import type { Comparison } from '../comparison.js';
import { writtenGuard, type AnySide, type Written } from '../counterparts.js';
import { lacking, type GuardEdit, type Told, type Weakening } from './weakening.js';

export function loosenedGuard({ head, counterparts }: Comparison, { old, oldMap, successor }: GuardEdit): Weakening[] {
  const then = writtenGuard(oldMap, old.ref);
  // Plugins and the route scan are settings, and are judged as such.
  if (!then) return [];
  const weakening = ([kind, message]: Told): Weakening => ({ guard: old.ref, kind, message });
  if (!successor) return [weakening(['removed', 'The guard was removed.'])];

  const now = writtenGuard(head.plan.map, successor.ref)!;
  const order = counterparts.oldSides(successor);
  const removed = old.sides.filter((_, index) => !order.includes(index));
  const told: Told[] = [
    ...removed.map(({ reads }): Told => {
      return ['removed', `The ${then.kind === 'pair' ? 'region' : 'point'} in ${listed(reads)} was removed.`];
    }),
    ...order.flatMap((from, index) => (from === undefined ? [] : loosenedSide(then.sides[from]!, now.sides[index]!))),
    ...loosenedComparison(then, now, order[0] === 1),
  ];
  return told.map(weakening);
}

function loosenedSide(then: AnySide, now: AnySide): Told[] {
  const side = now.path ?? listed(now.paths ?? now.files ?? [], 2);
  const added = (key: 'exclude' | 'ignore_bases' | 'transform'): string[] =>
    lacking(now[key], then[key]).map((each) => quoted(each));
  const told: Told[] = [
    ...added('exclude').map((glob): Told => ['exception', `${glob} is now excluded from ${side}.`]),
    ...added('ignore_bases').map((base): Told => ['exception', `The base type ${base} is now ignored in ${side}.`]),
    ...added('transform').map((name): Told => ['loosened', `The transform ${name} now applies to ${side}.`]),
  ];
  for (const key of ['prefix', 'suffix', 'base'] as const) {
    const text = now[key];
    if (text && text !== then[key]) told.push(['loosened', `${side} now takes the ${key} ${quoted(text)} on trust.`]);
  }
  if (now.lags && !then.lags) told.push(['exception', `${side} may now lag: ${quoted(now.lags)}.`]);
  if (then.whole_file && !now.whole_file) told.push(['loosened', `Only a part of ${side} is compared now.`]);
  return told;
}

function loosenedComparison(then: Written, now: Written, swapped: boolean): Told[] {
  if (then.kind === 'pair' && now.kind === 'pair') {
    const looser = now.guard.compare === 'tokens' && then.guard.compare !== 'tokens';
    return looser ? [['loosened', 'It now compares tokens, not text.']] : [];
  }
  if (then.kind === 'calls' && now.kind === 'calls') return newAllows(then.guard.allow, now.guard.allow);
  if (then.kind !== 'set' || now.kind !== 'set') return [];
  const { mode, allow } = swapped ? mirrored(then.guard) : then.guard;
  const looser = now.guard.mode !== 'equal' && now.guard.mode !== mode;
  const loosened: Told = ['loosened', `Its mode went from ${quoted(mode)} to ${quoted(now.guard.mode)}.`];
  return [...(looser ? [loosened] : []), ...newAllows(allow, now.guard.allow)];
}

/** The same guard, had its sides been written the other way round. */
function mirrored({ mode, allow }: SetGuard): Pick<SetGuard, 'mode' | 'allow'> {
  const modes = { equal: 'equal', 'left-subset': 'right-subset', 'right-subset': 'left-subset' } as const;
  return {
    mode: modes[mode],
    allow: allow?.map((each) => ({ ...each, side: each.side === 'left' ? 'right' : 'left' })),
  };
}

interface Allow {
  item: string;
  side?: string;
  reason: string;
}

function newAllows(then: Allow[] = [], now: Allow[] = []): Told[] {
  const allowed = new Set(then.map(({ side, item }) => `${side}:${item}`));
  return now
    .filter(({ side, item }) => !allowed.has(`${side}:${item}`))
    .map(({ item, reason }) => ['exception', `It now allows ${quoted(item)} on one side alone: ${quoted(reason)}.`]);
}
