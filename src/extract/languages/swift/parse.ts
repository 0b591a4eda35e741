// The grammar stumbles on newer Swift, so it is shown simpler code of the same length.
import { forbidOptimising } from '../../syntax/optimising.js';
import { parse as parseAsIs, type SyntaxTree } from '../../syntax/parser.js';
import type { Grammar } from '../index.js';

// Its lexer is one function of 435 KB, on which Node 24's optimiser spends seconds and gigabytes.
forbidOptimising();

const blank = (written: string): string => written.replace(/[^\n]/g, ' ');

const SIMPLER: [RegExp, (written: string) => string][] = [
  // Every branch of an `#if` counts.
  [/^[ \t]*#(?:if|else|elseif|endif)\b.*/gm, blank],
  [/(?<![\w.`])(?:(?:try[?!]?|await|nonisolated(?:\(\w+\))?|sending) +(?=[\w([.])|nonisolated$)/gm, blank],
  [/(?<=\bthrows)\([\w. ]+\)/g, blank],
  [/(?<=[<,] ?\w+: [\w.]+)(?: & [\w.]+)+(?=[>,])/g, blank],
  [/(?<=\()\(\)(?=\))/g, () => 'xx'],
  // Macros, values of a case that have no label, and regexes.
  [/#(?:(?:un)?available|selector|keyPath)\((?:[^()\n]|\([^()\n]*\))*\)/g, (written) => 'x'.repeat(written.length)],
  [/(?<=[\s(])#(?=[A-Za-z])/g, () => '_'],
  [/(?<=[(,] ?)_(?=:)/g, () => 'x'],
  [/(?<=(?:=|of:|with:) )\/(?![/* ])(?:\\.|[^/\\\n"])+\//g, (regex) => 'x'.repeat(regex.length)],
];

export function parse(grammar: Grammar, text: string): Promise<SyntaxTree> {
  const shown = SIMPLER.reduce((code, [pattern, simpler]) => code.replace(pattern, simpler), text);
  return parseAsIs(grammar, text, { shown });
}
