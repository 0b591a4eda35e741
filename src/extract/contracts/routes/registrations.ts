import { calleeOf } from '../../flow/evaluate.js';
import { involves, unaliased, type Call, type Expr } from '../../flow/facts.js';
import { Invocation } from '../../flow/invocation.js';
import { isConstructor } from '../../flow/callers.js';
import { isReached } from '../../flow/conditions.js';
import type { FlowFile, Program } from '../../flow/program.js';
import { libraryName, type CallSite, type Value } from '../../flow/values.js';
import { explore, type FollowsCallers, type World } from '../../flow/world.js';
import { blame, lostCall, type Unscannable } from '../../frameworks/parts.js';
import { entryOf, handlersFrom, type Habits } from '../../frameworks/router-library.js';
import { BUDGET, type Origin, type Registered, type RegisteredHandler, type Registrations } from './registered.js';
import { frameworkFor, habitsOf, Routers, type Router, type RouterRules } from './routers.js';

/** Names that maps, caches, headers and HTTP clients have too. */
const COMMON_NAME =
  /^(get|post|put|patch|delete|head|options|all|trace|connect|del|on|add|match|file|group|use|register|route|mount|method|handler?(func)?)$/i;
const ROUTER_NAME =
  /(^|\.)(r|e|g|mux|v\d|bp|ns)$|router|app$|server$|api$|fastify|instance$|group$|routes?$|blueprint$/i;
const PATH_NAME = /path|url|route|pattern|prefix|endpoint/i;

/** What a call does, and the way to its handler's functions, which few callers need. */
type Read = Omit<Registered, 'origin'> & { handler?: () => RegisteredHandler };

/** The registrations and mounts that the calls in a file make. */
export async function findRegistered(
  program: Program,
  file: FlowFile,
  rules: RouterRules,
  followsCallers: boolean,
): Promise<Registrations> {
  const registered: Registered[] = [];
  const unscannable: Unscannable[] = [];
  const search = { followsCallers: following(rules, followsCallers), budget: BUDGET, patience: BUDGET / 10, gistOf };
  const frameworks = rules.frameworks.filter(({ family }) => family === file.family);
  const used = frameworks.filter(({ imported }) => imported.test(file.text));
  for (const lost of file.flow.lost) {
    const { name, argument, receiver } = lost;
    const isKnown = frameworks.some(({ registers }) => entryOf(registers, name));
    const isLikely = argument.includes('/') || ROUTER_NAME.test(receiver) || /^[A-Z]+$|^HandleFunc$/.test(name);
    if (isKnown && isLikely) unscannable.push(lostCall(file, lost));
  }
  for (const [index, call] of file.flow.calls.map(unwrapped).entries()) {
    const callee = unaliased(file.flow, call.callee);
    const name = callee.kind === 'member' ? callee.name : call.name;
    const knows = (list: typeof used): boolean => list.some(({ registers }) => entryOf(registers, name));
    const isComputed = callee.kind === 'index' && habitsOf(rules, file)?.indexesMethods && call.args.length > 1;
    if (!isComputed && !(knows(frameworks) && (knows(used) || mayRegister(file, call)))) continue;
    const site = { call, scope: { file } };
    const { answers, complete } = await explore(program, search, (world): Registered | undefined => {
      const read = readCall(world, site, rules);
      if (!read) return undefined;
      const { handler, ...rest } = read;
      return { ...rest, origin: handler && { file: file.path, index, script: world.script } };
    });
    // A caller that was matched by name alone counts only where it makes sense.
    const isSound = ({ guessed, router, path }: Registered): boolean =>
      !guessed ||
      (router.root.id.length > 0 && router.framework !== undefined && path.every((piece) => typeof piece === 'string'));
    registered.push(...(answers.some(isSound) ? answers.filter(isSound) : answers));
    if (!complete && answers[0]) {
      const expr = call.args[0] ? file.source(call.args[0]) : '';
      unscannable.push({ file: file.path, line: answers[0].line, call: call.name, expr });
    }
  }
  return { registered, unscannable };
}

export async function registeredHandler(
  program: Program,
  origin: Origin,
  rules: RouterRules,
): Promise<RegisteredHandler | undefined> {
  const [file] = await program.load([origin.file]);
  const site = { call: unwrapped(file!.flow.calls[origin.index]!), scope: { file: file! } };
  const search = { followsCallers: following(rules, true), budget: 1, from: origin.script };
  return (await explore(program, search, (world) => readCall(world, site, rules)?.handler?.())).answers[0];
}

function following(rules: RouterRules, isOn: boolean): FollowsCallers {
  return (fn, type) => isOn && (isConstructor(fn) || mayCarryRoutes(type, rules));
}

