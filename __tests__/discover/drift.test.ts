import { describe, expect, test } from '@jest/globals';
import { APP, confident, driftOf, edited, iface, struct, told, type Edits } from './support.js';

const GO = 'server/model.go';
const TS = 'web/types.ts';

describe('a change that breaks a seam', () => {
  test.each<[string, Edits, string]>([
    [
      'a value moves on one side',
      { [GO]: ['2031-04', '2032-01'] },
      'warning: The shared value "2031-04" was changed in ProtocolVersion (server/model.go:17) to "2032-01", but not PROTOCOL_VERSION (web/types.ts:9).',
    ],
    [
      'the owner drops a field',
      { [GO]: ['json:"carrier"', 'json:"-"'] },
      'warning: IParcel (web/types.ts:3) still has "carrier", which Parcel (server/model.go:3) no longer has.',
    ],
    [
      'the owner renames a field',
      { [GO]: ['"tracking_code"', '"trackingCode"'] },
      'warning: IParcel (web/types.ts:4) still has "tracking_code", which Parcel (server/model.go:5) no longer has. It has "trackingCode".',
    ],
    [
      'the consumer gains a field',
      { [TS]: ['  id:', '  insured: boolean;\n  id:'] },
      'warning: IParcel (web/types.ts:2) now has "insured", which Parcel (server/model.go:2) does not have.',
    ],
    [
      'only the owner gains a field',
      { [GO]: ['\tF0', '\tDepot string `json:"depot"`\n\tF0'] },
      'note: Parcel (server/model.go:3) now has "depot", which IParcel (web/types.ts:1) does not have.',
    ],
    [
      'an equal enum grows on one side',
      { [GO]: ['const (\n', 'const (\n\tStageLost Stage = "lost"\n'] },
      'warning: Stage (server/model.go:12) now has "lost", which Stage (web/types.ts:8) does not have.',
    ],
    [
      'a call has no route',
      { 'web/api.ts': ['/api/carriers', '/api/carrier'] },
      'warning: web (web/api.ts:4) now calls "GET /api/carrier", which server (server/main.go:13) does not serve. The nearest is "GET /api/carriers".',
    ],
    [
      'a route that is called goes',
      { 'server/main.go': ['{id}/label', '{id}/labels'] },
      'warning: web (web/api.ts:3) still calls "GET /api/parcels/{}/label", which server (server/main.go:12) no longer serves. The nearest is "GET /api/parcels/{id}/labels".',
    ],
    [
      'a variable is not in the example',
      { 'server/main.go': ['"HOME"', '"DEPOT_REGION"'] },
      'warning: server (server/main.go:14) now reads "DEPOT_REGION", which .env.example (.env.example:1) does not list.',
    ],
    [
      'the owner gives a field an unlike name',
      { [GO]: ['"carrier"', '"shipper"'] },
      'warning: IParcel (web/types.ts:3) still has "carrier", which Parcel (server/model.go:4) no longer has. It has "shipper".',
    ],
    [
      'the consumer renames a field, also where it sets it',
      { [TS]: APP[TS].replace('carrier', 'shipped_by') + 'export const pick = (parcel) => (parcel.shipped_by = 1);' },
      'warning: IParcel (web/types.ts:3) now has "shipped_by", which Parcel (server/model.go:4) does not have. It has "carrier".',
    ],
    [
      "the consumer's folder is renamed while the owner drops a field",
      {
        ...Object.fromEntries(
          ['package.json', 'types.ts', 'api.ts'].flatMap((name) => [
            [`web/${name}`, null],
            [`ui/${name}`, APP[`web/${name}`]],
          ]),
        ),
        [GO]: ['json:"carrier"', 'json:"-"'],
      },
      'warning: IParcel (ui/types.ts:3) still has "carrier", which Parcel (server/model.go:3) no longer has.',
    ],
    [
      'the type moves to another file and loses a field',
      {
        [GO]: [struct('Parcel', 'id carrier tracking_code weight_grams'), ''],
        'server/parcel.go': `package main\n${struct('Parcel', 'id carrier tracking_code')}`,
      },
      'warning: IParcel (web/types.ts:5) still has "weight_grams", which Parcel (server/parcel.go:2) no longer has.',
    ],
    [
      'a new type is misspelt from birth',
      {
        'server/depot.go': `package main\n${struct('Depot', 'city dock_count opens_at')}`,
        'web/depot.ts': iface('Depot', 'city dock_cuont opens_at'),
      },
      'warning: Depot (web/depot.ts:3) now has "dock_cuont", which Depot (server/depot.go:4) does not have. It has "dock_count".',
    ],
  ])('%s', async (_, edits, expected) => {
    expect(await told(APP, edits)).toEqual([expected]);
  });
});

