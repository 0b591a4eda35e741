import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { cleanEnv, cliPath } from '../support/repo.js';
import { files, shop, under, version } from './support.js';

const repo = shop();
const client = new Client({ name: 'test', version: '1.0.0' });

beforeAll(() =>
  client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [cliPath, 'mcp'],
      cwd: repo.path('web'),
      env: cleanEnv,
    }),
  ),
);
afterAll(() => client.close());

async function call(name, args = {}) {
  const { structuredContent, content, isError } = await client.callTool({ name, arguments: args });
  expect(JSON.parse(content[0].text)).toEqual(structuredContent);
  return { isError, ...structuredContent };
}

test('offers five tools, all read-only', async () => {
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
    ['check', 'impact', 'other_side', 'show', 'discover'].map((name) => [name, true]),
  );
});

test('other_side takes any spelling of a path, and refuses a mistyped one', async () => {
  const seams = [{ seam: 'web-api', side: 'web', reread: ['api/main.go'], guards: ['join:version'] }];
  for (const path of ['web/api.ts', 'api.ts', repo.path('web/api.ts')]) {
    expect(await call('other_side', { path })).toEqual({
      isError: false,
      path: 'web/api.ts',
      reread: ['api/main.go'],
      seams,
    });
  }
  expect(await call('other_side', { path: 'README.md' })).toMatchObject({ isError: false, seams: [] });
  expect(await call('other_side', { path: 'web/apy.ts' })).toMatchObject({ isError: true, ok: false });
});

test('sees an edit made while it runs; drift is an answer', async () => {
  expect(await call('check')).toMatchObject({ isError: false, ok: true, new: [] });
  repo.write(version('2'));
  expect(await call('check')).toEqual({ isError: false, ...repo.cli('check', '--json').json(), ok: false });
  expect(await call('check', { changed: 'HEAD' })).toMatchObject({ changed_only: { guards_run: 1 } });
  expect(await call('impact')).toMatchObject({ links: [{ link: 'web-api', recheck: ['web/api.ts'] }] });
  const [{ guards }] = (await call('show', { id: 'version' })).shown;
  expect(guards[0].sides.map(({ values }) => values[0].value)).toEqual(['2', '1']);
});

test('discover finds a seam that is not on the map, and writes nothing', async () => {
  repo.write({
    'api/order.go':
      'package api\n\ntype Order struct {\n\tID string `json:"id"`\n\tTotalCents int `json:"total_cents"`\n\tCurrency string `json:"currency"`\n\tCouponCode string `json:"coupon_code"`\n}\n',
    'web/order.ts':
      'export interface Order {\n  id: string;\n  total_cents: number;\n  currency: string;\n  coupon_code: string;\n}\n',
  });
  repo.commit();
  const { seams } = await call('discover');
  expect(seams.map(({ kind, sides }) => [kind, sides.map(({ path }) => path).sort()])).toContainEqual([
    'fields',
    ['api/order.go', 'web/order.ts'],
  ]);
  expect(repo.git('status', '--short')).toBe('');
});

test('no verdict is an error result, and the server goes on', async () => {
  repo.write({ 'seams/model/map.json': '{', ...under('other', files()) });
  expect(await call('check')).toMatchObject({ isError: true, ok: false, result: 'error' });
  expect(await call('show', { id: 'version' })).toMatchObject({
    isError: true,
    error: expect.stringContaining('map.json:1'),
  });
  expect(await call('check', { root: repo.path('other') })).toMatchObject({ isError: false, ok: true });
});
