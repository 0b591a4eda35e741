// The map that `--write` makes, as the code under it changes.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { planMap } from '../../src/discover/write/write.js';
import { withoutItem } from '../../src/map/edit.js';
import { planFix } from '../../src/review/fix/plan.js';
import { runCheck } from '../../src/run/run.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { checkMap } from '../support/check.js';
import { changeOf, reviewFiles } from '../support/review.js';
import { confident, edited, iface, struct, told, type Edits, type Sources } from './support.js';

const MAP = 'seams/model/discovered.json';

/** A parcel goes through calls. A scan and its kind go through a queue, which no use shows. */
const DEPOT: Sources = {
  'server/go.mod': 'module example.com/depot\n',
  'server/parcel.go': `package main\n${struct('Parcel', 'id carrier tracking_code weight_grams')}`,
  'server/scan.go': `package main\n${struct('Scan', 'dock scanned_at scanner_id barcode')}
type ScanKind int

const (
	ScanKindArrival ScanKind = iota
	ScanKindSorting
	ScanKindLoading
	ScanKindDelivery
)

const ProtocolVersion = "2031-04"
`,
  'server/main.go': `package main

import (
	"encoding/json"
	"net/http"
)

func main() {
	http.HandleFunc("GET /api/parcels/latest", latest)
	http.HandleFunc("GET /api/carriers", carriers)
}

func latest(w http.ResponseWriter, r *http.Request) { json.NewEncoder(w).Encode(Parcel{}) }
`,
  'web/package.json': '{}',
  'web/src/parcel.ts': iface('Parcel', 'id carrier tracking_code weight_grams insured'),
  'web/src/scan.ts': iface('Scan', 'dock scanned_at scanner_id barcode'),
  'web/src/kinds.ts': `export enum ScanKind { Arrival, Sorting, Loading, Delivery }
export const PROTOCOL_VERSION = '2031-04';
`,
  'web/src/api.ts': `import type { Parcel } from './parcel';
export const carriers = () => fetch('/api/carriers');
export async function show() {
  const parcel: Parcel = await (await fetch('/api/parcels/latest')).json();
  console.log(parcel.carrier, parcel.insured);
}
`,
};

async function written(files: Sources, options = {}) {
  const planned = await planMap(new OverlayTree(files), { owner: 'ann', ...options });
  return { ...planned.written, all: { ...files, ...planned.texts }, map: JSON.parse(planned.texts[MAP] ?? '{}') };
}

async function failures(files: Sources) {
  const { verdict, errors } = await runCheck({ tree: new OverlayTree(files) });
  if (!verdict) throw errors[0];
  return [...verdict.problems, ...verdict.stale];
}

const keysOf = async (files: Sources) => (await failures(files)).map(({ key }) => key);

function contentsOf(files: Sources, edits: Edits) {
  const after = edited(files, edits);
  return Object.fromEntries(Object.keys(edits).map((path) => [path, after[path] ?? null]));
}

async function fixed(files: Sources, edits: Edits, renames = {}) {
  const { base, head, diff } = changeOf(files, contentsOf(files, edits), renames);
  const { tree, ...plan } = await planFix(base, head, diff.changes);
  const read = async (from: typeof tree) =>
    Object.fromEntries(await Promise.all((await from.files()).all.map(async (path) => [path, await from.read(path)])));
  return { ...plan, before: await read(head), after: await read(tree) };
}

let first: Awaited<ReturnType<typeof written>>;
beforeAll(async () => {
  first = await written(DEPOT);
});

