import { afterEach, describe, expect, test } from '@jest/globals';
import { withHooks } from '../../src/setup/hook-settings.js';
import { cleanEnv, mapped, Repo } from '../support/repo.js';
import { conversation, files, limitJoin, map, shop, under, version, versionJoin } from './support.js';

const sentBack = (words = 'the check fails') => ({ decision: 'block', reason: expect.stringContaining(words) });
const told = (words = 'the check is still red') => ({ systemMessage: expect.stringContaining(words) });
const MAP = 'seams/model/map.json';

async function started(repo = shop(), options = {}) {
  const talk = conversation(repo, options);
  await talk.start();
  return { repo, talk };
}

afterEach(() => {
  process.env.CROSSWEFT_CACHE_DIR = cleanEnv.CROSSWEFT_CACHE_DIR;
  delete process.env.COPILOT_AGENT_PROMPT;
  delete process.env.CLAUDE_PLUGIN_ROOT;
});

describe('the loop', () => {
  test('without progress it ends after one round, and stays ended', async () => {
    const { repo, talk } = await started();
    expect(await talk.stop()).toBeNull();
    repo.write(version('2'));
    expect([await talk.stop(), await talk.again(), await talk.stop()]).toEqual([sentBack(), told(), told()]);
  });

  test('progress earns another round, green is silent, and the same drift is then new again', async () => {
    const { repo, talk } = await started();
    repo.write({ ...version('2'), 'jobs/a.py': 'LIMIT = "6"' });
    expect(await talk.stop()).toEqual(sentBack('2 problems'));
    repo.write({ 'jobs/b.rb': 'LIMIT = "6"' });
    expect(await talk.again()).toEqual(sentBack('1 problem.'));
    repo.write(version('1'));
    expect(await talk.again()).toBeNull();
    repo.write(version('2'));
    expect(await talk.stop()).toEqual(sentBack());
  });

  test('four rounds in a row at most; the next turn starts anew', async () => {
    const { repo, talk } = await started();
    const replies = [];
    for (const value of [2, 3, 4, 5, 6, 7]) replies.push(await (repo.write(version(value)), talk.again()));
    expect(replies).toEqual([sentBack(), sentBack(), sentBack(), sentBack(), told(), told()]);
    repo.write(version(8));
    expect(await talk.stop()).toEqual(sentBack());
  });

  test('two agents at once do not share a loop', async () => {
    const repo = shop();
    const talks = (await Promise.all([started(repo), started(repo)])).map(({ talk }) => talk);
    repo.write(version('2'));
    expect(await Promise.all(talks.map((talk) => talk.stop()))).toEqual([sentBack(), sentBack()]);
    expect(repo.git('status', '--short')).toBe('M api/main.go');
  });

  test("an agent is only told of another's edit, until it changes a file of that seam itself", async () => {
    const repo = shop();
    const [{ talk: author }, { talk: other }] = [await started(repo), await started(repo)];
    repo.write(version('2'));
    await author.edited('api/main.go');
    expect([await author.stop(), await other.stop()]).toEqual([sentBack(), told('edits of another conversation')]);
    repo.write({ 'web/api.ts': 'const VERSION = "3"' });
    expect(await other.stop()).toEqual(sentBack());
  });

  test('it answers for the edits of a conversation that has no start, such as a subagent', async () => {
    const { repo, talk } = await started();
    await conversation(repo.write(version('2'))).edited('api/main.go');
    expect(await talk.stop()).toEqual(sentBack());
  });

  test('its orders do not offer an exception as a way out', async () => {
    const side = (path) => ({ paths: [path], regex: '^(\\w+)' });
    const { repo, talk } = await started(
      Repo.with({ ...mapped({ sets: [{ id: 's', left: side('a'), right: side('b') }] }), a: 'x', b: 'x' }),
    );
    repo.write({ a: 'x\ny' });
    const { reason } = await talk.stop();
    expect([reason.includes('→ Add it to the other side'), reason.includes('"allow"')]).toEqual([true, false]);
  });

  test("the plugin leaves it to the project's hooks, but only where those run", async () => {
    const repo = shop().write({ '.claude/settings.json': withHooks(undefined, 'claude-code', 'crossweft') });
    const both = (await started(repo)).talk;
    process.env.CLAUDE_PLUGIN_ROOT = 'plugin';
    const alone = (await started(repo)).talk;
    repo.write(version('2'));
    expect([await both.edited('api/main.go'), await both.stop(), await alone.stop()]).toEqual([null, null, sentBack()]);
  });

  test('"warn" only tells', async () => {
    const { repo, talk } = await started(shop({ agent: { stop: 'warn' } }));
    repo.write(version('2'));
    expect(await talk.stop()).toEqual(told());
  });

  test.each([
    ['a broken map', { [MAP]: '{' }],
    ['a deleted config', { 'crossweft.json': null }],
  ])('%s is no verdict: sent back, then told', async (_, edit) => {
    const { repo, talk } = await started();
    repo.write(edit);
    expect([await talk.stop(), await talk.again()]).toEqual([sentBack('no verdict'), told('no verdict')]);
  });

  test('a map that is still empty is only told; one that the agent emptied is not', async () => {
    expect(await (await started(Repo.with({ 'crossweft.json': {} }))).talk.stop()).toEqual(told('compares nothing'));
    const { repo, talk } = await started();
    repo.write({ [MAP]: {} });
    expect(await talk.stop()).toEqual({ ...sentBack('no verdict'), ...told('weakened') });
  });

  test('where nothing can be stored, it is sent back once a turn', async () => {
    const repo = shop().write(version('2'));
    process.env.CROSSWEFT_CACHE_DIR = repo.path('README.md/cache');
    const { talk } = await started(repo);
    expect([await talk.stop(), await talk.again()]).toEqual([sentBack(), told()]);
  });
});

