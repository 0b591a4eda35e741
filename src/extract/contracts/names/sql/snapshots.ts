// Schemas that are written whole, in a language of their own: Prisma's, and Rails' schema.rb.
import { spansOf } from '../../../../text/positions.js';
import { emptyQuery, type Change, type Query, type SqlFacts, type Written } from './facts.js';
import { LEADS_MIGRATIONS } from './marks.js';

type Creation = Extract<Change, { kind: 'create' }>;

export function readSnapshot(path: string, text: string): Pick<SqlFacts, 'changes' | 'queries'> {
  const spanAt = spansOf(text);
  const lineAt = (offset: number): number => spanAt(offset, offset).line;
  if (!LEADS_MIGRATIONS.test(path)) return { changes: railsTables(text, lineAt), queries: [] };
  const changes = prismaTables(
    text.replace(/(?<=^|\s)\/\/.*/gm, (comment) => ' '.repeat(comment.length)),
    lineAt,
  );
  // The client that is generated from it asks for each of its columns.
  const queries = changes.map(({ table, line, columns }): Query => ({
    ...emptyQuery(),
    isBuilt: true,
    maps: table,
    sources: [{ alias: '', table, line }],
    columns,
  }));
  return { changes, queries };
}

function prismaTables(text: string, lineAt: (offset: number) => number): Creation[] {
  const blocks = [...text.matchAll(/^[ \t]*(?:model|view)\s+(\w+)\s*\{([^]*?)^\s*\}/gm)];
  const models = new Set(blocks.map(([, name]) => name));
  return blocks.map(({ 0: block, 1: model, 2: body, index }): Creation => {
    const columns = [...block.matchAll(/^[ \t]*(\w+)[ \t]+(\w+)(?![ \t]*\{)\b(.*)/gm)].flatMap(
      ({ 1: field, 2: type, 3: rest, index: at }) => {
        // A relation is no column.
        if (at === 0 || models.has(type) || rest!.includes('@relation')) return [];
        return { name: /@map\((?:name: *)?"([^"]+)"/.exec(rest!)?.[1] ?? field!, line: lineAt(index + at) };
      },
    );
    const table = /@@map\((?:name: *)?"([^"]+)"/.exec(body!)?.[1] ?? model!;
    return { kind: 'create', table, line: lineAt(index), columns };
  });
}

function railsTables(text: string, lineAt: (offset: number) => number): Change[] {
  // Scenic's views have columns that only their SQL tells.
  const views = [...text.matchAll(/create_view "([^"]+)"/g)].map(({ 1: table, index }): Change => ({
    kind: 'create',
    table: table!,
    line: lineAt(index),
    columns: [],
    isOpen: true,
  }));
  const tables = [...text.matchAll(/create_table "([^"]+)"(.*)[^]*?^\s*end$/gm)].map(
    ({ 0: block, 1: table, 2: options, index }): Change => {
      const line = lineAt(index);
      const key: Written[] = /\bid: false|primary_key: \[/.test(options!)
        ? []
        : [{ name: /primary_key: "(\w+)"/.exec(options!)?.[1] ?? 'id', line }];
      const columns = [...block.matchAll(/\bt\.(?!index|check_|exclusion_|unique_)\w+ "([^"]+)"/g)].map((each) => ({
        name: each[1]!,
        line: lineAt(index + each.index),
      }));
      return { kind: 'create', table: table!, line, columns: [...key, ...columns] };
    },
  );
  return [...tables, ...views];
}
