import { expect, test } from '@jest/globals';
import { selected } from '../support/select.js';

const csharp = (text, side) => selected({ 'A.cs': text }, side);

test.each([
  [
    'public properties',
    'class A { public int B { get; private set; } public int C => 1; int D { get; set; } public int E; public static int F { get; } public int this[int i] => i; int I.G => 1; }',
    ['B', 'C'],
  ],
  [
    'attributes',
    'class A { [JsonPropertyName("b_b")] public int B { get; } [JsonIgnore] public int C { get; } [JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingNull)] public int? D { get; } [JsonInclude] int e; [JsonExtensionData] public Dictionary<string, object> F { get; } }',
    ['b_b', 'D', 'e'],
  ],
  [
    'a record',
    'record B(int Id); record A(int Id, [property: JsonPropertyName(nameof(B.Id) + "2")] int C, int @event) : B(Id), IThing;',
    ['Id', 'Id2', 'event'],
  ],
  ['an empty collection', 'class A { public int?[] B { get; } = []; public List<int>[] C => B ?? []; }', ['B', 'C']],
  [
    'bases of one name',
    'class IPRule { public int B { get; } } class IPRule<T> : IPRule { public T C { get; } } class A : IPRule<int> { }',
    ['B', 'C'],
  ],
  ['a primary constructor', 'class A(int b) { public int C { get; } = b; }', ['C']],
  [
    'Json.NET',
    'using Newtonsoft.Json; class A { [JsonProperty(PropertyName = "b")] int B { get; } [JsonProperty("c", Order = 1)] public int C { get; } public int D; }',
    ['b', 'c', 'D'],
  ],
  [
    'a data contract',
    '[DataContract] class A { [DataMember(Name = "b")] public int B { get; } public int C { get; } }',
    ['b'],
  ],
  ['both branches', 'class A {\n#if X\n public int B { get; }\n#else\n public int C { get; }\n#endif\n}', ['B', 'C']],
])('fields: %s', async (_, text, expected) => {
  expect(await csharp(text, { fields: 'A' })).toEqual(expected);
});

test('partial classes and inherited properties, across files', async () => {
  const files = {
    'Api/A.cs':
      'using App.Rest;\nnamespace App.Api;\npublic partial class A : Resource<int> { public int B { get; set; } }',
    'Api/A.More.cs': 'namespace App.Api { partial class A { public int C { get; set; } } }',
    'Rest/Resource.cs': 'namespace App.Rest { public abstract class Resource<T> { public T Id { get; set; } } }',
    'Api/Db/Resource.cs': 'namespace App.Api.Db { class Resource { public int Wrong { get; set; } } }',
  };
  expect(await selected(files, { fields: 'A', paths: ['Api/A.cs', 'Api/A.More.cs'] })).toEqual(['Id', 'B', 'C']);
});

test.each([
  ['const long X = 1L << 40;', '1099511627776'],
  ['const uint X = 0xFFFF_FFFF;', '4294967295'],
  ['const int X = unchecked((int)0xFFFFFFFF);', '-1'],
  ['const string X = "a = []";', 'a = []'],
  ['const int X = 010;', '10'],
  ['const decimal X = 1.50m;', '1.5'],
  ['const string X = $"{Base}/v1\\t{{}}";', '/api/v1\t{}'],
  ['static readonly string X = @"a\\""b";', 'a\\"b'],
  ['public static string X => Base + """/x""";', '/api/x'],
])('the constant %s', async (declaration, value) => {
  expect(await csharp(`class A { const string Base = "/api"; ${declaration} }`, { const: 'A.X' })).toEqual([value]);
});

test.each([
  ['enum E { A, B = 5, C, D = A | C }', ['a=0', 'b=5', 'c=6', 'd=6']],
  [
    '[JsonConverter(typeof(JsonStringEnumConverter<E>))] enum E { A, [JsonStringEnumMemberName("b-b")] B }',
    ['A', 'b-b'],
  ],
  ['enum E { [EnumMember(Value = "a")] A = 1 }', ['a']],
  ['static class E { public const string A = "a", B = "b"; }', ['a', 'b']],
  ['class A { static readonly string[] E = ["a", "b"]; }', ['a', 'b']],
  ['class A { static readonly string[] F = { "a" }, E = [.. F, "b"]; }', ['a', 'b']],
  ['class A { static HashSet<string> E = new(StringComparer.Ordinal) { "a", "b" }; }', ['a', 'b']],
  ['class A { static Dictionary<string, int> E = new() { ["a"] = 1, ["b"] = 2 }; }', ['a=1', 'b=2']],
])('the members of %s', async (text, expected) => {
  expect(await csharp(text, { members: 'E' })).toEqual(expected);
});

test('env variables', async () => {
  const text = `class A { const string Key = "B";
    static string Env(string name) => Environment.GetEnvironmentVariable(name);
    void F() { System.Environment.GetEnvironmentVariable("A"); Env(Key); } }`;
  expect((await csharp(text, { env: true })).sort()).toEqual(['A', 'B']);
});
