import { posix } from 'node:path';
import { groupBy, remember, unique } from '../text/collections.js';
import { withoutSlash } from '../tree/globs.js';
import type { Block, Link } from './model.js';

export type End = 'from' | 'to';
export const ENDS: readonly End[] = ['from', 'to'];

/** How blocks nest, which own a file, and on which end of a link that file lies. */
export class Blocks {
  private readonly byId: Map<string, Block>;
  private readonly byCode: Map<string, { id: string }[]>;
  private readonly owners = new Map<string, string[]>();

  constructor(blocks: readonly Block[]) {
    this.byId = new Map(blocks.map((block) => [block.id, block]));
    const claims = blocks.flatMap(({ id, code = [] }) => code.map((path) => ({ id, path: withoutSlash(path) })));
    this.byCode = groupBy(claims, ({ path }) => path);
  }

  has(id: string): boolean {
    return this.byId.has(id);
  }

  get(id: string): Block {
    return this.byId.get(id)!;
  }

  /** The block and its ancestors, nearest first. */
  lineage(id: string): string[] {
    const { parent } = this.get(id);
    return parent ? [id, ...this.lineage(parent)] : [id];
  }

  related(a: string, b: string): boolean {
    return this.lineage(a).includes(b) || this.lineage(b).includes(a);
  }

  /** The block itself, or its nearest ancestor, that lists `code`. */
  codeHolder(id: string): string | undefined {
    return this.lineage(id).find((each) => this.get(each).code?.length);
  }

  /** Is this end in the repository, rather than a third party's? */
  isOurs(link: Link, end: End): boolean {
    return Boolean(this.codeHolder(link[end]) ?? link[`${end}_anchors`]?.length);
  }

  /** The blocks with the longest `code` path at or above the file. */
  ownersOf(path: string): string[] {
    return remember(this.owners, path, () => {
      const claims = this.byCode.get(path);
      if (claims) return unique(claims.map(({ id }) => id));
      const parent = posix.dirname(path);
      return parent === path ? [] : this.ownersOf(parent);
    });
  }

  /** The end of the link that a file belongs to, when its anchors or all of its owners agree on one. */
  endOf(link: Link, path: string): End | undefined {
    const anchored = ENDS.filter((end) => link[`${end}_anchors`]?.some((anchor) => anchor.path === path));
    if (anchored.length === 1) return anchored[0];
    const votes = unique(this.ownersOf(path).map((owner) => this.vote(link, owner)));
    return votes.length === 1 ? votes[0] : undefined;
  }

  private vote(link: Link, owner: string): End | undefined {
    const deepest = this.lineage(owner).find((id) => id === link.from || id === link.to);
    if (deepest) return deepest === link.from ? 'from' : 'to';
    const holders = ENDS.filter((end) => this.codeHolder(link[end]) === owner);
    return holders.length === 1 ? holders[0] : undefined;
  }
}
