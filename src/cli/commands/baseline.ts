import { problemJson } from '../../report/json.js';
import { colorsFor, inert } from '../../report/terminal.js';
import { problemSections } from '../../report/text.js';
import { writeBaseline, type Baseline } from '../../run/baseline.js';
import { UserError } from '../../text/errors.js';
import { count } from '../../text/words.js';
import { print, printJson, type CliCommand } from '../command.js';

interface Options {
  owner: string;
  nextStep?: string;
  key?: string[];
  accept?: boolean;
  reason?: string;
  due?: string;
  file?: string;
  json?: boolean;
}

export const command: CliCommand<Options> = {
  define: (baseline) =>
    baseline
      .description("record today's drift as findings, so that only new drift fails")
      .requiredOption('--owner <name>', 'who will mend it')
      .option('--next-step <text>', 'what they will do')
      .option('--key <key...>', 'record only this problem')
      .option('--accept', 'the drift may stay: the findings are accepted, not open')
      .option('--reason <text>', 'why it is accepted')
      .option('--due <date>', 'the day after which the audit fails, as YYYY-MM-DD')
      .option('--file <name>', "the new file's name in the map's folder")
      .option('--json', 'print JSON'),

  async run({ root, invocation, options }) {
    const { owner, accept = false, reason, due, file } = options;
    if (accept !== (reason !== undefined)) throw new UserError('--accept and --reason go together');
    const nextStep = options.nextStep ?? (accept ? 'Look again when the reason no longer holds.' : undefined);
    if (nextStep === undefined) throw new UserError('say with --next-step what the owner will do');
    const request = { owner, nextStep, acceptedBecause: reason, due, file, keys: options.key, invocation };
    const baseline = await writeBaseline(root, request);
    if (options.json) {
      const inexcusable = baseline.inexcusable.map((problem) => problemJson(problem, invocation));
      printJson({ ok: baseline.exitCode === 0, file: baseline.file ?? null, findings: baseline.findings, inexcusable });
    } else print(describe(baseline, invocation));
    return baseline.exitCode;
  },
};

function describe({ file, findings, inexcusable }: Baseline, invocation: string): string {
  if (inexcusable.length > 0) {
    const sections = problemSections(inexcusable, invocation, colorsFor(process.stdout)).map((each) => each.join('\n'));
    const verdict = `Nothing was written: no finding can excuse ${count(inexcusable.length, 'problem')} above.`;
    return [...sections, verdict].join('\n\n');
  }
  if (!file) return 'There is no new problem to record.';
  const lines = findings.map(({ id, detected_by }) => `${id} ${detected_by}`);
  return [...lines, `Wrote ${count(findings.length, 'finding')} to ${file}.`].map(inert).join('\n');
}
