// What the code that answers a route takes and gives.
import type { Place } from '../../../text/errors.js';
import { evaluate } from '../../flow/evaluate.js';
import type { FlowFile, Program } from '../../flow/program.js';
import type { Func } from '../../flow/values.js';
import { explore, World } from '../../flow/world.js';
import type { Framework, Handler } from '../../frameworks/framework.js';
import type { Effect, HandlerRules } from '../../frameworks/handler-rules.js';
import type { DeclaredShapes, ShapesOfTypes } from '../../wire/declared.js';
import { unknownShape } from '../../wire/shape.js';
import { unknownSketch } from '../../wire/sketch-parts.js';
import { placeAt } from '../../wire/sketch.js';
import { payloadsOf } from './endpoint-shapes.js';
import { decoratorsOf, doesMore, functionsIn, standsAlone, wrappedBy } from './handler-functions.js';
import { HandlerWalk } from './handler-walk.js';
import { argumentsOfBases, type ArgumentsByFile } from './inherited-types.js';
import type { EndpointPayloads } from './types.js';

const REPLACED = unknownSketch('a decorator makes the answer');

export interface Endpoint {
  handler?: Place;
  payloads: EndpointPayloads;
}

/** The names that code in front of many routes reads, where no call puts it there. */
export async function readOnTheWay(program: Program, { handlers }: Framework): Promise<string[]> {
  return (await inOneWorld(program, (world) => handlers?.readOnTheWay?.(world))) ?? [];
}

/** The names that are read by the middleware which a file puts in front of many routes. */
export async function readByMiddleware(program: Program, framework: Framework, file: FlowFile): Promise<string[]> {
  const rules = framework.handlers ?? {};
  const names: string[] = [];
  for (const call of (rules.middleware ?? []).flatMap((name) => file.callsNamed(name))) {
    const effects = await inOneWorld(program, (world) => {
      const given = [...call.args.map(({ value }) => value), ...(call.decorates ? [call.decorates] : [])];
      return given.flatMap((expr) => {
        const handler = { framework, method: 'ANY', path: '', functions: [evaluate(world, expr, { file })] };
        return readChain(world, handler, rules)?.effects ?? [];
      });
    });
    names.push(...(effects ?? []).flatMap((each) => (each.does === 'reads' ? each.steps.slice(0, 1) : [])));
  }
  return names;
}

/** One world will do: the walk takes every branch by itself. */
async function inOneWorld<T>(program: Program, ask: (world: World) => T | undefined): Promise<T | undefined> {
  return (await explore(program, { followsCallers: () => false, budget: 1 }, ask)).answers[0];
}

export async function describeEndpoint(
  program: Program,
  declared: DeclaredShapes,
  handler: Handler,
): Promise<Endpoint> {
  const rules = handler.framework.handlers;
  const found = await inOneWorld(program, (world) => readChain(world, handler, rules ?? {}));
  const place = found?.last && placeAt(found.last.scope.file, found.last.fn.start);
  const shapes: ShapesOfTypes = {
    shapeOf: (type, at, ...rest) =>
      declared.shapeOf(type, { ...at, typeArguments: found?.given?.get(at.path) }, ...rest),
  };
  if (found && rules)
    return { handler: place, payloads: await payloadsOf(found.effects, shapes, found.rules, handler.path) };
  const shape = unknownShape(found ? "the framework's handlers are not read" : 'the handler is code that is not read');
  return { handler: place, payloads: { query: shape, request: shape, response: shape } };
}

/** `last` is absent where a library's own code answers. */
interface Chain {
  last?: Func;
  effects: Effect[];
  rules: HandlerRules;
  given?: ArgumentsByFile;
}

function readChain(world: World, handler: Handler, shared: HandlerRules): Chain | undefined {
  const { rules, effects: given } = handler.reading?.(world) ?? { rules: shared, effects: [] };
  const method = rules.method ?? handler.method.toLowerCase();
  const chain = handler.functions.map((value) => functionsIn(world, value, method));
  const last = chain.at(-1)?.at(-1);
  if (!last && !given.some(({ does }) => does === 'answers')) return undefined;
  const walk = new HandlerWalk(world, { ...rules, ...(last && rules.ofRoute?.(world, handler, last)) }, handler.method);
  const effects = [...given, ...((last && rules.declares?.(world, handler, last)) ?? [])];
  const decorators = last ? decoratorsOf(world, last) : [];
  for (const { func } of decorators) walk.start(func, false);
  const before = (func: Func, hook?: string[]): void => {
    if (hook ?? (rules !== shared || rules.ofRoute || !standsAlone(func))) walk.start(func, false, hook);
    else walk.effects.push(...effectsBefore(world.program, func, handler, rules));
  };
  for (const { func, hook } of effects.filter((each) => each.does === 'follows')) before(func, hook);
  for (const func of chain.flat()) {
    if (func === last) walk.start(func, true);
    else before(func);
  }
  // The library's methods that the handler calls may have hooks too.
  for (const { func, hook } of walk.effects.filter((each) => each.does === 'follows')) walk.start(func, false, hook);
  // Middleware from a library may read anything.
  const isUnread = chain.some(({ length }) => length === 0) || handler.functions.some(doesMore);
  const opened: Effect[] = isUnread ? [{ does: 'opens', part: 'both' }] : [];
  const replaced: Effect[] = decorators.every(({ keepsResult }) => keepsResult)
    ? []
    : [{ does: 'answers', body: REPLACED }];
  return {
    rules,
    given: last?.self?.kind === 'instance' ? argumentsOfBases(world, last.self.of) : undefined,
    last: last && wrappedBy(world, last, method),
    effects: [...effects, ...walk.effects, ...opened, ...replaced],
  };
}

/** Middleware and dependencies stand before many handlers, and do the same for each. */
function effectsBefore(whole: Program, func: Func, { framework, method }: Handler, rules: HandlerRules): Effect[] {
  const key = `before ${framework.name} ${rules.parameters} ${method} ${func.scope.file.path} ${func.fn.start}`;
  return whole.once(key, (program) => {
    const walk = new HandlerWalk(new World(program), rules, method);
    walk.start(func, false);
    return walk.effects;
  });
}
