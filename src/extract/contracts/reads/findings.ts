// What a walk learns of an answer: its uses, and the types that are stated for it.
import { remember, uniqueBy } from '../../../text/collections.js';
import {
  unaliased,
  type Call,
  type Expr,
  type FlowClass,
  type FlowFunction,
  type Read,
  type Store,
} from '../../flow/facts.js';
import { fieldsOf } from '../../flow/members.js';
import type { FlowFile } from '../../flow/program.js';
import { stringOf, type CallSite, type Scope, type Value } from '../../flow/values.js';
import { World } from '../../flow/world.js';
import type { TypeExpr } from '../../languages/facts.js';
import type { WireValue } from '../../wire/shape.js';
import { ITEM } from '../../wire/sketch-parts.js';
import type { Use } from '../payloads/types.js';
import type { ClientCode } from './client-code.js';
import { graphOf, type Node } from './graph.js';
import { isBare, pathOf, scopeOf, type Held } from './held.js';
import { isFormEdit, takenFor } from './libraries/index.js';
import { Ownership } from './ownership.js';

/** A type that code states for a value which holds a part of the answer. */
export interface Stated extends Pick<Held, 'steps' | 'inside'> {
  type: TypeExpr;
  scope: Scope;
  start: number;
}

interface Found {
  file: FlowFile;
  start: number;
  held: Held;
  as?: Use['as'];
  testedFor?: WireValue[];
}

export class Findings {
  /** Nearest to the request first. */
  readonly types: Stated[] = [];
  /** The calls of `json()` on it. */
  readonly parses: { file: FlowFile; call: Call }[] = [];
  private readonly found: Found[] = [];
  private readonly ownership = new Ownership();
  /** What each file tests for being there, and what it asks the type of, by `pathOf`. */
  private readonly tested = new Map<FlowFile, Set<string>>();
  private readonly classified = new Map<FlowFile, Set<string>>();

  constructor(private readonly code: ClientCode) {}

  reached(file: FlowFile, node: Node, held: Held): void {
    this.ownership.reached(node, held);
    const slot = node.expr.kind === 'slot' ? file.flow.slots[node.expr.id] : undefined;
    if (slot) this.stated(file, slot.statedType, held, file.flow.functions[slot.fn ?? -1]);
    if (isBare(held)) for (const read of node.reads) this.taken(file, read, held);
  }

  /** A field of the answer is read wherever its node is. */
  read(file: FlowFile, node: Node, held: Held): void {
    if (held.steps.at(-1) === ITEM) return;
    this.code.followed.add(node);
    for (const { start, as } of node.reads) if (!as) this.found.push({ file, start, held });
  }

  /** A library reads the field that a string names. */
  named(file: FlowFile, start: number, held: Held): void {
    this.found.push({ file, start, held });
  }

  calledOn(file: FlowFile, call: Call, held: Held): void {
    const as = isBare(held) && takenFor(call.name);
    if (as) this.found.push({ file, start: call.nameStart, held, as });
  }

  /** `LABELS[order.status]` tests the value for each key of the table. Some keys may be for other values. */
  picks(file: FlowFile, table: Expr, held: Held): void {
    if (!isBare(held) || held.steps.length === 0) return;
    const [value, ...others] = this.code.valuesOf(table, { file });
    if (value?.kind !== 'record' || value.expr.start === undefined || others.length > 0) return;
    const testedFor = fieldsOf(new World(this.code.program), value).flatMap(([name]) => wireValueOf(name()) ?? []);
    this.ownership.add(held.steps, ...testedFor.map((each) => `=${each}`));
    if (testedFor.length > 0) this.found.push({ file: value.scope.file, start: value.expr.start, held, testedFor });
  }

  assigned(file: FlowFile, store: Store, held: Held): void {
    // Setting a ref's value replaces the answer, and adds nothing to it.
    if (held.inside.length === 0 && !isFormEdit(file, store)) this.added(held, store.key ? ITEM : store.name);
  }

  /** The client gives the value these fields itself. */
  added({ steps }: Held, ...names: string[]): void {
    this.ownership.add(steps, ...names);
  }

  stated(file: FlowFile, type: TypeExpr | undefined, held: Held, within?: FlowFunction): void {
    const { steps, inside, isAdopted } = held;
    if (type && !isAdopted)
      this.types.push({ type, steps, inside, scope: scopeOf(held, file), start: within?.start ?? 0 });
  }

  /** `response.json<Order>()`. */
  statedByCall(file: FlowFile, call: Call, held: Held): void {
    if (call.name !== 'json') return;
    this.stated(file, call.typeArguments?.[0], held, file.flow.functions[call.fn ?? -1]);
    this.parses.push({ file, call });
  }

  statedField(declared: FlowClass, name: string, held: Held): void {
    const type = declared.statedTypes?.find((each) => each.name === name)?.type;
    const file = type && this.code.files.find(({ flow }) => flow.classes.includes(declared));
    if (file) this.stated(file, type, held);
  }

  isInResultOf({ call, scope: { file } }: CallSite): boolean {
    const graph = graphOf(file.flow);
    return this.ownership.isReached(graph.node(graph.resultOf(call)));
  }

  uses(): Use[] {
    const uses = this.found.map(({ file, start, held, as, testedFor }): Use => {
      const path = pathOf(held.steps);
      const isAskedHere = [...(this.classified.get(file) ?? [])].some((each) => `${path}/`.startsWith(`${each}/`));
      // A helper of another file may have made it the type that is wanted, as `toArray(value)` does.
      const isClassified = isAskedHere || [...this.classified.values()].some((paths) => paths.has(path));
      const mayBeOwn = isAskedHere || this.ownership.mayBeOwn(file, held, testedFor);
      return {
        steps: [...held.steps],
        at: { path: file.path, line: file.lineAt(start) },
        ...(as && { as }),
        ...(testedFor && { testedFor }),
        ...(this.tested.get(file)?.has(path) && { isGuarded: true }),
        ...(isClassified && { isClassified }),
        ...(mayBeOwn && { mayBeOwn }),
      };
    });
    return uniqueBy(uses, (use) => JSON.stringify(use));
  }

  private taken(file: FlowFile, { as, start, other }: Read, held: Held): void {
    if (as === 'tested' || as === 'classified') {
      for (const each of [file, held.readIn]) remember(this.tested, each, () => new Set()).add(pathOf(held.steps));
      if (as === 'classified') remember(this.classified, file, () => new Set()).add(pathOf(held.steps));
    } else if (as === 'compared') {
      const value = this.constantOf(file, other!);
      if (value !== undefined) this.found.push({ file, start, held, testedFor: [value] });
    } else if (as) this.found.push({ file, start, held, as });
  }

  /** A literal, or a name that is spelt like a constant or an enum's member. A variable may have changed since. */
  private constantOf(file: FlowFile, expr: Expr): WireValue | undefined {
    const names: string[] = [];
    for (let part = expr; ; part = part.of) {
      if (part.kind === 'slot') names.push(file.flow.slots[part.id]!.name);
      if (part.kind !== 'member') break;
      names.push(part.name);
    }
    if (names.length > 0 && !names.some((name) => /^\p{Lu}/u.test(name))) return undefined;
    const [first, ...rest] = this.code.valuesOf(unaliased(file.flow, expr), { file }).map(wireValueOf);
    return rest.every((each) => each === first) ? first : undefined;
  }
}

function wireValueOf(value: Value): WireValue | undefined {
  if (value.kind === 'flag') return value.on;
  return value.kind === 'number' ? Number(value.digits.replaceAll('_', '')) : stringOf(value);
}
