// What became of one side of a pair: the same symbol, wherever it moved, or the same members under a new name.
import { groupBy } from '../../text/collections.js';
import { bare } from '../../text/identifiers.js';
import type { Candidate, Party, Revisions } from '../seam.js';
import type { Survey } from '../survey/survey.js';
import { outlinesOf, type Outline } from './outline.js';
import { isNamed } from './uses.js';

/** The share of their members that an old and a new name must have in common to be one type, renamed. */
const RENAMED = 0.6;

export async function successorOf(
  { kind, parties }: Candidate,
  side: number,
  { base, head }: Revisions,
): Promise<Outline | undefined> {
  const { path, symbol, component, members } = parties[side]!;
  const isBeside = (outline: Outline): boolean => outline.kind === kind && outline.component.id === component.id;
  const namesakes = ((await bySymbol(head)).get(symbol) ?? []).filter((outline) => outline.kind === kind);
  const same = namesakes.find(({ listing }) => listing.path === path);
  if (same) return same;

  const earlier = await bySymbol(base);
  const isNew = ({ listing }: Outline): boolean =>
    !earlier.get(listing.symbol)?.some((old) => old.listing.path === listing.path);
  // A namesake that was there all along, such as a storage model, is not where this one went.
  const moved = namesakes.filter((outline) => isBeside(outline) && isNew(outline));
  if (moved.length === 1) return moved[0];

  const keys = new Set(members.map(({ name }) => bare(name.split('=')[0]!)));
  const overlap = (outline: Outline): number =>
    [...keys].filter((key) => outline.keys.has(key)).length / Math.max(keys.size, outline.keys.size);
  const added = (await outlinesOf(head)).filter((outline) => isBeside(outline) && isNew(outline));
  const [best, next] = added.filter((outline) => overlap(outline) >= RENAMED).sort((a, b) => overlap(b) - overlap(a));
  return best && next && overlap(best) === overlap(next) ? undefined : best;
}

/** Did the change take out the last code that names a type, and leave only its declaration? */
export async function hasLostItsUses(now: Outline, then: Party, { base, head }: Revisions): Promise<boolean> {
  // In a walk through history the party may be from many commits ago, and some of its files gone.
  const files = base.components.find(({ id }) => id === then.component.id)?.files ?? [];
  return (await isNamed(then.symbol, files, base)) && !(await isNamed(now.listing.symbol, now.component.files, head));
}

function bySymbol(survey: Survey): Promise<Map<string, Outline[]>> {
  return survey.once(bySymbol, async () => groupBy(await outlinesOf(survey), ({ listing }) => listing.symbol));
}
