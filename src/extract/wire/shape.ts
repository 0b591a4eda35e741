// What travels between two programs, in the same terms for every language and serialiser.
import type { Place } from '../../text/errors.js';

/** Shapes are shared, and those of a recursive type form a cycle: never change one, and walk with a set of those seen. */
export type Shape = ScalarShape | EnumShape | ListShape | UnionShape | ObjectShape | UnknownShape;

export type ScalarType = 'string' | 'integer' | 'number' | 'boolean' | 'file' | 'null';

export interface ScalarShape {
  kind: 'scalar';
  type: ScalarType;
  /** As JSON Schema names it, such as `date-time`. */
  format?: string;
  /** The other types that its reader converts, as pydantic takes `"1"` for an integer. */
  accepts?: ScalarType[];
}

export type WireValue = string | number | boolean;

/** An enum, a union of literals, or one literal. */
export interface EnumShape {
  kind: 'enum';
  /** `isOnlyAllowed`: a type lists it among others, which does not show that code ever gives it. */
  values: { value: WireValue; at: Place; isOnlyAllowed?: true }[];
  /** False when it may have values besides these. */
  closed: boolean;
  /** Its reader takes a value in any case. */
  ignoresCase?: true;
  /** Its reader also takes a value's position in the list, from 0. */
  takesPosition?: true;
  /** The declared type, if there is one. */
  name?: string;
}

/** A `map` is an object whose keys are data. */
export interface ListShape {
  kind: 'list' | 'map';
  of: Shape;
}

/** Any one of several: the members of a union type, or the branches of a handler. */
export interface UnionShape {
  kind: 'union';
  of: Shape[];
}

export interface ObjectShape {
  kind: 'object';
  fields: Field[];
  /** False when it may have fields besides these, as after a spread of something unknown. */
  closed: boolean;
  /** How many spreads and computed keys leave it open. */
  unknownParts?: number;
  /** Only its type is known, in a language whose values may have more fields than their type lists. */
  mayExceedType?: true;
  /** Where the type or the literal stands. */
  at?: Place;
  /** The declared type, if there is one. */
  name?: string;
  /** Its reader matches names in any case, as encoding/json and ASP.NET do. */
  ignoresCase?: true;
  /** Its reader rejects a field that it does not know. */
  refusesOthers?: true;
}

export interface UnknownShape {
  kind: 'unknown';
  /** A short clause without names or places, so that equal reasons can be counted together. */
  why: string;
}

export interface Field {
  /** As it is on the wire. */
  name: string;
  shape: Shape;
  /** Its writer may send null; its reader takes null. */
  nullable: boolean;
  /** Its writer may leave it out. In a client's type, it is declared optional. */
  mayBeAbsent: boolean;
  /** Its reader rejects a message without it. */
  required: boolean;
  at: Place;
  /** The other names under which its reader takes it. */
  aliases?: string[];
  /** The name by which code reads it, where that is not `name`. */
  declaredAs?: string;
  /** The sender spells it out for this message, in a literal or an `append`, rather than passing on a whole object. */
  isWrittenOut?: true;
}

export function unknownShape(why: string): UnknownShape {
  return { kind: 'unknown', why };
}

/** No query, or no body. */
export const NO_FIELDS: ObjectShape = { kind: 'object', fields: [], closed: true };

export const UNDECLARED = unknownShape('the client declares no type');
