import { describe, expect, test } from '@jest/globals';
import { resultJson } from '../../src/report/json.js';
import { runCheck } from '../../src/run/run.js';
import { GitTree } from '../../src/tree/git-tree.js';
import type { Tree } from '../../src/tree/tree.js';
import { WorkTree } from '../../src/tree/work-tree.js';
import { mapped, Repo } from '../support/repo.js';

const PASS = 'return { compared: 1, problems: [] };';
const plugin = (body: string, head = '') =>
  `${head}\nexport async function check({ entries, read, glob, extract }) {\n${body}\n}\n`;

function repoWith(source: string | undefined, { settings = {}, map = {} } = {}) {
  const config = { plugins: [{ path: 'p.mjs', kind: 'limits', reads: ['src/*.go', 'app.json'], ...settings }] };
  return new Repo().write({
    ...mapped({ limits: [{ most: 3 }], ...map }, config),
    ...(source === undefined ? {} : { 'p.mjs': source }),
    'src/a.go': '\ufeffpackage a\r\n\r\nconst Retries = 2 + 3\r\n',
    'src/b.go': 'package a\n\ntype User struct {\n\tID string `json:"id"`\n}\n',
    'app.json': { port: 80 },
    'other.txt': 'not declared\n',
  });
}

async function check(tree: Repo | Tree) {
  const result = await runCheck({ tree: tree instanceof Repo ? new WorkTree(tree.root) : tree });
  const json = resultJson(result);
  return { ...json, exitCode: result.exitCode, keys: json.new.map(({ key }) => key) };
}

const finding = (key: string) => ({ findings: [{ id: 'SM-1', detected_by: [key], owner: 'a', next_step: 'b' }] });

const tooMany = plugin(`
  const [{ value, path, line }] = await extract({ path: 'src/a.go', regex: 'Retries = (.*)' });
  const problems = value.length > entries[0].most ? [{ key: 'retries', message: 'Too many.', path, line }] : [];
  return { compared: 1, problems };`);

