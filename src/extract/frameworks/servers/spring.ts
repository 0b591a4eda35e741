import { posix } from 'node:path';
import { evaluate } from '../../flow/evaluate.js';
import { bound, partsOf } from '../../flow/facts.js';
import { Invocation, type Given } from '../../flow/invocation.js';
import { lineage } from '../../flow/members.js';
import type { FlowFile, Program } from '../../flow/program.js';
import type { Class, Func, Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import { annotatedBy, Annotations } from '../../flow/stated.js';
import type { BuiltInRoute, Declaration, Declared, Framework } from '../framework.js';
import { springHandlers } from '../handlers/spring.js';
import type { Part, Reader, Unscannable } from '../parts.js';
import { moduleOf, settingsOf, type SpringSettings } from './spring-settings.js';

export const MAPPING = /^(Request|Get|Post|Put|Patch|Delete)Mapping$/;

/** These declare a client, and routes where a controller implements their interface. */
const EXCHANGE = /^(Http|Get|Post|Put|Patch|Delete)Exchange$/;

const BUILT_IN = String.raw`import org\.springframework\.boot\.actuate\.|\b(?:logoutUrl|loginProcessingUrl)\s*[(=]\s*"(/[^"$]*)"`;

const FUNCTIONAL = String.raw`^import (?:static )?org\.springframework\.web\.[\w.]*function[\w.]*\.(?:RouterFunctions?|coRouter|router)\b|\bRouterFunction<(?<=^[^/*\n]*)`;

export const spring: Framework<[module: string, SpringSettings][]> = {
  name: 'Spring',
  family: 'jvm',
  dependency: /\bspring-(boot-starter-web|webmvc|webflux)/,
  marks: [
    /@(?:\w+\.)*(?:Request|Get|Post|Put|Patch|Delete)Mapping\b|@(?:Rest)?Controller\b|@\w+Exchange\b/,
    new RegExp(`${BUILT_IN}|${FUNCTIONAL}`, 'm'),
  ],
  // Until version 6, which came with the `jakarta` packages, a route served its path with a slash too.
  matching: {},
  settings: [
    [/^import jakarta\.servlet\./m, { slash: 'exact' }],
    [/TrailingSlash|TrailingSeparator|\bUrlHandlerFilter\b/, { slash: undefined }],
    [/\.setCaseSensitive\(false/, { ignoresCase: true }],
  ],
  declarations: (file) => mappingsIn(file, () => ''),
  mayDeclare: ({ name }) => MAPPING.test(name),
  readSetup: async (program, paths) => [...(await settingsOf(program, paths))],
  configured(setup) {
    const settings = new Map(setup);
    const settingsFor = (path: string): SpringSettings => settings.get(moduleOf(path)) ?? [...settings.values()][0]!;
    const prefixFor = (path: string): string => settingsFor(path).prefix;
    return {
      declarations: (file) => mappingsIn(file, prefixFor),
      handlers: springHandlers(settingsFor),
      besides: (file, reading) => ({
        routes: builtInRoutes(file, settingsFor(file.path)),
        unscannable: [...unreadInterfaces(file, reading), ...unreadFunctions(file)],
      }),
    };
  },
};

function mappingsIn(file: FlowFile, prefixFor: (path: string) => string): Declaration[] {
  return file.flow.calls
    .filter(({ name, decorates }) => (MAPPING.test(name) || EXCHANGE.test(name)) && decorates?.kind === 'function')
    .map((call) => (world, read) => mappedRoute(new Invocation(world, { call, scope: { file } }), read, prefixFor));
}

/** The route of a mapped method, under the mapping of its class or of a controller that inherits it. */
function mappedRoute(call: Invocation, read: Reader, prefixFor: (path: string) => string): Declared | undefined {
  const { world, file } = call;
  const { method: mapped, owner: type } = annotatedBy(call) ?? {};
  // A Feign client declares what it calls with the same annotations.
  if (!type || annotationOf(world, type, /^(Feign|Reactive\w+)Client$/)) return undefined;
  const controller = world.choose(type.declared, controllersOf(world, type)) ?? type;
  if (EXCHANGE.test(call.name) && !annotationOf(world, controller, /Controller$/)) return undefined;
  const above = lineage(world, controller).flatMap((each) => mappingOf(world, each) ?? [])[0];

  const listed = call.arg(-1, 'method').or(() => above?.arg(-1, 'method') ?? call.arg(-1));
  const named = call.name.replace(/Mapping|Exchange/, '').toUpperCase();
  const method = !/^(REQUEST|HTTP)$/.test(named) ? named : listed.isAbsent ? 'ANY' : listed;
  const paths = [above, call].flatMap((each) => (each ? pathOf(each) : []));
  const parts = paths.map((path) => read.part(path).flatMap((piece) => withPlaceholders(piece, read, path)));
  const prefix = prefixFor(controller.scope.file.path);
  return {
    method,
    parts: prefix === '' ? parts : [[prefix], ...parts],
    at: { path: file.path, line: call.line },
    call,
    handlers: () => [
      (controller !== type && overrideOf(world, controller, mapped!)) || {
        ...mapped!,
        self: { kind: 'instance', of: controller },
      },
    ],
  };
}

function overrideOf(world: World, { declared, scope }: Class, { fn }: Func): Value | undefined {
  const named = bound(declared.members, fn.name);
  const overloads = named?.kind === 'either' ? partsOf(named) : named ? [named] : [];
  return overloads
    .map((each) => evaluate(world, each, scope))
    .find((each) => each.kind === 'function' && each.fn.params.length === fn.params.length);
}

function pathOf(call: Invocation): Given {
  const named = call.arg(-1, 'value', 'path', 'url');
  return named.isAbsent && call.count > 0 ? call.anyArg() : named;
}

/** `${name:default}` is a setting: its default, or a hole. */
function withPlaceholders(piece: Part[number], read: Reader, path: Given): Part {
  if (typeof piece !== 'string') return [piece];
  return piece
    .split(/(\$\{[^}]*\})/)
    .map((text, index) => (index % 2 ? (/:(.*)\}/.exec(text)?.[1] ?? read.hole(path)) : text));
}

