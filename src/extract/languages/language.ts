import { extensionOf, type SourceFile } from '../source-file.js';
import type { EnvSyntax } from './env-syntax.js';
import type { Expr, Field, FileFacts, NumberType } from './facts.js';

/** What Crossweft knows of one language. Only `declarations` is required. See docs/adding-a-language.md. */
export interface Language {
  /** The facts of one file. A language without a grammar reads `file.text` and never asks for `file.syntax()`. */
  declarations(file: SourceFile): Promise<FileFacts>;
  /** How the line of a top-level statement, or of its decorator, starts. With it, a parse error stays in its statement. */
  statementStart?: RegExp;
  /** How its code reads env variables. */
  env?: EnvSyntax;
  /** How `/`, `%` and the bit operators work. By default as in C: integers stay integers, rounded towards zero. */
  arithmetic?: 'javascript' | 'python' | 'go';
  /** The width of a built-in type, for a conversion to a type that is declared as one. */
  numberType?(name: string): NumberType | undefined;
  /** The value of a constant of the standard library, such as `math.MaxInt32`. */
  builtin?(name: string): Expr | undefined;
  /** Bases from well-known libraries that add no field. It is tested against the name as written. */
  emptyBases?: RegExp;
  /** A folder is a package: an import names it, and the constants of a type may stand in any of its files. */
  importsFolders?: true;
  /** The method by which a type serialises itself, where it may stand in any file of the type's folder. */
  ownSerialiser?: { name: string; isDeclared(text: string, type: string): boolean };
  /**
   * A field as the serialiser sees it, given the guard's `tag` and the options of the type that is being read,
   * inherited ones included. Needed only for what one declaration alone cannot tell.
   */
  onWire?(field: Field, options: Record<string, string>, tag: string | undefined): Field;
  /** Of several fields with one wire name, the one that is serialised, if any. By default the least deep. */
  dominant?<Rival extends { depth: number; renamed: boolean }>(rivals: Rival[]): Rival | undefined;
}

interface Entry {
  /** As messages name it. Names resolve among the files of one entry. */
  name: string;
  extensions: string;
  load(): Promise<{ language: Language }>;
}

const LANGUAGES: Entry[] = [
  { name: 'Go', extensions: 'go', load: () => import('./go/index.js') },
  {
    name: 'TypeScript/JavaScript',
    extensions: 'ts mts cts tsx js mjs cjs jsx vue svelte',
    load: () => import('./typescript/index.js'),
  },
  { name: 'Python', extensions: 'py pyi', load: () => import('./python/index.js') },
  { name: 'Rust', extensions: 'rs', load: () => import('./rust/index.js') },
  { name: 'Java', extensions: 'java', load: () => import('./jvm/java.js') },
  { name: 'Kotlin', extensions: 'kt kts', load: () => import('./jvm/kotlin.js') },
  { name: 'C#', extensions: 'cs', load: () => import('./csharp/index.js') },
  { name: 'C/C++', extensions: 'c h cc cpp cxx hh hpp hxx', load: () => import('./c/index.js') },
  { name: 'Protocol Buffers', extensions: 'proto', load: () => import('./proto.js') },
];

const byExtension = new Map(LANGUAGES.flatMap((entry) => entry.extensions.split(' ').map((each) => [each, entry])));

export const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name);

/** The name of a file's language, if selectors read it. This loads nothing. */
export function languageName(path: string): string | undefined {
  return byExtension.get(extensionOf(path))?.name;
}

export async function loadLanguage(path: string): Promise<Language | undefined> {
  return (await byExtension.get(extensionOf(path))?.load())?.language;
}
