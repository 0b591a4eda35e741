// What one request sends in its query and its body.
import { uniqueBy } from '../../../text/collections.js';
import { unaliased } from '../../flow/facts.js';
import type { Program } from '../../flow/program.js';
import type { CallSite } from '../../flow/values.js';
import { explore, whenLoaded, type World } from '../../flow/world.js';
import type { Part, Payload } from '../../frameworks/client-library.js';
import { alternativesOf, objectsOf } from '../../wire/compare.js';
import type { DeclaredShapes } from '../../wire/declared.js';
import { asField } from '../../wire/merge.js';
import { NO_FIELDS, unknownShape, type Field, type Shape } from '../../wire/shape.js';
import { ABSENT_SKETCH, eitherOf, NOT_FOLLOWED, optionsOf, OTHER_FIELDS, partOf } from '../../wire/sketch-parts.js';
import type { Sketch } from '../../wire/sketch-parts.js';
import { shapeOfSketch } from '../../wire/sketch-shape.js';
import { argumentSketch, sketchOf } from '../../wire/sketch.js';
import type { Traced } from '../calls/requests.js';
import { queryInUrl } from './request-query.js';
import type { RequestPayloads } from './types.js';

/** One way in which a call makes its request. */
export interface Asked {
  /** Where the path is written. */
  site: CallSite;
  request: Traced;
  payload: Payload;
  described?: Payload;
}

/** About as many chains of callers as are tried. With more, a parameter is what its type says. */
const CALLERS_BUDGET = 30;
/** Of lists and unions in one another. */
const MOST_DEPTH = 4;
const NO_JSON = unknownShape('the body is text or a file');

