import { isStackOverflow, messageOf, UserError } from '../../text/errors.js';
import { loaded } from '../../text/loading.js';
import { SourceFile } from '../syntax/source-file.js';

/**
 * Every extractor, loaded when first needed. Its module exports `extract(file: SourceFile)`, which gives plain JSON
 * data about that one file, from its name and text alone, so the result can be cached and sent between threads.
 */
const EXTRACTORS = {
  // The declarations of source code: types, enums and constants.
  declarations: () => import('../languages/extract.js'),
  // The env variables that code reads, and the calls through which a helper function may read more.
  env: () => import('../languages/extract-env.js'),
  calls: () => import('../languages/extract-calls.js'),
  // The content of JSON, YAML, TOML and env files and of Dockerfiles.
  data: () => import('../data/extract.js'),
  // How values move through source code, from which routes and client calls are worked out.
  flow: () => import('../flow/extract.js'),
  // The part of the flow that a file's own calls need.
  requests: () => import('../contracts/calls/extract.js'),
  // The keys of a file of translations or settings, and the names that code uses in each space.
  keys: () => import('../contracts/names/keys/extract.js'),
  settingUses: () => import('../contracts/names/config/extract.js'),
  pathUses: () => import('../contracts/names/paths/extract.js'),
  sql: () => import('../contracts/names/sql/extract.js'),
};

interface Extractor {
  extract(file: SourceFile): unknown;
}

export type ExtractorName = keyof typeof EXTRACTORS;
export type FactsOf<Name extends ExtractorName> = Awaited<
  ReturnType<Awaited<ReturnType<(typeof EXTRACTORS)[Name]>>['extract']>
>;

/** The extractors that share one parse of a file. The first is needed; the others are wanted later. */
export interface Task {
  names: [ExtractorName, ...ExtractorName[]];
  path: string;
  text: string;
}

/** The facts of each extractor in turn. Any but the first may be undefined: it fails when it is asked for itself. */
export async function runExtractors({ names: [first, ...others], path, text }: Task): Promise<unknown[]> {
  const file = new SourceFile(path, text);
  const run = async (name: ExtractorName): Promise<unknown> =>
    (await loaded<Promise<Extractor>>(EXTRACTORS[name])).extract(file);
  try {
    const facts = [await run(first)];
    for (const name of others) facts.push(await run(name).catch(() => undefined));
    return facts;
  } catch (error) {
    if (isStackOverflow(error)) throw new UserError('the file is nested too deep to be read; use "regex"', { path });
    // The parser aborts when WebAssembly has no more memory to give.
    if ((error as Error).name !== 'RuntimeError') throw error;
    throw new UserError(`the parser gave up on the file (${messageOf(error)}); exclude it, or use "regex"`, { path });
  }
}
