import type { Verdict } from '../check/check.js';
import { excusedKeys } from '../check/findings.js';
import type { Finding } from '../map/model.js';
import { problemCount, type Audit, type Result } from '../report/result.js';
import { today } from '../text/words.js';
import { runChange, type ChangeOptions } from './change.js';

/** The full check, and what is owed. Unlike a check, it fails on a finding that is past its `due` date. */
export async function runAudit(options: Omit<ChangeOptions, 'base' | 'changed'>): Promise<Result> {
  const result = await runChange({ ...options, base: { reason: 'an audit has none' } });
  if (result.status === 'error' || !result.verdict) return result;

  const standing = standingFindings(result.verdict);
  const open = standing.filter(({ status }) => status === 'open');
  const audit: Audit = {
    open,
    accepted: standing.filter(({ status }) => status === 'accepted'),
    overdue: open.filter(({ due }) => due !== undefined && due < today()),
    owed: problemCount(result) + open.length,
  };
  if (audit.overdue.length === 0) return { ...result, audit };
  return { ...result, audit, status: 'fail', exitCode: options.failOn === 'never' ? 0 : 1 };
}

/** A finding whose every key is stale is owed once, as stale. */
function standingFindings({ plan, stale }: Verdict): Finding[] {
  const staleKeys = new Set(stale.map(({ member }) => member));
  return plan.map.findings.filter((finding) => {
    const keys = excusedKeys(finding);
    return keys.length === 0 || keys.some((key) => !staleKeys.has(key));
  });
}