/** Code that every request passes through, and that may add to it. */
const ADDS_TO_ALL =
  /\bsetParams\b|\.defaults\.params\b|interceptors\.request[^]*\b\w+\.(params|data)(\.\w+|\[[^\]]*\])?\s*=[^=]|\.create\(\{[^)]*\b(searchP|p)arams\b/;

type Sent = Pick<RequestPayloads, 'query' | 'sends' | 'isForm' | 'asWritten'>;

export async function readSent(
  program: Program,
  shapes: DeclaredShapes,
  ways: readonly Asked[],
  followsCallers: boolean,
): Promise<Sent> {
  const sent = await sentAs(program, shapes, ways, followsCallers);
  const mayLack = (shape: Shape): boolean => shape !== NO_JSON && !objectsOf(shape).closed;
  const asDescribed = ways.flatMap((way) => (way.described ? { ...way, payload: way.described } : []));
  if (asDescribed.length === 0 || ![sent.query, sent.sends].some(mayLack)) return sent;
  const said = await sentAs(program, shapes, asDescribed, followsCallers);
  const filled = (part: 'query' | 'sends'): Shape =>
    mayLack(sent[part]) ? withSaid(sent[part], said[part]) : sent[part];
  // What the helper is seen to add must not be lost.
  const written = (part: 'query' | 'sends'): Shape =>
    mayLack(sent[part]) && !hasFields(sent[part]) && hasFields(said[part]) ? said[part] : filled(part);
  return {
    query: filled('query'),
    sends: filled('sends'),
    isForm: sent.isForm ?? said.isForm,
    asWritten: { helper: helperAt(ways[0]!.site), query: written('query'), sends: written('sends') },
  };
}

/** What is called, without its verb: `http.` of `http.post(…)`. */
function helperAt({ call, scope }: CallSite): string {
  return scope.file.source({ start: call.start, end: call.nameStart }).trim() || call.name;
}

function hasFields(shape: Shape): boolean {
  return objectsOf(shape).objects.some(({ fields }) => fields.length > 0);
}

/** Code that was not followed may add to what a call gives it, and may rename or keep any of it. */
function withSaid(known: Shape, said: Shape): Shape {
  const own = objectsOf(known).objects.flatMap(({ fields }) => fields);
  const { objects } = objectsOf(said);
  const added = objects.flatMap(({ fields }) => fields).filter(({ name }) => !own.some((each) => each.name === name));
  if (added.length === 0) return known;
  return {
    kind: 'object',
    fields: [...own, ...added.map((field) => loosened(field))],
    closed: false,
    at: objects[0]!.at,
  };
}

/** No field of it is sure to travel as it is written. Declared types, which may be recursive, write out none. */
function loosened({ isWrittenOut, ...field }: Field): Field {
  const inner = (shape: Shape, depth = 0): Shape => {
    if (depth > MOST_DEPTH) return shape;
    if (shape.kind === 'union') return { ...shape, of: shape.of.map((each) => inner(each, depth + 1)) };
    if (shape.kind === 'list') return { ...shape, of: inner(shape.of, depth + 1) };
    return shape.kind === 'object' ? { ...shape, closed: false, fields: shape.fields.map(loosened) } : shape;
  };
  return isWrittenOut ? { ...field, shape: inner(field.shape) } : field;
}

async function sentAs(
  program: Program,
  shapes: DeclaredShapes,
  ways: readonly Asked[],
  followsCallers: boolean,
): Promise<Sent> {
  const { family } = ways[0]!.request.site.scope.file;
  const isAddedTo = (await whenLoaded(program, () => program.matching({ family, pattern: ADDS_TO_ALL }))).length > 0;
  const sketched = followsCallers ? forEveryCaller : whenLoaded<Sketch>;
  const queries: Sketch[] = [];
  const bodies: Sketch[] = [];
  let forms = 0;
  for (const { request, payload } of ways) {
    const query = await sketched(program, (world) => ({
      kind: 'object',
      layers: [
        ...queryInUrl(world, request.url, request.site),
        { does: 'spreads', value: decoded(sketchOfGiven(world, payload.query)) },
        ...(isAddedTo ? [OTHER_FIELDS] : []),
      ],
    }));
    queries.push(query);
  }
  for (const { payload } of uniqueBy(ways, ({ request }) => request.site.call)) {
    const body = await sketched(program, (world) => {
      const sketch = sketchOfGiven(world, payload.body);
      if (payload.isForm || isFormData(sketch)) forms++;
      return sketch;
    });
    bodies.push(body);
  }
  const shapeOf = async (sketches: Sketch[]): Promise<Shape> =>
    asField(await shapeOfSketch(eitherOf(sketches), shapes, { ...ways[0]!.payload.usage, direction: 'writes' })).shape;
  const sent = bodies.flatMap(optionsOf).filter(({ kind }) => kind !== 'absent');
  const sends = sent.length > 0 ? await shapeOf(sent) : NO_FIELDS;
  const isText = alternativesOf(sends).some(({ kind }) => kind === 'scalar' || kind === 'enum');
  return { query: await shapeOf(queries), sends: isText ? NO_JSON : sends, isForm: forms > 0 || undefined };
}

/** A function's parameters are what any of its callers gives. */
async function forEveryCaller(program: Program, sketch: (world: World) => Sketch): Promise<Sketch> {
  const { answers, complete } = await explore(program, { followsCallers: () => true, budget: CALLERS_BUDGET }, sketch);
  return complete ? eitherOf(answers) : whenLoaded(program, sketch);
}

function sketchOfGiven(world: World, given: Part | undefined): Sketch {
  if (typeof given === 'function') return given(world);
  if (!given || 'kind' in given) return given ?? NOT_FOLLOWED;
  const { invocation, origins, value, written } = given;
  // Options that several files share are not added to for one request.
  const options = written && unaliased(invocation.file.flow, written.value);
  if (given.isAbsent && options?.kind === 'member' && options.of.kind === 'import') return ABSENT_SKETCH;
  if (origins.length > 0)
    return eitherOf(
      origins.map(({ index, names, steps }) => partOf(argumentSketch(world, invocation.site, index, ...names), steps)),
    );
  if (value.kind === 'record') return sketchOf(world, value.expr, value.scope);
  return given.isAbsent ? ABSENT_SKETCH : NOT_FOLLOWED;
}

/** Parameters may be given as the text of a query, too. */
function decoded(sketch: Sketch): Sketch {
  const options = optionsOf(sketch).map((each) => {
    if (each.kind === 'shape' && each.shape.kind !== 'object') return NOT_FOLLOWED;
    return each.kind === 'encoded' ? each.of : each;
  });
  return eitherOf(options);
}

function isFormData(sketch: Sketch): boolean {
  return optionsOf(sketch).some((each) => each.kind === 'object' && each.isForm);
}
