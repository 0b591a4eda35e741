// Each agent's own payloads, through the bundle.
import { describe, expect, test } from '@jest/globals';
import { Repo } from '../support/repo.js';
import { shop, version } from './support.js';

const MAP = expect.stringContaining('this repository has a seam map in seams/model: 2 seams with 2 guards.');
const TWIN = expect.stringContaining('you changed api (api/main.go). Re-read web/api.ts.');
const ORDERS = expect.stringMatching(/the check fails with 1 problem[^]*join:version:[0-9a-f]{8}/);
const RED = expect.stringContaining('the check is still red');
const PATCH = '*** Begin Patch\n*** Update File: api/main.go\n@@\n-a\n+b\n*** Add File: notes.txt\n+c\n*** End Patch\n';

const context = (hookEventName, additionalContext) => ({ hookSpecificOutput: { hookEventName, additionalContext } });
const block = { decision: 'block', reason: ORDERS };

function claudeStyle(repo, [start, edit, stop], tool) {
  const common = { session_id: repo.root, transcript_path: '/nowhere/transcript.jsonl', cwd: repo.root };
  return [
    [{ ...common, hook_event_name: start, source: 'startup' }, context(start, MAP)],
    [{ ...common, hook_event_name: edit, ...tool, tool_response: {} }, context(edit, TWIN)],
    [{ ...common, hook_event_name: stop, stop_hook_active: false }, block],
    [{ ...common, hook_event_name: stop, stop_hook_active: true }, { systemMessage: RED }],
  ];
}

// The payload and the whole reply at the start, after the edit, at the first stop and at the second.
const LOOPS = {
  'claude-code': (repo) =>
    claudeStyle(repo, ['SessionStart', 'PostToolUse', 'Stop'], {
      tool_name: 'Edit',
      tool_input: { file_path: repo.path('api/main.go'), old_string: '1', new_string: '2', replace_all: false },
    }),
  codex: (repo) =>
    claudeStyle(repo, ['SessionStart', 'PostToolUse', 'Stop'], {
      turn_id: '1',
      tool_name: 'apply_patch',
      tool_input: { command: PATCH },
    }),
  gemini: (repo) =>
    claudeStyle(repo, ['SessionStart', 'AfterTool', 'AfterAgent'], {
      tool_name: 'replace',
      tool_input: { file_path: 'api/main.go', old_string: '1', new_string: '2', instruction: 'Raise it.' },
    }),
  copilot: (repo) => {
    const common = { sessionId: repo.root, timestamp: 1790000000000, cwd: repo.root };
    const toolArgs = JSON.stringify({ path: repo.path('api/main.go'), old_str: '1', new_str: '2' });
    return [
      [{ ...common, source: 'new' }, { additionalContext: MAP }],
      [{ ...common, toolName: 'edit', toolArgs, toolResult: { resultType: 'success' } }, { additionalContext: TWIN }],
      [{ ...common, stopReason: 'end_turn', stop_hook_active: false }, block],
      [
        { ...common, stopReason: 'end_turn', stop_hook_active: true },
        { type: 'progress', message: RED },
      ],
    ];
  },
  cursor: (repo) => {
    const common = { conversation_id: repo.root, cursor_version: '2.4.0', workspace_roots: [repo.root] };
    const tool = { tool_name: 'Write', tool_input: { file_path: repo.path('api/main.go') }, cwd: repo.root };
    const stop = { ...common, hook_event_name: 'stop', status: 'completed' };
    return [
      [{ ...common, hook_event_name: 'sessionStart' }, { additional_context: MAP }],
      [{ ...common, hook_event_name: 'postToolUse', ...tool }, { additional_context: TWIN }],
      [{ ...stop, loop_count: 0 }, { followup_message: ORDERS }],
      [{ ...stop, loop_count: 1 }, { followup_message: expect.stringMatching(/Tell the user[^]*still red/) }],
    ];
  },
};

test.each(Object.keys(LOOPS))('%s is told, sent back and let go in its own dialect', (agent) => {
  const repo = shop();
  const events = ['session-start', 'post-edit', 'stop', 'stop'];
  for (const [index, [payload, reply]] of LOOPS[agent](repo).entries()) {
    const { status, stderr, json } = repo.cliWith({ input: JSON.stringify(payload) }, 'hook', agent, events[index]);
    expect({ status, stderr, reply: json() }).toEqual({ status: 0, stderr: '', reply });
    repo.write(version('2'));
  }
});

describe('the door', () => {
  const repo = shop().write(version('2'));
  const hook = (input, ...args) => repo.cliWith({ input }, ...args);

  test.each([
    ['claude-code', 'stop', ''],
    ['gemini', 'post-edit', '{}\n'],
  ])('%s %s is silent without a crossweft.json, whatever the input', (agent, event, stdout) => {
    expect(new Repo().cliWith({ input: 'nonsense' }, 'hook', agent, event)).toMatchObject({
      status: 0,
      output: stdout,
    });
  });

  test('an unreadable payload says that the seams were not checked', () => {
    const { status, json } = hook('{"cwd": ', 'hook', 'codex', 'stop');
    expect([status, json()]).toEqual([0, { systemMessage: expect.stringContaining('the seams were not checked') }]);
  });

  test.each([
    [['hook', 'vim', 'stop']],
    [['hook', 'codex', 'stop', '--fast']],
    [['--root', 'gone', 'hook', 'codex', 'stop']],
  ])('%j exits 1, which no agent takes for an order', (args) =>
    expect(hook('{}', ...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('not checked'),
    }),
  );

  test('--root names the root, and a BOM before the payload does no harm', () => {
    const reply = new Repo().cliWith({ input: '\ufeff{}' }, '--root', repo.root, 'hook', 'codex', 'stop').json();
    expect(reply).toEqual(block);
  });

  test("Copilot, running Claude Code's hooks beside its own, hears everything once", () => {
    const both = shop().write({ '.github/hooks/crossweft-hooks.json': '"crossweft hook copilot post-edit"' });
    const edit = { tool_name: 'Edit', tool_input: { path: both.path('api/main.go') } };
    const input = JSON.stringify({ session_id: 'a', timestamp: '2026-01-01T00:00:00.000Z', cwd: both.root, ...edit });
    const env = { COPILOT_PROJECT_DIR: both.root };
    expect(both.cliWith({ input, env }, 'hook', 'claude-code', 'post-edit')).toMatchObject({ status: 0, output: '' });
  });

  test('the help lists it', () => {
    expect(repo.cli('hook', '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('claude-code|codex'),
    });
  });
});
