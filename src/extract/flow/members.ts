import { enter, evaluate, instanceOf, orElse, returnedBy } from './evaluate.js';
import { bound, UNKNOWN, type Expr } from './facts.js';
import { storesNamed } from './lookups.js';
import { defaultOf, exportOf } from './names.js';
import type { FlowFile } from './program.js';
import {
  isOpaque,
  NOTHING,
  stringOf,
  textOf,
  unknown,
  type Class,
  type Func,
  type Instance,
  type Lazy,
  type Scope,
  type CallSite,
  type Value,
} from './values.js';
import type { World } from './world.js';

/** The names that every lowering gives to a constructor, and to the call of its base's constructor. */
export const CONSTRUCTOR = 'constructor';
export const BASE_CALL = 'super';

type RecordValue = Extract<Value, { kind: 'record' }>;

/** `of.name`. */
export function memberOf(world: World, of: Value, name: string): Value {
  const scope = of.kind === 'result' ? of.site.scope : 'scope' in of ? of.scope : undefined;
  const own = scope?.file.semantics.member?.(world, of, name);
  if (own) return own;
  const property: Value = { kind: 'property', of, key: name, name };
  switch (of.kind) {
    case 'absent':
      return NOTHING;
    case 'module':
      return exportOf(world, of, name);
    case 'library':
      return { kind: 'library', from: of.from, path: [...of.path, name], name };
    case 'record': {
      const field = recordField(world, of, name);
      // A library's struct has methods besides its fields.
      return field.kind === 'absent' && of.expr.type ? property : field;
    }
    case 'list':
      return /^\d+$/.test(name) ? (of.items[Number(name)]?.() ?? NOTHING) : property;
    case 'class':
      return instanceMember(world, { kind: 'instance', of }, name) ?? property;
    case 'instance':
      return instanceMember(world, of, name) ?? (name === '0' ? of : property);
    case 'text':
      // A URL object, a Vue ref, an enum's member, or the first of a function's several results.
      return /^(href|pathname|value|current|0)$/.test(name) ? of : property;
    default:
      return property;
  }
}

function recordField(world: World, { expr, scope }: RecordValue, name: string): Value {
  let unsure: Value | undefined;
  for (const field of expr.fields.toReversed()) {
    const own = (): Value => evaluate(world, field.value, scope);
    // If an unknown object is spread after this field, it may replace it, so the field is only a default.
    if ((field.key ? stringOf(evaluate(world, field.key, scope)) : field.name) === name)
      return unsure ? overridden(unsure, own()) : own();
    if (field.name !== undefined && field.name !== '**') continue;
    // An object may be spread into its own next version.
    const spread = (): Value => memberOf(world, evaluate(world, field.value, scope), name);
    const value = world.once(field, spread, scope.frame) ?? unknown(name);
    if (isOpaque(value)) unsure ??= value;
    else if (value.kind !== 'absent') return value;
  }
  return unsure ?? NOTHING;
}

function overridden(over: Value, value: Value): Value {
  return value.kind === 'text' ? orElse(over, () => value) : value;
}

export function fieldsOf(world: World, { expr, scope }: RecordValue): [name: Lazy, value: Lazy][] {
  return expr.fields.flatMap(({ name, key, value }): [Lazy, Lazy][] => {
    if (name !== undefined && name !== '**')
      return [[() => (key ? evaluate(world, key, scope) : textOf(name)), () => evaluate(world, value, scope)]];
    const inner = expr.type ? undefined : world.once(value, () => defaultOf(world, evaluate(world, value, scope)));
    return inner?.kind === 'record' ? (world.once(inner.expr, () => fieldsOf(world, inner)) ?? []) : [];
  });
}

/** The values of a record as a list, or with `withKeys` its `[key, value]` pairs. */
export function entriesOf(world: World, record: Value, withKeys: boolean): Value | undefined {
  if (record.kind !== 'record') return undefined;
  const entry = ([key, value]: [Lazy, Lazy]): Lazy =>
    withKeys ? () => ({ kind: 'list', items: [key, value] }) : value;
  return { kind: 'list', items: fieldsOf(world, record).map(entry) };
}

/** A class and those it extends or embeds, nearest first. */
export function lineage(world: World, type: Class, found: Class[] = []): Class[] {
  if (found.some((each) => each.declared === type.declared)) return found;
  found.push(type);
  for (const base of type.declared.bases) {
    const value = defaultOf(world, evaluate(world, base, type.scope));
    if (value.kind === 'class') lineage(world, value, found);
  }
  return found;
}

export function methodOf(world: World, classes: Class[], name: string, self?: Value): Value | undefined {
  for (const type of classes) {
    const expr = bound(type.declared.members, name);
    // A getter may be listed as a call of its function, and what it reads of `this` may be a subclass's.
    const { callee } = (expr?.kind === 'call' && type.scope.file.flow.calls[expr.id]) || {};
    if (self && callee?.kind === 'function')
      return gotten(world, { ...(evaluate(world, callee, type.scope) as Func), self });
    const value = expr
      ? evaluate(world, expr, type.scope)
      : type.scope.file.semantics.declaredOutside?.(world, type, name);
    if (value) return value.kind === 'function' ? { ...value, self } : value;
  }
  return undefined;
}

