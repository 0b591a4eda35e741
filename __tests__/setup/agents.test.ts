import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parse } from 'jsonc-parser';
import { runChange } from '../../src/run/change.js';
import { runCheck } from '../../src/run/run.js';
import { AGENT_NAMES, AGENTS } from '../../src/setup/agents.js';
import { withHooks } from '../../src/setup/hook-settings.js';
import { installAgents } from '../../src/setup/install.js';
import { addToJson, removeFromJson } from '../../src/setup/json-splice.js';
import { OverlayTree } from '../../src/tree/overlay-tree.js';
import { WorkTree } from '../../src/tree/work-tree.js';
import { files } from '../agents/support.js';
import { project, Repo } from '../support/repo.js';

const CLAUDE = '.claude/settings.json';
const GEMINI = '.gemini/settings.json';

/** Is every character of `before` still in `after`, in order? */
function onlyAdds(before, after) {
  let at = 0;
  return [...before].every((character) => (at = after.indexOf(character, at) + 1) > 0);
}

describe('agents', () => {
  test('a dry run writes nothing, a real one everything, and a second one nothing', () => {
    const repo = Repo.with(files());
    const paths = [
      ...AGENT_NAMES.map((agent) => AGENTS[agent].settings),
      ...['AGENTS.md', '.claude/skills/crossweft/SKILL.md', '.agents/skills/crossweft/SKILL.md'],
    ];
    expect(repo.cli('agents', '--dry-run').stdout).toContain(paths.map((path) => `would create ${path}`).join('\n'));
    expect(repo.git('status', '--short')).toBe('');
    expect(repo.cli('agents', '--json').json().files).toEqual(paths.map((path) => ({ path, status: 'created' })));
    expect(repo.read(paths.at(-1))).toBe(new Repo(project).read('skills/crossweft/SKILL.md'));
    repo.commit();
    expect(repo.cli('agents', '--agent', 'codex', '--agent', 'gemini').stdout).not.toMatch(/created|updated|claude/);
    expect(repo.git('status', '--short')).toBe('');
  });

  test.each([
    ['one line', '{"model":"x","hooks":{"Stop":[{"hooks":[{"type":"command","command":"make"}]}]}}'],
    ['a BOM, CRLF and tabs', '\ufeff{\r\n\t"env": { "A":1.0 },\r\n\t"hooks": {}\r\n}\r\n'],
    [
      'comments and a trailing comma',
      '// Ours.\n{\n    "a": [1,2], // é, ok\n    "hooks": {"Stop": [ /* none */ ],}, // last\n}',
    ],
  ])('settings with %s keep every byte', async (_, before) => {
    const notes = '# Notes\r\n\r\nNo final newline';
    const repo = new Repo().write({ [CLAUDE]: before, 'AGENTS.md': notes });
    await installAgents(repo.root, ['claude-code']);
    const after = repo.read(CLAUDE);
    expect(onlyAdds(before, after)).toBe(true);
    const errors = [];
    const { hooks } = parse(after.replace('\ufeff', ''), errors, { allowTrailingComma: before.includes(',}') });
    expect([errors, hooks.Stop.at(-1).hooks[0].command]).toEqual([[], 'crossweft hook claude-code stop']);
    expect(repo.read('AGENTS.md').startsWith(`${notes}\r\n\r\n<!-- crossweft:agents:start claude-code -->\r\n`)).toBe(
      true,
    );
    const again = await installAgents(repo.root, ['claude-code']);
    expect(again.files.map(({ status }) => status)).toEqual(['unchanged', 'unchanged', 'unchanged']);
  });

  test('a new agent.command replaces our hooks and leaves their neighbours', () => {
    const other = { type: 'command', command: 'linter hook claude-code stop' };
    const settings = JSON.parse(withHooks(undefined, 'claude-code', 'crossweft'));
    settings.hooks.Stop[0].hooks.push(other);
    const { hooks } = JSON.parse(withHooks(JSON.stringify(settings, null, 2), 'claude-code', 'bin/seams'));
    expect(
      Object.values(hooks).map((groups) => groups.flatMap((group) => group.hooks.map((hook) => hook.command))),
    ).toEqual([
      ['bin/seams hook claude-code session-start'],
      ['bin/seams hook claude-code post-edit'],
      [other.command, 'bin/seams hook claude-code stop'],
    ]);
  });

  test.each([
    [{ [GEMINI]: '{"hooks": ' }, '.gemini/settings.json:1: not valid JSON'],
    [{ [GEMINI]: '{\n"hooks": []}' }, '.gemini/settings.json:2: "hooks" must be an object'],
    [{ 'AGENTS.md': 'Mine.\n<!-- crossweft:agents:start -->\nMine too.' }, "AGENTS.md:2: Crossweft's block lacks its"],
    [{ 'crossweft.json': { agent: { command: 'npx -y crossweft' } } }, 'downloads Crossweft'],
    [{ 'crossweft.json': { agent: { command: 'npx github:crossweft/action#v1' } } }, 'downloads Crossweft'],
  ])('%j is refused, and nothing is written', async (some, message) => {
    const repo = new Repo().write(some);
    await expect(installAgents(repo.root, AGENT_NAMES)).rejects.toThrow(message);
    expect((await new WorkTree(repo.root).files()).all).toEqual(Object.keys(some));
  });

  test('splicing gives the value that was meant, in any layout', () => {
    const layout = fc.constantFrom(undefined, 2, '\t');
    fc.assert(
      fc.property(
        fc.array(fc.jsonValue({ maxDepth: 1 }), { maxLength: 4 }),
        fc.nat(),
        layout,
        (items, pick, indent) => {
          const text = addToJson(JSON.stringify({ items }, null, indent), ['items', -1], { a: [1] });
          const all = JSON.parse(JSON.stringify([...items, { a: [1] }]));
          expect(JSON.parse(text)).toEqual({ items: all });
          const index = pick % all.length;
          expect(JSON.parse(removeFromJson(text, ['items', index]))).toEqual({ items: all.toSpliced(index, 1) });
        },
      ),
    );
  });
});

