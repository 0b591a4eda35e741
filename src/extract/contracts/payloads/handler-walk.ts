// Runs through a handler, and through the project's functions that it hands the request or the response to.
import { remember } from '../../../text/collections.js';
import { bodyOf } from '../../flow/bodies.js';
import { calleesOf, parameterFor } from '../../flow/callees.js';
import { enter } from '../../flow/evaluate.js';
import { unaliased, type Call, type Expr } from '../../flow/facts.js';
import type { Func, Value } from '../../flow/values.js';
import type { Answers, CallRule } from '../../frameworks/handler-rules.js';
import { entryOf } from '../../frameworks/router-library.js';
import { placeAt, sketchOf } from '../../wire/sketch.js';
import { unversioned, type Carried, type Visit } from './handler-carried.js';
import { Recorder, statusFor } from './handler-effects.js';
import { demandedBy } from './handler-exits.js';
import { functionsIn } from './handler-functions.js';
import { boundTogether, dataMethod, KEEPS_DATA, unreadCall } from './handler-unread.js';

const MOST_VISITS = 400;
const MOST_DEPTH = 8;
/** A function that may only use a global, or make an answer, is looked into this far from the handler. */
const NEAR = 2;

export class HandlerWalk extends Recorder {
  private visits = 0;

  /** One function of a route's chain. A hook, which may not run at all, has roots of its own. */
  start({ fn, scope }: Func, isLast: boolean, hook?: string[]): void {
    const params = fn.params.map((_, index) => {
      const root = (hook ?? this.rules.parameters)?.[index];
      return root ? [this.at(root)] : [];
    });
    const answersByReturn = isLast && this.rules.returns !== undefined;
    const results = this.run(
      { fn, scope, params, known: new Map(), branches: new Map(), depth: hook ? 1 : 0, isCertain: !hook },
      answersByReturn,
    );
    if (answersByReturn) this.effects.push(...answersIn(results));
  }

  /** Gives what the function's results carry. */
  private run(visit: Visit, answersByReturn = false): Carried[] {
    const { fn, scope, isCertain } = visit;
    const body = bodyOf(scope.file.flow, fn);
    this.visits++;
    for (const [index, { type }] of fn.params.entries()) {
      const root = type && this.rootOf(type, scope);
      if (root) visit.params[index] = [this.at(root)];
    }
    const calls = new Map<number, Answers[]>();
    const binding: Call[] = [];
    for (const id of body.calls) {
      const before = this.effects.length;
      this.carriedBy({ kind: 'call', id }, visit);
      if (this.effects.slice(before).some(({ does }) => does === 'binds')) binding.push(scope.file.flow.calls[id]!);
      calls.set(
        id,
        this.effects.slice(before).filter((each) => each.does === 'answers'),
      );
      // The requests that a branch has answered do not get to the rest.
      if (scope.file.flow.calls[id]!.isConditional && calls.get(id)!.some(isSuccess)) visit.isCertain = false;
    }
    visit.isCertain = isCertain;
    const bindsByMethod = (): boolean => binding.length > 0 && binding.every((call) => this.isForMethod(call, visit));
    for (const { value, start, as, other } of body.reads) {
      // `key in value` reads a field too.
      const read: Expr | undefined =
        as === 'classified' && other ? { kind: 'index', of: value, key: other } : as ? undefined : value;
      for (const each of read ? this.carriedBy(read, visit) : []) {
        if (each.kind === 'trail' && /^request\.method$/i.test(each.trail) && visit.depth === 0 && !bindsByMethod())
          this.effects.push({ does: 'asksMethod' });
        if (each.kind === 'data' && each.steps.length > 0 && !each.isOfBound)
          this.effects.push({ does: 'reads', part: each.part, steps: each.steps, at: placeAt(scope.file, start) });
      }
    }
    for (const store of body.stores) this.store(store, visit);
    const results = fn.returns.map((each) => this.returned(each, visit, answersByReturn));
    this.effects.push(...demandedBy(this, visit, { calls, returns: results.map(answersIn) }));
    return results.flat();
  }

