import { byCodePoint, groupBy, uniqueBy } from '../../../text/collections.js';
import type { Gap, Part } from '../../frameworks/parts.js';
import { joinPaths, withParameters } from './paths.js';
import { placementsOf, type Placement } from './placement.js';
import type { Registered } from './registered.js';
import type { Mounted, Root } from './routers.js';
import type { RouteScan, Unscannable } from './types.js';

interface PlaceOptions {
  /** The file is read on its own: nothing is known of what mounts its routers, and no prefix is a setting. */
  alone?: boolean;
  /** What a base path set at run time stands for. */
  base?: string;
}

/** The prefixes and the mounts above a router, outermost first; or the root that could not be placed. */
type Position = { prefixes: Part[]; mounts: Registered[] } | Root;

export interface Placed extends RouteScan {
  /** One for each route. */
  placements: Placement[];
}

const MOST_POSITIONS = 1000;
const MOST_DEPTH = 8;

/** Gives each registration its full paths, by following mounts up to a router that nothing mounts. */
export function placeRoutes(registered: readonly Registered[], { alone, base = '' }: PlaceOptions): Placed {
  const mounts = groupBy(
    registered.flatMap((by) => by.children.map((child) => ({ by, child }))),
    ({ child }) => child.root.id[0],
  );
  const hasApp = new Set(
    registered
      .filter(({ router }) => router.root.isMade && router.root.role === 'app')
      .map(({ router }) => router.framework),
  );

  const losing = alone ? [] : registered.filter(({ losesChild }) => losesChild);
  const isUnder = ({ router }: Registered, root: Root, depth = 0): boolean =>
    router.root.id[0] === root.id[0] ||
    (depth < MOST_DEPTH && (mounts.get(router.root.id[0]) ?? []).some(({ by }) => isUnder(by, root, depth + 1)));
  /** Whether a router that nothing is seen to mount may be the child that a mount of its package has lost. */
  const mayBeLost = ({ router: { root, framework }, site, file }: Registered): boolean => {
    const near = losing.filter((each) => each.file.replace(/(^|\/)src\/.*/, '') === file.replace(/(^|\/)src\/.*/, ''));
    return (
      near.length > 0 &&
      !near.some((each) => isUnder(each, root)) &&
      framework?.serves?.test(site!.scope.file.text) === false
    );
  };

  const positionsOf = (registration: Registered, below: readonly Registered[]): Position[] => {
    const { router } = registration;
    const { root, groups, framework } = router;
    const own = { prefixes: [root.prefix, ...groups], mounts: [] };
    const above = (root.id.length > 0 ? (mounts.get(root.id[0]) ?? []) : []).filter(
      ({ by, child }) => isSameRoot(child.root, root) && !below.includes(by),
    );
    if (above.length === 0) {
      const isLoose = root.role === 'part' && (!root.isMade || (!alone && hasApp.has(framework)));
      return root.role === 'unknown' || isLoose || mayBeLost(registration) ? [root] : [own];
    }
    const positions = above
      .filter(({ by }) => hasSameCallers(by, below))
      .flatMap(({ by, child }) =>
        positionsOf(by, [...below, by]).map((outer) =>
          'prefixes' in outer
            ? { prefixes: [...mountedAt(outer.prefixes, by, child, root), ...groups], mounts: [...outer.mounts, by] }
            : outer,
        ),
      );
    // An application serves on its own too, so a mount that cannot be followed does not hide it.
    const isLost = (position: Position): boolean =>
      !('prefixes' in position) ||
      gapIn(withoutBase(position.prefixes.slice(0, -own.prefixes.length), []).parts) !== undefined;
    // One mount is read once for each caller of the function around it, and most of them put it in the same place.
    const distinct = uniqueBy(positions, (each) => ('prefixes' in each ? JSON.stringify(each.prefixes) : each));
    return [...distinct.slice(0, MOST_POSITIONS), ...(root.role === 'app' && positions.every(isLost) ? [own] : [])];
  };

  const placed: (Placement & { isBased: boolean })[] = [];
  const unscannable: Unscannable[] = [];
  for (const each of registered) {
    if (each.children.length > 0 || !each.method) continue;
    const { file, line } = each;
    for (const position of positionsOf(each, [each])) {
      if (!('prefixes' in position)) {
        const isOwn = position === each.router.root;
        const asGroup = { file, line, call: 'prefix', expr: position.name };
        const problem = position.role === 'unknown' && isOwn ? each.asUnknown : asGroup;
        if (problem) unscannable.push(problem);
        continue;
      }
      const { parts, isBased } = alone
        ? { parts: [...position.prefixes, each.path], isBased: false }
        : withoutBase(position.prefixes, each.path);
      const gap = gapIn([...parts, [each.method]]);
      if (gap)
        unscannable.push({ file: gap.file, line: gap.line, call: gap.call, expr: gap.expr, ...knownStart(parts) });
      else
        placed.push(
          ...placementsOf(
            [...position.mounts, each],
            parts.map((part) => part.join('')),
            alone,
          ).map((placement) => ({ ...placement, isBased })),
        );
    }
  }

  // With no place in the code for a base path, something in front of the server adds it.
  const hasPlace = placed.some(({ isBased }) => isBased);
  for (const { route, isBased } of base === '' ? [] : placed) {
    const needsBase = hasPlace ? isBased : !`${route.path}/`.startsWith(joinPaths([base, '/']));
    if (needsBase) route.path = joinPaths([base, route.path]);
  }
  const placements = uniqueBy(
    placed.sort((a, b) => byPlace(a.route, b.route)),
    ({ route: { method, path, file, line } }) => `${method} ${path} ${file} ${line}`,
  );
  return {
    routes: placements.map(({ route }) => route),
    placements,
    unscannable: uniqueBy(unscannable.sort(byPlace), ({ file, call, expr }) => `${file} ${call} ${expr}`),
  };
}

