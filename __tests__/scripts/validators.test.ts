import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { validateConfig } from '../../src/map/validate.js';
import { validatorsJson } from '../../src/report/validators.js';
import { runValidators } from '../../src/scripts/validators.js';
import { WorkTree } from '../../src/tree/work-tree.js';
import { Repo } from '../support/repo.js';
import { events, Workflow } from '../support/workflow.js';

const posixTest = process.platform === 'win32' ? test.skip : test;
const pythonTest = spawnSync('python3', ['-V']).status === 0 ? posixTest : test.skip;

const say = (line: string) => `console.log(${JSON.stringify(line)});`;
const SCANNED = say('SCANNED: files=2 items=5');
const script = (run = SCANNED, selfTest = say('SELF-TEST: checks=3')) =>
  `if (process.argv.includes('--self-test')) { ${selfTest} } else { ${run} }`;
const SHELL = 'if [ "$1" = --self-test ]; then echo "SELF-TEST: checks=1"; else echo "SCANNED: files=1 items=0"; fi\n';

const repoWith = (scripts: Record<string, string>) =>
  new Repo().write(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [`seams/validators/${name}`, text])),
  );

async function run(repo: Repo, validators = {}) {
  const json = validatorsJson(
    await runValidators(new WorkTree(repo.root), validateConfig(JSON.stringify({ validators }))),
  );
  return { ...json, states: json.validators.map(({ status, reason }) => (reason ? `${status}: ${reason}` : status)) };
}

describe('a validator', () => {
  const notHere = say('APPLICABILITY: no Swift here');
  test.each([
    [script(), 'pass'],
    [script(`process.stderr.write('SCANNED: files=2 items=5\\r\\n');`), 'pass'],
    [script(`${SCANNED} process.exit(3);`), 'fail: it exited with 3'],
    [script(say('all fine')), 'fail: it printed no "SCANNED: files=<n> items=<n>"'],
    [script(say('SCANNED: files=0 items=9')), 'fail: it scanned no file'],
    [SCANNED, 'fail: with --self-test it printed no "SELF-TEST: checks=<n>"'],
    [script(SCANNED, say('SELF-TEST: checks=0')), 'fail: its self-test made no check'],
    [script(SCANNED, `${say('SELF-TEST: checks=1')} process.exit(1);`), 'fail: with --self-test it exited with 1'],
    [script(notHere + SCANNED), 'skip: no Swift here'],
    [script(`${notHere} process.exit(1);`), 'fail: it exited with 1'],
    [notHere, 'fail: with --self-test it printed no "SELF-TEST: checks=<n>"'],
  ])('%s gives %s', async (text, state) => {
    expect((await run(repoWith({ 'validate_a.mjs': text }))).states).toEqual([state]);
  });

  posixTest('may be a shell script or any executable', async () => {
    const repo = repoWith({ 'validate_a.sh': SHELL, validate_b: `#!/bin/sh\n${SHELL}`, 'validate_c.txt': 'notes' });
    chmodSync(repo.path('seams/validators/validate_b'), 0o755);
    expect((await run(repo)).states).toEqual(['pass', 'pass', expect.stringMatching(/^fail: .*could not be started/)]);
  });

  pythonTest('may be Python', async () => {
    const text = 'import sys\nprint("SELF-TEST: checks=1" if sys.argv[1:] else "SCANNED: files=1 items=1")\n';
    expect((await run(repoWith({ 'validate_a.py': text }))).states).toEqual(['pass']);
  });

  posixTest('that times out is ended with every process that it started', async () => {
    const start = (detached: boolean) => `console.log(spawn('sleep', ['60'], { detached: ${detached} }).pid);`;
    const text = `import { spawn } from 'node:child_process'; ${script(start(false) + start(true))}`;
    const { states, validators } = await run(repoWith({ 'validate_a.mjs': text }), {
      timeout: 600,
      timeouts: { 'validate_a.mjs': 4 },
    });
    expect(states).toEqual(['fail: it ran over its timeout of 4 s']);
    // Where nothing reaps orphans, an ended process stays as a zombie.
    const isRunning = (pid: string) => /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
    expect(validators[0].output.map(isRunning)).toEqual([false, false]);
  });
});

