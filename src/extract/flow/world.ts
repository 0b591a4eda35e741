import type { Call, FlowFunction } from './facts.js';
import { NotLoaded, type Program } from './program.js';
import type { Value } from './values.js';

/** How far one world is followed. Past these a value is unknown. */
const MOST_STEPS = 10_000;
const MOST_DEPTH = 250;

/** Whether to look for a function's callers when one of its parameters, of this type and name, is needed. */
export type FollowsCallers = (fn: FlowFunction, type: Value | undefined, name: string) => boolean;

/**
 * One way that a program can run. Wherever code offers a choice (a branch, a list's item, a function's caller), a
 * world takes one option and keeps to it, so that a method and a path from the same table row stay together.
 */
export class World {
  /** The files whose declarations were used. */
  readonly via = new Set<string>();
  /** Set when a caller was matched by name alone. */
  guessed = false;
  steps = 0;
  /** The call that was taken for each function whose callers were followed. */
  readonly callers = new Map<FlowFunction, Call>();
  private readonly decided = new Map<unknown, number>();
  private readonly trail: { index: number; count: number }[] = [];
  private depth = 0;

  constructor(
    readonly program: Program,
    readonly followsCallers: FollowsCallers = () => false,
    /** Its first choices. After those it takes the first option. */
    readonly script: readonly number[] = [],
    private readonly active: { key: object; frame?: object }[] = [],
  ) {}

  choose<T>(key: unknown, options: readonly T[]): T | undefined {
    if (options.length < 2) return options[0];
    let index = this.decided.get(key);
    if (index === undefined) {
      index = this.script[this.trail.length] ?? 0;
      this.trail.push({ index, count: options.length });
      this.decided.set(key, index);
    }
    return options[index % options.length];
  }

  /** Fixes a choice. False when it has already fallen the other way. */
  assume(key: unknown, index: number): boolean {
    if (!this.decided.has(key)) this.decided.set(key, index);
    return this.decided.get(key) === index;
  }

  /** Does some work unless it is already under way, as when a variable is defined by itself. */
  once<T>(key: object, work: () => T, frame?: object): T | undefined {
    if (this.active.some((each) => each.key === key && each.frame === frame)) return undefined;
    this.active.push({ key, frame });
    const result = work();
    this.active.pop();
    return result;
  }

  /** A world for a question on the side, whose choices do not multiply this one's. */
  apart(): World {
    return new World(this.program, undefined, [], this.active);
  }

  enter(): boolean {
    if (++this.steps > MOST_STEPS || this.depth >= MOST_DEPTH) return false;
    this.depth++;
    return true;
  }

  leave(): void {
    this.depth--;
  }

  /** The choices of the world after this one. */
  next(): number[] | undefined {
    const last = this.trail.findLastIndex(({ index, count }) => index + 1 < count);
    if (last < 0) return undefined;
    return this.trail.slice(0, last + 1).map(({ index }, at) => (at === last ? index + 1 : index));
  }
}

export interface Search {
  followsCallers: FollowsCallers;
  /** The steps that all worlds together may take. */
  budget: number;
  /** The steps after which it stops if they gave nothing new. */
  patience?: number;
  /** The `script` of the world to start with. */
  from?: readonly number[];
}

/** Does some work that makes no choices, again whenever it has needed more files. */
export async function whenLoaded<T>(program: Program, work: (world: World) => T): Promise<T> {
  return (await explore(program, { followsCallers: () => false, budget: 1 }, work)).answers[0]!;
}

/**
 * Asks one question in every world. `complete` is false when the budget ran out first, or the patience did.
 * With `gistOf`, an answer is new only if its gist is.
 */
export async function explore<T>(
  program: Program,
  { followsCallers, budget, patience = budget, from = [], gistOf }: Search & { gistOf?(answer: T): string },
  ask: (world: World) => T | undefined,
): Promise<{ answers: T[]; complete: boolean }> {
  const answers: T[] = [];
  let script: readonly number[] | undefined = from;
  const gists = new Set<unknown>();
  for (let spent = 0, limit = patience; script && spent < limit;) {
    const world: World = new World(program, followsCallers, script);
    try {
      const answer = ask(world);
      if (answer !== undefined) answers.push(answer);
      script = world.next();
      spent += world.steps + 1;
      const gist = answer === undefined ? undefined : (gistOf?.(answer) ?? answers.length);
      if (gist === undefined || gists.has(gist)) continue;
      gists.add(gist);
      limit = Math.min(budget, spent + patience);
    } catch (error) {
      if (!(error instanceof NotLoaded)) throw error;
      await error.load();
    }
  }
  return { answers, complete: !script };
}
