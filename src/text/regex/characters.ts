import { WHITESPACE } from '../decode.js';
import type { Category, CharacterSet, Flags } from './syntax.js';

/**
 * What the text may hold. Unicode classes take a hundred times as long to compile, so most texts get a
 * narrow form: ASCII, and the few other characters that this text has, which are then listed.
 */
export type Alphabet = { extra: string } | 'unicode';

export const ASCII: Alphabet = { extra: '' };
const MOST_LISTED = 64;

export function alphabetOf(text: string): Alphabet {
  if (Buffer.byteLength(text) === text.length) return ASCII;
  const extra = new Set<string>();
  for (const [character] of text.matchAll(/[^\0-\x7f]/gu))
    if (extra.add(character).size > MOST_LISTED) return 'unicode';
  return { extra: [...extra].sort().join('') };
}

const DIGITS = { narrow: '0-9', wide: '\\p{Nd}', others: /\P{Nd}/gu };
const WORD_CHARACTERS = { narrow: '\\w', wide: '\\p{L}\\p{N}_', others: /[^\p{L}\p{N}]/gu };
const ANY_CHARACTER = '[^]';
let caseFamilies: number[][] | undefined;

export function writeCode(code: number): string {
  const isWord = (code >= 48 && code <= 57) || (code >= 65 && code <= 90) || (code >= 97 && code <= 122);
  return isWord ? String.fromCharCode(code) : `\\u{${code.toString(16)}}`;
}

/** The inside of a character class for `\d`, `\s` or `\w`. */
export function writeCategory(category: Category, { ascii }: Flags, alphabet: Alphabet): string {
  if (category === 's' || category === 'S') return ascii ? '\\t-\\r ' : WHITESPACE;
  const { narrow, wide, others } = category === 'd' || category === 'D' ? DIGITS : WORD_CHARACTERS;
  if (ascii) return narrow;
  return alphabet === 'unicode' ? wide : narrow + (alphabet.extra && alphabet.extra.replace(others, ''));
}

export function writeSet({ negated, ranges, categories, flags }: CharacterSet, alphabet: Alphabet): string {
  const inside = (category: Category): string => writeCategory(category, flags, alphabet);
  const members =
    [...ranges, ...(flags.ignoreCase ? otherCases(ranges, flags.ascii, alphabet) : [])]
      .map(([from, to]) => (from === to ? writeCode(from) : `${writeCode(from)}-${writeCode(to)}`))
      .join('') +
    categories
      .filter((category) => 'dsw'.includes(category))
      .map(inside)
      .join('');
  const complements = categories.filter((category) => 'DSW'.includes(category));
  if (complements.length === 0) return `[${negated ? '^' : ''}${members}]`;
  if (!negated && members === '' && complements.length === 1) return `[^${inside(complements[0]!)}]`;
  if (complements.some((category) => categories.includes(category.toLowerCase() as Category))) {
    return negated ? '[]' : ANY_CHARACTER;
  }
  // JavaScript cannot nest `\W` with Unicode meaning in a class, so say what lies outside the set.
  const outside = `(?![${members}])${complements.map((category) => `(?=[${inside(category)}])`).join('')}`;
  return `(?:${negated ? outside : `(?!${outside})`}${ANY_CHARACTER})`;
}

// Node 20 has no scoped `(?i:…)`, so case is spelled out in the classes.
function otherCases(ranges: [number, number][], ascii: boolean, alphabet: Alphabet): [number, number][] {
  const narrow = ascii || (alphabet === ASCII && ranges.every(([, to]) => to < 128));
  const families = narrow ? ASCII_FAMILIES : (caseFamilies ??= findCaseFamilies());
  return families
    .filter((family) => family.some((code) => ranges.some(([from, to]) => from <= code && code <= to)))
    .flatMap((family) => family.map((code): [number, number] => [code, code]));
}

const ASCII_FAMILIES = Array.from({ length: 26 }, (_, index) => [65 + index, 97 + index]);
const LAST_CASED = 0x1e943;

/** The letters that `re.IGNORECASE` takes for one another. */
function findCaseFamilies(): number[][] {
  const families = new Map<string, number[]>();
  for (let code = 65; code <= LAST_CASED; code++) {
    const character = String.fromCodePoint(code);
    if (!/\p{Changes_When_Casemapped}/u.test(character)) continue;
    const key = [...character.toLowerCase()][0]!.toUpperCase();
    families.set(key, [...(families.get(key) ?? []), code]);
  }
  return [...families.values()].filter((family) => family.length > 1);
}
