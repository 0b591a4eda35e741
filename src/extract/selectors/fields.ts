// The fields that a type declares and inherits.
import { groupBy, uniqueBy } from '../../text/collections.js';
import { quoted } from '../../text/words.js';
import type { DeclaredField, Struct, TypeExpr } from '../languages/facts.js';
import { writtenByHand } from './by-hand.js';
import { inTurn, itemsOf, type Valued } from './fold.js';
import { importOf, lookup } from './lookup.js';
import { memberValues } from './members.js';
import { attempt, lastPart, Unresolved, type Origin, type Typed } from './origin.js';
import { aliased, describe, expand, isEveryItem, isNothing, isPrimitive, travelling, unknownType } from './types.js';

export interface PlacedField {
  field: DeclaredField;
  site: Origin;
  /** Set by what stands around its type, such as `Partial`. It overrules the declaration. */
  presence?: 'optional' | 'required';
}

/** A type's own and inherited fields, before the serialiser has its say. */
export interface Layout {
  fields: PlacedField[];
  options: Record<string, string>;
  /** The bases that were skipped as a library's. */
  libraryBases: string[];
  /** Why these fields may not be the ones on the wire. */
  doubt?: Unresolved;
  /** A part of it could not be read, so it may have more fields. */
  open?: true;
  /** The type of the values under all other keys. */
  rest?: Typed;
  others?: TypeExpr['others'];
}

export async function layoutOf(typed: Typed, isBase = false): Promise<Layout> {
  const { type, site } = typed;
  const standIn = travelling(typed);
  const found = await attempt(() =>
    standIn ? layoutOf({ type: standIn, site }, isBase) : unmarkedLayout(typed, isBase),
  );
  if (found instanceof Unresolved) {
    if (isBase && site.resolution.usage) return { ...withFields([]), open: true };
    throw found;
  }
  const layout = type.others ? { ...found, others: type.others } : found;
  return type.allFields ? withPresence(layout, type.allFields) : layout;
}

export function withPresence(layout: Layout, presence: PlacedField['presence']): Layout {
  return { ...layout, fields: layout.fields.map((placed) => ({ ...placed, presence })) };
}

async function unmarkedLayout({ type, site }: Typed, isBase: boolean): Promise<Layout> {
  const inner = (part: TypeExpr): Promise<Layout> => layoutOf({ type: part, site }, true);
  if (type.kind === 'enum' && type.object) return inner(type.object);
  switch (type.kind) {
    case 'struct':
      return structLayout(type, site);
    case 'named':
      return namedLayout(type, site, isBase);
    case 'intersection':
      return merged(await inTurn(type.of, inner));
    case 'union': {
      // What any of the alternatives may carry.
      const layouts = await inTurn(
        type.of.filter((part) => !isNothing(part)),
        inner,
      );
      const all = { ...merged(layouts), fields: layouts.flatMap(({ fields }) => fields) };
      return site.resolution.usage && layouts.length > 1 ? eitherOf(all) : all;
    }
    case 'pick':
    case 'omit': {
      const keys = new Set((await memberValues({ type: type.keys, site })).map(({ value }) => value));
      const layout = await inner(type.of);
      return {
        ...layout,
        fields: layout.fields.filter(({ field }) => keys.has(field.name) === (type.kind === 'pick')),
      };
    }
    case 'record': {
      const keys = await memberValues({ type: type.keys, site });
      // The type of the values is written here, wherever the keys are.
      const typeArguments = new Map([[VALUES.name, { type: type.of ?? UNTYPED, site }]]);
      return withFields(
        keys.map(({ value, item }) => ({
          field: { name: value, span: item.span, type: VALUES },
          site: { ...item.site, typeArguments },
        })),
      );
    }
    case 'index':
      if (isEveryItem(type.keys)) return layoutOf(elementOf(await aliased({ type: type.of, site })));
      return merged(
        await inTurn(await fieldTypes({ type: type.of, site }, type.keys), (each) => layoutOf(elementOf(each))),
      );
    case 'typeof':
      return objectLayout({ value: type.value, site });
    default: {
      if (isBase && site.resolution.usage && (type.kind === 'array' || type.kind === 'scalar'))
        return { ...withFields([]), doubt: new Unresolved(`${quoted(site.scope)} travels as its base does`, site) };
      const advice = type.kind === 'enum' || type.kind === 'literal' ? 'use "members"' : 'use "regex"';
      throw new Unresolved(
        `the fields of ${quoted(site.scope)} cannot be listed from ${describe(type)}; ${advice}`,
        site,
      );
    }
  }
}

const VALUES = { kind: 'named', name: 'the values' } as const;
const UNTYPED: TypeExpr = { kind: 'other', text: 'a value of any type' };

/** The fields of a union's alternatives as one type's: any may be missing, and one that several have is of any type. */
function eitherOf(layout: Layout): Layout {
  const fields = [...groupBy(layout.fields, ({ field }) => field.name).values()].map(([first, ...others]) =>
    others.every(({ field }) => field === first.field) ? first : { ...first, field: { ...first.field, type: UNTYPED } },
  );
  return withPresence({ ...layout, fields }, 'optional');
}

