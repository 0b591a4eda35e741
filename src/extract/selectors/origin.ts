import type { Span } from '../../text/positions.js';
import { quoted } from '../../text/words.js';
import type { Declaration, FileFacts, TypeExpr } from '../languages/facts.js';
import type { Language } from '../languages/language.js';
import type { Miss } from '../selection.js';
import type { Usage } from '../wire/usage.js';
import type { Scalar } from './arithmetic.js';
import type { Sources } from './sources.js';

export interface Source {
  path: string;
  language: Language;
  facts: FileFacts;
  /** By the last part of their names, with the members of enums as constants. */
  named: Map<string, Declaration[]>;
}

export interface Definition {
  source: Source;
  declaration: Declaration;
}

/** The resolution of one selector. */
export class Resolution {
  /** Every file that the answer depends on. */
  readonly used = new Set<string>();
  readonly folded = new Map<Declaration, Scalar>();
  /** What the names of types have meant, by the declaration that they stand in. */
  readonly typesNamed = new Map<Declaration | undefined, Map<string, Promise<Definition[] | undefined>>>();
  /** How many declarations it has entered. Types that each name the one before twice double it. */
  steps = 0;

  constructor(
    readonly sources: Sources,
    readonly ignoreBases: readonly string[] = [],
    readonly tag?: string,
    /** Set when a shape is wanted. What cannot be read then leaves an object open, where a selector refuses. */
    readonly usage?: Usage,
  ) {}
}

/** Where an expression or a type was written, which decides what its names mean. */
export interface Origin {
  resolution: Resolution;
  source: Source;
  /** The dotted name of the declaration that it is in. */
  scope: string;
  line: number;
  /** The declarations that led here, ending with that one. */
  trail: Declaration[];
  /** What the parameters of a generic type stand for. */
  typeArguments?: Map<string, Typed>;
}

export interface Typed {
  type: TypeExpr;
  site: Origin;
}

/** Ends a resolution that cannot be completed. `select` turns it into a miss. */
export class Unresolved extends Error {
  readonly miss: Miss;

  constructor(
    message: string,
    { source, line }: { source: { path: string }; line?: number },
    /** For the callers that can do better than fail: `undeclared` is the advice for a constant that no file has. */
    readonly why: { undeclared?: string; notEnumerable?: true; byHand?: true; isMissing?: true } = {},
  ) {
    super(message);
    this.miss = { message, path: source.path, line, ...(why.isMissing && { isUndeclared: true }) };
  }
}

const LONGEST_TRAIL = 2000;
const MOST_STEPS = 100_000;

/** The site inside a declaration. Throws when the declaration did not parse or depends on itself. */
export function enter({ source, declaration }: Definition, from: Resolution | Origin): Origin {
  const { resolution, trail } = from instanceof Resolution ? { resolution: from, trail: [] as Declaration[] } : from;
  const { name, span, broken } = declaration;
  const site = { resolution, source, scope: name, line: span.line, trail: [...trail, declaration] };
  resolution.used.add(source.path);
  if (broken) throw brokenAt(name, source, broken);
  if (trail.includes(declaration)) throw new Unresolved(`${quoted(name)} is defined in terms of itself`, site);
  if (trail.length > LONGEST_TRAIL || ++resolution.steps > MOST_STEPS) {
    throw new Unresolved(
      `${quoted((trail[0] ?? declaration).name)} depends on too many declarations; use "regex"`,
      site,
    );
  }
  return site;
}

/** The same place with a new trail: a field may be of the type that it is in, which is no cycle. */
export function afresh(site: Origin, span?: Span): Origin {
  const { scope: name, line } = site;
  return {
    ...site,
    trail: [{ name, span: span ?? { start: 0, end: 0, line, column: 1, endLine: line, endColumn: 1 } }],
  };
}

export function brokenAt(name: string, source: Source, line: number): Unresolved {
  const message = `${quoted(name)} cannot be read because of a parse error at line ${line}; mend it, or use "regex"`;
  return new Unresolved(message, { source, line });
}

/** The result of a resolution, or why there is none. */
export async function attempt<T>(resolve: () => Promise<T>): Promise<T | Unresolved> {
  try {
    return await resolve();
  } catch (error) {
    if (error instanceof Unresolved) return error;
    throw error;
  }
}

export function lastPart(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** What stands before the last part of a dotted name. */
export function ownerOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf('.')));
}
