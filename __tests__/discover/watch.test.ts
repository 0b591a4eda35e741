import { expect, test } from '@jest/globals';
import { discover } from '../../src/discover/discover.js';
import { driftSince } from '../../src/discover/drift/since.js';
import { commentMarkdown } from '../../src/report/comment/comment.js';
import { watchLines } from '../../src/report/watch.js';
import { plainReview } from '../../src/review/review.js';
import { FetchError } from '../../src/tree/git.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { changeOf } from '../support/review.js';
import { APP, type Sources } from './support.js';

const linesOf = async (files: Sources) => watchLines(await discover(new OverlayTree(files)));

async function commentOn(files: Sources, edits: Sources) {
  const { base: tree, head, diff } = changeOf(files, edits);
  const base = { commit: 'c'.repeat(40), tree, diff };
  const found = await driftSince(head, base);
  const review = plainReview(undefined, base);
  return commentMarkdown({ status: 'unmapped', exitCode: 0, errors: [], invocation: 'crossweft', review, ...found });
}

test('counts what is compared for each pair of components', async () => {
  const { watched, unwatched } = await discover(new OverlayTree(APP));
  expect(watched.find(({ consumer }) => consumer === 'web')).toMatchObject({
    owner: 'server',
    counts: { calls: 4, fields: 4, members: 3, value: 1 },
  });
  expect(unwatched.filter(({ what }) => /files|servers/.test(what))).toEqual([]);
});

test.each([
  ['events and commands', '1 event or command'],
  ['files of names', '1 file of names'],
  ['query strings', '1 query string'],
])('one of the %s is "%s"', (what, expected) => {
  expect(watchLines({ unwatched: [{ what, count: 1, why: 'unread' }] })).toEqual([
    `Not watched: ${expected} (unread).`,
  ]);
});

test.each([
  ['in a file that declares nothing', 'server/main.go'],
  ['that only moves declarations down', 'server/model.go'],
])('a change %s leaves their seams counted', async (_, path) => {
  const { base: tree, head, diff } = changeOf(APP, { [path]: `// New.\n${APP[path]}` });
  const { drift, watched } = await driftSince(head, { commit: 'c'.repeat(40), tree, diff });
  expect(drift).toEqual([]);
  expect(watched).toEqual((await discover(head)).watched);
});

test.each<[string, Sources, string]>([
  [
    'a language',
    { 'api/a.erl': '', 'api/b.erl': '', 'api/test/c.erl': '', 'api/vendor/d.erl': '' },
    'Not watched: 2 Erlang files (a language that is not read).',
  ],
  [
    'a framework',
    { 'api/go.mod': 'require github.com/beego/beego/v2 v2.3.0\n', 'api/a.go': 'package a' },
    'Not watched: 1 Beego server (an unsupported framework, so no route is read).',
  ],
])('names %s that is not read', async (_, files, line) => {
  expect(await linesOf(files)).toEqual([line]);
});

test('a framework that only a dependency needs is not named', async () => {
  const files = { 'go.mod': 'require github.com/beego/beego/v2 v2.3.0 // indirect\n', 'a.go': 'package a' };
  expect(await linesOf(files)).toEqual([]);
});

test('a change to code that is not read gets no tick, and no advice to write a map', async () => {
  const files = { ...APP, 'worker/a.erl': '' };
  const unread = await commentOn(files, { 'worker/a.erl': '% changed' });
  expect(unread).toMatch(/^### ❔ Crossweft: .*1 changed file is not read \(Erlang\)\n/);
  expect(unread).not.toContain('--write');
  const read = await commentOn(files, { 'web/more.ts': 'export {};' });
  expect(read).toMatch(/^### ✅[^]*Compared: 4 calls[^]*Not watched: 1 Erlang file[^]*--write/);
});

test('a base that could not be fetched is no verdict', async () => {
  const { base, head, diff } = changeOf(APP, { 'web/api.ts': '' });
  const tree = Object.assign(base, { fetchFailure: () => new FetchError('out of reach') });
  await expect(driftSince(head, { commit: 'c', tree, diff })).rejects.toThrow('out of reach');
});

test('one thing is named in the singular', () => {
  const unwatched = [{ what: 'request bodies', count: 1, why: 'not followed', example: 'a.ts:1' }];
  expect(watchLines({ unwatched })).toEqual(['Not watched: 1 request body (not followed).']);
});
