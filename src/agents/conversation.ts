import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../text/digest.js';
import { cacheHome } from '../tree/cache.js';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/** What the hooks remember of one conversation. Each fact is a file, so hooks that run at once lose nothing. */
export class Conversation {
  private readonly all = join(cacheHome(), 'conversations');
  private readonly folder: string;

  constructor(id: string) {
    this.folder = join(this.all, shortHash(id));
  }

  has(kind: string, subject: string): boolean {
    return existsSync(this.fileOf(kind, subject));
  }

  /** Undefined when it is missing or damaged. */
  get<T>(kind: string, subject: string): T | undefined {
    return read<T>(this.fileOf(kind, subject));
  }

  /** Every fact of a kind. */
  list<T>(kind: string): T[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const own = names.filter((name) => name.startsWith(`${kind}-`) && name.endsWith('.json'));
    return own.flatMap((name) => read<T>(join(this.folder, name)) ?? []);
  }

  /** False when it could not be stored. */
  set(kind: string, subject: string, value: unknown): boolean {
    const file = this.fileOf(kind, subject);
    try {
      if (mkdirSync(this.folder, { recursive: true, mode: 0o700 })) this.dropOld();
      writeFileSync(`${file}.${process.pid}`, JSON.stringify(value));
      renameSync(`${file}.${process.pid}`, file);
      return true;
    } catch {
      return false;
    }
  }

  private fileOf(kind: string, subject: string): string {
    return join(this.folder, `${kind}-${shortHash(subject)}.json`);
  }

  private dropOld(): void {
    for (const name of readdirSync(this.all)) {
      const written = statSync(join(this.all, name), { throwIfNoEntry: false })?.mtimeMs;
      if (written && Date.now() - written > KEPT_MS) rmSync(join(this.all, name), { recursive: true, force: true });
    }
  }
}

function shortHash(text: string): string {
  return sha256(text).slice(0, 32);
}

function read<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    return undefined;
  }
}
