// The shapes of a handler's query, body and answers, from all that it was seen to do.
import { groupBy, unique } from '../../../text/collections.js';
import { bare } from '../../../text/identifiers.js';
import type { Answers, Binds, Effect, HandlerRules, Reads } from '../../frameworks/handler-rules.js';
import { alternativesOf } from '../../wire/compare.js';
import type { ShapesOfTypes } from '../../wire/declared.js';
import { asField, merged } from '../../wire/merge.js';
import { renamed } from '../../wire/renamed.js';
import { NO_FIELDS, unknownShape, type Field, type ObjectShape, type Shape } from '../../wire/shape.js';
import { ITEM, type Sketch } from '../../wire/sketch-parts.js';
import { shapeOfSketch } from '../../wire/sketch-shape.js';
import type { Usage } from '../../wire/usage.js';
import type { EndpointPayloads } from './types.js';

type Complete = (sketch: Sketch, usage?: Partial<Usage>) => Promise<Shape>;
type Read = Reads & { shape: Shape; nullable: boolean };

const UNTYPED = unknownShape('the handler states no type');

export async function payloadsOf(
  effects: Effect[],
  declared: ShapesOfTypes,
  rules: HandlerRules,
  path: string,
): Promise<EndpointPayloads> {
  const validates = effects.some(({ does }) => does === 'validates') ? { validates: true } : {};
  const reading: Complete = (sketch, usage) =>
    shapeOfSketch(sketch, declared, { ...rules.usage, ...usage, ...validates, direction: 'reads' });
  const writing: Complete = (sketch, usage) =>
    shapeOfSketch(sketch, declared, { ...rules.usage, ...usage, direction: 'writes' });
  const supplied = effects.filter((each) => each.does === 'supplies');
  const isSupplied = (field: string): boolean => supplied.some(({ name = field }) => name === field);
  const reads = await Promise.all(
    effects
      .filter((each) => each.does === 'reads')
      .map((each) => typed(each.steps.some(isSupplied) ? { ...each, isRequired: false } : each, reading)),
  );
  const inPath = [...path.matchAll(/\{(\w+)/g)].map(([, name]) => name!);
  const partNamed = async (part: 'query' | 'body'): Promise<Shape> => {
    const isHere = (each: { part: string }): boolean => each.part === part || each.part === 'both';
    const binds = effects.filter((each) => each.does === 'binds').filter(isHere);
    const shapes = await Promise.all(binds.map((each) => boundShape(each, reading)));
    const isOptional = effects.some(({ does }) => does === 'asksMethod') || binds.some((each) => each.isOptional);
    const bound = shapes.map((shape) => withOptional(shape, (name) => isOptional || isSupplied(name)));
    const isOpen =
      effects.some((each) => each.does === 'opens' && isHere(each)) || reads.some((each) => each.part === 'byType');
    const hasPath = part === 'query' && rules.hasPathInQuery;
    const own = reads.filter((each) => isHere(each) && !(hasPath && inPath.includes(each.steps[0]!)));
    const shape = partShape(bound, own, isOpen, hasPath || binds.some((each) => each.withPath) ? inPath : []);
    return rules.usage?.ignoresCase && shape.kind === 'object' && !shape.ignoresCase
      ? { ...shape, ignoresCase: true }
      : shape;
  };
  const answers = effects.filter((each) => each.does === 'answers');
  const failures = answers.filter(({ outcome, body }) => outcome === 'failure' && body);
  const successes = answers.filter(({ outcome }) => outcome !== 'failure');
  const { renames = {} } = rules;
  return {
    query: renamed(await partNamed('query'), renames.query, 'reads'),
    request: renamed(await partNamed('body'), renames.request, 'reads'),
    response: renamed(await successShape(successes, writing), renames.response, 'writes'),
    ...(successes.length > 0 && successes.every(({ body }) => !body) && { isEmpty: true }),
    failure:
      failures.length > 0 ? renamed(await answerShape(failures, writing), renames.response, 'writes') : undefined,
  };
}

/** A field whose part goes by a type that is not known stays in neither. */
async function typed(read: Reads, complete: Complete): Promise<Read> {
  const { shape, nullable } = read.type
    ? asField(await complete(read.type, read.usage))
    : { shape: UNTYPED, nullable: true };
  const kinds = alternativesOf(shape).map((each) =>
    each.kind === 'scalar' && each.type === 'file' ? 'object' : each.kind,
  );
  if (read.part !== 'byType' || kinds.includes('unknown')) return { ...read, shape, nullable };
  const isScalar = kinds.every((kind) => kind === 'scalar' || kind === 'enum');
  return { ...read, shape, nullable, part: isScalar ? 'query' : 'body' };
}

async function boundShape({ type, usage, also }: Binds, complete: Complete): Promise<Shape> {
  const { shape } = asField(await complete(type, usage));
  const other = also && asField(await complete(type, { ...usage, ...also })).shape;
  if (shape.kind !== 'object' || other?.kind !== 'object') return shape;
  const twins = new Map(other.fields.map((field) => [inCode(field), field]));
  const fields = shape.fields.map((field) => {
    const twin = twins.get(inCode(field));
    twins.delete(inCode(field));
    if (!twin || twin.name === field.name) return field;
    // The name that the source states comes first.
    return field.declaredAs ? { ...field, aliases: [twin.name] } : { ...twin, aliases: [field.name] };
  });
  return { ...shape, fields: [...fields, ...[...twins.values()].filter(({ declaredAs }) => declaredAs).map(optional)] };
}

function partShape(bound: Shape[], all: Read[], isOpen: boolean, inPath: string[]): Shape {
  const isAlone = unique(all.map(({ steps }) => steps[0])).length === 1;
  const isWhole = ({ isWhole: when, shape, part }: Read): boolean =>
    when === 'ifObject' ? shape.kind === 'object' : when === 'ifAlone' && isAlone && part === 'body' && !isFile(shape);
  const reads = all.filter((each) => !isWhole(each));
  const wholes = unique([...bound, ...all.filter(isWhole).map(({ shape }) => shape)]);
  const objects = wholes.filter((each) => each.kind === 'object');
  const [only] = wholes;
  if (only && wholes.length === 1 && only.kind !== 'object' && reads.length === 0) return only;
  // Of several types that a handler binds, each may be for some requests only.
  const declared = objects.flatMap(({ fields }) => (unique(bound).length > 1 ? fields.map(optional) : fields));
  const isFromPath = (field: Field): boolean => inPath.some((name) => bare(name) === bare(inCode(field)));
  const fields = withReads(
    declared.map((field) => (isFromPath(field) ? optional(field) : field)),
    reads,
    0,
  );
  const closed = !isOpen && objects.length === wholes.length && objects.every((each) => each.closed);
  const base: Partial<ObjectShape> = objects.length === 1 ? objects[0]! : { ignoresCase: objects[0]?.ignoresCase };
  const isSame = objects.length === 1 && fields.every((field, index) => field === objects[0]!.fields[index]);
  if (isSame && closed === base.closed) return objects[0]!;
  return { ...base, kind: 'object', name: undefined, fields, closed };
}

/** The declared fields, and those that the code reads `depth` steps down. */
function withReads(declared: Field[], reads: Read[], depth: number): Field[] {
  const fields = new Map(declared.toReversed().map((field) => [field.name, field]));
  const names = unique(declared.map(({ name }) => name));
  const nameOf = ({ steps, isOfBound }: Read): string | undefined =>
    isOfBound ? declared.find((field) => inCode(field) === steps[depth] && steps.length === 1)?.name : steps[depth];
  for (const [name, group] of groupBy(reads, nameOf)) {
    if (name === undefined || name === ITEM) continue;
    const own = group.filter(({ steps }) => steps.length === depth + 1);
    // A field that may be in either part is required of neither.
    const required = own.some(({ isRequired, part }) => isRequired && part !== 'both');
    const known = fields.get(name);
    if (known) {
      if (required && !known.required) fields.set(name, { ...known, required, mayBeAbsent: false });
      continue;
    }
    const stated = own.findLast(({ shape }) => shape.kind !== 'unknown');
    const shape = stated?.shape ?? innerShape(group, depth + 1);
    names.push(name);
    fields.set(name, {
      name,
      shape,
      nullable: stated?.nullable ?? true,
      mayBeAbsent: !required,
      required,
      at: group[0].at,
    });
  }
  return names.map((name) => fields.get(name)!);
}

/** What is read inside a field never shows all that it may hold, nor that it may not be of another type. */
function innerShape(reads: Read[], depth: number): Shape {
  const items = reads.filter(({ steps }) => steps[depth] === ITEM);
  const item = items.length > 0 ? innerShape(items, depth + 1) : UNTYPED;
  if (item !== UNTYPED) return { kind: 'union', of: [{ kind: 'list', of: item }, UNTYPED] };
  const fields = withReads([], reads, depth);
  return fields.length > 0 ? { kind: 'union', of: [{ kind: 'object', fields, closed: false }, UNTYPED] } : UNTYPED;
}

async function successShape(answers: Answers[], complete: Complete): Promise<Shape> {
  const stated = answers.filter(({ isDeclared }) => isDeclared);
  const declared = stated.length > 0 ? await answerShape(stated, complete) : undefined;
  if (declared) return declared;
  const withBody = answers.filter(({ body }) => body);
  if (withBody.length > 0) return answerShape(withBody, complete);
  return answers.length > 0 ? NO_FIELDS : unknownShape('the handler was not seen to answer');
}

async function answerShape(answers: Answers[], complete: Complete): Promise<Shape> {
  const shapes = await Promise.all(answers.map(({ body, usage }) => complete(body!, usage)));
  const { shape } = asField(merged(shapes));
  const isText = (each: Shape): boolean => each.kind === 'enum' || (each.kind === 'scalar' && each.type === 'string');
  // Text may be JSON that was put together by hand.
  const all = alternativesOf(shape).map((each) => (isText(each) ? unknownShape('the answer is text') : each));
  return all.length > 0 ? merged(all) : NO_FIELDS;
}

function isFile(shape: Shape): boolean {
  return shape.kind === 'list' ? isFile(shape.of) : shape.kind === 'scalar' && shape.type === 'file';
}

function withOptional(shape: Shape, isOptional: (name: string) => boolean): Shape {
  if (shape.kind !== 'object' || !shape.fields.some(({ name }) => isOptional(name))) return shape;
  return { ...shape, fields: shape.fields.map((field) => (isOptional(field.name) ? optional(field) : field)) };
}

function optional(field: Field): Field {
  return field.required ? { ...field, required: false, mayBeAbsent: true } : field;
}

function inCode({ declaredAs, name }: Field): string {
  return declaredAs ?? name;
}
