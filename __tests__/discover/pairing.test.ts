import { describe, expect, test } from '@jest/globals';
import { discover } from '../../src/discover/discover.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { APP, confident, edited, iface, seamsOf, struct, type Sources } from './support.js';

const ALL = {
  'calls:server:web': [],
  'env:.env.example:server': ['HOME'],
  'fields:server/Parcel:web/IParcel': [],
  'members:server/Stage:web/Stage': [],
  'payload:server:web': [],
  'value:server/ProtocolVersion': [],
};
const FIELDS = 'carrier tracking_code weight_grams';
const pair = (go: string, ts: string): Sources => ({ 'server/a.go': `package a\n${go}`, 'web/a.ts': ts });

test('finds a seam of each kind, also in files saved with a BOM and CRLF', async () => {
  expect(await confident(APP)).toEqual(ALL);
  const saved = Object.entries(APP).map(([path, text]) => [path, `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}`]);
  expect(await seamsOf(Object.fromEntries(saved))).toEqual(await seamsOf(APP));
});

describe('fields', () => {
  test('a subset lets only the owner have more, and the seam that looks broken comes first', async () => {
    const files = edited(APP, {
      'web/types.ts': ['  id: string;', '  id: string;\n  insured: boolean;\n  onOpen: () => void;'],
      'web/show.ts': 'const isSafe = (parcel: IParcel) => parcel.insured;',
      'server/model.go': ['\tF0', '\tDepot string `json:"depot"`\n\tF0'],
    });
    expect((await seamsOf(files))[0]).toEqual({
      id: 'fields:server/Parcel:web/IParcel',
      kind: 'fields',
      confidence: 0.91,
      why: '4 of 6 fields agree, and so does the name',
      sides: [
        { path: 'server/model.go', symbol: 'Parcel', line: 2 },
        { path: 'web/types.ts', symbol: 'IParcel', line: 1 },
      ],
      differences: [
        {
          member: 'insured',
          only_in: 'web/types.ts',
          line: 3,
          suspect: true,
          message: '"insured" is in web/types.ts:3 but not in server/model.go:2.',
        },
        { member: 'onOpen', only_in: 'web/types.ts', line: 4, suspect: false },
        { member: 'depot', only_in: 'server/model.go', line: 3, suspect: false },
      ],
      list: 'sets',
      guard: {
        id: 'web-parcel-fields',
        name: 'The fields of Parcel',
        left: { label: 'server', paths: ['server/model.go'], fields: 'Parcel' },
        right: { label: 'web', paths: ['web/types.ts'], fields: 'IParcel' },
        mode: 'right-subset',
        allow: [{ item: 'onOpen', side: 'right', reason: 'A function, which never goes on the wire.' }],
      },
    });
  });

  test('content beats a namesake', async () => {
    const go = struct('Parcel', 'id carrier row_hash shard') + struct('ParcelView', `id ${FIELDS}`);
    expect(await confident(pair(go, iface('Parcel', `id ${FIELDS}`)))).toEqual({
      'fields:server/ParcelView:web/Parcel': [],
    });
  });

  test('common names alone make no pair', async () => {
    expect(await seamsOf(pair(struct('Team', 'id name url'), iface('MenuEntry', 'id name url')))).toEqual([]);
  });

  test('a field that the client sets itself is its own', async () => {
    const ts = `${iface('Parcel', `${FIELDS} selected`)}export function pick(parcel: Parcel) { parcel.selected = 'y'; }`;
    expect(await confident(pair(struct('Parcel', FIELDS), ts))).toEqual({
      'fields:server/Parcel:web/Parcel': ['selected'],
    });
  });

  test('a case that is set far away becomes a transform', async () => {
    const [seam] = await seamsOf({
      'api/Parcel.cs':
        'class ParcelResource { public int Carrier { get; set; } public int TrackingCode { get; set; } public int WeightGrams { get; set; } }',
      'web/a.ts': iface('Parcel', 'carrier trackingCode weightGrams'),
    });
    expect(seam).toMatchObject({
      differences: [],
      guard: { left: { fields: 'ParcelResource', transform: ['camel-head'] } },
    });
  });

  test('one name in another case is a misspelling, not a transform', async () => {
    expect(
      await confident(pair(struct('Parcel', FIELDS), iface('Parcel', 'carrier trackingCode weight_grams'))),
    ).toEqual({
      'fields:server/Parcel:web/Parcel': ['!trackingCode', '!tracking_code'],
    });
  });

  test('a Node server is known by its dependencies', async () => {
    const files = (needs: string) => ({
      'package.json': `{"dependencies": {"${needs}": "5"}}`,
      'src/a.ts': iface('ParcelRecordOut', `id ${FIELDS}`),
      'client/package.json': '{}',
      'client/a.ts': iface('ParcelRow', `id ${FIELDS} insured`),
    });
    expect(await confident(files('express'))).toEqual({ 'fields:js/ParcelRecordOut:client/ParcelRow': ['insured'] });
    expect(await confident(files('lodash'))).toEqual({});
  });

  test('a server and its SDK in one module pair, and the page pairs with the server alone', async () => {
    const go = `package a\n${struct('Parcel', FIELDS)}`;
    const files = {
      'go.mod': '',
      'model/a.go': go,
      'store/a.go': 'package a',
      'sdk/a.go': go,
      'web/a.ts': iface('Parcel', FIELDS),
    };
    expect(await confident(files)).toEqual({ 'fields:go/Parcel:sdk/Parcel': [], 'fields:go/Parcel:web/Parcel': [] });
  });
});

