// Where a server's text spells the names and tags that its client relies on. It needs no parser, so any language will do.
import { wordsOf } from '../../../text/case.js';
import { remember, unique } from '../../../text/collections.js';
import type { Place } from '../../../text/errors.js';
import { bare } from '../../../text/identifiers.js';
import { nearest } from '../../../text/nearest.js';
import type { FactStore } from '../../project/fact-store.js';

export interface Wanted {
  value: string;
  /** The field that holds it, unless it is the name of an event or a command. */
  field?: string;
}

export interface Spelling {
  /** Every string that is the value. */
  literals: Place[];
  /** The first of them that is not just a common word in passing. */
  asTag?: Place;
  /** How many capitalised names there are from which a serialiser, or a package that is not read, may make the value. */
  namesakes: number;
  /** Where there is no literal: a tag that is like it, and that the client does not know. */
  instead?: { value: string; at: Place };
}

interface Literal {
  value: string;
  at: Place;
  /** What stands before it on its line. */
  before: string;
  /** The plain name of the enum that it stands in. */
  within?: string;
}

/** Also the inside of a string that is JSON or a frame of server-sent events. */
const LITERAL = /(["'`](?!event:)|\bevent: ?)(\w[\w.:/ -]{0,79})(?=\\?["'`]|\\n|$)/g;
const COMMENT = /^\s*(\/\/|\/?\*|#(?!\[|define))/;
const ENUM = /\b(?:enum(?: class)?|class(?=.*Enum\))) (\w+)/;
/** One that is given a string, or that stands under an attribute which gives it one, has its value spelled. */
const NAME = /\b(?=[A-Z])(?<!["']\)?\]?\s{0,40})[A-Z]\w*\b(?!\s*(?:\(|(?::[^=\n]{1,20}|\w+ )?=)\s*["'])/g;
const SENDING = /(send|emit|publish|broadcast|dispatch|notify|event|\.name)\w*\(([^()]*,)?\s*["'`]$|\bevent: ?$/i;

export async function spellingsOf(store: FactStore, paths: readonly string[], wanted: Wanted[]): Promise<Spelling[]> {
  const literals = new Map<string, Literal[]>();
  const namesakes = new Map(wanted.map(({ value }) => [bare(value), 0]));
  const files = await store.ofEach(paths, 'spellings', async (path) => {
    const text = await store.tree.source(path);
    // One text is quicker to store and to search than many short ones.
    return { literals: [...literalsIn(path, text)], names: (text.match(NAME) ?? []).map(bare).join(' ') };
  });
  const namesake = new RegExp(`\\b(?:${[...namesakes.keys()].filter(Boolean).join('|')})\\b`, 'g');
  for (const file of files) {
    for (const literal of file.literals) remember(literals, literal.value, () => []).push(literal);
    for (const name of file.names.match(namesake) ?? []) if (name) namesakes.set(name, namesakes.get(name)! + 1);
  }
  const known = new Set(wanted.map(({ value }) => value));
  const all = [...literals.values()].flat();
  return wanted.map(({ value, field }) => {
    // An enum that is named after the field lists its values, and the same word elsewhere means something else.
    const listed = field && wordsOf(field).length > 1 ? all.filter(({ within }) => within?.includes(bare(field))) : [];
    const own = (listed.length > 0 ? listed : (literals.get(value) ?? [])).filter((each) => each.value === value);
    const asTag = own.find((each) => listed.length > 0 || wordsOf(value).length > 1 || isTag(each, field));
    const siblings = wanted.flatMap((each) => (each.field === field && literals.get(each.value)) || []);
    const others = own.length > 0 ? [] : listed.length > 0 ? listed : tagsBeside(siblings, all, field);
    const spare = others.filter((each) => !known.has(each.value));
    const alike = standInFor(value, unique(spare.map((each) => each.value)));
    const instead = spare.find((each) => each.value === alike);
    return {
      literals: own.map(({ at }) => at),
      asTag: asTag?.at,
      namesakes: namesakes.get(bare(value))!,
      instead: instead && { value: instead.value, at: instead.at },
    };
  });
}

/** Of the names that the client does not know, the one that is `name` misspelt, or with one of its words changed. */
export function standInFor(name: string, spare: string[]): string | undefined {
  const words = wordsOf(name);
  const asLong = spare.filter((each) => wordsOf(each).length === words.length);
  const changed = asLong.filter((each) => wordsOf(each).filter((word, index) => word !== words[index]).length === 1);
  return nearest(name, asLong, 1)[0] ?? (words.length > 1 && changed.length === 1 ? changed[0] : undefined);
}

/** The tags in the files that have the field's other values, if any does. */
function tagsBeside(siblings: Literal[], all: Literal[], field?: string): Literal[] {
  const homes = new Set(siblings.filter((each) => isTag(each, field)).map(({ at }) => at.path));
  return all.filter((each) => (homes.size === 0 || homes.has(each.at.path)) && isTag(each, field));
}

function* literalsIn(path: string, text: string): Generator<Literal> {
  let within: string | undefined;
  for (const [index, line] of text.split(/\r?\n/).entries()) {
    if (COMMENT.test(line)) continue;
    const declared = ENUM.exec(line)?.[1];
    if (declared || /^\S/.test(line)) within = declared && bare(declared);
    for (const { 1: opening, 2: value, index: start } of line.matchAll(LITERAL)) {
      const before = line.slice(Math.max(0, start - 80), start) + opening;
      yield { value: value!, at: { path, line: index + 1 }, before, within };
    }
  }
}

/** It is given to the field, to a constant that is named after it, or to a call that sends. */
function isTag({ value, before }: Literal, field?: string): boolean {
  const target = /(\w+)[\\"'\] ]*(?::?==?|=>|:|\(|,|: [&'\w ]+=)[\s\\]*["'`]$/.exec(before)?.[1] ?? '';
  const isNamed =
    bare(target) === bare(field ?? 'event') || (/^[A-Z]/.test(target) && bare(target).includes(bare(value)));
  return isNamed || SENDING.test(before);
}
