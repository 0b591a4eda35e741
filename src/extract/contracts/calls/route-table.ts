import { distance } from 'fastest-levenshtein';
import { groupBy, remember, uniqueBy } from '../../../text/collections.js';
import type { Route } from '../routes/types.js';
import { fits, isLiteral, objection, patternOf, segmentsOf, startsWith, type Pattern } from './pattern.js';
import type { ClientCall } from './types.js';
import { API_ROOT } from './url.js';
import { WordIndex, type Words } from './word-index.js';

const MOST_EDITS = 3;
const STATIC_FILE = /\.(png|jpe?g|gif|svg|webp|ico|css|m?js|wasm|woff2?|ttf|html|md|txt|pdf|json|webmanifest|mp[34])$/;

export interface Bases {
  /** What the client puts before a path that does not start with it already. */
  client?: string;
  /** The server's base path, which its routes already have. */
  server?: string;
}

export interface Verdict {
  call: ClientCall;
  /** The call's path as it was compared, with the client's base. */
  path: string;
  /** The route that serves it. */
  route?: Route;
  /** That route has a parameter where the call spells a word out. */
  isByParameter?: boolean;
  /** Its unknown segments fit other routes just as well, so nothing tells which handler answers. */
  isOneOfSeveral?: boolean;
  /** The routes that would take it by a parameter, were its own route gone. */
  fallbacks?: Route[];
  /** A route that has its path and its method, and why that does not take it. */
  refusal?: { route: Route; why: string };
  /** No route serves it, but it may not be meant for this server. */
  isDoubtful?: boolean;
}

interface Entry extends Pattern {
  /** See `fixedWords`. */
  words: Words;
  /** The segments, joined. */
  path: string;
}

interface IndexedCall {
  call: ClientCall;
  /** The number of its segments, unless more may follow, and then its `fixedWords`. */
  words: Words;
}

/** Discovery tries the same routes under several bases, and in many revisions. */
const known = new WeakMap<Route, Entry>();
/** And the same calls against many servers. */
const indexes = new WeakMap<readonly ClientCall[], WordIndex<IndexedCall>>();

/** The routes of one server, ready to be asked for a call. */
export class RouteTable {
  private readonly patterns: Entry[];
  private readonly byFirst: Map<string, Entry[]>;
  private readonly index: WordIndex<Entry>;
  private readonly verdicts = new Map<string, Verdict | undefined>();
  private readonly base: string[];
  private readonly serverBase: string[];

  constructor(routes: readonly Route[], bases: Bases) {
    this.base = segmentsOf(bases.client ?? '');
    this.serverBase = segmentsOf(bases.server ?? '');
    const hasRoutesUnder = (path: string): boolean =>
      routes.some((other) => other.method !== 'MOUNT' && other.path.startsWith(`${path}/`) && !isRest(other, path));
    const isCatchAll = ({ route, segments }: Pattern): boolean => {
      if (this.afterBase(segments).every((segment) => /^(\{\}|\*)*$/.test(segment))) return true;
      // Where routes are known under a mount, what else is mounted there is middleware.
      if (route.method === 'MOUNT') return hasRoutesUnder(route.path);
      // `/api` is the base of the routes under it, whether or not the guard says so.
      const start = `/${segments.slice(0, -1).join('/')}`;
      return API_ROOT.test(start) && isRest(route, start) && hasRoutesUnder(start);
    };
    this.patterns = routes.map(entryOf).filter((pattern) => !isCatchAll(pattern));
    this.index = new WordIndex(this.patterns);
    this.byFirst = groupBy(this.patterns, ({ segments }) =>
      isLiteral(segments[0]!) ? segments[0]!.toLowerCase() : '',
    );
  }

  /** Undefined for what is no call of a route: a base URL, a page, a file. */
  match(call: ClientCall): Verdict | undefined {
    // Many calls differ only in where they stand.
    const { method, path, ids, isTemplate, hasUnknownBase, hasUnknownEnd, endsInSlash } = call;
    const key = `${method} ${path} ${ids} ${isTemplate} ${hasUnknownBase} ${hasUnknownEnd} ${endsInSlash}`;
    const verdict = remember(this.verdicts, key, () => this.judge(call));
    return verdict && { ...verdict, call };
  }

