import { expect, test } from '@jest/globals';
import { payloadsIn, readsIn } from '../support/client-payloads.js';
import { callsIn } from '../support/routes.js';
import { selected } from '../support/select.js';

test.each([
  ['const a = 2 * 3 + 010;', { const: 'a' }, ['16']],
  [`class A { static const v = 'v1'; static const p = '/api/$v' "/x"; }`, { const: 'A.p' }, ['/api/v1/x']],
  [`const a = r'\\d$x';`, { const: 'a' }, ['\\d$x']],
  [`const a = <String>{'x', 'y'};`, { members: 'a' }, ['x', 'y']],
  [`enum E { @JsonValue('a_a') a, b }`, { members: 'E' }, ['a_a', 'b']],
  [`@JsonEnum(fieldRename: FieldRename.kebab)\nenum E { inUse }`, { members: 'E' }, ['in-use']],
  [`enum E { a('x'), b('y'); const E(this.value); final String value; }`, { members: 'E' }, ['x', 'y']],
  [`enum E { a('An A'); const E(this.label); final String label; }`, { members: 'E' }, ['a']],
  [
    `@JsonSerializable(fieldRename: FieldRename.snake)
class A { final int userID, b; @JsonKey(name: 'x') int? c; @JsonKey(ignore: true) int? d; int _e = 1; static int f = 1; }`,
    { fields: 'A' },
    ['user_i_d', 'b', 'x'],
  ],
  [
    `@freezed\nclass A with _$A { const factory A({@JsonKey(name: 'x') required int a, @Default(1) int b}) = _A; }`,
    { fields: 'A' },
    ['x', 'b'],
  ],
  [
    `class A { final int aB; A.fromJson(Map j) : aB = j['a_b']['c']; Map toJson() => {'a_b': {'c': 1}, if (x) 'd': 2}; }`,
    { fields: 'A' },
    ['a_b', 'd'],
  ],
  [`class A { int a = 1; Map toJson() => {...other, 'a': a}; }`, { fields: 'A' }, [expect.stringContaining('toJson')]],
  [
    `const a = String.fromEnvironment('A');\nf() => [const bool.fromEnvironment('B'), Platform.environment['C'], dotenv.env['D']];`,
    { env: true },
    ['A', 'B', 'C', 'D'],
  ],
])('selects from %s', async (text, side, expected) => {
  expect(await selected({ 'a.dart': text }, side)).toEqual(expected);
});

const HTTP = `import 'package:http/http.dart' as http;\n`;
const DIO = `import 'package:dio/dio.dart';\n`;
const withHttp = (body, rest = '') => ({ 'a.dart': `${HTTP}f(String id, int? n) async { ${body} }\n${rest}` });
const withDio = (body, rest = '') => ({ 'a.dart': `${DIO}f(Dio api, String id) async { ${body} }\n${rest}` });

test.each([
  [withHttp(`await http.get(Uri.parse('$base/api/x/$id')).timeout(d);`), ['GET /api/x/{}']],
  [withHttp(`http.Client().put(Uri.https(host, 'api/x', {'a': id}));`), ['PUT /api/x']],
  [withHttp(`http.MultipartRequest('POST', base.replace(path: '/api/x'));`), ['POST /api/x']],
  [withHttp(`cache.get('/api/x'); launchUrl(Uri.parse('/api/y'));`), ['~ANY /api/x', '~ANY /api/y']],
  [withDio(`Dio(BaseOptions(baseUrl: '$host/api')).delete('/x/$id');`), ['DELETE /api/x/{}']],
  [
    withHttp(
      `http.get(Uri.parse('\${C.base}/x'));`,
      `class C { static String base = 'https://a.example'; static set(String to) { base = to; } }`,
    ),
    ['GET /x'],
  ],
  [withDio(`api.request('/api/x', options: Options(method: 'PATCH'));`), ['PATCH /api/x']],
  [
    {
      'pubspec.yaml': 'name: shop',
      'lib/api.dart': `${HTTP}class Api { final http.Client _c; Api(this._c); String get root => '$host/api';
  load({required String path}) => _c.get(Uri.parse('$root$path')); }`,
      'lib/a.dart': `import 'package:shop/api.dart';\nf(Api api) => api.load(path: '/x');`,
    },
    ['GET /api/x'],
  ],
  [
    {
      'api.dart': `${HTTP}class Api { final http.Client _c; Api(this._c); String home(int id) => '/homes/$id';
  get(String path) => retry(() => _c.get(Uri.parse('$host/api' + path))); }`,
      'plans.dart': `import 'api.dart';
extension Plans on Api { static const root = '/plans'; all(int id) => get('\${home(id)}$root'); find(String path) => get(path); }`,
      'tags.dart': `import 'api.dart';\nimport 'plans.dart';
class Tags extends Api { all() => get('/tags'); }\nf(Api api) => api.find('/found');`,
    },
    ['GET /api/found', 'GET /api/homes/{}/plans', 'GET /api/tags'],
  ],
])('finds the calls of %j', async (files, expected) => {
  expect(await callsIn(files)).toEqual(expected);
});

