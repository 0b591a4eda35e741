// Where a value is kept or handed over for other code to find: fields, modules and props.
import { member, UNKNOWN, type Element, type Expr, type FlowClass, type Store } from '../../flow/facts.js';
import { storesNamed } from '../../flow/lookups.js';
import type { FlowFile } from '../../flow/program.js';
import { ITEM } from '../../wire/sketch-parts.js';
import { graphOf } from './graph.js';
import { among, merged, mixed, stepped, unboxed, wrapped, type Held, type Spot } from './held.js';
import { LIBRARIES } from './libraries/index.js';
import type { Walk } from './walk.js';

const MOST_HOPS = 12;

/** `target.name = value`. */
export function toStore(walk: Walk, file: FlowFile, store: Store, held: Held): void {
  const step = LIBRARIES.map((library) => library.storedAt?.(file, store)).find(Boolean);
  const holder = (expr: Expr): unknown => holderOf(file, expr);
  const rivals = storesNamed(file.flow, store.name).filter(({ target }) => holder(target) === holder(store.target));
  const values = rivals.map(({ value }) => value);
  write(
    walk,
    { file, expr: store.target },
    wrapped(among(held, file, values), step ?? (store.key ? ITEM : store.name)),
  );
}

/** The same for each use of one variable, in whichever function. */
function holderOf({ flow }: FlowFile, target: Expr): unknown {
  if (target.kind === 'slot') return flow.slots[target.id]!.name;
  return target.kind === 'member' ? `.${target.name}` : target.kind;
}

/** Puts a part of the answer into an object. It goes on from where that object is made, to all that have it. */
export function write(walk: Walk, { file, expr }: Spot, held: Held, hops = 0): void {
  if (hops > MOST_HOPS) return;
  const into = (inner: Expr, ...steps: string[]): void =>
    write(walk, { file, expr: inner }, wrapped(held, ...steps), hops + 1);
  if (LIBRARIES.some((library) => library.written?.(walk, { file, expr }, held))) return;
  const isRoot = expr.kind === 'typed' || expr.kind === 'name';
  const [type] = isRoot || isShared(file, expr) ? walk.code.classesOf({ file, expr }) : [];
  // A class without methods is a record, of which there are many. One with methods is taken to have one object.
  if (type && (isRoot || type.declared.members.length > 0))
    return toField(walk, type.declared, isRoot ? withInitial(type.scope.file, held) : mixed(held));

  if (expr.kind === 'slot' && file.flow.slots[expr.id]!.value.kind !== 'absent') into(file.flow.slots[expr.id]!.value);
  else if (expr.kind === 'either') expr.of.forEach((each) => into(each));
  else if (expr.kind === 'fallback') into(expr.value);
  else if (expr.kind === 'item' || expr.kind === 'index') into(expr.of, ITEM);
  else if (expr.kind === 'member' && expr.of.kind === 'import') toImported(walk, { file, expr }, held);
  else if (expr.kind === 'member') into(expr.of, expr.name);
  // `this` in an object literal's method has that literal spread into it last.
  else if (expr.kind === 'record' && expr.start === undefined && expr.fields[1]) into(expr.fields[1].value);
  else toMade(walk, { file, expr }, held);
}

/** Whether an object comes from a field, an import or an injector, and is not made here or handed in. */
function isShared({ flow }: FlowFile, expr: Expr): boolean {
  return expr.kind === 'member' || (expr.kind === 'call' && /^(inject|use[A-Z]\w*)$/.test(flow.calls[expr.id]!.name));
}

/** A list or a box in a field is filled beside whatever is assigned to that field. */
function withInitial(file: FlowFile, held: Held): Held {
  if (held.inside.length < 2) return held;
  return merged(held, () =>
    storesNamed(file.flow, held.inside[0]!).map(({ name, value, start }) => {
      const fields = [{ name, value, start: start ?? 0, end: 0 }];
      return { file, expr: { kind: 'record', fields } };
    }),
  );
}

function toImported(walk: Walk, { file, expr }: Spot, held: Held): void {
  for (const value of walk.code.valuesOf(expr, { file })) {
    if (value.kind === 'record') toMade(walk, { file: value.scope.file, expr: value.expr }, mixed(held));
    if (value.kind !== 'result') continue;
    const { call, scope } = value.site;
    toMade(walk, { file: scope.file, expr: graphOf(scope.file.flow).resultOf(call) }, mixed(held));
  }
}

/** What a literal or a call starts with is a rival of what is put into it later. */
export function toMade(walk: Walk, { file, expr }: Spot, held: Held): void {
  const call = expr.kind === 'call' ? file.flow.calls[expr.id] : undefined;
  const content = call && held.inside[0] !== undefined && /^(0|<>)$/.test(held.inside[0]);
  if (!content)
    return walk.reach(
      file,
      expr,
      merged(held, () => [{ file, expr: call ? UNKNOWN : expr }]),
    );
  const inner = { ...held, inside: held.inside.slice(1) };
  walk.findings.stated(file, call.typeArguments?.[0], inner, file.flow.functions[call.fn ?? -1]);
  const initial = call.args.slice(0, 1).map(({ value }) => ({ file, expr: value }));
  walk.reach(file, expr, { ...merged(inner, () => initial), inside: held.inside });
}

/** `held` is of an object of the class, whose member it names first. */
export function toField(walk: Walk, declared: FlowClass, held: Held): void {
  const [name] = held.inside;
  if (name === undefined || held.entered?.isWrapper) return;
  const inner = { ...stepped(held, name)!, entered: undefined };
  walk.findings.statedField(declared, name, inner);
  for (const { file, expr } of walk.code.readersOf(declared, name)) walk.reach(file, expr, inner);
}

/** `held` is of the file's module. */
export function toExport(walk: Walk, file: FlowFile, held: Held, hops = 0): void {
  if (hops > MOST_HOPS || held.entered?.isWrapper) return;
  const module = { ...held, entered: undefined };
  const whole = held.inside[0] === 'default' ? stepped(module, 'default') : undefined;
  for (const library of LIBRARIES) library.exported?.(walk, file, module);
  for (const { file: importer, from } of walk.code.importsOf(file)) {
    walk.reach(importer, { kind: 'import', from }, module);
    // `require` gives what is assigned to `module.exports`.
    if (whole && whole.inside.length > 0) walk.reach(importer, { kind: 'import', from }, whole);
    if (!whole && importer.flow.reexports.includes(from)) toExport(walk, importer, module, hops + 1);
  }
}

/** Without a `name`, the value is spread over the props. */
export function toProp(walk: Walk, file: FlowFile, element: Element, name: string | undefined, held: Held): void {
  const rivals = (): Spot[] =>
    walk.code.elementsTagged(element.tag).flatMap((other) =>
      other.element.props.flatMap((prop) => {
        if (prop.name === name) return { file: other.file, expr: prop.value };
        return prop.name === undefined ? { file: other.file, expr: member(prop.value, name!) } : [];
      }),
    );
  const value = { ...unboxed(held), entered: undefined, isAdopted: true };
  // The other props of a component that is given the answer spread are not fields of the answer.
  const props =
    name === undefined
      ? value.inside.length > 0
        ? merged(value, rivals)
        : mixed(value)
      : wrapped(merged(value, rivals), name);
  for (const library of LIBRARIES) library.shown?.(walk, file, element, props);
}
