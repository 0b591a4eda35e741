// What a Spring Boot application sets for all its routes: in application.yml or .properties, and in beans.
import { posix } from 'node:path';
import { remember, uniqueBy } from '../../../text/collections.js';
import { entriesOf, type DataNode } from '../../data/facts.js';
import type { FlowFile, Program } from '../../flow/program.js';
import { familySetBy } from '../../languages/index.js';
import type { Usage } from '../../wire/usage.js';

export interface SpringSettings {
  /** What stands before every path. */
  prefix: string;
  /** The path of Actuator's endpoints, if the application sets one. */
  management?: string;
  /** Undefined when it is not known which settings hold. */
  usage?: Partial<Usage>;
  /** The query parameters of a `Pageable`, ending in that of its `Sort`. */
  paging: string[];
}

/** By name, without the case and the separators that Spring's relaxed binding ignores. */
type Properties = Map<string, string>;

/** How many folders above a library's module the application is looked for. */
const MOST_LEVELS = 2;

const MAPPER_BEAN =
  /Jackson2ObjectMapperBuilder\b|MapperBuilderCustomizer\b|@Bean[^{;]*\b(Object|Json)Mapper(\s+\w+\(|\s*[{=])|@JsonComponent/;
/** A file's documents all count, the last most, but for those that wait for a profile or a platform. */
const ONLY_IF = /^\.?spring\.(config\.activate\.|profiles$)/;
const NAMINGS = Object.entries({ snake: /SNAKE_?CASE/i, kebab: /KEBAB_?CASE/i, pascal: /UPPER_?CAMEL_?CASE/i });

export function moduleOf(path: string): string {
  return /^(.*?)\/?(?<![^/])src\/main\//.exec(path)?.[1] ?? '';
}

/** The settings of each module that holds one of the files. */
export async function settingsOf(program: Program, paths: readonly string[]): Promise<Map<string, SpringSettings>> {
  const search = async (pattern: RegExp): Promise<readonly string[]> => program.search({ family: 'jvm', pattern });
  const applications = (await search(/@SpringBootApplication\b/)).map(moduleOf);
  const beans = await program.load(await search(MAPPER_BEAN));
  const properties = await propertiesOf(program);
  const found = new Map<string, SpringSettings>();
  for (const module of new Set(paths.map(moduleOf))) {
    const isApplication = properties.has(module) || applications.includes(module);
    const beside = isApplication ? [] : applicationsBeside(module, [...properties.keys()]);
    // Another application's beans are not this one's.
    const code = beans.filter(
      ({ path }) => moduleOf(path) === module || !isApplication || !applications.includes(moduleOf(path)),
    );
    const all = (beside.length > 0 ? beside : [module]).map((each) => settingsIn(properties.get(each), code));
    const agreeOn = (part: (each: SpringSettings) => unknown): boolean => uniqueBy(all, part).length === 1;
    found.set(module, {
      paging: all[0]!.paging,
      management: all[0]!.management,
      prefix: agreeOn(({ prefix }) => prefix) ? all[0]!.prefix : '',
      usage: agreeOn(({ usage }) => usage!.naming) ? all[0]!.usage : undefined,
    });
  }
  return found;
}

function settingsIn(properties: Properties | undefined, beans: FlowFile[]): SpringSettings {
  const get = (name: string): string | undefined =>
    properties
      ?.get(relaxed(name))
      ?.replace(/\$\{[^:}]*:?([^}]*)\}/g, '$1')
      .replace(/@.*@/, '');
  const code = beans.map(({ text }) => text.replace(/^\s*(import |\/\/|\/?\*).*/gm, '')).join('\n');
  const strategy = get('spring.jackson.property-naming-strategy') ?? /NamingStrategy\b.*/.exec(code)?.[0] ?? '';
  const prefixes = ['server.servlet.context-path', 'spring.mvc.servlet.path', 'spring.webflux.base-path'];
  const isOn = (name: string): true | undefined => get(`spring.jackson.${name}`) === 'true' || undefined;
  return {
    prefix: prefixes
      .map(
        (name) =>
          get(name)
            ?.replace(/^\/?(.*?)\/?$/, '/$1')
            .replace(/^\/$/, '') ?? '',
      )
      .join(''),
    management: get('management.endpoints.web.base-path'),
    paging: ['pageable.page', 'pageable.size', 'sort.sort'].map(
      (name) => get(`spring.data.web.${name}-parameter`) ?? name.split('.')[1]!,
    ),
    usage: {
      naming: NAMINGS.find(([, name]) => name.test(strategy))?.[0] as Usage['naming'],
      omitsNulls:
        /^non/i.test(get('spring.jackson.default-property-inclusion') ?? '') ||
        /\bNON_(NULL|EMPTY|ABSENT)\b/.test(code),
      refusesOthers: isOn('deserialization.fail-on-unknown-properties'),
      ignoresCase:
        isOn('mapper.accept-case-insensitive-properties') ??
        isOn('mapper.accept-case-insensitive-enums') ??
        code.includes('ACCEPT_CASE_INSENSITIVE'),
      hasOwnScalars:
        isOn('serialization.write-dates-as-timestamps') ??
        isOn('generator.write-numbers-as-strings') ??
        /\b(addSerializer|serializerByType|serializers)\(|@JsonComponent/.test(code),
    },
  };
}

/** A module that is no application is served by one beside it. */
function applicationsBeside(module: string, configured: string[]): string[] {
  let parent = module;
  for (let level = 0; level < MOST_LEVELS && parent !== ''; level++) {
    parent = posix.dirname(parent).replace(/^\.$/, '');
    const found = configured.filter((each) => parent === '' || each.startsWith(`${parent}/`));
    if (found.length > 0) return found;
  }
  return [];
}

/** Those that hold without a profile, by module. */
async function propertiesOf({ store }: Program): Promise<Map<string, Properties>> {
  const found = new Map<string, Properties>();
  // A .properties file wins over YAML.
  for (const path of (await store.tree.files()).all
    .filter((each) => familySetBy(each) === 'jvm')
    .sort()
    .reverse()) {
    const documents = path.endsWith('.properties')
      ? (await store.tree.source(path)).split(/^[#!]---/m).map(linesOf)
      : (await store.get('data', path)).documents.map((each) => flattened(each, ''));
    const entries = documents.filter((each) => !each.some(([name]) => ONLY_IF.test(name))).flat();
    const properties = remember(found, moduleOf(path), (): Properties => new Map());
    for (const [name, value] of entries) properties.set(relaxed(name), value);
  }
  return found;
}

function linesOf(text: string): [string, string][] {
  const lines = text.matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)/gm);
  return Array.from(lines, ([, name, value]) => [name!, value!.trim()]);
}

function flattened(node: DataNode | undefined, name: string): [string, string][] {
  if (node?.kind === 'scalar') return [[name, node.value]];
  return entriesOf(node).flatMap(({ key, value }) => flattened(value, `${name}.${key}`));
}

function relaxed(name: string): string {
  return name.replace(/[-_.]/g, '').toLowerCase();
}
