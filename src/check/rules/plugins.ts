import type { Plugin } from '../../map/model.js';
import { startingWith, type GuardRule, type Side } from '../rule.js';

/** A kind of guard that the repository wrote itself. */
export const pluginGuards: GuardRule = (map) =>
  map.config.plugins.map((plugin) => {
    const { kind, link } = plugin;
    const sides = declaredSides(plugin);
    return {
      ref: `plugin:${kind}`,
      role: 'guard',
      link,
      sides,
      runsCode: true,
      owns: startingWith(`${kind}:`, `anchor:plugin:${kind}:`),
      run: async (context) => {
        const { checkWithPlugin } = await import('./plugin-run.js');
        return checkWithPlugin(plugin, map.pluginEntries[kind]!, sides, context);
      },
    };
  });

// Each entry is a side, so that a change to one says to re-read the others. The plugin's own file is on none.
function declaredSides({ reads, path }: Plugin): Side[] {
  return reads.map((entry) => ({ reads: [entry.endsWith('/') ? `${entry}**` : entry], context: [path] }));
}
