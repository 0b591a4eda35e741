import { snakeCase } from '../../../text/case.js';
import type { Place } from '../../../text/errors.js';
import { nearest } from '../../../text/nearest.js';
import { fieldNamed } from '../../wire/compare.js';
import type { Field, ObjectShape } from '../../wire/shape.js';
import type { EndpointPayloads, RequestPayloads } from './types.js';

/** A call that reaches a handler, on any channel. */
export interface Exchange {
  /** As keys and messages name it: `GET /api/orders/{}`. */
  name: string;
  handler: Place;
  served: EndpointPayloads;
  call: Place;
  asked: RequestPayloads;
  /** The names in its route's path, which a client often repeats in what it sends. */
  parameters: readonly string[];
}

export type Cause = 'not-sent' | 'not-read' | 'required' | 'type' | 'value' | 'nullable';
export type Part = 'query' | 'body' | 'response';

/** One thing that a client relies on, set against what its server has. */
export interface Contact {
  cause: Cause;
  /** A `doubt` is a break only if it fitted before a change. What is `stale` differs, but nothing uses it. */
  verdict: 'fits' | 'breaks' | 'doubt' | 'stale';
  part: Part;
  /** The way to the field, with `[]` for any item. */
  steps: string[];
  /** For the cause `value`. */
  value?: string;
  /** Where the server has it, or would have. Absent when only the handler can be pointed at. */
  definition?: Place;
  /** Where the client relies on it. */
  uses: Place[];
  /**
   * The side that should have it may have more than is known. A field that fitted a closed shape and is missing from
   * an open one has likelier moved out of sight than gone.
   */
  isOpen?: boolean;
  /** Of an open answer. A field that goes while their number changes may have moved into one. */
  unknownParts?: number;
  /**
   * Where the client shows too little to be checked, it is taken to fit the server as that is: this is how it is. A
   * doubt is then proved when the server was in one of `provedByStates` and the client has not changed since.
   */
  state?: string;
  provedByStates?: string[];
  /** The client's type shows enough that a state proves the doubt even after the client has changed. */
  isForAnyClient?: true;
  /** It is `stale`, but may be used unseen, as a field of a library's type may. So it is a doubt as well. */
  isOffered?: boolean;
  /** What each end has, as a message words it: for `type`, and for a `value` that only the server has. */
  server?: string;
  client?: string;
  /** What the other end has in its place. */
  instead?: string;
}

/** What holds for all the calls of one client. */
export interface Habits {
  /** Something between the two ends converts names, as from `snake_case` to `camelCase`. */
  convertsNames: boolean;
  /** Whether the client also receives objects of this type, and so may post one back whole. */
  receives(type: ObjectShape): boolean;
  /** It reads no field of any answer, as an SDK whose users live elsewhere. Its types then stand for their uses. */
  isLibrary: boolean;
}

/** `response.items[].sku`. */
export function whereOf({ part, steps, value }: Contact): string {
  const way = steps.map((step) => (step === '[]' ? step : `.${step}`)).join('');
  return `${part}${way}${value === undefined ? '' : `=${value}`}`;
}

/** The field of that name in each of the objects that has one. */
export function fieldsNamed(objects: readonly ObjectShape[], name: string, { convertsNames }: Habits): Field[] {
  return objects.flatMap(
    (object) =>
      fieldNamed(object, name) ??
      (convertsNames ? object.fields.filter((field) => snakeCase(field.name) === snakeCase(name)) : []),
  );
}

/** Of the fields that the other end leaves alone, the one that a missing name most likely stands for. */
export function standIn(name: string, spare: readonly Field[]): Field | undefined {
  const names = spare.map((field) => field.name);
  const found = names.find((each) => snakeCase(each) === snakeCase(name)) ?? nearest(name, names, 1)[0];
  return spare.find((field) => field.name === found);
}
