import { spansOf } from '../text/positions.js';
import { alphabetOf, nextCharacter, pattern, type Match, type Piece } from '../text/regex/pattern.js';
import { timed } from '../text/regex/timed.js';
import type { Found } from './selection.js';

export interface RegexQuery {
  regex: string;
  within?: string;
}

/** A join point's values in one file: every match, its groups joined by commas. Undefined when `within` finds nothing. */
export async function regexValues(path: string, text: string, query: RegexQuery): Promise<Found[] | undefined> {
  const regions = await regionsOf(path, text, query.within);
  if (regions?.length === 0) return undefined;
  const matches = await timed(path, query.regex, () =>
    regions ? matchesIn(regions, text, query.regex) : pattern(query.regex).all(text),
  );
  const locate = locator(path, text);
  return matches.map((match) => {
    const [only, ...more] = match.groups;
    if (only && more.length === 0) return locate(only);
    const value = match.groups.map((group) => group?.text ?? '').join(',');
    return { ...locate(match), value, literal: undefined };
  });
}

/** A set side's members in one file: group 1 of every match. Undefined when `within` finds nothing. */
export async function regexMembers(path: string, text: string, query: RegexQuery): Promise<Found[] | undefined> {
  const regions = (await regionsOf(path, text, query.within)) ?? [{ text, start: 0, end: text.length }];
  if (regions.length === 0) return undefined;
  const members = await timed(path, query.regex, () => regions.flatMap((region) => firstGroups(query.regex, region)));
  return members.map(locator(path, text));
}

async function regionsOf(path: string, text: string, within?: string): Promise<Piece[] | undefined> {
  if (within === undefined) return undefined;
  return timed(path, within, () => firstGroups(within, { text, start: 0, end: text.length }));
}

/** Group 1 of each match in a slice, with offsets in the whole file. */
function firstGroups(regex: string, slice: Piece): Piece[] {
  return pattern(regex)
    .all(slice.text)
    .flatMap(({ groups: [group] }) =>
      group ? [{ text: group.text, start: slice.start + group.start, end: slice.start + group.end }] : [],
    );
}

// A point's regex sees the whole file, so that its anchors and lookarounds keep their meaning at the region's edges.
function matchesIn(regions: Piece[], text: string, regex: string): Match[] {
  const alphabet = alphabetOf(text);
  const matches: Match[] = [];
  for (const region of regions) {
    for (let position = region.start; position < region.end;) {
      const match = pattern(regex).search(text, position, alphabet);
      if (!match) break;
      const inside = match.end <= region.end;
      if (inside) matches.push(match);
      position = inside && match.end > match.start ? match.end : nextCharacter(text, match.start);
    }
  }
  return matches;
}

function locator(path: string, text: string): (piece: Piece) => Found {
  const spanOf = spansOf(text);
  return ({ text: value, start, end }) => {
    const before = text[start - 1] ?? '';
    const quote = before === text[end] && '"\'`'.includes(before) ? before : '';
    return { value, path, span: spanOf(start, end), literal: { start, end, quote } };
  };
}
