// Whether what one end writes is of a type that the other end can read.
import { unique } from '../../text/collections.js';
import type { EnumShape, Field, ObjectShape, ScalarType, Shape, UnionShape, WireValue } from './shape.js';

export type Alternative = Exclude<Shape, UnionShape>;

/** What JSON tells apart. An integer is a number. */
export type WireType = 'string' | 'number' | 'boolean' | 'file' | 'list' | 'object';

/** The shapes that a value may have, with unions opened and null left out. */
export function alternativesOf(shape: Shape, seen?: Set<Shape>): Alternative[] {
  if (seen?.has(shape)) return [];
  seen?.add(shape);
  if (shape.kind !== 'union') return shape.kind === 'scalar' && shape.type === 'null' ? [] : [shape];
  const within = seen ?? new Set<Shape>([shape]);
  return shape.of.flatMap((each) => alternativesOf(each, within));
}

export function anyOf(shapes: Shape[]): Shape {
  return shapes.length === 1 ? shapes[0]! : { kind: 'union', of: shapes };
}

/** The types that a value may have. Undefined when it may be anything. */
export function wireTypesOf(shape: Shape): WireType[] | undefined {
  // Nearly every shape is one of these, and a comparison asks very often.
  if (shape.kind === 'scalar' && shape.type !== 'null') return [scalarWireType(shape.type)];
  if (shape.kind === 'unknown') return undefined;
  const types = alternativesOf(shape).map((each): WireType[] => {
    if (each.kind === 'scalar') return [scalarWireType(each.type)];
    if (each.kind === 'enum') return each.values.map(({ value }) => typeof value as WireType);
    return each.kind === 'unknown' ? [] : [each.kind === 'list' ? 'list' : 'object'];
  });
  return types.length === 0 || types.some(({ length }) => length === 0) ? undefined : unique(types.flat());
}

/** False only when the reader takes none of the types that may be written. Undefined when either is unknown. */
export function typesFit(written: Shape, read: Shape): boolean | undefined {
  const [sent, taken] = [wireTypesOf(written), wireTypesOf(read)];
  if (!sent || !taken) return undefined;
  if (sent.some((type) => taken.includes(type))) return true;
  const converted = alternativesOf(read).flatMap((each): ScalarType[] => {
    if (each.kind === 'enum') return each.takesPosition ? ['integer'] : [];
    return (each.kind === 'scalar' && each.accepts) || [];
  });
  return sent.some((type) => converted.map(scalarWireType).includes(type));
}

/** `a string`, `a list or an object`. */
export function describeTypes(types: readonly WireType[]): string {
  return types.map((type) => `${type === 'object' ? 'an' : 'a'} ${type}`).join(' or ');
}

/** The values that a shape lists. It is open when some alternative may be any value. */
export function valuesOf(shape: Shape): EnumShape | undefined {
  const all = alternativesOf(shape);
  const enums = all.filter((each) => each.kind === 'enum');
  if (enums.length === 0) return undefined;
  const closed = enums.length === all.length && enums.every((each) => each.closed);
  return { ...enums[0]!, values: enums.flatMap(({ values }) => values), closed };
}

/** A number and its digits are one value, as they are in a query, a form or an object's key. */
export function hasValue({ values, ignoresCase, takesPosition }: EnumShape, wanted: WireValue): boolean {
  if (takesPosition && typeof wanted === 'number' && wanted in values) return true;
  const spelled = (value: WireValue): string => (ignoresCase ? String(value).toLowerCase() : String(value));
  return values.some(({ value }) => spelled(value) === spelled(wanted));
}

/** The field under which a reader takes a name. */
export function fieldNamed({ fields, ignoresCase }: ObjectShape, name: string): Field | undefined {
  return (
    fields.find((field) => field.name === name || field.aliases?.includes(name)) ??
    (ignoresCase && fields.find((field) => field.name.toLowerCase() === name.toLowerCase()))
  );
}

/** The shape of any item of a list or a map. */
export function itemsOf(shape: Shape): Shape | undefined {
  const items = alternativesOf(shape).flatMap((each) => {
    return each.kind === 'list' || each.kind === 'map' ? each.of : each.kind === 'unknown' ? each : [];
  });
  return items.length > 0 ? anyOf(items) : undefined;
}

/** The alternatives of a shape that have fields, and whether the value can have no other field. */
export function objectsOf(shape: Shape): { objects: ObjectShape[]; closed: boolean } {
  const all = alternativesOf(shape);
  const objects = all.filter((each) => each.kind === 'object');
  const mayHaveAny = all.some(({ kind }) => kind === 'unknown' || kind === 'map');
  return { objects, closed: !mayHaveAny && objects.every(({ closed }) => closed) };
}

/** A literal with a single field. Where it takes the place of a value of no known type, it has been put around that value. */
export function isWrapper(shape: Shape): boolean {
  return shape.kind === 'object' && shape.closed && shape.fields.length === 1 && !!shape.fields[0]!.isWrittenOut;
}

export function unknownPartsOf(objects: readonly ObjectShape[]): number {
  return objects.reduce((sum, { unknownParts = 0 }) => sum + unknownParts, 0);
}

/** Every object that some shapes hold, at any depth, but for those in `seen`. */
export function objectsWithin(shapes: readonly Shape[], seen = new Set<Shape>()): ObjectShape[] {
  const [pending, objects] = [[...shapes], [] as ObjectShape[]];
  for (const shape of pending) {
    for (const each of alternativesOf(shape, seen)) {
      if (each.kind === 'list' || each.kind === 'map') pending.push(each.of);
      if (each.kind !== 'object') continue;
      objects.push(each);
      pending.push(...each.fields.map((field) => field.shape));
    }
  }
  return objects;
}

function scalarWireType(type: ScalarType): WireType {
  return type === 'integer' ? 'number' : (type as WireType);
}
