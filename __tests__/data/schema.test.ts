import { expect, test } from '@jest/globals';
import { selected } from '../support/select.js';

const API = `openapi: 3.1.0
components:
  schemas:
    Entity:
      properties: {id: {}}
      discriminator: {propertyName: id}
      oneOf: [{$ref: '#/components/schemas/shop.Order'}, {properties: {other: {}}}]
    shop.Order:
      allOf:
        - $ref: '#/components/schemas/Entity'
        - properties:
            status: {anyOf: [{$ref: '#/components/schemas/Status'}, {type: 'null'}]}
            lines: {type: array, items: {properties: {sku: {}, parent: {$ref: '#/components/schemas/shop.Order'}}}}
    Status: {enum: [new, 'null', null]}
    Level: {enum: [1, 2], x-enum-varnames: [LevelLow, LevelHigh]}
    Kind: {oneOf: [{const: a}, {const: b}]}
    Money: {$ref: 'common/money.json#/definitions/A%20B'}
    Lost: {allOf: [{$ref: '#/components/schemas/Gone'}, {properties: {a: {}}}]}
    Remote: {allOf: [{$ref: 'https://example.com/base.json#/Base'}, {properties: {a: {}}}]}
paths:
  /a: {schema: {properties: {inline: {}}}}
`;
const files = { 'api.yaml': API, 'common/money.json': '{"definitions": {"A B": {"properties": {"cents": {}}}}}' };

test.each([
  [{ fields: 'shop.Order' }, ['status', 'lines', 'id']],
  [{ fields: 'shop.Order.lines' }, ['sku', 'parent']],
  [{ fields: 'Entity' }, ['id', 'other', 'status', 'lines']],
  [{ fields: 'Money' }, ['cents']],
  [{ fields: '#/paths/~1a/schema' }, ['inline']],
  [{ fields: 'Remote', ignore_bases: ['Base'] }, ['a']],
  [{ members: 'shop.Order.status' }, ['new', 'null']],
  [{ members: ['Kind', 'Status'] }, ['a', 'b', 'new', 'null']],
  [{ members: 'Level' }, ['low=1', 'high=2']],
  [{ members: 'Level', take: 'values' }, ['1', '2']],
])('%j', async (side, expected) => {
  expect(await selected(files, side)).toEqual(expected);
});

test.each([
  [{ fields: 'Statsu' }, 'api.yaml: no schema "Statsu" is declared. Did you mean "Status"?'],
  [{ fields: 'Status' }, 'api.yaml:14: the schema "Status" is an enum; use "members"'],
  [{ members: 'shop.Order.statu' }, 'api.yaml:8: "shop.Order.statu" names no property "statu". Did you mean "status"?'],
  [{ fields: 'Lost' }, 'api.yaml:18: the reference "#/components/schemas/Gone" leads nowhere'],
  [{ fields: 'Remote' }, expect.stringMatching(/^api.yaml:19: .* is a URL, which is never fetched/)],
  [{ fields: 'Money', context: [] }, expect.stringMatching(/^api.yaml:17: .* add "common\/money.json" to "context"$/)],
])('%j is a miss, not a shorter list', async (side, message) => {
  expect(await selected(files, side)).toEqual([message]);
});

test('the root of a JSON Schema goes by its title', async () => {
  const schema = { 'a.json': '{"title": "Config", "properties": {"port": {}}}' };
  expect(await selected(schema, { fields: 'Config' })).toEqual(['port']);
});
