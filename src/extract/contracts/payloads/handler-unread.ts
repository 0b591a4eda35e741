// What a function that cannot be read does with a request, as far as its name and its arguments show.
import { unaliased } from '../../flow/facts.js';
import { libraryName, type Value } from '../../flow/values.js';
import {
  answers,
  fails,
  type Binds,
  type CallContext,
  type CallRule,
  type Effect,
} from '../../frameworks/handler-rules.js';
import type { RuleCall } from '../../frameworks/rule-call.js';
import { optionsOf, partOf, type Sketch } from '../../wire/sketch-parts.js';
import { classSketch, hasFixedFields, schemaSketch } from '../../wire/sketch-types.js';
import type { Carried, Carrier, Data } from './handler-carried.js';

/** These give their argument back in another form. */
const PASSES =
  /^(JSON\.parse|Object\.fromEntries|\w*json\.loads|URL(SearchParams)?|dict|string|typing\.cast)$|\.(New(De|En)coder|ReadAll|(Limit|MaxBytes|New)Reader|NopCloser|NewBuffer|ParseQuery)$/;
/** So do these methods, with their receiver. */
export const KEEPS_DATA = /^(to_dict|dict|copy|decode|toString|Bytes|entries|catch)$/;
const VALIDATES = /^((safeP|p)arse(Async)?|validate(Async|Sync)?|model_validate(_json)?|parse_(obj|raw)|loads?)$/;
const FILLS = /bind|decode|unmarshal|parse|read|valid/i;
const WRITES_JSON = /^(Write|Send|Respond(With)?)?JSON$/i;
const FAILS = /err|abort|fail|forbid|unauthori|not_?found|bad_?request/i;
/** These have no use for a query or a body. */
const LOOKS_ELSEWHERE =
  /^(log|debug|info|warn\w*|print\w*|len|isinstance|isArray|bool|Boolean|next|resolve|Vars|URLParam\w*)$|context|ctx|cookie|header|session|^With(Timeout|Cancel|Deadline|Value)$/i;

/** `rule` says what the call does. Without one, its result carries `passes`. */
export function unreadCall(
  call: RuleCall,
  callee: Value,
  handed: Carried[],
  carrier: Carrier,
): { rule?: CallRule; passes: Carried[] } {
  const { name } = call.site.call;
  const trails = handed.flatMap((each) => (each.kind === 'trail' ? each.trail : []));
  const wholes = handed.filter((each): each is Data => each.kind === 'data' && !each.steps.length && !each.isOfBound);
  // A helper that takes the query in one branch and the body in another goes by the method.
  const data = wholes.find(({ part }) => part === (call.method === 'GET' ? 'query' : 'body')) ?? wholes[0];
  if (PASSES.test(libraryName(callee) ?? ''))
    return { passes: data ? [data] : handed.filter(({ kind }) => kind === 'trail') };
  const bound = data ? boundData(call, callee, data) : boundRequest(call, trails);
  if (bound) return { rule: () => [bound], passes: [] };
  if (trails.some((trail) => /^(response|context)$/.test(trail)) && FAILS.test(name))
    return { rule: fails, passes: [] };
  if (/^Fprint/.test(name) && trails.includes('response')) return { rule: answers({ body: 1 }), passes: [] };
  // `JSON(w, status, value)`.
  if (
    WRITES_JSON.test(name) &&
    trails.includes('response') &&
    call.written(2) &&
    /^\d|status|code|^ok$/i.test(call.source(1))
  )
    return { rule: answers({ status: 1, body: 2 }), passes: [] };
  if (!LOOKS_ELSEWHERE.test(name) && !FAILS.test(name)) carrier.escape(handed);
  return { passes: [] };
}

