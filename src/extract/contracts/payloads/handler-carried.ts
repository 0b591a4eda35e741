// What the values in a handler carry of the request and of the framework's objects.
import { remember, uniqueBy } from '../../../text/collections.js';
import { evaluate } from '../../flow/evaluate.js';
import { partsOf, unaliased, type Call, type Expr, type FlowFunction } from '../../flow/facts.js';
import { lineage } from '../../flow/members.js';
import { libraryName, type Scope, type Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import type { Answers, Effect, HandlerRules, RequestPart } from '../../frameworks/handler-rules.js';
import { entryOf } from '../../frameworks/router-library.js';
import { ITEM, unknownSketch } from '../../wire/sketch-parts.js';
import { Sketcher } from '../../wire/sketch.js';

export type Carried = { kind: 'trail'; trail: string } | Data | { kind: 'answer'; answer: Answers };

/** A part of the request, or the field of it that `steps` lead to. */
export interface Data {
  kind: 'data';
  part: RequestPart;
  steps: string[];
  hasDefault?: boolean;
  isOfBound?: boolean;
}

/** One run through a function. */
export interface Visit {
  fn: FlowFunction;
  scope: Scope;
  params: Carried[][];
  /** What its variables and its calls carry, once that is worked out. */
  known: Map<object, Carried[]>;
  /** Whether each branch may be taken, given what the caller passes. */
  branches: Map<string, boolean>;
  caller?: Visit;
  /** How many functions lie between it and the handler. */
  depth: number;
  /** It runs for every request that gets as far as its caller. */
  isCertain: boolean;
  /** The call that last set the status, if no answer has followed. */
  status?: { answer: Answers; call?: Call };
}

const UNREAD_ANSWER = unknownSketch('the response is handed to code that is not read');
const MOST_DEPTH = 100;

export abstract class Carrier {
  readonly effects: Effect[] = [];
  private depth = 0;

  constructor(
    readonly world: World,
    readonly rules: HandlerRules,
  ) {}

  protected abstract resultOf(call: Call, visit: Visit): Carried[];

  carriedBy(expr: Expr, visit: Visit): Carried[] {
    if (this.depth >= MOST_DEPTH) return [];
    this.depth++;
    const carried = this.carried(expr, visit);
    this.depth--;
    return carried;
  }

  /** What code that is not read gets hold of may be used in any way. */
  escape(carried: readonly Carried[]): void {
    for (const each of carried) {
      if (each.kind === 'data' && each.steps.length === 0 && !each.isOfBound)
        this.effects.push({ does: 'opens', part: each.part });
      if (each.kind !== 'trail') continue;
      if (each.trail === 'url') this.effects.push({ does: 'opens', part: 'query' });
      if (/^(request|context)$/.test(each.trail)) this.effects.push({ does: 'opens', part: 'both' });
      if (/^(response|context)$/.test(each.trail))
        this.effects.push({ does: 'answers', body: UNREAD_ANSWER, outcome: 'success' });
    }
  }

  /** What a trail stands for. */
  at(written: string): Carried {
    const trail = entryOf(this.rules.aliases ?? {}, written) ?? written;
    const part = entryOf(this.rules.holds ?? {}, trail);
    return part ? { kind: 'data', part, steps: [] } : { kind: 'trail', trail };
  }

  /** What is put into a value escapes, unless the value only wraps it, as `&Context{Context: c}` does. */
  protected putInto(type: Expr | undefined, parts: Carried[], { scope }: Visit): Carried[] {
    const root = parts.length > 0 && type && this.rootOf(type, scope);
    this.escape(parts.filter((each) => each.kind !== 'trail' || each.trail !== root));
    return root ? [this.at(root)] : [];
  }

  /** Which of the framework's objects a type is, or embeds. */
  protected rootOf(written: Expr, scope: Scope): string | undefined {
    const { types, rootOf } = this.rules;
    if (!types && !rootOf) return undefined;
    const world = this.world.apart();
    const type = evaluate(world, written, scope);
    const classes = types && type.kind === 'class' ? lineage(world, type) : [];
    const bases = classes.flatMap((each) => each.declared.bases.map((base) => evaluate(world, base, each.scope)));
    const roots = [type, ...bases].map((each) => entryOf(types ?? {}, unversioned(each)));
    return roots.find(Boolean) ?? rootOf?.(this.world, type);
  }

  /** The visit to which a function's variables belong. */
  protected visitOf(id: number | undefined, visit: Visit): Visit | undefined {
    const fn = visit.scope.file.flow.functions[id ?? -1];
    let owner: Visit | undefined = visit;
    while (owner && owner.fn !== fn) owner = owner.caller;
    return owner;
  }

  private carried(expr: Expr, visit: Visit): Carried[] {
    const { flow } = visit.scope.file;
    const inner = (part: Expr): Carried[] => this.carriedBy(part, visit);
    switch (expr.kind) {
      case 'param':
        return this.visitOf(expr.fn, visit)?.params[expr.index] ?? [];
      case 'slot': {
        const slot = flow.slots[expr.id]!;
        const owner = this.visitOf(slot.fn, visit) ?? visit;
        if (!owner.known.has(slot)) owner.known.set(slot, []).set(slot, this.carriedBy(slot.value, owner));
        return owner.known.get(slot)!;
      }
      case 'call': {
        const call = flow.calls[expr.id]!;
        const owner = this.visitOf(call.fn, visit);
        return owner ? remember(owner.known, call, () => distinct(this.resultOf(call, owner))) : [];
      }
      case 'typed': {
        const root = expr.self && (this.rules.self ?? this.rootOf(expr.type, visit.scope));
        return root ? [this.at(root)] : [];
      }
      case 'name':
        return this.global(expr.name);
      case 'member': {
        const module = unaliased(flow, expr.of);
        if (module.kind === 'import') return this.global(`${module.from}.${expr.name}`);
        const own = module.kind === 'typed' && module.self && entryOf(this.rules.selfMembers ?? {}, expr.name);
        return own ? [this.at(own)] : inner(expr.of).flatMap((each) => this.step(each, expr.name));
      }
      case 'index': {
        const of = inner(expr.of);
        const name = of.length > 0 ? new Sketcher(this.world).text(expr.key, visit.scope) : undefined;
        if (name === undefined) this.escape(of);
        return name === undefined ? [] : of.flatMap((each) => this.step(each, name));
      }
      case 'item': {
        const of = inner(expr.of);
        this.escape(of);
        return expr.pair ? [] : of.flatMap((each) => (each.kind === 'data' ? this.step(each, ITEM) : []));
      }
      case 'either':
        return distinct(expr.of.flatMap(inner));
      case 'fallback':
        return distinct(partsOf(expr).flatMap(inner)).map((each) =>
          each.kind === 'data' && each.steps.length > 0 ? { ...each, hasDefault: true } : each,
        );
      default:
        return this.putInto(expr.kind === 'record' ? expr.type : undefined, partsOf(expr).flatMap(inner), visit);
    }
  }

  private global(name: string): Carried[] {
    const trail = entryOf(this.rules.globals ?? {}, name);
    return trail ? [this.at(trail)] : [];
  }

  private step(of: Carried, name: string): Carried[] {
    // The first of several results, or of a list of values, stands for them all.
    if (name === '0') return [of];
    if (of.kind === 'trail') {
      const [next, part] = [this.at(`${of.trail}.${name}`), entryOf(this.rules.hasFields ?? {}, of.trail)];
      return [part && next.kind === 'trail' ? { kind: 'data', part, steps: [name] } : next];
    }
    if (of.kind === 'answer' && name === this.rules.bodyMember) this.escape([this.at('response')]);
    if (of.kind !== 'data' || /^(\d+|length)$/.test(name) || of.steps.length > 4) return [];
    const field = { ...of, steps: [...of.steps, name], hasDefault: false };
    return of.steps.length === 0 && name === this.rules.wrapper ? [field, of] : [field];
  }
}

export function unversioned(value: Value): string | undefined {
  return libraryName(value)?.replace(/\/v\d+(?=\.)/, '');
}

function distinct(carried: Carried[]): Carried[] {
  return carried.length < 2
    ? carried
    : uniqueBy(carried, (each) => (each.kind === 'answer' ? each : JSON.stringify(each)));
}
