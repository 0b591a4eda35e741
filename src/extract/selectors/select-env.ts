// The env variables that code reads: directly, through helper functions, or by declaring settings.
import { posix } from 'node:path';
import { uniqueBy } from '../../text/collections.js';
import { quoted } from '../../text/words.js';
import { escapeRegex } from '../../text/regex/escape.js';
import { HANDED_ON, type CallFact, type EnvUse } from '../languages/env-syntax.js';
import { rewrite } from '../languages/expressions.js';
import type { ConstExpr } from '../languages/facts.js';
import { languageName, loadLanguage } from '../languages/index.js';
import type { Selection } from '../selection.js';
import { settingsVariables } from './env-settings.js';
import { fold, inTurn, itemsOf, propertyOf } from './fold.js';
import { importOf, lookup } from './lookup.js';
import { attempt, lastPart, ownerOf, Unresolved, type Origin } from './origin.js';
import { wholeWord } from './sources.js';
import type { Query } from './symbols.js';

interface Read {
  path: string;
  use: EnvUse;
  /** The helpers that the name has come through. */
  through: string[];
}

const MOST_HELPERS = 5;

export async function selectEnv(query: Query): Promise<Selection> {
  const { sources } = query.resolution;
  const selection = await settingsVariables(query);
  const selected = new Set(query.paths);
  const mentions = await sources.store.ofEach(sources.paths, 'mentions env', async (path) => {
    const syntax = (await loadLanguage(path))?.env;
    return syntax?.mention.test(await sources.store.tree.source(path)) ?? false;
  });
  for (const path of sources.paths.filter((_, index) => mentions[index])) {
    for (const use of await sources.store.get('env', path)) {
      if (use.imported && !(await isEnvironment(use, path, query))) continue;
      // A file of the context lends its helpers, not its own reads.
      if (use.helper || selected.has(path)) await record({ path, use, through: [] }, query, selection);
    }
  }
  return { ...selection, misses: uniqueBy(selection.misses, (miss) => JSON.stringify(miss)) };
}

/** Whether the imported name that a use reads from is the environment, or a copy of it. */
async function isEnvironment(use: EnvUse, path: string, query: Query): Promise<boolean> {
  const site = await siteOf(path, use, query);
  const [definition] = (await lookup(use.imported!, 'value', site))?.definitions ?? [];
  const value = definition?.declaration.value;
  const parts = value?.kind === 'object' ? value.entries.flatMap((entry) => (entry.key ? [] : entry.value)) : [value];
  if (!parts.some((part) => part?.kind === 'name' && site.source.language.env?.objects?.test(part.name))) return false;
  query.resolution.used.add(definition!.source.path);
  return true;
}

async function record(read: Read, query: Query, selection: Selection): Promise<void> {
  const { path, use } = read;
  const calls = use.helper && read.through.length < MOST_HELPERS ? await callsOfHelper(read, query) : [];
  for (const call of calls) await record(call, query, selection);
  if (calls.length > 0 || !query.paths.includes(path)) return;
  const names = await attempt(() => namesOf(use.name, path, use, query));
  if (!(names instanceof Unresolved)) {
    selection.found.push(...names.map((value) => ({ value, path, span: use.span })));
    return;
  }
  const cause = names.why.undeclared
    ? `is not known: ${names.why.undeclared}`
    : 'is computed at run time: write it as a constant, or record a finding';
  const message =
    use.name.kind === 'unknown' && use.name.text === HANDED_ON.text
      ? `${quoted(use.source)} hands the environment to code that is not followed: read it in place, or record a finding`
      : `the env name ${quoted(use.source)} ${cause}`;
  selection.misses.push({ message, path, line: use.span.line, computed: use.source });
}

/** The names that an expression gives: one, or one for each turn of a loop. */
async function namesOf(name: ConstExpr, path: string, use: EnvUse, query: Query): Promise<string[]> {
  if (name.kind === 'string') return [name.value];
  if (name.kind === 'spread') return namesOf({ kind: 'each', of: name.of }, path, use, query);
  const site = await siteOf(path, use, query);
  let loop: Extract<ConstExpr, { kind: 'each' }> | undefined;
  rewrite(name, (part) => (part.kind === 'each' ? (loop ??= part) : undefined));
  if (!loop) return [(await fold(name, site)).value];
  const turns = await inTurn(await itemsOf({ value: loop.of, site }), async (item) => {
    const property = await propertyOf(item, loop!.property ?? []);
    const value = await fold(property.value, property.site);
    return namesOf(
      rewrite(name, (part) => (part === loop ? value : undefined)),
      path,
      use,
      query,
    );
  });
  return turns.flat();
}

async function siteOf(path: string, use: EnvUse, { resolution }: Query): Promise<Origin> {
  return { resolution, source: await resolution.sources.open(path), scope: use.scope, line: use.span.line, trail: [] };
}

