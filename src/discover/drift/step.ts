// Pairs at the base, evaluates at the head, and keeps what the step between the two broke.
import { uniqueBy } from '../../text/collections.js';
import type { SeamMap } from '../../map/model.js';
import { isEnvList } from '../finders/env-lists.js';
import { candidatesOf, type Paired } from '../finders/index.js';
import { isVersionFile } from '../finders/versions.js';
import { CONFIDENT, type Candidate, type Difference, type Member } from '../seam.js';
import { ignoring, withoutIgnored, type IgnoreEntry } from '../settings.js';
import type { Survey } from '../survey/survey.js';
import { holds, unguarded } from '../trial.js';
import type { Traced } from './drift.js';
import { judge, judgeNew } from './judge.js';
import { markedDrift, type Step } from './marked.js';

export interface StepSettings {
  ignore: readonly IgnoreEntry[];
  /** The head's map. What its guards read is theirs to report. */
  map?: SeamMap;
}

/** Warnings first. */
export async function driftIn(step: Step, settings: StepSettings): Promise<Traced[]> {
  const marked = (await markedDrift(step))
    .filter(({ seam, members }) => !members.every((member) => ignoring(settings.ignore, seam, member)))
    .map((drift) => ({ drift }));
  const all = [...(canMoveASeam(step) ? await pairedDrift(step, settings) : []), ...marked];
  // A field that many types inherit drifts in each of their seams.
  const distinct = uniqueBy(all, ({ drift: { level, members, sides } }) =>
    [level, members, sides.map(({ path }) => path)].join(),
  );
  return distinct.sort((a, b) => Number(a.drift.level === 'note') - Number(b.drift.level === 'note'));
}

function canMoveASeam({ base, head, changes }: Step): boolean {
  const isRead = (path: string, survey: Survey): boolean =>
    survey.componentOf(path) !== undefined || isVersionFile(path) || isEnvList(path);
  return changes.some(({ path, from = path }) => isRead(path, head) || isRead(from, base));
}

async function pairedDrift(step: Step, { ignore, map }: StepSettings): Promise<Traced[]> {
  const { base, head } = step;
  const watched = (all: Paired[]): Paired[] =>
    all.filter(({ candidate }) => candidate.confidence >= CONFIDENT && !ignoring(ignore, candidate.id));

  const found: (Traced & { after: Candidate })[] = [];
  const earlier = new Set((await candidatesOf(base)).map(({ candidate }) => candidate.id));
  const followed: Candidate[] = [];
  const renames = new Map(step.changes.flatMap(({ from, path }) => (from ? [[from, path]] : [])));
  for (const { finder, candidate: before } of watched(await candidatesOf(base))) {
    const now = await finder.follow(relocated(before, renames, head), head);
    const [after] = now ? withoutIgnored([now], ignore) : [];
    // A seam that was there already is judged against its own past.
    if (!after || (after.id !== before.id && earlier.has(after.id))) continue;
    followed.push(after);
    for (const drift of judge(before, after)) found.push({ drift, after, trace: { finder, candidate: after } });
  }
  const known = new Set(followed.map(({ id }) => id));
  for (const { finder, candidate } of watched(await candidatesOf(head))) {
    const [after] = known.has(candidate.id) ? [] : withoutIgnored([candidate], ignore);
    if (!after?.differences.some(({ twin }) => twin?.close)) continue;
    const written = await newlyWritten(after.differences, step);
    for (const drift of judgeNew(after, (each) => written.has(each))) {
      found.push({ drift, after, trace: { finder, candidate: after } });
    }
  }

  const open = new Set(
    await unguarded(
      found.map(({ after }) => after),
      map,
      head,
    ),
  );
  const kept: Traced[] = [];
  for (const { drift, after, trace } of found) {
    if (open.has(after) && (await head.once(after, () => holds(after.guard!, head)))) kept.push({ drift, trace });
  }
  return kept;
}

/** The seam with each side where the change moved its file, which may be in a component of another name. */
function relocated(seam: Candidate, renames: Map<string, string>, head: Survey): Candidate {
  const parties = seam.parties.map((party) => {
    const path = renames.get(party.path);
    if (!path) return party;
    // One file's move says nothing of where a side that spreads over many has gone.
    const stays = head.components.some(({ id }) => id === party.component.id);
    return { ...party, path, component: (!stays && head.componentOf(path)) || party.component };
  });
  return { ...seam, parties: parties as Candidate['parties'] };
}

/** The differences of which the change wrote one spelling or the other. */
async function newlyWritten(differences: Difference[], { base, changes }: Step): Promise<Set<Difference>> {
  const isNew = async ({ path, name }: Member): Promise<boolean> => {
    const change = changes.find((each) => each.path === path);
    if (!change) return false;
    const [old] = await base.open([change.from ?? path]);
    const word = name.split(/[ /=]/).findLast((part) => /\p{L}/u.test(part)) ?? name;
    return old === undefined || !(await base.tree.source(old)).toLowerCase().includes(word.toLowerCase());
  };
  const answers = await Promise.all(
    differences.map(async (each) => each.twin && ((await isNew(each)) || isNew(each.twin))),
  );
  return new Set(differences.filter((_, index) => answers[index]));
}
