import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { replayHistory } from '../../src/discover/drift/history.js';
import { openRoot } from '../../src/tree/joined-tree.js';
import { Repo } from '../support/repo.js';
import { faultsOf } from '../support/sarif.js';
import { Workflow } from '../support/workflow.js';
import { APP, iface, struct } from './support.js';

const MAP = 'seams/model/discovered.json';
const dropCarrier = (repo: Repo) => repo.replace('server/model.go', 'json:"carrier"', 'json:"-"');
const failing = (repo: Repo) =>
  repo
    .cli('check', '--json')
    .json()
    .new.map(({ key }) => key);

describe('--write', () => {
  test('writes a map that passes, and that a one-sided edit or a new component fails', () => {
    const repo = Repo.with({ ...APP, 'docs/a.md': '' }).replace('web/types.ts', '  id:', '  insured: boolean;\n  id:');
    expect(repo.cli('discover', '--write', '--coverage').status).toBe(0);
    const map = JSON.parse(repo.read(MAP));
    expect(map.blocks.map(({ id, code }) => [id, code])).toEqual([
      ['env', ['.env.example']],
      ['server', ['server']],
      ['web', ['web']],
    ]);
    expect(map.links.map(({ id, contract }) => `${id} ${contract.enforcement}`)).toEqual([
      'web-server duplicated',
      'server-env duplicated',
    ]);
    expect(map.findings).toMatchObject([
      { detected_by: ['set:web-parcel-fields:right-only:insured'], owner: 'unassigned' },
    ]);
    expect(repo.cli('check').status).toBe(0);
    expect(repo.cli('discover', '--json').json().seams).toEqual([]);

    dropCarrier(repo).replace('web/api.ts', '/api/carriers', '/api/couriers').write({ 'billing/a.py': '' });
    expect(failing(repo)).toEqual([
      'set:web-parcel-fields:right-only:carrier',
      'calls:web-server-calls:unserved:GET /api/couriers',
      'coverage:billing',
    ]);
  });

  test("run again, it adds what is new, keeps the user's edits and excuses nothing older", () => {
    const repo = Repo.with(APP);
    repo.cli('discover', '--write');
    const mine = repo.replace(MAP, '"links": [', '// Ours.\n  "links": [').read(MAP);
    expect(repo.cli('discover', '--write', '--json').json().files).toEqual([]);
    expect(repo.read(MAP)).toBe(mine);

    dropCarrier(repo).write({
      'server/depot.go': `package main\n${struct('Depot', 'city dock_count opens_at')}`,
      'web/depot.ts': iface('Depot', 'city dock_count opens_at floor'),
    });
    expect(repo.cli('discover', '--write', '--owner', 'depots', '--json').json()).toMatchObject({
      seams: [{ guard: { id: 'web-depot-fields', link: 'web-server' } }],
      blocks: [],
      links: [],
      findings: [{ detected_by: ['set:web-depot-fields:right-only:floor'], owner: 'depots' }],
    });
    expect(repo.read(MAP)).toContain('// Ours.');
    expect(failing(repo)).toEqual(['set:web-parcel-fields:right-only:carrier']);
  });
});

test('--since fails on a warning, and --history says which warnings still stand', () => {
  const repo = Repo.with(APP);
  const dropped = dropCarrier(repo).commit('Hide the carrier');
  const since = repo.cli('discover', '--since', 'HEAD^');
  expect(since.status).toBe(1);
  expect(since.stdout).toContain('{"seam":"fields:server/Parcel:web/IParcel","member":"carrier","reason":"<why>"}');

  const bumped = repo.replace('web/types.ts', '2031-04', '2032-01').commit('Bump');
  const mended = repo.replace('web/types.ts', '  carrier: string;\n', '').commit('Follow');
  expect(repo.cli('discover', '--since', 'HEAD^').status).toBe(0);
  expect(repo.cli('discover', '--history', '50', '--json').json()).toMatchObject({
    commits: 3,
    drift: [
      { commit: bumped, kind: 'value', members: ['2032-01', '2031-04'], stands: true },
      { commit: dropped, kind: 'fields', members: ['carrier'], stands: false, mended_by: mended },
    ],
  });
});

