import type { Unwatched } from '../../check/rule.js';
import { isNodeServer } from '../../extract/frameworks/manifests.js';
import { FactMemo, FactStore } from '../../extract/project/fact-store.js';
import { FileTable } from '../../extract/project/file-table.js';
import { groupBy, remember, unique } from '../../text/collections.js';
import { UserError } from '../../text/errors.js';
import { LIMITS } from '../../text/limits.js';
import { isExcluded, isWithin, withoutSlash, type PathTest } from '../../tree/globs.js';
import type { Tree } from '../../tree/tree.js';
import { componentsOf, type Component } from './components.js';
import { familyOf, flowFamilyOf } from '../../extract/languages/index.js';
import { withoutExtension } from '../../extract/project/modules.js';
import { leftOutBy, looksGenerated, markedByAttributes } from './hand-written.js';

export type Progress = (step: string, done?: number, total?: number) => void;

/** What surveys of several revisions share, so that each blob is read and parsed once. */
export class Memory extends FactMemo {
  /** What follows from the paths and the components alone, which most changes leave as they are. */
  layout = { key: '', results: new Map<unknown, unknown>() };

  /** With a root, it starts from what the last run there has saved in its `table`. */
  constructor(root?: string) {
    super({ flow: ['declarations', 'env'], declarations: ['env'] }, new FileTable(root));
  }
}

export interface SurveyOptions {
  /** `discover.exclude` of the config. */
  exclude?: readonly string[];
  memory?: Memory;
  /** A store of the tree that shares the memory's facts, if there is one already. */
  facts?: FactStore;
  progress?: Progress;
  /** For a base, which the next run will meet again: what its finders and its costly guards find goes into the cache. */
  keepsOutcomes?: boolean;
  /** Takes every source file for hand-written, unread. Enough for a caller that looks for no seam in them. */
  skipsSources?: boolean;
}

/** One tree as discovery sees it: its hand-written files, by component. */
export class Survey {
  readonly facts: FactStore;
  readonly progress: Progress;
  readonly keepsOutcomes: boolean;
  /** Every path that the config does not exclude. */
  all: string[] = [];
  /** Of these, what is not test, generated or vendored by its path. */
  paths: string[] = [];
  components: Component[] = [];
  /** Fetched or not: the map may be written in one checkout and checked in another. */
  submodules: string[] = [];
  /** The files that were wanted, but are over the size limit or cannot be read. */
  readonly skipped = new Set<string>();
  /** What was met and could not be compared, under the name of whoever met it. */
  readonly unwatched = new Map<string, Unwatched[]>();
  private readonly memory: Memory;
  private homes = new Map<string, Component>();
  private layout = new Map<unknown, unknown>();
  private readonly results = new Map<unknown, unknown>();

  private constructor(
    readonly tree: Tree,
    private readonly options: SurveyOptions,
  ) {
    this.memory = options.memory ?? new Memory();
    this.facts = options.facts ?? new FactStore(tree, this.memory);
    this.keepsOutcomes = options.keepsOutcomes ?? false;
    this.progress = options.progress ?? (() => undefined);
  }

  static async of(tree: Tree, options: SurveyOptions = {}): Promise<Survey> {
    const survey = new Survey(tree, options);
    await survey.load(options);
    return survey;
  }

  componentOf(path: string): Component | undefined {
    return this.homes.get(path);
  }

  /** Source files, and the templates that stand beside them under the same name, as those of components do. */
  withTemplates(files: readonly string[]): string[] {
    const pages = this.ofLayout('pages', () =>
      groupBy(
        this.paths.filter((path) => flowFamilyOf(path) && !familyOf(path)),
        withoutExtension,
      ),
    );
    return files.flatMap((path) => [
      path,
      ...(pages.get(withoutExtension(path)) ?? []).filter((page) => flowFamilyOf(page) === familyOf(path)),
    ]);
  }

  /** Those of the paths that can be read. */
  async open(paths: readonly string[]): Promise<string[]> {
    const readable = await this.facts.ofEach(paths, 'is small text', (path) => this.isReadable(path));
    return paths.filter((_, index) => readable[index]);
  }

  /**
   * What `read` makes of the text of each readable path, and of the path. It runs once for each version of a file. Give
   * it a function that is declared at the top of a module: what such a one finds is kept for later runs.
   */
  async scan<T>(paths: readonly string[], read: (text: string, path: string) => T): Promise<Map<string, T>> {
    const readable = await this.open(paths);
    const key = String(read).startsWith('function ') ? String(read) : read;
    const found = await this.facts.ofEach(readable, key, async (path) => read(await this.tree.source(path), path));
    return new Map(readable.map((path, index) => [path, found[index]!]));
  }