function controllersOf(world: World, type: Class): Class[] {
  if (annotationOf(world, type, /Controller$/)) return [];
  return world.program.mentioning('jvm', type.declared.name).flatMap((file) =>
    file.flow.classes
      .map((declared): Class => ({ kind: 'class', declared, scope: { file } }))
      .filter((each) => annotationOf(world, each, /Controller$/))
      .filter((each) => lineage(world, each).some((base) => base.declared === type.declared)),
  );
}

/** A class's mapping, which may come with an annotation of the project's own. */
function mappingOf(world: World, type: Class): Invocation | undefined {
  const own = annotationOf(world, type, MAPPING) ?? annotationOf(world, type, EXCHANGE);
  if (own) return own;
  return new Annotations(world, type).all.flatMap((each) => {
    const annotation = each.callee();
    return (annotation.kind === 'class' && annotationOf(world, annotation, MAPPING)) || [];
  })[0];
}

function annotationOf(world: World, type: Class, name: RegExp): Invocation | undefined {
  return new Annotations(world, type).find(name);
}

/** What Spring serves with no controller: Actuator's endpoints, and the sign-in and sign-out that Security is given. */
function builtInRoutes(file: FlowFile, { prefix, management }: SpringSettings): BuiltInRoute[] {
  const named = [...file.text.matchAll(new RegExp(BUILT_IN, 'g'))].map(({ 1: path, index }) => ({ path, index }));
  // A setting shows that Actuator runs, though no code names it.
  return [...named, ...(management ? [{ path: undefined, index: 0 }] : [])].map(({ path, index }) => ({
    method: path ? 'ANY' : 'MOUNT',
    path: prefix + (path ?? management ?? '/actuator'),
    file: file.path,
    line: file.lineAt(index),
  }));
}

/** Routes that are built as a `RouterFunction` are not read. */
function unreadFunctions(file: FlowFile): Unscannable[] {
  const at = file.text.search(new RegExp(FUNCTIONAL, 'm'));
  return at < 0 ? [] : [{ file: file.path, line: file.lineAt(at), call: 'builds', expr: 'RouterFunction' }];
}

/** Controllers whose mappings lie in an interface that is not among the files, as when a build generates it. */
function unreadInterfaces(file: FlowFile, program: Program): Unscannable[] {
  const { calls, classes } = file.flow;
  const isRead = (name: string): boolean =>
    classes.some((each) => each.name === name) || program.paths.some((path) => posix.parse(path).name === name);
  return calls.flatMap(({ name, decorates, start }) => {
    const bases = name.endsWith('Controller') && decorates?.kind === 'class' ? classes[decorates.id]!.bases : [];
    return bases
      .flatMap((base) => (base.kind === 'name' && base.name.endsWith('Api') && !isRead(base.name) ? base.name : []))
      .map((expr) => ({ file: file.path, line: file.lineAt(start), call: 'implements', expr }));
  });
}
