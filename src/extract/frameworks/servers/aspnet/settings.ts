// What an ASP.NET Core application sets far from its routes: in its start-up code and in its project files.
import { posix } from 'node:path';
import { remember, unique } from '../../../../text/collections.js';
import { isWithin } from '../../../../tree/globs.js';
import { calleesOf } from '../../../flow/callees.js';
import type { FlowFile, Program } from '../../../flow/program.js';
import { whenLoaded } from '../../../flow/world.js';
import { familyBuiltBy } from '../../../languages/index.js';
import { emptyIfUnreadable, isListed } from '../../../project/reads.js';
import type { Usage } from '../../../wire/usage.js';
import type { Unscannable } from '../../parts.js';

export interface Setup {
  /** The project's own attributes that give routes. */
  ownRouteAttributes: string[];
  /** A convention that changes the routes of controllers. */
  rewritesRoutes?: Unscannable;
  /** `[controller]` and `[action]` are spelt with hyphens. */
  slugifies: boolean;
  /** The innermost first. */
  projects: Project[];
  json: JsonSetup[];
  validation: Pick<Usage, 'validates' | 'requiresNonNullable'>;
}

export interface Settings extends Setup {
  /** Whether the project of a file has nullable references. */
  hasNullables(path: string): boolean;
  /** Controllers and minimal APIs are set up apart. Undefined when the settings could not be worked out. */
  usageFor(path: string, isController: boolean): Partial<Usage> | undefined;
}

interface Project {
  folder: string;
  isApplication: boolean;
  hasNullables: boolean;
}

/** The code that sets a serialiser's options. */
interface JsonSetup {
  path: string;
  isForControllers: boolean;
  code: string;
}

