import { groupBy, remember } from '../../text/collections.js';
import { spansOf } from '../../text/positions.js';
import { flowFamilyOf, loadSemantics, type Family } from '../languages/index.js';
import type { FactStore, ItemOptions } from '../project/fact-store.js';
import { FileSet } from '../project/file-set.js';
import type { Resolved } from '../project/modules.js';
import type { TextSearch } from '../project/search.js';
import type { Call, Flow } from './facts.js';
import type { Semantics } from './semantics.js';

export class FlowFile {
  private spans?: ReturnType<typeof spansOf>;
  private byName?: Map<string, Call[]>;
  private byLine?: Map<number, Call[]>;
  private readonly matches = new Map<RegExp, boolean>();

  constructor(
    readonly path: string,
    readonly family: Family,
    readonly text: string,
    readonly flow: Flow,
    readonly semantics: Semantics,
  ) {}

  lineAt(offset: number): number {
    return (this.spans ??= spansOf(this.text))(offset, offset).line;
  }

  /** Whether the text matches a constant pattern. */
  has(pattern: RegExp): boolean {
    return remember(this.matches, pattern, () => pattern.test(this.text));
  }

  /** Source text on one line. */
  source({ start, end }: { start: number; end: number }): string {
    return this.text.slice(start, end).trim().replace(/\s+/g, ' ');
  }

  callsNamed(name: string): Call[] {
    return (this.byName ??= groupBy(this.flow.calls, (call) => call.name)).get(name) ?? [];
  }

  /** The calls whose name stands on a line. */
  callsAt(line: number): Call[] {
    return (this.byLine ??= groupBy(this.flow.calls, (call) => this.lineAt(call.nameStart))).get(line) ?? [];
  }
}

/** Stops an evaluation that needs files which are not parsed yet. It starts again once they are. */
export class NotLoaded {
  constructor(readonly load: () => Promise<unknown>) {}
}

type TextTest = (text: string, family: Family) => boolean;

/** A set of files, each read and parsed only when an evaluation reaches it. No source outside the set is read. */
export class Program {
  readonly files: FileSet;

  constructor(
    readonly store: FactStore,
    files: readonly string[] | FileSet,
    /** Shared by all the views of one program, so that a file is the same object in each. */
    private readonly loaded = new Map<string, FlowFile>(),
  ) {
    this.files = files instanceof FileSet ? files : FileSet.of(store, files.filter(flowFamilyOf));
  }

  /** Work that asks for them is done again whenever a file is added. `matching` and `search` cost less. */
  get paths(): readonly string[] {
    return this.files.paths;
  }

  /** See `FileSet.derived`. `compute` must use only the program that it is given. */
  derived<T>(name: string, compute: (program: Program) => Promise<T>): Promise<T> {
    return this.files.derived(name, (files) => compute(this.viewOf(files)));
  }

  derivedEach<T>(
    name: string,
    items: readonly string[],
    compute: (program: Program, item: string) => Promise<T>,
    inputOf?: ItemOptions['inputOf'],
  ): Promise<T[]> {
    return this.files.derivedEach(name, items, (files, item) => compute(this.viewOf(files), item), inputOf);
  }

  /** See `FileSet.once`. */
  once<T>(key: unknown, compute: (program: Program) => T): T {
    return this.files.once(key, (files) => compute(this.viewOf(files)));
  }

  /** Those of `paths` whose text passes a test. Work that asks depends on each of `paths`. */
  async select(paths: readonly string[], test: TextTest): Promise<string[]> {
    const texts = await this.store.textsOf(paths);
    return paths.filter((path, index) => test(texts[index]!, flowFamilyOf(path)!));
  }

  /** The paths that a search of their texts finds. Work that asks depends on the answer alone. */
  search(search: TextSearch): Promise<readonly string[]> {
    return this.files.ask(['search', search]);
  }

  /** Parses `paths`, or those whose text passes a test. */
  async load(paths: readonly string[], test?: TextTest): Promise<FlowFile[]> {
    const wanted = test ? await this.select(paths, test) : paths;
    await Promise.all(wanted.filter((path) => !this.loaded.has(path)).map((path) => this.loadOne(path)));
    return this.get(wanted);
  }

  /** A file to evaluate, with a flow of the caller's. Names in other files do not lead to it. */
  async fileWith(path: string, flow: Flow): Promise<FlowFile> {
    await this.files.prepare(['module', '', path]);
    const [text] = await this.store.textsOf([path]);
    return new FlowFile(path, flowFamilyOf(path)!, text!, flow, await loadSemantics(path));
  }

  get(paths: readonly string[]): FlowFile[] {
    if (paths.some((path) => !this.loaded.has(path))) throw new NotLoaded(() => this.load(paths));
    for (const path of paths) this.files.noteRead(path);
    return paths.map((path) => this.loaded.get(path)!);
  }

  resolve(from: string, importer: FlowFile): Resolved {
    return this.files.answer(['module', from, importer.path]);
  }

  /** The files of the module that an import names. There are none unless it is certain which module that is. */
  filesOf(from: string, importer: FlowFile): readonly string[] {
    const { kind, paths } = this.resolve(from, importer);
    return kind === 'one' ? paths : [];
  }

  /** The files that a search of their texts finds. */
  matching(search: TextSearch): FlowFile[] {
    const loading = this.files.prepare(['search', search]);
    if (loading) throw new NotLoaded(() => loading);
    return this.get(this.files.answer(['search', search]));
  }

  /** The files of a language that hold each of some words. */
  mentioning(family: Family, ...words: string[]): FlowFile[] {
    return this.matching({ family, words });
  }

  private viewOf(files: FileSet): Program {
    return new Program(files.store, files, this.loaded);
  }

  private async loadOne(path: string): Promise<void> {
    const file = await this.fileWith(path, await this.store.get('flow', path));
    remember(this.loaded, path, () => file);
  }
}
