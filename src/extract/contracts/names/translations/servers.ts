// Keys in Laravel's and Rails' code and views, which are read as text: no grammar knows Blade, Twig or ERB.
import { extensionOf } from '../../../languages/index.js';
import type { KeyAt, KeyUse } from './uses.js';

/** The key, or its start up to an interpolation; then what follows it. */
const LARAVEL =
  /(?:(?<![\w>:$])(?:__|trans|trans_choice|Lang::get)|@lang|@choice)\(\s*(['"])((?:(?!\1)[^\\\n${])+)(.{0,3})/g;
const TWIG = /(['"])([\w.-]+)(?=\1 *\| *(?:_|trans)\b)(.)/g;
const RAILS = /(?<![\w.:@$-])(?:I18n\.)?(?:t|translate)[( ] *(['"])([\w.-]+)(?=((?:.*,\n)*.*))/g;

export const SERVER_FILE = /\.(php|rb|erb|haml|slim|twig)$/;

export function serverKeys(path: string, text: string): KeyAt[] {
  const code = text.replace(/^\s*#.*|\{\{--[^]*?--\}\}|<%#[^]*?%>/gm, (comment) => comment.replace(/./g, ' '));
  return [...code.matchAll({ php: LARAVEL, twig: TWIG }[extensionOf(path)] ?? RAILS)].flatMap(
    ({ 1: quote, 2: key, 3: rest, index }) => {
      // A package's key, and one with a scope.
      if (key!.includes('::') || /\bscope:/.test(rest!)) return [];
      const isRelative = key!.startsWith('.');
      const scope = isRelative && extensionOf(path) === 'rb' ? actionAt(code, index) : '';
      if (scope === undefined) return [];
      const isPrefix = !rest!.startsWith(quote!) || /^. ?[.+]/.test(rest!);
      const hasDefault = /\bdefault:/.test(rest!);
      return {
        key: key!.replace(/^\./, ''),
        ...(isRelative && { isRelative, scopes: [scope] }),
        start: index,
        by: 't',
        isShared: true,
        ...(isPrefix && { isPrefix }),
        ...(hasDefault && { hasDefault }),
      };
    },
  );
}

/** A private method may run for any action. */
function actionAt(code: string, offset: number): string | undefined {
  const before = code.slice(0, offset);
  return /^\s*(private|protected)\b/m.test(before) ? undefined : /[^]*^\s*def (\w+)/m.exec(before)?.[1];
}

/** A relative key with what stands before it: its view, or its controller with and without the action. */
export function inPlace(use: KeyUse, path: string): KeyUse | undefined {
  if (!use.isRelative) return use;
  const [, view, owner] =
    /(?:^|\/)app\/(?:views\/([^.]+)|(?:controllers|mailers)\/(?!concerns\/)(.+?)(?:_controller)?\.rb$)/.exec(path) ??
    [];
  const scope = (view ?? owner)?.replace(/\/_?/g, '.');
  if (scope === undefined) return undefined;
  return { ...use, scopes: view ? [scope] : [`${scope}.${use.scopes![0]}`, scope] };
}
