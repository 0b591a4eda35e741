// What a client sends in a query and a body, against what the handler reads.
import { remember } from '../../../text/collections.js';
import type { Place } from '../../../text/errors.js';
import { namesId } from '../../../text/identifiers.js';
import { alternativesOf, anyOf, describeTypes, hasValue, itemsOf, objectsOf } from '../../wire/compare.js';
import { typesFit, valuesOf, wireTypesOf } from '../../wire/compare.js';
import { NO_FIELDS, type Field, type ObjectShape, type Shape } from '../../wire/shape.js';
import { fieldsNamed, standIn, type Contact, type Exchange, type Habits } from './contact.js';

/** One value of the request, as each end sees it. */
interface Spot {
  steps: string[];
  sent: Shape;
  read: Shape;
  sentAt?: Place;
  readAt?: Place;
  isWrittenOut: boolean;
}

/** These defeat a cache, or are for the layer in front of a handler that signs in or picks a method. */
const NOT_FOR_HANDLER =
  /^(_\w*|t|ts|v|timestamp|cache_?bust(er)?|nonce|(access_?|auth_?|csrf_?)?token|api_?key|csrfmiddlewaretoken)$/i;

/** A value of each type that JSON has. */
const SAMPLES: Shape[] = [
  ...(['string', 'number', 'boolean'] as const).map((type): Shape => ({ kind: 'scalar', type })),
  { kind: 'list', of: NO_FIELDS },
  NO_FIELDS,
];

/** Deeper than any request that is written by hand. */
const MOST_STEPS = 8;

export function compareRequest({ served, asked, call, parameters }: Exchange, habits: Habits): Contact[] {
  const ends = { query: [asked.query, served.query], body: [asked.sends, served.request] } as const;
  return (['query', 'body'] as const).flatMap((part) => {
    const [sent, read] = ends[part];
    const [otherSent, otherRead] = ends[part === 'query' ? 'body' : 'query'].map(objectsOf);
    // Some frameworks look for a parameter in both parts, and a form's fields count as parameters in most.
    const mayComeOtherwise = (name: string): boolean =>
      (asked.isForm || fieldsNamed(otherRead!.objects, name, habits).length > 0) &&
      (!otherSent!.closed || fieldsNamed(otherSent!.objects, name, habits).length > 0);
    const isReadOtherwise = (name: string): boolean =>
      NOT_FOR_HANDLER.test(name) ||
      // `filter.name` is a field inside a parameter.
      ((part === 'query' || !!asked.isForm) &&
        /^\w+\./.test(name) &&
        fieldsNamed(objectsOf(read).objects, name.split('.').at(-1)!, habits).length > 0) ||
      parameters.includes(name) ||
      !!served.readOnTheWay?.includes(name) ||
      (!!asked.isForm && fieldsNamed(otherRead!.objects, name, habits).length > 0);
    const rules = { isText: part === 'query' || !!asked.isForm, mayComeOtherwise, isReadOtherwise };
    const comparison = new RequestComparison(part, call, rules, habits);
    comparison.visit({ steps: [], sent, read, isWrittenOut: false });
    return comparison.contacts;
  });
}

interface PartRules {
  /** Every value travels as text, which the framework converts. */
  isText: boolean;
  /** Of a top-level name. */
  mayComeOtherwise(name: string): boolean;
  isReadOtherwise(name: string): boolean;
}

class RequestComparison {
  readonly contacts: Contact[] = [];
  private readonly compared = new Map<Shape, Set<Shape>>();

  constructor(
    private readonly part: 'query' | 'body',
    private readonly call: Place,
    private readonly rules: PartRules,
    private readonly habits: Habits,
  ) {}

  visit(spot: Spot): void {
    if (!this.hasRightType(spot)) return;
    this.compareValues(spot);
    // Both types may be recursive.
    const seen = remember(this.compared, spot.sent, () => new Set());
    if (seen.has(spot.read) || spot.steps.length > MOST_STEPS) return;
    seen.add(spot.read);
    this.compareFields(spot);
    const [sent, read] = [itemsOf(spot.sent), itemsOf(spot.read)];
    if (sent && read) this.visit({ ...spot, steps: [...spot.steps, '[]'], sent, read });
  }

  private hasRightType(spot: Spot): boolean {
    const fits = this.rules.isText ? undefined : typesFit(spot.sent, spot.read);
    if (fits === undefined) {
      if (!this.rules.isText) this.trustType(spot);
      return true;
    }
    const [client, server] = [spot.sent, spot.read].map((shape) => describeTypes(wireTypesOf(shape)!));
    // A declared type may be untrue of what a form has put in it, and a whole body may be converted on its way.
    const isProved = spot.isWrittenOut && spot.steps.length > 0;
    this.add(spot, 'type', fits ? 'fits' : isProved ? 'breaks' : 'doubt', { client, server });
    return fits;
  }

  /** A value of no known type was still made for the type that the handler took. */
  private trustType(spot: Spot): void {
    const taken = wireTypesOf(spot.read);
    // An id is only handed back, whatever its type.
    if (!taken || spot.steps.length === 0 || namesId(spot.steps.at(-1)!)) return;
    const refused = SAMPLES.filter((sample) => !typesFit(sample, spot.read));
    const stateOf = (samples: Shape[]): string =>
      `body.${spot.steps.join('.')} takes ${samples.flatMap((sample) => wireTypesOf(sample))}`;
    this.add(spot, 'type', 'doubt', {
      server: describeTypes(taken),
      state: stateOf(SAMPLES.filter((sample) => !refused.includes(sample))),
      provedByStates: refused.map((sample) => stateOf([sample])),
    });
  }

