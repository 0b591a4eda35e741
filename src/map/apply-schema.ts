import type * as z from 'zod';
import { UserError } from '../text/errors.js';
import type { JsonDocument, JsonPath } from '../text/json.js';
import { didYouMean } from '../text/nearest.js';
import { shorten } from '../text/words.js';
import { throwIfAny } from './errors.js';

/** The document's value with its defaults. Throws a MapError that gives each cause its line. */
export function applySchema<Schema extends z.ZodType>(
  schema: Schema,
  document: JsonDocument,
  path: string,
): z.output<Schema> {
  const result = schema.safeParse(document.value, { error: explain, jitless: true });
  const cause = (at: JsonPath, reason: string, key?: string): UserError =>
    new UserError(at.length > 0 ? `${nameOf(at, document.value)}: ${reason}` : reason, {
      path,
      line: document.lineOf(key === undefined ? at : [...at, key]),
    });
  const causes = (result.error?.issues ?? []).flatMap((issue) => {
    const at = issue.path as JsonPath;
    if (issue.code !== 'unrecognized_keys') return [cause(at, issue.message)];
    const known = issue.message.split(' ');
    return issue.keys.map((key) => cause(at, `unknown key ${JSON.stringify(key)}.${didYouMean(key, known)}`, key));
  });
  // A misspelt key also makes the right one missing; the spelling is the cause to show first.
  const isUnknownKey = (error: UserError): number => Number(error.reason.includes('unknown key'));
  throwIfAny(causes.sort((a, b) => isUnknownKey(b) - isUnknownKey(a)));
  return result.data!;
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  // Only here is the schema at hand, so the message carries its keys to where the line is known.
  if (issue.code === 'unrecognized_keys') return Object.keys((issue.inst as unknown as z.ZodObject).shape).join(' ');
  if (issue.code !== 'custom' && issue.input === undefined) return 'is required';
  const given = shorten(JSON.stringify(issue.input) ?? '', 60);
  if (issue.code === 'invalid_type') return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${given}`;
  if (issue.code === 'invalid_value') return `must be ${issue.values.join(' or ')}, not ${given}`;
  if (issue.code === 'too_small' && issue.origin === 'array') return `needs at least ${issue.minimum}`;
  return undefined;
}

const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  array: 'a list',
  object: 'an object',
  record: 'an object',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
};

/** `joins[api-version].points[0].regex`: an item goes by its id where it has one. */
function nameOf(at: JsonPath, root: unknown): string {
  let value = root as Record<string | number, unknown> | undefined;
  let name = '';
  for (const step of at) {
    value = value?.[step] as typeof value;
    if (typeof step === 'string') name += name ? `.${step}` : step;
    else name += `[${typeof value?.id === 'string' ? value.id : step}]`;
  }
  return name;
}
