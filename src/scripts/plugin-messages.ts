// What Crossweft and a plugin's process say to each other.

export type HelperName = 'read' | 'glob' | 'extract';

export interface Start {
  type: 'start';
  /** The module's file URL. */
  url: string;
  entries: unknown[];
}

export interface Reply {
  type: 'reply';
  id: number;
  value?: unknown;
  error?: string;
}

export type ToPlugin = Start | Reply;

export type FromPlugin =
  | { type: 'call'; id: number; helper: HelperName; argument?: unknown }
  /** It opened a file under the root by itself. */
  | { type: 'opened'; path: string }
  | { type: 'returned'; value?: unknown }
  /** `reason` is a clause, such as `threw TypeError: …`. */
  | { type: 'failed'; reason: string; line?: number };
