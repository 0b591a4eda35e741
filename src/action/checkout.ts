import { git, GitError } from '../tree/git.js';
import type { Event } from './event.js';

/** What an earlier step left on disk, which need not be what the event is about. */
export interface Checkout {
  commit: string;
  parents: string[];
  /** The ref under which GitHub knows the commit. Unset when it is not the event's. */
  ref?: string;
  /** Set when the commit is the pull request merged into its base. */
  mergedInto?: string;
  /** Why git cannot be asked. */
  noGit?: string;
}

export async function inspectCheckout(root: string, event: Event): Promise<Checkout> {
  try {
    // In a shallow clone git hides the parents from `HEAD^1` and `%P`, but the commit itself names them.
    const [id, object] = await Promise.all([
      git(root, ['rev-parse', 'HEAD']),
      git(root, ['cat-file', 'commit', 'HEAD']),
    ]);
    const parents = [...object.split('\n\n')[0]!.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent!);
    return { ...identify(id.trim(), parents, event), parents };
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    // Without a recent git, actions/checkout downloads an archive of the event's commit.
    return { ...identify(event.sha, [], event), parents: [], noGit: error.message };
  }
}

function identify(commit: string, parents: string[], { name, pull, ref, sha }: Event): Omit<Checkout, 'parents'> {
  if (!pull) return { commit, ref: commit === sha ? ref : undefined };
  if (commit === pull.headSha) return { commit, ref: `refs/pull/${pull.number}/head` };
  // On pull_request_target, the event's own commit is the default branch.
  if (commit === sha && name !== 'pull_request_target') return { commit, ref, mergedInto: parents[0] };
  const isMerge = parents[1] === pull.headSha;
  return isMerge ? { commit, ref: `refs/pull/${pull.number}/merge`, mergedInto: parents[0] } : { commit };
}
