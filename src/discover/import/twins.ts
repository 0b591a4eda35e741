// Which hand-written type or enum stands for which of the schema's.
import { wordsOf } from '../../text/case.js';
import type { Listing } from './listing.js';
import { align, type Alignment } from './spelling.js';

export interface Twins extends Alignment {
  schema: Listing;
  code: Listing;
  sameName: boolean;
}

const DECORATION = /^(i|api|dto|model|type|data|resource|schema|json|enum|msg|message)$/;

/** What is left of a name without its package, its case and words such as `Dto`. */
export function stemOf(symbol: string): string {
  const words = wordsOf(symbol.replace(/^([a-z_][\w-]*\.)+(?=[A-Z])/, ''));
  const kept = words.filter((word, index) => !DECORATION.test(word) || (index > 0 && index < words.length - 1));
  return (kept.length > 0 ? kept : words).join('').replace(/(?<=[^su])s$|(?<=s)es$/, '');
}

/** Each symbol of the code gets its likeliest twin: by the members that they share, and by name. */
export function findTwins(schemas: Listing[], codes: Listing[]): Twins[] {
  const keys = new Map([...schemas, ...codes].map((listing) => [listing, keysOf(listing)]));
  const candidates = codes.flatMap((code) =>
    schemas
      .filter((schema) => schema.kind === code.kind && [...keys.get(code)!].some((key) => keys.get(schema)!.has(key)))
      .map((schema) => ({
        schema,
        code,
        sameName: stemOf(schema.symbol) === stemOf(code.symbol),
        ...align(schema, code),
      })),
  );
  const chosen: Twins[] = [];
  for (const twins of candidates.filter(isLikely).sort((a, b) => score(b) - score(a))) {
    // A schema may be repeated in several files, but a second twin needs the name or every member to show for it.
    const isWeak = !twins.sameName && twins.shared < twins.all;
    const isTaken = ({ schema, code }: Twins): boolean =>
      code === twins.code || (schema === twins.schema && (isWeak || code.path === twins.code.path));
    if (!chosen.some(isTaken)) chosen.push(twins);
  }
  return chosen.sort((a, b) => codes.indexOf(a.code) - codes.indexOf(b.code));
}

/** Whatever the spelling, members that can agree end in the same word. Trying transforms on every pair would be slow. */
function keysOf({ readings }: Listing): Set<string> {
  return new Set(
    readings.flatMap(({ values }) =>
      values.flatMap((value) => [wordsOf(value).at(-1) ?? value, wordsOf(value).join('')]),
    ),
  );
}

function isLikely({ schema, sameName, shared, all }: Twins): boolean {
  if (sameName) return shared > 0 && shared / all >= 0.2;
  return shared >= (schema.kind === 'members' ? 2 : 3) && shared / all >= 0.7;
}

function score({ schema, code, sameName, shared, all }: Twins): number {
  const words = wordsOf(schema.symbol);
  const commonWords = wordsOf(code.symbol).filter((word) => words.includes(word)).length / words.length;
  // A full match named like `MessageExternal` beats the storage model `Message`, unless that nearly matches too.
  const isWireForm = commonWords >= 1 && shared === all;
  return shared / all + (sameName ? 1 : isWireForm ? 0.9 : 0) + commonWords / 10;
}
