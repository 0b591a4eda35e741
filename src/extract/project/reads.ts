// What a piece of work read, so that its result can be used again wherever the same reads give the same answers.
import { sha256 } from '../../text/digest.js';
import { UserError } from '../../text/errors.js';
import type { FileList } from '../../tree/file-list.js';
import type { FetchError } from '../../tree/git.js';
import { Tree, type PathKind } from '../../tree/tree.js';

/** A file's content, by `Tree.stamp` (quick on disk) and by `Tree.contentId`. Both are empty if it cannot be read. */
export interface Version {
  path: string;
  stamp: string;
  id: string;
}

export interface Reads {
  files: Version[];
  answers: Asked[];
  /** A digest of what the work was given besides. */
  given?: string;
}

/** A question as JSON, with a digest of its answer. The records of many results may share one. */
export type Asked = readonly [question: string, answer: string];

/** What can be asked of a tree without reading a file. */
export type TreeQuestion = ['kind' | 'children' | 'listed', path: string] | ['listing'];

/** Collects the reads of work that is under way. */
export class Recorder {
  readonly files = new Set<string>();
  /** By question. */
  readonly answers = new Map<string, Asked>();
  private readonly included = new Set<Recorder>();

  /** Adds the reads of work that has ended. */
  include(other: Recorder): void {
    if (this.included.has(other)) return;
    this.included.add(other);
    for (const path of other.files) this.files.add(path);
    for (const [question, answer] of other.answers) this.answers.set(question, answer);
  }
}

/** A tree that notes all that is asked of another. */
export class RecordingTree extends Tree {
  constructor(
    private readonly below: Tree,
    readonly recorder: Recorder,
  ) {
    super(below.root);
  }

  async kind(path: string): Promise<PathKind> {
    await this.note(['kind', path]);
    return this.below.kind(path);
  }

  override async children(folder: string): Promise<string[]> {
    await this.note(['children', folder]);
    return this.below.children(folder);
  }

  size(path: string): Promise<number> {
    return this.reading(path).size(path);
  }

  override read(path: string): Promise<string> {
    return this.reading(path).read(path);
  }

  override contentId(path: string): Promise<string> {
    return this.reading(path).contentId(path);
  }

  override stamp(path: string): Promise<string> {
    return this.reading(path).stamp(path);
  }

  override fetchFailure(): FetchError | undefined {
    return this.below.fetchFailure();
  }

  /** Answers a question, and notes it here and in every recording below. */
  async note(question: TreeQuestion): Promise<string> {
    const answer = await answerOf(this.below, question);
    const key = JSON.stringify(question);
    this.recorder.answers.set(key, [key, answer]);
    return answer;
  }

  protected async listFiles(): Promise<FileList> {
    await this.note(['listing']);
    return this.below.files();
  }

  protected readBytes(path: string): Promise<Uint8Array> {
    return this.reading(path).bytes(path);
  }

  private reading(path: string): Tree {
    this.recorder.files.add(path);
    return this.below;
  }
}

export async function answerOf(tree: Tree, question: TreeQuestion): Promise<string> {
  if (tree instanceof RecordingTree) return tree.note(question);
  switch (question[0]) {
    case 'kind':
      return tree.kind(question[1]);
    case 'listed':
      return String((await tree.candidates()).has(question[1]));
    case 'children':
      return digestOf(await tree.children(question[1]));
    case 'listing':
      return digestOf((await tree.files()).all);
  }
}

/** Whether git lists a path, which it does not do for an ignored file. Unlike `files()`, it records this path alone. */
export async function isListed(tree: Tree, path: string): Promise<boolean> {
  return (await answerOf(tree, ['listed', path])) === 'true';
}

/** The paths that a record of a tree's reads names, whether or not they are there. */
export function pathsIn({ files, answers }: Reads): Set<string> {
  const asked = answers.flatMap(([question]) => (JSON.parse(question) as TreeQuestion)[1] ?? []);
  return new Set([...files.map(({ path }) => path), ...asked]);
}

export function digestOf(answer: unknown): string {
  const json = JSON.stringify(answer);
  return json.length > 200 ? sha256(json) : json;
}

/** For `catch`: that a file cannot be read is an answer too. */
export function emptyIfUnreadable(error: unknown): '' {
  if (error instanceof UserError) return '';
  throw error;
}
