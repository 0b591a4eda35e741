// An env variable that a change renamed in the code or in a deployment's list, and not in the other. Code reads its
// settings through helpers and libraries that no finder knows, but has to spell their names.
import { hasWord } from '../../extract/project/search.js';
import { uniqueBy } from '../../text/collections.js';
import { spansOf } from '../../text/positions.js';
import { envLists, isNear, mayListEnv, readOutsideCode, type EnvList } from '../finders/env-lists.js';
import type { Member, Revisions } from '../seam.js';
import type { Survey } from '../survey/survey.js';
import type { Rename } from './renames.js';

export type Renamed = Pick<Rename, 'name' | 'to' | 'line'> & { path: string };

const VARIABLE = /^[A-Z][A-Z\d_]{3,}$/;

/** Each with the places that keep its old name. `inCode` are the change's renames in source files. */
export async function variablesLeftBehind(inCode: Renamed[], revisions: Revisions): Promise<[Renamed, Member[]][]> {
  const { head } = revisions;
  const found: [Renamed, Member[]][] = [];
  for (const edit of inCode.filter(({ name, to }) => VARIABLE.test(name) && VARIABLE.test(to))) {
    const home = head.componentOf(edit.path);
    const lists = (await listsOf(head)).filter((list) => home && isNear(list, home));
    const keeping = lists.flatMap(({ members }) => members.filter(({ name }) => name === edit.name));
    if (keeping.length === 0 || lists.some((list) => sets(list, edit.to))) continue;
    if ((await inCodeOf(edit.name, head)).length === 0) found.push([edit, uniqueBy(keeping, ({ path }) => path)]);
  }
  for (const edit of await renamedInLists(revisions)) {
    const readers = await inCodeOf(edit.name, head);
    if (readers.length === 0 || (await inCodeOf(edit.to, head)).length > 0) continue;
    if (!(await readOutsideCode(head, false)).has(edit.to)) found.push([edit, readers]);
  }
  return found;
}

/** A database's variables are its own. */
async function listsOf(survey: Survey): Promise<EnvList[]> {
  return (await envLists(survey)).filter(({ role }) => role !== 'service');
}

function sets({ members }: EnvList, variable: string): boolean {
  return members.some(({ name }) => name === variable);
}

/** The variables that stand in the very place of one that their list lost. */
async function renamedInLists({ base, head, changes }: Revisions): Promise<Renamed[]> {
  const edited = changes.filter(({ path, status }) => status === 'modified' && mayListEnv(path));
  if (edited.length === 0) return [];
  const earlier = await listsOf(base);
  return (await listsOf(head)).flatMap((now) => {
    const then = earlier.find(({ path, symbol }) => path === now.path && symbol === now.symbol);
    if (then?.members.length !== now.members.length) return [];
    return now.members.flatMap(({ name: to, path, line }, index) => {
      const { name } = then.members[index]!;
      return VARIABLE.test(name) && !sets(now, name) && !sets(then, to) ? { name, to, path, line } : [];
    });
  });
}

async function inCodeOf(name: string, survey: Survey): Promise<Member[]> {
  const found: Member[] = [];
  for (const path of await survey.open(survey.components.flatMap(({ files }) => files))) {
    const text = await survey.tree.source(path);
    if (!hasWord(text, name)) continue;
    const offset = text.indexOf(name);
    found.push({ name, path, line: spansOf(text)(offset, offset).line });
  }
  return found;
}
