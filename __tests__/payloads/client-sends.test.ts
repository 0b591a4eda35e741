import { describe, expect, test } from '@jest/globals';
import { payloadsIn } from '../support/client-payloads.js';
import { spelled } from '../support/declared.js';

const AXIOS = `import axios from 'axios';\n`;
const ORDER = `interface Order { id: number }\n`;
const angular = (body: string) =>
  `import { HttpClient, HttpParams } from '@angular/common/http';
  class S { constructor(private http: HttpClient) {} go(q: string) { ${body} } }`;

describe('the query', () => {
  test.each([
    [`fetch('/api/x')`, '{}'],
    ['fetch(`/api/x?a=${a}&b=on&ids[]=${c}`)', "{a: unknown, b: 'on', ids: unknown}"],
    ['fetch(`/api/x?${rest}`)', '{…}'],
    ['fetch(`/api/x${rest}`)', '{…}'],
    [`let url = '/api/x?a=' + a; if (b) url += '&b=' + b; fetch(url)`, '{a: unknown, b?: unknown}'],
    [
      "const p = new URLSearchParams({ a }); if (b) p.set('b', b); fetch(`/api/x?${p.toString()}`)",
      '{a: unknown, b?: unknown}',
    ],
    [`const u = new URL('/api/x', origin); u.searchParams.set('a', a); fetch(u)`, '{a: unknown}'],
    [
      `class Path { constructor(to) { this.to = to; this.search = new URLSearchParams(); } toString() { return this.to; } }
      const p = new Path('/api/x'); p.search.append('a', a); fetch(p.to)`,
      '{a: unknown}',
    ],
    [`${AXIOS}axios.get('/api/x', { params: { page: 1, ...rest } })`, '{page: integer, …}'],
    [`${AXIOS}axios.defaults.params = { key }; axios.get('/api/x')`, '{…}'],
    [
      angular(
        `let params = new HttpParams().set('a', 1); if (q) params = params.append('q', q); this.http.get('/api/x', { params })`,
      ),
      '{a: integer, q?: string}',
    ],
    [
      angular(
        `let params = new HttpParams(); ids.forEach((id) => { params = params.append('ids', id); }); this.http.get('/api/x', { params })`,
      ),
      '{ids?: unknown}',
    ],
    [
      `${AXIOS}class A { list(params) { return axios.get('/api/x', { params }) } }
      class B { list(params) { return axios.get('/api/y', { params }) } }
      services.b.list({ other: 1 })`,
      '{…}',
    ],
    [`import { http } from 'some-client'; http.get('/api/x', { params: { a } })`, '{a: unknown, …}'],
    [`import { http } from 'some-client'; http.get('/api/x', { a })`, '{a: unknown, …}'],
  ])('%s', async (code, expected) => {
    expect(spelled((await payloadsIn(code)).query)).toBe(expected);
  });
});

