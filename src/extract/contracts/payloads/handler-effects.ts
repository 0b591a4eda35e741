// Records what a framework's rules say of a call, an assignment or a return.
import { mayHold } from '../../flow/conditions.js';
import type { Call, Condition, Expr, Store } from '../../flow/facts.js';
import type { World } from '../../flow/world.js';
import type { Answers, CallContext, CallRule, HandlerRules, RequestPart } from '../../frameworks/handler-rules.js';
import { entryOf } from '../../frameworks/router-library.js';
import { outcomeOf, RuleCall } from '../../frameworks/rule-call.js';
import { ITEM } from '../../wire/sketch-parts.js';
import { sketchOf } from '../../wire/sketch.js';
import { Carrier, type Carried, type Visit } from './handler-carried.js';

/** A project's own kind of answer, whose name says that it is no success. */
const FAILURE = /(error|not_?found|forbidden|bad_?request|unauthori[sz]ed)_?response$/i;

export abstract class Recorder extends Carrier {
  constructor(
    world: World,
    rules: HandlerRules,
    private readonly method: string,
  ) {
    super(world, rules);
  }

  protected ruleCall(call: Call, { scope }: Visit): RuleCall {
    return new RuleCall(this.world, { call, scope }, this.method);
  }

  /** The route's method may rule a branch out, and in a helper so may what its caller passes. */
  protected mayTake(condition: Condition, visit: Visit): boolean {
    const { subject, is, other } = condition.asks ?? {};
    if (is === 'equal' && other?.kind === 'text' && this.method !== 'ANY') {
      const [asked] = this.carriedBy(subject!, visit);
      if (asked?.kind === 'trail' && /^request\.method$/i.test(asked.trail))
        return (other.text === this.method) === condition.holds;
    }
    return mayHold(this.world.apart(), condition, visit.scope);
  }

  protected contextOf(call: Call, visit: Visit): CallContext {
    const partIn = (arg: Expr): RequestPart | undefined => {
      const [data, ...others] = this.carriedBy(arg, visit).filter((each) => each.kind === 'data');
      if (data?.steps.length === 0 && others.length === 0) return data.part;
      this.escape(data ? [data, ...others] : []);
      return undefined;
    };
    const fieldsIn = (value: Expr): string[][] =>
      this.carriedBy(value, visit).flatMap((each) => (each.kind === 'data' ? [each.steps] : []));
    return { isCertain: visit.isCertain && !call.isConditional, partIn, fieldsIn };
  }

  /** Gives what the call's result carries. */
  protected apply(rule: CallRule, call: Call, visit: Visit): Carried[] {
    return rule(this.ruleCall(call, visit)).flatMap((effect): Carried[] => {
      if (effect.does === 'answers') return [this.answer(effect, call, visit)];
      if (effect.does !== 'reads' || effect.steps.length > 0) this.effects.push(effect);
      if (effect.does === 'binds' && effect.target) this.bind(effect.target, effect.part, visit);
      if (effect.does !== 'reads' || effect.part === 'byType' || effect.isOnlyListed) return [];
      return [{ kind: 'data', part: effect.part, steps: effect.steps, hasDefault: effect.hasDefault }];
    });
  }

  protected store({ target, name, value, start = 0, fn, isConditional }: Store, visit: Visit): void {
    const [of] = this.carriedBy(target, visit);
    const rule = of?.kind === 'trail' ? entryOf(this.rules.stores ?? {}, `${of.trail}.${name}`) : undefined;
    const args = [{ value, start, end: start }];
    if (of?.kind === 'data') this.effects.push({ does: 'supplies', name: name === ITEM ? undefined : name });
    if (of?.kind === 'answer' && name === this.rules.bodyMember) this.escape([this.at('response')]);
    if (rule) this.apply(rule, { callee: target, name, args, start, nameStart: start, fn, isConditional }, visit);
    // `request.body = JSON.parse(request.body)` keeps the part where it was.
    else if (of?.kind !== 'trail' || this.at(`${of.trail}.${name}`).kind !== 'data')
      this.putInto(target.kind === 'typed' ? target.type : undefined, this.carriedBy(value, visit), visit);
  }

  /** With `isAnswer`, a bare value is the body of one. */
  protected returned(expr: Expr, visit: Visit, isAnswer: boolean): Carried[] {
    const { scope } = visit;
    const [first = expr, status] = expr.kind === 'list' ? expr.items : [];
    const hasStatus = this.rules.returns === 'withStatus' && /^(number|member|slot|param)$/.test(status?.kind ?? '');
    // Beside its error or its status, a function has one result.
    const body = hasStatus || visit.fn.resultTypes ? first : expr;
    const carried = this.carriedBy(body, visit);
    const made = body.kind === 'call' ? scope.file.flow.calls[body.id]!.name : '';
    const outcome = hasStatus ? outcomeOf(this.world, status!, scope) : FAILURE.test(made) ? 'failure' : undefined;
    if ((isAnswer || hasStatus) && carried.every(isBare)) {
      this.escape(carried);
      const result = sketchOf(this.world, body, scope);
      return [{ kind: 'answer', answer: { does: 'answers', body: this.rules.sends?.(result) ?? result, outcome } }];
    }
    return carried.map((each) =>
      each.kind === 'answer' && outcome ? { ...each, answer: { ...each.answer, outcome } } : each,
    );
  }

  private answer(given: Answers, call: Call, visit: Visit): Carried {
    const answer = { ...given, outcome: given.outcome ?? statusFor(call, visit)?.outcome };
    if (answer.isMade) return { kind: 'answer', answer };
    this.effects.push(answer);
    visit.status = answer.body || !given.outcome ? undefined : { answer, call };
    return this.at(visit.status ? 'response' : 'sent');
  }

  /** From here on, a test of the variable's fields is a test of the request's. */
  private bind(target: Expr, part: 'query' | 'body', visit: Visit): void {
    const slot = target.kind === 'slot' ? visit.scope.file.flow.slots[target.id] : undefined;
    if (slot) this.visitOf(slot.fn, visit)?.known.set(slot, [{ kind: 'data', part, steps: [], isOfBound: true }]);
  }
}

/** What lies in the request, such as its user, is a value like any other. */
function isBare(carried: Carried): boolean {
  return carried.kind === 'data' || (carried.kind === 'trail' && /^(request|context)\./.test(carried.trail));
}

/** The status that was set for a call, unless that was in a branch which the call is not in. */
export function statusFor(call: Call, { status }: Visit): Answers | undefined {
  const branchOf = ({ isConditional, when = [] }: Call): string =>
    `${isConditional} ${when.map(({ test, holds }) => `${test} ${holds}`).join()}`;
  return status?.call?.isConditional && branchOf(status.call) !== branchOf(call) ? undefined : status?.answer;
}
