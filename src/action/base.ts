import { setSecret } from '@actions/core';
import type { NoBase } from '../run/change.js';
import { messageOf } from '../text/errors.js';
import { git, mergeBase } from '../tree/git.js';
import type { PullRequest } from './event.js';
import type { Job } from './job.js';

/** Left alone, git waits for a stalled server until the job times out. */
const GIVE_UP = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' };

/** The commit that this change started from, fetched if need be. */
export async function findBase(job: Job): Promise<string | NoBase> {
  const { event, checkout } = job;
  if (!event.pull && !event.before) {
    return { reason: event.name === 'push' ? 'the push starts a new branch or tag' : `the event is ${event.name}` };
  }
  const lost = (reason: string): NoBase => ({ reason, hidesChange: true });
  if (checkout.noGit) return lost(checkout.noGit);
  if (!checkout.ref) return lost(`the checkout, ${checkout.commit.slice(0, 7)}, is not the commit of this event`);
  try {
    // The payload's `base.sha` can lag behind the merge, and would blame this change for other people's.
    const commit = event.pull ? (checkout.mergedInto ?? (await forkPoint(event.pull, job))) : event.before!;
    await fetchIfAbsent(commit, job);
    return commit;
  } catch (error) {
    return lost(messageOf(error));
  }
}

/** Where the pull request's own branch left its base. */
async function forkPoint({ baseRef, baseSha, headSha }: PullRequest, { root, github, checkout }: Job): Promise<string> {
  // A branch of one commit names it, even in a shallow clone.
  if (checkout.parents.join() === baseSha) return baseSha;
  if (!github || !(await isShallow(root))) {
    return mergeBase(root, `origin/${baseRef}`).catch(() => mergeBase(root, baseSha));
  }
  const { data } = await github.retrying(() =>
    github.rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${baseSha}...${headSha}`, per_page: 1 }),
  );
  return data.merge_base_commit.sha;
}

async function fetchIfAbsent(commit: string, job: Job): Promise<void> {
  const { root } = job;
  if (await succeeds(git(root, ['cat-file', '-e', '--end-of-options', `${commit}^{commit}`]))) return;
  // A depth would make a full clone shallow for the steps that follow.
  const depth = (await isShallow(root)) ? ['--depth=1'] : [];
  const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--end-of-options'];
  await git(root, ['fetch', ...options, 'origin', commit], { ...GIVE_UP, ...(await credentials(job)) });
}

/** For a checkout with `persist-credentials: false`. By environment, since other processes can read arguments. */
async function credentials({ root, event, inputs: { token } }: Job): Promise<NodeJS.ProcessEnv> {
  const server = `${new URL(event.serverUrl).origin}/`;
  // GitHub refuses a request with two Authorization headers.
  if (!token || (await succeeds(git(root, ['config', '--get-urlmatch', 'http.extraheader', server])))) return {};
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  setSecret(basic);
  const index = Number(process.env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${server}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `AUTHORIZATION: basic ${basic}`,
  };
}

async function isShallow(root: string): Promise<boolean> {
  return (await git(root, ['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}

function succeeds(attempt: Promise<unknown>): Promise<boolean> {
  return attempt.then(
    () => true,
    () => false,
  );
}
