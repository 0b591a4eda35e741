// Server frameworks in wide use, for saying whose routes were not read. One that joins the list of frameworks drops out.
import { anyOf } from '../../text/regex/escape.js';
import { FRAMEWORKS } from './index.js';

export interface UnreadFramework {
  name: string;
  /** The text by which a manifest depends on it. */
  dependency: RegExp;
  /** For a framework that also makes pages: the files that serve requests. */
  paths?: RegExp;
}

type Row = [name: string, dependency: RegExp, paths?: RegExp];

/** By the name of the manifest. */
const KNOWN: [manifest: RegExp, frameworks: Row[]][] = [
  [
    /^package\.json$/,
    [
      ['hapi', /"@hapi\/hapi"/],
      ['Elysia', /"elysia"/],
      ['AdonisJS', /"@adonisjs\/core"/],
      ['tRPC', /"@trpc\/server"/, /[rR]outers?\b/],
    ],
  ],
  [
    /^(pyproject\.toml|setup\.py|requirements\.txt|Pipfile)$/,
    [
      ['Tornado', /(?<=^|["'])tornado(?![\w-])/im, /(handlers?|server|web)\b/],
      ['Sanic', /(?<=^|["'])sanic(?![\w-])/im],
      ['Litestar', /(?<=^|["'])litestar(?![\w-])/im],
      ['Falcon', /(?<=^|["'])falcon(?![\w-])/im],
    ],
  ],
  [
    /^go\.mod$/,
    [
      ['httprouter', /github\.com\/julienschmidt\/httprouter \S+$/m],
      ['Beego', /github\.com\/\w+\/beego\S* \S+$/m],
      ['Huma', /github\.com\/danielgtaylor\/huma\S* \S+$/m],
    ],
  ],
  [
    /^Cargo\.toml$/,
    [
      ['Rocket', /^rocket\b.*/m],
      ['warp', /^warp\b.*/m],
    ],
  ],
  [
    /^(pom\.xml|build\.gradle(\.kts)?)$/,
    [
      ['Ktor', /\bktor[-.]server/],
      ['JAX-RS', /\b(jakarta|javax)\.ws\.rs|\bquarkus-rest|\bdropwizard-core|\bjersey-server/],
      ['Micronaut', /\bmicronaut-http-server/],
      ['Javalin', /\bio\.javalin/],
    ],
  ],
  [/\.[cf]sproj$/, [['ASP.NET Core', /Microsoft\.NET\.Sdk\.Web|Microsoft\.AspNetCore\.App/]]],
  [
    /^composer\.json$/,
    [
      ['Laravel', /"laravel\/framework"/],
      ['Symfony', /"symfony\/framework-bundle"/],
    ],
  ],
  [
    /^Gemfile$/,
    [
      ['Grape', /gem ["']grape["']/],
      ['Sinatra', /gem ["']sinatra["']/],
    ],
  ],
  [
    /^Package\.swift$/,
    [
      ['Vapor', /\/vapor\/vapor\b/],
      ['Hummingbird', /\/hummingbird-project\/hummingbird\b/],
    ],
  ],
  [
    /^pubspec\.yaml$/,
    [
      ['Serverpod', /^ +serverpod:/m],
      ['Dart Frog', /^ +dart_frog:/m],
      ['shelf', /^ +shelf_router:/m],
    ],
  ],
  [/^mix\.exs$/, [['Phoenix', /\{:phoenix,/]]],
];

const ANY_MANIFEST = anyOf(KNOWN.map(([manifest]) => manifest));

/** The frameworks that a manifest of this name may depend on, and that are not read. */
export function unreadFrameworksFor(fileName: string): UnreadFramework[] {
  if (!ANY_MANIFEST.test(fileName)) return [];
  const [, rows] = KNOWN.find(([manifest]) => manifest.test(fileName))!;
  // Names are compared by their first word, so that `Django` is also `Django REST framework`.
  const keyOf = (name: string): string => name.split(' ')[0]!.toLowerCase();
  return rows
    .filter(([name]) => !FRAMEWORKS.some((each) => keyOf(each.name) === keyOf(name)))
    .map(([name, dependency, paths]) => ({ name, dependency, paths }));
}
