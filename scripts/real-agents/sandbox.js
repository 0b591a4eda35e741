import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { project } from '../runtime-files.js';

const SYSTEM_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';
const INSIDE = 'CROSSWEFT_IN_NAMESPACE';

/** Starts this script again with an empty environment, in a network namespace of its own. Returns only in there. */
export function isolate() {
  if (!process.env[INSIDE]) {
    const args = ['--user', '--map-root-user', '--net', ...process.argv];
    const { status, error } = spawnSync('unshare', args, {
      env: { PATH: SYSTEM_PATH, [INSIDE]: '1' },
      stdio: 'inherit',
    });
    if (error) console.error(`This needs Linux's unshare: ${error.message}`);
    process.exit(status ?? 1);
  }
  execFileSync('ip', ['link', 'set', 'lo', 'up']);
  if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('the namespace has more than loopback');
}

/** A scratch home and a copy of the example shop, with `crossweft` on the PATH. */
export class Sandbox {
  constructor(scratch) {
    const folder = mkdtempSync(join(scratch, 'case-'));
    [this.home, this.repo, this.bin] = ['home', 'shop', 'bin'].map((name) => join(folder, name));
    for (const each of [this.home, this.bin]) mkdirSync(each);
    symlinkSync(process.execPath, join(this.bin, 'node'));
    symlinkSync(join(project, 'dist/cli.js'), join(this.bin, 'crossweft'));
    cpSync(join(project, 'examples/polyglot-shop'), this.repo, { recursive: true });
    this.env = { PATH: `${this.bin}:${SYSTEM_PATH}`, HOME: this.home, TMPDIR: folder };
    const git = (...args) => execFileSync('git', args, { cwd: this.repo, env: this.env });
    git('init', '-q', '-b', 'main');
    git('add', '-A');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'start');
  }

  /** What a user's clone of this repository holds of the plugins. */
  copyOfPlugin() {
    const copy = join(this.home, 'plugin');
    for (const path of ['.claude-plugin', '.codex-plugin', 'skills', 'dist', 'package.json']) {
      cpSync(join(project, path), join(copy, path), { recursive: true });
    }
    return copy;
  }

  writeHome(files = {}) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.home, path)), { recursive: true });
      writeFileSync(join(this.home, path), content);
    }
  }

  async run(program, args, env = {}) {
    const options = {
      cwd: this.repo,
      env: { ...this.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: 120_000,
    };
    const child = spawn(program, args, options);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, output: stdout + stderr };
  }
}
