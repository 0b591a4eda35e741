import { expect, test } from '@jest/globals';
import { discover } from '../../src/discover/discover.js';
import { leftOutBy } from '../../src/discover/survey/hand-written.js';
import { discoveryText } from '../../src/report/discovery.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { APP, confident, edited } from './support.js';

test('a bug comes first and names both sides, and a sound seam takes one line', async () => {
  const files = edited(APP, { 'web/api.ts': ['/api/carriers', '/api/carrier'] });
  const lines = discoveryText(await discover(new OverlayTree(files)), 'crossweft').split('\n');
  expect(lines[1]).toBe(
    '  "GET /api/carrier" is in web/api.ts:4, but server does not have it. The nearest is "GET /api/carriers" at server/main.go:13.',
  );
  expect(lines).toContain('✓ fields:server/Parcel:web/IParcel server/model.go:2, web/types.ts:1');
});

test.each([
  [1, '!DEPOT_NEW0'],
  [4, 'DEPOT_NEW0'],
])('of %i variables that an example lacks, the first is %s', async (lacking, first) => {
  const names = (word: string, length: number) => Array.from({ length }, (_, index) => `DEPOT_${word}${index}`);
  const listed = names('OLD', 20);
  const files = {
    'server/package.json': '{}',
    'server/a.js': [...listed, ...names('NEW', lacking)].map((name) => `use(process.env.${name});`).join('\n'),
    '.env.example': listed.map((name) => `${name}=\n`).join(''),
  };
  expect((await confident(files))['env:.env.example:server'][0]).toBe(first);
});

test.each([
  ['src/Controllers/V1/External/MoviesController.cs', undefined],
  ['src/external/zlib/inflate.c', '*/external/*'],
  ['src/wwwroot/translations/en.json', undefined],
  ['src/wwwroot/lib/grid/i18n/en.json', '*/wwwroot/*'],
])('%s is left out by %s', (path, pattern) => {
  expect(leftOutBy(path)).toBe(pattern);
});
