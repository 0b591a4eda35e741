// Whoever waits must outlast whoever works, or a customer retries an order that went through: wait >= work + margin.
// `wait` and `work` are join points with a `unit`.

const MILLISECONDS = { ms: 1, s: 1000, min: 60_000 };

/** @type {import('crossweft').PluginCheck<{ id: string, wait: object, work: object, margin_ms?: number }>} */
export async function check({ entries, extract }) {
  const problems = [];
  for (const { id, wait, work, margin_ms: margin = 0 } of entries) {
    if (!(margin >= 0)) throw new Error(`${id}: "margin_ms" must be a number, 0 or more`);
    const shortest = (await durations(wait, extract)).at(0);
    const longest = (await durations(work, extract)).at(-1);
    const needed = longest.ms + Number(margin);
    if (shortest.ms >= needed) continue;
    problems.push({
      // With the values in it, a finding excuses this gap and no wider one.
      key: `${id}:${shortest.ms}<${needed}`,
      message:
        `${at(shortest)} waits ${shortest.ms} ms, but ${at(longest)} may work for ${longest.ms} ms. ` +
        `With a margin of ${margin} ms, wait at least ${needed} ms or shorten the work.`,
      path: shortest.path,
      line: shortest.line,
      sides: [shortest, longest],
    });
  }
  return { compared: entries.length, problems };
}

/** Every value of a point, shortest first. */
async function durations({ unit, ...point }, extract) {
  const found = (await extract(point)).map((fact) => {
    const ms = Number(fact.value.replaceAll('_', '')) * MILLISECONDS[unit];
    if (!Number.isFinite(ms)) throw new Error(`${at(fact)}: "${fact.value} ${unit}" is no duration in ms, s or min`);
    return { ...fact, ms };
  });
  return found.sort((a, b) => a.ms - b.ms);
}

function at({ path, line }) {
  return `${path}:${line}`;
}
