import { LIMITS } from '../limits.js';
import {
  RegexError,
  type Category,
  type CharacterSet,
  type Flags,
  type ParsedRegex,
  type RegexNode,
  type Repeat,
} from './syntax.js';

const CONTROLS: Record<string, number> = { a: 7, f: 12, n: 10, r: 13, t: 9, v: 11 };
const FLAG_LETTERS: Record<string, keyof Flags> = {
  a: 'ascii',
  i: 'ignoreCase',
  m: 'multiline',
  s: 'dotAll',
  x: 'verbose',
};

/** Reads a pattern in the dialect of Python's `re`, and JavaScript's spelling of named groups. */
export function parseRegex(source: string, multiline: boolean): ParsedRegex {
  return new RegexParser(source).parse(multiline);
}

class RegexParser {
  private at = 0;
  private groups = 0;
  private readonly names = new Map<string, number>();
  private readonly open: number[] = [];

  constructor(private readonly source: string) {}

  parse(multiline: boolean): ParsedRegex {
    let flags: Flags = { ascii: false, ignoreCase: false, multiline, dotAll: false, verbose: false };
    for (let global; (global = this.take(/\(\?([aimsux]+)\)/y)); this.skipComments(flags)) {
      flags = withFlags(flags, global[1]!);
    }
    const root = this.choice(flags);
    if (this.at < this.source.length) this.fail('unbalanced parenthesis');
    return { root, groups: this.groups, names: this.names };
  }

  private choice(flags: Flags): RegexNode {
    const items = [this.sequence(flags)];
    while (this.eat('|')) items.push(this.sequence(flags));
    return items.length === 1 ? items[0]! : { type: 'choice', items };
  }

  private sequence(flags: Flags): RegexNode {
    const items: RegexNode[] = [];
    for (;;) {
      this.skipComments(flags);
      const next = this.source[this.at];
      if (next === undefined || next === '|' || next === ')') return { type: 'sequence', items };
      const bounds = '*+?{'.includes(next) ? this.bounds() : undefined;
      items.push(bounds ? this.repeat(items.pop(), bounds) : this.atom(flags));
    }
  }

