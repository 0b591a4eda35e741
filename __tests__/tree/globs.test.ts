import { expect, test } from '@jest/globals';
import fastGlob from 'fast-glob';
import { flatMatcher } from '../../src/tree/globs.js';
import { WorkTree } from '../../src/tree/work-tree.js';
import { Repo } from '../support/repo.js';

const paths = ['a.ts', '.hidden.ts', 'b.go', 'src/a.ts', 'src/.x/b.ts', 'src/deep/é f.tsx', 'srcx/a.ts', 'web/A.ts'];
const repo = Repo.with(Object.fromEntries(paths.map((path) => [path, ''])));

test.each([
  '*.ts',
  'src/a*',
  'src/**/*',
  's*/a.ts',
  '**/*.ts',
  'src/**',
  'src/**/*.{ts,tsx}',
  '{src,web}/*',
  '[!a].*',
  'src/?.ts',
  '*/[a-z].ts',
])('%s matches what fast-glob finds', async (glob) => {
  const found = await fastGlob(glob, { cwd: repo.root, dot: true, ignore: ['.git'] });
  expect(found.length).toBeGreaterThan(0);
  expect((await new WorkTree(repo.root).files()).match(glob)).toEqual(found.sort());
});

test('parentheses are plain characters', async () => {
  const { root } = new Repo().write({ 'app/(shop)/page.tsx': '', 'app/shop/page.tsx': '' });
  expect((await new WorkTree(root).files()).match('app/(shop)/*.tsx')).toEqual(['app/(shop)/page.tsx']);
});

test.each([
  ['*.ts', 'a/b.ts', true],
  ['**/*.ts', 'a.ts', false],
  ['a?c', 'a/c', true],
  ['*_test.*', 'x/a_test.go', true],
  ['[!a]*', 'abc', false],
  ['[a-c].+', 'b.+', true],
  ['a[', 'a[', true],
  ['*a*1', 'xa1', true],
  [`${'*a'.repeat(30)}b`, 'a'.repeat(200), false],
])('flat match of %s on %s', (glob, path, expected) => expect(flatMatcher(glob)(path)).toBe(expected));
