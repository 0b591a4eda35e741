import type { Handler, Framework } from '../../frameworks/framework.js';
import type { Gap, Part, Unscannable } from '../../frameworks/parts.js';
import type { Registration } from '../../frameworks/router-library.js';
import type { CallSite } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import type { Mounted, Router } from './routers.js';

/** What one call or declaration does in one world, before routers are placed under each other. */
export interface Registered {
  framework: Framework;
  /** Nothing shows whose router it is, so the framework is the likeliest one. */
  isAssumed?: boolean;
  /** The call that registers it. */
  site?: CallSite;
  validates?: Registration['validates'];
  router: Router;
  path: Part;
  /** Absent for a mount that serves only what `children` do. */
  method?: string | Gap;
  children: Mounted[];
  /** It mounts a router of the project's that could not be followed. */
  losesChild?: boolean;
  prefixRule?: Registration['prefixRule'];
  isOpen?: boolean;
  /** Its children are functions that are called back, and see the same parameters as it does. */
  callsBack?: boolean;
  callers: World['callers'];
  file: string;
  line: number;
  /** It rests on a caller that was matched by name alone. */
  guessed: boolean;
  /** What to report if the receiver stays unknown. Absent when the call does not look like a registration. */
  asUnknown?: Unscannable;
  /** Absent where no handler of the project's answers. */
  origin?: Origin;
}

/** Enough to read one registration again, this time for its handler. Unlike the handler, it can be stored. */
export interface Origin {
  /** The file that was being read. */
  file: string;
  isDeclared?: true;
  /** Which of the file's declarations it is, or else which of its calls. */
  index: number;
  /** Of the world in which it does this. */
  script: readonly number[];
}

export type RegisteredHandler = Pick<Handler, 'call' | 'functions' | 'reading'>;

export interface Registrations {
  registered: Registered[];
  unscannable: Unscannable[];
}

/** The steps that one call or declaration may take: enough for a helper or a table with some thousands of routes. */
export const BUDGET = 500_000;
