// Weakenings outside the guards' lists: crossweft.json, coverage, the route scan and provenance.
import { isDeepStrictEqual } from 'node:util';
import { CONFIG_FILE, type SeamMap } from '../../map/model.js';
import { quoted } from '../../text/words.js';
import type { Comparison } from '../comparison.js';
import { lacking, type Weakening } from './weakening.js';

/** Something that is checked only while it is on. */
interface Switch {
  guard: string;
  isOn: (map: SeamMap) => unknown;
  message: string;
}

const SWITCHES: Switch[] = [
  { guard: 'route-scan', isOn: ({ meta }) => meta.route_scan, message: 'The route scan was removed.' },
  { guard: 'coverage', isOn: ({ meta }) => meta.coverage, message: 'The coverage rule was removed.' },
  { guard: 'requirements', isOn: ({ config }) => config.requirements, message: 'Requirements are no longer checked.' },
  {
    guard: 'agent.harness',
    isOn: ({ config }) => config.agent.harness,
    message: 'Removed hooks no longer fail the check.',
  },
  {
    guard: 'agent.stop',
    isOn: ({ config }) => config.agent.stop === 'block',
    message: 'An agent is no longer sent back while the check fails.',
  },
  {
    guard: 'check_rendered_docs',
    isOn: ({ config }) => config.check_rendered_docs,
    message: 'Outdated pages no longer fail the check.',
  },
];

/** A list whose entries each check more, or each check less. `itemsOf` is undefined while the whole feature is off. */
interface List {
  guard: string;
  name: string;
  weakens: 'when-added' | 'when-dropped';
  itemsOf: (map: SeamMap) => string[] | undefined;
}

type RouteScan = NonNullable<SeamMap['meta']['route_scan']>;

const pathsOf = (entries: { path: string }[] = []): string[] => entries.map(({ path }) => path);

function scanList(name: string, weakens: List['weakens'], pick: (scan: RouteScan) => string[] | undefined): List {
  return {
    guard: 'route-scan',
    name,
    weakens,
    itemsOf: ({ meta }) => meta.route_scan && (pick(meta.route_scan) ?? []),
  };
}

const LISTS: List[] = [
  { guard: 'coverage', name: 'roots', weakens: 'when-dropped', itemsOf: ({ meta }) => meta.coverage?.roots },
  {
    guard: 'coverage',
    name: 'ignore',
    weakens: 'when-added',
    itemsOf: ({ meta }) => meta.coverage && pathsOf(meta.coverage.ignore),
  },
  scanList('routers', 'when-dropped', ({ routers }) => pathsOf(routers)),
  scanList('router_search', 'when-dropped', (scan) => scan.router_search),
  scanList('client_globs', 'when-dropped', (scan) => scan.client_globs),
  scanList('client_literal_regexes', 'when-dropped', (scan) => scan.client_literal_regexes),
  scanList('ignore_routers', 'when-added', (scan) => pathsOf(scan.ignore_routers)),
  scanList('client_exclude', 'when-added', (scan) => scan.client_exclude),
  scanList('ignored receivers', 'when-added', ({ routers = [] }) =>
    routers.flatMap(({ receivers = {} }) => Object.keys(receivers).filter((name) => receivers[name] === null)),
  ),
  {
    guard: 'discover',
    name: 'exclude',
    weakens: 'when-added',
    itemsOf: ({ config }) => config.discover?.exclude ?? [],
  },
  {
    guard: 'discover',
    name: 'ignore',
    weakens: 'when-added',
    itemsOf: ({ config }) =>
      (config.discover?.ignore ?? []).map(({ seam, member }) => (member === undefined ? seam : `${seam} ${member}`)),
  },
];

export function weakenedSettings({ base, head, renames }: Comparison): Weakening[] {
  const [then, now] = [renames.follow(base.plan.map), head.plan.map];
  const placeOf = (guard: string): Weakening['place'] =>
    guard === 'route-scan' || guard === 'coverage' ? now.places.meta : { path: CONFIG_FILE };
  const switches = SWITCHES.filter(({ isOn }) => isOn(then) && !isOn(now)).map(({ guard, message }): Weakening => ({
    guard,
    kind: 'setting',
    message,
    place: placeOf(guard),
  }));
  const entries = [...LISTS, ...provenanceLists(then)].flatMap(({ guard, name, weakens, itemsOf }): Weakening[] => {
    const [before, after] = [itemsOf(then), itemsOf(now)];
    if (!before || !after || isDeepStrictEqual(itemsOf(base.plan.map), after)) return [];
    const place = now.places[guard] ?? placeOf(guard);
    const [items, kind, what] =
      weakens === 'when-added'
        ? ([lacking(after, before), 'exception', 'added to'] as const)
        : ([lacking(before, after), 'removed', 'removed from'] as const);
    return items.map((item) => ({ guard, kind, message: `${quoted(item)} was ${what} its ${name} list.`, place }));
  });
  return [...switches, ...entries];
}

function provenanceLists({ data }: SeamMap): List[] {
  return data.map(({ id }) => ({
    guard: `data:${id}`,
    name: 'also_from',
    weakens: 'when-added',
    itemsOf: (map) => {
      const entity = map.data.find((each) => each.id === id);
      return entity && (entity.also_from ?? []).map(({ block }) => block);
    },
  }));
}
