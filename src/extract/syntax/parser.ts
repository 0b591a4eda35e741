import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import type * as TreeSitter from 'web-tree-sitter';
import { bundleFile } from '../../text/bundle-files.js';
import { remember } from '../../text/collections.js';
import type { Span } from '../../text/positions.js';
import type { Grammar } from '../languages/index.js';
import { copyTree } from './node-table.js';
import { optimise } from './optimising.js';
import { SyntaxTree, Vocabulary, type SyntaxNode } from './tree.js';

export type { SyntaxNode, SyntaxTree };

export interface ParseOptions {
  /** What the grammar reads in place of the text. The nodes still have the real text. */
  shown?: string;
  /** Where `shown` begins in the text. */
  offset?: number;
  /** The changes that turn `shown` into the text, where the two differ in length. */
  edits?: Omit<TreeSitter.Edit, 'editPoint' | 'editRange'>[];
}

export type Parser = (text: string, options?: ParseOptions) => SyntaxTree;

interface Runtime {
  treeSitter: typeof TreeSitter;
  memory: { buffer: ArrayBuffer };
}

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => Runtime['memory'] };

/** The parser copies a piece of the text again whenever it steps back over its start, so the pieces are short. */
const PIECE = 1024;

let isBulk = false;
let runtime: Promise<Runtime> | undefined;
const parsers = new Map<Grammar, Promise<Parser>>();

/** Says that many files will follow. Code that ran unoptimised stays so, and is therefore loaded anew. */
export function expectBulk(): void {
  if (isBulk) return;
  isBulk = true;
  if (runtime) optimise(true);
  runtime = undefined;
  parsers.clear();
}

/** Parses with a grammar that is loaded on first use. */
export async function parse(grammar: Grammar, text: string, options?: ParseOptions): Promise<SyntaxTree> {
  return (await parserOf(grammar))(text, options);
}

export function parserOf(grammar: Grammar): Promise<Parser> {
  return remember(parsers, grammar, async () => {
    const { treeSitter, memory } = await (runtime ??= loadRuntime());
    const language = await treeSitter.Language.load(
      marked(gunzipSync(readFileSync(bundleFile(`parser/${grammar}.wasm.gz`)))),
    );
    const { 0: address } = language as unknown as { 0: number };
    const parser = new treeSitter.Parser().setLanguage(language);
    const vocabulary = new Vocabulary(language.types, language.fields);
    return (text: string, { shown = text, offset = 0, edits = [] }: ParseOptions = {}) => {
      const tree = parser.parse((index) => shown.slice(index, index + PIECE))!;
      try {
        for (const edit of edits) tree.edit(edit as TreeSitter.Edit);
        return new SyntaxTree(text, vocabulary, copyTree(memory.buffer, address, tree.rootNode.id, offset));
      } finally {
        tree.delete();
      }
    };
  });
}

async function loadRuntime(): Promise<Runtime> {
  if (!isBulk) optimise(false);
  const wasmBinary = marked(readFileSync(bundleFile('parser/web-tree-sitter.wasm')));
  const url = pathToFileURL(bundleFile('parser/web-tree-sitter.js')).href + (isBulk ? '?bulk' : '');
  const treeSitter = (await import(/* webpackIgnore: true */ url)) as typeof TreeSitter;
  // From 32 MiB up to 2 GiB, as the library would choose.
  const memory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  await treeSitter.Parser.init({ wasmBinary, wasmMemory: memory });
  return { treeSitter, memory };
}

/** V8 uses its code again for a module of the same bytes, so those for bulk end in an empty custom section. */
function marked(wasm: Buffer): Buffer {
  return isBulk ? Buffer.concat([wasm, Buffer.of(0, 1, 0)]) : wasm;
}

export function spanOf(node: SyntaxNode): Span {
  return node.tree.span(node.startIndex, node.endIndex);
}
