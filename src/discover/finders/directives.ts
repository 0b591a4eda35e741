// `LINT.IfChange` and `LINT.ThenChange` comments, as Google's IFTTT lint and its public ports read them.
import { posix } from 'node:path';
import { spansOf } from '../../text/positions.js';

export interface Block {
  label?: string;
  /** Of `IfChange`, and of the `ThenChange` that closes it. */
  line: number;
  endLine: number;
  /** The text between the two directives. */
  body: string;
  /** As written: `path`, `path:label` or `:label`. */
  targets: string[];
}

export interface Target {
  written: string;
  /** Where it may be, likeliest first. None for a target outside the repository. */
  paths: string[];
  label?: string;
}

/** A directive stands alone behind a comment's opening, so that prose and strings which mention one are not taken. */
const DIRECTIVE =
  /^[ \t]*(?:\/\/[/!]?|\/\*+|\*|#+|--|;+|%+|<!--|\{#|\{?\/\*|\(\*|'|\.\.|dnl|[Rr][Ee][Mm]|::)[ \t]*LINT\.(?:IfChange(?:\(([^)\n]*)\)|(?=[ \t]*(?:\*\/\}?|-->|#\}|\*\))?[ \t]*$))|(ThenChange)\(([^)]*)\))/gm;

const FENCE = /^[ \t]*(`{3,}|~{3,})[^]*?^[ \t]*\1/gm;

/** The closed blocks of a file. They may nest. */
export function blocksOf(path: string, source: string): Block[] {
  const text = /\.(mdx?|markdown)$/i.test(path) ? source.replace(FENCE, (code) => code.replace(/[^\n]/g, ' ')) : source;
  const spanAt = spansOf(text);
  const open: RegExpExecArray[] = [];
  const blocks: Block[] = [];
  for (const match of text.matchAll(DIRECTIVE)) {
    if (!match[2]) open.push(match);
    const start = match[2] && open.pop();
    if (!start) continue;
    const targets = match[3]!.replace(/\n[ \t]*(?:\/\/[/!]?(?=\s|$)|[#*;%]+|--)?/g, ' ').split(',');
    blocks.push({
      label: unquoted(start[1] ?? '') || undefined,
      line: spanAt(start.index, start.index).line,
      endLine: spanAt(match.index, match.index).line,
      body: text
        .slice(start.index + start[0].length, match.index)
        .replace(DIRECTIVE, '')
        .trim(),
      targets: targets.map(unquoted).filter(Boolean),
    });
  }
  return blocks.sort((a, b) => a.line - b.line);
}

export function targetOf(written: string, from: string): Target {
  const [, file = '', label] = /^(.*?)(?::([^:/]+))?$/.exec(written)!;
  if (file === '') return { written, paths: [from], label };
  if (/^\/\/depot\/|^\w+:\/\//.test(file)) return { written, paths: [] };
  const tries = file.startsWith('/') ? [file.replace(/^\/+/, '')] : [posix.join(posix.dirname(from), file), file];
  return { written, label, paths: tries.map(posix.normalize).filter((path) => !path.startsWith('../')) };
}

function unquoted(text: string): string {
  return text.trim().replace(/^(["'])(.*)\1$/, '$2');
}
