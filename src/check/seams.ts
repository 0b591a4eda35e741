import { ENDS, type End } from '../map/blocks.js';
import type { Link } from '../map/model.js';
import { groupBy, sortedUnique } from '../text/collections.js';
import { isGlob } from '../tree/globs.js';
import type { Tree } from '../tree/tree.js';
import type { CheckResult } from './check.js';
import { filesOf } from './files.js';
import type { Plan } from './plan.js';
import { checkReads, entryMatches, sideReads, type Check, type Side } from './rule.js';

/** A link with its guards, or a guard that names no link. */
export interface Seam {
  /** The link's id, or the guard's ref. */
  id: string;
  link?: Link;
  guards: Check[];
}

export interface TouchedFile {
  path: string;
  /** Where it is on the link, if that can be told. */
  end?: End | 'contract';
  /** The block at that end, or the label of the guard's side. */
  side?: string;
}

export interface TouchedSeam extends Seam {
  changed: TouchedFile[];
  /** The guards that read a changed file. */
  touchedGuards: Check[];
  /** The files of the other sides, without the changed ones. Empty when every side changed. */
  reread: string[];
}

export interface TouchOptions {
  /** With these, a side that is a glob is narrowed to the files in which its guard found something. */
  results?: readonly CheckResult[];
  /** Does this changed file count for this guard? By default every file that it reads does. */
  counts?: (guard: Check, path: string) => boolean;
}

export function seamsOf({ map, guards }: Plan): Seam[] {
  const byLink = groupBy(guards, ({ link }) => link);
  return [
    ...map.links.map((link) => ({ id: link.id, link, guards: byLink.get(link.id) ?? [] })),
    ...(byLink.get(undefined) ?? []).map((guard) => ({ id: guard.ref, guards: [guard] })),
  ];
}

/** The seams that these paths lie on, each with the files on its other side. */
export async function touchedSeams(
  plan: Plan,
  tree: Tree,
  paths: readonly string[],
  { results = [], counts = () => true }: TouchOptions = {},
): Promise<TouchedSeam[]> {
  const resultOf = new Map(results.map((result) => [result.check, result]));
  const changedPaths = new Set(paths);
  const touched: TouchedSeam[] = [];
  for (const seam of seamsOf(plan)) {
    const hitsOf = (guards: Check[], among: readonly string[]): { guard: Check; files: string[] }[] =>
      guards
        .map((guard) => ({ guard, files: among.filter((path) => checkReads(guard, path) && counts(guard, path)) }))
        .filter(({ files }) => files.length > 0);
    const isOnAnEnd = (path: string): boolean => plan.blocks.endOf(seam.link!, path) !== undefined;
    const concerning = plan.guards.filter(({ concerns }) => concerns?.includes(seam.id));
    const hits = hitsOf(seam.guards, paths);
    const concerns = concerning.length > 0 ? hitsOf(concerning, paths.filter(isOnAnEnd)) : [];
    const anchors = anchorsOf(seam.link);
    const anchored = paths.filter((path) => anchors.some((anchor) => entryMatches(anchor.path, path)));
    const files = sortedUnique([...[...hits, ...concerns].flatMap((hit) => hit.files), ...anchored]);
    if (files.length === 0) continue;

    const changed = files.map((path) => locate(plan, seam, path));
    const facing = (hit: (typeof hits)[number]): Promise<string[]> =>
      otherSides(tree, hit.guard, hit.files, resultOf.get(hit.guard));
    const others = await Promise.all([
      ...hits.map(facing),
      ...concerns.map(async (hit) => (await facing(hit)).filter(isOnAnEnd)),
    ]);
    // A guard knows its twin exactly; the far end's anchors serve where only an anchor was touched.
    const unguarded = changed.filter(({ path }) => !hits.some((hit) => hit.files.includes(path)));
    const farAnchors = anchors.filter((anchor) => unguarded.some(({ end }) => end !== anchor.end));
    const reread = [...others.flat(), ...farAnchors.map(({ path }) => path)].filter((path) => !changedPaths.has(path));
    touched.push({ ...seam, changed, touchedGuards: hits.map(({ guard }) => guard), reread: sortedUnique(reread) });
  }
  return touched;
}

/** The files of a guard's sides that face any of `paths`. */
export async function otherSides(tree: Tree, guard: Check, paths: string[], result?: CheckResult): Promise<string[]> {
  const isOwn = (side: Side): boolean => paths.every((path) => sideReads(side, path));
  const facing = guard.sides.map(async (side, index) => {
    // A guard that cannot tell its sides apart has one.
    if (isOwn(side) && guard.sides.length > 1) return [];
    const found = result?.readings[index]?.facts ?? [];
    return side.reads.some(isGlob) && found.length > 0 ? found.map(({ path }) => path) : filesOf(tree, side);
  });
  return sortedUnique((await Promise.all(facing)).flat()).filter((path) => !paths.includes(path));
}

function anchorsOf(link: Link | undefined): { path: string; end: End | 'contract' }[] {
  return [
    ...ENDS.flatMap((end) => (link?.[`${end}_anchors`] ?? []).map(({ path }) => ({ path, end }))),
    ...(link?.contract?.defined_in ?? []).map(({ path }) => ({ path, end: 'contract' as const })),
  ];
}

function locate({ blocks }: Plan, { link, guards }: Seam, path: string): TouchedFile {
  const anchored = anchorsOf(link).find((anchor) => entryMatches(anchor.path, path))?.end;
  const end = (link && blocks.endOf(link, path)) ?? anchored;
  if (link && end) return { path, end, side: end === 'contract' ? undefined : link[end] };
  return { path, side: guards.flatMap(({ sides }) => sides).find((side) => sideReads(side, path))?.label };
}
