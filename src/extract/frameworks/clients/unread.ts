// A client from a library that is not listed, or behind an interface. It is known by how it is used.
import { remember } from '../../../text/collections.js';
import type { Call } from '../../flow/facts.js';
import type { Invocation } from '../../flow/invocation.js';
import type { FlowFile } from '../../flow/program.js';
import { libraryName, piecesOf, unknown, type Value } from '../../flow/values.js';
import type { Family } from '../../languages/index.js';
import { under, UNKNOWN_BASE, urlAndOptions, VERB } from '../client-library.js';
import type { ClientLibrary, Request } from '../client-library.js';
import { actionOf, requestOn, type VerbClient } from '../verb-client.js';
import { describedRequest } from './described.js';

/** Receivers whose `get('/x')` asks no server. */
const NO_CLIENT =
  /((redis|valkey|memcached?)(\W?client)?|cache|map|store|storage|params|headers|cookies?|router|routes|app|server|config|settings|mock|nock|fs|files|environ|middleware)$/i;
const CLIENT_NAME = /http|axios|api|(client|requests?|fetcher)\)?$|\bky\b/i;
/** Functions that send what they are given, unlike `mockRequest` or `buildRequest`. */
const HELPER_NAME = /^\$?(request|http|ajax|(api|http|auth\w*)?(fetch|fetcher|request))$/i;
const SENDS = /^(?!mock|build|create|make|expect|on).*(request|fetch|http|api|ajax|client|instance)|^(call|send|del)/i;
const SERVER = /^(express|fastify|fastapi|flask|msw|nock)/;

export function unreadClient(family: Family): ClientLibrary {
  return {
    family,
    request(call, callee) {
      const { action, client } = actionOf(call, callee);
      if (action === '' || (action === 'request' && call.receiverSource === '')) return helperRequest(call, callee);
      const isServer = client.kind === 'result' && SERVER.test(libraryName(client.callee) ?? '');
      return action === '[]' || isServer ? undefined : requestByShape(call, action);
    },
  };
}

/** `something.get(path)`, where it is not known what `get` does. */
export function requestByShape(call: Invocation, action: string): Request | undefined {
  if (NO_CLIENT.test(call.receiverSource) || call.arg(call.count - 1).value.kind === 'function') return undefined;
  const { family } = call.file;
  const library: VerbClient = {
    family,
    module: /^$/,
    hasKeywords: family === 'python' || undefined,
    payload: () => ({}),
  };
  const { method, url } = requestOn(library, call, action, unknown());
  // `request.get('x')` on a server reads a header, so that name needs a path as well.
  const isNamed = CLIENT_NAME.test(call.receiverSource) && (!/requests?$/i.test(call.receiverSource) || hasSlash(url));
  return { method, url, isGuess: !isNamed && !isUsedAsClient(call) };
}

/** A call of the project's own function, in which no request could be found. */
export function requestByWords(call: Invocation): Request | undefined {
  if (VERB.test(call.name)) {
    const request = requestByShape(call, call.name);
    return request && { ...request, isGuess: true };
  }
  const request = call.file.family === 'js' && SENDS.test(call.name) ? describedRequest(call) : undefined;
  return request && { ...request, isGuess: !isAwaited(call.file, call.site.call) };
}

/** `request(url, { method })` or `request({ url, method })`. */
function helperRequest(call: Invocation, callee: Value): Request | undefined {
  if (callee.kind === 'function' || callee.kind === 'class') return undefined;
  const isNamed = HELPER_NAME.test(call.name);
  if (!isNamed && (!isAwaited(call.file, call.site.call) || !CLIENT_NAME.test(call.name))) return undefined;
  const { url, options } = urlAndOptions(call);
  const path = piecesOf(url.value);
  if (!hasSlash(path)) return undefined;
  const named = call.arg(-1, 'method').or(() => options.option('method'));
  // A second argument without a method may be a body, which some helpers take as a reason to post.
  const isPlain = isNamed && named.isAbsent && call.site.call.args.length === 1 && options.option('data').isAbsent;
  const method = named.method() ?? (isPlain ? 'GET' : undefined);
  return method || isNamed ? { method: method ?? 'ANY', url: under(UNKNOWN_BASE, path) } : undefined;
}

const posters = new WeakMap<FlowFile, Set<string>>();

/** Maps, caches and file stores have no `post` or `patch`, and nobody waits for what a router's gives back. */
function isUsedAsClient({ file, receiverSource }: Invocation): boolean {
  return remember(posters, file, () => {
    const posts = file.flow.calls.filter(
      (call) => /^(post|patch)$/i.test(VERB.exec(call.name)?.[1] ?? '') && isAwaited(file, call),
    );
    return new Set(
      posts.map(({ start, nameStart }) => file.source({ start, end: nameStart }).replace(/^await |\s*[?!]?\.$/g, '')),
    );
  }).has(receiverSource);
}

function isAwaited({ text }: FlowFile, { start }: Call): boolean {
  return (
    /(\b(await|return|yield)|=>)\s*$/.test(text.slice(Math.max(0, start - 20), start)) ||
    text.startsWith('await ', start)
  );
}

function hasSlash(url: Request['url']): boolean {
  return url.some((piece) => piece.text?.includes('/') && piece.from);
}
