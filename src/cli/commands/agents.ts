import { Option } from 'commander';
import { inert } from '../../report/terminal.js';
import { AGENT_NAMES, type AgentName } from '../../setup/agents.js';
import { installAgents } from '../../setup/install.js';
import { unique } from '../../text/collections.js';
import { print, printJson, type CliCommand } from '../command.js';

interface Options {
  agent?: AgentName[];
  dryRun?: boolean;
  json?: boolean;
}

const WOULD = { created: 'would create', updated: 'would update', unchanged: 'unchanged' };

export const command: CliCommand<Options> = {
  define: (agents) =>
    agents
      .description('install hooks, a block in AGENTS.md and the skill for coding agents')
      .addOption(new Option('--agent <name...>', 'only for this agent (default: all)').choices(AGENT_NAMES))
      .option('--dry-run', 'say what would change, and write nothing')
      .option('--json', 'print JSON'),

  async run({ root, options: { agent, dryRun = false, json } }) {
    const { files, notes } = await installAgents(root, unique(agent ?? AGENT_NAMES), dryRun);
    const lines = [
      ...files.map(({ path, status }) => `${dryRun ? WOULD[status] : status} ${path}`),
      ...notes.map((note) => `note: ${inert(note)}`),
    ];
    if (json) printJson({ ok: true, dry_run: dryRun, files, notes });
    else print(lines.join('\n'));
    return 0;
  },
};
