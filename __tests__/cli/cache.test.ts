import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { mapped, Repo, scratchFolder } from '../support/repo.js';

const entriesIn = (cache: string) =>
  readdirSync(cache, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test('a missing, warm, stale, corrupt or unwritable cache gives the verdict of none', () => {
  const repo = Repo.shop();
  const cache = scratchFolder();
  const check = (env: object) => repo.cliWith({ env }, 'check', '--json').json();
  const cached = () => check({ CROSSWEFT_CACHE_DIR: cache });
  const clean = check({ CROSSWEFT_NO_CACHE: '1' });
  expect(clean.ok).toBe(true);
  expect([cached(), cached()]).toEqual([clean, clean]);
  expect(entriesIn(cache).length).toBeGreaterThan(3);

  // An edit that keeps the size and the time.
  const { atime, mtime } = statSync(repo.path('web/src/api.ts'));
  repo.replace('web/src/api.ts', 'total_cents', 'total_cenTs');
  utimesSync(repo.path('web/src/api.ts'), atime, mtime);
  const drifted = check({ CROSSWEFT_NO_CACHE: '1' });
  expect(drifted.ok).toBe(false);
  expect(cached()).toEqual(drifted);

  for (const file of entriesIn(cache)) writeFileSync(file, readFileSync(file, 'utf8').replaceAll('cenTs', 'cents'));
  expect(cached()).toEqual(drifted);
  for (const file of entriesIn(cache)) writeFileSync(file, '{"cut');
  expect(cached()).toEqual(drifted);
  expect(check({ CROSSWEFT_CACHE_DIR: repo.path('crossweft.json/inside') })).toEqual(drifted);
  expect(repo.git('status', '--short')).toBe('M web/src/api.ts');
});

test('a file that has settled is known by its stamp, and an edit that hides its time still shows', async () => {
  const repo = Repo.shop();
  const check = () => repo.cli('check', '--json').json();
  utimesSync(repo.path('web/src/api.ts'), 1e9, 1e9);
  await setTimeout(3100);
  const clean = check();
  expect([clean.ok, check()]).toEqual([true, clean]);

  utimesSync(repo.replace('web/src/api.ts', 'total_cents', 'total_cenTs').path('web/src/api.ts'), 1e9, 1e9);
  await setTimeout(3100);
  expect(check().new.map(({ guard }) => guard)).toEqual(['set:order-fields', 'set:order-fields']);
});

test('one side of a calls guard is kept only until a file of that side changes', () => {
  const calls = [{ id: 'c', server: { paths: ['api/*.js'] }, client: { paths: ['web/*.js'] } }];
  const repo = Repo.with({
    ...mapped({ calls }),
    'api/app.js': "import express from 'express';\nconst app = express();\napp.get('/v1/orders', list);",
    'web/base.js': "export const BASE = '/v1';",
    'web/orders.js': "import { BASE } from './base.js';\nfetch(`${BASE}/orders`);",
  });
  const keys = () =>
    repo
      .cli('check', '--json')
      .json()
      .new.map(({ key }) => key);
  expect(keys()).toEqual([]);
  repo.replace('api/app.js', '/v1/orders', '/v1/basket');
  expect(keys()).toEqual(['calls:c:unserved:GET /v1/orders']);
  repo.replace('web/base.js', '/v1', '/v2');
  expect(keys()).toEqual(['calls:c:unserved:GET /v2/orders']);
  repo.replace('api/app.js', '/v1/basket', '/v2/orders');
  expect(keys()).toEqual([]);
});
