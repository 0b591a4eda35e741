import type { CliCommand } from '../command.js';
import { HOOK_USAGE, runHook } from '../hook-door.js';

// For the help. A real call takes the door in src/index.ts, and never comes this way.
export const command: CliCommand = {
  define: (hook) =>
    hook
      .description('answer a coding agent\'s hook, given its JSON on stdin; "agents" installs the hooks')
      .usage(HOOK_USAGE)
      .argument('<agent>')
      .argument('<event>'),

  run: ({ args }) => runHook(['hook', ...args]),
};
