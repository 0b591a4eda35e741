import { execSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { validateConfig, validateMap } from '../../src/map/validate.js';
import { withHooks } from '../../src/setup/hook-settings.js';
import { shop, version } from '../agents/support.js';
import { cleanEnv, project, Repo } from '../support/repo.js';

const own = new Repo(project);
const json = (path) => JSON.parse(own.read(path));
const plugin = json('.claude-plugin/plugin.json');

test("the plugins have the package's version, without which users get no update", () => {
  const { version } = json('package.json');
  expect([plugin.version, json('.codex-plugin/plugin.json').version]).toEqual([version, version]);
});

test('the Claude Code plugin has the hooks that "agents" installs, on its own bundle', () => {
  const installed = withHooks(undefined, 'claude-code', 'node "${CLAUDE_PLUGIN_ROOT}/dist/cli.js"');
  expect(plugin.hooks).toEqual(JSON.parse(installed).hooks);
  const command = plugin.hooks.Stop[0].hooks[0].command.replace('${CLAUDE_PLUGIN_ROOT}', project);
  const printed = execSync(command, { cwd: shop().write(version('2')).root, env: cleanEnv, input: '{}' });
  expect(JSON.parse(printed.toString()).decision).toBe('block');
});

test('the skill has valid front matter, and its example is a valid map', () => {
  const skill = own.read('skills/crossweft/SKILL.md');
  const { name, description } = parse(skill.split('---\n')[1]);
  expect(name).toBe('crossweft');
  expect(description.length).toBeLessThanOrEqual(1024);
  const text = /```json\n([^]*?)```/.exec(skill)[1];
  expect(validateMap(validateConfig('{}'), [{ path: 'map.json', text }]).joins).toHaveLength(1);
});

(process.platform === 'win32' ? test.skip : test)('the pre-commit hook runs the check from a bare clone', () => {
  const [{ entry, language, pass_filenames }] = parse(own.read('.pre-commit-hooks.yaml'));
  expect([language, pass_filenames]).toEqual(['script', false]);
  expect(execSync(own.path(entry), { cwd: shop().root, env: cleanEnv }).toString()).toContain('RESULT: PASS');
});
