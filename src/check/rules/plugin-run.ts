import type { Plugin } from '../../map/model.js';
import { validResult } from '../../scripts/plugin-shapes.js';
import type { PluginProblem } from '../../scripts/plugin-types.js';
import { Misuse, pluginFault, runPlugin } from '../../scripts/plugin.js';
import { uniqueBy } from '../../text/collections.js';
import { where } from '../../text/errors.js';
import { usableFiles } from '../files.js';
import type { Complaint, Site } from '../problem.js';
import type { Context, Outcome, Side } from '../rule.js';
import { PluginHelpers } from './plugin-helpers.js';

/** Runs a plugin over the context's tree. Whatever is wrong with the plugin itself is thrown, so nothing excuses it. */
export async function checkWithPlugin(
  plugin: Plugin,
  entries: unknown[],
  sides: Side[],
  context: Context,
): Promise<Outcome> {
  const ref = `plugin:${plugin.kind}`;
  const complaints: Complaint[] = [];
  const wanted = { keyOf: (entry: string) => `anchor:${ref}:${entry}`, subject: `${ref} reads` };
  for (const side of sides) await usableFiles(context.tree, side, wanted, complaints);
  const helpers = new PluginHelpers(ref, sides, context);
  const { value, output } = await runPlugin(plugin, entries, context.tree, helpers);
  try {
    const { compared, problems } = await validResult(value);
    complaints.push(...(await Promise.all(problems.map((each) => complaintOf(plugin, each, context)))));
    const notes = output.map((line) => `${ref} printed: ${line}`);
    return { complaints, compared, readings: helpers.readings(), notes };
  } catch (error) {
    throw error instanceof Misuse ? pluginFault(plugin, error.message) : error;
  }
}

async function complaintOf({ kind }: Plugin, problem: PluginProblem, { tree }: Context): Promise<Complaint> {
  const { message, path, line, sides = [] } = problem;
  const member = problem.key.startsWith(`${kind}:`) ? problem.key.slice(kind.length + 1) : problem.key;
  const own =
    path === undefined ? [] : [sides.find((side) => side.path === path && side.line === line) ?? { path, line }];
  // Reports take a line to mean that the file exists.
  const placed = [...own, ...sides].map(async (side): Promise<Site> => {
    return { ...side, line: (await tree.kind(side.path)) === 'file' ? (side.line ?? 1) : undefined };
  });
  const sites = uniqueBy(await Promise.all(placed), where);
  const unnamed = sites.filter((site) => !message.includes(site.path)).map(where);
  return {
    key: `${kind}:${member}`,
    kind: 'plugin-problem',
    category: kind,
    message: unnamed.length > 0 ? `${message} (${unnamed.join(', ')})` : message,
    sides: sites,
    member,
  };
}