describe('a change that breaks nothing', () => {
  test.each<[string, Edits]>([
    ['both sides move', { [GO]: ['2031-04', '2032-01'], [TS]: ['2031-04', '2032-01'] }],
    ['both sides rename', { [GO]: ['"carrier"', '"courier"'], [TS]: ['carrier:', 'courier:'] }],
    ['the consumer drops a field', { [TS]: ['  carrier: string;\n', ''] }],
    ['a type is renamed', { [GO]: ['type Parcel', 'type ParcelResponse'] }],
    ['a file is moved', { [TS]: null, 'web/model/index.ts': APP[TS] }],
    ['a route is added', { 'server/main.go': ['\tconnect', '\tmux.HandleFunc("GET /api/depots", depots)\n\tconnect'] }],
    [
      'a third party is called',
      { 'web/maps.ts': "export const tiles = () => fetch('https://maps.example.org/v2/tiles');" },
    ],
    ["the system's variable is read", { 'server/main.go': ['"HOME"', '"TMPDIR"'] }],
    ['a side is deleted', { [TS]: null }],
  ])('%s', async (_, edits) => {
    expect(await told(APP, edits)).toEqual([]);
  });

  test('drift that was there before', async () => {
    const drifted = edited(APP, { [GO]: ['json:"carrier"', 'json:"-"'] });
    expect(await told(drifted, { [TS]: `// Parcels.\n${APP[TS]}` })).toEqual([]);
  });
});

describe('an example that shows only some variables', () => {
  const reads = ['DSN', 'PORT', 'ZONE', 'LEVEL', 'SEED'].map((name) => `os.Getenv("DEPOT_${name}")`).join(', ');
  const files = edited(APP, { 'server/main.go': ['os.Getenv("DEPOT_DSN"), os.Getenv("DEPOT_PORT")', reads] });

  test('must not set what is no longer read', async () => {
    expect(await told(files, { 'server/main.go': ['DEPOT_DSN', 'DEPOT_DATABASE'] })).toEqual([
      'warning: .env.example (.env.example:1) still sets "DEPOT_DSN", which server (server/main.go:14) no longer reads.',
    ]);
  });

  test.each<[string, [string, string]]>([
    ['a new variable', ['"HOME"', '"DEPOT_REGION"']],
    ['a variable that a library now reads', ['os.Getenv("DEPOT_DSN")', 'settings.Bind("DEPOT_DSN")']],
  ])('owes nothing to %s', async (_, edit) => {
    expect(await told(files, { 'server/main.go': edit })).toEqual([]);
  });
});

test('a query parameter that is sent under another spelling, but not a parameter of a page', async () => {
  const files = { ...APP, 'server/list.go': 'package main\nfunc list() { r.URL.Query().Get("depot_id") }' };
  const sending = (query: string): Edits => ({ 'web/api.ts': ["'/api/carriers'", `'/api/carriers?${query}'`] });
  expect(await told(files, sending('depot_id=1&tab=2'))).toEqual([]);
  expect(await told(files, sending('depotId=1&tab=2'))).toEqual([
    'warning: web (web/api.ts:4) now sends "depotId", which server (server/list.go:2) does not read. The nearest is "depot_id".',
  ]);
  const page = "export const depot = params.get('depotId');";
  expect(await told({ ...files, 'web/page.ts': page }, sending('depotId=1'))).toEqual([]);
});

describe('a second type that could be the owner', () => {
  const fields = 'id carrier tracking_code weight_grams';
  const files = { ...APP, 'server/store.go': `package main\n${struct('ParcelRow', fields)}` };

  test('does not hide what the owner drops', async () => {
    expect(await driftOf(files, { [GO]: ['json:"carrier"', 'json:"-"'] })).toMatchObject([{ members: ['carrier'] }]);
  });

  test('takes over when the consumer follows it', async () => {
    const next = `package v2\n${struct('Parcel', `${fields} insured`)}`;
    expect(await told(APP, { 'server/v2/model.go': next, [TS]: ['  id:', '  insured: boolean;\n  id:'] })).toEqual([]);
  });
});

