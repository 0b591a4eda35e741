import { describe, expect, test } from '@jest/globals';
import { selected, selection } from '../support/select.js';

const java = (text, side) => selected({ 'A.java': text }, side);

// What Jackson 2 writes for each class named A.
const JACKSON = [
  [
    'getters and public fields',
    'class A { private int a, b; public int c; static int d; public transient int e; public int getA() { return a; } int getB() { return b; } }',
    ['a', 'c'],
  ],
  [
    'getters without a field',
    'class A { public String getURL() { return ""; } public boolean isOpen() { return true; } public int isNot() { return 1; } public int getXIndex() { return 1; } public int getAt(int i) { return i; } }',
    ['url', 'open', 'xindex'],
  ],
  [
    'renames',
    'class A { static final String K = "k"; @JsonProperty("a_a") private int a; @JsonProperty(value = K + "1", required = true) int b; @JsonProperty private int c; private int d; @JsonGetter("e") public int getD() { return d; } private int f; }',
    ['a_a', 'k1', 'c', 'e'],
  ],
  [
    'skips',
    '@JsonIgnoreProperties(value = {"b"}, ignoreUnknown = true) class A { @JsonIgnore private int a; public int b; @JsonIgnore(false) public int c; public int getA() { return a; } @JsonAnyGetter public Map<String, Object> getRest() { return null; } }',
    ['c'],
  ],
  [
    'a record',
    'record A(@JsonProperty("order_id") int id, boolean isOpen, @JsonIgnore int secret, String... tags) { public int getTotal() { return 1; } public int size() { return 1; } }',
    ['order_id', 'isOpen', 'tags', 'total'],
  ],
  [
    'a naming strategy of a base',
    '@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy.class) class B { public int createdAt; } class A extends B implements java.io.Serializable { public int theURLPath; public int sha256Sum; @JsonProperty("keepMe") public int x; }',
    ['created_at', 'the_urlpath', 'sha256_sum', 'keepMe'],
  ],
  [
    'kebab case',
    '@JsonNaming(PropertyNamingStrategies.KebabCaseStrategy.class) class A { public int theURLPath; public int userID; }',
    ['the-url-path', 'user-id'],
  ],
  [
    'an unwrapped field',
    'class B { public int b; } class A { public int a; @JsonUnwrapped public B inner = new B(); }',
    ['a', 'b'],
  ],
  [
    'annotations of an interface',
    '@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind") interface B { @JsonProperty("n") int getName(); @JsonIgnore int getKey(); } class A implements B { @Override public int getName() { return 1; } public int getKey() { return 1; } }',
    ['n', 'kind'],
  ],
  [
    'a creator',
    'class A { private final int userId; @JsonCreator A(@JsonProperty("user_id") int userId) { this.userId = userId; } @JsonProperty("user_id") public int getUserId() { return userId; } }',
    ['user_id'],
  ],
];

describe('fields', () => {
  test.each([
    ...JACKSON,
    [
      'Lombok',
      '@Data class A { private boolean isOpen; private Boolean isNew; @Getter(AccessLevel.NONE) private int b; static int c; }',
      ['open', 'isNew'],
    ],
    [
      'Gson',
      'class A { @SerializedName("a_a") private int a; private int b; transient int c; public int getD() { return 1; } }',
      ['a_a', 'b'],
    ],
    ['a class of plain fields', 'class A { private int a; String b; }', ['a', 'b']],
  ])('%s', async (_, text, expected) => {
    expect((await java(text, { fields: 'A' })).sort()).toEqual([...expected].sort());
  });

  test('a base is found through its import', async () => {
    const files = {
      'a/A.java': 'package a; import c.Outer.Base; class A extends Base<String> { public int a; }',
      'b/Base.java': 'package b; class Base { public int wrong; }',
      'c/Outer.java': 'package c; class Outer { static class Base<T> { public T id; } }',
    };
    expect(await selected(files, { fields: 'A' })).toEqual(['id', 'a']);
  });

  test.each([
    ['class A extends Entity { public int a; }', /the type "Entity" is not declared/],
    ['class A { public int a; public int = ; }', /parse error at line 1/],
    ['@JsonNaming(Mine.class) class A { public int a; }', /"@JsonNaming\(Mine\)" is not a constant/],
  ])('%s is a miss', async (text, message) => {
    expect(await java(text, { fields: 'A' })).toEqual([expect.stringMatching(message)]);
  });

  test('an error in a method changes nothing', async () => {
    expect(await java('class A { public int a; void f() { int = ; } }', { fields: 'A' })).toEqual(['a']);
  });
});

