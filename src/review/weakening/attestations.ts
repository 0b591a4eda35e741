import { attestationOf } from '../../map/lock.js';
import { listed, quoted } from '../../text/words.js';
import type { Comparison } from '../comparison.js';
import { writtenGuard } from '../counterparts.js';
import type { GuardEdit, Weakening } from './weakening.js';

/** Pairs that the change signed although only some of their regions differ from the base's lock. */
export function oneSidedAttestations({ base, head, counterparts }: Comparison, edits: GuardEdit[]): Weakening[] {
  return head.plan.guards.flatMap((guard): Weakening[] => {
    const oldRef = counterparts.oldRef(guard.ref);
    const [old, pair] = [oldRef && writtenGuard(base.plan.map, oldRef), writtenGuard(head.plan.map, guard.ref)];
    if (!old || old.kind !== 'pair' || pair?.kind !== 'pair') return [];
    const [then, now] = [attestationOf(base.lock, old.guard.id), attestationOf(head.lock, pair.guard.id)];
    if (!then || !now) return [];

    // Under another `compare` every fingerprint differs, so the old declaration is asked too.
    const unedited = edits.find((edit) => edit.old.ref === oldRef)?.unedited?.readings;
    const regions = counterparts.oldSides(guard).flatMap((from, index) => {
      if (from === undefined) return [];
      const { path } = pair.sides[index]!;
      const signed = then.regions[old.sides[from]!.path];
      const fingerprints = [now.regions[path], unedited?.[from]?.facts[0]?.value];
      return { path, changed: signed !== undefined && !fingerprints.includes(signed) };
    });
    const changed = regions.filter((region) => region.changed).map(({ path }) => path);
    const same = regions.filter((region) => !region.changed).map(({ path }) => path);
    const isResigned = Object.values(now.regions).some((each) => !Object.values(then.regions).includes(each));
    if (!isResigned || changed.length === 0 || same.length === 0) return [];
    const message = `It was attested with ${listed(changed)} changed and ${listed(same)} not: ${quoted(now.reason)}.`;
    return [{ guard: oldRef!, kind: 'one-sided-attestation', message }];
  });
}
