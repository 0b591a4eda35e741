// Following the names of types to their declarations.
import { posix } from 'node:path';
import { remember, uniqueBy } from '../../text/collections.js';
import { quoted } from '../../text/words.js';
import type { Declaration, TypeExpr } from '../languages/facts.js';
import { languageName } from '../languages/index.js';
import { ambiguous, importOf, lookup, notFound } from './lookup.js';
import { enter, lastPart, Unresolved, type Definition, type Resolution, type Origin, type Typed } from './origin.js';

type Named = Extract<TypeExpr, { kind: 'named' }>;

/** The declarations of the type that a name means: one, or the parts of one. `undefined` when it is not declared. */
export function definitionsOf(name: string, site: Origin, arity?: number): Promise<Definition[] | undefined> {
  // A declaration may be entered many times over, and its names mean the same each time.
  const known = remember(site.resolution.typesNamed, site.trail.at(-1), () => new Map());
  return remember(known, `${name} ${arity} ${site.scope} ${site.source.path}`, () =>
    findDefinitions(name, site, arity),
  );
}

async function findDefinitions(name: string, site: Origin, arity?: number): Promise<Definition[] | undefined> {
  const meaning = await lookup(name, 'type', site);
  // C# tells `Page` from `Page<T>`.
  const fitting = meaning?.definitions.filter(({ declaration }) => declaration.parameters?.length === arity) ?? [];
  if (!meaning) return undefined;
  const candidates = arity !== undefined && fitting.length > 0 ? fitting : meaning.definitions;
  return withOtherParts(oneType(name, candidates, 'leave all but one out of "paths" and "context"'), site.resolution);
}

/** With the parts of the type that stand in other files. One beside it that may not be read is a problem. */
export async function withOtherParts(parts: Definition[], { sources }: Resolution): Promise<Definition[]> {
  const { source: home, declaration: first } = parts[0]!;
  const name = lastPart(first.name);
  const pattern = first.merges === 'everywhere' && home.language.partOfType?.(name);
  if (!pattern) return parts;
  const known = new Set(sources.beside(home.path));
  const beside = await sources.store.tree.children(posix.dirname(home.path));
  const unread = beside.filter((path) => !known.has(path) && languageName(path) === languageName(home.path));
  const [hidden] = await sources.store.having(unread, pattern);
  if (hidden) {
    const message = `${quoted(name)} has another part in ${hidden}; add that file to "context"`;
    throw new Unresolved(message, { source: home, line: first.span.line });
  }
  const isPart = ({ name: full, merges, parameters }: Declaration): boolean =>
    full === first.name && merges === 'everywhere' && parameters?.length === first.parameters?.length;
  const others = (await sources.mayDeclare(name))
    .filter(({ facts }) => facts.package === home.facts.package)
    .flatMap((source) => (source.named.get(name) ?? []).filter(isPart).map((declaration) => ({ source, declaration })));
  return uniqueBy([...parts, ...others], ({ declaration }) => declaration);
}

export function oneType(name: string, definitions: Definition[], advice: string): Definition[] {
  const first = definitions[0]!;
  const isPart = ({ source, declaration }: Definition): boolean =>
    declaration.name === first.declaration.name &&
    (declaration.merges === 'everywhere' || (declaration.merges === 'file' && source === first.source));
  if (definitions.length > 1 && !definitions.every(isPart)) throw ambiguous(name, definitions, advice);
  return definitions;
}

/** A declared type, with its parameters bound to the arguments of the name that led to it. */
export function typeOf(definition: Definition, from: Resolution | Origin, args: Typed[] = []): Typed {
  const site = enter(definition, from);
  const { type, parameters } = definition.declaration;
  if (!parameters?.length) return { type: type!, site };
  const typeArguments = new Map<string, Typed>();
  parameters.forEach(({ name, default: fallback }, index) => {
    const open: TypeExpr = { kind: 'other', text: `the type parameter ${name}` };
    typeArguments.set(name, args[index] ?? { type: fallback ?? open, site });
  });
  return { type: type!, site: { ...site, typeArguments } };
}

/** What a name stands for, or `undefined` when it is not declared. */
export async function expand(named: Named, site: Origin): Promise<Typed[] | undefined> {
  const argument = site.typeArguments?.get(named.name);
  if (argument) return [argument];
  const isOwn = site.source.named.has(named.name) || importOf(named.name, site.source)?.from.startsWith('.');
  const builtin = isOwn ? undefined : wellKnown(named, site, 'builtinTypes');
  if (builtin) return builtin;
  const args = (named.args ?? []).map((type) => ({ type, site }));
  const definitions = await definitionsOf(named.name, site, args.length);
  return definitions?.map((definition) => typeOf(definition, site, args)) ?? wellKnown(named, site, 'libraryTypes');
}

/** What a type of the language or of a library travels as. Only shapes ask. */
function wellKnown(
  { name, args = [] }: Named,
  site: Origin,
  table: 'builtinTypes' | 'libraryTypes',
): Typed[] | undefined {
  const { usage } = site.resolution;
  if (!usage) return undefined;
  const imported = importOf(name, site.source);
  const original = name.includes('.') ? name : (imported?.name ?? name);
  const rows = site.source.language.serialisers?.flatMap((serialiser) => serialiser[table] ?? []);
  const [, found] = rows?.find(([pattern]) => pattern.test(original)) ?? [];
  const type = typeof found === 'function' ? found(args, usage, imported?.from ?? '') : found;
  return type && [{ type, site }];
}

/** The type that travels in place of one, when a shape is wanted. */
export function travelling({ type, site }: Typed): TypeExpr | undefined {
  const direction = site.resolution.usage?.direction;
  return direction && (direction === 'reads' ? type.readAs : type.writtenAs);
}

export function unknownType(name: string, site: Origin): Unresolved {
  return new Unresolved(`${quoted(site.scope)} is only partly resolved: ${notFound('the type', name, site)}`, site);
}

/** A type as a message names it. */
export function describe(type: TypeExpr): string {
  if (type.kind === 'other') return quoted(type.text);
  if (type.kind === 'named') return quoted(type.name);
  const words: Partial<Record<TypeExpr['kind'], string>> = {
    struct: 'a type with fields',
    enum: 'an enum',
    union: 'a union',
    array: 'a list',
    map: 'a map',
    scalar: 'a single value',
    literal: 'a literal',
  };
  return words[type.kind] ?? `a computed type (${type.kind})`;
}

/** Whether a name that nothing declares is one of Go's or Python's own types. */
export function isPrimitive(name: string): boolean {
  return /^(str|string|bool|bytes?|rune|any|error|u?int\d*|float\d*)$/.test(name);
}

/** The `number` of `List[number]`. */
export function isEveryItem(keys: TypeExpr): boolean {
  return keys.kind === 'other' && keys.text === 'number';
}

/** What a chain of aliases comes to. */
export async function aliased({ type, site }: Typed): Promise<Typed> {
  const [only, ...others] = (type.kind === 'named' && (await expand(type, site))) || [];
  return only && others.length === 0 ? aliased(only) : { type, site };
}

/** `null`, `undefined` and `None`, which make a type optional and add nothing to it. */
export function isNothing(type: TypeExpr): boolean {
  return type.kind === 'literal' && type.value.kind === 'word' && type.value.value === 'null';
}
