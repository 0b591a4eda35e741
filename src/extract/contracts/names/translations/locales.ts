// Which locale a file holds, and under which namespaces its keys can be asked for.
import { posix } from 'node:path';
import { camelCase } from '../../../../text/case.js';
import { groupBy, unique } from '../../../../text/collections.js';
import type { FactStore } from '../../../project/fact-store.js';
import { qualified } from '../../../syntax/nodes.js';
import type { Key } from '../keys/extract.js';
import { KeyIndex } from '../keys/key-index.js';

export interface LocaleFile {
  path: string;
  /** Empty when the path does not tell. */
  locale: string;
  /** The folder that holds all the locales, with its final slash. */
  shelf: string;
  /** The path below the locale's own folder, or what else tells the file from the locale's others. */
  namespace: string;
  /** The locale is a folder's name, not the file's. */
  isInFolder: boolean;
}

type ReadFile = LocaleFile & { keys: Key[] };

const CODE = /^([a-z]{2,3})(?:[-_](?:[A-Z][a-z]{3}|[A-Za-z]{2}|\d{3})){0,2}$/;
const PLURAL_FORM = /(_ordinal)?_(zero|one|two|few|many|other|plural|interval|\d)$/;
const languages = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

export function isEnglish(locale: string): boolean {
  return /^(en([-_]US)?|us)$/i.test(locale);
}

function isLocale(word: string): boolean {
  // Countries often stand in for their languages.
  if (/^(us|gb|cn|jp|cz|dk|gr|ua|vn)$/.test(word)) return true;
  const language = CODE.exec(word)?.[1];
  // Many a word of three letters, such as `app` or `nav`, is a language's code too.
  return language !== undefined && (language.length === 2 || word !== language) && languages.of(language) !== undefined;
}

export function localeFile(path: string): LocaleFile {
  const folders = path.split('/');
  const words = folders.pop()!.split('.').slice(0, -1);
  const shelfAt = (depth: number): string =>
    folders
      .slice(0, depth)
      .map((each) => `${each}/`)
      .join('');
  const depth = folders.findLastIndex(isLocale);
  const named = words.findLast(isLocale);
  // In `en/id.json` the folder is the locale, and in `it/locales/en.json` the file.
  if (depth >= 0 && (named === undefined || depth === folders.length - 1)) {
    const namespace = [...folders.slice(depth + 1), words.join('.')].join('/');
    return { path, locale: folders[depth]!, shelf: shelfAt(depth), namespace, isInFolder: true };
  }
  const namespace = words.filter((word) => word !== named).join('.') || (folders.at(-1) ?? '');
  return { path, locale: named ?? '', shelf: shelfAt(folders.length), namespace, isInFolder: false };
}

export function readLocales(paths: readonly string[], facts: FactStore): Promise<Locale[]> {
  const locales = groupBy(paths.map(localeFile), ({ locale }) => locale);
  return Promise.all(
    [...locales].map(async ([name, all]) => {
      // Beside other files, an index only gathers them.
      const parts = all.filter(({ path }) => !/^index\.[cm]?[jt]s$/.test(posix.basename(path)));
      const read = (parts.length > 0 ? parts : all).map(async (file) => ({
        ...file,
        keys: await facts.get('keys', file.path),
      }));
      return new Locale(name, await Promise.all(read));
    }),
  );
}

export class Locale {
  private index?: KeyIndex;
  private names?: Set<string>;

  constructor(
    readonly name: string,
    readonly files: ReadFile[],
  ) {}

  /** Costly, and as a rule wanted of the main locale alone. */
  get keys(): KeyIndex {
    if (this.index) return this.index;
    this.index = new KeyIndex();
    for (const file of this.files) {
      const { namespace } = file;
      const namespaces = unique([
        '',
        namespace,
        namespace.replaceAll('/', '.'),
        camelCase(namespace),
        posix.basename(namespace),
      ]);
      const rootLength = rootOf(file).length;
      for (const { name: written, line, ...shape } of file.keys) {
        const name = written.slice(rootLength);
        const forms = unique([written, name, name.replace(PLURAL_FORM, '')]);
        const spellings = namespaces.flatMap((each) => forms.map((form) => qualified(each, form)));
        this.index.add({ name, path: file.path, line }, spellings, shape);
      }
    }
    return this.index;
  }

  /** Does it have a key of another locale, in any plural form? One that takes in another's keys has them all. */
  has(name: string): boolean {
    this.names ??= new Set(
      this.files.flatMap((file) => {
        const rootLength = rootOf(file).length;
        return file.keys.map((key) => key.name.slice(rootLength).replace(PLURAL_FORM, ''));
      }),
    );
    return this.names.has(name.replace(PLURAL_FORM, '')) || this.names.has('');
  }
}

/** A whole file may stand under its locale, as in Rails, or under i18next's default namespace. */
function rootOf({ locale, keys }: ReadFile): string {
  return [`${locale}.`, 'translation.'].find((root) => keys.every(({ name }) => name.startsWith(root))) ?? '';
}