describe('agent.harness', () => {
  const repo = new Repo().write(files({ agent: { harness: true } }));
  const installing = installAgents(repo.root, AGENT_NAMES);
  const edited = (path, from, to) => () => {
    expect(repo.read(path)).toMatch(from);
    return { [path]: repo.read(path).replace(from, to) };
  };

  test.each([
    ['nothing', () => ({}), []],
    ['another timeout', edited(CLAUDE, /"timeout": 300/, '"timeout": 90'), []],
    ["an older version's words", edited('AGENTS.md', /## Seams[^]*stays red\./, 'Older words.'), []],
    ["an older version's skill", () => ({ '.agents/skills/crossweft/SKILL.md': 'Older words.' }), []],
    ['a deleted file', () => ({ '.cursor/hooks.json': null }), ['agents:cursor:removed']],
    ['a deleted block', () => ({ 'AGENTS.md': 'Mine.' }), ['agents:instructions']],
    ['a renamed event', edited('.codex/hooks.json', /"Stop"/, '"Never"'), ['agents:codex:stop']],
    ['a muted command', edited(CLAUDE, /code stop/, 'code stop >/dev/null'), ['agents:claude-code:stop']],
    ['a matcher that misses', edited(GEMINI, /write_file\|/, ''), ['agents:gemini:post-edit']],
    ['a hook in the background', edited(CLAUDE, /"timeout": 300/, '"async": true'), ['agents:claude-code:stop']],
    ['no follow-ups', edited('.cursor/hooks.json', /"loop_limit": 5/, '"loop_limit": 0'), ['agents:cursor:stop']],
    ['broken JSON', edited(CLAUDE, /^\{/, ''), ['agents:claude-code:broken']],
    ['disableAllHooks', edited(CLAUDE, /^\{/, '{"disableAllHooks": true,'), [`agents:claude-code:disabled:${CLAUDE}`]],
    [
      'a disabled name',
      edited(GEMINI, /^\{/, '{"hooksConfig": {"disabled": ["crossweft-stop"]},'),
      [`agents:gemini:disabled:${GEMINI}`],
    ],
    [
      'a feature switch',
      () => ({ '.codex/config.toml': '[features]\nhooks = false\n' }),
      ['agents:codex:disabled:.codex/config.toml'],
    ],
  ])('%s', async (_, edit, keys) => {
    await installing;
    const { exitCode, verdict } = await runCheck({ tree: new OverlayTree(edit(), new WorkTree(repo.root)) });
    expect([exitCode, verdict.problems.map(({ key }) => key)]).toEqual([keys.length, keys]);
  });

  test('an agent that a change drops from the block is a weakening', async () => {
    const two = Repo.with(files({ agent: { harness: true } }));
    await installAgents(two.root, ['codex', 'gemini']);
    const base = two.commit();
    two.replace('AGENTS.md', 'start codex', 'start').write({ '.codex/hooks.json': null });
    const { status, review } = await runChange({ tree: two.root, base });
    expect([status, review.weakenings.map(({ message }) => message)]).toEqual([
      'pass',
      ['The hooks of Codex are no longer required.'],
    ]);
  });

  test('asks only for the agents that were installed', async () => {
    const one = new Repo().write(files({ agent: { harness: true } }));
    await installAgents(one.root, ['gemini']);
    expect((await runCheck({ tree: new WorkTree(one.root) })).status).toBe('pass');
  });
});
