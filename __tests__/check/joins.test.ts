import { expect, test } from '@jest/globals';
import { checkMap } from '../support/check.js';

const joinOf = (...points: object[]) => ({ joins: [{ id: 'v', points }] });
const plain = (path: string, more = {}) => ({ path, regex: 'v=(\\w*)', ...more });

test('keys are those of the format: a duplicate row, CRLF and non-ASCII text', async () => {
  const map = joinOf({ path: 'ui/city.ts', regex: 'CITY = "(.+)"' }, { path: 'app.ini', regex: '^city=(.+)$' });
  const files = { 'ui/city.ts': 'CITY = "Zürich"\nCITY = "Zürich"\n', 'app.ini': 'city=Zurich\r\n' };
  expect((await checkMap(map, files)).keys).toEqual(['join:v:2c8b7984']);
});

test('keys are those of the format: an unset group, transform before prefix, code point order', async () => {
  const map = joinOf(
    { path: 'a.txt', regex: '^v(\\d+)(?:-(.+))?$' },
    { path: 'B.txt', regex: '=(.+)', transform: ['lower'], prefix: 'V' },
  );
  const files = { 'a.txt': 'v2-\ud83d\ude00\nv2-\uff5e\nv2\n', 'B.txt': 'x=RC\n' };
  expect((await checkMap(map, files)).keys).toEqual(['join:v:3f8817d0']);
});

test('every occurrence counts, and the problem names both sides', async () => {
  const map = joinOf(plain('a', { side: 'api' }), plain('b', { side: 'web' }));
  const { new: problems, exitCode } = await checkMap(map, { a: 'v=1\n\nv=2', b: '\ufeffv=1' });
  expect(exitCode).toBe(1);
  expect(problems).toEqual([
    expect.objectContaining({
      category: 'joins',
      message: 'v differs: "1" at a:1, b:1, but "2" at a:3.',
      path: 'a',
      line: 1,
      sides: [
        { label: 'api', path: 'a', line: 1, column: 3, value: '1' },
        { label: 'api', path: 'a', line: 3, column: 3, value: '2' },
        { label: 'web', path: 'b', line: 1, column: 3, value: '1' },
      ],
    }),
  ]);
});

test.each([
  ['an absent file', { b: 'v=1' }, 'anchor:join:v:a', 'anchors'],
  ['no match', { a: 'w=1', b: 'v=1' }, 'anchor:join:v:a', 'joins'],
  ['a folder', { 'a/x': 'v=1', b: 'v=1' }, 'anchor:join:v:a', 'anchors'],
  ['only empty values', { a: 'v=', b: 'v=' }, 'anchor:join:v:empty', 'joins'],
])('%s fails and compares nothing', async (_, files, key, category) => {
  expect((await checkMap(joinOf(plain('a'), plain('b')), files)).new).toEqual([
    expect.objectContaining({ key, category }),
  ]);
});

test('within keeps the matches that end inside a region, and sees the whole file', async () => {
  const within = '<([^>]*)>';
  const check = (regex: string, a: string) =>
    checkMap(joinOf({ path: 'a', regex, within }, plain('b')), { a, b: 'v=1' });
  expect((await check('v=(\\d)', 'v=0 <v=1> v=2 <v=1>')).exitCode).toBe(0);
  expect((await check('(?<=<)v=(\\d)', '<v=1>')).exitCode).toBe(0);
  expect((await check('^v=(\\d)', '<v=1>')).keys).toEqual(['anchor:join:v:a']);
  expect((await check('x.*y|v=(\\d)', '<x v=1> y')).exitCode).toBe(0);
  expect((await check('v=(\\d)', 'v=1')).keys).toEqual(['anchor:join:v:within:a']);
});

test('a lagging point differs as a note, but must still be there', async () => {
  const map = joinOf(plain('a'), plain('b'), plain('url', { lags: 'bumped after the release' }));
  expect(await checkMap(map, { a: 'v=2', b: 'v=2', url: 'v=1' })).toMatchObject({
    exitCode: 0,
    info: ['join:v lags (bumped after the release): "1" at url:1, but "2" at a:1, b:1.'],
  });
  expect((await checkMap(map, { a: 'v=2', b: 'v=2', url: '' })).keys).toEqual(['anchor:join:v:url']);
});
