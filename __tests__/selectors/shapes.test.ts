// Shapes in which the declaration alone would give a wrong or a short answer.
import { expect, test } from '@jest/globals';
import { selected, type Side } from '../support/select.js';

test.each([
  ['a.go', 'package a\ntype T struct{ A int `json:"a"` }\nfunc (t *T) MarshalJSON() {}', 2, 'its MarshalJSON method'],
  ['a.ts', 'class T { a = 1; toJSON() { return {} } }', 1, 'its toJSON method'],
  ['a.py', 'class T(BaseModel):\n  a: int\n  @model_serializer\n  def s(self): ...', 1, 'its @model_serializer'],
  ['A.java', 'class T { public int a; @JsonValue String v() { return ""; } }', 1, 'its @JsonValue member'],
  ['A.java', '@JsonSerialize(using = Writer.class) class T { public int a; }', 1, 'Writer'],
  ['A.kt', '@Serializable(with = Writer::class) class T(val a: Int)', 1, 'Writer'],
  ['A.cs', '[JsonConverter(typeof(W))] class T { public int a { get; } }', 1, 'its [JsonConverter]'],
])('%s: a type that serialises itself gives its fields only when asked to', async (path, text, line, writer) => {
  const cause = `"T" is serialised by ${writer}, so the wire may have other fields than it declares`;
  expect(await selected({ [path]: text }, { fields: 'T' })).toEqual([
    `${path}:${line}: ${cause}; set "tag": "json" to compare the declared ones, or use "regex"`,
  ]);
  expect((await selected({ [path]: text }, { fields: 'T', tag: 'json' }))[0]).toBe('a');
});

const AUTO_NAME = 'class Named(Enum):\n  def _generate_next_value_(name, *rest):\n    return name\n';
const NAMES_ALONE = 'is not a constant; to compare names alone, set "take": "names"';

test.each<[string, string, string, Side, string[]]>([
  [
    'an untyped constant added to a typed group',
    'a.go',
    'package a\ntype S string\nconst (\nStateA S = "a"\nStateB S = "b"\nStateC = "c"\nOther = "o"\n)',
    { members: 'S' },
    ['a', 'b', 'c'],
  ],
  ['os under another name', 'a.go', 'package a\nimport sys "os"\nvar a = sys.Getenv("A")', { env: true }, ['A']],
  [
    "envconfig's untagged fields",
    'a.go',
    'package a\ntype C struct {\nPort int `envconfig:"P"`\nLogLevel string `split_words:"true"`\nDebug bool\nown int\n}',
    { env: true },
    ['P', 'LOG_LEVEL', 'DEBUG'],
  ],
  [
    'os and getenv under other names',
    'a.py',
    'import os as o\nfrom os import getenv as get\no.environ["A"]\no.getenv("B")\nget("C")',
    { env: true },
    ['A', 'B', 'C'],
  ],
  [
    'env and var under other names',
    'a.rs',
    'use std::env as e;\nuse std::env::var as v;\nfn f() { e::var("A"); v("B"); }',
    { env: true },
    ['A', 'B'],
  ],
  [
    'T3 Env',
    'a.ts',
    'createEnv({ server: { A: z.string() }, client: { B: z.string() }, runtimeEnv: process.env })',
    { env: true },
    ['A', 'B'],
  ],
  [
    'a field of pydantic 1 without a type',
    'a.py',
    'class T(BaseModel):\n  a: int\n  b = 1',
    { fields: 'T' },
    ['a', 'b'],
  ],
  [
    'a nested serializer',
    'a.py',
    'class T(serializers.Serializer):\n  a = serializers.CharField()\n  b = OwnerSerializer()',
    { fields: 'T' },
    ['a', 'b'],
  ],
  [
    'Meta.fields',
    'a.py',
    'class B(ModelSerializer):\n  class Meta:\n    fields = ("a",)\nclass T(B):\n  class Meta:\n    fields = B.Meta.fields + ("b",)',
    { fields: 'T' },
    ['a', 'b'],
  ],
  ["a base's rule for auto()", 'a.py', `${AUTO_NAME}class T(Named):\n  A = auto()`, { members: 'T' }, ['A']],
  [
    'auto() under an unknown base',
    'a.py',
    'class T(LowerEnum):\n  A = auto()',
    { members: 'T' },
    [`a.py:2: "T" cannot be folded: "auto() under LowerEnum" ${NAMES_ALONE}`],
  ],
  ['choices', 'a.py', 'T = [("a", "One"), ("b", _("Two"))]', { members: 'T' }, ['a', 'b']],
  ['an open union', 'a.ts', "type T = 'a' | 'b' | (string & {})", { members: 'T' }, ['a', 'b']],
  ['concat', 'a.ts', "const T = ['a'].concat(['b'])", { members: 'T' }, ['a', 'b']],
  ['a lazy schema', 'a.ts', 'const T = z.lazy(() => z.object({ a: z.string() }))', { fields: 'T' }, ['a']],
  [
    'Object.assign',
    'a.ts',
    'const T = { a: 1 };\nObject.assign(T, more);',
    { fields: 'T' },
    ['a.ts:1: "T" cannot be folded: "Object.assign(T, more);" is not a constant; use "regex"'],
  ],
  [
    'an enum that serde converts',
    'a.rs',
    '#[derive(Serialize)] #[serde(into = "String")] enum T { A }',
    { members: 'T' },
    [`a.rs:1: "T" cannot be folded: "serde's conversion through String" ${NAMES_ALONE}`],
  ],
  ['a lazy regex', 'a.rs', 'static T: R = LazyLock::new(|| Regex::new(r"^a$").unwrap());', { const: 'T' }, ['^a$']],
  [
    'a text block',
    'A.java',
    'interface A { String T = """\n    a \n     b\\\n    c\n    """; }',
    { const: 'T' },
    ['a\n bc\n'],
  ],
  ['TimeUnit', 'A.java', 'interface A { long T = TimeUnit.DAYS.toMillis(30); }', { const: 'T' }, ['2592000000']],
  [
    'a private getter',
    'A.cs',
    'class T { public int A { get; private set; } public int B { private get; set; } }',
    { fields: 'T' },
    ['A'],
  ],
])('%s (%s)', async (_, path, text, side, expected) => {
  expect(await selected({ [path]: text }, side)).toEqual(expected);
});

