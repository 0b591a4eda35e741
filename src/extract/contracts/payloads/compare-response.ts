// What a client reads from an answer and declares for it, against what the handler sends.
import { groupBy, remember, unique } from '../../../text/collections.js';
import type { Place } from '../../../text/errors.js';
import { namesId } from '../../../text/identifiers.js';
import { alternativesOf, anyOf, describeTypes, hasValue, itemsOf, objectsOf } from '../../wire/compare.js';
import { isWrapper, typesFit, unknownPartsOf, valuesOf, wireTypesOf, type WireType } from '../../wire/compare.js';
import { UNDECLARED, type Field, type Shape } from '../../wire/shape.js';
import { aligned } from './alignment.js';
import { fieldsNamed, standIn, type Contact, type Exchange, type Habits } from './contact.js';
import type { Taken, Use } from './types.js';

/** One value of the answer, as each end sees it. */
interface Spot {
  steps: string[];
  sent: Shape;
  declared: Shape;
  /** The uses of this value and of those inside it. */
  uses: Use[];
  /** Where it has no use, the code that relies on its type all the same: a call for its answer, a list's use for an item. */
  takers?: Use[];
  sentAt?: Place;
  declaredAt?: Place;
}

/** Clients look for these in any answer, since a proxy, a middleware or an error handler may have sent it. */
const ABOUT_FAILURE = /^(errors?|err|error_?(message|code|description)|message|msg|details?|code|status|success|ok)$/i;
const JSON_TYPES: WireType[] = ['string', 'number', 'boolean', 'list', 'object'];
/** `json()` throws on an answer that has none. */
const NOT_PARSED: Omit<Contact, 'uses'> = {
  cause: 'type',
  verdict: 'breaks',
  part: 'response',
  steps: [],
  client: 'JSON',
  server: 'only a status',
};

export function compareResponse({ name, call, served, asked }: Exchange, habits: Habits): Contact[] {
  const compare = ({ declares, reads }: Taken, own: Habits): Contact[] => {
    const comparison = new ResponseComparison(served.failure, own);
    // Nobody sends a GET for anything but its answer.
    const isWanted = name.startsWith('GET ') || wireTypesOf(declares) !== undefined;
    const takers: Use[] = isWanted ? [{ at: call, steps: [], mayBeOwn: true }] : [];
    comparison.visit({ steps: [], sent: served.response, declared: declares, uses: reads, takers });
    return comparison.contacts;
  };
  const { unaligned, parsedAt } = asked;
  if (parsedAt && served.isEmpty) return [{ ...NOT_PARSED, uses: [parsedAt] }];
  const theirs = unaligned?.convertsNames ? { ...habits, convertsNames: true } : habits;
  const ways = unaligned ? aligned(unaligned, served.response) : [];
  return [...compare(asked, habits), ...ways.flatMap((way) => compare(way, theirs))];
}

const MOST_STEPS = 8;

class ResponseComparison {
  readonly contacts: Contact[] = [];
  private readonly compared = new Map<Shape, Set<Shape>>();

  constructor(
    private readonly failure: Shape | undefined,
    private readonly habits: Habits,
  ) {}

  visit(spot: Spot): void {
    // Uses end, but two declarations that nothing uses may both be recursive.
    const seen = remember(this.compared, spot.sent, () => new Set());
    if (usersOf(spot).length === 0 && (spot.declared.kind === 'unknown' || seen.has(spot.declared))) return;
    seen.add(spot.declared);
    // The items of a union are a new shape each time, so a type of any JSON value is never seen again.
    if (spot.uses.length === 0 && spot.steps.length > MOST_STEPS) return;
    if (!this.hasRightType(spot)) return;
    this.compareValues(spot);
    this.compareFields(spot);
    const sent = itemsOf(spot.sent);
    const uses = spot.uses.filter(({ steps }) => steps[spot.steps.length] === '[]');
    const declared = itemsOf(spot.declared) ?? UNDECLARED;
    if (!sent) return;
    const steps = [...spot.steps, '[]'];
    // Code that takes a list of plain values reads no field, and still relies on what they are.
    const whole = (spot.steps.length === 0 ? usersOf(spot) : spot.uses).filter(
      (use) => use.steps.length === spot.steps.length && (use.as === 'list' || spot.sent.kind === 'list'),
    );
    const takers = whole.map(({ at, isByName }): Use => ({ at, steps, isByName, mayBeOwn: true }));
    this.visit({ ...spot, steps, sent, declared, uses, takers });
  }

