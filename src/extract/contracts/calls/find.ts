import { groupBy, unique, uniqueBy } from '../../../text/collections.js';
import type { FactStore } from '../../project/fact-store.js';
import { evaluate } from '../../flow/evaluate.js';
import type { Expr, FlowFunction } from '../../flow/facts.js';
import { Program, type FlowFile } from '../../flow/program.js';
import { withoutTests } from '../../project/test-files.js';
import { piecesOf, type CallSite, type Piece } from '../../flow/values.js';
import { explore, type World } from '../../flow/world.js';
import { VERB } from '../../frameworks/client-library.js';
import { CLIENTS, WELL_KNOWN } from '../../frameworks/clients/index.js';
import { lostCall } from '../../frameworks/parts.js';
import type { Family } from '../../languages/index.js';
import { byPlace } from '../routes/place.js';
import type { Unscannable } from '../routes/types.js';
import { inheritedSites, withoutRepeats } from './inherited.js';
import { MAY_CALL, MOCKS, TRIMS_SLASH } from './marks.js';
import { guessRequest, mayRequest, SEARCH, traceRequest, type Traced } from './requests.js';
import { NOT_A_REQUEST, templatesOf } from './templates.js';
import type { CallOptions, CallScan, ClientCall } from './types.js';
import { API_ROOT, isIdentifier, isPathName, readUrl, type Url } from './url.js';

interface Found {
  call: ClientCall;
  /** The literals that spell it, as `path:offset`. */
  literals: string[];
  /** Those of them that are not empty. */
  pieces: string[];
  /** The functions that it went through, by `keyOf`. */
  wrappers: string[];
  /** The function whose parameter ends its URL, and whether the parameter's name says that it is a path. */
  completedBy?: { fn: string; isPath: boolean };
  isRelative: boolean;
}

/** What one file shows. Whether a URL is a call of its own also depends on how the other files use it. */
interface FileCalls {
  requests: Found[];
  /** The URLs that it builds, each with the literals that it is written with. */
  templates: { written: string[]; found: Found[] }[];
  unscannable: Unscannable[];
}

const USUAL_METHODS = ['GET', 'POST', 'PUT', 'DELETE'];

/** The calls that a set of client files makes. Files of other languages, and tests among other files, are passed over. */
export async function findCalls(
  store: FactStore,
  paths: readonly string[],
  options: CallOptions = {},
): Promise<CallScan> {
  const program = new Program(store, withoutTests(paths));
  // Payloads and discovery need whole files anyway, and a shortened one would then be a second parse.
  const mayShorten = !options.payloads && !store.memo.alongside.flow;
  const files = await program.derivedEach('calls', program.paths, (reading, path) =>
    callsIn(reading, path, mayShorten),
  );
  const requests = files.flatMap((file) => file.requests);
  const used = new Set(requests.flatMap(({ literals }) => literals));
  const templates = files
    .flatMap((file) => file.templates)
    .flatMap(({ written, found }) => (written.every((literal) => used.has(literal)) ? [] : found));

  const wrappers = new Set(requests.flatMap((found) => found.wrappers));
  // What follows another string is a fragment, not a URL of its own.
  const fragments = new Set(templates.flatMap(({ literals }) => literals.slice(1)));
  const calls = [...requests, ...templates.filter(({ literals }) => !fragments.has(literals[0]!))]
    // A URL that a wrapper's parameter completes is called where that is given.
    .filter(({ completedBy }) => !completedBy || !(completedBy.isPath || wrappers.has(completedBy.fn)))
    .map(({ call }) => call);
  const identify = ({ method, path, file, line, host }: ClientCall): string =>
    `${method} ${path} ${file} ${line} ${host}`;
  const distinct = uniqueBy(withoutRepeats(calls).sort(byPlace), identify);
  return {
    calls: options.payloads ? await (await import('../payloads/request.js')).withPayloads(program, distinct) : distinct,
    unscannable: files.flatMap((file) => file.unscannable),
  };
}