/** `schema.parse(body)`, `Model(**body)`, `Unmarshal(body, &target)`. */
function boundData(call: RuleCall, callee: Value, { part }: Data): Binds | undefined {
  const { call: written, scope } = call.site;
  if (part === 'both') return undefined;
  if (callee.kind === 'class')
    return hasFixedFields(callee.scope.file) && written.args[0]?.name === '**'
      ? { does: 'binds', part, type: classSketch(callee) }
      : undefined;
  const receiver = written.callee.kind === 'member' ? written.callee.of : undefined;
  if (receiver && VALIDATES.test(written.name)) {
    const schema = { value: receiver, asType: written.typeArguments?.[0] };
    // A marshmallow schema is an object of its class, whose options may change what it asks for.
    const made =
      callee.kind === 'property' && callee.of.kind === 'instance' && /^loads?$/.test(written.name) && callee.of;
    if (made)
      return written.args.length + (made.made?.call.args.length ?? 1) === 1
        ? { does: 'binds', part, type: classSketch(made.of) }
        : undefined;
    const type = written.args.length > 1 && /parse/i.test(written.name) ? call.schema(0) : schemaSketch(schema, scope);
    return type && { does: 'binds', part, type };
  }
  // The tag by which a library fills a type from a query is not known.
  return part === 'body' ? filled(call, part) : undefined;
}

/** `schema.parse({ body: req.body, query: req.query })`. `partIn` gives the part that a value is. */
export function boundTogether({ site: { call, scope } }: RuleCall, partIn: CallContext['partIn']): Binds[] {
  const given = VALIDATES.test(call.name) && call.args[0] ? unaliased(scope.file.flow, call.args[0].value) : undefined;
  if (given?.kind !== 'record' || call.callee.kind !== 'member') return [];
  const schema = schemaSketch({ value: call.callee.of, asType: call.typeArguments?.[0] }, scope);
  return given.fields.flatMap(({ name, value }) => {
    const part = schema && name !== undefined && partIn(value);
    return part && part !== 'both' ? { does: 'binds', part, type: partOf(schema, [name]) } : [];
  });
}

/** `BindAndValid(c, &target)`. */
function boundRequest(call: RuleCall, trails: string[]): Binds | undefined {
  const isBody = call.method !== 'GET' && !/query|uri|path|param|header|form/i.test(call.site.call.name);
  return isBody && trails.some((trail) => /^(request|context)$/.test(trail)) ? filled(call, 'body') : undefined;
}

function filled(call: RuleCall, part: Binds['part']): Binds | undefined {
  const { name, args } = call.site.call;
  const last = args.length - 1;
  if (!FILLS.test(name) || last < 1) return undefined;
  const type = call.sketch(last);
  if (!optionsOf(type).every(isDeclared)) return undefined;
  return { does: 'binds', part, type, target: args[last]!.value, usage: { validates: /valid/i.test(name) } };
}

function isDeclared(sketch: Sketch): boolean {
  return sketch.kind === 'declared' || (sketch.kind === 'object' && sketch.base?.kind === 'declared');
}

/** A method of a query, a body or one of their fields. */
export function dataMethod({ part, steps }: Data, call: RuleCall): Effect[] {
  const { name, args } = call.site.call;
  if (
    /^([gG]et(list|All|First|OrFail|OrDefault|String)?|contains(Key)?|path|[hH]as(OwnProperty)?|pop)$/.test(name) &&
    args.length > 0
  ) {
    const field = call.text(0);
    const hasDefault = call.written(1, 'default') !== undefined;
    if (field !== undefined) return [{ does: 'reads', part, steps: [...steps, field], at: call.at, hasDefault }];
  }
  if (/^(setdefault|setlist|update)$/.test(name)) {
    const field = name === 'update' ? undefined : call.text(0);
    const read: Effect = field
      ? { does: 'reads', part, steps: [...steps, field], at: call.at }
      : { does: 'opens', part };
    return [{ does: 'supplies', name: field }, read];
  }
  if (steps.length > 0 || /^(Close|DisallowUnknownFields|UseNumber)$/.test(name)) return [];
  if (name !== 'Decode' || part !== 'body') return [{ does: 'opens', part }];
  return [{ does: 'binds', part, type: call.sketch(0), target: args[0]?.value, usage: { validates: false } }];
}
