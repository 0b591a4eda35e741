import type { Problem } from '../check/problem.js';
import { loadConfig } from '../map/load.js';
import { isEmptyMap } from '../map/model.js';
import { failuresOf, type Result } from '../report/result.js';
import { runCheck } from '../run/run.js';
import { bundleFile } from '../text/bundle-files.js';
import { WorkTree } from '../tree/work-tree.js';
import { invocationFor, speaker, type HookCall } from './call.js';
import type { Reply } from './dialects.js';
import { isInherited } from './opening.js';
import { openingOf, rootsToCheck } from './roots.js';
import { nextStep, type Loop, type Turn } from './stop-loop.js';
import { standingOf, type Outcome } from './stop-text.js';

/** Runs the full check wherever the agent has worked, and decides whether it may stop. */
export async function stop(call: HookCall, turn: Turn): Promise<Reply> {
  const outcomes: Outcome[] = [];
  for (const root of await rootsToCheck(call)) outcomes.push(await outcomeIn(call, root));
  if (outcomes.length === 0) return {};
  const standing = standingOf(outcomes);

  // With the plugin beside the project's hooks, two copies answer each stop. Neither may take the other for a retry.
  const copy = bundleFile('cli.js');
  const { reply, loop } = nextStep(standing, call.conversation.get<Loop>('loop', copy) ?? { sentBack: 0 }, turn);
  if (call.conversation.set('loop', copy, loop)) return reply;
  // With no memory, only the agent's own word that it was sent back can end the loop.
  if (turn.continued) return { person: standing.news };
  return turn.reachesPerson || standing.keys.length === 0
    ? reply
    : { agent: `${standing.orders}\nIf the check stays red, tell the user so.` };
}

async function outcomeIn(call: HookCall, root: string): Promise<Outcome> {
  const tree = new WorkTree(root);
  const [opening, result] = await Promise.all([
    openingOf(call, root),
    runCheck({ tree, invocation: invocationFor(call, root) }),
  ]);
  const weakenings: string[] = [];
  const isUnmapped = result.verdict ? isEmptyMap(result.verdict.plan.map) : false;
  const own: Problem[] = [];
  const inherited: Problem[] = [];
  for (const problem of failuresOf(result)) {
    ((await isInherited(problem, opening, result.verdict!)) ? inherited : own).push(problem);
  }
  // A root just after `init` has nothing to check yet. One that was emptied has weakenings.
  const errors = isUnmapped && weakenings.length === 0 ? [] : result.errors.map(({ message }) => message);
  const { invocation } = result;
  return {
    root,
    speaker: speaker(call, root),
    invocation,
    blocks: await blocks(result, tree),
    own,
    inherited,
    errors,
    weakenings,
  };
}

async function blocks({ verdict }: Result, tree: WorkTree): Promise<boolean> {
  const config = verdict?.plan.map.config ?? (await loadConfig(tree).catch(() => undefined));
  return config?.agent.stop !== 'warn';
}
