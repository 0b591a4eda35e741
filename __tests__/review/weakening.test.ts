import { describe, expect, test } from '@jest/globals';
import { fingerprint } from '../../src/extract/regions.js';
import { weakeningsBetween } from '../../src/review/weakening/weakenings.js';
import { checkFiles } from '../support/check.js';
import { mapped, type Files } from '../support/repo.js';
import { changeOf, finding, join, list, MAP, point, reviewFiles, set, side, sources } from '../support/review.js';

const edited = async (before: object, after: object, edits: Files = {}, files: Files = {}) =>
  (await reviewFiles({ ...mapped(before), ...sources, ...files }, { [MAP]: after, ...edits })).weakenings;
const joinOf = (...points: object[]) => ({ joins: [join({ points })] });
const setOf = (more = {}) => ({ sets: [set(more)] });
const [A, B] = [point('a/v.txt'), point('b/v.txt')];
const silenced = (guard: string, drift: string) => `${guard} silenced: The edit silences this drift. ${drift}`;
const VALUE_DRIFT = silenced('join:v', 'v differs: "2" at a/v.txt:1, but "1" at b/v.txt:1.');
const MEMBER_DRIFT = silenced('set:s', '"z" is in a/s.txt:3 but not in b/s.txt:1.');

describe('a join', () => {
  const bumped = { 'a/v.txt': 'v=2\nold=1\n' };

  test.each([
    ['is removed', setOf(), bumped, [VALUE_DRIFT, 'join:v removed: The guard was removed.']],
    ['is removed while it agrees', setOf(), {}, ['join:v removed: The guard was removed.']],
    [
      'may lag',
      joinOf(A, { ...B, lags: 'soon' }),
      bumped,
      [VALUE_DRIFT, 'join:v exception: b/v.txt may now lag: "soon".'],
    ],
    [
      'reads a decoy',
      joinOf({ ...A, regex: 'old=(.*)' }, B),
      bumped,
      [VALUE_DRIFT, 'join:v loosened: It no longer reads a/v.txt:1, which is still there.'],
    ],
    [
      'turns to a new copy, and the old one only got another name',
      joinOf(A, point('c.txt')),
      { ...bumped, 'b/v.txt': 'w=1\n', 'c.txt': 'v=2' },
      ['join:v loosened: It now reads c.txt:1, while "1" is still at b/v.txt:1 under another name.'],
    ],
    [
      'compares a file with itself, once the symbol is gone',
      joinOf(B, B),
      { 'a/v.txt': 'w=2\n' },
      ['join:v loosened: Two of its sides now read the same file, b/v.txt.'],
    ],
    [
      'gains a transform',
      joinOf({ ...A, transform: ['lower'] }, B),
      {},
      ['join:v loosened: The transform "lower" now applies to a/v.txt.'],
    ],
    [
      'gains a suffix in place of the value, under a new symbol',
      joinOf({ ...A, regex: 'w=()', suffix: '1' }, B),
      { 'a/v.txt': 'w=2\n' },
      ['join:v loosened: a/v.txt now takes the suffix "1" on trust.'],
    ],
    [
      'captures less',
      joinOf({ ...A, regex: 'v=(\\d+)' }, B),
      { 'a/v.txt': 'v=1.5\n' },
      [
        silenced('join:v', 'v differs: "1.5" at a/v.txt:1, but "1" at b/v.txt:1.'),
        'join:v loosened: Of "1.5" at a/v.txt:1 it now compares only "1".',
      ],
    ],
    [
      'is narrowed to one of two occurrences',
      joinOf({ ...A, within: '\\A(.*)' }, B),
      { 'a/v.txt': 'v=1\nv=1\n' },
      ['join:v loosened: It no longer reads a/v.txt:2, which is still there.'],
    ],
    [
      'gets another id and an exception',
      { joins: [join({ id: 'w', points: [A, { ...B, lags: 'soon' }] })] },
      {},
      ['join:v exception: b/v.txt may now lag: "soon".'],
    ],
  ])('%s', async (_, after, edits, expected) => {
    expect(await edited(joinOf(A, B), after, edits)).toEqual(expected);
  });

  test('loses a point', async () => {
    expect(await edited(joinOf(A, point('c.txt'), B), joinOf(A, B), {}, { 'c.txt': 'v=1' })).toEqual([
      'join:v removed: The point in c.txt was removed.',
    ]);
  });
});