function instanceMember(world: World, instance: Instance, name: string): Value | undefined {
  const classes = lineage(world, instance.of);
  const method = methodOf(world, classes, name, instance);
  if (method) return method.kind === 'function' && method.fn.isGetter ? gotten(world, method) : method;
  const actual = instance.actual?.();
  if (actual?.kind === 'instance' || actual?.kind === 'record') return memberOf(world, actual, name);

  const owner = classes.find(({ declared }) => bound(declared.fields, name));
  if (!owner && instance.of.scope.file.semantics.declaresAllFields) return undefined;
  const declared = (): Value | undefined =>
    owner && instanceOf(evaluate(world, bound(owner.declared.fields, name)!, owner.scope), name);
  const value = literalField(world, instance, name) ?? storedField(world, instance, classes, name);
  if (!value || value.kind === 'absent') return declared();
  // The declared type may say more than a value that cannot be followed.
  return value.kind === 'unknown' && !value.type && !value.parameter ? (declared() ?? value) : value;
}

function gotten(world: World, getter: Func): Value {
  const { fn, scope } = getter;
  const call = { callee: UNKNOWN, name: fn.name, args: [], start: fn.start, nameStart: fn.start };
  return world.once(fn, () => returnedBy(world, getter, { call, scope: { file: scope.file } })) ?? unknown(fn.name);
}

function literalField(world: World, { of, literal, made }: Instance, name: string): Value | undefined {
  const isData = made && of.scope.file.semantics.takesFields && !hasConstructor(of);
  const [fields, scope] =
    literal?.kind === 'record' ? [literal.expr.fields, literal.scope] : [isData ? made.call.args : [], made?.scope];
  const position = of.declared.fields.findIndex((field) => field.name === name);
  const field = fields.find((each, index) => (each.name ? each.name === name : index === position));
  return field && evaluate(world, field.value, scope!);
}

/** What any code assigns to this field of an object of this class. */
function storedField(world: World, instance: Instance, classes: Class[], name: string): Value | undefined {
  for (const type of classes) {
    const { file: home } = type.scope;
    const stores = (home.semantics.filesStoring?.(world.program, type, name) ?? [home]).flatMap((file) =>
      storesNamed(file.flow, name)
        .filter(({ value }) => value.kind !== 'absent')
        // For an object written as a literal, the fields of other literals of its type do not count.
        .filter(({ target }) => !(instance.literal && target.kind === 'typed' && !target.self))
        .filter((store) => isOfClass(world, store, store.target, file, type))
        .map((store) => ({ store, file })),
    );
    const chosen = world.choose(`${type.scope.file.path} ${type.declared.name}.${name}`, stores);
    if (!chosen) continue;
    world.via.add(chosen.file.path);
    const scope = construction(world, instance, classes, type).scope ?? { file: chosen.file };
    const value = world.once(chosen.store, () => evaluate(world, chosen.store.value, scope)) ?? unknown(name);
    const isSetting =
      home.semantics.hasSettingFields && value.kind === 'text' && stores.every(({ store }) => store.isConditional);
    return isSetting ? unknown(name) : value;
  }
  return undefined;
}

function isOfClass(world: World, key: object, target: Expr, file: FlowFile, type: Class): boolean {
  if (target.kind === 'typed' && target.type.kind === 'class')
    return file.flow.classes[target.type.id] === type.declared;
  const value = world.once(key, () => evaluate(world.apart(), target, { file }));
  return value?.kind === 'instance' && value.of.declared === type.declared;
}

/**
 * How an object was made, through any `super(…)` calls: the scope of `type`'s constructor, or else the call that
 * reaches a base which is not among the files.
 */
export function construction(
  world: World,
  instance: Instance,
  classes: Class[],
  type?: Class,
): { scope?: Scope; site?: CallSite } {
  let site = instance.made;
  for (const each of classes) {
    const constructor = hasConstructor(each) && methodOf(world, [each], CONSTRUCTOR, instance);
    if (!constructor || constructor.kind !== 'function') continue;
    const isInherited = each !== classes[0] && !classes.slice(0, classes.indexOf(each)).some(hasConstructor);
    if (!site && isInherited && world.followsCallers(constructor.fn, undefined, '')) site = madeAt(world, instance.of);
    const scope = site ? enter(constructor, site) : { file: constructor.scope.file };
    if (each === type) return { scope };
    const { functions, calls } = scope.file.flow;
    const call = calls.find((inner) => inner.name === BASE_CALL && functions[inner.fn ?? -1] === constructor.fn);
    site = call && { call, scope };
  }
  return { site };
}

function hasConstructor({ declared }: Class): boolean {
  return bound(declared.members, CONSTRUCTOR) !== undefined;
}

/** A call that makes this very class. The other callers of a constructor that it inherits make its siblings. */
function madeAt(world: World, { declared, scope }: Class): CallSite | undefined {
  const sites = world.program
    .mentioning(scope.file.family, declared.name)
    .flatMap((file) => file.callsNamed(declared.name).map((call) => ({ call, scope: { file } })))
    .filter(({ call, scope: own }) => {
      const callee = defaultOf(world, evaluate(world.apart(), call.callee, own));
      return callee.kind === 'class' && callee.declared === declared;
    });
  const site = world.choose(declared, sites);
  if (site) world.via.add(site.scope.file.path);
  return site;
}
