import { info } from '@actions/core';
import { shorten } from '../text/words.js';
import type { GitHub } from './github.js';
import { isSameBody } from './marker.js';
import type { ApiError } from './retry.js';

export interface Issue {
  marker: string;
  title: string;
  markdown: string;
  open: boolean;
}

interface Stored {
  number: number;
  state: string;
  body?: string | null;
}

/** Keeps the one tracking issue. Its title, labels and assignees are the team's to change. */
export function keepIssue(github: GitHub, { marker, title, markdown, open }: Issue): Promise<void> {
  const body = `${marker}\n${markdown}`;
  const state = open ? 'open' : 'closed';
  return github.retrying(async () => {
    const own = await findOwn(github, marker);
    if (!own) {
      if (!open) return info('Nothing is owed, so no audit issue is opened.');
      const { data } = await github.rest.issues.create({ ...github.repo, title: shorten(title, 200), body });
      return info(`Opened the audit issue, #${data.number}.`);
    }
    if (own.state === state && isSameBody(own.body, body))
      return info(`The audit issue, #${own.number}, is up to date.`);
    await github.rest.issues.update({ ...github.repo, issue_number: own.number, body, state });
    info(`Updated the audit issue, #${own.number}, which is ${state}.`);
  });
}

// By author, or a large repository would cost hundreds of pages.
async function findOwn(github: GitHub, marker: string): Promise<Stored | undefined> {
  const [login, asBot] = await github.ownLogins();
  const own = await findBy(github, login!, marker);
  if (own || !asBot) return own;
  // There may be no such bot.
  return findBy(github, asBot, marker).catch((error: ApiError) =>
    error.status === 422 ? undefined : Promise.reject(error),
  );
}

async function findBy(github: GitHub, creator: string, marker: string): Promise<Stored | undefined> {
  const query = { ...github.repo, creator, state: 'all' as const, per_page: 100 };
  for await (const { data } of github.paginate.iterator(github.rest.issues.listForRepo, query)) {
    const own = data.find(
      ({ pull_request, user, body }) => !pull_request && user?.login === creator && body?.startsWith(marker),
    );
    if (own) return own;
  }
  return undefined;
}
