// What a selector says when it cannot give the whole answer, and which files it reads on the way.
import { expect, test } from '@jest/globals';
import { FactStore } from '../../src/extract/project/fact-store.js';
import { select } from '../../src/extract/select.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { mapped, Repo } from '../support/repo.js';
import { selected, selection, type Side } from '../support/select.js';

const both = ['a.ts', 'b.ts'];

test.each<[Record<string, string>, Side, string]>([
  [
    { 'a.ts': 'interface Orders { a: 1 }' },
    { fields: 'Order' },
    'a.ts: no type "Order" is declared. Did you mean "Orders"?',
  ],
  [
    { 'a.ts': 'const LIMIT = 1 // const VERSION = 1' },
    { const: 'VERSION' },
    'a.ts: no constant "VERSION" is declared. Declared: LIMIT',
  ],
  [
    { 'a.ts': 'interface X { a: 1 }' },
    { const: 'X' },
    'a.ts: no constant "X" is declared. It is a type: use "fields" or "members"',
  ],
  [
    { 'a.ts': 'const TYPE_A = 1' },
    { members: 'TYPO_*' },
    'a.ts: no constant like "TYPO_*" is declared. Did you mean "TYPE_A"?',
  ],
  [
    { 'a.ts': 'interface X { size: 1 }' },
    { members: 'X.sise' },
    'a.ts:1: "X" has no field "sise". Did you mean "size"?',
  ],
  [{ 'a.ts': 'const X = [1]' }, { const: 'X' }, 'a.ts:1: "X" holds several values, not one; use "members" in a set'],
  [
    { 'a.ts': 'interface X {}' },
    { fields: 'X' },
    'a.ts:1: "X" has no fields on the wire, so there is nothing to compare',
  ],
  [{ 'a.ts': 'const X = Y, Y = X' }, { const: 'X' }, 'a.ts:1: "X" is defined in terms of itself'],
  [
    { 'a.ts': 'interface X extends Y {}\ninterface Y extends X {}' },
    { fields: 'X' },
    'a.ts:1: "X" is defined in terms of itself',
  ],
  [
    { 'a.py': 'X = 1 // 0' },
    { const: 'X' },
    'a.py:1: "X" cannot be folded: its operands have no constant result; use "regex"',
  ],
  [
    { 'a.py': 'X = 9 ** 9 ** 9' },
    { const: 'X' },
    'a.py:1: "X" cannot be folded: its operands have no constant result; use "regex"',
  ],
  [
    { 'a.ts': 'const X = BASE + "/x"' },
    { const: 'X' },
    'a.ts:1: "X" cannot be folded: the constant "BASE" is not declared in "paths" or "context"; add its file to "context"',
  ],
  [
    { 'a.ts': 'export interface X { a: 1 }', 'b.ts': '\nexport interface X { b: 1 }' },
    { fields: 'X', paths: both },
    'a.ts:1: "X" is ambiguous: it is declared 2 times (a.ts:1, b.ts:2); narrow "paths" to one file, or write the name in full',
  ],
  [
    { 'a.py': 'class A:\n    X = 1\nclass B:\n    X = 2\n' },
    { const: 'X' },
    'a.py:2: "X" is ambiguous: it is declared 2 times (A.X at a.py:2, B.X at a.py:4); write the name in full',
  ],
  [
    { 'a.go': 'package a\ntype X string\nconst XOpen = "open"\n' },
    { members: 'X' },
    'a.go:2: no constant has the type "X"; add their files to "context", or pick untyped constants by name, as in "X*"',
  ],
  [
    { 'a.go': 'package a\ntype X struct {\n\tA int\n\tB ?? int\n}\n' },
    { fields: 'X' },
    'a.go:4: "X" cannot be read because of a parse error at line 4; mend it, or use "regex"',
  ],
])('%j %j', async (files, side, message) => expect(await selected(files, side)).toEqual([message]));

test('an unsupported language says to use a regex', async () => {
  for (const side of [{ const: 'X' }, { fields: 'X' }, { members: 'X' }, { env: true }] as Side[]) {
    expect(await selected({ 'a.scala': 'val X = 1' }, side)).toEqual([
      expect.stringMatching(/^a\.scala: .* use "regex"$/),
    ]);
  }
});

test('types that double at every step end in a miss', async () => {
  const types = Array.from({ length: 40 }, (_, at) => `type T${at + 1} = T${at} & T${at};`);
  expect(await selected({ 'a.ts': `type T0 = { a: 1 }; ${types.join('')}` }, { fields: 'T40' })).toEqual([
    'a.ts:1: "T40" depends on too many declarations; use "regex"',
  ]);
});

test('a file outside paths and context is not looked in', async () => {
  const files = {
    'a.ts': "import { Base } from './b'; interface X extends Base {}",
    'b.ts': 'export interface Base { b: 1 }',
  };
  expect(await selected(files, { fields: 'X', context: [] })).toEqual([
    expect.stringContaining('add its file to "context"'),
  ]);
  expect(await selected(files, { fields: 'X', context: ['b.ts'] })).toEqual(['b']);
});

test('only files that hold the name are parsed', async () => {
  const files = { 'a.ts': 'interface Order { a: 1 }', 'b.ts': 'interface Orders { b: 1 }', 'c.ts': 'let order: Order' };
  const store = new FactStore(new OverlayTree(files));
  await select(
    { selector: { kind: 'fields', name: 'Order' }, wants: 'members', paths: both, context: ['c.ts'], ignoreBases: [] },
    store,
  );
  expect([...store.memo.facts.asked.keys()].map((key) => key.split('\0')[1])).toEqual(['a.ts']);
});

test.each([
  ['a.go', 'package a\nconst X = T("one")\ntype T string\n', '"', 'one'],
  ['a.ts', "const X = 'one' as const", "'", 'one'],
  ['a.ts', 'const X = -12', '', '-12'],
  ['a.rs', 'const X: u8 = 12;', '', '12'],
  ['a.ts', 'const Y = 1, X = Y', undefined, undefined],
  ['a.py', 'X = r"one"', undefined, undefined],
  ['a.py', 'X = 1 + 1', undefined, undefined],
])('what fix may rewrite in %s %j', async (path, text, quote, written) => {
  const { literal } = (await selection({ [path]: text }, { const: 'X' })).found[0];
  expect([literal?.quote, literal && text.slice(literal.start, literal.end)]).toEqual([quote, written]);
});

test('the bundle reports a drifted field on both sides, and a lost symbol as an anchor', () => {
  const sides = {
    left: { paths: ['server/*.go'], fields: 'Order' },
    right: { paths: ['web/api.ts'], fields: 'Order' },
  };
  const repo = Repo.with({
    ...mapped({ sets: [{ id: 'order', ...sides }] }),
    'server/order.go': 'package server\n\ntype Order struct {\n\tID string `json:"id"`\n}\n',
    'web/api.ts': 'export interface Order {\n  id: string;\n}\n',
  });
  expect(repo.cli('check').status).toBe(0);

  repo.replace('server/order.go', '\n}', '\n\tSum string `json:"sha256"`\n}');
  expect(repo.cli('check', '--json').json().new).toMatchObject([
    {
      key: 'set:order:left-only:sha256',
      sides: [
        { path: 'server/order.go', line: 5, column: 2 },
        { path: 'web/api.ts', line: 1 },
      ],
    },
  ]);

  repo.replace('web/api.ts', 'Order', 'IOrder');
  expect(repo.cli('check', '--json').json().new).toMatchObject([
    { key: expect.stringMatching(/^anchor:/), message: expect.stringContaining('Did you mean "IOrder"?') },
  ]);
});
