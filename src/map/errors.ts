import { UserError } from '../text/errors.js';

/** A map or config that cannot be used, with every cause that was found. */
export class MapError extends UserError {
  constructor(readonly causes: [UserError, ...UserError[]]) {
    super(causes[0].reason, causes[0].place);
  }
}

export function throwIfAny(causes: UserError[]): void {
  const [first, ...rest] = causes;
  if (first) throw new MapError([first, ...rest]);
}
