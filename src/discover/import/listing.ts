import type { SetSide } from '../../map/model.js';

/** A type or an enum that a guard could name. */
export interface Listing {
  kind: 'fields' | 'members';
  path: string;
  symbol: string;
  line: number;
  /** The ways to select it that work, the plainest first. */
  readings: Reading[];
}

export interface Reading {
  side: SetSide;
  values: string[];
}

/** A symbol for which no guard is offered. */
export interface Skipped {
  path: string;
  symbol: string;
  reason: string;
}

export interface Listings {
  listings: Listing[];
  unreadable: Skipped[];
}
