import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { Repo } from '../support/repo.js';
import { events } from '../support/workflow.js';
import { BUMP, list, NO_UPLOAD, OFFLINE, onSeam, placesIn, proposing } from './seam.js';

/** The base branch gains drift of its own after the pull request was opened. */
async function movedOn() {
  const flow = await proposing();
  const opened = flow.repo.git('rev-parse', 'main');
  flow.repo.git('checkout', '-q', 'main');
  const tip = flow.repo.write({ 'left.txt': list('a', 'b', 'c', 'd', 'e') }).commit();
  return { flow, opened, tip, pull: { head: 'feature', baseSha: opened } };
}

describe('the base of a pull request', () => {
  test("is the merge commit's first parent, though the payload lags", async () => {
    const { flow, tip, pull } = await movedOn();
    const run = await flow.pullRequest({ ...pull, inputs: OFFLINE });
    const { base, introduced, existing } = run.report().review;
    expect([base, introduced[0].guard, existing[0].guard]).toEqual([tip, 'join:version', 'set:names']);
    expect(run.outputs['touched-seams']).toBe('1');
    expect(flow.github.requests).toEqual([]);
  });

  test.each([1, 0])('is the merge base when its own head is checked out at depth %d', async (depth) => {
    const { flow, opened, tip } = await movedOn();
    const checkout = { ref: 'refs/pull/7/head', depth };
    const run = await flow.pullRequest({ head: 'feature', baseSha: tip, checkout, inputs: { comment: 'never' } });
    expect(run.report().review.base).toBe(opened);
    expect(flow.github.uploads).toMatchObject([{ ref: checkout.ref, commit: flow.repo.git('rev-parse', 'feature') }]);
    expect(new Repo(run.workspace).git('rev-parse', '--is-shallow-repository')).toBe(String(depth === 1));
  });

  test('is the parent of a head that is its only commit, with nobody to ask', async () => {
    const flow = await proposing();
    const run = await flow.pullRequest({ checkout: { ref: 'refs/pull/7/head' }, inputs: OFFLINE });
    expect(run.report().review.base).toBe(flow.repo.git('rev-parse', 'main'));
  });

  test('is missing without .git, and the plain verdict stands', async () => {
    const prepare = (workspace: string) => rmSync(join(workspace, '.git'), { recursive: true });
    const run = await (await proposing()).pullRequest({ prepare, inputs: { 'fail-on': 'introduced' } });
    expect([run.status, run.writes]).toEqual([1, ['POST code-scanning/sarifs', 'POST issues/7/comments']]);
    expect(run.comment).toContain('No base to compare with');
  });

  test.each([
    ['our token', undefined, `basic ${btoa('x-access-token:ghs_standin')}`],
    ["the checkout's token alone", 'AUTHORIZATION: basic persisted', 'basic persisted'],
  ])('is fetched once, with %s', async (_, persisted, expected) => {
    const seen: unknown[] = [];
    const server = createServer(({ headersDistinct }, response) => {
      seen.push(headersDistinct.authorization);
      response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const url = `http://127.0.0.1:${(server.address() as { port: number }).port}`;
    const prepare = (workspace: string) => {
      const clone = new Repo(workspace);
      clone.git('remote', 'set-url', 'origin', `${url}/acme/shop`);
      if (persisted) clone.git('config', `http.${url}/.extraheader`, persisted);
    };
    const run = await (await proposing()).pullRequest({ prepare, inputs: NO_UPLOAD, env: { GITHUB_SERVER_URL: url } });
    server.close();
    expect(seen).toEqual([[expected]]);
    expect([run.status, run.report().review.no_base]).toEqual([1, expect.stringContaining('git fetch failed')]);
    expect(run.log.replace(/^::add-mask::.*/gm, '')).not.toContain('ghs_standin');
  });
});

describe('other events', () => {
  test('a push is annotated on the changed side, but its alert keeps to the first', async () => {
    const flow = await onSeam();
    flow.repo.write(BUMP).commit();
    const run = await flow.push();
    expect([run.status, run.writes, run.annotations[0].file]).toEqual([
      1,
      ['POST code-scanning/sarifs'],
      'client.conf',
    ]);
    expect(flow.github.uploads[0].ref).toBe('refs/heads/main');
    expect(placesIn(run.sarif())).toEqual(['server.conf:2']);
  });

  test.each([
    ['a new branch', '0'.repeat(40), 'starts a new branch'],
    ['a force push', 'f'.repeat(40), 'git fetch failed'],
  ])('%s gets the full check', async (_, before, reason) => {
    const run = await (await onSeam(BUMP)).push({ before, inputs: { ...OFFLINE, changed: true } });
    expect([run.status, run.report().changed_only.fallback]).toEqual([1, expect.stringContaining(reason)]);
  });

  test('a merge group is judged against its base, and posts nothing', async () => {
    const flow = await proposing();
    const run = await flow.run(events.mergeGroup(flow.repo.root));
    const requests = flow.github.requests.map(({ method, path }) => `${method} ${path}`);
    expect([run.status, run.outputs['touched-seams'], requests]).toEqual([1, '1', ['GET pulls/7']]);
  });

  test('a manual run uploads under its category, and writes the file where it is asked to', async () => {
    const flow = await onSeam();
    const inputs = { category: 'nightly', 'sarif-file': 'out/seams.sarif' };
    const run = await flow.run(events.onBranch(flow.repo.root, 'workflow_dispatch'), { inputs });
    expect([run.status, run.outputs['sarif-file']]).toEqual([0, join(run.workspace, 'out/seams.sarif')]);
    expect(flow.github.uploads.map(({ sarif }) => sarif.runs[0].automationDetails.id)).toEqual(['nightly/']);
  });

  test("a checkout of another commit is not uploaded as the event's", async () => {
    const flow = await proposing();
    const run = await flow.run(events.onBranch(flow.repo.root, 'workflow_run'), { checkout: { ref: 'feature' } });
    expect([run.status, run.writes]).toEqual([1, []]);
  });

  test("pull_request_target has no verdict unless the pull request's code is checked out", async () => {
    const flow = await proposing();
    const event = events.pullRequestTarget(flow.repo.root);
    const plain = await flow.run(event);
    expect([plain.status, plain.outputs.result, plain.writes]).toEqual([2, 'error', []]);
    expect(plain.messages('error')[0]).toContain('the checkout is the default branch');

    const merged = await flow.run(event, { checkout: { ref: 'refs/pull/7/merge' } });
    expect([merged.status, flow.github.uploads[0].ref]).toEqual([1, 'refs/pull/7/merge']);
    expect(merged.comment).toContain('join:version');
  });
});