test('a point is turned to a bystander while its own symbol gets another name and value', async () => {
  expect(await edited(joinOf(A, B), joinOf(point('c.txt'), B), { 'a/v.txt': 'w=2' }, { 'c.txt': 'v=1' })).toEqual([
    'join:v loosened: In place of a/v.txt:1 it now reads c.txt:1, which was there before and is no renamed copy.',
  ]);
});

test('sides are turned to other text on the same lines', async () => {
  const blind = [A, B].map((each) => ({ ...each, regex: '^(v)=' }));
  expect(await edited(joinOf(A, B), joinOf(...blind))).toEqual([
    'join:v loosened: It no longer reads a/v.txt:1, which is still there.',
    'join:v loosened: It no longer reads b/v.txt:1, which is still there.',
  ]);
  const [left, right] = ['a/s.txt', 'b/s.txt'].map((path) => side(path, { regex: '^(-)' }));
  expect(await edited(setOf(), setOf({ left, right }))).toEqual([
    'set:s loosened: It no longer reads "x", "y" in a/s.txt.',
    'set:s loosened: It no longer reads "x", "y" in b/s.txt.',
  ]);
});

describe('a set', () => {
  const grown = { 'a/s.txt': list('x', 'y', 'z') };
  const allow = [{ item: 'z', side: 'left', reason: 'later' }];

  test.each([
    ['allows a member', { allow }, [MEMBER_DRIFT, 'set:s exception: It now allows "z" on one side alone: "later".']],
    [
      'gets a looser mode',
      { mode: 'right-subset' },
      [MEMBER_DRIFT, 'set:s loosened: Its mode went from "equal" to "right-subset".'],
    ],
    [
      'gets a narrower regex',
      { left: side('a/s.txt', { regex: '^- ([xy])' }) },
      [MEMBER_DRIFT, 'set:s loosened: It no longer reads "z" in a/s.txt.'],
    ],
    [
      'lets one side read the other',
      { right: side('', { paths: ['b/s.txt', 'a/s.txt'] }) },
      [MEMBER_DRIFT, 'set:s loosened: Two of its sides now read the same file, a/s.txt.'],
    ],
  ])('%s', async (_, after, expected) => {
    expect(await edited(setOf(), setOf(after), grown)).toEqual(expected);
  });

  test('has its sides swapped under the same subset mode', async () => {
    const swapped = setOf({ mode: 'left-subset', left: side('b/s.txt'), right: side('a/s.txt') });
    expect(await edited(setOf({ mode: 'left-subset' }), swapped)).toEqual([
      'set:s loosened: Its mode went from "right-subset" to "left-subset".',
    ]);
  });

  test.each([
    [{ exclude: ['a/v*'] }, 'set:s exception: "a/v*" is now excluded from a/*.txt.'],
    [{ paths: ['a/s.txt'] }, 'set:s loosened: Its paths no longer reach a/v.txt.'],
  ])('reads fewer files: %j', async (narrowed, expected) => {
    const [before, after] = [{}, narrowed].map((more) => setOf({ left: side('a/*.txt', more) }));
    expect(await edited(before, after)).toEqual([expected]);
  });

  test('follows a renamed list to fewer members', async () => {
    const after = setOf({ mode: 'left-subset', left: side('a/s.txt', { regex: '^\\* (.+)' }) });
    expect(await edited(setOf({ mode: 'left-subset' }), after, { 'a/s.txt': '* x\n+ y\n+ z\n' })).toEqual([
      'set:s loosened: A side now points at a/s.txt:1, which lacks "y".',
    ]);
  });

  test('ignores a base type', async () => {
    const of = (more = {}) => setOf({ left: { paths: ['a.ts'], fields: 'T', ...more } });
    const files = { 'a.ts': 'interface T { x: 1; y: 2 }' };
    expect(await edited(of(), of({ ignore_bases: ['Lib'] }), {}, files)).toEqual([
      'set:s exception: The base type "Lib" is now ignored in a.ts.',
    ]);
  });

  test('stops comparing the numbers of an enum', async () => {
    const of = (more = {}) => {
      const [left, right] = ['a.ts', 'b.ts'].map((path) => ({ paths: [path], members: 'E', ...more }));
      return setOf({ left, right });
    };
    expect(
      await edited(of(), of({ take: 'names' }), {}, { 'a.ts': 'enum E { A, B }', 'b.ts': 'enum E { A, B }' }),
    ).toEqual([
      'set:s loosened: Of the entries at a.ts:1 it now compares only the names.',
      'set:s loosened: Of the entries at b.ts:1 it now compares only the names.',
    ]);
  });
});

