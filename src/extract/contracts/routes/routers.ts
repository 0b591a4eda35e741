import { evaluate } from '../../flow/evaluate.js';
import type { FlowFunction } from '../../flow/facts.js';
import { Invocation } from '../../flow/invocation.js';
import { construction, lineage, memberOf } from '../../flow/members.js';
import { defaultOf } from '../../flow/names.js';
import { frameOf, positional } from '../../flow/parameters.js';
import type { FlowFile } from '../../flow/program.js';
import { libraryName, type Func, type Instance, type CallSite, type Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import type { Part, Reader } from '../../frameworks/parts.js';
import { entryOf, type Group, type Habits, type Role, type RouterLibrary } from '../../frameworks/router-library.js';

/** A router where it is made: by a constructor, or by the library for a function that it calls back. */
export interface Root {
  /** What tells it from others: the call or function that makes it, then the calls that led there. Empty if unknown. */
  id: readonly unknown[];
  /** `unknown`: a value that nothing marks as a router, unless it turns out to be mounted. */
  role: Role | 'unknown';
  /** Made by a constructor in the files read. */
  isMade?: boolean;
  name: string;
  /** The prefix that it was made with. */
  prefix: Part;
}

/** A root, or a group under one. */
export interface Router extends Group {
  framework?: RouterLibrary;
  root: Root;
  groups: Part[];
}

export interface Mounted {
  root: Root;
  /** The prefix that a wrapper takes off on the way. */
  stripped?: Part;
}

export interface RouterRules {
  frameworks: readonly RouterLibrary[];
  read: Reader;
  /** Receivers that the map explains, by name: a prefix, or null for what is no router. */
  receivers?: Readonly<Record<string, string | null>>;
}

type Result = Extract<Value, { kind: 'result' }>;

const MOST_WRAPPERS = 6;

/** Recognises routers among the values of one world. */
export class Routers {
  constructor(
    private readonly world: World,
    private readonly rules: RouterRules,
  ) {}

  /** The router that a method is called on. Null when the receiver is known to be something else. */
  receiverOf(call: Invocation, callee: Value): Router | null {
    const name = call.receiverSource;
    const told = entryOf(this.rules.receivers ?? {}, name);
    if (told === null) return null;
    if (told !== undefined) return { root: { id: [name], role: 'app', name, prefix: [] }, groups: [[told]] };
    if (callee.kind === 'property') return this.of(callee.of);
    if (callee.kind !== 'library') return null;
    const keeper = this.rules.frameworks.find(({ builtIn }) => builtIn?.functions.test(libraryName(callee)!));
    if (keeper) return builtInRouter(keeper);
    return callee.path.length > 1 ? this.of({ ...callee, path: callee.path.slice(0, -1), name }) : null;
  }

  /** The router that a value is, or hands requests on to. */
  mounted(value: Value, callsBack = false, depth = 0): Mounted | undefined {
    value = defaultOf(this.world, value);
    if (value.kind === 'function' && callsBack) return { root: parameterRoot(value.fn, 'part') };
    const router = this.of(value);
    if (router && (router.root.role !== 'unknown' || router.root.id[0] !== undefined)) {
      return value.kind === 'unknown' && !router.framework ? undefined : { root: router.root };
    }
    const target = value.kind === 'function' && depth <= MOST_WRAPPERS ? forwardedTo(this.world, value) : undefined;
    const behind = target && this.mounted(target, callsBack, depth + 1);
    if (behind) return behind;
    const site = value.kind === 'result' ? value.site : value.kind === 'function' ? value.scope.frame?.site : undefined;
    if (!site || depth > MOST_WRAPPERS) return undefined;
    // Middleware around a router: a library's, or a closure that the project's own returns.
    for (const arg of positional(this.world, site).toReversed()) {
      const inner = this.mounted(arg(), callsBack, depth + 1);
      if (!inner) continue;
      const stripped = habitsOf(this.rules, site.scope.file)?.stripped?.(new Invocation(this.world, site));
      return stripped ? { ...inner, stripped: this.rules.read.part(stripped) } : inner;
    }
    return undefined;
  }

  private of(value: Value): Router | null {
    if (!this.world.enter()) return null;
    const router = this.recognise(defaultOf(this.world, value));
    this.world.leave();
    return router;
  }

  private recognise(value: Value): Router | null {
    switch (value.kind) {
      case 'result':
        return this.made(value.callee, value.site, value.name) ?? this.handedOut(value) ?? this.derived(value);
      case 'instance':
        return this.held(value);
      case 'record': {
        // A struct literal of a router's type.
        const type = value.expr.type && evaluate(this.world, value.expr.type, value.scope);
        const typed = type && this.lookUp(type, (framework) => framework.types);
        const root: Root = { id: [value.expr], role: 'either', isMade: true, name: '', prefix: [] };
        return typed ? { framework: typed.framework, root, groups: [] } : null;
      }
      case 'unknown': {
        const typed = value.type && this.lookUp(value.type, (framework) => framework.types);
        if (!typed && value.type && !/^(any|unknown|Any)$/.test(libraryName(value.type) ?? '')) return null;
        const role = typed?.entry ?? 'unknown';
        const root =
          value.parameter?.index === 0 ? parameterRoot(value.parameter.fn, role) : untracedRoot(value.name, role);
        return { framework: typed?.framework, root, groups: [] };
      }
      case 'property': {
        const isInner = this.rules.frameworks.some(({ habits }) => habits.innerRouter?.test(value.key));
        const outer = isInner ? this.of(value.of) : null;
        return outer?.framework ? outer : { root: untracedRoot(value.name, 'unknown'), groups: [] };
      }
      case 'library': {
        const keeper = this.rules.frameworks.find(({ builtIn }) => builtIn?.router === libraryName(value));
        if (keeper) return builtInRouter(keeper);
        return this.mayBeUnread(value.from) ? { root: untracedRoot(value.name, 'unknown'), groups: [] } : null;
      }
      default:
        return null;
    }
  }

  /** Whether a name may come from project code that was not read. */
  private mayBeUnread(from: string): boolean {
    return !this.rules.frameworks.some(({ habits }) => habits.noRouters.test(from));
  }

  private made(constructor: Value, site: CallSite, name: string): Router | undefined {
    const found = this.lookUp(constructor, (framework) => framework.creates);
    if (!found) return undefined;
    const creation = found.entry(new Invocation(this.world, site));
    const prefix = this.rules.read.part(creation.prefix);
    const outer = creation.on && this.of(creation.on);
    if (outer?.framework) return { ...outer, groups: [...outer.groups, prefix] };
    return {
      framework: found.framework,
      root: { id: chainOf(site), role: creation.role, isMade: true, name, prefix },
      groups: [],
    };
  }

  /** An application that a library on top of the framework makes. */
  private handedOut({ callee, site, name }: Result): Router | undefined {
    const giver = libraryName(callee);
    const framework = this.rules.frameworks.find(
      ({ givesApp, imported }) => giver && givesApp?.test(giver) && imported.test(site.scope.file.text),
    );
    return framework && { framework, root: { id: [giver], role: 'app', name, prefix: [] }, groups: [] };
  }

  private derived({ callee, site, name }: Result): Router | null {
    const call = new Invocation(this.world, site);
    const from = callee.kind === 'property' || callee.kind === 'library' ? this.receiverOf(call, callee) : null;
    const framework = from && frameworkFor(this.rules, from, call, 'derives');
    if (!framework && from?.framework?.habits.chainsAll) return from;
    if (!from || !framework) {
      // What an unread function of the project returns may be a router; what a router's other methods return is not.
      const isUnread = callee.kind === 'library' ? this.mayBeUnread(callee.from) : from?.root.role === 'unknown';
      return isUnread ? { root: untracedRoot(name, 'unknown'), groups: [] } : null;
    }
    const { prefix, ...group } = framework.derives[call.name]!(call, from);
    return { ...from, ...group, groups: [...from.groups, this.rules.read.part(prefix)] };
  }

  /** A struct that embeds or holds a router, or a class that extends one. */
  private held(instance: Instance): Router | null {
    const classes = lineage(this.world, instance.of);
    for (const { declared, scope } of classes) {
      const heldTypes = habitsOf(this.rules, scope.file)?.heldTypes;
      for (const base of instance.made && !heldTypes ? declared.bases : []) {
        const constructor = evaluate(this.world, base, scope);
        if (!this.lookUp(constructor, (framework) => framework.creates)) continue;
        const { site = instance.made! } = construction(this.world, instance, classes);
        return this.made(constructor, site, declared.name)!;
      }
      for (const { name, value: type } of declared.fields) {
        if (type.kind !== 'member' || !heldTypes?.test(type.name)) continue;
        const field = memberOf(this.world, instance, name);
        const router = this.of(field);
        const root = router?.framework ? undefined : this.mounted(field)?.root;
        if (router?.framework || root) return root ? { root, groups: [] } : router;
      }
    }
    const actual = instance.actual?.();
    return actual && actual.kind !== 'unknown' ? this.of(actual) : null;
  }

  private lookUp<T>(
    value: Value,
    table: (framework: RouterLibrary) => Record<string, T>,
  ): { framework: RouterLibrary; entry: T } | undefined {
    const name = libraryName(value) ?? '';
    const framework = this.rules.frameworks.find(({ module }) => module.test(name));
    const entry = framework && entryOf(table(framework), name.replace(framework.module, ''));
    return entry ? { framework: framework!, entry } : undefined;
  }
}

/** The framework by whose rules a call is read: the router's own, else one that the file imports, else any. */
export function frameworkFor(
  { frameworks }: RouterRules,
  router: Router,
  { name, file }: Invocation,
  table: 'derives' | 'registers',
): RouterLibrary | undefined {
  const fitting = (router.framework ? [router.framework] : frameworks).filter(
    (framework) => framework.family === file.family && entryOf<unknown>(framework[table], name),
  );
  return fitting.length > 1 ? (fitting.find(({ imported }) => imported.test(file.text)) ?? fitting[0]) : fitting[0];
}

export function habitsOf({ frameworks }: RouterRules, { family }: FlowFile): Habits | undefined {
  return frameworks.find((framework) => framework.family === family)?.habits;
}

function builtInRouter(framework: RouterLibrary): Router {
  return { framework, root: { id: [framework], role: 'app', name: framework.name, prefix: [] }, groups: [] };
}

function parameterRoot(fn: FlowFunction, role: Root['role']): Root {
  return { id: [fn], role, name: fn.params[0]?.name ?? '', prefix: [] };
}

/** The root of a value whose origin is not known. No mount can name it. */
function untracedRoot(name: string, role: Root['role']): Root {
  return { id: [], role, name, prefix: [] };
}

function chainOf({ call, scope }: CallSite): unknown[] {
  const frame = frameOf(scope, scope.file.flow.functions[call.fn ?? -1]);
  return [call, ...(frame ? chainOf(frame.site) : [])];
}

/** What a function such as `(req, res, next) => router(req, res, next)` hands all its arguments to. */
function forwardedTo(world: World, { fn, scope }: Func): Value | undefined {
  const [only, ...others] = fn.returns;
  const call = only?.kind === 'call' && others.length === 0 ? scope.file.flow.calls[only.id] : undefined;
  const handsOn = call?.args.every(({ value }, index) => value.kind === 'param' && value.index === index);
  return handsOn && fn.params.length > 1 && call!.args.length === fn.params.length
    ? evaluate(world, call!.callee, scope)
    : undefined;
}
