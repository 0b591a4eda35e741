// The types that code states for its values, as the leaves of a sketch.
import { writtenFor } from '../flow/callees.js';
import { member, unaliased, type Argument, type FlowFunction } from '../flow/facts.js';
import { frameOf } from '../flow/parameters.js';
import type { FlowFile } from '../flow/program.js';
import { simpleName } from '../flow/stated.js';
import type { Class, Frame, Scope } from '../flow/values.js';
import type { TypeExpr } from '../languages/facts.js';
import { qualified } from '../syntax/nodes.js';
import type { Sketch } from './sketch-parts.js';

/** Types that hold anything, and type parameters as they are usually named. */
const ANYTHING =
  /(^|\.)([aA]ny|unknown|[oO]bject|[dD]ict|Mapping|list|H|M|Map|Values|FormData|URLSearchParams|JSON|Json|[A-Z])$/;

/** Undefined for a type that says less than the value would. `within` is the function that it is written in. */
export function statedSketch(type: TypeExpr, file: FlowFile, within?: FlowFunction): Sketch | undefined {
  return isVague(type) ? undefined : typeSketch(type, file, within);
}

/** The type of a method's result. It may be made of its class's type parameters, which a subclass fills in. */
export function resultSketch(type: TypeExpr, file: FlowFile, method: FlowFunction): Sketch | undefined {
  const generic = method.owner?.kind === 'class' ? file.flow.classes[method.owner.id]!.typeParameters : undefined;
  const isInherited = generic?.some((name) => JSON.stringify(type).includes(`"name":"${name}"`));
  return isInherited ? typeSketch(type, file, method) : statedSketch(type, file, method);
}

/** A value whose type is a parameter of a function being called, or a list of such. The call may say what that is. */
export function genericSketch(type: TypeExpr, scope: Scope): Sketch | undefined {
  if (type.kind === 'array') {
    const item = genericSketch(type.of, scope);
    return item && { kind: 'list', items: [item] };
  }
  for (let { frame } = scope; frame && type.kind === 'named'; frame = frame.outer) {
    const { call, scope: outer } = frame.site;
    const given = call.typeArguments?.[frame.fn.typeParameters?.indexOf(type.name) ?? -1];
    const inferred = given ? undefined : inferredFor(type.name, frame);
    if (inferred) return inferred;
    if (given)
      return genericSketch(given, outer) ?? statedSketch(given, outer.file, outer.file.flow.functions[call.fn ?? -1]);
  }
  return undefined;
}

/** What a handler's function takes and gives beside the types of its own: a context, the request, an id, an error. */
const PLUMBING = /^(Context|Ctx|Request|ResponseWriter|UUID|error)$/;

/** An adapter such as `Action[In, Out](handle)` has the types of the function that it is given, in their order. */
function inferredFor(parameter: string, { fn, site: { call, scope } }: Frame): Sketch | undefined {
  const { file } = scope;
  const names = fn.typeParameters ?? [];
  const given = call.args.map(({ value }) => unaliased(file.flow, value)).find((each) => each.kind === 'function');
  const handle = given?.kind === 'function' && names.includes(parameter) ? file.flow.functions[given.id] : undefined;
  if (!handle?.resultTypes) return undefined;
  const isOwn = (type: TypeExpr): boolean => !PLUMBING.test(simpleName(type));
  const types = [...handle.params.flatMap(({ statedType }) => statedType ?? []), ...handle.resultTypes].filter(isOwn);
  return types.length === names.length ? statedSketch(types[names.indexOf(parameter)]!, file, handle) : undefined;
}

export function typeSketch(type: TypeExpr, file: FlowFile, within?: FlowFunction): Sketch {
  return { kind: 'declared', type, at: { path: file.path, line: 1, ...scopeOf(file, within) }, steps: [] };
}

/** What a value describes that is a type, a class or a schema. One that a parameter holds is the caller's. */
export function schemaSketch({ value, asType }: Pick<Argument, 'value' | 'asType'>, scope: Scope): Sketch | undefined {
  const { file } = scope;
  if (asType) return typeSketch(asType, file);
  const names: string[] = [];
  for (; value.kind === 'member' && value.of.kind !== 'import'; value = value.of) names.unshift(value.name);
  const held = unaliased(file.flow, value);
  if (held.kind === 'param') {
    const fn = file.flow.functions[held.fn]!;
    const site = frameOf(scope, fn)?.site;
    const given = site && writtenFor(site, held.index, fn.params[held.index]!.name);
    const written = names.reduce(fieldIn, given);
    return written && schemaSketch(written, site!.scope);
  }
  const slot = value.kind === 'slot' ? file.flow.slots[value.id] : undefined;
  // A schema in a function without a name could not be looked up.
  if (slot?.fn !== undefined && slot.statedType?.kind === 'struct' && names.length === 0)
    return typeSketch(slot.statedType, file, file.flow.functions[slot.fn]);
  const name = value.kind === 'name' ? value.name : slot?.name;
  if (!name) return undefined;
  const type: TypeExpr = { kind: 'named', name: [name, ...names].join('.') };
  return typeSketch(type, file, file.flow.functions[slot?.fn ?? -1]);
}

function fieldIn(of: Argument | undefined, name: string): Argument | undefined {
  if (of?.value.kind === 'record') return of.value.fields.find((field) => field.name === name);
  return of && { ...of, value: member(of.value, name), asType: undefined };
}

/** Whether the objects of a file's language travel with the fields that their class declares, and no others. */
export function hasFixedFields({ semantics }: FlowFile): boolean {
  return !!(semantics.declaresAllFields ?? semantics.takesFields);
}

/** An object of a class of the project. */
export function classSketch({ declared, scope }: Class): Sketch {
  const type: TypeExpr = { kind: 'named', name: declared.name };
  return { kind: 'declared', type, at: { path: scope.file.path, line: 1 }, steps: [] };
}

/** The last function outside any other that starts before an offset. */
export function functionAt({ flow }: FlowFile, offset: number): FlowFunction | undefined {
  return flow.functions.findLast(({ start, outer, name }) => outer === undefined && name !== '' && start < offset);
}

function scopeOf(file: FlowFile, fn: FlowFunction | undefined): { line?: number; scope?: string } {
  if (!fn) return {};
  const line = file.lineAt(fn.start);
  while (fn.name === '' && fn.outer !== undefined) fn = file.flow.functions[fn.outer]!;
  const owner = fn.owner?.kind === 'class' ? file.flow.classes[fn.owner.id]!.name : undefined;
  return { line, scope: (fn.name && qualified(owner, fn.name)) || undefined };
}

function isVague(type: TypeExpr): boolean {
  switch (type.kind) {
    case 'named':
      return type.args?.length ? isVague(type.args.at(-1)!) : ANYTHING.test(type.name);
    case 'array':
    case 'map':
      return isVague(type.of);
    case 'struct':
      return type.fields.length === 0 && !!type.rest && isVague(type.rest);
    case 'union':
      return type.of.some(isVague);
    default:
      return type.kind === 'record'
        ? !type.of || isVague(type.of)
        : type.kind === 'other' && (!type.keyword || ANYTHING.test(type.text));
  }
}
