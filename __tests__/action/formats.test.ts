import { symlinkSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { annotationsOf } from '../../scripts/runner/log.js';
import { PROBLEM_KINDS } from '../../src/check/kinds.js';
import { alertsOf } from '../../src/report/alerts.js';
import { sarifOf } from '../../src/report/sarif.js';
import { runCheck } from '../../src/run/run.js';
import { repositoryPaths } from '../../src/tree/repository.js';
import { WorkTree } from '../../src/tree/work-tree.js';
import { Repo, scratchFolder, type Files } from '../support/repo.js';
import { faultsOf } from '../support/sarif.js';
import { BUMP, list, placesIn, seamFiles } from './seam.js';

function inSubfolder(files: Files) {
  const repo = new Repo();
  new Repo(repo.path('a, b')).write({ ...seamFiles(), ...files });
  return repo.init();
}

async function sarifFor(files: Files) {
  const result = await runCheck({ tree: new WorkTree(new Repo().write({ ...seamFiles(), ...files }).root) });
  return sarifOf(alertsOf(result), { category: 'crossweft', inRepository: (path) => path }).runs[0];
}

test('--format sarif names files from the top of the repository, and links the other side', () => {
  const { status, json } = inSubfolder(BUMP).cli('check', '--root', 'a, b', '--format', 'sarif');
  const place = (file: string, line: number) => ({
    artifactLocation: { uri: `a%2C%20b/${file}` },
    region: { startLine: line, endLine: line, startColumn: 9, endColumn: 10 },
  });
  expect([status, faultsOf(json())]).toEqual([1, []]);
  expect(json().runs[0].results).toEqual([
    {
      ruleId: 'join-drift',
      ruleIndex: 0,
      level: 'error',
      message: { text: expect.stringMatching(/"1".*"2".* Re-read \[a, b\/client\.conf:3\]\(1\)\.$/) },
      locations: [{ physicalLocation: place('server.conf', 2) }],
      relatedLocations: [{ id: 1, physicalLocation: place('client.conf', 3), message: { text: 'The client side' } }],
      partialFingerprints: { primaryLocationLineHash: expect.stringMatching(/^[0-9a-f]{16}:1$/) },
      properties: { key: expect.stringMatching(/^join:version:/) },
    },
  ]);
});

test('--format sarif prints none without a verdict', () => {
  const { status, stdout, stderr } = inSubfolder({ 'crossweft.json': '{' }).cli(
    'check',
    '--root',
    'a, b',
    '--format',
    'sarif',
  );
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('crossweft.json:1')]);
});

test('--format github annotates the side that changed', () => {
  const repo = inSubfolder({}).write({ 'a, b/client.conf': BUMP['client.conf'] });
  const { status, stdout } = repo.cli('check', '--root', 'a, b', '--format', 'github', '--changed', 'HEAD');
  expect([status, stdout]).toEqual([1, expect.stringContaining('RESULT: FAIL')]);
  expect(annotationsOf(stdout)).toEqual([
    {
      level: 'error',
      file: 'a, b/client.conf',
      line: '3',
      col: '9',
      endColumn: '10',
      title: expect.stringMatching(/^join:version:\w{8}$/),
      message: expect.stringMatching(/server\.conf:2.*\nDecide which/),
    },
  ]);
});

test('a fingerprint outlives a move of its line, and is not shared', async () => {
  const prints = async (left: string) =>
    (await sarifFor({ 'left.txt': left })).results!.map((each) => each.partialFingerprints);
  const before = await prints(list('a', 'b', 'c', 'd', 'x', 'y'));
  expect(await prints(`\n\n${list('y', 'x', 'a', 'b', 'c', 'd')}`)).toEqual(before);
  expect(before[0]).not.toEqual(before[1]);
});

test('a known problem is no result, a stale finding is one, and every kind has a rule', async () => {
  const finding = (id: string, member: string) => ({
    id,
    detected_by: [`set:names:left-only:${member}`],
    owner: 'o',
    next_step: 'n',
  });
  const run = await sarifFor({
    'left.txt': list('a', 'b', 'c', 'd', 'x'),
    'seams/model/findings.json': { findings: [finding('SM-1', 'x'), finding('SM-2', 'gone')] },
  });
  expect(placesIn({ runs: [run] })).toEqual(['seams/model/findings.json:11']);
  expect(run.tool.driver.rules!.map(({ helpUri }) => helpUri)).toEqual(
    Object.keys(PROBLEM_KINDS).map((kind) => `https://github.com/crossweft/action/blob/v1/docs/problems.md#${kind}`),
  );
});

(process.platform === 'win32' ? test.skip : test)('a path is resolved through links, to the root too', () => {
  const repo = inSubfolder({});
  symlinkSync('server.conf', repo.path('a, b/link.conf'));
  const door = `${scratchFolder()}/door`;
  symlinkSync(repo.path('a, b'), door);
  expect(['link.conf', 'gone/file', '.'].map(repositoryPaths(door))).toEqual([
    'a, b/server.conf',
    'a, b/gone/file',
    'a, b',
  ]);
});
