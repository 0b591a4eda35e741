import { describe, expect, test } from '@jest/globals';
import { driftOf, told, type Edits, type Sources } from './support.js';

const BASE: Sources = { 'server/go.mod': 'module example.com/app\n', 'web/package.json': '{}', 'web/app.js': '' };
const SWITCH = `package main

func carry(mode string) {
	switch mode {
	case "road":
		drive()
	case "rail":
		load()
	case "air_freight":
		fly()
	case "sea_freight":
		sail()
	}
}
`;
const ADD: Edits = { 'server/carry.go': ['\tcase "rail":', '\tcase "drone":\n\t\thover()\n\tcase "rail":'] };
const MODES = ['road', 'rail', 'air_freight', 'sea_freight'];
const each = (write: (mode: string) => string, between = '\n') => MODES.map(write).join(between);
const twinsIn = async (files: Sources, edits: Edits) =>
  (await driftOf({ ...BASE, ...files }, edits)).map(
    ({ kind, members, sides }) => `${kind} ${members} ${sides.map(({ path }) => path).join(' ')}`,
  );

test.each([
  ['web/form.html', `<select>\n${each((mode) => `  <option value="${mode}">By ${mode}</option>`)}\n</select>\n`],
  ['web/icons.js', `export const ICONS = {\n${each((mode) => `  ${mode}: icon(),`)}\n};\n`],
  ['web/menu.js', `export const MENU = [\n${each((mode) => `  {\n    value: '${mode}',\n    rank: 1,\n  },`)}\n];\n`],
  ['web/modes.json', `{ "modes": [${each((mode) => `"${mode}"`, ', ')}] }\n`],
  ['deploy/modes.yaml', `modes:\n${each((mode) => `  - ${mode}`)}\n`],
  ['ios/Info.plist', `<array>\n${each((mode) => `  <string>${mode}</string>`)}\n</array>\n`],
  ['billing/rates.ex', `@modes [${each((mode) => `"${mode}"`, ', ')}]\n`],
])('a new case label is owed to its twin in %s', async (path, text) => {
  const files = { 'server/carry.go': SWITCH, [path]: text };
  expect(await twinsIn(files, ADD)).toEqual([`twins drone server/carry.go ${path}`]);
  expect(await twinsIn(files, { ...ADD, [path]: text.replace('road', 'drone road') })).toEqual([]);
});

test('a renamed member names both lists, even when the twin has only a part of it', async () => {
  const files = {
    ...BASE,
    'server/carry.go': SWITCH,
    'web/slow.js': "export const isSlow = (mode) => ['road', 'rail', 'sea_freight'].includes(mode);\n",
  };
  expect(await told(files, { 'server/carry.go': ['"rail"', '"train"'] })).toEqual([
    'warning: The list at server/carry.go:7 gained "train" and lost "rail". ' +
      'Its twin with 3 members of it was left behind: web/slow.js:1.',
  ]);
  expect(await told(files, ADD)).toEqual([]);
});

test("a folder's file names are a list", async () => {
  const locales = ['de', 'fr', 'id', 'pt-BR'];
  const files = {
    ...Object.fromEntries(locales.map((locale) => [`web/texts/strings_${locale}.arb`, '{}'])),
    'ios/Info.plist': `<array>\n${locales.map((locale) => `  <string>${locale}</string>\n`).join('')}</array>\n`,
  };
  expect(await twinsIn(files, { 'web/texts/strings_fi.arb': '{ }' })).toEqual([
    'twins fi web/texts/strings_fi.arb ios/Info.plist',
  ]);
});

const list = (words: string) => JSON.stringify(words.split(' '));
test.each([
  ["a record's fields", 'id colour slug owner', 'web/form.js'],
  ['words that any two programs list', 'get post put delete', 'web/verbs.js'],
  ['three plain words', 'series volume chapter', 'web/kinds.js'],
  ['a copy that one compiler reads with it', 'road rail air sea', 'server/more.py'],
  ['prose', 'road rail air sea', 'web/README.md'],
])('no twin: %s', async (_, words, path) => {
  const files = { 'server/pyproject.toml': '', 'server/a.py': `A = ${list(words)}\n`, [path]: `B = ${list(words)}\n` };
  expect(await twinsIn(files, { 'server/a.py': `A = ${list(`${words} extra`)}\n` })).toEqual([]);
});

