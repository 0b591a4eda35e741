import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import { project, Repo, type Files } from '../support/repo.js';
import { faultsOf } from '../support/sarif.js';
import { Workflow } from '../support/workflow.js';
import { BUMP, list, MARKER, NO_UPLOAD, OFFLINE, placesIn, proposing, seamFiles } from './seam.js';

describe('the shop', () => {
  test('five one-sided changes each fail their guard, on the changed line', async () => {
    const flow = await Workflow.on(Repo.shop());
    flow
      .branch()
      .replace('web/src/api.ts', '2026-09-01', '2026-10-01')
      .replace('server/main.go', 'type Order struct {\n', 'type Order struct {\n\tNote string `json:"note"`\n')
      .replace('worker/worker.py', '    CANCELLED =', '    REFUNDED = "refunded"\n    CANCELLED =')
      .replace('worker/worker.py', 'TOKEN =', 'CARRIER = os.environ["SHOP_CARRIER"]\nTOKEN =')
      .replace('server/pricing.go', 'math.Round', 'math.Floor')
      .commit();
    const run = await flow.pullRequest();

    expect(run.status).toBe(1);
    expect(run.outputs).toMatchObject({ result: 'fail', problems: '5' });
    const expected = [
      ['join:api-version', 'web/src/api.ts:3', 'server/main.go:14'],
      ['set:order-fields', 'server/main.go:29', 'web/src/api.ts:10'],
      ['set:worker-statuses', 'worker/worker.py:19', 'server/main.go:19'],
      ['set:env-worker-vars', 'worker/worker.py:10', '.env.example:'],
      ['pair:price-rounding', 'server/pricing.go:12', 'web/src/pricing.ts:'],
    ];
    expect(run.report().new.map(({ guard }) => guard)).toEqual(expected.map(([guard]) => guard));
    const [upload] = flow.github.uploads;
    expect(upload).toMatchObject({ ref: 'refs/pull/7/merge', commit: run.event.sha, sarif: run.sarif() });
    expect(faultsOf(upload.sarif)).toEqual([]);
    expect(placesIn(upload.sarif)).toEqual(expected.map(([, place]) => place));
    const annotated = run.annotations.filter(({ file }) => file).map(({ file, line }) => `${file}:${line}`);
    expect(annotated.sort()).toEqual(expected.map(([, place]) => place).sort());
    expected.forEach(([guard, , other], index) => {
      expect(upload.sarif.runs[0].results[index].message.text).toContain(`Re-read [${other}`);
      expect(run.comment).toContain(guard);
    });
    expect(run.comment).toContain(`(https://github.example/acme/shop/blob/${run.event.sha}/server/main.go#L14)`);
    expect(run.comment).toBe(`${MARKER}\n${run.summary}`);
  });

  test('the demo shows the comment', () => {
    const { status, stdout } = spawnSync(process.execPath, ['scripts/demo.js'], { cwd: project, encoding: 'utf8' });
    expect(status).toBe(0);
    expect(stdout).toContain('| web | `web/src/api.ts:3` | `2026-09-01` | `2026-09-01` |');
  });
});

describe('the comment', () => {
  test('is kept in place through red, no verdict and green, and written only when it differs', async () => {
    const flow = await proposing();
    const red = await flow.pullRequest();
    expect(red.writes).toEqual(['POST code-scanning/sarifs', 'POST issues/7/comments']);
    const [first, second] = flow.github.requests.filter(({ method }) => method === 'POST');
    expect(second.at - first.at).toBeGreaterThanOrEqual(990);
    expect((await flow.run(red.event, { inputs: NO_UPLOAD })).writes).toEqual([]);

    flow.repo.write({ 'seams/model/extra.json': '{\n  "joins": [],\n  "sest": []\n}' }).commit();
    const broken = await flow.pullRequest();
    expect([broken.status, broken.writes]).toEqual([2, ['PATCH issues/comments/1']]);
    expect(broken.comment).toContain('no verdict');
    expect(broken.outputs).toMatchObject({ result: 'error', 'sarif-file': '' });
    expect(broken.annotations[0]).toMatchObject({ level: 'error', file: 'seams/model/extra.json', line: '3' });
    expect(broken.log).not.toMatch(/^\s+at /m);

    flow.repo.git('reset', '--hard', 'main');
    flow.repo.write({ 'README.md': 'Hello' }).commit();
    const green = await flow.pullRequest();
    expect([green.status, green.annotations]).toEqual([0, []]);
    expect(green.comment).toContain('✅');
    expect(flow.github.comments).toHaveLength(1);
    expect(placesIn(flow.github.uploads.at(-1).sarif)).toEqual([]);
  });

  test('is found on page 3, below a quotation, a copy and other comments of the same bot', async () => {
    const flow = await proposing();
    const { github } = flow;
    // GraphQL may name a bot without the suffix that REST gives it.
    github.graphqlLogin = 'github-actions';
    const add = (user, body: string) => github.comments.push({ id: github.comments.length + 1, issue: 7, user, body });
    add(github.viewer, `> ${MARKER}\n> quoted`);
    add({ login: 'mallory', type: 'User' }, `${MARKER}\ncopied`);
    add(github.viewer, '<!-- crossweft:comment crossweft%2Fother -->\nanother root');
    while (github.comments.length < 230) add(github.viewer, 'Coverage is fine.');
    add(github.viewer, `${MARKER}\nold`);
    expect((await flow.pullRequest({ inputs: NO_UPLOAD })).writes).toEqual(['PATCH issues/comments/231']);
  });

  test.each([
    ['auto', { 'logo.png': new Uint8Array([137, 80, 0, 1]) }, []],
    ['always', { 'logo.png': new Uint8Array([137, 80, 0, 1]) }, ['POST issues/7/comments']],
    ['never', BUMP, []],
  ])('with comment: %s', async (comment, change, writes) => {
    const run = await (await proposing(change)).pullRequest({ inputs: { ...NO_UPLOAD, comment } });
    expect(run.writes).toEqual(writes);
    expect(run.outputs['touched-seams']).toBe(change === BUMP ? '1' : '0');
    expect(run.summary).toContain('Crossweft');
  });
});

