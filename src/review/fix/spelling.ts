import type { Fact } from '../../check/problem.js';
import type { Point } from '../../map/model.js';

/** A fact of a side that is bound to agree, with its point. */
export type Occurrence = Fact & { point: Point };

const QUOTES = ['"', "'", '`'];

/** The text to put in a literal's place in a file's text. Undefined where it could end a string or become code. */
export function spelled(value: string, { literal, point }: Occurrence, text: string): string | undefined {
  const { start, end, quote } = literal!;
  const old = text.slice(start, end);
  if (/[\n\r]/.test(old + value)) return undefined;
  // A regex compares the text as it is written, so escaping would change the value.
  if (point.regex !== undefined) {
    const lead = text.slice(text.lastIndexOf('\n', start - 1) + 1, start);
    return fitsAsItIs(value, quote ? [quote] : QUOTES.filter((each) => isOpen(each, lead))) ? value : undefined;
  }
  if (quote === '') return point.const !== undefined && /^-?\d+$/.test(value) ? integerLike(old, value) : value;
  if (quote === '`' && value.includes('${')) return undefined;
  return value.replaceAll('\\', '\\\\').replaceAll(quote[0]!, `\\${quote[0]}`);
}

/** An integer written as the number before it was: a mask stays hexadecimal, and a file mode octal. */
function integerLike(old: string, value: string): string {
  // A typed language takes no integer where a float stood.
  if (/^-?[\d_]*\.[\d_]*$/.test(old)) return `${value}.0`;
  const [, prefix, digits] = /^(0[xob]|0(?=\d))([\da-f_]+)$/i.exec(old) ?? [];
  if (!prefix || value.startsWith('-')) return /_\d{3}$/.test(old) ? value.replace(/\B(?=(\d{3})+$)/g, '_') : value;
  const written = BigInt(value).toString({ '0x': 16, '0b': 2 }[prefix.toLowerCase()] ?? 8);
  return prefix + (/[A-F]/.test(digits!) ? written.toUpperCase() : written);
}

/** Does the start of a line leave a string open? A regex may capture only a part of one. */
function isOpen(quote: string, lead: string): boolean {
  return withoutEscapes(lead).split(quote).length % 2 === 0;
}

function fitsAsItIs(value: string, enclosing: string[]): boolean {
  const bare = withoutEscapes(value);
  return enclosing.every(
    (quote) => !bare.includes(quote) && !bare.endsWith('\\') && !(quote === '`' && bare.includes('${')),
  );
}

function withoutEscapes(text: string): string {
  return text.replace(/\\./g, '');
}
