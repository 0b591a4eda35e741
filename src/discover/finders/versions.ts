// A release's version, written in several manifests and constants.
import { posix } from 'node:path';
import { regexValues } from '../../extract/regex.js';
import type { FactStore } from '../../extract/project/fact-store.js';
import { select } from '../../extract/select.js';
import type { Found } from '../../extract/selection.js';
import { groupBy, unique, uniqueBy } from '../../text/collections.js';
import { UserError } from '../../text/errors.js';
import { STRIP_PREFIX } from '../../text/transforms.js';
import type { Candidate, Finder } from '../seam.js';
import { fileComponent, idFrom, type Component } from '../survey/components.js';
import { listingsOf } from '../survey/listings.js';
import type { Survey } from '../survey/survey.js';
import { followValue, valueParty, valueSeam, type Point, type ValueParty } from './values.js';

type Reader = Pick<Point, 'pointer' | 'regex'> & { symbol: string };

const at = (pointer: string): Reader => ({ pointer, symbol: posix.basename(pointer) });
const by = (symbol: string, regex: RegExp): Reader => ({ regex: regex.source, symbol });

/** By file name, the places where a version may stand. The first that has one counts. */
const MANIFESTS: [name: RegExp, ...readers: Reader[]][] = [
  [/^(package|manifest|composer|deno|jsr)\.json$/, at('/version')],
  [/^tauri\.conf\.json$/, at('/version'), at('/package/version')],
  [/^Cargo\.toml$/, at('/package/version'), at('/workspace/package/version')],
  [/^pyproject\.toml$/, at('/project/version'), at('/tool/poetry/version')],
  [/^Chart\.yaml$/, at('/appVersion')],
  // After a plus stands the number of the build, which no other file repeats.
  [/^pubspec\.yaml$/, at('/version'), by('version', /^version:\s*["']?([\d.]+)\+\d/)],
  [/^snapcraft\.yaml$|^CITATION\.cff$/, at('/version')],
  [/\.(gem|pod)spec$/, by('version', /^\s*\w+\.version\s*=\s*["']([^"']+)["']/)],
  [/^mix\.exs$/, by('version', /^\s*(?:@version|version:) "([^"]+)"/)],
  [/^Info\.plist$/, by('CFBundleShortVersionString', /<key>CFBundleShortVersionString<\/key>\s*<string>([^<$]+)</)],
  // The scripts of installers: Inno Setup, NSIS and RPM.
  [/\.iss$/, by('AppVersion', /^(?:#define\s+\w*AppVersion\s+"|AppVersion=)(\d[^"\s]*)/)],
  [/\.nsi$/, by('VERSION', /^!define\s+(?:PRODUCT_|APP_?)?VERSION\s+"?(\d[^"\s]*)/)],
  [/\.spec$/, by('Version', /^Version:\s*(\d\S*)/)],
  [/^setup\.(py|cfg)$/, by('version', /^\s*version\s*=\s*["']?(\d[^"'\s,]*)/)],
  [/^meson\.build$/, by('version', /^project\([^)]*?\bversion\s*:\s*'([^']+)'/)],
  [/^CMakeLists\.txt$/, by('VERSION', /^project\s*\([^)]*?\bVERSION\s+"?([\d.]+)/)],
  [
    /^build\.gradle(\.kts)?$/,
    by('versionName', /^\s*versionName\s*=?\s*["']([^"'$]+)["']/),
    by('version', /^\s*version\s*=?\s*["']([^"'$]+)["']/),
  ],
  [/^pom\.xml$/, by('version', /^(?: {2}|\t)<version>([^<$]+)</), by('version', /^ {4}<version>([^<$]+)</)],
  [/^gradle\.properties$/, by('version', /^version\s*=\s*(\S+)/)],
  [/\.csproj$|^Directory\.Build\.props$/, by('Version', /^\s*<Version(?:Prefix)?>([^<$]+)</)],
  [/^(VERSION|version\.txt)$/, by('VERSION', /^v?(\d\S*)$/)],
];

const VERSION = /^\d+\.\d+(\.\d+)*([-+.]?[A-Za-z][\w.+-]*)?$/;

/** What project templates start with. Two packages that both say `0.1.0` have merely never been released. */
const PLACEHOLDER = /^(0\.0(\.[01])?|0\.1(\.0)?|1\.0(\.0)*)($|[-+])/;

export function isReleaseVersion(symbol: string, value: string): boolean {
  return /(^|\.)_*((app|sdk|package|cli)_?)?version_*$/i.test(symbol) && VERSION.test(value.replace(/^v/, ''));
}

function isVersionFile(path: string): boolean {
  return readersOf(path).length > 0;
}

function readersOf(path: string): Reader[] {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const [, ...readers] = MANIFESTS.find(([pattern]) => pattern.test(name)) ?? [];
  return readers;
}

export const versions: Finder = {
  isOfDeclarations: true,

  async find(survey) {
    const all = await versionsOf(survey);
    const released = all.filter(({ value }) => !PLACEHOLDER.test(value));
    const groups = [...groupBy(released, ({ value }) => value).values()];
    const lone = groups.filter(({ length }) => length === 1).flat();
    const shared = [...groups, ...firstReleases(all)].filter(({ length }) => length > 1);
    return [...shared.map(seamOf), ...lone.flatMap((each) => stray(each, groups))];
  },

  follow: async (before, { base, head }) => followValue(before, await versionsOf(base), await versionsOf(head)),

  reads: isVersionFile,
};

function versionsOf(survey: Survey): Promise<ValueParty[]> {
  return survey.once(versionsOf, async () => {
    const parties: ValueParty[] = [];
    const paths = await survey.open(survey.paths.filter(isVersionFile));
    const versions = await survey.facts.derivedEach('versions', paths, (facts, path) =>
      firstVersion(path, readersOf(path), facts),
    );
    for (const [index, path] of paths.entries()) {
      const read = versions[index];
      if (read) parties.push(valueParty(read.found, read.symbol, homeOf(path, survey), read.point));
    }
    for (const { component, listings } of await listingsOf(survey)) {
      for (const { selector, symbol, items, context } of listings) {
        if (selector.kind !== 'const' || items.length > 1 || context.length > 0) continue;
        const found = items[0]!;
        if (!isReleaseVersion(symbol, found.value)) continue;
        const transform = found.value.startsWith('v') ? [`${STRIP_PREFIX}v`] : undefined;
        const point = { const: symbol, ...(transform && { transform }) };
        parties.push(valueParty({ ...found, value: found.value.replace(/^v/, '') }, symbol, component, point));
      }
    }
    return uniqueBy(parties, ({ path }) => path);
  });
}

async function firstVersion(
  path: string,
  readers: Reader[],
  facts: FactStore,
): Promise<{ found: Found; symbol: string; point: Omit<Point, 'path'> } | undefined> {
  for (const { symbol, ...point } of readers) {
    const { pointer, regex } = point;
    try {
      const request = { wants: 'values' as const, paths: [path], context: [], ignoreBases: [] };
      const all = pointer
        ? (await select({ ...request, selector: { kind: 'pointer', pointer } }, facts)).found
        : await regexValues(path, await facts.tree.source(path), { regex: regex! });
      if (all?.length === 1 && VERSION.test(all[0]!.value)) return { found: all[0]!, symbol, point };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return undefined;
}

/** The component that a manifest describes: the largest one in its folder. */
function homeOf(path: string, { components }: Survey): Component {
  const folder = posix.dirname(path);
  const [home] = components.filter((each) => each.folder === folder).sort((a, b) => b.files.length - a.files.length);
  return home ?? fileComponent(folder === '.' ? 'project' : idFrom(posix.basename(folder)), path);
}

/** No template writes a constant, so a first version there is meant, and its own manifest's with it. */
function firstReleases(all: ValueParty[]): ValueParty[][] {
  const first = all.filter(({ value }) => PLACEHOLDER.test(value) && !value.startsWith('0.0'));
  const groups = groupBy(first, ({ value, component }) => `${value} ${component.id}`);
  return [...groups.values()].filter((group) => group.some(({ point }) => point.const));
}

/** A version that stands alone, one release from that of another kind of file, may have missed a bump. */
function stray(party: ValueParty, groups: ValueParty[][]): Candidate[] {
  const kind = posix.basename(party.path);
  const [lead] = groups
    .filter((group) => group.every(({ path }) => posix.basename(path) !== kind))
    .filter(([first, second]) => isNext(party.value, first!.value) || (second && isNext(first!.value, party.value)))
    .sort((a, b) => b.length - a.length);
  if (!lead) return [];
  const why = `the versions ${party.value} and ${lead[0]!.value} are one release apart`;
  const seam = { id: `value:version:${party.path}`, confidence: 0.6, why };
  return [valueSeam(seam, { id: 'version', name: 'The version' }, [...lead, party])];
}

function isNext(older: string, newer: string): boolean {
  const [major = 0, minor = 0, patch = 0] = older.split('.').map((part) => parseInt(part));
  return [`${major}.${minor}.${patch + 1}`, `${major}.${minor + 1}.0`].includes(newer);
}

function seamOf(holders: ValueParty[]): Candidate {
  const depthOf = ({ path }: ValueParty): number => path.split('/').length;
  const parties = holders.toSorted((a, b) => depthOf(a) - depthOf(b));
  const { value, path } = parties[0]!;
  // Packages of one kind are often released one by one, and then meet at a version by chance.
  const isMixed = unique(parties.map((each) => posix.basename(each.path))).length > 1;
  const isRound = /^[01]\.\d(\.0)?$/.test(value);
  const confidence = (isMixed ? 0.92 : 0.7) - (isRound ? 0.1 : 0);
  const why = `${parties.length} files state the version ${value}`;
  return valueSeam({ id: `value:version:${path}`, confidence, why }, { id: 'version', name: 'The version' }, parties);
}