test.each([
  ['int X = 1 << 18', '262144'],
  ['long X = 1L << 63', '-9223372036854775808'],
  ['int X = 0xFFFF_FFFF', '-1'],
  ['int X = -2147483648', '-2147483648'],
  ['byte X = (byte) 0x80', '-128'],
  ['int Y = 010, X = Y + B.Z', '11'],
  ['double Y = 5, X = Y / 2', '2.5'],
  ['float X = 1.50f', '1.5'],
  ['long X = Integer.MAX_VALUE', '2147483647'],
  ['String X = "a\\"\\u00e9" + B.Z', 'a"é3'],
])('the constant %s is %s', async (declaration, value) => {
  expect(await java(`class A { static final ${declaration}; interface B { int Z = 3; } }`, { const: 'X' })).toEqual([
    value,
  ]);
});

test('a final field that is set to a literal is a constant', async () => {
  expect(await java('class A { final String X = "1"; }', { const: 'X' })).toEqual(['1']);
});

test('a number is rewritten without its suffix', async () => {
  const { found } = await selection({ 'A.java': 'class A { static long X = 30L; }' }, { const: 'A.X' });
  expect(found.map(({ literal }) => literal)).toEqual([{ start: 26, end: 28, quote: '' }]);
});

test.each([
  ['enum E { NEW, PAID }', {}, ['NEW', 'PAID']],
  ['enum E { NEW, PAID }', { take: 'entries' }, ['new=0', 'paid=1']],
  ['enum E { @JsonProperty("new") NEW, PAID }', {}, ['new', 'PAID']],
  ['enum E { A(0x68_32, "a"), B(2, "b") { }; E(int id, String name) {} }', {}, ['a=26674', 'b=2']],
  [
    'enum E { A(1, "a"); final int id; final String wire; E(int i, String w) { id = i; this.wire = w; } @JsonValue String w() { return wire; } }',
    {},
    ['a'],
  ],
  ['enum E { IN_USE; @JsonValue String w() { return name().toLowerCase(Locale.ROOT); } }', {}, ['in_use']],
  ['enum E { A("An A"); E(String label) {} }', {}, ['A']],
  [
    'class E { static final String A = "a", B = "b"; private static final long serialVersionUID = 1L; }',
    {},
    ['a', 'b'],
  ],
  ['class A { static final Set<String> E = new HashSet<>(Arrays.asList("a", "b")); }', {}, ['a', 'b']],
  ['class A { static final Map<String, Integer> E = Map.of("a", 1, "b", 2); }', { take: 'names' }, ['a', 'b']],
])('the members of %s', async (text, side, expected) => {
  expect(await java(text, { members: 'E', ...side })).toEqual(expected);
});

test('env variables', async () => {
  const text = `class A {
    static final String KEY = "B";
    @Value("\${SPRING:1}") int s; @Value("\${server.port}") int p;
    static String env(String name) { return System.getenv("APP_" + name); }
    void f(String x) {
      System.getenv("A"); System.getenv().getOrDefault(KEY, ""); // System.getenv("OLD");
      Map<String, String> all = System.getenv(); all.get("C"); env("D"); System.getenv(x.trim());
    } }`;
  expect((await java(text, { env: true })).sort()).toEqual([
    'A',
    expect.stringMatching(/^A.java:7: .*computed/),
    'APP_D',
    'B',
    'C',
    'SPRING',
  ]);
});
