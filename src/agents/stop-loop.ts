import { sha256 } from '../text/digest.js';
import type { Reply } from './dialects.js';

const MOST_SEND_BACKS = 4;

/** What one stop leaves for the next. */
export interface Loop {
  /** A digest of the keys that were the agent's to mend. */
  failing?: string;
  /** How often in a row it was sent back. */
  sentBack: number;
  /** The last stop let it go. */
  released?: boolean;
  /** A digest of what it was last asked to tell the person. */
  relayed?: string;
}

export interface Turn {
  /** A hook has already kept this turn going. */
  continued: boolean;
  reachesPerson: boolean;
}

/** How things stand at a stop. */
export interface Standing {
  /** What the agent should mend. */
  keys: string[];
  /** The text that sends it back. */
  orders: string;
  /** What the person must know if the agent stops now. */
  news: string;
  /** The part of that which does not wait until it stops. */
  urgent: string;
}

/** Sends the agent back while it makes progress, up to a limit; then lets it go, and tells the person. */
export function nextStep(
  { keys, orders, news, urgent }: Standing,
  last: Loop,
  turn: Turn,
): { reply: Reply; loop: Loop } {
  const failing = keys.length > 0 ? sha256(JSON.stringify(keys.toSorted())) : undefined;
  // The limit holds until the turn ends, whoever else keeps it going.
  const sentBack = !failing || (last.released && !turn.continued) ? 0 : last.sentBack;
  if (failing && failing !== last.failing && sentBack < MOST_SEND_BACKS) {
    return { reply: { agent: orders, person: urgent }, loop: { failing, sentBack: sentBack + 1 } };
  }
  const loop = { failing, sentBack, released: true };
  if (turn.reachesPerson || !news) return { reply: { person: news }, loop };
  // Asking costs the agent a round, so it is asked once for the same news, and once in a turn.
  const relayed = sha256(news);
  const asked = relayed === last.relayed || (last.relayed !== undefined && turn.continued);
  if (asked) return { reply: {}, loop: { ...loop, relayed: last.relayed } };
  return { reply: { agent: askToRelay(news) }, loop: { ...loop, relayed } };
}

export function askToRelay(news: string): string {
  return `Change nothing more. Tell the user this in plain words, then stop:\n${news}`;
}
