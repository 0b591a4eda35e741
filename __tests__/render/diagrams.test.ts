import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { linksPicture, MOST_LINKS } from '../../src/report/diagram.js';
import { renderPages } from '../../src/report/render/pages.js';
import { project } from '../support/repo.js';
import { diagramsIn, largeMap, planFor } from './maps.js';

// In a process of its own, where Mermaid loads several times faster than through jest.
const PARSE = `
  import { json } from 'node:stream/consumers';
  import mermaid from 'mermaid';
  const refused = [];
  for (const text of await json(process.stdin)) await mermaid.parse(text).catch(() => refused.push(text));
  console.log(JSON.stringify(refused));`;

function refusedByMermaid(diagrams: string[]) {
  const input = JSON.stringify(diagrams);
  return JSON.parse(
    spawnSync(process.execPath, ['--input-type=module', '-e', PARSE], { cwd: project, input }).stdout.toString(),
  );
}

const AWKWARD = [
  ...[
    'end',
    'a"]; b["c',
    '"',
    '`x`',
    '```\n# x',
    'a|b',
    '--> x',
    '%% c',
    '%%{init: {"theme": "dark"}}%%',
    '#35;',
    'a; b',
  ],
  ...[
    '<script>alert(1)</script>',
    'direction TB',
    'style a fill:#f00;',
    '$$x$$',
    'fa:fa-car',
    'wrap: x',
    '@{ a }',
    '\\',
  ],
  ...['---', '1. *a* _b_', 'a\r\nb\u2028c', '\u0001', '顧客 😀 عربى', '[(x)] {{y}}', 'x'.repeat(5000), '\ud800'],
];

const named = (name: string) => ({
  meta: { title: name, lanes: [{ id: 'end', name }, { id: 'graph' }] },
  blocks: [
    { id: 'end', name, kind: 'store', lane: 'end' },
    { id: 'o', short: name, kind: 'external', lane: 'graph' },
    { id: 'x', name, kind: 'actor' },
  ],
  links: [
    { id: 'class', from: 'end', to: 'o', summary: name },
    { id: 'a--b', from: 'x', to: 'end', status: 'planned' },
  ],
  flows: [
    {
      id: 'loop',
      name,
      steps: [
        { link: 'class', action: name },
        { link: 'a--b', action: name, reply: true },
      ],
    },
  ],
});

test('Mermaid parses every diagram, whatever the names hold', () => {
  const random = fc.sample(fc.string({ unit: 'grapheme-ascii', minLength: 1 }), { numRuns: 25, seed: 1 });
  const names = [...AWKWARD, ...random.filter((name) => name.trim())];
  const diagramsOf = (map: object) => [...renderPages(planFor(map)).values()].flatMap(diagramsIn);
  const small = names.flatMap((name) => diagramsOf(named(name)));
  expect(small).toHaveLength(names.length * 2);
  const broken = 'flowchart LR\n  a["x"]"] --> b';
  expect(refusedByMermaid([...small, ...diagramsOf(largeMap()), broken])).toEqual([broken]);
});

test('a large map has every link in a picture that is small', () => {
  const map = largeMap();
  const pages = renderPages(planFor(map));
  expect([...pages.keys()]).toEqual(['map.md', ...map.meta.lanes.map(({ id }) => `map/lane-${id}.md`), 'map/flows.md']);
  const lanePages = [...pages].filter(([path]) => path.includes('lane-'));
  const drawn = lanePages.flatMap(([, text]) => diagramsIn(text)).map((text) => text.match(/(?<=\|")l\d+/g)!);
  expect(Math.max(...drawn.map((ids) => ids.length))).toBe(MOST_LINKS);
  expect(new Set(drawn.flat())).toEqual(new Set(map.links.map(({ id }) => id)));
});

test('a picture colours links by enforcement, and puts the failing ones first', () => {
  const { map } = planFor(largeMap());
  expect(linksPicture(map, map.links.slice(0, 2), new Set(['l1'])).split('\n')).toEqual([
    '```mermaid',
    'flowchart LR',
    '  n0["Block 0"]',
    '  n1["Block 1"]',
    '  n2["Block 7"]',
    '  n2 -->|"× l1"| n1',
    '  n2 -->|"l0"| n0',
    '  linkStyle 0 stroke:#2da44e,stroke-width:5px',
    '  linkStyle 1 stroke:#3b82f6,stroke-width:2px',
    '```',
    '',
    '<sub>Kept in agreement by: 🟦 duplicated · 🟩 one source</sub>',
  ]);
  expect(linksPicture(map, map.links.slice(0, 20), new Set(['l19']))).toMatch(/× l19.*6 more not drawn/s);
});