/** A helper's read as each of its callers makes it. */
async function callsOfHelper(read: Read, query: Query): Promise<Read[]> {
  const { sources, used } = query.resolution;
  const helper = read.use.helper!;
  const name = await withConstantsFolded(read, query);
  const through = [...read.through, helper.name];
  const candidates = sources.paths.filter((path) => languageName(path) === languageName(read.path));
  const reads: Read[] = [];
  for (const path of await mayCall(read, candidates, query)) {
    for (const call of await sources.store.get('calls', path)) {
      if (!(await isCallOf(read, call, path, query))) continue;
      const use = withArguments(name, call);
      if (!use.helper || !through.includes(use.helper.name)) reads.push({ path, use, through });
    }
  }
  if (reads.length > 0) used.add(read.path);
  return reads;
}

/** The files whose text could hold a call of a helper. Listing a file's calls is slow. */
async function mayCall(
  { path: home, use }: Read,
  paths: string[],
  { resolution: { sources } }: Query,
): Promise<string[]> {
  const { name, method } = use.helper!;
  const mentioning = await sources.store.having(paths, wholeWord(name));
  if (method || !(await loadLanguage(home))!.importsFolders) return mentioning;
  // Outside its package, a file must import the folder. The root's import path is not known.
  const folder = posix.basename(posix.dirname(home));
  const importing = await sources.store.having(mentioning, new RegExp(folder === '.' ? '' : `${escapeRegex(folder)}"`));
  return mentioning.filter((path) => importing.includes(path) || sources.beside(home).includes(path));
}

/** The helper's own constants mean nothing in the caller's file, so they are folded first. */
async function withConstantsFolded({ path, use }: Read, query: Query): Promise<ConstExpr> {
  const constants: ConstExpr[] = [];
  rewrite(use.name, (part) => (part.kind === 'name' ? void constants.push(part) : undefined));
  const values = await inTurn(constants, async (constant): Promise<ConstExpr> => {
    const value = await attempt(async () => fold(constant, await siteOf(path, use, query)));
    return value instanceof Unresolved ? { kind: 'unknown', text: use.source } : value;
  });
  return rewrite(use.name, (part) => values[constants.indexOf(part)]);
}

function withArguments(name: ConstExpr, call: CallFact): EnvUse {
  const given: EnvUse[] = [];
  const filled = rewrite(name, (part) => {
    if (part.kind !== 'parameter') return undefined;
    if (part.variadic) {
      const rest = call.args.slice(part.index).filter(({ keyword }) => !keyword);
      given.push(...rest);
      return { kind: 'list', items: rest.map((argument) => argument.name) };
    }
    const positional = call.args[part.index]?.keyword ? undefined : call.args[part.index];
    const argument = call.args.find(({ keyword }) => keyword === part.name) ?? positional;
    if (argument) given.push(argument);
    return argument?.name ?? { kind: 'unknown', text: part.name };
  });
  const place = given.find(({ helper }) => helper) ?? given[0] ?? { ...call.args[0]!, helper: undefined };
  return { ...place, name: filled, scope: given.find(({ scope }) => scope)?.scope ?? '' };
}

async function isCallOf({ path: home, use }: Read, call: CallFact, path: string, query: Query): Promise<boolean> {
  const helper = use.helper!;
  const receiver = ownerOf(call.callee);
  const { sources } = query.resolution;
  if (lastPart(call.callee) !== helper.name) {
    return receiver === '' && importOf(call.callee, await sources.open(path))?.name === helper.name;
  }
  if ((await loadLanguage(path))!.env!.readers.test(call.callee)) return false;
  if (path === home && /^(|this|self|Self|cls)$/.test(receiver)) return true;
  if (helper.method) {
    // The receiver's type is unknown: go by the look of the call.
    const looksLikeName = ({ name }: EnvUse): boolean => name.kind === 'string' && /^[A-Z][A-Z\d_]+$/.test(name.value);
    return /env/i.test(call.callee) || call.args.some(looksLikeName);
  }
  const source = await sources.open(path);
  if (receiver !== '' && /^(crate|super)\b/.test(receiver)) return true;
  const imported = importOf(call.callee, source);
  if (source.language.importsFolders && receiver !== '') {
    const names = [posix.basename(posix.dirname(home)), (await sources.open(home)).facts.package];
    return imported !== undefined && names.includes(posix.basename(imported.from));
  }
  const words = new Set(home.split(/[/.]/));
  if (receiver !== '')
    return [lastPart(receiver), imported?.from.split(/[/.]/).at(-1)].some((word) => words.has(word!));
  const wildcard = source.facts.imports.some(({ local }) => local === '*');
  return (
    imported !== undefined || wildcard || (!!source.language.importsFolders && sources.beside(home).includes(path))
  );
}
