/** The inline flags in force at one place of a pattern. */
export interface Flags {
  /** `a`: `\w`, `\d`, `\s`, `\b` and case know ASCII only. */
  ascii: boolean;
  ignoreCase: boolean;
  multiline: boolean;
  dotAll: boolean;
  verbose: boolean;
}

export type Category = 'd' | 'D' | 's' | 'S' | 'w' | 'W';

export interface CharacterSet {
  type: 'set';
  negated: boolean;
  /** Inclusive ranges of code points. */
  ranges: [number, number][];
  categories: Category[];
  flags: Flags;
}

export interface Repeat {
  type: 'repeat';
  body: RegexNode;
  min: number;
  max: number;
  mode: 'greedy' | 'lazy' | 'possessive';
}

export type RegexNode =
  | CharacterSet
  | Repeat
  | { type: 'character'; code: number; flags: Flags }
  | { type: 'position'; at: '^' | '$' | 'A' | 'Z' | 'b' | 'B'; flags: Flags }
  | { type: 'sequence'; items: RegexNode[] }
  | { type: 'choice'; items: RegexNode[] }
  | { type: 'capture'; group: number; body: RegexNode }
  | { type: 'look'; operator: '=' | '!' | '<=' | '<!'; body: RegexNode }
  | { type: 'atomic'; body: RegexNode }
  | { type: 'backreference'; group: number; flags: Flags };

export interface ParsedRegex {
  root: RegexNode;
  groups: number;
  names: Map<string, number>;
}

/** A pattern that is malformed, or that we cannot run with Python's meaning. */
export class RegexError extends Error {}

function childrenOf(node: RegexNode): RegexNode[] {
  return 'items' in node ? node.items : 'body' in node ? [node.body] : [];
}

export function contains(node: RegexNode, test: (node: RegexNode) => boolean): boolean {
  return test(node) || childrenOf(node).some((child) => contains(child, test));
}

export function canBeEmpty(node: RegexNode): boolean {
  switch (node.type) {
    case 'character':
    case 'set':
      return false;
    case 'sequence':
      return node.items.every(canBeEmpty);
    case 'choice':
      return node.items.some(canBeEmpty);
    case 'repeat':
      return node.min === 0 || canBeEmpty(node.body);
    case 'capture':
    case 'atomic':
      return canBeEmpty(node.body);
    default:
      return true;
  }
}

/** Might the node match nothing first, and something only on backtracking? */
export function mayPreferEmpty(node: RegexNode): boolean {
  if (!canBeEmpty(node) || node.type === 'look') return false;
  if (node.type === 'choice' && node.items.slice(0, -1).some(canBeEmpty)) return true;
  if (node.type === 'repeat' && node.mode === 'lazy' && node.max > node.min) return true;
  return childrenOf(node).some(mayPreferEmpty);
}

/** The groups that every match of the node sets. */
export function alwaysSet(node: RegexNode): number[] {
  const optional =
    node.type === 'choice' ||
    (node.type === 'repeat' && node.min === 0) ||
    (node.type === 'look' && node.operator.endsWith('!'));
  if (optional) return [];
  return [...(node.type === 'capture' ? [node.group] : []), ...childrenOf(node).flatMap(alwaysSet)];
}
