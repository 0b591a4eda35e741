import type { Invocation } from '../../flow/invocation.js';
import { unaliased, type Expr } from '../../flow/facts.js';
import { positional } from '../../flow/parameters.js';
import { isOpaque, libraryName, type Func, type Value } from '../../flow/values.js';
import { JAVASCRIPT_HABITS, JAVASCRIPT_MARKS } from '../habits/javascript.js';
import { expressHandlers } from '../handlers/express.js';
import {
  each,
  handlersFrom,
  same,
  verb,
  type RouterLibrary,
  type Group,
  type Registration,
} from '../router-library.js';

export const JAVASCRIPT_VERBS = 'get post put patch delete head options all';

export const express: RouterLibrary = {
  name: 'Express',
  family: 'js',
  dependency: /"express"/,
  marks: [/['"]@?express[-/'"]/, ...JAVASCRIPT_MARKS],
  // Each router has its own `strict` and `caseSensitive`, so finding one of them says nothing of the others.
  matching: { ignoresCase: true, isOrdered: true, needsSlash: true },
  habits: JAVASCRIPT_HABITS,
  handlers: expressHandlers,
  imported: /['"]express(-promise-router)?['"]/,
  module: /^express(-serve-static-core)?(\.|$|-(?=promise-router))/,
  creates: { '': () => ({ role: 'app' }), ...each('Router promise-router', () => ({ role: 'part' })) },
  types: { ...each('Express Application', 'app'), ...each('Router IRouter', 'part') },
  derives: {
    ...each(`${JAVASCRIPT_VERBS} use set enable disable`, same),
    route: (call) => ({ prefix: call.arg(0), hasPath: true }),
  },
  registers: {
    ...each(JAVASCRIPT_VERBS, route),
    use,
    // express-ws adds this method.
    ws: (call) => (call.count > 1 ? { ...verb(call), method: 'GET' } : undefined),
  },
  mayPassOn,
  slashIsPrefix: true,
};

export function route(call: Invocation, on: Group): Registration | undefined {
  const method = call.name === 'all' ? 'ANY' : call.name.toUpperCase();
  // In `route(path).all(auth).get(list)`, the first serves no method by itself.
  const last = on.hasPath && method === 'ANY' && call.count > 0 ? call.arg(call.count - 1).one().value : undefined;
  if (last && (last.kind === 'function' ? callsNext(last) : last.kind === 'result' && isChained(call)))
    return undefined;
  if (on.hasPath) return { method, handlers: handlersFrom(call, 0) };
  // With one argument, `app.get` reads a setting.
  const hasHandler = call.count > 1 || call.site.call.args[0]?.value.kind === 'spread';
  return hasHandler ? { ...verb(call), method } : undefined;
}

function isChained({ file, site }: Invocation): boolean {
  const { calls } = file.flow;
  return calls.some(
    ({ callee }) => callee.kind === 'member' && callee.of.kind === 'call' && calls[callee.of.id] === site.call,
  );
}

function use(call: Invocation): Registration {
  const values = Array.from({ length: call.count }, (_, index) => call.arg(index).one().value);
  const first = values[0];
  const isSetting = !!first && call.count > 1 && isOpaque(first) && /path|prefix|base|url|route$/i.test(first.name);
  if (first?.kind !== 'text' && !isSetting) return { children: values };
  const last = values.at(-1)!;
  return { method: mayServe(last) ? 'MOUNT' : undefined, path: call.arg(0), children: values.slice(1) };
}

/** The project's own functions, and the usual middleware, pass a request on. */
function mayServe(value: Value): boolean {
  const name = libraryName(value.kind === 'result' ? value.callee : value) ?? '';
  return (
    isOpaque(value) &&
    !/^(cors|helmet|morgan|compression|express\.(json|raw|text|urlencoded)|body-parser|cookie-|passport|express-(rate|session))/.test(
      name,
    )
  );
}

/** A handler passes a request on by calling `next()` or `next('route')`; `next(error)` ends it. */
function mayPassOn(call: Invocation): boolean {
  const last = call.arg(call.count - 1).one().value;
  const wrapped = last.kind === 'result' ? positional(call.world, last.site).map((arg) => arg()) : [last];
  const functions = wrapped.filter((value) => value.kind === 'function');
  if (functions.length > 0) return call.name === 'all' || functions.some(callsNext);
  // What a library makes, or is given for every method or path, is taken for middleware.
  return last.kind === 'result' || call.name === 'all' || call.arg(0).source.includes('*');
}

function callsNext({ fn, scope: { file } }: Func): boolean {
  const { flow } = file;
  const isNext = (expr: Expr): boolean => {
    const value = unaliased(flow, expr);
    return value.kind === 'param' && flow.functions[value.fn] === fn && value.index === 2;
  };
  return flow.calls.some(
    ({ name, callee, args }) =>
      (isNext(callee) && (args[0]?.value.kind ?? 'text') === 'text') ||
      (name !== 'catch' && args.some(({ value }) => isNext(value))),
  );
}
