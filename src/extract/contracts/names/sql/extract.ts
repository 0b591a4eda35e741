import { extensionOf, familyOf } from '../../../languages/index.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import { stringsIn, type WrittenString } from '../../../syntax/strings.js';
import { readBuilders } from './builders.js';
import { entitiesIn } from './entities.js';
import type { SqlFacts } from './facts.js';
import { readGorm } from './gorm.js';
import { MAY_MAP, SNAPSHOT } from './marks.js';
import { changesInCode, mentionIn, withoutUndoing } from './migration-code.js';
import { loadParser } from './parser.js';
import { readSnapshot } from './snapshots.js';
import { readSqlx, rowTypeOf } from './sqlx.js';
import { holdsSql, readSql } from './statements.js';

/** In these a query may name variables as it names columns. */
const HAS_PROGRAM = /\b(CREATE\s+(OR\s+REPLACE\s+)?(FUNCTION|PROCEDURE|TRIGGER)|DECLARE|DO\s+\$)/i;
const UNDOING_PART = /^--\s*(\+goose|\+migrate|migrate:|\/\/@)\s*(down|undo)\b[^]*/im;
const LOOSE_JOIN = /^\s*(\$\{\})?\s*((LEFT|RIGHT|INNER|OUTER|CROSS|FULL)\s+)*JOIN\s/i;
/** A word in capitals that is no keyword. It is a hole where the code gives it to a function that replaces text. */
const PLACEHOLDER = /\b[A-Z\d]*_[A-Z\d_]+\b/g;
const REPLACES = /replace\w*\(([\w.$]+,)?\s*$/i;

export async function extract(file: SourceFile): Promise<SqlFacts> {
  const { path, text } = file;
  const facts: SqlFacts = { changes: [], queries: [], unread: [], models: [], types: [] };
  if (SNAPSHOT.test(path)) return { ...facts, ...readSnapshot(path, text) };
  if (/^(xml|ya?ml)$/.test(extensionOf(path))) return { ...facts, changes: [mentionIn(text, [])] };
  if (extensionOf(path) === 'sql') {
    readSql(text.replace(UNDOING_PART, ''), 1, { isMigration: HAS_PROGRAM.test(text) }, await loadParser(), facts);
    return facts;
  }

  const code = withoutUndoing(text);
  const strings = (await stringsIn(file)).filter(({ start }) => code[start] === text[start]);
  await readStrings(strings, facts);
  facts.changes = changesInCode(code, strings, facts.changes);
  await readBuilders(file, strings, facts);
  if (MAY_MAP.test(text)) facts.queries.push(...entitiesIn(text));
  if (familyOf(path) === 'go') await readGorm(file, facts);
  if (familyOf(path) === 'rust') await readSqlx(file, strings, facts);
  return facts;
}

async function readStrings(strings: WrittenString[], facts: SqlFacts): Promise<void> {
  const hasLooseJoins = strings.some(({ text }) => LOOSE_JOIN.test(text));
  const placeholders = new Set(strings.filter(({ before }) => REPLACES.test(before)).map(({ text }) => text));
  for (const string of strings.filter(({ text }) => holdsSql(text))) {
    const { line } = string;
    const text = string.text.replace(PLACEHOLDER, (word) => (placeholders.has(word) ? '${}' : word));
    const before = facts.queries.length;
    readSql(text, line, { hasLooseJoins, isMigration: HAS_PROGRAM.test(text) }, await loadParser(), facts);
    const [query, into] = [facts.queries[before], rowTypeOf(string)];
    if (query && into) query.into = { name: into, line };
  }
}
