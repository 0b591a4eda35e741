import { declaredShape, read, written } from '../support/declared.js';

test.each([
  [
    'interface T { a: string; b?: number | null; c: Date; d: boolean | undefined; e(): void }',
    '{a: string, b?: number|null, c: date-time, d?: boolean}',
  ],
  ['interface T extends Missing { a: string[] }', '{a: [string], …}'],
  ['interface T { a: string; [key: string]: unknown }', '{a: string, …}'],
  ['type T = Record<string, number>', 'map<number>'],
  ["type T = Record<'a' | 'b', U>; type U = number", '{a: number, b: number}'],
  ["type T = Partial<Omit<U, 'b'>>; interface U { a: string; b: string }", '{a?: string}'],
  ["type T = Required<Pick<U, 'a'>> & { c: 1 }; interface U { a?: string; b: string }", '{a: string, c: 1}'],
  ["type T = { k: 'a'; x: number } | { k: 'b' } | null", "{k: 'a', x: number}|{k: 'b'}|null"],
  ["type T = { id: string } & ({ k: 'a'; x: number } | { k: 'b' })", '{id: string, k?: unknown, x?: number}'],
  ["type T = string & { __brand: 'id' }", 'string'],
  ["enum T { A = 'a', B = 'b' }", "'a'|'b'"],
  ["const L = ['a', 'b'] as const; type T = (typeof L)[number]", "'a'|'b'"],
  ["type T = U['a'][number]; interface U { a: { b: string }[] }", '{b: string}'],
  ['type T = Page<Page<string>>; interface Page<I> { items: I[] }', '{items: [{items: [string]}]}'],
  ['type T = Tree<number>; interface Tree<V> { value: V; children: Tree<V>[] }', '{value: number, children: [^]}'],
  ['class T extends Node<T> {} class Node<S> { parent: S }', '{parent: ^}'],
  ['type T = U; type U = T', 'unknown'],
  ['type T = Same<T>; type Same<X> = X', 'unknown'],
  ['class T { a = 1; toJSON() {} }', 'unknown'],
  ['const T = z.object({ a: z.string().default("x"), b: z.string().transform(Number) })', '{a: string, b: unknown}'],
  ["const L = ['a']; type T = typeof L", 'unknown'],
])('writes %s', async (code, shape) => {
  expect(await written({ 'a.ts': code })).toBe(shape);
});

test.each([
  ['interface T { a: string; b?: string }', '{a: string, b?: string}'],
  [
    'const T = z.object({ a: z.string().min(1), b: z.number().int().optional(), c: z.boolean().default(true) })',
    '{a!: string, b?: integer, c?: boolean}',
  ],
  [
    'const T = z.object({ a: z.coerce.number(), b: z.enum(["x", "y"]).nullish(), c: z.string().array() }).strict()',
    "{a!: ~number, b?: 'x'|'y'|null, c!: [string]}.",
  ],
  [
    'const id = z.string().optional(); const s = z.object({ id, b: custom() }); type T = z.infer<typeof s>',
    '{id?: string, b?: unknown}',
  ],
  [
    'const U = z.object({ a: z.string(), b: z.string() }); const T = U.pick({ a: true }).partial().passthrough()',
    '{a?: string, …}',
  ],
  ['const T = z.object({ a: z.string().transform(Number), ...others })', '{a!: string, …}'],
  [
    'const T = Joi.object({ a: Joi.string().required(), b: Joi.number().integer().allow(null) })',
    '{a!: string, b?: ~integer|null}',
  ],
  [
    'const T = Joi.object().keys({ a: Joi.string().valid("x", "y"), b: Joi.array().items(Joi.string()).required() })',
    "{a?: 'x'|'y', b!: [string]}",
  ],
  ['const T = Joi.object({ a: Joi.string().required().when("b", {}) }).unknown()', '{a?: unknown, …}'],
  [
    'const T = yup.object({ a: yup.string().required(), b: yup.array().of(yup.number()) })',
    '{a!: ~string, b?: [~number]}',
  ],
  [
    'const T = v.object({ a: v.pipe(v.string(), v.email()), b: v.optional(v.picklist(["x"])) })',
    "{a!: string, b?: 'x'}",
  ],
])('reads %s', async (code, shape) => {
  expect(await read({ 'a.ts': code })).toBe(shape);
});

test('generics that double at each step, and long chains, end', async () => {
  const doubling = 'type T = A<string>; interface A<X> { a: A<[X, X]>; b: A<X[]>; c: A<A<X>>; d: A<{ x: X }> }';
  const chain = Array.from({ length: 60 }, (_, n) => `type A${n + 1} = [A${n}, A${n}]`).join('\n');
  expect((await declaredShape({ 'a.ts': doubling }, 'T', { direction: 'writes' })).kind).toBe('object');
  expect((await declaredShape({ 'a.ts': `type A0 = string\n${chain}` }, 'A60', { direction: 'reads' })).kind).toBe(
    'list',
  );
});

test.each([
  [
    'class T { @IsString() a: string; @IsOptional() @IsInt() b?: number; @IsInt() c = 1; d: string }',
    '{a!: string, b?: integer|null, c?: integer, d: string}',
  ],
  [
    "class T { @IsIn(['x']) a: string; @Type(() => Number) @IsInt() b: number; @Own() @IsString() c: string }",
    "{a!: 'x', b!: ~number, c: string}",
  ],
  [
    'class T { @Transform(split) @IsArray() a: string[]; @Exclude({ toPlainOnly: true }) b: string }',
    '{a: unknown, b: string}',
  ],
  [
    "class U { @IsString() a: string; @IsString() b: string } class T extends PartialType(OmitType(U, ['b'])) {}",
    '{a?: string}',
  ],
  [
    'class U { @IsString() a: string } class T { @IsObject() x: U; @ValidateNested() y: U }',
    '{x!: {a: string}, y: {a!: string}}',
  ],
])('class-validator reads %s', async (code, shape) => {
  expect(await read({ 'a.ts': code })).toBe(shape);
});
