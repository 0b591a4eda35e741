// Scratch checkouts of the corpus's repositories, and the bundled CLI run in them.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const CLI = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** Runs `work` in a throw-away checkout of one commit, with a cache that starts empty. */
export function atCommit(clones, repo, commit, work) {
  const scratch = mkdtempSync(join(tmpdir(), 'crossweft-bench-'));
  const root = join(scratch, 'repo');
  const env = { ...process.env, CROSSWEFT_CACHE_DIR: join(scratch, 'cache') };
  const cli = (...args) => {
    const started = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args, '--json'], {
      cwd: root,
      env,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (status !== 0 && status !== 1) throw new Error(`${repo}: ${args.join(' ')} gave no verdict\n${stdout}${stderr}`);
    return { status, seconds: (performance.now() - started) / 1000, ...JSON.parse(stdout) };
  };
  try {
    execFileSync('git', ['clone', '-q', '--shared', '--no-checkout', join(clones, repo.replace('/', '+')), root]);
    execFileSync('git', ['update-ref', '--no-deref', 'HEAD', commit], { cwd: root });
    execFileSync('git', ['read-tree', 'HEAD'], { cwd: root });
    // A clone may lack its largest blobs, which discovery would skip anyway.
    spawnSync('git', ['checkout-index', '--all', '--index'], { cwd: root });
    return work(cli);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
