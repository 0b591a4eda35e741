import { evaluate } from '../../../flow/evaluate.js';
import type { Expr } from '../../../flow/facts.js';
import type { Invocation } from '../../../flow/invocation.js';
import type { Func } from '../../../flow/values.js';
import type { World } from '../../../flow/world.js';
import { writtenBy } from '../../../languages/ruby/serialisers.js';
import { Sketcher } from '../../../wire/sketch.js';
import { NOT_FOLLOWED, type Sketch } from '../../../wire/sketch-parts.js';
import { NOT_JSON, type CallContext, type Effect, type HandlerRules, type Outcome } from '../../handler-rules.js';
import type { RuleCall } from '../../rule-call.js';
import { singular } from '../../servers/rails/inflections.js';
import { namesIn } from '../../servers/rails/routes.js';
import { nameIn, operandsOf, optionOf } from '../../servers/rails/scopes.js';
import type { Controller } from './controller.js';
import { Views } from './jbuilder.js';
import { OPENS, parametersCall } from './parameters.js';

const FILTER = /^((prepend|append)_)?(before|around|after)_action$/;
/** Gems that read parameters for a controller, and settings by which a body reaches it under other keys. */
const READS_FOR_IT = /^(has_scope|load_(and_authorize_)?resource|expose|inherit_resources|wrap_parameters)$/;
const REWRITES_KEYS = /\bOliveBranch\b|\b(params|parameters)\.(deep_)?transform_keys!/;
const RAW = /^(body|raw_post|params|parameters|(query|request)_parameters|query_string|GET|POST)$/;
const SUCCEEDS =
  /^(ok|created|accepted|(no|reset|partial)_content|multi_status|not_modified|found|see_other|moved_\w+|[23]\d\d)$/;
