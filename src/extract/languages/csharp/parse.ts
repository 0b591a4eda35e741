import { parse as parseAsIs, type SyntaxTree } from '../../syntax/parser.js';
import type { Grammar } from '../index.js';

/** `[]` where an expression is due, which the grammar does not know. After a type it makes an array. */
const EMPTY_COLLECTION = /\[\](?<=(?:[=(,:]|=>|\?\s|\breturn)\s*\[\])/g;

/** The grammar is shown a name in its place. */
export function parse(grammar: Grammar, text: string): Promise<SyntaxTree> {
  return parseAsIs(grammar, text, { shown: text.replace(EMPTY_COLLECTION, 'xx') });
}
