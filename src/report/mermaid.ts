// Mermaid's syntax. Whatever comes from a repository goes through `label`, and ids are our own.
import { shorten } from '../text/words.js';

/** Letters, digits and the few marks to which neither Mermaid nor the Markdown in its labels gives a meaning. */
const ACTIVE = /[^\p{L}\p{M}\p{N} ,/?'…×-]|^-|(?<=direction) /giu;

/** A name as the text of a node, an edge or a message, on one line. */
export function label(text: string, most = 60): string {
  const line = shorten(text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim(), most) || '?';
  return line.replace(ACTIVE, (character) => `#${character.codePointAt(0)};`);
}

/** A label broken between words. A sequence diagram grows as wide as its longest lines. */
export function wrappedLabel(text: string, width: number): string {
  const lines = shorten(text.replace(/\s+/g, ' '), 4 * width).match(
    new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, 'gu'),
  );
  return (lines ?? ['']).map((line) => label(line)).join('<br/>');
}

/** Gives each name an id that no keyword can be mistaken for. */
export function idsFor(names: Iterable<string>): Map<string, string> {
  return new Map([...new Set(names)].map((name, index) => [name, `n${index}`]));
}

export function mermaidBlock(type: string, lines: readonly string[]): string {
  return ['```mermaid', type, ...lines.map((line) => `  ${line}`), '```'].join('\n');
}
