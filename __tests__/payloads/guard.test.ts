import { describe, expect, test } from '@jest/globals';
import {
  APP as PARCELS,
  confident,
  driftOf,
  edited,
  seamsOf,
  told,
  type Edits,
  type Sources,
} from '../discover/support.js';
import { checkMap } from '../support/check.js';

const APP: Sources = {
  'server/go.mod': 'module example.com/shop\n',
  'server/orders.go': `package main

import "github.com/gin-gonic/gin"

type Stage string

const (
	Open Stage = "open"
	Paid Stage = "paid"
)

type Row struct {
	Total  int      \`json:"total"\`
	Tags   []string \`json:"tags"\`
	Stage  Stage    \`json:"stage"\`
	Buyer  Buyer    \`json:"buyer"\`
	Weight int      \`json:"weight"\`
}

type Buyer struct {
	Email string \`json:"email"\`
}

type Draft struct {
	Sku   string \`json:"sku" binding:"required"\`
	Count int    \`json:"count"\`
	Speed string \`json:"speed" binding:"oneof=slow fast"\`
}

func main() {
	r := gin.Default()
	r.GET("/api/orders", func(c *gin.Context) {
		var rows []Row
		load(&rows, c.Query("page"))
		c.JSON(200, gin.H{"rows": rows, "more": true})
	})
	r.GET("/api/orders/last", func(c *gin.Context) {
		var row Row
		c.JSON(200, row)
	})
	r.POST("/api/orders", func(c *gin.Context) {
		var draft Draft
		if err := c.ShouldBindJSON(&draft); err != nil {
			c.JSON(400, gin.H{"reason": err.Error()})
			return
		}
		c.JSON(201, gin.H{"number": 1})
	})
}
`,
  'web/package.json': '{}',
  'web/orders.js': `import axios from 'axios';
export async function show(page) {
  const { data } = await axios.get('/api/orders', { params: { page } });
  for (const row of data.rows) {
    print(row.total);
    row.tags.map(print);
    if (row.stage === 'paid') print(row.buyer.email);
  }
}
export async function last() {
  const { data } = await axios.get('/api/orders/last');
  print(data.total, data.stage);
}
export async function place(sku) {
  const { data } = await axios.post('/api/orders', { sku, count: 1, speed: 'fast' });
  print(data.number, data.reason);
}
`,
};
const GUARD = { id: 'api', server: { paths: ['server/*.go'] }, client: { paths: ['web/*.?s'] }, payloads: true };
const server = (from: string, to: string): Edits => ({ 'server/orders.go': [from, to] });
const keysOf = async (files: Sources, guard: object = GUARD) => (await checkMap({ calls: [guard] }, files)).keys.sort();

test('two ends that agree pass, and a field of a failure may be read', async () => {
  expect(await keysOf(APP)).toEqual([]);
  expect(await confident(APP)).toEqual({ 'calls:server:web': [], 'payload:server:web': [] });
});

test.each([
  ['"more": true', '"more": true, "pages": 2', []],
  ['json:"weight"', 'json:"grams"', []],
  ['Count int ', 'Note string `json:"note"`\n\tCount int ', []],
  ['json:"tags"', 'json:"labels"', ['not-sent:GET /api/orders:response.rows[].tags']],
  ['Tags   []string', 'Tags   string', ['type:GET /api/orders:response.rows[].tags']],
  ['"paid"', '"settled"', ['value:GET /api/orders:response.rows[].stage=paid']],
  ['Query("page")', 'Query("offset")', ['not-read:GET /api/orders:query.page']],
  ['json:"count"', 'json:"amount"', ['not-read:POST /api/orders:body.count']],
  ['Count int ', 'Count []int ', ['type:POST /api/orders:body.count']],
  ['slow fast', 'slow quick', ['value:POST /api/orders:body.speed=fast']],
  ['Count int ', 'Shop string `json:"shop" binding:"required"`\n\tCount int ', ['required:POST /api/orders:body.shop']],
])('%s to %s', async (from, to, keys) => {
  const edits = server(from, to);
  expect(await keysOf(edited(APP, edits))).toEqual(keys.map((key) => `calls:api:${key}`));
  const warnings = (await driftOf(APP, edits)).filter(({ level }) => level === 'warning');
  expect(warnings.map(({ kind }) => kind)).toEqual(keys.map(() => 'payload'));
});