describe('where an alert sits', () => {
  test('a deletion is on the nearest surviving line, and older drift stays on its first side', async () => {
    const change = { 'right.txt': list('a', 'b', 'd'), 'client.conf': '# edited\n\nversion=2\n' };
    const flow = await proposing(change, BUMP);
    const run = await flow.pullRequest({ inputs: { ...OFFLINE, 'fail-on': 'introduced' } });
    expect(placesIn(run.sarif())).toEqual(['right.txt:2', 'server.conf:2']);
    expect(run.annotations.map(({ level, file }) => [level, file])).toEqual([
      ['error', 'right.txt'],
      ['warning', 'server.conf'],
      ['error', undefined],
    ]);
  });

  test('a file that was only deleted or only renamed is reported at what is left', async () => {
    const flow = await proposing({ 'client.conf': null, 'right.txt': null, 'moved.txt': list('a', 'b', 'c', 'd') });
    const run = await flow.pullRequest({ inputs: NO_UPLOAD });
    expect([run.status, run.outputs['touched-seams']]).toEqual([1, '2']);
    expect(placesIn(run.sarif()).map((place) => place.split(':')[0])).toEqual(['server.conf', 'seams/model/map.json']);
    expect(faultsOf(run.sarif())).toEqual([]);
    expect(run.comment).not.toMatch(/blob\/\w+\/(client\.conf|right\.txt)/);
  });

  test('paths start at the repository, whatever the root, the checkout and the line ends', async () => {
    const inRoot = (files: Files) =>
      Object.fromEntries(Object.entries(files).map(([path, content]) => [`apps/café shop/${path}`, content]));
    const crlf = (value: number) => ({ 'client.conf': `# client\r\n\r\nversion=${value}\r\n` });
    const flow = await Workflow.on(Repo.with(inRoot({ ...seamFiles(), ...crlf(1) })));
    flow
      .branch()
      .write(inRoot(crlf(2)))
      .commit();
    const run = await flow.pullRequest({ checkout: { path: 'src' }, inputs: { root: './src/apps/café shop/' } });

    const encoded = 'apps/caf%C3%A9%20shop';
    expect(run.annotations[0]).toMatchObject({ file: 'apps/café shop/client.conf', line: '3', col: '9' });
    expect(placesIn(run.sarif())).toEqual([`${encoded}/client.conf:3`]);
    expect(run.sarif().runs[0].automationDetails.id).toBe('crossweft/apps/café shop/');
    expect(flow.github.uploads[0].errors).toEqual([]);
    expect(run.comment).toContain(`/blob/${run.event.sha}/${encoded}/server.conf#L2)`);
    expect(run.comment).toMatch(/^<!-- crossweft:comment crossweft%2Fapps%2Fcaf%C3%A9%20shop -->\n/);
  });
});

describe('limits and hostile text', () => {
  test('over 5,000 problems fit everywhere, and each place says what it left out', async () => {
    const many = Array.from({ length: 5003 }, (_, index) => `member_${index}_${'é'.repeat(40)}`);
    const flow = await proposing({ ...BUMP, 'left.txt': list('a', 'b', 'c', 'd', ...many) });
    const run = await flow.pullRequest();

    expect([run.status, run.outputs.problems, run.report().new.length]).toEqual([1, '5004', 5004]);
    expect(Buffer.byteLength(run.comment!)).toBeLessThan(61_000);
    expect(Buffer.byteLength(run.summary)).toBeLessThan(1 << 20);
    for (const markdown of [run.comment, run.summary]) expect(markdown).toMatch(/and \d+ more/);
    expect(run.messages('error')).toHaveLength(10);
    expect(run.messages('notice')).toEqual([expect.stringContaining('4995 more annotations')]);
    expect(run.messages('warning')).toEqual([expect.stringContaining('leaves out 4 problems')]);
    const [{ sarif, errors }] = flow.github.uploads;
    expect([sarif.runs[0].results.length, errors]).toEqual([5000, []]);
    expect(sarif.runs[0].invocations[0].toolExecutionNotifications[0].message.text).toContain('leaves out 4');
  });

  test('a value stays text in the log, the annotations, the SARIF and the comment', async () => {
    const value = '`a` | @octocat </details> ::error::boom ##[error]boom [x](9) {0} 100%0A';
    const flow = await proposing({ 'client.conf': `version=${value}\n`, 'left.txt': list('a', 'b', 'c', 'd', value) });
    const run = await flow.pullRequest();

    expect(run.annotations.map(({ level, file }) => [level, file])).toEqual([
      ['error', 'client.conf'],
      ['error', 'left.txt'],
      ['error', undefined],
    ]);
    expect(run.annotations[0].message).toContain('::error::boom ##\\[error]boom [x](9) {0} 100%0A');
    expect(faultsOf(run.sarif())).toEqual([]);
    expect(run.sarif().runs[0].results[0].message.text).toContain('\\[x\\](9) {{0}}');
    const outsideCode = run.comment!.replace(/^(`{3,})[^]*?^\1/gm, '').replace(/(`+)(?!`).*?[^`]\1(?!`)/g, '');
    expect(outsideCode).not.toMatch(/@octocat|boom/);
    expect(run.comment).toContain('@octocat');
  });
});
