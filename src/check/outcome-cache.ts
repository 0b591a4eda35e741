import { sha256 } from '../text/digest.js';
import { isCacheOn, readCache, writeCache } from '../tree/cache.js';
import { expandEntry } from '../tree/expand.js';
import type { Tree } from '../tree/tree.js';
import type { Check, Context, Outcome } from './rule.js';

/**
 * The checks that passed in a root's last full run, each under a hash of its definition and the stamps of all
 * that it reads. A complaint is never stored.
 */
export class OutcomeCache {
  private readonly before: Record<string, Outcome>;
  private readonly now: Record<string, Outcome> = {};
  private grown = false;

  private constructor(
    private readonly name: string,
    private readonly keys: Map<Check, string | undefined>,
  ) {
    this.before = readCache(name) ?? {};
  }

  static async open(tree: Tree, checks: readonly Check[]): Promise<OutcomeCache | undefined> {
    if (!isCacheOn()) return undefined;
    const keys = new Map<Check, string | undefined>();
    // In turn: a thousand lookups under way at once keep the garbage collector busy.
    for (const check of checks) {
      // What goes wrong here goes wrong again in the check, which reports it.
      if (check.definition) keys.set(check, await keyOf(check, tree).catch(() => undefined));
    }
    return new OutcomeCache(`outcomes\0${tree.root}`, keys);
  }

  async run(check: Check, context: Context): Promise<Outcome> {
    const key = this.keys.get(check);
    if (!key) return check.run(context);
    const outcome = this.before[key] ?? (await check.run(context));
    if (outcome.complaints.length === 0) this.now[key] = outcome;
    this.grown ||= key in this.now && !(key in this.before);
    return outcome;
  }

  save(): void {
    if (this.grown) writeCache(this.name, this.now);
  }
}

/** Undefined when a file is anything but plainly there: the guard then has something to say. */
async function keyOf({ ref, definition, sides }: Check, tree: Tree): Promise<string | undefined> {
  let inputs = ref + JSON.stringify(definition);
  for (const { reads, exclude, context = [] } of sides) {
    for (const [index, entry] of [...reads, ...context].entries()) {
      inputs += '\0\0';
      for (const path of await expandEntry(tree, entry, index < reads.length ? exclude : [])) {
        if ((await tree.kind(path)) !== 'file') return undefined;
        inputs += `${path}\0${await tree.stamp(path)}`;
      }
    }
  }
  return sha256(inputs);
}
