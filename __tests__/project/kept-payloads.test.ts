// After an edit, a server's routes are what a fresh scan finds, and only those that read the edit are worked out again.
import { describe, expect, test } from '@jest/globals';
import { scanRoutes } from '../../src/extract/contracts/routes/scan.js';
import { FactMemo, FactStore } from '../../src/extract/project/fact-store.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { edited } from '../discover/support.js';
import { GIN, go } from '../support/routes.js';

const controller = (name, type) => `using Microsoft.AspNetCore.Mvc;
using Shop.Models;
[ApiController, Route("[controller]")]
public class ${name}Controller : ControllerBase {
  [HttpGet("one")] public ${type} One() { Order unused; return new ${type}(); }
}`;

const ASPNET = {
  'Shop.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web" />',
  'Program.cs': 'builder.Services.AddControllers();',
  'Models/Order.cs': 'namespace Shop.Models;\npublic class Order { public int UnitPrice { get; set; } }',
  'Models/User.cs': 'namespace Shop.Models;\npublic class User { public string LastName { get; set; } }',
  'OrdersController.cs': controller('Orders', 'Order'),
  'UsersController.cs': controller('Users', 'User'),
};

const handler = (name, field) => `func ${name}(c *gin.Context) { c.JSON(200, gin.H{"${field}": c.Query("page")}) }`;
const table = (resource, name) =>
  Array.from({ length: 16 }, (_, index) => `\tr.GET("/${resource}/n${index}", api.Guard(), api.${name})\n`).join('');

const GO = {
  'go.mod': 'module x.dev/s\n',
  'main.go': go(
    `${GIN} x.dev/s/api`,
    `func main() {\n\tr := gin.New()\n${table('orders', 'Orders')}${table('users', 'Users')}}`,
  ),
  'api/guard.go': go(GIN, 'func Guard() gin.HandlerFunc { return func(c *gin.Context) { c.Query("token") } }', 'api'),
  'api/orders.go': go(GIN, handler('Orders', 'total'), 'api'),
  'api/users.go': go(GIN, handler('Users', 'name'), 'api'),
};

const NAMING = '.AddJsonOptions(o => o.JsonSerializerOptions.PropertyNamingPolicy = null);';

describe.each([
  [
    'ASP.NET',
    ASPNET,
    [
      ['a controller that names the same type', { 'UsersController.cs': ['"one"', '"first"'] }, ['orders']],
      ['a type', { 'Models/User.cs': ['LastName', 'Surname'] }, ['orders']],
      ['a new controller', { 'VansController.cs': controller('Vans', 'User') }, ['orders', 'users']],
      ["the serialiser's settings", { 'Program.cs': [';', NAMING] }, []],
    ],
  ],
  [
    'Gin',
    GO,
    [
      ['a route in the table', { 'main.go': ['/users/n3', '/users/third'] }, ['orders']],
      ['the handler that a route names', { 'main.go': ['api.Users', 'api.Orders'] }, ['orders']],
      ['a handler', { 'api/orders.go': ['total', 'sum'] }, ['users']],
      ['middleware', { 'api/guard.go': ['token', 'key'] }, []],
    ],
  ],
])('%s', (_, files, cases) => {
  const scan = async (sources, memo) =>
    (await scanRoutes(new FactStore(new OverlayTree(sources), memo), Object.keys(sources), { payloads: true })).routes;

  test.each(cases)('an edit of %s', async (_name, edits, kept) => {
    const memo = new FactMemo();
    const before = await scan(files, memo);
    const after = await scan(edited(files, edits), memo);
    expect(after).toEqual(await scan(edited(files, edits), new FactMemo()));
    expect(after).not.toEqual(before);
    const answers = new Set(before.map(({ payloads }) => payloads.response));
    const same = after.filter(({ payloads }) => answers.has(payloads.response));
    expect([...new Set(same.map(({ path }) => path.split('/')[1].toLowerCase()))]).toEqual(kept);
  });
});
