// Reads what a step leaves behind as the runner reads it.

/**
 * Each annotation as `{level, message, ...properties}`. Whatever else the runner would take for a
 * command is among them too, with its name as the level, so that text which escaped shows up.
 */
export function annotationsOf(log) {
  const commands = log.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+)(?: (.*?))?::(.*)$/.exec(line) ?? /##\[([\w-]+)(?: (.*?))?\](.*)$/.exec(line);
    if (!match) return [];
    const [, level, properties, message] = match;
    const pairs = (properties?.split(',') ?? []).map((pair) => pair.split(/=(.*)/, 2).map(unescape));
    return [{ level, ...Object.fromEntries(pairs), message: unescape(message) }];
  });
  return commands.filter(({ level }) => !['add-mask', 'debug', 'group', 'endgroup'].includes(level));
}

export function outputsOf(file) {
  const entries = [...file.matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2\r?$/gm)];
  return Object.fromEntries(entries.map(([, name, , value]) => [name, value]));
}

function unescape(text) {
  return text.replace(/%(?:25|0D|0A|3A|2C)/g, decodeURIComponent);
}
