import type { Plugin } from '../../map/model.js';
import { startingWith, type GuardRule, type Side } from '../rule.js';

/** A kind of guard that the repository wrote itself. */
export const pluginGuards: GuardRule = (map) =>
  map.config.plugins.map((plugin) => {
    const { kind, link } = plugin;
    const side = declaredSide(plugin);
    return {
      ref: `plugin:${kind}`,
      role: 'guard',
      link,
      sides: [side],
      runsCode: true,
      owns: startingWith(`${kind}:`, `anchor:plugin:${kind}:`),
      run: async (context) => {
        const { checkWithPlugin } = await import('./plugin-run.js');
        return checkWithPlugin(plugin, map.pluginEntries[kind]!, side, context);
      },
    };
  });

// The plugin's own file is context: a change to it runs the plugin, but it is no side of the seam.
function declaredSide({ reads, path }: Plugin): Side {
  return { reads: reads.map((entry) => (entry.endsWith('/') ? `${entry}**` : entry)), context: [path] };
}
