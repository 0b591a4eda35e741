import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { planOf } from '../check/plan.js';
import { loadMap } from '../map/load.js';
import { UserError } from '../text/errors.js';
import { WorkTree } from '../tree/work-tree.js';
import { editText, withWriteLock } from '../tree/write.js';
import { comparePages, STALE_BECAUSE, type Page } from './rendered.js';

/** The pages as they are on disk. */
export async function pagesOf(root: string): Promise<Page[]> {
  const tree = new WorkTree(root);
  return comparePages(planOf(await loadMap(tree)), tree);
}

/** Brings the pages up to date, and gives them as they were. With a foreign file in the way it writes nothing. */
export function writePages(root: string): Promise<Page[]> {
  return withWriteLock(root, async () => {
    const pages = await pagesOf(root);
    const foreign = pages.find(({ state }) => state === 'foreign');
    if (foreign) throw new UserError(`this file ${STALE_BECAUSE.foreign}`, { path: foreign.path });
    for (const { path, state, text } of pages) {
      if (state === 'obsolete') rmSync(join(root, path));
      else if (state !== 'current') await editText(root, path, () => text);
    }
    return pages;
  });
}
