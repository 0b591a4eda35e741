import { expect, test } from '@jest/globals';
import { SearchedFiles } from '../../src/extract/project/search.js';
import { remember } from '../../src/text/collections.js';

const rows = new Map();
const rowOf = (file) => remember(rows, file.join(), () => rows.size);

/** With the texts that a search after `earlier` needs, and the paths that were read for it. */
async function filesOf(texts, earlier) {
  const files = new SearchedFiles(Object.keys(texts), Object.entries(texts).map(rowOf));
  const read = [];
  const textsOf = async (paths) => {
    read.push(...paths);
    return paths.map((path) => texts[path]);
  };
  await files.read(textsOf, earlier);
  return { files, read };
}

test.each([
  [{ words: ['Order', 'a1'] }, true],
  [{ words: ['order'] }, false],
  [{ words: ['Order', 'a'] }, false],
  [{ words: ['shop.$cart'] }, true],
  [{ words: ['cart.shop'] }, false],
  [{ words: ['größe'] }, true],
  [{ words: ['='] }, true],
  [{ pattern: /^order/ }, false],
  [{ pattern: /^order/i }, true],
  [{ words: ['absent'], pattern: /^order/i }, false],
])('%p finds %p, before and after the words are indexed', async (search, isFound) => {
  const { files } = await filesOf({ a: 'Order order_id = shop.$cart.größe(a1)' });
  const answers = Array.from({ length: 40 }, () => files.find(search).rows.length > 0);
  expect(new Set(answers)).toEqual(new Set([isFound]));
});

test.each([
  [{ a: 'x', b: 'y', c: 'x' }, ['a', 'c'], []],
  [{ c: 'x', b: 'y', a: 'x' }, ['c', 'a'], []],
  [{ a: 'y', b: 'x y', c: 'x' }, ['b', 'c'], ['a', 'b']],
  [{ d: 'x', c: 'x' }, ['d', 'c'], ['d']],
  [{}, [], []],
])('a search that is repeated on %j finds %j, and reads %j', async (edited, expected, changed) => {
  const search = { words: ['x'] };
  const earlier = (await filesOf({ a: 'x', b: 'y', c: 'x' })).files.find(search);
  const { files, read } = await filesOf(edited, earlier);
  expect(read).toEqual(changed);
  const afresh = (await filesOf(edited)).files.find(search);
  expect(files.pathsOf(afresh.rows)).toEqual(expected);
  for (let times = 0; times < 40; times++) expect(files.find(search, earlier)).toEqual(afresh);
});
