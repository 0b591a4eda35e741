import { info, setOutput } from '@actions/core';
import type { Result } from '../report/result.js';
import { inert } from '../report/terminal.js';
import { writeBaseline } from '../run/baseline.js';
import { runChange, type ChangeOptions } from '../run/change.js';
import { count } from '../text/words.js';
import type { Job } from './job.js';

/** Writes the findings into the checkout, for a later step to commit. The result is that of a check with them. */
export async function recordBaseline(job: Job, options: Omit<ChangeOptions, 'base'>): Promise<Result> {
  const { root, inputs, invocation, inRepository } = job;
  const check = (): Promise<Result> =>
    runChange({
      ...options,
      base: { reason: 'a baseline has none' },
      failOn: 'problems',
      validators: false,
      discover: 'off',
    });
  const before = await check();
  if (before.status === 'error') return before;

  const { owner, nextStep } = inputs;
  const baseline = await writeBaseline(root, { owner, nextStep, invocation, refuseCode: options.refuseCode });
  const { file, findings, inexcusable } = baseline;
  if (inexcusable.length > 0)
    info(`Nothing was written: no finding can excuse ${count(inexcusable.length, 'problem')}.`);
  if (!file) return before;
  info(inert(`Wrote ${count(findings.length, 'finding')} to ${inRepository(file)}.`));
  setOutput('baseline-file', inRepository(file));
  return check();
}
