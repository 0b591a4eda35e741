import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser';
import { isStackOverflow, UserError } from './errors.js';
import { LIMITS } from './limits.js';
import { spansOf } from './positions.js';

export type JsonPath = readonly (string | number)[];

export interface JsonDocument {
  value: unknown;
  /** The line of the key or item at a path, or of its nearest ancestor that exists. */
  lineOf: (at: JsonPath) => number;
}

/** Reads one of our own JSON files: comments and trailing commas are fine, a repeated key is not. */
export function readJson(text: string, path: string, skippedKey?: string): JsonDocument {
  const spanOf = spansOf(text);
  const fail = (reason: string, offset: number): never => {
    throw new UserError(reason, { path, line: spanOf(offset, offset).line });
  };
  const tooDeep = (offset: number): never => fail(`JSON is nested over the limit of ${LIMITS.nesting} levels`, offset);

  const valueOf = (node: Node, depth: number): unknown => {
    if (!node.children) return node.value;
    if (depth > LIMITS.nesting) tooDeep(node.offset);
    if (node.type === 'array') return node.children.map((item) => valueOf(item, depth + 1));
    const entries = new Map<string, unknown>();
    for (const property of node.children) {
      const [{ value: key }, value] = property.children as [Node, Node];
      if (entries.has(key)) fail(`the key ${JSON.stringify(key)} is repeated`, property.offset);
      if (key !== skippedKey) entries.set(key, valueOf(value, depth + 1));
    }
    return Object.fromEntries(entries);
  };

  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    root = parseTree(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (isStackOverflow(error)) tooDeep(0);
    throw error;
  }
  if (errors[0]) fail(describe(errors[0], text), errors[0].offset);

  const lineOf = (at: JsonPath): number => {
    const node = findNodeAtLocation(root!, [...at]);
    if (!node) return lineOf(at.slice(0, -1));
    const { offset } = node.parent?.type === 'property' ? node.parent : node;
    return spanOf(offset, offset).line;
  };
  return { value: valueOf(root!, 1), lineOf };
}

export function hasConflictMarkers(text: string): boolean {
  return /^<{7} /m.test(text);
}

function describe({ error, offset, length }: ParseError, text: string): string {
  if (text.trim() === '') return 'the file is empty; the least it can hold is {}';
  if (hasConflictMarkers(text)) return 'the file holds an unresolved merge conflict';
  const cause = printParseErrorCode(error).replace(/(?<=.)[A-Z]/g, ' $&');
  const near = length > 0 ? `at ${JSON.stringify(text.slice(offset, offset + Math.min(length, 40)))}` : 'at the end';
  const hint = cause.includes('Escape') ? '; in JSON a backslash is written twice, as in "\\\\d"' : '';
  return `not valid JSON: ${cause.toLowerCase()} ${near}${hint}`;
}