export function byPlace(a: { file: string; line: number }, b: { file: string; line: number }): number {
  return byCodePoint(a.file, b.file) || a.line - b.line;
}

function knownStart(parts: readonly Part[]): Pick<Unscannable, 'under'> {
  const known = parts.slice(
    0,
    Math.max(
      0,
      parts.findIndex((part) => gapIn([part])),
    ),
  );
  const { path } = withParameters(joinPaths(known.map((part) => part.join(''))));
  return path === '/' ? {} : { under: path };
}

function gapIn(parts: readonly Part[]): Gap | undefined {
  return parts.flat().find((piece) => typeof piece !== 'string');
}

/** Whether the function around a callback was called from the same place for what the callback registers. */
function hasSameCallers(by: Registered, below: readonly Registered[]): boolean {
  const inside = below.slice(
    Math.max(
      0,
      below.findLastIndex(({ callsBack }) => !callsBack),
    ),
  );
  return (
    !by.callsBack ||
    inside.every(({ callers }) => [...callers].every(([fn, call]) => (by.callers.get(fn) ?? call) === call))
  );
}

/** One id may know more of the calls that led to the constructor than the other. */
function isSameRoot(a: Root, b: Root): boolean {
  return a.id.every((step, index) => index >= b.id.length || step === b.id[index]);
}

function mountedAt(outer: Part[], by: Registered, { stripped }: Mounted, root: Root): Part[] {
  if (by.prefixRule === 'ignore') {
    // The child matches the whole path again, less what was stripped.
    return stripped
      ? [stripped, root.prefix]
      : by.router.framework?.slashIsPrefix
        ? [...outer, root.prefix]
        : [root.prefix];
  }
  return [...outer, by.path, by.prefixRule === 'replace' ? [] : root.prefix];
}

/** Drops a run-time setting from the very start, unless it is the whole path of the route. */
function withoutBase(position: Part[], path: Part): { parts: Part[]; isBased: boolean } {
  const parts = [...position, path].map((part) => part.filter((piece) => piece !== ''));
  const at = parts.findIndex((part) => part.some((piece) => piece !== '/'));
  const [first, ...rest] = parts[at]?.slice(parts[at][0] === '/' ? 1 : 0) ?? [];
  // In `base + "api"`, the base ends with the slash.
  const isFollowed = typeof rest[0] === 'string' && (rest[0].startsWith('/') || parts[at]![0] === first);
  const isWhole = rest.length === 0 ? at < position.length : isFollowed;
  const isBased =
    typeof first === 'object' && first.isSetting && isWhole && (at < position.length || parts[at]![0] === first);
  return { parts: isBased ? parts.with(at, rest) : parts, isBased };
}
