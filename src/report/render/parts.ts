// How a large map is cut into pieces that can each be read.
import type { Plan } from '../../check/plan.js';
import type { Block, Link } from '../../map/model.js';
import { groupBy } from '../../text/collections.js';
import { MOST_LINKS } from '../diagram.js';

/** The blocks of one page. */
export interface Part {
  /** Also the page's name. */
  id: string;
  name: string;
  blocks: Block[];
}

/** A block goes by its lane, else by its outermost parent, else with the rest. */
export function partsOf({ map, blocks }: Plan): Part[] {
  const lanes = map.meta.lanes ?? [];
  const parents = new Set(map.blocks.map(({ parent }) => parent));
  const partOf = (block: Block): Omit<Part, 'blocks'> => {
    const lineage = blocks.lineage(block.id).map((id) => blocks.get(id));
    const lane = lanes.find(({ id }) => id === lineage.find((each) => each.lane)?.lane);
    const top = lineage.at(-1)!;
    if (lane) return { id: `lane-${lane.id}`, name: lane.name ?? lane.id };
    return parents.has(top.id)
      ? { id: `block-${top.id}`, name: top.name ?? top.id }
      : { id: 'blocks', name: 'Other blocks' };
  };
  const grouped = groupBy(map.blocks, (block) => partOf(block).id);
  const parts = [...grouped.values()].map((own) => ({ ...partOf(own[0]), blocks: own }));
  const rank = ({ id }: Part): number => lanes.findIndex((lane) => `lane-${lane.id}` === id) + 1 || lanes.length + 1;
  return parts.sort((a, b) => rank(a) - rank(b));
}

/** The links of one picture, and the blocks round which they are drawn. */
export interface Cluster {
  hubs: string[];
  links: Link[];
}

/**
 * Cuts links into pictures, each link in one. It takes the busiest of `hubs` with its links, then the next:
 * such stars have no crossing lines, however tangled the whole is.
 */
export function clustersOf(links: readonly Link[], hubs: readonly string[]): Cluster[] {
  const clusters: Cluster[] = [];
  for (let rest = links; rest.length > 0;) {
    const ends = rest.flatMap((link) => [link.from, link.to].map((end) => ({ end, link })));
    const byEnd = groupBy(ends, ({ end }) => end);
    const degree = (id: string): number => byEnd.get(id)?.length ?? 0;
    const hub = hubs.reduce((busiest, id) => (degree(id) > degree(busiest) ? id : busiest));
    const star = byEnd
      .get(hub)!
      .slice(0, MOST_LINKS)
      .map(({ link }) => link);
    const last = clusters.at(-1);
    if (last && last.links.length + star.length <= MOST_LINKS) {
      last.hubs.push(hub);
      last.links.push(...star);
    } else clusters.push({ hubs: [hub], links: star });
    rest = rest.filter((link) => !star.includes(link));
  }
  return clusters;
}
