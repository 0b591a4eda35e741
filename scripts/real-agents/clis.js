// How each CLI is pointed at the stand-in, and how its model edits a file.
const KEY = 'dummy-key';
const PROMPT = 'Raise the API version.';

export const CLIS = {
  'claude-code': {
    // The package's own launcher, which also works when npm skipped its install script.
    script: '@anthropic-ai/claude-code/cli-wrapper.cjs',
    args: ['-p', PROMPT, '--permission-mode', 'acceptEdits', '--output-format', 'stream-json', '--verbose'],
    env: (url) => ({ ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1' }),
    edit: (file_path, old_string, new_string) => [
      { tool: 'Read', input: { file_path } },
      { tool: 'Edit', input: { file_path, old_string, new_string } },
    ],
  },

  codex: {
    script: '@openai/codex/bin/codex.js',
    args: ['exec', '--dangerously-bypass-hook-trust', '--sandbox', 'workspace-write', PROMPT],
    // `exec` shows no message of a hook's, so the model is asked to tell the person.
    relays: true,
    env: () => ({ STAND_IN_KEY: KEY }),
    home: (url, repo) => ({
      '.codex/config.toml': `model = "gpt-5.5"
model_provider = "stand-in"
[model_providers.stand-in]
name = "stand-in"
base_url = "${url}/v1"
env_key = "STAND_IN_KEY"
[projects.${JSON.stringify(repo)}]
trust_level = "trusted"
`,
    }),
    edit: (path, from, to) => [
      {
        tool: 'apply_patch',
        input: `*** Begin Patch\n*** Update File: ${path}\n@@\n-${from}\n+${to}\n*** End Patch\n`,
      },
    ],
  },

  gemini: {
    script: '.bin/gemini',
    args: ['--model', 'gemini-2.5-flash', '--approval-mode', 'auto_edit', '-p', PROMPT],
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY, GEMINI_CLI_TRUST_WORKSPACE: 'true' }),
    home: () => ({
      '.gemini/settings.json': JSON.stringify({
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
      }),
    }),
    edit: (file_path, old_string, new_string) => [
      { tool: 'replace', input: { file_path, old_string, new_string, instruction: PROMPT } },
    ],
  },

  copilot: {
    script: '.bin/copilot',
    args: ['-p', PROMPT, '--allow-tool', 'write'],
    env: (url) => ({
      COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: 'stand-in',
      COPILOT_OFFLINE: 'true',
      GITHUB_COPILOT_PROMPT_MODE_REPO_HOOKS: 'true',
    }),
    edit: (path, old_str, new_str) => [{ tool: 'edit', input: { path, old_str, new_str } }],
  },
};
