import { describe, expect, test } from '@jest/globals';
import { auditMarkdown } from '../../src/report/audit.js';
import { runAudit } from '../../src/run/audit.js';
import { Repo } from '../support/repo.js';
import { events } from '../support/workflow.js';
import { BUMP, list, NO_UPLOAD, OFFLINE, onSeam, seamFiles, version } from './seam.js';

const finding = (id: string, member: string, rest: object = {}) => ({
  id,
  detected_by: [`set:names:left-only:${member}`],
  owner: '@acme/web',
  next_step: 'Add it.',
  ...rest,
});
const owing = (findings: object[], ...members: string[]) => ({
  'left.txt': list('a', 'b', 'c', 'd', ...members),
  'seams/model/findings.json': { findings },
});

describe('the tracking issue', () => {
  test('opens, rests, survives a run without a verdict, closes and reopens', async () => {
    const flow = await onSeam(BUMP);
    const { github, repo } = flow;
    const audit = () => flow.schedule({ inputs: NO_UPLOAD });

    const first = await flow.schedule();
    expect([first.status, first.writes]).toEqual([1, ['POST code-scanning/sarifs', 'POST issues']]);
    expect(github.uploads[0].ref).toBe('refs/heads/main');
    expect(github.issues).toMatchObject([{ title: 'Crossweft audit', state: 'open' }]);
    expect(github.issues[0].body).toContain('https://github.example/acme/shop/blob/main/client.conf#L3');

    repo.write({ 'README.md': 'Another commit' }).commit();
    expect((await audit()).writes).toEqual([]);

    repo.write({ 'seams/model/broken.json': '{' }).commit();
    const broken = await flow.schedule();
    expect([broken.status, broken.writes]).toEqual([2, []]);

    repo.write({ 'seams/model/broken.json': null, 'server.conf': 'version=2\n' }).commit();
    expect([(await audit()).status, github.issues[0].state]).toEqual([0, 'closed']);
    expect(github.issues[0].body).toContain('nothing is owed');

    repo.write(owing([finding('SM-1', 'x')], 'x')).commit();
    const reopened = await audit();
    expect([reopened.status, reopened.writes]).toEqual([0, ['PATCH issues/1']]);
    expect(github.issues).toMatchObject([{ state: 'open', body: expect.stringContaining('1 open finding') }]);
  });

  test('is found on a later page, past a pull request and a copy that bear its marker', async () => {
    const flow = await onSeam(BUMP);
    const { github } = flow;
    github.graphqlLogin = 'github-actions';
    const body = '<!-- crossweft:audit crossweft -->\nold';
    const add = (rest: object) =>
      github.issues.push({ number: github.issues.length + 1, state: 'open', user: github.viewer, body, ...rest });
    add({ state: 'closed', title: 'Renamed by the team' });
    add({ pull_request: {} });
    add({ user: { login: 'mallory' } });
    while (github.issues.length < 120) add({ body: 'Another report' });
    expect((await flow.schedule({ inputs: NO_UPLOAD })).writes).toEqual(['PATCH issues/1']);
    expect(github.issues[0]).toMatchObject({ state: 'open', title: 'Renamed by the team' });
  });

  test('is not opened for accepted findings, nor from another branch', async () => {
    const flow = await onSeam(owing([finding('SM-1', 'x', { status: 'accepted', defer_reason: 'Legacy' })], 'x'));
    expect((await flow.schedule({ inputs: NO_UPLOAD })).writes).toEqual([]);

    flow.branch().write(BUMP).commit();
    const event = events.onBranch(flow.repo.root, 'workflow_dispatch', 'feature');
    const run = await flow.run(event, { inputs: { ...NO_UPLOAD, command: 'audit' } });
    expect([run.status, run.writes]).toEqual([1, []]);
  });

  test.each([
    [{ issuesEnabled: false }, 'Turn on Issues'],
    [{ permissions: [] }, '"issues: write"'],
  ])('with %j, the summary has it all', async (settings, remedy) => {
    const flow = await onSeam(owing([finding('SM-1', 'x')], 'x'));
    Object.assign(flow.github, settings);
    const run = await flow.schedule({ inputs: NO_UPLOAD });
    expect([run.status, run.messages('warning')]).toEqual([0, [expect.stringContaining(remedy)]]);
    expect(run.summary).toContain('SM-1');
  });
});

test('an overdue finding fails the audit, and never the check', async () => {
  const flow = await onSeam(owing([finding('SM-1', 'x', { due: '2020-01-31' })], 'x'));
  const audit = await flow.schedule({ inputs: OFFLINE });
  expect([audit.status, audit.outputs.result]).toEqual([1, 'fail']);
  expect(audit.annotations[0]).toMatchObject({ title: 'SM-1 is overdue', file: 'seams/model/findings.json' });
  expect(audit.messages('error').at(-1)).toContain('found 1 overdue finding.');
  expect(audit.report().audit).toEqual({ owed: 1, open: ['SM-1'], overdue: ['SM-1'], accepted: [] });
  expect((await flow.schedule({ inputs: { ...OFFLINE, command: 'check' } })).status).toBe(0);
});

describe('the text of an audit', () => {
  async function textOf(files: object, budget = 60_000) {
    const result = await runAudit({ tree: new Repo().write({ ...seamFiles(), ...files }).root });
    return auditMarkdown(result, result.audit!, { permalink: () => undefined, budget });
  }

  test('has new drift, stale findings, open ones by owner, accepted ones and the links', async () => {
    const findings = [
      finding('SM-1', 'v', { since: '2026-01-05', due: '2999-01-01' }),
      finding('SM-2', 'w', { owner: 'dana', due: '2020-01-31', title: 'Ask @dana | #1' }),
      finding('SM-3', 'x', { status: 'accepted', defer_reason: 'Only old clients send it.', due: '2020-01-31' }),
      finding('SM-4', 'gone'),
      finding('SM-5', 'done', { status: 'closed', closed_by: 'a fix' }),
    ];
    const link = (id: string, to: string, enforcement: string) => ({
      id,
      from: 'client',
      to,
      contract: { enforcement },
    });
    const map = {
      blocks: [{ id: 'client', code: ['client.conf'] }, { id: 'server', code: ['server.conf'] }, { id: 'bank' }],
      links: [
        link('api', 'server', 'duplicated'),
        { ...link('pay', 'bank', 'none'), from_anchors: [{ path: 'client.conf' }] },
        { ...link('old', 'bank', 'convention'), status: 'legacy' },
      ],
      joins: [{ ...version, link: 'api' }],
    };
    expect(await textOf({ ...seamFiles(map), ...BUMP, ...owing(findings, 'v', 'w', 'x') })).toMatchSnapshot();
  });

  test('keeps the overdue when there is no room for all', async () => {
    const members = Array.from({ length: 400 }, (_, index) => `m${index}`);
    const findings = members.map((member, index) =>
      finding(`SM-${index}`, member, index === 399 ? { due: '2020-01-31' } : {}),
    );
    const text = await textOf(owing(findings, ...members), 5000);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(5000);
    expect(text).toMatch(/400 open findings \(1 overdue\)[^]*SM-399[^]*and \d+ more/);
  });
});
