// Writes the map some commits back, and keeps it as a team would: with `fix`, and with a finding for each true drift.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const MAP = ['crossweft.json', 'seams'];

/** What became of one commit: `passes`, `fix`, `drift`, `broken file`, or `hand edit` when no command makes it pass. */
function play(checkout, show) {
  const failures = () => {
    const { new: problems, stale_findings: stale } = checkout.run('check');
    return { problems, isRed: problems.length + stale.length > 0 };
  };
  try {
    if (!failures().isRed) return 'passes';
  } catch (error) {
    // The commit's own fault, which a later one mends.
    if (/not valid (JSON|YAML)/.test(error.message)) return 'broken file';
    throw error;
  }
  checkout.run('fix');
  const { problems, isRed } = failures();
  if (!isRed) return 'fix';
  show(problems);
  if (problems.some(({ excusable }) => !excusable)) return 'hand edit';
  checkout.run('findings', '--close-stale');
  if (problems.length > 0) checkout.run('baseline', '--owner', 'bench', '--next-step', 'Mend it.');
  return 'drift';
}

function writeAnew(checkout) {
  for (const path of MAP) rmSync(join(checkout.root, path), { recursive: true, force: true });
  checkout.run('discover', '--write');
}

/** Leaves `commit` as an uncommitted change to a HEAD that has its parent's files and the map. */
function advance(checkout, commit) {
  const saved = `${checkout.root}.map`;
  rmSync(saved, { recursive: true, force: true });
  for (const path of MAP) cpSync(join(checkout.root, path), join(saved, path), { recursive: true });
  checkout.git(['add', '--force', ...MAP]);
  const tree = checkout.git(['write-tree', '--missing-ok']).trim();
  const base = checkout.git([
    '-c',
    'user.name=bench',
    '-c',
    'user.email=bench@example.com',
    'commit-tree',
    tree,
    '-m',
    'map',
  ]);
  checkout.moveTo(commit);
  cpSync(saved, checkout.root, { recursive: true });
  checkout.git(['add', '--force', ...MAP]);
  checkout.git(['update-ref', '--no-deref', 'HEAD', base.trim()]);
}

/** How many commits came to each end. */
export function replay(checkout, { commits, show }) {
  const [first, ...later] = checkout
    .git(['rev-list', '--first-parent', '--reverse', `--max-count=${Number(commits) + 1}`, 'HEAD'])
    .trim()
    .split('\n');
  writeAnew(checkout.moveTo(first));
  const counts = { passes: 0, fix: 0, drift: 0, 'broken file': 0, 'hand edit': 0 };
  for (const commit of later) {
    advance(checkout, commit);
    const end = play(checkout, show);
    if (end !== 'passes') console.log(`  ${commit.slice(0, 9)}: ${end}`);
    // In place of the edit, which no script can make.
    if (end === 'hand edit') writeAnew(checkout);
    counts[end]++;
  }
  return counts;
}
