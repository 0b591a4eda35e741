import { expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';

const LOCK = 'seams/pairs.lock.json';
const region = (body: string) => `# crossweft:begin fee\n${body}\n# crossweft:end fee\n`;
const pairs = [{ id: 'fee', regions: [{ path: 'a.py' }, { path: 'b.py' }] }];
const attest = (repo: Repo, ...more: string[]) => repo.cli('attest', 'fee', '--reason', ' same é ', ...more);

function attested() {
  const repo = Repo.with({ ...mapped({ pairs }), 'a.py': region('1\n\n\n1'), 'b.py': region('1\n\n\n1') });
  attest(repo);
  repo.commit();
  return repo;
}

test('the lock is written in the format, and an unchanged pair keeps its entry', () => {
  const repo = attested();
  const written = repo.read(LOCK);
  expect(written.replace(/\d{4}-\d\d-\d\d/, 'DATE').replace(/[0-9a-f]{64}/g, 'SHA')).toBe(
    `${JSON.stringify(
      {
        pairs: { fee: { attested_on: 'DATE', reason: 'same é', regions: { 'a.py': 'SHA', 'b.py': 'SHA' } } },
        schema: 'crossweft.lock.v1',
      },
      null,
      2,
    )}\n`,
  );
  expect(repo.cli('attest', '--all', '--reason', 'again').stdout).toBe('unchanged fee\n');
  expect(repo.read(LOCK)).toBe(written);
  expect(repo.cli('check').status).toBe(0);
});

test('a change on one side is refused unless the other is declared unchanged', () => {
  const repo = attested().write({ 'a.py': region('2') });
  expect(attest(repo)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('a.py:2 changed, but b.py:2 did not'),
  });
  expect(repo.git('status', '--short')).toBe('M a.py');
  expect(attest(repo, '--other-side-unchanged').status).toBe(0);
  expect(repo.cli('check').status).toBe(0);
});

test("in a second round of review, --base judges against the base's lock", () => {
  const repo = attested();
  repo.git('checkout', '-qb', 'work');
  attest(repo.write({ 'a.py': region('2'), 'b.py': region('2') }));
  repo.commit();
  repo.write({ 'a.py': region('2.0') });
  expect(attest(repo).status).toBe(1);
  expect(attest(repo, '--base', 'main').status).toBe(0);
  expect(attest(repo.write({ 'b.py': region('1\n\n\n1') }), '--base', 'main').status).toBe(1);
});

test.each(['merge', 'diff3'])('--base mends a conflict in the lock (%s style) without signing unread code', (style) => {
  const repo = attested();
  const edit = (body: string) => {
    attest(repo.write({ 'a.py': region(body), 'b.py': region(body) }));
    repo.commit();
  };
  repo.git('branch', 'work');
  edit('2\n\n\n1');
  repo.git('checkout', '-q', 'work');
  edit('1\n\n\n3');
  expect(() => repo.git('-c', `merge.conflictStyle=${style}`, 'merge', 'main')).toThrow();
  expect(repo.cli('check').stdout).toContain('merge conflict');
  expect(attest(repo)).toMatchObject({ status: 2, stderr: expect.stringContaining('--base') });

  expect(repo.cli('attest', '--base', 'main').status).toBe(0);
  expect(repo.cli('check').stdout).toContain('pair:changed:fee');
  expect(attest(repo, '--base', 'main').status).toBe(0);
  expect(repo.cli('check').status).toBe(0);
});

test('--prune drops what the map lacks and keeps unknown keys', () => {
  const repo = attested();
  const lock = JSON.parse(repo.read(LOCK));
  repo.write({ [LOCK]: { ...lock, docs: { 10: [], 9: [1] }, pairs: { ...lock.pairs, old: lock.pairs.fee } } });
  expect(repo.cli('attest', '--prune').stdout).toBe('pruned old\n');
  expect(JSON.parse(repo.read(LOCK))).toEqual({ ...lock, docs: { 10: [], 9: [1] } });
  expect(repo.read(LOCK)).toMatch(/"10": \[\],\n {4}"9"/);
});

test('bad requests exit 2, and a lost region 1', () => {
  const repo = attested().write({ 'a.py': region('2'), 'b.py': region('2') });
  expect(repo.cli('attest').status).toBe(2);
  expect(repo.cli('attest', 'fees', '--reason', 'x').stderr).toContain('Did you mean "fee"?');
  expect(repo.cli('attest', 'fee', '--reason', ' ').status).toBe(2);
  expect(attest(repo.write({ 'a.py': 'no markers' })).status).toBe(1);
  expect(repo.git('status', '--short', LOCK)).toBe('');
});
