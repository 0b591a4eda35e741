import { describe, expect, test } from '@jest/globals';
import { selected, selection, type Side } from '../support/select.js';

const ts = (code: string, side: Side, path = 'a.ts') => selected({ [path]: code }, side);

describe('const', () => {
  test.each([
    ["export const X = 'a\\n\\u{1F600}' as const", 'a\n😀'],
    ['const B = "/api", X = `${B}/v${1 + 1}`', '/api/v2'],
    ['const X = 2 ** 40', '1099511627776'],
    ['const X = 1 << 40', '256'],
    ['const X = 1 << 31', '-2147483648'],
    ['const X = -1 >>> 0', '4294967295'],
    ['const X = (1n << 64n) - 1n', '18446744073709551615'],
    ['const X = 7 / 2', '3.5'],
    ['const X = 7n / 2n', '3'],
    ['const X = 1e21', '1000000000000000000000'],
    ['const X = 10_000.0', '10000'],
    ['const C = Object.freeze({ a: { b: 5 } }); const X = C.a["b"]', '5'],
    ['enum E { A = 4, B } const X = E.B', '5'],
    ['class K { static readonly X = true }', 'true'],
    ['declare const X: "v1"', 'v1'],
    ['exports.X = 3', '3'],
    ['module.exports = { X: 3 }', '3'],
    ['/* const X = 1 */ const X = /^a\\d$/', '^a\\d$'],
  ])('%s', async (code, value) => expect(await ts(code, { const: 'X' })).toEqual([value]));

  test('a property of an object, and a nested name', async () => {
    const code = 'export const API = { port: 80 }; namespace A.B { export const X = 1 }';
    expect(await ts(code, { const: 'API.port' })).toEqual(['80']);
    expect(await ts(code, { const: 'A.B.X' })).toEqual(['1']);
  });

  test.each(['vue', 'svelte'])('the script of a .%s file, at its own position', async (extension) => {
    const code = '<template>const X = 1</template>\n<script lang="ts">\n  const X: string = "two"\n</script>';
    const { found } = await selection({ [`a.${extension}`]: code }, { const: 'X' });
    expect(found).toMatchObject([{ value: 'two', span: { line: 3, column: 21 } }]);
    expect(code.slice(found[0].literal!.start, found[0].literal!.end)).toBe('two');
  });
});

describe('fields', () => {
  const base = 'interface Base { id: string; secret: string }\n';
  test.each([
    [
      "interface X extends Base { 'a-b'?: 1; /* no: 1; */ m(): void; f: () => void; [k: string]: unknown }",
      'id secret a-b f',
    ],
    ["type X = Omit<Base, 'secret'> & { extra: 1 }", 'id extra'],
    ["type Keys = 'id'; interface X extends Partial<Pick<Base, Keys>> {}", 'id'],
    ['type With<T> = T & { page: 1 }; type X = With<Base>', 'id secret page'],
    ["type X = { kind: 'a'; a: 1 } | { kind: 'b'; b: 1 } | null", 'kind a b'],
    ["type X = Record<'a' | 'b', number> & Record<string, unknown>", 'a b'],
    ['type X = { [K in keyof Base]?: string }', 'id secret'],
    ['interface X { a: 1 }\ninterface X { b: 1 }', 'a b'],
    ["const KEY = 'k'; interface X { [KEY]: 1 }", 'k'],
    ["interface Page { items: Base[] }; type X = Page['items'][number]", 'id secret'],
    ['const DEFAULTS = { a: 1, ...{ b: 2 } }; type X = typeof DEFAULTS', 'a b'],
    [
      'class X { a = 1; static s = 1; #p = 1; f = () => 1; constructor(public b: 1, c: 1) { this.d = c } m() {} }',
      'a b d',
    ],
    ["class X { @Expose({ name: 'a_b' }) aB = 1; @Exclude() no = 1; @Expose() get c() { return 1 } }", 'a_b c'],
    ["class B { a = 1; b = 1 } class X extends PartialType(OmitType(B, ['a'] as const)) {}", 'b'],
    [
      'const B = z.object({ a: z.string(), b: z.number() }); const S = B.omit({ a: true }).extend({ c: z.any() }); type X = z.infer<typeof S>',
      'c b',
    ],
    ['const X = z.object({ a: z.string() }).strict(); type X = z.infer<typeof X>', 'a'],
    ['declare global { interface X { g: 1 } }', 'g'],
  ])('%s', async (code, fields) => expect(await ts(base + code, { fields: 'X' })).toEqual(fields.split(' ')));

  test('bases through aliases, index files and renames', async () => {
    const files = {
      'src/a.ts':
        "import { Renamed as R } from '@/types'; import * as n from './near.js'; import D from './d';\ninterface X extends R, n.Base, D {}",
      'src/types/index.ts': "export * from './more'",
      'src/types/more.ts': "export { Base as Renamed } from '../../shared/base'",
      'shared/base.ts': 'export interface Base { shared: 1 }',
      'src/near.ts': 'export interface Base { near: 1 }',
      'src/d.ts': 'export default interface Base { byDefault: 1 }',
    };
    expect(await selected(files, { fields: 'X' })).toEqual(['shared', 'near', 'byDefault']);
  });

  test.each(['react', './elsewhere'])('a base from %s is not our namesake', async (from) => {
    const files = {
      'a.ts': `import { Props } from '${from}';\ninterface X extends Props { a: 1 }`,
      'b.ts': 'export interface Props { b: 1 }',
    };
    expect(await selected(files, { fields: 'X' })).toEqual([
      expect.stringContaining(`"Props" (imported from "${from}") is not declared`),
    ]);
  });
});

