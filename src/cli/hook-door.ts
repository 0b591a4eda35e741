// `hook` runs after every edit, so it has a door of its own, without commander.
import { realpathSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { answerHook } from '../agents/hook.js';
import { AGENT_NAMES, HOOK_EVENTS, isAgentName, isHookEvent } from '../setup/agents.js';
import { decode } from '../text/decode.js';
import { messageOf, UserError } from '../text/errors.js';
import { enableCache } from '../tree/cache.js';
import { findRoot, invocationOf } from './root.js';

export const HOOK_USAGE = `<${AGENT_NAMES.join('|')}> <${HOOK_EVENTS.join('|')}>`;

/** Gives the exit code, which is never 2: an agent would take that for an order not to stop. */
export async function runHook(args: string[]): Promise<number> {
  try {
    const { values, positionals } = parseArgs({ args, options: { root: { type: 'string' } }, allowPositionals: true });
    const [, agent, event, ...extra] = positionals;
    if (!isAgentName(agent) || !isHookEvent(event) || extra.length > 0) {
      throw new UserError(`usage: crossweft hook ${HOOK_USAGE}`);
    }
    const pinned = values.root === undefined ? undefined : realpathSync.native(findRoot(values.root));
    enableCache();
    const input = process.stdin.isTTY ? '' : decode(await buffer(process.stdin));
    process.stdout.write(await answerHook({ agent, event, input, pinned, invocation: invocationOf }));
    return 0;
  } catch (error) {
    console.error(`Crossweft: the seams were not checked: ${messageOf(error)}`);
    return 1;
  }
}