describe('members and values', () => {
  test('positions in C against numbers in Java, and constants under different prefixes', async () => {
    const files = {
      'app/msg.h':
        'enum dp_frame { DP_FRAME_HELLO, DP_FRAME_CHUNK, DP_FRAME_FAREWELL };\n#define DP_CHUNK_MAX_SIZE (1 << 18)\n',
      'server/Wire.java':
        'class Wire { static final int FRAME_HELLO = 0, FRAME_CHUNK = 1, FRAME_FAREWELL = 2;\n static final int CHUNK_MAX_SIZE = 262144; }',
    };
    expect(await confident(files)).toEqual({
      'members:server/Wire.FRAME_*:app/dp_frame': [],
      'value:server/Wire.CHUNK_MAX_SIZE': [],
    });
  });

  test('of two namesakes, the one whose class shares a word', async () => {
    const java = (name: string) => `class ${name} { static final int FRAME_MAX_SIZE = 70001; }`;
    const files = {
      'app/msg.h': '#define UPLOAD_FRAME_MAX_SIZE 70001\n',
      'server/Download.java': java('Download'),
      'server/Upload.java': java('Upload'),
    };
    expect(await confident(files)).toEqual({ 'value:server/Upload.FRAME_MAX_SIZE': [] });
  });

  test('a shared round number, a tuning knob and a standard value are no seams', async () => {
    const go = 'const Workers = 4\nconst RetryDelay = 1000\nconst ContentType = "application/json"\n';
    const ts =
      "export const COLUMNS = 4;\nexport const RETRY_DELAY = 1000;\nexport const CONTENT_TYPE = 'application/json';";
    expect(await confident(pair(go, ts))).toEqual({});
  });

  test("a protocol's constant that differs today is suspect", async () => {
    const seams = await confident(edited(APP, { 'web/types.ts': ['2031-04', '2031-05'] }));
    expect(seams).toEqual({ ...ALL, 'value:server/ProtocolVersion': ['!2031-04', '!2031-05'] });
  });

  test('a union that adds the empty string', async () => {
    const files = edited(APP, { 'web/types.ts': ["'packed'", "'' | 'packed'"] });
    expect(await confident(files)).toEqual({ ...ALL, 'members:server/Stage:web/Stage': [''] });
  });

  test('a small enum under a like name, with two slips', async () => {
    const go =
      'const (\nStagePacked = "packed"\nStageLost = "lost"\nStageOut = "in_transit"\nStageBack = "returned"\n)';
    const ts = "export type ParcelStage = 'packed' | 'lost' | 'in-transit' | 'return';";
    expect(await confident(pair(go, ts))).toEqual({
      'members:server/Stage*:web/ParcelStage': ['!in-transit', '!return', '!in_transit', '!returned'],
    });
  });

  test('a version that missed a bump is suspect, and an unrelated one is not', async () => {
    const files = (version: string) => ({
      'package.json': '{"version": "3.2.1"}',
      'core/Cargo.toml': `[package]\nversion = "${version}"\n`,
    });
    expect(await seamsOf(files('3.2.0'))).toMatchObject([
      { confidence: 0.6, differences: ['3.2.1', '3.2.0'].map((member) => ({ member, suspect: true })) },
    ]);
    expect(await seamsOf(files('1.7.0'))).toEqual([]);
  });

  test.each([
    ['pubspec.yaml', 'name: app\nversion: 3.2.1+54\n'],
    ['setup.iss', '#define MyAppVersion "3.2.1"\n'],
    ['setup.nsi', '!define PRODUCT_VERSION "3.2.1"\n'],
    ['app.spec', 'Name: app\nVersion: 3.2.1\n'],
    ['app.gemspec', "Gem::Specification.new do |s|\n  s.version = '3.2.1'\nend\n"],
    ['mix.exs', '  @version "3.2.1"\n'],
    ['Info.plist', '<key>CFBundleShortVersionString</key>\n<string>3.2.1</string>\n'],
  ])('the version in %s', async (name, text) => {
    expect(await confident({ 'package.json': '{"version": "3.2.1"}', [`app/${name}`]: text })).toEqual({
      'value:version:package.json': [],
    });
  });

  test("a constant's leading v is no difference", async () => {
    const files = {
      'go.mod': '',
      'a.go': 'package a\nconst Version = "v3.2.1"',
      'ui/package.json': '{"version": "3.2.1"}',
    };
    expect(await seamsOf(files)).toMatchObject([
      {
        differences: [],
        guard: { points: [{ const: 'Version', transform: ['strip-prefix:v'] }, { pointer: '/version' }] },
      },
    ]);
  });

  test('a first version in a constant pairs with its own manifest alone', async () => {
    const [seam, ...rest] = await seamsOf({
      'api/pyproject.toml': '[project]\nversion = "0.1.0"\n',
      'api/app.py': '__version__ = "0.1.0"\n',
      'web/package.json': '{"version": "0.1.0"}',
    });
    expect([seam.sides.map(({ path }) => path), rest]).toEqual([['api/pyproject.toml', 'api/app.py'], []]);
  });

  test.each([
    ['3.2.1', { 'value:version:package.json': [] }],
    ['0.1.0', {}],
  ])('manifests at %s', async (version, expected) => {
    const files = {
      'package.json': `{"version": "${version}"}`,
      'core/Cargo.toml': `[package]\nversion = "${version}"\n`,
    };
    expect(await confident(files)).toEqual(expected);
  });
});

