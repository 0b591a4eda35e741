import { posix } from 'node:path';
import { unique } from '../../text/collections.js';
import { withoutExtension } from '../project/modules.js';
import { inEveryWorld } from './callees.js';
import { calleeOf, enter, evaluate } from './evaluate.js';
import { unaliased, type Call, type Expr, type Flow, type FlowClass, type FlowFunction } from './facts.js';
import { callsHanded, callsWithin, lookup } from './lookups.js';
import { BASE_CALL, CONSTRUCTOR, lineage, methodOf } from './members.js';
import type { FlowFile, Program } from './program.js';
import type { CallSite, Value } from './values.js';
import { World } from './world.js';

interface Caller {
  site: CallSite;
  /** It calls a method of that name on an object whose type is not known. */
  guessed: boolean;
}

const MOST_CALLEES = 200;

export function isConstructor(fn: FlowFunction): boolean {
  return fn.name === CONSTRUCTOR;
}

export function isExtension(fn: FlowFunction): boolean {
  return fn.modifiers?.includes('this') ?? false;
}

/** `a.f(b)` as `f(a, b)`. */
export function asExtensionCall({ call, scope }: CallSite): CallSite {
  const receiver =
    call.callee.kind === 'member' ? [{ value: call.callee.of, start: call.start, end: call.nameStart }] : [];
  return { call: { ...call, args: [...receiver, ...call.args] }, scope };
}

/** The calls of a function in the whole program. Only files that mention it are parsed. */
export function callersOf(whole: Program, fn: FlowFunction, file: FlowFile): Caller[] {
  // Two files with one name and text share their flow, so the function alone is no key.
  return whole.once(`callers ${file.path} ${file.flow.functions.indexOf(fn)}`, (program) => {
    const direct = candidates(program, fn, file).flatMap((site) => {
      const relation = relate(program, site, fn);
      if (relation === 'extends') return [{ site: asExtensionCall(site), guessed: false }];
      return relation ? [{ site, guessed: relation === 'maybe' }] : [];
    });
    const indirect = (file.semantics.indirectCalls?.(program, fn, file) ?? []).map((site) => ({
      site,
      guessed: false,
    }));
    return [...direct, ...indirect, ...asCallback(program, fn, file)];
  });
}

/** The calls of an inherited method that are made on an object of one class. */
export function callersOn(whole: Program, fn: FlowFunction, file: FlowFile, type: FlowClass): Caller[] {
  const receivers = whole.once(`receivers ${file.path} ${file.flow.functions.indexOf(fn)}`, (program) =>
    callersOf(program, fn, file).map((caller) => {
      const callees = inEveryWorld(program, (world) => calleeOf(world, caller.site));
      const selves = callees.flatMap((each) => (each.kind === 'function' && each.self) || []);
      return { caller, types: selves.flatMap((self) => (self.kind === 'instance' ? self.of.declared : [])) };
    }),
  );
  return receivers.flatMap(({ caller, types }) => (types.includes(type) ? caller : []));
}

function filesCalling(program: Program, fn: FlowFunction, file: FlowFile, name: string): FlowFile[] {
  const own = file.semantics.filesCalling?.(program, fn, file, name);
  const isLocal = fn.outer !== undefined && !fn.owner && !isHandedOut(file.flow, fn);
  return own ?? (isLocal ? [] : program.mentioning(file.family, name));
}

/** Whether the function around it returns an object that has it by its name, as a hook or a factory does. */
function isHandedOut(flow: Flow, { name, outer }: FlowFunction): boolean {
  return flow.functions[outer!]!.returns.some((each) => {
    const value = unaliased(flow, each);
    return value.kind === 'record' && value.fields.some((field) => field.name === name);
  });
}

