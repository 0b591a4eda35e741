import { expect, test } from '@jest/globals';
import { FactMemo, FactStore } from '../../src/extract/project/fact-store.js';
import { FileSet } from '../../src/extract/project/file-set.js';
import { LIMITS } from '../../src/text/limits.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { storeOf } from '../support/routes.js';

const START = { 'a.ts': 'one', 'b.ts': 'two', 'c.ts': 'three' };

test.each([
  [{}, []],
  [{ 'c.ts': 'other' }, ['c.ts']],
  [{ 'c.ts': 'three and one' }, ['a.ts', 'c.ts']],
  [{ 'd.ts': 'two' }, ['b.ts', 'd.ts']],
])('after %j, only %j is worked out again', async (edits, expected) => {
  const memo = new FactMemo();
  const computed = [];
  const withTheSameWord = (files) =>
    FileSet.of(new FactStore(new OverlayTree(files), memo), Object.keys(files)).derivedEach(
      'same',
      Object.keys(files),
      async (set, path) => {
        computed.push(path);
        return set.ask(['search', { pattern: new RegExp(await set.store.tree.source(path)) }]);
      },
    );
  await withTheSameWord(START);
  computed.length = 0;
  await withTheSameWord({ ...START, ...edits });
  await withTheSameWord(START);
  expect(computed.sort()).toEqual(expected);
});

test('a result depends on the reads of one that it took from memory, and on a file that was not there', async () => {
  const memo = new FactMemo();
  const inner = (store) => store.derived('inner', ({ tree }) => tree.source('d.ts').catch(() => 'none'));
  const outer = (files) => new FactStore(new OverlayTree(files), memo).derived('outer', inner);
  await inner(new FactStore(new OverlayTree(START), memo));
  expect([await outer(START), await outer({ ...START, 'd.ts': 'four' })]).toEqual(['none', 'four']);
});

test('one parse gives the facts that are wanted alongside', async () => {
  const memo = new FactMemo({ flow: ['declarations'] });
  await new FactStore(new OverlayTree({ 'a.ts': 'export const A = 1;' }), memo).get('flow', 'a.ts');
  expect([...memo.facts.asked.keys()].map((key) => key.split('\0')[0])).toEqual(['flow', 'declarations']);
});

test('source over the limit is refused by name', async () => {
  const store = storeOf({ 'big.ts': ';'.repeat(LIMITS.parsedBytes + 1) });
  await expect(store.get('declarations', 'big.ts')).rejects.toThrow('big.ts: the file is over the limit of 24 MiB');
});
