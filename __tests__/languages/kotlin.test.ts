import { expect, test } from '@jest/globals';
import { selected, selection } from '../support/select.js';

const kotlin = (text, side) => selected({ 'A.kt': text }, side);

const BODY = `(val a: Int, b: Int, private val c: Int) {
  var d = 1
  val e: Int get() = 1
  val f by lazy { 1 }
  fun getG(): Int = 1
  val String.h: Int get() = 1
  companion object { val i = 1 }
}`;

test.each([
  ['Jackson sees what is public', `class A${BODY}`, ['a', 'd', 'e', 'f', 'g']],
  ['kotlinx.serialization sees what is stored', `@Serializable\nclass A${BODY}`, ['a', 'c', 'd']],
  [
    '@SerialName and @Transient',
    '@Serializable data class A(@SerialName("a_a") val a: Int, @Transient val b: Int = 0, val `in`: Int)',
    ['a_a', 'in'],
  ],
  [
    'use-site targets',
    'data class A(@get:JsonProperty(value = "x") val a: Int, @field:[Min(1) JsonIgnore] val b: Int, val isOpen: Boolean)',
    ['x', 'isOpen'],
  ],
  ['an annotated getter', 'class A(val a: Int) {\n  val b: Int\n    @JsonIgnore\n    get() = 1\n}', ['a']],
  [
    'a naming strategy',
    '@JsonNaming(PropertyNamingStrategies.SnakeCaseStrategy::class)\n@JsonIgnoreProperties("b", "c")\ndata class A(val createdAt: Int, val b: Int)',
    ['created_at'],
  ],
  [
    'Moshi',
    '@JsonClass(generateAdapter = true)\ndata class A(@Json(name = "x") val a: Int, @Json(ignore = true) val b: Int) { val c get() = 1 }',
    ['x'],
  ],
  ['a base class', 'open class B(val id: Int)\nclass A(id: Int, val a: Int) : B(id), Auditable', ['id', 'a']],
  ['a base that is not serializable', 'open class B { val id = 1 }\n@Serializable class A(val a: Int) : B()', ['a']],
  [
    'annotated type arguments',
    'class A(val a: Map<\n@Pattern(regexp = K)\nString,\n@Valid X,\n>, val b: List<@Size(max = 5) String>)',
    ['a', 'b'],
  ],
  ['an alias', 'typealias A = B<Int>\ndata class B<T>(val b: T)', ['b']],
])('fields: %s', async (_, text, expected) => {
  expect(await kotlin(text, { fields: 'A' })).toEqual(expected);
});

test('annotations stay with their class, and newer syntax elsewhere changes nothing', async () => {
  const text = `package a
import b.C
@Since(x = 1)
@JsonIgnoreProperties("b")
class A : B() {
  val a = 1
  val b = 1
  fun f(x: Any) = when (x) {
    is C if x.ok<Int>() -> 1
    else -> 2
  }
}
open class B(@param:Value($$"\${HOME}") val id: Array<Int> = [])
const val X = $$"$a"
`;
  const { found, declared } = await selection({ 'A.kt': text }, { fields: 'A' });
  expect(
    [declared, ...found].map(({ span }) => `${span.line}:${span.column} ${text.slice(span.start, span.end)}`),
  ).toEqual(['5:7 A', '13:44 id', '6:7 a']);
  expect(await kotlin(text, { const: 'X' })).toEqual(['$a']);
  expect(await kotlin(text, { env: true })).toEqual(['HOME']);
});

test('classes on one line keep their places', async () => {
  const text = 'object O { class B {val b = "}"} }\nclass A { val a = 1; val c = 2 }\n';
  const { found } = await selection({ 'A.kt': text }, { fields: 'A' });
  expect(found.map(({ span }) => [span.line, span.column, text.slice(span.start, span.end)])).toEqual([
    [2, 15, 'a'],
    [2, 26, 'c'],
  ]);
  expect(await kotlin(text, { fields: 'O.B' })).toEqual(['b']);
});

test.each([
  ['const val X = 1L shl 40 or 1', '1099511627777'],
  ['const val X = 0xFFFF_FFFF', '4294967295'],
  ['const val X = 0xFFFFFFFF.toInt()', '-1'],
  ['const val X: Double = 1.50', '1.5'],
  ['const val X = -1', '-1'],
  ['const val X = "$BASE/v${A.Companion.N + 1}\\n\\$5 $ \\u00e9"', '/api/v3\n$5 $ é'],
  ['const val X = """a\\b$BASE"""', 'a\\b/api'],
  ['const val X = ""', ''],
  ['const val X = """^a$""" + "b$"', '^a$b$'],
])('the constant %s', async (declaration, value) => {
  const text = `const val BASE = "/api"\nclass A {\n  companion object Keys {\n    const val N = 2\n    ${declaration}\n  }\n}\n`;
  expect(await kotlin(text, { const: 'A.X' })).toEqual([value]);
});

test.each([
  ['class M { enum class E { NEW, PAID } }', ['NEW', 'PAID']],
  ['@Serializable enum class E(val code: Int) { @SerialName("new") NEW(1), PAID(2) }', ['new', 'PAID']],
  ['enum class E(val id: Int, @get:JsonValue val wire: String) { A(1, "a"), B(wire = "b", id = 2); }', ['a', 'b']],
  ['enum class E(val id: Int) { A(1), B(2) }', ['a=1', 'b=2']],
  ['enum class E { IN_USE;\n @JsonValue fun wire() = name.lowercase() }', ['in_use']],
  ['object E { const val A = "a"; const val B = "b" }', ['a', 'b']],
  ['val E = setOf<String>("a") + listOf("b")', ['a', 'b']],
  ['val E = mapOf("a" to "x", "b" to "y")', ['x', 'y']],
])('the members of %s', async (text, expected) => {
  expect(await kotlin(text, { members: 'E' })).toEqual(expected);
});

test('the members of a field are those of its enum', async () => {
  expect(await kotlin('enum class E { A }\nclass C(val e: List<E>?)', { members: 'C.e' })).toEqual(['A']);
});

test('env variables', async () => {
  const text = `const val KEY = "B"
fun env(name: String): String? = System.getenv(name)
fun main() {
  val a = System.getenv("A") ?: System.getenv()[KEY]
  val all = System.getenv()
  println(all["C"] + all.getOrDefault("D", "") + env(name = "E"))
}`;
  expect((await kotlin(text, { env: true })).sort()).toEqual(['A', 'B', 'C', 'D', 'E']);
});
