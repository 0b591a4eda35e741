import type { RequestPayloads } from '../payloads/types.js';
import type { Unscannable } from '../routes/types.js';

export interface CallOptions {
  /** Also work out what each call sends and reads, which takes every file of the client. */
  payloads?: boolean;
}

export interface CallScan {
  calls: ClientCall[];
  unscannable: Unscannable[];
}

/** A request that client code makes, or a URL that it builds. */
export interface ClientCall {
  /** In upper case; `ANY` when it is not known. */
  method: string;
  /** It starts with a slash, and has no query and no trailing slash. What is filled in at run time is `{}`. */
  path: string;
  /** Where the path is written. */
  file: string;
  line: number;
  /** The other files that it was resolved through: wrappers, base URLs, constants. */
  via: string[];
  /** It may be no request: a URL in a variable or an attribute, or given to the `get` of an unknown object. */
  isTemplate: boolean;
  /** Something that is not known, such as a configured base URL, stands before the path. */
  hasUnknownBase: boolean;
  /** Something that is not known, such as a query or more of the path, stands after it. */
  hasUnknownEnd: boolean;
  /** Whether the path that is sent ends in a slash. Absent when that is not known. */
  endsInSlash?: boolean;
  /** A base class makes it for every subclass, whether or not anything calls that method of this one. */
  isInherited?: true;
  /** Its paths with or without a piece that stands under an undecided test. Perhaps only one of them ever occurs. */
  variants?: string[];
  /** The host that it names. The call may be meant for another server. */
  host?: string;
  /** The positions of the segments that hold an identifier, and so never spell a route's literal segment. */
  ids: number[];
  /** Worked out only on request, and never for a template. */
  payloads?: RequestPayloads;
}
