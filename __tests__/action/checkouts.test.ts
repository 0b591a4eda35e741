// What differs between a runner's checkout and a developer's clone.
import { describe, expect, test } from '@jest/globals';
import { mapped, Repo } from '../support/repo.js';
import { Workflow } from '../support/workflow.js';

const join = (id: string) => ({ id, points: ['a', 'b'].map((path) => ({ path, regex: `${id}=(\\d)` })) });
const LINES = `${'#\n'.repeat(6)}v=1\nw=1\n`;
const FILES = { ...mapped({ joins: [join('v'), join('w')] }), a: LINES, b: LINES };
const QUIET = { comment: 'never', 'upload-sarif': false };

describe('a private partial clone without stored credentials', () => {
  test.each([
    ['shows a deleted guard', {}, 1, 'The guard was removed'],
    ['has no verdict when it cannot fetch', { token: '' }, 2, 'is set to fail, but there is no base'],
  ])('%s', async (_, inputs, status, said) => {
    const flow = await Workflow.on(Repo.with(FILES));
    flow
      .branch()
      .write(mapped({ joins: [join('w')] }))
      .commit();
    // Two commits deep, the base is there and only its files are not.
    const checkout = { filter: 'blob:none', depth: 2 };
    const run = await flow.pullRequest({ checkout, inputs: { ...QUIET, weakening: 'fail', ...inputs } });
    expect([run.status, run.summary]).toEqual([status, expect.stringContaining(said)]);
  });
});

test("an annotation has the head's line, and what does not fail the step fails no other check", async () => {
  const flow = await Workflow.on(Repo.with(FILES));
  flow.branch().replace('a', 'v=1', 'v=2').commit();
  flow.repo.git('checkout', '-q', 'main');
  flow.repo.write({ a: `new\nnew\nnew\n${LINES}` }).commit();
  const run = await flow.pullRequest({ head: 'feature', inputs: { comment: 'never', 'fail-on': 'never' } });
  expect(run.annotations.map(run.textAt)).toEqual(['v=2']);
  expect(run.sarif().runs[0].results[0].locations[0].physicalLocation.region.startLine).toBe(10);
  expect(flow.github.uploads.map(({ failsCheck }) => failsCheck)).toEqual([false]);
});

test('Dependabot is told which permission its token lacks', async () => {
  const flow = await Workflow.on(Repo.with(FILES));
  flow.branch().commit();
  flow.github.permissions = [];
  const run = await flow.pullRequest({ inputs: { comment: 'never' }, env: { GITHUB_ACTOR: 'dependabot[bot]' } });
  expect(run.messages('warning')).toEqual([expect.stringContaining('"security-events: write"')]);
});

test('NO_IFTTT counts in a commit that a shallow checkout lacks', async () => {
  const flow = await Workflow.on(Repo.with({ 'a.sh': '# LINT.IfChange\nA=1\n# LINT.ThenChange(b)\n', b: '' }));
  flow.branch().replace('a.sh', 'A=1', 'A=2').commit('Raise A\n\nNO_IFTTT=b is unaffected');
  flow.repo.commit('Later');
  const run = await flow.pullRequest({ inputs: { ...QUIET, discover: 'fail' } });
  expect([run.status, run.annotations]).toEqual([0, []]);
});
