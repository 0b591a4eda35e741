import type { Change } from './diff.js';
import { git } from './git.js';

/** One run of changed lines, as the work tree has it. */
export interface Hunk {
  /** The first added line; where lines were only deleted, the one before them. */
  line: number;
  added: number;
  /** The deleted lines. */
  removed: string;
}

/** How one file differs from a commit. Throws a GitError. */
export async function hunksOf(root: string, base: string, { path, from = path }: Change): Promise<Hunk[]> {
  const options = ['--unified=0', '--find-renames', '--text', '--no-color', '--no-ext-diff', '--no-textconv'];
  const patch = await git(root, ['diff', ...options, base, '--', from, path], { GIT_LITERAL_PATHSPECS: '1' });
  return patch
    .split('\n@@ ')
    .slice(1)
    .map((hunk) => {
      const [header, ...lines] = hunk.split('\n');
      const [, line, added = 1] = / \+(\d+)(?:,(\d+))? @@/.exec(header!)!;
      const removed = lines.filter((each) => each.startsWith('-')).join('\n');
      return { line: Math.max(Number(line), 1), added: Number(added), removed };
    });
}
