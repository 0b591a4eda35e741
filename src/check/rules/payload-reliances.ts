// The last resort where a value cannot be followed through a client, as through a store, a table's slot or a converting
// interceptor: the names that the client spells show which of the server's fields it relies on. That proves nothing by
// itself, only that a change to such a field, which left all of the client alone, has broken it.
import type { Exchange } from '../../extract/contracts/payloads/contact.js';
import { describeTypes, isWrapper, objectsWithin, typesFit, wireTypesOf } from '../../extract/wire/compare.js';
import type { Field, ObjectShape, Shape } from '../../extract/wire/shape.js';
import { camelCase } from '../../text/case.js';
import { groupBy, remember, unique, uniqueBy } from '../../text/collections.js';
import { where, type Place } from '../../text/errors.js';
import { isCommonplace, isCompound, namesId } from '../../text/identifiers.js';
import { quoted } from '../../text/words.js';
import type { Complaint } from '../problem.js';
import type { Outcome } from '../rule.js';
import { spellingsOf, type Holder, type Spellings } from './payload-spellings.js';
import type { PayloadGuard } from './payloads.js';

/** A field that some handler sends or reads. `owner` names its object in a way that outlasts an edit. */
interface Served {
  field: Field;
  object: ObjectShape;
  owner: string;
  exchange: Exchange;
}

/** By name. */
type Fields = Map<string, [Served, ...Served[]]>;
type Relied = Required<Pick<Outcome, 'reliances' | 'resolved'>> & { usedAllows: string[] };

/** A test of a value and its display work much alike for a number and a boolean. */
const KINDS = [['string'], ['number', 'boolean'], ['list'], ['object']];
const MOST_PLACES = 4;
/** Of the names that are read on one value, those that one object must have. */
const LEAST_SHARE = 0.6;

export async function reliancesOf(exchanges: readonly Exchange[], guard: PayloadGuard): Promise<Relied> {
  return new Reliances(exchanges, guard, await spellingsOf(guard.clientFiles, guard.facts)).all();
}

class Reliances {
  private readonly reliances = new Map<string, Complaint>();
  private readonly resolved = new Set<string>();
  private readonly places = new Map<string, Place[]>();
  private readonly fields: Record<'response' | 'body', Fields>;

  constructor(
    private readonly exchanges: readonly Exchange[],
    private readonly guard: PayloadGuard,
    private readonly spelled: Spellings,
  ) {
    this.fields = {
      response: fieldsIn(exchanges, ({ served }) => [served.response]),
      body: fieldsIn(exchanges, ({ served }) => [served.query, served.request]),
    };
  }

  all(): Relied {
    const held = this.heldFields();
    this.types(held);
    this.names('response');
    this.names('body');
    // The field that such an entry names is gone, so it can only be told from a stale one by the client.
    const usedAllows = [...this.guard.allowed].filter((item) => {
      const [, part, name] = /^(response|body)\.(\w+)$/.exec(item) ?? [];
      return name && !this.fields[part as 'body'].has(name) && this.placesOf(name, 'read', 'set').length > 0;
    });
    return { reliances: [...this.reliances.values()], resolved: [...this.resolved], usedAllows };
  }

  /** The fields that are read together on one value tell which object it is, which must keep each of them. */
  private heldFields(): Map<Served, Place[]> {
    const { response } = this.fields;
    const { read, holders } = this.spelled;
    const spelled = new Set([...read.keys(), ...holders.flatMap((holder) => [...holder.keys()])]);
    for (const each of [...response].flatMap(([name, same]) => (spelled.has(name) ? same : [])))
      this.resolved.add(this.keyOf('not-sent', each)).add(this.stateOf(each, each.object.closed));
    const held = new Map<Served, Place[]>();
    const byNames = new Map<string, Served[]>();
    for (const holder of holders) {
      const fields = remember(byNames, [...holder.keys()].join(), () => fieldsHeld(holder, response));
      for (const each of fields) {
        const use = holder.get(each.field.name)!;
        remember(held, each, () => []).push(use);
        const key = this.keyOf('not-sent', each);
        if (this.reliances.has(key)) continue;
        const siblings = fields.filter((other) => other !== each && other.object.closed);
        const proofs = unique(siblings.map((other) => this.stateOf(other, true)));
        if (proofs.length > 0) this.rely(key, 'response', each, [use], 'sends', proofs);
      }
    }
    return held;
  }

