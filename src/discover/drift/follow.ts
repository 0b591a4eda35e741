// A seam of one revision, found again in the next.
import { Renames } from '../../check/revisions/renames.js';
import { noteBuildFiles } from '../../check/build-files.js';
import { checkReads, listingChanged } from '../../check/rule.js';
import { candidatesIn, type Paired } from '../finders/index.js';
import type { Candidate, Revisions } from '../seam.js';
import { holds, planFor, resultOf, wireNamesOf } from '../trial.js';
import { strict } from './compare.js';
import type { Drift } from './drift.js';

export async function follow({ finder, candidate }: Paired, revisions: Revisions): Promise<Candidate | undefined> {
  const moved = relocated(candidate, revisions);
  if (finder.follow) {
    const now = await finder.follow(moved, revisions);
    const { id, aliases = [] } = candidate;
    // A seam keeps its id when the finder gives it one that also names it.
    return now && aliases.includes(now.id) ? { ...now, id, aliases } : now;
  }
  const { head, changes } = revisions;
  const same = (await candidatesIn(head, revisions)).find((each) => each.candidate.id === candidate.id);
  if (same && finder.weigh) return { ...moved, guard: same.candidate.guard };
  // The old guard stands in, for the break may be why the finder no longer sees the seam.
  return same?.candidate ?? { ...moved, guard: Renames.of(changes, await head.tree.files()).follow(moved.guard) };
}

/** Does a warning of an earlier commit outlast this one? `trace` moves on with the seam. */
export async function standsIn(trace: Paired, { kind, members }: Drift, revisions: Revisions): Promise<boolean> {
  const before = trace.candidate;
  const now = await follow(trace, revisions);
  if (!now) {
    const left = await trace.finder.remains?.(before, revisions);
    return left?.members.some(({ name }) => members.includes(name)) ?? false;
  }
  trace.candidate = now;
  if (!(await isTouched(before, now, revisions))) return true;
  const result = await resultOf(strict(now.guard!), revisions.head);
  // A guard that compares nothing has not seen it mended.
  if (!holds(result)) return true;
  const open = [...result.problems, ...result.doubts];
  return open.some((problem) => kind === 'value' || wireNamesOf(problem).some((name) => members.includes(name)));
}

/** The seam with each side where the change moved its file, which may be in a component of another name. */
function relocated(seam: Candidate, { head, changes }: Revisions): Candidate {
  const parties = seam.parties.map((party) => {
    const path = changes.find(({ from }) => from === party.path)?.path;
    if (!path) return party;
    // One file's move says nothing of where a side that spreads over many has gone.
    const stays = head.components.some(({ id }) => id === party.component.id);
    return { ...party, path, component: (!stays && head.componentOf(path)) || party.component };
  });
  return { ...seam, parties: parties as Candidate['parties'] };
}

/** Could the guard find anything else at the head than at the base? Running it twice is the costly part. */
export async function isTouched(before: Candidate, after: Candidate, { head, changes }: Revisions): Promise<boolean> {
  if (!after.reports) return membersOf(before) !== membersOf(after);
  const plans = await Promise.all([before, after].map(({ guard }) => planFor(guard!)));
  const checks = plans.flatMap((plan) => plan?.guards ?? []);
  if (checks.some((each) => listingChanged(each, changes))) return true;
  await noteBuildFiles(
    checks,
    head.tree,
    changes.map(({ path }) => path),
  );
  return changes.some(({ path, from = path }) =>
    checks.some((each) => checkReads(each, path) || checkReads(each, from)),
  );
}

function membersOf({ parties }: Candidate): string {
  return JSON.stringify(parties.map(({ members }) => members.map(({ name, servedBy }) => [name, servedBy?.name])));
}
