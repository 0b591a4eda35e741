// The names of fields that a client's text reads and sets, wherever the values come from.
import type { FactStore } from '../../extract/project/fact-store.js';
import { emptyIfUnreadable } from '../../extract/project/reads.js';
import { groupBy, remember } from '../../text/collections.js';
import type { Place } from '../../text/errors.js';
import { spansOf } from '../../text/positions.js';

/** The names that one file reads of one variable, each with its first place. */
export type Holder = Map<string, Place>;

/** Each name with its first place in each file. */
export interface Spellings {
  /** `order.total`, `order['total']`. */
  read: Map<string, Place[]>;
  /** `{ unitPrice: 1 }`, `order.unitPrice = 1`. Of several words only. */
  set: Map<string, Place[]>;
  /** `{ unitPrice }`, which may take a field or give one. Of several words only. */
  listed: Map<string, Place[]>;
  holders: Holder[];
}

type Lines = [name: string, line: number][];

/** It can match a name in only one way. Were each capital a place to split it, a long one would never be done with. */
const COMPOUND = String.raw`[a-z][a-z\d]*(?:_[a-z\d]|[A-Z])[A-Za-z\d]*(?:_[a-z\d][A-Za-z\d]*)*`;
const READ = /(?:[\w)\]?!]\.|\[['"])(?=([a-z]\w*)\b(?!(?:['"]\])?\s*(?:\(|=[^=])))/g;
const SET = new RegExp(
  String.raw`(?=[a-z])(?<=(?:^|[{,])\s*['"]?)(${COMPOUND})(?=['"]?\??\s*:)|(?<=\w\.)(${COMPOUND})(?=\s*=[^=])`,
  'gm',
);
const LISTED = new RegExp(String.raw`[{,]\s*(${COMPOUND})(?=\s*[,}])`, 'g');
const HELD = /(?<![\w$])([\w$]+)(?:\.value|\(\))?(?=[?!]?\.(?!(?:value|length)\b)(\w+)\b(?!\s*(?:\(|=[^=>])))/g;
/** These hold the client's own things. */
const NO_HOLDER = /^(this|props|\$?props|state|window|document|styles?|classes|config|options|env|e|event|[A-Z]\w*)$/;

export async function spellingsOf(paths: string[], facts: FactStore): Promise<Spellings> {
  const files = await facts.ofEach(paths, 'fields spelled', async (path) =>
    spelledIn(await facts.tree.source(path).catch(emptyIfUnreadable)),
  );
  const all: Spellings = { read: new Map(), set: new Map(), listed: new Map(), holders: [] };
  for (const [index, file] of files.entries()) {
    const path = paths[index]!;
    for (const how of ['read', 'set', 'listed'] as const)
      for (const [name, line] of file[how]) remember(all[how], name, () => []).push({ path, line });
    all.holders.push(...file.holders.map((names) => new Map(names.map(([name, line]) => [name, { path, line }]))));
  }
  return all;
}

function spelledIn(text: string): Record<'read' | 'set' | 'listed', Lines> & { holders: Lines[] } {
  const spanAt = spansOf(text);
  /** The name is a match's last group, and stands on the line where the match ends. */
  const linesOf = (matches: RegExpExecArray[]): Lines => {
    const first = new Map(matches.reverse().map((each) => [each[2] ?? each[1]!, each.index + each[0].length]));
    return [...first].map(([name, offset]) => [name, spanAt(offset, offset).line]);
  };
  const held = [...text.matchAll(HELD)].filter(({ 1: holder }) => !NO_HOLDER.test(holder!));
  return {
    read: linesOf([...text.matchAll(READ)]),
    set: linesOf([...text.matchAll(SET)]),
    listed: linesOf([...text.matchAll(LISTED)]),
    holders: [...groupBy(held, (match) => match[1]).values()].map(linesOf).filter(({ length }) => length > 1),
  };
}
