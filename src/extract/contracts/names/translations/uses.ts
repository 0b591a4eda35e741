// The translation keys that one file of code or markup asks for.
import { spansOf } from '../../../../text/positions.js';
import { unaliased, type Argument, type Call, type Expr, type Flow } from '../../../flow/facts.js';
import type { FactStore } from '../../../project/fact-store.js';
import { looseKeys } from './loose.js';
import { TRANSLATOR } from './marks.js';
import { SERVER_FILE, serverKeys } from './servers.js';

export interface KeyUse {
  key: string;
  line: number;
  /** The function, pipe or attribute that is given the key. */
  by: string;
  /** Only this start of the key is fixed. */
  isPrefix?: true;
  hasDefault?: true;
  /** What may stand before the key, the likeliest first. */
  scopes?: string[];
  /** The function comes from elsewhere, and may have a scope of its own. */
  isHandedIn?: true;
  /** It stands under the name of its view or its controller, which the file's path tells. */
  isRelative?: true;
  /** A framework's own texts lie in the same space. */
  isShared?: true;
  /** It is not handed to a function here, and so may be no key. */
  isLoose?: true;
}

export type KeyAt = Omit<KeyUse, 'line'> & { start: number };

const DOTTED = /^[\w:-]+\.[\w.-]*$/;
/** These ask whether a key is there. */
const TESTS_KEY = /^\$?(te|exists|has\w*)$/;
const MAKES_TRANSLATOR = /^(?:use|get|create)(?:Scoped)?(?:Translat|I18n|FixedT|T$)/;
const DEFAULT_OPTION = /^(default(Value|Message)?(_\w+)?|fallback|_)$/;
const COMMENT = /<!--[^]*?-->|(?<=^|[\s{])\/\*[^]*?\*\/|^\s*\/\/.*/gm;
/** `*transloco="let t; prefix: 'menu'"`, and the same as attributes. */
const SCOPE_DIRECTIVE = /\*transloco="[^"]*?\b(?:read|prefix) *: *'([^']*)'|\btransloco(?:Read|Prefix)="([^"]*)"/g;

