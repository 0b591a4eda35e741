// What discovery finds. A finder gives candidates; those whose guard holds up in a real check become seams.
import type { ProblemKind } from '../check/kinds.js';
import type { Problem } from '../check/problem.js';
import type { ModelInput } from '../map/model.js';
import { groupBy, uniqueBy } from '../text/collections.js';
import { where, type Place } from '../text/errors.js';
import { quoted } from '../text/words.js';
import type { Change } from '../tree/diff.js';
import type { IgnoreEntry } from './settings.js';
import type { Component } from './survey/components.js';
import type { Survey } from './survey/survey.js';

export type SeamKind = 'value' | 'fields' | 'members' | 'env' | 'calls' | 'payload' | 'names' | 'twins' | 'ifchange';

export type JoinInput = NonNullable<ModelInput['joins']>[number];
export type SetInput = NonNullable<ModelInput['sets']>[number];
export type CallsInput = NonNullable<ModelInput['calls']>[number];
export type NamesInput = NonNullable<ModelInput['names']>[number];
export type Guard = JoinInput | SetInput | CallsInput | NamesInput;

/** From here on a seam is written by `--write` and watched by `--since`. */
export const CONFIDENT = 0.8;

export interface SeamSide {
  path: string;
  symbol: string;
  line: number;
}

/** A name, value or call where it stands, spelled as the guard compares it. */
export interface Member {
  name: string;
  path: string;
  line: number;
  /** Of a call, its route, whose name may differ. */
  servedBy?: Member;
}

/** One end of a seam. It may spread over files, as a client's calls do. */
export interface Party extends SeamSide {
  component: Component;
  /** Of a value seam, the value. */
  members: Member[];
  /** Where members are written, when they are used elsewhere through a constant. */
  spelledIn?: Member[];
}

export interface Difference extends Member {
  /** Who alone has it. */
  holder: 'owner' | 'consumer';
  /** It looks like a bug rather than a choice. */
  suspect: boolean;
  /** What the other side has in its place. It is `close` when the two differ only by a slip of spelling. */
  twin?: Member & { close: boolean };
  excuse?: Excuse;
  /** What the guard says of it, in a seam that `reports`. */
  problems?: [Problem, ...Problem[]];
}

/** Why it looks like a choice that the consumer alone has a member. */
export interface Excuse {
  reason: string;
  /** Something other than the owner provides it, so nothing breaks when the owner drops it. */
  isProvided?: true;
}

export interface Candidate {
  /** Names the seam in `discover.ignore`. It holds no file name where a symbol will do, so that it survives a move. */
  id: string;
  /** Other ids that name it there. */
  aliases?: string[];
  kind: SeamKind;
  /** From 0 to 1. */
  confidence: number;
  why: string;
  /** The owner first. Only a value or a `LINT.IfChange` block has more than two. */
  parties: [Party, ...Party[]];
  differences: Difference[];
  /** The types that could have been the owner too, as `path#symbol`. */
  rivals?: string[];
  /** A `LINT.IfChange` block has none: the directive is its guard. */
  guard?: Guard;
  /**
   * Set where the guard alone judges the seam: the kinds of its problems that are this seam's bugs. The finder then
   * leaves `differences` empty. A problem's first side is the definition, and the others are its uses.
   */
  reports?: ProblemKind[];
  /** The id of a seam whose guard this one's includes, so that only this one is written. */
  replaces?: string;
}

/** Two revisions, and what changed from one to the other. */
export interface Revisions {
  base: Survey;
  head: Survey;
  changes: Change[];
}

/** One kind of seam. */
export interface Finder {
  find(survey: Survey): Promise<Candidate[]>;
  /**
   * For a finder whose guards are costly to run, and tell alone whether there is a seam: the candidate with its
   * confidence and parties, if it is one. It is not asked about a seam that a change leaves alone.
   */
  weigh?(candidate: Candidate, survey: Survey): Promise<Candidate | undefined>;
  /**
   * A seam of the base as it is at the head, even if its sides have drifted too far apart to be paired again. By
   * default it is the head's seam of that id, or else the same guard.
   */
  follow?(before: Candidate, revisions: Revisions): Promise<Candidate | undefined>;
  /** Of a seam that can no longer be compared, the consumer that is left behind. None when its uses went too. */
  remains?(before: Candidate, revisions: Revisions): Promise<Party | undefined>;
  /** Do uses tell all that this seam's guard would? It is then neither offered nor warned of. */
  isSuperseded?(candidate: Candidate, survey: Survey, ignore: readonly IgnoreEntry[]): Promise<boolean>;
  /**
   * For sides that only resemble each other: does a suspect difference without a twin show a bug as things stand? A
   * change that brings it is warned of either way.
   */
  showsBug?(difference: Difference, candidate: Candidate, survey: Survey): boolean | Promise<boolean>;
  /** The files that it reads besides source code. */
  reads?(path: string): boolean;
  /** Of source code, its seams hold only what is declared. Most changes leave that as it is. */
  isOfDeclarations?: true;
}

