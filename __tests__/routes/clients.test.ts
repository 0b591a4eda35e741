import { expect, test } from '@jest/globals';
import { callsIn, go } from '../support/routes.js';

test.each([
  ["fetch('/a?x=1#top')", ['GET /a']],
  ["fetch(`${base}a/${id}/b${query}`, { method: 'post' })", ['POST /a/{}/b']],
  ["function f(init) { fetch('/a/' + encodeURIComponent(name), init) }", ['ANY /a/{}']],
  ["function f() { const init = {}; init.method = 'PUT'; fetch(new URL('/a', location.origin), init) }", ['PUT /a']],
  ["fetch(id ? `/a/${id}` : '/a', { method: id ? 'PUT' : 'POST' })", ['POST /a', 'PUT /a/{}']],
  [
    "function f() { let url = '/a'; if (all) url += '/all'; else url += '/one'; fetch(url) }",
    ['GET /a/all', 'GET /a/one'],
  ],
  ["function f(step: 'start' | 'stop') { fetch(`/jobs/${step}`) }", ['GET /jobs/start', 'GET /jobs/stop']],
  [
    "import axios from 'axios'; axios.create({ baseURL: '/api/' }).delete('/a'); axios({ url: '/b', method: 'patch' })",
    ['DELETE /api/a', 'PATCH /b'],
  ],
  [
    "import ky from 'ky'; const api = ky.extend({ prefixUrl: process.env.API ?? '/api' }); api.post('a').json()",
    ['POST /api/a'],
  ],
  [
    "import useSWR from 'swr'; useSWR(ready ? '/a' : null); new EventSource('/b'); new WebSocket(`wss://${host}/c`)",
    ['GET /a', 'GET /b', 'GET /c'],
  ],
  ["import axios from 'axios'; const V = 2; function f(verb) { axios[verb](`/v${V}/a/${7}`) }", ['ANY /v2/a/{}']],
  [
    "import axios from 'axios'; const one = axios.create(); one.defaults.baseURL = '/one'; one.get('/a'); axios.get('/b')",
    ['GET /b', 'GET /one/a'],
  ],
  ["import axios from 'axios'; axios.post('/a', body, { baseURL: '/y' })", ['POST /y/a']],
  ["const api = { list: (kind) => fetch(`/api/${kind}`) }; api.list('orders')", ['GET /api/orders']],
  [
    "import ky from 'ky'; const api = ky.create({ prefixUrl: '/api' }); api('orders', { method: 'put' })",
    ['PUT /api/orders'],
  ],
  ["const xhr = new XMLHttpRequest(); xhr.open('POST', '/a')", ['POST /a']],
  [
    'class S { constructor(private http: HttpClient) {} one(id) { return this.http.get<T>(`/a/${id}`) } }',
    ['GET /a/{}'],
  ],
  [
    'export const cover = (id) => `${origin}/books/${id}/cover`; const x = <img src={`/avatars/${id}`} />',
    ['~ANY /avatars/{}', '~ANY /books/{}/cover'],
  ],
  [
    "// fetch('/a')\nparams.get('a'); router.push('/b'); path.startsWith('/c'); const type = 'text/html', x = <Link to='/d' />",
    [],
  ],
])('%s', async (code, expected) => {
  const path = code.includes('/>') ? 'a.tsx' : 'a.ts';
  expect(await callsIn({ [path]: code })).toEqual(expected);
});

test('follows wrappers and base URLs across files, and reports the call where its path is written', async () => {
  const files = {
    'src/config.ts': "export default { api: '/api/v1' };",
    'src/http.ts': `import config from './config';
      const request = (path, { method = 'GET' } = {}) => fetch(config.api + path, { method });
      export const http = { get: (path) => request(path), post(path, body) { return request(path, { method: 'POST', body }); } };
      export const list = (resource) => request(\`/\${resource}\`);`,
    'src/orders.ts': `import { http, list } from '@/http';
      const ORDERS = '/orders';
      export const one = (id) => http.get(\`\${ORDERS}/\${id}\`);
      export const add = (order) => http.post(ORDERS, order);
      one('17'); list('tags');`,
  };
  expect(await callsIn(files)).toEqual(['GET /api/v1/orders/{}', 'GET /api/v1/tags', 'POST /api/v1/orders']);
});