  private hasRightType(spot: Spot): boolean {
    const { steps, sent, declared } = spot;
    const uses = usersOf(spot);
    const types = wireTypesOf(sent);
    const wasUnknown = `response.${steps.join('.')} is of no known type`;
    if (!types) {
      if (uses.length > 0 && steps.length > 0) this.add(spot, 'type', 'fits', uses, { state: wasUnknown });
      return true;
    }
    const differ = (verdict: Contact['verdict'], client: WireType[], blamed: Use[]): false => {
      const ends = { server: describeTypes(types), client: describeTypes(client), provedByStates: [wasUnknown] };
      // The whole answer may be wrapped or unwrapped on its way by code that was not followed.
      this.add(spot, 'type', steps.length === 0 && verdict === 'breaks' ? 'doubt' : verdict, blamed, {
        ...ends,
        isOffered: uses.length > 0,
      });
      return false;
    };
    if (typesFit(sent, declared) === false) {
      // The client may have put a value of its own type there before each use.
      const verdict = spot.uses.length === 0 ? 'stale' : uses.every(({ mayBeOwn }) => mayBeOwn) ? 'doubt' : 'breaks';
      return differ(verdict, wireTypesOf(declared)!, uses);
    }
    const misuses = uses.filter(
      (use) => !use.isClassified && takenFor(use, steps)?.every((type) => !types.includes(type)),
    );
    if (misuses.length > 0) {
      // JavaScript multiplies "2", and has `list.name` undefined. It has no `map` of a string, or `split` of a number.
      const throws = (use: Use): boolean =>
        isSure(use) && use.steps.length === steps.length && (use.as === 'list' || use.as === 'string');
      // Code that also reads the object's own fields knows what it is, and has only handed it to a general helper.
      const fields = objectsOf(sent).objects.flatMap((each) => each.fields.map(({ name }) => name));
      const isKnown = uses.some((use) => isSure(use) && fields.includes(use.steps[steps.length]!));
      return differ(misuses.some(throws) && !isKnown ? 'breaks' : 'doubt', takenFor(misuses[0]!, steps)!, misuses);
    }
    if (uses.length > 0) this.add(spot, 'type', 'fits', uses);
    if (types.length === 1 && !wireTypesOf(declared)) this.trustType(spot, types[0]!, wasUnknown);
    return true;
  }

  /** Untyped code that only shows or passes on a value was still written for its type. */
  private trustType(spot: Spot, type: WireType, wasUnknown: string): void {
    const { steps, sent } = spot;
    const uses = usersOf(spot).filter((use) => !use.isByName && use.steps.length === steps.length);
    const isEmpty = sent.kind === 'object' && sent.fields.length === 0 && steps.length === 0;
    // An id is only handed back, whatever its type.
    if (uses.length === 0 || isEmpty || namesId(steps.at(-1) ?? '')) return;
    const stateOf = (each: WireType): string => `response.${steps.join('.')} is ${each}`;
    // A test of a value and its display work much alike for a number and a boolean.
    const others = JSON_TYPES.filter((each) => each !== type && [each, type].sort().join() !== 'boolean,number');
    const isWrapped = isWrapper(sent) && spot.uses.every((use) => use.steps.length === steps.length);
    this.add(spot, 'type', 'doubt', uses, {
      server: describeTypes([type]),
      state: stateOf(type),
      provedByStates: [...others.map(stateOf), ...(isWrapped ? [wasUnknown] : [])],
    });
  }

  private compareValues(spot: Spot): void {
    const sent = valuesOf(spot.sent);
    if (!sent) return;
    const tests = spot.uses.flatMap((use) =>
      use.steps.length === spot.steps.length ? (use.testedFor ?? []).map((value) => ({ value, use })) : [],
    );
    // One literal is often just the branch that could be followed.
    const isClosed = sent.closed && (sent.values.length > 1 || sent.name !== undefined);
    for (const [value, same] of groupBy(tests, (test) => test.value)) {
      if (value === '' || typeof value === 'boolean') continue;
      const uses = same.map(({ use }) => use);
      const verdict = hasValue(sent, value) ? 'fits' : isClosed && uses.some(isSure) ? 'breaks' : 'doubt';
      this.add(spot, 'value', verdict, uses, { value: String(value), definition: sent.values[0]?.at });
    }

    const declared = valuesOf(spot.declared);
    if (!declared?.closed) return;
    for (const { value, at } of sent.values) {
      if (typeof value === 'boolean' || value === '' || hasValue(declared, value)) continue;
      const verdict = spot.uses.length > 0 ? 'breaks' : 'stale';
      const list = { ...spot, declaredAt: declared.values[0]?.at };
      this.add(
        list,
        'value',
        verdict,
        spot.uses,
        { value: String(value), definition: at, server: String(value) },
        true,
      );
    }
  }

