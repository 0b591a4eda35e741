import { expect, test } from '@jest/globals';
import { selected, selection } from '../support/select.js';

const files = {
  'a.proto': `syntax = "proto3";
package shop.v1;
/* message Order { string old = 1; } */
message Order {
  option (rules) = { state: { a: 1 } };
  reserved 9;
  string order_id = 1 [json_name = "id", (rules).min = 1];
  oneof payment {
    string card_no = 2;
  }
  message Line { int32 state = 1; }
  enum State { STATE_UNSPECIFIED = 0; STATE_PAID = 0x2 [deprecated = true]; }
  map<string, Line> lines = 3;
  optional State state = 4;
}
service Orders { rpc Get(Order) returns (Order) {} }
`,
};

test.each([
  [{ fields: 'Order' }, ['id', 'card_no', 'lines', 'state']],
  [{ fields: 'shop.v1.Order', tag: 'protojson' }, ['id', 'cardNo', 'lines', 'state']],
  [{ fields: 'Order', tag: 'proto' }, ['order_id', 'card_no', 'lines', 'state']],
  [{ fields: 'Order.Line' }, ['state']],
  [{ members: 'State' }, ['unspecified=0', 'paid=2']],
  [{ members: 'Order.state', take: 'names' }, ['STATE_UNSPECIFIED', 'STATE_PAID']],
  [{ const: 'State.STATE_PAID' }, ['2']],
])('%j', async (side, expected) => {
  expect(await selected(files, side)).toEqual(expected);
});

test('each field has its place', async () => {
  const { found, declared } = await selection(files, { fields: 'Order' });
  expect([declared, ...found].map(({ span }) => `${span.line}:${span.column}`)).toEqual([
    '4:9',
    '7:10',
    '9:12',
    '13:21',
    '14:18',
  ]);
});

test('a syntax error is a miss with its line', async () => {
  const text = 'syntax = "proto3";\nmessage A {\n  string a = ;\n}\n';
  expect(await selected({ 'a.proto': text }, { fields: 'A' })).toEqual([
    expect.stringMatching(/^a.proto:3: .*parse error/),
  ]);
});

test('an error in another message changes nothing, unless braces are missing', async () => {
  const text = 'syntax = "proto3";\noption (a) = { b: 1 };\nmessage A { string a = ; };\nmessage B { string b = 1; }\n';
  expect(await selected({ 'a.proto': text }, { fields: 'B' })).toEqual(['b']);
  expect(await selected({ 'a.proto': `${text} string c = 2; }` }, { fields: 'B' })).toEqual([
    expect.stringMatching(/parse error/),
  ]);
});
