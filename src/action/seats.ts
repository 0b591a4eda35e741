// A pull request shows an alert only when its line is in the diff, so what a change brought sits on a line that it changed.
import type { Problem, Site } from '../check/problem.js';
import type { Seat } from '../report/alerts.js';
import type { Review } from '../review/review.js';
import { diffFrom } from '../tree/diff.js';
import { hunksOf, type Hunk } from '../tree/hunks.js';

type Hunks = ReadonlyMap<string, Hunk[]>;

/** Older problems get none: moved to a file that the change touched, they would look new. */
export async function seatsOf(root: string, review: Review | undefined): Promise<Map<Problem, Seat>> {
  const seats = new Map<Problem, Seat>();
  if (!review?.base || review.introduced.length === 0) return seats;
  const paths = new Set(review.introduced.flatMap(({ sides }) => sides.map(({ path }) => path)));
  const { changes } = await diffFrom(root, review.base, { renames: true });
  const hunks = new Map<string, Hunk[]>();
  for (const change of changes.filter(({ path, status }) => paths.has(path) && status !== 'deleted')) {
    // In a partial clone git may fail to fetch the old text. The alert then stays on its side's own line.
    hunks.set(change.path, await hunksOf(root, review.base, change).catch(() => []));
  }
  for (const problem of review.introduced) {
    const seat = seatOf(problem, hunks);
    if (seat) seats.set(problem, seat);
  }
  return seats;
}

function seatOf({ sides, member }: Problem, hunks: Hunks): Seat | undefined {
  const changed = sides.filter(({ path, line }) => line !== undefined && hunks.has(path));
  const having = changed.filter(({ value }) => value !== undefined);
  const lacking = changed.filter(({ value }) => value === undefined);
  const first = (among: Site[], fits: (hunk: Hunk, side: Site) => boolean): Seat | undefined => {
    for (const side of among) {
      const hunk = nearest(
        hunks.get(side.path)!.filter((each) => fits(each, side)),
        side,
      );
      if (hunk) return { side, place: placeIn(hunk, side) };
    }
    return undefined;
  };
  // From the surest sign that a hunk caused the problem to the faintest.
  return (
    first(having, overlaps) ??
    first(lacking, ({ removed }) => member !== undefined && letters(removed).includes(letters(member))) ??
    first(lacking, overlaps) ??
    first(lacking, ({ removed }) => removed !== '') ??
    (changed[0] && { side: changed[0], place: changed[0] })
  );
}

function overlaps(hunk: Hunk, { line = 1, endLine = line }: Site): boolean {
  if (hunk.added === 0 && line === endLine) return false;
  return hunk.line <= endLine && line < hunk.line + Math.max(hunk.added, 1);
}

/** A hunk above the side's first line is no part of it, so it comes after any below. */
function nearest(hunks: Hunk[], { line = 1 }: Site): Hunk | undefined {
  return hunks.find((hunk) => hunk.line + hunk.added >= line) ?? hunks.at(-1);
}

function placeIn(hunk: Hunk, side: Site): Site {
  const holdsSide = hunk.line <= side.line! && side.line! < hunk.line + hunk.added;
  return holdsSide ? side : { path: side.path, line: hunk.line };
}

/** A member may be spelled `total_cents` on the wire and `TotalCents` in the source. */
function letters(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}
