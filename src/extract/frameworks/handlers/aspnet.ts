// What the actions of controllers and the handlers of minimal APIs take and answer.
import { Annotations } from '../../flow/stated.js';
import type { Func } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import type { Handler } from '../framework.js';
import type { Effect, HandlerRules } from '../handler-rules.js';
import { each } from '../router-library.js';
import { classesOf } from '../servers/aspnet/controllers.js';
import type { Settings } from '../servers/aspnet/settings.js';
import { answersOf } from './aspnet-answers.js';
import { parameterEffects, type Binder } from './aspnet-parameters.js';
import { demandedByValidators } from './fluent-validation.js';

/** `Request.Query["page"]` and its kin, wherever they stand. */
const READ_BY_NAME = /\.(?:Query|Form)(?:\[|\.(?:TryGetValue|ContainsKey)\()"([^"]+)"/;
const READS_QUERY = /\bRequest\.Query(?:String)?\b(?!\["|\.(?:TryGetValue|ContainsKey)\(")/;
const READS_BODY = /\bRequest\.(?:Body(?:Reader)?|Read(?:Form|FromJson)Async|Form(?!\["))\b/;

export function aspnetHandlers(settings: Settings): HandlerRules {
  return {
    types: { HttpRequest: 'request', HttpContext: 'context' },
    aliases: { 'context.Request': 'request' },
    holds: {
      ...each('request.Query request.QueryString', 'query' as const),
      ...each(
        'request.Form request.Body request.BodyReader request.ReadFormAsync() request.ReadFromJsonAsync()',
        'body' as const,
      ),
    },
    usage: { ignoresCase: true },
    declares: (world, handler, last) => declares(world, handler, last, settings),
    readOnTheWay: ({ program }) => [
      'api-version',
      ...program
        .matching({ family: 'dotnet', pattern: READ_BY_NAME })
        .flatMap(({ text }) => Array.from(text.matchAll(new RegExp(READ_BY_NAME, 'g')), ([, name]) => name!)),
    ],
  };
}

function declares(world: World, handler: Handler, last: Func, settings: Settings): Effect[] {
  const { fn, scope, self } = last;
  const { path, text } = scope.file;
  const controller = self?.kind === 'instance' && !handler.call?.name.startsWith('Map') ? self.of : undefined;
  const isApi = controller && new Annotations(world, ...classesOf(world, controller)).find(/^ApiController$/);
  const style = isApi ? 'api' : controller ? 'mvc' : 'minimal';
  const usage = settings.usageFor(handler.call?.file.path ?? path, controller !== undefined);
  const directive = [...text.slice(0, fn.start).matchAll(/^\s*#nullable\s+(\w+)/gm)].at(-1)?.[1] ?? 'restore';
  const hasNullables = directive === 'restore' ? settings.hasNullables(path) : directive === 'enable';
  // Only `[ApiController]` turns an invalid request away by itself.
  const binder: Binder = {
    world,
    handler,
    style,
    hasNullables,
    usage: usage && { ...usage, validates: !!isApi && usage.validates },
  };
  const taken = parameterEffects(binder, last);
  const effects = [...taken, ...demandedByValidators(world, taken), ...answersOf(world, last, usage)];
  if (controller && READS_QUERY.test(text)) effects.push({ does: 'opens', part: 'query' });
  const takesRequest = fn.params.some(({ type }) => type?.kind === 'name' && /^Http(Request|Context)$/.test(type.name));
  const isBound = effects.some((effect) => effect.does === 'binds');
  if (!isBound && (takesRequest || READS_BODY.test(text))) effects.push({ does: 'opens', part: 'body' });
  // A `RequestDelegate` need not state the type of its context.
  if (fn.params.some(({ statedType }) => !statedType)) effects.push({ does: 'opens', part: 'both' });
  return effects;
}
