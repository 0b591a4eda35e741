import * as z from 'zod';
import { applySchema } from '../map/apply-schema.js';
import { MapError } from '../map/errors.js';
import { path, text } from '../map/fields.js';
import { point, setSide } from '../map/guard-schema.js';
import type { Point, SetSide } from '../map/model.js';
import { listed } from '../text/words.js';
import type { PluginResult } from './plugin-types.js';
import { Misuse } from './plugin.js';

const line = z.int().positive().optional();
const site = z.object({ path, line, label: text.optional(), value: z.string().optional() });

const result: z.ZodType<PluginResult> = z.object({
  compared: z.int().nonnegative(),
  problems: z.array(
    z.object({ key: text, message: text, path: path.optional(), line, sides: z.array(site).optional() }),
  ),
});

export function parseResult(value: unknown): PluginResult {
  const valid = shaped(result, value, 'must return {compared, problems: [{key, message, path, line}]}');
  if (valid.compared > 0) return valid;
  throw new Misuse('compared nothing, so it cannot pass; check its entries in the map and its "reads"');
}

export function parseQuery(query: unknown): Point | SetSide {
  const schema = Object.hasOwn(Object(query), 'path') ? point : setSide;
  return shaped(schema, query, 'must give extract() a join point or a set side');
}

/** A value from a plugin, judged like the map. Throws a Misuse that starts with `rule`. */
function shaped<Schema extends z.ZodType>(schema: Schema, value: unknown, rule: string): z.output<Schema> {
  try {
    return applySchema(schema, { value: value ?? null, lineOf: () => 1 }, '');
  } catch (error) {
    if (!(error instanceof MapError)) throw error;
    const reasons = error.causes.map(({ reason }) => reason);
    throw new Misuse(`${rule} (${listed(reasons, 3)})`);
  }
}
