import { describe, expect, test } from '@jest/globals';
import { checkMap } from '../support/check.js';
import { mapped, Repo, type Files } from '../support/repo.js';

const router = { path: 'api/routes.txt', scanner: 'regex', pattern: '^(?:(?P<method>\\w+) )?(?P<path>/\\S*)' };
const clients = { client_globs: ['web/*.ts'], client_literal_regexes: ["'(/[^']*)'"] };
const link = (routes: string[], more = {}) => ({
  id: 'web-api',
  from: 'web',
  to: 'api',
  identifiers: { route: routes },
  ...more,
});
const blocks = [{ id: 'api', route_server: true }, { id: 'web' }];
const mapOf = (routes: string[], scan = {}, more = {}) => ({
  meta: { route_scan: { routers: [router], ...scan } },
  blocks,
  links: [link(routes)],
  ...more,
});
const served = (...lines: string[]) => ({ 'api/routes.txt': `${lines.join('\n')}\n` });
const calling = (...literals: string[]) => ({ 'web/a.ts': literals.map((each) => `get('${each}');\n`).join('') });

async function keysOf(map: object, files: Files) {
  const { keys, errors } = await checkMap(map, files);
  return [...errors, ...keys];
}

describe('registrations against the map', () => {
  test.each([
    [['GET /a/{id}/b/<int:n>/:x?q=1'], ['get /a/:key/b/{n:[0-9]{2}}/{y}'], []],
    [['GET /a'], ['GET /a', 'POST /a', 'POST /a'], ['route:unmapped:POST /a']],
    [['GET /a', 'PUT /a/:id'], ['GET /a'], ['route:unserved:PUT /a/:id']],
    [['GET /a/'], ['GET /a'], ['route:unmapped:GET /a', 'route:unserved:GET /a/']],
    [['GET /A'], ['GET /a'], ['route:unmapped:GET /a', 'route:unserved:GET /A']],
    [['GET /a/{id}'], ['GET /a/me'], ['route:unmapped:GET /a/me', 'route:unserved:GET /a/{id}']],
    [['ANY /a'], ['DELETE /a'], []],
    [['GET /a'], ['/a'], ['route:unmapped:ANY /a']],
    [['GET /files/*'], ['GET /files/x/{id}'], []],
    [['MOUNT /ui/app'], ['MOUNT /ui'], []],
    [['MOUNT /ui'], ['MOUNT /ui'], []],
    [['MOUNT /uix'], ['MOUNT /ui'], ['route:unmapped:MOUNT /ui']],
    [['GET /ui/*'], ['MOUNT /ui'], ['route:unserved:GET /ui/*']],
    [['GET /a'], ['GET /a', 'fetch /b'], ['route:bad-method:api/routes.txt:FETCH']],
    [['MOUNT /a'], ['nothing'], ['anchor:route-scan:empty']],
  ])('%j declared and %j served', async (declared, lines, keys) => {
    expect(await keysOf(mapOf(declared), served(...lines))).toEqual(keys);
  });

  test('only a current link to a route server, or to a part of one, must be served', async () => {
    const more = {
      blocks: [...blocks, { id: 'part', parent: 'api' }, { id: 'bank' }],
      links: [
        link(['GET /v1/a', 'GET /part'], { to: 'part' }),
        link(['GET /bank'], { id: 'bank', to: 'bank' }),
        link(['GET /v1/soon', 'GET /later'], { id: 'soon', status: 'planned' }),
      ],
    };
    const map = mapOf([], { routers: [{ ...router, prefix: '/v1' }] }, more);
    expect(await keysOf(map, served('GET /a', 'GET /soon'))).toEqual([
      'route:unmapped:GET /v1/soon',
      'route:unserved:GET /part',
    ]);
  });

  test('a message names the other side', async () => {
    const result = await checkMap(mapOf(['GET /orders', 'POST /orders']), served('GET /orders', 'POST /order'));
    expect(result.new.map(({ message }) => message.replace(/json:\d+/, 'json'))).toEqual([
      'POST /order is registered at api/routes.txt:2, but no current link declares it. ' +
        'The nearest is POST /orders of link:web-api (seams/model/map.json).',
      'POST /orders is declared by link:web-api (seams/model/map.json), but is not registered in api/routes.txt. ' +
        'The nearest is POST /order at api/routes.txt:2.',
    ]);
  });

  test('a scan that cannot see a server fails', async () => {
    const noServer = mapOf(['GET /a'], {}, { blocks: [{ id: 'api' }, { id: 'web' }] });
    expect(await keysOf(noServer, served('GET /a'))).toEqual(['route:no-server-block']);
    expect(await keysOf(mapOf([]), {})).toEqual(['anchor:route-scan:api/routes.txt', 'anchor:route-scan:empty']);
    expect(await keysOf({ meta: { route_scan: {} } }, {})).toEqual(['anchor:route-scan:empty']);
  });

  test('a registration that cannot be read needs a finding; a router with none fails', async () => {
    const routers = [
      { path: 'a.go', scanner: 'go-chi' },
      { path: 'b.js', scanner: 'express' },
    ];
    const files = {
      'a.go': 'package a\nfunc f() {\n\tr.Get("/a", h)\n\tr.Get(base + "/x", h)\n}\n',
      'b.js': 'let a;\n',
    };
    const keys = ['route:unscannable:a.go:Get base + "/x"', 'route:scan-empty:b.js'];
    expect(await keysOf(mapOf(['GET /a'], { routers }), files)).toEqual(keys);
    const findings = [{ id: 'SM-1', detected_by: keys, owner: 'a', next_step: 'b' }];
    expect(await keysOf(mapOf(['GET /a'], { routers }, { findings }), files)).toEqual([keys[1]]);
  });
});

