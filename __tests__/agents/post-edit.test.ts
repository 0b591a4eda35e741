import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readPayload } from '../../src/agents/payload.js';
import { mapped, Repo, scratchFolder } from '../support/repo.js';
import { conversation, files, map, shop, under, version } from './support.js';

const plain = (some) => new Repo().write(some);

test('names the link, the side, the file to re-read, the guards and the disagreement', async () => {
  const talk = conversation(plain({ ...files(), ...version('2') }));
  expect((await talk.edited('api/main.go')).split('\n')).toEqual([
    'Crossweft: this edit touches 1 seam.',
    '- web-api (web → api, duplicated): you changed api (api/main.go). Re-read web/api.ts. Guards: DISAGREES: join:version.',
    'Disagreeing now:',
    expect.stringMatching(/^✗ join:version:[0-9a-f]{8}$/),
    '  version differs: "2" at api/main.go:1, but "1" at web/api.ts:1.',
    '  → Decide which value is right and bring the other side in line.',
  ]);
  expect(await talk.edited('jobs/a.py')).toBe(
    'Crossweft: this edit touches 1 seam.\n- join:limit: you changed jobs/a.py. Re-read jobs/b.rb. Guards: agrees: join:limit.',
  );
  expect(await talk.edited('README.md')).toBeNull();
});

test('a file that a glob reaches is on the seam only while it takes part', async () => {
  const side = (glob) => ({ paths: [glob], regex: 'env (\\w+)' });
  const repo = plain({
    ...mapped({ sets: [{ id: 'env', left: side('src/*.go'), right: side('.env') }] }),
    ...{ 'src/a.go': 'env PORT', 'src/b.go': 'env HOST', 'src/c.go': 'nothing', '.env': 'env PORT env HOST' },
  });
  const talk = conversation(repo);
  expect(await talk.edited('src/c.go')).toBeNull();
  expect(await talk.edited('src/a.go')).toContain('Re-read .env');
  repo.write({ 'src/a.go': 'nothing' });
  expect(await talk.edited('src/a.go')).toContain('set:env:right-only:PORT');
});

test('stays short for a file on fifty seams, with the one that disagrees first', async () => {
  const ids = Array.from({ length: 50 }, (_, index) => `v${index}`);
  const joins = ids.map((id) => ({
    id,
    points: ['hub.go', `${id}.ts`].map((path) => ({ path, regex: `${id}=(\\d)` })),
  }));
  const repo = plain({
    ...mapped({ joins }),
    ...Object.fromEntries(ids.map((id) => [`${id}.ts`, `${id}=1`])),
    'hub.go': ids.map((id) => `${id}=${id === 'v49' ? 2 : 1}`).join('\n'),
  });
  const one = await conversation(repo).edited('hub.go');
  expect(one.split('\n')[1]).toBe('- join:v49: you changed hub.go. Re-read v49.ts. Guards: DISAGREES: join:v49.');
  expect(one).toMatch(/and \d+ more seams, with .* to re-read\. To list them: crossweft impact hub\.go/);
  const all = await conversation(repo.write({ 'hub.go': ids.map((id) => `${id}=2`).join('\n') })).edited('hub.go');
  expect(all).toMatch(/and \d+ more problems/);
  expect(all.length).toBeLessThan(3500);
});

test("finds the root from a subfolder, and from a monorepo's edited file", async () => {
  const repo = plain(under('shop', files()));
  const root = repo.path('shop');
  for (const cwd of ['.', 'shop/web']) {
    const note = await conversation(repo, { cwd }).edited('shop/api/main.go');
    expect(note).toContain(`Crossweft (paths are relative to ${root}): this edit touches 1 seam.`);
  }
});

(process.platform === 'win32' ? test.skip : test)('a deleted file is found through a linked folder', async () => {
  const link = join(scratchFolder(), 'link');
  symlinkSync(plain(files()).write({ api: null }).root, link);
  expect(await conversation(new Repo(link)).edited('api/main.go')).toContain('anchor:join:version:api/main.go');
});

