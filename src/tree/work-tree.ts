import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { remember, sortedUnique } from '../text/collections.js';
import { codeOf, messageOf, UserError } from '../text/errors.js';
import type { FileList } from './file-list.js';
import { withoutSlash } from './globs.js';
import { listDisk, mayBeSparse } from './list-disk.js';
import { Tree, type PathKind } from './tree.js';

interface Entry {
  kind: PathKind;
  stats?: Stats;
}

const CASE_MATTERS = process.platform === 'linux';
const SETTLED_MS = 3000;

/** The files on disk. Reads are synchronous, which is several times quicker for small files. */
export class WorkTree extends Tree {
  private readonly entries = new Map<string, Entry>();
  private readonly folders = new Map<string, Promise<string[]>>();
  private readonly inside: string;
  private readonly openedAt = Date.now();
  private listed?: Promise<FileList>;

  constructor(root: string) {
    if (!statSync(root, { throwIfNoEntry: false })?.isDirectory()) throw new UserError(`the root ${root} is no folder`);
    super(realpathSync.native(root));
    this.inside = this.root.endsWith(sep) ? this.root : this.root + sep;
  }

  async kind(path: string): Promise<PathKind> {
    const { kind } = this.entry(path);
    if (kind === 'absent') (await this.candidates()).refuseGap(withoutSlash(path));
    return kind;
  }

  async size(path: string): Promise<number> {
    return this.entry(path).stats?.size ?? 0;
  }

  // As git does it. No tool can set the change time back, and a file that changed just now is judged by its content,
  // since a second edit could fall within the same tick of the disk's clock.
  override async stamp(path: string): Promise<string> {
    const { stats } = this.entry(path);
    if (!stats || this.openedAt - Math.max(stats.ctimeMs, stats.mtimeMs) < SETTLED_MS) return super.stamp(path);
    this.pathsRead.add(path);
    return `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  }

  // From the disk, which is quicker than waiting for git's listing. A file that the checkout left out is listed too,
  // so that reading it names the cause.
  override async children(folder: string): Promise<string[]> {
    return [...(await remember(this.folders, folder, () => this.listFolder(folder)))];
  }

  private async listFolder(folder: string): Promise<string[]> {
    const kind = await this.kind(folder);
    if (kind === 'outside') throw new UserError('this is a link that leaves the root', { path: folder });
    if (kind !== 'directory' && kind !== 'miscased') return [];
    const entries = readdirSync(join(this.root, folder), { withFileTypes: true });
    const present = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => posix.join(folder, name));
    const gaps = mayBeSparse(this.root) ? (await this.candidates()).gaps : [];
    const leftOut = gaps.filter(
      ({ path, cause }) => cause === 'sparse' && posix.dirname(path) === withoutSlash(folder),
    );
    return sortedUnique([...present, ...leftOut.map(({ path }) => path)]);
  }

  override candidates(): Promise<FileList> {
    return (this.listed ??= listDisk(this.root));
  }

  protected async listFiles(): Promise<FileList> {
    const candidates = await this.candidates();
    return candidates.without((path) => !existsSync(this.inside + path) && !candidates.links.includes(path));
  }

  protected async readBytes(path: string): Promise<Uint8Array> {
    return this.reading(path, (file) => readFileSync(file));
  }

  protected override async readUtf8(path: string): Promise<string> {
    return this.reading(path, (file) => readFileSync(file, 'utf8'));
  }

  private reading<T>(path: string, read: (file: string) => T): T {
    try {
      return read(this.inside + path);
    } catch (error) {
      throw new UserError(`the file cannot be read (${messageOf(error)})`, { path });
    }
  }

  private entry(path: string): Entry {
    return remember(this.entries, path, () => {
      try {
        return this.inspect(withoutSlash(path));
      } catch (error) {
        const code = codeOf(error);
        if (code === 'ELOOP') return { kind: 'special' };
        if (code === 'EACCES' || code === 'EPERM') throw new UserError('permission denied', { path });
        return { kind: 'absent' };
      }
    });
  }

  private inspect(path: string): Entry {
    const written = this.inside + path;
    const own = lstatSync(written, { throwIfNoEntry: false });
    const stats = own?.isSymbolicLink() ? statSync(written, { throwIfNoEntry: false }) : own;
    if (!stats) return { kind: 'absent' };
    const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : 'special';
    // Resolving a path is slow. Where case matters, a plain file is inside the root if its folder is.
    const folder = path.slice(0, Math.max(0, path.lastIndexOf('/')));
    if (CASE_MATTERS && stats === own && (folder === '' || this.entry(folder).kind === 'directory')) {
      return { kind, stats };
    }
    const real = realpathSync.native(written);
    if (real !== this.root && !real.startsWith(this.inside)) return { kind: 'outside' };
    const spelled = join(written);
    const miscased = stats === own && real !== spelled && real.toLowerCase() === spelled.toLowerCase();
    return { kind: miscased ? 'miscased' : kind, stats };
  }
}
