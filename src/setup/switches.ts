import { messageOf, UserError, type Place } from '../text/errors.js';
import { readJson, type JsonDocument } from '../text/json.js';
import type { Tree } from '../tree/tree.js';
import { AGENTS, HOOK_EVENTS, type AgentName } from './agents.js';
import { hookName } from './hook-settings.js';

/** A project setting that turns an agent's hooks off. */
interface Switch {
  paths: string[];
  at: string[];
  isOff: (value: unknown) => boolean;
}

const disableAll = (...paths: string[]): Switch => ({ paths, at: ['disableAllHooks'], isOff: (on) => on === true });
const isFalse = (value: unknown): boolean => value === false;
// Gemini knows a hook by its name or by its command.
const namesOurs = (names: unknown): boolean =>
  Array.isArray(names) &&
  HOOK_EVENTS.some((event) =>
    names.some((name) => name === hookName(event) || String(name).includes(` hook gemini ${event}`)),
  );

const SWITCHES: Record<AgentName, Switch[]> = {
  'claude-code': [disableAll(AGENTS['claude-code'].settings, '.claude/settings.local.json')],
  codex: ['hooks', 'codex_hooks'].map((key) => ({
    paths: ['.codex/config.toml'],
    at: ['features', key],
    isOff: isFalse,
  })),
  gemini: [
    { paths: [AGENTS.gemini.settings], at: ['hooksConfig', 'enabled'], isOff: isFalse },
    { paths: [AGENTS.gemini.settings], at: ['hooksConfig', 'disabled'], isOff: namesOurs },
  ],
  copilot: [
    disableAll(AGENTS.copilot.settings, '.github/copilot/settings.json', '.github/copilot/settings.local.json'),
  ],
  cursor: [],
};

export function switchFiles(agent: AgentName): string[] {
  return SWITCHES[agent].flatMap(({ paths }) => paths);
}

/** The settings that turn the agent's hooks off. Throws a UserError for a file that cannot be read. */
export async function switchedOff(tree: Tree, agent: AgentName): Promise<(Place & { setting: string })[]> {
  const found: (Place & { setting: string })[] = [];
  for (const { paths, at, isOff } of SWITCHES[agent]) {
    for (const path of paths) {
      const text = (await tree.kind(path)) === 'absent' ? '' : await tree.source(path);
      if (text.trim() === '') continue;
      const document = path.endsWith('.toml') ? await readToml(text, path) : readJson(text, path);
      const value = at.reduce((parent, key) => (parent as Record<string, unknown> | null)?.[key], document.value);
      if (isOff(value)) found.push({ path, line: document.lineOf(at), setting: at.join('.') });
    }
  }
  return found;
}

async function readToml(text: string, path: string): Promise<JsonDocument> {
  const { getStaticTOMLValue, parseTOML } = await import('toml-eslint-parser');
  try {
    return { value: getStaticTOMLValue(parseTOML(text)), lineOf: () => 1 };
  } catch (error) {
    throw new UserError(`not valid TOML: ${messageOf(error)}`, { path });
  }
}
