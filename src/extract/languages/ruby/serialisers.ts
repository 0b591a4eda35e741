// The shape that a class of ActiveModel::Serializer, Blueprinter or Alba writes. All three list fields by macros.
import { evaluate } from '../../flow/evaluate.js';
import type { Call } from '../../flow/facts.js';
import { lineage } from '../../flow/members.js';
import { libraryName, type CallSite, type Class, type Value } from '../../flow/values.js';
import {
  eitherOf,
  NOT_FOLLOWED,
  OTHER_FIELDS,
  unknownSketch,
  type Layer,
  type Sketch,
} from '../../wire/sketch-parts.js';
import { placeAt, type Sketcher } from '../../wire/sketch.js';

const BASE = /^(ActiveModel\.Serializer|Blueprinter\.Base|Alba\.(Resource|Serializer))$/;
/** Settings, of the project or of a class, that wrap the fields or respell them. */
const CONFIGURED = /\bconfig\.(adapter|key_transform|default_transformers)\s*=|\bAlba\.inflector\b/;
const REWRITES = /^(root_key!?|transform(_keys)?|layout|meta)$/;
const LISTS_FIELDS = /^(attributes|fields)$/;
const NAMES_FIELD = /^(attribute|field|identifier|association|belongs_to|(has_)?(one|many))$/;
const WRITES = /^(render(_as_(hash|json))?|serialize|serializable_hash|as_json|to_json|to_h)$/;
const OF_MODEL = unknownSketch("the value is a model's");

/** `OrderBlueprint.render(order)`, `OrderResource.new(order).serialize`, or such an object that is left to `render`. */
export function sketchOfSerialising(sketcher: Sketcher, callee: Value, { call }: CallSite): Sketch | undefined {
  const receiver = callee.kind === 'property' && WRITES.test(callee.key) ? callee.of : callee;
  const type = receiver.kind === 'instance' ? receiver.of : receiver;
  const made = receiver.kind === 'instance' ? receiver.made?.call : undefined;
  const item = type.kind === 'class' ? writtenBy(sketcher, type) : undefined;
  if (!item) return undefined;
  // A root or a view is an option.
  return [call, made].some((each) => each?.args.some(({ name }) => name)) ? NOT_FOLLOWED : oneOrMany(item);
}

/** Whether a serialiser is given one record or a list is not known. */
function oneOrMany(item: Sketch): Sketch {
  return item.kind === 'object' ? eitherOf([item, { kind: 'list', items: [item] }]) : item;
}

/** One record. Undefined for a class that is no serialiser. */
export function writtenBy(sketcher: Sketcher, type: Class): Sketch | undefined {
  const { world } = sketcher;
  if (!/(Serializer|Blueprint|Resource)$/.test(type.declared.name)) return undefined;
  const classes = lineage(world.apart(), type).toReversed();
  const isLibrary = ({ declared, scope }: Class): boolean =>
    declared.bases.some((base) => BASE.test(libraryName(evaluate(world.apart(), base, scope)) ?? ''));
  if (!classes.some(isLibrary)) return undefined;
  const macros = classes.flatMap(({ declared, scope }) => {
    const { calls, classes: all } = scope.file.flow;
    const isOwn = ({ callee }: Call): boolean =>
      callee.kind === 'member' &&
      callee.of.kind === 'typed' &&
      callee.of.type.kind === 'class' &&
      all[callee.of.type.id] === declared;
    return calls.filter((call) => call.fn === undefined && isOwn(call)).map((call) => ({ call, scope }));
  });
  const isRewritten =
    macros.some(({ call }) => REWRITES.test(call.name)) ||
    world.program.matching({ family: 'ruby', pattern: CONFIGURED }).length > 0;
  if (isRewritten) return unknownSketch("the serialiser's settings change the keys");
  const layers = world.once(type.declared, () => macros.flatMap((site) => layersOf(sketcher, site)));
  const isOverridden = classes.some(({ declared }) =>
    declared.members.some(({ name }) => name === 'attributes' || WRITES.test(name)),
  );
  const at = placeAt(type.scope.file, Math.max(0, type.scope.file.text.indexOf(type.declared.name)));
  return layers ? { kind: 'object', layers: isOverridden ? [OTHER_FIELDS, ...layers] : layers, at } : NOT_FOLLOWED;
}

function layersOf(sketcher: Sketcher, { call, scope }: CallSite): Layer[] {
  const option = (...names: string[]): Call['args'][number] | undefined =>
    call.args.find(({ name }) => names.includes(name!));
  const operands = call.args.filter(({ name, value }) => !name && value.kind !== 'function');
  // Any other macro may be the project's own, which adds fields.
  if (!LISTS_FIELDS.test(call.name) && !NAMES_FIELD.test(call.name))
    return /^(include|private|protected|delegate|view|attr_\w+)$/.test(call.name) ? [] : [OTHER_FIELDS];
  const keys = LISTS_FIELDS.test(call.name) ? operands : [option('key', 'name') ?? operands[0]];
  const nested = option('serializer', 'blueprint', 'resource');
  const type = nested && !option('view') ? evaluate(sketcher.world.apart(), nested.value, scope) : undefined;
  const inner = type?.kind === 'class' ? writtenBy(sketcher, type) : undefined;
  let value = inner ?? OF_MODEL;
  if (call.name.endsWith('many')) value = { kind: 'list', items: [value] };
  else if (call.name === 'association') value = oneOrMany(value);
  const layers = keys.map((key): Layer => {
    const name = key && sketcher.text(key.value, scope);
    if (name === undefined) return OTHER_FIELDS;
    return { does: 'sets', name, value, at: placeAt(scope.file, key!.start), isConditional: !!option('if', 'unless') };
  });
  // Alba also takes fields as keywords, with their types.
  return LISTS_FIELDS.test(call.name) && operands.length < call.args.length ? [OTHER_FIELDS, ...layers] : layers;
}
