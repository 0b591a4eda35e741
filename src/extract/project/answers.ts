// The questions that can be asked of a set of files, each answered once.
import { posix } from 'node:path';
import { groupBy, remember, remembering, unique } from '../../text/collections.js';
import { isWithin } from '../../tree/globs.js';
import { familyOf, flowFamilyOf, languageName } from '../languages/index.js';
import type { FactStore } from './fact-store.js';
import { Modules, type Resolved } from './modules.js';
import { digestOf, emptyIfUnreadable, type Asked, type Recorder } from './reads.js';
import type { Found, SearchedFiles, TextSearch } from './search.js';

export type Question =
  | ['paths', folder?: string]
  | ['search', TextSearch]
  | ['module', from: string, importer: string]
  /** The files that declare a name with this word as a part. It parses those that `among` finds, or else all. */
  | ['declaring', word: string, among?: Pick<TextSearch, 'folder'>];

export type AnswerTo<Q extends Question> = Q[0] extends 'module' ? Resolved : readonly string[];

interface Answer {
  value: Resolved | readonly string[];
  asked: Asked;
}

export class Answers {
  /** What `FileSet.once` has worked out. */
  readonly results = new Map<unknown, { value: unknown; recorder: Recorder }>();
  /** The deepest folder that holds all the files. Sets in different folders keep their results apart. */
  readonly folder: string;
  private readonly known = new Map<string, Answer>();
  private readonly imports = new Map<string, Map<string, Answer>>();
  private readonly searched = new Map<string, SearchedFiles>();
  private readonly declaring = new Map<string, string[]>();
  private readonly loading = new Map<string, Promise<unknown> | undefined>();
  private readonly modules: Modules;
  private folders?: Map<string, string[]>;

  constructor(
    private readonly store: FactStore,
    private readonly paths: readonly string[],
  ) {
    this.modules = new Modules(store, paths);
    let folder = posix.dirname(paths[0] ?? '.');
    for (const path of paths) while (!isWithin(path, folder)) folder = posix.dirname(folder);
    this.folder = folder;
  }

  /** The question that a key stands for, unless it is one about the whole tree. */
  static readonly parse = remembering((key): Question | undefined => {
    if (!/^\["(paths|search|module|declaring)"/.test(key)) return undefined;
    const question = JSON.parse(key) as Question;
    if (question[0] !== 'search' || !question[1].pattern) return question;
    return ['search', { ...question[1], pattern: new RegExp(...(question[1].pattern as unknown as [string, string])) }];
  });

  /** Loads what a question needs. Undefined when that is done. */
  prepare(question: Question, key?: string): Promise<unknown> | undefined {
    switch (question[0]) {
      case 'paths':
        return undefined;
      case 'search':
        return (
          this.load(scopeOf(question[1]), () => this.identify(question[1]))?.then(() => this.prepare(question, key)) ??
          this.readTexts(question, key)
        );
      case 'module':
        return this.load(`modules ${familyOf(question[2]) ?? flowFamilyOf(question[2])}`, () =>
          this.modules.open(question[2]),
        );
      case 'declaring':
        if (!question[2]) return this.load('declarations', () => this.readDeclarations());
        return this.load((key ??= keyOf(question)), () => this.findDeclaring(question[1], question[2]!, key!));
    }
  }

  /** `key` is the question as JSON, if the caller has that. */
  answer(question: Question, key?: string): Answer {
    const find = (json = keyOf(question)): Answer => remember(this.known, json, () => this.find(question, json));
    if (question[0] !== 'module') return find(key);
    // An evaluation asks these at every step, and writing one as JSON takes longer than that step.
    const imports = remember(this.imports, question[2], () => new Map<string, Answer>());
    return remember(imports, question[1], () => find(key));
  }

  private find(question: Question, key: string): Answer {
    const answer = (value: Answer['value']): Answer => ({ value, asked: [key, digestOf(value)] });
    switch (question[0]) {
      case 'paths':
        return answer(this.within({ folder: question[1] }));
      case 'search':
        return this.search(question[1], key, this.earlier(key));
      case 'module':
        return answer(this.modules.resolve(question[1], question[2]));
      case 'declaring':
        return answer(this.declaring.get(question[1]) ?? []);
    }
  }

  private within({ family, folder }: TextSearch): readonly string[] {
    const paths = folder === undefined ? this.paths : (this.folders ??= groupBy(this.paths, posix.dirname)).get(folder);
    if (!family || !paths) return paths ?? [];
    return paths.filter((path) => (familyOf(path) ?? flowFamilyOf(path)) === family);
  }

  private load(what: string, start: () => Promise<unknown>): Promise<unknown> | undefined {
    return remember(this.loading, what, () => start().then(() => this.loading.set(what, undefined)));
  }

  private async identify(search: TextSearch): Promise<void> {
    const paths = this.within(search);
    this.searched.set(scopeOf(search), await this.store.searchedAmong(paths));
  }

  /** It searches too: by the time of `answer`, another set's search may have become the earlier one. */
  private readTexts(question: ['search', TextSearch], json?: string): Promise<unknown> | undefined {
    const files = this.searched.get(scopeOf(question[1]))!;
    const key = files.isRead ? undefined : (json ?? keyOf(question));
    if (key === undefined || this.known.has(key)) return undefined;
    const earlier = this.earlier(key);
    const search = (): undefined => void remember(this.known, key, () => this.search(question[1], key, earlier));
    return files.read((paths) => this.store.textsOf(paths), earlier)?.then(search) ?? search();
  }

  private earlier(key: string): Found | undefined {
    return this.store.memo.table.foundIn(this.folder).get(key);
  }

  private search(search: TextSearch, key: string, earlier?: Found): Answer {
    const files = this.searched.get(scopeOf(search))!;
    const found = files.find(search, earlier);
    this.store.memo.table.noteFound(this.folder, key, found, files.lookedAt(earlier));
    return { value: files.pathsOf(found.rows), asked: [key, found.digest] };
  }

  private async findDeclaring(word: string, among: TextSearch, key: string): Promise<void> {
    const search: Question = ['search', { ...among, words: [word] }];
    await this.prepare(search);
    const paths = (this.answer(search).value as string[]).filter(languageName);
    const words = await wordsDeclared(this.store, paths).catch(emptyIfUnreadable);
    // If one cannot be parsed, whoever opens them learns why.
    const value = words ? paths.filter((_, index) => words[index]!.includes(word)) : paths;
    this.known.set(key, { value, asked: [key, digestOf(value)] });
  }

  private async readDeclarations(): Promise<void> {
    const paths = this.paths.filter(languageName);
    for (const [index, words] of (await wordsDeclared(this.store, paths)).entries()) {
      for (const word of words) remember(this.declaring, word, () => []).push(paths[index]!);
    }
  }
}

/** For each file, the parts of the names that it declares. */
function wordsDeclared(store: FactStore, paths: readonly string[]): Promise<string[][]> {
  return store.ofEach(paths, 'words declared', async (path) => {
    const { declarations } = await store.get('declarations', path);
    const names = declarations.flatMap((each) => [each, ...(each.type?.kind === 'enum' ? each.type.members : [])]);
    return unique(names.flatMap(({ name }) => name.split('.')));
  });
}

function scopeOf({ family, folder }: TextSearch): string {
  return folder === undefined ? (family ?? '') : `texts ${family} ${folder}`;
}

function keyOf(question: Question): string {
  if (question[0] !== 'search' || !question[1].pattern) return JSON.stringify(question);
  const { family, folder, words, pattern } = question[1];
  return JSON.stringify(['search', { family, folder, words, pattern: [pattern.source, pattern.flags] }]);
}
