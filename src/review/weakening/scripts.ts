// Weakenings of the repository's own code: plugins and validators. Neither is run for this.
import { posix } from 'node:path';
import { filesOf } from '../../check/files.js';
import { sideHolds } from '../../check/rule.js';
import { CONFIG_FILE, type Plugin } from '../../map/model.js';
import { validatorPaths } from '../../scripts/validator-files.js';
import { count, listed, quoted } from '../../text/words.js';
import { sameFile, type Comparison } from '../comparison.js';
import { isDeclaredAlike } from '../counterparts.js';
import { lacking, type Weakening } from './weakening.js';

export async function weakenedScripts(comparison: Comparison): Promise<Weakening[]> {
  const plugins = comparison.base.plan.map.config.plugins.map((plugin) => weakenedPlugin(comparison, plugin));
  return (await Promise.all([...plugins, weakenedValidators(comparison)])).flat();
}

async function weakenedPlugin({ base, head, renames }: Comparison, then: Plugin): Promise<Weakening[]> {
  const guard = `plugin:${then.kind}`;
  const now = head.plan.map.config.plugins.find(({ kind }) => kind === then.kind);
  if (!now) return [{ guard, kind: 'removed', message: 'The plugin was removed.' }];

  const weakenings = (await sameFile(base.tree, then.path, head.tree, now.path)) ? [] : [changedCode(guard, now.path)];
  if (isDeclaredAlike(base.plan.map, head.plan.map, guard)) return weakenings;

  const [oldSide, side] = [base, head].map(({ plan }) => ({
    reads: plan.guards.find(({ ref }) => ref === guard)!.sides.flatMap(({ reads }) => reads),
  }));
  const reached = await filesOf(head.tree, renames.follow(oldSide!));
  const files = await head.tree.files();
  const unread = reached.filter((path) => files.has(path) && !sideHolds(side!, path));
  if (unread.length > 0)
    weakenings.push({ guard, kind: 'loosened', message: `It no longer reads ${listed(unread, 3)}.` });

  const written = (entries: unknown[] = []): string[] => entries.map((entry) => JSON.stringify(entry));
  const oldEntries = written(renames.follow(base.plan.map.pluginEntries[then.kind]));
  const lost = lacking(oldEntries, written(head.plan.map.pluginEntries[then.kind]));
  if (lost.length > 0) {
    const message = `${count(lost.length, 'entry', 'entries')} of its list ${lost.length === 1 ? 'was' : 'were'} changed or removed.`;
    weakenings.push({ guard, kind: 'removed', message });
  }
  return weakenings;
}

async function weakenedValidators({ base, head, renames }: Comparison): Promise<Weakening[]> {
  const [then, now] = [base.plan.map.config, head.plan.map.config];
  const [olds, news] = await Promise.all([validatorPaths(base.tree, then), validatorPaths(head.tree, now)]);
  const weakened = async (old: string): Promise<Weakening[]> => {
    const [oldName, path] = [posix.basename(old), renames.file(old)];
    if (then.validators?.exclude?.[oldName] !== undefined) return [];
    const guard = `validator:${oldName}`;
    if (!news.includes(path))
      return [{ guard, kind: 'removed', message: "It is no longer in the validators' folder." }];
    const reason = now.validators?.exclude?.[posix.basename(path)];
    if (reason !== undefined) {
      return [
        { guard, kind: 'exception', message: `It is now excluded: ${quoted(reason)}.`, place: { path: CONFIG_FILE } },
      ];
    }
    return (await sameFile(base.tree, old, head.tree, path)) ? [] : [changedCode(guard, path)];
  };
  return (await Promise.all(olds.map(weakened))).flat();
}

function changedCode(guard: string, path: string): Weakening {
  return {
    guard,
    kind: 'plugin-changed',
    message: `Its code in ${path} changed, so it may check less.`,
    place: { path },
  };
}
