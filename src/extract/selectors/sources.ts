import { posix } from 'node:path';
import { groupBy, remember, remembering, unique } from '../../text/collections.js';
import { escapeRegex } from '../../text/regex/escape.js';
import type { FactStore } from '../project/fact-store.js';
import { FileSet } from '../project/file-set.js';
import { text } from '../languages/expressions.js';
import type { Declaration } from '../languages/facts.js';
import { languageName, loadLanguage } from '../languages/index.js';
import { qualified } from '../syntax/nodes.js';
import { lastPart, ownerOf, type Source } from './origin.js';

// Stores of several revisions share their facts, and so these.
const indexes = new WeakMap<Declaration[], Source['named']>();

/** The files in which names are looked up. A file is parsed only when its text holds the name that is wanted. */
export class Sources {
  readonly files: FileSet;
  private readonly opened = new Map<string, Promise<Source>>();
  private all?: string[];

  constructor(
    readonly store: FactStore,
    files: readonly string[] | FileSet,
    /** For a caller that will ask about many names: every file is parsed, and an index replaces the search of texts. */
    private readonly parsesAll = false,
  ) {
    this.files = files instanceof FileSet ? files : FileSet.of(store, unique(files).filter(languageName));
  }

  get paths(): string[] {
    return (this.all ??= this.files.paths.filter(languageName));
  }

  open(path: string): Promise<Source> {
    return remember(this.opened, path, async () => {
      const facts = await this.store.get('declarations', path);
      const named =
        indexes.get(facts.declarations) ??
        groupBy(facts.declarations.flatMap(withMembers), ({ name }) => lastPart(name));
      indexes.set(facts.declarations, named);
      return { path, language: (await loadLanguage(path))!, facts, named };
    });
  }

  /** The files that may declare a name that ends in `word`. */
  async mayDeclare(word: string, among?: readonly string[]): Promise<Source[]> {
    if (!this.parsesAll && among) return this.mentioning(wholeWord(word), among);
    const paths = await this.files.ask(this.parsesAll ? ['declaring', word] : ['declaring', word, {}]);
    return this.openEach(paths.filter((path) => among?.includes(path) ?? true));
  }

  /** Those of `mayDeclare` that stand beside a file. */
  async mayDeclareBeside(word: string, path: string): Promise<Source[]> {
    const among = { folder: posix.dirname(path) };
    const paths = await this.files.ask(this.parsesAll ? ['declaring', word] : ['declaring', word, among]);
    return this.openEach(paths.filter((each) => isBeside(each, path)));
  }

  async mentioning(pattern: RegExp, among?: readonly string[]): Promise<Source[]> {
    const paths = among ? await this.store.having(among, pattern) : await this.files.ask(['search', { pattern }]);
    return this.openEach(paths.filter(languageName));
  }

  /** The files of one language in the folder of `path`, with `path` itself. */
  beside(path: string): string[] {
    return this.files.answer(['paths', posix.dirname(path)]).filter((each) => isBeside(each, path));
  }

  /** The texts beside `path` that hold a word, by path. */
  async textsBeside(path: string, word: string): Promise<[path: string, text: string][]> {
    const found = await this.files.ask(['search', { folder: posix.dirname(path), words: [word] }]);
    const holding = found.filter((each) => isBeside(each, path));
    return Promise.all(holding.map(async (each) => [each, await this.store.tree.source(each)] as [string, string]));
  }

  private openEach(paths: readonly string[]): Promise<Source[]> {
    return Promise.all(paths.map((path) => this.open(path)));
  }
}

function isBeside(a: string, b: string): boolean {
  return posix.dirname(a) === posix.dirname(b) && languageName(a) === languageName(b);
}

export const wholeWord = remembering((word) => new RegExp(`(?<!\\w)${escapeRegex(word)}(?!\\w)`));

function withMembers(declaration: Declaration): Declaration[] {
  const { type, name, local, broken } = declaration;
  if (type?.kind !== 'enum') return [declaration];
  const owner = type.unscoped ? ownerOf(name) : name;
  const constants = type.members.map((member) => ({
    name: qualified(owner, member.name),
    span: member.span,
    value: member.value ?? member.wire ?? text(member.name),
    local,
    broken,
  }));
  return [declaration, ...constants];
}
