import { LIST_NAMES, LISTS, type Finding } from '../map/model.js';
import { unique } from '../text/collections.js';
import { UserError, type Place } from '../text/errors.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/words.js';
import type { Tree } from '../tree/tree.js';
import { runChecks, type CheckResult } from './check.js';
import { excusedKeys } from './findings.js';
import type { Plan } from './plan.js';
import type { Check } from './rule.js';

/** One entity of the map, with what its checks extract now. */
export interface Shown {
  ref: string;
  place?: Place;
  /** As the map has it, with defaults. */
  entity?: object;
  /** The links of a block. */
  links: string[];
  results: CheckResult[];
}

/** What an id, a ref or a problem key names. An id that several lists use gives several. */
export async function show(plan: Plan, tree: Tree, name: string): Promise<Shown[]> {
  const { map } = plan;
  const entities = new Map<string, object>(
    LIST_NAMES.flatMap((list) => map[list].map((entity) => [`${LISTS[list]}:${entity.id}`, entity] as const)),
  );
  const refs = unique([...entities.keys(), ...plan.guards.map(({ ref }) => ref)]);
  const idOf = (ref: string): string => ref.slice(ref.indexOf(':') + 1);
  const named = refs.filter((ref) => ref === name || idOf(ref) === name);
  const matches = named.length > 0 ? named : unique(plan.checks.filter(({ owns }) => owns(name)).map(({ ref }) => ref));
  if (matches.length === 0) {
    const hint = didYouMean(name, name.includes(':') ? refs : refs.map(idOf), 3);
    throw new UserError(`the map has no id or key ${quoted(name)}.${hint}`);
  }
  return Promise.all(
    matches.map(async (ref) => {
      const entity = entities.get(ref);
      const keys = ref.startsWith('finding:') ? excusedKeys(entity as Finding) : [];
      const belongs = (check: Check): boolean =>
        check.ref === ref || `link:${check.link}` === ref || keys.some(check.owns);
      const { results } = await runChecks(plan, tree, { only: plan.checks.filter(belongs) });
      const links = map.links.filter(({ from, to }) => `block:${from}` === ref || `block:${to}` === ref);
      return { ref, place: map.places[ref], entity, links: links.map(({ id }) => id), results };
    }),
  );
}
