import type { CheckResult, Verdict } from '../check/check.js';
import { isExcusable, type Fact, type Problem } from '../check/problem.js';
import { checkReads, type Check } from '../check/rule.js';
import { touchedSeams, type TouchedSeam } from '../check/seams.js';
import { groupBy, sortedUnique, unique } from '../text/collections.js';
import type { Diff } from '../tree/diff.js';
import type { GuardChange } from './guard-changes.js';
import { holdSameValues } from './values.js';

export interface ReviewedSeam extends TouchedSeam {
  /** One for each of `touchedGuards`. */
  changes: GuardChange[];
  /** Some guarded value changed. Otherwise the change only touched a file. */
  moved: boolean;
  /** Those of `reread` that must follow the change. */
  behind: string[];
}

/** The seams that a diff touches, those whose values changed first. */
export async function reviewSeams(
  { plan, tree, results }: Verdict,
  diff: Diff,
  introduced: readonly Problem[],
  changeOf: (result: CheckResult) => GuardChange | Promise<GuardChange>,
): Promise<ReviewedSeam[]> {
  const newPathOf = new Map(diff.changes.map(({ from, path }) => [from ?? path, path]));
  const byGuard = groupBy(introduced, ({ guard }) => guard);
  const problemsOf = ({ check }: CheckResult): Problem[] => byGuard.get(check.ref) ?? [];
  const changes = new Map<Check, GuardChange>();
  const touching = new Map<Check, Set<string>>();
  for (const result of results.filter(({ check }) => check.role === 'guard')) {
    const read = diff.paths.filter((path) => checkReads(result.check, path));
    if (read.length === 0) continue;
    const change = await changeOf(result);
    changes.set(result.check, change);
    touching.set(result.check, new Set(filesThatCount(change, read, problemsOf(result), newPathOf)));
  }
  const counts = (guard: Check, path: string): boolean => touching.get(guard)?.has(path) ?? true;
  const seams = (await touchedSeams(plan, tree, diff.paths, { results, counts })).map((seam) => {
    const own = seam.touchedGuards.flatMap((guard) => changes.get(guard) ?? []);
    const behind = sortedUnique(own.flatMap((change) => leftBehind(change, problemsOf(change.result))));
    const reread = unique([...behind, ...seam.reread]);
    return { ...seam, behind, reread, changes: own, moved: own.some(({ moved, attestation }) => moved || attestation) };
  });
  return [...seams.filter(({ moved }) => moved), ...seams.filter(({ moved }) => !moved)];
}

/** A file that the change edited still needs reading where it did not keep up with the other side. */
function leftBehind({ sides, moved }: GuardChange, introduced: Problem[]): string[] {
  if (!moved || !introduced.some(isExcusable)) return [];
  const still = sides.filter((side) => !side.moved);
  const blamed = new Set(introduced.flatMap((problem) => problem.sides.map(({ path }) => path)));
  const places = (still.length > 0 ? still : sides).flatMap(({ place, now }) => {
    const named = now.filter(({ path }) => blamed.has(path));
    return named.length > 0 ? named : [place];
  });
  return places.filter(({ line }) => line !== undefined).map(({ path }) => path);
}

/** Each once, though a guard may concern several seams. */
export function changesOf(seams: readonly ReviewedSeam[]): GuardChange[] {
  return unique(seams.flatMap(({ changes }) => changes));
}

/** A file that the guard names always counts. One that it reaches through a glob counts when its facts changed. */
function filesThatCount(
  { result, sides, moved }: GuardChange,
  read: string[],
  introduced: Problem[],
  newPathOf: ReadonlyMap<string, string>,
): string[] {
  if (sides.length === 0 || sides.some(({ before }) => !before)) return read;
  const named = new Set(result.check.sides.flatMap(({ reads }) => reads));
  const blamed = new Set(introduced.flatMap((problem) => problem.sides.map(({ path }) => path)));
  const hasOtherFacts = (path: string): boolean => {
    const here = (facts: Fact[]): Fact[] => facts.filter((fact) => fact.path === (newPathOf.get(path) ?? path));
    return sides.some(({ before, now }) => !holdSameValues(here(before!), here(now)));
  };
  const causes = read.filter((path) => blamed.has(path) || hasOtherFacts(path));
  // A value can also change through a constant or a base type, in a file that holds no fact itself.
  if (causes.length === 0 && (moved || introduced.length > 0)) return read;
  return read.filter((path) => named.has(path) || causes.includes(path));
}