test('an object is not taken for a list by a client that also reads its fields', async () => {
  const using = (code: string) => edited(APP, { 'web/orders.js': ['print(row.buyer.email)', code] });
  expect(await keysOf(using('row.buyer.map(print)'))).toEqual(['calls:api:type:GET /api/orders:response.rows[].buyer']);
  expect(await keysOf(using('many ? row.buyer.map(print) : print(row.buyer.email)'))).toEqual([]);
});

test('a guard without "payloads" compares routes alone', async () => {
  expect(await keysOf(edited(APP, server('json:"tags"', 'json:"labels"')), { ...GUARD, payloads: undefined })).toEqual(
    [],
  );
});

test('one root cause is one warning, which names the new field and every use', async () => {
  const drift = await driftOf(APP, server('json:"total"', 'json:"total_cents"'));
  expect(drift).toMatchObject([
    {
      message:
        'web/orders.js:5 reads "rows[].total" from GET /api/orders, which server/orders.go:13 no longer sends. ' +
        'It now sends "total_cents". It also concerns web/orders.js:12.',
      members: ['total', 'total_cents'],
      sides: [{ line: 13 }, { line: 5 }, { line: 12 }],
    },
  ]);
});

test('one object that goes to several handlers needs only one to read each field', async () => {
  const sharing = (filter: string) =>
    edited(APP, {
      'web/filter.js': `import axios from 'axios';
const filter = () => (${filter});
export const all = () => axios.get('/api/orders', { params: filter() });
export const last = () => axios.get('/api/orders/last', { params: filter() });
`,
    });
  expect(await keysOf(sharing('{ page: 1 }'))).toEqual([]);
  expect(await keysOf(sharing('{ colour: 1 }'))).toHaveLength(2);
});

test.each([
  ['return fetch(URL).then((res) => res.json()).catch(report);', true],
  ['const res = await fetch(URL);\nreturn res.json();', true],
  ['const res = await fetch(URL);\nreturn res.status === 204 ? null : res.json();', false],
  ['const res = await fetch(URL);\nif (!res.ok) report(await res.json());', false],
  ['return fetch(URL).then((res) => res.json().catch(() => null));', false],
])('an answer with no body, for %s', async (code, breaks) => {
  const files = edited(APP, {
    'web/orders.js': `const URL = '/api/orders/last';\nexport async function last() {\n${code}\n}\n`,
  });
  expect(await keysOf(files)).toEqual([]);
  expect(await keysOf(edited(files, server('c.JSON(200, row)', 'c.Status(204)')))).toEqual(
    breaks ? ['calls:api:type:GET /api/orders/last:response'] : [],
  );
});