const names = ({ fields }) => fields.map(({ name, mayBeAbsent }) => name + (mayBeAbsent ? '?' : '')).join(' ');

test('tells what http sends', async () => {
  const { query, sends } = await payloadsIn(
    withHttp(`final body = {'a': id, if (n != null) 'b': n}; if (x) body['c'] = 1;
      http.post(Uri.parse('/api/x').replace(queryParameters: {'q': id}), body: jsonEncode(body));`),
  );
  expect([names(query), names(sends)]).toEqual(['q', 'a b? c?']);
});

test('tells what dio sends', async () => {
  const { query, sends } = await payloadsIn(
    withDio(
      `api.post('/api/x', data: A().toJson(), queryParameters: {'q': 1});`,
      `class A { Map<String, dynamic> toJson() => {'a': 1}; }`,
    ),
  );
  expect([names(query), names(sends)]).toEqual(['q', 'a']);
});

test('follows an answer through fromJson, and takes no getter for a field', async () => {
  const model = `class A { A(this.b); final String b; factory A.fromJson(Map j) => A(j['b'].capitalised); }`;
  const body = `final r = await http.get(Uri.parse('/api/x')); r.body.trim(); final j = jsonDecode(utf8.decode(r.bodyBytes));
    j['all'].length; j['all'].first['a']; j['by'].forEach((k, v) {}); (j['all'] as List).map((e) => A.fromJson(e));`;
  expect(await readsIn(withHttp(body, model))).toBe('all all.[].a all.[].b all:list by');
});

test("follows dio's answer unless an interceptor changes it", async () => {
  const body = `(await api.get('/api/x')).data['a'];`;
  expect(await readsIn(withDio(body))).toBe('a');
  expect(await readsIn(withDio(body, `onResponse(r) { r.data = r.data['data']; }`))).toBe('');
});

test('takes a value that is tested first for no null', async () => {
  const { sends } = await payloadsIn(
    withDio(`api.post('/api/x', data: {if (id != null) 'a': id});`, 'g() => f(Dio(), null);'),
  );
  expect(sends.fields).toMatchObject([{ name: 'a', nullable: false, shape: { type: 'string' } }]);
});

const DERIVED = `@JsonSerializable(fieldRename: FieldRename.snake)
class Order { final int userId; final List<Item>? items; @JsonKey(includeFromJson: false) final int own;
  factory Order.fromJson(Map<String, dynamic> json) => _$OrderFromJson(json); Map<String, dynamic> toJson() => _$OrderToJson(this); }
@freezed
class Item with _$Item { const factory Item({@JsonKey(name: 'x') required int sku}) = _Item; factory Item.fromJson(Map j) => _$ItemFromJson(j); }`;

test('reads and sends the fields of a class whose generated code is not there', async () => {
  expect(await readsIn(withDio(`Order.fromJson((await api.get('/api/x')).data);`, DERIVED))).toBe(
    'items items.[].x items:list user_id',
  );
  const sent = async (data) => names((await payloadsIn(withDio(`api.post('/api/x', data: ${data});`, DERIVED))).sends);
  expect([await sent('Order().toJson()'), await sent('Item(sku: 1).toJson()'), await sent('Item(sku: 1)')]).toEqual([
    'user_id items? own',
    'x',
    'x',
  ]);
});
