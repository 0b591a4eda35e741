// What is particular to one server framework. Following routers and strings through the code is done for it.
import type { Place } from '../../text/errors.js';
import type { LostCall } from '../flow/facts.js';
import type { Given, Invocation } from '../flow/invocation.js';
import type { FlowFile, Program } from '../flow/program.js';
import type { Value } from '../flow/values.js';
import type { World } from '../flow/world.js';
import type { Family } from '../languages/index.js';
import type { Effect, HandlerRules } from './handler-rules.js';
import type { Part, Reader, Unscannable } from './parts.js';

/**
 * A framework yields routes in one or both of two ways. One whose routers are values that code calls methods on is a
 * `RouterLibrary`. One that goes by annotations, file names or tables has `declarations`.
 */
export interface Framework<Setup = unknown> {
  /** As messages name it. */
  name: string;
  family: Family;
  /** The text by which a manifest depends on it. A standard library has none. */
  dependency?: RegExp;
  /** A file that matches none of these holds no route, and is parsed only if a name leads to it. */
  marks: RegExp[];
  /** For a framework that routes by file names: the paths of those files. */
  paths?: RegExp;
  matching: Matching;
  /** Text by which any file of the server changes how it matches: an option, a middleware. Later ones win. */
  settings?: [RegExp, Matching][];
  /** What it puts right after a prefix, adding no slash: a route's `path`, or `all` paths and inner prefixes. */
  glues?: 'path' | 'all';
  /** Rewrites a path whose parameters are written in a way of its own. */
  respells?(path: string): string;
  /** For each of its named types of path parameters, a regex for the values. */
  parameterTypes?: Record<string, string>;
  /** The places in a marked file that may each declare routes. */
  declarations?(file: FlowFile): Declaration[];
  /** What the application sets for all its routes, as JSON. `paths` are its marked files. */
  readSetup?(program: Program, paths: readonly string[]): Promise<Setup>;
  /** The parts of it that depend on that. */
  configured?(setup: Setup): Partial<Framework>;
  /** Where its handlers read and answer. Without these, their payloads are unknown. */
  handlers?: HandlerRules;
  /** Whether a call that a syntax error hides may have been one of its declarations. */
  mayDeclare?(lost: LostCall): boolean;
  /** From a marked file: what it serves with no handler in the code, and routes of a kind that is not read. */
  besides?(file: FlowFile, program: Program): { routes: BuiltInRoute[]; unscannable: Unscannable[] };
}

/** How it picks the route for a request. Each key that is left out takes the lenient reading. */
export interface Matching {
  /** `exact`: `/a` and `/a/` differ. `added`: `/a` is redirected to a route `/a/`, but not the other way. */
  slash?: 'exact' | 'added';
  /** A `GET` route does not serve `HEAD`. */
  refusesHead?: boolean;
  /** Every route answers `OPTIONS` by itself. */
  servesOptions?: boolean;
  ignoresCase?: boolean;
  /** Any path may end in a format, such as `.json`. */
  takesFormat?: boolean;
  /** The first route that fits answers, rather than the most specific. */
  isOrdered?: boolean;
  /** A path that does not start with a slash is never matched. */
  needsSlash?: boolean;
}

export const DIGITS = String.raw`\d+`;
export const DECIMAL = String.raw`[\d.]+`;
export const UUID = '[0-9a-f-]{32,36}';

/**
 * It is asked once in every world, so a list of methods, paths or table rows needs no loop: `world.choose` and
 * `Given.one` take each in turn.
 */
export type Declaration = (world: World, read: Reader) => Declared | undefined;

export interface Declared {
  method: Given | string;
  /** The prefixes, outermost first, and last the route's own path. */
  parts: Part[];
  at: Place;
  /** The annotation, or the call that makes a table's row. */
  call?: Invocation;
  handlers?: () => Value[];
  /** The path is only the start of what is served. */
  isOpen?: boolean;
  reading?: Handler['reading'];
}

export interface BuiltInRoute {
  method: string;
  path: string;
  file: string;
  line: number;
}

/** The code that answers one route. */
export interface Handler {
  framework: Framework;
  method: string;
  /** The full path, with parameters as `{name}`. */
  path: string;
  /** The registration or the annotation. A route that a file's name declares has none. */
  call?: Invocation;
  /** The middleware and then the last function; or the decorated function; or a class with a method for each verb. */
  functions: Value[];
  /** In place of the framework's rules, where the library's own code does some or all of a route's work. */
  reading?: (world: World) => { rules: HandlerRules; effects: Effect[] };
}
