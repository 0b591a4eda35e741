// Every call of one client against the handler that it reaches.
import { snakeCase, wordsOf } from '../../../text/case.js';
import { groupBy } from '../../../text/collections.js';
import { where } from '../../../text/errors.js';
import { objectsWithin } from '../../wire/compare.js';
import { compareRequest } from './compare-request.js';
import { compareResponse } from './compare-response.js';
import type { Contact, Exchange, Habits } from './contact.js';

/** With so many endpoints that fit for each that does not, the fault is not their helper's. */
const FITS_FOR_A_BREAK = 8;

export function compareExchanges(exchanges: readonly Exchange[]): Map<Exchange, Contact[]> {
  const received = new Set(
    objectsWithin(exchanges.map(({ asked }) => asked.declares)).map(({ at }) => at && where(at)),
  );
  const receives: Habits['receives'] = ({ at }) => at !== undefined && received.has(where(at));
  const isLibrary = exchanges
    .flatMap(({ asked }) => [...asked.reads, ...(asked.unaligned?.reads ?? [])])
    .every(({ steps }) => steps.length === 0);
  const compare = (convertsNames: boolean): Map<Exchange, Contact[]> => {
    const habits: Habits = { convertsNames, receives, isLibrary };
    const plain = throughPlainHelpers(exchanges, habits);
    const contactsOf = (each: Exchange): Contact[] => [
      ...(plain.get(each) ?? compareRequest(each, habits)),
      ...compareResponse(each, habits),
    ];
    return new Map(exchanges.map((each) => [each, contactsOf(each)]));
  };
  const exact = compare(false);
  return excuseSharedFields(namesAreConverted([...exact.values()].flat()) ? compare(true) : exact);
}

/** A helper that cannot be read is known by its use: where nearly all requests fit as written, it changes none. */
function throughPlainHelpers(exchanges: readonly Exchange[], habits: Habits): Map<Exchange, Contact[]> {
  const fits = ({ cause, verdict, state }: Contact): boolean => cause === 'not-read' && verdict === 'fits' && !state;
  const assumed = exchanges.filter(({ asked }) => asked.asWritten);
  const plain = [...groupBy(assumed, ({ asked }) => asked.asWritten!.helper).values()].flatMap((same) => {
    const compared = same.map(
      (each) => [each, compareRequest({ ...each, asked: { ...each.asked, ...each.asked.asWritten } }, habits)] as const,
    );
    const endpointsWith = (test: (contact: Contact) => boolean): number =>
      new Set(compared.flatMap(([{ name }, contacts]) => (contacts.some(test) ? name : []))).size;
    const broken = endpointsWith(({ verdict }) => verdict === 'breaks');
    if (endpointsWith(fits) < FITS_FOR_A_BREAK * Math.max(1, broken)) return [];
    // An argument that has nothing in common with the handler may be the helper's own options.
    return compared.filter(([, contacts]) => contacts.some((each) => fits(each) || each.instead !== undefined));
  });
  return new Map(plain);
}

/** One object, such as a filter, often goes to several handlers, of which each takes what it needs. */
function excuseSharedFields(compared: Map<Exchange, Contact[]>): Map<Exchange, Contact[]> {
  const origin = ({ uses, steps }: Contact): string => `${where(uses[0]!)} ${steps.at(-1)}`;
  const read = new Set(
    [...compared.values()]
      .flat()
      .flatMap((each) => (each.cause === 'not-read' && each.verdict === 'fits' ? origin(each) : [])),
  );
  for (const [{ served }, contacts] of compared) {
    // A handler that has the name in another spelling was meant to get it.
    const spare = contacts.filter(
      (each) => each.cause === 'not-read' && each.verdict === 'breaks' && !each.instead && read.has(origin(each)),
    );
    if (spare.length === 0 || objectsWithin([served.query, served.request]).some((each) => each.refusesOthers))
      continue;
    for (const contact of spare) contact.verdict = 'doubt';
  }
  return compared;
}

/** When names of several words differ in case more often than they agree, an interceptor converts them all. */
function namesAreConverted(contacts: readonly Contact[]): boolean {
  const [agreeing, converted] = [new Set<string>(), new Set<string>()];
  for (const { cause, verdict, steps, instead } of contacts) {
    const name = steps.at(-1);
    if (!name || (cause !== 'not-sent' && cause !== 'not-read')) continue;
    if (verdict === 'fits' && wordsOf(name).length > 1) agreeing.add(name);
    else if (instead !== undefined && snakeCase(instead) === snakeCase(name)) converted.add(name);
  }
  return converted.size > Math.max(2, agreeing.size);
}
