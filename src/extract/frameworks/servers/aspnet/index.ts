// ASP.NET Core. Minimal APIs are calls on a router; controllers are declared by attributes and conventions.
import { libraryName } from '../../../flow/values.js';
import { UUID } from '../../framework.js';
import { aspnetHandlers } from '../../handlers/aspnet.js';
import { each, group, handlersFrom, same, type RouterLibrary } from '../../router-library.js';
import { actionsIn } from './controllers.js';
import { readSetup, settingsOf, type Setup } from './settings.js';

const VERBS = 'MapGet MapPost MapPut MapPatch MapDelete';
const CONVENTIONS =
  'WithTags WithName WithGroupName WithSummary WithDescription WithDisplayName WithMetadata WithOpenApi WithOrder ' +
  'RequireAuthorization AllowAnonymous RequireCors RequireHost RequireRateLimiting DisableRateLimiting CacheOutput ' +
  'DisableAntiforgery AddEndpointFilter AddEndpointFilterFactory ExcludeFromDescription ProducesProblem Produces ' +
  'ProducesValidationProblem WithRequestTimeout WithHttpLogging WithParameterValidation AddFluentValidationAutoValidation ' +
  'NewVersionedApi WithApiVersionSet HasApiVersion HasDeprecatedApiVersion MapToApiVersion ReportApiVersions IsApiVersionNeutral';
const INTEGER = String.raw`-?\d+`;

export const aspnet: RouterLibrary<Setup> = {
  name: 'ASP.NET Core',
  family: 'dotnet',
  dependency: /Microsoft\.NET\.Sdk\.Web|Microsoft\.AspNetCore\.App/,
  marks: [
    /\.Map(Get|Post|Put|Patch|Delete|Methods|Hub|HealthChecks)?\s*[(<]|\.UseEndpoints\(/,
    /[[,]\s*(Http(Get|Post|Put|Patch|Delete|Head|Options)|Route|AcceptVerbs|ApiController)(Attribute)?\s*[(,\]]|\bclass\s+\w+Controller\b/,
  ],
  matching: { ignoresCase: true, refusesHead: true },
  parameterTypes: { int: INTEGER, long: INTEGER, guid: UUID, bool: 'true|false', alpha: '[a-z]+' },
  mayDeclare: ({ name }) => /^(Http(Get|Post|Put|Patch|Delete)|Route)$/.test(name),
  readSetup,
  configured(setup) {
    const settings = settingsOf(setup);
    return { declarations: (file) => actionsIn(file, settings), handlers: aspnetHandlers(settings) };
  },

  habits: {
    resembles: ({ name, count }) => name !== 'Map' && name.startsWith('Map') && count > 1,
    noRouters: /^$/,
    looseTypes: /^I?(RouteGroup|EndpointRoute)Builder$/,
  },
  imported: /\.Map\w*\s*[(<]|\.UseEndpoints\(/,
  module: /^(?=WebApplication\b|I(EndpointRoute|Application)Builder$|RouteGroupBuilder$)/,
  creates: each('WebApplication.Create WebApplication.CreateBuilder WebApplication.CreateSlimBuilder', () => ({
    role: 'app',
  })),
  types: {
    ...each('WebApplication WebApplicationBuilder IApplicationBuilder', 'app' as const),
    IEndpointRouteBuilder: 'either',
    RouteGroupBuilder: 'part',
  },
  derives: { ...each(`Build ${CONVENTIONS}`, same), MapGroup: group },
  slashIsPrefix: true,
  registers: {
    ...each(VERBS, (call) => ({
      method: call.name.slice(3).toUpperCase(),
      path: call.arg(0, 'pattern'),
      handlers: handlersFrom(call, 1),
    })),
    MapMethods: (call) => ({ method: call.arg(1), path: call.arg(0, 'pattern'), handlers: handlersFrom(call, 2) }),
    Map: (call) => {
      const taker = call.arg(1).value;
      if (call.arg(0).value.kind !== 'text') return undefined;
      // A function that takes a builder, with no type stated, makes a branch of the pipeline.
      const first = taker.kind === 'function' ? taker.fn.params[0] : undefined;
      const isBranch = first && /^(IApplicationBuilder|)$/.test(first.type?.kind === 'name' ? first.type.name : '');
      return { method: isBranch || libraryName(taker) ? 'MOUNT' : 'ANY', path: call.arg(0) };
    },
    MapHealthChecks: (call) => ({ method: 'ANY', path: call.arg(0), handlers: () => [] }),
    MapHub: (call) => ({ method: 'MOUNT', path: call.arg(0) }),
    UseEndpoints: (call) => ({ children: [call.arg(0).value], callsBack: true, isOnApp: true }),
  },
};