test("a word that the twin's component has elsewhere is a note", async () => {
  const files = { ...BASE, 'server/carry.go': SWITCH, 'web/modes.js': `const MODES = ${JSON.stringify(MODES)};` };
  expect(await driftOf(files, ADD)).toMatchObject([{ level: 'warning' }]);
  expect(await driftOf(files, { ...ADD, 'web/app.js': "show('drone');" })).toMatchObject([{ level: 'note' }]);
});

test('a case that only throws is no member', async () => {
  const files = { 'server/carry.go': SWITCH, 'web/modes.json': JSON.stringify(MODES) };
  const refused = '\tcase "drone":\n\t\t// Not yet.\n\t\tpanic(mode)\n\tcase "rail":';
  expect(await twinsIn(files, { 'server/carry.go': ['\tcase "rail":', refused] })).toEqual([]);
});

test.each([
  ['two manifests', 'pom.xml', (word: string) => `  <artifactId>${word}</artifactId>`],
  ['two files of settings', 'application.yml', (word: string) => `${word}: 1`],
])('%s each list what they need', async (_, name, write) => {
  const files = { [`server/${name}`]: each(write), [`web/${name}`]: each(write) };
  expect(await twinsIn(files, { [`server/${name}`]: `${each(write)}\n${write('drone')}` })).toEqual([]);
});

test('a member that moves to another file of its component is not lost', async () => {
  const files = { 'server/carry.go': SWITCH, 'web/modes.json': JSON.stringify(MODES) };
  const dropped: Edits = { 'server/carry.go': ['\tcase "rail":\n\t\tload()\n', ''] };
  expect(await twinsIn(files, dropped)).toEqual(['twins rail server/carry.go web/modes.json']);
  expect(await twinsIn(files, { ...dropped, 'server/rail.go': 'package main\n\nvar rail = "rail"\n' })).toEqual([]);
});

const JOBS: Sources = {
  ...BASE,
  'server/jobs.go': `package main

type Job struct {
	RetryCount int \`json:"retry_count,omitempty"\`
	QueueName string \`json:"queue_name"\`
}

func start(pageSize int) {
	bus.Announce("/topic/job-done", job)
}
`,
  'web/app.js': `bus.listen('/topic/job-done', (job) => show(job.retry_count, job.queue_name));\ntable({ pageSize: 5 });\n`,
};

test('a name that two programs spell, and one renames, is left behind in the other', async () => {
  expect(await told(JOBS, { 'server/jobs.go': ['job-done', 'job-ended'] })).toEqual([
    'warning: server/jobs.go:9 renamed "/topic/job-done" to "/topic/job-ended", ' +
      'and "/topic/job-done" was left behind in web/app.js:1.',
  ]);
  expect(await twinsIn(JOBS, { 'server/jobs.go': ['retry_count', 'tries'] })).toEqual([
    'twins retry_count,tries server/jobs.go web/app.js',
  ]);
  expect(await twinsIn(JOBS, { 'web/app.js': ['job-done', 'job-ended'] })).toHaveLength(1);
});

test.each<[string, Edits]>([
  ['both follow', { 'server/jobs.go': ['retry_count', 'tries'], 'web/app.js': ['retry_count', 'tries'] }],
  [
    'the other side follows inside a longer string',
    { 'server/jobs.go': ['retry_count', 'tries'], 'web/more.js': "sort('jobs by tries')" },
  ],
  ['the name on the wire stays', { 'server/jobs.go': ['RetryCount', 'Tries'] }],
  ['they share the name by chance', { 'server/jobs.go': ['pageSize', 'limit'] }],
  ["it is a client's own", { 'web/app.js': ['pageSize', 'rows'] }],
  ['the old name is still sent', { 'server/jobs.go': ['job-done', 'x'], 'server/a.go': 'const A = "/topic/job-done"' }],
])('a rename is fine when %s', async (_, edits) => {
  expect(await twinsIn(JOBS, edits)).toEqual([]);
});

