import { extensionOf, grammarOf } from '../source-file.js';

/** Languages whose files can name each other's declarations. */
export type Language = 'go' | 'javascript' | 'python' | 'jvm';

const BY_GRAMMAR: Record<string, Language> = {
  go: 'go',
  typescript: 'javascript',
  tsx: 'javascript',
  python: 'python',
  java: 'jvm',
  kotlin: 'jvm',
};

export function languageOf(path: string): Language | undefined {
  return /^html?$/.test(extensionOf(path)) ? 'javascript' : BY_GRAMMAR[grammarOf(path) ?? ''];
}
