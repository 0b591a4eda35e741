import { describe, expect, test } from '@jest/globals';
import { secondsToWait } from '../../src/action/retry.js';
import { MARKER, NO_UPLOAD, proposing } from './seam.js';

const AGREED = { 'client.conf': 'version=2\n', 'server.conf': 'version=2\n' };
const CREATE = /^POST issues/;

describe('a refusal leaves the verdict as it is', () => {
  test('a fork gets one notice, and the comment in the summary', async () => {
    const flow = await proposing();
    flow.github.permissions = [];
    const run = await flow.pullRequest({ fork: true });
    expect([run.status, run.messages('warning'), run.comment]).toEqual([1, [], undefined]);
    expect(run.messages('notice')).toEqual([expect.stringContaining('The job summary holds the whole comment')]);
    expect(run.summary).toContain('server.conf');
    expect(run.sarif().runs[0].results).toHaveLength(1);
  });

  test('a missing permission is named', async () => {
    const flow = await proposing(AGREED);
    flow.github.permissions = [];
    const run = await flow.pullRequest();
    expect([run.status, run.writes.length]).toEqual([0, 2]);
    expect(run.annotations).toEqual([
      { level: 'warning', message: expect.stringContaining('"security-events: write"') },
      { level: 'warning', message: expect.stringContaining('"pull-requests: write"') },
    ]);
  });

  test('code scanning is off', async () => {
    const flow = await proposing(AGREED);
    flow.github.codeScanning = false;
    const run = await flow.pullRequest();
    expect([run.status, flow.github.comments.length]).toEqual([0, 1]);
    expect(run.messages('warning')).toEqual([expect.stringMatching(/Turn on code scanning.*"upload-sarif: false"/)]);
  });

  test('an upload is accepted, and rejected later', async () => {
    const flow = await proposing(AGREED);
    flow.github.processing = [{ processing_status: 'pending' }, { processing_status: 'failed', errors: ['too odd'] }];
    const run = await flow.pullRequest({ inputs: { comment: 'never' } });
    expect([run.status, run.messages('warning')]).toEqual([0, [expect.stringContaining('too odd')]]);
  });

  test('a rate limit that lasts is not waited for, nor taken for a permission', async () => {
    const flow = await proposing(AGREED);
    const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': String(Math.floor(Date.now() / 1000) + 3000) };
    flow.github.fail(/./, { status: 403, message: 'API rate limit exceeded', headers, times: 99 });
    const run = await flow.pullRequest();
    expect([run.status, flow.github.requests.length]).toEqual([0, 2]);
    expect(run.messages('warning')).toEqual(Array(2).fill(expect.stringContaining('over a rate limit')));
  });

  test('a server that stays down is tried four times', async () => {
    const flow = await proposing();
    flow.github.fail(/./, { status: 503, times: 99 });
    const run = await flow.pullRequest({ inputs: NO_UPLOAD });
    expect([run.status, flow.github.requests.length]).toEqual([1, 4]);
    expect(run.messages('warning')).toEqual([expect.stringContaining('The comment was not posted (503')]);
  });
});

describe('a server that offers less', () => {
  const drifted = { 'client.conf': 'version=3\n' };

  test.each([
    ['refuses GraphQL', true, {}],
    ['does not say where GraphQL is', false, { GITHUB_GRAPHQL_URL: '' }],
  ])('and %s still has its comment kept in place', async (_, refuses, env) => {
    const flow = await proposing(drifted);
    if (refuses) flow.github.fail(/graphql/, { status: 404 });
    flow.github.comments.push({ id: 1, issue: 7, user: flow.github.viewer, body: `${MARKER}\nEarlier.` });
    const run = await flow.pullRequest({ inputs: NO_UPLOAD, env });
    expect([run.writes, run.messages('warning')]).toEqual([['PATCH issues/comments/1'], []]);
    expect(flow.github.requests.map(({ path }) => path)).toContain('/api/graphql');
  });

  test('and cannot tell of an upload is asked once', async () => {
    const flow = await proposing(AGREED);
    flow.github.fail(/^GET code-scanning/, { status: 404, times: 99 });
    const run = await flow.pullRequest({ inputs: { comment: 'never' } });
    expect([run.status, flow.github.requests.length, run.annotations]).toEqual([0, 2, []]);
  });
});

describe('a retry', () => {
  test('finds the comment whose creation seemed to fail', async () => {
    const flow = await proposing();
    flow.github.fail(CREATE, { status: 502, applied: true });
    const run = await flow.pullRequest({ inputs: NO_UPLOAD });
    expect([run.writes, flow.github.comments.length]).toEqual([['POST issues/7/comments'], 1]);
    expect(run.messages('warning')).toEqual([]);
  });

  test('follows a lost connection and a short rate limit', async () => {
    const flow = await proposing();
    flow.github.fail(CREATE, { status: 0 });
    flow.github.fail(CREATE, { status: 403, message: 'secondary rate limit', headers: { 'retry-after': '2' } });
    const run = await flow.pullRequest({ inputs: NO_UPLOAD });
    const posts = flow.github.requests.filter(({ method }) => method === 'POST');
    expect(posts.map(({ status }) => status)).toEqual([0, 403, 201]);
    expect(posts[2].at - posts[1].at).toBeGreaterThanOrEqual(1990);
    expect(run.messages('warning')).toEqual([]);
  });

  test.each([
    [500, {}, '', 2, 4],
    [500, {}, '', 3, undefined],
    [403, {}, 'Resource not accessible by integration', 0, undefined],
    [422, {}, 'Validation Failed', 0, undefined],
    [403, {}, 'You have exceeded a secondary rate limit', 1, 120],
    [429, { 'retry-after': '7' }, '', 0, 7],
    [429, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, '', 0, 1],
  ])('after %d %j %j and %d tries waits %s s', (status, headers, message, tries, seconds) => {
    expect(secondsToWait({ name: 'HttpError', message, status, response: { headers } }, tries)).toBe(seconds);
  });
});