  /** A field that the client reads must keep its type, and so must the items of such a list. */
  private types(held: Map<Served, Place[]>): void {
    const declared = fieldsIn(this.exchanges, ({ asked }) => [asked.declares]);
    for (const [name, namesakes] of this.fields.response) {
      const spelled = this.placesOf(name, 'read', 'listed');
      for (const each of spelled.length > 0 ? namesakes : []) {
        const uses = [...(held.get(each) ?? []), ...this.readersOf(each, namesakes, spelled)];
        const stated = declared.get(name)?.map(({ field }) => field.shape) ?? [];
        const { shape } = each.field;
        this.type(each, uses, shape, stated, false);
        const items = stated.flatMap((list) => (list.kind === 'list' ? list.of : []));
        if (shape.kind === 'list') this.type(each, uses, shape.of, items, true);
      }
    }
  }

  /** `stated` are the types that the client declares under that name. */
  private type(each: Served, uses: Place[], shape: Shape, stated: Shape[], isItem: boolean): void {
    const types = wireTypesOf(shape);
    const kind = KINDS.findIndex((alike) => types?.every((type) => alike.includes(type)));
    const key = `${this.keyOf('type', each)}${isItem ? '[]' : ''} ${kind}`;
    const stateOf = (state: number | 'wrapped'): string => this.stateOf(each, `${isItem ? 'a list of ' : ''}${state}`);
    this.resolved.add(key);
    // The client may have been made ready for this type beforehand.
    if (!stated.some((type) => typesFit(shape, type))) {
      this.resolved.add(stateOf(kind));
      if (isWrapper(shape)) this.resolved.add(stateOf('wrapped'));
    }
    // An id is only handed back, whatever its type.
    if (uses.length === 0 || namesId(each.field.name) || (types && kind < 0)) return;
    const proofs = types ? [...KINDS.keys()].filter((other) => other !== kind) : (['wrapped'] as const);
    const was = types
      ? `${isItem ? 'a list with ' : ''}${describeTypes(types)}${isItem ? ' for each item' : ''}`
      : 'it did';
    this.rely(key, 'response', each, uses, `sends as ${was}`, proofs.map(stateOf));
  }

  /** Of the places that spell a field's name, those that can hardly mean anything else. */
  private readersOf({ field, object, exchange }: Served, namesakes: Served[], spelled: Place[]): Place[] {
    if (isCommonplace(field.name) || namesakes.some((other) => where(other.field.at) !== where(field.at))) return [];
    const inCaller = spelled.filter(({ path }) => path === exchange.call.path);
    const siblings = object.fields.filter((other) => other !== field && !isCommonplace(other.name));
    const beside = groupBy(
      siblings.flatMap(({ name }) => uniqueBy(this.placesOf(name, 'read', 'listed'), ({ path }) => path)),
      ({ path }) => path,
    );
    const kinship = ({ path }: Place): number => beside.get(path)?.length ?? 0;
    const kindred = spelled.filter((place) => kinship(place) >= (isCompound(field.name) ? 1 : 2));
    const found = [...kindred.sort((a, b) => kinship(b) - kinship(a)), ...inCaller];
    // What the client also sets somewhere may be its own.
    return found.length > 0 || !isCompound(field.name) || this.placesOf(field.name, 'set').length > 0 ? found : spelled;
  }

  /** A name of several words that the client spells must stay with one handler at least. */
  private names(part: 'response' | 'body'): void {
    const { ref, clientVersion } = this.guard;
    const { read, set } = this.spelled;
    const [cause, verb] = part === 'response' ? ['not-sent', 'sends'] : ['not-read', 'reads'];
    const states = new Map<Exchange, string>();
    for (const exchange of this.exchanges) {
      const { response, query, request } = exchange.served;
      // A field that has only moved out of sight leaves more of its endpoint unknown.
      const unknowns = unknownsIn(part === 'response' ? [response] : [query, request]);
      states.set(exchange, `${ref}:${cause}:${exchange.name} has ${unknowns} unknowns for the client ${clientVersion}`);
      this.resolved.add(states.get(exchange)!);
    }
    for (const [name, [first]] of this.fields[part]) {
      if (!isCompound(name)) continue;
      const key = `${ref}:${cause}:*:${part}.${name}`;
      this.resolved.add(key);
      const uses =
        part === 'response'
          ? [name, camelCase(name)].map((each) => !set.has(each) && read.get(each)).find(Boolean)
          : // What the client also receives, it may only be posting back.
            !this.fields.response.has(name) && set.get(name);
      if (uses) this.rely(key, part, first, uses, verb, [states.get(first.exchange)!], ', nor any other handler');
    }
  }