(process.platform === 'win32' ? test.skip : test)('a linked file is found by the name that the map has', async () => {
  const repo = plain({ ...files(), 'real.py': 'LIMIT = "5"' }).write({ 'jobs/a.py': null });
  symlinkSync('../real.py', repo.path('jobs/a.py'));
  expect(await conversation(repo).edited('jobs/a.py')).toContain('Re-read jobs/b.rb');
});

test('a map that does not load is not taken for no seam', async () => {
  const talk = conversation(plain({ ...files(), 'seams/model/map.json': '{"joins": [' }));
  expect(await talk.edited('api/main.go')).toMatch(/^Crossweft: the seams were not checked: seams\/model\/map.json:1/);
  expect(await talk.start()).toContain('the seam map does not load');
});

test("of the hooks, only stop runs the repository's plugins", async () => {
  const repo = shop({ plugins: [{ path: 'probe.mjs', kind: 'probe', reads: ['api/main.go'] }] });
  const trace = repo.path('ran');
  repo.write({
    'probe.mjs': `import { writeFileSync } from 'node:fs';
      export async function check({ read }) {
        writeFileSync(${JSON.stringify(trace)}, await read('api/main.go'));
        return { compared: 1, problems: [{ key: 'old', message: 'It was always so.' }] };
      }`,
    'seams/model/map.json': { ...map, probe: [{}] },
  });
  const talk = conversation(repo);
  await talk.start();
  expect(await talk.edited('api/main.go')).toContain('runs when you stop: plugin:probe');
  expect(existsSync(trace)).toBe(false);
  expect(await talk.stop()).toEqual({ systemMessage: expect.stringContaining('from before this conversation') });
  expect(existsSync(trace)).toBe(true);
  repo.replace('api/main.go', '\n', '\n// A remark.\n');
  expect(await talk.stop()).toEqual({ decision: 'block', reason: expect.stringContaining('probe:old') });
});

const PATCH =
  '*** Begin Patch\r\n*** Update File: a b.go\r\n*** Move to: c.go\r\n+*** Add File: no\r\n*** Delete File: d.go\r\n';

test.each([
  ['a patch', { tool_name: 'apply_patch', tool_input: { command: PATCH } }, ['a b.go', 'c.go', 'd.go']],
  ['a bare patch', { toolName: 'apply_patch', toolArgs: PATCH }, ['a b.go', 'c.go', 'd.go']],
  ['arguments as an object', { toolName: 'create', toolArgs: { path: 'a.go', file_text: PATCH } }, ['a.go']],
  ['a notebook', { tool_name: 'NotebookEdit', tool_input: { notebook_path: 'a.ipynb' } }, ['a.ipynb']],
  ['a tool that reads', { toolName: 'view', toolArgs: '{"path": "a.go"}' }, []],
  ['an editor that views', { toolName: 'str_replace_editor', toolArgs: { command: 'view', path: 'a.go' } }, []],
  ['an edit that names no file', { tool_name: 'Edit', tool_input: { file_path: 7 } }, undefined],
])('the edited files of %s', (_, fields, paths) => {
  const cwd = scratchFolder();
  expect(readPayload(JSON.stringify({ cwd, ...fields })).edited).toEqual(paths?.map((path) => join(cwd, path)));
});

test("Cursor, running Claude Code's hooks, is answered in its own dialect unless it has its own hooks", async () => {
  const repo = plain(files());
  const edit = { cursor_version: '2.4.0', tool_name: 'Write', tool_input: { path: 'api/main.go' } };
  expect(Object.keys(await conversation(repo).call('post-edit', edit))).toEqual(['additional_context']);
  repo.write({ '.cursor/hooks.json': { hooks: { postToolUse: [{ command: 'crossweft hook cursor post-edit' }] } } });
  expect(await conversation(repo).call('post-edit', edit)).toBeNull();
});
