// Finding the symbol that a selector names among the files of its `paths`.
import { best, unique } from '../../text/collections.js';
import { didYouMean } from '../../text/nearest.js';
import { listed, quoted } from '../../text/words.js';
import { escapeRegex } from '../../text/regex/escape.js';
import type { Declaration } from '../languages/facts.js';
import { isCollection } from './fold.js';
import { endsWithName, type Meaning } from './lookup.js';
import { brokenAt, lastPart, ownerOf, Unresolved, type Definition, type Resolution, type Source } from './origin.js';
import { wholeWord } from './sources.js';

/** A selector at work: the files to select from, within the resolution's wider set. */
export interface Query {
  resolution: Resolution;
  paths: string[];
}

type Test = (declaration: Declaration) => unknown;

/** The declarations of a name, or of its longest start: `Order.status` finds `Order`. */
export async function findSymbol(
  { resolution, paths }: Query,
  written: string,
  test: Test,
): Promise<Meaning | undefined> {
  const parts = written.split(/\.|::/);
  for (let length = parts.length; length > 0; length--) {
    const name = parts.slice(0, length).join('.');
    const sources = await resolution.sources.mayDeclare(lastPart(name), paths);
    const all = sources.flatMap((source) =>
      (source.named.get(lastPart(name)) ?? []).filter(test).map((declaration) => ({ source, declaration })),
    );
    // The name in full comes before the end of a nested one, and that before one inside a function.
    const definitions = best(all, ({ source, declaration }) => {
      if (declaration.name === name) return 3;
      const inFull = `${source.facts.package}.${declaration.name}`;
      return endsWithName(inFull, name) ? (declaration.local ? 1 : 2) : 0;
    });
    if (definitions.length > 0) return { definitions, rest: parts.slice(length) };
  }
  return undefined;
}

/** The constants that a pattern such as `TYPE_*` or `Message.TYPE_*` picks. */
export async function findByPattern({ resolution, paths }: Query, written: string): Promise<Definition[]> {
  const pattern = written.replaceAll('::', '.');
  const last = new RegExp(`^${lastPart(pattern).split('*').map(escapeRegex).join('.*')}$`);
  const longestPiece = pattern.split(/[*.]/).reduce((a, b) => (b.length > a.length ? b : a));
  const sources = await resolution.sources.mentioning(new RegExp(escapeRegex(longestPiece)), paths);
  const owner = ownerOf(pattern);
  const all = sources.flatMap((source) => {
    const unparsed = source.facts.unparsed?.find(({ text }) =>
      text.split(' ').some((word) => (lastPart(pattern) === '*' ? word === lastPart(owner) : last.test(word))),
    );
    if (unparsed) throw brokenAt(written, source, unparsed.line);
    return [...source.named]
      .flatMap(([name, declarations]) => (last.test(name) ? declarations : []))
      .filter(({ name, value }) => value && (owner === '' || endsWithName(ownerOf(name), owner)))
      .sort((a, b) => a.span.start - b.span.start)
      .map((declaration) => ({ source, declaration }));
  });
  // A list of the constants that shares their prefix (`TYPE_ALL = [...]`) is not one of them.
  return best(all, ({ declaration }) => (declaration.local ? 1 : 2) + (isCollection(declaration) ? 0 : 2));
}

const MOST_FILES_FOR_SUGGESTIONS = 200;

/** Says that a symbol is missing, and names the nearest ones that pass the test. */
export async function missing(
  { resolution, paths }: Query,
  what: string,
  name: string,
  test: Test,
): Promise<Unresolved> {
  const sources = await Promise.all(
    paths.slice(0, MOST_FILES_FOR_SUGGESTIONS).map((path) => resolution.sources.open(path)),
  );
  for (const source of sources) {
    const unparsed = source.facts.unparsed?.find(({ text }) => wholeWord(lastPart(name)).test(text));
    if (unparsed) return brokenAt(name, source, unparsed.line);
  }
  const declarations = sources.flatMap((source: Source) => [...source.named.values()].flat());
  const namesake = declarations.find((each) => endsWithName(each.name, name));
  const names = declarations.filter(test).map((each) => (name.includes('.') ? each.name : lastPart(each.name)));
  const within = paths.length > 1 ? ` in any of the ${paths.length} files` : '';
  const otherKind = namesake
    ? ` It is a ${namesake.type ? 'type: use "fields" or "members"' : 'constant: use "const"'}.`
    : '';
  const hint =
    otherKind ||
    didYouMean(name.replaceAll('*', ''), names, 3) ||
    (names.length > 0 ? ` Declared: ${listed(unique(names))}.` : '');
  const message = `no ${what} ${quoted(name)} is declared${within}${hint && `.${hint.replace(/\.$/, '')}`}`;
  return new Unresolved(message, { source: { path: paths[0]! } }, { isMissing: true });
}