describe('with no channel to the person', () => {
  const followUp = (words) => ({ followup_message: expect.stringContaining(words) });

  test('the last follow-up asks the agent to tell them', async () => {
    const { repo, talk } = await started(shop(), { agent: 'cursor' });
    const replies = [];
    for (const round of [0, 1, 2, 3, 4, 5]) {
      repo.write(version(round + 2));
      replies.push(await talk.stop({ status: 'completed', loop_count: round }));
    }
    expect(replies).toEqual([...Array(4).fill(followUp('Mend this')), followUp('Tell the user'), null]);
  });

  test('a turn that the person broke off is left alone', async () => {
    const { repo, talk } = await started(shop(), { agent: 'cursor' });
    repo.write(version('2'));
    expect(await talk.stop({ status: 'aborted', loop_count: 0 })).toBeNull();
  });

  test.each([
    ['exec', sentBack('Tell the user')],
    ['cli', told()],
  ])('Codex started as %s', async (source, last) => {
    const { repo, talk } = await started(new Repo().write(files()), { agent: 'codex' });
    repo.write({ ...version('2'), 'rollout.jsonl': JSON.stringify({ type: 'session_meta', payload: { source } }) });
    const fields = { transcript_path: repo.path('rollout.jsonl') };
    expect([await talk.stop(fields), await talk.stop({ ...fields, stop_hook_active: true })]).toEqual([
      sentBack(),
      last,
    ]);
  });

  test("Copilot's cloud agent is one of these", async () => {
    process.env.COPILOT_AGENT_PROMPT = 'Raise the version.';
    const { repo, talk } = await started(shop(), { agent: 'copilot' });
    repo.write(version('2'));
    const replies = [await talk.stop(), await talk.again(), await talk.again()];
    expect(replies).toEqual([sentBack(), sentBack('Tell the user'), null]);
  });
});

describe('drift from before the conversation', () => {
  test('is only told, until the agent changes one of its files', async () => {
    const { repo, talk } = await started(shop().write(version('2')));
    repo.write({ 'README.md': 'More.' });
    expect(await talk.stop()).toEqual(told('1 problem from before this conversation'));
    repo.replace('web/api.ts', '\n', '\n// A remark.\n');
    expect(await talk.stop()).toEqual(sentBack('join:version'));
  });

  test("is left out of what the agent must mend, and a resume does not add the agent's own to it", async () => {
    const { repo, talk } = await started(shop().write(version('2')));
    repo.write({ 'jobs/a.py': 'LIMIT = "6"' }).commit();
    await talk.start({ source: 'compact' });
    const { reason } = await talk.stop();
    expect(reason.match(/join:\w+/g)).toEqual(['join:limit']);
  });

  test("counts as the agent's when the start went unseen", async () => {
    expect(await conversation(Repo.with({ ...files(), ...version('2') })).stop()).toEqual(sentBack());
  });
});

