import { remember } from '../../text/collections.js';
import { loaded } from '../../text/loading.js';
import { UserError } from '../../text/errors.js';
import { LIMITS } from '../../text/limits.js';
import { grammarOf, loadParser, type Grammar } from '../languages/index.js';
import type { SyntaxNode, SyntaxTree } from './parser.js';

const plainParser = (): Promise<typeof import('./parser.js')> => import('./parser.js');

/** One file as extractors see it. It is parsed at most once, however many of them ask. */
export class SourceFile {
  private readonly trees = new Map<Grammar, Promise<SyntaxTree>>();

  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  /** The root of the syntax tree. Of a Vue or Svelte file only the scripts are parsed, at their own offsets. */
  async syntax(grammar: Grammar = grammarOf(this.path)!): Promise<SyntaxNode> {
    if (this.text.length > LIMITS.parsedBytes) {
      const reason = `the file is over the limit of ${LIMITS.parsedBytes >> 20} MiB for parsed source`;
      throw new UserError(`${reason}; exclude it, or use "regex"`, { path: this.path });
    }
    const tree = await remember(this.trees, grammar, async () => {
      const { parse } = await (loadParser(this.path) ?? loaded(plainParser));
      return parse(grammar, /\.(vue|svelte)$/i.test(this.path) ? scriptsOf(this.text) : this.text);
    });
    return tree.rootNode;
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
