// The env variables that a component reads, against those that an env file, a compose service or a Dockerfile lists.
import { select } from '../../extract/select.js';
import { bare } from '../../text/identifiers.js';
import { spansOf } from '../../text/positions.js';
import { coverageOf, differencesOf, likeness, relationOf } from '../differences.js';
import { CONFIDENT, spreadParty, type Candidate, type Excuse, type Finder, type Member, type Party } from '../seam.js';
import { idFrom, type Component } from '../survey/components.js';
import { globsFor } from '../survey/globs.js';
import { nothingIfUnreadable, type Survey } from '../survey/survey.js';
import { envLists, isNear, mayListEnv, readOutsideCode, type EnvList } from './env-lists.js';

interface Declared extends EnvList {
  /** The code owns this list: what it sets must be read. Else what is read must be in it. */
  follows: boolean;
}

const MAY_NAME_VARIABLE = /env|Env|ENV|["'`][A-Z][A-Z\d]*_[A-Z\d_]+["'`]/;

/** Settings that hold nearly all that is read serve as the example. */
const COMPLETE = 0.93;

const MOST_FORGOTTEN = 3;

/** Fewer variables in common may be chance. */
const LEAST_SHARED = { example: 1, settings: 2, dockerfile: 1, image: 2, service: 3 };

/** Set by the system, a runtime, a build tool or CI, not by whoever deploys the program. */
const AMBIENT =
  /^(PATH|HOME|USER(NAME|PROFILE)?|PWD|SHELL|TERM|LANG|TZ|HOSTNAME|TMPDIR|TE?MP|EDITOR|CI|DEBUG|NO_COLOR|FORCE_COLOR|(LOCAL)?APPDATA|(HTTPS?|NO|ALL)_PROXY|MODE|DEV|PROD|SSR|BASE_URL|NEXT_RUNTIME|OUT_DIR|DEBIAN_FRONTEND|(PIP|UV|NODE|XDG|LC|GITHUB|CARGO|RUST|VERCEL|KUBERNETES|ASPNETCORE|DOTNET|JAVA|PYTEST|OTEL|SPRING|UVICORN|GUNICORN|CHOKIDAR|WATCHPACK|npm)_\w+|PYTHON\w+|GO[A-Z]+)$/i;

export const env: Finder = {
  async find(survey) {
    const lists = await envLists(survey);
    const candidates: Candidate[] = [];
    for (const component of survey.components) {
      const near = lists.filter((list) => isNear(list, component) && list.members.length >= LEAST_SHARED[list.role]);
      if (near.length === 0) continue;
      const reader = await readsOf(component, survey);
      const fitting = near
        .map((list) => ({ ...list, follows: isFollower(list, reader) }))
        .filter((list) => confidenceOf(list, reader) > 0);
      const merit = (list: Declared): number => coverageOf(list, reader)[0] + (list.role === 'example' ? 0.5 : 0);
      // Of several examples, the fullest is the one that is meant to be complete.
      const [example] = fitting.filter(({ follows }) => !follows).sort((a, b) => merit(b) - merit(a));
      for (const list of fitting.filter((each) => each === example || each.follows)) {
        candidates.push(await candidateOf(list, reader, survey));
      }
    }
    return candidates;
  },

  async follow({ parties }, { head: survey }) {
    const [outside, code] = parties[0].component.family === 'config' ? parties : parties.toReversed();
    const list = (await envLists(survey)).find(
      ({ path, symbol }) => path === outside!.path && symbol === outside!.symbol,
    );
    const component = survey.components.find(({ id }) => id === code!.component.id);
    const reader = list && component && (await readsOf(component, survey));
    return reader?.members.length ? candidateOf({ ...list!, follows: code === parties[0] }, reader, survey) : undefined;
  },

  // A variable that nothing reads does no harm, and an example that lacks many was not kept complete.
  showsBug: (_, { parties, differences }) =>
    parties[0].component.family === 'config' && differences.filter(({ suspect }) => suspect).length <= MOST_FORGOTTEN,

  reads: mayListEnv,
};

function isImage({ role }: EnvList): boolean {
  return role === 'dockerfile' || role === 'image';
}

/** An example that shows only some of the variables promises no more than that those are read. */
function isFollower(list: EnvList, reader: Party): boolean {
  const [leading, following] = [false, true].map((follows) => confidenceOf({ ...list, follows }, reader));
  return list.role === 'example' ? leading! < CONFIDENT && following! > leading! : leading! < COMPLETE;
}

function readsOf(component: Component, survey: Survey): Promise<Party> {
  return survey.once(`env of ${component.id}`, () => findReads(component, survey));
}

async function findReads(component: Component, survey: Survey): Promise<Party> {
  const from = await survey.having(component.files, MAY_NAME_VARIABLE);
  const members = await survey.facts.derived(['env', ...component.files].join('\0'), async (facts) => {
    const request = { wants: 'members' as const, paths: component.files, context: [], ignoreBases: [] };
    const found = await select({ ...request, selector: { kind: 'env' } }, facts).then(
      (each) => each.found,
      nothingIfUnreadable,
    );
    return found.map(({ value, path, span }): Member => ({ name: value, path, line: span.line }));
  });
  const read = new Set(members.map(({ name }) => name));
  const spelledIn = [...(await survey.scan(from, quotedNames))].flatMap(([path, names]) =>
    names.filter(({ name }) => read.has(name)).map((each) => ({ ...each, path })),
  );
  return { ...spreadParty(component, 'env', members), spelledIn };
}

function quotedNames(text: string): Omit<Member, 'path'>[] {
  const spanAt = spansOf(text);
  const constants = [...text.matchAll(/= *["'`]([A-Z][A-Z\d_]+)["'`];?$/gm)];
  return constants.map(({ 1: name, index }) => ({ name: name!, line: spanAt(index, index).line }));
}

/** Why a variable need not be on the other side. */
function excuseFor({ name }: Member, others: Member[]): Excuse | undefined {
  if (AMBIENT.test(name)) return { reason: 'Set by the system or the toolchain.', isProvided: true };
  const plain = /^(.+?)_+FILE$/.exec(name)?.[1];
  return plain && others.some((other) => other.name === plain) ? { reason: `Gives ${plain} from a file.` } : undefined;
}

type Excuser = (member: Member) => Excuse | undefined;

async function excusesForUnread(list: EnvList, survey: Survey): Promise<Excuser> {
  const outside = await readOutsideCode(survey, list.role === 'example');
  const code = survey.components.flatMap(({ files }) => files);
  const spelled = await survey.once(spelledNames, async () => {
    return new Set([...(await survey.scan(code, spelledNames)).values()].flat());
  });
  return ({ name }) => {
    if (outside.has(name)) return { reason: 'Read by a script or a configuration file.', isProvided: true };
    if (spelled.has(name)) return { reason: 'Named elsewhere in the code.', isProvided: true };
    return isImage(list) ? { reason: 'May be meant for another program in the image.' } : undefined;
  };
}

function spelledNames(text: string): string[] {
  return [...text.matchAll(/["']([A-Z][A-Z\d_]+)["']|\benv\.([A-Z][A-Z\d_]+)/g)].map(([, a, b]) => (a ?? b)!);
}

async function excusesForUnlisted({ path }: EnvList, { tree }: Survey): Promise<Excuser> {
  const words = new Set((await tree.source(path)).match(/\w+/g));
  return ({ name }) => (words.has(name) ? { reason: `Explained in ${path}.` } : undefined);
}

/** An example that lacks much of what is read was never meant to be complete, and a new variable breaks no promise. */
function confidenceOf(list: Declared, reader: Party): number {
  const [owner, consumer] = list.follows ? [reader, list] : [list, reader];
  const [shared, total] = coverageOf(owner, {
    members: consumer.members.filter((each) => !excuseFor(each, owner.members)),
  });
  if (shared === 1 && list.members.length > 10) return 0;
  const least = list.role === 'example' && list.follows ? 2 : LEAST_SHARED[list.role];
  if (shared < least || (shared < 3 && shared < total - 1)) return 0;
  // An image whose variables the code reads runs that code, but its list is never the complete one.
  const isOurs = isImage(list) ? list.follows : list.role !== 'service';
  if (shared / total >= (list.role === 'dockerfile' ? 0.5 : 0.75) && isOurs) return CONFIDENT + (0.15 * shared) / total;
  return shared / total >= 0.2 ? 0.5 + (0.25 * shared) / total : 0;
}

async function candidateOf(list: Declared, reader: Party, survey: Survey): Promise<Candidate> {
  const { id } = reader.component;
  const code = { label: id, ...(await globsFor(reader.component.files, survey)), env: true as const };
  const [owner, consumer] = list.follows ? [reader, list] : [list, reader];
  const [shared, total] = coverageOf(owner, consumer);
  const excuse = await (list.follows ? excusesForUnread(list, survey) : excusesForUnlisted(list, survey));
  const differences = differencesOf(owner.members, consumer.members, {
    excuse: (member) => excuseFor(member, owner.members) ?? excuse(member),
    alike: (a, b) => (Math.abs(bare(a.name).length - bare(b.name).length) < 2 && likeness(a.name, b.name) > 1 ? 2 : 0),
  }).filter(({ holder, suspect }) => holder === 'consumer' || suspect);
  return {
    id: `env:${list.path}${list.side.pointer ? `/${list.symbol}` : ''}:${id}`,
    kind: 'env',
    confidence: confidenceOf(list, reader),
    why: list.follows
      ? `${id} reads ${shared} of the ${total} variables that ${list.symbol} sets`
      : `${list.symbol} lists ${shared} of the ${total} variables that ${id} reads`,
    parties: [owner, consumer],
    differences,
    guard: {
      id: idFrom(`${id} ${list.role === 'example' ? '' : list.symbol} env`),
      name: `The env variables of ${id}`,
      ...(list.follows ? { left: code, right: list.side } : { left: list.side, right: code }),
      ...relationOf(differences, true),
    },
  };
}
