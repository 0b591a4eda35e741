import { byCodePoint } from '../text/collections.js';
import { UserError } from '../text/errors.js';
import type { Tree } from '../tree/tree.js';

export const LOCK_SCHEMA = 'crossweft.lock.v1';

export interface Attestation {
  attested_on: string;
  reason: string;
  /** The fingerprint of each region, by path. */
  regions: Record<string, string>;
}

/** Keys that we do not know are kept as they are. */
export interface Lock {
  schema: typeof LOCK_SCHEMA;
  pairs: Record<string, Attestation>;
}

/** A missing file is an empty lock. Throws a UserError for a malformed one. */
export async function loadLock(tree: Tree, path: string): Promise<Lock> {
  return parseLock((await tree.kind(path)) === 'absent' ? undefined : await tree.source(path), path);
}

export async function parseLock(text: string | undefined, path: string): Promise<Lock> {
  if (text === undefined) return { pairs: {}, schema: LOCK_SCHEMA };
  const { value, lineOf } = (await import('../text/json.js')).readJson(text, path);
  const fail = (reason: string, ...at: string[]): never => {
    throw new UserError(reason, { path, line: lineOf(at) });
  };
  if (!isObject(value) || value.schema !== LOCK_SCHEMA) return fail(`"schema" must be "${LOCK_SCHEMA}"`, 'schema');
  if (!isObject(value.pairs)) return fail('"pairs" must be an object', 'pairs');
  for (const [id, entry] of Object.entries(value.pairs)) {
    if (isAttestation(entry)) continue;
    fail(`the entry "${id}" needs "attested_on" (YYYY-MM-DD), a "reason" and "regions"`, 'pairs', id);
  }
  return value as unknown as Lock;
}

export function attestationOf(lock: Lock, id: string): Attestation | undefined {
  return Object.hasOwn(lock.pairs, id) ? lock.pairs[id] : undefined;
}

/** Sorted keys and two spaces, so that every tool writes the same bytes. */
export function lockText(lock: Lock): string {
  return `${sortedJson(lock, '')}\n`;
}

// JSON.stringify would put keys that look like integers first.
function sortedJson(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const items = Array.isArray(value)
    ? value.map((item) => sortedJson(item, inner))
    : Object.entries(value)
        .sort(([a], [b]) => byCodePoint(a, b))
        .map(([key, item]) => `${JSON.stringify(key)}: ${sortedJson(item, inner)}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return items.length === 0 ? `${open}${close}` : `${open}\n${inner}${items.join(`,\n${inner}`)}\n${indent}${close}`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// By hand, because every check of a pair reads the lock and must not wait for zod to load.
function isAttestation(entry: unknown): boolean {
  if (!isObject(entry)) return false;
  const { attested_on: date, reason, regions } = entry;
  const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
  const isDate = isText(date) && /^\d{4}-\d\d-\d\d$/.test(date);
  return isDate && isText(reason) && isObject(regions) && Object.values(regions).every(isText);
}