test('the entry that a warning shows silences that member alone, and needs no map', async () => {
  const dropped: Edits = { [GO]: ['json:"carrier"', 'json:"-"'] };
  const [{ ignore }] = await driftOf(APP, dropped);
  expect(ignore).toEqual({ seam: 'fields:server/Parcel:web/IParcel', member: 'carrier', reason: '<why>' });
  const config = { 'crossweft.json': JSON.stringify({ discover: { ignore: [ignore] } }) };
  expect(await driftOf(APP, { ...dropped, ...config })).toEqual([]);
  expect(await driftOf(APP, { [GO]: ['json:"id"', 'json:"-"'], ...config })).toMatchObject([{ members: ['id'] }]);
  expect(await confident(edited(APP, { ...dropped, ...config }))).toMatchObject({ [ignore.seam]: [] });
});

test('the guard that a warning offers does not allow the member that it warns of', async () => {
  const files = { ...APP, 'web/form.ts': 'export const pick = (parcel) => (parcel.carrier = 1);' };
  const [{ members, guard }] = await driftOf(files, { [GO]: ['json:"carrier"', 'json:"-"'] });
  expect(members).toEqual(['carrier']);
  expect(guard).not.toHaveProperty('allow');
});

test('what a guard reads is left to that guard', async () => {
  const dropped: Edits = { [GO]: ['json:"carrier"', 'json:"-"'] };
  const [{ guard }] = await driftOf(APP, dropped);
  const mapped = { ...APP, 'crossweft.json': '{}', 'seams/model/m.json': JSON.stringify({ sets: [guard] }) };
  expect(await driftOf(mapped, dropped)).toEqual([]);
});

describe('LINT.IfChange', () => {
  const block = (comment: string, label: string, body: string, targets: string) =>
    `${comment} LINT.IfChange${label}\n${body}\n${comment} LINT.ThenChange(${targets})\n`;
  const FILES = {
    'lib/BUILD': block(
      '#',
      '(flags)',
      'flags = 1',
      '\n#   //tools/run.sh:flags,\n#   notes.txt, //depot/elsewhere/x.cc',
    ),
    'lib/notes.txt': 'one flag\n',
    'tools/run.sh': `${block('#', '(flags)', 'FLAGS=1', '/lib/BUILD:flags')}run\n`,
    'README.md': `Write \`LINT.IfChange\` so:\n\n\`\`\`\n${block('//', '', 'x', 'nowhere.c')}\`\`\`\n`,
  };
  const FLAG: Edits = { 'lib/BUILD': ['flags = 1', 'flags = 2'] };

  test('blocks are seams, and a dangling target is suspect', async () => {
    expect(await confident(FILES)).toEqual({ 'ifchange:lib/BUILD:flags': [], 'ifchange:tools/run.sh:flags': [] });
    expect(await confident(edited(FILES, { 'lib/notes.txt': null }))).toMatchObject({
      'ifchange:lib/BUILD:flags': ['!notes.txt'],
    });
  });

  test.each<[string, Edits, string[][]]>([
    ['no target follows', FLAG, [['//tools/run.sh:flags', 'notes.txt']]],
    [
      'a target changes outside its label',
      { ...FLAG, 'lib/notes.txt': 'two', 'tools/run.sh': ['run\n', 'go\n'] },
      [['//tools/run.sh:flags']],
    ],
    ['every target follows', { ...FLAG, 'lib/notes.txt': 'two', 'tools/run.sh': ['FLAGS=1', 'FLAGS=2'] }, []],
    ['the directive is new', { 'a.c': block('//', '', 'int x;', 'lib/notes.txt') }, []],
    ['a target is deleted', { 'lib/notes.txt': null }, [['notes.txt']]],
    ['a label is renamed', { 'tools/run.sh': ['(flags)', '(options)'] }, [['//tools/run.sh:flags']]],
  ])('%s', async (_, edits, members) => {
    expect((await driftOf(FILES, edits)).map((drift) => drift.members)).toEqual(members);
  });

  test('NO_IFTTT waives the co-change, but not a dangling target', async () => {
    expect(await told(FILES, FLAG, 'Tune\n\nNO_IFTTT=only a comment\n')).toEqual([]);
    expect(await told(FILES, { 'lib/notes.txt': null }, 'NO_IFTTT=x')).toEqual([
      'warning: LINT.ThenChange at lib/BUILD:3 names "notes.txt", which cannot be found.',
    ]);
  });
});
