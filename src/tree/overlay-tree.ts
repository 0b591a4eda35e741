import { FileList } from './file-list.js';
import { withoutSlash } from './globs.js';
import { Tree, type PathKind } from './tree.js';

/** Files held in memory, laid over another tree or standing alone. `null` removes a file of the tree below. */
export class OverlayTree extends Tree {
  private readonly edits: Map<string, Uint8Array | null>;

  constructor(
    files: Record<string, string | Uint8Array | null>,
    private readonly below?: Tree,
  ) {
    super(below?.root ?? process.cwd());
    const encode = (content: string | Uint8Array | null): Uint8Array | null =>
      typeof content === 'string' ? Buffer.from(content) : content;
    this.edits = new Map(Object.entries(files).map(([path, content]) => [path, encode(content)]));
  }

  async kind(path: string): Promise<PathKind> {
    const bare = withoutSlash(path);
    if (this.edits.has(bare)) return this.edits.get(bare) ? 'file' : 'absent';
    const kind = (await this.below?.kind(bare)) ?? 'absent';
    if (kind !== 'absent') return kind;
    return bare === '.' || (await this.files()).under(`${bare}/`).length > 0 ? 'directory' : 'absent';
  }

  async size(path: string): Promise<number> {
    return this.edits.get(path)?.length ?? this.below?.size(path) ?? 0;
  }

  override read(path: string): Promise<string> {
    return this.below && !this.edits.has(path) ? this.below.read(path) : super.read(path);
  }

  override contentId(path: string): Promise<string> {
    return this.below && !this.edits.has(path) ? this.below.contentId(path) : super.contentId(path);
  }

  override stamp(path: string): Promise<string> {
    return this.below && !this.edits.has(path) ? this.below.stamp(path) : super.stamp(path);
  }

  protected async listFiles(): Promise<FileList> {
    const below = await this.below?.files();
    const kept = below?.all.filter((path) => !this.edits.has(path)) ?? [];
    const added = [...this.edits].filter(([, content]) => content).map(([path]) => path);
    return new FileList([...kept, ...added], below?.gaps, below?.links);
  }

  protected async readBytes(path: string): Promise<Uint8Array> {
    return this.edits.get(path) ?? this.below!.bytes(path);
  }
}
