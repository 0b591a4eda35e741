import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { checkMap } from '../support/check.js';
import { mapped, Repo } from '../support/repo.js';

const words = (path: string) => ({ paths: [path], regex: '(\\w+)' });
const sets = [{ id: 's', left: words('l'), right: words('r') }];
const drifted = () => Repo.with({ ...mapped({ sets }), l: 'a\nx\ny\n', r: 'a\n' });
const baseline = (repo: Repo, ...more: string[]) =>
  repo.cli('baseline', '--owner', 'team', '--next-step', 'mend', ...more);
const check = (repo: Repo) => repo.cli('check', '--json').json();
const findingOf = (key: string, more = {}) => ({ id: 'SM-1', detected_by: [key], owner: 'o', next_step: 'n', ...more });

test('a finding excuses its exact key while it is open or accepted', async () => {
  const run = (finding: object) => checkMap({ sets, findings: [finding] }, { l: 'a x', r: 'a' });
  expect(await run(findingOf('set:s:left-only:x'))).toMatchObject({ exitCode: 0, known: [{ finding: 'SM-1' }] });
  expect(
    (await run(findingOf('set:s:left-only:x', { status: 'accepted', defer_reason: 'missing-dep' }))).exitCode,
  ).toBe(0);
  expect((await run(findingOf('set:s:left-only:x', { status: 'closed', closed_by: 'z' }))).exitCode).toBe(1);
  expect(await run(findingOf('set:s:left-only'))).toMatchObject({
    keys: ['set:s:left-only:x'],
    stale_findings: ['SM-1:set:s:left-only'],
  });
});

test('a lost anchor is never excused, and the findings behind it are not called stale', async () => {
  const findings = [findingOf('anchor:set:s:l'), findingOf('set:s:left-only:x', { id: 'SM-2' })];
  expect(await checkMap({ sets, findings }, { r: 'a' })).toMatchObject({
    keys: ['anchor:set:s:l'],
    stale_findings: [],
  });
});

test('after a baseline new drift fails, and each fix closes just its own finding', () => {
  const repo = drifted();
  const { file, findings } = baseline(repo, '--json').json();
  expect(findings.map(({ detected_by }) => detected_by)).toEqual([['set:s:left-only:x'], ['set:s:left-only:y']]);
  expect(check(repo).ok).toBe(true);

  repo.write({ l: 'a\ny\nz\n', [file]: `\ufeff// kept\n${repo.read(file)}`.replaceAll('\n', '\r\n') });
  expect(check(repo)).toMatchObject({
    new: [{ key: 'set:s:left-only:z' }],
    stale_findings: [`${findings[0].id}:set:s:left-only:x`],
  });
  expect(baseline(repo)).toMatchObject({ status: 2, stderr: expect.stringContaining('--close-stale') });
  expect(repo.cli('findings').stdout).toContain(`${findings[0].id} (open, STALE, team`);
  expect(repo.cli('findings', '--close-stale', '--by', 'the fix').stdout).toBe(`closed ${findings[0].id}\n`);
  expect(repo.read(file)).toMatch(/^\ufeff\/\/ kept\r\n[^]*"closed_by": "the fix"\r\n/);

  // The same drift again needs a finding of its own.
  repo.write({ l: 'a\nx\ny\n' });
  expect(baseline(repo, '--json').json().findings[0].id).not.toBe(findings[0].id);
  expect(check(repo).ok).toBe(true);
});

test('--key records one problem, and --accept takes the reason', () => {
  const repo = drifted();
  expect(baseline(repo, '--key', 'set:s:left-only:q').stderr).toContain('Did you mean "set:s:left-only:x"?');
  const accepted = repo.cli(
    'baseline',
    '--owner',
    'team',
    '--key',
    'set:s:left-only:y',
    '--accept',
    '--reason',
    'by design',
    '--json',
  );
  expect(accepted.json().findings).toEqual([
    expect.objectContaining({ status: 'accepted', defer_reason: 'by design' }),
  ]);
  expect(check(repo).new.map(({ key }) => key)).toEqual(['set:s:left-only:x']);
});

test('nothing is written for a bad request, an inexcusable problem or no problem', () => {
  const repo = drifted();
  expect(repo.cli('baseline', '--owner', 'team').status).toBe(2);
  expect(baseline(repo, '--file', '../x.json').status).toBe(2);
  expect(baseline(repo, '--file', 'map.json').status).toBe(2);
  expect(baseline(repo.write({ r: null })).status).toBe(1);
  expect(baseline(repo.write({ r: 'a x y' })).status).toBe(0);
  expect(readdirSync(repo.path('seams/model'))).toEqual(['map.json']);
});

test.each([
  ['the same problems under two owners', 'a\nx\ny\n', 2],
  ['overlapping problems', 'a\nx\ny\nz\n', 3],
])('two branches that baseline %s merge cleanly and pass', (_, left, findings) => {
  const repo = drifted();
  repo.git('checkout', '-qb', 'other');
  repo.write({ l: left }).cli('baseline', '--owner', 'others', '--next-step', 'later');
  repo.commit();
  repo.git('checkout', '-q', 'main');
  baseline(repo);
  repo.commit();
  repo.git('merge', '-q', '--no-edit', 'other');
  expect(check(repo)).toMatchObject({ ok: true, counts: { findings } });

  repo.replace('l', 'x\n', '').cli('findings', '--close-stale', '--by', 'the fix');
  expect(check(repo).ok).toBe(true);
});
