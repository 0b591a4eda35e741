import { readdirSync, readFileSync } from 'node:fs';
import { findCalls } from '../../src/extract/contracts/calls/find.js';
import { confident } from '../discover/support.js';
import { spelled } from '../support/declared.js';
import { endpointIn, routesWithPayloads } from '../support/handlers.js';
import { callsIn, routesIn, storeOf } from '../support/routes.js';

const FIXTURE = '__tests__/fixtures/aspnet';
const controller = (body: string, attributes = '[ApiController, Route("x")]') =>
  `${attributes} public class ItemsController : ControllerBase { ${body} }`;

// ASP.NET Core 8 lists these endpoints for the fixture, demands these names and writes these fields.
test('the routes and payloads of an application', async () => {
  const files = readdirSync(FIXTURE).map((name) => [name, readFileSync(`${FIXTURE}/${name}`, 'utf8')]);
  const routes = await routesWithPayloads(Object.fromEntries(files));
  const lines = routes.map(({ method, path, payloads: { query, request, response } }) =>
    `${method} ${path} ${spelled(query)} ${spelled(request)} -> ${spelled(response)}`.replaceAll('~', ''),
  );
  expect(lines.sort()).toMatchInlineSnapshot(`
   [
     "ANY / {} {} -> unknown",
     "ANY /Home {} {} -> unknown",
     "ANY /Home/Index {} {} -> unknown",
     "ANY /Home/Index/{id} {} {} -> unknown",
     "DELETE /api/Orders/{id}/lines {line?: integer|null} {} -> {}",
     "DELETE /api/Orders/{id}/lines/{line} {} {} -> {}",
     "GET /api/Orders {MinTotal?: integer, search!: string, page?: integer, sort?: string|null} {} -> [{sku: string, unit_count: integer, state: 'Open'|'Paid'}]",
     "GET /api/Orders/Count {} {} -> integer",
     "GET /files/{path} {} {} -> unknown",
     "GET /ping {} {} -> {isUp: boolean}",
     "GET /v2/carts {Page!: integer, per_page?: integer|null, sort?: string|null} {} -> [{sku: string, unitCount: integer, state: 0|1}]",
     "PATCH /api/Orders/{id} {version!: integer|null} {} -> unknown",
     "POST /Admin/Users/Lock {} {name?: string} -> {name: 'a'}",
     "POST /api/Orders {} {table!: integer, waiter!: string, note?: string|null} -> {order_id: integer, note: string|null}",
     "PUT /api/Orders/{id} {version!: integer|null} {} -> unknown",
     "PUT /v2/carts/{id} {} {sku?: string, unitCount?: integer, state?: 0|1|…} -> {sku: string, unitCount: integer, state: 0|1}",
   ]
  `);
});

test.each([
  [
    'versions',
    {
      'a.cs': controller(
        '[HttpGet] public void A() { }',
        '[ApiVersion("2.0"), Route("v{version:apiVersion}/[controller]")]',
      ),
    },
    ['GET /v2.0/Items', 'GET /v2/Items'],
  ],
  [
    'a class in parts, and a constant of another file',
    {
      'a.cs': '[Route(Paths.Root)] public partial class AController : Controller { }',
      'b.cs':
        'public partial class AController { [AcceptVerbs("GET", "POST")] [Route("b/{n=1}")] public void B() { } }',
      'c.cs': 'static class Paths { public const string Root = "root"; }',
    },
    ['GET /root/b', 'GET /root/b/{n}', 'POST /root/b', 'POST /root/b/{n}'],
  ],
  [
    'an override',
    {
      'a.cs': `public abstract class Crud : Controller { [HttpGet("all")] public virtual int All() => 1; }
        [Route("a")] public class AController : Crud { public override int All() => 2; private void B() { } }`,
    },
    ['GET /a/all'],
  ],
  ['no convention', { 'a.cs': controller('public void A() { }', '') }, []],
  [
    'a route attribute of its own',
    {
      'a.cs': controller('[HttpGet("a")] public void A() { }', '[Api("x")]'),
      'b.cs': 'class ApiAttribute : RouteAttribute { }',
    },
    ['? Api "x"'],
  ],
  [
    "an attribute that hands a template to Route's",
    {
      'a.cs': controller('[HttpGet("a")] public void A() { }', '[Api("x")]'),
      'b.cs': 'class ApiAttribute : RouteAttribute { public ApiAttribute(string path) : base("api/" + path) { } }',
    },
    ['GET /api/x/a'],
  ],
  [
    'an attribute whose base provides the template',
    {
      'a.cs': controller('[HttpGet("a")] public void A() { }', '[V2]'),
      'b.cs': `class ApiAttribute : Attribute, IRouteTemplateProvider {
  public ApiAttribute(int version, string path) { Template = $"api/v{version}/{path}"; }
  public string Template { get; } }
class V2Attribute : ApiAttribute { public V2Attribute(string path = "x") : base(2, path) { } }`,
    },
    ['GET /api/v2/x/a'],
  ],
  [
    'endpoints in a start-up class, and none from a test',
    {
      'a.cs':
        'class Startup { void Configure(IApplicationBuilder app) { app.UseEndpoints(e => { e.MapHub<Chat>("chat"); e.MapPost("/a", () => 1); }); } }',
      'Shop.Tests/b.cs': controller('[HttpGet] public void A() { }'),
    },
    ['MOUNT /chat', 'POST /a'],
  ],
  [
    'a path that is not known',
    { 'a.cs': 'var app = WebApplication.Create(); app.MapGet($"/a/{Pick()}", () => 1);' },
    ['? MapGet $"/a/{Pick()}"'],
  ],
])('routes: %s', async (_, files, expected) => {
  expect(await routesIn(files)).toEqual(expected);
});

