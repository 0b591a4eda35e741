import { ENDS, type Blocks, type End } from '../../map/blocks.js';
import { isSingleSource, type Link } from '../../map/model.js';
import { groupBy } from '../../text/collections.js';
import type { Tree } from '../../tree/tree.js';
import { filesOf } from '../files.js';
import type { Complaint } from '../problem.js';
import type { Check, Rule } from '../rule.js';

/** Every current link says how it is kept in agreement, and can show it. */
export const enforcementChecks: Rule = (map, blocks, guards) => {
  const byLink = groupBy(guards, ({ link }) => link);
  return map.links
    .filter(({ status }) => status === 'current')
    .map((link) => {
      const own = byLink.get(link.id) ?? [];
      return {
        ref: `link:${link.id}`,
        role: 'structure',
        link: link.id,
        sides: own.flatMap(({ sides }) => sides),
        owns: (key) =>
          (key.startsWith('seam:') && key.endsWith(`:${link.id}`)) || key.startsWith(`evidence:${link.id}:`),
        run: async ({ tree }) => {
          const reached: End[][] = [];
          for (const guard of own) {
            reached.push(await endsReadBy(guard, link, blocks, tree));
            if (reached.at(-1)!.length === ENDS.length) break;
          }
          return { complaints: [...contract(link, blocks, reached), ...evidence(link, blocks, reached)], compared: 0 };
        },
      };
    });
};

async function endsReadBy(guard: Check, link: Link, blocks: Blocks, tree: Tree): Promise<End[]> {
  const files = (await Promise.all(guard.sides.map((side) => filesOf(tree, side)))).flat();
  return ENDS.filter((end) => files.some((path) => blocks.endOf(link, path) === end));
}

/** `reached` holds, for the link's guards up to the first that reads both ends, the ends that each reads. */
function contract(link: Link, blocks: Blocks, reached: End[][]): Complaint[] {
  const subject = `link:${link.id} (${link.from} → ${link.to})`;
  const bothOurs = ENDS.every((end) => blocks.isOurs(link, end));
  if (!link.contract) {
    if (!bothOurs || link.transport === 'in-process') return [];
    const message = `${subject} joins two of our blocks and has no contract.`;
    return [{ key: `seam:undeclared:${link.id}`, kind: 'seam-undeclared', message, sides: [] }];
  }
  const { enforcement, defined_in } = link.contract;
  if (isSingleSource(enforcement)) {
    if (defined_in?.length) return [];
    const message = `${subject} is "${enforcement}", but does not say where its one source is.`;
    return [{ key: `seam:owner-unanchored:${link.id}`, kind: 'seam-no-source', message, sides: [] }];
  }
  if (reached.some((ends) => ends.length === 2) || (enforcement === 'none' && !bothOurs)) return [];
  const unread = ENDS.filter((end) => !reached.flat().includes(end)).map((end) => link[end]);
  const why =
    reached.length === 0
      ? 'no guard names it'
      : unread.length > 0
        ? `none of its guards reads a file of ${unread.join(' or ')} (by the blocks' "code" and the link's anchors)`
        : 'no single guard reads both ends';
  const message = `${subject} is kept by hand ("${enforcement}"), but ${why}.`;
  return [{ key: `seam:unguarded:${link.id}`, kind: 'seam-unguarded', message, sides: [] }];
}

function evidence(link: Link, blocks: Blocks, reached: End[][]): Complaint[] {
  const isShown = (end: End): boolean => Boolean(link[`${end}_anchors`]?.length) || reached.flat().includes(end);
  return ENDS.filter((end) => blocks.codeHolder(link[end]) && !isShown(end)).map((end) => ({
    key: `evidence:${link.id}:${end}_anchors`,
    kind: 'missing-evidence',
    message: `link:${link.id} has no "${end}_anchors" in ${link[end]}, and no guard of the link reads that end.`,
    sides: [],
    member: end,
  }));
}
