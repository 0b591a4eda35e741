// The types, member groups and constants of a survey's source files.
import { FAMILIES } from '../../extract/languages/families.js';
import { mayBeBuildFile } from '../../extract/project/build-files.js';
import { Catalog, type Listing } from '../../extract/selectors/catalog.js';
import { groupBy } from '../../text/collections.js';
import type { Revisions } from '../seam.js';
import type { Component } from './components.js';
import { nothingIfUnreadable, type Survey } from './survey.js';

export interface Listed {
  component: Component;
  /** The same array for the same content, in every revision. */
  listings: Listing[];
}

/** Rust keeps tests beside the code. */
const IN_TEST_MODULE = /^(\w+_)?tests\./;

export function listingsOf(survey: Survey): Promise<Listed[]> {
  return survey.once(listingsOf, async () => {
    const listed: Listed[] = [];
    for (const [family, components] of groupBy(survey.components, (each) => each.family)) {
      const files = components.flatMap((each) => each.files);
      const catalog = await open(await declaring(files, family, survey), survey);
      const listings = await catalog.derivedEach(`listings ${family}`, listingsIn);
      listed.push(
        ...catalog.paths.map((path, index) => ({ component: survey.componentOf(path)!, listings: listings[index]! })),
      );
    }
    return listed;
  });
}

/** Whether a change has left every listing as it was, but for its lines. */
export async function declaresTheSame({ base, head, changes }: Revisions): Promise<boolean> {
  if (base.components !== head.components || changes.some(({ path }) => mayBeBuildFile(path))) return false;
  const holders = changes.flatMap(({ path }) => {
    const family = head.componentOf(path)?.family;
    return family ? [base, head].map((survey) => declaring([path], family, survey)) : [];
  });
  if ((await Promise.all(holders)).flat().length === 0) return true;
  const [then, now] = [await listingsOf(base), await listingsOf(head)];
  const contentOf = ({ listings }: Listed): string =>
    JSON.stringify(listings, (key, value: unknown) => (key === 'span' ? undefined : value));
  const isSame = (each: Listed, at: number): boolean =>
    each.listings === now[at]!.listings || contentOf(each) === contentOf(now[at]!);
  return then.length === now.length && then.every(isSame);
}

function declaring(paths: readonly string[], family: Component['family'], survey: Survey): Promise<string[]> {
  return survey.having(paths, (family !== 'config' && FAMILIES[family].declares) || /\S/);
}

async function listingsIn(catalog: Catalog, path: string): Promise<Listing[]> {
  const all = await catalog.listingsOf(path).catch(nothingIfUnreadable);
  return all.filter(({ symbol }) => !IN_TEST_MODULE.test(symbol));
}

async function open(paths: string[], survey: Survey): Promise<Catalog> {
  let done = 0;
  const isParsed = await survey.facts.ofEach(paths, 'can be parsed', async (path) => {
    const facts = await survey.facts.get('declarations', path).catch(nothingIfUnreadable);
    survey.progress('Reading declarations', ++done, paths.length);
    if (!Array.isArray(facts)) return true;
    survey.skipped.add(path);
    return undefined;
  });
  return Catalog.open(
    survey.facts,
    paths.filter((_, index) => isParsed[index]),
  );
}
