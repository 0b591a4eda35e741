import { info, setOutput } from '@actions/core';
import { code, paragraphs } from '../report/markdown.js';
import type { Result } from '../report/result.js';
import { inert } from '../report/terminal.js';
import { writeBaseline } from '../run/baseline.js';
import { runChange, type ChangeOptions } from '../run/change.js';
import { writePages } from '../run/render.js';
import { count } from '../text/words.js';
import type { Job } from './job.js';
import { writeSummary } from './outputs.js';

/** Writes the findings into the checkout, for a later step to commit. The result is that of a check with them. */
export async function recordBaseline(job: Job, options: Pick<ChangeOptions, 'refuseCode'>): Promise<Result> {
  const { root, inputs, invocation, inRepository } = job;
  const { refuseCode } = options;
  const check = (): Promise<Result> =>
    runChange({ tree: root, base: { reason: 'a baseline has none' }, discover: 'off', invocation, refuseCode });
  const before = await check();
  if (before.status === 'error') return before;

  const { owner, nextStep } = inputs;
  const { file, findings, inexcusable } = await writeBaseline(root, { owner, nextStep, invocation, refuseCode });
  const news = file
    ? `Wrote ${count(findings.length, 'finding')} to ${code(inRepository(file))}. Commit that file to keep them.`
    : inexcusable.length > 0
      ? `Nothing was written: no finding can excuse ${count(inexcusable.length, 'problem')}.`
      : 'There is no new problem to record.';
  info(inert(news));
  await writeSummary(`${paragraphs('### Crossweft baseline', news)}\n\n`);
  if (!file) return before;
  setOutput('baseline-file', inRepository(file));
  // The pages list the findings.
  if (before.verdict!.plan.map.config.check_rendered_docs) await writePages(root);
  return check();
}
