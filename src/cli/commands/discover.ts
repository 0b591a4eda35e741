import { InvalidArgumentError, Option } from 'commander';
import { warningsOf } from '../../discover/drift/drift.js';
import type { Progress } from '../../discover/survey/survey.js';
import { discoveryText, writtenText } from '../../report/discovery.js';
import { driftText, historyJson, historyText } from '../../report/drift.js';
import { colorsFor, inert } from '../../report/terminal.js';
import { baseTree } from '../../review/base-tree.js';
import { UserError } from '../../text/errors.js';
import { diffFrom } from '../../tree/diff.js';
import { mergeBase } from '../../tree/git.js';
import { openRoot } from '../../tree/joined-tree.js';
import { print, printJson, type CommandLine, type CliCommand } from '../command.js';

interface Options {
  write?: boolean;
  owner?: string;
  coverage?: boolean;
  shorten?: boolean;
  since?: string;
  history?: number;
  json?: boolean;
}

interface Outcome {
  json: object;
  text: () => string;
  exitCode?: number;
}

const CLEAR_LINE = '\r\x1b[2K';
const PROGRESS_MS = 80;

export const command: CliCommand<Options> = {
  define: (discover) =>
    discover
      .description('find the seams that no guard reads; needs no map')
      .addOption(new Option('--write', 'add the confident ones to the map').conflicts(['since', 'history']))
      .option('--owner <name>', "with --write, who owns today's disagreements (default: git's user)")
      .option('--coverage', 'with --write, also require that every folder belongs to a block')
      .option('--shorten', 'with --write, replace the written guards that a payload guard covers')
      .addOption(
        new Option('--since <rev>', 'report what was broken since the merge base with <rev>').conflicts('history'),
      )
      .option('--history <n>', 'replay the last <n> first-parent commits', wholeNumber)
      .option('--json', 'print JSON'),

  async run(call) {
    const stray = (['owner', 'coverage', 'shorten'] as const).find((flag) => call.options[flag] !== undefined);
    if (stray && !call.options.write) throw new UserError(`--${stray} goes with --write`);
    const { isTTY } = process.stderr;
    const outcome = await outcomeOf(call, isTTY ? terminalProgress() : undefined).finally(() => {
      if (isTTY) process.stderr.write(CLEAR_LINE);
    });
    if (call.options.json) printJson(outcome.json);
    else print(outcome.text());
    return outcome.exitCode ?? 0;
  },
};

async function outcomeOf({ root, invocation, options }: CommandLine<Options>, progress?: Progress): Promise<Outcome> {
  const colors = colorsFor(process.stdout);
  const tree = openRoot(root);
  if (options.write) {
    const { writeMap } = await import('../../discover/write/write.js');
    const written = await writeMap(root, { ...options, progress });
    return { json: written, text: () => writtenText(written, invocation) };
  }
  if (options.history !== undefined) {
    const { replayHistory } = await import('../../discover/drift/history.js');
    const history = await replayHistory(tree, options.history, progress);
    return { json: historyJson(history), text: () => historyText(history, colors) };
  }
  if (options.since !== undefined) {
    // Git works while the code is loaded. A listing that fails does so again where it is needed.
    const [diff, { driftSince }] = await Promise.all([
      mergeBase(root, options.since).then((commit) => diffFrom(root, commit, { renames: true })),
      import('../../discover/drift/since.js'),
      tree.candidates().catch(() => undefined),
    ]);
    const base = { commit: diff.base, diff, tree: baseTree(tree, diff.base, diff) };
    const report = await driftSince(tree, base, progress).finally(() => base.tree.close());
    return {
      json: report,
      text: () => driftText(report, colors),
      exitCode: Number(warningsOf(report.drift).length > 0),
    };
  }
  const { discover } = await import('../../discover/discover.js');
  const discovery = await discover(tree, { progress });
  return { json: discovery, text: () => discoveryText(discovery, invocation, colors) };
}

function wholeNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

/** One line on standard error that overwrites itself. */
function terminalProgress(): Progress {
  let shownAt = 0;
  return (step, done, total) => {
    if (Date.now() - shownAt < PROGRESS_MS && done !== undefined) return;
    shownAt = Date.now();
    const line = inert(done === undefined ? `${step}…` : `${step}: ${done} of ${total}`);
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
}
