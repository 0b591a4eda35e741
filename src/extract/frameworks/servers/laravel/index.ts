import { itemOf } from '../../../flow/evaluate.js';
import { Given, Invocation } from '../../../flow/invocation.js';
import { memberOf } from '../../../flow/members.js';
import type { FlowFile } from '../../../flow/program.js';
import type { CallSite } from '../../../flow/values.js';
import type { World } from '../../../flow/world.js';
import type { Declared, Framework } from '../../framework.js';
import { laravelHandlers } from '../../handlers/laravel/index.js';
import type { Part, Reader, Unscannable } from '../../parts.js';
import { callsBefore, SETS_ATTRIBUTE } from './chains.js';
import { handlerOf, methodIn } from './controllers.js';
import { positionOf, type Position } from './groups.js';
import { builtInRoutes, USES_PACKAGE } from './packages.js';
import { pathOf } from './paths.js';
import { RESOURCE, resourceRoute } from './resources.js';

const VERB = /^(get|post|put|patch|delete|options|any|match)$/;
/** These answer with no code of the application's. */
const PAGE = /^(view|inertia|livewire|redirect|permanentRedirect)$/;
/** The router's other methods. A `fallback` answers what no route serves. */
const OTHER =
  /^(group|fallback|macro|mixin|patterns?|bind|model|has\w*|is|uses|input|current\w*|get\w+|\w*Middleware\w*|middlewareGroup|\w*[rR]esource(Parameters|Verbs)|dispatch\w*|matched|substitute\w+|respondWithRoute)$/;

const registers = (name: string): boolean => VERB.test(name) || PAGE.test(name) || RESOURCE.test(name);

export const laravel: Framework = {
  name: 'Laravel',
  family: 'php',
  dependency: /"laravel\/framework"/,
  marks: [/\bRoute::|\$router->|->withRouting\(/, USES_PACKAGE],
  matching: {},
  declarations: (file) =>
    file.flow.calls
      .filter((call) => registers(call.name) && callsBefore(file.flow, call))
      .map((call) => (world, read) => routeAt(world, { call, scope: { file } }, read)),
  handlers: laravelHandlers,
  mayDeclare: ({ name }) => registers(name) || name === 'group',
  besides: (file) => ({ routes: builtInRoutes(file), unscannable: macrosIn(file) }),
};

function routeAt(world: World, site: CallSite, read: Reader): Declared | undefined {
  const position = positionOf(world, site, read);
  if (!position) return undefined;
  const call = new Invocation(world, { ...site, scope: position.scope });
  const route = RESOURCE.test(call.name) ? ofResource(call, position, read) : ofVerb(call, position, read);
  if (!route) return undefined;
  // A prefix that is chained after a route goes before all others.
  const later = call.chained().filter(({ name }) => name === 'prefix');
  const prefixes = [...later.map((each) => read.part(each.arg(0))), ...position.groups.map(({ prefix }) => prefix)];
  const { method, path, handlers } = route;
  const at = { path: call.file.path, line: call.line };
  return { method, parts: pathOf(call, [...prefixes, path]), at, call, handlers };
}

type OwnRoute = Pick<Declared, 'method' | 'handlers'> & { path: Part };

function ofVerb(call: Invocation, position: Position, read: Reader): OwnRoute {
  const first = call.name === 'match' ? 1 : 0;
  const path = read.part(call.arg(first, 'uri'));
  if (PAGE.test(call.name)) return { method: /redirect/i.test(call.name) ? 'ANY' : 'GET', path };
  return {
    method: call.name === 'match' ? call.arg(0, 'methods') : call.name.toUpperCase(),
    path,
    handlers: () => [handlerOf(call.world, call.arg(first + 1, 'action').value, position)],
  };
}

function ofResource(call: Invocation, position: Position, read: Reader): OwnRoute | undefined {
  const { world } = call;
  let [name, controller] = [call.arg(0, 'name'), call.arg(1, 'controller').value];
  if (call.name.endsWith('s')) {
    const pair = itemOf(world, name.value, call.site.call, true);
    [name, controller] = [new Given(call, memberOf(world, pair, '0'), name.written), memberOf(world, pair, '1')];
  }
  const route = resourceRoute(call, name, read);
  return route && { ...route, handlers: () => [methodIn(world, controller, route.action, position)] };
}

/** A method that the router lacks is a macro, which may register anything. */
function macrosIn(file: FlowFile): Unscannable[] {
  return file.flow.calls
    .filter(({ name }) => !registers(name) && !OTHER.test(name) && !SETS_ATTRIBUTE.test(name))
    .filter((call) => /(^|\/)routes\b/i.test(file.path) && callsBefore(file.flow, call))
    .map(({ name, nameStart, args: [first] }) => ({
      file: file.path,
      line: file.lineAt(nameStart),
      call: name,
      expr: first ? file.source(first) : '',
    }));
}
