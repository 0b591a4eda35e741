import type { CliCommand } from '../command.js';
import { findRoot, invocationOf, pathInRoot } from '../root.js';

export const command: CliCommand = {
  define: (mcp) => mcp.description('serve read-only tools to a coding agent, by MCP over stdio'),

  async run({ root, invocation }) {
    (await import('../../agents/mcp.js')).serveMcp({
      rootFor: (named) =>
        named === undefined ? { root, invocation } : { root: findRoot(named), invocation: invocationOf(named) },
      pathInRoot,
    });
    return 0;
  },
};
