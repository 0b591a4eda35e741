// A name that two programs spelled, and that a change renamed in one of them: the last resort where no use was followed.
import { isServerCode } from '../../extract/project/server-code.js';
import { wordsOf } from '../../text/case.js';
import { groupBy, unique, uniqueBy } from '../../text/collections.js';
import { where, type Place } from '../../text/errors.js';
import { bare, isCommonplace, isCompound } from '../../text/identifiers.js';
import { listed, quoted } from '../../text/words.js';
import { ignoreEntry, type Drift } from '../drift/drift.js';
import type { Member, Revisions } from '../seam.js';
import type { Survey } from '../survey/survey.js';
import { isOfUncalledEndpoints } from './endpoints.js';
import { programsAround, type Programs } from './programs.js';
import { renamesBetween, type Rename } from './renames.js';
import { spellingsIn, type Spelling } from './spellings.js';
import { variablesLeftBehind, type Renamed } from './variables.js';

type Edit = Rename & { path: string; programs: Programs };
type Found = Spelling & { path: string };

/** With more, the change is a sweep that its compiler has checked. */
const MOST_RENAMES = 40;
/** How far around two spellings their neighbours are looked for, in lines. */
const NEAR = 15;
const MOST_PLACES = 5;
/** Of the evidence that `byEvidence` adds up. */
const ENOUGH = 4;

/** Leaves out the names that are `told` of. */
export async function wordDrift(revisions: Revisions, told: readonly Drift[]): Promise<Drift[]> {
  // A call is told of with its method and its whole path, and a column with its table.
  const members = told.flatMap((each) => each.members.map(bare));
  const isTold = (name: string): boolean =>
    members.some((member) => member === bare(name) || (isCompound(name) && member.includes(bare(name))));
  const isUntold = ({ name, to }: Renamed): boolean => !isTold(name) && !isTold(to);
  const all = (await editsOf(revisions)).filter(isUntold);
  const edits = all.length > MOST_RENAMES ? [] : all;
  const variables = (await variablesLeftBehind(edits, revisions)).filter(([edit]) => isUntold(edit));
  const drift = variables.map(([edit, behind]) => driftOf(edit, behind.slice(0, MOST_PLACES), 'warning'));
  for (const edit of edits.filter(({ programs }) => programs.others.length > 0)) {
    const left = await spelledIn(edit.programs.own, edit.name, revisions.head);
    const isAllGone = isGone(edit, left);
    if (!isAllGone && !(await isGoneAsValue(edit, left, revisions))) continue;
    // A program may send one value under two spellings, and rename only the one that nobody reads.
    const kept = left.filter(({ role }) => role === 'string');
    const isOwed = (use: Found): boolean =>
      isAllGone ? !kept.some(({ name }) => name === use.name) : isSameValue(use, edit);
    const behind = await leftBehind(edit, isOwed, revisions);
    if (behind.length === 0) continue;
    drift.push(driftOf(edit, behind, (await isOfUncalledEndpoints(edit, revisions.head)) ? 'note' : 'warning'));
  }
  return uniqueBy(drift, ({ members }) => bare(members[0]!));
}

async function editsOf({ base, head, changes }: Revisions): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const { path, status, from = path } of changes) {
    const user = status === 'modified' ? await userOfSchema(path, head) : undefined;
    const programs = programsAround(user ?? path, head);
    if (!programs || !(user ?? base.componentOf(from))) continue;
    const renames = renamesBetween(await base.tree.source(from), await head.tree.source(path));
    // Another case of an identifier is a matter of style, which a serialiser may well undo.
    const real = renames.filter(({ name, to, role }) => role === 'string' || bare(name) !== bare(to));
    edits.push(...real.filter(({ name }) => name.length > 2).map((each) => ({ ...each, path, programs })));
  }
  return uniqueBy(edits, ({ name, role, programs }) => `${name} ${role} ${programs.own[0]}`);
}

