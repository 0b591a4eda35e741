import { expect, test } from '@jest/globals';
import { callsIn } from '../support/routes.js';

test.each([
  [
    'adds a missing slash',
    {
      'a.ts':
        "function req(p){ const q = p.startsWith('/') ? p : `/${p}`; return fetch('/api' + q) } req('/a'); req('b')",
    },
    ['GET /api/a', 'GET /api/b'],
  ],
  [
    'takes a slash off',
    {
      'a.ts': "function req(p){ if (p.startsWith('/')) p = p.slice(1); return fetch('/api/' + p) } req('/a'); req('b')",
    },
    ['GET /api/a', 'GET /api/b'],
  ],
  [
    'passes a whole URL on',
    { 'a.ts': "function req(p){ const url = p.startsWith('http') ? p : `/api${p}`; return fetch(url) } req('/a')" },
    ['GET /api/a'],
  ],
  [
    'returns early',
    { 'a.ts': "function url(p){ if (/^https?:/.test(p)) return p; return '/api' + p } fetch(url('/a'))" },
    ['GET /api/a'],
  ],
  [
    'chooses the method by the body',
    {
      'a.ts':
        "function req(p, body){ return fetch('/api'+p, {method: body ? 'POST' : 'GET'}) } req('/a'); req('/b', {x:1})",
    },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'compares the method',
    {
      'a.py': `import requests
def call(method, path):
    if method == "GET":
        return requests.get("/api" + path)
    elif method == "POST":
        return requests.post("/api" + path)
call("GET", "/a")
call("POST", "/b")`,
    },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'switches on the method',
    {
      'a.ts': `import axios from 'axios';
function call(method, path){ switch(method){ case 'get': return axios.get('/api'+path); case 'post': return axios.post('/api'+path) } }
call('get','/a'); call('post','/b')`,
    },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'takes an optional id',
    {
      'a.ts': [
        "const url = (id?) => id ? `/api/a/${id}` : '/api/a';",
        "export const l = () => fetch(url(), {method:'POST'}); export const o = (id: string) => fetch(url(id), {method:'DELETE'});",
      ].join('\n'),
    },
    ['DELETE /api/a/{}', 'POST /api/a'],
  ],
  [
    'is given nil',
    {
      'a.go': `package a
import "net/http"
func call(path string, body any) {
	method := "GET"
	if body != nil {
		method = "POST"
	}
	http.NewRequest(method, "/api"+path, nil)
}
func a() { call("/a", nil); call("/b", x) }`,
    },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'has a default of None',
    {
      'a.py': `import requests
def call(path, data=None):
    if data is None:
        return requests.get("/api" + path)
    return requests.post("/api" + path, json=data)
call("/a")
call("/b", data={"x": 1})`,
    },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'takes its options apart',
    {
      'a.ts': `function call(path, { body } = {}) { return fetch('/api' + path, { method: body ? 'POST' : 'GET' }) }
call('/a'); call('/b', { body: data })`,
    },
    ['GET /api/a', 'POST /api/b'],
  ],
])('takes only the branch that a call asks for, in a wrapper that %s', async (_, files, calls) => {
  expect(await callsIn(files)).toEqual(calls);
});

test('takes both branches when the argument is not known', async () => {
  const text = "const url = (all) => (all ? '/a/all' : '/a/own');\nfunction list(wanted) { fetch(url(wanted)) }";
  expect(await callsIn({ 'a.ts': text })).toEqual(['GET /a/all', 'GET /a/own']);
});

