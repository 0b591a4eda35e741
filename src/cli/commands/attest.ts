import { commandLine } from '../../report/result.js';
import { inert } from '../../report/terminal.js';
import { attest, type Attested, type AttestOptions } from '../../run/attest.js';
import { print, printJson, type CliCommand } from '../command.js';

type Options = Omit<AttestOptions, 'ids'> & { json?: boolean };

export const command: CliCommand<Options> = {
  define: (definition) =>
    definition
      .description('sign that the regions of a pair do the same')
      .argument('[ids...]', 'the pairs')
      .option('--all', 'every pair')
      .option('--reason <text>', 'why they agree; reviewers see it')
      .option('--other-side-unchanged', 'sign although only some regions changed')
      .option('--base <rev>', "judge what changed against <rev>'s lock; also mends a merge conflict in the lock")
      .option('--prune', 'drop the entries of pairs that the map no longer has')
      .option('--json', 'print JSON'),

  async run({ root, args, options, invocation }) {
    const outcome = await attest(root, { ...options, ids: args });
    const ok = outcome.refused.length === 0;
    if (options.json) printJson({ ok, ...outcome, refused: outcome.refused.map(({ pair, why }) => ({ pair, why })) });
    else print((ok ? doneLines(outcome) : refusalLines(outcome, options, invocation)).map(inert).join('\n'));
    return ok ? 0 : 1;
  },
};

function doneLines({ mended, attested, unchanged, pruned }: Attested): string[] {
  const lines = [
    ...(mended ? ['Mended the merge conflict in the lock.'] : []),
    ...attested.map((id) => `attested ${id}`),
    ...unchanged.map((id) => `unchanged ${id}`),
    ...pruned.map((id) => `pruned ${id}`),
  ];
  return lines.length > 0 ? lines : ['Nothing to prune.'];
}

function refusalLines({ refused }: Attested, { reason = '', base }: Options, invocation: string): string[] {
  const lines = refused.flatMap(({ pair, why, oneSided }) => [
    `refused ${pair}: ${why}`,
    ...(oneSided
      ? [
          '  Carry the change over. If the other side is right as it is:',
          `    ${commandLine(invocation, ['attest', pair, '--reason', reason, '--other-side-unchanged'])}`,
          ...(base ? [] : ['  If it changed earlier on this branch, add --base <the target branch>.']),
        ]
      : []),
  ]);
  return [...lines, 'Nothing was written.'];
}
