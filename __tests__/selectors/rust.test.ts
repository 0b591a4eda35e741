import { describe, expect, test } from '@jest/globals';
import { selected, type Side } from '../support/select.js';

const rust = (code: string, side: Side) => selected({ 'a.rs': code }, side);
const SERDE = '#[derive(Serialize, serde::Deserialize)]';

describe('const', () => {
  test.each([
    ['pub const X: &str = r#"a"b"#;', 'a"b'],
    ['const X: &str = "a\\\n    b\\u{e9}";', 'abé'],
    ['const X: &[u8] = b"ab";', 'ab'],
    ['const X: u64 = 1 << 63;', '9223372036854775808'],
    ['const X: u32 = !0 >> 1;', '2147483647'],
    ['const X: usize = 0xffu8 as usize * 010;', '2550'],
    ['const X: u8 = 300u32 as u8;', '44'],
    ['const X: i64 = i32::MAX as i64 + 1;', '2147483648'],
    ['const X: u64 = 2u64.pow(10);', '1024'],
    ['static X: f64 = 1.0 / 4.0;', '0.25'],
    ['const X: &str = concat!("v", 1);', 'v1'],
    ['impl A { const W: u8 = 1; const X: u8 = Self::W + m::V; } mod m { pub const V: u8 = 2; }', '3'],
  ])('%s', async (code, value) => expect(await rust(code, { const: 'X' })).toEqual([value]));

  test('every definition under cfg counts', async () => {
    expect(await rust('#[cfg(a)] const X: u8 = 1;\n#[cfg(not(a))] const X: u8 = 2;', { const: 'X' })).toEqual([
      '1',
      '2',
    ]);
  });
});

describe('fields', () => {
  test('follow serde', async () => {
    const files = {
      'src/order.rs': `use crate::shared::{Meta as M};
        ${SERDE}
        /// A comment between attributes.
        #[serde(default, rename_all = "camelCase", tag = "kind")]
        pub struct X {
          pub order_id: u64,
          r#type: String,
          #[serde(rename(serialize = "out", deserialize = "in"))] a: u8,
          #[cfg_attr(feature = "serde", serde(rename = "b-b"))] b: u8,
          #[serde(skip)] no: u8,
          #[serde(skip_serializing)] never: u8,
          #[serde(skip_serializing_if = "Option::is_none", alias = "no")] sha_256: Option<u8>,
          #[serde(flatten)] meta: Option<M>,
          #[serde(flatten)] rest: HashMap<String, Value>,
        }`,
      'src/shared/mod.rs': 'pub struct Meta { created_at: u64 }',
      'src/other.rs': 'pub struct Meta { wrong: u64 }',
    };
    expect(await selected(files, { fields: 'X' })).toEqual([
      'kind',
      'orderId',
      'type',
      'out',
      'b-b',
      'sha256',
      'created_at',
    ]);
  });

  test.each([
    ['#[derive(Deserialize)] struct X { #[serde(skip_serializing)] a: u8, #[serde(skip_deserializing)] b: u8 }', 'a'],
    ['#[serde(rename_all = "SCREAMING-KEBAB-CASE")] struct X { a_b: u8 }', 'A-B'],
    ['struct Y { a: u8 } struct X(pub Y);', 'a'],
    [
      'struct Y { y: u8 } #[serde(tag = "t")] enum E { A { a: u8 }, B(Y), C } struct X { #[serde(flatten)] e: E }',
      't a y',
    ],
    ['#[serde(tag = "t", content = "c")] enum X { A(u8) }', 't c'],
    ['struct Y { a: u8 } struct P<T> { #[serde(flatten)] t: T, n: u8 } type X = P<Y>;', 'a n'],
    ['#[serde(tag = "t", rename_all_fields = "camelCase")] enum E { X { a_b: u8 } }', 't aB'],
  ])('%s', async (code, fields) => expect(await rust(code, { fields: 'X' })).toEqual(fields.split(' ')));

  test('a hand-written Serialize is a miss', async () => {
    expect(await rust('struct X { a: u8 } impl serde::Serialize for X {}', { fields: 'X' })).toEqual([
      'a.rs:1: the fields of "X" cannot be listed from "impl Serialize for X"; use "regex"',
    ]);
  });
});

describe('members', () => {
  test.each([
    [
      `${SERDE} #[serde(rename_all = "snake_case")] enum X { InUse, HTTP(u8), #[serde(rename = "z")] A { b: u8 }, #[serde(skip)] No }`,
      'in_use h_t_t_p z',
    ],
    [`${SERDE} enum X { InUse, Free }`, 'InUse Free'],
    ['#[derive(Serialize_repr)] #[repr(u8)] enum X { A, B }', 'a=0 b=1'],
    ['enum X { A = 1 << 2, B }', 'a=4 b=5'],
    [
      '#[derive(Display)] #[strum(serialize_all = "kebab-case")] enum X { HTTPProxy, #[strum(serialize = "z")] A }',
      'http-proxy z',
    ],
    ['enum X { A, B } impl X { fn as_str(&self) -> &str { match self { Self::A => "a1", X::B => "b1" } } }', 'a1 b1'],
    ['const A: &str = "a"; const X: &[&str] = &[A, "b"];', 'a b'],
    ['struct X(u8); impl X { const A: X = X(1); const B: Self = Self(2); }', 'a=1 b=2'],
    ['mod X { pub const A: &str = "a"; pub const B: &str = "b"; }', 'a b'],
  ])('%s', async (code, values) => expect(await rust(code, { members: 'X' })).toEqual(values.split(' ')));

  test('entries of a plain enum are its positions', async () => {
    expect(await rust('enum X { A, B }', { members: 'X', take: 'entries' })).toEqual(['a=0', 'b=1']);
  });
});

describe('env', () => {
  test.each([
    ['const K: &str = "B"; fn f() { std::env::var("A"); env::var_os(K); env::set_var("NO", "1"); }', 'A B'],
    [
      'fn f() { env!("A"); option_env!("B"); env!("CARGO_PKG_VERSION"); println!("{}", std::env::var("C").unwrap()); }',
      'A B C',
    ],
    ['fn get<T>(key: &str) -> T { env::var(format!("APP_{key}")) } fn f() { get::<u8>("A"); }', 'APP_A'],
    ['struct Args { #[arg(long, env = "A")] a: u8, #[clap(env)] log_level: u8, #[arg(long)] no: u8 }', 'A LOG_LEVEL'],
    ['fn f() { for key in ["A", "B"] { env::var(key); } Command::new("x").env("NO", "1"); }', 'A B'],
  ])('%s', async (code, names) => expect(await rust(code, { env: true })).toEqual(names.split(' ')));
});
