// Candidates put to the real check: is the seam guarded already, and does the guard that we would offer work?
import { runChecks, type CheckResult } from '../check/check.js';
import { planOf } from '../check/plan.js';
import { isExcusable } from '../check/problem.js';
import { sideHolds, type Check } from '../check/rule.js';
import { MapError } from '../map/errors.js';
import type { SeamMap } from '../map/model.js';
import { listOf, type Candidate, type Guard, type Party } from './seam.js';
import type { Survey } from './survey/survey.js';

/** Does the guard run on this tree, compare something, and find nothing but drift that a finding can excuse? */
export async function holds(guard: Guard, { tree, facts }: Survey): Promise<boolean> {
  const { validateConfig, validateMap } = await import('../map/validate.js');
  try {
    const text = JSON.stringify({ [listOf(guard)]: [guard] });
    const plan = planOf(validateMap(validateConfig('{}'), [{ path: 'trial.json', text }]));
    const [result] = (await runChecks(plan, tree, { only: plan.guards, facts })).results;
    return result !== undefined && !result.fault && result.compared > 0 && result.problems.every(isExcusable);
  } catch (error) {
    // A path that a map cannot spell, such as one with a backslash.
    if (error instanceof MapError) return false;
    throw error;
  }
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
function compares({ check, readings, problems }: CheckResult, { kind, parties, guard }: Candidate): boolean {
  if (kind === 'ifchange') return check.ref.startsWith('pair:');
  if (guard && listOf(guard) === 'calls') return /^(calls:|route)/.test(check.ref);
  // A guard that has lost a side fails the check by itself. The side that it still reads tells which seam it is.
  const needed = problems.every(isExcusable) ? 2 : 1;
  const facts = readings.flatMap((reading) => reading.facts);
  const isRead = ({ members }: Party): boolean =>
    members.some(({ path, line }) => facts.some((fact) => fact.path === path && fact.line === line));
  return parties.filter(isRead).length >= needed;
}
