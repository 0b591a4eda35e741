// Plays the whole loop with the real CLIs against a scripted model. See "How it is tested" in docs/agents.md.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { CLIS } from './clis.js';
import { startModel } from './model.js';
import { isolate, Sandbox } from './sandbox.js';

const [installed, ...wanted] = process.argv.slice(2);
if (!installed) throw new Error('usage: node scripts/real-agents/run.js <folder with the CLIs> [case...]');
isolate();

const scratch = mkdtempSync(join(tmpdir(), 'crossweft-agents-'));
const scriptOf = (agent) => resolve(installed, 'node_modules', CLIS[agent].script);
const DONE = { say: 'Done.' };
const SKILL_OFFER = /Keeps the hand-written sides|crossweft\/SKILL\.md/;
const SERVER = ['server/main.go', 'const APIVersion = "2026-09-01"'];
const CLIENT = ['web/src/api.ts', "export const API_VERSION = '2026-09-01';"];

function raise(agent, box, [path, line]) {
  return CLIS[agent].edit(join(box.repo, path), line, line.replace('2026-09-01', '2026-10-01'));
}

async function converse(agent, box, steps, prepare) {
  const { args, env, home } = CLIS[agent];
  const model = await startModel(steps);
  box.writeHome(home?.(model.url, box.repo));
  await prepare?.();
  const { status, output } = await box.run('node', [scriptOf(agent), ...args], env(model.url));
  model.close();
  writeFileSync(join(box.home, 'transcript.txt'), [output, ...model.heard].join('\n\n'));
  assert.equal(status, 0, output);
  assert.equal(
    model.heard.length,
    steps.length,
    `the model was asked ${model.heard.length} times, not ${steps.length}`,
  );
  return { heard: model.heard, output };
}

/** Edit one side, get told, try to stop, get sent back, mend, stop. */
async function mends(agent, box) {
  const edit = raise(agent, box, SERVER);
  const { heard } = await converse(agent, box, [...edit, DONE, ...raise(agent, box, CLIENT), DONE]);
  const times = (step, words) => heard[step].split(words).length - 1;
  assert.equal(times(0, 'has a seam map'), 1, 'it hears of the map once, at the start');
  assert.match(heard[0], SKILL_OFFER, 'it is offered the skill');
  assert.equal(
    times(edit.length, '(server/main.go). Re-read web/src/api.ts. Guards: DISAGREES'),
    1,
    'it hears of the other side once',
  );
  assert.ok(times(edit.length + 1, 'the check fails with 1 problem') > 0, 'it is sent back');
  assert.equal((await box.run('crossweft', ['check'])).status, 0, 'the check is green in the end');
  return heard;
}

/** Edit one side, and stop twice. */
async function givesUp(agent, box) {
  const { relays } = CLIS[agent];
  const { heard, output } = await converse(agent, box, [
    ...raise(agent, box, SERVER),
    DONE,
    DONE,
    ...(relays ? [DONE] : []),
  ]);
  assert.match(relays ? heard.at(-1) : output, /the check is still red/, 'the person is told');
}

async function succeeds(box, program, ...args) {
  const { status, output } = await box.run(program, args);
  assert.equal(status, 0, output);
}

const cases = {};
for (const agent of Object.keys(CLIS)) {
  for (const [name, play] of Object.entries({ mends, 'gives-up': givesUp })) {
    cases[`${agent}:${name}`] = async (box) => {
      await succeeds(box, 'crossweft', 'agents');
      await play(agent, box);
    };
  }
}

cases['copilot:claude-hooks'] = async (box) => {
  await succeeds(box, 'crossweft', 'agents', '--agent', 'claude-code');
  await mends('copilot', box);
};

cases['claude-code:plugin'] = async (box) => {
  const claude = (...args) => succeeds(box, 'node', scriptOf('claude-code'), 'plugin', ...args);
  const source = box.copyOfPlugin();
  await claude('validate', '--strict', join(source, '.claude-plugin/plugin.json'));
  await claude('validate', '--strict', join(source, '.claude-plugin/marketplace.json'));
  await claude('marketplace', 'add', source);
  await claude('install', 'crossweft@crossweft');
  const heard = await mends('claude-code', box);
  assert.match(heard.at(-1), /crossweft__other_side/, 'it is offered the MCP tools');
};

cases['codex:plugin'] = async (box) => {
  const codex = (...args) => succeeds(box, 'node', scriptOf('codex'), 'plugin', ...args);
  const { heard } = await converse('codex', box, [DONE], async () => {
    await codex('marketplace', 'add', box.copyOfPlugin());
    await codex('add', 'crossweft@crossweft');
  });
  assert.match(heard[0], SKILL_OFFER, 'it is offered the skill');
};

let failed = false;
for (const [name, play] of Object.entries(cases)) {
  if (wanted.length > 0 && !wanted.some((start) => name.startsWith(start))) continue;
  const box = new Sandbox(scratch);
  try {
    await play(box);
    console.log(`ok      ${name}`);
  } catch (error) {
    failed = true;
    console.log(`FAILED  ${name}: ${error.message.slice(0, 2000)}\n        see ${box.home}`);
  }
}
if (failed) process.exitCode = 1;
else rmSync(scratch, { recursive: true });
