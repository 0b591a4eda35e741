import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { jsonSchemaOf } from '../../src/map/json-schema.js';
import { project } from '../support/repo.js';

const read = (path: string) => JSON.parse(readFileSync(join(project, path), 'utf8'));
const validator = (file: string) => new Ajv({ validateFormats: false }).compile(read(`schemas/${file}.schema.json`));

test.each(['map', 'config'] as const)('schemas/%s.schema.json is current ("npm run schemas")', (file) => {
  expect(read(`schemas/${file}.schema.json`)).toEqual(jsonSchemaOf(file));
});

test('the schemas accept the shop and refuse a misspelt key', () => {
  const isMap = validator('map');
  const model = 'examples/polyglot-shop/seams/model';
  for (const name of readdirSync(join(project, model))) expect(isMap(read(`${model}/${name}`))).toBe(true);
  expect(validator('config')(read('examples/polyglot-shop/crossweft.json'))).toBe(true);
  expect(isMap({ blocks: [{ id: 'a', $comment: 'fine' }] })).toBe(true);
  expect(isMap({ blocks: [{ id: 'a', kode: [] }] })).toBe(false);
});
