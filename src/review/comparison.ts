import { planOf, type Plan } from '../check/plan.js';
import type { Check } from '../check/rule.js';
import { FactStore, type FactMemo } from '../extract/fact-store.js';
import { hasConfig, loadMap } from '../map/load.js';
import { loadLock, parseLock, type Lock } from '../map/lock.js';
import { LIST_NAMES, type SeamMap } from '../map/model.js';
import { UserError } from '../text/errors.js';
import type { Change } from '../tree/diff.js';
import type { Tree } from '../tree/tree.js';
import { Counterparts } from './counterparts.js';
import { Renames } from './renames.js';

/** A tree with its map. */
export interface Revision {
  tree: Tree;
  plan: Plan;
  facts: FactStore;
  /** Empty when it is malformed, which the check reports. */
  lock: Lock;
}

/** Two revisions, and what continues what. */
export interface Comparison {
  base: Revision;
  head: Revision;
  renames: Renames;
  counterparts: Counterparts;
  /** May this check of the base's map run? A plugin may only when the head has the same file. */
  mayRun: (check: Check) => boolean;
}

export interface ComparisonOptions {
  /** For the renames among them. */
  changes?: readonly Change[];
  /** Run none of the repository's code. */
  skipPlugins?: boolean;
  memo?: FactMemo;
}

/** Throws a UserError when the base has a map that cannot be read. A base without one has an empty map. */
export async function compare(
  baseTree: Tree,
  headTree: Tree,
  headPlan: Plan,
  { changes = [], skipPlugins, memo = new Map() }: ComparisonOptions,
): Promise<Comparison> {
  const baseMap = (await hasConfig(baseTree)) ? await loadMap(baseTree) : emptied(headPlan.map);
  const [base, head] = await Promise.all([
    revisionOf(baseTree, planOf(baseMap), memo),
    revisionOf(headTree, headPlan, memo),
  ]);
  const renames = Renames.of(changes, await headTree.files());
  const trusted = new Set<string>();
  for (const { kind, path } of skipPlugins ? [] : baseMap.config.plugins) {
    const inUse = headPlan.map.config.plugins.some((plugin) => plugin.path === path);
    if (inUse && (await sameFile(baseTree, path, headTree, path))) trusted.add(`plugin:${kind}`);
  }
  const mayRun = ({ runsCode, ref }: Check): boolean => !runsCode || trusted.has(ref);
  return { base, head, renames, counterparts: new Counterparts(base.plan, headPlan, renames), mayRun };
}

/** False when either is missing. */
export async function sameFile(base: Tree, basePath: string, head: Tree, headPath: string): Promise<boolean> {
  const [then, now] = await Promise.all([textOf(base, basePath), textOf(head, headPath)]);
  return then !== undefined && then === now;
}

/** Undefined for a file that is missing or unreadable. */
export function textOf(tree: Tree, path: string): Promise<string | undefined> {
  return orElse(tree.read(path), undefined);
}

async function orElse<T, Fallback>(attempt: Promise<T>, fallback: Fallback): Promise<T | Fallback> {
  try {
    return await attempt;
  } catch (error) {
    if (error instanceof UserError) return fallback;
    throw error;
  }
}

async function revisionOf(tree: Tree, plan: Plan, memo: FactMemo): Promise<Revision> {
  const path = plan.map.config.lock_file;
  const lock = await orElse(loadLock(tree, path), await parseLock(undefined, path));
  return { tree, plan, facts: new FactStore(tree, memo), lock };
}

function emptied(map: SeamMap): SeamMap {
  const lists = Object.fromEntries(LIST_NAMES.map((list) => [list, []]));
  const config = { ...map.config, plugins: [], requirements: undefined };
  return { ...map, ...lists, config, meta: {}, pluginEntries: {}, files: [], places: {} };
}