test("Tauri's commands, where comments count on neither side", async () => {
  const files = {
    'src-tauri/main.rs':
      'fn main() { b.invoke_handler(tauri::generate_handler![\n cmd::open_file,\n // cmd::save_file,\n #[cfg(unix)]\n quit]); }',
    'ui/a.ts': "invoke<string[]>(\n'open_file');\ninvoke('quit');\ninvoke('save_file');\n// invoke('gone');\n",
  };
  expect(await confident(files)).toEqual({ 'calls:src-tauri/generate_handler:ui': ['!save_file'] });
});

test("Tauri's builder keeps only its last handler", async () => {
  const handler = (names) => `.invoke_handler(tauri::generate_handler![${names}])`;
  const files = {
    'src-tauri/main.rs': `fn main() { b${handler('save_file')}${handler('open_file, quit')}; }`,
    'ui/a.ts': "invoke('open_file'); invoke('quit'); invoke('save_file');",
  };
  expect(await confident(files)).toEqual({ 'calls:src-tauri/generate_handler:ui': ['!save_file'] });
});

describe('names in strings', () => {
  const main = 'fn main() { b.invoke_handler(tauri::generate_handler![open_file, quit, sync, print]); }';

  test("Tauri's commands through a wrapper", async () => {
    const ts = "run('open_file'); run<void>('quit'); run('sync'); run('save_file'); t('print'); t('title');";
    expect(await confident({ 'src-tauri/main.rs': main, 'ui/a.ts': ts })).toEqual({
      'calls:src-tauri/generate_handler:ui': ['!save_file'],
    });
  });

  test("Tauri's events, but not the framework's own", async () => {
    const files = {
      'src-tauri/main.rs': 'fn f() { app.emit("file-saved", ()); app.emit_to("main", "sync-done", 1); }',
      'ui/a.ts':
        "listen('file-saved', f); listen<number>('sync-done', f); listen('gone', f); listen('tauri://focus', f);",
    };
    expect(await confident(files)).toEqual({ 'calls:src-tauri/emit:ui': ['!gone'] });
  });

  test("Socket.IO's events that a Node server handles", async () => {
    const files = {
      'package.json': '{}',
      'server/a.js': "socket.on('addParcel', f); socket.on('login', f); socket.emit('parcelList');",
      'src/a.js': "socket.emit('addParcel'); socket.emit('login'); socket.emit('logOut'); socket.on('parcelList', f);",
    };
    expect(await confident(files)).toEqual({ 'calls:server/socket.on:js': ['!logOut'] });
  });
});

