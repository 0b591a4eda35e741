import { hash } from 'node:crypto';
import { byCodePoint, uniqueBy } from './collections.js';
import { withLf } from './decode.js';

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data);
}

/** The eight hex digits that end a problem key. The spacing is Python's `json.dumps`, so stored keys stay valid. */
export function digest(rows: readonly (readonly string[])[]): string {
  const written = (row: readonly string[]): string => `[${row.map((field) => JSON.stringify(field)).join(', ')}]`;
  const distinct = uniqueBy(
    rows.map((row) => row.map(withLf)),
    written,
  );
  return sha256(`[${distinct.sort(byFields).map(written).join(', ')}]`).slice(0, 8);
}

function byFields(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((field, at) => field !== b[at]);
  return index < 0 ? a.length - b.length : byCodePoint(a[index]!, b[index] ?? '');
}