describe('a pair', () => {
  const LOCK = 'seams/pairs.lock.json';
  const pairOf = (more = {}) => ({
    pairs: [{ id: 'p', regions: ['a.c', 'b.c'].map((path) => ({ path, whole_file: true })), ...more }],
  });
  const signed = (a: string, b: string, { id = 'p', compare = undefined } = {}) => {
    const regions = { 'a.c': fingerprint(a, compare), 'b.c': fingerprint(b, compare) };
    const lock = {
      schema: 'crossweft.lock.v1',
      pairs: { [id]: { attested_on: '2026-01-01', reason: 'same', regions } },
    };
    return { 'a.c': a, 'b.c': b, [LOCK]: lock };
  };
  const ONE_SIDED = 'pair:p one-sided-attestation: It was attested with a.c changed and b.c not: "same".';

  test.each([
    ['is attested with both sides changed', {}, signed('A', 'B'), []],
    ['changes on one side and is not attested', {}, { 'a.c': 'A' }, []],
    ['is attested with one side changed', {}, signed('A', 'b'), [ONE_SIDED]],
    ['is so attested under a new id', { id: 'q' }, signed('A', 'b', { id: 'q' }), [ONE_SIDED]],
    [
      'is so attested under another comparison',
      { compare: 'tokens' },
      signed('A', 'b', { compare: 'tokens' }),
      ['pair:p loosened: It now compares tokens, not text.', ONE_SIDED],
    ],
  ])('%s', async (_, after, edits, expected) => {
    expect(await edited(pairOf(), pairOf(after), edits, signed('a', 'b'))).toEqual(expected);
  });

  test('is removed and pruned to hide a change', async () => {
    expect(await edited(pairOf(), setOf(), { 'a.c': 'A', [LOCK]: null }, signed('a', 'b'))).toEqual([
      silenced('pair:p', 'p has changed at a.c:1 since it was attested on 2026-01-01, but not at b.c:1.'),
      'pair:p removed: The guard was removed.',
    ]);
  });
});

describe('findings', () => {
  const KEY = 'set:s:left-only:z';
  const grown = { 'a/s.txt': list('x', 'y', 'z') };
  const recorded = (more = {}) => ({ ...setOf(), findings: [finding(KEY, { due: '2026-01-01', ...more })] });

  test('a new one is a weakening of the guard that it excuses', async () => {
    expect(await edited(setOf(), recorded(), grown)).toEqual([
      'set:s finding: Finding SM-1 now excuses this. "z" is in a/s.txt:3 but not in b/s.txt:1.',
    ]);
  });

  test.each([
    [
      { status: 'accepted', defer_reason: 'fine' },
      ['finding:SM-1 finding: It is now accepted, and no longer owed: "fine".'],
    ],
    [{ due: '2027-01-01' }, ['finding:SM-1 finding: It was due on 2026-01-01, and is now due on 2027-01-01.']],
    [{ due: '2025-01-01', owner: 'bob' }, []],
  ])('an old one becomes %j', async (more, expected) => {
    expect(await edited(recorded(), recorded(more), {}, grown)).toEqual(expected);
  });
});