test("a client's key in snake case is owed to the server that quotes it, and one in camel case is not", async () => {
  const files = (key: string) => ({
    ...BASE,
    'server/jobs.go': `package main\n\nvar wanted = has("${key}", "queue_name")\n`,
    'web/app.js': `load({ ${key}: true, queue_name: 'a' });\n`,
  });
  expect(await twinsIn(files('past_year'), { 'web/app.js': ['past_year', 'last_year'] })).toEqual([
    'twins past_year,last_year web/app.js server/jobs.go',
  ]);
  expect(await twinsIn(files('pastYear'), { 'web/app.js': ['pastYear', 'lastYear'] })).toEqual([]);
});

test("a column's name does not travel", async () => {
  const files = { ...JOBS, 'server/row.go': 'package main\n\ntype Row struct {\n\tSize int `db:"pageSize"`\n}\n' };
  expect(await twinsIn(files, { 'server/row.go': ['pageSize', 'page_size'] })).toEqual([]);
  const sent = { ...files, 'server/row.go': files['server/row.go'].replace('db:', 'json:') };
  expect(await twinsIn(sent, { 'server/row.go': ['pageSize', 'page_size'] })).toHaveLength(1);
});

test('the handlers and the pages of one package are two programs', async () => {
  const files = {
    'package.json': '{}',
    'pages/api/jobs.ts': 'export default (req, res) => reply(res, {\n  retryCount: 1,\n  queueName: "a",\n});\n',
    'pages/jobs.tsx': 'export default ({ job }) => <p>{job.retryCount} {job.queueName}</p>;\n',
  };
  expect(await twinsIn(files, { 'pages/api/jobs.ts': ['retryCount', 'tries'] })).toEqual([
    'twins retryCount,tries pages/api/jobs.ts pages/jobs.tsx',
  ]);
});

test('one of two spellings may be renamed, if the other program has the one that stays', async () => {
  const files = (body: string) => ({
    'server/go.mod': 'module example.com/app\n',
    'server/plays.go': `package main\nfunc plays() { send(map[string]int{\n"playCount": 1,\n${body}}) }\n`,
    'web/package.json': '{}',
    'web/plays.js': "show(song['play_count'], song['lastPlayed']);\n",
  });
  const edits: Edits = { 'server/plays.go': ['playCount', 'legacyCount'] };
  expect(await told(files('"lastPlayed": 2,\n'), edits)).toEqual([expect.stringMatching(/^warning: .*play_count/)]);
  expect(await told(files('"lastPlayed": 2,\n"play_count": 1,\n'), edits)).toEqual([]);
});

test("a field of an ORM's schema travels with its records", async () => {
  const files = {
    'package.json': '{}',
    'prisma/schema.prisma': 'model Job {\n  retryCount Int @map("retries")\n  queueName String\n}\n',
    'pages/api/jobs.ts': 'export default async (req, res) => res.json(await prisma.job.findMany());\n',
    'pages/jobs.tsx': 'export default ({ job }) => <p>{job.retryCount} {job.queueName}</p>;\n',
  };
  expect(await twinsIn(files, { 'prisma/schema.prisma': ['retryCount', 'tries'] })).toEqual([
    'twins retryCount,tries prisma/schema.prisma pages/jobs.tsx',
  ]);
});