const SETS_JSON = /\b(AddJsonOptions|AddNewtonsoftJson|ConfigureHttpJsonOptions|Configure(?=<[\w.]*JsonOptions>))/;
const OWN_ROUTE =
  /\bclass\s+(\w+?)(?:Attribute)?\b(?:\([^)]*\))?\s*:[^{]*\b(?:RouteAttribute|Http\w+Attribute|IRouteTemplateProvider)\b/;
const REWRITES = /\.AttributeRouteModel\s*=[^=]|\.AttributeRouteModel[!?]?\.Template\s*=[^=]/;
const NAMINGS: [RegExp, Usage['naming']][] = [
  [/^null$|^new DefaultContractResolver(\(\))?$|DefaultNamingStrategy/, 'pascal'],
  [/CamelCase/, 'camel'],
  [/SnakeCase(?!Upper)/, 'snake'],
  [/KebabCase(?!Upper)/, 'kebab'],
];

export async function readSetup(program: Program): Promise<Setup> {
  const load = async (pattern: RegExp): Promise<FlowFile[]> =>
    program.load(await program.search({ family: 'dotnet', pattern }));
  const has = async (pattern: RegExp): Promise<boolean> => (await load(pattern)).length > 0;
  const sources = await program.search({ family: 'dotnet' });
  const folders = new Map<string, Promise<Project | undefined>>();
  const projects = unique(
    await Promise.all(unique(sources.map(posix.dirname)).map((folder) => projectOf(program, folder, folders))),
  );

  const setupFiles = await load(SETS_JSON);
  const json = await whenLoaded(program, () => setupFiles.flatMap((file) => setupsIn(program, file)));
  const [rewriter] = await load(REWRITES);
  const validation = {
    validates: !(await has(/SuppressModelStateInvalidFilter\s*=\s*true/)),
    // A type may come from any of the projects.
    requiresNonNullable:
      projects.every((each) => each?.hasNullables) && !(await has(/SuppressImplicitRequired\w+\s*=\s*true/)),
  };
  return {
    ownRouteAttributes: (await load(OWN_ROUTE)).flatMap(({ text }) =>
      Array.from(text.matchAll(new RegExp(OWN_ROUTE, 'g')), ([, name]) => name!),
    ),
    rewritesRoutes: rewriter && {
      file: rewriter.path,
      line: rewriter.lineAt(rewriter.text.search(REWRITES)),
      call: 'sets',
      expr: 'AttributeRouteModel',
    },
    slugifies: await has(/\bRouteTokenTransformerConvention\b/),
    projects: projects.filter((each) => each !== undefined).sort((a, b) => depthOf(b) - depthOf(a)),
    json,
    validation,
  };
}

function depthOf({ folder }: Project): number {
  return folder === '.' ? 0 : folder.split('/').length;
}

export function settingsOf(setup: Setup): Settings {
  const projectWith = (path: string): Project | undefined =>
    setup.projects.find(({ folder }) => isWithin(path, folder));
  return {
    ...setup,
    hasNullables: (path) => projectWith(path)?.hasNullables ?? false,
    usageFor(path, isController) {
      const project = projectWith(path);
      const own = setup.json.filter(
        (each) =>
          each.isForControllers === isController &&
          (projectWith(each.path) === project || !project?.isApplication || !projectWith(each.path)?.isApplication),
      );
      const usage = usageIn(own.map(({ code }) => code).join('\n'));
      return usage && { ...usage, ...(isController ? setup.validation : { validates: false }) };
    },
  };
}

/** The nearest project file above a folder. */
function projectOf(
  program: Program,
  folder: string,
  known: Map<string, Promise<Project | undefined>>,
): Promise<Project | undefined> {
  return remember(known, folder, async () => {
    const { tree } = program.store;
    const name = (await tree.children(folder))
      .map((each) => posix.basename(each))
      .find((each) => familyBuiltBy(each) === 'dotnet');
    if (!name) return folder === '.' ? undefined : projectOf(program, posix.dirname(folder), known);
    const paths = [posix.join(folder, name)];
    for (let above = folder; paths.length === 1; above = posix.dirname(above)) {
      const path = posix.join(above, 'Directory.Build.props');
      if (await isListed(tree, path)) paths.push(path);
      if (above === '.') break;
    }
    const texts = await Promise.all(paths.map((path) => tree.source(path).catch(emptyIfUnreadable)));
    const text = texts.join('\n').replace(/<!--[^]*?-->/g, '');
    const nullable = /<Nullable>\s*(\w+)/i.exec(text)?.[1] ?? '';
    return {
      folder,
      isApplication: text.includes('Microsoft.NET.Sdk.Web'),
      hasNullables: /^(enable|annotations)$/i.test(nullable),
    };
  });
}

/** The options may be handed on to a function of the project, whose whole file then counts. */
function setupsIn(program: Program, file: FlowFile): JsonSetup[] {
  const setups = file.flow.calls.filter(
    ({ nameStart }) => file.text.slice(nameStart, nameStart + 100).search(SETS_JSON) === 0,
  );
  return setups.flatMap((setup) => {
    const [given] = setup.args;
    if (!given) return [];
    const inner = file.flow.calls.filter(({ start }) => start >= given.start && start < given.end);
    const callees = [{ ...setup, callee: given.value }, ...inner].flatMap((call) =>
      calleesOf(program, { call, scope: { file } }),
    );
    const helpers = callees.flatMap((each) =>
      each.kind === 'function' && each.fn.name !== '' ? each.scope.file.text : [],
    );
    const code = [file.text.slice(given.start, given.end), ...unique(helpers)].join('\n').replace(/^\s*\/\/.*/gm, '');
    return {
      path: file.path,
      code,
      isForControllers: setup.name.startsWith('Add') || code.includes('.JsonSerializerOptions'),
    };
  });
}

function usageIn(code: string): Partial<Usage> | undefined {
  const namingOf = (written: string): Usage['naming'] => NAMINGS.find(([form]) => form.test(written.trim()))?.[1];
  const policies = [
    ...code.matchAll(/\b(?:PropertyNamingPolicy|ContractResolver)\s*=\s*((?:[^;,(){}]|\([^;()]*\)|\{[^{}]*\})+)/g),
  ];
  const namings = unique(policies.map(([, written]) => namingOf(written!)));
  if (code.includes('UseMemberCasing')) namings.push('pascal');
  // These put every object and list in a wrapper, or write members in ways of their own.
  if (namings.length > 1 || namings.includes(undefined) || /ReferenceHandler\.Preserve|\bModifiers\b/.test(code))
    return undefined;
  const enums = /StringEnum\w*Converter\b(?!<)(.*)/.exec(code)?.[1];
  const converters = [...code.matchAll(/Converters\.(?:Add|Insert)\((.*)/g)].filter(
    ([, given]) => !/StringEnum\w*Converter\b(?!<)/.test(given!),
  );
  return {
    naming: namings[0] ?? 'camel',
    renamesLiterals: true,
    enumsAsText: enums !== undefined,
    enumNaming: enums === undefined ? undefined : namingOf(enums),
    omitsNulls: /WhenWriting(Null|Default)|NullValueHandling\.Ignore|IgnoreNullValues\s*=\s*true/.test(code),
    refusesOthers: /UnmappedMemberHandling\.Disallow|MissingMemberHandling\.Error/.test(code),
    hasOwnScalars: converters.length > 0 || code.includes('WriteAsString'),
  };
}
