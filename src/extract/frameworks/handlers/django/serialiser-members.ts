// The fields of a serialiser of REST framework.
import { bodyOf } from '../../../flow/bodies.js';
import { evaluate } from '../../../flow/evaluate.js';
import type { Expr } from '../../../flow/facts.js';
import { memberOf } from '../../../flow/members.js';
import { isOpaque, stringOf, type Func, type Value } from '../../../flow/values.js';
import { Hierarchy, shortName, type Attribute } from '../../../languages/python/hierarchy.js';
import { stringsIn } from '../../../languages/python/tables.js';
import { ANY_VALUE, choicesIn, KEY, kindOf, shapeOfKind } from './field-types.js';
import { FieldCall, mayBe, pickedBy, placeOf, type Held, type Member, type Members } from './models.js';

const SERIALISER = /^rest_framework\.serializers\.(Hyperlinked)?(Model)?Serializer$/;
const MAKES_FIELDS =
  /^(get_(fields|field_names|extra_kwargs|default_field_names)|build_\w*field|_(read|writ)able_fields|__new__)$/;

export function isSerialiser(type: Hierarchy): boolean {
  return type.classes.length > 0 && type.derivesFrom(/Serializer$/);
}

export function membersOf(type: Hierarchy): Members {
  const { world } = type;
  // The fields of a plain mixin are not collected.
  const owners = type.classes.filter((each) => new Hierarchy(world, each).derivesFrom(/Serializer|Mixin$/));
  const found = type.attributes(owners).map((attribute) => declaredMember(type, attribute));
  const declared = found.filter((each) => typeof each === 'object');
  const { members, closed } = type.derivesFrom(/ModelSerializer$/)
    ? withModel(type, declared)
    : { members: declared, closed: true };

  const changers = type.methods().filter(changesFields);
  const isFixed = changers.length === 0 && type.libraryBases.every((base) => SERIALISER.test(base));
  if (isFixed) return { members, closed: closed && !found.includes('unknown') };
  const replaced = changers.flatMap(({ fn, scope }) => bodyOf(scope.file.flow, fn).stores.map(({ name }) => name));
  const loosened = members.map((each) => ({
    ...each,
    required: false,
    held: replaced.includes(each.name) || replaced.includes('[]') ? ANY_VALUE : each.held,
  }));
  return { members: loosened, closed: false };
}

function changesFields({ fn, scope }: Func): boolean {
  const isFields = (expr: Expr): boolean => expr.kind === 'member' && expr.name === 'fields';
  const { reads, stores } = bodyOf(scope.file.flow, fn);
  return (
    MAKES_FIELDS.test(fn.name) ||
    reads.some(({ value }) => isFields(value)) ||
    stores.some(({ name }) => name === 'fields')
  );
}

function withModel(type: Hierarchy, declared: Member[]): Members {
  const { world } = type;
  const meta = new Hierarchy(world, type.value('Meta'));
  const isLinked = type.derivesFrom(/Hyperlinked/);
  const { members, closed } = pickedBy(meta, declared);
  const listed = meta.value('read_only_fields');
  const readOnly = listed.kind === 'absent' ? [] : stringsIn(listed);
  const isExpanded = isLinked || meta.value('depth').kind !== 'absent';
  const completed = members.map((member): Member => {
    if (declared.includes(member)) return member;
    const extra = (name: string): Value =>
      memberOf(world, memberOf(world, meta.value('extra_kwargs'), member.name), name);
    const flag = (name: string): boolean | undefined => {
      const value = extra(name);
      return value.kind === 'flag' ? value.on : undefined;
    };
    const isReadOnly = readOnly?.includes(member.name) || (flag('read_only') ?? member.isReadOnly);
    const isLoose =
      !readOnly ||
      mayBe(extra('required'), false) ||
      mayBe(extra('read_only'), true) ||
      extra('default').kind !== 'absent';
    const isRelation = member.held === KEY || (member.held.kind === 'list' && member.held.of === KEY);
    const isOther = (isExpanded && isRelation) || extra('source').kind !== 'absent';
    return {
      ...member,
      held: isOther ? ANY_VALUE : member.held,
      required: !isReadOnly && !isLoose && !isOther && (flag('required') ?? member.required),
      nullable: flag('allow_null') ?? member.nullable,
      isReadOnly,
      isWriteOnly: flag('write_only'),
    };
  });
  // Where the fields are not listed, a link takes the place of the id.
  return { members: completed, closed: closed && !(isLinked && meta.value('fields').kind !== 'list') };
}

/** Undefined for an attribute that is no field. */
function declaredMember(owner: Hierarchy, attribute: Attribute): Member | 'unknown' | undefined {
  const value = evaluate(owner.world, attribute.expr, attribute.scope);
  const field = FieldCall.of(owner.world, value);
  if (!field) return isOpaque(value) && value.kind !== 'library' ? 'unknown' : undefined;
  if (!field.type.derivesFrom(/(Field|Serializer)$/)) return field.type.libraryBases.length > 0 ? 'unknown' : undefined;
  const kind = shortName(field.type.libraryBases[0]!);
  if (kind === 'HiddenField') return undefined;
  const isReadOnly =
    field.is('read_only', true) || /^(SerializerMethod|ReadOnly|StringRelated|HyperlinkedIdentity)Field$/.test(kind);
  // A class of another library, or one with a constructor of its own, may set any option.
  const isPlain =
    isSerialiser(field.type) || (field.type.derivesFrom(/^rest_framework\./) && !field.type.method('constructor'));
  const isOptional = field.mayBe('required', false) || field.has('default') || field.mayBe('read_only', true);
  const method =
    kind === 'SerializerMethodField' &&
    owner.method(stringOf(field.call.arg(0, 'method_name').value) ?? `get_${attribute.name}`);
  return {
    name: attribute.name,
    at: placeOf(attribute),
    held: method ? { kind: 'method', func: method } : heldBy(field, attribute),
    required: isPlain && !isReadOnly && !isOptional,
    nullable: field.is('allow_null', true),
    isReadOnly,
    isWriteOnly: field.is('write_only', true),
    isSkippable: field.is('required', false) && !field.has('default') && !field.is('allow_null', true),
  };
}

function heldBy(field: FieldCall, attribute: Attribute): Held {
  const { world } = field.call;
  const kind = kindOf(field.type);
  const choices = (): Held =>
    choicesIn(world, field.call.arg(0, 'choices').value, placeOf(attribute), field.mayBe('allow_blank', true)) ??
    ANY_VALUE;
  let one: Held = shapeOfKind(kind);
  if (field.made.kind === 'class' && isSerialiser(field.type) && kind !== 'ListSerializer')
    one = { kind: 'nested', type: field.made };
  else if (kind === 'ChoiceField') one = choices();
  else if (kind === 'MultipleChoiceField') one = { kind: 'many', of: choices() };
  else if (kind === 'DictField') one = { kind: 'map', of: ANY_VALUE };
  else if (kind === 'ListField' || kind === 'ListSerializer') {
    const child = FieldCall.of(world, field.option('child'));
    one = { kind: 'many', of: child ? heldBy(child, attribute) : ANY_VALUE };
  }
  if (!field.mayBe('many', true)) return one;
  return field.is('many', true) ? { kind: 'many', of: one } : ANY_VALUE;
}