test('gives each subclass the base that it passes up', async () => {
  const files = {
    'base.ts': `import axios from 'axios';
      axios.defaults.baseURL = '/api';
      export class Base { constructor(readonly prefix: string) {} protected read(path) { return axios.get(this.prefix + path); } }`,
    'api.ts': `import { Base } from './base';
      export class Cats extends Base { constructor() { super('/cats'); } old() { return this.read('/old'); } }
      export class Dogs extends Base { constructor() { super('/dogs'); } big() { return this.read('/big'); } }`,
  };
  expect(await callsIn(files)).toEqual(['GET /api/cats/old', 'GET /api/dogs/big']);
});

test('finds the same calls among declarations that have nothing to do with them', async () => {
  const idle = Array.from(
    { length: 20 },
    (_, n) => `export function sum${n}(a: number) {\n  return a + ${n};\n}\n`,
  ).join('');
  const files = {
    'send.ts': `${idle}export const send = (verb, to) => fetch(\`/api/\${to}\`, { method: verb });\n`,
    'a.ts': `import { send } from './send';\n${idle}const noun = 'cats';\nexport const a = () => send('PUT', \`\${noun}/all\`);\nexport const b = () => send('GET', 'dogs');\n`,
  };
  expect(await callsIn(files)).toEqual(['GET /api/dogs', 'PUT /api/cats/all']);
});

test('reads the scripts and attributes of components and pages', async () => {
  const files = {
    'A.vue': `<template><a :href="\`\${root}/files/\${id}\`" to="/page" /><!-- <img src="/old"> --></template>
      <script>export default { methods: { save() { this.$axios.$put('/notes'); } } }</script>`,
    'B.svelte': '<img src="/covers/{book.id}" />',
    'c.html': `<form action="/login/{{ next }}"></form><script>fetch('/me')</script>`,
  };
  expect(await callsIn(files)).toEqual([
    'GET /me',
    'PUT /notes',
    '~ANY /covers/{}',
    '~ANY /files/{}',
    '~ANY /login/{}',
  ]);
});

test('requests and httpx', async () => {
  const client = `import os, httpx, requests
BASE = os.environ.get("API", "http://localhost:8080/v1")

class Api:
    def __init__(self):
        self.session = requests.Session()

    def call(self, method, path, **options):
        return self.session.request(method, BASE + path, **options)

    def cancel(self, order_id):
        return self.call("DELETE", "/orders/%s" % order_id, timeout=3)

async def main(name):
    requests.post(f"{BASE}/orders", json={})
    async with httpx.AsyncClient(base_url=BASE) as client:
        await client.get("/users/{}".format(name))
`;
  expect(await callsIn({ 'client.py': client })).toEqual([
    'DELETE /v1/orders/{}',
    'GET /v1/users/{}',
    'POST /v1/orders',
  ]);
});

test('a Go SDK', async () => {
  const sdk = go(
    'fmt net/http',
    `const pathUser = "%s/api/users/%d"
type Client struct { addr string }
func (c *Client) do(method, uri string) { http.NewRequest(method, uri, nil) }
func (c *Client) Delete(id int) { c.do(http.MethodDelete, fmt.Sprintf(pathUser, c.addr, id)) }`,
  );
  expect(await callsIn({ 'sdk.go': sdk })).toEqual(['DELETE /api/users/{}']);
});

const KY = "import ky from 'ky';";

