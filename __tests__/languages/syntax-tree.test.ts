// Trees are copied straight out of the parser's memory. They must be what the library's own nodes show.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { Language, Parser } from 'web-tree-sitter';
import { forbidOptimising } from '../../src/extract/syntax/optimising.js';
import { parse } from '../../src/extract/syntax/parser.js';
import { bundleFile } from '../../src/text/bundle-files.js';

const SAMPLES = {
  go: 'package a\n// é😀\ntype T struct {\n\tA, B int `json:"a"`\n}\nfunc (t *T) f(x ...int) { if a, b := g(1); a { return } }\n',
  typescript:
    'import { a as b } from "c";\n@D() export class A<T> extends B { x?: T = `a${b /* c */}`; get y() { for (const k of z) k } }',
  tsx: 'export default async ({ a = 1 }) => <A b={c}>d {e?.f(...g)}</A>;',
  python:
    '@d\nclass A(B):\n    x: int = 1  # c\n    def f(self, *a):\n        return [f"{b}" for b in a if b not in c]\n',
  rust: '#[derive(A)]\npub enum E<T> { A(T), B { c: u8 } }\nfn f() { let Some(x) = m!(a, "b") else { return }; }',
  java: 'package a.b;\n@A(b = 1) enum E { A("a"), B; int[] c, d; void f() { for (var x : y) g(x, () -> 1); } }',
  kotlin: 'package a\ndata class A(val b: Int? = null) : B() {\n  fun f() = g("$b") { it.c }\n}\n',
  'c-sharp':
    'namespace A;\n[B("c")] record R(int D) { public string E { get; } = $"{D}"; void F() => G<int>(x => x); }',
  c: '#define A 1\ntypedef struct { int a, *b[2]; } T;\nint f(void) { return g(A); }\n',
  cpp: 'namespace a { enum class E : int { A = 1 << 2 }; template <class T> T f(T& x) { return R"(b)"; } }',
  php: '<?php\nnamespace A;\n#[B] class C { const D = ["e" => 1]; function f($g) { return "a{$g->h}"; } }',
  ruby: 'class A < B\n  def f(a, b: 1) = g a, <<~C\n    d #{b}\n  C\n  %w[e f].each { |x| x&.y }\nend\n',
  dart_orchard: "class A extends B { final int? c; A({this.c}); f() async => await g('$c')..h(); }",
  swift: 'struct A: B {\n  var c: [Int]? = nil, d = 1\n  func f(_ e: Int) -> String { g(h: "\\(e)") { $0 } }\n}\n',
};

const PLAIN = 'type text startIndex endIndex startPosition endPosition isNamed isExtra isMissing isError hasError';
const place = (node) => node && `${node.type} ${node.startIndex}-${node.endIndex}`;

function described(node, fields: string[]) {
  return {
    ...Object.fromEntries(PLAIN.split(' ').map((name) => [name, node[name]])),
    named: node.namedChildren.map(place),
    roles: node.children.map((_, index) => node.fieldNameForChild(index)),
    fields: fields.flatMap((name) => {
      const found = [node.childForFieldName(name), ...node.childrenForFieldName(name)];
      return found.some(Boolean) ? [name, ...found.map(place)] : [];
    }),
    children: node.children.map((child) => described(child, fields)),
  };
}

test.each(Object.entries(SAMPLES))('a %s tree is the same as the library’s, broken or not', async (grammar, code) => {
  if (grammar === 'swift') forbidOptimising();
  await Parser.init();
  const language = await Language.load(gunzipSync(readFileSync(bundleFile(`parser/${grammar}.wasm.gz`))));
  const parser = new Parser().setLanguage(language);
  const fields = language.fields.filter(Boolean);
  const padded = code.replace('\n', `${'\n'.repeat(20)}`) + ' '.repeat(300);
  for (const text of [code, padded, code.replace(')', ''), code.replace(/[{=]/, '§ ]'), '']) {
    const [ours, theirs] = [(await parse(grammar, text)).rootNode, parser.parse(text).rootNode];
    expect(described(ours, fields)).toEqual(described(theirs, fields));
    const types = ['identifier', 'comment', '(', 'ERROR'];
    expect(ours.descendantsOfType(types).map(place)).toEqual(theirs.descendantsOfType(types).map(place));
    const offsets = Array.from(text, (_, at) => at);
    expect(offsets.map((at) => place(ours.descendantAt(at)))).toEqual(
      offsets.map((at) => place(theirs.descendantForIndex(at, at + 1))),
    );
  }
});

test('a node knows its parent and siblings', async () => {
  const { rootNode } = await parse('typescript', 'f(a.b, /* c */ d)');
  const [list] = rootNode.descendantsOfType('arguments');
  const [first, comment, last] = list.namedChildren;
  expect([comment.previousNamedSibling, comment.nextNamedSibling, comment.parent].map(place)).toEqual(
    [first, last, list].map(place),
  );
  expect([comment.previousSibling.type, last.nextSibling.type]).toEqual([',', ')']);
  const beyond = [list.firstChild.previousSibling, list.lastChild.nextSibling, rootNode.parent];
  expect([...beyond, rootNode.nextSibling, rootNode.previousSibling]).toEqual(Array(5).fill(null));
});

test('a part of a text keeps its offsets', async () => {
  const { rootNode } = await parse('typescript', '<a\n  b="c.d">', { shown: 'c.d', offset: 8 });
  const [{ text, startPosition }] = rootNode.descendantsOfType('property_identifier');
  expect([text, startPosition]).toEqual(['d', { row: 1, column: 7 }]);
});

test('nesting deeper than the call stack is copied', async () => {
  const { rootNode } = await parse('typescript', `${'['.repeat(30_000)}${']'.repeat(30_000)}`);
  expect(rootNode.descendantsOfType('array')).toHaveLength(30_000);
});
