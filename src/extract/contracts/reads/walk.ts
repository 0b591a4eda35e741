// Follows one answer forwards, to every value that holds some part of it.
import { remember } from '../../../text/collections.js';
import { namesId } from '../../../text/identifiers.js';
import type { Argument, Expr } from '../../flow/facts.js';
import type { FlowFile } from '../../flow/program.js';
import { ITEM } from '../../wire/sketch-parts.js';
import { throughCall } from './calls.js';
import type { ClientCode } from './client-code.js';
import { Findings } from './findings.js';
import { graphOf, type Edge, type Node } from './graph.js';
import { among, isBare, MOST_INSIDE, pathOf, RESULT, stepped, wrapped, type Held } from './held.js';
import { toExport, toField, toProp, toStore } from './state.js';

/** An answer that most of an application sees, such as the signed-in user, is followed this far. */
const MOST_VISITS = 10_000;

export class Walk {
  readonly findings: Findings;
  private readonly queue: [FlowFile, Node, Held][] = [];
  private readonly seen = new Map<Node, Set<string>>();

  constructor(readonly code: ClientCode) {
    this.findings = new Findings(code);
  }

  /** Notes that an expression holds a part of the answer. */
  reach(file: FlowFile, expr: Expr, held: Held | undefined): void {
    this.enqueue(file, graphOf(file.flow).node(expr), held);
  }

  /** Nearer places come first, so that each is reached by its plainest way. */
  finish(): Findings {
    for (const each of this.queue) this.visit(...each);
    return this.findings;
  }

  private enqueue(file: FlowFile, node: Node, held: Held | undefined): void {
    if (!held || held.inside.length > MOST_INSIDE || this.queue.length >= MOST_VISITS) return;
    const seen = remember(this.seen, node, () => new Set());
    const key = `${held.steps} ${held.inside} ${held.entered?.key}`;
    if (!seen.has(key)) this.queue.push([file, node, held]);
    seen.add(key);
  }

  private visit(file: FlowFile, node: Node, held: Held): void {
    this.findings.reached(file, node, held);
    // An id goes all over an application, and has no parts.
    if (isBare(held) && namesId(held.steps.at(-1) ?? '')) return;
    for (const [step, part] of node.parts) {
      const inner = stepped(held, step);
      const isRead = inner && inner.steps !== held.steps;
      if (isRead) this.findings.read(file, part, inner);
      this.enqueue(file, part, isRead ? { ...inner, readIn: file } : inner);
    }
    for (const edge of node.edges) this.follow(file, edge, held);
  }

  private follow(file: FlowFile, edge: Edge, held: Held): void {
    switch (edge.kind) {
      case 'becomes':
        return this.enqueue(file, edge.to, among(held, file, edge.rivals ?? []));
      case 'paired': {
        const item = stepped(held, ITEM);
        return this.enqueue(file, edge.to, item && wrapped(item, '1'));
      }
      case 'listed':
        return this.enqueue(file, edge.to, listed(file, edge.items, edge.index, held));
      case 'field':
        return this.enqueue(file, edge.to, this.inRecord(file, edge.fields, edge.index, held));
      case 'key':
        return this.findings.picks(file, edge.table, held);
      case 'callee':
      case 'receiver':
      case 'argument':
        return throughCall(this, file, edge, held);
      case 'returned':
        return this.returned(file, edge.fn, held);
      case 'stored':
        return toStore(this, file, edge.store, held);
      case 'target':
        return this.findings.assigned(file, edge.store, held);
      case 'exported':
        return toExport(this, file, wrapped(held, edge.name));
      case 'method':
        return toField(this, file.flow.classes[edge.of]!, wrapped(held, edge.name));
      case 'prop':
        return toProp(this, file, edge.element, edge.name, held);
    }
  }

  private inRecord(file: FlowFile, fields: Argument[], index: number, held: Held): Held | undefined {
    const { name, key } = fields[index]!;
    if (name !== undefined && name !== '**') return wrapped(held, key ? ITEM : name);
    const later = fields.slice(index + 1).flatMap((field) => field.name ?? []);
    if (!isBare(held)) return later.includes(held.inside[0]!) ? undefined : held;

    this.findings.added(held, ...fields.flatMap((field) => field.name ?? []));
    const replaced = [...held.replaced, ...later.map((each) => pathOf([...held.steps, each]))];
    const spreads = fields.filter((field) => field.name === undefined).map(({ value }) => value);
    return { ...among(held, file, spreads), inside: [], replaced, isAdopted: true };
  }

  private returned(file: FlowFile, id: number, held: Held): void {
    const fn = file.flow.functions[id]!;
    const result = among(held, file, fn.returns);
    let { entered } = held;
    while (entered && entered.fn !== fn) entered = entered.outer;
    this.findings.stated(file, fn.returnType, held, fn);
    if (entered) {
      const merges = result.merges.filter(({ until }) => until !== entered);
      entered.leave({ ...result, merges, entered: entered.outer });
    } else if (fn.outer !== undefined || !held.entered?.isWrapper) {
      this.reach(file, { kind: 'function', id }, wrapped(result, RESULT));
    }
  }
}

/** A list without a spread may be a tuple, whose positions keep its items apart. */
function listed(file: FlowFile, items: Expr[], index: number, held: Held): Held | undefined {
  if (items.every(({ kind }) => kind !== 'spread')) return wrapped(held, String(index));
  const item = items[index]!.kind === 'spread' ? stepped(held, ITEM) : held;
  const rivals = items.map((each) => (each.kind === 'spread' ? each.of : each));
  return item && wrapped(among(item, file, rivals), ITEM);
}
