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
