import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { remember } from '../text/collections.js';
import { UserError } from '../text/errors.js';

/** Git could not answer: it is not installed, there is no repository, or it refused. */
export class GitError extends UserError {}

/** A user's own values would change what git prints for us. */
const DEFAULTS = [
  'diff.autoRefreshIndex=true',
  'diff.interHunkContext=0',
  'i18n.logOutputEncoding=UTF-8',
  'log.showSignature=false',
];

/** The nearest folder at or above `folder` that holds `name`. */
export function findUpward(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return folder;
  const parent = dirname(folder);
  return parent === folder ? undefined : findUpward(parent, name);
}

export function startGit(cwd: string, args: string[], env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  const trusted = process.env.CI ? findUpward(cwd, '.git') : undefined;
  // In a CI container the checkout often belongs to another user, and git would refuse it.
  const options = trusted ? ['-c', `safe.directory=${trusted.replaceAll('\\', '/')}`] : [];
  return spawn('git', [...DEFAULTS.flatMap((setting) => ['-c', setting]), ...options, ...args], {
    cwd,
    env: { ...inheritedEnv(), GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...env },
    windowsHide: true,
  });
}

// A git hook sets GIT_DIR without a work tree, which would make any subfolder look like the top.
function inheritedEnv(): NodeJS.ProcessEnv {
  return process.env.GIT_WORK_TREE ? process.env : { ...process.env, GIT_DIR: undefined };
}

/** Runs git and returns what it printed. Throws a GitError with git's own reason. */
export function git(cwd: string, args: string[], env?: NodeJS.ProcessEnv): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = startGit(cwd, args, env);
    const output: Buffer[] = [];
    let complaint = '';
    child.stdin.end();
    child.stdout.on('data', (chunk: Buffer) => output.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => (complaint += chunk.toString()));
    child.on('error', (error) => reject(new GitError(`git could not be started (${error.message})`)));
    child.on('close', (code) => {
      if (code === 0) return resolve(Buffer.concat(output).toString());
      const reason = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? complaint.trim().split('\n')[0];
      reject(new GitError(`git ${args[0]} failed: ${reason || `exit code ${code}`}`));
    });
  });
}

/** The records of git's `-z` output. */
export function records(output: string): string[] {
  return output.split('\0').slice(0, -1);
}

const listing = new Map<string, Promise<string[]>>();

/** What git would add. Calls that overlap share one run, since in a large tree no other question takes as long. */
export function untrackedPaths(folder: string): Promise<string[]> {
  return remember(listing, folder, () =>
    git(folder, ['ls-files', '-z', '--others', '--exclude-standard'])
      .then(records)
      .finally(() => listing.delete(folder)),
  );
}

/** The full id of the commit that a user's revision names. */
export async function resolveCommit(root: string, revision: string): Promise<string> {
  if (revision.startsWith('-') || revision.trim() === '') {
    throw new UserError(`${JSON.stringify(revision)} is no revision`);
  }
  try {
    return (await git(root, ['rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`])).trim();
  } catch (error) {
    if (!/single revision/.test((error as Error).message)) throw error;
    throw new GitError(`git does not know the revision ${JSON.stringify(revision)}`);
  }
}

/** The commit that `--base`, `--changed` and `--since` compare with: where HEAD left the revision. */
export async function mergeBase(root: string, revision: string): Promise<string> {
  if (revision === 'HEAD') return resolveCommit(root, revision);
  const commit = await resolveCommit(root, revision);
  try {
    return (await git(root, ['merge-base', commit, 'HEAD'])).trim();
  } catch {
    throw new GitError(`${revision} and HEAD share no commit here; in a shallow clone, fetch more history`);
  }
}

/** The root's path inside its repository: empty at the top, else ending in `/`. */
export async function repositoryPrefix(root: string): Promise<string> {
  if (existsSync(join(root, '.git'))) return '';
  return (await git(root, ['rev-parse', '--show-prefix'])).replace(/\n$/, '');
}
