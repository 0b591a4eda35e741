// What a name says by itself, in any language.
import { wordsOf } from './case.js';
import { remembering } from './collections.js';

/** A name without its case and its separators. */
export const bare = remembering((name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || name);

/** It has several words, so two programs hardly share it by chance. */
export function isCompound(name: string): boolean {
  return wordsOf(name).length > 1;
}

/** `id`, `order_id`, `orderID`. */
export function namesId(name: string): boolean {
  return /(^|_)id$|I[dD]$/.test(name);
}

const COMMONPLACE =
  /^(id|name|type|title|description|label|text|data|value|key|error|err|message|status|success|code|body|query|params|headers?|method|url|path|json|length|string|get|post|put|patch|delete|default|result|response|request|contenttype|applicationjson|true|false|null|userid|createdat|updatedat|.{1,2})$/;

/** A word of every program, which says nothing of what an object or a piece of code is about. */
export function isCommonplace(name: string): boolean {
  return COMMONPLACE.test(bare(name));
}
