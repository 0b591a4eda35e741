import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';
import { events, Workflow } from '../support/workflow.js';
import { BUMP, list, names, OFFLINE, onSeam, placesIn, proposing } from './seam.js';

describe('the inputs', () => {
  test('each wrong value is named, and there is no verdict whatever fail-on says', async () => {
    const inputs = { command: 'baseline', changed: 'yes', 'fail-on': 'never' };
    const run = await (await proposing()).pullRequest({ inputs });
    expect([run.status, run.outputs.result, run.writes]).toEqual([2, 'error', []]);
    expect(run.messages('error')).toEqual([
      'the input "changed" is "yes", not one of false, true',
      '"command: baseline" needs the inputs "owner" and "next-step"',
      'Crossweft has no verdict.',
    ]);
  });

  test('html writes the report, with links to the commit that was read', async () => {
    const run = await (await proposing(BUMP)).pullRequest({ inputs: { ...OFFLINE, html: true } });
    expect(readFileSync(run.outputs['html-file'], 'utf8')).toMatch(/<a href="[^"]*\/blob\/[0-9a-f]{40}\/[^"]*#L\d+"/);
  });

  test('changed runs the touched guards alone, and uploads nothing', async () => {
    const flow = await proposing({ 'left.txt': list('d', 'c', 'b', 'a') }, BUMP);
    const run = await flow.pullRequest({ inputs: { changed: true } });
    expect([run.status, run.outputs['sarif-file'], run.writes]).toEqual([0, '', ['POST issues/7/comments']]);
    expect(run.report().changed_only).toMatchObject({ guards_run: 1, guards_total: 2 });
  });

  test.each([
    ['never', BUMP, {}],
    ['introduced', { 'README.md': 'Hello' }, BUMP],
  ])('fail-on: %s passes the step, and still tells of the problem', async (failOn, change, base) => {
    const run = await (await proposing(change, base)).pullRequest({ inputs: { ...OFFLINE, 'fail-on': failOn } });
    expect([run.status, run.outputs.result, run.outputs.problems]).toEqual([0, 'fail', '1']);
    expect(run.annotations.map(({ level }) => level)).toEqual(['warning']);
    expect(run.sarif().runs[0].results).toHaveLength(1);
  });

  test.each([
    ['fail', [], 1, 'error'],
    ['fail', ['bug', 'Seams OK'], 0, 'notice'],
  ])('weakening: %s with the labels %j', async (weakening, labels, status, level) => {
    const flow = await proposing({ ...BUMP, ...mapped({ sets: [names] }) });
    const run = await flow.pullRequest({ labels, inputs: { ...OFFLINE, weakening, 'weakening-label': 'seams ok' } });
    expect(run.status).toBe(status);
    expect(run.annotations[0]).toMatchObject({ level, title: 'The map was weakened: join:version' });
    expect(run.sarif().runs[0].results).toEqual([]);
  });

  test('a SARIF file that cannot be written is a warning, and the upload goes on', async () => {
    const flow = await proposing();
    const run = await flow.pullRequest({ inputs: { 'sarif-file': 'left.txt/out.sarif', comment: 'never' } });
    expect([run.status, run.outputs['sarif-file'], flow.github.uploads.length]).toEqual([1, '', 1]);
    expect(run.messages('warning')).toEqual([expect.stringContaining('"sarif-file" was not written')]);
  });
});

describe("the repository's own code", () => {
  const validator = {
    'seams/validators/validate_env.mjs': `
      if (process.argv.includes('--self-test')) console.log('SELF-TEST: checks=1');
      else {
        console.log('::error::' + Object.values(process.env).some((value) => value.includes('ghs_')));
        console.log('SCANNED: files=1 items=1');
        process.exitCode = 1;
      }`,
  };
  const inputs = { validators: true, 'upload-sarif': false };

  test('a validator that fails is counted, annotated and commented, and never sees the token', async () => {
    const run = await (await proposing(validator)).pullRequest({ inputs });
    expect([run.status, run.outputs.result, run.outputs.problems]).toEqual([1, 'fail', '1']);
    expect(run.annotations.map(({ file }) => file)).toEqual(['seams/validators/validate_env.mjs', undefined]);
    expect(run.report().validators.validators[0].output).toContain('::error::false');
    expect(run.comment).toContain('1 validator fails');
  });

  test('a validator is refused on workflow_run', async () => {
    const flow = await onSeam(validator);
    const run = await flow.run(events.onBranch(flow.repo.root, 'workflow_run'), { inputs: { validators: true } });
    expect([run.status, run.writes]).toEqual([2, []]);
    expect(run.messages('error')[0]).toContain("the repository's own code");
  });
});

