// What a name means where it is written: in its own file, then through imports, then beside it, then anywhere.
import { best } from '../../text/collections.js';
import { where } from '../../text/errors.js';
import { listed, quoted } from '../../text/words.js';
import type { Declaration, Import } from '../languages/facts.js';
import { languageName } from '../languages/index.js';
import { closeness } from '../project/modules.js';
import { qualified } from '../syntax/nodes.js';
import { likeness } from './likeness.js';
import { lastPart, ownerOf, Unresolved, type Definition, type Origin, type Source } from './origin.js';
import { wholeWord } from './sources.js';

export type Wanted = 'type' | 'value';

export interface Meaning {
  definitions: Definition[];
  /** The parts of the name that lead into the declaration: `port` of `CONFIG.port`. */
  rest: string[];
}

interface Search {
  wanted: Wanted;
  site: Origin;
  /** Imports already followed, since modules may import each other. */
  seen: Set<string>;
}

export async function lookup(name: string, wanted: Wanted, site: Origin): Promise<Meaning | undefined> {
  const { source } = site;
  const parts = name.split('.');
  const search = { wanted, site, seen: new Set<string>() };
  for (let scope = site.scope; ; scope = ownerOf(scope)) {
    const own = declaredIn([source], parts, search, scope);
    if (own) return own;
    if (scope === '') break;
  }
  const imported = await throughImports(source, parts, search);
  if (imported || importOf(name, source)) return imported;
  const beside = declaredIn(await site.resolution.sources.mayDeclareBeside(parts[0]!, source.path), parts, search);
  return beside ?? (await byModulePath(parts, search)) ?? anywhere(parts, search, () => 1);
}

/** The import that binds the first part of a name. */
export function importOf(name: string, source: Source): Import | undefined {
  const dot = name.indexOf('.');
  const first = dot < 0 ? name : name.slice(0, dot);
  return source.facts.imports.findLast(({ local }) => local === first);
}

/** The advice for a name that `lookup` did not find. */
export function notFound(what: string, name: string, site: Origin): string {
  const from = importOf(name, site.source)?.from;
  const origin = from ? ` (imported from ${quoted(from)})` : '';
  return `${what} ${quoted(name)}${origin} is not declared in "paths" or "context"; add its file to "context"`;
}

export function ambiguous(name: string, definitions: Definition[], advice: string): Unresolved {
  const places = definitions.map(({ source, declaration }) => {
    const place = where({ path: source.path, line: declaration.span.line });
    return declaration.name === name ? place : `${declaration.name} at ${place}`;
  });
  const { source, declaration } = definitions[0]!;
  const message = `${quoted(name)} is ambiguous: it is declared ${definitions.length} times (${listed(places)}); ${advice}`;
  return new Unresolved(message, { source, line: declaration.span.line });
}

export function endsWithName(name: string, end: string): boolean {
  return name === end || name.endsWith(`.${end}`);
}

/** A type is named in full; the name of a value may go on into its properties. */
function splits(parts: string[], wanted: Wanted): { name: string; rest: string[] }[] {
  const all = parts.map((_, cut) => ({ name: parts.slice(0, cut + 1).join('.'), rest: parts.slice(cut + 1) }));
  return wanted === 'type' ? all.slice(-1) : all.reverse();
}

function matching(sources: Source[], name: string, search: Search, test: (each: Declaration) => boolean): Definition[] {
  // In `class Config(Config)` and `PORT = PORT`, the second name is an earlier one.
  const within = search.site.trail.at(-1);
  const definitions: Definition[] = [];
  for (const source of sources) {
    for (const declaration of source.named.get(lastPart(name)) ?? []) {
      if (declaration[search.wanted] && declaration !== within && test(declaration))
        definitions.push({ source, declaration });
    }
  }
  return definitions;
}

function declaredIn(sources: Source[], parts: string[], search: Search, scope = ''): Meaning | undefined {
  for (const { name, rest } of splits(parts, search.wanted)) {
    const definitions = matching(sources, name, search, (each) => each.name === qualified(scope, name));
    if (definitions.length > 0) return { definitions, rest };
  }
  return undefined;
}

async function throughImports(source: Source, parts: string[], search: Search): Promise<Meaning | undefined> {
  const bound = importOf(parts[0]!, source);
  if (bound) return inModule(bound.from, source, [...(bound.name?.split('.') ?? []), ...parts.slice(1)], search);
  for (const { local, from } of source.facts.imports) {
    const found = local === '*' ? await inModule(from, source, parts, search) : undefined;
    if (found) return found;
  }
  return undefined;
}

async function inModule(from: string, importer: Source, parts: string[], search: Search): Promise<Meaning | undefined> {
  const key = `${importer.path}\0${from}\0${parts.join('.')}`;
  if (parts.length === 0 || search.seen.has(key)) return undefined;
  search.seen.add(key);
  const { sources, used } = search.site.resolution;
  const module = await sources.files.ask(['module', from, importer.path]);
  const files = module.paths;
  const declared = declaredIn(await sources.mayDeclare(parts[0]!, files), parts, search);
  if (declared) return declared;
  if (importer.language.importsFolders) {
    // Such a package passes no name on. Where no build file tells its folder, the name that it declares may.
    const isNamed = ({ facts }: Source): boolean => `/${from}`.endsWith(`/${facts.package}`);
    const mayBeOurs = module.isGuess && module.kind === 'external';
    const isLikely = (path: string): boolean => from.includes('/') || path.split('/').length <= 2;
    return mayBeOurs ? anywhere(parts, search, (path, source) => Number(isNamed(source) && isLikely(path))) : undefined;
  }

  for (const file of await sources.mentioning(new RegExp(`\\*|${wholeWord(parts[0]!).source}`), files)) {
    const passedOn = await throughImports(file, parts, search);
    if (!passedOn) continue;
    used.add(file.path);
    return passedOn;
  }
  const inner = await inModule(
    `${from}${/^\.|\//.test(from) ? '/' : '.'}${parts[0]}`,
    importer,
    parts.slice(1),
    search,
  );
  if (inner || parts[0] === 'default') return inner;
  return anywhere(parts, search, (path, { facts }) =>
    facts.package === from ? Infinity : likeness(from, module, path),
  );
}

/** A name that spells its module out, such as `crate.model.Order`. */
async function byModulePath(parts: string[], search: Search): Promise<Meaning | undefined> {
  return parts.length > 1 ? inModule(parts[0]!, search.site.source, parts.slice(1), search) : undefined;
}

/** The declarations with this name, or nested under it, in the files of the same language that score best. */
async function anywhere(
  parts: string[],
  search: Search,
  score: (path: string, source: Source) => number,
): Promise<Meaning | undefined> {
  const { resolution, source: from } = search.site;
  const candidates = (await resolution.sources.mayDeclare(parts[0]!)).filter(({ path }) =>
    sameLanguage(path, from.path),
  );
  for (const { name, rest } of splits(parts, search.wanted)) {
    const all = matching(candidates, name, search, (each) => !each.local && endsWithName(each.name, name));
    const likely = all.filter(({ source }) => score(source.path, source) > 0);
    const outermost = best(likely, ({ declaration }) => (declaration.name === name ? 2 : 1));
    const likeliest = best(outermost, ({ source }) => score(source.path, source));
    const definitions = best(likeliest, ({ source }) => closeness(source.path, from.path));
    if (definitions.length > 0) return { definitions, rest };
  }
  return undefined;
}

function sameLanguage(a: string, b: string): boolean {
  return languageName(a) === languageName(b);
}
