// What the list of languages says of a path, and each part of a language, loaded on first use.
import { remembering } from '../../text/collections.js';
import { loaded } from '../../text/loading.js';
import { anyOf } from '../../text/regex/escape.js';
import type { Semantics } from '../flow/semantics.js';
import type { ModuleRules } from '../project/modules.js';
import type { Language } from './language.js';
import { LANGUAGES, type Family, type Grammar, type Listed } from './list.js';

export type { Family, Grammar };

const byExtension = new Map<string, { listed: Listed; grammar?: Grammar; isPage?: true }>();
for (const listed of LANGUAGES) {
  for (const [grammar, extensions] of Object.entries(listed.extensions) as [Grammar | 'none', string][]) {
    for (const each of extensions.split(' '))
      byExtension.set(each, { listed, grammar: grammar === 'none' ? undefined : grammar });
  }
  for (const each of listed.pages?.split(' ') ?? []) byExtension.set(each, { listed, isPage: true });
}

/** Every file of a repository is asked whether it is one. */
const ANY_MANIFEST = anyOf(LANGUAGES.flatMap(({ manifest }) => manifest ?? []));

export const LANGUAGE_NAMES = LANGUAGES.map(({ name }) => name);

export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot < 0 || path.includes('/', dot) ? '' : path.slice(dot + 1).toLowerCase();
}

export function grammarOf(path: string): Grammar | undefined {
  return entryFor(path)?.grammar;
}

/** The name of a file's language, if selectors read it. */
export function languageName(path: string): string | undefined {
  return sourceLanguage(path)?.name;
}

export function familyOf(path: string): Family | undefined {
  return sourceLanguage(path)?.family;
}

/** The family of a source file or a page, if the flow of its code is read. */
export function flowFamilyOf(path: string): Family | undefined {
  const listed = entryFor(path)?.listed;
  return listed?.flow && listed.family;
}

/** The family whose build a file of this name describes. */
export function familyBuiltBy(fileName: string): Family | undefined {
  return ANY_MANIFEST.test(fileName) ? LANGUAGES.find(({ manifest }) => manifest?.test(fileName))?.family : undefined;
}

/** The family whose servers take their settings from a file. */
export function familySetBy(path: string): Family | undefined {
  return LANGUAGES.find(({ settings }) => settings?.test(path))?.family;
}

export async function loadLanguage(path: string): Promise<Language | undefined> {
  return (await loaded(sourceLanguage(path)?.load))?.language;
}

export function loadFlow(path: string): ReturnType<NonNullable<Listed['flow']>> | undefined {
  return loaded(entryFor(path)?.listed.flow);
}

export async function loadSemantics(path: string): Promise<Semantics> {
  return (await loaded(entryFor(path)?.listed.semantics))?.semantics ?? {};
}

export async function loadModuleRules(path: string): Promise<ModuleRules | undefined> {
  return (await loaded(entryFor(path)?.listed.modules))?.modules;
}

export function loadParser(path: string): ReturnType<NonNullable<Listed['parser']>> | undefined {
  return loaded(sourceLanguage(path)?.parser);
}

const entryFor = remembering((path) => {
  const found = byExtension.get(extensionOf(path));
  return found?.listed.except?.test(path) ? undefined : found;
});

function sourceLanguage(path: string): Listed | undefined {
  const found = entryFor(path);
  return found?.isPage ? undefined : found?.listed;
}
