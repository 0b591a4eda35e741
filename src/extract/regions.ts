import { stripEnd, WHITESPACE } from '../text/decode.js';
import { sha256 } from '../text/digest.js';
import { count } from '../text/words.js';

/** The lines of a file that belong to a pair. */
export interface Region {
  /** Right-trimmed lines, without empty ones at either end. */
  text: string;
  line: number;
  endLine: number;
}

const SPACE_RUN = new RegExp(`[${WHITESPACE}]+`, 'g');
const IS_SPACE = new RegExp(`^[${WHITESPACE}]+`);
// eslint-disable-next-line no-control-regex -- the line ends of Python's splitlines
const LINE_END = /[\n\v\f\x1c-\x1e\x85\u2028\u2029]/;
const WORD = '[\\p{L}\\p{N}_$]';
const OPERATOR = '[-+*/%=<>!&|^~?:.]';
const JOINED = new RegExp(`^(?:${WORD}{2}|${OPERATOR}{2})$`, 'u');

/** The region between a pair's markers, or the whole file; else what is wrong with it. */
export function findRegion(text: string, id: string, wholeFile = false): Region | { fault: string; line: number } {
  const lines = text.split('\n');
  if (wholeFile) return trimmed(lines, 0, lines.length) ?? { fault: 'the file is empty', line: 1 };
  const markers = { begin: markerLines(lines, 'begin', id), end: markerLines(lines, 'end', id) };
  for (const [word, found] of Object.entries(markers)) {
    if (found.length === 1) continue;
    const fault = `"crossweft:${word} ${id}" must occur once, not ${count(found.length, 'time')}`;
    return { fault, line: (found[1] ?? 0) + 1 };
  }
  const [begin, end] = [markers.begin[0]!, markers.end[0]!];
  if (end < begin) return { fault: 'the end marker stands before the begin marker', line: end + 1 };
  return trimmed(lines, begin + 1, end) ?? { fault: 'there is nothing between the markers', line: begin + 1 };
}

function markerLines(lines: string[], word: string, id: string): number[] {
  const isOurs = (rest: string): boolean => {
    const name = rest.replace(IS_SPACE, '');
    return name !== rest && name.startsWith(id) && !/^[\p{L}\p{N}_-]/u.test(name.slice(id.length));
  };
  return lines.flatMap((line, index) =>
    line
      .split(`crossweft:${word}`)
      .slice(1)
      .filter(isOurs)
      .map(() => index),
  );
}

function trimmed(lines: string[], from: number, to: number): Region | undefined {
  const inside = lines.slice(from, to).map(stripEnd);
  const first = inside.findIndex((line) => line !== '');
  const last = inside.findLastIndex((line) => line !== '');
  if (first < 0) return undefined;
  return { text: inside.slice(first, last + 1).join('\n'), line: from + first + 1, endLine: from + last + 1 };
}

export function fingerprint(region: string, compare: 'text' | 'tokens' = 'text'): string {
  return compare === 'text' ? sha256(region) : `tokens:${sha256(withoutLayout(region))}`;
}

/** Keeps only the whitespace that has meaning: between words, between operators, and ending a line comment. */
function withoutLayout(region: string): string {
  const lines = region.split(LINE_END).map((line) => line + (/\/\/|#/.test(line) ? '\n' : ' '));
  const text = lines.join('');
  return text.replace(SPACE_RUN, (run, offset: number) => {
    if (run.includes('\n')) return '\n';
    const before = [...text.slice(Math.max(0, offset - 2), offset)].at(-1) ?? '';
    const after = [...text.slice(offset + run.length, offset + run.length + 2)][0] ?? '';
    return JOINED.test(before + after) ? ' ' : '';
  });
}