  /** Whether a call stands in the branch of this route's own method. */
  private isForMethod({ when = [] }: Call, visit: Visit): boolean {
    return when.some((condition) => {
      const [asked] = condition.asks ? this.carriedBy(condition.asks.subject, visit) : [];
      const isOfMethod = asked?.kind === 'trail' && /^request\.method$/i.test(asked.trail);
      return isOfMethod && !this.mayTake({ ...condition, holds: !condition.holds }, visit);
    });
  }

  protected resultOf(call: Call, visit: Visit): Carried[] {
    const { scope } = visit;
    const { flow } = scope.file;
    const callee = unaliased(flow, call.callee);
    const args = call.args.map(({ value }) => this.carriedBy(value, visit));
    const [receiver] = this.carriedBy(callee.kind === 'member' ? callee.of : callee, visit);
    const isReached = (): boolean =>
      (call.when ?? []).every((each) =>
        remember(visit.branches, `${each.test} ${each.holds}`, () => this.mayTake(each, visit)),
      );
    if (
      /^(Struct|Validate)(Ctx|Struct)?$/.test(call.name) ||
      /^validat\w*\./.test(scope.file.source({ start: call.start, end: call.nameStart }))
    )
      this.effects.push({ does: 'validates' });
    if (visit.isCertain)
      this.effects.push(...boundTogether(this.ruleCall(call, visit), this.contextOf(call, visit).partIn));

    let result: Carried[] = [];
    const resolved = this.rules.resolves?.(this.ruleCall(call, visit), this.contextOf(call, visit));
    if (resolved) {
      if (isReached())
        result = Array.isArray(resolved)
          ? this.apply(() => resolved, call, visit)
          : this.callOf(resolved, call, args, visit);
    } else if (receiver?.kind === 'trail') {
      const trail = callee.kind === 'member' ? `${receiver.trail}.${callee.name}` : receiver.trail;
      if (isReached()) result = this.trailCall(trail, call, args.flat(), visit);
    } else if (receiver?.kind === 'data' && !receiver.isOfBound) {
      const isSame = receiver.steps.length === 0 && KEEPS_DATA.test(call.name);
      result = isSame ? [receiver] : this.apply((each) => dataMethod(receiver, each), call, visit);
    } else if (receiver?.kind === 'answer') result = [receiver];
    else if (this.mayMatter(call, args.flat(), visit) && isReached()) {
      const callees = calleesOf(this.world.program, { call, scope }).flatMap((each) => this.behind(each));
      // Of several functions that may be called, as from a table, none is sure to run.
      const { isCertain } = visit;
      visit.isCertain &&= callees.length === 1;
      result = callees.flatMap((each) => this.callOf(each, call, args, visit));
      visit.isCertain = isCertain;
    }

    for (const { value } of call.args) {
      const given = unaliased(flow, value);
      const fn = given.kind === 'function' ? flow.functions[given.id]! : undefined;
      if (fn && this.visitOf(fn.outer, visit)) this.follow({ fn, scope, params: [] }, call, visit);
    }
    return result;
  }

  private trailCall(trail: string, call: Call, handed: Carried[], visit: Visit): Carried[] {
    const rule = entryOf(this.rules.calls ?? {}, trail);
    // A type that embeds the framework's object has methods of its own.
    const mayBeOwn = !rule && this.rules.types && /^\w+\.\w+$/.test(trail);
    const [own] = mayBeOwn ? calleesOf(this.world.program, { call, scope: visit.scope }) : [];
    if (own?.kind === 'function' && !own.fn.isBodiless) {
      const params = call.args.map(({ value }) => this.carriedBy(value, visit));
      return this.follow({ fn: own.fn, scope: enter(own, { call, scope: visit.scope }), params }, call, visit);
    }
    const result = rule ? this.apply(rule, call, visit) : [];
    this.escape(handed.filter(({ kind }) => kind === 'data'));
    // The methods of a response give it back, so that they can be chained.
    return result.length > 0 ? result : [this.at(/^response\.\w+$/.test(trail) ? 'response' : `${trail}()`)];
  }

