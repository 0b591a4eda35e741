// Bad input ends quickly and names its cause, under a cap on memory; the runner caps the time.
import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';

const posix = process.platform === 'win32' ? test.skip : test;
const capped = (repo: Repo, ...args: string[]) =>
  repo.cliWith({ env: { NODE_OPTIONS: '--max-old-space-size=128' } }, ...args);
const joinOf = (first: object) => ({ joins: [{ id: 'v', points: [first, { path: 'b', regex: 'v=(.*)' }] }] });
const plain = joinOf({ path: 'a', regex: 'v=(.*)' });
const globbed = {
  sets: [{ id: 's', left: { paths: ['**/*.txt'], regex: '(.+)' }, right: { paths: ['b'], regex: '(.+)' } }],
};
const repoOf = (map: object, files = {}) => Repo.with({ ...mapped(map), b: 'v=1\n', ...files });

function expectNoVerdict(repo: Repo, cause: RegExp) {
  const { status, output } = capped(repo, 'check');
  expect([status, output]).toEqual([2, expect.stringMatching(cause)]);
  expect(output).not.toMatch(/\n\s+at /);
}

test('catastrophic regexes, however many', () => {
  const points = Array.from({ length: 40 }, (_, index) => ({ path: 'a', regex: `(a+)+${index}` }));
  expectNoVerdict(repoOf({ joins: [{ id: 'v', points }] }, { a: 'a'.repeat(60) }), /a: the regex .* limit of 2 s/);
});

test.each(['a', 'seams/model/map.json'])('%s over 32 MiB', (path) => {
  const repo = repoOf(plain, { a: 'v=1' });
  truncateSync(repo.path(path), 2 ** 30);
  expectNoVerdict(repo, new RegExp(`${path}: the file is over the limit of 32 MiB`));
});

posix.each(['a', 'seams/model/pipe.json', 'seams/pairs.lock.json'])('a FIFO at %s', (path) => {
  const repo = repoOf(plain, path === 'a' ? {} : { a: 'v=1' });
  execFileSync('mkfifo', [repo.path(path)]);
  expectNoVerdict(repo, new RegExp(`${path}: this is no regular file`));
});

posix('a loop of links', () => {
  const repo = repoOf(plain);
  symlinkSync('a', repo.path('a'));
  expectNoVerdict(repo, /a: this is no regular file/);
});

posix('a glob does not enter a linked folder, in git or outside it', () => {
  const repo = repoOf(globbed, { 'x/a.txt': 'v=1' });
  symlinkSync('..', repo.path('x/up'));
  expect(capped(repo, 'check').status).toBe(0);
  expect(capped(repo.write({ '.git': null }), 'check').status).toBe(0);
});

posix('a link that leaves the root is neither read nor written through', () => {
  const outside = new Repo().write({ secret: 'v=hunter2' });
  const repo = repoOf(joinOf({ path: 'out/secret', regex: 'v=(.*)' }));
  symlinkSync(outside.root, repo.path('out'));
  const { status, output } = capped(repo, 'check');
  expect([status, output.includes('escape:out/secret'), output.includes('hunter2')]).toEqual([1, true, false]);

  const pairs = [{ id: 'p', regions: ['b', 'c'].map((path) => ({ path, whole_file: true })) }];
  repo.write({ ...mapped({ pairs }, { lock_file: 'out/new/lock.json' }), c: 'x' });
  expect(capped(repo, 'attest', 'p', '--reason', 'x').stderr).toContain('refusing to write outside the root');
  expectNoVerdict(repo.write(mapped({}, { model_dir: 'out' })), /out: this is a link that leaves the root/);
});