test.each([
  [
    'an empty path under a prefix',
    {
      'a.ts': `class Base { constructor(private prefix: string){} get(path: string){ return fetch('/api'+this.prefix+path) } }
class Ep extends Base { constructor(){ super('/episodes') } all(){ return this.get('') } w(){ return this.get('/wanted') } }`,
    },
    ['GET /api/episodes', 'GET /api/episodes/wanted'],
  ],
  [
    'a base given to an init method',
    {
      'a.ts': [
        "import Axios from 'axios';",
        'class C { constructor(){ this.init(`${env.base}/api/`) } init(url){ this.axios = Axios.create({baseURL:url}) } }',
        'const c = new C();',
        "c.axios.get('/a')",
      ].join('\n'),
    },
    ['GET /api/a'],
  ],
  [
    'a base given to a factory, at both places',
    {
      'a.ts': [
        'export function createApi(base) { return { a: () => fetch(`${base}/a`) } }',
        "export const api = createApi('/api');",
      ].join('\n'),
    },
    ['GET /api/a', 'GET /api/a'],
  ],
  [
    'injected services',
    {
      'a.ts': [
        "import {inject} from '@angular/core'; import {HttpClient} from '@angular/common/http'; import {Cfg} from './cfg';",
        "export class S { private cfg = inject(Cfg); private http = inject(HttpClient); url = this.cfg.endpointFor('api/labels');",
        ' c(l){ return this.http.post(this.url, l) }',
        ' f(id){ return this.http.get(`${this.url}/${id}`) }',
        " g(){ return this.http.get(this.cfg.endpointFor('api/act')) } }",
      ].join('\n'),
      'cfg.ts':
        "export class Cfg { private p=''; set(p){this.p=p} endpointFor(api: string){ return `${this.p}${api}` } }",
    },
    ['GET /api/act', 'GET /api/labels/{}', 'POST /api/labels'],
  ],
  [
    'HttpClient by its type',
    {
      'a.ts': [
        "import {HttpClient} from '@angular/common/http'; import {environment} from './environment';",
        "export class S { private url = environment.api + '/heroes'; constructor(private client: HttpClient, private h: HttpClient){}",
        " a(){ return this.client.get<Hero[]>(this.url) } d(id: number){ return this.h.delete(`${this.url}/${id}`) } r(){ return this.h.request('PUT', 'api/x') } }",
      ].join('\n'),
      'environment.ts': "export const environment = { api: '/api' };",
    },
    ['DELETE /api/heroes/{}', 'GET /api/heroes', 'PUT /api/x'],
  ],
  [
    'a path assigned to a URL',
    { 'a.ts': "function f(){ const u = new URL(location.href); u.pathname = '/api/a'; fetch(u) }" },
    ['GET /api/a'],
  ],
  [
    'each member of an enum',
    { 'a.ts': "enum A { S='start', T='stop' } function f(a: A){ fetch(`/api/jobs/${a}`, {method:'POST'}) }" },
    ['POST /api/jobs/start', 'POST /api/jobs/stop'],
  ],
  ['merged options', { 'a.ts': "fetch('/api/a', Object.assign({}, d, {method:'POST'}))" }, ['POST /api/a']],
  [
    'an instance that is called',
    { 'a.ts': "import ky from 'ky'; const k = ky.create({prefixUrl:'/api'}); k('a'); k.extend({headers}).post('b')" },
    ['GET /api/a', 'POST /api/b'],
  ],
  [
    'getattr',
    {
      'a.py': `import requests
def call(m, p): return getattr(requests, m)(BASE + p)
call('post', '/api/a')`,
    },
    ['POST /api/a'],
  ],
  [
    'a request of urllib',
    {
      'a.py': `import urllib.request
req = urllib.request.Request(BASE + '/api/a', method='POST')
urllib.request.urlopen(req)`,
    },
    ['POST /api/a'],
  ],
  [
    'a reference resolved against a base',
    {
      'a.go': `package c
import ("net/http";"fmt";"net/url")
type C struct{ base *url.URL; h *http.Client }
func (c *C) do(m, p string) { u := c.base.ResolveReference(&url.URL{Path: p}); r,_ := http.NewRequest(m, u.String(), nil); c.h.Do(r) }
func (c *C) A(id int) { c.do(http.MethodGet, fmt.Sprintf("/api/a/%d", id)) }
func (c *C) B() { c.do("POST", "/api/b") }`,
    },
    ['GET /api/a/{}', 'POST /api/b'],
  ],
  [
    'joined segments',
    { 'a.ts': "function f(id){ fetch(['/api','a',id].filter(Boolean).join('/')) }" },
    ['GET /api/a/{}'],
  ],
  [
    'a call after an open quote, as lost',
    { 'a.js': ["fetch('/a');", 'const s = `oops;', 'fetch(`/b`);'].join('\n') },
    ['? fetch `/b`', 'GET /a'],
  ],
  [
    'the endpoints of RTK Query',
    {
      'a.ts': [
        "import { createApi, fetchBaseQuery } from '@reduxjs/toolkit/query/react';",
        "export const api = createApi({ baseQuery: fetchBaseQuery({ baseUrl: '/api' }), endpoints: (build) => ({ l: build.query({ query: () => 'posts' }), u: build.mutation({ query: (id) => ({ url: `/posts/${id}`, method: 'POST' }) }) }) });",
      ].join('\n'),
    },
    ['GET /api/posts', 'POST /api/posts/{}'],
  ],
  [
    'a base that is a setting or written out',
    { 'a.ts': ["const base = window.config ? window.config.api : '/api';", 'fetch(`${base}/a`);'].join('\n') },
    ['GET /api/a'],
  ],
  [
    'a scheme that is filled in',
    { 'a.ts': 'new WebSocket(`ws${document.baseURI.substr(4)}api/ws`);' },
    ['GET /api/ws'],
  ],
])('reads %s', async (_, files, calls) => {
  expect(await callsIn(files)).toEqual(calls);
});

test('reports a call that a syntax error hides in the script of a page', async () => {
  const page = "<script>\nfunction f( {{ ]\n const x = await fetch('/lost' ;\nclass {\n</script>";
  expect(await callsIn({ 'a.html': page })).toEqual(["? fetch '/lost'"]);
});

test.each(["fetch((`/a/${id}`, { method: 'POST' });", 'fetch(`${BASE/a/${id}`);', "axios.get'/a');"])(
  'reports %s',
  async (line) => {
    expect(await callsIn({ 'a.ts': `${line}\n` })).toContainEqual(expect.stringMatching(/^\? (fetch|get) /));
  },
);
