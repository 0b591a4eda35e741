import { randomUUID } from 'node:crypto';
import { answerHook } from '../../src/agents/hook.js';
import { cleanEnv, mapped, Repo } from '../support/repo.js';

process.env.CROSSWEFT_CACHE_DIR = cleanEnv.CROSSWEFT_CACHE_DIR;
delete process.env.COPILOT_AGENT_PROMPT;
delete process.env.CLAUDE_PLUGIN_ROOT;

const point = (path, name) => ({ path, regex: `${name} = "(.*)"` });

export const versionJoin = {
  id: 'version',
  link: 'web-api',
  points: [point('api/main.go', 'Version'), point('web/api.ts', 'VERSION')],
};
export const limitJoin = { id: 'limit', points: [point('jobs/a.py', 'LIMIT'), point('jobs/b.rb', 'LIMIT')] };

export const map = {
  blocks: [
    { id: 'web', code: ['web'] },
    { id: 'api', code: ['api'] },
  ],
  links: [{ id: 'web-api', from: 'web', to: 'api', contract: { enforcement: 'duplicated' } }],
  joins: [versionJoin, limitJoin],
};

export const version = (value) => ({ 'api/main.go': `const Version = "${value}"\n` });

export const files = (config = {}) => ({
  ...mapped(map, config),
  ...version('1'),
  'web/api.ts': 'const VERSION = "1"\n',
  'jobs/a.py': 'LIMIT = "5"\n',
  'jobs/b.rb': 'LIMIT = "5"\n',
  'README.md': 'A shop.\n',
});

export const shop = (config = {}) => Repo.with(files(config));

export const under = (folder, some) =>
  Object.fromEntries(Object.entries(some).map(([path, content]) => [`${folder}/${path}`, content]));

/** One conversation with the hooks, in this process. Each call gives the printed object, or null for silence. */
export function conversation(repo, { agent = 'claude-code', cwd = '.' } = {}) {
  const id = randomUUID();
  const invocation = (root) => (root ? `crossweft --root ${root}` : 'crossweft');
  const call = async (event, fields = {}) => {
    const input = JSON.stringify({ session_id: id, cwd: repo.path(cwd), ...fields });
    return JSON.parse((await answerHook({ agent, event, input, invocation })) || 'null');
  };
  const context = (reply) => reply && reply.hookSpecificOutput.additionalContext;
  return {
    call,
    start: async (fields) => (agent === 'claude-code' ? context : Object)(await call('session-start', fields)),
    edited: async (path) =>
      context(await call('post-edit', { tool_name: 'Edit', tool_input: { file_path: repo.path(path) } })),
    stop: (fields) => call('stop', fields),
    again: () => call('stop', { stop_hook_active: true }),
  };
}