describe('members', () => {
  test.each([
    ["type Y = 'c'; type X = | 'a' | \"b\" /* | 'no' */ | Y | null | undefined", 'a b c'],
    ["enum X { A = 'a', 'B-b' = 'b' }", 'a b'],
    ['const enum X { KeyUp, KeyDown = 5, KeyHold }', 'up=0 down=5 hold=6'],
    ['enum X { Read = 1 << 0, Write = 1 << 1, All = Read | Write }', 'read=1 write=2 all=3'],
    ["const A = ['a'] as const; const X = [...A, 'b'] as const", 'a b'],
    ["const L = ['a', 'b'] as const; type X = (typeof L)[number]", 'a b'],
    ["const X = { A: 'a', B: 'b' } as const; type X = (typeof X)[keyof typeof X]", 'a b'],
    ['const O = { a: f(), b: 2 }; type X = keyof typeof O', 'a b'],
    ["const X = new Set<string>(['a', 'b'])", 'a b'],
    ["enum E { A = 'a', B = 'b' } const X = Object.values(E)", 'a b'],
    ["enum E { A = 'a', B = 'b' } type X = `e:${E}` | E.A", 'e:a e:b a'],
    ["enum E { A = 'a', B = 'b' } type X = keyof typeof E", 'A B'],
    ["type X = Exclude<'a' | 'b' | 'c', 'b'>", 'a c'],
    ["interface B<T> { type: T } type U = B<'a'> | (B<'b'> & { x: 1 }); type X = U['type']", 'a b'],
    ["const X = z.enum(['a', 'b'])", 'a b'],
    ["const L = [{ id: 'a' }, { id: 'b' }] as const; type X = (typeof L)[number]['id']", 'a b'],
    ["const L = [{ value: 'a', icon: f() }]; const X = L.map((each) => each.value)", 'a'],
    ['type X = 200 | 404 | -1', '200 404 -1'],
  ])('%s', async (code, values) => expect(await ts(code, { members: 'X' })).toEqual(values.split(' ')));

  test('an inline union, and a list of groups', async () => {
    const code = "interface P { can?: Array<'a' | 'b'>; inner: { size: 's' | 'm' } }";
    expect(await ts(code, { members: ['P.can', 'P.inner.size'] })).toEqual(['a', 'b', 's', 'm']);
  });

  test('a union of hundreds', async () => {
    const names = Array.from({ length: 600 }, (_, index) => `n${index}`);
    expect(await ts(`type X = '${names.join("' | '")}'`, { members: 'X' })).toEqual(names);
  });

  test.each([
    ["type X = 'a' | string", 'the members of "X" cannot be listed from "string"; use "regex"'],
    ["const X = ['a', ...more()]", '"X" cannot be folded: "more()" is not a constant; use "regex"'],
    ["const X = ['a']; X.push('b')", '"X" cannot be folded: "X.push(\'b\')" is not a constant; use "regex"'],
    ['const X = [{ b: 1 }]', '"X" is a list of objects; name one property of them, as in "X.id"'],
    [
      'const X = { a: { b: 1 } }',
      'the member "a" of "X" holds several values; to compare names alone, set "take": "names"',
    ],
  ])('%s is a miss', async (code, message) => expect(await ts(code, { members: 'X' })).toEqual([`a.ts:1: ${message}`]));
});

describe('env', () => {
  test.each([
    ["process.env.A; process.env['B']; process?.env?.C; // process.env.NO", 'A B C'],
    ["process.env.NO = '1'; delete process.env.GONE; run({ ...process.env }); 'A' in process.env", 'A'],
    ['const { A, B: b, C = 1, ...rest } = process.env', 'A B C'],
    ['const env = process.env as Env; env.A; function f() { const { B } = env }', 'A B'],
    ["import { env } from 'node:process'; env.A", 'A'],
    ["const any = (...keys) => keys.some((key) => process.env[key]); any('A', 'B')", 'A B'],
    ['function load(from = process.env) { return from.A } function other(from) { return from.NO }', 'A'],
    ["import.meta.env.VITE_A; import.meta.env.DEV; Deno.env.get('B'); Bun.env.C", 'VITE_A B C'],
    ["const need = (key: string) => process.env[`APP_${key}`]; need('A'); new Map().get('NO')", 'APP_A'],
    ["const KEYS = ['A', 'B']; for (const key of KEYS) process.env[key]; ['C'].map((k) => process.env[k])", 'A B C'],
    [
      'const schema = z.object({ A: z.string() }); schema.parse(process.env); cleanEnv(process.env, { B: str() })',
      'A B',
    ],
    ["import { A } from '$env/static/private'; import { env } from '$env/dynamic/private'; env.B", 'A B'],
  ])('%s', async (code, names) => expect(await ts(code, { env: true })).toEqual(names.split(' ')));

  test('a computed name is an excusable miss beside the names found', async () => {
    const { found, misses } = await selection({ 'a.jsx': 'process.env.A;\nprocess.env[pick()]' }, { env: true });
    expect(found.map(({ value }) => value)).toEqual(['A']);
    expect(misses).toMatchObject([{ path: 'a.jsx', line: 2, computed: 'pick()' }]);
  });
});
