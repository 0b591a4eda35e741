import { expect, test } from '@jest/globals';
import { agreeing, checkFiles, checkMap } from '../support/check.js';

const { join, files } = agreeing;
const withPoint = (point: object) => ({ joins: [{ id: 'v', points: [point, join.points[1]] }] });
const blocks = [{ id: 'a' }, { id: 'b' }];
const side = { paths: ['a'], regex: '(a)' };
const finding = { id: 'SM-1', detected_by: ['manual'], owner: 'team', next_step: 'mend' };

test.each([
  [{ joinz: [] }, 'unknown key "joinz". Did you mean "joins"?'],
  [withPoint({ path: 'a', regexp: '(a)' }), 'joins[v].points[0]: unknown key "regexp". Did you mean "regex"?'],
  [withPoint({ regex: '(a)' }), 'joins[v].points[0].path: is required'],
  [withPoint({ path: '../a', regex: '(a)' }), '"../a" must not hold a "." or ".." segment'],
  [withPoint({ path: '/etc/a', regex: '(a)' }), 'must be relative to the root'],
  [withPoint({ path: '*a*a*a*a*b', regex: '(a)' }), 'is over the limit of 4 "*" in one name'],
  [withPoint({ path: 'a\\b', regex: '(a)' }), 'must use "/"'],
  [withPoint({ path: 'a', regex: 'a' }), 'needs a group'],
  [withPoint({ path: 'a', regex: '(a)(?(1)b)' }), 'conditional group'],
  [withPoint({ path: 'a', regex: '(a)', const: 'A' }), 'needs exactly one of'],
  [withPoint({ path: 'a', const: 'A', within: '(a)' }), 'goes with "regex"'],
  [withPoint({ path: 'a', regex: '(a)', transform: ['title'] }), 'must be one of unescape-c'],
  [{ joins: [{ id: 'v', points: [join.points[0]] }] }, 'needs at least 2'],
  [{ joins: [{ ...join, id: 'V' }] }, 'lower-case'],
  [{ joins: [join, join] }, 'join:v is already defined at seams/model/map.json:3'],
  [{ joins: [{ ...join, link: 'gone' }] }, 'there is no link "gone"'],
  [{ joins: {} }, 'joins: must be a list, not {}'],
  [{ sets: [{ id: 's', left: side, right: side, mode: 'same' }] }, 'must be equal or left-subset or right-subset'],
  [{ sets: [{ id: 's', left: side, right: { ...side, regex: '(a)(b)' } }] }, 'exactly one group'],
  [{ sets: [{ id: 's', left: side, right: { regex: '(a)' } }] }, 'needs "paths"'],
  [{ pairs: [{ id: 'p', compare: 'tokens', regions: [{ path: 'a.py' }, { path: 'b.go' }] }] }, 'layout has meaning'],
  [{ pairs: [{ id: 'p', regions: [{ path: 'a' }, { path: 'a' }] }] }, 'its own file'],
  [{ blocks: [{ id: 'a', parent: 'a' }] }, 'cycle'],
  [{ blocks: [{ id: 'a', lane: 'x' }] }, 'no lane "x"'],
  [{ blocks: [{ id: 'a', requirements: ['R-1'] }] }, 'has no "requirements"'],
  [{ blocks, links: [{ id: 'l', from: 'a', to: 'a' }] }, 'two different blocks'],
  [{ blocks, links: [{ id: 'l', from: 'a', to: 'b', gone: { status: 410 } }] }, '"gone" needs'],
  [{ blocks, links: [{ id: 'l', from: 'a', to: 'b', identifiers: { route: ['/a'] } }] }, 'METHOD /path'],
  [{ findings: [{ ...finding, owner: undefined }] }, 'needs "owner"'],
  [{ findings: [{ ...finding, status: 'accepted' }] }, 'needs "defer_reason"'],
  [{ findings: [{ ...finding, status: 'closed' }] }, 'needs "closed_by"'],
  [{ findings: [{ ...finding, where: ['join:nope'] }] }, 'there is no join "nope"'],
  [{ meta: { schema: 'crossweft.map.v2' } }, 'must be crossweft.map.v1'],
  [{ ui_actions: [{ id: 'x' }] }, '"ui_actions" is a feature of the Python tool'],
  [{ meta: { signals: { a: 1 } } }, '"signals" is a feature of the Python tool'],
  [
    { blocks: [{ id: 'a', code: ['one'] }, { id: 'b' }], ...withPoint({ ...join.points[0], side: 'b' }) },
    'labelled "b", but one/v.txt belongs to a',
  ],
])('%j has no verdict', async (map, cause) => {
  const { exitCode, schema_errors } = await checkMap(map, files);
  expect([exitCode, schema_errors[0]]).toEqual([2, expect.stringContaining(cause)]);
  expect(schema_errors[0]).toMatch(/^seams\/model\/map\.json:\d+: /);
});