test.each([
  [
    'what is answered, rather than what is stated',
    `[HttpGet] public async Task<ActionResult<Item>> A([FromServices] IStore store) { var all = await store.All(); return Ok(all.Select(x => new { x.Id }).ToList()); }`,
    '',
    '{} {} -> [{id: integer}]',
  ],
  [
    'the stated type of what is not followed',
    '[HttpGet] public ActionResult<Item> A() => Ok(Mapper.Map(1));',
    '',
    '{} {} -> {id: integer}',
  ],
  [
    'a helper and a status',
    '[HttpGet] public IActionResult A() => Busy ? StatusCode(503, new { Wait = 1 }) : Wrap(1); IActionResult Wrap(object data) => Ok(new { data });',
    '',
    '{} {} -> {data: integer} or {wait: integer}',
  ],
  [
    'Json.NET with the names kept',
    '[HttpGet] public Item A() => null;',
    'services.AddControllers().AddNewtonsoftJson(o => o.SerializerSettings.ContractResolver = new DefaultContractResolver());',
    '{} {} -> {Id: integer}',
  ],
  [
    'a naming policy that is not known',
    '[HttpPost] public Item A(Item item) => item;',
    'services.AddControllers().AddJsonOptions(o => o.JsonSerializerOptions.PropertyNamingPolicy = new Own());',
    '{} {…} -> unknown',
  ],
  ['a query that is read by hand', '[HttpGet] public void A() { Use(Request.Query); }', '', '{…} {} -> {}'],
])('payloads: %s', async (_, action, setUp, expected) => {
  const types = 'public class Item { public int Id { get; set; } } interface IStore { Task<List<Item>> All(); }';
  expect(await endpointIn({ 'a.cs': controller(action), 'b.cs': types, 'Program.cs': setUp })).toBe(expected);
});

test('it is not known which version of a route answers', async () => {
  const versions = [1, 2].map((each) => `app.MapGet("/a", (int v${each}) => 1).HasApiVersion(${each});`);
  const routes = await routesWithPayloads({ 'a.cs': ['var app = WebApplication.Create();', ...versions].join('\n') });
  expect(routes.map(({ payloads }) => spelled(payloads.query))).toEqual(['unknown', 'unknown']);
});

describe('HttpClient', () => {
  const client = (body: string) => ({
    'a.cs': `record Item(int UnitCount, string Sku); class Api(HttpClient web, ICache cache) { async Task Run(int id) { ${body} } }`,
  });

  test.each([
    ['await web.DeleteAsync($"api/items/{id}"); await cache.GetAsync("a/b");', ['DELETE /api/items/{}']],
    [
      'var own = new HttpClient { BaseAddress = new Uri("http://localhost/api/") }; await own.GetStringAsync("items");',
      ['GET /api/items'],
    ],
    ['using var m = new HttpRequestMessage(HttpMethod.Put, string.Format("/api/{0}/x", id));', ['PUT /api/{}/x']],
  ])('%s', async (body, expected) => {
    expect(await callsIn(client(body))).toEqual(expected);
  });

  test.each([
    ['var item = await web.GetFromJsonAsync<Item>("/api/x"); Use(item.UnitCount);', '{} -> unitCount sku: unitCount'],
    [
      'var r = await web.PostAsJsonAsync("/api/x", new { ItemId = id }); var item = await r.Content.ReadFromJsonAsync<Item>(); Use(item.Sku);',
      '{itemId: integer} -> unitCount sku: sku',
    ],
    [
      'await web.PutAsync("/api/x", new StringContent(JsonSerializer.Serialize(new { ItemId = id })));',
      '{ItemId: integer} -> : ',
    ],
    [
      'var m = new HttpRequestMessage(HttpMethod.Post, "/api/x"); m.Content = JsonContent.Create(new { id }); await web.SendAsync(m);',
      '{id: integer} -> : ',
    ],
    ['await web.PostAsJsonAsync("/api/x", new { ItemId = id }, Options);', 'unknown -> : '],
  ])('%s', async (body, expected) => {
    const { calls } = await findCalls(storeOf(client(body)), ['a.cs'], { payloads: true });
    const { sends, declares, reads } = calls[0].payloads;
    const fields = (declares.fields ?? []).map(({ name }) => name).join(' ');
    expect(`${spelled(sends)} -> ${fields}: ${[...new Set(reads.map(({ steps }) => steps.join('.')))]}`).toBe(expected);
  });
});

