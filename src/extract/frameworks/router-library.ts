import { evaluate } from '../flow/evaluate.js';
import type { Given, Invocation } from '../flow/invocation.js';
import { positional } from '../flow/parameters.js';
import type { Value } from '../flow/values.js';
import type { Framework } from './framework.js';

/** A framework whose routers are values: what its constructors and their methods mean. */
export interface RouterLibrary<Setup = unknown> extends Framework<Setup> {
  habits: Habits;
  /** Text by which a file shows that it uses the library. */
  imported: RegExp;
  /** The name of the library's module, with the dot after it. What remains is looked up in `creates` and `types`. */
  module: RegExp;
  creates: Record<string, (call: Invocation) => Creation>;
  /** The names of other libraries' functions that give an application of this one, in a file that imports it. */
  givesApp?: RegExp;
  /** Declared types of routers. */
  types: Record<string, Role>;
  /** Methods that give a router back: the same one, or a group under it. */
  derives: Record<string, (call: Invocation, from: Group) => Derivation>;
  /** Text that starts a server. A router in a file without it may be one that a mount has lost. */
  serves?: RegExp;
  registers: Record<string, (call: Invocation, on: Group) => Registration | undefined>;
  /** Whether the route `/` of a group is served at the group's own path. */
  slashIsPrefix?: boolean;
  /** Where routes are tried in order: whether this registration may leave a request that fits its path to later ones. */
  mayPassOn?(call: Invocation): boolean;
  /** The router that the library itself keeps: its full name, and those of the functions that register on it. */
  builtIn?: { router: string; functions: RegExp };
}

/** How code in one language handles routers, whichever library they are of. */
export interface Habits {
  /** Whether a call on a receiver of unknown origin reads like a registration, and not like a request or a look-up. */
  resembles(call: Invocation, signs: { hasPath: boolean; isNamed: boolean }, on: Group): boolean;
  /** Modules that have a `get` and a `post` but make no routers: clients and mocks. */
  noRouters: RegExp;
  /** The field of a router that stands for the same router. */
  innerRouter?: RegExp;
  /** Where structs hold routers, rather than classes extending them: the types of such fields. */
  heldTypes?: RegExp;
  /** Library types that say too little to rule out a router or a path. */
  looseTypes?: RegExp;
  /** Routers are builders: any method gives its router back, also one that an extension adds. */
  chainsAll?: true;
  /** A method may be picked at run time, as in `router[method](…)`. */
  indexesMethods?: true;
  /** The prefix that a wrapper around a router takes off the path. */
  stripped?(wrapper: Invocation): Given | undefined;
  /** Splits the path of a route for any method into the groups `method` and `path`. */
  pattern?: RegExp;
}

export function isRouterLibrary(framework: Framework): framework is RouterLibrary {
  return 'registers' in framework;
}

/** An `app` serves from the root. A `part` serves nothing until it is mounted. `either` may be used both ways. */
export type Role = 'app' | 'part' | 'either';

interface Creation {
  role: Role;
  prefix?: Given;
  /** A router that this one is attached to from the start. */
  on?: Value;
}

/** What a chain of calls has settled for the registrations after it. */
export interface Group {
  /** The path is complete, as after Express's `route(path)`. */
  hasPath?: boolean;
  /** The path is only the start of what is served. */
  isOpen?: boolean;
  method?: Given;
}

interface Derivation extends Group {
  prefix?: Given;
}

export interface Registration {
  /** The annotation in which the route is written, where the call only names its function. */
  at?: Invocation;
  /** Absent for a mount that serves nothing unless one of `children` is followed. */
  method?: Given | string;
  path?: Given;
  /** The middleware and then the last function. By default, the decorated function or the last argument. */
  handlers?: () => Value[];
  /** For each path parameter that the handler validates after routing, a regex for the values. */
  validates?: Record<string, string>;
  /** Values of which one may be a router or a function given one. If so, it is mounted in place of a route. */
  children?: Value[];
  /** The child is a router of the project's, even if it cannot be followed. */
  isOwn?: boolean;
  /** `replace`: the path takes the place of the child's own prefix. `ignore`: the child sees the whole path. */
  prefixRule?: 'replace' | 'ignore';
  /** A function among the children is called with a router of its own. */
  callsBack?: boolean;
  /** Only the application makes this call, so if nothing mounts the receiver, it is the root. */
  isOnApp?: boolean;
  /** The path is only the start of what is served. */
  isOpen?: boolean;
}

/** The same entry under several names. */
export function each<T>(names: string, entry: T): Record<string, T> {
  return Object.fromEntries(names.split(' ').map((name) => [name, entry]));
}

export function entryOf<T>(table: Record<string, T>, name: string | undefined): T | undefined {
  return name !== undefined && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A call named after its method, with the path first. */
export function verb(call: Invocation): Registration {
  return { method: call.name.toUpperCase(), path: call.arg(0, 'path', 'rule'), handlers: handlersFrom(call, 1) };
}

/** What a call decorates, or else its arguments from a position on. A list stands for its items. */
export function handlersFrom({ world, site }: Invocation, from: number): () => Value[] {
  const flat = (value: Value): Value[] =>
    value.kind === 'list' ? value.items.flatMap((item) => flat(item())) : [value];
  return () => {
    if (site.call.decorates) return [evaluate(world, site.call.decorates, site.scope)];
    const given = positional(world, site).slice(from);
    const functions = given.flatMap((arg) => flat(arg()));
    if (functions.length > 0) return functions;
    // `app.get(path)(handler)` is a decorator that is applied by hand.
    const { calls } = site.scope.file.flow;
    const applied = calls.find(({ callee }) => callee.kind === 'call' && calls[callee.id] === site.call);
    return applied?.args[0] ? [evaluate(world, applied.args[0].value, site.scope)] : [];
  };
}

/** A call that gives its own router back. */
export function same(): Derivation {
  return {};
}

export function group(call: Invocation): Derivation {
  return { prefix: call.arg(0) };
}