test.each([
  ['a.json', '['.repeat(5000) + ']'.repeat(5000), /a\.json.*200/],
  ['a.yaml', '['.repeat(5000) + ']'.repeat(5000), /a\.yaml.*200/],
  [
    'a.yaml',
    `k0: &k0 [x]\n${Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]\n`).join('')}`,
    /a\.yaml.*alias/,
  ],
])('data nested too deep or an alias bomb in %s (%#)', (path, text, cause) => {
  expectNoVerdict(repoOf(joinOf({ path, pointer: '/k30/0' }), { [path]: text }), cause);
});

test.each([
  ['a.toml', `v = ${'['.repeat(50_000)}${']'.repeat(50_000)}`, { pointer: '/v' }],
  ['a.py', `V = ${'('.repeat(50_000)}1${')'.repeat(50_000)}`, { const: 'V' }],
])('%s nested deeper than its reader can follow', (path, text, selector) => {
  const repo = repoOf(joinOf({ path, ...selector }), { [path]: text });
  expectNoVerdict(repo, new RegExp(`${path}: the file is nested too deep`));
});

test.each([
  ['check', '--changed'],
  ['impact', '--base'],
])('a revision that starts with a dash in %s', (command, flag) => {
  const repo = repoOf(plain, { a: 'v=1' });
  expect(capped(repo, command, `${flag}=--output=written`)).toMatchObject({
    status: 2,
    output: expect.stringContaining('is no revision'),
  });
  expect(repo.git('status', '--short')).toBe('');
});

test('a file that a sparse checkout left out, by path or by glob', () => {
  for (const map of [joinOf({ path: 'far/a.txt', regex: 'v=(.*)' }), globbed]) {
    const repo = repoOf(map, { 'far/a.txt': 'v=2', 'seams/a.txt': 'v=1' });
    repo.git('sparse-checkout', 'set', 'seams');
    expectNoVerdict(repo, /far\/a\.txt: .*sparse checkout/);
  }
});

test('a submodule is read when fetched, and gives no verdict when not', () => {
  const repo = repoOf(globbed, { 'a.txt': 'v=1' });
  new Repo(repo.path('lib')).write({ 'more.txt': 'v=2' }).init();
  repo.commit();
  expect(capped(repo, 'check').stdout).toContain('set:s:left-only:v=2');
  expectNoVerdict(repo.write({ 'lib/.git': null, 'lib/more.txt': null }), /lib: .*submodule that was not fetched/);
});

test('a guard of paths needs no submodule, also when fix follows a deletion', () => {
  const names = [{ id: 'p', space: 'paths', defined: { paths: ['**'] }, used: { paths: ['Dockerfile'] } }];
  const repo = repoOf({ names }, { Dockerfile: 'FROM a\nCOPY a.txt /\n', 'a.txt': '', 'b.txt': '' });
  new Repo(repo.path('lib')).write({ 'more.txt': '' }).init();
  repo.commit();
  repo.write({ 'lib/.git': null, 'lib/more.txt': null, 'b.txt': null });
  expect(capped(repo, 'fix').stdout).toContain('Nothing to fix');
});

test('a Git LFS pointer', () => {
  const pointer = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 3\n';
  expectNoVerdict(repoOf(globbed, { 'a.txt': pointer }), /a\.txt: this is a Git LFS pointer/);
});

test('a folder whose files were all deleted is no gap in the coverage', () => {
  const repo = repoOf({ ...plain, meta: { coverage: { roots: ['old*'] } } }, { a: 'v=1', 'old/f': '', 'old/g': '' });
  expect(capped(repo.write({ 'old/f': null }), 'check').stdout).toContain('coverage:old');
  expect(capped(repo.write({ 'old/g': null }), 'check').stdout).toContain('coverage:empty-root:old*');
});

test('globs skip ignored and deleted files, and a literal path is always read', () => {
  const repo = repoOf(globbed, { '.gitignore': 'built*\n', 'a.txt': 'v=1', 'old.txt': 'v=0' });
  expect(capped(repo.write({ 'built.txt': 'v=2', 'old.txt': null }), 'check').status).toBe(0);
  expect(capped(repo.write(mapped(joinOf({ path: 'built.txt', regex: 'v=(.*)' }))), 'check').status).toBe(1);
});
