import { remember } from '../text/collections.js';
import type { Grammar, SyntaxNode, SyntaxTree } from './parser.js';

const GRAMMARS: Record<Grammar, string[]> = {
  go: ['go'],
  typescript: ['ts', 'mts', 'cts', 'vue', 'svelte'],
  tsx: ['tsx', 'js', 'jsx', 'mjs', 'cjs'],
  python: ['py', 'pyi'],
  rust: ['rs'],
  java: ['java'],
  kotlin: ['kt', 'kts'],
  'c-sharp': ['cs'],
  c: ['c'],
  cpp: ['h', 'cc', 'cpp', 'cxx', 'hh', 'hpp', 'hxx'],
};

/** For the grammars that stumble on ordinary code: parsers that work around it and keep every position. */
const MENDING_PARSERS: Partial<
  Record<Grammar, () => Promise<{ parse(grammar: Grammar, text: string): Promise<SyntaxTree> }>>
> = {
  kotlin: () => import('./languages/jvm/kotlin-parse.js'),
  'c-sharp': () => import('./languages/csharp/parse.js'),
  c: () => import('./languages/c/preprocessor.js'),
  cpp: () => import('./languages/c/preprocessor.js'),
};

const grammarByExtension = new Map(
  Object.entries(GRAMMARS).flatMap(([grammar, extensions]) => extensions.map((each) => [each, grammar as Grammar])),
);

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
}

export function grammarOf(path: string): Grammar | undefined {
  return grammarByExtension.get(extensionOf(path));
}

/** One file as extractors see it. It is parsed at most once, however many of them ask. */
export class SourceFile {
  private readonly trees = new Map<Grammar, Promise<SyntaxTree>>();

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  /** The root of the syntax tree. Of a Vue or Svelte file only the scripts are parsed, at their own offsets. */
  async syntax(grammar: Grammar = grammarOf(this.path)!): Promise<SyntaxNode> {
    const tree = await remember(this.trees, grammar, async () => {
      const { parse } = await (MENDING_PARSERS[grammar]?.() ?? import('./parser.js'));
      return parse(grammar, /\.(vue|svelte)$/i.test(this.path) ? scriptsOf(this.text) : this.text);
    });
    return tree.rootNode;
  }

  /** Syntax trees live in WebAssembly memory, which is not collected. */
  async free(): Promise<void> {
    for (const tree of await Promise.allSettled(this.trees.values())) {
      if (tree.status === 'fulfilled') tree.value.delete();
    }
  }
}

/** A component with everything but its scripts blanked out. */
function scriptsOf(text: string): string {
  const blank = (part: string): string => part.replace(/[^\n]/g, ' ');
  let scripts = '';
  for (const match of text.matchAll(/<!--[^]*?-->|(<script\b(?:"[^"]*"|'[^']*'|[^>"'])*>)([^]*?)<\/script\s*>/g)) {
    const [, open, code] = match;
    if (open !== undefined) scripts += blank(text.slice(scripts.length, match.index + open.length)) + code;
  }
  return scripts;
}