async function structLayout(struct: Struct, site: Origin): Promise<Layout> {
  const interfaces = await inTurn(struct.interfaces ?? [], async (type) =>
    type.kind === 'named' && (await lookup(type.name, 'type', site)) ? [type] : [],
  );
  const bases = [...(struct.bases ?? []), ...interfaces.flat()];
  const inherited = merged(await inTurn(bases, (type) => layoutOf({ type, site }, true)));
  const settled = new Set(inherited.fields.flatMap(({ field }) => (field.wire || field.skip ? [field.name] : [])));
  const fields = struct.fields.filter(({ name, overrides }) => !(overrides && settled.has(name)));
  const own = new Set(fields.map(({ name }) => name));
  return {
    ...inherited,
    fields: [
      ...inherited.fields.filter(({ field }) => !own.has(field.name)),
      ...fields.map((field) => ({ field, site })),
    ],
    options: { ...inherited.options, ...struct.options },
    rest: struct.rest ? { type: struct.rest, site } : inherited.rest,
    doubt: (await writtenByHand(struct, site)) ?? inherited.doubt,
  };
}

async function namedLayout(type: Extract<TypeExpr, { kind: 'named' }>, site: Origin, isBase: boolean): Promise<Layout> {
  const original = importOf(type.name, site.source)?.name;
  const skipped = withFields([]);
  skipped.libraryBases.push(lastPart(original && !type.name.includes('.') ? original : type.name));
  if (isIgnored(type.name, site)) return skipped;
  const parts = await expand(type, site);
  if (parts) return merged(await inTurn(parts, (part) => layoutOf(part, isBase)));
  if ([type.name, original].some((name) => name && site.source.language.emptyBases?.test(name))) return skipped;
  if (isPrimitive(type.name))
    throw new Unresolved(`${quoted(site.scope)} is a kind of ${type.name}, which has no fields; use "members"`, site);
  if (!isBase) throw unknownType(type.name, site);
  const { message } = unknownType(type.name, site);
  throw new Unresolved(`${message}, or name it in "ignore_bases" if it adds no field`, site);
}

export function isIgnored(name: string, { resolution }: Origin): boolean {
  return resolution.ignoreBases.some(
    (base) => [name, lastPart(name)].includes(base.replaceAll('::', '.')) || lastPart(base) === name,
  );
}

async function objectLayout(object: Valued): Promise<Layout> {
  const items = await itemsOf(object);
  if (items.some(({ name }) => name === undefined)) {
    throw new Unresolved(`${quoted(object.site.scope)} is a list, which has no fields; use "members"`, object.site);
  }
  return withFields(
    items.map(({ name, span, value, site }) => ({
      field: { name: name!, span, type: { kind: 'typeof', value } },
      site,
    })),
  );
}

/** The types of the fields that `keys` names. Each alternative of a union has its own. */
export async function fieldTypes(owner: Typed, keys: TypeExpr): Promise<Typed[]> {
  const { fields } = await layoutOf(owner);
  const names = await memberValues({ type: keys, site: owner.site });
  return names.flatMap(({ value: name }) => {
    const named = fields.filter(({ field }) => field.name === name);
    if (named.length === 0) throw new Unresolved(`${describe(owner.type)} has no field ${quoted(name)}`, owner.site);
    return named.map(typeOfField);
  });
}

export function typeOfField({ field, site }: PlacedField): Typed {
  return {
    type: field.type ?? { kind: 'other', text: field.name },
    site: { ...site, line: field.span.line || site.line },
  };
}

/** A field's type without the lists and the `null` around it. */
export function elementOf({ type, site }: Typed): Typed {
  const present = type.kind === 'union' ? type.of.filter((part) => !isNothing(part)) : [];
  if (present.length === 1) return elementOf({ type: present[0]!, site });
  return type.kind === 'array' ? elementOf({ type: type.of, site }) : { type, site };
}

export function withFields(fields: PlacedField[]): Layout {
  // With every key there from the start, all layouts have one hidden class, and a copy of one is quick.
  return {
    fields,
    options: {},
    libraryBases: [],
    doubt: undefined,
    open: undefined,
    rest: undefined,
    others: undefined,
  };
}

/** Several layouts as one. Where they have the same field or option, the first wins. */
export function merged(layouts: Layout[]): Layout {
  if (layouts.length === 1) return layouts[0]!;
  const all = withFields([]);
  for (const layout of layouts) {
    for (const placed of layout.fields) all.fields.push(placed);
    all.options = { ...layout.options, ...all.options };
    all.libraryBases.push(...layout.libraryBases);
    all.doubt ??= layout.doubt;
    all.open ??= layout.open;
    all.rest ??= layout.rest;
    all.others ??= layout.others;
  }
  all.fields = uniqueBy(all.fields, ({ field }) => field.name);
  return all;
}
