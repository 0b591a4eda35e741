import type { Complaint } from '../check/problem.js';
import { startingWith, type Check } from '../check/rule.js';
import type { Config } from '../map/model.js';
import { lacking, type Weakening } from '../review/weakening/weakening.js';
import { unique } from '../text/collections.js';
import { UserError, where, type Place } from '../text/errors.js';
import { quoted } from '../text/words.js';
import type { Tree } from '../tree/tree.js';
import { AGENT_NAMES, AGENTS, type AgentName } from './agents.js';
import { eventsWithoutHook } from './hook-settings.js';
import { agentsRecordedIn, INSTRUCTIONS_FILE } from './instructions.js';
import { switchedOff, switchFiles } from './switches.js';

/** `agent.harness`: the hooks are there and on. Wording and timeouts are not compared, since an upgrade changes them. */
export function harnessCheck(config: Config): Check {
  const settings = AGENT_NAMES.flatMap((agent) => [AGENTS[agent].settings, ...switchFiles(agent)]);
  return {
    ref: 'agents',
    role: 'structure',
    sides: [{ reads: unique([INSTRUCTIONS_FILE, ...settings]) }],
    owns: startingWith('agents:'),
    run: async ({ tree }) => {
      const agents = await agentsIn(tree);
      if (agents.length === 0) {
        const message = `"agent.harness" is set, but ${INSTRUCTIONS_FILE} has no block that names the agents with hooks.`;
        return {
          complaints: [complaint('instructions', message, { path: INSTRUCTIONS_FILE }, ['agents'])],
          compared: 0,
        };
      }
      const complaints = await Promise.all(agents.map((agent) => checkAgent(tree, agent, config.agent.command)));
      return { complaints: complaints.flat(), compared: 0 };
    },
  };
}

/** The check asks only for the hooks of the agents that the block names, so to drop a name is to ask for less. */
export async function droppedAgents(base: Tree, head: Tree): Promise<Weakening[]> {
  // A block that is broken or gone fails the check by itself.
  const named = (tree: Tree): Promise<AgentName[]> =>
    agentsIn(tree).catch((error: unknown) => (error instanceof UserError ? [] : Promise.reject(error)));
  const [then, now] = await Promise.all([named(base), named(head)]);
  return (now.length > 0 ? lacking(then, now) : []).map((agent) => ({
    guard: 'agent.harness',
    kind: 'setting',
    message: `The hooks of ${AGENTS[agent].title} are no longer required.`,
    place: { path: INSTRUCTIONS_FILE },
  }));
}

async function agentsIn(tree: Tree): Promise<AgentName[]> {
  const present = (await tree.kind(INSTRUCTIONS_FILE)) !== 'absent';
  return present ? agentsRecordedIn(await tree.source(INSTRUCTIONS_FILE)) : [];
}

async function checkAgent(tree: Tree, agent: AgentName, program: string): Promise<Complaint[]> {
  const { title, settings: path } = AGENTS[agent];
  const install = ['agents', '--agent', agent];
  if ((await tree.kind(path)) === 'absent') {
    return [complaint(`${agent}:removed`, `${title}'s hooks are gone: there is no ${path}.`, { path }, install)];
  }
  try {
    const missing = eventsWithoutHook(await tree.source(path), agent, program).map((event) => {
      const message = `${path} has no working hook that runs ${quoted(`${program} hook ${agent} ${event}`)}.`;
      return complaint(`${agent}:${event}`, message, { path, line: 1 }, install);
    });
    const disabled = (await switchedOff(tree, agent)).map(({ setting, ...place }) => {
      const message = `"${setting}" at ${where(place)} turns ${title}'s hooks off.`;
      return complaint(`${agent}:disabled:${place.path}`, message, place);
    });
    return [...missing, ...disabled];
  } catch (error) {
    // Only a place with a line is the file's content; the rest could not be read at all.
    if (!(error instanceof UserError) || !error.place?.line) throw error;
    return [complaint(`${agent}:broken`, `${title} cannot load its hooks: ${error.message}.`, error.place)];
  }
}

function complaint(member: string, message: string, place: Place, command?: string[]): Complaint {
  return { key: `agents:${member}`, kind: 'agent-harness', message, sides: [place], member, command };
}