describe('discover', () => {
  const go = (fields: string[]) => ({
    'server/order.go': `package main\n\ntype Order struct {\n${fields.map((name) => `\tF${name} int \`json:"${name}"\`\n`).join('')}}\n`,
  });
  const fields = ['id', 'email', 'currency', 'discount', 'total'];
  const unguarded = {
    ...go(fields),
    'web/order.ts': `export interface Order {\n${fields.map((name) => `  ${name}: number;\n`).join('')}}\n`,
  };
  const dropped = go(fields.filter((name) => name !== 'discount'));

  test('warns without a map, where the field was; its alert is for the pull request alone', async () => {
    const flow = await Workflow.on(Repo.with(unguarded));
    flow.branch().write(dropped).commit();
    const run = await flow.pullRequest();
    expect([run.status, run.outputs.result, run.outputs.problems]).toEqual([0, 'unmapped', '0']);
    expect(run.annotations).toMatchObject([{ level: 'warning', file: 'server/order.go', line: '6' }]);
    expect([placesIn(flow.github.uploads[0].sarif), flow.github.uploads[0].errors]).toEqual([
      ['server/order.go:6'],
      [],
    ]);
    expect(run.comment).toContain('web/order.ts');

    const pushed = await flow.push({ branch: 'feature', inputs: OFFLINE });
    expect([pushed.messages('warning').length, placesIn(pushed.sarif())]).toEqual([1, []]);
  });

  test.each([
    ['auto', 0, '0', ['warning']],
    ['fail', 1, '1', ['error', 'error']],
  ])('%s beside a map', async (discover, status, problems, levels) => {
    const run = await (await proposing(dropped, unguarded)).pullRequest({ inputs: { ...OFFLINE, discover } });
    expect([run.status, run.outputs.problems]).toEqual([status, problems]);
    expect(run.annotations.map(({ level }) => level)).toEqual(levels);
  });
});

describe('without a map', () => {
  test('a run with no change to look at either closes no alert', async () => {
    const run = await (await Workflow.on(Repo.with({ 'README.md': 'Hello' }))).schedule();
    expect([run.outputs.result, run.outputs['sarif-file'], run.writes]).toEqual(['unmapped', '', []]);
  });

  test('a repository that never had one is unmapped, and quiet without permissions', async () => {
    const flow = await Workflow.on(Repo.with({ 'README.md': 'Hello' }));
    flow.github.permissions = [];
    flow.branch().write({ 'README.md': 'Goodbye' }).commit();
    const run = await flow.pullRequest();
    expect([run.status, run.outputs.result, run.annotations, run.comment]).toEqual([0, 'unmapped', [], undefined]);
    expect(run.summary).toContain('nothing is guarded yet');
    expect(run.summary).toContain('`npx --allow-git=root github:crossweft/action#v1 discover --write`');
  });

  test.each([
    ['deletes the map', { 'crossweft.json': null }, '.', 'deletes or empties the map'],
    ['has no such root', BUMP, 'service', 'is no folder'],
  ])('a change that %s is an error', async (_, change, root, cause) => {
    const run = await (await proposing(change)).pullRequest({ inputs: { root, 'fail-on': 'never' } });
    expect([run.status, run.outputs.result]).toEqual([2, 'error']);
    expect(run.messages('error')[0]).toContain(cause);
    expect(run.writes).not.toContain('POST code-scanning/sarifs');
  });
});

describe('baseline', () => {
  const inputs = { command: 'baseline', owner: 'platform', 'next-step': 'Align the versions.' };
  const dispatch = (flow: Workflow) => flow.run(events.onBranch(flow.repo.root, 'workflow_dispatch'), { inputs });

  test('leaves one new file in the checkout, and uploads nothing', async () => {
    const run = await dispatch(await onSeam(BUMP));
    const clone = new Repo(run.workspace);
    const file = run.outputs['baseline-file'];
    expect([run.status, run.outputs.result, run.writes]).toEqual([0, 'pass', []]);
    expect(clone.git('status', '--porcelain')).toBe(`?? ${file}`);
    expect(JSON.parse(clone.read(file)).findings).toMatchObject([
      { owner: 'platform', next_step: inputs['next-step'] },
    ]);
    expect(run.summary).toContain(file);
  });

  test('renders the pages again where stale ones would fail the check', async () => {
    const flow = await onSeam({ ...BUMP, 'crossweft.json': { check_rendered_docs: true } });
    flow.repo.cli('render');
    flow.repo.commit();
    const run = await dispatch(flow);
    expect([run.status, new Repo(run.workspace).git('diff', '--name-only')]).toEqual([0, 'seams/map.md']);
  });

  test('fails on what no finding can excuse', async () => {
    const run = await dispatch(await onSeam({ 'client.conf': 'nothing\n' }));
    expect([run.status, run.outputs['baseline-file']]).toEqual([1, undefined]);
    expect(new Repo(run.workspace).git('status', '--porcelain')).toBe('');
  });
});
