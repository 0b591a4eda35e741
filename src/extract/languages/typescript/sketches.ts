// The shape of an object that a component keeps as its state, as a form's values mostly are.
import { unaliased, type Expr } from '../../flow/facts.js';
import type { FlowFile } from '../../flow/program.js';
import { libraryName, type CallSite, type Scope, type Value } from '../../flow/values.js';
import { unknownShape, type Field } from '../../wire/shape.js';
import { NOT_FOLLOWED, type Sketch } from '../../wire/sketch-parts.js';
import { statedSketch } from '../../wire/sketch-types.js';
import { placeAt, type Sketcher } from '../../wire/sketch.js';
import { sketchOfLoading } from './entities.js';

/** Nuxt imports Vue's functions unasked. Its own `useState` takes a key first. */
const KEEPS_STATE = /^((react\.|React\.)?useState|(vue\.)?(ref|reactive)|\$state)$/;
/** Angular's forms, whose `value` has a field for each control. */
const MAKES_FORM = /^(group|(Untyped)?FormGroup)$/;
const EDITED = unknownShape('the user edits the value');

export function sketchOfCall(sketcher: Sketcher, callee: Value, site: CallSite): Sketch | undefined {
  const { call, scope } = site;
  if (call.name === 'getRawValue' && call.callee.kind === 'member')
    return sketchOfMember({ ...call.callee, name: 'value' }, scope);
  const loaded = callee.kind === 'function' ? undefined : sketchOfLoading(sketcher, site);
  if (loaded) return loaded;
  const name = libraryName(callee) ?? '';
  const state = KEEPS_STATE.test(name) ? stateOf(site) : undefined;
  if (!state || /(reactive|\$state)$/.test(name)) return state;
  if (name.endsWith('useState')) return { kind: 'list', items: [state, NOT_FOLLOWED], inOrder: true };
  const at = placeAt(scope.file, call.start);
  return { kind: 'object', layers: [{ does: 'sets', name: 'value', value: state, at }] };
}

/** `this.form`, `this.state.form` and `this.form.value`, where the component gives the object its first value. */
export function sketchOfMember(expr: Extract<Expr, { kind: 'member' }>, { file }: Scope): Sketch | undefined {
  return namesOf(firstValueOf(file, expr), file);
}

function firstValueOf(file: FlowFile, written: Expr): Expr | undefined {
  const { flow } = file;
  const expr = unaliased(flow, written);
  if (expr.kind !== 'member') return undefined;
  const { of, name } = expr;
  const holder = unaliased(flow, of);
  if (holder.kind === 'typed' && holder.type.kind === 'class') {
    const { id } = holder.type;
    const values = flow.stores
      .filter(({ target }) => isSelfOf(id, unaliased(flow, target)))
      .flatMap((store) => (store.name === name ? unaliased(flow, store.value) : []));
    const isTyped = flow.classes[id]!.statedTypes?.some((each) => each.name === name && statedSketch(each.type, file));
    return values.find((value) => controlsOf(file, value)) ?? (isTyped ? undefined : values.find(hasNames));
  }
  const isComponent = file.path.endsWith('.vue') && of.kind === 'slot' && flow.slots[of.id]!.name === 'this';
  const outer = isComponent ? flow.functions.find((fn) => fn.name === 'data')?.returns[0] : firstValueOf(file, of);
  const value = outer && unaliased(flow, outer);
  if (value?.kind === 'record') return value.fields.find((field) => field.name === name)?.value;
  return value && name === 'value' ? controlsOf(file, value) : undefined;
}

function isSelfOf(id: number, target: Expr): boolean {
  return target.kind === 'typed' && target.type.kind === 'class' && target.type.id === id;
}

function hasNames(value: Expr): boolean {
  return value.kind === 'record' && value.fields.some(({ name }) => name);
}

function controlsOf({ flow }: FlowFile, value: Expr): Expr | undefined {
  const call = value.kind === 'call' ? flow.calls[value.id] : undefined;
  return call && MAKES_FORM.test(call.name) ? call.args[0]?.value : undefined;
}

function stateOf({ call, scope: { file } }: CallSite): Sketch | undefined {
  const first = call.args[0] && unaliased(file.flow, call.args[0].value);
  if (first?.kind !== 'record') return undefined;
  const [type] = call.typeArguments ?? [];
  return (type && statedSketch(type, file, file.flow.functions[call.fn ?? -1])) ?? namesOf(first, file);
}

/** Without a type, the first value only shows some of the names: inputs may change what they hold, and add others. */
function namesOf(first: Expr | undefined, file: FlowFile): Sketch | undefined {
  const value = first && unaliased(file.flow, first);
  const fields = (value?.kind === 'record' ? value.fields : []).flatMap(({ name, key, start }): Field[] =>
    name === undefined || key
      ? []
      : [{ name, shape: EDITED, nullable: true, mayBeAbsent: true, required: false, at: placeAt(file, start) }],
  );
  return fields.length > 0 ? { kind: 'shape', shape: { kind: 'object', fields, closed: false } } : undefined;
}
