import { impactOf, type Impact } from '../check/impact.js';
import { planOf } from '../check/plan.js';
import { loadMap } from '../map/load.js';
import { sortedUnique } from '../text/collections.js';
import { diffFrom } from '../tree/diff.js';
import { mergeBase } from '../tree/git.js';
import type { Tree } from '../tree/tree.js';

export interface ImpactRequest {
  /** Files or folders, relative to the root. */
  paths?: string[];
  /** Adds what changed since the merge base with this revision. With no paths it is HEAD: the uncommitted changes. */
  base?: string;
}

/** `compared` is the revision, or `paths` when none was used. */
export async function runImpact(
  tree: Tree,
  { paths = [], base }: ImpactRequest,
): Promise<Impact & { compared: string }> {
  const plan = planOf(await loadMap(tree));
  const rev = base ?? (paths.length === 0 ? 'HEAD' : undefined);
  const changed = rev === undefined ? [] : (await diffFrom(tree.root, await mergeBase(tree.root, rev))).paths;
  const named = await Promise.all(
    paths.map(async (path) =>
      (await tree.kind(path)) === 'directory' ? (await tree.files()).under(path === '.' ? '' : `${path}/`) : [path],
    ),
  );
  return { ...(await impactOf(plan, tree, sortedUnique([...named.flat(), ...changed]))), compared: rev ?? 'paths' };
}
