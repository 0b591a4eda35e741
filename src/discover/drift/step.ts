// Pairs at the base, evaluates at the head, and keeps what the step between the two broke.
import { mayBeBuildFile } from '../../extract/project/build-files.js';
import type { SeamMap } from '../../map/model.js';
import { uniqueBy } from '../../text/collections.js';
import { where } from '../../text/errors.js';
import { isReadByAFinder } from '../finders/index.js';
import { ignoring, type IgnoreEntry } from '../settings.js';
import { unguarded } from '../trial.js';
import { demandDrift } from '../twins/demands.js';
import { providerDrift } from '../twins/providers.js';
import { twinDrift } from '../twins/twins.js';
import { wordDrift } from '../twins/words.js';
import type { Drift, Traced } from './drift.js';
import { markedDrift, type Step } from './marked.js';
import { pairedDrift } from './paired.js';

export interface StepSettings {
  ignore: readonly IgnoreEntry[];
  /** The head's map. What its guards read is theirs to report. */
  map?: SeamMap;
}

/** Warnings first, and of these first the ones that a use proves. */
export async function driftIn(step: Step, { ignore, map }: StepSettings): Promise<Traced[]> {
  const unignored = (all: Drift[]): Traced[] =>
    all
      .filter(({ seam, members }) => !members.every((member) => ignoring(ignore, seam, member)))
      .map((drift) => ({ drift }));
  const marked = unignored(await markedDrift(step));
  const paired = canMoveASeam(step) ? await pairedDrift(step, ignore) : [];
  const open = await unguarded([...new Set(paired.map(({ trace }) => trace.candidate))], map, step.head);
  const told = [...paired, ...marked].map(({ drift }) => drift);
  const twins = unignored([...(await twinDrift(step, told, map)), ...(await providerDrift(step))]);
  const words = unignored(await wordDrift(step, [...told, ...twins.map(({ drift }) => drift)]));
  const demands = unignored(await demandDrift(step, told));
  const all: Traced[] = [
    ...paired.filter(({ trace }) => open.includes(trace.candidate)),
    ...marked,
    ...twins,
    ...words,
    ...demands,
  ];
  // A field that many types inherit drifts in each of their seams.
  const distinct = uniqueBy(all, ({ drift: { level, members, sides } }) =>
    [level, members, sides.map(({ path }) => path)].join(),
  );
  const order = (each: Traced): number => (each.drift.level === 'note' ? 2 : 0) + (isProved(each) ? 0 : 1);
  return withoutEchoes(distinct).sort((a, b) => order(a) - order(b));
}

export function canMoveASeam({ base, head, changes }: Step): boolean {
  // Any file that goes may be one that a path names.
  if (changes.some(({ status }) => status === 'deleted' || status === 'renamed')) return true;
  return changes.some(
    ({ path, from = path }) =>
      [path, from].some(mayBeBuildFile) || isReadByAFinder(path, head) || isReadByAFinder(from, base),
  );
}

function isProved({ trace }: Traced): boolean {
  return trace?.candidate.reports !== undefined;
}

/** Where uses tell what became of a member, resemblance has nothing to add but the places that it knows. */
function withoutEchoes(all: Traced[]): Traced[] {
  const proved = all
    .filter(isProved)
    .sort((a, b) => Number(a.drift.level === 'note') - Number(b.drift.level === 'note'));
  return all.filter((echo) => {
    const { members, sides } = echo.drift;
    if (isProved(echo) || members.length === 0) return true;
    const beside = proved.filter(({ drift }) =>
      // That one client does not use a member says nothing of another's copy of the type.
      sides[drift.level === 'note' ? 'every' : 'some'](({ path }) => drift.sides.some((side) => side.path === path)),
    );
    const tellers = members.map((member) => beside.find(({ drift }) => drift.members.includes(member))?.drift);
    if (tellers.includes(undefined)) return true;
    for (const drift of tellers) drift!.sides = uniqueBy([...drift!.sides, ...sides], where);
    return false;
  });
}