/** A decorator that is handed a router's method and a path, `@guarded(router.get, "/a")`, calls the one with the other. */
function unwrapped(call: Call): Call {
  const [method, path] = call.args;
  if (!call.decorates || method?.value.kind !== 'member' || path?.value.kind !== 'text') return call;
  const args = call.args.filter((each) => each === path || each.name);
  return { ...call, callee: method.value, name: method.value.name, args };
}

function gistOf({ method, path, router, children }: Registered): string {
  const words = [method, ...path].filter((each) => typeof each === 'string');
  return `${words} ${router.root.name} ${router.groups.length} ${children.length}`;
}

/** A request's context or a database has no part in a route, and following it would parse the whole server. */
function mayCarryRoutes(type: Value | undefined, { frameworks }: RouterRules): boolean {
  if (type?.kind !== 'library' || type.from === '') return true;
  const name = libraryName(type)!;
  const framework = frameworks.find(({ module }) => module.test(name));
  if (framework && entryOf(framework.types, name.replace(framework.module, ''))) return true;
  return name.endsWith('Handler') || frameworks.some(({ habits }) => habits.looseTypes?.test(name));
}

/** Whether a call is worth evaluating in a file that does not import a framework with that method. */
function mayRegister(file: FlowFile, call: Call): boolean {
  if (unaliased(file.flow, call.callee).kind !== 'member') return false;
  if (!COMMON_NAME.test(call.name) || /^[A-Z]+$/.test(call.name) || call.decorates) return true;
  const receiver = file.source({ start: call.start, end: call.nameStart - 1 }).replace(/\s*\.\w+\([^]*/, '');
  const isPath = (expr: Expr): boolean => expr.kind === 'text' && expr.text.startsWith('/');
  const paths = call.args.slice(0, 2);
  if (ROUTER_NAME.test(receiver) || paths.some(({ value }) => involves(file.flow, value, isPath))) return true;
  return paths.length === 2 && PATH_NAME.test(file.source(paths[0]!).slice(0, 60));
}

function readCall(world: World, site: CallSite, rules: RouterRules): Read | undefined {
  const routers = new Routers(world, rules);
  const callee = calleeOf(world, site);
  const call = new Invocation(world, site, callee.kind === 'property' ? callee.key : undefined);
  const router = routers.receiverOf(call, callee);
  if (router?.framework && call.name === '[]') {
    // `router[method](…)`, with a method that is not known.
    const method = { ...blame(call, '[]', call.arg(0).source), isSetting: false };
    return { framework: router.framework, router, path: [], method, children: [], ...placeOf(call) };
  }
  const framework = router && frameworkFor(rules, router, call, 'registers');
  if (!framework) return undefined;
  const isUnknown = router.root.role === 'unknown';
  const resembles = isUnknown && resemblesRegistration(call, router, framework.habits);
  if (isUnknown && !resembles && router.root.id.length === 0) return undefined;
  const registration = framework.registers[call.name]!(call, router);
  if (!registration || !isReached(world, call.site)) return undefined;

  const { method, path, children = [], callsBack, prefixRule, isOpen } = registration;
  const mounted = children.flatMap((child) => routers.mounted(child, callsBack) ?? []);
  if (!method && mounted.length === 0) return undefined;
  const handlers = registration.handlers ?? handlersFrom(call, Math.max(1, call.count - 1));
  return {
    framework,
    isAssumed: !router.framework,
    site,
    validates: registration.validates,
    router: { ...router, framework, root: registration.isOnApp ? { ...router.root, role: 'app' } : router.root },
    path: rules.read.part(path),
    method: method && rules.read.method(method),
    children: mounted,
    losesChild: registration.isOwn && mounted.length === 0,
    callsBack,
    prefixRule,
    isOpen,
    ...placeOf(registration.at ?? call),
    asUnknown: resembles ? blame(call, `${call.receiverSource}.${call.name}`, call.arg(0).source) : undefined,
    handler: mounted.length === 0 && method !== 'MOUNT' ? () => ({ call, functions: handlers() }) : undefined,
  };
}

function placeOf({ file, line, world }: Invocation): Pick<Registered, 'callers' | 'file' | 'line' | 'guessed'> {
  return { callers: world.callers, file: file.path, line, guessed: world.guessed };
}

function resemblesRegistration(call: Invocation, router: Router, habits: Habits): boolean {
  const { file, site } = call;
  const isNamed = ROUTER_NAME.test(call.receiverSource) || router.groups.length > 0;
  const hasPath = site.call.args.slice(0, 2).some((arg) => /^[rf]?["'`](\w+ )?\/|^\[\s*["'`]\//.test(file.source(arg)));
  return habits.resembles(call, { hasPath, isNamed }, router);
}