describe('what is written', () => {
  test('a set only for what no use connects, no coverage, and a finding for a bug', async () => {
    expect(first.map.sets).toMatchObject([{ id: 'web-scan-fields', types: true }, { id: 'web-scan-kind-members' }]);
    expect(first.map.calls).toMatchObject([{ payloads: true, client: { paths: ['web/**/*.{js,jsx,ts,tsx}'] } }]);
    expect(first.map.meta).toBeUndefined();
    expect(first.map.findings.flatMap(({ detected_by }) => detected_by)).toEqual([
      'calls:web-server-calls:not-sent:GET /api/parcels/latest:response.insured',
    ]);
    expect(await keysOf(first.all)).toEqual([]);
  });

  test('a renamed field that nothing uses is no warning', async () => {
    const drift = await told(DEPOT, { 'server/parcel.go': ['weight_grams', 'grams'] });
    expect(drift.filter((line) => line.startsWith('warning'))).toEqual([]);
  });

  test('the look-alike stays when the calls are rejected', async () => {
    const ignore = [{ seam: 'calls:server:web', reason: 'Another server.' }];
    const seams = await confident({ ...DEPOT, 'crossweft.json': JSON.stringify({ discover: { ignore } }) });
    expect(Object.keys(seams)).toContain('fields:server/Parcel:web/Parcel');
  });

  test('calls into a part of the API that is not read are one exception, which covers the next', async () => {
    const files = {
      ...DEPOT,
      '.gitmodules': '[submodule "paid"]\n\tpath = server/lib/paid\n',
      'server/lib/lib.go': 'package lib\n',
      'web/src/billing.ts': "fetch('/api/billing/plans');\nfetch('/api/billing/invoices');\n",
    };
    const { map, all } = await written(files);
    expect(map.calls[0].allow).toMatchObject([{ item: '* /api/billing/*' }]);
    expect(await keysOf({ ...all, 'web/src/more.ts': "fetch('/api/billing');\nfetch('/api/billings');" })).toEqual([
      'calls:web-server-calls:unserved:GET /api/billings',
    ]);
  });

  test.each([
    ['left-subset', ['set:env:computed:a.go:name']],
    ['right-subset', []],
  ])('a variable that is named at run time, in code that is the left of a %s', async (mode, keys) => {
    const set = { id: 'env', mode, left: { paths: ['a.go'], env: true }, right: { paths: ['.env'], env: true } };
    const code = 'package a\nimport "os"\nfunc a() {\nos.Getenv("PORT")\nname := pick()\nos.Getenv(name)\n}\n';
    expect((await checkMap({ sets: [set] }, { 'a.go': code, '.env': 'PORT=1\n' })).keys).toEqual(keys);
  });

  test('the companions of env variables are one exception', async () => {
    const reading = (names: string) =>
      `package main\nimport "os"\nfunc settings() {\n${names.replace(/\w+/g, 'os.Getenv("DEPOT_$&");')}\n}\n`;
    const names = 'DSN DSN_FILE KEY KEY_FILE PORT PORT_FILE';
    const example = 'DEPOT_DSN=\nDEPOT_KEY=\nDEPOT_PORT=\nDEPOT_HOST=\n';
    const { map, all } = await written({ ...DEPOT, '.env.example': example, 'server/env.go': reading(names) });
    expect(map.sets.find(({ id }) => id === 'server-env').allow).toMatchObject([{ item: '*_FILE' }]);
    expect(await keysOf({ ...all, 'server/env.go': reading(`${names} HOST HOST_FILE LOG_FILE`) })).toEqual([
      'set:server-env:right-only:DEPOT_LOG_FILE',
    ]);
  });

  test('a plugin keeps its list', async () => {
    const files = { ...DEPOT, Dockerfile: 'FROM a\nCOPY server/go.mod .\n' };
    expect((await written(files)).map.names).toHaveLength(1);
    const plugins = [{ kind: 'names', path: 'names.mjs', reads: ['web/**'] }];
    const withPlugin = { ...files, 'names.mjs': '', 'crossweft.json': JSON.stringify({ plugins }) };
    expect((await written(withPlugin)).map.names).toBeUndefined();
  });
});

describe('a long map', () => {
  const calls = { id: 'old', link: 'web-server' };
  const long = (allow: boolean) => ({
    meta: { coverage: { roots: ['*'], ignore: [{ path: 'seams', reason: 'No product code.' }] } },
    ...first.map,
    calls: [
      { ...calls, server: { paths: ['server/*.go'] }, client: { paths: ['web/src/*.ts'], exclude: ['*.old.*'] } },
    ],
    sets: [
      ...first.map.sets,
      {
        ...{ id: 'parcel', link: 'web-server' },
        left: { paths: ['server/parcel.go'], fields: 'Parcel' },
        right: { paths: ['web/src/parcel.ts'], fields: 'Parcel' },
        allow: allow ? [{ item: 'insured', side: 'right', reason: 'It is coming.' }] : [],
      },
    ],
    findings: allow
      ? []
      : [{ id: 'SM-7', detected_by: ['set:parcel:right-only:insured'], owner: 'bo', next_step: 'Ask.' }],
  });
  const stored = (allow: boolean) => ({ ...first.all, [MAP]: JSON.stringify(long(allow), null, 2) });
  const detected_by = ['calls:old:not-sent:GET /api/parcels/latest:response.insured'];

  test('passes, and is only told of the short one', async () => {
    expect(await keysOf(stored(false))).toEqual([]);
    expect(await written(stored(false))).toMatchObject({ files: [], covered: ['calls:old', 'set:parcel'] });
  });

  test.each([
    ['finding', false, { id: 'SM-7', owner: 'bo', detected_by }],
    ['exception', true, { status: 'accepted', defer_reason: 'It is coming.', detected_by }],
  ])('is shortened, and keeps its %s', async (_what, allow, finding) => {
    const { replaced, map, all } = await written(stored(allow), { shorten: true });
    expect(replaced).toEqual(['calls:old', 'set:parcel', 'coverage']);
    expect(map).toMatchObject({ sets: first.map.sets, calls: [{ id: 'old', payloads: true }], findings: [finding] });
    expect(map.calls[0].client.exclude).toContain('*.old.*');
    expect(await keysOf(all)).toEqual([]);
  });
});