function candidates(program: Program, fn: FlowFunction, file: FlowFile): CallSite[] {
  const { flow, path } = file;
  const owner = isConstructor(fn) && fn.owner?.kind === 'class' ? flow.classes[fn.owner.id] : undefined;
  const name = owner?.name ?? fn.name;
  const isDefault = flow.exports.some((binding) => {
    const value = binding.name === 'default' ? unaliased(flow, binding.value) : undefined;
    return value?.kind === 'function'
      ? flow.functions[value.id] === fn
      : value?.kind === 'class' && flow.classes[value.id] === owner;
  });
  const stem = posix.basename(withoutExtension(path).replace(/\/index$/, ''));
  // A default export is imported under any name, so its importers are found by the name of its module.
  const files = [file, ...(isDefault ? program.mentioning(file.family, stem) : filesCalling(program, fn, file, name))];

  return unique(files).flatMap((each) => {
    const keys = [name, fn, ANY_FUNCTION, ...(owner ? [BASE] : [])];
    const modules = mayCall(each.flow, WHOLE_MODULE).filter((id) => moduleCalled(each.flow, id)!.includes(stem));
    return unique([...keys.flatMap((key) => mayCall(each.flow, key)), ...modules])
      .sort((a, b) => a - b)
      .map((id) => ({ call: each.flow.calls[id]!, scope: { file: each } }))
      .filter(({ call }) => each.flow.functions[call.fn ?? -1] !== fn);
  });
}

const [ANY_FUNCTION, BASE, WHOLE_MODULE] = [Symbol(), Symbol(), Symbol()];

/** The positions of calls, by the name or the function that they may mean. An import may go by another name. */
const mayCall = lookup<unknown, number>(
  (flow) => [...flow.calls.keys()],
  (id, flow) => {
    const { name, callee } = flow.calls[id]!;
    const value = unaliased(flow, callee);
    return [
      name,
      value.kind === 'function' && flow.functions[value.id],
      value.kind === 'member' && value.of.kind === 'import' && value.name,
      moduleCalled(flow, id) !== undefined && WHOLE_MODULE,
      name === BASE_CALL && BASE,
      isFromList(flow, callee) && ANY_FUNCTION,
    ].filter((key) => key !== false);
  },
);

/** The module whose default export is called. */
function moduleCalled(flow: Flow, id: number): string | undefined {
  const value = unaliased(flow, flow.calls[id]!.callee);
  const module = value.kind === 'member' && value.name === 'default' ? value.of : value;
  return module.kind === 'import' ? module.from : undefined;
}

/** Whether a callee is an item of a list that is looped over, or a field of one. */
function isFromList(flow: Flow, callee: Expr): boolean {
  const value = unaliased(flow, callee);
  const source = value.kind === 'member' && callee.kind !== 'member' ? unaliased(flow, value.of) : value;
  return source.kind === 'item';
}

function relate(program: Program, site: CallSite, fn: FlowFunction): 'calls' | 'extends' | 'maybe' | undefined {
  let isOpen = false;
  let script: number[] | undefined = [];
  for (let tried = 0; script && tried < MOST_CALLEES; tried++) {
    const world: World = new World(program, undefined, script);
    let callee: Value | undefined = calleeOf(world, site);
    if (callee.kind === 'class') callee = methodOf(world, lineage(world, callee), fn.name);
    if (callee?.kind === 'function' && callee.fn === fn) return 'calls';
    isOpen ||= callee?.kind === 'property' && callee.key === fn.name;
    script = world.next();
  }
  if (isOpen && isExtension(fn)) return 'extends';
  // A method may be called through an interface.
  return isOpen && fn.owner && !isConstructor(fn) && site.call.args.length === fn.params.length ? 'maybe' : undefined;
}

/** Where a function that is handed to another of the program's functions is called by that one. */
function asCallback(program: Program, fn: FlowFunction, file: FlowFile): Caller[] {
  return callsHanded(file.flow, fn).flatMap((call) => {
    const index = call.args.findIndex(({ value }) => {
      const given = unaliased(file.flow, value);
      return given.kind === 'function' && file.flow.functions[given.id] === fn;
    });
    const site = { call, scope: { file } };
    const taker = evaluate(new World(program), call.callee, site.scope);
    if (taker.kind !== 'function') return [];
    const scope = enter({ ...taker, self: undefined, scope: { file: taker.scope.file } }, site);
    const { flow } = scope.file;
    const isCallback = ({ callee }: Call): boolean => {
      const value = unaliased(flow, callee);
      return value.kind === 'param' && flow.functions[value.fn] === taker.fn && value.index === index;
    };
    return callsWithin(flow, taker.fn)
      .filter(isCallback)
      .map((inner) => ({ site: { call: inner, scope }, guessed: false }));
  });
}
