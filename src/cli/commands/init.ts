import { commandLine } from '../../report/result.js';
import { inert } from '../../report/terminal.js';
import { initRoot } from '../../setup/init.js';
import { print, printJson, type CliCommand } from '../command.js';

const TRY_EXAMPLE = { args: ['check'], why: 'passes now, and fails once you change one side of the example' };
const NEXT_STEPS = [
  { args: ['discover', '--write'], why: 'finds the seams of this repository and writes their guards' },
  { args: ['agents'], why: 'tells coding agents of the other side after each edit' },
];

export const command: CliCommand<{ example?: boolean; json?: boolean }> = {
  define: (init) =>
    init
      .description('create crossweft.json and a workflow; files that exist are kept')
      .option('--example', 'add one working seam to try')
      .option('--json', 'print JSON'),

  async run({ root, invocation, options: { example, json } }) {
    const files = await initRoot(root, example);
    const steps = example ? [TRY_EXAMPLE, ...NEXT_STEPS] : NEXT_STEPS;
    const next = steps.map(({ args, why }) => ({ command: commandLine(invocation, args), why }));
    const lines = [
      ...files.map(({ path, status }) => `${status === 'unchanged' ? 'kept' : status} ${inert(path)}`),
      '',
      'Next:',
      ...next.flatMap((step) => [`  ${step.command}`, `      ${step.why}`]),
    ];
    if (json) printJson({ ok: true, files, next });
    else print(lines.join('\n'));
    return 0;
  },
};