async function callsIn(program: Program, path: string, mayShorten: boolean): Promise<FileCalls> {
  if ((await program.select([path], mayCall)).length === 0) return { requests: [], templates: [], unscannable: [] };
  const shortened = mayShorten ? await program.store.get('requests', path) : null;
  const file = shortened ? await program.fileWith(path, shortened) : (await program.load([path]))[0]!;
  const requests = await requestsIn(program, file);
  const used = new Set(requests.flatMap(({ literals }) => literals));
  return { requests, templates: await templatesIn(program, file, used), unscannable: lostRequests(file) };
}

function mayCall(text: string, family: Family): boolean {
  const clients = CLIENTS.filter((client) => client.family === family);
  return (
    clients.some(({ mark }) => mark?.test(text)) || (clients.length > 0 && MAY_CALL.test(text) && !MOCKS.test(text))
  );
}

/** The calls in a syntax error that may be requests. */
function lostRequests(file: FlowFile): Unscannable[] {
  return file.flow.lost
    .filter(
      ({ name, argument, receiver }) =>
        WELL_KNOWN.functions.test(name) ||
        (VERB.test(name) && (WELL_KNOWN.receivers.test(receiver) || /(api|http|client)$/i.test(receiver))) ||
        (/['"`}]\/[\w$]/.test(argument) && !NOT_A_REQUEST.test(name)),
    )
    .map((lost) => lostCall(file, lost));
}

/** Names a function in a way that can be stored. */
function keyOf({ name, start }: FlowFunction): string {
  return `${name} ${start}`;
}

function completionOf({ loose, last }: Url): Found['completedBy'] {
  if (!last?.parameterOf || isIdentifier(last.name)) return undefined;
  return { fn: keyOf(last.parameterOf), isPath: loose.includes(last) && isPathName(last.name) };
}

async function requestsIn(program: Program, file: FlowFile): Promise<Found[]> {
  const found: Found[] = [];
  for (const call of file.flow.calls.filter((each) => mayRequest(file, each))) {
    found.push(...(await requestsAt(program, file, { call, scope: { file } }, () => call.nameStart)));
  }
  for (const site of await inheritedSites(program, file, SEARCH)) {
    // An inherited call stands where the subclass writes its part of the path.
    const inBase =
      site.scope.file === file ? await requestsAt(program, file, { ...site, scope: { file } }, () => 0) : [];
    const isOwn = (start: number): boolean =>
      !inBase.some(({ literals }) => literals.includes(`${file.path}:${start}`));
    const ownPart = ({ url }: Traced): number | undefined =>
      url.flatMap((piece) => (piece.text && piece.file === file ? (piece.from?.start ?? []) : [])).find(isOwn);
    for (const each of await requestsAt(program, file, site, ownPart)) {
      found.push({ ...each, call: { ...each.call, isInherited: true } });
    }
  }
  return found;
}

async function requestsAt(
  program: Program,
  file: FlowFile,
  site: CallSite,
  offsetOf: (request: Traced) => number | undefined,
): Promise<Found[]> {
  let isTraced = false;
  const explored = async (trace: typeof traceRequest): Promise<Found[]> => {
    const { answers } = await explore(program, SEARCH, (world) => {
      const request = trace(world, site);
      isTraced ||= request !== undefined;
      const offset = request && offsetOf(request);
      return request && offset !== undefined ? describeRequest(world, file, request, offset) : undefined;
    });
    const kept = withVariants(
      withOpenMethods(answers).filter(({ call }) => !answers.some((other) => spellsOut(other.call, call))),
    );
    // Code that adds or removes a slash under a test has a world for each outcome, and only one of them is real.
    const varies = ({ path, endsInSlash }: ClientCall): boolean =>
      kept.some(({ call }) => call.path === path && call.endsInSlash !== endsInSlash);
    return kept.map((each) => (varies(each.call) ? { ...each, call: { ...each.call, endsInSlash: undefined } } : each));
  };
  const traced = await explored(traceRequest);
  return isTraced ? traced : explored(guessRequest);
}

/** A call that seems to use every method takes it from an object that other calls set up too. Its own is not known. */
function withOpenMethods(answers: Found[]): Found[] {
  const byPath = groupBy(answers, ({ call }) => call.path);
  const isOpen = (path: string): boolean =>
    USUAL_METHODS.every((method) => byPath.get(path)!.some(({ call }) => call.method === method));
  return answers.map((each) => (isOpen(each.call.path) ? { ...each, call: { ...each.call, method: 'ANY' } } : each));
}

/** Of one call's answers, those that are written with the same literals but for some more. The rows of a table are not. */
function withVariants(answers: Found[]): Found[] {
  const lacksPiece = (short: Found, long: Found): boolean =>
    short.pieces.length < long.pieces.length && short.pieces.every((piece) => long.pieces.includes(piece));
  return answers.map((each) => {
    const others = answers.filter((other) => lacksPiece(each, other) || lacksPiece(other, each));
    return others.length > 0
      ? { ...each, call: { ...each.call, variants: others.map(({ call }) => call.path) } }
      : each;
  });
}

/** Where a base URL is either a setting or written out, the setting is taken to be like it. */
function spellsOut(known: ClientCall, { hasUnknownBase, method, path }: ClientCall): boolean {
  return (
    hasUnknownBase &&
    known.method === method &&
    known.path.endsWith(path) &&
    API_ROOT.test(known.path.slice(0, -path.length))
  );
}

function describeRequest(world: World, file: FlowFile, request: Traced, offset: number): Found | undefined {
  const { url, method, isGuess = false, wrappers } = request;
  // On a receiver that could be anything, only a path written as one counts.
  if (isGuess && !url.find((piece) => piece.text && piece.from)?.text?.startsWith('/')) return undefined;
  const found = describe(world, file, url, method, offset);
  const mayTrim = [file, request.site.scope.file].some((each) => each.has(TRIMS_SLASH));
  const endsInSlash = mayTrim && found?.call.endsInSlash ? undefined : found?.call.endsInSlash;
  return (
    found && { ...found, call: { ...found.call, isTemplate: isGuess, endsInSlash }, wrappers: wrappers.map(keyOf) }
  );
}

async function templatesIn(
  program: Program,
  file: FlowFile,
  used: ReadonlySet<string>,
): Promise<FileCalls['templates']> {
  const templates: FileCalls['templates'] = [];
  for (const template of templatesOf(file.flow)) {
    const own = startsOf(file, template);
    const written = own.map((start) => `${file.path}:${start}`);
    if (written.every((literal) => used.has(literal))) continue;
    const { answers } = await explore(program, SEARCH, (world) => {
      const each = describe(world, file, piecesOf(evaluate(world, template, { file })), 'ANY', own[0]!);
      return each && !each.isRelative
        ? { ...each, call: { ...each.call, isTemplate: true, endsInSlash: undefined } }
        : undefined;
    });
    if (answers.length > 0) templates.push({ written, found: answers });
  }
  return templates;
}

/** The offsets of the literals that a template is written with. */
function startsOf(file: FlowFile, expr: Expr): number[] {
  if (expr.kind === 'text') return [expr.start];
  if (expr.kind === 'join' || expr.kind === 'either') {
    return (expr.kind === 'join' ? expr.parts : expr.of).flatMap((part) =>
      part.kind === 'call' ? [] : startsOf(file, part),
    );
  }
  const call = expr.kind === 'call' ? file.flow.calls[expr.id] : undefined;
  if (!call) return [];
  return startsOf(
    file,
    call.name === 'Sprintf' || call.callee.kind !== 'member' ? call.args[0]!.value : call.callee.of,
  );
}

function describe(world: World, file: FlowFile, pieces: Piece[], method: string, offset: number): Found | undefined {
  const url = readUrl(pieces);
  if (!url) return undefined;
  const { path, hasUnknownBase, hasUnknownEnd, endsInSlash, host, ids } = url;
  const via = [...world.via].filter((each) => each !== file.path).sort();
  const literalsOf = (some: Piece[]): string[] =>
    unique(
      some.flatMap((piece) =>
        piece.text !== undefined && piece.from ? `${piece.file!.path}:${piece.from.start}` : [],
      ),
    );
  const place = { file: file.path, line: file.lineAt(offset) };
  const call = {
    method,
    path,
    ...place,
    via,
    isTemplate: false,
    hasUnknownBase,
    hasUnknownEnd,
    endsInSlash,
    host,
    ids,
  };
  return {
    call,
    literals: literalsOf(pieces),
    pieces: literalsOf(pieces.filter(({ text }) => text)),
    wrappers: [],
    completedBy: completionOf(url),
    isRelative: url.isRelative,
  };
}