const BASE_CLASS: Edits = {
  'web/src/stamped.ts': iface('Stamped', 'scanned_at'),
  'web/src/scan.ts': `import type { Stamped } from './stamped';\n${iface('Scan extends Stamped', 'dock scanner_id barcode')}`,
};

describe('a refactor', () => {
  test.each<[string, Edits]>([
    ['an extracted base type', BASE_CLASS],
    [
      'an extracted constant',
      {
        'web/src/year.ts': "export const YEAR = '2031';",
        'web/src/kinds.ts': [
          "export const PROTOCOL_VERSION = '2031-04'",
          "import { YEAR } from './year';\nexport const PROTOCOL_VERSION = `${YEAR}-04`",
        ],
      },
    ],
    ['a new folder', { 'web/lib/a.tsx': "fetch('/api/carriers');", 'tools/a.py': '' }],
    ['an optional field', { 'web/src/parcel.ts': ['  id:', '  note?: string;\n  id:'] }],
    [
      'a new field of the server',
      { 'server/parcel.go': ['struct {', 'struct {\n\tNote string `json:"note,omitempty"`'] },
    ],
    [
      'a renamed type that a call connects',
      {
        'web/src/parcel.ts': ['Parcel', 'Item'],
        'web/src/api.ts': DEPOT['web/src/api.ts'].replaceAll('Parcel', 'Item'),
      },
    ],
    ['a renamed member of the same number', { 'web/src/kinds.ts': ['Sorting', 'Routing'] }],
  ])('passes: %s', async (_what, edits) => {
    expect(await keysOf(edited(first.all, edits))).toEqual([]);
  });

  test.each<[string, Edits, string]>([
    [
      'a renamed type',
      { 'web/src/scan.ts': ['Scan', 'Reading'] },
      '"Scan" seems to have been renamed to "Reading" (web/src/scan.ts:1).',
    ],
    [
      'a renamed constant',
      { 'web/src/kinds.ts': ['PROTOCOL_VERSION', 'REVISION'] },
      'renamed to "REVISION" (web/src/kinds.ts:2).',
    ],
    [
      'a split module',
      {
        'web/src/kinds.ts': DEPOT['web/src/kinds.ts'].split('\n')[1],
        'web/src/enums.ts': DEPOT['web/src/kinds.ts'].split('\n')[0],
      },
      '"ScanKind" seems to have moved to web/src/enums.ts:1.',
    ],
    [
      'a merged module',
      { 'web/src/scan.ts': null, 'web/src/kinds.ts': ['export const', `${DEPOT['web/src/scan.ts']}export const`] },
      '"Scan" seems to have moved to web/src/kinds.ts:2.',
    ],
    [
      'a renamed endpoint with a finding',
      { 'server/main.go': ['latest"', 'newest"'], 'web/src/api.ts': ['latest', 'newest'] },
      'GET /api/parcels/newest',
    ],
  ])('passes after fix: %s', async (_what, edits, said) => {
    const { before, after } = await fixed(first.all, edits);
    expect((await failures(before))[0].message).toContain(said);
    expect(await keysOf(after)).toEqual([]);
    const { weakenings } = await reviewFiles(first.all, { ...contentsOf(first.all, edits), [MAP]: after[MAP] });
    expect(weakenings).toEqual([]);
  });

  test("passes after fix: a deleted folder of a block's", async () => {
    const blocks = first.map.blocks.map((block) => ({ ...block, code: [...block.code, `old-${block.id}`] }));
    const files = {
      ...first.all,
      [MAP]: JSON.stringify({ ...first.map, blocks }),
      'old-web/a': '',
      'old-server/a': '',
    };
    expect(await keysOf((await fixed(files, { 'old-web/a': null })).after)).toEqual([]);
  });

  test('passes after fix: moved files', async () => {
    const renames = { 'web/src/scan.ts': 'web/src/model/scan.ts', 'server/parcel.go': 'server/model.go' };
    expect(await keysOf((await fixed(first.all, {}, renames)).after)).toEqual([]);
  });

  test('fix drops a guard whose symbols were both deleted, and keeps one that has lost one', async () => {
    const one: Edits = { 'web/src/kinds.ts': ["export const PROTOCOL_VERSION = '2031-04';", ''] };
    expect((await fixed(first.all, one)).dropped).toEqual([]);
    const { after } = await fixed(first.all, { ...one, 'server/scan.go': ['const ProtocolVersion = "2031-04"', ''] });
    expect(await keysOf(after)).toEqual([]);
  });

  test('fix drops a glob whose files were deleted, but not one whose files moved away', async () => {
    const { all } = await written({ ...DEPOT, Dockerfile: 'FROM a\nCOPY web .\n', 'ops/Dockerfile': 'FROM a\n' });
    expect((await fixed(all, { 'ops/Dockerfile': null })).dropped).toMatchObject([{ item: 'ops/*Dockerfile*' }]);
    expect((await fixed(all, {}, { 'ops/Dockerfile': 'image' })).dropped).toEqual([]);
  });

  test('fix takes no type that was there before for one that went', async () => {
    const files = { ...first.all, 'web/src/old.ts': DEPOT['web/src/scan.ts'] };
    const { followed } = await fixed(files, {
      'web/src/scan.ts': 'export {};',
      'web/src/old.ts': ['export', '\nexport'],
    });
    expect(followed).toEqual([]);
  });

  test('fix follows an exception to its new endpoint, and drops one that excuses nothing', async () => {
    const allow = ['GET /api/gone', 'GET /api/parcels/latest:response.insured'].map((item) => ({
      item,
      reason: 'Meant.',
    }));
    const map = { ...first.map, calls: [{ ...first.map.calls[0], allow }], findings: [] };
    const edits: Edits = { 'server/main.go': ['latest"', 'newest"'], 'web/src/api.ts': ['latest', 'newest'] };
    const { after, dropped } = await fixed({ ...first.all, [MAP]: JSON.stringify(map) }, edits);
    expect(dropped).toEqual([{ path: MAP, guard: 'calls:web-server-calls', item: 'GET /api/gone' }]);
    expect(JSON.parse(after[MAP]).calls[0].allow).toEqual([
      { item: 'GET /api/parcels/newest:response.insured', reason: 'Meant.' },
    ]);
  });
});

