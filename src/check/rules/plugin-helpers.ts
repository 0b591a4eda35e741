import { posix } from 'node:path';
import { validQuery } from '../../scripts/plugin-shapes.js';
import type { PluginFact } from '../../scripts/plugin-types.js';
import { Misuse, type Helpers } from '../../scripts/plugin.js';
import { byCodePoint } from '../../text/collections.js';
import { UserError } from '../../text/errors.js';
import { expand } from '../../tree/expand.js';
import { WorkTree } from '../../tree/work-tree.js';
import type { Complaint, Fact } from '../problem.js';
import { sideHolds, sideReads, type Context, type Reading, type Side } from '../rule.js';
import { readPoint } from './joins.js';
import { declaredSide, readSide } from './set-side.js';

/** What a plugin may ask of the tree: only files under its `reads`, since `--changed` and `impact` go by those. */
export class PluginHelpers implements Helpers {
  private readonly extracted: Fact[] = [];
  private sawText = false;

  constructor(
    private readonly ref: string,
    private readonly sides: Side[],
    private readonly context: Context,
  ) {}

  async read(path: unknown): Promise<string> {
    const normal = insideRoot('read', path);
    this.sawFile(normal);
    return this.context.tree.source(normal);
  }

  opened(path: string): void {
    this.sawFile(path);
    // At a change's base it would see the head's text, and new drift would seem to have been there already.
    if (this.context.tree instanceof WorkTree) return;
    throw new Misuse(`opens ${path} by itself, so it cannot check another revision; use read()`);
  }

  glob(pattern: unknown): Promise<string[]> {
    return this.declaredFiles(
      pattern === undefined ? this.sides.flatMap(({ reads }) => reads) : [insideRoot('glob', pattern)],
    );
  }

  async extract(query: unknown): Promise<PluginFact[]> {
    const { facts, complaints } = await this.select(query);
    if (complaints.length > 0) throw new UserError(complaints.map(({ message }) => message).join(' '));
    for (const fact of facts) this.extracted.push(fact);
    return facts.map(({ value, path, line = 1, label }) => ({ value, path, line, label }));
  }

  /** What the plugin saw. Unknown once it has read a whole file, where any change may matter. */
  readings(): Reading[] {
    const facts = this.extracted.toSorted((a, b) => byCodePoint(a.path, b.path) || a.line! - b.line!);
    if (this.sawText || facts.length === 0) return [];
    return this.sides.map((side) => {
      const own = facts.filter(({ path }) => sideHolds(side, path));
      return { label: own[0]?.label, facts: own };
    });
  }

  private async select(query: unknown): Promise<{ facts: Fact[]; complaints: Complaint[] }> {
    const written = await validQuery(query);
    await this.declaredFiles(written.context ?? []);
    if ('path' in written) {
      this.mustBeDeclared(written.path);
      return readPoint(this.ref, written, this.context);
    }
    await this.declaredFiles(declaredSide(written).reads, written.exclude);
    return readSide(this.ref, written, this.context);
  }

  private async declaredFiles(entries: readonly string[], exclude?: string[]): Promise<string[]> {
    const files = await expand(this.context.tree, entries, exclude);
    for (const path of files) this.mustBeDeclared(path);
    return files;
  }

  private sawFile(path: string): void {
    this.mustBeDeclared(path);
    this.sawText = true;
  }

  private mustBeDeclared(path: string): void {
    if (this.sides.some((side) => sideReads(side, path))) return;
    throw new Misuse(`reads ${path}, which it did not declare; add it to the plugin's "reads" in crossweft.json`);
  }
}

function insideRoot(helper: string, path: unknown): string {
  const normal = typeof path === 'string' ? posix.normalize(path) : '';
  if (normal && !/^(?:\/|[A-Za-z]:|\.\.(?:\/|$))|[\\\0]/.test(normal)) return normal;
  throw new Misuse(
    `must give ${helper}() a path inside the root, with "/" between folders, not ${JSON.stringify(path)}`,
  );
}