test("a guard's globs leave out a submodule", async () => {
  const files = { ...APP, '.gitmodules': '[submodule "kit"]\n\tpath = web/shared/kit\n', 'web/shared/own/a.ts': '' };
  expect((await seamsOf(files)).find(({ kind }) => kind === 'calls')).toMatchObject({
    guard: { client: { paths: ['web/**/*.{js,jsx,ts,tsx}'], exclude: ['*.spec.*', '*.test.*', 'web/shared/kit/*'] } },
  });
});

test.each([
  ['fetch(`${location.origin}/edge/api/carriers`)', 'GET /edge/api/carriers'],
  ['fetch(`${urlOf(kind)}/label`)', 'GET /label'],
  ['fetch(`${base}/${kind}/refs/all`)', 'GET /{}/refs/all'],
])('%s is not suspect', async (call, member) => {
  const files = { ...APP, 'web/api.ts': `${APP['web/api.ts']}export const more = (base, kind) => ${call};` };
  expect(await confident(files)).toEqual({ ...ALL, 'calls:server:web': [member] });
});

test("a base URL that is set at run time is inferred, and another container's variables are left alone", async () => {
  const api = APP['web/api.ts'].replaceAll('/api', '');
  const compose =
    'services:\n  api:\n    build: server\n    environment: [DEPOT_DSN, DEPOT_PORT]\n  db:\n    image: pg\n    environment: [PG_USER]\n';
  const seams = await seamsOf(edited(APP, { 'web/api.ts': api, '.env.example': null, 'compose.yaml': compose }));
  expect(seams.find(({ kind }) => kind === 'calls')).toMatchObject({
    differences: [],
    guard: { client: { base: '/api' } },
  });
  expect(seams.filter(({ kind }) => kind === 'env').map(({ guard }) => guard)).toMatchObject([
    { left: { pointer: '/services/api/environment' }, right: { paths: ['server/**/*.go'], env: true } },
  ]);
});

test('a prefix that a proxy takes off is inferred', async () => {
  const seams = await seamsOf({ ...APP, 'server/main.go': APP['server/main.go'].replaceAll(' /api', ' ') });
  expect(seams.find(({ kind }) => kind === 'calls')).toMatchObject({
    why: 'server serves 4 of the 4 calls that web makes',
    guard: { server: { base: '/api' } },
  });
});

test('constants of a test module are no seam, and counters that share a prefix no enum', async () => {
  const files = {
    'api/Cargo.toml': '[package]\nname = "api"\n',
    'api/src/lib.rs': `const TOTAL_SENT: u32 = 0; const TOTAL_LOST: u32 = 0; const TOTAL_KEPT: u32 = 0;
#[cfg(test)] mod tests { const SAMPLE_TOKEN: &str = "f00d-cafe"; }`,
    'web/package.json': '{}',
    'web/a.ts': `export const TOTAL_SENT = 0, TOTAL_LOST = 0, TOTAL_KEPT = 0;
export const SAMPLE_TOKEN = 'f00d-cafe';`,
  };
  expect(Object.keys(await confident(files)).filter((id) => !id.startsWith('value:api/TOTAL_'))).toEqual([]);
});