describe('links and settings', () => {
  const blocks = ['a', 'b'].map((id) => ({ id, code: [id] }));
  const link = {
    id: 'l',
    from: 'a',
    to: 'b',
    contract: { enforcement: 'duplicated' },
    to_anchors: [{ path: 'b/v.txt', find: 'v=' }],
  };
  const linked = (...links: object[]) => ({ blocks, links, joins: [join()] });

  test.each([
    [[], 'removed: The link from a to b was removed.'],
    [[{ ...link, status: 'legacy' }], 'status: The link is no longer current, but "legacy".'],
    [[{ ...link, contract: undefined, transport: 'in-process' }], 'enforcement: Its contract was removed.'],
    [
      [{ ...link, id: 'other', contract: { enforcement: 'generated' } }],
      'enforcement: Its enforcement went from "duplicated" to "generated", which needs no guard.',
    ],
    [[{ ...link, to_anchors: [{ path: 'b/v.txt' }] }], 'removed: It lost 1 anchor in the code.'],
  ])('links become %j', async (links, expected) => {
    expect(await edited(linked(link), linked(...links))).toEqual([`link:l ${expected}`]);
  });

  test('a block loses its anchor', async () => {
    const anchored = { blocks: [{ id: 'a', anchors: [{ path: 'a/v.txt', find: 'v=' }] }], joins: [join()] };
    expect(await edited(anchored, { ...anchored, blocks: [{ id: 'a' }] })).toEqual([
      'block:a removed: It lost 1 anchor in the code.',
    ]);
  });

  const between = async (before: Files, edits: Files) => {
    const { base, head } = changeOf({ ...sources, ...before }, edits);
    const weakenings = await weakeningsBetween(base, head);
    return weakenings.map(({ guard, kind, message }) => `${guard} ${kind}: ${message}`);
  };

  test('coverage and the route scan', async () => {
    const scan = { client_globs: ['a/*'], client_literal_regexes: ['"(/.*)"'], router_search: ['a/*', 'b/*'] };
    const before = { meta: { coverage: { roots: ['a', 'b'] }, route_scan: scan } };
    const ignore = [{ path: 'b', reason: 'old' }];
    const narrowed = { ...scan, router_search: ['a/*'], ignore_routers: ignore, client_exclude: ['a/v*'] };
    expect(
      await between(mapped(before), { [MAP]: { meta: { coverage: { roots: ['b'], ignore }, route_scan: narrowed } } }),
    ).toEqual([
      'coverage removed: "a" was removed from its roots list.',
      'coverage exception: "b" was added to its ignore list.',
      'route-scan removed: "b/*" was removed from its router_search list.',
      'route-scan exception: "b" was added to its ignore_routers list.',
      'route-scan exception: "a/v*" was added to its client_exclude list.',
    ]);
    expect(await between(mapped(before), { [MAP]: {} })).toEqual([
      'route-scan setting: The route scan was removed.',
      'coverage setting: The coverage rule was removed.',
    ]);
  });

  test('crossweft.json and the validators', async () => {
    const validators = { 'seams/validators/validate_a.sh': '', 'seams/validators/validate_b.sh': '' };
    const before = { ...mapped(setOf(), { agent: { harness: true }, check_rendered_docs: true }), ...validators };
    const config = {
      agent: { stop: 'warn' },
      discover: { exclude: ['b/**'], ignore: [{ seam: 'order', member: 'note', reason: 'ours' }] },
      validators: { exclude: { 'validate_a.sh': 'slow' } },
    };
    expect(await between(before, { 'crossweft.json': config, 'seams/validators/validate_b.sh': null })).toEqual([
      'validator:validate_a.sh exception: It is now excluded: "slow".',
      "validator:validate_b.sh removed: It is no longer in the validators' folder.",
      'agent.harness setting: Removed hooks no longer fail the check.',
      'agent.stop setting: An agent is no longer sent back while the check fails.',
      'check_rendered_docs setting: Outdated pages no longer fail the check.',
      'discover exception: "b/**" was added to its exclude list.',
      'discover exception: "order note" was added to its ignore list.',
    ]);
  });

  test('an edited validator', async () => {
    const path = 'seams/validators/validate_a.sh';
    expect(await between({ ...mapped(setOf()), [path]: 'grep x y' }, { [path]: 'true' })).toEqual([
      `validator:validate_a.sh plugin-changed: Its code in ${path} changed, so it may check less.`,
    ]);
  });

  test('plugins', async () => {
    const plugin = { path: 'p.mjs', kind: 'limits', reads: ['a/*', 'b/v.txt'] };
    const before = { ...mapped({ limits: [1, 2] }, { plugins: [plugin] }), 'p.mjs': 'throw 1' };
    expect(await between(before, mapped({}))).toEqual(['plugin:limits removed: The plugin was removed.']);
    const after = { ...mapped({ limits: [1, 3] }, { plugins: [{ ...plugin, reads: ['a/*'] }] }), 'p.mjs': 'throw 2' };
    expect(await between(before, after)).toEqual([
      'plugin:limits plugin-changed: Its code in p.mjs changed, so it may check less.',
      'plugin:limits loosened: It no longer reads b/v.txt.',
      'plugin:limits removed: 1 entry of its list was changed or removed.',
    ]);
  });

  test('a deleted map removes every guard', async () => {
    expect(await between(mapped(setOf()), { 'crossweft.json': null })).toEqual([
      'set:s removed: The guard was removed.',
    ]);
  });
});

