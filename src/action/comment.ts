import type { GitHub } from './github.js';
import { isSameBody } from './marker.js';

export interface Comment {
  pull: number;
  marker: string;
  markdown: string;
  /** Without this, an earlier comment is still brought up to date. */
  create: boolean;
}

/** Keeps our one comment on the pull request. */
export function keepComment(github: GitHub, { pull, marker, markdown, create }: Comment): Promise<void> {
  const body = `${marker}\n${markdown}`;
  return github.retrying(async () => {
    const own = await findOwn(github, pull, marker);
    if (!own && create) await github.rest.issues.createComment({ ...github.repo, issue_number: pull, body });
    if (own && !isSameBody(own.body, body)) {
      await github.rest.issues.updateComment({ ...github.repo, comment_id: own.id, body });
    }
  });
}

// The marker alone is not enough, since anyone can paste it; nor the author, whom other workflows share.
async function findOwn(
  github: GitHub,
  pull: number,
  marker: string,
): Promise<{ id: number; body?: string } | undefined> {
  const query = { ...github.repo, issue_number: pull, per_page: 100 };
  for await (const { data } of github.paginate.iterator(github.rest.issues.listComments, query)) {
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      if ((await github.ownLogins()).includes(comment.user?.login ?? '')) return comment;
    }
  }
  return undefined;
}
