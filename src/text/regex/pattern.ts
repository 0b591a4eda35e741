import { remember } from '../collections.js';
import { alphabetOf, ASCII, type Alphabet } from './characters.js';
import { parseRegex } from './parse.js';
import { mayPreferEmpty, type ParsedRegex } from './syntax.js';
import { translate } from './translate.js';

export { alphabetOf } from './characters.js';
export { RegexError } from './syntax.js';

export interface Piece {
  text: string;
  start: number;
  end: number;
}

export interface Match extends Piece {
  /** From group 1 on; `undefined` for a group that took no part. */
  groups: (Piece | undefined)[];
}

interface Compiled {
  regex: RegExp;
  slots: number[];
}

const patterns = new Map<string, Pattern>();

/** A regex from a map, with the meaning that Python's `re` gives it. Throws a RegexError. */
export function pattern(source: string, multiline = true): Pattern {
  return remember(patterns, `${Number(multiline)}${source}`, () => new Pattern(parseRegex(source, multiline)));
}

/** Searching has no time limit of its own: run it through `timed`. */
export class Pattern {
  private readonly compiled = new Map<string, Compiled>();

  constructor(private readonly parsed: ParsedRegex) {}

  get groupCount(): number {
    return this.parsed.groups;
  }

  /** The place of a named group in `Match.groups`. */
  indexOf(name: string): number | undefined {
    const group = this.parsed.names.get(name);
    return group && group - 1;
  }

  /** Throws a RegexError for a construct that parses but cannot be run. */
  verify(): void {
    this.compile(ASCII, false);
  }

  /** The first match at or after `from`. Anchors and lookbehinds still see the whole text. */
  search(text: string, from = 0, alphabet = alphabetOf(text)): Match | undefined {
    return run(this.compile(alphabet, false), text, from);
  }

  /** Every match, like `finditer`. */
  all(text: string, alphabet = alphabetOf(text)): Match[] {
    const matches: Match[] = [];
    for (let match = this.search(text, 0, alphabet); match; match = this.after(match, text, alphabet)) {
      matches.push(match);
    }
    return matches;
  }

  private after({ start, end }: Match, text: string, alphabet: Alphabet): Match | undefined {
    if (end > start) return this.search(text, end, alphabet);
    // After an empty match Python first looks for a longer one at the same place.
    const longer = mayPreferEmpty(this.parsed.root) ? run(this.compile(alphabet, true), text, end) : undefined;
    return longer ?? this.search(text, nextCharacter(text, end), alphabet);
  }

  private compile(alphabet: Alphabet, longerHere: boolean): Compiled {
    return remember(this.compiled, `${longerHere}${alphabet === 'unicode' ? alphabet : alphabet.extra}`, () => {
      const { source, ignoreCase, slots } = translate(this.parsed.root, alphabet, longerHere);
      return { regex: new RegExp(source, `du${longerHere ? 'y' : 'g'}${ignoreCase ? 'i' : ''}`), slots };
    });
  }
}

export function nextCharacter(text: string, offset: number): number {
  return offset + ((text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);
}

function run(compiled: Compiled, text: string, from: number): Match | undefined {
  compiled.regex.lastIndex = from;
  const found = compiled.regex.exec(text);
  if (!found) return undefined;
  // V8 also tries the middle of a surrogate pair, where a pattern of lookarounds alone can match.
  if (found.index > 0 && nextCharacter(text, found.index - 1) > found.index) {
    return run(compiled, text, found.index + 1);
  }
  const [whole, ...groups] = compiled.slots.map((slot) => {
    const range = found.indices![slot];
    return range && { text: found[slot]!, start: range[0], end: range[1] };
  });
  return { ...whole!, groups };
}
