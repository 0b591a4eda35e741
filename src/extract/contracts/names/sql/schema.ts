// The tables that a project's migrations, schema files, statements and models build.
import { groupBy, remember, unique } from '../../../../text/collections.js';
import type { Name } from '../space.js';
import { squashed, type Change, type Model, type SqlFacts, type Written } from './facts.js';
import { LEADS_MIGRATIONS, MIGRATION, UNDOES } from './marks.js';

/** A table as one history leaves it. A project may keep one for each database that it runs on. */
export interface Table extends Name {
  /** By their names in lower case. */
  columns: Map<string, Name>;
  /** The columns that it had once. */
  gone: Set<string>;
  /** Squashed words that may be columns too. */
  maybe: Set<string>;
  /** It may have any column. */
  isOpen?: boolean;
  /** It is created elsewhere, and only changed here. */
  isPartial?: boolean;
  /** Its columns may be spelled otherwise in the database, and some may be none. */
  isSketch?: boolean;
}

type File = [path: string, facts: SqlFacts];

export class Schema {
  /** The tables that a history has dropped or renamed. */
  readonly gone = new Set<string>();
  readonly types: Name[] = [];
  private readonly tables = new Map<string, Table[]>();
  /** The names of the tables that any history creates. */
  private readonly created: string[];
  private readonly models: Map<string, (Model & { path: string })[]>;

  constructor(files: File[]) {
    const forward = files.filter(([path, { changes }]) => changes.length > 0 && !UNDOES.test(path));
    this.created = unique(
      forward.flatMap(([, { changes }]) => changes.flatMap((each) => (each.kind === 'create' ? each.table : []))),
    );
    for (const history of groupBy(forward, ([path]) => historyOf(path)).values()) this.play(history);
    const models = files.flatMap(([path, facts]) => facts.models.map((model) => ({ ...model, path })));
    this.models = groupBy(models, ({ name }) => name);
    const isMigrated = files.some(([, { migratesModels }]) => migratesModels);
    // Where only migrations make a table, its model must follow them.
    const defining = models.filter(({ table }) => table && (isMigrated || !this.tables.has(keyOf(table, ''))));
    for (const model of defining) this.addModel(model, isMigrated);
  }

  /** Every version of a table, as the file at `from` names it. */
  versionsOf(table: string, from: string): Table[] {
    const versions = this.tables.get(keyOf(table, from)) ?? [];
    return LEADS_MIGRATIONS.test(from) ? versions.filter(({ path }) => !LEADS_MIGRATIONS.test(path)) : versions;
  }

  modelsNamed(name: string): (Model & { path: string })[] {
    return this.models.get(name) ?? [];
  }

  all(): Table[] {
    return unique([...this.tables.values()].flat());
  }

  private play(history: File[]): void {
    const tables = new Map<string, Table>();
    // Where the order is not known, whatever a table had at any time counts.
    const isOrdered =
      history.every(([path]) => versionOf(path).length > 0) ||
      (history.length === 1 && history.every(([path]) => path.endsWith('.sql') || MIGRATION.test(path)));
    const steps = history
      .toSorted(([a], [b]) => byVersion(a, b))
      .flatMap(([path, { changes }]) => changes.map((change) => ({ path, change })));
    const rank = ({ change }: { change: Change }): number => Number(!isOrdered && change.kind !== 'create');
    for (const { path, change } of steps.sort((a, b) => rank(a) - rank(b))) this.apply(change, path, tables, isOrdered);
    for (const [key, table] of tables) {
      // Without its schema's name, a table may be that of any schema.
      for (const each of unique([key, key.replace(/^\w+\.(?=\w+$)/, '')]))
        remember(this.tables, each, () => []).push(table);
    }
  }

