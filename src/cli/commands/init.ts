import { commandLine } from '../../report/result.js';
import { inert } from '../../report/terminal.js';
import { hasMap } from '../../run/run.js';
import { initRoot } from '../../setup/init.js';
import { WorkTree } from '../../tree/work-tree.js';
import { print, printJson, type CliCommand } from '../command.js';

const TRY_EXAMPLE = { args: ['check'], why: 'passes now, and fails once you change one side of the example' };
const START_MAP = { args: ['discover', '--write'], why: 'finds the seams of this repository and writes their guards' };
const CHECK = { args: ['check'], why: 'compares the seams of the map that is there' };
const EXTEND_MAP = { args: ['discover'], why: 'lists the seams that no guard reads yet' };
const AGENTS = { args: ['agents'], why: 'tells coding agents of the other side after each edit' };

export const command: CliCommand<{ example?: boolean; json?: boolean }> = {
  define: (init) =>
    init
      .description('create crossweft.json and a workflow; files that exist are kept')
      .option('--example', 'add one working seam to try')
      .option('--json', 'print JSON'),

  async run({ root, invocation, options: { example, json } }) {
    const mapped = await hasMap(new WorkTree(root));
    const files = await initRoot(root, example);
    const steps = [...(example ? [TRY_EXAMPLE] : mapped ? [CHECK] : []), mapped ? EXTEND_MAP : START_MAP, AGENTS];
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
