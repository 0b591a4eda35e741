// What the change deleted from the code goes from the map: an entry of `paths` or `code`, or a guard with all its symbols.
import { filesOfSymbol } from '../../check/imports.js';
import type { Check } from '../../check/rule.js';
import { symbolOf } from '../../check/selectors.js';
import { WHOLE_TREE } from '../../extract/contracts/names/space.js';
import { familyOf } from '../../extract/languages/index.js';
import { LISTS, type ModelInput } from '../../map/model.js';
import type { JsonPath } from '../../text/json.js';
import type { Change } from '../../tree/diff.js';
import { expandEntry } from '../../tree/expand.js';
import { isWithin } from '../../tree/globs.js';
import type { Tree } from '../../tree/tree.js';
import { textOf, type Comparison } from '../comparison.js';
import type { MapEdits } from './renames.js';

const SIDES = { joins: [], sets: ['left', 'right'], calls: ['server', 'client'], names: ['defined', 'used'] } as const;

type Sided = { id: string } & Record<string, { paths?: string[]; exclude?: string[] }>;

/** Call this once paths and symbols are followed. */
export async function dropDeleted(comparison: Comparison, changes: readonly Change[]): Promise<MapEdits> {
  const { withoutItem, writtenValue } = await import('../../map/edit.js');
  const { head } = comparison;
  const edits: Required<MapEdits> = { texts: {}, followed: [], dropped: [] };
  for (const path of head.plan.map.files) {
    const text = await head.tree.source(path);
    const model = writtenValue<ModelInput>(text);
    for (const [index, { id, code = [] }] of (model.blocks ?? []).entries()) {
      const gone = await deletedAmong(
        code,
        async (tree, entry) => (await tree.files()).all.filter((each) => isWithin(each, entry)),
        comparison,
        changes,
      );
      for (const at of gone) {
        edits.texts[path] = withoutItem(edits.texts[path] ?? text, ['blocks', index, 'code', at]);
        edits.dropped.push({ path, guard: `block:${id}`, item: code[at]! });
      }
    }
    for (const list of Object.keys(SIDES) as (keyof typeof SIDES)[]) {
      const entities = Object.hasOwn(head.plan.map.pluginEntries, list)
        ? []
        : ((model[list] ?? []) as unknown as Sided[]);
      // From the end, so that the places of the others hold.
      for (const [index, entity] of [...entities.entries()].reverse()) {
        const guard = `${LISTS[list]}:${entity.id}`;
        const drop = (at: JsonPath, item: string): void => {
          edits.texts[path] = withoutItem(edits.texts[path] ?? text, [list, index, ...at]);
          edits.dropped.push({ path, guard, item });
        };
        if (
          await hasLostEverySymbol(
            head.plan.guards.find(({ ref }) => ref === guard)!,
            comparison,
            changes,
          )
        ) {
          drop([], guard);
          continue;
        }
        for (const side of SIDES[list]) {
          const { paths = [], exclude } = entity[side]!;
          const gone = await deletedAmong(
            paths,
            (tree, entry) => expandEntry(tree, entry, exclude),
            comparison,
            changes,
          );
          for (const at of gone) drop([side, 'paths', at], paths[at]!);
        }
      }
    }
  }
  return edits;
}

/** The places, last first, of the entries whose files were all deleted, if others are left. A moved file was not. */
async function deletedAmong(
  entries: string[],
  filesOf: (tree: Tree, entry: string) => Promise<string[]>,
  { base, head }: Comparison,
  changes: readonly Change[],
): Promise<number[]> {
  const deleted = new Set(changes.flatMap(({ status, path }) => (status === 'deleted' ? path : [])));
  const gone: number[] = [];
  for (const [index, entry] of deleted.size > 0 ? entries.entries() : []) {
    if (entry === WHOLE_TREE || (await filesOf(head.tree, entry)).length > 0) continue;
    const files = await filesOf(base.tree, entry);
    if (files.length > 0 && files.every((path) => deleted.has(path))) gone.push(index);
  }
  return gone.length < entries.length ? gone.reverse() : [];
}

/** Each was in its files at the base, and neither those nor any changed file spells it any more. */
async function hasLostEverySymbol(
  { sides }: Check,
  { base, head }: Comparison,
  changes: readonly Change[],
): Promise<boolean> {
  for (const { symbol: written } of sides) {
    if (!written) return false;
    const word = symbolOf(written)!.split('.').at(-1)!.replace('*', '');
    const isIn = async (tree: Tree, paths: string[]): Promise<boolean> =>
      (await Promise.all(paths.map((path) => textOf(tree, path)))).some((text) => text?.includes(word));
    const files = await filesOfSymbol(written, base.tree);
    const changed = changes.map(({ path }) => path).filter((path) => familyOf(path));
    if (!(await isIn(base.tree, files)) || (await isIn(head.tree, [...files, ...changed]))) return false;
  }
  return true;
}