  private apply(change: Change, path: string, tables: Map<string, Table>, isOrdered: boolean): void {
    if (change.kind === 'type') return void this.types.push({ name: change.name, path, line: change.line });
    if (change.kind === 'mention') {
      // It may change a table that another history creates.
      for (const name of this.created.filter((each) => change.quoted.some(({ name }) => name === each))) {
        if (!this.gone.has(keyOf(name, path)))
          remember(tables, keyOf(name, path), () => ({ ...emptyTable(name, path, 1), isPartial: true }));
      }
      return mention(change, path, [...tables.values()]);
    }
    if (change.table === '') return;
    const key = keyOf(change.table, path);
    if (change.kind === 'drop' && !change.column) {
      if (isOrdered && tables.delete(key)) this.gone.add(key);
      return;
    }
    const line = change.kind === 'drop' ? 1 : change.line;
    const table = remember(tables, key, () => ({ ...emptyTable(change.table, path, line), isPartial: true }));
    if (change.kind === 'create' || change.kind === 'add') {
      for (const column of change.columns) addColumn(table, column, path);
      table.isOpen ||= change.isOpen;
      if (change.kind === 'create' && table.isPartial) Object.assign(table, { path, line });
      if (change.kind === 'create')
        Object.assign(table, { isPartial: false, isSketch: table.isSketch || change.isSketch });
    } else if (change.column) {
      if (isOrdered) dropColumn(table, change.column);
      if (change.kind === 'rename') addColumn(table, { name: change.to, line }, path);
    } else if (change.kind === 'rename' && change.to !== '') {
      const renamed = (!isOrdered && tables.get(keyOf(change.to, path))) || emptyTable(change.to, path, line);
      for (const column of table.columns.values())
        addColumn(renamed, { ...column, name: ownName(column) }, column.path);
      const { gone, maybe, isSketch } = table;
      tables.set(keyOf(change.to, path), {
        ...renamed,
        gone,
        maybe,
        isSketch,
        isOpen: renamed.isOpen || table.isOpen || table.isPartial,
      });
      if (isOrdered && tables.delete(key)) this.gone.add(key);
    }
  }

  private addModel(model: Model & { path: string }, isMigrated: boolean): void {
    const table = { ...emptyTable(model.table!, model.path, model.line), isSketch: true, isPartial: !isMigrated };
    const seen = new Set<Model>();
    const take = (each: Model & { path: string }): void => {
      if (seen.has(each)) return;
      seen.add(each);
      for (const column of each.columns) addColumn(table, column, each.path);
      for (const embedded of each.embeds.map((name) => this.modelsNamed(name))) {
        table.isOpen ||= embedded.length === 0;
        embedded.forEach(take);
      }
    };
    take(model);
    remember(this.tables, keyOf(model.table!, ''), () => []).push(table);
  }
}

export function keyOf(table: string, path: string): string {
  return table.startsWith('{') ? `${path}\0${table}` : table.toLowerCase();
}

/** Without its table. */
export function ownName({ name }: Name): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

function emptyTable(name: string, path: string, line: number): Table {
  return { name, path, line, columns: new Map(), gone: new Set(), maybe: new Set() };
}

function addColumn(table: Table, { name, line }: Written, path: string): void {
  table.columns.set(name.toLowerCase(), { name: `${table.name}.${name}`, path, line });
  table.gone.delete(name.toLowerCase());
}

function dropColumn(table: Table, name: string): void {
  table.columns.delete(name.toLowerCase());
  table.maybe.delete(squashed(name));
  table.gone.add(name.toLowerCase());
}

function mention({ words, quoted }: Change & { kind: 'mention' }, path: string, tables: Table[]): void {
  const named = new Set(words);
  for (const table of tables) {
    const name = squashed(table.name);
    if (!named.has(name) && (table.isSketch || !named.has(name.replace(/s$/, '')))) continue;
    for (const word of words) table.maybe.add(word);
    // What the file that creates it quotes stands for its columns in messages.
    if (table.isSketch && table.path === path) {
      const next =
        tables.find((each) => each.isSketch && each.path === path && each.line > table.line)?.line ?? Infinity;
      for (const each of quoted.filter(({ line }) => line > table.line && line < next)) {
        if (!table.columns.has(each.name.toLowerCase())) addColumn(table, each, path);
      }
    }
  }
}

/** A folder of migrations is one history, and any other file its own. */
function historyOf(path: string): string {
  const parts = path.split('/');
  const numbered = parts.findIndex(
    (part, index) =>
      VERSION.test(part) && (index === parts.length - 1 || MIGRATION.test(parts.slice(0, index).join('/'))),
  );
  if (numbered >= 0) return parts.slice(0, numbered).join('/');
  const folder = parts.slice(0, -1).join('/');
  return MIGRATION.test(folder) ? folder : path;
}

/** `0012`, `V1_2`, `2024_01_31_120000`, `20240131T120000`; not a hash that starts with digits. */
const VERSION = /^(?:[Vv]|m|Version)?(\d+(?:[._T-]\d+)*)(?=[._-]|$)/;

function versionOf(path: string): number[] {
  const parts = path.slice(historyOf(path).length).split('/');
  return parts.flatMap((part) => VERSION.exec(part)?.[1]!.split(/\D/).map(Number) ?? []);
}

function byVersion(a: string, b: string): number {
  const [first, second] = [versionOf(a), versionOf(b)];
  const index = first.findIndex((each, at) => each !== second[at]);
  return index < 0 ? first.length - second.length : first[index]! - (second[index] ?? -1);
}
