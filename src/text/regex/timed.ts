import { createContext, Script } from 'node:vm';
import { codeOf, messageOf, UserError } from '../errors.js';
import { LIMITS } from '../limits.js';
import { quoted } from '../words.js';

interface Job {
  path: string;
  source: string;
  work: () => unknown;
  resolve: (value: never) => void;
  reject: (error: unknown) => void;
}

/** Jobs start only this early under one timer, so the one that it stops has had the whole limit. */
const ROUND_MS = 100;

let waiting: Job[] = [];
let sandbox: { script: Script; context: { drain?: () => void } } | undefined;

/**
 * Runs the searches of one regex in one file under the time limit. Arming the limit costs more than
 * most searches, so all that are asked for in one turn of the event loop share it.
 */
export function timed<T>(path: string, source: string, work: () => T): Promise<T> {
  return new Promise<T>((resolve, reject) => {
    if (waiting.push({ path, source, work, resolve, reject }) === 1) setImmediate(runWaiting);
  });
}

function runWaiting(): void {
  const jobs = waiting;
  waiting = [];
  const { script, context } = (sandbox ??= { script: new Script('drain()'), context: createContext({}) });
  let next = 0;
  context.drain = () => {
    const lastStart = Date.now() + ROUND_MS;
    for (; next < jobs.length && Date.now() < lastStart; next++) settle(jobs[next]!);
  };
  try {
    while (next < jobs.length) script.runInContext(context, { timeout: ROUND_MS + LIMITS.regexMs });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    if (next < jobs.length) giveUp(jobs.slice(next));
  }
}

function settle({ path, source, work, resolve, reject }: Job): void {
  try {
    resolve(work() as never);
  } catch (error) {
    reject(new UserError(`the regex ${quoted(source)} could not run here (${messageOf(error)})`, { path }));
  }
}

function giveUp(jobs: Job[]): void {
  const { path, source } = jobs[0]!;
  const limit = `${LIMITS.regexMs / 1000} s`;
  const error = new UserError(`the regex ${quoted(source)} ran over the limit of ${limit}; simplify it`, { path });
  for (const { reject } of jobs) reject(error);
}
