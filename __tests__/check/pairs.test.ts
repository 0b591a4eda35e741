import { expect, test } from '@jest/globals';
import { checkMap } from '../support/check.js';

const FEE_JS =
  '// crossweft:begin fee\r\n\r\n  fee = n * 2; // €  \r\n\r\n  return fee + -1;\t\r\n// crossweft:end fee\r\n';
const files = { 'fee.js': FEE_JS, 'fee.txt': 'n * 2\r\n' };
const signed = {
  'fee.js': '6f2b216cf2952974ac85c0b1fd49d7f9bc8091a1b3b2becb14011f8d1136d945',
  'fee.txt': 'f3c6c1aa418e1251bac073f2a1c6176c8ced966f49e1b7911b7c0097d9c4d617',
};
const pairOf = (more = {}) => ({
  pairs: [{ id: 'fee', regions: [{ path: 'fee.js' }, { path: 'fee.txt', whole_file: true }], ...more }],
});
const lockOf = (regions: object, id = 'fee') => ({
  'seams/pairs.lock.json': {
    schema: 'crossweft.lock.v1',
    pairs: { [id]: { attested_on: '2026-01-02', reason: 'same', regions } },
  },
});

test('fingerprints and keys are those of the format', async () => {
  expect((await checkMap(pairOf(), { ...files, ...lockOf(signed) })).exitCode).toBe(0);
  expect((await checkMap(pairOf(), { ...files, ...lockOf({ ...signed, 'fee.js': 'old' }) })).new).toEqual([
    expect.objectContaining({
      key: 'pair:changed:fee:8d9c515b',
      message: 'fee has changed at fee.js:3 since it was attested on 2026-01-02, but not at fee.txt:1.',
      command: "crossweft attest fee --reason '<why they agree>'",
    }),
  ]);
});

test('the tokens fingerprint is that of the format, and ignores layout alone', async () => {
  const valueFor = async (text: string) =>
    (await checkMap(pairOf({ compare: 'tokens' }), { ...files, 'fee.js': text })).new[0].sides[0].value;
  const expected = 'tokens:8834ad44df2074b190b9a79cffe1fd1891f5f2d41a0acd061774b73c21baca19';
  expect(await valueFor(FEE_JS)).toBe(expected);
  expect(await valueFor(FEE_JS.replace('fee = n * 2', 'fee=\n n*2'))).toBe(expected);
  expect(await valueFor(FEE_JS.replace('+ -1', '+-1'))).not.toBe(expected);
});

test.each([
  ['no markers', { 'fee.js': 'x' }, 'anchor:pair:fee:fee.js'],
  ["another pair's markers", { 'fee.js': FEE_JS.replaceAll('fee\r', 'fee-2\r') }, 'anchor:pair:fee:fee.js'],
  ['markers twice', { 'fee.js': FEE_JS + FEE_JS }, 'anchor:pair:fee:fee.js'],
  ['markers swapped', { 'fee.js': 'crossweft:end fee\nx\ncrossweft:begin fee' }, 'anchor:pair:fee:fee.js'],
  ['a blank region', { 'fee.js': 'crossweft:begin fee\n \ncrossweft:end fee' }, 'anchor:pair:fee:fee.js'],
  ['an empty whole file', { 'fee.txt': '\n' }, 'anchor:pair:fee:fee.txt'],
  ['no lock', { 'seams/pairs.lock.json': null }, 'pair:unattested:fee'],
  ['a lock that is no JSON', { 'seams/pairs.lock.json': '{' }, 'pair:lock'],
  ['a lock without a schema', { 'seams/pairs.lock.json': { pairs: {} } }, 'pair:lock'],
  ['a region dropped from the map', lockOf({ ...signed, 'third.go': 'x' }), 'pair:changed:fee:8d9c515b'],
])('%s fails', async (_, edits, key) => {
  expect((await checkMap(pairOf(), { ...files, ...lockOf(signed), ...edits })).keys).toEqual([key]);
});

test('a lock entry without a pair fails', async () => {
  const { keys } = await checkMap(pairOf(), { ...files, ...lockOf(signed, 'old') });
  expect(keys).toEqual(['pair:unattested:fee', 'pair:stale-lock:old']);
});
