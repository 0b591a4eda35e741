import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { findCalls } from '../../src/extract/contracts/calls/find.js';
import { matchCalls } from '../../src/extract/contracts/calls/match.js';
import { RouteTable } from '../../src/extract/contracts/calls/route-table.js';
import { scanRoutes } from '../../src/extract/contracts/routes/scan.js';
import { storeOf } from '../support/routes.js';

const SERVER = `import express from 'express';
  const app = express();
  app.get('/api/orders', h).get('/api/orders/export', h).put('/api/orders/:id/items/:item', h);
  app.get('/api/files/*path', h).get('/api/reports/:id.csv', h).use('/assets', express.static('.'));
  app.use('/api/orders', limiter()).all('/api/*', h).get('*', h);`;

async function judge(client: string, base?: string) {
  const store = storeOf({ 'server.js': SERVER, 'client.js': client });
  const { routes } = await scanRoutes(store, ['server.js']);
  const matched = matchCalls((await findCalls(store, ['client.js'])).calls, routes, { client: base ?? '/api' });
  return matched.map(({ path, route, nearest }) =>
    route ? `${path} by ${route.path}` : `${path} near ${nearest()?.path}`,
  );
}

test.each(
  [
    ["fetch('/api/orders/')", ['/api/orders by /api/orders']],
    ["fetch('/orders')", ['/api/orders by /api/orders']],
    ["fetch('/api/orders', { method: 'HEAD' })", ['/api/orders by /api/orders']],
    ["fetch('/api/orders', { method: 'POST' })", ['/api/orders near /api/orders']],
    ["fetch('/api/order')", ['/api/order near /api/orders']],
    ['fetch(`/api/orders/${action}`)', ['/api/orders/{} by /api/orders/export']],
    ['fetch(`/api/orders/${order.id}`)', ['/api/orders/{} near /api/orders']],
    ["fetch('/api/orders/7/items/2', options)", ['/api/orders/7/items/2 by /api/orders/{id}/items/{item}']],
    ["fetch('/api/files/a/b.txt')", ['/api/files/a/b.txt by /api/files/{path}']],
    ['fetch(`/api/reports/${id}.csv`)', ['/api/reports/{}.csv by /api/reports/{id}.csv']],
    ['fetch(`/api/reports/${id}.pdf`)', ['/api/reports/{}.pdf near /api/reports/{id}.csv']],
    ["fetch(`/api${shop ? `/shops/${shop.id}` : ''}/orders`)", ['/api/orders by /api/orders']],
    [
      "fetch(old ? '/api/v1/orders' : '/api/orders')",
      ['/api/v1/orders near /api/orders', '/api/orders by /api/orders'],
    ],
    ["fetch(old ? '/api/order' : '/api/orders')", ['/api/order near /api/orders', '/api/orders by /api/orders']],
    ["fetch('/assets/app.css')", ['/assets/app.css by /assets']],
    ["fetch('/locales/en.json')", []],
    ["fetch('https://api.github.com/api/repos')", []],
    [
      "fetch('https://shop.example/api/orders'); fetch('https://shop.example/api/order')",
      ['/api/orders by /api/orders', '/api/order near /api/orders'],
    ],
    ["const base = '/api/orders/7', page = '/settings'", []],
    [
      'export const url = (id) => `/api/orders/${id}/item/1`',
      ['/api/orders/{}/item/1 near /api/orders/{id}/items/{item}'],
    ],
  ].map(([client, expected]) => [client as string, expected] as const),
)('%s', async (client, expected) => {
  expect(await judge(client)).toEqual(expected);
});

test('a wildcard that has a literal segment after the base does match', async () => {
  expect(await judge("fetch('/api/files/a')", '')).toEqual(['/api/files/a by /api/files/{path}']);
});

test('a wildcard for all of /api, beside the routes under it, explains nothing when no base is set', async () => {
  expect(await judge("fetch('/api/order')", '')).toEqual(['/api/order near /api/orders']);
});

test('the quick search for served calls misses none that a look at every call finds', () => {
  const pathOf = (...words) =>
    fc
      .array(fc.constantFrom('api', 'v1', 'Orders', 'orders', ...words), { maxLength: 4 })
      .map((all) => `/${all.join('/')}`);
  const route = fc.record({
    method: fc.constantFrom('GET', 'MOUNT'),
    path: pathOf('{id}', '{id}.csv', '*'),
    matching: fc.record({ ignoresCase: fc.boolean(), takesFormat: fc.boolean() }),
  });
  const call = fc.record({
    method: fc.constant('GET'),
    path: pathOf('{}', 'orders.csv', 'v{}', '7').filter((path) => path !== '/'),
    ids: fc.subarray([1, 2]),
    hasUnknownBase: fc.boolean(),
    hasUnknownEnd: fc.boolean(),
  });
  const base = fc.constantFrom(undefined, '/api', '/api/v1');
  const cases = [fc.array(route), fc.array(call), fc.record({ client: base, server: base })];
  let served = 0;
  fc.assert(
    fc.property(...cases, (routes, calls, bases) => {
      const table = new RouteTable(routes, bases);
      const expected = calls.map((each) => table.match(each)).filter((verdict) => verdict?.route);
      served += expected.length;
      expect(new RouteTable(routes, bases).served(calls)).toEqual(expected);
    }),
    { numRuns: 1500 },
  );
  expect(served).toBeGreaterThan(300);
});
