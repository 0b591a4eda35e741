// What a change broke in the seams that no guard reads.
import { dataFormatOf } from '../../extract/data/formats.js';
import { groupBy, sortedUnique } from '../../text/collections.js';
import { isCacheOn } from '../../tree/cache.js';
import type { Change, Diff } from '../../tree/diff.js';
import { git } from '../../tree/git.js';
import type { Tree } from '../../tree/tree.js';
import type { Candidate, Revisions } from '../seam.js';
import { settingsOf, type Settings } from '../settings.js';
import { Memory, Survey, type Progress, type SurveyOptions } from '../survey/survey.js';
import { unreadIn, watchOf, type Watch } from '../watch.js';
import type { Drift } from './drift.js';
import { markedDrift, type Step } from './marked.js';

export interface DriftBase {
  commit: string;
  tree: Tree;
  /** From the commit to the head, with renames. */
  diff: Diff;
  /** Gives the messages of the commits since, where git does not have them. */
  messages?: () => Promise<string>;
}

export interface DriftReport extends Watch {
  /** What the change broke in seams that no guard reads. */
  drift: Drift[];
  /** The files that discovery skipped, being over its size limit or unreadable. */
  skipped: string[];
  /** The changed files that are code which is not read, by the name of their language or framework. */
  unread: Record<string, string[]>;
}

/** Throws a UserError when the head's config or map is broken, or a file of the base cannot be fetched. */
export async function driftSince(tree: Tree, base: DriftBase, progress?: Progress): Promise<DriftReport> {
  const settings = await settingsOf(tree);
  const options = { exclude: settings.exclude, memory: new Memory(tree.root), progress };
  if (base.diff.changes.every(isEditOfProse)) {
    // Such a change concerns no seam but a `LINT.IfChange` block, and it takes no source file to tell.
    const step = await stepFrom(base, tree, { ...options, skipsSources: true });
    if ((await markedDrift(step)).length === 0) return reportOf(step, [], []);
  }
  const report = await reportOn(await stepFrom(base, tree, options), settings);
  options.memory.table.save();
  return report;
}

function isEditOfProse({ status, path }: Change): boolean {
  return status === 'modified' && /\.(mdx?|rst|adoc)$/.test(path) && !dataFormatOf(path);
}

async function stepFrom(
  { tree: earlier, commit, diff, messages }: DriftBase,
  tree: Tree,
  options: SurveyOptions,
): Promise<Step> {
  const base = await Survey.of(earlier, { ...options, keepsOutcomes: isCacheOn() });
  const head = await Survey.of(tree, options);
  return {
    base,
    head,
    changes: diff.changes,
    messages: () => head.once(messagesSince, () => messages?.() ?? messagesSince(tree.root, commit)),
  };
}

async function reportOn(step: Step, settings: Settings): Promise<DriftReport> {
  const { canMoveASeam, driftIn } = await import('./step.js');
  const { comparedIn } = await import('./paired.js');
  const traced = await driftIn(step, settings);
  const compared = canMoveASeam(step) ? await comparedIn(step, settings.ignore) : [];
  return reportOf(
    step,
    traced.map(({ drift }) => drift),
    compared.map(({ candidate }) => candidate),
  );
}

async function reportOf(step: Step, drift: Drift[], compared: Candidate[]): Promise<DriftReport> {
  const { base, head } = step;
  // A file of the base that git could not fetch would pass for one that held no seam.
  const failure = base.tree.fetchFailure();
  if (failure) throw failure;
  return {
    drift,
    skipped: sortedUnique([...base.skipped, ...head.skipped]),
    ...(await watchOf(compared, head)),
    unread: await unreadChanges(step),
  };
}

async function unreadChanges({ base, head, changes }: Revisions): Promise<DriftReport['unread']> {
  const changed = new Set(changes.flatMap(({ path, from = path }) => [path, from]));
  const all = [...(await unreadIn(head)), ...(await unreadIn(base))];
  const touched = all.flatMap(({ name, files }) =>
    files.filter((path) => changed.has(path)).map((path) => ({ name, path })),
  );
  const byName = [...groupBy(touched, ({ name }) => name)];
  return Object.fromEntries(byName.map(([name, same]) => [name, sortedUnique(same.map(({ path }) => path))]));
}

function messagesSince(root: string, commit: string): Promise<string> {
  return git(root, ['log', '--no-show-signature', '--format=%B', `${commit}..HEAD`, '--']);
}
