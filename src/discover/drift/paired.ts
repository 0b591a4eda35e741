// What a change did to each seam that a finder pairs: those of the base, followed to the head, and the new ones.
import { Renames } from '../../check/revisions/renames.js';
import type { Problem } from '../../check/problem.js';
import { lastWordOf } from '../differences.js';
import { candidatesIn, candidatesOf, restingIn, weighed, type Paired } from '../finders/index.js';
import { CONFIDENT, type Candidate, type Difference, type Member, type Revisions } from '../seam.js';
import { rejecting, withoutIgnored, type IgnoreEntry } from '../settings.js';
import type { Survey } from '../survey/survey.js';
import { holds, resultOf } from '../trial.js';
import { broughtBy, strict } from './compare.js';
import type { Drift, Traced } from './drift.js';
import { follow, isTouched } from './follow.js';
import { isJudgedByName, judge, judgeNew } from './judge.js';
import { faultDrift, lostDrift } from './lost.js';
import { driftFrom } from './problems.js';

interface Judging extends Revisions {
  renames: Renames;
  ignore: readonly IgnoreEntry[];
}

/** The seams that are confident and not rejected. Given a change, some that it leaves alone are left out. */
export async function watchedIn(survey: Survey, ignore: readonly IgnoreEntry[], change?: Revisions): Promise<Paired[]> {
  const wanted: Paired[] = [];
  for (const each of await (change ? candidatesIn(survey, change) : candidatesOf(survey))) {
    if (!change || !each.finder.weigh || (await isTouched(each.candidate, each.candidate, change))) wanted.push(each);
  }
  return (await weighed(wanted, survey)).filter((each) => isWatched(each, ignore));
}

/** The seams that a change was judged by, and those that it is known to leave as they were. */
export async function comparedIn(change: Revisions, ignore: readonly IgnoreEntry[]): Promise<Paired[]> {
  const resting = await restingIn(change);
  const earlier = resting.length > 0 ? await candidatesOf(change.base) : [];
  const left = earlier.filter((each) => resting.includes(each.finder) && isWatched(each, ignore));
  return [...left, ...(await watchedIn(change.head, ignore, change))];
}

function isWatched({ candidate }: Paired, ignore: readonly IgnoreEntry[]): boolean {
  return candidate.confidence >= CONFIDENT && !rejecting(ignore, candidate);
}

export async function pairedDrift(revisions: Revisions, ignore: readonly IgnoreEntry[]): Promise<Required<Traced>[]> {
  const { base, head, changes } = revisions;
  const judging = { ...revisions, ignore, renames: Renames.of(changes, await head.tree.files()) };
  const found: Required<Traced>[] = [];
  const keep = (all: Drift[], trace: Paired): unknown =>
    found.push(...all.map((drift) => ({ drift, trace: { ...trace } })));
  const earlier = new Set((await candidatesIn(base, revisions)).map(({ candidate }) => candidate.id));
  const followed = new Set<string>();
  for (const paired of await watchedIn(base, ignore, revisions)) {
    const { finder, candidate: before } = paired;
    const now = await follow(paired, revisions);
    // A seam that was there already is judged against its own past.
    if (now && now.id !== before.id && earlier.has(now.id)) continue;
    const [after] = now ? withoutIgnored([now], ignore) : [];
    if (now && !after) continue;
    if (after) followed.add(after.id);
    const drift = after && (await changedIn(before, after, judging));
    const all = drift ?? (await lossOf(paired, judging));
    // Asked last, since it is costly. A use that the change put out of sight proves nothing at the head.
    const isLeftToUses = async (): Promise<boolean | undefined> =>
      (await finder.isSuperseded?.(before, base, ignore)) && after && finder.isSuperseded!(after, head, ignore);
    if (all.length > 0 && !(await isLeftToUses())) keep(all, drift ? { finder, candidate: after } : paired);
  }
  for (const { finder, candidate } of await watchedIn(head, ignore, revisions)) {
    const [after] = followed.has(candidate.id) ? [] : withoutIgnored([candidate], ignore);
    if (!after) continue;
    const drift = await bornWrong(after, judging);
    if (drift.length > 0 && !(await finder.isSuperseded?.(after, head, ignore)))
      keep(drift, { finder, candidate: after });
  }
  return found;
}

