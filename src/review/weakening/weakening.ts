import type { CheckResult } from '../../check/check.js';
import type { Problem } from '../../check/problem.js';
import type { Check } from '../../check/rule.js';
import type { SeamMap } from '../../map/model.js';
import type { Place } from '../../text/errors.js';

export type WeakeningKind =
  /** The base's map finds drift in the head's code, and the head's map does not. */
  | 'silenced'
  /** A guard, a point, a region, an anchor, a link or a plugin is gone. */
  | 'removed'
  /** A guard reads less, or compares more loosely. */
  | 'loosened'
  /** A new `allow`, exclusion or other exception. */
  | 'exception'
  | 'finding'
  | 'enforcement'
  | 'status'
  /** The code of a plugin or a validator changed. */
  | 'plugin-changed'
  | 'one-sided-attestation'
  /** A setting of crossweft.json checks less. */
  | 'setting';

/** One way in which a change made the map ask for less. */
export interface Weakening {
  /** The guard's ref, as the base had it; else that of the link or other entity, or the name of the setting. */
  guard: string;
  kind: WeakeningKind;
  /** A sentence that needs no more than `guard` before it. It holds text from the repository. */
  message: string;
  /** Where the head declares it. Absent when it is gone. */
  place?: Place;
  /** The drift that is no longer reported. */
  silenced?: Problem;
}

/** A weakening whose guard is understood. */
export type Told = [kind: WeakeningKind, message: string];

/** A guard of the base that the head declares otherwise, or not at all. A result is absent where it could not run. */
export interface GuardEdit {
  /** Like `oldMap`, with the head's paths. */
  old: Check;
  oldMap: SeamMap;
  successor?: Check;
  /** The old guard on the base's code. */
  atBase?: CheckResult;
  /** The old guard on the head's code. */
  unedited?: CheckResult;
  /** Its successor on the head's code. */
  now?: CheckResult;
}

/** The items that `others` lacks. */
export function lacking<T>(items: readonly T[] = [], others: readonly T[] = []): T[] {
  const present = new Set(others);
  return items.filter((item) => !present.has(item));
}
