// Runs the bundled Action the way GitHub's runner does: after a shallow checkout, and through its environment.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { git, GIT_ENV } from './git.js';
import { REPOSITORY } from './github.js';
import { annotationsOf, outputsOf } from './log.js';

const project = fileURLToPath(new URL('../..', import.meta.url));
const manifest = readFileSync(join(project, 'action.yml'), 'utf8');

/**
 * One job in the empty `folder`. `checkout` takes `ref`, `depth`, `path` and `filter` like actions/checkout;
 * with a filter, the repository is private and no credentials persist. `prepare` is a step between it and the Action.
 */
export async function runJob({ folder, github, event, inputs = {}, checkout = {}, prepare, env = {}, nodeFlags = [] }) {
  const workspace = join(folder, 'workspace');
  const temp = join(folder, 'temp');
  github.readOnly = event.name === 'pull_request' && event.payload.pull_request.head.repo?.full_name !== REPOSITORY;
  checkOut(github, workspace, { ref: event.sha, ...checkout });
  prepare?.(workspace);

  mkdirSync(temp);
  const file = (name, content = '') => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  const environment = {
    ...GIT_ENV,
    ...inputVariables(inputs, github.token),
    HOME: folder,
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION_REPOSITORY: 'crossweft/action',
    GITHUB_ACTION_REF: 'v1',
    GITHUB_ACTOR: 'octocat',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: checkout.filter ? github.url : 'https://github.example',
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ID: '1234',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify(event.payload)),
    GITHUB_REF: event.ref,
    GITHUB_SHA: event.sha,
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...env,
  };

  const main = join(project, /^ {2}main: (.+)$/m.exec(manifest)[1]);
  const step = spawn(process.execPath, [...nodeFlags, main], {
    cwd: workspace,
    env: environment,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const [stdout, stderr, [status]] = await Promise.all([text(step.stdout), text(step.stderr), once(step, 'close')]);
  const log = stdout + stderr;
  return {
    status,
    log,
    workspace,
    annotations: annotationsOf(log),
    /** The text that GitHub shows an annotation under: on a pull request that of its head, not of the merge. */
    textAt: ({ file, line }) =>
      git(github.origin, 'show', `${event.payload.pull_request?.head.sha ?? event.sha}:${file}`).split('\n')[line - 1],
    outputs: outputsOf(readFileSync(environment.GITHUB_OUTPUT, 'utf8')),
    summary: readFileSync(environment.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}

function checkOut({ origin, url }, workspace, { ref, depth = 1, path = '.', filter }) {
  const folder = join(workspace, path);
  mkdirSync(folder, { recursive: true });
  git(folder, 'init', '--quiet', '--template=');
  git(folder, 'remote', 'add', 'origin', pathToFileURL(origin).href);
  const extent =
    depth === 0 ? ['origin', ref, '+refs/heads/*:refs/remotes/origin/*'] : [`--depth=${depth}`, 'origin', ref];
  if (filter) git(origin, 'config', 'uploadpack.allowFilter', 'true');
  git(folder, 'fetch', '--quiet', '--no-tags', ...(filter ? [`--filter=${filter}`] : []), ...extent);
  git(folder, 'checkout', '--quiet', '--detach', 'FETCH_HEAD');
  if (filter) git(folder, 'remote', 'set-url', 'origin', `${url}/${REPOSITORY}.git`);
}

/** Every input of action.yml, with its default unless given. */
function inputVariables(given, token) {
  const section = manifest.slice(manifest.indexOf('\ninputs:'), manifest.indexOf('\noutputs:'));
  const declared = [...section.matchAll(/^ {2}([\w-]+):\n.*\n(?: {4}default: '?(.*?)'?$)?/gm)];
  const defaults = Object.fromEntries(declared.map(([, name, value = '']) => [name, value]));
  const unknown = Object.keys(given).find((name) => !(name in defaults));
  if (unknown) throw new Error(`action.yml has no input "${unknown}"`);
  const inputs = Object.entries({ ...defaults, token, ...given });
  return Object.fromEntries(inputs.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]));
}
