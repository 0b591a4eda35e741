import { remember } from '../../text/collections.js';
import { Answers, type AnswerTo, type Question } from './answers.js';
import type { FactStore, ItemOptions } from './fact-store.js';
import { Recorder } from './reads.js';

/**
 * The files among which names are looked up. Work that is `derived` from a set depends on the files that it opened and
 * on the answers to its questions, and not on all the other files that were searched to give those answers.
 */
export class FileSet {
  private constructor(
    /** Reads through it are recorded, like the questions. */
    readonly store: FactStore,
    private readonly answers: Answers,
    /** Of the work under way, and of the work around it. */
    private readonly recorders: readonly Recorder[],
  ) {}

  static of(store: FactStore, paths: readonly string[]): FileSet {
    return new FileSet(store, new Answers(store, paths), []);
  }

  /** Work that asks for all paths is done again whenever a file is added. */
  get paths(): readonly string[] {
    return this.answer(['paths']);
  }

  async ask<Q extends Question>(question: Q): Promise<AnswerTo<Q>> {
    await this.prepare(question);
    return this.answer(question);
  }

  /** Undefined when `answer` can be called at once. */
  prepare(question: Question): Promise<unknown> | undefined {
    return this.answers.prepare(question);
  }

  answer<Q extends Question>(question: Q): AnswerTo<Q> {
    const { asked, value } = this.answers.answer(question);
    for (const { answers } of this.recorders) answers.set(asked[0], asked);
    return value as AnswerTo<Q>;
  }

  /** Records the use of a file that was read earlier, by other work on this set. */
  noteRead(path: string): void {
    for (const { files } of this.recorders) files.add(path);
  }

  /** Like `FactStore.derived`. The result holds for any set in which its questions have the same answers. */
  async derived<T>(name: string, compute: (files: FileSet) => Promise<T>): Promise<T> {
    return (await this.derivedEach(name, [''], compute))[0]!;
  }

  derivedEach<T>(
    name: string,
    items: readonly string[],
    compute: (files: FileSet, item: string) => Promise<T>,
    inputOf?: ItemOptions['inputOf'],
  ): Promise<T[]> {
    const digests = new Map<string, string | Promise<string>>();
    const answerTo = (key: string): string | Promise<string> => {
      const question = Answers.parse(key);
      if (!question) return this.store.answer(key);
      const digest = (): string => {
        const { asked } = this.answers.answer(question, key);
        for (const { answers } of this.recorders) answers.set(key, asked);
        digests.set(key, asked[1]);
        return asked[1];
      };
      return this.answers.prepare(question, key)?.then(digest) ?? digest();
    };
    return this.store.derivedEach(
      `${name}\0${this.answers.folder}`,
      items,
      (store, item, recorder) => compute(new FileSet(store, this.answers, [...this.recorders, recorder]), item),
      { answering: (key) => remember(digests, key, () => answerTo(key)), inputOf },
    );
  }

  /** Does work that waits for nothing, once for the whole set. Everyone who takes the result takes its reads too. */
  once<T>(key: unknown, compute: (files: FileSet) => T): T {
    const { value, recorder } = remember(this.answers.results, key, () => {
      const own = new Recorder();
      return { value: compute(new FileSet(this.store, this.answers, [own])), recorder: own };
    });
    for (const each of this.recorders) each.include(recorder);
    return value as T;
  }
}
