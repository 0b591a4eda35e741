import { isDeepStrictEqual } from 'node:util';
import { unique } from '../text/collections.js';
import { attestationOf, parseLock, type Attestation, type Lock } from './lock.js';

const CONFLICT = /^<{7} .*\n([^]*?)(?:^\|{7}.*\n[^]*?)?^={7}\n([^]*?)^>{7} .*\n?/gm;

/** Picks among the entries that two branches hold for one pair. */
export type Chooser = (id: string, candidates: Attestation[]) => Attestation | undefined;

/** One lock from a file with git's conflict markers. An entry that only one branch has is kept. */
export async function mergeConflictedLock(text: string, path: string, choose: Chooser): Promise<Lock> {
  const ours = await parseLock(text.replace(CONFLICT, '$1'), path);
  const theirs = await parseLock(text.replace(CONFLICT, '$2'), path);
  const pairs = unique([...Object.keys(ours.pairs), ...Object.keys(theirs.pairs)]).map((id) => {
    const candidates = [ours, theirs].flatMap((lock) => attestationOf(lock, id) ?? []);
    const undisputed = candidates.every((each) => isDeepStrictEqual(each, candidates[0]));
    return [id, (undisputed ? undefined : choose(id, candidates)) ?? candidates[0]!] as const;
  });
  return { ...theirs, ...ours, pairs: Object.fromEntries(pairs) };
}
