// Candidates put to the real check: is the seam guarded already, and what does the guard that we would offer find?
import { runChecks, type CheckResult } from '../check/check.js';
import { planOf, type Plan } from '../check/plan.js';
import { isExcusable, type Problem } from '../check/problem.js';
import { sideHolds, type Check } from '../check/rule.js';
import { MapError } from '../map/errors.js';
import { cached } from '../map/load.js';
import { LISTS, type SeamMap } from '../map/model.js';
import { groupBy, remembering } from '../text/collections.js';
import { listOf, type Candidate, type Difference, type Guard, type Party } from './seam.js';
import type { Survey } from './survey/survey.js';

/** A map of one guard. Undefined for a guard that a map cannot spell, such as one with a backslash in a path. */
export async function planFor(guard: Guard): Promise<Plan | undefined> {
  const map = await mapOf(JSON.stringify({ [listOf(guard)]: [guard] }));
  return map && planOf(map);
}

const mapOf = remembering(async (text): Promise<SeamMap | undefined> => {
  const validate = async (): Promise<SeamMap> => {
    const { validateConfig, validateMap } = await import('../map/validate.js');
    return validateMap(validateConfig('{}'), [{ path: 'trial.json', text }]);
  };
  try {
    // These few are planned after every edit, and the many others only when their members change.
    return await (/^\{"(calls|names)"/.test(text) ? cached(['trial', text], validate) : validate());
  } catch (error) {
    if (error instanceof MapError) return undefined;
    throw error;
  }
});

export function resultOf(guard: Guard, survey: Survey): Promise<CheckResult | undefined> {
  return survey.once(JSON.stringify(guard), async () => {
    const plan = await planFor(guard);
    if (!plan) return undefined;
    const isCostly = listOf(guard) === 'calls' || listOf(guard) === 'names';
    const only = survey.keepsOutcomes && isCostly ? plan.guards.map(withKeptOutcome) : plan.guards;
    return (await runChecks(plan, survey.tree, { only, facts: survey.facts })).results[0];
  });
}

function withKeptOutcome(check: Check): Check {
  const name = `outcome ${JSON.stringify(check.definition)}`;
  return {
    ...check,
    run: (context) => context.facts.derived(name, (facts) => check.run({ ...context, facts, tree: facts.tree })),
  };
}

/** Did the guard run, compare something, and find nothing but drift that a finding can excuse? */
export function holds(result: CheckResult | undefined): result is CheckResult {
  return result !== undefined && !result.fault && result.compared > 0 && result.problems.every(isExcusable);
}

/** The problems that are one bug to a reader, such as one field of a type that many endpoints send. */
export function byRootCause(problems: readonly Problem[]): [Problem, ...Problem[]][] {
  return [...groupBy(problems, ({ rootCause, key }) => rootCause ?? key).values()];
}

export function wireNamesOf({ wireNames, member }: Problem): string[] {
  return wireNames ?? (member === undefined ? [] : [member]);
}

/** A seam that its guard alone judges, with what that finds as its differences. Any other is left as it is. */
export async function withFindings(candidate: Candidate, survey: Survey): Promise<Candidate> {
  const { id, guard, reports } = candidate;
  const result = guard && reports && (await resultOf(guard, survey));
  if (!holds(result)) return candidate;
  survey.unwatched.set(id, result.unwatched);
  const differencesIn = (problems: Problem[], suspect: boolean): Difference[] =>
    byRootCause(problems).map((same) => {
      const [{ key, sides }] = same;
      const { path = '', line = 1 } = sides[1] ?? sides[0] ?? {};
      return { name: wireNamesOf(same[0])[0] ?? key, path, line, holder: 'consumer', suspect, problems: same };
    });
  const bugs = result.problems.filter(({ kind }) => reports!.includes(kind));
  return { ...candidate, differences: [...differencesIn(bugs, true), ...differencesIn(result.stale, false)] };
}

/** The candidates that no guard of the map compares. */
export async function unguarded(
  candidates: Candidate[],
  map: SeamMap | undefined,
  survey: Survey,
): Promise<Candidate[]> {
  if (!map) return candidates;
  const plan = planOf(map);
  const reads = (check: Check, { path, members }: Party): boolean =>
    check.sides.some((side) => sideHolds(side, path) || members.some((member) => sideHolds(side, member.path)));
  const spans = (check: Check, { parties }: Candidate): boolean =>
    parties.filter((party) => reads(check, party)).length > 1;
  const relevant = plan.checks.filter(
    (check) => check.role !== 'structure' && !check.runsCode && candidates.some((each) => spans(check, each)),
  );
  const { results } = await runChecks(plan, survey.tree, { only: relevant, facts: survey.facts });
  return candidates.filter((each) => !results.some((result) => spans(result.check, each) && compares(result, each)));
}

/** Two files may hold many seams, so a guard must take its facts from the very lines of this one. */
function compares({ check, readings, problems }: CheckResult, { kind, parties, guard, reports }: Candidate): boolean {
  if (kind === 'ifchange') return check.ref.startsWith('pair:');
  if (guard && reports) return isAsDeep(check, guard);
  if (guard && listOf(guard) === 'calls') return /^(calls:|route)/.test(check.ref);
  // A guard that has lost a side fails the check by itself. The side that it still reads tells which seam it is.
  const needed = problems.every(isExcusable) ? 2 : 1;
  const facts = readings.flatMap((reading) => reading.facts);
  const isRead = ({ members }: Party): boolean =>
    members.some(({ path, line }) => facts.some((fact) => fact.path === path && fact.line === line));
  return parties.filter(isRead).length >= needed;
}

/** Does a guard of the map ask of the same files all that this one would: the same sort of names, and payloads too? */
function isAsDeep({ ref, definition }: Check, guard: Guard): boolean {
  const written: Record<string, unknown> = { ...definition };
  const asked = Object.entries(guard).filter(([key, value]) => key === 'space' || value === true);
  return ref.startsWith(`${LISTS[listOf(guard)]}:`) && asked.every(([key, value]) => written[key] === value);
}
