import { remember } from '../../../text/collections.js';
import { isConstructor } from '../../flow/callers.js';
import { enter, isInside } from '../../flow/evaluate.js';
import { involves, leavesOf, unaliased, type Call, type Expr, type FlowFunction } from '../../flow/facts.js';
import { Invocation } from '../../flow/invocation.js';
import { callsWithin } from '../../flow/lookups.js';
import { fieldsOf, memberOf } from '../../flow/members.js';
import { isReached } from '../../flow/conditions.js';
import { argumentOf } from '../../flow/parameters.js';
import type { FlowFile } from '../../flow/program.js';
import { stringOf, type Func, type Piece, type CallSite, type Value } from '../../flow/values.js';
import type { Search, World } from '../../flow/world.js';
import { VERB, type Request } from '../../frameworks/client-library.js';
import { generatedRequest } from '../../frameworks/clients/generated.js';
import { CLIENTS } from '../../frameworks/clients/index.js';
import { describedRequest } from '../../frameworks/clients/described.js';
import { requestByWords } from '../../frameworks/clients/unread.js';
import { SETS_UP } from './marks.js';
import { isBaseName, isIdentifier } from './url.js';

/** A base URL is given where a client is set up. Other parameters are followed from the call inwards. */
export const SEARCH: Search = {
  followsCallers: (fn, _, name) =>
    (isConstructor(fn) && !fn.makesValues) || (SETS_UP.test(fn.name) && isBaseName(name)),
  budget: 8000,
  patience: 2000,
};

export interface Traced extends Request {
  /** The project's own functions that the request went through. */
  wrappers: FlowFunction[];
  /** The call of the library, in the frames of those functions. */
  site: CallSite;
}

/** Words by which a function or a variable shows that it may have to do with requests. */
export const CLIENT_WORD =
  /^\W*_*(get|post|put|patch|del|head|options|open|stream|use[A-Z]?swr|call|send|load|query)|fetch|request|api|http|axios|ajax|client|socket|source$|beacon|^ky$|^got$|url|uri$|path|endpoint|route/i;
const URL_WORD = /url|uri$|path|endpoint|route$/i;
const MOST_WRAPPERS = 6;
const forwarding = new WeakMap<FlowFunction, Call[]>();

/** A cheap test, on the file alone, of whether a call can be where a request's path is given. */
export function mayRequest(file: FlowFile, call: Call): boolean {
  if (isDeclaring(file, call)) return true;
  if (call.decorates || call.args.length === 0) return false;
  const { flow } = file;
  const isText = (expr: Expr): boolean =>
    !/^(function|flag|number|absent|unknown|list)$/.test(unaliased(flow, expr).kind);
  const holdsPath = (written: Expr): boolean =>
    leavesOf(flow, written).some((expr) => {
      if (expr.kind === 'text') return expr.text.includes('/');
      if (expr.kind === 'record')
        return expr.fields.some(({ name, value }) => URL_WORD.test(name ?? '') && isText(value));
      if (expr.kind === 'member' || expr.kind === 'name') return URL_WORD.test(expr.name) || /^API/.test(expr.name);
      const name = expr.kind === 'call' ? flow.calls[expr.id]!.name : '';
      return URL_WORD.test(name) || /^(join|format|%|Sprintf)$/.test(name);
    });
  const args = call.args.slice(0, 4).map((arg) => arg.value);
  // A wrapper may take a bare word, as in `list('orders')`.
  const isWord = args[0]?.kind === 'text' && /^[\w-]*$/.test(args[0].text);
  if (isWord && mayBeWrapper(file, call)) return true;
  return args.some(holdsPath) || (CLIENT_WORD.test(call.name) && args.some(isText));
}

function isDeclaring(file: FlowFile, call: Call): boolean {
  return CLIENTS.some((client) => client.family === file.family && client.declares?.(file, call));
}

/** A function of this file or an imported one, a method of this class, or one of something named like a client. */
function mayBeWrapper(file: FlowFile, { callee, start, nameStart }: Call): boolean {
  const value = unaliased(file.flow, callee);
  if (value.kind !== 'member')
    return (
      value.kind === 'function' || (value.kind === 'call' && /^(create|extend)$/.test(file.flow.calls[value.id]!.name))
    );
  const receiver = file.source({ start, end: nameStart });
  return value.of.kind === 'import' || /^(this|self)\.$|(api|client|http|service)\.$/i.test(receiver);
}

