import { writeCategory, writeCode, writeSet, type Alphabet } from './characters.js';
import {
  alwaysSet,
  canBeEmpty,
  contains,
  mayPreferEmpty,
  RegexError,
  type Flags,
  type RegexNode,
  type Repeat,
} from './syntax.js';

export interface Translation {
  /** For a JavaScript RegExp with the `u` flag. */
  source: string;
  /** Set when the RegExp needs the `i` flag. */
  ignoreCase: boolean;
  /** JavaScript's number for each of the pattern's groups; emulation adds groups in between. */
  slots: number[];
}

const END = '(?![^])';

/** Writes a pattern as JavaScript with Python's meaning. With `nonEmpty`, an empty match is refused. */
export function translate(root: RegexNode, alphabet: Alphabet, nonEmpty = false): Translation {
  return new Translator(root, alphabet).translate(nonEmpty);
}

class Translator {
  private readonly slots = [0];
  private readonly captures = new Map<number, RegexNode>();
  /** The groups that are certainly set at the place being written. */
  private known = new Set<number>();
  private used = 0;
  private behind = false;
  private ignoreCase = false;

  constructor(
    private readonly root: RegexNode,
    private readonly alphabet: Alphabet,
  ) {}

  translate(nonEmpty: boolean): Translation {
    const rest = nonEmpty ? ++this.used : 0;
    const pattern = this.write(this.root);
    const source = nonEmpty ? `(?=([^]*))${pattern}(?!\\${rest}${END})` : pattern;
    return { source, ignoreCase: this.ignoreCase, slots: this.slots };
  }

  private write(node: RegexNode): string {
    switch (node.type) {
      case 'character': {
        const { code, flags } = node;
        if (!flags.ignoreCase) return writeCode(code);
        return this.write({ type: 'set', negated: false, ranges: [[code, code]], categories: [], flags });
      }
      case 'set':
        return writeSet(node, this.alphabet);
      case 'position':
        return this.position(node.at, node.flags);
      case 'sequence':
        return node.items.map((item) => this.write(item)).join('');
      case 'choice':
        return `(?:${node.items.map((item) => this.optional(item)).join('|')})`;
      case 'capture': {
        this.slots[node.group] = ++this.used;
        this.captures.set(node.group, node.body);
        const body = this.write(node.body);
        this.known.add(node.group);
        return `(${body})`;
      }
      case 'look': {
        const outer = this.behind;
        this.behind = node.operator.startsWith('<');
        const body = node.operator.endsWith('!') ? this.optional(node.body) : this.write(node.body);
        this.behind = outer;
        return `(?${node.operator}${body})`;
      }
      case 'atomic':
        return this.atomic(node.body);
      case 'repeat':
        return node.mode === 'possessive' ? this.possessive(node) : this.repeat(node);
      case 'backreference':
        return this.backreference(node.group, node.flags);
    }
  }

  private optional(node: RegexNode): string {
    const before = new Set(this.known);
    const written = this.write(node);
    this.known = before;
    return written;
  }

  // JavaScript's own anchors also end a line at U+2028, and its `\b` knows ASCII only.
  private position(at: string, flags: Flags): string {
    if (at === 'A' || (at === '^' && !flags.multiline)) return '^';
    if (at === 'Z') return '$';
    if (at === '^') return '(?<![^\\n])';
    if (at === '$') return flags.multiline ? '(?![^\\n])' : '(?=\\n?$)';
    const notInEmptyText = at === 'B' ? '(?!^$)' : '';
    const word = `[${writeCategory('w', flags, this.alphabet)}]`;
    if (word === '[\\w]') return `\\${at}${notInEmptyText}`;
    const [afterWord, afterOther] = at === 'b' ? ['!', '='] : ['=', '!'];
    return `(?:(?<=${word})(?${afterWord}${word})|(?<!${word})(?${afterOther}${word}))${notInEmptyText}`;
  }

  private atomic(body: RegexNode): string {
    if (this.behind) throw new RegexError('an atomic group or possessive repeat in a lookbehind is not supported');
    const slot = ++this.used;
    return `(?=(${this.write(body)}))(?:\\${slot})`;
  }

  // Python gives up neither a round nor anything inside one.
  private possessive(node: Repeat): string {
    const simple = node.body.type === 'character' || node.body.type === 'set';
    return this.atomic({ ...node, mode: 'greedy', body: simple ? node.body : { type: 'atomic', body: node.body } });
  }

  private repeat({ body, min, max, mode }: Repeat): string {
    const simple = body.type === 'character' || body.type === 'set';
    if (!simple && max > 1) refuseUnlikeLoop(body);
    const written = min === 0 && !simple ? this.optional(body) : this.write(body);
    // JavaScript's `?` refuses to match nothing, which would leave a group unset that Python leaves empty.
    if (min === 0 && max === 1 && canBeEmpty(body)) return mode === 'lazy' ? `(?:|${written})` : `(?:${written}|)`;
    return `${simple ? written : `(?:${written})`}{${min},${max === Infinity ? '' : max}}${mode === 'lazy' ? '?' : ''}`;
  }

  private backreference(group: number, flags: Flags): string {
    if (flags.ignoreCase) this.useNativeCase();
    const reference = `(?:\\${this.slots[group]})`;
    if (this.known.has(group)) return reference;
    // An unset group matches nothing in JavaScript and fails in Python. At the text's end only an unset one matches.
    if (!canBeEmpty(this.captures.get(group)!)) return `(?!(?=([^]*))(?:\\${++this.used})${reference})${reference}`;
    throw new RegexError('a backreference to a group that may be both unset and empty is not supported');
  }

  private useNativeCase(): void {
    if (contains(this.root, (node) => 'flags' in node && (!node.flags.ignoreCase || node.flags.ascii))) {
      throw new RegexError('a backreference that ignores case is supported only under a plain leading (?i)');
    }
    this.ignoreCase = true;
  }
}

/** JavaScript forgets groups on each round of a loop and skips a round that matches nothing; Python does neither. */
function refuseUnlikeLoop(body: RegexNode): void {
  const certain = canBeEmpty(body) ? [] : alwaysSet(body);
  if (contains(body, (node) => node.type === 'capture' && !certain.includes(node.group))) {
    throw new RegexError('a repeated group that may be skipped or empty in a round is not supported; use (?:…) there');
  }
  if (mayPreferEmpty(body)) throw new RegexError('a repeat of something that first matches nothing is not supported');
}
