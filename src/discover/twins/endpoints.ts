// The endpoints of a revision, for the rules that start from a changed line.
import { endpointsOf, type Endpoint } from '../../check/endpoints.js';
import { objectsWithin } from '../../extract/wire/compare.js';
import { where, type Place } from '../../text/errors.js';
import { escapeRegex } from '../../text/regex/escape.js';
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
  if (carriers.length === 0 || carriers.some(({ callers }) => callers.length > 0)) return false;
  // A path may be handed to something that is not seen to call it, such as a table that loads itself.
  const paths = carriers
    .map(({ route }) => route.path.replace(/^\/(api\/)?(v\d+\/)?|\/?\{.*|\/$/g, ''))
    .filter(Boolean);
  const spelled = new RegExp(
    `(url|path|endpoint|api)\\W+(api/)?(v\\d+/)?(${paths.map(escapeRegex).join('|')})/?["'\`]`,
    'i',
  );
  const clients = survey.components.flatMap(({ files, isClient }) => (isClient ? files : []));
  return paths.length === 0 || (await survey.having(clients, spelled)).length === 0;
}
