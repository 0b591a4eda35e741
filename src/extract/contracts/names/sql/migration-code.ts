// Migrations that are written with a schema builder: Knex, Kysely, Sequelize, Laravel, Alembic, Django, Entity Framework.
// Each spells its columns in its own way, so a table is only sketched: it may have any word of its migrations.
import { unique } from '../../../../text/collections.js';
import type { WrittenString } from '../../../syntax/strings.js';
import { squashed, type Change } from './facts.js';

/** The function that undoes a migration, up to the one that does it. */
const UNDOING =
  /(?:\b(?:function|def|async|void|const|func|fn) +|\bexports\.|^[ \t]*)(?:[dD]own|downgrade)\s*[(:=][^]*?(?=(?:\b(?:function|def|async|void|const|func|fn) +|\bexports\.|^[ \t]*)(?:[uU]p|upgrade)\s*[(:=]|(?![^]))/m;
const MAY_UNDO = /\b(?:[uU]p|upgrade)\s*[(:=]/;
/** Code that undoes in some other form, where it cannot be told from the rest. */
const STILL_UNDOES =
  /\b(rollback|down|revert|undo)\w*\s*:|\b(func|function|def|fn|void) +\w*(down|rollback|revert|undo)\w*\(/i;
const CREATES = /(\bcreate_?table(IfNotExists)?|\bSchema::create|\bnew Table|\.CreateModel)\(\s*(\{?\s*name[:=]\s*)?$/i;
const ALTERS = /(\balter_?table|\bbatch_alter_table|\bSchema::table|\bschema\s*\.table)\(\s*$/i;
const TAKES_AWAY = /\b(drop|remove|rename)_?columns?\(\s*\[?\s*$/i;
const BUILDS =
  /(create|alter|rename)_?table\(|(add|rename)_?column|\bSchema::|\bschema\s*\.table\(|\bnew Table|Migrator\(|\bmigrations\.\w+(Model|Field)\(|\.Sync2?\(/i;
/** What a builder adds without its name being written. */
const IMPLIED = ['id', 'uuid', 'ulid', 'createdat', 'updatedat', 'deletedat', 'remembertoken'];

/** The text with what undoes it blanked out. */
export function withoutUndoing(text: string): string {
  return MAY_UNDO.test(text) && /\b(table|view)\b|_?Table\b|_table\b|Schema::/i.test(text)
    ? text.replace(UNDOING, (part) => part.replace(/[^\n]/g, ' '))
    : text;
}

/** All the changes of a file, given those that it writes as SQL. */
export function changesInCode(code: string, strings: WrittenString[], written: Change[]): Change[] {
  const changes = withSketches(code, strings, written);
  return STILL_UNDOES.test(code) ? changes.flatMap(withoutLoss) : changes;
}

function withoutLoss(change: Change): Change[] {
  if (change.kind !== 'rename') return change.kind === 'drop' ? [] : [change];
  const { table, column, to, line } = change;
  return [
    column
      ? { kind: 'add', table, line, columns: [{ name: to, line }] }
      : { kind: 'add', table: to, line, columns: [] },
  ];
}

function withSketches(code: string, strings: WrittenString[], written: Change[]): Change[] {
  const isComputed = written.some((change) => change.kind === 'add' && change.table === '');
  if (!isComputed && !BUILDS.test(code)) return written;
  const created = strings
    .filter(({ before, text }) => CREATES.test(before) && /^\w+$/.test(text))
    .map(({ text: table, line }): Change => ({ kind: 'create', table, line, columns: [], isSketch: true }));
  return [...created, mentionIn(code, strings), ...written, ...removals(strings)];
}

export function mentionIn(code: string, strings: WrittenString[]): Change {
  const words = unique((code.match(/[A-Za-z]\w*/g) ?? []).map(squashed));
  const quoted = strings.filter(({ text }) => /^\w+$/.test(text)).map(({ text: name, line }) => ({ name, line }));
  // A reference to `owner` gives `owner_id`, and a polymorphic one `owner_type` too.
  const owners = [...code.matchAll(/(?:[mM]orphs|foreignIdFor|foreignUuidFor)\(\s*['"]?(?:\w*\\)*(\w+)/g)].map(
    ([, name]) => squashed(name!),
  );
  return {
    kind: 'mention',
    words: [...words, ...IMPLIED, ...owners.flatMap((each) => [`${each}id`, `${each}type`])],
    quoted,
  };
}

/** The columns that are dropped or renamed, and not named again. The table is named around the call, or in it. */
function removals(strings: WrittenString[]): Change[] {
  return strings.flatMap(({ text, before }, index): Change[] => {
    if (!TAKES_AWAY.test(before)) return [];
    const around = strings.slice(0, index).findLast((each) => ALTERS.test(each.before))?.text;
    const [table, column] = around ? [around, text] : [text, strings[index + 1]?.text];
    const isKept = strings.slice(index + (around ? 1 : 2)).some((each) => each.text === column);
    return column && !isKept ? [{ kind: 'drop', table, column }] : [];
  });
}
