// What a plugin hands over, once it is known to be valid. A value seen before spares loading the schemas.
import { cached } from '../map/load.js';
import type { Point, SetSide } from '../map/model.js';
import type { PluginResult } from './plugin-types.js';

/** Throws a Misuse for a wrong shape, and for a run that compared nothing. */
export function validResult(value: unknown): Promise<PluginResult> {
  const inputs = ['plugin result', JSON.stringify([value])];
  return cached(inputs, async () => (await import('./plugin-schemas.js')).parseResult(value));
}

/** Throws a Misuse for what is neither a join point nor a set side. */
export function validQuery(query: unknown): Promise<Point | SetSide> {
  const inputs = ['plugin query', JSON.stringify([query])];
  return cached(inputs, async () => (await import('./plugin-schemas.js')).parseQuery(query));
}
