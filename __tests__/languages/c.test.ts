import { describe, expect, test } from '@jest/globals';
import { selected, selection } from '../support/select.js';

describe.each(['a.c', 'a.h'])('%s', (path) => {
  const c = (text, side) => selected({ [path]: text }, side);

  test.each([
    ['#define X (UINT64_C(1) << 63) // top bit', ['9223372036854775808']],
    ['#define MAX (1 << 18)\n#define X (MAX - /* header */ 14)', ['262130']],
    ['#  define X \\\n  "a//b" /* c */ \\\n  SUFFIX\n#define SUFFIX "d"', ['a//bd']],
    ["#define X 1'000ull", ['1000']],
    ['#define X -1', ['-1']],
    ['#define X (~0u)', ['4294967295']],
    ['#define X ((uint8_t) 0x1FF)', ['255']],
    ["#define X ('a' << 8)", ['24832']],
    ['#define API extern "C"\n#define OPEN do {\n#define T unsigned int\n#define X 010', ['8']],
    ['void f(void) {\n#define X 2\n}', ['2']],
    ['#ifdef A\n#define X 1\n#else\n#define X 2\n#endif', ['1', '2']],
    ['#if 0\n#define X 1\n#else\n#define X 2\n#endif\n/*\n#define X 3\n*/', ['2']],
    ['static const char *const X = "v" "1";', ['v1']],
    ['const char X[] = "v1";', ['v1']],
    ['enum { A = 4, X };', ['5']],
  ])('the constant in %j', async (text, expected) => {
    expect(await c(text, { const: 'X' })).toEqual(expected);
  });

  test('a macro that is no expression is a miss', async () => {
    expect(await c('#define X sizeof(int)\n', { const: 'X' })).toEqual([
      expect.stringMatching(/"sizeof\(int\)" is not a constant/),
    ]);
  });

  test("a macro's literal has its place in the file", async () => {
    const { found } = await selection({ [path]: '// é\n#define X "1.0"\n' }, { const: 'X' });
    expect(found).toMatchObject([{ span: { line: 2, column: 11 }, literal: { start: 16, end: 19, quote: '"' } }]);
  });

  test.each([
    ['enum e { MSG_A, MSG_B = 5, MSG_C, };', 'e', ['a=0', 'b=5', 'c=6']],
    ['typedef enum { A, B __attribute__((deprecated)) } e;', 'e', ['a=0', 'b=1']],
    ['enum e { A,\n#define A A\n B };', 'e', ['a=0', 'b=1']],
    ['typedef enum tag { A, B } e;', 'e', ['a=0', 'b=1']],
    ['typedef enum e { A,\n#if 0\n B,\n#endif\n C } e;', 'e', ['a=0', 'c=1']],
    ['#ifdef __cplusplus\nextern "C" {\n#endif\nenum e { A };\n#ifdef __cplusplus\n}\n#endif\n', 'e', ['a=0']],
    ['#define ID_A 1\n#define ID_B (ID_A + 1)\n#define ID_OF(x) x\n', 'ID_*', ['a=1', 'b=2']],
    ['const char *names[] = {"a", "b", NULL};', 'names', ['a', 'b']],
  ])('the members of %j', async (text, members, expected) => {
    expect(await c(text, { members })).toEqual(expected);
  });

  test.each([
    ['enum e { A,\n#ifdef X\n B,\n#endif\n C };', /a position after #if/],
    ['enum e { A,\n#include "more.inc"\n};', /line 2/],
    ['enum e { A, LIST(X) };', /line 1/],
  ])('%j is a miss', async (text, message) => {
    expect(await c(text, { members: 'e' })).toEqual([expect.stringMatching(message)]);
  });

  test('fields', async () => {
    const text =
      'typedef struct { int a, *b, c[3]; unsigned d : 1; union { int u; }; struct { int v; } w; void (*f)(int); } s;';
    expect(await c(text, { fields: 's' })).toEqual(['a', 'b', 'c', 'd', 'u', 'w', 'f']);
  });

  test('env variables', async () => {
    const text =
      '#define KEY "B"\n#define HOME getenv("C")\nchar *env(const char *n) { return getenv(n); }\nvoid f(void) { getenv("A"); env(KEY); }';
    expect((await c(text, { env: true })).sort()).toEqual(['A', 'B', 'C']);
  });
});

test.each([
  ['namespace a::b { inline constexpr std::string_view X = R"(v"1)"; }', { const: 'a::b::X' }, ['v"1']],
  ['struct S { static constexpr auto X{static_cast<uint8_t>(257)}; };', { const: 'S::X' }, ['1']],
  ['const std::string X("a");', { const: 'X' }, ['a']],
  ['#define X static_cast<uint8_t>(257)', { const: 'X' }, ['1']],
  ['enum class E : uint8_t { kA = 1, kB [[deprecated]], kC = kA << 2 };', { members: 'E' }, ['a=1', 'b=2', 'c=4']],
  ['const std::map<std::string, int> E = {{"a", 1}, {"b", 2}};', { members: 'E' }, ['a=1', 'b=2']],
  [
    'struct B { int id; };\nclass MY_API S : public B { int p; public: S(); int a = 1; int *m() const; static int s; };',
    { fields: 'S' },
    ['id', 'a'],
  ],
  ['class S { int a, b; public: int c;\n NLOHMANN_DEFINE_TYPE_INTRUSIVE(S, a, c)\n};', { fields: 'S' }, ['a', 'c']],
  ['constexpr std::array<int, 2> E{{1, 2}};', { members: 'E' }, ['1', '2']],
  ['auto a = std::getenv("A");', { env: true }, ['A']],
])('C++: %s', async (text, side, expected) => {
  expect(await selected({ 'a.cpp': text }, side)).toEqual(expected);
});
