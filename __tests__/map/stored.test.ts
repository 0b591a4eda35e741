// What users stored must open in every later release, so the fixture is never brought up to date.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { project, Repo } from '../support/repo.js';

function stored() {
  const repo = new Repo();
  cpSync(join(project, '__tests__/fixtures/stored-v1'), repo.root, { recursive: true });
  return repo;
}

test('a v1 map and lock with every key pass, and their findings keep their keys', () => {
  const { ok, known, counts } = JSON.parse(stored().cli('check', '--json').stdout);
  expect([ok, counts]).toMatchObject([true, { blocks: 3, links: 2, data: 2, joins: 2, sets: 2, pairs: 2 }]);
  expect(known.map(({ finding, key }) => `${finding} ${key}`)).toEqual([
    'SM-002 join:version:e9ce0591',
    'SM-123456789 join:version-by-name:970489b5',
    'SM-001 set:states:left-only:paid',
    'SM-001 set:states:left-only:void',
    'SM-001 set:states:right-only:sent',
  ]);
});

test('attesting one pair keeps the rest of a v1 lock', () => {
  const repo = stored().replace('api/main.py', '* 2', '* 3').replace('app/main.js', '* 2', '* 3');
  const lock = () => JSON.parse(repo.read('seams/pairs.lock.json'));
  const before = lock();
  expect(repo.cli('attest', '--all', '--reason', 'Both triple it').status).toBe(0);
  const fee = expect.objectContaining({ reason: 'Both triple it' });
  expect(lock()).toEqual({ ...before, pairs: { ...before.pairs, fee } });
});