/** Views and helpers have `params` too. */
const NAME_READ = /\bparams(?:\[|\.\w+\()[:'"](\w+)/g;

export const railsHandlers: HandlerRules = {
  hasPathInQuery: true,
  // A controller's methods reach the request without being handed it.
  globals: {},
  readOnTheWay({ program }) {
    const views = program.get(program.paths.filter((path) => /\.jbuilder$|(^|\/)app\/helpers\//.test(path)));
    const names = views.flatMap(({ text }) => [...text.matchAll(NAME_READ)].map(([, name]) => name!));
    // Rails, paginators and Doorkeeper read these.
    return [...names, ...'format _method authenticity_token utf8 commit page per_page limit access_token'.split(' ')];
  },
};

export function readingOf(
  world: World,
  controller: Controller | undefined,
  action: string,
): { rules: HandlerRules; effects: Effect[] } {
  if (!controller) return { rules: railsHandlers, effects: [] };
  const views = new Views(world, controller);
  const wrapper = singular(controller.name.split('/').at(-1)!);
  const isRewritten = world.program.matching({ family: 'ruby', pattern: REWRITES_KEYS }).length > 0;
  const isOpen = isRewritten || controller.hasUnreadBase || controller.macros(READS_FOR_IT).length > 0;
  const filters = controller.macros(FILTER).flatMap((call) => filtersIn(call, controller, action));
  const body = views.sketch(action);
  const resolves = (call: RuleCall, context: CallContext): Effect[] | Func => {
    const { callee, args, name } = call.site.call;
    const own = callee.kind === 'member' && callee.of.kind === 'typed';
    const method = own ? ownMethod(call, controller) : undefined;
    if (method) return method;
    const fields = callee.kind === 'member' ? context.fieldsIn(callee.of) : [];
    if (fields.length > 0) return fields.flatMap((steps) => parametersCall(call, steps, wrapper));
    if (own && name === 'params') return [{ does: 'reads', part: 'both', steps: [], at: call.at }];
    const isHanded = args.some(({ value }) => context.partIn(value) ?? reachesRequest(call, value));
    const isRaw = callee.kind === 'member' && RAW.test(name) && reachesRequest(call, callee.of);
    return [...(isHanded || isRaw ? [OPENS] : []), ...(own ? answersOf(call, views, action) : [])];
  };
  return {
    rules: { ...railsHandlers, wrapper, resolves },
    effects: [
      ...(isOpen ? [OPENS] : []),
      ...filters,
      // An action that renders nothing gets the view of its name.
      ...(body ? [{ does: 'answers' as const, body }] : []),
      ...(isRewritten ? [{ does: 'answers' as const, body: NOT_FOLLOWED }] : []),
    ],
  };
}

function filtersIn(call: Invocation, controller: Controller, action: string): Effect[] {
  const [only, except] = ['only', 'except'].map((name) => namesIn(optionOf(call, name)));
  if (only?.includes(action) === false || except?.includes(action)) return [];
  const named = operandsOf(call).map((each) => controller.method(nameIn(each)!));
  const blocks = call.site.call.args.map(({ value }) => evaluate(call.world, value, call.site.scope));
  return [...named, ...blocks].flatMap((func): Effect[] =>
    func?.kind === 'function' ? [{ does: 'follows', func }] : [],
  );
}

/** The method that a call without a receiver runs. An override of `render` or `params` is taken to keep to Rails' own. */
function ownMethod({ site: { call, scope } }: RuleCall, controller: Controller): Func | undefined {
  if (call.name === 'super') return controller.method(scope.file.flow.functions[call.fn!]!.name, scope.file);
  return /^(render|params)$/.test(call.name) ? undefined : controller.method(call.name);
}

/** `self` or `request`. */
function reachesRequest({ site: { scope } }: RuleCall, expr: Expr): boolean {
  return expr.kind === 'typed' || (expr.kind === 'call' && scope.file.flow.calls[expr.id]!.name === 'request');
}

function answersOf(call: RuleCall, views: Views, action: string): Effect[] {
  const { name } = call.site.call;
  if (name === 'head') return [{ does: 'answers', outcome: outcomeOf(call, 0) }];
  if (/^send_(file|data)$/.test(name)) return [{ does: 'answers', body: NOT_JSON }];
  if (/^(send|public_send|super|respond_with)$/.test(name)) return [OPENS, { does: 'answers', body: NOT_FOLLOWED }];
  if (name !== 'render') return [];
  return [{ does: 'answers', body: rendered(call, views, action), outcome: outcomeOf(call, -1) ?? 'success' }];
}

function rendered(call: RuleCall, views: Views, action: string): Sketch {
  const { args } = call.site.call;
  const options = args.filter(({ name }) => !/^(status|location|content_type|formats|locals|layout)$/.test(name ?? ''));
  if (call.written(-1, 'json')) {
    const serialiser = options.length === 2 ? call.written(-1, 'serializer', 'each_serializer') : undefined;
    const type = serialiser && evaluate(call.world.apart(), serialiser.value, call.site.scope);
    const record = type?.kind === 'class' ? writtenBy(new Sketcher(call.world), type) : undefined;
    if (record) return serialiser!.name === 'serializer' ? record : { kind: 'list', items: [record] };
    // Any other option is a serialiser's.
    const body = options.length === 1 ? call.sketch(-1, 'json') : NOT_FOLLOWED;
    return body.kind === 'absent' ? NOT_FOLLOWED : body;
  }
  if (call.written(-1, 'partial')) return views.partial(call.text(-1, 'partial'));
  const name = options.length === 0 ? action : call.text(0, 'action', 'template');
  if (name === undefined && call.written(0)) return NOT_FOLLOWED;
  return (name && views.sketch(name)) || NOT_JSON;
}

function outcomeOf(call: RuleCall, index: number): Outcome | undefined {
  const phrase = call.text(index, 'status');
  if (phrase === undefined) return call.outcome(index, 'status');
  return SUCCEEDS.test(phrase) ? 'success' : 'failure';
}
