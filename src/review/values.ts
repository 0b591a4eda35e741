import type { Fact } from '../check/problem.js';
import { sortedUnique } from '../text/collections.js';

export function valuesIn(facts: readonly Fact[]): string[] {
  return sortedUnique(facts.map(({ value }) => value));
}

export function holdSameValues(a: readonly Fact[], b: readonly Fact[]): boolean {
  return JSON.stringify(valuesIn(a)) === JSON.stringify(valuesIn(b));
}
