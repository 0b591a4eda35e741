import { describe, expect, test } from '@jest/globals';
import { checkFiles } from '../support/check.js';
import { mapped } from '../support/repo.js';
import { finding, join, list, MAP, point, reviewFiles, set, side, sources } from '../support/review.js';

const map = { joins: [join()], sets: [set()] };
const agreed = { ...mapped(map), ...sources };
const drifted = { ...agreed, 'a/v.txt': 'v=2\n', 'a/s.txt': list('x', 'y', 'old') };
const none = { introduced: [], existing: [], fixed: [] };
const [OLD_VALUE, OLD_MEMBER] = ['join:v join-drift', 'set:s set-drift old'];

describe('introduced, already there or fixed', () => {
  test.each([
    ['an unrelated file', { 'README.md': 'hi' }, { existing: [OLD_VALUE, OLD_MEMBER] }],
    ['lines above old drift', { 'a/v.txt': '\n\nv=2\n' }, { existing: [OLD_VALUE, OLD_MEMBER] }],
    ['another wrong value', { 'a/v.txt': 'v=3\n' }, { introduced: [OLD_VALUE], existing: [OLD_MEMBER] }],
    ['swapped values', { 'a/v.txt': 'v=1\n', 'b/v.txt': 'v=2\n' }, { introduced: [OLD_VALUE], existing: [OLD_MEMBER] }],
    [
      'a new member beside an old one',
      { 'a/s.txt': list('x', 'y', 'old', 'new') },
      { introduced: ['set:s set-drift new'], existing: [OLD_VALUE, OLD_MEMBER] },
    ],
    [
      'a member that changes sides',
      { 'a/s.txt': list('x', 'y'), 'b/s.txt': list('x', 'y', 'old') },
      { introduced: [OLD_MEMBER], existing: [OLD_VALUE] },
    ],
    ['a mended side', { 'b/v.txt': 'v=2\n' }, { existing: [OLD_MEMBER], fixed: [OLD_VALUE] }],
    [
      'drift hidden behind a lost anchor',
      { 'a/v.txt': 'w=2\n' },
      { introduced: ['join:v join-no-value a/v.txt'], existing: [OLD_MEMBER] },
    ],
    [
      'drift silenced by an edit of the map',
      { [MAP]: { joins: [join()], sets: [set({ mode: 'right-subset' })] } },
      { existing: [OLD_VALUE] },
    ],
    [
      'a guard under a new id',
      { [MAP]: { joins: [join({ id: 'w' })], sets: [set()] } },
      { existing: ['join:w join-drift', OLD_MEMBER] },
    ],
  ])('%s', async (_, edits, expected) => {
    expect((await reviewFiles(drifted, edits)).problems).toEqual({ ...none, ...expected });
  });

  test("a block's folder that was gone already is not introduced by an edit in another of its folders", async () => {
    const before = { ...agreed, [MAP]: { ...map, blocks: [{ id: 'api', code: ['a', 'gone'] }] } };
    const { problems } = await reviewFiles(before, { 'a/other.txt': 'hi' });
    expect(problems).toEqual({ ...none, existing: ['block:api lost-anchor gone'] });
  });

  test('old drift in a renamed file is not introduced, though its key changes', async () => {
    const followed = { joins: [join({ points: [point('c/w.txt'), point('b/v.txt')] })], sets: [set()] };
    const { problems, review } = await reviewFiles(drifted, { [MAP]: followed }, { 'a/v.txt': 'c/w.txt' });
    expect(problems).toEqual({ ...none, existing: [OLD_VALUE, OLD_MEMBER] });
    expect(review.existing[0].key).not.toBe((await checkFiles(drifted)).keys[0]);
  });

  test('nor is the finding that lost its key in that rename', async () => {
    const findings = [finding((await checkFiles(drifted)).keys[0])];
    const before = { ...drifted, [MAP]: { joins: [join()], findings } };
    const followed = { joins: [join({ points: [point('c/w.txt'), point('b/v.txt')] })], findings };
    const { review } = await reviewFiles(before, { [MAP]: followed }, { 'a/v.txt': 'c/w.txt' });
    expect([review.introduced, review.followsRenames]).toEqual([[], true]);
    expect(review.existing.map(({ kind }) => kind)).toEqual(['join-drift', 'stale-finding']);
  });

  test('a finding that the change made stale is its to close; one that was stale is not', async () => {
    const findings = [finding('set:s:left-only:old'), finding('set:s:left-only:gone', { id: 'SM-2' })];
    const before = { ...drifted, [MAP]: { sets: [set()], findings } };
    expect((await reviewFiles(before, { 'a/s.txt': list('x', 'y') })).problems).toEqual({
      introduced: ['set:s stale-finding set:s:left-only:old'],
      existing: ['set:s stale-finding set:s:left-only:gone'],
      fixed: [OLD_MEMBER],
    });
  });

  test("an old lost anchor is introduced only when the change touches its guard's files", async () => {
    const lost = { ...agreed, 'a/v.txt': 'w=1\n' };
    const problem = ['join:v join-no-value a/v.txt'];
    expect((await reviewFiles(lost, { 'a/s.txt': list('y', 'x') })).problems).toEqual({ ...none, existing: problem });
    expect((await reviewFiles(lost, { 'b/v.txt': '\nv=1\n' })).problems).toEqual({ ...none, introduced: problem });
  });

  test('a first map brings what it finds', async () => {
    const { problems, weakenings } = await reviewFiles({ ...sources, 'a/v.txt': 'v=2\n' }, mapped(map));
    expect([problems, weakenings]).toEqual([{ ...none, introduced: [OLD_VALUE] }, []]);
  });

  test('with an unreadable map at the base every problem counts, and the seams are still listed', async () => {
    const { problems, review } = await reviewFiles({ ...drifted, [MAP]: '{' }, { [MAP]: map, 'a/v.txt': '\nv=2\n' });
    expect(problems).toEqual({ ...none, introduced: [OLD_VALUE, OLD_MEMBER] });
    expect(review.noBase).toMatch(/^the map at the base cannot be read \(seams\/model\/map.json:1: not valid JSON/);
    expect(review.seams.map(({ id }) => id)).toEqual(['join:v']);
  });
});

describe('touched seams', () => {
  const seamsOf = async (...change: Parameters<typeof reviewFiles>) =>
    (await reviewFiles(...change)).review.seams.map(({ id, moved, changed, reread }) => ({
      ...{ id, moved, reread },
      changed: changed.map(({ path }) => path),
    }));

  test('those whose values changed come first', async () => {
    expect(await seamsOf(agreed, { 'a/v.txt': '\nv=1\n', 'b/s.txt': list('x') })).toEqual([
      { id: 'set:s', moved: true, changed: ['b/s.txt'], reread: ['a/s.txt'] },
      { id: 'join:v', moved: false, changed: ['a/v.txt'], reread: ['b/v.txt'] },
    ]);
  });

  test('a side that was edited and still left behind is the one to re-read', async () => {
    expect(await seamsOf(agreed, { 'a/v.txt': 'v=2\n', 'b/v.txt': '# tidy\nv=1\n' })).toEqual([
      { id: 'join:v', moved: true, changed: ['a/v.txt', 'b/v.txt'], reread: ['b/v.txt'] },
    ]);
  });

  const globbed = { ...mapped({ sets: [set({ left: side('a/*.txt') })] }), ...sources, 'a/more.txt': list('x') };
  const touching = (...changed: string[]) => [{ id: 'set:s', moved: true, changed, reread: ['b/s.txt'] }];

  test.each([
    ['has the same facts', { 'a/s.txt': `note\n${list('y', 'x')}` }, []],
    ['is new and has none', { 'a/new.txt': 'note\n' }, []],
    ['gains a fact, beside one that does not', { 'a/new.txt': list('z'), 'a/v.txt': 'v=3' }, touching('a/new.txt')],
    ['is deleted with its facts', { 'a/s.txt': null }, touching('a/s.txt')],
  ])('a file reached through a glob that %s', async (_, edits, expected) => {
    expect(await seamsOf(globbed, edits)).toEqual(expected);
  });

  test('a file renamed inside a glob touches nothing', async () => {
    expect(await seamsOf(globbed, {}, { 'a/s.txt': 'a/t.txt' })).toEqual([]);
  });

  test('a constant in a context file touches the seam when the value changes', async () => {
    const points = [{ path: 'p/a.go', const: 'Limit', context: ['p/*.go'] }, point('b/v.txt')];
    const before = {
      ...mapped({ joins: [join({ points })] }),
      ...{ 'p/a.go': 'package p\nconst Limit = Unit\n', 'p/b.go': 'package p\nconst Unit = 1\n', 'b/v.txt': 'v=1\n' },
    };
    expect(await seamsOf(before, { 'p/b.go': 'package p\n\nconst Unit = 1\n' })).toEqual([]);
    expect(await seamsOf(before, { 'p/b.go': 'package p\nconst Unit = 2\n' })).toEqual([
      { id: 'join:v', moved: true, changed: ['p/b.go'], reread: ['b/v.txt'] },
    ]);
  });
});
