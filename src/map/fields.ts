// The kinds of field that the config and the map share.
import * as z from 'zod';
import { LIMITS } from '../text/limits.js';
import { pattern, RegexError, type Pattern } from '../text/regex/pattern.js';
import { STRIP_PREFIX, TRANSFORM_NAMES } from '../text/transforms.js';

export const text = z.string().regex(/\S/, 'must not be blank');
export const word = z.string().regex(/^\S+$/, 'must be one word');
export const date = z.iso.date('must be a date, as YYYY-MM-DD');
export const seconds = z.number().positive().max(86_400);

export const id = z
  .string()
  .regex(/^[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/, 'must be lower-case letters and digits, with hyphens between them');

export const path = text.superRefine((value, context) => {
  const segments = value.split('/');
  const fault =
    (/^(\/|[A-Za-z]:)/.test(value) && 'must be relative to the root') ||
    (value.includes('\\') && 'must use "/" between folders') ||
    (value.includes('\0') && 'must not hold a NUL') ||
    (value.includes('//') && 'must not hold "//"') ||
    (value !== '.' &&
      segments.some((each) => each === '..' || each === '.') &&
      'must not hold a "." or ".." segment') ||
    (segments.some(hasTooManyStars) && `is over the limit of ${LIMITS.starsInName} "*" in one name`);
  if (fault) context.addIssue({ code: 'custom', message: `${JSON.stringify(value)} ${fault}` });
});

// Only one alternative of `{a*,b*}` is tried at a time.
function hasTooManyStars(segment: string): boolean {
  return segment.replace(/\{[^{}]*\*[^{}]*\}/g, '*').split(/\*+/).length - 1 > LIMITS.starsInName;
}

export const transforms = z.array(
  z
    .string()
    .regex(
      new RegExp(`^(?:${TRANSFORM_NAMES.join('|')}|${STRIP_PREFIX}.+)$`),
      `must be one of ${TRANSFORM_NAMES.join(', ')} or ${STRIP_PREFIX}<text>`,
    ),
);

/** A regex that we can run. `faultOf` says what is wrong with its groups. */
export function regex(faultOf: (compiled: Pattern) => string | false = () => false): z.ZodString {
  return text.superRefine((source, context) => {
    try {
      const compiled = pattern(source);
      compiled.verify();
      const fault = faultOf(compiled);
      if (fault) context.addIssue({ code: 'custom', message: fault });
    } catch (error) {
      if (!(error instanceof RegexError || error instanceof SyntaxError)) throw error;
      context.addIssue({ code: 'custom', message: `the regex cannot be run: ${error.message}` });
    }
  });
}

export const oneGroupRegex = regex(
  ({ groupCount }) => groupCount !== 1 && `must have exactly one group, not ${groupCount}; write others as (?:…)`,
);

/** A feature of the Python tool that we do not run. Passing over it would be green by accident. */
export function notRun(feature: string, instead: string): z.ZodOptional<z.ZodUnknown> {
  const isEmpty = (value: unknown): boolean => !value || (typeof value === 'object' && Object.keys(value).length === 0);
  return z
    .unknown()
    .refine(isEmpty, `"${feature}" is a feature of the Python tool that this Crossweft does not run; ${instead}`)
    .optional();
}

export const ignoredPath = z.looseObject({ path, reason: text });
