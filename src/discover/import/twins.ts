// Which hand-written type or enum stands for which of the schema's, by discovery's own pairing.
import { uniqueBy } from '../../text/collections.js';
import { bare } from '../../text/identifiers.js';
import { transform } from '../../text/transforms.js';
import { subjectOf } from '../lookalikes/names.js';
import { offersAmong } from '../lookalikes/pairing.js';
import type { Comparable, Match } from '../lookalikes/score.js';
import type { Listing } from './listing.js';
import { align, prefixOf, type Alignment } from './spelling.js';

export interface Twins extends Alignment {
  schema: Listing;
  code: Listing;
}

interface Read extends Comparable {
  listing: Listing;
}

/** Lower than what discovery asks, for the user has said that these files repeat the schema. */
const LEAST_SCORE = { namesake: 0.45, other: 0.65 };

/** In the order of the code. */
export function findTwins(schemas: Listing[], codes: Listing[]): Twins[] {
  const offers = offersAmong(schemas.flatMap(readsOf), codes.flatMap(readsOf), { mayOwn: () => true, accepts });
  const best = uniqueBy(
    offers.flat().sort((a, b) => b.score - a.score),
    ({ consumer }) => consumer.listing,
  );
  // A file repeats a schema once. Its other types that look like it are forms or views.
  return uniqueBy(best, ({ owner, consumer }) => `${schemas.indexOf(owner.listing)} ${consumer.listing.path}`)
    .map(({ owner: { listing: schema }, consumer: { listing: code } }) => ({ schema, code, ...align(schema, code) }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}

function accepts({ score, features: { sameSubject, telling } }: Match<Read>): boolean {
  return sameSubject === 1 ? score >= LEAST_SCORE.namesake : telling > 0 && score >= LEAST_SCORE.other;
}

/** One for each way to read it. */
function readsOf(listing: Listing): Read[] {
  // A package, as in `shop.v1.Order`, says nothing of the subject.
  const subject = subjectOf(listing.symbol.replace(/^([a-z_][\w-]*\.)+(?=[A-Z])/, ''));
  return listing.readings.flatMap((reading) =>
    [[], ...prefixOf(listing, reading)].map((prefix) => {
      const keys = new Set(reading.values.map((value) => bare(transform(value, prefix).replace(/=-?\d+$/, ''))));
      return { kind: listing.kind, keys, subject, isWordList: listing.kind === 'members', listing };
    }),
  );
}
