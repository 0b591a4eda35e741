// The project's functions behind what a route is given as its handler or its middleware.
import { calleesOf } from '../../flow/callees.js';
import { enter, evaluate } from '../../flow/evaluate.js';
import { unaliased, type Expr, type FlowFunction } from '../../flow/facts.js';
import { memberOf } from '../../flow/members.js';
import { defaultOf } from '../../flow/names.js';
import { positional } from '../../flow/parameters.js';
import type { Func, Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';

const MOST_WRAPPERS = 5;

/** The functions that a value is, or that a library has wrapped in it. `method` is the one that serves on an object. */
export function functionsIn(world: World, given: Value, method: string, depth = 0): Func[] {
  const value = defaultOf(world, given);
  const inner = (part: Value): Func[] => (depth < MOST_WRAPPERS ? functionsIn(world, part, method, depth + 1) : []);
  if (value.kind === 'list') return value.items.flatMap((item) => inner(item()));
  if (value.kind === 'result') return positional(world, value.site).flatMap((arg) => inner(arg()));
  if (value.kind === 'class' || value.kind === 'instance') return inner(memberOf(world, value, method));
  if (value.kind !== 'function') return [];
  // Middleware that takes the next handler returns the function that does the work.
  const [returned] = value.fn.returns;
  return returned?.kind === 'function' ? inner(evaluate(world, returned, value.scope)) : [value];
}

/** A function to which nothing is bound. Middleware is often made by a function without parameters. */
export function standsAlone(value: Value): value is Func {
  if (value.kind !== 'function' || value.self) return false;
  const { frame } = value.scope;
  return !frame || (frame.fn.params.length === 0 && !frame.self && !frame.outer);
}

/** A library's wrapper may do work of its own if it is given more than the function, or built by a chain of calls. */
export function doesMore(value: Value): boolean {
  return value.kind === 'result' && (value.site.call.args.length !== 1 || value.callee.kind === 'property');
}

/** The function that a wrapper of the project's own was given, which is where a reader looks for the handler. */
export function wrappedBy(world: World, func: Func, method: string, depth = 0): Func {
  const site = func.scope.frame?.site;
  const inner =
    site &&
    positional(world, site)
      .flatMap((arg) => (arg().kind === 'instance' ? [] : functionsIn(world, arg(), method)))
      .at(-1);
  return inner && depth < MOST_WRAPPERS ? wrappedBy(world, inner, method, depth + 1) : func;
}

/** The functions that the project's own decorators put around one, and whether each returns its result as it is. */
export function decoratorsOf(world: World, { fn, scope }: Func): { func: Func; keepsResult: boolean }[] {
  const { calls, functions } = scope.file.flow;
  const applied = calls.filter(({ decorates }) => decorates?.kind === 'function' && functions[decorates.id] === fn);
  return applied.flatMap((call) =>
    calleesOf(world.program, { call, scope }).flatMap((decorator) => {
      if (decorator.kind !== 'function') return [];
      // `@validated(Schema)` hands its wrapper the schema.
      return wrappersIn(call.args.length > 0 ? { ...decorator, scope: enter(decorator, { call, scope }) } : decorator);
    }),
  );
}

function wrappersIn({ fn: decorator, scope }: Func): { func: Func; keepsResult: boolean }[] {
  const { flow } = scope.file;
  const isInside = (fn: FlowFunction | undefined): boolean =>
    !!fn && (fn === decorator || isInside(flow.functions[fn.outer ?? -1]));
  const callsGiven = (expr: Expr): boolean =>
    expr.kind === 'call' && unaliased(flow, flow.calls[expr.id]!.callee).kind === 'param';
  return flow.functions.flatMap((fn, id) => {
    const isWrapper =
      fn !== decorator &&
      isInside(fn) &&
      flow.calls.some((call, at) => call.fn === id && callsGiven({ kind: 'call', id: at }));
    const keepsResult = fn.returns.some((each) => callsGiven(unaliased(flow, each)));
    return isWrapper ? { func: { kind: 'function' as const, fn, scope }, keepsResult } : [];
  });
}