describe('edits of the map', () => {
  test.each([true, false])('a removed guard is told (committed: %s)', async (committed) => {
    const { repo, talk } = await started();
    repo.write({ 'jobs/a.py': 'LIMIT = "6"', [MAP]: { ...map, joins: [versionJoin] } });
    if (committed) repo.commit();
    expect(await talk.stop()).toEqual({
      systemMessage: expect.stringMatching(/the map was weakened.*\n- join:limit: /),
    });
  });

  test('it is told outside git too, and against HEAD when the start went unseen', async () => {
    const weaker = { [MAP]: { ...map, joins: [versionJoin] } };
    const { repo, talk } = await started(new Repo().write(files()));
    repo.write(weaker);
    expect([await talk.stop(), await conversation(shop().write(weaker)).stop()]).toEqual([
      told('weakened'),
      told('weakened'),
    ]);
  });

  test('a map that did not load at the start is compared with the committed one', async () => {
    const { repo, talk } = await started(shop().write({ [MAP]: '{' }));
    repo.write({ [MAP]: { ...map, joins: [versionJoin] } }).commit();
    expect(await talk.stop()).toEqual(told('join:limit: The guard was removed.'));
  });

  test('what the person had weakened before is no news, nor is a new guard', async () => {
    const { repo, talk } = await started(shop().write({ [MAP]: { ...map, joins: [versionJoin] } }));
    repo.write({ 'seams/model/more.json': { joins: [{ ...limitJoin, id: 'other' }] } });
    expect(await talk.stop()).toBeNull();
  });

  test.each([true, false])('a map that follows a moved file is no news (staged: %s)', async (staged) => {
    const { repo, talk } = await started();
    repo.write({ 'jobs/c.py': repo.read('jobs/a.py'), 'jobs/a.py': null }).replace(MAP, 'jobs/a.py', 'jobs/c.py');
    if (staged) repo.git('add', '-A');
    expect(await talk.stop()).toBeNull();
  });

  test('a finding that turns the check green is told', async () => {
    const { repo, talk } = await started();
    expect(repo.write(version('2')).cli('baseline', '--owner', 'me', '--next-step', 'later').status).toBe(0);
    expect(await talk.stop()).toEqual({
      systemMessage: expect.stringMatching(/weakened.*\n- join:version: Finding [^\n]*$/),
    });
  });

  test('a finding whose key only follows a rename is not', async () => {
    const repo = shop().write(version('2'));
    repo.cli('baseline', '--owner', 'ann', '--next-step', 'Mend it.');
    repo.commit();
    const { talk } = await started(repo);
    repo.git('mv', 'web/api.ts', 'web/client.ts');
    expect([repo.cli('fix').status, await talk.stop()]).toEqual([0, null]);
  });

  test('an attestation is told', async () => {
    const regions = ['a.go', 'b.ts'].map((path) => ({ path, whole_file: true }));
    const { repo, talk } = await started(
      Repo.with({ ...mapped({ pairs: [{ id: 'fee', regions }] }), 'a.go': 'a', 'b.ts': 'b' }),
    );
    repo.write({ 'a.go': 'c' });
    expect(await talk.stop()).toEqual(sentBack('crossweft attest fee --reason'));
    expect(repo.cli('attest', 'fee', '--reason', 'Both round up.').status).toBe(0);
    expect(await talk.again()).toEqual(told('Please review:\n- pair:fee was attested: "Both round up.".'));
  });
});

describe('a monorepo', () => {
  test('a root is checked once it changes, even by the shell; its old drift is only told', async () => {
    const drifted = { ...files(), ...version('2') };
    const repo = Repo.with({ ...under('one', drifted), ...under('two', drifted) });
    const talk = conversation(repo);
    expect(await talk.start()).toContain('these folders have a seam map of their own: one, two.');
    expect(await talk.stop()).toBeNull();
    repo.write({ 'two/jobs/a.py': 'LIMIT = "6"' }).commit();
    const { reason } = await talk.stop();
    expect(reason.match(/join:\w+/g)).toEqual(['join:limit']);
    expect(reason).toContain(`crossweft --root ${repo.path('two')} check`);
  });

  test('outside git, the roots of the edited files are checked', async () => {
    const { repo, talk } = await started(new Repo().write(under('one', files())));
    repo.write(under('one', version('2')));
    await talk.edited('one/api/main.go');
    expect(await talk.stop()).toEqual(sentBack());
  });
});
