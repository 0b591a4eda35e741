// The events that start a workflow. Each gives its name, its payload, and GITHUB_REF and GITHUB_SHA.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { git } from './git.js';
import { REPOSITORY } from './github.js';

const repository = { full_name: REPOSITORY, default_branch: 'main' };

/** `baseSha` is what the payload says, which on GitHub can lag behind the merge commit's first parent. */
export function pullRequest(origin, { head = 'HEAD', base = 'main', baseSha, number = 7, labels = [], fork } = {}) {
  const [headSha, baseTip] = git(origin, 'rev-parse', head, base).split('\n');
  const ref = `refs/pull/${number}/merge`;
  const sha = mergeCommit(origin, baseTip, headSha);
  git(origin, 'update-ref', ref, sha);
  git(origin, 'update-ref', `refs/pull/${number}/head`, headSha);
  const pull_request = {
    number,
    labels: labels.map((name) => ({ name })),
    base: { ref: 'main', sha: baseSha ?? baseTip, repo: repository },
    head: { ref: 'feature', sha: headSha, repo: fork ? { full_name: 'visitor/shop' } : repository },
  };
  return { name: 'pull_request', ref, sha, payload: { action: 'synchronize', number, pull_request, repository } };
}

/** It has the pull request's payload, but runs on the default branch. */
export function pullRequestTarget(origin, options) {
  return { ...onBranch(origin, 'pull_request_target'), payload: pullRequest(origin, options).payload };
}

export function push(origin, { branch = 'main', before = git(origin, 'rev-parse', `${branch}^`) } = {}) {
  const event = onBranch(origin, 'push', branch);
  return { ...event, payload: { ref: event.ref, before, after: event.sha, repository } };
}

export function mergeGroup(origin, { head = 'HEAD', base = 'main' } = {}) {
  const [headSha, base_sha] = git(origin, 'rev-parse', head, base).split('\n');
  const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base_sha}`;
  const sha = mergeCommit(origin, base_sha, headSha);
  git(origin, 'update-ref', ref, sha);
  const merge_group = { base_sha, head_sha: sha, base_ref: 'refs/heads/main', head_ref: ref };
  return { name: 'merge_group', ref, sha, payload: { action: 'checks_requested', merge_group, repository } };
}

export function schedule(origin) {
  return { ...onBranch(origin, 'schedule'), payload: { schedule: '17 6 * * 1' } };
}

/** `workflow_dispatch`, `workflow_run` and the other events that have no base. */
export function onBranch(origin, name, branch = 'main') {
  const ref = `refs/heads/${branch}`;
  return { name, ref, sha: git(origin, 'rev-parse', ref), payload: { ref, inputs: null, repository } };
}

function mergeCommit(origin, base, head) {
  const folder = mkdtempSync(join(tmpdir(), 'crossweft-merge-'));
  git(origin, 'worktree', 'add', '--quiet', '--detach', folder, base);
  try {
    git(folder, 'merge', '--quiet', '--no-ff', '--message', `Merge ${head} into ${base}`, head);
    return git(folder, 'rev-parse', 'HEAD');
  } finally {
    git(origin, 'worktree', 'remove', '--force', folder);
  }
}