test.each([
  [
    `${KY} ky.create({ baseUrl: '/api/' }).get('/a'); ky.create({ baseUrl: '/api/' }).get('b')`,
    ['GET /a', 'GET /api/b'],
  ],
  [`${KY} ky.create({ baseUrl: '/api' }).get('a')`, ['GET /a']],
  [`${KY} ky.create({ baseUrl: 'http://localhost' }).extend({ prefix: '/api' }).get('/a')`, ['GET /api/a']],
  [`${KY} ky.create({ method: 'post' })('/a'); ky.get('/b', { method: 'post' })`, ['GET /b', 'POST /a']],
  [
    "import { ofetch } from 'ofetch'; const api = ofetch.create({ baseURL: '/api' }); api('/api/a'); api('b')",
    ['GET /api/a', 'GET /api/b'],
  ],
  [
    "import axios from 'axios'; axios.create({ baseURL: '/api' }).request('/api/a', { method: 'put' })",
    ['PUT /api/api/a'],
  ],
  [
    "fetch(new URL('a', 'http://localhost/api')); fetch(new URL('b', 'http://localhost/api/'))",
    ['GET /a', 'GET /api/b'],
  ],
  ["fetch('/a', { type: 'POST' }); $.ajax({ url: '/b', type: 'POST' })", ['GET /a', 'POST /b']],
  ["fetch(new Request('/a', { method: 'PUT' })); fetch(new Request('/b'), { method: 'PUT' })", ['PUT /a', 'PUT /b']],
  ["import { HttpRequest } from '@angular/common/http'; new HttpRequest('POST', '/a', form)", ['POST /a']],
])('a base and a method by the rules of each library: %s', async (code, expected) => {
  expect((await callsIn({ 'a.ts': code })).filter((call) => call !== '~ANY /api')).toEqual(expected);
});

test.each([
  [
    "request('/a'); request('/b', { method: 'PUT' }); request({ url: '/c', method: 'post' }); request('/d', body)",
    ['ANY /d', 'GET /a', 'POST /c', 'PUT /b'],
  ],
  ["request.put('/a', body); request.get('content-type')", ['PUT /a']],
  ["export const a = () => backend.get('/a'), b = (x) => backend.post('/b', x)", ['GET /a', 'POST /b']],
  ["export const a = () => backend.get('/a')", ['~GET /a']],
  ["backend.get('/a', wrap(h)); backend.post('/b', wrap(h))", ['~GET /a', '~POST /b']],
])('a client that is not read is known by its use: %s', async (code, expected) => {
  expect(await callsIn({ 'a.ts': `import { request, backend } from 'unknown'; ${code}` })).toEqual(expected);
});

test("a base class's calls are made for each subclass, with the field that it sets", async () => {
  const files = {
    'base.ts': `export class BaseService {
        protected resource: string;
        url(id = null) { let url = \`/api/\${this.resource}/\`; if (id !== null) url += \`\${id}/\`; return url; }
        list() { return fetch(this.url()); }
        remove(id) { return fetch(this.url(id), { method: 'DELETE' }); }
      }`,
    'tags.ts':
      "import { BaseService } from './base'; class Tags extends BaseService { constructor() { super(); this.resource = 'tags'; } }",
    'logs.ts':
      "import { BaseService } from './base'; class Logs extends BaseService { resource = 'logs'; remove() {} }",
  };
  expect((await callsIn(files)).filter((call) => !call.includes('/api/{}'))).toEqual([
    'DELETE /api/tags/{}',
    'GET /api/logs',
    'GET /api/tags',
  ]);
});

test("a cache's key, a placeholder for the build and a page of the app are no requests", async () => {
  const files = {
    'a.ts': 'await redis.client.fetch(`site:${id}`, load, 60);\nfetch(`${host}__COLLECT_ENDPOINT__`);',
    'a.dart': "f() { GoRoute(path: '/settings/mail'); context.go('/homes/$id'); }",
  };
  expect(await callsIn(files)).toEqual([]);
});