/** A seam as `discover --json` prints it. */
export interface Seam {
  id: string;
  kind: SeamKind;
  confidence: number;
  why: string;
  /** One for each file that takes part: the owner's, the consumer's, then the rest of theirs. */
  sides: SeamSide[];
  differences: {
    member: string;
    only_in: string;
    line: number;
    suspect: boolean;
    nearest?: string;
    message?: string;
  }[];
  guard: Guard | null;
  /** The list of the map that takes the guard. */
  list: 'joins' | 'sets' | 'calls' | 'names' | null;
}

export function listOf(guard: Guard): NonNullable<Seam['list']> {
  return 'points' in guard ? 'joins' : 'server' in guard ? 'calls' : 'space' in guard ? 'names' : 'sets';
}

export function idsOf({ id, aliases = [] }: Candidate): string[] {
  return [id, ...aliases];
}

export function sideOf({ path, symbol, line }: SeamSide): SeamSide {
  return { path, symbol, line };
}

/** An end that spreads over files stands in the one that has most of it. */
export function spreadParty(component: Component, symbol: string, members: Member[]): Party {
  const [busiest] = [...groupBy(members, ({ path }) => path).values()].sort((a, b) => b.length - a.length);
  const { path = '', line = 1 } = busiest?.[0] ?? {};
  return { path, symbol, line, component, members };
}

/** The places that some problems of a seam name, the definition first. */
export function sidesIn(problems: readonly Problem[], { parties }: Candidate): SeamSide[] {
  return problems.flatMap(({ sides }) =>
    sides.map(({ path, line = 1 }, index) => ({
      path,
      symbol: (index === 0 ? parties[0] : parties.at(-1)!).symbol,
      line,
    })),
  );
}

/** Where the side that lacks a member would have it. */
export function otherSideOf({ holder, twin }: Difference, { parties: [owner, consumer] }: Candidate): Place {
  return twin ?? (holder === 'owner' ? consumer : owner) ?? owner;
}

export function messageOf(difference: Difference, candidate: Candidate): string {
  const { name, holder, twin, problems } = difference;
  if (problems) return problems[0].message;
  const has = `${quoted(name, 80)} is in ${where(difference)}`;
  const { component } = candidate.parties[holder === 'owner' ? candidate.parties.length - 1 : 0]!;
  if (candidate.kind === 'value') return `${where(difference)} has ${quoted(name, 80)}.`;
  if (candidate.kind === 'ifchange') return `${has}, and cannot be followed.`;
  if (candidate.kind === 'calls') {
    const nearest = twin ? ` The nearest is ${quoted(twin.name, 80)} at ${where(twin)}.` : '';
    return `${has}, but ${component.id} does not have it.${nearest}`;
  }
  const instead = twin ? `, which has ${quoted(twin.name, 80)}` : '';
  return `${has} but not in ${where(otherSideOf(difference, candidate))}${instead}.`;
}

export function seamOf(candidate: Candidate): Seam {
  const { id, kind, confidence, why, parties, differences, guard } = candidate;
  const isSpread = kind === 'calls' || kind === 'env';
  const others = parties.flatMap(({ path, symbol, members, spelledIn = [] }) =>
    uniqueBy([...(isSpread ? members : []), ...spelledIn], (each) => each.path)
      .filter((each) => each.path !== path)
      .map((each) => sideOf({ ...each, symbol })),
  );
  const named = differences.flatMap(({ problems = [] }) => sidesIn(problems, candidate));
  const blamed = uniqueBy(named, ({ path }) => path).filter(({ path }) => !parties.some((each) => each.path === path));
  const sides = [...parties.map(sideOf), ...others, ...blamed];
  return {
    id,
    kind,
    confidence: Math.round(confidence * 100) / 100,
    why,
    sides,
    differences: differences.map((difference) => {
      const { name, path, line, suspect, twin, problems } = difference;
      const message = suspect || problems ? messageOf(difference, candidate) : undefined;
      const more = { ...(twin && { nearest: twin.name }), ...(message && { message }) };
      return { member: name, only_in: path, line, suspect, ...more };
    }),
    guard: guard ?? null,
    list: guard ? listOf(guard) : null,
  };
}