  /** A call that is handed nothing may still read or answer: as a closure, through a global, or by its result. */
  private mayMatter(call: Call, handed: Carried[], visit: Visit): boolean {
    const { flow } = visit.scope.file;
    const { globals, returns, calls = {} } = this.rules;
    const isNear = visit.depth < NEAR;
    if (
      handed.some((each) => each.kind !== 'data' || (!each.isOfBound && (visit.depth === 0 || each.steps.length === 0)))
    )
      return true;
    const callee = unaliased(flow, call.callee);
    if (callee.kind === 'param' || (globals && isNear)) return true;
    if (callee.kind === 'function' && flow.functions[callee.id]!.outer !== undefined) return true;
    if (!returns) return false;
    const isResult = (expr: Expr): boolean => expr.kind === 'call' && flow.calls[expr.id] === call;
    return (
      (isNear && visit.fn.returns.some((each) => isResult(unaliased(flow, each)))) ||
      Object.keys(calls).some((name) => name.endsWith(`.${call.name}`) || name === call.name)
    );
  }

  /** `next.ServeHTTP(…)` calls the function that `next` was made of. */
  private behind(callee: Value): Value[] {
    const isServing = callee.kind === 'property' && callee.key === this.rules.method;
    const functions = isServing ? functionsIn(this.world.apart(), callee.of, callee.key) : [];
    return functions.length > 0 ? functions : [callee];
  }

  private callOf(callee: Value, call: Call, args: Carried[][], visit: Visit): Carried[] {
    const rule = entryOf(this.rules.calls ?? {}, unversioned(callee));
    if (rule) return this.libraryCall(rule, call, args.flat(), visit);
    const params: Carried[][] = [];
    const loose = call.args.flatMap((arg, position) => {
      const index = callee.kind === 'function' ? parameterFor(callee.fn, arg, position) : undefined;
      if (callee.kind !== 'function' || index === undefined) return args[position]!;
      const type = callee.fn.params[index]!.statedType;
      if (type?.kind !== 'named' || !this.rules.blindTypes?.includes(type.name)) params[index] = args[position]!;
      return [];
    });
    if (callee.kind !== 'function' || callee.fn.isBodiless) {
      const guess = unreadCall(this.ruleCall(call, visit), callee, [...loose, ...params.flat()], this);
      return guess.rule ? this.apply(guess.rule, call, visit) : guess.passes;
    }
    this.escape(loose);
    const isClosure = callee.scope.file === visit.scope.file && this.visitOf(callee.fn.outer, visit);
    if (params.flat().length === 0 && !isClosure && !this.rules.returns && !this.rules.globals) return [];
    return this.follow({ fn: callee.fn, scope: enter(callee, { call, scope: visit.scope }), params }, call, visit);
  }

  /** An answer that is made of another keeps its body, as in `make_response(jsonify(…), 404)`. */
  private libraryCall(rule: CallRule, call: Call, handed: Carried[], visit: Visit): Carried[] {
    const [inner] = answersIn(handed);
    return this.apply(rule, call, visit).map((each) => {
      if (each.kind !== 'answer' || !inner) return each;
      return { ...each, answer: { ...inner, outcome: each.answer.outcome ?? inner.outcome } };
    });
  }

  private follow(next: Pick<Visit, 'fn' | 'scope' | 'params'>, call: Call, caller: Visit): Carried[] {
    for (let each: Visit | undefined = caller; each; each = each.caller) if (each.fn === next.fn) return [];
    if (this.visits >= MOST_VISITS || caller.depth >= MOST_DEPTH) {
      this.escape([this.at('context')]);
      return [];
    }
    const answer = statusFor(call, caller);
    const results = this.run({
      ...next,
      known: new Map(),
      branches: new Map(),
      caller,
      // A closure is part of the function that it stands in.
      depth: caller.depth + (next.scope === caller.scope ? 0 : 1),
      isCertain: caller.isCertain && !call.isConditional,
      status: answer && { answer },
    });
    // A function that makes an answer in some branches may return a bare body in others.
    if (answersIn(results).length === 0 || results.length >= next.fn.returns.length) return results;
    const body = sketchOf(this.world, { kind: 'call', id: caller.scope.file.flow.calls.indexOf(call) }, caller.scope);
    return [...results, { kind: 'answer', answer: { does: 'answers', body: this.rules.sends?.(body) ?? body } }];
  }
}

function isSuccess({ body, outcome }: Answers): boolean {
  return body !== undefined && outcome !== 'failure';
}

function answersIn(carried: Carried[]): Answers[] {
  return carried.flatMap((each) => (each.kind === 'answer' ? each.answer : []));
}