describe('the body', () => {
  test.each([
    [`fetch('/api/x', { method: 'POST' })`, '{}'],
    [`fetch('/api/x', { method: 'POST', body: JSON.stringify({ a: 1, b: [true] }) })`, '{a: integer, b: [boolean]}'],
    [`fetch('/api/x', { method: 'POST', body: 'text' })`, 'unknown'],
    [`${AXIOS}${ORDER}export const save = (order: Order) => axios.post('/api/x', order)`, '{id: number}'],
    [
      `${AXIOS}const save = (data) => axios.post('/api/x', data); save({ a: 1 }); save({ a: 2, b: 3 })`,
      '{a: integer, b?: integer}',
    ],
    [
      `${AXIOS}const useSave = () => useMutation({ mutationFn: (data) => axios.post('/api/x', data) });
      useSave().mutate({ a: 1 }); const { mutateAsync: save } = useSave(); save({ a: 2, b: 3 });
      useMutation({ mutationFn: other }).mutate({ c: 1 })`,
      '{a: integer, b?: integer}',
    ],
    [`${AXIOS}const [form, setForm] = useState({ a: 'x' }); axios.post('/api/x', form)`, '{a?: unknown|null, …}'],
    [`${AXIOS}const form = reactive({ a: 1 }); axios.post('/api/x', { ...form })`, '{a?: unknown|null, …}'],
    [`${AXIOS}${ORDER}const form = ref<Order>({ id: 0 }); axios.post('/api/x', form.value)`, '{id: number}'],
    [`${AXIOS}const [a] = useState('x'); axios.post('/api/x', { a })`, '{a: unknown}'],
    [
      `const post = (url, data) => fetch(url, { method: 'POST', body: JSON.stringify(data) }); post('/api/x', { a: 1 }); post('/api/y', { b: 1 })`,
      '{a: integer}',
    ],
    [
      `import ky from 'ky'; function send(url, data) { const options: Record<string, any> = {}; options.json = data; return ky.post(url, { ...options }) }
      send('/api/x', { a: 1 })`,
      '{a: integer}',
    ],
  ])('%s', async (code, expected) => {
    expect(spelled((await payloadsIn(code)).sends)).toBe(expected);
  });

  test('a form', async () => {
    const { sends, isForm } = await payloadsIn(
      `const f = new FormData(); f.append('a', a); fetch('/api/x', { method: 'POST', body: f })`,
    );
    expect([spelled(sends), isForm]).toEqual(['{a: unknown}', true]);
    expect(sends).toMatchObject({ fields: [{ isWrittenOut: true }] });
  });

  test('of a Python client', async () => {
    const code = `import requests\nr = requests.post("http://h/api/x", json={"a": 1}, params={"b": 2})\nprint(r.json()["c"])\n`;
    const { sends, query, reads } = await payloadsIn({ 'a.py': code });
    expect([spelled(sends), spelled(query), reads.map(({ steps }) => steps)]).toEqual([
      '{a: integer}',
      '{b: integer}',
      [['c']],
    ]);
  });
});

describe('the declared type', () => {
  test.each([
    [`${AXIOS}axios.get<Order[]>('/api/x')`, '[{id: number}]'],
    [`async function f(): Promise<Order> { return (await fetch('/api/x')).json() }`, '{id: number}'],
    [`const o = (await (await fetch('/api/x')).json()) as Order`, '{id: number}'],
    [`const r = await fetch('/api/x'); const os: Order[] = (await r.json()).all`, '{all: [{id: number}], …}'],
    [
      `async function get<T>(url): Promise<T> { return (await (await fetch(url)).json()).data } get<Order>('/api/x')`,
      '{data: {id: number}, …}',
    ],
    [
      `interface Box<T> { code: number; data: T } ${AXIOS}const get = <R,>(url) => axios.get<Box<R[]>>(url); get<Order>('/api/x')`,
      '{code: number, data: [{id: number}]}',
    ],
    [
      `${AXIOS}axios.interceptors.response.use((r) => r.data); (await axios.get<Order>('/api/x')).data`,
      '{data: {id: number}, …}',
    ],
    [`import { http } from 'some-client'; (await http.get<Order>('/api/x')).data.id`, '{id: number}'],
    [`const [o, set] = useState<Order>(); fetch('/api/x').then((r) => r.json()).then(set)`, '{id: number}'],
    [`${AXIOS}const get = (): any => axios.get<Order[]>('/api/x'); (await get()).data.page`, 'unknown'],
    [
      `import { z } from 'zod'; const orderSchema = z.object({ n: z.number() }); orderSchema.parse(await (await fetch('/api/x')).json())`,
      '{n!: number}',
    ],
    [`function show(o: Order) {} show(await (await fetch('/api/x')).json())`, 'unknown'],
    [`async function f(): Promise<Order> { return { ...(await (await fetch('/api/x')).json()), id: 1 } }`, 'unknown'],
  ])('%s', async (code, expected) => {
    expect(spelled((await payloadsIn(ORDER + code)).declares)).toBe(expected);
  });
});