  /** Those of the readable paths whose text passes a test. A function must be like that of `scan`. */
  async having(paths: readonly string[], test: RegExp | ((text: string) => boolean)): Promise<string[]> {
    if (test instanceof RegExp) return this.facts.having(await this.open(paths), test);
    return [...(await this.scan(paths, test))].filter(([, passes]) => passes).map(([path]) => path);
  }

  /** Works something out once for this survey. */
  once<T>(key: unknown, make: () => T): T {
    return remember(this.results, key, make) as T;
  }

  /** Where outcomes are kept, `work` runs only if something that it read has changed. It must give plain data. */
  async kept<T>(name: string, work: (survey: Survey) => Promise<T>): Promise<T> {
    if (!this.keepsOutcomes) return work(this);
    const { value, skipped } = await this.facts.derived(
      `${name} ${JSON.stringify(this.options.exclude)}`,
      async (facts) => {
        const survey = await Survey.of(facts.tree, { ...this.options, memory: this.memory, facts });
        return { value: await work(survey), skipped: survey.skipped };
      },
    );
    for (const path of skipped) this.skipped.add(path);
    return value;
  }

  /** Like `once`, for what follows from the paths and the components alone. Other revisions may share the result. */
  ofLayout<T>(key: unknown, make: () => T): T {
    return remember(this.layout, key, make) as T;
  }

  private async load({ exclude = [], skipsSources }: SurveyOptions): Promise<void> {
    const { all, links, gaps } = await this.tree.files();
    const linked = new Set(links);
    const isWanted = (path: string): boolean =>
      !linked.has(path) && !isExcluded(path, exclude) && !exclude.some((each) => isWithin(path, withoutSlash(each)));
    this.all = all.filter(isWanted);
    const isMarked = await this.marked();
    this.paths = this.all.filter((path) => !leftOutBy(path) && !isMarked(path));
    const code = this.paths.filter(familyOf);
    const sources = skipsSources ? code : await this.handWritten(code);
    const manifests = this.paths.filter((path) => /(^|\/)package\.json$/.test(path));
    const servers = await this.having(manifests, isNodeServer);
    this.submodules = [
      ...gaps.filter(({ cause }) => cause === 'submodule').map(({ path }) => path),
      ...[...(await this.scan(['.gitmodules'], submodulePaths)).values()].flat(),
    ];
    const key = [all, this.paths, sources, servers, this.submodules].map((paths) => paths.join('\0')).join('\0\0');
    if (this.memory.layout.key !== key) this.memory.layout = { key, results: new Map() };
    this.layout = this.memory.layout.results;
    this.components = this.ofLayout(componentsOf, () => componentsOf(sources, this.paths, servers));
    this.homes = this.ofLayout(
      'homes',
      () => new Map(this.components.flatMap((each) => each.files.map((path) => [path, each]))),
    );
  }

  private async handWritten(code: string[]): Promise<string[]> {
    return [...(await this.scan(code, looksGenerated))].filter(([, isGenerated]) => !isGenerated).map(([path]) => path);
  }

  /** What the repository itself marks as not its own: in `.gitattributes`, or by a generator's marker file. */
  private async marked(): Promise<PathTest> {
    const attributes = await this.having(
      this.all.filter((path) => path.endsWith('.gitattributes')),
      LINGUIST,
    );
    const tests = await Promise.all(
      attributes.map(async (path) => markedByAttributes(path, await this.tree.source(path))),
    );
    const outputs = unique(this.all.flatMap((path) => FOREIGN_MARKER.exec(path)?.[1] ?? []));
    return (path) => tests.some((test) => test(path)) || outputs.some((folder) => isWithin(path, folder));
  }

  /** Never false, so that each survey finds out for itself what it has skipped. */
  private async isReadable(path: string): Promise<true | undefined> {
    try {
      if ((await this.tree.size(path)) > LIMITS.discoveryFileBytes) throw new UserError('too large');
      await this.tree.source(path);
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      if ((await this.tree.files()).has(path) && !leftOutBy(path)) this.skipped.add(path);
      return undefined;
    }
  }
}

function submodulePaths(text: string): string[] {
  return [...text.matchAll(/^\s*path *= *(.*\S)/gm)].map(([, path]) => path!);
}

const LINGUIST = /linguist-/;
/** What a client generator, or `pip install --target`, leaves in the folder that it fills. */
const FOREIGN_MARKER = /^(.+)\/(?:\.(?:openapi-generator|swagger-codegen)-ignore$|[^/]+\.dist-info\/)/;

/** For `catch`: a file that is past one of the limits has nothing to offer, and must not end the run. */
export function nothingIfUnreadable(error: unknown): never[] {
  if (error instanceof UserError) return [];
  throw error;
}
