import { evaluate } from '../../flow/evaluate.js';
import type { Expr, Parameter } from '../../flow/facts.js';
import { memberOf } from '../../flow/members.js';
import { libraryName, type Func, type Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import { scalarSketch, type Sketch } from '../../wire/sketch-parts.js';
import { classSketch, statedSketch, typeSketch } from '../../wire/sketch-types.js';
import { placeAt } from '../../wire/sketch.js';
import type { Usage } from '../../wire/usage.js';
import type { Handler } from '../framework.js';
import { answers, fails, NOT_JSON, type Effect, type HandlerRules, type Reads } from '../handler-rules.js';
import { each } from '../router-library.js';
import { RuleCall } from '../rule-call.js';

const MARK = /^fastapi\.(?:\w+\.)?(Query|Body|Form|File|Path|Header|Cookie|Depends|Security)$/;
/** FastAPI itself passes these. */
const PROVIDED = /\b(Request|Response|WebSocket|HTTPConnection|BackgroundTasks|SecurityScopes)$/;
const MOST_DEPENDENCIES = 6;

const responses = <T>(names: string, entry: T): Record<string, T> =>
  each(names.replace(/\w+/g, 'fastapi.$& fastapi.responses.$& starlette.responses.$&'), entry);

export const fastapiHandlers: HandlerRules = {
  types: each('fastapi.Request fastapi.requests.Request starlette.requests.Request', 'request'),
  returns: 'body',
  middleware: ['FastAPI', 'APIRouter', 'include_router', 'middleware'],
  aliases: { 'url.query': 'url', 'request.url': 'url' },
  holds: {
    'request.query_params': 'query',
    ...each('request.json() request.form() request.body() request.stream()', 'body' as const),
  },
  calls: {
    ...responses(
      'Response JSONResponse ORJSONResponse UJSONResponse',
      answers({ body: [0, 'content'], status: [1, 'status_code'], isMade: true }),
    ),
    ...responses(
      'HTMLResponse PlainTextResponse FileResponse StreamingResponse RedirectResponse',
      answers({ body: NOT_JSON, status: [1, 'status_code'], isMade: true }),
    ),
    ...each('fastapi.HTTPException fastapi.exceptions.HTTPException starlette.exceptions.HTTPException', fails),
  },
  declares,
};

function declares(world: World, handler: Handler, last: Func): Effect[] {
  const route = handler.call && new RuleCall(world, handler.call.site, handler.method);
  const signatures = new Signatures(world, handler);
  const listed = handler.call?.arg(-1, 'dependencies').value;
  const marks = listed?.kind === 'list' ? listed.items.map((item) => item()) : [];
  const before = marks.flatMap((mark) => signatures.dependency(signatures.markIn(mark), undefined, 0));
  return [...before, ...signatures.of(last, 0), ...(route ? responseModel(route, last) : [])];
}

/** The model that the route names, or else the function's own type, filters whatever is returned. */
function responseModel(route: RuleCall, { fn, scope }: Func): Effect[] {
  const returned = fn.returnType?.kind === 'named' && isLibraryResponse(fn.returnType.name) ? undefined : fn.returnType;
  const body = route.written(-1, 'response_model')
    ? route.schema(-1, 'response_model')
    : returned && statedSketch(returned, scope.file);
  const usage: Partial<Usage> = route.source(-1, 'response_model_exclude_none') === 'True' ? { omitsNulls: true } : {};
  const isRenamed = route.source(-1, 'response_model_by_alias') === 'False';
  return body ? [{ does: 'answers', body: isRenamed ? NOT_JSON : body, usage, isDeclared: true }] : [];
}

function isLibraryResponse(name: string): boolean {
  return `fastapi.${name.replace(/^.*\./, '')}` in fastapiHandlers.calls!;
}

type Mark = { kind: string; call: RuleCall };

class Signatures {
  private readonly seen = new Set<unknown>();

  constructor(
    private readonly world: World,
    private readonly handler: Handler,
  ) {}

  of(func: Func, depth: number): Effect[] {
    if (this.seen.has(func.fn) || depth > MOST_DEPENDENCIES) return [];
    this.seen.add(func.fn);
    return func.fn.params.flatMap((parameter) => (parameter.rest ? [] : this.parameter(parameter, func, depth)));
  }

  markIn(value: Value | undefined): Mark | undefined {
    const kind = value?.kind === 'result' ? MARK.exec(libraryName(value.callee) ?? '')?.[1] : undefined;
    return kind && value?.kind === 'result'
      ? { kind, call: new RuleCall(this.world, value.site, this.handler.method) }
      : undefined;
  }

  /** A function, a class or an object that can be called. Without an argument, it is the parameter's own type. */
  dependency(mark: Mark | undefined, type: Value | undefined, depth: number): Effect[] {
    const written = mark?.call.written(0, 'dependency');
    const value = written ? evaluate(this.world, written.value, mark!.call.site.scope) : type;
    const method = value?.kind === 'class' ? 'constructor' : '__call__';
    const func = value?.kind === 'class' || value?.kind === 'instance' ? memberOf(this.world, value, method) : value;
    if (func?.kind === 'function') return [...this.of(func, depth + 1), { does: 'follows', func }];
    if (value?.kind === 'class') return [{ does: 'binds', part: 'query', type: classSketch(value) }];
    const name = libraryName(value?.kind === 'result' ? value.callee : (value ?? { kind: 'absent' })) ?? '';
    // The schemes read a header or a cookie, but for those that are named after a form or the query.
    const isScheme = /^fastapi\.security\./.test(name) && !/Form|Query/.test(name);
    return isScheme ? [] : [{ does: 'opens', part: 'both' }];
  }

  private parameter({ name, type, statedType, initial }: Parameter, { fn, scope }: Func, depth: number): Effect[] {
    const valueOf = (expr: Expr | undefined, where = scope): Value | undefined =>
      expr && evaluate(this.world, expr, where);
    const stated = valueOf(type);
    const annotated = stated?.kind === 'result' && stated.site.call.name === 'Annotated' ? stated.site : undefined;
    const [bare = stated, ...notes] = annotated?.call.args.map(({ value }) => valueOf(value, annotated.scope)) ?? [];
    const given = this.markIn(valueOf(initial));
    const mark = given ?? notes.map((each) => this.markIn(each)).findLast((each) => each);
    if (mark && /^(Depends|Security)$/.test(mark.kind)) return this.dependency(mark, bare, depth);
    const isElsewhere = mark ? /^(Path|Header|Cookie)$/.test(mark.kind) : this.handler.path.includes(`{${name}}`);
    if (isElsewhere || (bare?.kind === 'library' && PROVIDED.test(libraryName(bare)!))) return [];

    const hasDefault = given
      ? !/^(\.\.\.|Required|)$/.test(given.call.source(0, 'default', 'default_factory'))
      : initial !== undefined;
    const isFile = mark?.kind === 'File' || (bare?.kind === 'library' && bare.name === 'UploadFile');
    const sketch: Sketch | undefined = statedType && typeSketch(statedType, scope.file);
    const at = placeAt(scope.file, Math.max(fn.start, scope.file.text.indexOf(`${name}:`, fn.start)));
    const read: Reads = {
      does: 'reads',
      part: 'query',
      steps: [mark?.call.text(-1, 'alias') ?? name],
      at,
      type: sketch,
      isRequired: !hasDefault,
    };
    if (isFile)
      return [
        {
          ...read,
          part: 'body',
          type: statedType?.kind === 'array' ? { kind: 'list', items: [scalarSketch('file')] } : scalarSketch('file'),
        },
      ];
    if (mark?.kind === 'Query') return [{ ...read, isWhole: 'ifObject' }];
    if (mark?.kind === 'Form') return [{ ...read, part: 'body', isWhole: 'ifObject' }];
    const isWhole = mark?.call.source(-1, 'embed') === 'True' ? undefined : 'ifAlone';
    return [{ ...read, part: mark ? 'body' : sketch ? 'byType' : 'query', isWhole }];
  }
}
