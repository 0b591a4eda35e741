import { expect, test } from '@jest/globals';
import { discover } from '../../src/discover/discover.js';
import { writeMap } from '../../src/discover/write/write.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { Repo } from '../support/repo.js';
import { APP, confident, driftOf, iface, seamsOf, struct, type Sources } from './support.js';

const controller = (name: string, ...paths: string[]) => `package ${name};
import org.springframework.web.bind.annotation.*;
@RestController @RequestMapping("/api/${name}") public class C {
${paths.map((path) => `  @GetMapping("/${path}") public String ${path}() { return ""; }\n`).join('')}}`;

const fetches = (...paths: string[]) => paths.map((path) => `fetch('/api/${path}');\n`).join('');

const BUILD: Sources = {
  'pom.xml': '',
  ...Object.fromEntries(['parcels', 'depots', 'vans'].map((name) => [`${name}/pom.xml`, ''])),
  'parcels/C.java': controller('parcels', 'list', 'count'),
  'depots/C.java': controller('depots', 'list'),
  'vans/C.java': controller('vans', 'list'),
  'web/a.ts': fetches('parcels/list', 'parcels/count', 'depots/list'),
};

test('the modules of one build are one server, also those that are not called yet', async () => {
  expect((await seamsOf(BUILD)).filter(({ kind }) => kind === 'calls')).toMatchObject([
    {
      id: 'calls:parcels:web',
      differences: [],
      guard: { server: { paths: ['depots/**/*.{java,kt}', 'parcels/**/*.{java,kt}', 'vans/**/*.{java,kt}'] } },
    },
  ]);
  expect(await driftOf(BUILD, { 'depots/C.java': ['/list', '/all'] })).toMatchObject([
    { level: 'warning', members: ['GET /api/depots/list'], sides: [{ path: 'depots/C.java' }, { path: 'web/a.ts' }] },
  ]);
});

test("an entry that names one module's seam still holds", async () => {
  const ignore = [{ seam: 'calls:depots:web', member: 'GET /api/depots/list', reason: 'Going away.' }];
  const files = { ...BUILD, 'crossweft.json': JSON.stringify({ discover: { ignore } }) };
  expect(await driftOf(files, { 'depots/C.java': ['/list', '/all'] })).toEqual([]);
});

test('services in two languages behind one client are judged together', async () => {
  const files = {
    ...APP,
    'vans/C.java': controller('vans', 'list', 'count'),
    'web/b.ts': fetches('vans/list', 'vans/count'),
  };
  expect(await confident(files)).toMatchObject({ 'calls:server:web': [] });
  expect(await driftOf(files, { 'vans/C.java': ['/count', '/total'] })).toMatchObject([
    { members: ['GET /api/vans/count'] },
  ]);
});

test('a prefix that the server alone drops is not put down to a proxy', async () => {
  const drift = await driftOf(APP, { 'server/main.go': APP['server/main.go'].replaceAll(' /api', ' ') });
  expect(drift.map(({ level, members }) => [level, members.length])).toEqual([['warning', 4]]);
});

test('calls that reach no server are counted', async () => {
  const files = { 'web/a.ts': `${fetches('a', 'b', 'b')}fetch('https://maps.example.org/tiles');` };
  expect((await discover(new OverlayTree(files))).unwatched).toEqual([
    { what: 'calls', count: 2, why: 'served by no server that is read', example: 'web/a.ts:1' },
  ]);
});

test('a served call that is made in two places is not counted among them', async () => {
  const { unwatched } = await discover(new OverlayTree({ ...BUILD, 'web/b.ts': fetches('parcels/list') }));
  expect(unwatched.filter(({ what }) => what === 'calls')).toEqual([]);
});

test('namesakes have seams of their own ids, and the shared id rejects both', async () => {
  const fields = 'carrier tracking_code weight_grams';
  const files = {
    'server/a.go': `package a\n${struct('Parcel', fields)}`,
    'web/a.ts': iface('Parcel', fields),
    'web/b.ts': iface('Parcel', fields),
  };
  const id = 'fields:server/Parcel:web/Parcel';
  expect(Object.keys(await confident(files))).toEqual([`${id}@web/a.ts`, `${id}@web/b.ts`]);
  expect(await driftOf(files, { 'web/b.ts': ['carrier', 'courier'] })).toMatchObject([{ seam: `${id}@web/b.ts` }]);
  const config = JSON.stringify({ discover: { ignore: [{ seam: id, reason: 'r' }] } });
  expect(await seamsOf({ ...files, 'crossweft.json': config })).toEqual([]);
});

