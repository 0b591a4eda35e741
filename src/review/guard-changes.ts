// What each side of a guard held at the base, and holds now.
import type { CheckResult } from '../check/check.js';
import type { Plan } from '../check/plan.js';
import type { Fact, Site } from '../check/problem.js';
import type { Check, Reading } from '../check/rule.js';
import { attestationOf, type Attestation } from '../map/lock.js';
import type { BaseResults } from './base-results.js';
import { textOf, tryAtBase, type Comparison, type Revision } from './comparison.js';
import { writtenGuard, type Written } from './counterparts.js';
import { holdSameValues } from './values.js';

export interface SideChange {
  /** The side's own label, else the block that it belongs to. */
  label?: string;
  /** Where to look. Without a line, the path is as the map has it, and may be a glob. */
  place: Site;
  /** With the head's paths. Undefined when the base could not be read. */
  before?: Fact[];
  now: Fact[];
  /** Its values are not those of the base. */
  moved: boolean;
  /** A pair's region. */
  lines?: { before: string[]; now: string[] };
  /** A pair's region that is not what the lock has signed. */
  unsigned?: boolean;
}

export interface GuardChange {
  result: CheckResult;
  /** Undefined for a guard that is none of the map's four lists. */
  kind?: Written['kind'];
  /** The base's map does not have it. */
  isNew: boolean;
  /** Empty for a guard that does not tell what it read. */
  sides: SideChange[];
  moved: boolean;
  /** A pair's attestation, when the change made it. */
  attestation?: Attestation;
}

/** A guard's sides as they are, where there is no base to compare with. */
export function guardAsItIs(plan: Plan, result: CheckResult): GuardChange {
  const { check, readings, problems } = result;
  const blamed = new Set(problems.flatMap(({ sides, finding }) => (finding ? [] : sides.map(({ path }) => path))));
  const sides = readings.map(({ label, facts, declared }, index) => {
    // Of a side's many files, the one to look at is one that a problem names.
    const sites = declared ? [declared, ...facts] : facts;
    const place = sites.find(({ path }) => blamed.has(path)) ??
      sites[0] ?? { path: check.sides[index]?.reads[0] ?? check.ref };
    return { label: label ?? blockAt(plan, check, place.path), place, now: facts, moved: false };
  });
  return { result, kind: writtenGuard(plan.map, check.ref)?.kind, isNew: false, sides, moved: false };
}

export async function guardChange(
  comparison: Comparison,
  base: BaseResults,
  result: CheckResult,
): Promise<GuardChange> {
  const { head, renames, counterparts } = comparison;
  const change = guardAsItIs(head.plan, result);
  const readings = await readingsBefore(comparison, base, result);
  const sides = await Promise.all(
    change.sides.map(async (side, index): Promise<SideChange> => {
      const facts = readings[index]?.facts;
      if (!facts) return side;
      const before = facts.map((fact) => ({ ...fact, path: renames.file(fact.path) }));
      const moved = !holdSameValues(before, side.now);
      if (change.kind !== 'pair') return { ...side, before, moved };
      const lines = { before: await linesOf(comparison.base, facts[0]), now: await linesOf(head, side.now[0]) };
      const signed = attestationOf(head.lock, idOf(result.check.ref))?.regions[side.place.path];
      return { ...side, before, moved, lines, unsigned: signed !== undefined && signed !== side.now[0]?.value };
    }),
  );
  return {
    ...change,
    isNew: counterparts.oldRef(result.check.ref) === undefined,
    sides,
    moved: sides.some(({ moved }) => moved),
    attestation: change.kind === 'pair' ? newAttestation(comparison, result.check.ref) : undefined,
  };
}

/** From the base's own guard; for a side that it lacks, from the head's guard run on the base's code. */
async function readingsBefore(
  comparison: Comparison,
  { results, same }: BaseResults,
  { check, readings }: CheckResult,
): Promise<(Reading | undefined)[]> {
  const { counterparts } = comparison;
  if (same.has(check.ref)) return readings;
  const old = results.find((each) => each.check.role === 'guard' && each.check.ref === counterparts.oldRef(check.ref));
  const known = counterparts.oldSides(check).map((index) => (index === undefined ? undefined : old?.readings[index]));
  if (known.every(Boolean) || check.runsCode) return known;
  const tried = await tryAtBase(comparison, check.ref);
  return known.map((reading, index) => reading ?? tried?.readings[index]);
}

async function linesOf({ tree }: Revision, region: Fact | undefined): Promise<string[]> {
  const text = region && (await textOf(tree, region.path));
  return text?.split('\n').slice(region!.line! - 1, region!.endLine) ?? [];
}

function idOf(pairRef: string): string {
  return pairRef.slice('pair:'.length);
}

function newAttestation({ base, head, counterparts }: Comparison, ref: string): Attestation | undefined {
  const now = attestationOf(head.lock, idOf(ref));
  const then = attestationOf(base.lock, idOf(counterparts.oldRef(ref) ?? ref));
  const signed = (each?: Attestation): string => JSON.stringify(Object.values(each?.regions ?? {}).sort());
  return signed(now) === signed(then) && now?.reason === then?.reason ? undefined : now;
}

function blockAt({ map, blocks }: Plan, guard: Check, path: string): string | undefined {
  const link = map.links.find(({ id }) => id === guard.link);
  const end = link && blocks.endOf(link, path);
  return end ? link[end] : blocks.ownersOf(path)[0];
}