  /** `does` is what the server will no longer do with the field once one of `provedBy` holds and `key` does not. */
  private rely(
    key: string,
    part: 'response' | 'body',
    { field, exchange }: Served,
    places: Place[],
    does: string,
    provedBy: string[],
    more = '',
  ): void {
    const { sides, allowed } = this.guard;
    const member = `${part}.${field.name}`;
    if (allowed.has(member) || this.reliances.has(key)) return;
    const uses = uniqueBy(places, ({ path }) => path).slice(0, MOST_PLACES);
    const use = `${where(uses[0]!)} ${part === 'response' ? 'reads' : 'sets'} ${quoted(field.name)}`;
    this.reliances.set(key, {
      key,
      kind: 'payload-mismatch',
      message: `${use}, which ${where(field.at)} no longer ${does} for ${exchange.name}${more}.`,
      sides: [
        { ...field.at, label: sides.server.label },
        ...uses.map((place) => ({ ...place, label: sides.client.label, value: field.name })),
      ],
      member,
      wireNames: [field.name],
      provedBy,
    });
  }

  /** Also in camel case, to which an interceptor may convert a name. */
  private placesOf(name: string, ...ways: ('read' | 'set' | 'listed')[]): Place[] {
    return remember(this.places, `${ways} ${name}`, () => {
      const spellings = isCompound(name) ? unique([name, camelCase(name)]) : [name];
      return ways.flatMap((way) => spellings.flatMap((each) => this.spelled[way].get(each) ?? []));
    });
  }

  private keyOf(cause: string, { owner, field }: Served): string {
    return `${this.guard.ref}:${cause}:${owner}:response.${field.name}`;
  }

  private stateOf(served: Served, state: unknown): string {
    return `${this.keyOf('state', served)} is ${state} for ${this.guard.clientVersion}`;
  }
}

function fieldsIn(exchanges: readonly Exchange[], partsOf: (exchange: Exchange) => Shape[]): Fields {
  const seen = new Set<Shape>();
  const objects = exchanges.flatMap((exchange) =>
    objectsWithin(partsOf(exchange), seen).map((object) => ({ object, exchange })),
  );
  // Each group of handlers has its own copy of a declared type.
  const distinct = uniqueBy(objects, ({ object }) => (object.name === undefined ? object : outlineOf(object)));
  const all = distinct.flatMap(({ object, exchange }) => {
    const owner = `${object.at?.path} ${object.name ?? exchange.name}`;
    return object.fields.map((field) => ({ field, object, owner, exchange }));
  });
  return groupBy(all, ({ field }) => field.name);
}

/** Tells a type's instances apart, as far as its own fields do. */
function outlineOf({ at, name, closed, fields }: ObjectShape): string {
  return `${at?.path} ${name} ${closed} ${fields.map((field) => `${field.name} ${typeNameOf(field.shape)}`)}`;
}

function typeNameOf(shape: Shape): string {
  if (shape.kind === 'list' || shape.kind === 'map') return `${shape.kind} of ${typeNameOf(shape.of)}`;
  if (shape.kind === 'union') return String(wireTypesOf(shape));
  return shape.kind === 'scalar' ? shape.type : `${shape.kind} ${'name' in shape && shape.name}`;
}

/** Of the one object that has most of a holder's names, the fields that are read. */
function fieldsHeld(holder: Holder, sent: Fields): Served[] {
  const names = [...holder.keys()].filter((name) => sent.has(name));
  if (names.length < Math.max(2, LEAST_SHARE * holder.size)) return [];
  const named = names.flatMap((name) => sent.get(name)!);
  const candidates = [...groupBy(named, ({ owner }) => owner).values()].filter(({ length }) => length > 1);
  const sizeOf = (fields: Served[]): number => new Set(fields.map(({ field }) => field.name)).size;
  const most = Math.max(0, ...candidates.map(sizeOf));
  const [best = [], ...rivals] = candidates.filter((fields) => sizeOf(fields) === most);
  const telling = best.filter(({ field }) => !isCommonplace(field.name));
  if (most < 2 || most < LEAST_SHARE * holder.size || sizeOf(telling) < (most > 2 ? 1 : 2)) return [];
  // Where several fit as well, only what they have from one declaration goes from them all.
  return best.filter(({ field }) =>
    rivals.every((fields) => fields.some((each) => where(each.field.at) === where(field.at))),
  );
}

function unknownsIn(shapes: Shape[]): number {
  const seen = new Set<Shape>();
  const open = objectsWithin(shapes, seen).filter(({ closed }) => !closed);
  return open.length + [...seen].filter(({ kind }) => kind === 'unknown').length;
}
