export interface Place {
  path: string;
  line?: number;
}

/** A cause that the user can mend. It ends the run without a verdict (exit 2) and is shown without a stack. */
export class UserError extends Error {
  constructor(
    readonly reason: string,
    readonly place?: Place,
  ) {
    super(place ? `${where(place)}: ${reason}` : reason);
  }
}

/** `path:line`, as editors and terminals link it. */
export function where({ path, line }: Place): string {
  return line ? `${path}:${line}` : path;
}

export function messageOf(error: unknown): string {
  return (error as Error | undefined)?.message ?? String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

export function isStackOverflow(error: unknown): boolean {
  return messageOf(error).endsWith('Maximum call stack size exceeded');
}
