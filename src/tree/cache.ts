import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { build } from '../text/build.js';
import { sha256 } from '../text/digest.js';

const SEAL_LENGTH = 16;
const DAY_MS = 24 * 60 * 60 * 1000;

let folder: string | undefined;
let prepared = false;
/** Writes that are put off, by key. */
const pending = new Map<string, () => unknown>();

/** Where Crossweft keeps what it may lose at any time. It is never inside a work tree. */
export function cacheHome(): string {
  const { CROSSWEFT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return CROSSWEFT_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'crossweft');
}

/** The cache is off until a door turns it on. The Action never does: it trusts nothing stored. */
export function enableCache(): void {
  if (!process.env.CROSSWEFT_NO_CACHE) folder = join(cacheHome(), 'builds', build().id);
}

export function disableCache(): void {
  writePending();
  [folder, prepared] = [undefined, false];
}

export function isCacheOn(): boolean {
  return folder !== undefined;
}

/** What this build stored under `key`, unless it is missing or damaged. The key must name every input. */
export function readCache<T>(key: string): T | undefined {
  return read(key, (bytes) => JSON.parse(bytes.toString()) as T);
}

/** Stores plain JSON data. A caller may have its `json` already. A cache that cannot be written only costs time. */
export function writeCache(key: string, value: unknown, json?: string): void {
  write(key, () => Buffer.from(json ?? JSON.stringify(value)));
}

export function readCachedGraph<T>(key: string): T | undefined {
  if (pending.has(key)) writePending();
  return read(key, (bytes) => deserialize(bytes) as T);
}

/**
 * Like `writeCache`, for data with maps, shared parts or cycles. Such an entry grows during a run, so it is made only
 * when it is next read or the process ends.
 */
export function writeCachedGraph(key: string, make: () => unknown): void {
  if (!folder) return;
  if (pending.size === 0) process.once('exit', writePending);
  pending.set(key, make);
}

function writePending(): void {
  for (const [key, make] of pending) write(key, () => serialize(make()));
  pending.clear();
  process.off('exit', writePending);
}

function read<T>(key: string, decode: (bytes: Buffer) => T): T | undefined {
  if (!folder) return undefined;
  try {
    const name = sha256(key);
    const stored = readFileSync(join(folder, name));
    const bytes = stored.subarray(SEAL_LENGTH);
    return stored.toString('latin1', 0, SEAL_LENGTH) === sealOf(name, bytes) ? decode(bytes) : undefined;
  } catch {
    return undefined;
  }
}

function write(key: string, encode: () => Buffer): void {
  if (!folder) return;
  try {
    if (!prepared) prepare(folder);
    const [name, bytes] = [sha256(key), encode()];
    // In place: what a killed or a second writer leaves half done fails its seal.
    writeFileSync(join(folder, name), Buffer.concat([Buffer.from(sealOf(name, bytes)), bytes]));
  } catch {
    folder = undefined;
  }
}

function sealOf(name: string, bytes: Buffer): string {
  return `${crc32(bytes, crc32(name)).toString(36)} ${bytes.length.toString(36)}`.padEnd(SEAL_LENGTH);
}

// Once a week, drop what was written over a month ago, by any build.
function prepare(current: string): void {
  prepared = true;
  mkdirSync(current, { recursive: true, mode: 0o700 });
  const builds = dirname(current);
  const marker = join(builds, 'swept');
  const daysOld = (path: string): number =>
    (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)) / DAY_MS;
  if (daysOld(marker) < 7) return;
  writeFileSync(marker, '');
  for (const id of readdirSync(builds).filter((name) => /^[0-9a-f]{16}$/.test(name))) {
    const entries = readdirSync(join(builds, id)).map((name) => join(builds, id, name));
    for (const path of [...entries, join(builds, id)].filter((each) => each !== current && daysOld(each) > 30)) {
      rmSync(path, { recursive: true, force: true });
    }
  }
}
