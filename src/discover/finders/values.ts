// What the finders of constants and versions share: one value at several points.
import type { Found } from '../../extract/selection.js';
import { unique } from '../../text/collections.js';
import type { Candidate, Difference, JoinInput, Party } from '../seam.js';
import type { Component } from '../survey/components.js';

export type Point = JoinInput['points'][number];

export interface ValueParty extends Party {
  value: string;
  point: Point;
}

export function valueParty(found: Found, symbol: string, component: Component, point: Omit<Point, 'path'>): ValueParty {
  const { path, value, span } = found;
  const members = [{ name: value, path, line: span.line }];
  return { path, symbol, line: span.line, component, members, value, point: { side: component.id, path, ...point } };
}

export function valueSeam(
  seam: Pick<Candidate, 'id' | 'confidence' | 'why'>,
  guard: Pick<JoinInput, 'id' | 'name'>,
  parties: ValueParty[],
): Candidate {
  const differ = unique(parties.map(({ value }) => value)).length > 1;
  const differences = parties.map(({ members }, index): Difference => {
    return { ...members[0]!, holder: index === 0 ? 'owner' : 'consumer', suspect: true };
  });
  return {
    ...seam,
    kind: 'value',
    parties: parties as [ValueParty, ...ValueParty[]],
    differences: differ ? differences : [],
    guard: { ...guard, points: parties.map(({ point }) => point) },
  };
}

/** The same seam with each side as it stands among `now`. A side that is gone is left out. */
export function followValue(before: Candidate, now: readonly ValueParty[]): Candidate | undefined {
  const parties = before.parties.flatMap(({ path, symbol, component }) => {
    const namesakes = now.filter((each) => each.symbol === symbol);
    const moved = namesakes.filter((each) => each.component.id === component.id);
    return namesakes.find((each) => each.path === path) ?? (moved.length === 1 ? moved : []);
  });
  const { id, name } = before.guard!;
  return parties.length > 1 ? valueSeam(before, { id, name }, parties) : undefined;
}
