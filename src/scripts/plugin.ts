import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from '../map/model.js';
import { bundleFile } from '../text/bundle-files.js';
import { UserError } from '../text/errors.js';
import { LIMITS } from '../text/limits.js';
import { quoted } from '../text/words.js';
import type { Tree } from '../tree/tree.js';
import { WorkTree } from '../tree/work-tree.js';
import { pluginEnvironment } from './environment.js';
import type { FromPlugin, HelperName, ToPlugin } from './plugin-messages.js';
import { startScript, type Ending } from './process.js';

/** A plugin broke the rules. That ends its run, even where it would catch the error. */
export class Misuse extends Error {}

/** A UserError goes back to the plugin as a rejection. `opened` hears of the files that it read by itself. */
export type Helpers = Record<HelperName, (argument: unknown) => Promise<unknown>> & { opened: (path: string) => void };

export interface PluginAnswer {
  /** What `check` returned, of any shape. */
  value: unknown;
  output: string[];
}

/** Why a plugin leaves the run without a verdict. `reason` is a clause. */
export function pluginFault({ kind, path }: Plugin, reason: string, line?: number): UserError {
  return new UserError(`plugin:${kind} ${reason}`, { path, line });
}

/** Runs a plugin in a process of its own. Throws a UserError unless it returns. */
export async function runPlugin(
  plugin: Plugin,
  entries: unknown[],
  tree: Tree,
  helpers: Helpers,
): Promise<PluginAnswer> {
  await mustBeOnDisk(plugin, tree);
  const { child, ended, stop } = startScript([process.execPath, bundleFile('plugin-host.js')], {
    cwd: tree.root,
    env: pluginEnvironment(),
    seconds: plugin.timeout ?? LIMITS.pluginSeconds,
    ipc: true,
  });
  // With a callback, a process that is gone is no error here: `ended` tells of it.
  const send = (message: ToPlugin): boolean => child.send(message, () => undefined);
  const handling: Promise<void>[] = [];
  let returned: { value?: unknown } | undefined;
  let failure: unknown;

  const handle = async (message: FromPlugin): Promise<void> => {
    if (message.type === 'call') send({ type: 'reply', id: message.id, ...(await reply(helpers, message)) });
    if (message.type === 'opened') helpers.opened(message.path);
    if (message.type === 'failed') throw pluginFault(plugin, message.reason, message.line);
    if (message.type === 'returned') {
      returned = message;
      stop();
    }
  };
  const fail = (error: unknown): void => {
    failure ??= error instanceof Misuse ? pluginFault(plugin, error.message) : error;
    stop();
  };
  child.on('message', (message: FromPlugin) => handling.push(handle(message).catch(fail)));
  send({ type: 'start', url: pathToFileURL(join(tree.root, plugin.path)).href, entries });

  const ending = await ended;
  // A call that the plugin did not wait for may still turn out to be a misuse.
  await Promise.all(handling);
  if (failure) throw failure;
  if (!returned) throw pluginFault(plugin, silence(ending));
  return { value: returned.value, output: ending.output };
}

async function reply(
  helpers: Helpers,
  call: FromPlugin & { type: 'call' },
): Promise<{ value?: unknown; error?: string }> {
  try {
    return { value: await helpers[call.helper](call.argument) };
  } catch (error) {
    if (error instanceof UserError) return { error: error.message };
    throw error;
  }
}

/** What a plugin reads may be any revision's, but Node imports its code from the disk. */
async function mustBeOnDisk(plugin: Plugin, tree: Tree): Promise<void> {
  const { path } = plugin;
  if ((await tree.kind(path)) === 'absent') {
    throw pluginFault(plugin, 'is missing; restore the file, or correct "plugins" in crossweft.json');
  }
  const source = await tree.source(path);
  if (tree instanceof WorkTree) return;
  const onDisk = await new WorkTree(tree.root).source(path).catch(() => undefined);
  if (onDisk !== source)
    throw pluginFault(plugin, 'is not the same in the work tree, so it cannot run on this revision');
}

function silence({ how, timedOut, output }: Ending): string {
  const cause = timedOut
    ? `${how}; mend it, or raise its "timeout" in crossweft.json`
    : `${how} before check() returned: it called process.exit, crashed, or waited for a promise that never settles`;
  return output.length > 0 ? `${cause}. It last printed ${quoted(output.slice(-3).join('\n'))}` : cause;
}
