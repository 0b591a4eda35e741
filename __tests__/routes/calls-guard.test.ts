import { describe, expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';
import { GIN, go } from '../support/routes.js';

const SERVER = go(
  GIN,
  'func main() {\n\tapi := gin.New().Group("/api")\n\tapi.GET("/orders/:id", h)\n\tapi.POST("/orders", h)\n}',
);

const shop = (guard = {}, files = {}) =>
  Repo.with({
    'server/main.go': SERVER,
    'web/http.ts': "export const send = (method, path) => fetch('/api' + path, { method });\n",
    'web/orders.ts': "import { send } from './http';\nexport const one = (id) => send('GET', `/orders/${id}`);\n",
    'web/cart.ts': "import { send } from './http';\nexport const buy = () => send('POST', '/orders');\n",
    ...mapped({
      calls: [{ id: 'web', server: { paths: ['server/**/*.go'] }, client: { paths: ['web/**/*.ts'] }, ...guard }],
    }),
    ...files,
  });

function check(repo: Repo, ...args: string[]) {
  const { status, json } = repo.cli('check', '--json', ...args);
  return { status, keys: json().new.map(({ key }) => key) };
}

describe('a calls guard', () => {
  test('passes, then names both sides of a call that is not served', () => {
    const repo = shop();
    expect(check(repo)).toEqual({ status: 0, keys: [] });
    const { status, json } = repo.replace('web/orders.ts', '/orders/', '/order/').cli('check', '--json');
    expect([status, json().new.map(({ key, message }) => [key, message])]).toEqual([
      1,
      [
        [
          'calls:web:unserved:GET /api/order/{}',
          'web/orders.ts:2 calls "GET /api/order/{}", which the server does not serve. The nearest route is "GET /api/orders/{id}" at server/main.go:9.',
        ],
      ],
    ]);
  });

  test('advises a base when a call under an unknown one lacks only the start of a route', () => {
    const repo = shop().replace('web/http.ts', "'/api'", 'window.apiUrl');
    expect(repo.cli('check', '--json').json().new[0].message).toContain('ends in "/api", set that as "base"');
  });

  test('takes an allowed call, and fails on an allow that is stale', () => {
    const allow = ['GET /api/order/{id}', 'GET /api/gone'].map((item) => ({ item, reason: 'proxy' }));
    const repo = shop({ allow }).replace('web/orders.ts', '/orders/', '/order/');
    expect(check(repo)).toEqual({ status: 1, keys: ['calls:web:stale-allow:GET /api/gone'] });
  });

  test('reports a registration that it cannot read, which a finding can excuse', () => {
    const repo = shop().replace('server/main.go', '\tapi.POST', '\tapi.PUT(lookUp(), h)\n\tapi.POST');
    expect(check(repo)).toEqual({ status: 1, keys: ['calls:web:unscannable:server/main.go:PUT lookUp()'] });
    repo.cli('baseline', '--owner', 'api', '--next-step', 'use a literal');
    expect(check(repo)).toEqual({ status: 0, keys: [] });
  });

  test('reports a call that a syntax error hides', () => {
    const repo = shop().write({ 'web/cart.ts': "function f( {{ ]\n const x = await fetch('/api/lost' ;\nclass {\n" });
    const { status, json } = repo.cli('check', '--json');
    expect([status, json().new.map(({ key, message }) => [key, message])]).toEqual([
      1,
      [
        [
          "calls:web:unscannable:web/cart.ts:fetch '/api/lost'",
          `calls:web cannot read "fetch '/api/lost'" at web/cart.ts:2, which stands in a syntax error.`,
        ],
      ],
    ]);
  });

  test.each([
    [{ 'server/main.go': 'package main\n' }, 'anchor:calls:web:routes'],
    [{ 'web/orders.ts': '', 'web/cart.ts': '' }, 'anchor:calls:web:calls'],
    [{ server: null }, 'anchor:calls:web:server/**/*.go'],
  ])('fails on an empty side (%#)', (edits, key) => {
    expect(check(shop().write(edits))).toEqual({ status: 1, keys: [key] });
  });
});

describe('--changed', () => {
  const broken = { 'web/old.ts': "fetch('/api/old');\n" };

  test('reads a changed client file alone, and reports no empty side or stale allow', () => {
    const repo = shop(
      { allow: [{ item: 'GET /api/gone', reason: 'proxy' }] },
      { ...broken, 'web/huge.ts': Buffer.from('\ufeffx', 'utf16le') },
    );
    expect(check(repo.replace('web/cart.ts', 'POST', 'PUT'), '--changed', 'HEAD')).toEqual({
      status: 1,
      keys: ['calls:web:unserved:PUT /api/orders'],
    });
    expect(check(repo.write({ 'web/cart.ts': '' }), '--changed', 'HEAD')).toEqual({ status: 0, keys: [] });
  });

  test.each([
    ['a wrapper', 'web/http.ts', "'/api'", "'/v2'", ['POST /v2/orders', 'GET /api/old', 'GET /v2/orders/{}']],
    ['the server', 'server/main.go', 'POST', 'PUT', ['POST /api/orders', 'GET /api/old']],
  ])('reads every client file when %s changed', (_, path, from, to, items) => {
    const { status, keys } = check(shop({}, broken).replace(path, from, to), '--changed', 'HEAD');
    expect([status, keys.sort()]).toEqual([1, items.map((item) => `calls:web:unserved:${item}`).sort()]);
  });

  const axios = (code) => `import axios from 'axios';\n${code};\n`;
  const based = {
    'web/setup.ts': axios("axios.defaults.baseURL = '/api'"),
    'web/cart.ts': axios("axios.post('/orders')"),
  };
  const built = (base) => `import { Shop } from './shop';\nnew Shop('${base}').buy();\n`;
  const shopClass =
    "export class Shop { constructor(private base) {} buy() { fetch(`${this.base}/orders`, { method: 'POST' }) } }";

  test.each([
    [
      'a call goes under a base URL set elsewhere',
      based,
      { 'web/cart.ts': axios("axios.post('/orders');axios.post('/api/orders')") },
      'POST /api/api/orders',
    ],
    ['a base URL is taken out', based, { 'web/setup.ts': '' }, 'POST /orders'],
    [
      'a constructor is given another base',
      { 'web/shop.ts': shopClass, 'web/cart.ts': built('/api') },
      { 'web/cart.ts': built('/v2') },
      'POST /v2/orders',
    ],
    ...[
      [
        'a factory is given another base',
        'export function createApi(base) { return () => fetch(`${base}/orders/${id}`) }',
        "import { createApi } from './shop';\ncreateApi('/api');",
        '/api',
        '/v2',
        'GET /v2/orders/{}',
      ],
      [
        'a function returns another prefix',
        "import { prefix } from './cart';\nfetch(`/${prefix()}/orders/${id}`);",
        "export function prefix() { return 'api' }",
        "'api'",
        "'v2'",
        'GET /v2/orders/{}',
      ],
      [
        'a table of settings has another base',
        "import { setting } from './cart';\nfetch(`${setting('api')}/orders/${id}`);",
        "const all = { api: '/api' };\nexport const setting = (key) => all[key];",
        '/api',
        '/v2',
        'GET /v2/orders/{}',
      ],
      [
        'shared options have another method',
        "import { json } from './cart';\nfetch('/api/orders', json());",
        "export const json = () => ({ method: 'POST' });",
        'POST',
        'PUT',
        'PUT /api/orders',
      ],
    ].map(([name, shop, cart, from, to, item]) => [
      name,
      { 'web/shop.ts': shop, 'web/cart.ts': cart },
      { 'web/cart.ts': cart.replace(from, to) },
      item,
    ]),
  ])('reports what the full check does when %s', (_, files, edits, item) => {
    const repo = shop({}, files).write(edits);
    expect(check(repo, '--changed', 'HEAD')).toEqual({ status: 1, keys: [`calls:web:unserved:${item}`] });
  });
});

describe('crossweft routes', () => {
  test('lists routes with no map, the same from a file with a BOM and CRLF', () => {
    const repo = Repo.with({ 'server/main.go': `\ufeff${SERVER.replaceAll('\n', '\r\n')}` });
    expect(repo.cli('routes', 'server/**/*.go', '--json').json()).toEqual({
      ok: true,
      routes: [
        { method: 'GET', path: '/api/orders/{id}', file: 'server/main.go', line: 9 },
        { method: 'POST', path: '/api/orders', file: 'server/main.go', line: 10 },
      ],
      unscannable: [],
    });
    expect(repo.cli('routes', 'server').stdout).toBe(
      'GET     /api/orders/{id}  server/main.go:9\nPOST    /api/orders       server/main.go:10\n\n2 routes.\n',
    );
  });

  test.each([
    ['nowhere/*.go', 'matches no file'],
    ['web', 'no route is registered'],
  ])('gives no verdict on %s', (glob, message) => {
    expect(shop().cli('routes', glob)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });
});