test('a generic class calls for each resource, and its subclass only for its own', async () => {
  const routes = [
    'GET /api/vans',
    'GET /api/docks',
    'GET /api/bins',
    'GET /api/racks',
    'DELETE /api/vans',
    'GET /api/carts',
    'POST /api/carts/park',
  ];
  const files = {
    'server/go.mod': 'module example.com/app\n',
    'server/main.go': `package main\nimport "net/http"\nfunc main() {\n${routes.map((each) => `http.HandleFunc("${each}", h)`).join('\n')}\n}\n`,
    'web/package.json': '{}',
    'web/api.js': `class Resource {
  constructor(base) { this.base = base; }
  all() { return fetch(this.base); }
  clear() { return fetch(this.base, { method: 'DELETE' }); }
}
class Carts extends Resource {
  park() { return fetch(this.base + '/park', { method: 'POST' }); }
}
export const all = [new Resource('/api/vans'), new Resource('/api/docks'), new Resource('/api/bins'), new Resource('/api/racks')];
export const carts = new Carts('/api/carts');
`,
  };
  const { differences, confidence } = (await seamsOf(files)).find(({ kind }) => kind === 'calls');
  expect(confidence).toBeGreaterThanOrEqual(0.8);
  expect(differences.filter(({ member, suspect }) => suspect || member.includes('park'))).toEqual([]);
  expect(await driftOf(files, { 'server/main.go': ['carts/park', 'carts/stop'] })).toMatchObject([
    { members: ['POST /api/carts/park'] },
  ]);
});

test("a link to a page of the client's own router is no call", async () => {
  const link = { 'web/menu.tsx': 'export const Menu = () => <a href="/api/parcel/help">Help</a>;\n' };
  const router = {
    'web/pages.tsx': 'export const Pages = () => <Route path="/api/parcel/help" element={<Help />} />;\n',
  };
  expect((await confident({ ...APP, ...link }))['calls:server:web']).toEqual(['!ANY /api/parcel/help']);
  expect((await confident({ ...APP, ...link, ...router }))['calls:server:web']).toEqual(['ANY /api/parcel/help']);
});

test("a server's own route is no call of the server behind it", async () => {
  const files = {
    ...APP,
    'gateway/package.json': '{"dependencies": {"express": "5"}}',
    'gateway/app.js': `${fetches('parcels')}${fetches('carriers')}
export const mount = (app) => app.get('/api/parcel/:id/sum', sum);\n`,
  };
  expect((await confident(files))['calls:server:gateway'].filter((each) => each.startsWith('!'))).toEqual([]);
});

test('a new call is not warned of where the server hands its path to a library, unlike under a plain group', async () => {
  const files = (line: string) => ({
    ...APP,
    'server/main.go': APP['server/main.go'].replace('\tconnect', `\t${line}\n\tconnect`),
  });
  const call = { 'web/more.ts': fetches('depots') };
  expect(await driftOf(files('crud.Api[Depot]("/depots").Attach(mux)'), call)).toEqual([]);
  expect(await driftOf(files('r.Group("/depots")'), call)).toMatchObject([{ members: ['GET /api/depots'] }]);
});

test("what is rejected of a client's calls holds for its payloads and in the written guard", async () => {
  const rejecting = (more = {}) => ({
    ...APP,
    'web/more.ts': fetches('depots'),
    'crossweft.json': JSON.stringify({ discover: { ignore: [{ seam: 'calls:server:web', reason: 'r', ...more }] } }),
  });
  expect((await seamsOf(rejecting())).filter(({ list }) => list === 'calls')).toEqual([]);
  const { seams, findings } = await writeMap(Repo.with(rejecting({ member: 'GET /api/depots' })).root, {
    owner: 'ann',
  });
  expect([seams.find(({ list }) => list === 'calls')?.guard, findings]).toMatchObject([
    { payloads: true, allow: [{ item: 'GET /api/depots', reason: 'r' }] },
    [],
  ]);
});

