// One comparison of two revisions' results, for a map's guards and for those that discovery proposes.
import { snakeCase } from '../../text/case.js';
import { groupBy, sortedUnique, unique, uniqueBy } from '../../text/collections.js';
import type { CheckResult } from '../check.js';
import type { Problem } from '../problem.js';
import type { Renames } from './renames.js';

/** What has another name at the head. */
export interface Moves {
  renames: Renames;
  counterparts?: { newRef(ref: string): string | undefined };
}

/** A problem of the base in the head's terms: its guard's new id, and its files' new paths. */
export function carriedOver(problem: Problem, { renames, counterparts }: Moves): Problem {
  return {
    ...problem,
    guard: counterparts?.newRef(problem.guard) ?? problem.guard,
    member: problem.member && renames.entry(problem.member),
    sides: problem.sides.map((side) => ({ ...side, path: renames.file(side.path) })),
  };
}

export function carriedProblems(moves: Moves, results: readonly Pick<CheckResult, 'problems'>[]): Problem[] {
  const problems = results.flatMap((result) => result.problems);
  return uniqueBy(problems, ({ key }) => key).map((problem) => carriedOver(problem, moves));
}

/** What a problem is about, whatever the values. A key stands in only where there is neither a member nor a value. */
export function subjectOf({ guard, kind, member, sides, key }: Problem): string {
  return JSON.stringify([guard, kind, member ?? (sides.some(({ value }) => value !== undefined) ? null : key)]);
}

/** For each problem of the head that the base had too, the base's. */
export function matchProblems(
  moves: Moves,
  baseResults: readonly Pick<CheckResult, 'problems'>[],
  problems: readonly Problem[],
): Map<Problem, Problem> {
  const bySubject = groupBy(carriedProblems(moves, baseResults), subjectOf);
  const oldOf = new Map<Problem, Problem>();
  for (const problem of problems) {
    const old = bySubject.get(subjectOf(problem))?.find((each) => haveSameValues(each, problem));
    if (old) oldOf.set(problem, old);
  }
  const matched = new Set(oldOf.values());
  const gone = [...bySubject.values()].flat().filter((old) => !matched.has(old));
  const fresh = problems.filter((problem) => !oldOf.has(problem));
  return new Map([...oldOf, ...underNewEndpoints(gone, fresh)]);
}

/** The place in a payload that a problem's member names, such as `response.total`. */
export function withoutEndpoint(member: string): string | undefined {
  return /^\S+ .*?:((?:query|body|response)\b.*)$/.exec(member)?.[1];
}

/** One payload problem went, and one came with the same cause, place and files: its endpoint was renamed. */
function underNewEndpoints(gone: Problem[], fresh: Problem[]): [Problem, Problem][] {
  const traitsOf = ({ guard, kind, key, member = '', sides }: Problem): string | undefined => {
    const place = kind === 'payload-mismatch' && withoutEndpoint(member);
    const cause = key.slice(0, -member.length).split(':').at(-2);
    return place ? JSON.stringify([guard, cause, place, sortedUnique(sides.map(({ path }) => path))]) : undefined;
  };
  const olds = groupBy(gone, traitsOf);
  // Several of them are one bug, so it does not matter which continues which.
  return [...groupBy(fresh, traitsOf)].flatMap(([traits, same]) =>
    traits && olds.get(traits)?.length === same.length
      ? same.map((problem, index): [Problem, Problem] => [problem, olds.get(traits)![index]!])
      : [],
  );
}

/** A guard's result with what its result at the base proves: a use that reached its definition then is broken now. */
export function withProof(result: CheckResult, past: CheckResult): CheckResult {
  if (past.resolved.length === 0) return result;
  const resolved = new Set(past.resolved.map((key) => key.replace(past.check.ref, result.check.ref)));
  const wasResolved = ({ key, provedBy = [key] }: Problem): boolean => provedBy.some((each) => resolved.has(each));
  const told = (problem: Problem): Problem =>
    problem.sinceMessage && wasResolved(problem) ? { ...problem, message: problem.sinceMessage } : problem;
  const problems = uniqueBy([...result.problems, ...result.doubts.filter(wasResolved)], ({ key }) => key).map(told);
  const keys = new Set(problems.map(({ key }) => key));
  const lost = lostReliances(result, past, problems);
  const isLost = (problem: Problem): boolean => lost.some((each) => nameOf(each) === nameOf(problem));
  return {
    ...result,
    problems: [...problems, ...lost],
    doubts: result.doubts.filter((doubt) => !wasResolved(doubt)),
    stale: result.stale.filter((each) => !keys.has(each.key) && !isLost(each)).map(told),
  };
}

/** Those that no problem tells of already. */
function lostReliances(result: CheckResult, past: CheckResult, problems: Problem[]): Problem[] {
  const resolved = new Set(result.resolved);
  const told = new Set(problems.map(nameOf));
  // One that did not hold at the base either would be told of after every change.
  const gone = new Set(past.resolved.filter((key) => !resolved.has(key)));
  const lost = past.reliances.filter(
    (each) => gone.has(each.key) && each.provedBy!.some((proof) => resolved.has(proof)) && !told.has(nameOf(each)),
  );
  return uniqueBy(lost, nameOf);
}

function nameOf({ wireNames }: Problem): string {
  return snakeCase(wireNames?.[0] ?? '');
}

/** For two problems with one subject. */
function haveSameValues(a: Problem, b: Problem): boolean {
  return JSON.stringify(valuesOf(a, b)) === JSON.stringify(valuesOf(b, a));
}

function valuesOf({ member, sides }: Problem, other: Problem): unknown[] {
  if (member !== undefined) {
    const values = sides.map(({ value }) => value);
    // It matters which side has a member: not in how many files, nor what is nearest to it on the other side.
    return unique<unknown>(values.includes(member) ? values.map((value) => value === member) : values);
  }
  // A value that the map followed into another file is still that value.
  const shared = new Set(other.sides.map(({ path }) => path));
  return sortedUnique(sides.map(({ path, value }) => JSON.stringify([shared.has(path) ? path : null, value])));
}