test.each([
  ['{\n"joins": [],\n"joins": []}', 'map.json:3: the key "joins" is repeated'],
  ['{\n"joins": [\n{"id": "v" "points": []}]}', 'map.json:3: not valid JSON: comma expected'],
  ['{"a": "\\d"}', 'a backslash is written twice'],
  ['{\n<<<<<<< HEAD\n}', 'merge conflict'],
  ['', 'the file is empty'],
  ['[]', 'must be an object'],
  ['['.repeat(201) + ']'.repeat(201), 'nested over the limit of 200'],
  ['['.repeat(100_000), 'nested over the limit of 200'],
  ['{"__proto__": {}}', 'unknown key "__proto__"'],
  [Buffer.from('\ufeff{}', 'utf16le'), 'UTF-16'],
])('broken JSON %#: file, line and cause', async (text, cause) => {
  const { exitCode, error } = await checkFiles({ 'crossweft.json': {}, 'seams/model/map.json': text });
  expect([exitCode, error]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  [{ modeldir: 'x' }, 'Did you mean "model_dir"?'],
  [{ lock_file: 'seams/model/lock.json' }, 'must not lie directly in model_dir'],
  [{ hazards: { dir: 'x' } }, '"hazards"'],
  [{ fallbacks: [{}] }, '"fallbacks"'],
  [{ joints: ['a.py'] }, '"joints"'],
  [{ plugins: [{ path: 'p.mjs', kind: 'join', reads: ['a'] }] }, '"join" is taken'],
])('the config %j has no verdict', async (config, cause) => {
  expect(await checkMap({ joins: [join] }, files, config)).toMatchObject({
    exitCode: 2,
    error: expect.stringContaining(cause),
  });
});

test('a map file named .jsonc is not passed over', async () => {
  expect(await checkMap({ joins: [join] }, { ...files, 'seams/model/more.jsonc': '{}' })).toMatchObject({
    exitCode: 2,
    error: 'seams/model/more.jsonc: only *.json files are part of the map; rename or move it',
  });
});

test('a map that compares nothing cannot pass', async () => {
  for (const map of [{}, { blocks: [{ id: 'a', code: ['one'] }] }]) {
    expect(await checkMap(map, files)).toMatchObject({
      exitCode: 2,
      error: expect.stringContaining('compares nothing'),
    });
  }
});

test('a map as people save it: BOM, CRLF, comments, trailing commas, $schema and $comment', async () => {
  const points = JSON.stringify(join.points);
  const text = `\ufeff{\r\n\t"$schema": "x", // why\r\n"joins": [{"$comment": 1, "id": "v", "points": ${points},},],}`;
  const config = { $comment: 'x', language: 'ru', feedback: {}, viewer_template: 'a.html' };
  expect((await checkFiles({ ...files, 'crossweft.json': config, 'seams/model/a.json': text })).exitCode).toBe(0);
});

test('files are joined, references cross them, and only one has meta', async () => {
  const map = { joins: [{ ...join, link: 'l' }], meta: {} };
  const other = { blocks, links: [{ id: 'l', from: 'a', to: 'b' }] };
  const deeper = { 'seams/model/old/x.json': 'not read' };
  expect((await checkMap(map, { ...files, ...deeper, 'seams/model/z.json': other })).exitCode).toBe(0);
  const twice = await checkMap(map, { ...files, 'seams/model/z.json': { ...other, meta: {} } });
  expect(twice.error).toContain('meta is already defined');
});