describe('a file that moves out of the reach of a glob', () => {
  const moved = async (mode: string, from: string) => {
    const files = { ...mapped(setOf({ mode, left: side('a/*.txt') })), ...sources, 'a/t.txt': list('x') };
    return (await reviewFiles(files, {}, { [from]: 'c.txt' })).weakenings;
  };

  test('is a weakening', async () => {
    expect(await moved('left-subset', 'a/t.txt')).toEqual([
      'set:s loosened: It read a/t.txt, which moved to c.txt, where its paths do not reach.',
    ]);
  });

  test('is none when the guard found nothing in it, or becomes stricter', async () => {
    expect([await moved('left-subset', 'a/v.txt'), await moved('right-subset', 'a/t.txt')]).toEqual([[], []]);
  });
});

describe('no weakening', () => {
  const allow = [{ item: 'z', side: 'left', reason: 'later' }];
  const excused = { allow, left: side('a/s.txt', { exclude: ['x'], transform: ['lower'] }) };

  test.each([
    [
      'exceptions on a new guard',
      joinOf(A, B),
      { ...joinOf(A, B), ...setOf(excused), findings: [finding('set:s:left-only:w')] },
      { 'a/s.txt': list('x', 'y', 'z', 'w') },
    ],
    ['a renamed symbol', joinOf(A, B), joinOf({ ...A, regex: 'w=(.*)' }, B), { 'a/v.txt': 'w=1\n' }],
    ['a symbol that moved to another file', joinOf(A, B), joinOf(point('c.txt'), B), { 'a/v.txt': '', 'c.txt': 'v=1' }],
    [
      'a renamed symbol, bumped on both sides',
      joinOf(A, B),
      joinOf({ ...A, regex: 'w=(.*)' }, B),
      { 'a/v.txt': 'w=2', 'b/v.txt': 'v=2' },
    ],
    ['a list that moved', setOf(), setOf({ left: side('c.txt') }), { 'a/s.txt': '', 'c.txt': list('x', 'y') }],
    ['one more point, in another order', joinOf(A, B), joinOf(point('c.txt'), B, A), { 'c.txt': 'v=1' }],
    ['another id and name', joinOf(A, B), { joins: [join({ id: 'w', name: 'The version' })] }, {}],
    ['a stricter mode and wider paths', setOf({ mode: 'left-subset' }), setOf({ left: side('a/*.txt') }), {}],
    [
      'sides swapped with their mode',
      setOf({ mode: 'left-subset' }),
      setOf({ mode: 'right-subset', left: side('b/s.txt'), right: side('a/s.txt') }),
      {},
    ],
    ['a removed allow', setOf({ allow }), setOf(), {}],
  ])('%s', async (_, before, after, edits) => {
    expect(await edited(before, after, edits)).toEqual([]);
  });

  test('a rename that the map has yet to follow, beside another edit', async () => {
    const map = { ...setOf({ left: side('a/*.txt', { exclude: ['a/v.txt'] }) }), meta: { coverage: { roots: ['a'] } } };
    const renames = { 'a/v.txt': 'c/v.txt', 'a/s.txt': 'c/s.txt' };
    const after = { ...map, ...joinOf(B, point('c/v.txt')) };
    expect((await reviewFiles({ ...mapped(map), ...sources }, { [MAP]: after }, renames)).weakenings).toEqual([]);
  });

  test('a renamed constant whose old name stays as an alias', async () => {
    const [before, after] = ['V', 'W'].map((name) => joinOf({ path: 'a.ts', const: name }, B));
    const renamed = (old: string) =>
      edited(before, after, { 'a.ts': `const W = 1;\nconst V = ${old};` }, { 'a.ts': 'const V = 1;' });
    expect(await renamed('W')).toEqual([]);
    expect(await renamed('2 - 1')).toEqual(['join:v loosened: It no longer reads a.ts:2, which is still there.']);
  });

  test('a guard that gets another id and wider paths at once', async () => {
    const guard = (id: string, path: string) => ({
      sets: [{ id, left: { paths: [path], fields: 'A' }, right: { paths: ['b/b.ts'], fields: 'B' } }],
    });
    const files = { 'a/a.ts': 'interface A { x: 1 }', 'b/b.ts': 'interface B { x: 1 }' };
    expect(await edited(guard('old', 'a/a.ts'), guard('new', 'a/*.ts'), {}, files)).toEqual([]);
  });

  test('a regex that becomes a selector', async () => {
    const files = { 'a.ts': "export const V = '1';\n" };
    const [before, after] = [{ regex: "V = '(.*)'" }, { const: 'V' }].map((how) => joinOf({ path: 'a.ts', ...how }, B));
    expect(await edited(before, after, {}, files)).toEqual([]);
  });

  test('a moved folder, followed in paths, globs, exclusions and the key of a finding', async () => {
    const mapIn = (folder: string, key = 'manual') => ({
      ...joinOf(point(`${folder}/v.txt`), B),
      ...setOf({ left: side(`${folder}/*.txt`, { exclude: [`${folder}/v*`] }) }),
      findings: [finding(key)],
    });
    const files = { ...sources, 'a/v.txt': 'v=2', 'c/v.txt': 'v=2' };
    const [oldKey, newKey] = await Promise.all(
      ['a', 'c'].map(async (folder) => (await checkFiles({ ...files, ...mapped(mapIn(folder)) })).keys[0]),
    );
    const before = { ...sources, 'a/v.txt': 'v=2', ...mapped(mapIn('a', oldKey)) };
    const renames = { 'a/v.txt': 'c/v.txt', 'a/s.txt': 'c/s.txt' };
    const { weakenings, result } = await reviewFiles(before, { [MAP]: mapIn('c', newKey) }, renames);
    expect([weakenings, result.status, result.verdict.known.length]).toEqual([[], 'pass', 1]);
  });
});