  private skipComments({ verbose }: Flags): void {
    if (verbose) this.take(/(?:[ \t\n\r\v\f]|#[^\n]*|\(\?#[^)]*\))+/y);
    else if (this.source[this.at] === '(') this.take(/(?:\(\?#[^)]*\))+/y);
  }

  private bounds(): [number, number] | undefined {
    if (this.eat('*')) return [0, Infinity];
    if (this.eat('+')) return [1, Infinity];
    if (this.eat('?')) return [0, 1];
    const braces = this.take(/\{(?!\})(\d*)(?:,(\d*))?\}/y);
    if (!braces) return undefined;
    const [, min, max = min] = braces;
    return [Number(min), max === '' ? Infinity : Number(max)];
  }

  private repeat(body: RegexNode | undefined, [min, max]: [number, number]): Repeat {
    if (!body || body.type === 'position') this.fail('nothing to repeat');
    if (body.type === 'repeat') this.fail('multiple repeat');
    if (min > max) this.fail('min repeat greater than max repeat');
    const mode = this.eat('?') ? 'lazy' : this.eat('+') ? 'possessive' : 'greedy';
    return { type: 'repeat', body, min, max, mode };
  }

  private atom(flags: Flags): RegexNode {
    const character = this.next();
    if (character === '(') return this.group(flags);
    if (character === '[') return this.set(flags);
    if (character === '\\') return this.escape(flags);
    if (character === '^' || character === '$') return { type: 'position', at: character, flags };
    if (character !== '.') return { type: 'character', code: character.codePointAt(0)!, flags };
    return { type: 'set', negated: true, ranges: flags.dotAll ? [] : [[10, 10]], categories: [], flags };
  }

  private group(flags: Flags): RegexNode {
    if (!this.eat('?')) return this.capture(flags);
    const scoped = this.take(/([aimsux]*)(?:-([imsx]+))?:/y);
    if (scoped) return this.body(withFlags(flags, scoped[1]!, scoped[2]));
    const look = this.take(/<?[=!]/y);
    if (look) return { type: 'look', operator: look[0] as '=', body: this.body(flags) };
    if (this.eat('>')) return { type: 'atomic', body: this.body(flags) };
    const named = this.take(/P?<([^>\d\s-][^>\s-]*)>/y);
    if (named) return this.capture(flags, named[1]);
    const reference = this.take(/P=([^)]+)\)/y);
    if (reference) return this.backreference(this.names.get(reference[1]!), flags);
    if (this.eat('(')) this.fail('a conditional group (?(…)…) is not supported');
    if (this.take(/[aimsux]+\)/y)) this.fail('global flags not at the start of the expression');
    return this.fail(`unknown extension (?${this.source[this.at] ?? ''}`);
  }

  private capture(flags: Flags, name?: string): RegexNode {
    const group = ++this.groups;
    if (name !== undefined && this.names.has(name)) this.fail(`redefinition of group name ${name}`);
    if (name !== undefined) this.names.set(name, group);
    return { type: 'capture', group, body: this.body(flags, group) };
  }

  private body(flags: Flags, group = 0): RegexNode {
    if (this.open.push(group) > LIMITS.nesting) this.fail(`groups nested over the limit of ${LIMITS.nesting}`);
    const body = this.choice(flags);
    if (!this.eat(')')) this.fail('missing ), unterminated subpattern');
    this.open.pop();
    return body;
  }

  private backreference(group: number | undefined, flags: Flags): RegexNode {
    if (group === undefined || group > this.groups) this.fail('invalid group reference');
    if (this.open.includes(group)) this.fail('cannot refer to an open group');
    return { type: 'backreference', group, flags };
  }

  private escape(flags: Flags): RegexNode {
    const category = this.category();
    if (category) return { type: 'set', negated: false, ranges: [], categories: [category], flags };
    const position = this.take(/[AZzbB]/y)?.[0];
    if (position) return { type: 'position', at: position.replace('z', 'Z') as 'A', flags };
    const reference = this.take(/k<([^>]+)>|(?![0-7]{3})[1-9]\d?/y);
    if (reference) return this.backreference(reference[1] ? this.names.get(reference[1]) : Number(reference[0]), flags);
    return { type: 'character', code: this.escapedCode(), flags };
  }

  private category(): Category | undefined {
    return this.take(/[dsw]/iy)?.[0] as Category | undefined;
  }

  private escapedCode(): number {
    const number = this.take(/[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}/y)?.[0];
    if (number) {
      const octal = number[0]! <= '7';
      const code = octal ? parseInt(number, 8) : parseInt(number.slice(1), 16);
      return code > (octal ? 0o377 : 0x10ffff) ? this.fail(`escape \\${number} is out of range`) : code;
    }
    if (this.at === this.source.length) this.fail('bad escape (end of pattern)');
    const character = this.next();
    if (character === 'N') this.fail('a named character \\N{…} is not supported; write the character');
    const code = CONTROLS[character];
    return code ?? (/[A-Za-z\d]/.test(character) ? this.fail(`bad escape \\${character}`) : character.codePointAt(0)!);
  }

  private set(flags: Flags): CharacterSet {
    const set: CharacterSet = { type: 'set', negated: this.eat('^'), ranges: [], categories: [], flags };
    // The first member may be `]`.
    do {
      const from = this.setMember();
      const to = this.take(/-(?!\])/y) ? this.setMember() : undefined;
      if (typeof from === 'string' && to === undefined) set.categories.push(from);
      else if (typeof from === 'string' || typeof to === 'string' || from > (to ?? from)) {
        this.fail('bad character range');
      } else set.ranges.push([from, to ?? from]);
    } while (!this.eat(']'));
    return set;
  }

  private setMember(): number | Category {
    if (this.at === this.source.length) this.fail('unterminated character set');
    if (!this.eat('\\')) return this.next().codePointAt(0)!;
    return this.eat('b') ? 8 : (this.category() ?? this.escapedCode());
  }

  private next(): string {
    const character = String.fromCodePoint(this.source.codePointAt(this.at)!);
    this.at += character.length;
    return character;
  }

  private eat(character: string): boolean {
    const there = this.source[this.at] === character;
    if (there) this.at++;
    return there;
  }

  private take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.at;
    const match = sticky.exec(this.source);
    if (match) this.at = sticky.lastIndex;
    return match;
  }

  private fail(reason: string): never {
    throw new RegexError(`${reason} at position ${this.at}`);
  }
}

function withFlags(flags: Flags, on: string, off = ''): Flags {
  const changed = { ...flags };
  for (const letter of on) changed[FLAG_LETTERS[letter] ?? 'ascii'] = letter !== 'u';
  for (const letter of off) changed[FLAG_LETTERS[letter]!] = false;
  return changed;
}
