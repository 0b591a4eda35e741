// What a server sends on its channels, and what its listeners and commands take and answer.
import { evaluate } from '../../flow/evaluate.js';
import { unaliased } from '../../flow/facts.js';
import { Program } from '../../flow/program.js';
import type { Func } from '../../flow/values.js';
import { whenLoaded, type World } from '../../flow/world.js';
import { takesPayloadAt, type Channel, type Declared } from '../../frameworks/channels/channel.js';
import { CHANNELS } from '../../frameworks/channels/index.js';
import { answers, type Effect, type HandlerRules } from '../../frameworks/handler-rules.js';
import type { FactStore } from '../../project/fact-store.js';
import { withoutTests } from '../../project/test-files.js';
import { DeclaredShapes } from '../../wire/declared.js';
import { asField } from '../../wire/merge.js';
import { NO_FIELDS } from '../../wire/shape.js';
import { shapeOfSketch } from '../../wire/sketch-shape.js';
import { payloadsOf } from '../payloads/endpoint-shapes.js';
import { decoratorsOf, functionsIn } from '../payloads/handler-functions.js';
import { HandlerWalk } from '../payloads/handler-walk.js';
import type { EndpointPayloads } from '../payloads/types.js';
import { afterName, messageSites, payloadOf, type MessageSite } from './sites.js';
import { UNREAD, type ServerEnd } from './types.js';

const UNKNOWN: EndpointPayloads = { query: NO_FIELDS, request: UNREAD, response: UNREAD };

/** `wanted` are the ids of the channels to read. */
export function serverEnds(store: FactStore, paths: readonly string[], wanted: string[]): Promise<ServerEnd[]> {
  return new Program(store, withoutTests(paths)).derived(`ends on ${wanted}`, (program) => endsIn(program, wanted));
}

async function endsIn(program: Program, wanted: string[]): Promise<ServerEnd[]> {
  const shapes = new DeclaredShapes(program.store, program.files);
  const ends: ServerEnd[] = [];
  for (const channel of CHANNELS.filter(({ id }) => wanted.includes(id))) {
    const { declared, reconfigured } = channel.server;
    const isKnown = !reconfigured || (await program.search({ pattern: reconfigured })).length === 0;
    const add = async (end: Declared, spelledAt = end.at): Promise<unknown> => {
      const { does, name, at } = end;
      const payloads = isKnown ? await describe(program, shapes, channel, end) : UNKNOWN;
      return ends.push({ channel: channel.id, does, name, at, spelledAt, payloads });
    };
    for (const each of await messageSites(program, channel.server)) {
      const { does, name, at, spelledAt } = each;
      if (name === undefined) ends.push({ channel: channel.id, does, at, payloads: UNKNOWN });
      else await add(await whenLoaded(program, (world) => declaredBy(world, each, name)), spelledAt);
    }
    for (const file of declared ? await program.load(await program.search({ pattern: declared.mark })) : []) {
      for (const each of await whenLoaded(program, (world) => declared!.read(world, file))) await add(each);
    }
  }
  return ends;
}

function declaredBy(world: World, message: MessageSite, name: string): Declared {
  const { rule, site, at } = message;
  if (rule.does === 'sends') return { does: 'sends', name, at, payload: payloadOf(world, message) };
  const given = site.call.decorates ?? afterName(message);
  const handler = given && functionsIn(world, evaluate(world, given, site.scope), '').at(-1);
  const rules = takesPayloadAt(rule.skips ?? 0, rule.isAnswered);
  return {
    does: 'listens',
    name,
    at,
    handler,
    rules: handler && rule.takesCallback ? withCallback(rules, handler) : rules,
  };
}

/** The last parameter is the way to answer, if the handler calls it. */
function withCallback(rules: HandlerRules, { fn, scope }: Func): HandlerRules {
  const { flow } = scope.file;
  const last = fn.params.length - 1;
  const isCalled = flow.calls.some(({ callee }) => {
    const value = unaliased(flow, callee);
    return value.kind === 'param' && flow.functions[value.fn] === fn && value.index === last;
  });
  if (!isCalled) return rules;
  const parameters = fn.params.map((_, index) => (index === last ? 'response' : (rules.parameters![index] ?? '')));
  return { ...rules, parameters, calls: { response: answers({ body: 0 }) } };
}

async function describe(
  program: Program,
  shapes: DeclaredShapes,
  { server: { usage } }: Channel,
  declared: Declared,
): Promise<EndpointPayloads> {
  if (declared.does === 'sends') {
    const sent = await shapeOfSketch(declared.payload, shapes, { ...usage, direction: 'writes' });
    return { query: NO_FIELDS, request: NO_FIELDS, response: asField(sent).shape };
  }
  const { handler, rules = {} } = declared;
  const effects =
    declared.effects ??
    (await whenLoaded(program, (world): Effect[] | undefined => {
      // A decorator may read the payload, or hand on another.
      if (!handler || decoratorsOf(world, handler).length > 0) return undefined;
      if (handler.fn.params.some(({ rest }) => rest)) return undefined;
      const walk = new HandlerWalk(world, rules, '');
      walk.start(handler, true);
      return walk.effects;
    }));
  return effects ? payloadsOf(effects, shapes, { ...rules, usage }, '') : UNKNOWN;
}