describe('a change of the wire', () => {
  test.each<[string, Edits, string[]]>([
    [
      'members that change places',
      { 'web/src/kinds.ts': ['Sorting, Loading', 'Loading, Sorting'] },
      ['left-only:loading=2', 'left-only:sorting=1', 'right-only:loading=1', 'right-only:sorting=2'],
    ],
    [
      'a call in a new folder and extension',
      { 'web/lib/a.jsx': "fetch('/api/couriers');" },
      ['unserved:GET /api/couriers'],
    ],
  ])('fails: %s', async (_what, edits, keys) => {
    expect((await keysOf(edited(first.all, edits))).map((key) => key.split(':').slice(2).join(':'))).toEqual(keys);
  });

  test('is seen by the review in a base type that the map does not name, at its line', async () => {
    const files = edited(first.all, { ...BASE_CLASS, 'web/src/stamped.ts': `\n${iface('Stamped', 'scanned_at')}` });
    const { review } = await reviewFiles(files, contentsOf(files, { 'web/src/stamped.ts': ['scanned_at', 'seen'] }));
    expect(review.introduced.map(({ message }) => message)).toEqual([
      '"scanned_at" is in server (server/scan.go:4) but not in web (web/src/stamped.ts:3).',
      '"seen" is in web (web/src/stamped.ts:3) but not in server (server/scan.go:2).',
    ]);
  });
});

test.each([
  ['[1, 2, 3]', 1, '[1, 3]'],
  ['[\n  1, // one\n  2\n]', 1, '[\n  1 // one\n]'],
  ['[\n  1,\n  // two, too\n  2,\n]', 0, '[\n  // two, too\n  2,\n]'],
  ['[1]', 0, '[]'],
])('an item goes from %j and all else stays', (text, index, after) => {
  expect(withoutItem(text, [index])).toBe(after);
});
