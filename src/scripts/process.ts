import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { onExit } from 'signal-exit';
import { shorten } from '../text/words.js';

export interface ScriptOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  seconds: number;
  /** Open Node's channel for messages. */
  ipc?: boolean;
  onLine?: (line: string) => void;
}

export interface Ending {
  /** How it ended, as a clause such as `exited with 3`. */
  how: string;
  succeeded: boolean;
  timedOut: boolean;
  /** The last lines that it printed, on either stream. */
  output: string[];
}

export interface Script {
  child: ChildProcess;
  /** Never rejects. By then the processes that it started are ended too. */
  ended: Promise<Ending>;
  stop: () => void;
}

const MOST_LINES = 30;
const LONGEST_LINE = 1000;
/** How long a process that got away may keep the script's output open. */
const DRAIN_MS = 1000;
const IS_WINDOWS = process.platform === 'win32';

/** Starts a repository's script under a time limit. Nothing that it prints reaches our own streams. */
export function startScript([program, ...args]: [string, ...string[]], options: ScriptOptions): Script {
  const { cwd, env, seconds, ipc, onLine } = options;
  const child = spawn(program, args, {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe', ipc ? 'ipc' : 'ignore'],
    // A process group of its own can be ended as one, but no longer hears Ctrl-C: hence `onExit`.
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  const stop = (): void => endGroup(child);
  const unwatch = onExit(stop);

  const output: string[] = [];
  for (const stream of [child.stdout!, child.stderr!]) {
    eachLine(stream, (line) => {
      onLine?.(line);
      if (output.push(line) > MOST_LINES) output.shift();
    });
  }
  let timedOut = false;
  const timer = setTimeout(() => {
    timedOut = true;
    void endTree(child);
  }, seconds * 1000);

  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`could not be started (${error.message})`));
    child.on('exit', (code, signal) => resolve(signal ? `was ended by ${signal}` : `exited with ${code}`));
  });
  const ended = exited.then(async (how) => {
    clearTimeout(timer);
    stop();
    unwatch();
    await Promise.race([closed, delay(DRAIN_MS, undefined, { ref: false })]);
    for (const stream of child.stdio) stream?.destroy();
    const succeeded = !timedOut && child.exitCode === 0;
    return { how: timedOut ? `ran over its timeout of ${seconds} s` : how, succeeded, timedOut, output };
  });
  return { child, ended, stop };
}

// Not readline, which would hold an endless line in memory.
function eachLine(stream: Readable, take: (line: string) => void): void {
  let pending = '';
  const add = (text: string): void => {
    const lines = (pending + text).split(/[\r\n]/).map((line) => shorten(line, LONGEST_LINE));
    pending = lines.pop()!;
    for (const line of lines) if (line.trim() !== '') take(line);
  };
  stream.setEncoding('utf8').on('data', add);
  stream.on('end', () => add('\n'));
}

/** Also ends the descendants that have left the process group. */
async function endTree(child: ChildProcess): Promise<void> {
  const { default: pidtree } = await import('pidtree');
  const descendants = IS_WINDOWS ? [] : await pidtree(child.pid!).catch(() => []);
  endGroup(child);
  // Each may lead a group of its own.
  for (const pid of descendants) [-pid, pid].forEach(kill);
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (!IS_WINDOWS) kill(-pid);
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { windowsHide: true });
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
