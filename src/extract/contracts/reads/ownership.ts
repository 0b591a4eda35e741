// Whether what a use reads may be the client's own, and not from this answer.
import { remember } from '../../../text/collections.js';
import type { Expr } from '../../flow/facts.js';
import { storesNamed } from '../../flow/lookups.js';
import type { FlowFile } from '../../flow/program.js';
import type { WireValue } from '../../wire/shape.js';
import { ITEM } from '../../wire/sketch-parts.js';
import { graphOf, type Node } from './graph.js';
import { BOX, isPosition, pathOf, RESULT, type Held, type Merge } from './held.js';
import { isFormEdit, madeOf } from './libraries/index.js';

const MOST_HOPS = 12;

export class Ownership {
  private readonly holders = new Map<Node, Held[]>();
  /** The fields that the client sets, and as `=value` the values, by `pathOf`. */
  private readonly own = new Set<string>();
  private readonly verdicts = new Map<Merge, boolean>();

  reached(node: Node, held: Held): void {
    remember(this.holders, node, () => []).push(held);
  }

  isReached(node: Node): boolean {
    return this.holders.has(node);
  }

  add(steps: readonly string[], ...names: string[]): void {
    for (const name of names) this.own.add(pathOf([...steps, name]));
  }

  /** To be asked once the walk has ended. */
  mayBeOwn(file: FlowFile, held: Held, testedFor: readonly WireValue[] = []): boolean {
    if (this.isMixed(held)) return true;
    const { steps } = held;
    const isSet = (step: string, index: number): boolean =>
      [step, ITEM].some((each) => this.own.has(pathOf([...steps.slice(0, index), each])));
    // The walk may have lost the object on its way to an assignment nearby.
    const isSetNearby = storesNamed(file.flow, steps.at(-1) ?? '').some(
      (store) => store.target.kind !== 'typed' && !isFormEdit(file, store),
    );
    return steps.some(isSet) || isSetNearby || testedFor.some((value) => this.own.has(pathOf([...steps, `=${value}`])));
  }

  private isMixed({ merges }: Held): boolean {
    return merges.some((merge) => {
      if (!this.verdicts.has(merge)) {
        // A value that comes round to itself brings nothing new.
        this.verdicts.set(merge, false);
        const isForeign = merge.rivals().some(({ file, expr }) => this.isForeign(file, expr, merge, merge.inside, 0));
        this.verdicts.set(merge, isForeign);
      }
      return this.verdicts.get(merge);
    });
  }

  /** Whether a rival holds, at the end of `inside`, something else than the same part of this answer or a literal. */
  private isForeign(file: FlowFile, expr: Expr, merge: Merge, inside: readonly string[], hops: number): boolean {
    const node = graphOf(file.flow).find(expr);
    const same = (node && this.holders.get(node))?.filter(({ steps }) => isAlike(steps, merge.steps));
    if (same?.length) return same.some((held) => this.isMixed(held));
    const [step, ...rest] = inside;
    const any = (exprs: Expr[], within = inside): boolean =>
      hops > MOST_HOPS || exprs.some((each) => this.isForeign(file, each, merge, within, hops + 1));
    switch (expr.kind) {
      case 'absent':
        return false;
      case 'flag':
      case 'text':
      case 'number':
        this.add(merge.steps, `=${expr.kind === 'flag' ? expr.on : expr.kind === 'text' ? expr.text : expr.digits}`);
        return false;
      case 'slot':
        return any([file.flow.slots[expr.id]!.value]);
      case 'either':
        return any(expr.of);
      case 'fallback':
        return any([expr.value, expr.otherwise]);
      case 'function':
        return step !== RESULT || any(file.flow.functions[expr.id]!.returns, rest);
      case 'list':
        if (step === undefined) return expr.items.length > 0;
        return any(isPosition(step) ? expr.items.slice(Number(step), Number(step) + 1) : expr.items, rest);
      case 'record': {
        const spreads = expr.fields.filter(({ name }) => name === undefined).map(({ value }) => value);
        if (step === undefined || step === BOX) this.add(merge.steps, ...expr.fields.flatMap(({ name }) => name ?? []));
        const named = expr.fields.filter(({ name, key }) => step !== undefined && (key ?? name === step));
        return (
          any(spreads) ||
          any(
            named.map(({ value }) => value),
            rest,
          )
        );
      }
      case 'call': {
        const parts = madeOf(file.flow.calls[expr.id]!);
        return !parts || any(parts, step === BOX ? rest : inside);
      }
      default:
        return true;
    }
  }
}

/** A list and its items count as one part. */
function isAlike(a: readonly string[], b: readonly string[]): boolean {
  const trimmed = (steps: readonly string[]): string => pathOf(steps.at(-1) === ITEM ? steps.slice(0, -1) : steps);
  return trimmed(a) === trimmed(b);
}
