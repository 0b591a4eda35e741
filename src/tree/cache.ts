import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { build } from '../text/build.js';
import { sha256 } from '../text/digest.js';

const SEAL_LENGTH = 64;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

let folder: string | undefined;
let prepared = false;

/** Where Crossweft keeps what it may lose at any time. It is never inside a work tree. */
export function cacheHome(): string {
  const { CROSSWEFT_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return CROSSWEFT_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), '.cache'), 'crossweft');
}

/** The cache is off until a door turns it on. The Action never does: it trusts nothing stored. */
export function enableCache(): void {
  if (!process.env.CROSSWEFT_NO_CACHE) folder = join(cacheHome(), 'builds', build().id);
}

/** What this build stored under `key`, unless it is missing or damaged. The key must name every input. */
export function readCache<T>(key: string): T | undefined {
  if (!folder) return undefined;
  try {
    const name = sha256(key);
    const stored = readFileSync(join(folder, name), 'utf8');
    const json = stored.slice(SEAL_LENGTH);
    return stored.startsWith(sha256(name + json)) ? (JSON.parse(json) as T) : undefined;
  } catch {
    return undefined;
  }
}

/** Stores plain JSON data. A cache that cannot be written only costs time. */
export function writeCache(key: string, value: unknown): void {
  if (!folder) return;
  try {
    if (!prepared) prepare(folder);
    const json = JSON.stringify(value);
    const name = sha256(key);
    const file = join(folder, name);
    writeFileSync(`${file}.${process.pid}`, sha256(name + json) + json);
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    folder = undefined;
  }
}

// A new build is the moment to drop the builds that nobody has written to for a month.
function prepare(current: string): void {
  prepared = true;
  if (!mkdirSync(current, { recursive: true, mode: 0o700 })) return;
  const builds = join(current, '..');
  for (const name of readdirSync(builds).filter((each) => /^[0-9a-f]{16}$/.test(each))) {
    const old = join(builds, name);
    if (Date.now() - statSync(old).mtimeMs > KEPT_MS) rmSync(old, { recursive: true, force: true });
  }
}
