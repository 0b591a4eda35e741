import type { Problem, Site } from '../check/problem.js';
import type { LineEdit } from '../review/fix/splice.js';
import type { GuardChange } from '../review/guard-changes.js';
import { valuesIn } from '../review/values.js';
import type { Review } from '../review/review.js';
import type { ReviewedSeam } from '../review/seams.js';
import type { Weakening } from '../review/weakening/weakening.js';

export interface GuardChangeJson {
  ref: string;
  moved: boolean;
  /** `before` is null where the base could not be read. */
  sides: (Pick<Site, 'label' | 'path' | 'line'> & { before: string[] | null; now: string[]; moved: boolean })[];
  attested?: string;
}

export interface SeamJson {
  id: string;
  moved: boolean;
  changed: string[];
  reread: string[];
  guards: GuardChangeJson[];
}

export interface ReviewJson<ProblemJson> {
  base: string | null;
  no_base: string | null;
  seams: SeamJson[];
  introduced: ProblemJson[];
  existing: ProblemJson[];
  fixed: ProblemJson[];
  weakenings: (Pick<Weakening, 'guard' | 'kind' | 'message'> & { path?: string; line?: number })[];
  /** What `fix` would do about each join that the change broke. */
  fixes: { guard: string; edits?: LineEdit[]; refused?: string }[];
}

export function reviewJson<ProblemJson>(
  review: Review,
  problemJson: (problem: Problem) => ProblemJson,
): ReviewJson<ProblemJson> {
  return {
    base: review.base ?? null,
    no_base: review.noBase ?? null,
    seams: review.seams.map(seamJson),
    introduced: review.introduced.map(problemJson),
    existing: review.existing.map(problemJson),
    fixed: review.fixed.map(problemJson),
    weakenings: review.weakenings.map(({ guard, kind, message, place }) => ({ guard, kind, message, ...place })),
    fixes: review.fixes.map((fix) => ('refused' in fix ? fix : { guard: fix.guard, edits: fix.edits })),
  };
}

function seamJson({ id, moved, changed, reread, changes }: ReviewedSeam): SeamJson {
  return { id, moved, changed: changed.map(({ path }) => path), reread, guards: changes.map(guardJson) };
}

function guardJson(change: GuardChange): GuardChangeJson {
  const sides = change.sides.map(({ label, place: { path, line }, before, now, moved }) => ({
    ...{ label, path, line, moved },
    before: before ? valuesIn(before) : null,
    now: valuesIn(now),
  }));
  return { ref: change.result.check.ref, moved: change.moved, sides, attested: change.attestation?.reason };
}
