import { join, posix } from 'node:path';
import { messageOf } from '../text/errors.js';
import type { Tree } from '../tree/tree.js';
import { validatorEnvironment } from './environment.js';
import { startScript, type Ending } from './process.js';

export interface ValidatorResult {
  /** The file's name. */
  name: string;
  path: string;
  status: 'pass' | 'fail' | 'skip';
  /** Why it failed, or does not apply. */
  reason?: string;
  scanned?: { files: number; items: number };
  /** How many planted errors its self-test saw caught. */
  checks?: number;
  /** The last lines of the run that failed. */
  output: string[];
}

/** How one run ended, and the last line of each kind that it printed. */
type Run = Ending & Partial<Record<keyof typeof MARKERS, RegExpExecArray>>;

const MARKERS = {
  scanned: /^SCANNED: files=(\d+) items=(\d+)(?!\S)/,
  selfTest: /^SELF-TEST: checks=(\d+)(?!\S)/,
  applicability: /^APPLICABILITY:\s*(\S.*)/,
};

/** Runs one validator's self-test and then the validator, each under the time limit. */
export async function runValidator(tree: Tree, path: string, seconds: number): Promise<ValidatorResult> {
  const known: Omit<ValidatorResult, 'status'> = { name: posix.basename(path), path, output: [] };
  const fail = (reason: string, run?: Run): ValidatorResult => ({
    ...known,
    status: 'fail',
    reason,
    output: run?.output ?? [],
  });
  if ((await tree.kind(path)) === 'outside') return fail('it is a link that leaves the root');
  const command = await commandFor(tree, path);

  // One after the other, since a self-test may plant its errors in the files themselves.
  const selfTest = await runOnce([...command, '--self-test'], tree.root, seconds);
  if (!selfTest.succeeded) return fail(`with --self-test it ${selfTest.how}`, selfTest);
  if (!selfTest.selfTest) return fail('with --self-test it printed no "SELF-TEST: checks=<n>"', selfTest);
  known.checks = Number(selfTest.selfTest[1]);
  if (known.checks === 0) return fail('its self-test made no check', selfTest);

  const run = await runOnce(command, tree.root, seconds);
  known.scanned = run.scanned && { files: Number(run.scanned[1]), items: Number(run.scanned[2]) };
  if (!run.succeeded) return fail(`it ${run.how}`, run);
  if (run.applicability) return { ...known, status: 'skip', reason: run.applicability[1] };
  if (!known.scanned) return fail('it printed no "SCANNED: files=<n> items=<n>"', run);
  return known.scanned.files === 0 ? fail('it scanned no file', run) : { ...known, status: 'pass' };
}

/** By extension, so that a script needs neither an executable bit nor a system that reads `#!`. */
async function commandFor(tree: Tree, path: string): Promise<[string, ...string[]]> {
  const file = join(tree.root, path);
  if (/\.[cm]?[jt]s$/.test(path)) return [process.execPath, file];
  if (path.endsWith('.py')) return [process.platform === 'win32' ? 'python' : 'python3', file];
  if (!/\.(?:ba)?sh$/.test(path)) return [file];
  const text = await tree.read(path).catch(() => '');
  return [/^#!.*[/ ]sh\s/.test(text) ? 'sh' : 'bash', file];
}

async function runOnce(command: [string, ...string[]], cwd: string, seconds: number): Promise<Run> {
  const seen: Partial<Run> = {};
  const onLine = (line: string): void => {
    for (const name of Object.keys(MARKERS) as (keyof typeof MARKERS)[]) {
      seen[name] = MARKERS[name].exec(line.trim()) ?? seen[name];
    }
  };
  try {
    const ending = await startScript(command, { cwd, env: validatorEnvironment(), seconds, onLine }).ended;
    return { ...seen, ...ending };
  } catch (error) {
    // Node throws at once for some files that the system cannot run.
    return { how: `could not be started (${messageOf(error)})`, succeeded: false, timedOut: false, output: [] };
  }
}
