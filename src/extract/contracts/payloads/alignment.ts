// Code that is not read may give its caller the body, a response that holds it, or the content of its envelope. The
// names that the caller takes show which.
import { anyOf, itemsOf, objectsOf } from '../../wire/compare.js';
import { UNDECLARED, type Shape } from '../../wire/shape.js';
import type { Taken } from './types.js';

const BODY_IN_RESPONSE = ['data', 'body', 'json'];
const CONTENT_IN_ENVELOPE = /^(data|results?|payload)$/i;

/** With steps from the body. Where several ways fit equally well, as when a change took the only name that is read, all. */
export function aligned(taken: Taken, body: Shape): Taken[] {
  const contents = objectsOf(body).objects.flatMap(({ fields }) =>
    fields.filter(({ name }) => CONTENT_IN_ENVELOPE.test(name)),
  );
  const ways = [
    taken,
    ...BODY_IN_RESPONSE.map((step) => without(taken, step)).filter(({ reads }) => reads.length > 0),
    ...contents.slice(0, 1).map(({ name, at }): Taken => {
      const field = { name, shape: taken.declares, nullable: true, mayBeAbsent: true, required: false, at };
      return {
        declares: taken.declares.kind === 'unknown' ? UNDECLARED : { kind: 'object', fields: [field], closed: false },
        reads: taken.reads.map((use) => ({ ...use, steps: [name, ...use.steps] })),
      };
    }),
  ];
  const scores = ways.map((way) => fitOf(way, body));
  const best = ways.filter((_, index) => scores[index] === Math.max(...scores));
  // A type that may stand at the wrong depth would be held against the wrong fields.
  return best.length === 1 ? best : best.map(({ reads }) => ({ declares: UNDECLARED, reads }));
}

function without({ declares, reads }: Taken, step: string): Taken {
  return {
    declares: partOf(declares, [step]) ?? UNDECLARED,
    reads: reads.filter(({ steps }) => steps[0] === step).map((use) => ({ ...use, steps: use.steps.slice(1) })),
  };
}

/** How many of the names and lists that are read, or declared at the top, the body has there. */
function fitOf({ declares, reads }: Taken, body: Shape): number {
  const paths = [...reads.map(({ steps }) => steps), ...topOf(declares, [])];
  const ways = paths.flatMap((steps) => steps.map((_, index) => steps.slice(0, index + 1)));
  return ways.filter((steps) => !CONTENT_IN_ENVELOPE.test(steps.at(-1)!) && partOf(body, steps)).length;
}

/** The ways to the first fields that are neither in a list nor an envelope. */
function topOf(shape: Shape, steps: string[]): string[][] {
  const items = steps.at(-1) === '[]' ? undefined : itemsOf(shape);
  if (items && items.kind !== 'unknown') return topOf(items, [...steps, '[]']);
  return objectsOf(shape)
    .objects.flatMap(({ fields }) => fields)
    .flatMap(({ name, shape: inner }) =>
      steps.length === 0 && CONTENT_IN_ENVELOPE.test(name) ? topOf(inner, [name]) : [[...steps, name]],
    );
}

function partOf(shape: Shape, [step, ...rest]: readonly string[]): Shape | undefined {
  if (step === undefined) return shape;
  const fields = objectsOf(shape).objects.flatMap((object) => object.fields.filter(({ name }) => name === step));
  const part = step === '[]' ? itemsOf(shape) : fields[0] && anyOf(fields.map((field) => field.shape));
  return part && partOf(part, rest);
}