describe('a new field that code behind the handler refuses to go without', () => {
  const files = {
    Gemfile: '',
    'config/routes.rb': 'Rails.application.routes.draw { resources :shops, only: %i[index create] }',
    'app/controllers/shops_controller.rb': `class ShopsController < ActionController::API
  def index; end
  def create
    Shop.create(allowed)
  end
  def allowed = params.require(:shop).permit(:name)
end
`,
    'app/models/shop.rb': 'class Shop < ApplicationRecord\nend\n',
    'web/package.json': '{}',
    'web/shops.js': "import axios from 'axios';\naxios.get('/shops');\naxios.post('/shops', { shop: form });\n",
  };
  const CONTROLLER = 'app/controllers/shops_controller.rb';
  const taking = (code: string): Edits => ({
    [CONTROLLER]: files[CONTROLLER].replace(':name', ':name, :email').replace('    Shop.', `${code}    Shop.`),
  });
  const REFUSAL = '    return head :bad_request if allowed[:email].blank?\n';
  const model = (rule: string): Edits => ({ ...taking(''), 'app/models/shop.rb': ['\nend', `\n  ${rule}\nend`] });

  test.each([taking(REFUSAL), model('validates :email, presence: true')])('is missing from a call', async (edits) => {
    expect(await told(files, edits)).toEqual([
      expect.stringMatching(/^warning: web\/shops.js:3 calls POST \/shops without "email", which app.* now requires/),
    ]);
  });

  test.each<[string, Edits]>([
    ['in a branch', taking(`    if invited\n  ${REFUSAL}    end\n`)],
    ['under a condition', model('validates :email, presence: true, if: :invited')],
    ['by giving it a default', taking('    mail = fallback if allowed[:email].blank?\n')],
    ['when the client changes too', { ...taking(REFUSAL), 'web/shops.js': ['form', 'fuller(form)'] }],
  ])('is not demanded %s', async (_, edits) => {
    expect(await told(files, edits)).toEqual([]);
  });
});

test('a value is gone when its field has a new one, though the word stays for other reasons', async () => {
  const files = {
    ...BASE,
    'server/keys.go':
      'package main\nfunc a() {\n\tkey.Kind = "long"\n\tkey.Scope = all\n}\nvar styles = f("long", "short")\n',
    'web/keys.js': "show(key.kind === 'long', key.scope);\n",
  };
  const change = (to: string): Edits => ({ 'server/keys.go': ['= "long"', `= "${to}"`] });
  expect(await twinsIn(files, change('lasting'))).toEqual(['twins long,lasting server/keys.go web/keys.js']);
  expect(await twinsIn(files, change('short'))).toEqual([]);
  expect(await twinsIn({ ...files, 'web/keys.js': "date({ month: 'long' }, key.scope);" }, change('lasting'))).toEqual(
    [],
  );
});

test('neither an import nor a namesake of the new name hides a rename', async () => {
  const files = {
    ...JOBS,
    'server/log.go':
      'package main\nimport (\n\t"log"\n)\nvar line = map[string]any{"type": "log", "output": a, "task_id": b}\n',
    'web/log.js': "switch (data.type) {\n  case 'log':\n    show(data.output, data.task_id);\n}\n",
    'web/build.js': 'serve({ maxTries: 1 });\n',
  };
  expect(await twinsIn(files, { 'server/log.go': ['"type": "log"', '"type": "line"'] })).toHaveLength(1);
  expect(await twinsIn(files, { 'server/jobs.go': ['retry_count', 'max_tries'] })).toHaveLength(1);
});

describe("the classes that a JVM's ServiceLoader is given", () => {
  const LIST = 'core/src/main/resources/META-INF/services/shop.Carrier';
  const source = (name: string, start = 'public class') => ({
    [`core/src/main/java/shop/${name}.java`]: `package shop;\n${start} ${name} implements Closeable, Carrier {}\n`,
  });
  const files = { 'core/pom.xml': '', ...source('Van'), ...source('Ship'), ...source('Train') };
  const listing = { [LIST]: 'shop.Van\nshop.Ship\nshop.Train\n' };

  test('lack a new one', async () => {
    expect(await twinsIn({ ...files, ...listing }, source('Drone'))).toEqual([
      `twins Drone core/src/main/java/shop/Drone.java ${LIST}`,
    ]);
  });

  test('unless it is listed, abstract or annotated, or others are not listed either', async () => {
    const all = { ...files, ...listing };
    expect(await twinsIn(all, { ...source('Drone'), [LIST]: ['shop.Van', 'shop.Van\nshop.Drone'] })).toEqual([]);
    expect(await twinsIn(all, source('Drone', 'public abstract class'))).toEqual([]);
    expect(await twinsIn(all, source('Drone', '@AutoService(Carrier.class)\npublic class'))).toEqual([]);
    expect(await twinsIn({ ...all, ...source('Bike') }, source('Drone'))).toEqual([]);
  });
});