/** A source file of the program that loads the records which an ORM's schema describes, and may send them as they are. */
async function userOfSchema(path: string, survey: Survey): Promise<string | undefined> {
  if (!path.endsWith('.prisma')) return undefined;
  const users = await survey.having(
    survey.components.flatMap(({ files }) => files),
    /\.find(Many|Unique|First)\(/,
  );
  return users.find(isServerCode) ?? users[0];
}

/** Its program no longer has it in that role, nor as a string, which is how an alias keeps an old name. */
function isGone({ name, role }: Edit, left: Found[]): boolean {
  if (role === 'string') return !left.some((each) => each.name === name && each.role === 'string');
  // Other functions may go on calling the value what they like.
  return !left.some((each) => each.role === role || each.role === 'string' || each.role === 'field');
}

/** A plain word stays in a program for many reasons. Its field has it no more, and has a word that is new instead. */
async function isGoneAsValue(edit: Edit, left: Found[], { base }: Revisions): Promise<boolean> {
  if (!edit.key || left.some((each) => isSameValue(each, edit))) return false;
  const earlier = edit.programs.own.filter((path) => base.componentOf(path));
  return !(await spelledIn(earlier, edit.to, base)).some(({ role }) => role === 'string');
}

function isSameValue(use: Spelling, { name, key }: Edit): boolean {
  return key !== undefined && use.key === key && use.name === name;
}

async function leftBehind(edit: Edit, isOwed: (use: Found) => boolean, revisions: Revisions): Promise<Found[]> {
  const { head } = revisions;
  const found: Found[] = [];
  for (const { files, isClient } of edit.programs.others) {
    // What a client calls its own variables is its own affair. A key in snake case that its server quotes is none.
    const isKey = edit.role === 'field' && /[a-z]_[a-z]/.test(edit.name);
    if (edit.role !== 'string' && !isClient && !isKey) continue;
    const isQuoted = ({ name, role }: Found): boolean => role === 'string' && name === edit.name;
    const uses = (await spelledIn(files, edit.name, head)).filter(
      (use) => isOwed(use) && (edit.role === 'string' || isClient || isQuoted(use)),
    );
    if (uses.length === 0 || (await wasThoughtOf(edit, files, revisions))) continue;
    const isNew = ({ name }: Found): boolean => name === edit.to || bare(name) !== bare(edit.name);
    // A plain word is spelled in many files for other reasons, and as a value it is known only in quotes.
    const mayBeSame = ({ role }: Found): boolean => isCompound(edit.to) || !edit.key || role === 'string';
    const knowing = (await spelledIn(files, edit.to, head)).filter((each) => isNew(each) && mayBeSame(each));
    // The change may have brought its side into line.
    if (isCompound(edit.to) && (await someAreKindred(edit, knowing, head))) continue;
    const open = uses.filter((use) => !knowing.some(({ path }) => path === use.path));
    found.push(...(await byEvidence(edit, open, head)));
  }
  return found.slice(0, MOST_PLACES);
}

async function someAreKindred(edit: Edit, places: Found[], head: Survey): Promise<boolean> {
  for (const place of places) if ((await kinship(edit, place, head)) > 0) return true;
  return false;
}

/** The change has also touched the name, or the new one, in the other program: anywhere, such as inside a URL. */
async function wasThoughtOf({ name, to }: Edit, files: string[], { base, head, changes }: Revisions): Promise<boolean> {
  const mentionsIn = async (path: string, survey: Survey): Promise<string> => {
    const text = (await survey.open([path])).length > 0 ? await survey.tree.source(path) : '';
    return [name, to].flatMap((word) => text.match(mentionOf(word)) ?? []).join();
  };
  for (const { path, from = path } of changes.filter((each) => files.includes(each.path))) {
    if ((await mentionsIn(from, base)) !== (await mentionsIn(path, head))) return true;
  }
  return false;
}

/** In any case and with any separators. */
function mentionOf(name: string): RegExp {
  return new RegExp(wordsOf(name).join('[\\W_]?'), 'gi');
}

/** One use for each file, the best first, if any has enough in common with the edit to rule out chance. */
async function byEvidence(edit: Edit, uses: Found[], head: Survey): Promise<Found[]> {
  const scored: { use: Found; score: number }[] = [];
  for (const use of uses) {
    const isAlike = use.name === edit.name && (use.role === 'string') === (edit.role === 'string');
    // Serialisers respell the names of fields, but nothing respells a path or a topic.
    if (!isAlike && (!isCompound(edit.name) || /[/.:]/.test(edit.name))) continue;
    const isSame = use.name === edit.name && edit.role === 'string';
    const own = (isCompound(edit.name) ? 3 : 0) + (isSame ? 2 : 0) + (isSameValue(use, edit) ? 1 : 0);
    scored.push({ use, score: own + (await kinship(edit, use, head)) });
  }
  if (!scored.some(({ score }) => score >= ENOUGH)) return [];
  const kept = scored.filter(({ score }) => isCompound(edit.name) || score >= ENOUGH).sort((a, b) => b.score - a.score);
  return uniqueBy(
    kept.map(({ use }) => use),
    ({ path }) => path,
  );
}

/** What the other names that stand around both an edit and a place count for. */
async function kinship(edit: Edit, place: Found, head: Survey): Promise<number> {
  const [ours, theirs] = [await neighboursOf(edit, head), await neighboursOf(place, head)];
  const shared = [...theirs].filter(
    ([name]) => ours.has(name) && name !== bare(edit.name) && name !== bare(place.name),
  );
  return shared.reduce((sum, [name, weight]) => sum + Math.min(weight, ours.get(name)!), 0);
}

/** The names that are spelled around a place, each with what it counts for as evidence. */
async function neighboursOf({ path, line }: Required<Place>, survey: Survey): Promise<Map<string, number>> {
  const lines = (await survey.tree.source(path)).split('\n');
  const names = spellingsIn(lines.slice(Math.max(0, line - 1 - NEAR), line + NEAR).join('\n')).map(({ name }) => name);
  const weighed = [...groupBy(names, bare)].filter(([name]) => !isCommonplace(name));
  return new Map(weighed.map(([name, [first]]) => [name, isCompound(first) ? 2 : 1]));
}

async function spelledIn(paths: readonly string[], name: string, survey: Survey): Promise<Found[]> {
  const mention = mentionOf(name);
  const found: Found[] = [];
  for (const path of await survey.open(paths)) {
    const text = await survey.tree.source(path);
    if (text.search(mention) < 0) continue;
    found.push(...spellingsIn(text, (each) => bare(each) === bare(name)).map((each) => ({ ...each, path })));
  }
  return found;
}

function driftOf(edit: Renamed, behind: Member[], level: Drift['level']): Drift {
  const seam = `twins:${[edit.path, behind[0]!.path].sort().join(':')}`;
  const members = unique([behind[0]!.name, edit.name, edit.to]);
  return {
    seam,
    kind: 'twins',
    level,
    message:
      `${where(edit)} renamed ${quoted(edit.name, 80)} to ${quoted(edit.to, 80)}, ` +
      `and ${quoted(behind[0]!.name, 80)} was left behind in ${listed(behind.map(where), 3)}.`,
    sides: [edit, ...behind].map(({ path, line }) => ({ path, symbol: 'name', line })),
    members,
    ignore: ignoreEntry(seam),
  };
}
