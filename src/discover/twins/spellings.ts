// Where a text spells a name in a way that could travel to another program. It needs no parser, so any language will do.
import { bare } from '../../text/identifiers.js';
import { spansOf } from '../../text/positions.js';

/** A whole string or a parameter of a URL; a key or a declared field; a function's parameter; a member that is read. */
export type Role = 'string' | 'field' | 'parameter' | 'member';

export interface Spelling {
  name: string;
  role: Role;
  line: number;
  /** What a string is given to or compared with, as `type` is in `token.type == 'long'`. In its bare form. */
  key?: string;
}

/** A name in quotes may have separators, as `order.paid` and `/topic/orders` have. */
export const NAME = /(?<=["'`])\/?[A-Za-z][\w./:-]*(?=\\?["'`]|,\w)|[A-Za-z_]\w*/g;

/** Comments and imports, also those of a block that has one on each line. */
const NOT_CODE = /^\s*(\/\/|\/?\*|#(?!\[)|<!--|(import|from|use|using|package)\s)|^\t((?!return )[\w.]+ )?"[\w./-]+"$/;
/** What stands before a name in a database, which no other program sees. */
const STORED = /(column\w*\s*[=(]\s*(name\s*=\s*)?|[@[](Index|Table)\(.*|\b(db|bson|xorm):)["']$/i;
const KEY = /\b(\w+)['"\])]* *(?:[=!]==?|=>|[=:]) *["'`]$/;
const STATEMENT = /\b(const|let|var|val|mut|return|await|new|class|struct|enum|interface|type|in|of|case|as|else) $/;

export function spellingsIn(text: string, isWanted: (name: string) => boolean = () => true): Spelling[] {
  const spanAt = spansOf(text);
  return [...text.matchAll(NAME)].flatMap(({ 0: name, index }) => {
    if (!isWanted(name)) return [];
    const before = text.slice(text.lastIndexOf('\n', index) + 1, index);
    const after = /.*/.exec(text.slice(index + name.length, index + name.length + 80))![0];
    const role = NOT_CODE.test(before + name + after) ? undefined : roleOf(before.slice(-120), name, after);
    const key = role === 'string' ? keyOf(before, text.slice(Math.max(0, index - 2000), index)) : undefined;
    return role ? { name, role, line: spanAt(index, index).line, ...(key && { key: bare(key) }) } : [];
  });
}

function keyOf(before: string, above: string): string | undefined {
  if (!/\bcase ["']$/.test(before)) return KEY.exec(before.slice(-80))?.[1];
  return /^switch\b.*?(\w+)\W*\{/.exec(above.slice(above.lastIndexOf('switch')))?.[1];
}

function roleOf(before: string, name: string, after: string): Role | undefined {
  if (STORED.test(before)) return undefined;
  if (/["'`]$/.test(before) && /^(\\?["'`]|,\w)/.test(after)) return 'string';
  if (/\S[?&]$/.test(before) && after.startsWith('=')) return 'string';
  // A function is not sent anywhere.
  if (/^\s*(<[^=]*>)?\(/.test(after) || /^\s*[:=]\s*(async\b|function\b|\([^()]*\)\s*=>)/.test(after)) return undefined;
  if (/([^.]\.|->|::)$/.test(before)) return /\b(this|self)(\.|->)$/.test(before) ? undefined : 'member';
  if (STATEMENT.test(before) || before.endsWith('$')) return undefined;
  const isKey = /^[?!]?:(?![:=])/.test(after) || /[\s([]:$/.test(before);
  const isListed = /(^|[{,])\s*$/.test(before) && /^\s*(,|\}|$)/.test(after) && !/\([^{]*$/.test(before);
  // `private String name;`, `int Count { get; }`, `record Van(int seats)`.
  const isTyped = /[\w>\]?] $/.test(before) && /^\s*(;|,|\)|\{ get)/.test(after);
  // With a first value, it is no local variable only as a parameter or after a modifier.
  const hasDefault = /(?:[(,]|\b(?:public|private|protected)\b.*) ?[\w.<>[\]?]+ $/.test(before) && /^ = /.test(after);
  const isAssigned = /^\s+$/.test(before) && /^ = (\w+\.)?\w*Field\(/.test(after);
  // A field of a schema, as in `  dueDate DateTime?`.
  const isInSchema = /^\s+$/.test(before) && /^ +(String|Int|BigInt|Float|Decimal|Boolean|DateTime|Json)\b/.test(after);
  if (!(isInSchema || isKey || isListed || isTyped || hasDefault || isAssigned) || name.startsWith('_'))
    return undefined;
  return /^[^{}]*[(,][^{}]*$/.test(before) && !isListed ? 'parameter' : 'field';
}