export async function keysUsedIn(store: FactStore, path: string): Promise<KeyUse[]> {
  const text = (await store.tree.source(path)).replace(COMMENT, (comment) => comment.replace(/./g, ' '));
  // A component with messages of its own looks there first.
  if (/^<i18n\b|\buseI18n\(\{[^}]*\bmessages\b/m.test(text)) return [];
  const spanAt = spansOf(text);
  const flow = SERVER_FILE.test(path) ? undefined : await store.get('flow', path);
  const keys = flow
    ? [...keysInCalls(flow, text), ...keysInElements(flow), ...looseKeys(text)]
    : serverKeys(path, text);
  return keys.map(({ start, ...use }) => ({ ...use, line: spanAt(start, start).line }));
}

function keysInCalls(flow: Flow, text: string): KeyAt[] {
  const directives = [...text.matchAll(SCOPE_DIRECTIVE)];
  return flow.calls.flatMap((call) => {
    const [first, ...rest] = call.args;
    if (!first || TESTS_KEY.test(call.name)) return [];
    const { callee, by } = translatorOf(flow, call);
    const descriptor = fieldsOf(flow, first);
    const options = [first, ...rest].flatMap((each) => fieldsOf(flow, each));
    const hasDefault =
      options.some(({ name = '' }) => DEFAULT_OPTION.test(name)) ||
      (rest[0]?.value.kind === 'text' && /^\$?t$/.test(by));
    const hasContext = options.some(({ name }) => name === 'context');
    const declared = directives.filter(({ index }) => index < call.start && !/^trans/.test(by));
    const scopes =
      declared.length > 0 ? declared.map((each) => (each[1] ?? each[2])!).reverse() : scopesOf(flow, callee, options);
    const key = TRANSLATOR.test(by) ? (descriptor.find(({ name }) => name === 'id') ?? first) : first;
    // A server's translator is first told whose language to speak: `T(lang, "cart.empty")`.
    const second = rest[0]?.value;
    if (key === first && keysOf(first.value).length === 0 && second?.kind === 'text' && DOTTED.test(second.text))
      return [{ key: second.text, start: second.start, by: `${by} 2` }];
    return keysOf(key.value)
      .filter((each) => TRANSLATOR.test(by) || DOTTED.test(each.key))
      .map((each): KeyAt => ({
        ...each,
        by,
        ...(hasContext && { isPrefix: true }),
        // A key that is put together at run time is often given a variable to fall back on.
        ...((hasDefault || (each.isPrefix && rest[0] && options.length === 0)) && { hasDefault: true }),
        ...(scopes ? scopes.length > 0 && { scopes } : { isHandedIn: true }),
      }));
  });
}

/** `t.rich(…)` is a call of `t`. A method of no known name is told from its namesakes by its receiver. */
function translatorOf(flow: Flow, { callee, name }: Call): { callee: Expr; by: string } {
  if (callee.kind === 'member' && /^(rich|markup|raw)$/.test(name) && makerOf(flow, callee.of)) {
    return { callee: callee.of, by: 't' };
  }
  if (makerOf(flow, callee) && callee.kind !== 'member') return { callee, by: 't' };
  const receiver = callee.kind === 'member' && callee.of.kind === 'member' ? callee.of.name : '';
  return { callee, by: receiver && /^(get|stream)$/.test(name) ? `${receiver}.${name}` : name };
}

/** The call that gave a translating function: `useTranslation()` for the `t` of its result. */
function makerOf(flow: Flow, callee: Expr): Call | undefined {
  let value = unaliased(flow, callee);
  if ((value.kind === 'member' && /^(t|0)$/.test(value.name)) || value.kind === 'index')
    value = unaliased(flow, value.of);
  const call = value.kind === 'call' ? flow.calls[value.id] : undefined;
  return call && MAKES_TRANSLATOR.test(call.name) ? call : undefined;
}

/** Undefined when the function may have a scope that cannot be read. */
function scopesOf(flow: Flow, callee: Expr, options: Argument[]): string[] | undefined {
  const maker = makerOf(flow, callee);
  const given = [...options, ...(maker?.args ?? []).flatMap((each) => fieldsOf(flow, each))];
  const option = (name: RegExp): Expr | undefined => given.find((each) => name.test(each.name ?? ''))?.value;
  const positional = maker?.args.slice(maker.name === 'getFixedT' ? 1 : 0).map(({ value }) => unaliased(flow, value));
  const [first, second] = positional?.filter(({ kind }) => kind !== 'record') ?? [];
  const [named, prefixed] = [option(maker ? /^(ns|namespace)$/ : /^ns$/) ?? first, option(/^keyPrefix$/) ?? second];
  const textsOf = (expr?: Expr): (string | undefined)[] => {
    const value = expr && unaliased(flow, expr);
    if (value?.kind === 'list') return value.items.flatMap(textsOf);
    return [!value || value.kind === 'absent' ? '' : value.kind === 'text' ? value.text : undefined];
  };
  const [namespaces, [prefix]] = [textsOf(named), textsOf(prefixed)];
  if (prefix === undefined || namespaces.includes(undefined)) return undefined;
  if (!maker && !named) {
    const origin = unaliased(flow, callee);
    return (origin.kind === 'member' ? unaliased(flow, origin.of) : origin).kind === 'param' ? undefined : [];
  }
  const scopes = namespaces.map((namespace) => [namespace, prefix].filter(Boolean).join('.'));
  // i18next's namespace is a file, which a bundler may have merged with others. Other libraries' is a section.
  return /s$|Scoped/.test(maker?.name ?? '') ? scopes : [...scopes, prefix];
}

function fieldsOf(flow: Flow, { value }: Argument): Argument[] {
  const record = unaliased(flow, value);
  return record.kind === 'record' ? record.fields : [];
}

/** The keys that an expression can be. A variable is not followed: it may be changed on its way. */
function keysOf(expr: Expr): Pick<KeyAt, 'key' | 'start' | 'isPrefix'>[] {
  if (expr.kind === 'text') return expr.text === '' ? [] : [{ key: expr.text, start: expr.start }];
  if (expr.kind === 'either') return expr.of.flatMap((each) => keysOf(each));
  if (expr.kind === 'fallback') return keysOf(expr.otherwise);
  const head = expr.kind === 'join' ? expr.parts[0] : undefined;
  return head?.kind === 'text' ? keysOf(head).map((each) => ({ ...each, isPrefix: true })) : [];
}

/** `<Trans i18nKey="…">` and its like. They take their scope from a `t` or a context that is not followed. */
function keysInElements({ elements }: Flow): KeyAt[] {
  return elements.flatMap(({ tag, props }) => {
    const hasDefault = props.some(({ name = '' }) => /^default(s|Message)$/.test(name));
    return props.flatMap(({ name = '', value }) => {
      const by = /^(i18nKey|keypath)$/.test(name) ? name : `${tag} ${name}`;
      const keys = keysOf(value).filter(({ key }) => TRANSLATOR.test(by) || DOTTED.test(key));
      return keys.map((each): KeyAt => ({ ...each, by, isHandedIn: true, ...(hasDefault && { hasDefault }) }));
    });
  });
}