test("a server's types are found in a module of its build that serves nothing", async () => {
  const files = {
    ...BUILD,
    'model/pom.xml': '',
    'model/Van.java': 'package model; public record Van(int seats) {}',
    'vans/C.java': 'import model.Van; @RestController class C { @GetMapping("/api/vans/one") Van one() { return x; } }',
    'web/b.ts': "fetch('/api/vans/one').then((r) => r.json()).then((van) => show(van.seats));",
  };
  expect(await driftOf(files, { 'model/Van.java': ['seats', 'places'] })).toMatchObject([
    { level: 'warning', kind: 'payload', members: expect.arrayContaining(['seats']) },
  ]);
});

const manifest = (name: string, ...needs: string[]) =>
  JSON.stringify({ name, dependencies: Object.fromEntries(needs.map((each) => [each, '*'])) });

const WORKSPACE: Sources = {
  'apps/server/package.json': manifest('server', 'express', '@shop/rules'),
  'apps/server/app.ts': `import express from 'express'; import { Van } from '@shop/rules'; const app = express();
app.post('/api/vans', (req, res) => { Van.parse(req.body); res.json({ ok: true }) });
app.get('/api/depots', (req, res) => res.json({ city: 'Ulm', size: 1 }));`,
  'packages/rules/package.json': manifest('@shop/rules', '@shop/schemas'),
  'packages/rules/index.ts': `export * from '@shop/schemas';`,
  'packages/schemas/package.json': manifest('@shop/schemas', 'zod'),
  'packages/schemas/index.ts': `import { z } from 'zod'; export const Van = z.object({ seats: z.number() });`,
  'apps/web/package.json': manifest('web', '@shop/labels', '@shop/hooks', 'server'),
  'apps/web/a.ts': `import { label } from '@shop/labels';
fetch('/api/vans', { method: 'POST', body: JSON.stringify({ seats: 2 }) });
fetch('/api/depots').then((r) => r.json()).then((depot) => label(depot));`,
  'packages/labels/package.json': manifest('@shop/labels'),
  'packages/labels/index.ts': 'export const label = (depot) => depot.city + depot.size;',
  'packages/hooks/package.json': manifest('@shop/hooks'),
  'packages/hooks/index.ts': fetches('depots'),
};

test('each side takes in the packages that it depends on, but no other server or client', async () => {
  const seam = (await seamsOf(WORKSPACE)).find(({ id }) => id === 'calls:server:web');
  const folders = (...names: string[]) => ({ paths: names.map((name) => `${name}/**/*.{js,jsx,ts,tsx}`) });
  expect(seam?.guard).toMatchObject({
    server: folders('apps/server', 'packages/rules', 'packages/schemas'),
    client: folders('apps/web', 'packages/labels'),
  });
});

test.each([
  ['packages/schemas/index.ts', 'seats'],
  ['apps/server/app.ts', 'city'],
])('a rename in %s is followed across packages', async (path, name) => {
  expect(await driftOf(WORKSPACE, { [path]: [name, 'other'] })).toContainEqual(
    expect.objectContaining({ level: 'warning', kind: 'payload', members: expect.arrayContaining([name]) }),
  );
});

test('the unserved calls of two files are told apart', async () => {
  const files = { ...APP, 'web/more.ts': '' };
  const edits = { 'web/more.ts': fetches('parcel'), 'web/other.ts': fetches('carrier') };
  expect((await driftOf(files, edits)).map(({ members }) => members)).toEqual([
    ['GET /api/parcel'],
    ['GET /api/carrier'],
  ]);
});

test("what an application reads through a package's calls is compared, and a break is told once", async () => {
  const files = {
    ...WORKSPACE,
    'packages/hooks/index.ts': `export const depot = () => fetch('/api/depots').then((r) => r.json());`,
    'apps/kiosk/package.json': manifest('kiosk', '@shop/hooks'),
    'apps/kiosk/a.ts': `import { depot } from '@shop/hooks'; depot().then(({ city, size }) => show(city, size));`,
  };
  const drift = await driftOf(files, { 'apps/server/app.ts': ['city', 'town'] });
  expect(drift.map(({ sides }) => sides.map(({ path }) => path))).toEqual([
    expect.arrayContaining(['apps/kiosk/a.ts', 'packages/labels/index.ts']),
  ]);
});
