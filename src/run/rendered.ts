import { posix } from 'node:path';
import type { Plan } from '../check/plan.js';
import { startingWith, type Check } from '../check/rule.js';
import { FOLDER, INDEX, MARK, renderPages } from '../report/render/pages.js';
import type { Tree } from '../tree/tree.js';

/** `obsolete` is a page of ours that the map no longer gives; `foreign` is someone else's file in a page's place. */
export interface Page {
  path: string;
  state: 'current' | 'missing' | 'outdated' | 'obsolete' | 'foreign';
  /** What it should hold. */
  text?: string;
}

export const STALE_BECAUSE = {
  missing: 'has not been rendered',
  outdated: 'is not what the map gives now',
  obsolete: 'is left over from an earlier map',
  foreign: 'was not written by "render", which will not overwrite it; move it, or change "output_dir"',
};

function isOurs(text: string): boolean {
  return text.startsWith(MARK);
}

/** The map's pages against what the tree holds. */
export async function comparePages(plan: Plan, tree: Tree): Promise<Page[]> {
  const inOutput = (path: string): string => posix.join(plan.map.config.output_dir, path);
  const wanted = new Map([...renderPages(plan)].map(([path, text]) => [inOutput(path), text]));
  const pages: Page[] = await Promise.all(
    [...wanted].map(async ([path, text]) => ({ path, text, state: await stateOf(tree, path, text) })),
  );
  for (const path of await tree.children(inOutput(posix.basename(FOLDER)))) {
    if (wanted.has(path) || !path.endsWith('.md')) continue;
    if ((await stateOf(tree, path)) === 'outdated') pages.push({ path, state: 'obsolete' });
  }
  return pages;
}

async function stateOf(tree: Tree, path: string, text?: string): Promise<Page['state']> {
  const kind = await tree.kind(path);
  if (kind === 'absent') return 'missing';
  const current = kind === 'file' ? await tree.read(path) : '';
  if (!isOurs(current)) return 'foreign';
  return current.trimEnd() === text?.trimEnd() ? 'current' : 'outdated';
}

/** The check of `check_rendered_docs`. It declares only the pages, since a change to the map runs every check. */
export function renderedCheck(plan: Plan): Check {
  const reads = [INDEX, FOLDER].map((path) => posix.join(plan.map.config.output_dir, path));
  return {
    ref: 'render',
    role: 'structure',
    sides: [{ reads }],
    owns: startingWith('render:'),
    run: async ({ tree }) => ({
      compared: 0,
      complaints: (await comparePages(plan, tree)).flatMap(({ path, state }) =>
        state === 'current'
          ? []
          : {
              key: `render:${path}`,
              kind: 'stale-page',
              message: `${path} ${STALE_BECAUSE[state]}.`,
              sides: [{ path, line: state === 'missing' ? undefined : 1 }],
              member: path,
              command: ['render'],
            },
      ),
    }),
  };
}
