// A seam that was confident at the base and cannot be compared at the head. The break may be what erased it.
import { unique, uniqueBy } from '../../text/collections.js';
import { where, type UserError } from '../../text/errors.js';
import { bare } from '../../text/identifiers.js';
import { listed, quoted } from '../../text/words.js';
import { lastWordOf, onlyIn } from '../differences.js';
import { sideOf, type Candidate, type Member, type Party, type Revisions } from '../seam.js';
import type { Survey } from '../survey/survey.js';
import { ignoreEntry, type Drift } from './drift.js';
import { title } from './judge.js';

/**
 * `left` is the consumer as it remains. The change is warned of when it also took names out of the code that this side
 * still has. When they all stand somewhere, the other side has only moved to where it is not read, which is a note.
 */
export async function lostDrift(
  before: Candidate,
  left: Party,
  revisions: Revisions,
  isWanted: (member: Member) => boolean,
): Promise<Drift> {
  const [gone, consumer] = before.parties as [Party, Party];
  const shared = onlyIn(consumer.members, before.differences).filter(isWanted);
  const kept = left.members.filter(({ name }) => shared.some((each) => each.name === name));
  // A value that only one side still needs is no longer shared, and nothing breaks by that.
  const missing = before.kind === 'value' ? [] : await unwritten(kept, gone, left, revisions);
  const members = unique(missing.map(({ name }) => name));
  const uses = missing.length > 0 ? uniqueBy(missing, ({ path }) => path) : [left];
  const [remaining, lost] = [`${title(before, left)} (${where(uses[0]!)})`, `${title(before, gone)} (${where(gone)})`];
  return {
    seam: before.id,
    kind: before.kind,
    level: members.length > 0 ? 'warning' : 'note',
    message:
      members.length > 0
        ? `${remaining} still relies on ${listed(members.map((name) => quoted(name, 80)))}, which the change took out of ${lost}. The two can no longer be compared.`
        : `${remaining} is no longer compared with ${lost}, which is gone or cannot be read.`,
    sides: [sideOf(gone), ...uses.map((use) => sideOf({ ...use, symbol: left.symbol }))],
    members,
    ignore: ignoreEntry(before.id, members),
  };
}

/** The change left a file of a seam unreadable, which the program that loads it is likely to find too. */
export function faultDrift(before: Candidate, left: Party, { place, message }: UserError): Drift {
  return {
    seam: before.id,
    kind: before.kind,
    level: 'warning',
    message: `${where(left)} is no longer compared, since the change left a file unreadable: ${message.replace(/\.$/, '')}.`,
    sides: [sideOf({ ...before.parties[0], ...place }), sideOf(left)],
    members: [],
    ignore: ignoreEntry(before.id, []),
  };
}

/** The members that neither the lost side's files spell any more, nor another changed file outside the remaining side. */
async function unwritten(
  members: Member[],
  gone: Party,
  left: Party,
  { base, head, changes }: Revisions,
): Promise<Member[]> {
  const files = unique([gone.path, ...gone.members.map(({ path }) => path)]);
  const theirs = new Set(
    gone.component.id === left.component.id ? members.map(({ path }) => path) : left.component.files,
  );
  const places = [...files, ...changes.map(({ path }) => path)].filter((path) => !theirs.has(path));
  const [then, now] = [await textOf(files, base), await textOf(unique(places), head)];
  const bareNow = bare(now);
  return members.filter(({ name }) => {
    const word = lastWordOf(name);
    // A name that was not written as it goes on the wire may be in any case.
    return then.includes(word) ? !now.includes(word) : !bareNow.includes(bare(word));
  });
}

async function textOf(paths: string[], survey: Survey): Promise<string> {
  const readable = await survey.open(paths);
  return (await Promise.all(readable.map((path) => survey.tree.source(path)))).join('\n');
}
