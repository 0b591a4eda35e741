import { posix } from 'node:path';
import { unique } from '../../text/collections.js';
import { calleeOf, enter, evaluate } from './evaluate.js';
import { unaliased, type Call, type FlowFunction } from './facts.js';
import { lineage, methodOf } from './members.js';
import { moduleName } from './modules.js';
import type { FlowFile, Program } from './program.js';
import type { Site, Value } from './values.js';
import { World } from './world.js';

interface Caller {
  site: Site;
  /** It calls a method of that name on an object whose type is not known. */
  guessed: boolean;
}

const known = new WeakMap<Program, Map<FlowFunction, Caller[]>>();

export function isConstructor(fn: FlowFunction): boolean {
  return fn.name === 'constructor' || fn.name === '__init__';
}

/** The calls of a function in the whole program. Only files that mention it are parsed. */
export function callersOf(program: Program, fn: FlowFunction, file: FlowFile): Caller[] {
  if (!known.has(program)) known.set(program, new Map());
  const memo = known.get(program)!;
  if (!memo.has(fn)) {
    const direct = candidates(program, fn, file).flatMap((site) => {
      const relation = relate(new World(program), site, fn);
      return relation ? [{ site, guessed: relation === 'maybe' }] : [];
    });
    memo.set(fn, [...direct, ...asCallback(program, fn, file)]);
  }
  return memo.get(fn)!;
}

function candidates(program: Program, fn: FlowFunction, file: FlowFile): Site[] {
  const { flow, language, path } = file;
  const owner = isConstructor(fn) && fn.owner?.kind === 'class' ? flow.classes[fn.owner.id] : undefined;
  const name = owner?.name ?? fn.name;
  const exported = flow.exports.filter((binding) => {
    const value = unaliased(flow, binding.value);
    return value.kind === 'function'
      ? flow.functions[value.id] === fn
      : value.kind === 'class' && flow.classes[value.id] === owner;
  });
  const stem = posix.basename(moduleName(path));
  let files = [file];
  if (exported.some((binding) => binding.name === 'default')) files.push(...program.mentioning(language, stem));
  else if (language === 'go' && !/^\p{Lu}/u.test(name)) {
    files = program.matching(
      `${path} ${name}(`,
      () => program.modules.packageOf(path),
      (text) => !!name && text.includes(`${name}(`),
    );
  } else if (language === 'go' && !fn.owner) {
    const beside = program.modules.packageOf(path);
    files.push(
      ...program.matching(
        `${path} ${name}(`,
        () => beside,
        (text) => text.includes(`${name}(`),
      ),
    );
    files.push(...program.mentioning(language, name, stem));
  } else if (fn.outer === undefined || fn.owner) files.push(...program.mentioning(language, name));

  return unique(files).flatMap((each) => {
    // An import may go by another name.
    const isImported = ({ callee }: Call): boolean => {
      const value = unaliased(each.flow, callee);
      if (value.kind === 'function') return each.flow.functions[value.id] === fn;
      if (value.kind === 'import') return value.from.includes(stem);
      if (value.kind !== 'member' || value.of.kind !== 'import') return false;
      return value.name === name || (value.name === 'default' && value.of.from.includes(stem));
    };
    const isNamed = (call: Call): boolean => call.name === name || (!!owner && /^(super|__init__)$/.test(call.name));
    return each.flow.calls
      .filter((call) => (isNamed(call) || isImported(call)) && each.flow.functions[call.fn ?? -1] !== fn)
      .map((call) => ({ call, scope: { file: each } }));
  });
}

function relate(world: World, site: Site, fn: FlowFunction): 'calls' | 'maybe' | undefined {
  let callee: Value | undefined = calleeOf(world, site);
  if (callee.kind === 'class') callee = methodOf(world, lineage(world, callee), fn.name);
  if (callee?.kind === 'function' && callee.fn === fn) return 'calls';
  if (!fn.owner || isConstructor(fn) || site.call.args.length !== fn.params.length) return undefined;
  // A method may be called through an interface or on an item of a list.
  if (callee?.kind === 'function') return world.next() ? 'maybe' : undefined;
  return callee?.kind === 'property' ? 'maybe' : undefined;
}

/** Where a function that is handed to another of the program's functions is called by that one. */
function asCallback(program: Program, fn: FlowFunction, file: FlowFile): Caller[] {
  return file.flow.calls.flatMap((call) => {
    const index = call.args.findIndex(({ value }) => {
      const given = unaliased(file.flow, value);
      return given.kind === 'function' && file.flow.functions[given.id] === fn;
    });
    if (index < 0) return [];
    const site = { call, scope: { file } };
    const taker = evaluate(new World(program), call.callee, site.scope);
    if (taker.kind !== 'function') return [];
    const scope = enter({ ...taker, self: undefined, scope: { file: taker.scope.file } }, site);
    const { flow } = scope.file;
    const isCallback = ({ callee }: Call): boolean => {
      const value = unaliased(flow, callee);
      return value.kind === 'param' && flow.functions[value.fn] === taker.fn && value.index === index;
    };
    return flow.calls.filter(isCallback).map((inner) => ({ site: { call: inner, scope }, guessed: false }));
  });
}
