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

  private constructor(private readonly name: string) {
    this.before = readCache(name) ?? {};
  }

  static open(tree: Tree): OutcomeCache | undefined {
    return isCacheOn() ? new OutcomeCache(`outcomes\0${tree.root}`) : undefined;
  }

  async run(check: Check, context: Context): Promise<Outcome> {
    const key = check.definition && (await keyOf(check, context.tree));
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
        const id = (await tree.kind(path)) === 'file' && (await tree.stamp(path).catch(() => undefined));
        if (!id) return undefined;
        inputs += `${path}\0${id}`;
      }
    }
  }
  return sha256(inputs);
}