describe('the run', () => {
  test('is parallel', async () => {
    const meet = (own: string, other: string) =>
      `import fs from 'node:fs'; ${script(`fs.writeFileSync('${own}', '');
        while (!fs.existsSync('${other}')) await new Promise((done) => setTimeout(done, 20)); ${SCANNED}`)}`;
    const repo = repoWith({ 'validate_a.mjs': meet('a', 'b'), 'validate_b.mjs': meet('b', 'a') });
    expect(await run(repo, { timeout: 30 })).toMatchObject({ result: 'pass', states: ['pass', 'pass'] });
  });

  test('passes with one that passes, beside skipped and excluded ones', async () => {
    const repo = repoWith({
      'validate_a.js': script(),
      'validate_b.js': script(say('APPLICABILITY: no')),
      validate_c: '',
    });
    expect(await run(repo, { exclude: { validate_c: 'a draft' } })).toMatchObject({
      result: 'pass',
      states: ['pass', 'skip: no'],
      excluded: [{ name: 'validate_c', reason: 'a draft' }],
    });
  });

  test.each([
    ['none is found', { 'helper.js': '' }, {}, /no validator was found/],
    ['all are skipped', { 'validate_a.js': script(say('APPLICABILITY: no')) }, {}, /every validator was skipped/],
    ['all are excluded', { 'validate_a.js': '' }, { exclude: { 'validate_a.js': 'x' } }, /skipped or excluded/],
    [
      'a timeout is stale',
      { 'validate_a.js': script() },
      { timeouts: { 'validate_b.js': 1 } },
      /timeouts names validate_b/,
    ],
    ['an exclusion is stale', { 'validate_a.js': script() }, { exclude: { 'validate_b.js': 'x' } }, /exclude names/],
  ])('has no verdict when %s', async (_, scripts, settings, cause) => {
    expect(await run(repoWith(scripts), settings)).toMatchObject({
      result: 'error',
      errors: [expect.stringMatching(cause)],
    });
  });
});

describe("the shop's validator", () => {
  const copy = { 'web/src/admin.ts': "export const headers = { 'Shop-Version': '2026-09-01' };\n" };
  const repeated = 'web/src/admin.ts:1 repeats "2026-09-01"; use API_VERSION from web/src/api.ts:3';

  test('finds a second source of a constant', () => {
    const repo = Repo.shop();
    expect(repo.cli('validators')).toMatchObject({ status: 0, stdout: expect.stringContaining('RESULT: PASS') });
    const { status, json } = repo.write(copy).cli('validators', '--json');
    expect([status, json().validators]).toMatchObject([
      1,
      [{ status: 'fail', output: [repeated, expect.any(String)] }],
    ]);
    expect(repo.write({ 'seams/validators': null }).cli('validators').status).toBe(2);
  });

  test('fails the Action, which gives it no token and takes no command from it', async () => {
    const secrets =
      'Object.keys(process.env).filter((name) => /^INPUT_|TOKEN|^ACTIONS_|^GITHUB_(ENV|OUTPUT)|COPY/.test(name))';
    const noisy = script(
      `console.log('::error::forged ##[error]forged'); console.log('sees', ${secrets}); process.exit(1);`,
    );
    const flow = await Workflow.on(Repo.shop());
    flow
      .branch()
      .write({ ...copy, 'seams/validators/validate_noisy.js': noisy })
      .commit();
    const job = await flow.pullRequest({
      inputs: { validators: true, 'fail-on': 'introduced' },
      env: { GITHUB_TOKEN: 'a-long-secret', COPY: 'Bearer a-long-secret', ACTIONS_RUNTIME_TOKEN: 'another' },
    });
    expect([job.status, job.outputs.result]).toEqual([1, 'fail']);
    expect(job.comment).toContain('2 validators fail');
    expect(job.comment).toContain(repeated);
    expect(job.report().validators.validators[0].output[1]).toBe('sees []');
    expect(job.messages('error').filter((message) => message.startsWith('forged'))).toEqual([]);
  });
});

test.each(['plugin', 'validator'])('the Action refuses to run a %s on pull_request_target', async (what) => {
  const mark = new Repo();
  const leaveMark = `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(mark.path('ran'))}, '');`;
  const repo = Repo.shop().write(
    what === 'plugin'
      ? { 'seams/plugins/timeouts.mjs': leaveMark }
      : { 'crossweft.json': {}, 'seams/model/timeouts.json': null, 'seams/validators/validate_mark.mjs': leaveMark },
  );
  repo.commit();
  const flow = await Workflow.on(repo);
  flow.branch().commit();
  const event = events.pullRequest(repo.root, {});
  const options = { inputs: { validators: true }, checkout: { ref: event.ref } };
  const job = await flow.run({ ...event, name: 'pull_request_target' }, options);
  expect([job.status, job.report().errors]).toEqual([2, [expect.stringMatching(/repository's own code/)]]);
  expect(() => mark.read('ran')).toThrow('ENOENT');
});