/** The request that a call leads to in this world, through any of the project's wrappers. */
export function traceRequest(world: World, site: CallSite): Traced | undefined {
  const call = new Invocation(world, site);
  const generated = generatedRequest(call);
  if (generated) return { ...generated, payload: undefined, described: generated.payload, wrappers: [], site };
  const callee = call.callee();
  if (callee.kind !== 'function') {
    const request = requestOf(call, callee);
    return request && isReached(world, site) ? withDescription(call, { ...request, wrappers: [], site }) : undefined;
  }
  const given = pathLiterals(world, callee, site);
  const traced = given.size > 0 && isReached(world, site) ? descend(world, callee, site, []) : undefined;
  // Otherwise the path is written inside the function, and is found there.
  const isGiven = traced?.url.some((piece) => piece.text !== undefined && given.has(piece.from));
  return isGiven ? withDescription(call, traced!) : undefined;
}

function withDescription(call: Invocation, traced: Traced): Traced {
  if (call.file.family !== 'js') return traced;
  const method = (traced.method === 'ANY' && describedRequest(call)?.method) || traced.method;
  const isKnownLibrary = traced.wrappers.length === 0 && traced.payload !== undefined;
  return {
    ...traced,
    method,
    ...(!isKnownLibrary && { described: () => describedRequest(call, method)?.payload?.() ?? {} }),
  };
}

/** A call of the project's own `get` or `request`, in which no request could be found. Its words are all to go by. */
export function guessRequest(world: World, site: CallSite): Traced | undefined {
  const call = new Invocation(world, site);
  const request = call.callee().kind === 'function' ? requestByWords(call) : undefined;
  return request && withDescription(call, { ...request, wrappers: [], site });
}

function requestOf(call: Invocation, callee: Value): Request | undefined {
  for (const client of CLIENTS) {
    const request = client.family === call.file.family ? client.request(call, callee) : undefined;
    if (request) return request;
  }
  return undefined;
}

function descend(world: World, wrapper: Func, site: CallSite, above: FlowFunction[]): Traced | undefined {
  if (above.length >= MOST_WRAPPERS || isInside(wrapper, site)) return undefined;
  const call = world.choose(wrapper.fn, forwardsOf(wrapper));
  const inner = call && { call, scope: enter(wrapper, site) };
  if (!inner || !isReached(world, inner)) return undefined;
  const wrappers = [...above, wrapper.fn];
  const invocation = new Invocation(world, inner);
  const callee = invocation.callee();
  if (callee.kind === 'function') return descend(world, callee, inner, wrappers);
  const request = requestOf(invocation, callee);
  return request && { ...request, wrappers, site: inner };
}

/** The calls in a function, and in those inside it, that are handed something made from its parameters. */
export function forwardsOf({ fn, scope }: Pick<Func, 'fn' | 'scope'>): Call[] {
  return remember(forwarding as Map<FlowFunction, Call[]>, fn, () => {
    const { flow } = scope.file;
    const id = flow.functions.indexOf(fn);
    const isParameter = (expr: Expr): boolean => expr.kind === 'param' && expr.fn === id;
    const mayBeClient = ({ name, callee, args }: Call): boolean =>
      CLIENT_WORD.test(name) ||
      callee.kind !== 'member' ||
      unaliased(flow, callee.of).kind === 'typed' ||
      // `guard.run(client.post, url)`.
      args.some(({ value }) => value.kind === 'member' && VERB.test(value.name));
    return callsWithin(flow, fn).filter(
      (call) =>
        (mayBeClient(call) || isDeclaring(scope.file, call)) &&
        call.args.some(({ value }) => involves(flow, value, isParameter)),
    );
  });
}

/** The literals that a call passes to a function, as an argument or as a field of one. */
function pathLiterals(world: World, wrapper: Func, site: CallSite): Set<unknown> {
  if (forwardsOf(wrapper).length === 0) return new Set();
  const piecesIn = (value: Value): Piece[] => {
    if (value.kind === 'list') return value.items.flatMap((item) => piecesIn(item()));
    // An endpoint's description, or a case of a router.
    if (value.kind === 'instance' && value.made && site.scope.file.semantics.takesFields)
      return ['path', 'url', 'rawValue']
        .map((name) => memberOf(world, value, name))
        .flatMap((each) => (each.kind === 'text' ? each.pieces : []));
    if (value.kind !== 'record') return value.kind === 'text' ? value.pieces : [];
    return fieldsOf(world, value).flatMap(([name, field]) =>
      URL_WORD.test(stringOf(name()) ?? '') ? piecesIn(field()) : [],
    );
  };
  const pieces = wrapper.fn.params.flatMap(({ name }, index) =>
    isIdentifier(name) || /^(body|data|payload|json|params|headers)$/.test(name)
      ? []
      : piecesIn(argumentOf(world, site, index, name)),
  );
  return new Set(pieces.flatMap((piece) => (piece.text !== undefined && piece.from) || []));
}