describe('a plugin', () => {
  test('gets its entries and reads through the helpers', async () => {
    const source = plugin(`
      const seen = [
        entries, await read('./src/a.go'), await glob('src/*.go'), await glob(),
        await extract({ path: 'src/a.go', const: 'Retries', side: 'api' }),
        await extract({ path: 'app.json', pointer: '/port', prefix: ':' }),
        await extract({ paths: ['src/*.go'], fields: 'User', transform: ['upper'] }),
        await read('src/gone.go').catch((error) => error.message),
      ];
      return { compared: 1, problems: [{ key: 'seen', message: JSON.stringify(seen) }] };`);
    expect(JSON.parse((await check(repoWith(source))).new[0].message)).toEqual([
      [{ most: 3 }],
      'package a\n\nconst Retries = 2 + 3\n',
      ['src/a.go', 'src/b.go'],
      ['app.json', 'src/a.go', 'src/b.go'],
      [{ value: '5', path: 'src/a.go', line: 3, label: 'api' }],
      [{ value: ':80', path: 'app.json', line: 2 }],
      [{ value: 'ID', path: 'src/b.go', line: 4 }],
      'src/gone.go: no such file',
    ]);
  });

  test('reports problems that a finding excuses, until it is stale', async () => {
    expect(await check(repoWith(tooMany))).toMatchObject({
      exitCode: 1,
      new: [
        { key: 'limits:retries', category: 'limits', message: 'Too many. (src/a.go:3)', path: 'src/a.go', line: 3 },
      ],
    });
    const excused = repoWith(tooMany, { map: finding('limits:retries') });
    expect(await check(excused)).toMatchObject({ exitCode: 0, new: [], known: [{ finding: 'SM-1' }] });
    excused.replace('src/a.go', '2 + 3', '2');
    expect(await check(excused)).toMatchObject({ exitCode: 1, new: [], stale_findings: ['SM-1:limits:retries'] });
  });

  test('may be CommonJS, import its own helpers and leave a timer running', async () => {
    const repo = repoWith(undefined, { settings: { path: 'p.cjs' } }).write({
      'p.cjs': `const { n } = require('./n.cjs'); setInterval(() => {}, 1000);
        module.exports = { check: async () => ({ compared: n + (await import('./m.mjs')).m, problems: [] }) };`,
      'n.cjs': 'exports.n = 1;',
      'm.mjs': 'export const m = 1;',
    });
    expect(await check(repo)).toMatchObject({ exitCode: 0, errors: [] });
  });

  test('reads the revision that is checked, not the disk', async () => {
    const repo = repoWith(tooMany).init().replace('src/a.go', '2 + 3', '2');
    const tree = new GitTree(repo.root, repo.git('rev-parse', 'HEAD'));
    expect([(await check(tree)).keys, (await check(repo)).keys]).toEqual([['limits:retries'], []]);
    repo.write({ 'p.mjs': plugin(PASS) });
    expect((await check(tree)).error).toMatch(/is not the same in the work tree/);
    tree.close();
  });

  test('fails for an entry of "reads" that matches nothing', async () => {
    const repo = repoWith(plugin(PASS), { settings: { reads: ['src/', 'srv/*.go'] } });
    expect(await check(repo)).toMatchObject({ exitCode: 1, keys: ['anchor:plugin:limits:srv/*.go'] });
  });

  const undeclared = /reads other\.txt, which it did not declare/;
  test.each([
    ['is missing', undefined, /^p\.mjs: plugin:limits is missing/],
    ['does not parse', 'export function check( {', /could not be imported: SyntaxError/],
    ['imports what is not there', plugin(PASS, "import 'no-such-package';"), /could not be imported.*no-such-package/],
    ['exports no check', 'export const run = 1;', /exports no function named "check"/],
    ['throws', plugin('throw new TypeError("boom");'), /^p\.mjs:3: plugin:limits threw TypeError: boom$/],
    ['leaves a rejection', plugin(`Promise.reject(new Error('late')); await read('app.json'); ${PASS}`), /late/],
    ['calls process.exit', plugin('console.log("bye"); process.exit(0);'), /exited with 0 before check.*"bye"/],
    ['waits for ever', plugin('await new Promise(() => {});'), /a promise that never settles/],
    ['returns nothing', plugin(''), /must return \{compared, problems/],
    ['returns no problems', plugin('return { compared: 1 };'), /problems: is required/],
    ['returns a problem without a key', plugin('return { compared: 1, problems: [{ message: "m" }] };'), /\[0\]\.key/],
    ['returns no plain data', plugin('return { compared: 1n, problems: [] };'), /no plain data/],
    ['compares nothing', plugin('return { compared: 0, problems: [] };'), /compared nothing/],
    ['hides an undeclared read', plugin(`await read('other.txt').catch(() => {}); ${PASS}`), undeclared],
    [
      'does not wait for an undeclared read',
      plugin(`extract({ path: 'other.txt', regex: '(.)' }); ${PASS}`),
      undeclared,
    ],
    ['globs what it did not declare', plugin(`await glob('*.txt'); ${PASS}`), undeclared],
    ['goes round read', plugin(`readFileSync('other.txt'); ${PASS}`, "import { readFileSync } from 'fs';"), undeclared],
    ['reads outside the root', plugin(`await read('src/../../a.go'); ${PASS}`), /a path inside the root/],
    ['misspells a query', plugin(`await extract({ path: 'src/a.go', cosnt: 'X' }); ${PASS}`), /Did you mean "const"/],
    [
      'extracts what is gone',
      plugin(`await extract({ path: 'src/a.go', regex: 'x=(.)' }); ${PASS}`),
      /matches nothing/,
    ],
  ])('leaves no verdict when it %s, whatever a finding says', async (_, source, cause) => {
    const result = await check(repoWith(source, { map: finding('limits:retries') }));
    expect(result).toMatchObject({ exitCode: 2, errors: [expect.stringMatching(cause)], stale_findings: [] });
  });

  test('is ended at its timeout, even in a blocking call', async () => {
    const blocked = plugin('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);');
    const result = await check(repoWith(blocked, { settings: { timeout: 0.5 } }));
    expect(result).toMatchObject({ exitCode: 2, errors: [expect.stringMatching(/ran over its timeout of 0\.5 s/)] });
  });
});

describe('from the command line', () => {
  test('a plugin sees no secret, and its printing leaves the JSON whole', () => {
    const repo = repoWith(
      plugin(
        `writeSync(1, '{"ok":\\n::error::no\\n');
        console.log(Object.values(process.env).filter((value) => value.includes('hidden')).length); ${PASS}`,
        "import { writeSync } from 'node:fs';",
      ),
    );
    const env = { INPUT_TOKEN: 'hidden-token', GITHUB_ENV: 'hidden', DATABASE_URL: 'hidden', LC_COPY: 'hidden-token' };
    const { status, json, stderr } = repo.cliWith({ env }, 'check', '--json');
    const printed = ['{"ok":', '::error::no', '0'].map((line) => `plugin:limits printed: ${line}`);
    expect([status, stderr, json().info]).toEqual([0, '', printed]);
  });

  test('--changed runs a plugin when its own file or one that it reads changed', () => {
    const repo = repoWith(tooMany).init();
    const statusAfter = (path: string) => {
      repo.git('checkout', '-q', '.');
      return repo.write({ [path]: `${repo.read(path)}\n` }).cli('check', '--changed', 'HEAD').status;
    };
    expect(['other.txt', 'src/b.go', 'p.mjs'].map(statusAfter)).toEqual([0, 1, 1]);
  });

  test("the shop's client must outwait its server", () => {
    const repo = Repo.shop().replace('web/src/api.ts', '10_000', '9_000');
    expect(repo.cli('check').status).toBe(0);
    const { status, json } = repo.replace('web/src/api.ts', '9_000', '8_999').cli('check', '--json');
    expect([status, json().new]).toMatchObject([
      1,
      [{ key: 'timeouts:checkout:8999<9000', link: 'web-orders', sides: [{ label: 'web' }, { label: 'api' }] }],
    ]);
  });
});
