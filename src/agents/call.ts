import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { CONFIG_FILE } from '../map/model.js';
import { inert } from '../report/terminal.js';
import { findUpward } from '../tree/git.js';
import type { Conversation } from './conversation.js';

/** One call of a hook. */
export interface HookCall {
  /** Where the agent works, with links resolved. */
  cwd: string;
  /** Set by `--root`: no other root is looked at. */
  pinned?: string;
  conversation: Conversation;
  /** How the agent starts Crossweft; with a root, for that root. */
  invocation: (root?: string) => string;
}

/** The roots whose maps can read the files of a folder: the nearest, then those around it in its repository. */
export function rootsAbove(folder: string, pinned?: string): string[] {
  if (pinned) return existsSync(join(pinned, CONFIG_FILE)) ? [pinned] : [];
  const nearest = findUpward(folder, CONFIG_FILE);
  if (!nearest) return [];
  const top = findUpward(nearest, '.git') ?? nearest;
  const roots = [nearest];
  for (let outer = nearest; outer !== top;) {
    outer = dirname(outer);
    if (existsSync(join(outer, CONFIG_FILE))) roots.push(outer);
  }
  return roots.map((root) => realpathSync.native(root));
}

/** The command for a root, as it runs from where the agent works. */
export function invocationFor({ cwd, invocation }: HookCall, root: string): string {
  return findUpward(cwd, CONFIG_FILE) === root ? invocation() : invocation(root);
}

/** How a message starts. Its paths are relative to the root, so it names a root other than the agent's folder. */
export function speaker({ cwd }: HookCall, root: string): string {
  return relative(cwd, root) === '' ? 'Crossweft' : `Crossweft (paths are relative to ${inert(root)})`;
}
