// GitHub's Markdown. Whatever comes from a repository goes through `code`, `prose` or `codeBlock`, and stays text.
import { shorten } from '../text/words.js';
import { inert } from './terminal.js';

const WORD_JOINER = '\u2060';

/** A code span on one line. GitHub neither formats, links nor notifies inside one. */
export function code(text: string, most = 200): string {
  const shown = text.trim() === '' ? JSON.stringify(shorten(text, most)) : shorten(text, most);
  const ticks = '`'.repeat(longestTickRun(shown) + 1);
  const pad = /^[` ]|[` ]$/.test(shown) ? ' ' : '';
  return inert(ticks + pad + shown + pad + ticks);
}

const TOKEN = /\(*"(?:[^"\\]|\\.)*"\S*|\S+/g;
/** A word between the sentence's punctuation. A bracket that the word opens is its own to close. */
const PUNCTUATED = /^(\(*)((?:.*\([^()]*\))?.*?)([).,;:!?]*)$/s;
const PLAIN_WORD = /^(?!-)(?:[A-Za-z0-9'-]|[^\0-\x7f])*$/;
const AUTOLINKED = /\bgh-\d|\b[0-9a-f]{7,40}\b/i;

/**
 * A sentence on one line, with every word that Markdown or GitHub could act on in a code span.
 * Escaping would not do: mentions, references and URLs are found in the rendered text. `urlOf` may link such a word.
 */
export function prose(text: string, most = 600, urlOf?: (word: string) => string | undefined): string {
  const sentence = shorten(text.trim(), most).replace(/[\n\r\t]+/g, ' ');
  const safe = sentence.replace(TOKEN, (token) => {
    const [, open, word, close] = PUNCTUATED.exec(token) as unknown as string[];
    const isPlain = PLAIN_WORD.test(word!) && !AUTOLINKED.test(word!);
    return isPlain ? token : open! + link(code(word!, most), urlOf?.(word!)) + close!;
  });
  // A number at the start would begin a list.
  return inert(safe.replace(/^(\d+)([.)])/, '$1\\$2'));
}

export function codeBlock(lines: readonly string[], language = ''): string {
  const shown = lines.map((line) => inert(shorten(line.replaceAll('\t', '    '), 300))).join('\n');
  const fence = '`'.repeat(Math.max(3, longestTickRun(shown) + 1));
  return `${fence}${language}\n${shown}\n${fence}`;
}

/** `label` is Markdown. */
export function link(label: string, url: string | undefined): string {
  const escape = (character: string): string => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return url === undefined ? label : `[${label}](${url.replace(/[()<>|`\\ \t\n\r]/g, escape)})`;
}

/** The cells are Markdown, each on one line. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  // Renderers disagree on `\\|`, so a backslash never stands directly before the one that we add.
  const cell = (text: string): string => text.replaceAll('\\|', `\\${WORD_JOINER}|`).replaceAll('|', '\\|');
  const row = (cells: readonly string[]): string => `| ${cells.map(cell).join(' | ')} |`;
  return [row(header), `|${'---|'.repeat(header.length)}`, ...rows.map(row)].join('\n');
}

export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** A closed section. The summary is our own plain text; Markdown has no effect there. */
export function folded(summary: string, body: string): string {
  const text = summary.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<details>\n<summary>${text}</summary>\n\n${body}\n\n</details>`;
}

/** Joins blocks, leaving out the empty ones. */
export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The first `most` items as `render` gives them, and a line that counts the rest. */
export function atMost<T>(items: readonly T[], most: number, render: (shown: T[]) => string): string {
  const shown = items.slice(0, most);
  const rest = items.length - shown.length;
  return paragraphs(shown.length > 0 && render(shown), rest > 0 && `_… and ${rest} more, left out for length._`);
}

/** Like `atMost`, with all but the first `open` items folded away. */
export function longList<T>(items: readonly T[], most: number, open: number, render: (shown: T[]) => string): string {
  if (Math.min(items.length, most) <= open + 1) return atMost(items, most, render);
  const rest = items.slice(open);
  return paragraphs(render(items.slice(0, open)), folded(`${rest.length} more`, atMost(rest, most - open, render)));
}

/**
 * The fullest rendering that fits in so many bytes. `render` is asked with ever smaller lengths for its lists,
 * so that a table or a fold is never cut in the middle.
 */
export function withinBudget(bytes: number, render: (most: number) => string, longest = 500): string {
  for (let most = longest; ; most = Math.floor(most * 0.6)) {
    const text = render(most);
    if (Buffer.byteLength(text) <= bytes) return text;
    if (most === 0) return text.split('\n', 1)[0]!;
  }
}

function longestTickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
