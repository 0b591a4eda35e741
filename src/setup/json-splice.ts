// An agent's settings are someone else's file. jsonc-parser's `modify` lays out the lines around an edit anew;
// these leave every other byte as it is.
import { findNodeAtLocation, parseTree, stripComments, type Node } from 'jsonc-parser';
import type { JsonPath } from '../text/json.js';

/** Adds a key to an object, or, with a last step of -1, an item to a list. Missing parents are made. */
export function addToJson(text: string, at: JsonPath, value: unknown): string {
  const step = at.at(-1)!;
  const parent = nodeAt(text, at.slice(0, -1));
  if (!parent) return addToJson(text, at.slice(0, -1), step === -1 ? [value] : { [step]: value });
  const label = step === -1 ? '' : `${JSON.stringify(step)}: `;
  const last = parent.children!.at(-1);
  const close = endOf(parent) - 1;
  const afterLast = last ? endOf(last) : parent.offset + 1;
  const comma = last && !stripComments(text.slice(afterLast, close)).includes(',') ? ',' : '';
  // A comment after the last entry stays beside it.
  const end = text.slice(0, close).trimEnd().length;
  const spansLines = text.slice(end, close).includes('\n');
  const outer = indentAt(text, parent.offset);
  const inner = last && spansLines ? indentAt(text, last.offset) : outer + indentUnit(text);
  const added =
    last && !spansLines
      ? ` ${label}${JSON.stringify(value)}`
      : `\n${inner}${label}${laidOut(value, text, inner)}${spansLines ? '' : `\n${outer}`}`;
  return text.slice(0, afterLast) + comma + text.slice(afterLast, end) + added + text.slice(end);
}

/** Takes an item out of a list, with its comma. */
export function removeFromJson(text: string, at: JsonPath): string {
  const item = nodeAt(text, at)!;
  const list = item.parent!;
  const index = list.children!.indexOf(item);
  const start = text.slice(0, item.offset).replace(/\n?[ \t]*$/, '').length;
  const without = (from: number, to: number, source = text): string => source.slice(0, from) + source.slice(to);
  const commaIn = (from: number, to: number): number => stripComments(text.slice(from, to), ' ').indexOf(',');
  const following = commaIn(endOf(item), list.children![index + 1]?.offset ?? endOf(list));
  if (following >= 0) return without(start, endOf(item), without(endOf(item) + following, endOf(item) + following + 1));
  const previous = list.children![index - 1];
  if (!previous) return without(start, endOf(item));
  const comma = endOf(previous) + commaIn(endOf(previous), item.offset);
  return without(comma, comma + 1, without(start, endOf(item)));
}

function nodeAt(text: string, at: JsonPath): Node | undefined {
  return findNodeAtLocation(parseTree(text, [], { allowTrailingComma: true })!, [...at]);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1))![0];
}

function indentUnit(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

function laidOut(value: unknown, text: string, indent: string): string {
  return JSON.stringify(value, null, indentUnit(text)).replaceAll('\n', `\n${indent}`);
}
