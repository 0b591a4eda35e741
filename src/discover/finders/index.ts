import { isOurs } from '../../tree/other-repositories.js';
import { withOwnIds } from '../ids.js';
import type { Candidate, Difference, Finder, Revisions } from '../seam.js';
import { declaresTheSame } from '../survey/listings.js';
import type { Survey } from '../survey/survey.js';
import { calls } from './calls.js';
import { channels } from './channels.js';
import { commands } from './commands.js';
import { constants } from './constants.js';
import { documents } from './documents.js';
import { env } from './env.js';
import { names } from './names.js';
import { parameters } from './parameters.js';
import { lookalikes } from './lookalikes.js';
import { payloads } from './payloads.js';
import { versions } from './versions.js';

/** A new kind of seam is one module and one line here. */
const FINDERS: Finder[] = [
  lookalikes,
  constants,
  versions,
  env,
  commands,
  calls,
  documents,
  payloads,
  channels,
  parameters,
  names,
];

export interface Paired {
  finder: Finder;
  candidate: Candidate;
}

export function isReadByAFinder(path: string, survey: Survey): boolean {
  return survey.componentOf(path) !== undefined || FINDERS.some((finder) => finder.reads?.(path));
}

/** Those of the candidates that their finders stand by once their guards have run. */
export async function weighed(all: Paired[], survey: Survey): Promise<Paired[]> {
  const kept: Paired[] = [];
  for (const { finder, candidate: proposed } of all) {
    const candidate = finder.weigh ? await finder.weigh(proposed, survey) : proposed;
    if (candidate) kept.push({ finder, candidate });
  }
  return kept;
}

/** A seam as it stands today, with no change to go by: what shows no bug is not suspect. */
export async function atRest({ finder, candidate }: Paired, survey: Survey): Promise<Candidate> {
  if (!finder.showsBug) return candidate;
  const differences: Difference[] = [];
  for (const each of candidate.differences) {
    const suspect = each.suspect && (each.twin !== undefined || (await finder.showsBug(each, candidate, survey)));
    differences.push({ ...each, suspect });
  }
  return { ...candidate, differences };
}

/** Every seam that nobody has marked, with its guard still untried. */
export function candidatesOf(survey: Survey): Promise<Paired[]> {
  return survey.once(candidatesOf, async () => {
    // A finder cannot be stored, but its position can.
    const found = await survey.kept('candidates', async (reading) =>
      (await foundBy(FINDERS, reading)).map(({ finder, candidate }) => ({ at: FINDERS.indexOf(finder), candidate })),
    );
    return found.map(({ at, candidate }) => ({ finder: FINDERS[at]!, candidate }));
  });
}

/** The candidates of a change's base or head, without those of the finders that rest. */
export async function candidatesIn(survey: Survey, change: Revisions): Promise<Paired[]> {
  const resting = await restingIn(change);
  if (resting.length === 0 || survey.keepsOutcomes)
    return (await candidatesOf(survey)).filter(({ finder }) => !resting.includes(finder));
  const moved = FINDERS.filter((finder) => !resting.includes(finder));
  return survey.once(candidatesIn, () => foundBy(moved, survey));
}

/** A finder rests when a change leaves all its seams as they are. */
export function restingIn(change: Revisions): Promise<Finder[]> {
  return change.head.once(restingIn, async () => {
    const finders = FINDERS.filter(({ isOfDeclarations }) => isOfDeclarations);
    const isRead = change.changes.some(({ path }) => finders.some((finder) => finder.reads?.(path)));
    return !isRead && (await declaresTheSame(change)) ? finders : [];
  });
}

async function foundBy(finders: Finder[], survey: Survey): Promise<Paired[]> {
  // First, because the parse that gives a file's flow gives its declarations too, and not the other way round.
  await calls.find(survey);
  const found: Paired[] = [];
  for (const finder of finders)
    found.push(...(await finder.find(survey)).filter(concernsUs).map((candidate) => ({ finder, candidate })));
  const distinct = withOwnIds(found.map(({ candidate }) => candidate));
  return found.map(({ finder }, index) => ({ finder, candidate: distinct[index]! }));
}

/** A seam inside another repository is for that one's own checks. */
function concernsUs({ parties }: Candidate): boolean {
  return parties.some(({ path }) => isOurs(path));
}