  /** The verdicts of the calls that a route serves. It takes no time for the calls that are nothing like any route. */
  served(calls: readonly ClientCall[]): Verdict[] {
    const index = remember(indexes, calls, () => new WordIndex(calls.map(indexed)));
    const { base, serverBase } = this;
    const lists = new Set<readonly IndexedCall[]>();
    // Each of `formsOf` is the path as written, after one of these.
    for (const start of uniqueBy([[], base, serverBase, [...serverBase, ...base]], pathOf).map(fixedWords)) {
      for (const { words, segments } of this.patterns) {
        if (start.some((word, at) => word !== undefined && word !== (words[at] ?? word))) continue;
        const count = words.length < segments.length ? undefined : String(words.length - start.length);
        lists.add(index.mayFit([count, ...words.slice(start.length)]));
      }
    }
    return index.joined(lists).flatMap(({ call }) => {
      const verdict = this.match(call);
      return verdict?.route ? verdict : [];
    });
  }

  private judge(call: ClientCall): Verdict | undefined {
    const written = segmentsOf(call.path);
    const forms = this.formsOf(call, written);
    if (this.afterBase(forms[0]!).every((segment) => segment === '{}')) return undefined;
    let refused: Verdict | undefined;
    for (const form of forms) {
      const verdict = this.serving(call, form, form.length - written.length);
      if (verdict?.route) return verdict;
      refused ??= verdict;
    }
    // Files are served by whatever serves the client itself.
    const isApi = call.isTemplate ? API_ROOT.test(`/${written[0]}`) : this.startsLike(written.slice(0, 1));
    if (STATIC_FILE.test(call.path) && !isApi) return undefined;
    if (!call.isTemplate) return refused ?? { call, path: pathOf(forms[0]!) };
    // Code may add to a URL that it holds, but not to one that it has sent.
    const isSent = call.method !== 'ANY' && (call.method !== 'GET' || forms.some((form) => this.isRoute(form)));
    if (!isSent && forms.some((form) => this.isStart(form))) return undefined;
    const accused = forms.find((form) => this.isMeant(call, form, written));
    if (accused) return refused ?? { call, path: pathOf(accused) };
    return isApi || call.method !== 'ANY' ? { call, path: pathOf(forms[0]!), isDoubtful: true } : undefined;
  }

  nearest(method: string, path: string): Route | undefined {
    let best: { route: Route; cost: number } | undefined;
    for (const { route, path: other } of this.patterns) {
      // A missing prefix is the nearest miss of all.
      const lacksPrefix = other !== path && other.endsWith(path);
      if (best && !lacksPrefix && Math.abs(other.length - path.length) >= best.cost) continue;
      const edits = lacksPrefix ? 1 : distance(path, other);
      const cost = edits + (allows(route, method) ? 0 : 0.5);
      if (!best || cost < best.cost) best = { route, cost };
    }
    return best?.route;
  }

  startsLike(start: string[]): boolean {
    return this.byFirst.get(start[0]!.toLowerCase())?.some(({ segments }) => startsWith(segments, start)) ?? false;
  }

  /** The paths that a call may ask for, likeliest first. */
  private formsOf(call: ClientCall, written: string[]): string[][] {
    const under = (base: string[]): string[] => (startsWith(written, base) ? written : [...base, ...written]);
    const based = under(this.base);
    const forms = [based, written];
    if (call.hasUnknownBase && !startsWith(based, this.serverBase)) {
      forms.splice(this.base.length > 0 ? 1 : 0, 0, [...this.serverBase, ...based]);
    }
    return [...new Set(forms)];
  }

