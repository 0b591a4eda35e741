// The names that a change replaced by others, in lines that it otherwise left as they were.
import { structuredPatch } from 'diff';
import { uniqueBy } from '../../text/collections.js';
import { NAME, spellingsIn, type Spelling } from './spellings.js';

/** The old name, at the line of the new one. */
export interface Rename extends Spelling {
  to: string;
}

/** A larger edit is a rewrite. */
const MOST_LINES = 12;
const MOST_EDITS = 400;

export function renamesBetween(before: string, after: string): Rename[] {
  const patch = structuredPatch('', '', before, after, '', '', { context: 0, maxEditLength: MOST_EDITS });
  const renames = (patch?.hunks ?? []).flatMap(({ lines, newStart }) => {
    const marked = (sign: string): string[] => lines.flatMap((line) => (line.startsWith(sign) ? line.slice(1) : []));
    const [removed, added] = [marked('-'), marked('+')];
    // Where the numbers of lines differ, some were added or dropped, and which is whose is a guess.
    if (removed.length !== added.length || removed.length > MOST_LINES) return [];
    return removed.flatMap((old, index) => renamesIn(old, added[index]!, newStart + index));
  });
  return uniqueBy(renames, ({ name, role }) => `${name} ${role}`);
}

function renamesIn(old: string, now: string, line: number): Rename[] {
  const frameOf = (text: string): string => text.replace(NAME, 'x').replace(/\s/g, '');
  if (frameOf(old) !== frameOf(now)) return [];
  const [names, next] = [old.match(NAME) ?? [], now.match(NAME) ?? []] as string[][];
  const changed = names!.flatMap((name, index) => (name === next![index] ? [] : { name, to: next![index]! }));
  if (changed.length > 3) return [];
  const kept = spellingsIn(now);
  return spellingsIn(old).flatMap(({ name, role, key }) => {
    const to = changed.find((each) => each.name === name)?.to;
    return to && !kept.some((each) => each.name === name && each.role === role) ? { name, role, key, to, line } : [];
  });
}
