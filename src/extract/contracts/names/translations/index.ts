// Translation keys, against the files of the main locale.
import { groupBy, unique } from '../../../../text/collections.js';
import { qualified } from '../../../syntax/nodes.js';
import type { KeyIndex } from '../keys/key-index.js';
import { leastBy } from '../nearest.js';
import type { Name, Space, Use } from '../space.js';
import { isEnglish, readLocales, type Locale } from './locales.js';
import { MAY_USE_KEY, TRANSLATOR } from './marks.js';
import { pairings } from './pairings.js';
import { inPlace } from './servers.js';
import { keysUsedIn, type KeyUse } from './uses.js';

type Asked = KeyUse & { path: string };

/** The settings of a service that fills the other locales in later. */
const TRANSLATED_ELSEWHERE =
  /(^|\/)(\.?crowdin\.ya?ml|\.weblate|\.tx\/config|\.phrase\.ya?ml|\.tolgeerc.*|lokalise\.ya?ml|i18n\.lock)$/;

export const space: Space = {
  noun: 'translation key',
  pairings,

  async lookUp({ defined, used }, facts) {
    const paths = await facts.having(used, MAY_USE_KEY);
    const [locales, files] = await Promise.all([
      readLocales(defined, facts),
      facts.derivedEach('keys used', paths, keysUsedIn),
    ]);
    const all = paths.flatMap((path, index) =>
      files[index]!.flatMap((use) => inPlace(use, path) ?? []).map((use) => ({ ...use, path })),
    );
    const main = mainOf(locales, all);
    const asked = ofTranslators(all, main.keys);
    const habits = habitsOf(asked, main.keys);
    const uses = asked.map((each) => useOf(each, main.keys, habits));
    const isKeptByHand = !(await facts.tree.files()).all.some((path) => TRANSLATED_ELSEWHERE.test(path));
    const others = isKeptByHand ? locales.filter((each) => each !== main) : [];
    const reached = unique(uses.flatMap(({ reaches }) => reaches ?? []));
    const followers = others.map((each) => ({
      path: each.files[0]!.path,
      lacks: reached.filter(({ name }) => !each.has(name)),
    }));
    return { definitions: main.keys.definitions, uses, followers };
  },
};

function spellingsOf({ key, scopes = [''] }: KeyUse): string[] {
  const namespaced = /^([\w/-]+):(\S.*)/.exec(key);
  const spellings = scopes.map((scope) => qualified(scope, key));
  return namespaced ? [`${namespaced[1]}.${namespaced[2]}`, ...spellings, namespaced[2]!] : spellings;
}

function definitionOf(use: KeyUse, keys: KeyIndex): Name | undefined {
  for (const name of spellingsOf(use)) {
    const found =
      keys.find(use.isPrefix ? name.replace(/\.$/, '') : name) ?? (use.isPrefix && keys.findStartingWith(name));
    if (found) return found;
  }
  return undefined;
}

/** English, unless it is far behind another locale. */
function mainOf(locales: Locale[], asked: Asked[]): Locale {
  const whole = asked.filter(({ isPrefix }) => !isPrefix);
  const meritOf = ({ name, keys }: Locale): number => {
    const found = whole.filter((use) => definitionOf(use, keys)).length;
    return isEnglish(name) ? found * 1.2 + 3 : found;
  };
  const sizeOf = ({ files }: Locale): number => files.reduce((sum, { keys }) => sum + keys.length, 0);
  const fullest = leastBy(locales, (each) => -sizeOf(each))!;
  const english = locales.filter(({ name }) => isEnglish(name));
  return leastBy(unique([...english, fullest]), (each) => -meritOf(each))!;
}

/** A function of the project's own translates when nearly all that it is given are keys. */
function ofTranslators(asked: Asked[], keys: KeyIndex): Asked[] {
  const translators = [...groupBy(asked, ({ by }) => by)].filter(([by, uses]) => {
    if (TRANSLATOR.test(by)) return true;
    const countOf = (some: Asked[]): number => unique(some.map(({ key }) => key)).length;
    const found = countOf(uses.filter((use) => definitionOf(use, keys)));
    return found >= 4 && found >= 0.8 * countOf(uses);
  });
  return translators.flatMap(([, uses]) => uses);
}

interface Habits {
  /** Keys are the texts themselves, so one that is missing still shows its text. */
  hasSentences: boolean;
  /** Every scope that the project gives a translating function. */
  scopes: string[];
}

function habitsOf(asked: Asked[], { definitions }: KeyIndex): Habits {
  return {
    hasSentences: definitions.filter(({ name }) => name.includes(' ')).length > definitions.length / 3,
    scopes: unique(['', ...asked.flatMap(({ scopes = [], isRelative }) => (isRelative ? [] : scopes))]),
  };
}

function useOf(asked: Asked, keys: KeyIndex, { hasSentences, scopes }: Habits): Use {
  const { key, path, line, isPrefix, hasDefault, isHandedIn, isShared } = asked;
  const spellings = spellingsOf(asked);
  // Under the first scope that is there, as the catalogue would spell it.
  const spelling = spellings.find((each) => keys.hasSectionOf(each)) ?? spellings[0]!;
  const name = (key.includes(':') ? key : spellings[0]!) + (isPrefix ? '*' : '');
  const reaches = definitionOf(asked, keys) ?? (isHandedIn && definitionOf({ ...asked, scopes }, keys));
  if (reaches) return { name, path, line, state: 'defined', reaches };

  const use = { name, path, line, among: keys.around(spelling) };
  if (hasDefault || hasSentences || key.includes(' ')) return { ...use, state: 'unsure', hasFallback: true };
  const isOpen =
    asked.isLoose ||
    spellings.some((each) => keys.mayHold(each)) ||
    key.startsWith('$') ||
    (isShared && !keys.hasSectionOf(spelling)) ||
    (isHandedIn && keys.definitions.some((each) => each.name.endsWith(`.${key}`)));
  return { ...use, state: isOpen ? 'unsure' : 'undefined' };
}