test('--history follows a side that lost its owner past the deletion of other files', async () => {
  const repo = Repo.with({ ...APP, 'web/aside.ts': 'export const aside = 1;\n' });
  dropCarrier(repo).commit('Hide the carrier');
  repo
    .replace('server/model.go', /type Parcel struct \{[^}]*\}/.exec(repo.read('server/model.go'))![0], '')
    .commit('Drop');
  repo.write({ 'web/aside.ts': null }).commit('Tidy');
  repo.write({ 'web/more.ts': 'export const more = 1;\n' }).commit('More');
  const { commits, drift } = await replayHistory(openRoot(repo.root), 50);
  expect([commits, drift.at(-1)]).toEqual([4, expect.objectContaining({ members: ['carrier'] })]);
});

test('--history skips a file that the clone lacks, unless it is code', async () => {
  const repo = Repo.with({ ...APP, 'logo.sketch': 'large', 'notes.ini': '' });
  repo.git('rm', '-q', 'notes.ini');
  repo.commit('Tidy');
  const lose = (path: string) => {
    const id = repo.git('rev-parse', `HEAD:${path}`).trim();
    rmSync(join(repo.root, '.git/objects', id.slice(0, 2), id.slice(2)), { force: true });
  };
  lose('logo.sketch');
  expect((await replayHistory(openRoot(repo.root), 1)).skipped).toEqual(['logo.sketch']);
  lose('web/api.ts');
  await expect(replayHistory(openRoot(repo.root), 1)).rejects.toThrow('web/api.ts');
});

test.each([[['--history', '0']], [['--write', '--since', 'HEAD']], [['--owner', 'x']], [['--since', 'nowhere']]])(
  '%j has no verdict',
  (args) => {
    const run = Repo.with({ 'a.txt': '' }).cli('discover', ...args, '--json');
    expect([run.status, run.json().ok]).toEqual([2, false]);
  },
);

describe('the Action, with no map', () => {
  test('warns in the comment, an annotation and SARIF', async () => {
    const flow = await Workflow.on(Repo.with(APP));
    dropCarrier(flow.branch()).commit();
    const run = await flow.pullRequest();
    expect([run.status, run.outputs.result]).toEqual([0, 'unmapped']);
    expect(run.comment).toContain('### ⚠️ Crossweft: 1 unguarded seam drifted');
    expect(run.comment).toContain('{"seam":"fields:server/Parcel:web/IParcel","member":"carrier","reason":"<why>"}');
    expect(run.annotations.filter(({ file }) => file)).toMatchObject([{ file: 'server/model.go' }]);
    expect(faultsOf(run.sarif())).toEqual([]);
    expect(run.sarif().runs[0].results).toMatchObject([{ ruleId: 'unguarded-drift', level: 'warning' }]);
  });

  test('fails with discover: fail', async () => {
    const flow = await Workflow.on(Repo.with(APP));
    dropCarrier(flow.branch()).commit();
    const run = await flow.pullRequest({ inputs: { discover: 'fail' } });
    expect([run.status, run.outputs.result]).toEqual([1, 'fail']);
  });

  test('a note neither fails nor starts a comment', async () => {
    const flow = await Workflow.on(Repo.with(APP));
    flow.branch().replace('server/model.go', '\tF0', '\tDepot string `json:"depot"`\n\tF0').commit();
    const run = await flow.pullRequest({ inputs: { discover: 'fail' } });
    expect([run.status, run.comment]).toEqual([0, undefined]);
    expect(run.report().drift).toMatchObject([{ level: 'note', members: ['depot'] }]);
  });
});
