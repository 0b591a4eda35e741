// The env variables that a component reads, against those that an example file documents or a compose service sets.
import { posix } from 'node:path';
import { childOf, entriesOf, textOf } from '../../extract/data/facts.js';
import { dataFormatOf, isExample } from '../../extract/data/formats.js';
import { pointerTo } from '../../extract/data/pointer.js';
import { select } from '../../extract/select.js';
import { UserError } from '../../text/errors.js';
import { spansOf } from '../../text/positions.js';
import { isWithin } from '../../tree/globs.js';
import { coverageOf, differencesOf, likeness, relationOf } from '../differences.js';
import { spreadParty, type Candidate, type Finder, type Member, type Party, type SetInput } from '../seam.js';
import { fileComponent, idFrom, type Component } from '../survey/components.js';
import { globsFor } from '../survey/globs.js';
import type { Survey } from '../survey/survey.js';

/** A list of variables outside the code. */
interface Declared extends Party {
  side: SetInput['left'];
  /** For a compose service, the folder that it is built from. */
  builds?: string;
  /** The code owns this list: what it sets must be read. Else what is read must be in it. */
  follows?: boolean;
}

const MAY_NAME_VARIABLE = /env|Env|ENV|["'`][A-Z][A-Z\d]*_[A-Z\d_]+["'`]/;
const INTERPOLATES = /\.(sh|properties|ya?ml|conf|template|prisma)$|Dockerfile/;
const COMPLETE = 0.93;
const COMPOSE_FILE = /(^|\/)(docker-)?compose[^/]*\.ya?ml$/;

/** Set by the system, a runtime, a build tool or CI, not by whoever deploys the program. */
const AMBIENT =
  /^(PATH|HOME|USER(NAME|PROFILE)?|PWD|SHELL|TERM|LANG|TZ|HOSTNAME|TMPDIR|TE?MP|EDITOR|CI|DEBUG|NO_COLOR|FORCE_COLOR|(LOCAL)?APPDATA|(HTTPS?|NO|ALL)_PROXY|MODE|DEV|PROD|SSR|BASE_URL|NEXT_RUNTIME|OUT_DIR|(NODE|XDG|LC|GITHUB|CARGO|RUST|VERCEL|KUBERNETES|ASPNETCORE|DOTNET|JAVA|PYTEST|OTEL|SPRING|UVICORN|GUNICORN|CHOKIDAR|WATCHPACK|npm)_\w+|PYTHON\w+|GO[A-Z]+)$/i;

export const env: Finder = {
  async find(survey) {
    const lists = await declaredLists(survey);
    const candidates: Candidate[] = [];
    for (const component of lists.length > 0 ? survey.components : []) {
      const near = lists.filter((list) => isNear(list, component));
      if (near.length === 0) continue;
      const reader = await readsOf(component, survey);
      // A service that sets nearly all that is read serves as the example.
      const directed = near.map((list) => ({
        ...list,
        follows: Boolean(list.builds) && confidenceOf(list, reader) < COMPLETE,
      }));
      const fitting = directed.filter((list) => confidenceOf(list, reader) > 0);
      // Of several examples, the fullest is the one that is meant to be complete.
      const [example] = fitting
        .filter(({ follows }) => !follows)
        .sort((a, b) => coverageOf(b, reader)[0] - coverageOf(a, reader)[0]);
      for (const list of fitting.filter((each) => each === example || each.follows)) {
        candidates.push(await candidateOf(list, reader, survey));
      }
    }
    return candidates;
  },

  async follow({ parties }, survey) {
    const [outside, code] = parties[0].component.family === 'config' ? parties : parties.toReversed();
    const list = (await declaredLists(survey)).find(
      ({ path, symbol }) => path === outside!.path && symbol === outside!.symbol,
    );
    const component = survey.components.find(({ id }) => id === code!.component.id);
    const reader = list && component && (await readsOf(component, survey));
    return reader?.members.length ? candidateOf({ ...list!, follows: code === parties[0] }, reader, survey) : undefined;
  },
};

function isNear({ path, builds }: Declared, { folder }: Component): boolean {
  const home = builds ?? posix.dirname(path);
  return isWithin(folder, home) || (!builds && (isWithin(home, folder) || !home.includes('/')));
}

function declaredLists(survey: Survey): Promise<Declared[]> {
  return survey.once(declaredLists, async () => {
    const isEnvExample = (path: string): boolean =>
      /env/i.test(path) && dataFormatOf(path) === 'dotenv' && isExample(path);
    const files = await survey.open(survey.paths.filter((path) => isEnvExample(path) || COMPOSE_FILE.test(path)));
    const lists = await Promise.all(files.map((path) => declaredIn(path, survey).catch(noneIfUnreadable)));
    return lists.flat().filter(({ members }) => members.length > 0);
  });
}

async function declaredIn(path: string, { facts }: Survey): Promise<Declared[]> {
  const { env: variables = [], documents } = await facts.get('data', path);
  const listOf = (id: string, service?: string): Party => {
    const own = variables.filter((each) => each.service === service);
    const members = own.map(({ name, span }) => ({ name, path, line: span.line }));
    const symbol = service ?? posix.basename(path);
    return { path, symbol, line: members[0]?.line ?? 1, component: fileComponent(id, path), members };
  };
  if (!COMPOSE_FILE.test(path)) return [{ ...listOf('env'), side: { label: 'env', paths: [path], env: true } }];
  // Only a service that is built here runs our code; the others' variables belong to their images.
  return entriesOf(childOf(documents[0], 'services')).flatMap(({ key, value }) => {
    const build = childOf(value, 'build');
    if (!build) return [];
    const builds = posix.join(posix.dirname(path), textOf(build) ?? textOf(childOf(build, 'context')) ?? '.', '.');
    const side = { label: 'compose', paths: [path], pointer: pointerTo(['services', key, 'environment']) };
    return [{ ...listOf('compose', key), side, builds: builds.replace(/\/$/, '') }];
  });
}

async function readsOf(component: Component, survey: Survey): Promise<Party> {
  const from = await survey.having(component.files, MAY_NAME_VARIABLE);
  const members = await survey.derive('env', from, async () => {
    const request = { wants: 'members' as const, paths: component.files, context: [], ignoreBases: [] };
    const found = await select({ ...request, selector: { kind: 'env' } }, survey.facts).then(
      (each) => each.found,
      noneIfUnreadable,
    );
    return { value: found.map(({ value, path, span }): Member => ({ name: value, path, line: span.line })), used: [] };
  });
  const read = new Set(members.map(({ name }) => name));
  const spelledIn = [...(await survey.scan(from, quotedNames))].flatMap(([path, names]) =>
    names.filter(({ name }) => read.has(name)).map((each) => ({ ...each, path })),
  );
  return { ...spreadParty(component, 'env', members), spelledIn };
}

async function readOutsideCode(survey: Survey): Promise<Set<string>> {
  const files = survey.paths.filter((path) => INTERPOLATES.test(path) && !COMPOSE_FILE.test(path));
  return new Set([...(await survey.scan(files, interpolatedNames)).values()].flat());
}

function interpolatedNames(text: string): string[] {
  return [...text.matchAll(/(?:\$\{?|env\(["'])([A-Z][A-Z\d_]+)/g)].map(([, name]) => name!);
}

function quotedNames(text: string): Omit<Member, 'path'>[] {
  const spanAt = spansOf(text);
  const constants = [...text.matchAll(/= *["'`]([A-Z][A-Z\d_]+)["'`];?$/gm)];
  return constants.map(({ 1: name, index }) => ({ name: name!, line: spanAt(index, index).line }));
}

/** Why a variable need not be on the other side. */
function excuseFor({ name }: Member, others: Member[]): string | undefined {
  if (AMBIENT.test(name)) return 'Set by the system or the toolchain.';
  const plain = /^(.+?)_+FILE$/.exec(name)?.[1];
  return plain && others.some((other) => other.name === plain) ? `Gives ${plain} from a file.` : undefined;
}

function noneIfUnreadable(error: unknown): never[] {
  if (error instanceof UserError) return [];
  throw error;
}

/** An example that lacks much of what is read was never meant to be complete, and a new variable breaks no promise. */
function confidenceOf(list: Declared, reader: Party): number {
  const [owner, consumer] = list.follows ? [reader, list] : [list, reader];
  const [shared, total] = coverageOf(owner, {
    members: consumer.members.filter((each) => !excuseFor(each, owner.members)),
  });
  if (shared === 1 && list.members.length > 10) return 0;
  if (shared === 0 || (shared < 3 && shared < total - 1)) return 0;
  if (shared / total >= 0.75 && (shared >= 2 || !list.builds)) return 0.8 + (0.15 * shared) / total;
  return shared / total >= 0.2 ? 0.5 + (0.3 * shared) / total : 0;
}

async function candidateOf(list: Declared, reader: Party, survey: Survey): Promise<Candidate> {
  const { id } = reader.component;
  const code = { label: id, ...(await globsFor(reader.component.files, survey)), env: true as const };
  const [owner, consumer] = list.follows ? [reader, list] : [list, reader];
  const [shared, total] = coverageOf(owner, consumer);
  const elsewhere = list.follows ? await readOutsideCode(survey) : new Set();
  const differences = differencesOf(owner.members, consumer.members, {
    excuse: (member) =>
      excuseFor(member, owner.members) ??
      (elsewhere.has(member.name) ? 'Read by a script or a configuration file.' : undefined),
    alike: (a, b) => (likeness(a.name, b.name) > 1 ? 2 : 0),
  }).filter(({ holder, suspect }) => holder === 'consumer' || suspect);
  return {
    id: `env:${list.path}${list.builds ? `/${list.symbol}` : ''}:${id}`,
    kind: 'env',
    confidence: confidenceOf(list, reader),
    why: list.follows
      ? `${id} reads ${shared} of the ${total} variables that the service ${list.symbol} sets`
      : `${list.symbol} lists ${shared} of the ${total} variables that ${id} reads`,
    parties: [owner, consumer],
    differences,
    guard: {
      id: idFrom(`${id} ${list.builds ? 'compose' : ''} env`),
      name: `The env variables of ${id}`,
      ...(list.follows ? { left: code, right: list.side } : { left: list.side, right: code }),
      ...relationOf(differences, true),
    },
  };
}