  private compareValues(spot: Spot): void {
    const [sent, read] = [valuesOf(spot.sent), valuesOf(spot.read)];
    if (!sent || !read) return;
    for (const { value, at, isOnlyAllowed } of sent.values) {
      if (value === '' || typeof value === 'boolean') continue;
      // A client's enum may have values, such as "all", for which it sends nothing.
      const isProved = read.closed && spot.isWrittenOut && sent.name === undefined && !isOnlyAllowed;
      const verdict = hasValue(read, value) ? 'fits' : isProved ? 'breaks' : 'doubt';
      const details = { value: String(value), definition: read.values[0]?.at, isOpen: !read.closed };
      this.add(spot, 'value', verdict, details, at);
    }
  }

  private compareFields(spot: Spot): void {
    const [sent, read] = [objectsOf(spot.sent), objectsOf(spot.read)];
    if (read.objects.length === 0) return;
    const given = sent.objects.flatMap((object) =>
      object.fields.map((field) => ({ object, field, takers: fieldsNamed(read.objects, field.name, this.habits) })),
    );
    const taken = new Set(given.flatMap(({ takers }) => takers));
    const unsent = read.objects.flatMap(({ fields }) => fields.filter((field) => !taken.has(field)));
    const unread = given.filter(({ takers }) => takers.length === 0).map(({ field }) => field);
    const isTop = spot.steps.length === 0;
    const inner = (name: string): Spot => ({ ...spot, steps: [...spot.steps, name] });

    // An open handler may read any name, but hardly one that has taken the place of a name that it is seen to read.
    const pairing = (names: string[]): string =>
      `${this.part}.${spot.steps.join('.')} gives ${names.sort()} for ${[...taken, ...unsent].map(({ name }) => name).sort()}`;
    const written = given.flatMap(({ field }) => (field.isWrittenOut ? field.name : []));
    const beforeRename = ({ name }: Field): string[] =>
      unsent.map((old) => pairing(written.map((each) => (each === name ? old.name : each))));
    if (!read.closed && written.length > 0)
      this.add(spot, 'not-read', 'fits', { state: pairing([...written]), isForAnyClient: true });

    for (const { object, field, takers } of given) {
      const here = { ...inner(field.name), sent: field.shape, sentAt: field.at, isWrittenOut: !!field.isWrittenOut };
      if (takers.length > 0) {
        const fitting = { ...here, read: anyOf(takers.map(({ shape }) => shape)), readAt: takers[0]!.at };
        this.add(fitting, 'not-read', 'fits', { isOpen: !read.closed });
        this.visit(fitting);
      } else if (!isTop || !this.rules.isReadOtherwise(field.name)) {
        const instead = standIn(field.name, unsent);
        const verdict = this.verdictOnUnread(field, object, read, instead);
        const definition = instead?.at ?? read.objects[0]!.at ?? read.objects[0]!.fields[0]?.at;
        const renamed = !read.closed &&
          field.isWrittenOut && { provedByStates: beforeRename(field), isForAnyClient: true as const };
        if (verdict)
          this.add(here, 'not-read', verdict, { isOpen: !read.closed, instead: instead?.name, definition, ...renamed });
      }
    }

    // Of several forms that a handler takes, a client needs to send only one.
    if (alternativesOf(spot.read).length > 1 || (sent.objects.length === 0 && sent.closed)) return;
    const { fields } = read.objects[0]!;
    // A field that the handler did not know before is not among those that an open object may have.
    const stateOf = (known: Field[]): string =>
      `${this.part}.${spot.steps.join('.')} has ${known.map(({ name }) => name).sort()}`;
    // An object that is posted back keeps the fields that its type leaves out.
    const isWhole = sent.closed && !sent.objects.some((each) => each.name && this.habits.receives(each));
    // A value may have a field that its type forgot, but hardly one that is new to the handler.
    const isForAnyClient = (isWhole && sent.objects.some(({ mayExceedType }) => mayExceedType)) || undefined;
    const isProved = isWhole && !isForAnyClient;
    if (!isProved) this.add(spot, 'required', 'fits', { state: stateOf(fields), isForAnyClient });
    for (const field of fields) {
      if (!field.required || (isTop && this.rules.mayComeOtherwise(field.name))) continue;
      const verdict = taken.has(field) ? 'fits' : isProved ? 'breaks' : 'doubt';
      const here = { ...inner(field.name), readAt: field.at, sentAt: sent.objects[0]?.at };
      const instead = verdict === 'fits' ? undefined : standIn(field.name, unread)?.name;
      const provedByStates = verdict === 'doubt' ? [stateOf(fields.filter((each) => each !== field))] : undefined;
      this.add(here, 'required', verdict, { isOpen: !sent.closed, instead, provedByStates, isForAnyClient });
    }
  }

  private verdictOnUnread(
    field: Field,
    sent: ObjectShape,
    read: ReturnType<typeof objectsOf>,
    instead: Field | undefined,
  ): Contact['verdict'] | undefined {
    const isRefused = read.objects.every(({ refusesOthers }) => refusesOthers) && !field.mayBeAbsent;
    if (read.closed && (field.isWrittenOut || isRefused)) return 'breaks';
    const isPostedBack = !field.isWrittenOut && this.habits.receives(sent);
    return isPostedBack && !instead ? undefined : 'doubt';
  }

  private add(
    { steps, sentAt, readAt }: Spot,
    cause: Contact['cause'],
    verdict: Contact['verdict'],
    details: Partial<Contact>,
    ...more: Place[]
  ): void {
    const uses = [...more, ...(sentAt ? [sentAt] : []), this.call];
    this.contacts.push({ cause, verdict, part: this.part, steps, definition: readAt, uses, ...details });
  }
}
