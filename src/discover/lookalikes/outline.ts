// A type's fields or a group's members, ready to be compared with any other.
import type { Listing } from '../../extract/selectors/catalog.js';
import { bare } from '../../text/identifiers.js';
import { habitsOf, type Component } from '../survey/components.js';
import { listingsOf } from '../survey/listings.js';
import type { Survey } from '../survey/survey.js';
import { subjectOf } from './names.js';
import type { Comparable } from './score.js';

export interface Outline extends Comparable {
  listing: Listing;
  component: Component;
}

/** Names of types that stay inside one program: a component's props, a store, a service. */
const NOT_DATA =
  /(Props|Emits|Slots|Context|ContextType|ContextValue|Store|Service|Controller|Builder|Exception|Component)$|^Window$/;

/** Names of tables that say how an enum's members are shown. The compiler already checks their keys. */
const FOR_DISPLAY = /(label|icon|colou?r|text|title|description)s?(_?map)?$|names?_?map$/i;

const prepared = new WeakMap<Listing[], Omit<Outline, 'component'>[]>();

export function outlinesOf(survey: Survey): Promise<Outline[]> {
  return survey.once(outlinesOf, async () => {
    const outlines: Outline[] = [];
    for (const { component, listings } of await listingsOf(survey)) {
      if (!prepared.has(listings)) {
        const read = await Promise.all(listings.map((each) => asUsed(each, survey)));
        prepared.set(
          listings,
          read.flatMap((each) => prepare(each, component) ?? []),
        );
      }
      outlines.push(...prepared.get(listings)!.map((outline) => ({ ...outline, component })));
    }
    return outlines;
  });
}

/** A table in which code looks a value up is asked by its keys. What they lead to is that code's own affair. */
async function asUsed(listing: Listing, { tree }: Survey): Promise<Listing> {
  const { group, selector, symbol, items, path } = listing;
  // Keys in capitals name the members of an enum, whose values are what is sent.
  if (group !== 'object' || selector.kind !== 'members' || !items.every(({ name }) => /^[a-z]/.test(name ?? ''))) {
    return listing;
  }
  const name = symbol.split('.').at(-1)!.replace(/\W/g, '');
  const lookup = new RegExp(`\\b${name}(?:\\[|\\.get\\()(?![\\]"']|keyof\\b)|\\bin ${name}\\b`);
  if (!lookup.test(await tree.source(path))) return listing;
  const keys = items.map((item) => ({ ...item, value: item.name! }));
  return { ...listing, selector: { ...selector, take: 'names' }, take: 'names', items: keys };
}

function prepare(listing: Listing, component: Component): Omit<Outline, 'component'> | undefined {
  const { selector, symbol, items, take, serialised, local } = listing;
  const { kind } = selector;
  if (kind === 'members' && listing.group !== 'inline-union' && FOR_DISPLAY.test(symbol)) return undefined;
  if (kind === 'const' || (local && !serialised)) return undefined;
  if (
    kind === 'fields' &&
    (NOT_DATA.test(symbol.split('.')[0]!) || (!serialised && habitsOf(component).marksWireTypes))
  ) {
    return undefined;
  }
  // Constants with one prefix and one value, such as two counters at 0, are no enum.
  if (listing.group === 'prefix' && new Set(items.map(({ value }) => value.split('=').at(-1))).size === 1)
    return undefined;
  // A field that holds a function is no member.
  const names = items
    .filter(({ callable }) => !callable)
    .map(({ value }) => (take === 'entries' ? value.split('=')[0]! : value));
  if (names.length * 2 < items.length || !names.some((name) => /\p{L}/u.test(name))) return undefined;
  return {
    kind,
    listing,
    keys: new Set(names.map(bare)),
    subject: subjectOf(symbol),
    isWordList: kind === 'members' && take !== 'entries',
  };
}
