// A JVM's `ServiceLoader` finds only the classes that a file in META-INF/services lists, so that file is a twin of the
// classes that implement its type.
import { posix } from 'node:path';
import { hasWord } from '../../extract/project/search.js';
import { groupBy } from '../../text/collections.js';
import { escapeRegex } from '../../text/regex/escape.js';
import { count, quoted } from '../../text/words.js';
import { ignoreEntry, type Drift } from '../drift/drift.js';
import type { Revisions } from '../seam.js';
import { FEWEST_MEMBERS } from './lists.js';

const SERVICES = /(^|\/)META-INF\/services\/[\w.$]+$/;
const SOURCE = /\.(java|kt)$/;
/** How many of the type's other classes must be listed for a new one to be owed. */
const SHARED = 0.9;

const classOf = (path: string): string => posix.basename(path).replace(SOURCE, '');

/** The classes that a change added to a type whose other classes are all listed. */
export async function providerDrift({ head, changes }: Revisions): Promise<Drift[]> {
  const added = changes.flatMap(({ path, status }) => (status !== 'deleted' && status !== 'modified' ? path : []));
  if (!added.some((path) => SOURCE.test(path))) return [];
  const lists = await head.open(head.paths.filter((path) => SERVICES.test(path)));
  const sources = head.paths.filter((path) => SOURCE.test(path));
  const drift: Drift[] = [];
  for (const namesakes of groupBy(lists, (path) => posix.basename(path)).values()) {
    const [list] = namesakes;
    const type = posix.basename(list).split(/[.$]/).at(-1)!;
    const declares = `^(public |final |open )*class [^{]*(extends|implements|[:,]) +${escapeRegex(type)}\\b`;
    const all = await head.having(sources, new RegExp(declares, 'm'));
    // What an annotation processor lists is in no file here.
    const processed = await head.having(all, /@AutoService\b/);
    const classes = all.filter((path) => !processed.includes(path));
    const text = (await Promise.all(namesakes.map((each) => head.tree.source(each)))).join('\n');
    const others = classes.filter((path) => !added.includes(path));
    const listed = others.filter((path) => hasWord(text, classOf(path))).length;
    if (listed < Math.max(FEWEST_MEMBERS, SHARED * others.length)) continue;
    for (const path of classes.filter((each) => added.includes(each) && !hasWord(text, classOf(each)))) {
      const [seam, members] = [`twins:${list}`, [classOf(path)]];
      drift.push({
        seam,
        kind: 'twins',
        level: 'warning',
        message: `${path} adds ${quoted(classOf(path))} to the classes of ${type}. ${list} lists ${count(listed, 'other')}, but not this one.`,
        sides: [path, list].map((each) => ({ path: each, symbol: 'list', line: 1 })),
        members,
        ignore: ignoreEntry(seam, members),
      });
    }
  }
  return drift;
}