  private serving(call: ClientCall, form: string[], shift: number): Verdict | undefined {
    const asked = { segments: form, ids: call.ids.map((index) => index + shift), isOpen: call.hasUnknownEnd };
    const isSame = (segment: string | undefined, index: number): boolean =>
      segment?.toLowerCase() === form[index]?.toLowerCase();
    const likeness = ({ segments }: Pattern): number =>
      segments.filter(isSame).length * 2 + Number(segments.length === form.length);
    const startsOpen = ({ segments }: Pattern): number => Number(isLiteral(form[0]!) && !isLiteral(segments[0]!));
    const fitting = this.mayFit(form)
      .filter((pattern) => allows(pattern.route, call.method) && fits(asked, pattern))
      .sort((a, b) => likeness(b) - likeness(a) || startsOpen(a) - startsOpen(b));
    const [best] = fitting;
    if (!best) return undefined;
    const [taker, ...others] = fitting.filter((pattern) => !objection(pattern, call, form));
    // The route that hides the call's own does take the request, but it is not the one that was meant.
    if (
      !taker ||
      (best.route.unreachable &&
        likeness(taker) < likeness(best) &&
        form.every((_, index) => isSame(best.segments[index], index)))
    ) {
      const refusal = { route: best.route, why: objection(best, call, form)! };
      const hasStraySlash = call.endsInSlash && !objection(best, { ...call, endsInSlash: false }, form);
      return { call, path: pathOf(form) + (hasStraySlash ? '/' : ''), refusal };
    }
    const wordsOf = ({ segments }: Pattern): number =>
      form.filter((word, index) => isLiteral(word) && isSame(segments[index], index)).length;
    const isRival = (other: Pattern): boolean =>
      likeness(other) === likeness(taker) &&
      form.some((word, index) => !isLiteral(word) && other.segments[index] !== taker.segments[index]);
    return {
      call,
      path: pathOf(form),
      route: taker.route,
      isByParameter: wordsOf(taker) < form.filter(isLiteral).length,
      isOneOfSeveral: others.some(isRival),
      fallbacks: others.filter((other) => wordsOf(other) < wordsOf(taker)).map(({ route }) => route),
    };
  }

  private mayFit(form: string[]): readonly Entry[] {
    return this.index.mayFit(fixedWords(form));
  }

  private isRoute(form: string[]): boolean {
    return this.mayFit(form).some((pattern) => fits({ segments: form, ids: [], isOpen: false }, pattern));
  }

  /** Whether a template starts as the server's routes do. A page of the client seldom does. */
  private isMeant(call: ClientCall, form: string[], written: string[]): boolean {
    if (form !== written && !call.hasUnknownBase) return false;
    const start = form.slice(0, form.length - written.length + 1);
    if (form === written || call.method !== 'ANY') return this.startsLike(start);
    // What stands before it may be any site's address, so the base is assumed only where that nearly gives a route.
    const asked = pathOf(form);
    return this.patterns.some(
      ({ path }) => Math.abs(path.length - asked.length) <= MOST_EDITS && distance(path, asked) <= MOST_EDITS,
    );
  }

  /** Whether a path is the start of a route, to which code may add the rest. */
  private isStart(form: string[]): boolean {
    return this.mayFit(form).some((pattern) => fits({ segments: form, ids: [], isOpen: true }, pattern));
  }

  private afterBase(segments: string[]): string[] {
    for (const base of [this.serverBase, this.base])
      if (startsWith(segments, base)) segments = segments.slice(base.length);
    return segments;
  }
}

function indexed(call: ClientCall): IndexedCall {
  const segments = segmentsOf(call.path);
  return { call, words: [call.hasUnknownEnd ? undefined : String(segments.length), ...fixedWords(segments)] };
}

function entryOf(route: Route): Entry {
  return remember(known, route, () => {
    const pattern = patternOf(route);
    return { ...pattern, words: fixedWords(pattern.segments), path: pathOf(pattern.segments) };
  });
}

/**
 * By position, the literal segments before any wildcard, in lower case and without what may be a format's suffix. Two
 * paths that differ in one never fit.
 */
function fixedWords(segments: readonly string[]): Words {
  const end = segments.findIndex((segment) => segment.includes('*'));
  return segments
    .slice(0, end < 0 ? undefined : end)
    .map((each) => (isLiteral(each) ? each.toLowerCase().split('.', 1)[0] : undefined));
}

/** Whether a route is one wildcard for everything under a path. */
function isRest(route: Route, path: string): boolean {
  return `/${patternOf(route).segments.join('/')}`.replace(/\*+$/, '*') === `${path}/*`;
}

function pathOf(segments: readonly string[]): string {
  return `/${segments.join('/')}`;
}

function allows(route: Route, method: string): boolean {
  if (method === 'ANY' || route.method === 'ANY' || route.method === 'MOUNT') return true;
  if (method === 'OPTIONS' && route.matching?.servesOptions) return true;
  return route.method === method || (method === 'HEAD' && route.method === 'GET');
}