test.each([
  [
    'a const group on one line',
    {
      'a.go': `package a
const ( _ = iota; K = 1 << (10*iota) )
type St int
const ( StA St = iota + 1; _; StC )`,
    },
    [
      [{ const: 'K' }, ['1024']],
      [{ members: 'St' }, ['a=1', 'c=3']],
    ],
  ],
  [
    'a crate that is named for its project',
    {
      'crates/api/src/lib.rs': `use shop_db_views::B;
#[derive(Serialize)] struct A { x: u8, #[serde(flatten)] b: B }`,
      'crates/db/views/src/model.rs': '#[derive(Serialize)] pub struct B { b: u8 }',
    },
    [[{ fields: 'A' }, ['x', 'b']]],
  ],
  [
    'enum arguments that only describe',
    {
      'A.kt': `enum class K(val handler: KClass<*>) { A(First::class), B(Second::class) }
enum class G(val group: String) { X("io"), Y("io") }`,
    },
    [
      [{ members: 'K' }, ['A', 'B']],
      [{ members: 'G' }, ['X', 'Y']],
    ],
  ],
  [
    'relationships and attrs',
    {
      'a.py': `class E(SQLModel, table=True):
    id: int = Field(primary_key=True)
    team: Optional["T"] = Relationship(back_populates="x")
@attrs.define
class I:
    other = attrs.field()`,
    },
    [
      [{ fields: 'E' }, ['id']],
      [{ fields: 'I' }, ['other']],
    ],
  ],
  [
    'a generated MarshalJSON',
    {
      'a.go': `package a
type O struct{ A int }
// func (o O) MarshalJSON() {}`,
      'b.go': `// Code generated by a tool. DO NOT EDIT.
package a
func (o O) MarshalJSON() ([]byte, error) { return nil, nil }`,
    },
    [[{ fields: 'O' }, ['A']]],
  ],
  [
    'a naming strategy of Json.NET',
    {
      'A.cs':
        '[JsonObject(NamingStrategyType = typeof(SnakeCaseNamingStrategy))] class A { public int OrderId {get;set;} }',
    },
    [[{ fields: 'A' }, ['order_id']]],
  ],
  [
    'other names for the environment in Python',
    {
      'a.py': `import os
env = dict(os.environ)
env.get("A")
def f(e=os.environ): return e["B"]
get = os.environ.get
get("C")`,
    },
    [[{ env: true }, ['A', 'B', 'C']]],
  ],
  [
    'a copy of the environment, and a helper that is mapped',
    {
      'a.ts': `const all = { ...defaults, ...process.env }; all.A;
const need = (k: string) => process.env[k]; ['B', 'C'].forEach(need);`,
    },
    [[{ env: true }, ['A', 'B', 'C']]],
  ],
  [
    'another name for Getenv',
    {
      'a.go': `package a
import "os"
var get = os.Getenv
var a = get("A")`,
    },
    [[{ env: true }, ['A']]],
  ],
])('%s', async (_, files, cases) => {
  for (const [side, expected] of cases) expect(await selected(files, side)).toEqual(expected);
});

const SERIALISES_ITSELF = [expect.stringContaining('is serialised by its MarshalJSON method')];

test.each([
  ['return json.Marshal((*Alias)(t))', ['id', 'key']],
  ['return json.Marshal(&struct{ *Alias; K string `json:"key"`; Age int `json:"age"` }{})', ['key', 'age', 'id']],
  [
    'if t == nil { return nil, nil }; out := struct{ Alias; Age int }{}; return json.Marshal(out)',
    ['Age', 'id', 'key'],
  ],
  ['return json.Marshal(struct{ Alias `json:"data"` }{})', SERIALISES_ITSELF],
  ['return json.Marshal(map[string]any{"data": Alias(*t)})', SERIALISES_ITSELF],
  ['if t.ID == 0 { return json.Marshal(t.Key) }; return json.Marshal(Alias(*t))', SERIALISES_ITSELF],
])('a MarshalJSON with an alias: %s', async (body, expected) => {
  const text = `package a
type T struct{ ID int \`json:"id"\`; Key string \`json:"key"\` }
type Outer struct{ T; More int }
func (t *T) MarshalJSON() ([]byte, error) { type Alias T; ${body} }`;
  expect(await selected({ 'a.go': text }, { fields: 'T' })).toEqual(expected);
  // The method is promoted, and would leave `More` out.
  expect(await selected({ 'a.go': text }, { fields: 'Outer' })).toEqual(SERIALISES_ITSELF);
});

test('finds MarshalJSON in another file of the package', async () => {
  const files = {
    'a.go': 'package a\ntype T[V any] struct{ A V }',
    'b.go': 'package a\nfunc (*T[V]) MarshalJSON() {}',
  };
  expect(await selected(files, { fields: 'T' })).toEqual([expect.stringContaining('its MarshalJSON method in b.go')]);
});
