// The `fields` and `members` selectors.
import { didYouMean } from '../../text/nearest.js';
import { quoted } from '../../text/words.js';
import type { Declaration } from '../languages/facts.js';
import type { Found, Selection } from '../selection.js';
import { elementOf, layoutOf, typeOfField, wireFields, type WireField } from './fields.js';
import { inTurn, itemsOf, propertyOf, valueOf, type Item } from './fold.js';
import { ambiguous, type Meaning } from './lookup.js';
import { constantItem, constantsOfType, declaredMembers, membersOf } from './members.js';
import { attempt, Unresolved, type Definition, type Typed } from './site.js';
import { wholeWord } from './sources.js';
import { findByPattern, findSymbol, isCollection, missing, type Query } from './symbols.js';
import { taken, type Take } from './take.js';
import { oneType, typeOf } from './types.js';

const NARROW = 'narrow "paths" to one file, or write the name in full';

export async function selectFields(query: Query, name: string): Promise<Selection> {
  const { fields, definition } = await fieldsNamed(query, name);
  if (fields.length === 0) throw empty(name, 'fields on the wire', definition);
  const found = fields.map(({ wire, field, site }) => ({ value: wire, path: site.source.path, span: field.span }));
  return { found, misses: [], declared: placeOf(definition) };
}

export async function fieldsNamed(
  query: Query,
  name: string,
): Promise<{ fields: WireField[]; definition: Definition }> {
  const meaning = await typeOrValue(query, name);
  if (!meaning) throw await missing(query, 'type', name, ({ type }) => type);
  const definition = meaning.definitions[0]!;
  if (definition.declaration.type) return { fields: await wireFields(await typesAt(query, name, meaning)), definition };
  const { value, site } = await propertyOf(valueOf(onlyOne(name, meaning), query.resolution), meaning.rest);
  return { fields: await wireFields([{ type: { kind: 'typeof', value }, site }]), definition };
}

export async function selectMembers(query: Query, names: string[], take?: Take): Promise<Selection> {
  const groups = await inTurn(names, async (name) => {
    const group = await groupNamed(query, name);
    if (group.items.length === 0) throw empty(name, 'members', group.definition);
    return group;
  });
  const found = await inTurn(groups, async ({ items }) => {
    const { values } = await taken(items, take);
    return items.map(({ site, span }, index): Found => ({ value: values[index]!, path: site.source.path, span }));
  });
  return { found: found.flat(), misses: [], declared: groups[0] && placeOf(groups[0].definition) };
}

export async function groupNamed(query: Query, name: string): Promise<{ items: Item[]; definition: Definition }> {
  const { resolution } = query;
  const meaning = name.includes('*') ? undefined : await typeOrValue(query, name);
  if (!meaning) {
    const constants = name.includes('*') ? await findByPattern(query, name) : await constantsUnder(query, name);
    const candidate = (each: Declaration): unknown =>
      name.includes('*') ? each.value : (each.type ?? isCollection(each));
    if (!constants[0])
      throw await missing(query, name.includes('*') ? 'constant like' : 'enum, union or list', name, candidate);
    return { items: constants.map((each) => constantItem(each, resolution)), definition: constants[0] };
  }
  const definition = meaning.definitions[0]!;
  if (!definition.declaration.type) {
    return {
      items: await itemsOf(await propertyOf(valueOf(onlyOne(name, meaning), resolution), meaning.rest)),
      definition,
    };
  }
  const parts =
    meaning.rest.length > 0
      ? await inTurn(await typesAt(query, name, meaning), membersOf)
      : await inTurn(oneType(name, meaning.definitions, NARROW), (part) => declaredMembers(part, resolution));
  return { items: parts.flat(), definition };
}

/** The declaration that takes up most of the name. Of a type and a constant with one name, the type. */
async function typeOrValue(query: Query, name: string): Promise<Meaning | undefined> {
  const type = await findSymbol(query, name, (each) => each.type);
  if (type?.rest.length === 0) return type;
  // `Type.field` means the field's type, unless a list that is not empty stands there as a constant.
  const isFilled = ({ value }: Declaration): boolean =>
    value?.kind === 'object' || (value?.kind === 'list' && value.items.length > 0);
  const declared = type?.definitions[0]!.declaration.type;
  const field = declared?.kind === 'struct' ? declared.fields.find((each) => each.name === type!.rest[0]) : undefined;
  if (
    field?.type &&
    !(
      (await attempt(() =>
        membersOf({ type: field.type!, site: typeOf(type!.definitions[0]!, query.resolution).site }),
      )) instanceof Unresolved
    )
  )
    return type;
  const value = await findSymbol(query, name, (each) => each.value && (!field || isFilled(each)));
  return value && (!type || value.rest.length < type.rest.length) ? value : type;
}

/** The constants of a type that `paths` does not declare, or of a module or namespace. */
async function constantsUnder(query: Query, name: string): Promise<Definition[]> {
  const { resolution, paths } = query;
  const sources = await resolution.sources.mentioning(wholeWord(name), paths);
  const holder = sources.find(({ facts }) => facts.declarations.some(({ memberOf }) => memberOf === name));
  return holder ? constantsOfType(name, holder.path, resolution) : findByPattern(query, `${name}.*`);
}

/** The type that a name leads to, through the fields that the rest of it names. */
async function typesAt({ resolution }: Query, name: string, { definitions, rest }: Meaning): Promise<Typed[]> {
  let types = oneType(name, definitions, NARROW).map((definition) => typeOf(definition, resolution));
  for (const key of rest) {
    const fields = (await inTurn(types, (type) => layoutOf(type))).flatMap((layout) => layout.fields);
    const declared = fields.filter(({ field }) => field.name === key);
    const named = declared.length > 0 ? declared : (await wireFields(types)).filter(({ wire }) => wire === key);
    if (named.length === 0) {
      const { site } = types[0]!;
      const near = didYouMean(
        key,
        fields.map(({ field }) => field.name),
        3,
      );
      throw new Unresolved(`${quoted(site.scope)} has no field ${quoted(key)}${near && `.${near}`}`, site);
    }
    // A field may be of the type that it is in, which is no cycle.
    types = named.map((each) =>
      elementOf(typeOfField({ ...each, site: { ...each.site, trail: each.site.trail.map((step) => ({ ...step })) } })),
    );
  }
  return types;
}

function onlyOne(name: string, { definitions }: Meaning): Definition {
  if (definitions.length > 1)
    throw ambiguous(name, definitions, `${NARROW}; if it is changed after it is set, use "regex"`);
  return definitions[0]!;
}

function empty(name: string, what: string, { source, declaration }: Definition): Unresolved {
  return new Unresolved(`${quoted(name)} has no ${what}, so there is nothing to compare`, {
    source,
    line: declaration.span.line,
  });
}

function placeOf({ source, declaration }: Definition): Selection['declared'] {
  return { path: source.path, span: declaration.span };
}