describe('with no map', () => {
  const service = (calls: string) => `import { HttpClient } from '@angular/common/http';
    export interface Book { id: number; title: string; isbnLocked: boolean; }
    export class Books {
      constructor(private http: HttpClient) {}
      one() { return this.http.get<Book>('/api/books/one?ID=1'); }
      count() { return this.http.get<number>('/api/books/count'); }
      ${calls}
    }`;
  const app = (calls = '', more = {}) => ({
    'api/Api.csproj': '<Project Sdk="Microsoft.NET.Sdk.Web" />',
    'api/Books.cs': `public class Book { public int Id { get; set; } public string Title { get; set; } public required string Shelf { get; set; } }
      [ApiController, Route("api/[controller]/[action]")] public class BooksController : ControllerBase {
        [HttpGet] public Book One(int id) => Find(id);
        [HttpGet] public int Count([FromQuery] Book like) => 1;
        [HttpPost] public void Save(Book book) { Keep(book); }
      }`,
    'web/package.json': '{}',
    'web/books.ts': service(calls),
    ...more,
  });
  const bugsIn = async (files: Record<string, string>) =>
    Object.entries(await confident(files)).flatMap(([id, members]) =>
      id.startsWith('fields') ? [] : members.filter((each) => each.startsWith('!')),
    );

  test.each([
    ["save(book: Book) { return this.http.post('/api/books/save', book); }", []],
    ["save() { return this.http.post('/api/books/save', { title: 'a' }); }", ['!shelf']],
    ["like() { return this.http.get('/api/books/count?like.title=a'); }", []],
    [
      "key(a) { if (a.b()) return 'id'; return 'sku'; } by(a) { return this.http.get(`/api/books/one?${this.key(a)}=1`); }",
      [],
    ],
  ])('%s', async (calls, expected) => {
    expect(await bugsIn(app(calls))).toEqual(expected);
  });

  test('a health check may spell a route in any case', async () => {
    const more = {
      'api/Health.cs': controller('[HttpGet("/api/Health")] public string Get() => "health";'),
      Dockerfile: 'FROM scratch\nHEALTHCHECK CMD curl http://localhost/api/health\n',
    };
    expect(await bugsIn(app('', more))).toEqual([]);
  });

  test('a field that a form edits and shows, and that is never sent, is a bug', async () => {
    const more = {
      'web/edit.ts': `import { Book } from './books'; @Component({ templateUrl: './edit.html' }) export class Edit {
        book: Book;
        init() { this.form.get('isbn').valueChanges.subscribe(() => { this.book.isbnLocked = true; }); }
      }`,
      'web/edit.html': '<input [disabled]="book.isbnLocked">',
    };
    // The way to it, which nothing reads, is only a stale declaration.
    const around = "shelf() { return this.http.get<{ id: number; next: Book }>('/api/books/one'); }";
    expect(await bugsIn(app(around, more))).toEqual(['!isbnLocked']);
  });
});

test('what a FluentValidation validator demands', async () => {
  const files = {
    'a.cs': controller('[HttpPost] public void A(Tag tag) { }'),
    'b.cs': `public class Tag { public string A { get; set; } public string B { get; set; } = "b";
      public int C { get; set; } public string D { get; set; } public string E { get; set; } public int? F { get; set; } }`,
    'c.cs': `public class Rules : AbstractValidator<Tag> { public Rules() {
      RuleFor(x => x.A).MaximumLength(3).NotEmpty();
      RuleFor(x => x.B).NotEmpty();
      RuleFor(x => x.C).NotNull();
      RuleFor(x => x.D).NotEmpty().When(x => x.C > 0);
      When(x => x.C > 0, () => {
        RuleFor(x => x.E).NotEmpty();
      });
      RuleFor(x => x.F).NotNull();
    } }`,
  };
  const [{ payloads }] = await routesWithPayloads(files);
  expect(payloads.request.fields.filter(({ required }) => required).map(({ name }) => name)).toEqual(['a', 'f']);
});
