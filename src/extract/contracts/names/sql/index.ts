// Tables and columns in queries, against the schema that the migrations build.
import { posix } from 'node:path';
import { groupBy, sortedUnique, unique } from '../../../../text/collections.js';
import { isWithin } from '../../../../tree/globs.js';
import { extensionOf, familyOf } from '../../../languages/index.js';
import { factsOfEach, literal, type Space, type Use } from '../space.js';
import type { SqlFacts } from './facts.js';
import { LEADS_MIGRATIONS, MAY_DEFINE, MAY_HOLD_SQL, MAY_MAP, MIGRATION, SNAPSHOT } from './marks.js';
import { usesIn } from './resolve.js';
import { Schema } from './schema.js';

const NOT_OURS =
  /(^|\/)(node_modules|vendor|third[-_]?party|_*tests?([_-]\w*|data)?|fixtures?|examples?|docs?|e2e)\/|[._-](test|spec)\.\w+$/i;
const TESTS = ['*[._]test.*', '*.spec.*', '*/test/*', '*/test[sd-]*/*'];
/** A file in which this share of the columns is missing talks to another database with tables of the same names. */
const FOREIGN_SHARE = 0.25;

export const space: Space = {
  noun: 'SQL name',
  spelling: (name) => name.slice(name.lastIndexOf('.') + 1),

  async lookUp({ defined, used }, facts) {
    const isWanted = (text: string, path: string): boolean =>
      extensionOf(path) === 'sql' || SNAPSHOT.test(path) || MIGRATION.test(path) || MAY_HOLD_SQL.test(text);
    const files = await factsOfEach('sql', unique([...defined, ...used]), facts, isWanted);
    const schema = new Schema(files);
    const isUser = new Set(used);
    const users = files.filter(([path, own]) => isUser.has(path) && isCurrent(path, own));
    return {
      definitions: [...schema.all().flatMap((table) => [table, ...table.columns.values()]), ...schema.types],
      uses: users.flatMap(([path, own]) => [
        ...unlessForeign(usesIn(own.queries, path, schema)),
        ...typeUses(path, own, schema),
      ]),
      unread: files.flatMap(([path, own]) =>
        own.changes.length > 0 || isCurrent(path, own) ? own.unread.map((line) => ({ path, line })) : [],
      ),
    };
  },

  async pairings(repository) {
    const isCode = (path: string): boolean => familyOf(path) !== undefined;
    const ours = repository.all.filter((path) => !NOT_OURS.test(path));
    const isInMigrations = (path: string): boolean => MIGRATION.test(posix.dirname(path));
    const stepFiles = ours.filter(
      (path) => isInMigrations(path) && (isCode(path) || /\.(xml|ya?ml)$/.test(path)) && !path.endsWith('.rb'),
    );
    const sql = ours.filter((path) => extensionOf(path) === 'sql');
    const ddl = await repository.having(sql, /\b(CREATE|ALTER)\s+(\w+\s+)?TABLE\b/i);
    const code = repository.paths.filter((path) => isCode(path) && !isInMigrations(path) && !SNAPSHOT.test(path));
    const steps = await repository.having(
      stepFiles,
      /table|Schema::|AutoMigrate|column|migrations\.\w+(Model|Field)\(/i,
    );
    const schemas = [...ddl, ...ours.filter((path) => SNAPSHOT.test(path))];
    const embedded = await repository.having(code, MAY_DEFINE);
    if (schemas.length + steps.length + embedded.length === 0) return [];

    // Whole programs, so that a query in a file to come is read too.
    const asking = new Set(
      await repository.having(
        code,
        /\b(SELECT|UPDATE|INSERT|DELETE)\s[^]*?\b(FROM|SET|INTO)\b|["'`]\s*select\s[^"'`]*\bfrom\b|(\.|->)([wW]here|eq)\(\s*['"`]/,
      ),
    );
    for (const path of await repository.having(code, MAY_MAP)) asking.add(path);
    const isAsking = (files: readonly string[]): boolean =>
      files.some((path) => asking.has(path) || embedded.includes(path));
    const programs = repository.components.map(({ files }) => files);
    const isCodeFile = new Set(code);
    const queries = repository.paths.filter(
      (path) => extensionOf(path) === 'sql' && !ddl.includes(path) && !MIGRATION.test(path),
    );
    const files = [
      ...programs
        .filter(isAsking)
        .flat()
        .filter((path) => isCodeFile.has(path)),
      ...queries,
      ...schemas.filter(
        (path) => LEADS_MIGRATIONS.test(path) && ddl.some((each) => isWithin(each, posix.dirname(path))),
      ),
    ];
    if (files.length === 0) return [];
    const entries = globsOf([...schemas, ...steps]);
    return [{ id: '', defined: entries.length > 0 ? { entries, exclude: TESTS } : { files }, used: { files } }];
  },
};

/** Whether a file's queries are meant for today's schema. One that changes columns may still read the old ones. */
function isCurrent(path: string, { changes }: SqlFacts): boolean {
  if (MIGRATION.test(path)) return false;
  return extensionOf(path) === 'sql'
    ? changes.length === 0
    : !changes.some((each) => each.kind === 'rename' || (each.kind === 'drop' && each.column));
}

function unlessForeign(uses: Use[]): Use[] {
  const countOf = (some: Use[]): number => unique(some.map(({ name }) => name)).length;
  const missing = countOf(uses.filter(({ state, fault }) => state === 'undefined' && !fault));
  if (missing < 3 || missing < FOREIGN_SHARE * countOf(uses)) return uses;
  return uses.map((use) => (use.state === 'undefined' ? { ...use, state: 'unsure' } : use));
}

function typeUses(path: string, { types }: SqlFacts, schema: Schema): Use[] {
  return types.map(({ name, line }) => {
    const reaches = schema.types.find((each) => each.name.toLowerCase() === name.toLowerCase());
    return {
      name,
      path,
      line,
      reaches,
      among: schema.types,
      state: reaches ? 'defined' : schema.types.length > 0 ? 'undefined' : 'unsure',
    };
  });
}

/** Each folder of migrations whole, and the other files by their folder. */
function globsOf(paths: string[]): string[] {
  const folderOf = (path: string): string => {
    const folders = path.split('/').slice(0, -1);
    const depth = folders.findIndex((folder) => MIGRATION.test(folder));
    return (
      literal(
        folders
          .slice(0, depth < 0 ? undefined : depth + 1)
          .map((each) => `${each}/`)
          .join(''),
      ) + (depth < 0 ? '' : '**/')
    );
  };
  return sortedUnique(
    [...groupBy(paths, folderOf)].flatMap(([folder, own]) =>
      own.map((path) => (path.endsWith('.rb') ? path : `${folder}*.${extensionOf(path)}`)),
    ),
  );
}
