import { excusedKeys } from '../check/findings.js';
import type { Verdict } from '../check/check.js';
import { attestationOf } from '../map/lock.js';
import { baseTree } from '../review/base-tree.js';
import { compare, type Comparison } from '../review/comparison.js';
import type { Weakening } from '../review/weakening/weakening.js';
import { weakeningsOf } from '../review/weakening/weakenings.js';
import { UserError } from '../text/errors.js';
import { listed, quoted } from '../text/words.js';
import { diffFrom } from '../tree/diff.js';
import { OverlayTree } from '../tree/overlay-tree.js';
import { unlessGitFails, type Opening } from './opening.js';

/** What was done to the map since the conversation began, as sentences for the person. */
export interface MapEdits {
  weakenings: string[];
  /** Attestations and findings that take nothing away, but that only a person can vouch for. */
  signatures: string[];
}

export async function mapEditsSince({ commit, mapFiles }: Opening, head: Verdict): Promise<MapEdits> {
  // The map as it was, over the code of the commit at the start, so that a map that follows a moved file is no news.
  const diff = commit ? await unlessGitFails(diffFrom(head.tree.root, commit, { renames: true })) : undefined;
  const code = commit && diff ? baseTree(head.tree, commit, diff) : head.tree;
  try {
    const strays = [...head.plan.map.files, ...(await code.children(head.plan.map.config.model_dir))];
    const removed = strays.filter((path) => path.endsWith('.json')).map((path) => [path, null]);
    const base = new OverlayTree({ ...Object.fromEntries(removed), ...mapFiles }, code);
    const comparison = await compare(base, head.tree, head.plan, { changes: diff?.changes });
    const weakenings = await weakeningsOf(comparison, head.results);
    return {
      weakenings: weakenings.map(({ guard, message }) => `${guard}: ${message}`),
      signatures: [...attestations(comparison, weakenings), ...findings(comparison, weakenings)],
    };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { weakenings: [`It changed, and could not be compared with what it was: ${error.message}`], signatures: [] };
  } finally {
    if (code !== head.tree) code.close();
  }
}

function attestations({ base, head }: Comparison, told: Weakening[]): string[] {
  return Object.entries(head.lock.pairs).flatMap(([id, { reason, regions }]) => {
    const signed = Object.values(attestationOf(base.lock, id)?.regions ?? {});
    const isNew = Object.values(regions).some((fingerprint) => !signed.includes(fingerprint));
    const isTold = told.some(({ guard, kind }) => kind === 'one-sided-attestation' && guard === `pair:${id}`);
    return isNew && !isTold ? [`pair:${id} was attested: ${quoted(reason)}.`] : [];
  });
}

function findings({ base, head }: Comparison, told: Weakening[]): string[] {
  const claimed = new Set(base.plan.map.findings.flatMap(excusedKeys));
  const sizes = new Map(base.plan.map.findings.map((finding) => [finding.id, excusedKeys(finding).length]));
  // A key that only followed a rename is no news. One that was swapped for another problem's is a weakening.
  const grown = head.plan.map.findings.filter((finding) => excusedKeys(finding).length > (sizes.get(finding.id) ?? 0));
  return grown.flatMap((finding) => {
    const keys = excusedKeys(finding).filter((key) => !claimed.has(key));
    const isTold = told.some(({ kind, message }) => kind === 'finding' && message.includes(finding.id));
    return keys.length > 0 && !isTold ? [`Finding ${finding.id} now excuses ${listed(keys, 3)}.`] : [];
  });
}
