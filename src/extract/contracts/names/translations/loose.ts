// Keys that no translating function is seen to get: those in a table of menu items, and the members of an object of texts.
import type { KeyAt } from './uses.js';

const IN_TABLE = /\b(\w+): *(["'])([\w:-]+(?:\.[\w-]+)+)\2/g;
const MEMBER = /(?<![\w$])\$?(strings|LL|l10n|i18n|translations|dict|dictionary|t|m)((?:\??\.[A-Za-z_]\w*)+)/g;
/** What is asked of a text, and is no part of its key. */
const OF_TEXT = /^\.value(?=\.)|\.(replace(All)?|to\w+Case|length|split|trim|map|format)$/g;

/** A name of one letter is anything, unless the file shows where it comes from. */
const SOURCES: Record<string, RegExp> = {
  m: /\bparaglide\b/,
  t: /\bt\b[ }]*= *(await )?(use|get)\w*(Translat|I18n|Dictionary)/,
};

export function looseKeys(text: string): KeyAt[] {
  const absent = Object.keys(SOURCES).filter((name) => !SOURCES[name]!.test(text));
  const inTables = [...text.matchAll(IN_TABLE)].map(({ 1: property, 3: key, index }) => ({
    key: key!,
    by: `${property}:`,
    start: index,
  }));
  const members = [...text.matchAll(MEMBER)].flatMap(({ 1: holder, 2: steps, index }) => {
    const key = steps!.replaceAll('?', '').replace(OF_TEXT, '').slice(1);
    return key === '' || absent.includes(holder!) ? [] : { key, by: `${holder}.`, start: index };
  });
  return [...inTables, ...members].map((each) => ({ ...each, isLoose: true }));
}
