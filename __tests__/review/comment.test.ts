import { describe, expect, test } from '@jest/globals';
import { marked } from 'marked';
import { fingerprint } from '../../src/extract/regions.js';
import { wantsComment } from '../../src/report/comment/comment.js';
import { code, codeBlock, prose, table } from '../../src/report/markdown.js';
import { mapped } from '../support/repo.js';
import { finding, join, list, MAP, reviewFiles, set, side, sources } from '../support/review.js';

const agreed = { ...mapped({ joins: [join()], sets: [set()] }), ...sources };
const html = (markdown: string) => marked.parse(markdown, { async: false });
const tagsOf = (markdown: string) => html(markdown).match(/<\/?\w+/g);
const outsideCode = (markdown: string) => html(markdown).replace(/<code[^]*?<\/code>/g, '');

const HOSTILE = [
  ...['a`b``c', '`', 'a|b', 'a\\|b', 'a\\', '@name', '#12', 'GH-12', 'deadbeef1', ':tada:', '$x$', '&amp;'],
  ...['</details>', '<img src=x>', '<!--', '::error::x', '##[error]x', '[a](https://example.com)', 'www.example.com'],
  ...['**a** _b_', '"a" `b', '```', '- a', '# a', '\u001b[31m'],
];

describe('text from a repository stays text', () => {
  test.each(HOSTILE)('%j in a sentence, a cell and a block', (value) => {
    const text = outsideCode(prose(`It is ${value} here\n${value}`));
    expect(text.replaceAll(/<\/?p>|\s/g, '')).toMatch(/^Itis[\w:;]*here[\w:;]*$/);
    expect(tagsOf(table(['a', 'b'], [[code(value), 'x']]))).toEqual(tagsOf(table(['a', 'b'], [['`x`', 'x']])));
    expect(tagsOf(codeBlock([value, value]))).toEqual(['<pre', '<code', '</code', '</pre']);
  });

  test.each(HOSTILE)('%j as a value and a member', async (value) => {
    const commentOn = async (text: string) =>
      (await reviewFiles(agreed, { 'a/v.txt': `v=${text}\n`, 'a/s.txt': list('x', 'y', text) })).comment();
    const comment = await commentOn(value);
    expect(outsideCode(comment)).toBe(outsideCode(await commentOn('plain')));
    // eslint-disable-next-line no-control-regex -- what would steer a terminal
    expect(comment).not.toMatch(/^\s*::|##\[|\u001b/m);
  });
});

describe('length', () => {
  const members = Array.from({ length: 5000 }, (_, index) => `é-member-${index}`);

  test.each([60_000, 3000])('5,000 problems fit %i bytes, and the comment says what it left out', async (budget) => {
    const { comment } = await reviewFiles(agreed, { 'a/s.txt': list('x', 'y', ...members) });
    const text = comment({ budget, permalink: (path: string) => `https://example.com/${'c'.repeat(80)}/${path}` });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget);
    const leftOut = Number(/and (\d+) more, left out for length/.exec(text)![1]);
    expect(text.match(/^- `"é-member/gm)!.length + leftOut).toBe(5000);
    expect(text.match(/<details>/g)).toEqual(text.match(/<\/details>/g)?.map(() => '<details>') ?? null);
    expect(text.split('<details>')[0].split('\n').length).toBeLessThan(40);
  });
});

describe('the headline, and whether a comment is wanted', () => {
  const drifted = { ...agreed, 'a/v.txt': 'v=2\n' };

  test.each([
    [agreed, { 'README.md': '' }, '✅ Crossweft: no seam is touched', false],
    [agreed, { 'a/v.txt': 'v=2', 'b/v.txt': 'v=2' }, '✅ Crossweft: 1 touched seam agrees', true],
    [agreed, { 'a/v.txt': 'v=2', 'a/s.txt': list('y', 'x') }, '❌ Crossweft: 1 of 2 touched seams disagrees', true],
    [agreed, { 'a/v.txt': null }, '❌ Crossweft: 1 of 1 touched seam fails', true],
    [agreed, { [MAP]: { joins: [join()] } }, '⚠️ Crossweft: the map was weakened', true],
    [drifted, { 'README.md': '' }, '❌ Crossweft: nothing new disagrees; 1 problem was already there', false],
    [drifted, { 'b/v.txt': 'v=2' }, '✅ Crossweft: 1 touched seam agrees; 1 problem fixed', true],
  ])('%#', async (before, edits, headline, wanted) => {
    const { comment, result } = await reviewFiles(before, edits);
    expect([comment().split('\n')[0], wantsComment(result)]).toEqual([`### ${headline}`, wanted]);
  });
});

test('a deleted file is named and not linked', async () => {
  const { comment } = await reviewFiles(agreed, { 'a/v.txt': null });
  const links = comment({ permalink: (path: string) => `/${path}` }).match(/(?<=\]\()[^)]+/g);
  expect(new Set(links)).toEqual(new Set(['/b/v.txt']));
  expect(comment()).toContain('`join:v` reads `a/v.txt`, which does not exist.');
});

test('a guard that was only touched, or that lost a side, shows its sides before and now too', async () => {
  const { comment } = await reviewFiles(agreed, { 'a/v.txt': 'w=1\n', 'a/s.txt': list('y', 'x') });
  expect(comment().split('Before and now, for 2 touched guards')[1].match(/^\|.*/gm)).toEqual([
    '| Guard | Where | Before | Now |',
    '|---|---|---|---|',
    '| `join:v` | `a/v.txt` | `1` | **not found** |',
    '|  | `b/v.txt:1` | `1` | `1` |',
    '| `set:s` | `a/s.txt:1` | 2 members | the same |',
    '|  | `b/s.txt:1` | 2 members | the same |',
  ]);
});

test('a region that catches up with its twin leaves nobody behind', async () => {
  const regions = ['a', 'b'].map((path) => ({ path, whole_file: true }));
  const signed = { attested_on: '2026-01-01', reason: 'Alike.', regions: { a: fingerprint('1'), b: fingerprint('1') } };
  const lock = { 'seams/pairs.lock.json': { schema: 'crossweft.lock.v1', pairs: { p: signed } } };
  const before = { ...mapped({ pairs: [{ id: 'p', regions }] }), ...lock, a: '2', b: '1' };
  expect((await reviewFiles(before, { b: '2' })).comment()).toContain(
    '**`pair:p`**: this change moved `b`; `a` had moved before, and nobody has attested.',
  );
});

test('a guard whose drift was mended does not fail; its finding is to be closed', async () => {
  const before = { ...agreed, ...mapped({ sets: [set()], findings: [finding('set:s:left-only:z')] }) };
  const { comment } = await reviewFiles({ ...before, 'a/s.txt': list('x', 'y', 'z') }, { 'a/s.txt': list('x', 'y') });
  expect(comment()).toContain('| ❌ | **`set:s`** | `a/s.txt` | `b/s.txt` | `set:s` has a finding to close |');
});

test('of the many files on the other side, those that must follow are named first', async () => {
  const clients = Object.fromEntries(['b', 'c', 'd'].map((name) => [`b/${name}.txt`, list(name)]));
  const before = { ...mapped({ sets: [set({ right: side('b/*.txt') })] }), 'a/s.txt': list('b', 'c', 'd'), ...clients };
  const { review, comment } = await reviewFiles(before, { 'a/s.txt': list('b', 'c') });
  expect(review.seams[0].reread).toEqual(['b/d.txt', 'b/b.txt', 'b/c.txt']);
  expect(comment()).toContain('| `b/d.txt:1` | 3 members | the same |');
});

test('an old problem is not folded away when it alone fails the run', async () => {
  const { comment } = await reviewFiles({ ...agreed, 'a/v.txt': 'v=2' }, { 'README.md': '' });
  expect(comment().split('<details>')[0]).toContain('- `join:v`: v differs');
});

test('a pair that changes again after its attestation is to be attested against the base', async () => {
  const regions = ['a', 'b'].map((path) => ({ path, whole_file: true }));
  const attested = (text: string) => {
    const p = { attested_on: '2026-01-01', reason: 'Alike.', regions: { a: fingerprint(text), b: fingerprint(text) } };
    return { 'seams/pairs.lock.json': { schema: 'crossweft.lock.v1', pairs: { p } }, a: text, b: text };
  };
  const before = { ...mapped({ pairs: [{ id: 'p', regions }] }), ...attested('1') };
  expect((await reviewFiles(before, { ...attested('2'), a: '3' })).comment()).toMatch(
    /nobody has attested them as they are now[^]*attest p .* --base c{12}`/,
  );
});

test('a long list to re-read is cut down to the files that were left behind', async () => {
  const names = [...'bcdefg'];
  const before = {
    ...mapped({ sets: [set({ right: side('b/*.txt') })] }),
    ...Object.fromEntries(names.map((name) => [`b/${name}.txt`, list(name)])),
    'a/s.txt': list(...names),
  };
  const { comment } = await reviewFiles(before, { 'a/s.txt': list(...names.slice(0, -1)) });
  expect(comment()).toContain('| `a/s.txt` | `b/g.txt` | `set:s` fails |');
});
