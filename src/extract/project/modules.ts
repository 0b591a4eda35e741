// The one resolver of imports. A language's folder has its rules; this file has what they share.
import { posix } from 'node:path';
import { best, groupBy, remembering, unique, uniqueBy } from '../../text/collections.js';
import { isWithin } from '../../tree/globs.js';
import { familyOf, familySetBy, flowFamilyOf, languageName, loadModuleRules } from '../languages/index.js';
import { BuildFiles } from './build-files.js';
import type { FactStore } from './fact-store.js';
import { pathsIn } from './reads.js';

export interface Resolved {
  /** `external` is a library. `missing` is the project's own, but is not among the files. */
  kind: 'one' | 'ambiguous' | 'external' | 'missing';
  /** The files of the module, or of all that it may be. */
  paths: readonly string[];
  /** The module's name, or a folder that holds it, where the import or a build file tells. */
  location?: string;
  /** No build file tells, so the answer goes by how paths end. */
  isGuess?: true;
}

export type Locate = (from: string, importer: string) => Resolved;

/** How one family of languages finds its modules. */
export interface ModuleRules {
  /** The name of the module that a file belongs to: a path, as a rule without an extension. */
  moduleOf(path: string): string;
  /** Reads the build files above the modules, and gives the function that resolves an import among them. */
  open(modules: ModuleIndex, builds: BuildFiles): Promise<Locate>;
}

export const EXTERNAL: Resolved = { kind: 'external', paths: [] };

/** For a language with no rules of its own: a module is a file, named from the importer or by the end of its path. */
const BY_FILE: ModuleRules = {
  moduleOf: withoutExtension,
  open: async (modules) => (from, importer) =>
    isRelative(from)
      ? modules.at(posix.join(posix.dirname(importer), from))
      : modules.guess(from.split(from.includes('/') ? '/' : '.'), importer, { least: 1 }),
};

/** Resolves imports among a set of files. The build files that it reads may lie outside the set. */
export class Modules {
  private readonly locators = new Map<string | undefined, Locate>();

  constructor(
    private readonly store: FactStore,
    private readonly paths: readonly string[],
  ) {}

  /** Makes `resolve` ready for the importers of this one's family. */
  async open(importer: string): Promise<void> {
    const rules = (await loadModuleRules(importer)) ?? BY_FILE;
    const family = familyKey(importer);
    const own = this.paths.filter((path) => familyKey(path) === family);
    // Several scans, in several revisions, resolve the same imports among the same files.
    const locate = await this.store.shared(
      ['modules', family, ...own].join('\0'),
      async ({ tree }): Promise<Locate> => {
        const index = new ModuleIndex(groupBy(own.filter(languageName), rules.moduleOf));
        const find = await rules.open(index, new BuildFiles(tree, own));
        const byImporter = remembering((path) => remembering((from) => find(from, path)));
        return (from, path) => byImporter(path)(from);
      },
    );
    this.locators.set(family, locate);
  }

  resolve(from: string, importer: string): Resolved {
    return this.locators.get(familyKey(importer))!(from, importer);
  }
}

/** Every path that is read, or looked for, to resolve imports among some files. */
export async function buildFilesOf(store: FactStore, paths: readonly string[]): Promise<Set<string>> {
  const { reads } = await store.recorded(async (reading) => {
    const modules = new Modules(reading, paths);
    for (const path of uniqueBy(paths, familyKey)) await modules.open(path);
  });
  const families = new Set(paths.flatMap((path) => familyOf(path) ?? []));
  const settings = (await store.tree.files()).all.filter((path) => families.has(familySetBy(path)!));
  return new Set([...pathsIn(reads), ...settings]);
}

export interface Guessing {
  /** How many of the name's last parts a path must end in. By default, all. */
  least?: number;
  /** The folder of the importer's build. Inside it the topmost namesake wins, and elsewhere the nearest. */
  home?: string;
  /** Whether imports may start from this folder. */
  isRoot?(folder: string, module: string): boolean;
}

/** The modules of one family among a set of files, by name. */
export class ModuleIndex {
  private byLastPart?: Map<string, string[]>;

  constructor(private readonly files: ReadonlyMap<string, readonly string[]>) {}

  filesOf(name: string): readonly string[] {
    return this.files.get(name) ?? [];
  }

  /** The module of the first of these names that there is. */
  at(...names: [string, ...string[]]): Resolved {
    const found = names.find((name) => this.files.has(name));
    return found === undefined
      ? { kind: 'missing', paths: [], location: names[0] }
      : { kind: 'one', paths: this.filesOf(found), location: found };
  }

  /** The module whose path ends most like a name, for an import that no build file explains. */
  guess(parts: readonly string[], importer: string, { least = parts.length, home, isRoot }: Guessing = {}): Resolved {
    this.byLastPart ??= groupBy(this.files.keys(), (name) => posix.basename(name));
    const candidates = (this.byLastPart.get(parts.at(-1)!) ?? []).flatMap((name) => {
      const own = name.split('/');
      const alike = sharedStart(own.toReversed(), parts.toReversed());
      const root = own.slice(0, -alike).join('/') || '.';
      const isOwn = this.filesOf(name).includes(importer) && this.filesOf(name).length === 1;
      return alike >= least && !isOwn && (isRoot?.(root, name) ?? true) ? [{ name, alike, depth: own.length }] : [];
    });
    const likest = best(candidates, ({ alike }) => alike);
    const isAtHome = (name: string): boolean => home !== undefined && isWithin(name, home);
    const nearest = best(likest, ({ name }) => (isAtHome(name) ? Infinity : closeness(name, importer)));
    const names = best(nearest, ({ depth }) => 1 / depth).map(({ name }) => name);
    const kind = names.length === 0 ? 'external' : names.length === 1 ? 'one' : 'ambiguous';
    return { kind, paths: names.flatMap((name) => this.filesOf(name)), isGuess: true };
  }
}

/** One answer from those of several builds that go by one name: the nearest that has the module. */
export function nearestOf(answers: readonly [Resolved, ...Resolved[]], importer: string): Resolved {
  const found = answers.filter(({ kind }) => kind === 'one');
  const nearest = best(found, ({ paths }) => closeness(paths[0]!, importer));
  if (nearest.length < 2) return nearest[0] ?? answers[0];
  return { kind: 'ambiguous', paths: unique(nearest.flatMap(({ paths }) => paths)) };
}

export function isRelative(from: string): boolean {
  return /^\.\.?(\/|$)/.test(from);
}

export function withoutExtension(path: string): string {
  return path.replace(/(\.d)?\.[^./]+$/, '');
}

/** One more than the number of leading folders that two paths share. */
export function closeness(a: string, b: string): number {
  return sharedStart(a.split('/').slice(0, -1), b.split('/').slice(0, -1)) + 1;
}

function sharedStart(a: readonly string[], b: readonly string[]): number {
  const index = a.findIndex((part, at) => part !== b[at]);
  return index < 0 ? a.length : index;
}

function familyKey(path: string): string | undefined {
  return familyOf(path) ?? flowFamilyOf(path) ?? languageName(path);
}
