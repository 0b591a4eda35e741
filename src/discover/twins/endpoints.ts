// The endpoints of a revision, for the rules that start from a changed line.
import { endpointsOf, type Endpoint } from '../../check/endpoints.js';
import { objectsWithin } from '../../extract/wire/compare.js';
import { where, type Place } from '../../text/errors.js';
import { payloads } from '../finders/payloads.js';
import type { CallsInput } from '../seam.js';
import { nothingIfUnreadable, type Survey } from '../survey/survey.js';

export function endpointsIn(survey: Survey): Promise<Endpoint[]> {
  return survey.once(endpointsIn, async () => {
    const guards = (await payloads.find(survey)).map(({ guard }) => guard as CallsInput);
    return endpointsOf(guards, survey.facts).catch(nothingIfUnreadable);
  });
}

/** Is a field written there that some endpoints take or answer with, and none of them has a caller? */
export async function isOfUncalledEndpoints(place: Place, survey: Survey): Promise<boolean> {
  const endpoints = await endpointsIn(survey);
  const carriers = endpoints.filter(({ route: { payloads: shapes } }) =>
    objectsWithin(shapes ? [shapes.query, shapes.request, shapes.response] : []).some(({ fields }) =>
      fields.some(({ at }) => where(at) === where(place)),
    ),
  );
  return carriers.length > 0 && carriers.every(({ callers }) => callers.length === 0);
}