/** Undefined when the seam can no longer be compared. */
async function changedIn(before: Candidate, after: Candidate, judging: Judging): Promise<Drift[] | undefined> {
  // A client may convert what it gets, so only a change in the owner alone is held against the types of two look-alikes.
  const [inOwner, inConsumer] = after.parties.map((party) => judging.changes.some(({ path }) => path === party.path));
  const typed = after.kind === 'fields' && inOwner && !inConsumer ? { types: true } : {};
  if (!typed.types && !(await isTouched(before, after, judging))) return [];
  const guards = { before: { ...strict(before.guard!), ...typed }, after: { ...strict(after.guard!), ...typed } };
  const brought = await broughtBy(guards, judging, judging.renames);
  if (!brought) return undefined;
  const { head, problems, stale } = brought;
  if (after.reports) {
    judging.head.unwatched.set(after.id, head.unwatched);
    return told(problems, stale, after, judging);
  }
  const isProvided = ({ member }: Problem): boolean =>
    after.differences.some(({ name, excuse }) => name === member && excuse?.isProvided);
  // A call that may not be meant for the server is no difference, though a route served it until now.
  const isProvedByChange = ({ kind, member }: Problem): boolean =>
    kind === 'call-unserved' &&
    !after.differences.some(({ name }) => name === member) &&
    before.parties[1]!.members.some(({ name, servedBy }) => name === member && servedBy);
  // What names one side alone, such as a route that cannot be read, is no drift between two.
  const others = problems.filter(
    (each) => (!isJudgedByName(each) || isProvedByChange(each)) && each.sides.length > 1 && !isProvided(each),
  );
  const pinned = others.some(({ kind }) => kind === 'set-type')
    ? { ...after, guard: { ...after.guard!, ...typed } }
    : after;
  return [...judge(before, after, problems), ...driftFrom(others, 'warning', pinned, judging.ignore)];
}

function told(problems: Problem[], stale: Problem[], seam: Candidate, { ignore }: Judging): Drift[] {
  const bugs = problems.filter(({ kind }) => seam.reports!.includes(kind));
  return [...driftFrom(bugs, 'warning', seam, ignore), ...driftFrom(stale, 'note', seam, ignore)];
}

async function lossOf({ finder, candidate }: Paired, judging: Judging): Promise<Drift[]> {
  const left = await finder.remains?.(candidate, judging);
  // A guard that never worked watched nothing.
  if (!left || !holds(await resultOf(strict(candidate.guard!), judging.base))) return [];
  const fault = candidate.reports && (await resultOf(strict(candidate.guard!), judging.head))?.fault;
  if (fault && judging.changes.some(({ path }) => path === fault.place?.path))
    return [faultDrift(candidate, left, fault)];
  return [await lostDrift(candidate, left, judging, ({ name }) => !rejecting(judging.ignore, candidate, [name]))];
}

/** What is wrong from the start with a seam that the change itself made. */
async function bornWrong(seam: Candidate, judging: Judging): Promise<Drift[]> {
  const { head, renames, changes } = judging;
  if (seam.reports) {
    if (!(await isTouched(seam, seam, judging))) return [];
    const brought = await broughtBy(
      { before: renames.reversed().follow(seam.guard!), after: seam.guard! },
      judging,
      renames,
    );
    const isWritten = ({ sides }: Problem): boolean =>
      sides.some((side) => changes.some(({ path }) => path === side.path));
    return told(brought?.problems.filter(isWritten) ?? [], [], seam, judging);
  }
  if (!seam.differences.some(({ twin }) => twin?.close)) return [];
  const written = await newlyWritten(seam.differences, judging);
  const drift = judgeNew(seam, (each) => written.has(each));
  return drift.length > 0 && holds(await resultOf(seam.guard!, head)) ? drift : [];
}

/** The differences of which the change wrote one spelling or the other. */
async function newlyWritten(differences: Difference[], { base, changes }: Revisions): Promise<Set<Difference>> {
  const isNew = async ({ path, name }: Member): Promise<boolean> => {
    const change = changes.find((each) => each.path === path);
    if (!change) return false;
    const [old] = await base.open([change.from ?? path]);
    return old === undefined || !(await base.tree.source(old)).toLowerCase().includes(lastWordOf(name).toLowerCase());
  };
  const answers = await Promise.all(
    differences.map(async (each) => each.twin && ((await isNew(each)) || isNew(each.twin))),
  );
  return new Set(differences.filter((_, index) => answers[index]));
}
