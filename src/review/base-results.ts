import { isDeepStrictEqual } from 'node:util';
import { runChecks, type CheckResult } from '../check/check.js';
import { checkReads, type Check } from '../check/rule.js';
import type { Diff } from '../tree/diff.js';
import type { Comparison } from './comparison.js';
import { writtenGuard } from './counterparts.js';

export interface BaseResults {
  /** Of the base's checks that ran. */
  results: CheckResult[];
  /** The refs of the guards that were left out because they must give what they give at the head. */
  same: Set<string>;
}

/** Checks the base, leaving out the guards whose result cannot differ from the head's. */
export async function checkBase(comparison: Comparison, diff: Diff): Promise<BaseResults> {
  const { plan, tree, facts } = comparison.base;
  const { links, unwatched } = await comparison.head.tree.files();
  const paths = [...diff.paths, ...links, ...unwatched];
  const opaque = diff.changes.some((change) => change.opaque);
  const isSame = (guard: Check): boolean =>
    !opaque && isDeclaredAlike(comparison, guard) && !paths.some((path) => checkReads(guard, path));
  const same = new Set(plan.guards.filter(isSame).map(({ ref }) => ref));
  const only = plan.checks.filter((check) => !same.has(check.ref) && comparison.mayRun(check));
  return { results: (await runChecks(plan, tree, { only, facts })).results, same };
}

/** Does the head declare this guard of the base in the same words? */
export function isDeclaredAlike({ base, head }: Comparison, { ref }: Check): boolean {
  const written = writtenGuard(base.plan.map, ref);
  if (!written) return isDeepStrictEqual(base.plan.map, head.plan.map);
  const { id } = written.guard;
  const sameLock = written.kind !== 'pair' || isDeepStrictEqual(base.lock.pairs[id], head.lock.pairs[id]);
  return sameLock && isDeepStrictEqual(written, writtenGuard(head.plan.map, ref));
}
