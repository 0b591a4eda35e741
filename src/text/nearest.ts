import { distance } from 'fastest-levenshtein';
import { byCodePoint, unique } from './collections.js';

/** The candidates that `name` could be a misspelling or a part of, closest first. */
export function nearest(name: string, candidates: Iterable<string>, most = 3): string[] {
  const wanted = name.toLowerCase();
  return unique(candidates)
    .map((candidate) => {
      const lower = candidate.toLowerCase();
      const overlaps = Math.min(lower.length, wanted.length) > 2 && (lower.includes(wanted) || wanted.includes(lower));
      return { candidate, edits: distance(wanted, lower), overlaps };
    })
    .filter(({ edits, overlaps }) => overlaps || edits <= Math.max(2, wanted.length / 3))
    .sort((a, b) => a.edits - b.edits || byCodePoint(a.candidate, b.candidate))
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** A sentence to append to a message, or nothing when no candidate is near. */
export function didYouMean(name: string, candidates: Iterable<string>, most = 1): string {
  const near = nearest(name, candidates, most);
  return near.length > 0 ? ` Did you mean ${near.map((each) => JSON.stringify(each)).join(' or ')}?` : '';
}
