// What the types of a handler's parameters take from the request.
import { evaluate } from '../../../flow/evaluate.js';
import type { Parameter } from '../../../flow/facts.js';
import { memberOf } from '../../../flow/members.js';
import { simpleName, unwrapped } from '../../../flow/stated.js';
import type { Class, Func } from '../../../flow/values.js';
import type { World } from '../../../flow/world.js';
import { statedSketch } from '../../../wire/sketch-types.js';
import type { Effect, RequestPart } from '../../handler-rules.js';

/** What its type declares, or the root by which its uses are followed. */
interface Extractor {
  effect?: Effect;
  root?: string;
}

/** These check what another extractor gives, or turn its failure into a value. */
const WRAPPER = /^(Result|Valid(ated)?|Garde|WithRejection|Cached)$/;
/** A project's own `AppJson<T>` or `ValidatedQuery<T>` is named after the one that it stands for. */
const TYPED: [RegExp, 'query' | 'body'][] = [
  [/Query$/, 'query'],
  [/(Json|(?<!Multipart)Form)$/, 'body'],
];
const UNTYPED: [RegExp, RequestPart][] = [
  [/^(RawQuery|(Original)?Uri|Parts)$/, 'query'],
  [/^(Bytes|String|Body|Payload|RawForm|(Typed)?Multipart(Form)?)$/, 'body'],
];
/** These look at neither the query nor the body. */
const ELSEWHERE =
  /^(State|Extension|(Req|Thin)?Data|(Matched)?Path|Header(Map)?|TypedHeader|Method|Host|Connect(ion)?Info|\w*Cookie(s|Jar)|\w*Session|Identity|WebSocketUpgrade|\w*ClientIp|(Bearer|Basic)Auth)$/;
const READS_QUERY = /^(query(_string)?|from_query|try_from_uri)$/;

export function extractorsOf(world: World, { fn, scope }: Func): Extractor[] {
  // What an `async` block uses was extracted by the closure around it.
  const isBlock = fn.name === '' && fn.params.length === 0 && scope.file.text.startsWith('async', fn.start);
  if (isBlock) return [opened('both')];
  return fn.params.map((parameter) => extractor(world, parameter, { fn, scope }));
}

function extractor(world: World, parameter: Parameter, { fn, scope }: Pick<Func, 'fn' | 'scope'>): Extractor {
  const { type, wrappers } = unwrapped(parameter.statedType, WRAPPER);
  const name = simpleName(type);
  const inner = type?.kind === 'named' ? type.args?.[0] : undefined;
  const part = TYPED.find(([names]) => names.test(name))?.[1];
  if (inner && part) {
    const isByUse = !name.endsWith('Json') && simpleName(inner).endsWith('Map');
    const stated = isByUse ? undefined : statedSketch(inner, scope.file);
    const mayFail = type!.nullable === true || wrappers.includes('Result');
    const isOptional = type!.nullable === true || (mayFail && !refuses({ fn, scope }, parameter.name));
    if (stated) return { effect: { does: 'binds', part, type: stated, isOptional } };
    return mayFail || wrappers.length > 0 ? opened(part) : { root: part === 'query' ? 'untypedQuery' : 'untypedBody' };
  }
  // Actix Web's request has no body.
  if (name === 'HttpRequest') return { root: 'url' };
  if (ELSEWHERE.test(name)) return {};
  const own = parameter.type && evaluate(world, parameter.type, scope);
  if (own?.kind === 'class' && !inner) return ownExtractor(world, own);
  return opened(UNTYPED.find(([names]) => names.test(name))?.[1] ?? 'both');
}

/** A handler may take a `Result` only to word the refusal itself: with `?`, `let … else` or a `match` that returns. */
function refuses({ fn, scope }: Pick<Func, 'fn' | 'scope'>, name: string): boolean {
  const end = scope.file.text.indexOf('\n}', fn.start);
  const body = scope.file.text.slice(fn.start, end < 0 ? undefined : end);
  const ending = String.raw`\?|\s*\.map_err\(| else\b| \{[^]{0,200}Err\(\w+\) => (\{[^]{0,300})?return\b`;
  return /^\w+$/.test(name) && new RegExp(String.raw`\b${name}(${ending})`).test(body);
}

/** One of the project's, such as the signed-in user. */
function ownExtractor(world: World, type: Class): Extractor {
  const method = ['from_request_parts', 'from_request']
    .map((name) => memberOf(world, type, name))
    .find((each) => each.kind === 'function');
  if (!method) return opened('both');
  const { fn, scope } = method;
  const { flow, text } = scope.file;
  if (fn.name === 'from_request' && !fn.params[1]?.name.startsWith('_') && fn.params[1]?.name !== '')
    return opened('both');
  const readsQuery = text.includes('Query') || flow.calls.some(({ name }) => READS_QUERY.test(name));
  return readsQuery ? opened('query') : {};
}

function opened(part: RequestPart): Extractor {
  return { effect: { does: 'opens', part } };
}
