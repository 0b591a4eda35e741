import picocolors from 'picocolors';

export type Colors = ReturnType<typeof picocolors.createColors>;

export const NO_COLORS: Colors = picocolors.createColors(false);

/** Colour for a terminal only, and as NO_COLOR and FORCE_COLOR ask. */
export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const forced = FORCE_COLOR !== undefined && FORCE_COLOR !== '0';
  return picocolors.createColors(!NO_COLOR && (forced || (Boolean(stream.isTTY) && TERM !== 'dumb')));
}

/**
 * Text from a repository as part of one line of a log: it cannot steer a terminal, start
 * another line, or be taken for a command by a CI runner (`::error::`, `##[error]`).
 */
export function inert(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, escaped)
    .replace(/^(\s*):(?=:)/, '$1\\u003a')
    .replace(/##(vso)?\[/g, '##$1\\[');
}

function escaped(character: string): string {
  return character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