test('a class variable of the owner is no suspect, unlike a name that it lacks', async () => {
  const files = {
    'api/pyproject.toml': '',
    'api/parcel.py': `@dataclass
class Parcel:
    kind: ClassVar[str]
${['carrier', 'tracking_code', 'weight_grams', 'depot', 'insured', 'sender', 'route'].map((name) => `    ${name}: str\n`).join('')}`,
    'web/package.json': '{}',
    'web/a.ts': iface('Parcel', 'kind carrier tracking_code weight_grams depot insured sender route fragile'),
    'web/b.ts': 'const show = (parcel: Parcel) => [parcel.kind, parcel.fragile];',
  };
  expect(await confident(files)).toEqual({ 'fields:api/Parcel:web/Parcel': ['kind', '!fragile'] });
});

describe('what is left out', () => {
  const ts = iface('Parcel', FIELDS);
  const server = { 'server/a.go': `package a\n${struct('Parcel', FIELDS)}` };

  test.each<[string, Sources]>([
    ['a generated header', { 'web/a.ts': `/* eslint-disable */\n// This file was generated by a tool.\n${ts}` }],
    ['a header in a bare block comment', { 'web/a.ts': `/*\n Generated by a tool 1.2\n*/\n${ts}` }],
    ["GraphQL's types", { 'web/a.ts': `export type Maybe<T> = T | null;\nexport type Scalars = {};\n${ts}` }],
    ["webpack's output", { 'web/a.ts': `/* Copyright */\n/******/ var __webpack_require__ = {};\n${ts}` }],
    ["a compiler's output", { 'web/a.ts': `${ts}\n//# sourceMappingURL=a.js.map\n` }],
    ['a generated name', { 'web/a.gen.ts': ts }],
    ['.gitattributes', { 'web/api/a.ts': ts, '.gitattributes': 'web/api/** linguist-generated=true\n' }],
    ['vendored code', { 'web/vendor/a.ts': ts }],
    ['a test', { 'web/a.test.ts': ts, 'web/__tests__/b.ts': ts }],
    ['discover.exclude', { 'web/a.ts': ts, 'crossweft.json': '{"discover": {"exclude": ["web"]}}' }],
    [
      'discover.ignore',
      {
        'web/a.ts': ts,
        'crossweft.json': '{"discover": {"ignore": [{"seam": "fields:server/Parcel:web/Parcel", "reason": "r"}]}}',
      },
    ],
  ])('%s', async (_, files) => {
    expect(await seamsOf({ ...server, 'web/a.ts': ts })).toHaveLength(1);
    expect(await seamsOf({ ...server, ...files })).toEqual([]);
  });

  test('not a whole language that the root calls vendored', async () => {
    expect(await seamsOf({ ...server, 'web/a.ts': ts, '.gitattributes': '*.ts linguist-vendored\n' })).toHaveLength(1);
  });

  test('a seam that a regex guards, but not the others in its files', async () => {
    const points = [
      { path: 'server/model.go', regex: 'ProtocolVersion = "(.*)"' },
      { path: 'web/types.ts', regex: "PROTOCOL_VERSION = '(.*)'" },
    ];
    const files = {
      ...APP,
      'crossweft.json': '{}',
      'seams/model/m.json': JSON.stringify({ joins: [{ id: 'v', points }] }),
    };
    expect(await confident(files)).toEqual({ ...ALL, 'value:server/ProtocolVersion': undefined });
  });

  test('a file over 1 MiB, which is named', async () => {
    const found = await discover(new OverlayTree({ ...server, 'web/a.ts': ts + '\n'.repeat(1 << 20) }));
    expect(found).toMatchObject({ seams: [], skipped: ['web/a.ts'] });
  });
});
