/** Source text as every check sees it: without a BOM, lines ending in LF. */
export function normalise(text: string): string {
  return withLf(text.startsWith('\ufeff') ? text.slice(1) : text);
}

export function withLf(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

/** What the map format calls whitespace, as the inside of a character class. Unlike `\s`, it lacks U+FEFF. */
export const WHITESPACE = '\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';

const isWhitespace = new RegExp(`[${WHITESPACE}]`);

// Loops, because a regex anchored at the end is quadratic on long runs of spaces.
export function stripEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhitespace.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

export function strip(text: string): string {
  let start = 0;
  while (start < text.length && isWhitespace.test(text[start]!)) start++;
  return stripEnd(text.slice(start));
}

export function decode(bytes: Uint8Array): string {
  return normalise(Buffer.from(bytes).toString());
}