describe('client literals', () => {
  const map = mapOf(['POST /a/{id}/b'], clients);
  test.each([
    ['/a/{key}/b?x=1', true],
    ['/a/', true],
    ['/a', false],
    ['/a/7/b', false],
    ['/b/', false],
  ])('%s is explained: %s', async (literal, explained) => {
    const keys = await keysOf(map, { ...served('POST /a/{id}/b'), ...calling(literal, literal) });
    expect(keys).toEqual(explained ? [] : [`route:client-unexplained:${literal}`]);
  });

  test.each([
    [{ client_globs: ['app/*.ts'] }, ['anchor:route-scan:client']],
    [{ client_exclude: ['*a.ts'] }, ['anchor:route-scan:client']],
    [{ client_globs: ['web/*.ts', 'app/*.ts'] }, ['anchor:route-scan:client:app/*.ts', 'route:client-unexplained:/b']],
    [{ client_literal_regexes: ["'(/a)'", "^get\\('(/b)"] }, ["anchor:route-scan:client:^get\\('(/b)"]],
  ])('%j matches nothing', async (scan, keys) => {
    expect(
      await keysOf(mapOf(['GET /a'], { ...clients, ...scan }), { ...served('GET /a'), ...calling('/a', '/b') }),
    ).toEqual(keys);
  });

  test('a gone route must still answer, and nobody may call it', async () => {
    const gone = {
      id: 'old',
      status: 'legacy',
      gone: { status: 410, replaced_by: 'web-api' },
      to_anchors: [{ path: router.path }],
    };
    const withGone = mapOf([], clients, { links: [link(['GET /a']), link(['GET /old', 'GET /dir/'], gone)] });
    expect(await keysOf(withGone, { ...served('GET /a', 'GET /old', 'GET /dir/'), ...calling('/a') })).toEqual([]);
    expect(await keysOf(withGone, { ...served('GET /a', 'GET /dir/'), ...calling('/old?x', '/dir/') })).toEqual([
      'route:gone-unserved:GET /old',
      'route:gone-called:/old?x',
      'route:client-unexplained:/dir/',
    ]);
  });
});

test('router_search finds the routers that are neither listed nor ignored', async () => {
  const chi = 'package a\n\nimport "github.com/go-chi/chi/v5"\n\nfunc f() { r := chi.NewRouter() }\n';
  const ignore_routers = ['api/debug.go', 'api/gone.go'].map((path) => ({ path, reason: 'local only' }));
  const map = mapOf(['GET /a'], { router_search: ['api/*.go', 'lib/*.go'], ignore_routers });
  const files = {
    'api/new.go': chi,
    'api/debug.go': chi,
    'api/a_test.go': chi,
    'api/doc.go': 'package a // chi.NewRouter()\n',
  };
  expect(await keysOf(map, { ...served('GET /a'), ...files })).toEqual([
    'route:stale-ignore:api/gone.go',
    'anchor:route-scan:search:lib/*.go',
    'route:unscanned-router:api/new.go',
  ]);
});

describe('from the command line', () => {
  test('--changed on a client file reads that file alone, and reports no empty side', () => {
    const findings = [{ id: 'SM-1', detected_by: ['route:client-unexplained:/known'], owner: 'a', next_step: 'b' }];
    const repo = Repo.with({
      ...mapped(mapOf(['GET /a'], clients, { findings })),
      ...served('GET /a'),
      ...calling('/known', '/old'),
    });
    const changed = (files: Files) => repo.write(files).cli('check', '--changed', 'HEAD', '--json').json();
    expect(changed({ 'web/b.ts': 'let nothing;\n' })).toMatchObject({
      ok: true,
      changed_only: { guards_run: 1, unverified: ['SM-1:route:client-unexplained:/known'] },
    });
    expect(changed({ 'web/b.ts': "get('/new');\n" }).new).toMatchObject([{ member: '/new' }]);
    expect(changed(served('GET /a', '')).new).toMatchObject([{ member: '/old' }, { member: '/new' }]);
  });

  test('impact names the links whose routes a file concerns', () => {
    const more = {
      blocks: [
        { ...blocks[0], code: ['api'] },
        { id: 'web', code: ['web'] },
        { id: 'app', code: ['app'] },
      ],
      links: [link(['GET /a']), link(['GET /a'], { id: 'app-api', from: 'app' }), link([], { id: 'no-routes' })],
    };
    const map = mapOf([], { ...clients, client_globs: ['*/*.ts'] }, more);
    const repo = Repo.with({ ...mapped(map), ...served('GET /a'), ...calling('/a'), 'app/a.ts': '' });
    expect(repo.cli('impact', 'web/a.ts', '--json').json()).toMatchObject({
      route_scan: ['web/a.ts'],
      links: [{ link: 'web-api', touched: { from: ['web/a.ts'] }, recheck: ['api/routes.txt'] }],
    });
    expect(repo.cli('impact', 'api/routes.txt', '--json').json().links).toMatchObject([
      { link: 'web-api', recheck: ['web/a.ts'] },
      { link: 'app-api', recheck: ['app/a.ts'] },
    ]);
  });

  test("the shop's client cannot call /v1/refunds", () => {
    const { status, json } = Repo.shop()
      .replace('web/src/api.ts', "'/v1/orders'", "'/v1/refunds'")
      .cli('check', '--json');
    expect([status, json().new]).toMatchObject([
      1,
      [{ key: 'route:client-unexplained:/v1/refunds', path: 'web/src/api.ts' }],
    ]);
  });
});