  private compareFields(spot: Spot): void {
    const { objects, closed } = objectsOf(spot.sent);
    const openness = { isOpen: !closed, unknownParts: unknownPartsOf(objects) };
    const declared = objectsOf(spot.declared).objects;
    const used = groupBy(spot.uses, ({ steps }) => steps[spot.steps.length]);
    const declaredNames = declared.flatMap(({ fields }) => fields.map(({ name }) => name));
    const names = unique([...used.keys(), ...declaredNames]).filter((name) => name !== undefined && name !== '[]');
    const inMap = alternativesOf(spot.sent).find((each) => each.kind === 'map');
    const ignoresCase = declared.find((each) => each.ignoresCase)?.ignoresCase;
    const asRead = ignoresCase ? objects.map((each) => ({ ...each, ignoresCase })) : objects;
    const sentAs = (name: string): Field[] => {
      const aliases = declared.flatMap(({ fields }) => fields.find((field) => field.name === name)?.aliases ?? []);
      return (
        [name, ...aliases].map((each) => fieldsNamed(asRead, each, this.habits)).find(({ length }) => length > 0) ?? []
      );
    };
    const found = new Map(names.map((name) => [name!, sentAs(name!)]));
    const taken = new Set([...found.values()].flat());
    const spare = objects.flatMap(({ fields }) => fields.filter((field) => !taken.has(field)));

    for (const [name, fields] of found) {
      const own = declared.flatMap((object) => object.fields.filter((field) => field.name === name));
      const inner: Spot = {
        steps: [...spot.steps, name],
        sent: fields.length > 0 ? anyOf(fields.map(({ shape }) => shape)) : itemsOf(inMap ?? UNDECLARED)!,
        declared: own.length > 0 ? anyOf(own.map(({ shape }) => shape)) : UNDECLARED,
        uses: used.get(name) ?? [],
        sentAt: fields[0]?.at ?? objects[0]?.at ?? spot.sentAt,
        declaredAt: own[0]?.at,
      };
      if (fields.length > 0 && (inner.uses.length > 0 || this.habits.isLibrary)) {
        // What code only sometimes sets on a record from elsewhere, that record has too, and keeps when the code goes.
        const isOverwritten = !closed && fields.every(({ isWrittenOut, mayBeAbsent }) => isWrittenOut && mayBeAbsent);
        if (!isOverwritten) this.add(inner, 'not-sent', 'fits', inner.uses, openness);
        this.compareNullability(inner, fields, own);
      }
      if (fields.length > 0 || inMap) this.visit(inner);
      else if (objects.length > 0) this.miss(inner, openness, standIn(name, spare), taken.size > 0);
    }
  }

  /** `isKindred`: the two ends have some field of this object in common, so they do speak of the same one. */
  private miss(
    spot: Spot,
    openness: Pick<Contact, 'isOpen' | 'unknownParts'>,
    instead: Field | undefined,
    isKindred: boolean,
  ): void {
    const { steps, uses } = spot;
    const name = steps.at(-1)!;
    const failures = this.failure ? objectsOf(this.failure).objects : [];
    const isOfFailure =
      steps.length === 1 && (ABOUT_FAILURE.test(name) || fieldsNamed(failures, name, this.habits).length > 0);
    const isProved = !openness.isOpen && !isOfFailure && (isKindred || instead !== undefined);
    if (uses.length === 0 && !isProved) return;
    const isNeeded = (use: Use): boolean => isSure(use) || (!!use.isInForm && use.steps.length === steps.length);
    // `if (result.content) show(result.content)` is written for answers with and without it.
    const isDefensive =
      !instead &&
      uses.some((use) => use.isGuarded && isSure(use) && use.steps.length === steps.length) &&
      uses.some((use) => !use.isGuarded) &&
      !uses.some(({ isInForm }) => isInForm);
    const verdict = uses.length === 0 ? 'stale' : isProved && !isDefensive && uses.some(isNeeded) ? 'breaks' : 'doubt';
    const details = { ...openness, instead: instead?.name, definition: instead?.at ?? spot.sentAt };
    this.add(spot, 'not-sent', verdict, uses, { ...details, isOffered: this.habits.isLibrary });
  }

  /** Many fields could be null and never are, so only a change is held against the server. */
  private compareNullability(spot: Spot, sent: Field[], declared: Field[]): void {
    const unguarded = spot.uses.filter((use) => !use.isGuarded);
    if (unguarded.length === 0 || declared.some(({ nullable, mayBeAbsent }) => nullable || mayBeAbsent)) return;
    // One guard may stand before many reads, as `if (order.buyer)` does.
    const isChecked = spot.uses.some((use) => use.isGuarded && !use.isByName && use.steps.length === spot.steps.length);
    if (isChecked || !wireTypesOf(spot.sent)) return;
    this.add(spot, 'nullable', sent.some(({ nullable }) => nullable) ? 'doubt' : 'fits', unguarded);
  }

  private add(
    { steps, sentAt, declaredAt }: Spot,
    cause: Contact['cause'],
    verdict: Contact['verdict'],
    uses: Use[],
    details: Partial<Contact> = {},
    isDeclarationFirst = false,
  ): void {
    const places = uses.toSorted((a, b) => Number(isSure(b)) - Number(isSure(a))).map(({ at }) => at);
    const declaration = declaredAt ? [declaredAt] : [];
    const all = isDeclarationFirst ? [...declaration, ...places] : [...places, ...declaration];
    this.contacts.push({ cause, verdict, part: 'response', steps, definition: sentAt, uses: all, ...details });
  }
}

function usersOf({ uses, takers = [] }: Spot): Use[] {
  return uses.length > 0 ? uses : takers;
}

function isSure({ mayBeOwn, isByName }: Use): boolean {
  return !mayBeOwn && !isByName;
}

/** The types for which a use takes the value at `steps`, if it shows any. */
function takenFor(use: Use, steps: readonly string[]): WireType[] | undefined {
  const next = use.steps[steps.length];
  if (next === undefined) return use.as && [use.as];
  return next === '[]' ? ['list', 'object'] : ['object'];
}