describe('what only a change proves', () => {
  test('a used field that becomes nullable', async () => {
    const edits = server('Buyer  Buyer ', 'Buyer  *Buyer ');
    expect(await keysOf(edited(APP, edits))).toEqual([]);
    expect(await told(APP, edits)).toEqual([expect.stringMatching(/"rows\[\].buyer" .* may now send null for it/)]);
    expect(await told(edited(APP, { 'web/orders.js': ['buyer.email', 'buyer?.email'] }), edits)).toEqual([]);
  });

  test('another type for a value that an untouched client shows', async () => {
    const edits = server('Total  int ', 'Total  string ');
    expect(await keysOf(edited(APP, edits))).toEqual([]);
    expect(await told(APP, edits)).toEqual([
      expect.stringMatching(/"rows\[\].total" .* has changed: .* now sends a string/),
    ]);
    expect(await told(APP, { ...edits, 'web/orders.js': ['print(row.total', 'printText(row.total'] })).toEqual([]);
  });

  test('a new required field, where an untouched client sends what cannot be told', async () => {
    const files = edited(APP, { 'web/orders.js': ["{ sku, count: 1, speed: 'fast' }", 'window.draft'] });
    const added = server('Count int ', 'Shop string `json:"shop" binding:"required"`\n\tCount int ');
    expect(await told(files, added)).toEqual([expect.stringMatching(/without "shop", which .* requires/)]);
    expect(await told(files, server('json:"count"', 'json:"count" binding:"required"'))).toEqual([]);
  });

  test('a name that no handler has any more, and that an untouched client spells where it was not followed', async () => {
    const files = edited(edited(APP, server('json:"weight"', 'json:"net_weight"')), {
      'web/card.js': 'export const card = (store) => print(store.order.netWeight);\n',
    });
    const edits = server('net_weight', 'grams');
    expect(await told(files, edits)).toEqual([
      expect.stringMatching(/^warning: web\/card.js:1 reads "net_weight", which server\/orders.go:17 no/),
    ]);
    expect(await told(files, { ...edits, 'web/card.js': ['print', 'show'] })).toEqual([]);
    expect(await told({ ...files, 'web/own.js': 'export const box = { netWeight: 1 };\n' }, edits)).toEqual([]);
    expect(await told(files, server('Weight int      `json:"net_weight"`', 'library.Measures'))).toEqual([]);
  });

  test('a name that the client puts in the place of one that an open handler reads', async () => {
    const files = edited(APP, server('type Draft struct {', 'type Draft struct {\n\tlibrary.Extras'));
    expect(await told(files, { 'web/orders.js': ['count: 1', 'pieces: 1'] })).toEqual([
      expect.stringMatching(/^warning: .* sends "pieces" to POST/),
    ]);
    expect(await told(files, { 'web/orders.js': ['count: 1', 'count: 1, pieces: 1'] })).toEqual([]);
  });

  test('a field that is tested for before it is used', async () => {
    const reading = (name: string): Edits => ({
      'web/orders.js': ['print(data.total, data.stage);', `if (data.${name}) print(data.${name});`],
    });
    expect(await told(APP, reading('content'))).toEqual([]);
    expect(await told(edited(APP, reading('weight')), server('"weight"', '"mass"'))).toHaveLength(1);
  });

  test('not a use that the client makes only after asking for the type', async () => {
    const using = (code: string): Edits => ({ 'web/orders.js': ['row.tags.map(print);', code] });
    expect(await told(APP, using('row.tags.split(",");'))).toHaveLength(1);
    const helper = { 'web/lists.js': 'export const toList = (value) => (Array.isArray(value) ? value : [value]);\n' };
    const importing = edited(APP, {
      ...helper,
      'web/orders.js': ['export', "import { toList } from './lists.js';\nexport"],
    });
    expect(await told(importing, using('toList(row.weight).map(print);'))).toEqual([]);
    expect(await told(APP, using(`if (typeof row.tags === 'string') row.tags.split(",");`))).toEqual([]);
  });

  test('not a posted name that a response begins to hold too', async () => {
    const files = edited(edited(APP, server('json:"count"', 'json:"item_count"')), {
      'web/orders.js': ['count: 1, ', ''],
      'web/form.js': 'export const blank = () => ({ item_count: 1 });\n',
    });
    expect(await told(files, server('item_count', 'pieces'))).toHaveLength(1);
    expect(await told(files, server('"number": 1', '"number": 1, "item_count": 1'))).toEqual([]);
  });

  const open = server('type Buyer struct {', 'type Buyer struct {\n\tlibrary.Person');

  test('a field that goes from an open shape', async () => {
    const edits = server('json:"email"', 'json:"mail"');
    expect(await keysOf(edited(edited(APP, open), edits))).toEqual([]);
    expect(await told(edited(APP, open), edits)).toEqual([expect.stringMatching(/buyer.email" .* no longer sends/)]);
  });

  test('not one that an open answer now sets under a computed key', async () => {
    const answer = (code: string) =>
      server('c.JSON(200, gin.H{"rows": rows, "more": true})', `out := library.Copy()\n${code}\nc.JSON(200, out)`);
    const before = edited(APP, answer('out["rows"] = rows\nout["more"] = true'));
    expect(await told(before, server('out["rows"]', 'out["items"]'))).toEqual([
      expect.stringMatching(/no longer sends/),
    ]);
    expect(await told(before, server('out["rows"]', 'out[library.Key()]'))).toEqual([]);
    const sometimes = 'if stale {\nout["rows"] = rows\n}';
    expect(await told(edited(APP, answer(`${sometimes}\nout["more"] = true`)), server(sometimes, ''))).toEqual([]);
  });

  test('but not one that moves out of sight', async () => {
    expect(await told(APP, server('Email string `json:"email"`', 'library.Person'))).toEqual([]);
  });
});

describe('a typed client', () => {
  const TYPED = edited(APP, {
    'web/orders.js': null,
    'web/orders.ts': `import axios from 'axios';
interface Line { total: number; stage: 'open' | 'paid'; weight: number }
interface Wish { sku: string; count: number }
export async function last() {
  const { data } = await axios.get<Line>('/api/orders/last');
  print(data.total, data.stage);
}
export const place = (wish: Wish) => axios.post('/api/orders', wish);
`,
  });

  test.each([
    ['Total  int ', 'Total  string ', /^warning: .* takes "total" .* for a number, but .* sends a string/],
    ['\tPaid Stage', '\tLost Stage = "lost"\n\tPaid Stage', /^warning: .* may send "lost" .* web\/orders.ts:2/],
    ['json:"count"', 'json:"amount"', /^warning: .* sends "count" .* no longer reads/],
    ['json:"weight"', 'json:"grams"', /^note: web\/orders.ts:2 declares "weight"/],
  ])('%s to %s', async (from, to, message) => {
    expect(await told(TYPED, server(from, to))).toEqual([expect.stringMatching(message)]);
  });

  test('all the values that its list lacks are one warning', async () => {
    const edits = server('\tPaid Stage', '\tLost Stage = "lost"\n\tHeld Stage = "held"\n\tPaid Stage');
    expect(await told(TYPED, edits)).toEqual([expect.stringMatching(/may send "lost" .* The same goes for "held"/)]);
  });

  test('an argument that is not seen may have more than its type, but not a field that is new', async () => {
    const files = edited(TYPED, {
      'web/orders.ts': ['export const place', 'onSubmit((form) => place(form));\nconst place'],
    });
    const added = server('Count int ', 'Shop string `json:"shop" binding:"required"`\n\tCount int ');
    expect(await keysOf(edited(TYPED, added))).toEqual(['calls:api:required:POST /api/orders:body.shop']);
    expect(await keysOf(edited(files, added))).toEqual([]);
    expect(await told(files, { ...added, 'web/orders.ts': ['print(', 'show('] })).toEqual([
      expect.stringMatching(/without "shop"/),
    ]);
  });
});

test('an allow excuses one call or all, and goes stale', async () => {
  const files = edited(APP, server('json:"total"', 'json:"sum"'));
  const allowing = (...items: string[]) => ({ ...GUARD, allow: items.map((item) => ({ item, reason: 'meant' })) });
  expect(await keysOf(files, allowing('GET /api/orders:response.rows[].total', 'response.total'))).toEqual([]);
  expect(await keysOf(APP, allowing('response.total'))).toEqual(['calls:api:stale-allow:response.total']);
});

test('names that an interceptor converts are matched in any case', async () => {
  const fields = ['first_name', 'last_name', 'zip_code', 'home_town'];
  const files = edited(APP, {
    ...server('"more": true', fields.map((name) => `"${name}": ""`).join(', ')),
    'web/orders.js': ['for (const', 'print(data.firstName, data.lastName, data.zipCode, data.birthDay);\n for (const'],
  });
  expect(await keysOf(files)).toEqual(['calls:api:not-sent:GET /api/orders:response.birthDay']);
});

describe('an OpenAPI document', () => {
  const DOCUMENT = `openapi: 3.0.3
servers: [{ url: 'https://{host}/api', variables: { host: { default: example.com } } }]
paths:
  /orders:
    get:
      parameters: [{ $ref: '#/components/parameters/Page' }]
      responses: { 200: { description: Some orders } }
    post:
      requestBody:
        content:
          application/json:
            schema: { required: [sku], properties: { sku: { type: string }, count: { type: integer }, speed: {} } }
      responses: { 201: { description: Placed } }
  /orders/last:
    get:
      responses:
        200: { content: { application/json: { schema: { $ref: 'row.yaml' } } } }
components:
  parameters:
    Page: { name: page, in: query, schema: { type: integer } }
`;
  const files = { ...APP, 'api.yaml': DOCUMENT, 'row.yaml': 'properties:\n  total: {}\n  stage: {}\n  weight: {}\n' };
  const guard = { ...GUARD, server: { openapi: 'api.yaml' } };

  test.each<[Edits, string[]]>([
    [{}, []],
    [{ 'api.yaml': ['/orders/last', '/orders/latest'] }, ['unserved:GET /api/orders/last']],
    [{ 'api.yaml': ['name: page', 'name: offset'] }, ['not-read:GET /api/orders:query.page']],
    [
      { 'api.yaml': ['[sku], properties: {', '[sku, shop], properties: { shop: {},'] },
      ['required:POST /api/orders:body.shop'],
    ],
    [{ 'row.yaml': ['total', 'sum'] }, ['not-sent:GET /api/orders/last:response.total']],
    [{ 'row.yaml': null }, ['unscannable:api.yaml:$ref row.yaml']],
  ])('stands for the server: %j', async (edits, keys) => {
    expect(await keysOf(edited(files, edits), guard)).toEqual(keys.map((key) => `calls:api:${key}`));
  });

  test('that is none, or does not parse, gives no verdict', async () => {
    for (const text of ['name: shop\n', 'openapi: [3\n'])
      expect((await checkMap({ calls: [guard] }, { ...files, 'api.yaml': text })).exitCode).toBe(2);
  });

  test('is held against the code, unless a library writes it', async () => {
    const edits = server('json:"weight"', 'json:"grams"');
    expect(await told(files, edits)).toEqual([
      expect.stringMatching(/^warning: row.yaml:4 .* "weight" .* no longer sends/),
    ]);
    const generated = { ...files, 'server/go.mod': 'module example.com/shop\nrequire github.com/swaggo/swag v1.0.0\n' };
    expect(await told(generated, edits)).toEqual([]);
  });
});

test('an envelope that is filled in order shows what it holds', async () => {
  const wrapped = edited(APP, {
    ...server('c.JSON(200, row)', 'c.JSON(200, Envelope{row})'),
    'server/envelope.go': 'package main\n\ntype Envelope struct {\n\tData any `json:"data"`\n}\n',
    'web/orders.js': ['data.total, data.stage', 'data.data.weight, data.data.height'],
  });
  expect(await keysOf(wrapped)).toEqual(['calls:api:not-sent:GET /api/orders/last:response.data.height']);
});

test.each([
  ['web/main.js', 'Vue.prototype.$shop = shop;'],
  ['web/main.js', 'app.config.globalProperties.$shop = shop;'],
  ['web/plugins/shop.js', "export default (context, inject) => inject('shop', shop);"],
])('a service that %s installs on every component is followed: %s', async (path, line) => {
  const files = edited(APP, {
    'web/shop.js':
      "import axios from 'axios';\nexport const list = (params) => axios.get('/api/orders', { params });\n",
    [path]: `import * as shop from '${path.includes('plugins') ? '..' : '.'}/shop.js';\n${line}\n`,
    'web/List.vue': '<script>\nexport default { mounted() { this.$shop.list({ offset: 1 }); } };\n</script>\n',
  });
  const guard = { ...GUARD, client: { paths: ['web/**/*.{js,vue}'] } };
  expect(await keysOf(files, guard)).toEqual(['calls:api:not-read:GET /api/orders:query.offset']);
});

test('a client that reads no answer is warned when a change takes a field out of its types', async () => {
  const sdk = `export interface Row { total: number; weight: number; colour: string }
export const last = async (): Promise<Row> => (await fetch('/api/orders/last')).json();
`;
  const files = edited(APP, { 'web/orders.js': null, 'web/sdk.ts': sdk });
  const edits = server('json:"weight"', 'json:"grams"');
  expect(await told(files, edits)).toEqual([expect.stringMatching(/^warning: web\/sdk.ts:1 declares "weight"/)]);
  const withReader = {
    ...files,
    'web/page.ts': "import { last } from './sdk'; last().then((row) => show(row.total));",
  };
  expect(await told(withReader, edits)).toEqual([expect.stringMatching(/^note: web\/sdk.ts:1 declares "weight"/)]);
});

describe('fields that are read together on a value that was not followed', () => {
  const files: Sources = {
    ...APP,
    'web/grid.js': 'grid.cell((row) => draw(row.weight, row.stage));\nmap.on((pin) => draw(pin.tags, pin.colour));\n',
    'web/orders.js': "fetch('/api/orders').then(grid.fill);\nfetch('/api/orders/last').then(grid.fill);\n",
  };

  test.each([
    ['"weight"', '"mass"', 'no longer sends for'],
    ['Weight int ', 'Weight string ', 'no longer sends as a number for'],
  ])('break when %s becomes %s', async (from, to, words) => {
    expect(await told(files, { 'server/orders.go': [from, to] })).toEqual([
      `warning: web/grid.js:1 reads "weight", which server/orders.go:17 ${words} GET /api/orders.`,
    ]);
  });

  test('stay as they are when an attribute follows the last', async () => {
    const page = { 'web/row.vue': '<template><Cell :a="row.stage" :b="row.weight" (click)="go()" /></template>\n' };
    const other = server('"more": true', '"more": true, "pages": 2');
    expect(await told({ ...files, 'web/grid.js': '', ...page }, other)).toEqual([]);
    expect(await told({ ...files, 'web/grid.js': '', ...page }, server('"weight"', '"mass"'))).toHaveLength(1);
  });

  test('are not one name alone', async () => {
    expect(await told(files, { 'server/orders.go': ['"tags"', '"labels"'] })).toEqual([]);
  });
});

describe('a change of type where the value was not followed', () => {
  const app = (answer: string, client: string, types = ''): Sources => ({
    'server/go.mod': 'module example.com/shop\n',
    'server/orders.go': `package main
import "github.com/gin-gonic/gin"
${types}
func main() {
	r := gin.Default()
	r.GET("/api/ping", ping)
	r.GET("/api/tasks", func(c *gin.Context) { c.JSON(200, ${answer}) })
}
`,
    'web/package.json': '{}',
    'web/api.ts': `import axios from 'axios';\naxios.get('/api/ping');\n${client}\n`,
  });
  const LOST = "axios.get('/api/tasks').then(store.fill);";
  const TASK =
    'type Task struct {\nLast string `json:"lastRun"`\nTags []string `json:"tags"`\nPace int `json:"pace"`\n}';

  test.each([
    ['[]string{}', 'gin.H{"keys": 1, "more": true}', "export const all = () => axios.get<string[]>('/api/tasks');"],
    ['[]string{}', '[]int{}', "export const all = () => axios.get<string[]>('/api/tasks');"],
    ['[]string{}', 'gin.H{"keys": 1, "more": true}', LOST],
    ['[]string{}', '[]int{}', LOST],
    ['gin.H{"link": lib.Link()}', 'gin.H{"link": gin.H{"url": lib.Link()}}', `${LOST}\ngo(store.last.link);`],
  ])('from %s to %s', async (from, to, client) => {
    expect(await told(app(from, client), server(from, to))).toEqual([
      expect.stringMatching(/^warning: web\/api.ts:[34] /),
    ]);
  });

  test.each([
    ['Last string', 'Last int', 'const { lastRun, pace } = props;', /"lastRun", .* no longer sends as a string/],
    ['[]string', '[]int', 'show(a.tags, b.pace, c.lastRun);', /"tags", .* a list with a string for each item/],
    ['[]string', '[]int', 'show(post.tags);', undefined],
    ['Last string', 'Last int', 'const own = { lastRun: 1 };\nshow(own.lastRun);', undefined],
  ])('from %s to %s, for a page that has %s', async (from, to, page, message) => {
    const files = { ...app('Task{}', LOST, TASK), 'web/page.ts': page };
    expect(await told(files, server(from, to))).toEqual(message ? [expect.stringMatching(message)] : []);
  });

  test('is none when a literal spells out what was unknown', async () => {
    const files = app('gin.H{"owner": lib.Owner()}', `${LOST}\ngo(store.last.owner);`);
    expect(await told(files, server('lib.Owner()', 'gin.H{"id": 1, "name": "a"}'))).toEqual([]);
  });

  test('of a field that is sent', async () => {
    const files = edited(APP, { 'web/orders.js': ['count: 1', 'count: window.count'] });
    expect(await told(files, server('Count int ', 'Count string '))).toEqual([
      expect.stringMatching(/sends "count" .* has changed: .* now reads a string/),
    ]);
    expect(await told(files, server('Count int ', 'Count float64 '))).toEqual([]);
  });

  test('of a look-alike', async () => {
    const [from, to] = ['F3 string', 'F3 int'];
    expect(await told(PARCELS, { 'server/model.go': [from, to] })).toEqual([
      expect.stringMatching(/^warning: "weight_grams" is a number in .* but a string in/),
    ]);
    expect(await told(PARCELS, { 'web/types.ts': ['weight_grams: string', 'weight_grams: number'] })).toEqual([]);
  });
});

test('a type that reaches its handler through a library that is not read is no look-alike, nor an SDK', async () => {
  const files = edited(APP, {
    'web/orders.js': null,
    'web/api.ts': `import { http } from 'some-request';
export interface Row { total: number; tags: string[]; stage: string; buyer: object; weight: number }
const last = (): Promise<Row> => http.get('/api/orders/last');
last().then((row) => show(row.total));
`,
  });
  expect((await seamsOf(files)).map(({ kind }) => kind).sort()).toEqual(['calls', 'payload']);
  expect(await told(files, server('json:"weight"', 'json:"grams"'))).toEqual([expect.stringMatching(/^note: /)]);
});

describe('a request library that is not read', () => {
  const app = (size: number, last: string): Sources => {
    const each = (line: (index: number) => string) => Array.from({ length: size }, (_, at) => line(at)).join('\n');
    return edited(APP, {
      ...server(
        'r.POST(',
        `${each((at) => `r.POST("/api/n${at}", func(c *gin.Context) { c.ShouldBindJSON(&Buyer{}) })`)}\nr.POST(`,
      ),
      'web/orders.js': `import { http } from 'some-request';
${each((at) => `http.post('/api/n${at}', { email: 'a' });`)}\n${last}\n`,
    });
  };
  const RENAMED = "http.post('/api/orders', { sku: 'a', pieces: 1 });";

  test('is held to what is written, once its other calls show that it changes nothing', async () => {
    expect(await keysOf(app(8, RENAMED))).toEqual(['calls:api:not-read:POST /api/orders:body.pieces']);
    expect(await keysOf(app(8, "http.post('/api/orders', { count: 1 });"))).toEqual([
      'calls:api:required:POST /api/orders:body.sku',
    ]);
  });

  test('but not on few calls, nor for what may be its options', async () => {
    expect(await keysOf(app(3, RENAMED))).toEqual([]);
    expect(await keysOf(app(8, "http.get('/api/orders', { isQuiet: true });"))).toEqual([]);
  });
});

test('a field of an endpoint that nobody calls may be renamed, though the client has a namesake', async () => {
  const route = 'r.GET("/api/build", func(c *gin.Context) {\n\t\tc.JSON(200, gin.H{"buildNumber": 1})\n\t})\n\t';
  const files = edited(APP, {
    ...server('r.POST(', `${route}r.POST(`),
    'web/about.js': "show(settings['buildNumber']);\n",
  });
  expect(await told(files, server('buildNumber', 'serial'))).toEqual([expect.stringMatching(/^note: .*buildNumber/)]);
  expect(
    await told({ ...files, 'web/table.js': "grid({ url: 'build' });\n" }, server('buildNumber', 'serial')),
  ).toEqual([expect.stringMatching(/^warning: .*buildNumber/)]);
});
