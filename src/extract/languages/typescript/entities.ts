// The records that TypeORM and mongoose load, which a handler often sends as they are.
import { evaluate } from '../../flow/evaluate.js';
import { unaliased, type Expr } from '../../flow/facts.js';
import { defaultOf } from '../../flow/names.js';
import { argumentOf } from '../../flow/parameters.js';
import { libraryName, type CallSite, type Scope, type Value } from '../../flow/values.js';
import type { ScalarType } from '../../wire/shape.js';
import {
  NOT_FOLLOWED,
  OTHER_FIELDS,
  scalarSketch,
  withLayers,
  type Layer,
  type Sketch,
} from '../../wire/sketch-parts.js';
import { classSketch, statedSketch } from '../../wire/sketch-types.js';
import { placeAt, type Sketcher } from '../../wire/sketch.js';

const LOADS_MANY = /^find(By)?$/;
const LOADS_ONE = /^find(One(By)?(OrFail)?|ById|(ById|One)AndUpdate)$/;
/** These only refine a query of mongoose's. */
const REFINES = /^(sort|skip|limit|populate|lean|exec|select)$/;
const SCALARS: Record<string, ScalarType> = { String: 'string', Date: 'string', Number: 'number', Boolean: 'boolean' };

/** A record is never closed: relations, virtuals and hooks add fields. */
export function sketchOfLoading(sketcher: Sketcher, { call, scope }: CallSite): Sketch | undefined {
  const { flow } = scope.file;
  while (REFINES.test(call.name) && call.callee.kind === 'member' && call.callee.of.kind === 'call')
    call = flow.calls[call.callee.of.id]!;
  const isMany = LOADS_MANY.test(call.name);
  if (call.callee.kind !== 'member' || !(isMany || LOADS_ONE.test(call.name))) return undefined;
  // An array's `find` takes a function.
  if (call.args.some(({ value }) => value.kind === 'function')) return undefined;
  const record = recordOf(sketcher, call.callee.of, scope);
  const open = record && withLayers(record, OTHER_FIELDS);
  return open && isMany ? { kind: 'list', items: [open] } : open;
}

function recordOf(sketcher: Sketcher, source: Expr, scope: Scope): Sketch | undefined {
  const { file } = scope;
  const written = unaliased(file.flow, source);
  if (written.kind === 'member' && written.of.kind === 'typed' && written.of.type.kind === 'class') {
    const type = file.flow.classes[written.of.type.id]!.statedTypes?.find(({ name }) => name === written.name)?.type;
    if (type?.kind === 'named' && /^(Tree)?Repository$/.test(type.name) && type.args?.[0])
      return statedSketch(type.args[0], file);
  }
  const world = sketcher.world.apart();
  const value = defaultOf(world, evaluate(world, source, scope));
  const maker = makerOf(value);
  if (!maker) return undefined;
  if (maker.call.name === 'getRepository') {
    const entity = argumentOf(world, maker, 0);
    return entity.kind === 'class' ? classSketch(entity) : undefined;
  }
  const schema = isOfMongoose(value, 'model') ? argumentOf(world, maker, 1) : undefined;
  const definition = schema && isOfMongoose(schema, 'Schema') ? argumentOf(world, makerOf(schema)!, 0) : undefined;
  if (definition?.kind !== 'record') return undefined;
  const home = definition.scope.file;
  const layers = definition.expr.fields.flatMap(({ name, value: type, start }): Layer[] =>
    name ? [{ does: 'sets', name, value: pathType(type), at: placeAt(home, start) }] : [],
  );
  return { kind: 'object', layers, at: placeAt(home, definition.expr.start ?? 0) };
}

function makerOf(value: Value): CallSite | undefined {
  return value.kind === 'result' ? value.site : undefined;
}

function isOfMongoose(value: Value, name: string): boolean {
  return value.kind === 'result' && libraryName(value.callee) === `mongoose.${name}`;
}

/** `String`, `[String]` or `{ type: String }`. */
function pathType(type: Expr | undefined): Sketch {
  if (type?.kind === 'list') return { kind: 'list', items: [pathType(type.items[0])] };
  if (type?.kind === 'record') return pathType(type.fields.find(({ name }) => name === 'type')?.value);
  return type?.kind === 'name' && Object.hasOwn(SCALARS, type.name) ? scalarSketch(SCALARS[type.name]!) : NOT_FOLLOWED;
}
