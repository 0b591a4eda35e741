// The two ends of one exchange, on any channel: an HTTP route and a call, a command and its invocation, an event.
import type { Place } from '../../../text/errors.js';
import type { Shape, WireValue } from '../../wire/shape.js';

/** What a handler takes and answers. `query` and `request` are shapes as it reads them, `response` as it writes it. */
export interface EndpointPayloads {
  query: Shape;
  /** The body or the form. */
  request: Shape;
  /** Of success alone. */
  response: Shape;
  /** No success has a body. */
  isEmpty?: true;
  /** The fields that its other answers have. A client may look for these without asking which answer it got. */
  failure?: Shape;
  /** The names that middleware, which may stand in front of it, reads from a query or a body. */
  readOnTheWay?: string[];
}

/** What one call sends and expects. */
export interface RequestPayloads extends Taken {
  query: Shape;
  /** The body or the form. */
  sends: Shape;
  /** The body is a form, in which every value is text. */
  isForm?: true;
  /** Its steps start at what unread code gives: the body, a response around it, or the content of its envelope. */
  unaligned?: Taken & { convertsNames?: boolean };
  /** For a call through a helper that cannot be followed: what is sent if that passes everything on as it is. */
  asWritten?: { helper: string; query: Shape; sends: Shape };
}

/** What a client takes from an answer. */
export interface Taken {
  /** The type that the client declares for the whole answer. */
  declares: Shape;
  reads: Use[];
  /** Where it parses the body as JSON, whatever the answer is. */
  parsedAt?: Place;
}

/** A place where a client's code takes something from an answer. */
export interface Use {
  /** The way from the answer to the value. `[]` is any item of a list or a map: `['items', '[]', 'sku']`. */
  steps: string[];
  at: Place;
  /** What the code takes the value for: it calls `.map` or `.split` on it, multiplies it, or reads a field of it. */
  as?: 'list' | 'string' | 'number' | 'object';
  /** The literals that the code compares the value with. */
  testedFor?: WireValue[];
  /** The code copes with its absence: `a?.b`, `a ?? b`, `if (a)`. */
  isGuarded?: true;
  /** The code asks what type it is, so it is written for several: `typeof a`, `Array.isArray(a)`. */
  isClassified?: true;
  /** The value was not followed here: the name is read on something that may be of the declared type. */
  isByName?: true;
  /** A form edits the field on a value of that very type, so it is meant to come back from the server. */
  isInForm?: true;
  /** The value may have come from elsewhere too, or the client's own code may have set this field. */
  mayBeOwn?: true;
}
