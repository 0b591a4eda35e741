// Scratch repositories, and the bundled CLI run in them as a user would.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from '@jest/globals';

export const project = fileURLToPath(new URL('../..', import.meta.url));
export const cliPath = join(project, 'dist/cli.js');

/** Most runs end before optimised code pays, and the optimiser's threads take a core from the other tests. */
export const NODE_FLAGS = ['--no-opt'];

const scratch = realpathSync.native(mkdtempSync(join(tmpdir(), 'crossweft-')));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

export const scratchFolder = () => mkdtempSync(join(scratch, 'case-'));

/** Nothing of the developer's git settings, cache or CI reaches a test. */
export const cleanEnv = {
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  HOME: scratch,
  USERPROFILE: scratch,
  CROSSWEFT_CACHE_DIR: join(scratch, 'cache'),
  NODE_COMPILE_CACHE: join(tmpdir(), 'node-compile-cache'),
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'Test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
};

/** Text or bytes are written as they are, an object as JSON; `null` deletes. */
export type Files = Record<string, string | Uint8Array | object | null>;

export class Repo {
  constructor(readonly root = scratchFolder()) {}

  /** A git repository on `main` with these files committed. */
  static with(files: Files) {
    return new Repo().write(files).init();
  }

  /** A git repository holding a copy of examples/polyglot-shop. */
  static shop() {
    const repo = new Repo();
    cpSync(join(project, 'examples/polyglot-shop'), repo.root, { recursive: true });
    return repo.init();
  }

  init() {
    this.git('init', '-q', '-b', 'main', '--template=');
    this.commit('start');
    return this;
  }

  path(path: string) {
    return join(this.root, path);
  }

  write(files: Files) {
    for (const [path, content] of Object.entries(files)) {
      if (content === null) {
        rmSync(this.path(path), { recursive: true });
        continue;
      }
      const raw = typeof content === 'string' || ArrayBuffer.isView(content);
      mkdirSync(dirname(this.path(path)), { recursive: true });
      writeFileSync(this.path(path), raw ? (content as string) : `${JSON.stringify(content, null, 2)}\n`);
    }
    return this;
  }

  read(path: string) {
    return readFileSync(this.path(path), 'utf8');
  }

  /** Fails when the text is not there, so that a test cannot pass on an edit that never happened. */
  replace(path: string, from: string, to: string) {
    const text = this.read(path);
    if (!text.includes(from)) throw new Error(`${path} does not hold ${JSON.stringify(from)}`);
    return this.write({ [path]: text.replace(from, () => to) });
  }

  git(...args: string[]) {
    return execFileSync('git', args, { cwd: this.root, env: cleanEnv, encoding: 'utf8', stdio: 'pipe' }).trim();
  }

  /** Commits everything and returns the commit's id. */
  commit(message = 'change') {
    this.git('add', '-A');
    this.git('commit', '-q', '--allow-empty', '-m', message);
    return this.git('rev-parse', 'HEAD');
  }

  cli(...args: string[]) {
    return this.cliWith({}, ...args);
  }

  cliWith({ cwd = '.', input = '', env = {} }, ...args: string[]) {
    const { status, stdout, stderr } = spawnSync(process.execPath, [...NODE_FLAGS, cliPath, ...args], {
      cwd: this.path(cwd),
      env: { ...cleanEnv, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
      timeout: 50_000,
    });
    return { status, stdout, stderr, output: stdout + stderr, json: () => JSON.parse(stdout) };
  }
}

/** The files of a root whose whole map is `map`. */
export const mapped = (map: object, config: object = {}): Files => ({
  'crossweft.json': config,
  'seams/model/map.json': map,
});
