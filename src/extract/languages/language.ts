import type { TextSearch } from '../project/search.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Serialiser } from '../wire/serialisers/serialiser.js';
import type { Direction, Usage } from '../wire/usage.js';
import type { EnvSyntax } from './env-syntax.js';
import type { ConstExpr, DeclaredField, FileFacts, NumberType } from './facts.js';

/** What Crossweft knows of one language. Only `declarations` is required. See docs/adding-a-language.md. */
export interface Language {
  /** The facts of one file. A language without a grammar reads `file.text` and never asks for `file.syntax()`. */
  declarations(file: SourceFile): Promise<FileFacts>;
  /** How the line of a top-level statement, or of its decorator, starts. With it, a parse error stays in its statement. */
  statementStart?: RegExp;
  /** The start of a file, without which a statement that is read on its own would not be code. */
  opening?: RegExp;
  /** How its code reads env variables. */
  env?: EnvSyntax;
  /** How `/`, `%` and the bit operators work. By default as in C: integers stay integers, rounded towards zero. */
  arithmetic?: 'javascript' | 'python' | 'go';
  /** The width of a built-in type, for a conversion to a type that is declared as one. */
  numberType?(name: string): NumberType | undefined;
  /** The value of a constant of the standard library, such as `math.MaxInt32`. */
  builtin?(name: string): ConstExpr | undefined;
  /** Bases from well-known libraries that add no field. It is tested against the name as written. */
  emptyBases?: RegExp;
  /** A folder is a package: an import names it, and the constants of a type may stand in any of its files. */
  importsFolders?: true;
  /** The text that declares a part of a type, where a type's parts may stand in several files. */
  partOfType?(name: string): RegExp;
  /** The rules by which its types become shapes. Without them, its built-in types are unknown. */
  serialisers?: Serialiser[];
  /** The methods by which a type serialises itself, where they may stand in any file of the type's folder. */
  ownSerialisers?: {
    methods: Record<Direction, { name: string; givesText?: true }[]>;
    isDeclared(text: string, type: string, method: string): boolean;
  };
  /** A search for a converter of a type that stands apart from it, and is registered with the serialiser. */
  converterOf?(type: string): Pick<TextSearch, 'words' | 'pattern'>;
  /**
   * A field as the serialiser sees it, given the options of the type that is being read, inherited ones included,
   * and its usage. A guard states at most a `tag`. Needed only for what one declaration alone cannot tell.
   */
  onWire?(field: DeclaredField, options: Record<string, string>, usage: Partial<Usage>): DeclaredField;
  /** Of several fields with one wire name, the one that is serialised, if any. By default the least deep. */
  dominant?<Rival extends { depth: number; renamed: boolean }>(rivals: Rival[]): Rival | undefined;
}
