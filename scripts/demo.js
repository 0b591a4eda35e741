// Plays a one-sided pull request on a copy of the shop through the bundled Action. It needs only Node and git.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pullRequest } from './runner/events.js';
import { git } from './runner/git.js';
import { GitHub } from './runner/github.js';
import { runJob } from './runner/runner.js';

const folder = mkdtempSync(join(tmpdir(), 'crossweft-demo-'));
const github = await new GitHub().start();
try {
  github.origin = shopWithBranch(join(folder, 'shop'));
  console.log("A pull request on examples/polyglot-shop raises the Go server's API version, and forgets the client:\n");
  console.log(git(github.origin, 'diff', '--unified=0', 'main').replace(/^[^]*?(?=^---)/m, ''));

  const job = await runJob({ folder, github, event: pullRequest(github.origin) });
  const [comment] = github.comments;
  if (job.status !== 1 || !comment) throw new Error(`The Action should have failed and commented:\n${job.log}`);

  const alerts = github.uploads[0].sarif.runs[0].results;
  const [{ file, line }] = job.annotations;
  console.log(`\nThe Action exits ${job.status}, annotates ${file}:${line}, and uploads ${alerts.length} alert.`);
  console.log('This is its comment (GitHub is a stand-in on loopback, so the links are left out):\n');
  console.log(comment.body.replace(/^<!--.*\n/, '').replace(/\[(`[^`]+`)\]\([^)]+\)/g, '$1'));
} finally {
  github.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function shopWithBranch(shop) {
  cpSync(new URL('../examples/polyglot-shop', import.meta.url), shop, { recursive: true });
  git(shop, 'init', '--quiet', '--initial-branch=main');
  git(shop, 'add', '--all');
  git(shop, 'commit', '--quiet', '--message', 'Open the shop');
  git(shop, 'checkout', '--quiet', '-b', 'feature');
  const server = join(shop, 'server/main.go');
  writeFileSync(server, readFileSync(server, 'utf8').replace('2026-09-01', '2026-10-01'));
  git(shop, 'commit', '--quiet', '--all', '--message', 'Raise the API version');
  return shop;
}
