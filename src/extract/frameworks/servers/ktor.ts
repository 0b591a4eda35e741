import { calleesOf } from '../../flow/callees.js';
import { enter, evaluate } from '../../flow/evaluate.js';
import { unaliased, type Call, type FlowFunction } from '../../flow/facts.js';
import { Invocation, type Given } from '../../flow/invocation.js';
import type { FlowFile } from '../../flow/program.js';
import type { CallSite, Func, Scope } from '../../flow/values.js';
import { whenLoaded, type World } from '../../flow/world.js';
import { simpleName } from '../../flow/stated.js';
import { usageOf } from '../../languages/jvm/conventions.js';
import type { Declared, Framework } from '../framework.js';
import { ktorHandlers, resourcesOf } from '../handlers/ktor.js';
import { blame, type Part, type Reader } from '../parts.js';

const VERB = /^(get|post|put|patch|delete|head|options)$/;
const OPENS_STREAM = /^(webSocket(Raw)?|sse)$/;
const MOUNTS = /^(static(Resources|Files|Zip)|swaggerUI|openAPI)$/;
const ROUTE_TYPE = /^(Route|Routing|RoutingNode)$/;
const MOST_DEPTH = 30;

export const ktor: Framework<ReturnType<typeof usageOf>> = {
  name: 'Ktor',
  family: 'jvm',
  dependency: /\bktor[-.]server/,
  marks: [/^import io\.ktor\.(server\.)?(routing|resources|locations)\./m],
  matching: { slash: 'exact', refusesHead: true },
  settings: [
    [/\(\s*IgnoreTrailingSlash\b/, { slash: undefined }],
    [/\(\s*AutoHeadResponse\b/, { refusesHead: false }],
  ],
  respells,
  declarations: (file) =>
    file.flow.calls
      .filter((call) => MOUNTS.test(call.name) || (isHandler(call.name) && call.args.at(-1)?.value.kind === 'function'))
      .map((call) => (world, read) => declared(new Routing(world, read), { call, scope: { file } })),
  mayDeclare: ({ name, receiver }) => receiver === '' && (isHandler(name) || name === 'route'),
  readSetup: (program) => whenLoaded(program, usageOf),
  configured: (usage) => ({ handlers: { ...ktorHandlers, usage } }),
};

function isHandler(name: string): boolean {
  return VERB.test(name) || OPENS_STREAM.test(name) || name === 'handle';
}

function declared(routing: Routing, site: CallSite): Declared | undefined {
  const position = routing.inside(site, 0);
  if (!position) return undefined;
  const { call, parts } = position;
  const isMount = MOUNTS.test(call.name);
  // Files at the root are what is left when no route fits.
  if (isMount && parts.flat().every((piece) => piece === '' || piece === '/')) return undefined;
  const own = isMount ? 'MOUNT' : OPENS_STREAM.test(call.name) ? 'GET' : call.name.toUpperCase();
  return {
    method: call.name === 'handle' ? (position.method ?? 'ANY') : own,
    parts: parts.length > 0 ? parts : [[]],
    at: { path: call.file.path, line: call.line },
    call,
    handlers: () => (isMount ? [] : [evaluate(call.world, site.call.args.at(-1)!.value, call.site.scope)]),
  };
}

/** A place in the tree of routes. */
interface Position {
  parts: Part[];
  method?: Given;
  /** It binds the parameters of the functions that were called on the way. */
  scope: Scope;
}

/** Routes nest as lambdas do, and as calls of functions that extend `Route`. This goes from a route outwards. */
class Routing {
  /** The helpers whose caller is known, because the route lies in the block that it passes. */
  private readonly entered = new Map<FlowFunction, Position>();

  constructor(
    private readonly world: World,
    private readonly read: Reader,
  ) {}

  /** The position in the block of a call. Undefined when the call is not on a route. */
  inside(site: CallSite, depth: number): (Position & { call: Invocation }) | undefined {
    const { name, args } = site.call;
    const isRoot =
      name === 'routing' || (name === 'install' && !!args[0] && /^Routing/.test(site.scope.file.source(args[0])));
    const around = isRoot ? { parts: [], scope: site.scope } : this.around(site, depth + 1);
    if (!around) return undefined;
    const call = new Invocation(this.world, { call: site.call, scope: around.scope });
    const position = { ...around, call };
    if (call.name === 'method') return { ...position, method: call.arg(0, 'method') };
    if (!isHandler(call.name) && !MOUNTS.test(call.name) && !/^(route|resource|location)$/.test(call.name))
      return position;
    const resources = resourcesOf(call).map(({ annotation }) => annotation.arg(0, 'path'));
    const path = call.arg(0, 'path', 'remotePath');
    const paths = resources.length > 0 || path.value.kind === 'function' ? resources : [path];
    const parts = paths.map((each) => this.read.part(each));
    // Without a path, a type argument is a resource, but for `post<Body> { }` in a file that has none.
    const mayBeBody =
      call.name.startsWith('p') && !/^import io\.ktor\.\S*(resources|locations)\./m.test(call.file.text);
    if (paths.length === 0 && site.call.typeArguments && !mayBeBody)
      parts.push([{ ...blame(call, call.name, simpleName(site.call.typeArguments[0])), isSetting: false }]);
    const method = call.name === 'route' && call.site.call.args.length > 2 ? call.arg(1, 'method') : around.method;
    return { ...position, parts: [...around.parts, ...parts], method };
  }

  /** The position of the route that a call is made on. */
  private around(site: CallSite, depth: number): Position | undefined {
    const { call, scope } = site;
    const { file } = scope;
    const fn = file.flow.functions[call.fn ?? -1];
    if (!fn || depth > MOST_DEPTH) return undefined;
    const receiver = call.callee.kind === 'member' ? unaliased(file.flow, call.callee.of) : undefined;
    if (receiver?.kind === 'call') {
      const made = file.flow.calls[receiver.id]!;
      return /^(route|routing|authenticate)$/.test(made.name) ? this.inside({ call: made, scope }, depth) : undefined;
    }
    if (receiver?.kind === 'param') {
      const owner = file.flow.functions[receiver.fn]!;
      if (ROUTE_TYPE.test(simpleName(owner.params[receiver.index]!.statedType))) return this.called(owner, file, depth);
    }
    const isThis = !receiver || receiver.kind === 'typed' || (receiver.kind === 'name' && receiver.name === 'this');
    return isThis || !(isHandler(call.name) || call.name === 'route') ? this.body(fn, file, depth) : undefined;
  }

  private body(fn: FlowFunction, file: FlowFile, depth: number): Position | undefined {
    const takesRoute = fn.params.some(({ statedType }) => ROUTE_TYPE.test(simpleName(statedType)));
    const { calls, functions } = file.flow;
    if (ROUTE_TYPE.test(fn.extends ?? '') || takesRoute) return this.called(fn, file, depth);
    if (fn.name !== '') return fn.outer === undefined ? undefined : this.body(functions[fn.outer]!, file, depth);
    const isGiven = ({ value }: Call['args'][number]): boolean =>
      value.kind === 'function' && functions[value.id] === fn;
    const taker = calls.find(({ args }) => args.some(isGiven));
    // In a handler, `get` is something else.
    if (!taker || isHandler(taker.name)) return undefined;
    const site = { call: taker, scope: { file } };
    const callee = evaluate(this.world.apart(), taker.callee, site.scope);
    const isHelper = callee.kind === 'function' && ROUTE_TYPE.test(callee.fn.extends ?? '');
    return isHelper ? this.throughHelper(callee, site, depth) : this.inside(site, depth);
  }

  /** A block that is handed to one of the project's functions runs where that one passes it on or calls it. */
  private throughHelper(helper: Func, site: CallSite, depth: number): Position | undefined {
    const { flow } = helper.scope.file;
    const isBlock = (expr: Call['callee']): boolean => {
      const value = unaliased(flow, expr);
      return (
        value.kind === 'param' && flow.functions[value.fn] === helper.fn && value.index === helper.fn.params.length - 1
      );
    };
    const use = flow.calls.find(({ callee, args }) => isBlock(callee) || args.some(({ value }) => isBlock(value)));
    const outer = this.around(site, depth + 1);
    if (!use || !outer) return outer;
    this.entered.set(helper.fn, { ...outer, scope: enter(helper, { call: site.call, scope: outer.scope }) });
    const inner = this.inside({ call: use, scope: { file: helper.scope.file } }, depth + 1);
    return inner ? { ...inner, scope: outer.scope } : outer;
  }

  /** The position at which a function is called. */
  private called(fn: FlowFunction, file: FlowFile, depth: number): Position | undefined {
    if (this.entered.has(fn)) return this.entered.get(fn);
    const { world } = this;
    const sites = world.program
      .mentioning(file.family, fn.name)
      .flatMap((each) => each.callsNamed(fn.name).map((call) => ({ call, scope: { file: each } })))
      .filter(({ call, scope }) => scope.file.flow.functions[call.fn ?? -1] !== fn)
      .filter((site) =>
        calleesOf(world.program, site).some((each) => each.kind !== 'function' || each.fn === fn || each.fn.isBodiless),
      );
    // A library's function of the same name is called where there is no route.
    const isOnRoute = (each: CallSite): boolean =>
      new Routing(world.apart(), this.read).around(each, depth + 1) !== undefined;
    const site = world.choose(fn, sites.length > 1 ? (world.once(fn, () => sites.filter(isOnRoute)) ?? []) : sites);
    const outer = site && this.around(site, depth + 1);
    if (outer)
      return {
        ...outer,
        scope: enter({ kind: 'function', fn, scope: { file } }, { call: site.call, scope: outer.scope }),
      };
    const gap = { file: file.path, line: file.lineAt(fn.start), call: 'prefix', expr: fn.name, isSetting: false };
    return { parts: [[gap]], scope: { file } };
  }
}

/** Ktor's `{id?}`, `{...}` and `*` as other frameworks spell them. */
function respells(path: string): string {
  return path
    .replace(/\{(\w+)\?\}/g, ':$1?')
    .replace('{...}', '{rest...}')
    .replace(/(?<![^/])\*(?![^/])/g, '{segment}');
}
