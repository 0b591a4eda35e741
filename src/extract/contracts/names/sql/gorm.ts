// GORM's models as tables, and the model that a chain of its calls is about.
import { snakeCase } from '../../../../text/case.js';
import { unaliased, type Call, type Expr, type Flow } from '../../../flow/facts.js';
import { extract as extractDeclarations } from '../../../languages/extract.js';
import type { DeclaredField, TypeExpr } from '../../../languages/facts.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import { emptyQuery, type Model, type Reference, type SqlFacts } from './facts.js';

const BASE_COLUMNS = ['id', 'created_at', 'updated_at', 'deleted_at'];
/** Without `Model` or `Table`, the destination of one of these names the table. */
const FINISHES = /^(First|Last|Take|Find|FirstOrCreate|FirstOrInit|Delete)$/;

export async function readGorm(file: SourceFile, facts: SqlFacts): Promise<void> {
  const { text } = file;
  if (text.includes('AutoMigrate(')) facts.migratesModels = true;
  if (!/\bgorm[:.]/.test(text)) return;
  for (const { name, span, type, local } of (await extractDeclarations(file)).declarations) {
    if (type?.kind !== 'struct' || local) continue;
    const isBase = (field: DeclaredField): boolean => nameOf(field.type) === 'gorm.Model';
    if (!type.fields.some((field) => field.tags?.gorm !== undefined || isBase(field))) continue;
    const model: Model = { name, line: span.line, table: tableOf(name, text), columns: [], embeds: [] };
    const mapped: Reference[] = [];
    for (const field of type.fields) {
      const [tag, { line }] = [field.tags?.gorm ?? '', field.span];
      const embedded = nameOf(field.type)?.split('.').at(-1);
      if (isBase(field)) model.columns.push(...BASE_COLUMNS.map((each) => ({ name: each, line })));
      // Under a prefix, the columns are no model's.
      else if (/embeddedPrefix/i.test(tag)) model.embeds.push('');
      else if (/\bembedded\b/i.test(tag) || isEmbedded(field, text)) model.embeds.push(embedded ?? '');
      else if (!/^-(:all)?$/.test(tag)) {
        const stated = /\bcolumn:(\w+)/i.exec(tag)?.[1];
        const column = { name: stated ?? snakeCase(field.name), line };
        model.columns.push(column);
        // A field of the project's own type may be an association, and one that is only read may come from a join.
        const isPlain = stated !== undefined || field.type?.kind === 'scalar' || nameOf(field.type) === 'time.Time';
        if (/^[A-Z]/.test(field.name))
          mapped.push(isPlain && !/->|-:|<-:false/.test(tag) ? column : { ...column, isSoft: true });
      }
    }
    facts.models.push(model);
    const sources = [{ alias: '', model: name, line: span.line }];
    facts.queries.push({ ...emptyQuery(), isBuilt: true, maps: model.table, sources, columns: mapped });
  }
}

function isEmbedded({ inline, span, type, name }: DeclaredField, text: string): boolean {
  return (
    Boolean(inline) ||
    (nameOf(type)?.split('.').at(-1) === name && /^[ \t]*(`|\/\/|\n)/.test(text.slice(span.end, span.end + 200)))
  );
}

function nameOf(type: TypeExpr | undefined): string | undefined {
  if (type?.kind === 'array') return nameOf(type.of);
  if (type?.kind === 'union') return nameOf(type.of[0]);
  return type?.kind === 'named' ? type.name : undefined;
}

export function tableOf(model: string, text: string): string {
  const stated = new RegExp(`[ (*]${model}\\) TableName\\(\\) string \\{\\s*return "(\\w+)"`).exec(text)?.[1];
  return (
    stated ??
    snakeCase(model)
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/(s|x|ch|sh)$/, '$1e') + 's'
  );
}

/** The name of the model that the calls of one chain are about. */
export function modelOf(flow: Flow, chain: Call[]): string | undefined {
  const call = chain.find(({ name }) => name === 'Model') ?? chain.find(({ name }) => FINISHES.test(name));
  return call?.args[0] && typeOf(flow, call.args[0].value);
}

function typeOf(flow: Flow, expr: Expr): string | undefined {
  const stated = expr.kind === 'slot' ? nameOf(flow.slots[expr.id]!.statedType) : undefined;
  if (stated) return stated.split('.').at(-1);
  const value = unaliased(flow, expr);
  const type = value.kind === 'record' || value.kind === 'typed' ? value.type : undefined;
  const named = type && unaliased(flow, type);
  if (named?.kind === 'class') return flow.classes[named.id]!.name;
  return named?.kind === 'member' || named?.kind === 'name' ? named.name : undefined;
}
