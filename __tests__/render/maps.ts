import { planOf } from '../../src/check/plan.js';
import { validateConfig, validateMap } from '../../src/map/validate.js';

export const planFor = (map: object) =>
  planOf(validateMap(validateConfig('{}'), [{ path: 'map.json', text: JSON.stringify(map) }]));

export const diagramsIn = (markdown: string) =>
  [...markdown.matchAll(/^```mermaid\n(.*?)\n```$/gms)].map(([, text]) => text);

const ENFORCEMENTS = ['duplicated', 'generated', 'convention', 'shared-code', 'none'];

/** 140 blocks in 7 lanes: each talks to a hub of its lane and to a block of another. */
export function largeMap() {
  const lanes = ['web', 'mobile', 'edge', 'orders', 'billing', 'data', 'ops'].map((id) => ({ id }));
  const blocks = Array.from({ length: 140 }, (_, n) => ({ id: `b${n}`, lane: lanes[n % 7].id, name: `Block ${n}` }));
  const pairs = blocks.slice(7).flatMap((_, index) => [
    [index + 7, index % 7],
    [index + 7, (index * 13 + 1) % 140],
  ]);
  const links = pairs
    .filter(([from, to]) => from !== to)
    .map(([from, to], n) => ({
      id: `l${n}`,
      from: `b${from}`,
      to: `b${to}`,
      contract: { enforcement: ENFORCEMENTS[n % 5] },
    }));
  const flows = [{ id: 'long', steps: links.slice(0, 45).map(({ id }) => ({ link: id })) }];
  return { meta: { lanes }, blocks, links, flows };
}
