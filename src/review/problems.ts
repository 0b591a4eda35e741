// Which problems a change brought, which were there before it, and which it mended.
import type { CheckResult, Verdict } from '../check/check.js';
import { excusedKeys } from '../check/findings.js';
import { isBlocking, type Problem } from '../check/problem.js';
import { checkReads } from '../check/rule.js';
import { groupBy, sortedUnique, unique, uniqueBy } from '../text/collections.js';
import type { BaseResults } from './base-results.js';
import type { Comparison } from './comparison.js';

export interface SortedProblems {
  /** Together with `existing`, all that fails the check: problems without a finding, and stale findings. */
  introduced: Problem[];
  existing: Problem[];
  /** As the base had them. */
  fixed: Problem[];
  /** A finding is stale only because its problem has another key now. */
  hasOutdatedKeys: boolean;
}

/** A problem of the base's map in the head's terms: its guard's new id, and its files' new paths. */
export function carriedOver(problem: Problem, { renames, counterparts }: Comparison): Problem {
  return {
    ...problem,
    guard: counterparts.newRef(problem.guard) ?? problem.guard,
    member: problem.member && renames.entry(problem.member),
    sides: problem.sides.map((side) => ({ ...side, path: renames.file(side.path) })),
  };
}

/** What a problem is about, whatever the values. A key stands in only where there is neither a member nor a value. */
export function subjectOf({ guard, kind, member, sides, key }: Problem): string {
  return JSON.stringify([guard, kind, member ?? (sides.some(({ value }) => value !== undefined) ? null : key)]);
}

/** For two problems with one subject. */
function haveSameValues(a: Problem, b: Problem): boolean {
  return JSON.stringify(valuesOf(a, b)) === JSON.stringify(valuesOf(b, a));
}

function valuesOf({ member, sides }: Problem, other: Problem): unknown[] {
  // Of a member it matters which side has it, not in how many files.
  if (member !== undefined) return unique(sides.map(({ value }) => value));
  // A value that the map followed into another file is still that value.
  const shared = new Set(other.sides.map(({ path }) => path));
  return sortedUnique(sides.map(({ path, value }) => JSON.stringify([shared.has(path) ? path : null, value])));
}

function carriedProblems(comparison: Comparison, results: readonly CheckResult[]): Problem[] {
  const problems = results.flatMap((result) => result.problems);
  return uniqueBy(problems, ({ key }) => key).map((problem) => carriedOver(problem, comparison));
}

/** For each problem of the head that the base had too, the base's. */
export function matchProblems(
  comparison: Comparison,
  baseResults: readonly CheckResult[],
  problems: readonly Problem[],
): Map<Problem, Problem> {
  const bySubject = groupBy(carriedProblems(comparison, baseResults), subjectOf);
  const oldOf = new Map<Problem, Problem>();
  for (const problem of problems) {
    const old = bySubject.get(subjectOf(problem))?.find((each) => haveSameValues(each, problem));
    if (old) oldOf.set(problem, old);
  }
  return oldOf;
}

/** The new key of each matched problem whose key changed, by the old one. */
export function newKeys(oldOf: ReadonlyMap<Problem, Problem>): Map<string, string> {
  return new Map([...oldOf].flatMap(([now, old]) => (now.key === old.key ? [] : [[old.key, now.key] as const])));
}

export function sortProblems(
  comparison: Comparison,
  { results, same }: BaseResults,
  head: Verdict,
  changed: readonly string[],
): SortedProblems {
  const olds = carriedProblems(comparison, results);
  const oldOf = matchProblems(comparison, results, [...head.problems, ...head.known]);
  const rekeyed = newKeys(oldOf);

  // Behind a lost anchor nothing is compared, so nobody can say that the change left its files in agreement.
  const blinded = new Set(
    head.results
      // A block's folder that is gone hides no comparison.
      .filter(({ check }) => check.role !== 'structure')
      .filter(({ check, problems }) => problems.some(isBlocking) && changed.some((path) => checkReads(check, path)))
      .flatMap(({ problems }) => problems.filter(isBlocking)),
  );
  const claimed = new Set(comparison.base.plan.map.findings.flatMap(excusedKeys));
  const fired = new Set(olds.map(({ key }) => key));
  const wasThere = (problem: Problem): boolean => {
    if (problem.kind !== 'stale-finding')
      return !blinded.has(problem) && (oldOf.has(problem) || same.has(problem.guard));
    const key = problem.member!;
    return claimed.has(key) && (!fired.has(key) || rekeyed.has(key));
  };

  const failures = [...head.problems, ...head.stale];
  return {
    introduced: failures.filter((problem) => !wasThere(problem)),
    existing: failures.filter(wasThere),
    fixed: fixedOf(olds, head),
    hasOutdatedKeys: head.stale.some(({ member }) => rekeyed.has(member!)),
  };
}

/** Gone, by the word of a check that ran in full. */
function fixedOf(olds: Problem[], head: Verdict): Problem[] {
  const remaining = new Set([...head.problems, ...head.known].map(subjectOf));
  const byRef = groupBy(head.results, ({ check }) => check.ref);
  const wasJudged = ({ guard, key }: Problem): boolean =>
    (byRef.get(guard) ?? []).some(({ check, complete }) => complete && (check.role === 'guard' || check.owns(key)));
  return olds.filter((old) => !remaining.has(subjectOf(old)) && wasJudged(old));
}
