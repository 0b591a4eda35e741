// The type that a client declares for an answer, put together from what it states for the answer and for its parts.
import type { Place } from '../../../text/errors.js';
import type { Frame, Scope } from '../../flow/values.js';
import type { TypeExpr } from '../../languages/facts.js';
import { alternativesOf, wireTypesOf } from '../../wire/compare.js';
import type { DeclaredShapes } from '../../wire/declared.js';
import { asField } from '../../wire/merge.js';
import { UNDECLARED, type Field, type Shape } from '../../wire/shape.js';
import { ITEM } from '../../wire/sketch-parts.js';
import type { Usage } from '../../wire/usage.js';
import type { Stated } from './findings.js';
import { BOX, RESULT } from './held.js';
import { LIBRARIES } from './libraries/index.js';

/** The nearest to the request. Those further on are mostly the same again. */
const MOST_TYPES = 12;
/** How deep in an envelope a type parameter is looked for. */
const MOST_DEPTH = 4;
const MARK = '\0';

export async function declaredFor(
  types: readonly Stated[],
  shapes: DeclaredShapes,
  usage?: Partial<Usage>,
): Promise<Shape> {
  let whole: Shape = UNDECLARED;
  for (const stated of types.slice(0, MOST_TYPES)) {
    const at = placeOf(stated);
    whole = grafted(whole, stated.steps, await shapeOfStated(stated, shapes, usage), at);
  }
  return whole;
}

export async function shapeOfStated(stated: Stated, shapes: DeclaredShapes, usage?: Partial<Usage>): Promise<Shape> {
  const { type, inside } = unwrapped(stated.type, stated.inside);
  if (inside.includes(RESULT) || inside.includes(BOX)) return UNDECLARED;
  const at = placeOf(stated);
  const given = typeArgumentsIn(stated.scope);
  const shapeWith = (marked?: string): Promise<Shape> =>
    shapes.shapeOf(withParameters(type, [...given.keys()], marked), at, { ...usage, direction: 'reads' }, inside);
  if (type.kind === 'named' && given.has(type.name)) {
    const argument = given.get(type.name);
    return argument ? shapeOfStated({ ...argument, inside }, shapes, usage) : UNDECLARED;
  }

  // A type argument is written in the caller's file. A mark shows where in this type it belongs.
  let shape = await shapeWith();
  for (const [name, argument] of given) {
    if (!argument) continue;
    for (const steps of marksIn(await shapeWith(name), []))
      shape = grafted(shape, steps, await shapeOfStated(argument, shapes, usage), at);
  }
  return wireTypesOf(shape) ? shape : UNDECLARED;
}

function placeOf({ scope: { file }, start }: Stated): Place & { line: number } {
  return { path: file.path, line: file.lineAt(start) };
}

/** Without the promises, observables and refs around it. */
function unwrapped(type: TypeExpr, inside: readonly string[]): { type: TypeExpr; inside: readonly string[] } {
  const [of] = type.kind === 'named' ? (type.args ?? []) : [];
  const wrappers = LIBRARIES.flatMap(({ wrapperTypes = [] }) => wrapperTypes);
  const steps = of && 'name' in type ? wrappers.find(([names]) => names.test(type.name))?.[1] : undefined;
  if (!steps?.every((step, index) => inside[index] === step)) return { type, inside };
  const rest = inside.slice(steps.length);
  return unwrapped(of!, rest[0] === BOX ? rest.slice(1) : rest);
}

/** The type parameters of the functions that are being called, each with what its call gives for it. */
function typeArgumentsIn({ frame }: Scope): Map<string, Stated | undefined> {
  const given = new Map<string, Stated | undefined>();
  for (let each: Frame | undefined = frame; each; each = each.outer) {
    const { call, scope } = each.site;
    for (const [index, name] of (each.fn.typeParameters ?? []).entries()) {
      const type = call.typeArguments?.[index];
      if (!given.has(name)) given.set(name, type && { type, scope, start: call.nameStart, steps: [], inside: [] });
    }
  }
  return given;
}

/** A type in which each parameter is unknown, but for the one that is marked. */
function withParameters(type: TypeExpr, names: string[], marked?: string): TypeExpr {
  if (names.length === 0) return type;
  return JSON.parse(JSON.stringify(type), (_, part: TypeExpr | null): TypeExpr | null => {
    if (part?.kind !== 'named' || !names.includes(part.name)) return part;
    return part.name === marked
      ? { kind: 'literal', value: { kind: 'string', value: MARK } }
      : { kind: 'other', text: part.name };
  }) as TypeExpr;
}

function marksIn(shape: Shape, steps: string[]): string[][] {
  if (steps.length > MOST_DEPTH) return [];
  return alternativesOf(shape).flatMap((each) => {
    if (each.kind === 'enum') return each.values.some(({ value }) => value === MARK) ? [steps] : [];
    if (each.kind === 'object') return each.fields.flatMap((field) => marksIn(field.shape, [...steps, field.name]));
    return each.kind === 'list' || each.kind === 'map' ? marksIn(each.of, [...steps, ITEM]) : [];
  });
}

/** A shape with `part` at the end of some steps, unless something is known there already. */
function grafted(shape: Shape, [step, ...rest]: readonly string[], part: Shape, at: Place): Shape {
  if (part.kind === 'unknown') return shape;
  if (shape.kind === 'union') {
    const of = shape.of.map((each) => grafted(each, step === undefined ? [] : [step, ...rest], part, at));
    return of.every((each, index) => each === shape.of[index]) ? shape : { ...shape, of };
  }
  if (step === undefined) return shape.kind === 'unknown' ? part : shape;
  if (shape.kind === 'list' || shape.kind === 'map') {
    const of = step === ITEM ? grafted(shape.of, rest, part, at) : shape.of;
    return of === shape.of ? shape : { ...shape, of };
  }
  if (step === ITEM || (shape.kind !== 'object' && shape.kind !== 'unknown')) return shape;

  const object =
    shape.kind === 'object' ? shape : ({ kind: 'object', fields: [] as Field[], closed: false, at } as const);
  const old = object.fields.find(({ name }) => name === step);
  const inner = grafted(old?.shape ?? UNDECLARED, rest, part, at);
  if (inner === (old?.shape ?? UNDECLARED) || (!old && object.closed)) return shape;
  const field: Field = { name: step, mayBeAbsent: false, required: false, at, ...old, ...asField(inner) };
  field.nullable ||= old?.nullable ?? false;
  return {
    ...object,
    fields: old ? object.fields.map((each) => (each === old ? field : each)) : [...object.fields, field],
  };
}
