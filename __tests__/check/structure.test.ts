import { describe, expect, test } from '@jest/globals';
import { agreeing, checkMap } from '../support/check.js';

const { join, files } = agreeing;
const keysOf = async (map: object, more = {}, config = {}) => {
  const { keys, error } = await checkMap({ joins: [join], ...map }, { ...files, ...more }, config);
  return error ?? keys;
};
const ours = [
  { id: 'a', code: ['one'] },
  { id: 'b', code: ['two/'] },
];
const anchored = { from_anchors: [{ path: 'one/v.txt' }], to_anchors: [{ path: 'two/v.txt' }] };
const linkOf = (more: object) => [{ id: 'l', from: 'a', to: 'b', ...more }];

test('anchors: a file, a text, a regex and a folder must be there', async () => {
  const good = [{ path: 'one/' }, { path: 'one/v.txt', find: 'v=1' }, { path: 'one/v.txt', regex: '^v=\\d$' }];
  expect(await keysOf({ blocks: [{ id: 'a', anchors: good }] })).toEqual([]);
  const lost = [{ path: 'one/v.txt', find: 'v=2' }];
  const finding = { detected_by: ['manual'], owner: 'team', next_step: 'mend', evidence: lost };
  const map = {
    blocks: [
      { id: 'a', docs: ['A.md'], anchors: [{ path: 'x/' }], waits_for: [{ what: 'b', anchors: lost }] },
      { id: 'b' },
    ],
    links: linkOf({ to_anchors: lost, contract: { enforcement: 'generated', defined_in: [{ path: 'one' }] } }),
    data: [{ id: 'd', origin: 'a', defined_in: [{ path: 'one/v.txt', regex: 'w' }] }],
    findings: [
      { id: 'SM-1', ...finding },
      { id: 'SM-2', ...finding, status: 'closed', closed_by: 'x' },
    ],
  };
  expect(await keysOf(map)).toEqual([
    'anchor:block:a:x/',
    'anchor:block:a.waits_for[0]:one/v.txt',
    'anchor:link:l.to_anchors:one/v.txt',
    'anchor:link:l.contract:one',
    'anchor:data:d.defined_in:one/v.txt',
    'anchor:finding:SM-1:one/v.txt',
    'path:block:a:A.md',
  ]);
});

describe('enforcement', () => {
  const byHand = { contract: { enforcement: 'duplicated' } };
  const oneEnd = { id: 'v', link: 'l', points: [join.points[0], join.points[0]] };
  const otherEnd = { id: 'w', link: 'l', points: [join.points[1], join.points[1]] };

  test.each([
    ['a guard on both ends is also their evidence', { links: linkOf(byHand), joins: [{ ...join, link: 'l' }] }, []],
    ['no contract', { links: linkOf(anchored) }, ['seam:undeclared:l']],
    ['no contract in one process', { links: linkOf({ ...anchored, transport: 'in-process' }) }, []],
    [
      'no source',
      { links: linkOf({ ...anchored, contract: { enforcement: 'generated' } }) },
      ['seam:owner-unanchored:l'],
    ],
    ['a guard that does not name the link', { links: linkOf({ ...anchored, ...byHand }) }, ['seam:unguarded:l']],
    ['a guard on one end', { links: linkOf(byHand), joins: [oneEnd] }, ['seam:unguarded:l', 'evidence:l:to_anchors']],
    ['two guards on one end each', { links: linkOf(byHand), joins: [oneEnd, otherEnd] }, ['seam:unguarded:l']],
    ['a link that is not current', { links: linkOf({ ...byHand, status: 'planned' }) }, []],
    [
      '"none" towards a third party',
      {
        blocks: [ours[0], { id: 'b' }],
        links: linkOf({ from_anchors: anchored.from_anchors, contract: { enforcement: 'none' } }),
      },
      [],
    ],
    [
      'ends that have code through a parent',
      {
        blocks: [
          { id: 'p', code: ['one'] },
          { id: 'a', parent: 'p' },
          { id: 'b' },
          { id: 'c', parent: 'b', code: ['two'] },
        ],
        links: linkOf(byHand),
        joins: [{ ...join, link: 'l' }],
      },
      [],
    ],
  ])('%s', async (_, map, keys) => expect(await keysOf({ blocks: ours, ...map })).toEqual(keys));
});

test('status: a link is no more alive than its ends, and a current flow uses current links', async () => {
  const blocks = [{ id: 'a' }, { id: 'b', status: 'legacy' }];
  const flows = [{ id: 'f', steps: [{ link: 'l' }] }];
  expect(await keysOf({ blocks, links: linkOf({ status: 'planned' }), flows })).toEqual([
    'status:l',
    'status:flow:f:1',
  ]);
  expect(await keysOf({ blocks, links: linkOf({ status: 'legacy' }) })).toEqual([]);
});

test('provenance follows carries and returns, in any order, through related blocks', async () => {
  const blocks = [{ id: 'a' }, { id: 'b' }, { id: 'b1', parent: 'b' }, { id: 'c' }, { id: 'far' }];
  const onward = { id: 'onward', from: 'c', to: 'b1', returns: ['d'] };
  const data = [{ id: 'd', origin: 'a', consumers: ['c', 'far'] }];
  expect(await keysOf({ blocks, data, links: [onward, ...linkOf({ carries: ['d'] })] })).toEqual([
    'provenance:consumer:d:far',
  ]);
  expect(await keysOf({ blocks, data: [{ id: 'd', origin: 'a' }], links: [onward] })).toEqual(['provenance:onward:d']);
});

test('coverage: every folder under a root belongs to a block or is ignored', async () => {
  const folders = { 'svc/a/x/f': '', 'svc/b/f': '', 'svc/old/f': '', 'svc/.cache/f': '', 'svc/file': '' };
  const ignore = ['svc/old', 'svc/gone'].map((path) => ({ path, reason: 'retired' }));
  const map = { meta: { coverage: { roots: ['svc/*', 'libs/*'], ignore } }, blocks: [{ id: 'a', code: ['svc/a/x'] }] };
  expect(await keysOf(map, folders)).toEqual([
    'coverage:empty-root:libs/*',
    'coverage:stale-ignore:svc/gone',
    'coverage:svc/b',
  ]);
});

test('a cited requirement is the first cell of a row', async () => {
  const map = { blocks: [{ id: 'a', requirements: ['R-1', 'R-2'] }] };
  const config = { requirements: { doc: 'R.md' } };
  expect(await keysOf(map, { 'R.md': '| R-1 | see R-2 |\n| x | R-2 |\n' }, config)).toEqual(['requirement:R-2']);
  expect(await keysOf(map, {}, config)).toEqual(['anchor:requirements']);
});
