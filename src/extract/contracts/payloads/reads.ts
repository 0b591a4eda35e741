// What a client reads from the answer to one request, and the type that it declares for it.
import type { CallSite } from '../../flow/values.js';
import { whenLoaded } from '../../flow/world.js';
import type { Payload } from '../../frameworks/client-library.js';
import { alternativesOf, itemsOf, objectsOf } from '../../wire/compare.js';
import type { DeclaredShapes } from '../../wire/declared.js';
import { UNDECLARED, type Shape } from '../../wire/shape.js';
import { ITEM } from '../../wire/sketch-parts.js';
import { followAnswer } from '../reads/answer.js';
import type { ClientCode } from '../reads/client-code.js';
import { declaredFor, shapeOfStated } from '../reads/declared.js';
import type { Findings, Stated } from '../reads/findings.js';
import type { Taken, Use } from './types.js';

const MOST_REQUIRED_DEPTH = 5;
const LOOKS_FIRST = /\b(if|switch|try|function)\b| \? |&&/;

/** `first` is the call that the project's wrappers lead from. It `isDelivered` when the answer was followed back to it. */
export async function readAnswer(
  code: ClientCode,
  shapes: DeclaredShapes,
  site: CallSite,
  payload: Payload,
  first = site,
): Promise<Taken & { isDelivered: boolean }> {
  const { answer, skips, isAssumed, usage, needsRequired, declares: parsedAs } = payload;
  let isDelivered = false;
  let parsedAt: Taken['parsedAt'];
  if (!answer) return { declares: UNDECLARED, reads: [], isDelivered };
  const follow = (inside: string[]): Promise<Pick<Taken, 'reads'> & { types: Stated[] }> =>
    whenLoaded(code.program, () => {
      const findings = followAnswer(code, site, { ...payload, answer: inside });
      isDelivered = findings.isInResultOf(first);
      if (site === first && !isAssumed && inside[0] === 'json()') parsedAt = parsedAtOnce(site, findings);
      return { reads: findings.uses(), types: findings.types };
    });
  let { reads, types } = await follow(answer);

  const { call, scope } = site;
  const type = parsedAs ?? call.typeArguments?.at(call.typeArguments.length === 2 && skips ? 1 : 0);
  let stated = type && { type, scope, start: call.nameStart, steps: skips ?? [], inside: [] as string[] };
  let shape = stated ? await shapeOfStated(stated, shapes, usage) : UNDECLARED;
  // A generated type may list the bodies by their status.
  const status = objectsOf(shape).objects[0]?.fields.find(({ name }) => /^20\d$/.test(name));
  if (stated && status) [stated, shape] = [{ ...stated, inside: [status.name] }, status.shape];
  // Code that reads `data`, which its type argument lacks, takes the result for a response that has that type in `data`.
  const readsData = reads.some(({ steps }) => steps[skips?.length ?? 0] === 'data');
  const isAround =
    readsData &&
    shape.kind !== 'unknown' &&
    !objectsOf(shape).objects.some(({ fields }) => fields.some(({ name }) => name === 'data'));
  if (isAround && isAssumed) ({ reads, types } = await follow(['data']));
  if (stated) types.unshift(isAround && skips ? { ...stated, steps: [...skips, 'data'] } : stated);

  const declared = await declaredFor(types, shapes, usage);
  if (usage?.naming) reads = reads.flatMap((use) => onWire(declared, use.steps).map((steps) => ({ ...use, steps })));
  // A type that the client's own reads belie, as by taking a field of a list, was cast away.
  const isBelied = reads.some(({ mayBeOwn, steps }) => !mayBeOwn && !mayHave(declared, steps, true));
  const declares = isBelied ? UNDECLARED : declared;
  // Code that serves several types reads the fields of them all.
  reads = reads.filter(({ mayBeOwn, steps }) => !mayBeOwn || mayHave(declares, steps));
  return { declares, reads: needsRequired ? [...reads, ...requiredIn(declares)] : reads, parsedAt, isDelivered };
}

/** Where the request's own function parses the answer, with no question before it and no fallback after. */
function parsedAtOnce({ call, scope: { file } }: CallSite, { parses }: Findings): Taken['parsedAt'] {
  const start = parses.find((each) => each.file === file && each.call.nameStart > call.nameStart)?.call.nameStart;
  if (start === undefined || LOOKS_FIRST.test(file.source({ start: call.nameStart, end: start }))) return undefined;
  const hasFallback = /^json\(\) ?\.catch\b/.test(file.source({ start, end: start + 80 }));
  return hasFallback ? undefined : { path: file.path, line: file.lineAt(start) };
}

/** The required fields as uses. One inside an optional field does not prove that that field is sent. */
function requiredIn(shape: Shape, steps: string[] = [], mayBeOwn?: true, around: Shape[] = []): Use[] {
  if (around.includes(shape) || steps.length > MOST_REQUIRED_DEPTH) return [];
  const within = [...around, shape];
  const item = alternativesOf(shape).find((each) => each.kind === 'list' || each.kind === 'map');
  if (item && 'of' in item) return requiredIn(item.of, [...steps, ITEM], mayBeOwn, within);
  return (objectsOf(shape).objects[0]?.fields ?? []).flatMap(({ name, required, at, shape: inner }) => [
    ...(required ? [{ steps: [...steps, name], at, ...(mayBeOwn && { mayBeOwn }) }] : []),
    ...requiredIn(inner, [...steps, name], required ? mayBeOwn : true, within),
  ]);
}

/** The steps of typed code by their names on the wire. None if they leave the type, as to a list's `Count`. */
function onWire(shape: Shape, [step, ...rest]: readonly string[]): string[][] {
  if (step === undefined) return [[]];
  const field = objectsOf(shape).objects[0]?.fields.find(({ name, declaredAs = name }) => declaredAs === step);
  const inner = step === ITEM ? itemsOf(shape) : field?.shape;
  return inner ? onWire(inner, rest).map((steps) => [field?.name ?? step, ...steps]) : [];
}

/** With `isOpen`, any object may have more fields. */
function mayHave(shape: Shape, [step, ...rest]: readonly string[], isOpen = false): boolean {
  if (step === undefined) return true;
  return alternativesOf(shape).some((each) => {
    if (each.kind === 'list' || each.kind === 'map')
      return (each.kind === 'map' || step === ITEM) && mayHave(each.of, rest, isOpen);
    if (each.kind !== 'object') return each.kind === 'unknown';
    const field = each.fields.find(({ name }) => name === step);
    return field ? mayHave(field.shape, rest, isOpen) : isOpen || !each.closed || step === ITEM;
  });
}
