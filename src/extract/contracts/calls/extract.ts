import { extract as extractFlow } from '../../flow/extract.js';
import type { Flow } from '../../flow/facts.js';
import { SourceFile } from '../../syntax/source-file.js';
import { MAY_CALL } from './marks.js';

/** A top-level declaration: its first line, and the indented, closing and blank lines after it. */
const DECLARATION =
  /^(?:export )?(?:async )?(?:function\*?|const|let|interface|type|class|enum) ([\w$]+).*(?:\n(?:[ \t)\]}].*)?$)*/gm;
const WORD = /[A-Za-z_$][\w$]*/g;
const KEYWORD = /^(import|export|from|type|as|default|const|function|async)$/;

interface Declaration {
  name: string;
  start: number;
  source: string;
}

/**
 * The flow of a JavaScript or TypeScript file without the declarations that have nothing to do with its calls, which
 * is quicker to parse. It serves to find the file's own calls, not to look names up. Null when little would be saved.
 */
export async function extract({ path, text }: SourceFile): Promise<Flow | null> {
  if (!/\.[cm]?[jt]sx?$/.test(path)) return null;
  // A class is compared by identity with the one that other files import, so it must come from the whole file.
  const idle = /\bconstructor\(|\bextends\b/.test(text) ? [] : idleDeclarations(text);
  if (idle.reduce((sum, { source }) => sum + source.length, 0) < text.length / 3) return null;
  return extractFlow(new SourceFile(path, commentedOut(text, idle)));
}

/** The declarations with no sign of a request that neither use the code that stays, nor are used by it. */
function idleDeclarations(text: string): Declaration[] {
  let idle = [...text.matchAll(DECLARATION)]
    .map((match) => ({ name: match[1]!, start: match.index, source: match[0].trimEnd() }))
    .filter(({ source }) => isWhole(source) && !MAY_CALL.test(source));
  for (let before = Infinity; idle.length > 0 && idle.length < before;) {
    before = idle.length;
    const kept = commentedOut(text, idle);
    const used = new Set(kept.match(WORD));
    const heads = kept.match(/^import [^'"]*|^(?:export )?(?:async )?\w+\*? (?:[\w$]+|\{[^}]*\})/gm)?.join(' ');
    const offered = new Set(heads?.match(WORD)?.filter((word) => !KEYWORD.test(word)));
    idle = idle.filter(({ name, source }) => !used.has(name) && !source.match(WORD)!.some((word) => offered.has(word)));
  }
  return idle;
}

/** Whether the text ends where it seems to, and not inside a string or a comment. */
function isWhole(source: string): boolean {
  const times = (part: string): number => source.split(part).length - 1;
  return (
    times('`') % 2 === 0 &&
    times('{') === times('}') &&
    times('(') === times(')') &&
    times('/*') === times('*/') &&
    /[;})]$/.test(source)
  );
}

/** Offsets stay as they are. */
function commentedOut(text: string, declarations: readonly Declaration[]): string {
  let result = '';
  for (const { start, source } of declarations) result += text.slice(result.length, start) + '//'.padEnd(source.length);
  return result + text.slice(result.length);
}
