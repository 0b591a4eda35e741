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
  if (quote === '') {
    // A typed language takes no integer where a float stood.
    const losesPoint = point.const !== undefined && /^-?[\d_]*\.[\d_]*$/.test(old) && /^-?\d+$/.test(value);
    return losesPoint ? `${value}.0` : value;
  }
  if (quote === '`' && value.includes('${')) return undefined;
  return value.replaceAll('\\', '\\\\').replaceAll(quote[0]!, `\\${quote[0]}`);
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
